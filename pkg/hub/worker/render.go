package worker

import (
	"context"
	"encoding/json"
	"time"

	"github.com/nave-fleet/nave/internal/question"
)

// OperationRender names the operation of Process.Render.
const OperationRender = "render"

var renderOperation = operation{
	name:   OperationRender,
	limits: Limits{CPU: 20 * time.Second, Memory: 512 << 20, Elapsed: 5 * time.Minute},
}

// Render renders a chart in a child that has no environment, reads no file and opens no connection.
func (p *Process) Render(ctx context.Context, request RenderRequest) (*Rendering, error) {
	withoutKnownArchive := func(c *child) any {
		if request.Digest != "" && request.Digest == c.digest {
			request.Archive = nil
		}
		c.digest = request.Digest
		return request
	}
	rendering := &Rendering{}
	if err := p.call(ctx, renderOperation, withoutKnownArchive, rendering); err != nil {
		return nil, err
	}
	return rendering, nil
}

// RenderRequest is all that the rendering of a chart depends on.
type RenderRequest struct {
	// Archive is an Artifact's. A Process sends it only when its Digest is not that of the last request.
	Archive []byte `json:"archive,omitempty"`
	Digest  string `json:"digest"`

	ReleaseName string `json:"releaseName"`
	Namespace   string `json:"namespace"`
	// Number is .Release.Revision. The first is an install, and the others are upgrades.
	Number int `json:"number"`
	// Values are merged over the chart's own, in order.
	Values []Values `json:"values,omitempty"`

	// KubeVersion is the member's, as its API server reports it.
	KubeVersion string `json:"kubeVersion"`
	// APIVersions are the member's, in Helm's form: "apps/v1" and "apps/v1/Deployment". They are nil if unknown.
	APIVersions []string `json:"apiVersions"`
	// Answers are the member's to the chart's lookups so far.
	Answers []question.LookupAnswer `json:"answers,omitempty"`

	// Generated is that of this cluster's last Rendering, if it had any.
	Generated json.RawMessage `json:"generated,omitempty"`
	// Installed is the manifest of the release that Helm has installed on the member, when Nave moves in.
	// The values that were generated for it are kept.
	Installed string `json:"installed,omitempty"`
}

// Values is one set of a chart's values.
type Values struct {
	// JSON is an object. A null in it removes a value of the chart's.
	JSON     json.RawMessage `json:"json"`
	IsSecret bool            `json:"secret,omitempty"`
}

// Rendering is a chart's output. It has no Documents if it has Lookups or NeedsAPIVersions.
type Rendering struct {
	// Documents are the objects of crds/ and of the templates, with the hooks, but without the tests.
	Documents []Document `json:"documents,omitempty"`
	// Tests are the test hooks. HasInvalidTests is set in their place if one is no object.
	Tests           []Document `json:"tests,omitempty"`
	HasInvalidTests bool       `json:"hasInvalidTests,omitempty"`
	// Lookups are those that the chart made and that the request does not answer.
	Lookups []question.Lookup `json:"lookups,omitempty"`
	// Namespaces, beside Lookups, are those other than the release's that the chart's objects name or create so far.
	Namespaces []string `json:"namespaces,omitempty"`
	// NeedsAPIVersions is set if the chart read them, and the request has none.
	NeedsAPIVersions bool `json:"needsAPIVersions,omitempty"`
	// Generated holds the random values, keys and times that the documents have in them, and those of the request.
	// It is nil if there are none, and the rendering is then the same for every cluster with that request.
	// Beside Lookups, it belongs in the request that answers them.
	Generated json.RawMessage `json:"generated,omitempty"`
	// ReadsHistory is set if the chart may tell an install from an upgrade, or reads .Release.Revision.
	ReadsHistory bool `json:"readsHistory,omitempty"`
}

// Document is one object of a chart's output, as the chart wrote it. Lists are flattened.
type Document struct {
	// Template is the path of the file that it came from.
	Template string `json:"template"`
	// IsFromCRDs is set for an object of a crds/ folder.
	IsFromCRDs bool            `json:"fromCRDs,omitempty"`
	JSON       json.RawMessage `json:"json"`
	// Sensitive holds those of its keys and scalars, as text, that come out differently when secret values, generated
	// values and answers are replaced by stand-ins. It is empty for a Secret, which is sensitive anyway.
	Sensitive []string `json:"sensitive,omitempty"`
}
