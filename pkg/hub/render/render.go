// Package render turns a placement's content into the manifests for one cluster: replicas
// divided, overrides applied, and policy written on each as annotations. The same content
// and cluster always give the same bytes.
package render

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Content is everything that determines a placement's manifests. Its JSON form, which includes the
// data of its Secrets, is the stored form of a revision.
type Content struct {
	Objects   []source.Object       `json:"objects"`
	Choices   []source.Choice       `json:"choices,omitempty"`
	Charts    []source.Chart        `json:"charts,omitempty"`
	Replicas  *v1alpha1.Replicas    `json:"replicas,omitempty"`
	Overrides []v1alpha1.Override   `json:"overrides,omitempty"`
	Apply     v1alpha1.ApplyPolicy  `json:"apply,omitzero"`
	Health    []v1alpha1.HealthRule `json:"health,omitempty"`
	Secrets   v1alpha1.SecretPolicy `json:"secrets,omitempty"`

	RestartOnConfigChange bool `json:"restartOnConfigChange,omitempty"`
	// Restart is the revision of the last Restart order.
	Restart string `json:"restart,omitempty"`
	// SecretVersions holds, by name or VersionKey, the revision in which a Secret last changed.
	SecretVersions map[string]string `json:"secretVersions,omitempty"`
	// Rules are those by which the overrides apply and hooks are marked. Without either it is unset, so that
	// equal content has one digest whichever rules read it.
	Rules source.Rules `json:"rules,omitempty"`
	// Trees are what was last fetched from Git and artifacts when the revision was made, with the files of any
	// Secrets. They only save fetching again, and are no part of a digest.
	Trees []source.Tree `json:"trees,omitempty"`
}

// NewContent joins a placement's objects with the parts of its spec that shape them.
func NewContent(objects []source.Object, spec *v1alpha1.PlacementSpec) *Content {
	return &Content{
		Objects: objects, Replicas: spec.Replicas, Overrides: spec.Overrides,
		Apply: spec.Apply, Health: spec.Health, Secrets: spec.Secrets, RestartOnConfigChange: ptr.Deref(spec.Rollout.RestartOnConfigChange, false),
	}
}

// HasSecrets reports whether any object is a Secret, or has secret values.
func (c *Content) HasSecrets() bool { return c.hasObject(source.Object.IsSensitive) }

// MayHaveSecrets is also true if it has a chart, whose objects are not known until it is rendered.
func (c *Content) MayHaveSecrets() bool { return len(c.Charts) > 0 || c.HasSecrets() }

// Manifest is an object as rendered for one cluster.
type Manifest struct {
	source.Object
	// Policy is what the object's annotations say.
	Policy Policy
	// Digest is a hash of the JSON. For a sensitive object it must never be shown or stored.
	Digest [sha256.Size]byte
}

// Result is the rendered content for one cluster.
type Result struct {
	// Manifests are sorted by identity. They are shared between results: do not change them.
	Manifests []*Manifest
	// Matches says, for the index of each override that applies to this cluster, whether it matched an object.
	Matches map[int]bool
	// OwnBytes is the size of the manifests that no other result shares.
	OwnBytes int
}

// Renderer renders one content for the clusters chosen for it. It caches the manifests that clusters
// share, and is not safe for concurrent use.
type Renderer struct {
	content   *Content
	overrides []override
	policy    *policyRules
	divider   *replicas.Divider
	// workloads holds the objects whose replicas are divided, by their index in the content.
	workloads map[int]*unstructured.Unstructured
	// shared holds the manifests that no override changed, by the address of the object's JSON.
	shared map[*byte]*Manifest
	// additions are among the content's objects, in a renderer that With has returned.
	additions Additions
	// origins holds, by their index in the content, the objects that are from those or from a choice.
	origins map[int]origin
	// selectors are those of the content's choices, and optional holds their workloads if replicas are divided.
	selectors []*schedule.Selector
	optional  sets.Set[source.ID]
	// lastPicked is what withPicks last returned, for lastPicks. A cluster needs it several times in a row.
	lastPicked *Renderer
	lastPicks  []pick
}

