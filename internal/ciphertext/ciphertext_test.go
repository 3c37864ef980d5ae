package ciphertext_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/internal/ciphertext"
)

func TestOnlyTheOperatorsKindMayStayEncrypted(t *testing.T) {
	value := "ENC[AES256_GCM,data:p673w==,iv:" + strings.Repeat("A", 44) + ",tag:" + strings.Repeat("A", 24) + ",type:str]"
	for _, c := range []struct {
		apiVersion, kind string
		isRefused        bool
	}{
		{"isindir.github.com/v1alpha3", "SopsSecret", false},
		{"example.com/v1", "SopsSecret", true},
		{"v1", "Secret", true},
	} {
		t.Run(c.apiVersion+" "+c.kind, func(t *testing.T) {
			g := NewWithT(t)
			asYAML := fmt.Appendf(nil, "apiVersion: %s\nkind: %s\nspec:\n  password: %s\nsops:\n  mac: %[3]s\n", c.apiVersion, c.kind, value)
			asJSON, err := yaml.YAMLToJSON(asYAML)
			g.Expect(err).To(Succeed())
			var document map[string]any
			g.Expect(yaml.Unmarshal(asYAML, &document)).To(Succeed())

			g.Expect(ciphertext.IsIn(document)).To(Equal(c.isRefused))
			g.Expect(ciphertext.IsQuotedIn(document)).To(Equal(c.isRefused))
			if !c.isRefused {
				g.Expect(ciphertext.Check("a.yaml", asYAML)).To(Succeed())
				g.Expect(ciphertext.Check("a.json", asJSON)).To(Succeed())
			}
		})
	}
}
