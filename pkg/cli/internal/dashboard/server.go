package dashboard

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"net/http"
	"path"
	"time"

	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

//go:embed page
var page embed.FS

// contentTypes are fixed here because package mime asks the system, and Windows may report a script as plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// updateInterval is the least time between two updates of a page.
const updateInterval = 500 * time.Millisecond

// liveFleet is a fleet that is kept current, as by view.Live.
type liveFleet interface {
	Fleet() *view.Fleet
	Changes(ctx context.Context, interval time.Duration) iter.Seq[*view.Fleet]
}

// server serves the page and its data.
type server struct {
	fleet   liveFleet
	objects func(ctx context.Context, owner works.Owner, cluster string) ([]view.Object, error)
	about   about
	advisor advisor
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/updates", s.serveUpdates)
	mux.HandleFunc("/detail", s.serveDetail)
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, "index.html") })
	mux.HandleFunc("/{file}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, r.PathValue("file")) })
	return mux
}

func serveFile(w http.ResponseWriter, r *http.Request, name string) {
	data, err := fs.ReadFile(page, "page/"+name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(data)
}

// serveUpdates sends the fleet and then its changes as server-sent events. Each is a diff against what
// this client was last sent, so a slow client gets fewer events and nothing queues up.
func (s *server) serveUpdates(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	var sent *view.Fleet
	for fleet := range s.fleet.Changes(r.Context(), updateInterval) {
		u, changed := s.diffFleets(sent, fleet)
		sent = fleet
		if !changed {
			continue
		}
		data, err := json.Marshal(u)
		if err == nil {
			_, err = fmt.Fprintf(w, "data: %s\n\n", data)
		}
		if err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
	}
}
