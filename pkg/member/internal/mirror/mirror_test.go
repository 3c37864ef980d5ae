package mirror

import (
	"context"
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

	"github.com/nave-fleet/nave/pkg/member/internal/background"
)

// failing runs a Mirror whose every request fails, and counts its lists.
func failing(t *testing.T, err error) (*Mirror[*corev1.Node], *background.Task, *atomic.Int32) {
	var lists atomic.Int32
	source := Named[*corev1.Node]("a", &corev1.Node{},
		func(context.Context, metav1.ListOptions) (runtime.Object, error) { lists.Add(1); return nil, err },
		func(context.Context, metav1.ListOptions) (watch.Interface, error) { return nil, err }, func() {})
	source.Optional = true
	m := New(source)
	return m, background.Go(logr.NewContext(t.Context(), logr.Discard()), m.Run), &lists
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

func TestOptionalMirrorHoldsNobodyUpAndStopsAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		m, running, lists := failing(t, apierrors.NewForbidden(corev1.Resource("nodes"), "", syscall.EPERM))
		defer running.Stop()
		synctest.Wait()
		g.Expect(m.Known()).To(BeClosed())
		<-time.After(30 * time.Second)
		g.Expect(lists.Load()).To(BeNumerically("<", optionalTries))
		<-time.After(time.Hour)
		g.Expect(lists.Load()).To(BeEquivalentTo(optionalTries))
	})
}

// A Job that was last seen running may have finished since, so that state must not pass for its last.
func TestObjectMissingFromAListHasNoLastState(t *testing.T) {
	g := NewWithT(t)
	var told []string
	s := store[*corev1.Node]{New(Source[*corev1.Node]{
		Convert: Typed[*corev1.Node],
		Changed: func(_, _ *corev1.Node) { told = append(told, "changed") },
		Missed:  func(name cache.ObjectName) { told = append(told, "missed "+name.Name) },
	})}
	g.Expect(s.Replace([]any{&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}}}, "1")).To(Succeed())
	g.Expect(s.Replace(nil, "2")).To(Succeed())
	g.Expect(told).To(Equal([]string{"changed", "missed a"}))
}
