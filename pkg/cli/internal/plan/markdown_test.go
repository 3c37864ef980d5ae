package plan

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

var codeBlock = regexp.MustCompile(`(?s)<pre><code.*?</code></pre>`)

func TestMarkdownKeepsTextInCodeBlocksAndFitsAComment(t *testing.T) {
	g := NewWithT(t)
	const markup = "```\n@someone <img src=x>\r```\n</details>"
	r := &report{
		Subject: reporting.Subject{Kind: "ClusterPlacement", Name: "shop"}, Result: resultChanged, Notes: []string{markup, strings.Repeat("`", 70_000)},
		Settings: []changes.Field{{Path: "```", From: "a", To: markup}},
	}
	for i := range 30 {
		objects := make([]*changes.Object, 100)
		for j := range objects {
			objects[j] = &changes.Object{ID: source.ID{Kind: "ConfigMap", Name: fmt.Sprint(j)}, Action: changes.Change, Fields: r.Settings}
		}
		r.Groups = append(r.Groups, group{Movement: changed, Clusters: []string{fmt.Sprint("cluster-", i)}, Objects: objects})
	}
	var comment strings.Builder
	g.Expect(r.printMarkdown(&comment, true)).To(Succeed())

	g.Expect(comment.Len()).To(BeNumerically("<", 65_536))
	g.Expect(comment.String()).To(MatchRegexp(`(?s)100 to change.*@someone.*the end of 1 long line.*\d+ more lines.*Changes on cluster-9\n.*and \d+ more`))
	var page strings.Builder
	g.Expect(goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(comment.String()), &page)).To(Succeed())
	outside := codeBlock.ReplaceAllString(page.String(), "")
	g.Expect(outside).NotTo(MatchRegexp("someone|img|```|cluster-"))
	g.Expect(strings.Count(outside, "</details>")).To(Equal(1))
}
