// Package suggest builds the command lines that the output offers as a next step. They repeat the
// flags that selected the cluster, so that a pasted command acts on the same cluster.
package suggest

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/nave-fleet/nave/internal/commandline"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A Command is a command line that does not yet say which cluster it is for. Print it with
// Target.Line, or hand it to failure's Then.
type Command struct {
	// args follow "kubectl".
	args []string
	// member, if set, is the cluster to run it on instead of the target.
	member, comment string
}

// Kubectl returns one of kubectl's own commands.
func Kubectl(args ...string) Command { return Command{args: args} }

// Nave returns a "kubectl nave" command.
func Nave(args ...string) Command { return Kubectl(append([]string{"nave"}, args...)...) }

// On returns a "kubectl nave" command that takes a placement as its first argument.
func On(owner works.Owner, verb string, more ...string) Command {
	return Kubectl(placementOf(owner).On(verb, more...)...)
}

// Promote returns the command that approves a revision for a stage.
func Promote(owner works.Owner, stage, revision string) Command {
	return Kubectl(placementOf(owner).Promote(stage, revision)...)
}

// Rollback returns the command that takes a stage back, or all if that is "".
func Rollback(owner works.Owner, stage string) Command {
	return Kubectl(placementOf(owner).Rollback(stage)...)
}

// Edit returns the command that edits a placement.
func Edit(owner works.Owner) Command {
	return Kubectl(append([]string{"edit", strings.ToLower(owner.Kind)}, placementOf(owner).Args()...)...)
}

// Resume returns the command that ends the pause of a cluster, or of all if that is "".
func Resume(owner works.Owner, cluster string) Command {
	return Kubectl(placementOf(owner).OnCluster("resume", cluster)...)
}

// Pods returns the command that lists an agent's pods.
func Pods(namespace string, more ...string) Command {
	return Kubectl(append([]string{"get", "pods", "-n", namespace}, more...)...)
}

func placementOf(owner works.Owner) commandline.Placement {
	return commandline.Placement{Namespace: owner.Namespace, Name: owner.Name}
}

// NaveArgs returns the words after "kubectl nave", or nil if it is another command or is for a member.
func (c Command) NaveArgs() []string {
	if c.member != "" || c.args[0] != "nave" {
		return nil
	}
	return c.args[1:]
}

// WithComment adds a shell comment.
func (c Command) WithComment(note string) Command {
	c.comment = note
	return c
}

// OnMember makes it a command for a member, which a comment names.
func (c Command) OnMember(cluster string) Command {
	c.member = Name(cluster)
	return c
}

// A Target is the flags by which the user chose the cluster. The zero value is kubectl's default.
type Target struct{ kubectl, nave []string }

// TargetOf collects the root command's flags that were set. It omits every flag that holds a
// credential or selects a user.
func TargetOf(flags *pflag.FlagSet) Target {
	given := func(names ...string) (args []string) {
		for _, name := range names {
			flag := flags.Lookup(name)
			value := flag.Value.String()
			if server, err := url.Parse(value); name == "server" && err == nil && server.User != nil {
				server.User = nil
				value = server.String()
			}
			if flag.Changed {
				args = append(args, "--"+name+"="+value)
			}
		}
		return args
	}
	return Target{kubectl: given("kubeconfig", "context", "server"), nave: given("nave-namespace")}
}

// Line formats a command for a POSIX shell, with the target's flags.
func (t Target) Line(c Command) string {
	var comment []string
	if c.member != "" {
		t = Target{}
		comment = []string{"on " + c.member}
	}
	if c.comment != "" {
		comment = append(comment, c.comment)
	}
	// The flags go last, because kubectl accepts none before a plugin's name.
	args := slices.Concat([]string{"kubectl"}, c.args, t.kubectl)
	if c.args[0] == "nave" {
		args = append(args, t.nave...)
	}
	for i, word := range args {
		args[i] = Quote(word)
	}
	if len(comment) > 0 {
		args = append(args, " # "+strings.Join(comment, ", "))
	}
	return strings.Join(args, " ")
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Quote makes any text one word for a POSIX shell. Control characters are escaped.
func Quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(terminal.Escape(text), "'", `'\''`) + "'"
}

// Name sanitizes a name that came from a status. It returns a placeholder if the name could be
// parsed as a flag, or as anything but one argument in some shell.
func Name(name string) string { return commandline.Name(name) }
