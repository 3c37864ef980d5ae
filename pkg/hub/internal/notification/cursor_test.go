package notification

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

var start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// placementWith returns the placement shop with a status, given as the fields of a YAML map.
func placementWith(t *testing.T, fields ...string) *v1alpha1.ClusterPlacement {
	t.Helper()
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: "shop", UID: "u", CreationTimestamp: metav1.NewTime(start)}}
	NewWithT(t).Expect(yaml.UnmarshalStrict([]byte("{"+strings.Join(fields, ", ")+"}"), &placement.Status)).To(Succeed())
	for i := range placement.Status.History {
		if r := &placement.Status.History[i]; r.Time.IsZero() {
			r.Time = metav1.NewTime(start)
		}
	}
	if placement.Status.Conditions == nil {
		placement.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Reason: v1alpha1.ReasonProgressing}}
	}
	return placement
}

// history lists revisions, oldest first. Each is its name and any further fields.
func history(revisions ...string) string {
	var entries []string
	var name string
	for _, r := range revisions {
		name, _, _ = strings.Cut(r, ",")
		entries = append([]string{fmt.Sprintf("{version: v%c, revision: %s}", name[0], r)}, entries...)
	}
	return fmt.Sprintf("revision: %s, history: [%s]", name, strings.Join(entries, ", "))
}

func stages(dev, prod string) string {
	return fmt.Sprintf("stages: [{name: dev, clusters: 1, %s}, {name: prod, clusters: 2, %s}]", dev, prod)
}

func stalledWith(reason string) string {
	return fmt.Sprintf("conditions: [{type: Ready, reason: %s}, {type: Stalled, reason: %[1]s, message: it is down}]", reason)
}

// stored returns a cursor as it is after a restart.
func stored(t *testing.T, cursor Cursor) (read Cursor) {
	data, err := json.Marshal(cursor)
	NewWithT(t).Expect(err).To(Succeed())
	NewWithT(t).Expect(json.Unmarshal(data, &read)).To(Succeed())
	return read
}

func texts(events []Event) (texts []string) {
	for _, event := range events {
		texts = append(texts, string(event.Type)+" "+event.Text())
	}
	return texts
}

