package source

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

const (
	defaultInterval = time.Minute
	// maxReleaseName is Helm's limit, which leaves room for the suffixes that charts add.
	maxReleaseName = 53
	// maxChartBytes bounds the archives of one placement together.
	maxChartBytes = 32 << 20
)

// ChartRequest asks for the chart of one entry of spec.sources.
type ChartRequest struct {
	// Source is the entry's name, and ID becomes Origin.Request.
	Source string
	ID     string
	// Repository has no URL if there is an Archive, which is that of chart.from.
	Repository worker.Repository
	Chart      worker.Wanted
	Archive    []byte
	Interval   time.Duration
	// Unreadable is set if the reader may not read the Secret or the tenant's Namespace. Repository then lacks what that holds.
	Unreadable error
	// Stored holds what the placement's revisions have for this entry, newest first.
	Stored []Chart
}

// Fetcher gets charts, and folders from Git and artifacts.
type Fetcher interface {
	// Fetch returns a Chart with the fields that NewChart sets, which shares its Archive. The error is ErrFetching
	// if there is no answer yet.
	Fetch(ctx context.Context, request ChartRequest) (Chart, error)
	// FetchTree returns a Tree that shares its Selected, or ErrFetching likewise.
	FetchTree(ctx context.Context, request TreeRequest) (Tree, error)
}

// ErrFetching says that a chart is being fetched in the background. Its reason is Fetching.
var ErrFetching = failf(v1alpha1.ReasonFetching, "the chart is being fetched")

// NewChart returns what a Fetcher knows of a Chart.
func NewChart(artifact *worker.Artifact, requestID string, fetched time.Time) Chart {
	return Chart{
		Name: artifact.Name, Version: artifact.Version, AppVersion: artifact.AppVersion, Archive: artifact.Archive, Digest: artifact.Digest,
		// The status has whole seconds.
		Origin: Origin{Request: requestID, Digest: artifact.PublishedDigest, Fetched: fetched.UTC().Truncate(time.Second)},
	}
}

// ChartReader reads spec.sources.
type ChartReader struct {
	Fetcher Fetcher
	// HubNamespace is the hub agent's. A ClusterPlacement's credentials are there, and its values unless it names another.
	HubNamespace string
}

// Fetched is what the entries of spec.sources hold.
type Fetched struct {
	// Charts are in the entries' order, and so are Trees, which has those from Git and artifacts.
	Charts []Chart
	Trees  []Tree

	// folders are those of the Trees, by entry, with the faults of their charts' values.
	folders map[string][]worker.Folder
	// credentials are the Secrets that the entries name in secretRef and decrypt.
	credentials sets.Set[ID]
}

// chartCollector reads the entries of one placement.
type chartCollector struct {
	ChartReader
	hub       Reader
	placement v1alpha1.Placement
	// tenant is the namespace of a TenantPlacement.
	tenant string
	stored Fetched
	budget *decode.Budget

	// fetched and trees hold what the Fetcher gave for each entry, and values those that are in no file.
	fetched map[string]Chart
	trees   map[string]Tree
	values  map[string][]ChartValues
}

// Read returns what Rules.ResolveWith needs, or an error that ReasonOf explains. stored holds what the
// placement's revisions have, newest first.
func (r ChartReader) Read(ctx context.Context, hub Reader, placement v1alpha1.Placement, stored Fetched) (Fetched, error) {
	sources := placement.GetSpec().Sources
	if len(sources) == 0 {
		return Fetched{}, nil
	}
	if r.Fetcher == nil {
		return Fetched{}, errors.New("sources: nothing is set up to fetch them")
	}
	if err := checkReleaseNames(placement, func(entry v1alpha1.Source) bool { return entry.Chart != nil }); err != nil {
		return Fetched{}, err
	}
	c := &chartCollector{
		ChartReader: r, hub: hub, placement: placement, tenant: placement.GetNamespace(), stored: stored, budget: decode.NewBudget(),
		fetched: map[string]Chart{}, trees: map[string]Tree{}, values: map[string][]ChartValues{},
	}
	var failure, pending error
	// Every entry is read even after a failure, so that all are fetched at once and stay polled.
	for _, entry := range sources {
		switch err := c.fetch(ctx, entry); {
		case errors.Is(err, ErrFetching):
			pending = cmp.Or(pending, fmt.Errorf("source %s: %w", entry.Name, err))
		case err != nil:
			failure = cmp.Or(failure, fmt.Errorf("source %s: %w", entry.Name, err))
		}
	}
	if err := cmp.Or(failure, pending); err != nil {
		return Fetched{}, err
	}
	return c.assemble()
}

