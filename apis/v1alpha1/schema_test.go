package v1alpha1_test

import (
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const smallest = `
resources: [{apiVersion: v1, kind: ConfigMap, name: c}]
clusters: {labelSelector: {}}
`

// fullest spells its durations as Go does.
const fullest = `
resources:
- {apiVersion: v1, kind: ConfigMap, labelSelector: {matchLabels: {app: shop}}}
- {apiVersion: apps/v1, kind: Deployment, namespace: default, name: probe, dependencies: true}
manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {a: b}}]
manifestsFrom: [{kind: Secret, namespace: default, name: a}, {kind: ConfigMap, namespace: default, name: b}]
defaultNamespace: default
clusters:
  names: [berlin, paris]
  labelSelector: {matchLabels: {env: prod}}
  cel: cluster.allocatable.cpu >= 64
  decisionsFrom: {namespace: ops, placement: edge}
  tolerations: [{key: a, operator: Equal, value: b, effect: NoSelect, tolerationSeconds: 0}, {operator: Exists}]
  count: 3
  prefer: [{weight: 50, labelSelector: {matchLabels: {tier: gold}}}, {weight: -20, cel: cluster.allocatable.memory}]
  spread: [{topologyKey: region, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}, {topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
  failoverAfter: 5m0s
replicas: {divide: ByWeight, weights: [{clusters: {names: [berlin]}, weight: 0}]}
overrides:
- clusters: {names: [paris], labelSelector: {}, cel: "true"}
  target: {group: "", kind: Service, namespace: default, name: web, labelSelector: {}}
  patch: {spec: {type: NodePort}}
- jsonPatch: [{op: add, path: /a, value: {b: 1}}, {op: move, from: /a, path: /b}]
- omit: true
- namespace: other
- images: [{from: docker.io/, to: ""}]
apply:
  strategy: ServerSideApply
  onConflict: Force
  onExisting: Adopt
  onForeignOwner: Fail
  onDrift: Repair
  onImmutable: Fail
  onDelete: Safe
  deletePropagation: Background
  ignore: [{target: {kind: Service}, jsonPointers: [/spec/loadBalancerIP]}]
health: [{target: {kind: Certificate}, healthy: "true", failed: "false"}]
dependsOn: [{name: a}, {kind: ClusterPlacement, name: b}]
secrets: Sealed
rollout:
  maxUnavailable: 25%
  minReady: 0s
  progressDeadline: 10m0s
  maxFailures: 0
  onFailure: Halt
  maxRemovals: 50%
  restartOnConfigChange: true
  stages:
  - name: canary
    clusters: {names: [berlin]}
    soak: 10m0s
    checks:
    - name: errors
      prometheus: {integration: metrics, query: errors, min: "0", max: "1e-2"}
      delay: 0s
      interval: 30s
      successes: 3
      failures: 2
      onNoData: Wait
      timeout: 30m0s
    - {name: smoke, job: {template: {spec: {containers: [{name: c, image: i}]}}}}
    - {name: chart, helmTest: {}}
    - {name: board, webhook: {integration: change-board}}
  - name: prod
    clusters: {labelSelector: {}}
    approval: true
    maxUnavailable: 2
    minReachable: 80%
    window: {schedule: "0 22 * * 1-4", duration: 4h0m0s, timeZone: Europe/Berlin}
revisionHistoryLimit: 10
`

var specs = []string{
	smallest,
	fullest,
	smallest + "apply: {strategy: ThreeWayMerge, onConflict: Fail, onExisting: Fail, onForeignOwner: CoOwn, onDrift: Report, onDelete: Delete}",
	smallest + "apply: {strategy: Merge, onExisting: AdoptIfSame, onForeignOwner: TakeOver, onImmutable: Replace, onDelete: Keep}",
	smallest + "apply: {strategy: Update, deletePropagation: Foreground}\nsecrets: Plaintext",
	smallest + "apply: {strategy: CreateOnly}\nrollout: {onFailure: Rollback}\nreplicas: {divide: Evenly}",
	smallest + "apply: {strategy: ReportOnly}\nrollout: {onFailure: Continue}",
}

// The server adds no default, and neither it nor the Go types lose a field or an empty value that means something.
func TestASpecComesBackAsItWasWritten(t *testing.T) {
	g := NewWithT(t)
	hub := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true}).Client
	for _, namespace := range []string{"", "default"} {
		for _, spec := range specs {
			written, err := yaml.YAMLToJSON([]byte(spec))
			g.Expect(err).NotTo(HaveOccurred())
			obj := &unstructured.Unstructured{Object: map[string]any{"spec": json.RawMessage(written)}}
			obj.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.PlacementKind(namespace)))
			obj.SetNamespace(namespace)
			obj.SetGenerateName("p-")
			g.Expect(hub.Create(t.Context(), obj, client.FieldValidation("Strict"))).To(Succeed(), spec)
			g.Expect(json.Marshal(obj.Object["spec"])).To(MatchJSON(written))

			stored, err := obj.MarshalJSON()
			g.Expect(err).NotTo(HaveOccurred())
			placement := v1alpha1.NewPlacement(namespace, "")
			g.Expect(json.Unmarshal(stored, placement)).To(Succeed())
			g.Expect(json.Marshal(placement.GetSpec())).To(MatchJSON(written))
		}
	}
}
