package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// soakSlack allows for a hub that has restarted, and so times a soak from a condition's whole seconds.
const soakSlack = time.Second

// A content is what a release delivers, whatever the revisions that it is issued as. Later ones are higher.
type content int

// contentOf returns what a Work of the pipeline holds, or 0 if that cannot be read.
func contentOf(work *workv1.ManifestWork) content { return contentOfDeployment(deploymentIn(work)) }

func contentOfDeployment(d *appsv1.Deployment) content {
	number, _ := strconv.Atoi(d.Spec.Template.Annotations[valueKey])
	return content(number)
}

func deploymentIn(work *workv1.ManifestWork) *appsv1.Deployment {
	d := &appsv1.Deployment{}
	if manifests := work.Spec.Workload.Manifests; len(manifests) == 1 {
		_ = json.Unmarshal(manifests[0].Raw, d) // An empty one has content 0, which no stage may get.
	}
	return d
}

// A stageRecord is what the run has done to one placement with stages, and what it has seen of its Works.
// It takes nothing from the placement's status. Health and orders are entered before the hub can learn
// of them, so a late or broken watch cannot make a correct write look wrong.
type stageRecord struct {
	stages []v1alpha1.Stage
	// bad is the content that fails on every cluster of a stage.
	bad sets.Set[stageContent]
	// healthySince is when content was first healthy on a cluster of a stage.
	healthySince        map[stageContent]time.Time
	approved, expedited sets.Set[stageContent]
	// orders counts those that have named each content. Each allows a cluster to return to it once.
	orders map[content]int

	revisions map[string]content
	clusters  map[string]*clusterRecord
}

type stageContent struct {
	stage   string
	content content
}

type clusterRecord struct {
	revision         string
	current, highest content
	// returns counts how often it has been given content that was not newer than all it had before.
	returns map[content]int
}

func newStageRecord(stages []v1alpha1.Stage) *stageRecord {
	return &stageRecord{
		stages: stages, bad: sets.New[stageContent](), healthySince: map[stageContent]time.Time{},
		approved: sets.New[stageContent](), expedited: sets.New[stageContent](), orders: map[content]int{},
		revisions: map[string]content{}, clusters: map[string]*clusterRecord{},
	}
}

func (s *stageRecord) stageOf(cluster string) int {
	return slices.IndexFunc(s.stages, func(stage v1alpha1.Stage) bool { return slices.Contains(stage.Clusters.Names, cluster) })
}

// noteOrder allows what an order asks for, whether or not the hub will carry it out.
func (s *stageRecord) noteOrder(order v1alpha1.OrderSpec) {
	c := s.revisions[order.Revision]
	s.orders[c]++
	for _, stage := range s.stages {
		if order.Stage != "" && order.Stage != stage.Name {
			continue
		}
		if order.Action == v1alpha1.ActionApprove {
			s.approved.Insert(stageContent{stage.Name, c})
		}
		if order.Action == v1alpha1.ActionExpedite {
			s.expedited.Insert(stageContent{stage.Name, c})
		}
	}
}

// decideHealth reports whether content is to be healthy on a cluster, and notes when it first was.
func (s *stageRecord) decideHealth(cluster string, c content, now time.Time) bool {
	key := stageContent{s.stages[s.stageOf(cluster)].Name, c}
	if s.bad.Has(key) {
		return false
	}
	s.healthySince[key] = cmp.Or(s.healthySince[key], now)
	return true
}

// observe takes in the state of a cluster's Work, and returns what is wrong with it.
func (s *stageRecord) observe(cluster, revision string, c content, now time.Time) error {
	if known, isKnown := s.revisions[revision]; isKnown && known != c {
		return fmt.Errorf("that revision has had content %d", known)
	}
	s.revisions[revision] = c
	record := cmp.Or(s.clusters[cluster], &clusterRecord{returns: map[content]int{}})
	s.clusters[cluster] = record
	before := *record
	record.revision = revision
	record.current = c
	record.highest = max(record.highest, c)

	if numberOf(revision) < numberOf(before.revision) {
		return fmt.Errorf("a member refuses that after revision %s", before.revision)
	}
	if c == before.current {
		return nil
	}
	if c <= before.highest {
		record.returns[c]++
	}
	if record.returns[c] > s.orders[c] {
		return fmt.Errorf("it has had content %d, and no order has sent it back", before.highest)
	}
	return s.checkGates(s.stageOf(cluster), c, now)
}

