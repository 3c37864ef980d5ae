package takeover

import (
	"encoding/json"
	"slices"
	"strings"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/helmowner"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/preview"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// maxFieldBytes bounds one changed field in a status, and maxPreviewBytes all of a Work's.
const (
	maxFieldBytes   = 16 << 10
	maxPreviewBytes = 256 << 10
)

// AddPreview adds to the status of a dry run what adopting its objects and taking over its releases would do.
// It returns the status of any other Work as it is.
func (m *Manager) AddPreview(w *workv1.ManifestWork, result work.Result, status workv1.ManifestWorkStatus) workv1.ManifestWorkStatus {
	if !isDryRun(w) || len(status.ResourceStatus.Manifests) != len(result.Objects) {
		return status
	}
	unreported := slices.Clone(m.stateOf(w).releases)
	room := maxPreviewBytes
	for i, o := range result.Objects {
		manifest := headerOf(w.Spec.Workload.Manifests[o.Index])
		var p preview.Preview
		if o.Applied() {
			p.KeptBecause = o.Message
		}
		if o.Object != nil && o.Exists && manifest.writes() && !isDeliveredBy(o, manifest) {
			p.Existing = describeExisting(o, &room)
			p.Existing.ShowsInstall = manifest.annotation(v1alpha1.AnnotationHook) == "" && work.ShowsInstall(o.Object)
			p.Existing.Release = manifest.annotation(v1alpha1.AnnotationHelmRelease)
		}
		isItsRelease := func(r *release) bool {
			return r.release.String() == manifest.annotation(v1alpha1.AnnotationHelmRelease)
		}
		if at := slices.IndexFunc(unreported, isItsRelease); at >= 0 {
			p.Release = unreported[at].describe()
			unreported = slices.Delete(unreported, at, at+1)
		}
		p.AddTo(&status.ResourceStatus.Manifests[i])
	}
	return status
}

// isDeliveredBy reports whether the placement of a dry run's manifest has the object, so that the hub knows what runs.
func isDeliveredBy(o work.Outcome, manifest header) bool {
	placements := strings.Split(nested.String(o.Object.Object, "metadata", "annotations", v1alpha1.AnnotationPlacements), ",")
	return slices.Contains(placements, manifest.annotation(v1alpha1.AnnotationDryRunFor))
}

func describeExisting(o work.Outcome, room *int) *preview.Existing {
	existing := &preview.Existing{IsCompared: o.Applied() || len(o.Changes) > 0}
	// Some tools copy a Secret's data into its annotations.
	mask := func(value any) any {
		if text, isText := value.(string); isText {
			return redact.Text(text, o.Object)
		}
		return value
	}
	for _, change := range o.Changes {
		// Every object of a release loses these.
		if strings.HasSuffix(change.Path, helmowner.AnnotationName+`"]`) || strings.HasSuffix(change.Path, helmowner.AnnotationNamespace+`"]`) {
			continue
		}
		field := preview.Field{Path: change.Path, From: mask(change.From), To: mask(change.To)}
		encoded, _ := json.Marshal(field) // It was decoded from JSON.
		if len(encoded) > maxFieldBytes || len(encoded) > *room {
			existing.More++
			continue
		}
		*room -= len(encoded)
		existing.Fields = append(existing.Fields, field)
	}
	return existing
}

func (r *release) describe() *preview.Release {
	described := &preview.Release{Namespace: r.release.Namespace, Name: r.release.Name}
	switch {
	case isLasting(r.obstacle):
		described.Refusal = r.obstacle.Error()
	case r.obstacle != nil:
		described.Wait = r.obstacle.Error()
	}
	for _, other := range r.others {
		ref := other.Entry.Ref
		described.Others = append(described.Others, preview.Other{
			Group: ref.Group, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, KeptBecause: other.KeptBecause,
		})
	}
	return described
}
