package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const (
	liveInTurn figure = "An edit live on three members, one at a time"
	liveAtOnce figure = "An edit live on three members, all at once"
)

// editSuite times an edit from the hub to three real members.
func editSuite(o options) suite {
	return suite{rows: []row{{liveInTurn, seconds}, {liveAtOnce, seconds}}, columns: []columnSpec{{"Nave", func(ctx context.Context) (figures, error) {
		t := &editTrial{options: o}
		defer t.stop()
		if err := t.start(ctx); err != nil {
			return nil, err
		}
		result := figures{}
		for i, f := range []figure{liveInTurn, liveAtOnce} {
			times, err := t.timeEdits(ctx, placementNamed(i), f == liveAtOnce)
			if err != nil {
				return result, fmt.Errorf("%s: %w", f, err)
			}
			result[f] = median(times)
			o.logf("%s: from %s to %s", f, seconds(slices.Min(times)), seconds(slices.Max(times)))
		}
		return result, nil
	}}}}
}

type editTrial struct {
	options options
	hub     server
	agent   *fleet.Agent
	members [3]server
	// receiver is the address for push events, if hasReceiver asks for one.
	hasReceiver bool
	receiver    string
}

func (t *editTrial) stop() {
	for i := range t.members {
		t.members[i].stop()
	}
	t.hub.stop()
}

func (t *editTrial) start(ctx context.Context) (err error) {
	if err := t.hub.start(ctx, fleet.HubName, fleet.ClusterOptions{HubCRDs: true}, objectNamespace); err != nil {
		return err
	}
	var args []string
	if t.hasReceiver {
		if t.receiver, err = t.hub.ReserveAddress(); err != nil {
			return err
		}
		args = append(args, "--receiver-bind-address="+t.receiver)
	}
	if t.agent, err = t.hub.RunAgent(fleet.HubAgent, t.options.naveHub, t.hub.user, args...); err != nil {
		return err
	}
	return inParallel(ctx, len(t.members), func(ctx context.Context, i int) error {
		return t.members[i].startAsMember(ctx, clusterNamed(i), &t.hub, t.options.nave)
	})
}

// startAsMember starts a cluster, and the member agent at a path, which serves it for a hub.
func (s *server) startAsMember(ctx context.Context, name string, hub *server, agentPath string) error {
	user, err := hub.AddAdmin(name)
	if err != nil {
		return err
	}
	return s.startAsUser(ctx, fleet.ClusterOptions{MemberCRDs: true}, hub, user, agentPath)
}

// startAsUser is startAsMember for a user of the hub that has the cluster's name.
func (s *server) startAsUser(ctx context.Context, options fleet.ClusterOptions, hub *server, user *fleet.User, agentPath string) error {
	cluster := build.Cluster(user.Name).Accepted().Obj()
	if err := hub.Client.Create(ctx, cluster); err != nil {
		return err
	}
	if err := s.start(ctx, user.Name, options, objectNamespace); err != nil {
		return err
	}
	agent, err := s.RunAgent(fleet.MemberAgent, agentPath, s.user, "--cluster-name="+user.Name, "--hub-kubeconfig="+user.Kubeconfig)
	if err != nil {
		return err
	}
	if err := agent.WaitReady(ctx); err != nil {
		return err
	}
	// Until then the hub would write Works for an agent that it does not know.
	err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, deliveryLimit, true, func(ctx context.Context) (bool, error) {
		err := hub.Client.Get(ctx, client.ObjectKeyFromObject(cluster), cluster)
		return cluster.Annotations[v1alpha1.AnnotationAgent] != "", errors.Join(err, checkRunning(ctx, agent.Process))
	})
	if err != nil {
		return fmt.Errorf("waiting for %s to publish its features: %w", user.Name, err)
	}
	return nil
}

// timeEdits places a Namespace and a ConfigMap, and edits that each time the last rollout has finished.
// It leaves the Deployment out: with no nodes that is never healthy, and no budget would apply.
func (t *editTrial) timeEdits(ctx context.Context, placement string, allAtOnce bool) (times []float64, err error) {
	if err := createAll(ctx, t.hub.Client, append(sources(placement, 3)[:2], clusterPlacement(placement, allAtOnce))...); err != nil {
		return nil, err
	}
	for i := range t.options.samples {
		err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, deliveryLimit, false, func(ctx context.Context) (bool, error) {
			left, err := dropReady(ctx, t.hub.Cluster, i+1, []string{placement})
			return len(left) == 0, err
		})
		if err != nil {
			return nil, fmt.Errorf("waiting for the placement to be Ready: %w", err)
		}
		took, err := t.timeEdit(ctx, placement, editedValue(i), func() error { return editSource(ctx, t.hub.Client, placement, editedValue(i)) })
		if err != nil {
			return nil, err
		}
		times = append(times, took)
	}
	return times, nil
}

// timeEdit returns the seconds from calling edit until every member has the value.
func (t *editTrial) timeEdit(ctx context.Context, placement, value string, edit func() error) (float64, error) {
	ctx, cancel := context.WithTimeout(ctx, t.options.timeout)
	defer cancel()
	var group errgroup.Group
	for _, member := range t.members {
		core, err := corev1client.NewForConfig(member.Config)
		if err != nil {
			return 0, err
		}
		changes, err := core.ConfigMaps(placement).Watch(ctx, singleObject(editedName))
		if err != nil {
			return 0, err
		}
		group.Go(func() error {
			_, err := watchtools.UntilWithoutRetry(ctx, changes, func(event watch.Event) (bool, error) {
				configMap, ok := event.Object.(*corev1.ConfigMap)
				return ok && configMap.Data[dataKey] == value, nil
			})
			return err
		})
	}
	start := time.Now()
	if err := edit(); err != nil {
		return 0, err
	}
	err := group.Wait()
	return time.Since(start).Seconds(), err
}
