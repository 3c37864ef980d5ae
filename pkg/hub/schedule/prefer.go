package schedule

import (
	"fmt"
	"math"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// preference is a compiled Preference. It has a selector or an expression.
type preference struct {
	weight   float64
	selector *Selector
	cel      *expression
}

func compilePreferences(specs []v1alpha1.Preference) ([]preference, error) {
	preferences := make([]preference, len(specs))
	for i, spec := range specs {
		var err error
		preferences[i].weight = float64(spec.Weight)
		if spec.CEL == "" {
			if preferences[i].selector, err = Compile(&v1alpha1.ClusterSelector{LabelSelector: spec.LabelSelector}); err != nil {
				return nil, fmt.Errorf("prefer[%d].%w", i, err)
			}
		} else if preferences[i].cel, err = compileExpression(spec.CEL); err != nil {
			return nil, fmt.Errorf("prefer[%d].cel: %w", i, err)
		}
	}
	return preferences, nil
}

func (p preference) value(c *Cluster) (float64, error) {
	if p.cel != nil {
		return p.cel.eval(c)
	}
	if ok, _, err := p.selector.Match(c); !ok {
		return 0, err
	}
	return 1, nil
}

// scoreCandidates sums the preferences for each candidate. A preference that cannot be evaluated adds
// nothing, and gives a warning.
func scoreCandidates(candidates []*candidate, preferences []preference) (warnings []string) {
	values := make([]float64, len(candidates))
	for n, p := range preferences {
		low := math.Inf(1)
		high := math.Inf(-1)
		var failures tally
		for i, c := range candidates {
			value, err := p.value(c.Cluster)
			if err != nil {
				values[i] = math.NaN()
				failures.add(c.Name, err.Error())
				continue
			}
			// Halve the values, so that the difference of two cannot overflow.
			values[i] = value / 2
			low = min(low, values[i])
			high = max(high, values[i])
		}
		if p.cel == nil || p.cel.boolean {
			low = 0
			high = 0.5
		}
		for i, c := range candidates {
			if high > low && !math.IsNaN(values[i]) {
				// The conversion prevents a fused multiply-add, so that every architecture ranks identically.
				c.verdict.Score += float64(p.weight * ((values[i] - low) / (high - low)))
			}
		}
		warnings = append(warnings, failures.warnings(fmt.Sprintf("clusters.prefer[%d].cel cannot be evaluated on", n))...)
	}
	return warnings
}
