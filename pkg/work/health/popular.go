package health

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// readPopularKind reads a widely used kind that follows no convention. Where it returns nil, the conventions decide.
func readPopularKind(obj *unstructured.Unstructured) findings {
	switch kind := obj.GroupVersionKind().GroupKind(); {
	case isGloo(kind.Group):
		return readGloo(obj)
	case kind.String() == "Subscription.operators.coreos.com":
		return readSubscription(obj)
	case kind.String() == "Rollout.argoproj.io":
		return readRolloutWorkload(obj)
	}
	return nil
}

// readSubscription reads the Operator Lifecycle Manager's Subscription. Once an operator is
// installed, its install plan may be deleted, and an upgrade may wait for approval for ever.
func readSubscription(obj *unstructured.Unstructured) findings {
	if len(nested.Map(obj.Object, "status")) == 0 {
		return nil
	}
	conditions := slices.DeleteFunc(condition.All(nested.Get[any](obj.Object, "status", "conditions")), func(c condition.Condition) bool {
		return c.Type == "InstallPlanMissing" || c.Reason == "RequiresApproval"
	})
	all := readConditions(obj, conditions)
	if installed := nested.String(obj.Object, "status", "installedCSV"); installed != "" {
		return append(all, finding{levelHealthy, installed + " is installed"})
	}
	return append(all, finding{levelUnready, "no version is installed yet"})
}

// readRolloutWorkload checks that an Argo Rollout has seen the latest change to the Deployment that it refers to.
func readRolloutWorkload(obj *unstructured.Unstructured) findings {
	observed := condition.Generation(nested.Get[any](obj.Object, "status", "workloadObservedGeneration"))
	if observed != 0 && observed < condition.Generation(obj.GetAnnotations()["rollout.argoproj.io/workload-generation"]) {
		return findings{{levelWorking, unobserved.Message}}
	}
	return nil
}

// missingCondition names the condition that a widely used controller sets last, if it is not there yet.
// What it sets before that reads as success.
func missingCondition(obj *unstructured.Unstructured) string {
	var last string
	switch group := obj.GroupVersionKind().Group; {
	case group == "karpenter.sh", nested.Get[any](obj.Object, "status", "atProvider") != nil: // The second is Crossplane's.
		last = "Ready"
	case strings.HasSuffix(group, ".services.k8s.aws") && nested.Get[any](obj.Object, "status", "ackResourceMetadata") != nil:
		last = "ACK.ResourceSynced"
	}
	if last == "" || condition.Of(obj, last).Type != "" {
		return ""
	}
	return last
}

// isHaltedMachine reports whether an object is a KubeVirt machine whose spec asks for it not to run.
func isHaltedMachine(obj *unstructured.Unstructured) bool {
	isHalted := nested.Get[any](obj.Object, "spec", "running") == false || nested.String(obj.Object, "spec", "runStrategy") == "Halted"
	return isHalted && obj.GroupVersionKind().Group == "kubevirt.io"
}

func isGloo(group string) bool { return strings.HasSuffix(group, ".solo.io") }

// readGloo reads the state of Gloo's kinds, which its older releases write as a number.
func readGloo(obj *unstructured.Unstructured) findings {
	states := []string{"Pending", "Accepted", "Rejected", "Warning"}
	state, isNumber := nested.Get[any](obj.Object, "status", "state").(int64)
	if !isNumber || state < 0 || state >= int64(len(states)) {
		return nil
	}
	return findings{{levelOf(states[state]), "state is " + states[state]}}
}

// statuslessKinds are widely used kinds that declare a status, and in a usual installation are given
// none. They are listed by API group, with nil for all of a group's kinds.
var statuslessKinds = map[string][]string{
	"monitoring.coreos.com":          {"ServiceMonitor", "PodMonitor", "Probe", "PrometheusRule", "ScrapeConfig", "AlertmanagerConfig"},
	"networking.istio.io":            nil,
	"security.istio.io":              nil,
	"telemetry.istio.io":             nil,
	"extensions.istio.io":            nil,
	"install.istio.io":               nil,
	"cilium.io":                      {"CiliumNetworkPolicy", "CiliumClusterwideNetworkPolicy"},
	"policy.networking.k8s.io":       nil,
	"configuration.konghq.com":       {"KongPlugin", "KongClusterPlugin", "KongIngress", "KongUpstreamPolicy"},
	"metallb.io":                     {"L2Advertisement", "BGPAdvertisement", "BGPPeer", "BFDProfile", "Community"},
	"keda.sh":                        {"TriggerAuthentication", "ClusterTriggerAuthentication"},
	"snapshot.storage.k8s.io":        {"VolumeSnapshotClass"},
	"secrets-store.csi.x-k8s.io":     {"SecretProviderClass"},
	"generators.external-secrets.io": nil,
	"opentelemetry.io":               {"Instrumentation"},
	"kyverno.io":                     {"PolicyException", "CleanupPolicy", "ClusterCleanupPolicy"},
	"apiextensions.crossplane.io":    {"Composition", "EnvironmentConfig"},
	"argoproj.io":                    {"AppProject"},
	"velero.io":                      {"VolumeSnapshotLocation"},
	"elbv2.k8s.aws":                  {"IngressClassParams"},
	"cloud.google.com":               {"BackendConfig"},
	"networking.gke.io":              {"FrontendConfig"},
	"gateway.envoyproxy.io":          {"EnvoyProxy"},
}

// IsOperated reports whether a kind is custom, and is not one of the widely used kinds that only
// hold configuration and are given no status.
func IsOperated(kind schema.GroupKind) bool {
	if names, listed := statuslessKinds[kind.Group]; listed {
		return names != nil && !slices.Contains(names, kind.Kind)
	}
	isCrossplane := strings.HasSuffix(kind.Group, ".crossplane.io") || strings.HasSuffix(kind.Group, ".upbound.io")
	isProviderConfig := isCrossplane && strings.HasSuffix(kind.Kind, "ProviderConfig")
	return kinds.IsCustom(kind.Group) && !isProviderConfig
}

// isStatusless reports whether a custom resource is given no status, though its
// CustomResourceDefinition may declare one. There is nothing to wait for on it.
func isStatusless(obj *unstructured.Unstructured) bool {
	kind := obj.GroupVersionKind().GroupKind()
	// Flux does not reconcile a repository of this type.
	isOCIRepository := kind.String() == "HelmRepository.source.toolkit.fluxcd.io" && nested.String(obj.Object, "spec", "type") == "oci"
	return !IsOperated(kind) || isOCIRepository
}
