package serve

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"
	_ "time/tzdata" // The child cannot read the machine's time zones, and so has the same ones everywhere.

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/helm"
)

func serveRendering() {
	time.Local = time.UTC
	// One thread renders and one guards. More would only spend processor time on looking for work.
	runtime.GOMAXPROCS(2)
	// Rendering makes much garbage and keeps little.
	debug.SetGCPercent(300)
	guard := newGuard()
	guard.limitMemory = addressSpaceLimiter()
	forbidOpening()

	r := &renderer{}
	guard.subject = r.running
	serve(guard, r.render)
}

// renderer keeps the last archive that it was sent, parsed.
type renderer struct {
	chart   atomic.Pointer[helm.Chart]
	loadErr error
}

func (r *renderer) render(request worker.RenderRequest) (_ *worker.Rendering, err error) {
	defer func() {
		// The same chart would panic again. What it panics with may quote a secret value.
		if recover() != nil {
			err = &worker.Error{Message: "Helm cannot process the chart or its values"}
		}
	}()
	if request.Archive != nil || r.chart.Load() == nil && r.loadErr == nil {
		r.chart.Store(nil)
		var chart *helm.Chart
		chart, r.loadErr = helm.Load(request.Archive)
		r.chart.Store(chart)
	}
	if r.loadErr != nil {
		return nil, r.loadErr
	}
	return r.chart.Load().Render(request, time.Now())
}

func (r *renderer) running() string {
	if chart := r.chart.Load(); chart != nil {
		return chart.Running()
	}
	return ""
}
