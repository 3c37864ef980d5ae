// Package capabilities is the form in which a member publishes the kinds that its API server serves.
package capabilities

import "k8s.io/apimachinery/pkg/runtime/schema"

// Kind is one version of a kind that a member serves.
type Kind struct {
	schema.GroupVersionKind
	// Resource is its plural name. It is empty for a kind that only a subresource has, such as Scale.
	Resource   string
	Namespaced bool
}
