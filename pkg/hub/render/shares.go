package render

import "github.com/nave-fleet/nave/pkg/hub/internal/replicas"

// LimitShares names the clusters that cannot take their shares of divided replicas. Call it before Variant.
func (r *Renderer) LimitShares(limits map[string]replicas.Limit) { r.divider.SetLimits(limits) }
