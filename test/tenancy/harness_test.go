package tenancy

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/yaml"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const (
	// berlin is the member. paris is accepted too, has no agent, and is granted to no one.
	berlin, paris = "berlin", "paris"
	// unscreened is a label that exempts a placement from its admission policy here, to show
	// what the hub agent refuses by itself.
	unscreened = "unscreened"

	rbac = "apiVersion: rbac.authorization.k8s.io/v1, "
)

// The tests mostly wait, so more of them run at once than there are processors.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

type world struct {
	hub, member           *fleet.Cluster
	hubAgent, memberAgent *fleet.Agent
}

var shared = sync.OnceValues(func() (*world, error) {
	log.SetLogger(logr.Discard())
	w, ctx := &world{}, context.Background()
	var starts errgroup.Group
	starts.Go(func() (err error) {
		w.member, err = fleet.StartCluster(ctx, fleet.ClusterOptions{Name: berlin, MemberCRDs: true, Controllers: true})
		return err
	})
	starts.Go(func() error { return w.startHub(ctx) })
	if err := starts.Wait(); err != nil {
		return nil, err
	}
	user, err := w.hub.AddAdmin(berlin)
	if err != nil {
		return nil, err
	}
	if w.memberAgent, err = w.member.StartAgent(ctx, fleet.MemberAgent, "--cluster-name="+berlin, "--hub-kubeconfig="+user.Kubeconfig); err != nil {
		return nil, err
	}
	return w, w.memberAgent.WaitReady(ctx)
})

// startHub runs the hub agent with no more than its chart's rights.
func (w *world) startHub(ctx context.Context) (err error) {
	if w.hub, err = fleet.StartCluster(ctx, fleet.ClusterOptions{Name: fleet.HubName, HubCRDs: true, Controllers: true, Audit: true}); err != nil {
		return err
	}
	user, err := w.hub.SecureHub(ctx)
	if err != nil {
		return err
	}
	binding := &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: metav1.ObjectMeta{Name: "nave-tenant-placements"}}
	exempt := `{"spec": {"matchResources": {"objectSelector": {"matchExpressions": [{"key": "` + unscreened + `", "operator": "DoesNotExist"}]}}}}`
	if err := w.hub.Client.Patch(ctx, binding, client.RawPatch(types.MergePatchType, []byte(exempt))); err != nil {
		return err
	}
	for name, env := range map[string]string{berlin: "prod", paris: "test"} {
		cluster := &clusterv1.ManagedCluster{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"env": env}},
			Spec:       clusterv1.ManagedClusterSpec{HubAcceptsClient: true},
		}
		if err := w.hub.Client.Create(ctx, cluster); err != nil {
			return err
		}
	}
	if w.hubAgent, err = w.hub.StartAgent(ctx, fleet.HubAgent, "--kubeconfig="+user.Kubeconfig); err != nil {
		return err
	}
	return w.hub.AwaitPolicies(ctx)
}

// A scene is one test's tenant. In its YAML, $NS is the tenant's namespace, and $OTHER another
// that exists on the hub and the member.
type scene struct {
	*WithT
	*world

	t  *testing.T
	ns string
	// fleetAdmin may do anything on the hub, and onMember on the member.
	fleetAdmin, onMember client.Client
	// editor has Kubernetes' role edit in the namespace on the hub.
	editor client.Client
}

func newScene(t *testing.T) *scene {
	t.Helper()
	w, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{WithT: NewWithT(t), world: w, t: t, ns: "team-" + rand.String(6), fleetAdmin: w.hub.Client, onMember: w.member.Client}
	s.SetDefaultEventuallyTimeout(90 * time.Second)
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The hub agent's log ends:\n%s\nThe member agent's:\n%s", w.hubAgent.Tail(6), w.memberAgent.Tail(6))
		}
	})
	s.apply(s.fleetAdmin, namespace("$NS"), namespace("$OTHER"))
	s.apply(s.onMember, namespace("$OTHER"))
	s.editor = s.user("edit")
	return s
}

// newTenant is a scene whose namespace has been granted on berlin, by a ClusterPlacement of its name.
func newTenant(t *testing.T) *scene {
	t.Helper()
	s := newScene(t)
	s.apply(s.fleetAdmin, grant)
	s.says(grant, v1alpha1.ReasonHealthy)
	return s
}

var grant = clusterPlacement("$NS", "resources: [{apiVersion: v1, kind: Namespace, name: $NS, contents: false}]")

func namespace(name string) string {
	return "{apiVersion: v1, kind: Namespace, metadata: {name: " + name + "}}"
}

func configMap(namespace, name, value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %q, name: %s}, data: {value: %q}}", namespace, name, value)
}

func secret(namespace, name, value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: %s}, stringData: {value: %q}}", namespace, name, value)
}

func roleBinding(name, role, subject string) string {
	return fmt.Sprintf("{%skind: RoleBinding, metadata: {namespace: $NS, name: %s}, subjects: [%s], "+
		"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %s}}", rbac, name, subject, role)
}

func manifests(objects ...string) string { return "manifests: [" + strings.Join(objects, ", ") + "]" }

func clusterPlacement(name, spec string) string {
	return "{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: " + name + "}, spec: {clusters: {names: [berlin]}, " + spec + "}}"
}

// placement is a TenantPlacement for all clusters, unless the spec begins by choosing some.
func placement(name, spec string) string {
	if !strings.HasPrefix(spec, "clusters:") {
		spec = "clusters: {labelSelector: {}}, " + spec
	}
	return "{apiVersion: nave.dev/v1alpha1, kind: TenantPlacement, metadata: {namespace: $NS, name: " + name + "}, spec: {" + spec + "}}"
}

