package helm

import (
	"text/template"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

type (
	call  struct{}
	value struct{}
	field struct{}
)

func addGenerators(template.FuncMap, func(*call) (value, error), *output) {}

// Render renders a request, whose Archive it does not read. Its errors are of type *worker.Error.
func (c *Chart) Render(request worker.RenderRequest, _ time.Time) (*worker.Rendering, error) {
	out := c.run(input{request: &request})
	rendering := &worker.Rendering{ReadsHistory: c.readsHistory}
	if out.isProvisional() {
		rendering.NeedsAPIVersions = out.needsAPIVersions
		rendering.Lookups = out.lookups.unanswered
		rendering.Namespaces = otherNamespaces(out.documents, request.Namespace)
		return rendering, nil
	}
	if out.err != nil {
		return nil, lasting(out.err.Error())
	}
	for _, document := range out.documents {
		encoded, err := document.encode()
		if err != nil {
			return nil, lasting(err.Error())
		}
		rendering.Documents = append(rendering.Documents, encoded)
	}
	return rendering, nil
}
