package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// OperationSelect names the operation that serves a SelectCall.
const OperationSelect = "select"

// Limits on one Selection.
const (
	// MaxMatches bounds the folders that a path with variables comes to, and the files that a values file does.
	MaxMatches = 5000
	// MaxSelectedBytes bounds its folders together, and also its values files.
	MaxSelectedBytes = 32 << 20
	// selectionTimeout ends the reading of its folders. With a SelectCache, the next try goes on from there.
	selectionTimeout = 2 * time.Minute
)

// parallelPacks is how many charts of one tree have their dependencies fetched at once.
const parallelPacks = 4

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

// SelectCache keeps folders from one Select to the next, so that those whose inputs are the same in a later Tree are
// not built again, nor their dependencies fetched. It is for one Repository, and shares its bytes with the results.
// The zero value is ready.
type SelectCache struct {
	mu      sync.Mutex
	folders map[string]cachedFolder
}

type cachedFolder struct {
	folder Folder
	inputs Inputs
	// unpacked is set while the folder is a chart whose dependencies are still to be fetched.
	unpacked *ChartFolders
	// tree is the Digest of the last Tree for which it was asked.
	tree string
}

func (c *SelectCache) get(path string) cachedFolder {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.folders[path]
}

// put keeps what was read of a Tree, and drops what has not been asked of that Tree.
func (c *SelectCache) put(tree string, read map[string]*cachedFolder) {
	c.mu.Lock()
	defer c.mu.Unlock()
	folders := make(map[string]cachedFolder, len(read))
	for path, cached := range c.folders {
		if cached.tree == tree {
			folders[path] = cached
		}
	}
	for path, cached := range read {
		if cached.inputs.Digest != "" && !cached.folder.ShouldRetry {
			folders[path] = *cached
		}
	}
	c.folders = folders
}

// SelectCall has one of its fields, except that Earlier goes with Folder. The child keeps the Archive for later calls.
type SelectCall struct {
	Archive []byte     `json:"archive,omitempty"`
	Match   *Selection `json:"match,omitempty"`
	Folder  string     `json:"folder,omitempty"`
	Earlier Inputs     `json:"earlier,omitzero"`
}

// Inputs are what was read of a tree for one Folder.
type Inputs struct {
	// Paths end in a slash where a folder was listed.
	Paths  []string `json:"paths,omitempty"`
	Digest string   `json:"digest,omitempty"`
}

// SelectReply answers a SelectCall.
type SelectReply struct {
	// Matched has folders that are still to be read, unless they have an Error.
	Matched Selected `json:"matched,omitzero"`
	// IsUnchanged is set if the folder's inputs are the Earlier ones.
	IsUnchanged bool   `json:"unchanged,omitempty"`
	Folder      Folder `json:"folder,omitzero"`
	Inputs      Inputs `json:"inputs,omitzero"`
	// Unpacked is set for a chart that has dependencies to fetch, which this child cannot.
	Unpacked *ChartFolders `json:"unpacked,omitempty"`
}

func (c fetchClient) Select(ctx context.Context, request SelectRequest) ([]Selected, error) {
	s := &selector{client: c, request: request, process: NewProcess(c.command), read: map[string]*cachedFolder{}}
	defer s.process.Close()
	s.process.Limits = request.Limits
	if request.Cache == nil {
		s.request.Cache = &SelectCache{}
	}
	results := make([]Selected, len(request.Selections))
	for i, selection := range request.Selections {
		var err error
		if results[i], err = s.readSelection(ctx, selection); err != nil {
			return nil, err
		}
	}
	// The child that has the tree would only take memory from those that fetch.
	s.process.Close()
	if err := s.packCharts(ctx); err != nil {
		return nil, err
	}
	for i, result := range results {
		size := 0
		for j, folder := range result.Folders {
			if folder.Error == "" {
				result.Folders[j] = s.read[folder.Path].folder
				size += result.Folders[j].size()
			}
		}
		if size > MaxSelectedBytes {
			results[i] = failedSelection(request.Selections[i], errSelectedTooLarge)
		}
	}
	s.request.Cache.put(request.Tree.Digest, s.read)
	return results, nil
}

var errSelectedTooLarge = fmt.Errorf("its folders are over the limit of %d MiB together", MaxSelectedBytes>>20)

func failedSelection(selection Selection, err error) Selected {
	return Selected{Folders: []Folder{{Path: selection.Path, Error: "path " + cmp.Or(selection.Path, ".") + ": " + err.Error()}}}
}

