package work

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// item is one object of a set on its way through a pass.
type item struct {
	index int
	ref   Ref
	// source is the manifest as given, and desired what is sent. desired is nil if the
	// manifest cannot be applied, and problem then says why.
	source, desired *unstructured.Unstructured
	problem         error
	// anonymous manifests do not say which object they mean; twin is an earlier one that means the same.
	anonymous bool
	twin      *item
	policy    policy.Policy
	// placeholders point at the fields that the manifest leaves for others to fill in.
	placeholders []string
	content      string

	entry  *Entry
	memory *memory

	// live is nil if the object is missing; last is then its final state, if that was seen.
	live, last *unstructured.Unstructured
	// read is set once live means something, and certain if it cannot be hiding for lack of our label.
	read, certain      bool
	authorized, denied bool
	// autoscaled is set once it has been looked up.
	autoscaled *bool
	// removed is the drift that this pass has repaired by removing additions, in a write of its own.
	removed *Drift

	outcome Outcome
}

// digest keys only a Secret's digests, so that losing the key touches nothing else.
func (p *pass) digest(it *item, values ...any) string {
	if redact.IsSecret(it.desired) {
		return fingerprint.Of(p.options.DigestKey, values...)
	}
	return fingerprint.Of(nil, values...)
}

func (it *item) position() order.Position { return order.Of(it.ref.groupKind(), it.policy.Wave) }

func (it *item) deletable() bool {
	return it.policy.OnDelete != v1alpha1.DeleteKeep && !it.policy.Observes()
}

// mayDelete reports whether the set could come to delete the object, if only to replace it.
func (it *item) mayDelete() bool {
	return it.deletable() || it.policy.OnImmutable == v1alpha1.ImmutableReplace && !it.policy.Observes()
}

// gainsDeletion reports whether the manifest would let the set delete an object that its entry keeps.
func (it *item) gainsDeletion(e *Entry) bool {
	return it.deletable() && e.notes.OnDelete == v1alpha1.DeleteKeep
}

// isNew reports whether the manifest asks for something that has not been written yet.
func (it *item) isNew() bool {
	if it.policy.Observes() {
		return false
	}
	return it.entry == nil || it.entry.notes.Content != it.content || it.restartRequested()
}

func (it *item) wait(message string) {
	it.outcome = Outcome{Action: Waiting, Reason: v1alpha1.ReasonWaiting, Message: message}
}

func (it *item) fail(reason string, err error) {
	err = redact.Error(err, it.source, it.desired, it.live)
	it.outcome = Outcome{Action: Failed, Reason: cmp.Or(reason, v1alpha1.ReasonApplyFailed), Message: err.Error(), Err: err}
}
