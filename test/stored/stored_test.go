package stored

import (
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	dto "github.com/prometheus/client_model/go"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

var newFolder = flag.String("record", "", "First record what the checkout's agents store, in a new folder of this name in testdata.")

// afterglow is how long idle agents are watched for a write that was put off. Both hold a status
// back for up to a second.
const afterglow = 2 * time.Second

func TestTakeOver(t *testing.T) {
	if *newFolder != "" {
		t.Run(*newFolder+"-recording", func(t *testing.T) { record(t, filepath.Join("testdata", *newFolder)) })
	}
	for _, hub := range recorded(t, hubFile) {
		folder := filepath.Dir(hub)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			authority, err := os.ReadFile(filepath.Join(folder, authorityFile))
			if err != nil {
				t.Fatal(err)
			}
			s := newSite(t, authority)
			s.restore(s.hub, hub)
			s.restore(s.member, filepath.Join(folder, memberFile))

			s.expectSilentStart()
			s.expectSealsToOpen()
			s.expectRolloutsToGoOn()
			if filepath.Base(folder) != "format-1" {
				s.expectMoveToFinish()
			}
			s.expectPruningByInventory()
			s.expectTokenToBeRead()
			s.expectRepairWithoutHub()
		})
	}
}

// recorded returns the files that match a pattern, in every folder.
func recorded(t *testing.T, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("testdata", "*", pattern))
	if len(files) == 0 {
		t.Fatalf("no folder in testdata has %s (%v)", pattern, err)
	}
	return files
}

func (s *site) expectSilentStart() {
	s.t.Log("The agents look at everything, and write only for heartbeats, elections and new features.")
	identity := get(s, s.hub, managedCluster(berlin)).Annotations[v1alpha1.AnnotationIdentity]
	before := s.agentInfo(berlin)
	var recordings []*fleet.Recording
	for cluster, users := range map[*fleet.Cluster][]string{
		s.hub: {mainHub, shardHub, identity, berlin, lisbon, oslo}, s.member: {berlin, lisbon, oslo},
	} {
		for _, user := range users {
			recording, err := cluster.Record(user)
			s.Expect(err).To(Succeed())
			recordings = append(recordings, recording)
		}
	}
	requests := func() (all fleet.Requests) {
		for _, recording := range recordings {
			made, err := recording.Requests()
			s.Expect(err).To(Succeed())
			all = append(all, made...)
		}
		return all
	}
	// An agent that has gained a feature says so on its ManagedCluster, in one write.
	hasNewFeature := func() bool {
		now := s.agentInfo(berlin)
		isNew := len(now.Features) > len(before.Features)
		now.Features = before.Features
		s.Expect(now).To(Equal(before))
		return isNew
	}
	writes := func() (described []string) {
		made := requests().Writes().Where(changesSomething)
		mayAnnounce := hasNewFeature()
		for _, write := range made {
			isAnnouncement := write.Resource == "managedclusters" && write.Subresource == "" && write.Name == berlin
			switch {
			case isAnnouncement && write.Code == http.StatusConflict:
				// It may try again before its watch has shown the first, which stores nothing.
			case isAnnouncement && mayAnnounce:
				mayAnnounce = false
			default:
				described = append(described, write.String())
			}
		}
		return described
	}

	s.start(mainHub, shardHub, berlin, lisbon, oslo)
	s.Eventually(func(g Gomega) {
		if len(writes()) == 0 {
			s.expectAllSeen(g)
			g.Expect(requests().To("certificatesigningrequests")).To(ContainElement(And(HaveField("Verb", "watch"), HaveField("Name", HavePrefix(oslo)))))
		}
	}).WithPolling(500 * time.Millisecond).Should(Succeed())
	<-time.After(afterglow)
	s.Expect(writes()).To(BeEmpty())
}

func (s *site) agentInfo(member string) (info v1alpha1.AgentInfo) {
	s.t.Helper()
	s.Expect(json.Unmarshal([]byte(get(s, s.hub, managedCluster(member)).Annotations[v1alpha1.AnnotationAgent]), &info)).To(Succeed())
	return info
}

