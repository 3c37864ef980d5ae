package selection

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/decrypt"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

const byteOrderMark = "\ufeff"

// maxNamed bounds the further faulty files that a message names.
const maxNamed = 5

func readSingleFile(opener *decrypt.Opener, name string, entry *tree.Entry) ([]worker.File, error) {
	if strings.HasSuffix(name, ".tgz") {
		return nil, fmt.Errorf("%s is an archive: commit the chart's folder, or publish it and use chart", name)
	}
	return asOnlyFile(readManifestFile(opener, name, entry.Data, nil))
}

func asOnlyFile(file worker.File, count int, err error) ([]worker.File, error) {
	switch {
	case err != nil:
		return nil, err
	case count == 0:
		return nil, noObjectsError(file.Path)
	}
	return []worker.File{file}, nil
}

// manifestReader reads a folder and those in it, under one budget.
type manifestReader struct {
	view   *view
	opener *decrypt.Opener
	budget *decode.Budget
	// seen has the files that were read, and the folders that are being read. Links may lead to them again.
	seen  sets.Set[*tree.Entry]
	files []worker.File
	// faulty are the paths that cannot be read as manifests, and fault is that of the first.
	faulty []string
	fault  error
}

func readManifests(v *view, opener *decrypt.Opener, folder string) ([]worker.File, error) {
	r := &manifestReader{view: v, opener: opener, budget: decode.NewBudget(), seen: sets.New[*tree.Entry]()}
	entry, err := v.find(folder)
	if err != nil {
		return nil, err
	}
	r.seen.Insert(entry)
	rules, err := ignoreRules{}.above(v, folder)
	if err == nil {
		rules, err = rules.forSource(v, folder)
	}
	if err == nil {
		err = r.readFolder(folder, rules)
	}
	switch {
	case err != nil:
		return nil, err
	case r.fault != nil:
		return nil, r.explainFaults()
	case len(r.files) == 0:
		return nil, noObjectsError(folder)
	}
	return r.files, nil
}

func (r *manifestReader) readFolder(folder string, rules ignoreRules) error {
	rules, err := rules.in(r.view, folder)
	if err != nil {
		return err
	}
	names, err := r.view.list(folder)
	if err != nil {
		return err
	}
	for _, name := range names {
		if isHidden(name) {
			continue
		}
		if err := r.readEntry(path.Join(folder, name), rules); err != nil {
			return err
		}
	}
	return nil
}

func (r *manifestReader) readEntry(name string, rules ignoreRules) error {
	entry, err := r.view.find(name)
	isFolder := err == nil && entry.IsFolder() || mayBeFolder(name, err)
	if rules.skips(name, entry, isFolder) || !isFolder && !decode.HasManifestExtension(name) || r.seen.Has(entry) {
		return nil
	}
	if err != nil {
		r.addFault(name, err)
		return nil
	}
	r.seen.Insert(entry)
	if !isFolder {
		return r.readFile(name, entry.Data)
	}
	defer r.seen.Delete(entry)
	switch kustomization := findKustomization(r.view, name); {
	case isChart(r.view, name) && !rules.ignores(path.Join(name, chartFile), false):
		r.addFault(name, fmt.Errorf("%s is a Helm chart, which needs a source with that path", name))
	case kustomization != "" && !rules.ignores(kustomization, false):
		r.addFault(name, fmt.Errorf("%s is a kustomization, which needs a source with that path", name))
	default:
		return r.readFolder(name, rules)
	}
	return nil
}

func (r *manifestReader) readFile(name string, data []byte) error {
	file, count, err := readManifestFile(r.opener, name, data, r.budget)
	switch {
	case errors.Is(err, decode.ErrLimit):
		return fmt.Errorf("%w: split the files over several placements", err)
	case err != nil:
		r.addFault(name, err)
	case count > 0:
		r.files = append(r.files, file)
	}
	return nil
}

func (r *manifestReader) addFault(name string, err error) {
	if r.faulty = append(r.faulty, name); r.fault == nil {
		r.fault = err
	}
}

// explainFaults names the other files too, so that one commit can leave them all out.
func (r *manifestReader) explainFaults() error {
	err := fmt.Errorf("%w. To leave it out, add the line /%s to %s in the top folder", r.fault, r.faulty[0], ignoreFile)
	switch others := r.faulty[1:]; {
	case len(others) > maxNamed:
		return fmt.Errorf("%w. Also unreadable as manifests: %s and %d more", err, strings.Join(others[:maxNamed], ", "), len(others)-maxNamed)
	case len(others) > 0:
		return fmt.Errorf("%w. Also unreadable as manifests: %s", err, strings.Join(others, ", "))
	}
	return err
}
