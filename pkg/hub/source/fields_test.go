package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	configMapHead = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	secretHead    = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n"
	// podHead ends on line 7, and databaseHead on line 4.
	podHead      = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: c\n"
	databaseHead = "apiVersion: a.io/v1\nkind: Database\nmetadata: {name: a}\nspec:\n"
	databaseCRD  = `---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.a.io}, spec: {
  group: a.io, scope: Namespaced, names: {kind: Database, plural: databases}, versions: [{name: v1, schema: {openAPIV3Schema: {
  type: object, properties: {spec: {type: object, properties: {
    size: {type: integer}, port: {x-kubernetes-int-or-string: true}, tuning: {type: object, additionalProperties: {type: string}},
    users: {type: array, items: {type: object, properties: {name: {type: string}}}},
    free: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}]}}
`
)

func TestWhatWouldBeMisreadIsRefusedWithItsLine(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{configMapHead + "  data:\n    a: b\n", `document 1, line 5: ConfigMap a: unknown field "metadata.data"`},
		{configMapHead + "date: {a: b}\n", `line 5: ConfigMap a: unknown field "date"`},
		{configMapHead + "Data: {a: b}\n", `line 5: ConfigMap a: unknown field "Data"`},
		{configMapHead + "data:\n  debug: yes\n", "line 6: ConfigMap a: data[debug] must be a string: put it in quotes"},
		{configMapHead + "data: [a]\n", "line 5: ConfigMap a: data must be a map, not a list"},
		{configMapHead + "binaryData: {a: '!'}\n", "line 5: ConfigMap a: binaryData[a] is not base64"},
		{configMapHead + "data: {a: b}\ndata: {c: d}\n", `line 6: key "data" is given twice`},
		{configMapHead + "x: &a [*a]\nx: &b [*b]\n", "document 1"},
		{configMapHead + "data:\n  a: b\n  a: c\n", `line 7: key "a" is given twice`},
		{"{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\",\n\t\"metadata\": {\"name\": \"a\",\n\t\"name\": \"b\"}}", `line 3: key "name" is given twice`},
		{"{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\",\n\t\"metadata\": {\"name\": \"a\",\n\t\"data\": {}}}", `line 3: ConfigMap a: unknown field "metadata.data"`},
		{"# note\n---\n" + podHead + "---\n\n# note\n" + configMapHead + "x: 1\n", `document 2, line 17: ConfigMap a: unknown field "x"`},
		{"apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {name: a}}\n- apiVersion: v1\n  kind: Pod\n  metadata: {name: b}\n  x: 1\n", `line 8, item 2: Pod b: unknown field "x"`},
		{podHead + "    resource: {}\n    imagepullpolicy: Never\n", `line 8: Pod a: unknown field "spec.containers[0].resource"; line 9: unknown field "spec.containers[0].imagepullpolicy"`},
		{podHead + "    ports: [{containerPort: '80'}]\n", "line 8: Pod a: spec.containers[0].ports[0].containerPort must be an integer, not a string"},
		{podHead + "    ports: [{containerPort: 8000000000}]\n", "containerPort is out of range"},
		{podHead + "    livenessProbe: {tcpSocket: {port: '80'}}\n", "port is a number given as a string"},
		{podHead + "    resources: {limits: {memory: 2GB}}\n", "limits[memory] is not a quantity"},
		{secretHead + "  stringData: {a: marker}\n", `line 5: Secret a: unknown field "metadata.stringData"`},
		{secretHead + "stringData: marker\n", "stringData must be a map, not a string"},
		{secretHead + "stringData:\n  a: marker\n  a: marker2\n", `line 7: key "a" is given twice`},
		{"---\n{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: b}, marker}", "Secret a: unknown field without a value"},
		{"apiVersion: b.io/v1\nkind: Other\nmetadata:\n  name: a\n  spec: {}\n", `line 5: Other a: unknown field "metadata.spec"`},
		{"apiVersion: v1\nkind: Configmap\nmetadata: {name: a}\n", "line 2: Configmap a: the kind is spelt ConfigMap"},
		{"apiVersion: v1\nkind: Deployment\nmetadata: {name: a}\n", "line 1: Deployment a: apiVersion names an API group that has no such kind"},
		{databaseHead + "  sise: 3\n" + databaseCRD, `line 5: Database a: unknown field "spec.sise"`},
		{databaseHead + "  size: '3'\n" + databaseCRD, "line 5: Database a: spec.size must be an integer, not a string"},
		{databaseHead + "  users:\n  - name: a\n  - title: b\n" + databaseCRD, `line 7: Database a: unknown field "spec.users[1].title"`},
		{databaseHead + "  tuning: {a: 1}\n" + databaseCRD, "spec.tuning[a] must be a string"},
		{databaseHead + "size: 3\n" + databaseCRD, `line 5: Database a: unknown field "size"`},
	} {
		for _, file := range []string{test.file, "\ufeff" + strings.ReplaceAll(test.file, "\n", "\r\n")} {
			_, err := resolveFiles(files{"f": file})
			if err == nil || ReasonOf(err) != v1alpha1.ReasonSourceInvalid || !strings.Contains(err.Error(), test.want) {
				t.Errorf("%q: got %v, want SourceInvalid with %q", file, err, test.want)
			} else if !strings.HasPrefix(err.Error(), "ConfigMap n/c, file f, ") || strings.Contains(err.Error(), "marker") {
				t.Errorf("%q lacks the file, or shows a Secret's value", err)
			}
		}
	}
	_, err := resolveFiles(files{"f": podHead}, `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "date": {}}`)
	if want := `manifests[0]: ConfigMap a: unknown field "date"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestWhatLosesNothingPasses(t *testing.T) {
	for name, file := range map[string]string{
		"a label that a chart repeats":          configMapHead + "  labels:\n    app: a\n    app: a\n",
		"a block that a chart repeats":          podHead + "    args: [a, b]\n    resources: {}\n    args: [a, b]\n    resources: {}\n",
		"a key over a merged one":               configMapHead + "  labels: &l {a: b, c: d}\n  annotations:\n    <<: *l\n    a: e\n",
		"a custom kind named as a built-in one": "apiVersion: serving.knative.dev/v1\nkind: Service\nmetadata: {name: a}\n",
		"a kind of a newer member":              "apiVersion: apps/v1\nkind: WarpSet\nmetadata: {name: a}\n",
		"empty values":                          podHead + "    env:\n    resources:\n",
		"numbers as quantities":                 podHead + "    resources: {limits: {cpu: 0.5, memory: 1e9}}\n    livenessProbe: {tcpSocket: {port: http}}\n",
		"a status of any shape":                 podHead + "status: {newer: true}\n",
		"a field that was retired":              "apiVersion: v1\nkind: Service\nmetadata: {name: a, clusterName: ''}\nspec: {topologyKeys: [a]}\n",
		"a test hook that is left out":          podHead + "---\n" + configMapHead + "  annotations: {helm.sh/hook: test}\nx: 1\nx: 2\n",
		"what a schema leaves open":             databaseHead + "  port: http\n  free: {any: [{thing: 1}]}\n  tuning: {a: b}\n" + databaseCRD,
		"a kind that only members know":         databaseHead + "  anything: 1\n",
	} {
		if _, err := resolveFiles(files{"f": file}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFieldOfANewerMemberTravelsIfItIsNamed(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: a, annotations: {nave.dev/newer-fields: "warp, data"}%s}, spec: {%s: {factor: 9}}}`
	set, err := resolveFiles(files{"f": fmt.Sprintf(pod, "", "warp")})
	if err != nil || !strings.Contains(string(set.Objects[0].JSON), `"warp":{"factor":9}`) {
		t.Errorf("got %v, %v", set, err)
	}
	for want, file := range map[string]string{"spec.wrap": fmt.Sprintf(pod, "", "wrap"), "metadata.data": fmt.Sprintf(pod, ", data: {}", "warp")} {
		if _, err := resolveFiles(files{"f": file}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal of %s", err, want)
		}
	}
}

