package tenancy

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var tenant = works.OwnerNamed("web", "shop")

func TestAdmit(t *testing.T) {
	naming := func(executor string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: "web", Annotations: map[string]string{v1alpha1.AnnotationExecutor: executor}}
	}
	for name, tc := range map[string]struct {
		namespace metav1.ObjectMeta
		namesake  *schedule.Cluster
		executor  works.Executor
		refused   bool
	}{
		"plain":              {namespace: metav1.ObjectMeta{Name: "web"}},
		"the hub's":          {namespace: metav1.ObjectMeta{Name: "hub"}, refused: true},
		"the executors'":     {namespace: metav1.ObjectMeta{Name: v1alpha1.ExecutorNamespace}, refused: true},
		"a former cluster's": {namespace: metav1.ObjectMeta{Name: "web", Labels: map[string]string{clusterv1.ClusterNameLabelKey: "web"}}, refused: true},
		"a cluster's":        {namespace: metav1.ObjectMeta{Name: "web"}, namesake: &schedule.Cluster{Accepted: true}, refused: true},
		"an applicant's":     {namespace: metav1.ObjectMeta{Name: "web"}, namesake: &schedule.Cluster{}},
		"own account":        {namespace: naming("ci"), executor: works.Executor{Namespace: "web", Name: "ci"}},
		"account elsewhere":  {namespace: naming("ops/ci"), executor: works.Executor{Namespace: "ops", Name: "ci"}},
		"empty account":      {namespace: naming(""), refused: true},
		"user name":          {namespace: naming("system:serviceaccount:web:ci"), refused: true},
	} {
		if executor, blocked := CheckNamespace(&tc.namespace, "hub", tc.namesake); executor != tc.executor || (blocked != nil) != tc.refused {
			t.Errorf("%s: got %v, %v", name, executor, blocked)
		}
	}
}

