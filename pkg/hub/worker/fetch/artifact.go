package fetch

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/Masterminds/semver/v3"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const defaultTag = "latest"

func (s *session) artifactURL() (*url.URL, error) {
	if s.home == nil || s.home.Scheme != ociScheme {
		return nil, invalidf("an artifact's URL begins with oci://")
	}
	address := &url.URL{Scheme: ociScheme, Host: s.home.Host, Path: strings.TrimRight(s.home.Path, "/")}
	if strings.ContainsAny(address.Path, ":@") {
		return nil, invalidf("%s has a tag or a digest, which belongs in ref", display(address))
	}
	return address, nil
}

// locateArtifacts lists the tags at most once, and asks once for each that is wanted.
func (s *session) locateArtifacts(ctx context.Context, wanted []worker.Wanted) (*worker.LocateResult, error) {
	address, err := s.artifactURL()
	if err != nil {
		return nil, err
	}
	result := &worker.LocateResult{Charts: make([]worker.LocatedChart, len(wanted))}
	err = s.withRegistry(address, "artifact", func(repository *remote.Repository) error {
		l := &artifactLocator{repository: repository, address: address, digests: map[string]string{}}
		for i, one := range wanted {
			location, err := l.locate(ctx, one)
			failure, isKnown := errors.AsType[*worker.FetchError](err)
			switch {
			case isKnown && (failure.IsInvalid || failure.IsMissing):
				result.Charts[i] = worker.LocatedChart{Failure: s.explain(err)}
			case err != nil:
				return err
			default:
				location.Verification = s.verification("")
				result.Charts[i] = worker.LocatedChart{Location: location}
			}
		}
		return nil
	})
	return result, err
}

// artifactLocator keeps a registry's answers for one request.
type artifactLocator struct {
	repository *remote.Repository
	address    *url.URL
	tags       []string
	digests    map[string]string
}

func (l *artifactLocator) locate(ctx context.Context, wanted worker.Wanted) (location worker.Location, err error) {
	tag, digest, err := parseArtifactRef(wanted.Ref)
	if wanted.Semver != "" {
		tag, err = l.chooseTag(ctx, wanted.Semver)
	}
	if err != nil {
		return location, err
	}
	// Beside a digest, a tag is only a label, as it is for an image.
	reference, noun := tag, "tag"
	if digest != "" {
		reference, noun = digest, "manifest"
	}
	if l.digests[reference] == "" {
		// Registries do not count a HEAD as a pull.
		manifest, err := l.repository.Resolve(ctx, reference)
		if errors.Is(err, errdef.ErrNotFound) {
			return location, missingf("%s has no %s %s", display(l.address), noun, reference)
		}
		if err != nil {
			return location, err
		}
		l.digests[reference] = manifest.Digest.String()
	}
	return worker.Location{Name: wanted.Name, Version: tag, URL: l.address.String(), Digest: l.digests[reference]}, nil
}

func parseArtifactRef(ref string) (tag, digest string, err error) {
	tag, digest, hasDigest := strings.Cut(ref, "@")
	switch {
	case ref == "":
		return defaultTag, "", nil
	case !hasDigest && strings.Contains(ref, ":"):
		tag, digest, hasDigest = "", ref, true
	}
	tag = tagOfVersion(tag)
	isBadTag := tag != "" && registry.Reference{Reference: tag}.ValidateReferenceAsTag() != nil
	isBadDigest := hasDigest && registry.Reference{Reference: digest}.ValidateReferenceAsDigest() != nil
	if isBadTag || isBadDigest {
		return "", "", invalidf("%q is none of a tag, a digest and TAG@DIGEST", ref)
	}
	return tag, digest, nil
}

func (l *artifactLocator) chooseTag(ctx context.Context, versions string) (string, error) {
	constraint, err := constraintOf(versions)
	if err != nil {
		return "", err
	}
	if l.tags == nil {
		if l.tags, err = listTags(ctx, l.repository); err != nil {
			return "", err
		}
	}
	var highest *semver.Version
	chosen := ""
	for _, tag := range l.tags {
		// A tag such as 1.2 or 20240101 moves, or is no version.
		version, err := semver.StrictNewVersion(strings.TrimPrefix(versionOfTag(tag), "v"))
		if err != nil || !constraint.Check(version) {
			continue
		}
		if highest == nil || version.GreaterThan(highest) || version.Equal(highest) && tag > chosen {
			highest, chosen = version, tag
		}
	}
	if highest == nil {
		return "", missingf("%s has no tag in the range %q", display(l.address), versions)
	}
	return chosen, nil
}
