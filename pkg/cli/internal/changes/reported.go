package changes

import (
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Reported is what a member has said that its manifests do not show. Its zero value says nothing.
type Reported struct {
	Adopted Adopted
	// IsInstalled says of some releases whether their next change is an upgrade. "" stands for the objects of no chart.
	IsInstalled map[string]bool
}

// Adopted holds the objects that were there before they were delivered. Its zero value is empty.
type Adopted map[source.ID]bool

// With adds those of a Work, and returns the set.
func (a Adopted) With(work *workv1.ManifestWork) Adopted {
	for _, object := range prunereport.Adopted(work) {
		if a == nil {
			a = Adopted{}
		}
		a[source.ID{Group: object.Group, Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}] = true
	}
	return a
}

// has also tries without the namespace, since only the member knows the scope of a kind that the hub does not serve.
func (a Adopted) has(id source.ID) bool {
	return a[id] || a[source.ID{Group: id.Group, Kind: id.Kind, Name: id.Name}]
}
