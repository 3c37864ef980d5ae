package dashboard

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli/internal/diff"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxDifferenceLines and maxDifferenceBytes bound what the page is sent of a difference.
	maxDifferenceLines = 2000
	maxDifferenceBytes = 256 << 10
	// differenceTimeout leaves time to render charts for many clusters.
	differenceTimeout = 2 * time.Minute
)

// compareFunc prints how two revisions or stages of a placement differ.
type compareFunc func(ctx context.Context, owner works.Owner, from, to string, out *terminal.Printer) error

// compareWith returns a compareFunc that runs the code of "diff" with a session's credentials.
func compareWith(s *session.Session) compareFunc {
	return func(ctx context.Context, owner works.Owner, from, to string, out *terminal.Printer) error {
		var warnings strings.Builder
		err := diff.PrintRevisions(ctx, s.For(owner, genericiooptions.IOStreams{Out: &warnings, ErrOut: &warnings}), owner, from, to, out)
		out.Printf("%s", terminal.Block(warnings.String()))
		return err
	}
}

// difference is what "diff --from --to" prints, or its error and what to do next.
type difference struct {
	Lines [][]terminal.Span `json:"lines,omitempty"`
	// MoreLines counts those that are left out.
	MoreLines int `json:"moreLines,omitempty"`
	// Command prints all of it.
	Command     suggestion `json:"command,omitzero"`
	Error       string     `json:"error,omitempty"`
	Next        string     `json:"next,omitempty"`
	IsForbidden bool       `json:"forbidden,omitempty"`
}

func (s *server) serveDifference(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	ctx, cancel := context.WithTimeout(r.Context(), differenceTimeout)
	defer cancel()
	answer, err := s.compareRevisions(ctx, parseOwner(query.Get("placement")), query.Get("from"), query.Get("to"))
	if err != nil {
		answer.Error = err.Error()
		answer.Next = failure.Next(err, "kubectl nave diff", s.advisor.target)
		answer.IsForbidden = apierrors.IsForbidden(err)
	}
	if err != nil && ctx.Err() != nil {
		answer.Error = "the comparison has not ended in " + differenceTimeout.String()
		answer.Next = "The command has no such limit."
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // It fails only if the page has gone.
}

func (s *server) compareRevisions(ctx context.Context, owner works.Owner, from, to string) (answer difference, err error) {
	if s.fleet.Fleet().Placement(owner) == nil {
		// This keeps -n and -l in force.
		return answer, failure.New("the page has no placement %q", owner).Then("Choose one from the map.")
	}
	if from == "" || to == "" {
		return answer, failure.New("a comparison needs two revisions or stages").Then("Choose both.")
	}
	answer.Command = s.advisor.placementCommand(owner, "All of it, with the content of new objects", "diff", "--from="+comparedWord(from), "--to="+comparedWord(to), "--full")

	// One comparison runs at a time, since each holds two revisions and may start a process that renders charts.
	s.comparing.Lock()
	defer s.comparing.Unlock()
	if err := ctx.Err(); err != nil {
		return answer, err
	}
	var printed firstLines
	if err := s.compare(ctx, owner, from, to, terminal.NewColored(&printed)); err != nil {
		return answer, err
	}
	for line := range strings.Lines(printed.kept.String()) {
		answer.Lines = append(answer.Lines, terminal.Spans(strings.TrimSuffix(line, "\n")))
	}
	answer.MoreLines = printed.dropped
	return answer, nil
}

// comparedWord returns a revision, or "stage/" and a name, safely for a command line.
func comparedWord(word string) string {
	if stage, isStage := strings.CutPrefix(word, "stage/"); isStage {
		return "stage/" + suggest.Name(stage)
	}
	return suggest.Name(word)
}

// firstLines is a writer that keeps whole lines up to the limits of a difference, and counts the rest.
type firstLines struct {
	kept           bytes.Buffer
	lines, dropped int
	// lineStart is where the line that has not ended begins in kept.
	lineStart int
	isFull    bool
}

// Write implements io.Writer.
func (f *firstLines) Write(data []byte) (int, error) {
	for part := range bytes.Lines(data) {
		if !f.isFull && (f.lines == maxDifferenceLines || f.kept.Len()+len(part) > maxDifferenceBytes) {
			f.isFull = true
			f.kept.Truncate(f.lineStart)
		}
		if !f.isFull {
			f.kept.Write(part)
		}
		switch {
		case !bytes.HasSuffix(part, []byte("\n")):
		case f.isFull:
			f.dropped++
		default:
			f.lines++
			f.lineStart = f.kept.Len()
		}
	}
	return len(data), nil
}
