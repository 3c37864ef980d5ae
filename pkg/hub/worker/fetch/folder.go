package fetch

import (
	"context"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// PackFolder packs the chart in a folder of a tree, and opens no connection. read returns the files of that folder,
// and of those of its file:// dependencies. If the chart has others to fetch, the result is for a PackRequest instead.
func PackFolder(home string, read func(folder string) (map[string][]byte, error)) (*worker.Artifact, *worker.ChartFolders, error) {
	folders := &worker.ChartFolders{Home: home, Files: map[string]map[string][]byte{}}
	p := &packer{readFolder: func(folder string) (found map[string][]byte, err error) {
		found, err = read(folder)
		folders.Files[folder] = found
		return found, err
	}}
	artifact, err := p.pack(context.Background(), worker.PackRequest{Folders: folders})
	if err == nil && p.hasSkipped {
		return nil, folders, nil
	}
	return artifact, nil, err
}

func (p *packer) loadFromTree(folder string, depth int) (*chartTree, error) {
	found, err := p.readFolder(folder)
	if err != nil {
		return nil, err
	}
	for _, data := range found {
		if err := p.charge(int64(len(data))); err != nil {
			return nil, err
		}
	}
	chart, err := p.newTree(found, depth)
	if err == nil {
		chart.isInTree = true
		chart.home = folder
	}
	return chart, err
}
