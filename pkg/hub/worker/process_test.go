package worker_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/serve"
)

func TestMain(m *testing.M) {
	serve.IfRequested()
	os.Exit(m.Run())
}

// chartWith is a request for a chart with one template. Its archive claims a further file of the given size.
func chartWith(template string, padding int64) worker.RenderRequest {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	writer := tar.NewWriter(zipper)
	for name, text := range map[string]string{"Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0", "templates/a.yaml": template} {
		_ = writer.WriteHeader(&tar.Header{Name: "shop/" + name, Size: int64(len(text))})
		_, _ = io.WriteString(writer, text)
	}
	_ = writer.WriteHeader(&tar.Header{Name: "shop/padding", Size: padding})
	_ = writer.Close()
	_ = zipper.Close()
	return worker.RenderRequest{Archive: packed.Bytes(), Digest: template + strconv.FormatInt(padding, 10), ReleaseName: "shop", KubeVersion: "v1.34.0"}
}

const (
	goodTemplate = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "{{ dateInZone "15" 0 "Asia/Tokyo" }}"}}`
	endlessLoop  = `{{ range 1000000000000 }}{{ end }}`
)

func newProcess(t *testing.T) (*worker.Process, *WithT) {
	p := worker.NewProcess(worker.SelfCommand())
	t.Cleanup(p.Close)
	return p, NewWithT(t)
}

func expectGoodChartRenders(t *testing.T, p *worker.Process) {
	t.Helper()
	NewWithT(t).Expect(p.Render(t.Context(), chartWith(goodTemplate, 0))).
		To(HaveField("Documents", ConsistOf(HaveField("JSON", ContainSubstring(`"name":"09"`)))))
}

func TestBadChartsFailWithinTheirLimits(t *testing.T) {
	const memory = "limit of 96 MiB of memory"
	for name, test := range map[string]struct {
		template string
		padding  int64
		want     string
	}{
		"loops":              {template: endlessLoop, want: "shop/templates/a.yaml: the chart takes more than the limit of 500ms of processor time"},
		"allocates":          {template: `{{ $s := "x" }}{{ range 100 }}{{ $s = print $s $s }}{{ end }}`, want: memory},
		"allocates at once":  {template: `{{ repeat 2000000000 "x" | len }}`, want: memory},
		"asks for petabytes": {template: `{{ repeat 200000000000000 "x" | len }}`, want: memory},
		"copies at once":     {template: `{{ $s := repeat 20000000 "x" }}{{ print` + strings.Repeat(" $s", 40) + ` | len }}`, want: memory},
		"writes":             {template: `{{ $s := repeat 1000000 "x" }}{{ range 10000 }}{{ $s }}{{ end }}`, want: memory},
		"recurses":           {template: `{{ define "x" }}{{ template "x" }}{{ end }}{{ template "x" }}`, want: memory},
		"prints a cycle":     {template: `{{ $d := dict }}{{ $_ := set $d "d" $d }}{{ $d }}`, want: memory},
		"unpacks":            {padding: 5 << 30, want: "unpacks to more than the limit"},
	} {
		t.Run(name, func(t *testing.T) {
			p, g := newProcess(t)
			p.Limits.Memory = 96 << 20
			if test.template == endlessLoop {
				p.Limits.CPU = 500 * time.Millisecond
			}
			_, err := p.Render(t.Context(), chartWith(test.template, test.padding))
			g.Expect(err).To(And(BeAssignableToTypeOf(&worker.Error{}), MatchError(ContainSubstring(test.want))))
			expectGoodChartRenders(t, p)
		})
	}
}

func TestChildIsReusedAndReplaced(t *testing.T) {
	p, g := newProcess(t)
	expectGoodChartRenders(t, p)
	// The child has this digest, so it is not sent the archive.
	request := chartWith(goodTemplate, 0)
	request.Archive = []byte("nonsense")
	g.Expect(p.Render(t.Context(), request)).To(HaveField("Documents", HaveLen(1)))

	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	g.Expect(p.Render(ctx, chartWith(endlessLoop, 0))).Error().To(MatchError(context.DeadlineExceeded))
	g.Expect(p.Render(t.Context(), request)).Error().To(MatchError(ContainSubstring("reading the chart")))

	p.Close()
	g.Expect(p.Render(t.Context(), request)).Error().To(MatchError(ContainSubstring("closed")))
}

func TestFaultsOfTheMachineDoNotLast(t *testing.T) {
	slow, g := newProcess(t)
	slow.Limits.Elapsed = 50 * time.Millisecond
	missing := worker.NewProcess(worker.Command{filepath.Join(t.TempDir(), worker.Program)})
	for p, want := range map[*worker.Process]string{slow: "no answer in 50ms", missing: "starting source-worker"} {
		_, err := p.Render(t.Context(), chartWith(endlessLoop, 0))
		g.Expect(err).To(MatchError(ContainSubstring(want)))
		_, isLasting := errors.AsType[*worker.Error](err)
		g.Expect(isLasting).To(BeFalse())
	}
}

// The input of a child ends when its parent dies.
func TestBusyChildExitsWhenItsInputEnds(t *testing.T) {
	g := NewWithT(t)
	call, err := json.Marshal(worker.Call[any]{Limits: worker.Limits{CPU: time.Minute, Memory: 1 << 30}, Request: chartWith(endlessLoop, 0)})
	g.Expect(err).NotTo(HaveOccurred())
	child := exec.CommandContext(t.Context(), worker.SelfCommand()[0], worker.OperationFlag+worker.OperationRender)
	child.Stdin = bytes.NewReader(call)
	g.Expect(child.Output()).To(BeEmpty())
}
