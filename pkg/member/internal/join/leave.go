package join

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/heartbeat"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
)

// leave removes or releases the objects, deregisters from the hub and deletes the credential. Each step is
// idempotent.
func (a *Agent) leave(ctx context.Context, keep bool) {
	status := a.configMap.status()
	if status.State == membership.Left {
		a.configMap.setStatus(status)
		return
	}
	// Keep the stored report, which an agent that restarts after removing the objects cannot rebuild.
	status = membership.Status{Hub: status.Hub, Cluster: a.Works.ClusterName, Pruned: status.Pruned}
	hubConfig := a.Works.Hub
	if current := a.store.Read().Current; current.IsIssued() && a.ownsCredential(current, a.clusterUID(ctx)) {
		if connection, err := credential.Connect(current); err == nil {
			defer connection.Close()
			hubConfig = connection.Config()
		}
	}
	if hubConfig != nil {
		status.Hub = hubConfig.Host
	}
	setStatus := func(state membership.State, message string) {
		status.State = state
		status.Message = message
		a.configMap.setStatus(status)
	}
	retry := func(step func() error) bool {
		for backoff := async.NewBackoff(30 * time.Second); ctx.Err() == nil; async.Sleep(ctx, backoff()) {
			err := step()
			if ctx.Err() != nil {
				break
			}
			if err == nil {
				return true
			}
			setStatus(membership.Leaving, err.Error())
		}
		return false
	}

	setStatus(membership.Leaving, "looking for the cluster's objects")
	var pruned prunereport.Report
	if !retry(func() error {
		report, err := a.removeObjects(ctx, status.Hub, keep, func(remaining string) { setStatus(membership.Leaving, "waiting for "+remaining) })
		pruned = pruned.Merge(report)
		return err
	}) {
		return
	}
	status.Pruned = cmp.Or(pruned.Message(), status.Pruned)
	setStatus(membership.Leaving, "telling the hub")
	outcome := "the hub was told"
	if err := a.deregister(ctx, hubConfig); err != nil {
		outcome = fmt.Sprintf("the hub was not told, so remove ManagedCluster %s there, unless another cluster has that name: %v", status.Cluster, err)
	}
	if !a.hasBootstrap() && ctx.Err() == nil || retry(func() error { return a.store.Delete(ctx) }) {
		setStatus(membership.Left, outcome)
	}
}

// removeObjects returns what it deleted and kept, when no inventory is left or ctx ends.
func (a *Agent) removeObjects(ctx context.Context, server string, keep bool, progress func(string)) (prunereport.Report, error) {
	ctx, done := context.WithCancel(ctx)
	defer done()
	config := a.Works
	config.Hub = &rest.Config{Host: server}
	config.Departure = &works.Departure{Keep: keep, Progress: func(remaining string) {
		if remaining == "" {
			done()
		} else {
			progress(remaining)
		}
	}}
	err := runWorks(ctx, config)
	return config.Departure.Report(), err
}

// deregister deletes the ManagedCluster. A hub that has not pinned the member would wait for its Works'
// finalizers, so in that case it removes those first.
func (a *Agent) deregister(ctx context.Context, hubConfig *rest.Config) error {
	if hubConfig == nil {
		return errors.New("the agent has no credential for it")
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	onHub, err := dynamic.NewForConfig(hubConfig)
	if err != nil {
		return err
	}
	clusters, name := onHub.Resource(hub.ClusterResource), a.Works.ClusterName
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if err == nil {
		if _, pinned := registration.Pinned(cluster); pinned {
			// If this fails, the hub only takes longer to remove the cluster.
			_ = heartbeat.MarkLeft(ctx, clusters, cluster)
			// Open Cluster Management's hub forbids this, and "kubectl nave accept" pins members there too.
			err := clusters.Delete(ctx, name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(cluster.GetUID()))})
			if !apierrors.IsForbidden(err) {
				return client.IgnoreNotFound(err)
			}
		}
	} else if !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
		return err
	}
	if err := removeWorkFinalizers(ctx, hubConfig, name); err != nil {
		return err
	}
	return client.IgnoreNotFound(clusters.Delete(ctx, name, metav1.DeleteOptions{}))
}

func removeWorkFinalizers(ctx context.Context, hubConfig *rest.Config, cluster string) error {
	onHub, err := workclient.NewForConfig(hubConfig)
	if err != nil {
		return err
	}
	list, err := onHub.ManifestWorks(cluster).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	works := hub.NewWorks(onHub, cluster, nil)
	for i := range list.Items {
		if err := works.RemoveFinalizer(ctx, &list.Items[i]); err != nil {
			return fmt.Errorf("releasing Work %s: %w", list.Items[i].Name, err)
		}
	}
	return nil
}
