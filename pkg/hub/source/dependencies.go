package source

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/platform"
)

// reference is an object that a pod names.
type reference struct {
	kind     Kind
	name     string
	optional bool
}

// addDependencies adds the objects that the workloads' pods refer to. A required one stalls the
// placement while it is missing, like any named source, unless a selector delivers another under its name.
func (c *collector) addDependencies(ctx context.Context, place string, workloads []entry) error {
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
		for _, ref := range podReferences(pod) {
			key := located{ref, id.Namespace}
			isLocal := isLocalName(ref.kind.GroupKind(), ref.name) ||
				c.rules >= RulesStrict && platform.IsInEveryNamespace(ref.kind.GroupKind(), ref.name)
			if done[key] || isLocal || c.aliases.Has(ID{Kind: ref.kind.Kind, Namespace: id.Namespace, Name: ref.name}) {
				continue
			}
			if ref.name == "" || id.Namespace == "" {
				continue
			}
			done[key] = true
			if ref.optional {
				c.namespaces = append(c.namespaces, id.Namespace)
			}
			if err := c.addNamed(ctx, place, Query{Kind: ref.kind, Namespace: id.Namespace, Name: ref.name}, ref.optional); err != nil {
				return fmt.Errorf("a dependency of %s: %w", id, err)
			}
		}
	}
	return nil
}

// podSpec returns the pod that an object runs, which is empty if it runs none.
func podSpec(object *unstructured.Unstructured) (*corev1.PodSpec, error) {
	pod := &corev1.PodSpec{}
	if fields := nested.PodSpec(object); fields != nil {
		return pod, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, pod)
	}
	return pod, nil
}

type referenceList []reference

func (l *referenceList) add(kind Kind, name string, optional *bool) {
	*l = append(*l, reference{kind: kind, name: name, optional: ptr.Deref(optional, false)})
}

func podReferences(pod *corev1.PodSpec) referenceList {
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

// UsedBy returns the objects that a workload's running pods read.
func UsedBy(workload *unstructured.Unstructured) ([]ID, error) {
	pod, err := podSpec(workload)
	if err != nil {
		return nil, fmt.Errorf("reading its pod template: %w", err)
	}
	pod.ImagePullSecrets = nil
	var used []ID
	for _, ref := range podReferences(pod) {
		kind := ref.kind.GroupKind()
		used = append(used, ID{Group: kind.Group, Kind: kind.Kind, Namespace: workload.GetNamespace(), Name: ref.name})
	}
	return used, nil
}
