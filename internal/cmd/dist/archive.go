package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"helm.sh/helm/v4/pkg/action"
)

// epoch is the time of every packed file, so that one commit always gives the same bytes.
var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// A tree is the files of an archive, in memory, with no owner or time of this machine.
type tree = fstest.MapFS

// contents returns a command's binaries, with the licence under a folder.
func (r release) contents(p platform, command, licenses string) (tree, error) {
	files := tree{}
	add := func(name, from string, mode fs.FileMode) error {
		data, err := os.ReadFile(from)
		files[name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: epoch}
		return err
	}
	for _, program := range programs(command) {
		if err := add(p.executable(program), r.binary(p, program), 0o755); err != nil {
			return nil, err
		}
	}
	return files, errors.Join(
		add(licenses+"LICENSE", filepath.Join(r.source, "LICENSE"), 0o644),
		add(licenses+"NOTICE", filepath.Join(r.source, "NOTICE"), 0o644))
}

func (r release) archiveName(p platform, command string) string {
	name := fmt.Sprintf("%s_%s_%s_%s", command, r.version, p.os, p.arch)
	if p.os == "windows" {
		return name + ".zip"
	}
	return name + ".tar.gz"
}

func (r release) writeArchive(p platform, command string) error {
	files, err := r.contents(p, command, "")
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	if p.os == "windows" {
		writer := zip.NewWriter(&packed)
		err = errors.Join(writer.AddFS(files), writer.Close())
	} else {
		writer := gzip.NewWriter(&packed)
		err = errors.Join(writeTar(writer, files), writer.Close())
	}
	if err != nil {
		return err
	}
	return r.write(r.archiveName(p, command), packed.Bytes())
}

func writeTar(out io.Writer, files tree) error {
	writer := tar.NewWriter(out)
	return errors.Join(writer.AddFS(files), writer.Close())
}

func (r release) write(name string, data []byte) error {
	return os.WriteFile(filepath.Join(r.out, name), data, 0o644)
}

func (r release) checksum(name string) (string, error) {
	data, err := os.ReadFile(filepath.Join(r.out, name))
	return fmt.Sprintf("%x", sha256.Sum256(data)), err
}

// writeChecksums lists every file as "sha256sum --check" reads it.
func (r release) writeChecksums() error {
	entries, err := os.ReadDir(r.out)
	if err != nil {
		return err
	}
	var list []byte
	for _, entry := range entries {
		sum, err := r.checksum(entry.Name())
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%s  %s\n", sum, entry.Name())
	}
	return r.write("checksums.txt", list)
}

// writeChart packages an agent's chart, whose default image is then the release's.
func (r release) writeChart(agent string) error {
	packager := action.Package{Version: strings.TrimPrefix(r.version, "v"), AppVersion: r.version, Destination: r.out, SourceDateEpoch: &epoch}
	_, err := packager.Run(filepath.Join(r.source, "charts", agent), nil)
	return err
}
