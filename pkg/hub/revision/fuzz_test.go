package revision

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Stored content is either called damaged or survives being stored again. With any bit of its
// chunk changed, it is called damaged or is the same.
func FuzzContent(f *testing.F) {
	for bit := range uint(20) {
		f.Add([]byte(`{"objects":[{"kind":"ConfigMap","name":"a","json":{"data":{"key":"a long value"}}}],"restart":"2-abcde"}`), 200+31*bit)
	}
	f.Add([]byte(`{"overrides":[{"patch":{"a":1}}],"secretVersions":{"a":"1-x"}}`), uint(333))
	f.Fuzz(func(t *testing.T, text []byte, bit uint) {
		r := Revision{Name: "1-abcde"}
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		if _, err := writer.Write(text); errors.Join(err, writer.Close()) != nil {
			t.Fatal("cannot compress")
		}
		content, err := decodeContent(r, []corev1.Secret{{Data: map[string][]byte{chunkKey: packed.Bytes()}}})
		if err != nil {
			if !errors.Is(err, errDamaged) {
				t.Errorf("got %v, want errDamaged", err)
			}
			return
		}
		want, err := json.Marshal(content)
		if err != nil {
			t.Fatal(err)
		}
		secrets, err := encode(works.OwnerNamed("", "shop"), r, content)
		if err != nil {
			t.Fatal(err)
		}
		for _, intact := range []bool{true, false} {
			if chunk := secrets[0].Data[chunkKey]; !intact {
				chunk[bit/8%uint(len(chunk))] ^= 1 << (bit % 8)
			}
			again, err := decodeContent(r, []corev1.Secret{*secrets[0]})
			if !intact && errors.Is(err, errDamaged) {
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if got, err := json.Marshal(again); err != nil || !bytes.Equal(got, want) {
				t.Errorf("intact is %t, and %s was read back as %s, with %v", intact, want, got, err)
			}
		}
	})
}
