// Package fetch gets charts, commits and artifacts, and packs charts with their dependencies. It runs in
// the child process, since it links Helm and reads what other people's servers send.
//
//	fetch.go                     the requests
//	repository.go, index.go      chart repositories
//	registry.go                  OCI registries
//	artifact.go, layers.go       OCI artifacts
//	git*.go, ssh*.go             Git repositories
//	session.go, credentials.go   which requests are made, and with which credential
//	verify.go, cosign.go         where signatures are, and what they must be for
//	errors.go                    what is said of a failure
//	archive.go, dependencies.go  from what was published to an Artifact
//	folder.go                    charts in a commit or an artifact
package fetch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

const ociScheme = "oci"

// withSession answers one request within its time, and explains its failure.
func withSession[T any](ctx context.Context, repository worker.Repository, answer func(context.Context, *session) (*T, error)) (*T, error) {
	ctx, cancel := context.WithTimeout(ctx, worker.FetchTimeout)
	defer cancel()
	s, err := newSession(repository)
	if err != nil {
		return nil, err
	}
	defer s.close()
	result, err := answer(ctx, s)
	if err != nil {
		return nil, s.explain(err)
	}
	return result, nil
}

// Locate answers a LocateRequest. Its error is a *worker.FetchError.
func Locate(ctx context.Context, request worker.LocateRequest) (*worker.LocateResult, error) {
	return withSession(ctx, request.Repository, func(ctx context.Context, s *session) (*worker.LocateResult, error) {
		switch request.Repository.Kind {
		case worker.KindGit:
			return s.locateInGit(ctx, request.Charts)
		case worker.KindArtifact:
			return s.locateArtifacts(ctx, request.Charts)
		default:
			return s.locateCharts(ctx, request)
		}
	})
}

// Checkout answers a CheckoutRequest. Its error is a *worker.FetchError.
func Checkout(ctx context.Context, request worker.CheckoutRequest) (*worker.Tree, error) {
	return withSession(ctx, request.Repository, func(ctx context.Context, s *session) (result *worker.Tree, err error) {
		switch request.Repository.Kind {
		case worker.KindGit:
			result, err = s.checkoutGit(ctx, request.Location)
		case worker.KindArtifact:
			result, err = s.checkoutArtifact(ctx, request.Location)
		default:
			err = invalidf("a repository of charts has no files to check out")
		}
		if invalid, isInvalid := errors.AsType[*tree.InvalidError](err); isInvalid {
			err = invalidf("%v", invalid)
		}
		return result, err
	})
}

// Pack answers a PackRequest. Its error is a *worker.FetchError.
func Pack(ctx context.Context, request worker.PackRequest) (*worker.Artifact, error) {
	return withSession(ctx, request.Repository, func(ctx context.Context, s *session) (*worker.Artifact, error) {
		p := &packer{session: s, readFolder: func(folder string) (map[string][]byte, error) { return request.Folders.Files[folder], nil }}
		return p.pack(ctx, request)
	})
}

func (s *session) locateCharts(ctx context.Context, request worker.LocateRequest) (*worker.LocateResult, error) {
	result, err := s.locate(ctx, request.Repository.URL, request.Charts, request.Since)
	if err != nil {
		return nil, err
	}
	for i, chart := range result.Charts {
		result.Charts[i].Location.Verification = s.verification(chartFileName(chart.Location))
	}
	return result, nil
}

func (s *session) locate(ctx context.Context, repository string, charts []worker.Wanted, since worker.IndexVersion) (*worker.LocateResult, error) {
	base, err := url.Parse(repository)
	switch {
	case err != nil || base.Host == "":
		return nil, invalidf("the repository's URL is malformed")
	case base.Scheme == ociScheme:
		return s.locateInRegistry(ctx, base, charts), nil
	}
	return s.locateInIndex(ctx, base, charts, since)
}

// download returns a chart's archive, and its digest as it was published. It checks the signature, also a dependency's.
func (s *session) download(ctx context.Context, location worker.Location) (archive []byte, digest string, err error) {
	address, err := url.Parse(location.URL)
	switch {
	case err != nil:
		return nil, "", failf("the URL of %s %s is malformed", location.Name, location.Version)
	case address.Scheme == ociScheme:
		return s.downloadFromRegistry(ctx, address, location)
	}
	var provenance []byte
	if s.keyring != nil {
		if provenance, err = s.downloadProvenance(ctx, address, location); err != nil {
			return nil, "", err
		}
	}
	if archive, err = s.downloadFromRepository(ctx, address, location); err == nil && s.keyring != nil {
		err = s.checkProvenance(provenance, archive, location)
	}
	return archive, digestOf(archive), err
}

