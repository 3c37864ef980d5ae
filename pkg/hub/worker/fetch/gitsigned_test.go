//go:build registry

package fetch

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/gitserver"
)

func TestSignedCommitsAndTags(t *testing.T) {
	t.Parallel()
	for name, newKey := range map[string]func(*testing.T) *gitserver.Key{
		"PGP": func(t *testing.T) *gitserver.Key { return gitserver.PGPKey(t, "") },
		"SSH": func(t *testing.T) *gitserver.Key { return gitserver.SSHKey(t, "ed25519") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := NewWithT(t)
			server, key, other := gitserver.Repository(t, gitserver.Options{}), newKey(t), newKey(t)
			access := trusting(accessToGit(server), key.Public)
			unsigned := commitText(server, "one")
			signed := must(server.SignedCommit(key, "signed", unsigned))
			must(server.SignedCommit(other, "stranger", unsigned))
			must(0, server.SignedTag(key, "v1", unsigned))
			must(0, server.SignedTag(other, "v2", signed))
			must(0, server.SetRef("refs/tags/v3", "refs/tags/v1"))
			must(0, server.AnnotatedTag("plain", unsigned))
			must(0, server.AnnotatedTag("plain-on-signed", signed))
			must(0, server.Tag("light", signed))
			rewrite := func(kind, object, from, to string) string {
				edited := strings.Replace(must(server.Git("cat-file", kind, object))+"\n", from, to, 1)
				return must(server.GitWithInput(strings.NewReader(edited), "hash-object", "-w", "-t", kind, "--stdin"))
			}
			must(0, server.Branch("edited", rewrite("commit", signed, "\nSign", "\nEdit")))
			must(0, server.SetRef("refs/tags/v4", rewrite("tag", "v1", "tag v1", "tag v4")))

			for ref, commit := range map[string]string{"signed": signed, signed: signed, "v1": unsigned, "light": signed, "plain-on-signed": signed} {
				g.Expect(checkOutRef(t, access, ref)).To(HaveField("Digest", commit), ref)
			}
			for ref, want := range map[string]string{
				"main": "commit " + unsigned + " of main is not signed", unsigned: "is not signed", "plain": "of plain is not signed",
				"stranger": "which is not among the keys", "v2": "tag v2 (commit " + signed + ") is signed by the " + name + " key",
				"v3": `is signed under another name, "v1"`, "edited": "does not match it", "v4": "does not match it",
			} {
				g.Expect(checkOutRef(t, access, ref)).Error().To(failVerification(want, true), ref)
			}
			g.Expect(checkOutRef(t, trusting(access, slices.Concat(other.Public, key.Public)), "v1")).To(HaveField("Digest", unsigned))
			g.Expect(checkOutRef(t, trusting(access, key.Private), "v1")).Error().To(failVerification("verify.secretRef: key0 holds a private key", true))

			before := must(locateRef(t, access, "plain"))
			must(0, server.SignedTag(key, "plain", unsigned))
			g.Expect(must(locateRef(t, access, "plain")).Verification).NotTo(Equal(before.Verification))
			g.Expect(Checkout(t.Context(), worker.CheckoutRequest{Repository: access, Location: before})).Error().To(failWith("has changed"))
			g.Expect(checkOutRef(t, access, "plain")).To(HaveField("Digest", unsigned))

			before = must(locateRef(t, access, "stranger"))
			must(0, server.Branch("stranger", unsigned))
			g.Expect(Checkout(t.Context(), worker.CheckoutRequest{Repository: access, Location: before})).Error().
				To(failVerification(unsigned, false), "the commit that is downloaded is the one that is checked")
		})
	}
}

func TestKeysThatNoLongerSign(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitWithCommit(t, gitserver.Options{})
	check := func(branch string, keys ...[]byte) error {
		_, err := checkOutRef(t, trusting(accessToGit(server), keys...), branch)
		return err
	}
	keyAt := func(branch string, offset time.Duration) *gitserver.Key {
		key := gitserver.PGPKey(t, "faked-system-time "+time.Now().Add(offset).UTC().Format("20060102T150405")+"!\n")
		must(server.SignedCommit(key, branch, "main"))
		return key
	}
	g.Expect(check("ahead", keyAt("ahead", time.Hour).Public)).To(failVerification("is not valid yet", false))

	key := keyAt("old", -2*365*24*time.Hour)
	g.Expect(check("old", key.Public)).To(failVerification("which has expired", true))
	key.Run("sh", "-ec", `rm gpg.conf; gpg --batch --quick-set-expire "$(basename openpgp-revocs.d/*.rev .rev)" never`)
	extended := key.Run("gpg", "--export")
	g.Expect(check("old", key.Public, extended)).To(Succeed())
	g.Expect(check("old", key.Run("gpg", "--export-secret-keys"))).To(failWith("holds a private key"))
	key.Run("sh", "-ec", `gpg --batch --passphrase '' --quick-add-key "$(basename openpgp-revocs.d/*.rev .rev)" rsa2048 sign`)
	must(server.SignedCommit(key, "subkey", "main"))
	g.Expect(check("subkey", key.Run("gpg", "--export"))).To(Succeed())
	key.Run("sh", "-ec", "sed s/^:-/-/ openpgp-revocs.d/*.rev | gpg --batch --import")
	revoked := key.Run("gpg", "--export", "--armor")
	g.Expect(check("old", extended, revoked)).To(failVerification("which is revoked", true))
	g.Expect(check("subkey", revoked)).To(failVerification("which is revoked", true))

	key = gitserver.SSHKey(t, "ecdsa")
	must(server.SignedCommit(key, "ssh", "main"))
	for prefix, want := range map[string]OmegaMatcher{
		`ann@example.com namespaces="file,g*",valid-after="20200101",valid-before="29990101120000Z"`: Succeed(),
		`ann@example.com namespaces="file"`:       failVerification("another use", true),
		`ann@example.com namespaces="*,!git"`:     failVerification("another use", true),
		`*@example.com cert-authority`:            failVerification("another use", true),
		`ann@example.com valid-before="20200101"`: failVerification("has expired", true),
		`ann@example.com valid-after="29990101"`:  failVerification("is not valid yet", false),
	} {
		g.Expect(check("ssh", []byte(prefix+" "+string(key.Public)))).To(want, prefix)
	}
}
