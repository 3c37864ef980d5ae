package cli_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// userWith returns a user, named as the scenario, who has one rule in every namespace.
func (s *scenario) userWith(rule string) *fleet.User {
	s.T.Helper()
	user, err := s.Hub.AddUser(s.ID)
	s.Expect(err).NotTo(HaveOccurred())
	s.hub.Apply(
		build.Manifest("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID}, rules: ["+rule+"]}"),
		build.Manifest("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $ID}, "+
			"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $ID}, subjects: [{kind: User, name: '"+user.Name+"'}]}"))
	return user
}

// page sends what the dashboard's page does.
type page struct {
	*scenario
	address, token string
}

type pageReply struct {
	Status              int
	Preview             *order.Preview
	Answer, Error, Next string
}

func (s *scenario) openPage() *page {
	s.T.Helper()
	command := s.start("dashboard --allow-orders -l scenario=$ID", false)
	s.T.Cleanup(command.stop)
	s.Eventually(command.output).Should(ContainSubstring("can give orders"))
	p := &page{scenario: s, address: regexp.MustCompile(`http://\S+`).FindString(command.output())}
	request, err := http.NewRequestWithContext(s.Ctx, http.MethodGet, p.address+"updates", nil)
	s.Expect(err).NotTo(HaveOccurred())
	response, err := http.DefaultClient.Do(request)
	s.Expect(err).NotTo(HaveOccurred())
	defer response.Body.Close()
	line, err := bufio.NewReader(response.Body).ReadString('\n')
	s.Expect(err).NotTo(HaveOccurred())
	var first struct{ About struct{ OrderToken string } }
	s.Expect(json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &first)).To(Succeed())
	p.token = first.About.OrderToken
	s.Expect(command.output()).NotTo(ContainSubstring(p.token))
	return p
}

type fields = map[string]any

// shown returns where the placement is now.
func (p *page) shown() fields {
	status, stages := p.placement().Status, fields{}
	for _, stage := range status.Stages {
		stages[stage.Name] = view.RunningRevision(&stage)
	}
	return fields{"revision": status.Revision, "stages": stages}
}

func (p *page) post(path string, given fields) (reply pageReply) {
	body := fields{"placement": p.ID, "shown": p.shown()}
	maps.Copy(body, given)
	data, err := json.Marshal(body)
	p.Expect(err).NotTo(HaveOccurred())
	request, err := http.NewRequestWithContext(p.Ctx, http.MethodPost, p.address+path, bytes.NewReader(data))
	p.Expect(err).NotTo(HaveOccurred())
	request.Header = http.Header{"Sec-Fetch-Site": {"same-origin"}, "Nave-Order-Token": {p.token}}
	response, err := http.DefaultClient.Do(request)
	p.Expect(err).NotTo(HaveOccurred())
	defer response.Body.Close()
	p.Expect(json.NewDecoder(response.Body).Decode(&reply)).To(Succeed())
	reply.Status = response.StatusCode
	return reply
}

func (s *scenario) orders() (specs []v1alpha1.OrderSpec) {
	var list v1alpha1.PlacementOrderList
	s.Expect(s.Hub.Client.List(s.Ctx, &list)).To(Succeed())
	for _, given := range list.Items {
		if given.Spec.Placement.Name == s.ID {
			specs = append(specs, given.Spec)
		}
	}
	return specs
}

