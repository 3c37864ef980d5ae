package fetch

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5/plumbing"
	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/gitserver"
)

// packEntry encodes an object that claims a size. base is for a delta that names it by its hash.
func packEntry(kind plumbing.ObjectType, size uint64, base, data []byte) []byte {
	entry := bytes.NewBuffer(binary.AppendUvarint([]byte{0x80 | byte(kind)<<4 | byte(size&15)}, size>>4))
	entry.Write(base)
	zipped := zlib.NewWriter(entry)
	must(zipped.Write(data))
	must(0, zipped.Close())
	return entry.Bytes()
}

func packOf(count uint32, entries ...[]byte) []byte {
	pack := append(binary.BigEndian.AppendUint32([]byte("PACK\x00\x00\x00\x02"), count), slices.Concat(entries...)...)
	sum := sha1.Sum(pack)
	return append(pack, sum[:]...)
}

func TestGitPackIsRefusedBeforeItExpands(t *testing.T) {
	t.Parallel()
	base := packEntry(plumbing.BlobObject, 4, nil, []byte("base"))
	hash := plumbing.ComputeHash(plumbing.BlobObject, []byte("base"))
	deltaTo := func(size uint64) []byte {
		delta := append(binary.AppendUvarint([]byte{4}, size), 0x90, 4)
		return packEntry(plumbing.REFDeltaObject, uint64(len(delta)), hash[:], delta)
	}
	for name, c := range map[string]struct {
		pack []byte
		want error
	}{
		"many objects":          {packOf(maxObjects + 1), errTooManyObjects},
		"a huge object":         {packOf(1, packEntry(plumbing.BlobObject, 1<<40, nil, nil)), errExpandsTooFar},
		"a huge delta":          {packOf(2, base, deltaTo(1<<63)), errExpandsTooFar},
		"many large deltas":     {packOf(41, base, bytes.Repeat(deltaTo(maxObjectBytes), 40)), errExpandsTooFar},
		"more than it declares": {packOf(1, packEntry(plumbing.BlobObject, 1, nil, make([]byte, 1<<20))), errDamagedPack},
		"less than it declares": {packOf(1, packEntry(plumbing.BlobObject, 9, nil, []byte("a"))), errDamagedPack},
		"a delta that lies":     {packOf(2, base, deltaTo(2)), errDamagedPack},
		"cut short":             {packOf(2, base), errDamagedPack},
	} {
		NewWithT(t).Expect(second(indexPack(c.pack))).To(BeIdenticalTo(c.want), name)
	}
	g := NewWithT(t)
	g.Expect(indexPack(packOf(2, base, deltaTo(maxObjectBytes+1)))).To(WithTransform(func(p *gitPack) bool { return p.lacksLargeFiles }, BeTrue()))
}

func TestGitPackHasEveryObjectThatGitPutIn(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitserver.Repository(t, gitserver.Options{})
	files := gitserver.Files{}
	var content string
	for i := range 40 {
		content += strings.Repeat(fmt.Sprintf("line %d\n", i), 20)
		files[fmt.Sprintf("%02d/a.yaml", i)] = content
	}
	must(server.Commit("main", "Add files that are alike", files))
	hashes := strings.Fields(must(server.Git("cat-file", "--batch-all-objects", "--batch-check=%(objectname)")))
	for _, baseBy := range []string{"--delta-base-offset", "--no-delta-base-offset"} {
		data := []byte(must(server.Git("pack-objects", "--all", "--stdout", baseBy)))
		// Git has dropped a last newline, and the pack ends with its checksum.
		if sum := sha1.Sum(data[:len(data)-sha1.Size]); !bytes.HasSuffix(data, sum[:]) {
			data = append(data, '\n')
		}
		pack := must(indexPack(data))
		g.Expect(pack.byHash).To(HaveLen(len(hashes)))
		deepest := 0
		for _, hash := range hashes {
			object := pack.byHash[plumbing.NewHash(hash)]
			g.Expect(plumbing.ComputeHash(object.kind, must(pack.content(object))).String()).To(Equal(hash))
			deepest = max(deepest, object.depth)
		}
		g.Expect(deepest).To(BeNumerically(">", 1))
	}
}

func TestGitRefusesTreesThatCannotBeCheckedOut(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	server := gitserver.Repository(t, gitserver.Options{})
	makeTree := func(lines string) string { return must(server.GitWithInput(strings.NewReader(lines), "mktree")) }
	checkOut := func(top string) error {
		g.Expect(server.Branch("main", must(server.Git("commit-tree", "-m", "Odd", top)))).To(Succeed())
		return second(checkOutRef(t, accessToGit(server), ""))
	}
	empty := makeTree("")
	top := empty
	for range 5 {
		var lines string
		for i := range 100 {
			lines += fmt.Sprintf("040000 tree %s\t%d\n", top, i)
		}
		top = makeTree(lines)
	}
	g.Expect(checkOut(top)).To(And(failWith("more files and folders than the limit"), HaveField("IsInvalid", true)))
	g.Expect(checkOut(makeTree("040000 tree " + empty + "\t..\n"))).To(failWith(`an entry ".."`))
	g.Expect(server.Tag("folder", empty)).To(Succeed())
	g.Expect(second(checkOutRef(t, accessToGit(server), "folder"))).To(failWith("is a tree, not a commit"))
}
