package render

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestReplacingAWholeSecretCannotWriteItsData(t *testing.T) {
	const secret = `{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: key}, stringData: {a: mine}}`
	for _, operations := range []string{
		`{op: replace, path: "", value: ` + secret + `}`,
		`{op: add, path: /x, value: {a: mine}}, {op: move, from: /x, path: x/stringData}`,
	} {
		got, err := text(content(t, `overrides: [{target: {kind: Secret}, jsonPatch: [`+operations+`]}]`), berlin)
		if !errors.Is(err, errSecretData) {
			t.Errorf("%s: got %v\n%.0s", operations, err, got)
		}
	}
}

func TestMalformedPatchesFailWithoutAPanic(t *testing.T) {
	const containers = `patch: {spec: {template: {spec: {%s}}}}`
	for _, change := range []string{
		fmt.Sprintf(containers, `containers: [null]`),
		fmt.Sprintf(containers, `containers: [{name: [a]}, {name: [a]}]`),
		fmt.Sprintf(containers, `containers: [{name: {a: b}, image: x}]`),
		fmt.Sprintf(containers, `$setElementOrder/containers: [null], containers: [{name: a}]`),
		fmt.Sprintf(containers, `$retainKeys: [{}]`),
		`patch: {$patch: delete}`,
		`jsonPatch: [{op: replace, path: "", value: []}]`,
		`jsonPatch: [{op: replace, path: "", value: [null]}, {op: test, path: "", value: [null]}]`,
	} {
		t.Run(change, func(t *testing.T) {
			defer func() {
				if value := recover(); value != nil {
					t.Error("panic:", value)
				}
			}()
			_, err := text(content(t, `overrides: [{target: {kind: Deployment}, `+change+`}]`), berlin)
			if err != nil && !strings.HasPrefix(err.Error(), "overrides[0]: Deployment shop/web: ") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestOverridesCannotMultiplyTheContent(t *testing.T) {
	copies := `{op: add, path: /x, value: {a: ` + strings.Repeat("x", 1000) + `}}`
	for i := range 10 {
		copies += fmt.Sprintf(", {op: copy, from: /x, path: /x/%d}", i)
	}
	for name, test := range map[string]struct{ change, want string }{
		"copies":        {`jsonPatch: [` + copies + `]`, "Unable to complete the copy"},
		"a large patch": {`patch: {data: {a: ` + strings.Repeat("x", 900<<10) + `}}`, "overrides add more than 32 MiB"},
	} {
		c := content(t, `overrides: [{`+test.change+`}]`)
		c.Objects = nil
		for i := range 50 {
			id := source.ID{Kind: "ConfigMap", Namespace: "shop", Name: fmt.Sprint("c", i)}
			manifest := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":%q,"namespace":"shop"}}`, id.Name)
			c.Objects = append(c.Objects, source.Object{ID: id, JSON: manifest})
		}
		if _, err := text(c, berlin); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
