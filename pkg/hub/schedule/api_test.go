package schedule_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestAPI(t *testing.T) {
	t.Parallel()
	config := fleet.ForTest(t, fleet.ClusterOptions{HubCRDs: true}).Config
	scheme := runtime.NewScheme()
	must(t, v1alpha1.AddToScheme(scheme))
	hub, err := client.New(config, client.Options{Scheme: scheme, FieldValidation: "Strict"})
	must(t, err)

	t.Run("validation", func(t *testing.T) { testValidation(t, hub) })
	t.Run("examples", func(t *testing.T) { testExamples(t, hub) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testValidation(t *testing.T, hub client.Client) {
	const some, counted = "clusters: {labelSelector: {}", "clusters: {labelSelector: {}, count: 1"
	for spec, want := range map[string]string{
		some + "}": "",
		some + ", tolerations: [{operator: Exists}, {key: a, value: ''}]}": "",
		counted + ", failoverAfter: 0s}":                                   "",
		counted + ", failoverAfter: 1h30m0.5s}":                            "",
		"clusters: {}":                                                     "give at least one of",
		"clusters: {count: 1}":                                             "give at least one of",
		"clusters: {names: []}":                                            "at least 1 items",
		"clusters: {names: [a, a]}":                                        "Duplicate",
		"clusters: {cel: ''}":                                              "at least 1 chars",
		"clusters: {decisionsFrom: {placement: a}}":                        "namespace: Required",
		some + ", count: 0}":                                               "greater than or equal to 1",
		some + ", prefer: [{weight: 1, cel: '1'}]}":                        "prefer needs count",
		some + ", spread: [{topologyKey: a}]}":                             "spread needs count",
		some + ", failoverAfter: 1m}":                                      "failoverAfter needs count",
		some + ", tolerations: [{value: a}]}":                              "operator must be Exists",
		some + ", tolerations: [{key: a, operator: Exists, value: b}]}":    "takes no value",
		some + ", tolerations: [{key: a, effect: NoSchedule}]}":            "Unsupported value",
		// One duration that Go cannot read would keep the hub from listing any placement.
		counted + ", failoverAfter: 1d}":                                                          "give a duration",
		counted + ", failoverAfter: -1m}":                                                         "give a duration",
		counted + ", failoverAfter: 9999999h}":                                                    "give a duration",
		counted + ", failoverAfter: 300}":                                                         "must be of type string",
		counted + ", prefer: [{weight: 1}]}":                                                      "either labelSelector or cel",
		counted + ", spread: [{topologyKey: a}, {topologyKey: a}]}":                               "Duplicate",
		some + "}, replicas: {divide: ByWeight}":                                                  "ByWeight needs weights",
		some + "}, replicas: {divide: Evenly, weights: [{clusters: {names: [a]}, weight: 1}]}":    "Evenly takes none",
		some + "}, replicas: {divide: ByWeight, weights: [{clusters: {}, weight: 1}]}":            "give at least one of",
		some + "}, replicas: {divide: ByWeight, weights: [{clusters: {names: [a]}, weight: -1}]}": "greater than or equal to 0",
	} {
		placement := &unstructured.Unstructured{}
		must(t, yaml.Unmarshal([]byte(`{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: a},
			spec: {resources: [{apiVersion: v1, kind: Namespace, name: a}], `+spec+"}}"), placement))
		err := hub.Create(t.Context(), placement, client.DryRunAll)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", spec, err, want)
		}
	}
}

const exampleFleet = `
- metadata: {name: berlin, labels: {env: prod, region: eu}}
  spec: {hubAcceptsClient: true}
  status: {version: {kubernetes: v1.34.1}, allocatable: {cpu: 8, memory: 32Gi}}
- metadata: {name: paris, labels: {env: prod, region: eu}}
  spec: {hubAcceptsClient: true}
  status: {version: {kubernetes: v1.31.2-eks-7f9249a}, allocatable: {cpu: 3500m, memory: 16Gi}}
- metadata: {name: ohio, labels: {env: dev, region: us}}
  spec: {hubAcceptsClient: true}
  status: {version: {kubernetes: v1.33.0+k3s1}, allocatable: {cpu: 64, memory: 256Gi}}
- metadata: {name: lab}
  spec: {hubAcceptsClient: true, taints: [{key: dedicated, value: gpu, effect: NoSelect}]}
`

// testExamples stores each example, and checks where it goes and with how many replicas.
// Each is already healthy in paris.
func testExamples(t *testing.T, hub client.Client) {
	var members []clusterv1.ManagedCluster
	must(t, yaml.Unmarshal([]byte(exampleFleet), &members))
	in := schedule.Input{Placed: map[string]schedule.Presence{"paris": {Healthy: true}}}
	for i := range members {
		in.Clusters = append(in.Clusters, schedule.NewCluster(&members[i]))
	}
	in.Decisions = make([]clusterv1beta1.PlacementDecision, 1)
	must(t, yaml.Unmarshal([]byte(`{metadata: {namespace: default, name: edge-decision-1,
		labels: {cluster.open-cluster-management.io/placement: edge}}, status: {decisions: [{clusterName: berlin}]}}`), &in.Decisions[0]))

	for name, want := range map[string]map[string]int32{
		"clusters-by-name":     {"berlin": 0, "paris": 0},
		"clusters-by-label":    {"berlin": 0, "paris": 0},
		"clusters-by-cel":      {"berlin": 0},
		"clusters-by-decision": {"berlin": 0},
		"tolerations":          {"berlin": 0, "paris": 0, "ohio": 0, "lab": 0},
		"count-and-prefer":     {"berlin": 0, "paris": 0},
		"spread":               {"ohio": 0, "paris": 0},
		"failover":             {"paris": 0},
		"replicas-evenly":      {"berlin": 3, "paris": 3},
		"replicas-by-weight":   {"berlin": 4, "paris": 2},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := os.ReadFile("../../../examples/" + name + ".yaml")
			must(t, err)
			written, stored, object := &unstructured.Unstructured{}, &v1alpha1.ClusterPlacement{}, &unstructured.Unstructured{}
			must(t, yaml.Unmarshal(file, written))
			must(t, hub.Create(t.Context(), written))
			must(t, hub.Get(t.Context(), client.ObjectKey{Name: name}, stored))
			must(t, object.UnmarshalJSON(stored.Spec.Manifests[0].Raw))

			in.Placement, in.Spec = name, stored.Spec.Clusters
			result, err := schedule.Decide(in)
			must(t, err)
			divider, err := replicas.NewDivider(name, stored.Spec.Replicas, result.Chosen)
			must(t, err)
			got := map[string]int32{}
			for _, c := range result.Chosen {
				got[c.Name], _, err = divider.Share(object, c.Name)
				must(t, err)
			}
			if diff := cmp.Diff(want, got); diff != "" || !result.Satisfied || len(result.Warnings) > 0 {
				t.Errorf("%s %q\n%s", result.Message, result.Warnings, diff)
			}
		})
	}
}
