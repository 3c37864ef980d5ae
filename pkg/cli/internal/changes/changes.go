// Package changes compares two sets of manifests, object by object and field by field, and prints
// the result. The result never contains a Secret's values.
package changes

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Action is what becomes of an object.
type Action string

const (
	// Create means that it is made, or adopted if the cluster has it.
	Create Action = "Create"
	// Adopt means that the cluster has it as it is wanted. Only a member can tell.
	Adopt Action = "Adopt"
	// Change means that it is changed in place.
	Change Action = "Change"
	// Replace means that it is deleted and made again.
	Replace Action = "Replace"
	// Delete means that it is deleted.
	Delete Action = "Delete"
	// Release means that it stays on the cluster, no longer managed.
	Release Action = "Release"
	// Run means that it is a hook, which runs in the object's Phase.
	Run Action = "Run"
	// Skip means that it is a hook that is new, changed or dropped, and does not run for this change.
	Skip Action = "Skip"
)

// Actions are in the order in which they are shown.
var Actions = []Action{Create, Adopt, Change, Replace, Delete, Release, Run, Skip}

// Object is what becomes of one object.
type Object struct {
	source.ID `json:",inline"`
	Action    Action `json:"action"`
	// Phase and Weight say when a hook runs.
	Phase  hook.Phase `json:"phase,omitempty"`
	Weight int        `json:"weight,omitempty"`
	// Note qualifies the action, and Refusal says why the cluster would not carry it out.
	Note    string  `json:"note,omitempty"`
	Refusal string  `json:"refusal,omitempty"`
	Fields  []Field `json:"fields,omitempty"`
	// Manifest is that of a created object, if it was asked for.
	Manifest map[string]any `json:"manifest,omitempty"`
}

// Field is one value that differs. An absent value is nil, and a Secret's is redact.Mask.
type Field struct {
	Path string `json:"path"`
	From any    `json:"from,omitempty"`
	To   any    `json:"to,omitempty"`
}

// DiffFields returns the fields in which two values differ as JSON objects.
func DiffFields(before, after any) ([]Field, error) {
	var objects [2]*unstructured.Unstructured
	for i, value := range []any{before, after} {
		data, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		if objects[i], err = (source.Object{JSON: data}).Decode(); err != nil {
			return nil, err
		}
	}
	return diffFields(objects[0], objects[1]), nil
}

func diffFields(before, after *unstructured.Unstructured) []Field {
	// Some tools copy a Secret's data into its annotations.
	masked := func(value any) any {
		if text, ok := value.(string); ok {
			return redact.Text(text, before, after)
		}
		return value
	}
	var fields []Field
	for _, change := range diff.Between(before, after) {
		fields = append(fields, Field{change.Path, masked(change.From), masked(change.To)})
	}
	return fields
}

// A Comparer compares the manifest sets of many clusters. It compares each pair of manifests once, and
// returns the same *Object for equal results. Its zero value ignores the manifests' policies.
type Comparer struct {
	// ApplyPolicies is set if the manifests carry policy annotations, which then decide the actions.
	ApplyPolicies bool
	// IncludeManifests gives a created object its manifest.
	IncludeManifests bool

	pairs    map[pair]*Object
	outcomes map[[sha256.Size]byte]*Object
	hooks    map[*source.Object]*hookManifest
}

// pair is the cache key of one comparison. Manifests are keyed by pointer, since clusters share them.
type pair struct {
	before, after *source.Object
	member        Member
}

// Member holds the properties of a cluster that decide what happens to a dropped object, and which hooks run.
type Member struct {
	// OCM is set if it runs Open Cluster Management's agent.
	OCM bool
	// Released is set if all of its objects are left in place.
	Released bool
	// IgnoresKeepMarks is set if its agent does not honour the keep annotations of Helm, Argo CD and Flux.
	IgnoresKeepMarks bool
	// IsRemoval is set if the placement leaves it, and IsRollback if it goes back to earlier content.
	IsRemoval, IsRollback bool

	// hasAdopted is set if it has adopted the object that is being judged.
	hasAdopted bool
}

