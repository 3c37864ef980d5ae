package source_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
)

// hubObjects is a Reader of these. An object named "forbidden" cannot be read.
type hubObjects []build.Manifest

func (h hubObjects) Read(_ context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	if query.Name == "forbidden" {
		return apierrors.NewForbidden(query.Kind.GroupVersionResource().GroupResource(), query.Name, errors.New("no"))
	}
	for _, manifest := range h {
		if object := manifest.Obj(); object.GetKind() == query.Kind.Kind && query.Matches(object) {
			if err := source.Normalize(object); err != nil {
				return err
			}
			if err := visit(object); err != nil {
				return err
			}
		}
	}
	return nil
}

// oneChart is a repository with one chart, or an error.
type oneChart struct {
	worker.FetchClient
	archive []byte
	err     error
	packed  []worker.PackRequest
}

func (o *oneChart) Locate(context.Context, worker.LocateRequest) (*worker.LocateResult, error) {
	return &worker.LocateResult{Charts: []worker.LocatedChart{{Location: worker.Location{Digest: "published"}}}}, o.err
}

func (o *oneChart) Pack(_ context.Context, request worker.PackRequest) (*worker.Artifact, error) {
	o.packed = append(o.packed, request)
	return &worker.Artifact{Name: "shop", Version: "1.0.0", Archive: o.archive, PublishedDigest: "published"}, nil
}

func newRepository(t *testing.T) *oneChart {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("env: prod\r\n")
	archive, err := chartserver.Package(chartserver.Files(map[string]string{
		"Chart.yaml": "{name: shop, version: 1.0.0}", "env/prod.yaml": wide, "env/dev.yaml": "a: [", "env/old/test.yaml": "",
	}), "")
	NewWithT(t).Expect(err).To(Succeed())
	return &oneChart{archive: archive}
}

func hubSecret(name, data string) build.Manifest {
	return build.Object("v1", "Secret", name).In("hub").With("stringData: {" + data + "}")
}

var chartHub = hubObjects{
	build.Namespace("web").Metadata("annotations: {nave.dev/allowed-sources: 'https://example.com/web, oci://example.com/web/shop'}"),
	hubSecret("login", `username: ann, password: "sesame\n"`), hubSecret("half", "username: ann"),
	hubSecret("db-berlin", "values.yaml: 'password: sesame'"), hubSecret("db-paris", "values.yaml: 'password: *sesame'"),
	hubSecret("db-rome", "values.yaml: 'password: $(cluster.sesame)'"), hubSecret("db-other", "other: ''"),
	hubSecret("db-own", "values.yaml: 'a: 1'").Metadata("labels: {nave.dev/internal: 'true'}"),
	hubSecret("db-token", "values.yaml: 'a: 1'").With("type: kubernetes.io/service-account-token"),
	hubSecret("flags", "values.yaml: 'a: 1', chart.tgz: first").With("type: " + v1alpha1.SecretTypeFiles),
	build.ConfigMap("rest", "chart.tgz: ' second'", "values.yaml: 'b: 2'").In("web"),
}

const publicChart = "chart: {repository: 'https://example.com/web/', name: shop}"

func withValues(values string) string { return publicChart + ", helm: {values: [" + values + "]}" }

// readSource reads a placement with one source, which is a tenant's if namespace is set.
func readSource(fetcher source.Fetcher, namespace, fields string, stored ...source.Chart) ([]source.Chart, error) {
	placement := v1alpha1.NewPlacement(namespace, "shop")
	*placement.GetSpec() = build.As[v1alpha1.ClusterPlacement](build.ClusterPlacement("shop", "sources: [{name: app, "+fields+"}]")).Spec
	fetched, err := source.ChartReader{Fetcher: fetcher, HubNamespace: "hub"}.Read(context.Background(), chartHub, placement, source.Fetched{Charts: stored})
	return fetched.Charts, err
}

