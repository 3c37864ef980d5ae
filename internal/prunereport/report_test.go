package prunereport

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func workWith(r Report) *workv1.ManifestWork {
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
	work.Status.Conditions = []metav1.Condition{{Type: v1alpha1.WorkPruned, ObservedGeneration: 2, Message: r.Message()}}
	return work
}

func TestReportIsReadBack(t *testing.T) {
	for name, tc := range map[string]struct {
		report Report
		text   string
	}{
		"empty": {},
		"both": {
			Report{Deleted: []Object{{Name: "Deployment shop/web"}}, Kept: []Object{{"Namespace shop", "it holds: a Secret"}}, MoreDeleted: 12},
			"Kept Namespace shop: it holds: a Secret\nDeleted Deployment shop/web\nDeleted 12 more",
		},
		"names that look like the format": {
			Report{Kept: []Object{{"3 more", ""}, {"ClusterRole a: b", "why"}, {"ClusterRole c\nDeleted d", ""}, {"ClusterRole system:e:", "why"}}},
			`Kept "3 more"` + "\n" + `Kept "ClusterRole a: b": why` + "\n" + `Kept "ClusterRole c\nDeleted d"` + "\nKept ClusterRole system:e:: why",
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(tc.report.Message()).To(Equal(tc.text))
			read, found := Of(workWith(tc.report))
			g.Expect(found).To(BeTrue())
			g.Expect(read).To(Equal(tc.report))
		})
	}
}

func TestLongReportCountsWhatItCannotName(t *testing.T) {
	g := NewWithT(t)
	var r Report
	for i := range 1000 {
		r = r.Merge(Report{Deleted: []Object{{Name: fmt.Sprint("ConfigMap shop/c", i)}}})
	}
	r = r.Merge(Report{Kept: []Object{{"Namespace shop", "two\nlines " + strings.Repeat("é", 1000)}}})
	g.Expect(len(r.Message())).To(BeNumerically("<=", MaxMessage))
	read, _ := Of(workWith(r))
	g.Expect(read).To(Equal(r))
	g.Expect(len(read.Deleted) + read.MoreDeleted).To(Equal(1000))
	g.Expect(read.Kept).To(HaveExactElements(HaveField("Reason", HavePrefix("two lines é"))))
}

func TestEarlierGenerationsReportIsNotReturned(t *testing.T) {
	work := workWith(Report{MoreDeleted: 1})
	work.Generation++
	_, found := Of(work)
	NewWithT(t).Expect(found).To(BeFalse())
}

func TestLaterWordOnAnObjectCounts(t *testing.T) {
	earlier := Report{Kept: []Object{{"ConfigMap a", "for now"}}, Deleted: []Object{{Name: "ConfigMap b"}}}
	later := Report{Deleted: []Object{{Name: "ConfigMap a"}, {Name: "ConfigMap b"}}}
	NewWithT(t).Expect(earlier.Merge(later)).To(Equal(later))
}
