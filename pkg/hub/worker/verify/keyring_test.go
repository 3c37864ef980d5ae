package verify

import (
	"bytes"
	"crypto/ed25519"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	. "github.com/onsi/gomega"
	"github.com/sigstore/sigstore/pkg/cryptoutils"
	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/chartserver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestKeysAsPeopleSaveThem(t *testing.T) {
	public := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public()
	cosign, line := string(must(cryptoutils.MarshalPublicKeyToPEM(public))), string(ssh.MarshalAuthorizedKey(must(ssh.NewPublicKey(public))))
	binary := must(chartserver.NewPGPKey()).Public
	var armored bytes.Buffer
	writer := must(armor.Encode(&armored, openpgp.PublicKeyType, map[string]string{"Comment": "releases"}))
	must(writer.Write(binary))
	must(0, writer.Close())
	pgp := armored.String() + "\n"
	all := cosign + pgp + line

	for name, c := range map[string]struct {
		value   string
		count   int
		refusal string
	}{
		"all kinds":         {value: all + all, count: 6},
		"binary":            {value: string(binary) + string(binary), count: 2},
		"CRLF and a mark":   {value: "\ufeff" + strings.ReplaceAll(all, "\n", "\r\n"), count: 3},
		"UTF-16":            {value: must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(all)), count: 3},
		"indented":          {value: "  " + strings.ReplaceAll(all, "\n", "\n  "), count: 3},
		"no last newline":   {value: strings.TrimSpace(cosign) + strings.TrimSpace(pgp) + cosign, count: 3},
		"described":         {value: "pub ed25519 2024-01-01 [SC]\n" + pgp, count: 1},
		"commented out":     {value: "# " + strings.ReplaceAll(all, "\n", "\n# ") + "\n" + line, count: 1},
		"authorized_keys":   {value: `no-pty,command="a b" ` + line + strings.TrimSpace(line) + " ann at home", count: 2},
		"allowed_signers":   {value: "a@example.com,b@example.com " + line + `"a b" namespaces="git" ` + line, count: 2},
		"comments alone":    {value: "# none\n", refusal: "it holds no keys"},
		"a password":        {value: line + "\nsesame\n", refusal: "keys has a line, 3, that is no public key"},
		"cosign's private":  {value: cosign + "-----BEGIN ENCRYPTED SIGSTORE PRIVATE KEY-----\nsesame", refusal: "keys holds a private key"},
		"age's private":     {value: "AGE-SECRET-KEY-1sesame", refusal: "holds a private key"},
		"cut short":         {value: cosign[:60] + "\n" + cosign, refusal: "cut short"},
		"damaged":           {value: strings.Replace(cosign, "MC", "AA", 1), refusal: "malformed"},
		"damaged PGP":       {value: string(binary[:20]), refusal: "has a PGP key that is malformed"},
		"a certificate":     {value: strings.ReplaceAll(cosign, "PUBLIC KEY", "CERTIFICATE"), refusal: "such as a certificate"},
		"revoked":           {value: cosign + "@revoked * " + line, refusal: "such as @revoked"},
		"an unreadable end": {value: `ann valid-before="sesame" ` + line, refusal: "has a time that is not"},
		"too many":          {value: strings.Repeat(line, maxKeys+1), refusal: "limit of 1000"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			keyring, err := NewKeyring(worker.Keys{"keys": []byte(c.value)})
			if c.refusal != "" {
				g.Expect(err).To(MatchError(And(ContainSubstring(c.refusal), Not(ContainSubstring("sesame")))))
				return
			}
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(keyring.count).To(Equal(c.count))
		})
	}
}
