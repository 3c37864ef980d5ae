package charts

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These stand for a digest in Version.Tests.
const (
	noTests      = "none"
	invalidTests = "invalid"
)

// testHooks are a rendering's. digest is for Version.Tests.
type testHooks struct {
	objects []*source.Object
	digest  string
}

func readTestHooks(chart *source.Chart, rendering *worker.Rendering, kinds map[schema.GroupKind]source.Kind) testHooks {
	objects, err := source.ReadRendered(chart, rendering.Tests, kinds)
	switch {
	case err != nil || rendering.HasInvalidTests:
		return testHooks{digest: invalidTests}
	case len(objects) == 0:
		return testHooks{digest: noTests}
	}
	return testHooks{objects: objects, digest: digestOfOutput(objects)}
}

// hasTestsOf reports whether a state has all that was rendered of a version's tests. An earlier release kept none.
func (s *State) hasTestsOf(version *Version) bool {
	return version.Tests == noTests || version.Tests == invalidTests || s.outputs[version.Tests] != nil
}

// TestHooks returns those of a revision's charts on a cluster, or why they are not known.
func (r *Resolver) TestHooks(of revision.Revision, charts []*Chart, cluster *schedule.Cluster) (hooks []*source.Object, _ *works.Blocked) {
	current := referencesOf(r.Works[cluster.Name])
	for _, chart := range inFoldersOf(charts, cluster) {
		version, _, blocked := r.resolveChart(of, chart, cluster, current[chart.release()])
		switch {
		case blocked != nil:
		case version == nil:
			continue
		case !r.State.hasTestsOf(version):
			request, _ := r.newRequest(of, chart, cluster, current[chart.release()]) // resolveChart has reported the error.
			request.intent = version.Intent
			request.refreshes = version
			blocked = r.request(of, request)
		case version.Tests == invalidTests:
			blocked = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: "a test hook is not a valid object: helm template shows them"}
		default:
			hooks = append(hooks, r.State.outputs[version.Tests]...)
			continue
		}
		return nil, &works.Blocked{Reason: blocked.Reason, Message: fmt.Sprintf("source %s: %s", chart.Source, blocked.Message)}
	}
	return hooks, nil
}
