package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub"
)

func TestBadOptionsAreRefusedBeforeTheManagerIsTouched(t *testing.T) {
	for want, options := range map[string]hub.Options{
		"cannot name a namespace":    {Namespace: "Nave"},
		"must be positive":           {ConcurrentWrites: -1},
		"name the receiver's Secret": {ReceiverSecret: "a/b"},
		"cannot name a shard":        {Shard: "EU"},
		"needs Options.ElectLeader":  {Shard: "eu"},
	} {
		NewWithT(t).Expect(hub.AddToManager(nil, options)).To(MatchError(ContainSubstring(want)))
	}
}
