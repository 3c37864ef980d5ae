package fleet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet/internal/process"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

// Chart returns the folder of the chart of HubAgent or MemberAgent.
func Chart(agent string) (string, error) {
	root, err := Root()
	return filepath.Join(root, "charts", agent), err
}

// RunHelm runs the helm command with none of the user's settings, and returns its standard output.
func RunHelm(ctx context.Context, args ...string) (string, error) {
	helm, err := programs.Helm.Path(ctx)
	if err != nil {
		return "", err
	}
	home, err := os.MkdirTemp("", "helm-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(home)
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, helm, args...)
	cmd.Env = []string{"HOME=" + home}
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("helm %s: %w: %s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out), nil
}

// Render returns the objects of an agent's chart, without its CRDs, as installed in Namespace.
// The arguments are for "helm template", such as "--set=registration.enabled=false".
func Render(ctx context.Context, agent string, args ...string) ([]*unstructured.Unstructured, error) {
	chart, err := Chart(agent)
	if err != nil {
		return nil, err
	}
	out, err := RunHelm(ctx, append([]string{"template", "nave", chart, "--namespace=" + Namespace}, args...)...)
	if err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(out)); ; {
		var object *unstructured.Unstructured
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, fmt.Errorf("decoding chart %s: %w", agent, err)
		}
		if object != nil {
			objects = append(objects, object)
		}
	}
}

// SecureHub applies the hub chart's ServiceAccounts, RBAC and admission policies, and waits until
// the policies are in force. It returns the user that the chart's agent is, with just its rights.
// The arguments are those of Render.
func (c *Cluster) SecureHub(ctx context.Context, args ...string) (*User, error) {
	// "helm template" asks no server which kinds it has.
	_, err := c.Client.RESTMapper().RESTMapping(mutatingPolicy.GroupKind(), mutatingPolicy.Version)
	mutates := err == nil
	if mutates {
		args = append([]string{"--api-versions=" + mutatingPolicy.GroupVersion().String() + "/" + mutatingPolicy.Kind}, args...)
	} else if !meta.IsNoMatchError(err) {
		return nil, err
	}
	objects, err := Render(ctx, HubAgent, args...)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		if slices.Contains([]string{"Deployment", "Service", "PodDisruptionBudget"}, object.GetKind()) {
			continue
		}
		if err := c.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("fleet"), client.ForceOwnership); err != nil {
			return nil, fmt.Errorf("applying %s %s: %w", object.GetKind(), object.GetName(), err)
		}
	}
	if err := c.AwaitPolicies(ctx); err != nil {
		return nil, err
	}
	if mutates {
		if err := c.AwaitOrderAuthors(ctx); err != nil {
			return nil, err
		}
	}
	return c.AddUser("system:serviceaccount:"+Namespace+":nave-"+HubAgent, "system:serviceaccounts", "system:serviceaccounts:"+Namespace)
}

var mutatingPolicy = admissionv1.SchemeGroupVersion.WithKind("MutatingAdmissionPolicy")

// AwaitOrderAuthors waits until the hub chart's mutating policy fills in who gives an order. The server refuses
// such an order for some seconds after the CRD is created.
func (c *Cluster) AwaitOrderAuthors(ctx context.Context) error {
	return process.Await(ctx, func(ctx context.Context) error {
		order := &v1alpha1.PlacementOrder{
			ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: "marker"},
			Spec:       v1alpha1.OrderSpec{Placement: v1alpha1.PlacementReference{Name: "marker"}, Action: v1alpha1.ActionRestart},
		}
		if err := c.Client.Create(ctx, order, client.DryRunAll); err != nil || order.Spec.By != "" {
			return err
		}
		return errors.New("no admission policy fills in who gives an order")
	}, c.apiServer)
}

// AwaitPolicies waits until the ValidatingAdmissionPolicies that exist are in force. The server
// learns of them in order, so it makes one more and waits for that one to refuse something.
func (c *Cluster) AwaitPolicies(ctx context.Context) error {
	marker := metav1.ObjectMeta{Name: "marker-" + rand.String(8)}
	policy := &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: marker, Spec: admissionv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &admissionv1.MatchResources{ResourceRules: []admissionv1.NamedRuleWithOperations{{
			ResourceNames: []string{marker.Name},
			RuleWithOperations: admissionv1.RuleWithOperations{
				Operations: []admissionv1.OperationType{admissionv1.Create},
				Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"namespaces"}},
			},
		}}},
		Validations: []admissionv1.Validation{{Expression: "false", Message: "in force"}},
	}}
	binding := &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: marker, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: marker.Name, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}}
	if err := errors.Join(c.Client.Create(ctx, policy), c.Client.Create(ctx, binding)); err != nil {
		return fmt.Errorf("creating a marker policy: %w", err)
	}
	err := process.Await(ctx, func(ctx context.Context) error {
		err := c.Client.Create(ctx, &corev1.Namespace{ObjectMeta: marker}, client.DryRunAll)
		if err != nil && strings.HasSuffix(err.Error(), "in force") {
			return nil
		}
		return errors.Join(errors.New("the admission policies are not in force"), err)
	}, c.apiServer)
	return errors.Join(err, c.Client.Delete(ctx, binding), c.Client.Delete(ctx, policy))
}
