package v1alpha1

// AnnotationAgent on a ManagedCluster holds an AgentInfo as JSON. Nave's member agent writes
// it. A cluster without it is taken to run Open Cluster Management's agent.
const AnnotationAgent = "nave.dev/agent"

// AgentInfo is what a member agent tells the hub about itself.
// +kubebuilder:object:generate=false
type AgentInfo struct {
	// Features lists what the agent can do. Readers ignore features that they do not know.
	Features []string `json:"features"`
	// SealingKey is the public key to seal Secrets to: "x25519:" and 32 bytes in base64.
	SealingKey string `json:"sealingKey,omitempty"`
	// StrandedObjects counts the objects left in place by Works that vanished from the hub.
	StrandedObjects int `json:"strandedObjects,omitempty"`
	// Kinds lists what the member's API server serves, compressed, for charts to be rendered with.
	Kinds string `json:"kinds,omitempty"`
}

// Features of a member agent.
const (
	// FeaturePolicies: it honours the annotations that set a manifest's policy, treats the parts
	// of a set as one, and reports Progressing and Degraded.
	FeaturePolicies = "Policies"
	// FeatureSealing: it decrypts Secrets that are sealed in version 1 of the format.
	FeatureSealing = "Sealing"
	// FeatureRetention: it does not prune the objects that a Work lists under nave.dev/retain.
	FeatureRetention = "Retention"
	// FeatureRetry: it runs a Work's failed Jobs again when the Work's nave.dev/retry changes.
	FeatureRetry = "Retry"
	// FeatureHooks: it runs hooks in their phases.
	FeatureHooks = "Hooks"
	// FeatureSealedObjects: it decrypts sealed objects of any kind.
	FeatureSealedObjects = "SealedObjects"
	// FeatureLookup: it answers a chart's lookups, and takes over releases from Helm.
	FeatureLookup = "Lookup"
	// FeatureCopyTo: it copies objects into the namespaces that nave.dev/copy-to selects.
	FeatureCopyTo = "CopyTo"
	// FeatureChecks: it runs the checks of a Work that has nave.dev/check.
	FeatureChecks = "Checks"
	// FeatureSharedContent: it reads a Work's manifests from the ContentPieces that the Work names.
	FeatureSharedContent = "SharedContent"
)

// Annotations on the manifest of a sealed Secret. They are not written to the object.
const (
	// AnnotationSealedKey holds the ID of the key that decrypts the manifest.
	AnnotationSealedKey = "nave.dev/sealed-key"
	// AnnotationSealedDigest holds a keyed digest, which tells the hub that the Secret need not be sealed
	// again.
	AnnotationSealedDigest = "nave.dev/sealed-digest"
)

// AnnotationRotate with any value, on the Secret that holds a member's sealing keys, requests a new
// key. The agent removes the annotation once it has generated the key.
const AnnotationRotate = "nave.dev/rotate"
