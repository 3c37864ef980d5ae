package gitserver

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"
)

// sshdConfig lets one key run Git's commands, and reads nothing of the user's.
const sshdConfig = `AuthorizedKeysFile %q
AuthenticationMethods publickey
StrictModes no
UsePAM no
PermitUserRC no
DisableForwarding yes
ForceCommand git shell -c "$SSH_ORIGINAL_COMMAND"
SetEnv "%s"
`

// SSHRepository starts a server for SSH that stops with the test.
func SSHRepository(t testing.TB) *Server { return startFor(t, StartSSH) }

// StartSSH serves a repository with OpenSSH's sshd, as the present user. KnownHosts has a line for each of its
// host keys: Ed25519, ECDSA and RSA. The caller closes the server.
func StartSSH() (*Server, error) { return start(Options{}, (*Server).listenSSH) }

func (s *Server) listenSSH() error {
	program, err := findSSHD()
	if err != nil {
		return err
	}
	account, err := user.Current()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	s.stop = func() {
		listener.Close()
		cancel()
		running.Wait()
	}
	s.URL = "ssh://" + account.Username + "@" + listener.Addr().String() + s.Folder
	config, err := s.configureSSHD(listener.Addr().String())
	if err != nil {
		return err
	}
	if output, err := exec.Command(program, "-t", "-f", config).CombinedOutput(); err != nil {
		return fmt.Errorf("%s cannot start: %w: %s", program, err, output)
	}
	running.Go(func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			// One sshd for each connection needs no free port, and none outlives a test that is killed.
			running.Go(func() { serveConnection(exec.CommandContext(ctx, program, "-i", "-e", "-f", config), connection) })
		}
	})
	return nil
}

func findSSHD() (string, error) {
	program, err := exec.LookPath("sshd")
	if err != nil {
		// A user's PATH lacks it.
		program, err = exec.LookPath("/usr/sbin/sshd")
	}
	if err != nil {
		return "", fmt.Errorf("install Debian's package openssh-server: %w", err)
	}
	if os.Geteuid() == 0 {
		// As root it needs this empty folder, which its service makes where there is one.
		err = os.MkdirAll("/run/sshd", 0o755)
	}
	return program, err
}

func serveConnection(sshd *exec.Cmd, connection net.Conn) {
	socket, err := connection.(*net.TCPConn).File()
	connection.Close()
	if err != nil {
		return
	}
	defer socket.Close()
	sshd.Stdin = socket
	sshd.Stdout = socket
	_ = sshd.Run() // The client sees a failure.
}

// configureSSHD makes the keys, and returns the file that names them.
func (s *Server) configureSSHD(address string) (string, error) {
	_, clientKey, clientErr := ed25519.GenerateKey(nil)
	_, edKey, edErr := ed25519.GenerateKey(nil)
	ecKey, ecErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	rsaKey, rsaErr := rsa.GenerateKey(rand.Reader, 2048)
	if err := errors.Join(clientErr, edErr, ecErr, rsaErr); err != nil {
		return "", err
	}
	identity, authorized, err := encodeKey(clientKey)
	if err != nil {
		return "", err
	}
	s.Identity = identity
	files := map[string][]byte{"authorized_keys": ssh.MarshalAuthorizedKey(authorized)}
	config := fmt.Appendf(nil, sshdConfig, filepath.Join(s.root, "authorized_keys"), strings.Join(s.environment(), `" "`))
	for _, key := range []crypto.Signer{edKey, ecKey, rsaKey} {
		private, public, err := encodeKey(key)
		if err != nil {
			return "", err
		}
		files[public.Type()] = private
		config = fmt.Appendf(config, "HostKey %q\n", filepath.Join(s.root, public.Type()))
		s.KnownHosts = fmt.Appendln(s.KnownHosts, knownhosts.Line([]string{address}, public))
	}
	files["sshd_config"] = config
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.root, name), data, 0o600))
	}
	return filepath.Join(s.root, "sshd_config"), err
}

func encodeKey(key crypto.Signer) (private []byte, public ssh.PublicKey, err error) {
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, nil, err
	}
	public, err = ssh.NewPublicKey(key.Public())
	return pem.EncodeToMemory(block), public, err
}
