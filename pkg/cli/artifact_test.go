//go:build registry

package cli_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/chartserver"
)

func TestAnArtifactInARegistry(t *testing.T) {
	s := newScenario(t, "artifact")
	address := chartserver.Registry(t, chartserver.Options{}).URL + "/shop"
	repository, err := remote.NewRepository(strings.TrimPrefix(address, "oci://"))
	s.Expect(err).To(Succeed())
	repository.PlainHTTP = true
	push := func(tag, value string) {
		layer, err := oras.PushBytes(s.Ctx, repository, ocispec.MediaTypeImageLayer, []byte(s.Expand(string(configMap("$ID", value)))))
		s.Expect(err).To(Succeed())
		layer.Annotations = map[string]string{ocispec.AnnotationTitle: "app.yaml"}
		manifest, err := oras.PackManifest(s.Ctx, repository, oras.PackManifestVersion1_1, "application/x.test", oras.PackManifestOptions{Layers: []ocispec.Descriptor{layer}})
		s.Expect(err).To(Succeed())
		s.Expect(repository.Tag(s.Ctx, manifest, tag)).To(Succeed())
	}
	settings := build.Object("v1", "ConfigMap", "$ID").In("default")
	push("1.2.0", "one")
	push("2.0.0", "too new")

	s.expectOutput("apply $ID --clusters berlin --plain-http --semver 1.x --wait --oci "+address, 0, "is healthy on 1 cluster")
	s.on("berlin").ExpectField(settings, ".data.a", "one")
	s.expectOutput("history $ID", 0, "1-* 1.2.0")

	push("1.2.0", "pushed again")
	s.expectOutput("refresh $ID", 0)
	s.on("berlin").WaitField(settings, ".data.a", "pushed again")
}
