package credential

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBootstrapKubeconfigAsPeopleSaveIt(t *testing.T) {
	inline := "certificate-authority-data: " + base64.StdEncoding.EncodeToString([]byte("the CA"))
	clean := `# For berlin.
apiVersion: v1
kind: Config
current-context: hub
contexts: [{name: hub, context: {cluster: hub, user: hub}}]
users: [{name: hub, user: {token: swordfish}}]
clusters:
- name: hub
  cluster:
    server: https://hub.example.com
    ` + inline + "\n"
	for name, c := range map[string]struct{ content, problem string }{
		"clean":           {content: clean},
		"CRLF and a BOM":  {content: "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")},
		"JSON":            {content: string(must(yaml.YAMLToJSON([]byte(clean))))},
		"CA beside it":    {content: strings.Replace(clean, inline, "certificate-authority: ca.crt", 1)},
		"empty":           {problem: "no current context"},
		"without TLS":     {strings.Replace(clean, "https://", "http://", 1), "does not start with https://"},
		"only a token":    {"swordfish", "error loading config file"},
		"CA is not there": {strings.Replace(clean, inline, "certificate-authority: gone.crt", 1), "gone.crt"},
	} {
		t.Run(name, func(t *testing.T) {
			g, folder := NewWithT(t), t.TempDir()
			path := filepath.Join(folder, "kubeconfig")
			g.Expect(os.WriteFile(path, []byte(c.content), 0o600)).To(Succeed())
			g.Expect(os.WriteFile(filepath.Join(folder, "ca.crt"), []byte("the CA"), 0o600)).To(Succeed())
			b := Bootstrap{}.Reread(path)
			if c.problem != "" {
				g.Expect(b.Err).To(MatchError(And(ContainSubstring(path), ContainSubstring(c.problem), Not(ContainSubstring("swordfish")))))
				return
			}
			g.Expect(b.Err).NotTo(HaveOccurred())
			g.Expect(b.Hub).To(Equal(Endpoint{Server: "https://hub.example.com", CA: "the CA"}))
			g.Expect(b.Config.BearerToken).To(Equal("swordfish"))
		})
	}
}

func TestRenewalsAreSpreadOverATenthOfTheLifetime(t *testing.T) {
	now, due := time.Unix(0, 0), map[int64]bool{}
	for range 1000 {
		renew := Credential{}.withExpiry(now.Add(1000*time.Second), now).Renew
		if due[renew] = true; renew < 700 || renew > 800 {
			t.Fatalf("renewal is after %d of 1000 s", renew)
		}
	}
	if len(due) < 50 {
		t.Errorf("1000 renewals fall on %d seconds", len(due))
	}
}

func TestDamagedCredentialCountsAsNone(t *testing.T) {
	g := NewWithT(t)
	c := must(New(Endpoint{Server: "https://hub.example.com"}, "berlin", "uid", true))
	c.Token, c.Expires = "token", 7
	for entry, want := range map[string]Credential{"unknown": c, identityEntry: {}, corev1.TLSPrivateKeyKey: {}, corev1.TLSCertKey: {}} {
		secret := &corev1.Secret{Data: map[string][]byte{}}
		c.encode(secret.Data, "")
		c.encode(secret.Data, nextPrefix)
		secret.Data[entry] = []byte("damaged")
		g.Expect(decode(secret)).To(Equal(Stored{Current: want, Next: c}), entry)
	}
}

func TestANewCredentialEndsWatchesAndNothingElse(t *testing.T) {
	g, finish := NewWithT(t), make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		select {
		case <-finish:
			fmt.Fprint(w, r.Header.Get("Authorization"))
		case <-r.Context().Done():
		}
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	c := Credential{Hub: Endpoint{Server: server.URL, CA: string(must(cert.EncodeCertificates(server.Certificate())))}, Token: "old"}
	connection := must(Connect(c))
	defer connection.Close()
	open := func(query string) io.Reader {
		response, err := (&http.Client{Transport: connection}).Get(server.URL + query)
		g.Expect(err).NotTo(HaveOccurred())
		t.Cleanup(func() { _ = response.Body.Close() })
		return response.Body
	}

	watch, list := open("?watch=true"), open("")
	c.Token = "new"
	g.Expect(connection.Use(c)).To(Succeed())
	g.Expect(io.ReadAll(watch)).To(BeEmpty())
	close(finish)
	g.Expect(io.ReadAll(list)).To(BeEquivalentTo("Bearer old"))
	g.Expect(io.ReadAll(open("?watch=true"))).To(BeEquivalentTo("Bearer new"))
}
