package fleet

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet/internal/process"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

// Namespace is the agents' namespace. Every cluster starts with it, but for those with a Kubelet.
const Namespace = "nave-system"

// Scheme knows the kinds of Kubernetes, Open Cluster Management and Nave.
var Scheme = runtime.NewScheme()

func init() {
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, v1alpha1.AddToScheme,
		workv1.Install, clusterv1.Install, clusterv1alpha1.Install, clusterv1beta1.Install)
	utilruntime.Must(builder.AddToScheme(Scheme))
}

// ClusterOptions say what a cluster has beside its API server.
type ClusterOptions struct {
	// Name names the cluster in kubeconfigs, folders and errors. The default is "cluster".
	Name string
	// HubCRDs installs the CRDs of the hub's chart.
	HubCRDs bool
	// MemberCRDs installs the CRDs of the member's chart.
	MemberCRDs bool
	// CRDPaths are further files or folders of CRDs. The garbage collector knows their kinds
	// from the start, whereas it takes up to 30 seconds to notice a CRD created later.
	CRDPaths []string
	// Controllers runs the controller manager, so that garbage is collected, Namespaces
	// finish deleting, roles aggregate and approved certificate requests are signed.
	Controllers bool
	// CertificateLifetime is the longest that the controller manager signs a certificate for; the
	// default is a year. It may be a few seconds. NotBefore is five minutes early all the same.
	CertificateLifetime time.Duration
	// Authority is a certificate authority and its ECDSA key, in PEM, to use in place of a new
	// one, so that credentials from another run are valid.
	Authority []byte
	// NoSigner leaves approved certificate requests unsigned, as on EKS.
	NoSigner bool
	// Workloads implies Controllers, and adds the scheduler and two simulated nodes. Pods
	// become ready, Jobs complete and load balancers get an address; see BrokenImage and
	// FailingImage for the opposite. Nothing provisions volumes.
	Workloads bool
	// Kubelet implies Controllers, and runs the pods of Nave's charts as processes; see Pods.
	// Namespace is left for the installation to make.
	Kubelet bool
	// Audit lets Record count requests.
	Audit bool
	// APIServerArgs are passed to kube-apiserver after the fleet's own.
	APIServerArgs []string
}

// A Cluster is a running control plane.
type Cluster struct {
	// Name is the name from its options.
	Name string
	// Config is an administrator's connection, with no rate limit. Copy it before changing it.
	Config *rest.Config
	// Kubeconfig is a file that holds the same credentials.
	Kubeconfig string
	// Client is an administrator's client. It has no cache, and knows the kinds in Scheme.
	Client client.WithWatch
	// Etcd is the URL of its etcd.
	Etcd string

	options   ClusterOptions
	group     *process.Group
	authority *authority
	address   string
	etcd      *process.Process
	apiServer *process.Process
	kubelet   *kubelet
}

// StartCluster starts a cluster and waits until all its parts work. The context bounds only
// the start: the cluster runs until Stop is called or this process ends.
func StartCluster(ctx context.Context, options ClusterOptions) (*Cluster, error) {
	options.Name = cmp.Or(options.Name, "cluster")
	options.Controllers = options.Controllers || options.Workloads || options.Kubelet
	group, err := process.NewGroup(options.Name)
	if err != nil {
		return nil, fmt.Errorf("starting cluster %s: %w", options.Name, err)
	}
	c := &Cluster{Name: options.Name, options: options, group: group}
	for _, step := range []func(context.Context) error{c.startStorageAndAPI, c.install, c.startControllers, c.startNodes, c.startKubelet} {
		if err := step(ctx); err != nil {
			c.Stop()
			return nil, fmt.Errorf("starting cluster %s: %w", c.Name, err)
		}
	}
	return c, nil
}

// Stop ends the cluster's processes, agents included, and removes its files.
func (c *Cluster) Stop() {
	if c.kubelet != nil {
		c.kubelet.stop()
	}
	c.group.Close()
}

// Servers returns the processes of etcd and the API server.
func (c *Cluster) Servers() []*Process { return []*Process{c.etcd, c.apiServer} }

// StopAPIServer kills the API server. Its data and its address are kept for StartAPIServer.
func (c *Cluster) StopAPIServer() { c.apiServer.Kill() }

// StartAPIServer starts the API server again and waits until it is ready.
func (c *Cluster) StartAPIServer(ctx context.Context) error {
	if err := c.apiServer.Start(); err != nil {
		return err
	}
	return c.awaitAPIServer(ctx)
}