func (f Folder) size() int {
	size := 0
	if f.Chart != nil {
		size = len(f.Chart.Archive)
	}
	for _, file := range f.Files {
		size += len(file.Data)
	}
	return size
}

// selector makes a call for each selection and each folder, so that one which passes a limit fails alone.
type selector struct {
	client  fetchClient
	request SelectRequest
	process *Process
	// loaded is the child that has the tree.
	loaded *child
	read   map[string]*cachedFolder
}

// readSelection returns a selection's files. Those of its folders that have no Error are in s.read.
func (s *selector) readSelection(ctx context.Context, selection Selection) (Selected, error) {
	reply, err := s.call(ctx, SelectCall{Match: &selection})
	if lasting, isLasting := errors.AsType[*Error](err); isLasting {
		return failedSelection(selection, lasting), nil
	}
	if err != nil {
		return Selected{}, err
	}
	deadline := time.Now().Add(selectionTimeout)
	size := 0
	for i, folder := range reply.Matched.Folders {
		switch {
		case folder.Error != "":
			continue
		case s.read[folder.Path] != nil:
		case time.Now().After(deadline):
			reply.Matched.Folders[i].Error = fmt.Sprintf("%s is not read yet, since the folders before it took over %s", folder.Path, selectionTimeout)
			reply.Matched.Folders[i].ShouldRetry = true
			continue
		default:
			if err := s.readFolder(ctx, folder.Path); err != nil {
				return Selected{}, err
			}
		}
		// Charts shrink when they are packed, so the limit itself is applied later. This one bounds memory.
		if size += s.read[folder.Path].size(); size > MaxUnpackedBytes {
			return failedSelection(selection, errSelectedTooLarge), nil
		}
	}
	return reply.Matched, nil
}

func (c *cachedFolder) size() int {
	if c.unpacked == nil {
		return c.folder.size()
	}
	size := 0
	for _, files := range c.unpacked.Files {
		for _, data := range files {
			size += len(data)
		}
	}
	return size
}

func (s *selector) packCharts(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(parallelPacks)
	deadline := time.Now().Add(FetchTimeout)
	for _, cached := range s.read {
		if cached.unpacked == nil {
			continue
		}
		group.Go(func() error {
			err := errPackedLater
			if time.Now().Before(deadline) {
				cached.folder.Chart, err = s.client.Pack(ctx, PackRequest{Repository: s.request.Repository, Folders: cached.unpacked})
			}
			cached.unpacked = nil
			if err != nil {
				failure, isKnown := errors.AsType[*FetchError](err)
				cached.folder.Error = fmt.Sprintf("the chart in %s: %v", cached.folder.Path, err)
				cached.folder.ShouldRetry = !isKnown || !failure.IsInvalid
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

var errPackedLater = fmt.Errorf("its dependencies are not fetched yet, since those of other charts took over %s", FetchTimeout)

func (s *selector) readFolder(ctx context.Context, path string) error {
	cached := s.request.Cache.get(path)
	cached.tree = s.request.Tree.Digest
	s.read[path] = &cached
	reply, err := s.call(ctx, SelectCall{Folder: path, Earlier: cached.inputs})
	_, isOfTree := errors.AsType[*loadError](err)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case isOfTree:
		return err
	case err != nil:
		_, isLasting := errors.AsType[*Error](err)
		reply.Folder = Folder{Path: path, Error: path + ": " + err.Error(), ShouldRetry: !isLasting}
	case reply.IsUnchanged:
		return nil
	}
	cached.folder = reply.Folder
	cached.inputs = reply.Inputs
	cached.unpacked = reply.Unpacked
	return nil
}

// loadError is a failure to give a child the tree, which fails every selection.
type loadError struct{ err error }

func (e *loadError) Error() string { return e.err.Error() }

func (e *loadError) Unwrap() error {
	if lasting, isLasting := errors.AsType[*Error](e.err); isLasting {
		return &FetchError{Message: lasting.Message, IsInvalid: true}
	}
	return e.err
}

func (s *selector) call(ctx context.Context, call SelectCall) (reply SelectReply, err error) {
	for {
		isLoading := false
		// A child that has passed a limit, or been idle, is replaced by one without the tree.
		err = s.process.call(ctx, selectOperation, func(c *child) any {
			if isLoading = c != s.loaded; isLoading {
				s.loaded = c
				return SelectCall{Archive: s.request.Tree.Archive}
			}
			return call
		}, &reply)
		switch {
		case !isLoading:
			return reply, err
		case err != nil:
			return reply, &loadError{err}
		}
	}
}
