package work_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/jsonpath"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/work"
)

var scenes atomic.Int32

// scene is one set and its Applier, with a namespace for which $ID stands in manifests.
type scene struct {
	*WithT
	ctx     context.Context
	id      string
	client  client.WithWatch
	applier *work.Applier
	set     work.Set
	// intercept sees each of the Applier's requests before it is sent. Set it between passes.
	intercept func(*http.Request)
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func newScene(t *testing.T) *scene {
	t.Helper()
	t.Parallel()
	s := &scene{WithT: NewWithT(t), ctx: t.Context(), id: fmt.Sprint("s", scenes.Add(1)), intercept: func(*http.Request) {}}
	s.SetDefaultEventuallyTimeout(time.Minute)
	s.SetDefaultEventuallyPollingInterval(50 * time.Millisecond)
	s.set = work.Set{Owner: s.id, Namespace: s.id}

	intercepted := rest.CopyConfig(config())
	intercepted.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			s.intercept(r)
			return next.RoundTrip(r)
		})
	})
	var err error
	s.applier, err = work.NewApplier(intercepted, work.Options{})
	s.Expect(err).NotTo(HaveOccurred())
	s.client, err = client.NewWithWatch(config(), client.Options{})
	s.Expect(err).NotTo(HaveOccurred())
	s.create("{apiVersion: v1, kind: Namespace, metadata: {name: $ID}}", "someone")
	return s
}

// object parses a manifest, and gives it annotations written as "on-drift=Report".
func (s *scene) object(manifest string, settings ...string) *unstructured.Unstructured {
	obj := parse(strings.ReplaceAll(manifest, "$ID", s.id))[0]
	if obj.GetNamespace() == "" {
		obj.SetNamespace(s.id)
	}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		s.Expect(unstructured.SetNestedField(obj.Object, value, "metadata", "annotations", "nave.dev/"+key)).To(Succeed())
	}
	return obj
}

func (s *scene) create(manifest, manager string) *unstructured.Unstructured {
	obj := s.object(manifest)
	s.Eventually(func() error { return s.client.Create(s.ctx, obj, client.FieldOwner(manager)) }).Should(Succeed())
	return obj
}

// force applies an object server-side without the Applier.
func (s *scene) force(obj *unstructured.Unstructured, manager string) error {
	return s.client.Apply(s.ctx, client.ApplyConfigurationFromUnstructured(obj), client.FieldOwner(manager), client.ForceOwnership)
}

// pass makes one pass in which the set wants these objects.
func (s *scene) pass(objects ...*unstructured.Unstructured) work.Result {
	s.set.Objects = objects
	result, err := s.applier.Apply(s.ctx, s.set)
	s.Expect(err).NotTo(HaveOccurred())
	s.set.Inventory = result.Inventory
	return result
}

// apply makes passes until every object is applied and every dropped one has left the set.
func (s *scene) apply(objects ...*unstructured.Unstructured) {
	s.Eventually(func() (pending []string) {
		result := s.pass(objects...)
		for _, o := range append(result.Objects, result.Pruned...) {
			s.Expect(o.Action).NotTo(Equal(work.Failed), "%s: %s", o.Ref, o.Message)
			if !o.Applied() {
				pending = append(pending, o.Ref.String()+": "+o.Message)
			}
		}
		return pending
	}).Should(BeEmpty())
}

// show evaluates a JSONPath template such as "{.data.a}" on a manifest's object, which must exist.
func (s *scene) show(manifest, template string) string {
	obj := s.object(manifest)
	s.Expect(s.client.Get(s.ctx, client.ObjectKeyFromObject(obj), obj)).To(Succeed())
	query := jsonpath.New("").AllowMissingKeys(true)
	s.Expect(query.Parse(template)).To(Succeed())
	var out strings.Builder
	s.Expect(query.Execute(&out, obj.Object)).To(Succeed())
	return out.String()
}

func configMap(name, data string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {%s}}", name, data)
}

// deployment has no replicas. Its first container is named app, and has these further fields.
func deployment(fields string) string {
	return `{apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {replicas: 0, selector: {matchLabels: {a: b}},
		template: {metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: app, ` + fields + `}]}}}}`
}

// widgets defines the kind of widget.
func widgets(scope string) string {
	return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.$ID.example.com},
		spec: {group: $ID.example.com, scope: ` + scope + `, names: {kind: Widget, plural: widgets},
			versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`
}

func widget(spec string) string {
	return "{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {name: w}, spec: {" + spec + "}}"
}