// assemble joins the charts with their values, which may be in any entry.
func (c *chartCollector) assemble() (Fetched, error) {
	all := Fetched{folders: map[string][]worker.Folder{}, credentials: c.credentialIDs()}
	hasChart := map[string]bool{}
	size := 0
	for _, entry := range c.placement.GetSpec().Sources {
		var charts []Chart
		var err error
		if tree, isTree := c.trees[entry.Name]; isTree {
			all.Trees = append(all.Trees, tree)
			charts, all.folders[entry.Name], err = c.chartsIn(entry, tree, c.values[entry.Name])
		} else {
			charts = make([]Chart, 1)
			charts[0], err = c.complete(entry, c.fetched[entry.Name], "", c.values[entry.Name])
		}
		if err != nil {
			return Fetched{}, fmt.Errorf("source %s: %w", entry.Name, err)
		}
		for _, chart := range charts {
			hasChart[entry.Name] = true
			size += chart.size()
		}
		all.Charts = append(all.Charts, charts...)
	}
	if size > maxChartBytes {
		return Fetched{}, invalidf("the charts' archives hold more than %d MiB: split them over several placements", maxChartBytes>>20)
	}
	if err := checkReleaseNames(c.placement, func(entry v1alpha1.Source) bool { return hasChart[entry.Name] }); err != nil {
		return Fetched{}, err
	}
	return all, nil
}

func releaseNameOf(placement v1alpha1.Placement, entry v1alpha1.Source) string {
	return cmp.Or(entry.Helm.ReleaseName, placement.GetName())
}

func checkReleaseNames(placement v1alpha1.Placement, isChart func(v1alpha1.Source) bool) error {
	users := map[string]string{}
	for _, entry := range placement.GetSpec().Sources {
		if !isChart(entry) {
			continue
		}
		name := releaseNameOf(placement, entry)
		if len(name) > maxReleaseName || len(validation.IsDNS1123Subdomain(name)) > 0 {
			return InvalidSpec(fmt.Errorf("source %s: %q cannot name a release: set helm.releaseName to at most %d lowercase letters, digits, dashes and dots", entry.Name, name, maxReleaseName))
		}
		if other, isTaken := users[name]; isTaken {
			return InvalidSpec(fmt.Errorf("sources %s and %s have the same release name, %s: set helm.releaseName", other, entry.Name, name))
		}
		users[name] = entry.Name
	}
	return nil
}

// fetch asks the Fetcher for one entry, and reads those of its values that are in no file.
func (c *chartCollector) fetch(ctx context.Context, entry v1alpha1.Source) error {
	var fetchErr error
	if treeSourceOf(entry) != nil {
		c.trees[entry.Name], fetchErr = c.fetchTree(ctx, entry)
	} else {
		c.fetched[entry.Name], fetchErr = c.fetchChart(ctx, entry)
	}
	if fetchErr != nil && !errors.Is(fetchErr, ErrFetching) {
		return fetchErr
	}
	// The values are checked while the chart is on its way.
	for i, given := range entry.Helm.Values {
		values, err := c.readValues(ctx, given)
		if err != nil {
			return fmt.Errorf("helm.values[%d]: %w", i, err)
		}
		c.values[entry.Name] = append(c.values[entry.Name], values)
	}
	return cmp.Or(c.checkValuesFiles(entry), fetchErr)
}

