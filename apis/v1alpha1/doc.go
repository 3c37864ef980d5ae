// Package v1alpha1 holds the nave.dev API: its resources, and the labels, annotations and
// reasons that the hub and its members exchange.
//
// The API server fills in no defaults: a field that is left out stays out, and its comment says
// what that means. Later releases may add fields, reasons and values of an enumeration, so give
// struct literals their field names, and let a switch have a default.
//
// +kubebuilder:object:generate=true
// +groupName=nave.dev
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

// GroupVersion is the group and version of the resources in this package.
var GroupVersion = schema.GroupVersion{Group: "nave.dev", Version: "v1alpha1"}
