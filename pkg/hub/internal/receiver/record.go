package receiver

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	// pushesSecret has the time of each repository's last push. Nothing depends on it but how soon a poll comes.
	pushesSecret = "nave-pushes"
	// maxRecorded is how many repositories it holds. They need only stay until the leaders have seen them.
	maxRecorded = 256
	// It is written writeBurst times in a row, and then once in writeSpacing, with all that has come meanwhile.
	writeBurst   = 10
	writeSpacing = time.Second
	// timeFormat sorts as text.
	timeFormat = "2006-01-02T15:04:05.000000000Z"
)

// keyOf returns the key in that Secret for a repository's name.
func keyOf(repository string) string {
	sum := sha256.Sum256([]byte(repository))
	return hex.EncodeToString(sum[:12])
}

// recorder writes pushes in the background, so that a flood of events is no flood for the API server.
type recorder struct {
	secrets corev1client.SecretInterface
	logger  logr.Logger
	added   chan struct{}

	mu      sync.Mutex
	pending sets.Set[string]
}

func newRecorder(secrets corev1client.SecretInterface, logger logr.Logger) *recorder {
	return &recorder{secrets: secrets, logger: logger, added: make(chan struct{}, 1), pending: sets.New[string]()}
}

func (r *recorder) add(repositories []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, repository := range repositories {
		if r.pending.Len() < maxRecorded {
			r.pending.Insert(repository)
		}
	}
	select {
	case r.added <- struct{}{}:
	default:
	}
}

func (r *recorder) takePending() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer clear(r.pending)
	return r.pending.UnsortedList()
}

func (r *recorder) run(ctx context.Context) {
	writes := rate.NewLimiter(rate.Every(writeSpacing), writeBurst)
	for isFailing := false; writes.Wait(ctx) == nil; {
		select {
		case <-r.added:
		case <-ctx.Done():
			return
		}
		repositories := r.takePending()
		if len(repositories) == 0 {
			continue
		}
		err := r.write(ctx, repositories)
		if err != nil {
			r.add(repositories)
		}
		wasFailing := isFailing
		// Another replica may have been first.
		isFailing = err != nil && !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err)
		if isFailing && !wasFailing && ctx.Err() == nil {
			r.logger.Error(err, "A push event waits until it can be recorded", "secret", pushesSecret)
		}
	}
}

func (r *recorder) write(ctx context.Context, repositories []string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	secret, err := r.secrets.Get(ctx, pushesSecret, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: pushesSecret, Labels: map[string]string{v1alpha1.LabelInternal: "true"}}}
		secret.Data = withPushes(nil, repositories, time.Now())
		_, err = r.secrets.Create(ctx, secret, metav1.CreateOptions{})
	case err == nil:
		secret.Data = withPushes(secret.Data, repositories, time.Now())
		_, err = r.secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	return err
}

// withPushes returns the Secret's data with new pushes, and the latest of the earlier ones.
func withPushes(before map[string][]byte, repositories []string, now time.Time) map[string][]byte {
	after := map[string][]byte{}
	for _, repository := range repositories {
		after[keyOf(repository)] = []byte(now.UTC().Format(timeFormat))
	}
	for _, key := range slices.SortedFunc(maps.Keys(before), func(a, b string) int { return bytes.Compare(before[b], before[a]) }) {
		if after[key] == nil && len(after) < maxRecorded {
			after[key] = before[key]
		}
	}
	return after
}
