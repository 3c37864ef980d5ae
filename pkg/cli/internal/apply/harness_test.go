package apply_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// No agent runs on this hub: test/e2e follows real rollouts.
var sharedHub = fleet.Shared(fleet.ClusterOptions{HubCRDs: true})

type hub struct {
	*harness.Test
	*harness.Cluster
}

func newHub(t *testing.T) hub {
	t.Parallel()
	test := harness.New(t, harness.InProcess, "")
	return hub{test, test.On(sharedHub(t))}
}

func (h hub) pipe(input string, args ...string) clitest.Result {
	return clitest.Pipe(h.Ctx, input, h.Kubeconfig, args...)
}

// ok runs a command line that must succeed.
func (h hub) ok(input string, args ...string) clitest.Result {
	h.T.Helper()
	result := h.pipe(input, args...)
	h.Expect(result.Code).To(BeZero(), "%s", result.Err)
	return result
}

func (h hub) placement(name string) *v1alpha1.ClusterPlacement {
	h.T.Helper()
	return harness.Get(h.Cluster, &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", name)})
}

func (h hub) stored(name string) []corev1.Secret {
	return h.Secrets(client.MatchingLabels{v1alpha1.LabelFilesOf: name})
}

// resolve reads a placement's sources as the hub agent does.
func (h hub) resolve(placement v1alpha1.Placement) (*source.Set, error) {
	kinds, err := source.Discover(discovery.NewDiscoveryClientForConfigOrDie(h.Config))
	h.Expect(err).NotTo(HaveOccurred())
	return source.RulesStrict.Resolve(h.Ctx, source.Live{Client: dynamic.NewForConfigOrDie(h.Config)}, kinds, placement)
}

// objects names what a placement delivers.
func (h hub) objects(name string) []string {
	h.T.Helper()
	set, err := h.resolve(h.placement(name))
	h.Expect(err).NotTo(HaveOccurred())
	var names []string
	for _, object := range set.Objects {
		names = append(names, object.String())
	}
	return names
}

func (h hub) folder(files map[string]string) string {
	root := h.T.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		h.Expect(os.MkdirAll(filepath.Dir(path), 0o750)).To(Succeed())
		h.Expect(os.WriteFile(path, []byte(content), 0o600)).To(Succeed())
	}
	return root
}

func configMaps(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		fmt.Fprintf(&text, "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n", name)
	}
	return text.String()
}
