package registration

import (
	"fmt"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Pinned returns the identity that holds a ManagedCluster's name, if one does.
func Pinned(cluster metav1.Object) (Identity, bool) {
	identity, ok := ParseUser(cluster.GetAnnotations()[v1alpha1.AnnotationIdentity])
	if !ok || identity.Cluster != cluster.GetName() {
		return Identity{}, false
	}
	return identity, true
}

// Pin gives a ManagedCluster's name to the request's sender.
func (r *Request) Pin(cluster metav1.Object) {
	annotations := map[string]string{}
	maps.Copy(annotations, cluster.GetAnnotations())
	if annotations[v1alpha1.AnnotationIdentity] != r.User() {
		delete(annotations, v1alpha1.AnnotationCredentialExpires)
	}
	annotations[v1alpha1.AnnotationIdentity] = r.User()
	annotations[v1alpha1.AnnotationClusterUID] = r.ClusterUID
	if r.ClusterUID == "" {
		delete(annotations, v1alpha1.AnnotationClusterUID)
	}
	cluster.SetAnnotations(annotations)
}

// Refusal is why a request cannot be accepted as things stand.
type Refusal struct{ Reason, Message string }

// String returns the value of v1alpha1.AnnotationRefusal.
func (r *Refusal) String() string { return r.Reason + ": " + r.Message }

// Conflict returns nil if the ManagedCluster's name is free or is provably the sender's. Otherwise
// the request can be accepted only in place of the member that has the name.
func (r *Request) Conflict(cluster metav1.Object) *Refusal {
	holder, uid := cluster.GetAnnotations()[v1alpha1.AnnotationIdentity], cluster.GetAnnotations()[v1alpha1.AnnotationClusterUID]
	isHolder := holder == r.User() && (r.Renewal || r.ID == r.Fingerprint)
	switch {
	case uid != "" && uid != r.ClusterUID:
		return &Refusal{v1alpha1.ReasonNameTaken, fmt.Sprintf(
			"the name %s belongs to the cluster whose kube-system UID is %s; this is another cluster, or a rebuilt one", r.Cluster, uid)}
	case holder == "" && !r.Renewal && cluster.GetAnnotations()[v1alpha1.AnnotationAgent] != "":
		return &Refusal{v1alpha1.ReasonNameTaken, fmt.Sprintf("the name %s belongs to a member that has credentials from elsewhere", r.Cluster)}
	case holder == "" || isHolder:
		return nil
	case uid == "" && holder != r.User():
		return &Refusal{v1alpha1.ReasonNameTaken, fmt.Sprintf("the name %s belongs to %s", r.Cluster, holder)}
	}
	return &Refusal{v1alpha1.ReasonIdentityChanged, fmt.Sprintf(
		"%s has joined before with another key; this is that cluster without its credential, or one that poses as it", r.Cluster)}
}
