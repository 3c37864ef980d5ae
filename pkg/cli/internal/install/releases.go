package install

import (
	"context"
	"fmt"
	"log/slog"
	"strings"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/release"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

const (
	// helmManager is the helm command's field manager. Under another, its upgrades would conflict with ours.
	helmManager = "helm"
	// maxHistory is the helm command's default.
	maxHistory = 10
)

func init() { kube.ManagedFieldsManager = helmManager }

// releases is Helm's record of one chart in one namespace.
type releases struct {
	helm             *action.Configuration
	namespace, chart string
	// last is the latest revision when the command began, under whatever name it was installed, or nil.
	last *releasev1.Release
}

func openReleases(cluster genericclioptions.RESTClientGetter, namespace, chart string) (*releases, error) {
	r := &releases{helm: action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler)), namespace: namespace, chart: chart}
	if err := r.helm.Init(cluster, namespace, "secret"); err != nil {
		return nil, err
	}
	r.helm.KubeClient.(*kube.Client).Namespace = namespace
	all, err := r.helm.Releases.ListReleases()
	if err != nil {
		return nil, fmt.Errorf("reading the Helm releases in namespace %s: %w", namespace, err)
	}
	for _, each := range all {
		revision, ok := each.(*releasev1.Release)
		isOfChart := ok && revision.Chart.Name() == chart
		if isOfChart && (r.last == nil || isLaterRelease(revision, r.last)) {
			r.last = revision
		}
	}
	return r, nil
}

func isLaterRelease(a, b *releasev1.Release) bool {
	if a.Name == b.Name {
		return a.Version > b.Version
	}
	return a.Info.LastDeployed.After(b.Info.LastDeployed)
}

func (r *releases) isInstalled() bool {
	return r.last != nil && r.last.Info.Status != common.StatusUninstalled
}

func (r *releases) name() string {
	if r.last != nil {
		return r.last.Name
	}
	return "nave-" + strings.TrimSuffix(r.chart, "-agent")
}

// settings returns those of the installed release, or none.
func (r *releases) settings() (settings, error) {
	if !r.isInstalled() {
		return settings{}, nil
	}
	return settingsOf(r.last.Chart, r.last.Config)
}

// installOrUpgrade installs or upgrades, and returns the release's manifest. It does not wait for pods.
func (r *releases) installOrUpgrade(ctx context.Context, c *releaseChange, dryRun bool) (string, error) {
	strategy := action.DryRunNone
	if dryRun {
		strategy = action.DryRunServer
	}
	var result release.Releaser
	var err error
	switch {
	case !r.isInstalled():
		install := action.NewInstall(r.helm)
		install.ReleaseName = r.name()
		install.Namespace = r.namespace
		install.DryRunStrategy = strategy
		install.Replace = r.last != nil
		install.SkipCRDs = true
		install.WaitStrategy = kube.HookOnlyStrategy
		install.DisableOpenAPIValidation = true // The server checks what is applied.
		result, err = install.RunWithContext(ctx, c.chart, c.values)
	case r.last.Info.Status.IsPending():
		return "", failure.New("the Helm release %s is %s", r.name(), r.last.Info.Status).Then(
			`If nobody else is changing it, drop the unfinished revision with "%s" and try again.`,
			suggest.Kubectl("delete", "secret", "-n", r.namespace, fmt.Sprintf("sh.helm.release.v1.%s.v%d", r.name(), r.last.Version)))
	default:
		upgrade := action.NewUpgrade(r.helm)
		upgrade.Namespace = r.namespace
		upgrade.DryRunStrategy = strategy
		upgrade.MaxHistory = maxHistory
		upgrade.ResetValues = true
		upgrade.WaitStrategy = kube.HookOnlyStrategy
		upgrade.DisableOpenAPIValidation = true
		// A manual edit, such as scaling the agent down for a restore, must not block an upgrade.
		upgrade.ForceConflicts = r.last.ApplyMethod == string(releasev1.ApplyMethodServerSideApply)
		result, err = upgrade.RunWithContext(ctx, r.name(), c.chart, c.values)
	}
	if err != nil {
		return "", fmt.Errorf("chart %s: %w", r.chart, err)
	}
	return result.(*releasev1.Release).Manifest, nil
}

func (r *releases) uninstall() error {
	uninstall := action.NewUninstall(r.helm)
	uninstall.WaitStrategy = kube.HookOnlyStrategy
	uninstall.DeletionPropagation = "background"
	if _, err := uninstall.Run(r.name()); err != nil {
		return fmt.Errorf("uninstalling the Helm release %s: %w", r.name(), err)
	}
	return nil
}
