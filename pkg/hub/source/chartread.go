package source

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

// chartCollector reads the entries of one placement.
type chartCollector struct {
	ChartReader
	hub       Reader
	placement v1alpha1.Placement
	// tenant is the namespace of a TenantPlacement.
	tenant string
	stored []Chart
	budget *decode.Budget
}

// Read returns what becomes Set.Charts, or an error that ReasonOf explains. stored holds the charts of the
// placement's revisions, newest first.
func (r ChartReader) Read(ctx context.Context, hub Reader, placement v1alpha1.Placement, stored []Chart) ([]Chart, error) {
	sources := placement.GetSpec().Sources
	if len(sources) == 0 {
		return nil, nil
	}
	if r.Fetcher == nil {
		return nil, errors.New("sources: nothing is set up to fetch charts")
	}
	if err := checkReleaseNames(placement); err != nil {
		return nil, err
	}
	c := &chartCollector{ChartReader: r, hub: hub, placement: placement, tenant: placement.GetNamespace(), stored: stored, budget: decode.NewBudget()}
	var charts []Chart
	var failure, pending error
	size := 0
	// Every entry is read even after a failure, so that all are fetched at once and stay polled.
	for _, entry := range sources {
		chart, err := c.read(ctx, entry)
		switch {
		case errors.Is(err, ErrFetching):
			pending = cmp.Or(pending, fmt.Errorf("source %s: %w", entry.Name, err))
		case err != nil:
			failure = cmp.Or(failure, fmt.Errorf("source %s: %w", entry.Name, err))
		}
		size += len(chart.Archive)
		charts = append(charts, chart)
	}
	if err := cmp.Or(failure, pending); err != nil {
		return nil, err
	}
	if size > maxChartBytes {
		return nil, invalidf("the charts' archives hold more than %d MiB: split them over several placements", maxChartBytes>>20)
	}
	return charts, nil
}

func releaseNameOf(placement v1alpha1.Placement, entry v1alpha1.Source) string {
	return cmp.Or(entry.Helm.ReleaseName, placement.GetName())
}

