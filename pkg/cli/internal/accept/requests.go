package accept

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// request is a well-formed request that has not been rejected.
type request struct {
	*registration.Request
	object *certificatesv1.CertificateSigningRequest
}

// isPending reports whether this is a request to join that is not yet both approved and pinned to the cluster.
func (r request) isPending(cluster registration.Cluster) bool {
	pinnedIdentity, _ := registration.Pinned(cluster)
	return !r.Renewal && (!registration.Approved(r.object) || r.Identity != pinnedIdentity)
}

func (r request) credentialType() string {
	if r.Token {
		return "token"
	}
	return "certificate"
}

func (r request) describe(out *terminal.Printer) {
	rows := [][]any{{"Fingerprint", r.Fingerprint}, {"Credential", r.credentialType()}, {"Requested by", r.object.Spec.Username}}
	if r.ClusterUID != "" {
		rows = append(rows, []any{"kube-system UID", r.ClusterUID})
	}
	out.Table("  ", rows)
}

// listRequests returns the requests for one name, or for all if name is "", sorted by name and age.
func (h *hub) listRequests(ctx context.Context, name string) ([]request, error) {
	var selector client.ListOption = client.HasLabels{clusterv1.ClusterNameLabelKey}
	if name != "" {
		selector = client.MatchingLabels{clusterv1.ClusterNameLabelKey: name}
	}
	var list certificatesv1.CertificateSigningRequestList
	if err := h.List(ctx, &list, selector); err != nil {
		return nil, fmt.Errorf("listing requests to join: %w", err)
	}
	var requests []request
	for _, object := range list.Items {
		if parsed, err := registration.ParseRequest(&object); err == nil && !registration.Rejected(&object) {
			requests = append(requests, request{parsed, &object})
		}
	}
	slices.SortStableFunc(requests, func(a, b request) int {
		return cmp.Or(cmp.Compare(a.Cluster, b.Cluster), a.object.CreationTimestamp.Compare(b.object.CreationTimestamp.Time))
	})
	return requests, nil
}

// namespaceConflict says why the namespace of a cluster's name cannot be that cluster's, or returns nil.
func (h *hub) namespaceConflict(ctx context.Context, cluster registration.Cluster) (*registration.Refusal, error) {
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := h.Get(ctx, client.ObjectKey{Name: cluster.GetName()}, namespace); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return cluster.NamespaceConflict(namespace), nil
}

// pendingCluster is one row of the list of clusters that are waiting to join.
type pendingCluster struct {
	Cluster     string    `json:"cluster"`
	Fingerprint string    `json:"fingerprint"`
	ClusterUID  string    `json:"clusterUID,omitempty"`
	Credential  string    `json:"credential"`
	Request     string    `json:"request"`
	Created     time.Time `json:"created"`
	Reason      string    `json:"reason,omitempty"`
	Message     string    `json:"message,omitempty"`
}

// listPendingClusters computes each conflict itself: the hub's annotation on a request could have been forged by its sender.
func (h *hub) listPendingClusters(ctx context.Context) ([]pendingCluster, error) {
	requests, err := h.listRequests(ctx, "")
	if err != nil {
		return nil, err
	}
	pending := []pendingCluster{}
	for _, r := range requests {
		if r.Renewal {
			continue
		}
		cluster, err := registration.GetCluster(ctx, h, r.Cluster)
		if client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		if !r.isPending(cluster) {
			continue
		}
		foreign, err := h.namespaceConflict(ctx, cluster)
		if err != nil {
			return nil, err
		}
		refusal := cmp.Or(foreign, r.Conflict(cluster), &registration.Refusal{})
		pending = append(pending, pendingCluster{
			Cluster: r.Cluster, Fingerprint: r.Fingerprint, ClusterUID: r.ClusterUID, Credential: r.credentialType(),
			Request: r.object.Name, Created: r.object.CreationTimestamp.Time, Reason: refusal.Reason, Message: refusal.Message,
		})
	}
	return pending, nil
}

func printPendingClusters(out *terminal.Printer, pending []pendingCluster) {
	if len(pending) == 0 {
		out.Printf("No cluster is waiting to join.\n")
		return
	}
	rows := [][]any{{"CLUSTER", "FINGERPRINT", "CREDENTIAL", "AGE", "STATE"}}
	for _, a := range pending {
		state := terminal.Notable("Pending")
		if a.Reason != "" {
			state = terminal.Bad(a.Reason + ": " + a.Message)
		}
		rows = append(rows, []any{a.Cluster, a.Fingerprint, a.Credential, duration.HumanDuration(time.Since(a.Created)), state})
	}
	out.Table("", rows)
}

// hasCredential reports whether a request's credential has been issued.
func hasCredential(object *certificatesv1.CertificateSigningRequest) bool {
	return len(object.Status.Certificate) > 0 || object.Annotations[v1alpha1.AnnotationSealedToken] != ""
}
