package helm

import (
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// renderer serves one request.
//
// It first runs the chart with stand-ins for generated values: the probe. For most charts none reaches a document, and
// that run is the only one. Otherwise the probe shows where each value ends up, which identifies it among the stored
// ones, and a final run has the real values. If there were secret inputs, a masked run shows what they have shaped.
type renderer struct {
	chart     *Chart
	request   *worker.RenderRequest
	generated *generated
	standIns  *standIns
	// hasGeneratedSecrets is set once a run has been given real generated values, other than times.
	hasGeneratedSecrets bool
}

// Render renders a request, whose Archive it does not read. Its errors are of type *worker.Error.
func (c *Chart) Render(request worker.RenderRequest, now time.Time) (*worker.Rendering, error) {
	stored, err := decodeGenerated(request.Generated)
	if err != nil {
		return nil, lasting(err.Error())
	}
	r := &renderer{chart: c, request: &request, generated: stored, standIns: &standIns{now: now, made: map[string]value{}}}
	rendering, err := r.render()
	if err == nil {
		rendering.Generated, err = r.generated.encode()
	}
	if err != nil {
		return nil, lasting(err.Error())
	}
	rendering.ReadsHistory = c.readsHistory || slices.ContainsFunc(request.Values, func(v worker.Values) bool { return mayReadHistory(v.JSON) })
	return rendering, nil
}

func (r *renderer) render() (*worker.Rendering, error) {
	probe := r.run(r.standIns.first)
	if probe.isProvisional() {
		return r.questions(probe), nil
	}
	if probe.err != nil {
		return nil, r.explain(probe)
	}
	layout := locate(probe, r.vary)
	release, err := r.releaseToTakeOver(probe, layout)
	if err != nil {
		return nil, err
	}
	final, err := r.runWithRealValues(probe, layout, release)
	if err != nil {
		return nil, err
	}
	if final.isProvisional() {
		return r.questions(final), nil
	}
	masked := final
	if r.hasSecretInputs(final) {
		masked = r.chart.runPastFailures(r.maskedInput(final, masker{}))
	}
	if release != nil {
		r.generated.Installed = digest(r.request.Installed)
		r.generated.Pins = release.pins(final.documents, probe.documents, masked.documents)
	}
	applyPins(r.generated.Pins, final.documents, r.request.Namespace)
	applyPins(r.generated.Pins, masked.documents, r.request.Namespace)
	rendering, err := encodeDocuments(final.documents, masked.documents)
	if err == nil {
		r.addTests(rendering, final, masked)
	}
	return rendering, err
}

func (r *renderer) run(supply func(*call) (value, error)) *output {
	return r.chart.run(input{request: r.request, supply: supply})
}

// vary runs the chart as the probe did, but with other stand-ins for some calls.
func (r *renderer) vary(calls []*call) *output {
	return r.run(func(c *call) (value, error) {
		if slices.ContainsFunc(calls, func(varied *call) bool { return varied.site == c.site }) {
			return r.standIns.of(c, 1)
		}
		return r.standIns.first(c)
	})
}

// questions is the Rendering of a run that lacked something. If it failed, perhaps for that lack, the rest of the
// chart is run too, to save the member a round.
func (r *renderer) questions(out *output) *worker.Rendering {
	if out.err != nil {
		rest := r.chart.runPastFailures(input{request: r.request, supply: r.standIns.first, ignoresFail: true})
		out.documents = rest.documents
		out.needsAPIVersions = out.needsAPIVersions || rest.needsAPIVersions
		out.lookups.addUnanswered(rest.lookups.unanswered)
	}
	return &worker.Rendering{
		Lookups:          out.lookups.unanswered,
		Namespaces:       otherNamespaces(out.documents, r.request.Namespace),
		NeedsAPIVersions: out.needsAPIVersions,
	}
}

// releaseToTakeOver is nil unless Helm's release may have values that are not stored yet.
func (r *renderer) releaseToTakeOver(probe *output, layout *layout) (*installed, error) {
	manifest := r.request.Installed
	if manifest == "" || !layout.isUsed() && !probe.lookups.hasFound || digest(manifest) == r.generated.Installed {
		return nil, nil
	}
	return parseInstalled(manifest, r.request.Namespace, layout)
}

// runWithRealValues gives the final run, and brings the generated values up to date with it.
func (r *renderer) runWithRealValues(probe *output, layout *layout, release *installed) (*output, error) {
	if !layout.isUsed() {
		r.generated.replace(nil, nil, r.request.Number)
		return probe, nil
	}
	var recovered map[site]value
	if release != nil {
		recovered = release.recoverValues()
	}
	supplier := r.newSupplier(probe, layout, recovered)
	final := supplier.run(r.run)
	r.hasGeneratedSecrets = slices.ContainsFunc(final.calls, func(c *call) bool { return c.generator != clock })
	r.generated.replace(supplier.used, supplier.spent, r.request.Number)
	switch {
	case final.isProvisional():
	case final.err != nil:
		return nil, r.explain(final)
	case release != nil:
		return final, release.checkKept(final.documents, supplier)
	}
	return final, nil
}

func encodeDocuments(documents, masked []*document) (*worker.Rendering, error) {
	others := counterparts(documents, masked)
	rendering := &worker.Rendering{}
	size := 0
	for _, document := range documents {
		encoded, err := document.encode()
		if err != nil {
			return nil, err
		}
		if size += len(encoded.JSON); size > maxOutput || len(documents) > maxDocuments {
			return nil, errTooMuchOutput
		}
		encoded.Sensitive = sensitiveText(document, others[document])
		rendering.Documents = append(rendering.Documents, encoded)
	}
	return rendering, nil
}
