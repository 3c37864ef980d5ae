package probe

import (
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
)

func serve(t *testing.T, secret map[string][]byte, handler http.HandlerFunc) (*integration.Client, *httptest.Server) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, err := integration.New("service", &v1alpha1.IntegrationSpec{URL: server.URL + "/base", Insecure: true}, secret)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return client, server
}

func answering(t *testing.T, status int, body string) *integration.Client {
	client, _ := serve(t, nil, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "7")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
	return client
}

// vector returns an answer with a series for each value, whose label i is its index.
func vector(more string, values ...string) string {
	elements := make([]string, len(values))
	for i, value := range values {
		elements[i] = fmt.Sprintf(`{"metric": {"i": "%d"}, "value": [1, %q]}`, i, value)
	}
	return result("vector", "["+strings.Join(elements, ",")+"]", more)
}

func result(kind, value, more string) string {
	return fmt.Sprintf(`{"status": "success", "data": {"resultType": %q, "result": %s}%s}`, kind, value, more)
}

func TestEverySeriesIsJudgedAndTheWorstNamed(t *testing.T) {
	for _, tc := range []struct{ values, min, max, want string }{
		{"1 3 2", "", "3", `Success 3 {i="1"}`},
		{"1 3 2", "1", "", `Success 1 {i="0"}`},
		{"1 4 5", "", "3", `Failure 5 {i="2"}`},
		{"-9 2 4", "1", "3", `Failure -9 {i="0"}`},
		{"0.5 2 4", "1", "3", `Failure 4 {i="2"}`},
		{"0.5 3", "1", "3", `Failure 0.5 {i="0"}`},
		{"4 4", "", "3", `Failure 4 {i="0"}`},
		{"1 +Inf", "", "3", `Failure +Inf {i="1"}`},
		{"+Inf", "3", "", `Success +Inf {i="0"}`},
		{"-Inf", "", "3", `Success -Inf {i="0"}`},
		{"+Inf", "1", "3", `Failure +Inf {i="0"}`},
		{"-Inf 2", "1", "3", `Failure -Inf {i="0"}`},
		{"1e-300", "", "0", `Failure 1e-300 {i="0"}`},
		{"", "", "3", `NoData  `},
		{"NaN", "", "3", `NoData NaN {i="0"}`},
		{"1 NaN", "", "3", `NoData NaN {i="1"}`},
		{"NaN 4", "", "3", `Failure 4 {i="1"}`},
		{"1", "", "three", `Unavailable  `},
	} {
		got := Query(t.Context(), answering(t, http.StatusOK, vector("", strings.Fields(tc.values)...)), "q").Judge(tc.min, tc.max)
		NewWithT(t).Expect(fmt.Sprintf("%s %s %s", got.Outcome, got.Value, got.Series)).To(Equal(tc.want), "%+v", tc)
	}
}

func TestAnswersWithoutAResultWaitAndAreNotQuoted(t *testing.T) {
	const private = "PRIVATE"
	rejection := func(text string) string { return fmt.Sprintf(`{"status": "error", "error": %q}`, text+" "+private) }
	for _, tc := range []struct {
		status         int
		body, want     string
		isServiceFault bool
	}{
		{200, vector(`, "warnings": ["PRIVATE store is down"]`, "0"), "partial", false},
		{200, vector(`, "warnings": ["PRIVATE store is down"]`, "9"), "partial", false},
		{200, vector(`, "warnings": ["PromQL info: hint", "PRIVATE"]`), "partial", false},
		{200, vector(`, "isPartial": true`, "0"), "partial", false},
		{200, result("vector", `[{"metric": {}, "histogram": [1, {"count": "1"}]}]`, ""), "histogram_quantile", false},
		{200, result("string", `[1, "PRIVATE"]`, ""), "needs a number", false},
		{200, strings.Repeat(" ", integration.MaxResponseBytes) + vector("", "0"), "larger than 4 MiB", false},
		{400, rejection("2:15: parse error: unknown function"), "a parse error at line 2, column 15: it calls an unknown function", false},
		{422, rejection(""), "422 Unprocessable Entity: run it there", false},
		{503, rejection("query timed out in expression evaluation"), "too long", false},
		{200, result("vector", `[{"metric": {}}]`, ""), "not as Prometheus does", true},
		{200, result("vector", `[null]`, ""), "not as Prometheus does", true},
		{200, result("scalar", `[1]`, ""), "not as Prometheus does", true},
		{200, result(private, `[]`, ""), "not as Prometheus does", true},
		{200, `{"status": "success", "data": {"resultType": "vector"}}`, "not as Prometheus does", true},
		{200, "<html>PRIVATE", "not as Prometheus does", true},
		{404, private, "404 Not Found, and not as Prometheus does", true},
		{401, private, "check its Secret", true},
		{403, private, "check its Secret", true},
		{429, private, "429 Too Many Requests", true},
		{500, vector("", "0"), "500 Internal Server Error", true},
	} {
		g := NewWithT(t)
		got := Query(t.Context(), answering(t, tc.status, tc.body), "q").Judge("", "1")
		g.Expect(got.Outcome).To(Equal(Unavailable), tc.want)
		g.Expect(got.Message).To(ContainSubstring(tc.want))
		g.Expect(fmt.Sprint(got)).NotTo(ContainSubstring(private))
		g.Expect(got.ServiceError() != nil).To(Equal(tc.isServiceFault), tc.want)
		obeysRetryAfter := got.RetryAfter == 7*time.Second
		g.Expect(obeysRetryAfter).To(Equal(tc.status == http.StatusTooManyRequests), tc.want)
	}
}

