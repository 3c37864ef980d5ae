package capabilities

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestKindsSurviveEncoding(t *testing.T) {
	g := NewWithT(t)
	kinds := FromDiscovery(
		[]*metav1.APIGroup{
			{Name: "apps", Versions: []metav1.GroupVersionForDiscovery{{Version: "v1"}}},
			{Name: "empty.example.com", Versions: []metav1.GroupVersionForDiscovery{{Version: "v1"}}},
		},
		[]*metav1.APIResourceList{
			{GroupVersion: "apps/v1", APIResources: []metav1.APIResource{
				{Name: "deployments/status", Kind: "Deployment", Namespaced: true},
				{Name: "deployments", Kind: "Deployment", Namespaced: true},
				{Name: "deployments/scale", Kind: "Scale", Group: "autoscaling", Version: "v1", Namespaced: true},
			}},
			{GroupVersion: "v1", APIResources: []metav1.APIResource{{Name: "endpoints", Kind: "Endpoints", Namespaced: true}, {Name: "mice", Kind: "Mouse"}}},
		})
	g.Expect(APIVersions(kinds)).To(Equal([]string{"apps/v1", "apps/v1/Deployment", "apps/v1/Scale", "empty.example.com/v1", "v1", "v1/Endpoints", "v1/Mouse"}))
	g.Expect(kinds).To(ContainElements(
		Kind{schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}, "deployments", true},
		Kind{schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Scale"}, "", false},
	))
	encoded := Encode(kinds)
	g.Expect(Decode(encoded)).To(Equal(kinds))
	slices.Reverse(kinds)
	g.Expect(Encode(append(kinds, kinds...))).To(Equal(encoded))
	g.Expect(Decode(Encode(nil))).To(BeNil())
}

func TestAThousandDefinitionsFitAnAnnotation(t *testing.T) {
	var kinds []Kind
	for i := range 1000 {
		// Digests compress worse than any real names.
		name := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, i)))
		for _, version := range []string{"v1alpha1", "v1beta1", "v1"} {
			kind := schema.GroupVersionKind{Group: name[:20] + ".example.com", Version: version, Kind: "K" + name[20:44]}
			kinds = append(kinds, Kind{kind, strings.ToLower(kind.Kind) + "s", true})
		}
	}
	g, encoded := NewWithT(t), Encode(kinds)
	g.Expect(len(encoded)).To(BeNumerically("<", MaxEncoded/2))
	g.Expect(Decode(encoded)).To(HaveLen(3000))
}

func TestDecodeRefusesWhatNoAgentWrites(t *testing.T) {
	packed := func(text string) string {
		var out bytes.Buffer
		writer, _ := flate.NewWriter(&out, flate.BestSpeed)
		_, _ = writer.Write([]byte(text))
		_ = writer.Close()
		return prefix + base64.RawStdEncoding.EncodeToString(out.Bytes())
	}
	var many []string
	for i := range MaxKinds + 1 {
		many = append(many, fmt.Sprintf(`"K%d":""`, i))
	}
	for want, encoded := range map[string]string{
		"does not know":    "2:abc",
		"illegal base64":   prefix + "!!!!",
		"over 128 KiB":     prefix + strings.Repeat("a", MaxEncoded),
		"unpacks to over":  packed(strings.Repeat(" ", maxDecoded+1)),
		"cannot unmarshal": packed("[]"),
		"no group version": packed(`{"a/b/c":{}}`),
		"over 20000 kinds": packed(`{"v1":{"n":{` + strings.Join(many, ",") + `}}}`),
	} {
		NewWithT(t).Expect(Decode(encoded)).Error().To(MatchError(ContainSubstring(want)))
	}
}
