package fetch

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// locateInIndex finds charts in a chart repository, with one request for all of them.
func (s *session) locateInIndex(ctx context.Context, base *url.URL, charts []worker.Wanted, since worker.IndexVersion) (*worker.LocateResult, error) {
	header := http.Header{}
	if since.ETag != "" {
		header.Set("If-None-Match", since.ETag)
	} else if since.LastModified != "" {
		header.Set("If-Modified-Since", since.LastModified)
	}
	address := base.JoinPath("index.yaml")
	response, err := s.get(ctx, address, header)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusNotModified && since != worker.IndexVersion{}:
		return &worker.LocateResult{IsUnchanged: true}, nil
	case response.StatusCode != http.StatusOK:
		return nil, statusError(address, response.StatusCode)
	}
	names := sets.New[string]()
	for _, wanted := range charts {
		names.Insert(wanted.Name)
	}
	entries, err := readIndex(response.Body, names)
	if problem, isBad := errors.AsType[indexError](err); isBad {
		return nil, failf("%s %s", display(address), problem)
	}
	if err != nil {
		return nil, requestError(address, err)
	}
	result := &worker.LocateResult{Index: versionOf(response.Header), Charts: make([]worker.LocatedChart, len(charts))}
	for i, wanted := range charts {
		if result.Charts[i].Location, err = s.chooseEntry(ctx, base, entries[wanted.Name], wanted); err != nil {
			result.Charts[i].Failure = s.explain(err)
		}
		// What a registry has can change while the index does not.
		if isOCI(result.Charts[i].Location.URL) {
			result.Index = worker.IndexVersion{}
		}
	}
	return result, nil
}

func versionOf(header http.Header) worker.IndexVersion {
	modified, modifiedErr := http.ParseTime(header.Get("Last-Modified"))
	now, nowErr := http.ParseTime(header.Get("Date"))
	// Times have whole seconds, and many servers make an ETag of them. A second change within one would go unseen.
	if modifiedErr == nil && nowErr == nil && now.Sub(modified) < time.Second {
		return worker.IndexVersion{}
	}
	return worker.IndexVersion{ETag: header.Get("ETag"), LastModified: header.Get("Last-Modified")}
}

var sha256Digest = regexp.MustCompile(`^(?:sha256:)?([0-9a-f]{64})$`)

func (s *session) chooseEntry(ctx context.Context, base *url.URL, entries []indexEntry, wanted worker.Wanted) (worker.Location, error) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry indexEntry) bool { return len(entry.URLs) == 0 })
	if len(entries) == 0 {
		return worker.Location{}, missingf("%s has no chart %s", display(base), wanted.Name)
	}
	versions := make([]string, len(entries))
	for i, entry := range entries {
		versions[i] = entry.Version
	}
	version, err := chooseVersion(versions, wanted, base)
	if err != nil {
		return worker.Location{}, err
	}
	entry := entries[slices.Index(versions, version)]
	address, err := url.Parse(entry.URLs[0])
	switch {
	case err != nil:
		return worker.Location{}, failf("%s has a malformed URL for %s %s", display(base), wanted.Name, version)
	case address.Scheme == ociScheme:
		return s.locateReference(ctx, address, worker.Wanted{Name: wanted.Name, Version: version})
	case !address.IsAbs():
		address = base.JoinPath("/").ResolveReference(address)
	}
	location := worker.Location{Name: wanted.Name, Version: version, URL: address.String()}
	if match := sha256Digest.FindStringSubmatch(strings.ToLower(entry.Digest)); match != nil {
		location.Digest = "sha256:" + match[1]
	} else {
		location.Created = entry.Created
	}
	return location, nil
}

// chooseVersion does as Helm: it takes the version that is spelt as wanted, or else the highest in the range.
func chooseVersion(versions []string, wanted worker.Wanted, repository *url.URL) (string, error) {
	constraint, err := constraintOf(wanted.Version)
	if err != nil {
		return "", err
	}
	if wanted.Version != "" && slices.Contains(versions, wanted.Version) {
		return wanted.Version, nil
	}
	var best *semver.Version
	for _, text := range versions {
		if version, err := semver.NewVersion(text); err == nil && constraint.Check(version) && (best == nil || version.GreaterThan(best)) {
			best = version
		}
	}
	switch {
	case best != nil:
		return best.Original(), nil
	case wanted.Version == "":
		return "", missingf("%s has no version of %s that is not a prerelease", display(repository), wanted.Name)
	}
	return "", missingf("%s has no version of %s that matches %q", display(repository), wanted.Name, wanted.Version)
}

func constraintOf(version string) (*semver.Constraints, error) {
	if version == "" {
		version = "*"
	}
	constraint, err := semver.NewConstraint(version)
	if err != nil {
		return nil, invalidf("%q is neither a version nor a range of versions", version)
	}
	return constraint, nil
}

func (s *session) downloadFromRepository(ctx context.Context, address *url.URL, location worker.Location) ([]byte, error) {
	// Some servers call a .tgz gzip-encoded, and the library would then unpack it.
	response, err := s.get(ctx, address, http.Header{"Accept-Encoding": {"identity"}, "Accept": {"application/gzip,application/octet-stream,*/*;q=0.8"}})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, statusError(address, response.StatusCode)
	case response.ContentLength > worker.MaxArchiveBytes:
		return nil, errArchiveTooLarge
	}
	archive, err := readArchive(response.Body)
	switch {
	case err != nil:
		return nil, requestError(address, err)
	case location.Digest != "" && location.Digest != digestOf(archive):
		return nil, failf("%s does not have the digest that the index gives for it, %s", display(address), location.Digest)
	}
	return archive, nil
}
