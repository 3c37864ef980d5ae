package revision

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestContentIsWrittenAsAnEncoderWritesIt(t *testing.T) {
	g := NewWithT(t)
	object := source.Object{ID: source.ID{Kind: "ConfigMap", Name: "a"}, Sources: []string{"<a>"}, JSON: []byte(`{"data": {"a": "<"}}`)}
	for _, objects := range [][]source.Object{nil, {}, {object}, {object, object, object}} {
		for _, content := range []*render.Content{{Objects: objects}, {Objects: objects, Restart: "2-a", Choices: []source.Choice{{Source: "a"}}}} {
			var got, want strings.Builder
			g.Expect(writeContent(&got, content)).To(Succeed())
			g.Expect(json.NewEncoder(&want).Encode(content)).To(Succeed())
			g.Expect(got.String()).To(Equal(want.String()))
		}
	}
}
