package install

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/charts"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const (
	// bootstrapSecret is the default of the member chart's hub.bootstrapSecret.
	bootstrapSecret = "nave-bootstrap-kubeconfig" //nolint:gosec // It is a name.
	// annotationBootstrap on the agent's pods is the resourceVersion of that Secret.
	annotationBootstrap = "nave.dev/bootstrap-version"
	// maxTokenLength is many times the length of a ServiceAccount's token.
	maxTokenLength = 64 << 10
	byteOrderMark  = "\ufeff"
)

// bearerToken is the syntax of RFC 6750.
var bearerToken = regexp.MustCompile(`^[\w.~+/-]+=*$`)

type joinOptions struct {
	chartFlags
	hub                         joinConfig
	name, tokenFile, credential string
}

// JoinCommand returns "join".
func JoinCommand(s *session.Session) *cobra.Command {
	var o joinOptions
	command := &cobra.Command{
		Use:   "join [--cluster-name NAME --hub-server URL --hub-token TOKEN]",
		Short: "Install the agent on a member, and ask a hub to accept it",
		Long: `Install the agent on a member, and ask a hub to accept it.

Run it against the member, as "kubectl nave init" printed it. It installs the member's chart and
CRDs as a Helm release, keeps the token in a Secret, and prints the command that accepts the member.

Run again, it upgrades the agent and keeps the values given before; that needs no token. With
another hub's address and token it moves the member there, and no workload restarts.`,
		Example: `  # Join, with the token on standard input
  kubectl nave join --context berlin --cluster-name berlin \
    --hub-server https://hub.example.com:6443 --hub-ca-file ca.crt --hub-token-file - < token

  # Join a hub that signs no client certificates, such as one on EKS
  kubectl nave join --cluster-name berlin --credential token \
    --hub-server https://hub.example.com --hub-ca-file ca.crt --hub-token-file token

  # Upgrade a member's agent
  kubectl nave join --context berlin`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return o.run(command.Context(), s) },
	}
	o.addTo(command, "the hub has the request")
	o.hub.addFlags(command, "")
	flags := command.Flags()
	flags.StringVar(&o.name, "cluster-name", "", "The member's name on the hub.")
	flags.BytesBase64Var(&o.hub.CAData, "hub-ca-data", nil, "The content of --hub-ca-file, in base64. Without either, the public authorities are trusted.")
	flags.StringVar(&o.hub.Token, "hub-token", "", `The token that "kubectl nave init" printed.`)
	flags.StringVar(&o.tokenFile, "hub-token-file", "", `A file that holds the token, or "-" for standard input.`)
	flags.StringVar(&o.credential, "credential", "", "What the hub issues to the member: certificate, the default, or token.")
	command.MarkFlagsMutuallyExclusive("hub-token", "hub-token-file")
	command.MarkFlagsMutuallyExclusive("hub-ca-data", "hub-ca-file")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("credential",
		cobra.FixedCompletions([]string{"certificate", "token"}, cobra.ShellCompDirectiveNoFileComp)))
	return command
}

func (o *joinOptions) run(ctx context.Context, s *session.Session) error {
	hasHub, err := o.readJoinConfig(s.In)
	if err != nil {
		return err
	}
	member, err := newInstaller(s, charts.Member)
	if err != nil {
		return err
	}
	if !hasHub && !member.releases.isInstalled() {
		return failure.New("this cluster has no member agent to upgrade, and no hub is named").
			Then(`Run "kubectl nave init --token-only" against the hub, and use the command that it prints.`)
	}
	if err := o.resolveName(ctx, member); err != nil {
		return err
	}
	c, err := member.prepareRelease(ctx, &o.chartFlags, o.fixedValues(hasHub))
	if err != nil {
		return err
	}
	if o.dryRun {
		s.Printer().Printf("%s", terminal.Block(c.manifest))
		return nil
	}
	if hasHub {
		if err := member.storeBootstrapSecret(ctx, &o.hub, c); err != nil {
			return err
		}
	}
	if err := member.install(ctx, c); err != nil || !o.wait {
		return err
	}
	if err := member.poll(ctx, o.timeout, "the member agent", member.checkRolledOut); err != nil || !hasHub {
		return err
	}
	return o.waitForHub(ctx, s.Printer(), member)
}

