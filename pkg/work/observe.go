package work

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// observe looks at an object without writing. For ReportOnly it says what applying would do.
func (p *pass) observe(ctx context.Context, it *item) error {
	if it.policy.Strategy == policy.ReadOnly || it.entry == nil {
		return nil
	}
	if it.isTrial() {
		return p.try(ctx, it)
	}
	if it.live == nil {
		_, err := strategy.For(it.policy).Create(ctx, p.request(ctx, it))
		if err != nil && !errorclass.IsNamespaceMissing(err) {
			return err
		}
		it.outcome.Drift = &Drift{Missing: true}
		return nil
	}
	if it.entry.notes.Baseline == p.baseline(ctx, it) {
		return nil
	}
	return p.report(ctx, it)
}

// isTrial reports whether the manifest asks what would become of it under another strategy.
func (it *item) isTrial() bool {
	annotations := annotationsOf(it.source)
	return annotations[v1alpha1.AnnotationStrategy] == string(v1alpha1.StrategyReportOnly) && annotations[v1alpha1.AnnotationDryRunStrategy] != ""
}

// try takes a trial through the decisions of a real delivery, with dry runs alone. It leaves
// the inventory as it is, so the set holds nothing.
func (p *pass) try(ctx context.Context, it *item) (err error) {
	annotations, trial := annotationsOf(it.source), *it
	annotations[v1alpha1.AnnotationStrategy] = annotations[v1alpha1.AnnotationDryRunStrategy]
	if trial.policy, err = policy.Resolve(annotations, p.options.FieldManager, nil); err != nil {
		return err
	}
	r := p.request(ctx, &trial)
	r.DryRun, r.Trial, r.NewContent = true, true, true

	others := p.ledger.others(p.set.Owner, it.ref)
	later := false
	for _, other := range others {
		later = later || other.name == annotations[v1alpha1.AnnotationDryRunFor]
		if later && !p.outrankedBy(other) {
			continue
		}
		if err := p.yieldTo(&trial, other); err != nil {
			return err
		}
	}
	switch {
	case it.live == nil:
		if _, err = strategy.For(trial.policy).Create(ctx, r); errorclass.IsNamespaceMissing(err) {
			it.outcome, err = p.tryElsewhere(ctx, trial, r)
		}
		return err
	case it.live.GetDeletionTimestamp() != nil:
		return waitError("it is being deleted, and would be made again: " + blocker(it.live))
	case isHeld(it.live):
		return waitError(heldMessage)
	case len(others) == 0 || !isManaged(it.live):
		if err := p.mayAdopt(ctx, &trial); err != nil {
			return err
		}
	}

	_, cause := p.write(ctx, &trial, r)
	if !refusedInPlace(cause) {
		return cause
	}
	if err := p.mayReplace(ctx, &trial, r, cause); err != nil {
		return err
	}
	message := redact.Text(describeImmutable(r, it.live, cause), it.source, it.desired, it.live)
	it.outcome = Outcome{Action: Waiting, Reason: v1alpha1.ReasonWouldReplace, Message: message}
	return nil
}

// tryElsewhere validates an object whose Namespace is missing, which a server checks first, in
// one that every cluster has. Admission may judge otherwise there, so its refusal is only passed on.
func (p *pass) tryElsewhere(ctx context.Context, it item, r strategy.Request) (Outcome, error) {
	outcome := Outcome{Action: Waiting, Reason: v1alpha1.ReasonNoNamespace, Message: fmt.Sprintf("Namespace %s does not exist", it.ref.Namespace)}
	if p.set.Authorize != nil {
		return outcome, nil
	}
	it.ref.Namespace = metav1.NamespaceDefault
	r.Client, r.Desired = p.resource(it.ref), r.Desired.DeepCopy()
	r.Desired.SetNamespace(it.ref.Namespace)
	switch _, err := strategy.For(it.policy).Create(ctx, r); {
	case err == nil, errorclass.IsStale(err):
	case errorclass.IsMalformed(err), apierrors.IsRequestEntityTooLargeError(err):
		return outcome, err
	default:
		outcome.Message += "; Namespace default would refuse it: " + redact.Text(err.Error(), it.source, it.desired)
	}
	return outcome, nil
}

// excuse turns a trial's failure into a finding, since nothing on the cluster has failed.
func (it *item) excuse() {
	if o := &it.outcome; o.Action == Failed && it.isTrial() {
		o.Action, o.Reason, o.Err = Waiting, v1alpha1.ReasonWouldFail, nil
	}
}