// changesSomething is false for the writes that every start has, and for those that store nothing.
func changesSomething(r fleet.Request) bool {
	switch {
	case r.Resource == "leases":
		// An agent that created one to elect by would run beside the version before it.
		return r.Verb != "update"
	case r.Resource == "events" && r.Group == "":
		// An election is announced beside its Lease. The member's own Events are in default.
		return !strings.HasPrefix(r.Namespace, "nave-")
	}
	return !strings.HasSuffix(r.Resource, "reviews") && !strings.Contains(r.URI, "dryRun=All")
}

// expectAllSeen checks that each agent has made a pass over all that it serves, and has nothing queued.
func (s *site) expectAllSeen(g Gomega) {
	count := func(list client.ObjectList, options ...client.ListOption) int {
		g.Expect(s.hub.Client.List(s.ctx, list, options...)).To(Succeed())
		return meta.LenList(list)
	}
	placements := count(&v1alpha1.ClusterPlacementList{}) + count(&v1alpha1.TenantPlacementList{})
	const passes = "controller_runtime_reconcile_total"
	for name, least := range map[string]map[series]int{
		mainHub: {
			{"nave_placement_info", ""}: placements, {passes, "order"}: count(&v1alpha1.PlacementOrderList{}),
			{passes, "registration"}: count(&clusterv1.ManagedClusterList{}), {passes, "heartbeat"}: count(&clusterv1.ManagedClusterList{}),
		},
		shardHub: {{passes, "placement"}: placements, {"nave_shard_works", ""}: 1},
		berlin: {
			{"nave_member_works", ""}: count(&workv1.ManifestWorkList{}, client.InNamespace(berlin)), {"nave_member_stranded_objects", ""}: 1,
			{"nave_member_heartbeats_total", "success"}: 1, {"nave_member_join_state", "joined"}: 1,
		},
		lisbon: {{"nave_member_works", ""}: count(&workv1.ManifestWorkList{}, client.InNamespace(lisbon))},
		oslo:   {{"nave_member_join_state", "refused"}: 1},
	} {
		metrics, err := s.agents[name].Metrics(s.ctx)
		g.Expect(err).To(Succeed())
		for series, n := range least {
			g.Expect(series.sum(metrics)).To(BeNumerically(">=", n), "%v of %s", series, name)
		}
		for _, busy := range []series{{"workqueue_depth", ""}, {"controller_runtime_active_workers", ""}} {
			g.Expect(busy.sum(metrics)).To(BeZero(), "%v of %s", busy, name)
		}
	}
}

// series selects those of a metric that have a label of some value, or all.
type series struct{ metric, label string }

func (s series) sum(metrics map[string]*dto.MetricFamily) (sum float64) {
	for _, m := range metrics[s.metric].GetMetric() {
		if s.label == "" || slices.ContainsFunc(m.GetLabel(), func(pair *dto.LabelPair) bool { return pair.GetValue() == s.label }) {
			sum += m.GetCounter().GetValue() + m.GetGauge().GetValue()
		}
	}
	return sum
}

// expectVersion waits until a ConfigMap or Secret on the member has that version.
func (s *site) expectVersion(object client.Object, version string) {
	s.t.Helper()
	s.Eventually(read(s, s.member, object)).Should(HaveField("Data", HaveKeyWithValue("version", BeEquivalentTo(version))), object.GetName())
}

func (s *site) expectGone(cluster *fleet.Cluster, objects ...client.Object) {
	s.t.Helper()
	for _, object := range objects {
		s.Eventually(func() error {
			_, err := read(s, cluster, object)()
			return err
		}).Should(MatchError(apierrors.IsNotFound, "not found"), object.GetName())
	}
}

func (s *site) delete(cluster *fleet.Cluster, objects ...client.Object) {
	s.t.Helper()
	for _, object := range objects {
		s.Expect(fleet.Delete(s.ctx, cluster.Client, object)).To(Succeed())
	}
}

