package docs

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/nave-fleet/nave/pkg/cli"
)

const root = "../../"

func find(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(os.DirFS(root), pattern)
		NewWithT(t).Expect(found, err).NotTo(BeEmpty(), pattern)
		paths = append(paths, found...)
	}
	return paths
}

func content(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(root + name)
	NewWithT(t).Expect(err).To(Succeed())
	return string(data)
}

// manual returns every page by its path in the checkout.
func manual(t *testing.T) map[string]*Page {
	t.Helper()
	pages := map[string]*Page{}
	for _, name := range find(t, "*.md", "docs/*.md", "docs/reference/*.md") {
		page, err := Read(root + name)
		NewWithT(t).Expect(err).To(Succeed())
		pages[name] = page
	}
	return pages
}

func statements(t *testing.T, name string, page *Page) (all []Statement) {
	t.Helper()
	for _, block := range page.Blocks {
		some, err := block.Statements()
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		all = append(all, some...)
	}
	return all
}

// eachCommand visits the words of every command in a block, which is whole, and of every span.
func eachCommand(t *testing.T, visit func(page string, words []string, whole bool)) {
	t.Helper()
	for name, page := range manual(t) {
		for _, statement := range statements(t, name, page) {
			for _, words := range statement.Commands {
				visit(name, words, true)
			}
		}
		for _, span := range page.Spans {
			if words := strings.Fields(span); len(words) > 0 {
				visit(name, words, false)
			}
		}
	}
}

// parse is what "kubectl nave" does before it runs a command. A mention in the text may lack arguments.
func parse(args []string, whole bool) error {
	tree := cli.Command(genericiooptions.NewTestIOStreamsDiscard())
	command, args, err := tree.Find(slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "..." }))
	if err != nil {
		return err
	}
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	if err := command.ParseFlags(args); err != nil {
		return err
	}
	if err := command.ValidateFlagGroups(); err != nil || !whole {
		return err
	}
	return command.ValidateArgs(command.Flags().Args())
}

func TestCommandLinesParse(t *testing.T) {
	g, names, lines := NewWithT(t), map[string]bool{}, 0
	for _, wrong := range []string{"statsu shop", "status shop --clutser berlin", "status shop berlin", "apply shop --timeout soon", "resume shop --all --cluster berlin"} {
		g.Expect(parse(strings.Fields(wrong), true)).NotTo(Succeed(), wrong)
	}
	for _, command := range cli.Command(genericiooptions.NewTestIOStreamsDiscard()).Commands() {
		names[command.Name()] = true
	}
	eachCommand(t, func(page string, words []string, whole bool) {
		args := words
		if len(words) > 1 && words[0] == "kubectl" && words[1] == "nave" {
			args = words[2:]
		} else if whole || !names[words[0]] { // The text says `accept --replace` for short.
			return
		}
		lines++
		if err := parse(args, whole); err != nil {
			t.Errorf("%s: %s: %v", page, strings.Join(words, " "), err)
		}
	})
	g.Expect(lines).To(BeNumerically(">", len(names)))
}

func TestMakeTargetsExist(t *testing.T) {
	makefile, seen := content(t, "Makefile"), 0
	eachCommand(t, func(page string, words []string, _ bool) {
		if words[0] != "make" || len(words) == 1 {
			return
		}
		seen++
		if !strings.Contains(makefile, "\n"+words[1]+":") {
			t.Errorf("%s: the Makefile has no target %s", page, words[1])
		}
	})
	NewWithT(t).Expect(seen).NotTo(BeZero())
}

func TestNamedFilesAndPackagesExist(t *testing.T) {
	// cmd is left out, since the peers' commands are named too.
	ours, seen := regexp.MustCompile(`^(?:\./)?((?:apis|charts|contrib|docs|examples|internal|pkg|test|tools)/[\w./*-]*?)(?:/\.\.\.|/)?$`), 0
	eachCommand(t, func(page string, words []string, _ bool) {
		for _, word := range words {
			if match := ours.FindStringSubmatch(word[strings.LastIndex(word, "=")+1:]); match != nil {
				seen++
				if found, _ := filepath.Glob(root + match[1]); len(found) == 0 {
					t.Errorf("%s: there is no %s", page, match[1])
				}
			}
		}
	})
	NewWithT(t).Expect(seen).NotTo(BeZero())
}

func TestLinksResolve(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		for _, link := range page.Links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			if _, err := os.Stat(root + target); err != nil {
				t.Errorf("%s: %s: there is no such file", name, link)
			} else if anchor != "" && (pages[target] == nil || !slices.Contains(pages[target].Anchors, anchor)) {
				t.Errorf("%s: %s: there is no such heading", name, link)
			}
		}
	}
}

func TestTheReadmesTableHasEveryPageOnce(t *testing.T) {
	_, table, _ := strings.Cut(content(t, "README.md"), "\n## Documentation\n")
	for _, name := range find(t, "docs/*.md", "docs/reference/*.md") {
		if n := strings.Count(table, "]("+name+")"); n != 1 {
			t.Errorf("%s is listed %d times", name, n)
		}
	}
}

func TestTroubleshootingHasEveryReason(t *testing.T) {
	// A constant that repeats another is named after its value.
	declaration := regexp.MustCompile(`(?m)^(?:\t|const )Reason(\w+)[ \w]* = (?:"(\w+)")?`)
	spans, seen := manual(t)["docs/troubleshooting.md"].Spans, 0
	for _, file := range find(t, "apis/*/*.go") {
		for _, match := range declaration.FindAllStringSubmatch(content(t, file), -1) {
			seen++
			reason := match[2]
			if reason == "" {
				reason = match[1]
			}
			if !slices.Contains(spans, reason) {
				t.Errorf("the page lacks %s, of %s", reason, file)
			}
		}
	}
	NewWithT(t).Expect(seen).NotTo(BeZero())
}
