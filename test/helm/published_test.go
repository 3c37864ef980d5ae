package helm

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/test/chartserver"
)

// TestPublishedCharts takes other people's charts, which are not ours to ship, through their lives. They
// run one after another, since they bring webhooks and kinds and write to other namespaces.
func TestPublishedCharts(t *testing.T) {
	folder := os.Getenv("NAVE_CHARTS")
	if folder == "" {
		t.Skip("set NAVE_CHARTS to a folder that holds some of the charts of testdata/published.yaml")
	}
	g := NewWithT(t)
	var charts map[string]struct{ Install, Upgrade json.RawMessage }
	data, err := os.ReadFile("testdata/published.yaml")
	g.Expect(err).To(Succeed())
	g.Expect(yaml.UnmarshalStrict(data, &charts)).To(Succeed())
	g.Expect(folder).To(BeADirectory())

	for _, name := range slices.Sorted(maps.Keys(charts)) {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(folder, name)
			if _, err := os.Stat(path); err != nil {
				t.Skip(err)
			}
			s := newScenario(t, name)
			s.isAlone = true
			server := chartserver.Repository(t, chartserver.Options{})
			s.Expect(server.PublishPath(path, "1.0.0")).To(Succeed())
			s.Expect(server.PublishPath(path, "1.1.0")).To(Succeed())
			var values []string
			if install := charts[name].Install; install != nil {
				values = append(values, string(install))
			}

			r := s.newRelease(s.chartOn(server, name))
			r.install(version{"1.0.0", values})
			r.upgrade(version{"1.1.0", append(values, string(charts[name].Upgrade))})
			r.rollBack()
			r.remove()
		})
	}
}
