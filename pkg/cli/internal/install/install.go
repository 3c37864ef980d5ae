// Package install implements the commands that install and uninstall the agents, as Helm releases of
// the embedded charts: init, join and leave.
package install

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"helm.sh/helm/v4/pkg/cli/values"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const defaultTimeout = 5 * time.Minute

// chartFlags are the flags of a command that installs a chart.
type chartFlags struct {
	values                                    values.Options
	resetValues, allowDowngrade, dryRun, wait bool
	timeout                                   time.Duration
}

func (f *chartFlags) addTo(command *cobra.Command, waitsFor string) {
	flags := command.Flags()
	flags.StringArrayVarP(&f.values.ValueFiles, "values", "f", nil, "A YAML file of the chart's values.")
	flags.StringArrayVar(&f.values.Values, "set", nil, "A value of the chart, as for helm: image.registry=registry.example.com.")
	flags.StringArrayVar(&f.values.StringValues, "set-string", nil, "Like --set, for a value that is always a string.")
	flags.BoolVar(&f.resetValues, "reset-values", false, "Forget the values of earlier runs.")
	flags.BoolVar(&f.allowDowngrade, "allow-downgrade", false, "Replace an agent that is newer than this program.")
	flags.BoolVar(&f.dryRun, "dry-run", false, "Print the chart's objects, without its CRDs, and change nothing.")
	flags.BoolVar(&f.wait, "wait", true, "Wait until "+waitsFor+".")
	flags.DurationVar(&f.timeout, "timeout", defaultTimeout, "How long to wait.")
	cobra.CheckErr(command.MarkFlagFilename("values", "yaml", "yml", "json"))
}

// installer manages one agent's installation on the chosen cluster.
type installer struct {
	client.Client
	// chart is charts.Hub or charts.Member.
	chart     string
	namespace string
	// progress is standard error, which leaves standard output for the result.
	progress *terminal.Printer
	releases *releases
}

func newInstaller(s *session.Session, chart string) (*installer, error) {
	if s.Tenant() != "" {
		return nil, failure.New("-n names a tenant, not where the agent runs").Then("Use --nave-namespace %s instead.", s.Tenant())
	}
	cluster, err := s.Client()
	if err != nil {
		return nil, err
	}
	releases, err := openReleases(s.Flags, s.NaveNamespace, chart)
	if err != nil {
		return nil, err
	}
	return &installer{Client: cluster, chart: chart, namespace: s.NaveNamespace, progress: terminal.New(s.ErrOut), releases: releases}, nil
}

// deploymentName returns the name of the agent's Deployment, which its pods have as a label.
func (s *installer) deploymentName() string { return "nave-" + s.chart }

// install carries out a change whose dry run has passed.
func (s *installer) install(ctx context.Context, c *releaseChange) error {
	if image := c.settings.Image; image.Registry == "" && image.Repository == "nave-fleet/"+s.chart {
		s.progress.Warnf("no image is published as %s, so by default it is not pulled. "+
			"Unless the nodes have it, name your registry with --set image.registry=HOST.", image.Repository)
	}
	if err := s.applyCRDs(ctx, c); err != nil {
		return err
	}
	if _, err := s.releases.installOrUpgrade(ctx, c, false); err != nil {
		return err
	}
	done := "Installed"
	if s.releases.isInstalled() {
		done = "Updated"
	}
	s.progress.Printf("%s the Helm release %s, version %s, in namespace %s.\n", done, s.releases.name(), c.chart.AppVersion(), s.namespace)
	return nil
}

// createNamespace creates the agent's namespace unless it exists. The namespace is not part of the
// release, because it holds revisions and keys that must survive an uninstall.
func (s *installer) createNamespace(ctx context.Context) error {
	err := s.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		Name: s.namespace, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
	}})
	if client.IgnoreAlreadyExists(err) != nil {
		return fmt.Errorf("creating namespace %s: %w", s.namespace, err)
	}
	return nil
}

// applyCRDs installs or updates the chart's CRDs, which Helm would not update, and waits until they
// are established. Open Cluster Management's CRDs are left alone if another manager owns them.
func (s *installer) applyCRDs(ctx context.Context, c *releaseChange) error {
	var names []string
	for _, file := range c.chart.CRDObjects() {
		crd := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(file.File.Data, crd); err != nil {
			return fmt.Errorf("reading %s: %w", file.Name, err)
		}
		unstructured.RemoveNestedField(crd.Object, "status")
		names = append(names, crd.GetName())
		options := []client.ApplyOption{client.FieldOwner(helmManager)}
		if group, _, _ := unstructured.NestedString(crd.Object, "spec", "group"); group == v1alpha1.GroupVersion.Group {
			options = append(options, client.ForceOwnership)
		}
		if err := s.Apply(ctx, client.ApplyConfigurationFromUnstructured(crd), options...); apierrors.IsConflict(err) {
			s.progress.Printf("Left the CRD %s as it is, because something else manages it.\n", crd.GetName())
		} else if err != nil {
			return fmt.Errorf("applying the CRD %s: %w", crd.GetName(), err)
		}
	}
	for _, name := range names {
		err := s.poll(ctx, time.Minute, "the CRD "+name, func(ctx context.Context) (bool, string, error) {
			var crd apiextensionsv1.CustomResourceDefinition
			err := s.Get(ctx, client.ObjectKey{Name: name}, &crd)
			return apihelpers.IsCRDConditionTrue(&crd, apiextensionsv1.Established), "", err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
