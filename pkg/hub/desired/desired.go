// Package desired works out what each chosen cluster should have of a placement's content,
// rendering once for all the clusters that are alike.
package desired

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unique"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxResults bounds the rendered variants kept, since every cluster may have its own.
	maxResults = 16
	// largeBytes is the size of a variant's own manifests from which it is kept only if several clusters have it.
	largeBytes = 1 << 20
)

// Input is a content and where it goes.
type Input struct {
	Owner   works.Owner
	Content *render.Content
	// Revision is the content's, and Charts finds the renderings of its charts. They are needed only if it has any.
	Revision revision.Revision
	Charts   *charts.Resolver
	// Spec is the placement's present spec, which may be newer than the content.
	Spec *v1alpha1.PlacementSpec
	// Chosen are the clusters that the placement is scheduled to.
	Chosen []*schedule.Cluster
	// Agents says what each cluster runs.
	Agents map[string]works.Agent
	// DigestKey keys the digests of Secrets, and is needed only if the content has any.
	DigestKey []byte
	// Terms are a tenant's.
	Terms tenancy.Terms
	// Works says what each cluster has.
	Works map[string]works.Parts
	// Undelivered holds the clusters that the function of that name returns.
	Undelivered sets.Set[string]
	// Settled, if set, is the State of this content and these clusters. Deliveries then agree with it.
	Settled *State
}

// Builder makes deliveries of one content. It holds rendered manifests, so it should not be
// kept for long. It is not safe for concurrent use.
type Builder struct {
	in       Input
	renderer *render.Renderer
	charts   []*charts.Chart
	results  map[[sha256.Size]byte]rendering
	// onlyFor holds, for each large variant, the one cluster that has asked for it, or "" once several have.
	onlyFor map[[sha256.Size]byte]string
	// summaries are shared by the entries of the clusters that have one variant.
	summaries map[[sha256.Size]byte]*variantSummary
	sharing   sharing
	secrets   secretRules
	// use is that of the last State, if there is one.
	use *manifestUse
}

// rendering is the result of rendering one variant. A failure is kept too, or it would be repeated for every cluster.
type rendering struct {
	result *render.Result
	err    error
}

// NewBuilder checks the content's rules. An error means that the placement's spec is invalid.
func NewBuilder(in Input) (*Builder, error) {
	if in.Settled != nil {
		b, err := newBuilder(in, in.Settled.sharing)
		if err == nil {
			b.use = in.Settled.use
		}
		return b, err
	}
	b, err := newBuilder(in, sharing{})
	if err != nil || in.Content.Replicas == nil {
		return b, err
	}
	found := findSharing(&in, func(cluster *schedule.Cluster) *works.Blocked {
		wanted, _ := b.wantedOn(cluster, &State{})
		return wanted.Blocked
	})
	if len(in.Content.Choices) > 0 || slices.ContainsFunc(in.Content.Overrides, func(override v1alpha1.Override) bool { return override.Omit }) {
		found.omitted = findOmitted(b, in.Chosen)
	}
	if len(found.excluded)+len(found.limits)+len(found.omitted) == 0 {
		return b, nil
	}
	return newBuilder(in, found)
}

func newBuilder(in Input, shares sharing) (*Builder, error) {
	sharers := slices.DeleteFunc(slices.Clone(in.Chosen), func(cluster *schedule.Cluster) bool { return shares.excluded[cluster.Name] != nil })
	renderer, err := render.New(in.Owner.String(), in.Content, sharers)
	if err != nil {
		return nil, err
	}
	renderer.LimitShares(shares.limits, shares.omitted)
	compiled, err := charts.Compile(in.Content.Charts)
	if err != nil {
		return nil, err
	}
	return &Builder{
		in: in, renderer: renderer, charts: compiled, sharing: shares, secrets: secretRulesOf(in.Spec, in.Content),
		results: map[[sha256.Size]byte]rendering{}, onlyFor: map[[sha256.Size]byte]string{}, summaries: map[[sha256.Size]byte]*variantSummary{},
	}, nil
}

