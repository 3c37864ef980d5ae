// Package resolve is the first step of a pass. It works out which object each manifest means, how
// it is applied and what is sent. It reads the cluster's discovery and nothing else.
package resolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/normalize"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Expand returns a Manifest for each object, with what can be known without the cluster. It expands
// Lists, resolves generateName for the set's name, and defaults the namespace.
func Expand(given []*unstructured.Unstructured, setName, namespace string) []Manifest {
	manifests := make([]Manifest, 0, len(given))
	for index, item := range given {
		item = cmp.Or(item, &unstructured.Unstructured{})
		objects, err := decode.Flatten(item)
		if err != nil {
			objects = []*unstructured.Unstructured{item}
		}
		for _, obj := range objects {
			if obj.GetName() == "" {
				obj = obj.DeepCopy()
				decode.ResolveName(setName, obj)
			}
			gvk := obj.GroupVersionKind()
			m := Manifest{Index: index, Source: obj, Problem: err, Ref: object.Ref{
				Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind,
				Namespace: cmp.Or(obj.GetNamespace(), namespace, metav1.NamespaceDefault), Name: obj.GetName(),
			}}
			if err == nil && slices.Contains([]string{gvk.Kind, gvk.Version, obj.GetName()}, "") {
				m.Problem = errors.New("a manifest needs an apiVersion, a kind, and a name or generateName")
			}
			m.IsUnidentified = m.Problem != nil
			if len(rest.IsValidPathSegmentName(m.Ref.Name))+len(rest.IsValidPathSegmentName(m.Ref.Namespace)) > 0 {
				m.Problem = errors.New(`a name or namespace may not be "." or "..", or contain "/" or "%"`)
			}
			manifests = append(manifests, m)
		}
	}
	return manifests
}

// Step resolves the manifests of one set. Its fields are those of work.Set and work.Options.
type Step struct {
	Mapper               *kinds.Mapper
	Tenant, FieldManager string
	DigestKey            []byte
	// Open may be nil.
	Open func(ctx context.Context, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error)
	// WorkPolicy returns what the set's ManifestWork says about an object, or nil if there is no Work.
	WorkPolicy func(object.Ref) *policy.Work
}

// ResolveContents gives the manifests that ResolvePolicies has returned their content, or else a Problem, in place.
func (s Step) ResolveContents(ctx context.Context, manifests []Manifest) []Manifest {
	for i := range manifests {
		if m := &manifests[i]; m.Problem == nil && m.Settled == nil {
			m.Problem = s.resolveContent(ctx, m)
		}
	}
	return manifests
}

// ResolvePolicies returns the expanded manifests, each with its resource and policy, or else its Problem.
func (s Step) ResolvePolicies(ctx context.Context, expanded []Manifest) []Manifest {
	manifests := slices.Clone(expanded)
	for i := range manifests {
		if m := &manifests[i]; m.Problem == nil {
			m.Problem = s.resolvePolicy(ctx, m)
		}
	}
	return manifests
}

func (s Step) resolvePolicy(ctx context.Context, m *Manifest) error {
	kind, mappingErr := s.Mapper.ByKind(ctx, m.Source.GroupVersionKind())
	isClusterScoped := mappingErr == nil && !kind.Namespaced
	if s.Tenant != "" && (m.Ref.Namespace != s.Tenant || isClusterScoped) {
		return fmt.Errorf("a tenant delivers only namespaced objects, into namespace %s", s.Tenant)
	}
	m.Ref.Resource = kind.Resource.Resource
	if isClusterScoped {
		m.Ref.Namespace = ""
	}
	// The wave is needed even for a kind that is not served yet.
	var err error
	annotations := m.Annotations()
	m.Policy, err = policy.Resolve(annotations, s.FieldManager, s.WorkPolicy(m.Ref))
	if _, hasWave := annotations[v1alpha1.AnnotationWave]; !hasWave && m.Ref.IsContainer() {
		m.Policy.Wave = order.FirstWave
	}
	if err == nil && mappingErr != nil {
		return UnmappedError{mappingErr}
	}
	return err
}

func (s Step) resolveContent(ctx context.Context, m *Manifest) (err error) {
	if s.Open != nil {
		decrypted, err := s.Open(ctx, m.Source)
		if err != nil {
			return DecryptError{err}
		}
		m.Source = decrypted
	}
	if redact.IsMarked(m.Source) && seal.KeyID(m.Source) != "" {
		return DecryptError{errors.New("it is sealed, and there is no key to open it with")}
	}
	if m.Desired, m.Placeholders, err = normalize.Manifest(m.Source, m.Policy); err != nil {
		return err
	}
	m.Desired.SetNamespace(m.Ref.Namespace)
	if redact.IsSensitive(m.Desired) {
		m.digestKey = s.DigestKey
	}
	m.Content = m.Digest(m.Desired.Object)
	return nil
}

// Decrypt returns those of the manifests that are encrypted and can be opened, with Source in the clear.
func (s Step) Decrypt(ctx context.Context, manifests []Manifest) (decrypted []Manifest) {
	if s.Open == nil {
		return nil
	}
	for _, m := range manifests {
		if source, err := s.Open(ctx, m.Source); err == nil && source != m.Source {
			m.Source = source
			decrypted = append(decrypted, m)
		}
	}
	return decrypted
}
