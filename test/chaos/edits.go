package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

var (
	forms      = []form{inline, files, onHub}
	zones      = []string{"north", "south"}
	shards     = []string{"", "east", "west"}
	strategies = []string{"ServerSideApply", "ServerSideApply", "ThreeWayMerge", "Merge", "Update"}
)

const (
	fewestObjects, mostObjects = 3, 6
	// maxPadding lets a bulky placement take one to three Works.
	maxPadding = 300 << 10
)

// populate makes the grant, three placements that stay on all clusters, and three that follow labels and get replaced.
func (m *model) populate(ctx context.Context, bulky bool) error {
	for _, member := range m.members {
		m.labels[member.Name] = map[string]string{tierLabel: "0", zones[0]: "true", zones[1]: "true"}
		if err := m.label(ctx, member.Name); err != nil {
			return err
		}
	}
	var placements []*placement
	for _, f := range forms {
		placements = append(placements, &placement{name: m.name(string(f)), pool: steadyPool, form: f}, m.newRoamingPlacement())
	}
	if bulky {
		placements = append(placements, &placement{name: m.name("bulky"), pool: "bulky", form: onHub, bulky: true})
	}
	for _, p := range append(placements, &placement{name: "grant", form: grant}) {
		if err := m.create(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

func (m *model) name(prefix string) string {
	m.serial++
	return prefix + "-" + strconv.Itoa(m.serial)
}

func (m *model) newRoamingPlacement() *placement {
	name := m.name("roaming")
	return &placement{name: name, pool: name, form: pick(m.random, forms), zone: pick(m.random, zones), shard: pick(m.random, shards), tenant: m.random.IntN(3) == 0}
}

// addObject gives a placement a new object: a Deployment first, and then ConfigMaps and Secrets.
func (m *model) addObject(p *placement) *object {
	o := &object{kind: kindConfigMap, pool: p.pool, strategy: pick(m.random, strategies), owners: []*placement{p}}
	switch {
	case len(p.objects) == 0:
		o.kind = kindDeployment
		o.name = m.name("deployment")
	case p.bulky:
		o.name = m.name("bulk")
		o.padding = m.random.IntN(maxPadding)
		// Secrets stay in the Works, which hold far less than their pieces do.
		if m.random.IntN(3) > 0 {
			o.kind = kindSecret
		}
	case p.form != inline && m.random.IntN(2) == 0:
		o.kind = kindSecret
		o.name = m.name("secret")
	default:
		o.name = m.name("config")
	}
	p.objects = append(p.objects, o)
	return o
}

func (m *model) addMinimumObjects(p *placement) {
	for p.form != grant && len(p.objects) <= fewestObjects {
		m.addObject(p)
	}
}

func (m *model) create(ctx context.Context, p *placement) error {
	m.addMinimumObjects(p)
	p.maxUnavailable = budget
	if p.zone == "" {
		m.checker.checkBudgetOf(p.name)
	}
	m.placements = append(m.placements, p)
	if err := m.publish(ctx, p, p.objects...); err != nil {
		return err
	}
	return m.apply(ctx, p.manifest())
}

// remove deletes a placement and then its sources.
func (m *model) remove(ctx context.Context, p *placement) error {
	m.placements = slices.DeleteFunc(m.placements, func(other *placement) bool { return other == p })
	m.updateChecker()
	objects := []client.Object{p.manifest(), p.file()}
	if p.form == onHub {
		for _, o := range p.objects {
			objects = append(objects, o.manifest())
		}
	}
	for _, o := range objects {
		if err := m.delete(ctx, o); err != nil {
			return err
		}
	}
	return nil
}

func (m *model) edit(ctx context.Context) error {
	return choose(ctx, m.random, []choice{
		{weight: 30, take: m.change}, {weight: 15, take: m.addOrDrop}, {weight: 12, take: m.move}, {weight: 10, take: m.replace},
		{weight: 10, take: m.relabel}, {weight: 10, take: m.reshard}, {weight: 23, take: m.drift},
	})
}

func isEditable(p *placement) bool { return !p.gated && p.form != grant }

func (m *model) isMoving(o *object) bool { return m.moving != nil && m.moving.object == o }

func (m *model) change(ctx context.Context) error {
	p := pick(m.random, m.where(isEditable))
	o := pick(m.random, p.objects)
	if m.isMoving(o) {
		return nil
	}
	o.version++
	if p.bulky && o.kind != kindDeployment {
		o.padding = m.random.IntN(maxPadding)
	}
	m.history.add(edit, "changed "+o.kind, "%s of %s to version %d", o.name, p.name, o.version)
	return m.publish(ctx, p, o)
}

func (m *model) addOrDrop(ctx context.Context) error {
	p := pick(m.random, m.where(isEditable))
	if len(p.objects) <= fewestObjects+m.random.IntN(mostObjects-fewestObjects) {
		o := m.addObject(p)
		m.history.add(edit, "added object", "%s (%s) to %s", o.name, o.strategy, p.name)
		return m.publish(ctx, p, o)
	}
	o := pick(m.random, p.objects[1:])
	if m.isMoving(o) {
		return nil
	}
	m.history.add(edit, "dropped object", "%s from %s", o.name, p.name)
	return m.drop(ctx, p, o)
}

func (m *model) drop(ctx context.Context, p *placement, o *object) error {
	p.objects = slices.DeleteFunc(p.objects, func(other *object) bool { return other == o })
	return m.publish(ctx, p, o)
}

func (m *model) where(keep func(*placement) bool) []*placement {
	return slices.DeleteFunc(slices.Clone(m.placements), func(p *placement) bool { return !keep(p) })
}

func (m *model) replace(ctx context.Context) error {
	old, next := pick(m.random, m.where(func(p *placement) bool { return isEditable(p) && p.zone != "" })), m.newRoamingPlacement()
	m.history.add(edit, "replaced placement", "%s by %s (%s, %s, shard %q, tenant %t)", old.name, next.name, next.form, next.zone, next.shard, next.tenant)
	if err := m.remove(ctx, old); err != nil {
		return err
	}
	return m.create(ctx, next)
}

func (m *model) reshard(ctx context.Context) error {
	p, shard := pick(m.random, m.placements), pick(m.random, shards)
	if shard == p.shard {
		return nil
	}
	m.history.add(edit, "changed shard", "%s from %q to %q", p.name, p.shard, shard)
	p.shard = shard
	return m.apply(ctx, p.manifest())
}

// A move takes an object to another placement in the way that must keep its UID however slow
// the fleet is: both have it until the new one has applied it everywhere.
type move struct {
	object   *object
	from, to *placement
}

func (m *model) move(ctx context.Context) error {
	steady := m.where(func(p *placement) bool { return p.pool == steadyPool })
	from, to := pick(m.random, steady), pick(m.random, steady)
	o := pick(m.random, from.objects)
	if move := m.moving; move != nil {
		if !m.hasArrived(ctx, move) {
			return nil
		}
		m.moving = nil
		m.history.add(edit, "moved object", "%s has left %s for %s", move.object.name, move.from.name, move.to.name)
		return m.drop(ctx, move.from, move.object)
	}
	// An earlier owner's Works may still report the object, which hasArrived would mistake for the new delivery.
	if canMove := o.kind == kindConfigMap || o.kind == kindSecret && to.form != inline; !canMove || slices.Contains(o.owners, to) {
		return nil
	}
	m.moving = &move{o, from, to}
	o.owners = append(o.owners, to)
	to.objects = append(to.objects, o)
	m.history.add(edit, "shared object", "%s of %s with %s", o.name, from.name, to.name)
	return m.publish(ctx, to, o)
}

func (m *model) hasArrived(ctx context.Context, move *move) bool {
	var works workv1.ManifestWorkList
	if m.hub.Client.List(ctx, &works, client.MatchingLabels{v1alpha1.LabelPlacement: move.to.name}) != nil {
		return false
	}
	isMoving := func(manifest workv1.Manifest) bool {
		var o metav1.PartialObjectMetadata
		return json.Unmarshal(manifest.Raw, &o) == nil && o.Name == move.object.name
	}
	clusters := map[string]bool{}
	for _, work := range works.Items {
		// The status of a Work that names pieces lists only the objects that are in trouble.
		expanded, err := m.checker.expand(ctx, &work)
		if err == nil && hasCondition(&work, workv1.WorkApplied, metav1.ConditionTrue) && slices.ContainsFunc(expanded.Spec.Workload.Manifests, isMoving) {
			clusters[work.Namespace] = true
		}
	}
	return len(clusters) == len(m.members)
}

func (m *model) relabel(ctx context.Context) error {
	cluster, key := pick(m.random, m.members).Name, pick(m.random, append([]string{tierLabel}, zones...))
	labels := m.labels[cluster]
	if key == tierLabel {
		labels[key] = m.name(tierLabel)
	} else {
		labels[key] = strconv.FormatBool(labels[key] != "true")
	}
	m.history.add(edit, "relabelled cluster", "%s with %s=%s", cluster, key, labels[key])
	m.updateChecker()
	return m.label(ctx, cluster)
}

func (m *model) label(ctx context.Context, cluster string) error {
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Labels: m.labels[cluster]}})
	if err != nil {
		return err
	}
	return retryRequest(ctx, func() error {
		return m.hub.Client.Patch(ctx, build.Cluster(cluster).Obj(), client.RawPatch(types.MergePatchType, patch))
	})
}

