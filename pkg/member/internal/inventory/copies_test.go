package inventory

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"

	"github.com/nave-fleet/nave/pkg/work"
)

func TestAnAgentWithoutCopiesFindsNoneToPrune(t *testing.T) {
	g := NewWithT(t)
	const job = `"group":"batch","version":"v1","kind":"Job","resource":"jobs","name":"seed","origin":"created"`
	const stored = `{"format":1,"uid":"self","entries":[{` + job + `,"namespace":"shop","copyTo":"d"}],"copies":[{` + job + `,"namespace":"a","copyOf":"shop"}]}`
	a := applied(t, stored)
	record, err := decode(a)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(record.Entries).To(HaveLen(2))
	record.Entries[1].UID = "copy"
	g.Expect(json.Marshal(toAnnotation(record, a.UID).withoutUIDs())).To(MatchJSON(stored))
	g.Expect(toAnnotation(record, a.UID).Copies[0].UID).To(BeEmpty())
	g.Expect(resourcesOf(record)).To(Equal(a.Status.AppliedResources))
}

// The namespaces have the longest names, which do not compress, and each copy has a baseline of its own.
func TestTheMostCopiesFitInTheAnnotation(t *testing.T) {
	g := NewWithT(t)
	random := rand.New(rand.NewPCG(1, 2))
	text := func(length int, letters string) string {
		out := make([]byte, length)
		for i := range out {
			out[i] = letters[random.IntN(len(letters))]
		}
		return string(out)
	}
	const lower = "abcdefghijklmnopqrstuvwxyz0123456789"
	digest := func() string { return text(12, lower+"ABCDEFGHIJKLMNOPQRSTUVWXYZ-_") }
	var record Record
	add := func(namespace, name, content, copyOf string) {
		var e work.Entry
		g.Expect(json.Unmarshal(fmt.Appendf(nil, `{"version":"v1","kind":"Secret","resource":"secrets","namespace":%q,"name":%q,"origin":"created","native":true,`+
			`"strategy":"ServerSideApply","manager":"work-agent","onDelete":"Safe","policy":"p","content":%q,"baseline":%q,"copyOf":%q}`,
			namespace, name, content, digest(), copyOf), &e)).To(Succeed())
		record.Entries = append(record.Entries, e)
	}
	for range 500 {
		add("shop", text(20, lower), digest(), "")
	}
	for range work.MaxCopies {
		add(text(63, lower), "regcred", "the original's", "shop")
	}
	value, _, err := toAnnotation(record, "self").encode()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(len(value)).To(BeNumerically("<", apivalidation.TotalAnnotationSizeLimitB-1024))
}
