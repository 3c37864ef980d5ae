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

// An invitation is what a member needs in order to ask to join. It is what "init -o json" prints.
type invitation struct {
	Server string `json:"server"`
	// TLSServerName is the name in the hub's certificate, if that is not the host of Server.
	TLSServerName string `json:"tlsServerName,omitempty"`
	// CAData is empty if a public authority vouches for the hub.
	CAData  []byte    `json:"caData,omitempty"`
	Token   string    `json:"token"`
	Expires time.Time `json:"expires"`
	// ImageRegistry is the hub's, which is likely to be the members' too.
	ImageRegistry string `json:"imageRegistry,omitempty"`

	caFile string
	// inherited is set if Server is the kubeconfig's, which the user may not have thought about.
	inherited bool
}

func (i *invitation) addFlags(command *cobra.Command, byDefault string) {
	flags := command.Flags()
	flags.StringVar(&i.Server, "hub-server", "", "The address at which members reach the hub's API server."+byDefault)
	flags.StringVar(&i.caFile, "hub-ca-file", "", "A PEM file of the authority that vouches for that server."+byDefault)
	flags.StringVar(&i.TLSServerName, "hub-tls-server-name", "", "The name in that server's certificate, if it is not the address's host.")
}

// inherit takes what the flags have not said from the administrator's own connection.
func (i *invitation) inherit(config *rest.Config) error {
	if i.Server == "" {
		server, _, err := rest.DefaultServerUrlFor(config)
		if err != nil {
			return err
		}
		i.Server, i.TLSServerName, i.inherited = server.String(), cmp.Or(i.TLSServerName, config.ServerName), true
	}
	if i.caFile != "" {
		return nil
	}
	if config.Insecure {
		return failure.New("the kubeconfig does not verify the hub's certificate, so it names no authority for members to trust").
			Then("Give the hub's authority with --hub-ca-file.")
	}
	i.CAData, i.caFile = config.CAData, config.CAFile
	return nil
}

// complete reads the authority's file, and checks all but the token.
func (i *invitation) complete() error {
	server, err := url.Parse(i.Server)
	if err != nil || server.Scheme != "https" || server.Hostname() == "" || server.User != nil {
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
	// Only certificates go on, should the file hold a key as well.
	certificates, err := cert.ParseCertsPEM(i.CAData)
	if err != nil {
		return failure.New("the hub's authority: %w", err).Then(`Give it as "kubectl nave init" prints it, or as a PEM file with --hub-ca-file.`)
	}
	i.CAData, err = cert.EncodeCertificates(certificates...)
	return err
}

// local reports whether the address leads somewhere else from inside a member's pod.
func (i *invitation) local() bool {
	server, err := url.Parse(i.Server)
	if err != nil {
		return false
	}
	ip := net.ParseIP(server.Hostname())
	return server.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// command returns the join command, for a POSIX shell, with NAME for the member's name.
func (i *invitation) command() string {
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
func (i *invitation) kubeconfig() ([]byte, error) {
	const name = "hub"
	return clientcmd.Write(clientcmdapi.Config{
		CurrentContext: name,
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: i.Server, TLSServerName: i.TLSServerName, CertificateAuthorityData: i.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: i.Token}},
	})
}
