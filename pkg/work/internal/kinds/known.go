package kinds

import (
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// BuiltIn returns a scheme of Kubernetes' own kinds. It is not client-go's global one, to
// which programs add their custom kinds.
var BuiltIn = sync.OnceValue(func() *runtime.Scheme {
	s := runtime.NewScheme()
	utilruntime.Must(scheme.AddToScheme(s))
	return s
})

// Kinds that applying treats specially.
var (
	Namespace   = schema.GroupKind{Kind: "Namespace"}
	Secret      = schema.GroupKind{Kind: "Secret"}
	Service     = schema.GroupKind{Kind: "Service"}
	PVC         = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	PV          = schema.GroupKind{Kind: "PersistentVolume"}
	StatefulSet = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	Job         = schema.GroupKind{Group: "batch", Kind: "Job"}
	ClusterRole = schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: "ClusterRole"}
	CRD         = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	APIService  = schema.GroupKind{Group: "apiregistration.k8s.io", Kind: "APIService"}
)

// CRDResource serves CustomResourceDefinitions.
var CRDResource = schema.GroupVersionResource{Group: CRD.Group, Version: "v1", Resource: "customresourcedefinitions"}

// IsPlacement reports whether a kind is one of Nave's placements, which a hub that is a member can be given.
func IsPlacement(kind schema.GroupKind) bool {
	return kind.Group == v1alpha1.GroupVersion.Group && (kind.Kind == v1alpha1.KindClusterPlacement || kind.Kind == v1alpha1.KindTenantPlacement)
}

// IsCustom reports whether an API group is none of Kubernetes' own.
func IsCustom(group string) bool {
	return group != CRD.Group && group != APIService.Group && !builtInGroups().Has(group)
}

var builtInGroups = sync.OnceValue(func() sets.Set[string] {
	groups := sets.New[string]()
	for gvk := range BuiltIn().AllKnownTypes() {
		groups.Insert(gvk.Group)
	}
	return groups
})

// IsWorkload reports whether the kind is a pod or makes pods.
func IsWorkload(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Pod", "ReplicationController", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps",
		"ReplicaSet.apps", "Job.batch", "CronJob.batch":
		return true
	}
	return false
}
