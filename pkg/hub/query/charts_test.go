package query_test

import (
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

func TestChartsLoseTheirSecretValues(t *testing.T) {
	g := NewWithT(t)
	read := func(host string) *revision.Reading {
		values := json.RawMessage(`{"db":{"host":"` + host + `","password":"` + password + `","pin":123456789.0,"tls":true,"user":null}}`)
		set := &source.Set{Charts: []source.Chart{{Source: "app", Origin: source.Origin{Request: "credential-digest"}, Values: []source.ChartValues{
			{JSON: json.RawMessage(`{"replicas":2}`)},
			{JSON: json.RawMessage(`{"flag":"from-a-flag"}`), IsStored: true},
			{JSON: values, IsSecret: true},
			{Name: "db-$(cluster.name)", ByName: map[string]json.RawMessage{"db-berlin": values, "db-paris": values}, IsSecret: true},
		}}}}
		object, err := source.Encode(build.ConfigMap("dsn", "url: "+password).Metadata(`labels: {a: `+password+`}, annotations: {nave.dev/sensitive: "true"}`).Obj(), "")
		g.Expect(err).To(Succeed())
		set.Objects = []source.Object{object}
		reading, err := revision.NewReading(set, &v1alpha1.PlacementSpec{})
		g.Expect(err).To(Succeed())
		return reading
	}
	sources, masker := read("one.example"), query.Masker{Key: []byte("one key of enough bytes")}
	masked, err := masker.Content(sources.Content)
	g.Expect(err).To(Succeed())
	g.Expect(jsonOf(g, masked)).To(And(lackPassword, Not(MatchRegexp("one.example|123456789|credential-digest")),
		ContainSubstring(`"replicas":2`), ContainSubstring("from-a-flag"), ContainSubstring(`"tls":true,"user":null`)))
	byName := masked.Charts[0].Values[3].ByName
	g.Expect(byName["db-berlin"]).NotTo(Equal(byName["db-paris"]))
	g.Expect(query.IsMasked(masked.Objects[0])).To(BeTrue())
	g.Expect(sources).To(Equal(read("one.example")), "the original must not change")

	forViewer, err := query.Masker{Key: masker.Key, MasksStored: true}.Content(sources.Content)
	g.Expect(err).To(Succeed())
	g.Expect(jsonOf(g, forViewer)).NotTo(ContainSubstring("from-a-flag"))

	known, err := masker.Unmasker(sources)
	g.Expect(err).To(Succeed())
	g.Expect(known.Content(masked)).To(Equal(sources.Content))

	// Of an earlier revision, only the value that has changed stays masked.
	known, err = masker.Unmasker(read("two.example"))
	g.Expect(err).To(Succeed())
	earlier, err := known.Content(masked)
	g.Expect(err).To(Succeed())
	g.Expect(string(earlier.Charts[0].Values[2].JSON)).To(MatchRegexp(`"host":"nave/masked/[^"]+","password":"` + password + `","pin":123456789.0,`))
}

func TestWorksLoseTheirPlainSensitiveObjects(t *testing.T) {
	g := NewWithT(t)
	work := build.Work("berlin", "site-0").Manifests(build.ConfigMap("dsn", "url: "+password).Metadata(`annotations: {nave.dev/sensitive: '["/data/url"]'}`)).Obj()
	work.Status.ResourceStatus.Manifests = build.As[workv1.ManifestWork](build.Manifest(`{status: {resourceStatus: {manifests: [{resourceMeta: {kind: ConfigMap, name: dsn},
		conditions: [{type: Applied, reason: AppliedManifestFailed, message: "invalid: ` + password + `"}]}]}}}`)).Status.ResourceStatus.Manifests
	data, err := query.Encode(query.MaxAnswerBytes, func(encoder *json.Encoder) error { return query.NewWorkEncoder(encoder).Encode(work) })
	g.Expect(err).To(Succeed())
	var read []*workv1.ManifestWork
	g.Expect(query.DecodeWorks(data, func(work *workv1.ManifestWork) { read = append(read, work) })).To(Succeed())
	g.Expect(jsonOf(g, read)).To(lackPassword)
	g.Expect(works.IDOf(read[0].Spec.Workload.Manifests[0])).To(HaveField("Name", "dsn"))
}

func TestTreesAndOptionsLoseTheirSecrets(t *testing.T) {
	g := NewWithT(t)
	option := source.Option{Objects: readingOf(g, secretWith(password)).Objects}
	sources, err := revision.NewReading(&source.Set{
		Choices: []source.Choice{{Source: "db", Name: "$(cluster.name)", Options: map[string]source.Option{"berlin": option, "paris": option}}},
		Trees:   []source.Tree{{Source: "app", Selected: worker.Selected{Files: []worker.File{{Data: []byte(password)}}}}},
	}, &v1alpha1.PlacementSpec{})
	g.Expect(err).To(Succeed())
	masker := query.Masker{Key: []byte("one key of enough bytes")}
	masked, err := masker.Content(sources.Content)
	g.Expect(err).To(Succeed())
	g.Expect(jsonOf(g, masked)).To(lackPassword)
	g.Expect(masked.Choices[0].Options["berlin"]).NotTo(Equal(masked.Choices[0].Options["paris"]))

	known, err := masker.Unmasker(sources)
	g.Expect(err).To(Succeed())
	unmasked, err := known.Content(masked)
	g.Expect(err).To(Succeed())
	g.Expect(revision.Digest(unmasked)).To(Equal(sources.Digest))
}
