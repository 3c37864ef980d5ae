// Package verify checks signatures against the keys of a source's verify. It runs in the child process, and opens no connection.
//
// The error of a check continues a sentence that begins with what was checked, as in "commit 4f1c… is not signed".
//
//	keyring.go  keys as people save them
//	cosign.go   cosign 2's signatures and cosign 3's bundles
//	git.go      commits and tags
//	pgp.go      PGP's signatures, and Helm's provenance
//	ssh.go      SSH's keys and signatures
package verify

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/sigstore/sigstore/pkg/signature"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// maxKeys bounds a Secret's keys, since each may be tried on each signature.
const maxKeys = 1000

// ErrTooEarly is wrapped by the error for a signature that may pass later as it is.
var ErrTooEarly = errors.New("is not valid yet")

var errPrivateKey = errors.New("holds a private key: keep only public keys in this Secret")

// Keyring holds the keys that may have signed.
type Keyring struct {
	// cosign has a verifier for each way in which a key can sign.
	cosign []signature.Verifier
	pgp    openpgp.EntityList
	ssh    []sshKey
	count  int
}

// HasCosign reports whether there is a key for cosign's signatures.
func (k *Keyring) HasCosign() bool { return len(k.cosign) > 0 }

// HasPGP reports whether there is a PGP key.
func (k *Keyring) HasPGP() bool { return len(k.pgp) > 0 }

// NewKeyring parses a Secret's values. Its error names a value, and quotes none.
func NewKeyring(keys worker.Keys) (*Keyring, error) {
	k := &Keyring{}
	for _, name := range keys.Names() {
		if err := k.add(keys[name]); err != nil {
			return nil, fmt.Errorf("%s %w", name, err)
		}
		if k.count > maxKeys {
			return nil, fmt.Errorf("it holds more keys than the limit of %d", maxKeys)
		}
	}
	if k.count == 0 {
		return nil, errors.New("it holds no keys")
	}
	return k, nil
}

var (
	privateKey   = regexp.MustCompile(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY|AGE-SECRET-KEY-`)
	armoredBlock = regexp.MustCompile(`(?s)-----BEGIN ([A-Z0-9 ]+)-----.*?-----END [A-Z0-9 ]+-----`)
)

func (k *Keyring) add(value []byte) error {
	// PowerShell writes what "gpg --export --armor" prints as UTF-16.
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), value)
	switch {
	case err != nil:
		return errors.New("is not text")
	case privateKey.Match(decoded):
		return errPrivateKey
	case len(value) > 0 && isKeyPacket(value[0]):
		return k.addPGP(bytes.NewReader(value))
	}
	var text strings.Builder
	for line := range strings.Lines(string(decoded)) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "#") {
			text.WriteString(line)
		}
		text.WriteByte('\n')
	}
	return k.addText(text.String())
}

// isKeyPacket reports whether a byte begins a binary PGP key, public or private, in the old or the new format.
func isKeyPacket(first byte) bool {
	return first >= 0x94 && first <= 0x9b || first == 0xc5 || first == 0xc6
}

// addText takes trimmed lines, without comments.
func (k *Keyring) addText(text string) error {
	blocks := armoredBlock.FindAllStringSubmatch(text, -1)
	if len(blocks) != strings.Count(text, "-----BEGIN ") {
		return errors.New("has a key that is cut short")
	}
	for _, block := range blocks {
		if err := k.addBlock(block[1], block[0]+"\n"); err != nil {
			return err
		}
	}
	rest := armoredBlock.ReplaceAllStringFunc(text, func(block string) string { return strings.Repeat("\n", strings.Count(block, "\n")) })
	for i, line := range strings.Split(rest, "\n") {
		if line == "" {
			continue
		}
		// Blocks often come with a description.
		if err := k.addSSH(line); err != nil && (len(blocks) == 0 || !errors.Is(err, errNoKey)) {
			return fmt.Errorf("has a line, %d, that %w", i+1, err)
		}
	}
	return nil
}

func (k *Keyring) addBlock(kind, text string) error {
	switch kind {
	case openpgp.PublicKeyType:
		block, err := armor.Decode(strings.NewReader(text))
		if err != nil {
			return errBadPGPKey
		}
		return k.addPGP(block.Body)
	case "PUBLIC KEY", "RSA PUBLIC KEY":
		return k.addCosign([]byte(text))
	}
	return errors.New("has a block that is no public key, such as a certificate or a signature")
}
