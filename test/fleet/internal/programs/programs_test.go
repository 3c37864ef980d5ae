package programs

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestReadyMadeProgramsComeFirstAndTheRestAreBuilt(t *testing.T) {
	g, assets := NewWithT(t), t.TempDir()
	etcd := filepath.Join(assets, "etcd")
	g.Expect(os.WriteFile(etcd, nil, 0o700)).To(Succeed())
	t.Setenv(envAssets, assets)

	g.Expect(Etcd.Path(t.Context())).To(Equal(etcd))
	kwok, err := Kwok.Path(t.Context())
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(exec.Command(kwok, "--help").Output()).To(ContainSubstring("--manage-all-nodes"))
}

func TestMissingAssetsFolderIsAnError(t *testing.T) {
	t.Setenv(envAssets, filepath.Join(t.TempDir(), "mistyped"))
	_, err := Etcd.Path(t.Context())
	NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring(envAssets), ContainSubstring("mistyped"))))
}

func TestKubernetesIsPinnedToTheReleaseOfOurClient(t *testing.T) {
	g := NewWithT(t)
	root, err := Root()
	g.Expect(err).NotTo(HaveOccurred())
	clientGo, err := pinnedVersion(filepath.Join(root, "go.mod"), "k8s.io/client-go")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(pinnedVersion(filepath.Join(root, "tools", "go.mod"), kubernetes)).To(Equal("v1" + clientGo[len("v0"):]))
}

func TestLockAdmitsOneAtATime(t *testing.T) {
	g, path := NewWithT(t), filepath.Join(t.TempDir(), "new", "lock")
	unlock, err := lock(t.Context(), path)
	g.Expect(err).NotTo(HaveOccurred())

	impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	g.Expect(lock(impatient, path)).Error().To(MatchError(context.DeadlineExceeded))

	unlock()
	unlock, err = lock(t.Context(), path)
	g.Expect(err).NotTo(HaveOccurred())
	unlock()
}

func TestFailedBuildQuotesTheCompiler(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	g.Expect(os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main\nfunc main() { missing() }\n"), 0o600)).To(Succeed())
	g.Expect(goBuild(t.Context(), "broken", dir, "main.go")).To(MatchError(ContainSubstring("undefined: missing")))
}
