package tenancy

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	// berlin is the member. paris is accepted too, has no agent, and is granted to no one.
	berlin, paris = "berlin", "paris"
	// unscreened is a label that exempts a placement from its admission policy here, to show
	// what the hub agent refuses by itself.
	unscreened = "unscreened"

	rbac = "rbac.authorization.k8s.io/v1"
)

// The tests mostly wait, so more of them run at once than there are processors.
func TestMain(m *testing.M) {
	serve.IfRequested()
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

type environment struct {
	hub, member           *fleet.Cluster
	hubAgent, memberAgent *fleet.Agent
}

var shared = sync.OnceValues(func() (*environment, error) {
	log.SetLogger(logr.Discard())
	w, ctx := &environment{}, context.Background()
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
func (w *environment) startHub(ctx context.Context) (err error) {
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
		if err := w.hub.Client.Create(ctx, build.Cluster(name).Accepted().Label("env", env).Obj()); err != nil {
			return err
		}
	}
	if w.hubAgent, err = w.hub.StartAgent(ctx, fleet.HubAgent, "--kubeconfig="+user.Kubeconfig); err != nil {
		return err
	}
	return w.hub.AwaitPolicies(ctx)
}

// A scenario is one test's tenant. Its ID is the tenant's namespace, and $ID-other is another that
// exists on the hub and the member.
type scenario struct {
	*harness.Test
	*environment

	// fleetAdmin may do anything on the hub, and onMember on the member.
	fleetAdmin, onMember *harness.Cluster
	// editor has Kubernetes' role edit in the namespace on the hub.
	editor *harness.Cluster
}

func newScenario(t *testing.T) *scenario {
	t.Helper()
	w, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	s := &scenario{Test: harness.New(t, harness.Fleet, "team-"+rand.String(6)), environment: w}
	s.fleetAdmin = s.On(w.hub)
	s.onMember = s.On(w.member)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The hub agent's log ends:\n%s\nThe member agent's:\n%s", w.hubAgent.Tail(6), w.memberAgent.Tail(6))
		}
	})
	s.fleetAdmin.Apply(build.Namespace("$ID"), build.Namespace("$ID-other"))
	s.onMember.Apply(build.Namespace("$ID-other"))
	s.editor = s.user("edit")
	return s
}

// newTenant is a scenario whose namespace has been granted on berlin, by a ClusterPlacement of its name.
func newTenant(t *testing.T) *scenario {
	t.Helper()
	s := newScenario(t)
	s.fleetAdmin.Apply(grant)
	s.waitReason(grant, v1alpha1.ReasonHealthy)
	return s
}

var grant = clusterPlacement("$ID", "resources: [{apiVersion: v1, kind: Namespace, name: $ID, contents: false}]")

func configMap(name, value string) build.Manifest {
	return build.ConfigMap(name, fmt.Sprintf("value: %q", value))
}

func secret(name, value string) build.Manifest {
	return build.Secret(name, fmt.Sprintf("value: %q", value))
}

func clusterPlacement(name, spec string) build.Manifest {
	return build.ClusterPlacement(name, spec).OnClusters(berlin)
}

// placement is a TenantPlacement for all clusters, unless the spec begins by choosing some.
func placement(name, spec string) build.Manifest {
	if !strings.HasPrefix(spec, "clusters:") {
		return build.TenantPlacement("$ID", name, "clusters: {labelSelector: {}}", spec)
	}
	return build.TenantPlacement("$ID", name, spec)
}

// user returns a client of someone with a ClusterRole in the tenant's namespace.
func (s *scenario) user(role string) *harness.Cluster {
	s.T.Helper()
	c := s.fleetAdmin.AsUser("$ID-" + role)
	s.fleetAdmin.Apply(build.RoleBinding(role, role, "{kind: User, name: $ID-"+role+"}").In("$ID"))
	s.Eventually(func() error {
		return c.Client.List(s.Ctx, &v1alpha1.TenantPlacementList{}, client.InNamespace(s.ID))
	}).Should(Succeed())
	return c
}

// waitData waits until a ConfigMap on the member has the data of its manifest.
func (s *scenario) waitData(manifest build.Manifest) {
	s.T.Helper()
	s.onMember.WaitField(manifest, ".data", string(build.From(manifest.Obj().Object["data"])))
}

func (s *scenario) remove(c *harness.Cluster, manifest build.Manifest) {
	s.T.Helper()
	s.Expect(fleet.Delete(s.Ctx, c.Client, s.Object(manifest))).To(Succeed())
	s.fleetAdmin.WaitGone(manifest)
}

// waitReason waits until a placement is up to date, has this reason in its Ready condition or its
// first problem, and has each phrase in its status. It returns the status as text.
func (s *scenario) waitReason(placement build.Manifest, reason string, phrases ...string) string {
	s.T.Helper()
	text := func(status *v1alpha1.PlacementStatus) string { return fmt.Sprintf("%+v", *status) }
	isFirstProblem := func(status *v1alpha1.PlacementStatus) bool {
		return len(status.Problems) > 0 && status.Problems[0].Reason == reason
	}
	matchers := []OmegaMatcher{Or(harness.HaveReason(reason), Satisfy(isFirstProblem))}
	for _, phrase := range phrases {
		matchers = append(matchers, WithTransform(text, ContainSubstring(s.Expand(phrase))))
	}
	return text(s.fleetAdmin.WaitPlacement(placement, matchers...))
}

// deliver has the editor apply a placement, and waits until it is ready.
func (s *scenario) deliver(manifest build.Manifest) {
	s.T.Helper()
	s.editor.Apply(manifest)
	s.waitReason(manifest, v1alpha1.ReasonHealthy)
}

// works returns the Works, on all clusters, that have the tenant's namespace in a label.
func (s *scenario) works(label string) []workv1.ManifestWork {
	s.T.Helper()
	return s.fleetAdmin.Works(client.MatchingLabels{label: s.ID})
}

// runAs has the fleet's administrator make the tenant's executor a ServiceAccount with a ClusterRole.
func (s *scenario) runAs(account, role string) {
	s.T.Helper()
	s.onMember.Apply(build.RoleBinding(account, role, "{kind: ServiceAccount, name: "+account+"}").In("$ID"))
	s.fleetAdmin.Patch(build.Namespace("$ID"), `{"metadata": {"annotations": {"nave.dev/executor": "`+account+`"}}}`)
}