// observe returns a delivery's Works as the hub would see them, with this report.
func observe(t *testing.T, delivery *works.Delivery, report works.Report) works.Parts {
	t.Helper()
	changes, err := delivery.Pack(nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	part := works.Observe(changes.Write[0], nil)
	part.Report = report
	return works.Parts{part}
}

func deliveryOf(kind, name string, executor works.Executor) *works.Delivery {
	object := source.Object{ID: source.ID{Kind: kind, Name: name}, JSON: []byte(`{"kind": "` + kind + `", "metadata": {"name": "` + name + `"}}`)}
	return &works.Delivery{Owner: tenant, Agent: works.Agent{Nave: true}, Executor: executor, Manifests: []*render.Manifest{{Object: object}}}
}

func TestAGrantCountsOnceApplied(t *testing.T) {
	grant := func(name string, applied bool) works.Parts {
		return observe(t, deliveryOf("Namespace", name, works.Executor{}), works.Report{Applied: applied})
	}
	leaving := grant("web", true)
	leaving[0].Deleting = true
	own := map[string]works.Parts{"changing": {{}}, "leaving": {{}}, "absent": {{}}}
	granted := Granted("web", own, map[string]works.Parts{
		"applied": grant("web", true), "pending": grant("web", false), "changing": grant("web", false), "other": grant("web-2", true), "leaving": leaving,
	})
	NewWithT(t).Expect(sets.List(granted)).To(ConsistOf("applied", "changing"))
}

func TestAnUnknownKindNeedsNavesAgent(t *testing.T) {
	g := NewWithT(t)
	binding, err := NewBinding(tenant)
	g.Expect(err).To(Succeed())
	manifest, delivery := *binding.manifests[0], binding.Delivery("c", works.Agent{})
	delivery.Manifests, delivery.Executor = []*render.Manifest{&manifest}, DefaultExecutor("web")
	g.Expect(delivery.Wanted()).To(HaveField("Blocked", BeNil()))
	manifest.Resource = ""
	g.Expect(delivery.Wanted().Blocked).To(HaveField("Reason", v1alpha1.ReasonUnsupported))
	delivery.Agent.Nave = true
	g.Expect(delivery.Wanted()).To(HaveField("Blocked", BeNil()))
}

func TestATenantsWorksAreNamedApart(t *testing.T) {
	// Truncation drops the dashes, which leaves only the hash to tell this from a ClusterPlacement "shop".
	prefix := works.OwnerNamed("web", "shop"+strings.Repeat("-", 60)+"x").Prefix()
	NewWithT(t).Expect(prefix).To(MatchRegexp(`^shop-[0-9a-f]{24}$`))
}

func TestAmend(t *testing.T) {
	binding, err := NewBinding(tenant)
	if err != nil {
		t.Fatal(err)
	}
	on := func(parts works.Parts) map[string]works.Parts { return map[string]works.Parts{"c": parts} }
	bound := on(observe(t, binding.Delivery("c", works.Agent{}), works.Report{Applied: true, Healthy: true}))
	pending := on(observe(t, binding.Delivery("c", works.Agent{}), works.Report{}))
	custom := Terms{Executor: works.Executor{Namespace: "web", Name: "ci"}}
	delivered := on(observe(t, deliveryOf("Pod", "a", DefaultExecutor("web")), works.Report{}))
	switched := on(observe(t, deliveryOf("Pod", "a", custom.Executor), works.Report{}))
	chosen, granted, paused := []*schedule.Cluster{{Name: "c"}}, Terms{Granted: sets.New("c")}, rollout.Pauses{"": "order"}
	withdrawn := Terms{Granted: sets.New[string]()}

	for name, tc := range map[string]struct {
		BindingState
		step rollout.Action
		want string
	}{
		"first write":        {BindingState{Chosen: chosen}, rollout.Write, "Bind wait"},
		"binding on its way": {BindingState{Chosen: chosen, Bound: pending}, rollout.Write, "wait"},
		"bound":              {BindingState{Chosen: chosen, Bound: bound}, rollout.Write, "Write"},
		"behind a gate":      {BindingState{Chosen: chosen}, "", ""},
		"at rest":            {BindingState{Chosen: chosen, Works: delivered, Bound: bound}, "", ""},
		"lost":               {BindingState{Chosen: chosen, Works: delivered}, "", "Bind"},
		"lost, paused":       {BindingState{Chosen: chosen, Works: delivered, Pauses: paused}, "", ""},
		"lost, withdrawn":    {BindingState{Terms: withdrawn, Chosen: chosen, Works: delivered}, "", ""},
		"removal":            {BindingState{Works: delivered, Bound: bound}, rollout.Remove, "Unbind Remove"},
		"removal braked":     {BindingState{Terms: granted, Works: delivered, Bound: bound}, "", ""},
		"never used":         {BindingState{Terms: granted, Bound: bound}, "", "Unbind"},
		"half restored":      {BindingState{Terms: withdrawn, Bound: bound}, "", ""},
		"stalled":            {BindingState{Bound: bound}, "", ""},
		"deleted":            {BindingState{Deleting: true, Bound: bound}, "", "Unbind"},
		"deleted, paused":    {BindingState{Deleting: true, Bound: bound, Pauses: paused}, "", ""},
		"named executor":     {BindingState{Terms: custom, Chosen: chosen}, rollout.Write, "Write"},
		"yet to switch":      {BindingState{Terms: custom, Chosen: chosen, Works: delivered, Bound: bound}, "", ""},
		"switched":           {BindingState{Terms: custom, Chosen: chosen, Works: switched, Bound: bound}, "", "Unbind"},
	} {
		var steps []rollout.Step
		if tc.step != "" {
			steps = []rollout.Step{{Cluster: "c", Action: tc.step}}
		}
		steps, waiting := binding.Amend(steps, tc.BindingState)
		var got []string
		for _, step := range steps {
			got = append(got, string(step.Action))
		}
		if waiting["c"] != nil {
			got = append(got, "wait")
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %v, want %q", name, got, tc.want)
		}
	}
}

func TestANamespaceUnderAnotherNameGrantsNothing(t *testing.T) {
	for as, want := range map[string]bool{"": true, "shop": false} {
		grant := &v1alpha1.ClusterPlacement{}
		grant.Spec.Resources = []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "Namespace", Name: "web", As: as, Contents: new(false)}}
		NewWithT(t).Expect(GrantsNamespace(grant, &metav1.ObjectMeta{Name: "web"})).To(Equal(want), as)
	}
}
