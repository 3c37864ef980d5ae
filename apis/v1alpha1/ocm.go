package v1alpha1

// The conditions in this file are Open Cluster Management's. Reasons are spelled as its agents spell
// them for the same state, because its clients read them.

// Reasons of a ManifestWork's Applied, Available and Deleting conditions.
const (
	// ReasonAppliedManifestWorkComplete: every manifest is applied. Applied is True.
	ReasonAppliedManifestWorkComplete = "AppliedManifestWorkComplete"
	// ReasonAppliedManifestWorkFailed: a manifest failed or is waiting to be applied, or the whole Work
	// was rejected. Applied is False.
	ReasonAppliedManifestWorkFailed = "AppliedManifestWorkFailed"
	// ReasonResourcesAvailable: every object exists. Available is True.
	ReasonResourcesAvailable = "ResourcesAvailable"
	// ReasonResourcesNotAvailable: an object does not exist. Available is False.
	ReasonResourcesNotAvailable = "ResourcesNotAvailable"
	// ReasonResourcesStatusUnknown: an object could not be read, or the Work has none. Available is Unknown.
	ReasonResourcesStatusUnknown = "ResourcesStatusUnknown"
	// ReasonWorkDeleting: the Work is being deleted, and the objects that the message names still exist.
	ReasonWorkDeleting = "WorkDeleting"
)

// Reasons of the Applied, Available and StatusFeedbackSynced conditions of one manifest in a ManifestWork.
const (
	// ReasonAppliedManifestComplete: the manifest is applied. Applied is True.
	ReasonAppliedManifestComplete = "AppliedManifestComplete"
	// ReasonAppliedManifestFailed: the manifest is not applied, and the message says why. Applied is False.
	ReasonAppliedManifestFailed = "AppliedManifestFailed"
	// ReasonAppliedManifestSSAIgnoreFieldError: a selector in the Work's ignoreFields cannot be
	// evaluated. Applied is False.
	ReasonAppliedManifestSSAIgnoreFieldError = "AppliedManifestSSAIgnoreFieldError"
	// ReasonResourceAvailable: the object exists. Available is True.
	ReasonResourceAvailable = "ResourceAvailable"
	// ReasonResourceNotAvailable: the object does not exist. Available is False.
	ReasonResourceNotAvailable = "ResourceNotAvailable"
	// ReasonFetchingResourceFailed: the object could not be read. Available is Unknown.
	ReasonFetchingResourceFailed = "FetchingResourceFailed"
	// ReasonIncompleteResourceMeta: the cluster does not serve the manifest's kind. Available is Unknown.
	ReasonIncompleteResourceMeta = "IncompleteResourceMeta"
	// ReasonStatusFeedbackSynced: every feedback rule was evaluated.
	ReasonStatusFeedbackSynced = "StatusFeedbackSynced"
	// ReasonNoStatusFeedbackSynced: the manifest has no feedback rule.
	ReasonNoStatusFeedbackSynced = "NoStatusFeedbackSynced"
	// ReasonStatusFeedbackSyncFailed: a feedback rule could not be evaluated.
	ReasonStatusFeedbackSyncFailed = "StatusFeedbackSyncFailed"
)

// Reasons of the conditions that a ManifestWork's conditionRules define.
const (
	// ReasonConditionRuleEvaluated: the rule gave the manifest's condition its status.
	ReasonConditionRuleEvaluated = "ConditionRuleEvaluated"
	// ReasonConditionRuleExpressionError: an expression does not compile or failed. The condition is False.
	ReasonConditionRuleExpressionError = "ConditionRuleExpressionError"
	// ReasonConditionRuleInvalid: the rule is of an unknown type. The condition is Unknown.
	ReasonConditionRuleInvalid = "ConditionRuleInvalid"
	// ReasonConditionRuleInternalError: the evaluation was interrupted. The condition is Unknown.
	ReasonConditionRuleInternalError = "ConditionRuleInternalError"
	// ReasonConditionRulesAggregated: the Work's condition aggregates those of its manifests.
	ReasonConditionRulesAggregated = "ConditionRulesAggregated"
)

// Reasons of a ManagedCluster's conditions.
const (
	// ReasonHubClusterAdminAccepted: the hub accepts the cluster.
	ReasonHubClusterAdminAccepted = "HubClusterAdminAccepted"
	// ReasonHubClusterAdminDenied: spec.hubAcceptsClient is false, so the member has no rights on
	// the hub. A request to renew its certificate is denied with this reason too.
	ReasonHubClusterAdminDenied = "HubClusterAdminDenied"
	// ReasonManagedClusterJoined: the member has reported with its own credential.
	ReasonManagedClusterJoined = "ManagedClusterJoined"
	// ReasonManagedClusterAvailable: the member's API server answers its agent.
	ReasonManagedClusterAvailable = "ManagedClusterAvailable"
	// ReasonManagedClusterKubeAPIServerUnavailable: the member's agent reaches the hub, but not its own API server.
	ReasonManagedClusterKubeAPIServerUnavailable = "ManagedClusterKubeAPIServerUnavailable"
	// ReasonManagedClusterLeaseUpdateStopped: the member has missed five heartbeats.
	ReasonManagedClusterLeaseUpdateStopped = "ManagedClusterLeaseUpdateStopped"
	// ReasonManagedClusterLeft: the member was ordered to leave, and has.
	ReasonManagedClusterLeft = "ManagedClusterLeft"
	// ReasonManagedClusterClockSynced: the member's clock agrees with the hub's.
	ReasonManagedClusterClockSynced = "ManagedClusterClockSynced"
	// ReasonManagedClusterClockOutOfSync: the member's clock is far from the hub's.
	ReasonManagedClusterClockOutOfSync = "ManagedClusterClockOutOfSync"
)
