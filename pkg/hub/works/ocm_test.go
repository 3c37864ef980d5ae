package works

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/feedback"
	"github.com/nave-fleet/nave/test/build"
)

const databaseYAML = "{apiVersion: example.com/v1, kind: Database, metadata: {name: db, namespace: shop}}"

func databasesYAML(version string) string {
	return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.example.com},
		spec: {versions: [{name: v1, ` + version + `}]}}`
}

// manifestOf parses a manifest with the default policies. An empty resource is a kind that the hub does not know.
func manifestOf(g *WithT, text, resource string) *render.Manifest {
	encoded, err := source.Encode(build.Manifest(text).Obj(), resource)
	g.Expect(err).To(Succeed())
	return &render.Manifest{Object: encoded, Digest: sha256.Sum256(encoded.JSON), Policy: manifest("ConfigMap", "a", 1).Policy}
}

func packForOCM(g *WithT, manifests ...*render.Manifest) *workv1.ManifestWork {
	changes, err := (&Delivery{Manifests: manifests}).Pack(nil, nil)
	g.Expect(err).To(Succeed())
	g.Expect(changes.Write).To(HaveLen(1))
	return changes.Write[0]
}

// reportOnLast evaluates a Work's rules on its last object alone, which the member serves under
// a plural and which has a status, and returns what the hub reads from that.
func reportOnLast(t *testing.T, work *workv1.ManifestWork, plural, status string) Report {
	g := NewWithT(t)
	live, manifests := &unstructured.Unstructured{}, work.Spec.Workload.Manifests
	g.Expect(live.UnmarshalJSON(manifests[len(manifests)-1].Raw)).To(Succeed())
	live.SetGeneration(2)
	if status != "" {
		live.Object["status"] = build.Fields(status).Object
	}
	id := workv1.ResourceIdentifier{Group: live.GroupVersionKind().Group, Resource: plural, Namespace: live.GetNamespace(), Name: live.GetName()}
	entry := workv1.ManifestCondition{ResourceMeta: workv1.ManifestResourceMeta{
		Group: id.Group, Kind: live.GetKind(), Resource: plural, Namespace: id.Namespace, Name: id.Name,
	}}
	for _, config := range work.Spec.ManifestConfigs {
		if config.ResourceIdentifier == id {
			entry.Conditions = feedback.Conditions(t.Context(), live, config.ConditionRules)
		}
	}
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{entry}
	work.Status.Conditions = append(feedback.Aggregate(work.Status.ResourceStatus.Manifests),
		metav1.Condition{Type: workv1.WorkApplied, Status: metav1.ConditionTrue}, metav1.Condition{Type: workv1.WorkAvailable, Status: metav1.ConditionTrue})
	return Observe(work, nil).Report
}

func TestOCMJudgesCustomResourcesByConventions(t *testing.T) {
	const (
		withConditions = "schema: {openAPIV3Schema: {properties: {status: {properties: {conditions: {type: array}}}}}}"
		ready          = "conditions: [{type: Ready, status: 'True'}]"
	)
	healthy := Report{Applied: true, Healthy: true}
	assumed := func(why string) Report {
		return Report{Applied: true, Healthy: true, Assumed: "Database shop/db: " + why}
	}
	waiting := func(why string) Report {
		return Report{Applied: true, Reason: "Progressing", Message: "Database shop/db: " + why}
	}
	for name, tc := range map[string]struct {
		crd, status string
		// known is the plural that the hub knows, and served the member's, if that is not "databases".
		known, served string
		want          Report
	}{
		"ready":          {known: "databases", status: ready, want: healthy},
		"old generation": {known: "databases", status: "observedGeneration: '1', " + ready, want: waiting("not healthy yet")},
		"degraded": {
			known: "databases", status: "conditions: [{type: Available, status: 'False'}, {type: Degraded, status: 'True', message: disk full}]",
			want: Report{Applied: true, Degraded: true, Reason: "Degraded", Message: "Database shop/db: disk full"},
		},
		"no status, CRD elsewhere":  {known: "databases", want: assumed("it has no status")},
		"no status, none declared":  {known: "databases", crd: "served: true", want: healthy},
		"no status, subresource":    {known: "databases", crd: "subresources: {status: {}}", want: assumed("it has no status")},
		"ready, conditions":         {known: "databases", crd: withConditions, status: ready, want: healthy},
		"unknown kind, right guess": {status: "phase: Pending", want: waiting("not healthy yet")},
		"unknown kind, wrong guess": {
			served: "dbs", status: "phase: Pending",
			want: assumed("not judged, since its CustomResourceDefinition is neither on the hub nor in the placement"),
		},
		"no status, conditions": {known: "databases", crd: withConditions, want: waiting(
			`no status yet; check that its controller is running, or if this kind never reports, add to the placement's health: {target: {kind: Database}, healthy: "true"}`)},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			manifests := []*render.Manifest{manifestOf(g, databaseYAML, tc.known)}
			if tc.crd != "" {
				manifests = append(manifests, manifestOf(g, databasesYAML(tc.crd), "customresourcedefinitions"))
			}
			g.Expect(reportOnLast(t, packForOCM(g, manifests...), cmp.Or(tc.served, "databases"), tc.status)).To(Equal(tc.want))
		})
	}
}

