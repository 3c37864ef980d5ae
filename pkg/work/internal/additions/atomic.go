package additions

import (
	"encoding/base64"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
)

// The server does not merge an atomic list or map, such as tolerations or a label selector:
// whoever adds to one owns all of it, and the next apply undoes the addition. So it is merged here.

// maxKept bounds an object's share of the inventory. Further additions last until its manifest changes.
const maxKept = 256

// Stage compares the manifest with what was last written.
type Stage int

const (
	// Adopting means that nothing has been written yet.
	Adopting Stage = iota
	// Unchanged means that the manifest is the one last written.
	Unchanged
	// Changed means that what only the live object has may be what the manifest has just dropped.
	Changed
)

// Merged is a manifest with the additions to its atomic values that are to stay.
type Merged struct {
	// Desired is the Object's own if there are none.
	Desired *unstructured.Unstructured
	// Unowned are JSON pointers to the values that another manager owns and that need no change.
	Unowned []string
	// Kept and KeptByHand are for the Record.
	Kept, KeptByHand Digests
}

// Merge keeps the recorded additions that are still there, and new ones that leave the manifest's values in place.
func (o Object) Merge(record Record, stage Stage) Merged {
	result := Merged{Desired: o.Desired}
	entries := managers.Of(o.Live)
	hasOthers := slices.ContainsFunc(entries, func(e managers.Entry) bool { return e.Manager != o.Manager && e.Subresource == "" })
	if !hasOthers && record.Kept == "" && record.KeptByHand == "" {
		return result
	}
	sets := make([]*fieldpath.Set, len(entries))
	all := fieldpath.NewSet()
	for i, entry := range entries {
		if sets[i] = fieldpath.NewSet(); entry.Subresource == "" {
			sets[i] = entry.Set()
			all = all.Union(sets[i])
		}
	}

	m := merger{digest: o.Digest, record: record}
	all.Leaves().Iterate(func(path fieldpath.Path) {
		_, live := managers.Locate(o.Live, path)
		if managers.IsMetadata(path) || !isAtomic(path, live) {
			return
		}
		var owners []managers.Entry
		for i, set := range sets {
			if set.Has(path) {
				owners = append(owners, entries[i])
			}
		}
		isOwn := slices.ContainsFunc(owners, func(e managers.Entry) bool { return e.Manager == o.Manager })
		steps, wanted := managers.Locate(o.Desired, path)
		m.newAdder = nobody
		if !isOwn {
			m.newAdder = o.whoMayAdd(path, owners, stage)
		}
		value := m.mergeField(path, live, wanted)
		if value == nil && wanted != nil && o.isInjectedBundle(path, owners) {
			value = live
		}
		steps, canHold := completeSteps(steps, path)
		if value == nil || !canHold {
			return
		}
		if result.Desired == o.Desired {
			result.Desired = o.Desired.DeepCopy()
		}
		ignore.Set(result.Desired, steps, value)
		if !isOwn && overlay.Matches(live, value) && overlay.Matches(value, live) {
			result.Unowned = append(result.Unowned, ignore.Pointer(steps))
		}
	})
	result.Kept = NewDigests(m.kept[:min(len(m.kept), maxKept)])
	result.KeptByHand = NewDigests(m.keptByHand[:min(len(m.keptByHand), maxKept)])
	return result
}

// isAtomic reports whether a field that is owned as a whole has parts.
func isAtomic(path fieldpath.Path, value any) bool {
	switch value.(type) {
	case []any, map[string]any:
		return lastName(path) != ""
	}
	return lastName(path) == "caBundle" && value != nil
}

func lastName(path fieldpath.Path) string {
	if name := path[len(path)-1].FieldName; name != nil {
		return *name
	}
	return ""
}

type adder int

const (
	nobody adder = iota
	controller
	person
)

