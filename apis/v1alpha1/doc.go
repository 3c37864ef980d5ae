// Package v1alpha1 holds the nave.dev API: its resources, and the labels, annotations and
// reasons that the hub and its members exchange.
//
// +kubebuilder:object:generate=true
// +groupName=nave.dev
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

// GroupVersion is the group and version of the resources in this package.
var GroupVersion = schema.GroupVersion{Group: "nave.dev", Version: "v1alpha1"}
