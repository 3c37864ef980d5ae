package redact_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/test/build"
)

func TestAMarkedObjectLosesJustItsSecretFields(t *testing.T) {
	g := NewWithT(t)
	live := build.Deployment("web", "web:1").Spec("replicas: 4321").Metadata("labels: {secret-key: a}, annotations: {nave.dev/wave: '1'}").
		Container("env: [{name: PASSWORD, value: correct-horse-battery}], ports: [{containerPort: 4321}]").Obj()
	redact.Mark(live, []string{"correct-horse-battery", "4321", "secret-key", "True", "name", "value"})
	g.Expect(live.GetAnnotations()).To(HaveKeyWithValue("nave.dev/sensitive", `["/metadata/labels",`+
		`"/spec/template/spec/containers/name=app/env/name=PASSWORD/value","/spec/template/spec/containers/name=app/ports/0/containerPort"]`))

	// On the cluster, a webhook adds items and a controller quotes the spec.
	live = build.From(live).Replace(`"env":[`, `"env":[{"name":"INJECTED","value":"plain"},`).Obj()
	live.Object["status"] = map[string]any{"message": "bad login correct-horse-battery", "ready": "True"}
	shown, err := redact.Object(live).MarshalJSON()
	g.Expect(string(shown), err).To(And(
		ContainSubstring(`"env":[{"name":"INJECTED","value":"plain"},{"name":"PASSWORD","value":"***"}],"image":"web:1"`),
		ContainSubstring(`"containerPort":"***"`), ContainSubstring(`"replicas":4321`), ContainSubstring(`"labels":{"***":"***"},"name":"web"`),
		ContainSubstring(`"status":{"message":"bad login ***","ready":"True"}`)))

	g.Expect(redact.Text("cannot pull web:1 as correct-horse-battery on 4321 for secret-key: ImagePullBackOff: correct-horse-b...", live)).
		To(Equal("cannot pull web:1 as *** on *** for ***: ImagePullBackOff: ***..."))
}

func TestAnObjectWithTooManySecretFieldsIsMaskedWhole(t *testing.T) {
	g := NewWithT(t)
	object := build.Deployment("web", "web:1").Metadata("annotations: {a: b, nave.dev/wave: '1'}").Container("args: [" + strings.Repeat("hunter2, ", 1000) + "]").Obj()
	object.Object["status"] = map[string]any{"readyReplicas": int64(1)}
	redact.Mark(object, []string{"hunter2"})
	g.Expect(redact.Object(object)).To(Equal(build.Fields(`apiVersion: apps/v1, kind: Deployment, spec: {"***": "***"}, status: {readyReplicas: 1},
		metadata: {name: web, annotations: {"***": "***", nave.dev/wave: "1", nave.dev/sensitive: "true"}}`)))
}
