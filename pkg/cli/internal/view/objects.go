package view

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/words"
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

// Contents is what a placement has on one cluster. Its JSON is part of what status prints.
type Contents struct {
	// Objects are worst first. Unread is set if they are not all.
	Objects []Object     `json:"objects,omitempty"`
	Unread  works.Unread `json:"unread,omitzero"`
	// Pruned is what the cluster's latest change deleted and kept.
	Pruned prunereport.Report `json:"pruned,omitzero"`
}

// Note says that the objects are not all, and why. It is "" if they are.
func (c Contents) Note() string {
	if c.Unread.Cause == "" {
		return ""
	}
	return fmt.Sprintf("The manifests of %s cannot be read: %s. Only the objects that the cluster's report names are listed.",
		words.Count(c.Unread.Objects, "object"), c.Unread.Cause)
}

// Contents fetches what a placement has on one cluster.
func (h *Hub) Contents(ctx context.Context, owner works.Owner, cluster string) (contents Contents, err error) {
	err = h.EachWork(ctx, owner, cluster, func(work *workv1.ManifestWork) {
		_, unread := works.ManifestsOf(work)
		report, _ := prunereport.Of(work)
		contents.Objects = append(contents.Objects, ObjectsOf(work)...)
		contents.Unread = contents.Unread.Plus(unread)
		contents.Pruned = contents.Pruned.Merge(report)
	})
	slices.SortStableFunc(contents.Objects, func(a, b Object) int { return a.State.Compare(b.State) })
	return contents, err
}

func observeWork(data []byte, last *workRecord) (*workRecord, error) {
	work, err := works.Decode(data)
	if err != nil {
		return nil, err
	}
	return newWorkRecord(work, last), nil
}

// reportedObject is one of a Work's objects, with its own conditions.
type reportedObject struct {
	id         source.ID
	conditions []metav1.Condition
}

// reportedObjectsOf pairs a Work's manifests with its status. If some manifests are unread, it returns the objects that the status lists.
func reportedObjectsOf(work *workv1.ManifestWork) (objects []reportedObject, isAll bool) {
	manifests, unread := works.ManifestsOf(work)
	if unread.Cause != "" {
		for _, entry := range work.Status.ResourceStatus.Manifests {
			r := entry.ResourceMeta
			conditions := entry.Conditions
			if meta.FindStatusCondition(conditions, workv1.ManifestApplied) == nil && len(conditions) > 0 {
				// A compact status leaves this condition out if it is true.
				applied := metav1.Condition{Type: workv1.ManifestApplied, Status: metav1.ConditionTrue, ObservedGeneration: conditions[0].ObservedGeneration}
				conditions = append(slices.Clip(conditions), applied)
			}
			objects = append(objects, reportedObject{source.ID{Group: r.Group, Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}, conditions})
		}
		return objects, false
	}
	reported := map[int32]workv1.ManifestCondition{}
	for _, entry := range work.Status.ResourceStatus.Manifests {
		reported[entry.ResourceMeta.Ordinal] = entry
	}
	for i, manifest := range manifests {
		id := works.IDOf(manifest)
		entry := reported[int32(i)] //nolint:gosec // A Work has far fewer manifests.
		if r := entry.ResourceMeta; r.Kind == id.Kind && r.Name == id.Name {
			// The member knows whether the kind has namespaces.
			id.Namespace = r.Namespace
		}
		objects = append(objects, reportedObject{id, entry.Conditions})
	}
	return objects, true
}

// ObjectsOf returns the objects of one expanded Work, in its order, and then any that it fails to prune.
func ObjectsOf(work *workv1.ManifestWork) []Object {
	work = works.WithMaskedStatus(work)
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
	reported, isAll := reportedObjectsOf(work)
	for _, r := range reported {
		o := Object{Group: r.id.Group, Kind: r.id.Kind, Namespace: r.id.Namespace, Name: r.id.Name, State: Applied}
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
			o.applyConditions(r.conditions, work.Generation)
		}
		objects = append(objects, o)
	}
	return append(objects, unlistedObjects(work, report, faults, objects, isAll)...)
}

// unlistedObjects returns the objects that only a Work's messages name. faults are those of no listed object.
// If the listed ones are all that the Work has, these wait to be pruned.
func unlistedObjects(work *workv1.ManifestWork, report works.Report, faults []Fault, listed []Object, isAll bool) (objects []Object) {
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
			} else if !report.Degraded && (isAll || work.DeletionTimestamp != nil) {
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
