// Package tree packs the files of a commit or an artifact, and reads them again, in memory and within limits.
package tree

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Limits on one tree.
const (
	// MaxBytes and MaxEntries bound its files together, and MaxArchiveBytes what they are packed to.
	MaxBytes        = 128 << 20
	MaxEntries      = 100_000
	MaxArchiveBytes = 32 << 20
	// MaxFileBytes bounds one file. A larger one is an error only where it is used, and does not count toward MaxBytes.
	MaxFileBytes = 16 << 20
	// MaxPathBytes bounds a path, and the target of a link.
	MaxPathBytes = 1024
)

// Submodule is the reason to give Writer.AddUnreadable for one.
const Submodule = "is a Git submodule, which is not fetched: give its repository a source of its own"

// typeUnreadable marks an entry whose link name is a reason. A tree has no real pipes.
const typeUnreadable = tar.TypeFifo

// InvalidError is the fault of the files themselves: a limit is passed, or a path leaves the tree.
type InvalidError struct{ message string }

func (e *InvalidError) Error() string { return e.message }

func invalidf(format string, args ...any) error {
	return &InvalidError{message: fmt.Sprintf(format, args...)}
}

// Writer packs a tree. Paths are from its top, with slashes, and folders are implied. An entry replaces an
// earlier one of its path. After an error the Writer is of no more use.
type Writer struct {
	archive bytes.Buffer
	zipped  *gzip.Writer
	entries *tar.Writer
	buffer  []byte
	budget  budget
}

// NewWriter returns a Writer of an empty tree.
func NewWriter() *Writer {
	w := &Writer{buffer: make([]byte, 32<<10)}
	w.zipped, _ = gzip.NewWriterLevel(&w.archive, gzip.BestSpeed) // It fails only for another level.
	w.entries = tar.NewWriter(w.zipped)
	return w
}

// AddFile adds a file of so many bytes. It does not touch content if they are more than MaxFileBytes.
func (w *Writer) AddFile(name string, size int64, content io.Reader) error {
	if size > MaxFileBytes {
		return w.AddUnreadable(name, fmt.Sprintf("is over the limit of %d MiB for a file", MaxFileBytes>>20))
	}
	if err := w.add(&tar.Header{Typeflag: tar.TypeReg, Name: name, Size: size}); err != nil {
		return err
	}
	n, err := io.CopyBuffer(w.entries, io.LimitReader(content, size), w.buffer)
	if err == nil && n < size {
		return io.ErrUnexpectedEOF
	}
	return err
}

// AddLink adds a symbolic link. Its target is checked only where it is used.
func (w *Writer) AddLink(name, target string) error {
	if target == "" || len(target) > MaxPathBytes || strings.ContainsRune(target, 0) {
		return w.AddUnreadable(name, "is a symbolic link to no valid path")
	}
	return w.add(&tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: target})
}

// AddUnreadable adds an entry that is an error where it is used. The reason follows its path in a sentence.
func (w *Writer) AddUnreadable(name, reason string) error {
	return w.add(&tar.Header{Typeflag: typeUnreadable, Name: name, Linkname: reason})
}

func (w *Writer) add(header *tar.Header) (err error) {
	if header.Name, err = w.budget.admit(header); err != nil {
		return err
	}
	if err := w.checkArchiveSize(); err != nil {
		return err
	}
	header.Mode = 0o644
	// Unlike the others, this format takes names of any length and encoding.
	header.Format = tar.FormatGNU
	return w.entries.WriteHeader(header)
}

func (w *Writer) checkArchiveSize() error {
	if w.archive.Len() > MaxArchiveBytes {
		return invalidf("the files are over the limit of %d MiB when compressed", MaxArchiveBytes>>20)
	}
	return nil
}

// Finish returns the archive.
func (w *Writer) Finish() ([]byte, error) {
	if err := errors.Join(w.entries.Close(), w.zipped.Close(), w.checkArchiveSize()); err != nil {
		return nil, err
	}
	return w.archive.Bytes(), nil
}

// budget counts a tree's entries against the limits.
type budget struct {
	bytes   int64
	entries int
}

// admit counts an entry, and returns its clean path.
func (b *budget) admit(header *tar.Header) (string, error) {
	name := path.Clean(header.Name)
	b.entries++
	switch {
	case len(name) > MaxPathBytes:
		return "", invalidf("the path that begins with %q is over the limit of %d bytes", name[:60], MaxPathBytes)
	case name == "." || IsOutside(name) || strings.ContainsRune(name, 0):
		return "", invalidf("the path %q is outside the top folder", header.Name)
	case b.entries > MaxEntries:
		return "", errTooMany
	case header.Size < 0 || header.Size > MaxBytes-b.bytes:
		return "", invalidf("the files are over the limit of %d MiB together", MaxBytes>>20)
	}
	b.bytes += header.Size
	return name, nil
}

var errTooMany = invalidf("there are more files and folders than the limit of %d", MaxEntries)

// IsOutside reports whether a clean path leaves the tree.
func IsOutside(name string) bool {
	return path.IsAbs(name) || name == ".." || strings.HasPrefix(name, "../")
}
