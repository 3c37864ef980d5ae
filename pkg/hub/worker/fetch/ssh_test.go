package fetch

import (
	"crypto/ed25519"
	"crypto/rand"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func newSSHKey() ed25519.PrivateKey {
	_, key, err := ed25519.GenerateKey(nil)
	return must(key, err)
}

func TestKnownHosts(t *testing.T) {
	signer := must(ssh.NewSignerFromKey(newSSHKey()))
	authority := must(ssh.NewSignerFromKey(newSSHKey()))
	plain := signer.PublicKey()
	key := " " + string(ssh.MarshalAuthorizedKey(plain))
	authorityKey := " " + string(ssh.MarshalAuthorizedKey(authority.PublicKey()))
	certificate := &ssh.Certificate{Key: plain, CertType: ssh.HostCert, ValidPrincipals: []string{"git.example.com"}, ValidBefore: ssh.CertTimeInfinity}
	must(0, certificate.SignCert(rand.Reader, authority))
	for _, c := range []struct {
		lines, address string
		shown          ssh.PublicKey
		want           OmegaMatcher
	}{
		{"\ufeffa.example.com,Git.example.com" + key, "git.EXAMPLE.com:22", plain, Succeed()},
		{"# a comment\r\nx ssh-new AAAA\r\n[git.example.com]:22" + key[:len(key)-1] + "\r\n", "git.example.com:22", plain, Succeed()},
		{"[*.example.com]:2222" + key, "git.example.com:2222", plain, Succeed()},
		{"2001:db8::1" + key, "[2001:db8::1]:22", plain, Succeed()},
		{knownhosts.HashHostname("git.example.com") + key, "git.example.com:22", plain, Succeed()},
		{knownhosts.HashHostname("other.example.com") + key, "git.example.com:22", plain, failWith("has no key for git.example.com")},
		{"git.example.com" + key, "git.example.com:2222", plain, failWith("has no key for [git.example.com]:2222")},
		{"*.example.com,!git.*" + key, "git.example.com:22", plain, failWith("has no key")},
		{"git.example.com" + authorityKey, "git.example.com:22", plain, failWith(ssh.FingerprintSHA256(plain))},
		{"git.example.com" + key + "@revoked *" + key, "git.example.com:22", plain, failWith("revoked")},
		{"@cert-authority *.example.com" + authorityKey, "git.example.com:22", certificate, Succeed()},
		{"@cert-authority *.example.com" + authorityKey, "other.example.com:22", certificate, failWith("is not one")},
		{"@cert-authority *" + authorityKey + "@revoked *" + authorityKey, "git.example.com:22", certificate, failWith("is not one")},
		{"@cert-authority *" + key, "git.example.com:22", plain, failWith("is not one")},
	} {
		host, err := findKnownHost([]byte(c.lines), c.address)
		if err == nil {
			err = host.check(c.address, nil, c.shown)
			NewWithT(t).Expect(host.algorithms()).To(ContainElement(HavePrefix("ssh-ed25519")))
		}
		NewWithT(t).Expect(err).To(c.want, c.lines)
	}
}

func TestUploadPackCommand(t *testing.T) {
	g := NewWithT(t)
	for address, want := range map[string]string{
		"git@git.example.com:team/shop.git":      `'team/shop.git'`,
		"git@git.example.com:/srv/shop":          `'/srv/shop'`,
		"git@git.example.com:v3/a/My%20Shop":     `'v3/a/My%20Shop'`,
		"ssh://git@git.example.com/My%20Shop":    `'/My Shop'`,
		"ssh://git@git.example.com/~ann/shop":    `'~ann/shop'`,
		"ssh://git@git.example.com/ann's$(shop)": `'/ann'\''s$(shop)'`,
	} {
		g.Expect(uploadPackCommand(must(worker.ParseURL(address)))).To(Equal("git-upload-pack " + want))
	}
	for _, address := range []string{"git@git.example.com:", "git@git.example.com:--help", "ssh://git.example.com/a%0Ab"} {
		g.Expect(second(uploadPackCommand(must(worker.ParseURL(address))))).To(HaveField("IsInvalid", true), address)
	}
}

func TestPassphraseGoesToNoRegistry(t *testing.T) {
	s := must(newSession(worker.Repository{URL: "git@git.example.com:shop", Credential: worker.Credential{Username: "git", Password: password}}))
	NewWithT(t).Expect(s.loginFor(must(worker.ParseURL("oci://git.example.com/charts/db")))).To(BeZero())
}
