package fetcher

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func (w *world) Checkout(ctx context.Context, request worker.CheckoutRequest) (*worker.Tree, error) {
	var duration time.Duration
	var err error
	w.locked(func() {
		w.downloads++
		duration = w.checkoutTime
		err = w.downloadErr
		request.Location.Digest = cmp.Or(w.movedTo, request.Location.Digest)
		if !w.staysMoved {
			w.movedTo = ""
		}
	})
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
	return &worker.Tree{Digest: request.Location.Digest, Subject: "subject " + request.Location.Digest}, err
}

// Select has every commit change the folder "moving", and no other.
func (w *world) Select(_ context.Context, request worker.SelectRequest) (results []worker.Selected, _ error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.selects = append(w.selects, len(request.Selections))
	for _, selection := range request.Selections {
		results = append(results, folder(selection.Path))
		if selection.Path == "moving" {
			results[len(results)-1] = folder("moving" + request.Tree.Digest)
		}
		if selection.Path == "bad" && w.hasBadFolder {
			results[len(results)-1].Folders[0] = worker.Folder{Error: "a dependency is down", ShouldRetry: true}
		}
	}
	return results, nil
}

func folder(content string) worker.Selected {
	return worker.Selected{Folders: []worker.Folder{{Files: []worker.File{{Data: []byte(content)}}}}}
}

// follower is a placement with one source in Git.
type follower struct {
	*Subscription
	request  source.TreeRequest
	reported Reported
	// wokenAt is when the last wake was for. The fetcher's lock guards it.
	wokenAt time.Time
}

func (w *world) follow(path string, changes ...func(*follower)) *follower {
	f := &follower{request: source.TreeRequest{
		Source: "app", ID: path, Repository: worker.Repository{Kind: worker.KindGit, URL: "r"}, Selection: worker.Selection{Path: path}, Interval: time.Minute,
	}}
	f.Subscription = w.fetcher.Subscribe(func(after time.Duration) { f.wokenAt = time.Now().Add(after) })
	for _, change := range changes {
		change(f)
	}
	f.answer()
	return f
}

func (f *follower) read() (tree source.Tree, isConfirmed bool, err error) {
	unconfirmed := f.Refresh(f.reported, func(fetcher source.Fetcher) error {
		tree, err = fetcher.FetchTree(context.Background(), f.request)
		return err
	})
	return tree, unconfirmed == nil, err
}

// answer is "content@commit", with a question mark if it is unconfirmed, or the error.
func (f *follower) answer() string {
	tree, isConfirmed, err := f.read()
	if err != nil {
		return err.Error()
	}
	answer := fmt.Sprintf("%s@%s", tree.Selected.Folders[0].Files[0].Data, tree.Origin.Digest)
	if !isConfirmed {
		answer += "?"
	}
	return answer
}

func (w *world) push(commit string) {
	w.locked(func() { w.version = commit })
	w.fetcher.PollGit(func(url string) bool { return url == "r" })
}

func TestOneCheckoutServesAllWhoFollowACommit(t *testing.T) {
	run(t, func(w *world) {
		moving := w.follow("moving", func(f *follower) { f.request.Wanted.Ref = "main" })
		var others []*follower
		for i := range 499 {
			others = append(others, w.follow(fmt.Sprint("still", i/2)))
		}
		pass(2 * time.Second)
		before := w.counts()
		pass(70 * time.Second)
		w.Expect(w.counts()[1]).To(Equal(before[1]))
		w.Expect(w.counts()[0]).To(Equal(before[0] + 1))

		pass(time.Second)
		pushed := time.Now()
		w.push("2")
		pass(time.Millisecond)
		w.Expect(w.counts()).To(Equal([2]int{before[0] + 2, before[1] + 1}))
		w.Expect(w.selects[len(w.selects)-1]).To(Equal(251), "one for each path")
		w.Expect([]string{moving.answer(), others[498].answer()}).To(Equal([]string{"moving2@2", "still249@2"}))
		w.Expect(moving.wokenAt).To(Equal(pushed))

		pass(time.Second)
		w.push("3")
		pass(time.Millisecond)
		turns := map[time.Time]bool{}
		for _, other := range others {
			turns[other.wokenAt] = true
			w.Expect(other.wokenAt).To(BeTemporally("<", pushed.Add(12*time.Second)), "two commits share most turns")
		}
		w.Expect(turns).To(HaveLen(499))

		before = w.counts()
		same := w.follow("moving")
		pass(time.Second)
		w.Expect(same.answer()).To(Equal("moving3@3"))
		w.Expect(w.counts()[1]).To(Equal(before[1]))
		w.follow("moving", func(f *follower) { f.request.Repository.Credential.Password = "other" })
		pass(time.Second)
		w.Expect(w.counts()[1]).To(Equal(before[1] + 1))
	})
}

func TestFrequentPushesNeitherFloodNorStarve(t *testing.T) {
	run(t, func(w *world) {
		w.checkoutTime = 20 * time.Second
		f := w.follow("moving", func(f *follower) { f.request.Interval = time.Hour })
		pass(time.Second)
		late := w.follow("still", func(f *follower) { f.request.Interval = time.Hour })
		pass(20 * time.Second)
		w.Expect(late.answer()).To(Equal("still@1"))
		w.Expect(w.counts()[1]).To(Equal(1), "one that comes during a checkout shares it")

		for i := range 1000 {
			w.push(fmt.Sprint(i + 2))
			f.Poll()
			pass(100 * time.Millisecond)
		}
		w.Expect(f.answer()).NotTo(HaveSuffix("@1"))
		w.Expect(w.counts()).To(HaveExactElements(BeNumerically("<", 40), BeNumerically("<=", 6)))
		pass(time.Minute)
		w.Expect(f.answer()).To(Equal("moving1001@1001"))
	})
}

