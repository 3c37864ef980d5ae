package e2e

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestRetryRunsAFailedJobAgainAndTheRolloutGoesOn(t *testing.T) {
	t.Parallel()
	r := newRelease(t, "retried", "{stages: ["+canaryFirst+"]}")
	r.waitRevision(1, "Healthy")
	// The Job waits for its ServiceAccount, which the canary lacks, until its deadline is moved up there.
	job := build.Job("retried", "example.com/migrate:1").In("default").PodSpec("serviceAccountName: retried")
	giveAccount := func(member string) {
		account := build.ServiceAccount("retried").In("default")
		r.on(member).Create(account)
		t.Cleanup(func() { r.on(member).Delete(account) })
	}
	giveAccount(berlin)
	giveAccount(paris)
	r.update(r.source, func() { r.source.Data["job.yaml"] = string(job) })
	canary := r.on(tokyo)
	r.Eventually(func() error { return canary.TryPatch(job, `{"spec": {"activeDeadlineSeconds": 1}}`) }).Should(Succeed())
	r.waitRevision(2, "Halted")
	failed := canary.UID(job)

	giveAccount(tokyo)
	r.order(build.Order(v1alpha1.ActionRetry), v1alpha1.OrderDone)
	r.hub.WaitPlacement(r.placement, harness.HaveRevision(2), harness.HaveReason(v1alpha1.ReasonHealthy))
	r.Expect(canary.UID(job)).NotTo(Equal(failed))
	r.on(berlin).ExpectPresent(job)
	for _, work := range r.hub.WorksOf(r.placement.Name) {
		r.Expect(work.Generation).To(BeEquivalentTo(2), "generation of the Work on %s", work.Namespace)
	}
}
