package notifier

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
)

const typeState corev1.SecretType = "nave.dev/notifications.v1"

const (
	stateKey = "state.json.gz"
	// maxStoredBytes is what a Secret holds, less some room. maxStateBytes bounds what that may expand to.
	maxStoredBytes = 1000 << 10
	maxStateBytes  = 128 << 20
)

// state is all that an Integration's worker knows. It is a stored format.
type state struct {
	// UID, Generation and Type are the Integration's.
	UID        types.UID                `json:"uid"`
	Generation int64                    `json:"generation"`
	Type       v1alpha1.IntegrationType `json:"type"`
	StoredAt   time.Time                `json:"storedAt"`
	// Placements has those that the Integration matches, by works.Owner.String.
	Placements map[string]placementState `json:"placements"`
	// Clusters is nil until they have been looked at.
	Clusters map[string]notification.Silence `json:"clusters"`
	Backlog  backlog                         `json:"backlog,omitempty"`
	// Dropped counts the notifications that were lost since one was last sent.
	Dropped int `json:"dropped,omitempty"`
}

type placementState struct {
	// UID is the start of the placement's, which tells it from an earlier one of its name.
	UID string `json:"uid"`
	notification.Cursor
	// Pending are its commits' statuses that have yet to be closed.
	Pending []notification.CommitStatus `json:"pending,omitempty"`
}

func shortUID(object metav1.Object) string {
	short, _, _ := strings.Cut(string(object.GetUID()), "-")
	return short
}

// resume returns the state with which a worker begins, and whether that is the last one as it was. last may be nil.
func resume(last *state, in *v1alpha1.Integration) (_ *state, isUnchanged bool) {
	if last == nil || last.UID != in.UID || last.Type != in.Spec.Type || last.Placements == nil {
		return &state{UID: in.UID, Generation: in.Generation, Type: in.Spec.Type, Placements: map[string]placementState{}}, false
	}
	if last.Generation == in.Generation {
		return last, true
	}
	last.Generation = in.Generation
	// A tenant that is no longer listed must not be told of from the backlog.
	last.Backlog = slices.DeleteFunc(last.Backlog, func(waiting *item) bool { return !isWanted(&in.Spec, waiting.Type, waiting.namespace()) })
	last.Backlog.forgetAttempts()
	return last, false
}

// encode drops the oldest of the backlog until the rest fits in a Secret, and says how many those were.
func (s *state) encode() (data []byte, dropped int, err error) {
	whole := s.Backlog
	for {
		if data, err = gzipjson.Marshal(s); err != nil {
			s.Backlog = whole
			return nil, 0, fmt.Errorf("encoding the state of notifications: %w", err)
		}
		if len(data) <= maxStoredBytes {
			return data, len(whole) - len(s.Backlog), nil
		}
		if len(s.Backlog) == 0 {
			// Dropping them has not helped, and they can still be sent from memory.
			s.Backlog = whole
			return nil, 0, fmt.Errorf("the record of %d placements does not fit in a Secret: narrow notify.placements", len(s.Placements))
		}
		s.Backlog = s.Backlog[(len(s.Backlog)+3)/4:]
	}
}

func decodeState(data []byte) (*state, error) {
	var decoded state
	if err := gzipjson.UnmarshalUpTo(maxStateBytes, data, &decoded); err != nil {
		return nil, err
	}
	decoded.Backlog = slices.DeleteFunc(decoded.Backlog, func(waiting *item) bool {
		return waiting == nil || (waiting.Status != nil) != isGitHost(decoded.Type) || (waiting.Status == nil) == (waiting.Event == nil)
	})
	return &decoded, nil
}

// store keeps an Integration's state in a Secret. It is not safe for concurrent use.
type store struct {
	// reader has no cache.
	reader      client.Reader
	writer      client.Writer
	namespace   string
	integration *v1alpha1.Integration

	// stored has no resourceVersion if there is no Secret, and is nil if that is not known.
	stored *corev1.Secret
}

func (s *store) key() client.ObjectKey {
	name := s.integration.Name
	sum := sha256.Sum256([]byte(name))
	return client.ObjectKey{Namespace: s.namespace, Name: fmt.Sprintf("nave-notifications-%s-%x", strings.TrimRight(name[:min(len(name), 40)], ".-"), sum[:5])}
}

func (s *store) read(ctx context.Context) error {
	secret := &corev1.Secret{}
	if err := s.reader.Get(ctx, s.key(), secret); apierrors.IsNotFound(err) {
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: s.key().Name}, Type: typeState}
	} else if err != nil {
		return fmt.Errorf("reading Secret %s: %w", s.key(), err)
	}
	s.stored = secret
	return nil
}

// load returns nil if there is no state, or a damaged one.
func (s *store) load(ctx context.Context) (*state, error) {
	if err := s.read(ctx); err != nil || s.stored.ResourceVersion == "" {
		return nil, err
	}
	loaded, err := decodeState(s.stored.Data[stateKey])
	if err != nil {
		log.FromContext(ctx).Error(err, "Notifications begin anew, since their state is damaged", "secret", s.key())
	}
	return loaded, nil
}

func (s *store) save(ctx context.Context, data []byte) error {
	if s.stored == nil {
		if err := s.read(ctx); err != nil {
			return err
		}
	}
	secret := s.stored
	secret.Labels = map[string]string{v1alpha1.LabelInternal: "true"}
	// The garbage collector deletes it if the Integration goes while no agent runs.
	secret.OwnerReferences = []metav1.OwnerReference{{
		APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindIntegration, Name: s.integration.Name, UID: s.integration.UID,
	}}
	secret.Data = map[string][]byte{stateKey: data}
	var err error
	if secret.ResourceVersion == "" {
		err = s.writer.Create(ctx, secret)
	} else {
		err = s.writer.Update(ctx, secret)
	}
	if err != nil {
		s.stored = nil
		return fmt.Errorf("storing the state of notifications in Secret %s: %w", s.key(), err)
	}
	return nil
}

// delete makes no request to write unless there is a Secret.
func (s *store) delete(ctx context.Context) error {
	if err := s.read(ctx); err != nil || s.stored.ResourceVersion == "" {
		return err
	}
	return client.IgnoreNotFound(s.writer.Delete(ctx, s.stored))
}
