package tree

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestFindFollowsLinksInsideTheTree(t *testing.T) {
	g := NewWithT(t)
	w := NewWriter()
	longName := strings.Repeat("é", 200) + "\xff"
	for name, text := range map[string]string{"./base/app/a.yaml": "a", "base/b.yaml": "b", longName: "long", "big.bin": string(lfsPointer) + "v1\noid sha256:1\n"} {
		g.Expect(w.AddFile(name, int64(len(text)), strings.NewReader(text))).To(Succeed())
	}
	for name, target := range map[string]string{
		"prod/app": "../base/app", "sibling": "prod/app/../b.yaml", "up": "../base", "root": "/etc/passwd", "loop": "loop", "gone": "base/c.yaml",
		"back": "base/../../base", "empty": "",
	} {
		g.Expect(w.AddLink(name, target)).To(Succeed())
	}
	g.Expect(w.AddUnreadable("vendor/lib", Submodule)).To(Succeed())
	g.Expect(w.AddFile("video", MaxFileBytes+1, nil)).To(Succeed())
	archive, err := w.Finish()
	g.Expect(err).NotTo(HaveOccurred())
	files, err := Read(archive)
	g.Expect(err).NotTo(HaveOccurred())

	for name, want := range map[string]string{"prod/app/a.yaml": "a", "sibling": "b", longName: "long"} {
		g.Expect(files.Find(name)).To(HaveField("Data", BeEquivalentTo(want)), name)
	}
	g.Expect(files.Find("prod/app")).To(And(HaveField("Path", "base/app"), HaveField("Names()", ConsistOf("a.yaml"))))
	for name, want := range map[string]string{
		"up/b.yaml": "up is a symbolic link to ../base, which is outside", "root": "which is outside", "back": "which is outside",
		"loop": "leads in a circle", "gone": "base/c.yaml, which does not exist", "empty": "no valid path", "../a": "is outside",
		"vendor/lib/a.yaml": "vendor/lib is a Git submodule", "big.bin": "big.bin is kept in Git LFS", "video": "over the limit of 16 MiB",
	} {
		_, err := files.Find(name)
		g.Expect(err).To(MatchError(ContainSubstring(want)), name)
		g.Expect(err).NotTo(MatchError(fs.ErrNotExist), name)
	}
	for _, name := range []string{"prod/app/none", "base/b.yaml/none"} {
		_, err := files.Find(name)
		g.Expect(err).To(MatchError(fs.ErrNotExist), name)
	}
}

func TestWriterRefusesWhatIsPastALimit(t *testing.T) {
	zeros := make([]byte, MaxFileBytes)
	addFiles := func(count int, size int64, content func() io.Reader) func(*Writer) error {
		return func(w *Writer) (err error) {
			for i := 0; i < count && err == nil; i++ {
				err = w.AddFile(fmt.Sprint(i), size, content())
			}
			return err
		}
	}
	for want, add := range map[string]func(*Writer) error{
		`"a/../../b" is outside`: func(w *Writer) error { return w.AddLink("a/../../b", "c") },
		`"/b" is outside`:        func(w *Writer) error { return w.AddFile("/b", 0, nil) },
		"limit of 1024 bytes":    func(w *Writer) error { return w.AddFile(strings.Repeat("a/", 600), 0, nil) },
		"limit of 100000":        addFiles(MaxEntries+1, 0, func() io.Reader { return nil }),
		"128 MiB together":       addFiles(9, MaxFileBytes, func() io.Reader { return bytes.NewReader(zeros) }),
		"32 MiB when compressed": addFiles(40, 1<<20, func() io.Reader { return rand.Reader }),
	} {
		NewWithT(t).Expect(add(NewWriter())).To(And(BeAssignableToTypeOf(&InvalidError{}), MatchError(ContainSubstring(want))))
	}
}
