package dashboard

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// contentSecurityPolicy lets the page load its own files and nothing else, and makes it an error to turn text into markup.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// orderTokenHeader carries the token for orders.
const orderTokenHeader = "Nave-Order-Token"

// guard passes on only requests to a loopback host whose path starts with the token, and strips the token.
// They must be GETs or, if there is an orderToken, POSTs from the page itself that have it.
//
// The token is in the path because a cookie would also go to every other port of the machine.
func guard(token, orderToken string, next http.Handler) http.Handler {
	next = http.StripPrefix("/"+token, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		given, _, inside := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		isOrder := r.Method == http.MethodPost && orderToken != ""
		switch {
		case !isLoopbackHost(r.Host):
			http.Error(w, "The dashboard answers only to 127.0.0.1, [::1] and localhost.", http.StatusMisdirectedRequest)
		case r.Method != http.MethodGet && orderToken == "":
			header.Set("Allow", http.MethodGet)
			http.Error(w, "The dashboard is read-only. Start it with --allow-orders to give orders.", http.StatusMethodNotAllowed)
		case r.Method != http.MethodGet && !isOrder:
			header.Set("Allow", "GET, POST")
			http.Error(w, "The dashboard takes only GET and POST.", http.StatusMethodNotAllowed)
		case !isSameToken(given, token):
			http.Error(w, `Open the whole address that "kubectl nave dashboard" printed. It is new at each start.`, http.StatusForbidden)
		case isOrder && (!isSameOrigin(r) || !isSameToken(r.Header.Get(orderTokenHeader), orderToken)):
			http.Error(w, "Only the dashboard's own page may give orders.", http.StatusForbidden)
		case !inside:
			http.Redirect(w, r, "/"+token+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isSameToken(given, token string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(token)) == 1
}

// isSameOrigin reports whether a browser says that a POST is from this origin. CrossOriginProtection alone
// would also pass one that does not say.
func isSameOrigin(r *http.Request) bool {
	namesOrigin := r.Header.Get("Origin") != "" || r.Header.Get("Sec-Fetch-Site") != ""
	return namesOrigin && http.NewCrossOriginProtection().Check(r) == nil
}

// isLoopbackHost reports whether a Host header is a loopback name, which defeats DNS rebinding. Any
// port is accepted, since a forwarded port may differ from ours.
func isLoopbackHost(host string) bool {
	return slices.Contains([]string{"127.0.0.1", "::1", "localhost"}, strings.ToLower((&url.URL{Host: host}).Hostname()))
}
