package seal_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

const head = "apiVersion: v1, kind: Secret, metadata: {name: s, namespace: ns}, "

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setUp() (seal.Sealer, seal.Keyring) {
	key := must(seal.GenerateKey())
	public := must(seal.ParsePublicKey(key.Public().String()))
	return seal.Sealer{Cluster: "paris", Key: public, DigestKey: []byte("0123456789abcdef")},
		seal.Keyring{public.ID(): must(seal.ParsePrivateKey(must(key.Bytes())))}
}

func TestRoundTrip(t *testing.T) {
	g := NewWithT(t)
	sealer, ring := setUp()
	for _, fields := range []string{
		"",
		`type: example.com/t, immutable: true, data: {a: aHVudGVyMg==, b: '', c: AAr/}, stringData: {a: "hunter2\né"}`,
		"data: {bad: 'hunter2!', number: 7}, stringData: hunter2",
		"metadata: {name: s, namespace: ns, labels: {a: b}, annotations: {nave.dev/wave: '1', copy: hunter2}}",
	} {
		secret := build.Fields(head + fields)
		sealed := must(sealer.Seal(secret, nil))
		g.Expect(secret).To(Equal(build.Fields(head + fields)))
		g.Expect(string(must(sealed.MarshalJSON()))).NotTo(MatchRegexp("hunter2|aHVudGVyMg"))
		g.Expect(seal.KeyID(sealed)).To(Equal(sealer.Key.ID()))
		g.Expect(ring.Open("paris", sealed)).To(Equal(secret))
		g.Expect(ring.Open("paris", secret)).To(BeIdenticalTo(secret))
	}
}

func TestOpensOnlyWhereItWasSent(t *testing.T) {
	sealer, ring := setUp()
	_, otherRing := setUp()
	sealed := must(sealer.Seal(build.Fields(head+"stringData: {a: x}"), nil))
	for name, change := range map[string]func(*unstructured.Unstructured){
		"name":      func(u *unstructured.Unstructured) { u.SetName("other") },
		"namespace": func(u *unstructured.Unstructured) { u.SetNamespace("other") },
		"content":   func(u *unstructured.Unstructured) { u.Object["data"] = map[string]any{"nave.dev/sealed.v1": "AAAA"} },
		"version":   func(u *unstructured.Unstructured) { u.Object["data"] = map[string]any{"nave.dev/sealed.v2": "AAAA"} },
	} {
		changed := sealed.DeepCopy()
		change(changed)
		if _, err := ring.Open("paris", changed); err == nil {
			t.Errorf("opened with another %s", name)
		}
	}
	g := NewWithT(t)
	g.Expect(ring.Open("berlin", sealed)).Error().To(HaveOccurred())
	g.Expect(otherRing.Open("paris", sealed)).Error().To(MatchError(seal.ErrUnknownKey))
}

func TestResealsOnlyOnChange(t *testing.T) {
	g := NewWithT(t)
	sealer, ring := setUp()
	secret := build.Fields(head + "stringData: {a: x, b: z}")
	first := must(sealer.Seal(secret, nil))
	g.Expect(sealer.Seal(secret, first)).To(Equal(first))
	g.Expect(must(sealer.Seal(secret, nil)).GetAnnotations()).NotTo(Equal(first.GetAnnotations()), "equal content must not show")

	edited := build.Fields(head + "stringData: {a: w, b: z}")
	g.Expect(ring.Open("paris", must(sealer.Seal(edited, first)))).To(Equal(edited))

	rotated, newRing := setUp()
	g.Expect(newRing.Open("paris", must(rotated.Seal(secret, first)))).To(Equal(secret))

	damaged := first.DeepCopy()
	damaged.Object["data"] = map[string]any{"nave.dev/sealed.v1": "AAAA"}
	g.Expect(ring.Open("paris", must(sealer.Seal(secret, damaged)))).To(Equal(secret))

	withPolicy := secret.DeepCopy()
	withPolicy.SetAnnotations(map[string]string{"nave.dev/on-delete": "Keep"})
	g.Expect(must(sealer.Seal(withPolicy, first)).Object["data"]).To(Equal(first.Object["data"]))

	sealer.DigestKey = []byte("another digest key")
	g.Expect(ring.Open("paris", must(sealer.Seal(secret, first)))).To(Equal(secret))
}

func TestSealingAddsLittle(t *testing.T) {
	sealer, _ := setUp()
	secret := build.Fields(head)
	secret.Object["data"] = map[string]any{"a": base64.StdEncoding.EncodeToString(make([]byte, 1<<20))}
	added := len(must(must(sealer.Seal(secret, nil)).MarshalJSON())) - len(must(secret.MarshalJSON()))
	if t.Log(added); added > 512 {
		t.Errorf("sealing added %d bytes", added)
	}
}

func TestBadInput(t *testing.T) {
	g := NewWithT(t)
	for _, text := range []string{"", "x25519:", "x25519:AAAA", "rsa:" + strings.Repeat("A", 43) + "="} {
		g.Expect(seal.ParsePublicKey(text)).Error().To(HaveOccurred(), text)
	}
	sealer, _ := setUp()
	g.Expect(sealer.Seal(build.Fields(head+"kind: ConfigMap"), nil)).Error().To(HaveOccurred())
	sealer.DigestKey = nil
	g.Expect(sealer.Seal(build.Fields(head), nil)).Error().To(HaveOccurred())
}

func Example() {
	key, err := seal.GenerateKey() // on the member
	if err != nil {
		panic(err)
	}
	sealer := seal.Sealer{Cluster: "paris", Key: key.Public(), DigestKey: []byte("16 or more random bytes")}
	sealed, err := sealer.Seal(&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret",
		"metadata":   map[string]any{"namespace": "shop", "name": "db"},
		"stringData": map[string]any{"password": "correct horse"},
	}}, nil)
	if err != nil {
		panic(err)
	}
	opened, err := seal.Keyring{key.Public().ID(): key}.Open("paris", sealed)
	fmt.Println(sealed.Object["stringData"], opened.Object["stringData"], err)
	// Output: <nil> map[password:correct horse] <nil>
}
