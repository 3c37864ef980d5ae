package member_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const helmOwner = `.metadata.annotations.meta\.helm\.sh/release-name`

// helm runs the real command on the member, in the scenario's namespace.
func (s *scenario) helm(args ...string) string {
	s.T.Helper()
	out, err := fleet.RunHelm(s.Ctx, append(args, "--kubeconfig", s.member.Kubeconfig, "--namespace", s.ID)...)
	s.Expect(err).NotTo(HaveOccurred())
	return out
}

// writeChart returns the folder of a chart with these templates.
func (s *scenario) writeChart(templates ...build.Manifest) string {
	folder := s.T.TempDir()
	s.Expect(os.Mkdir(filepath.Join(folder, "templates"), 0o700)).To(Succeed())
	s.Expect(os.WriteFile(filepath.Join(folder, "Chart.yaml"), []byte("{apiVersion: v2, name: shop, version: 1.0.0}"), 0o600)).To(Succeed())
	for i, template := range templates {
		// Helm takes a document that starts with a brace for JSON.
		text := "# A template.\n" + s.Expand(string(template))
		s.Expect(os.WriteFile(filepath.Join(folder, "templates", fmt.Sprint(i, ".yaml")), []byte(text), 0o600)).To(Succeed())
	}
	return folder
}

// rendered gives manifests the annotations that the hub would for the release "shop".
func rendered(policy string, manifests ...build.Manifest) (all []build.Manifest) {
	for _, manifest := range manifests {
		all = append(all, nave(manifest, "helm-release=$ID/shop", "on-foreign-owner="+policy))
	}
	return all
}

func TestAReleaseMovesFromHelm(t *testing.T) {
	for name, serverSide := range map[string]string{"server-side": "true", "client-side as by Helm 3": "false"} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			web, service := deployment("web", "web:1"), build.Service("web", "ports: [{port: 80}], type: NodePort")
			worker, settings, login := deployment("worker", "worker:1"), build.ConfigMap("settings", "a: one"), build.Secret("login", "a: one")
			redis, claim := deployment("redis", "redis:1"), build.Claim("data", "1Gi")
			marked := build.ConfigMap("marked").Metadata("annotations: {helm.sh/resource-policy: keep}")
			given, role := build.ConfigMap("given-away"), build.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID")
			chart := s.writeChart(web, service, redis, claim, marked, given, role, build.Object("v1", "Secret", "login").With("data: {a: b25l, old: eA==}"),
				worker.Container("env: [{name: OLD, value: x}]").PodSpec("tolerations: [{key: old}]"),
				build.ConfigMap("settings", "a: one, old: x").Metadata("labels: {old: x}"))
			s.helm("install", "shop", chart, "--server-side="+serverSide)
			s.helm("upgrade", "shop", chart)
			s.editor.Patch(given, "{metadata: {annotations: {meta.helm.sh/release-name: another}}}")
			s.editor.Patch(settings, "{metadata: {labels: {theirs: x}}}")
			nodePort := s.member.Field(service, ".spec.ports[0].nodePort")
			manifests := []build.Manifest{web, service, worker, settings, login, build.ConfigMap("new")}

			s.applyWork("w", rendered("Fail", manifests...)...)
			s.waitCondition("w", workv1.WorkDegraded, "True OwnershipConflict", "Helm release $ID/shop", "onForeignOwner: TakeOver")
			s.removeWork("w")
			s.member.ExpectGone(build.ConfigMap("new"))
			s.member.ExpectField(web, managedLabel, "")

			latest := build.Secret("sh.helm.release.v1.shop.v2")
			s.editor.Patch(latest, "{metadata: {labels: {status: pending-upgrade}}}")
			s.applyWork("w", rendered("TakeOver", manifests...)...)
			s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "version 2 is pending-upgrade")
			s.member.ExpectField(web, managedLabel, "")
			wantsInstalled := question.Question{WantsInstalled: true}
			s.Expect(s.ask(s.Ctx, "", wantsInstalled)).To(HaveField("InstalledError", ContainSubstring("pending-upgrade")))

			// The record stays for as long as an object is not applied.
			invalid := build.Service("invalid", "ports: [{port: 99999}]")
			s.applyWork("w", rendered("TakeOver", append(manifests, invalid)...)...)
			s.editor.Patch(latest, "{metadata: {labels: {status: deployed}}}")
			s.waitCondition("w", workv1.WorkDegraded, "True", "99999")
			s.member.WaitField(redis, helmOwner, "")
			s.Expect(s.helm("list", "--short")).To(Equal("shop\n"))
			s.Expect(s.ask(s.Ctx, "", wantsInstalled)).To(HaveField("Installed", And(
				HaveField("Number", 2), HaveField("Manifest", ContainSubstring("redis:1")), HaveField("IsRetired", false))))

			s.restart()
			s.deliver("w", rendered("TakeOver", manifests...)...)
			s.Expect(s.helm("list", "--short")).To(BeEmpty())
			s.member.ExpectGone(redis, role)
			s.member.ExpectPresent(claim, marked)
			s.waitCondition("w", v1alpha1.WorkPruned, "Deployment $ID/redis", "it holds data", "resource-policy")
			s.member.ExpectField(given, helmOwner, "another")
			for _, manifest := range append(manifests, claim, marked) {
				s.member.ExpectField(manifest, helmOwner, "")
			}
			s.member.ExpectField(worker, ".spec.template.spec.containers[0].env", "")
			s.member.ExpectField(worker, ".spec.template.spec.tolerations", "")
			s.member.ExpectField(settings, ".data.old", "")
			s.member.ExpectField(settings, ".metadata.labels.old", "")
			s.member.ExpectField(settings, ".metadata.labels.theirs", "x")
			s.member.ExpectField(login, ".data.old", "")
			s.member.ExpectField(web, ".metadata.managedFields[?(@.manager=='helm')].manager", "")
			s.member.ExpectField(service, ".spec.ports[0].nodePort", nodePort)
			var replicaSets appsv1.ReplicaSetList
			s.Expect(s.member.Client.List(s.Ctx, &replicaSets, client.InNamespace(s.ID), client.MatchingLabels{"app": "web"})).To(Succeed())
			s.Expect(replicaSets.Items).To(HaveLen(1), "the pods did not restart")
			s.Expect(s.ask(s.Ctx, "", wantsInstalled)).To(HaveField("Installed", And(HaveField("Number", 2), HaveField("IsRetired", true))))
			s.expectIdle()

			s.removeWork("w")
			s.member.ExpectGone(manifests[0], service, login)
			// This is the manual's way back.
			for _, retired := range s.member.Secrets(client.InNamespace(s.ID), client.MatchingLabels{"owner": "nave", "name": "shop"}) {
				retired.Name = regexp.MustCompile(`^nave\.retired\.[0-9a-f]{8}\.`).ReplaceAllString(retired.Name, "sh.helm.release.v1.")
				retired.Labels["owner"] = "helm"
				retired.ResourceVersion = ""
				s.member.Create(&retired)
			}
			s.member.Delete(given)
			s.helm("rollback", "shop", "1")
			s.member.ExpectPresent(redis)
		})
	}
}

