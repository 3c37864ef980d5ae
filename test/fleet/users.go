package fleet

import (
	"fmt"
	"os"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// adminUser is who Cluster.Config and the control plane's own components are.
	adminUser = "fleet-admin"
	// adminsGroup is bound to the role cluster-admin.
	adminsGroup = "fleet-admins"
)

// A User is an identity on one cluster.
type User struct {
	// Name is the name that RBAC and Record go by.
	Name string
	// Config is the user's connection, with no rate limit.
	Config *rest.Config
	// Kubeconfig is a file that holds the same credentials.
	Kubeconfig string
}

// AddUser makes credentials for a user, who may do only what RBAC grants that name or those groups.
func (c *Cluster) AddUser(name string, groups ...string) (*User, error) {
	cert, key, err := c.authority.issueClient(name, groups)
	if err != nil {
		return nil, fmt.Errorf("adding user %s: %w", name, err)
	}
	config := &rest.Config{
		Host:            "https://" + c.address,
		TLSClientConfig: rest.TLSClientConfig{CAData: c.authority.certPEM, CertData: cert, KeyData: key},
		QPS:             -1,
	}
	kubeconfig, err := c.writeKubeconfig(c.Name, map[string]*rest.Config{c.Name: config})
	if err != nil {
		return nil, fmt.Errorf("adding user %s: %w", name, err)
	}
	return &User{Name: name, Config: config, Kubeconfig: kubeconfig}, nil
}

// AddAdmin makes credentials for a user who may do anything. Unlike Cluster.Config, such a
// user is seen by Record and is subject to the server's priority and fairness.
func (c *Cluster) AddAdmin(name string) (*User, error) {
	return c.AddUser(name, adminsGroup)
}

// NewClient returns a client that acts as the user. It has no cache, and knows the kinds in Scheme.
func (u *User) NewClient() (client.WithWatch, error) {
	config := rest.CopyConfig(u.Config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	return client.NewWithWatch(config, client.Options{Scheme: Scheme})
}

// writeKubeconfig writes a new file, in the cluster's folder, with a context for each connection.
func (c *Cluster) writeKubeconfig(current string, connections map[string]*rest.Config) (path string, err error) {
	kubeconfig := clientcmdapi.NewConfig()
	kubeconfig.CurrentContext = current
	for name, config := range connections {
		kubeconfig.Clusters[name] = &clientcmdapi.Cluster{Server: config.Host, CertificateAuthorityData: config.CAData}
		kubeconfig.AuthInfos[name] = &clientcmdapi.AuthInfo{ClientCertificateData: config.CertData, ClientKeyData: config.KeyData}
		kubeconfig.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name}
	}
	file, err := os.CreateTemp(c.group.Dir, "kubeconfig-")
	if err != nil {
		return "", err
	}
	if err := file.Close(); err != nil {
		return "", err
	}
	return file.Name(), clientcmd.WriteToFile(*kubeconfig, file.Name())
}
