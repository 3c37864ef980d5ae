package workstore

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func work(owner works.Owner, cluster string, version int) *workv1.ManifestWork {
	w := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{
		Namespace: cluster, Name: owner.WorkName(0), UID: types.UID(fmt.Sprintf("%36s", cluster)), ResourceVersion: strconv.Itoa(version),
	}}
	for i := range 3 {
		raw := fmt.Appendf(nil, `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s-%d"}}`, owner.Name, i)
		w.Spec.Workload.Manifests = append(w.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: raw}})
	}
	w.Annotations = map[string]string{v1alpha1.AnnotationSet: fmt.Sprintf("%32s", owner.Name), v1alpha1.AnnotationChecksum: works.Checksum(&w.Spec)}
	return w
}

func syncedStore(t testing.TB, changed func(string)) (*Store, cache.ReflectorStore) {
	store := newStore(nil, "", func(_ context.Context, work *workv1.ManifestWork, last *works.Observed) *works.Observed {
		return works.Observe(work, last)
	}, changed)
	events := store.informer.Store()
	if err := events.Replace(nil, "1"); err != nil {
		t.Fatal(err)
	}
	return store, events
}

// The answer to a write and the watch's events can come in any order.
func TestOwnWritesAndTheWatchAgree(t *testing.T) {
	owner := works.Owner{Name: "shop"}
	for _, test := range []struct {
		story, want string
		wakes       int
	}{
		{story: "wrote 2", want: "2"},
		{story: "wrote 2, saw 2", want: "2"},
		{story: "wrote 3, saw 2", want: "3"},
		{story: "saw 2, saw 3, wrote 2", want: "3", wakes: 2},
		{story: "saw 2, gone 3, wrote 2", wakes: 2},
		{story: "saw 1, wrote 3, gone 2", want: "3", wakes: 1},
	} {
		wakes := 0
		store, events := syncedStore(t, func(string) { wakes++ })
		for step := range strings.SplitSeq(test.story, ", ") {
			w := work(owner, "berlin", int(step[len(step)-1]-'0'))
			var err error
			switch verb, _, _ := strings.Cut(step, " "); verb {
			case "wrote":
				store.Wrote(works.Observe(w, nil))
			case "gone":
				err = events.Delete(w)
			default:
				err = events.Update(w)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		got := ""
		for _, part := range store.Of(owner)["berlin"] {
			got += part.ResourceVersion
		}
		if got != test.want || wakes != test.wakes || store.Len() != len(got) {
			t.Errorf("%s: holds %q (%d) after %d wakes, want %q after %d", test.story, got, store.Len(), wakes, test.want, test.wakes)
		}
	}
}

func TestReadersKeepWhatTheyHaveRead(t *testing.T) {
	owner := works.Owner{Name: "shop"}
	store, events := syncedStore(t, func(string) {})
	var read []map[string]works.Parts
	for i, cluster := range []string{"berlin", "paris", "rome"} {
		if err := events.Add(work(owner, cluster, 2+i)); err != nil {
			t.Fatal(err)
		}
		read = append(read, store.Of(owner))
	}
	for i, byCluster := range read {
		if len(byCluster) != i+1 {
			t.Errorf("read %d now has %d clusters", i, len(byCluster))
		}
	}
}

func TestListingAgainKeepsOnlyEqualRecords(t *testing.T) {
	owner := works.Owner{Name: "shop"}
	store, events := syncedStore(t, func(string) {})
	berlin, paris := work(owner, "berlin", 2), work(owner, "paris", 3)
	if err := events.Replace([]any{berlin, paris}, "3"); err != nil {
		t.Fatal(err)
	}
	before := store.Of(owner)
	// A restored server can have other content at the same version.
	paris.Generation++
	if err := events.Replace([]any{berlin, paris}, "3"); err != nil {
		t.Fatal(err)
	}
	if store.On(owner, "berlin")[0] != before["berlin"][0] {
		t.Error("an unchanged Work has a new record")
	}
	if got := store.On(owner, "paris")[0].Generation; got != paris.Generation {
		t.Errorf("a changed Work has generation %d, want %d", got, paris.Generation)
	}
}
