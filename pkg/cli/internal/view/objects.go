package view

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Object is one object of a placement on one cluster, as its agent last reported it.
type Object struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// State is Healthy, Applied, Progressing, Waiting, Degraded, Drifted, Held or Removing.
	State   State  `json:"state"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// Drift is set if it differs from its manifest and is not repaired, whatever its state.
	Drift *Drift `json:"drift,omitempty"`
}

// String returns, for example, "Deployment shop/web".
func (o Object) String() string {
	return source.ID{Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}.String()
}

// EachWork visits a placement's Works on one cluster, or on all if that is "", a page at a time.
func (h *Hub) EachWork(ctx context.Context, owner works.Owner, cluster string, visit func(*workv1.ManifestWork)) error {
	scope := Scope{Namespace: owner.Namespace, Name: owner.Name, Cluster: cluster}
	if owner.Kind != v1alpha1.KindTenantPlacement {
		// The Works of a tenant's binding are not labelled with its namespace.
		scope.Namespace = ""
		scope.Name = owner.Label()
	}
	return h.visitWorks(ctx, scope, func(work *workv1.ManifestWork) {
		if strings.HasPrefix(work.Name, owner.Prefix()+"-") {
			visit(work)
		}
	})
}

func (h *Hub) visitWorks(ctx context.Context, scope Scope, visit func(*workv1.ManifestWork)) error {
	_, err := h.worksQuery(scope).visitAll(ctx, func(data []byte) error {
		work, err := works.Decode(data)
		if err == nil {
			visit(work)
		}
		return err
	})
	return h.agentFor(scope).Instead(err, func(agent *ask.Client) error { return agent.EachWork(ctx, scope.Name, scope.Cluster, visit) })
}

// Objects fetches a placement's objects on one cluster, worst first.
func (h *Hub) Objects(ctx context.Context, owner works.Owner, cluster string) ([]Object, error) {
	objects, _, err := h.ObjectsAndPruned(ctx, owner, cluster)
	return objects, err
}

// ObjectsAndPruned is Objects, and also returns what the cluster's latest change deleted and kept.
func (h *Hub) ObjectsAndPruned(ctx context.Context, owner works.Owner, cluster string) (objects []Object, pruned prunereport.Report, err error) {
	objects = []Object{}
	err = h.EachWork(ctx, owner, cluster, func(work *workv1.ManifestWork) {
		objects = append(objects, ObjectsOf(work)...)
		report, _ := prunereport.Of(work)
		pruned = pruned.Merge(report)
	})
	slices.SortStableFunc(objects, func(a, b Object) int { return a.State.Compare(b.State) })
	return objects, pruned, err
}

func observeWork(data []byte, last *workRecord) (*workRecord, error) {
	work, err := works.Decode(data)
	if err != nil {
		return nil, err
	}
	return newWorkRecord(work, last), nil
}

// ObjectsOf returns the objects of one Work, in its order, and then any that it fails to prune.
func ObjectsOf(work *workv1.ManifestWork) []Object {
	work = works.WithMaskedStatus(work)
	reported := map[int32]workv1.ManifestCondition{}
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		reported[manifest.ResourceMeta.Ordinal] = manifest
	}
	report := works.Observe(work, nil).Report
	// Nave's agent reports objects' health only in the Work's condition message. Read it from there, since the report truncates it.
	message := ""
	if c := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkProgressing); c != nil && c.Status == metav1.ConditionTrue {
		message = c.Message
	}
	if work.DeletionTimestamp != nil {
		message = report.Message
	} else if !report.Healthy && report.Reason == "" {
		message = ""
	}
	faults, more := parseFaults(message)
	describesAll := !more && (report.Healthy || len(faults) > 0)
	assumed, moreAssumed := assumptionsOf(work)
	// Only if the messages name every unhealthy object is an object that they omit known to be healthy.
	complete := !report.Degraded && describesAll && !moreAssumed

	var objects []Object
	for i, manifest := range work.Spec.Workload.Manifests {
		id := works.IDOf(manifest)
		o := Object{Group: id.Group, Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, State: Applied}
		status := reported[int32(i)] //nolint:gosec // A Work has far fewer manifests.
		if r := status.ResourceMeta; r.Kind == o.Kind && r.Name == o.Name {
			// The member knows whether the kind has namespaces.
			o.Namespace = r.Namespace
		}
		if complete {
			o.State = Healthy
		}
		if why, isAssumed := assumed[o.String()]; isAssumed {
			o.setState(Healthy, ReasonAssumed, why)
		}
		if at := slices.IndexFunc(faults, func(f Fault) bool { return f.Object == o.String() }); at >= 0 {
			o.setFault(report, faults[at].Message)
			faults = slices.Delete(faults, at, at+1)
		}
		if work.DeletionTimestamp != nil {
			o.State = Removing
		} else {
			o.applyConditions(status.Conditions, work.Generation)
		}
		objects = append(objects, o)
	}
	return append(objects, unprunedObjects(work, report, faults, objects)...)
}

// unprunedObjects returns the objects that a Work's status names and its spec does not. faults are those of no listed object.
func unprunedObjects(work *workv1.ManifestWork, report works.Report, faults []Fault, listed []Object) (objects []Object) {
	var held []Fault
	if c := meta.FindStatusCondition(work.Status.Conditions, v1alpha1.WorkHeld); c != nil && report.Held {
		held, _ = parseFaults(c.Message)
	}
	for i, fault := range slices.Concat(held, faults) {
		isNamed := func(o Object) bool { return o.String() == fault.Object }
		if slices.ContainsFunc(listed, isNamed) || slices.ContainsFunc(objects, isNamed) {
			continue
		}
		if kind, name, ok := strings.Cut(fault.Object, " "); ok {
			o := Object{Kind: kind, Name: name}
			if namespace, name, ok := strings.Cut(name, "/"); ok {
				o.Namespace = namespace
				o.Name = name
			}
			o.setFault(report, fault.Message)
			if i < len(held) {
				o.setState(Held, v1alpha1.ReasonHeld, fault.Message)
			} else if !report.Degraded {
				o.State = Removing
			}
			objects = append(objects, o)
		}
	}
	return objects
}

// assumptionsOf says why each object's health is assumed. more is true if the agent left some out.
func assumptionsOf(work *workv1.ManifestWork) (reasons map[string]string, more bool) {
	c := meta.FindStatusCondition(work.Status.Conditions, v1alpha1.WorkAssumed)
	if c == nil || c.Status != metav1.ConditionTrue || c.ObservedGeneration != work.Generation {
		return nil, false
	}
	faults, more := parseFaults(c.Message)
	reasons = map[string]string{}
	for _, fault := range faults {
		reasons[fault.Object] = fault.Message
	}
	return reasons, more
}

func (o *Object) setState(state State, reason, message string) {
	o.State = state
	o.Reason = reason
	o.Message = message
}

// setFault records that the Work's message names the object as not healthy.
func (o *Object) setFault(report works.Report, message string) {
	if report.Degraded {
		o.setState(Degraded, v1alpha1.ReasonDegraded, message)
	} else {
		o.setState(Progressing, v1alpha1.ReasonProgressing, message)
	}
}

// applyConditions updates the object from its own conditions in the Work's status.
func (o *Object) applyConditions(conditions []metav1.Condition, generation int64) {
	find := func(conditionType string, status metav1.ConditionStatus) *metav1.Condition {
		c := meta.FindStatusCondition(conditions, conditionType)
		isStale := c != nil && c.ObservedGeneration != 0 && c.ObservedGeneration != generation
		if c == nil || c.Status != status || isStale {
			return nil
		}
		return c
	}
	// Whatever else is said of a held object follows from the hold, or cannot be fixed until it ends.
	if c := find(v1alpha1.WorkHeld, metav1.ConditionTrue); c != nil {
		o.setState(Held, v1alpha1.ReasonHeld, c.Message)
		return
	}
	// A condition can only make the state worse.
	worsen := func(state State, reason, message string) {
		if state.Compare(o.State) <= 0 {
			o.setState(state, reason, message)
		}
	}
	switch refused := find(workv1.ManifestApplied, metav1.ConditionFalse); {
	case refused == nil && find(workv1.ManifestApplied, metav1.ConditionTrue) == nil:
		o.setState(Progressing, v1alpha1.ReasonProgressing, "waiting for its agent")
		return
	case refused == nil:
	case refused.Reason == v1alpha1.ReasonWaiting:
		worsen(Waiting, refused.Reason, refused.Message)
	case refused.Reason != workv1.AppliedManifestFailed:
		worsen(Degraded, refused.Reason, refused.Message)
	case o.Group == "" && o.Kind == "Secret":
		// Open Cluster Management's agent can quote the Secret's data here.
		worsen(Degraded, v1alpha1.ReasonApplyFailed, cmp.Or(o.Message, "not applied; its ManifestWork says why"))
	default:
		worsen(Degraded, v1alpha1.ReasonApplyFailed, refused.Message)
	}
	o.applyHook(cmp.Or(find(v1alpha1.ManifestHook, metav1.ConditionTrue), find(v1alpha1.ManifestHook, metav1.ConditionFalse)))
	// The hub configures Open Cluster Management's agent to report these two conditions.
	if c := find("NotFailed", metav1.ConditionFalse); c != nil && c.Reason != workv1.ConditionRuleExpressionError {
		worsen(Degraded, v1alpha1.ReasonDegraded, c.Message)
	} else if c := find("Healthy", metav1.ConditionFalse); c != nil {
		worsen(Progressing, v1alpha1.ReasonProgressing, c.Message)
	}
	if c := find(v1alpha1.WorkDrifted, metav1.ConditionTrue); c != nil {
		o.Drift = parseDrift(c.Message)
		worsen(Drifted, c.Reason, c.Message)
	}
	if c := cmp.Or(find(copyto.ConditionCopied, metav1.ConditionTrue), find(copyto.ConditionCopied, metav1.ConditionFalse)); c != nil && o.Message == "" {
		o.setState(o.State, c.Reason, c.Message)
	}
}
