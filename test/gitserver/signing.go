package gitserver

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Key signs commits and tags. A test that makes one has the build tag registry.
type Key struct {
	// Public and Private are as gpg exports them with armor, or as ssh-keygen writes them.
	Public, Private []byte

	t           testing.TB
	folder      string
	environment []string
}

func newKey(t testing.TB, format string, name func(folder string) string) *Key {
	t.Helper()
	// The path of gpg's socket must be short, which that of t.TempDir is not.
	folder, err := os.MkdirTemp("", "nave-key-") //nolint:usetesting // See above.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return &Key{t: t, folder: folder, environment: []string{
		"GNUPGHOME=" + folder, "GIT_CONFIG_COUNT=2", "GIT_CONFIG_KEY_0=gpg.format", "GIT_CONFIG_VALUE_0=" + format,
		"GIT_CONFIG_KEY_1=user.signingKey", "GIT_CONFIG_VALUE_1=" + name(folder),
	}}
}

// SSHKey has ssh-keygen make a key of a type such as ed25519.
func SSHKey(t testing.TB, kind string) *Key {
	t.Helper()
	file := func(folder string) string { return filepath.Join(folder, "key") }
	k := newKey(t, "ssh", file)
	k.Run("ssh-keygen", "-q", "-t", kind, "-N", "", "-C", "ann@example.com", "-f", file(k.folder))
	k.Public = k.Run("cat", "key.pub")
	k.Private = k.Run("cat", "key")
	return k
}

// PGPKey has gpg make a key, with these lines in its gpg.conf. It expires after a year.
func PGPKey(t testing.TB, configuration string) *Key {
	t.Helper()
	const user = "ann@example.com"
	k := newKey(t, "openpgp", func(string) string { return user })
	if err := os.WriteFile(filepath.Join(k.folder, "gpg.conf"), []byte("batch\n"+configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	// This ends the agent of that folder alone.
	t.Cleanup(func() { k.Run("gpgconf", "--kill", "gpg-agent") })
	k.Run("gpg", "--passphrase", "", "--quick-generate-key", user, "ed25519", "sign", "1y")
	k.Public = k.Run("gpg", "--export", "--armor")
	k.Private = k.Run("gpg", "--export-secret-keys", "--armor")
	return k
}

// Run runs a program in the key's folder, which is gpg's home, and returns its output.
func (k *Key) Run(program string, arguments ...string) []byte {
	k.t.Helper()
	var complaint bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Dir = k.folder
	command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + k.folder}, k.environment...)
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		k.t.Fatalf("%s %v: %v: %s", program, arguments, err, &complaint)
	}
	return output
}

// SignedCommit adds a signed commit with the files of another to a branch, and returns it.
func (s *Server) SignedCommit(key *Key, branch, target string) (string, error) {
	commit, err := s.git(key.environment, nil, "commit-tree", "-S", "-m", "Sign", "-p", target, target+"^{tree}")
	if err != nil {
		return "", err
	}
	return commit, s.Branch(branch, commit)
}

// SignedTag makes or moves a signed tag.
func (s *Server) SignedTag(key *Key, name, target string) error {
	_, err := s.git(key.environment, nil, "tag", "--sign", "--force", "--message=Release "+name, name, target)
	return err
}
