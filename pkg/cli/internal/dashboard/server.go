package dashboard

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"net/http"
	"path"
	"sync"
	"time"

	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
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
	Freshness() freshness.State
	Changes(ctx context.Context, interval time.Duration) iter.Seq[*view.Fleet]
}

// server serves the page and its data.
type server struct {
	fleet    liveFleet
	contents func(ctx context.Context, owner works.Owner, cluster string) (view.Contents, error)
	hooks    func(owner works.Owner) view.HookSummary
	about    about
	advisor  advisor
	// comparing is held during each call of compare.
	compare   compareFunc
	comparing sync.Mutex
	// orders is nil if the page is read-only.
	orders *orderHandler
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /updates", s.serveUpdates)
	mux.HandleFunc("GET /detail", s.serveDetail)
	mux.HandleFunc("GET /release", s.serveRelease)
	mux.HandleFunc("GET /difference", s.serveDifference)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, "index.html") })
	mux.HandleFunc("GET /{file}", func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, r.PathValue("file")) })
	if s.orders != nil {
		mux.HandleFunc("POST /orders/preview", s.orders.servePreview)
		mux.HandleFunc("POST /orders", s.orders.serveOrder)
	}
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

// confirmation tells the page for how long it may call itself live. A command that is suspended or cut off
// can tell it nothing, so the page expires by itself.
type confirmation struct {
	// Age is how long ago the fleet was last known to be current, and Limit the age at which it is out of date.
	Age   int64 `json:"ageMs"`
	Limit int64 `json:"limitMs"`
}

// serveUpdates sends the fleet and then its changes as server-sent events, with a confirmation every second.
// Each update is a diff against what this client was last sent, so a slow client gets fewer and nothing queues up.
func (s *server) serveUpdates(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	var (
		limit = freshness.TimingOf(r.Context()).Limit
		sent  *view.Fleet
		err   error
	)
	for r.Context().Err() == nil && err == nil {
		ctx, cancel := context.WithTimeout(r.Context(), limit/12)
		// This is read first, so that it vouches for no more than the updates before it have shown.
		confirmed := s.fleet.Freshness().Confirmed
		for fleet := range s.fleet.Changes(ctx, updateInterval) {
			if fleet != sent {
				if u, changed := s.diffFleets(sent, fleet); changed {
					err = sendEvent(w, "", u)
				}
				sent = fleet
			}
			err = cmp.Or(err, sendEvent(w, "event: confirmation\n", confirmation{Age: freshness.Age(confirmed).Milliseconds(), Limit: limit.Milliseconds()}))
		}
		cancel()
	}
}

func sendEvent(w http.ResponseWriter, header string, event any) error {
	data, err := json.Marshal(event)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "%sdata: %s\n\n", header, data); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