// MemberOf describes a cluster that runs an agent.
func MemberOf(agent works.Agent, released bool) Member {
	// Retention and the keep marks came in the same release of the agent.
	return Member{OCM: !agent.Nave, Released: released, IgnoresKeepMarks: !agent.Retains}
}

// generatedName matches the name that an object with a generateName is given.
var generatedName = regexp.MustCompile(`^(.+)[0-9a-f]{10}$`)

func trimGeneratedSuffix(id source.ID) (source.ID, bool) {
	found := generatedName.FindStringSubmatch(id.Name)
	if found != nil {
		id.Name = found[1]
	}
	return id, found != nil
}

// Compare returns the changes from one set to another, sorted by action and then identity.
func (c *Comparer) Compare(before, after []*source.Object, member Member) ([]*Object, error) {
	return c.CompareAsReported(before, after, member, Reported{})
}

// CompareAsReported is Compare, corrected by what the member has reported.
func (c *Comparer) CompareAsReported(before, after []*source.Object, member Member, reported Reported) ([]*Object, error) {
	dropping := func(object *source.Object) pair {
		p := pair{object, nil, member}
		p.member.hasAdopted = reported.Adopted.has(object.ID)
		return p
	}
	dropped := make(map[source.ID]*source.Object, len(before))
	for _, object := range before {
		dropped[object.ID] = object
	}
	pairs := make([]pair, 0, len(after))
	for _, object := range after {
		if old := dropped[object.ID]; old == nil || !bytes.Equal(old.JSON, object.JSON) {
			pairs = append(pairs, pair{old, object, member})
		}
		delete(dropped, object.ID)
	}
	// An object with a generateName gets a new name when it changes, so pair it with the dropped one of the same prefix.
	droppedByBaseName := map[source.ID][]*source.Object{}
	for id, object := range dropped {
		if base, isGenerated := trimGeneratedSuffix(id); isGenerated {
			droppedByBaseName[base] = append(droppedByBaseName[base], object)
		}
	}
	for i, p := range pairs {
		base, isGenerated := trimGeneratedSuffix(p.after.ID)
		replacesOne := isGenerated && p.before == nil && len(droppedByBaseName[base]) == 1
		if replacesOne && c.wouldDelete(dropping(droppedByBaseName[base][0])) {
			pairs[i].before = droppedByBaseName[base][0]
			delete(dropped, pairs[i].before.ID)
			delete(droppedByBaseName, base)
		}
	}
	for _, object := range dropped {
		pairs = append(pairs, dropping(object))
	}

	var objects []*Object
	for _, p := range pairs {
		if object, err := c.compareCached(p); err != nil {
			return nil, err
		} else if object != nil {
			objects = append(objects, object)
		}
	}
	var err error
	if c.ApplyPolicies {
		objects, err = c.withRuns(objects, before, after, member, reported)
	}
	Sort(objects)
	return objects, err
}

// Sort orders objects by action, and then hooks as they run and the others by identity.
func Sort(objects []*Object) {
	slices.SortFunc(objects, func(a, b *Object) int {
		return cmp.Or(cmp.Compare(slices.Index(Actions, a.Action), slices.Index(Actions, b.Action)), compareRuns(a, b), cmp.Compare(a.Kind, b.Kind), a.Compare(b.ID))
	})
}

func (c *Comparer) wouldDelete(dropped pair) bool {
	outcome, err := c.compareCached(dropped)
	return err == nil && outcome.Action == Delete
}

// compareCached returns nil if the manifests are equivalent.
func (c *Comparer) compareCached(p pair) (*Object, error) {
	if object, known := c.pairs[p]; known {
		return object, nil
	}
	object, err := c.comparePair(p)
	if err == nil && object != nil {
		object, err = c.share(object)
	}
	if err != nil {
		return nil, err
	}
	if c.pairs == nil {
		c.pairs = map[pair]*Object{}
	}
	c.pairs[p] = object
	return object, nil
}

