package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli"
)

// helpWidth is where the lists of flags are wrapped.
const helpWidth = 110

// writePlugin describes "kubectl nave", from its tree of commands.
func writePlugin(p *page) error {
	root := cli.Command(genericiooptions.NewTestIOStreamsDiscard())
	p.paragraph("# kubectl nave")
	p.paragraph(prose(root.Long) + " [The command line](../cli.md) has the exit codes, and how to read the output.")
	p.table("Command", "Does")
	for _, command := range root.Commands() {
		p.row(fmt.Sprintf("[%[1]s](#%[1]s)", command.Name()), prose(command.Short))
	}

	// kubectl's flags are only named: their defaults depend on the machine.
	kubectl, own := pflag.NewFlagSet("", pflag.ContinueOnError), pflag.NewFlagSet("", pflag.ContinueOnError)
	genericclioptions.NewConfigFlags(true).AddFlags(kubectl)
	var inherited []string
	root.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if same := kubectl.Lookup(flag.Name); same != nil && same.Usage == flag.Usage {
			inherited = append(inherited, "--"+flag.Name)
		} else {
			own.AddFlag(flag)
		}
	})
	p.paragraph("Every command takes kubectl's " + code(inherited...) + ", and these:")
	p.block("text", own.FlagUsagesWrapped(helpWidth))

	indent := regexp.MustCompile(`(?m)^  `)
	for _, command := range root.Commands() {
		p.paragraph("## " + command.Name())
		p.block("text", strings.TrimSpace(command.UseLine()+"\n\n"+command.Long)+"\n\n"+command.LocalFlags().FlagUsagesWrapped(helpWidth))
		p.block("sh", indent.ReplaceAllString(command.Example, ""))
	}
	return nil
}

// writeAgents describes the agents' flags, from their --help.
func writeAgents(p *page) error {
	p.paragraph("# The agents' flags")
	p.paragraph("The charts set these from their [values](../installation.md#values), and pass on `extraArgs`. " +
		"`member-agent agent` takes [Open Cluster Management's flags](../ocm.md#replace-ocms-work-agent) instead.")
	for _, agent := range []string{"hub-agent", "member-agent"} {
		var help, log strings.Builder
		// The program's output is kept apart from the go command's, which may report downloads.
		command := exec.Command("go", "run", "-exec", `sh -c '"$0" --help 2>&1'`, "./cmd/"+agent)
		command.Stdout = &help
		command.Stderr = &log
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s --help: %w\n%s%s", agent, err, &log, &help)
		}
		p.paragraph("## " + agent)
		p.block("text", help.String())
	}
	return nil
}
