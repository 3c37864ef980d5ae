package work

import (
	"cmp"
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/additions"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// Entry is a set's record of one object. It holds more than its exported fields, so store it
// as JSON. One made from a Ref and a UID alone, as from Open Cluster Management's inventory,
// is pruned only if the object carries the set's owner reference.
type Entry struct {
	// Ref names the object.
	Ref Ref
	// UID is empty while the object is not known to exist.
	UID types.UID

	notes notes
}

// origin says how a set came by an object. It is empty in an entry from another agent's
// inventory, for which the object's owner references decide.
type origin string

const (
	// observed objects are only looked at.
	observed origin = "observed"
	// pending objects were missing when they were recorded. If one has our marks, we made it.
	pending origin = "pending"
	// created objects were made by Nave, or taken over from their owner.
	created origin = "created"
	// adopted objects were there first.
	adopted origin = "adopted"
)

// notes are a stored format: add fields, and never change the meaning of one.
type notes struct {
	Origin origin `json:"origin,omitempty"`
	// Rank orders the sets that hold one object; the lowest is its first owner.
	Rank int `json:"rank,omitempty"`
	// Tenant is true in the entries of a set with a Tenant, which rank below all others.
	Tenant bool `json:"tenant,omitempty"`

	// Native is false for a plain manifest.
	Native     bool                  `json:"native,omitempty"`
	Strategy   v1alpha1.Strategy     `json:"strategy,omitempty"`
	Manager    string                `json:"manager,omitempty"`
	OnDelete   v1alpha1.DeletePolicy `json:"onDelete,omitempty"`
	Foreground bool                  `json:"foreground,omitempty"`
	Wave       int                   `json:"wave,omitempty"`
	// Policy is the digest of the settings that decide what is written and deleted.
	Policy string `json:"policy,omitempty"`

	// Content is the digest of the manifest last written, and Baseline that of the object as
	// the server admitted it.
	Content  string `json:"content,omitempty"`
	Baseline string `json:"baseline,omitempty"`
	// Restart is the last restart request acted on.
	Restart string `json:"restart,omitempty"`
	// Finished is how a Job ended: "Complete", "Failed", or "Unknown" if nobody saw.
	Finished string `json:"finished,omitempty"`
	// Starting is the digest of a Job with a TTL, from just before it is created until the answer is known.
	Starting string `json:"starting,omitempty"`
	// HasTTL is set for a Job that was given a TTL on the cluster, and has none in its manifest.
	HasTTL bool `json:"hasTTL,omitempty"`
	// Keep is set if the manifest has another tool's mark to keep the object, which may lack it.
	Keep bool `json:"keep,omitempty"`
	// Complete is Work.Complete's last answer.
	Complete bool `json:"complete,omitempty"`
	// ExpectsStatus is set for a custom resource, whose first status is waited for. Entries that an
	// earlier release wrote lack it until their manifest changes, so that an upgrade changes no report.
	ExpectsStatus bool `json:"expectsStatus,omitempty"`
	// Assumed is set once that wait has ended without a status, so that a restart does not repeat it.
	Assumed bool `json:"assumed,omitempty"`
	// Additions says what is to become of the fields that others have added or moved.
	Additions additions.Record `json:"additions,omitzero"`
}

type storedEntry struct {
	Group     string    `json:"group,omitempty"`
	Version   string    `json:"version"`
	Kind      string    `json:"kind,omitempty"`
	Resource  string    `json:"resource"`
	Namespace string    `json:"namespace,omitempty"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid,omitempty"`
	notes
}

// MarshalJSON encodes the whole entry, in a form that every later release reads.
func (e Entry) MarshalJSON() ([]byte, error) {
	r := e.Ref
	return json.Marshal(storedEntry{r.Group, r.Version, r.Kind, r.Resource, r.Namespace, r.Name, e.UID, e.notes})
}

// UnmarshalJSON decodes what MarshalJSON wrote.
func (e *Entry) UnmarshalJSON(data []byte) error {
	var s storedEntry
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	*e = Entry{Ref{s.Group, s.Version, s.Kind, s.Resource, s.Namespace, s.Name}, s.UID, s.notes}
	return nil
}

func (e *Entry) setPolicy(p policy.Policy) {
	n := &e.notes
	n.Native, n.Strategy, n.Manager = !p.Plain, p.Strategy, p.Manager
	n.OnDelete, n.Foreground, n.Wave = p.OnDelete, p.Propagation == v1alpha1.PropagationForeground, p.Wave
	n.Policy = policyDigest(p)
}

func policyDigest(p policy.Policy) string {
	return fingerprint.Of(nil, p.Strategy, p.Manager, p.OnConflict, p.OnDrift, p.OnImmutable, p.OnDelete, p.Ignore, p.IgnoreFields)
}

func (e *Entry) position() order.Position { return order.Of(e.Ref.groupKind(), e.notes.Wave) }

// claims reports whether the set has a claim on the object, rather than only looking at it. It is false for nil.
func (e *Entry) claims() bool { return e != nil && e.notes.Origin != observed }

// owned reports whether the set has settled that the object is its own.
func (e *Entry) owned() bool { return e.notes.Origin == created || e.notes.Origin == adopted }

// compareEntries gives the order of an AppliedManifestWork's status.
func compareEntries(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Ref.Group, b.Ref.Group), cmp.Compare(a.Ref.Version, b.Ref.Version),
		cmp.Compare(a.Ref.Resource, b.Ref.Resource), cmp.Compare(a.Ref.Namespace, b.Ref.Namespace), cmp.Compare(a.Ref.Name, b.Ref.Name))
}
