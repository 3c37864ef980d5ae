package works

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// The conditions that Open Cluster Management's agent is asked to evaluate. Both are phrased
// positively, because that agent sets the Work's condition to False if any manifest's is False or
// fails to evaluate.
const (
	conditionHealthy   = "Healthy"
	conditionNotFailed = "NotFailed"
)

func conditionCEL(conditionType, test string) string {
	return fmt.Sprintf("object.?status.?conditions.orValue([]).exists(c, c.type == '%s' && %s)", conditionType, test)
}

// countsEqualCEL returns CEL that is true when the controller has seen this generation and each count in
// status is as wanted.
func countsEqualCEL(wanted string, counts ...string) string {
	tests := []string{"object.?status.?observedGeneration.orValue(0) >= object.metadata.generation"}
	for _, count := range counts {
		tests = append(tests, fmt.Sprintf("object.?status.?%s.orValue(0) == %s", count, wanted))
	}
	return strings.Join(tests, " && ")
}

const (
	isTrue        = "c.status == 'True'"
	wantedPods    = "object.spec.?replicas.orValue(1)"
	updatesByHand = "object.spec.?updateStrategy.?type.orValue('') == 'OnDelete'"
)

// kindRules are the health rules of the kinds that are not healthy just by existing.
var kindRules = map[string]health.Rule{
	"Deployment.apps": {
		Healthy: countsEqualCEL(wantedPods, "replicas", "updatedReplicas", "availableReplicas"),
		Failed:  countsEqualCEL("") + " && " + conditionCEL("Progressing", "c.?reason.orValue('') == 'ProgressDeadlineExceeded'"),
	},
	"StatefulSet.apps": {
		Healthy: countsEqualCEL(wantedPods, "replicas", "readyReplicas") + " && (" + updatesByHand +
			" || object.?status.?updatedReplicas.orValue(0) >= " + wantedPods + " - object.spec.?updateStrategy.?rollingUpdate.?partition.orValue(0))",
	},
	"DaemonSet.apps": {
		Healthy: countsEqualCEL("object.status.desiredNumberScheduled", "numberAvailable") + " && (" + updatesByHand +
			" || object.status.?updatedNumberScheduled.orValue(0) == object.status.desiredNumberScheduled)",
	},
	"ReplicaSet.apps":       {Healthy: countsEqualCEL(wantedPods, "availableReplicas")},
	"ReplicationController": {Healthy: countsEqualCEL(wantedPods, "availableReplicas")},
	"Job.batch":             {Healthy: conditionCEL("Complete", isTrue), Failed: conditionCEL("Failed", isTrue)},
	"Pod": {
		Healthy: "object.status.phase == 'Succeeded' || " + conditionCEL("Ready", isTrue),
		Failed:  "object.status.phase == 'Failed'",
	},
	"CustomResourceDefinition.apiextensions.k8s.io": {Healthy: conditionCEL("Established", isTrue)},
	"APIService.apiregistration.k8s.io":             {Healthy: conditionCEL("Available", isTrue)},
}

// definitions holds a delivery's CustomResourceDefinitions by their names. Each is decoded at most once.
type definitions map[string]func() (*unstructured.Unstructured, error)

func definitionsIn(manifests []*render.Manifest) definitions {
	all := definitions{}
	for _, manifest := range manifests {
		if manifest.GroupKind().String() == "CustomResourceDefinition.apiextensions.k8s.io" {
			all[manifest.Name] = sync.OnceValues(manifest.Decode)
		}
	}
	return all
}

// declaredStatus reports what the delivery's CRDs declare about an object's status. Without its CRD,
// the object may have any status.
func (d definitions) declaredStatus(manifest *render.Manifest, version string) (mayHaveStatus, hasConditions bool, err error) {
	decode := d[manifest.Resource+"."+manifest.Group]
	if decode == nil {
		return true, false, nil
	}
	crd, err := decode()
	if err != nil {
		return false, false, err
	}
	mayHaveStatus, hasConditions = health.DeclaredStatus(crd, version)
	return mayHaveStatus, hasConditions, nil
}

// ocmRule is a health rule, and the expression for the message of its condition Healthy.
type ocmRule struct {
	health.Rule
	message string
}

