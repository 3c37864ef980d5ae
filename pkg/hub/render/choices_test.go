package render

import (
	"fmt"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const usesSecret = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web},
 spec: {replicas: 6, template: {spec: {containers: [{name: a, image: "web:1", envFrom: [{secretRef: {name: db}}]}]}}}}`

func optionOf(t *testing.T, manifests string) source.Option {
	return source.Option{Objects: contentOf(t, "---\n"+manifests, "{}").Objects}
}

// secretsByCluster returns a workload, and a Secret for each of some clusters with the cluster's name as a label.
func secretsByCluster(t *testing.T, spec string, clusters ...string) *Content {
	choice := source.Choice{Source: "db", Name: "db-$(cluster.name)", Kind: "Secret shop/", Options: map[string]source.Option{}}
	for _, name := range clusters {
		choice.Options["db-"+name] = optionOf(t, fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: db, labels: {of: %s}}}", name))
	}
	c := contentOf(t, "---\n"+usesSecret, spec)
	c.Choices = []source.Choice{choice}
	return c
}

func TestEachClusterGetsItsOwnOption(t *testing.T) {
	g := NewWithT(t)
	c := secretsByCluster(t, "{overrides: [{target: {kind: Secret, name: db}, namespace: moved}]}", "berlin", "paris")
	c.Choices[0].Options["db-rome"] = source.Option{Error: "it is broken"}
	g.Expect(c.HasSecrets()).To(BeTrue())
	g.Expect(text(c, berlin, paris)).To(And(ContainSubstring(`"of":"paris"`), ContainSubstring("moved"), Not(ContainSubstring("berlin"))))
	g.Expect(text(c, &schedule.Cluster{Name: "oslo"})).Error().To(MatchError("db: Secret shop/db-oslo is missing"))
	g.Expect(text(c, &schedule.Cluster{Name: "rome"})).Error().To(MatchError("Secret shop/db-rome cannot be used: it is broken"))

	full, err := New("shop", c, nil)
	g.Expect(err).To(Succeed())
	bare, err := New("shop", c.WithoutObjects(), nil)
	g.Expect(err).To(Succeed())
	keys := map[[32]byte]bool{}
	for _, cluster := range []*schedule.Cluster{berlin, paris} {
		variant, err := bare.Variant(cluster)
		g.Expect(err).To(Succeed())
		g.Expect(full.Variant(cluster)).To(HaveField("Key", variant.Key))
		keys[variant.Key] = true
	}
	g.Expect(keys).To(HaveLen(2))

	c.Choices[0].Clusters = &v1alpha1.ClusterSelector{Names: []string{"berlin"}}
	g.Expect(text(c, berlin, paris)).NotTo(ContainSubstring(`"kind":"Secret"`))
	c.Choices[0].Clusters = &v1alpha1.ClusterSelector{CEL: `cluster.claims["odd"] == ""`}
	g.Expect(text(c, paris)).Error().To(MatchError(ContainSubstring("by what it reports of itself")))
}

func TestAnOptionCostsTheSameInAnyFleet(t *testing.T) {
	allocations := func(size int) float64 {
		var names []string
		for i := range size {
			names = append(names, fmt.Sprintf("c%04d", i))
		}
		g := NewWithT(t)
		renderer, err := New("shop", secretsByCluster(t, "{}", names...), nil)
		g.Expect(err).To(Succeed())
		return testing.AllocsPerRun(20, func() {
			variant, _ := renderer.Variant(&schedule.Cluster{Name: "c0001"})
			g.Expect(renderer.Render(variant)).To(HaveField("Manifests", HaveLen(2)))
		})
	}
	NewWithT(t).Expect(allocations(1000)).To(BeNumerically("<", 2*allocations(2)))
}

func TestOnlyTheClusterWhoseSecretChangedRestarts(t *testing.T) {
	g := NewWithT(t)
	c := secretsByCluster(t, "{rollout: {restartOnConfigChange: true}}", "berlin", "paris")
	restartOf := func(cluster *schedule.Cluster) string {
		rendered, err := text(c, cluster)
		g.Expect(err).To(Succeed())
		mark := regexp.MustCompile(v1alpha1.AnnotationRestart + `":"\w+`).FindString(rendered)
		g.Expect(mark).NotTo(BeEmpty())
		return mark
	}
	inBerlin, inParis := restartOf(berlin), restartOf(paris)
	g.Expect(inBerlin).NotTo(Equal(inParis), "a cluster that goes to another option must restart")
	c.SecretVersions = map[string]string{VersionKey(&c.Choices[0], "db-paris", "db"): "2-a"}
	g.Expect(restartOf(berlin)).To(Equal(inBerlin))
	g.Expect(restartOf(paris)).NotTo(Equal(inParis))
}

func TestOverridesAndHooksOfOptions(t *testing.T) {
	g := NewWithT(t)
	c := contentOf(t, "", "{overrides: [{target: {kind: Deployment}, patch: {spec: {replica: 1}}}]}")
	options := map[string]source.Option{"a": optionOf(t, usesSecret), "b": {Error: "it is broken"}}
	c.Choices = []source.Choice{{Name: "$(cluster.name)", Options: options}}
	g.Expect(CheckOverrides(c, nil)).To(MatchError(ContainSubstring("spec.replica")))
	g.Expect(c.MayHaveHooks()).To(BeFalse())

	options["c"] = optionOf(t, "{apiVersion: batch/v1, kind: Job, metadata: {name: a, annotations: {helm.sh/hook: pre-install}}}")
	options["c"].Objects[0].IsWritten = true
	g.Expect(CheckOverrides(c, nil)).To(Succeed(), "a cluster with this option is not affected")
	g.Expect(c.MayHaveHooks()).To(BeTrue())
}
