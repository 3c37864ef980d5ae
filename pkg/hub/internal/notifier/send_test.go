package notifier

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/pkg/hub/internal/notification"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/test/services"
)

var sha = strings.Repeat("a", 40)

// oneClient is a directory with one service.
type oneClient struct {
	integration.Directory
	client   *integration.Client
	reported error
}

func (d *oneClient) Client(context.Context, *v1alpha1.Integration) (*integration.Client, error) {
	return d.client, nil
}

func (d *oneClient) Report(_ *v1alpha1.Integration, err error) { d.reported = err }

// bench steps a sender by hand.
type bench struct {
	*WithT
	*sender
	t         *testing.T
	directory *oneClient
	events    chan string
}

func newBench(t *testing.T, kind v1alpha1.IntegrationType, address string) *bench {
	in := &v1alpha1.Integration{ObjectMeta: metav1.ObjectMeta{Name: "x", UID: "u"}, Spec: v1alpha1.IntegrationSpec{Type: kind, URL: address, Insecure: true}}
	b := &bench{WithT: NewWithT(t), t: t, directory: &oneClient{}, events: make(chan string, 10)}
	w := newWorker(&notifier{Options: Options{Integrations: b.directory}, recorder: &events.FakeRecorder{Events: b.events}}, in)
	w.state, _ = resume(nil, in)
	b.sender = &sender{worker: w, sink: newSink(kind)}
	b.setToken("sesame")
	return b
}

func (b *bench) setToken(token string) {
	var err error
	b.directory.client, err = integration.New("x", &b.integration.Spec, map[string][]byte{"token": []byte(token)})
	b.Expect(err).To(Succeed())
}

func newEvent(kind v1alpha1.EventType, placement, id string) notification.Event {
	return notification.Event{ID: id, Type: kind, Placement: placement, Time: time.Now(), Summary: placement + ": " + id}
}

// add takes events as "placement id".
func (b *bench) add(given ...string) {
	for _, text := range given {
		placement, id, _ := strings.Cut(text, " ")
		b.enqueue(b.t.Context(), eventItems([]notification.Event{newEvent(v1alpha1.EventStarted, placement, id)}))
	}
}

func (b *bench) addStatus(placement, repository string, state notification.CommitState, description string) {
	status := &notification.CommitStatus{Commit: revision.Commit{URL: repository, SHA: sha}, Context: "nave/" + placement, State: state, Description: description}
	b.enqueue(b.t.Context(), []*item{{Placement: placement, Time: time.Now(), Status: status}})
}

// drain makes the calls that are due, and those that only wait for the service's pace.
func (b *bench) drain() {
	for hasCalled := true; hasCalled; {
		if b.pacing.failures == 0 && time.Until(b.pacing.notBefore) <= time.Second {
			b.pacing.notBefore = time.Time{}
		}
		hasCalled, _ = b.sendNext(b.t.Context())
	}
}

func (b *bench) endWaits() {
	b.pacing.notBefore = time.Time{}
	b.pacing.refusedNotBefore = time.Time{}
}

func ids(service *services.Service[services.Event]) (ids []string) {
	for _, event := range service.Taken() {
		ids = append(ids, event.ID)
	}
	return ids
}

