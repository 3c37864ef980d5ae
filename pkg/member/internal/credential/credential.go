// Package credential keeps a member's credentials for its hub, and connects with them.
package credential

import (
	"crypto/ecdsa"
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/keyutil"

	"github.com/nave-fleet/nave/internal/registration"
)

// Endpoint is a hub's address, and how to verify its certificate.
type Endpoint struct {
	Server     string `json:"server"`
	CA         string `json:"ca,omitempty"`
	ServerName string `json:"serverName,omitempty"`
	Proxy      string `json:"proxy,omitempty"`
	Insecure   bool   `json:"insecure,omitempty"`
}

// Credential is a member's identity on one hub and, once issued, its certificate or token. The zero value
// means none.
type Credential struct {
	Hub Endpoint `json:"hub"`
	// Cluster and ClusterUID say for whom it was made: the name, and the UID of kube-system.
	Cluster    string `json:"cluster"`
	ClusterUID string `json:"clusterUID"`
	ID         string `json:"id"`
	IsToken    bool   `json:"isToken,omitempty"`

	// Renew and Expires are Unix times.
	Renew   int64 `json:"renew,omitempty"`
	Expires int64 `json:"expires,omitempty"`
	// Denial is why the hub denied the request, and DeniedWith the digest of the bootstrap kubeconfig at that time.
	Denial     string `json:"denial,omitempty"`
	DeniedWith string `json:"deniedWith,omitempty"`

	Key         string `json:"-"`
	Certificate string `json:"-"`
	Token       string `json:"-"`
}

// New makes a key, and an identity from it.
func New(hub Endpoint, cluster, clusterUID string, isToken bool) (Credential, error) {
	c, err := Credential{Hub: hub, Cluster: cluster, ClusterUID: clusterUID, IsToken: isToken}.WithNewKey()
	if err != nil {
		return c, err
	}
	key, err := c.PrivateKey()
	if err != nil {
		return c, err
	}
	c.ID, err = registration.Fingerprint(cluster, key.Public())
	return c, err
}

// WithNewKey returns the same identity with a new key, and nothing issued.
func (c Credential) WithNewKey() (Credential, error) {
	key, err := registration.NewKey()
	if err != nil {
		return c, fmt.Errorf("making a key: %w", err)
	}
	encoded, err := keyutil.MarshalPrivateKeyToPEM(key)
	c.Key = string(encoded)
	return c.Unissued(), err
}

// Unissued returns the same identity and key without the certificate or token.
func (c Credential) Unissued() Credential {
	c.Certificate = ""
	c.Token = ""
	c.Renew = 0
	c.Expires = 0
	return c
}

// PrivateKey parses the key.
func (c Credential) PrivateKey() (*ecdsa.PrivateKey, error) {
	parsed, err := keyutil.ParsePrivateKeyPEM([]byte(c.Key))
	if err != nil {
		return nil, fmt.Errorf("reading the key: %w", err)
	}
	key, ok := parsed.(*ecdsa.PrivateKey)
	if !ok {
		return nil, errors.New("the key is not ECDSA")
	}
	return key, nil
}

// Identity returns who the credential's holder is.
func (c Credential) Identity() registration.Identity {
	return registration.Identity{Cluster: c.Cluster, ID: c.ID, Token: c.IsToken}
}

// IsIssued reports whether the credential has a certificate or a token.
func (c Credential) IsIssued() bool { return c.Certificate != "" || c.Token != "" }

// IsExpired reports whether an issued credential has expired.
func (c Credential) IsExpired(now time.Time) bool { return c.IsIssued() && now.Unix() >= c.Expires }

// WithCertificate returns the credential with the certificate that the hub issued.
func (c Credential) WithCertificate(certificate []byte, now time.Time) (Credential, error) {
	pair, err := tls.X509KeyPair(certificate, []byte(c.Key))
	if err != nil {
		return c, fmt.Errorf("the hub's certificate is unusable: %w", err)
	}
	c.Certificate = string(certificate)
	return c.withExpiry(pair.Leaf.NotAfter, now), nil
}

// WithToken returns the credential with the token that the hub issued.
func (c Credential) WithToken(token authenticationv1.TokenRequestStatus, now time.Time) Credential {
	c.Token = token.Token
	return c.withExpiry(token.ExpirationTimestamp.Time, now)
}

// withExpiry sets renewal at 70 to 80% of the time that is left. It does not count from the start of
// validity, which signers backdate.
func (c Credential) withExpiry(expiry, now time.Time) Credential {
	c.Expires = expiry.Unix()
	c.Renew = now.Add(wait.Jitter(expiry.Sub(now)/10*7, 1.0/7)).Unix()
	return c
}
