package view

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Revision is a revision with what people call it. One that an earlier release made has only its name.
type Revision struct {
	Name    string `json:"revision"`
	Version string `json:"version,omitempty"`
	Message string `json:"message,omitempty"`
}

// String returns, for example, "7-k3f9x (web:1.2)".
func (r Revision) String() string {
	if r.Version == "" {
		return r.Name
	}
	return r.Name + " (" + r.Version + ")"
}

// RevisionNamed describes a revision, which need not be in the history any more.
func RevisionNamed(status *v1alpha1.PlacementStatus, name string) Revision {
	kept := HistoryEntry(status, name)
	return Revision{Name: name, Version: kept.Version, Message: kept.Message}
}

// HistoryEntry returns a revision's entry in the history, or an empty one.
func HistoryEntry(status *v1alpha1.PlacementStatus, name string) v1alpha1.RevisionStatus {
	if i := slices.IndexFunc(status.History, func(r v1alpha1.RevisionStatus) bool { return r.Revision == name }); i >= 0 {
		return status.History[i]
	}
	return v1alpha1.RevisionStatus{}
}

// revisionsInUse returns the newest revision, and those that a stage with clusters runs, takes or waits for, newest first.
func revisionsInUse(status *v1alpha1.PlacementStatus) (revisions []Revision) {
	names := []string{status.Revision}
	if len(status.Stages) == 0 {
		names = append(names, status.Rollout.Stable)
	}
	for _, stage := range status.Stages {
		if stage.Clusters > 0 {
			names = append(names, stage.Revision, stage.Target, stage.Candidate)
		}
	}
	for _, kept := range status.History {
		if slices.Contains(names, kept.Revision) {
			revisions = append(revisions, RevisionNamed(status, kept.Revision))
		}
	}
	return revisions
}

// LeadingRevision returns the one that the first stage with clusters ends on. That is the newest, unless the
// newest was made for later stages alone.
func LeadingRevision(status *v1alpha1.PlacementStatus) string {
	for _, stage := range status.Stages {
		if stage.Clusters > 0 {
			return cmp.Or(stage.Desired, status.Revision)
		}
	}
	return status.Revision
}

// StageNamed returns the status of a stage, or nil.
func StageNamed(status *v1alpha1.PlacementStatus, name string) *v1alpha1.StageStatus {
	if i := slices.IndexFunc(status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Name == name }); i >= 0 {
		return &status.Stages[i]
	}
	return nil
}
