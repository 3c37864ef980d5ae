package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	dto "github.com/prometheus/client_model/go"
)

const (
	// periods is how many parts a run is cut into. The first is for warming up.
	periods          = 6
	samplesPerPeriod = 30
	mebibyte         = 1 << 20
)

// A scrape is an agent's metrics, by name.
type scrape = map[string]*dto.MetricFamily

// A measure is flat if it grows by no more than a tenth, plus its slack.
type measure struct {
	title string
	slack float64
	// read reports false if the agent does not say.
	read func(scrape) (float64, bool)
}

var measures = []measure{
	{"live heap, MiB", 0.5, gauge("go_gc_heap_live_bytes", mebibyte)},
	{"resident, MiB", 2, gauge("process_resident_memory_bytes", mebibyte)},
	{"goroutines", 5, gauge("go_goroutines", 1)},
	{"open files", 3, gauge("process_open_fds", 1)},
	{"metric series", 10, func(s scrape) (n float64, _ bool) {
		for _, family := range s {
			n += float64(len(family.GetMetric()))
		}
		return n, true
	}},
}

func gauge(name string, unit float64) func(scrape) (float64, bool) {
	return func(s scrape) (float64, bool) {
		series := s[name].GetMetric()
		if len(series) != 1 {
			return 0, false
		}
		return series[0].GetGauge().GetValue() / unit, true
	}
}

// A trace is the samples of one measure of one agent.
type trace struct {
	measure
	agent   *agent
	samples []float64
}

// runChurn edits, under the faults that end no process, and checks that the agents' memory and goroutines stay flat.
func (r *run) runChurn(ctx context.Context) error {
	var traces []*trace
	for _, a := range r.agents {
		for _, m := range measures {
			traces = append(traces, &trace{measure: m, agent: a})
		}
	}
	var edits []float64
	began := time.Now()
	err := r.round(ctx, newInjector(r), func() error {
		for i := 1; i <= periods*samplesPerPeriod; i++ {
			due := r.churn / (periods * samplesPerPeriod) * time.Duration(i)
			if err := r.editUntil(ctx, func() bool { return time.Since(began) >= due }); err != nil {
				return err
			}
			if err := sample(ctx, traces); err != nil {
				return err
			}
			if edits = append(edits, float64(r.history.count(edit))); i%samplesPerPeriod == 0 {
				fmt.Printf("Period %d of %d has ended, after %d edits and %d faults\n", i/samplesPerPeriod, periods, r.history.count(edit), r.history.count(fault))
			}
		}
		return nil
	})
	if len(edits) < periods*samplesPerPeriod {
		return err
	}
	fmt.Printf("\n%-27s%-48s%s\n", "", "The median of each period", "Growth in 1,000 edits: first third, second, last")
	for _, t := range traces {
		fmt.Printf("%-10s %-16s%s %s\n", t.agent.name, t.title, columns("%-8.1f", medians(t.samples)), columns("%+-9.2f", growth(edits, t.samples)))
		err = errors.Join(err, t.checkFlat(t.agent.name, t.samples))
	}
	return err
}

// sample scrapes each agent once. An agent's traces are next to each other.
func sample(ctx context.Context, traces []*trace) error {
	for ofAgent := range slices.Chunk(traces, len(measures)) {
		a := ofAgent[0].agent
		metrics, err := a.Metrics(ctx)
		if err != nil {
			return fmt.Errorf("scraping %s: %w", a.name, err)
		}
		for _, t := range ofAgent {
			value, known := t.read(metrics)
			if !known {
				return fmt.Errorf("the metrics of %s do not give its %s", a.name, t.title)
			}
			t.samples = append(t.samples, value)
		}
	}
	return nil
}

func columns(format string, values []float64) string {
	var text strings.Builder
	for _, value := range values {
		fmt.Fprintf(&text, format, value)
	}
	return text.String()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// medians returns the median of each period.
func medians(samples []float64) (medians []float64) {
	for period := range slices.Chunk(samples, samplesPerPeriod) {
		medians = append(medians, median(period))
	}
	return medians
}

// growth returns the rise in 1,000 edits during each third of a run, as the median over all pairs
// of samples, which a few outliers do not move. A leak keeps its rate. A cache that fills loses it.
func growth(edits, samples []float64) (rates []float64) {
	third := len(samples) / 3
	for start := 0; start+third <= len(samples); start += third {
		slopes := []float64{0}
		for i := start; i < start+third; i++ {
			for j := start; j < i; j++ {
				if edits[i] > edits[j] {
					slopes = append(slopes, 1000*(samples[i]-samples[j])/(edits[i]-edits[j]))
				}
			}
		}
		rates = append(rates, median(slopes))
	}
	return rates
}

func (m measure) checkFlat(agent string, samples []float64) error {
	all := medians(samples)
	// A shard's memory varies with its share of the placements.
	if warm, last := max(all[1], all[2]), all[periods-1]; last > 1.1*warm+m.slack {
		return fmt.Errorf("%s is not flat: %s grew from %.1f to %.1f", agent, m.title, warm, last)
	}
	return nil
}
