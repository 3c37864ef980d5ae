package works

import (
	"slices"
	"unique"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Agent is what a cluster's agent can do. The zero value is Open Cluster Management's.
type Agent struct {
	// Nave is true if it honours every policy, treats parts as one set, and reports health.
	Nave bool
	// Retains is true if it does not prune what a Work lists under nave.dev/retain.
	Retains bool
	// Retries is true if it runs failed Jobs again when a Work's nave.dev/retry changes.
	Retries bool
	// RunsHooks is true if it runs hooks in their phases.
	RunsHooks bool
	// OpensObjects is true if it decrypts sealed objects other than Secrets.
	OpensObjects bool
	// Answers is true if it answers a chart's lookups.
	Answers bool
	// RunsChecks is true if it runs the checks of a Work that has nave.dev/check.
	RunsChecks bool
	// Copies is true if it copies objects into the namespaces that they select.
	Copies bool
	// SharesContent is true if it reads manifests from pieces.
	SharesContent bool
	// Kinds is what its API server serves, in the form of package capabilities. It is "" if the agent does not say.
	Kinds string

	// key is the public key that Secrets are sealed to, or "".
	key string
}

// AgentOf returns the agent that a cluster's annotation describes. Without a readable annotation that
// is Open Cluster Management's. An unusable sealing key counts as none.
func AgentOf(cluster *clusterv1.ManagedCluster) Agent {
	info := registration.AgentInfoOf(cluster)
	agent := Agent{
		Nave:    slices.Contains(info.Features, v1alpha1.FeaturePolicies),
		Retains: slices.Contains(info.Features, v1alpha1.FeatureRetention),
		Retries: slices.Contains(info.Features, v1alpha1.FeatureRetry),

		RunsHooks:    slices.Contains(info.Features, v1alpha1.FeatureHooks),
		OpensObjects: slices.Contains(info.Features, v1alpha1.FeatureSealedObjects),
		Answers:      slices.Contains(info.Features, v1alpha1.FeatureLookup),
		RunsChecks:   slices.Contains(info.Features, v1alpha1.FeatureChecks),
		Copies:       slices.Contains(info.Features, v1alpha1.FeatureCopyTo),

		SharesContent: slices.Contains(info.Features, v1alpha1.FeatureSharedContent),
		// Most clusters serve the same kinds, and so share one string.
		Kinds: unique.Make(info.Kinds).Value(),
	}
	if _, err := seal.ParsePublicKey(info.SealingKey); err == nil && slices.Contains(info.Features, v1alpha1.FeatureSealing) {
		agent.key = info.SealingKey
	}
	return agent
}

// CanSeal reports whether Secrets can be sealed to the agent.
func (a Agent) CanSeal() bool { return a.key != "" }

// CanOpen reports whether an object of this kind can be sealed to the agent.
func (a Agent) CanOpen(id source.ID) bool { return a.CanSeal() && (id.IsSecret() || a.OpensObjects) }