func TestATakeoverIsHeldToItsExecutorAndWaitsForAllParts(t *testing.T) {
	s := newScenario(t)
	a, b, dropped := build.ConfigMap("a", "k: v"), build.ConfigMap("b", "k: v"), build.ConfigMap("dropped")
	s.helm("install", "shop", s.writeChart(a, b, dropped))

	// What "helm template" prints is adopted, and nothing else is touched.
	s.deliver("set-0", nave(a), nave(b, "on-foreign-owner=TakeOver"))
	s.member.ExpectField(dropped, helmOwner, "shop")
	s.Expect(s.helm("list", "--short")).To(Equal("shop\n"))

	asPart := func(w *workv1.ManifestWork) {
		s.asTenant(w)
		w.Annotations = map[string]string{v1alpha1.AnnotationParts: "2", v1alpha1.AnnotationSet: "one"}
	}
	s.member.Create(build.Object("rbac.authorization.k8s.io/v1", "Role", "settings").With(`rules: [{apiGroups: [""], resources: [configmaps], verbs: ["*"]}]`))
	s.member.Create(build.RoleBinding("settings", "settings", "{kind: ServiceAccount, name: tenant}").Replace("ClusterRole", "Role"))
	s.applyWorkWith("set-0", asPart, rendered("TakeOver", a, b)...)
	s.waitCondition("set-0", workv1.WorkProgressing, "True", "parts")
	s.applyWorkWith("set-1", asPart, nave(rendered("TakeOver", build.ConfigMap("c"))[0], "strategy=CreateOnly"))
	s.waitCondition("set-0", workv1.WorkDegraded, "True", "Helm release $ID/shop: its record", "system:serviceaccount:$ID:tenant may not")
	s.member.ExpectGone(build.ConfigMap("c"))

	s.member.Create(build.RoleBinding("tenant", "cluster-admin", "{kind: ServiceAccount, name: tenant}"))
	s.Eventually(s.helm).WithArguments("list", "--short").WithPolling(time.Second).Should(BeEmpty())
	s.member.WaitGone(dropped)
	s.waitHealthy("set-0")
	s.waitHealthy("set-1")
	s.deleteWork("set-1")
	s.removeWork("set-0")
	s.member.ExpectGone(a, b)
}

// oneWrite lets one write through, and fails the rest as if the agent had stopped.
type oneWrite struct {
	http.RoundTripper
	hasWritten *bool
}

func (w oneWrite) RoundTrip(request *http.Request) (*http.Response, error) {
	if *w.hasWritten {
		return nil, errors.New("stopped")
	}
	response, err := w.RoundTripper.RoundTrip(request)
	*w.hasWritten = err == nil && request.Method != http.MethodGet && response.StatusCode < http.StatusMultipleChoices
	return response, err
}

func TestRetiringARecordCanStopAfterAnyWrite(t *testing.T) {
	s := newScenario(t)
	chart := s.writeChart(build.ConfigMap("a"))
	s.helm("install", "shop", chart)
	s.helm("upgrade", "shop", chart)
	release, hasWritten := helmrelease.Name{Namespace: s.ID, Name: "shop"}, false
	config := rest.CopyConfig(s.member.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return oneWrite{next, &hasWritten} })
	records, err := helmrelease.NewStore(config)
	s.Expect(err).NotTo(HaveOccurred())

	// Each of the two versions is copied and deleted. Until the last write, the takeover must still be due.
	for range 4 {
		history, err := records.History(s.Ctx, release)
		s.Expect(err).NotTo(HaveOccurred())
		s.Expect(history).To(ContainElement(And(HaveField("Number", 2), HaveField("Status", "deployed"))))
		s.Expect(records.Retire(s.Ctx, release, history)).To(Or(Succeed(), MatchError(ContainSubstring("stopped"))))
		hasWritten = false
	}
	s.Expect(records.History(s.Ctx, release)).To(BeEmpty())
	s.Expect(records.Retired(s.Ctx, release)).To(HaveExactElements(HaveField("Number", 1), HaveField("Number", 2)))
}
