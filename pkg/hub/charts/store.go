package charts

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A State is stored gzipped in one Secret, the head. What does not fit goes first into further Secrets,
// which the head names, so that a crash leaves either the old state or the new one.
const (
	typeHead  corev1.SecretType = "nave.dev/charts.v1"
	typeChunk corev1.SecretType = "nave.dev/charts-chunk.v1"

	dataKey   = "charts.json.gz"
	chunksKey = "chunks"
	chunkSize = 768 << 10
)

// Store keeps one placement's State in Secrets, which are backed up and deleted with its revisions.
// It is not safe for concurrent use.
type Store struct {
	// Reader has no cache.
	Reader    client.Reader
	Writer    client.Writer
	Namespace string
	Owner     works.Owner

	// resourceVersion is the head's, and is "" if there is none.
	resourceVersion string
	// mayHaveChunks is false once it is known that only the head exists.
	mayHaveChunks bool
}

// storedState is the stored form of a State.
type storedState struct {
	Salt      []byte           `json:"salt"`
	Histories []*history       `json:"releases"`
	Objects   []*source.Object `json:"objects"`
	// Outputs holds indexes into Objects.
	Outputs map[string][]int `json:"outputs"`
}

func (s *Store) headName() string { return "nave-" + s.Owner.Prefix() + "-charts" }

func (s *Store) newSecret(name string, kind corev1.SecretType, data []byte) *corev1.Secret {
	labels := map[string]string{v1alpha1.LabelInternal: "true", revision.LabelOwner: s.Owner.Prefix()}
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: name, Labels: labels}, Type: kind, Data: map[string][]byte{dataKey: data},
	}
}

// Load returns what was last saved, which may be nothing.
func (s *Store) Load(ctx context.Context) (*State, error) {
	var head corev1.Secret
	err := s.Reader.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: s.headName()}, &head)
	s.mayHaveChunks = true
	if apierrors.IsNotFound(err) {
		s.resourceVersion = ""
		return &State{}, nil
	}
	pieces := []io.Reader{bytes.NewReader(head.Data[dataKey])}
	for _, name := range strings.Fields(string(head.Data[chunksKey])) {
		var chunk corev1.Secret
		err = cmp.Or(err, client.IgnoreNotFound(s.Reader.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, &chunk)))
		pieces = append(pieces, bytes.NewReader(chunk.Data[dataKey]))
	}
	if err != nil {
		return nil, fmt.Errorf("reading the rendered charts in Secret %s/%s: %w", s.Namespace, s.headName(), err)
	}
	state, isWhole := decodeState(io.MultiReader(pieces...))
	if !isWhole {
		// Starting afresh would replace the passwords that only it has.
		return nil, fmt.Errorf("the rendered charts in Secret %s/%s are damaged: restore it and those that it names, or delete it to have the generated values read back from the clusters",
			s.Namespace, s.headName())
	}
	s.resourceVersion = head.ResourceVersion
	return state, nil
}

// Save replaces the state that was last loaded or saved. After a failure, call Load.
func (s *Store) Save(ctx context.Context, state *State) error {
	if err := s.save(ctx, state); err != nil {
		return fmt.Errorf("storing the rendered charts in Secret %s/%s: %w", s.Namespace, s.headName(), err)
	}
	return nil
}

func (s *Store) save(ctx context.Context, state *State) error {
	data, err := encodeState(state)
	if err != nil {
		return err
	}
	pieces := slices.Collect(slices.Chunk(data, chunkSize))
	prefix := s.headName() + "-" + strings.ToLower(rand.Text()[:8]) + "-"
	var names []string
	for i, piece := range pieces[1:] {
		s.mayHaveChunks = true
		names = append(names, prefix+strconv.Itoa(i))
		if err := s.Writer.Create(ctx, s.newSecret(names[i], typeChunk, piece)); err != nil {
			return err
		}
	}
	head := s.newSecret(s.headName(), typeHead, pieces[0])
	head.Data[chunksKey] = []byte(strings.Join(names, " "))
	if head.ResourceVersion = s.resourceVersion; head.ResourceVersion != "" {
		err = s.Writer.Update(ctx, head)
	}
	if s.resourceVersion == "" || apierrors.IsNotFound(err) {
		head.ResourceVersion = ""
		err = s.Writer.Create(ctx, head)
	}
	if err != nil {
		return err
	}
	s.resourceVersion = head.ResourceVersion
	// The state is stored, and the next save deletes what this one could not.
	if s.mayHaveChunks && s.deleteChunksBut(ctx, names) == nil {
		s.mayHaveChunks = len(names) > 0
	}
	return nil
}

func (s *Store) deleteChunksBut(ctx context.Context, kept []string) error {
	var chunks metav1.PartialObjectMetadataList
	chunks.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err := s.Reader.List(ctx, &chunks, client.InNamespace(s.Namespace),
		client.MatchingLabels{revision.LabelOwner: s.Owner.Prefix()}, client.MatchingFields{"type": string(typeChunk)})
	for _, chunk := range chunks.Items {
		if !slices.Contains(kept, chunk.Name) {
			err = errors.Join(err, client.IgnoreNotFound(s.Writer.Delete(ctx, s.newSecret(chunk.Name, typeChunk, nil))))
		}
	}
	return err
}

func encodeState(state *State) ([]byte, error) {
	stored := storedState{Salt: state.salt, Outputs: make(map[string][]int, len(state.outputs))}
	stored.Histories = slices.SortedFunc(maps.Values(state.histories), func(a, b *history) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Cluster, b.Cluster))
	})
	// The clusters' variants of one object lie together, where the compressor finds what they share.
	stored.Objects = slices.SortedFunc(maps.Values(state.objects), func(a, b *source.Object) int {
		return cmp.Or(a.Compare(b.ID), bytes.Compare(a.JSON, b.JSON))
	})
	indexes := make(map[*source.Object]int, len(stored.Objects))
	for i, object := range stored.Objects {
		indexes[object] = i
	}
	for digest, output := range state.outputs {
		for _, object := range output {
			stored.Outputs[digest] = append(stored.Outputs[digest], indexes[object])
		}
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(writer).Encode(stored), writer.Close())
	return packed.Bytes(), err
}

// decodeState returns no error, since a decoder's can quote the data.
func decodeState(packed io.Reader) (_ *State, isWhole bool) {
	var stored storedState
	reader, err := gzip.NewReader(packed)
	if err == nil {
		err = json.NewDecoder(reader).Decode(&stored)
	}
	if err == nil {
		// The checksum is verified only at the end.
		_, err = io.Copy(io.Discard, reader)
	}
	if err != nil || slices.Contains(stored.Objects, nil) || slices.Contains(stored.Histories, nil) {
		return nil, false
	}
	state := &State{salt: stored.Salt, histories: map[Release]*history{}, outputs: map[string][]*source.Object{}, objects: map[string]*source.Object{}}
	objects := state.intern(stored.Objects)
	for digest, indexes := range stored.Outputs {
		for _, i := range indexes {
			if i < 0 || i >= len(objects) {
				return nil, false
			}
			state.outputs[digest] = append(state.outputs[digest], objects[i])
		}
	}
	for _, h := range stored.Histories {
		// A version without its objects would remove them from the cluster.
		if slices.ContainsFunc(h.Versions, func(v *Version) bool { return v == nil || state.outputs[v.Output] == nil }) {
			return nil, false
		}
		state.histories[h.Release] = h
	}
	state.index()
	return state, true
}
