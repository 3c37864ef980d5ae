package files

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestFlagsForGitAndArtifacts(t *testing.T) {
	const (
		app    = `{name: app, git: {url: "https://host/a.git", ref: main, path: deploy}, secretRef: {name: login}}`
		appV2  = `{name: app, git: {url: "https://host/a.git", ref: v2, path: deploy}, secretRef: {name: login}}`
		chart  = `{name: web, chart: {repository: "https://charts", name: web}}`
		config = `{name: config, git: {url: "https://host/config.git"}, valuesOnly: true}`
	)
	for name, c := range map[string]struct{ before, flags, want, note, refusal string }{
		"a new source":       {flags: "--git http://host/a.git --path deploy", want: `{name: git, git: {url: "http://host/a.git", path: deploy}, insecure: true}`},
		"a tag in --oci":     {flags: "--oci oci://host:5000/a:1.0@sha256:00 --plain-http", want: `{name: oci, oci: {url: "oci://host:5000/a", ref: "1.0@sha256:00"}, insecure: true}`},
		"another ref":        {before: app, flags: "--ref v2", want: appV2},
		"the same URL":       {before: app, flags: "--git https://host/a.git", want: app},
		"a range":            {before: app, flags: "--semver 1.x", want: strings.Replace(app, "ref: main", "semver: 1.x", 1)},
		"the defaults":       {before: app, flags: "--ref HEAD --path .", want: `{name: app, git: {url: "https://host/a.git"}, secretRef: {name: login}}`},
		"another host":       {before: app, flags: "--git git@other:a.git", want: `{name: app, git: {url: "git@other:a.git", ref: main, path: deploy}}`, note: "is not sent to other"},
		"in a chart's place": {before: chart, flags: "--git ssh://git@host:22/a", want: `{name: web, git: {url: "ssh://git@host:22/a"}}`, note: "takes the place"},
		"in Git's place":     {before: app, flags: "--chart web --repo https://host", want: `{name: app, chart: {repository: "https://host", name: web}, secretRef: {name: login}}`, note: "takes the place"},
		"beside a chart":     {before: chart + "," + app, flags: "--ref v2", want: chart + "," + appV2},
		"one repository twice": {
			before: app + "," + strings.Replace(app, "app", "more", 1), flags: "--ref v2", want: appV2 + "," + strings.Replace(appV2, "app", "more", 1),
		},
		"two repositories":  {before: app + "," + config, flags: "--ref v2", refusal: "several sources"},
		"a ref for a chart": {before: chart, flags: "--ref v2", refusal: "none is named"},
		"a version for Git": {before: app, flags: "--version 2", refusal: "is in Git"},
		"two tags":          {flags: "--oci oci://host/a:1 --ref 2", refusal: "asks for another"},
		"a local folder":    {flags: "--git ./hunter2", refusal: "not the URL"},
		"a password":        {flags: "--git https://me:hunter2@host/a", refusal: "has a login"},
		"one with a slash":  {flags: "--git https://me:hunter2/x@host/a", refusal: "has a login"},
		"a token":           {flags: "--git https://hunter2@host/a", refusal: "has a login"},
		"a query":           {flags: "--git https://host/a?token=hunter2", refusal: "has a login"},
		"a password in SSH": {flags: "--git ssh://me:hunter2@host/a", refusal: "has a login"},
		"one in short SSH":  {flags: "--git me:hunter2@host:a", refusal: "has a login"},
		"one in --oci":      {flags: "--oci oci://me:hunter2@host/a", refusal: "has a login"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			parse := func(text string) (sources []v1alpha1.Source) {
				g.Expect(yaml.UnmarshalStrict([]byte("["+text+"]"), &sources)).To(Succeed())
				return sources
			}
			var flags sourceFlags
			command, s := &cobra.Command{}, &session.Session{}
			flags.addTo(command, s)
			g.Expect(command.ParseFlags(strings.Fields(c.flags))).To(Succeed())
			change := &Change{Owner: works.OwnerNamed("", "shop"), Placement: v1alpha1.NewPlacement("", "shop")}
			change.Placement.GetSpec().Sources = parse(c.before)
			err := flags.apply(t.Context(), s, change)
			if c.refusal != "" {
				g.Expect(err).To(MatchError(And(ContainSubstring(c.refusal), Not(ContainSubstring("hunter2")))))
				return
			}
			g.Expect(change.Placement.GetSpec().Sources, err).To(Equal(parse(c.want)))
			if c.note == "" {
				g.Expect(change.Notes).To(BeEmpty())
			} else {
				g.Expect(change.Notes).To(ConsistOf(ContainSubstring(c.note)))
			}
		})
	}
}
