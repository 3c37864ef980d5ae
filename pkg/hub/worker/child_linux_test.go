package worker

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

func TestRenderingChildIsClosedOffAndStartedOnDemand(t *testing.T) {
	g := NewWithT(t)
	p := NewProcess(SelfCommand())
	defer p.Close()
	render := func() *child {
		g.Expect(p.Render(t.Context(), RenderRequest{})).Error().To(BeAssignableToTypeOf(&Error{}))
		return p.child
	}
	first := render()
	g.Expect(os.ReadFile(fmt.Sprintf("/proc/%d/environ", first.cmd.Process.Pid))).To(BeEmpty())
	g.Expect(os.ReadFile(fmt.Sprintf("/proc/%d/limits", first.cmd.Process.Pid))).To(MatchRegexp(`Max open files +0 +0 `))
	g.Expect(render()).To(BeIdenticalTo(first))

	first.kill()
	second := render()
	g.Expect(second).NotTo(BeIdenticalTo(first))

	p.idle.Reset(0)
	g.Eventually(second.exited, "1m").Should(BeClosed())
	g.Expect(render()).NotTo(BeIdenticalTo(second))
}

func TestChildGivesUpBeforeTheContainerIsFull(t *testing.T) {
	g := NewWithT(t)
	dir := t.TempDir()
	write := func(name, text string) {
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)).To(Succeed())
	}
	write("memory.max", "max\n")
	g.Expect(readControlGroup(dir, "memory.max", "anon")).To(BeNil())

	p := NewProcess(SelfCommand())
	defer p.Close()
	write("memory.max", "400000000\n")
	p.container = readControlGroup(dir, "memory.max", "anon")
	write("memory.stat", "anon_thp 900000000\nanon 100000000\nfile 900000000\n")
	g.Expect(p.Render(t.Context(), RenderRequest{})).Error().To(MatchError(ContainSubstring("reading the chart")))
	p.child.kill()
	write("memory.stat", "anon 360000000\n")
	g.Expect(p.Render(t.Context(), RenderRequest{})).Error().To(MatchError(errContainerFull))
}
