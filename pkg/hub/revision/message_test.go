package revision

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAMessageLabelsOnlyItsOwnChange(t *testing.T) {
	const (
		week       = 7 * 24 * time.Hour
		annotation = `"f:metadata": {"f:annotations": {"f:kubernetes.io/change-cause": {}}}`
		spec       = `"f:spec": {}`
	)
	now := time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC)
	type writes = []metav1.ManagedFieldsEntry
	wrote := func(manager string, ago time.Duration, fields ...string) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Manager: manager, Time: new(metav1.NewTime(now.Add(-ago))), FieldsV1: metav1.NewFieldsV1("{" + strings.Join(fields, ",") + "}")}
	}
	const sourceEdit, filesEdit = "a(web=2) files1(db=1)", "a(web=1) files2(db=2)"
	for name, test := range map[string]struct {
		// used is the annotation at the last revision. It is "Fix" now.
		used, edit string
		writes     writes
		want       string
	}{
		"with an edit":                     {"", override, writes{wrote("flux", 0, annotation, spec)}, "Fix"},
		"just before a source's":           {"", sourceEdit, writes{wrote("kubectl-annotate", time.Minute, annotation)}, "Fix"},
		"while the hub was down":           {"", override, writes{wrote("flux", week, annotation, spec)}, "Fix"},
		"without managed fields":           {"", sourceEdit, nil, "Fix"},
		"again, with other files":          {"Fix", filesEdit, writes{wrote("kubectl-nave", 0, annotation, spec)}, "Fix"},
		"again, with another spec":         {"Fix", override, writes{wrote("kubectl-nave", 0, annotation, spec), wrote("kubectl-edit", week, spec)}, "Fix"},
		"used, and a source is edited":     {"Fix", sourceEdit, writes{wrote("kubectl-nave", 0, annotation, spec)}, ""},
		"used, and another edits the spec": {"Fix", override, writes{wrote("kubectl-nave", 0, annotation, spec), wrote("kubectl-edit", 0, spec)}, ""},
		"used, and left in Git":            {"Fix", override, writes{wrote("flux", 0, annotation, spec)}, ""},
		"used, without managed fields":     {"Fix", sourceEdit, nil, ""},
		"unused, a week before a source's": {"", sourceEdit, writes{wrote("kubectl-nave", week, annotation, spec)}, ""},
		"unused, a week before another's":  {"", override, writes{wrote("kubectl-annotate", week, annotation), wrote("kubectl-edit", 0, spec)}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := newTimeline(t)
			l.do("a(web=1) files1(db=1)")
			l.history[0].UsedMessage = test.used
			l.do("restart", test.edit)
			placement := &metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AnnotationChangeCause: "Fix\n"}, ManagedFields: test.writes}
			NewWithT(t).Expect(l.history[:2].WithMessage(l.history[2], placement, now).Message).To(Equal(test.want))
		})
	}
}

func TestAReissueKeepsTheVersionAndTheMessage(t *testing.T) {
	g := NewWithT(t)
	placement := &metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AnnotationChangeCause: strings.Repeat("long ", 100)}}
	first := History{}.WithMessage(Revision{Name: "1-x", Version: "web:1"}, placement, time.Time{})
	g.Expect(first.Message).To(HaveLen(maxMessage))
	history := History{first, {Name: "2-x", Version: "web:2", Message: "Break it"}}
	g.Expect(history.Reissue(Revision{Rollback: true}, "1-x", "2-x")).To(And(HaveField("Version", "web:1"), HaveField("Message", first.Message)))
}
