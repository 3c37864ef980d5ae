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

	"github.com/nave-fleet/nave/internal/registration"
)

// sharedRole names the ClusterRole of what a member may do in its own namespace, and its binding
// there. The agent makes it, rather than the chart, because it must work with only the CRDs installed.
const sharedRole = "nave:member"

// The chart's admission policies narrow every update here to what is the member's to write.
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
		// A Work that is deleted with its namespace is no order to delete its objects.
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

// grant gives the holder of a name its rights, and leaves nobody else any. They are bound to its
// user and never to the cluster's group, which every certificate ever issued for the name is in.
func (r *registrar) grant(ctx context.Context, c *candidate) error {
	name := c.GetName()
	holder, pinned := registration.Pinned(c)
	if !pinned {
		return r.grantInherited(ctx, c)
	}
	if c.foreign != nil {
		return r.withdraw(ctx, name)
	}
	// Each step is tried even if another fails, since any of them may be what takes a right away.
	errs := []error{r.grantOwn(ctx, holder, c.Accepted())}
	if c.isBeingRevoked() {
		errs = append(errs, r.withdrawInherited(ctx, name))
	}
	if !c.Accepted() {
		errs = append(errs, r.drop(ctx, &rbacv1.RoleBinding{}, name, sharedRole))
	} else if c.housed() {
		errs = append(errs, r.applyRole(ctx, sharedRole, "", sharedRules), r.bindNamespace(ctx, holder))
	}
	if c.housed() {
		errs = append(errs, r.keepAccount(ctx, holder))
	}
	return errors.Join(errs...)
}

// grantOwn unbinds an earlier holder before it widens the role, so that one that was revoked
// never has the rights of its successor, even for a moment.
func (r *registrar) grantOwn(ctx context.Context, holder registration.Identity, accepted bool) error {
	name := ownRole(holder.Cluster)
	var last rbacv1.ClusterRoleBinding
	err := r.own.Get(ctx, client.ObjectKey{Name: name}, &last)
	bound := err == nil && onlyFor(holder, last.Subjects)
	if !bound {
		if err := errors.Join(r.drop(ctx, &last, "", name), r.withdrawInherited(ctx, holder.Cluster)); err != nil {
			return err
		}
	}
	if err := r.applyRole(ctx, name, holder.Cluster, ownRules(holder, accepted)); err != nil || bound {
		return err
	}
	binding := rbacapply.ClusterRoleBinding(name).WithLabels(labelsOf(holder.Cluster)).WithRoleRef(roleRef(name)).WithSubjects(subject(holder))
	if err := r.live.Apply(ctx, binding, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing ClusterRoleBinding %s: %w", name, err)
	}
	return nil
}

// withdraw takes away every right that grant gave.
func (r *registrar) withdraw(ctx context.Context, cluster string) error {
	return errors.Join(
		r.drop(ctx, &rbacv1.RoleBinding{}, cluster, sharedRole),
		r.drop(ctx, &rbacv1.ClusterRoleBinding{}, "", ownRole(cluster)),
		r.drop(ctx, &rbacv1.ClusterRole{}, "", ownRole(cluster)))
}

func (r *registrar) drop(ctx context.Context, object client.Object, namespace, name string) error {
	err := r.own.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object)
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
	if r.own.Get(ctx, client.ObjectKey{Name: name}, &last) == nil && equality.Semantic.DeepEqual(last.Rules, rules) {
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

func (r *registrar) bindNamespace(ctx context.Context, member registration.Identity) error {
	var last rbacv1.RoleBinding
	if r.own.Get(ctx, client.ObjectKey{Namespace: member.Cluster, Name: sharedRole}, &last) == nil && onlyFor(member, last.Subjects) {
		return nil
	}
	binding := rbacapply.RoleBinding(sharedRole, member.Cluster).
		WithLabels(labelsOf(member.Cluster)).WithRoleRef(roleRef(sharedRole)).WithSubjects(subject(member))
	if err := r.live.Apply(ctx, binding, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing RoleBinding %s: %w", sharedRole, err)
	}
	log.FromContext(ctx).Info("Gave the member its rights", "user", member.User())
	return nil
}

func roleRef(name string) *rbacapply.RoleRefApplyConfiguration {
	return rbacapply.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("ClusterRole").WithName(name)
}

func subject(member registration.Identity) *rbacapply.SubjectApplyConfiguration {
	return rbacapply.Subject().WithAPIGroup(rbacv1.GroupName).WithKind(rbacv1.UserKind).WithName(member.User())
}

func onlyFor(member registration.Identity, subjects []rbacv1.Subject) bool {
	return slices.Equal(subjects, []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: member.User()}})
}

// keepAccount makes the ServiceAccount of a holder that has a token, and deletes those of earlier holders.
func (r *registrar) keepAccount(ctx context.Context, holder registration.Identity) error {
	var accounts corev1.ServiceAccountList
	if err := r.own.List(ctx, &accounts, client.InNamespace(holder.Cluster)); err != nil {
		return fmt.Errorf("listing ServiceAccounts: %w", err)
	}
	missing := holder.Token
	for _, account := range accounts.Items {
		owner := registration.Identity{Cluster: holder.Cluster, ID: account.Name, Token: true}
		if owner == holder {
			missing = false
		} else if _, ours := registration.ParseUser(owner.User()); ours {
			if err := r.drop(ctx, &account, account.Namespace, account.Name); err != nil {
				return err
			}
		}
	}
	if !missing {
		return nil
	}
	account := accountOf(holder)
	account.Labels, account.AutomountServiceAccountToken = labelsOf(holder.Cluster), new(false)
	if err := r.live.Create(ctx, account); err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("creating ServiceAccount %s: %w", account.Name, err)
	}
	return nil
}

func accountOf(member registration.Identity) *corev1.ServiceAccount {
	return &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: member.Cluster, Name: member.ID}}
}
