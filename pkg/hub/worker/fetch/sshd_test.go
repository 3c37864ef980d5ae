//go:build registry

package fetch

import (
	"bytes"
	"encoding/pem"
	"net/url"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestSSHChecksOutEachKindOfRef(t *testing.T) {
	t.Parallel()
	expectEachKindOfRef(t, gitserver.SSHRepository(t))
}

func TestSSHCredentials(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitserver.SSHRepository(t)
	one := commitText(server, "one")
	commitText(server, "two")
	address := must(url.Parse(server.URL))
	host := knownhosts.Normalize(address.Host)
	try := func(change func(*worker.Repository)) error {
		repository := accessToGit(server)
		change(&repository)
		return second(locateRef(t, repository, "main"))
	}
	withHosts := func(lines string) error {
		return try(func(r *worker.Repository) { r.Credential.KnownHosts = []byte(lines) })
	}

	// Whichever of its keys is known, the server must be brought to show that one.
	for line := range strings.Lines(string(server.KnownHosts)) {
		g.Expect(withHosts(strings.Replace(line, host, knownhosts.HashHostname(host), 1))).To(Succeed(), line)
	}
	stranger := newSSHKey()
	g.Expect(withHosts(knownhosts.Line([]string{host}, must(ssh.NewPublicKey(stranger.Public()))))).To(failWith("is not one that known_hosts"))
	g.Expect(withHosts("@cert-authority " + string(server.KnownHosts[:bytes.IndexByte(server.KnownHosts, '\n')]))).To(failWith("no host key of a type"))
	g.Expect(withHosts("")).To(failWith("needs a secretRef with identity and known_hosts"))

	encrypted := pem.EncodeToMemory(must(ssh.MarshalPrivateKeyWithPassphrase(must(ssh.ParseRawPrivateKey(server.Identity)), "", []byte(password))))
	for passphrase, want := range map[string]OmegaMatcher{password + "\n": Succeed(), "": failWith("password does not open it")} {
		g.Expect(try(func(r *worker.Repository) {
			r.Credential.Identity = append([]byte("\ufeff"), bytes.ReplaceAll(encrypted, []byte("\n"), []byte("\r\n"))...)
			r.Credential.Password = passphrase
		})).To(want)
	}
	g.Expect(try(func(r *worker.Repository) {
		r.Credential.Identity = pem.EncodeToMemory(must(ssh.MarshalPrivateKey(stranger, "")))
	})).To(failWith("does not accept identity"))
	g.Expect(try(func(r *worker.Repository) { r.URL += "'s" })).To(failWith("is no repository"))
	g.Expect(try(func(r *worker.Repository) { r.Allowed = worker.ParseAllowList(r.URL + "2") })).To(HaveField("IsForbidden", true))
	g.Expect(try(func(r *worker.Repository) { r.Allowed = worker.ParseAllowList("ssh://" + address.Host) })).To(Succeed())

	must(server.Git("config", "uploadpack.allowReachableSHA1InWant", "true"))
	g.Expect(checkOutRef(t, accessToGit(server), one)).To(beCommitOf("one"))
}