func (c *chartCollector) fetchChart(ctx context.Context, entry v1alpha1.Source) (Chart, error) {
	request, err := c.newRequest(ctx, entry)
	if err != nil {
		return Chart{}, err
	}
	chart, err := c.Fetcher.Fetch(ctx, request)
	if err != nil {
		return Chart{}, explainFetchError(err)
	}
	return chart, nil
}

// complete gives a fetched chart its entry's settings and values. shared lacks only those that are in files.
func (c *chartCollector) complete(entry v1alpha1.Source, chart Chart, folder string, shared []ChartValues) (_ Chart, err error) {
	chart.Source = entry.Name
	chart.ReleaseName = releaseNameOf(c.placement, entry)
	chart.Namespace = DefaultNamespace(c.placement)
	chart.Clusters = entry.Clusters
	chart.Values = slices.Clone(shared)
	if c.tenant != "" && chart.Namespace != c.tenant {
		return Chart{}, failf(v1alpha1.ReasonNotPermitted, "defaultNamespace: a TenantPlacement delivers only into namespace %s", c.tenant)
	}
	for i, given := range entry.Helm.Values {
		if given.File == "" {
			continue
		}
		if chart.Values[i], err = c.readValuesFile(entry, folder, given); err != nil {
			return Chart{}, fmt.Errorf("helm.values[%d]: %w", i, err)
		}
	}
	return chart, nil
}

// explainFetchError gives a Fetcher's error its reason.
func explainFetchError(err error) error {
	if _, hasReason := errors.AsType[*stallError](err); hasReason {
		return err
	}
	reason := v1alpha1.ReasonFetchFailed
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	switch {
	case isKnown && failure.IsUnverified:
		reason = v1alpha1.ReasonVerificationFailed
	case isKnown && failure.IsForbidden:
		reason = v1alpha1.ReasonNotPermitted
	case isKnown && failure.IsInvalid:
		reason = v1alpha1.ReasonSourceInvalid
	}
	return &stallError{Reason: reason, Err: err}
}

func (c *chartCollector) newRequest(ctx context.Context, entry v1alpha1.Source) (request ChartRequest, err error) {
	if entry.Chart == nil {
		return ChartRequest{}, InvalidSpec(errors.New("give one of chart, git and oci"))
	}
	if entry.Decrypt != nil {
		return ChartRequest{}, InvalidSpec(errors.New("decrypt: a packaged chart is not decrypted: set it on the git or oci source that has the encrypted values file"))
	}
	request = ChartRequest{
		Source:     entry.Name,
		Repository: worker.Repository{URL: strings.TrimRight(entry.Chart.Repository, "/"), Insecure: entry.Insecure},
		Chart:      worker.Wanted{Name: entry.Chart.Name, Version: entry.Chart.Version},
		Interval:   intervalOf(entry),
	}
	for _, chart := range c.stored.Charts {
		if chart.Source == entry.Name {
			request.Stored = append(request.Stored, chart)
		}
	}
	address := request.Repository.URL
	if strings.HasPrefix(address, "oci://") {
		address += "/" + request.Chart.Name
	}
	if request.Unreadable, err = c.authorize(ctx, entry, &request.Repository, address); err != nil {
		return request, err
	}
	if request.Archive, err = c.readArchive(ctx, entry.Chart.From); err != nil {
		return request, err
	}
	asked := fmt.Appendf(nil, "%q %q %q %q %x", request.Repository.URL, request.Chart.Name, request.Chart.Version, secretNameOf(entry), sha256.Sum256(request.Archive))
	request.ID = fmt.Sprintf("%x", sha256.Sum256(asked))
	return request, nil
}

func intervalOf(entry v1alpha1.Source) time.Duration {
	if entry.Interval == nil {
		return defaultInterval
	}
	return entry.Interval.Duration
}

// secretNameOf stands for the Secrets of secretRef and verify in a request's ID, so that a reader who may not read them comes to the same.
func secretNameOf(entry v1alpha1.Source) (name string) {
	if entry.SecretRef != nil {
		name = entry.SecretRef.Name
	}
	if entry.Verify != nil {
		name += " verify " + entry.Verify.SecretRef.Name
	}
	return name
}

