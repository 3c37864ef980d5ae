package cli_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestOnlyWhatIsSignedIsDelivered(t *testing.T) {
	s := newScenario(t, "signed")
	charts, git := chartserver.Repository(t, chartserver.Options{}), gitserver.Repository(t, gitserver.Options{})
	key, err := chartserver.NewPGPKey()
	s.Expect(err).To(Succeed())
	other, err := chartserver.NewPGPKey()
	s.Expect(err).To(Succeed())
	archive, err := chartserver.Package(chartserver.Files(shopChart), "1.0.0")
	s.Expect(err).To(Succeed())
	provenance, err := key.Sign(archive)
	s.Expect(err).To(Succeed())
	s.Expect(charts.PublishSigned(archive, provenance)).To(Succeed())
	settings := build.Object("v1", "ConfigMap", "$ID").In("default")
	keys := &corev1.Secret{ObjectMeta: build.Named("nave-system", s.ID), Data: map[string][]byte{"keys": other.Public}}

	s.expectOutput("apply $ID --clusters berlin --chart shop --repo "+charts.URL+" --set greeting=one --wait", 0, "is healthy")
	s.expectOutput("apply $ID --verify --wait", 1, "--verify takes the name of a Secret")
	s.expectOutput("apply $ID --verify $ID --set greeting=two", 0, "will stall", "verify.secretRef")
	s.waitReason(s.ID, 1, v1alpha1.ReasonSourceMissing)
	s.hub.Create(keys)
	s.waitReason(s.ID, 1, v1alpha1.ReasonVerificationFailed)
	const cause = "source chart: shop 1.0.0 is signed by the PGP key"
	s.expectOutput("status $ID", 0, cause, "kubectl nave refresh")
	s.expectOutput("plan $ID", failure.CodeFailed, cause)
	s.on("berlin").ExpectField(settings, ".data.greeting", "one")

	s.hub.Patch(keys, fmt.Sprintf(`{"data": {"keys": %q}}`, base64.StdEncoding.EncodeToString(key.Public)))
	s.waitReason(s.ID, 2, v1alpha1.ReasonHealthy)
	s.expectOutput("plan $ID", 0, "No changes.")
	s.Expect(git.Commit("main", "Greet", gitserver.Files{"values.yaml": "greeting: three"})).Error().NotTo(HaveOccurred())
	withValues := build.ClusterPlacement("$ID", onMember, fmt.Sprintf(
		"sources: [{name: chart, helm: {values: [{source: git, file: values.yaml}]}}, {name: git, git: {url: %q}, insecure: true, valuesOnly: true, verify: {secretRef: {name: $ID}}}]", git.URL))
	s.Expect(s.run(failure.CodeFailed, withValues, "plan -f -").Out).To(ContainSubstring("of main is not signed"))

	folder := t.TempDir()
	s.Expect(os.CopyFS(folder, chartserver.Files(shopChart))).To(Succeed())
	s.expectOutput("apply $ID --chart "+folder, 1, "has no signature to check")
	s.expectOutput("apply $ID --verify=", 1, "--verify is empty")
}
