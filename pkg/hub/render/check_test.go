package render

import (
	"strings"
	"testing"
)

const databases = `---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: databases.db.io}, spec: {versions: [{name: v1,
 schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}}}}}}}]}}
---
{apiVersion: db.io/v1, kind: Database, metadata: {namespace: shop, name: db}}
---
{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: newer}, spec: {warp: 9, ports: [{port: 80}]}}
`

func TestAnOverrideThatWouldBeMisreadIsRefused(t *testing.T) {
	for override, want := range map[string]string{
		`target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.a.io/region)"}}`:               "Deployment shop/web: spec.replicas must be an integer, not a string",
		`target: {name: web}, jsonPatch: [{op: add, path: /spec/paused, value: "$(cluster.name)"}]`:     "spec.paused must be a boolean, not a string",
		`target: {name: web}, patch: {spec: {replica: 3}}`:                                              `unknown field "spec.replica"`,
		`target: {name: web}, patch: {spec: {replica: null}}`:                                           `unknown field "spec.replica"`,
		`target: {name: web}, patch: {spec: {containers: [{name: a}]}}`:                                 `unknown field "spec.containers"`,
		`target: {name: web}, jsonPatch: [{op: move, from: /spec/replicas, path: /replicas}]`:           `unknown field "replicas"`,
		`target: {name: text}, patch: {metadata: {data: {a: b}}}`:                                       `unknown field "metadata.data"`,
		`target: {name: text}, patch: {data: {a: 1}}`:                                                   "data[a] must be a string",
		`target: {name: text}, patch: {data: {$(cluster.name): a}}`:                                     "only values are expanded",
		`target: {name: widget}, patch: {metadata: {lables: {a: b}}}`:                                   `unknown field "metadata.lables"`,
		`target: {name: db}, patch: {spec: {size: "$(cluster.name)"}}`:                                  "Database shop/db: spec.size must be an integer",
		`target: {name: db}, patch: {spec: {sise: 1}}`:                                                  `unknown field "spec.sise"`,
		`target: {name: newer}, patch: {spec: {ports: [{port: 80, targetPort: "80"}]}}`:                 "targetPort is a number given as a string",
		`clusters: {names: [berlin]}, target: {name: web}, images: [{from: nginx, to: "Not an image"}]`: "not a valid reference",
	} {
		c := contentOf(t, objects+databases, "overrides: [{"+override+"}]")
		_, rendering := text(c, berlin)
		for _, err := range []error{CheckOverrides(c, nil), rendering} {
			if err == nil || !strings.HasPrefix(err.Error(), "overrides[0]: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", override, err, want)
			}
		}
	}
}

func TestABadValueOfOneClusterIsLeftToRendering(t *testing.T) {
	for _, change := range []string{
		`patch: {spec: {template: {spec: {containers: [{name: a, resources: {limits: {cpu: $(cluster.name)}}}]}}}}`,
		`images: [{from: nginx, to: "nginx@$(cluster.name)"}]`,
	} {
		c := content(t, "overrides: [{target: {name: web}, "+change+"}]")
		if err := CheckOverrides(c, nil); err != nil {
			t.Errorf("%s: %v", change, err)
		}
		if _, err := text(c, berlin); err == nil {
			t.Errorf("%s renders", change)
		}
	}
}

func TestGoodOverridesPass(t *testing.T) {
	good := []string{
		`{target: {name: newer}, patch: {spec: {type: NodePort}}}`,
		`{target: {name: newer}, patch: {spec: {warp: null}}}`,
		`{target: {name: web}, patch: {metadata: {annotations: {nave.dev/newer-fields: warp}}, spec: {warp: 9}}}`,
		`{target: {name: web}, patch: {spec: {template: {spec: {containers: [{name: b, $patch: delete}]}}}}}`,
		`{clusters: {names: [berlin, paris]}, target: {kind: Widget}, omit: true}, {target: {name: widget}, patch: {metadata: {x: 1}}}`,
	}
	for _, test := range overrideTests {
		good = append(good, test.give)
	}
	for _, overrides := range good {
		c := contentOf(t, objects+databases, "overrides: ["+overrides+"]")
		if _, err := text(c, berlin); err != nil || CheckOverrides(c, nil) != nil {
			t.Errorf("%s: %v; %v", overrides, err, CheckOverrides(c, nil))
		}
	}
}

func TestReferencesFollowWhatMoves(t *testing.T) {
	const manifests = `---
{apiVersion: v1, kind: Service, metadata: {namespace: old, name: hook}}
---
{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: old, name: serving}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
 metadata: {name: a, annotations: {cert-manager.io/inject-ca-from: old/serving}}, webhooks: [{clientConfig: {service: {namespace: old, name: hook}}}]}
---
{apiVersion: a.io/v1, kind: Route, metadata: {namespace: other, name: a, labels: {kind: Service, namespace: old, name: hook}},
 spec: {backendRefs: [{namespace: old, name: hook}, {namespace: old, name: foreign}], secretRef: {kind: Secret, namespace: old, name: hook}}}
`
	got, err := text(contentOf(t, manifests, "overrides: [{target: {namespace: old}, namespace: new}]"), berlin)
	for _, want := range []string{
		`"new/serving"`, `"service":{"name":"hook","namespace":"new"}`,
		`"backendRefs":[{"name":"hook","namespace":"new"},{"name":"foreign","namespace":"old"}]`,
		`"secretRef":{"kind":"Secret","name":"hook","namespace":"old"}`, `"labels":{"kind":"Service","name":"hook","namespace":"old"}`,
	} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("want %s; got %v\n%s", want, err, got)
		}
	}
}
