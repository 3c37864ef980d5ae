package registration

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/certificate/csr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// NewKey makes a key for one request.
func NewKey() (*ecdsa.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }

// NewIdentity returns the identity of a member that joins with key.
func NewIdentity(cluster string, key *ecdsa.PrivateKey, token bool) (Identity, error) {
	id, err := Fingerprint(cluster, key.Public())
	return Identity{Cluster: cluster, ID: id, Token: token}, err
}

// NewRequest builds a request to join, with the key that the identity was made from, or to renew
// a certificate, with a new key. The same key gives the same name, so that a member that restarts
// finds its request again. A lifetime of zero leaves it to the hub; the least is ten minutes.
func NewRequest(identity Identity, clusterUID string, key *ecdsa.PrivateKey, lifetime time.Duration) (*certificatesv1.CertificateSigningRequest, error) {
	fingerprint, err := Fingerprint(identity.Cluster, key.Public())
	if err != nil {
		return nil, err
	}
	subject := &pkix.Name{CommonName: identity.commonName(), Organization: []string{identity.group(), MembersGroup}}
	signed, err := cert.MakeCSR(key, subject, nil, nil)
	if err != nil {
		return nil, fmt.Errorf("signing the request: %w", err)
	}
	request := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{
			Name:        identity.Cluster + "-" + fingerprint,
			Labels:      map[string]string{clusterv1.ClusterNameLabelKey: identity.Cluster},
			Annotations: map[string]string{v1alpha1.AnnotationClusterUID: clusterUID},
		},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			Request:    signed,
			SignerName: certificatesv1.KubeAPIServerClientSignerName,
			Usages:     []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageClientAuth},
		},
	}
	if identity.Token {
		request.Spec.SignerName = v1alpha1.SignerToken
	}
	if lifetime > 0 {
		request.Spec.ExpirationSeconds = csr.DurationToExpirationSeconds(lifetime)
	}
	return request, nil
}

// Request is a well-formed request of a member's.
type Request struct {
	// Identity is what it asks to be.
	Identity
	// ClusterUID is as the member states it, unverified. Open Cluster Management's agent gives none.
	ClusterUID string
	// Fingerprint is that of the request's key.
	Fingerprint string
	// Renewal is set if the sender already is the user that the request asks for.
	Renewal bool

	key crypto.PublicKey
}

// ErrUnrelated is ParseRequest's error for a request that is not a member's, such as an add-on's.
var ErrUnrelated = errors.New("not a request to join")

// ParseRequest checks that a request asks for one member's identity and for nothing more.
func ParseRequest(object *certificatesv1.CertificateSigningRequest) (*Request, error) {
	cluster, token := object.Labels[clusterv1.ClusterNameLabelKey], object.Spec.SignerName == v1alpha1.SignerToken
	_, isAddOn := object.Labels["open-cluster-management.io/addon-name"]
	isOurSigner := token || object.Spec.SignerName == certificatesv1.KubeAPIServerClientSignerName
	if isAddOn || cluster == "" || !isOurSigner {
		return nil, ErrUnrelated
	}
	if err := ValidateName(cluster); err != nil {
		return nil, err
	}
	signed, err := verify(object.Spec)
	if err != nil {
		return nil, err
	}
	identity, ok := ParseUser(signed.Subject.CommonName)
	if !ok || identity.Token || identity.Cluster != cluster {
		return nil, fmt.Errorf("the common name %.100q is not that of a member named %s", signed.Subject.CommonName, cluster)
	}
	identity.Token = token
	if err := checkGroups(identity, signed.Subject); err != nil {
		return nil, err
	}
	request := &Request{
		Identity: identity, ClusterUID: object.Annotations[v1alpha1.AnnotationClusterUID],
		Renewal: object.Spec.Username == identity.User(), key: signed.PublicKey,
	}
	if request.Fingerprint, err = Fingerprint(cluster, signed.PublicKey); err != nil {
		return nil, err
	}
	_, fromMember := ParseUser(object.Spec.Username)
	needsKeyedID := token || keyedID.MatchString(identity.ID)
	switch {
	case fromMember && (token || !request.Renewal):
		return nil, fmt.Errorf("%s may ask only to renew its own certificate", object.Spec.Username)
	case !request.Renewal && needsKeyedID && identity.ID != request.Fingerprint:
		return nil, fmt.Errorf("the ID %s is not the fingerprint of the request's key", identity.ID)
	case len(validation.IsValidLabelValue(request.ClusterUID)) > 0:
		return nil, fmt.Errorf("the annotation %s is not a UID", v1alpha1.AnnotationClusterUID)
	case token:
		if _, err := request.recipient(); err != nil {
			return nil, err
		}
	}
	return request, nil
}

func verify(spec certificatesv1.CertificateSigningRequestSpec) (*x509.CertificateRequest, error) {
	for _, usage := range spec.Usages {
		if usage != certificatesv1.UsageClientAuth && usage != certificatesv1.UsageDigitalSignature && usage != certificatesv1.UsageKeyEncipherment {
			return nil, fmt.Errorf("a member's certificate is not for %q", usage)
		}
	}
	block, _ := pem.Decode(spec.Request)
	if block == nil {
		return nil, errors.New("the request is not in PEM")
	}
	signed, err := x509.ParseCertificateRequest(block.Bytes)
	if err == nil {
		err = signed.CheckSignature()
	}
	if err != nil {
		return nil, fmt.Errorf("reading the request: %w", err)
	}
	if len(signed.DNSNames)+len(signed.IPAddresses)+len(signed.EmailAddresses)+len(signed.URIs) > 0 {
		return nil, errors.New("a member's certificate has no alternative names")
	}
	return signed, nil
}

func checkGroups(identity Identity, subject pkix.Name) error {
	for _, group := range subject.Organization {
		if group != identity.group() && group != MembersGroup {
			return fmt.Errorf("a member cannot be in the group %.100q", group)
		}
	}
	if !slices.Contains(subject.Organization, identity.group()) {
		return fmt.Errorf("the subject lacks the organisation %s", identity.group())
	}
	if len(subject.Names) != len(subject.Organization)+1 {
		return errors.New("the subject has more than a common name and organisations")
	}
	return nil
}

// Approved reports whether a request was approved and has not failed since.
func Approved(object *certificatesv1.CertificateSigningRequest) bool {
	return hasCondition(object, certificatesv1.CertificateApproved) && !Rejected(object)
}

// Rejected reports whether a request was denied or has failed, which is final.
func Rejected(object *certificatesv1.CertificateSigningRequest) bool {
	return hasCondition(object, certificatesv1.CertificateDenied) || hasCondition(object, certificatesv1.CertificateFailed)
}

func hasCondition(object *certificatesv1.CertificateSigningRequest, kind certificatesv1.RequestConditionType) bool {
	return slices.ContainsFunc(object.Status.Conditions, func(c certificatesv1.CertificateSigningRequestCondition) bool { return c.Type == kind })
}
