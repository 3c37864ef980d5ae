package query_test

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
)

const password = "correct-horse-battery"

var (
	encodedPassword = base64.StdEncoding.EncodeToString([]byte(password))
	lackPassword    = And(Not(ContainSubstring(password)), Not(ContainSubstring(encodedPassword)))
)

func secretWith(value string) build.Manifest {
	return build.Object("v1", "Secret", "db").In("web").With("data: {password: " + base64.StdEncoding.EncodeToString([]byte(value)) + "}").
		Metadata("annotations: {copy: " + value + ", owner: payments, nave.dev/on-delete: Keep}")
}

func readingOf(g Gomega, manifests ...build.Manifest) *revision.Reading {
	set := &source.Set{}
	for _, manifest := range manifests {
		object, err := source.Encode(manifest.Obj(), "")
		g.Expect(err).To(Succeed())
		set.Objects = append(set.Objects, object)
	}
	reading, err := revision.NewReading(set, &v1alpha1.PlacementSpec{})
	g.Expect(err).To(Succeed())
	return reading
}

func jsonOf(g Gomega, value any) string {
	data, err := json.Marshal(value)
	g.Expect(err).To(Succeed())
	return string(data)
}

func TestMasks(t *testing.T) {
	g := NewWithT(t)
	masker := query.Masker{Key: []byte("one key of enough bytes")}
	mask := func(masker query.Masker, manifests ...build.Manifest) *render.Content {
		content, err := masker.Content(readingOf(g, manifests...).Content)
		g.Expect(err).To(Succeed())
		return content
	}
	sources := readingOf(g, build.ConfigMap("site", "a: b"), secretWith(password))
	masked := mask(masker, build.ConfigMap("site", "a: b"), secretWith(password))
	g.Expect(jsonOf(g, masked)).To(And(lackPassword, ContainSubstring("payments"), ContainSubstring("Keep")))
	g.Expect(masked.Objects[0]).To(Equal(sources.Content.Objects[0]))
	g.Expect(query.IsMasked(masked.Objects[1])).To(BeTrue())
	g.Expect(jsonOf(g, mask(masker, secretWith(password).With("Data: {typo: "+password+"}")))).To(lackPassword)

	g.Expect(mask(masker, secretWith(password)).Objects[0]).To(Equal(masked.Objects[1]))
	g.Expect(mask(masker, secretWith("another-password")).Objects[0]).NotTo(Equal(masked.Objects[1]))
	g.Expect(mask(query.Masker{Key: []byte("another key")}, secretWith(password)).Objects[0]).NotTo(Equal(masked.Objects[1]))

	history := revision.History{{Name: "1-a", Digest: sources.Digest, Source: sources.Digest, Parts: sources.Parts, SourceParts: sources.Parts}}
	g.Expect(jsonOf(g, masker.History(history))).NotTo(MatchRegexp("[0-9a-f]{32}"))

	known, err := masker.Unmasker(sources)
	g.Expect(err).To(Succeed())
	g.Expect(known.Content(masked)).To(Equal(sources.Content))
	g.Expect(known.History(masker.History(history))).To(Equal(history))
	earlier := mask(masker, secretWith("another-password"))
	g.Expect(known.Content(earlier)).To(Equal(earlier))
}

// A tenant is sent these types whole. A new field that is derived from Secret data must be masked before it is listed here.
func TestEveryFieldOfARevisionIsAccountedFor(t *testing.T) {
	g := NewWithT(t)
	fieldsOf := func(of reflect.Type) (names []string) {
		for field := range of.Fields() {
			names = append(names, field.Name)
		}
		return names
	}
	g.Expect(fieldsOf(reflect.TypeFor[revision.Revision]())).To(ConsistOf(strings.Fields(
		"Name Time Cause Digest Source Parts SourceParts Restored Ancestor Rules Dependencies Order Rollback Automatic Undone " +
			"From Stages SkipsFirstStage Expedited Version Message Commits UsedMessage")))
	g.Expect(fieldsOf(reflect.TypeFor[render.Content]())).To(ConsistOf(strings.Fields(
		"Objects Choices Charts Trees Replicas Overrides Apply Health Secrets RestartOnConfigChange Restart SecretVersions Rules")))
	g.Expect(fieldsOf(reflect.TypeFor[source.Object]())).To(ConsistOf(strings.Fields("ID Resource Labels IsWritten Sources Sensitive JSON")))
	g.Expect(fieldsOf(reflect.TypeFor[source.Chart]())).To(ConsistOf(strings.Fields(
		"Source Name Version AppVersion Archive Digest Origin ReleaseName Namespace Clusters Values Path Folder")))
	g.Expect(fieldsOf(reflect.TypeFor[source.Choice]())).To(ConsistOf(strings.Fields("Source Clusters Name Options Kind")))
	g.Expect(fieldsOf(reflect.TypeFor[source.Option]())).To(ConsistOf("Objects", "Error"))
	g.Expect(fieldsOf(reflect.TypeFor[source.Origin]())).To(ConsistOf(strings.Fields("Request Digest Fetched Verification")))
	g.Expect(fieldsOf(reflect.TypeFor[source.ChartValues]())).To(ConsistOf(strings.Fields("Clusters JSON Name ByName Errors Kind Optional IsSecret IsStored")))
}

