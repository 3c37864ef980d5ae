package dryrun

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Result is what a member says of an object that it would not simply apply.
type Result string

const (
	// Refused means that it would not be applied.
	Refused Result = "Refused"
	// Replaced means that it would be deleted and made again.
	Replaced Result = "Replaced"
	// Unchecked means that the member cannot tell yet.
	Unchecked Result = "Unchecked"
)

var worstFirst = []Result{Refused, Replaced, Unchecked}

// Report is what the members said.
type Report struct {
	// Answered and Silent are the clusters that were asked.
	Answered []string `json:"answered"`
	Silent   []string `json:"silent,omitempty"`
	// Findings are worst first. An object that is in none would be applied.
	Findings []Finding `json:"findings,omitempty"`
}

// Finding is one thing that each of some clusters says of each of some objects.
type Finding struct {
	Result   Result      `json:"result"`
	Message  string      `json:"message"`
	Objects  []source.ID `json:"objects"`
	Clusters []string    `json:"clusters"`
}

type remark struct {
	result  Result
	message string
}

// tally holds the objects of each remark, by cluster.
type tally map[remark]map[string][]source.ID

func (t *tally) add(cluster string, id source.ID, result Result, message string) {
	key := remark{result, message}
	if *t == nil {
		*t = tally{}
	}
	if (*t)[key] == nil {
		(*t)[key] = map[string][]source.ID{}
	}
	(*t)[key][cluster] = append((*t)[key][cluster], id)
}

// read takes in the status of one Work.
func (t *tally) read(q *Question, ids []source.ID, status *workv1.ManifestWorkStatus) {
	reported := map[int][]metav1.Condition{}
	for _, manifest := range status.ResourceStatus.Manifests {
		reported[int(manifest.ResourceMeta.Ordinal)] = manifest.Conditions
	}
	for i, id := range ids {
		switch applied := meta.FindStatusCondition(reported[i], workv1.ManifestApplied); {
		case applied == nil:
			t.add(q.Delivery.Cluster, id, Unchecked, meta.FindStatusCondition(status.Conditions, workv1.WorkApplied).Message)
		case applied.Status != metav1.ConditionTrue:
			available := meta.FindStatusCondition(reported[i], workv1.ManifestAvailable)
			result, message := q.judge(id, applied, available != nil && available.Reason == "IncompleteResourceMeta")
			t.add(q.Delivery.Cluster, id, result, message)
		}
	}
}

// judge weighs a member's objection, which may be only that it lacks something that the same change brings.
func (q *Question) judge(id source.ID, said *metav1.Condition, unserved bool) (Result, string) {
	creates := func(test func(*render.Manifest) bool) bool { return slices.ContainsFunc(q.Created, test) }
	defined := slices.ContainsFunc(q.Delivery.Manifests, func(m *render.Manifest) bool { return defines(m, id) })
	homeless, lower := said.Reason == v1alpha1.ReasonNoNamespace, strings.ToLower(said.Message)
	// A member waits for a kind that it lacks, but a mistyped one never comes.
	lacksKind := unserved && strings.Contains(said.Message, "not served")
	switch {
	case said.Reason == v1alpha1.ReasonWouldReplace:
		return Replaced, said.Message
	case q.Powerless && strings.Contains(said.Message, "not allowed to apply the resource"):
		return Unchecked, "the tenant's executor gets its rights here only with the first delivery"
	case defined && unserved:
		return Unchecked, "this change brings its CustomResourceDefinition"
	case defined:
		return Unchecked, "by its CustomResourceDefinition as it is before this change: " + said.Message
	case said.Reason == v1alpha1.ReasonWaiting && !lacksKind:
		return Unchecked, said.Message
	case homeless && creates(func(m *render.Manifest) bool { return m.ID == source.ID{Kind: "Namespace", Name: id.Namespace} }):
		if _, doubt, found := strings.Cut(said.Message, "; "); found {
			return Unchecked, fmt.Sprintf("this change creates Namespace %s; %s", id.Namespace, doubt)
		}
		return Unchecked, fmt.Sprintf("valid, but admission cannot be asked until this change creates Namespace %s", id.Namespace)
	case q.Dependent && (homeless || unserved):
		return Unchecked, said.Message + ", unless a placement in dependsOn brings it"
	case lacksKind && strings.Contains(id.Group, ".") && creates(isWorkload):
		return Unchecked, said.Message + ", unless a workload that this change creates defines it"
	case strings.Contains(lower, " found") && creates(func(m *render.Manifest) bool {
		return m.ID != id && strings.Contains(lower, strings.ToLower(m.Kind)) && strings.Contains(said.Message, m.Name)
	}):
		return Unchecked, "it needs an object that this change creates: " + said.Message
	}
	return Refused, said.Message
}

func isWorkload(manifest *render.Manifest) bool {
	return slices.Contains([]string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch"}, manifest.GroupKind().String())
}

// defines reports whether a manifest is the CustomResourceDefinition of an object's kind.
func defines(manifest *render.Manifest, id source.ID) bool {
	if manifest.Kind != "CustomResourceDefinition" || !strings.HasSuffix(manifest.Name, "."+id.Group) {
		return false
	}
	definition, err := manifest.Decode()
	if err != nil {
		return false
	}
	group, _, _ := unstructured.NestedString(definition.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(definition.Object, "spec", "names", "kind")
	return group == id.Group && kind == id.Kind
}

func (t *tally) report(questions map[string]*Question, unanswered map[client.ObjectKey]bool) *Report {
	silent := sets.New[string]()
	for work := range unanswered {
		silent.Insert(work.Namespace)
	}
	report := &Report{Answered: sets.List(sets.KeySet(questions).Difference(silent)), Silent: sets.List(silent)}
	for remark, clusters := range *t {
		index := map[string]int{}
		for _, cluster := range slices.Sorted(maps.Keys(clusters)) {
			ids := slices.SortedFunc(slices.Values(clusters[cluster]), source.ID.Compare)
			key := fmt.Sprintf("%q", ids)
			if _, known := index[key]; !known {
				index[key] = len(report.Findings)
				report.Findings = append(report.Findings, Finding{Result: remark.result, Message: remark.message, Objects: ids})
			}
			finding := &report.Findings[index[key]]
			finding.Clusters = append(finding.Clusters, cluster)
		}
	}
	slices.SortFunc(report.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(slices.Index(worstFirst, a.Result), slices.Index(worstFirst, b.Result)), cmp.Compare(len(b.Clusters), len(a.Clusters)),
			a.Objects[0].Compare(b.Objects[0]), cmp.Compare(a.Clusters[0], b.Clusters[0]), cmp.Compare(a.Message, b.Message))
	})
	return report
}
