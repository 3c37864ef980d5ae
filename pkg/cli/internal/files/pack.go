package files

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxSecretSize leaves room under the API server's 1 MiB.
	maxSecretSize = 900 << 10
	maxKeyLength  = 200
)

var invalidKeyChars = regexp.MustCompile(`^\.|[^-._a-zA-Z0-9]`)

// packSecrets stores the files in immutable Secrets, gzipped but otherwise unchanged, so that the
// hub's messages have the right line numbers. The names are random: a content hash would let someone
// who can only read the placement guess Secret values in the files. paths maps each key to its file.
func packSecrets(owner works.Owner, namespace string, files []file) (secrets []*corev1.Secret, paths map[string]string) {
	room, batch := 0, newBatch()
	paths = map[string]string{}
	for i, f := range files {
		key := invalidKeyChars.ReplaceAllString(filepath.Base(f.path), "_")
		for key = key[:min(len(key), maxKeyLength)]; paths[key] != ""; {
			key = fmt.Sprintf("%d-%s", i, key)
		}
		paths[key] = f.path

		for rest := compress(f.data); len(rest) > 0; {
			// A key is stored twice, the second time in managedFields.
			overhead := 2*len(key) + 32
			if room <= overhead {
				secrets = append(secrets, newSecret(owner, namespace, secretName(owner, batch, len(secrets))))
				room = maxSecretSize
			}
			secret, size := secrets[len(secrets)-1], min(len(rest), room-overhead)
			secret.Data[key] = rest[:size]
			rest = rest[size:]
			room = room - overhead - size
			if len(rest) > 0 {
				secret.Annotations = map[string]string{v1alpha1.AnnotationContinued: key}
			}
		}
	}
	return secrets, paths
}

func secretPrefix(owner works.Owner) string { return owner.Label() + "-files-" }

func newBatch() string { return rand.String(8) }

func secretName(owner works.Owner, batch string, index int) string {
	return fmt.Sprintf("%s%s-%d", secretPrefix(owner), batch, index)
}

// batchAndIndex matches the end of a secretName. A batch has no vowels.
var batchAndIndex = regexp.MustCompile(`^[b-df-hj-np-tv-z0-9]{8}-[0-9]+$`)

// isStoredName tells a secretName from a name that someone has chosen, such as shop-files-prod, and from another placement's.
func isStoredName(owner works.Owner, name string) bool {
	rest, hasPrefix := strings.CutPrefix(name, secretPrefix(owner))
	return hasPrefix && batchAndIndex.MatchString(rest)
}

func newSecret(owner works.Owner, namespace, name string) *corev1.Secret {
	return &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{v1alpha1.LabelFilesOf: owner.Label()}},
		Type:       v1alpha1.SecretTypeFiles,
		Immutable:  new(true),
		Data:       map[string][]byte{},
	}
}

func compress(data []byte) []byte {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		return data
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writes to a bytes.Buffer cannot fail.
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}
