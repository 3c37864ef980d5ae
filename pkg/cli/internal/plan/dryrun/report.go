package dryrun

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/preview"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	hubdryrun "github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Result is a member's verdict on an object that it would not simply apply, or on a release that Helm has installed.
type Result string

const (
	// Refused means that it would not be applied.
	Refused Result = "Refused"
	// Replaced means that it would be deleted and made again.
	Replaced Result = "Replaced"
	// Unchecked means that the member cannot tell yet.
	Unchecked Result = "Unchecked"
	// TakenOver means that the release would move from Helm to the placement.
	TakenOver Result = "TakenOver"
)

var worstFirst = []Result{Refused, Replaced, Unchecked, TakenOver}

// Report is the members' results.
type Report struct {
	// Answered and Silent are the clusters that did and did not answer in time.
	Answered []string `json:"answered"`
	Silent   []string `json:"silent,omitempty"`
	// Findings are worst first. An object that is in none would be applied.
	Findings []Finding `json:"findings,omitempty"`

	previews map[string]*clusterPreview
	shared   map[[sha256.Size]byte]*changes.Object
}

// Finding is one result that some clusters share for some objects.
type Finding struct {
	Result   Result      `json:"result"`
	Message  string      `json:"message"`
	Objects  []source.ID `json:"objects"`
	Clusters []string    `json:"clusters"`
}

type findingKey struct {
	result  Result
	message string
}

// findingSet holds the objects that have each result and message, by cluster.
type findingSet map[findingKey]map[string][]source.ID

func (s findingSet) add(cluster string, id source.ID, result Result, message string) {
	key := findingKey{result, message}
	if s[key] == nil {
		s[key] = map[string][]source.ID{}
	}
	// Each Work of a cluster reports the release.
	if id.Kind != releaseKind || !slices.Contains(s[key][cluster], id) {
		s[key][cluster] = append(s[key][cluster], id)
	}
}

// addStatus records the results in the status of one Work.
func (s findingSet) addStatus(q *Request, ids []source.ID, status *workv1.ManifestWorkStatus, c *clusterPreview) {
	reported := map[int]workv1.ManifestCondition{}
	var refusedReleases []string
	for _, manifest := range status.ResourceStatus.Manifests {
		reported[int(manifest.ResourceMeta.Ordinal)] = manifest
		if release := preview.Of(manifest).Release; release != nil {
			result, message := q.classifyRelease(release)
			s.add(q.Delivery.Cluster, releaseID(release), result, message)
			c.addOthers(q, release)
			c.installed.Insert(release.Namespace + "/" + release.Name)
			if result == Refused {
				refusedReleases = append(refusedReleases, releaseID(release).String()+" owns it")
			}
		}
	}
	for i, id := range ids {
		seen := preview.Of(reported[i])
		if q.probes.Has(id) {
			c.kept[id] = seen.KeptBecause
			continue
		}
		c.existing[id] = seen.Existing
		if seen.Existing != nil && seen.Existing.ShowsInstall {
			c.installed.Insert(seen.Existing.Release)
		}
		switch applied := meta.FindStatusCondition(reported[i].Conditions, workv1.ManifestApplied); {
		case applied == nil:
			s.add(q.Delivery.Cluster, id, Unchecked, meta.FindStatusCondition(status.Conditions, workv1.WorkApplied).Message)
		case slices.ContainsFunc(refusedReleases, func(start string) bool { return strings.HasPrefix(applied.Message, start) }):
			// The release's finding stands for its objects'.
		case applied.Status != metav1.ConditionTrue:
			available := meta.FindStatusCondition(reported[i].Conditions, workv1.ManifestAvailable)
			result, message := q.classifyFailure(id, applied, available != nil && available.Reason == "IncompleteResourceMeta")
			s.add(q.Delivery.Cluster, id, result, message)
		}
	}
}

func (q *Request) classifyRelease(release *preview.Release) (Result, string) {
	switch {
	case q.lacksRightsForNow(release.Refusal):
		return Unchecked, unboundMessage
	case release.Refusal != "":
		return Refused, release.Refusal
	case release.Wait != "":
		return Unchecked, "nothing would be written yet: " + release.Wait
	}
	return TakenOver, "its objects would become the placement's, and its record be retired, so that helm no longer sees it"
}

const unboundMessage = "the tenant's executor gets its rights here only with the first delivery"

func (q *Request) lacksRightsForNow(refusal string) bool {
	return q.ExecutorUnbound && strings.Contains(refusal, "not allowed to apply the resource")
}

