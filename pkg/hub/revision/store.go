package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Store keeps one placement's revisions in Secrets. The agent that serves the placement is their only
// writer, so it reads them once and needs no watch. It is not safe for concurrent use.
type Store struct {
	// Reader has no cache.
	Reader    client.Reader
	Writer    client.Writer
	Namespace string
	Owner     works.Owner

	loaded bool
	// hasNoOrphans is true once every chunk is known to have its head.
	hasNoOrphans bool
	history      History
	contents     map[string]*render.Content
}

func (s *Store) labels(name string) client.MatchingLabels {
	labels := client.MatchingLabels{LabelOwner: s.Owner.Prefix()}
	if name != "" {
		labels[v1alpha1.LabelRevision] = name
	}
	return labels
}

func (s *Store) list(ctx context.Context, name string, kind corev1.SecretType) ([]corev1.Secret, error) {
	var list corev1.SecretList
	if err := s.Reader.List(ctx, &list, client.InNamespace(s.Namespace), s.labels(name), client.MatchingFields{"type": string(kind)}); err != nil {
		return nil, fmt.Errorf("reading revisions in namespace %s: %w", s.Namespace, err)
	}
	return list.Items, nil
}

// Load reads the history, unless it is known.
func (s *Store) Load(ctx context.Context) error {
	if s.loaded {
		return nil
	}
	heads, err := s.list(ctx, "", typeHead)
	if err != nil {
		return err
	}
	s.history = nil
	for _, head := range heads {
		if r, err := decodeHead(&head); err != nil {
			log.FromContext(ctx).Error(err, "Skipping a damaged revision")
		} else {
			s.history = append(s.history, r)
		}
	}
	slices.SortFunc(s.history, func(a, b Revision) int {
		return cmp.Or(cmp.Compare(Number(a.Name), Number(b.Name)), a.Time.Compare(b.Time))
	})
	s.loaded = true
	if s.contents == nil {
		s.contents = map[string]*render.Content{}
	}
	return nil
}

// History returns the revisions, which the caller must not change.
func (s *Store) History() History { return s.history }

// CacheContent caches a revision's content from a caller that has an equal one, which saves reading it.
func (s *Store) CacheContent(name string, content *render.Content) {
	if s.contents[name] == nil {
		s.contents[name] = content
	}
}

// Content returns a revision's content, or nil if there is no such revision. One that is
// damaged, as after a partial restore, is removed from the history.
func (s *Store) Content(ctx context.Context, name string) (*render.Content, error) {
	r, exists := s.history.Find(name)
	if content := s.contents[name]; content != nil || !exists {
		return content, nil
	}
	chunks, err := s.list(ctx, name, typeChunk)
	if err != nil {
		return nil, err
	}
	content, err := decodeContent(r, chunks)
	if errors.Is(err, errDamaged) {
		log.FromContext(ctx).Error(err, "Skipping a damaged revision")
		s.forget(name)
		return nil, nil
	}
	s.contents[name] = content
	return content, err
}

// Retain evicts the cached contents for which keep returns false.
func (s *Store) Retain(keep func(name string) bool) {
	maps.DeleteFunc(s.contents, func(name string, _ *render.Content) bool { return !keep(name) })
}

// Add stores a new revision.
func (s *Store) Add(ctx context.Context, r Revision, content *render.Content) error {
	secrets, err := encode(s.Owner, r, content)
	if err != nil {
		return err
	}
	for i, secret := range secrets {
		secret.Namespace = s.Namespace
		if err := s.Writer.Create(ctx, secret); err != nil {
			s.loaded = false
			s.hasNoOrphans = false
			// The head may have been created although the response was lost, and then its chunks must stay.
			if i < len(secrets)-1 || apierrors.IsForbidden(err) {
				err = errors.Join(err, s.Delete(ctx, r.Name))
			}
			return fmt.Errorf("storing revision %s in namespace %s: %w", r.Name, s.Namespace, err)
		}
	}
	s.history = append(slices.Clip(s.history), r)
	s.contents[r.Name] = content
	return nil
}

// Trim deletes the revisions beyond the newest limit that are not in use, and that the next one does not need.
func (s *Store) Trim(ctx context.Context, limit int, inUse func(name string) bool) error {
	errs := []error{s.deleteOrphanedChunks(ctx)}
	needed := s.history.NeededByNext()
	for _, r := range s.history[:max(len(s.history)-max(limit, 1), 0)] {
		if !slices.Contains(needed, r.Name) && !inUse(r.Name) {
			errs = append(errs, s.Delete(ctx, r.Name))
		}
	}
	return errors.Join(errs...)
}

// deleteOrphanedChunks deletes the chunks without a head, which a crash or a failure in Add leaves
// behind. It queries the server only the first time, and after such a failure.
func (s *Store) deleteOrphanedChunks(ctx context.Context) error {
	if s.hasNoOrphans {
		return nil
	}
	var secrets metav1.PartialObjectMetadataList
	secrets.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	if err := s.Reader.List(ctx, &secrets, client.InNamespace(s.Namespace), s.labels("")); err != nil {
		return fmt.Errorf("reading revisions in namespace %s: %w", s.Namespace, err)
	}
	hasHead := map[string]bool{}
	for _, secret := range secrets.Items {
		name := secret.Labels[v1alpha1.LabelRevision]
		hasHead[name] = hasHead[name] || secret.Name == secretName(s.Owner, name)
	}
	for name, isComplete := range hasHead {
		if isComplete || name == "" {
			continue
		}
		if err := s.Delete(ctx, name); err != nil {
			return err
		}
	}
	s.hasNoOrphans = true
	return nil
}

// Delete deletes a revision, or all of the placement's if name is empty.
func (s *Store) Delete(ctx context.Context, name string) error {
	if err := s.Writer.DeleteAllOf(ctx, &corev1.Secret{}, client.InNamespace(s.Namespace), s.labels(name)); err != nil {
		return fmt.Errorf("deleting revisions in namespace %s: %w", s.Namespace, err)
	}
	s.forget(name)
	return nil
}

func (s *Store) forget(name string) {
	s.history = slices.DeleteFunc(slices.Clone(s.history), func(r Revision) bool { return name == "" || r.Name == name })
	delete(s.contents, name)
}
