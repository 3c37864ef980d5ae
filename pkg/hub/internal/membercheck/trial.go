package membercheck

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// trialLifetime is the age at which the hub deletes a trial's Work whose sender was killed.
const trialLifetime = 5 * time.Minute

// Test has a member try an Integration, and waits for its answer until ctx ends. The error says why it has none.
func (c *Client) Test(ctx context.Context, tried *v1alpha1.Integration, cluster string) (probe.Attempt, error) {
	var member clusterv1.ManagedCluster
	switch err := c.cached.Get(ctx, client.ObjectKey{Name: cluster}, &member); {
	case apierrors.IsNotFound(err):
		return probe.Attempt{}, fmt.Errorf("cluster %s does not exist", cluster)
	case err != nil:
		return probe.Attempt{}, fmt.Errorf("reading cluster %s: %w", cluster, err)
	case !works.AgentOf(&member).RunsChecks:
		return probe.Attempt{}, fmt.Errorf("the agent of cluster %s runs no checks: run this release of Nave's agent there", cluster)
	}

	request := checkwork.Request{Run: strings.ToLower(rand.Text()[:12]), Call: checkwork.CallOf(tried)}
	request.Call.IsTrial = true
	run := runKey{works.OwnerNamed("", ""), request.Run}
	defer func() {
		// A Work that stays is deleted at the end of its lifetime, as a dry run's is.
		_ = c.deleteAll(context.WithoutCancel(ctx), c.store.ofRun(run))
	}()
	return c.ask(ctx, inquiry{
		run: run, cluster: cluster, name: "nave-integration-test-" + request.Run, progress: func(string) {},
		build: func() (*workv1.ManifestWork, error) {
			work := newWork("integration-test", request)
			work.Labels[v1alpha1.LabelDryRun] = request.Run
			work.Annotations[v1alpha1.AnnotationDryRunLifetime] = trialLifetime.String()
			return work, nil
		},
	})
}
