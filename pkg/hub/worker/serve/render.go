package serve

import (
	"runtime"
	"runtime/debug"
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
	forbidOpening()

	var chart *helm.Chart
	var loadErr error
	serve(guard, func(request worker.RenderRequest) (*worker.Rendering, error) {
		if request.Archive != nil || chart == nil && loadErr == nil {
			chart, loadErr = helm.Load(request.Archive)
		}
		if loadErr != nil {
			return nil, loadErr
		}
		return chart.Render(request, time.Now())
	})
}
