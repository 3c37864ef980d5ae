// Package query holds what the command line and the hub agent exchange in a TenantQuery: the
// answers, with all that a tenant may not see taken out, and the sealed part of a question.
//
// An answer is a gzipped sequence of JSON values. By subject, these are:
//
//	Clusters  a ManagedCluster for each cluster, from TrimCluster
//	Works     what a WorkEncoder writes
//	History   a revision.History, from Masker.History
//	Revision  a render.Content from Masker.Content, or null if there is no such revision
//	Inputs    an Inputs
//	DryRun    a dryrun.Answer for each Work
package query

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	// PageBytes bounds a page of an answer, and a sealed part. Both together fit one object.
	PageBytes = 500 << 10
	// MaxAnswerBytes bounds all pages of an answer.
	MaxAnswerBytes = 16 << 20
)

// Inputs is what a plan depends on beside the clusters, the Works and the revisions.
type Inputs struct {
	// Executor is the Namespace's annotation, if it has one.
	Executor *string `json:"executor,omitempty"`
	// Granted are the clusters that the placement may be delivered to.
	Granted []string `json:"granted,omitempty"`
	// Bound has the clusters that have the binding of the default executor, and whether it is healthy.
	Bound map[string]bool `json:"bound,omitempty"`
	// Backup is the rollout.Backup, which repeats a status, if no placement of the name has a revision in its own.
	Backup []byte `json:"backup,omitempty"`

	// References are those that the rest is about: the planned change's, or else the stored placement's.
	References References `json:"references"`
	// Policy is nil if there is no such RolloutPolicy.
	Policy *v1alpha1.Rollout `json:"policy,omitempty"`
	// Dependencies lacks those that do not exist.
	Dependencies []Dependency `json:"dependencies,omitempty"`
}

// References are the names in a spec that can lead out of its namespace.
type References struct {
	DependsOn []v1alpha1.PlacementReference `json:"dependsOn,omitempty"`
	Policy    string                        `json:"policy,omitempty"`
}

// ReferencesOf returns a spec's references.
func ReferencesOf(spec *v1alpha1.PlacementSpec) References {
	return References{DependsOn: spec.DependsOn, Policy: spec.Rollout.Policy}
}

// Dependency is what a tenant's status can say of a placement that it depends on.
type Dependency struct {
	Reference v1alpha1.PlacementReference `json:"reference"`
	// Revision is its newest.
	Revision string `json:"revision,omitempty"`
	// Clusters has those of the tenant's clusters that it is on.
	Clusters map[string]Presence `json:"clusters,omitempty"`
}

// Presence is a dependency on one cluster.
type Presence struct {
	Revision string `json:"revision,omitempty"`
	Healthy  bool   `json:"healthy,omitempty"`
}

// ErrTooLarge is wrapped by the error for values that exceed the limit of Encode.
var ErrTooLarge = errors.New("too large")

// Encode returns the values that write passes to its encoder, in at most limit bytes.
func Encode(limit int, write func(*json.Encoder) error) ([]byte, error) {
	buffer := &boundedBuffer{limit: limit}
	packer := gzip.NewWriter(buffer)
	if err := write(json.NewEncoder(packer)); err != nil {
		return nil, err
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	return buffer.data, nil
}

// Decode visits the values that Encode wrote.
func Decode[T any](data []byte, visit func(T) error) error {
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("decoding the hub agent's answer: %w", err)
	}
	for decoder := json.NewDecoder(unpacked); ; {
		var value T
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("decoding the hub agent's answer: %w", err)
		}
		if err := visit(value); err != nil {
			return err
		}
	}
}

type boundedBuffer struct {
	data  []byte
	limit int
}

func (b *boundedBuffer) Write(data []byte) (int, error) {
	if len(b.data)+len(data) > b.limit {
		return 0, fmt.Errorf("%w: over %d KiB when compressed", ErrTooLarge, b.limit>>10)
	}
	b.data = append(b.data, data...)
	return len(data), nil
}