// authorize checks that an entry may fetch from an address, and gives the repository its allow list, keys and credential.
// unreadable is set if the reader may not read one of those.
func (c *chartCollector) authorize(ctx context.Context, entry v1alpha1.Source, repository *worker.Repository, address string) (unreadable, err error) {
	if strings.HasPrefix(repository.URL, "http://") && !entry.Insecure {
		return nil, InvalidSpec(fmt.Errorf("%s is plain HTTP: use https, or set insecure to true", repository.URL))
	}
	if err := c.restrict(ctx, repository, address); apierrors.IsForbidden(err) {
		unreadable = err
	} else if err != nil {
		return nil, err
	}
	unreadableKeys, err := c.readTrustedKeys(ctx, entry, repository)
	if err != nil {
		return nil, err
	}
	unreadable = cmp.Or(unreadableKeys, unreadable)
	if entry.SecretRef == nil {
		return unreadable, nil
	}
	if repository.Credential, err = c.readCredential(ctx, entry.SecretRef.Name); apierrors.IsForbidden(err) {
		unreadable = fmt.Errorf("secretRef: %w", err)
	} else if err != nil {
		return nil, fmt.Errorf("secretRef: %w", err)
	}
	return unreadable, nil
}

// restrict holds a tenant's request to what its Namespace allows. Reading that as a source has it read again when it changes.
func (c *chartCollector) restrict(ctx context.Context, repository *worker.Repository, address string) error {
	if c.tenant == "" {
		return nil
	}
	allowedBy := func(namespace *unstructured.Unstructured) string {
		return namespace.GetAnnotations()[v1alpha1.AnnotationAllowedSources]
	}
	var annotation string
	query := Query{Kind: namespaceKind, Name: c.tenant, Content: func(namespace *unstructured.Unstructured) any { return allowedBy(namespace) }}
	err := runQuery(ctx, c.hub, query, func(namespace *unstructured.Unstructured) error {
		annotation = allowedBy(namespace)
		return nil
	})
	if err != nil {
		return err
	}
	repository.Allowed = worker.ParseAllowList(annotation)
	if address != "" && !repository.Allowed.Allows(address) {
		return failf(v1alpha1.ReasonNotPermitted, "%s is under no entry of the annotation %s of Namespace %s", address, v1alpha1.AnnotationAllowedSources, c.tenant)
	}
	return nil
}

// readArchive joins the pieces of chart.from.
func (c *chartCollector) readArchive(ctx context.Context, pieces []v1alpha1.FileSource) ([]byte, error) {
	var archive []byte
	for i, from := range pieces {
		piece, err := c.readPiece(ctx, from)
		if err != nil {
			return nil, fmt.Errorf("chart.from[%d]: %w", i, err)
		}
		if archive = append(archive, piece...); len(archive) > worker.MaxArchiveBytes {
			return nil, invalidf("chart.from: the archive is over the limit of %d MiB", worker.MaxArchiveBytes>>20)
		}
	}
	return archive, nil
}

func (c *chartCollector) readPiece(ctx context.Context, from v1alpha1.FileSource) (piece []byte, err error) {
	if from.Namespace, err = c.namespaceOf(from.Namespace); err != nil {
		return nil, err
	}
	held, err := getFiles(ctx, c.hub, from)
	if err != nil {
		return nil, err
	}
	if piece = held.files[v1alpha1.ChartArchiveKey]; len(piece) == 0 {
		return nil, invalidf("%s has no key %s", ID{Kind: from.Kind, Namespace: from.Namespace, Name: from.Name}, v1alpha1.ChartArchiveKey)
	}
	return piece, nil
}

// namespaceOf returns the hub namespace of a reference.
func (c *chartCollector) namespaceOf(given string) (string, error) {
	namespace, err := resolveNamespace(c.tenant, given)
	return cmp.Or(namespace, c.HubNamespace), err
}
