// Package agenttest runs member agents inside a test's process.
package agenttest

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"github.com/go-logr/logr/funcr"
	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/pkg/member"
)

// Start runs an agent under a manager of its own. stop expects it to end cleanly, and may be called again.
func Start(g Gomega, config *rest.Config, under manager.Options, options member.Options) (stop func()) {
	under.Metrics.BindAddress = "0"
	mgr, err := manager.New(config, under)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(member.AddToManager(mgr, options)).To(Succeed())
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- mgr.Start(ctx) }()
	return sync.OnceFunc(func() {
		cancel()
		g.Expect(<-done).To(Succeed())
	})
}

// Log keeps what its loggers are given, debug lines included.
type Log struct {
	mu   sync.Mutex
	text strings.Builder
}

// Logger returns a logger that writes to the Log.
func (l *Log) Logger() logr.Logger {
	return funcr.New(func(_, line string) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.text.WriteString(line + "\n")
	}, funcr.Options{Verbosity: 1, LogTimestamp: true})
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Metric returns the gauge or counter that has these label values, the cluster's name first, or -1.
func Metric(g Gomega, name string, values ...string) float64 {
	families, err := metrics.Registry.Gather()
	g.Expect(err).NotTo(HaveOccurred())
	for _, family := range families {
		for _, m := range family.GetMetric() {
			var have []string
			for _, label := range m.GetLabel() {
				have = append(have, label.GetValue())
			}
			if family.GetName() == name && slices.Equal(have, values) {
				return m.GetGauge().GetValue() + m.GetCounter().GetValue()
			}
		}
	}
	return -1
}