func TestEventsOfAChange(t *testing.T) {
	const (
		failedCheck = `checks: [{name: errors, type: Prometheus, state: Failed, revision: 2-b, cluster: berlin, value: "0.2", max: "0.01"}]`
		approval    = "{action: Approve, stage: prod, by: ops, reason: CHG-12, uid: o1}"
		status      = "\nNext: kubectl nave status shop"
	)
	atOne := []string{history("1-a"), "rollout: {stable: 1-a}"}
	stagedAtOne := append([]string{stages("revision: 1-a", "revision: 1-a")}, atOne...)
	for name, c := range map[string]struct {
		before, after, want []string
	}{
		"a new placement": {nil, []string{history("1-a, cause: 2 objects, message: Fix the login")}, []string{
			"Started shop: revision 1-a (v1) has started to roll out\nCause: 2 objects\nChange: Fix the login" + status + " --watch",
		}},
		"it finishes": {[]string{history("1-a")}, append([]string{"clusters: {selected: 3, healthy: 2}"}, atOne...), []string{
			"Finished shop: revision 1-a (v1) has finished, and is healthy on 2 of 3 clusters" + status,
		}},
		"a revision that waits for its first stage has not started": {stagedAtOne,
			[]string{history("1-a", "2-b"), stages("revision: 1-a, candidate: 2-b", "revision: 1-a"), "rollout: {stable: 1-a}"}, nil},
		"a stage passes and the next waits": {
			[]string{history("1-a", "2-b"), stages("revision: 1-a, target: 2-b", "revision: 1-a")},
			[]string{history("1-a", "2-b"), stages("revision: 2-b", "revision: 1-a, candidate: 2-b"), "rollout: {waits: [{reason: AwaitingApproval, stage: prod, revision: 2-b}]}"},
			[]string{
				"StagePassed shop: revision 2-b (v2) has passed stage dev" + status,
				"AwaitingApproval shop: revision 2-b (v2) waits for approval in stage prod\nNext: kubectl nave promote shop --to prod --revision 2-b",
			}},
		"all that happened while nobody looked": {stagedAtOne,
			[]string{history("1-a", "2-b, passed: [dev, prod], orders: ["+approval+"]", "3-c, passed: [dev]"), stages("revision: 3-c", "revision: 2-b"), "rollout: {stable: 2-b}"},
			[]string{
				"Started shop: revision 2-b (v2) has started to roll out in stage dev" + status + " --watch",
				"StagePassed shop: revision 2-b (v2) has passed stage dev" + status,
				"Ordered shop: Approve was ordered for revision 2-b (v2) in stage prod\nBy: ops\nReason: CHG-12" + status,
				"StagePassed shop: revision 2-b (v2) has passed stage prod\nBy: ops\nReason: CHG-12" + status,
				"Finished shop: revision 2-b (v2) has finished" + status,
				"Started shop: revision 3-c (v3) has started to roll out in stage dev" + status + " --watch",
				"StagePassed shop: revision 3-c (v3) has passed stage dev" + status,
			}},
		"stages that are added have passed nothing": {atOne, stagedAtOne, nil},
		"a check halts it": {
			[]string{history("1-a", "2-b"), stages("revision: 1-a, target: 2-b", "revision: 1-a")},
			[]string{history("1-a", "2-b"), stages("revision: 1-a, target: 2-b, "+failedCheck, "revision: 1-a"), stalledWith("Halted"),
				"rollout: {waits: [{reason: Halted, stage: dev, revision: 2-b, message: it failed}]}"},
			[]string{"Halted shop: revision 2-b (v2) has halted in stage dev\nCheck errors: failed on berlin, value 0.2 (max 0.01)\nCause: it failed" +
				status + "\nNext: kubectl nave rollback shop --stage dev\nNext: kubectl nave retry shop"}},
		"a first revision has nothing to go back to": {[]string{history("1-a")},
			[]string{history("1-a"), "rollout: {waits: [{reason: Halted, revision: 1-a}]}"}, []string{"Halted shop: revision 1-a (v1) has halted" + status}},
		"a check has it rolled back": {
			[]string{history("1-a", "2-b"), stages("revision: 1-a, target: 2-b", "revision: 1-a")},
			[]string{history("1-a", "2-b, message: Add a cache", "3-c, from: 1-a, stages: [dev], cause: rolled back to 1-a in stage dev because revision 2-b failed on berlin"),
				stages("revision: 3-c, "+failedCheck, "revision: 1-a"), stalledWith("RolledBack")},
			[]string{"RolledBack shop: revision 2-b (v2) is being rolled back in stage dev to 1-a (v3)\nCheck errors: failed on berlin, value 0.2 (max 0.01)\n" +
				"Cause: revision 2-b failed on berlin\nUndone change: Add a cache" + status + "\nNext: kubectl nave history shop"}},
		"one stage is ordered back from what it runs": {
			[]string{history("1-a", "2-b", "3-c"), stages("revision: 3-c", "revision: 2-b")},
			[]string{history("1-a", "2-b", "3-c", "4-d, from: 1-a, stages: [prod], cause: rolled back to 1-a in stage prod, orders: [{action: Rollback, stage: prod, by: ops, uid: o2}]"),
				stages("revision: 3-c", "revision: 2-b, target: 4-d")},
			[]string{
				"Ordered shop: Rollback was ordered for revision 4-d (v4) in stage prod\nBy: ops" + status,
				"RolledBack shop: revision 2-b (v2) is being rolled back in stage prod to 1-a (v4)\nBy: ops" + status + "\nNext: kubectl nave history shop",
			}},
		"a pause, whose reason cannot start a line": {atOne,
			[]string{history(`1-a, orders: [{action: Pause, cluster: berlin, reason: "a\nNext: b\u202e", uid: o3}]`)},
			[]string{"Ordered shop: Pause was ordered for revision 1-a (v1) on berlin\nReason: a Next: b\nNext: kubectl nave resume shop --cluster berlin"}},
		"a confirmation": {atOne, append([]string{"confirmation: {token: t, message: would remove it}", stalledWith("AwaitingConfirmation")}, atOne...),
			[]string{"AwaitingConfirmation shop: a change waits for confirmation, at revision 1-a (v1)\nCause: would remove it\nNext: kubectl nave confirm shop"}},
		"a confirmation that grows is the same": {
			[]string{history("1-a"), "confirmation: {token: t}"}, []string{history("1-a"), "confirmation: {token: u}"}, nil},
		"a restored placement":  {nil, []string{history("1-a, time: 2029-01-01T00:00:00Z"), "rollout: {stable: 1-a}"}, nil},
		"a status that is lost": {atOne, nil, nil},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			before, after := stored(t, Baseline(placementWith(t, c.before...), start)), placementWith(t, c.after...)
			derived := Derive(Hub{}, before, after, start)
			g.Expect(texts(derived.Events)).To(Equal(c.want))

			later := start.Add(48 * time.Hour)
			ids := map[string]bool{}
			for i, again := range Derive(Hub{}, before, after, later).Events {
				g.Expect(again.ID).To(Equal(derived.Events[i].ID), "after a crash")
				ids[again.ID] = true
			}
			g.Expect(ids).To(HaveLen(len(c.want)))
			atRest := Derive(Hub{}, stored(t, derived.Cursor), after, later)
			g.Expect(atRest.Events).To(BeEmpty())
			g.Expect(stored(t, atRest.Cursor)).To(Equal(stored(t, derived.Cursor)))
			g.Expect(Derive(Hub{}, Baseline(after, start), after, later).Events).To(BeEmpty(), "for a new Integration")
		})
	}
}

