package redact_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/test/build"
)

const (
	secret      = "apiVersion: v1, kind: Secret, "
	lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
)

func TestObject(t *testing.T) {
	for in, want := range map[string]string{
		secret + "data: {a: eA==}, stringData: {b: 1}":                      secret + "data: {a: '***'}, stringData: {b: '***'}",
		secret + "data: oops":                                               secret + "data: '***'",
		secret + "metadata: {annotations: {a: 1, " + lastApplied + ": xx}}": secret + "metadata: {annotations: {a: 1, " + lastApplied + ": '***'}}",
		"apiVersion: v1, kind: ConfigMap, data: {a: b}":                     "apiVersion: v1, kind: ConfigMap, data: {a: b}",
		"apiVersion: x/v1, kind: Secret, data: {a: b}":                      "apiVersion: x/v1, kind: Secret, data: {a: b}",
	} {
		obj := build.Fields(in)
		if diff := cmp.Diff(build.Fields(want), redact.Object(obj)) + cmp.Diff(build.Fields(in), obj); diff != "" {
			t.Errorf("%s: %s", in, diff)
		}
	}
	copied := build.Fields(secret + `metadata: {annotations: {kubernetes-fleet.io/last-applied-configuration: '{"stringData":{"a":"hunter22"}}'}}`)
	if shown := fmt.Sprint(redact.Object(copied), redact.Text("bad hunter22", copied)); strings.Contains(shown, "hunter22") {
		t.Errorf("KubeFleet's copy of the manifest shows: %s", shown)
	}
	if redact.Object(nil) != nil {
		t.Error("nil must stay nil")
	}
}

func TestText(t *testing.T) {
	for _, tc := range []struct{ fields, text, want string }{
		{"data: {a: aHVudGVyMjI=}", "aHVudGVyMjI= is xhunter22x", "*** is x***x"},
		{"stringData: {a: hunter22}", "bad aHVudGVyMjI=", "bad ***"},
		{"data: {a: 'not base64!'}", "bad not base64!", "bad ***"},
		{`stringData: {a: "p\"<w>\n"}`, `"p\"<w>\n" "p\"\u003cw\u003e\n" \"p\\\"\\u003cw\\u003e\\n\"`, `"***" "***" \"***\"`},
		{`stringData: {a: "first line\nsecond line"}`, "near second line", "near ***"},
		{"stringData: {a: hi}", "[]byte{0x68, 0x69} [104 105]", "[]byte*** ***"},
		{"stringData: {a: 12345678}", "got {Value:12345678} or 1.2345678e+07", "got {Value:***} or ***"},
		{"stringData: {a: {b: [nested-value, true]}}", "map[b:[nested-value true]]", "map[b:[*** ***]]"},
		{"stringData: {a: 1, b: a, c: ''}", `v1 has 1 error: not a map: {Value:1} "a" ""`, `v1 has 1 error: not a map: {Value:***} "***" ""`},
		{"stringData: {a: valid}", "invalid: valid", "invalid: ***"},
		{"stringData: {a: abcdefgh12, b: 12ijklmnop}", "abcdefgh12ijklmnop", "***"},
		{`metadata: {annotations: {` + lastApplied + `: '{"stringData":{"a":"older-one"}}'}}`, "was older-one", "was ***"},
	} {
		other := build.Fields("apiVersion: v1, kind: ConfigMap, data: {a: invalid}")
		if got := redact.Text(tc.text, nil, other, build.Fields(secret+tc.fields)); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.fields, got, tc.want)
		}
	}
}

func TestError(t *testing.T) {
	obj := build.Fields(secret + "stringData: {a: hunter22}")
	cause := apierrors.NewInvalid(schema.GroupKind{Kind: "Secret"}, "s", field.ErrorList{field.Invalid(field.NewPath("data"), "hunter22", "bad")})
	err := redact.Error(fmt.Errorf("applying: %w", cause), obj)
	var status *apierrors.StatusError
	if !errors.Is(err, cause) || !apierrors.IsInvalid(err) || !errors.As(err, &status) {
		t.Fatalf("lost the cause of %v", err)
	}
	if shown := fmt.Sprintf("%+v %+v", err, status.ErrStatus); strings.Contains(shown, "hunter22") {
		t.Error(shown)
	}
	if redact.Error(nil, obj) != nil {
		t.Error("nil must stay nil")
	}
}

func ExampleText() {
	secret := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "stringData": map[string]any{"password": "correct horse"},
	}}
	fmt.Println(redact.Text(`denied: "correct horse" is too weak`, secret))
	// Output: denied: "***" is too weak
}
