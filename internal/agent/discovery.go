package agent

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// patientMapper waits for discovery to work while controllers are added to a manager, when an
// error would end the process. Once the manager has started, whatever asks retries by itself.
type patientMapper struct {
	meta.RESTMapper
	started atomic.Bool
}

// provide is a manager's MapperProvider.
func (m *patientMapper) provide(config *rest.Config, client *http.Client) (_ meta.RESTMapper, err error) {
	m.RESTMapper, err = apiutil.NewDynamicRESTMapper(config, client)
	return m, err
}

func (m *patientMapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	return persist(m, func() (*meta.RESTMapping, error) { return m.RESTMapper.RESTMapping(kind, versions...) })
}

func (m *patientMapper) RESTMappings(kind schema.GroupKind, versions ...string) ([]*meta.RESTMapping, error) {
	return persist(m, func() ([]*meta.RESTMapping, error) { return m.RESTMapper.RESTMappings(kind, versions...) })
}

// persist takes it for an answer that a kind is not served.
func persist[T any](m *patientMapper, ask func() (T, error)) (T, error) {
	delay := wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Jitter: 1, Steps: 64, Cap: 4 * time.Second}.DelayFunc()
	for {
		answer, err := ask()
		if err == nil || meta.IsNoMatchError(err) || m.started.Load() {
			return answer, err
		}
		log.Log.Error(err, "Waiting for the API server")
		<-time.After(delay())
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
