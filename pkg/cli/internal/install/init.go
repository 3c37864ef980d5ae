package install

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"helm.sh/helm/v4/pkg/chart/common"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/charts"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// minTokenTTL is the shortest token lifetime that an API server grants.
const minTokenTTL = 10 * time.Minute

type initOptions struct {
	chartFlags
	hub       joinConfig
	tokenTTL  time.Duration
	tokenOnly bool
	format    terminal.Format
}

// InitCommand returns "init".
func InitCommand(s *session.Session) *cobra.Command {
	var o initOptions
	command := &cobra.Command{
		Use:   "init",
		Short: "Make a cluster a hub, and print the command that joins members to it",
		Long: `Make a cluster a hub, and print the command that joins members to it.

It installs the hub's chart and CRDs as a Helm release. Run again, it upgrades them to this
program's version, keeps the values given before, and prints a fresh token. A token only lets
a cluster ask to join, and serves any number of them until it expires.`,
		Example: `  # Install or upgrade the hub
  kubectl nave init --set image.registry=registry.example.com

  # Invite more members, and change nothing
  kubectl nave init --token-only

  # Beside an Open Cluster Management hub
  kubectl nave init --set registration.enabled=false`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return o.run(command.Context(), s) },
	}
	o.addTo(command, "the agent is ready")
	o.hub.addFlags(command, " The default is the kubeconfig's.")
	o.format.AddFlag(command)
	command.Flags().DurationVar(&o.tokenTTL, "token-ttl", time.Hour, "How long the token lasts; at least 10m.")
	command.Flags().BoolVar(&o.tokenOnly, "token-only", false, "Print a join command for a hub that is installed, and change nothing.")
	for _, flag := range []string{"values", "set", "set-string", "reset-values", "dry-run"} {
		command.MarkFlagsMutuallyExclusive("token-only", flag)
	}
	command.MarkFlagsMutuallyExclusive("output", "dry-run")
	return command
}

func (o *initOptions) run(ctx context.Context, s *session.Session) error {
	if o.tokenTTL < minTokenTTL {
		return failure.New("--token-ttl is %s, and no API server grants less than %s", o.tokenTTL, minTokenTTL)
	}
	hub, err := newInstaller(s, charts.Hub)
	if err != nil {
		return err
	}
	config, err := s.Config()
	if err != nil {
		return err
	}
	configErr := o.hub.defaultFromKubeconfig(config)
	if configErr == nil {
		configErr = o.hub.loadAndValidate()
	}
	if o.tokenOnly {
		installed, err := hub.releases.settings()
		if err := cmp.Or(configErr, err); err != nil {
			return err
		}
		return o.printJoinCommand(ctx, s, hub, installed)
	}

	c, err := hub.prepareRelease(ctx, &o.chartFlags, nil)
	if err != nil {
		return err
	}
	if c.settings.Registration.Enabled {
		if err := cmp.Or(configErr, hub.checkNoOCMHub(ctx, c)); err != nil {
			return err
		}
	}
	if o.dryRun {
		s.Printer().Printf("%s", terminal.Block(c.manifest))
		return nil
	}
	if err := o.install(ctx, hub, c); err != nil {
		return err
	}
	if !c.settings.Registration.Enabled {
		hub.progress.Printf("Registration is off, so members join through Open Cluster Management.\n")
		return nil
	}
	return o.printJoinCommand(ctx, s, hub, c.settings)
}

func (o *initOptions) install(ctx context.Context, hub *installer, c *releaseChange) error {
	if err := hub.createNamespace(ctx); err != nil {
		return err
	}
	if err := hub.install(ctx, c); err != nil || !o.wait {
		return err
	}
	return hub.poll(ctx, o.timeout, "the hub agent", hub.checkRolledOut)
}

// checkNoOCMHub fails on an Open Cluster Management hub, unless the user has set registration.enabled explicitly.
func (s *installer) checkNoOCMHub(ctx context.Context, c *releaseChange) error {
	if _, err := common.Values(c.values).PathValue("registration.enabled"); err == nil {
		return nil
	}
	managers := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "operator.open-cluster-management.io/v1", Kind: "ClusterManagerList"}}
	if err := s.List(ctx, managers); err != nil && !meta.IsNoMatchError(err) {
		return fmt.Errorf("looking for Open Cluster Management: %w", err)
	}
	if len(managers.Items) > 0 {
		return failure.New("this is a hub of Open Cluster Management (ClusterManager %s), which registers members itself", managers.Items[0].Name).
			Then("Add --set registration.enabled=false to run beside it, or =true once its registration is stopped.")
	}
	return nil
}

func (o *initOptions) printJoinCommand(ctx context.Context, s *session.Session, hub *installer, installed settings) error {
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: hub.namespace, Name: registration.BootstrapAccount}}
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(o.tokenTTL.Seconds()))}}
	if err := hub.SubResource("token").Create(ctx, account, request); apierrors.IsNotFound(err) {
		return failure.New("no hub in namespace %s takes members: %w", hub.namespace, err).
			Then(`Run "%s" without --token-only, and with registration.enabled true.`, suggest.Nave("init"))
	} else if err != nil {
		return fmt.Errorf("requesting a token: %w", err)
	}
	config := o.hub
	config.Token = request.Status.Token
	config.Expires = request.Status.ExpirationTimestamp.UTC()
	config.ImageRegistry = installed.Image.Registry
	if config.fromKubeconfig && config.isLoopback() {
		hub.progress.Warnf("a pod on another cluster cannot reach %s. Give the address that members use with --hub-server.",
			config.Server)
	}
	return o.format.Print(s.Out, config, func(out *terminal.Printer) {
		out.Printf("\nRun this against each member before %s, with the member's name as NAME:\n\n  %s\n",
			config.Expires.Format("2006-01-02 15:04 MST"), terminal.Block(config.joinCommand()))
	})
}
