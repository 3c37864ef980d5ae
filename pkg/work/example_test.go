package work_test

import (
	"context"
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

// config connects to the cluster that the examples and tests share.
var config = sync.OnceValue(func() *rest.Config {
	cluster, err := fleet.StartCluster(context.Background(), fleet.ClusterOptions{Controllers: true})
	if err != nil {
		log.Fatal(err)
	}
	return cluster.Config
})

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
