package render

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// DataDigest returns a hash of a ConfigMap's or Secret's data. A Secret's must never be shown.
func DataDigest(object source.Object) string {
	var data struct{ Data, BinaryData, StringData json.RawMessage }
	_ = json.Unmarshal(object.JSON, &data) // An object's JSON is valid, and any value fits.
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s", data.Data, data.BinaryData, data.StringData))
	return hex.EncodeToString(sum[:])
}

// IsRestartable reports whether an object is a workload whose pods can be restarted.
func IsRestartable(id source.ID) bool {
	return id.Group == "apps" && (id.Kind == "Deployment" || id.Kind == "StatefulSet" || id.Kind == "DaemonSet")
}

// markRestarts gives each workload a restart annotation that changes with a Restart order
// and, if the content asks for it, with the configuration that its pods use.
func (r *Renderer) markRestarts(drafts []*draft) error {
	content := r.content
	if content.Restart == "" && !content.RestartOnConfigChange {
		return nil
	}
	versions := map[source.ID]string{}
	for _, d := range drafts {
		switch from, isAdded := r.origins[d.index]; {
		case !content.RestartOnConfigChange:
		case d.IsSensitive() && from.choice != nil:
			// Two options may date from one revision, and a cluster can go from one to the other.
			versions[d.ID] = from.option + " " + content.SecretVersions[VersionKey(from.choice, from.option, content.Objects[d.index].Name)]
		case d.IsSensitive() && isAdded:
			// No revision knows when a chart's Secret last changed on one cluster.
			mac := hmac.New(sha256.New, r.additions.Salt)
			mac.Write([]byte(DataDigest(d.Object)))
			versions[d.ID] = hex.EncodeToString(mac.Sum(nil))
		case d.IsSensitive():
			versions[d.ID] = content.SecretVersions[d.Name]
		case d.Group == "" && d.Kind == "ConfigMap":
			versions[d.ID] = DataDigest(d.Object)
		}
	}
	for _, d := range drafts {
		if !IsRestartable(d.ID) {
			continue
		}
		if err := d.edit(func(workload *unstructured.Unstructured) error {
			return markRestart(workload, content.Restart, versions)
		}); err != nil {
			return err
		}
	}
	return nil
}

func markRestart(workload *unstructured.Unstructured, restart string, versions map[source.ID]string) error {
	used, err := source.UsedBy(workload)
	if err != nil {
		return err
	}
	var causes []string
	for _, id := range used {
		if version, delivered := versions[id]; delivered {
			causes = append(causes, version)
		}
	}
	if len(causes) == 0 && restart == "" {
		return nil
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %s", workload.GetAnnotations()[v1alpha1.AnnotationRestart], restart, strings.Join(causes, " ")))
	return unstructured.SetNestedField(workload.Object, hex.EncodeToString(sum[:8]), "metadata", "annotations", v1alpha1.AnnotationRestart)
}
