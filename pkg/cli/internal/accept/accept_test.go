package accept_test

import (
	"encoding/json"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func start(t *testing.T) (h *jointest.Hub, nave func(...string) clitest.Result) {
	t.Parallel()
	h = jointest.Shared(t)
	return h, func(args ...string) clitest.Result { return clitest.Run(t.Context(), h.Kubeconfig, args...) }
}

func saying(field string, code int, texts []string) types.GomegaMatcher {
	all := []types.GomegaMatcher{HaveField("Code", code)}
	for _, text := range texts {
		all = append(all, HaveField(field, ContainSubstring(text)))
	}
	return And(all...)
}

func succeed(texts ...string) types.GomegaMatcher { return saying("Out", 0, texts) }

func fail(code int, texts ...string) types.GomegaMatcher { return saying("Err", code, texts) }

func inBackground(nave func(...string) clitest.Result, args ...string) <-chan clitest.Result {
	done := make(chan clitest.Result, 1)
	go func() { done <- nave(args...) }()
	return done
}

func TestAcceptWaitsForTheRequestAndThenForTheMember(t *testing.T) {
	h, nave := start(t)
	m := h.NewMember("berlin", true)
	done := inBackground(nave, "accept", "berlin", "--fingerprint", m.ID, "--label", "env=prod", "--label", "region=eu", "--wait")
	h.Consistently(done, time.Second).ShouldNot(Receive())
	m.Ask().Collect()
	h.Expect(done).NotTo(Receive())
	m.Report(metav1.ConditionTrue)
	h.Eventually(done).Should(Receive(succeed(m.ID, m.UID, "berlin has joined")))
	h.Expect(harness.Get(h.Cluster, build.Cluster("berlin").Obj())).To(HaveField("ObjectMeta.Labels", map[string]string{"env": "prod", "region": "eu"}))

	h.Expect(nave("accept", "berlin")).To(succeed("berlin is accepted"))
	h.Expect(nave("accept", "berlin", "--replace", "--fingerprint", m.ID)).To(succeed("berlin is accepted"))
	h.Eventually(m.ReadWorks).Should(Succeed())
}

func TestAcceptDoesNotGuess(t *testing.T) {
	h, nave := start(t)
	impostor := h.NewMember("paris", false).Ask()
	m := h.NewMember("paris", false)
	h.Expect(nave("accept", "paris", "--fingerprint", m.ID, "--timeout=1s")).To(fail(failure.CodeTimeout, "others ask for the name: "+impostor.ID))
	m.Ask()
	h.Expect(nave("accept", "paris")).To(fail(failure.CodeError, "2 requests", m.ID, impostor.ID, "--fingerprint"))
	h.Expect(harness.Get(h.Cluster, build.Cluster("paris").Obj())).To(HaveField("Spec.HubAcceptsClient", false))
	h.Expect(nave("accept")).To(succeed(m.ID, impostor.ID, "Pending"))

	h.Expect(nave("accept", "paris", "--fingerprint", m.ID)).To(succeed(m.ID))
	m.Collect()
	h.Expect(harness.Get(h.Cluster, impostor.Request)).To(HaveField("Status.Conditions", BeEmpty()))
	var waiting []map[string]string
	h.Expect(json.Unmarshal([]byte(nave("accept", "-o", "json").Out), &waiting)).To(Succeed())
	h.Expect(waiting).To(ContainElement(And(HaveKeyWithValue("fingerprint", impostor.ID), HaveKeyWithValue("reason", "NameTaken"))))
	h.Expect(waiting).NotTo(ContainElement(HaveKeyWithValue("fingerprint", m.ID)))
}

func TestARebuiltClusterNeedsReplace(t *testing.T) {
	h, nave := start(t)
	old := h.Join("rome", false)
	old.Report(metav1.ConditionTrue)
	rebuilt := h.NewMember("rome", false).Ask()
	h.Expect(nave("accept", "rome")).To(fail(failure.CodeError, "NameTaken", "--replace --fingerprint "+rebuilt.ID+" --kubeconfig="+h.Kubeconfig))
	h.Expect(old.ReadWorks()).To(Succeed())

	done := inBackground(nave, "accept", "rome", "--replace", "--fingerprint", rebuilt.ID, "--wait")
	rebuilt.Collect()
	h.Eventually(rebuilt.ReadWorks).Should(Succeed())
	h.Expect(old.ReadWorks()).To(MatchError(apierrors.IsForbidden, "IsForbidden"))
	h.Consistently(done, time.Second).ShouldNot(Receive())
	h.Expect(rebuilt.Beat(time.Now())).To(Succeed())
	h.Eventually(done).Should(Receive(succeed("in place of", "rome has joined")))
	h.Expect(nave("accept")).To(And(succeed(), Not(succeed(old.ID))))
}

func TestOneRefusalStopsNoOtherCluster(t *testing.T) {
	h, _ := start(t)
	h.Create(build.Namespace("team"))
	h.NewMember("team", false).Ask()
	m := h.NewMember("oslo", false).Ask()
	h.Delete(build.Cluster("oslo").Obj())

	h.Expect(onTerminal(t, h, "yes", "accept", "team", "oslo")).To(saying("Out", failure.CodeError, []string{"NamespaceTaken", "another name"}))
	h.Expect(harness.Get(h.Cluster, build.Cluster("team").Obj())).To(HaveField("Spec.HubAcceptsClient", false))
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
}

func TestRevokeAndAcceptAgain(t *testing.T) {
	h, nave := start(t)
	m := h.Join("lima", true)
	h.Expect(nave("revoke", "lima")).To(And(succeed("lima is revoked"), Not(succeed("warning"))))
	h.Eventually(m.ReadWorks).Should(MatchError(apierrors.IsForbidden, "IsForbidden"))
	h.Expect(nave("accept", "lima")).To(succeed("lima is accepted"))
	h.Eventually(m.ReadWorks).Should(Succeed())
}

func TestRemoveNeedsNoHelpFromTheMember(t *testing.T) {
	h, nave := start(t)
	h.Join("joined", false).Report(metav1.ConditionTrue)
	readyMade := build.Cluster("ready-made").Accepted().Obj()
	h.Create(readyMade)
	h.Eventually(h.Condition("ready-made", clusterv1.ManagedClusterConditionHubAccepted)).Should(HavePrefix("True"))

	for name, says := range map[string]string{"joined": "joined is removed", "ready-made": "credentials from elsewhere"} {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "shop", Finalizers: []string{workv1.ManifestWorkFinalizer}}}
		h.Create(work)
		h.Expect(nave("remove", name)).To(succeed(says))
		h.ExpectGone(build.Cluster(name).Obj())
		h.ExpectGone(work)
	}
}

