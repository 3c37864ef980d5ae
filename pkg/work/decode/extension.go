package decode

import (
	"path"
	"slices"
	"strings"
)

// HasManifestExtension reports whether a file of this name is read when its folder is.
func HasManifestExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")))
}
