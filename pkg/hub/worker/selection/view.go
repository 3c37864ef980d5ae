package selection

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// view is a tree that notes all that is asked of it. Another tree with the same answers gives the same result.
type view struct {
	tree *tree.Tree

	mu    sync.Mutex
	asked sets.Set[string]
}

func newView(files *tree.Tree) *view { return &view{tree: files, asked: sets.New[string]()} }

func (v *view) note(input string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.asked.Insert(input)
}

// find returns a file or a folder. Only list may be asked for a folder's names.
func (v *view) find(name string) (*tree.Entry, error) {
	v.note(path.Clean(name))
	return v.tree.Find(name)
}

func (v *view) list(folder string) ([]string, error) {
	entry, err := v.find(folder)
	if err != nil {
		return nil, err
	}
	v.note(path.Clean(folder) + "/")
	return entry.Names(), nil
}

func (v *view) inputs() worker.Inputs {
	v.mu.Lock()
	paths := sets.List(v.asked)
	v.mu.Unlock()
	return worker.Inputs{Paths: paths, Digest: digestInputs(v.tree, paths)}
}

func digestInputs(files *tree.Tree, paths []string) string {
	digest := sha256.New()
	for _, name := range paths {
		entry, err := files.Find(name)
		switch {
		case err != nil:
			fmt.Fprintf(digest, "%q error %q\n", name, err)
		case !entry.IsFolder():
			fmt.Fprintf(digest, "%q file %q %x\n", name, entry.Path, entry.Sum())
		case strings.HasSuffix(name, "/"):
			fmt.Fprintf(digest, "%q list %q\n", name, entry.Names())
		default:
			fmt.Fprintf(digest, "%q folder %q\n", name, entry.Path)
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}
