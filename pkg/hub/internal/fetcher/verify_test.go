package fetcher

import (
	"context"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// signedWorld is a world in which a download passes a check only if signatures has "KEY REF VERSION".
type signedWorld struct {
	*world
	signatures map[string]bool
}

func runSigned(t *testing.T, test func(*signedWorld)) {
	run(t, func(w *world) {
		signed := &signedWorld{world: w, signatures: map[string]bool{}}
		w.fetcher.client = signed
		test(signed)
	})
}

func trust(repository *worker.Repository, key string) {
	repository.MustVerify = true
	repository.TrustedKeys = worker.Keys{"key": []byte(key)}
}

func (w *signedWorld) sign(signature string) { w.locked(func() { w.signatures[signature] = true }) }

func (w *signedWorld) Locate(ctx context.Context, request worker.LocateRequest) (*worker.LocateResult, error) {
	result, err := w.world.Locate(ctx, request)
	for i := 0; request.Repository.MustVerify && i < len(result.Charts); i++ {
		result.Charts[i].Location.Verification = string(request.Repository.TrustedKeys["key"]) + " " + request.Charts[i].Ref
	}
	return result, err
}

func (w *signedWorld) check(location worker.Location) (err error) {
	w.locked(func() {
		if location.Verification != "" && !w.signatures[location.Verification+" "+location.Version] {
			err = &worker.FetchError{Message: "unsigned", IsUnverified: true}
		}
	})
	return err
}

func (w *signedWorld) Pack(ctx context.Context, request worker.PackRequest) (*worker.Artifact, error) {
	if err := w.check(*request.Location); err != nil {
		return nil, err
	}
	return w.world.Pack(ctx, request)
}

func (w *signedWorld) Checkout(ctx context.Context, request worker.CheckoutRequest) (*worker.Tree, error) {
	if err := w.check(request.Location); err != nil {
		return nil, err
	}
	return w.world.Checkout(ctx, request)
}

func TestASignatureThatComesLate(t *testing.T) {
	runSigned(t, func(w *signedWorld) {
		w.sign("ann  1")
		p := w.place("r", "shop", func(p *placement) { trust(&p.request.Repository, "ann") })
		pass(time.Second)
		w.Expect(p.answer()).To(Equal("1"))
		pass(70 * time.Second)
		w.Expect(w.counts()).To(Equal([2]int{2, 1}))

		w.locked(func() { w.version = "2" })
		p.Poll()
		pass(2 * time.Second)
		w.Expect(p.answer()).To(Equal("1"), "no stall for a few seconds")
		pass(10 * time.Second)
		w.Expect(p.answer()).To(Equal("unsigned"))
		w.sign("ann  2")
		pass(10 * time.Second)
		w.Expect(p.answer()).To(Equal("2"), "although the index is unchanged")
	})
}

func TestWhatIsHeldIsCheckedAgainstNewKeys(t *testing.T) {
	runSigned(t, func(w *signedWorld) {
		w.sign("ann  1")
		chart, tree := w.place("charts", "shop"), w.follow("app")
		answers := func() []string { return []string{chart.answer(), tree.answer()} }
		change := func(key string) []string {
			trust(&chart.request.Repository, key)
			trust(&tree.request.Repository, key)
			atOnce := answers()
			pass(time.Second)
			return append(atOnce, answers()...)
		}
		pass(time.Second)
		w.Expect(change("bob")).To(Equal([]string{"1?", "app@1?", "unsigned", "unsigned"}))
		w.Expect(change("ann")).To(Equal([]string{"unsigned", "unsigned", "1", "app@1"}))

		storedChart, _, _ := chart.read()
		storedTree, _, _ := tree.read()
		chart.Close()
		tree.Close()
		downloads := w.counts()[1]
		for key, want := range map[string][]string{"ann": {"1", "app@1"}, "bob": {"unsigned", "unsigned"}} {
			chart = w.place("charts", "shop", func(p *placement) { trust(&p.request.Repository, key); p.request.Stored = []source.Chart{storedChart} })
			tree = w.follow("app", func(f *follower) { trust(&f.request.Repository, key); f.request.Stored = []source.Tree{storedTree} })
			pass(time.Second)
			w.Expect(answers()).To(Equal(want), "after a restart")
		}
		w.Expect(w.counts()[1]).To(Equal(downloads))
	})
}

func TestACheckIsSharedOnlyByThoseItIsFor(t *testing.T) {
	runSigned(t, func(w *signedWorld) {
		w.checkoutTime = time.Second
		w.sign("ann v1 1")
		follow := func(key, ref string) *follower {
			return w.follow("app", func(f *follower) { trust(&f.request.Repository, key); f.request.Wanted.Ref = ref })
		}
		for range 2 {
			// The second time, there is a tree to share.
			plain, tag, branch, other := w.follow("app"), follow("ann", "v1"), follow("ann", "main"), follow("bob", "v1")
			pass(3 * time.Second)
			w.Expect([]string{plain.answer(), tag.answer(), branch.answer(), other.answer()}).To(Equal([]string{"app@1", "app@1", "unsigned", "unsigned"}))
			w.Expect(w.counts()[1]).To(Equal(2))
		}
	})
}
