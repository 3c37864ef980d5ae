package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// ocmHub is Open Cluster Management's placement controller and its ManifestWorkReplicaSet controller.
type ocmHub struct{ options options }

const (
	ocmClusterSet = `{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSet, metadata: {name: all},
  spec: {clusterSelector: {selectorType: LabelSelector, labelSelector: {}}}}`
	ocmBinding = `{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding,
  metadata: {namespace: bench, name: all}, spec: {clusterSet: all}}`
	ocmReplicaSet = `{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet,
  metadata: {namespace: bench, name: %[1]s-set}, spec: {placementRefs: [{name: %[1]s, rolloutStrategy: {type: All}}]}}`
)

// peerObject reads one of this program's own YAML texts, for a kind whose Go type it does not have.
func peerObject(format build.Manifest, args ...any) *unstructured.Unstructured {
	return format.Format(args...).Obj()
}

func (h ocmHub) needs() (fleet.ClusterOptions, schema.GroupVersionResource) {
	// The folder's other files are templates, and are not needed. These patterns are well formed.
	clusters, _ := filepath.Glob(filepath.Join(h.options.ocmCRDs, "*_clusters.*"))
	works, _ := filepath.Glob(filepath.Join(h.options.ocmCRDs, "*_work.*"))
	return fleet.ClusterOptions{CRDPaths: slices.Concat(clusters, works)}, manifestWorks
}

func (h ocmHub) start(ctx context.Context, t *hubTrial) error {
	// Its registration controller, which would make the namespaces, is not run.
	if err := addNamespaces(ctx, t); err != nil {
		return err
	}
	if err := addManagedClusters(ctx, t); err != nil {
		return err
	}
	if err := createAll(ctx, t.hub.Client, peerObject(ocmClusterSet), peerObject(ocmBinding)); err != nil {
		return err
	}
	for _, command := range [][]string{{h.options.ocmPlacement, "controller"}, {h.options.ocm, "manager", "--feature-gates=ManifestWorkReplicaSet=true"}} {
		address, err := t.hub.ReserveAddress()
		if err != nil {
			return err
		}
		p, err := t.hub.StartProcess("ocm-"+command[1], command[0], slices.Concat(command[1:], []string{
			"--kubeconfig=" + t.hub.user.Kubeconfig, "--namespace=" + fleet.Namespace, "--disable-leader-election", "--listen=" + address,
			"--kube-api-qps=1000", "--kube-api-burst=1000",
		})...)
		if err != nil {
			return err
		}
		t.processes = append(t.processes, p)
	}
	return t.until(ctx, "both controllers to watch", func(context.Context) (bool, error) {
		requests, err := t.hub.recording.Requests()
		return len(requests.To("manifestworkreplicasets")) > 0 && len(requests.To("managedclustersetbindings")) > 0, err
	})
}

func (h ocmHub) place(ctx context.Context, t *hubTrial, placements []string) error {
	return inParallel(ctx, len(placements), func(ctx context.Context, i int) error {
		spec, err := h.spec(t, i)
		if err != nil {
			return err
		}
		template, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&spec)
		if err != nil {
			return err
		}
		set := peerObject(ocmReplicaSet, placements[i])
		if err := unstructured.SetNestedMap(set.Object, template, "spec", "manifestWorkTemplate"); err != nil {
			return err
		}
		return createAll(ctx, t.hub.Client, &clusterv1beta1.Placement{ObjectMeta: metav1.ObjectMeta{Namespace: objectNamespace, Name: placements[i]}}, set)
	})
}

// spec holds the objects that the other managers read from the hub for the nth placement.
func (h ocmHub) spec(t *hubTrial, n int) (spec workv1.ManifestWorkSpec, err error) {
	for _, source := range t.sources[n] {
		kind, err := t.hub.Client.GroupVersionKindFor(source)
		if err != nil {
			return spec, err
		}
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(source)
		if err != nil {
			return spec, err
		}
		delete(fields, "status")
		delete(fields, "metadata")
		manifest := &unstructured.Unstructured{Object: fields}
		manifest.SetGroupVersionKind(kind)
		manifest.SetNamespace(source.GetNamespace())
		manifest.SetName(source.GetName())
		raw, err := manifest.MarshalJSON()
		if err != nil {
			return spec, err
		}
		spec.Workload.Manifests = append(spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}})
	}
	return spec, nil
}

func (h ocmHub) edit(ctx context.Context, t *hubTrial, placement, value string) error {
	spec, err := h.spec(t, slices.Index(t.names, placement))
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `[{"op":"replace","path":"/spec/manifestWorkTemplate/workload/manifests/%d/data/%s","value":%q}]`,
		manifestWith(spec, dataValue), dataKey, value)
	return t.hub.Client.Patch(ctx, peerObject(ocmReplicaSet, placement), client.RawPatch(types.JSONPatchType, patch))
}
