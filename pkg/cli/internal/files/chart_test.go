package files

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func TestChartReferences(t *testing.T) {
	folder := t.TempDir()
	const repo = "https://charts.example.com"
	for name, c := range map[string]struct {
		flags   sourceFlags
		want    chartReference
		refusal string
	}{
		"a repository's":         {flags: sourceFlags{chart: "web", repository: repo, version: "6.x"}, want: chartReference{repository: repo, name: "web", version: "6.x"}},
		"a registry's":           {flags: sourceFlags{chart: "oci://host:5000/a/b/web"}, want: chartReference{repository: "oci://host:5000/a/b", name: "web"}},
		"a tag":                  {flags: sourceFlags{chart: "oci://host:5000/web:1.0.0_b1"}, want: chartReference{repository: "oci://host:5000", name: "web", version: "1.0.0+b1"}},
		"a folder":               {flags: sourceFlags{chart: folder}, want: chartReference{path: folder}},
		"a version alone":        {flags: sourceFlags{version: "2"}, want: chartReference{version: "2"}},
		"two versions":           {flags: sourceFlags{chart: "oci://host/web:1.0.0", version: "2.0.0"}, refusal: "given twice"},
		"a digest":               {flags: sourceFlags{chart: "oci://host/web@sha256:00"}, refusal: "no digest"},
		"a registry alone":       {flags: sourceFlags{chart: "oci://host"}, refusal: "names no chart"},
		"a folder's version":     {flags: sourceFlags{chart: folder, version: "1"}, refusal: "is a local chart"},
		"a missing folder":       {flags: sourceFlags{chart: "./missing"}, refusal: "no such file"},
		"a name of helm repo":    {flags: sourceFlags{chart: "bitnami/redis"}, refusal: "neither a chart's name"},
		"an archive's URL":       {flags: sourceFlags{chart: repo + "/web.tgz"}, refusal: "no URL other than"},
		"no URL":                 {flags: sourceFlags{chart: "web", repository: "bitnami"}, refusal: "not the URL"},
		"a password in the URL":  {flags: sourceFlags{chart: "web", repository: "https://me:hunter2@host"}, refusal: "has a user"},
		"a password in an oci:/": {flags: sourceFlags{chart: "oci://me:hunter2@host/web"}, refusal: "has a user"},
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
	c.putValues(source, stored("bbbbbbbb"))
	c.putValues(source, stored("cccccccc"))
	g.Expect(source.Helm.Values).To(Equal([]v1alpha1.Values{forOne, forAll, stored("cccccccc"), byLabel, forOne}))
}

func TestOnlyNamesThatApplyMakesAreItsOwn(t *testing.T) {
	g := NewWithT(t)
	shop := works.OwnerNamed("", "shop")
	g.Expect(isStoredName(shop, secretName(shop, newBatch(), 12))).To(BeTrue())
	for _, name := range []string{"shop-files-prod", "shop-files-settings-1", secretName(works.OwnerNamed("", "shop-files"), newBatch(), 0)} {
		g.Expect(isStoredName(shop, name)).To(BeFalse(), name)
	}
}

func TestAPlacementsFileOverWhatFlagsGave(t *testing.T) {
	owner := works.OwnerNamed("", "shop")
	stored := v1alpha1.Values{From: &v1alpha1.ValuesReference{Kind: "Secret", Name: secretName(owner, newBatch(), 0)}}
	fromFlags := v1alpha1.Source{
		Name: "chart", Chart: &v1alpha1.ChartSource{Repository: "http://host", Name: "web"}, Insecure: true, SecretRef: &v1alpha1.SecretReference{Name: "login"},
		Verify: &v1alpha1.Verification{SecretRef: v1alpha1.SecretReference{Name: "signers"}}, Decrypt: &v1alpha1.Decryption{SecretRef: v1alpha1.SecretReference{Name: "sops"}},
		Helm: v1alpha1.HelmOptions{ReleaseName: "web", Values: []v1alpha1.Values{stored}},
	}
	other := &v1alpha1.ChartSource{Repository: "https://other", Name: "web"}
	renamed := v1alpha1.Source{Name: "app", Chart: other, Helm: v1alpha1.HelmOptions{ReleaseName: "web"}}
	for name, c := range map[string]struct {
		declared, want []v1alpha1.Source
		note           string
	}{
		"without a chart": {declared: []v1alpha1.Source{{Name: "chart"}}, want: []v1alpha1.Source{fromFlags}},
		"with a chart": {
			declared: []v1alpha1.Source{{Name: "chart", Chart: other, Verify: fromFlags.Verify}},
			want:     []v1alpha1.Source{{Name: "chart", Chart: other, Verify: fromFlags.Verify, Helm: v1alpha1.HelmOptions{Values: []v1alpha1.Values{stored}}}},
			note:     "Release default/web becomes default/shop",
		},
		"without verify": {
			declared: []v1alpha1.Source{{Name: "chart", Chart: other, Helm: v1alpha1.HelmOptions{ReleaseName: "web"}}},
			want:     []v1alpha1.Source{{Name: "chart", Chart: other, Helm: fromFlags.Helm}},
			note:     "Source chart loses its verify",
		},
		"under another name": {declared: []v1alpha1.Source{renamed}, want: []v1alpha1.Source{renamed}, note: "the values that flags gave it are dropped"},
		"without the source": {note: "release default/web is removed"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			change := &Change{Owner: owner, Current: v1alpha1.NewPlacement("", "shop"), Placement: v1alpha1.NewPlacement("", "shop")}
			change.Current.GetSpec().Sources = []v1alpha1.Source{fromFlags}
			change.Current.GetStatus().Revision = "1-aaaaa"
			change.Placement.GetSpec().Sources = c.declared
			change.keepFromFlags()
			change.noteChangedReleases()
			g.Expect(change.Placement.GetSpec().Sources).To(Equal(c.want))
			if c.note == "" {
				g.Expect(change.Notes).To(BeEmpty())
			} else {
				g.Expect(change.Notes).To(ConsistOf(ContainSubstring(c.note)))
			}
		})
	}
}
