package main

import (
	"bytes"
	"encoding/pem"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing/fstest"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const (
	// user is numeric, or the kubelet could not tell that it is not root.
	user      = "65532:65532"
	rootsFile = "etc/ssl/certs/ca-certificates.crt"
)

func (r release) imageName(agent string) string { return agent + "_" + r.version + "_oci.tar" }

// writeImage writes an agent's image, for every Linux platform, as an OCI archive.
func (r release) writeImage(agent string) error {
	index := v1.ImageIndex(empty.Index)
	for _, p := range platforms {
		if p.os != "linux" {
			continue
		}
		image, err := r.image(p, agent)
		if err != nil {
			return err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: p.os, Architecture: p.arch}}})
	}

	folder, err := os.MkdirTemp("", "nave-image")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	// A tag cannot hold the "+" of a version; the charts make the same change.
	tag := strings.ReplaceAll(r.version, "+", "_")
	_, err = layout.Write(folder, mutate.AppendManifests(empty.Index, mutate.IndexAddendum{Add: index, Descriptor: v1.Descriptor{
		Annotations: map[string]string{"org.opencontainers.image.ref.name": tag, "io.containerd.image.name": "nave-fleet/" + agent + ":" + tag},
	}}))
	if err != nil {
		return err
	}
	files, err := readTree(os.DirFS(folder))
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	if err := writeTar(&archive, files); err != nil {
		return err
	}
	return r.write(r.imageName(agent), archive.Bytes())
}

// image holds the agent's programs, its licence and the public certificate authorities, and nothing else.
func (r release) image(p platform, agent string) (v1.Image, error) {
	files, err := r.contents(p, agent, "licenses/")
	if err != nil {
		return nil, err
	}
	files[rootsFile] = &fstest.MapFile{Data: roots(), Mode: 0o644, ModTime: epoch}
	var content bytes.Buffer
	if err := writeTar(&content, files); err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil },
		tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	image, err := mutate.ConfigFile(mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON), &v1.ConfigFile{
		OS: p.os, Architecture: p.arch, Created: v1.Time{Time: epoch}, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint: []string{"/" + agent}, User: user, WorkingDir: "/",
			Labels: map[string]string{
				"org.opencontainers.image.title": agent, "org.opencontainers.image.version": r.version,
				"org.opencontainers.image.source": home, "org.opencontainers.image.licenses": "Apache-2.0",
			},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

// roots returns Mozilla's authorities, without those whose trust has a limit that PEM cannot hold.
func roots() []byte {
	var all []byte
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			all = append(all, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return all
}

func readTree(folder fs.FS) (tree, error) {
	files := tree{}
	return files, fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		files[path] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: epoch}
		if !entry.IsDir() {
			files[path].Mode = 0o644
			files[path].Data, err = fs.ReadFile(folder, path)
		}
		return err
	})
}
