package works

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func manifest(kind, name string, size int) *render.Manifest {
	data := fmt.Appendf(nil, `{"apiVersion":"v1","data":{"a":"%s"},"kind":%q,"metadata":{"name":%q,"namespace":"n"}}`, strings.Repeat("a", size), kind, name)
	return &render.Manifest{
		Object: source.Object{ID: source.ID{Kind: kind, Namespace: "n", Name: name}, Resource: strings.ToLower(kind) + "s", JSON: data},
		Digest: sha256.Sum256(data),
		Policy: render.Policy{
			Strategy: v1alpha1.StrategyServerSideApply, OnConflict: v1alpha1.ConflictForce, OnExisting: v1alpha1.ExistingAdopt,
			OnForeignOwner: v1alpha1.ForeignOwnerFail, OnDrift: v1alpha1.DriftRepair, OnImmutable: v1alpha1.ImmutableFail,
			OnDelete: v1alpha1.DeleteSafe, DeletePropagation: v1alpha1.PropagationBackground,
		},
	}
}

// cluster models one cluster's Works, and what its agent has applied of each.
type cluster struct {
	works   map[int]*Observed
	applied map[int][]ObjectKey
}

func (c *cluster) parts() Parts {
	var parts Parts
	for _, i := range slices.Sorted(maps.Keys(c.works)) {
		parts = append(parts, c.works[i])
	}
	return parts
}

func (c *cluster) apply() {
	for i, work := range c.works {
		work.Applied, c.applied[i] = true, work.Keys()
		// Health decides the order of writes, which no object may depend on.
		work.Healthy = (i+len(c.applied[i]))%2 == 0
	}
}

// holds reports whether a part other than except has, or has applied, an object.
func (c *cluster) holds(key ObjectKey, except int, applied bool) bool {
	for i, work := range c.works {
		if i != except && slices.Contains(work.Keys(), key) && (!applied || slices.Contains(c.applied[i], key)) {
			return true
		}
	}
	return false
}

// change makes one write or removal, and fails if an agent would delete a wanted object for it.
func (c *cluster) change(t *testing.T, d *Delivery, part int, work *Observed) {
	t.Helper()
	last := c.works[part]
	if c.works[part] = work; work == nil {
		delete(c.works, part)
		delete(c.applied, part)
	}
	for _, wanted := range d.Manifests {
		key := KeyOf(wanted.ID)
		if last == nil || !slices.Contains(last.Keys(), key) || work != nil && slices.Contains(work.Keys(), key) {
			continue
		}
		// Open Cluster Management's agent must also have applied the other part.
		if !c.holds(key, part, !d.Agent.Nave) {
			t.Fatalf("%s left part %d before it was in another", wanted.ID, part)
		}
	}
}

func TestPartsConvergeAndNeverDropAWantedObject(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		c := &cluster{works: map[int]*Observed{}, applied: map[int][]ObjectKey{}}
		objects := map[string]*render.Manifest{"a": manifest("ConfigMap", "a", 1)}
		for range 20 {
			for range 1 + random.IntN(4) {
				name := fmt.Sprint(random.IntN(8))
				if delete(objects, name); random.IntN(3) > 0 {
					objects[name] = manifest("ConfigMap", name, random.IntN(320<<10))
				}
			}
			d := &Delivery{Owner: Owner{Name: "shop"}, Agent: Agent{Nave: seed%2 == 0}}
			for _, name := range slices.Sorted(maps.Keys(objects)) {
				d.Manifests = append(d.Manifests, objects[name])
			}
			// Some edits are overtaken by the next before they have settled.
			overtaken := random.IntN(3) == 0
			for round := 0; !c.parts().Match(d.Wanted()) && (round == 0 || !overtaken); round++ {
				if round == 10 {
					t.Fatalf("seed %d: the parts do not settle", seed)
				}
				c.round(t, d)
				if !overtaken {
					c.apply()
				}
			}
		}
	}
}

func TestAnUnhealthyPartIsWrittenFirst(t *testing.T) {
	c := &cluster{works: map[int]*Observed{}, applied: map[int][]ObjectKey{}}
	d := &Delivery{Owner: Owner{Name: "shop"}, Agent: Agent{Nave: true}}
	d.Manifests = []*render.Manifest{manifest("ConfigMap", "a", 300<<10), manifest("ConfigMap", "b", 300<<10), manifest("ConfigMap", "c", 300<<10)}
	c.round(t, d)
	for unhealthy := range 3 {
		for i, work := range c.works {
			work.Healthy = i != unhealthy
		}
		next := &Delivery{Owner: d.Owner, Agent: d.Agent, Manifests: append(slices.Clone(d.Manifests), manifest("ConfigMap", "d", 1))}
		changes, err := next.Pack(c.parts(), nil)
		if err != nil || len(changes.Write) != 3 {
			t.Fatalf("got %d writes and error %v, want 3", len(changes.Write), err)
		}
		if got, want := changes.Write[0].Name, d.Owner.WorkName(unhealthy); got != want {
			t.Errorf("%s is written first, and %s is the unhealthy one", got, want)
		}
	}
}

