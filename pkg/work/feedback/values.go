// Package feedback evaluates a ManifestWork's feedback rules and condition rules on a live
// object, as Open Cluster Management defines them. Rules see a Secret with its values masked.
package feedback

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Options says what becomes of a result that is not one integer, string or boolean.
type Options struct {
	// RawJSON reports it as JSON. Otherwise several matches give the first, and other types an error.
	RawJSON bool
	// MaxRawLength is the most bytes of JSON in one value; more is an error. Zero means 1,024.
	MaxRawLength int
}

var wellKnownPaths = map[string][]workv1.JsonPath{
	"Deployment.apps": {
		{Name: "ReadyReplicas", Path: ".status.readyReplicas"},
		{Name: "Replicas", Path: ".status.replicas"},
		{Name: "AvailableReplicas", Path: ".status.availableReplicas"},
	},
	"DaemonSet.apps": {
		{Name: "NumberReady", Path: ".status.numberReady"},
		{Name: "DesiredNumberScheduled", Path: ".status.desiredNumberScheduled"},
		{Name: "NumberAvailable", Path: ".status.numberAvailable"},
	},
	"Job.batch": {
		{Name: "JobComplete", Path: `.status.conditions[?(@.type=="Complete")].status`},
		{Name: "JobSucceeded", Path: ".status.succeeded"},
	},
	"Pod": {
		{Name: "PodReady", Path: `.status.conditions[?(@.type=="Ready")].status`},
		{Name: "PodPhase", Path: ".status.phase"},
	},
}

// Values returns what the rules select from obj, in their order, leaving out what is missing
// or null. Values that could be read are returned beside the error for those that could not.
func Values(obj *unstructured.Unstructured, rules []workv1.FeedbackRule, opts Options) ([]workv1.FeedbackValue, error) {
	if len(rules) > 0 && redact.IsSensitive(obj) {
		obj = redact.Object(obj)
	}
	var values []workv1.FeedbackValue
	var errs []error
	for _, rule := range rules {
		paths, err := pathsOf(obj, rule)
		errs = append(errs, err)
		for _, path := range paths {
			value, err := readPath(obj, path, opts)
			switch {
			case err != nil:
				errs = append(errs, fmt.Errorf("value %q: %w", path.Name, err))
			case value == nil:
			case slices.ContainsFunc(values, func(v workv1.FeedbackValue) bool { return v.Name == path.Name }):
				// The hub would refuse the whole status.
				errs = append(errs, fmt.Errorf("value %q: the name is used twice", path.Name))
			default:
				values = append(values, workv1.FeedbackValue{Name: path.Name, Value: *value})
			}
		}
	}
	return values, errors.Join(errs...)
}

func pathsOf(obj *unstructured.Unstructured, rule workv1.FeedbackRule) ([]workv1.JsonPath, error) {
	switch rule.Type {
	case workv1.JSONPathsType:
		return rule.JsonPaths, nil
	case workv1.WellKnownStatusType:
		if paths, ok := wellKnownPaths[kindOf(obj)]; ok {
			return paths, nil
		}
		return nil, fmt.Errorf("%s has no well-known status", kindOf(obj))
	}
	return nil, fmt.Errorf("unknown feedback rule type %q", rule.Type)
}

func kindOf(obj *unstructured.Unstructured) string {
	return obj.GroupVersionKind().GroupKind().String()
}

func readPath(obj *unstructured.Unstructured, path workv1.JsonPath, opts Options) (*workv1.FieldValue, error) {
	if version := obj.GroupVersionKind().Version; path.Version != "" && path.Version != version {
		return nil, fmt.Errorf("the path is for version %q, and the object is %s", path.Version, version)
	}
	finder := jsonpath.New(path.Name).AllowMissingKeys(true)
	if err := finder.Parse("{" + path.Path + "}"); err != nil {
		return nil, fmt.Errorf("parsing %q: %w", path.Path, err)
	}
	results, err := finder.FindResults(obj.Object)
	if err != nil || len(results) == 0 || len(results[0]) == 0 {
		return nil, err
	}
	var matches []any
	for _, match := range results[0] {
		if match.IsValid() {
			matches = append(matches, match.Interface())
		} else {
			matches = append(matches, nil)
		}
	}
	if opts.RawJSON && len(matches) > 1 {
		return fieldValue(matches, opts)
	}
	return fieldValue(matches[0], opts)
}

func fieldValue(value any, opts Options) (*workv1.FieldValue, error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case int64:
		return &workv1.FieldValue{Type: workv1.Integer, Integer: &v}, nil
	case string:
		return &workv1.FieldValue{Type: workv1.String, String: &v}, nil
	case bool:
		return &workv1.FieldValue{Type: workv1.Boolean, Boolean: &v}, nil
	}
	if !opts.RawJSON {
		return nil, errors.New("not an integer, string or boolean, and RawFeedbackJsonString is off")
	}
	raw, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	if limit := cmp.Or(opts.MaxRawLength, 1024); len(raw) > limit {
		return nil, fmt.Errorf("its JSON is longer than %d bytes", limit)
	}
	return &workv1.FieldValue{Type: workv1.JsonRaw, JsonRaw: new(string(raw))}, nil
}
