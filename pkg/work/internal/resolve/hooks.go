package resolve

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// DigestForHooks identifies all of a manifest whose change runs hooks. That leaves out its policies, a restart,
// its share of divided replicas, how it is sealed, and whether its kind is served yet. isKnown is false while
// it cannot be decrypted.
func (s Step) DigestForHooks(ctx context.Context, m Manifest) (digest string, isKnown bool) {
	if m.HooksDigest == nil || m.Problem != nil {
		return s.digestForHooks(ctx, m)
	}
	if *m.HooksDigest == "" {
		*m.HooksDigest, _ = s.digestForHooks(ctx, m) // It is empty if it is not known.
	}
	return *m.HooksDigest, *m.HooksDigest != ""
}

func (s Step) digestForHooks(ctx context.Context, m Manifest) (digest string, isKnown bool) {
	if m.Settled != nil {
		m.Source = m.Settled.Decode()
	}
	if m.Settled != nil || errors.As(m.Problem, &UnmappedError{}) {
		m.Problem = s.resolveContent(ctx, &m)
	}
	switch {
	case errors.As(m.Problem, &DecryptError{}):
		return "", false
	case m.Problem != nil:
		return m.Digest(m.Ref.Kind, m.Ref.Name), true
	}
	content := m.Desired.DeepCopy()
	content.SetNamespace(m.Source.GetNamespace())
	total, isDivided := m.Annotations()[v1alpha1.AnnotationDividedReplicas]
	if isDivided {
		unstructured.RemoveNestedField(content.Object, "spec", "replicas")
	}
	return m.Digest(content.Object, total, m.Policy.Release), true
}
