package worker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// selectionTimeout ends the reading of one selection's folders. With a SelectCache, the next try goes on from there.
	selectionTimeout = 2 * time.Minute
	// maxCompared is how many folders one call compares.
	maxCompared = 1000
	// parallelPacks is how many charts of one tree have their dependencies fetched at once.
	parallelPacks = 4
)

// selector makes the calls of one Select. Each folder has its own, so that one which passes a limit fails alone.
type selector struct {
	process *Process
	archive []byte
	// loaded is the child that has the archive.
	loaded  *child
	folders map[folderKey]*builtFolder
	// keys are those of the selections that are being read.
	keys       Keys
	keysDigest string
}

func (s *selector) keyOf(path string) folderKey { return folderKey{keys: s.keysDigest, path: path} }

// readAll returns what the selections match. Those of their folders that have no Error are then in s.folders.
func (s *selector) readAll(ctx context.Context, selections []Selection, cache *SelectCache) ([]Selected, error) {
	positions := map[string][]int{}
	for i, selection := range selections {
		digest := selection.Keys.Digest()
		positions[digest] = append(positions[digest], i)
	}
	results := make([]Selected, len(selections))
	for _, digest := range slices.Sorted(maps.Keys(positions)) {
		var group []Selection
		for _, i := range positions[digest] {
			group = append(group, selections[i])
		}
		s.keys = group[0].Keys
		s.keysDigest = digest
		read, err := s.readGroup(ctx, group, cache)
		if err != nil {
			return nil, err
		}
		for j, i := range positions[digest] {
			results[i] = read[j]
		}
	}
	return results, nil
}

// readGroup is readAll for selections that have the same keys.
func (s *selector) readGroup(ctx context.Context, selections []Selection, cache *SelectCache) ([]Selected, error) {
	results, err := s.match(ctx, selections)
	if err != nil {
		return nil, err
	}
	if err := s.reuseUnchanged(ctx, results, cache); err != nil {
		return nil, err
	}
	for i, result := range results {
		if err := s.readFolders(ctx, result.Folders); errors.Is(err, errSelectedTooLarge) {
			results[i] = selections[i].Failed(err)
		} else if err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (s *selector) match(ctx context.Context, selections []Selection) ([]Selected, error) {
	var results []Selected
	// Selections that name one values file share its bytes.
	values := map[string][]byte{}
	for batch := len(selections); len(results) < len(selections); {
		rest := selections[len(results):]
		reply, err := s.call(ctx, SelectCall{Keys: s.keys, Match: rest[:min(batch, len(rest))]})
		limit, isLasting := errors.AsType[*Error](err)
		switch {
		case isLasting && batch > 1:
			batch = 1
		case isLasting:
			reply.Matched = []Selected{rest[0].Failed(limit)}
		case err != nil:
			return nil, err
		}
		for _, matched := range reply.Matched {
			for i, file := range matched.Files {
				if values[file.Path] == nil {
					values[file.Path] = file.Data
				}
				matched.Files[i].Data = values[file.Path]
			}
		}
		results = append(results, reply.Matched...)
	}
	return results, nil
}

func (s *selector) reuseUnchanged(ctx context.Context, results []Selected, cache *SelectCache) error {
	earlier := map[string]*builtFolder{}
	for _, result := range results {
		for _, folder := range result.Folders {
			if built, isCached := cache.get(s.keyOf(folder.Path)); isCached {
				earlier[folder.Path] = &built
			}
		}
	}
	for paths := range slices.Chunk(slices.Collect(maps.Keys(earlier)), maxCompared) {
		call := SelectCall{Compare: map[string]Inputs{}}
		for _, path := range paths {
			call.Compare[path] = earlier[path].inputs
		}
		// Past a limit, they are read again.
		reply, err := s.call(ctx, call)
		if _, isLasting := errors.AsType[*Error](err); err != nil && !isLasting {
			return err
		}
		for _, path := range reply.Unchanged {
			s.folders[s.keyOf(path)] = earlier[path]
		}
	}
	return nil
}

func (s *selector) readFolders(ctx context.Context, folders []Folder) error {
	deadline := time.Now().Add(selectionTimeout)
	size := 0
	for i, folder := range folders {
		switch {
		case folder.Error != "":
			continue
		case s.folders[s.keyOf(folder.Path)] != nil:
		case time.Now().After(deadline):
			folders[i].Error = fmt.Sprintf("%q is not read yet, since the folders before it took over %s", folder.Path, selectionTimeout)
			folders[i].ShouldRetry = true
			continue
		default:
			if err := s.readFolder(ctx, folder.Path); err != nil {
				return err
			}
		}
		// Charts shrink when they are packed, so the limit itself is applied later. This one bounds memory.
		if size += s.folders[s.keyOf(folder.Path)].size(); size > MaxUnpackedBytes {
			return errSelectedTooLarge
		}
	}
	return nil
}

func (s *selector) readFolder(ctx context.Context, path string) error {
	reply, err := s.call(ctx, SelectCall{Keys: s.keys, Read: path})
	_, isOfTree := errors.AsType[*loadError](err)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case isOfTree:
		return err
	case err != nil:
		_, isLasting := errors.AsType[*Error](err)
		reply.Folder = Folder{Path: path, Error: fmt.Sprintf("%q: %v", path, err), ShouldRetry: !isLasting}
	}
	s.folders[s.keyOf(path)] = &builtFolder{folder: reply.Folder, inputs: reply.Inputs, unpacked: reply.Unpacked}
	return nil
}

// loadError is a failure to give a child the tree, which fails every selection.
type loadError struct{ error }

func (e *loadError) Unwrap() error { return e.error }

func (s *selector) call(ctx context.Context, call SelectCall) (reply SelectReply, err error) {
	for {
		isLoading := false
		// A child that has passed a limit, or been idle, is replaced by one without the tree.
		err = s.process.call(ctx, selectOperation, func(c *child) any {
			if isLoading = c != s.loaded; isLoading {
				s.loaded = c
				return SelectCall{Archive: s.archive}
			}
			return call
		}, &reply)
		limit, isLasting := errors.AsType[*Error](err)
		switch {
		case !isLoading:
			return reply, err
		case isLasting:
			return reply, &loadError{&FetchError{Message: "the repository: " + limit.Message, IsInvalid: true}}
		case err != nil:
			return reply, &loadError{err}
		}
	}
}

var errPackedLater = fmt.Errorf("its dependencies are not fetched yet, since those of other charts took over %s", FetchTimeout)

// packCharts fetches the dependencies of those folders that are charts without them.
func (c fetchClient) packCharts(ctx context.Context, repository Repository, folders map[folderKey]*builtFolder) error {
	var group errgroup.Group
	group.SetLimit(parallelPacks)
	deadline := time.Now().Add(FetchTimeout)
	for _, built := range folders {
		if built.unpacked == nil {
			continue
		}
		group.Go(func() error {
			err := errPackedLater
			if time.Now().Before(deadline) {
				built.folder.Chart, err = c.Pack(ctx, PackRequest{Repository: repository, Folders: built.unpacked})
			}
			built.unpacked = nil
			if err != nil {
				failure, isKnown := errors.AsType[*FetchError](err)
				built.folder.Error = fmt.Sprintf("the chart in %q: %v", built.folder.Path, err)
				built.folder.ShouldRetry = !isKnown || !failure.IsInvalid
				built.folder.IsUnverified = isKnown && failure.IsUnverified
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
