package dashboard

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/cli/internal/order"
)

func TestWhichPostsGiveAnOrder(t *testing.T) {
	t.Parallel()
	const pause = `{"id": "1", "action": "pause", "placement": "checkout", "shown": {"revision": "7-k3f9x"}}`
	own := http.Header{"Sec-Fetch-Site": {"same-origin"}, orderTokenHeader: {testOrderToken}}
	from := func(name, value string) http.Header {
		return http.Header{name: {value}, orderTokenHeader: {testOrderToken}}
	}
	for name, test := range map[string]struct {
		header                   http.Header
		method, host, path, body string
		isReadOnly, isStale      bool
		want                     int
	}{
		"from the page":             {header: own, want: 200},
		"from an older browser":     {header: from("Origin", "http://localhost:8090"), want: 200},
		"without --allow-orders":    {header: own, isReadOnly: true, want: 405},
		"a preview without it":      {header: own, path: "/TOKEN/orders/preview", isReadOnly: true, want: 405},
		"from another site":         {header: from("Sec-Fetch-Site", "cross-site"), want: 403},
		"from another port":         {header: from("Sec-Fetch-Site", "same-site"), want: 403},
		"from another origin":       {header: from("Origin", "http://localhost:9000"), want: 403},
		"from no origin":            {header: http.Header{orderTokenHeader: {testOrderToken}}, want: 403},
		"to another host":           {header: own, host: "nave.example:8090", want: 421},
		"without the order's token": {header: http.Header{"Sec-Fetch-Site": {"same-origin"}}, want: 403},
		"with the address's token":  {header: http.Header{"Sec-Fetch-Site": {"same-origin"}, orderTokenHeader: {testToken}}, want: 403},
		"without the address":       {header: own, path: "/orders", want: 403},
		"a GET":                     {header: own, method: "GET", want: 404},
		"a PUT":                     {header: own, method: "PUT", want: 405},
		"a POST for a file":         {header: own, path: "/TOKEN/main.js", want: 405},
		"without a revision":        {header: own, body: `{"id": "1", "action": "pause", "placement": "checkout"}`, want: 400},
		"without an id":             {header: own, body: strings.Replace(pause, `"id": "1",`, "", 1), want: 400},
		"with an unknown field":     {header: own, body: strings.Replace(pause, `{`, `{"now": true,`, 1), want: 400},
		"too large":                 {header: own, body: strings.Repeat(" ", maxOrderBytes) + pause, want: 400},
		"with another revision":     {header: own, body: strings.Replace(pause, "7-", "6-", 1), want: 409},
		"while out of date":         {header: own, isStale: true, want: 409},
	} {
		t.Run(name, func(t *testing.T) {
			g, simulation := NewWithT(t), &Simulation{fleet: Generate(3, 1), allowsOrders: !test.isReadOnly}
			if test.isStale {
				simulation.fleet.Stale = "refused"
			}
			request := httptest.NewRequestWithContext(t.Context(), cmp.Or(test.method, "POST"), cmp.Or(test.path, "/TOKEN/orders"), strings.NewReader(cmp.Or(test.body, pause)))
			request.Host = cmp.Or(test.host, "localhost:8090")
			request.Header = test.header
			response := httptest.NewRecorder()
			simulation.handler().ServeHTTP(response, request)
			g.Expect(response.Code).To(Equal(test.want), response.Body.String())
			isOrdered := len(simulation.Orders()) > 0
			g.Expect(isOrdered).To(Equal(test.want == http.StatusOK))
		})
	}
}

func TestSuggestionsThatAreOrdersBecomeButtons(t *testing.T) {
	t.Parallel()
	var got []*order.Request
	for _, next := range (advisor{}).nextOrders(waitingForEverything()) {
		got = append(got, next.Order)
	}
	NewWithT(t).Expect(got).To(Equal([]*order.Request{
		nil, {Action: "promote", Stage: "prod", Revision: "7-k3f9x"}, nil, {Action: "rollback"}, {Action: "resume"}, {Action: "resume", Cluster: "paris"},
	}))
}
