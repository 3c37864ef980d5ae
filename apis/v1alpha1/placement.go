package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// KindClusterPlacement is the kind of a ClusterPlacement.
const KindClusterPlacement = "ClusterPlacement"

// ClusterPlacement delivers a set of objects to the member clusters that it selects, keeps
// them as declared, and reports their status.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=cpl,categories=nave
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Revision",type=string,JSONPath=`.status.revision`
// +kubebuilder:printcolumn:name="Selected",type=integer,JSONPath=`.status.clusters.selected`
// +kubebuilder:printcolumn:name="Updated",type=integer,JSONPath=`.status.clusters.updated`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.clusters.healthy`
// +kubebuilder:printcolumn:name="Degraded",type=integer,JSONPath=`.status.clusters.degraded`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ClusterPlacement struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to deliver, where and how.
	// +kubebuilder:validation:XValidation:rule="!has(self.manifestsFrom) || self.manifestsFrom.all(f, has(f.__namespace__))",message="each entry of manifestsFrom needs a namespace"
	// +kubebuilder:validation:XValidation:rule="!has(self.dependsOn) || self.dependsOn.all(d, !has(d.kind) || d.kind == 'ClusterPlacement')",message="a ClusterPlacement cannot depend on a TenantPlacement"
	Spec PlacementSpec `json:"spec"`
	// Status summarizes the delivery. Detail for one cluster is on its ManifestWork.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status PlacementStatus `json:"status,omitzero"`
}

// ClusterPlacementList is a list of ClusterPlacements.
// +kubebuilder:object:root=true
type ClusterPlacementList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the ClusterPlacements.
	Items []ClusterPlacement `json:"items"`
}

// AddToScheme registers the resources of this package.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion,
		&ClusterPlacement{}, &ClusterPlacementList{}, &TenantPlacement{}, &TenantPlacementList{}, &PlacementOrder{}, &PlacementOrderList{},
		&RolloutPolicy{}, &RolloutPolicyList{}, &Integration{}, &IntegrationList{}, &TenantQuery{}, &TenantQueryList{},
		&ContentPiece{}, &ContentPieceList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}

