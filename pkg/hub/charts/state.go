package charts

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// keptVersions is how many of a cluster's earlier versions are kept for rollbacks. An older one is rendered again, as an upgrade.
	keptVersions = 2
	// generatedLifetime is how long generated values outlive their cluster. Its volumes may come back with it.
	generatedLifetime = 30 * 24 * time.Hour
)

// State is what has been rendered for one placement. It is never changed once made. A nil State is empty.
type State struct {
	// salt keys the digests that restart a workload when a Secret of its chart changes.
	salt      []byte
	histories map[Release]*history
	// outputs and objects are by digest, so that clusters share what they have in common.
	outputs map[string][]*source.Object
	objects map[string]*source.Object
	// shared holds, by Version.Shared, a version whose output serves any cluster with the same request.
	shared map[string]*Version
	// failures are not stored, and so are tried again after a restart.
	failures map[Release][]failure
}

// Release is one chart on one cluster.
type Release struct {
	Cluster string `json:"cluster"`
	// Name is the release's namespace, a slash and its name.
	Name string `json:"name"`
}

// history is what has been rendered for a Release. It is a stored format.
type history struct {
	Release `json:",inline"`
	// Generated is that of the last worker.Rendering that had any.
	Generated json.RawMessage `json:"generated,omitempty"`
	Versions  []*Version      `json:"versions,omitempty"`
	// AbsentSince is when the hub was first seen to have neither the cluster nor Works for it.
	AbsentSince time.Time `json:"absentSince,omitzero"`
}

// Version is one install or upgrade of a Release. It is a stored format.
type Version struct {
	ID     string `json:"id"`
	Intent `json:",inline"`
	// Number is .Release.Revision.
	Number int `json:"number"`
	// Environment identifies the cluster's version and kinds. HiddenAPIs are those that the chart's own
	// templates have brought since, which it is not told of, or it might drop them again.
	Environment string                  `json:"environment"`
	HiddenAPIs  []string                `json:"hiddenAPIs,omitempty"`
	Answers     []question.LookupAnswer `json:"answers,omitempty"`
	// Generated is what the history had when this was rendered. It is set once that has changed.
	Generated json.RawMessage `json:"generated,omitempty"`
	// Output is the digest of its objects.
	Output string `json:"output"`
	// Tests is the digest of its test hooks, "none" or "invalid". An earlier release left it unset.
	Tests string `json:"tests,omitempty"`
	// Shared identifies the request, if nothing in the output is the cluster's own.
	Shared       string `json:"shared,omitempty"`
	ReadsHistory bool   `json:"readsHistory,omitempty"`

	// isAssumed is set in a forecast that has repeated earlier answers.
	isAssumed bool
}

// Intent is what a Version is for. It is a stored format.
type Intent struct {
	// Revision is the placement's that first needed it.
	Revision string `json:"revision"`
	// Inputs identifies the chart and the cluster's values.
	Inputs string `json:"inputs"`
	// After is the ID of the version that the cluster had, if any, and Next the number that follows that one's.
	After string `json:"after,omitempty"`
	Next  int    `json:"next"`
}

// failure is why an Intent has no Version, or none for an environment.
type failure struct {
	Intent
	// askedFor is that of the Request.
	askedFor    string
	environment string
	// cause is nil if the member has to be asked, and could not be.
	cause *works.Blocked
	// retryAt is zero if the same request would fail again.
	retryAt  time.Time
	attempts int
}

// ClustersWithAssumedAnswers returns those for which a forecast has repeated the member's earlier answers.
func (s *State) ClustersWithAssumedAnswers() sets.Set[string] {
	clusters := sets.New[string]()
	for release, h := range cmp.Or(s, &State{}).histories {
		if h.find(func(v *Version) bool { return v.isAssumed }) != nil {
			clusters.Insert(release.Cluster)
		}
	}
	return clusters
}

func (s *State) historyOf(release Release) *history {
	if s == nil || s.histories[release] == nil {
		return &history{Release: release}
	}
	return s.histories[release]
}

func (s *State) failureOf(release Release, intent Intent, environment string) *failure {
	if s == nil {
		return nil
	}
	failures := s.failures[release]
	if i := slices.IndexFunc(failures, func(f failure) bool { return f.Intent == intent && f.environment == environment }); i >= 0 {
		return &failures[i]
	}
	return nil
}

func (h *history) find(matches func(*Version) bool) *Version {
	if i := slices.IndexFunc(h.Versions, matches); i >= 0 {
		return h.Versions[i]
	}
	return nil
}

func (h *history) withID(id string) *Version {
	return h.find(func(v *Version) bool { return v.ID == id })
}

// lineage returns a version and those that the cluster had before it, newest first, as far as they are kept.
func (h *history) lineage(id string) (versions []*Version) {
	for version := h.withID(id); version != nil && len(versions) <= keptVersions; version = h.withID(version.After) {
		versions = append(versions, version)
	}
	return versions
}

// Usage is what a placement still needs of its State.
type Usage struct {
	// Releases are those that some revision in use has for a selected cluster.
	Releases sets.Set[Release]
	// Clusters holds those that the hub has, or has Works for.
	Clusters sets.Set[string]
}

// With returns the state after some outcomes. If usage is not nil, it is without what that does not need.
func (s *State) With(outcomes []Outcome, usage *Usage, now time.Time) *State {
	s = cmp.Or(s, &State{})
	next := &State{salt: s.salt, histories: map[Release]*history{}, outputs: map[string][]*source.Object{}, failures: map[Release][]failure{}}
	if next.salt == nil {
		next.salt = []byte(rand.Text())
	}
	maps.Copy(next.histories, s.histories)
	maps.Copy(next.outputs, s.outputs)
	maps.Copy(next.failures, s.failures)
	next.objects = make(map[string]*source.Object, len(s.objects))
	maps.Copy(next.objects, s.objects)
	for _, outcome := range outcomes {
		next.add(outcome, now)
	}
	if usage != nil {
		next.retain(usage, now)
	}
	next.index()
	return next
}