func TestChartValues(t *testing.T) {
	g := NewWithT(t)
	charts, err := readSource(source.DirectFetcher{Client: newRepository(t)}, "", withValues(strings.Join([]string{
		`{yaml: "\uFEFF# note\r\nb: {x: 1, z: 2}\r\non: 9007199254740993\r\n---\r\n---\r\nb: {x: null}\r\nhost: $(cluster.name)"}`,
		"{file: ./env/prod.yaml}", "{file: none.yaml, optional: true}", "{from: {kind: Secret, name: none}, optional: true}",
		"{from: {kind: Secret, name: db-berlin}}", "{from: {kind: Secret, name: flags}}", "{from: {kind: ConfigMap, namespace: web, name: rest}}",
		"{file: 'env/$(cluster.labels.env).yaml'}", "{from: {kind: Secret, name: 'db-$(cluster.name)'}}",
	}, ", ")))
	g.Expect(err).To(Succeed())
	g.Expect(charts[0]).To(And(HaveField("Source", "app"), HaveField("ReleaseName", "shop"), HaveField("Namespace", "default")))
	values := charts[0].Values
	for i, want := range []string{
		`{"b":{"x":null,"z":2},"host":"$(cluster.name)","true":9007199254740993}`, `{"env":"prod"}`, `{}`, `{}`, `{"password":"sesame"}`, `{"a":1}`, `{"b":2}`,
	} {
		g.Expect(string(values[i].JSON)).To(Equal(want))
		g.Expect(values[i].IsSecret).To(Equal(i == 4), want)
	}
	g.Expect(values[7].ByName).To(And(HaveLen(1), HaveKey("env/prod.yaml")))
	g.Expect(values[7].Errors).To(And(HaveLen(1), HaveKeyWithValue("env/dev.yaml", ContainSubstring("line 1"))))
	g.Expect(values[8]).To(And(HaveField("IsSecret", true), HaveField("Kind", "Secret hub/"), HaveField("ByName", And(HaveLen(1), HaveKey("db-berlin")))))
	g.Expect(values[8].Errors).To(And(HaveLen(2), HaveKey("db-paris"), HaveKey("db-rome"), Not(ContainElement(ContainSubstring("sesame")))))
}

func TestChartRequests(t *testing.T) {
	g := NewWithT(t)
	repository := newRepository(t)
	fetcher := source.DirectFetcher{Client: repository}
	g.Expect(readSource(fetcher, "", "secretRef: {name: login}, chart: {from: [{kind: Secret, name: flags}, {kind: ConfigMap, namespace: web, name: rest}]}")).To(HaveLen(1))
	g.Expect(repository.packed[0]).To(Equal(worker.PackRequest{
		Archive: []byte("first second"), Repository: worker.Repository{Credential: worker.Credential{Username: "ann", Password: "sesame"}},
	}))
	g.Expect(readSource(fetcher, "web", "chart: {repository: 'oci://example.com/web', name: shop}")).To(ConsistOf(HaveField("Namespace", "web")))
	g.Expect(repository.packed[1].Repository.Allowed.Entries).To(HaveLen(2))
}

