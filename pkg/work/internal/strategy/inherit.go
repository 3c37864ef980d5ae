package strategy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// A server-side apply removes a field only if no other manager owns it. So that the manifest
// decides what an adopted object contains, its manager takes fields over from those who wrote the
// object before: those that the manifest has set and drops, and on a takeover all that a deployment
// tool set. Otherwise a field that no manifest ever had stays, since nobody has asked for it to go.

func (r Request) isTakeover() bool { return r.Policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver }

// isEarlierManifest reports whether an entry stands for an earlier manifest in all its fields, metadata included.
func (r Request) isEarlierManifest(e managers.Entry, isFirstApply bool) bool {
	switch e.Manager {
	case r.Policy.Manager, "before-first-apply":
		return !e.IsApply()
	case "kubectl-client-side-apply":
		return isFirstApply
	}
	return e.Manager == managers.KubeFleet && r.isTakeover()
}

// isStillOwner reports whether an entry is that of a manager who goes on delivering the object beside us.
func (r Request) isStillOwner(e managers.Entry) bool {
	// Open Cluster Management lets each Work have a manager of its own, with this prefix.
	isOtherSet := strings.HasPrefix(e.Manager, "work-agent") || strings.HasPrefix(e.Manager, r.Policy.Manager)
	return isOtherSet || !r.isTakeover() && managers.Touches(e.Set(), fieldpath.MakePathOrDie("metadata", "ownerReferences"))
}

// inheritance is what is to be taken from each of an object's managedFields, in their order.
type inheritance struct {
	fields []*fieldpath.Set
	// surplus are the inherited fields that the manifest lacks, and that go for that reason.
	surplus []fieldpath.Path
}

// planInheritance takes from deployment tools all their fields on a takeover if fromTools is set, and
// otherwise, as from other managers, only those that the manifest drops.
func (r Request) planInheritance(live, desired *unstructured.Unstructured, fromTools bool) inheritance {
	entries := managers.Of(live)
	own := slices.IndexFunc(entries, r.isOwnApply)
	plan := inheritance{fields: make([]*fieldpath.Set, len(entries))}
	owned, dropped := fieldpath.NewSet(), fieldpath.NewSet()
	if own >= 0 {
		owned = entries[own].Set()
		dropped = fieldpath.NewSet(entries[own].Beyond(desired, fieldpath.NewSet())...)
	}
	takesFromTools := fromTools && r.isTakeover() && own < 0
	spared := fieldpath.NewSet()
	for i, e := range entries {
		taken := fieldpath.NewSet()
		switch {
		case e.Subresource != "", i == own:
		case r.isEarlierManifest(e, own < 0):
			taken = e.Set()
		case fromTools && r.isReplacedHelm(e, live):
			taken = inheritedFromHelm(e)
		case e.IsController(), r.isStillOwner(e):
		case takesFromTools && e.IsTool() && e.Overlaps(desired):
			taken = e.Set().RecursiveDifference(notInherited(live))
		case dropped.Empty():
		case e.Overlaps(desired):
			// It made the object, so it also owns the defaults in a struct that is dropped.
			taken = fieldsWithin(e.Set(), dropped)
		case e.IsTool(), e.IsPerson(), !e.IsApply():
			// An update gains no field that it does not change, so its manager had these before we did.
			taken = fieldsWithin(e.Set(), dropped).Intersection(owned)
		}
		plan.fields[i] = taken
		if i != own {
			spared = spared.Union(e.Set().Difference(taken))
		}
	}
	for i, e := range entries {
		if !plan.fields[i].Empty() {
			plan.surplus = append(plan.surplus, e.Beyond(desired, spared)...)
		}
	}
	return plan
}

// fieldsWithin returns the fields of a set that are among the others, or parts of them.
func fieldsWithin(set, others *fieldpath.Set) *fieldpath.Set {
	return set.Difference(set.RecursiveDifference(others))
}

// notInherited are the fields of a tool that go only once the manifest has had them. Metadata contains
// the marks by which tools keep an object, and a chart may have generated a Secret's values.
func notInherited(live *unstructured.Unstructured) *fieldpath.Set {
	set := fieldpath.NewSet(fieldpath.MakePathOrDie("metadata"))
	if redact.IsSecret(live) {
		set.Insert(fieldpath.MakePathOrDie("data"))
	}
	return set
}

