package registration

import (
	"context"
	"errors"
	"fmt"
	"slices"

	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	rbacapply "k8s.io/client-go/applyconfigurations/rbac/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/registration"
)

// sharedRole names the ClusterRole of what a member may do in its own namespace, and its binding
// there. The agent creates it, and not the chart, because the agent must work with only the CRDs
// installed.
const sharedRole = "nave:member"

// The chart's admission policies restrict every update here to the fields that the member may write.
var sharedRules = []rbacv1.PolicyRule{
	rule(workv1.GroupName, "manifestworks", "", "get", "list", "watch", "update", "patch"),
	rule(workv1.GroupName, "manifestworks/status", "", "update", "patch"),
	rule(coordinationv1.GroupName, "leases", registration.LeaseName, "get", "list", "watch", "update", "patch"),
	rule("", "events", "", "create", "patch", "update"),
	rule("events.k8s.io", "events", "", "create", "patch", "update"),
	// Open Cluster Management's agent watches these even with add-ons turned off.
	rule("addon.open-cluster-management.io", "managedclusteraddons", "", "get", "list", "watch"),
}

// ownRole names the ClusterRole of what a member may do outside its namespace, and its binding.
func ownRole(cluster string) string { return sharedRole + ":" + cluster }

func ownRules(member registration.Identity, accepted bool) []rbacv1.PolicyRule {
	rules := []rbacv1.PolicyRule{
		rule(clusterv1.GroupName, "managedclusters", member.Cluster, "get", "list", "watch"),
		// The member checks its namespace, because a Work that is deleted with it must not delete its objects.
		rule("", "namespaces", member.Cluster, "get"),
	}
	if !accepted {
		return rules
	}
	renewal := rule(certificatesv1.GroupName, "certificatesigningrequests", "", "create", "get", "list", "watch")
	if member.Token {
		renewal = rule("", "serviceaccounts/token", member.ID, "create")
	}
	return append(rules, renewal,
		// A member learns the names of pieces only from its Works, so it must not list or watch them.
		rule(pieces.Resource.Group, pieces.Resource.Resource, "", "get"),
		rule(clusterv1.GroupName, "managedclusters", member.Cluster, "update", "patch", "delete"),
		rule(clusterv1.GroupName, "managedclusters/status", member.Cluster, "update", "patch"))
}

func rule(group, resource, name string, verbs ...string) rbacv1.PolicyRule {
	r := rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: verbs}
	if name != "" {
		r.ResourceNames = []string{name}
	}
	return r
}

// grantAccess gives the holder of a name its RBAC, and removes anyone else's. Roles are bound to its
// user and never to the cluster's group, which includes every certificate ever issued for the name.
func (r *registrar) grantAccess(ctx context.Context, c *candidate) error {
	name := c.GetName()
	holder, pinned := registration.Pinned(c)
	if !pinned {
		return r.grantInherited(ctx, c)
	}
	if c.foreign != nil {
		return r.revokeAccess(ctx, name)
	}
	// Each step is tried even if another fails, since any of them may revoke access.
	errs := []error{r.grantClusterRole(ctx, holder, c.Accepted())}
	if c.isBeingRevoked() {
		errs = append(errs, r.deleteOCMBindings(ctx, name))
	}
	if !c.Accepted() {
		errs = append(errs, r.deleteIfExists(ctx, &rbacv1.RoleBinding{}, name, sharedRole))
	} else if c.hasNamespace() {
		errs = append(errs, r.applyRole(ctx, sharedRole, "", sharedRules), r.bindNamespace(ctx, name, subjectsOf(holder)))
	}
	if c.hasNamespace() {
		errs = append(errs, r.reconcileAccounts(ctx, holder))
	}
	return errors.Join(errs...)
}

// grantClusterRole unbinds an earlier holder before it widens the role, so that a revoked holder never
// has its successor's permissions, even for a moment.
func (r *registrar) grantClusterRole(ctx context.Context, holder registration.Identity, accepted bool) error {
	name := ownRole(holder.Cluster)
	var last rbacv1.ClusterRoleBinding
	err := r.labelled.Get(ctx, client.ObjectKey{Name: name}, &last)
	bound := err == nil && slices.Equal(last.Subjects, subjectsOf(holder))
	if !bound {
		if err := errors.Join(r.deleteIfExists(ctx, &last, "", name), r.deleteOCMBindings(ctx, holder.Cluster)); err != nil {
			return err
		}
	}
	if err := r.applyRole(ctx, name, holder.Cluster, ownRules(holder, accepted)); err != nil || bound {
		return err
	}
	binding := rbacapply.ClusterRoleBinding(name).WithLabels(labelsOf(holder.Cluster)).WithRoleRef(roleRef(name)).
		WithSubjects(toApplyConfigurations(subjectsOf(holder))...)
	if err := r.live.Apply(ctx, binding, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing ClusterRoleBinding %s: %w", name, err)
	}
	return nil
}