func TestOrdersFromThePage(t *testing.T) {
	s := newScenario(t, "page")
	s.addClusters("a", "b")
	const stages = "rollout: {stages: [{name: canary, clusters: {names: [$ID-a]}}, {name: prod, clusters: {names: [$ID-b]}, approval: true}]}"
	release := func(number int, value string) string {
		s.place(everywhere, stages, settings(value))
		s.hub.WaitPlacement(build.PlacementNamed(s.ID), harness.HaveRevision(number))
		s.report("", "a")
		return s.waitReason(s.ID, number, v1alpha1.ReasonAwaitingApproval).Revision
	}
	first := release(1, "1")
	p := s.openPage()
	succeeds, isRefused := HaveField("Status", http.StatusOK), func(status int, text string) OmegaMatcher {
		return And(HaveField("Status", status), HaveField("Error", s.matches(text)))
	}

	t.Log("A preview fills in the command's defaults, and orders nothing.")
	preview := p.post("orders/preview", fields{"action": "approve"}).Preview
	s.Expect(preview.Request).To(Equal(&order.Request{Action: "approve", Stage: "prod", Revision: first}))
	s.Expect(preview.Moves).To(HaveExactElements(HaveField("To", ""), And(HaveField("Stage", "prod"), HaveField("To", HavePrefix(first)))))
	s.Expect(preview.By).NotTo(BeEmpty())
	s.Expect(p.post("orders", fields{"id": "0", "action": "approve"})).To(isRefused(422, "names no revision"))
	s.Expect(s.orders()).To(BeEmpty())

	t.Log("An order that is sent twice is given once, in the caller's name.")
	approval := fields{"id": "1", "action": "approve", "stage": "prod", "revision": first, "reason": " CHG-12 ", "shown": p.shown()}
	var clicks sync.WaitGroup
	var replies [2]pageReply
	for i := range replies {
		clicks.Go(func() { replies[i] = p.post("orders", approval) })
	}
	clicks.Wait()
	s.Expect(replies).To(HaveEach(And(succeeds, Equal(replies[0]), HaveField("Answer", ContainSubstring("(order page-approve-")))))
	s.Expect(s.orders()).To(ConsistOf(And(HaveField("By", preview.By), HaveField("Reason", "CHG-12"), HaveField("Revision", first))))
	s.report("", "b")
	s.Expect(p.post("orders/preview", fields{"action": "promote", "stage": "prod", "revision": first}).Preview).
		To(And(HaveField("Request", BeNil()), HaveField("Summary", ContainSubstring("already"))))

	t.Log("An order from before a stage moved, or before a new revision, is refused.")
	approval["id"] = "2"
	s.Expect(p.post("orders", approval)).To(isRefused(409, "has moved on: the page showed no revision in stage prod, which now has "+first))
	old := p.shown()
	second := release(2, "2")
	s.Expect(p.post("orders", fields{"id": "3", "action": "pause", "shown": old})).To(isRefused(409, "showed revision "+first+", and the newest is now "+second))
	s.Expect(p.post("orders", fields{"id": "4", "action": "pause", "stage": "prod"})).To(isRefused(422, "pause takes no stage"))
	s.Expect(p.post("orders", fields{"id": "5", "action": "pause", "placement": "other"})).To(isRefused(409, `has no placement "other"`))
	s.Expect(s.orders()).To(HaveLen(1))

	t.Log("The other orders.")
	s.Expect(p.post("orders", fields{"id": "6", "action": "pause", "cluster": s.cluster("a")})).To(succeeds)
	resume := fields{"action": "resume", "cluster": s.cluster("a")}
	s.Expect(p.post("orders/preview", resume).Preview.Summary).To(s.matches("ends the pause on $ID-a"))
	s.Expect(s.orders()).To(ContainElement(HaveField("Action", v1alpha1.ActionPause)))
	resume["id"] = "7"
	s.Expect(p.post("orders", resume).Answer).To(s.matches("the pause on $ID-a has ended"))
	s.Expect(s.orders()).NotTo(ContainElement(HaveField("Action", v1alpha1.ActionPause)))
	p.post("orders", fields{"id": "8", "action": "retry"})
	s.Expect(s.orders()).To(ContainElement(HaveField("Action", v1alpha1.ActionRetry)))
	s.Expect(p.post("orders/preview", fields{"action": "rollback"}).Preview.Request).To(HaveField("Revision", first))
	s.Expect(p.post("orders", fields{"id": "9", "action": "rollback", "revision": first})).To(succeeds)
	s.Expect(view.RollbackTarget(s.placement().Status.History[0])).To(Equal(first))

	t.Log("The page has no more rights than its user.")
	reader := s.as(s.userWith("{apiGroups: [nave.dev], resources: ['*'], verbs: [get, list, watch]}"))
	reader.waitOutput("status $ID", "healthy on")
	before, readOnly := s.orders(), reader.openPage()
	for _, path := range []string{"orders/preview", "orders"} {
		s.Expect(readOnly.post(path, fields{"id": "1", "action": "pause"})).
			To(And(isRefused(403, "forbidden"), HaveField("Next", ContainSubstring(`for the verb "pause"`))))
	}
	s.Expect(s.orders()).To(HaveLen(len(before)))
}
