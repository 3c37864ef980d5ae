package hookplan

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Task is one hook in one stage.
type Task struct {
	// Owner is that of the part which has the hook.
	Owner  string
	Ref    object.Ref
	Stage  inventory.Stage
	Phase  hook.Phase
	Weight int
	IsArgo bool
	State  inventory.HookState
	// NeedsCleanup is set if it has ended, and its delete policy has not been carried out.
	NeedsCleanup bool
}

func (t Task) String() string { return "the " + string(t.Phase) + " hook " + t.Ref.String() }

// PhaseOf returns the phase in which a release's hooks must be to run in a stage, or "" if none do.
func PhaseOf(run inventory.Run, release string, stage inventory.Stage) hook.Phase {
	phases := [inventory.Stages]hook.Phase{hook.PreUpgrade, hook.Sync, hook.PostUpgrade, hook.SyncFail}
	switch {
	case !hasRelease(run.Releases, release):
		return ""
	case run.Operation == inventory.Delete:
		phases = [inventory.Stages]hook.Phase{inventory.Pre: hook.PreDelete, inventory.Post: hook.PostDelete}
	case hasRelease(run.Installing, release):
		phases[inventory.Pre] = hook.PreInstall
		phases[inventory.Post] = hook.PostInstall
	case run.Operation == inventory.Rollback:
		phases[inventory.Pre] = hook.PreRollback
		phases[inventory.Post] = hook.PostRollback
	}
	return phases[stage]
}

// kindOrder is the order in which Helm installs kinds. Others come last, by name.
var kindOrder = []string{
	"PriorityClass", "Namespace", "NetworkPolicy", "ResourceQuota", "LimitRange", "PodSecurityPolicy", "PodDisruptionBudget",
	"ServiceAccount", "Secret", "ConfigMap", "StorageClass", "PersistentVolume", "PersistentVolumeClaim", "CustomResourceDefinition",
	"ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding", "Service", "DaemonSet", "Pod", "ReplicationController", "ReplicaSet",
	"Deployment", "HorizontalPodAutoscaler", "StatefulSet", "Job", "CronJob", "IngressClass", "Ingress", "APIService",
	"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration",
}

func kindRank(kind string) int {
	if rank := slices.Index(kindOrder, kind); rank >= 0 {
		return rank
	}
	return len(kindOrder)
}

// compareTasks orders hooks as Helm does: by weight, then name, then kind. Argo CD's follow Helm's of the same weight,
// by kind and then name. Since that tool creates them all before it waits, those that are waited for longest come last.
func compareTasks(a, b Task) int {
	byName := cmp.Compare(a.Ref.Name, b.Ref.Name)
	byKind := cmp.Or(cmp.Compare(kindRank(a.Ref.Kind), kindRank(b.Ref.Kind)), cmp.Compare(a.Ref.Kind, b.Ref.Kind))
	within := cmp.Or(byName, byKind)
	if a.IsArgo {
		within = cmp.Or(compareBools(hook.RunsToCompletion(a.Ref.GroupKind()), hook.RunsToCompletion(b.Ref.GroupKind())), byKind, byName)
	}
	return cmp.Or(cmp.Compare(a.Stage, b.Stage), cmp.Compare(a.Weight, b.Weight), compareBools(a.IsArgo, b.IsArgo), within,
		cmp.Compare(a.Ref.Namespace, b.Ref.Namespace), cmp.Compare(a.Ref.Group, b.Ref.Group), cmp.Compare(a.Owner, b.Owner))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