func TestAnswersAreRead(t *testing.T) {
	reset := strconv.FormatInt(time.Now().Add(21*time.Minute).Unix(), 10)
	for name, c := range map[string]struct {
		kind   v1alpha1.IntegrationType
		answer http.HandlerFunc
		want   verdict
		pause  time.Duration
	}{
		"a server's error":          {v1alpha1.IntegrationWebhook, services.Answer(http.StatusBadGateway, ""), unavailable, 0},
		"Retry-After":               {v1alpha1.IntegrationWebhook, services.Answer(http.StatusTooManyRequests, "", "Retry-After", "120"), unavailable, 2 * time.Minute},
		"Retry-After as a date":     {v1alpha1.IntegrationWebhook, services.Answer(http.StatusServiceUnavailable, "", "Retry-After", time.Now().Add(11*time.Minute).UTC().Format(http.TimeFormat)), unavailable, 10 * time.Minute},
		"a revoked token":           {v1alpha1.IntegrationWebhook, services.Answer(http.StatusUnauthorized, ""), refused, 0},
		"a malformed event":         {v1alpha1.IntegrationWebhook, services.Answer(http.StatusUnprocessableEntity, ""), rejected, 0},
		"Slack's pace":              {v1alpha1.IntegrationSlack, services.Answer(http.StatusOK, "ok"), delivered, time.Second},
		"Slack's lost user":         {v1alpha1.IntegrationSlack, services.Answer(http.StatusBadRequest, "user_not_found"), refused, 0},
		"Slack's Web API":           {v1alpha1.IntegrationSlack, services.Answer(http.StatusOK, `{"ok":false,"error":"not_authed"}`), refused, 0},
		"Slack's bad payload":       {v1alpha1.IntegrationSlack, services.Answer(http.StatusBadRequest, "invalid_payload"), rejected, 0},
		"GitHub's rate limit":       {v1alpha1.IntegrationGitHub, services.Answer(http.StatusForbidden, "", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset), unavailable, 20 * time.Minute},
		"GitHub's last call":        {v1alpha1.IntegrationGitHub, services.Answer(http.StatusCreated, "", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset), delivered, 20 * time.Minute},
		"GitHub's secondary limit":  {v1alpha1.IntegrationGitHub, services.Answer(http.StatusForbidden, `{"message":"You have exceeded a secondary rate limit"}`), unavailable, time.Minute},
		"GitHub's missing right":    {v1alpha1.IntegrationGitHub, services.Answer(http.StatusForbidden, ""), refused, 0},
		"GitHub's 1,000 statuses":   {v1alpha1.IntegrationGitHub, services.Answer(http.StatusUnprocessableEntity, ""), rejected, 0},
		"GitLab's update under way": {v1alpha1.IntegrationGitLab, services.Answer(http.StatusConflict, ""), unavailable, 0},
	} {
		t.Run(name, func(t *testing.T) {
			service := services.Webhook("").Start(t)
			service.Intercept(c.answer)
			b := newBench(t, c.kind, service.URL)
			sent := &item{Event: new(newEvent(v1alpha1.EventStarted, "a", "1")), Status: &notification.CommitStatus{Commit: revision.Commit{URL: service.URL + "/team/shop", SHA: sha}}}
			outcome, now := b.sink.send(t.Context(), b.directory.client, []*item{sent}, 0), time.Now()
			b.Expect(outcome.verdict).To(Equal(c.want))
			b.Expect(outcome.err == nil).To(Equal(c.want == delivered))
			b.Expect(pacing{}.after(outcome, now).notBefore).To(BeTemporally(">=", now.Add(c.pause)))
		})
	}
}

func TestOutageLosesNothingAndKeepsTheOrder(t *testing.T) {
	service := services.Webhook("").Start(t)
	b := newBench(t, v1alpha1.IntegrationWebhook, service.URL)
	service.Intercept(services.Answer(http.StatusServiceUnavailable, ""))
	b.add("a 1", "a 2", "b 3", "a 4")
	for range 10 {
		b.endWaits()
		b.drain()
	}
	b.Expect(service.Calls()).To(Equal(10))
	b.Expect(time.Until(b.pacing.notBefore)).To(BeNumerically("~", maxRetry, maxRetry/4))
	b.Expect(b.directory.reported).To(MatchError(ContainSubstring("503")))

	service.Intercept(nil)
	b.endWaits()
	b.drain()
	b.Expect(ids(service)).To(Equal([]string{"1", "2", "3", "4"}))
	b.Expect(b.directory.reported).To(Succeed())
}

