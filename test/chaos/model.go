package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const (
	kindConfigMap  = "ConfigMap"
	kindSecret     = "Secret"
	kindDeployment = "Deployment"

	// secretMark starts every Secret's value, and encodedMark its base64.
	secretMark, encodedMark = "hush-hush", "aHVzaC1odXNo"
	// valueKey is where an object shows its version.
	valueKey = "value"
	// tierLabel, of a cluster, is rendered into every Deployment.
	tierLabel = "tier"
	poolLabel = "pool"
	// steadyPool is the pool of the placements between which objects move.
	steadyPool = "steady"

	budget       = 1
	historyLimit = 3
)

// A form is where a placement's objects are written down.
type form string

const (
	inline form = "inline"
	files  form = "files"
	onHub  form = "hub"
	// grant has no objects, and lets tenants into the namespace.
	grant form = "grant"
)

// An object is one that placements deliver. Its name is never used again.
type object struct {
	kind, name, pool, strategy string
	version                    int
	// padding is how many bytes it has beside its value.
	padding int
	// owners are the placements that have ever had it.
	owners []*placement
}

// A placement is what a ClusterPlacement or a TenantPlacement should be.
type placement struct {
	name, pool, shard string
	form              form
	tenant            bool
	// gated gives it the brake, and a stage that needs approval, in which are all clusters but the
	// canary. Its content is its operator's alone to edit.
	gated  bool
	canary string
	// zone is the label that its clusters have. Without one it is on all, and its budget is checked.
	zone string
	// bulky makes its objects so large that its Secrets move between several Works, and its ConfigMaps take many pieces.
	bulky          bool
	maxUnavailable int32
	// objects begin with a Deployment, which stays.
	objects []*object
}

// A model is the desired state of the fleet. It is the only writer of placements, sources and labels.
type model struct {
	random  *rand.Rand
	hub     *fleet.Cluster
	members []*fleet.Cluster
	checker *checker
	history *history

	// mu is held for each edit, since operators make theirs beside the others.
	mu         sync.Mutex
	placements []*placement
	labels     map[string]map[string]string
	serial     int
	moving     *move
}

// An objectKey is an object's place on a member.
type objectKey struct{ cluster, name string }

func (s objectKey) String() string { return s.name + " on " + s.cluster }

func (m *model) selects(p *placement, cluster string) bool {
	return p.zone == "" || m.labels[cluster][p.zone] == "true"
}

func (m *model) withLock(ctx context.Context, edit func(context.Context) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return edit(ctx)
}

// updateChecker tells the checker what is wanted, which must come before the hub is told.
func (m *model) updateChecker() { m.checker.setWanted(maps.Keys(m.wanted())) }

// isReady reports whether a placement's status says that it is where it should be, and healthy.
func (m *model) isReady(p *placement, live v1alpha1.Placement) bool {
	var n int32
	for _, member := range m.members {
		if m.selects(p, member.Name) {
			n++
		}
	}
	status := live.GetStatus()
	isCurrent := status.ObservedGeneration == live.GetGeneration() && status.Shard == p.shard
	isComplete := status.Confirmation == nil && status.Clusters == v1alpha1.ClusterCounts{Selected: n, Updated: n, Applied: n, Healthy: n}
	return isCurrent && isComplete && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady) == (n > 0)
}

func (m *model) wanted() map[objectKey]*object {
	wanted := map[objectKey]*object{}
	for _, p := range m.placements {
		for _, member := range m.members {
			for _, o := range p.objects {
				if m.selects(p, member.Name) {
					wanted[objectKey{member.Name, o.name}] = o
				}
			}
		}
	}
	return wanted
}

func (o *object) value() string {
	if o.kind == kindSecret {
		return secretMark + strconv.Itoa(o.version)
	}
	return strconv.Itoa(o.version)
}

func (o *object) manifest() client.Object {
	kind := metav1.TypeMeta{APIVersion: "v1", Kind: o.kind}
	metadata := metav1.ObjectMeta{
		Namespace: namespace, Name: o.name,
		Labels: map[string]string{poolLabel: o.pool}, Annotations: map[string]string{v1alpha1.AnnotationStrategy: o.strategy},
	}
	switch o.kind {
	case kindConfigMap:
		return &corev1.ConfigMap{TypeMeta: kind, ObjectMeta: metadata, Data: map[string]string{valueKey: o.value(), "padding": strings.Repeat("x", 1+o.padding)}}
	case kindSecret:
		data := map[string][]byte{valueKey: []byte(o.value()), "padding": []byte(strings.Repeat("x", 1+o.padding))}
		return &corev1.Secret{TypeMeta: kind, ObjectMeta: metadata, Type: corev1.SecretTypeOpaque, Data: data}
	}
	kind.APIVersion = "apps/v1"
	pods := map[string]string{"app": o.name}
	return &appsv1.Deployment{TypeMeta: kind, ObjectMeta: metadata, Spec: appsv1.DeploymentSpec{
		Replicas: new(int32(1)), Selector: &metav1.LabelSelector{MatchLabels: pods},
		Template: corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{Labels: pods, Annotations: map[string]string{valueKey: o.value()}},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "example.com/app:1"}}},
		},
	}}
}

// namespace is the placement's own, which only a tenant's has.
func (p *placement) namespace() string {
	if p.tenant {
		return namespace
	}
	return ""
}

