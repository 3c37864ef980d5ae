package decode_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/pkg/work/decode"
)

func TestFilesJoinedWithoutASeparatorLoseNoObject(t *testing.T) {
	_, err := decode.File("f", []byte(yamlA+yamlB), nil)
	if want := `f, document 1, line 10: kind is given twice; is a "---" line missing?`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestJoinedFilesEachWithAByteOrderMark(t *testing.T) {
	for _, text := range []string{
		"\ufeff---\n" + yamlA + "\ufeff---\n" + yamlB,
		yamlA + "---\n\ufeff# nothing here\n---\n" + yamlB,
		yamlA + "---\n\ufeff# b\n" + yamlB,
		"\ufeff" + jsonA + "\n\ufeff" + jsonB + "\n\ufeff",
	} {
		if diff := cmp.Diff(objects(t, clean), objects(t, text)); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestADenseDocumentIsRefusedBeforeItIsParsed(t *testing.T) {
	const size = 12 << 20
	fill := func(text string) string { return strings.Repeat(text, size/len(text)) }
	for name, text := range map[string]string{
		"flow list":    yamlB + "v: [" + fill("1,") + "]",
		"block list":   yamlB + "v:\n" + fill("-\n"),
		"block map":    yamlB + fill("a:\n"),
		"other breaks": yamlB + fill("?\u0085"),
		"JSON":         `{"apiVersion":"v1","kind":"X","v":[` + fill("{},") + "{}]}",
	} {
		data := []byte(text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := decode.File("f", data, nil)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, decode.ErrLimit) || used > 10*size {
			t.Fatalf("%s: got %v after allocating %d MiB", name, err, used>>20)
		}
	}
}

func TestDenseDocumentsShareALimit(t *testing.T) {
	document := `{"apiVersion":"v1","kind":"X","v":[` + strings.Repeat("1,", decode.MaxValues/2) + "1]}\n"
	budget := decode.NewBudget()
	if _, err := decode.File("f", []byte(document), budget); err != nil {
		t.Fatal(err)
	}
	if _, err := decode.File("f", []byte(document), budget); !errors.Is(err, decode.ErrLimit) {
		t.Errorf("got %v", err)
	}
	// Punctuation inside text, as in dashboards, adds up to nothing.
	dashboard := `{"apiVersion":"v1","kind":"X","v":"` + strings.Repeat(",", decode.MaxValues/2) + "\"}\n"
	if got := objects(t, strings.Repeat(dashboard, 3)); len(got) != 3 {
		t.Errorf("got %d objects", len(got))
	}
}
