package v1alpha1

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Target selects some of a placement's objects. Every field given must match.
type Target struct {
	// Group is the API group; "" is the core group. Unset, any group matches.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Group *string `json:"group,omitempty"`
	// Kind is the objects' kind. Unset, any kind matches.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind,omitempty"`
	// Namespace is the objects' namespace. Unset, any namespace matches, and so does none.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Namespace string `json:"namespace,omitempty"`
	// Name is the object's name. Unset, any name matches.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Name string `json:"name,omitempty"`
	// LabelSelector matches the objects' labels. Unset, any labels match.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
}

// Override is one change to some objects on some clusters. Its string values, and those of its target, may use
// $(cluster.name), $(cluster.labels.KEY), $(cluster.annotations.KEY) and $(cluster.claims.KEY); $$(cluster. is a
// literal. A variable can have a default, as in $(cluster.labels.tier | default gold), and one that is a whole
// string in a patch can have a type: $(cluster.labels.replicas | int), | bool or | json.
// An override can neither read nor write a Secret's data, nor read the secret values in another object.
//
// +kubebuilder:validation:XValidation:rule="[has(self.patch), has(self.jsonPatch), has(self.omit) && self.omit, has(self.__namespace__), has(self.images), has(self.copyTo)].exists_one(given, given)",message="give exactly one of patch, jsonPatch, omit, namespace, images and copyTo"
type Override struct {
	// Clusters says where the override applies. Unset, it applies everywhere.
	// +optional
	Clusters *ClusterSelector `json:"clusters,omitempty"`
	// Target says which objects it changes, as earlier overrides left them. Unset, it
	// changes all.
	// +optional
	Target Target `json:"target,omitzero"`
	// Patch is a strategic merge patch for built-in kinds, and a JSON merge patch for others.
	// +optional
	// +kubebuilder:pruning:PreserveUnknownFields
	Patch *runtime.RawExtension `json:"patch,omitempty"`
	// JSONPatch is a list of RFC 6902 operations.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	JSONPatch []PatchOperation `json:"jsonPatch,omitempty"`
	// Omit leaves the objects out. Unset, it is false.
	// +optional
	Omit bool `json:"omit,omitempty"`
	// Namespace moves namespaced objects to this namespace, and renames a Namespace to it.
	// References to them from the other objects are updated.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Namespace string `json:"namespace,omitempty"`
	// Images replaces prefixes, tags or digests of container images. The first entry that matches is used.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	Images []ImagePrefix `json:"images,omitempty"`
	// CopyTo also puts a copy of each object into the member's namespaces that match, as they come and go. It
	// overwrites no object that was there. A TenantPlacement cannot have it.
	// +optional
	CopyTo *NamespaceSelector `json:"copyTo,omitempty"`
}

// NamespaceSelector selects among a member's namespaces.
//
// +kubebuilder:validation:XValidation:rule="has(self.names) != has(self.labelSelector)",message="give either names or labelSelector; labelSelector: {} selects all"
type NamespaceSelector struct {
	// Names are the namespaces' names. One that does not exist is skipped until it does.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=512
	Names []string `json:"names,omitempty"`
	// LabelSelector matches the namespaces' labels.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
}

// AnnotationCopyTo is written by the hub on a manifest that an override's copyTo targets, and holds its NamespaceSelectors
// as a JSON array. It is not written to the object. On the Work it is "true", without which a member copies nothing.
const AnnotationCopyTo = "nave.dev/copy-to"

// PatchOperation is one operation of a JSON patch.
type PatchOperation struct {
	// Op is the operation, as RFC 6902 defines it.
	// +kubebuilder:validation:Enum=add;remove;replace;move;copy;test
	Op string `json:"op"`
	// Path is a JSON pointer to the field.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^/`
	Path string `json:"path"`
	// From is a JSON pointer to the field that move and copy read.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^/`
	From string `json:"from,omitempty"`
	// Value is what add and replace write, and what test expects.
	// +optional
	Value *apiextensionsv1.JSON `json:"value,omitempty"`
}

