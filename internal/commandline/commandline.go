// Package commandline has the words of the commands that both "kubectl nave" and notifications offer as a next step.
// They follow "kubectl".
package commandline

import (
	"regexp"
	"slices"
)

var plainName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9:._-]*$`)

// Name sanitizes a name that came from a status. It returns a placeholder if the name could be
// parsed as a flag, or as anything but one argument in some shell.
func Name(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return "NAME"
}

// Placement is a TenantPlacement, or a ClusterPlacement if it has no namespace.
type Placement struct{ Namespace, Name string }

// Args returns the arguments that name the placement.
func (p Placement) Args() []string {
	if p.Namespace != "" {
		return []string{p.Name, "-n", p.Namespace}
	}
	return []string{p.Name}
}

// On returns a command that takes the placement as its first argument.
func (p Placement) On(verb string, more ...string) []string {
	return slices.Concat([]string{"nave", verb}, p.Args(), more)
}

// OnCluster returns a command for one of the placement's clusters, or for all if that is "".
func (p Placement) OnCluster(verb, cluster string) []string {
	if cluster == "" {
		return p.On(verb)
	}
	return p.On(verb, "--cluster", Name(cluster))
}

// Promote returns the command that approves a revision for a stage.
func (p Placement) Promote(stage, revision string) []string {
	return p.On("promote", "--to", Name(stage), "--revision", Name(revision))
}

// Rollback returns the command that takes a stage back, or all if that is "".
func (p Placement) Rollback(stage string) []string {
	if stage == "" {
		return p.On("rollback")
	}
	return p.On("rollback", "--stage", Name(stage))
}
