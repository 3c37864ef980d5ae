package revision

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// shortCommitLength is as in Git's own output.
const shortCommitLength = 7

// versionLike matches the refs that name a release. Others, such as main and latest, say nothing of the content.
var versionLike = regexp.MustCompile(`^v?\d|\d\.\d`)

func findTree(trees []source.Tree, name string) (source.Tree, bool) {
	i := slices.IndexFunc(trees, func(tree source.Tree) bool { return tree.Source == name })
	if i < 0 {
		return source.Tree{}, false
	}
	return trees[i], true
}

// changedTrees returns the trees whose commit or artifact is a cause of the change from previous, which may be nil,
// to content. A commit that changed only comments is none, nor is one that a rollback still overrules.
func changedTrees(previous, content *render.Content, before, after Parts) (changed []source.Tree) {
	if previous == nil {
		return content.Trees
	}
	differs := func(name string) bool { return before.Sources[name] != after.Sources[name] }
	hasChartChanged := slices.ContainsFunc(content.Charts, func(chart source.Chart) bool { return differs(chart.SourceName()) })
	for _, tree := range content.Trees {
		old, _ := findTree(previous.Trees, tree.Source)
		// The same commit gives other files after an edit of the spec.
		isNew := old.Origin.Digest != tree.Origin.Digest
		hasOtherFolders := differs(tree.SourceName()) && !reflect.DeepEqual(old.Selected.Folders, tree.Selected.Folders)
		hasOtherValues := hasChartChanged && !reflect.DeepEqual(old.Selected.Files, tree.Selected.Files)
		if isNew && (hasOtherFolders || hasOtherValues) {
			changed = append(changed, tree)
		}
	}
	return changed
}

// FirstFetchOfCommits returns when the hub first fetched the earliest of the new commits that caused a revision, which
// builds on base. It is zero if none did, as for a placement's first revision, an edit of the spec, or a rollback.
func (r Revision) FirstFetchOfCommits(content *render.Content, base Revision, previous *render.Content) (first time.Time) {
	if previous == nil || r.Rollback || r.From != "" || r.Order != "" {
		return first
	}
	for _, tree := range changedTrees(previous, content, base.Parts, r.Parts) {
		_, wasFollowed := findTree(previous.Trees, tree.Source)
		isCommit := slices.ContainsFunc(r.Commits, func(commit Commit) bool { return commit.SHA == tree.Origin.Digest })
		if wasFollowed && isCommit && (first.IsZero() || tree.Origin.Fetched.Before(first)) {
			first = tree.Origin.Fetched
		}
	}
	return first
}

// Commit is a commit in a Git repository. It is a stored format.
type Commit struct {
	// URL is the source's, as it was when the revision was made.
	URL string `json:"url"`
	SHA string `json:"sha"`
}

// CommitsOf returns the commits that a new content has the files of. It has none for a source that a rollback still overrules.
func CommitsOf(sources []v1alpha1.Source, content *render.Content, restored []string) (commits []Commit) {
	for _, entry := range sources {
		tree, isFetched := findTree(content.Trees, entry.Name)
		if entry.Git == nil || !isFetched || slices.Contains(restored, tree.SourceName()) || slices.Contains(restored, unknownSource) {
			continue
		}
		// Values are restored with the chart that they are for, which need not be their own source's.
		if entry.ValuesOnly && slices.ContainsFunc(content.Charts, func(chart source.Chart) bool { return slices.Contains(restored, chart.SourceName()) }) {
			continue
		}
		if commit := (Commit{URL: entry.Git.URL, SHA: tree.Origin.Digest}); !slices.Contains(commits, commit) {
			commits = append(commits, commit)
		}
	}
	return commits
}

// subjectOf returns that of the first commit that has one.
func subjectOf(trees []source.Tree) string {
	for _, tree := range trees {
		if tree.Subject != "" {
			return ClipMessage(tree.Subject)
		}
	}
	return ""
}

// ClipMessage bounds what an author has said of a change.
func ClipMessage(text string) string { return words.Clip(strings.TrimSpace(text), maxMessage) }

// treeVersion returns the tag or the short commit, or both for a tag that has moved since old. A chart's version comes first.
func treeVersion(old, tree source.Tree) string {
	_, digest, isArtifact := strings.Cut(tree.Origin.Digest, ":")
	short := digest[:min(len(digest), digestLength)]
	if !isArtifact {
		short = tree.Origin.Digest[:min(len(tree.Origin.Digest), shortCommitLength)]
	}
	version := words.Clip(tree.Version, maxImageLength)
	switch {
	case !versionLike.MatchString(version):
		version = short
	case old.Version == tree.Version:
		version += "@" + short
	}
	if folders := tree.Selected.Folders; len(folders) == 1 && folders[0].Chart != nil {
		chart := folders[0].Chart
		label := chartVersion(source.Chart{Name: chart.Name, Version: chart.Version})
		if strings.TrimPrefix(version, "v") == chart.Version {
			return label
		}
		return label + " (" + version + ")"
	}
	return version
}

// describeSourceVersions lists the changed trees, and the charts from elsewhere whose name or version has changed.
func describeSourceVersions(previous, content *render.Content, changed []source.Tree) string {
	var versions []string
	for _, tree := range changed {
		old, _ := findTree(previous.Trees, tree.Source)
		versions = append(versions, treeVersion(old, tree))
	}
	for _, chart := range content.Charts {
		_, isListed := findTree(changed, chart.Source)
		if old, _ := findChart(previous.Charts, chart); !isListed && chartVersion(old) != chartVersion(chart) {
			versions = append(versions, chartVersion(chart))
		}
	}
	return joinVersions(slices.Compact(slices.Sorted(slices.Values(versions))))
}
