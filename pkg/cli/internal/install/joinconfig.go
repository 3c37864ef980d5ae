package install

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

// A joinConfig is what a member needs in order to ask to join. It is what "init -o json" prints.
type joinConfig struct {
	Server string `json:"server"`
	// TLSServerName is the name in the hub's certificate, if that is not the host of Server.
	TLSServerName string `json:"tlsServerName,omitempty"`
	// CAData is empty if the hub's certificate is signed by a public CA.
	CAData  []byte    `json:"caData,omitempty"`
	Token   string    `json:"token"`
	Expires time.Time `json:"expires"`
	// ImageRegistry is the hub's, which is likely to be the members' too.
	ImageRegistry string `json:"imageRegistry,omitempty"`

	caFile string
	// fromKubeconfig is set if Server was defaulted from the kubeconfig, and so may be unreachable from members.
	fromKubeconfig bool
}

func (i *joinConfig) addFlags(command *cobra.Command, defaultHelp string) {
	flags := command.Flags()
	flags.StringVar(&i.Server, "hub-server", "", "The address at which members reach the hub's API server."+defaultHelp)
	flags.StringVar(&i.caFile, "hub-ca-file", "", "A PEM file of the certificate authority of that server."+defaultHelp)
	flags.StringVar(&i.TLSServerName, "hub-tls-server-name", "", "The name in that server's certificate, if it is not the address's host.")
}

// defaultFromKubeconfig fills in the server and the CA from the user's own connection, unless flags set them.
func (i *joinConfig) defaultFromKubeconfig(config *rest.Config) error {
	if i.Server == "" {
		server, _, err := rest.DefaultServerUrlFor(config)
		if err != nil {
			return err
		}
		i.Server = server.String()
		i.TLSServerName = cmp.Or(i.TLSServerName, config.ServerName)
		i.fromKubeconfig = true
	}
	if i.caFile != "" {
		return nil
	}
	if config.Insecure {
		return failure.New("the kubeconfig does not verify the hub's certificate, so it names no authority for members to trust").
			Then("Give the hub's authority with --hub-ca-file.")
	}
	i.CAData = config.CAData
	i.caFile = config.CAFile
	return nil
}

// loadAndValidate reads the CA file, and validates everything but the token.
func (i *joinConfig) loadAndValidate() error {
	server, err := url.Parse(i.Server)
	isHTTPS := err == nil && server.Scheme == "https"
	if !isHTTPS || server.Hostname() == "" || server.User != nil {
		return failure.New("the hub's address is not of the form https://HOST[:PORT]").Then("Give the address of the hub's API server with --hub-server.")
	}
	if i.caFile != "" {
		if i.CAData, err = os.ReadFile(i.caFile); err != nil {
			return fmt.Errorf("reading the hub's authority: %w", err)
		}
		i.CAData = []byte(strings.TrimPrefix(string(i.CAData), byteOrderMark))
	} else if len(i.CAData) == 0 {
		return nil
	}
	// Re-encode only the certificates, in case the file also holds a private key.
	certificates, err := cert.ParseCertsPEM(i.CAData)
	if err != nil {
		return failure.New("the hub's authority: %w", err).Then(`Give it as "kubectl nave init" prints it, or as a PEM file with --hub-ca-file.`)
	}
	i.CAData, err = cert.EncodeCertificates(certificates...)
	return err
}

// isLoopback reports whether the address is one that a member's pod would resolve to itself.
func (i *joinConfig) isLoopback() bool {
	server, err := url.Parse(i.Server)
	if err != nil {
		return false
	}
	ip := net.ParseIP(server.Hostname())
	return server.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// joinCommand returns the join command, for a POSIX shell, with NAME for the member's name.
func (i *joinConfig) joinCommand() string {
	lines := []string{"kubectl nave join --cluster-name NAME"}
	add := func(flag, prefix, value string) {
		if value != "" {
			lines = append(lines, flag+" "+suggest.Quote(prefix+value))
		}
	}
	add("--set", "image.registry=", i.ImageRegistry)
	add("--hub-server", "", i.Server)
	add("--hub-tls-server-name", "", i.TLSServerName)
	add("--hub-ca-data", "", base64.StdEncoding.EncodeToString(i.CAData))
	add("--hub-token", "", i.Token)
	return strings.Join(lines, " \\\n    ")
}

// kubeconfig returns the agent's bootstrap kubeconfig.
func (i *joinConfig) kubeconfig() ([]byte, error) {
	const name = "hub"
	return clientcmd.Write(clientcmdapi.Config{
		CurrentContext: name,
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: i.Server, TLSServerName: i.TLSServerName, CertificateAuthorityData: i.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: i.Token}},
	})
}