// revokeAccess deletes everything that grantAccess created, except the ServiceAccount.
func (r *registrar) revokeAccess(ctx context.Context, cluster string) error {
	return errors.Join(
		r.deleteIfExists(ctx, &rbacv1.RoleBinding{}, cluster, sharedRole),
		r.deleteIfExists(ctx, &rbacv1.ClusterRoleBinding{}, "", ownRole(cluster)),
		r.deleteIfExists(ctx, &rbacv1.ClusterRole{}, "", ownRole(cluster)))
}

func (r *registrar) deleteIfExists(ctx context.Context, object client.Object, namespace, name string) error {
	err := r.labelled.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object)
	if err == nil {
		err = r.live.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())})
	}
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %T %s: %w", object, name, err)
	}
	return nil
}

func (r *registrar) applyRole(ctx context.Context, name, cluster string, rules []rbacv1.PolicyRule) error {
	var last rbacv1.ClusterRole
	if r.labelled.Get(ctx, client.ObjectKey{Name: name}, &last) == nil && equality.Semantic.DeepEqual(last.Rules, rules) {
		return nil
	}
	role := rbacapply.ClusterRole(name).WithLabels(labelsOf(cluster))
	for _, rule := range rules {
		role.WithRules(rbacapply.PolicyRule().
			WithAPIGroups(rule.APIGroups...).WithResources(rule.Resources...).WithResourceNames(rule.ResourceNames...).WithVerbs(rule.Verbs...))
	}
	if err := r.live.Apply(ctx, role, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing ClusterRole %s: %w", name, err)
	}
	return nil
}

// bindNamespace binds subjects to the shared role in a cluster's namespace.
func (r *registrar) bindNamespace(ctx context.Context, cluster string, subjects []rbacv1.Subject) error {
	var last rbacv1.RoleBinding
	if r.labelled.Get(ctx, client.ObjectKey{Namespace: cluster, Name: sharedRole}, &last) == nil && slices.Equal(last.Subjects, subjects) {
		return nil
	}
	binding := rbacapply.RoleBinding(sharedRole, cluster).
		WithLabels(labelsOf(cluster)).WithRoleRef(roleRef(sharedRole)).WithSubjects(toApplyConfigurations(subjects)...)
	if err := r.live.Apply(ctx, binding, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing RoleBinding %s: %w", sharedRole, err)
	}
	log.FromContext(ctx).Info("Granted the member access to its namespace", "subject", subjects[0].Name)
	return nil
}

func roleRef(name string) *rbacapply.RoleRefApplyConfiguration {
	return rbacapply.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("ClusterRole").WithName(name)
}

func subjectsOf(member registration.Identity) []rbacv1.Subject {
	return []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: member.User()}}
}

func toApplyConfigurations(subjects []rbacv1.Subject) (configs []*rbacapply.SubjectApplyConfiguration) {
	for _, s := range subjects {
		configs = append(configs, rbacapply.Subject().WithAPIGroup(s.APIGroup).WithKind(s.Kind).WithNamespace(s.Namespace).WithName(s.Name))
	}
	return configs
}

// reconcileAccounts creates the ServiceAccount of a holder that uses a token, and deletes those of
// earlier holders.
func (r *registrar) reconcileAccounts(ctx context.Context, holder registration.Identity) error {
	var accounts corev1.ServiceAccountList
	if err := r.labelled.List(ctx, &accounts, client.InNamespace(holder.Cluster)); err != nil {
		return fmt.Errorf("listing ServiceAccounts: %w", err)
	}
	missing := holder.Token
	for _, account := range accounts.Items {
		owner := registration.Identity{Cluster: holder.Cluster, ID: account.Name, Token: true}
		if owner == holder {
			missing = false
		} else if _, ours := registration.ParseUser(owner.User()); ours {
			if err := r.deleteIfExists(ctx, &account, account.Namespace, account.Name); err != nil {
				return err
			}
		}
	}
	if !missing {
		return nil
	}
	account := accountOf(holder)
	account.Labels = labelsOf(holder.Cluster)
	account.AutomountServiceAccountToken = new(false)
	if err := r.live.Create(ctx, account); err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("creating ServiceAccount %s: %w", account.Name, err)
	}
	return nil
}

func accountOf(member registration.Identity) *corev1.ServiceAccount {
	return &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: member.Cluster, Name: member.ID}}
}
