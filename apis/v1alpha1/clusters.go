package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// ClusterSelector selects clusters by their properties. A cluster must match every filter given.
//
// +kubebuilder:validation:XValidation:rule="has(self.names) || has(self.labelSelector) || has(self.cel)",message="give at least one of names, labelSelector and cel; labelSelector: {} selects all"
type ClusterSelector struct {
	// Names lists ManagedClusters by name.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=10000
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=63
	Names []string `json:"names,omitempty"`
	// LabelSelector matches a ManagedCluster's labels. Empty, it matches all.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
	// CEL is true for the clusters to select. It reads cluster.name, cluster.labels,
	// cluster.version, cluster.claims, cluster.capacity and cluster.allocatable (cores and
	// bytes). A missing label or claim reads as the empty string, a missing resource as 0.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	CEL string `json:"cel,omitempty"`
}

// ClusterSelection says where a placement goes. A cluster must match every filter given.
//
// +kubebuilder:validation:XValidation:rule="has(self.names) || has(self.labelSelector) || has(self.cel) || has(self.decisionsFrom)",message="give at least one of names, labelSelector, cel and decisionsFrom; labelSelector: {} selects all"
// +kubebuilder:validation:XValidation:rule="has(self.count) || !has(self.prefer)",message="prefer needs count"
// +kubebuilder:validation:XValidation:rule="has(self.count) || !has(self.spread)",message="spread needs count"
// +kubebuilder:validation:XValidation:rule="has(self.count) || !has(self.failoverAfter)",message="failoverAfter needs count"
type ClusterSelection struct {
	// Names lists ManagedClusters by name.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=10000
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=63
	Names []string `json:"names,omitempty"`
	// LabelSelector matches a ManagedCluster's labels. Empty, it matches all.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
	// CEL is true for the clusters to select. It reads cluster.name, cluster.labels,
	// cluster.version, cluster.claims, cluster.capacity and cluster.allocatable (cores and
	// bytes). A missing label or claim reads as the empty string, a missing resource as 0.
	// Where it cannot be evaluated, the placement is neither added nor removed.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	CEL string `json:"cel,omitempty"`
	// DecisionsFrom selects the clusters that an Open Cluster Management Placement has
	// decided on. While its PlacementDecisions are missing, no cluster is added or removed.
	// +optional
	DecisionsFrom *DecisionSource `json:"decisionsFrom,omitempty"`

	// Tolerations let the placement go to clusters with matching taints. Unset, it tolerates none.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Tolerations []Toleration `json:"tolerations,omitempty"`

	// Count is how many of the matching clusters to choose. Unset, all are chosen. A chosen
	// cluster stays while it passes the filters, even when a better one appears.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=10000
	Count *int32 `json:"count,omitempty"`
	// Prefer ranks the clusters that count chooses from: the highest total score is chosen first.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	Prefer []Preference `json:"prefer,omitempty"`
	// Spread balances the clusters that count chooses over the values of some labels. It
	// takes precedence over prefer, and never moves a placement that is already there.
	// +optional
	// +listType=map
	// +listMapKey=topologyKey
	// +kubebuilder:validation:MaxItems=4
	Spread []SpreadConstraint `json:"spread,omitempty"`
	// FailoverAfter is how long a cluster chosen by count may be unreachable before another
	// is chosen. The placement is removed from it once its replacement is healthy. Unset, it is 5m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')",message="give a duration such as 90s, 5m or 1h30m"
	FailoverAfter *metav1.Duration `json:"failoverAfter,omitempty"`
}

// DecisionSource names an Open Cluster Management Placement on the hub.
type DecisionSource struct {
	// Namespace holds the Placement and its PlacementDecisions.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Namespace string `json:"namespace"`
	// Placement is the Placement's name, which its PlacementDecisions carry in the label
	// cluster.open-cluster-management.io/placement.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Placement string `json:"placement"`
}