// packer makes one Artifact. Its counts cover the chart and all its dependencies.
type packer struct {
	// session is nil if nothing can be fetched. hasSkipped is then set if a dependency is left out for that.
	session    *session
	hasSkipped bool
	// readFolder returns the files of a chart in a tree.
	readFolder func(folder string) (map[string][]byte, error)

	bytes   int64
	files   int
	fetched int
}

func (p *packer) pack(ctx context.Context, request worker.PackRequest) (*worker.Artifact, error) {
	root, published, err := p.load(ctx, request)
	if err == nil {
		err = p.complete(ctx, root, 0)
	}
	if err != nil {
		return nil, err
	}
	if root.metadata.Type == "library" {
		return nil, invalidf("%s is a library chart, which cannot be installed", root.metadata.Name)
	}
	artifact, err := root.toArtifact()
	if err != nil {
		return nil, err
	}
	artifact.PublishedDigest = published
	return artifact, nil
}

func (p *packer) load(ctx context.Context, request worker.PackRequest) (root *chartTree, published string, err error) {
	if request.Folders != nil {
		root, err = p.loadFromTree(request.Folders.Home, 0)
		return root, "", err
	}
	if request.Repository.MustVerify && request.Location == nil {
		return nil, "", invalidf("a chart that is in no repository has no signature to check")
	}
	archive := request.Archive
	if request.Path != "" {
		info, err := os.Stat(request.Path)
		if err != nil {
			return nil, "", invalidf("%v", err)
		}
		if info.IsDir() {
			root, err = p.loadFolder(request.Path, 0)
			return root, "", err
		}
		if archive, err = readArchiveFile(request.Path); err != nil {
			return nil, "", err
		}
	}
	published = digestOf(archive)
	if request.Location != nil {
		if archive, published, err = p.session.download(ctx, *request.Location); err != nil {
			return nil, "", err
		}
	}
	root, err = p.loadArchive(archive, 0)
	if err != nil && request.Location != nil {
		return nil, "", explainBadDownload(*request.Location, err)
	}
	return root, published, err
}

// explainBadDownload names the chart. Without a digest, a page of a proxy can pass for it, and the next try may do better.
func explainBadDownload(location worker.Location, err error) error {
	if location.Digest == "" {
		return failf("%s %s: %v", location.Name, location.Version, err)
	}
	return fmt.Errorf("%s %s: %w", location.Name, location.Version, err)
}

func (p *packer) loadFolder(folder string, depth int) (*chartTree, error) {
	loaded, err := loader.LoadDir(folder)
	if err != nil {
		return nil, invalidf("%s: %v", folder, err)
	}
	found := files{}
	for _, file := range loaded.Raw {
		if err := p.charge(int64(len(file.Data))); err != nil {
			return nil, err
		}
		found[file.Name] = file.Data
	}
	tree, err := p.newTree(found, depth)
	if err == nil {
		tree.folder = folder
	}
	return tree, err
}

func readArchiveFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, invalidf("%v", err)
	}
	defer file.Close()
	return readArchive(file)
}

var errArchiveTooLarge = invalidf("the chart's archive is over the limit of %d MiB", worker.MaxArchiveBytes>>20)

func readArchive(from io.Reader) ([]byte, error) {
	return io.ReadAll(&limitedReader{from: from, left: worker.MaxArchiveBytes, err: errArchiveTooLarge})
}

// limitedReader fails with err past its limit, where io.LimitReader would seem to have ended.
type limitedReader struct {
	from io.Reader
	left int64
	err  error
}

func (l *limitedReader) Read(buffer []byte) (int, error) {
	if l.left < 0 {
		return 0, l.err
	}
	n, err := l.from.Read(buffer[:min(int64(len(buffer)), l.left+1)])
	if l.left -= int64(n); l.left < 0 {
		return 0, l.err
	}
	return n, err
}

func digestOf(data []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(data)) }

func isOCI(address string) bool { return strings.HasPrefix(address, ociScheme+"://") }
