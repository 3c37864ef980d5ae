package order

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// AnswerTimeout is how long the hub has to answer a Request.
const AnswerTimeout = 30 * time.Second

var (
	// revisionActions take a stage and a revision, and clusterActions a cluster.
	revisionActions = []string{"promote", "approve", "rollback"}
	clusterActions  = []string{"pause", "resume", "retry"}
)

// Request is a command of this package with its flags, for a caller that has no command line.
type Request struct {
	// Action is the command's name.
	Action   string `json:"action"`
	Stage    string `json:"stage,omitempty"`
	Revision string `json:"revision,omitempty"`
	Cluster  string `json:"cluster,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

// RequestFor returns the Request that does the same as a suggested command, if there is one.
func RequestFor(command suggest.Command) (Request, bool) {
	args := command.NaveArgs()
	if len(args) == 0 {
		return Request{}, false
	}
	r := Request{Action: args[0]}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Usage = func() {}
	flags.StringP("namespace", "n", "", "")
	flags.StringVar(&r.Stage, "stage", "", "")
	flags.StringVar(&r.Stage, "to", "", "")
	flags.StringVar(&r.Revision, "revision", "", "")
	flags.StringVar(&r.Cluster, "cluster", "", "")
	return r, flags.Parse(args[1:]) == nil && flags.NArg() == 1 && r.validate() == nil
}

// DependsOnStages reports whether what it does depends on the revisions that the stages run.
func (r Request) DependsOnStages() bool { return slices.Contains(revisionActions, r.Action) }

// validate refuses a field that the command lacks. To ignore it would widen the order.
func (r Request) validate() error {
	const next = "Nothing has been changed."
	switch {
	case !r.DependsOnStages() && !slices.Contains(clusterActions, r.Action):
		return failure.New("%q is not one of %s", r.Action, strings.Join(slices.Concat(revisionActions, clusterActions), ", ")).Then(next)
	case r.DependsOnStages() && r.Cluster != "":
		return failure.New("%s takes no cluster", r.Action).Then(next)
	case !r.DependsOnStages() && (r.Stage != "" || r.Revision != ""):
		return failure.New("%s takes no stage or revision", r.Action).Then(next)
	}
	return nil
}

// A Precondition is given the placement as the hub has it, at the start and again just before the write.
// Its error ends the request.
type Precondition func(v1alpha1.Placement) error

// Runner runs Requests with a session's credentials. It is safe for concurrent use.
type Runner struct{ Session *session.Session }

// errPreviewed stops a command where it would write.
var errPreviewed = errors.New("the order was only previewed")

// Preview says what a request would do. It fails where Give would, short of the hub agent's own answer, and changes nothing.
func (r Runner) Preview(ctx context.Context, owner works.Owner, request Request, check Precondition) (*Preview, error) {
	var preview *Preview
	result, err := r.run(ctx, owner, request, check, func(placement v1alpha1.Placement, write pendingWrite) error {
		preview = describeOrder(placement, request.Action, write.spec)
		return cmp.Or(write.dryRun(), errPreviewed)
	})
	switch {
	case preview == nil && err == nil:
		return &Preview{Summary: result.printed}, nil
	case !errors.Is(err, errPreviewed):
		return nil, err
	}
	if result.warned != "" {
		preview.Notes = append(preview.Notes, result.warned)
	}
	preview.By, err = submit.UserName(ctx, r.Session)
	return preview, err
}

// Give carries out a request, and returns the hub's answer. A rejection is an error.
func (r Runner) Give(ctx context.Context, owner works.Owner, request Request, check Precondition) (string, error) {
	if request.DependsOnStages() && request.Revision == "" {
		return "", failure.New("the order to %s names no revision", request.Action).Then("Nothing has been changed.")
	}
	result, err := r.run(ctx, owner, request, check, func(v1alpha1.Placement, pendingWrite) error { return nil })
	if result.order != nil {
		return result.order.Status.Message + " (order " + result.order.Name + ")", err
	}
	return result.printed, err
}

// outcome is what a command printed on its two streams, and the order that the hub answered, if any.
type outcome struct {
	printed, warned string
	order           *v1alpha1.PlacementOrder
}

func (r Runner) run(ctx context.Context, owner works.Owner, request Request, check Precondition, beforeWrite func(v1alpha1.Placement, pendingWrite) error) (outcome, error) {
	if err := request.validate(); err != nil {
		return outcome{}, err
	}
	var out, errOut strings.Builder
	c := &issuer{Session: r.Session.For(owner, genericiooptions.IOStreams{In: strings.NewReader(""), Out: &out, ErrOut: &errOut})}
	c.submit = submit.Flags{Reason: strings.TrimSpace(request.Reason), Timeout: AnswerTimeout}
	readAndCheck := func() (v1alpha1.Placement, error) {
		placement, err := c.GetPlacement(ctx, owner)
		if err != nil {
			return nil, err
		}
		return placement, check(placement)
	}
	c.beforeWrite = func(write pendingWrite) error {
		placement, err := readAndCheck()
		if err != nil {
			return err
		}
		return beforeWrite(placement, write)
	}
	if _, err := readAndCheck(); err != nil {
		return outcome{}, err
	}
	err := c.dispatch(ctx, owner, request)
	return outcome{printed: strings.TrimSpace(out.String()), warned: strings.TrimSpace(errOut.String()), order: c.answered}, err
}

func (c *issuer) dispatch(ctx context.Context, owner works.Owner, r Request) error {
	switch r.Action {
	case "promote":
		return c.promote(ctx, owner.Name, r.Stage, r.Revision)
	case "approve":
		return c.approve(ctx, owner.Name, r.Stage, r.Revision)
	case "rollback":
		return (&rollbackOptions{issuer: c, stage: &r.Stage}).run(ctx, owner.Name, r.Revision)
	case "pause":
		return c.pause(ctx, owner, r.Cluster)
	case "resume":
		return (&resumeOptions{issuer: *c, cluster: r.Cluster}).run(ctx, owner)
	}
	return c.retry(ctx, owner, r.Cluster)
}
