package files

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	. "github.com/onsi/gomega"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/cli/values"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

func writeFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "values.yaml")
	NewWithT(t).Expect(os.WriteFile(path, []byte(text), 0o600)).To(Succeed())
	return path
}

func TestStoredValuesAreReadAsHelmGaveThem(t *testing.T) {
	g := NewWithT(t)
	first := writeFile(t, "float: 1000000\nlist: [{a: 1, b: 2}]\nmap: {a: 1, b: 1, c: 1, d: 1}\ntwice: 1\ntwice: 2\n---\ngone: null\nodd: [yes, 0755, 1e3, 2024-01-01, 1.10, ~]\n")
	flags := valueFlags{
		files:   []string{first, writeFile(t, "base: &base {a: 1}\nmerged: {<<: *base, 80: http}\nmap: {b: file}\nblock: |\n  no newline")},
		setJSON: []string{"ports=[80]", `{"map": {"b": "json", "c": "json"}}`}, set: []string{"integer=20240101,list[0].a=7,map.c=set,map.d=set,off=null"},
		setString: []string{"text=yes,map.d=1"}, setFile: []string{"file=" + first}, setLiteral: []string{"literal=a,b\x7f\u0085\u2028\ufeff<😀>"},
	}
	helm := values.Options{
		ValueFiles: flags.files, JSONValues: flags.setJSON, Values: flags.set, StringValues: flags.setString, FileValues: flags.setFile, LiteralValues: flags.setLiteral,
	}
	want, err := helm.MergeValues(nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(want).To(And(HaveKeyWithValue("float", 1e6), HaveKeyWithValue("integer", int64(20240101))))

	given, err := flags.merge(t.Context(), nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(given).To(Equal(want))
	data, err := encodeValues(given)
	g.Expect(err).NotTo(HaveOccurred())
	read, err := loader.LoadValues(bytes.NewReader(data))
	g.Expect(err).NotTo(HaveOccurred())
	worker.RestoreIntegers(read)
	g.Expect(read).To(Equal(want))
}

func TestValuesFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "a: {b: 1}\nc: |\n  line\n"
	fromPowerShell, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+strings.ReplaceAll(clean, "\n", "\r\n"))))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	for name, text := range map[string]string{
		"clean":              clean,
		"CRLF and a BOM":     "\ufeff---\r\n# Saved on Windows.\r\n" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             string(fromPowerShell),
		"several documents":  "---\n---\na: {b: 0}\n---\n# Nothing.\n---\nnull\n---\n" + clean + "---",
		"JSON":               "{\n\t\"a\": {\"b\": 1},\n\t\"c\": \"line\\n\"\n}",
		"JSON with a BOM":    "\ufeff" + `{"a": {"b": 1}, "c": "line\n"}`,
		"braces in a string": "{a: {b: 1}, c: \"line\\n\"}",
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, text) }))
			defer server.Close()
			for _, path := range []string{writeFile(t, text), "-", server.URL} {
				flags := valueFlags{files: []string{path, writeFile(t, "")}}
				NewWithT(t).Expect(flags.merge(t.Context(), strings.NewReader(text))).To(Equal(map[string]any{"a": map[string]any{"b": 1.0}, "c": "line\n"}))
			}
		})
	}
}

func TestErrorsQuoteNoValue(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	file := func(text string) valueFlags { return valueFlags{files: []string{writeFile(t, text)}} }
	for name, c := range map[string]struct {
		flags valueFlags
		want  string
	}{
		"a comma":           {valueFlags{set: []string{"password=a,hunter2"}}, "--set password=... is malformed"},
		"no key":            {valueFlags{setString: []string{"hunter2"}}, "--set-string is malformed"},
		"a part of a value": {valueFlags{set: []string{"a=hunter2", "a.b=1"}}, "--set a.b=..."},
		"JSON":              {valueFlags{setJSON: []string{`password="hunter2`}}, "--set-json password=..."},
		"a JSON object":     {valueFlags{setJSON: []string{`{"password": "hunter2=`}}, "--set-json is malformed"},
		"bytes":             {valueFlags{setLiteral: []string{"password=hunter2\xff"}}, "not UTF-8"},
		"a binary file":     {valueFlags{setFile: []string{"key=" + writeFile(t, "hunter2\xff")}}, "not UTF-8"},
		"a missing file":    {valueFlags{setFile: []string{"key=missing"}}, "--set-file key=...: open missing"},
		"an alias":          {file("a: 1\npassword: *hunter2\n"), "values.yaml"},
		"a tag":             {file("password: !!int hunter2\n"), "values.yaml"},
		"no map":            {file("hunter2\n"), "must be a map"},
		"a large file":      {file(strings.Repeat(" ", decode.MaxBytes+1)), "over the limit"},
		"a URL's login":     {valueFlags{files: []string{strings.Replace(server.URL, "//", "//me:hunter2@", 1) + "/v.yaml?token=hunter2"}}, server.URL + "/v.yaml: 404"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := c.flags.merge(t.Context(), nil)
			NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring(c.want), Not(ContainSubstring("hunter2")))))
		})
	}
}

func TestStandardInputIsReadOnce(t *testing.T) {
	flags := &Flags{filenames: []string{"-"}, source: sourceFlags{values: valueFlags{setFile: []string{"a=file,b=-"}}}}
	_, err := flags.Load(t.Context(), nil, nil)
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring("two flags would read standard input")))
}
