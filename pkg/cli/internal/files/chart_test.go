package files

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/cli/values"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestChartReferences(t *testing.T) {
	folder := t.TempDir()
	const repo = "https://charts.example.com"
	for name, c := range map[string]struct {
		flags   chartFlags
		want    chartReference
		refusal string
	}{
		"a repository's":         {flags: chartFlags{chart: "web", repository: repo, version: "6.x"}, want: chartReference{repository: repo, name: "web", version: "6.x"}},
		"a registry's":           {flags: chartFlags{chart: "oci://host:5000/a/b/web"}, want: chartReference{repository: "oci://host:5000/a/b", name: "web"}},
		"a tag":                  {flags: chartFlags{chart: "oci://host:5000/web:1.0.0_b1"}, want: chartReference{repository: "oci://host:5000", name: "web", version: "1.0.0+b1"}},
		"a folder":               {flags: chartFlags{chart: folder}, want: chartReference{path: folder}},
		"a version alone":        {flags: chartFlags{version: "2"}, want: chartReference{version: "2"}},
		"two versions":           {flags: chartFlags{chart: "oci://host/web:1.0.0", version: "2.0.0"}, refusal: "given twice"},
		"a digest":               {flags: chartFlags{chart: "oci://host/web@sha256:00"}, refusal: "no digest"},
		"a registry alone":       {flags: chartFlags{chart: "oci://host"}, refusal: "names no chart"},
		"a folder's version":     {flags: chartFlags{chart: folder, version: "1"}, refusal: "is a local chart"},
		"a missing folder":       {flags: chartFlags{chart: "./missing"}, refusal: "no such file"},
		"a name of helm repo":    {flags: chartFlags{chart: "bitnami/redis"}, refusal: "neither a chart's name"},
		"an archive's URL":       {flags: chartFlags{chart: repo + "/web.tgz"}, refusal: "no URL other than"},
		"no URL":                 {flags: chartFlags{chart: "web", repository: "bitnami"}, refusal: "not the URL"},
		"a password in the URL":  {flags: chartFlags{chart: "web", repository: "https://me:hunter2@host"}, refusal: "has a user"},
		"a password in an oci:/": {flags: chartFlags{chart: "oci://me:hunter2@host/web"}, refusal: "has a user"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			got, err := c.flags.reference()
			g.Expect(got).To(Equal(c.want))
			if c.refusal == "" {
				g.Expect(err).NotTo(HaveOccurred())
			} else {
				g.Expect(err).To(MatchError(And(ContainSubstring(c.refusal), Not(ContainSubstring("hunter2")))))
			}
		})
	}
}

func TestStoredValuesAreReadAsHelmGaveThem(t *testing.T) {
	g := NewWithT(t)
	path := filepath.Join(t.TempDir(), "values.yaml")
	g.Expect(os.WriteFile(path, []byte("\ufeff# saved on Windows\r\nfloat: 1000000\r\nlist: [{a: 1, b: 2}]\r\n---\r\ngone: null\r\n"), 0o600)).To(Succeed())
	flags := chartFlags{values: values.Options{
		ValueFiles: []string{path, "-"}, Values: []string{"integer=20240101,list[0].a=7"}, StringValues: []string{"text=yes"},
		JSONValues: []string{"ports=[80]"}, LiteralValues: []string{"odd=a,b\x7f\u0085\u2028<😀>"},
	}}
	given, err := flags.readValues(strings.NewReader("piped: true"))
	g.Expect(err).NotTo(HaveOccurred())
	data, err := encodeValues(given)
	g.Expect(err).NotTo(HaveOccurred())
	read, err := loader.LoadValues(bytes.NewReader(data))
	g.Expect(err).NotTo(HaveOccurred())
	worker.RestoreIntegers(read)
	g.Expect(read).To(Equal(map[string]any{
		"float": 1e6, "integer": int64(20240101), "list": []any{map[string]any{"a": int64(7), "b": 2.0}}, "gone": nil,
		"piped": true, "text": "yes", "ports": []any{80.0}, "odd": "a,b\x7f\u0085\u2028<😀>",
	}))

	for refusal, options := range map[string]values.Options{
		"neither KEY=JSON": {JSONValues: []string{`password="hunter2`}},
		"not UTF-8":        {LiteralValues: []string{"password=hunter2\xff"}},
	} {
		_, err := (&chartFlags{values: options}).readValues(nil)
		g.Expect(err).To(MatchError(And(ContainSubstring(refusal), Not(ContainSubstring("hunter2")))))
	}
}

func TestFlagsValuesGoBeforeTheLastExceptions(t *testing.T) {
	g := NewWithT(t)
	c := &Change{Owner: works.OwnerNamed("", "shop")}
	stored := func(batch string) v1alpha1.Values {
		return v1alpha1.Values{From: &v1alpha1.ValuesReference{Kind: "Secret", Name: secretName(c.Owner, batch, 0)}}
	}
	forAll := v1alpha1.Values{YAML: "a: 1"}
	forOne := v1alpha1.Values{YAML: "a: 2", Clusters: &v1alpha1.ClusterSelector{Names: []string{"paris"}}}
	byLabel := v1alpha1.Values{File: "$(cluster.labels.env).yaml"}
	source := &v1alpha1.Source{Helm: v1alpha1.HelmOptions{Values: []v1alpha1.Values{forOne, forAll, byLabel, forOne}}}
	c.putValues(source, stored("first"))
	c.putValues(source, stored("second"))
	g.Expect(source.Helm.Values).To(Equal([]v1alpha1.Values{forOne, forAll, stored("second"), byLabel, forOne}))
}
