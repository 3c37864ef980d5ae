package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work/decode"
)

func TestEncryptedFilesAreRefused(t *testing.T) {
	g := NewWithT(t)
	value := "ENC[AES256_GCM,data:p673w==,iv:" + strings.Repeat("A", 44) + ",tag:" + strings.Repeat("A", 24) + ",type:str]"
	secret := "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: " + value + "\n"
	encrypted := writeFile(t, secret+"sops:\n  age:\n  - recipient: age1abc\n  mac: "+value)
	stripped := writeFile(t, secret)
	folder := filepath.Dir(encrypted)
	g.Expect(os.WriteFile(filepath.Join(folder, "kustomization.yaml"), []byte("secretGenerator: [{name: a, files: [values.yaml]}]"), 0o600)).To(Succeed())

	isNamed := MatchError(ContainSubstring("values.yaml is encrypted with SOPS for age1abc"))
	hasValues := MatchError(ContainSubstring("has values that are encrypted with SOPS"))
	r := &reader{budget: decode.NewBudget()}
	g.Expect(r.readFile(encrypted)).To(isNamed)
	g.Expect(r.readFile(stripped)).To(hasValues)
	g.Expect(r.readKustomization(folder)).To(isNamed)
	g.Expect(r.files).To(BeEmpty())
	g.Expect((&valueFlags{files: []string{encrypted}}).merge(t.Context(), nil)).Error().To(isNamed)
	g.Expect((&valueFlags{files: []string{stripped}}).merge(t.Context(), nil)).Error().To(hasValues)
	g.Expect((&valueFlags{setFile: []string{"a=" + encrypted}}).merge(t.Context(), nil)).Error().To(isNamed)
}
