package fetch

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"
	gitobject "github.com/go-git/go-git/v5/plumbing/object"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// Limits on what a pack expands to. Each is checked against a size that the pack declares, before the work is done.
const (
	maxObjects       = 500_000
	maxExpandedBytes = 1 << 30
	// maxObjectBytes bounds what is ever held. It is above the limit for a file, since Git may store a file as a change to a larger one.
	maxObjectBytes = 2 * tree.MaxFileBytes
	// maxDeltaDepth is Git's own.
	maxDeltaDepth = 4095
)

var (
	errDamagedPack    = failf("the download of the commit is damaged or cut short")
	errTooManyObjects = invalidf("the download has more objects than the limit of %d", maxObjects)
	errExpandsTooFar  = invalidf("the download expands to more than the limit of %d MiB", maxExpandedBytes>>20)
)

// gitPack gives the objects of a pack, which stays compressed in memory. The parser of go-git would expand each
// object before it tells its size, and the child has no disk.
type gitPack struct {
	scanner *packfile.Scanner
	byHash  map[plumbing.Hash]*packedObject
	// lacksLargeFiles is set if an object can be absent because of its size.
	lacksLargeFiles bool
	expanded        int64
	// deltas are those not yet resolved, by their bases.
	deltas map[deltaBase][]*packedObject
}

// deltaBase has one of the two ways in which a delta names its base.
type deltaBase struct {
	offset int64
	hash   plumbing.Hash
}

type packedObject struct {
	offset int64
	// size is that of the content, also for a delta.
	size int64
	kind plumbing.ObjectType
	hash plumbing.Hash
	// base is set for a delta, and depth counts the deltas up to it.
	base  *packedObject
	depth int
}

func indexPack(data []byte) (*gitPack, error) {
	p := &gitPack{scanner: packfile.NewScanner(bytes.NewReader(data)), byHash: map[plumbing.Hash]*packedObject{}, deltas: map[deltaBase][]*packedObject{}}
	err := p.index()
	if _, isLimit := errors.AsType[*worker.FetchError](err); err != nil && !isLimit {
		return nil, errDamagedPack
	}
	return p, err
}

func (p *gitPack) index() error {
	_, count, err := p.scanner.Header()
	if err != nil {
		return err
	}
	if count > maxObjects {
		return errTooManyObjects
	}
	var whole []*packedObject
	for range count {
		object, err := p.scanObject()
		if err != nil {
			return err
		}
		if object != nil {
			whole = append(whole, object)
		}
	}
	if _, err := p.scanner.Checksum(); err != nil {
		return err
	}
	for _, object := range whole {
		if err := p.resolveDeltas(object); err != nil {
			return err
		}
	}
	return nil
}

func (p *gitPack) charge(size int64) error {
	if size < 0 || size > maxExpandedBytes-p.expanded {
		return errExpandsTooFar
	}
	p.expanded += size
	return nil
}

// scanObject notes the next object, and returns it if it is neither a delta nor too large.
func (p *gitPack) scanObject() (*packedObject, error) {
	header, err := p.scanner.NextObjectHeader()
	if err != nil {
		return nil, err
	}
	if err := p.charge(header.Length); err != nil {
		return nil, err
	}
	object := &packedObject{offset: header.Offset, size: header.Length, kind: header.Type}
	switch {
	case header.Length > maxObjectBytes:
		p.lacksLargeFiles = true
		return nil, p.copyObject(io.Discard, header)
	case header.Type.IsDelta():
		return nil, p.scanDelta(object, header)
	}
	hasher := plumbing.NewHasher(header.Type, header.Length)
	if err := p.copyObject(hasher, header); err != nil {
		return nil, err
	}
	object.hash = hasher.Sum()
	p.byHash[object.hash] = object
	return object, nil
}

func (p *gitPack) scanDelta(object *packedObject, header *packfile.ObjectHeader) error {
	delta, err := p.readObject(header)
	if err != nil {
		return err
	}
	// A delta begins with the sizes of its base and its result.
	sizes := bytes.NewReader(delta)
	_, baseErr := binary.ReadUvarint(sizes)
	size, sizeErr := binary.ReadUvarint(sizes)
	object.size = int64(size)
	if err := cmp.Or(baseErr, sizeErr, p.charge(object.size)); err != nil {
		return err
	}
	if object.size > maxObjectBytes {
		p.lacksLargeFiles = true
		return nil
	}
	base := deltaBase{offset: header.OffsetReference, hash: header.Reference}
	p.deltas[base] = append(p.deltas[base], object)
	return nil
}

// resolveDeltas finds the hashes of all that derives from an object. It holds a content only while a delta waits for it.
func (p *gitPack) resolveDeltas(root *packedObject) error {
	type step struct {
		object *packedObject
		base   []byte
	}
	for steps := []step{{object: root}}; len(steps) > 0; {
		last := len(steps) - 1
		object, base := steps[last].object, steps[last].base
		steps[last] = step{}
		steps = steps[:last]
		var content []byte
		var err error
		if object != root {
			if content, err = p.expand(object, base); err != nil {
				return err
			}
			object.hash = plumbing.ComputeHash(object.kind, content)
			p.byHash[object.hash] = object
		}
		derived := p.takeDeltas(object)
		if object == root && len(derived) > 0 {
			if content, err = p.expand(root, nil); err != nil {
				return err
			}
		}
		for _, delta := range derived {
			delta.base = object
			delta.kind = object.kind
			if delta.depth = object.depth + 1; delta.depth > maxDeltaDepth {
				return errDamagedPack
			}
			steps = append(steps, step{object: delta, base: content})
		}
	}
	return nil
}

func (p *gitPack) takeDeltas(base *packedObject) []*packedObject {
	var deltas []*packedObject
	for _, key := range []deltaBase{{offset: base.offset}, {hash: base.hash}} {
		deltas = append(deltas, p.deltas[key]...)
		delete(p.deltas, key)
	}
	return deltas
}

// expand returns an object's content, given that of its base if it has one.
func (p *gitPack) expand(object *packedObject, base []byte) ([]byte, error) {
	header, err := p.scanner.SeekObjectHeader(object.offset)
	if err != nil {
		return nil, err
	}
	data, err := p.readObject(header)
	if err != nil || object.base == nil {
		return data, err
	}
	return packfile.PatchDelta(base, data)
}

func (p *gitPack) readObject(header *packfile.ObjectHeader) ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, header.Length))
	err := p.copyObject(data, header)
	return data.Bytes(), err
}

// copyObject inflates the object whose header was just read. The scanner stops at the size that this declares.
func (p *gitPack) copyObject(to io.Writer, header *packfile.ObjectHeader) error {
	size, _, err := p.scanner.NextObject(to)
	if err == nil && size != header.Length {
		return errDamagedPack
	}
	return err
}

// content returns that of an object in byHash.
func (p *gitPack) content(object *packedObject) (data []byte, err error) {
	if object.base != nil {
		if data, err = p.content(object.base); err != nil {
			return nil, err
		}
	}
	if data, err = p.expand(object, data); err != nil {
		return nil, errDamagedPack
	}
	return data, nil
}

// decode fills in a commit, a tag or a tree.
func (p *gitPack) decode(hash plumbing.Hash, into gitobject.Object) error {
	object := p.byHash[hash]
	if object == nil {
		return errDamagedPack
	}
	data, err := p.content(object)
	if err != nil {
		return err
	}
	encoded := &plumbing.MemoryObject{}
	encoded.SetType(object.kind)
	if _, err := encoded.Write(data); err != nil || into.Decode(encoded) != nil {
		return invalidf("the repository's object %s is malformed", hash)
	}
	return nil
}
