package e2e

import (
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/docs"
	"github.com/nave-fleet/nave/test/fleet"
)

var (
	exitComment = regexp.MustCompile(`# exits (\d+)`)
	onlyReads   = regexp.MustCompile(`^kubectl (--context \S+ )?(-n \S+ )?(get|nave (status|history|diff|explain)) `)
)

// gitUser takes the place of the machine's configuration of git.
var gitUser = map[string]string{
	"GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.DevNull,
	"GIT_AUTHOR_NAME": "Ann", "GIT_AUTHOR_EMAIL": "ann@example.com", "GIT_COMMITTER_NAME": "Ann", "GIT_COMMITTER_EMAIL": "ann@example.com",
}

// TestTutorial runs the page's own commands. Each must succeed, or exit as its comment says. A
// "text" block is part of what the command before it prints, which is tried again if it only reads.
func TestTutorial(t *testing.T) {
	s := newScenario(t)
	page, err := docs.Read("../../docs/tutorial.md")
	s.Expect(err).To(Succeed())
	s.Expect(page.Blocks[0].Text).To(Equal("make demo\n"), "the shared fleet stands in for the first block")
	repository, variables, err := fleet.StartTutorialRepository(t.TempDir())
	s.Expect(err).To(Succeed())
	t.Cleanup(repository.Close)
	standIns, err := s.StartStandIns(s.Ctx, t.TempDir())
	s.Expect(err).To(Succeed())
	t.Cleanup(func() {
		for _, integration := range standIns.Integrations {
			s.remove(integration)
		}
		standIns.Close()
	})
	maps.Copy(variables, standIns.Variables)
	maps.Copy(variables, gitUser)
	for name, value := range variables {
		t.Setenv(name, value)
	}
	t.Cleanup(func() {
		for _, name := range []string{"hello", "catalog", "checkout", "news"} {
			s.shell(s, "kubectl nave delete "+name+" --ignore-not-found --timeout 2m")
		}
		s.shell(s, "kubectl label managedclusters --all hello-")
	})

	var last, output string
	for _, block := range page.Blocks[1:] {
		statements, err := block.Statements()
		s.Expect(err).To(Succeed())
		for _, statement := range statements {
			last = statement.Script
			output = s.shell(s, last)
		}
		if block.Language != "text" {
			continue
		}
		if !onlyReads.MatchString(last) {
			s.Expect(output).To(MatchRegexp(excerpt(block.Text)), last)
			continue
		}
		s.Eventually(func(g Gomega) string { return s.shell(g, last) }).WithPolling(time.Second).Should(MatchRegexp(excerpt(block.Text)), last)
	}
	s.Expect(last).To(ContainSubstring("delete news"), "the tutorial ends by removing its last placement")
}

// shell runs a script with the fleet's kubeconfig, and returns all that it printed.
func (s *scenario) shell(g Gomega, script string) string {
	s.T.Helper()
	command, err := fleet.Shell(s.Ctx, s.Kubeconfig, script)
	g.Expect(err).To(Succeed())
	out, err := command.CombinedOutput()
	s.T.Logf("$ %s\n%s", script, out)
	code := "0"
	if match := exitComment.FindStringSubmatch(script); match != nil {
		code = match[1]
	}
	g.Expect(strconv.Itoa(command.ProcessState.ExitCode())).To(Equal(code), "the exit code of %s (%v)", script, err)
	return string(out)
}

// excerpt returns a pattern for output that has these lines in this order. "..." stands for any
// text, and the width of columns and the suffixes of revisions may differ.
func excerpt(text string) string {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(text)), `\.\.\.`, `.*`)
	pattern = regexp.MustCompile(`\b(\d+)-[a-z0-9]{5}\b`).ReplaceAllString(pattern, `$1-\w{5}`)
	pattern = regexp.MustCompile(` +`).ReplaceAllString(pattern, ` +`)
	return regexp.MustCompile(`\n+`).ReplaceAllString(pattern, `(?s:.*)`)
}
