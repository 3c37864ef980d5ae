package inventory

import (
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/pkg/work"
)

// An annotation is refused by name, or gives a record that forgets nothing in the status and
// that storing again does not change.
func FuzzAnnotation(f *testing.F) {
	f.Add([]byte(`{"format":1,"uid":"own","revision":"2-abcde","entries":[{"version":"v1","resource":"secrets","name":"a","origin":"created"}]}`), "a")
	f.Add([]byte(`{"format":2,"entries":[null]}`), "b")
	f.Add([]byte(`{"uid":"restored","leaving":true,"entries":[{"name":"a","wave":-1},{"name":"a"}]}`), "a")
	f.Fuzz(func(t *testing.T, text []byte, name string) {
		data, err := gzipjson.Marshal(json.RawMessage(text))
		if err != nil {
			data = text
		}
		name = strings.ToValidUTF8(name, "")
		listed := workv1.ResourceIdentifier{Resource: "secrets", Name: name}
		applied := &workv1.AppliedManifestWork{
			ObjectMeta: metav1.ObjectMeta{Name: "shop", UID: "own", Annotations: map[string]string{annotation: base64.StdEncoding.EncodeToString(data)}},
			Status:     workv1.AppliedManifestWorkStatus{AppliedResources: []workv1.AppliedManifestResourceMeta{{ResourceIdentifier: listed, Version: "v1", UID: "u"}}},
		}
		record, err := decode(applied)
		if err != nil {
			if !strings.Contains(err.Error(), "AppliedManifestWork shop") {
				t.Errorf("%q does not name the object", err)
			}
			return
		}
		if !slices.ContainsFunc(record.Entries, func(e work.Entry) bool { return identifier(e.Ref) == listed }) {
			t.Errorf("%+v lacks %v", record, listed)
		}
		if applied.Annotations[annotation], _, err = toAnnotation(record, applied.UID).encode(); err != nil {
			t.Fatal(err)
		}
		applied.Status.AppliedResources = resourcesOf(record)
		again, err := decode(applied)
		if err != nil || !toAnnotation(again, "").withoutUIDs().equal(toAnnotation(record, "").withoutUIDs().Record) {
			t.Errorf("%+v was read back as %+v, with %v", record, again, err)
		}
	})
}
