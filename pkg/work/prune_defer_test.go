package work_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/roundtrip"
)

func TestObjectThatMovesWhileItsPruningWaitsFollowsItsNewPolicy(t *testing.T) {
	s := newScenario(t)
	moved, sick := build.ConfigMap("moved"), s.object(build.ConfigMap("sick"), "healthy=false")
	s.applyUntilDone(s.object(moved))
	s.expectPruned("Waiting: it stays until", sick)

	next := *s
	next.set = work.Set{Owner: s.ID + "-next", Namespace: s.ID}
	next.applyUntilDone(s.object(moved, "on-delete=Keep"))
	s.expectPruned("Released: ", sick)
	next.applyUntilDone()
	s.applyUntilDone()
	s.ExpectPresent(moved)
}

func TestBindingIsRevokedThoughClaimsCannotBeRead(t *testing.T) {
	s := newScenario(t)
	s.startApplier(roundtrip.Intercept(func(r *http.Request) int {
		if strings.HasSuffix(r.URL.Path, "/persistentvolumeclaims") {
			return http.StatusForbidden
		}
		return 0
	}))
	s.applyUntilDone(s.object(binding))
	s.createOwned(dataClaim("c"), binding)
	s.applyUntilDone()
	s.ExpectGone(binding)
	s.ExpectPresent(dataClaim("c"))
}

func TestWorkloadIsPrunedForItsClaimOnlyIfTheVolumeCannotBeAttached(t *testing.T) {
	s := newScenario(t)
	s.applier.StallAtOnce()
	s.CreateWithRetry(hostVolume.Replace("spec: {", "spec: {claimRef: {namespace: $ID, name: data}, "))
	claim := build.Claim("data", "1Mi").Spec("volumeName: $ID")
	s.CreateWithRetry(claim)
	s.WaitField(claim, "{.status.phase}", "Bound")
	old := deployment().PodSpec("schedulerName: nobody, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")
	renamed := old.Replace("name: d}", "name: renamed}").Replace("replicas: 0", "replicas: 1").ReplaceAll("app: d", "app: renamed")
	s.applyUntilDone(s.object(old))
	s.pass(s.object(renamed))
	s.WaitField(renamed, "{.status.replicas}", "1")
	for range 2 {
		s.expectPruned("Waiting: it stays until", s.object(renamed))
	}

	s.CreateWithRetry(`{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {namespace: $ID}, reason: FailedAttachVolume,
		message: 'Multi-Attach error for volume "$ID" Volume is already used by pod(s) d-0'}`)
	s.expectPruned("Deleted", s.object(renamed))
}