func TestRemovingAClusterThatOCMRegistered(t *testing.T) {
	h, nave := start(t)
	const name = "inherited"
	named := func(namespace, name string, finalizers ...string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: namespace, Name: name, Finalizers: finalizers, Labels: map[string]string{clusterv1.ClusterNameLabelKey: "inherited"}}
	}
	role := rbacv1.RoleRef{Kind: "ClusterRole", Name: "view"}
	namespace := &corev1.Namespace{ObjectMeta: named("", name)}
	registered := []client.Object{
		&rbacv1.ClusterRoleBinding{ObjectMeta: named("", registration.OCMBinding(name)), RoleRef: role},
		&rbacv1.RoleBinding{ObjectMeta: named(name, registration.OCMBinding(name)+":work", workv1.ManifestWorkFinalizer), RoleRef: role},
		&clusterv1.ManagedCluster{
			ObjectMeta: named("", name, registration.Finalizer, "cluster.open-cluster-management.io/resource-cleanup"),
			Spec:       clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
		},
	}
	for _, object := range append([]client.Object{namespace}, registered...) {
		h.Create(object)
	}
	h.Eventually(h.Condition(name, clusterv1.ManagedClusterConditionHubAccepted)).Should(HavePrefix("True"))

	// In that namespace no hub agent registers members.
	h.Expect(nave("remove", name, "--nave-namespace=default")).To(fail(failure.CodeError, "deletes the workloads"))
	h.Expect(harness.Get(h.Cluster, build.Cluster(name).Obj())).To(And(HaveField("DeletionTimestamp", BeNil()), HaveField("Spec.HubAcceptsClient", true)))

	h.Expect(nave("remove", name)).To(succeed("is removed"))
	for _, object := range registered {
		h.ExpectGone(object)
	}
	h.Expect(harness.Get(h.Cluster, namespace)).To(HaveField("DeletionTimestamp", BeNil()), "the hub did not make it")
}

func TestBadCommandLines(t *testing.T) {
	h, nave := start(t)
	h.Expect(nave("accept", "nobody", "--timeout=300ms")).To(fail(failure.CodeTimeout, "nobody has not asked to join"))
	for says, args := range map[string][]string{
		"need the name":        {"accept", "--replace"},
		"only one cluster":     {"accept", "a", "b", "--fingerprint=x"},
		"--label":              {"accept", "a", "--label", "env=not valid"},
		"--output":             {"accept", "a", "-o", "json"},
		`"a/b" cannot name`:    {"accept", "a/b"},
		"an argument is empty": {"accept", ""},
		"--timeout":            {"remove", "a", "--timeout=0"},
		`no cluster "nobody"`:  {"revoke", "nobody"},
		`no cluster "no-one"`:  {"remove", "no-one"},
	} {
		h.Expect(nave(args...)).To(fail(failure.CodeError, says))
	}
}