// drift edits, unlabels or deletes an object on a member, if it is there and the server is up.
func (m *model) drift(ctx context.Context) error {
	p := pick(m.random, m.where(func(p *placement) bool { return len(p.objects) > 0 }))
	member, o := pick(m.random, m.members), pick(m.random, p.objects)
	how, live := pick(m.random, []string{"edit", "edit", "label", "deletion"}), o.manifest()
	patch := `{"data":{"value":"ZHJpZnQ="}}`
	switch {
	case how == "label":
		patch = fmt.Sprintf(`{"metadata":{"labels":{%q:null}}}`, v1alpha1.LabelManaged)
	case o.kind == kindDeployment:
		patch = `{"spec":{"replicas":7}}`
	}
	err := member.Client.Get(ctx, client.ObjectKeyFromObject(live), live)
	switch {
	case err != nil:
	case how == "deletion":
		m.checker.allowDeletion(live.GetUID())
		err = member.Client.Delete(ctx, live, client.Preconditions{UID: new(live.GetUID())})
	default:
		err = member.Client.Patch(ctx, live, client.RawPatch(types.MergePatchType, []byte(patch)), client.FieldOwner("somebody"))
	}
	if err == nil {
		m.history.add(edit, "drift by "+how, "%s", objectKey{member.Name, o.name})
	}
	return ctx.Err()
}
