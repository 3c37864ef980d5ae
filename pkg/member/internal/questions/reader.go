package questions

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
)

// refusedError is a failure that another try would have too.
type refusedError string

func (e refusedError) Error() string { return string(e) }

const errAgentNamespace refusedError = "a chart may not read the namespace of the cluster's agent"

// reader reads the member for one try at one question.
type reader struct {
	question  question.Question
	discovery discovery.DiscoveryInterfaceWithContext
	// objects and records have the executor's rights, if there is one.
	objects     dynamic.Interface
	records     helmrelease.Store
	hasExecutor bool
	// namespaces are the release's, sorted, without agentNamespace.
	namespaces     []string
	agentNamespace string

	resources map[schema.GroupVersion][]metav1.APIResource
	// room is how many more bytes the answer may take.
	room int
	// wasDenied is set once the API server has denied a request.
	wasDenied bool
}

func newReader(config Config, work *workv1.ManifestWork, q question.Question) (*reader, error) {
	member := rest.CopyConfig(config.Member)
	// The server's warnings would be logged, and can quote an object.
	member.WarningHandlerWithContext = rest.NoWarnings{}
	switch executor := work.Spec.Executor; {
	case executor == nil && metav1.HasLabel(work.ObjectMeta, v1alpha1.LabelPlacementNamespace):
		return nil, errors.New("a tenant's question needs an executor")
	case executor == nil:
	case executor.Subject.ServiceAccount == nil:
		return nil, errors.New("the executor must name a ServiceAccount")
	default:
		account := executor.Subject.ServiceAccount
		member.Impersonate = rest.ImpersonationConfig{UserName: serviceaccount.MakeUsername(account.Namespace, account.Name)}
	}
	namespaces := sets.List(sets.New(q.Namespaces...).Insert(q.Namespace).Delete(config.Namespace))
	r := &reader{
		question: q, discovery: config.Discovery, hasExecutor: work.Spec.Executor != nil, agentNamespace: config.Namespace,
		namespaces: slices.DeleteFunc(namespaces, func(name string) bool { return len(validation.IsDNS1123Label(name)) > 0 }),
		resources:  map[schema.GroupVersion][]metav1.APIResource{}, room: question.MaxAnswerBytes,
	}
	var objectsErr, recordsErr error
	r.objects, objectsErr = dynamic.NewForConfig(member)
	r.records, recordsErr = helmrelease.NewStore(member)
	return r, errors.Join(objectsErr, recordsErr)
}

// answer fails only if another try may succeed.
func (r *reader) answer(ctx context.Context) (answer *question.Answer, err error) {
	answer = &question.Answer{}
	if r.question.WantsInstalled {
		answer.Installed, err = r.readInstalled(ctx)
		if answer.InstalledError, err = r.describeRefusal(err); err != nil {
			return nil, err
		}
	}
	for _, lookup := range r.question.Lookups {
		found := question.LookupAnswer{Lookup: lookup}
		found.Object, err = r.lookUp(ctx, lookup)
		if found.Error, err = r.describeRefusal(err); err != nil {
			return nil, fmt.Errorf("answering a chart's lookup: %w", err)
		}
		r.room -= len(found.Object)
		answer.Lookups = append(answer.Lookups, found)
	}
	return answer, nil
}

// describeRefusal returns the message of an error that will last, and any other error as it is.
func (r *reader) describeRefusal(err error) (string, error) {
	_, isRefused := errors.AsType[refusedError](err)
	_, isPending := errors.AsType[helmrelease.PendingError](err)
	switch {
	case apierrors.IsForbidden(err):
		r.wasDenied = true
	case isRefused, isPending, errors.Is(err, helmrelease.ErrUnreadable), errors.Is(err, question.ErrTooLarge):
	case apierrors.IsBadRequest(err), apierrors.IsMethodNotSupported(err), apierrors.IsInvalid(err), apierrors.IsNotAcceptable(err):
	default:
		return "", err
	}
	return err.Error(), nil
}

// readInstalled returns nil if Helm has no such release.
func (r *reader) readInstalled(ctx context.Context) (*question.Installed, error) {
	release, isValid := helmrelease.ParseName(r.question.Namespace + "/" + r.question.ReleaseName)
	if !isValid {
		return nil, refusedError(fmt.Sprintf("%.150q is not the name of a release", release))
	}
	history, err := r.records.History(ctx, release)
	switch {
	case err != nil:
		return nil, err
	case len(history) == 0:
		return r.readRetired(ctx, release)
	case !history.IsInstalled():
		return nil, nil
	}
	// The operation may yet change the generated values.
	if err := history.CheckIdle(); err != nil {
		return nil, err
	}
	return r.readCurrent(ctx, release, history)
}

// readRetired returns nil for a record that cannot be used, which is no reason to stop a new installation.
func (r *reader) readRetired(ctx context.Context, release helmrelease.Name) (*question.Installed, error) {
	history, err := r.records.Retired(ctx, release)
	if err != nil || !history.IsInstalled() {
		return nil, err
	}
	installed, err := r.readCurrent(ctx, release, history)
	if err != nil {
		_, err = r.describeRefusal(err)
		return nil, err
	}
	installed.IsRetired = true
	return installed, nil
}

func (r *reader) readCurrent(ctx context.Context, release helmrelease.Name, history helmrelease.History) (*question.Installed, error) {
	if release.Namespace == r.agentNamespace {
		return nil, errAgentNamespace
	}
	content, err := r.records.Read(ctx, release, history.Current()[0])
	if err != nil {
		return nil, err
	}
	installed := &question.Installed{Number: history.Last().Number, Manifest: content.WithHooks()}
	if len(installed.Manifest) > r.room {
		return nil, question.ErrTooLarge
	}
	r.room -= len(installed.Manifest)
	return installed, nil
}
