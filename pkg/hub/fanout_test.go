package hub_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// BenchmarkFanOut times the hub writing 10 placements to 200 clusters, and then a bare
// client writing the same Works, eight at a time. No member answers.
func BenchmarkFanOut(b *testing.B) {
	const clusters, placements = 200, 10
	h, err := startHub(fleet.ForTest(b, fleet.ClusterOptions{HubCRDs: true}))
	if err != nil {
		b.Fatal(err)
	}
	s := h.newScenario(b)
	for i := range clusters {
		s.addClusters(fmt.Sprint(i))
		s.publishNaveAgent(fmt.Sprint(i))
	}
	s.setFile(app + "---\n{apiVersion: v1, kind: Namespace, metadata: {name: shop}}")
	var hubTime, floorTime time.Duration
	rounds := 0
	for b.Loop() {
		rounds++
		start := time.Now()
		for i := range placements {
			s.Apply(build.ClusterPlacement(fmt.Sprintf("r%d-p%d", rounds, i), fromFiles, everywhere))
		}
		s.Eventually(s.gauge).WithArguments("nave_works").Should(BeEquivalentTo(rounds * clusters * placements))
		hubTime += time.Since(start)

		written := s.of(fmt.Sprintf("r%d-p0", rounds)).works()
		var writers errgroup.Group
		writers.SetLimit(8)
		start = time.Now()
		for i := range clusters * placements {
			like := written[i%clusters].DeepCopy()
			writers.Go(func() error {
				return s.Client.Create(b.Context(), &workv1.ManifestWork{Spec: like.Spec, ObjectMeta: metav1.ObjectMeta{
					Namespace: like.Namespace, Name: fmt.Sprintf("floor-%d-%d", rounds, i), Annotations: like.Annotations, Finalizers: like.Finalizers,
				}})
			})
		}
		s.Expect(writers.Wait()).To(Succeed())
		floorTime += time.Since(start)
	}
	b.ReportMetric(hubTime.Seconds()/float64(rounds), "hub-s")
	b.ReportMetric(floorTime.Seconds()/float64(rounds), "floor-s")
}
