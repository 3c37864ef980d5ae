package render

import (
	"strings"
	"testing"

	"github.com/distribution/reference"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Under lenient rules only the prefix of an image changes, and a prefix of its full name catches it however it is spelled.
func FuzzImages(f *testing.F) {
	f.Add("nginx:1.27", "docker.io/", "mirror.example.com/")
	f.Add("localhost/team/app@sha256:00", "localhost/team", "")
	f.Add("team/app", "quay.io/", "x")
	f.Fuzz(func(t *testing.T, image, from, to string) {
		full := fullImageName(image)
		if !strings.HasSuffix(full, image) || fullImageName(full) != full {
			t.Fatalf("%q is %q in full, and that is %q", image, full, fullImageName(full))
		}
		got := replaceAnyPrefix(image, []v1alpha1.ImagePrefix{{From: from, To: to}})
		rest, replaced := strings.CutPrefix(got, to)
		if caught := strings.HasPrefix(image, from) || strings.HasPrefix(full, from); !caught && got != image ||
			caught && (!replaced || from+rest != image && from+rest != full) {
			t.Errorf("%q became %q, from %q to %q", image, got, from, to)
		}
	})
}

// A valid reference stays one, and is unchanged unless an entry matches.
func FuzzReferences(f *testing.F) {
	f.Add("ghcr.io/a/web:1", "ghcr.io/a/web", "ghcr.io/a/web:2")
	f.Add("nginx", "docker.io/", "")
	f.Add("a:1", "a:", ":")
	f.Fuzz(func(t *testing.T, image, from, to string) {
		got, matches, err := rewriteReference(image, []v1alpha1.ImagePrefix{{From: from, To: to}})
		_, before := reference.ParseNormalizedNamed(image)
		_, after := reference.ParseNormalizedNamed(got)
		if err == nil && (before == nil && after != nil || !matches && got != image) {
			t.Errorf("%q became %q, from %q to %q", image, got, from, to)
		}
	})
}
