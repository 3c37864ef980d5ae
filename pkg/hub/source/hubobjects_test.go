package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// An export is cleaned as a hub object is. pkg/hub has the same on an API server.
func TestWhatAClusterAddedIsRemoved(t *testing.T) {
	const (
		hook = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: a, uid: u, %s},
  webhooks: [{name: w, sideEffects: None, clientConfig: {caBundle: aHVi, url: u}}]}`
		hookManagers = `managedFields: [{manager: kubectl-create, fieldsV1: {"f:webhooks": {'k:{"name":"w"}': {.: {}, "f:name": {}, "f:clientConfig": {"f:url": {}}}}}},
  {manager: %s, fieldsV1: {"f:webhooks": {'k:{"name":"w"}': {"f:clientConfig": {"f:caBundle": {}}}}}}]`
		web = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: u, managedFields: [
  {manager: helm, fieldsV1: {"f:spec": {"f:paused": {}, "f:minReadySeconds": {}, "f:template": {"f:spec": {"f:containers": {'k:{"name":"a"}': {.: {}, "f:name": {}}}}}}}},
  {manager: %s, fieldsV1: {"f:spec": {%s}}}]},
  spec: {replicas: 7, template: {spec: {containers: [{name: a, image: new}, {name: sidecar}]}}}}`
		containers = `"f:template": {"f:spec": {"f:containers": {%s}}}`
		autoscaler = "\n---\n{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h}, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}"
		bundle     = `{apiVersion: v1, kind: ConfigMap, data: {a: b, ca.crt: hub}, metadata: {name: a, uid: u, managedFields: [
  {manager: kubectl, fieldsV1: {"f:data": {"f:a": {}}}}, {manager: %s, fieldsV1: {"f:data": {"f:ca.crt": {}}}}]}}`
		marked = `{apiVersion: v1, kind: Service, metadata: {name: a, %s labels: {kustomize.toolkit.fluxcd.io/name: apps, app: a},
  annotations: {argocd.argoproj.io/tracking-id: "apps:/Service:shop/a", meta.helm.sh/release-name: apps}}}`
		instance = `{apiVersion: v1, kind: Service, metadata: {name: a, uid: u, labels: {app.kubernetes.io/instance: apps},
  managedFields: [{manager: %s, fieldsV1: {"f:metadata": {"f:labels": {"f:app.kubernetes.io/instance": {}}}}}]}}`
		monitor = "\n---\n{apiVersion: m.io/v1, kind: ServiceMonitor, metadata: {name: m}, spec: {selector: {matchLabels: {app.kubernetes.io/instance: apps}}}}"
	)
	sidecar := fmt.Sprintf(containers, `'k:{"name":"sidecar"}': {.: {}, "f:name": {}}`)
	for name, test := range map[string]struct{ give, stays, goes string }{
		"an injected CA":               {fmt.Sprintf(hook, fmt.Sprintf(hookManagers, "cert-manager-cainjector")), `"url"`, "caBundle"},
		"a CA from any other program":  {fmt.Sprintf(hook, fmt.Sprintf(hookManagers, "certgen")), `"url"`, "caBundle"},
		"a CA that a person set":       {fmt.Sprintf(hook, fmt.Sprintf(hookManagers, "kubectl-patch")), "caBundle", "managedFields"},
		"a CA that is asked for":       {fmt.Sprintf(hook, "annotations: {cert-manager.io/inject-ca-from: a/b}"), "inject-ca-from", "caBundle"},
		"an injected certificate":      {fmt.Sprintf(bundle, "service-ca-operator"), `"a":"b"`, "ca.crt"},
		"a certificate from a script":  {fmt.Sprintf(bundle, "OpenAPI-Generator"), "ca.crt", "uid"},
		"an injected container":        {fmt.Sprintf(web, "mesh-controller", sidecar), `"name":"a"`, "sidecar"},
		"a person's container":         {fmt.Sprintf(web, "kubectl-edit", sidecar), "sidecar", "uid"},
		"an image that was updated":    {fmt.Sprintf(web, "image-controller", fmt.Sprintf(containers, `'k:{"name":"a"}': {"f:image": {}}`)), `"image":"new"`, "uid"},
		"replicas with its autoscaler": {fmt.Sprintf(web, "kube-controller-manager", `"f:replicas": {}`) + autoscaler, "sidecar", `"replicas"`},
		"replicas without it":          {fmt.Sprintf(web, "kube-controller-manager", `"f:replicas": {}`), `"replicas":7`, "uid"},
		"tracking labels":              {fmt.Sprintf(marked, "uid: u,"), `"app":"a"`, "apps"},
		"marks that an author wrote":   {fmt.Sprintf(marked, ""), "tracking-id", "uid"},
		"Argo CD's instance label":     {fmt.Sprintf(instance, "argocd-controller"), "Service", "instance"},
		"a chart's instance label":     {fmt.Sprintf(instance, "helm"), "instance", "uid"},
		"a mark that is selected by":   {fmt.Sprintf(instance, "argocd-controller") + monitor, `"labels":{"app.kubernetes.io/instance"`, "uid"},
		"OpenShift's user IDs":         {`{apiVersion: v1, kind: Namespace, metadata: {name: a, uid: u, annotations: {openshift.io/sa.scc.uid-range: "1/2", a: b}}}`, `"a":"b"`, "scc"},
		"OpenShift's pull secret":      {`{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, uid: u}, imagePullSecrets: [{name: a-dockercfg-x}, {name: mine}]}`, "mine", "dockercfg"},
	} {
		set, err := resolveFiles(files{"f": documents(test.give)})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got strings.Builder
		for _, object := range set.Objects {
			got.Write(object.JSON)
		}
		if !strings.Contains(got.String(), test.stays) || strings.Contains(got.String(), test.goes) {
			t.Errorf("%s: want %s and not %s in\n%s", name, test.stays, test.goes, &got)
		}
	}
}

