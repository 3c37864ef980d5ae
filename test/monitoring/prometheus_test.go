//go:build monitoring

package monitoring

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"

	"github.com/nave-fleet/nave/test/fleet"
)

// prometheus is a real server, on loopback.
type prometheus struct {
	promv1.API
	url string
}

// startPrometheus scrapes agents by job, with the labels that the ServiceMonitors would add, until host stops.
func startPrometheus(t *testing.T, host *fleet.Cluster, jobs map[string][]*fleet.Agent) prometheus {
	g := NewWithT(t)
	var scrapes []object
	for job, agents := range jobs {
		var targets []object
		for i, agent := range agents {
			targets = append(targets, object{
				"targets": []string{agent.MetricsAddress}, "labels": object{"namespace": fleet.Namespace, "pod": fmt.Sprint(job, "-", i)},
			})
		}
		scrapes = append(scrapes, object{"job_name": job, "static_configs": targets})
	}
	address, err := host.ReserveAddress()
	g.Expect(err).NotTo(HaveOccurred())
	server, err := host.StartProcess("prometheus", program(t, "prometheus"), "--web.listen-address="+address, "--storage.tsdb.path="+t.TempDir(),
		"--config.file="+write(t, object{"global": object{"scrape_interval": "1s"}, "scrape_configs": scrapes}))
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(server.Kill)
	client, err := api.NewClient(api.Config{Address: "http://" + address})
	g.Expect(err).NotTo(HaveOccurred())
	return prometheus{promv1.NewAPI(client), "http://" + address}
}

// data returns a query's samples, or an error if it has none that is a number.
func (p prometheus) data(ctx context.Context, query string) (model.Vector, error) {
	result, _, _, err := p.Query(ctx, query, time.Time{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", query, err)
	}
	samples, _ := result.(model.Vector)
	if samples = slices.DeleteFunc(samples, func(s *model.Sample) bool { return math.IsNaN(float64(s.Value)) }); len(samples) == 0 {
		return nil, fmt.Errorf("no data for %s", query)
	}
	return samples, nil
}

// checkHasData returns nil if a query has data, with the given labels and those that it groups by.
func (p prometheus) checkHasData(ctx context.Context, query string, labels ...string) error {
	samples, err := p.data(ctx, query)
	if err != nil {
		return err
	}
	for _, list := range matches(`^(?:max|sum) by \(([^)]*)\)`, query) {
		labels = append(labels, strings.Split(list, ", ")...)
	}
	for _, label := range labels {
		if samples[0].Metric[model.LabelName(label)] == "" {
			return fmt.Errorf("%s gives %s, without the label %s", query, samples[0].Metric, label)
		}
	}
	return nil
}

var (
	selectorPattern     = regexp.MustCompile(`nave_\w+(\{[^}]*\})?`)
	alternativesPattern = regexp.MustCompile(`=~"([^"]*)"`)
)

// checkSelectors returns nil if each selector in a query finds series, for each alternative of a pattern.
// The whole query could have data without that, through "unless", "or", "absent" or a negation.
func (p prometheus) checkSelectors(ctx context.Context, query string) error {
	for _, selector := range selectorPattern.FindAllString(query, -1) {
		variants := []string{selector}
		if found := alternativesPattern.FindStringSubmatch(selector); found != nil {
			for value := range strings.SplitSeq(found[1], "|") {
				variants = append(variants, strings.Replace(selector, found[0], `="`+value+`"`, 1))
			}
		}
		for _, variant := range variants {
			if err := p.checkHasData(ctx, variant, matches(`(\w+)![=~]`, variant)...); err != nil {
				return err
			}
		}
	}
	return nil
}
