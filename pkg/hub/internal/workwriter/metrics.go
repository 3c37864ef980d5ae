package workwriter

import (
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

var workWrites = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "nave_work_writes_total", Help: "Writes to ManifestWorks, by operation and result.",
}, []string{"operation", "result"})

func init() {
	ctrlmetrics.Registry.MustRegister(workWrites)
	for _, did := range []Operation{created, updated, deleted, Released} {
		for _, result := range []string{"success", "conflict", "error"} {
			workWrites.WithLabelValues(strings.ToLower(string(did)), result)
		}
	}
}

func countWrite(did Operation, err error) {
	result := "success"
	if apierrors.IsConflict(err) {
		result = "conflict"
	} else if err != nil {
		result = "error"
	}
	workWrites.WithLabelValues(strings.ToLower(string(did)), result).Inc()
}
