package agent

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/apiserver"
)

// patientMapper waits for discovery to work while controllers are added to a manager, when an
// error would end the process. Once the manager has started, whatever asks retries by itself.
type patientMapper struct {
	meta.RESTMapper
	server  *discovery.DiscoveryClient
	started atomic.Bool
}

// provide is a manager's MapperProvider.
func (m *patientMapper) provide(config *rest.Config, client *http.Client) (_ meta.RESTMapper, err error) {
	if m.server, err = discovery.NewDiscoveryClientForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	m.RESTMapper, err = apiutil.NewDynamicRESTMapper(config, client)
	return m, err
}

func (m *patientMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	return persist(m, func() (*meta.RESTMapping, error) { return m.RESTMapper.RESTMapping(kind, versions...) })
}

func (m *patientMapper) RESTMappings(kind schema.GroupKind, versions ...string) ([]*meta.RESTMapping, error) {
	return persist(m, func() ([]*meta.RESTMapping, error) { return m.RESTMapper.RESTMappings(kind, versions...) })
}

// persist believes that a kind is not served once a ready server has said so a few times. One that
// is starting lists custom resources late.
func persist[T any](m *patientMapper, ask func() (T, error)) (T, error) {
	delay := wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Jitter: 1, Steps: 64, Cap: 4 * time.Second}.DelayFunc()
	for denials := 0; ; <-time.After(delay()) {
		answer, err := ask()
		switch unserved := meta.IsNoMatchError(err); {
		case err == nil || m.started.Load() || unserved && denials == 2:
			return answer, err
		case unserved && apiserver.Ready(context.Background(), m.server.RESTClient()):
			denials++
		default:
			log.Log.Error(err, "Waiting for the API server")
		}
	}
}

// patientManager ends its mapper's patience when it starts.
type patientManager struct {
	manager.Manager
	mapper *patientMapper
}

func (m patientManager) Start(ctx context.Context) error {
	m.mapper.started.Store(true)
	return m.Manager.Start(ctx)
}
