package member_test

import (
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestAdditionsAreDetectedFromTheWatchWithoutRequests(t *testing.T) {
	s := newScenario(t)
	cm, d := build.ConfigMap("c", "a: one"), deployment("d", "app:1").Spec("replicas: 0")
	account := build.Manifest("{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: [{name: ours}]}")
	s.deliver("w", nave(cm), nave(d), nave(account))
	add := func(manager string, manifest build.Manifest, path, value string) {
		s.member.By(manager).Patch(manifest, `[{"op":"add","path":"`+path+`","value":`+value+`}]`)
	}
	add("platform", account, "/imagePullSecrets/-", `{"name":"theirs"}`)
	add("kubectl-edit", cm, "/data/b", `"two"`)
	add("kubectl-patch", d, "/spec/template/spec/containers/0/command", `["sleep"]`)

	s.member.WaitField(d, ".spec.template.spec.containers[0].command", "")
	s.waitCondition("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c", ".data.b", "changed by kubectl-edit")
	s.waitHealthy("w")
	s.expectIdle()

	s.deliver("w", nave(build.ConfigMap("c", "a: new")), nave(d), nave(account.Replace("ours", "newer")))
	s.member.ExpectField(cm, ".data", `{"a":"new","b":"two"}`)
	s.member.ExpectField(account, ".imagePullSecrets[*].name", "newer theirs")
	s.editor.Patch(cm, "{data: {b: null}}")
	s.waitCondition("w", v1alpha1.WorkDrifted, "absent")
}
