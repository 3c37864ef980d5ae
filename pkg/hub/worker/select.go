package worker

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// OperationSelect names the operation that serves a SelectCall.
const OperationSelect = "select"

// MaxMatches bounds the folders that a path with variables comes to, and the files that a values file does.
const MaxMatches = 5000

// parallelPacks is how many charts of one tree have their dependencies fetched at once.
const parallelPacks = 2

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
	s := &selector{process: NewProcess(c.command), tree: request.Tree, cache: request.Cache, read: map[string]*cachedFolder{}}
	defer s.process.Close()
	if s.cache == nil {
		s.cache = &SelectCache{}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var packs errgroup.Group
	packs.SetLimit(parallelPacks)
	s.pack = func(chart *ChartFolders, into *Folder) {
		packs.Go(func() error {
			artifact, err := c.Pack(ctx, PackRequest{Repository: request.Repository, Folders: chart})
			into.setChart(artifact, err)
			return ctx.Err()
		})
	}
	results, err := s.readAll(ctx, request.Selections)
	if err != nil {
		cancel()
		_ = packs.Wait() // They have only been cancelled.
		return nil, err
	}
	if err := packs.Wait(); err != nil {
		return nil, err
	}
	for _, result := range results {
		for i, folder := range result.Folders {
			if folder.Error == "" {
				result.Folders[i] = s.read[folder.Path].folder
			}
		}
	}
	s.cache.put(request.Tree.Digest, s.read)
	return results, nil
}

func (f *Folder) setChart(artifact *Artifact, err error) {
	f.Chart = artifact
	if err != nil {
		failure, isKnown := errors.AsType[*FetchError](err)
		f.Error = f.Path + ": " + err.Error()
		f.ShouldRetry = !isKnown || !failure.IsInvalid
	}
}

// selector makes a call for each selection and each folder, so that one which passes a limit fails alone.
type selector struct {
	process *Process
	tree    *Tree
	cache   *SelectCache
	pack    func(chart *ChartFolders, into *Folder)
	// loaded is the child that has the tree.
	loaded *child
	read   map[string]*cachedFolder
}

func (s *selector) readAll(ctx context.Context, selections []Selection) ([]Selected, error) {
	results := make([]Selected, len(selections))
	for i, selection := range selections {
		reply, err := s.call(ctx, SelectCall{Match: &selection})
		if limit, isLasting := errors.AsType[*Error](err); isLasting {
			reply.Matched = failedSelection(selection, limit)
		} else if err != nil {
			return nil, err
		}
		results[i] = reply.Matched
		for _, folder := range results[i].Folders {
			if folder.Error != "" || s.read[folder.Path] != nil {
				continue
			}
			if err := s.readFolder(ctx, folder.Path); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

func failedSelection(selection Selection, err error) Selected {
	return Selected{Folders: []Folder{{Path: selection.Path, Error: selection.Path + ": " + err.Error()}}}
}

func (s *selector) readFolder(ctx context.Context, path string) error {
	cached := s.cache.get(path)
	cached.tree = s.tree.Digest
	s.read[path] = &cached
	reply, err := s.call(ctx, SelectCall{Folder: path, Earlier: cached.inputs})
	_, isOfTree := errors.AsType[*loadError](err)
	switch {
	case isOfTree || ctx.Err() != nil:
		return errors.Join(err, ctx.Err())
	case err != nil:
		_, isLasting := errors.AsType[*Error](err)
		reply.Folder = Folder{Path: path, Error: path + ": " + err.Error(), ShouldRetry: !isLasting}
	case reply.IsUnchanged:
		return nil
	}
	cached.folder = reply.Folder
	cached.inputs = reply.Inputs
	if reply.Unpacked != nil {
		s.pack(reply.Unpacked, &cached.folder)
	}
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
				return SelectCall{Archive: s.tree.Archive}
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
