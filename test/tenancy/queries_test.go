package tenancy

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const firstPassword, secondPassword = "first-confidential-value", "second-confidential-value"

func lackPasswords() OmegaMatcher {
	var matchers []OmegaMatcher
	for _, password := range []string{firstPassword, secondPassword} {
		matchers = append(matchers, Not(ContainSubstring(password)), Not(ContainSubstring(base64.StdEncoding.EncodeToString([]byte(password)))))
	}
	return And(matchers...)
}

// A terminal runs "kubectl nave" with one user's credentials.
type terminal struct {
	*harness.Test
	kubeconfig string
}

func terminalOf(t *harness.Test, hub *fleet.Cluster, name string) terminal {
	user, err := hub.AddUser(t.Expand(name))
	t.Expect(err).To(Succeed())
	return terminal{t, user.Kubeconfig}
}

func (t terminal) args(line string) []string {
	return slices.Insert(strings.Fields(t.Expand(line)), 1, "--kubeconfig="+t.kubeconfig, "--cache-dir="+t.kubeconfig+".cache")
}

var padding = regexp.MustCompile(` {2,}`)

// try returns the exit code and all the output, with columns one space apart.
func (t terminal) try(input build.Manifest, line string) (int, string) {
	var out bytes.Buffer
	code := cli.Run(t.Ctx, t.args(line), genericiooptions.IOStreams{In: strings.NewReader(t.Expand(string(input))), Out: &out, ErrOut: &out})
	return code, padding.ReplaceAllString(out.String(), " ")
}

// run expects an exit code, no Secret's value, and a match of each pattern.
func (t terminal) run(code int, input build.Manifest, line string, patterns ...string) string {
	t.T.Helper()
	got, out := t.try(input, line)
	t.T.Logf("$ kubectl nave %s\n%.2000s", t.Expand(line), out)
	t.Expect(got).To(Equal(code), line)
	t.Expect(out).To(lackPasswords())
	for _, pattern := range patterns {
		t.Expect(out).To(MatchRegexp(t.Expand(pattern)), line)
	}
	return out
}

// waitFor runs a command until its output matches.
func (t terminal) waitFor(line string, matcher OmegaMatcher) {
	t.T.Helper()
	t.Eventually(func() string { _, out := t.try("", line); return out }).Should(matcher)
}

// fromDashboard starts the dashboard of the tenant's namespace, and returns what it serves at a path.
func (t terminal) fromDashboard(path string) string {
	t.T.Helper()
	ctx, stop := context.WithCancel(t.Ctx)
	printed, ended := gbytes.NewBuffer(), make(chan int, 1)
	go func() {
		ended <- cli.Run(ctx, t.args("dashboard -n $ID"), genericiooptions.IOStreams{Out: printed, ErrOut: t.T.Output()})
	}()
	defer func() { stop(); <-ended }()
	t.Eventually(printed).Should(gbytes.Say("/\n"))
	response, err := http.Get(strings.TrimSpace(string(printed.Contents())) + t.Expand(path))
	t.Expect(err).NotTo(HaveOccurred())
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	t.Expect(err).NotTo(HaveOccurred())
	return string(body)
}

func newQuery(namespace string, spec v1alpha1.TenantQuerySpec) *v1alpha1.TenantQuery {
	return &v1alpha1.TenantQuery{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: "by-hand-"}, Spec: spec}
}

// ask creates a query by hand, and returns its status and its answer as text.
func (s *scenario) ask(user *harness.Cluster, q *v1alpha1.TenantQuery) (status v1alpha1.TenantQueryStatus, text string) {
	s.T.Helper()
	s.Expect(user.Client.Create(s.Ctx, q)).To(Succeed())
	s.Eventually(harness.Read(user, q)).ShouldNot(HaveField("Status.State", BeEmpty()))
	if status = harness.Get(user, q).Status; status.State == v1alpha1.QueryAnswered {
		s.Expect(query.Decode(status.Answer, func(value json.RawMessage) error { text += string(value); return nil })).To(Succeed())
	}
	return status, text
}

