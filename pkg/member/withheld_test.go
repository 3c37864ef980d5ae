package member_test

import (
	"encoding/base64"
	"encoding/json"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/work/seal"
)

// The hub empties a plain Secret, and makes it ReadOnly, when its placement goes back to Sealed.
func TestAWithheldSecretStaysAsItIs(t *testing.T) {
	s := newScene(t)
	secrets := []string{nave(secret("ours", "a: one")), secret("plain", "a: one")}
	s.place("w", secrets...)
	var withheld, uids []string
	for _, manifest := range secrets {
		text, err := json.Marshal(seal.Withhold(s.object(manifest)))
		s.Expect(err).To(Succeed())
		withheld = append(withheld, string(text))
		uids = append(uids, string(s.uid(manifest)))
	}
	readOnly := workv1.ManifestConfigOption{UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly}}
	s.deliverWith("w", everywhere("", "secrets", readOnly), withheld...)
	s.says("w", workv1.WorkApplied, "False")
	s.settle()
	for i, manifest := range secrets {
		s.is(manifest, ".metadata.uid", uids[i])
		s.is(manifest, ".data.a", base64.StdEncoding.EncodeToString([]byte("one")))
	}

	// They are still the Work's.
	s.remove("w")
	s.gone(secrets...)
}