// classifyFailure classifies a member's failure to apply an object. A failure that may only be due to
// something that the same change creates is Unchecked, not Refused.
func (q *Request) classifyFailure(id source.ID, applied *metav1.Condition, unserved bool) (Result, string) {
	creates := func(test func(*render.Manifest) bool) bool { return slices.ContainsFunc(q.Created, test) }
	bringsCRD := slices.ContainsFunc(q.Delivery.Manifests, func(m *render.Manifest) bool { return isCRDFor(m, id) })
	lacksNamespace := applied.Reason == v1alpha1.ReasonNoNamespace
	lower := strings.ToLower(applied.Message)
	// A member reports Waiting for a kind that it does not serve. Do not take that at face value, since the kind may be a typo.
	lacksKind := unserved && strings.Contains(applied.Message, "not served")
	switch {
	case applied.Reason == v1alpha1.ReasonWouldReplace:
		return Replaced, applied.Message
	case q.lacksRightsForNow(applied.Message):
		return Unchecked, unboundMessage
	case bringsCRD && unserved:
		return Unchecked, "this change brings its CustomResourceDefinition"
	case bringsCRD:
		return Unchecked, "by its CustomResourceDefinition as it is before this change: " + applied.Message
	case applied.Reason == v1alpha1.ReasonWaiting && !lacksKind:
		return Unchecked, applied.Message
	case lacksNamespace && creates(func(m *render.Manifest) bool { return m.ID == source.ID{Kind: "Namespace", Name: id.Namespace} }):
		if _, detail, found := strings.Cut(applied.Message, "; "); found {
			return Unchecked, fmt.Sprintf("this change creates Namespace %s; %s", id.Namespace, detail)
		}
		return Unchecked, fmt.Sprintf("valid, but admission cannot be asked until this change creates Namespace %s", id.Namespace)
	case q.HasUnreadyDependency && (lacksNamespace || unserved):
		return Unchecked, applied.Message + ", unless a placement in dependsOn brings it"
	case lacksKind && strings.Contains(id.Group, ".") && creates(isWorkload):
		return Unchecked, applied.Message + ", unless a workload that this change creates defines it"
	case strings.Contains(lower, " found") && creates(func(m *render.Manifest) bool {
		return m.ID != id && strings.Contains(lower, strings.ToLower(m.Kind)) && strings.Contains(applied.Message, m.Name)
	}):
		return Unchecked, "it needs an object that this change creates: " + applied.Message
	}
	return Refused, applied.Message
}

func isWorkload(manifest *render.Manifest) bool {
	return slices.Contains([]string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch"}, manifest.GroupKind().String())
}

// isCRDFor reports whether a manifest is the CustomResourceDefinition of an object's kind.
func isCRDFor(manifest *render.Manifest, id source.ID) bool {
	if manifest.Kind != "CustomResourceDefinition" || !strings.HasSuffix(manifest.Name, "."+id.Group) {
		return false
	}
	definition, err := manifest.Decode()
	return err == nil && nested.DefinedKind(definition) == id.GroupKind()
}

// report adds the members' answers, and sums up.
func (s findingSet) report(requests map[string]*Request, answers []*hubdryrun.Answer) *Report {
	pending := sets.New[string]()
	previews := map[string]*clusterPreview{}
	for _, answer := range answers {
		if answer.Status == nil {
			pending.Insert(answer.Cluster)
			continue
		}
		previews[answer.Cluster] = cmp.Or(previews[answer.Cluster], newClusterPreview())
		s.addStatus(requests[answer.Cluster], answer.Objects, answer.Status, previews[answer.Cluster])
	}
	report := &Report{
		Answered: sets.List(sets.KeySet(requests).Difference(pending)), Silent: sets.List(pending),
		previews: previews, shared: map[[sha256.Size]byte]*changes.Object{},
	}
	for key, objects := range s {
		var groups reporting.Groups[string]
		for _, cluster := range slices.Sorted(maps.Keys(objects)) {
			slices.SortFunc(objects[cluster], source.ID.Compare)
			groups.Add(fmt.Sprintf("%q", objects[cluster]), cluster)
		}
		for _, clusters := range groups.LargestFirst {
			report.Findings = append(report.Findings, Finding{Result: key.result, Message: key.message, Objects: objects[clusters[0]], Clusters: clusters})
		}
	}
	slices.SortFunc(report.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(slices.Index(worstFirst, a.Result), slices.Index(worstFirst, b.Result)), cmp.Compare(len(b.Clusters), len(a.Clusters)),
			a.Objects[0].Compare(b.Objects[0]), cmp.Compare(a.Clusters[0], b.Clusters[0]), cmp.Compare(a.Message, b.Message))
	})
	return report
}
