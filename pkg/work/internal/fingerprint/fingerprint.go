// Package fingerprint condenses objects into short digests, so that "nothing has changed
// since the last write" can be decided from a watch, with no request, also after a restart.
//
// Digests are stored in inventories: the same input must give the same digest in every release.
package fingerprint

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/managers"
	"github.com/nave-fleet/nave/pkg/work/internal/overlay"
)

// Of returns the digest of JSON-encodable values. A key makes it useless for guessing them.
func Of(key []byte, values ...any) string {
	mac := hmac.New(sha256.New, key)
	// Decoded JSON and plain structs always encode, and a hash accepts every write.
	_ = json.NewEncoder(mac).Encode(values) //nolint:errchkjson // See above.
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:9])
}

// Watched returns the part of the live object that tells whether a manifest has drifted: the
// values of the fields that the manifest sets, and which fields the manager still owns,
// which shrinks when someone adds a key to a map that is replaced as a whole.
//
// It takes lists whole, having no schema to match their items by. So it may change without
// drift, which costs one request to find out, but drift always changes it.
func Watched(desired, live *unstructured.Unstructured, manager string) any {
	var owned []any
	for _, entry := range managers.Of(live) {
		if entry.Manager == manager && entry.Subresource == "" {
			fields := maps.Clone(entry.Fields)
			delete(fields, "f:metadata")
			if len(fields) > 0 {
				owned = append(owned, fields)
			}
		}
	}
	return []any{project(overlay.Content(desired), live.Object), owned}
}

func project(shape, live any) any {
	wanted, isMap := shape.(map[string]any)
	have, bothMaps := live.(map[string]any)
	if !isMap || !bothMaps {
		return live
	}
	kept := make(map[string]any, len(wanted))
	for key, child := range wanted {
		if child != nil {
			kept[key] = project(child, have[key])
		}
	}
	return kept
}
