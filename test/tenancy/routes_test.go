package tenancy

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// A route is a spec with a gap, @, that is refused when filled with bad and delivered with good.
// NAME stands for the route's name.
type route struct {
	spec      string
	bad, good build.Manifest
	// early is what the admission policy says, if it can see the fault.
	early string
	// reason, NotPermitted if empty, and late are what the hub agent says.
	reason, late string
}

const (
	confined  = "a TenantPlacement is confined to its own namespace"
	readsOwn  = "reads only its own namespace"
	elsewhere = "is in another namespace"
	wide      = "is cluster-scoped"
	hidden    = "the-other-team's-password"
)

func routes() map[string]route {
	own, either := configMap("NAME", "1"), configMap("NAME", "1").In("@")
	list := func(items build.Manifest) build.Manifest {
		return "{apiVersion: v1, kind: List, items: [" + items + "]}"
	}
	override := func(fields string) string { return build.Inline(own) + ", overrides: [{" + fields + "}]" }
	role := build.Object(rbac, "ClusterRole", "$ID").In("$ID")
	class := build.Manifest("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {namespace: $ID, name: $ID}, value: 1}")
	all := map[string]route{
		"inline":         {spec: build.Inline(either), early: confined, late: elsewhere},
		"default":        {spec: build.Inline(own) + ", defaultNamespace: @", early: confined, late: elsewhere},
		"list":           {spec: build.Inline(list(list(either))), late: elsewhere},
		"file":           {spec: "manifestsFrom: [{kind: ConfigMap, name: into-@}]", late: elsewhere},
		"file-source":    {spec: "manifestsFrom: [{kind: Secret, namespace: @, name: files}]", early: confined, late: readsOwn},
		"resource":       {spec: "resources: [{apiVersion: v1, kind: Secret, namespace: @, name: password}]", early: confined, late: readsOwn},
		"no-such":        {spec: "resources: [{apiVersion: v1, kind: Secret, namespace: @, name: only-ours}]", early: confined, late: readsOwn},
		"search":         {spec: "resources: [{apiVersion: v1, kind: Secret, namespace: @, labelSelector: {}}]", early: confined, late: readsOwn},
		"dependencies":   {spec: "resources: [{apiVersion: apps/v1, kind: Deployment, namespace: @, name: app, dependencies: true}], health: [{healthy: 'true'}]", early: confined, late: readsOwn},
		"move":           {spec: override("namespace: @"), early: confined, late: elsewhere},
		"patch":          {spec: override("patch: {metadata: {namespace: @}}"), late: elsewhere},
		"json-patch":     {spec: override("jsonPatch: [{op: replace, path: /metadata/namespace, value: @}]"), late: elsewhere},
		"decisions":      {spec: "clusters: {decisionsFrom: {namespace: @, placement: edge}}, " + build.Inline(own), early: confined, late: readsOwn},
		"variable":       {spec: override("patch: {metadata: {@: '$(cluster.name)'}}"), bad: "namespace", good: "name", late: elsewhere},
		"no-namespace":   {spec: override("patch: {metadata: {@: null}}"), bad: "namespace", good: "labels", reason: v1alpha1.ReasonRenderFailed, late: "cannot add or remove"},
		"kind":           {spec: override("patch: {kind: @}"), bad: "Namespace", good: "ConfigMap", reason: v1alpha1.ReasonRenderFailed, late: "cannot change"},
		"wide-inline":    {spec: build.Inline("@"), bad: class, good: own, late: wide},
		"wide-list":      {spec: build.Inline(list("@")), bad: role, good: own, late: wide},
		"own-namespace":  {spec: build.Inline(list("@")), bad: build.Namespace("$ID"), good: own, late: wide},
		"wide-file":      {spec: "manifestsFrom: [{kind: ConfigMap, name: @}]", bad: "wide", good: "into-$ID", late: wide},
		"wide-resource":  {spec: "resources: [@]", bad: "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, namespace: $ID, name: system-node-critical}", good: "{apiVersion: v1, kind: Secret, name: password}", late: wide},
		"order":          {spec: build.Inline("@"), bad: "{apiVersion: nave.dev/v1alpha1, kind: PlacementOrder, metadata: {name: NAME}}", good: own, late: "controls a fleet"},
		"order-resource": {spec: "resources: [{apiVersion: @, labelSelector: {}}]", bad: "nave.dev/v1alpha1, kind: PlacementOrder", good: "v1, kind: Secret", late: "controls a fleet"},
		"late-list": {
			spec: build.Inline("@") + ", overrides: [{patch: {apiVersion: v1}}]", good: own, late: "would be expanded",
			bad: "{apiVersion: v2, kind: List, metadata: {name: NAME}, items: [" + configMap("NAME", "1").In("$ID-other") + "]}",
		},
		"annotation": {
			spec: override("patch: {metadata: {annotations: {nave.dev/@: '1'}}}"), bad: "dry-run-for", good: "wave", late: "cannot set annotation",
		},
		"health": {
			spec: "resources: [{apiVersion: v1, kind: Secret, name: password}], health: [{target: {kind: @}, healthy: 'has(object.data.value)'}]",
			bad:  "Secret", good: "ConfigMap", reason: v1alpha1.ReasonInvalidSpec, late: "cannot read a Secret",
		},
		"depends-on": {
			spec: build.Inline(own) + ", dependsOn: [{kind: TenantPlacement, name: @}, {name: $ID}]",
			bad:  "theirs", good: "inline", reason: v1alpha1.ReasonDependencyMissing, late: "$ID/theirs, which does not exist",
		},
	}
	for name, r := range all {
		if r.bad == "" {
			r.bad = "$ID-other"
			r.good = "$ID"
		}
		if r.reason == "" {
			r.reason = v1alpha1.ReasonNotPermitted
		}
		fill := func(value build.Manifest) build.Manifest {
			return placement(name, strings.ReplaceAll(strings.ReplaceAll(r.spec, "@", string(value)), "NAME", name))
		}
		r.bad = fill(r.bad)
		r.good = fill(r.good)
		all[name] = r
	}
	return all
}

