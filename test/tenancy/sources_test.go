package tenancy

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
)

func TestATenantFetchesOnlyWhatIsAllowed(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	own, other := chartserver.Repository(t, chartserver.Options{Username: "web", Password: hidden}), chartserver.Repository(t, chartserver.Options{})
	s.Expect(own.PublishFS(chartserver.Files(map[string]string{
		"Chart.yaml": fmt.Sprintf("{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: base, repository: %q}]}", other.URL),
	}), "")).To(Succeed())
	s.Expect(other.PublishFS(chartserver.Files(map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: base, version: 1.0.0}", "templates/a.yaml": string(configMap("from-chart", "1")),
	}), "")).To(Succeed())
	allow := func(urls string) {
		s.fleetAdmin.Patch(build.Namespace("$ID"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAllowedSources, urls))
	}
	site := placement("site", fmt.Sprintf("sources: [{name: site, chart: {repository: %q, name: site}, insecure: true, secretRef: {name: login}}]", own.URL))
	s.editor.Apply(build.Secret("login", "username: web", fmt.Sprintf("password: %q", hidden)).In("$ID"), site)

	s.waitReason(site, v1alpha1.ReasonNotPermitted, own.URL+" is under no entry")
	s.Expect(own.Requests()).To(BeEmpty())
	allow(own.URL)
	s.waitReason(site, v1alpha1.ReasonNotPermitted, "dependency base: "+other.URL+"/index.yaml is under no entry")
	s.Expect(other.Requests()).To(BeEmpty())
	allow(own.URL + "," + other.URL)
	s.waitReason(site, v1alpha1.ReasonHealthy)
	allow("")
	s.waitReason(site, v1alpha1.ReasonNotPermitted, own.URL+" is under no entry")
	s.onMember.ExpectPresent(configMap("from-chart", "1").In("$ID"))

	for name, source := range map[string]build.Manifest{
		"archive": "chart: {from: [{kind: Secret, namespace: @, name: chart}]}",
		"values":  "chart: {from: [{kind: Secret, name: chart}]}, helm: {values: [{yaml: 'a: 1'}, {from: {kind: Secret, namespace: @, name: values}}]}",
	} {
		reading := placement(name, "sources: [{name: site, "+string(source)+"}]")
		s.Expect(s.editor.TryApply(reading.Replace("@", "$ID"), client.DryRunAll)).To(Succeed())
		reading = reading.Replace("@", "$ID-other")
		s.Expect(s.editor.TryApply(reading, client.DryRunAll)).To(MatchError(ContainSubstring("sources: " + confined)))
		s.editor.Apply(reading.Metadata("labels: {" + unscreened + ": ''}"))
		s.waitReason(reading, v1alpha1.ReasonNotPermitted, readsOwn)
	}
}
