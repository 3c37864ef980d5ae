package works

import (
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/member/internal/helmrelease"
	"github.com/nave-fleet/nave/pkg/member/internal/takeover"
)

// newTakeovers needs the applier.
func (a *Agent) newTakeovers() (*takeover.Manager, error) {
	records, err := helmrelease.NewStore(a.Member)
	return takeover.New(takeover.Config{
		Applier: a.applier, Records: records, Objects: a.dynamic, Server: a.kube.Discovery().RESTClient(), Namespace: a.Namespace,
		Work: a.hub.Work, Parts: a.parts.currentParts, Enqueue: a.queue.Add,
	}), err
}

// currentParts returns the Works of a set that have the same content as w, in order, and whether that is all of
// them, with all their manifests.
func (t *partTracker) currentParts(w *workv1.ManifestWork) (parts []*workv1.ManifestWork, isWhole bool) {
	name, isPart := parsePartName(w.Name)
	if !isPart || partOf(w) == nil || name.index >= partCount(w) {
		return []*workv1.ManifestWork{w}, true
	}
	for i := range partCount(w) {
		part := t.getWork(name.at(i))
		if i == name.index {
			part = w
		}
		if part != nil && part.Annotations[v1alpha1.AnnotationSet] == w.Annotations[v1alpha1.AnnotationSet] {
			parts = append(parts, part)
		}
	}
	return parts, len(parts) == partCount(w) && !slices.ContainsFunc(parts, pieces.IsNamedBy)
}