const (
	// assumedMessage is on a condition Healthy that is True for lack of evidence.
	assumedMessage = "it has no status"
	hasNoStatus    = "object.?status.orValue({}).all(k, k == 'observedGeneration')"
	healthMessage  = "result ? 'healthy' : 'not healthy yet'"
)

// healthRule returns the rule for a manifest's health, which is empty for most built-in kinds.
func healthRule(manifest *render.Manifest, object *unstructured.Unstructured, definitions definitions) (ocmRule, error) {
	own := manifest.Policy.Health
	if own.Healthy != "" {
		return ocmRule{own, healthMessage}, nil
	}
	rule := ocmRule{kindRules[manifest.GroupKind().String()], healthMessage}
	if conventions := health.ConventionRule(object); conventions != (health.Rule{}) {
		rule.Rule = conventions
		mayHaveStatus, hasConditions, err := definitions.declaredStatus(manifest, object.GroupVersionKind().Version)
		switch {
		case err != nil:
			return ocmRule{}, err
		case hasConditions:
			rule.Healthy = "!" + hasNoStatus + " && " + rule.Healthy
			rule.message = hasNoStatus + " ? " + strconv.Quote(health.NoStatusMessage(manifest.Kind)) + " : " + healthMessage
		case mayHaveStatus:
			// A rule has no clock, so it cannot wait for a minute as Nave's agent does.
			rule.message = "result && " + hasNoStatus + " ? '" + assumedMessage + "' : " + healthMessage
		}
	}
	rule.Failed = cmp.Or(own.Failed, rule.Failed)
	return rule, nil
}

// addRules gives an item the condition rules by which Open Cluster Management's agent reports its
// health. That agent may evaluate new rules on the old object, so they also require an annotation that
// only this version of the manifest has.
func addRules(it *item, object *unstructured.Unstructured, digest []byte, definitions definitions) error {
	rule, err := healthRule(it.Manifest, object, definitions)
	if err != nil || rule.Rule == (health.Rule{}) {
		return err
	}
	isCurrent := "true"
	if it.Policy.Strategy != v1alpha1.StrategyCreateOnly {
		mark := hex.EncodeToString(digest[:8])
		isCurrent = fmt.Sprintf("object.metadata.?annotations[?'%s'].orValue('') == '%s'", v1alpha1.AnnotationContent, mark)
		if err := unstructured.SetNestedField(object.Object, mark, "metadata", "annotations", v1alpha1.AnnotationContent); err != nil {
			return err
		}
		if restart := object.GetAnnotations()[v1alpha1.AnnotationRestart]; restart != "" && render.IsRestartable(it.ID) {
			// That agent restarts pods only for a change of their template.
			err := unstructured.SetNestedField(object.Object, restart, "spec", "template", "metadata", "annotations", v1alpha1.AnnotationRestarted)
			if err != nil {
				return err
			}
		}
		marked, err := source.Encode(object, it.Resource)
		if err != nil {
			return err
		}
		it.raw = marked.JSON
	}
	it.rules = []workv1.ConditionRule{{
		Condition: conditionHealthy, Type: workv1.CelConditionExpressionsType,
		CelExpressions:    []string{isCurrent, cmp.Or(rule.Healthy, "true")},
		MessageExpression: rule.message,
	}}
	if rule.Failed != "" {
		message := failureMessage
		if it.IsSensitive() {
			// The object's own condition may quote a secret value, and that agent masks nothing.
			message = "result ? 'has not failed' : 'has failed'"
		}
		it.rules = append(it.rules, workv1.ConditionRule{
			Condition: conditionNotFailed, Type: workv1.CelConditionExpressionsType,
			// The line break ends any comment in the user's expression.
			CelExpressions:    []string{"!(" + isCurrent + " && (" + rule.Failed + "\n))"},
			MessageExpression: message,
		})
	}
	return nil
}

// failureMessage quotes the object's own condition if one explains the failure.
const failureMessage = "result ? 'has not failed' : (object.?status.?conditions.orValue([]).filter(c, has(c.message) && " +
	"(c.type in ['Failed', 'Stalled', 'Degraded'] && c.status == 'True' || c.type == 'Progressing' && c.status == 'False')).map(c, c.message) + ['has failed'])[0]"