// variant is a render.Variant with the renderer that has the cluster's charts.
type variant struct {
	render.Variant
	renderer *render.Renderer
	// releases is for works.Delivery.
	releases string
	isForHub bool
}

func (b *Builder) variant(cluster *schedule.Cluster) (_ variant, err error) {
	if blocked := cmp.Or(b.in.Terms.CheckGrant(b.in.Owner, cluster.Name), b.sharing.excluded[cluster.Name]); blocked != nil {
		return variant{}, blocked
	}
	v := variant{renderer: b.renderer}
	if len(b.charts) > 0 {
		rendered, blocked := b.in.Charts.Resolve(b.in.Revision, b.charts, cluster)
		if blocked != nil {
			return variant{}, blocked
		}
		if rendered != nil && b.in.Content.Apply.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver && !b.in.Agents[cluster.Name].Answers {
			return variant{}, &works.Blocked{Reason: v1alpha1.ReasonUnsupported, Message: "the cluster's agent cannot take a release over from Helm"}
		}
		if rendered != nil {
			v.releases = rendered.Releases
			if v.renderer, err = b.renderer.With(rendered.Additions); err != nil {
				return variant{}, err
			}
		}
	}
	v.Variant, err = v.renderer.Variant(cluster)
	if v.isForHub = b.isForHub(cluster); v.isForHub {
		v.Key = sha256.Sum256(append([]byte(v1alpha1.TaintHub), v.Key[:]...))
	}
	return v, err
}

// Delivery returns a cluster's manifests. An error concerns that cluster alone.
func (b *Builder) Delivery(cluster *schedule.Cluster) (*works.Delivery, error) {
	variant, err := b.variant(cluster)
	if err != nil {
		return nil, err
	}
	result, err := b.render(variant, cluster.Name)
	if err != nil {
		return nil, err
	}
	if blocked := b.secrets.check(result.Manifests, b.in.Works[cluster.Name]); blocked != nil {
		return nil, blocked
	}
	delivery := b.newDelivery(cluster.Name, result)
	delivery.Releases = variant.releases
	if b.use != nil {
		delivery.IsOwn = b.use.isOwn
	}
	return delivery, nil
}

func (b *Builder) render(variant variant, cluster string) (*render.Result, error) {
	first, isKnown := b.onlyFor[variant.Key]
	if isKnown && first != cluster {
		b.onlyFor[variant.Key] = ""
	}
	if done, found := b.results[variant.Key]; found {
		return done.result, done.err
	}
	maps.DeleteFunc(b.results, func(key [sha256.Size]byte, _ rendering) bool { return b.onlyFor[key] != "" })
	result, err := variant.renderer.Render(variant.Variant)
	if tenant := b.in.Owner.Namespace; tenant != "" && err == nil {
		if blocked := tenancy.CheckManifests(tenant, result.Manifests); blocked != nil {
			result = nil
			err = blocked
		}
	}
	if variant.isForHub && err == nil {
		result, err = b.adaptToHub(result)
	}
	if err == nil && result.OwnBytes >= largeBytes && !isKnown {
		b.onlyFor[variant.Key] = cluster
	}
	if len(b.results) == maxResults {
		clear(b.results)
	}
	b.results[variant.Key] = rendering{result, err}
	return result, err
}

func (b *Builder) newDelivery(cluster string, result *render.Result) *works.Delivery {
	return &works.Delivery{
		Owner: b.in.Owner, Cluster: cluster, Agent: b.in.Agents[cluster], Executor: b.in.Terms.ExecutorOf(b.in.Owner),
		Manifests: result.Manifests, Secrets: b.secrets.policy, DigestKey: b.in.DigestKey,
	}
}

// State says what every chosen cluster should have. It holds no manifests.
type State struct {
	// Wanted has an entry for each chosen cluster.
	Wanted map[string]works.Wanted
	// Warnings name the overrides that match no object on any cluster that they are for.
	Warnings []string

	content  *render.Content
	executor works.Executor
	secrets  secretRules
	inputs   map[string]entryInput
	sharing  sharing
	// use is handed on to the next State of the same content.
	use *manifestUse
	// users counts the clusters of each large variant.
	users map[[sha256.Size]byte]int
}

