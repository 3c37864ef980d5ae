//go:build monitoring

package monitoring

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

var listeningPattern = regexp.MustCompile(`"Listening on".* address=(127\.0\.0\.1:[1-9][0-9]*)`)

// serveSeries returns a client for a Prometheus that has these series, and scrapes nothing.
func serveSeries(t *testing.T, series ...string) *integration.Client {
	g, dir := NewWithT(t), t.TempDir()
	var text strings.Builder
	for _, line := range series {
		fmt.Fprintln(&text, line, time.Now().Unix()-1)
	}
	input, data := filepath.Join(dir, "series"), filepath.Join(dir, "data")
	g.Expect(os.WriteFile(input, []byte(text.String()+"# EOF\n"), 0o600)).To(Succeed())
	promtool(t, "tsdb", "create-blocks-from", "openmetrics", input, data)

	log, err := os.Create(filepath.Join(dir, "log"))
	g.Expect(err).NotTo(HaveOccurred())
	defer log.Close()
	server := exec.CommandContext(t.Context(), program(t, "prometheus"),
		"--web.listen-address=127.0.0.1:0", "--storage.tsdb.path="+data, "--config.file="+write(t, object{}))
	server.Stderr = log
	g.Expect(server.Start()).To(Succeed())
	t.Cleanup(func() { _ = server.Wait() }) // The end of the context has killed it.
	var logged []byte
	g.Eventually(func() string {
		logged, _ = os.ReadFile(log.Name())
		return string(logged)
	}, time.Minute).Should(And(MatchRegexp(listeningPattern.String()), ContainSubstring("ready to receive web requests")))

	spec := &v1alpha1.IntegrationSpec{URL: "http://" + string(listeningPattern.FindSubmatch(logged)[1]), Insecure: true}
	client, err := integration.New("metrics", spec, nil)
	g.Expect(err).NotTo(HaveOccurred())
	return client
}

func TestChecksQueryARealPrometheus(t *testing.T) {
	client := serveSeries(t,
		`errors{site="a\"} or vector(9) # \\ '`+"`"+`.*"} 0.5`, `errors{site="berlin",pod="1"} 0.25`, `errors{site="berlin",pod="2"} 2`)
	cluster := &schedule.Cluster{Name: "berlin", Annotations: map[string]string{"site": `a"} or vector(9) # \ '` + "`.*", "any": ".*"}}
	const oddSeries = `Success 0.5 errors{site="a\"} or vector(9) # \\ '` + "`" + `.*"}`
	for query, want := range map[string]string{
		`errors{site="$(cluster.annotations.site)"}`:  oddSeries,
		`errors{site='$(cluster.annotations.site)'}`:  oddSeries,
		"errors{site=`$(cluster.annotations.site)`}":  oddSeries,
		`errors{site=~"$(cluster.annotations.site)"}`: oddSeries,
		`errors{site=~"$(cluster.annotations.any)"}`:  "NoData",
		`errors{site="$(cluster.name)"}`:              `Failure 2 errors{pod="2", site="berlin"}`,
		"min(errors) # a & b\n + 0.5":                 "Success 0.75",
		`scalar(max(errors))`:                         "Failure 2",
		`1 / 0`:                                       "Failure +Inf",
		`-1 / 0`:                                      "Success -Inf",
		`vector(0) / 0`:                               "NoData NaN the query's value is NaN",
		`errors[5m]`:                                  "Unavailable the query returns a range of values: reduce it to one, as with rate() or max_over_time()",
		`"text"`:                                      "Unavailable the query returns a string, and the check needs a number",
		`rate(errors)`:                                "Unavailable Prometheus rejects the query with 400 Bad Request: a parse error at line 1, column 6: a function needs a range, such as [5m]",
		`errors / on(site) errors`:                    "Unavailable Prometheus rejects the query with 422 Unprocessable Entity: several series on one side of an operator have the same matching labels",
	} {
		g := NewWithT(t)
		definition, err := checks.Compile(&v1alpha1.Check{Name: "errors", Prometheus: &v1alpha1.PrometheusCheck{Query: query, Max: "1"}})
		g.Expect(err).NotTo(HaveOccurred())
		instance := definition.On(checks.Target{Cluster: cluster})
		got := probe.Query(t.Context(), client, instance.Query()).Judge("", "1")
		g.Expect(strings.Join(strings.Fields(fmt.Sprintln(got.Outcome, got.Value, got.Series, got.Message)), " ")).To(Equal(want), query)
		g.Expect(got.ServiceError()).To(Succeed())
	}
}
