// Package sopsfiles makes keys and encrypted files with the real sops and gpg, which must be on PATH.
package sopsfiles

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"filippo.io/age"
)

// Key is a key pair.
type Key struct {
	// Recipient is an age recipient or a PGP fingerprint.
	Recipient string
	// Private is as age-keygen or gpg writes it.
	Private string
}

// Tools runs the programs in a home folder of their own.
type Tools struct {
	t    *testing.T
	home string
}

// New returns tools whose keys last as long as the test.
func New(t *testing.T) *Tools {
	t.Helper()
	home, err := os.MkdirTemp("", "sops") //nolint:usetesting // The path of gpg's socket must be short.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	return &Tools{t: t, home: home}
}

func (s *Tools) run(program string, arguments ...string) string {
	s.t.Helper()
	cmd := exec.Command(program, arguments...)
	cmd.Dir = s.home
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "GNUPGHOME=" + s.home}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("%s %q: %v\n%s", program, arguments, err, &stderr)
	}
	return string(out)
}

// AgeKey returns a new key of age's.
func (s *Tools) AgeKey() Key {
	s.t.Helper()
	identity, err := age.GenerateX25519Identity()
	if err != nil {
		s.t.Fatal(err)
	}
	recipient := identity.Recipient().String()
	return Key{Recipient: recipient, Private: "# public key: " + recipient + "\n" + identity.String() + "\n"}
}

// PGPKey returns a new key of gpg's, which has a subkey for encryption.
func (s *Tools) PGPKey(name string) Key {
	s.t.Helper()
	s.t.Cleanup(func() { s.run("gpgconf", "--kill", "gpg-agent") })
	created := s.run("gpg", "--batch", "--status-fd=1", "--passphrase=", "--quick-generate-key", name, "future-default", "default", "never")
	fingerprint := regexp.MustCompile(`KEY_CREATED \w (\w+)`).FindStringSubmatch(created)[1]
	return Key{Recipient: fingerprint, Private: s.run("gpg", "--batch", "--armor", "--export-secret-keys", fingerprint)}
}

// Write puts a file into the folder in which the programs run.
func (s *Tools) Write(name, text string) {
	s.t.Helper()
	if err := os.WriteFile(filepath.Join(s.home, name), []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// Encrypt returns what "sops encrypt" makes of a file, whose name gives its format.
func (s *Tools) Encrypt(name, text string, flags ...string) string {
	s.t.Helper()
	s.Write(name, text)
	return s.run("sops", append(append([]string{"encrypt"}, flags...), name)...)
}
