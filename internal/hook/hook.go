// Package hook reads Helm's and Argo CD's hook annotations, and is the one form in which the hub
// marks hooks for a member.
package hook

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Strategy is a hook's nave.dev/strategy. An agent that runs no hooks refuses it, and so cannot
// apply a delete hook as an ordinary object after a downgrade.
const Strategy v1alpha1.Strategy = "Hook"

// Phase says when a hook runs.
type Phase string

// The phases. Sync and SyncFail are Argo CD's, and belong to an install, an upgrade and a rollback alike.
const (
	PreInstall   Phase = "pre-install"
	PostInstall  Phase = "post-install"
	PreUpgrade   Phase = "pre-upgrade"
	PostUpgrade  Phase = "post-upgrade"
	PreRollback  Phase = "pre-rollback"
	PostRollback Phase = "post-rollback"
	PreDelete    Phase = "pre-delete"
	PostDelete   Phase = "post-delete"
	Sync         Phase = "sync"
	SyncFail     Phase = "sync-fail"
	// Test is the one phase of a check's hooks, which are a set of their own. One fails only if it has run.
	Test Phase = "test"
)

// DeletePolicy says when a hook's object is deleted.
type DeletePolicy string

// The delete policies.
const (
	BeforeCreation DeletePolicy = "before-hook-creation"
	OnSuccess      DeletePolicy = "hook-succeeded"
	OnFailure      DeletePolicy = "hook-failed"
)

// Mark is the value of nave.dev/hook. It is a wire format: add fields, and never change the meaning of one.
type Mark struct {
	Phases []Phase `json:"phases"`
	// Weight orders the hooks of a phase. For Sync it is also the wave that the hook runs in.
	Weight int            `json:"weight,omitempty"`
	Delete []DeletePolicy `json:"delete,omitempty"`
	// IsArgo is set for Argo CD's hooks, which are ordered by kind before name, and of any kind must become healthy.
	IsArgo bool `json:"argo,omitempty"`
	// Strategy is how the object is written.
	Strategy v1alpha1.Strategy `json:"strategy,omitempty"`
}

// ParseMark reads what String wrote.
func ParseMark(text string) (*Mark, error) {
	mark := &Mark{}
	if err := json.Unmarshal([]byte(text), mark); err != nil || len(mark.Phases) == 0 {
		return nil, fmt.Errorf("annotation %s is %.64q, which does not describe a hook", v1alpha1.AnnotationHook, text)
	}
	return mark, nil
}

func (m *Mark) String() string {
	data, _ := json.Marshal(m) // Strings and numbers always encode.
	return string(data)
}

// RunsIn reports whether the hook has any of these phases. It is false for nil.
func (m *Mark) RunsIn(phases ...Phase) bool {
	return m != nil && slices.ContainsFunc(phases, func(phase Phase) bool { return slices.Contains(m.Phases, phase) })
}

// IsDeleted reports whether the hook has a delete policy.
func (m *Mark) IsDeleted(when DeletePolicy) bool { return slices.Contains(m.Delete, when) }

// RunsToCompletion reports whether a hook of this kind is waited for until it ends, and must be created anew to run again.
func RunsToCompletion(kind schema.GroupKind) bool {
	return kind == schema.GroupKind{Group: "batch", Kind: "Job"} || kind == schema.GroupKind{Kind: "Pod"} ||
		kind == schema.GroupKind{Group: "argoproj.io", Kind: "Workflow"}
}

// Timeout reads nave.dev/hook-timeout. It is zero if that is unset.
func Timeout(annotations map[string]string) (time.Duration, error) {
	text, isSet := annotations[v1alpha1.AnnotationHookTimeout]
	if !isSet {
		return 0, nil
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout < time.Second {
		return 0, fmt.Errorf("annotation %s is %.64q, which is not a duration of at least 1s, such as 30m", v1alpha1.AnnotationHookTimeout, text)
	}
	return timeout, nil
}
