package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/internal/write"
)

// observe handles an object whose strategy never writes. For ReportOnly it says what applying would do.
func (s Step) observe(ctx context.Context, w *write.Writer) (object.Outcome, error) {
	switch {
	case w.Policy.Strategy == policy.ReadOnly || w.Entry == nil:
		return unchanged, nil
	case w.IsDryRun():
		return s.dryRun(ctx, w)
	case w.Live == nil:
		_, err := strategy.For(w.Policy).Create(ctx, w.Request(ctx))
		if err != nil && !errorclass.IsNamespaceMissing(err) {
			return unchanged, err
		}
		return object.Outcome{Action: object.Unchanged, Drift: &object.Drift{Missing: true}}, nil
	case w.IsAtBaseline(ctx):
		return unchanged, nil
	}
	return reportDrift(ctx, w)
}

// dryRun takes a manifest through the decisions of a real delivery under its dry-run strategy, with
// dry-run requests alone. It claims nothing.
func (s Step) dryRun(ctx context.Context, observer *write.Writer) (object.Outcome, error) {
	annotations := observer.Annotations()
	annotations[v1alpha1.AnnotationStrategy] = annotations[v1alpha1.AnnotationDryRunStrategy]
	realPolicy, err := policy.Resolve(annotations, s.FieldManager, nil)
	if err != nil {
		return unchanged, err
	}
	w := observer.WithPolicy(realPolicy)
	r := w.Request(ctx)
	r.DryRun = true
	r.Simulate = true
	r.NewContent = true

	// The dry run takes the rank of the placement that it is for, or else comes last.
	others := s.Owner.Index.OtherClaimants(w.Ref)
	isLater := false
	for _, other := range others {
		isLater = isLater || other.Name == annotations[v1alpha1.AnnotationDryRunFor]
		if err := s.Owner.CheckConflict(&w.Manifest, other, isLater); err != nil {
			return unchanged, err
		}
	}
	switch {
	case w.Live == nil:
		if _, err = strategy.For(w.Policy).Create(ctx, r); errorclass.IsNamespaceMissing(err) {
			return s.dryRunInDefaultNamespace(ctx, w.Object, r)
		}
		return unchanged, err
	case w.IsDryRunOfHook():
		// A hook is made anew when it runs, so nothing that exists can be in its way.
		return unchanged, w.ValidateCreate(ctx)
	case w.IsTerminating():
		return unchanged, target.WaitError("it is being deleted, and would be made again: " + cluster.DescribeTermination(w.Live))
	case marks.HasHoldAnnotation(w.Live):
		return unchanged, target.WaitError(marks.DescribeHold(w.Live))
	case len(others) == 0 || !marks.IsManaged(w.Live):
		if err := checkAdoption(ctx, w); err != nil {
			return refusedAdoption(ctx, w, r, err)
		}
	}

	after, cause := w.Send(ctx, r)
	if cause == nil {
		return object.Outcome{Action: object.Unchanged, Changes: diff.Between(w.Live, after), Message: noteAdoption(w, others)}, nil
	}
	if !write.IsRefusedInPlace(cause) {
		return unchanged, cause
	}
	if err := s.Replacer.check(ctx, w, r, cause); err != nil {
		return unchanged, err
	}
	return object.Outcome{Action: object.Waiting, Reason: v1alpha1.ReasonWouldReplace, Message: w.Redact(write.DescribeImmutable(r, w.Live, cause))}, nil
}

// refusedAdoption still compares an object that Helm has installed, since the difference decides whether to take it over.
func refusedAdoption(ctx context.Context, w *write.Writer, r strategy.Request, refusal error) (object.Outcome, error) {
	if _, isPolicy := errors.AsType[target.PolicyError](refusal); !isPolicy || claim.ForeignRelease(&w.Manifest, w.Live) == "" {
		return unchanged, refusal
	}
	outcome := w.Failure(v1alpha1.ReasonOwnershipConflict, refusal)
	if after, err := w.Send(ctx, r); err == nil {
		outcome.Changes = diff.Between(w.Live, after)
	}
	return outcome, nil
}

// noteAdoption says if the placement of a dry run has adopted the object, and so would not delete it. The hub cannot know that.
func noteAdoption(w *write.Writer, claimants []ownership.Claimant) string {
	isAdopter := func(c ownership.Claimant) bool {
		return c.Name == w.Annotations()[v1alpha1.AnnotationDryRunFor] && c.Origin == inventory.Adopted
	}
	if w.Policy.OnDelete == v1alpha1.DeleteSafe && slices.ContainsFunc(claimants, isAdopter) {
		return "it was there before it was delivered"
	}
	return ""
}

// dryRunInDefaultNamespace validates an object whose Namespace is missing, which a server checks
// first. Admission may decide otherwise in another namespace, so its refusal only adds to the message.
func (s Step) dryRunInDefaultNamespace(ctx context.Context, o *target.Object, r strategy.Request) (object.Outcome, error) {
	outcome := object.Outcome{Action: object.Waiting, Reason: v1alpha1.ReasonNoNamespace, Message: fmt.Sprintf("Namespace %s does not exist", o.Ref.Namespace)}
	if s.Authorize != nil {
		// The set was authorised only for the object's own namespace.
		return outcome, nil
	}
	ref := o.Ref
	ref.Namespace = metav1.NamespaceDefault
	r.Client = s.Client.Resource(ref)
	r.Desired = r.Desired.DeepCopy()
	r.Desired.SetNamespace(ref.Namespace)
	switch _, err := strategy.For(o.Policy).Create(ctx, r); {
	case err == nil, errorclass.IsStale(err):
	case errorclass.IsMalformed(err), apierrors.IsRequestEntityTooLargeError(err):
		return outcome, err
	default:
		outcome.Message += "; Namespace default would refuse it: " + o.Redact(err.Error())
	}
	return outcome, nil
}

// downgradeDryRunFailure reports a dry run's failure as WouldFail, since nothing on the cluster has failed.
func downgradeDryRunFailure(m *resolve.Manifest, outcome object.Outcome) object.Outcome {
	if outcome.Action == object.Failed && m.IsDryRun() {
		outcome.Action = object.Waiting
		outcome.Reason = v1alpha1.ReasonWouldFail
		outcome.Err = nil
	}
	return outcome
}
