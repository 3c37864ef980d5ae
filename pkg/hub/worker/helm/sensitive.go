package helm

import "github.com/nave-fleet/nave/pkg/hub/worker/standin"

// hasSecretInputs reports whether a run was given anything that its output and errors must not show.
func (r *renderer) hasSecretInputs(out *output) bool {
	return out.hasSecretValues || out.lookups.hasFound || r.hasGeneratedSecrets
}

// maskedInput is that of a run like the given one, with stand-ins for all secret inputs.
func (r *renderer) maskedInput(actual *output, m masker) input {
	values := map[site]value{}
	for _, c := range actual.calls {
		values[c.site] = c.value
	}
	supply := func(c *call) (value, error) {
		actualValue, isKnown := values[c.site]
		if c.generator == clock && isKnown {
			return actualValue, nil
		}
		standIn, err := r.standIns.first(c)
		// A small number may be its own stand-in.
		if r.hasGeneratedSecrets && standIn == actualValue {
			return r.standIns.of(c, 1)
		}
		return standIn, err
	}
	return input{request: m.request(r.request), supply: supply, skipsSchemas: true, ignoresFail: true}
}

// sensitiveText lists the keys and scalars of a document that are not the same in the masked one, which may be nil.
func sensitiveText(actual, masked *document) []string {
	if actual.isSecret() || masked != nil && actual.equals(masked) {
		return nil
	}
	var other map[string]any
	if masked != nil {
		other = masked.object.Object
	}
	return standin.Differences(actual.object.Object, other)
}
