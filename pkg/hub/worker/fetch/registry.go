package fetch

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/Masterminds/semver/v3"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"golang.org/x/sync/errgroup"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/nave-fleet/nave/internal/outbound"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	maxTags          = 100_000
	maxTagPages      = 2000
	maxManifestBytes = 1 << 20
	// parallelCharts is how many charts of one registry are looked up at once.
	parallelCharts = 4

	provenanceLayer = "application/vnd.cncf.helm.chart.provenance.v1.prov"
)

// chartLayers are the media types of a chart's archive, today's and the one before it.
var chartLayers = []string{"application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"}

func (s *session) locateInRegistry(ctx context.Context, base *url.URL, charts []worker.Wanted) *worker.LocateResult {
	result := &worker.LocateResult{Charts: make([]worker.LocatedChart, len(charts))}
	var group errgroup.Group
	group.SetLimit(parallelCharts)
	for i, wanted := range charts {
		group.Go(func() (err error) {
			chart := &url.URL{Scheme: ociScheme, Host: base.Host, Path: path.Join("/", base.Path, wanted.Name)}
			if result.Charts[i].Location, err = s.locateChart(ctx, chart, wanted); err != nil {
				result.Charts[i].Failure = s.explain(err)
			}
			return nil
		})
	}
	_ = group.Wait() // Each failure is its chart's.
	return result
}

// locateReference follows an index's entry into a registry, as in oci://registry.example.com/shop:1.2.0.
func (s *session) locateReference(ctx context.Context, reference *url.URL, wanted worker.Wanted) (worker.Location, error) {
	name, digest, _ := strings.Cut(reference.Path, "@")
	name, tag, hasTag := strings.Cut(name, ":")
	chart := &url.URL{Scheme: ociScheme, Host: reference.Host, Path: name}
	if digest != "" {
		return worker.Location{Name: wanted.Name, Version: wanted.Version, URL: chart.String(), Digest: digest}, nil
	}
	if hasTag {
		wanted.Version = versionOfTag(tag)
	}
	return s.locateChart(ctx, chart, wanted)
}

// A tag cannot have the plus of a version's build metadata, so Helm writes an underscore.
func versionOfTag(tag string) string     { return strings.ReplaceAll(tag, "_", "+") }
func tagOfVersion(version string) string { return strings.ReplaceAll(version, "+", "_") }

func (s *session) locateChart(ctx context.Context, chart *url.URL, wanted worker.Wanted) (worker.Location, error) {
	location := worker.Location{Name: wanted.Name, Version: wanted.Version, URL: chart.String()}
	// As for Helm, what can be read as a version is a tag, even 1.2.
	_, versionErr := semver.NewVersion(wanted.Version)
	if _, err := constraintOf(wanted.Version); err != nil {
		return location, err
	}
	err := s.withRegistry(chart, "chart", func(repository *remote.Repository) error {
		if versionErr != nil {
			versions, err := listVersions(ctx, repository)
			if err != nil {
				return err
			}
			if location.Version, err = chooseVersion(versions, wanted, chart); err != nil {
				return err
			}
		}
		// Registries do not count a HEAD as a pull.
		manifest, err := repository.Resolve(ctx, tagOfVersion(location.Version))
		if errors.Is(err, errdef.ErrNotFound) {
			return missingf("%s has no version %s", display(chart), location.Version)
		}
		location.Digest = manifest.Digest.String()
		return err
	})
	return location, err
}

func listVersions(ctx context.Context, repository *remote.Repository) ([]string, error) {
	tags, err := listTags(ctx, repository)
	var versions []string
	for _, tag := range tags {
		if _, err := semver.StrictNewVersion(versionOfTag(tag)); err == nil {
			versions = append(versions, versionOfTag(tag))
		}
	}
	return versions, err
}

func listTags(ctx context.Context, repository *remote.Repository) ([]string, error) {
	var all []string
	pages := 0
	err := repository.Tags(ctx, "", func(tags []string) error {
		pages++
		if all = append(all, tags...); len(all) > maxTags || pages > maxTagPages {
			return failf("oci://%s has more than %d tags or %d pages of them: give an exact version", repository.Reference, maxTags, maxTagPages)
		}
		return nil
	})
	return all, err
}

// fetchManifest returns the manifest of a location, once it has checked its digest.
func fetchManifest(ctx context.Context, repository *remote.Repository, address *url.URL, location worker.Location) (manifest ocispec.Manifest, err error) {
	err = decodeManifest(ctx, repository, location.Digest, display(address)+" "+location.Version, &manifest)
	return manifest, err
}

// decodeManifest reads a manifest or an index. name says in messages what it is of.
func decodeManifest(ctx context.Context, repository *remote.Repository, reference, name string, into any) error {
	descriptor, body, err := repository.FetchReference(ctx, reference)
	if err != nil {
		return err
	}
	defer body.Close()
	if descriptor.Size > maxManifestBytes {
		return invalidf("the manifest of %s is over the limit of %d MiB", name, maxManifestBytes>>20)
	}
	data, err := content.ReadAll(body, descriptor)
	if err == nil && json.Unmarshal(data, into) != nil {
		return invalidf("the manifest of %s is malformed", name)
	}
	return err
}

