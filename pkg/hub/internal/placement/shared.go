package placement

import (
	"context"

	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Shared is what the controller keeps current and another may read, to save a second watch.
type Shared struct {
	// Works has every placement's only in the main agent.
	Works *workstore.View
	// Kinds returns the kinds that the hub serves.
	Kinds func() (*source.Kinds, error)
	// AwaitKind waits until the hub serves one of Nave's kinds, and returns false if the context ends first.
	AwaitKind func(ctx context.Context, kind string) bool
}