func TestOCMOrphansWhatSafeMightKeep(t *testing.T) {
	object := func(apiVersion, kind, annotations string) string {
		return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: x, namespace: shop, annotations: {%s}}}", apiVersion, kind, annotations)
	}
	for _, tc := range []struct {
		text, resource string
		onDelete       v1alpha1.DeletePolicy
		want           string
	}{
		{text: object("v1", "ConfigMap", ""), resource: "configmaps"},
		{text: object("v1", "ConfigMap", "helm.sh/resource-policy: keep"), resource: "configmaps", want: "shop/configmaps"},
		{text: object("example.com/v1", "Database", ""), resource: "databases", want: "shop/databases"},
		{text: object("example.com/v1", "Database", ""), resource: "databases", onDelete: v1alpha1.DeleteAlways},
		{text: object("example.com/v1", "Redis", ""), want: "shop/redis /redis shop/redises /redises shop/rediss /rediss"},
		{text: object("gateway.networking.k8s.io/v1", "HTTPRoute", ""), resource: "httproutes"},
		{text: object("projectcalico.org/v3", "GlobalNetworkPolicy", ""), resource: "globalnetworkpolicies"},
		{text: object("kyverno.io/v1", "Policy", ""), resource: "policies"},
		{text: object("cilium.io/v2", "CiliumNetworkPolicy", ""), resource: "ciliumnetworkpolicies"},
	} {
		g := NewWithT(t)
		m := manifestOf(g, tc.text, tc.resource)
		m.Policy.OnDelete = cmp.Or(tc.onDelete, v1alpha1.DeleteSafe)
		var orphaned []string
		if option := packForOCM(g, m).Spec.DeleteOption; option != nil {
			for _, rule := range option.SelectivelyOrphan.OrphaningRules {
				orphaned = append(orphaned, rule.Namespace+"/"+rule.Resource)
			}
		}
		g.Expect(strings.Join(orphaned, " ")).To(Equal(tc.want), tc.text)
	}
}

func TestAWorkWithEarlierRulesIsNotRewritten(t *testing.T) {
	g := NewWithT(t)
	d := &Delivery{Manifests: []*render.Manifest{manifestOf(g, databaseYAML, "databases")}}
	stored := packForOCM(g, d.Manifests...)
	stored.Spec.DeleteOption = nil
	stored.Spec.ManifestConfigs[0].ConditionRules[0].CelExpressions[1] = "true"
	stored.Annotations[v1alpha1.AnnotationChecksum] = Checksum(&stored.Spec)

	existing := Parts{Observe(stored, nil)}
	g.Expect(existing.Match(d.Wanted())).To(BeTrue())
	g.Expect(d.Pack(existing, nil)).To(BeZero())
}
