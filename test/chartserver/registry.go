package chartserver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"golang.org/x/crypto/bcrypt"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/registry"
	"k8s.io/apimachinery/pkg/util/wait"
)

const registryProgram = "docker-registry"

const registryConfig = `version: 0.1
log: {level: error, accesslog: {disabled: true}}
storage: {filesystem: {rootdirectory: %q}}
http: {net: unix, addr: %q, relativeurls: true, secret: chartserver}
`

// supervisor ends the registry when its input does, as when the test is killed.
const supervisor = `"$@" & pid=$!; read -r _; kill $pid; wait $pid`

// StartRegistry starts Debian's docker-registry, to which Helm's client pushes. The caller closes it.
func StartRegistry(options Options) (*Server, error) {
	s, err := start(options, startRegistryBackend)
	if err == nil {
		s.URL = "oci://" + s.front.Listener.Addr().String() + root
	}
	return s, err
}

func startRegistryBackend(s *Server) (http.Handler, error) {
	socket := filepath.Join(s.folder, "socket")
	if err := s.runRegistry(socket); err != nil {
		return nil, err
	}
	transport := &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return (&net.Dialer{}).DialContext(ctx, "unix", socket)
	}}
	err := wait.PollUntilContextTimeout(context.Background(), 20*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		connection, err := transport.DialContext(ctx, "", "")
		return err == nil && connection.Close() == nil, nil
	})
	if err != nil {
		output, _ := os.ReadFile(filepath.Join(s.folder, "log"))
		return nil, fmt.Errorf("%s did not start: %w\n%s", registryProgram, err, output)
	}
	// The transport dials the socket, whatever the host.
	const host = "localhost"
	s.publish = func(archive, provenance []byte) error {
		chart, err := loader.LoadArchive(bytes.NewReader(archive))
		if err != nil {
			return err
		}
		client, err := registry.NewClient(registry.ClientOptPlainHTTP(), registry.ClientOptHTTPClient(&http.Client{Transport: transport}),
			registry.ClientOptBasicAuth(s.Username, s.Password), registry.ClientOptCredentialsFile(filepath.Join(s.folder, "logins.json")))
		if err != nil {
			return err
		}
		_, err = client.Push(archive, fmt.Sprintf("%s%s/%s:%s", host, root, chart.Name(), chart.Metadata.Version), registry.PushOptProvData(provenance))
		return err
	}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: host})
	proxy.Transport = transport
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return proxy, nil
}

func (s *Server) runRegistry(socket string) error {
	program, err := exec.LookPath(registryProgram)
	if err != nil {
		return fmt.Errorf("install Debian's package %s: %w", registryProgram, err)
	}
	config := fmt.Sprintf(registryConfig, filepath.Join(s.folder, "storage"), socket)
	if s.Username != "" {
		passwords := filepath.Join(s.folder, "htpasswd")
		hash, err := bcrypt.GenerateFromPassword([]byte(s.Password), bcrypt.MinCost)
		if err := errors.Join(err, os.WriteFile(passwords, fmt.Appendf(nil, "%s:%s\n", s.Username, hash), 0o600)); err != nil {
			return err
		}
		config += fmt.Sprintf("auth: {htpasswd: {realm: charts, path: %q}}\n", passwords)
	}
	configFile := filepath.Join(s.folder, "config.yaml")
	if err := os.WriteFile(configFile, []byte(config), 0o600); err != nil {
		return err
	}
	output, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer output.Close()
	command := exec.Command("sh", "-c", supervisor, "sh", program, "serve", configFile)
	command.Stdout = output
	command.Stderr = output
	input, err := command.StdinPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	s.stop = func() {
		input.Close()
		_ = command.Wait() // It ends by a signal.
	}
	return nil
}