// whoMayAdd says whether new additions to a value are kept as a controller's, as a person's or not
// at all, given the managers who own the value.
func (o Object) whoMayAdd(path fieldpath.Path, owners []managers.Entry, stage Stage) adder {
	switch {
	case stage == Changed:
		return nobody
	case slices.ContainsFunc(owners, managers.Entry.IsController):
		return controller
	case o.isExact(path):
		return nobody
	case slices.ContainsFunc(owners, managers.Entry.IsPerson):
		if stage == Unchanged && podTemplateOf(o.Live, path) == nil {
			return person
		}
		return nobody
	case slices.ContainsFunc(owners, func(e managers.Entry) bool { return e.IsTool() || stage == Adopting && o.isAuthor(e, path) }):
		return nobody
	}
	return controller
}

// isExact reports whether an addition to a field changes what the manifest asks for: who has
// access, where traffic goes, or what runs. Only a manager that is plainly a controller may make one.
func (o Object) isExact(path fieldpath.Path) bool {
	kind := o.Live.GroupVersionKind()
	return kind.Group == "rbac.authorization.k8s.io" || strings.HasSuffix(kind.Kind, "Policy") ||
		slices.Contains([]string{"selector", "command", "args", "caBundle"}, lastName(path)) || strings.Contains(path.String(), ".securityContext.")
}

// isAuthor reports whether a manager has set more of the manifest than the one field, and so made the object.
func (o Object) isAuthor(e managers.Entry, path fieldpath.Path) bool {
	return e.Overlaps(managers.Without(o.Desired, []fieldpath.Path{path}))
}

// injectionAnnotations ask cert-manager or OpenShift to fill in an object's caBundle.
var injectionAnnotations = []string{
	"cert-manager.io/inject-ca-from", "cert-manager.io/inject-ca-from-secret", "cert-manager.io/inject-apiserver-ca",
	"service.beta.openshift.io/inject-cabundle",
}

// isInjectedBundle reports whether an injector has replaced a caBundle, which makes the manifest's a placeholder.
func (o Object) isInjectedBundle(path fieldpath.Path, owners []managers.Entry) bool {
	if lastName(path) != "caBundle" {
		return false
	}
	annotations := o.Desired.GetAnnotations()
	isRequested := slices.ContainsFunc(injectionAnnotations, func(key string) bool { return annotations[key] != "" && annotations[key] != "false" })
	return slices.ContainsFunc(owners, func(e managers.Entry) bool {
		isInjector := isRequested || strings.Contains(e.Manager, "inject")
		return isInjector && e.Manager != o.Manager && !e.IsPerson()
	})
}

// merger merges one value at a time, and collects the digests of what it keeps.
type merger struct {
	digest           func(...any) string
	record           Record
	newAdder         adder
	kept, keptByHand []string
}

// mergeField returns the wanted value with the additions that stay, or nil if none does.
func (m *merger) mergeField(path fieldpath.Path, live, wanted any) any {
	_, isBundle := live.(string)
	if isBundle {
		live, wanted = splitBundle(live), splitBundle(wanted)
	}
	wanted = inLiveOrder(lastName(path), live, wanted)
	if wanted == nil {
		// If the manifest has dropped a list with recorded additions, only its own items go. Any other list that it lacks is left alone.
		probe := merger{digest: m.digest, record: m.record}
		if m.record.Kept == "" && m.record.KeptByHand == "" || probe.merge(path.String(), live, nil) == nil {
			return nil
		}
	} else if !overlay.Contains(live, wanted) {
		m.newAdder = nobody
	}
	before := len(m.kept) + len(m.keptByHand)
	merged := m.merge(path.String(), live, wanted)
	switch {
	case len(m.kept)+len(m.keptByHand) == before:
		return nil
	case isBundle:
		return joinBundle(merged)
	}
	return merged
}

// unordered names the lists whose order means nothing, so that a controller may sort them as it adds.
var unordered = []string{"tolerations", "imagePullSecrets", "matchExpressions", "subjects", "caBundle"}

