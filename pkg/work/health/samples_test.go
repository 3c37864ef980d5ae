package health_test

import (
	"bufio"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/work/health"
)

// sample is a real object, with the verdict that Argo CD's contributors gave it.
type sample struct {
	File    string         `json:"file"`
	Verdict string         `json:"verdict"`
	Object  map[string]any `json:"object"`
}

func readSamples(t *testing.T) []sample {
	t.Helper()
	folder := os.Getenv("NAVE_SAMPLES")
	if folder == "" {
		t.Skip("NAVE_SAMPLES names no folder with health-verdicts.jsonl.gz")
	}
	file, err := os.Open(filepath.Join(folder, "health-verdicts.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	var samples []sample
	lines := bufio.NewScanner(unzipped)
	lines.Buffer(nil, 4<<20)
	for lines.Scan() {
		var s sample
		if err := json.Unmarshal(lines.Bytes(), &s); err != nil {
			t.Fatal(err)
		}
		// An object with no status is judged by its CRD, which a sample lacks.
		if status, _ := s.Object["status"].(map[string]any); len(status) > 0 {
			samples = append(samples, s)
		}
	}
	if err := lines.Err(); err != nil || len(samples) == 0 {
		t.Fatalf("read %d samples: %v", len(samples), err)
	}
	return samples
}

func TestPublishedVerdicts(t *testing.T) {
	for name, tc := range map[string]struct {
		assess func(*testing.T, *unstructured.Unstructured) health.Status
		// These are the most, in percent, of the unhealthy that may pass and of the healthy that may not.
		passed, held int
	}{
		"conventions": {assessByConventions, 5, 3},
		"as CEL":      {assessByConventionRule, 20, 5},
	} {
		t.Run(name, func(t *testing.T) {
			var healthy, unhealthy, passed, held int
			for _, s := range readSamples(t) {
				got := tc.assess(t, &unstructured.Unstructured{Object: s.Object})
				isWrong := (s.Verdict == "Healthy") != (got.State == health.Healthy)
				if isWrong {
					t.Logf("%s is %s: got %v", s.File, s.Verdict, got)
				}
				if s.Verdict != "Degraded" && got.State == health.Failed {
					t.Errorf("%s is %s, and would halt a rollout: %s", s.File, s.Verdict, got.Message)
				}
				total, wrong := &unhealthy, &passed
				if s.Verdict == "Healthy" {
					total, wrong = &healthy, &held
				}
				*total++
				if isWrong {
					*wrong++
				}
			}
			t.Logf("%d of %d unhealthy objects pass, and %d of %d healthy ones do not", passed, unhealthy, held, healthy)
			if passed*100 > unhealthy*tc.passed || held*100 > healthy*tc.held {
				t.Errorf("the limits are %d%% and %d%%", tc.passed, tc.held)
			}
		})
	}
}
