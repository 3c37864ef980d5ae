package piecestore

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestARefusedWriteNamesNoPieceToATenant(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }))
	defer server.Close()
	config := &rest.Config{Host: server.URL}
	store := New(Config{REST: discovery.NewDiscoveryClientForConfigOrDie(config).RESTClient(), Metadata: metadata.NewForConfigOrDie(config)})
	reference, all := pieces.Cut([]byte("key"), [][]byte{[]byte("{}")})
	content := works.NamedContent{SharedContent: &works.SharedContent{Pieces: reference.Pieces}, Cut: func() []pieces.Piece { return all }}

	for namespace, isNamed := range map[string]bool{"": true, "team": false} {
		err := store.Ensure(t.Context(), works.OwnerNamed(namespace, "shop"), content)
		if !apierrors.IsForbidden(err) || strings.Contains(err.Error(), all[0].Name) != isNamed {
			t.Errorf("in namespace %q: got %v", namespace, err)
		}
	}
}
