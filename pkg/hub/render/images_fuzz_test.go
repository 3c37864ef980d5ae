package render

import (
	"strings"
	"testing"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Only the prefix of an image changes, and a prefix of its full name catches it however it is spelled.
func FuzzImages(f *testing.F) {
	f.Add("nginx:1.27", "docker.io/", "mirror.example.com/")
	f.Add("localhost/team/app@sha256:00", "localhost/team", "")
	f.Add("team/app", "quay.io/", "x")
	f.Fuzz(func(t *testing.T, image, from, to string) {
		full := fullImageName(image)
		if !strings.HasSuffix(full, image) || fullImageName(full) != full {
			t.Fatalf("%q is %q in full, and that is %q", image, full, fullImageName(full))
		}
		got := override{images: []v1alpha1.ImagePrefix{{From: from, To: to}}}.replaceImage(image)
		rest, replaced := strings.CutPrefix(got, to)
		if caught := strings.HasPrefix(image, from) || strings.HasPrefix(full, from); !caught && got != image ||
			caught && (!replaced || from+rest != image && from+rest != full) {
			t.Errorf("%q became %q, from %q to %q", image, got, from, to)
		}
	})
}
