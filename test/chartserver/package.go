package chartserver

import (
	"cmp"
	"io/fs"
	"os"
	"testing/fstest"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
)

// Files returns a file system with these texts, by their paths.
func Files(texts map[string]string) fs.FS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// Package packs the chart at the root of a file system as "helm package" does, but does not ask for its dependencies.
// A version other than "" replaces the chart's.
func Package(files fs.FS, version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "nave-chart-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, files); err != nil {
		return nil, err
	}
	return PackagePath(folder, version)
}

// PackagePath is Package for a chart's folder or archive.
func PackagePath(path, version string) ([]byte, error) {
	chart, err := loader.Load(path)
	if err != nil {
		return nil, err
	}
	chart.Metadata.Version = cmp.Or(version, chart.Metadata.Version)
	folder, err := os.MkdirTemp("", "nave-chart-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	name, err := chartutil.Save(chart, folder)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(name)
}

// PublishFS publishes what Package returns.
func (s *Server) PublishFS(files fs.FS, version string) error {
	archive, err := Package(files, version)
	if err != nil {
		return err
	}
	return s.Publish(archive)
}

// PublishPath publishes what PackagePath returns.
func (s *Server) PublishPath(path, version string) error {
	archive, err := PackagePath(path, version)
	if err != nil {
		return err
	}
	return s.Publish(archive)
}
