// Package selfprotect recognises the objects that the agent runs on, which it must never delete.
package selfprotect

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/kubernetes"
	workv1 "open-cluster-management.io/api/work/v1"
)

const protectedReason = "the agent runs on it"

// Guard looks up the agent's identity only when an object that could matter is to be deleted.
type Guard struct {
	Client    kubernetes.Interface
	Namespace string
}

// Protect is a work.Options.Protect.
func (g Guard) Protect(ctx context.Context, obj *unstructured.Unstructured) (string, error) {
	needed, err := g.isNeededByAgent(ctx, obj)
	if !needed || err != nil {
		return "", err
	}
	return protectedReason, nil
}

func (g Guard) isNeededByAgent(ctx context.Context, obj *unstructured.Unstructured) (bool, error) {
	kind := obj.GroupVersionKind().GroupKind()
	isClusterRBAC := kind.Group == rbacv1.GroupName && obj.GetNamespace() == ""
	switch {
	case kind.String() == "Namespace":
		return obj.GetName() == g.Namespace, nil
	case kind.String() == "CustomResourceDefinition.apiextensions.k8s.io":
		return obj.GetName() == "appliedmanifestworks."+workv1.GroupName, nil
	case obj.GetNamespace() != g.Namespace && !isClusterRBAC:
		return false, nil
	}

	agent, err := g.lookUpIdentity(ctx)
	if err != nil {
		return false, err
	}
	switch kind.String() {
	case "ServiceAccount":
		return obj.GetName() == agent.account, nil
	case "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps":
		account, _, _ := unstructured.NestedString(obj.Object, "spec", "template", "spec", "serviceAccountName")
		return agent.account != "" && account == agent.account, nil
	case "Secret", "ConfigMap":
		return g.isUsedByPods(ctx, agent.account, kind.Kind, obj.GetName())
	}
	if kind.Group != rbacv1.GroupName {
		return false, nil
	}
	return g.grantsToAgent(ctx, agent, kind.Kind, obj.GetName())
}

// identity is the agent's user, and its ServiceAccount if that is in its namespace.
type identity struct{ user, account string }

func (g Guard) lookUpIdentity(ctx context.Context) (identity, error) {
	review, err := g.Client.AuthenticationV1().SelfSubjectReviews().Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return identity{}, fmt.Errorf("asking for the agent's identity: %w", err)
	}
	agent := identity{user: review.Status.UserInfo.Username}
	if account, ours := strings.CutPrefix(agent.user, serviceaccount.MakeUsername(g.Namespace, "")); ours {
		agent.account = account
	}
	return agent, nil
}

// isUsedByPods reports whether a pod of the agent's ServiceAccount uses a Secret or ConfigMap.
func (g Guard) isUsedByPods(ctx context.Context, account, kind, name string) (bool, error) {
	if account == "" {
		return false, nil
	}
	selector := fields.OneTermEqualSelector("spec.serviceAccountName", account).String()
	pods, err := g.Client.CoreV1().Pods(g.Namespace).List(ctx, metav1.ListOptions{FieldSelector: selector})
	if err != nil {
		return false, fmt.Errorf("listing the agent's pods: %w", err)
	}
	return slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool {
		secrets, configMaps := referencedNames(pod.Spec)
		if kind == "Secret" {
			return slices.Contains(secrets, name)
		}
		return slices.Contains(configMaps, name)
	}), nil
}

func referencedNames(pod corev1.PodSpec) (secrets, configMaps []string) {
	for _, pull := range pod.ImagePullSecrets {
		secrets = append(secrets, pull.Name)
	}
	for _, volume := range pod.Volumes {
		if volume.Secret != nil {
			secrets = append(secrets, volume.Secret.SecretName)
		}
		if volume.ConfigMap != nil {
			configMaps = append(configMaps, volume.ConfigMap.Name)
		}
		if volume.Projected == nil {
			continue
		}
		for _, source := range volume.Projected.Sources {
			if source.Secret != nil {
				secrets = append(secrets, source.Secret.Name)
			}
			if source.ConfigMap != nil {
				configMaps = append(configMaps, source.ConfigMap.Name)
			}
		}
	}
	return secrets, configMaps
}

// grantsToAgent reports whether a binding names the agent, or a role is bound to it.
func (g Guard) grantsToAgent(ctx context.Context, agent identity, kind, name string) (bool, error) {
	grants := func(bindingKind string, binding metav1.ObjectMeta, role rbacv1.RoleRef, subjects []rbacv1.Subject) bool {
		isBinding := kind == bindingKind && name == binding.Name
		isBoundRole := kind == role.Kind && name == role.Name
		return (isBinding || isBoundRole) && slices.ContainsFunc(subjects, func(s rbacv1.Subject) bool {
			if s.Kind == rbacv1.ServiceAccountKind {
				return serviceaccount.MakeUsername(cmp.Or(s.Namespace, binding.Namespace), s.Name) == agent.user
			}
			return s.Kind == rbacv1.UserKind && s.Name == agent.user
		})
	}
	// The server's cache is recent enough, and spares etcd a list for every role that is pruned.
	cached := metav1.ListOptions{ResourceVersion: "0"}
	clusterWide, err := g.Client.RbacV1().ClusterRoleBindings().List(ctx, cached)
	if err != nil {
		return false, fmt.Errorf("listing ClusterRoleBindings: %w", err)
	}
	local, err := g.Client.RbacV1().RoleBindings(g.Namespace).List(ctx, cached)
	if err != nil {
		return false, fmt.Errorf("listing RoleBindings: %w", err)
	}
	return slices.ContainsFunc(clusterWide.Items, func(b rbacv1.ClusterRoleBinding) bool {
		return grants("ClusterRoleBinding", b.ObjectMeta, b.RoleRef, b.Subjects)
	}) || slices.ContainsFunc(local.Items, func(b rbacv1.RoleBinding) bool {
		return grants("RoleBinding", b.ObjectMeta, b.RoleRef, b.Subjects)
	}), nil
}
