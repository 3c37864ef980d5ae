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
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// TestFleet follows one fleet through more and more failures, so its steps depend on each other.
func TestFleet(t *testing.T) {
	s := startScenario(t)
	s.causeProblems()
	for _, step := range []struct {
		name string
		run  func(*scenario)
	}{
		{"dashboards have data", (*scenario).checkDashboards},
		{"alerts see the problems", (*scenario).checkAlerts},
		{"the manual lists every metric", (*scenario).checkManual},
		{"replicas count each change once", (*scenario).checkReplicas},
		{"series go with their subject", (*scenario).checkDeletion},
		{"alerts see an outage", (*scenario).checkOutage},
	} {
		t.Run(step.name, func(t *testing.T) { step.run(s.in(t)) })
	}
}

// variables are the dashboards', as Grafana would fill them in.
var variables = strings.NewReplacer("$placement", "shop", "$managed_cluster", berlin, "$__rate_interval", "1h")

func (s *scenario) checkDashboards() {
	s.Eventually(func() error {
		var errs []error
		for _, d := range dashboards(s) {
			for _, v := range d.Templating.List {
				if v.Type == "query" {
					metric, label, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(v.Query, "label_values("), ")"), ", ")
					errs = append(errs, s.checkHasData(s.Ctx, metric, label))
				}
			}
			for _, p := range d.Panels {
				for _, target := range p.Targets {
					query := variables.Replace(target.Expr)
					errs = append(errs, s.checkHasData(s.Ctx, query, matches(`\{\{(\w+)\}\}`, target.LegendFormat)...), s.checkSelectors(s.Ctx, query))
				}
			}
		}
		return errors.Join(errs...)
	}).Should(Succeed())
}

// outageAlerts need more than causeProblems.
var outageAlerts = []string{"NaveHubDown", "NaveMemberDisconnected", "NaveMemberDown"}

// checkAlertFires returns nil if an alert's expression has data, with the labels that its text quotes.
// It looks two years ahead, when every credential has expired.
func (s *scenario) checkAlertFires(name string) error {
	all := alerts(s)
	a := all[slices.IndexFunc(all, func(a alert) bool { return a.Alert == name })]
	query := strings.ReplaceAll(a.Expr, "time()", "(time() + 2 * 365 * 86400)")
	return s.checkHasData(s.Ctx, query, matches(`\$labels\.(\w+)`, fmt.Sprint(a.Annotations))...)
}

func (s *scenario) checkAlerts() {
	s.Eventually(func() error {
		var errs []error
		for _, a := range alerts(s) {
			errs = append(errs, s.checkSelectors(s.Ctx, a.Expr))
			if err := s.checkAlertFires(a.Alert); !slices.Contains(outageAlerts, a.Alert) {
				errs = append(errs, err)
			} else if err == nil {
				errs = append(errs, fmt.Errorf("%s fires without an outage", a.Alert))
			}
		}
		return errors.Join(errs...)
	}).Should(Succeed())
	s.waitData(`nave_placement_info{placement="team/shop", kind="TenantPlacement", placement_namespace="team"}`)
	s.waitData(`nave_placement_info{placement="shop", kind="ClusterPlacement", placement_namespace=""}`)
}

// checkManual compares each metric's labels and type.
func (s *scenario) checkManual() {
	documented := map[string][]string{}
	for line := range strings.Lines(string(read(s, root+"docs/reference/metrics.md"))) {
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `nave_") {
			documented[strings.Trim(cells[1], " `")] = append(slices.Sorted(slices.Values(matches("`(\\w+)`", cells[3]))), strings.TrimSpace(cells[2]))
		}
	}
	exported := map[string][]string{}
	for _, agent := range []*fleet.Agent{s.leader, s.memberAgent} {
		families, err := agent.Metrics(s.Ctx)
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

func (s *scenario) checkReplicas() {
	// shop, braked, checked and two revisions of fetched have been delivered, and refused has failed. The rest never reached the member.
	counts := func(applied, failed int) {
		s.waitData(fmt.Sprintf(`sum(nave_apply_results_total{result="applied"}) == %d`, applied))
		s.waitData(fmt.Sprintf(`sum(nave_apply_results_total{result="failed"}) == %d`, failed))
		for _, histogram := range []string{"nave_delivery_duration_seconds", "nave_rollout_duration_seconds"} {
			s.waitData(fmt.Sprintf(`count(sum by (until) (%s_count) == %d) == 2`, histogram, applied))
		}
	}
	counts(5, 1)
	s.waitData(`count(nave_build_info{component="hub-agent"}) == 2`)
	s.waitData(`count(count by (instance) ({__name__=~"nave_(hub_)?(cluster|placement|join).*"})) == 1`)

	s.Expect(s.leader.Stop()).To(Succeed())
	s.waitData(`count(nave_build_info{component="hub-agent"}) == 1`)
	s.waitData(fmt.Sprintf(`count(nave_placement_state{instance=%q}) == %d`, s.standby.MetricsAddress, s.placements))
	s.waitData(`nave_hub_cluster_credential_expiry_timestamp_seconds`)
	counts(0, 0)
	s.waitData(`sum(nave_commit_to_fleet_duration_seconds_count) == 0`)
	s.place("fresh", berlin, "")
	counts(1, 0)
}

func (s *scenario) checkDeletion() {
	for selector, subject := range map[string]client.Object{
		`{placement="fresh"}`:         build.PlacementNamed("fresh"),
		`{managed_cluster="silent0"}`: build.Cluster("silent0").Obj(),
	} {
		s.waitData(selector)
		s.Expect(fleet.Delete(s.Ctx, s.hub.Client, subject)).To(Succeed())
		s.waitData(`absent(` + selector + `) and on () nave_works`)
	}
}

func (s *scenario) checkOutage() {
	s.Expect(s.standby.Stop()).To(Succeed())
	s.hub.StopAPIServer()
	s.Eventually(s.checkAlertFires).WithArguments("NaveHubDown").Should(Succeed())
	s.Eventually(s.checkAlertFires).WithArguments("NaveMemberDisconnected").Should(Succeed())
	s.memberAgent.Kill()
	s.Eventually(s.checkAlertFires).WithArguments("NaveMemberDown").Should(Succeed())
}
