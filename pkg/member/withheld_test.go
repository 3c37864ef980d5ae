package member_test

import (
	"encoding/base64"
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
)

// The hub empties a plain Secret, and makes it ReadOnly, when its placement goes back to Sealed.
func TestAWithheldSecretStaysAsItIs(t *testing.T) {
	s := newScenario(t)
	secrets := []build.Manifest{nave(build.Secret("ours", "a: one")), build.Secret("plain", "a: one")}
	s.deliver("w", secrets...)
	var withheld []build.Manifest
	var uids []string
	for _, manifest := range secrets {
		withheld = append(withheld, build.From(seal.Withhold(s.Object(manifest))))
		uids = append(uids, string(s.member.UID(manifest)))
	}
	readOnly := workv1.ManifestConfigOption{UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly}}
	s.applyWorkWith("w", withConfig("", "secrets", readOnly), withheld...)
	s.waitCondition("w", workv1.WorkApplied, "False")
	s.waitIdle()
	for i, manifest := range secrets {
		s.member.ExpectField(manifest, ".metadata.uid", uids[i])
		s.member.ExpectField(manifest, ".data.a", base64.StdEncoding.EncodeToString([]byte("one")))
	}

	// The Work still owns them, so they are pruned with it.
	s.removeWork("w")
	for _, manifest := range secrets {
		s.member.ExpectGone(manifest)
	}
}
