package fetch

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	headRef      = "HEAD"
	branchPrefix = "refs/heads/"
	tagPrefix    = "refs/tags/"
)

// gitRef is a ref by its full name. object differs from commit for an annotated tag.
type gitRef struct {
	name           string
	object, commit plumbing.Hash
}

func (r *gitRemote) lookUp(name string) (gitRef, bool) {
	if name == headRef && r.refs.Head != nil {
		return gitRef{name: name, object: *r.refs.Head, commit: *r.refs.Head}, true
	}
	object, exists := r.refs.References[name]
	return gitRef{name: name, object: object, commit: cmp.Or(r.refs.Peeled[name], object)}, exists
}

// findTip returns a ref that is at a commit, or is that annotated tag.
func (r *gitRemote) findTip(hash plumbing.Hash) (gitRef, bool) {
	for name := range r.refs.References {
		if ref, _ := r.lookUp(name); ref.commit == hash || ref.object == hash {
			return ref, true
		}
	}
	head, exists := r.lookUp(headRef)
	return head, exists && head.commit == hash
}

func (r *gitRemote) branchesAndTags() []plumbing.Hash {
	var tips []plumbing.Hash
	for name, object := range r.refs.References {
		if strings.HasPrefix(name, branchPrefix) || strings.HasPrefix(name, tagPrefix) {
			tips = append(tips, object)
		}
	}
	return tips
}

// resolve returns a Location whose Name is the full name of the ref. That of a commit has none.
func (r *gitRemote) resolve(wanted worker.Wanted) (worker.Location, error) {
	var ref gitRef
	var err error
	switch {
	case wanted.Semver != "":
		ref, err = r.findHighestTag(wanted.Semver)
	case wanted.Ref == "" || wanted.Ref == headRef:
		ref, err = r.findDefaultBranch()
	case plumbing.IsHash(wanted.Ref):
		ref.commit = plumbing.NewHash(wanted.Ref)
		if tip, isTip := r.findTip(ref.commit); isTip {
			ref.commit = tip.commit
		}
	default:
		ref, err = r.findRef(wanted.Ref)
	}
	if err != nil {
		return worker.Location{}, err
	}
	version, isBranch := strings.CutPrefix(ref.name, branchPrefix)
	if !isBranch {
		version = strings.TrimPrefix(ref.name, tagPrefix)
	}
	return worker.Location{Name: ref.name, Version: oneLine(version), URL: r.name, Digest: ref.commit.String()}, nil
}

func (r *gitRemote) findDefaultBranch() (gitRef, error) {
	head, exists := r.lookUp(headRef)
	if !exists {
		return head, missingf("%s has no default branch: give ref", r.name)
	}
	for _, symbolic := range r.refs.Capabilities.Get(capability.SymRef) {
		if name, isHead := strings.CutPrefix(symbolic, headRef+":"); isHead {
			head.name = name
		}
	}
	return head, nil
}

var shortCommit = regexp.MustCompile(`^[0-9a-f]{7,39}$`)

func (r *gitRemote) findRef(name string) (gitRef, error) {
	// A full name means that ref alone, or a branch named refs/tags/v1 could stand in for the tag.
	if strings.HasPrefix(name, "refs/") {
		if ref, exists := r.lookUp(name); exists {
			return ref, nil
		}
		return gitRef{}, missingf("%s has no ref %q", r.name, name)
	}
	branch, isBranch := r.lookUp(branchPrefix + name)
	tag, isTag := r.lookUp(tagPrefix + name)
	switch {
	// Whoever may push the one must not thereby replace the other, which may be protected.
	case isBranch && isTag && branch.commit != tag.commit:
		return gitRef{}, failf("%s has both a branch and a tag %q: give %q or %q", r.name, name, branch.name, tag.name)
	case isBranch:
		return branch, nil
	case isTag:
		return tag, nil
	case shortCommit.MatchString(name):
		return gitRef{}, missingf("%s has no branch or tag %q, and a commit needs all its 40 digits", r.name, name)
	}
	return gitRef{}, missingf("%s has no branch or tag %q", r.name, name)
}

func (r *gitRemote) findHighestTag(versions string) (gitRef, error) {
	constraint, err := constraintOf(versions)
	if err != nil {
		return gitRef{}, err
	}
	var best gitRef
	var highest *semver.Version
	for name := range r.refs.References {
		tag, isTag := strings.CutPrefix(name, tagPrefix)
		if !isTag {
			continue
		}
		// Read leniently, a tag such as 20240101 would be above every release.
		version, err := semver.StrictNewVersion(strings.TrimPrefix(tag, "v"))
		if err != nil || !constraint.Check(version) {
			continue
		}
		if highest == nil || cmp.Or(version.Compare(highest), cmp.Compare(name, best.name)) > 0 {
			highest = version
			best, _ = r.lookUp(name)
		}
	}
	if highest == nil {
		return best, missingf("%s has no tag that matches %q", r.name, versions)
	}
	return best, nil
}
