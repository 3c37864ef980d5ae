// Package registration is the protocol by which a member joins a hub, as far as the hub agent,
// the member agent and the command line share it.
//
// A member makes a key and sends a CertificateSigningRequest with a bootstrap token. Its ID is
// the fingerprint of that first key, so nobody else can ask for the same user name, and a member
// that joins again never has the name of a credential that was replaced. The hub binds the
// member's rights to that user name alone, because certificates cannot be revoked.
package registration

import (
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base32"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// BootstrapAccount is the ServiceAccount, in the hub agent's namespace, whose tokens may ask to join.
	BootstrapAccount = "nave-bootstrap"
	// LeaseName is the Lease, in a cluster's namespace, that its member renews as a heartbeat.
	LeaseName = "managed-cluster-lease"
	// Finalizer keeps a ManagedCluster until the hub has cleaned up after it.
	Finalizer = "cluster.open-cluster-management.io/api-resource-cleanup"
	// LabelMadeBy with the value HubAgent marks a cluster's namespace that the hub made. It deletes no other.
	LabelMadeBy = "app.kubernetes.io/managed-by"
	// HubAgent is the hub agent's name.
	HubAgent = "nave-hub-agent"
	// MembersGroup is an organisation in every member's certificate.
	MembersGroup = subjectPrefix + "managed-clusters"

	subjectPrefix = "system:open-cluster-management:"
	accountPrefix = "system:serviceaccount:"
)

// keyedID matches what Fingerprint returns. The hub's admission policies match it too.
var keyedID = regexp.MustCompile(`^nave-[a-z2-7]{24}$`)

// Identity is who a member is to the hub.
type Identity struct {
	// Cluster is the name of its ManagedCluster.
	Cluster string
	// ID is the Fingerprint of the key with which it joined. Open Cluster Management's agent
	// chooses its own.
	ID string
	// Token is set if it has a token, of the ServiceAccount named ID in the cluster's namespace.
	Token bool
}

// User returns the name under which the hub's API server knows the member.
func (i Identity) User() string {
	if i.Token {
		return accountPrefix + i.Cluster + ":" + i.ID
	}
	return i.commonName()
}

func (i Identity) commonName() string { return i.group() + ":" + i.ID }

func (i Identity) group() string { return subjectPrefix + i.Cluster }

// ParseUser is the reverse of Identity.User. It reports whether the name is a member's.
func ParseUser(user string) (Identity, bool) {
	rest, token := strings.CutPrefix(user, accountPrefix)
	if !token {
		var found bool
		if rest, found = strings.CutPrefix(user, subjectPrefix); !found {
			return Identity{}, false
		}
	}
	cluster, id, _ := strings.Cut(rest, ":")
	isWellFormed := len(validation.IsDNS1123Label(cluster)) == 0 && id != "" && len(validation.IsValidLabelValue(id)) == 0
	if !isWellFormed || token && !keyedID.MatchString(id) {
		return Identity{}, false
	}
	return Identity{Cluster: cluster, ID: id, Token: token}, true
}

// Fingerprint names a key that asks for a cluster's name, for people to compare.
func Fingerprint(cluster string, key crypto.PublicKey) (string, error) {
	der, err := x509.MarshalPKIXPublicKey(key)
	if err != nil {
		return "", fmt.Errorf("encoding the public key: %w", err)
	}
	sum := sha256.Sum256(append([]byte(cluster+"\x00"), der...))
	return "nave-" + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15])), nil
}

// ValidateName says why a cluster cannot join under a name, which its hub namespace will have too.
func ValidateName(cluster string) error {
	if problems := validation.IsDNS1123Label(cluster); len(problems) > 0 {
		return fmt.Errorf("%q cannot name a cluster: %s", cluster, problems[0])
	}
	if Reserved(cluster) || cluster == "default" || subjectPrefix+cluster == MembersGroup {
		return fmt.Errorf("%q cannot name a cluster: the name is reserved on the hub", cluster)
	}
	return nil
}

// OCMBinding names the ClusterRoleBinding that an Open Cluster Management hub makes for a cluster.
// The RoleBindings in its namespace add ":work" and ":registration".
func OCMBinding(cluster string) string { return "open-cluster-management:managedcluster:" + cluster }

// Reserved reports whether a namespace is one that Kubernetes keeps for itself.
func Reserved(namespace string) bool {
	return namespace == "kube-system" || namespace == "kube-public" || namespace == "kube-node-lease"
}
