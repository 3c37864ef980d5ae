package variables

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

var berlin = &schedule.Cluster{
	Name:        "berlin",
	Labels:      map[string]string{"a.io/n": "3", "on": "True", "empty": ""},
	Annotations: map[string]string{"zones": `["a", 1]`, "text": "$(cluster.name)\nb: c"},
	Claims:      map[string]string{"id": "7"},
}

func TestValues(t *testing.T) {
	for give, want := range map[string]string{
		`$(cluster.name)-$(cluster.labels.a.io/n)`:        `"berlin-3"`,
		`$(cluster.labels.a.io/n)`:                        `"3"`,
		`$(cluster.labels.a.io/n | int)`:                  `3`,
		`$(cluster.claims.id|int)`:                        `7`,
		`$(cluster.labels.on | bool)`:                     `true`,
		`$(cluster.annotations.zones | json)`:             `["a",1]`,
		`$(cluster.annotations.text)`:                     `"$(cluster.name)\nb: c"`,
		`$(cluster.labels.tier | default gold plus)!`:     `"gold plus!"`,
		`$(cluster.labels.a.io/n | default 1 | int)`:      `3`,
		`$(cluster.labels.m | int | default 1)`:           `1`,
		`$(cluster.labels.m | json | default {"a": "b"})`: `{"a":"b"}`,
		`$(cluster.labels.m | default "a|b)")`:            `"a|b)"`,
		`$(cluster.labels.m | default '')x`:               `"x"`,
		`$(cluster.labels.empty | default x)`:             `""`,
		`$(cluster.claims.m | default x)`:                 `"x"`,
		`$$(cluster.name | int) $(HOME)`:                  `"$(cluster.name | int) $(HOME)"`,
		`$$(cluster.`:                                     `"$(cluster."`,
	} {
		e, syntax := Expander{Cluster: berlin}, Expander{}
		syntax.Value(give)
		got, _ := json.Marshal(e.Value(map[string]any{"$(cluster.name)": []any{give, nil, json.Number("1.0")}}))
		if want = `{"$(cluster.name)":[` + want + `,null,1.0]}`; string(got) != want || e.Err != nil || syntax.Err != nil {
			t.Errorf("%s: got %s, %v and %v, want %s", give, got, e.Err, syntax.Err, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, test := range []struct {
		give, want string
		cluster    *schedule.Cluster
	}{
		{give: `$(cluster.nmae)`, want: "is none of $(cluster.name)"},
		{give: `$(cluster.name`, want: "is none of $(cluster.name)"},
		{give: `$(cluster.labels.a | integer)`, want: `"integer" is none of int, bool, json and default`},
		{give: `$(cluster.labels.a | int | bool)`, want: "only one of"},
		{give: `$(cluster.labels.a | default)`, want: "needs a value"},
		{give: `$(cluster.labels.a | default "a" b)`, want: "do not enclose"},
		{give: `$(cluster.labels.a | default $(cluster.name))`, want: "cannot be a variable"},
		{give: `$(cluster.labels.a | default many | int)`, want: `the default "many" is not an integer`},
		{give: `n=$(cluster.labels.a | int)`, want: "must be a whole value"},
		{give: `$(cluster.annotations.nave.dev/agent)`, want: "cannot be read"},
		{give: `$(cluster.annotations.owner)`, want: `has no annotation "owner"`, cluster: berlin},
		{give: `$(cluster.labels.on | int)`, want: `"True" is not an integer`, cluster: berlin},
		{give: `$(cluster.labels.a.io/n | bool)`, want: "neither true nor false", cluster: berlin},
		{give: `$(cluster.name | json)`, want: "is not JSON", cluster: berlin},
		{give: `$(cluster.claims.id | default 1)`, want: "has not reported its claims", cluster: &schedule.Cluster{Name: "restored"}},
	} {
		e := Expander{Cluster: test.cluster}
		if e.Value(test.give); e.Err == nil || !strings.Contains(e.Err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.give, e.Err, test.want)
		}
	}
}

func TestPattern(t *testing.T) {
	pattern, err := Pattern(`values/$(cluster.labels.env | default a/b).$(cluster.name).yaml`)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{
		"values/Prod_1.berlin.yaml": true, "values/.berlin.yaml": true, "values/a/b.berlin.yaml": true,
		"values/a/c.berlin.yaml": false, "values/prod.berlin.yaml.bak": false, "x/values/prod.berlin.yaml": false, "values/prod.berlinxyaml": false,
	} {
		if pattern.MatchString(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

func TestWhoMayUseWhat(t *testing.T) {
	for give, want := range map[string]struct{ isTrusted, isForTenants bool }{
		`db-$(cluster.name)-$(cluster.labels.env)`:                    {true, true},
		`$$(cluster.annotations.a) $$(cluster.claims.a)`:              {true, true},
		`$(cluster.annotations.example.com/db)`:                       {true, false},
		`$$(cluster.$(cluster.annotations.a)`:                         {true, false},
		`$(cluster.annotations.agent.open-cluster-management.io/a)`:   {false, false},
		`$(cluster.annotations.nave.dev/agent)`:                       {false, false},
		`$(cluster.claims.id | default a)`:                            {false, true},
		`$(cluster.labels.feature.open-cluster-management.io/addon1)`: {false, true},
	} {
		if trusted, tenant := CheckTrusted(give), CheckTenant(give); (trusted == nil) != want.isTrusted || (tenant == nil) != want.isForTenants {
			t.Errorf("%s: got %v and %v, want %+v", give, trusted, tenant, want)
		}
	}
}
