package replace

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	specHash     = "operator.openshift.io/spec-hash"
	defaultClass = "storageclass.kubernetes.io/is-default-class"
)

// followOCM puts back the live content that Open Cluster Management leaves alone, and reports
// whether it would recreate the object.
func followOCM(next, live *unstructured.Unstructured) (recreate bool) {
	switch kindOf(next) {
	case "Namespace", "ServiceAccount", "Pod":
		replaceOnly(next, live)
	case "ConfigMap":
		replaceOnly(next, live, "data", "binaryData")
	case "Secret":
		replaceOnly(next, live, "data", "type")
		return differ(next.Object, live.Object, "type")
	case "Service":
		spec, liveSpec := maps.Clone(child(next.Object, "spec")), child(live.Object, "spec")
		keep(spec, object{"type": string(corev1.ServiceTypeClusterIP)}, "type")
		if !differ(next.Object, live.Object, "metadata") && !differ(spec, liveSpec, "selector", "type") {
			replaceOnly(next, live)
		}
	case storageClass:
		if value, ok := live.GetAnnotations()[defaultClass]; ok {
			next.SetAnnotations(merge(next.GetAnnotations(), map[string]string{defaultClass: value}))
		}
		return differ(next.Object, live.Object, "provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")
	case csiDriver:
		if next.GetAnnotations()[specHash] != live.GetAnnotations()[specHash] {
			return true
		}
		replaceOnly(next, live)
	}
	return false
}

func replaceOnly(next, live *unstructured.Unstructured, keys ...string) {
	content := maps.Clone(live.Object)
	take(content, next.Object, "metadata")
	take(content, next.Object, keys...)
	next.Object = content
}

func differ(a, b object, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		bothEmpty := isEmpty(a[key]) && isEmpty(b[key])
		return !bothEmpty && !reflect.DeepEqual(a[key], b[key])
	})
}

func annotateSpecHash(obj *unstructured.Unstructured) error {
	var spec any
	switch kindOf(obj) {
	case "Service":
		spec = &corev1.ServiceSpec{}
	case csiDriver:
		spec = &storagev1.CSIDriverSpec{}
	default:
		return nil
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(child(obj.Object, "spec"), spec); err != nil {
		return fmt.Errorf("reading spec: %w", err)
	}
	raw, err := json.Marshal(spec)
	if err != nil {
		return fmt.Errorf("hashing spec: %w", err)
	}
	obj.SetAnnotations(merge(obj.GetAnnotations(), map[string]string{specHash: fmt.Sprintf("%x", sha256.Sum256(raw))}))
	return nil
}

// foldStringData does as the server does, except that with ocm a key in both maps must agree.
func foldStringData(secret object, ocm bool) error {
	keep(secret, object{"type": string(corev1.SecretTypeOpaque)}, "type")
	data, plain := child(secret, "data"), child(secret, "stringData")
	if data == nil && secret["data"] != nil || plain == nil && secret["stringData"] != nil {
		return errors.New("data and stringData must be maps")
	}
	if data == nil {
		data = object{}
	}
	for _, key := range slices.Sorted(maps.Keys(plain)) {
		value, ok := plain[key].(string)
		if !ok && plain[key] != nil {
			return fmt.Errorf("stringData[%q] is not a string", key)
		}
		encoded := base64.StdEncoding.EncodeToString([]byte(value))
		if other, both := data[key]; ocm && both && other != encoded {
			return fmt.Errorf("stringData[%q] conflicts with data[%q]", key, key)
		}
		data[key] = encoded
	}
	secret["data"] = data
	delete(secret, "stringData")
	dropEmpty(secret, "data")
	return nil
}

func defaultAPIGroups(binding object) {
	group := object{"apiGroup": rbacv1.GroupName}
	keep(child(binding, "roleRef"), group, "apiGroup")
	for _, subject := range children(binding, "subjects") {
		dropEmpty(subject, "apiGroup")
		if subject["kind"] != rbacv1.ServiceAccountKind {
			keep(subject, group, "apiGroup")
		}
	}
	dropEmpty(binding, "subjects")
}
