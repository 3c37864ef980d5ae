package inventory

import (
	"encoding/base64"
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/gzipjson"
)

// formatOne is what format 1 stores, unpacked. Every later release must read it.
const formatOne = `{"format":1,"uid":"self","revision":"7-k3f9x","leaving":true,"entries":[{"group":"batch","version":"v1","kind":"Job",` +
	`"resource":"jobs","namespace":"shop","name":"seed","origin":"created","rank":1,"native":true,"strategy":"ServerSideApply",` +
	`"manager":"work-agent","onDelete":"Safe","foreground":true,"wave":-1,"policy":"p","content":"c","baseline":"b","restart":"r","finished":"Complete","complete":true}]}`

func applied(t *testing.T, content string) *workv1.AppliedManifestWork {
	t.Helper()
	data, err := gzipjson.Marshal(json.RawMessage(content))
	if err != nil {
		t.Fatal(err)
	}
	return &workv1.AppliedManifestWork{
		ObjectMeta: metav1.ObjectMeta{Name: "hash-shop", UID: "self", Annotations: map[string]string{annotation: base64.StdEncoding.EncodeToString(data)}},
		Status: workv1.AppliedManifestWorkStatus{AppliedResources: []workv1.AppliedManifestResourceMeta{
			{ResourceIdentifier: workv1.ResourceIdentifier{Group: "batch", Resource: "jobs", Namespace: "shop", Name: "seed"}, Version: "v1", UID: "job"},
		}},
	}
}

func TestFormatOneOpensWhole(t *testing.T) {
	g := NewWithT(t)
	a := applied(t, formatOne)
	record, err := decode(a)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(json.Marshal(toAnnotation(record, a.UID).withoutUIDs())).To(MatchJSON(formatOne))
	g.Expect(resourcesOf(record)).To(Equal(a.Status.AppliedResources))
}

func TestUIDsInTheAnnotation(t *testing.T) {
	g := NewWithT(t)
	const stored = `{"format":1,"uid":"self","entries":[{"group":"batch","version":"v1","resource":"jobs","namespace":"shop","name":"seed","uid":"noted"}]}`
	a := applied(t, stored)
	g.Expect(decode(a)).To(HaveField("Entries", ConsistOf(HaveField("UID", BeEquivalentTo("job")))), "the status wins")

	a.Status.AppliedResources = nil
	record, err := decode(a)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(json.Marshal(toAnnotation(record, a.UID))).To(MatchJSON(stored))

	a.UID = "restored"
	g.Expect(decode(a)).To(HaveField("Entries", ConsistOf(HaveField("UID", BeEmpty()))))
}

func TestUnreadableInventoryIsRefused(t *testing.T) {
	g := NewWithT(t)
	a := applied(t, `{"format":2}`)
	g.Expect(decode(a)).Error().To(MatchError(ContainSubstring("hash-shop is in format 2")))
	a.Annotations[annotation] = "damaged"
	g.Expect(decode(a)).Error().To(MatchError(ContainSubstring("hash-shop is damaged")))
}