// orderNamespace is the namespace of its files and orders.
func (p *placement) orderNamespace() string { return cmp.Or(p.namespace(), fleet.Namespace) }

// tierOverride renders a cluster's tier into every Deployment.
func tierOverride() v1alpha1.Override {
	patch := fmt.Appendf(nil, `{"spec":{"template":{"metadata":{"annotations":{%q:"$(cluster.labels.%s)"}}}}}`, tierLabel, tierLabel)
	return v1alpha1.Override{Target: v1alpha1.Target{Kind: kindDeployment}, Patch: &runtime.RawExtension{Raw: patch}}
}

func (p *placement) manifest() client.Object {
	spec := v1alpha1.PlacementSpec{
		Overrides: []v1alpha1.Override{tierOverride()},
		// Nobody would fix a halted rollout, and only an operator confirms removals.
		Rollout:              v1alpha1.Rollout{MaxUnavailable: new(intstr.FromInt32(p.maxUnavailable)), MaxRemovals: "100%", OnFailure: v1alpha1.FailureContinue},
		RevisionHistoryLimit: new(int32(historyLimit)),
		DeletionPolicy:       v1alpha1.DeletionDelete,
	}
	spec.Clusters.LabelSelector = &metav1.LabelSelector{}
	if p.zone != "" {
		spec.Clusters.LabelSelector.MatchLabels = map[string]string{p.zone: "true"}
	}
	if p.gated {
		// Without the override, relabelling a cluster changes none of its Works.
		spec.Overrides = nil
		spec.Rollout.MaxRemovals = ""
		if p.canary != "" {
			spec.Rollout.Stages = []v1alpha1.Stage{{Name: "canary", Clusters: v1alpha1.ClusterSelector{Names: []string{p.canary}}}}
		}
		everywhere := v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{}}
		spec.Rollout.Stages = append(spec.Rollout.Stages, v1alpha1.Stage{Name: "prod", Clusters: everywhere, Approval: true})
	}
	switch p.form {
	case grant:
		spec.Resources = []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "Namespace", Name: namespace, Contents: new(false)}}
		spec.Apply.OnDelete = v1alpha1.DeleteKeep
	case inline:
		for _, o := range p.objects {
			spec.Manifests = append(spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: o.manifest()}})
		}
	case files:
		spec.ManifestsFrom = []v1alpha1.FileSource{{Kind: kindSecret, Namespace: p.orderNamespace(), Name: p.name}}
	case onHub:
		pool := &metav1.LabelSelector{MatchLabels: map[string]string{poolLabel: p.pool}}
		spec.Resources = []v1alpha1.ResourceSelector{
			{APIVersion: "v1", Kind: kindConfigMap, Namespace: namespace, LabelSelector: pool},
			{APIVersion: "v1", Kind: kindSecret, Namespace: namespace, LabelSelector: pool},
			{APIVersion: "apps/v1", Kind: kindDeployment, Namespace: namespace, LabelSelector: pool},
		}
	}
	manifest := v1alpha1.NewPlacement(p.namespace(), p.name)
	manifest.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.PlacementKind(p.namespace())))
	manifest.SetLabels(map[string]string{v1alpha1.LabelShard: p.shard})
	*manifest.GetSpec() = spec
	return manifest
}

func (p *placement) file() *corev1.Secret {
	return &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: kindSecret},
		ObjectMeta: metav1.ObjectMeta{Namespace: p.orderNamespace(), Name: p.name}, Data: map[string][]byte{},
	}
}

// publish writes to the hub that some of a placement's objects have changed, come or gone.
func (m *model) publish(ctx context.Context, p *placement, changed ...*object) (err error) {
	m.updateChecker()
	switch p.form {
	case inline:
		return m.apply(ctx, p.manifest())
	case files:
		file := p.file()
		for _, o := range p.objects {
			if file.Data[o.name+".json"], err = json.Marshal(o.manifest()); err != nil {
				return err
			}
		}
		return m.apply(ctx, file)
	}
	for _, o := range changed {
		write := m.delete
		if slices.Contains(p.objects, o) {
			write = m.apply
		}
		if err := write(ctx, o.manifest()); err != nil {
			return err
		}
	}
	return nil
}

func (m *model) apply(ctx context.Context, o client.Object) error {
	data, err := json.Marshal(o)
	if err != nil {
		return err
	}
	return retryRequest(ctx, func() error {
		return m.hub.Client.Patch(ctx, o, client.RawPatch(types.ApplyPatchType, data), client.FieldOwner("chaos"), client.ForceOwnership)
	})
}

func (m *model) delete(ctx context.Context, o client.Object) error {
	return retryRequest(ctx, func() error { return ignoreAbsent(m.hub.Client.Delete(ctx, o)) })
}

// ignoreAbsent drops the error for a missing object, but not the one for a kind that a starting server does not serve yet.
func ignoreAbsent(err error) error {
	if apierrors.IsUnexpectedServerError(err) {
		return err
	}
	return client.IgnoreNotFound(err)
}

// retryRequest repeats a request while its server restarts.
func retryRequest(ctx context.Context, request func() error) error {
	for deadline := time.Now().Add(5 * time.Minute); ; {
		err := request()
		isFinal := err == nil || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
		if isFinal || time.Now().After(deadline) || !sleep(ctx, 500*time.Millisecond) {
			return err
		}
	}
}