func withoutScreening(placement string) string {
	return strings.Replace(placement, "metadata: {", "metadata: {labels: {"+unscreened+": ''}, ", 1)
}

// user returns a client of someone with a ClusterRole in the tenant's namespace.
func (s *scene) user(role string) client.Client {
	s.t.Helper()
	user, err := s.hub.AddUser(s.ns + "-" + role)
	s.Expect(err).To(Succeed())
	c, err := user.NewClient()
	s.Expect(err).To(Succeed())
	s.apply(s.fleetAdmin, roleBinding(role, role, "{kind: User, name: "+user.Name+"}"))
	s.Eventually(func() error {
		return c.List(s.t.Context(), &v1alpha1.TenantPlacementList{}, client.InNamespace(s.ns))
	}).Should(Succeed())
	return c
}

func (s *scene) expand(text string) string {
	return strings.NewReplacer("$NS", s.ns, "$OTHER", s.ns+"-other").Replace(text)
}

func (s *scene) object(text string) *unstructured.Unstructured {
	s.t.Helper()
	object := &unstructured.Unstructured{}
	s.Expect(yaml.Unmarshal([]byte(s.expand(text)), &object.Object)).To(Succeed(), text)
	return object
}

func (s *scene) try(c client.Client, text string, options ...client.ApplyOption) error {
	s.t.Helper()
	options = append(options, client.FieldOwner("test"), client.ForceOwnership)
	return c.Apply(s.t.Context(), client.ApplyConfigurationFromUnstructured(s.object(text)), options...)
}

func (s *scene) apply(c client.Client, objects ...string) {
	s.t.Helper()
	for _, text := range objects {
		s.Expect(s.try(c, text)).To(Succeed(), text)
	}
}

func (s *scene) patch(c client.Client, text, patch string) error {
	return c.Patch(s.t.Context(), s.object(text), client.RawPatch(types.MergePatchType, []byte(s.expand(patch))))
}

func (s *scene) get(c client.Client, text string) (*unstructured.Unstructured, error) {
	object := s.object(text)
	return object, c.Get(s.t.Context(), client.ObjectKeyFromObject(object), object)
}

// uid returns that of an object which must be on the member, and not being deleted.
func (s *scene) uid(text string) types.UID {
	s.t.Helper()
	object, err := s.get(s.onMember, text)
	s.Expect(err).To(Succeed())
	s.Expect(object.GetDeletionTimestamp()).To(BeNil())
	return object.GetUID()
}

// holds waits until a ConfigMap on the member has the value given.
func (s *scene) holds(text string) {
	s.t.Helper()
	s.Eventually(func() (any, error) {
		live, err := s.get(s.onMember, text)
		return live.Object["data"], err
	}).Should(Equal(s.object(text).Object["data"]), text)
}

func (s *scene) gone(c client.Client, text string) {
	s.t.Helper()
	s.Eventually(func() error { _, err := s.get(c, text); return err }).Should(Satisfy(apierrors.IsNotFound), text)
}

func (s *scene) lacks(text string) {
	s.t.Helper()
	_, err := s.get(s.onMember, text)
	s.Expect(err).To(Satisfy(apierrors.IsNotFound), text)
}

func (s *scene) remove(c client.Client, text string) {
	s.t.Helper()
	s.Expect(fleet.Delete(s.t.Context(), c, s.object(text))).To(Succeed())
	s.gone(s.fleetAdmin, text)
}

// says waits until a placement is up to date, has this reason in its Ready condition or its
// first problem, and has each phrase in its status. It returns the status as text.
func (s *scene) says(text, reason string, phrases ...string) (said string) {
	s.t.Helper()
	object := s.object(text)
	s.Eventually(func(g Gomega) {
		p := v1alpha1.NewPlacement(object.GetNamespace(), object.GetName())
		g.Expect(s.fleetAdmin.Get(s.t.Context(), client.ObjectKeyFromObject(p), p)).To(Succeed())
		status := p.GetStatus()
		said = fmt.Sprintf("%+v", *status)
		g.Expect(status.ObservedGeneration).To(Equal(p.GetGeneration()))
		reasons := []string{meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).Reason}
		if len(status.Problems) > 0 {
			reasons = append(reasons, status.Problems[0].Reason)
		}
		g.Expect(reasons).To(ContainElement(reason), said)
		for _, phrase := range phrases {
			g.Expect(said).To(ContainSubstring(s.expand(phrase)))
		}
	}).Should(Succeed(), object.GetName())
	return said
}

// deliver has the editor apply a placement, and waits until it is ready.
func (s *scene) deliver(text string) {
	s.t.Helper()
	s.apply(s.editor, text)
	s.says(text, v1alpha1.ReasonHealthy)
}

// works returns the Works, on all clusters, that have the tenant's namespace in a label.
func (s *scene) works(label string) []workv1.ManifestWork {
	s.t.Helper()
	var list workv1.ManifestWorkList
	s.Expect(s.fleetAdmin.List(s.t.Context(), &list, client.MatchingLabels{label: s.ns})).To(Succeed())
	return list.Items
}

// runAs has the fleet's administrator make the tenant's executor a ServiceAccount with a ClusterRole.
func (s *scene) runAs(account, role string) {
	s.t.Helper()
	s.apply(s.onMember, roleBinding(account, role, "{kind: ServiceAccount, name: "+account+"}"))
	s.Expect(s.patch(s.fleetAdmin, namespace("$NS"), `{"metadata": {"annotations": {"nave.dev/executor": "`+account+`"}}}`)).To(Succeed())
}
