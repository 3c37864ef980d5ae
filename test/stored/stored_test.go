package stored

import (
	"encoding/json"
	"flag"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

var newFolder = flag.String("record", "", "First record what the checkout's agents store, in a new folder of this name in testdata.")

// lateWritePeriod is how long idle agents are watched for a write that was put off. Both delay a status
// for up to a second.
const lateWritePeriod = 2 * time.Second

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
			s := newScenario(t, authority)
			s.restore(s.hub, hub)
			s.restore(s.member, filepath.Join(folder, memberFile))

			// A folder of any other name has the newest format.
			format, err := strconv.Atoi(strings.TrimPrefix(filepath.Base(folder), "format-"))
			if err != nil {
				format = math.MaxInt
			}
			s.expectNoWritesAtStart(format)
			if format >= 6 {
				s.expectPiecesToBeRestored()
				s.expectRefusalToEnd()
			}
			s.expectSealedSecretsToBeRestored()
			s.expectRolloutsToGoOn()
			if format >= 2 {
				s.expectMoveToFinish()
			}
			if format >= 3 {
				s.expectStagesToGoOnWithoutStatus()
			}
			if format >= 4 {
				s.expectChartToKeepItsPassword()
				s.expectCommitToBeRestored()
			}
			if format >= 5 {
				s.expectChecksAndNotificationsToGoOn()
				s.expectCopiesToBeKnown()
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

func (s *scenario) expectNoWritesAtStart(format int) {
	isMigrated := format <= 2
	s.T.Log("The agents look at everything, and write only for heartbeats, elections, new features and a migration.")
	identity := harness.Get(s.hub, build.Cluster(berlin).Obj()).Annotations[v1alpha1.AnnotationIdentity]
	before := s.agentInfo(berlin)
	var recordings []func() fleet.Requests
	for cluster, users := range map[*harness.Cluster][]string{
		s.hub: {mainHub, shardHub, identity, berlin, lisbon, oslo}, s.member: {berlin, lisbon, oslo},
	} {
		for _, user := range users {
			recordings = append(recordings, cluster.RecordRequests(user))
		}
	}
	requests := func() (all fleet.Requests) {
		for _, recording := range recordings {
			all = append(all, recording()...)
		}
		return all
	}
	// An agent that has gained a feature, or finds other kinds, says so on its ManagedCluster, in one write.
	hasNewFeature := func() bool {
		now := s.agentInfo(berlin)
		isNew := len(now.Features) > len(before.Features) || now.Kinds != before.Kinds
		now.Features = before.Features
		now.Kinds = before.Kinds
		s.Expect(now).To(Equal(before))
		return isNew
	}
	migrated := migration{s: s, stored: s.statuses()}
	writes := func() (described []string) {
		made := requests().Writes().Where(changesSomething)
		mayAnnounce := hasNewFeature()
		roleWrites := map[string]int{}
		for _, write := range made {
			isAnnouncement := write.Resource == "managedclusters" && write.Subresource == "" && write.Name == berlin
			switch {
			case isAnnouncement && write.Code == http.StatusConflict:
				// It may try again before its watch has shown the first, which stores nothing.
			case isAnnouncement && mayAnnounce:
				mayAnnounce = false
			case format <= 5 && write.Resource == "clusterroles" && roleWrites[write.Name] < 2 && s.mayGetPieces(write.Name):
				// The hub too may repeat that before its watch has shown the first.
				roleWrites[write.Name]++
			case isMigrated && migrated.explains(write):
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
	<-time.After(lateWritePeriod)
	s.Expect(writes()).To(BeEmpty())
	if isMigrated {
		migrated.expectNothingLost()
	}
}

func (s *scenario) agentInfo(member string) (info v1alpha1.AgentInfo) {
	s.T.Helper()
	s.Expect(json.Unmarshal([]byte(harness.Get(s.hub, build.Cluster(member).Obj()).Annotations[v1alpha1.AnnotationAgent]), &info)).To(Succeed())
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
func (s *scenario) expectAllSeen(g Gomega) {
	count := func(list client.ObjectList, options ...client.ListOption) int {
		g.Expect(s.hub.Client.List(s.Ctx, list, options...)).To(Succeed())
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
		metrics, err := s.agents[name].Metrics(s.Ctx)
		g.Expect(err).To(Succeed())
		for series, n := range least {
			g.Expect(harness.MetricSum(metrics[series.metric], series.label)).To(BeNumerically(">=", n), "%v of %s", series, name)
		}
		for _, busy := range []series{{"workqueue_depth", ""}, {"controller_runtime_active_workers", ""}} {
			g.Expect(harness.MetricSum(metrics[busy.metric], busy.label)).To(BeZero(), "%v of %s", busy, name)
		}
	}
}

// series selects those of a metric that have a label of some value, or all.
type series struct{ metric, label string }

// waitVersion waits until a ConfigMap or Secret on the member has that version.
func (s *scenario) waitVersion(object client.Object, version string) {
	s.T.Helper()
	s.Eventually(harness.Read(s.member, object)).Should(HaveField("Data", HaveKeyWithValue("version", BeEquivalentTo(version))), object.GetName())
}

func (s *scenario) delete(cluster *harness.Cluster, objects ...client.Object) {
	s.T.Helper()
	for _, object := range objects {
		s.Expect(fleet.Delete(s.Ctx, cluster.Client, object)).To(Succeed())
	}
}

func (s *scenario) expectSealedSecretsToBeRestored() {
	s.T.Log("Deleted Secrets come back from their seals: one to a retired key, and a tenant's to the current one.")
	s.delete(s.member, secret("default", "paused"), secret("web", "site"))
	s.waitVersion(secret("default", "paused"), "1")
	s.waitVersion(secret("web", "site"), "1")
}

func (s *scenario) expectRolloutsToGoOn() {
	s.T.Log("What waited goes ahead by the stored revision and tokens, and the oldest revision can be rolled back to.")
	s.waitVersion(secret("shop", "password"), "2")
	s.waitVersion(configMap("default", "approval"), "1")
	s.waitVersion(configMap("default", "paused"), "1")
	s.waitVersion(configMap("default", "leaving"), "1")
	s.waitVersion(configMap("default", "shrinking"), "1")

	history := s.status("shop").History
	s.order("later-rollback", "shop", build.Order(v1alpha1.ActionRollback).Revision(history[len(history)-1].Revision))
	s.order("later-approval", "approval", build.Order(v1alpha1.ActionApprove).Revision(s.status("approval").Revision).Stage("prod"))
	for _, name := range []string{"leaving", "shrinking"} {
		s.order("later-"+name, name, build.Order(v1alpha1.ActionConfirm).Token(s.status(name).Confirmation.Token))
	}
	s.delete(s.hub, &v1alpha1.PlacementOrder{ObjectMeta: build.Named(fleet.Namespace, "pause")})

	s.waitVersion(secret("shop", "password"), "1")
	s.waitVersion(configMap("default", "approval"), "2")
	s.waitVersion(configMap("default", "paused"), "2")
	s.waitVersion(configMap("default", "renamed"), "1")
	s.Expect(pieces.IsNamedBy(&s.hub.WorksOf("approval")[0])).To(BeTrue(), "a Work that is written anyway names pieces")
	s.member.WaitGone(configMap("default", "leaving"), configMap("default", "shrinking"))
}

func (s *scenario) expectMoveToFinish() {
	s.T.Log("A retained object goes to the placement that it was retained for.")
	moving := harness.Get(s.member, configMap("default", "moving"))
	s.order("later-taking", "taking", build.Order(v1alpha1.ActionApprove).Revision(s.status("taking").Revision).Stage("prod"))
	s.waitVersion(moving, "2")
	s.Expect(harness.Get(s.member, moving)).To(HaveField("UID", moving.UID))
}

func (s *scenario) expectStagesToGoOnWithoutStatus() {
	s.T.Log("A placement that has lost its status goes on by the backup of its rollout.")
	before := s.status("promoted")
	s.stop(mainHub)
	s.hub.PatchStatus(build.PlacementNamed("promoted"), `{"status": null}`)
	s.start(mainHub)
	s.hub.WaitPlacement(build.PlacementNamed("promoted"), HaveField("History", BeComparableTo(before.History)), HaveField("Stages", BeComparableTo(before.Stages)))
	s.waitVersion(configMap("default", "promoted"), "1")
	s.order("later-promotion", "promoted", build.Order(v1alpha1.ActionApprove).Revision(before.Revision).Stage("prod"))
	s.waitVersion(configMap("default", "promoted"), "3")
}

func (s *scenario) expectPruningByInventory() {
	s.T.Log("Deleting placements prunes what the inventories say was created, and nothing else.")
	var pruned []harness.Object
	var kept []client.Object
	for _, name := range []string{"server-side-apply", "three-way-merge", "merge", "update", "create-only", "taken-over", "large-0", "large-1"} {
		pruned = append(pruned, harness.Get(s.member, configMap("default", name)))
	}
	pruned = append(pruned, harness.Get(s.member, configMap(lisbon, "moved")), harness.Get(s.member, configMap("web", "site")))
	for _, name := range []string{"adopted", "co-owned", "report-only", "kept", "released", "shared", "stranded"} {
		kept = append(kept, harness.Get(s.member, configMap("default", name)))
	}
	placements := []client.Object{build.PlacementNamed("policies"), build.PlacementNamed("large"), build.PlacementNamed("moved"), build.PlacementNamed("web/site")}

	s.delete(s.hub, placements...)
	for _, placement := range placements {
		s.hub.WaitGone(placement)
	}
	s.member.WaitGone(pruned...)
	for _, object := range kept {
		s.Expect(harness.Get(s.member, object)).To(HaveField("UID", object.GetUID()))
	}
}

// A token lasts a year at most, so tokyo cannot be among the agents that write nothing.
func (s *scenario) expectTokenToBeRead() {
	s.T.Log("A member that joined with a token finds its credential.")
	s.start(tokyo)
	s.Eventually(func() (float64, error) {
		metrics, err := s.agents[tokyo].Metrics(s.Ctx)
		return harness.MetricSum(metrics["nave_member_credential_expiry_timestamp_seconds"], ""), err
	}).ShouldNot(BeZero())
}

func (s *scenario) expectRepairWithoutHub() {
	s.T.Log("An agent that starts without its hub repairs drift from the stored copies.")
	s.stop(berlin)
	s.hub.StopAPIServer()
	s.member.Patch(configMap("default", "store"), `{"data": {"version": "drifted"}}`)
	s.delete(s.member, secret("default", "store"))
	s.start(berlin)
	s.waitVersion(configMap("default", "store"), berlin)
	s.waitVersion(secret("default", "store"), "1")
}
