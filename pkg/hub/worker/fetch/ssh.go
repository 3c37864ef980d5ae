package fetch

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/go-git/go-git/v5/plumbing/format/pktline"
	"golang.org/x/crypto/ssh"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// errNoAnswer is for a command that ends at once. What it says on its standard error is the server's text, and is not shown.
var errNoAnswer = errors.New("no answer")

// sshTransport runs git-upload-pack on a server. It uses the source's Secret alone, and no file or agent of this machine.
type sshTransport struct {
	connection net.Conn
	// keepOpen stops the context from closing the connection.
	keepOpen func() bool
	input    io.WriteCloser
	output   *bufio.Reader
}

func (s *session) dialSSH(ctx context.Context) (gitTransport, error) {
	command, err := uploadPackCommand(s.home)
	if err != nil {
		return nil, err
	}
	address := net.JoinHostPort(s.home.Hostname(), cmp.Or(s.home.Port(), "22"))
	config, err := newSSHConfig(s.repository.Credential, worker.SSHUser(s.home), address)
	if err != nil {
		return nil, err
	}
	connection, err := newDialer().DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, requestError(s.home, err)
	}
	t := &sshTransport{connection: connection, keepOpen: context.AfterFunc(ctx, func() { connection.Close() })}
	// The deadline holds until the server has begun its answer.
	deadline := time.Now().Add(answerTimeout)
	if err = connection.SetDeadline(deadline); err == nil {
		err = t.start(address, config, command)
	}
	if err == nil {
		return t, connection.SetDeadline(time.Time{})
	}
	t.close()
	if ctx.Err() != nil || time.Now().After(deadline) {
		err = context.DeadlineExceeded
	}
	return nil, sshError(s.home, err)
}

// uploadPackCommand returns what Git would ask the server's shell to run.
func uploadPackCommand(address *url.URL) (string, error) {
	path := address.Path
	if strings.HasPrefix(path, "/~") {
		path = path[1:]
	}
	if path == "" || path[0] == '-' || strings.ContainsFunc(path, unicode.IsControl) {
		return "", invalidf("the path of the repository's URL is empty, begins with a dash or has a control character")
	}
	return uploadPack + " '" + strings.NewReplacer(`'`, `'\''`, `!`, `'\!'`).Replace(path) + "'", nil
}

func newSSHConfig(given worker.Credential, user, address string) (*ssh.ClientConfig, error) {
	if len(given.Identity) == 0 || len(given.KnownHosts) == 0 {
		return nil, invalidf("SSH needs a secretRef with identity and known_hosts")
	}
	identity := bytes.TrimPrefix(given.Identity, byteOrderMark)
	signer, err := ssh.ParsePrivateKey(identity)
	if _, isEncrypted := errors.AsType[*ssh.PassphraseMissingError](err); isEncrypted {
		// A passphrase is typed, so a line's end is that of the file which held it.
		if signer, err = ssh.ParsePrivateKeyWithPassphrase(identity, []byte(strings.TrimRight(given.Password, "\r\n"))); err != nil {
			return nil, invalidf("secretRef: identity is encrypted, and password does not open it")
		}
	}
	if err != nil {
		return nil, invalidf("secretRef: identity is not an SSH private key")
	}
	host, err := findKnownHost(given.KnownHosts, address)
	if err != nil {
		return nil, err
	}
	return &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(signer)}, HostKeyCallback: host.check, HostKeyAlgorithms: host.algorithms()}, nil
}

func (t *sshTransport) start(address string, config *ssh.ClientConfig, command string) error {
	connection, channels, requests, err := ssh.NewClientConn(t.connection, address, config)
	if err != nil {
		return err
	}
	process, err := ssh.NewClient(connection, channels, requests).NewSession()
	if err != nil {
		return err
	}
	if t.input, err = process.StdinPipe(); err != nil {
		return err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(command); err != nil {
		return err
	}
	t.output = bufio.NewReader(output)
	if _, err := t.output.Peek(1); err != nil {
		return errNoAnswer
	}
	return nil
}

// sshError describes a failure to connect. The library's messages can quote the server.
func sshError(address *url.URL, err error) error {
	mismatch, isMismatch := errors.AsType[*ssh.AlgorithmNegotiationError](err)
	switch {
	case errors.Is(err, errNoAnswer):
		return noRepositoryError(address)
	case isMismatch && mismatch.What == "host key":
		return failf("%s has no host key of a type that known_hosts of secretRef has for it", display(address))
	case isMismatch:
		return failf("%s offers no algorithm for %s that is supported", display(address), mismatch.What)
	// The library has no type for this.
	case strings.Contains(err.Error(), "ssh: unable to authenticate"):
		return failf("%s does not accept identity of secretRef for the user %s", display(address), worker.SSHUser(address))
	}
	return requestError(address, err)
}

func (t *sshTransport) listRefs(context.Context) (io.ReadCloser, error) {
	return io.NopCloser(t.output), nil
}

func (t *sshTransport) requestPack(_ context.Context, request []byte) (io.ReadCloser, error) {
	_, err := t.input.Write(request)
	t.input = nil
	return io.NopCloser(t.output), err
}

func (t *sshTransport) close() {
	if t.input != nil {
		// Git's way to say that nothing is wanted. Without it, the server logs an error at each poll.
		_, _ = t.input.Write(pktline.FlushPkt)
	}
	t.keepOpen()
	t.connection.Close()
}
