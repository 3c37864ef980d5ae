// Package suggest writes the command lines that the output offers as a next step. They repeat the
// flags that chose the cluster, so that pasting one does not act on another.
package suggest

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A Command is a command line that does not yet say which cluster it is for. Print it with
// Target.Line, or hand it to failure's Then.
type Command struct {
	// words follow "kubectl".
	words []string
	// member, if set, is where it is to be run instead of on the target.
	member, note string
}

// Kubectl returns one of kubectl's own commands.
func Kubectl(words ...string) Command { return Command{words: words} }

// Nave returns one of ours.
func Nave(words ...string) Command { return Kubectl(append([]string{"nave"}, words...)...) }

// On returns one of ours that takes a placement.
func On(owner works.Owner, verb string, more ...string) Command {
	return Nave(slices.Concat([]string{verb}, naming(owner), more)...)
}

// Edit returns the command that edits a placement.
func Edit(owner works.Owner) Command {
	return Kubectl(append([]string{"edit", strings.ToLower(owner.Kind)}, naming(owner)...)...)
}

// Resume returns the command that ends the pause of a cluster, or of all if that is "".
func Resume(owner works.Owner, cluster string) Command {
	if cluster == "" {
		return On(owner, "resume")
	}
	return On(owner, "resume", "--cluster", Name(cluster))
}

// Pods returns the command that lists an agent's pods.
func Pods(namespace string, more ...string) Command {
	return Kubectl(append([]string{"get", "pods", "-n", namespace}, more...)...)
}

func naming(owner works.Owner) []string {
	if owner.Namespace != "" {
		return []string{owner.Name, "-n", owner.Namespace}
	}
	return []string{owner.Name}
}

// Note adds a shell comment.
func (c Command) Note(note string) Command {
	c.note = note
	return c
}

// OnMember makes it a command for a member, which a comment names.
func (c Command) OnMember(cluster string) Command {
	c.member = Name(cluster)
	return c
}

// A Target is the flags by which the user chose the cluster. The zero value is kubectl's default.
type Target struct{ kubectl, nave []string }

// TargetOf takes those of the root command's flags that were given. It leaves out every flag
// that holds a credential or chooses a user.
func TargetOf(flags *pflag.FlagSet) Target {
	given := func(names ...string) (words []string) {
		for _, name := range names {
			flag := flags.Lookup(name)
			value := flag.Value.String()
			if server, err := url.Parse(value); name == "server" && err == nil && server.User != nil {
				server.User = nil
				value = server.String()
			}
			if flag.Changed {
				words = append(words, "--"+name+"="+value)
			}
		}
		return words
	}
	return Target{kubectl: given("kubeconfig", "context", "server"), nave: given("nave-namespace")}
}

// Line spells a command for a POSIX shell, so that it reaches the target.
func (t Target) Line(c Command) string {
	var comment []string
	if c.member != "" {
		t, comment = Target{}, []string{"on " + c.member}
	}
	if c.note != "" {
		comment = append(comment, c.note)
	}
	// kubectl takes no flag before the name of a plugin.
	words := slices.Concat([]string{"kubectl"}, c.words, t.kubectl)
	if c.words[0] == "nave" {
		words = append(words, t.nave...)
	}
	for i, word := range words {
		words[i] = Quote(word)
	}
	if len(comment) > 0 {
		words = append(words, " # "+strings.Join(comment, ", "))
	}
	return strings.Join(words, " ")
}

var (
	plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)
	plainName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9:._-]*$`)
)

// Quote makes any text one word for a POSIX shell. Control characters are spelt out.
func Quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(terminal.Escape(text), "'", `'\''`) + "'"
}

// Name returns a name that a status has supplied, or a placeholder if it could be taken for a
// flag or be anything but one argument in any shell.
func Name(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return "NAME"
}
