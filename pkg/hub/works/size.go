package works

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
)

const (
	// maxWorkBytes is etcd's default limit on a request, less a reserve for the hub's own metadata.
	// A Work's spec and status share it.
	maxWorkBytes = (1536 - 32) << 10

	// maxPartBytes is the size of manifests that Open Cluster Management's hub admits in one Work.
	maxPartBytes = 500 << 10
	// maxPartObjects and maxSharedSpecBytes leave room for the status of a Work with several objects.
	maxPartObjects     = 500
	maxSharedSpecBytes = maxWorkBytes - 768<<10

	// maxObjectBytes is the largest manifest that fits in a Work of its own, and maxSpecBytes the
	// same with its settings.
	maxObjectBytes = 1400 << 10
	maxSpecBytes   = maxWorkBytes - 64<<10

	// maxSharedObjects and maxSharedBytes bound a Work with its pieces. Its member lists every object in one
	// inventory, and looks at them all when one changes.
	maxSharedObjects = 1000
	maxSharedBytes   = 4 << 20
	// maxOwnObjectBytes is the size up to which a manifest that differs for each cluster costs less in its Work than in pieces.
	maxOwnObjectBytes = 16 << 10
)

// size is how many bytes some objects add to a Work.
type size struct {
	// manifests counts the manifests and their condition rules.
	manifests int
	// spec is an upper bound on all that they add to the spec, as JSON.
	spec int
	// objects counts those that are in the spec, and shared is the size of the others.
	objects, shared int
}

func (s size) plus(other size) size {
	return size{manifests: s.manifests + other.manifests, spec: s.spec + other.spec, objects: s.objects + other.objects, shared: s.shared + other.shared}
}

func sizeOf(it *item) size {
	raw := len(it.raw)
	for _, variant := range it.variants {
		raw += len(variant)
	}
	if it.isShared {
		return size{shared: raw}
	}
	alone := []*item{it}
	// Plain structs always encode.
	settings, _ := json.Marshal(workv1.ManifestWorkSpec{ManifestConfigs: manifestConfigs(alone), DeleteOption: deleteOption(alone)})
	// Beside other objects of its kind, its entry may have its name in place of the wildcards.
	s := size{objects: 1, manifests: raw, spec: raw + len(settings) + len(it.Namespace) + len(it.Name)}
	for _, rule := range it.rules {
		s.manifests += len(rule.MessageExpression)
		for _, expression := range rule.CelExpressions {
			s.manifests += len(expression)
		}
	}
	return s
}

// estimateCarriedBytes returns an upper bound on what an update of a Work's spec has to be stored
// with: the annotations and the old status. It runs for every status update, so it encodes nothing.
func estimateCarriedBytes(work *workv1.ManifestWork) int {
	// The field names, punctuation and numbers of one entry.
	const manifestOverhead = 150
	total := estimateConditionBytes(work.Status.Conditions)
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		r := manifest.ResourceMeta
		total += manifestOverhead + len(r.Group) + len(r.Version) + len(r.Kind) + len(r.Resource) + len(r.Namespace) + len(r.Name)
		total += estimateConditionBytes(manifest.Conditions)
	}
	for key, value := range work.Annotations {
		total += len(key) + escapedLen(value)
	}
	return total
}

func estimateConditionBytes(conditions []metav1.Condition) (total int) {
	// The field names, punctuation, status, generation and time of one condition.
	const overhead = 130
	for _, condition := range conditions {
		total += overhead + len(condition.Type) + len(condition.Reason) + escapedLen(condition.Message)
	}
	return total
}

// escapedLen returns the length of a text in JSON, with the escapes that the API server uses.
func escapedLen(text string) int {
	length := len(text)
	for _, r := range text {
		switch r {
		case '"', '\\', '\n', '\r', '\t':
			length++
		case '<', '>', '&', '\u2028', '\u2029':
			length += 5
		default:
			if r < ' ' {
				length += 5
			}
		}
	}
	return length
}
