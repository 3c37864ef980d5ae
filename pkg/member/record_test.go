package member_test

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/offlinecopy"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

const inlineCopy = `.metadata.annotations.nave\.dev/work-copy`

// recorded returns the UID of each object in a Work's inventory, by "namespace/name".
func (s *scenario) recorded(workName string) map[string]types.UID {
	s.T.Helper()
	data, err := base64.StdEncoding.DecodeString(s.member.Field(s.inventory(workName), `.metadata.annotations.nave\.dev/inventory`))
	s.Expect(err).NotTo(HaveOccurred())
	var record inventory.Record
	s.Expect(gzipjson.Unmarshal(data, &record)).To(Succeed())
	uids := map[string]types.UID{}
	for _, e := range record.Entries {
		uids[e.Ref.Namespace+"/"+e.Ref.Name] = e.UID
	}
	return uids
}

// copySecrets returns the Secrets that hold copies, for an agent whose namespace is the scenario's.
func (s *scenario) copySecrets() []corev1.Secret {
	var list corev1.SecretList
	s.Expect(s.member.Client.List(s.Ctx, &list, client.InNamespace(s.ID), client.HasLabels{"nave.dev/copy-for"})).To(Succeed())
	return list.Items
}

func TestFirstDeliveryTakesTwoWritesAndAnUpdateOne(t *testing.T) {
	s := newScenario(t)
	s.waitIdle()
	requests, seen := s.member.RecordRequests(s.ID), 0
	extraWrites := func() (described []string) {
		s.waitIdle()
		writes := requests().Writes().Except("configmaps")
		for _, r := range writes[seen:] {
			described = append(described, strings.TrimSuffix(r.Verb+" "+r.Resource+"/"+r.Subresource, "/"))
		}
		seen = len(writes)
		return described
	}
	other := nave(build.ConfigMap("other"))
	s.deliver("w", nave(build.ConfigMap("c", "a: one")), other)
	s.Expect(extraWrites()).To(HaveExactElements("create appliedmanifestworks", "update appliedmanifestworks"))
	s.deliver("w", nave(build.ConfigMap("c", "a: two")), other)
	s.Expect(extraWrites()).To(ConsistOf("update appliedmanifestworks", "create events"))

	// Open Cluster Management's agent prunes a plain manifest's object by the status.
	s.deliver("w", other, build.ConfigMap("plain"))
	s.member.ExpectField(s.inventory("w"), ".status.appliedResources[*].uid", string(s.member.UID(build.ConfigMap("plain"))))

	s.forceDeleteWork("w")
	s.member.WaitField(s.inventory("w"), ".status.appliedResources[*].name", "other plain")
	s.member.ExpectField(s.inventory("w"), inlineCopy, "")
}

func TestCopyMovesBetweenTheInventoryAndSecrets(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.options.Namespace = s.ID
	s.start()
	cm := build.ConfigMap("c")
	expectRepairWithoutHub := func(value string) {
		s.stop()
		s.member.Delete(cm)
		hub := s.options.Hub
		s.options.Hub = rest.AnonymousClientConfig(hub)
		s.start()
		s.member.WaitField(cm, ".data.a", value)
		s.waitIdle()
		s.options.Hub = hub
		s.restart()
	}

	s.deliver("w", nave(build.ConfigMap("c", "a: one")))
	_, encoded, _ := strings.Cut(s.member.Field(s.inventory("w"), inlineCopy), " ")
	data, err := base64.StdEncoding.DecodeString(encoded)
	s.Expect(data, err).NotTo(BeEmpty())
	s.Expect(gzipjson.Unmarshal(data, &workv1.ManifestWork{})).NotTo(Succeed(), "it is encrypted")

	s.deliver("w", nave(build.ConfigMap("c", "a: two")), nave(build.Secret("password", "a: swordfish")))
	s.member.WaitField(s.inventory("w"), inlineCopy, "")
	s.Expect(s.copySecrets()).To(HaveLen(1))
	expectRepairWithoutHub("two")

	s.deliver("w", nave(build.ConfigMap("c", "a: three")))
	s.Eventually(s.copySecrets).Should(BeEmpty())

	// A copy whose key is lost is stored again.
	s.stop()
	lost := s.member.Field(s.inventory("w"), inlineCopy)
	s.member.Delete(build.Secret("nave-member-digest"))
	s.start()
	s.Eventually(s.member.ReadField(s.inventory("w"), inlineCopy)).ShouldNot(Equal(lost))
	expectRepairWithoutHub("three")
}

// crashingTransport fails every write once writesLeft have been made.
type crashingTransport struct {
	http.RoundTripper
	writesLeft *atomic.Int32
}

func (c crashingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method != http.MethodGet && c.writesLeft.Add(-1) < 0 {
		return nil, errors.New("the agent has crashed")
	}
	return c.RoundTripper.RoundTrip(r)
}

// crashAfter returns a connection to the member that makes so many writes, and whether it has refused one.
func (s *scenario) crashAfter(writes int32) (config *rest.Config, hasCrashed func() bool) {
	var left atomic.Int32
	left.Store(writes)
	config = rest.CopyConfig(s.config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return crashingTransport{next, &left} })
	return config, func() bool { return left.Load() < 0 }
}

