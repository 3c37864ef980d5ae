package charts

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/helm"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// scenario renders charts with Helm's engine for one cluster.
type scenario struct {
	*WithT
	now   time.Time
	state *State
	// extraKinds are served beside Secrets and Deployments.
	extraKinds []string
	// parts and live are what the cluster has.
	parts              works.Parts
	live               []*source.Object
	renders, questions int
}

func newScenario(t *testing.T) *scenario { return &scenario{WithT: NewWithT(t), now: time.Now()} }

func (s *scenario) Render(_ context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	s.renders++
	chart, err := helm.Load(request.Archive)
	if err != nil {
		return nil, err
	}
	return chart.Render(request, s.now)
}

func (s *scenario) ask(_ context.Context, _ lookup.Target, q question.Question) (*question.Answer, error) {
	s.questions++
	answer := &question.Answer{}
	for _, asked := range q.Lookups {
		found := question.LookupAnswer{Lookup: asked}
		if i := slices.IndexFunc(s.live, func(o *source.Object) bool { return o.Kind == asked.Kind && o.Name == asked.Name }); i >= 0 {
			found.Object = s.live[i].JSON
		}
		answer.Lookups = append(answer.Lookups, found)
	}
	return answer, nil
}

// chart returns a version of one with a Secret that has a value, and a Deployment with the Secret's checksum.
func (s *scenario) chart(version int, value string) []*Chart {
	tree := fstest.MapFS{
		"shop/Chart.yaml":            {Data: fmt.Appendf(nil, "{apiVersion: v2, name: shop, version: 1.0.%d}", version)},
		"shop/templates/secret.yaml": {Data: []byte("apiVersion: v1\nkind: Secret\nmetadata: {name: db}\ndata:\n  key: {{ " + value + " | b64enc }}\n")},
		"shop/templates/web.yaml": {Data: []byte(`apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        checksum: {{ include "shop/templates/secret.yaml" . | sha256sum }}
`)},
	}
	var archive bytes.Buffer
	zipper := gzip.NewWriter(&archive)
	writer := tar.NewWriter(zipper)
	s.Expect(writer.AddFS(tree)).To(Succeed())
	s.Expect(writer.Close()).To(Succeed())
	s.Expect(zipper.Close()).To(Succeed())
	compiled, err := Compile([]source.Chart{{Source: "app", Name: "shop", Archive: archive.Bytes(), Digest: fmt.Sprint(version), ReleaseName: "shop", Namespace: "shop"}})
	s.Expect(err).To(Succeed())
	return compiled
}

func (s *scenario) agent() works.Agent {
	kinds := []capabilities.Kind{
		{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Secret"), Resource: "secrets", Namespaced: true},
		{GroupVersionKind: appsv1.SchemeGroupVersion.WithKind("Deployment"), Resource: "deployments", Namespaced: true},
	}
	for _, kind := range s.extraKinds {
		kinds = append(kinds, capabilities.Kind{GroupVersionKind: schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: kind}, Resource: "things"})
	}
	return works.Agent{Nave: true, Answers: true, Kinds: capabilities.Encode(kinds)}
}

// resolve renders a revision for the cluster until nothing more is requested.
func (s *scenario) resolve(name string, charts []*Chart) (*Rendered, *works.Blocked) {
	for {
		resolver := NewResolver(Input{
			State: s.state, Agents: map[string]works.Agent{"berlin": s.agent()}, Works: map[string]works.Parts{"berlin": s.parts},
			InUse: map[string]bool{"1-a": true, "2-a": true}, WhyNotAsk: func(string, revision.Revision) *works.Blocked { return nil },
		})
		rendered, blocked := resolver.Resolve(revision.Revision{Name: name}, charts, &schedule.Cluster{Name: "berlin", Version: "v1.37.0"})
		if len(resolver.Requests()) == 0 {
			return rendered, blocked
		}
		s.state = (&Renderer{Process: s, Ask: s.ask}).Render(context.Background(), s.state, resolver.Requests())
	}
}

// manifests returns what the cluster is to have of a revision.
func (s *scenario) manifests(name string, charts []*Chart) string {
	rendered, blocked := s.resolve(name, charts)
	s.Expect(blocked).NotTo(HaveOccurred())
	var manifests []json.RawMessage
	for _, object := range rendered.Objects {
		manifests = append(manifests, object.JSON)
	}
	return fmt.Sprintf("%s", manifests)
}

func (s *scenario) deliver(name string, charts []*Chart) string {
	rendered, blocked := s.resolve(name, charts)
	s.Expect(blocked).NotTo(HaveOccurred())
	part := &works.Observed{Releases: rendered.Releases}
	part.Revision = name
	part.Applied = true
	s.parts = works.Parts{part}
	s.live = rendered.Objects
	return s.manifests(name, charts)
}

func TestFirstInstallIsRenderedAndAskedForOnce(t *testing.T) {
	s := newScenario(t)
	s.deliver("1-a", s.chart(1, "randAlphaNum 16"))
	s.Expect([]int{s.renders, s.questions}).To(HaveExactElements(1, 1))
}

func TestValuesThatOnlyTheClusterHasAreKept(t *testing.T) {
	for name, lose := range map[string]func(*scenario){
		"the hub has lost its Secrets": func(s *scenario) { s.state = nil },
		"another placement takes over": func(s *scenario) {
			s.state = nil
			s.parts = nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			chart := s.chart(1, "randAlphaNum 16")
			before := s.deliver("1-a", chart)
			lose(s)
			s.Expect(s.deliver("1-a", chart)).To(Equal(before))
			s.live = nil
			s.Expect(s.manifests("2-a", s.chart(2, "randAlphaNum 16"))).To(Equal(before), "they are stored again")
		})
	}
}

func TestValueThatCannotBeReadBackIsNotReplaced(t *testing.T) {
	s := newScenario(t)
	chart := s.chart(1, "randAlphaNum 16 | sha256sum")
	s.deliver("1-a", chart)
	s.state = nil
	_, blocked := s.resolve("1-a", chart)
	s.Expect(blocked).To(HaveField("Message", ContainSubstring("the key key of Secret db, and the value that the cluster has there cannot be kept")))
}

func TestNewKindDeliversNothingOfAnUpgradeThatWaits(t *testing.T) {
	const certificate = `(genCA "shop" 30).Cert`
	s := newScenario(t)
	first, second := s.chart(1, certificate), s.chart(2, certificate)
	installed := s.deliver("1-a", first)
	s.now = s.now.Add(25 * 24 * time.Hour)
	renewed := s.manifests("2-a", second)
	s.Expect(renewed).NotTo(Equal(installed))

	s.extraKinds = []string{"Widget"}
	s.Expect(s.manifests("1-a", first)).To(Equal(installed))
	s.Expect(s.manifests("2-a", second)).To(Equal(renewed))
}
