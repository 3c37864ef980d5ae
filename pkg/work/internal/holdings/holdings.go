// Package holdings finds what deleting an object would take with it.
package holdings

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/refusal"
)

// maxOwnerDepth ends the walk up a chain of owners that loops.
const maxOwnerDepth = 10

// MayHoldData reports whether deleting an object of this kind can lose data.
func MayHoldData(kind schema.GroupKind) bool {
	return kind == kinds.Volume || kind == kinds.Claim || kind == kinds.Namespace || kind == kinds.CRD
}

// Inspector looks inside Namespaces and CRDs.
type Inspector struct {
	Client metadata.Interface
	Mapper *kinds.Mapper
}

// AtRisk says what would be lost with the object, or returns "" if nothing would.
func (i Inspector) AtRisk(ctx context.Context, obj *unstructured.Unstructured) (string, error) {
	s := search{Inspector: i, lasting: map[types.UID]bool{}}
	switch obj.GroupVersionKind().GroupKind() {
	case kinds.Volume, kinds.Claim:
		return "it holds data", nil
	case kinds.Namespace:
		return s.inNamespace(ctx, obj.GetName())
	case kinds.CRD:
		return s.instance(ctx, obj)
	}
	return "", nil
}

type search struct {
	Inspector
	lasting map[types.UID]bool
}

func (s search) inNamespace(ctx context.Context, namespace string) (string, error) {
	all, err := s.Mapper.Namespaced(ctx)
	if err != nil {
		return "", err
	}
	slices.SortFunc(all, func(a, b kinds.Kind) int { return strings.Compare(a.Resource.String(), b.Resource.String()) })
	for _, kind := range all {
		gk := schema.GroupKind{Group: kind.Resource.Group, Kind: kind.Name}
		selector := v1alpha1.LabelReleased
		if gk == kinds.Claim || kinds.IsWorkload(gk) {
			selector = ""
		}
		if found, err := s.first(ctx, kind, namespace, selector); found != "" || err != nil {
			return found, err
		}
	}
	return "", nil
}

func (s search) instance(ctx context.Context, crd *unstructured.Unstructured) (string, error) {
	if !condition.Of(crd, "Established").True() {
		return "", nil
	}
	s.Mapper.Invalidate()
	kind, err := s.Mapper.ByResource(ctx, schema.ParseGroupResource(crd.GetName()))
	if errors.Is(err, kinds.ErrNotServed) {
		return "it serves no version, so its instances cannot be counted", nil
	}
	if err != nil {
		return "", err
	}
	return s.first(ctx, kind, metav1.NamespaceAll, "")
}

// first names the first matching object that is not already on its way out.
func (s search) first(ctx context.Context, kind kinds.Kind, namespace, selector string) (string, error) {
	options := metav1.ListOptions{LabelSelector: selector, Limit: 250}
	for {
		page, err := s.Client.Resource(kind.Resource).Namespace(namespace).List(ctx, options)
		if refusal.Unserved(err) {
			return "", nil
		}
		if err != nil {
			return "", fmt.Errorf("listing %s: %w", kind.Resource.GroupResource(), err)
		}
		for _, obj := range page.Items {
			lasts, err := s.lasts(ctx, &obj, maxOwnerDepth)
			if err != nil {
				return "", err
			}
			if lasts {
				return fmt.Sprintf("it holds %s %s", kind.Name, path.Join(obj.Namespace, obj.Name)), nil
			}
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return "", nil
		}
	}
}

// lasts reports whether an object is neither terminating nor waiting for the garbage
// collector, as the pods of a Deployment that was just deleted are.
func (s search) lasts(ctx context.Context, obj *metav1.PartialObjectMetadata, depth int) (bool, error) {
	if obj.DeletionTimestamp != nil {
		return false, nil
	}
	if len(obj.OwnerReferences) == 0 || depth == 0 {
		return true, nil
	}
	for _, ref := range obj.OwnerReferences {
		lasts, known := s.lasting[ref.UID]
		if !known {
			var err error
			if lasts, err = s.ownerLasts(ctx, obj.Namespace, ref, depth-1); err != nil {
				return false, fmt.Errorf("reading owner %s %s: %w", ref.Kind, ref.Name, err)
			}
			s.lasting[ref.UID] = lasts
		}
		if lasts {
			return true, nil
		}
	}
	return false, nil
}

func (s search) ownerLasts(ctx context.Context, namespace string, ref metav1.OwnerReference, depth int) (bool, error) {
	kind, err := s.Mapper.ByKind(ctx, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind().WithVersion(""))
	if errors.Is(err, kinds.ErrNotServed) {
		// The garbage collector leaves alone what it cannot resolve.
		return true, nil
	}
	if err != nil {
		return false, err
	}
	if !kind.Namespaced {
		namespace = ""
	}
	owner, err := s.Client.Resource(kind.Resource).Namespace(namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || (err == nil && owner.UID != ref.UID) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return s.lasts(ctx, owner, depth)
}