func TestRefusalHoldsOnlyItsPlacementAndNotForEver(t *testing.T) {
	service := services.Webhook("").Start(t)
	b := newBench(t, v1alpha1.IntegrationWebhook, service.URL)
	service.Intercept(services.Answer(http.StatusForbidden, ""))
	b.add("a 1", "a 2")
	b.drain()
	service.Intercept(nil)
	b.add("b 3")
	b.drain()
	b.Expect(ids(service)).To(Equal([]string{"3"}))

	b.state.Backlog[0].refusedSince = time.Now().Add(-maxRefusal - time.Second)
	b.drain()
	b.Expect(ids(service)).To(Equal([]string{"3", "2"}))
	b.Expect(b.events).To(Receive(ContainSubstring("NotificationsDropped Dropped 1 notification: the service has not taken")))

	service.Intercept(services.Answer(http.StatusBadRequest, ""))
	b.add("a 4")
	b.drain()
	b.Expect(b.state.Backlog).To(BeEmpty())
}

func TestRefusalOfAMomentDelaysLittle(t *testing.T) {
	var p pacing
	now := time.Now()
	for range 20 {
		p = p.after(result{verdict: refused}, now)
	}
	NewWithT(t).Expect(p.refusedNotBefore.Sub(now)).To(BeNumerically("<=", firstRetry))
	for range 20 {
		now = p.refusedNotBefore
		p = p.after(result{verdict: refused}, now)
	}
	NewWithT(t).Expect(p.refusedNotBefore.Sub(now)).To(BeNumerically("~", maxRefusedWait, maxRefusedWait/4))
}

func TestOutageThatBeginsWithARefusalLosesNothing(t *testing.T) {
	service := services.Webhook("").Start(t)
	b := newBench(t, v1alpha1.IntegrationWebhook, service.URL)
	b.add("a 1")
	for _, status := range []int{http.StatusNotFound, http.StatusServiceUnavailable} {
		service.Intercept(services.Answer(status, ""))
		b.endWaits()
		b.drain()
	}
	b.Expect(b.state.Backlog).To(HaveLen(1))
	b.Expect(b.state.Backlog.expire(time.Now().Add(2 * maxRefusal))).To(BeZero())
}

func TestGitHubGetsWhatWaitedForANewToken(t *testing.T) {
	service := services.GitHub("new", "team/shop").Start(t)
	b := newBench(t, v1alpha1.IntegrationGitHub, service.URL+services.GitHubPath)
	b.addStatus("a", service.URL+"/team/shop.git", notification.CommitPending, "overwritten")
	b.addStatus("a", service.URL+"/team/shop.git", notification.CommitFailure, strings.Repeat("🐛", 200))
	b.addStatus("b", service.URL+"/team/private.git", notification.CommitPending, "")
	b.addStatus("c", "https://elsewhere.example/team/shop.git", notification.CommitPending, "")
	b.addStatus("d", service.URL+"/team/shop", notification.CommitSkipped, "")
	b.drain()
	b.Expect(service.Calls()).To(Equal(1))

	b.setToken("new")
	b.drain()
	b.Expect(service.Taken()).To(HaveExactElements(
		And(HaveField("Context", "nave/a"), HaveField("State", "failure"), HaveField("Project", "team/shop"), HaveField("SHA", sha)),
		And(HaveField("Context", "nave/d"), HaveField("State", "pending"))))
	b.Expect(b.state.Backlog).To(ConsistOf(HaveField("Placement", "b")))
	b.endWaits()
	b.drain()
	b.Expect(b.directory.reported).To(MatchError(ContainSubstring("404 Not Found; check that the token may set statuses in team/private")))
}

func TestGitLabTakesARepeatedState(t *testing.T) {
	service := services.GitLab("sesame", "team/sub/shop").Start(t)
	b := newBench(t, v1alpha1.IntegrationGitLab, service.URL+services.GitLabPath)
	for _, state := range []notification.CommitState{notification.CommitPending, notification.CommitPending, notification.CommitSkipped, notification.CommitFailure} {
		b.addStatus("a", service.URL+"/team/sub/shop.git", state, strings.Repeat("a", 300))
		b.drain()
		b.Expect(b.directory.reported).To(Succeed())
	}
	b.Expect(service.Taken()).To(HaveExactElements(HaveField("State", "pending"), HaveField("State", "skipped"), HaveField("State", "failed")))
	b.Expect(b.state.Backlog).To(BeEmpty())
}

