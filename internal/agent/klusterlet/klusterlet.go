// Package klusterlet provides what the pod of Open Cluster Management's work agent expects of its process:
// a health endpoint, and an exit when its mounted files change.
package klusterlet

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/cert"
	cliflag "k8s.io/component-base/cli/flag"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Health is the HTTPS /healthz that the probes of Open Cluster Management's pod ask.
type Health struct {
	address, minVersion string
	cipherSuites        []string
}

// AddFlags registers --listen and its TLS settings.
func (h *Health) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&h.address, "listen", ":8443", `Address for /healthz over HTTPS, or "0" for none.`)
	flags.StringVar(&h.minVersion, "tls-min-version", "", "Lowest TLS version for --listen, such as VersionTLS13.")
	flags.StringSliceVar(&h.cipherSuites, "tls-cipher-suites", nil, "Cipher suites for --listen.")
}

// Start serves until ctx ends, with a certificate of its own: the kubelet verifies none.
func (h *Health) Start(ctx context.Context) error {
	if h.address == "0" {
		return nil
	}
	minVersion, err := cliflag.TLSVersion(h.minVersion)
	if err != nil {
		return fmt.Errorf("--tls-min-version: %w", err)
	}
	suites, err := cliflag.TLSCipherSuites(h.cipherSuites)
	if err != nil {
		return fmt.Errorf("--tls-cipher-suites: %w", err)
	}
	certPEM, keyPEM, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	if err != nil {
		return fmt.Errorf("making a serving certificate: %w", err)
	}
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return fmt.Errorf("loading the serving certificate: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", h.address)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}

	mux := http.NewServeMux()
	mux.Handle("/healthz", healthz.CheckHandler{Checker: healthz.Ping})
	server := &http.Server{
		Handler: mux, ReadHeaderTimeout: 10 * time.Second,
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: minVersion, CipherSuites: suites}, //nolint:gosec // The default is TLS 1.2.
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() {
		if err := server.ServeTLS(listener, "", ""); ctx.Err() == nil {
			log.Log.Error(err, "The health endpoint has stopped")
		}
	}()
	return nil
}

// UntilChanged returns a context that ends when any of the files changes, appears or goes.
// It compares contents, since a mounted Secret changes by a link above its files.
func UntilChanged(ctx context.Context, paths []string) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(ctx)
	for _, path := range paths {
		read := func() []byte {
			content, _ := os.ReadFile(path) //nolint:gosec // The operator names it. A missing file counts as empty.
			return content
		}
		first := read()
		go wait.UntilWithContext(ctx, func(context.Context) {
			if !bytes.Equal(first, read()) {
				log.Log.Info("Exiting because a file has changed", "file", path)
				stop()
			}
		}, time.Second)
	}
	return ctx, stop
}
