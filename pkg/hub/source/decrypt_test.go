package source_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/test/build"
)

var (
	sopsValue    = "ENC[AES256_GCM,data:p673w==,iv:" + strings.Repeat("A", 44) + ",tag:" + strings.Repeat("A", 24) + ",type:str]"
	sopsMetadata = "sops:\n  age:\n  - recipient: age1abc\n  mac: " + sopsValue
	sopsHub      = hubObjects{
		hubSecret("sops", "a.agekey: first, sops.vault-token: sesame"), hubSecret("sops-next", "a.agekey: second"),
		hubSecret("sops-pull", ".dockerconfigjson: '{}'").With("type: kubernetes.io/dockerconfigjson"),
		hubSecret("sops-file", "values.yaml: "+strconv.Quote("kind: "+sopsValue+"\n"+sopsMetadata)),
	}
)

func decrypted(text string, secrets ...string) *selections {
	return appHolds(worker.Folder{Path: "deploy", Files: []worker.File{{Path: "a.yaml", Data: []byte(text), IsDecrypted: true, Sensitive: [][]string{secrets}}}})
}

func TestDecryptedValuesAreMarkedAndInNoError(t *testing.T) {
	g := NewWithT(t)
	set, err := resolve(decrypted(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {nave.dev/sensitive: '["/data/own"]'}}, data: {a: sesame, own: mine, b: open}}`, "sesame"), "", appFrom(inGit))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(set.Objects[0].Sensitive).To(ConsistOf("sesame", "mine"))
	g.Expect(string(set.Objects[0].JSON)).To(ContainSubstring(`[\"/data/a\",\"/data/own\"]`))

	for _, kind := range []string{"ConfigMap", "Secret"} {
		_, err := resolve(decrypted("{apiVersion: v1, kind: "+kind+", metadata: {name: a, labels: {a: 'open sesame'}}}", "open sesame"), "", appFrom(inGit))
		g.Expect(err).To(MatchError(And(ContainSubstring("metadata.labels"), Not(ContainSubstring("sesame")))))
	}
}

func TestOnlyAgeAndPGPKeysAreSentAndTheyAreInTheID(t *testing.T) {
	g := NewWithT(t)
	fetcher := appHolds(filesIn("deploy", settings))
	for _, name := range []string{"sops", "sops-next"} {
		g.Expect(resolve(fetcher, "", appFrom(inGit+", decrypt: {secretRef: {name: "+name+"}}"))).Error().NotTo(HaveOccurred())
	}
	g.Expect(fetcher.requests[0].Selection.Keys).To(Equal(worker.Keys{"a.agekey": []byte("first")}))
	g.Expect(fetcher.requests[0].ID).NotTo(Equal(fetcher.requests[1].ID))
}

func TestCiphertextIsRefusedWhereNothingDecryptsIt(t *testing.T) {
	const isNamed = "values.yaml is encrypted with SOPS for age1abc"
	for spec, want := range map[string]string{
		"manifestsFrom: [{kind: Secret, namespace: hub, name: sops-file}]":                                           isNamed,
		appFrom(inGit + ", helm: {values: [{from: {kind: Secret, name: sops-file}}]}"):                               isNamed,
		fmt.Sprintf("manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: %q}}]", sopsValue): "manifests[0] has values that are encrypted",
		appFrom(inGit + ", decrypt: {secretRef: {name: login}}"):                                                     "no key whose name ends in .agekey or .asc",
		appFrom(publicChart + ", decrypt: {secretRef: {name: sops}}"):                                                "a packaged chart is not decrypted",
	} {
		NewWithT(t).Expect(resolve(appHolds(chartIn("deploy")), "", spec)).Error().To(MatchError(ContainSubstring(want)))
	}
	for _, value := range []string{"db://" + sopsValue + "@db", base64.StdEncoding.EncodeToString([]byte(sopsMetadata))} {
		manifest, err := build.ConfigMap("a", "a: "+strconv.Quote(value)).Obj().MarshalJSON()
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		_, err = source.ReadRendered(&source.Chart{}, []worker.Document{{Template: "a.yaml", JSON: manifest}}, nil)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring("a.yaml renders values that are encrypted with SOPS")))
	}
}

func TestNoSearchDeliversTheSourcesCredentials(t *testing.T) {
	delivered := func(login, selector string) (names, warnings []string) {
		set, err := resolve(appHolds(filesIn("deploy", settings)), "",
			appFrom(inGit+", secretRef: {name: "+login+"}, decrypt: {secretRef: {name: sops}}"), "resources: [{apiVersion: v1, "+selector+"}]")
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		for _, object := range set.Objects {
			names = append(names, object.Name)
		}
		for _, choice := range set.Choices {
			names = slices.AppendSeq(names, maps.Keys(choice.Options))
		}
		return names, set.Warnings
	}
	g := NewWithT(t)
	const secrets = "kind: Secret, namespace: hub, "
	for _, search := range []string{secrets + "labelSelector: {}", secrets + "name: '$(cluster.name)'", "kind: Namespace, name: hub"} {
		names, warnings := delivered("login", search)
		g.Expect(names).To(And(ContainElement("sops-next"), Not(ContainElement(BeElementOf("sops", "login")))), search)
		g.Expect(warnings).To(ContainElement(HavePrefix("Secret hub/sops is left out")), search)
	}
	names, _ := delivered("sops-pull", secrets+"labelSelector: {}")
	g.Expect(names).To(ContainElement("sops-pull"))
	names, _ = delivered("login", secrets+"name: sops")
	g.Expect(names).To(ContainElement("sops"))
}
