// Package integration calls the service that an Integration names, on the hub or on a member.
//
// Its errors may be shown to anyone, tenants included. They name the Integration, and have no credential, no URL and
// nothing of an answer's body. The same failure gives the same message.
package integration

import (
	"context"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Reporter takes the outcomes of calls, for the Integration's condition Ready.
type Reporter interface {
	// Report records how a call ended that was made for this version of an Integration. It does not block. The error is
	// nil if the service works, even if it failed a check or refused a query, and must otherwise be fit to show.
	Report(called *v1alpha1.Integration, err error)
}

// Directory finds the hub's Integrations. It is safe for concurrent use, and reads from memory once it has started.
type Directory interface {
	Reporter
	// Get returns an Integration, which the caller must not change. If there is none, the error is a *NotFoundError.
	Get(ctx context.Context, name string) (*v1alpha1.Integration, error)
	// Client returns the client for an Integration that the hub calls, with its Secret as that is now. Ask again for
	// each call, and do not close it.
	Client(ctx context.Context, integration *v1alpha1.Integration) (*Client, error)
}

// NotFoundError says that an Integration does not exist.
type NotFoundError struct {
	// Name is the Integration's.
	Name string
}

// Error implements error.
func (e *NotFoundError) Error() string { return fmt.Sprintf("Integration %s does not exist", e.Name) }

// Allows reports whether the placements of a hub Namespace may use an Integration, or be told of through it.
// The namespace of a ClusterPlacement is "", and is always allowed.
func Allows(spec *v1alpha1.IntegrationSpec, namespace string) bool {
	return namespace == "" || slices.Contains(spec.Tenants, namespace)
}

// CheckUse returns why a placement in a hub Namespace may not use an Integration as one of the wanted type, or nil.
func CheckUse(integration *v1alpha1.Integration, namespace string, wanted v1alpha1.IntegrationType) error {
	if !Allows(&integration.Spec, namespace) {
		return fmt.Errorf("the Integration %s does not list %s among its tenants", integration.Name, namespace)
	}
	if integration.Spec.Type != wanted {
		return fmt.Errorf("the Integration %s has the type %s, not %s", integration.Name, integration.Spec.Type, wanted)
	}
	return nil
}
