package decode

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Together these make 52, the longest name of a CronJob; a Job's may be 63.
const (
	maxPrefix  = 42
	hashLength = 10
)

// ResolveName names an object that has only a generateName, in place, and removes that field.
// The name is the prefix, cut to 42 bytes, and a hash of owner and the manifest: it stays the
// same until either changes. A Secret's values are no part of the hash, so a change of value
// keeps its name. Any other object is left alone.
func ResolveName(owner string, obj *unstructured.Unstructured) {
	prefix := obj.GetGenerateName()
	if prefix == "" || obj.GetName() != "" {
		return
	}
	hash := sha256.New()
	// Unstructured content is JSON by definition, and a hash accepts every write.
	_ = json.NewEncoder(hash).Encode([]any{owner, redact.Object(obj).Object})
	obj.SetName(prefix[:min(len(prefix), maxPrefix)] + hex.EncodeToString(hash.Sum(nil))[:hashLength])
	obj.SetGenerateName("")
}
