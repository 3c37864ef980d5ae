//go:build monitoring

package monitoring

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func program(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%v: install Prometheus, as with \"apt-get install prometheus\"", err)
	}
	return path
}

func promtool(t *testing.T, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), program(t, "promtool"), args...).CombinedOutput(); err != nil {
		t.Errorf("promtool %s: %v\n%s", args[0], err, out)
	}
}

// write stores a value as a YAML file, and returns its path.
func write(t *testing.T, value any) string {
	t.Helper()
	data, err := yaml.Marshal(value)
	path := filepath.Join(t.TempDir(), "file.yaml")
	if err = cmp.Or(err, os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// object is a part of one of Prometheus's own files.
type object = map[string]any

// An alertCase is a few series, and when one alert fires on them.
type alertCase struct {
	alert string
	// series are each a series, a space, and its values in promtool's notation, one for each step.
	series []string
	// step is a minute unless given.
	step string
	// firing holds, by time, the labels of each instance of the alert that then fires.
	firing map[string][]string
}

func waitsFor(reason string) string {
	return fmt.Sprintf(`nave_placement_state{placement=%[1]q,state="reconciling",reason=%[1]q} 1x70`, reason)
}

var alertCases = []alertCase{{
	alert: "NaveHubDown",
	// Leadership passes to b, which later stops.
	series: []string{`nave_works{instance="a"} 0x10 stale`, `nave_works{instance="b"} _x13 0x17 stale`},
	firing: map[string][]string{"0m": nil, "12m": nil, "30m": nil, "35m": nil, "37m": {``}},
}, {
	alert: "NaveShardDown",
	series: []string{
		`nave_shard_placements{shard="",state="held",service="main"} 5x40`, `nave_shard_leading{shard="",service="main"} 1x40`,
		// Leadership of eu passes from a to b, which later stops.
		`nave_shard_placements{shard="eu",state="held",service="main"} 3x40`, `nave_shard_placements{shard="eu",state="waiting",service="main"} 1 0x40`,
		`nave_shard_leading{shard="eu",service="shards",instance="a"} 1x10 stale`, `nave_shard_leading{shard="eu",service="shards",instance="b"} _x13 1x12 stale`,
		`nave_shard_placements{shard="typo",state="waiting",service="main"} 1x7 stale`,
	},
	firing: map[string][]string{"4m": nil, "6m": {`shard="typo",service="main"`}, "18m": nil, "30m": nil, "34m": {`shard="eu",service="main"`}},
}, {
	alert: "NaveHubWritesFailing",
	series: []string{
		`nave_work_writes_total{operation="created",result="error"} 0 1x30 2+1x30`,
		`nave_work_writes_total{operation="updated",result="conflict"} 0+9x60`,
	},
	firing: map[string][]string{"16m": nil, "30m": nil, "50m": {``}},
}, {
	alert: "NaveFleetUnreachable",
	// Most of a tiny fleet, then a few of a large one, then most of that.
	series: []string{`nave_clusters{state="unreachable"} 2x9 5x9 60x9`, `nave_clusters{state="reachable"} 1x9 95x9 40x9`},
	firing: map[string][]string{"9m": nil, "19m": nil, "26m": {``}},
}, {
	alert: "NaveClusterUnreachable",
	series: []string{
		// Leadership passes from a to b while paris is silent, and Prometheus has labels of its own.
		`nave_cluster_state{managed_cluster="paris",state="unreachable",instance="a",pod="a",cluster="hub"} 1x11 stale`,
		`nave_cluster_state{managed_cluster="paris",state="unreachable",instance="b",pod="b",cluster="hub"} _x13 1x7 stale`,
		`nave_cluster_state{managed_cluster="blip",state="unreachable"} 1x3 stale`,
		`nave_cluster_state{managed_cluster="berlin",state="reachable"} 1x30`,
	},
	firing: map[string][]string{
		"9m": nil, "10m": {`managed_cluster="paris",cluster="hub"`}, "12m": {`managed_cluster="paris",cluster="hub"`},
		"13m": {`managed_cluster="paris",cluster="hub"`}, "23m": nil,
	},
}, {
	alert: "NaveClusterNotApplying",
	series: []string{
		`nave_cluster_placements{managed_cluster="mute",state="unanswered"} 2x20`, `nave_cluster_state{managed_cluster="mute",state="reachable"} 1x20`,
		`nave_cluster_placements{managed_cluster="gone",state="unanswered"} 2x20`, `nave_cluster_state{managed_cluster="gone",state="unreachable"} 1x20`,
		`nave_cluster_placements{managed_cluster="fine",state="unanswered"} 2x3 0x20`, `nave_cluster_state{managed_cluster="fine",state="reachable"} 1x20`,
	},
	firing: map[string][]string{"14m": nil, "16m": {`managed_cluster="mute"`}},
}, {
	alert:  "NaveClusterStrandedObjects",
	series: []string{`nave_cluster_stranded_objects{managed_cluster="a"} 4x35 0`, `nave_cluster_stranded_objects{managed_cluster="b"} 0x40`},
	firing: map[string][]string{"29m": nil, "31m": {`managed_cluster="a"`}, "36m": nil},
}, {
	alert: "NaveClusterCredentialExpiring",
	step:  "1h",
	series: []string{
		// It lasts 12 days. Then one that lasts 20 hours, and one of those that is renewed after 16.
		`nave_hub_cluster_credential_expiry_timestamp_seconds{managed_cluster="long",credential="certificate"} 1036800x260`,
		`nave_hub_cluster_credential_expiry_timestamp_seconds{managed_cluster="short",credential="token"} 72000x30`,
		`nave_hub_cluster_credential_expiry_timestamp_seconds{managed_cluster="renewed"} 72000x15 129600x15 187200x15`,
		// It had expired before Prometheus first saw it.
		`nave_hub_cluster_credential_expiry_timestamp_seconds{managed_cluster="late"} _x40 100x5`,
	},
	firing: map[string][]string{
		"15h": nil, "20h": {`managed_cluster="short"`}, "31h": nil, "42h": {`managed_cluster="late"`}, "239h": nil, "242h": {`managed_cluster="long"`},
	},
}, {
	alert:  "NaveJoinRequestWaiting",
	series: []string{`nave_hub_join_requests{state="refused"} 1x40`, `nave_hub_join_requests{state="pending"} 1x10 0x30`},
	firing: map[string][]string{"29m": nil, "31m": {`state="refused"`}},
}, {
	alert: "NavePlacementStalled",
	series: []string{
		`nave_placement_state{placement="team/shop",state="stalled",reason="Halted"} 1x10 stale`,
		`nave_placement_state{placement="shop",state="stalled",reason="AwaitingConfirmation"} 1x20`,
		`nave_placement_state{placement="blip",state="stalled",reason="SourceMissing"} 1 stale`,
	},
	firing: map[string][]string{"4m": nil, "6m": {`placement="team/shop",reason="Halted"`}, "14m": nil},
}, {
	alert: "NavePlacementAwaitingConfirmation",
	series: []string{
		`nave_placement_state{placement="a",state="stalled",reason="AwaitingConfirmation"} 1x10`,
		`nave_placement_state{placement="b",state="stalled",reason="Halted"} 1x10`,
	},
	firing: map[string][]string{"4m": nil, "6m": {`placement="a"`}},
}, {
	alert: "NavePlacementAwaitingApproval",
	series: []string{
		`nave_placement_stage_state{placement="a",stage="canary",state="Passed"} 1x70`,
		`nave_placement_stage_state{placement="a",stage="prod",state="AwaitingApproval"} 1x70`,
	},
	firing: map[string][]string{"59m": nil, "61m": {`placement="a",stage="prod"`}},
}, {
	alert: "NavePlacementDegraded",
	series: []string{
		`nave_placement_clusters{placement="a",state="degraded"} 1x5 3x9 0`,
		`nave_placement_clusters{placement="b",state="degraded"} 0x20`, `nave_placement_clusters{placement="b",state="healthy"} 9x20`,
	},
	firing: map[string][]string{"9m": nil, "11m": {`placement="a"`}, "16m": nil},
}, {
	alert: "NavePlacementNotReady",
	series: []string{
		`nave_placement_state{placement="slow",state="reconciling",reason="Progressing"} 1x30 stale`,
		`nave_placement_state{placement="slow",state="reconciling",reason="ProgressDeadlineExceeded"} _x31 1x40`,
		`nave_placement_clusters{placement="slow",state="degraded"} 0x70`,
		waitsFor(v1alpha1.ReasonAwaitingApproval), waitsFor(v1alpha1.ReasonAwaitingWindow), waitsFor(v1alpha1.ReasonSoaking),
		waitsFor(v1alpha1.ReasonPaused), waitsFor(v1alpha1.ReasonRemoving), waitsFor(v1alpha1.ReasonAwaitingShard), waitsFor(v1alpha1.ReasonChecking),
		`nave_placement_state{placement="ready",state="ready",reason="Healthy"} 1x70`,
		`nave_placement_state{placement="failing",state="reconciling",reason="Degraded"} 1x70`,
		`nave_placement_clusters{placement="failing",state="degraded"} 1x70`,
	},
	firing: map[string][]string{"59m": nil, "61m": {`placement="slow"`}},
}, {
	alert:  "NavePlacementDrifted",
	series: []string{`nave_placement_clusters{placement="a",state="held"} 1x70`, `nave_placement_clusters{placement="b",state="drifted"} 1x30 0x40`},
	firing: map[string][]string{"59m": nil, "61m": {`placement="a"`}},
}, {
	alert: "NavePlacementRemovalStuck",
	series: []string{
		`nave_placement_clusters{placement="a",state="removing"} 1x70`, `nave_placement_clusters{placement="b",state="removing"} 0x70`,
		`nave_placement_clusters{placement="braked",state="removing"} 9x70`,
		`nave_placement_state{placement="braked",state="stalled",reason="AwaitingConfirmation"} 1x70`,
	},
	firing: map[string][]string{"59m": nil, "61m": {`placement="a"`}},
}, {
	alert:  "NavePlacementSourceOverdue",
	series: []string{`nave_placement_sources_overdue{placement="a"} 1x20 0x9`, `nave_placement_sources_overdue{placement="blip"} 1x3 0x26`},
	firing: map[string][]string{"14m": nil, "16m": {`placement="a"`}, "22m": nil},
}, {
	alert:  "NavePlacementCheckFailed",
	series: []string{`nave_placement_checks{placement="a",state="failed"} 0x4 1x5 stale`, `nave_placement_checks{placement="a",state="timed_out"} 0x10 stale`},
	firing: map[string][]string{"4m": nil, "7m": {`placement="a",state="failed"`}, "14m": nil},
}, {
	alert: "NaveChecksUnanswered",
	series: []string{
		`nave_hub_check_attempts_total{type="Prometheus",outcome="Unavailable"} 0+2x20 40x10`,
		`nave_hub_check_attempts_total{type="Webhook",outcome="Unavailable"} 0 1x30`, `nave_hub_check_attempts_total{type="Job",outcome="Failure"} 0+2x30`,
	},
	firing: map[string][]string{"9m": nil, "12m": {`type="Prometheus"`}, "27m": nil},
}, {
	alert: "NaveNotificationsDelayed",
	series: []string{
		`nave_notifications_oldest_age_seconds{integration="down"} 0+60x20 0x10`, `nave_notifications_failed_total{integration="down"} 0+1x20 20x10`,
		`nave_notifications_oldest_age_seconds{integration="slow"} 0+60x20 0x10`, `nave_notifications_failed_total{integration="slow"} 0x31`,
		`nave_notifications_oldest_age_seconds{integration="busy"} 20x31`, `nave_notifications_failed_total{integration="busy"} 0x31`,
	},
	firing: map[string][]string{"9m": nil, "12m": {`integration="down"`}, "17m": {`integration="down"`, `integration="slow"`}, "22m": nil},
}, {
	alert:  "NaveNotificationsDropped",
	series: []string{`nave_notifications_dropped_total{integration="a",reason="rejected"} 0x4 1x70`, `nave_notifications_dropped_total{integration="a",reason="expired"} 0x75`},
	firing: map[string][]string{"4m": nil, "7m": {`integration="a",reason="rejected"`}, "70m": nil},
}, {
	alert: "NaveMemberDown",
	// It waits to be accepted, serves Works, and stops.
	series: []string{`nave_member_join_state{state="pending"} 1x20 stale`, `nave_member_hub_connected _x20 1x20 stale`},
	firing: map[string][]string{"15m": nil, "40m": nil, "50m": nil, "52m": {``}},
}, {
	alert: "NaveMemberDisconnected",
	series: []string{
		`nave_member_hub_connected{managed_cluster="cut"} 0x20`, `nave_member_join_state{managed_cluster="cut",state="left"} 0x20`,
		`nave_member_hub_connected{managed_cluster="left"} 0x20`, `nave_member_join_state{managed_cluster="left",state="left"} 1x20`,
		`nave_member_hub_connected{managed_cluster="fine"} 0x3 1x20`,
	},
	firing: map[string][]string{"9m": nil, "11m": {`managed_cluster="cut"`}},
}, {
	alert: "NaveMemberCredentialNotRenewed",
	series: []string{
		// Renewal is due after 60 minutes of 80.
		`nave_member_credential_renewal_timestamp_seconds{managed_cluster="stuck"} 3600x80`,
		`nave_member_credential_expiry_timestamp_seconds{managed_cluster="stuck"} 4800x80`,
		`nave_member_credential_renewal_timestamp_seconds{managed_cluster="fine"} 3600x62 7380x20`,
		`nave_member_credential_expiry_timestamp_seconds{managed_cluster="fine"} 4800x62 8580x20`,
	},
	firing: map[string][]string{"69m": nil, "72m": {`managed_cluster="stuck"`}},
}}

func unitTest(t *testing.T, step string, series []string, test object) {
	t.Helper()
	var input []object
	for _, line := range series {
		name, values, _ := strings.Cut(line, " ")
		input = append(input, object{"series": name, "values": values})
	}
	test["interval"], test["input_series"] = step, input
	promtool(t, "test", "rules", write(t, object{"rule_files": shipped(NewWithT(t), "*", "rules.yaml"), "evaluation_interval": step, "tests": []object{test}}))
}

func TestRulesAreValid(t *testing.T) {
	promtool(t, append([]string{"check", "rules", "--lint-fatal"}, shipped(NewWithT(t), "*", "rules.yaml")...)...)
}

func TestEveryAlertFiresAndKeepsQuiet(t *testing.T) {
	for _, a := range alerts(NewWithT(t)) {
		t.Run(a.Alert, func(t *testing.T) {
			i := slices.IndexFunc(alertCases, func(s alertCase) bool { return s.alert == a.Alert })
			if i < 0 {
				t.Fatal("the alert has no test case")
			}
			var checks []object
			var fires, quiet bool
			for at, instances := range alertCases[i].firing {
				var samples []object
				for _, labels := range instances {
					samples = append(samples, object{"labels": "{" + labels + "}", "value": 1})
				}
				query := fmt.Sprintf(`sum without (alertname, alertstate, severity) (ALERTS{alertname=%q, alertstate="firing"})`, a.Alert)
				checks = append(checks, object{"eval_time": at, "expr": query, "exp_samples": samples})
				fires, quiet = fires || len(samples) > 0, quiet || len(samples) == 0
			}
			if !fires || !quiet {
				t.Error("the test case must show the alert both firing and not")
			}
			unitTest(t, cmp.Or(alertCases[i].step, "1m"), alertCases[i].series, object{"promql_expr_test": checks})
		})
	}
}

func TestAlertsGiveTheCommandForEitherKindOfPlacement(t *testing.T) {
	var series []string
	var expected []object
	for placement, arguments := range map[string]string{"shop": "shop", "team/shop": "shop -n team"} {
		series = append(series, fmt.Sprintf(`nave_placement_state{placement=%q,state="stalled",reason="Halted"} 1x10`, placement))
		expected = append(expected, object{
			"exp_labels": object{"severity": "warning", "placement": placement, "reason": "Halted"},
			"exp_annotations": object{
				"summary": "Placement " + placement + " is stalled: Halted.", "description": "Run: kubectl nave status " + arguments,
				"runbook_url": "https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementstalled",
			},
		})
	}
	unitTest(t, "1m", series, object{"alert_rule_test": []object{{"eval_time": "6m", "alertname": "NavePlacementStalled", "exp_alerts": expected}}})
}