// share returns one pointer for equal outcomes.
func (c *Comparer) share(object *Object) (*Object, error) {
	data, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	if c.outcomes == nil {
		c.outcomes = map[[sha256.Size]byte]*Object{}
	}
	key := sha256.Sum256(data)
	c.outcomes[key] = cmp.Or(c.outcomes[key], object)
	return c.outcomes[key], nil
}

func (c *Comparer) comparePair(p pair) (_ *Object, err error) {
	var before, after *unstructured.Unstructured
	if p.before != nil {
		if before, err = p.before.Decode(); err != nil {
			return nil, err
		}
	}
	if p.after != nil {
		if after, err = p.after.Decode(); err != nil {
			return nil, err
		}
	}
	o := &Object{ID: cmp.Or(p.after, p.before).ID, Action: Change}
	switch {
	case after == nil:
		o.Action = Delete
	case before == nil:
		o.Action = Create
		if c.IncludeManifests {
			o.Manifest = redactedManifest(after)
		}
	case seal.KeyID(before) != "":
		o.Note = "it may be unchanged: it is sealed, and its revision cannot be read"
		if markOf(after) != nil && c.ApplyPolicies {
			o.Action = Skip
		}
		return o, nil
	default:
		o.Fields = diffFields(before, after)
		if len(o.Fields) == 0 {
			return nil, nil
		}
		if p.before.Name != p.after.Name {
			o.Action = Replace
			o.Note = "its name is generated"
		}
	}
	if c.ApplyPolicies {
		o.applyPolicy(before, after, p.member)
		o.noteCopies(before, after)
	}
	return o, nil
}

// MaskSecret returns a copy of a manifest. In a Secret's, the values are masked, also where its annotations repeat them.
func MaskSecret(object *unstructured.Unstructured) *unstructured.Unstructured {
	masked := redact.Object(object)
	annotations := nested.Map(masked.Object, "metadata", "annotations")
	for key, value := range annotations {
		if text, isText := value.(string); isText {
			annotations[key] = redact.Text(text, object)
		}
	}
	return masked
}

// redactedManifest returns a manifest without Secret values, and without policy annotations that have their default value.
func redactedManifest(object *unstructured.Unstructured) map[string]any {
	shown := MaskSecret(object)
	annotations := shown.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, value string) bool {
		return (key == v1alpha1.AnnotationStrategy && value == string(v1alpha1.StrategyServerSideApply)) ||
			(key == v1alpha1.AnnotationOnDelete && value == string(v1alpha1.DeleteSafe))
	})
	if len(annotations) == 0 {
		annotations = nil
	}
	shown.SetAnnotations(annotations)
	return shown.Object
}

// FromSources returns the objects of a source or a revision, as Compare takes them.
func FromSources(objects []source.Object) []*source.Object {
	all := make([]*source.Object, len(objects))
	for i := range objects {
		all[i] = &objects[i]
	}
	return all
}

// FromDelivery returns the objects of a delivery, which may be nil, as Compare takes them.
func FromDelivery(delivery *works.Delivery) []*source.Object {
	if delivery == nil {
		return nil
	}
	objects := make([]*source.Object, len(delivery.Manifests))
	for i, manifest := range delivery.Manifests {
		objects[i] = &manifest.Object
	}
	return objects
}

// WithoutSecretPatches drops the patches of overrides that target Secrets. The hub rejects a patch
// that sets a Secret's value, but the plan would print it first.
func WithoutSecretPatches(overrides []v1alpha1.Override) []v1alpha1.Override {
	overrides = slices.Clone(overrides)
	for i := range overrides {
		if o := &overrides[i]; o.Target.Kind == "Secret" {
			o.Patch = nil
			o.JSONPatch = nil
		}
	}
	return overrides
}