func TestChartRefusals(t *testing.T) {
	fetcher := source.DirectFetcher{Client: newRepository(t)}
	for _, c := range []struct{ tenant, fields, reason, message string }{
		{"", "chart: {repository: 'http://example.com', name: shop}", v1alpha1.ReasonInvalidSpec, "set insecure"},
		{"", publicChart + "}, {name: db, " + publicChart, v1alpha1.ReasonInvalidSpec, "sources app and db have the same release name"},
		{"", publicChart + ", helm: {releaseName: " + strings.Repeat("a", 54) + "}", v1alpha1.ReasonInvalidSpec, "cannot name a release"},
		{"", publicChart + ", secretRef: {name: none}", v1alpha1.ReasonSourceMissing, "source app: secretRef: Secret hub/none does not exist"},
		{"", publicChart + ", secretRef: {name: half}", v1alpha1.ReasonSourceInvalid, "both username and password"},
		{"", publicChart + ", secretRef: {name: db-other}", v1alpha1.ReasonSourceInvalid, "none of the keys"},
		{"", "chart: {from: [{kind: Secret, name: login}]}", v1alpha1.ReasonSourceInvalid, "has no key chart.tgz"},
		{"", withValues("{yaml: '- a'}"), v1alpha1.ReasonInvalidSpec, "helm.values[0]: yaml, document 1, line 1: values must be a map"},
		{"", withValues("{yaml: 'a: $(cluster.nam)'}"), v1alpha1.ReasonInvalidSpec, "is none of"},
		{"", withValues("{yaml: '$(cluster.name): a'}"), v1alpha1.ReasonInvalidSpec, "only values can"},
		{"", withValues("{file: none.yaml}"), v1alpha1.ReasonSourceMissing, `no file "none.yaml"`},
		{"", withValues("{file: ../a.yaml}"), v1alpha1.ReasonInvalidSpec, "outside the chart"},
		{"", withValues("{file: '$(cluster.claims.a)'}"), v1alpha1.ReasonInvalidSpec, "set by the member"},
		{"", withValues("{from: {kind: Secret, name: a/b}}"), v1alpha1.ReasonInvalidSpec, "cannot name a Secret"},
		{"", withValues("{from: {kind: Secret, name: db-other}}"), v1alpha1.ReasonSourceMissing, `no key "values.yaml"`},
		{"", withValues("{from: {kind: Secret, name: db-own}}"), v1alpha1.ReasonSourceInvalid, "Nave's own"},
		{"", withValues("{from: {kind: Secret, name: db-paris}}"), v1alpha1.ReasonSourceInvalid, "Secret hub/db-paris, key values.yaml, document 1, line 1"},
		{"", withValues("{from: {kind: Secret, name: '$(cluster.name)', key: .dockerconfigjson}}"), v1alpha1.ReasonInvalidSpec, "holds credentials"},
		{"unlisted", publicChart, v1alpha1.ReasonNotPermitted, "is under no entry"},
		{"web", "chart: {repository: 'oci://example.com/web', name: db}", v1alpha1.ReasonNotPermitted, "oci://example.com/web/db is under no entry"},
		{"web", publicChart + ", secretRef: {name: login}", v1alpha1.ReasonSourceMissing, "Secret web/login"},
		{"web", "chart: {from: [{kind: Secret, namespace: hub, name: flags}]}", v1alpha1.ReasonNotPermitted, "only its own namespace"},
		{"web", withValues("{from: {kind: Secret, namespace: hub, name: '$(cluster.name)'}}"), v1alpha1.ReasonNotPermitted, "only its own namespace"},
		{"web", withValues(`{yaml: 'a: "$(cluster.\x61nnotations.a)"'}`), v1alpha1.ReasonNotPermitted, "cannot use $(cluster.annotations"},
		{"web", withValues("{file: '$(cluster.annotations.a)'}"), v1alpha1.ReasonNotPermitted, "cannot use $(cluster.annotations"},
	} {
		g := NewWithT(t)
		_, err := readSource(fetcher, c.tenant, c.fields)
		g.Expect(err).To(MatchError(And(ContainSubstring(c.message), Not(ContainSubstring("sesame")))), c.fields)
		g.Expect(source.ReasonOf(err)).To(Equal(c.reason), c.fields)
	}
}

func TestStoredChartStandsIn(t *testing.T) {
	const private = publicChart + ", secretRef: {name: forbidden}"
	down, missing := &worker.FetchError{Message: "down"}, &worker.FetchError{Message: "missing", IsMissing: true}
	for name, c := range map[string]struct {
		before, now string
		err         error
		// reason is empty if the stored chart is used.
		reason string
	}{
		"out of reach":       {publicChart, publicChart, down, ""},
		"gone":               {publicChart, publicChart, missing, v1alpha1.ReasonFetchFailed},
		"bad":                {publicChart, publicChart, &worker.FetchError{IsInvalid: true}, v1alpha1.ReasonSourceInvalid},
		"another request":    {publicChart, strings.Replace(publicChart, "shop", "shop, version: 2.x", 1), down, v1alpha1.ReasonFetchFailed},
		"no login":           {private, private, missing, ""},
		"no login, and news": {publicChart, private, down, v1alpha1.ReasonSourceUnreadable},
	} {
		g := NewWithT(t)
		repository := newRepository(t)
		var warnings []string
		fetcher := source.DirectFetcher{Client: repository, Warn: func(message string) { warnings = append(warnings, message) }}
		stored, err := readSource(fetcher, "", c.before)
		g.Expect(err).To(Succeed())
		stored[0].Origin.Fetched = time.Time{}
		repository.err = c.err
		charts, err := readSource(fetcher, "", c.now, stored...)
		if c.reason == "" {
			g.Expect(charts, err).To(Equal(stored), name)
			g.Expect(warnings).To(ConsistOf(ContainSubstring("as the hub last fetched it")), name)
		} else {
			g.Expect(err).To(HaveOccurred(), name)
			g.Expect(source.ReasonOf(err)).To(Equal(c.reason), name)
		}
	}
}