// readJoinConfig checks the flags that name a hub, and reports whether there are any.
func (o *joinOptions) readJoinConfig(stdin io.Reader) (hasHub bool, err error) {
	i := &o.hub
	if cmp.Or(i.Server, i.Token, i.TLSServerName, i.caFile, string(i.CAData), o.tokenFile) == "" {
		return false, nil
	}
	if err := i.loadAndValidate(); err != nil {
		return false, err
	}
	if o.tokenFile != "" {
		if i.Token, err = readToken(o.tokenFile, stdin); err != nil {
			return false, fmt.Errorf("reading the token: %w", err)
		}
	}
	i.Token = strings.TrimSpace(strings.TrimPrefix(i.Token, byteOrderMark))
	if len(i.Token) > maxTokenLength || !bearerToken.MatchString(i.Token) {
		return false, failure.New("the hub's token is missing, or is not a token").
			Then(`Give the one that "kubectl nave init" printed, and nothing else, with --hub-token or --hub-token-file.`)
	}
	return true, nil
}

func readToken(path string, from io.Reader) (string, error) {
	if path != "-" {
		file, err := os.Open(path) //nolint:gosec // The user names it.
		if err != nil {
			return "", err
		}
		defer file.Close()
		from = file
	}
	token, err := io.ReadAll(io.LimitReader(from, 2*maxTokenLength))
	return string(token), err
}

// resolveName defaults the name to the member's current one. Under a new name the agent would not
// find its inventories, so a rename is allowed only if it has not joined and has no inventories.
func (o *joinOptions) resolveName(ctx context.Context, member *installer) error {
	before, err := member.releases.settings()
	if err != nil {
		return err
	}
	configMap, err := member.getMembership(ctx)
	if err != nil {
		return err
	}
	status := membership.Read(configMap.Data)
	old := cmp.Or(before.ClusterName, status.Cluster)
	o.name = cmp.Or(o.name, old)
	if o.name == "" || o.name == "NAME" {
		return failure.New("the member needs a name").Then("Give the name that it is to have on the hub, as in --cluster-name berlin.")
	}
	if err := registration.ValidateName(o.name); err != nil {
		return failure.New("%w", err).Then("Choose another --cluster-name.")
	}
	if old == "" || old == o.name {
		return nil
	}
	var inventories workv1.AppliedManifestWorkList
	if err := member.List(ctx, &inventories); err != nil && !meta.IsNoMatchError(err) {
		return fmt.Errorf("listing AppliedManifestWorks: %w", err)
	}
	inUse := status.State == membership.Joined || status.State == membership.Suspended
	for _, inventory := range inventories.Items {
		inUse = inUse || inventory.Spec.AgentID == member.namespace+"/"+old
	}
	if inUse {
		return failure.New("this cluster is already the member %s", old).
			Then(`Check --context. To rename the cluster, run "%s" first, which keeps its workloads.`, suggest.Nave("leave"))
	}
	return nil
}

func (o *joinOptions) fixedValues(hasHub bool) map[string]any {
	hub := map[string]any{}
	if hasHub {
		hub["bootstrapSecret"] = bootstrapSecret
		hub["kubeconfigSecret"] = ""
	}
	if o.credential != "" {
		hub["credential"] = o.credential
	}
	return map[string]any{"clusterName": o.name, "hub": hub}
}

