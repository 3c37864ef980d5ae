package works

import (
	"encoding/binary"
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// replicaRecordBytes is the size of one workload's record: its key, its key without the namespace, and its replicas.
const replicaRecordBytes = 8 + 8 + 4

// replicaRecord returns a workload's record, or "" for any other manifest.
func replicaRecord(id source.ID, manifest workv1.Manifest) string {
	if !replicas.IsWorkload(id.GroupKind()) {
		return ""
	}
	var workload struct {
		Spec struct {
			Replicas uint32 `json:"replicas"`
		} `json:"spec"`
	}
	if utiljson.Unmarshal(manifest.Raw, &workload) != nil {
		return ""
	}
	record := binary.BigEndian.AppendUint64(nil, uint64(KeyOf(id)))
	record = binary.BigEndian.AppendUint64(record, uint64(keyInAnyNamespace(id)))
	return string(binary.BigEndian.AppendUint32(record, workload.Spec.Replicas))
}

func keyInAnyNamespace(id source.ID) ObjectKey {
	id.Namespace = ""
	return KeyOf(id)
}

// Replicas returns how many replicas of a workload the Works ask for, or 0 if they do not contain it.
// An override may have moved it, so a workload of that name in another namespace is the fallback.
func (p Parts) Replicas(workload source.ID) int64 {
	exact, moved := KeyOf(workload), keyInAnyNamespace(workload)
	var elsewhere int64
	for _, part := range p {
		if part.Deleting {
			continue
		}
		for record := range slices.Chunk([]byte(part.spec().replicas), replicaRecordBytes) {
			count := int64(binary.BigEndian.Uint32(record[16:]))
			if ObjectKey(binary.BigEndian.Uint64(record)) == exact {
				return count
			}
			if ObjectKey(binary.BigEndian.Uint64(record[8:])) == moved {
				elsewhere = max(elsewhere, count)
			}
		}
	}
	return elsewhere
}

// HasStatus reports whether an agent has ever reported on one of the Works.
func (p Parts) HasStatus() bool {
	return slices.ContainsFunc(p, func(part *Observed) bool { return part.hasStatus })
}
