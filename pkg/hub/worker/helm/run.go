package helm

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// input is what one run of a chart's templates is given.
type input struct {
	request *worker.RenderRequest
	// supply gives the value of each call of a function that generates one.
	supply func(*call) (value, error)
	// skipsSchemas and ignoresFail are for stand-ins, which need not pass the chart's checks, unless in the template failsIn.
	skipsSchemas bool
	ignoresFail  bool
	failsIn      string
	// skipped templates are not run.
	skipped []string
}

// output is what came of a run, also of one that failed.
type output struct {
	documents []*document
	err       error
	// files are what the templates have rendered, by path.
	files map[string]string
	// template is the one that is running, or in which the run failed. It is empty before and after the templates.
	template string
	// running is the Chart's.
	running *atomic.Pointer[string]

	calls            []*call
	lookups          lookups
	needsAPIVersions bool
	hasSecretValues  bool
}

// isProvisional reports whether the run lacked something that the member must say.
func (o *output) isProvisional() bool { return o.needsAPIVersions || len(o.lookups.unanswered) > 0 }

// run renders the chart once, in the steps of Helm's install action.
func (c *Chart) run(in input) *output {
	out := &output{running: &c.running, lookups: lookups{answers: in.request.Answers}}
	chart, top, err := c.scope(in, out)
	if err != nil {
		out.err = err
		return out
	}
	if len(in.skipped) > 0 {
		skipTemplates(chart, in.skipped)
	}
	files, err := engine.Engine{CustomTemplateFuncs: templateFunctions(in, out)}.RenderWithContext(context.Background(), chart, top)
	c.running.Store(nil)
	if err != nil {
		out.err = err
		return out
	}
	out.template = ""
	out.files = files
	documents, err := parseTemplates(files)
	out.documents = append(out.documents, documents...)
	out.err = err
	return out
}

// runPastFailures runs the chart again without a template that fails, up to a few times, unless that is in.failsIn.
// The output lacks the documents of those templates, and has the questions of all runs.
func (c *Chart) runPastFailures(in input) *output {
	const maxSkipped = 8
	out := c.run(in)
	for out.err != nil && out.template != "" && out.template != in.failsIn && len(in.skipped) < maxSkipped {
		in.skipped = append(in.skipped, out.template)
		next := c.run(in)
		next.needsAPIVersions = next.needsAPIVersions || out.needsAPIVersions
		next.lookups.addUnanswered(out.lookups.unanswered)
		out = next
	}
	return out
}

// scope gives the chart with its enabled dependencies, and what its templates see. It adds crds/ to the output.
func (c *Chart) scope(in input, out *output) (*chartv2.Chart, common.Values, error) {
	request := in.request
	values, hasSecrets, err := mergeValues(request.Values)
	if err != nil {
		return nil, nil, plainError{err}
	}
	out.hasSecretValues = hasSecrets
	chart := copyChart(c.root)
	if err := chartutil.ProcessDependencies(chart, values); err != nil {
		return nil, nil, fmt.Errorf("processing the chart's dependencies: %w", err)
	}
	if out.documents, err = c.parseCRDs(chart); err != nil {
		return nil, nil, plainError{err}
	}
	capabilities, err := capabilitiesFor(request, chart, out.documents)
	if err != nil {
		return nil, nil, plainError{err}
	}
	options := common.ReleaseOptions{
		Name:      request.ReleaseName,
		Namespace: request.Namespace,
		Revision:  max(request.Number, 1),
		IsInstall: request.Number <= 1,
		IsUpgrade: request.Number > 1,
	}
	top, err := commonutil.ToRenderValuesWithSchemaValidation(chart, values, options, capabilities, true)
	if err != nil {
		return nil, nil, fmt.Errorf("merging the values: %w", err)
	}
	if merged, _ := top["Values"].(common.Values); !in.skipsSchemas {
		if err := c.validate(chart, merged, hasSecrets); err != nil {
			return nil, nil, plainError{err}
		}
	}
	if request.APIVersions == nil {
		top["Capabilities"] = &watchedCapabilities{Capabilities: capabilities, OnRead: func() { out.needsAPIVersions = true }}
	}
	return chart, top, nil
}

// mergeValues merges as Helm merges several values files. Nulls stay, to remove the chart's own values later.
func mergeValues(all []worker.Values) (merged map[string]any, hasSecrets bool, err error) {
	merged = map[string]any{}
	for i, values := range all {
		var parsed map[string]any
		if len(values.JSON) > 0 && json.Unmarshal(values.JSON, &parsed) != nil {
			return nil, false, fmt.Errorf("entry %d of the values is not a map", i+1)
		}
		worker.RestoreIntegers(parsed)
		merged = loader.MergeMaps(merged, parsed)
		hasSecrets = hasSecrets || values.IsSecret
	}
	return merged, hasSecrets, nil
}