// storeBootstrapSecret stores the token for the agent, and cancels an earlier request to leave. It
// annotates the pods so that a new token restarts them: a mounted Secret lags by a minute or two.
func (s *installer) storeBootstrapSecret(ctx context.Context, i *joinConfig, c *releaseChange) error {
	if err := s.createNamespace(ctx); err != nil {
		return err
	}
	kubeconfig, err := i.kubeconfig()
	if err != nil {
		return err
	}
	secret := corev1ac.Secret(bootstrapSecret, s.namespace).
		WithLabels(map[string]string{v1alpha1.LabelInternal: "true"}).
		WithData(map[string][]byte{"kubeconfig": kubeconfig})
	if err := s.Apply(ctx, secret, client.ForceOwnership); err != nil {
		return fmt.Errorf("storing the token in Secret %s: %w", bootstrapSecret, err)
	}
	c.values = loader.MergeMaps(c.values, map[string]any{"podAnnotations": map[string]any{annotationBootstrap: *secret.ResourceVersion}})

	configMap, err := s.getMembership(ctx)
	if err != nil || configMap.Annotations[membership.AnnotationLeave] == "" {
		return err
	}
	patch := client.MergeFrom(configMap.DeepCopy())
	delete(configMap.Annotations, membership.AnnotationLeave)
	configMap.Data = nil
	if err := s.Patch(ctx, configMap, patch); err != nil {
		return fmt.Errorf("cancelling the request to leave: %w", err)
	}
	return nil
}

// waitForHub waits until the hub has answered the agent, and says what comes next.
func (o *joinOptions) waitForHub(ctx context.Context, out *terminal.Printer, member *installer) error {
	var status membership.Status
	var askedAgain bool
	err := member.poll(ctx, o.timeout, "the hub", func(ctx context.Context) (bool, string, error) {
		configMap, err := member.getMembership(ctx)
		if err != nil {
			return false, "", err
		}
		status = membership.Read(configMap.Data)
		isOtherMembership := status.Hub != o.hub.Server || status.Cluster != o.name
		isLeaving := status.State == membership.Leaving || status.State == membership.Left
		switch {
		case isOtherMembership || isLeaving:
			return false, "the agent has not read the token yet", nil
		case status.State == membership.Connecting:
			return false, status.Message, nil
		case status.State == membership.Refused && !askedAgain:
			// The refusal may be for an earlier token. Clear the ConfigMap once, so that the agent reports again.
			askedAgain = true
			return false, "", member.Patch(ctx, configMap, client.RawPatch(types.MergePatchType, []byte(`{"data": null}`)))
		}
		return true, "", nil
	})
	if err != nil {
		return err
	}
	accept := "kubectl nave accept " + o.name
	if status.Fingerprint != "" {
		accept += " --fingerprint " + suggest.Quote(status.Fingerprint)
	}
	switch status.State {
	case membership.Joined:
		out.Printf("%s is a member of the hub at %s.\n", o.name, status.Hub)
	case membership.Refused:
		refused := failure.New("the hub refuses %s: %s", o.name, status.Message).Exit(failure.CodeWaiting)
		if !needsReplace(status.Message) {
			return refused.Then("Fix that, with the hub's administrator if need be, and run the command again.")
		}
		return refused.Then("Join under another --cluster-name. Or, if this cluster is to take the place of the one "+
			"that has the name, run this against the hub:\n\n  %s --replace", accept)
	case membership.Suspended:
		out.Printf("The hub has withdrawn its acceptance of %s. To restore it, run this against the hub:\n\n  kubectl nave accept %s\n", o.name, o.name)
	default:
		out.Printf("%s has asked to join, with the fingerprint %s. Run this against the hub:\n\n  %s\n", o.name, terminal.Strong(status.Fingerprint), accept)
	}
	return nil
}

// needsReplace reports whether "accept --replace" would resolve a refusal. The hub's reason need not
// start the message: an agent that had a credential first says what happened to it.
func needsReplace(message string) bool {
	return strings.Contains(message, v1alpha1.ReasonNameTaken+": ") || strings.Contains(message, v1alpha1.ReasonIdentityChanged+": ")
}
