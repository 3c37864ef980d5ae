//go:build monitoring

package monitoring

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/fleet"
)

// TestFleet follows one fleet into ever deeper trouble, so its steps depend on each other.
func TestFleet(t *testing.T) {
	s := startScene(t)
	s.makeTrouble()
	for _, step := range []struct {
		name string
		run  func(*scene)
	}{
		{"dashboards have data", (*scene).checkDashboards},
		{"alerts see the trouble", (*scene).checkAlerts},
		{"the manual lists every metric", (*scene).checkManual},
		{"replicas count each change once", (*scene).checkReplicas},
		{"series go with their subject", (*scene).checkDeletion},
		{"alerts see an outage", (*scene).checkOutage},
	} {
		t.Run(step.name, func(t *testing.T) { step.run(s.in(t)) })
	}
}

// variables are the dashboards', as Grafana would fill them in.
var variables = strings.NewReplacer("$placement", "shop", "$managed_cluster", berlin, "$__rate_interval", "1h")

func (s *scene) checkDashboards() {
	s.Eventually(func() error {
		var errs []error
		for _, d := range dashboards(s) {
			for _, v := range d.Templating.List {
				if v.Type == "query" {
					metric, label, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(v.Query, "label_values("), ")"), ", ")
					errs = append(errs, s.answers(s.ctx, metric, label))
				}
			}
			for _, p := range d.Panels {
				for _, target := range p.Targets {
					query := variables.Replace(target.Expr)
					errs = append(errs, s.answers(s.ctx, query, matches(`\{\{(\w+)\}\}`, target.LegendFormat)...), s.selects(s.ctx, query))
				}
			}
		}
		return errors.Join(errs...)
	}).Should(Succeed())
}

// outageAlerts need more than makeTrouble.
var outageAlerts = []string{"NaveHubDown", "NaveMemberDisconnected", "NaveMemberDown"}

// holds returns nil if an alert's expression has data, with the labels that its text quotes.
// It looks two years ahead, when every credential has expired.
func (s *scene) holds(name string) error {
	all := alerts(s)
	a := all[slices.IndexFunc(all, func(a alert) bool { return a.Alert == name })]
	query := strings.ReplaceAll(a.Expr, "time()", "(time() + 2 * 365 * 86400)")
	return s.answers(s.ctx, query, matches(`\$labels\.(\w+)`, fmt.Sprint(a.Annotations))...)
}

func (s *scene) checkAlerts() {
	s.Eventually(func() error {
		var errs []error
		for _, a := range alerts(s) {
			errs = append(errs, s.selects(s.ctx, a.Expr))
			if err := s.holds(a.Alert); !slices.Contains(outageAlerts, a.Alert) {
				errs = append(errs, err)
			} else if err == nil {
				errs = append(errs, fmt.Errorf("%s holds without an outage", a.Alert))
			}
		}
		return errors.Join(errs...)
	}).Should(Succeed())
	s.expectData(`nave_placement_info{placement="team/shop", kind="TenantPlacement", placement_namespace="team"}`)
	s.expectData(`nave_placement_info{placement="shop", kind="ClusterPlacement", placement_namespace=""}`)
}

// checkManual compares each metric's labels and type.
func (s *scene) checkManual() {
	documented := map[string][]string{}
	for line := range strings.Lines(string(read(s, root+"docs/reference/metrics.md"))) {
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `nave_") {
			documented[strings.Trim(cells[1], " `")] = append(slices.Sorted(slices.Values(matches("`(\\w+)`", cells[3]))), strings.TrimSpace(cells[2]))
		}
	}
	exported := map[string][]string{}
	for _, agent := range []*fleet.Agent{s.leader, s.memberAgent} {
		families, err := agent.Metrics(s.ctx)
		s.Expect(err).NotTo(HaveOccurred())
		for name, family := range families {
			if !strings.HasPrefix(name, "nave_") {
				continue
			}
			var labels []string
			for _, label := range family.GetMetric()[0].GetLabel() {
				labels = append(labels, label.GetName())
			}
			exported[name] = append(slices.Sorted(slices.Values(labels)), strings.ToLower(family.GetType().String()))
			s.Expect(labels).NotTo(ContainElement(BeElementOf("cluster", "namespace", "job", "instance", "pod", "service")), name)
			s.Expect(labels).NotTo(ContainElements("placement", "managed_cluster"), "%s grows with placements times clusters", name)
		}
	}
	s.Expect(slices.Collect(maps.Keys(documented))).To(ConsistOf(slices.Collect(maps.Keys(exported))))
	s.Expect(documented).To(BeComparableTo(exported))
}

func (s *scene) checkReplicas() {
	// shop and braked have been delivered, and refused has failed. The rest never reached the member.
	counts := func(applied, failed int) {
		s.expectData(fmt.Sprintf(`sum(nave_apply_results_total{result="applied"}) == %d`, applied))
		s.expectData(fmt.Sprintf(`sum(nave_apply_results_total{result="failed"}) == %d`, failed))
		for _, histogram := range []string{"nave_delivery_duration_seconds", "nave_rollout_duration_seconds"} {
			s.expectData(fmt.Sprintf(`count(sum by (until) (%s_count) == %d) == 2`, histogram, applied))
		}
	}
	counts(2, 1)
	s.expectData(`count(nave_build_info{component="hub-agent"}) == 2`)
	s.expectData(`count(count by (instance) ({__name__=~"nave_(hub_)?(cluster|placement|join).*"})) == 1`)

	s.Expect(s.leader.Stop()).To(Succeed())
	s.expectData(`count(nave_build_info{component="hub-agent"}) == 1`)
	s.expectData(fmt.Sprintf(`count(nave_placement_state{instance=%q}) == %d`, s.standby.MetricsAddress, s.placements))
	s.expectData(`nave_hub_cluster_credential_expiry_timestamp_seconds`)
	counts(0, 0)
	s.place("fresh", berlin, "")
	counts(1, 0)
}

func (s *scene) checkDeletion() {
	for selector, subject := range map[string]string{
		`{placement="fresh"}`:         placement("fresh", ""),
		`{managed_cluster="silent0"}`: cluster("silent0", "{}"),
	} {
		s.expectData(selector)
		s.Expect(fleet.Delete(s.ctx, s.hub.Client, s.parse(subject))).To(Succeed())
		s.expectData(`absent(` + selector + `) and on () nave_works`)
	}
}

func (s *scene) checkOutage() {
	s.Expect(s.standby.Stop()).To(Succeed())
	s.hub.StopAPIServer()
	s.Eventually(s.holds).WithArguments("NaveHubDown").Should(Succeed())
	s.Eventually(s.holds).WithArguments("NaveMemberDisconnected").Should(Succeed())
	s.memberAgent.Kill()
	s.Eventually(s.holds).WithArguments("NaveMemberDown").Should(Succeed())
}
