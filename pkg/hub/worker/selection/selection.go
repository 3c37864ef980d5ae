// Package selection says what paths in a tree of files come to. It runs in a child process that can open no file
// and no connection, since kustomizations are other people's programs.
//
//	selection.go   the requests
//	match.go       which folders and values files a selection names
//	view.go        what was read of the tree
//	files.go       folders of manifests, with ignore.go
//	chart.go       charts, with chartfiles.go
//	kustomize.go   kustomizations, with filesystem.go and redact.go
//	sops.go        decrypted files, and what is secret in them
package selection

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/decrypt"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

const maxMessage = 1000

// Selector answers requests about one tree, one at a time, once it has loaded it.
type Selector struct {
	tree *tree.Tree
	// reading is the view of the folder that is being read.
	reading atomic.Pointer[view]
}

// Load reads an archive of package tree.
func (s *Selector) Load(archive []byte) (err error) {
	s.tree, err = tree.Read(archive)
	return err
}

// Compare returns the folders whose inputs in this tree are those that they had in another.
func (s *Selector) Compare(earlier map[string]worker.Inputs) (unchanged []string) {
	for name, inputs := range earlier {
		if digestInputs(s.tree, inputs.Paths) == inputs.Digest {
			unchanged = append(unchanged, name)
		}
	}
	return unchanged
}

// Read says what a folder or file comes to.
func (s *Selector) Read(name string, keys worker.Keys) worker.SelectReply {
	v := newView(s.tree)
	s.reading.Store(v)
	defer s.reading.Store(nil)
	reply, err := readFolder(v, decrypt.NewOpener(keys), name)
	if err != nil {
		reply = worker.SelectReply{Folder: worker.Folder{Error: message(err)}}
	}
	reply.Folder.Path = name
	reply.Inputs = v.inputs()
	return reply
}

// InputsSoFar returns what a Read that is still running has read. It may be called beside it.
func (s *Selector) InputsSoFar() worker.Inputs {
	if v := s.reading.Load(); v != nil {
		return v.inputs()
	}
	return worker.Inputs{}
}

func readFolder(v *view, opener *decrypt.Opener, name string) (reply worker.SelectReply, err error) {
	entry, err := v.find(name)
	if err != nil {
		return reply, err
	}
	folder := name
	if !entry.IsFolder() {
		// The file that makes a folder a chart or a kustomization stands for it.
		if base := path.Base(name); base != chartFile && !isKustomizationName(base) {
			reply.Folder.Files, err = readSingleFile(opener, name, entry)
			return reply, err
		}
		folder = path.Dir(name)
	}
	kustomization := findKustomization(v, folder)
	switch {
	case isChart(v, folder) && name != kustomization:
		reply.Folder.Chart, reply.Unpacked, err = packChart(v, folder)
	case kustomization != "":
		reply.Folder.Files, err = buildKustomization(v, opener, kustomization)
	default:
		reply.Folder.Files, err = readManifests(v, opener, folder)
	}
	return reply, err
}

// exists is also true of an entry that cannot be used, which is then reported when it is read.
func exists(v *view, name string) bool {
	_, err := v.find(name)
	return !errors.Is(err, fs.ErrNotExist)
}

func displayFolder(name string) string {
	if name == "." {
		return "the top folder"
	}
	return name
}

func noObjectsError(name string) error { return fmt.Errorf("%s holds no objects", displayFolder(name)) }

// message returns an error as one line of bounded length, whatever the names in it.
func message(err error) string {
	text := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, err.Error()))
	if len(text) > maxMessage {
		// The path comes first, and the cause last.
		return string(text[:maxMessage/2]) + "…" + string(text[len(text)-maxMessage/2:])
	}
	return string(text)
}
