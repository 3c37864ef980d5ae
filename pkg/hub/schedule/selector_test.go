package schedule

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestExpressions(t *testing.T) {
	t.Parallel()
	berlin := cluster("berlin", "env=prod", "example.com/tier=gold").claim("gpu", "a100").claim("id.k8s.io", "b1").
		has("cpu", "63700m").has("memory", "256Gi").has("share", "700m").
		with(func(b *builder) { b.Status.Capacity = cluster("").has("cpu", "64").Status.Allocatable }).build()
	bare := cluster("bare").unreported().with(func(b *builder) { b.Labels = nil }).build()
	for _, tc := range []struct {
		cluster   *Cluster
		cel, want string
	}{
		{berlin, `cluster.name.startsWith('ber')`, "true"},
		{berlin, `cluster.capacity.cpu >= 64 && cluster.claims.gpu == 'a100'`, "true"},
		{berlin, `cluster.allocatable.cpu >= 64`, "false"},
		{berlin, `cluster.allocatable.cpu == 63.7 && cluster.allocatable.share == 0.7`, "true"},
		{berlin, `cluster.capacity.cpu == 64 && 2 * cluster.capacity.cpu - 1 == 127`, "true"},
		{berlin, `cluster.allocatable.memory / cluster.capacity.cpu >= 4 * 1024 * 1024 * 1024`, "true"},
		{berlin, `cluster.allocatable.memory >= quantity('256Gi').asInteger()`, "true"},
		{berlin, `cluster.allocatable.memory > quantity('256Gi').asInteger()`, "false"},
		{berlin, `semver(cluster.version, true).minor() >= 33`, "true"},
		{berlin, `cluster.labels['example.com/tier'] == 'gold' && cluster.claims['id.k8s.io'] == 'b1'`, "true"},
		{berlin, `cluster.labels.exists(k, k.endsWith('/tier') && cluster.labels[k] == 'gold')`, "true"},
		{berlin, `cluster.labels.env in ['prod', 'stage']`, "true"},

		{berlin, `cluster.labels.zone == 'a'`, "false"},
		{berlin, `cluster.labels.zone != 'a'`, "true"},
		{berlin, `!(cluster.claims['tpu'] == 'v5')`, "true"},
		{berlin, `cluster.allocatable['nvidia.com/gpu'] > 0`, "false"},
		{berlin, `cluster.allocatable['nvidia.com/gpu'] == 0`, "true"},
		{berlin, `has(cluster.labels.env) && 'gpu' in cluster.claims`, "true"},
		{berlin, `has(cluster.labels.zone) || 'tpu' in cluster.claims`, "false"},
		{berlin, `cluster.labels.?zone.orValue('a') == 'a' && cluster.claims[?'tpu'].orValue('b') == 'b'`, "true"},
		{bare, `cluster.labels.env != 'prod'`, "true"},

		{bare, `cluster.claims.gpu == 'a100'`, "has not reported"},
		{bare, `!has(cluster.claims.gpu)`, "has not reported"},
		{bare, `cluster.allocatable.cpu > 1`, "has not reported"},
		{bare, `cluster.version != ''`, "has not reported"},
		{bare, `cluster.claims.gpu == 'a100' || cluster.name == 'bare'`, "true"},
		{bare, `cluster.claims.gpu == 'a100' && cluster.labels.env == 'prod'`, "false"},
		{berlin, `int(cluster.claims.gpu) > 1`, "conversion"},
		{berlin, `lists.range(30).all(a, lists.range(size(cluster.name) * 30).all(b, a + b >= 0))`, "cost limit"},
	} {
		t.Run(tc.cel, func(t *testing.T) {
			selector, err := Compile(&v1alpha1.ClusterSelector{CEL: tc.cel})
			if err != nil {
				t.Fatal(err)
			}
			ok, why, err := selector.Match(tc.cluster)
			got := fmt.Sprint(ok)
			if err != nil {
				got = err.Error()
			}
			if !strings.Contains(got, tc.want) || ok != (why == "") {
				t.Errorf("got %s because %q, want %s", got, why, tc.want)
			}
		})
	}
}

func TestMatchSaysWhy(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		`labelSelector: {}`: "",
		`names: [berlin], labelSelector: {matchLabels: {env: prod}}, cel: "true"`:          "",
		`names: [paris], labelSelector: {}`:                                                "it is not among the names",
		`labelSelector: {matchLabels: {env: prod, tier: gold}}`:                            "its labels do not match tier=gold",
		`labelSelector: {matchExpressions: [{key: env, operator: NotIn, values: [prod]}]}`: "its labels do not match env notin (prod)",
		`names: [berlin], cel: "false"`:                                                    "cel is false for it",
	} {
		selector, err := Compile(selectorOf(selection(t, spec)))
		if err != nil {
			t.Fatal(err)
		}
		if ok, why, err := selector.Match(cluster("berlin", "env=prod").build()); why != want || ok != (want == "") || err != nil {
			t.Errorf("%s: got %v, %q, %v, want %q", spec, ok, why, err, want)
		}
	}
}