// inLiveOrder returns the wanted value with the items of such lists in the order that they have in the live one.
func inLiveOrder(name string, live, wanted any) any {
	switch want := wanted.(type) {
	case map[string]any:
		sorted := make(map[string]any, len(want))
		for key, child := range want {
			sorted[key] = inLiveOrder(key, nested.Get[any](live, key), child)
		}
		return sorted
	case []any:
		have, _ := live.([]any)
		if !slices.Contains(unordered, name) || overlay.Contains(have, want) {
			return wanted
		}
		var sorted []any
		rest := slices.Clone(want)
		for _, item := range have {
			if i := slices.IndexFunc(rest, func(own any) bool { return overlay.Matches(item, own) }); i >= 0 {
				sorted = append(sorted, rest[i])
				rest = slices.Delete(rest, i, i+1)
			}
		}
		// A release that changes the items gives their order too.
		if len(rest) == 0 {
			return sorted
		}
	}
	return wanted
}

func (m *merger) merge(place string, live, wanted any) any {
	switch have := live.(type) {
	case []any:
		if want, isList := wanted.([]any); isList || wanted == nil {
			if merged := m.mergeItems(place, have, want); len(merged) > 0 {
				return merged
			}
		}
	case map[string]any:
		if want, isMap := wanted.(map[string]any); isMap || wanted == nil {
			merged := map[string]any{}
			maps.Copy(merged, want)
			for key, value := range have {
				if child := m.merge(place+"."+key, value, want[key]); child != nil {
					merged[key] = child
				}
			}
			if len(merged) > 0 {
				return merged
			}
		}
	default:
		// A key that a person seems to have added may be the server's default.
		if wanted == nil && m.keepAddition(m.digest(place, live), m.newAdder == controller) {
			return live
		}
	}
	return wanted
}

// mergeItems returns the wanted items in their order, with each kept one after the item that it follows now.
func (m *merger) mergeItems(place string, live, wanted []any) []any {
	var merged []any
	next := 0
	keepUpTo := func(end int) {
		for ; next < end; next++ {
			isWanted := slices.ContainsFunc(wanted, func(item any) bool { return reflect.DeepEqual(item, live[next]) })
			if !isWanted && m.keepAddition(m.digest(place+"[]", live[next]), m.newAdder != nobody) {
				merged = append(merged, live[next])
			}
		}
	}
	for _, item := range wanted {
		// An added item may contain one of the manifest's, so an equal one is looked for first.
		i := slices.IndexFunc(live[next:], func(have any) bool { return reflect.DeepEqual(have, item) })
		if i < 0 {
			i = slices.IndexFunc(live[next:], func(have any) bool { return overlay.Contains(have, item) })
		}
		if i < 0 {
			merged = append(merged, item)
			continue
		}
		keepUpTo(next + i)
		merged = append(merged, m.merge(place+"[]", live[next], item))
		next++
	}
	keepUpTo(len(live))
	return merged
}

// keepAddition reports whether an addition stays, and notes it if so.
func (m *merger) keepAddition(digest string, allowsNew bool) bool {
	switch {
	case m.record.KeptByHand.Has(digest), !m.record.Kept.Has(digest) && allowsNew && m.newAdder == person:
		m.keptByHand = append(m.keptByHand, digest)
	case m.record.Kept.Has(digest), allowsNew:
		m.kept = append(m.kept, digest)
	default:
		return false
	}
	return true
}

const endOfCertificate = "-----END CERTIFICATE-----"

// splitBundle splits a caBundle into a list, each of whose items has the line end that follows it.
func splitBundle(value any) any {
	encoded, _ := value.(string)
	text, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || len(text) == 0 {
		return nil
	}
	var items []any
	for block := range strings.SplitAfterSeq(string(text), endOfCertificate) {
		if block = strings.TrimSpace(block); block != "" {
			items = append(items, block+"\n")
		}
	}
	return items
}

func joinBundle(certificates any) string {
	var text []byte
	items, _ := certificates.([]any)
	for _, item := range items {
		block, _ := item.(string)
		text = append(text, block...)
	}
	return base64.StdEncoding.EncodeToString(text)
}

// completeSteps completes the steps of a path that exists in part. No list item is made up to contain a field.
func completeSteps(steps []string, path fieldpath.Path) ([]string, bool) {
	for _, element := range path[len(steps):] {
		if element.FieldName == nil {
			return nil, false
		}
		steps = append(steps, *element.FieldName)
	}
	return steps, true
}
