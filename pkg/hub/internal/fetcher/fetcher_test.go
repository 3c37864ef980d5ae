package fetcher

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// world stands in for the child process and all repositories, on synctest's clock. What has "hanging" in its name hangs.
type world struct {
	*WithT
	worker.FetchClient
	fetcher *Fetcher

	mu                     sync.Mutex
	version                string
	locateErr, downloadErr error
	polls                  []worker.LocateRequest
	downloads              int
	running, mostRunning   int
	// The rest is for trees.
	checkoutTime time.Duration
	selects      []int
	hasBadFolder bool
	// movedTo is the commit that the next checkout finds in place of the one that was located.
	movedTo    string
	staysMoved bool
}

func run(t *testing.T, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{WithT: NewWithT(t), version: "1"}
		w.fetcher = New(w)
		go func() { _ = w.fetcher.Start(t.Context()) }()
		test(w)
	})
}

func (w *world) locked(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do()
}

func (w *world) counts() (counts [2]int) {
	w.locked(func() { counts = [2]int{len(w.polls), w.downloads} })
	return counts
}

func (w *world) hangIf(ctx context.Context, name string) error {
	if !strings.Contains(name, "hanging") {
		return nil
	}
	w.locked(func() { w.running++; w.mostRunning = max(w.mostRunning, w.running) })
	defer w.locked(func() { w.running-- })
	select {
	case <-ctx.Done():
	case <-time.After(30 * time.Second):
	}
	return &worker.FetchError{Message: "no answer"}
}

func (w *world) Locate(ctx context.Context, request worker.LocateRequest) (*worker.LocateResult, error) {
	if err := w.hangIf(ctx, request.Repository.URL); err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.polls = append(w.polls, request)
	result := &worker.LocateResult{Index: worker.IndexVersion{ETag: w.version}}
	if request.Since == result.Index {
		return &worker.LocateResult{IsUnchanged: true}, w.locateErr
	}
	for _, wanted := range request.Charts {
		result.Charts = append(result.Charts, worker.LocatedChart{Location: worker.Location{Name: wanted.Name, Version: w.version, Digest: wanted.Name + w.version}})
	}
	return result, w.locateErr
}

func (w *world) Pack(ctx context.Context, request worker.PackRequest) (*worker.Artifact, error) {
	location := worker.Location{Version: string(request.Archive), Digest: string(request.Archive)}
	if request.Location != nil {
		location = *request.Location
	}
	if err := w.hangIf(ctx, location.Name); err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.downloads++
	return &worker.Artifact{Name: location.Name, Version: location.Version, PublishedDigest: location.Digest}, w.downloadErr
}

func pass(period time.Duration) {
	<-time.After(period)
	synctest.Wait()
}

type placement struct {
	*Subscription
	request source.ChartRequest
	status  []v1alpha1.SourceStatus
	wakes   atomic.Int32
}

func (w *world) place(url, name string, changes ...func(*placement)) *placement {
	p := &placement{request: source.ChartRequest{Source: "app", ID: url + name, Repository: worker.Repository{URL: url}, Chart: worker.Wanted{Name: name}, Interval: time.Minute}}
	p.Subscription = w.fetcher.Subscribe(func(time.Duration) { p.wakes.Add(1) })
	for _, change := range changes {
		change(p)
	}
	p.answer()
	return p
}

func (p *placement) read() (chart source.Chart, isConfirmed bool, err error) {
	unconfirmed := p.Refresh(Reported{Sources: p.status}, func(fetcher source.Fetcher) error {
		chart, err = fetcher.Fetch(context.Background(), p.request)
		return err
	})
	return chart, unconfirmed == nil, err
}

// answer is the chart's version, with a question mark if it is unconfirmed, or the error.
func (p *placement) answer() string {
	switch chart, isConfirmed, err := p.read(); {
	case err != nil:
		return err.Error()
	case !isConfirmed:
		return chart.Version + "?"
	default:
		return chart.Version
	}
}

func TestOnePollServesAllWithThatCredential(t *testing.T) {
	run(t, func(w *world) {
		first, same, other := w.place("r", "shop"), w.place("r", "shop"), w.place("r", "db", func(p *placement) { p.request.Interval = 10 * time.Second })
		pass(time.Second)
		late := w.place("r", "shop")
		pass(time.Second)
		w.Expect([]string{first.answer(), same.answer(), other.answer(), late.answer()}).To(HaveEach("1"))
		before := w.counts()
		w.Expect(before[1]).To(Equal(2))

		pass(time.Minute)
		w.Expect(w.counts()).To(Equal([2]int{before[0] + 5, 2}), "at the shortest interval")
		w.Expect(w.polls[len(w.polls)-1]).To(And(HaveField("Charts", HaveLen(2)), HaveField("Since.ETag", "1")))
		w.Expect(first.wakes.Load()).To(BeEquivalentTo(1))

		w.locked(func() { w.version = "2" })
		pass(12 * time.Second)
		w.Expect(first.answer()).To(Equal("2"))
		w.Expect(first.wakes.Load()).To(BeEquivalentTo(2))
		w.Expect(w.counts()[1]).To(Equal(4))

		for _, p := range []*placement{
			w.place("r", "shop", func(p *placement) { p.request.Repository.Credential.Password = "other" }),
			w.place("r", "shop", func(p *placement) { p.request.Repository.Allowed = worker.ParseAllowList("r") }),
		} {
			pass(time.Second)
			p.Close()
		}
		w.Expect(w.counts()[1]).To(Equal(6))

		for _, p := range []*placement{first, same, other, late} {
			p.Close()
		}
		before = w.counts()
		pass(time.Hour)
		w.Expect(w.counts()).To(Equal(before))
	})
}