// checkGates fails unless content may enter a stage. A rollback needs no exception, since it skips the
// gates only of the stages that its content has passed.
func (s *stageRecord) checkGates(index int, c content, now time.Time) error {
	stage := s.stages[index]
	switch key := (stageContent{stage.Name, c}); {
	case s.expedited.Has(key):
		return nil
	case stage.Approval && !s.approved.Has(key):
		return errors.New("it was not approved for " + stage.Name)
	case index == 0:
		return nil
	}
	previous := s.stages[index-1]
	key := stageContent{previous.Name, c}
	since, wasHealthy := s.healthySince[key]
	if !wasHealthy {
		return errors.New("it has not been healthy in " + previous.Name)
	}
	needsSoak := previous.Soak != nil && !s.expedited.Has(key)
	if needsSoak && now.Sub(since) < previous.Soak.Duration-soakSlack {
		return fmt.Errorf("it has soaked in %s for only %s", previous.Name, now.Sub(since))
	}
	return nil
}

// countContents returns how many different ones the clusters have now.
func (s *stageRecord) countContents() int {
	contents := sets.New[content]()
	for _, record := range s.clusters {
		contents.Insert(record.current)
	}
	return contents.Len()
}

// sortedRevisions returns those that a Work has carried, oldest first.
func (s *stageRecord) sortedRevisions() []string {
	return slices.SortedFunc(maps.Keys(s.revisions), func(a, b string) int { return cmp.Compare(numberOf(a), numberOf(b)) })
}

func numberOf(revision string) (number int) {
	_, _ = fmt.Sscanf(revision, "%d-", &number) // It stays 0 for a cluster that has had none.
	return number
}

// checkStagesOf starts checking a placement's Works against its stages. They may be degraded by a bad release.
func (c *checker) checkStagesOf(placement string, stages []v1alpha1.Stage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.staged[placement] = newStageRecord(stages)
	c.failing[placement] = true
}

// withStages calls use with a placement's record, under the checker's lock.
func (c *checker) withStages(placement string, use func(*stageRecord)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if record := c.staged[placement]; record != nil {
		use(record)
	}
}

// decideHealth must be called before a status is written. All is healthy outside the pipeline.
func (c *checker) decideHealth(placement, cluster string, what content) bool {
	isHealthy := true
	c.withStages(placement, func(s *stageRecord) { isHealthy = s.decideHealth(cluster, what, time.Now()) })
	return isHealthy
}

func (c *checker) isStaged(placement string) (isStaged bool) {
	c.withStages(placement, func(*stageRecord) { isStaged = true })
	return isStaged
}

// observeStagedWork takes a Work that has all its manifests.
func (c *checker) observeStagedWork(work *workv1.ManifestWork) {
	c.mu.Lock()
	defer c.mu.Unlock()
	placement, revision := work.Labels[v1alpha1.LabelPlacement], work.Labels[v1alpha1.LabelRevision]
	s := c.staged[placement]
	if s == nil || work.DeletionTimestamp != nil {
		return
	}
	what := contentOf(work)
	arrival := fmt.Sprintf("%s on %s got content %d as revision %s", placement, work.Namespace, what, revision)
	if record := s.clusters[work.Namespace]; record == nil || record.revision != revision {
		c.history.add(seen, "staged revision written", "%s", arrival)
	}
	if err := s.observe(work.Namespace, revision, what, time.Now()); err != nil {
		c.record("gate skipped", "%s, but %v", arrival, err)
	}
}
