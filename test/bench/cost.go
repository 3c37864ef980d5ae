package main

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
)

const (
	workPrefix = "work"
	// preparedCount is how many Works are created with their finalizer.
	preparedCount = 20
)

func (t *trial) measureDelivery(ctx context.Context) error {
	var agents []*fleet.Process
	if t.agent != nil {
		agents = append(agents, t.agent)
	}
	used, served := t.figures.startCPUMeter(agents...), t.figures.startCPUMeter(append(t.hub.Servers(), t.member.Servers()...)...)
	took, err := t.deliver(ctx, t.configMapWorks(workPrefix, workCount, t.objectsPerWork))
	if err != nil {
		return err
	}
	used(processor, 1)
	served(serverProcessor, 1)
	applied := time.Now()
	if err := t.checkDelivered(ctx); err != nil {
		return err
	}
	if err := t.awaitQuiet(ctx); err != nil {
		return err
	}
	seen, err := t.takeRequests("Delivery")
	t.figures[delivery] = took.Seconds()
	t.figures[memberRequests] = float64(len(seen.member)) / float64(workCount*t.objectsPerWork)
	early := seen.member.Where(func(r fleet.Request) bool { return r.Time.Before(applied) })
	t.figures[requestsToApplied] = float64(len(early)) / float64(workCount*t.objectsPerWork)
	t.figures[hubWrites] = float64(len(seen.hub.Writes())) / workCount
	return err
}

// checkDelivered reads the member, to confirm what the Works' status reports.
func (t *trial) checkDelivered(ctx context.Context) error {
	var list corev1.ConfigMapList
	if err := t.member.Client.List(ctx, &list, client.InNamespace(objectNamespace)); err != nil {
		return err
	}
	missing := workCount * t.objectsPerWork
	for _, configMap := range list.Items {
		if strings.HasPrefix(configMap.Name, workPrefix) && configMap.Data[dataKey] == dataValue {
			missing--
		}
	}
	if missing != 0 {
		return fmt.Errorf("every Work is Applied, but the member lacks %d ConfigMaps", missing)
	}
	return nil
}

func (t *trial) measureRest(ctx context.Context) error {
	if err := sleep(ctx, t.options.rest); err != nil {
		return err
	}
	seen, err := t.takeRequests("At rest")
	t.figures[restRequests] = float64(len(seen.all())) / t.options.rest.Minutes()
	return err
}

func (t *trial) measureRestart(ctx context.Context) error {
	if err := t.agent.Stop(); err != nil {
		log.Printf("  Unclean exit: %v", err)
	}
	if _, err := t.takeRequests("Stopping"); err != nil {
		return err
	}
	if err := t.agent.Start(); err != nil {
		return err
	}
	// The clock starts when the agent is back, so that a slow start does not hide its requests.
	err := wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, deliveryLimit, false, func(context.Context) (bool, error) {
		requests, err := t.hub.peekRequests()
		return len(requests.To(t.api.resource.Resource)) > 0, err
	})
	if err != nil {
		return fmt.Errorf("waiting for the restarted agent to ask for its Works: %w", err)
	}
	if err := sleep(ctx, t.options.restart); err != nil {
		return err
	}
	seen, err := t.takeRequests("Restart")
	reads := seen.member.To("configmaps").Where(func(r fleet.Request) bool { return r.Verb == "get" && r.Namespace == objectNamespace })
	t.figures[restartWrites] = float64(len(seen.all().Writes()))
	t.figures[restartReads] = float64(len(reads))
	t.figures[restartRequests] = float64(len(seen.all()))
	return err
}

// measurePrepared counts the hub writes for Works that are created with their finalizer.
func (t *trial) measurePrepared(ctx context.Context) error {
	const prefix = "prepared"
	works := t.configMapWorks(prefix, preparedCount, objectsPerWork)
	for _, work := range works {
		work.Finalizers = []string{t.api.finalizer}
	}
	if _, err := t.takeRequests("Readiness and drift"); err != nil {
		return err
	}
	if _, err := t.deliver(ctx, works); err != nil {
		return err
	}
	if err := t.awaitQuiet(ctx); err != nil {
		return err
	}
	seen, err := t.takeRequests("With the finalizer")
	writes := seen.hub.Writes().Where(func(r fleet.Request) bool { return strings.HasPrefix(r.Name, prefix) })
	t.figures[hubWritesPrepared] = float64(len(writes)) / preparedCount
	return err
}

// measureMemory keeps the highest figure across the agent's restarts.
func (t *trial) measureMemory(ctx context.Context) error {
	peak, err := t.options.residentPeak(ctx, t.agent)
	if err != nil {
		return fmt.Errorf("reading the agent's memory: %w", err)
	}
	t.figures[peakMemory] = max(t.figures[peakMemory], peak)
	return nil
}
