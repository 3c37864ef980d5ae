//go:build browser

package dashboard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/test/fleet"
)

const shop = `
metadata: {name: shop}
spec:
  clusters: {labelSelector: {}}
  apply: {onDrift: Report}
  rollout:
    stages:
    - {name: canary, clusters: {names: [berlin]}, minReachable: 0}
    - {name: prod, clusters: {names: [paris]}, approval: true}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {greeting: hello}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "<img src=x onerror=alert(1)>"}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: example.com/web:1}]}}
`

// The member has no controllers, so the test says how its Deployment is doing.
func TestARolloutOnARealFleet(t *testing.T) {
	ctx := t.Context()
	f, err := fleet.Start(ctx, fleet.Options{Bare: true, Members: []fleet.MemberOptions{{Name: "paris"}}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Stop)
	address, stop := start(t, f.Hub.Kubeconfig)
	p := browse(t, address)
	patch := func(format string, args ...any) client.Patch {
		return client.RawPatch(types.MergePatchType, fmt.Appendf(nil, format, args...))
	}
	p.text(".empty h3").Should(Equal("Nothing is placed yet"))

	t.Log("A new placement appears, and waits at its second stage for the command that the page offers.")
	placement := &v1alpha1.ClusterPlacement{}
	p.Expect(yaml.UnmarshalStrict([]byte(shop), placement)).To(Succeed())
	p.Expect(f.Hub.Client.Create(ctx, placement)).To(Succeed())
	inParis := cell("shop", "paris")
	p.text(inParis).Should(HavePrefix("Waiting"))
	p.click(cell("shop", ""))
	p.all(".stages header span", textOf).Should(Equal([]string{"Empty", "Awaiting approval"}))
	p.look("real-approval")
	_, err = chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	p.Expect(err).NotTo(HaveOccurred())
	p.click(".stages [data-copy]")
	var copied string
	p.Eventually(func() (string, error) {
		copied, err = evaluate[string](p, "navigator.clipboard.readText()")()
		return copied, err
	}).Should(HavePrefix("kubectl nave promote shop "))
	p.Expect(clitest.Run(ctx, f.Hub.Kubeconfig, strings.Fields(copied)[2:]...)).To(HaveField("Code", 0))

	t.Log("A failure leads to its object, whose message stays text.")
	web := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "web"}}
	failed := patch(`{"status": {"observedGeneration": 1, "conditions": [
		{"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded"},
		{"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate", "message": %q}]}}`, "a pod is forbidden: "+hostile)
	p.Eventually(func() error { return f.Member("paris").Client.Status().Patch(ctx, web, failed) }).Should(Succeed())
	p.all(".stages header span", textOf).Should(Equal([]string{"Empty", "Failed"}))
	p.text(".finding.bad").Should(ContainSubstring("Deployment default/web"))
	p.look("real-failure")
	p.click(".finding.bad .tags a")
	p.text(".finding.bad .title").Should(Equal("Deployment default/web"))
	p.text(".finding.bad .message").Should(ContainSubstring("<img src=x onerror=alert(1)>"))
	p.all(".list .title", textOf).Should(ConsistOf("ConfigMap default/settings", "ClusterRole <img src=x onerror=alert(1)>"))

	t.Log("Drift appears in the open panel, follows the object, and is there after a reload.")
	for _, value := range []string{"<b>bye</b>", "<i>again</i>"} {
		settings := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "settings"}}
		p.Expect(f.Member("paris").Client.Patch(ctx, settings, patch(`{"data": {"greeting": %q}}`, value), client.FieldOwner("<u>who"))).To(Succeed())
		p.all(".change code", textOf).Should(HaveExactElements(".data.greeting", `"hello"`, `"`+value+`"`))
	}
	p.do(chromedp.Reload())
	p.text(".difference > p").Should(Equal("Changed by <u>who."))
	p.all("img, u", "e.getAttribute('src')").Should(ConsistOf("icon.svg"))
	p.all("html", "String(performance.getEntriesByType('resource').every((r) => r.name.startsWith(location.origin)))").Should(ConsistOf("true"))
	p.look("real-drift")

	t.Log("The page says when it has lost the hub, and when it has lost the command.")
	f.Hub.StopAPIServer()
	p.text("#banner").Should(And(MatchRegexp(outOfDate), ContainSubstring("The hub cannot be read.")))
	p.look("real-no-hub")
	p.Expect(f.Hub.StartAPIServer(ctx)).To(Succeed())
	p.text(".connection").Should(Equal("Live"))
	p.text("#banner").Should(BeEmpty())
	p.Expect(stop()).To(BeZero())
	p.text("#banner").Should(And(MatchRegexp(outOfDate), ContainSubstring("The dashboard command is not answering.")))
	p.text(inParis).Should(HavePrefix("Degraded"))
	p.look("real-no-command")
}