// Toleration lets a placement ignore the taints that it matches.
//
// +kubebuilder:validation:XValidation:rule="has(self.key) || (has(self.operator) && self.operator == 'Exists')",message="without a key, operator must be Exists"
// +kubebuilder:validation:XValidation:rule="!has(self.operator) || self.operator != 'Exists' || !has(self.value) || size(self.value) == 0",message="operator Exists takes no value"
type Toleration struct {
	// Key is the taint's key. Unset, with operator Exists, it matches every taint.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=316
	Key string `json:"key,omitempty"`
	// Operator is Equal to match the taint's value, or Exists to match any. Unset, it is Equal.
	// +optional
	Operator TolerationOperator `json:"operator,omitempty"`
	// Value is the taint's value, for operator Equal. Unset, it is empty.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Value string `json:"value,omitempty"`
	// Effect is the taint's effect. Unset, it matches every effect.
	// +optional
	// +kubebuilder:validation:Enum=NoSelect;PreferNoSelect;NoSelectIfNew
	Effect clusterv1.TaintEffect `json:"effect,omitempty"`
	// TolerationSeconds ends the toleration that long after the taint's timeAdded. Unset,
	// or for a NoSelectIfNew taint, it never ends.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=2147483647
	TolerationSeconds *int64 `json:"tolerationSeconds,omitempty"`
}

// TolerationOperator says how a toleration matches a taint's value.
// +kubebuilder:validation:Enum=Equal;Exists
type TolerationOperator string

const (
	// TolerationEqual matches a taint with the same value.
	TolerationEqual TolerationOperator = "Equal"
	// TolerationExists matches a taint with any value.
	TolerationExists TolerationOperator = "Exists"
)

// Preference adds to the score of some clusters.
//
// +kubebuilder:validation:XValidation:rule="has(self.labelSelector) != has(self.cel)",message="give either labelSelector or cel"
type Preference struct {
	// Weight is the most that this preference adds. A negative weight avoids clusters.
	// +kubebuilder:validation:Minimum=-100
	// +kubebuilder:validation:Maximum=100
	Weight int32 `json:"weight"`
	// LabelSelector gives the weight to clusters whose labels match.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
	// CEL gives the weight where it is true. A number is scaled, so that the cluster with
	// the lowest gets nothing and the one with the highest the whole weight.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	CEL string `json:"cel,omitempty"`
}

// SpreadConstraint balances the chosen clusters over the values of one label.
type SpreadConstraint struct {
	// TopologyKey is a label of ManagedClusters, such as region.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=317
	TopologyKey string `json:"topologyKey"`
	// MaxSkew is how many more chosen clusters one value may have than another that has an
	// eligible cluster. Unset, it is 1.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=10000
	MaxSkew int32 `json:"maxSkew,omitempty"`
	// WhenUnsatisfiable applies when count cannot be reached within maxSkew. DoNotSchedule chooses fewer
	// clusters, and ScheduleAnyway exceeds the skew. Unset, it is DoNotSchedule.
	// +optional
	WhenUnsatisfiable SpreadPolicy `json:"whenUnsatisfiable,omitempty"`
}

// SpreadPolicy says what happens when count cannot be reached within maxSkew.
// +kubebuilder:validation:Enum=DoNotSchedule;ScheduleAnyway
type SpreadPolicy string

const (
	// SpreadDoNotSchedule chooses fewer clusters, and none that lacks the label.
	SpreadDoNotSchedule SpreadPolicy = "DoNotSchedule"
	// SpreadScheduleAnyway reaches count with as little skew as it can.
	SpreadScheduleAnyway SpreadPolicy = "ScheduleAnyway"
)

// Reasons of a placement's Scheduled condition.
const (
	// ReasonScheduled: the placement has the clusters that it asks for.
	ReasonScheduled = "Scheduled"
	// ReasonNoClusters: no cluster passes the filters.
	ReasonNoClusters = "NoClusters"
	// ReasonTooFewClusters: fewer clusters than count pass the filters.
	ReasonTooFewClusters = "TooFewClusters"
	// ReasonSpreadUnsatisfiable: count cannot be reached within a spread constraint.
	ReasonSpreadUnsatisfiable = "SpreadUnsatisfiable"
	// ReasonDecisionsMissing: some or all of the PlacementDecisions are missing.
	ReasonDecisionsMissing = "DecisionsMissing"
)