func TestATenantSeesItsObjectsRevisionsAndPlans(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	s.user("view")
	editor, viewer := terminalOf(s.Test, s.hub, "$ID-edit"), terminalOf(s.Test, s.hub, "$ID-view")
	site := placement("site", "")
	files := func(text, password string) build.Manifest {
		return build.Join(configMap("site", text), secret("db", password), secret("constant", firstPassword))
	}
	complete := Not(Or(ContainSubstring("may not read"), ContainSubstring("cannot read"), ContainSubstring("Warning: going on")))
	editor.waitFor("status -n $ID", And(ContainSubstring(berlin), complete))

	editor.run(0, files("one", firstPassword), "plan site -n $ID -f - -l env=prod --live", "only with the first delivery")
	editor.run(0, files("one", firstPassword), "apply site -n $ID -f - -l env=prod")
	s.waitReason(site, v1alpha1.ReasonHealthy)
	s.Expect(editor.run(0, files("one", firstPassword), "plan site -n $ID -f - -o json", `"result": "Unchanged"`)).To(complete)
	for _, user := range []terminal{editor, viewer} {
		user.run(0, "", "explain site -n $ID", `(?s)Chosen: berlin.*Healthy`)
	}

	// Only the Secret that differs is in a plan, and the member judges it and the rest as the executor.
	out := editor.run(0, files("one", secondPassword), "plan site -n $ID -f - --live -o json", `"name": "db"`, `(?s)"answered": \[\s*"berlin"`)
	s.Expect(out).To(And(complete, Not(ContainSubstring(`"constant"`)), Not(ContainSubstring(`"findings"`))))
	refused := build.Join(files("two", firstPassword), build.Object("v1", "LimitRange", "site"), secret("tls", secondPassword).With("type: kubernetes.io/tls"))
	editor.run(2, refused, "plan site -n $ID -f - --live", `system:serviceaccount:nave-tenants:$ID may not`, `tls\.crt`)
	s.onMember.ExpectField(configMap("site", "").In("$ID"), ".data.value", "one")
	s.Eventually(func() any {
		return s.fleetAdmin.Works(client.HasLabels{v1alpha1.LabelDryRun}, client.MatchingLabels{v1alpha1.LabelPlacementNamespace: s.ID})
	}).Should(BeEmpty())

	ctx, stop := context.WithCancel(s.Ctx)
	watched, ended := gbytes.NewBuffer(), make(chan int, 1)
	go func() {
		ended <- cli.Run(ctx, viewer.args("status site -n $ID --cluster berlin --watch"), genericiooptions.IOStreams{Out: watched, ErrOut: watched})
	}()
	defer func() { stop(); <-ended }()
	s.Eventually(watched).Should(gbytes.Say("Healthy"))

	// The revision does not fit one page of an answer, even when compressed.
	noise := make([]byte, 300<<10)
	large := func(name string) build.Manifest {
		_, _ = rand.Read(noise)
		return configMap(name, base64.StdEncoding.EncodeToString(noise))
	}
	broken := build.Join(files("two", secondPassword), large("first"), large("last"), build.Object("v1", "Service", "portless"))
	editor.run(0, broken, "apply site -n $ID -f -")
	s.fleetAdmin.WaitPlacement(site, harness.HaveRevision(2), HaveField("Clusters.Degraded", BeEquivalentTo(1)))
	s.Eventually(watched).Should(gbytes.Say("portless"))
	for _, user := range []terminal{editor, viewer} {
		s.Expect(user.run(0, "", "status site -n $ID", `berlin Degraded .*2-\w+`)).To(And(complete, Not(ContainSubstring(paris))))
		user.run(0, "", "status site -n $ID --cluster berlin", `Service $ID/portless Degraded .*ports`, `Secret $ID/db`)
		user.run(0, "", "history site -n $ID -o json", `"clusters": 1`)
		s.Expect(user.run(0, "", "diff site -n $ID")).To(complete)
		s.Expect(user.run(0, "", "diff site -n $ID --from 1 --cluster berlin", `Secret $ID/db`, `"one" -> "two"`)).NotTo(ContainSubstring("constant"))
		user.run(0, "", "get manifests site -n $ID --revision 1", `value: one`, `kind: Secret`)
		out := user.run(0, "", "get manifests site -n $ID --cluster berlin", `name: portless`)
		s.Expect(strings.Contains(out, base64.StdEncoding.EncodeToString(noise))).To(BeTrue(), "the last page has arrived")
	}
	s.Expect(viewer.fromDashboard("difference?placement=$ID/site&from=1&to=2")).To(And(lackPasswords(), Not(ContainSubstring("constant")),
		ContainSubstring(`{"text":"(secret value changed)","style":"notable"}`), ContainSubstring(`{"text":"\"two\"","style":"good"}`)))
	viewer.run(1, placement("other", build.Inline(configMap("other", "a"))), "plan -n $ID -f - --live", "the role edit")

	// A plan knows of a dependency what the status will say.
	s.Expect(editor.run(0, placement("after", "dependsOn: [{name: $ID}], "+build.Inline(configMap("after", "a"))), "plan -n $ID -f -")).
		To(And(complete, ContainSubstring("after"), Not(ContainSubstring("waiting for placement"))))
	editor.run(0, placement("after", "dependsOn: [{kind: TenantPlacement, name: site}], "+build.Inline(configMap("after", "a"))), "plan -n $ID -f -",
		"waiting for placement $ID/site, which is not healthy")
	editor.run(2, placement("after", "dependsOn: [{name: absent}], "+build.Inline(configMap("after", "a"))), "plan -n $ID -f -", "absent, which does not exist")
	s.fleetAdmin.Apply(build.Object("nave.dev/v1alpha1", "RolloutPolicy", "$ID").With("spec: {stages: [{name: careful, clusters: {names: [berlin]}}]}"))
	editor.run(0, placement("staged", "rollout: {policy: $ID}, "+build.Inline(configMap("staged", "a"))), "plan -n $ID -f -", "careful")

	// After a rollback, the clusters have a Secret whose value is in no source.
	editor.run(0, "", "rollback site 1 -n $ID")
	s.fleetAdmin.WaitPlacement(site, harness.HaveRevision(3), HaveField("Clusters.Healthy", BeEquivalentTo(1)), HaveField("Clusters.Updated", BeEquivalentTo(1)))
	editor.run(0, broken, "plan site -n $ID -f - -o json", `"unchanged": 1`)
	editor.run(0, "", "explain site -n $ID", "it has the current revision")
}