func TestAHintIsNoWarning(t *testing.T) {
	client := answering(t, http.StatusOK, vector(`, "warnings": ["PromQL info: metric might not be a counter"]`, "0"))
	NewWithT(t).Expect(Query(t.Context(), client, "q").Judge("", "1").Outcome).To(Equal(Success))
}

func TestLabelsAreQuotedAndBounded(t *testing.T) {
	g := NewWithT(t)
	g.Expect(formatLabels(map[string]string{"__name__": "up", "b\n": "\x1b", "a": `"`})).To(Equal(`up{a="\"", "b\n"="\x1b"}`))
	g.Expect(formatLabels(map[string]string{"__name__": "u\np"})).To(Equal(`{__name__="u\np"}`))
	g.Expect(len(formatLabels(map[string]string{"a": strings.Repeat("é", 1000)}))).To(BeNumerically("<=", maxLabels))
}

func TestAServerThatIsSlowOrDownWaits(t *testing.T) {
	g := NewWithT(t)
	client, server := serve(t, nil, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	g.Expect(Query(ctx, client, "q").Judge("", "1")).To(Equal(Attempt{
		Outcome: Unavailable, Message: "calling Integration service: it did not answer in time", IsServiceFault: true,
	}))
	server.Close()
	for _, got := range []Attempt{Query(t.Context(), client, "q").Judge("", "1"), Webhook(t.Context(), client, Subject{})} {
		g.Expect(got).To(And(HaveField("Outcome", Unavailable), HaveField("IsServiceFault", true)))
	}
}

func TestWebhookStatuses(t *testing.T) {
	for want, statuses := range map[Outcome][]int{
		Success: {200}, NoData: {202}, Failure: {400, 403, 404, 409, 422}, Unavailable: {201, 204, 304, 401, 407, 408, 425, 429, 500, 503},
	} {
		for _, status := range statuses {
			g := NewWithT(t)
			got := Webhook(t.Context(), answering(t, status, "PRIVATE"), Subject{})
			g.Expect(got).To(And(HaveField("Outcome", want), HaveField("Value", strconv.Itoa(status))))
			g.Expect(got.Message).NotTo(ContainSubstring("PRIVATE"))
			g.Expect(got.IsServiceFault).To(Equal(want == Unavailable && status >= http.StatusMultipleChoices), "%d", status)
		}
	}
}

func TestWebhookRequestIsSignedJSON(t *testing.T) {
	g := NewWithT(t)
	key := "whsec_" + base64.StdEncoding.EncodeToString([]byte(strings.Repeat("k", 32)))
	headers, bodies := make(chan http.Header, 2), make(chan []byte, 2)
	client, _ := serve(t, map[string][]byte{"signingKey": []byte(key)}, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		headers <- r.Header
		bodies <- body
	})
	subject := Subject{Placement: "shop", Namespace: "web", Revision: "7-k3f9x", Version: `1.2 "rc"`, Stage: "canary", Cluster: "berlin", Check: "board"}
	for range 2 {
		g.Expect(Webhook(t.Context(), client, subject).Outcome).To(Equal(Success))
	}
	header, body := <-headers, <-bodies
	g.Expect(body).To(MatchJSON(
		`{"placement": "shop", "namespace": "web", "revision": "7-k3f9x", "version": "1.2 \"rc\"", "stage": "canary", "cluster": "berlin", "check": "board"}`))
	verifier, err := standardwebhooks.NewWebhook(key)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(verifier.Verify(body, header)).To(Succeed())
	g.Expect((<-headers).Get("Webhook-Id")).NotTo(Equal(header.Get("Webhook-Id")))
}
