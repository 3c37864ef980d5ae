package argocd_test

import (
	"os"
	"testing"

	kstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	. "github.com/onsi/gomega"
	lua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// assess runs the check as Argo CD does without useOpenLibs, less the clock that it also offers.
func assess(t *testing.T, object map[string]any) (status, message string) {
	t.Helper()
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	for _, open := range []lua.LGFunction{lua.OpenPackage, lua.OpenBase, lua.OpenTable} {
		open(state)
	}
	state.SetGlobal("obj", toLua(state, object))
	if err := state.DoFile("health.lua"); err != nil {
		t.Fatal(err)
	}
	result := state.CheckTable(-1)
	return result.RawGetString("status").String(), result.RawGetString("message").String()
}

func toLua(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch value := value.(type) {
	case string:
		return lua.LString(value)
	case int64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	case []any:
		for _, item := range value {
			table.Append(toLua(state, item))
		}
	case map[string]any:
		for key, item := range value {
			table.RawSetString(key, toLua(state, item))
		}
	default:
		return lua.LNil
	}
	return table
}

type change func(*plan.Facts)

func reports(report works.Report) change {
	return func(in *plan.Facts) { in.Works["paris"] = works.Parts{{Count: 1, Set: "s", Report: report}} }
}

func fails(reason string) change {
	return reports(works.Report{Degraded: true, Reason: reason, Message: "Deployment shop/web"})
}

func gated(reason string) change {
	return func(in *plan.Facts) {
		in.Rollout = &rollout.Plan{Gate: &works.Blocked{Reason: reason, Message: "the gate's message"}}
	}
}

func waits(reason string) change {
	return func(in *plan.Facts) {
		delete(in.Works, "paris")
		in.Waiting = map[string]*works.Blocked{"paris": {Reason: reason}}
	}
}

func silent(in *plan.Facts) {
	in.Fleet.ByName["paris"].Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}
}

