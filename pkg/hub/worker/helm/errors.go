package helm

import (
	"errors"
	"regexp"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// plainError is a failure whose message is known to quote no secret input.
type plainError struct{ error }

var (
	// locationPattern finds the file, and the line, with which an error of Helm's engine or of parseFile begins.
	locationPattern = regexp.MustCompile(`^(?:\w+ error (?:at|in) \(|template: )?([^\s:()]+(?::\d+)?)(: document \d+ of its output(?:: yaml: line \d+)?)?`)
	// firstLineColumn counts the beginAction too.
	firstLineColumn = regexp.MustCompile(`(\.\w+:1):\d+`)
)

// explain gives the error of a failed run without what secret inputs have put in it. That is what differs from the
// error of a run with stand-ins, however the chart has transformed them.
func (r *renderer) explain(failed *output) error {
	for _, limit := range []error{errTooManyCalls, errTooManyLookups, errTooMuchOutput} {
		if strings.Contains(failed.err.Error(), limit.Error()) {
			return limit
		}
	}
	message := failed.err.Error()
	if _, isPlain := errors.AsType[plainError](failed.err); !isPlain && r.hasSecretInputs(failed) {
		in := r.maskedInput(failed, masker{keepsBooleans: true})
		in.failsIn = failed.template
		location := r.location(message)
		if masked := r.chart.runPastFailures(in); masked.err != nil && r.location(masked.err.Error()) == location {
			message = maskDifference(message, masked.err.Error())
		} else {
			message = location + ": the chart fails here, with a message that is left out because it may quote a secret value"
		}
	}
	return errors.New(firstLineColumn.ReplaceAllString(message, "$1"))
}

func (r *renderer) location(message string) string {
	name := r.chart.root.Name()
	if match := locationPattern.FindStringSubmatch(message); match != nil && strings.HasPrefix(match[1], name+"/") {
		return match[1] + match[2]
	}
	return name
}

// maskDifference keeps the whole words with which both messages begin and end.
func maskDifference(message, other string) string {
	if message == other {
		return message
	}
	start, end := differingPart(message, other)
	start, end = widen(message, start, end, func(b byte) bool { return b != ' ' && b != '\n' })
	return message[:start] + "***" + message[end:]
}

// lasting makes an error of a message that may be as long as a chart likes.
func lasting(message string) *worker.Error {
	const keep = 1000
	message = strings.TrimSpace(message)
	if len(message) > 2*keep {
		// The cause of a failure in a nested template comes last.
		message = message[:keep] + " ... " + message[len(message)-keep:]
	}
	return &worker.Error{Message: strings.ToValidUTF8(message, "")}
}
