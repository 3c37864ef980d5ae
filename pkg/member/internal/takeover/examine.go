package takeover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/pkg/member/internal/executor"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
	"github.com/nave-fleet/nave/pkg/work"
)

// release is one of a set's charts that Helm has installed, or may have.
type release struct {
	chart
	history helmrelease.History
	// obstacle is why nothing may be written. The fields below mean something only without one.
	obstacle error

	// recorded are the objects that Helm's record names, and others those of them to take over without a manifest.
	recorded []work.Ref
	others   []work.Inherited
	// isFresh is set in the pass that has read the others and asked for the rights.
	isFresh bool
	// areOthersTaken is set once they are in the stored inventory.
	areOthersTaken bool
}

// ref stands for the release in a Work's status.
func (r *release) ref() work.Ref {
	return work.Ref{Kind: "Helm release", Namespace: r.release.Namespace, Name: r.release.Name}
}

// conflictError is the obstacle of a release that the manifests do not ask to take over.
type conflictError string

func (e conflictError) Error() string { return string(e) }

// isLasting reports whether an error needs someone to act. Any other is waited out.
func isLasting(err error) bool {
	_, isConflict := errors.AsType[conflictError](err)
	_, isDenied := errors.AsType[*executor.DeniedError](err)
	isRefused := apierrors.IsForbidden(err) || apierrors.IsInvalid(err)
	return isConflict || isDenied || isRefused || errors.Is(err, helmrelease.ErrUnreadable) || errors.Is(err, work.ErrOutsideTenant)
}

// findReleases returns those of a set's charts that Helm has installed. It reuses what an earlier pass has read of an unchanged record.
func (m *Manager) findReleases(ctx context.Context, p pass, earlier []*release) (found []*release) {
	for _, c := range chartsOf(p.parts, p.set.Tenant) {
		r := &release{chart: c}
		if r.history, r.obstacle = m.readHistory(ctx, c); r.obstacle == nil && !r.history.IsInstalled() {
			continue
		}
		known := slices.IndexFunc(earlier, func(e *release) bool { return e.chart == c && e.obstacle == nil && slices.Equal(e.history, r.history) })
		switch {
		case r.obstacle != nil:
		case known >= 0:
			r = earlier[known]
			r.isFresh = false
		default:
			r.obstacle = m.examine(ctx, p, r)
		}
		found = append(found, r)
	}
	return found
}

// readHistory lets an agent without the right to list Secrets deliver a chart that takes nothing over.
// The applier still refuses each object that Helm has marked.
func (m *Manager) readHistory(ctx context.Context, c chart) (helmrelease.History, error) {
	history, err := m.Records.History(ctx, c.release)
	if !apierrors.IsForbidden(err) {
		return history, err
	}
	if !apiserver.Ready(ctx, m.Server) {
		return nil, errors.New("the API server is not ready")
	}
	if history, err = m.Records.History(ctx, c.release); apierrors.IsForbidden(err) && !c.takesOver {
		return nil, nil
	}
	return history, err
}

// examine reads all that a takeover needs and asks for all its rights, so that one which cannot end does not begin.
func (m *Manager) examine(ctx context.Context, p pass, r *release) (err error) {
	switch {
	case r.release.Namespace == m.Namespace:
		return conflictError("Helm has installed it in the namespace of the cluster's agent, where no release is taken over")
	case !r.takesOver:
		return conflictError("Helm has installed it; set onForeignOwner: TakeOver to move it to this placement, or give the chart another releaseName")
	case r.without != "":
		return conflictError(fmt.Sprintf("Helm has installed it, and it moves only as a whole, but %s lacks onForeignOwner: TakeOver", r.without))
	case !p.isWhole:
		return errors.New("not all of the set's parts have arrived")
	}
	// This comes first, so that an executor who may not read the record learns nothing of its state.
	if err := authorizeRetirement(ctx, p.set, r); err != nil {
		return err
	}
	if err := r.history.CheckIdle(); err != nil {
		return err
	}
	if r.recorded, err = m.Records.Objects(ctx, r.release, r.history); err != nil {
		return err
	}
	named := namedBy(p.parts)
	p.set.Name = cmp.Or(r.dryRunFor, p.set.Name)
	r.others, err = m.Applier.Inherit(ctx, p.set, work.Inheritance{
		Objects: slices.DeleteFunc(slices.Clone(r.recorded), named.has),
		Keep:    r.keepsOthers(),
		Includes: func(ref work.Ref, live *unstructured.Unstructured) bool {
			return !named.has(ref) && helmowner.Of(live) == r.release.String()
		},
	})
	r.isFresh = true
	return err
}

// authorizeRetirement asks whether the executor, if there is one, may read, copy and delete each version.
func authorizeRetirement(ctx context.Context, set work.Set, r *release) error {
	if set.Authorize == nil {
		return nil
	}
	for _, version := range r.history {
		for _, name := range []string{version.Secret, version.RetiredName(r.release)} {
			ref := work.Ref{Version: "v1", Kind: "Secret", Resource: "secrets", Namespace: r.release.Namespace, Name: name}
			secret := &unstructured.Unstructured{}
			secret.SetNamespace(ref.Namespace)
			secret.SetName(ref.Name)
			if err := set.Authorize(ctx, work.Access{Ref: ref, Object: secret, Deletable: name == version.Secret}); err != nil {
				return fmt.Errorf("its record: %w", err)
			}
		}
	}
	return nil
}

// outcome reports a release that is not taken over yet, for a cause.
func (r *release) outcome(cause error) work.Outcome {
	outcome := work.Outcome{Ref: r.ref(), Action: work.Waiting, Reason: v1alpha1.ReasonWaiting, Message: cause.Error(), Exists: true}
	if !isLasting(cause) {
		return outcome
	}
	outcome.Action = work.Failed
	outcome.Reason = v1alpha1.ReasonApplyFailed
	outcome.Err = cause
	if _, isConflict := errors.AsType[conflictError](cause); isConflict {
		outcome.Reason = v1alpha1.ReasonOwnershipConflict
	}
	return outcome
}

func isDryRun(w *workv1.ManifestWork) bool { return w.Labels[v1alpha1.LabelDryRun] != "" }
