// Package changes says how two sets of manifests differ, object by object and field by field,
// and prints that. No value of a Secret is in what it returns.
package changes

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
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
	// Change means that it is changed in place.
	Change Action = "Change"
	// Replace means that it is deleted and made again.
	Replace Action = "Replace"
	// Delete means that it is deleted.
	Delete Action = "Delete"
	// Release means that it stays on the cluster, no longer managed.
	Release Action = "Release"
)

// Actions are in the order in which they are shown.
var Actions = []Action{Create, Change, Replace, Delete, Release}

// Object is what becomes of one object.
type Object struct {
	source.ID `json:",inline"`
	Action    Action `json:"action"`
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

// Fields returns the fields in which two values differ as JSON objects.
func Fields(before, after any) ([]Field, error) {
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
	return between(objects[0], objects[1]), nil
}

func between(before, after *unstructured.Unstructured) []Field {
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

// A Comparer compares the sets of many clusters, and does the work once for each pair of
// manifests. Equal outcomes are one *Object. Its zero value compares manifests as text.
type Comparer struct {
	// Delivering is set if the manifests carry their policy, which then decides the actions.
	Delivering bool
	// Whole gives a created object its manifest.
	Whole bool

	pairs    map[pair]*Object
	outcomes map[[sha256.Size]byte]*Object
}

// pair is a question. Manifests are known by their address, since clusters share them.
type pair struct {
	before, after *source.Object
	member        Member
}

// Member is what matters of the cluster to what becomes of a dropped object.
type Member struct {
	// OCM is set if it runs Open Cluster Management's agent.
	OCM bool
	// Released is set if all of its objects are left in place.
	Released bool
	// IgnoresKeepMarks is set if its agent does not know the marks by which other tools keep an object.
	IgnoresKeepMarks bool
}

// MemberOf describes a cluster that runs an agent.
func MemberOf(agent works.Agent, released bool) Member {
	// Retention and the keep marks came in the same release of the agent.
	return Member{OCM: !agent.Nave, Released: released, IgnoresKeepMarks: !agent.Retains}
}

// generated matches the name that an object with a generateName is given.
var generated = regexp.MustCompile(`^(.+)[0-9a-f]{10}$`)

func stem(id source.ID) (source.ID, bool) {
	found := generated.FindStringSubmatch(id.Name)
	if found != nil {
		id.Name = found[1]
	}
	return id, found != nil
}

// Compare returns what it takes to get from one set to another, by action and then identity.
func (c *Comparer) Compare(before, after []*source.Object, member Member) ([]*Object, error) {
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
	// An object whose name is generated gets another when it changes.
	forerunners := map[source.ID][]*source.Object{}
	for id, object := range dropped {
		if base, is := stem(id); is {
			forerunners[base] = append(forerunners[base], object)
		}
	}
	for i, p := range pairs {
		if base, is := stem(p.after.ID); is && p.before == nil && len(forerunners[base]) == 1 && c.deletes(forerunners[base][0], member) {
			pairs[i].before = forerunners[base][0]
			delete(dropped, pairs[i].before.ID)
			delete(forerunners, base)
		}
	}
	for _, object := range dropped {
		pairs = append(pairs, pair{object, nil, member})
	}

	var objects []*Object
	for _, p := range pairs {
		if object, err := c.outcome(p); err != nil {
			return nil, err
		} else if object != nil {
			objects = append(objects, object)
		}
	}
	Sort(objects)
	return objects, nil
}

// Sort orders objects by action, and then by identity.
func Sort(objects []*Object) {
	slices.SortFunc(objects, func(a, b *Object) int {
		return cmp.Or(cmp.Compare(slices.Index(Actions, a.Action), slices.Index(Actions, b.Action)), cmp.Compare(a.Kind, b.Kind), a.Compare(b.ID))
	})
}

// Dropped returns what becomes of a delivered manifest that a cluster is no longer to have.
func Dropped(manifest *unstructured.Unstructured, member Member) *Object {
	o := &Object{ID: source.IDOf(manifest), Action: Delete}
	o.judgeDropped(manifest, member)
	return o
}

func (c *Comparer) deletes(object *source.Object, member Member) bool {
	outcome, err := c.outcome(pair{object, nil, member})
	return err == nil && outcome.Action == Delete
}

// outcome returns nil if the manifests mean the same.
func (c *Comparer) outcome(p pair) (*Object, error) {
	if object, known := c.pairs[p]; known {
		return object, nil
	}
	if c.pairs == nil {
		c.pairs, c.outcomes = map[pair]*Object{}, map[[sha256.Size]byte]*Object{}
	}
	object, err := c.describe(p)
	if err != nil {
		return nil, err
	}
	if object != nil {
		data, err := json.Marshal(object)
		if err != nil {
			return nil, err
		}
		key := sha256.Sum256(data)
		object = cmp.Or(c.outcomes[key], object)
		c.outcomes[key] = object
	}
	c.pairs[p] = object
	return object, nil
}

func (c *Comparer) describe(p pair) (_ *Object, err error) {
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
		if o.Action = Create; c.Whole {
			o.Manifest = showable(after)
		}
	case seal.KeyID(before) != "":
		o.Note = "it may be unchanged: it is sealed, and its revision cannot be read"
		return o, nil
	default:
		if o.Fields = between(before, after); len(o.Fields) == 0 {
			return nil, nil
		}
		if p.before.Name != p.after.Name {
			o.Action, o.Note = Replace, "its name is generated"
		}
	}
	if c.Delivering {
		o.judge(before, after, p.member)
	}
	return o, nil
}

// showable returns a manifest without a Secret's values, or the policy that every manifest has by default.
func showable(object *unstructured.Unstructured) map[string]any {
	shown, annotations := redact.Object(object), map[string]string{}
	defaults := map[string]string{v1alpha1.AnnotationStrategy: string(v1alpha1.StrategyServerSideApply), v1alpha1.AnnotationOnDelete: string(v1alpha1.DeleteSafe)}
	for key, value := range shown.GetAnnotations() {
		if usual, has := defaults[key]; !has || value != usual {
			annotations[key] = redact.Text(value, object)
		}
	}
	if shown.SetAnnotations(annotations); len(annotations) == 0 {
		shown.SetAnnotations(nil)
	}
	return shown.Object
}