func TestInvalidSpecNamesItsField(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		`cel: "cluster.name =="`:                                                    "clusters.cel: line 1, column 16: Syntax error",
		`cel: "cluster.lables.env == 'a'"`:                                          "clusters.cel: line 1, column 1: cluster has only the fields name, labels",
		`cel: "cluster.labels.size > 3"`:                                            "no matching overload for '_>_' applied to '(string, int)'",
		`cel: "cluster.labels[1] == 'a'"`:                                           "no matching overload for '_[_]'",
		`cel: cluster.name`:                                                         "clusters.cel: gives a string",
		`cel: cluster.capacity.cpu`:                                                 "clusters.cel: gives a number",
		`cel: "cluster.name.matches('(')"`:                                          "clusters.cel: ",
		`cel: "size(lists.range(900000)) > size(cluster.name)"`:                     "clusters.cel: costs at least",
		`labelSelector: {matchExpressions: [{key: a, operator: Is}]}`:               "clusters.labelSelector: ",
		`count: 1, prefer: [{weight: 1, cel: "1"}, {weight: 1, cel: cluster.name}]`: "clusters.prefer[1].cel: gives a string",
		`count: 1, prefer: [{weight: 1, labelSelector: {matchLabels: {a: "b c"}}}]`: "clusters.prefer[0].labelSelector: ",
	} {
		if _, err := Decide(Input{Spec: selection(t, spec)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

func TestProgramsAreCachedWithinABound(t *testing.T) {
	first, err := compileExpression("cluster.name == 'first'")
	if again, _ := compileExpression("cluster.name == 'first'"); err != nil || again != first {
		t.Fatalf("compiled twice, or failed: %v", err)
	}
	for i := range cachedExpressions + 1 {
		if _, err := compileExpression(fmt.Sprint(i)); err != nil {
			t.Fatal(err)
		}
	}
	if got := expressions.Len(); got != cachedExpressions {
		t.Errorf("the cache holds %d programs, want %d", got, cachedExpressions)
	}
}

func TestRestsOnMembersWord(t *testing.T) {
	t.Parallel()
	const claim = `cluster.claims.pci == 'yes'`
	for spec, want := range map[string]bool{
		`labelSelector: {}`:                                                                false,
		`cel: "cluster.labels.a == 'b'"`:                                                   false,
		`cel: "` + claim + `"`:                                                             true,
		`cel: "cluster.capacity.cpu > 4"`:                                                  true,
		`cel: "has(cluster.claims.pci)"`:                                                   true,
		`labelSelector: {}, cel: "` + claim + `"`:                                          true,
		`names: [a], cel: "` + claim + `"`:                                                 false,
		`labelSelector: {matchLabels: {a: b}}, cel: "` + claim + `"`:                       false,
		`decisionsFrom: {namespace: a, placement: b}, cel: "` + claim + `"`:                false,
		`cel: "cluster.labels.a == 'b' && ` + claim + `"`:                                  false,
		`cel: "cluster.labels.a == 'b' || ` + claim + `"`:                                  true,
		`cel: "cluster.name == 'a' || cluster.name == 'b' && ` + claim + `"`:               false,
		`cel: "cluster.labels.region == cluster.claims.region"`:                            true,
		`labelSelector: {}, count: 1, prefer: [{weight: 1, cel: cluster.allocatable.cpu}]`: true,
		`labelSelector: {}, count: 1, prefer: [{weight: 1, labelSelector: {}}]`:            false,
		`names: [a, b], count: 1, prefer: [{weight: 1, cel: cluster.allocatable.cpu}]`:     false,
	} {
		if got := TrustsMemberReports(selection(t, spec)); got != want {
			t.Errorf("%s: got %v, want %v", spec, got, want)
		}
	}
}

func TestWhichUpdatesMatter(t *testing.T) {
	t.Parallel()
	base := func() *builder {
		return cluster("a", "env=prod").has("cpu", "2").claim("x", "1").taint("a", noSelect, 0).taint("b", noSelect, 0).
			available(metav1.ConditionTrue, time.Hour)
	}
	for name, tc := range map[string]struct {
		changed                *builder
		equal, butForResources bool
	}{
		"bookkeeping": {base().with(func(b *builder) {
			b.ResourceVersion, b.Annotations, b.Status.Conditions[0].Message = "9", map[string]string{"nave.dev/a": "b"}, "fine"
		}), true, true},
		"spelling": {base().has("cpu", "2000m").with(func(b *builder) {
			b.Spec.Taints = []clusterv1.Taint{b.Spec.Taints[1], b.Spec.Taints[0]}
		}), true, true},
		"allocatable":  {base().has("cpu", "3"), false, true},
		"capacity":     {base().with(func(b *builder) { b.Status.Capacity = b.Status.Allocatable }), false, true},
		"label":        {base().with(func(b *builder) { b.Labels["env"] = "dev" }), false, false},
		"annotation":   {base().with(func(b *builder) { b.Annotations = map[string]string{"a": "b"} }), false, false},
		"version":      {base().with(func(b *builder) { b.Status.Version.Kubernetes = "v1.35.0" }), false, false},
		"claim":        {base().claim("y", "2"), false, false},
		"taint":        {base().taint("c", noSelect, 0), false, false},
		"acceptance":   {base().unaccepted(), false, false},
		"deletion":     {base().terminating(), false, false},
		"availability": {base().available(metav1.ConditionUnknown, 0), false, false},
	} {
		a, b := base().build(), tc.changed.build()
		if a.Equal(b) != tc.equal || a.EqualIgnoringResources(b) != tc.butForResources || a.Equal(nil) {
			t.Errorf("%s: Equal is %v and EqualIgnoringResources %v", name, a.Equal(b), a.EqualIgnoringResources(b))
		}
	}
}
