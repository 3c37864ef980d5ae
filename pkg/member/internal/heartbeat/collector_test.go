package heartbeat

import (
	"fmt"
	"runtime"
	"testing"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/test/fleet"
)

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkNodes measures what following 5,000 nodes, of 500 sizes and with 50 images each, keeps in memory.
func BenchmarkNodes(b *testing.B) {
	const nodes = 5000
	cluster := fleet.ForTest(b, fleet.ClusterOptions{})
	var images []corev1.ContainerImage
	for i := range 50 {
		images = append(images, corev1.ContainerImage{Names: []string{fmt.Sprintf("example.com/app@sha256:%064d", i)}})
	}
	var creating errgroup.Group
	creating.SetLimit(8)
	for i := range nodes {
		size := corev1.ResourceList{"cpu": resource.MustParse("4"), "memory": resource.MustParse(fmt.Sprintf("%dKi", 16_000_000+i%500))}
		creating.Go(func() error {
			return cluster.Client.Create(b.Context(), &corev1.Node{
				ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("node", i)}, Status: corev1.NodeStatus{Capacity: size, Allocatable: size, Images: images},
			})
		})
	}
	if err := creating.Wait(); err != nil {
		b.Fatal(err)
	}

	for b.Loop() {
		r, err := New(Config{Member: cluster.Config, Hub: cluster.Config, Cluster: &hub.Cluster{}})
		if err != nil {
			b.Fatal(err)
		}
		before := liveHeap()
		following := async.Go(b.Context(), r.collector.nodes.Run)
		<-r.collector.nodes.Synced()
		b.ReportMetric((liveHeap()-before)/(1<<20), "MiB-kept")
		if total, err := r.collector.totalSize(); err != nil || total.Capacity.Cpu().Value() != 4*nodes {
			b.Errorf("got %v, %v", total, err)
		}
		following.Stop()
	}
}
