package servedkinds

import (
	"errors"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/capabilities"
)

func TestAFailedDiscoveryRemovesNoKind(t *testing.T) {
	encode := func(groups ...string) string {
		var kinds []capabilities.Kind
		for _, group := range groups {
			kinds = append(kinds, capabilities.Kind{GroupVersionKind: schema.GroupVersionKind{Group: group, Version: "v1", Kind: "A"}, Resource: "as"})
		}
		return capabilities.Encode(kinds)
	}
	metricsDown := map[schema.GroupVersion]error{{Group: "metrics", Version: "v1"}: errors.New("down")}
	for name, c := range map[string]struct {
		found           snapshot
		published, want string
	}{
		"the first":           {snapshot{encode("apps"), metricsDown}, "", encode("apps")},
		"a group is down":     {snapshot{encode("apps", "new"), metricsDown}, encode("apps", "metrics", "old"), encode("apps", "metrics", "new")},
		"a group has gone":    {snapshot{encode("apps"), nil}, encode("apps", "metrics"), encode("apps")},
		"nothing is known":    {snapshot{}, encode("apps"), encode("apps")},
		"a damaged published": {snapshot{encode("apps"), metricsDown}, "1:!", encode("apps")},
	} {
		NewWithT(t).Expect(c.found.replace(c.published)).To(Equal(c.want), name)
	}
}
