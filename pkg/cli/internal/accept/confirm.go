package accept

import (
	"context"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// confirmFingerprint asks the user to compare the fingerprint of a request that was matched by name
// alone, since anyone with a bootstrap token could have sent it.
func (a *acceptance) confirmFingerprint(ctx context.Context) error {
	if a.chosen == nil || a.fingerprint != "" || a.confirmed {
		return nil
	}
	const ifSame = `If "kubectl nave join" printed that fingerprint, run:` + "\n\n  %s"
	refused := failure.New("%s is not accepted: the request for that name has the fingerprint %s, which nobody has confirmed", a.name, a.chosen.Fingerprint).
		Exit(failure.CodeWaiting).Then(ifSame, a.commandFor(a.chosen.Fingerprint))
	if a.prompt == nil {
		return refused
	}
	out := terminal.New(a.prompt.Out)
	out.Printf("A cluster asks to join as %s:\n", terminal.Strong(a.name))
	a.chosen.describe(out)
	out.Printf("Accept it only if \"kubectl nave join\" printed this fingerprint.\n")
	if err := a.prompt.Confirm(ctx, refused); err != nil {
		return err
	}
	a.confirmed = true
	return nil
}

// commandFor returns this command for one cluster, with a fingerprint unless that is "".
func (a *acceptance) commandFor(fingerprint string, flags ...string) suggest.Command {
	args := []string{"accept", a.name}
	if fingerprint != "" {
		args = append(args, "--fingerprint", fingerprint)
	}
	for _, key := range slices.Sorted(maps.Keys(a.labels)) {
		args = append(args, "--label", key+"="+a.labels[key])
	}
	for flag, isSet := range map[string]bool{"--replace": a.replace, "--use-namespace": a.useNamespace, "--wait": a.wait} {
		if isSet {
			flags = append(flags, flag)
		}
	}
	slices.Sort(flags)
	return suggest.Nave(append(args, flags...)...)
}