func TestPublishedManifestsReadAlikeByBothRules(t *testing.T) {
	folder := os.Getenv("NAVE_SAMPLES")
	if folder == "" {
		t.Skip("NAVE_SAMPLES is not set")
	}
	for _, name := range []string{"online-boutique.yaml", "ingress-nginx.yaml", "cert-manager.yaml.gz"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		strict, err := resolveFilesBy(RulesStrict, files{"f": string(data)})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		lenient, err := resolveFilesBy(RulesLenient, files{"f": string(data)})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(lenient.Objects, strict.Objects); diff != "" || len(strict.Objects) < 19 {
			t.Errorf("%s has %d objects (-lenient +strict)\n%s", name, len(strict.Objects), diff)
		}
	}
}

func BenchmarkResolve(b *testing.B) {
	const workload = `---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-%d, labels: {app: web}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: web, image: "web:1", env: [{name: A, value: b}], ports: [{containerPort: 80}], resources: {limits: {cpu: 1, memory: 1Gi}}}
`
	for _, objects := range []int{500, 5000} {
		var file strings.Builder
		for i := range objects {
			fmt.Fprintf(&file, workload, i)
		}
		for rules, name := range []string{"lenient", "strict"} {
			b.Run(fmt.Sprint(name, "/", objects), func(b *testing.B) {
				for b.Loop() {
					if _, err := resolveFilesBy(Rules(rules), files{"f": file.String()}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
