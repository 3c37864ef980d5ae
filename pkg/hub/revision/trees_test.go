package revision

import (
	"context"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// repository is a Fetcher of the last commit.
type repository struct {
	source.Fetcher
	tree    source.Tree
	commits int
	offered []source.Tree
}

func (r *repository) FetchTree(_ context.Context, request source.TreeRequest) (source.Tree, error) {
	r.offered = request.Stored
	return r.tree, nil
}

// commit takes folders as "a=1 b=chart-2": a holds a Secret at version 1, and b a chart. The commits are 1111…, 2222… and so on.
func (r *repository) commit(ref, subject, folders string) {
	r.commits++
	r.tree = source.Tree{Origin: source.Origin{Digest: strings.Repeat(fmt.Sprint(r.commits), 40)}, Version: ref, Subject: subject}
	for given := range strings.FieldsSeq(folders) {
		path, version, _ := strings.Cut(given, "=")
		folder := worker.Folder{Path: path}
		if version, isChart := strings.CutPrefix(version, "chart-"); isChart {
			folder.Chart = &worker.Artifact{Name: "shop", Version: version, Digest: version}
		} else {
			manifest := fmt.Appendf(nil, "# %s\n{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {v: %q}}", subject, version)
			folder.Files = []worker.File{{Path: "db.yaml", Data: manifest}}
		}
		r.tree.Selected.Folders = append(r.tree.Selected.Folders, folder)
	}
}

func newTimelineInGit(t *testing.T, path string) (*timeline, *repository) {
	l, git := newTimeline(t), &repository{}
	l.fetcher = git
	l.sources = "a(web=1)"
	l.fields = fmt.Sprintf("sources: [{name: app, git: {url: 'https://example.com/shop', path: %q}}]", path)
	return l, git
}

func TestCommitsNameRevisions(t *testing.T) {
	g := NewWithT(t)
	l, git := newTimelineInGit(t, "a")
	for _, step := range []struct {
		ref, subject, folders, sources string
		// want is the newest revision's name, version and message.
		want string
	}{
		{"main", "First", "a=1", "a(web=1)", "1-x|1111111|First"},
		{"main", "Only a comment", "a=1", "a(web=1)", "1-x|1111111|First"},
		{"main", "Another comment", "a=1", "a(web=2)", "2-x|1111111|"},
		{"v1.0", "Release", "a=2", "a(web=2)", "3-x|v1.0|Release"},
		{"v1.0", "Move the tag", "a=3", "a(web=2)", "4-x|v1.0@5555555|Move the tag"},
		{"main", "Use a chart", "a=chart-2.0.0", "a(web=2)", "5-x|shop 2.0.0 (6666666)|Use a chart"},
		{"v2.1.0", "Upgrade", "a=chart-2.1.0", "a(web=2)", "6-x|shop 2.1.0|Upgrade"},
	} {
		git.commit(step.ref, step.subject, step.folders)
		l.do(step.sources)
		current := l.history.Current()
		g.Expect(current.Name + "|" + current.Version + "|" + current.Message).To(Equal(step.want))
	}

	l.do("rollback 1", "a(web=3)")
	g.Expect(git.offered).To(HaveExactElements(HaveField("Subject", "Upgrade")))
	g.Expect(l.describe()).To(Equal("db=1 web=3"))
	g.Expect(l.contents[l.history.Current().Name].Charts).To(BeEmpty())
	g.Expect(l.history.Current()).To(And(HaveField("Restored", []string{"sources app"}), HaveField("Version", "1111111"), HaveField("Message", "")))

	git.commit("main", "Fix", "a=4")
	l.do("restart", "a(web=3)", "rollback 3", "a(web=3)")
	g.Expect(git.offered).To(HaveExactElements(HaveField("Subject", "Fix")))
}

func TestOptionsAreRestoredWithTheirSource(t *testing.T) {
	g := NewWithT(t)
	l, git := newTimelineInGit(t, "$(cluster.name)")
	l.fields += ", rollout: {restartOnConfigChange: true}"
	newest := func() *render.Content { return l.contents[l.history.Current().Name] }
	git.commit("main", "", "a=1 b=1 c=chart-1 d=chart-1")
	l.revise()
	first := newest()
	g.Expect(l.history.Current().Cause).To(Equal("chart shop 1, 1 object, 2 objects by cluster"))

	git.commit("main", "", "a=1 b=2 c=chart-1 d=chart-2 e=1")
	l.revise()
	g.Expect(l.history.Current().Cause).To(Equal("changed chart shop 1 to shop 2; changed Secret default/db from b; added Secret default/db from e"))
	versionOf := func(option string) string {
		return newest().SecretVersions[render.VersionKey(&first.Choices[0], option, "db")]
	}
	g.Expect([]string{versionOf("a"), versionOf("b")}).To(Equal([]string{"1-x", "2-x"}))

	l.do("rollback 1", "a(web=2)")
	g.Expect(newest()).To(And(HaveField("Choices", first.Choices), HaveField("Charts", first.Charts)))
	g.Expect(l.history.Current().Restored).To(Equal([]string{"sources app"}))

	git.commit("main", "", "a=1 b=2 c=chart-3 d=chart-2 e=1")
	l.revise()
	g.Expect(l.history.Current().Restored).To(BeEmpty())
	g.Expect(newest().Choices[0].Options).To(HaveLen(5))
}

func TestARestoredChoiceYieldsToTheSourceThatReplacedIt(t *testing.T) {
	g := NewWithT(t)
	l, git := newTimelineInGit(t, "$(cluster.name)")
	git.commit("main", "", "a=1")
	l.revise()
	git.commit("main", "", "a=2")
	l.do("set "+strings.Replace(l.fields, "name: app", "name: shop", 1), "rollback 1", "a(web=2)")
	g.Expect(l.contents[l.history.Current().Name].Choices).To(ConsistOf(HaveField("Source", "sources app")))
	git.commit("main", "", "a=3")
	l.revise()
	g.Expect(l.contents[l.history.Current().Name].Choices).To(ConsistOf(HaveField("Source", "sources shop")))
}

func TestRevisionNamesOnlyTheCommitsThatItDelivers(t *testing.T) {
	g := NewWithT(t)
	sources := []v1alpha1.Source{
		{Name: "app", Git: &v1alpha1.TreeSource{URL: "a"}}, {Name: "same", Git: &v1alpha1.TreeSource{URL: "a"}},
		{Name: "db", Git: &v1alpha1.TreeSource{URL: "b"}}, {Name: "artifact", OCI: &v1alpha1.TreeSource{URL: "c"}},
	}
	content := &render.Content{}
	for _, entry := range sources {
		content.Trees = append(content.Trees, source.Tree{Source: entry.Name, Origin: source.Origin{Digest: "1"}})
	}
	commits := CommitsOf(sources, content, nil)
	g.Expect(commits).To(Equal([]Commit{{URL: "a", SHA: "1"}, {URL: "b", SHA: "1"}}))
	g.Expect(CommitsOf(sources, content, []string{content.Trees[2].SourceName()})).To(Equal(commits[:1]))
	g.Expect(History{{Name: "1-a", Commits: commits}, {Name: "2-b"}}.Reissue(Revision{}, "1-a", "2-b").Commits).To(Equal(commits))
}