func (c *cluster) round(t *testing.T, d *Delivery) {
	t.Helper()
	changes, err := d.Pack(c.parts(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, work := range changes.Write {
		size := 0
		for _, manifest := range work.Spec.Workload.Manifests {
			size += len(manifest.Raw)
		}
		if size == 0 || size > maxPartBytes {
			t.Fatalf("%s holds %d bytes", work.Name, size)
		}
		record := Observe(work, nil)
		c.change(t, d, record.Part, record)
	}
	for _, work := range changes.Remove {
		c.change(t, d, work.Part, nil)
	}
}

func TestObjectsKeepTheirPart(t *testing.T) {
	c := &cluster{works: map[int]*Observed{}, applied: map[int][]ObjectKey{}}
	d := &Delivery{Agent: Agent{Nave: true}}
	for i := range 2*maxPartObjects + 1 {
		d.Manifests = append(d.Manifests, manifest("ConfigMap", fmt.Sprintf("m%04d", i), 1))
	}
	c.round(t, d)
	before := c.parts()
	d.Manifests = slices.Insert(d.Manifests, 0, manifest("ConfigMap", "a", 1))
	c.round(t, d)
	if after := c.parts(); len(after) != 3 || after[0].contents != before[0].contents || after[1].contents != before[1].contents {
		t.Errorf("a new first object changed the full parts, or there are %d and not 3", len(after))
	}
}

func TestSetIDOfASecretCannotBeGuessed(t *testing.T) {
	seen := map[string]bool{}
	for _, d := range []Delivery{
		{Cluster: "a", DigestKey: []byte("one")},
		{Cluster: "a", DigestKey: []byte("two")},
		{Cluster: "b", DigestKey: []byte("one")},
		{Cluster: "a", DigestKey: []byte("one"), Owner: Owner{Name: "other"}},
	} {
		d.Manifests, d.Secrets = []*render.Manifest{manifest("Secret", "s", 4)}, v1alpha1.SecretsPlaintext
		seen[d.Wanted().Set] = true
	}
	if len(seen) != 4 {
		t.Errorf("got %d IDs for one Secret under 4 keys, clusters and placements", len(seen))
	}
}

func TestLongNamesStayValidAndApart(t *testing.T) {
	long := strings.Repeat("a", 39) + "." + strings.Repeat("b", 200)
	one, other := Owner{Name: long + "1"}, Owner{Name: long + "2"}
	if errs := append(validation.IsDNS1123Subdomain(one.WorkName(0)), validation.IsValidLabelValue(one.Label())...); len(errs) > 0 {
		t.Error(errs)
	}
	if one.WorkName(0) == other.WorkName(0) || one.Label() == other.Label() {
		t.Errorf("two placements share %s", one.WorkName(0))
	}
}

func TestOCMFieldsAreTheNearestSafeMeaning(t *testing.T) {
	plain, reported, claim := manifest("ConfigMap", "a", 1), manifest("ConfigMap", "b", 1), manifest("PersistentVolumeClaim", "c", 1)
	reported.Policy.Strategy = v1alpha1.StrategyReportOnly
	d := &Delivery{Agent: Agent{Nave: true}, Manifests: []*render.Manifest{plain, reported, claim}}
	changes, err := d.Pack(nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, config := range changes.Write[0].Spec.ManifestConfigs {
		got = append(got, fmt.Sprint(config.ResourceIdentifier.Resource, " ", config.ResourceIdentifier.Name, " ", config.UpdateStrategy.Type))
	}
	for _, rule := range changes.Write[0].Spec.DeleteOption.SelectivelyOrphan.OrphaningRules {
		got = append(got, "orphan "+rule.Name)
	}
	if want := []string{"configmaps b ReadOnly", "configmaps * ServerSideApply", "persistentvolumeclaims * ServerSideApply", "orphan c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOCMStatusIsRead(t *testing.T) {
	condition := func(conditionType string, status metav1.ConditionStatus, reason string) metav1.Condition {
		return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: "why", ObservedGeneration: 2}
	}
	applied, available := condition("Applied", "True", ""), condition("Available", "True", "")
	stale := metav1.Condition{Type: "Healthy", Status: "True", ObservedGeneration: 1}
	for name, test := range map[string]struct {
		work, object metav1.Condition
		want         Report
	}{
		"healthy":           {work: condition("Healthy", "True", ""), want: Report{Applied: true, Healthy: true}},
		"healthy before":    {work: stale, want: Report{Applied: true, Reason: "Progressing"}},
		"rule has no field": {object: condition("NotFailed", "False", workv1.ConditionRuleExpressionError), want: Report{Applied: true, Reason: "Progressing"}},
		"failed": {
			object: condition("NotFailed", "False", workv1.ConditionRuleEvaluated),
			want:   Report{Applied: true, Degraded: true, Reason: "Degraded", Message: "Job j: why"},
		},
	} {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
		work.Status.Conditions = []metav1.Condition{applied, available, test.work}
		work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{
			{ResourceMeta: workv1.ManifestResourceMeta{Kind: "Job", Name: "j"}, Conditions: []metav1.Condition{test.object}},
		}
		if got := readReport(work, true); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
