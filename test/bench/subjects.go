package main

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const clusterName = "member"

// A subject is what a column measures.
type subject struct {
	name string
	// hub and member say which CRDs it needs.
	hub, member fleet.ClusterOptions
	api         workAPI
	// annotations go on every manifest.
	annotations map[string]string
	// start runs its agent. The bare client has none.
	start func(context.Context, *trial) (*fleet.Process, error)
	// ready says whether a Work's status shows that its Deployment is ready.
	ready func(workv1.ManifestWorkStatus) bool
	// feedback is whether a Work must ask for its Deployment's status.
	feedback bool
	// namesPieces is whether its Works have their manifests in pieces.
	namesPieces bool
	// stretch starts the names of its profiles. Without one it is not profiled.
	stretch string
}

// workAPI is a kind of Work. Each has spec.workload.manifests and status.conditions where a
// ManifestWork has them, so that type serves to write and read them all.
type workAPI struct {
	resource                   schema.GroupVersionResource
	kind, namespace, finalizer string
}

func onManifestWorks(name string) subject {
	return subject{
		name:   name,
		hub:    fleet.ClusterOptions{HubCRDs: true},
		member: fleet.ClusterOptions{MemberCRDs: true},
		api: workAPI{
			resource: manifestWorks,
			kind:     "ManifestWork", namespace: clusterName, finalizer: workv1.ManifestWorkFinalizer,
		},
	}
}

func bareClient() subject { return onManifestWorks("Bare client") }

func nave(path string) subject {
	s := navePlain(path)
	s.name = "Nave"
	s.stretch = "member"
	s.annotations = map[string]string{v1alpha1.AnnotationStrategy: string(v1alpha1.StrategyServerSideApply)}
	return s
}

// naveFromPieces gets its Works in the form that Nave's hub writes.
func naveFromPieces(path string) subject {
	s := nave(path)
	s.name = "Nave, pieces"
	s.stretch = "pieces"
	s.namesPieces = true
	return s
}

func navePrevious(path string) subject {
	s := nave(path)
	s.name = previousName
	s.stretch = ""
	return s
}

func navePlain(path string) subject {
	s := onManifestWorks("Nave, plain")
	s.ready = func(status workv1.ManifestWorkStatus) bool {
		return meta.IsStatusConditionFalse(status.Conditions, workv1.WorkProgressing)
	}
	s.start = func(_ context.Context, t *trial) (*fleet.Process, error) {
		args, err := t.profiler.addAgent(&t.member)
		if err != nil {
			return nil, err
		}
		agent, err := t.member.RunAgent(fleet.MemberAgent, path, t.member.user,
			append(args, "--cluster-name="+clusterName, "--hub-kubeconfig="+t.hub.user.Kubeconfig)...)
		if err != nil {
			return nil, err
		}
		return agent.Process, nil
	}
	return s
}

func ocm(path string) subject {
	s := onManifestWorks("OCM")
	s.feedback = true
	s.ready = func(status workv1.ManifestWorkStatus) bool {
		return slices.ContainsFunc(status.ResourceStatus.Manifests, func(m workv1.ManifestCondition) bool {
			return slices.ContainsFunc(m.StatusFeedbacks.Values, func(v workv1.FeedbackValue) bool {
				return v.Name == "ReadyReplicas" && v.Value.Integer != nil && *v.Value.Integer > 0
			})
		})
	}
	s.start = func(_ context.Context, t *trial) (*fleet.Process, error) {
		address, err := t.member.ReserveAddress()
		if err != nil {
			return nil, err
		}
		return t.member.StartProcess("ocm", path, "agent",
			"--spoke-cluster-name="+clusterName, "--workload-source-config="+t.hub.user.Kubeconfig,
			"--kubeconfig="+t.member.user.Kubeconfig, "--namespace="+fleet.Namespace,
			"--disable-leader-election", "--listen="+address,
			"--kube-api-qps=1000", "--kube-api-burst=1000", "--hub-kube-api-qps=1000", "--hub-kube-api-burst=1000")
	}
	return s
}

// statusOf reads the status of any kind of Work.
func statusOf(work *unstructured.Unstructured) (status workv1.ManifestWorkStatus, err error) {
	content, _ := work.Object["status"].(map[string]any)
	err = runtime.DefaultUnstructuredConverter.FromUnstructured(content, &status)
	return status, err
}

func (api workAPI) typeMeta() metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: api.resource.GroupVersion().String(), Kind: api.kind}
}
