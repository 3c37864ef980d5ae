package revision

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A revision is stored as immutable Secrets: chunks of its gzipped content, and then a small head that
// describes it. Readers list only heads, so they never see a half-written revision.
const (
	// LabelOwner holds the prefix of the placement's Works, on heads and chunks.
	LabelOwner = "nave.dev/revision-of"
	// typeHead and typeChunk are the Secrets' types.
	typeHead  corev1.SecretType = "nave.dev/revision.v1"
	typeChunk corev1.SecretType = "nave.dev/revision-chunk.v1"

	headKey   = "revision.json"
	chunkKey  = "content.json.gz"
	chunkSize = 768 << 10
)

// secretName returns the name of a revision's head. Its chunks add "-<n>".
func secretName(owner works.Owner, revision string) string {
	return "nave-" + owner.Prefix() + "-" + revision
}

// encode returns a revision's Secrets, without a namespace, in the order in which to create them.
func encode(owner works.Owner, r Revision, content *render.Content) ([]*corev1.Secret, error) {
	secret := func(suffix string, kind corev1.SecretType, key string, data []byte) *corev1.Secret {
		return &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{
				Name:   secretName(owner, r.Name) + suffix,
				Labels: map[string]string{v1alpha1.LabelInternal: "true", LabelOwner: owner.Prefix(), v1alpha1.LabelRevision: r.Name},
			},
			Type: kind, Immutable: new(true), Data: map[string][]byte{key: data},
		}
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if err := writeContent(writer, content); err != nil {
		return nil, fmt.Errorf("encoding revision %s: %w", r.Name, err)
	}
	if err := writer.Close(); err != nil {
		return nil, fmt.Errorf("compressing revision %s: %w", r.Name, err)
	}
	head, err := json.Marshal(r)
	if err != nil {
		return nil, fmt.Errorf("encoding revision %s: %w", r.Name, err)
	}

	var secrets []*corev1.Secret
	for chunk := range slices.Chunk(packed.Bytes(), chunkSize) {
		secrets = append(secrets, secret("-"+strconv.Itoa(len(secrets)), typeChunk, chunkKey, chunk))
	}
	return append(secrets, secret("", typeHead, headKey, head)), nil
}

// writeContent writes what a json.Encoder would, one object at a time. An encoder would buffer all of them,
// and then keep that buffer in its pool.
func writeContent(writer io.Writer, content *render.Content) error {
	const start = `{"objects":[`
	rest := *content
	rest.Objects = content.Objects[:0]
	data, err := json.Marshal(rest)
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error for Flush.
	buffered := bufio.NewWriter(writer)
	for i, object := range content.Objects {
		encoded, err := json.Marshal(object)
		if err != nil {
			return err
		}
		before := ","
		if i == 0 {
			before = start
			data = bytes.TrimPrefix(data, []byte(start))
		}
		_, _ = buffered.WriteString(before)
		_, _ = buffered.Write(encoded)
	}
	_, _ = buffered.Write(append(data, '\n'))
	return buffered.Flush()
}

// decodeHead reads the Secret that describes a revision.
func decodeHead(head *corev1.Secret) (Revision, error) {
	var r Revision
	if err := json.Unmarshal(head.Data[headKey], &r); err != nil || Number(r.Name) == 0 {
		// A decoder's error can quote the data.
		return r, fmt.Errorf("%w: Secret %s does not describe a revision", errDamaged, head.Name)
	}
	return r, nil
}

// errDamaged means that a revision's Secrets are incomplete or have been replaced.
var errDamaged = errors.New("revision is damaged")

// decodeContent reads a revision's content from its chunks, in any order.
func decodeContent(r Revision, chunks []corev1.Secret) (*render.Content, error) {
	chunks = slices.Clone(chunks)
	slices.SortFunc(chunks, func(a, b corev1.Secret) int {
		return cmp.Or(cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	var pieces []io.Reader
	for _, chunk := range chunks {
		pieces = append(pieces, bytes.NewReader(chunk.Data[chunkKey]))
	}
	content := &render.Content{}
	reader, err := gzip.NewReader(io.MultiReader(pieces...))
	if err == nil {
		err = json.NewDecoder(reader).Decode(content)
	}
	if err == nil {
		// The checksum is verified only at the end.
		_, err = io.Copy(io.Discard, reader)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s has no content in its %s", errDamaged, r.Name, words.Count(len(chunks), "chunk"))
	}
	return content, nil
}
