package policy

import (
	"fmt"
	"strings"
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAnnotationsOutrankTheWork(t *testing.T) {
	readOnly := &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly}
	native := map[string]string{v1alpha1.AnnotationStrategy: "Merge"}
	deleted := map[string]string{v1alpha1.AnnotationStrategy: "Merge", v1alpha1.AnnotationOnDelete: "Delete"}
	for name, tc := range map[string]struct {
		annotations map[string]string
		work        *Work
		want        string
	}{
		"library default":        {nil, nil, "false ServerSideApply Force Safe"},
		"plain":                  {nil, &Work{}, "true Update Fail Delete"},
		"plain and read-only":    {nil, &Work{Update: readOnly}, "true ReadOnly Fail Delete"},
		"plain and orphaned":     {nil, &Work{Orphaned: true}, "true Update Fail Keep"},
		"strategy wins":          {native, &Work{Update: readOnly}, "false Merge Force Safe"},
		"rule with no opinion":   {native, &Work{Orphaned: true}, "false Merge Force Keep"},
		"on-delete beats rule":   {deleted, &Work{Orphaned: true}, "false Merge Force Delete"},
		"orphaning all wins":     {deleted, &Work{OrphanAll: true}, "false Merge Force Keep"},
		"report deletes nothing": {map[string]string{v1alpha1.AnnotationStrategy: "ReportOnly", v1alpha1.AnnotationOnDelete: "Delete"}, nil, "false ReportOnly Force Keep"},
	} {
		p, err := Resolve(tc.annotations, "m", tc.work)
		if got := fmt.Sprint(p.Plain, " ", p.Strategy, " ", p.OnConflict, " ", p.OnDelete); err != nil || got != tc.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, tc.want)
		}
	}
}

func TestBadAnnotationIsNamed(t *testing.T) {
	for key, values := range map[string][]string{
		v1alpha1.AnnotationStrategy: {"", "ReadOnly", "serversideapply"},
		v1alpha1.AnnotationOnDelete: {"Orphan"},
		v1alpha1.AnnotationWave:     {"", "1.5", "99999999999"},
		v1alpha1.AnnotationIgnore:   {"/spec", `["spec"]`, `[""]`},
	} {
		for _, value := range values {
			if _, err := Resolve(map[string]string{key: value}, "m", nil); err == nil || !strings.Contains(err.Error(), key) {
				t.Errorf("%s=%q: got %v", key, value, err)
			}
		}
	}
}