func TestACheckoutFromALaggingReplicaIsCorrected(t *testing.T) {
	run(t, func(w *world) {
		f := w.follow("moving")
		pass(time.Second)
		w.locked(func() { w.movedTo = "1" })
		w.push("2")
		pass(2 * time.Second)
		w.Expect(f.answer()).To(Equal("moving2@2"))

		before := w.counts()[1]
		w.locked(func() {
			w.movedTo = "2"
			w.staysMoved = true
		})
		w.push("3")
		pass(50 * time.Second)
		w.Expect(w.counts()[1]).To(Equal(before+2), "one that stays behind is not flooded")
		w.locked(func() { w.movedTo = "" })
		pass(time.Minute)
		w.Expect(f.answer()).To(Equal("moving3@3"))
	})
}

func TestFailedCheckouts(t *testing.T) {
	run(t, func(w *world) {
		good, bad := w.follow("moving"), w.follow("bad")
		pass(time.Second)
		w.locked(func() { w.hasBadFolder = true })
		w.push("2")
		pass(time.Second)
		w.Expect([]string{good.answer(), bad.answer()}).To(Equal([]string{"moving2@2", "bad@1"}), "one failure is a blip")
		pass(6 * time.Second)
		w.Expect(bad.answer()).To(Equal("a dependency is down"))
		w.locked(func() { w.hasBadFolder = false })
		pass(time.Minute)
		w.Expect(bad.answer()).To(Equal("bad@2"))

		before := w.counts()[1]
		w.locked(func() { w.downloadErr = &worker.FetchError{Message: "too large", IsInvalid: true} })
		w.push("3")
		pass(10 * time.Minute)
		w.Expect(good.answer()).To(Equal("too large"))
		w.Expect(w.counts()[1]).To(Equal(before+1), "a bad commit is checked out once")
		w.locked(func() { w.downloadErr = nil })
		good.Poll()
		pass(time.Second)
		w.Expect(good.answer()).To(Equal("moving3@3"), "and again on a refresh")
	})
}

func TestRestartChecksOutOnlyWhatTheStatusDoesNotVouchFor(t *testing.T) {
	for name, c := range map[string]struct {
		change         func(*follower)
		dropsPresumed  bool
		atFirst, after string
	}{
		"the stored commit":              {change: func(f *follower) { f.request.Stored[0].Origin.Digest = "1" }, atFirst: "stored@1?", after: "stored@1"},
		"a commit that made no revision": {change: func(*follower) {}, atFirst: "stored@1?", after: "stored@1"},
		"a ref that made no revision":    {change: func(f *follower) { f.request.ID = "other" }, atFirst: "stored@1?", after: "stored@1"},
		"a rollback": {change: func(f *follower) {
			f.request.Stored = append([]source.Tree{{Origin: source.Origin{Request: "still"}, Selected: folder("older")}}, f.request.Stored...)
		}, atFirst: "stored@1?", after: "stored@1"},
		"a commit during the restart":  {change: func(f *follower) { f.reported.Sources[0].Digest = "0.5" }, atFirst: "stored@0.5?", after: "still@1"},
		"not the revision's content":   {change: func(*follower) {}, dropsPresumed: true, after: "still@1"},
		"an edit during the restart":   {change: func(f *follower) { f.reported.IsCurrent = false }, after: "still@1"},
		"a status behind the revision": {change: func(f *follower) { f.request.Stored[0].Origin.Fetched = time.Now() }, after: "still@1"},
		"the same keys":                {change: func(f *follower) { f.request.Selection.Keys = worker.Keys{"a.agekey": nil} }, atFirst: "stored@1?", after: "stored@1"},
		"other keys": {change: func(f *follower) {
			f.request.ID = "other"
			f.request.Selection.Keys = worker.Keys{"a.agekey": nil}
		}, atFirst: "stored@1?", after: "still@1"},
		"an edit that has stalled": {change: func(f *follower) {
			f.request.ID = "other"
			f.reported.IsStalled = true
		}, after: "still@1"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(w *world) {
				w.locked(func() { w.locateErr = &worker.FetchError{Message: "blip"} })
				then := time.Now().Add(-time.Hour).UTC()
				f := w.follow("still", func(f *follower) {
					f.request.Stored = []source.Tree{{Origin: source.Origin{Request: "still", Digest: "0", Fetched: then.Add(-time.Hour)}, Subject: "subject 1", Selected: folder("stored")}}
					f.reported = Reported{IsCurrent: true, Sources: []v1alpha1.SourceStatus{{Name: "app", Version: "1", Digest: "1", Message: "subject 1", Fetched: &metav1.Time{Time: then}}}}
				}, c.change)
				if c.dropsPresumed {
					w.Expect(f.DropPresumed()).To(BeTrue())
				}
				if c.atFirst != "" {
					w.Expect(f.answer()).To(Equal(c.atFirst))
				} else {
					w.Expect(f.answer()).To(BeElementOf(source.ErrFetching.Error(), "blip"))
				}
				w.locked(func() { w.locateErr = nil })
				pass(time.Hour)
				w.Expect(f.answer()).To(Equal(c.after))
				if strings.HasPrefix(c.after, "stored") {
					tree, _, err := f.read()
					w.Expect(tree, err).To(Equal(source.Tree{Source: "app", Origin: source.NewOrigin(f.request.ID, "1", then), Version: "1", Subject: "subject 1", Selected: folder("stored")}))
					w.Expect(w.counts()[1]).To(BeZero())
				}
			})
		})
	}
}