// ImagePrefix replaces the start of an image reference, or its tag and digest.
//
// +kubebuilder:validation:XValidation:rule="has(self.to) || has(self.tag) || has(self.digest)",message="give at least one of to, tag and digest"
type ImagePrefix struct {
	// From is the prefix to replace: a registry, a path, a repository or a whole reference. An
	// image of Docker Hub is tried both as nginx and as docker.io/library/nginx.
	// With tag or digest it is a whole repository.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	From string `json:"from"`
	// To is the replacement. A tag or digest in it replaces the image's own. Empty, it removes the prefix,
	// or with tag or digest keeps the repository.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	To string `json:"to"`
	// Tag replaces the image's tag, and drops its digest. Unset, the tag stays.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Tag string `json:"tag,omitempty"`
	// Digest, such as sha256:…, pins the image. Unset, the digest stays unless the tag is replaced.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Digest string `json:"digest,omitempty"`
}

// ApplyPolicy says how members treat the objects. Every field but hooks and ignore can also be set on
// one object by an annotation, such as nave.dev/on-drift, which takes precedence.
type ApplyPolicy struct {
	// Strategy is how objects are written. Unset, it is ServerSideApply.
	// +optional
	Strategy Strategy `json:"strategy,omitempty"`
	// OnConflict applies to a field that another manager owns. Unset, it is Force.
	// +optional
	OnConflict ConflictPolicy `json:"onConflict,omitempty"`
	// OnExisting applies to an object that already exists. Unset, it is Adopt.
	// +optional
	OnExisting ExistingPolicy `json:"onExisting,omitempty"`
	// OnForeignOwner applies to an object that has another owner. Unset, it is Fail.
	// +optional
	OnForeignOwner ForeignOwnerPolicy `json:"onForeignOwner,omitempty"`
	// OnDrift applies to a change that someone makes on the member. Unset, it is Repair.
	// +optional
	OnDrift DriftPolicy `json:"onDrift,omitempty"`
	// OnImmutable applies to a change to a field that cannot be updated. Unset, it is Fail.
	// +optional
	OnImmutable ImmutablePolicy `json:"onImmutable,omitempty"`
	// OnDelete applies to an object that is no longer wanted. Unset, it is Safe.
	// +optional
	OnDelete DeletePolicy `json:"onDelete,omitempty"`
	// DeletePropagation says whether a deletion waits for dependents. Unset, it is Background.
	// +optional
	DeletePropagation DeletePropagation `json:"deletePropagation,omitempty"`
	// Hooks says what becomes of Helm's and Argo CD's hooks. Unset, it is Run.
	// +optional
	Hooks HookPolicy `json:"hooks,omitempty"`
	// Ignore lists fields that are set when an object is created and then left to others.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	Ignore []IgnoreRule `json:"ignore,omitempty"`
}

// IgnoreRule names fields of some objects that are left to others.
type IgnoreRule struct {
	// Target says which objects. Unset, it means all.
	// +optional
	Target Target `json:"target,omitzero"`
	// JSONPointers are the fields, such as /spec/loadBalancerIP.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=50
	// +kubebuilder:validation:items:MaxLength=1024
	// +kubebuilder:validation:items:Pattern=`^/`
	JSONPointers []string `json:"jsonPointers"`
}

// HealthRule says in CEL, on the live `object`, when some objects are healthy or have
// failed. It never applies to a Secret.
//
// +kubebuilder:validation:XValidation:rule="has(self.healthy) || has(self.failed)",message="give healthy, failed or both"
type HealthRule struct {
	// Target says which objects. Unset, it means all.
	// +optional
	Target Target `json:"target,omitzero"`
	// Healthy is true when the object is healthy. Unset, the built-in rule for its kind decides.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Healthy string `json:"healthy,omitempty"`
	// Failed is true when the object has failed. It is evaluated first.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Failed string `json:"failed,omitempty"`
}
