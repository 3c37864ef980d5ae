package process_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/fleet/internal/process"
)

const envOwner = "PROCESS_TEST_OWNER"

func TestMain(m *testing.M) {
	if os.Getenv(envOwner) != "" {
		own()
	}
	os.Exit(m.Run())
}

// own makes a group whose child and grandchild hold this process's standard output open.
// It prints the group's folder, and ends as the next line of input says.
func own() {
	group, err := process.NewGroup("test")
	if err != nil {
		panic(err)
	}
	child := exec.Command("/bin/sh", "-c", `trap '' INT TERM; sleep 600 & echo "$0"; wait`, group.Dir)
	child.Stdout = os.Stdout
	if err := group.Adopt(child); err != nil {
		panic(err)
	}
	switch order, _ := bufio.NewReader(os.Stdin).ReadString('\n'); order {
	case "panic\n":
		panic("as told")
	case "close\n":
		group.Close()
		_ = os.Stdout.Close()
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	os.Exit(0)
}

func TestNothingOutlivesTheOwner(t *testing.T) {
	for name, end := range map[string]struct {
		order  string
		signal syscall.Signal
	}{
		"Close":   {order: "close\n"},
		"exit":    {order: "exit\n"},
		"panic":   {order: "panic\n"},
		"SIGTERM": {signal: syscall.SIGTERM},
		"SIGKILL": {signal: syscall.SIGKILL},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := NewWithT(t)
			owner := exec.CommandContext(t.Context(), os.Args[0])
			owner.Env = append(os.Environ(), envOwner+"=1")
			owner.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			orders, err := owner.StdinPipe()
			g.Expect(err).NotTo(HaveOccurred())
			stdout, err := owner.StdoutPipe()
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(owner.Start()).To(Succeed())
			t.Cleanup(func() { _ = owner.Wait() })
			dir, err := bufio.NewReader(stdout).ReadString('\n')
			g.Expect(err).NotTo(HaveOccurred())
			dir = strings.TrimSpace(dir)
			g.Expect(dir).To(BeADirectory())

			if end.signal != 0 {
				// To its whole process group, as a terminal does.
				g.Expect(syscall.Kill(-owner.Process.Pid, end.signal)).To(Succeed())
			} else {
				g.Expect(io.WriteString(orders, end.order)).Error().NotTo(HaveOccurred())
			}

			allGone := make(chan struct{})
			go func() {
				_, _ = io.Copy(io.Discard, stdout)
				close(allGone)
			}()
			g.Eventually(allGone, time.Minute).Should(BeClosed(), "a descendant is still running")
			g.Eventually(dir, time.Minute).ShouldNot(BeAnExistingFile())
		})
	}
}

func newGroup(t *testing.T) *process.Group {
	t.Helper()
	group, err := process.NewGroup("test")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(group.Close)
	return group
}

func TestStopTellsACleanExitFromAnother(t *testing.T) {
	for status, want := range map[int]OmegaMatcher{0: Succeed(), 3: MatchError(ContainSubstring("exit status 3"))} {
		g := NewWithT(t)
		script := fmt.Sprintf(`trap 'exit %d' TERM; sleep 600 & echo up; wait`, status)
		p, err := newGroup(t).Start("shell", "/bin/sh", "-c", script)
		g.Expect(err).NotTo(HaveOccurred())
		g.Eventually(p.Log, time.Minute).Should(Equal("up\n"))
		g.Expect(p.Start()).NotTo(Succeed(), "it is running")

		p.Kill()
		g.Expect(p.Running()).To(BeFalse())
		g.Expect(p.Start()).To(Succeed())
		g.Eventually(p.Log, time.Minute).Should(Equal("up\nup\n"))
		g.Expect(p.Stop()).To(want)
	}
}

func TestAwaitGivesUpOnAnEndedProcess(t *testing.T) {
	g := NewWithT(t)
	p, err := newGroup(t).Start("shell", "/bin/sh", "-c", "echo last words; exit 1")
	g.Expect(err).NotTo(HaveOccurred())
	err = process.Await(t.Context(), func(context.Context) error { return errors.New("not yet") }, p)
	g.Expect(err).To(MatchError(ContainSubstring("last words")))
}

func TestLogsCanOutliveTheGroup(t *testing.T) {
	g, kept := NewWithT(t), t.TempDir()
	t.Setenv("NAVE_FLEET_LOGS", kept)
	group := newGroup(t)
	p, err := group.Start("shell", "/bin/sh", "-c", "echo kept")
	g.Expect(err).NotTo(HaveOccurred())
	g.Eventually(p.Running, time.Minute).Should(BeFalse())
	group.Close()
	g.Expect(filepath.Glob(filepath.Join(kept, "*", "*.log"))).To(ConsistOf(p.LogFile))
	g.Expect(p.Log()).To(Equal("kept\n"))
	g.Expect(p.Start()).NotTo(Succeed(), "a closed group starts nothing")
}

func TestReservedAddressesAreFreeAndDistinct(t *testing.T) {
	g, seen := NewWithT(t), map[string]bool{}
	// Among 10,000 ports, 200 unguarded picks would repeat one in most runs.
	for _, group := range []*process.Group{newGroup(t), newGroup(t)} {
		for range 100 {
			address, err := group.ReserveAddress()
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(seen).NotTo(HaveKey(address))
			seen[address] = true
			listener, err := net.Listen("tcp", address)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(listener.Close()).To(Succeed())
		}
	}
}
