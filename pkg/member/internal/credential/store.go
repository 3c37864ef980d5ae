package credential

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

// The Secret's entries for Stored.Current. Those of Stored.Next have nextPrefix.
const (
	identityEntry = "identity.json"
	tokenEntry    = "token"
	nextPrefix    = "next."
)

// Stored is what the Secret holds.
type Stored struct {
	// Current is known to work. Next is requested, or issued but not yet verified.
	Current, Next Credential
	// Rotate is set while someone asks for a new credential.
	Rotate bool
}

// Store watches and writes the Secret, which is the only state: a key is stored before its request is
// sent, and a credential before it is used.
type Store struct {
	*informer.Informer[*corev1.Secret]
	secrets   coreclient.SecretInterface
	namespace string

	mu     sync.Mutex
	parsed *corev1.Secret
	stored Stored
}

// NewStore returns a Store that is empty until it runs. changed must not block.
func NewStore(core coreclient.SecretsGetter, namespace string, changed func()) *Store {
	secrets := core.Secrets(namespace)
	source := informer.ForName[*corev1.Secret](membership.Secret, informer.ListFunc(secrets.List), secrets.Watch, changed)
	return &Store{Informer: informer.New(source), secrets: secrets, namespace: namespace}
}

// Read returns what the Secret holds. A credential that is damaged counts as none.
func (s *Store) Read() Stored {
	secret := s.Get(s.namespace, membership.Secret)
	s.mu.Lock()
	defer s.mu.Unlock()
	if secret != s.parsed {
		s.parsed = secret
		s.stored = decode(secret)
	}
	return s.stored
}

// Update changes the Secret as it is on the server. change may be called more than once.
func (s *Store) Update(ctx context.Context, change func(*Stored)) error {
	for {
		secret, err := s.secrets.Get(ctx, membership.Secret, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			secret, err = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: membership.Secret}}, nil
		}
		if err == nil {
			err = s.write(ctx, secret, change)
		}
		if err == nil {
			return nil
		}
		if !retryqueue.IsStaleWrite(err) {
			return fmt.Errorf("writing Secret %s/%s: %w", s.namespace, membership.Secret, err)
		}
	}
}

func (s *Store) write(ctx context.Context, secret *corev1.Secret, change func(*Stored)) (err error) {
	stored := decode(secret)
	change(&stored)
	secret.Data = map[string][]byte{}
	stored.Current.encode(secret.Data, "")
	stored.Next.encode(secret.Data, nextPrefix)
	metav1.SetMetaDataLabel(&secret.ObjectMeta, v1alpha1.LabelInternal, "true")
	if !stored.Rotate {
		delete(secret.Annotations, v1alpha1.AnnotationRotate)
	}
	if secret.ResourceVersion == "" {
		secret, err = s.secrets.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		secret, err = s.secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err == nil {
		s.RecordResponse(secret)
	}
	return err
}

// Delete destroys the credentials.
func (s *Store) Delete(ctx context.Context) error {
	if err := s.secrets.Delete(ctx, membership.Secret, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting Secret %s/%s: %w", s.namespace, membership.Secret, err)
	}
	return nil
}

func (c Credential) encode(data map[string][]byte, prefix string) {
	if c == (Credential{}) {
		return
	}
	identity, _ := json.Marshal(c) // Strings and numbers always marshal.
	for entry, value := range map[string]string{
		identityEntry: string(identity), corev1.TLSPrivateKeyKey: c.Key, corev1.TLSCertKey: c.Certificate, tokenEntry: c.Token,
	} {
		if value != "" {
			data[prefix+entry] = []byte(value)
		}
	}
}

func decode(secret *corev1.Secret) Stored {
	if secret == nil {
		return Stored{}
	}
	stored := Stored{Next: decodeOne(secret.Data, nextPrefix), Rotate: metav1.HasAnnotation(secret.ObjectMeta, v1alpha1.AnnotationRotate)}
	if current := decodeOne(secret.Data, ""); current.IsIssued() {
		stored.Current = current
	}
	return stored
}

func decodeOne(data map[string][]byte, prefix string) Credential {
	c := Credential{
		Key: string(data[prefix+corev1.TLSPrivateKeyKey]), Certificate: string(data[prefix+corev1.TLSCertKey]), Token: string(data[prefix+tokenEntry]),
	}
	_, err := c.PrivateKey()
	if err == nil && c.Certificate != "" {
		_, err = tls.X509KeyPair([]byte(c.Certificate), []byte(c.Key))
	}
	if err != nil || json.Unmarshal(data[prefix+identityEntry], &c) != nil {
		return Credential{}
	}
	return c
}
