package replace

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/test/build"
)

// hashed is the SHA-256 of {"ports":[{"port":80,"targetPort":0}]}.
const hashed = "metadata: {annotations: {" + specHash + ": 394cc5d502061830d1e4f3ba9db559ca7d548074128a30580cded63a7cb065dd}}, "

func TestNext(t *testing.T) {
	const (
		nave, ocm, both = 1, 2, 3
		token           = "type: kubernetes.io/service-account-token"
		class           = "reclaimPolicy: Delete, volumeBindingMode: Immediate, provisioner: "
		isDefault       = "metadata: {annotations: {" + defaultClass + ": 'false'}}, "
	)
	for _, tc := range []struct {
		modes               int
		kind, desired, live string
		want                string // empty: unchanged
		recreate            bool
	}{
		{both, "x/v1 X", "metadata: {labels: {a: new, b-: ''}, finalizers: [m], ownerReferences: [{name: m}]}, spec: 2, status: 2",
			"metadata: {resourceVersion: '7', labels: {a: old, b: x, c: x}, finalizers: [l]}, spec: 1, extra: 1, status: 1",
			"metadata: {resourceVersion: '7', labels: {a: new, c: x}, finalizers: [l]}, spec: 2, status: 1", false},
		{both, "v1 Namespace", "", "spec: {finalizers: [kubernetes]}", "", false},
		{both, "v1 ServiceAccount", "", "secrets: [{name: t}]", "", false},
		{ocm, "v1 ServiceAccount", "imagePullSecrets: [{name: a}]", "", "", false},
		{nave, "v1 ServiceAccount", "imagePullSecrets: [{name: a}]", "", "imagePullSecrets: [{name: a}]", false},
		{both, "v1 Pod", "spec: {containers: [{name: a}]}",
			"spec: {nodeName: x, volumes: [{name: kube-api-access-1}], containers: [{name: a, volumeMounts: [{name: kube-api-access-1}]}]}", "", false},
		{ocm, "v1 Service", "spec: {ports: [{port: 80}]}", hashed + "spec: {type: ClusterIP, ports: [{port: 81}]}", "", false},
		{ocm, "v1 Service", "spec: {ports: [{port: 80}]}", "spec: {clusterIP: ip}", hashed + "spec: {clusterIP: ip, ports: [{port: 80}]}", false},
		{nave, "v1 Service", "spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{name: a}]}",
			"spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 2, clusterIP: ip, clusterIPs: [ip], ports: [{name: a, nodePort: 1}]}", "", false},
		{nave, "v1 Service", "spec: {ports: [{name: a}]}", "spec: {type: NodePort, ports: [{name: a, nodePort: 1}]}", "spec: {ports: [{name: a}]}", false},
		{both, "v1 PersistentVolumeClaim", "spec: {}", "spec: {volumeName: v, storageClassName: c}", "", false},
		{both, "v1 PersistentVolume", "spec: {claimRef: {name: c}}", "spec: {claimRef: {name: c, uid: u}}", "", false},
		{both, "batch/v1 Job", "spec: {template: {}}", "spec: {selector: {a: b}, template: {metadata: {labels: {job-name: j}}}}", "", false},
		{both, "v1 ConfigMap", "data: {}", "metadata: {labels: {config.openshift.io/inject-trusted-cabundle: 'true'}}, data: {ca-bundle.crt: x}", "", false},
		{both, "v1 Secret", "stringData: {a: x}", "type: Opaque, data: {a: eA==, b: eA==}", "type: Opaque, data: {a: eA==}", false},
		{both, "v1 Secret", token, token + ", data: {token: eA==}", "", false},
		{both, "v1 Secret", "type: other", "type: Opaque", "type: other", true},
		{both, "rbac.authorization.k8s.io/v1 ClusterRole", "aggregationRule: {}, rules: []", "aggregationRule: {}, rules: [{}]", "", false},
		{both, "rbac.authorization.k8s.io/v1 RoleBinding", "roleRef: {}", "roleRef: {apiGroup: rbac.authorization.k8s.io}", "", false},
		{both, "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration", "webhooks: [{name: a, clientConfig: {}}]",
			"webhooks: [{name: a, clientConfig: {caBundle: x}}]", "", false},
		{ocm, "storage.k8s.io/v1 StorageClass", "metadata: {annotations: {" + defaultClass + ": 'true'}}, provisioner: a", isDefault + class + "a", "", false},
		{both, "storage.k8s.io/v1 StorageClass", "provisioner: b", class + "a", class + "b", true},
	} {
		apiVersion, kind, _ := strings.Cut(tc.kind, " ")
		head := "apiVersion: " + apiVersion + ", kind: " + kind + ", metadata: {}, "
		for _, mode := range []int{nave, ocm} {
			if tc.modes&mode == 0 {
				continue
			}
			desired, live := build.Fields(head+tc.desired), build.Fields(head+tc.live)
			want := Result{Object: build.Fields(head + tc.live)}
			if tc.want != "" {
				want = Result{Object: build.Fields(head + tc.want), Changed: true, Recreate: tc.recreate && mode == ocm}
			}
			got, err := Next(desired, live, mode == ocm)
			diff := cmp.Diff(want, got) + cmp.Diff(build.Fields(head+tc.desired), desired) + cmp.Diff(build.Fields(head+tc.live), live)
			if err != nil || diff != "" {
				t.Errorf("%s {%s}, ocm=%t: %v %s", kind, tc.desired, mode == ocm, err, diff)
			}
		}
	}
}

func TestCSIDriverIsRecreatedOnlyWhenItsSpecChanges(t *testing.T) {
	const driver = "apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: "
	live, err := Create(build.Fields(driver+"{attachRequired: true}"), true)
	if err != nil {
		t.Fatal(err)
	}
	for spec, want := range map[string]bool{"{attachRequired: true}": false, "{attachRequired: false}": true} {
		if got, err := Next(build.Fields(driver+spec), live, true); err != nil || got.Recreate != want || got.Changed != want {
			t.Errorf("%s: %+v, %v", spec, got, err)
		}
	}
}

func TestCreate(t *testing.T) {
	const secret = "apiVersion: v1, kind: Secret, "
	got, err := Create(build.Fields(secret+"metadata: {uid: u, labels: {a-: ''}, finalizers: [f], ownerReferences: [{}]}"), true)
	if diff := cmp.Diff(build.Fields(secret+"metadata: {finalizers: [f]}, type: Opaque"), got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	for _, bad := range []string{"data: {a: eA==}, stringData: {a: hunter2}", "stringData: {a: [hunter2]}", "data: hunter2", "metadata: {labels: {a: 1}}"} {
		if _, err := Create(build.Fields(secret+bad), true); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}
