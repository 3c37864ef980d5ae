package resolve

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Manifest is one object as a set wants it. No later step changes it, other than a duplicate's wave.
type Manifest struct {
	// Index is the place in Set.Objects of the manifest, or of the List that it came in.
	Index int
	// Ref has no Resource if the kind is not served, or if the set may not have the object.
	Ref object.Ref
	// Source is the manifest as given, decrypted. Desired is what is sent.
	Source, Desired *unstructured.Unstructured
	// Problem says why the manifest cannot be applied. Desired is then nil.
	Problem error
	// IsUnidentified is set if the manifest does not say which object it means.
	IsUnidentified bool
	Policy         policy.Policy
	// Placeholders are JSON pointers to the fields that the manifest leaves for others to fill in.
	Placeholders []string
	// Content is the digest of Desired.
	Content string
	// CopyOf is set for a copy. It is the namespace of its original.
	CopyOf string
	// Settled is set if the pass skips the object.
	Settled *Settled
	// HooksDigest, if set, keeps the result of DigestForHooks for later passes.
	HooksDigest *string

	// digestKey is set only for a Secret or another sensitive object, so that losing the key affects no other object.
	digestKey []byte
}

// UnmappedError is a kind that could not be mapped. Unlike most problems, it can end without a change to the manifest.
type UnmappedError struct{ error }

// DecryptError is a manifest that could not be decrypted. That too can end without a change to the manifest.
type DecryptError struct{ error }

func (e UnmappedError) Unwrap() error { return e.error }
func (e DecryptError) Unwrap() error  { return e.error }

// Digest condenses values that may reveal the manifest's content.
func (m *Manifest) Digest(values ...any) string { return fingerprint.Of(m.digestKey, values...) }

// Position returns the object's place in the order of applying.
func (m *Manifest) Position() order.Position { return order.Of(m.Ref.GroupKind(), m.Policy.Wave) }

// Annotations returns those of Source. Unlike GetAnnotations, it does not drop them all because one is not a string.
func (m *Manifest) Annotations() map[string]string {
	annotations := map[string]string{}
	for key, value := range nested.Map(m.Source.Object, "metadata", "annotations") {
		if value != nil {
			annotations[key] = fmt.Sprint(value)
		}
	}
	seal.RestorePolicy(annotations)
	return annotations
}

// IsHook reports whether the object is written only in the phases of a hook.
func (m *Manifest) IsHook() bool { return m.Policy.Hook != nil }

// IsDryRunOfHook reports whether the manifest is a dry run of what would be a hook.
func (m *Manifest) IsDryRunOfHook() bool {
	return m.IsDryRun() && m.Annotations()[v1alpha1.AnnotationHook] != ""
}

// IsDryRun reports whether the manifest asks what would happen to it under another strategy.
func (m *Manifest) IsDryRun() bool {
	annotations := m.Annotations()
	return annotations[v1alpha1.AnnotationStrategy] == string(v1alpha1.StrategyReportOnly) && annotations[v1alpha1.AnnotationDryRunStrategy] != ""
}

// CanPrune reports whether the policy lets the set delete the object once it is dropped.
func (m *Manifest) CanPrune() bool {
	return m.Policy.OnDelete != v1alpha1.DeleteKeep && !m.Policy.IsObserveOnly()
}

// CanDelete reports whether the policy lets the set delete the object, if only to replace it.
func (m *Manifest) CanDelete() bool {
	return m.CanPrune() || m.Policy.OnImmutable == v1alpha1.ImmutableReplace && !m.Policy.IsObserveOnly()
}
