package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A renderCase is a placement that is costly to read or to render.
type renderCase struct {
	name                         string
	clusters, objects, overrides int
	// manifest is a format for an object's number, and override one for an override's.
	manifest, override string
}

const (
	renderedDeployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web-%d, labels: {app: web}}, spec: {selector: {matchLabels: {app: web}},\n" +
		" template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: example.com/app}]}}}}\n"
	annotationOverride = "patch: {metadata: {annotations: {key-%d: $(cluster.name)}}}"
)

// renderSuite delivers each of those to simulated clusters. Every override puts the cluster's name in every object.
func renderSuite(o options) suite {
	s := suite{rows: []row{{allReady, seconds}, {processor, seconds}, {peakMemory, mebibytes}}}
	for _, c := range []renderCase{
		{name: "100 annotations", clusters: 10, objects: 100, overrides: 100, manifest: renderedDeployment, override: annotationOverride},
		{
			name: "100 variables", clusters: 10, objects: 100, overrides: 100, manifest: renderedDeployment,
			override: "patch: {spec: {template: {spec: {containers: [{name: app, env: [{name: KEY_%d, value: $(cluster.name)}]}]}}}}",
		},
		{
			name: "100 JSON patches", clusters: 10, objects: 100, overrides: 100, manifest: renderedDeployment,
			override: "jsonPatch: [{op: add, path: /metadata/labels/key-%d, value: $(cluster.name)}]",
		},
		{
			name: "Long lists", clusters: 1, objects: 18,
			manifest: "apiVersion: example.com/v1\nkind: Table\nmetadata: {name: table-%d}\nspec:\n  rows:\n" + strings.Repeat("  - {a: 1}\n", 50_000),
		},
		{
			name: "32 MB for each cluster", clusters: 16, objects: 320, overrides: 1, override: annotationOverride,
			manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: data-%d}, data: {a: " + strings.Repeat("x", 100_000) + "}}\n",
		},
	} {
		s.columns = append(s.columns, columnSpec{c.name, func(ctx context.Context) (figures, error) {
			t := newScaleTrial(o, size{c.clusters, 1, 3})
			return t.figures, t.run(ctx, t.members.start, func(ctx context.Context) error { return c.deliver(ctx, t) }, t.measureMemory)
		}})
	}
	return s
}

func (c renderCase) deliver(ctx context.Context, t *scaleTrial) error {
	var file bytes.Buffer
	writer := gzip.NewWriter(&file)
	for i := range c.objects {
		if _, err := fmt.Fprintf(writer, "---\n"+c.manifest, i); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	name := t.names[0]
	holder := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "files"}, BinaryData: map[string][]byte{"objects.yaml.gz": file.Bytes()}}
	placement := clusterPlacement(name, true)
	placement.Spec.Resources = nil
	placement.Spec.ManifestsFrom = []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: name, Name: holder.Name}}
	placement.Spec.Overrides = make([]v1alpha1.Override, c.overrides)
	for i := range c.overrides {
		if err := yaml.UnmarshalStrict(fmt.Appendf(nil, c.override, i), &placement.Spec.Overrides[i]); err != nil {
			return err
		}
	}
	start, used := time.Now(), t.figures.startCPUMeter(t.processes...)
	if err := createAll(ctx, t.hub.Client, holder, placement); err != nil {
		return err
	}
	if err := t.awaitReady(ctx, 1, name); err != nil {
		return err
	}
	t.figures[allReady] = time.Since(start).Seconds()
	used(processor, 1)
	return nil
}
