package registration

import (
	"context"
	"errors"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/registration"
)

// isBeingRevoked reports whether acceptance has been withdrawn, and the hub's condition does not show
// that yet.
func (c *candidate) isBeingRevoked() bool {
	return !c.Accepted() && c.Is(clusterv1.ManagedClusterConditionHubAccepted)
}

// deleteOCMBindings deletes the bindings that an Open Cluster Management hub left behind. They are
// bound to a group that includes every certificate for the cluster's name.
func (r *registrar) deleteOCMBindings(ctx context.Context, cluster string) error {
	return errors.Join(r.deleteOCMRoleBindings(ctx, cluster), r.deleteIfExists(ctx, &rbacv1.ClusterRoleBinding{}, "", registration.OCMBinding(cluster)))
}

// deleteOCMRoleBindings deletes those that give access to the cluster's Works and Lease. One has a
// finalizer that only that hub removes, and it grants access for as long as it exists.
func (r *registrar) deleteOCMRoleBindings(ctx context.Context, cluster string) error {
	name := registration.OCMBinding(cluster)
	var work rbacv1.RoleBinding
	err := r.labelled.Get(ctx, client.ObjectKey{Namespace: cluster, Name: name + ":work"}, &work)
	if err == nil {
		err = r.removeWorkFinalizer(ctx, &work)
	}
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("removing the finalizer of RoleBinding %s:work: %w", name, err)
	}
	return errors.Join(
		r.deleteIfExists(ctx, &rbacv1.RoleBinding{}, cluster, name+":work"),
		r.deleteIfExists(ctx, &rbacv1.RoleBinding{}, cluster, name+":registration"))
}

// grantInherited reconciles the RBAC of a cluster without a pinned identity. It has no access, unless
// it migrated from an Open Cluster Management hub. Revoking such a member deletes that hub's bindings
// in its namespace, so accepting it again binds the same subjects to Nave's role, until its next
// renewal pins its identity.
func (r *registrar) grantInherited(ctx context.Context, c *candidate) error {
	name := c.GetName()
	subjects, err := r.subjectsToRestore(ctx, c)
	if err != nil {
		return err
	}
	if len(subjects) == 0 {
		if c.isBeingRevoked() {
			err = r.deleteOCMRoleBindings(ctx, name)
		}
		return errors.Join(err, r.revokeAccess(ctx, name))
	}
	return errors.Join(r.applyRole(ctx, sharedRole, "", sharedRules), r.bindNamespace(ctx, name, subjects))
}

// subjectsToRestore returns the subjects of an accepted cluster's inherited ClusterRoleBinding, if its
// binding for Works has been deleted.
func (r *registrar) subjectsToRestore(ctx context.Context, c *candidate) ([]rbacv1.Subject, error) {
	if !c.Accepted() || !c.hasNamespace() {
		return nil, nil
	}
	name := registration.OCMBinding(c.GetName())
	if err := r.labelled.Get(ctx, client.ObjectKey{Namespace: c.GetName(), Name: name + ":work"}, &rbacv1.RoleBinding{}); !apierrors.IsNotFound(err) {
		return nil, err
	}
	var inherited rbacv1.ClusterRoleBinding
	err := r.labelled.Get(ctx, client.ObjectKey{Name: name}, &inherited)
	return inherited.Subjects, client.IgnoreNotFound(err)
}
