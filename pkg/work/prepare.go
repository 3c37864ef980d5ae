package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/pkg/work/internal/normalize"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// prepare works out each object's identity, policy and content.
func (p *pass) prepare(ctx context.Context) {
	p.items = expand(p.set)
	p.begin()
	first := map[key]*item{}
	for _, it := range p.items {
		if it.problem == nil {
			it.problem = p.identify(ctx, it)
		}
		if it.problem == nil {
			it.problem = p.render(ctx, it)
		}
		if it.ref.Resource == "" {
			continue
		}
		if earlier := first[it.ref.key()]; earlier != nil {
			it.twin, it.policy.Wave = earlier, earlier.policy.Wave
			continue
		}
		first[it.ref.key()] = it
		it.entry = p.entries[it.ref.key()]
		it.memory = cmp.Or(p.memories[it.ref.key()], &memory{})
	}
}

// expand returns an item for each object of the set, with what can be known without the cluster.
func expand(set Set) []*item {
	items := make([]*item, 0, len(set.Objects))
	for index, manifest := range set.Objects {
		manifest = cmp.Or(manifest, &unstructured.Unstructured{})
		objects, err := decode.Flatten(manifest)
		if err != nil {
			objects = []*unstructured.Unstructured{manifest}
		}
		for _, obj := range objects {
			if obj.GetName() == "" {
				obj = obj.DeepCopy()
				decode.ResolveName(cmp.Or(set.Name, set.Owner), obj)
			}
			gvk := obj.GroupVersionKind()
			it := &item{index: index, source: obj, problem: err, ref: Ref{
				Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind,
				Namespace: cmp.Or(obj.GetNamespace(), set.Namespace, metav1.NamespaceDefault), Name: obj.GetName(),
			}}
			if err == nil && (gvk.Kind == "" || gvk.Version == "" || obj.GetName() == "") {
				it.problem = errors.New("a manifest needs an apiVersion, a kind, and a name or generateName")
			}
			it.anonymous = it.problem != nil
			if len(rest.IsValidPathSegmentName(it.ref.Name))+len(rest.IsValidPathSegmentName(it.ref.Namespace)) > 0 {
				it.problem = errors.New(`a name or namespace may not be "." or "..", or contain "/" or "%"`)
			}
			items = append(items, it)
		}
	}
	return items
}

// identify maps the object to its resource and resolves its policy.
func (p *pass) identify(ctx context.Context, it *item) error {
	kind, unmapped := p.mapper.ByKind(ctx, it.source.GroupVersionKind())
	if tenant := p.set.Tenant; tenant != "" && (it.ref.Namespace != tenant || unmapped == nil && !kind.Namespaced) {
		return fmt.Errorf("a tenant delivers only namespaced objects, into namespace %s", tenant)
	}
	if unmapped == nil {
		it.ref.Resource = kind.Resource.Resource
		if !kind.Namespaced {
			it.ref.Namespace = ""
		}
	}
	// The wave is needed even for a kind that is not served yet.
	var err error
	annotations := annotationsOf(it.source)
	it.policy, err = policy.Resolve(annotations, p.options.FieldManager, p.set.Work.says(it.ref))
	if _, waved := annotations[v1alpha1.AnnotationWave]; !waved && isContainer(it.ref) {
		it.policy.Wave = order.FirstWave
	}
	if err == nil && unmapped != nil {
		err = unmappedError{unmapped}
	}
	return err
}

func (p *pass) render(ctx context.Context, it *item) (err error) {
	if p.set.Open != nil {
		opened, err := p.set.Open(ctx, it.source)
		if err != nil {
			return unopenedError{err}
		}
		it.source = opened
	}
	if it.desired, it.placeholders, err = normalize.Manifest(it.source, it.policy); err != nil {
		return err
	}
	it.desired.SetNamespace(it.ref.Namespace)
	it.content = p.digest(it, it.desired.Object)
	return nil
}

// annotationsOf is GetAnnotations, except that one value that is not a string hides no other.
func annotationsOf(obj *unstructured.Unstructured) map[string]string {
	raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", "annotations")
	values, _ := raw.(map[string]any)
	annotations := make(map[string]string, len(values))
	for key, value := range values {
		if value != nil {
			annotations[key] = fmt.Sprint(value)
		}
	}
	return annotations
}
