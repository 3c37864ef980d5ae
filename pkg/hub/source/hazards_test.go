package source

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Only a v1 Secret is sealed, so anything that was meant to be one must not travel.
func TestAMistypedSecretIsRefused(t *testing.T) {
	for _, typeMeta := range [][2]string{{"core/v1", "Secret"}, {"apps/v1", "Secret"}, {"v1", "secret"}, {"v1", "Secrets"}} {
		manifest := fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"name": "a"}, "stringData": {"a": "marker"}}`, typeMeta[0], typeMeta[1])
		_, inFile := resolveFiles(files{"f": manifest})
		_, inline := resolveFiles(files{"f": `{apiVersion: v1, kind: Pod, metadata: {name: a}}`}, manifest)
		for _, err := range []error{inFile, inline} {
			if err == nil || !strings.Contains(err.Error(), "apiVersion v1 and kind Secret") {
				t.Errorf("%v: got %v", typeMeta, err)
			}
		}
	}
	if _, err := resolveFiles(files{"f": `{apiVersion: vault.example.com/v1, kind: Secret, metadata: {name: a}}`}); err != nil {
		t.Errorf("a custom kind: %v", err)
	}
}

// A failed "helm template" leaves an empty file, and the Namespace beside it is still there.
func TestFilesWithNoObjectStall(t *testing.T) {
	for _, f := range []files{{}, {"app.yaml": ""}, {"app.yaml": "# nothing\n"}} {
		_, err := resolveFiles(f, `{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop"}}`)
		if known, ok := errors.AsType[*stallError](err); !ok || known.Reason != v1alpha1.ReasonSourceEmpty || !strings.Contains(err.Error(), "ConfigMap n/c") {
			t.Errorf("%v: got %v", f, err)
		}
	}
}

func TestAnExportLeavesOutWhatEveryClusterMakes(t *testing.T) {
	set, err := resolveFiles(files{"f": documents(
		`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: kube-root-ca.crt, uid: a}}`,
		`{apiVersion: v1, kind: Service, metadata: {namespace: default, name: kubernetes, uid: b}}`,
		`{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: kubernetes, uid: c}}`,
	)})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"ConfigMap shop/kube-root-ca.crt is left out: every cluster makes its own",
		"Service default/kubernetes is left out: every cluster makes its own",
	}
	if diff := cmp.Diff(want, set.Warnings); diff != "" || len(set.Objects) != 1 {
		t.Errorf("%d objects, and warnings (-want +got)\n%s", len(set.Objects), diff)
	}
}

func TestASecretInAConfigMapIsPointedOut(t *testing.T) {
	spec := &v1alpha1.PlacementSpec{ManifestsFrom: []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: "n", Name: "c"}}}
	set, err := RulesStrict.Resolve(context.Background(), files{"f": `{apiVersion: v1, kind: Secret, metadata: {name: a}}`}, &Kinds{}, shop(spec))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"ConfigMap n/c holds a Secret, which anyone who reads ConfigMaps can read: keep the file in a Secret"}
	if diff := cmp.Diff(want, set.Warnings); diff != "" {
		t.Error(diff)
	}
}

func TestLenientRulesPointOutMisplacedMetadata(t *testing.T) {
	set, err := resolveFilesBy(RulesLenient, files{"f": `{apiVersion: v1, kind: ConfigMap, metadata: {name: a, creationTimestamp: null, lables: {a: b}, data: {a: b}}}`})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"ConfigMap n/c, file f, document 1, line 1: ConfigMap a: unknown fields of metadata are left out: data, lables"}
	if diff := cmp.Diff(want, set.Warnings); diff != "" {
		t.Error(diff)
	}
}
