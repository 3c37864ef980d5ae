package works

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// maxMessage bounds what is kept of an agent's message, in bytes.
const maxMessage = 512

// Report is an agent's status for a Work's current generation. Conditions about earlier generations
// are ignored.
type Report struct {
	Applied, Healthy, Degraded, Drifted, Held bool
	// HeldBack is set if the agent waits for nothing but objects that have the annotation nave.dev/hold.
	HeldBack bool
	// Reason and Message are those of the most urgent condition, if any.
	Reason, Message string
	// Assumed names the objects that count as healthy without having reported a status, if any.
	Assumed string
	// Uncopied names the objects that some namespace lacks a copy of, if any. That is no failure.
	Uncopied string
	// Since is when it last became healthy or ceased to be, in seconds since 1970 by the member's clock.
	Since int64
}

// Report joins the reports of all parts. With no parts, it is applied and healthy.
func (p Parts) Report() Report {
	joined := Report{Applied: true, Healthy: true}
	var worst Report
	for _, part := range p {
		joined.Applied = joined.Applied && part.Applied
		joined.Healthy = joined.Healthy && part.Healthy
		joined.Degraded = joined.Degraded || part.Degraded
		joined.Drifted = joined.Drifted || part.Drifted
		joined.Held = joined.Held || part.Held
		joined.Since = max(joined.Since, part.Since)
		joined.Assumed = cmp.Or(joined.Assumed, part.Assumed)
		joined.Uncopied = cmp.Or(joined.Uncopied, part.Uncopied)
		if part.urgency() > worst.urgency() {
			worst = part.Report
		}
	}
	joined.HeldBack = slices.ContainsFunc(p, func(part *Observed) bool { return part.HeldBack }) && !slices.ContainsFunc(p, (*Observed).isChanging)
	joined.setReason(worst.Reason, worst.Message)
	return joined
}

// isChanging reports whether a part has yet to answer, has failed, or waits for objects that it has applied. One whose
// objects are in a later wave than another part's held object does none of these.
func (o *Observed) isChanging() bool {
	isQueued := !o.Applied && !o.Degraded && o.Reason != ""
	return !o.Healthy && !o.HeldBack && !isQueued
}

func (r Report) urgency() int {
	switch {
	case r.Degraded:
		return 3
	case r.Drifted || r.Held:
		return 2
	case r.Message != "":
		return 1
	}
	return 0
}

func (r *Report) setReason(reason, message string) {
	r.Reason = reason
	r.Message = words.Clip(message, maxMessage)
}

// currentCondition returns a condition if it is about this generation, and otherwise an empty one.
func currentCondition(work *workv1.ManifestWork, conditionType string) metav1.Condition {
	condition := meta.FindStatusCondition(work.Status.Conditions, conditionType)
	if condition == nil || condition.ObservedGeneration != work.Generation {
		return metav1.Condition{}
	}
	return *condition
}

func transitionTime(condition metav1.Condition) int64 {
	return max(condition.LastTransitionTime.Unix(), 0)
}

// isEmptyPart reports whether a Work only fills a gap in the numbers of a set's parts.
func isEmptyPart(work *workv1.ManifestWork) bool {
	return len(work.Spec.Workload.Manifests) == 0 && work.Annotations[v1alpha1.AnnotationParts] != ""
}

func readReport(work *workv1.ManifestWork, hasRules bool) Report {
	var report Report
	if work.DeletionTimestamp != nil {
		if deleting := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkDeleting); deleting != nil {
			report.setReason(v1alpha1.ReasonRemoving, deleting.Message)
		}
		return report
	}
	applied := currentCondition(work, workv1.WorkApplied)
	if isEmptyPart(work) {
		// Neither agent reports Applied without manifests, and Open Cluster Management's reports no health either.
		applied.Status = metav1.ConditionTrue
		if meta.FindStatusCondition(work.Status.Conditions, workv1.WorkDegraded) == nil {
			return Report{Applied: true, Healthy: true}
		}
	}
	progressing, degraded := currentCondition(work, workv1.WorkProgressing), currentCondition(work, workv1.WorkDegraded)
	if progressing.Type == "" || degraded.Type == "" {
		return readOCMReport(work, applied, hasRules)
	}
	drifted, held := currentCondition(work, v1alpha1.WorkDrifted), currentCondition(work, v1alpha1.WorkHeld)
	report = Report{
		Applied:  applied.Status == metav1.ConditionTrue,
		Degraded: degraded.Status == metav1.ConditionTrue,
		Drifted:  drifted.Status == metav1.ConditionTrue,
		Held:     held.Status == metav1.ConditionTrue,
		HeldBack: progressing.Status == metav1.ConditionTrue && progressing.Reason == v1alpha1.ReasonHeld,
		Since:    transitionTime(progressing),
	}
	if assumed := currentCondition(work, v1alpha1.WorkAssumed); assumed.Status == metav1.ConditionTrue {
		report.Assumed = words.Clip(assumed.Message, maxMessage)
	}
	if incomplete := currentCondition(work, copyto.ConditionIncomplete); incomplete.Status == metav1.ConditionTrue {
		report.Uncopied = words.Clip(incomplete.Message, maxMessage)
	}
	report.Healthy = report.Applied && progressing.Status == metav1.ConditionFalse && degraded.Status == metav1.ConditionFalse
	for _, condition := range []metav1.Condition{degraded, held, drifted, progressing} {
		if condition.Status == metav1.ConditionTrue {
			report.setReason(condition.Reason, condition.Message)
			break
		}
	}
	return report
}

