package explain

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
)

// notesOnCopies has a sentence for each override that copies objects.
func notesOnCopies(overrides []v1alpha1.Override) (notes []string) {
	for i, override := range overrides {
		if override.CopyTo == nil {
			continue
		}
		// A selector with variables is valid only for a cluster.
		namespaces := "the namespaces that it selects"
		if selector, err := copyto.Compile(*override.CopyTo); err == nil {
			namespaces = selector.String()
		}
		t := override.Target
		objects := strings.TrimSpace(t.Kind + " " + path.Join(t.Namespace, t.Name))
		if t.Kind == "" || t.Name == "" {
			objects = "each " + cmp.Or(t.Kind, "object") + " that it targets"
		}
		notes = append(notes, fmt.Sprintf("The copyTo of overrides[%d] copies %s to %s.", i, objects, namespaces))
	}
	return notes
}
