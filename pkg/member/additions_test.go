package member_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAdditionsAreJudgedFromTheWatchAndCostNothingAtRest(t *testing.T) {
	s := newScene(t)
	cm, d := configMap("c", "a: one"), deployment("d", "app:1", "replicas: 0,")
	account := "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: [{name: ours}]}"
	s.place("w", nave(cm), nave(d), nave(account))
	add := func(manager, manifest, path, value string) {
		patch := client.RawPatch(types.JSONPatchType, []byte(`[{"op":"add","path":"`+path+`","value":`+value+`}]`))
		s.Expect(s.member.Client.Patch(t.Context(), s.object(manifest), patch, client.FieldOwner(manager))).To(Succeed())
	}
	add("platform", account, "/imagePullSecrets/-", `{"name":"theirs"}`)
	add("kubectl-edit", cm, "/data/b", `"two"`)
	add("kubectl-patch", d, "/spec/template/spec/containers/0/command", `["sleep"]`)

	s.becomes(d, ".spec.template.spec.containers[0].command", "")
	s.says("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c", ".data.b", "changed by kubectl-edit")
	s.healthy("w")
	s.rests()

	s.place("w", nave(configMap("c", "a: new")), nave(d), nave(strings.Replace(account, "ours", "newer", 1)))
	s.is(cm, ".data", `{"a":"new","b":"two"}`)
	s.is(account, ".imagePullSecrets[*].name", "newer theirs")
	s.edit(cm, "{data: {b: null}}")
	s.says("w", v1alpha1.WorkDrifted, "absent")
}
