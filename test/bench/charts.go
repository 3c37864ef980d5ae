package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	chartRenders     figure = "Renders"
	chartDownloads   figure = "Downloads of the chart"
	clusterCost      figure = "Processor time a cluster"
	workerCost       figure = "Of that, source-worker's"
	agentCost        figure = "Of that, the hub agent's"
	renderingCost    figure = "Past the first column's"
	restartRenders   figure = "Renders after a restart"
	restartDownloads figure = "Downloads after a restart"
)

// valueSets is how many distinct sets of values the first column has.
const valueSets = 3

// A benchChart is a chart's folder, and values that put a text into its objects.
type benchChart struct{ name, path, valuesFormat string }

// chooseChart returns podinfo if NAVE_CHARTS is set, and otherwise the demo's chart.
func chooseChart() (benchChart, error) {
	if folder := os.Getenv("NAVE_CHARTS"); folder != "" {
		return benchChart{"podinfo", filepath.Join(folder, "podinfo"), "ui: {message: %q}"}, nil
	}
	root, err := fleet.Root()
	return benchChart{"catalog", filepath.Join(root, "examples", "catalog", "chart"), "host: %q"}, err
}

// chartsSuite delivers one chart to simulated clusters that share a few sets of values, and to ones that have their own.
func chartsSuite(o options) suite {
	column := func(name string, textFor func(cluster int) string, values func(benchChart) []v1alpha1.Values) columnSpec {
		return columnSpec{name, func(ctx context.Context) (figures, error) {
			chart, err := chooseChart()
			if err != nil {
				return nil, err
			}
			t := &chartsTrial{chart: chart, values: values(chart), textFor: textFor}
			t.scaleTrial = newScaleTrial(o, size{o.chartClusters, 1, 3})
			if t.repository, err = chartserver.StartRepository(chartserver.Options{}); err != nil {
				return nil, err
			}
			defer t.repository.Close()
			return t.figures, t.run(ctx, t.members.start, t.measureChart, t.checkValues, t.measureMemory, t.measureRecovery, t.countAfterRestart)
		}}
	}
	setFor := func(cluster int) string { return nth("set", cluster%regions%valueSets) }
	return suite{
		rows: []row{
			{chartRenders, whole}, {chartDownloads, whole}, {allReady, seconds}, {workWrites, ratio},
			{clusterCost, milliseconds}, {workerCost, milliseconds}, {agentCost, milliseconds}, {renderingCost, milliseconds},
			{peakMemory, mebibytes}, {restartRenders, whole}, {restartDownloads, whole}, {restartWrites, whole},
		},
		columns: []columnSpec{
			column("Three sets of values", setFor, func(chart benchChart) (values []v1alpha1.Values) {
				for set := range valueSets {
					var names []string
					for region := set; region < regions; region += valueSets {
						names = append(names, nth("region", region))
					}
					selector := &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "region", Operator: metav1.LabelSelectorOpIn, Values: names}}}
					values = append(values, v1alpha1.Values{Clusters: &v1alpha1.ClusterSelector{LabelSelector: selector}, YAML: fmt.Sprintf(chart.valuesFormat, setFor(set))})
				}
				return values
			}),
			column("Values for each cluster", clusterNamed, func(chart benchChart) []v1alpha1.Values {
				return []v1alpha1.Values{{YAML: fmt.Sprintf(chart.valuesFormat, "$(cluster.name)")}}
			}),
		},
		compare: func(run []figures) {
			if _, isKnown := run[0][clusterCost]; isKnown && len(run) > 1 {
				run[1][renderingCost] = run[1][clusterCost] - run[0][clusterCost]
			}
		},
	}
}

type chartsTrial struct {
	*scaleTrial
	repository *chartserver.Server
	chart      benchChart
	values     []v1alpha1.Values
	// textFor returns what the values put into a cluster's objects.
	textFor func(cluster int) string
}

func (t *chartsTrial) measureChart(ctx context.Context) error {
	if err := t.repository.PublishPath(t.chart.path, ""); err != nil {
		return err
	}
	placement := clusterPlacement(t.names[0], false)
	placement.Spec.Resources = nil
	placement.Spec.Sources = []v1alpha1.Source{{
		Name: "app", Chart: &v1alpha1.ChartSource{Repository: t.repository.URL, Name: t.chart.name}, Insecure: true, Helm: v1alpha1.HelmOptions{Values: t.values},
	}}
	start, used := time.Now(), t.figures.startCPUMeter(t.processes...)
	if err := t.hub.Client.Create(ctx, placement); err != nil {
		return err
	}
	if err := t.awaitReady(ctx, 1, t.names...); err != nil {
		return err
	}
	t.figures[allReady] = time.Since(start).Seconds()
	seen, err := t.takeWhenQuiet(ctx, "Delivery")
	if err != nil {
		return err
	}
	used(agentCost, t.clusters)
	if children, isKnown := childrenProcessorTime(t.nave.agent.Process); isKnown {
		t.figures[workerCost] = children / float64(t.clusters)
		t.figures[clusterCost] = t.figures[agentCost] + t.figures[workerCost]
	}
	t.figures[workWrites] = float64(len(seen.Writes())) / float64(t.works())
	t.figures[chartDownloads] = float64(t.repository.Downloads())
	return t.countRenders(ctx, chartRenders)
}

// checkValues reads the Works, since few renders would also come of ignoring the values.
func (t *chartsTrial) checkValues(ctx context.Context) error {
	works, err := t.listExpandedWorks(ctx)
	if err != nil {
		return err
	}
	for i := range t.clusters {
		hasText := func(m workv1.Manifest) bool { return bytes.Contains(m.Raw, []byte(`"`+t.textFor(i)+`"`)) }
		if !slices.ContainsFunc(works, func(work workv1.ManifestWork) bool {
			return work.Namespace == clusterNamed(i) && slices.ContainsFunc(work.Spec.Workload.Manifests, hasText)
		}) {
			return fmt.Errorf("no Work of %s has its value %s", clusterNamed(i), t.textFor(i))
		}
	}
	return nil
}

func (t *chartsTrial) countAfterRestart(ctx context.Context) error {
	t.figures[restartDownloads] = float64(t.repository.Downloads()) - t.figures[chartDownloads]
	return t.countRenders(ctx, restartRenders)
}

// countRenders sets a figure to the renders since the agent last started.
func (t *chartsTrial) countRenders(ctx context.Context, f figure) error {
	families, err := t.nave.agent.Metrics(ctx)
	if err == nil {
		t.figures[f] = harness.MetricSum(families["nave_hub_chart_renders_total"], "")
	}
	return err
}
