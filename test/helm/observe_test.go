package helm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// An address is where an API server keeps an object.
type address struct {
	schema.GroupVersionResource
	namespace, name string
}

// String reads like "deployments.apps shop/web".
func (a address) String() string {
	return a.GroupResource().String() + " " + path.Join(a.namespace, a.name)
}

// An observer learns what a tool has done to a release from the API server, and nothing from the tool.
type observer struct {
	*harness.Cluster
	test    *harness.Test
	dynamic dynamic.Interface
	// isAlone is set if no other test uses the cluster, so that all the tool's writes are the release's.
	isAlone bool

	requests func() fleet.Requests
	// stepStart is how many of the writes came before the present step.
	stepStart int

	mu     sync.Mutex
	events []workloadEvent
	// eventsStart is the same for events.
	eventsStart int
}

// A write is a request that has changed an object of the release, or would have if it differed.
type write struct {
	address
	// verb is create, update or delete.
	verb string
}

type workloadEvent struct {
	resourceVersion uint64
	text            string
}

// observe records a user's writes, and watches the Jobs and Deployments of the test's namespace.
func observe(test *harness.Test, cluster *fleet.Cluster, user string, isAlone bool) *observer {
	o := &observer{Cluster: test.On(cluster), test: test, isAlone: isAlone}
	o.requests = o.RecordRequests(user)
	config := rest.CopyConfig(cluster.Config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	o.dynamic = dynamic.NewForConfigOrDie(config)
	o.watch(&batchv1.JobList{})
	o.watch(&appsv1.DeploymentList{})
	return o
}

// beginStep leaves what has happened so far out of stepWrites and workloadOrder.
func (o *observer) beginStep() {
	o.stepStart = len(o.writes())
	o.mu.Lock()
	defer o.mu.Unlock()
	o.eventsStart = len(o.events)
}

func (o *observer) stepWrites() []write { return o.writes()[o.stepStart:] }

func (o *observer) writes() (writes []write) {
	for _, request := range o.requests().Writes() {
		uri, err := url.Parse(request.URI)
		o.test.Expect(err).To(Succeed())
		hasChanged := request.Code < http.StatusMultipleChoices && !uri.Query().Has("dryRun")
		if !hasChanged || !o.isOfRelease(request) {
			continue
		}
		// The path is /api/VERSION/… or /apis/GROUP/VERSION/….
		version, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(uri.Path, "/apis/"+request.Group+"/"), "/api/"), "/")
		resource := schema.GroupVersionResource{Group: request.Group, Version: version, Resource: request.Resource}
		w := write{address{resource, request.Namespace, request.Name}, "update"}
		if request.Verb == "delete" {
			w.verb = "delete"
		} else if request.Code == http.StatusCreated {
			w.verb = "create"
		}
		writes = append(writes, w)
	}
	return writes
}

func (o *observer) isOfRelease(request fleet.Request) bool {
	isHelms := request.Resource == "secrets" && strings.HasPrefix(request.Name, "sh.helm.release.")
	isNaves := request.Namespace == fleet.Namespace || request.Resource == "appliedmanifestworks" || request.Resource == "events"
	isReleaseNamespace := request.Resource == "namespaces" && request.Name == o.test.ID
	if isHelms || isNaves || isReleaseNamespace || request.Name == "" {
		return false
	}
	return o.isAlone || request.Namespace == o.test.ID || request.Namespace == "" && strings.Contains(request.Name, o.test.ID)
}

// read returns nil if there is no such object.
func (o *observer) read(at address) *unstructured.Unstructured {
	object, err := o.dynamic.Resource(at.GroupVersionResource).Namespace(at.namespace).Get(o.test.Ctx, at.name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	o.test.Expect(err).To(Succeed())
	return object
}

func (o *observer) watch(list client.ObjectList) {
	changes, err := o.Client.Watch(o.test.Ctx, list, client.InNamespace(o.test.ID), &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}})
	o.test.Expect(err).To(Succeed())
	o.test.T.Cleanup(changes.Stop)
	go func() {
		states := map[string]string{}
		for change := range changes.ResultChan() {
			state, text := describeChange(change)
			object, isObject := change.Object.(client.Object)
			if !isObject || text == "" || states[string(object.GetUID())] == state {
				continue
			}
			states[string(object.GetUID())] = state
			version, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64) // With etcd it is a number.
			o.mu.Lock()
			o.events = append(o.events, workloadEvent{version, text})
			o.mu.Unlock()
		}
	}()
}

const (
	deploymentsWritten = "Deployments are written"
	deploymentsDeleted = "Deployments are deleted"
)

// describeChange returns a state, and what to say if the object was not in it before.
func describeChange(change watch.Event) (state, text string) {
	switch object := change.Object.(type) {
	case *appsv1.Deployment:
		if change.Type == watch.Deleted || object.DeletionTimestamp != nil {
			return "deleted", deploymentsDeleted
		}
		// The generation also counts the controller's annotation.
		spec, _ := json.Marshal(object.Spec) // It was decoded.
		return string(spec), deploymentsWritten
	case *batchv1.Job:
		if object.Annotations[hookAnnotation] == "" {
			return "", ""
		}
		state = "started"
		for _, condition := range object.Status.Conditions {
			if condition.Status == corev1.ConditionTrue && (condition.Type == batchv1.JobSuccessCriteriaMet || condition.Type == batchv1.JobComplete) {
				state = "succeeded"
			} else if condition.Status == corev1.ConditionTrue && (condition.Type == batchv1.JobFailureTarget || condition.Type == batchv1.JobFailed) {
				state = "failed"
			}
		}
		return state, fmt.Sprintf("Job %s (%s) has %s", object.Name, object.Spec.Template.Spec.Containers[0].Image, state)
	}
	return "", ""
}

// workloadOrder says when hooks' Jobs started and ended in this step, and when Deployments changed. Unlike the
// order of writes, it shows whether the tool has waited. One etcd numbers the changes of both kinds.
func (o *observer) workloadOrder() (order []string) {
	o.mu.Lock()
	events := slices.Clone(o.events[o.eventsStart:])
	o.mu.Unlock()
	slices.SortFunc(events, func(a, b workloadEvent) int { return cmp.Compare(a.resourceVersion, b.resourceVersion) })
	for _, event := range events {
		order = append(order, event.text)
	}
	return slices.Compact(order)
}
