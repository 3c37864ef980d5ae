package membercheck

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/hub/internal/checkrunner"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// hookTimeout is never reached. The check's own timeout counts, which halts a rollout and does not fail it.
	hookTimeout = "87600h"
	// maxCheckInName keeps a Job's name within 63 bytes, with room for its pods' suffixes.
	maxCheckInName = 16
)

// workName is also that of the attempt's Job. Its hash is too long for a tenant to find one that another placement has, and
// has a length that no placement's Work's has.
func workName(attempt checkrunner.MemberAttempt) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", attempt.Owner, attempt.Cluster, attempt.ID))
	check := strings.TrimRight(attempt.Check[:min(len(attempt.Check), maxCheckInName)], "-")
	return fmt.Sprintf("nave-check-%s-%x-%d", check, sum[:11], attempt.Number)
}

// executorOf returns none for a call, which the agent makes itself.
func executorOf(attempt checkrunner.MemberAttempt) works.Executor {
	if attempt.Service != nil {
		return works.Executor{}
	}
	return attempt.Executor
}

func buildWork(attempt checkrunner.MemberAttempt) (*workv1.ManifestWork, error) {
	request := checkwork.Request{Subject: attempt.Subject(), Run: attempt.ID}
	if attempt.Service != nil {
		request.Call = checkwork.CallOf(attempt.Service)
		request.Call.Query = attempt.Query
		request.Call.Min = attempt.Min
		request.Call.Max = attempt.Max
		return newWork(attempt.Check, request), nil
	}

	work := newWork(attempt.Check, request)
	if tenant := attempt.Owner.Namespace; tenant != "" {
		if attempt.Executor == (works.Executor{}) {
			return nil, errors.New("a tenant's check needs an executor")
		}
		// Together with the executor, this confines the Work to that namespace.
		work.Labels[v1alpha1.LabelPlacementNamespace] = tenant
	}
	build := jobManifests
	if attempt.Type == v1alpha1.CheckHelmTest {
		build = testManifests
	}
	var err error
	work.Spec.Workload.Manifests, err = build(attempt)
	work.Spec.Executor = attempt.Executor.Spec()
	work.Finalizers = []string{workv1.ManifestWorkFinalizer}
	// This never changes, so the hooks do not run again even if the member loses its digest key.
	work.Annotations[v1alpha1.AnnotationSet] = attempt.ID
	return work, err
}

func newWork(check string, request checkwork.Request) *workv1.ManifestWork {
	return &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{
		Labels:      map[string]string{v1alpha1.LabelCheck: check},
		Annotations: map[string]string{v1alpha1.AnnotationCheckRequest: request.String()},
	}}
}

func jobManifests(attempt checkrunner.MemberAttempt) ([]workv1.Manifest, error) {
	var spec map[string]any
	if err := utiljson.Unmarshal(attempt.Job, &spec); err != nil {
		return nil, fmt.Errorf("reading the Job's spec: %w", err)
	}
	job := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "batch/v1", "kind": "Job", "spec": spec}}
	job.SetNamespace(attempt.Namespace)
	job.SetName(workName(attempt))
	job.SetLabels(map[string]string{v1alpha1.LabelCheck: attempt.Check})
	job.SetAnnotations(map[string]string{
		v1alpha1.AnnotationOnExisting: string(v1alpha1.ExistingFail),
		v1alpha1.AnnotationOnDelete:   string(v1alpha1.DeleteAlways),
	})
	markAsTest(job, &hook.Mark{Phases: []hook.Phase{hook.Test}})
	encoded, err := source.Encode(job, "jobs")
	return []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: encoded.JSON}}}, err
}

// testManifests returns a cluster's test hooks, sealed as the placement's own objects are.
func testManifests(attempt checkrunner.MemberAttempt) ([]workv1.Manifest, error) {
	rendered, err := attempt.TestHooks()
	if err != nil {
		return nil, err
	}
	delivery := *rendered
	delivery.Manifests = make([]*render.Manifest, len(rendered.Manifests))
	for i, manifest := range rendered.Manifests {
		if delivery.Manifests[i], err = asTest(manifest); err != nil {
			return nil, rendered.Redact(err)
		}
	}
	changes, err := delivery.Pack(nil, nil)
	if err != nil {
		return nil, rendered.Redact(err)
	}
	if len(changes.Write) != 1 {
		return nil, errors.New("the test hooks do not fit in one ManifestWork: omit some with an override")
	}
	return changes.Write[0].Spec.Workload.Manifests, nil
}

func asTest(manifest *render.Manifest) (*render.Manifest, error) {
	object, err := manifest.Decode()
	if err != nil {
		return nil, err
	}
	marked := *manifest
	marked.Policy.Hook = hook.ReadTest(object.GetAnnotations())
	marked.Policy.Hook.Strategy = manifest.Policy.Strategy
	markAsTest(object, marked.Policy.Hook)
	encoded, err := source.Encode(object, manifest.Resource)
	marked.JSON = encoded.JSON
	marked.Digest = sha256.Sum256(encoded.JSON)
	return &marked, err
}

func markAsTest(object *unstructured.Unstructured, mark *hook.Mark) {
	annotations := object.GetAnnotations()
	annotations[v1alpha1.AnnotationStrategy] = string(hook.Strategy)
	annotations[v1alpha1.AnnotationHook] = mark.String()
	annotations[v1alpha1.AnnotationHookTimeout] = hookTimeout
	if hook.RunsToCompletion(object.GroupVersionKind().GroupKind()) {
		// A health rule could pass one that has not completed.
		delete(annotations, v1alpha1.AnnotationHealthy)
	}
	object.SetAnnotations(annotations)
}