func (c *Cluster) startStorageAndAPI(ctx context.Context) (err error) {
	if c.options.Authority != nil {
		c.authority, err = loadAuthority(c.options.Authority)
	} else {
		c.authority, err = newAuthority(c.Name)
	}
	if err != nil {
		return err
	}
	if c.address, err = c.group.ReserveAddress(); err != nil {
		return err
	}
	admin, err := c.AddUser(adminUser, "system:masters")
	if err != nil {
		return err
	}
	c.Config = admin.Config
	c.Kubeconfig = admin.Kubeconfig
	if c.Client, err = admin.NewClient(); err != nil {
		return err
	}
	etcdURL, err := c.startEtcd(ctx)
	if err != nil {
		return err
	}
	storageArgs, err := storageArgs(ctx, etcdURL)
	if err != nil {
		return err
	}
	if err := c.writeServerFiles(); err != nil {
		return err
	}
	if c.apiServer, err = c.run(ctx, programs.APIServer, append(storageArgs, c.apiServerArgs()...)...); err != nil {
		return err
	}
	return c.awaitAPIServer(ctx)
}

func (c *Cluster) apiServerArgs() []string {
	host, port, _ := net.SplitHostPort(c.address)
	// With no node lifecycle controller, nothing would lift the taint on a new node.
	disabled := []string{"TaintNodesByCondition"}
	if !c.options.Controllers {
		// These admission plugins wait for objects that only controllers create or remove.
		disabled = append(disabled, "ServiceAccount", "StorageObjectInUseProtection")
	}
	args := []string{
		"--bind-address=" + host,
		"--advertise-address=" + host,
		"--secure-port=" + port,
		"--endpoint-reconciler-type=none", // Endpoints cannot hold a loopback address.
		"--tls-cert-file=" + c.file(serverCertFile),
		"--tls-private-key-file=" + c.file(serverKeyFile),
		"--client-ca-file=" + c.file(caCertFile),
		"--authorization-mode=RBAC",
		"--enable-bootstrap-token-auth",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + c.file(serverKeyFile),
		"--service-account-signing-key-file=" + c.file(serverKeyFile),
		"--service-cluster-ip-range=10.96.0.0/16",
		"--allow-privileged",
		"--disable-admission-plugins=" + strings.Join(disabled, ","),
	}
	if c.options.Audit {
		args = append(args,
			"--audit-policy-file="+c.file(auditPolicyFile),
			"--audit-log-path="+c.file(auditLogFile),
			"--audit-log-maxsize=1000000", // Megabytes: the log is never rotated.
		)
	}
	return append(args, c.options.APIServerArgs...)
}

func (c *Cluster) writeServerFiles() error {
	cert, key, err := c.authority.issueServer()
	if err != nil {
		return err
	}
	for name, data := range map[string][]byte{
		caCertFile: c.authority.certPEM, caKeyFile: c.authority.keyPEM,
		serverCertFile: cert, serverKeyFile: key,
		auditPolicyFile: []byte(auditPolicy), stagesFile: stages,
	} {
		if err := os.WriteFile(c.file(name), data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (c *Cluster) awaitAPIServer(ctx context.Context) error {
	httpClient, err := rest.HTTPClientFor(c.Config)
	if err != nil {
		return err
	}
	return process.Await(ctx, answers(httpClient, c.Config.Host+"/readyz"), c.apiServer)
}

// install creates what is there before any controller starts.
func (c *Cluster) install(ctx context.Context) error {
	objects := []client.Object{&rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: adminsGroup},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.GroupKind, Name: adminsGroup}},
	}}
	if !c.options.Kubelet {
		objects = append(objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Namespace}})
	}
	for _, object := range objects {
		if err := c.Client.Create(ctx, object); err != nil {
			return fmt.Errorf("creating %s: %w", object.GetName(), err)
		}
	}
	root, err := programs.Root()
	if err != nil {
		return err
	}
	var paths []string
	if c.options.HubCRDs {
		paths = append(paths, filepath.Join(root, "charts", "hub-agent", "crds"))
	}
	if c.options.MemberCRDs {
		paths = append(paths, filepath.Join(root, "charts", "member-agent", "crds"))
	}
	_, err = envtest.InstallCRDs(rest.CopyConfig(c.Config), envtest.CRDInstallOptions{
		Paths: append(paths, c.options.CRDPaths...), ErrorIfPathMissing: true, MaxTime: 2 * time.Minute,
	})
	return err
}

func (c *Cluster) run(ctx context.Context, program programs.Program, args ...string) (*process.Process, error) {
	path, err := program.Path(ctx)
	if err != nil {
		return nil, err
	}
	return c.group.Start(program.Name, path, args...)
}

func (c *Cluster) file(name string) string { return filepath.Join(c.group.Dir, name) }
