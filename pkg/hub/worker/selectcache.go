package worker

import "sync"

// SelectCache keeps folders from one Select to the next, so that those whose inputs are the same in a later Tree are
// not built again, nor their dependencies fetched. It is for one Repository, and shares its bytes with the results.
// The zero value is ready.
type SelectCache struct {
	mu sync.Mutex
	// folders are those that were asked of the last Tree, whose Digest is tree.
	folders map[folderKey]builtFolder
	tree    string
}

// folderKey is a folder's path, and the digest of the keys with which it is read.
type folderKey struct{ keys, path string }

// builtFolder is a Folder, and what it was made of.
type builtFolder struct {
	folder Folder
	inputs Inputs
	// unpacked is set while the folder is a chart whose dependencies are still to be fetched.
	unpacked *ChartFolders
}

func (b *builtFolder) size() int {
	size := 0
	if b.folder.Chart != nil {
		size = len(b.folder.Chart.Archive)
	}
	for _, file := range b.folder.Files {
		size += len(file.Data)
	}
	if b.unpacked != nil {
		for _, files := range b.unpacked.Files {
			for _, data := range files {
				size += len(data)
			}
		}
	}
	return size
}

func (c *SelectCache) get(key folderKey) (builtFolder, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	built, isCached := c.folders[key]
	return built, isCached
}

func (c *SelectCache) put(tree string, folders map[folderKey]*builtFolder) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.folders == nil || c.tree != tree {
		c.folders = make(map[folderKey]builtFolder, len(folders))
		c.tree = tree
	}
	for key, built := range folders {
		if built.inputs.Digest != "" && !built.folder.ShouldRetry {
			c.folders[key] = *built
		}
	}
}
