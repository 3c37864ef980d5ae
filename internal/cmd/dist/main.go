// Command dist builds a release: binaries, images, charts, a Krew manifest and checksums. It
// runs in the root of the checkout and needs nothing but Go.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	home   = "https://github.com/nave-fleet/nave"
	plugin = "kubectl-nave"
)

var (
	agents    = []string{"hub-agent", "member-agent"}
	platforms = []platform{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}}
)

type platform struct{ os, arch string }

// executable returns the name of a command's file.
func (p platform) executable(command string) string {
	if p.os == "windows" {
		return command + ".exe"
	}
	return command
}

// commands returns what has an archive for the platform.
func (p platform) commands() []string {
	if p.os == "windows" {
		return []string{plugin}
	}
	return append([]string{plugin}, agents...)
}

// programs returns what is in a command's archive and image.
func programs(command string) []string {
	if command == "hub-agent" {
		return []string{command, worker.Program}
	}
	return []string{command}
}

// A release is one run.
type release struct {
	version string
	// source is the checkout, binaries holds a folder for each platform, and out is for the result.
	source, binaries, out string
	// url is where the files will be served.
	url string
}

func (r release) binary(p platform, command string) string {
	return filepath.Join(r.binaries, p.os+"_"+p.arch, p.executable(command))
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run() error {
	r := release{source: ".", binaries: filepath.Join("bin", "dist"), out: "dist"}
	flag.StringVar(&r.version, "version", "", "The release's version. The default is the commit's tag, or else one made of its time and hash.")
	flag.StringVar(&r.url, "url", "", "Where the Krew manifest says that the archives are. The default is the release's page.")
	flag.Parse()
	r.version = cmp.Or(r.version, version.Get())
	r.url = cmp.Or(r.url, home+"/releases/download/"+r.version)
	if r.version == version.Unknown {
		return errors.New("this is not a git checkout: give the version, as in make dist VERSION=v1.2.3")
	}
	if base, _, _ := strings.Cut(r.version, "+"); semver.Canonical(r.version) != base || base == "" {
		return fmt.Errorf("%q is not a version such as v1.2.3 or v1.2.3-rc.1", r.version)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	for _, p := range platforms {
		fmt.Printf("Building %s for %s/%s\n", r.version, p.os, p.arch)
		if err := r.build(ctx, p); err != nil {
			return fmt.Errorf("building for %s/%s: %w", p.os, p.arch, err)
		}
	}
	if err := r.pack(); err != nil {
		return err
	}
	fmt.Printf("The release is in %s/\n", r.out)
	return nil
}

// build compiles a platform's commands, statically and with nothing of this machine in them.
func (r release) build(ctx context.Context, p platform) error {
	args := []string{
		"build", "-trimpath", "-ldflags", "-s -w -X github.com/nave-fleet/nave/internal/version.release=" + r.version,
		// Nave loads no Go plugins, and the linker drops no unused method of a program that might.
		"-tags", "kustomize_disable_go_plugin_support",
		"-o", filepath.Dir(r.binary(p, plugin)) + string(filepath.Separator),
	}
	for _, command := range p.commands() {
		for _, program := range programs(command) {
			args = append(args, "./cmd/"+program)
		}
	}
	build := exec.CommandContext(ctx, "go", args...)
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	build.Stderr = os.Stderr
	return build.Run()
}

// pack replaces the output folder with the release's files.
func (r release) pack() error {
	if err := errors.Join(os.RemoveAll(r.out), os.MkdirAll(r.out, 0o750)); err != nil {
		return err
	}
	for _, p := range platforms {
		for _, command := range p.commands() {
			if err := r.writeArchive(p, command); err != nil {
				return fmt.Errorf("archiving %s for %s/%s: %w", command, p.os, p.arch, err)
			}
		}
	}
	for _, agent := range agents {
		if err := r.writeImage(agent); err != nil {
			return fmt.Errorf("making the image of %s: %w", agent, err)
		}
		if err := r.writeChart(agent); err != nil {
			return fmt.Errorf("packaging the chart of %s: %w", agent, err)
		}
	}
	if err := r.writeKrewManifest(); err != nil {
		return fmt.Errorf("writing the Krew manifest: %w", err)
	}
	return r.writeChecksums()
}