// OwnBytes returns the size of the manifests that a cluster's delivery shares with no other's, or 0 if they are small.
func (s *State) OwnBytes(cluster string) int {
	if from := s.inputs[cluster]; from.variantSummary != nil && s.users[from.variant] == 1 {
		return from.ownBytes
	}
	return 0
}

// entryInput is what a cluster's entry was worked out from. It is small, since there is one for each placement and cluster.
type entryInput struct {
	*variantSummary
	agent unique.Handle[works.Agent]
}

// variantSummary is a variant's key, and what became of its overrides.
type variantSummary struct {
	variant [sha256.Size]byte
	matches map[int]bool
	// ownBytes is the render.Result's.
	ownBytes int
}

// State works out what every chosen cluster should have. From the last state, if there is
// one of the same content, it takes the clusters for which nothing has changed.
func (b *Builder) State(last *State) *State {
	if last == nil || !last.hasSameInputAs(b) {
		last = &State{use: newManifestUse()}
	}
	b.use = last.use
	state := &State{
		use:      last.use,
		content:  b.in.Content,
		executor: b.in.Terms.Executor,
		secrets:  b.secrets,
		sharing:  b.sharing,
		Wanted:   make(map[string]works.Wanted, len(b.in.Chosen)),
		inputs:   make(map[string]entryInput, len(b.in.Chosen)),
		users:    map[[sha256.Size]byte]int{},
	}
	matched := map[int]bool{}
	for _, cluster := range b.in.Chosen {
		wanted, from := b.wantedOn(cluster, last)
		state.Wanted[cluster.Name] = wanted
		if from.variantSummary == nil {
			continue
		}
		state.inputs[cluster.Name] = from
		if from.ownBytes >= largeBytes {
			state.users[from.variant]++
		}
		for index, found := range from.matches {
			matched[index] = matched[index] || found
		}
	}
	for _, index := range slices.Sorted(maps.Keys(matched)) {
		if !matched[index] {
			state.Warnings = append(state.Warnings, fmt.Sprintf("overrides[%d] matches no object", index))
		}
	}
	return state
}

func (s *State) hasSameInputAs(b *Builder) bool {
	return s.content == b.in.Content && s.executor == b.in.Terms.Executor && s.secrets == b.secrets
}

// wantedOn returns a cluster's entry. One that cannot be rendered has an empty entryInput.
func (b *Builder) wantedOn(cluster *schedule.Cluster, last *State) (works.Wanted, entryInput) {
	variant, err := b.variant(cluster)
	if err != nil {
		return blockedBy(err), entryInput{}
	}
	agent := b.in.Agents[cluster.Name]
	if from, found := last.inputs[cluster.Name]; found && from.variant == variant.Key && from.agent.Value() == agent {
		return last.Wanted[cluster.Name], from
	}
	result, err := b.render(variant, cluster.Name)
	if err != nil {
		return blockedBy(err), entryInput{}
	}
	if blocked := b.secrets.check(result.Manifests, b.in.Works[cluster.Name]); blocked != nil {
		return blockedBy(blocked), entryInput{}
	}
	if b.use != nil {
		b.use.add(cluster.Name, result.Manifests)
	}
	if b.summaries[variant.Key] == nil {
		b.summaries[variant.Key] = &variantSummary{variant: variant.Key, matches: result.Matches, ownBytes: result.OwnBytes}
	}
	return b.newDelivery(cluster.Name, result).Wanted(), entryInput{variantSummary: b.summaries[variant.Key], agent: unique.Make(agent)}
}

func blockedBy(err error) works.Wanted {
	blocked, ok := errors.AsType[*works.Blocked](err)
	if !ok {
		blocked = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()}
	}
	return works.Wanted{Blocked: blocked}
}
