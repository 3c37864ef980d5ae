package member_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/fleet"
)

// TestPublishedManifests applies each file in the folder that NAVE_SAMPLES names.
func TestPublishedManifests(t *testing.T) {
	folder := os.Getenv("NAVE_SAMPLES")
	if folder == "" {
		t.Skip("NAVE_SAMPLES names no folder of manifests")
	}
	files, err := filepath.Glob(filepath.Join(folder, "*.yaml*"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no manifests in %s: %v", folder, err)
	}
	cluster := fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Workloads: true, Audit: true})
	for _, file := range files {
		for _, strategy := range []string{"ServerSideApply", "ThreeWayMerge", "Update", "plain"} {
			t.Run(filepath.Base(file)+"/"+strategy, func(t *testing.T) { applyPublished(prepareScene(t, sharedHub(t), cluster), file, strategy) })
		}
	}
}

func applyPublished(s *scene, file, strategy string) {
	data, err := os.ReadFile(file)
	s.Expect(err).NotTo(HaveOccurred())
	documents, err := decode.File(file, data, decode.NewBudget())
	s.Expect(err).NotTo(HaveOccurred())
	var manifests, webhooks, pruned, kept []string
	for _, document := range documents {
		encoded, err := document.Object.MarshalJSON()
		s.Expect(err).NotTo(HaveOccurred())
		manifest := string(encoded)
		if strategy != "plain" {
			manifest = nave(manifest, "strategy="+strategy)
		}
		manifests = append(manifests, manifest)
		if strategy != "plain" && document.Object.GetAnnotations()["helm.sh/resource-policy"] == "keep" {
			kept = append(kept, manifest)
		} else {
			pruned = append(pruned, manifest)
		}
		if strings.HasSuffix(document.Object.GetKind(), "WebhookConfiguration") {
			webhooks = append(webhooks, manifest)
		}
	}

	s.start()
	requests := s.record(s.member)
	s.place("w", manifests...)
	inject := client.RawPatch(types.JSONPatchType, []byte(`[{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Y2E="}]`))
	for _, webhook := range webhooks {
		s.Expect(s.member.Client.Patch(s.t.Context(), s.object(webhook), inject)).To(Succeed())
	}
	s.rests()
	s.healthy("w")
	for _, webhook := range webhooks {
		s.is(webhook, ".webhooks[0].clientConfig.caBundle", "Y2E=")
	}
	runs := map[string]int{}
	for _, request := range requests().To("jobs").Writes() {
		runs[request.Name]++
		s.Expect(runs[request.Name]).To(Equal(1), "runs of Job %s", request.Name)
	}
	s.remove("w")
	s.gone(pruned...)
	for _, manifest := range kept {
		s.Expect(s.live(manifest).GetLabels()).To(HaveKeyWithValue("nave.dev/released", "true"))
		// The next strategy starts from a cluster without it.
		s.Expect(s.member.Client.Delete(s.t.Context(), s.object(manifest))).To(Succeed())
		s.Eventually(s.live).WithArguments(manifest).Should(BeNil())
	}
}
