package changes

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// phaseOrder is that in which the hooks of one change run.
var phaseOrder = []hook.Phase{
	hook.PreInstall, hook.PreUpgrade, hook.PreRollback, hook.PreDelete, hook.Sync, hook.PostInstall, hook.PostUpgrade, hook.PostRollback, hook.PostDelete,
}

// compareRuns orders hooks as they run. Other objects are equal.
func compareRuns(a, b *Object) int {
	if a.Action != Run {
		return 0
	}
	return cmp.Or(cmp.Compare(slices.Index(phaseOrder, a.Phase), slices.Index(phaseOrder, b.Phase)), cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Name, b.Name))
}

// IsHook reports whether the action is about a hook, which the member writes only when it runs.
func (a Action) IsHook() bool { return a == Run || a == Skip }

// markOf returns nil for a manifest that the hub has not marked as a hook.
func markOf(manifest *unstructured.Unstructured) *hook.Mark {
	annotations := manifest.GetAnnotations()
	if annotations[v1alpha1.AnnotationStrategy] != string(hook.Strategy) {
		return nil
	}
	mark, _ := hook.ParseMark(annotations[v1alpha1.AnnotationHook]) // The member reports a mark that was edited.
	return mark
}

// hookManifest is a manifest that is a hook.
type hookManifest struct {
	*hook.Mark
	// release is "" for one that no chart has rendered.
	release string
}

// hookOf returns nil for an ordinary manifest.
func (c *Comparer) hookOf(object *source.Object) *hookManifest {
	found, isKnown := c.hooks[object]
	if isKnown {
		return found
	}
	if hasAnnotation(object, v1alpha1.AnnotationHook, "") {
		if manifest, err := object.Decode(); err == nil && markOf(manifest) != nil {
			found = &hookManifest{markOf(manifest), manifest.GetAnnotations()[v1alpha1.AnnotationHelmRelease]}
		}
	}
	if c.hooks == nil {
		c.hooks = map[*source.Object]*hookManifest{}
	}
	c.hooks[object] = found
	return found
}

// hasAnnotation looks for a key, and for its value unless that is "", without decoding the manifest.
func hasAnnotation(object *source.Object, key, value string) bool {
	if value == "" {
		return bytes.Contains(object.JSON, []byte(`"`+key+`":`))
	}
	return bytes.Contains(object.JSON, fmt.Appendf(nil, "%q:%q", key, value))
}

// applyHookPolicy makes the outcome that of a hook which does not run, until withRuns finds that it does.
func (o *Object) applyHookPolicy(mark *hook.Mark) {
	state := "changed"
	if o.Action == Create {
		state = "new"
	}
	var phases []string
	for _, phase := range mark.Phases {
		phases = append(phases, string(phase))
	}
	o.Action = Skip
	o.Note = fmt.Sprintf("a %s hook, for %s", state, strings.Join(phases, ", "))
}

// dropHook adjusts the outcome of a hook that a cluster loses. Whether it has left an object, only the member knows.
func (o *Object) dropHook(manifest *unstructured.Unstructured, mark *hook.Mark, member Member) {
	mayHaveRun := slices.ContainsFunc(mark.Phases, func(phase hook.Phase) bool { return phase != hook.PreDelete && phase != hook.PostDelete })
	// What is no Job, Pod or binding stays for as long as the placement does, as it would under Helm.
	isBinding := o.Group == rbacv1.GroupName && strings.HasSuffix(o.Kind, "RoleBinding")
	isPruned := member.IsRemoval || hook.RunsToCompletion(o.GroupKind()) || isBinding
	if !mayHaveRun || mark.IsDeleted(hook.OnSuccess) || !isPruned {
		o.Action = Skip
		o.Note = "a hook that is dropped"
		return
	}
	o.applyDeletePolicy(manifest, member)
	o.Note = strings.TrimSuffix("if its hook has left it; "+o.Note, "; ")
}

