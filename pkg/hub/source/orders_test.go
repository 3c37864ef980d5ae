package source

import (
	"errors"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestAnOrderIsNeverDelivered(t *testing.T) {
	const order = `{"apiVersion": "nave.dev/v1alpha1", "kind": "PlacementOrder", "metadata": {"name": "go"}}`
	_, inFile := resolveFiles(files{"a.yaml": order})
	_, inList := resolveFiles(files{"a.yaml": `{"apiVersion": "v1", "kind": "List", "items": [` + order + `]}`})
	_, inline := resolveFiles(files{}, order)
	_, inChart := ReadRendered(&Chart{}, []worker.Document{{Template: "order.yaml", JSON: []byte(order)}}, nil)
	for name, err := range map[string]error{"a file": inFile, "a List": inList, "inline": inline, "a chart": inChart} {
		if !errors.Is(err, errOrder) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestEarlierRulesRefuseNeitherOrdersNorCiphertext(t *testing.T) {
	value := "ENC[AES256_GCM,data:p673w==,iv:" + strings.Repeat("A", 44) + ",tag:" + strings.Repeat("A", 24) + ",type:str]"
	for _, manifest := range []string{
		`{"apiVersion": "nave.dev/v1alpha1", "kind": "PlacementOrder", "metadata": {"name": "go"}}`,
		`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"a": "` + value + `"}}`,
		`{"apiVersion": "example.com/v1", "kind": "Vault", "metadata": {"name": "a"}, "sops": {"mac": "` + value + `"}}`,
	} {
		for _, rules := range []Rules{RulesLenient, CurrentRules} {
			_, inFile := resolveFilesBy(rules, files{"a.yaml": manifest})
			_, inline := resolveFilesBy(rules, files{"a.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}`}, manifest)
			if isRefused := rules == CurrentRules; (inFile != nil) != isRefused || (inline != nil) != isRefused {
				t.Errorf("%s by rules %d: got %v in a file, and %v inline", manifest, rules, inFile, inline)
			}
		}
	}
}