// PlacementSpec says what to deliver, where and how. What is delivered is the union of
// resources, manifests, manifestsFrom and sources.
//
// +kubebuilder:validation:XValidation:rule="(has(self.resources) && size(self.resources) > 0) || (has(self.manifests) && size(self.manifests) > 0) || (has(self.manifestsFrom) && size(self.manifestsFrom) > 0) || (has(self.sources) && size(self.sources) > 0)",message="give at least one of resources, manifests, manifestsFrom and sources"
type PlacementSpec struct {
	// Resources selects objects that live on the hub. They are watched, and delivered
	// without what the hub's API server added to them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=200
	Resources []ResourceSelector `json:"resources,omitempty"`

	// Manifests are inline objects. They have no effect on the hub. A Secret
	// is refused here, since anyone who reads the placement could read it.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=1000
	Manifests []Manifest `json:"manifests,omitempty"`

	// ManifestsFrom names ConfigMaps and Secrets on the hub in which every key is a file of
	// manifests: YAML or JSON, plain or gzipped. They have no effect on the hub.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=200
	ManifestsFrom []FileSource `json:"manifestsFrom,omitempty"`

	// Sources are Helm charts, and folders in Git repositories and OCI artifacts, which the hub fetches and renders.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=20
	Sources []Source `json:"sources,omitempty"`

	// DefaultNamespace is the namespace of namespaced manifests that name none, and of charts' releases. Unset, it
	// is "default", or a TenantPlacement's own.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	DefaultNamespace string `json:"defaultNamespace,omitempty"`

	// Clusters says where to deliver. A cluster must match every filter given.
	Clusters ClusterSelection `json:"clusters"`

	// Replicas divides each workload's replicas among the clusters. Unset, every cluster
	// gets them all.
	// +optional
	Replicas *Replicas `json:"replicas,omitempty"`

	// Overrides change the objects for some clusters. They apply in order, after replicas
	// are divided.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Overrides []Override `json:"overrides,omitempty"`

	// Apply says how members write, repair and delete the objects.
	// +optional
	Apply ApplyPolicy `json:"apply,omitzero"`

	// Health says when objects count as healthy or failed, in place of the built-in rules.
	// The first rule whose target matches an object is used.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	Health []HealthRule `json:"health,omitempty"`

	// DependsOn names placements that must be healthy on a cluster before this one is
	// delivered or updated there.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	DependsOn []PlacementReference `json:"dependsOn,omitempty"`

	// Secrets says what happens on a cluster whose agent publishes no sealing key. With
	// Sealed that cluster waits. With Plaintext it gets Secrets unsealed, readable by anyone
	// who may read its ManifestWorks. Unset, it is Sealed.
	// +optional
	Secrets SecretPolicy `json:"secrets,omitempty"`

	// Rollout says how fast a change reaches the clusters, and what stops it.
	// +optional
	Rollout Rollout `json:"rollout,omitzero"`

	// DeletionPolicy says what deleting the placement does. With Protect it cannot be deleted
	// while it is on some cluster. With Delete its objects are removed from the clusters. With
	// Orphan they stay, for a new placement of the same name to take over. Unset, it is Protect.
	// +optional
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`

	// RevisionHistoryLimit is how many revisions are kept, in addition to older ones that are in use.
	// Unset, it is 10.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=50
	RevisionHistoryLimit *int32 `json:"revisionHistoryLimit,omitempty"`
}

// ResourceSelector selects objects of one kind on the hub.
//
// +kubebuilder:validation:XValidation:rule="has(self.name) != has(self.labelSelector)",message="give either name or labelSelector; labelSelector: {} selects all"
// +kubebuilder:validation:XValidation:rule="!has(self.contents) || (self.apiVersion == 'v1' && self.kind == 'Namespace')",message="contents is for a Namespace"
// +kubebuilder:validation:XValidation:rule="!has(self.__as__) || has(self.name)",message="as needs name"
type ResourceSelector struct {
	// APIVersion is the group and version in which the objects are read and delivered.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=317
	APIVersion string `json:"apiVersion"`
	// Kind is the objects' kind.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`
	// Namespace is where the objects are. A namespaced kind needs it, except in a
	// TenantPlacement, which reads only its own.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace,omitempty"`
	// Name selects one object. While it is missing, the placement stalls and changes nothing. It may use the cluster's
	// name and labels, as in db-$(cluster.name): each cluster then gets its own alone, and fails while that is missing.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name,omitempty"`
	// As is the name under which that object is delivered. Unset, it keeps its own.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	As string `json:"as,omitempty"`
	// LabelSelector selects the objects that match. Empty, it selects all.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
	// Contents delivers a Namespace with what is in it. False also lets the TenantPlacements
	// in that Namespace deliver to the same clusters. Unset, it is true.
	// +optional
	Contents *bool `json:"contents,omitempty"`
	// Dependencies adds the ConfigMaps, Secrets, ServiceAccount and PersistentVolumeClaims that the
	// objects' pod templates name. Unset, it is false.
	// +optional
	Dependencies bool `json:"dependencies,omitempty"`
}

// Manifest is a whole Kubernetes object.
//
// +kubebuilder:pruning:PreserveUnknownFields
// +kubebuilder:validation:XValidation:rule="self.kind != 'Secret' || self.apiVersion != 'v1'",message="a Secret cannot be inline: select it with resources, or keep its file in a Secret under manifestsFrom"
type Manifest struct {
	// tools/keep-manifest-metadata.sh turns this marker into a requirement of apiVersion and kind.

	// +kubebuilder:validation:EmbeddedResource
	runtime.RawExtension `json:",inline"`
}

// FileSource names a ConfigMap or Secret that holds files of manifests.
type FileSource struct {
	// Kind is ConfigMap or Secret.
	// +kubebuilder:validation:Enum=ConfigMap;Secret
	Kind string `json:"kind"`
	// Namespace is its namespace on the hub. A TenantPlacement, which reads only its own, may leave it out.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace,omitempty"`
	// Name is its name. While it is missing, the placement stalls and changes nothing.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// PlacementReference names a placement.
type PlacementReference struct {
	// Kind is ClusterPlacement, or TenantPlacement for one in the same namespace. Unset, it is
	// ClusterPlacement.
	// +optional
	// +kubebuilder:validation:Enum=ClusterPlacement;TenantPlacement
	Kind string `json:"kind,omitempty"`
	// Name is the placement's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// SecretPolicy says whether Secrets may be delivered unsealed.
// +kubebuilder:validation:Enum=Sealed;Plaintext
type SecretPolicy string

const (
	// SecretsSealed delivers Secrets only to clusters that publish a sealing key.
	SecretsSealed SecretPolicy = "Sealed"
	// SecretsPlaintext also delivers them, unsealed, to clusters that publish none.
	SecretsPlaintext SecretPolicy = "Plaintext"
)
