// These tests use the commands as an operator would. They share a real hub and two real members,
// and play the part of any further member.
package cli_test

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const member = "berlin"

var sharedFleet = sync.OnceValues(func() (*fleet.Fleet, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	return fleet.Start(ctx, fleet.Options{Audit: true, Members: []fleet.MemberOptions{
		{Name: member, Labels: map[string]string{"env": "prod"}}, {Name: "paris", Labels: map[string]string{"env": "prod"}},
	}})
})

func TestMain(m *testing.M) {
	serve.IfRequested()
	if err := os.Setenv("TERM", "xterm"); err != nil {
		panic(err)
	}
	if err := os.Unsetenv("NO_COLOR"); err != nil {
		panic(err)
	}
	m.Run()
}

// scenario is one test's part of the hub. Its ID is the name of its placement, and starts those
// of its clusters.
type scenario struct {
	*harness.Test
	*fleet.Fleet
	hub        *harness.Cluster
	kubeconfig string
}

func newScenario(t *testing.T, id string) *scenario {
	t.Parallel()
	f, err := sharedFleet()
	if err != nil {
		t.Fatal(err)
	}
	s := &scenario{Test: harness.New(t, harness.FleetSlowPoll, id), Fleet: f, kubeconfig: f.Hub.Kubeconfig}
	s.hub = s.On(f.Hub)
	for _, m := range f.Members {
		s.Eventually(s.readCluster).WithArguments(m.Name).Should(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, ContainSubstring("x25519"))))
	}
	return s
}

const (
	everywhere = "clusters: {labelSelector: {matchLabels: {scenario: $ID}}}"
	onMember   = "clusters: {names: [" + member + "]}"
)

func settings(value string) string { return build.Inline(build.ConfigMap("$ID", "v: '"+value+"'")) }

func configMap(name, value string) build.Manifest { return build.ConfigMap(name, "a: '"+value+"'") }

// on changes a real member as someone other than Nave.
func (s *scenario) on(member string) *harness.Cluster {
	return s.On(s.Member(member).Cluster).By("someone")
}

// of returns the scenario with another placement as its own.
func (s *scenario) of(placement string) *scenario {
	other := *s
	other.Test = s.WithID(placement)
	other.hub = other.On(s.Hub)
	return &other
}

// place applies the scenario's placement, and waits until the hub has seen it.
func (s *scenario) place(spec ...string) {
	s.T.Helper()
	placement := build.ClusterPlacement("$ID", spec...).Metadata("labels: {scenario: $ID}")
	s.hub.Apply(placement)
	s.hub.WaitPlacement(placement)
}

func (s *scenario) placement() *v1alpha1.ClusterPlacement {
	s.T.Helper()
	return harness.Get(s.hub, &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", s.ID)})
}

// waitReason waits until a placement's Ready condition has a reason, at a revision number if it has a revision.
func (s *scenario) waitReason(name string, revision int, reason string) *v1alpha1.PlacementStatus {
	s.T.Helper()
	return s.hub.WaitPlacement(build.PlacementNamed(name), Or(harness.HaveRevision(revision), HaveField("Revision", "")), harness.HaveReason(reason))
}

func (s *scenario) cluster(short string) string { return s.ID + "-" + short }

func (s *scenario) readCluster(name string) *clusterv1.ManagedCluster {
	return harness.Get(s.hub, build.Cluster(name).Obj())
}

// addCluster registers a cluster that has no agent, and waits for its namespace if it is accepted.
func (s *scenario) addCluster(builder build.ClusterBuilder) {
	cluster := builder.Obj()
	cluster.Spec.LeaseDurationSeconds = 3600
	s.hub.Create(cluster)
	if cluster.Spec.HubAcceptsClient {
		s.hub.WaitField(build.Namespace(cluster.Name), ".metadata.name", cluster.Name)
	}
}

// addClusters registers clusters of the scenario's own, which answer.
func (s *scenario) addClusters(shorts ...string) {
	s.T.Helper()
	for _, short := range shorts {
		s.addCluster(build.Cluster(s.cluster(short)).Accepted().Label("scenario", s.ID).Label("short", short))
		s.setAvailable(short, metav1.ConditionTrue)
	}
}

func (s *scenario) setAvailable(short string, status metav1.ConditionStatus) {
	s.T.Helper()
	harness.EditStatus(s.hub, build.Cluster(s.cluster(short)).Obj(), func(cluster *clusterv1.ManagedCluster) {
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{Type: clusterv1.ManagedClusterConditionAvailable, Status: status, Reason: "Test"})
	})
}

// work returns the placement's Work on a cluster, or nil.
func (s *scenario) work(short string) *workv1.ManifestWork {
	s.T.Helper()
	works := s.hub.Works(client.InNamespace(s.cluster(short)), client.MatchingLabels{v1alpha1.LabelPlacement: s.ID})
	if len(works) == 0 {
		return nil
	}
	return &works[0]
}

// report answers for clusters once they have the current revision: healthy, or degraded if there is a failure to give.
func (s *scenario) report(failure string, shorts ...string) {
	s.T.Helper()
	for _, short := range shorts {
		s.Eventually(func() error {
			work := s.work(short)
			if work == nil || work.Labels[v1alpha1.LabelRevision] != s.placement().Status.Revision {
				return fmt.Errorf("%s lacks the current revision", short)
			}
			build.EditWork(work).Healthy()
			if failure != "" {
				build.EditWork(work).Degraded(failure).Condition(workv1.WorkProgressing, metav1.ConditionTrue, v1alpha1.ReasonDegraded, failure)
			}
			return s.Hub.Client.Status().Update(s.Ctx, work)
		}).Should(Succeed())
	}
}

// setWorkCondition answers for a cluster with a condition that is True.
func (s *scenario) setWorkCondition(short, conditionType, message string) {
	s.T.Helper()
	harness.EditStatus(s.hub, s.work(short), func(work *workv1.ManifestWork) {
		build.EditWork(work).Condition(conditionType, metav1.ConditionTrue, "Test", s.Expand(message))
	})
}

// reportPruned answers for a cluster with what it deleted and kept, once its Work has been deleted.
func (s *scenario) reportPruned(short, report string) {
	s.T.Helper()
	s.Eventually(s.work).WithArguments(short).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	s.setWorkCondition(short, v1alpha1.WorkPruned, report)
}

// finishRemoval answers as an agent that has removed the objects of a deleted Work.
func (s *scenario) finishRemoval(short string) {
	s.T.Helper()
	s.Eventually(s.work).WithArguments(short).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	s.hub.RemoveFinalizers(s.work(short))
}
