package main

import (
	"strings"
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// Each story is about the two Works of the healthy clusters a and b. To mark a Work is to write it for a new set with the same spec.
func TestBudgetOfSeveralWorks(t *testing.T) {
	const exceeded = "budget exceeded: shop is updating on [a b]"
	for story, violation := range map[string]string{
		"edit a0, mark a1, heal a0, edit b0":                   "",
		"edit a0, mark a1, edit b0":                            exceeded,
		"mark a0, edit b0":                                     exceeded,
		"edit a0, rewrite b0, heal b0":                         "",
		"edit a0, rewrite b0, heal b0, edit b1":                exceeded,
		"edit a0, mark b0":                                     exceeded,
		"edit a0, heal a0, edit b0":                            exceeded,
		"edit a0, mark a1, fail b0, mark b0, heal b0, edit b1": "",
		"edit a0, mark a1, fail b0, heal b0, edit b1":          exceeded,
	} {
		t.Run(story, func(t *testing.T) {
			c, works := newChecker(&history{}), map[string]*workv1.ManifestWork{}
			c.checkBudgetOf("shop")
			for _, name := range []string{"a0", "a1", "b0", "b1"} {
				work := build.Work(name[:1], name).Label(v1alpha1.LabelPlacement, "shop").Healthy().Obj()
				work.Annotations = map[string]string{v1alpha1.AnnotationSet: "old", v1alpha1.AnnotationParts: "2"}
				work.Spec.Workload.Manifests = make([]workv1.Manifest, 1)
				works[name] = work
				c.observeWork(work, false, false)
			}
			for step := range strings.SplitSeq(story, ", ") {
				verb, name, _ := strings.Cut(step, " ")
				work := works[name].DeepCopy()
				switch verb {
				case "edit":
					work.Generation++
					work.Annotations[v1alpha1.AnnotationSet] = "new"
				case "rewrite":
					work.Generation++
				case "mark":
					work.Annotations[v1alpha1.AnnotationSet] = "new"
				case "fail":
					work.Status.Conditions = nil
				case "heal":
					build.EditWork(work).Healthy()
				}
				works[name] = work
				c.observeWork(work, false, false)
			}
			expectViolation(t, c.violations(), violation)
		})
	}
}
