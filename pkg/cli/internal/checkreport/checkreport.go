// Package checkreport words the checks of stages, so that status, explain and --wait show them alike.
package checkreport

import (
	"fmt"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// Print prints a heading for each check, and under it the query, the value and the message.
func Print(out *terminal.Printer, status *v1alpha1.PlacementStatus, checks []view.Check) {
	for _, check := range checks {
		out.Printf("Check %s of stage %s is %s%s\n", terminal.Strong(check.Name), check.Stage, styleState(check), describeExtent(status, check))
		var rows [][]any
		// Each line of a query is indented, so that none can pass for the command's own.
		label := "Query:"
		for line := range strings.Lines(strings.TrimSpace(check.Query)) {
			rows = append(rows, []any{label, strings.TrimRight(line, "\r\n")})
			label = ""
		}
		if value := describeValue(check); value != "" {
			rows = append(rows, []any{"Value:", value})
		}
		if check.Message != "" {
			rows = append(rows, []any{"Message:", check.Message})
		}
		out.Table("  ", rows)
	}
}

// Line returns the same as one line, which is not yet escaped.
func Line(status *v1alpha1.PlacementStatus, check view.Check) string {
	line := fmt.Sprintf("check %s of stage %s is %s%s", check.Name, check.Stage, check.State, describeExtent(status, check))
	if value := describeValue(check); value != "" {
		line += "; value: " + value
	}
	if check.Message != "" {
		line += "; " + check.Message
	}
	if check.Query != "" {
		line += "; query: " + strings.TrimSpace(check.Query)
	}
	return line
}

func styleState(check view.Check) terminal.Styled {
	switch {
	case check.HasFailed():
		return terminal.Bad(string(check.State))
	case check.IsUndecided():
		return terminal.Notable(string(check.State))
	}
	return terminal.Good(string(check.State))
}

// describeExtent says where a check has failed, which revision it is about, and how many clusters have a verdict.
func describeExtent(status *v1alpha1.PlacementStatus, check view.Check) (text string) {
	if check.Cluster != "" {
		text = " on " + check.Cluster
	}
	if check.Revision != "" {
		text += " for revision " + view.RevisionNamed(status, check.Revision).String()
	}
	if check.State != v1alpha1.CheckPending {
		text += fmt.Sprintf(": %d passed, %d failed", check.Passed, check.Failed)
	}
	return text
}

// describeValue returns, for example, "0.2 (max 0.01)". It is empty for a check without a value or a bound.
func describeValue(check view.Check) string {
	bounds := words.Bounds(check.Min, check.Max)
	switch {
	case bounds == "":
		return check.Value
	case check.Value == "":
		return "none (" + bounds + ")"
	}
	return check.Value + " (" + bounds + ")"
}
