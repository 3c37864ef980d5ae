// Package overlay lays a manifest over its live object without a schema, allowing for the
// defaults and spellings that the server gives it.
package overlay

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/internal/nested"
)

// Matches reports whether a live value could be the server's rendering of a wanted one: its
// maps may have more keys, and its lists have the same items.
func Matches(live, wanted any) bool { return covers(live, wanted, false) }

// Contains is Matches, except that the live value's lists may have more items.
func Contains(live, wanted any) bool { return covers(live, wanted, true) }

func covers(live, wanted any, allowsMoreItems bool) bool {
	switch want := wanted.(type) {
	case nil:
		return true
	case map[string]any:
		for key, child := range want {
			if !covers(nested.Get[any](live, key), child, allowsMoreItems) {
				return false
			}
		}
		return true
	case []any:
		have, _ := live.([]any)
		if !allowsMoreItems && len(have) != len(want) {
			return false
		}
		for _, item := range have {
			if len(want) > 0 && covers(item, want[0], allowsMoreItems) {
				want = want[1:]
			}
		}
		return len(want) == 0
	}
	if live == nil {
		return reflect.ValueOf(wanted).IsZero()
	}
	return live == wanted || isSameQuantity(live, wanted)
}

// plainQuantity leaves out exponents, a large one of which takes long to parse.
var plainQuantity = regexp.MustCompile(`^[\d.]{1,20}([mkMGTP]|[KMGTP]i)?$`)

// isSameQuantity reports whether live is how the server spells a wanted quantity.
func isSameQuantity(live, wanted any) bool {
	text, isText := wanted.(string)
	if !isText {
		// Decoded JSON always encodes.
		encoded, _ := json.Marshal(wanted)
		text = string(encoded)
	}
	if !plainQuantity.MatchString(text) {
		return false
	}
	quantity, err := resource.ParseQuantity(text)
	return err == nil && live == quantity.String()
}

// Apply returns a copy of the live object with the manifest's values. Unlike the server, it knows
// a list's items by their names where they have any, so a port keeps its place when its number changes.
func Apply(live, manifest *unstructured.Unstructured) *unstructured.Unstructured {
	merged, _ := merge(live.Object, Content(manifest)).(map[string]any)
	return (&unstructured.Unstructured{Object: merged}).DeepCopy()
}

// Content returns an object without its status, and with no metadata but labels and annotations.
func Content(obj *unstructured.Unstructured) map[string]any {
	fields := maps.Clone(obj.Object)
	delete(fields, "status")
	if metadata, isMap := fields["metadata"].(map[string]any); isMap {
		fields["metadata"] = map[string]any{"labels": metadata["labels"], "annotations": metadata["annotations"]}
	}
	return fields
}

func merge(live, wanted any) any {
	if have, want, areMaps := both[map[string]any](live, wanted); areMaps {
		merged := maps.Clone(have)
		for key, child := range want {
			if child != nil {
				merged[key] = merge(have[key], child)
			}
		}
		return merged
	}
	if live != nil && Matches(live, wanted) {
		return live
	}
	have, want, _ := both[[]any](live, wanted)
	places := pairItems(have, want)
	if places == nil {
		return wanted
	}
	merged := slices.Clone(have)
	for i, place := range places {
		if place < 0 {
			merged = append(merged, want[i])
		} else {
			merged[place] = merge(have[place], want[i])
		}
	}
	return merged
}

func both[T any](live, wanted any) (have, want T, ok bool) {
	have, isLive := live.(T)
	want, isWanted := wanted.(T)
	return have, want, isLive && isWanted
}

// pairItems returns the place in the live list of each wanted item, or -1 for one that it lacks. It
// returns nil unless each item of both lists has an identity of its own.
func pairItems(live, wanted []any) []int {
	byIdentity := identities(live)
	if byIdentity == nil || identities(wanted) == nil {
		return nil
	}
	var places []int
	for _, item := range wanted {
		place, found := byIdentity[identityOf(item)]
		if !found {
			place = -1
		}
		places = append(places, place)
	}
	return places
}

type identity struct {
	field string
	value any
}

func identityOf(item any) identity {
	for _, field := range []string{"mountPath", "name", "containerPort", "port", "ip"} {
		switch value := nested.Get[any](item, field).(type) {
		case string, int64:
			return identity{field, value}
		}
	}
	return identity{}
}

func identities(items []any) map[identity]int {
	places := map[identity]int{}
	for i, item := range items {
		id := identityOf(item)
		if _, repeated := places[id]; repeated || id.field == "" {
			return nil
		}
		places[id] = i
	}
	return places
}

// Field is a place in an object, as names and indices.
type Field []string

// ParseField reads a path as validation writes it, such as spec.ports[1].name or metadata.labels[a.b/c].
func ParseField(path string) Field {
	var field Field
	for _, match := range fieldStep.FindAllStringSubmatch(path, -1) {
		field = append(field, match[1]+match[2])
	}
	return field
}

var fieldStep = regexp.MustCompile(`\[([^\]]*)\]|([^.\[]+)`)

// IsWithin reports whether the field is the other one, or a part of it.
func (f Field) IsWithin(other Field) bool {
	return len(f) >= len(other) && slices.Equal(f[:len(other)], other)
}

// Overlaps reports whether one of two fields is within the other.
func (f Field) Overlaps(other Field) bool { return f.IsWithin(other) || other.IsWithin(f) }

func (f Field) child(step string) Field { return append(slices.Clip(f), step) }

// Difference is a field of the manifest that has another value in the live object.
type Difference struct {
	// InManifest and InLive differ where a list's items are in another order.
	InManifest, InLive Field
	Wanted             any
}

// Comparison is how a live object differs from its manifest.
type Comparison struct {
	Differences []Difference
	// Extras are the fields and items that only the live object has.
	Extras []Field
}

// Compare compares all but an object's status and the metadata that the server keeps.
func Compare(live, manifest *unstructured.Unstructured) Comparison {
	var c Comparison
	c.walk(nil, nil, Content(live), Content(manifest))
	return c
}

func (c *Comparison) walk(inLive, inManifest Field, live, wanted any) {
	if have, want, areMaps := both[map[string]any](live, wanted); areMaps {
		for _, key := range slices.Sorted(maps.Keys(want)) {
			c.walk(inLive.child(key), inManifest.child(key), have[key], want[key])
		}
		for _, key := range slices.Sorted(maps.Keys(have)) {
			if have[key] != nil && want[key] == nil {
				c.Extras = append(c.Extras, inLive.child(key))
			}
		}
		return
	}
	have, want, _ := both[[]any](live, wanted)
	places := pairItems(have, want)
	if places == nil || slices.Contains(places, -1) {
		if !Matches(live, wanted) {
			c.Differences = append(c.Differences, Difference{inManifest, inLive, wanted})
		}
		return
	}
	isPaired := make([]bool, len(have))
	for i, place := range places {
		isPaired[place] = true
		c.walk(inLive.child(strconv.Itoa(place)), inManifest.child(strconv.Itoa(i)), have[place], want[i])
	}
	for place := range have {
		if !isPaired[place] {
			c.Extras = append(c.Extras, inLive.child(strconv.Itoa(place)))
		}
	}
}
