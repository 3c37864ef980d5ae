package revision

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// What the first format stores. Every later release must read it, and find the same digest,
// or each placement would get a new revision on upgrade.
const (
	headOne = `{"name":"7-k3f9x","time":"2030-01-07T12:00:00Z","cause":"rolled back","digest":"401bd0f11b74ca0f5b11c308890de2d63f358c42ac0580ae4825ddca79ee9ce7","source":"s","order":"o","rollback":true,"automatic":true}`

	contentOne = `{"objects":[{"kind":"ConfigMap","namespace":"shop","name":"a","resource":"configmaps","labels":{"l":"v"},"json":{"data":{"a":"\u003cb\u003e"}}}],` +
		`"replicas":{"divide":"Evenly"},"overrides":[{"omit":true}],"apply":{"onDrift":"Report"},"secrets":"Plaintext",` +
		`"restartOnConfigChange":true,"restart":"6-bbbbb","secretVersions":{"password":"2-ccccc"}}`
)

func TestFirstFormatOpensWhole(t *testing.T) {
	g := NewWithT(t)
	r, err := decodeHead(&corev1.Secret{Data: map[string][]byte{"revision.json": []byte(headOne)}})
	g.Expect(json.Marshal(r)).To(MatchJSON(headOne), "%v", err)

	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	g.Expect(writer.Write([]byte(contentOne))).Error().To(Succeed())
	g.Expect(writer.Close()).To(Succeed())
	chunks := make([]corev1.Secret, 2)
	chunks[1].Name, chunks[1].Data = "r-9", map[string][]byte{"content.json.gz": packed.Bytes()[:20]}
	chunks[0].Name, chunks[0].Data = "r-10", map[string][]byte{"content.json.gz": packed.Bytes()[20:]}
	content, err := decodeContent(r, chunks)
	g.Expect(json.Marshal(content)).To(MatchJSON(contentOne), "%v", err)
	g.Expect(Digest(content)).To(Equal(r.Digest))
	g.Expect(decodeContent(r, chunks[1:])).Error().To(MatchError(errDamaged))

	secrets, err := encode(works.Owner{Kind: "ClusterPlacement", Name: "shop"}, r, content)
	g.Expect(secrets, err).To(HaveExactElements(HaveField("Type", typeChunk), HaveField("Type", typeHead)))
	g.Expect(decodeContent(r, []corev1.Secret{*secrets[0]})).To(Equal(content))
}
