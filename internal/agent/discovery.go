package agent

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/internal/async"
)

// retryingMapper retries discovery while controllers are added to a manager, when an error would end the
// process. It stops doing so once the manager has started, since callers then retry by themselves.
type retryingMapper struct {
	meta.RESTMapper
	server  *discovery.DiscoveryClient
	started atomic.Bool
}

// provide is a manager's MapperProvider.
func (m *retryingMapper) provide(config *rest.Config, client *http.Client) (_ meta.RESTMapper, err error) {
	if m.server, err = discovery.NewDiscoveryClientForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	m.RESTMapper, err = apiutil.NewDynamicRESTMapper(config, client)
	return m, err
}

func (m *retryingMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	return retryLookup(m, func() (*meta.RESTMapping, error) { return m.RESTMapper.RESTMapping(kind, versions...) })
}

func (m *retryingMapper) RESTMappings(kind schema.GroupKind, versions ...string) ([]*meta.RESTMapping, error) {
	return retryLookup(m, func() ([]*meta.RESTMapping, error) { return m.RESTMapper.RESTMappings(kind, versions...) })
}

// retryLookup accepts that a kind is not served only after a ready server has said so a few times. A
// server that is starting lists custom resources late.
func retryLookup[T any](m *retryingMapper, lookUp func() (T, error)) (T, error) {
	delay := async.NewBackoff(4 * time.Second)
	for denials := 0; ; <-time.After(delay()) {
		answer, err := lookUp()
		unserved := meta.IsNoMatchError(err)
		isConfirmed := unserved && denials == 2
		switch {
		case err == nil || isConfirmed || m.started.Load():
			return answer, err
		case unserved && apiserver.Ready(context.Background(), m.server.RESTClient()):
			denials++
		default:
			log.Log.Error(err, "Waiting for the API server")
		}
	}
}

// mapperManager is a manager that turns its mapper's retries off when it starts.
type mapperManager struct {
	manager.Manager
	mapper *retryingMapper
}

func (m mapperManager) Start(ctx context.Context) error {
	m.mapper.started.Store(true)
	return m.Manager.Start(ctx)
}