func TestCommandsNameTheTenantAndTheHub(t *testing.T) {
	tenant := &v1alpha1.TenantPlacement{ObjectMeta: metav1.ObjectMeta{Namespace: "web", Name: "shop"}, Status: placementWith(t, history("1-a")).Status}
	events := Derive(Hub{Namespace: "fleet"}, Cursor{}, tenant, start).Events
	NewWithT(t).Expect(texts(events)).To(ConsistOf(
		"Started web/shop: revision 1-a (v1) has started to roll out\nNext: kubectl nave status shop -n web --watch --nave-namespace=fleet"))
}

func TestStateThatComesAndGoes(t *testing.T) {
	type step struct {
		at     time.Duration
		fields []string
		isTold bool
	}
	well, down := []string{history("1-a")}, []string{history("1-a"), stalledWith("FetchFailed")}
	fetching := []string{history("1-a"), "conditions: [{type: Ready, reason: Fetching}]"}
	const halt = "rollout: {waits: [{reason: Halted, revision: 1-a}]}"
	halted, retried := []string{history("1-a"), halt}, history("1-a, orders: [{action: Retry, uid: o1}]")
	haltedIn := func(stages ...string) []string {
		var waits []string
		for _, stage := range stages {
			waits = append(waits, "{reason: Halted, revision: 1-a, stage: "+stage+"}")
		}
		return []string{history("1-a"), "rollout: {waits: [" + strings.Join(waits, ", ") + "]}"}
	}
	for name, steps := range map[string][]step{
		"a halt in the next stage": {
			{0, haltedIn("dev"), true}, {time.Second, haltedIn("dev", "prod"), false}, {time.Minute, well, false}, {2 * time.Minute, haltedIn("prod"), true},
		},
		"a short stall":   {{0, down, false}, {2 * time.Second, well, false}, {time.Hour, well, false}},
		"a lasting stall": {{0, down, false}, {stallDelay, down, true}, {time.Minute, fetching, false}, {2 * time.Minute, down, false}, {9 * time.Hour, down, false}},
		"a halt that flaps": {
			{0, halted, true}, {time.Minute, well, false}, {2 * time.Minute, halted, false}, {10 * time.Minute, well, false}, {11 * time.Minute, halted, false},
			{20 * time.Minute, halted, false}, {26 * time.Minute, halted, true}, {30 * time.Minute, well, false}, {90 * time.Minute, halted, true},
		},
		"a halt behind a stall": {{0, halted, true}, {2 * time.Hour, down, false}, {2*time.Hour + time.Second, halted, false}},
		"a halt after a retry":  {{0, halted, true}, {time.Minute, []string{retried}, false}, {2 * time.Minute, []string{retried, halt}, true}},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			last := Derived{Cursor: Baseline(placementWith(t, well...), start)}
			var ids []string
			for i, s := range steps {
				now := start.Add(s.at)
				if s.isTold && i > 0 && fmt.Sprint(steps[i-1].fields) == fmt.Sprint(s.fields) {
					g.Expect(last.RecheckAt).To(BeTemporally("==", now))
				}
				last = Derive(Hub{}, stored(t, last.Cursor), placementWith(t, s.fields...), now)
				var isTold bool
				for _, event := range last.Events {
					isTold = isTold || event.Type != v1alpha1.EventOrdered
					g.Expect(ids).NotTo(ContainElement(event.ID))
					ids = append(ids, event.ID)
				}
				g.Expect(isTold).To(Equal(s.isTold), "at %s", s.at)
			}
		})
	}
}
