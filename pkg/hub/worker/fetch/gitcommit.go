package fetch

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// maxLine bounds a commit's subject and a ref's name, in characters.
const maxLine = 200

// checkOutCommit packs the files of a commit that the pack has.
func checkOutCommit(objects *gitPack, hash plumbing.Hash) (*worker.Tree, error) {
	if kind := objects.byHash[hash].kind; kind != plumbing.CommitObject {
		return nil, invalidf("%s is a %s, not a commit", hash, kind)
	}
	var commit object.Commit
	if err := objects.decode(hash, &commit); err != nil {
		return nil, err
	}
	walk := &commitWalk{objects: objects, files: tree.NewWriter()}
	if err := walk.addFolder("", commit.TreeHash); err != nil {
		return nil, err
	}
	archive, err := walk.files.Finish()
	if err != nil {
		return nil, err
	}
	subject, _, _ := strings.Cut(strings.TrimSpace(commit.Message), "\n")
	return &worker.Tree{Archive: archive, Digest: hash.String(), Subject: oneLine(subject)}, nil
}

// oneLine makes a text from a repository safe to show, and short.
func oneLine(text string) string {
	var line []rune
	for _, r := range text {
		if len(line) == maxLine {
			line[maxLine-1] = '…'
			break
		}
		if !unicode.IsPrint(r) {
			r = ' '
		}
		line = append(line, r)
	}
	return strings.TrimSpace(string(line))
}

type commitWalk struct {
	objects *gitPack
	files   *tree.Writer
	// entries counts folders too: a few trees that name each other many times can stand for billions.
	entries int
}

func (w *commitWalk) addFolder(prefix string, hash plumbing.Hash) error {
	var folder object.Tree
	if err := w.objects.decode(hash, &folder); err != nil {
		return err
	}
	if w.entries += len(folder.Entries); w.entries > tree.MaxEntries {
		return invalidf("the commit has more files and folders than the limit of %d", tree.MaxEntries)
	}
	for _, entry := range folder.Entries {
		name := prefix + entry.Name
		var err error
		switch {
		case len(name) > tree.MaxPathBytes:
			err = invalidf("the path that begins with %q is over the limit of %d bytes", name[:60], tree.MaxPathBytes)
		// Such a name could replace a file in another folder, unseen in a review.
		case entry.Name == "." || entry.Name == ".." || strings.Contains(entry.Name, "/"):
			err = invalidf("the commit has an entry %q, which Git would not check out", name)
		case entry.Mode == filemode.Dir:
			err = w.addFolder(name+"/", entry.Hash)
		case entry.Mode == filemode.Submodule:
			err = w.files.AddUnreadable(name, tree.Submodule)
		default:
			err = w.addFile(name, entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *commitWalk) addFile(name string, entry object.TreeEntry) error {
	blob := w.objects.byHash[entry.Hash]
	switch {
	case blob == nil && w.objects.lacksLargeFiles, blob != nil && blob.size > tree.MaxFileBytes:
		return w.files.AddFile(name, tree.MaxFileBytes+1, nil)
	case blob == nil || blob.kind != plumbing.BlobObject:
		return errDamagedPack
	case entry.Mode == filemode.Symlink && blob.size > tree.MaxPathBytes:
		return w.files.AddLink(name, "")
	}
	data, err := w.objects.content(blob)
	if err != nil {
		return err
	}
	if entry.Mode == filemode.Symlink {
		return w.files.AddLink(name, string(data))
	}
	return w.files.AddFile(name, blob.size, bytes.NewReader(data))
}