func (s *site) expectSealsToOpen() {
	s.t.Log("Deleted Secrets come back from their seals: one to a retired key, and a tenant's to the current one.")
	s.delete(s.member, secret("default", "paused"), secret("web", "site"))
	s.expectVersion(secret("default", "paused"), "1")
	s.expectVersion(secret("web", "site"), "1")
}

func (s *site) expectRolloutsToGoOn() {
	s.t.Log("What waited goes ahead by the stored revision and tokens, and the oldest revision can be rolled back to.")
	s.expectVersion(secret("shop", "password"), "2")
	s.expectVersion(configMap("default", "approval"), "1")
	s.expectVersion(configMap("default", "paused"), "1")
	s.expectVersion(configMap("default", "leaving"), "1")
	s.expectVersion(configMap("default", "shrinking"), "1")

	history := s.status("shop").History
	s.order("later-rollback", "shop", v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: history[len(history)-1].Revision})
	s.order("later-approval", "approval", v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: s.status("approval").Revision, Stage: "prod"})
	for _, name := range []string{"leaving", "shrinking"} {
		s.order("later-"+name, name, v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: s.status(name).Confirmation.Token})
	}
	s.delete(s.hub, &v1alpha1.PlacementOrder{ObjectMeta: named(fleet.Namespace, "pause")})

	s.expectVersion(secret("shop", "password"), "1")
	s.expectVersion(configMap("default", "approval"), "2")
	s.expectVersion(configMap("default", "paused"), "2")
	s.expectVersion(configMap("default", "renamed"), "1")
	s.expectGone(s.member, configMap("default", "leaving"), configMap("default", "shrinking"))
}

func (s *site) expectMoveToFinish() {
	s.t.Log("A retained object goes to the placement that it was retained for.")
	moving := get(s, s.member, configMap("default", "moving"))
	s.order("later-taking", "taking", v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: s.status("taking").Revision, Stage: "prod"})
	s.expectVersion(moving, "2")
	s.Expect(get(s, s.member, moving)).To(HaveField("UID", moving.UID))
}

func (s *site) expectPruningByInventory() {
	s.t.Log("Deleting placements prunes what the inventories say was created, and nothing else.")
	var pruned, kept []client.Object
	for _, name := range []string{"server-side-apply", "three-way-merge", "merge", "update", "create-only", "taken-over", "large-0", "large-1"} {
		pruned = append(pruned, get(s, s.member, configMap("default", name)))
	}
	pruned = append(pruned, get(s, s.member, configMap(lisbon, "moved")), get(s, s.member, configMap("web", "site")))
	for _, name := range []string{"adopted", "co-owned", "report-only", "kept", "released", "shared", "stranded"} {
		kept = append(kept, get(s, s.member, configMap("default", name)))
	}
	placements := []client.Object{placement("policies"), placement("large"), placement("moved"), placement("web/site")}

	s.delete(s.hub, placements...)
	s.expectGone(s.hub, placements...)
	s.expectGone(s.member, pruned...)
	for _, object := range kept {
		s.Expect(get(s, s.member, object)).To(HaveField("UID", object.GetUID()))
	}
}

// A token lasts a year at most, so tokyo cannot be among the agents that write nothing.
func (s *site) expectTokenToBeRead() {
	s.t.Log("A member that joined with a token finds its credential.")
	s.start(tokyo)
	s.Eventually(func() (float64, error) {
		metrics, err := s.agents[tokyo].Metrics(s.ctx)
		return series{"nave_member_credential_expiry_timestamp_seconds", ""}.sum(metrics), err
	}).ShouldNot(BeZero())
}

func (s *site) expectRepairWithoutHub() {
	s.t.Log("An agent that starts without its hub repairs drift from the stored copies.")
	s.stop(berlin)
	s.hub.StopAPIServer()
	s.patch(s.member, configMap("default", "store"), `{"data": {"version": "drifted"}}`)
	s.delete(s.member, secret("default", "store"))
	s.start(berlin)
	s.expectVersion(configMap("default", "store"), berlin)
	s.expectVersion(secret("default", "store"), "1")
}
