package exclusive

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestOldObjectIsInTheWayOnlyIfTheTroublePointsToIt(t *testing.T) {
	const (
		ingress = "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: NAME}, spec: {rules: [{host: shop.example.com}]}}"
		route   = "{apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: NAME}, spec: {host: shop.example.com}}"
		widget  = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: NAME}}"
		agent   = `{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: NAME}, spec: {template: {spec: {hostNetwork: true,
			containers: [{ports: [{containerPort: 53}]}], volumes: [{persistentVolumeClaim: {claimName: data}}],
			affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {a: b}}}]}}}}}}`
		balancer = "{apiVersion: v1, kind: Service, metadata: {name: NAME, annotations: {metallb.io/loadBalancerIPs: '192.0.2.1, 192.0.2.2'}}}"
	)
	for name, tc := range map[string]struct {
		manifest string
		symptom  Symptom
		want     string
	}{
		"a host that is refused":       {ingress, Symptom{Message: `host "shop.example.com" and path "/" is already defined`}, "host shop.example.com"},
		"a host without an address":    {ingress, Symptom{Message: "waiting for an address"}, ""},
		"a host that is not admitted":  {route, Symptom{Message: "HostAlreadyClaimed"}, "host shop.example.com"},
		"named with its namespace":     {widget, Symptom{Message: `denied: the shard is already used by "shop/old".`}, "what both ask for"},
		"named after its kind":         {widget, Symptom{Message: "conflicts with widget old"}, "what both ask for"},
		"another is named":             {widget, Symptom{Message: "conflicts with widget older, as in other/old"}, ""},
		"named without a conflict":     {widget, Symptom{Message: "copying from shop/old"}, ""},
		"a quota":                      {widget, Symptom{Message: "forbidden: exceeded quota: q"}, "its share of the quota"},
		"a host port":                  {agent, Symptom{Message: "didn't have free ports for the requested pod ports"}, "host port 53"},
		"anti-affinity":                {agent, Symptom{Message: "didn't match pod anti-affinity rules"}, "the nodes that its anti-affinity allows"},
		"a claim":                      {agent, Symptom{IsStalled: true}, "claim data"},
		"a broken image":               {agent, Symptom{Message: "container old cannot pull image shop/old: already tried"}, ""},
		"a load balancer's address":    {balancer, Symptom{Message: "waiting for an address"}, "the load balancer's address 192.0.2.1"},
		"a spec of an unexpected form": {"{apiVersion: v1, kind: Service, metadata: {name: NAME}, spec: {ports: [7, null]}}", Symptom{Message: "already"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			named := func(name string) *unstructured.Unstructured {
				obj := &unstructured.Unstructured{}
				g.Expect(yaml.Unmarshal([]byte(strings.Replace(tc.manifest, "NAME", name+", namespace: shop", 1)), obj)).To(Succeed())
				return obj
			}
			used, needed := UsedBy(named("old")), NeededBy(named("new"), tc.symptom)
			var contested string
			if i := slices.IndexFunc(needed, func(r Resource) bool { return slices.Contains(used, r) }); i >= 0 {
				contested = needed[i].What
			}
			g.Expect(contested).To(Equal(tc.want))
		})
	}
}
