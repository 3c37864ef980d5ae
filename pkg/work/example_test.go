package work_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/fleet"
)

// sharedCluster is the cluster that the examples and tests share.
var sharedCluster = sync.OnceValue(func() *fleet.Cluster {
	cluster, err := fleet.StartCluster(context.Background(), fleet.ClusterOptions{Controllers: true, HubCRDs: true})
	if err != nil {
		log.Fatal(err)
	}
	return cluster
})

func config() *rest.Config { return sharedCluster().Config }

func parse(text string) []*unstructured.Unstructured {
	documents, err := decode.File("example.yaml", []byte(text), decode.NewBudget())
	if err != nil {
		log.Fatal(err)
	}
	var objects []*unstructured.Unstructured
	for _, document := range documents {
		objects = append(objects, document.Object)
	}
	return objects
}

// An owner makes passes until none is due, and stores the inventory of each.
func Example() {
	ctx, config := context.Background(), config()
	objects := parse(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: menu, namespace: cafe}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: cafe}}
`)
	var stored []work.Entry
	store := func(_ context.Context, inventory []work.Entry) error {
		stored = inventory // A real owner keeps it as JSON, in its status for example.
		return nil
	}

	applier, err := work.NewApplier(config, work.Options{FieldManager: "cafe-operator"})
	if err != nil {
		log.Fatal(err)
	}
	for {
		result, err := applier.Apply(ctx, work.Set{
			Owner:     "cafe",
			Objects:   objects,
			Inventory: stored, // from the last pass
			Record:    store,  // called before anything new is written
		})
		if err := errors.Join(err, store(ctx, result.Inventory)); err != nil {
			log.Fatal(err)
		}
		for _, outcome := range result.Objects {
			fmt.Println(outcome.Action, outcome.Ref, outcome.Health.State)
		}
		if result.RetryAfter == 0 {
			break
		}
		<-time.After(result.RetryAfter)
	}
	// Output:
	// Created ConfigMap cafe/menu Healthy
	// Created Namespace cafe Healthy
}

// An owner keeps the inventory from one pass to the next, and with it what is dropped is pruned.
func ExampleApplier_Apply() {
	ctx := context.Background()
	applier, err := work.NewApplier(config(), work.Options{FieldManager: "shop-operator"})
	if err != nil {
		log.Fatal(err)
	}

	set := work.Set{Owner: "shop"}
	for _, manifests := range []string{`
{apiVersion: v1, kind: ConfigMap, metadata: {name: prices}, data: {tea: "3"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: offers}}
`, `
{apiVersion: v1, kind: ConfigMap, metadata: {name: prices}, data: {tea: "4"}}
`} {
		set.Objects = parse(manifests)
		result, err := applier.Apply(ctx, set)
		if err != nil {
			log.Fatal(err)
		}
		set.Inventory = result.Inventory
		for _, o := range append(result.Objects, result.Pruned...) {
			fmt.Println(o.Action, o.Ref, o.Changes)
		}
	}
	// Output:
	// Created ConfigMap default/prices []
	// Created ConfigMap default/offers []
	// Updated ConfigMap default/prices [.data.tea: "3" -> "4"]
	// Deleted ConfigMap default/offers []
}

// Removal never waits. It is repeated until the inventory is empty.
func ExampleApplier_Remove() {
	ctx := context.Background()
	applier, err := work.NewApplier(config(), work.Options{})
	if err != nil {
		log.Fatal(err)
	}
	set := work.Set{Owner: "archive", Objects: parse(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: index}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: ledger, annotations: {nave.dev/on-delete: Keep}}}
`)}
	result, err := applier.Apply(ctx, set)
	for err == nil && len(result.Inventory) > 0 {
		<-time.After(result.RetryAfter)
		set.Inventory = result.Inventory
		result, err = applier.Remove(ctx, set)
		for _, o := range result.Pruned {
			fmt.Println(o.Action, o.Ref)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// Deleted ConfigMap default/index
	// Released ConfigMap default/ledger
}

// After a restart, an Applier is shown every stored inventory before its first pass. Otherwise
// the first set to drop a shared object would delete it.
func ExampleApplier_Keep() {
	ctx := context.Background()
	start := func() *work.Applier {
		applier, err := work.NewApplier(config(), work.Options{})
		if err != nil {
			log.Fatal(err)
		}
		return applier
	}
	applier, stored := start(), map[string][]work.Entry{}
	for _, owner := range []string{"blue", "green"} {
		result, err := applier.Apply(ctx, work.Set{Owner: owner, Objects: parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: common}}")})
		if err != nil {
			log.Fatal(err)
		}
		stored[owner] = result.Inventory
	}

	applier = start()
	for owner, inventory := range stored {
		applier.Keep(owner, inventory)
	}
	for _, owner := range []string{"blue", "green"} {
		result, err := applier.Remove(ctx, work.Set{Owner: owner, Inventory: stored[owner]})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(owner, result.Pruned[0].Action, result.Pruned[0].Ref)
	}
	// Output:
	// blue Released ConfigMap default/common
	// green Deleted ConfigMap default/common
}

func ExampleApplier_Delete() {
	ctx := context.Background()
	applier, err := work.NewApplier(config(), work.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if _, err = applier.Apply(ctx, work.Set{Owner: "trial", Objects: parse(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: quick, labels: {trial: "yes"}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: stuck, labels: {trial: "yes"}, finalizers: [example.com/backup]}}
`)}); err != nil {
		log.Fatal(err)
	}

	outcomes, err := applier.Delete(ctx, work.Deletion{
		Kind: schema.GroupVersionKind{Kind: "ConfigMap"}, Namespace: "default", Selector: labels.Set{"trial": "yes"}.AsSelector(),
		Wait: true, Timeout: time.Second,
	})
	for _, o := range outcomes {
		fmt.Println(o.Action, o.Ref)
	}
	fmt.Println(err)
	// Output:
	// Deleted ConfigMap default/quick
	// Waiting ConfigMap default/stuck
	// deletion is blocked: ConfigMap default/stuck: waiting for finalizer example.com/backup
}
