package source_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/build"
)

// selections is a Fetcher of what each source's path comes to, by the source's name.
type selections struct {
	source.Fetcher
	bySource map[string]worker.Selected
	requests []source.TreeRequest
}

func (s *selections) FetchTree(_ context.Context, request source.TreeRequest) (source.Tree, error) {
	s.requests = append(s.requests, request)
	selected, isFetched := s.bySource[request.Source]
	if !isFetched {
		return source.Tree{}, source.ErrFetching
	}
	return source.Tree{Origin: source.Origin{Request: request.ID, Digest: "c0ffee"}, Selected: selected}, nil
}

func appHolds(folders ...worker.Folder) *selections {
	return &selections{bySource: map[string]worker.Selected{"app": {Folders: folders}}}
}

func file(path, text string) worker.File { return worker.File{Path: path, Data: []byte(text)} }

func filesIn(path string, manifests ...string) worker.Folder {
	return worker.Folder{Path: path, Files: []worker.File{file(path+"/all.yaml", "---\n"+strings.Join(manifests, "\n---\n"))}}
}

func chartIn(path string) worker.Folder {
	return worker.Folder{Path: path, Chart: &worker.Artifact{Name: "shop", Version: "1.0.0", Digest: path}}
}

const (
	inGit     = "git: {url: 'https://example.com/web/shop.git', path: deploy}"
	overlays  = "git: {url: 'https://example.com/web/shop.git', path: 'env/$(cluster.labels.a.io/env)'}"
	settings  = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}"
	misspelt  = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, dat: {}}"
	namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {a: b}}}"
)

func appFrom(fields string) string { return "sources: [{name: app, " + fields + "}]" }

var sourceHub = append(hubObjects{
	hubSecret("key", "identity: pem, known_hosts: host, password: phrase"), hubSecret("no-hosts", "identity: pem"),
	hubSecret("token", `bearerToken: "sesame\r\n", caFile: pem`), hubSecret("half-app", "githubAppID: '1'"),
	hubSecret("app", "githubAppID: '1', githubAppInstallationID: '2', githubAppPrivateKey: pem, githubAppBaseURL: 'https://example.com/api'"),
	hubSecret("db-files", "a: b").With("type: " + v1alpha1.SecretTypeFiles), hubSecret("db-revision", "a: b").With("type: nave.dev/revision.v1"),
	hubSecret("db-helm", "a: b").With("type: helm.sh/release.v1"),
	build.Object("v1", "Namespace", "hub"),
	build.Object("v1", "Pod", "job-a").In("hub").With("spec: {containers: [{name: a, envFrom: [{secretRef: {name: db-berlin}}]}]}"),
	build.Object("v1", "Pod", "job-b").In("hub").With("spec: {containers: [{name: a, envFrom: [{secretRef: {name: none}}]}]}"),
}, slices.Concat(chartHub, sopsHub)...)

// resolve reads all sources of a placement, which is a tenant's if tenant is set.
func resolve(fetcher source.Fetcher, tenant string, spec ...string) (*source.Set, error) {
	served := &metav1.APIResourceList{GroupVersion: "v1"}
	for _, kind := range []string{"Namespace", "Secret", "ConfigMap", "Pod"} {
		served.APIResources = append(served.APIResources,
			metav1.APIResource{Name: strings.ToLower(kind) + "s", Kind: kind, Namespaced: kind != "Namespace", Verbs: []string{"create", "list", "watch"}})
	}
	kinds, err := source.Discover(&fake.FakeDiscovery{Fake: &clienttesting.Fake{Resources: []*metav1.APIResourceList{served}}})
	if err != nil {
		return nil, err
	}
	placement := v1alpha1.NewPlacement(tenant, "shop")
	*placement.GetSpec() = build.As[v1alpha1.ClusterPlacement](build.ClusterPlacement("shop", spec...)).Spec
	fetched, err := source.ChartReader{Fetcher: fetcher, HubNamespace: "hub"}.Read(context.Background(), sourceHub, placement, source.Fetched{})
	if err != nil {
		return nil, err
	}
	return source.CurrentRules.ResolveWith(context.Background(), sourceHub, kinds, placement, fetched)
}

// describe gives each option's objects, or its error.
func describe(choice source.Choice) map[string]string {
	described := map[string]string{}
	for name, option := range choice.Options {
		described[name] = option.Error
		for _, object := range option.Objects {
			described[name] += object.String() + ";"
		}
	}
	return described
}

