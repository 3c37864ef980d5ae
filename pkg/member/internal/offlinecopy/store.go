// Package offlinecopy stores a copy of each Work and its pieces on the member, so that an agent that starts
// without its hub can still repair drift, and one that starts with it downloads no piece again. A small
// copy is inline, in the Work's inventory. A large one, or one with secret values, is in Secrets.
package offlinecopy

import (
	"cmp"
	"context"
	"crypto/cipher"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

// Config says whose copies a Store keeps, and where.
type Config struct {
	Secrets                              corev1client.SecretsGetter
	Metadata                             metadata.Interface
	Namespace, AgentID, HubHash, Cluster string
	Inventories                          Inventories
	// OnMoved is called for a Work whose inline copy has been superseded by one in Secrets. It must not block.
	OnMoved func(workName string)
}

// Store writes Secrets in the background, so a failure never blocks applying.
type Store struct {
	*retryqueue.Queue
	config  Config
	secrets corev1client.SecretInterface
	// cipher is nil while there is no digest key. Every copy then goes into Secrets.
	cipher cipher.AEAD

	mu sync.Mutex
	// desired and stored are keyed by the name of the first Secret.
	desired map[string]desiredCopy
	stored  map[string]secretState
}

// desiredCopy has no content once it is stored. The zero value stands for no copy.
type desiredCopy struct {
	version string
	content content
}

// NewStore returns a Store that writes once it runs.
func NewStore(config Config) *Store {
	s := &Store{
		config: config, secrets: config.Secrets.Secrets(config.Namespace),
		desired: map[string]desiredCopy{}, stored: map[string]secretState{},
	}
	s.Queue = retryqueue.New("copy", 1, 10*time.Minute, s.syncSecrets)
	return s
}

// LoadVersions reads which copies are stored, so that none is written again. Call it before Put.
func (s *Store) LoadVersions(ctx context.Context) error {
	states, err := s.listSecrets(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.Copy(s.stored, states)
	return err
}

// Load returns the copied Works of this hub by name, without their pieces, and skips any that is damaged.
// After an error it returns those that it has read.
func (s *Store) Load(ctx context.Context) (map[string]*workv1.ManifestWork, error) {
	works := map[string]*workv1.ManifestWork{}
	for _, name := range s.config.Inventories.Works() {
		if work, err := decodeWork(s.readInline(ctx, name)); err == nil && work.Name == name {
			works[name] = work
		}
	}
	states, err := s.listSecrets(ctx)
	if err != nil {
		return works, err
	}
	for name := range states {
		data, err := s.readSecrets(ctx, name)
		if err != nil && !apierrors.IsNotFound(err) {
			return works, fmt.Errorf("reading copies of Works: %w", err)
		}
		if work, err := decodeWork(data); err != nil {
			log.FromContext(ctx).Error(err, "Skipping a damaged copy of a Work", "secret", name)
			s.markDamaged(name)
		} else if name == s.secretName(work.Name) && isNewer(work, works[work.Name]) {
			works[work.Name] = work
		}
	}
	return works, nil
}

// isNewer decides between two copies of a Work, which a crash or an agent without inline copies can leave.
func isNewer(work, than *workv1.ManifestWork) bool {
	return than == nil || cmp.Or(work.CreationTimestamp.Compare(than.CreationTimestamp.Time), cmp.Compare(work.Generation, than.Generation)) >= 0
}

// readInline returns nil if a Work has no inline copy that can be read.
func (s *Store) readInline(ctx context.Context, workName string) []byte {
	inline := s.config.Inventories.Copy(workName)
	if inline == "" {
		return nil
	}
	data, err := s.decrypt(inline)
	if err != nil {
		log.FromContext(ctx).Error(err, "Skipping a copy of a Work that is damaged, or whose key is lost", "work", workName)
	}
	return data
}

// LoadPieces returns the pieces of the last stored version of a Work by name. The caller must check them.
// It makes no request if no Secret holds a copy.
func (s *Store) LoadPieces(ctx context.Context, workName string) (map[string]*v1alpha1.ContentPiece, error) {
	pieces := map[string]*v1alpha1.ContentPiece{}
	if data := s.readInline(ctx, workName); data != nil {
		if err := decodePieces(data, pieces); err != nil {
			return pieces, fmt.Errorf("reading the copy of Work %s: %w", workName, err)
		}
	}
	name := s.secretName(workName)
	s.mu.Lock()
	_, exists := s.stored[name]
	s.mu.Unlock()
	if !exists {
		return pieces, nil
	}
	data, err := s.readSecrets(ctx, name)
	if err != nil && !apierrors.IsNotFound(err) {
		return pieces, fmt.Errorf("reading the copy of Work %s: %w", workName, err)
	}
	if err := decodePieces(data, pieces); err != nil {
		log.FromContext(ctx).Error(err, "Skipping a damaged copy of a Work", "secret", name)
		s.markDamaged(name)
	}
	return pieces, nil
}

// markDamaged has the next Put store a copy again.
func (s *Store) markDamaged(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	state := s.stored[name]
	state.version = ""
	s.stored[name] = state
}

// Put schedules a copy in Secrets of a Work, as the hub has it, and of all its pieces, unless that version is
// stored. If it is stored inline, the Secrets go.
func (s *Store) Put(work *workv1.ManifestWork, pieces []*v1alpha1.ContentPiece) {
	name := s.secretName(work.Name)
	desired := desiredCopy{version: versionOf(work)}
	if s.isInlineOf(s.config.Inventories.Copy(work.Name), desired.version) {
		s.Drop(work.Name)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.desired[name]
	isSameVersion := was.version == desired.version
	// A version that is already queued keeps its back-off.
	if isSameVersion && (was.content.work != nil || s.stored[name].version == desired.version) {
		return
	}
	desired.content = content{work: work, pieces: pieces}
	s.desired[name] = desired
	s.Add(name)
}

// Drop schedules the deletion of a Work's Secrets.
func (s *Store) Drop(workName string) {
	name := s.secretName(workName)
	s.mu.Lock()
	defer s.mu.Unlock()
	_, isDesired := s.desired[name]
	if _, exists := s.stored[name]; exists || isDesired {
		delete(s.desired, name)
		s.Add(name)
	}
}

// DropAllBut schedules the deletion of every Secret but those of the named Works. That includes an earlier
// hub's copies.
func (s *Store) DropAllBut(workNames []string) {
	keep := map[string]bool{}
	for _, name := range workNames {
		keep[s.secretName(name)] = true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.stored {
		if !keep[name] {
			s.Add(name)
		}
	}
}

// DeleteAll deletes the Secrets of every hub's Works. Put must not have been called.
func (s *Store) DeleteAll(ctx context.Context) error {
	if err := s.LoadVersions(ctx); err != nil {
		return err
	}
	for name := range s.stored {
		if err := s.syncSecrets(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) syncSecrets(ctx context.Context, name string) error {
	s.mu.Lock()
	desired := s.desired[name]
	state, exists := s.stored[name]
	s.mu.Unlock()

	var err error
	switch {
	case desired.version == "" && !exists:
		return nil
	case desired.version == "":
		state = secretState{unused: slices.Concat(state.rest, state.unused)}
		err = s.deleteSecrets(ctx, []string{name})
	case desired.version != state.version && desired.content.work != nil:
		state, err = s.writeSecrets(ctx, name, desired.content, state)
	}
	if err == nil {
		err = s.deleteSecrets(ctx, state.unused)
	}

	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.stored[name] = state
		return fmt.Errorf("keeping copy of Work in Secret %s/%s: %w", s.config.Namespace, name, err)
	}
	state.unused = nil
	s.markSynced(name, desired.version, state)
	if work := desired.content.work; work != nil && s.config.Inventories.Copy(work.Name) != "" {
		s.config.OnMoved(work.Name)
	}
	return nil
}

// markSynced notes that the Secrets hold a version, or with "" that there are none, and frees its content.
func (s *Store) markSynced(name, version string, state secretState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if version == "" {
		delete(s.stored, name)
		return
	}
	s.stored[name] = state
	if s.desired[name].version == version {
		s.desired[name] = desiredCopy{version: version}
	}
}
