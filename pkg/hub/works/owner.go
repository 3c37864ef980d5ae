package works

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Owner is the placement that a Work belongs to.
type Owner struct{ Kind, Namespace, Name string }

// OwnerNamed returns the TenantPlacement in a namespace, or the ClusterPlacement if that is "".
func OwnerNamed(namespace, name string) Owner {
	return Owner{Kind: v1alpha1.PlacementKind(namespace), Namespace: namespace, Name: name}
}

// OwnerOf returns a placement as the owner of its Works.
func OwnerOf(placement metav1.Object) Owner {
	return OwnerNamed(placement.GetNamespace(), placement.GetName())
}

// String returns the placement's name, after its namespace and a slash if it has one.
func (o Owner) String() string { return path.Join(o.Namespace, o.Name) }

// Prefix is what the names of the placement's Works start with, before "-<part>".
func (o Owner) Prefix() string {
	nameBytes := 40
	hashBytes := 5
	if o.Namespace != "" {
		// A tenant chooses its names, and could brute-force a collision with another placement's short hash.
		nameBytes = 26
		hashBytes = 12
	}
	sum := sha256.Sum256([]byte(o.Kind + "/" + o.Namespace + "/" + o.Name))
	return strings.TrimRight(o.Name[:min(len(o.Name), nameBytes)], ".-") + "-" + hex.EncodeToString(sum[:hashBytes])
}

// WorkName returns the name of one part.
func (o Owner) WorkName(part int) string { return o.Prefix() + "-" + strconv.Itoa(part) }

// Label returns the value of the placement label on its Works.
func (o Owner) Label() string {
	if len(o.Name) <= 63 {
		return o.Name
	}
	return o.Prefix()
}

// Selector matches the labels of the owner's Works. A ClusterPlacement's also matches those of
// tenants' placements of its name, which have another prefix.
func (o Owner) Selector() labels.Set {
	set := labels.Set{v1alpha1.LabelPlacement: o.Label()}
	if o.Kind == v1alpha1.KindTenantPlacement {
		set[v1alpha1.LabelPlacementNamespace] = o.Namespace
	}
	return set
}
