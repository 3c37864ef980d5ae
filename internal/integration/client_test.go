package integration_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/services"
)

type secret = map[string]string

func newClient(isInsecure bool, values secret) (*integration.Client, error) {
	data := map[string][]byte{}
	for key, value := range values {
		data[key] = []byte(value)
	}
	return integration.New("x", &v1alpha1.IntegrationSpec{Insecure: isInsecure, SecretRef: &v1alpha1.SecretReference{Name: "x"}}, data)
}

func clientFor(t *testing.T, values secret) *integration.Client {
	t.Helper()
	client, err := newClient(true, values)
	NewWithT(t).Expect(err).To(Succeed())
	t.Cleanup(client.Close)
	return client
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestRequestHasWhatTheSecretSays(t *testing.T) {
	requests := make(chan *http.Request, 1)
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) { requests <- r })
	for name, c := range map[string]struct {
		values        secret
		header, value string
	}{
		"a token from a file":      {secret{"token": "\ufeffsesame\r\n"}, "Authorization", "Bearer sesame"},
		"Flux's key for a token":   {secret{"bearerToken": "sesame\n", "username": "ann"}, "Authorization", "Bearer sesame"},
		"a password keeps a space": {secret{"username": "ann\n", "password": "se same \n"}, "Authorization", "Basic YW5uOnNlIHNhbWUg"},
		"a header stays as typed":  {secret{"headers": "# Mimir\r\nX-Scope-OrgID: 010\r\n"}, "X-Scope-Orgid", "010"},
		"headers in JSON":          {secret{"headers": `{"authorization": "Token a"}`}, "Authorization", "Token a"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			c.values["url"] = address + "/base/?key=1\n"
			g.Expect(clientFor(t, c.values).Send(t.Context(), integration.Request{Path: "a%2Fb"})).To(HaveField("Status", http.StatusOK))
			request := <-requests
			g.Expect(request.RequestURI).To(Equal("/base/a%2Fb?key=1"))
			g.Expect(request.Header.Get(c.header)).To(Equal(c.value))
		})
	}
}

func TestBadSecretIsNamedAndNotQuoted(t *testing.T) {
	const address = "https://127.0.0.1/sesame"
	for want, values := range map[string]secret{
		"has no key url":            {"address": address},
		"needs insecure":            {"url": "http://127.0.0.1/sesame"},
		"is not a URL":              {"url": "sesame"},
		"more than one line":        {"url": address, "token": "sesame\nsesame"},
		"password without username": {"url": address, "password": "sesame"},
		"headers is not lines":      {"url": address, "headers": "sesame"},
		"no HTTP header can have":   {"url": address, "headers": `A: "sesame\nB: c"`},
		"give no token":             {"url": address, "headers": "Authorization: sesame", "token": "sesame"},
		"ca.crt holds no":           {"url": address, "ca.crt": "sesame"},
		"tls.crt and tls.key":       {"url": address, "tls.key": "sesame"},
		"signingKey is not base64":  {"url": address, "signingKey": "sesame!"},
	} {
		_, err := newClient(false, values)
		NewWithT(t).Expect(err).To(MatchError(And(HavePrefix("the Secret of Integration x: "), ContainSubstring(want), Not(ContainSubstring("sesame")))))
	}
	spec := &v1alpha1.IntegrationSpec{URL: address, SecretRef: &v1alpha1.SecretReference{Name: "x"}}
	_, err := integration.New("x", spec, map[string][]byte{"Token": []byte("sesame")})
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring("none of the keys")))
}

func TestFailureHasNoPartOfTheURLOrTheAnswer(t *testing.T) {
	other := services.Webhook("").Start(t)
	for want, handler := range map[string]http.HandlerFunc{
		"it answered 403 Forbidden; check its Secret": services.Answer(http.StatusForbidden, "sesame"),
		"it redirects to another host":                services.Answer(http.StatusTemporaryRedirect, "", "Location", other.URL+"/sesame"),
		"drops the request's body":                    services.Answer(http.StatusFound, "", "Location", "/login"),
		"it redirects too often":                      services.Answer(http.StatusTemporaryRedirect, "", "Location", "/sesame"),
		"larger than 4 MiB":                           services.Answer(http.StatusOK, strings.Repeat("a", integration.MaxResponseBytes+1)),
		"cut short or malformed":                      services.Answer(http.StatusOK, "sesame", "Content-Length", "100"),
	} {
		_, err := clientFor(t, secret{"url": serve(t, handler) + "/sesame"}).Test(t.Context(), v1alpha1.IntegrationWebhook, "1")
		NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring(want), Not(MatchRegexp(`sesame|127\.0`)))))
	}
	g := NewWithT(t)
	g.Expect(other.Calls()).To(BeZero())

	other.Intercept(services.Hang)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := clientFor(t, secret{"url": other.URL}).Send(ctx, integration.Request{})
	g.Expect(err).To(And(MatchError("calling Integration x: it did not answer in time"), MatchError(context.DeadlineExceeded)))
}