// readOCMReport reads the status of Open Cluster Management's agent, which knows health
// only through the Work's condition rules, and names objects only on their own conditions.
func readOCMReport(work *workv1.ManifestWork, applied metav1.Condition, hasRules bool) Report {
	var report Report
	if applied.Status == metav1.ConditionFalse {
		report.Degraded = true
		report.setReason(v1alpha1.ReasonApplyFailed, cmp.Or(firstFalse(work, workv1.ManifestApplied), applied.Message))
		return report
	}
	if report.Applied = applied.Status == metav1.ConditionTrue; !report.Applied {
		return report
	}
	report.Since = max(transitionTime(currentCondition(work, conditionHealthy)), transitionTime(currentCondition(work, workv1.WorkAvailable)))
	// A rule that cannot be evaluated is False too, which here means "not yet".
	if failed := firstFalse(work, conditionNotFailed, workv1.ConditionRuleExpressionError); failed != "" {
		report.Degraded = true
		report.setReason(v1alpha1.ReasonDegraded, failed)
		return report
	}
	unevaluated, noRuleApplies := missedByRules(work)
	needsVerdict := hasRules && !noRuleApplies
	report.Healthy = hasAllObjects(work) && (!needsVerdict || currentCondition(work, conditionHealthy).Status == metav1.ConditionTrue)
	if !report.Healthy {
		report.setReason(v1alpha1.ReasonProgressing, cmp.Or(firstFalse(work, conditionHealthy), firstFalse(work, workv1.ManifestAvailable)))
		return report
	}
	report.Assumed = words.Clip(cmp.Or(firstAssumed(work), unevaluated), maxMessage)
	return report
}

// missedByRules describes the first object that its rules do not match because the hub guessed its
// kind's plural or scope wrong, and reports whether that is true of all the Work's rules.
func missedByRules(work *workv1.ManifestWork) (first string, all bool) {
	type name struct{ group, name string }
	listed, byName := sets.New[workv1.ResourceIdentifier](), map[name]workv1.ManifestResourceMeta{}
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		if r := manifest.ResourceMeta; r.Resource != "" {
			listed.Insert(workv1.ResourceIdentifier{Group: r.Group, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name})
			byName[name{r.Group, r.Name}] = r
		}
	}
	someApply := false
	for _, config := range work.Spec.ManifestConfigs {
		id := config.ResourceIdentifier
		switch r, found := byName[name{id.Group, id.Name}]; {
		case len(config.ConditionRules) == 0:
		case listed.Has(id) || !found:
			someApply = true
		case first == "":
			first = reportedID(r).String() + ": not judged, since its CustomResourceDefinition is neither on the hub nor in the placement"
		}
	}
	return first, first != "" && !someApply
}

// firstAssumed describes the first object that passes its rule only because it has no status, or returns "".
func firstAssumed(work *workv1.ManifestWork) string {
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		if healthy := meta.FindStatusCondition(manifest.Conditions, conditionHealthy); healthy != nil && healthy.Message == assumedMessage {
			return reportedID(manifest.ResourceMeta).String() + ": " + assumedMessage
		}
	}
	return ""
}

func reportedID(resource workv1.ManifestResourceMeta) source.ID {
	return source.ID{Kind: resource.Kind, Namespace: resource.Namespace, Name: resource.Name}
}

// hasAllObjects reports whether the agent has found every object. A Job may be gone once it has run.
func hasAllObjects(work *workv1.ManifestWork) bool {
	missing := func(manifest workv1.ManifestCondition) bool {
		finished := manifest.ResourceMeta.Kind == "Job" && meta.IsStatusConditionTrue(manifest.Conditions, conditionHealthy)
		return !finished && !meta.IsStatusConditionTrue(manifest.Conditions, workv1.ManifestAvailable)
	}
	available := currentCondition(work, workv1.WorkAvailable).Status
	return available == metav1.ConditionTrue ||
		available == metav1.ConditionFalse && !slices.ContainsFunc(work.Status.ResourceStatus.Manifests, missing)
}

// firstFalse describes the first object on which a condition is False, or returns "".
func firstFalse(work *workv1.ManifestWork, conditionType string, exceptReasons ...string) string {
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		condition := meta.FindStatusCondition(manifest.Conditions, conditionType)
		if condition == nil || condition.Status != metav1.ConditionFalse || slices.Contains(exceptReasons, condition.Reason) {
			continue
		}
		if condition.ObservedGeneration != 0 && condition.ObservedGeneration != work.Generation {
			continue
		}
		id := reportedID(manifest.ResourceMeta)
		if conditionType == workv1.ManifestApplied && IsAboutSensitive(work, manifest) {
			// That agent's errors can quote secret values.
			return id.String() + ": not applied; its ManifestWork says why"
		}
		return id.String() + ": " + condition.Message
	}
	return ""
}
