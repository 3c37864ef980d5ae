package install

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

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