// withRuns returns the changes from one set to another with the hooks that they make the member run.
func (c *Comparer) withRuns(objects []*Object, before, after []*source.Object, member Member, reported Reported) ([]*Object, error) {
	if member.IsRemoval {
		// The member runs no delete hook for what stays.
		objects = slices.DeleteFunc(objects, func(o *Object) bool { return o.Action == Skip })
		if !slices.ContainsFunc(objects, func(o *Object) bool { return o.Action == Delete }) {
			return objects, nil
		}
		after = before
	} else if !slices.ContainsFunc(objects, func(o *Object) bool { return o.runsHooks(after) }) {
		return objects, nil
	}
	for _, manifest := range after {
		h := c.hookOf(manifest)
		if h == nil || member.IsRemoval && keepsAllWorkloads(h.release, before, objects) {
			continue
		}
		for _, phase := range phasesOf(h.release, before, member, reported) {
			if !h.RunsIn(phase) {
				continue
			}
			run := &Object{ID: manifest.ID, Action: Run, Phase: phase, Weight: h.Weight}
			if at := slices.IndexFunc(objects, func(o *Object) bool { return o.Action == Skip && o.ID == manifest.ID }); at >= 0 {
				run.Fields = objects[at].Fields
				run.Manifest = objects[at].Manifest
				objects = slices.Delete(objects, at, at+1)
			}
			shared, err := c.share(run)
			if err != nil {
				return nil, err
			}
			objects = append(objects, shared)
		}
	}
	return objects, nil
}

// runsHooks reports whether the member takes the change for new content. Another policy, or another share of replicas, is none.
func (o *Object) runsHooks(after []*source.Object) bool {
	if o.Action != Change || len(o.Fields) == 0 || o.Note == restartNote {
		return true
	}
	const ownAnnotations = `.metadata.annotations["nave.dev/`
	return slices.ContainsFunc(o.Fields, func(f Field) bool {
		if f.Path == ".spec.replicas" {
			return !slices.ContainsFunc(after, func(m *source.Object) bool {
				return m.ID == o.ID && hasAnnotation(m, v1alpha1.AnnotationDividedReplicas, "")
			})
		}
		return !strings.HasPrefix(f.Path, ownAnnotations) || strings.Contains(f.Path, v1alpha1.AnnotationDividedReplicas)
	})
}

// keepsAllWorkloads reports whether a release has workloads that last, and a removal deletes none of them.
func keepsAllWorkloads(release string, manifests []*source.Object, outcomes []*Object) bool {
	hasKept := false
	for _, manifest := range manifests {
		if !slices.Contains(lastingWorkloads, manifest.GroupKind().String()) || !isOfRelease(manifest, release) {
			continue
		}
		if slices.ContainsFunc(outcomes, func(o *Object) bool { return o.ID == manifest.ID && o.Action == Delete }) {
			return false
		}
		hasKept = true
	}
	return hasKept
}

var lastingWorkloads = []string{"ReplicationController", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "CronJob.batch"}

// isOfRelease takes "" for the whole set.
func isOfRelease(manifest *source.Object, release string) bool {
	return release == "" || hasAnnotation(manifest, v1alpha1.AnnotationHelmRelease, release)
}

// phasesOf returns those in which a release's hooks run. A release is installed, whatever happens to the others, if the cluster has none of it.
func phasesOf(release string, before []*source.Object, member Member, reported Reported) []hook.Phase {
	isThere, isReported := reported.IsInstalled[release]
	if !isReported {
		isThere = slices.ContainsFunc(before, func(object *source.Object) bool { return isOfRelease(object, release) })
	}
	switch {
	case member.IsRemoval:
		return []hook.Phase{hook.PreDelete, hook.PostDelete}
	case !isThere:
		return []hook.Phase{hook.PreInstall, hook.Sync, hook.PostInstall}
	case member.IsRollback:
		return []hook.Phase{hook.PreRollback, hook.Sync, hook.PostRollback}
	}
	return []hook.Phase{hook.PreUpgrade, hook.Sync, hook.PostUpgrade}
}