// predecessors names the managers whose fields a real write would take over.
func (r Request) predecessors(live *unstructured.Unstructured) []string {
	var names []string
	plan := r.planInheritance(live, r.Desired, true)
	for i, e := range managers.Of(live) {
		if !plan.fields[i].Empty() {
			names = append(names, e.Manager)
		}
	}
	return names
}

// inheritFields takes fields over ahead of an apply. It does so only for new content: repairing
// drift removes nothing that others have set.
func (r Request) inheritFields(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	isRealNewContent := r.NewContent && !r.DryRun
	if r.Policy.Plain || !isRealNewContent || !slices.ContainsFunc(managers.Of(live), r.canInheritFrom) {
		return live, nil
	}
	desired, err := r.withMarks(live)
	if err != nil {
		return nil, err
	}
	plan := r.planInheritance(live, desired, true)
	if withoutTools := r.planInheritance(live, desired, false); len(plan.surplus) > len(withoutTools.surplus) {
		// A tool may have set an immutable field that the manifest lacks, such as a PVC's class.
		_, err := r.dryRunPut(ctx, overlay.Apply(managers.Without(live, plan.surplus), desired))
		if errorclass.IsInconclusive(err) {
			return nil, err
		}
		if errorclass.IsFieldInvalid(err) {
			plan = withoutTools
		}
	}
	patch, err := r.inheritancePatch(live, plan)
	if err != nil {
		return nil, fmt.Errorf("taking over the fields of earlier managers: %w", err)
	}
	if patch == nil {
		return live, nil
	}
	return r.Client.Patch(ctx, live.GetName(), types.JSONPatchType, patch, metav1.PatchOptions{FieldManager: r.Policy.Manager})
}

func (r Request) canInheritFrom(e managers.Entry) bool {
	return e.Subresource == "" && !r.isOwnApply(e)
}

// inheritancePatch returns the JSON patch of managedFields that carries out the plan, or nil if it takes nothing.
func (r Request) inheritancePatch(live *unstructured.Unstructured, plan inheritance) ([]byte, error) {
	const inherited = "inherited fields"
	before, stored := managers.Of(live), live.GetManagedFields()
	if len(stored) != len(before) {
		return nil, nil
	}
	var after []metav1.ManagedFieldsEntry
	// The library merges only an Update entry, and only one of the Apply entry's version.
	all, version := fieldpath.NewSet(), live.GetAPIVersion()
	for i, entry := range stored {
		if r.isOwnApply(before[i]) {
			version = entry.APIVersion
		}
		all = all.Union(plan.fields[i])
		rest := before[i].Set().Difference(plan.fields[i])
		if rest.Empty() {
			continue
		}
		if err := setFields(&entry, rest); err != nil {
			return nil, err
		}
		after = append(after, entry)
	}
	if all.Empty() {
		return nil, nil
	}
	taken := metav1.ManagedFieldsEntry{Manager: inherited, Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: version, FieldsType: "FieldsV1"}
	if err := setFields(&taken, all); err != nil {
		return nil, err
	}
	obj := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{ResourceVersion: live.GetResourceVersion(), ManagedFields: append(after, taken)}}
	return csaupgrade.UpgradeManagedFieldsPatch(obj, sets.New(inherited), r.Policy.Manager)
}

func setFields(entry *metav1.ManagedFieldsEntry, set *fieldpath.Set) error {
	encoded, err := set.ToJSON()
	entry.FieldsV1 = &metav1.FieldsV1{}
	entry.FieldsV1.SetRawBytes(encoded)
	return err
}

// withoutInherited completes the result of a dry run, which cannot take fields over first.
func (r Request) withoutInherited(ctx context.Context, live, applied *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if r.Policy.Plain || !slices.ContainsFunc(managers.Of(live), r.canInheritFrom) {
		return applied, nil
	}
	desired, err := r.withMarks(live)
	if err != nil {
		return nil, err
	}
	surplus := r.planInheritance(live, desired, true).surplus
	if len(surplus) == 0 {
		return applied, nil
	}
	// The server puts its defaults back. If it refuses, a real write leaves the fields too.
	result, err := r.dryRunPut(ctx, managers.Without(applied, surplus))
	if err == nil || errorclass.IsInconclusive(err) {
		return result, err
	}
	return applied, nil
}
