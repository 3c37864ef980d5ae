package work_test

import (
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/pkg/work"
)

func TestObjectThatMovesWhileItsPruningWaitsFollowsItsNewPolicy(t *testing.T) {
	s := newScene(t)
	moved, sick := configMap("moved", ""), s.object(configMap("sick", ""), "healthy=false")
	s.apply(s.object(moved))
	s.prunedAs("Waiting: it stays until", sick)

	next := *s
	next.set = work.Set{Owner: s.id + "-next", Namespace: s.id}
	next.apply(s.object(moved, "on-delete=Keep"))
	s.prunedAs("Released: ", sick)
	next.apply()
	s.apply()
	s.stands(moved)
}

func TestBindingIsRevokedThoughClaimsCannotBeRead(t *testing.T) {
	s := newScene(t)
	faulty := rest.CopyConfig(config())
	faulty.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			if strings.HasSuffix(r.URL.Path, "/persistentvolumeclaims") {
				return &http.Response{StatusCode: http.StatusForbidden, Body: http.NoBody, Request: r}, nil
			}
			return next.RoundTrip(r)
		})
	})
	var err error
	s.applier, err = work.NewApplier(faulty, work.Options{})
	s.Expect(err).NotTo(HaveOccurred())
	const binding = "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: b}, roleRef: {kind: ClusterRole, name: view}}"
	s.apply(s.object(binding))
	s.createOwned(dataClaim("c"), binding)
	s.apply()
	s.Expect(s.client.Delete(s.ctx, s.object(binding))).To(MatchError(ContainSubstring("not found")))
	s.stands(dataClaim("c"))
}

func TestWorkloadIsPrunedForItsClaimOnlyIfTheVolumeCannotBeAttached(t *testing.T) {
	s := newScene(t)
	s.applier.StallAtOnce()
	s.create(strings.Replace(hostVolume, "spec: {", "spec: {claimRef: {namespace: $ID, name: data}, ", 1), "someone")
	claim := "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {volumeName: $ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}"
	s.create(claim, "someone")
	s.Eventually(func() string { return s.show(claim, "{.status.phase}") }).Should(Equal("Bound"))
	old := strings.Replace(deployment(""), "containers:", "schedulerName: nobody, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}], containers:", 1)
	renamed := strings.NewReplacer("name: d}", "name: renamed}", "replicas: 0", "replicas: 1", "a: b", "a: c").Replace(old)
	s.apply(s.object(old))
	s.pass(s.object(renamed))
	s.Eventually(func() string { return s.show(renamed, "{.status.replicas}") }).Should(Equal("1"))
	for range 2 {
		s.prunedAs("Waiting: it stays until", s.object(renamed))
	}

	s.create(`{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {namespace: $ID}, reason: FailedAttachVolume,
		message: 'Multi-Attach error for volume "$ID" Volume is already used by pod(s) d-0'}`, "someone")
	s.prunedAs("Deleted", s.object(renamed))
}
