package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/verify"
)

// maxSignatureBytes bounds a provenance file, and a payload or bundle of cosign's.
const maxSignatureBytes = 1 << 20

// unverifiedf is for what may still get a signature.
func unverifiedf(format string, args ...any) *worker.FetchError {
	return &worker.FetchError{Message: fmt.Sprintf(format, args...), IsUnverified: true}
}

func isUnverified(err error) bool {
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	return isKnown && failure.IsUnverified
}

// loadKeys sets the session's keyring, if the repository asks for signatures.
func (s *session) loadKeys() (err error) {
	switch {
	case !s.repository.MustVerify:
		return nil
	case len(s.repository.TrustedKeys) == 0:
		return failf("no signature can be checked")
	}
	if s.keyring, err = verify.NewKeyring(s.repository.TrustedKeys); err != nil {
		return &worker.FetchError{Message: "verify.secretRef: " + err.Error(), IsUnverified: true, IsInvalid: true}
	}
	s.keysDigest = s.repository.TrustedKeys.Digest()
	return nil
}

// verification returns a Location's. signedAs is what a signature vouches for beside the content.
func (s *session) verification(signedAs string) string {
	if s.keyring == nil {
		return ""
	}
	return digestOf([]byte(s.keysDigest + " " + signedAs))
}

// chartFileName is what "helm package" calls an archive. The name in a URL would let an index pass off one signed chart as another.
func chartFileName(location worker.Location) string {
	return location.Name + "-" + location.Version + ".tgz"
}

// downloadProvenance returns the file that is beside an archive in a chart repository.
func (s *session) downloadProvenance(ctx context.Context, archive *url.URL, location worker.Location) ([]byte, error) {
	address := *archive
	address.Path += ".prov"
	if address.RawPath != "" {
		address.RawPath += ".prov"
	}
	response, err := s.get(ctx, &address, http.Header{})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusNotFound:
		return nil, unverifiedf("%s %s has no provenance file, %s", location.Name, location.Version, display(&address))
	case response.StatusCode != http.StatusOK:
		return nil, statusError(&address, response.StatusCode)
	}
	data, err := io.ReadAll(&limitedReader{from: response.Body, left: maxSignatureBytes, err: provenanceTooLarge(location)})
	if err != nil {
		return nil, requestError(&address, err)
	}
	return data, nil
}

func provenanceTooLarge(location worker.Location) error {
	return unverifiedf("%s %s has a provenance file that is over the limit of %d MiB", location.Name, location.Version, maxSignatureBytes>>20)
}

func (s *session) checkProvenance(provenance, archive []byte, location worker.Location) error {
	if err := s.keyring.CheckProvenance(provenance, archive, chartFileName(location)); err != nil {
		return unverifiedf("%s %s %v", location.Name, location.Version, err)
	}
	return nil
}

// annotatedTag returns the ref of a name, if that is a tag with an object of its own.
func (r *gitRemote) annotatedTag(name string) gitRef {
	if ref, exists := r.lookUp(name); exists && strings.HasPrefix(name, tagPrefix) && ref.object != ref.commit {
		return ref
	}
	return gitRef{}
}

// verificationInGit changes when a tag is made anew for the same commit, as it is to sign it.
func (s *session) verificationInGit(tag gitRef) string {
	return s.verification(tag.name + " " + tag.object.String())
}

// checkInGit goes by the signature of the tag, if there is a tag and it has one, and otherwise by the commit's.
func (s *session) checkInGit(objects *gitPack, location worker.Location, tag gitRef, hash plumbing.Hash) error {
	var annotation object.Tag
	var commit object.Commit
	if tag.name != "" {
		if err := objects.decode(tag.object, &annotation); err != nil {
			return err
		}
	}
	var err error
	subject := "commit " + hash.String()
	if annotation.PGPSignature != "" {
		subject = fmt.Sprintf("tag %s (%s)", location.Version, subject)
		err = s.keyring.CheckTag(&annotation, strings.TrimPrefix(tag.name, tagPrefix), hash)
	} else {
		if err := objects.decode(hash, &commit); err != nil {
			return err
		}
		subject = fmt.Sprintf("%s of %s", subject, cmp.Or(location.Version, location.URL))
		err = s.keyring.CheckCommit(&commit)
	}
	if err == nil {
		return nil
	}
	failure := unverifiedf("%s %v", subject, err)
	// An object cannot gain a signature. If the ref has moved, the one that was located has not been looked at.
	failure.IsInvalid = !errors.Is(err, verify.ErrTooEarly) && hash.String() == location.Digest
	return failure
}
