package keys

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/fleet"
)

var shared = fleet.Shared(fleet.ClusterOptions{HubCRDs: true, Audit: true})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T) *WithT {
	g := NewWithT(t)
	g.SetDefaultEventuallyTimeout(30 * time.Second)
	return g
}

func start(t *testing.T, onHub, onMember *rest.Config, config Config) (*Ring, func()) {
	config.Cluster = must(hub.NewCluster(onHub, config.ClusterName, nil))
	config.Secrets = must(coreclient.NewForConfig(onMember))
	ring := New(config)
	ctx, cancel := context.WithCancel(t.Context())
	go config.Cluster.Run(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		ring.Run(ctx)
	}()
	stop := func() { cancel(); <-done }
	t.Cleanup(stop)
	return ring, stop
}

func sealTo(key *seal.PublicKey) *unstructured.Unstructured {
	return must(seal.Sealer{Cluster: "paris", Key: key, DigestKey: make([]byte, 16)}.Seal(&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "metadata": map[string]any{"namespace": "default", "name": "db"},
	}}, nil))
}

func stored(t *testing.T, c *fleet.Cluster, namespace string) func() (map[string][]byte, error) {
	return func() (map[string][]byte, error) {
		var secret corev1.Secret
		err := c.Client.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: secretName}, &secret)
		return secret.Data, err
	}
}

func TestLifeOfAKey(t *testing.T) {
	t.Parallel()
	c, g, ctx := shared(t), expect(t), t.Context()
	agent := must(c.AddAdmin("agent"))
	var inUse atomic.Pointer[sets.Set[string]]
	var changes atomic.Int32
	config := Config{
		Namespace: fleet.Namespace, ClusterName: "paris",
		Changed: func() { changes.Add(1) },
		InUse: func() (sets.Set[string], bool) {
			if ids := inUse.Load(); ids != nil {
				return *ids, true
			}
			return nil, false
		},
	}
	_, stop := start(t, agent.Config, agent.Config, config)
	data := stored(t, c, fleet.Namespace)
	g.Eventually(changes.Load).Should(BeEquivalentTo(1))

	cluster := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: "paris"}}
	g.Expect(c.Client.Create(ctx, cluster)).To(Succeed())
	var info v1alpha1.AgentInfo
	nextKey := func() *seal.PublicKey {
		last := info.SealingKey
		g.Eventually(func(g Gomega) {
			g.Expect(c.Client.Get(ctx, client.ObjectKeyFromObject(cluster), cluster)).To(Succeed())
			g.Expect(json.Unmarshal([]byte(cluster.Annotations[v1alpha1.AnnotationAgent]), &info)).To(Succeed())
			g.Expect(info.SealingKey).NotTo(Equal(last))
		}).Should(Succeed())
		return must(seal.ParsePublicKey(info.SealingKey))
	}
	first := nextKey()
	g.Expect(info.Features).To(ContainElements(v1alpha1.FeatureSealing, v1alpha1.FeatureRetention))
	g.Expect(apierrors.IsInvalid(c.Client.Create(ctx, sealTo(first)))).To(BeTrue(), "the sealed form must not be storable")

	stop()
	recording := must(c.Record("agent"))
	ring, _ := start(t, agent.Config, agent.Config, config)
	g.Expect(ring.Open(ctx, sealTo(first))).Error().NotTo(HaveOccurred())
	g.Eventually(ring.config.Cluster.HasSynced).Should(BeTrue())
	g.Consistently(func() int { return len(must(recording.Requests()).Writes()) }, 300*time.Millisecond).Should(BeZero())

	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, Name: secretName}}
	rotate := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"annotations":{"nave.dev/rotate":""}}}`))
	g.Expect(c.Client.Patch(ctx, secret, rotate)).To(Succeed())
	second := nextKey()
	g.Expect(c.Client.Delete(ctx, secret)).To(Succeed())
	third := nextKey()
	for _, key := range []*seal.PublicKey{first, second, third} {
		g.Expect(ring.Open(ctx, sealTo(key))).Error().NotTo(HaveOccurred())
	}

	inUse.Store(new(sets.New(first.ID())))
	ring.Recheck()
	g.Eventually(data).Should(And(HaveLen(3), HaveKey(first.ID()+keySuffix), HaveKey(third.ID()+keySuffix)))
	g.Eventually(func() error { _, err := ring.Open(ctx, sealTo(second)); return err }).Should(MatchError(seal.ErrUnknownKey))
}

func TestWithoutAHub(t *testing.T) {
	t.Parallel()
	c, g := fleet.ForTest(t, fleet.ClusterOptions{}), expect(t)
	down := &rest.Config{Host: "https://" + must(c.ReserveAddress())}
	for namespace, onHub := range map[string]*rest.Config{fleet.Namespace: down, "default": c.Config /* no CRD */} {
		ring, _ := start(t, onHub, c.Config, Config{Namespace: namespace, ClusterName: "paris"})
		g.Eventually(stored(t, c, namespace)).Should(HaveLen(2))
		data := must(stored(t, c, namespace)())
		key := must(seal.ParsePrivateKey(data[string(data[currentEntry])+keySuffix]))
		g.Expect(ring.Open(t.Context(), sealTo(key.Public()))).Error().NotTo(HaveOccurred())
	}
}

func TestOpenSaysWhyThereAreNoKeys(t *testing.T) {
	t.Parallel()
	c := shared(t)
	ring, _ := start(t, c.Config, must(c.AddUser("nobody")).Config, Config{Namespace: "default", ClusterName: "other"})
	_, err := ring.Open(t.Context(), sealTo(must(seal.GenerateKey()).Public()))
	if !apierrors.IsForbidden(err) {
		t.Errorf("got %v", err)
	}
}
