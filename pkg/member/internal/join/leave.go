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

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/presence"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
)

// leave gives up the objects, tells the hub and destroys the credential. Each step can be taken again.
func (a *Agent) leave(ctx context.Context, keep bool) {
	status := a.board.status()
	if status.State == membership.Left {
		a.board.post(status)
		return
	}
	// An agent that restarts after giving up the objects has nothing to add to its report.
	status = membership.Status{Hub: status.Hub, Cluster: a.Works.ClusterName, Pruned: status.Pruned}
	connection := a.Works.Hub
	if current := a.store.Read().Current; current.Issued() && a.owns(current, a.clusterUID(ctx)) {
		if link, err := credential.Connect(current); err == nil {
			defer link.Close()
			connection = link.Config()
		}
	}
	if connection != nil {
		status.Hub = connection.Host
	}
	post := func(state membership.State, message string) {
		status.State, status.Message = state, message
		a.board.post(status)
	}
	persist := func(step func() error) bool {
		for retries := background.Retries(30 * time.Second); ctx.Err() == nil; background.Pause(ctx, retries()) {
			err := step()
			if ctx.Err() != nil {
				break
			}
			if err == nil {
				return true
			}
			post(membership.Leaving, err.Error())
		}
		return false
	}

	post(membership.Leaving, "looking for the cluster's objects")
	var pruned prunereport.Report
	if !persist(func() error {
		report, err := a.giveUpObjects(ctx, status.Hub, keep, func(remaining string) { post(membership.Leaving, "waiting for "+remaining) })
		pruned = pruned.Merge(report)
		return err
	}) {
		return
	}
	status.Pruned = cmp.Or(pruned.Message(), status.Pruned)
	post(membership.Leaving, "telling the hub")
	outcome := "the hub was told"
	if err := a.tellHub(ctx, connection); err != nil {
		outcome = fmt.Sprintf("the hub was not told, so remove ManagedCluster %s there, unless another cluster has that name: %v", status.Cluster, err)
	}
	if !a.joins() && ctx.Err() == nil || persist(func() error { return a.store.Delete(ctx) }) {
		post(membership.Left, outcome)
	}
}

// giveUpObjects returns what it deleted and kept, when no inventory is left or ctx ends.
func (a *Agent) giveUpObjects(ctx context.Context, server string, keep bool, progress func(string)) (prunereport.Report, error) {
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

// tellHub deletes the ManagedCluster. A hub that has not pinned the member would wait for it to
// let its Works go, so it does that first.
func (a *Agent) tellHub(ctx context.Context, connection *rest.Config) error {
	if connection == nil {
		return errors.New("the agent has no credential for it")
	}
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	onHub, err := dynamic.NewForConfig(connection)
	if err != nil {
		return err
	}
	clusters, name := onHub.Resource(hub.ClusterResource), a.Works.ClusterName
	cluster, err := clusters.Get(ctx, name, metav1.GetOptions{})
	if err == nil {
		if _, pinned := registration.Pinned(cluster); pinned {
			// Without this the hub only takes longer to forget the cluster.
			_ = presence.SayFarewell(ctx, clusters, cluster)
			// Open Cluster Management's hub forbids this, and "kubectl nave accept" pins members there too.
			err := clusters.Delete(ctx, name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(cluster.GetUID()))})
			if !apierrors.IsForbidden(err) {
				return client.IgnoreNotFound(err)
			}
		}
	} else if !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
		return err
	}
	if err := letWorksGo(ctx, connection, name); err != nil {
		return err
	}
	return client.IgnoreNotFound(clusters.Delete(ctx, name, metav1.DeleteOptions{}))
}

func letWorksGo(ctx context.Context, connection *rest.Config, cluster string) error {
	onHub, err := workclient.NewForConfig(connection)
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
			return fmt.Errorf("letting Work %s go: %w", list.Items[i].Name, err)
		}
	}
	return nil
}
