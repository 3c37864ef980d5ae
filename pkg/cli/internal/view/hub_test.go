package view

import (
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/internal/shard"
)

func TestTheRequestTimeoutSparesWatches(t *testing.T) {
	g := NewWithT(t)
	hub, err := New(&rest.Config{Host: "https://hub.invalid", Timeout: time.Second}, "nave-system")
	g.Expect(err).NotTo(HaveOccurred())
	leases := hub.newLeases()
	g.Expect(leases.request(metav1.ListOptions{}).URL().Query().Get("timeout")).To(Equal("1s"))
	g.Expect(leases.request(metav1.ListOptions{Watch: true}).URL().Query()).NotTo(HaveKey("timeout"))
}

func TestASlowSingleReadingJudgesLeasesByWhenTheyWereListed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, hub := NewWithT(t), &Hub{}
		lease := func(shardName string, age time.Duration) *coordinationv1.Lease {
			return &coordinationv1.Lease{
				ObjectMeta: metav1.ObjectMeta{Name: shard.Lease(shardName)},
				Spec:       coordinationv1.LeaseSpec{RenewTime: &metav1.MicroTime{Time: time.Now().Add(-age)}},
			}
		}
		agents, members := hub.newLeases(), hub.newHeartbeats(t.Context(), "")
		agents.substitute.Store(&[]*coordinationv1.Lease{lease("", time.Second), lease("eu", time.Hour)})
		agents.fresh.Read(t.Context(), time.Now())
		members.fresh.Read(t.Context(), time.Now())
		<-time.After(2 * leaderGrace)

		agents.updateLapsed()
		g.Expect(agents.agentsDown([]string{"", "eu"})).To(ConsistOf(HaveField("Shard", "eu")))
		g.Expect(members.unknownBecause()).To(BeEmpty())
	})
}
