package tenancy

import (
	"encoding/base64"
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestATenantFollowsAnAllowedRepositoryAndItsViewerSeesNoSecret(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	repository := gitserver.Repository(t, gitserver.Options{})
	s.Expect(repository.Commit(gitserver.DefaultBranch, "Open the site", gitserver.Files{
		"site.yaml": string(configMap("from-git", "1")), "login.yaml": string(secret("login", hidden)),
	})).Error().NotTo(HaveOccurred())
	site := placement("site", fmt.Sprintf("sources: [{name: site, git: {url: %q}, insecure: true}]", repository.URL))
	s.editor.Apply(site)
	s.waitReason(site, v1alpha1.ReasonNotPermitted, "is under no entry")
	s.Expect(repository.Requests()).To(BeEmpty())

	s.fleetAdmin.Patch(build.Namespace("$ID"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAllowedSources, repository.URL))
	s.waitReason(site, v1alpha1.ReasonHealthy)
	s.onMember.ExpectPresent(configMap("from-git", "1").In("$ID"))

	s.user("view")
	viewer, editor := terminalOf(s.Test, s.hub, "$ID-view"), terminalOf(s.Test, s.hub, "$ID-edit")
	viewer.waitFor("status site -n $ID", ContainSubstring("Open the site"))
	shown := viewer.run(0, "", "get manifests site -n $ID", "from-git", "kind: Secret") +
		viewer.run(0, "", "explain site -n $ID", `(?s)Chosen: berlin.*Healthy`) +
		editor.run(0, "", "plan site -n $ID", "No changes")
	s.Expect(shown).NotTo(Or(ContainSubstring(hidden), ContainSubstring(base64.StdEncoding.EncodeToString([]byte(hidden)))))

	s.Expect(repository.Commit(gitserver.DefaultBranch, "Reach out", gitserver.Files{
		"other.yaml": string(configMap("elsewhere", "1").In("kube-system")),
	})).Error().NotTo(HaveOccurred())
	editor.run(0, "", "refresh site -n $ID")
	s.waitReason(site, v1alpha1.ReasonNotPermitted, "kube-system")

	s.fleetAdmin.Apply(secret("$ID-keys", hidden).In("nave-system"))
	editor.run(0, "", "apply site -n $ID --verify $ID-keys")
	s.waitReason(site, v1alpha1.ReasonSourceMissing, "verify.secretRef")
	s.editor.Apply(secret("$ID-keys", " ").In("$ID"))
	s.waitReason(site, v1alpha1.ReasonSourceInvalid, "holds no keys")
	s.editor.Apply(secret("$ID-keys", hidden).In("$ID"))
	s.waitReason(site, v1alpha1.ReasonVerificationFailed, "value has a line, 1, that is no public key")
}
