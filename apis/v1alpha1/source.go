package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// AnnotationAllowedSources on a hub Namespace lists the URLs under which its TenantPlacements may name
// sources, separated by commas or white space. Unset, it allows none.
const AnnotationAllowedSources = "nave.dev/allowed-sources"

// AnnotationRefresh on a placement has its sources fetched at once whenever its value changes.
const AnnotationRefresh = "nave.dev/refresh"

// Source is something that the hub fetches and renders. A revision keeps what was fetched, so
// rollbacks and clusters that join later fetch nothing.
//
// +kubebuilder:validation:XValidation:rule="[has(self.chart), has(self.git), has(self.oci)].exists_one(given, given)",message="give exactly one of chart, git and oci"
// +kubebuilder:validation:XValidation:rule="!has(self.valuesOnly) || !self.valuesOnly || !has(self.chart) && !has(self.helm) && !has(self.clusters)",message="valuesOnly is for git and oci, without helm and clusters"
type Source struct {
	// Name tells the source from the placement's others.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Name string `json:"name"`
	// Chart is a Helm chart.
	// +optional
	Chart *ChartSource `json:"chart,omitempty"`
	// Git is a folder in a Git repository. It is a chart if it has a Chart.yaml, a kustomization if it has one, and otherwise files.
	// +optional
	Git *TreeSource `json:"git,omitempty"`
	// OCI is a folder in an OCI artifact, as "flux push artifact" and "oras push" make them. It is read as Git is.
	// +optional
	OCI *TreeSource `json:"oci,omitempty"`
	// ValuesOnly delivers nothing of the source: it only holds files for the helm.values of others. Unset, it is false.
	// +optional
	ValuesOnly bool `json:"valuesOnly,omitempty"`
	// SecretRef names a Secret with the keys that Flux's have: username and password, bearerToken, ca.crt, tls.crt and
	// tls.key, .dockerconfigjson, identity and known_hosts, or githubAppID, githubAppInstallationID and
	// githubAppPrivateKey. It is in the hub agent's namespace, or a TenantPlacement's own.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`
	// Insecure allows plain HTTP. Unset, it is false.
	// +optional
	Insecure bool `json:"insecure,omitempty"`
	// Interval is how often the hub looks for a new version or digest. It is at least 5s. Unset, it is 1m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$') && duration(self) >= duration('5s')",message="give a duration of at least 5s, such as 90s or 5m"
	Interval *metav1.Duration `json:"interval,omitempty"`
	// Verify has only what is signed by one of some keys be rendered: a commit or tag, an artifact, or a chart.
	// Unset, no signature is checked.
	// +optional
	Verify *Verification `json:"verify,omitempty"`
	// Decrypt opens the files that SOPS has encrypted. Unset, such a file stalls the placement.
	// +optional
	Decrypt *Decryption `json:"decrypt,omitempty"`
	// Clusters says which of the placement's clusters get the source's objects. Unset, all do.
	// +optional
	Clusters *ClusterSelector `json:"clusters,omitempty"`
	// Helm says how the chart is rendered.
	// +optional
	Helm HelmOptions `json:"helm,omitzero"`
}

// ChartSource says where a Helm chart is.
//
// +kubebuilder:validation:XValidation:rule="has(self.repository) != has(self.from)",message="give either repository or from"
// +kubebuilder:validation:XValidation:rule="has(self.repository) == has(self.name)",message="repository and name go together"
// +kubebuilder:validation:XValidation:rule="has(self.repository) || !has(self.version)",message="version needs repository"
type ChartSource struct {
	// Repository is the URL of a chart repository, or oci:// and the path in a registry under which the chart is.
	// Credentials belong in secretRef.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:Pattern=`^(https?|oci)://[^/@?#\s]+(/[^?#\s]*)?$`
	Repository string `json:"repository,omitempty"`
	// Name is the chart's name.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_][-A-Za-z0-9_.]*$`
	Name string `json:"name,omitempty"`
	// Version is a version or a range, such as 6.x. Unset, it is the newest that is no prerelease.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Version string `json:"version,omitempty"`
	// From names the ConfigMaps or Secrets on the hub that hold the chart's archive under the key chart.tgz,
	// in pieces if there are several. "kubectl nave apply" stores a local chart so.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=50
	From []FileSource `json:"from,omitempty"`
}

// TreeSource says where a folder is, in a Git repository or an OCI artifact.
//
// +kubebuilder:validation:XValidation:rule="!has(self.ref) || !has(self.semver)",message="give ref or semver, not both"
type TreeSource struct {
	// URL is https://HOST/PATH, ssh://USER@HOST/PATH or USER@HOST:PATH for Git, and oci://HOST/PATH for an artifact.
	// Credentials belong in secretRef.
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:Pattern=`^((https?|oci)://[^/@?#\s]+/|ssh://([-\w.]+@)?[^/@?#\s]+/|[-\w.]+@[-\w.]+:)[^?#\s]*$`
	URL string `json:"url"`
	// Ref is a branch, a tag or a commit of Git's, or an artifact's tag, digest or TAG@DIGEST. Unset, it is
	// the default branch, or the tag latest.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Ref string `json:"ref,omitempty"`
	// Semver is a range, such as ">=1.2". The highest tag in it is used.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Semver string `json:"semver,omitempty"`
	// Path is the folder or file to deliver. It may use the cluster's name and labels. Unset, it is the top folder.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	Path string `json:"path,omitempty"`
}

