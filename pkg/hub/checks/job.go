package checks

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// job is a JobSpec that may have variables.
type job struct {
	decoded map[string]any
	// encoded is the same however the spec was written.
	encoded json.RawMessage
	// texts are its strings that have variables.
	texts []string
}

func parseJob(raw []byte) (*job, error) {
	j := &job{}
	if err := utiljson.Unmarshal(raw, &j.decoded); err != nil || j.decoded == nil {
		return nil, errors.New("it is not a Job's spec")
	}
	if key := variables.KeyWith(j.decoded); key != "" {
		return nil, fmt.Errorf("the key %q has a variable, and only values can", key)
	}
	if j.decoded["kind"] != nil || j.decoded["spec"] != nil {
		return nil, errors.New("give only what is under the Job's spec")
	}
	expander := &variables.Expander{}
	sample, _ := j.withPlaceholders(j.decoded, expander).(map[string]any)
	if expander.Err != nil {
		return nil, expander.Err
	}
	var spec batchv1.JobSpec
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(sample, &spec, true); err != nil {
		return nil, fmt.Errorf("it is not a Job's spec: %w", err)
	}
	if err := checkJob(&spec); err != nil {
		return nil, err
	}
	if spec.Template.Spec.RestartPolicy == "" {
		// A pod's default is Always, which a Job may not have.
		if err := unstructured.SetNestedField(j.decoded, string(corev1.RestartPolicyNever), "template", "spec", "restartPolicy"); err != nil {
			return nil, err
		}
	}
	var err error
	j.encoded, err = json.Marshal(j.decoded)
	return j, err
}

// withPlaceholders returns a copy of decoded JSON without variables, and notes the strings that had any.
func (j *job) withPlaceholders(decoded any, expander *variables.Expander) any {
	switch value := decoded.(type) {
	case string:
		if !variables.Has(value) {
			return value
		}
		j.texts = append(j.texts, value)
		expanded := expander.Value(value)
		if _, isText := expanded.(string); isText {
			// This is valid as a name, an image and a quantity.
			return "1"
		}
		return expanded
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = j.withPlaceholders(item, expander)
		}
		return items
	case map[string]any:
		fields := make(map[string]any, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			fields[key] = j.withPlaceholders(value[key], expander)
		}
		return fields
	}
	return decoded
}

// checkJob refuses what no member would accept, and a Job that would complete without running.
func checkJob(spec *batchv1.JobSpec) error {
	pod := spec.Template.Spec
	isZero := func(number *int32) bool { return number != nil && *number <= 0 }
	switch {
	case len(pod.Containers) == 0:
		return errors.New("template.spec.containers is empty")
	case pod.RestartPolicy == corev1.RestartPolicyAlways:
		return errors.New("template.spec.restartPolicy must be Never or OnFailure")
	case isZero(spec.Completions) || isZero(spec.Parallelism):
		return errors.New("completions and parallelism must be at least 1, or no pod would run")
	}
	for i, container := range pod.Containers {
		if container.Name == "" || container.Image == "" {
			return fmt.Errorf("template.spec.containers[%d] needs a name and an image", i)
		}
	}
	return nil
}
