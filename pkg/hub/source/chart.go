package source

import (
	"encoding/json"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// Chart is an entry of spec.sources as it was read, with all that its rendering needs of the hub. It is a stored format.
type Chart struct {
	// Source is the entry's name.
	Source string `json:"source"`
	// Name, Version and AppVersion are those of Chart.yaml.
	Name       string `json:"name"`
	Version    string `json:"version"`
	AppVersion string `json:"appVersion,omitempty"`
	// Archive is the chart with its dependencies. Digest identifies the files in it, however they were packed.
	Archive []byte `json:"archive"`
	Digest  string `json:"digest"`
	// Origin is not part of a revision's digest, so the same files from another place make no revision.
	Origin Origin `json:"origin,omitzero"`

	ReleaseName string                    `json:"releaseName"`
	Namespace   string                    `json:"namespace"`
	Clusters    *v1alpha1.ClusterSelector `json:"clusters,omitempty"`
	Values      []ChartValues             `json:"values,omitempty"`
	// Path is the source's, if it has variables. The source then has a Chart for each Folder that is one, which
	// goes to the clusters for which Path comes to that.
	Path   string `json:"path,omitempty"`
	Folder string `json:"folder,omitempty"`
}

// Origin says where and when a chart was fetched.
type Origin struct {
	// Request identifies the repository, name, version and credential that were asked for, or the stored archive.
	Request string `json:"request,omitempty"`
	// Digest is that of the archive as it was published, or of a registry's manifest.
	Digest  string    `json:"digest,omitempty"`
	Fetched time.Time `json:"fetched,omitzero"`
	// Verification is that of the Location, if a signature was checked.
	Verification string `json:"verification,omitempty"`
}

// IsVerifiedFor reports whether what was fetched has passed the check, if any, that a download from a location must pass.
func (o Origin) IsVerifiedFor(location worker.Location) bool {
	return location.Verification == "" || location.Verification == o.Verification
}

// ChartValues is an entry of helm.values as it was read.
type ChartValues struct {
	Clusters *v1alpha1.ClusterSelector `json:"clusters,omitempty"`
	// JSON is the values, parsed as Helm would and with their variables still in them. It is nil if Name is set.
	JSON json.RawMessage `json:"json,omitempty"`
	// Name is a file's or an object's name that has variables. ByName then holds the values of all that it can come to.
	Name   string                     `json:"name,omitempty"`
	ByName map[string]json.RawMessage `json:"byName,omitempty"`
	// Errors says, for each of those that cannot be read, why. The clusters that need one wait, even if it is Optional.
	Errors map[string]string `json:"errors,omitempty"`
	// Kind is what Name is of, for messages: "file", or "Secret nave-system/".
	Kind     string `json:"kind,omitempty"`
	Optional bool   `json:"optional,omitempty"`
	// IsSecret is set for values from a Secret, unless that is one in which "kubectl nave apply" stores files.
	IsSecret bool `json:"secret,omitempty"`
	// IsStored is set for values from such a Secret. They seal nothing, but are not for those who may not read Secrets.
	IsStored bool `json:"stored,omitempty"`
}

func (v *ChartValues) setError(name string, err error) {
	if v.Errors == nil {
		v.Errors = map[string]string{}
	}
	v.Errors[name] = err.Error()
}

// size returns the bytes that a revision needs for the chart.
func (c *Chart) size() int {
	size := len(c.Archive)
	// The charts of one source each have a copy of its values.
	if c.Folder != "" {
		for _, values := range c.Values {
			size += len(values.JSON)
			for _, data := range values.ByName {
				size += len(data)
			}
		}
	}
	return size
}