// ChartArchiveKey is the key under which the entries of ChartSource.From hold the archive.
const ChartArchiveKey = "chart.tgz"

// SecretReference names a Secret.
type SecretReference struct {
	// Name is the Secret's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// Verification says whose signatures a source must have.
type Verification struct {
	// SecretRef names a Secret, beside that of the source's secretRef, whose values are public keys: cosign's in PEM for
	// what is in a registry, PGP's for commits, tags and a chart's provenance, and SSH's for commits and tags. One must have signed.
	SecretRef SecretReference `json:"secretRef"`
}

// Decryption says how a source's SOPS files are opened.
type Decryption struct {
	// SecretRef names a Secret, beside that of the source's secretRef, with private keys as Flux has them: age's under
	// names that end in .agekey, and PGP's under names that end in .asc.
	SecretRef SecretReference `json:"secretRef"`
}

// HelmOptions say how a chart is rendered. The release's namespace is the placement's defaultNamespace.
type HelmOptions struct {
	// ReleaseName is the name of the release. Unset, it is the placement's.
	// +optional
	// +kubebuilder:validation:MaxLength=53
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`
	ReleaseName string `json:"releaseName,omitempty"`
	// Values are merged over the chart's own, in order: all those that match the cluster. Their strings may use
	// the cluster's variables.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Values []Values `json:"values,omitempty"`
}

// Values are some of a chart's values.
//
// +kubebuilder:validation:XValidation:rule="[has(self.yaml), has(self.file), has(self.from)].exists_one(given, given)",message="give exactly one of yaml, file and from"
// +kubebuilder:validation:XValidation:rule="has(self.file) || !has(self.source)",message="source needs file"
type Values struct {
	// Clusters says where the values apply. Unset, they apply everywhere.
	// +optional
	Clusters *ClusterSelector `json:"clusters,omitempty"`
	// YAML is the values as in a values file. Anyone who reads the placement can read them.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=524288
	YAML string `json:"yaml,omitempty"`
	// File is the path of a values file, from the source's path. It may use the cluster's name and labels.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	File string `json:"file,omitempty"`
	// Source names the entry of sources that has the file. Unset, it is the chart's own.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Source string `json:"source,omitempty"`
	// From is a values file in a ConfigMap or Secret on the hub. An object that a Secret's values change is sealed and masked.
	// +optional
	From *ValuesReference `json:"from,omitempty"`
	// Optional skips a file or an object that is missing. Unset, it is false: the placement then stalls or, if
	// the name has a variable, the clusters that need it fail.
	// +optional
	Optional bool `json:"optional,omitempty"`
}

// ValuesReference names a key of a ConfigMap or Secret on the hub.
type ValuesReference struct {
	// Kind is ConfigMap or Secret.
	// +kubebuilder:validation:Enum=ConfigMap;Secret
	Kind string `json:"kind"`
	// Namespace is its namespace. Unset, it is the hub agent's, or a TenantPlacement's own.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace,omitempty"`
	// Name is its name. It may use the cluster's name and labels, as in db-$(cluster.name).
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Name string `json:"name"`
	// Key holds the file. Unset, it is values.yaml.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Key string `json:"key,omitempty"`
}

// SourceStatus says what was last fetched for a source.
type SourceStatus struct {
	// Name is the source's.
	Name string `json:"name"`
	// Version is the chart's version, or the branch or tag.
	// +optional
	Version string `json:"version,omitempty"`
	// Digest is the commit, or that of the archive as it was published, or of a registry's manifest.
	// +optional
	Digest string `json:"digest,omitempty"`
	// Message is the commit's subject.
	// +optional
	Message string `json:"message,omitempty"`
	// Fetched is when this digest was first fetched.
	// +optional
	Fetched *metav1.Time `json:"fetched,omitempty"`
}

// Reasons about sources and charts.
const (
	// ReasonFetching: a source is being fetched. The newest revision stays until it has been.
	ReasonFetching = "Fetching"
	// ReasonFetchFailed: a source cannot be fetched. That stops new revisions, and nothing else.
	ReasonFetchFailed = "FetchFailed"
	// ReasonVerificationFailed: what was fetched is not signed by any of the source's keys. That stops new revisions, and nothing else.
	ReasonVerificationFailed = "VerificationFailed"
	// ReasonRendering: a chart is being rendered for the cluster, or waits for the member to answer a lookup.
	ReasonRendering = "Rendering"
)

// Annotations that the hub writes for charts.
const (
	// AnnotationHelmRelease on a manifest names the release that it was rendered for, as NAMESPACE/NAME. It is not written to the object.
	AnnotationHelmRelease = "nave.dev/helm-release"
	// AnnotationSensitive is on an object other than a Secret that has secret values in it, and which is therefore
	// sealed and masked. It is a JSON array of pointers to those fields, or "true" if any field may be one.
	AnnotationSensitive = "nave.dev/sensitive"
	// AnnotationReleases on a ManifestWork says which rendering of each chart it has.
	AnnotationReleases = "nave.dev/releases"
)