func (s *scenario) startInventories(config *rest.Config) *inventory.Store {
	store := inventory.NewStore(inventory.Config{
		Client: workclient.NewForConfigOrDie(config).AppliedManifestWorks(), HubHash: s.ID, AgentID: s.ID,
		OnChange: func(string) {}, OnForeignChange: func(string, []work.Entry) {},
	})
	go store.Run(s.T.Context())
	s.Eventually(store.Synced()).Should(BeClosed())
	return store
}

func TestLargeCopySurvivesACrashAtEachWrite(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	inventories, stop := s.startInventories(s.config), func() {}
	restart := func(config *rest.Config) *offlinecopy.Store {
		stop()
		store := offlinecopy.NewStore(offlinecopy.Config{
			Secrets: kubernetes.NewForConfigOrDie(config).CoreV1(), Metadata: metadata.NewForConfigOrDie(config),
			Namespace: s.ID, AgentID: s.ID, Inventories: inventories,
		})
		s.Expect(store.LoadVersions(s.Ctx)).To(Succeed())
		var ctx context.Context
		ctx, stop = context.WithCancel(t.Context())
		go store.Run(ctx)
		return store
	}
	// Each generation has 60 pieces that do not compress, and fills two Secrets.
	const pieceCount, pieceBytes = 60, 20 << 10
	generations := map[int64][]*v1alpha1.ContentPiece{}
	put := func(store *offlinecopy.Store, generation int64) {
		for i := len(generations[generation]); i < pieceCount; i++ {
			piece := &v1alpha1.ContentPiece{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint(generation, "-", i)}, Data: make([]byte, pieceBytes)}
			_, _ = rand.Read(piece.Data) // It never fails.
			generations[generation] = append(generations[generation], piece)
		}
		store.Put(&workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: "w", Generation: generation}}, generations[generation])
	}
	waitStored := func(generation int64) {
		s.Eventually(s.copySecrets).Should(And(HaveLen(2), ContainElement(HaveField("Annotations", ContainElement(fmt.Sprint("w//", generation))))))
	}

	put(restart(s.config), 1)
	waitStored(1)
	// An update writes the second Secret, then the first, and then deletes the earlier second.
	for _, step := range []struct {
		writes           int32
		generation, want int64
	}{{1, 2, 1}, {2, 3, 3}} {
		config, hasCrashed := s.crashAfter(step.writes)
		put(restart(config), step.generation)
		s.Eventually(hasCrashed).Should(BeTrue())

		store := restart(s.config)
		s.Expect(store.Load(s.Ctx)).To(HaveKeyWithValue("w", HaveField("Generation", step.want)))
		pieces, err := store.LoadPieces(s.Ctx, "w")
		s.Expect(pieces, err).To(HaveLen(pieceCount))
		for _, piece := range generations[step.want] {
			s.Expect(pieces[piece.Name]).To(Equal(piece))
		}
		s.Expect(s.copySecrets()).To(HaveLen(3))
		put(store, step.want)
		waitStored(step.want)
	}

	config, hasCrashed := s.crashAfter(1)
	restart(config).Drop("w")
	s.Eventually(hasCrashed).Should(BeTrue())
	restart(s.config).DropAllBut(nil)
	s.Eventually(s.copySecrets).Should(BeEmpty())
}

func TestInventoryThatOutgrowsItsUIDsLosesNoneInACrash(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	entries := make([]work.Entry, 3000)
	for i := range entries {
		text := fmt.Appendf(nil, `{"version":"v1","resource":"configmaps","name":%q,"uid":%q,"origin":"created","native":true}`, rand.Text(), rand.Text())
		s.Expect(json.Unmarshal(text, &entries[i])).To(Succeed())
	}
	open := func(config *rest.Config) *inventory.Inventory {
		inv, err := s.startInventories(config).Open("w")
		s.Expect(err).NotTo(HaveOccurred())
		return inv
	}
	inv := open(s.config)
	inv.Entries = entries[:1]
	s.Expect(inv.Save(s.Ctx, nil)).To(Succeed())
	s.Expect(inv.Object().Status.AppliedResources).To(BeEmpty())

	// Each try gets one write further.
	for _, matcher := range []OmegaMatcher{HaveOccurred(), HaveOccurred(), Succeed()} {
		config, _ := s.crashAfter(1)
		inv = open(config)
		s.Expect(inv.Entries[0]).To(Equal(entries[0]))
		inv.Entries = entries
		s.Expect(inv.Save(s.Ctx, nil)).To(matcher)
	}
	s.Expect(inv.Object().Status.AppliedResources).To(HaveLen(len(entries)))

	// A restart writes nothing, and a copy that has no room is left out.
	config, _ := s.crashAfter(0)
	inv = open(config)
	s.Expect(inv.Entries).To(Equal(entries))
	s.Expect(inv.SaveWithCopy(s.Ctx, nil, strings.Repeat("x", 200<<10))).To(Succeed())
	s.Expect(open(s.config).Delete(s.Ctx)).To(Succeed())
}
