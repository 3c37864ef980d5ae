package credential

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/nave-fleet/nave/internal/throttle"
)

// Bootstrap is a bootstrap kubeconfig as it was at one time.
type Bootstrap struct {
	// Digest identifies the file's content.
	Digest string
	// Err says why the rest is empty.
	Err    error
	Hub    Endpoint
	Config *rest.Config
}

// Reread returns the file as it is now, parsing it only if it has changed.
func (b Bootstrap) Reread(path string) Bootstrap {
	content, err := os.ReadFile(path)
	if err != nil {
		return Bootstrap{Digest: err.Error(), Err: fmt.Errorf("the bootstrap kubeconfig: %w", err)}
	}
	digest := fmt.Sprintf("%x", sha256.Sum256(content))
	if digest == b.Digest && b.Err == nil {
		return b
	}
	if b, err = parseBootstrap(path); err != nil {
		b = Bootstrap{Err: fmt.Errorf("the bootstrap kubeconfig %s: %w", path, err)}
	}
	b.Digest = digest
	return b
}

// parseBootstrap avoids the usual loader, which takes an empty file to mean the pod's own cluster.
func parseBootstrap(path string) (b Bootstrap, err error) {
	file, err := (&clientcmd.ClientConfigLoadingRules{ExplicitPath: path}).Load()
	if err != nil {
		return b, err
	}
	current := file.Contexts[file.CurrentContext]
	if current == nil || file.Clusters[current.Cluster] == nil {
		return b, errors.New("it has no current context that names a cluster")
	}
	if b.Config, err = clientcmd.NewNonInteractiveClientConfig(*file, "", &clientcmd.ConfigOverrides{}, nil).ClientConfig(); err != nil {
		return b, err
	}
	if !strings.HasPrefix(b.Config.Host, "https://") {
		return b, fmt.Errorf("the server %q does not start with https://", b.Config.Host)
	}
	if err := rest.LoadTLSFiles(b.Config); err != nil {
		return b, err
	}
	b.Config = (&throttle.Gate{Shared: true}).Config(b.Config)
	b.Hub = Endpoint{
		Server: b.Config.Host, CA: string(b.Config.CAData), ServerName: b.Config.ServerName,
		Proxy: file.Clusters[current.Cluster].ProxyURL, Insecure: b.Config.Insecure,
	}
	return b, nil
}
