package registration

import (
	"context"
	"errors"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	rbacapply "k8s.io/client-go/applyconfigurations/rbac/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/nave-fleet/nave/internal/registration"
)

// isBeingRevoked reports whether acceptance has been withdrawn, and the hub has yet to say so.
func (c *candidate) isBeingRevoked() bool {
	return !c.Accepted() && c.Is(clusterv1.ManagedClusterConditionHubAccepted)
}

// withdrawInherited deletes the bindings that an Open Cluster Management hub left. They are bound
// to a group that every certificate for the name is in.
func (r *registrar) withdrawInherited(ctx context.Context, cluster string) error {
	return errors.Join(r.withdrawInheritedInNamespace(ctx, cluster), r.drop(ctx, &rbacv1.ClusterRoleBinding{}, "", registration.OCMBinding(cluster)))
}

// withdrawInheritedInNamespace deletes those that open the cluster's Works and Lease. One has a
// finalizer that only that hub removes, and it grants its rights for as long as it is there.
func (r *registrar) withdrawInheritedInNamespace(ctx context.Context, cluster string) error {
	name := registration.OCMBinding(cluster)
	var work rbacv1.RoleBinding
	err := r.own.Get(ctx, client.ObjectKey{Namespace: cluster, Name: name + ":work"}, &work)
	if before := work.DeepCopy(); controllerutil.RemoveFinalizer(&work, workv1.ManifestWorkFinalizer) {
		err = r.live.Patch(ctx, &work, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
	}
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("letting RoleBinding %s:work go: %w", name, err)
	}
	return errors.Join(
		r.drop(ctx, &rbacv1.RoleBinding{}, cluster, name+":work"),
		r.drop(ctx, &rbacv1.RoleBinding{}, cluster, name+":registration"))
}

// grantInherited keeps the rights of a cluster that has no holder. It has none, unless it came from
// an Open Cluster Management hub. Revoking such a member deletes that hub's bindings in its namespace,
// so accepting it again binds the same subjects to Nave's role, until its next renewal makes it the holder.
func (r *registrar) grantInherited(ctx context.Context, c *candidate) error {
	name := c.GetName()
	subjects, err := r.subjectsToRestore(ctx, c)
	if err != nil {
		return err
	}
	if len(subjects) == 0 {
		if c.isBeingRevoked() {
			err = r.withdrawInheritedInNamespace(ctx, name)
		}
		return errors.Join(err, r.withdraw(ctx, name))
	}
	var last rbacv1.RoleBinding
	if r.own.Get(ctx, client.ObjectKey{Namespace: name, Name: sharedRole}, &last) == nil && equality.Semantic.DeepEqual(last.Subjects, subjects) {
		return nil
	}
	binding := rbacapply.RoleBinding(sharedRole, name).WithLabels(labelsOf(name)).WithRoleRef(roleRef(sharedRole))
	for _, s := range subjects {
		binding.WithSubjects(rbacapply.Subject().WithAPIGroup(s.APIGroup).WithKind(s.Kind).WithNamespace(s.Namespace).WithName(s.Name))
	}
	if err := r.applyRole(ctx, sharedRole, "", sharedRules); err != nil {
		return err
	}
	if err := r.live.Apply(ctx, binding, client.ForceOwnership); err != nil {
		return fmt.Errorf("writing RoleBinding %s: %w", sharedRole, err)
	}
	return nil
}

// subjectsToRestore returns those of an accepted cluster's inherited ClusterRoleBinding, if its binding for Works has gone.
func (r *registrar) subjectsToRestore(ctx context.Context, c *candidate) ([]rbacv1.Subject, error) {
	if !c.Accepted() || !c.housed() {
		return nil, nil
	}
	name := registration.OCMBinding(c.GetName())
	if err := r.own.Get(ctx, client.ObjectKey{Namespace: c.GetName(), Name: name + ":work"}, &rbacv1.RoleBinding{}); !apierrors.IsNotFound(err) {
		return nil, err
	}
	var inherited rbacv1.ClusterRoleBinding
	err := r.own.Get(ctx, client.ObjectKey{Name: name}, &inherited)
	return inherited.Subjects, client.IgnoreNotFound(err)
}
