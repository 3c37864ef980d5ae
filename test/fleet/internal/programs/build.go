package programs

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/nave-fleet/nave/test/fleet/internal/process"
)

// Root returns the root of the checkout in which this process runs.
var Root = sync.OnceValues(func() (string, error) {
	out, err := goOutput("list", "-m", "-f", "{{.Dir}}", "github.com/nave-fleet/nave")
	if err != nil {
		return "", fmt.Errorf("finding Nave's source: %w", err)
	}
	return string(bytes.TrimSpace(out)), nil
})

// built holds the commands that this process has brought up to date.
var built sync.Map

// Command builds cmd/<name> into bin/, once in the life of this process, and returns its path.
// With hub-agent it builds source-worker, which that agent looks for beside itself.
func Command(ctx context.Context, name string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	path := filepath.Join(root, "bin", name)
	unlock, err := lock(ctx, filepath.Join(root, "bin", ".lock"))
	if err != nil {
		return "", err
	}
	defer unlock()
	if _, done := built.Load(name); done {
		return path, nil
	}
	// `go test` repeats a cached result unless a file or folder that the test read has
	// changed, and it cannot see what the compiler reads.
	for _, dir := range []string{"apis", "charts", "cmd", "internal", "pkg"} {
		_ = filepath.WalkDir(filepath.Join(root, dir), func(string, fs.DirEntry, error) error { return nil })
	}
	// The tag and the flag are those of a release, and halve the time that linking takes.
	args := []string{"-tags", "kustomize_disable_go_plugin_support", "-ldflags=-w", "-o", filepath.Dir(path) + string(filepath.Separator), "./cmd/" + name}
	if name == "hub-agent" {
		args = append(args, "./cmd/source-worker")
	}
	if err := goBuild(ctx, name, root, args...); err != nil {
		return "", fmt.Errorf("building %s: %w", name, err)
	}
	built.Store(name, nil)
	return path, nil
}

// goBuild runs `go build` in dir, and says how far it is every 15 seconds.
func goBuild(ctx context.Context, name, dir string, args ...string) error {
	group, err := process.NewGroup("build")
	if err != nil {
		return err
	}
	defer group.Close()
	defer context.AfterFunc(ctx, group.Close)()

	cmd := exec.Command("go", append([]string{"build", "-v"}, args...)...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOTMPDIR="+group.Dir, "GOWORK=off")
	stderr, err := cmd.StderrPipe()
	if err != nil {
		return err
	}
	if err := group.Adopt(cmd); err != nil {
		return errors.Join(ctx.Err(), err)
	}

	var complaints strings.Builder
	var modules, packages int
	start, reported := time.Now(), time.Now()
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "go: downloading "):
			modules++
		case !strings.Contains(line, " "):
			packages++
		default:
			complaints.WriteString("\n" + line)
		}
		if time.Since(reported) > 15*time.Second {
			reported = time.Now()
			fmt.Fprintf(os.Stderr, "  %s: %d modules downloaded, %d packages compiled, %s\n",
				name, modules, packages, time.Since(start).Round(time.Second))
		}
	}
	if err := cmd.Wait(); err != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("go build: %w%s", err, &complaints))
	}
	return nil
}

func goOutput(args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w: %s", args[0], err, &stderr)
	}
	return out, nil
}

// lock waits for an exclusive lock on a file. The kernel releases it if this process dies.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = file.Close() }
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			return unlock, nil
		}
		if errors.Is(err, syscall.EWOULDBLOCK) {
			select {
			case <-time.After(100 * time.Millisecond):
				continue
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		unlock()
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
}
