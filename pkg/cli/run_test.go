package cli_test

import (
	"context"
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"github.com/creack/pty"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func (s *scenario) as(user *fleet.User) *scenario {
	other := *s
	other.kubeconfig = user.Kubeconfig
	return &other
}

// pipe runs a command line whose arguments contain no spaces, and checks the commands that it suggests.
func (s *scenario) pipe(input build.Manifest, line string) clitest.Result {
	s.T.Helper()
	result := clitest.Pipe(s.Ctx, s.Expand(string(input)), s.kubeconfig, strings.Fields(strings.TrimPrefix(s.Expand(line), "kubectl nave "))...)
	result.Out = s.checkSuggestions(result.Out)
	result.Err = s.checkSuggestions(result.Err)
	return result
}

func (s *scenario) try(line string) clitest.Result { return s.pipe("", line) }

// run expects an exit code.
func (s *scenario) run(code int, input build.Manifest, line string) clitest.Result {
	s.T.Helper()
	result := s.pipe(input, line)
	s.T.Logf("$ kubectl nave %s\n%s%s", s.Expand(line), result.Out, result.Err)
	s.Expect(result.Code).To(Equal(code), line)
	return result
}

// decode runs a command with -o json, whose output must then be one document.
func (s *scenario) decode(code int, line string, into any) {
	s.T.Helper()
	s.Expect(json.Unmarshal([]byte(s.run(code, "", line+" -o json").Out), into)).To(Succeed())
}

// expectOutput runs a command once, and returns all that it printed.
func (s *scenario) expectOutput(line string, code int, texts ...string) string {
	s.T.Helper()
	result := s.run(code, "", line)
	s.Expect(result.Out + result.Err).To(s.matches(texts...))
	return result.Out + result.Err
}

// waitOutput runs a command until it prints the texts, and returns its output.
func (s *scenario) waitOutput(line string, texts ...string) (out string) {
	s.T.Helper()
	s.Eventually(func() string { result := s.try(line); out = result.Out + result.Err; return out }).Should(s.matches(texts...))
	s.T.Logf("$ kubectl nave %s\n%s", s.Expand(line), out)
	return out
}

var padding = regexp.MustCompile(` {2,}`)

// matches is for output that has every text, in order. Columns are one space apart, and * is
// anything within a line.
func (s *scenario) matches(texts ...string) OmegaMatcher {
	var patterns []string
	for _, text := range texts {
		patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(s.Expand(text)), `\*`, `[^\n]*`))
	}
	return WithTransform(func(out string) string { return padding.ReplaceAllString(out, " ") }, MatchRegexp(strings.Join(patterns, `(?s:.*)`)))
}

var suggestion = regexp.MustCompile(`kubectl ([a-z]+ [^"#\n]+)(# on )?`)

// checkSuggestions expects every command line that the output suggests to reach the same hub, unless it
// is for a member, and each of ours to be one that exists. It returns the output without that flag.
func (s *scenario) checkSuggestions(out string) string {
	s.T.Helper()
	flag := " " + suggest.Quote("--kubeconfig="+s.kubeconfig)
	for _, found := range suggestion.FindAllStringSubmatch(out, -1) {
		forHub := found[2] == "" && !strings.HasSuffix(found[1], " --help")
		s.Expect(strings.Contains(found[1], flag)).To(Equal(forHub), "whether %q repeats --kubeconfig", found[0])
		if line, ours := strings.CutPrefix(found[1], "nave "); ours {
			command, args, err := cli.Command(genericiooptions.NewTestIOStreamsDiscard()).Find(strings.Fields(line))
			s.Expect(err).To(Succeed(), found[0])
			command.InitDefaultHelpFlag()
			s.Expect(command.ParseFlags(args)).To(Succeed(), found[0])
			s.Expect(command.ValidateArgs(command.Flags().Args())).To(Succeed(), found[0])
		}
	}
	return strings.ReplaceAll(out, flag, "")
}

// running is a command that goes on beside the test.
type running struct {
	out  *gbytes.Buffer
	code chan int
	stop context.CancelFunc
	// keyboard is set if it runs on a terminal.
	keyboard io.Writer
}

func (r *running) output() string { return string(r.out.Contents()) }

func (s *scenario) start(line string, onTerminal bool) *running {
	ctx, stop := context.WithCancel(s.Ctx)
	r := &running{out: gbytes.NewBuffer(), code: make(chan int, 1), stop: stop}
	streams := genericiooptions.IOStreams{In: strings.NewReader(""), Out: r.out, ErrOut: r.out}
	if onTerminal {
		outer, inner, err := pty.Open()
		s.Expect(err).To(Succeed())
		s.T.Cleanup(func() { _, _ = inner.Close(), outer.Close() })
		s.Expect(pty.Setsize(outer, &pty.Winsize{Rows: 12, Cols: 120})).To(Succeed())
		streams = genericiooptions.IOStreams{In: inner, Out: inner, ErrOut: inner}
		r.keyboard = outer
		go func() { _, _ = io.Copy(r.out, outer) }()
	}
	args := append([]string{"--kubeconfig=" + s.kubeconfig, "--cache-dir=" + s.kubeconfig + ".cache"}, strings.Fields(s.Expand(line))...)
	go func() { r.code <- cli.Run(ctx, args, streams) }()
	return r
}
