// Package offlinecopy stores a copy of each Work in a Secret on the member, so that an agent that starts
// without its hub can still repair drift.
package offlinecopy

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

// A copy's stored form.
const (
	secretType = "nave.dev/work.v1"
	dataKey    = "work.json.gz"
	// agentLabel marks the copies of one agent and cluster, whatever their hub.
	agentLabel = "nave.dev/copy-for"
	// versionAnnotation says which state of the Work is copied.
	versionAnnotation = "nave.dev/copy-of"
)

// Config says whose copies a Store keeps, and where.
type Config struct {
	Secrets                              corev1client.SecretsGetter
	Metadata                             metadata.Interface
	Namespace, AgentID, HubHash, Cluster string
}

// Store writes copies in the background, so a failure never blocks applying.
type Store struct {
	*retryqueue.Queue
	config  Config
	secrets corev1client.SecretInterface

	mu sync.Mutex
	// desired and storedVersions are keyed by the Secret's name.
	desired        map[string]*workv1.ManifestWork
	storedVersions map[string]string
}

// NewStore returns a Store that writes once it runs.
func NewStore(config Config) *Store {
	s := &Store{
		config: config, secrets: config.Secrets.Secrets(config.Namespace),
		desired: map[string]*workv1.ManifestWork{}, storedVersions: map[string]string{},
	}
	s.Queue = retryqueue.New("copy", 1, 10*time.Minute, s.syncSecret)
	return s
}

func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

func (s *Store) agentHash() string { return hash(s.config.AgentID, s.config.Cluster) }

func (s *Store) selector() metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: agentLabel + "=" + s.agentHash()}
}

func (s *Store) secretName(workName string) string {
	return "nave-work-" + hash(s.agentHash(), s.config.HubHash, workName)
}

func versionOf(work *workv1.ManifestWork) string {
	return fmt.Sprintf("%s/%s/%d", work.Name, work.UID, work.Generation)
}

// LoadVersions reads which copies are stored, so that none is written again.
func (s *Store) LoadVersions(ctx context.Context) error {
	list, err := s.config.Metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(s.config.Namespace).List(ctx, s.selector())
	if err != nil {
		return fmt.Errorf("listing copies of Works: %w", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, secret := range list.Items {
		s.storedVersions[secret.Name] = secret.Annotations[versionAnnotation]
	}
	return nil
}

// Load returns the copied Works of this hub by name, and skips any that is damaged.
func (s *Store) Load(ctx context.Context) (map[string]*workv1.ManifestWork, error) {
	list, err := s.secrets.List(ctx, s.selector())
	if err != nil {
		return nil, fmt.Errorf("reading copies of Works: %w", err)
	}
	works := map[string]*workv1.ManifestWork{}
	for _, secret := range list.Items {
		work := &workv1.ManifestWork{}
		if err := gzipjson.Unmarshal(secret.Data[dataKey], work); err != nil {
			log.FromContext(ctx).Error(err, "Skipping a damaged copy of a Work", "secret", secret.Name)
		} else if secret.Name == s.secretName(work.Name) {
			works[work.Name] = work
		}
	}
	return works, nil
}

// Put schedules a copy of a Work, unless that version is stored.
func (s *Store) Put(work *workv1.ManifestWork) { s.setDesired(s.secretName(work.Name), work) }

// Drop schedules the deletion of a Work's copy.
func (s *Store) Drop(workName string) { s.setDesired(s.secretName(workName), nil) }

// DropAllBut schedules the deletion of every copy but those of the named Works. That includes an earlier
// hub's copies.
func (s *Store) DropAllBut(workNames []string) {
	keep := map[string]bool{}
	for _, name := range workNames {
		keep[s.secretName(name)] = true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.storedVersions {
		if !keep[name] {
			s.Add(name)
		}
	}
}

// DeleteAll deletes the copies of every hub's Works. Put must not have been called.
func (s *Store) DeleteAll(ctx context.Context) error {
	if err := s.LoadVersions(ctx); err != nil {
		return err
	}
	for name := range s.storedVersions {
		if err := s.syncSecret(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) setDesired(name string, work *workv1.ManifestWork) {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.desired[name]
	if work == nil {
		delete(s.desired, name)
	} else {
		s.desired[name] = work
	}
	// A version that is already queued keeps its back-off.
	if work == nil || was == nil || versionOf(was) != versionOf(work) {
		s.Add(name)
	}
}

func (s *Store) syncSecret(ctx context.Context, name string) error {
	s.mu.Lock()
	work := s.desired[name]
	version, exists := s.storedVersions[name]
	s.mu.Unlock()

	var err error
	switch {
	case work == nil && exists:
		if err = s.secrets.Delete(ctx, name, metav1.DeleteOptions{}); apierrors.IsNotFound(err) {
			err = nil
		}
	case work != nil && version != versionOf(work):
		err = s.applySecret(ctx, name, work)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil:
		// The write may have succeeded on the server, so the Secret's existence and content are unknown.
		s.storedVersions[name] = ""
		return fmt.Errorf("keeping copy of Work in Secret %s/%s: %w", s.config.Namespace, name, err)
	case work == nil:
		delete(s.storedVersions, name)
	default:
		s.storedVersions[name] = versionOf(work)
	}
	return nil
}

func (s *Store) applySecret(ctx context.Context, name string, work *workv1.ManifestWork) error {
	data, err := gzipjson.Marshal(workv1.ManifestWork{ObjectMeta: work.ObjectMeta, Spec: work.Spec})
	if err != nil {
		return err
	}
	secret := applycorev1.Secret(name, s.config.Namespace).WithType(secretType).
		WithLabels(map[string]string{agentLabel: s.agentHash(), v1alpha1.LabelInternal: "true"}).
		WithAnnotations(map[string]string{versionAnnotation: versionOf(work)}).
		WithData(map[string][]byte{dataKey: data})
	_, err = s.secrets.Apply(ctx, secret, metav1.ApplyOptions{FieldManager: workv1.DefaultFieldManager, Force: true})
	return err
}

const (
	digestSecret  = "nave-member-digest"
	digestDataKey = "key"
)

// DigestKey returns the key for the digests of Secrets in inventories, making it on first use.
func (s *Store) DigestKey(ctx context.Context) ([]byte, error) {
	secret, err := s.secrets.Get(ctx, digestSecret, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		secret, err = s.secrets.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: digestSecret, Labels: map[string]string{v1alpha1.LabelInternal: "true"}},
			Data:       map[string][]byte{digestDataKey: []byte(rand.Text())},
		}, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("reading or creating the digest key in Secret %s/%s: %w", s.config.Namespace, digestSecret, err)
	}
	return secret.Data[digestDataKey], nil
}
