package checks

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

func compile(text string) (*Definition, error) {
	var check v1alpha1.Check
	if err := yaml.UnmarshalStrict([]byte("{name: a, "+text+"}"), &check); err != nil {
		panic(err)
	}
	return Compile(&check)
}

func withQuery(query string) string {
	return fmt.Sprintf(`prometheus: {integration: metrics, query: %q, max: "1"}`, query)
}

// requestFor returns a check's request on a cluster whose annotation v has a value.
func requestFor(g *WithT, check, value string) (*Request, error) {
	definition, err := compile(check)
	g.Expect(err).NotTo(HaveOccurred(), check)
	instance := definition.On(Target{Cluster: &schedule.Cluster{Name: "eu.1", Annotations: map[string]string{"v": value}}})
	return instance.NewRequest(instance.ID())
}

func TestValuesAreEscapedForTheirString(t *testing.T) {
	for _, tc := range []struct{ query, value, want string }{
		{`up{a="V"}`, `x"} or vector(0) # \`, `up{a="x\"} or vector(0) # \\"}`},
		{`up{a="V"}`, "it's\né", `up{a="it's\n\u00e9"}`},
		{`up{a='V'}`, `'\"`, `up{a='\'\\"'}`},
		{"up{a=`\\V`}", `"\`, "up{a=`\\\"\\`}"},
		{"up{a=`\\V`}", "`}", "up{a=\"\\\\`}\"}"},
		{`up{a=~"V-.*", b="V"}`, "a.b|", `up{a=~"a\\.b\\|-.*", b="a.b|"}`},
		{"up{a !~ `V`}", ".*", "up{a !~ `\\.\\*`}"},
		{"up{a=~ # \"\r\n 'V'}", ".", "up{a=~ # \"\r\n '\\\\.'}"},
		{"up{a= # =~\n \"V\"}", ".", "up{a= # =~\n \".\"}"},
		{`up{a="#\"=~", b="V"}`, ".", `up{a="#\"=~", b="."}`},
		{"up # it's V", "\nor 1", "up # it's $(cluster.annotations.v)"},
		{`up{a="$(cluster.name)", b="$$(cluster.name)"}`, "", `up{a="eu.1", b="$(cluster.name)"}`},
		{`up{a="$(cluster.labels.x | default "a\"b")"}`, "", `up{a="a\"b"}`},
		{`up{a="V"}`, "$(cluster.name)", `up{a="$(cluster.name)"}`},
	} {
		g := NewWithT(t)
		request, err := requestFor(g, withQuery(strings.ReplaceAll(tc.query, "V", "$(cluster.annotations.v)")), tc.value)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(request.Query).To(Equal(tc.want), tc.query)
	}
}

// unquote reads a PromQL string, which has Go's escapes.
func unquote(g *WithT, text string) (value string) {
	quote, rest := text[0], text[1:len(text)-1]
	if quote == '`' {
		g.Expect(rest).NotTo(ContainSubstring("`"))
		return rest
	}
	for rest != "" {
		char, _, tail, err := strconv.UnquoteChar(rest, quote)
		g.Expect(err).NotTo(HaveOccurred(), text)
		value += string(char)
		rest = tail
	}
	return value
}

func TestNoValueLeavesItsString(t *testing.T) {
	g, random, alphabet := NewWithT(t), rand.New(rand.NewPCG(1, 1)), []rune("\"'`\\\n\r#$(.*|n é\ufffd")
	for range 300 {
		value := make([]rune, random.IntN(6))
		for i := range value {
			value[i] = alphabet[random.IntN(len(alphabet))]
		}
		for _, quote := range []string{`"`, `'`, "`"} {
			for operator, want := range map[string]string{"=": string(value), "=~": regexp.QuoteMeta(string(value))} {
				request, _ := requestFor(g, withQuery(operator+quote+"$(cluster.annotations.v)"+quote), string(value))
				g.Expect(unquote(g, request.Query[len(operator):])).To(Equal(want))
			}
		}
	}
}

