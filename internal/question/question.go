// Package question is the wire format in which the hub asks a member what a chart needs to know, and the member answers.
package question

import "encoding/json"

// Limits of one question and its answer.
const (
	// MaxLookups is the most lookups in a Question.
	MaxLookups = 500
	// MaxAnswerBytes bounds an Answer as JSON, and MaxCompressedBytes what that compresses to.
	MaxAnswerBytes     = 8 << 20
	MaxCompressedBytes = 768 << 10
)

// Question is what the hub asks about one release.
type Question struct {
	// Namespace and ReleaseName are the release's.
	Namespace   string `json:"namespace"`
	ReleaseName string `json:"releaseName"`
	// Namespaces are those that lookups may read beside the release's, if there is no executor.
	Namespaces []string `json:"namespaces,omitempty"`
	// Lookups are to be answered, in order.
	Lookups []Lookup `json:"lookups,omitempty"`
	// WantsInstalled asks for the release of that name that Helm has installed.
	WantsInstalled bool `json:"wantsInstalled,omitempty"`
}

// Lookup is a call of Helm's function of that name. Without a Name it lists.
type Lookup struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
}

// Answer is a member's to a Question.
type Answer struct {
	Lookups []LookupAnswer `json:"lookups,omitempty"`
	// Installed is nil if Helm has no such release, if it was not asked for, or if InstalledError is set.
	Installed *Installed `json:"installed,omitempty"`
	// InstalledError is set if the member may not or cannot read Helm's record. There may then be a release.
	InstalledError string `json:"installedError,omitempty"`
}

// LookupAnswer is what a Lookup returns.
type LookupAnswer struct {
	Lookup `json:",inline"`
	// Object is the object or the list. It is nil if the member has seen that there is none.
	Object json.RawMessage `json:"object,omitempty"`
	// Error is set if the member may not or cannot read it. The lookup then fails, as under Helm.
	Error string `json:"error,omitempty"`
}

// Installed is the last deployed version of a release that Helm has installed.
type Installed struct {
	// Number is the highest of its versions.
	Number int `json:"number"`
	// Manifest is its objects and hooks, as YAML documents.
	Manifest string `json:"manifest"`
	// IsRetired is set for the record of a release that a placement has taken over, and may have removed since.
	IsRetired bool `json:"retired,omitempty"`
}