// New checks the content's rules. An error means that the placement's spec is invalid.
func New(placement string, content *Content, chosen []*schedule.Cluster) (*Renderer, error) {
	r := &Renderer{content: content, shared: map[*byte]*Manifest{}}
	var err error
	if r.policy, err = compilePolicy(content); err != nil {
		return nil, err
	}
	if r.overrides, err = compileOverrides(content, nil); err != nil {
		return nil, err
	}
	if r.selectors, err = compileChoices(content.Choices); err != nil {
		return nil, err
	}
	if content.Replicas == nil {
		return r, nil
	}
	r.optional = workloadsOfChoices(content.Choices)
	if r.divider, err = replicas.NewDivider(placement, content.Replicas, chosen); err != nil {
		return nil, err
	}
	return r, r.findWorkloads()
}

func (r *Renderer) findWorkloads() error {
	r.workloads = map[int]*unstructured.Unstructured{}
	for i, object := range r.content.Objects {
		if !bytes.Contains(object.JSON, []byte(`"replicas":`)) || r.content.isHook(object) {
			continue
		}
		decoded, err := object.Decode()
		if err != nil {
			return err
		}
		if replicas.Divisible(decoded) {
			r.workloads[i] = decoded
		}
	}
	return nil
}

// compileOverrides parses a content's overrides. known holds schemas in addition to those among its
// objects.
func compileOverrides(content *Content, known map[schema.GroupKind]fields.Schemas) ([]override, error) {
	custom := newSchemas(content.Objects, known)
	var overrides []override
	for i, spec := range content.Overrides {
		compiled, err := compileOverride(i, spec, content.Rules, custom)
		if err != nil {
			return nil, &OverrideError{Index: i, Err: err}
		}
		compiled.isHook = content.isHook
		overrides = append(overrides, compiled)
	}
	return overrides, nil
}

// Variant is everything about a cluster that affects rendering.
type Variant struct {
	// Key is equal for variants of one content that render identically.
	Key [sha256.Size]byte

	picks     []pick
	overrides []override
	shares    map[int]int64
}

// Variant returns a cluster's options, the overrides that apply to it, with its values substituted, and its share of
// the replicas. It is much cheaper than Render. An error affects only this cluster.
func (r *Renderer) Variant(cluster *schedule.Cluster) (Variant, error) {
	picks, err := r.pickFor(cluster)
	if err == nil && r.optional.Len() > 0 {
		r, err = r.withPicks(picks)
	}
	if err != nil {
		return Variant{}, err
	}
	variant := Variant{picks: picks, shares: map[int]int64{}}
	hash := sha256.New()
	hash.Write([]byte(r.additions.Key))
	for _, picked := range picks {
		hash.Write(fmt.Appendf(nil, " %d %q", picked.choice, picked.option))
	}
	encoder := json.NewEncoder(hash)
	for _, candidate := range r.overrides {
		resolved, applies, err := candidate.resolve(cluster)
		if err != nil {
			return Variant{}, fmt.Errorf("overrides[%d]: %w", candidate.index, err)
		}
		if !applies {
			continue
		}
		variant.overrides = append(variant.overrides, resolved)
		if err := encoder.Encode([]any{resolved.index, resolved.values}); err != nil {
			return Variant{}, err
		}
	}
	for i := range r.content.Objects {
		workload := r.workloads[i]
		if workload == nil {
			continue
		}
		share, divided, err := r.divider.Share(workload, cluster.Name)
		if err != nil {
			return Variant{}, err
		}
		if divided {
			variant.shares[i] = int64(share)
		}
	}
	if err := encoder.Encode(variant.shares); err != nil {
		return Variant{}, err
	}
	hash.Sum(variant.Key[:0])
	return variant, nil
}

// Render returns a variant's manifests. An error affects only the clusters of that variant.
func (r *Renderer) Render(variant Variant) (*Result, error) {
	extended, err := r.withPicks(variant.picks)
	if err != nil {
		return nil, err
	}
	return extended.render(variant)
}