func TestOnlyRepositoriesOnTheHostGetStatuses(t *testing.T) {
	const gitHub, gitLab = v1alpha1.IntegrationGitHub, v1alpha1.IntegrationGitLab
	for _, c := range []struct {
		kind                  v1alpha1.IntegrationType
		api, repository, want string
	}{
		{gitHub, "https://api.github.com", "https://GitHub.com/team/shop.git/", "team/shop"},
		{gitHub, "https://api.github.com/", "git@github.com:team/shop.js.git", "team/shop.js"},
		{gitHub, "https://api.github.com", "ssh://git@ssh.github.com:443/team/shop", "team/shop"},
		{gitHub, "https://git.example/api/v3", "https://git.example:443/team/shop", "team/shop"},
		{gitHub, "https://git.example/api/v3", "https://git.example:8443/team/shop", ""},
		{gitHub, "https://api.github.com", "https://github.com.example/team/shop", ""},
		{gitHub, "https://api.github.com", "https://github.com/team/shop/more", ""},
		{gitHub, "https://api.github.com", "https://github.com/team/..", ""},
		{gitLab, "https://gitlab.com/api/v4", "https://gitlab.com/team/sub/shop.git", "team/sub/shop"},
		{gitLab, "https://gitlab.com/api/v4", "https://gitlab.com/team/a%2Fb", ""},
		{gitLab, "https://gitlab.com/api/v4", "https://github.com/team/shop", ""},
		{gitLab, "https://git.example/lab/api/v4/", "https://git.example/lab/team/shop", "team/shop"},
		{gitLab, "https://git.example/lab/api/v4", "git@git.example:team/shop", "team/shop"},
		{gitLab, "https://git.example/lab/api/v4", "https://git.example/other/team/shop", ""},
	} {
		api, err := url.Parse(c.api)
		NewWithT(t).Expect(err).To(Succeed())
		NewWithT(t).Expect(projectOf(c.kind, api, revision.Commit{URL: c.repository, SHA: sha})).To(Equal(c.want), c.repository)
	}
}

func TestSlackShowsTextAsText(t *testing.T) {
	const typed = "<!channel> *now* <https://example.com|here> &amp; :tada: ```"
	for name, c := range map[string]struct {
		text   string
		events int
	}{"markup": {typed, 1}, "too long once escaped": {typed + strings.Repeat("&é<", 1000), 1}, "a digest": {typed + strings.Repeat("&", 1000), 500}} {
		t.Run(name, func(t *testing.T) {
			service := services.Slack().Start(t)
			b := newBench(t, v1alpha1.IntegrationSlack, service.URL+services.SlackPath)
			for i := range c.events {
				event := newEvent(v1alpha1.EventStalled, fmt.Sprint("p", i), c.text)
				event.Cause = c.text
				event.Commands = []string{"kubectl nave status p"}
				b.enqueue(t.Context(), eventItems([]notification.Event{event}))
			}
			b.state.Dropped = 3
			b.drain()
			shown := And(ContainSubstring("p0: "+typed), ContainSubstring("kubectl nave status p"), HaveSuffix("could not send 3 notifications before this one."))
			b.Expect(service.Taken()).To(ConsistOf(And(HaveField("Markup", BeEmpty()), HaveField("Text", shown))))
			b.Expect(b.state).To(And(HaveField("Backlog", BeEmpty()), HaveField("Dropped", 0)))
		})
	}
	NewWithT(t).Expect(slackText("ab&&", 12)).To(Equal("ab&amp;&amp;"))
	NewWithT(t).Expect(slackText("ab&&&", 12)).To(Equal("ab&amp;..."))
}

