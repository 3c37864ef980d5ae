package worker

import (
	"os"
	"os/exec"
	"path/filepath"
)

// DefaultCommand is the Program beside the running executable, or else the one on PATH.
func DefaultCommand() Command {
	if self, err := os.Executable(); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), Program)); err == nil {
			return Command{path}
		}
	}
	return Command{Program}
}

// SelfCommand is the running executable, whose main or TestMain must begin with serve.IfRequested.
func SelfCommand() Command {
	self, err := os.Executable()
	if err != nil {
		return Command{os.Args[0]}
	}
	return Command{self}
}
