//go:build registry

package tenancy

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/sopsfiles"
)

const decrypted = "only-for-the-member"

func TestSOPSFilesReachTheMemberAndNothingElse(t *testing.T) {
	t.Parallel()
	s, tools := newTenant(t), sopsfiles.New(t)
	first, second := tools.AgeKey(), tools.PGPKey("second")
	repository := gitserver.Repository(t, gitserver.Options{})
	commit := func(branch, subject, value, recipient string) {
		s.Expect(repository.Commit(branch, subject, gitserver.Files{
			"deploy/all.yaml":               tools.Encrypt("a.yaml", string(secret("login", value))+"\n---\n"+string(configMap("url", "db://"+value)), recipient, "--encrypted-regex=ata$"),
			"secrets.yaml":                  tools.Encrypt("a.yaml", "password: "+value, recipient),
			"chart/Chart.yaml":              "{apiVersion: v2, name: site, version: 1.0.0}",
			"chart/templates/settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: charted}, data: {value: {{ .Values.password | quote }} }}",
		})).Error().NotTo(HaveOccurred())
	}
	commit(gitserver.DefaultBranch, "Open the site", decrypted, "--age="+first.Recipient)
	s.fleetAdmin.Patch(build.Namespace("$ID"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAllowedSources, repository.URL))
	site := placement("site", fmt.Sprintf(`sources: [
  {name: files, git: {url: %[1]q, path: deploy}, insecure: true, decrypt: {secretRef: {name: keys}}},
  {name: config, git: {url: %[1]q}, insecure: true, decrypt: {secretRef: {name: keys}}, valuesOnly: true},
  {name: chart, git: {url: %[1]q, path: chart}, insecure: true, helm: {values: [{source: config, file: secrets.yaml}]}}]`, repository.URL))
	keys := func(name, private string) build.Manifest {
		return build.Secret("keys", fmt.Sprintf("%s: %q", name, private)).In("$ID")
	}
	s.editor.Apply(site)
	s.waitReason(site, v1alpha1.ReasonSourceMissing, "decrypt.secretRef", "Secret $ID/keys")
	s.editor.Apply(keys("a.agekey", first.Private))
	s.waitReason(site, v1alpha1.ReasonHealthy)
	delivered := []build.Manifest{configMap("url", "db://"+decrypted).In("$ID"), configMap("charted", decrypted).In("$ID")}
	for _, manifest := range delivered {
		s.waitData(manifest)
	}
	s.onMember.ExpectField(secret("login", "").In("$ID"), ".data.value", base64.StdEncoding.EncodeToString([]byte(decrypted)))
	revision := s.fleetAdmin.WaitPlacement(site).Revision

	// Another placement on the same poll gets nothing of what the first has opened.
	keyless := placement("keyless", fmt.Sprintf("sources: [{name: files, git: {url: %q, path: deploy}, insecure: true}]", repository.URL))
	s.editor.Apply(keyless)
	shown := s.waitReason(keyless, v1alpha1.ReasonSourceInvalid, "deploy/all.yaml is encrypted with SOPS for "+first.Recipient)

	s.user("view")
	viewer, editor := terminalOf(s.Test, s.hub, "$ID-view"), terminalOf(s.Test, s.hub, "$ID-edit")
	viewer.waitFor("status site -n $ID", ContainSubstring("Open the site"))
	shown += viewer.run(0, "", "get manifests site -n $ID", "name: url", "kind: Secret") + editor.run(0, "", "plan site -n $ID", "No changes")

	// The same values for another key stall until that is added, and then make no revision.
	commit(gitserver.DefaultBranch, "Rotate the key", decrypted, "--pgp="+second.Recipient)
	editor.run(0, "", "refresh site -n $ID")
	shown += s.waitReason(site, v1alpha1.ReasonSourceInvalid, "is encrypted with SOPS for "+second.Recipient)
	s.editor.Apply(keys("b.asc", second.Private))
	s.waitReason(site, v1alpha1.ReasonHealthy, "Rotate the key")
	s.Expect(s.fleetAdmin.WaitPlacement(site).Revision).To(Equal(revision))

	s.fleetAdmin.Delete(keys("b.asc", ""))
	s.waitReason(site, v1alpha1.ReasonSourceMissing, "Secret $ID/keys")
	s.onMember.ExpectPresent(delivered[0], delivered[1])

	// A plan shows that the values change, and neither the old nor the new.
	s.editor.Apply(keys("b.asc", second.Private))
	s.Expect(repository.Branch("next", gitserver.DefaultBranch)).To(Succeed())
	commit("next", "Change the password", decrypted+"-next", "--pgp="+second.Recipient)
	edited := build.Manifest(strings.ReplaceAll(string(site), "git: {", "git: {ref: next, "))
	shown += editor.run(0, edited, "plan -f - -n $ID", "ConfigMap $ID/url", "ConfigMap $ID/charted", "Secret $ID/login")

	s.fleetAdmin.Apply(build.Object(rbac, "Role", "plan").In("$ID").With("rules: [{apiGroups: [nave.dev], resources: [tenantplacements], verbs: [patch, update]}]"),
		build.Object(rbac, "RoleBinding", "plan").In("$ID").With("roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: plan}", "subjects: [{kind: User, name: $ID-view}]"))
	viewer.waitFor("plan site -n $ID", And(ContainSubstring("without the right to read its keys"), ContainSubstring("decrypt.secretRef")))

	works, err := json.Marshal(s.fleetAdmin.Works(client.InNamespace(berlin)))
	s.Expect(string(works), err).To(ContainSubstring("charted"))
	shown += string(works) + fmt.Sprint(s.fleetAdmin.Events("site")) + s.hubAgent.Tail(10000) + s.memberAgent.Tail(10000)
	for _, text := range []string{decrypted, base64.StdEncoding.EncodeToString([]byte(decrypted)), "ENC[", "AGE-SECRET-KEY"} {
		s.Expect(strings.Contains(shown, text)).To(BeFalse(), text)
	}
}