func TestFilesFromGit(t *testing.T) {
	g := NewWithT(t)
	fetcher := appHolds(filesIn("deploy", settings, namespace))
	fetcher.bySource["more"] = worker.Selected{Folders: []worker.Folder{filesIn("deploy", settings)}}
	set, err := resolve(fetcher, "", "defaultNamespace: shop", "manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: shop}}]",
		appFrom(inGit+"}, {name: more, oci: {url: 'oci://example.com/shop/', semver: 1.x}"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(HaveExactElements(
		And(HaveField("Namespace", "shop"), HaveField("IsWritten", true), HaveField("Sources", []string{"sources app", "sources more"})),
		And(HaveField("Labels", HaveKey("a")), HaveField("Sources", []string{"sources app"}))))
	g.Expect(set).To(And(HaveField("Trees", HaveLen(2)), HaveField("Charts", BeEmpty()), HaveField("Choices", BeEmpty())))
	g.Expect(fetcher.requests[1].Repository).To(Equal(worker.Repository{Kind: worker.KindArtifact, URL: "oci://example.com/shop"}))
	g.Expect(fetcher.requests[1].Wanted.Semver).To(Equal("1.x"))

	set, err = resolve(fetcher, "", appFrom(inGit+", clusters: {names: [berlin]}"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(BeEmpty())
	g.Expect(describe(set.Choices[0])).To(Equal(map[string]string{"": "ConfigMap default/settings;Namespace shop;"}))
}

func TestCredentialsOfGit(t *testing.T) {
	for name, want := range map[string]worker.Credential{
		"key":   {Identity: []byte("pem"), KnownHosts: []byte("host"), Password: "phrase"},
		"token": {BearerToken: "sesame", CA: []byte("pem")},
		"app":   {GitHubApp: worker.GitHubApp{ID: "1", InstallationID: "2", PrivateKey: []byte("pem"), BaseURL: "https://example.com/api"}},
	} {
		g := NewWithT(t)
		fetcher := appHolds(filesIn("deploy", settings))
		g.Expect(resolve(fetcher, "", appFrom(inGit+", secretRef: {name: "+name+"}"))).NotTo(BeNil())
		g.Expect(fetcher.requests[0].Repository.Credential).To(Equal(want))
	}
}

func TestChartsFromGit(t *testing.T) {
	g := NewWithT(t)
	fetcher := &selections{bySource: map[string]worker.Selected{
		"app": {
			Folders: []worker.Folder{chartIn("env/dev"), chartIn("env/prod"), filesIn("env/test", settings)},
			Files:   []worker.File{file("env/prod/own.yaml", "a: 1"), file("shared.yaml", "b: 2")},
		},
		"config": {Files: []worker.File{file("by/berlin.yaml", "c: 3"), {Path: "by/paris.yaml", Error: "it is in LFS"}}},
	}}
	set, err := resolve(fetcher, "", appFrom(overlays+", helm: {values: [{file: own.yaml}, {yaml: 'd: 4'}, {file: ../../shared.yaml}, "+
		"{file: '$(cluster.name).yaml', source: config}]}}, {name: config, valuesOnly: true, git: {url: 'git@example.com:config', path: /by/}"))
	g.Expect(err).To(Succeed())
	g.Expect(fetcher.requests).To(HaveExactElements(
		HaveField("Selection.Files", []string{"../../shared.yaml", "own.yaml"}), HaveField("Selection.Files", []string{"$(cluster.name).yaml"})))
	g.Expect(describe(set.Choices[0])).To(And(HaveLen(3), HaveKeyWithValue("env/prod", ""),
		HaveKeyWithValue("env/dev", ContainSubstring(`no file "env/dev/own.yaml"`)), HaveKeyWithValue("env/test", ContainSubstring("is no chart"))))
	g.Expect(set.Charts).To(ConsistOf(And(HaveField("Folder", "env/prod"), HaveField("ReleaseName", "shop"))))
	values := set.Charts[0].Values
	g.Expect(string(values[0].JSON) + string(values[1].JSON) + string(values[2].JSON)).To(Equal(`{"a":1}{"d":4}{"b":2}`))
	g.Expect(values[3]).To(And(HaveField("Name", "by/$(cluster.name).yaml"), HaveField("ByName", HaveKey("by/berlin.yaml")), HaveField("Errors", HaveKey("by/paris.yaml"))))
}

func TestABrokenOverlayStopsNoOther(t *testing.T) {
	g := NewWithT(t)
	set, err := resolve(appHolds(filesIn("env/dev", misspelt), filesIn("env/empty"), worker.Folder{Path: "env/lost", Error: "no base"},
		filesIn("env/prod", settings), filesIn("env/wide", namespace)), "web", appFrom(overlays))
	g.Expect(err).To(Succeed())
	g.Expect(describe(set.Choices[0])).To(And(HaveKeyWithValue("env/prod", "ConfigMap web/settings;"), HaveKeyWithValue("env/lost", "no base"),
		HaveKeyWithValue("env/dev", ContainSubstring("source app, file env/dev/all.yaml, document 1, line 2")),
		HaveKeyWithValue("env/empty", ContainSubstring("holds no objects")), HaveKeyWithValue("env/wide", ContainSubstring("is cluster-scoped"))))
}

func fromHub(kind, fields string) string {
	return "resources: [{apiVersion: v1, kind: " + kind + ", namespace: hub, " + fields + "}]"
}

func TestResourcesByCluster(t *testing.T) {
	g := NewWithT(t)
	set, err := resolve(nil, "", fromHub("Secret", "name: 'db-$(cluster.name)', as: db"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(BeEmpty())
	options := describe(set.Choices[0])
	g.Expect(slices.Sorted(maps.Keys(options))).To(Equal([]string{"db-berlin", "db-other", "db-paris", "db-rome"}))
	g.Expect(options).To(HaveEach("Secret hub/db;"))

	set, err = resolve(nil, "", fromHub("Pod", "name: 'job-$(cluster.name)', as: job, dependencies: true"))
	g.Expect(err).To(Succeed())
	g.Expect(describe(set.Choices[0])).To(And(
		HaveKeyWithValue("job-a", "Pod hub/job;Secret hub/db-berlin;"), HaveKeyWithValue("job-b", ContainSubstring("Secret hub/none does not exist"))))

	set, err = resolve(nil, "", fromHub("Secret", "name: db-berlin, as: db"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(ConsistOf(And(HaveField("Name", "db"), HaveField("JSON", ContainSubstring(`"name":"db"`)))))
}

func TestSearchesLeaveOutObjectsByCluster(t *testing.T) {
	const byCluster = "{apiVersion: v1, kind: Secret, namespace: hub, name: 'db-$(cluster.name)', as: db}"
	for _, search := range []string{"{apiVersion: v1, kind: Namespace, name: hub}", "{apiVersion: v1, kind: Secret, namespace: hub, labelSelector: {}}"} {
		for _, selectors := range []string{search + ", " + byCluster, byCluster + ", " + search} {
			g := NewWithT(t)
			set, err := resolve(nil, "", "resources: ["+selectors+", {apiVersion: v1, kind: Secret, namespace: hub, name: db-other}]")
			g.Expect(err).To(Succeed())
			g.Expect(set.Objects).To(ContainElements(HaveField("Name", "token"), HaveField("Name", "db-other")), selectors)
			g.Expect(set.Objects).NotTo(ContainElement(HaveField("Name", "db-berlin")), selectors)
			g.Expect(set.Choices[0].Options).To(HaveKey("db-berlin"))
		}
	}
}

func TestSearchesLeaveOutTheDependenciesOfObjectsByCluster(t *testing.T) {
	g := NewWithT(t)
	set, err := resolve(nil, "", fromHub("Pod", "labelSelector: {}, dependencies: true}, {apiVersion: v1, kind: Pod, namespace: hub, name: 'job-$(cluster.name)'"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(BeEmpty())
}

func TestADependencyCanBeARenamedObject(t *testing.T) {
	g := NewWithT(t)
	set, err := resolve(nil, "", fromHub("Pod", "name: job-b, dependencies: true}, {apiVersion: v1, kind: Secret, namespace: hub, name: 'db-$(cluster.name)', as: none"))
	g.Expect(err).To(Succeed())
	g.Expect(set.Objects).To(ConsistOf(HaveField("Name", "job-b")))
	g.Expect(describe(set.Choices[0])).To(HaveKeyWithValue("db-berlin", "Secret hub/none;"))
}

func TestTreeAndChoiceRefusals(t *testing.T) {
	good := []worker.Folder{filesIn("deploy", settings)}
	for _, c := range []struct {
		tenant, spec    string
		folders         []worker.Folder
		reason, message string
	}{
		{"", appFrom("git: {url: 'http://example.com/shop'}"), good, v1alpha1.ReasonInvalidSpec, "set insecure"},
		{"", appFrom("git: {url: 'oci://example.com/shop'}"), good, v1alpha1.ReasonInvalidSpec, "give it under oci"},
		{"", appFrom("oci: {url: 'https://example.com/shop'}"), good, v1alpha1.ReasonInvalidSpec, "must begin with oci://"},
		{"", appFrom("git: {url: 'https://example.com/shop', path: a/../..}"), good, v1alpha1.ReasonInvalidSpec, "outside the source"},
		{"", appFrom("git: {url: 'https://example.com/shop', path: $(cluster.claims.a)}"), good, v1alpha1.ReasonInvalidSpec, "set by the member"},
		{"", appFrom(inGit + ", secretRef: {name: no-hosts}"), good, v1alpha1.ReasonSourceInvalid, "both identity and known_hosts"},
		{"", appFrom(inGit + ", secretRef: {name: half-app}"), good, v1alpha1.ReasonSourceInvalid, "needs all of githubAppID"},
		{"", appFrom(inGit + "}, {name: slow, " + inGit), good, v1alpha1.ReasonFetching, "source slow: https://example.com/web/shop.git is being fetched"},
		{"", appFrom(inGit + ", helm: {releaseName: a}"), good, v1alpha1.ReasonSourceInvalid, `"deploy" is no chart`},
		{"", appFrom(inGit), []worker.Folder{{Path: "deploy", Error: "no such path"}}, v1alpha1.ReasonSourceInvalid, "source app: no such path"},
		{"", appFrom(inGit), []worker.Folder{{Path: "deploy", Error: "down", ShouldRetry: true}}, v1alpha1.ReasonFetchFailed, "down"},
		{"", appFrom(inGit), []worker.Folder{filesIn("deploy")}, v1alpha1.ReasonSourceEmpty, "holds no objects"},
		{"", appFrom(inGit + ", clusters: {names: [a]}"), []worker.Folder{filesIn("deploy", misspelt)}, v1alpha1.ReasonSourceInvalid, `unknown field "dat"`},
		{"", appFrom(overlays), nil, v1alpha1.ReasonSourceMissing, "nothing matches"},
		{"", appFrom(overlays), []worker.Folder{{Path: "env/$(cluster.labels.a.io/env)", Error: "too many"}}, v1alpha1.ReasonSourceInvalid, "too many"},
		{"", appFrom(overlays), []worker.Folder{filesIn("env/a", slices.Repeat([]string{settings}, 5001)...)}, v1alpha1.ReasonSourceInvalid, "over the limit"},
		{"", appFrom(inGit + ", helm: {values: [{file: a.yaml}]}"), []worker.Folder{chartIn("deploy")}, v1alpha1.ReasonSourceMissing, `no file "deploy/a.yaml"`},
		{"", appFrom(inGit + ", helm: {values: [{file: ../../a}]}"), []worker.Folder{chartIn("deploy")}, v1alpha1.ReasonInvalidSpec, "outside source app"},
		{"", appFrom(inGit + ", helm: {values: [{file: a, source: b}]}"), []worker.Folder{chartIn("deploy")}, v1alpha1.ReasonInvalidSpec, "has no source b"},
		{"", appFrom(inGit + "}, {name: db, " + publicChart), []worker.Folder{chartIn("deploy")}, v1alpha1.ReasonInvalidSpec, "the same release name"},
		{"web", appFrom("git: {url: 'https://example.com/other'}"), good, v1alpha1.ReasonNotPermitted, "is under no entry"},
		{"web", appFrom("git: {url: 'https://example.com/web', path: $(cluster.annotations.a)}"), good, v1alpha1.ReasonNotPermitted, "cannot use"},
		{"web", appFrom(inGit), []worker.Folder{filesIn("deploy", namespace)}, v1alpha1.ReasonNotPermitted, "is cluster-scoped"},
		{"web", fromHub("Secret", "name: db-$(cluster.name)"), nil, v1alpha1.ReasonNotPermitted, "only its own namespace"},
		{"", fromHub("Secret", "name: db-$(cluster.claims.a)"), nil, v1alpha1.ReasonInvalidSpec, "set by the member"},
		{"", fromHub("Secret", "name: db-berlin, as: $(cluster.name)"), nil, v1alpha1.ReasonInvalidSpec, "as cannot have a variable"},
		{"", fromHub("Secret", "name: db-berlin, as: DB"), nil, v1alpha1.ReasonInvalidSpec, "cannot name a Secret"},
		{"", fromHub("Namespace", "name: web, as: shop"), nil, v1alpha1.ReasonInvalidSpec, "needs contents: false"},
	} {
		g := NewWithT(t)
		fetcher := appHolds(c.folders...)
		fetcher.Fetcher = source.DirectFetcher{Client: newRepository(t)}
		_, err := resolve(fetcher, c.tenant, c.spec)
		g.Expect(err).To(MatchError(ContainSubstring(c.message)), c.spec)
		g.Expect(source.ReasonOf(err)).To(Equal(c.reason), c.spec)
	}
}