// ReplacedBy returns a state that has been loaded again, with the failures of this one. If nothing is stored, it returns this one.
func (s *State) ReplacedBy(stored *State) *State {
	if stored.salt == nil {
		return s
	}
	next := *stored
	next.failures = s.failures
	return &next
}

func (s *State) add(outcome Outcome, now time.Time) {
	request := outcome.request
	last := s.failureOf(request.Release, request.intent, request.environment)
	failures := slices.DeleteFunc(slices.Clone(s.failures[request.Release]), func(f failure) bool {
		return f.askedFor == request.askedFor || f.Intent == request.intent || !request.inUse[f.askedFor]
	})
	if outcome.version == nil {
		s.failures[request.Release] = append(failures, outcome.failureAfter(last, now))
		return
	}
	h := *s.historyOf(request.Release)
	if !bytes.Equal(h.Generated, outcome.builtOn) {
		// A restore or another agent has stored values since, which the cluster may have. It is requested again.
		return
	}
	if s.failures[request.Release] = failures; len(failures) == 0 {
		delete(s.failures, request.Release)
	}

	if s.outputs[outcome.version.Output] == nil {
		s.outputs[outcome.version.Output] = s.intern(outcome.objects)
	}
	if len(outcome.tests) > 0 && s.outputs[outcome.version.Tests] == nil {
		s.outputs[outcome.version.Tests] = s.intern(outcome.tests)
	}
	delivered := h.lineage(request.currentID)
	h.Versions = slices.DeleteFunc(slices.Clone(h.Versions), func(v *Version) bool {
		isReplaced := v.Revision == outcome.version.Revision && request.refreshes == nil
		isNeeded := slices.Contains(delivered, v) || (request.inUse[v.Revision] && !isReplaced)
		return v.ID == outcome.version.ID || !isNeeded
	})
	if outcome.generated != nil && !bytes.Equal(outcome.generated, h.Generated) {
		for i, last := range h.Versions {
			if last.Generated == nil {
				version := *last
				version.Generated = h.Generated
				h.Versions[i] = &version
			}
		}
		h.Generated = outcome.generated
	}
	h.Versions = append(h.Versions, outcome.version)
	s.histories[request.Release] = &h
}

// intern returns the state's own copy of each object.
func (s *State) intern(objects []*source.Object) []*source.Object {
	interned := make([]*source.Object, len(objects))
	for i, object := range objects {
		digest := digestOfObject(object)
		if s.objects[digest] == nil {
			s.objects[digest] = object
		}
		interned[i] = s.objects[digest]
	}
	return interned
}

// HasUnneeded reports whether a usage would change what is stored. A cluster that comes back must be rendered
// for afresh, and not get the answers and the number of its first install.
func (s *State) HasUnneeded(usage *Usage, now time.Time) bool {
	if s == nil || usage == nil {
		return false
	}
	for _, h := range s.histories {
		if h.retained(usage, now) != h {
			return true
		}
	}
	return false
}

func (s *State) retain(usage *Usage, now time.Time) {
	maps.DeleteFunc(s.failures, func(release Release, _ []failure) bool { return !usage.Releases.Has(release) })
	for release, h := range s.histories {
		if s.histories[release] = h.retained(usage, now); s.histories[release] == nil {
			delete(s.histories, release)
		}
	}
}

// retained returns what is to be kept of a history, which may be h itself or nil. Its versions go once no cluster
// is to have the release. Generated values stay, for the day that the cluster comes back.
func (h *history) retained(usage *Usage, now time.Time) *history {
	kept := *h
	if !usage.Releases.Has(h.Release) {
		kept.Versions = nil
	}
	if usage.Clusters.Has(h.Cluster) {
		kept.AbsentSince = time.Time{}
	} else if h.AbsentSince.IsZero() {
		kept.AbsentSince = now
	}
	hasExpired := !kept.AbsentSince.IsZero() && now.Sub(kept.AbsentSince) > generatedLifetime
	switch {
	case hasExpired || (kept.Versions == nil && kept.Generated == nil):
		return nil
	case len(kept.Versions) == len(h.Versions) && kept.AbsentSince.Equal(h.AbsentSince):
		return h
	}
	return &kept
}

// index sets shared, and drops the outputs and objects that no version has.
func (s *State) index() {
	s.shared = map[string]*Version{}
	outputs := sets.New[string]()
	for _, h := range s.histories {
		for _, version := range h.Versions {
			outputs.Insert(version.Output, version.Tests)
			if version.Shared != "" && s.hasTestsOf(version) {
				s.shared[version.Shared] = version
			}
		}
	}
	maps.DeleteFunc(s.outputs, func(digest string, _ []*source.Object) bool { return !outputs.Has(digest) })
	objects := sets.New[*source.Object]()
	for _, output := range s.outputs {
		objects.Insert(output...)
	}
	maps.DeleteFunc(s.objects, func(_ string, object *source.Object) bool { return !objects.Has(object) })
}

// digestOf identifies some values. It may cover secret ones, and so is never shown.
func digestOf(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // They are plain data, and a hash takes any write.
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func digestOfObject(object *source.Object) string {
	manifest := sha256.Sum256(object.JSON)
	return digestOf(manifest[:], object.Resource, object.Sensitive)
}

func digestOfOutput(objects []*source.Object) string {
	digests := make([]string, len(objects))
	for i, object := range objects {
		digests[i] = digestOfObject(object)
	}
	return digestOf(digests)
}