func (r *Renderer) render(variant Variant) (*Result, error) {
	drafts := make([]*draft, len(r.content.Objects))
	for i, object := range r.content.Objects {
		drafts[i] = &draft{Object: object, index: i}
		share, divided := variant.shares[i]
		if !divided {
			continue
		}
		err := drafts[i].edit(func(workload *unstructured.Unstructured) error {
			return unstructured.SetNestedField(workload.Object, share, "spec", "replicas")
		})
		if err != nil {
			return nil, err
		}
	}
	result := &Result{Matches: map[int]bool{}}
	growth := 0
	for step := range applyOrYield(variant.overrides, &drafts, &growth, result.Matches) {
		result.Matches[step.index] = slices.ContainsFunc(drafts, step.matches)
		var err error
		if drafts, err = step.apply(drafts, &growth); err != nil {
			return nil, fmt.Errorf("overrides[%d]: %w", step.index, err)
		}
	}
	if err := r.markRestarts(drafts); err != nil {
		return nil, err
	}
	slices.SortStableFunc(drafts, func(a, b *draft) int { return a.Compare(b.ID) })
	drafts, err := r.selectHooks(drafts, variant.shares)
	if err != nil {
		return nil, err
	}
	for i, d := range drafts {
		if i > 0 && drafts[i-1].ID == d.ID {
			if bytes.Equal(drafts[i-1].JSON, d.JSON) {
				continue
			}
			return nil, fmt.Errorf("overrides turn both %s and %s into %s",
				r.content.Objects[drafts[i-1].index].ID, r.content.Objects[d.index].ID, d.ID)
		}
		manifest, err := r.buildManifest(d)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.ID, err)
		}
		result.Manifests = append(result.Manifests, manifest)
		if !d.isShared() {
			result.OwnBytes += len(manifest.JSON)
		}
		if i > 0 {
			// Its JSON is as large as its manifest's, and is not read again.
			drafts[i-1] = nil
		}
	}
	return result, nil
}

// buildManifest writes the policy on a draft.
func (r *Renderer) buildManifest(d *draft) (*Manifest, error) {
	isShared := d.isShared()
	if shared := r.shared[&d.JSON[0]]; shared != nil && isShared {
		return shared, nil
	}
	object, err := d.Decode()
	if err != nil {
		return nil, err
	}
	manifest := &Manifest{}
	if manifest.Policy, err = r.policy.annotate(d.Object, object); err != nil {
		return nil, err
	}
	if err := markCopyTo(object, d.copyTo, &manifest.Policy); err != nil {
		return nil, err
	}
	if err := markSensitive(object, d.Sensitive); err != nil {
		return nil, err
	}
	if manifest.Object, err = source.Encode(object, d.Resource); err != nil {
		return nil, err
	}
	manifest.Sensitive = d.Sensitive
	manifest.Digest = sha256.Sum256(manifest.JSON)
	if isShared {
		r.shared[&d.JSON[0]] = manifest
	}
	return manifest, nil
}

// LimitShares names the clusters that cannot take their shares of divided replicas and, for each
// workload, those that do not get it. Call it before Variant.
func (r *Renderer) LimitShares(limits map[string]replicas.Limit, omitted map[source.ID][]string) {
	r.divider.SetLimits(limits, omitted)
}

// OmittedWorkloads returns the divided workloads that only other options have, or that a variant's overrides leave out.
func (r *Renderer) OmittedWorkloads(variant Variant) ([]source.ID, error) {
	extended, err := r.withPicks(variant.picks)
	if err != nil {
		return nil, err
	}
	lacking := r.optional.Clone()
	for _, object := range extended.content.Objects {
		lacking.Delete(object.ID)
	}
	omitted, err := extended.omittedByOverrides(variant)
	return append(omitted, lacking.UnsortedList()...), err
}

// omittedByOverrides returns none under the lenient rules, so that an upgrade moves no replica.
func (r *Renderer) omittedByOverrides(variant Variant) ([]source.ID, error) {
	if r.content.Rules < source.RulesStrict || !slices.ContainsFunc(variant.overrides, func(o override) bool { return o.omit }) {
		return nil, nil
	}
	// An earlier override can change what a later one selects, so all of them are applied.
	var drafts []*draft
	for i := range r.workloads {
		drafts = append(drafts, &draft{Object: r.content.Objects[i], index: i})
	}
	growth := 0
	for step := range applyOrYield(variant.overrides, &drafts, &growth, nil) {
		var err error
		if drafts, err = step.apply(drafts, &growth); err != nil {
			return nil, err
		}
	}
	kept := map[int]bool{}
	for _, d := range drafts {
		kept[d.index] = true
	}
	var omitted []source.ID
	for i := range r.workloads {
		if !kept[i] {
			omitted = append(omitted, r.content.Objects[i].ID)
		}
	}
	return omitted, nil
}
