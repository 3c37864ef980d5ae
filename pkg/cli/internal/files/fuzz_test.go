package files

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// The selector that -l puts in a placement selects the clusters that kubectl would list.
func FuzzSelector(f *testing.F) {
	f.Add("env=prod,tier!=edge", "env", "prod")
	f.Add("region in (eu,us),!canary", "region", "")
	f.Add("tier!=", "tier", "")
	f.Add("env=prod,env=test", "env", "test")
	f.Add("cores>4", "cores", "8")
	f.Fuzz(func(t *testing.T, text, key, value string) {
		parsed, err := parseSelector(text)
		if err != nil {
			return
		}
		want, err := labels.Parse(text)
		if err != nil {
			t.Fatalf("kubectl refuses %q: %v", text, err)
		}
		got, err := metav1.LabelSelectorAsSelector(parsed)
		if err != nil {
			t.Fatalf("%q becomes %+v: %v", text, parsed, err)
		}
		for _, cluster := range []labels.Set{{}, {key: value}, {key: value, "env": "prod"}} {
			if got.Matches(cluster) != want.Matches(cluster) {
				t.Errorf("%q becomes %q, which differs on %v", text, got, cluster)
			}
		}
	})
}
