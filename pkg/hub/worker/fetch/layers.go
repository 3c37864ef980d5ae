package fetch

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

const (
	maxLayers     = 1000
	maxLayerBytes = 64 << 20
	// maxUnpackedLayerBytes also counts headers, and the files that are too large to keep.
	maxUnpackedLayerBytes = 4 * tree.MaxBytes
	// annotationUnpack is how "oras push" marks a folder.
	annotationUnpack = "io.deis.oras.content.unpack"
)

var errLayersTooLarge = invalidf("its layers unpack to more than the limit of %d MiB", maxUnpackedLayerBytes>>20)

func (s *session) checkoutArtifact(ctx context.Context, location worker.Location) (*worker.Tree, error) {
	address, err := s.artifactURL()
	if err != nil {
		return nil, err
	}
	result := &worker.Tree{Digest: location.Digest}
	err = s.withRegistry(address, "artifact", func(repository *remote.Repository) error {
		manifest, err := fetchManifest(ctx, repository, address, location)
		if err != nil {
			return err
		}
		if s.keyring != nil {
			if err := s.checkCosign(ctx, repository, address, location); err != nil {
				return err
			}
		}
		result.Archive, err = unpackLayers(ctx, repository.Blobs(), manifest.Layers)
		_, isOfTree := errors.AsType[*tree.InvalidError](err)
		if failure, isKnown := errors.AsType[*worker.FetchError](err); isOfTree || isKnown && failure.IsInvalid {
			return invalidf("%s@%s: %v", display(address), location.Digest, err)
		}
		return err
	})
	return result, err
}

// layerWriter makes a tree of an artifact's layers.
type layerWriter struct {
	files *tree.Writer
	// left is what the layers may still unpack to.
	left int64
}

func unpackLayers(ctx context.Context, blobs content.Fetcher, layers []ocispec.Descriptor) ([]byte, error) {
	// Provenance and signatures have no file name, and are no archives.
	layers = slices.DeleteFunc(layers, func(layer ocispec.Descriptor) bool {
		return layer.Annotations[ocispec.AnnotationTitle] == "" && !strings.Contains(layer.MediaType, "tar")
	})
	if err := checkLayers(layers); err != nil {
		return nil, err
	}
	w := &layerWriter{files: tree.NewWriter(), left: maxUnpackedLayerBytes}
	for _, layer := range layers {
		data, err := content.FetchAll(ctx, blobs, layer)
		if err != nil {
			return nil, err
		}
		isChart := layer.MediaType == chartLayers[0]
		if isChart || isArchiveLayer(layer, len(layers) == 1) {
			err = w.addArchive(data, isChart)
		} else {
			err = w.files.AddFile(layer.Annotations[ocispec.AnnotationTitle], layer.Size, bytes.NewReader(data))
		}
		if err != nil {
			return nil, err
		}
	}
	return w.files.Finish()
}

func checkLayers(layers []ocispec.Descriptor) error {
	switch {
	case len(layers) == 0:
		return invalidf(`it has no layer with files, as "flux push artifact" and "oras push" make them`)
	case len(layers) > maxLayers:
		return invalidf("it has more layers than the limit of %d: push a folder", maxLayers)
	}
	left := int64(maxLayerBytes)
	for _, layer := range layers {
		switch {
		case layer.Size < 0 || layer.Digest.Validate() != nil:
			return invalidf("its manifest has a malformed layer")
		case layer.Size > left:
			return invalidf("its layers are over the limit of %d MiB together", maxLayerBytes>>20)
		}
		left -= layer.Size
	}
	return nil
}

// isArchiveLayer cannot go by the media type, since "oras push" calls every file a tar. Beside other files, an archive
// is a file too, such as a chart's dependency.
func isArchiveLayer(layer ocispec.Descriptor, isOnly bool) bool {
	title := layer.Annotations[ocispec.AnnotationTitle]
	hasArchiveName := slices.Contains([]string{".tar", ".tgz"}, path.Ext(strings.TrimSuffix(title, ".gz")))
	return title == "" || layer.Annotations[annotationUnpack] == "true" || isOnly && hasArchiveName
}

// addArchive adds the entries of a tar, which may be compressed. A chart's are all in one folder, which is dropped.
func (w *layerWriter) addArchive(data []byte, isChart bool) error {
	limited := &limitedReader{from: bytes.NewReader(data), left: w.left, err: errLayersTooLarge}
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		limited.from = unzipped
	}
	entries := tar.NewReader(limited)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			w.left = limited.left
			return nil
		}
		if err == nil {
			err = w.addEntry(header, entries, isChart)
		}
		_, isOfTree := errors.AsType[*tree.InvalidError](err)
		if _, isKnown := errors.AsType[*worker.FetchError](err); isKnown || isOfTree {
			return err
		}
		if err != nil {
			return invalidf("a layer is damaged, or is neither a tar nor a tar.gz")
		}
	}
}

func (w *layerWriter) addEntry(header *tar.Header, from io.Reader, isChart bool) (err error) {
	if header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader {
		return nil
	}
	name := path.Clean(header.Name)
	if isChart {
		if name, err = pathInChart(header.Name); err != nil {
			return err
		}
	}
	if strings.HasPrefix(path.Base(name), ".wh.") {
		return invalidf("%s removes a file of an earlier layer, which is not supported: push the files as one layer", name)
	}
	switch header.Typeflag {
	case tar.TypeReg, tar.TypeGNUSparse:
		return w.files.AddFile(name, header.Size, from)
	case tar.TypeSymlink:
		return w.files.AddLink(name, header.Linkname)
	case tar.TypeLink:
		// Its target is from the top.
		return w.files.AddLink(name, strings.Repeat("../", strings.Count(name, "/"))+header.Linkname)
	}
	return w.files.AddUnreadable(name, fmt.Sprintf("is no file, but a tar entry of type %q", header.Typeflag))
}