func TestAQueryGetsNothingOfAnyoneElse(t *testing.T) {
	t.Parallel()
	s, neighbour := newTenant(t), newTenant(t)
	viewer := s.user("view")
	s.editor.Apply(secret("db", firstPassword).In("$ID"))
	s.deliver(placement("site", "resources: [{apiVersion: v1, kind: Secret, name: db}], "+build.Inline(configMap("own", "ours"))))
	neighbour.deliver(placement("site", build.Inline(configMap("theirs", "theirs"))))
	neighbour.deliver(placement("private", build.Inline(configMap("theirs-too", "theirs"))))
	revisionOf := func(of *scenario) string { return of.fleetAdmin.WaitPlacement(placement("site", "")).Revision }
	type spec = v1alpha1.TenantQuerySpec

	// What a viewer gets is its own, and has no value of a Secret, sealed or not, and no unkeyed digest.
	var key []byte
	for own, spec := range map[string]spec{
		`"berlin"`:   {Subject: v1alpha1.QueryClusters},
		`"own"`:      {Subject: v1alpha1.QueryWorks},
		`"ours"`:     {Subject: v1alpha1.QueryRevision, Placement: "site", Revision: revisionOf(s)},
		`"2 objects`: {Subject: v1alpha1.QueryHistory, Placement: "site"},
		`"granted"`:  {Subject: v1alpha1.QueryInputs, Placement: "site"},
	} {
		status, text := s.ask(viewer, newQuery(s.ID, spec))
		key = status.Key
		s.Expect(text).To(And(ContainSubstring(own), lackPasswords(), Not(MatchRegexp(`theirs|paris|sealed-digest|sealed\.v1":"[^"]|checksum|[0-9a-f]{64}|`+neighbour.ID))))
	}

	// It has the objects that are in pieces, and no piece's name.
	var stored v1alpha1.ContentPieceList
	s.Expect(s.fleetAdmin.Client.List(s.Ctx, &stored)).To(Succeed())
	s.Expect(stored.Items).To(ContainElement(HaveField("Labels", HaveKeyWithValue(v1alpha1.LabelContentFor, works.OwnerNamed(s.ID, "site").Prefix()))))
	_, answer := s.ask(viewer, newQuery(s.ID, spec{Subject: v1alpha1.QueryWorks}))
	s.Expect(answer).To(ContainSubstring(`"ours"`))
	for _, piece := range stored.Items {
		s.Expect(answer).NotTo(ContainSubstring(piece.Name))
	}
	s.Expect(viewer.Client.Get(s.Ctx, client.ObjectKeyFromObject(&stored.Items[0]), &v1alpha1.ContentPiece{})).To(MatchError(apierrors.IsForbidden, "Forbidden"))

	// A name that is someone else's gets the answer of one that is nobody's.
	for _, pair := range [][2]spec{
		{{Subject: v1alpha1.QueryClusters, Cluster: paris}, {Subject: v1alpha1.QueryClusters, Cluster: "absent"}},
		{{Subject: v1alpha1.QueryWorks, Cluster: paris}, {Subject: v1alpha1.QueryWorks, Cluster: "absent"}},
		{{Subject: v1alpha1.QueryWorks, Placement: "private"}, {Subject: v1alpha1.QueryWorks, Placement: "absent"}},
		{{Subject: v1alpha1.QueryWorks, Placement: s.ID}, {Subject: v1alpha1.QueryWorks, Placement: "absent"}},
		{{Subject: v1alpha1.QueryHistory, Placement: "private"}, {Subject: v1alpha1.QueryHistory, Placement: "absent"}},
		{{Subject: v1alpha1.QueryHistory, Placement: s.ID}, {Subject: v1alpha1.QueryHistory, Placement: "absent"}},
		{{Subject: v1alpha1.QueryInputs, Placement: s.ID}, {Subject: v1alpha1.QueryInputs, Placement: "absent"}},
		{{Subject: v1alpha1.QueryRevision, Placement: "site", Revision: revisionOf(neighbour)}, {Subject: v1alpha1.QueryRevision, Placement: "site", Revision: "1-absent"}},
	} {
		others, _ := s.ask(viewer, newQuery(s.ID, pair[0]))
		nobodys, _ := s.ask(viewer, newQuery(s.ID, pair[1]))
		s.Expect(others).To(And(Equal(nobodys), HaveField("State", v1alpha1.QueryAnswered)), "%+v", pair[0])
	}
	editor := terminalOf(s.Test, s.hub, "$ID-edit")
	for _, line := range []string{"status site -n $ID --cluster ", "explain site -n $ID --cluster "} {
		s.Expect(editor.run(1, "", line+paris, "is not granted on a cluster")).To(Equal(strings.ReplaceAll(editor.run(1, "", line+"absent"), "absent", paris)))
	}
	s.Expect(editor.run(0, "", "__complete explain -n $ID site p")).NotTo(ContainSubstring(paris))
	editor.run(0, "", "__complete explain -n $ID site b", berlin)
	editor.run(1, "", "get manifests site -n "+neighbour.ID, "forbidden")
	s.Expect(s.editor.Client.Create(s.Ctx, newQuery(neighbour.ID, spec{Subject: v1alpha1.QueryWorks}))).To(MatchError(apierrors.IsForbidden, "Forbidden"))
	status, _ := s.ask(s.fleetAdmin, newQuery(fleet.Namespace, spec{Subject: v1alpha1.QueryWorks}))
	s.Expect(status.State).To(Equal(v1alpha1.QueryNotPermitted))
	held := newQuery(s.ID, spec{Subject: v1alpha1.QueryWorks})
	held.Finalizers = []string{"example.com/keep"}
	s.Expect(viewer.Client.Create(s.Ctx, held)).To(MatchError(ContainSubstring("cannot have finalizers")))

	// The hub checks a dry run by itself.
	dryRun := func(cluster string, manifest build.Manifest) *v1alpha1.TenantQuery {
		raw, err := s.Object(manifest).MarshalJSON()
		s.Expect(err).To(Succeed())
		q := newQuery(s.ID, spec{Subject: v1alpha1.QueryDryRun, Placement: "site"})
		q.Spec.Sealed, err = query.Seal(key, q, &query.Change{DryRun: query.DryRun{
			Manifests: []json.RawMessage{raw}, Clusters: map[string][]int{cluster: {0}}, TimeoutSeconds: 100,
		}})
		s.Expect(err).To(Succeed())
		return q
	}
	tried := configMap("tried", "a").In("$ID")
	s.Expect(viewer.Client.Create(s.Ctx, dryRun(berlin, tried))).To(MatchError(apierrors.IsForbidden, "Forbidden"))
	_, text := s.ask(s.editor, dryRun(berlin, tried.Metadata("annotations: {nave.dev/strategy: Update}")))
	s.Expect(text).To(ContainSubstring(`"type":"Applied","status":"True"`))
	s.onMember.ExpectGone(tried)
	for message, q := range map[string]*v1alpha1.TenantQuery{
		`not granted on a cluster "paris"`:  dryRun(paris, tried),
		`not granted on a cluster "absent"`: dryRun("absent", tried),
		"is in another namespace":           dryRun(berlin, configMap("theirs", "a").In(neighbour.ID)),
		"is cluster-scoped":                 dryRun(berlin, build.Object(rbac, "ClusterRole", "all").In("$ID")),
		"cannot set annotation":             dryRun(berlin, tried.Metadata("annotations: {nave.dev/dry-run-for: other}")),
		"apiVersion v1":                     dryRun(berlin, build.Object("v1", "List", "all").In("$ID")),
		"needs spec.sealed":                 newQuery(s.ID, spec{Subject: v1alpha1.QueryDryRun, Placement: "site"}),
	} {
		status, _ := s.ask(s.editor, q)
		s.Expect(status).To(And(HaveField("State", v1alpha1.QueryFailed), HaveField("Message", ContainSubstring(message))))
	}

	// A flood is cut down, and holds up no other tenant.
	for range 80 {
		s.Expect(viewer.Client.Create(s.Ctx, newQuery(s.ID, spec{Subject: v1alpha1.QueryWorks}))).To(Succeed())
	}
	_, text = neighbour.ask(neighbour.editor, newQuery(neighbour.ID, spec{Subject: v1alpha1.QueryWorks}))
	s.Expect(text).To(And(ContainSubstring("theirs-too"), Not(ContainSubstring(s.ID))))
	s.Eventually(func() (int, error) {
		var left v1alpha1.TenantQueryList
		err := viewer.Client.List(s.Ctx, &left, client.InNamespace(s.ID))
		return len(left.Items), err
	}).Should(BeNumerically("<=", 64))
}

// This test disturbs the hub, so it runs before the parallel ones.
func TestCommandsGoOnWithoutAnAnswer(t *testing.T) {
	s := newTenant(t)
	s.deliver(placement("site", build.Inline(configMap("site", "one"))))
	editor := terminalOf(s.Test, s.hub, "$ID-edit")
	const status, summary, object = "status site -n $ID --cluster berlin", "You may not read ManifestWorks", "ConfigMap $ID/site"

	s.Expect(s.hubAgent.Stop()).To(Succeed())
	editor.run(0, "", status, "Warning: .* it did not answer in 15s", summary)

	definition := file(s, "charts/hub-agent/crds/nave.dev_tenantqueries.yaml")
	s.remove(s.fleetAdmin, definition)
	s.Expect(s.hubAgent.Restart(t.Context())).To(Succeed())
	s.deliver(placement("site", build.Inline(configMap("site", "two"))))
	s.Expect(editor.run(0, "", status, summary)).NotTo(ContainSubstring("Warning"))

	s.fleetAdmin.Apply(definition)
	editor.waitFor(status, ContainSubstring(s.Expand(object)))
}
