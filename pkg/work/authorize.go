package work

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Access is what Set.Authorize is asked to allow.
type Access struct {
	// Ref names the object.
	Ref Ref
	// Object is its manifest, as it would be sent. It must not be modified.
	Object *unstructured.Unstructured
	// Deletable is set if the set may come to delete the object, if only to replace it.
	Deletable bool
}

// authorize asks, once a pass, whether the set may write the object.
func (p *pass) authorize(ctx context.Context, it *item) error {
	if p.set.Authorize == nil || it.authorized {
		return nil
	}
	err := p.set.Authorize(ctx, Access{Ref: it.ref, Object: it.desired, Deletable: it.mayDelete()})
	it.authorized, it.denied = err == nil, err != nil
	return err
}

// authorizeOnce is authorize for an object that may never be written, and so is not asked
// about again until its manifest or the actor changes.
func (p *pass) authorizeOnce(ctx context.Context, it *item) error {
	if p.set.Authorize == nil {
		return nil
	}
	m, asked := it.memory, p.digest(it, it.content, p.set.Actor, it.mayDelete())
	if m.allowed == asked {
		return nil
	}
	if m.basis == asked && m.stands(p) {
		it.denied, it.outcome = true, m.verdict
		return p.confirm(ctx, it)
	}
	if err := p.authorize(ctx, it); err != nil {
		p.failed(it, asked, err)
		return p.confirm(ctx, it)
	}
	m.allowed = asked
	m.forgetVerdict()
	return nil
}