func TestWorksLoseTheirSecretsAndKeepTheirState(t *testing.T) {
	g := NewWithT(t)
	workOn := func(cluster string) *workv1.ManifestWork {
		work := build.Work(cluster, "site-0").Manifests(build.ConfigMap("site", "a: <shared>"), secretWith(password)).Healthy().Obj()
		work.Annotations = map[string]string{v1alpha1.AnnotationSet: "set", v1alpha1.AnnotationChecksum: works.Checksum(&work.Spec), "backup": password}
		work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
			ResourceMeta: workv1.ManifestResourceMeta{Ordinal: 1, Kind: "Secret"},
			Conditions:   []metav1.Condition{{Type: workv1.ManifestApplied, Reason: workv1.AppliedManifestFailed, Message: "invalid: " + password}},
		}}
		return work
	}
	intact, edited := workOn("berlin"), workOn("paris")
	checksum := intact.Annotations[v1alpha1.AnnotationChecksum]
	edited.Annotations[v1alpha1.AnnotationChecksum] = "other"
	data, err := query.Encode(query.MaxAnswerBytes, func(encoder *json.Encoder) error {
		workEncoder := query.NewWorkEncoder(encoder)
		g.Expect(workEncoder.Encode(intact)).To(Succeed())
		return workEncoder.Encode(edited)
	})
	g.Expect(err).To(Succeed())

	var text string
	g.Expect(query.Decode(data, func(value json.RawMessage) error { text += string(value); return nil })).To(Succeed())
	g.Expect(text).To(And(lackPassword, Not(ContainSubstring(checksum))))
	g.Expect(strings.Count(text, "shared")).To(Equal(1))

	var read []*works.Observed
	g.Expect(query.DecodeWorks(data, func(work *workv1.ManifestWork) { read = append(read, works.Observe(work, nil)) })).To(Succeed())
	g.Expect(read).To(HaveExactElements(And(HaveField("Set", "set"), HaveField("Healthy", true)), HaveField("Set", "")))
	g.Expect(read[1].Keys()).To(Equal(works.Observe(workOn("paris"), nil).Keys()))
	g.Expect(works.Parts(read).HasSecrets()).To(BeTrue())
}

func TestASealedPartOpensOnlyInItsOwnQuery(t *testing.T) {
	g := NewWithT(t)
	key, err := query.NewKey()
	g.Expect(err).To(Succeed())
	q := &v1alpha1.TenantQuery{ObjectMeta: build.Named("web", "q"), Spec: v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryHistory, Placement: "site"}}
	change := &query.Change{MaskKey: []byte(password)}
	q.Spec.Sealed, err = query.Seal(key.Public(), q, change)
	g.Expect(err).To(Succeed())
	g.Expect(key.Open(q)).To(Equal(change))

	for _, move := range []func(*v1alpha1.TenantQuery){
		func(q *v1alpha1.TenantQuery) { q.Namespace = "other" },
		func(q *v1alpha1.TenantQuery) { q.Spec.Placement = "other" },
		func(q *v1alpha1.TenantQuery) { q.Spec.Subject = v1alpha1.QueryDryRun },
	} {
		moved := q.DeepCopy()
		move(moved)
		g.Expect(key.Open(moved)).Error().To(HaveOccurred())
	}

	noise := make([]byte, 2*query.PageBytes)
	_, _ = rand.Read(noise)
	g.Expect(query.Seal(key.Public(), q, &query.Change{MaskKey: noise})).Error().To(MatchError(query.ErrTooLarge))
	// This is small when compressed.
	q.Spec.Sealed, err = query.Seal(key.Public(), q, &query.Change{MaskKey: make([]byte, 16<<20)})
	g.Expect(err).To(Succeed())
	g.Expect(key.Open(q)).Error().To(MatchError(ContainSubstring("at most 16 MiB")))
}
