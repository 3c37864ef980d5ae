package member_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/build"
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
			t.Run(filepath.Base(file)+"/"+strategy, func(t *testing.T) { applyPublished(prepareScenario(t, sharedHub(t), cluster), file, strategy) })
		}
	}
}

func applyPublished(s *scenario, file, strategy string) {
	data, err := os.ReadFile(file)
	s.Expect(err).NotTo(HaveOccurred())
	documents, err := decode.File(file, data, decode.NewBudget())
	s.Expect(err).NotTo(HaveOccurred())
	var manifests, webhooks, pruned, kept []build.Manifest
	for _, document := range documents {
		manifest := build.From(document.Object)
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
	requests := s.member.RecordRequests(s.ID)
	s.deliver("w", manifests...)
	const inject = `[{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Y2E="}]`
	for _, webhook := range webhooks {
		s.member.Patch(webhook, inject)
	}
	s.expectIdle()
	s.waitHealthy("w")
	for _, webhook := range webhooks {
		s.member.ExpectField(webhook, ".webhooks[0].clientConfig.caBundle", "Y2E=")
	}
	runs := map[string]int{}
	for _, request := range requests().To("jobs").Writes() {
		runs[request.Name]++
		s.Expect(runs[request.Name]).To(Equal(1), "runs of Job %s", request.Name)
	}
	s.removeWork("w")
	for _, manifest := range pruned {
		s.Expect(s.member.Find(manifest)).To(BeNil())
	}
	for _, manifest := range kept {
		s.Expect(s.member.Find(manifest).GetLabels()).To(HaveKeyWithValue("nave.dev/released", "true"))
		// The next strategy starts from a cluster without it.
		s.member.Delete(manifest)
		s.member.WaitGone(manifest)
	}
}
