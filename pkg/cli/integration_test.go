package cli_test

import (
	"net/http"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/services"
)

func TestIntegrationIsTried(t *testing.T) {
	s := newScenario(t, "tried")
	webhook := services.Webhook("").Start(t)
	const manifest = "{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: %s}, spec: {type: Webhook, url: %q, insecure: true, callFrom: %s}}"
	s.hub.Apply(build.Manifest(manifest).Format("$ID", webhook.URL, "Hub"), build.Manifest(manifest).Format("$ID-local", webhook.URL, "Member"))

	s.expectOutput("integration test $ID", 0, "Integration tried works: it accepted an event")
	s.Expect(webhook.Taken()).To(ConsistOf(HaveField("Type", "dev.nave.Test")))

	webhook.Intercept(services.Answer(http.StatusForbidden, "private"))
	var outcome v1alpha1.IntegrationTest
	s.decode(failure.CodeFailed, "integration test $ID", &outcome)
	s.Expect(outcome.Message).To(Equal("calling Integration tried: it answered 403 Forbidden; check its Secret"))
	s.hub.ExpectField(build.Object("nave.dev/v1alpha1", "Integration", "$ID"), ".status.conditions[0].reason", v1alpha1.ReasonCallFailed)

	webhook.Intercept(services.Hang)
	s.expectOutput("integration test $ID --timeout 300ms", failure.CodeTimeout, "no outcome")
	webhook.Intercept(nil)

	s.expectOutput("integration test nothing", failure.CodeError, `there is no Integration "nothing"`)
	s.expectOutput("integration test $ID --cluster "+member, failure.CodeError, "Leave out --cluster")
	s.expectOutput("integration test $ID-local", failure.CodeError, "members call Integration tried-local")
	s.expectOutput("integration test $ID-local --cluster nowhere", failure.CodeError, `there is no cluster "nowhere"`)
}
