package apiclient_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"open-cluster-management.io/api/client/work/clientset/versioned/scheme"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/apiclient"
)

func TestAnswersDecodeAsWithClientGo(t *testing.T) {
	const work = `{"apiVersion":"work.open-cluster-management.io/v1","kind":"ManifestWork","metadata":{"name":"w","generation":9007199254740993}}`
	for name, answer := range map[string]struct {
		code int
		body string
	}{
		"an object":    {http.StatusOK, work},
		"a list":       {http.StatusOK, `{"apiVersion":"work.open-cluster-management.io/v1","kind":"ManifestWorkList","items":[` + work + `]}`},
		"a refusal":    {http.StatusGone, `{"apiVersion":"v1","kind":"Status","metadata":{},"status":"Failure","reason":"Expired","code":410}`},
		"a late error": {http.StatusOK, `{"apiVersion":"v1","kind":"Status","metadata":{},"status":"Failure","reason":"Expired","code":410}`},
		"no kind":      {http.StatusOK, `{"metadata":{"name":"w"}}`},
		"half":         {http.StatusOK, work[:40]},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Content-Type", "application/json")
				if r.URL.Query().Has("watch") {
					_, _ = fmt.Fprintf(w, `{"type":"ADDED","object":%s}`, answer.body)
					return
				}
				w.WriteHeader(answer.code)
				_, _ = fmt.Fprint(w, answer.body)
			}))
			defer server.Close()
			config := &rest.Config{Host: server.URL}
			result := func(value any, err error) []any { return []any{value, err} }
			firstEvent := func(w watch.Interface, err error) watch.Event {
				g.Expect(err).NotTo(HaveOccurred())
				defer w.Stop()
				return <-w.ResultChan()
			}

			viaDynamic := func(client dynamic.Interface, err error) []any {
				g.Expect(err).NotTo(HaveOccurred())
				works := client.Resource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks"))
				return []any{
					result(works.Get(t.Context(), "w", metav1.GetOptions{})), result(works.List(t.Context(), metav1.ListOptions{})),
					firstEvent(works.Watch(t.Context(), metav1.ListOptions{})),
				}
			}
			g.Expect(viaDynamic(apiclient.NewDynamic(config))).To(Equal(viaDynamic(dynamic.NewForConfig(config))))

			viaTyped := func(client workclient.ManifestWorksGetter) []any {
				works := client.ManifestWorks("berlin")
				return []any{
					result(works.Get(t.Context(), "w", metav1.GetOptions{})), result(works.List(t.Context(), metav1.ListOptions{})),
					firstEvent(works.Watch(t.Context(), metav1.ListOptions{})),
				}
			}
			client, err := apiclient.NewForKind[workv1.ManifestWork](config, schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWork"), scheme.Codecs.WithoutConversion())
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(viaTyped(workclient.New(client))).To(Equal(viaTyped(workclient.NewForConfigOrDie(config))))
		})
	}
}