func TestFailures(t *testing.T) {
	run(t, func(w *world) {
		p := w.place("r", "shop")
		pass(time.Second)
		good, _, _ := p.read()
		w.locked(func() { w.locateErr = &worker.FetchError{Message: "down"} })
		for w.counts()[0] == 1 {
			pass(time.Second)
		}
		w.Expect(p.answer()).To(Equal("1"), "one failure is a blip")
		pass(6 * time.Second)
		w.Expect(p.answer()).To(Equal("down"))
		pass(10 * time.Minute)
		w.Expect(w.counts()[0]).To(BeNumerically("~", 14, 2))
		w.Expect(p.wakes.Load()).To(BeEquivalentTo(2))

		w.locked(func() { w.locateErr = &worker.FetchError{Message: "busy", RetryAfter: 10 * time.Minute} })
		pass(70 * time.Second)
		before := w.counts()
		w.locked(func() { w.locateErr = nil })
		w.Expect(w.place("r", "shop").answer()).To(Equal("busy"))
		pass(8 * time.Minute)
		w.Expect(w.counts()).To(Equal(before))
		pass(4 * time.Minute)
		again, _, err := p.read()
		w.Expect(again, err).To(Equal(good))

		w.locked(func() {
			w.version = "2"
			w.downloadErr = &worker.FetchError{Message: "bad", IsInvalid: true}
		})
		pass(10 * time.Minute)
		w.Expect(p.answer()).To(Equal("bad"))
		w.Expect(w.counts()[1]).To(Equal(2), "a bad chart is downloaded once")
		w.locked(func() {
			w.version = "3"
			w.downloadErr = &worker.FetchError{Message: "cut"}
		})
		pass(2 * time.Minute)
		w.locked(func() { w.downloadErr = nil })
		pass(2 * time.Minute)
		w.Expect(p.answer()).To(Equal("3"))
	})
}

func TestWhatHangsDelaysNoOther(t *testing.T) {
	run(t, func(w *world) {
		stuck := w.place("r", "hanging")
		pass(time.Second)
		neighbour := w.place("r", "shop")
		pass(time.Second)
		w.Expect(neighbour.answer()).To(Equal("1"))

		for i := range 100 {
			w.place(fmt.Sprint("hanging", i), "shop")
		}
		pass(5 * time.Minute)
		w.Expect(stuck.answer()).To(Equal("no answer"))
		late := w.place("other", "shop")
		pass(time.Millisecond)
		w.Expect(late.answer()).To(Equal("1"))
		w.locked(func() { w.Expect(w.mostRunning).To(BeNumerically("<=", maxCalls+hangingCalls)) })
	})
}

func TestRestartDownloadsNothingThatIsStored(t *testing.T) {
	run(t, func(w *world) {
		then := time.Now().Add(-time.Hour).UTC()
		stored := func(version, request string) func(*placement) {
			return func(p *placement) {
				p.request.Stored = append(p.request.Stored, source.Chart{Version: version, Origin: source.Origin{Request: request, Digest: "shop" + version, Fetched: then}})
			}
		}
		reported := func(p *placement) {
			p.status = []v1alpha1.SourceStatus{{Name: "app", Digest: "shop1", Fetched: &metav1.Time{Time: then}}}
		}
		w.locked(func() { w.locateErr = &worker.FetchError{Message: "blip"} })
		restarted := w.place("a", "shop", stored("1", "ashop"))
		rolledBack := w.place("b", "shop", stored("0", "bshop"), stored("1", "bshop"), reported)
		onHub := w.place("", "", stored("1", ""), func(p *placement) { p.request.Archive = []byte("1") })
		pass(time.Second)
		w.Expect([]string{restarted.answer(), rolledBack.answer(), onHub.answer()}).To(Equal([]string{"1?", "1?", "1"}))

		w.locked(func() { w.locateErr = nil })
		otherRange := w.place("c", "shop", stored("1", "earlier"))
		pass(time.Hour)
		restarted.request.Repository.Credential.Password = "rotated"
		restarted.request.Stored = nil
		w.Expect(restarted.answer()).To(HavePrefix("1"))
		pass(time.Second)
		for _, p := range []*placement{restarted, rolledBack, otherRange, onHub} {
			chart, isConfirmed, err := p.read()
			w.Expect(isConfirmed, err).To(BeTrue())
			w.Expect(chart.Origin).To(Equal(source.Origin{Request: p.request.ID, Digest: "shop1", Fetched: then}))
		}
		w.Expect(w.counts()[1]).To(BeZero())

		// A stored chart may have been fetched with another credential.
		w.place("b", "shop")
		onHub.request.ID = "next"
		onHub.request.Archive = []byte("2")
		onHub.answer()
		pass(time.Hour)
		w.Expect(onHub.answer()).To(Equal("2"))
		w.Expect(w.counts()[1]).To(Equal(2))
	})
}
