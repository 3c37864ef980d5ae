package helm

import (
	"maps"
	"slices"
	"strings"

	release "helm.sh/helm/v4/pkg/release/v1"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// Test hooks are kept apart from the documents. Their names are often random, which would
// otherwise give every cluster a rendering of its own, whether or not the tests are ever run.

// addTests adds a run's test hooks to its rendering. A fault in one is no fault of the release.
func (r *renderer) addTests(rendering *worker.Rendering, final, masked *output) {
	tests, err := parseTests(final.files)
	if len(tests) > 0 && r.hasGeneratedSecrets && slices.ContainsFunc(final.calls, final.isPrivate) {
		tests, err = parseTests(r.runForTests(final).files)
	}
	var encoded *worker.Rendering
	if err == nil {
		others, _ := parseTests(masked.files) // A test without a counterpart is sensitive as a whole.
		encoded, err = encodeDocuments(tests, others)
	}
	if err != nil {
		// The error may quote a secret value.
		rendering.HasInvalidTests = true
		return
	}
	rendering.Tests = encoded.Documents
}

// runForTests repeats a run with stand-ins for the values that only tests have. Those are not stored, and would differ each time.
func (r *renderer) runForTests(final *output) *output {
	kept := map[site]value{}
	for _, c := range final.calls {
		if !final.isPrivate(c) {
			kept[c.site] = c.value
		}
	}
	return r.run(func(c *call) (value, error) {
		if actual, isKept := kept[c.site]; isKept {
			return actual, nil
		}
		return r.standIns.first(c)
	})
}

func parseTests(files map[string]string) (tests []*document, err error) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, "NOTES.txt") || !strings.Contains(files[name], release.HookAnnotation) {
			continue
		}
		parsed, err := parseFile(name, files[name], documentEnd, isTest)
		if err != nil {
			return nil, err
		}
		tests = append(tests, parsed...)
	}
	return tests, nil
}

func isTest(object map[string]any) bool {
	_, isTest := readEvents(object)
	return isTest
}
