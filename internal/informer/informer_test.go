package informer

import (
	"context"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/nave-fleet/nave/internal/async"
)

// failing runs an Informer whose every request fails, and counts its lists.
func failing(t *testing.T, err error) (*Informer[*corev1.Node], *async.Task, *atomic.Int32) {
	var lists atomic.Int32
	config := ForName[*corev1.Node]("a",
		func(context.Context, metav1.ListOptions) (runtime.Object, error) { lists.Add(1); return nil, err },
		func(context.Context, metav1.ListOptions) (watch.Interface, error) { return nil, err }, func() {})
	config.Optional = true
	m := New(config)
	return m, async.Go(logr.NewContext(t.Context(), logr.Discard()), m.Run), &lists
}

func TestStopsAtOnceWhileTheServerIsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, running, _ := failing(t, syscall.ECONNREFUSED)
		<-time.After(5 * time.Minute)
		asked := time.Now()
		running.Stop()
		NewWithT(t).Expect(time.Since(asked)).To(BeZero())
	})
}

func TestOptionalInformerBlocksNobodyAndStopsAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		m, running, lists := failing(t, apierrors.NewForbidden(corev1.Resource("nodes"), "", syscall.EPERM))
		defer running.Stop()
		synctest.Wait()
		g.Expect(m.SyncedOrDenied()).To(BeClosed())
		<-time.After(30 * time.Second)
		g.Expect(lists.Load()).To(BeNumerically("<", optionalTries))
		<-time.After(time.Hour)
		g.Expect(lists.Load()).To(BeEquivalentTo(optionalTries))
	})
}

func node(name, version string) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, ResourceVersion: version}}
}

// A Job that was last seen running may have finished since, so that state must not pass for its last.
func TestObjectMissingFromAListHasNoFinalState(t *testing.T) {
	g := NewWithT(t)
	var changes []Change[*corev1.Node]
	s := New(Config[*corev1.Node]{OnChange: func(c Change[*corev1.Node]) { changes = append(changes, c) }}).Store()
	a, key := node("a", "1"), cache.ObjectName{Name: "a"}
	g.Expect(s.Replace([]any{a}, "1")).To(Succeed())
	g.Expect(s.Replace(nil, "2")).To(Succeed())
	g.Expect(changes).To(Equal([]Change[*corev1.Node]{{Key: key, New: a, Origin: FromList}, {Key: key, Old: a, Origin: FromList}}))
}

func TestListOfARestoredServerReplacesNewerRecords(t *testing.T) {
	g := NewWithT(t)
	nodes := New(Config[*corev1.Node]{OnChange: func(Change[*corev1.Node]) {}})
	g.Expect(nodes.Store().Replace(nil, "8")).To(Succeed())
	nodes.RecordResponse(node("a", "9"))
	g.Expect(nodes.Get("", "a")).To(Equal(node("a", "9")))
	g.Expect(nodes.Store().Replace([]any{node("a", "2")}, "3")).To(Succeed())
	g.Expect(nodes.Get("", "a")).To(Equal(node("a", "2")))
}

// pagedNodes serves two nodes on a page each. The first continue token that it gets has expired.
func pagedNodes() Config[*corev1.Node] {
	hasExpired := false
	return Config[*corev1.Node]{
		PageSize: 1, DisableWatchList: true, OnChange: func(Change[*corev1.Node]) {},
		List: func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
			switch {
			case options.Continue == "":
				return &corev1.NodeList{ListMeta: metav1.ListMeta{ResourceVersion: "2", Continue: "b"}, Items: []corev1.Node{*node("a", "1")}}, nil
			case !hasExpired:
				hasExpired = true
				return nil, apierrors.NewResourceExpired("the continue token is too old")
			}
			return &corev1.NodeList{ListMeta: metav1.ListMeta{ResourceVersion: "2"}, Items: []corev1.Node{*node("b", "2")}}, nil
		},
		Watch: func(context.Context, metav1.ListOptions) (watch.Interface, error) { return watch.NewFake(), nil },
	}
}

func TestOnePageNeverPassesForTheWholeList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		nodes := New(pagedNodes())
		defer async.Go(t.Context(), nodes.Run).Stop()
		<-nodes.Synced()
		NewWithT(t).Expect(slices.Collect(nodes.All)).To(HaveLen(2))
	})
}

func TestRunWatchesFromWhatWasLoaded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, config := NewWithT(t), pagedNodes()
		var watchedFrom string
		config.Watch = func(_ context.Context, options metav1.ListOptions) (watch.Interface, error) {
			watchedFrom = options.ResourceVersion
			return watch.NewFake(), nil
		}
		nodes := New(config)
		g.Expect(nodes.Load(t.Context())).To(MatchError(apierrors.IsResourceExpired, "IsResourceExpired"))
		g.Expect(nodes.Load(t.Context())).To(Succeed())
		nodes.config.List = nil // A second list would panic.
		defer async.Go(t.Context(), nodes.Run).Stop()
		synctest.Wait()
		g.Expect(watchedFrom).To(Equal("2"))
		g.Expect(slices.Collect(nodes.All)).To(HaveLen(2))
	})
}