// TestHealth holds the table in docs/gitops.md to what Argo CD and Flux make of the hub's own statuses.
func TestHealth(t *testing.T) {
	const current, inProgress, failed = kstatus.CurrentStatus, kstatus.InProgressStatus, kstatus.FailedStatus
	for name, c := range map[string]struct {
		change        change
		argo, message string
		flux          kstatus.Status
	}{
		"healthy":                         {func(*plan.Facts) {}, "Healthy", "healthy on 2 of 2 clusters", current},
		"drifted":                         {reports(works.Report{Applied: true, Healthy: true, Drifted: true}), "Healthy", "2 of 2", current},
		"silent after a failure":          {func(in *plan.Facts) { fails("Degraded")(in); silent(in) }, "Healthy", "1 of 2", current},
		"healthy at an older generation":  {func(in *plan.Facts) { in.Generation-- }, "Progressing", "Waiting for", inProgress},
		"halted at an older generation":   {func(in *plan.Facts) { gated(v1alpha1.ReasonHalted)(in); in.Generation-- }, "Progressing", "Waiting for", inProgress},
		"on its way":                      {reports(works.Report{Applied: true, Message: "0 of 1 ready"}), "Progressing", "paris: 0 of 1 ready", inProgress},
		"soaking":                         {gated(v1alpha1.ReasonSoaking), "Progressing", "Soaking: ", inProgress},
		"waiting for a dependency":        {waits(v1alpha1.ReasonDependencyNotReady), "Progressing", "DependencyNotReady: ", inProgress},
		"write refused, and tried again":  {waits(v1alpha1.ReasonWriteFailed), "Progressing", "WriteFailed: ", inProgress},
		"being deleted":                   {func(in *plan.Facts) { in.Deleting, in.Schedule = true, nil }, "Progressing", "still on 2", inProgress},
		"awaiting approval":               {gated(v1alpha1.ReasonAwaitingApproval), "Suspended", "the gate's message", inProgress},
		"a fix that is awaiting approval": {func(in *plan.Facts) { fails("Degraded")(in); gated(v1alpha1.ReasonAwaitingApproval)(in) }, "Suspended", "AwaitingApproval", inProgress},
		"awaiting a window":               {gated(v1alpha1.ReasonAwaitingWindow), "Suspended", "AwaitingWindow: ", inProgress},
		"paused":                          {gated(v1alpha1.ReasonPaused), "Suspended", "Paused: ", inProgress},
		"degraded":                        {fails(v1alpha1.ReasonDegraded), "Degraded", "paris: Deployment shop/web", inProgress},
		"not applied":                     {fails(v1alpha1.ReasonApplyFailed), "Degraded", "ApplyFailed: ", inProgress},
		"not pruned":                      {fails(v1alpha1.ReasonPruneFailed), "Degraded", "PruneFailed: ", inProgress},
		"owned by another":                {fails(v1alpha1.ReasonOwnershipConflict), "Degraded", "OwnershipConflict: ", inProgress},
		"there already":                   {fails(v1alpha1.ReasonAlreadyExists), "Degraded", "AlreadyExists: ", inProgress},
		"immutable":                       {fails(v1alpha1.ReasonImmutable), "Degraded", "Immutable: ", inProgress},
		"overdue": {func(in *plan.Facts) {
			in.Rollout = &rollout.Plan{Overdue: map[string]*works.Blocked{"paris": {Reason: v1alpha1.ReasonProgressDeadlineExceeded}}}
		}, "Degraded", "ProgressDeadlineExceeded: ", inProgress},
		"halted":                {gated(v1alpha1.ReasonHalted), "Degraded", "Halted: ", failed},
		"awaiting confirmation": {gated(v1alpha1.ReasonAwaitingConfirmation), "Degraded", "AwaitingConfirmation: ", failed},
		"rolled back":           {func(in *plan.Facts) { in.Target.Automatic = true }, "Degraded", "RolledBack: ", failed},
		"not rendered":          {waits(v1alpha1.ReasonRenderFailed), "Degraded", "RenderFailed: ", failed},
		"without its source":    {func(in *plan.Facts) { in.Stall = &works.Blocked{Reason: v1alpha1.ReasonSourceMissing} }, "Degraded", "SourceMissing: ", failed},
	} {
		t.Run(name, func(t *testing.T) {
			g, well := NewWithT(t), works.Parts{{Count: 1, Set: "s", Report: works.Report{Applied: true, Healthy: true}}}
			berlin, paris := &schedule.Cluster{Name: "berlin"}, &schedule.Cluster{Name: "paris"}
			in := plan.Facts{
				Fleet:      &plan.Fleet{ByName: map[string]*schedule.Cluster{"berlin": berlin, "paris": paris}},
				Generation: 3, Works: map[string]works.Parts{"berlin": well, "paris": well},
				Schedule: &schedule.Result{Satisfied: true, Chosen: []*schedule.Cluster{berlin, paris}},
			}
			c.change(&in)
			for _, namespace := range []string{"", "team"} {
				placement := v1alpha1.NewPlacement(namespace, "shop")
				placement.SetGeneration(3)
				*placement.GetStatus() = in.Status(in.ClusterStates())
				object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(placement)
				g.Expect(err).NotTo(HaveOccurred())

				status, message := assess(t, object)
				g.Expect(status).To(Equal(c.argo), message)
				g.Expect(message).To(ContainSubstring(c.message))
				g.Expect(kstatus.Compute(&unstructured.Unstructured{Object: object})).To(HaveField("Status", c.flux))
			}
		})
	}
}

func TestPlacementThatTheHubHasNotSeenIsProgressing(t *testing.T) {
	for _, object := range []map[string]any{
		{"metadata": map[string]any{}},
		{"metadata": map[string]any{"generation": int64(1)}, "status": map[string]any{"observedGeneration": int64(-1)}},
	} {
		if status, _ := assess(t, object); status != "Progressing" {
			t.Errorf("%v is %s", object, status)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
