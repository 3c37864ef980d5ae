package decode_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/nave-fleet/nave/pkg/work/decode"
)

const (
	yamlA = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    café\n    ---\n"
	yamlB = "apiVersion: v1\nkind: Service\nmetadata: {name: b}\nspec: {ports: [{port: 80}]}\n"
	jsonA = `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},"data":{"text":"café\n---\n"}}`
	jsonB = `{"apiVersion":"v1","kind":"Service","metadata":{"name":"b"},"spec":{"ports":[{"port":80}]}}`
	clean = yamlA + "---\n" + yamlB
)

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

func utf16(order unicode.Endianness, text string) string {
	out, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return out
}

func objects(t *testing.T, text string) []*unstructured.Unstructured {
	t.Helper()
	docs, err := decode.File("f", []byte(text), decode.NewBudget())
	if err != nil {
		t.Fatal(err)
	}
	var out []*unstructured.Unstructured
	for _, doc := range docs {
		out = append(out, doc.Object)
	}
	return out
}

// likeKubectl reads a clean stream with the decoder that kubectl uses.
func likeKubectl(t *testing.T, r io.Reader) []*unstructured.Unstructured {
	t.Helper()
	var out []*unstructured.Unstructured
	for decoder := utilyaml.NewYAMLOrJSONDecoder(r, 4096); ; {
		obj := &unstructured.Unstructured{}
		if err := decoder.Decode(&obj); errors.Is(err, io.EOF) {
			return out
		} else if err != nil {
			t.Fatal(err)
		}
		if obj != nil && obj.Object != nil {
			out = append(out, obj)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := likeKubectl(t, strings.NewReader(clean))
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"clean":              clean,
		"CRLF":               crlf,
		"BOM":                "\ufeff---\n" + clean,
		"BOM before JSON":    "\ufeff" + jsonA + jsonB,
		"joined BOM files":   "\ufeff" + yamlA + "---\n\ufeff" + yamlB,
		"PowerShell":         utf16(unicode.LittleEndian, crlf),
		"UTF-16 big-endian":  utf16(unicode.BigEndian, clean),
		"gzip":               gzipped(clean),
		"joined gzip":        gzipped(yamlA) + gzipped("---\n"+yamlB),
		"gzipped UTF-16":     gzipped(utf16(unicode.LittleEndian, clean)),
		"helm template":      "---\n# Source: a\n" + yamlA + "---\n# Source: off\n\n--- # b\n" + yamlB + "---",
		"null documents":     "null\n---\n" + clean + "---\n~\n",
		"end markers":        yamlA + "...\n---\n" + yamlB + "...\n",
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"JSON lines":         jsonA + "\r\n" + jsonB + "\r\n",
		"JSON with comments": "# a\n" + jsonA + "\n# b\n" + jsonB + " # end",
		"JSON and YAML":      jsonA + "\n---\n" + yamlB,
		"flow YAML":          yamlA + "--- {apiVersion: v1, kind: Service, metadata: {name: b}, spec: {ports: [{port: 80},]}}",
		"kubectl get":        "apiVersion: v1\nitems:\n- " + jsonA + "\n- " + jsonB + "\nkind: List\nmetadata: {resourceVersion: ''}\n",
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, objects(t, text)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestValuesAreReadAsKubectlReadsThem(t *testing.T) {
	for _, body := range []string{
		"v: [yes, off, 0644, 0x1f, 1.0, 1e3, 1.5, 9007199254740993, 2024-01-02, ~, '1', =]\n",
		"v: {1: a, true: b, twice: 1, twice: 2}\n",
		"base: &b {x: 1}\nv: {<<: *b, z: 2}\n",
		"v: |\n  no final newline",
	} {
		text := "apiVersion: x/v1\nkind: X\n" + body
		if diff := cmp.Diff(likeKubectl(t, strings.NewReader(text)), objects(t, text)); diff != "" {
			t.Errorf("%q: %s", body, diff)
		}
	}
}

func TestErrorsNameThePlaceAndNoValue(t *testing.T) {
	const head = yamlB + "---\n# comment\napiVersion: v1\nkind: Secret\nstringData:\n" // nine lines
	for name, tc := range map[string]struct{ text, want string }{
		"colon":          {head + "  a: hunter2: x\n", "f, document 2, line 10: mapping values"},
		"tab":            {head + "\ta: hunter2\n", "f, document 2, line 10: found character"},
		"indent":         {head + "  a: 'hunter2'\n b: x\n", "f, document 2, line 11: did not find expected key"},
		"alias":          {head + "  a: *hunter2\n", "f, document 2, line 10: an alias has no anchor"},
		"tag":            {head + "  a: !!int hunter2\n", "f, document 2, line 7: a key or value"},
		"template":       {head + "  a: {{hunter2}}\n", "f, document 2, line 7: a key or value"},
		"null key":       {head + "  ~: hunter2\n", "f, document 2, line 7: a key or value"},
		"Latin-1":        {head + "  a: hunter2\xe9\n", "UTF-8"},
		"Latin-1 JSON":   {"{\"a\":\"hunter2\xe9\"}", "f, document 1, line 1: not UTF-8"},
		"broken JSON":    {jsonA + "\n{\n\"a\": \"hunter2\" \"b\"}", "f, document 2, line 3: did not find"},
		"lost tail":      {"  apiVersion: v1\n  kind: Secret\ndata: hunter2\n", "f, document 1, line 3: did not find"},
		"after end":      {yamlB + "...\na: hunter2\n", "f, document 1, line 6"},
		"scalar":         {"hunter2", "f, document 1, line 1: not an object"},
		"no kind":        {"\napiVersion: v1\na: hunter2", "f, document 1, line 2: kind is missing"},
		"bad list item":  {"apiVersion: v1\nkind: List\nitems: [" + jsonA + ", hunter2]", "line 1: item 2: not an object"},
		"truncated gzip": {gzipped(clean)[:40], "f: unpacking gzip"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := decode.File("f", []byte(tc.text), nil)
			if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("got %v, want %q", err, tc.want)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	for i := 1; i < 80; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	for name, text := range map[string]string{
		"gzip bomb":    strings.Repeat(gzipped(strings.Repeat(" ", 1<<20)), 4096),
		"nested alias": laughs,
		"long alias":   "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 90) + "]",
		"objects":      strings.Repeat(jsonB, decode.MaxObjects+1),
		"null flood":   strings.Repeat("~\n---\n", 5<<20),
		"nested lists": strings.Repeat(`{"apiVersion":"v1","kind":"List","items":[`, 40) + strings.Repeat("]}", 40),
	} {
		if _, err := decode.File("f", []byte(text), nil); !errors.Is(err, decode.ErrLimit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for name, half := range map[string]string{
		"objects": strings.Repeat(jsonB, decode.MaxObjects/2),
		"bytes":   strings.Repeat(" ", decode.MaxBytes/2),
	} {
		budget := decode.NewBudget()
		for range 2 {
			if _, err := decode.File("f", []byte(half), budget); err != nil {
				t.Errorf("%s, within the limit: %v", name, err)
			}
		}
		if _, err := decode.File("f", []byte(jsonB), budget); !errors.Is(err, decode.ErrLimit) {
			t.Errorf("%s, past the shared limit: %v", name, err)
		}
	}
}

func TestSamples(t *testing.T) {
	dir := os.Getenv("NAVE_SAMPLES")
	if dir == "" {
		t.Skip("NAVE_SAMPLES is not set")
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*.yaml*"))
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var plain io.Reader = bytes.NewReader(data)
		if strings.HasSuffix(path, ".gz") {
			if plain, err = gzip.NewReader(plain); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(likeKubectl(t, plain), objects(t, string(data))); diff != "" {
			t.Errorf("%s: %s", path, diff)
		}
	}
}

func FuzzFile(f *testing.F) {
	for _, seed := range []string{clean, jsonA + jsonB, gzipped(clean), "a: &a [*a]", `{apiVersion: v1, kind: RoleList, items: [{}]}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		docs, err := decode.File("f", data, nil)
		if err != nil && !strings.HasPrefix(err.Error(), "f") {
			t.Errorf("no place in %v", err)
		}
		for _, doc := range docs {
			text, err := doc.Object.MarshalJSON()
			if err != nil {
				t.Fatal(err)
			}
			if again := objects(t, string(text)); len(again) != 1 || again[0].GetKind() != doc.Object.GetKind() {
				t.Errorf("%s was read back as %v", text, again)
			}
		}
	})
}

func BenchmarkFile(b *testing.B) {
	for _, n := range []int{500, 5000} {
		data := []byte(strings.Repeat(yamlA+strings.Repeat("    a line of configuration\n", 200)+"---\n", n))
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if _, err := decode.File("f", data, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func ExampleFile() {
	docs, err := decode.File("app.yaml", []byte(`# The shop.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ServiceAccountList
items:
- metadata: {name: web}
`), decode.NewBudget())
	if err != nil {
		panic(err)
	}
	for _, doc := range docs {
		fmt.Printf("%s %s (%s)\n", doc.Object.GetKind(), doc.Object.GetName(), doc.Place)
	}
	// Output:
	// Namespace shop (app.yaml, document 1, line 2)
	// ServiceAccount web (app.yaml, document 2, line 6, item 1)
}