func TestPrivateAuthorityAndClientCertificate(t *testing.T) {
	g := NewWithT(t)
	server := gitserver.Repository(t, gitserver.Options{ClientCertificate: true})
	server.Intercept(gitserver.Down)
	call := func(values secret) error {
		values["url"] = server.URL
		_, err := clientFor(t, values).Send(t.Context(), integration.Request{})
		return err
	}

	g.Expect(call(secret{})).To(MatchError(ContainSubstring("a private authority goes in ca.crt")))
	g.Expect(call(secret{"ca.crt": string(server.CA)})).NotTo(Succeed())
	g.Expect(call(secret{"ca.crt": string(server.CA), "tls.crt": string(server.Certificate), "tls.key": string(server.Key)})).To(Succeed())
}

func TestEachTypeIsTried(t *testing.T) {
	const key, otherKey = "whsec_c2VzYW1lc2VzYW1l", "whsec_b3RoZXJvdGhlcg=="
	webhook, slack := services.Webhook(key).Start(t), services.Slack().Start(t)
	gitHub, gitLab := services.GitHub("sesame").Start(t), services.GitLab("sesame").Start(t)
	page := serve(t, services.Answer(http.StatusOK, "<html>"))
	prometheus := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/v1/query" && r.FormValue("query") == "vector(1)" {
			services.Answer(http.StatusOK, `{"status":"success"}`)(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
	for _, c := range []struct {
		kind    v1alpha1.IntegrationType
		values  secret
		failure string
	}{
		{v1alpha1.IntegrationPrometheus, secret{"url": prometheus}, ""},
		{v1alpha1.IntegrationPrometheus, secret{"url": prometheus + "/api/v1"}, "without /api/v1"},
		{v1alpha1.IntegrationPrometheus, secret{"url": page}, "not as its API does"},
		{v1alpha1.IntegrationWebhook, secret{"url": webhook.URL, "signingKey": key + "\n"}, ""},
		{v1alpha1.IntegrationWebhook, secret{"url": webhook.URL, "signingKey": otherKey}, "401"},
		{v1alpha1.IntegrationSlack, secret{"url": slack.URL + services.SlackPath}, ""},
		{v1alpha1.IntegrationSlack, secret{"url": slack.URL + "/services/old"}, "the webhook has been removed"},
		{v1alpha1.IntegrationSlack, secret{"url": serve(t, services.Answer(http.StatusOK, `{"ok":false}`))}, "an incoming webhook"},
		{v1alpha1.IntegrationGitHub, secret{"url": gitHub.URL + services.GitHubPath, "token": "sesame"}, ""},
		{v1alpha1.IntegrationGitHub, secret{"url": gitHub.URL + services.GitHubPath}, "401"},
		{v1alpha1.IntegrationGitLab, secret{"url": gitLab.URL + services.GitLabPath + "/", "token": "sesame"}, ""},
		{v1alpha1.IntegrationGitLab, secret{"url": page, "token": "sesame"}, "/api/v4"},
	} {
		outcome := Succeed()
		if c.failure != "" {
			outcome = MatchError(ContainSubstring(c.failure))
		}
		_, err := clientFor(t, c.values).Test(t.Context(), c.kind, "id-1")
		NewWithT(t).Expect(err).To(outcome, "%s %v", c.kind, c.values)
	}
	NewWithT(t).Expect(webhook.Taken()).To(ConsistOf(And(HaveField("Type", "dev.nave.Test"), HaveField("ID", "id-1"))))
}

func TestOnlyListedTenantsMayUseIt(t *testing.T) {
	g := NewWithT(t)
	metrics := &v1alpha1.Integration{Spec: v1alpha1.IntegrationSpec{Type: v1alpha1.IntegrationPrometheus, Tenants: []string{"web"}}}
	g.Expect(integration.CheckUse(metrics, "", v1alpha1.IntegrationPrometheus)).To(Succeed())
	g.Expect(integration.CheckUse(metrics, "web", v1alpha1.IntegrationPrometheus)).To(Succeed())
	g.Expect(integration.CheckUse(metrics, "db", v1alpha1.IntegrationWebhook)).To(MatchError(ContainSubstring("does not list db")))
	g.Expect(integration.CheckUse(metrics, "web", v1alpha1.IntegrationWebhook)).To(MatchError(ContainSubstring("not Webhook")))
}
