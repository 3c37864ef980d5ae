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
	"github.com/nave-fleet/nave/test/fleet"
)

// No agent runs on this hub: test/e2e follows real rollouts.
var sharedHub = fleet.Shared(fleet.ClusterOptions{HubCRDs: true})

type hub struct {
	*WithT
	*fleet.Cluster
	t *testing.T
}

func newHub(t *testing.T) hub {
	t.Parallel()
	return hub{NewWithT(t), sharedHub(t), t}
}

func (h hub) pipe(input string, args ...string) clitest.Result {
	return clitest.Pipe(h.t.Context(), input, h.Kubeconfig, args...)
}

// ok runs a command line that must succeed.
func (h hub) ok(input string, args ...string) clitest.Result {
	h.t.Helper()
	result := h.pipe(input, args...)
	h.Expect(result.Code).To(BeZero(), "%s", result.Err)
	return result
}

func (h hub) placement(name string) *v1alpha1.ClusterPlacement {
	h.t.Helper()
	placement := &v1alpha1.ClusterPlacement{}
	h.Expect(h.Client.Get(h.t.Context(), client.ObjectKey{Name: name}, placement)).To(Succeed())
	return placement
}

func (h hub) stored(name string) []corev1.Secret {
	var list corev1.SecretList
	h.Expect(h.Client.List(h.t.Context(), &list, client.MatchingLabels{v1alpha1.LabelFilesOf: name})).To(Succeed())
	return list.Items
}

// resolve reads a placement's sources as the hub agent does.
func (h hub) resolve(placement v1alpha1.Placement) (*source.Set, error) {
	kinds, err := source.Discover(discovery.NewDiscoveryClientForConfigOrDie(h.Config))
	h.Expect(err).NotTo(HaveOccurred())
	return source.Resolve(h.t.Context(), source.Live{Client: dynamic.NewForConfigOrDie(h.Config)}, kinds, placement)
}

// objects names what a placement delivers.
func (h hub) objects(name string) []string {
	h.t.Helper()
	set, err := h.resolve(h.placement(name))
	h.Expect(err).NotTo(HaveOccurred())
	var names []string
	for _, object := range set.Objects {
		names = append(names, object.String())
	}
	return names
}

func (h hub) folder(files map[string]string) string {
	root := h.t.TempDir()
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
