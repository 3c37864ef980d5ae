package stored

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/sets"
)

// notKept are the names that an idle cluster does not store, or not as text.
var notKept = sets.New(
	// Requests, which the agent answers and forgets, or after which it stores nothing.
	"nave.dev/rotate", "nave.dev/leave",
	// On Works that last for one run of "kubectl nave plan --live".
	"nave.dev/dry-run", "nave.dev/dry-run-for", "nave.dev/dry-run-lifetime", "nave.dev/dry-run-strategy",
	// On a Work that lasts until a member has answered, and on one that is being deleted.
	"nave.dev/question", "nave.dev/skip-hooks",
	// On a Work that lasts for one attempt of a check.
	"nave.dev/check", "nave.dev/check-request",
	// In the scene's chart values, which only Secrets hold, encoded.
	"nave.dev/int64",
	// Only on a Work in memory.
	"nave.dev/unread",
	// On a member's copy of a Work that is over 1 MiB when compressed, which is too much for testdata.
	"nave.dev/copy-continues-in",
	// On the agent's pod template, only to restart it.
	"nave.dev/bootstrap-version",
)

// Whatever Nave stores has a label, annotation, type or key under nave.dev/, so a name that no
// folder has is a sign of something stored that no test takes over.
func TestEveryNameIsRecorded(t *testing.T) {
	g := NewWithT(t)
	const name = `nave\.dev/[a-z0-9][a-z0-9.-]*`
	inFiles, inCode := regexp.MustCompile(name), regexp.MustCompile(`"`+name+`"`)

	stored := sets.New[string]()
	for _, file := range recorded(t, "*.yaml") {
		text, err := os.ReadFile(file)
		g.Expect(err).To(Succeed())
		stored.Insert(inFiles.FindAllString(string(text), -1)...)
	}
	used := sets.New[string]()
	for _, folder := range []string{"apis", "cmd", "internal", "pkg"} {
		g.Expect(filepath.WalkDir(filepath.Join("..", "..", folder), func(file string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
				return err
			}
			text, err := os.ReadFile(file)
			for _, quoted := range inCode.FindAllString(string(text), -1) {
				used.Insert(strings.Trim(quoted, `"`))
			}
			return err
		})).To(Succeed())
	}
	g.Expect(sets.List(used.Difference(stored))).To(ConsistOf(sets.List(notKept)),
		"add what is stored to the scene and record a new folder, or list it in notKept: see docs/compatibility.md")
}
