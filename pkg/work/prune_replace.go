package work

import (
	"context"
	"fmt"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// lossByReplacing says what deleting an item's object in order to replace it would lose, or
// returns "" if nothing would be lost or its policy allows the loss.
func (p *pass) lossByReplacing(ctx context.Context, it *item) (string, error) {
	// A StatefulSet is replaced without its dependents.
	if it.policy.OnDelete == v1alpha1.DeleteAlways || it.ref.groupKind() == kinds.StatefulSet {
		return "", nil
	}
	loss, err := p.inspector.NewSurvey(p.ledger.isWanted).AtRisk(ctx, it.live, it.policy.Manager)
	if err != nil {
		return "", fmt.Errorf("checking that it is safe to replace: %w", err)
	}
	return loss, nil
}
