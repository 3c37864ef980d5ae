package helmrelease

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work"
)

func TestDecode(t *testing.T) {
	g := NewWithT(t)
	plain := func(text string) []byte { return base64.StdEncoding.AppendEncode(nil, []byte(text)) }
	packed := func(text string) []byte {
		var out bytes.Buffer
		writer, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
		_, _ = writer.Write([]byte(text))
		_ = writer.Close()
		return plain(out.String())
	}
	const record = `{"chart":{"manifest":"no","files":[{},[1e999]]},"manifest":"a: 1","version":2,"hooks":[{"manifest":"b: 2"}]}`
	for _, data := range [][]byte{plain(record), packed(record)} {
		g.Expect(decode(data)).To(HaveField("WithHooks()", "a: 1\n---\nb: 2"))
	}
	tooLarge := `{"chart":[` + strings.Repeat(`"`+strings.Repeat("a", 1<<20)+`",`, maxUnpacked>>20) + `1]}`
	for _, data := range [][]byte{nil, []byte("!"), plain("[]"), plain(record[:len(record)-1]), plain(`{"manifest":1}`), packed(tooLarge)} {
		_, err := decode(data)
		g.Expect(err).To(HaveOccurred())
	}
}

func TestObjectsIn(t *testing.T) {
	const manifest = "---\n# Source: empty.yaml\n---\r\n" + `
apiVersion: apps/v1
kind: Deployment
metadata: {name: 12, labels: {a: b, a: c}}
---
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Secret, metadata: {name: a, namespace: other}}
---
{apiVersion: example.com/v1, kind: AllowList, metadata: {name: b}, items: [c]}
`
	NewWithT(t).Expect(objectsIn(manifest, "shop")).To(Equal([]work.Ref{
		{Group: "apps", Version: "v1", Kind: "Deployment", Namespace: "shop", Name: "12"},
		{Version: "v1", Kind: "Secret", Namespace: "other", Name: "a"},
		{Group: "example.com", Version: "v1", Kind: "AllowList", Namespace: "shop", Name: "b"},
	}))
}

func TestCurrent(t *testing.T) {
	for statuses, want := range map[string][]int{
		"superseded deployed":                {2},
		"superseded deployed failed failed":  {2, 3, 4},
		"failed failed":                      {2},
		"deployed" + strings.Repeat(" f", 7): {1, 4, 5, 6, 7, 8},
	} {
		var history History
		for i, status := range strings.Fields(statuses) {
			history = append(history, Version{Number: i + 1, Status: status})
		}
		var got []int
		for _, version := range history.Current() {
			got = append(got, version.Number)
		}
		NewWithT(t).Expect(got).To(Equal(want), statuses)
	}
}