// A manager that changes a field, or adds to an atomic one, becomes its only owner.
func TestWhatAControllerChangedIsNotLost(t *testing.T) {
	const (
		object = `{apiVersion: a.io/v1, kind: Widget, spec: {a: 1, b: 2, %s}, metadata: {name: a, uid: u, annotations: {%s}, managedFields: [
  {manager: kubectl, fieldsV1: {"f:spec": {"f:a": {}, "f:b": {}, "f:hooks": {'k:{"name":"w"}': {.: {}, "f:name": {}}}}}},
  {manager: %s, fieldsV1: {"f:spec": {%s}}}]}}`
		selector, ofSelector = `selector: {app: web, hash: x}`, `"f:selector": {}`
		hooks, ofHooks       = `hooks: [{name: w, skip: [ours, theirs]}]`, `"f:hooks": {'k:{"name":"w"}': {"f:skip": {}}}`
	)
	for name, test := range map[string]struct{ live, manager, owned, applied, want string }{
		"an atomic map":            {selector, "rollouts-controller", ofSelector, "", `,"selector":{"app":"web","hash":"x"}`},
		"an atomic list":           {hooks, "admissionsenforcer", ofHooks, "", `,"hooks":[{"name":"w","skip":["ours","theirs"]}]`},
		"a map that was applied":   {selector, "rollouts-controller", ofSelector, `"selector":{"app":"web"}`, `,"selector":{"app":"web"}`},
		"a list that was applied":  {hooks, "admissionsenforcer", ofHooks, `"hooks":[{"name":"w","skip":["ours"]}]`, `,"hooks":[{"name":"w","skip":["ours"]}]`},
		"a value that was applied": {"cpu: 9", "sizing-operator", `"f:cpu": {}`, `"cpu":3`, `,"cpu":3`},
		"a map that was not":       {selector, "rollouts-controller", ofSelector, `"a":1`, ""},
		"a placeholder for a CA":   {"caBundle: aHVi", "cainjector", `"f:caBundle": {}`, `"caBundle":"Cg=="`, ""},
		"an expanded claim":        {"storage: 9Gi", "manager", `"f:storage": {}`, "", `,"storage":"9Gi"`},
		"an edit through Rancher":  {"c: 3", "rancher", `"f:c": {}`, "", `,"c":3`},
	} {
		annotation := ""
		if test.applied != "" {
			annotation = `kubectl.kubernetes.io/last-applied-configuration: '{"spec":{` + test.applied + `}}'`
		}
		set, err := resolveFiles(files{"f": documents(fmt.Sprintf(object, test.live, annotation, test.manager, test.owned))})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got, want := string(set.Objects[0].JSON), `"spec":{"a":1,"b":2`+test.want+"}"; !strings.Contains(got, want) {
			t.Errorf("%s: want %s in %s", name, want, got)
		}
	}
}

func TestWhatAPlatformMakesIsLeftOut(t *testing.T) {
	const owned = `{apiVersion: v1, kind: Secret, metadata: {name: %s, uid: x, ownerReferences: [{kind: Pod, name: p, uid: p}], managedFields: [
  {manager: %s, fieldsV1: {"f:data": {"f:a": {}}}}, {manager: db-operator, fieldsV1: {"f:metadata": {"f:ownerReferences": {}}}}]}}`
	set, err := resolveFiles(files{"f": documents(
		`{apiVersion: v1, kind: Pod, metadata: {name: p, uid: p}}`,
		`{apiVersion: cilium.io/v2, kind: CiliumEndpoint, metadata: {name: p, uid: x}}`,
		`{apiVersion: net.io/v1, kind: PodAddress, metadata: {name: p, uid: x, ownerReferences: [{kind: Pod, name: p, uid: p}]}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: openshift-service-ca.crt, uid: x}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: istio-ca-root-cert, uid: x}}`,
		`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: "system:deployers", uid: x}}`,
		`{apiVersion: v1, kind: ServiceAccount, metadata: {name: builder, uid: x}, imagePullSecrets: [{name: builder-dockercfg-x}]}`,
		`{apiVersion: v1, kind: ServiceAccount, metadata: {name: deployer, uid: x}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: config-trusted-cabundle}}`,
		fmt.Sprintf(owned, "made", "db-operator"), fmt.Sprintf(owned, "given", "kubectl-create"),
	)})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, object := range set.Objects {
		got = append(got, object.String())
	}
	want := []string{"ConfigMap shop/config-trusted-cabundle", "Pod shop/p", "Secret shop/given", "ServiceAccount shop/deployer"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}
