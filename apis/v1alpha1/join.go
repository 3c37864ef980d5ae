package v1alpha1

// SignerToken is the signerName of a CertificateSigningRequest that asks for a ServiceAccount
// token instead of a certificate, for hubs that do not sign client certificates.
const SignerToken = "nave.dev/token"

// Annotations on a ManagedCluster. Only an administrator or the hub sets them there.
const (
	// AnnotationIdentity is the one user name that has the member's rights on the hub.
	AnnotationIdentity = "nave.dev/identity"
	// AnnotationClusterUID is the UID of the member's kube-system Namespace. A request to join
	// carries it too.
	AnnotationClusterUID = "nave.dev/cluster-uid"
	// AnnotationCredentialExpires is when the member's newest certificate expires, in RFC 3339.
	// The hub does not see tokens being rotated, so a member that has one sets this on its Lease.
	AnnotationCredentialExpires = "nave.dev/credential-expires"
)

// AnnotationManagedClusterUID on a hub namespace is the UID of the ManagedCluster that the hub created
// it for, or that an administrator assigned it to.
const AnnotationManagedClusterUID = "nave.dev/managed-cluster-uid"

// Annotations that the hub sets on a CertificateSigningRequest.
const (
	// AnnotationRefusal says why the request cannot currently be accepted: a reason, a colon and a message.
	AnnotationRefusal = "nave.dev/refusal"
	// AnnotationSealedToken answers a request to SignerToken. Only the request's private key decrypts it.
	AnnotationSealedToken = "nave.dev/sealed-token"
)

// Reasons for which the hub refuses a member.
const (
	// ReasonNameTaken: another cluster, or this one before it was rebuilt, has the name.
	ReasonNameTaken = "NameTaken"
	// ReasonIdentityChanged: the request claims to be from the registered cluster of that name but cannot
	// prove it, for example because its credential was lost or has expired.
	ReasonIdentityChanged = "IdentityChanged"
	// ReasonNamespaceTaken: the hub has a namespace of the cluster's name that was not created for that
	// cluster or assigned to it. It is also a reason of the condition HubAcceptedManagedCluster.
	ReasonNamespaceTaken = "NamespaceTaken"
	// ReasonInvalidRequest: the request asks for something that no member may have.
	ReasonInvalidRequest = "InvalidRequest"
	// ReasonNamespaceTerminating: the cluster's namespace on the hub is being deleted. The cluster
	// is accepted once the namespace has been deleted and recreated.
	ReasonNamespaceTerminating = "NamespaceTerminating"
)

// ReasonExistingNamespace is on the condition HubAcceptedManagedCluster of a cluster that was created
// as accepted, and whose labelled namespace already existed. No member can join under that name
// until an administrator has assigned it the namespace.
const ReasonExistingNamespace = "ExistingNamespace"

// ReasonRenewal is on the Approved condition of a CertificateSigningRequest with which a member
// renewed its own certificate.
const ReasonRenewal = "Renewal"

// TaintHub is on the ManagedCluster of the hub's own cluster, with the effect NoSelect. Only a ClusterPlacement
// that names this key tolerates it.
const TaintHub = "nave.dev/hub"