// prepareSources gives the tenant and its neighbour the same objects, with other values.
func prepareSources(s *scenario) {
	for home, value := range map[string]string{"$ID": "ours", "$ID-other": hidden} {
		decision := build.Object("cluster.open-cluster-management.io/v1beta1", "PlacementDecision", "edge").In(home).
			Metadata("labels: {cluster.open-cluster-management.io/placement: edge}")
		s.fleetAdmin.Apply(
			secret("password", value).In(home),
			build.Secret("files", "f: '"+string(configMap("from-secret", "1"))+"'").In(home).With("type: nave.dev/files"),
			configMap("into-"+home, string(configMap("from-file", "1").In(home))).In("$ID"),
			build.Deployment("app", "app").In(home).Spec("replicas: 0").Container("envFrom: [{secretRef: {name: password}}]"),
			decision)
		s.fleetAdmin.PatchStatus(decision, `{status: {decisions: [{clusterName: berlin, reason: ""}]}}`)
	}
	s.fleetAdmin.Apply(
		secret("only-ours", "ours").In("$ID"),
		configMap("wide", string(build.Object(rbac, "ClusterRole", "$ID").In("$ID"))).In("$ID"),
		placement("theirs", build.Inline(configMap("theirs", "1"))).Replace(`namespace: "$ID"`, "namespace: $ID-other"))
}

func TestNoRouteLeavesTheNamespace(t *testing.T) {
	t.Parallel()
	s, all := newTenant(t), routes()
	prepareSources(s)
	for name, r := range all {
		s.Expect(s.editor.TryApply(r.good, client.DryRunAll)).To(Succeed(), name)
		if err := s.editor.TryApply(r.bad, client.DryRunAll); r.early == "" {
			s.Expect(err).To(Succeed(), name)
		} else {
			s.Expect(err).To(MatchError(ContainSubstring(r.early)), name)
		}
		s.editor.Apply(r.bad.Metadata("labels: {" + unscreened + ": ''}"))
	}
	for name, r := range all {
		s.Expect(s.waitReason(r.bad, r.reason, r.late)).NotTo(ContainSubstring(hidden), name)
	}
	s.Expect(append(s.works(v1alpha1.LabelPlacementNamespace), s.works(v1alpha1.LabelExecutorFor)...)).To(BeEmpty())

	for _, r := range all {
		s.editor.Apply(r.good)
	}
	for _, r := range all {
		s.waitReason(r.good, v1alpha1.ReasonHealthy)
	}
	s.onMember.ExpectField(secret("password", "").In("$ID"), ".data.value", "b3Vycw==")
}

func TestTheSchemaRefusesFieldsThatDoNotSuitTheKind(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	for spec, field := range map[string]string{
		build.Inline(build.Object(rbac, "ClusterRoleBinding", "a").In("$ID")): "manifests",
		"resources: [{apiVersion: v1, kind: Namespace, name: $ID-other}]":     "resources",
	} {
		s.Expect(s.fleetAdmin.TryApply(placement("a", spec), client.DryRunAll)).To(MatchError(ContainSubstring(field + ": a TenantPlacement cannot deliver a cluster-scoped kind")))
		s.Expect(s.fleetAdmin.TryApply(clusterPlacement("$ID", spec), client.DryRunAll)).To(Succeed())
	}
	for spec, message := range map[string]string{
		"manifestsFrom: [{kind: Secret, name: a}]":                                           "needs a namespace",
		build.Inline(configMap("a", "")) + ", dependsOn: [{kind: TenantPlacement, name: b}]": "cannot depend on a TenantPlacement",
	} {
		s.Expect(s.fleetAdmin.TryApply(clusterPlacement("$ID", spec), client.DryRunAll)).To(MatchError(ContainSubstring(message)))
		s.Expect(s.fleetAdmin.TryApply(placement("a", spec), client.DryRunAll)).To(Succeed())
	}
}

func TestStatusRevealsNothingAboutOtherClusters(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	// The error of this expression quotes the cluster's label.
	probe := placement("probe", `clusters: {cel: "{'a': true}[cluster.labels.env]"}, `+build.Inline(configMap("a", "")))
	s.editor.Apply(probe)
	said := s.waitReason(probe, v1alpha1.ReasonNoClusters, "berlin", "prod", "1 by an error in cel")
	s.Expect(said).NotTo(Or(ContainSubstring(paris), ContainSubstring("key: test")))
}