func TestSlackGathersABurst(t *testing.T) {
	for name, c := range map[string]struct{ placements, seconds, maxMessages int }{
		"at once": {500, 1, 1}, "over a minute": {500, 60, 3}, "one a second": {60, 60, 7},
	} {
		t.Run(name, func(t *testing.T) {
			s, now := newSlack(), time.Now()
			var waiting backlog
			var added, sent, messages int
			for second := 1; second <= c.seconds+30; second++ {
				for ; added < min(c.placements*second/c.seconds, c.placements); added++ {
					waiting.add(eventItems([]notification.Event{newEvent(v1alpha1.EventStalled, fmt.Sprint(added), "")}))
				}
				now = now.Add(time.Second)
				if picked := s.pick(waiting.heads(true), waiting, now); len(picked) > 0 {
					s.noteSent(picked, now)
					waiting.remove(picked)
					sent += len(picked)
					messages++
				}
			}
			NewWithT(t).Expect(sent).To(Equal(c.placements))
			NewWithT(t).Expect(messages).To(BeNumerically("<=", c.maxMessages))
		})
	}

	g, s, now := NewWithT(t), newSlack(), time.Now()
	for i := range burstSize {
		s.noteSent([]*item{{Type: v1alpha1.EventStarted, Placement: fmt.Sprint(i)}}, now)
	}
	waiting := backlog{{Type: v1alpha1.EventStarted, Placement: "a"}}
	g.Expect(s.pick(waiting.heads(true), waiting, now)).To(BeEmpty())
	waiting = append(waiting, &item{Type: v1alpha1.EventHalted, Placement: "a"})
	g.Expect(s.pick(waiting.heads(true), waiting, now)).To(HaveLen(1), "what stands before a halt")
}

func TestBacklogIsBounded(t *testing.T) {
	b := newBench(t, v1alpha1.IntegrationWebhook, "http://127.0.0.1")
	for i := range maxBacklog + 1 {
		b.add(fmt.Sprint("a ", i))
	}
	b.Expect(b.state.Backlog).To(HaveLen(maxBacklog))
	b.Expect(b.state.Backlog[0].Event.ID).To(Equal("1"))
	b.Expect(b.events).To(Receive(ContainSubstring("Warning NotificationsDropped Dropped 1 notification: the backlog is full")))

	// Random text does not compress.
	for _, waiting := range b.state.Backlog {
		for range 40 {
			waiting.Event.Cause += rand.Text()
		}
	}
	b.isUnstored = true
	data, err := b.encodeIfUnstored(t.Context())
	b.Expect(err).To(Succeed())
	b.Expect(len(data)).To(BeNumerically("<=", maxStoredBytes))
	read, err := decodeState(data)
	b.Expect(err).To(Succeed())
	b.Expect(read.Backlog[len(read.Backlog)-1].Event.ID).To(Equal(fmt.Sprint(maxBacklog)))
	b.Expect(b.state.Dropped).To(And(BeNumerically(">", 1), Equal(maxBacklog+1-len(read.Backlog))))
	b.Expect(b.state.Backlog.expire(time.Now().Add(maxAge + time.Minute))).To(Equal(len(read.Backlog)))
}

func TestStateOfManyPlacementsFitsInASecret(t *testing.T) {
	b := newBench(t, v1alpha1.IntegrationWebhook, "http://127.0.0.1")
	for i := range int64(5000) {
		cursor := notification.Cursor{Newest: i, Finished: i, Stages: map[string]notification.StageCursor{"dev": {Passed: i, Running: i}, "prod": {Passed: i, Running: i}}}
		for r := range int64(10) {
			cursor.Started = append(cursor.Started, i+r)
			cursor.Orders = append(cursor.Orders, fmt.Sprintf("%x", rand.Text()[:5]))
		}
		b.state.Placements[rand.Text()] = placementState{UID: rand.Text()[:8], Cursor: cursor}
	}
	b.add("a 1")
	_, dropped, err := b.state.encode()
	b.Expect(err).To(Succeed())
	b.Expect(dropped).To(BeZero())
}

func TestEditedIntegrationKeepsOnlyWhatItMayStillSend(t *testing.T) {
	b := newBench(t, v1alpha1.IntegrationWebhook, "http://127.0.0.1")
	b.add("a 1", "web/a 2", "db/a 3")
	edited := b.integration.DeepCopy()
	edited.Generation++
	edited.Spec.Tenants = []string{"db"}
	kept, _ := resume(b.state, edited)
	b.Expect(slices.Clone(kept.Backlog)).To(HaveExactElements(HaveField("Placement", "a"), HaveField("Placement", "db/a")))

	edited.UID = "another"
	fresh, _ := resume(kept, edited)
	b.Expect(fresh.Backlog).To(BeEmpty())
}
