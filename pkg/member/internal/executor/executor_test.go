package executor

import (
	"errors"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

var executor = &workv1.ManifestWorkExecutor{Subject: workv1.ManifestWorkExecutorSubject{
	Type:           workv1.ExecutorSubjectTypeServiceAccount,
	ServiceAccount: &workv1.ManifestWorkSubjectServiceAccount{Namespace: "default", Name: "app"},
}}

func TestCheck(t *testing.T) {
	g, c := NewWithT(t), fleet.ForTest(t, fleet.ClusterOptions{})

	const (
		rbac      = "apiVersion: rbac.authorization.k8s.io/v1, "
		role      = rbac + "kind: ClusterRole, "
		binding   = rbac + "kind: ClusterRoleBinding, "
		configMap = "apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: a}"
		modest    = "rules: [{apiGroups: [''], resources: [configmaps], verbs: [get]}]"
		greedy    = "rules: [{apiGroups: [''], resources: [secrets], verbs: [get]}]"
	)
	for _, fields := range []string{
		role + "metadata: {name: deployer}, rules: [{apiGroups: ['', rbac.authorization.k8s.io], " +
			"resources: [configmaps, clusterroles, clusterrolebindings], verbs: [get, create, update, patch]}]",
		role + "metadata: {name: modest}, " + modest,
		role + "metadata: {name: gathering}, aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}",
		binding + "metadata: {name: deployer}, roleRef: {kind: ClusterRole, name: deployer}, " +
			"subjects: [{kind: Group, name: 'system:serviceaccounts:default'}]",
	} {
		g.Expect(c.Client.Create(t.Context(), build.Fields(fields))).To(Succeed())
	}
	checker, err := New(c.Config)
	g.Expect(err).NotTo(HaveOccurred())
	check := func(executor *workv1.ManifestWorkExecutor, fields string, willDelete bool) error {
		obj := build.Fields(fields)
		gvr, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
		return checker.Check(t.Context(), executor, gvr, obj, willDelete)
	}
	g.Eventually(func() error { return check(executor, configMap, false) }, 30*time.Second).Should(Succeed())
	g.Expect(check(nil, configMap, true)).To(Succeed())
	g.Expect(check(&workv1.ManifestWorkExecutor{}, configMap, false)).NotTo(Succeed())
	g.Expect(check(executor, configMap, true)).To(MatchError(
		"not allowed to apply the resource configmaps default/a: system:serviceaccount:default:app may not delete"))

	for fields, refused := range map[string]string{
		"apiVersion: v1, kind: Secret, metadata: {namespace: default, name: a}":              "create",
		role + "metadata: {name: new}, " + modest:                                            "",
		role + "metadata: {name: modest}, " + modest:                                         "",
		role + "metadata: {name: new}, " + greedy:                                            "escalate",
		role + "metadata: {name: modest}, " + greedy:                                         "escalate",
		role + "metadata: {name: gathering}, " + modest:                                      "escalate",
		binding + "metadata: {name: deployer}, roleRef: {kind: ClusterRole, name: modest}":   "",
		binding + "metadata: {name: new}, roleRef: {kind: ClusterRole, name: cluster-admin}": "escalate",
	} {
		err := check(executor, fields, false)
		var denied *DeniedError
		if refused == "" && err != nil || refused != "" && (!errors.As(err, &denied) || denied.Verb != refused) {
			t.Errorf("%s: got %v, want %q refused", fields, err, refused)
		}
	}
}

// The fleet's administrator needs no role, so its questions are answered while the server loads them.
func TestAServerThatIsStartingDeniesNothing(t *testing.T) {
	g, c := NewWithT(t), fleet.ForTest(t, fleet.ClusterOptions{})
	// As on a large cluster, the bindings take longer to load than the rest.
	for range 20 {
		g.Expect(c.Client.Create(t.Context(), &rbacv1.RoleBinding{
			ObjectMeta: metav1.ObjectMeta{Namespace: "default", GenerateName: "app-"},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"},
			Subjects:   slices.Repeat([]rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: "app"}}, 10_000),
		})).To(Succeed())
	}
	checker, err := New(c.Config)
	g.Expect(err).NotTo(HaveOccurred())
	obj := &unstructured.Unstructured{}
	obj.SetNamespace("default")

	c.StopAPIServer()
	started := make(chan error, 1)
	go func() { started <- c.StartAPIServer(t.Context()) }()
	g.Eventually(func() error {
		err := checker.Check(t.Context(), executor, corev1.SchemeGroupVersion.WithResource("configmaps"), obj, true)
		if denied := (*DeniedError)(nil); errors.As(err, &denied) {
			return StopTrying(denied.Error())
		}
		return err
	}, 2*time.Minute, 5*time.Millisecond).Should(Succeed())
	g.Expect(<-started).To(Succeed())
}
