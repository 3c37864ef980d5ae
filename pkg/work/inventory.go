package work

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Entry is a set's record of one object. It holds more than its exported fields, so store it
// as JSON. One made from a Ref and a UID alone, as from Open Cluster Management's inventory,
// is pruned only if the object carries the set's owner reference.
type Entry struct {
	// Ref names the object.
	Ref Ref
	// UID is empty while the object is not known to exist.
	UID types.UID

	notes inventory.Notes
}

// IsPlain reports whether the entry is that of a plain manifest, or comes from Open Cluster Management's inventory.
func (e Entry) IsPlain() bool { return !e.notes.Native }

type storedEntry struct {
	Group     string    `json:"group,omitempty"`
	Version   string    `json:"version"`
	Kind      string    `json:"kind,omitempty"`
	Resource  string    `json:"resource"`
	Namespace string    `json:"namespace,omitempty"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid,omitempty"`
	inventory.Notes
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
	*e = Entry{Ref{s.Group, s.Version, s.Kind, s.Resource, s.Namespace, s.Name}, s.UID, s.Notes}
	return nil
}

func importInventory(list []Entry) inventory.Inventory {
	entries := make(inventory.Inventory, len(list))
	for _, e := range list {
		entries[object.Ref(e.Ref).Key()] = &inventory.Entry{Ref: object.Ref(e.Ref), UID: e.UID, Notes: e.notes}
	}
	return entries
}

func exportInventory(entries []inventory.Entry) []Entry {
	list := make([]Entry, len(entries))
	for i, e := range entries {
		list[i] = Entry{Ref(e.Ref), e.UID, e.Notes}
	}
	return list
}
