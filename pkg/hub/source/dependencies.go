package source

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
)

// reference is an object that a pod names.
type reference struct {
	kind     Kind
	name     string
	optional bool
}

// addDependencies adds what the workloads' pods name. One that a pod cannot start without
// is a named source like any other.
func (r *resolver) addDependencies(ctx context.Context, workloads []entry) error {
	type located struct {
		reference
		namespace string
	}
	done := map[located]bool{}
	for _, workload := range workloads {
		id := IDOf(workload.object)
		pod, err := podSpec(workload.object)
		if err != nil {
			return invalidf("%s: reading its pod template: %w", id, err)
		}
		for _, ref := range references(pod) {
			key := located{ref, id.Namespace}
			if done[key] || ref.name == "" || id.Namespace == "" || localName(ref.kind.GroupKind(), ref.name) {
				continue
			}
			if r.isStrict() && isPlatformName(ref.kind.GroupKind(), ref.name) {
				continue
			}
			done[key] = true
			if ref.optional {
				r.namespaces = append(r.namespaces, id.Namespace)
			}
			if err := r.addNamed(ctx, Query{Kind: ref.kind, Namespace: id.Namespace, Name: ref.name}, ref.optional); err != nil {
				return fmt.Errorf("a dependency of %s: %w", id, err)
			}
		}
	}
	return nil
}

// podSpec returns the pod that an object runs, which is empty if it runs none.
func podSpec(object *unstructured.Unstructured) (*corev1.PodSpec, error) {
	pod := &corev1.PodSpec{}
	for _, path := range [][]string{
		{"spec", "jobTemplate", "spec", "template", "spec"},
		{"spec", "template", "spec"},
		{"template", "spec"},
		{"spec"},
	} {
		if fields := child(object.Object, path...); fields["containers"] != nil {
			return pod, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, pod)
		}
	}
	return pod, nil
}

type referenceList []reference

func (l *referenceList) add(kind Kind, name string, optional *bool) {
	*l = append(*l, reference{kind: kind, name: name, optional: ptr.Deref(optional, false)})
}

func references(pod *corev1.PodSpec) referenceList {
	var refs referenceList
	refs.add(accountKind, cmp.Or(pod.ServiceAccountName, pod.DeprecatedServiceAccount), nil)
	for _, secret := range pod.ImagePullSecrets {
		refs.add(secretKind, secret.Name, nil)
	}
	for _, containers := range [][]corev1.Container{pod.InitContainers, pod.Containers} {
		for i := range containers {
			refs.addContainer(&containers[i])
		}
	}
	for i := range pod.Volumes {
		refs.addVolume(&pod.Volumes[i])
	}
	return refs
}

func (l *referenceList) addContainer(container *corev1.Container) {
	for _, from := range container.EnvFrom {
		if ref := from.ConfigMapRef; ref != nil {
			l.add(configMapKind, ref.Name, ref.Optional)
		}
		if ref := from.SecretRef; ref != nil {
			l.add(secretKind, ref.Name, ref.Optional)
		}
	}
	for _, variable := range container.Env {
		from := ptr.Deref(variable.ValueFrom, corev1.EnvVarSource{})
		if ref := from.ConfigMapKeyRef; ref != nil {
			l.add(configMapKind, ref.Name, ref.Optional)
		}
		if ref := from.SecretKeyRef; ref != nil {
			l.add(secretKind, ref.Name, ref.Optional)
		}
	}
}

func (l *referenceList) addVolume(volume *corev1.Volume) {
	switch {
	case volume.ConfigMap != nil:
		l.add(configMapKind, volume.ConfigMap.Name, volume.ConfigMap.Optional)
	case volume.Secret != nil:
		l.add(secretKind, volume.Secret.SecretName, volume.Secret.Optional)
	case volume.PersistentVolumeClaim != nil:
		l.add(claimKind, volume.PersistentVolumeClaim.ClaimName, nil)
	case volume.CSI != nil && volume.CSI.NodePublishSecretRef != nil:
		l.add(secretKind, volume.CSI.NodePublishSecretRef.Name, nil)
	case volume.Projected != nil:
		for _, projection := range volume.Projected.Sources {
			if ref := projection.ConfigMap; ref != nil {
				l.add(configMapKind, ref.Name, ref.Optional)
			}
			if ref := projection.Secret; ref != nil {
				l.add(secretKind, ref.Name, ref.Optional)
			}
		}
	}
}