func (s *session) downloadFromRegistry(ctx context.Context, chart *url.URL, location worker.Location) (archive []byte, digest string, err error) {
	err = s.withRegistry(chart, "chart", func(repository *remote.Repository) error {
		manifest, err := fetchManifest(ctx, repository, chart, location)
		if err != nil {
			return err
		}
		layer := slices.IndexFunc(manifest.Layers, func(layer ocispec.Descriptor) bool { return slices.Contains(chartLayers, layer.MediaType) })
		switch {
		case layer < 0:
			return invalidf("%s %s is not a Helm chart", display(chart), location.Version)
		case manifest.Layers[layer].Size > worker.MaxArchiveBytes:
			return errArchiveTooLarge
		case manifest.Layers[layer].Digest.Validate() != nil:
			return invalidf("the manifest of %s %s has a malformed digest", display(chart), location.Version)
		}
		download := sync.OnceValues(func() ([]byte, error) { return content.FetchAll(ctx, repository.Blobs(), manifest.Layers[layer]) })
		if s.keyring != nil {
			if err := s.checkInRegistry(ctx, repository, chart, location, manifest, download); err != nil {
				return err
			}
		}
		archive, err = download()
		return err
	})
	return archive, location.Digest, err
}

// checkInRegistry accepts a chart by its provenance or by a signature of cosign's. It calls download only for a provenance.
func (s *session) checkInRegistry(ctx context.Context, repository *remote.Repository, chart *url.URL, location worker.Location,
	manifest ocispec.Manifest, download func() ([]byte, error),
) error {
	if !s.keyring.HasPGP() {
		return s.checkCosign(ctx, repository, chart, location)
	}
	provenanceErr := s.checkProvenanceLayer(ctx, repository, location, manifest, download)
	if !isUnverified(provenanceErr) || !s.keyring.HasCosign() {
		return provenanceErr
	}
	err := s.checkCosign(ctx, repository, chart, location)
	if isUnverified(err) {
		return unverifiedf("%v, and %v", err, provenanceErr)
	}
	return err
}

func (s *session) checkProvenanceLayer(ctx context.Context, repository *remote.Repository, location worker.Location,
	manifest ocispec.Manifest, download func() ([]byte, error),
) error {
	i := slices.IndexFunc(manifest.Layers, func(layer ocispec.Descriptor) bool { return layer.MediaType == provenanceLayer })
	switch {
	case i < 0 || manifest.Layers[i].Digest.Validate() != nil:
		return unverifiedf("%s %s has no provenance file", location.Name, location.Version)
	case manifest.Layers[i].Size > maxSignatureBytes:
		return provenanceTooLarge(location)
	}
	provenance, err := content.FetchAll(ctx, repository.Blobs(), manifest.Layers[i])
	if err != nil {
		return err
	}
	archive, err := download()
	if err != nil {
		return err
	}
	return s.checkProvenance(provenance, archive, location)
}

// withRegistry calls use with a client for one chart or artifact, as noun says. Under insecure it does so again over
// plain HTTP if the registry has no HTTPS, since a dependency's URL does not say which it has.
func (s *session) withRegistry(chart *url.URL, noun string, use func(*remote.Repository) error) error {
	if err := s.checkAllowed(chart); err != nil {
		return err
	}
	repository, err := remote.NewRepository(chart.Host + chart.Path)
	if err != nil || repository.Reference.Reference != "" {
		return invalidf("%s can name no %s in a registry, where names are in lower case and have no tag", display(chart), noun)
	}
	repository.Client = &auth.Client{
		Client: s.client(chart),
		Cache:  auth.NewCache(),
		Credential: func(_ context.Context, host string) (auth.Credential, error) {
			// A next page of tags can be on any host.
			if registryHost(host) != registryHost(chart.Host) {
				return auth.EmptyCredential, nil
			}
			return s.loginFor(chart), nil
		},
	}
	err = use(repository)
	if s.repository.Insecure && (outbound.IsPlainHTTP(err) || errors.Is(err, syscall.ECONNREFUSED)) {
		repository.PlainHTTP = true
		err = use(repository)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errdef.ErrNotFound):
		return failf("%s lacks a part of the %s", display(chart), noun)
	case errors.Is(err, content.ErrMismatchedDigest):
		return failf("%s sent something that does not have its digest", display(chart))
	case isUnknownRepository(err):
		return missingf("%s has no %s %s", display(chart.JoinPath("..")), noun, path.Base(chart.Path))
	}
	return requestError(chart, err)
}

func isUnknownRepository(err error) bool {
	refused, ok := errors.AsType[*errcode.ErrorResponse](err)
	return ok && refused.StatusCode == http.StatusNotFound && strings.HasSuffix(refused.URL.Path, "/tags/list")
}
