package dashboard

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"testing"

	. "github.com/onsi/gomega"
)

func TestGuard(t *testing.T) {
	t.Parallel()
	handler := (&Simulation{fleet: Generate(3, 4)}).handler()
	for _, test := range []struct {
		name, method, host, path string
		want                     int
	}{
		{"the page", "GET", "127.0.0.1:8090", "/TOKEN/", http.StatusOK},
		{"a forwarded port", "GET", "LocalHost:9000", "/TOKEN/main.js", http.StatusOK},
		{"IPv6", "GET", "[::1]:9000", "/TOKEN/detail?placement=checkout", http.StatusOK},
		{"no last slash", "GET", "localhost", "/TOKEN", http.StatusFound},
		{"no such file", "GET", "localhost", "/TOKEN/package.json", http.StatusNotFound},
		{"outside the page", "GET", "localhost", "/TOKEN/..%2fsite.go", http.StatusNotFound},
		{"a foreign host", "GET", "nave.example:8090", "/TOKEN/", http.StatusMisdirectedRequest},
		{"a host that starts like ours", "GET", "127.0.0.1.example:8090", "/TOKEN/detail", http.StatusMisdirectedRequest},
		{"a host that ends like ours", "GET", "example.localhost", "/TOKEN/updates", http.StatusMisdirectedRequest},
		{"no host", "GET", "", "/TOKEN/", http.StatusMisdirectedRequest},
		{"POST", "POST", "localhost", "/TOKEN/detail", http.StatusMethodNotAllowed},
		{"DELETE", "DELETE", "localhost", "/TOKEN/", http.StatusMethodNotAllowed},
		{"HEAD", "HEAD", "localhost", "/TOKEN/", http.StatusMethodNotAllowed},
		{"a preflight", "OPTIONS", "localhost", "/TOKEN/detail", http.StatusMethodNotAllowed},
		{"no token", "GET", "localhost", "/", http.StatusForbidden},
		{"data without a token", "GET", "localhost", "/detail?placement=checkout", http.StatusForbidden},
		{"part of the token", "GET", "localhost", "/TOKE/", http.StatusForbidden},
		{"more than the token", "GET", "localhost", "/TOKENS/", http.StatusForbidden},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := NewWithT(t)
			request, response := httptest.NewRequestWithContext(t.Context(), test.method, test.path, nil), httptest.NewRecorder()
			request.Host = test.host
			handler.ServeHTTP(response, request)
			g.Expect(response.Code).To(Equal(test.want))
			g.Expect(response.Header().Get("Content-Security-Policy")).To(And(HavePrefix("default-src 'none';"), Not(ContainSubstring("unsafe"))))
			g.Expect(response.Header().Get("Referrer-Policy")).To(Equal("no-referrer"))
			if test.want >= http.StatusBadRequest {
				g.Expect(response.Body.String()).NotTo(Or(ContainSubstring(testToken), ContainSubstring("checkout")))
			}
		})
	}
}

// A file of another type would be served as none, and refused by the browser.
func TestEveryFileHasAType(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	files, err := fs.ReadDir(page, "page")
	g.Expect(files, err).NotTo(BeEmpty())
	for _, file := range files {
		g.Expect(contentTypes).To(HaveKey(path.Ext(file.Name())))
	}
}