func checkReleaseNames(placement v1alpha1.Placement) error {
	users := map[string]string{}
	for _, entry := range placement.GetSpec().Sources {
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

func (c *chartCollector) read(ctx context.Context, entry v1alpha1.Source) (Chart, error) {
	request, err := c.newRequest(ctx, entry)
	if err != nil {
		return Chart{}, err
	}
	chart, fetchErr := c.Fetcher.Fetch(ctx, request)
	if fetchErr != nil && !errors.Is(fetchErr, ErrFetching) {
		return Chart{}, explainFetchError(fetchErr)
	}
	chart.Source = entry.Name
	chart.ReleaseName = releaseNameOf(c.placement, entry)
	chart.Namespace = DefaultNamespace(c.placement)
	chart.Clusters = entry.Clusters
	chart.Values = nil
	if c.tenant != "" && chart.Namespace != c.tenant {
		return Chart{}, failf(v1alpha1.ReasonNotPermitted, "defaultNamespace: a TenantPlacement delivers only into namespace %s", c.tenant)
	}
	for i, given := range entry.Helm.Values {
		// The other values are checked while the chart is on its way.
		if given.File != "" && fetchErr != nil {
			continue
		}
		values, err := c.readValues(ctx, given, chart.Archive)
		if err != nil {
			return Chart{}, fmt.Errorf("helm.values[%d]: %w", i, err)
		}
		chart.Values = append(chart.Values, values)
	}
	return chart, fetchErr
}

// explainFetchError gives a Fetcher's error its reason.
func explainFetchError(err error) error {
	if _, hasReason := errors.AsType[*stallError](err); hasReason {
		return err
	}
	reason := v1alpha1.ReasonFetchFailed
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	switch {
	case isKnown && failure.IsForbidden:
		reason = v1alpha1.ReasonNotPermitted
	case isKnown && failure.IsInvalid:
		reason = v1alpha1.ReasonSourceInvalid
	}
	return &stallError{Reason: reason, Err: err}
}

func (c *chartCollector) newRequest(ctx context.Context, entry v1alpha1.Source) (ChartRequest, error) {
	if entry.Chart == nil {
		return ChartRequest{}, InvalidSpec(errors.New("give a chart"))
	}
	request := ChartRequest{
		Source:     entry.Name,
		Repository: worker.Repository{URL: strings.TrimRight(entry.Chart.Repository, "/"), Insecure: entry.Insecure},
		Chart:      worker.Wanted{Name: entry.Chart.Name, Version: entry.Chart.Version},
		Interval:   defaultInterval,
	}
	if entry.Interval != nil {
		request.Interval = entry.Interval.Duration
	}
	for _, chart := range c.stored {
		if chart.Source == entry.Name {
			request.Stored = append(request.Stored, chart)
		}
	}
	if strings.HasPrefix(request.Repository.URL, "http://") && !entry.Insecure {
		return request, InvalidSpec(fmt.Errorf("%s is plain HTTP: use https, or set insecure to true", request.Repository.URL))
	}
	if err := c.restrict(ctx, &request); apierrors.IsForbidden(err) {
		request.Unreadable = err
	} else if err != nil {
		return request, err
	}
	var secretName string
	var err error
	if entry.SecretRef != nil {
		secretName = entry.SecretRef.Name
		if request.Repository.Credential, err = c.readCredential(ctx, secretName); apierrors.IsForbidden(err) {
			request.Unreadable = fmt.Errorf("secretRef: %w", err)
		} else if err != nil {
			return request, fmt.Errorf("secretRef: %w", err)
		}
	}
	if request.Archive, err = c.readArchive(ctx, entry.Chart.From); err != nil {
		return request, err
	}
	// The Secret counts by its name, so that a reader who may not read it comes to the same ID.
	asked := fmt.Appendf(nil, "%q %q %q %q %x", request.Repository.URL, request.Chart.Name, request.Chart.Version, secretName, sha256.Sum256(request.Archive))
	request.ID = fmt.Sprintf("%x", sha256.Sum256(asked))
	return request, nil
}

// restrict holds a tenant's request to what its Namespace allows. Reading that as a source has it read again when it changes.
func (c *chartCollector) restrict(ctx context.Context, request *ChartRequest) error {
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
	request.Repository.Allowed = worker.ParseAllowList(annotation)
	address := request.Repository.URL
	if strings.HasPrefix(address, "oci://") {
		address += "/" + request.Chart.Name
	}
	if address != "" && !request.Repository.Allowed.Allows(address) {
		return failf(v1alpha1.ReasonNotPermitted, "%s is under no entry of the annotation %s of Namespace %s", address, v1alpha1.AnnotationAllowedSources, c.tenant)
	}
	return nil
}

// keyCA holds the authorities to trust, as in the Secrets of Flux and cert-manager.
const keyCA = "ca.crt"

var credentialKeys = []string{
	corev1.BasicAuthUsernameKey, corev1.BasicAuthPasswordKey, keyCA, corev1.TLSCertKey, corev1.TLSPrivateKeyKey, corev1.DockerConfigJsonKey,
}

func (c *chartCollector) readCredential(ctx context.Context, name string) (worker.Credential, error) {
	from := v1alpha1.FileSource{Kind: secretKind.Kind, Namespace: cmp.Or(c.tenant, c.HubNamespace), Name: name}
	held, err := getFiles(ctx, c.hub, from)
	if err != nil {
		return worker.Credential{}, err
	}
	// A value that was read from a file often ends in a line break.
	line := func(key string) string { return strings.TrimRight(string(held.files[key]), "\r\n") }
	credential := worker.Credential{
		Username: line(corev1.BasicAuthUsernameKey), Password: line(corev1.BasicAuthPasswordKey),
		CA: held.files[keyCA], Certificate: held.files[corev1.TLSCertKey], Key: held.files[corev1.TLSPrivateKeyKey],
		DockerConfig: held.files[corev1.DockerConfigJsonKey],
	}
	id := ID{Kind: from.Kind, Namespace: from.Namespace, Name: name}
	switch {
	case (credential.Username == "") != (credential.Password == ""):
		return worker.Credential{}, invalidf("%s needs both username and password, or neither", id)
	case (len(credential.Certificate) == 0) != (len(credential.Key) == 0):
		return worker.Credential{}, invalidf("%s needs both tls.crt and tls.key, or neither", id)
	case len(credential.Username)+len(credential.CA)+len(credential.Key)+len(credential.DockerConfig) == 0:
		return worker.Credential{}, invalidf("%s has none of the keys %s", id, strings.Join(credentialKeys, ", "))
	}
	return credential, nil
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
