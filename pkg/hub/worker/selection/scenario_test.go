package selection_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

func TestMain(m *testing.M) {
	serve.IfRequested()
	os.Exit(m.Run())
}

// files are texts by their paths. One that begins with link is a symbolic link.
type files map[string]string

const (
	link       = "-> "
	submodule  = "submodule"
	lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
	ciphertext = "ENC[AES256_GCM,data:p673w==,iv:YY=,tag:UQ=,type:str]"
	encrypted  = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: " + ciphertext + "\nsops:\n  mac: " + ciphertext + "\n"
)

func configMap(name string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\n"
}

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) pack(t *testing.T) *worker.Tree {
	t.Helper()
	g := NewWithT(t)
	w := tree.NewWriter()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		switch target, isLink := strings.CutPrefix(f[name], link); {
		case isLink:
			g.Expect(w.AddLink(name, target)).To(Succeed())
		case f[name] == submodule:
			g.Expect(w.AddUnreadable(name, tree.Submodule)).To(Succeed())
		default:
			g.Expect(w.AddFile(name, int64(len(f[name])), strings.NewReader(f[name]))).To(Succeed())
		}
	}
	archive, err := w.Finish()
	g.Expect(err).NotTo(HaveOccurred())
	return &worker.Tree{Archive: archive, Digest: fmt.Sprintf("%x", sha256.Sum256(archive))}
}

func selectIn(t *testing.T, f files, request worker.SelectRequest) []worker.Selected {
	t.Helper()
	request.Tree = f.pack(t)
	results, err := worker.NewFetchClient(worker.SelfCommand()).Select(t.Context(), request)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return results
}

// expectFolders selects the paths in one request, in the order of their names, and checks the folder of each.
func expectFolders(t *testing.T, f files, request worker.SelectRequest, want map[string]OmegaMatcher) []worker.Selected {
	t.Helper()
	paths := slices.Sorted(maps.Keys(want))
	for _, path := range paths {
		request.Selections = append(request.Selections, worker.Selection{Path: path})
	}
	results := selectIn(t, f, request)
	for i, path := range paths {
		t.Run(path, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(results[i].Folders).To(HaveLen(1))
			t.Log(results[i].Folders[0].Error)
			g.Expect(results[i].Folders[0]).To(want[path])
		})
	}
	return results
}

func containAll(parts []string) OmegaMatcher {
	var all []OmegaMatcher
	for _, part := range parts {
		all = append(all, ContainSubstring(part))
	}
	return And(all...)
}

func failWith(parts ...string) OmegaMatcher {
	return And(HaveField("Error", containAll(parts)), HaveField("Files", BeEmpty()), HaveField("Chart", BeNil()))
}

func pathsOf(list []worker.File) (paths []string) {
	for _, file := range list {
		paths = append(paths, file.Path)
	}
	return paths
}

func haveFiles(paths ...string) OmegaMatcher {
	return And(HaveField("Error", ""), HaveField("Files", WithTransform(pathsOf, Equal(paths))))
}

func haveOutput(parts ...string) OmegaMatcher {
	text := func(file worker.File) string { return string(file.Data) }
	return And(HaveField("Error", ""), HaveField("Files", HaveExactElements(WithTransform(text, containAll(parts)))))
}
