// Package prunereport is the format in which a member tells the hub what it deleted and what it
// kept. The report travels as the message of a Work's Pruned condition, one object a line:
//
//	Kept Namespace shop: it holds Secret shop/token, which Nave did not deliver
//	Deleted Deployment shop/web
//	Deleted 12 more
package prunereport

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
)

// MaxMessage is the most bytes that Report.Message returns.
const MaxMessage = 8 << 10

const (
	maxReason = 400
	// countsRoom is left free for the two lines that count the objects not named.
	countsRoom = 64

	verbDeleted = "Deleted"
	verbKept    = "Kept"
)

// Report is what became of the objects that one generation of a Work dropped.
type Report struct {
	Deleted []Object `json:"deleted,omitempty"`
	Kept    []Object `json:"kept,omitempty"`
	// MoreDeleted and MoreKept count the objects that there was no room to name.
	MoreDeleted int `json:"moreDeleted,omitempty"`
	MoreKept    int `json:"moreKept,omitempty"`
}

// Object is one object in a Report.
type Object struct {
	// Name is the kind and name, such as "Deployment shop/web".
	Name string `json:"name"`
	// Reason says why the object was kept. It is usually empty for one that was deleted.
	Reason string `json:"reason,omitempty"`
}

// IsEmpty reports whether nothing was deleted or kept.
func (r Report) IsEmpty() bool {
	return len(r.Deleted)+len(r.Kept)+r.MoreDeleted+r.MoreKept == 0
}

// Merge returns both reports as one, which names as many objects as a message has room for and
// counts the rest. Kept objects come first, since someone may have to act on them. Of an object that
// both name, the later counts.
func (r Report) Merge(later Report) Report {
	inLater := map[string]bool{}
	for _, o := range slices.Concat(later.Kept, later.Deleted) {
		inLater[o.Name] = true
	}
	isOutdated := func(o Object) bool { return inLater[o.Name] }
	r.Kept = slices.DeleteFunc(slices.Clone(r.Kept), isOutdated)
	r.Deleted = slices.DeleteFunc(slices.Clone(r.Deleted), isOutdated)

	room := MaxMessage - countsRoom
	fit := func(verb string, objects []Object) (named []Object, rest int) {
		slices.SortStableFunc(objects, func(a, b Object) int { return strings.Compare(a.Name, b.Name) })
		for _, o := range objects {
			o.Reason = oneLine(o.Reason)
			size := len(o.line(verb)) + 1
			if size > room {
				break
			}
			room -= size
			named = append(named, o)
		}
		return named, len(objects) - len(named)
	}
	var merged Report
	merged.Kept, merged.MoreKept = fit(verbKept, slices.Concat(r.Kept, later.Kept))
	merged.Deleted, merged.MoreDeleted = fit(verbDeleted, slices.Concat(r.Deleted, later.Deleted))
	merged.MoreKept += r.MoreKept + later.MoreKept
	merged.MoreDeleted += r.MoreDeleted + later.MoreDeleted
	return merged
}

// Message returns the report as text of at most MaxMessage bytes, which Of reads back.
func (r Report) Message() string {
	r = r.Merge(Report{})
	var lines []string
	add := func(verb string, objects []Object, more int) {
		for _, o := range objects {
			lines = append(lines, o.line(verb))
		}
		if more > 0 {
			lines = append(lines, fmt.Sprintf("%s %d more", verb, more))
		}
	}
	add(verbKept, r.Kept, r.MoreKept)
	add(verbDeleted, r.Deleted, r.MoreDeleted)
	return strings.Join(lines, "\n")
}

// Of returns a Work's report, and false if it has none for its present generation. Names and
// reasons come from a member, so escape them before they go to a terminal.
func Of(work *workv1.ManifestWork) (Report, bool) {
	condition := meta.FindStatusCondition(work.Status.Conditions, v1alpha1.WorkPruned)
	if condition == nil || condition.ObservedGeneration != work.Generation {
		return Report{}, false
	}
	return Parse(condition.Message), true
}

// Parse reads what Message wrote.
func Parse(message string) Report {
	var r Report
	for line := range strings.SplitSeq(message, "\n") {
		verb, rest, _ := strings.Cut(line, " ")
		switch object, more := parse(rest); {
		case verb == verbKept && more > 0:
			r.MoreKept += more
		case verb == verbKept:
			r.Kept = append(r.Kept, object)
		case verb == verbDeleted && more > 0:
			r.MoreDeleted += more
		case verb == verbDeleted:
			r.Deleted = append(r.Deleted, object)
		}
	}
	return r
}

// line quotes a name that could be misread. RBAC objects can have almost any name.
func (o Object) line(verb string) string {
	name := o.Name
	if read, _ := parse(name); read.Name != name || strconv.Quote(name) != `"`+name+`"` {
		name = strconv.Quote(name)
	}
	if o.Reason == "" {
		return verb + " " + name
	}
	return verb + " " + name + ": " + o.Reason
}

// parse reads what follows a line's verb: an object, or a count of further objects.
func parse(text string) (object Object, more int) {
	if digits, isCount := strings.CutSuffix(text, " more"); isCount {
		if count, err := strconv.ParseInt(digits, 10, 32); err == nil && count > 0 {
			return Object{}, int(count)
		}
	}
	if quoted, err := strconv.QuotedPrefix(text); err == nil {
		name, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it.
		return Object{Name: name, Reason: strings.TrimPrefix(text[len(quoted):], ": ")}, 0
	}
	name, reason, _ := strings.Cut(text, ": ")
	return Object{Name: name, Reason: reason}, 0
}

func oneLine(reason string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, words.Clip(reason, maxReason))
}
