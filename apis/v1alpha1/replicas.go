package v1alpha1

// Replicas divides spec.replicas of each Deployment, StatefulSet, ReplicaSet and
// ReplicationController among the chosen clusters. A workload that leaves the field unset
// is copied as it is.
//
// +kubebuilder:validation:XValidation:rule="(self.divide == 'ByWeight') == has(self.weights)",message="ByWeight needs weights, and Evenly takes none"
type Replicas struct {
	// Divide is Evenly or ByWeight.
	Divide Division `json:"divide"`
	// Weights gives each cluster the weight of the first entry that selects it, or else 1.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	Weights []ReplicaWeight `json:"weights,omitempty"`
}

// Division is a way to divide replicas.
// +kubebuilder:validation:Enum=Evenly;ByWeight
type Division string

const (
	// DivideEvenly gives every cluster the same number, give or take one.
	DivideEvenly Division = "Evenly"
	// DivideByWeight gives each cluster a number in proportion to its weight.
	DivideByWeight Division = "ByWeight"
)

// ReplicaWeight is the weight of some clusters.
type ReplicaWeight struct {
	// Clusters selects the clusters that get this weight.
	Clusters ClusterSelector `json:"clusters"`
	// Weight is the weight of each of them. With 0 a cluster runs no replicas, unless every
	// chosen cluster has 0: then they share evenly.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=1000000
	Weight int32 `json:"weight"`
}
