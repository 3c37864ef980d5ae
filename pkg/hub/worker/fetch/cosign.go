package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/opencontainers/go-digest"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/verify"
)

const (
	// maxSignatures bounds the signatures and referrers that are read for one manifest.
	maxSignatures    = 100
	maxReferrerPages = 20

	annotationSignature = "dev.cosignproject.cosign/signature"
	annotationPredicate = "dev.sigstore.bundle.predicateType"
	// bundlePrefix begins the media type of every version of a bundle.
	bundlePrefix = "application/vnd.dev.sigstore.bundle"
)

var (
	// errSigned ends a search.
	errSigned              = errors.New("a signature is valid")
	errUnreadableSignature = fmt.Errorf("has a signature that is missing a part, or is over the limit of %d MiB", maxSignatureBytes>>20)
)

// signatureSearch looks for one valid signature of a manifest. A faulty one does not end it, since anyone who may push can add one.
type signatureSearch struct {
	keyring    *verify.Keyring
	repository *remote.Repository
	address    *url.URL
	location   worker.Location
	count      int
	// fault is why the signatures so far are of no use.
	fault error
}

// checkCosign checks that one of the keys has signed the manifest of a location.
func (s *session) checkCosign(ctx context.Context, repository *remote.Repository, address *url.URL, location worker.Location) error {
	search := &signatureSearch{keyring: s.keyring, repository: repository, address: address, location: location}
	if !s.keyring.HasCosign() {
		return search.failf("cannot be verified, since none of the keys is one of cosign's")
	}
	for _, look := range []func(context.Context) error{search.inSignatureTag, search.inReferrers, search.inReferrersTag} {
		if err := look(ctx); errors.Is(err, errSigned) {
			return nil
		} else if err != nil {
			return err
		}
	}
	if search.fault == nil {
		return search.failf("has no cosign signature")
	}
	return search.failf("%v", search.fault)
}

func (s *signatureSearch) failf(format string, args ...any) error {
	failure := unverifiedf(format, args...)
	name := display(s.address)
	if s.location.Version != "" {
		name += ":" + tagOfVersion(s.location.Version)
	}
	failure.Message = name + "@" + s.location.Digest + " " + failure.Message
	return failure
}

// tag returns the manifest's digest as a tag.
func (s *signatureSearch) tag() string { return strings.Replace(s.location.Digest, ":", "-", 1) }

// inSignatureTag looks where cosign 2 puts signatures.
func (s *signatureSearch) inSignatureTag(ctx context.Context) error {
	var manifest ocispec.Manifest
	if err := s.readManifest(ctx, s.tag()+".sig", &manifest); err != nil {
		return err
	}
	for _, layer := range slices.Backward(manifest.Layers) {
		if err := s.charge(); err != nil {
			return err
		}
		err := s.checkLayer(ctx, layer, func(data []byte) error {
			return s.keyring.CheckCosignSignature(data, layer.Annotations[annotationSignature], s.location.Digest)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// inReferrers looks where cosign 3 puts bundles, if the registry has that API.
func (s *signatureSearch) inReferrers(ctx context.Context) error {
	// The library would read the tag only if the API is missing. A registry may have gained that since, or be a copy.
	if err := s.repository.SetReferrersCapability(true); err != nil {
		return err
	}
	s.repository.ReferrerListMaxPages = maxReferrerPages
	subject := ocispec.Descriptor{Digest: digest.Digest(s.location.Digest)}
	err := s.repository.Referrers(ctx, subject, "", func(referrers []ocispec.Descriptor) error { return s.checkReferrers(ctx, referrers) })
	refused, isRefused := errors.AsType[*errcode.ErrorResponse](err)
	lacksAPI := isRefused && strings.Contains(refused.URL.Path, "/referrers/") && refused.StatusCode < http.StatusInternalServerError
	switch {
	case lacksAPI, errors.Is(err, errdef.ErrUnsupported):
		return nil
	case errors.Is(err, errdef.ErrTooManyPages):
		return s.failf("has more pages of referrers than the limit of %d", maxReferrerPages)
	}
	return err
}

// inReferrersTag looks where cosign 3 lists bundles in other registries.
func (s *signatureSearch) inReferrersTag(ctx context.Context) error {
	var index ocispec.Index
	if err := s.readManifest(ctx, s.tag(), &index); err != nil {
		return err
	}
	return s.checkReferrers(ctx, index.Manifests)
}

func (s *signatureSearch) checkReferrers(ctx context.Context, referrers []ocispec.Descriptor) error {
	for _, referrer := range slices.Backward(referrers) {
		// In the tag, cosign lists a bundle with the type of its empty config.
		mayBeBundle := slices.Contains([]string{"", ocispec.MediaTypeEmptyJSON}, referrer.ArtifactType) || strings.HasPrefix(referrer.ArtifactType, bundlePrefix)
		if !mayBeBundle || referrer.Digest.Validate() != nil || s.skipsAttestation(referrer.Annotations) {
			continue
		}
		if err := s.charge(); err != nil {
			return err
		}
		var manifest ocispec.Manifest
		if err := s.readManifest(ctx, referrer.Digest.String(), &manifest); err != nil {
			return err
		}
		if len(manifest.Layers) == 0 || !strings.HasPrefix(manifest.Layers[0].MediaType, bundlePrefix) || s.skipsAttestation(manifest.Annotations) {
			continue
		}
		err := s.checkLayer(ctx, manifest.Layers[0], func(data []byte) error { return s.keyring.CheckCosignBundle(data, s.location.Digest) })
		if err != nil {
			return err
		}
	}
	return nil
}

// skipsAttestation saves a download. Annotations are not signed, so they cannot show that a bundle is a signature.
func (s *signatureSearch) skipsAttestation(annotations map[string]string) bool {
	predicate := annotations[annotationPredicate]
	if predicate == "" || predicate == verify.PredicateSignature {
		return false
	}
	s.noteFault(verify.ErrAttestation)
	return true
}

// noteFault keeps the same one in whatever order a registry lists them, so that a condition does not change at each poll.
func (s *signatureSearch) noteFault(fault error) {
	if s.fault == nil || fault.Error() < s.fault.Error() {
		s.fault = fault
	}
}

func (s *signatureSearch) charge() error {
	if s.count++; s.count > maxSignatures {
		return s.failf("has more signatures and referrers than the limit of %d, and none so far is valid", maxSignatures)
	}
	return nil
}

// readManifest leaves into empty if the manifest is missing or of no use.
func (s *signatureSearch) readManifest(ctx context.Context, reference string, into any) error {
	err := decodeManifest(ctx, s.repository, reference, display(s.address), into)
	if failure, isKnown := errors.AsType[*worker.FetchError](err); isKnown && failure.IsInvalid || errors.Is(err, errdef.ErrNotFound) {
		return nil
	}
	return err
}

// checkLayer returns errSigned if check accepts the layer.
func (s *signatureSearch) checkLayer(ctx context.Context, layer ocispec.Descriptor, check func([]byte) error) error {
	if layer.Size < 0 || layer.Size > maxSignatureBytes || layer.Digest.Validate() != nil {
		s.noteFault(errUnreadableSignature)
		return nil
	}
	data, err := content.FetchAll(ctx, s.repository.Blobs(), layer)
	switch {
	case errors.Is(err, errdef.ErrNotFound):
		s.noteFault(errUnreadableSignature)
		return nil
	case err != nil:
		return err
	}
	if err := check(data); err != nil {
		s.noteFault(err)
		return nil
	}
	return errSigned
}
