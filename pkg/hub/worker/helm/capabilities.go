package helm

import (
	"encoding/json"
	"fmt"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// helmVersion is that of the SDK in go.mod. The SDK knows its patch version only when it is linked as helm is.
const helmVersion = "v4.3.2"

// capabilitiesFor gives what Helm would see on the member once it has created the chart's crds/.
func capabilitiesFor(request *worker.RenderRequest, chart *chartv2.Chart, crds []*document) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(request.KubeVersion)
	if err != nil {
		return nil, fmt.Errorf("the cluster's Kubernetes version %q is not a version", request.KubeVersion)
	}
	// A provider's suffix, as in v1.33.4-gke.1, does not make a version a prerelease.
	if wanted := chart.Metadata.KubeVersion; wanted != "" && !chartutil.IsCompatibleRange(wanted, version.String()) {
		return nil, fmt.Errorf("chart %s requires Kubernetes %s, and the cluster has %s", chart.Name(), wanted, version.Version)
	}
	capabilities := &common.Capabilities{
		KubeVersion: common.KubeVersion{Version: version.Version, Major: version.Major, Minor: version.Minor},
		APIVersions: slices.Clone(request.APIVersions),
	}
	capabilities.HelmVersion.Version = helmVersion
	for _, crd := range crds {
		capabilities.APIVersions = append(capabilities.APIVersions, servedBy(crd)...)
	}
	slices.Sort(capabilities.APIVersions)
	capabilities.APIVersions = slices.Compact(capabilities.APIVersions)
	return capabilities, nil
}

// servedBy lists what a CustomResourceDefinition adds to a member's API versions.
func servedBy(crd *document) []string {
	if crd.object.GetKind() != "CustomResourceDefinition" {
		return nil
	}
	group, _, _ := unstructured.NestedString(crd.object.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd.object.Object, "spec", "names", "kind")
	field, _, _ := unstructured.NestedFieldNoCopy(crd.object.Object, "spec", "versions")
	versions, _ := field.([]any)
	var served []string
	for _, version := range versions {
		if version, _ := version.(map[string]any); version["served"] == true {
			groupVersion := fmt.Sprintf("%s/%v", group, version["name"])
			served = append(served, groupVersion, groupVersion+"/"+kind)
		}
	}
	return served
}

// watchedCapabilities stand for Capabilities whose API versions are unknown, and tell when a template reads those.
// The fields are exported so that they survive a template's deepCopy.
type watchedCapabilities struct {
	*common.Capabilities
	OnRead func()
}

// APIVersions hides the field of that name.
func (w *watchedCapabilities) APIVersions() common.VersionSet {
	w.OnRead()
	return nil
}

func (w *watchedCapabilities) MarshalJSON() ([]byte, error) {
	w.OnRead()
	return json.Marshal(w.Capabilities)
}

func (w *watchedCapabilities) String() string {
	w.OnRead()
	return ""
}