func TestInvalidChecks(t *testing.T) {
	const pod = "template: {spec: {containers: [{name: a, image: b}]}}"
	for check, want := range map[string]string{
		withQuery("up > $(cluster.labels.x)"):                                       `prometheus.query: "$(cluster.labels.x)" must be inside quotes`,
		withQuery("up # \"\n + $(cluster.name) # \""):                               "must be inside quotes",
		withQuery(`up{a="\$(cluster.name)"}`):                                       "follows a backslash",
		withQuery("up{a=\"b\n\"}"):                                                  "has no end",
		withQuery("# up"):                                                           "only comments",
		withQuery(`up{a="$(cluster.nmae)"}`):                                        "is none of",
		withQuery(`up{a="$(cluster.labels.x | int)"}`):                              "has a type",
		withQuery(`up{a="$(cluster.claims.id)"}`):                                   "is set by the member itself",
		withQuery(`up{a="$(cluster.labels.feature.open-cluster-management.io/x)"}`): "is set by the member itself",
		withQuery("up") + ", successes: 61":                                         "timeout: 30m0s is too short for 61 successes that are 30s apart",
		`prometheus: {integration: a, query: up, min: "10", max: "9"}`:              "prometheus.min: 10 is above max",
		"job: {template: {}}":                                                       "job: template.spec.containers is empty",
		"job: {kind: Job, spec: {" + pod + "}}":                                     "only what is under the Job's spec",
		"job: {backofLimit: 1, " + pod + "}":                                        "backofLimit",
		"job: {backoffLimit: x, " + pod + "}":                                       "not a Job's spec",
		"job: {completions: 0, " + pod + "}":                                        "no pod would run",
		"job: {template: {spec: {containers: [{name: a}]}}}":                        "containers[0] needs a name and an image",
		"job: {template: {spec: {restartPolicy: Always, containers: [{name: a}]}}}": "Never or OnFailure",
		`job: {template: {metadata: {labels: {"$(cluster.name)": a}}}}`:             "only values can",
		`job: {template: {metadata: {name: "$(cluster.x)"}}}`:                       "is none of",
	} {
		_, err := compile(check)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(want)), check)
	}
}

func TestJobTakesTheClustersValues(t *testing.T) {
	const check = `job: {backoffLimit: "$(cluster.annotations.v | int)", template: {spec: {restartPolicy: OnFailure,
		containers: [{name: a, image: b, resources: {limits: {cpu: "$(cluster.annotations.v)"}}}]}}}`
	g := NewWithT(t)
	g.Expect(requestFor(g, check, "2")).To(HaveField("Job", MatchJSON(`{"backoffLimit": 2, "template": {"spec": {"restartPolicy": "OnFailure",
		"containers": [{"name": "a", "image": "b", "resources": {"limits": {"cpu": "2"}}}]}}}`)))
	g.Expect(requestFor(g, check, "two")).Error().To(MatchError(ContainSubstring("is not an integer")))
	g.Expect(requestFor(g, withQuery(`"$(cluster.annotations.v)"`), strings.Repeat("a", maxQuery))).Error().To(MatchError(ContainSubstring("longer than 16 KiB")))

	definition, _ := compile(check)
	g.Expect(definition.CheckTenant()).To(HaveOccurred())
}

func TestTenantCannotTellAnIntegrationThatIsNotItsFromNone(t *testing.T) {
	g := NewWithT(t)
	definition, _ := compile(withQuery("up"))
	spec := &v1alpha1.IntegrationSpec{Type: v1alpha1.IntegrationPrometheus, Tenants: []string{"web"}}
	g.Expect(definition.CheckIntegration(spec, "")).To(BeEmpty())
	g.Expect(definition.CheckIntegration(spec, "web")).To(BeEmpty())
	g.Expect(definition.CheckIntegration(spec, "db")).To(And(ContainSubstring("does not list db"), Equal(definition.CheckIntegration(nil, "db"))))
}

func TestWhichEditsAreNoWeaker(t *testing.T) {
	bounds := func(bounds string) string { return "prometheus: {integration: metrics, query: up, " + bounds + "}" }
	same := bounds(`min: "1", max: "5"`)
	before, _ := compile(same)
	for edit, isNoWeaker := range map[string]bool{
		bounds(`min: "1.0", max: "5e0"`): true, bounds(`min: "2", max: "4"`): true, bounds(`max: "5"`): false, bounds(`min: "1", max: "10"`): false,
		same + ", successes: 4": true, same + ", successes: 2": false, same + ", failures: 1": true, same + ", failures: 3": false,
		same + ", onNoData: Fail": true, same + ", onNoData: Pass": false, same + ", timeout: 10m": true, same + ", timeout: 1h": false,
		same + ", interval: 30s": true, same + ", interval: 1m": false, same + ", delay: 1m": false,
		strings.Replace(same, "up", "down", 1): false, strings.Replace(same, "metrics", "other", 1): false, "helmTest: {}": false,
	} {
		after, _ := compile(edit)
		NewWithT(t).Expect(after.IsNoWeakerThan(before)).To(Equal(isNoWeaker), edit)
	}
}
