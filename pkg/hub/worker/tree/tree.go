package tree

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"
)

// maxLinks bounds the symbolic links on one path, as Linux does.
const maxLinks = 40

// These begin what Git keeps in place of a file that looks ordinary in its author's working copy.
var (
	lfsPointer     = []byte("version https://git-lfs.github.com/spec/")
	gitCryptHeader = []byte("\x00GITCRYPT\x00")
)

// Entry is a file or a folder.
type Entry struct {
	// Path is where it really is: from the top, which is ".", and without links.
	Path string
	// Data is a file's, and must not be changed.
	Data []byte

	parent     *Entry
	children   map[string]*Entry
	target     string
	unreadable string
	sum        atomic.Pointer[[sha256.Size]byte]
}

// Sum returns the SHA-256 of a file, and computes it only once.
func (e *Entry) Sum() [sha256.Size]byte {
	if e.sum.Load() == nil {
		sum := sha256.Sum256(e.Data)
		e.sum.Store(&sum)
	}
	return *e.sum.Load()
}

// IsFolder tells a folder from a file.
func (e *Entry) IsFolder() bool { return e.children != nil }

// Names returns those of a folder's entries, in order.
func (e *Entry) Names() []string { return slices.Sorted(maps.Keys(e.children)) }

// Tree is what a Writer has packed.
type Tree struct {
	top    *Entry
	budget budget
}

// Read unpacks an archive.
func Read(archive []byte) (*Tree, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, fmt.Errorf("unpacking the files: %w", err)
	}
	t := &Tree{top: &Entry{Path: ".", children: map[string]*Entry{}}}
	entries := tar.NewReader(unzipped)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return t, nil
		}
		if err == nil {
			err = t.add(header, entries)
		}
		if err != nil {
			return nil, fmt.Errorf("unpacking the files: %w", err)
		}
	}
}

func (t *Tree) add(header *tar.Header, content io.Reader) error {
	name, err := t.budget.admit(header)
	if err != nil {
		return err
	}
	entry := &Entry{Path: name, parent: t.top}
	for end, c := range name {
		if c != '/' {
			continue
		}
		base := path.Base(name[:end])
		folder := entry.parent.children[base]
		if folder == nil || !folder.IsFolder() {
			if t.budget.entries++; t.budget.entries > MaxEntries {
				return errTooMany
			}
			folder = &Entry{Path: name[:end], parent: entry.parent, children: map[string]*Entry{}}
			entry.parent.children[base] = folder
		}
		entry.parent = folder
	}
	entry.parent.children[path.Base(name)] = entry
	switch header.Typeflag {
	case tar.TypeSymlink:
		entry.target = header.Linkname
	case typeUnreadable:
		entry.unreadable = header.Linkname
	default:
		entry.Data = make([]byte, header.Size)
		_, err = io.ReadFull(content, entry.Data)
		if len(entry.Data) < 1024 && bytes.HasPrefix(entry.Data, lfsPointer) {
			entry.unreadable = "is kept in Git LFS, which is not fetched: commit the file itself"
		}
		if bytes.HasPrefix(entry.Data, gitCryptHeader) {
			entry.unreadable = "is encrypted with git-crypt, which Nave does not decrypt"
		}
	}
	return err
}

// UnusableError says why an entry on a path cannot be read.
type UnusableError struct {
	Path, Reason string
	// IsLink is set for a symbolic link that leads to nothing in the tree.
	IsLink bool
}

func (e *UnusableError) Error() string { return e.Path + " " + e.Reason }

// IsSubmodule reports whether the entry stands for a folder.
func (e *UnusableError) IsSubmodule() bool { return e.Reason == Submodule }

type missingError struct{ name string }

func (e missingError) Error() string { return e.name + " does not exist" }
func (missingError) Unwrap() error   { return fs.ErrNotExist }

// Find returns the entry at a path from the top, and follows links. Its error is fs.ErrNotExist or an *UnusableError.
func (t *Tree) Find(name string) (*Entry, error) {
	if name = path.Clean(name); IsOutside(name) {
		return nil, &UnusableError{Path: name, Reason: "is outside the repository"}
	}
	links := 0
	return follow(t.top, name, nil, &links)
}

// follow walks a path from a folder. The path is the target of link, unless that is nil.
func follow(at *Entry, name string, link *Entry, links *int) (*Entry, error) {
	if path.IsAbs(name) {
		return nil, brokenLink(link, "is outside the repository")
	}
	for part := range strings.SplitSeq(name, "/") {
		next := at.children[part]
		switch {
		case part == "" || part == ".":
			continue
		case part == ".." && at.parent == nil:
			return nil, brokenLink(link, "is outside the repository")
		case part == ".." && at.IsFolder():
			next = at.parent
		case next == nil && link != nil:
			return nil, brokenLink(link, "does not exist")
		case next == nil:
			return nil, missingError{name}
		case next.unreadable != "":
			return nil, &UnusableError{Path: next.Path, Reason: next.unreadable}
		case next.target != "":
			if *links++; *links > maxLinks {
				return nil, brokenLink(next, "leads in a circle")
			}
			var err error
			if next, err = follow(at, next.target, next, links); err != nil {
				return nil, err
			}
		}
		at = next
	}
	return at, nil
}

func brokenLink(link *Entry, fault string) error {
	return &UnusableError{Path: link.Path, Reason: fmt.Sprintf("is a symbolic link to %s, which %s", link.target, fault), IsLink: true}
}
