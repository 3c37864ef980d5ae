package removal

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/cli/internal/brief"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Forecast is what taking one placement off each of some clusters would do to its objects.
type Forecast struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string            `json:"placement"`
	Clusters  []string          `json:"clusters"`
	Objects   []*changes.Object `json:"objects"`
}

type delivery struct{ placement, cluster string }

// Foresee reads the Works of a scope that the filter chooses, and says what deleting them would
// do. The fleet tells which agent each cluster runs.
func Foresee(ctx context.Context, s *session.Session, fleet *view.Fleet, scope view.Scope, filter Filter) ([]Forecast, error) {
	hub, err := view.Open(s)
	if err != nil {
		return nil, err
	}
	type question struct {
		manifest [sha256.Size]byte
		member   changes.Member
	}
	answers, objects := map[question]*changes.Object{}, map[delivery][]*changes.Object{}
	err = hub.EachWorkIn(ctx, scope, func(work *workv1.ManifestWork) {
		owner, chosen := filter.take(work)
		if !chosen {
			return
		}
		on, member := delivery{owner.String(), work.Namespace}, memberOf(fleet.Cluster(work.Namespace), work)
		for _, manifest := range work.Spec.Workload.Manifests {
			q := question{sha256.Sum256(manifest.Raw), member}
			if answers[q] == nil {
				object, err := source.Object{JSON: manifest.Raw}.Decode()
				if err != nil {
					// No agent can have applied it.
					continue
				}
				answers[q] = changes.Dropped(object, member)
			}
			object := answers[q]
			if object.Action == changes.Delete && member.OCM && isOrphanedBy(work, object.ID) {
				object = &changes.Object{ID: object.ID, Action: changes.Release, Note: "it may own data, or is marked to be kept"}
			}
			objects[on] = append(objects[on], object)
		}
	})
	return groupForecasts(objects), err
}

// isOrphanedBy reports whether a Work has Open Cluster Management's agent leave an object in place.
func isOrphanedBy(work *workv1.ManifestWork, id source.ID) bool {
	option := work.Spec.DeleteOption
	if option == nil || option.SelectivelyOrphan == nil {
		return false
	}
	resource, _ := meta.UnsafeGuessKindToResource(id.GroupKind().WithVersion(""))
	return slices.Contains(option.SelectivelyOrphan.OrphaningRules,
		workv1.OrphaningRule{Group: id.Group, Resource: resource.Resource, Namespace: id.Namespace, Name: id.Name})
}

// memberOf takes a cluster that cannot be read to run Nave's agent, which deletes the most.
func memberOf(cluster *view.Cluster, work *workv1.ManifestWork) changes.Member {
	option := work.Spec.DeleteOption
	released := option != nil && option.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
	if cluster == nil {
		return changes.Member{Released: released}
	}
	return changes.MemberOf(cluster.Features, released || cluster.State == view.Removing)
}

func groupForecasts(objects map[delivery][]*changes.Object) (forecasts []Forecast) {
	var groups brief.Groups[string]
	byKey := map[string]Forecast{}
	for _, on := range slices.SortedFunc(maps.Keys(objects), func(a, b delivery) int { return cmp.Compare(a.cluster, b.cluster) }) {
		changes.Sort(objects[on])
		key := fmt.Appendf(nil, "%q", on.placement)
		for _, object := range objects[on] {
			key = fmt.Appendf(key, "%q%q%q", object.ID, object.Action, object.Note)
		}
		groups.Add(string(key), on.cluster)
		byKey[string(key)] = Forecast{Placement: on.placement, Objects: objects[on]}
	}
	for key, clusters := range groups.LargestFirst {
		forecast := byKey[key]
		forecast.Clusters = clusters
		forecasts = append(forecasts, forecast)
	}
	slices.SortStableFunc(forecasts, func(a, b Forecast) int { return cmp.Compare(a.Placement, b.Placement) })
	return forecasts
}

// PrintForecasts prints forecasts. It shortens nothing if full is set.
func PrintForecasts(out *terminal.Printer, forecasts []Forecast, full bool) {
	p := changes.NewPrinter(out, full)
	perPlacement(&p.Printer, forecasts, func(f Forecast) (string, []string) { return f.Placement, f.Clusters }, func(f Forecast) {
		p.Printf("%s on %s:\n", terminal.Strong(f.Placement), p.Where(f.Clusters))
		p.Objects(f.Objects)
	})
	if slices.ContainsFunc(forecasts, Forecast.hasDeletion) {
		p.Printf("Each cluster has the last word, and may keep more: what holds data, is marked to be kept, or belongs to another placement too.\n")
	}
}

func (f Forecast) hasDeletion() bool {
	return slices.ContainsFunc(f.Objects, func(o *changes.Object) bool { return o.Action == changes.Delete })
}
