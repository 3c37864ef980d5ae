package charts

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/fleet"
)

// rendered returns an outcome with an object that all clusters have, and one with some bytes that do not compress.
func rendered(cluster string, size int) Outcome {
	noise := make([]byte, size)
	_, _ = rand.Read(noise)
	objects := []*source.Object{
		{ID: source.ID{Kind: "ConfigMap", Name: "common"}, JSON: []byte(`{}`)},
		{ID: source.ID{Kind: "Secret", Name: "own"}, JSON: fmt.Appendf(nil, `{"key":%q}`, base64.StdEncoding.EncodeToString(noise))},
	}
	return Outcome{
		request: &Request{Release: Release{Cluster: cluster, Name: "shop/shop"}},
		version: &Version{ID: rand.Text(), Output: digestOfOutput(objects)}, objects: objects, generated: []byte(`"password"`),
	}
}

func TestStore(t *testing.T) {
	g := NewWithT(t)
	ctx := t.Context()
	hub := fleet.ForTest(t, fleet.ClusterOptions{}).Client
	owner := works.OwnerNamed("", "shop")
	newStore := func() *Store { return &Store{Reader: hub, Writer: hub, Namespace: "default", Owner: owner} }
	secrets := func() []corev1.Secret {
		var list corev1.SecretList
		g.Expect(hub.List(ctx, &list, client.InNamespace("default"))).To(Succeed())
		return list.Items
	}

	store, stale := newStore(), newStore()
	state, err := store.Load(ctx)
	g.Expect(err).To(Succeed())
	state = state.With([]Outcome{rendered("berlin", 10), rendered("paris", chunkSize)}, nil, time.Now())
	g.Expect(state.objects).To(HaveLen(3))
	g.Expect(store.Save(ctx, state)).To(Succeed())
	loaded, err := stale.Load(ctx)
	g.Expect(err).To(Succeed())
	g.Expect([]any{loaded.salt, loaded.histories, loaded.outputs}).To(Equal([]any{state.salt, state.histories, state.outputs}))

	g.Expect(store.Save(ctx, state.With([]Outcome{rendered("tokyo", 10)}, nil, time.Now()))).To(Succeed())
	g.Expect(secrets()).To(HaveLen(2), "the earlier chunk is deleted")
	g.Expect(stale.Save(ctx, loaded.With(nil, &Usage{}, time.Now()))).To(MatchError(apierrors.IsConflict, "a conflict"), "it would lose tokyo's password")

	g.Expect(hub.Delete(ctx, &secrets()[1])).To(Succeed())
	_, err = newStore().Load(ctx)
	g.Expect(err).To(MatchError(ContainSubstring("are damaged")))

	g.Expect(hub.Delete(ctx, &secrets()[0])).To(Succeed())
	g.Expect(store.Save(ctx, state)).To(Succeed(), "a running agent stores again what was deleted")
	loaded, err = newStore().Load(ctx)
	g.Expect(err).To(Succeed())
	g.Expect(loaded.histories).To(Equal(state.histories))
	g.Expect((&revision.Store{Reader: hub, Writer: hub, Namespace: "default", Owner: owner}).Delete(ctx, "")).To(Succeed())
	g.Expect(secrets()).To(BeEmpty())
}

func TestGeneratedValuesOutliveTheirClusterForAWhile(t *testing.T) {
	g := NewWithT(t)
	now := time.Now()
	usage := &Usage{Clusters: sets.New("berlin")}
	state := (&State{}).With([]Outcome{rendered("berlin", 1), rendered("paris", 1)}, usage, now)
	g.Expect(state.objects).To(BeEmpty())
	state = state.With(nil, usage, now.Add(generatedLifetime))
	g.Expect(state.histories).To(HaveLen(2))
	state = state.With(nil, usage, now.Add(generatedLifetime+time.Second))
	g.Expect(state.histories).To(ConsistOf(HaveField("Cluster", "berlin")))
}
