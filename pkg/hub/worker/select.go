package worker

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

// OperationSelect names the operation that serves a SelectCall.
const OperationSelect = "select"

// Limits on one Selection.
const (
	// MaxMatches bounds the folders that a path with variables comes to, and the files that a values file does.
	MaxMatches = 5000
	// MaxSelectedBytes bounds its folders together, and also its values files.
	MaxSelectedBytes = 32 << 20
)

var selectOperation = operation{
	name:   OperationSelect,
	limits: Limits{Subject: "reading it", CPU: 20 * time.Second, Memory: 512 << 20, Elapsed: 5 * time.Minute},
}

// SelectRequest asks what some sources need of one Tree.
type SelectRequest struct {
	// Repository is that of the Tree. Its credential and its AllowList apply to the dependencies of charts.
	Repository Repository
	Tree       *Tree
	Selections []Selection
	// Cache may be nil.
	Cache *SelectCache
	// Limits replace those for reading one folder, where they are not zero.
	Limits Limits
}

// SelectCall has one of its fields, beside Keys.
type SelectCall struct {
	// Keys are for Match and Read. The child keeps neither them nor what they have opened.
	Keys Keys `json:"keys,omitempty"`
	// Archive is a Tree's, which the child keeps for later calls.
	Archive []byte      `json:"archive,omitempty"`
	Match   []Selection `json:"match,omitempty"`
	// Compare has the inputs that folders had in an earlier Tree.
	Compare map[string]Inputs `json:"compare,omitempty"`
	Read    string            `json:"read,omitempty"`
}

// Inputs are what was read of a tree for one Folder.
type Inputs struct {
	// Paths end in a slash where a folder was listed.
	Paths  []string `json:"paths,omitempty"`
	Digest string   `json:"digest,omitempty"`
}

// SelectReply answers a SelectCall.
type SelectReply struct {
	// Matched is for the first of Match, and for as many more as fit. Its folders without an Error are still to be read.
	Matched []Selected `json:"matched,omitempty"`
	// Unchanged are those of Compare whose inputs are the same in this Tree.
	Unchanged []string `json:"unchanged,omitempty"`
	Folder    Folder   `json:"folder,omitzero"`
	Inputs    Inputs   `json:"inputs,omitzero"`
	// Unpacked is set for a chart that has dependencies to fetch, which this child cannot.
	Unpacked *ChartFolders `json:"unpacked,omitempty"`
}

func (c fetchClient) Select(ctx context.Context, request SelectRequest) ([]Selected, error) {
	cache := cmp.Or(request.Cache, &SelectCache{})
	s := &selector{process: NewProcess(c.command), archive: request.Tree.Archive, folders: map[folderKey]*builtFolder{}}
	s.process.Limits = request.Limits
	results, err := s.readAll(ctx, request.Selections, cache)
	// The child that has the tree would only take memory from those that fetch.
	s.process.Close()
	if err == nil {
		err = c.packCharts(ctx, request.Repository, s.folders)
	}
	if err != nil {
		return nil, err
	}
	for i, result := range results {
		size := 0
		keys := request.Selections[i].Keys.Digest()
		for j, folder := range result.Folders {
			if folder.Error == "" {
				built := s.folders[folderKey{keys: keys, path: folder.Path}]
				result.Folders[j] = built.folder
				size += built.size()
			}
		}
		if size > MaxSelectedBytes {
			results[i] = request.Selections[i].Failed(errSelectedTooLarge)
		}
	}
	cache.put(request.Tree.Digest, s.folders)
	return results, nil
}

var errSelectedTooLarge = fmt.Errorf("its folders are over the limit of %d MiB together", MaxSelectedBytes>>20)

// Failed returns the answer to a Selection that fails as a whole: one Folder, with the Path as it is written.
func (s Selection) Failed(err error) Selected {
	return Selected{Folders: []Folder{{Path: s.Path, Error: fmt.Sprintf("path %q: %v", cmp.Or(s.Path, "."), err)}}}
}
