package replace

import (
	"crypto/sha256"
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

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/normalize"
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
		return hasDifference(next.Object, live.Object, "type")
	case "Service":
		spec, liveSpec := maps.Clone(nested.Map(next.Object, "spec")), nested.Map(live.Object, "spec")
		fillEmpty(spec, object{"type": string(corev1.ServiceTypeClusterIP)}, "type")
		if !hasDifference(next.Object, live.Object, "metadata") && !hasDifference(spec, liveSpec, "selector", "type") {
			replaceOnly(next, live)
		}
	case storageClass:
		if value, ok := live.GetAnnotations()[defaultClass]; ok {
			next.SetAnnotations(mergeMetadata(next.GetAnnotations(), map[string]string{defaultClass: value}))
		}
		return hasDifference(next.Object, live.Object, "provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")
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
	copyFields(content, next.Object, "metadata")
	copyFields(content, next.Object, keys...)
	next.Object = content
}

func hasDifference(a, b object, keys ...string) bool {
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
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(nested.Map(obj.Object, "spec"), spec); err != nil {
		return fmt.Errorf("reading spec: %w", err)
	}
	raw, err := json.Marshal(spec)
	if err != nil {
		return fmt.Errorf("hashing spec: %w", err)
	}
	obj.SetAnnotations(mergeMetadata(obj.GetAnnotations(), map[string]string{specHash: fmt.Sprintf("%x", sha256.Sum256(raw))}))
	return nil
}

// prepareSecret does as the server does, except that with ocm a key in both maps must agree.
func prepareSecret(obj *unstructured.Unstructured, ocm bool) error {
	secret := obj.Object
	fillEmpty(secret, object{"type": string(corev1.SecretTypeOpaque)}, "type")
	for _, field := range []string{"data", "stringData"} {
		if nested.Map(secret, field) == nil && secret[field] != nil {
			return errors.New("data and stringData must be maps")
		}
	}
	if err := normalize.FoldStringData(obj, ocm); err != nil {
		return err
	}
	dropEmpty(secret, "data", "stringData")
	return nil
}

func defaultAPIGroups(binding object) {
	group := object{"apiGroup": rbacv1.GroupName}
	fillEmpty(nested.Map(binding, "roleRef"), group, "apiGroup")
	for _, subject := range nested.Maps(binding, "subjects") {
		dropEmpty(subject, "apiGroup")
		if subject["kind"] != rbacv1.ServiceAccountKind {
			fillEmpty(subject, group, "apiGroup")
		}
	}
	dropEmpty(binding, "subjects")
}
