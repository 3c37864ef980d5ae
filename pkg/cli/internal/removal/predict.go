package removal

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Forecast is what removing one placement from some clusters would do to its objects on each.
type Forecast struct {
	// Placement is its name, after its namespace and a slash if it has one.
	Placement string            `json:"placement"`
	Clusters  []string          `json:"clusters"`
	Objects   []*changes.Object `json:"objects"`
	// Unread counts the further objects whose manifests cannot be read. Any of them may be deleted.
	Unread works.Unread `json:"unread,omitzero"`
}

type delivery struct{ placement, cluster string }

// Predict reads the Works in a scope that match the filter, and returns what deleting them would do.
// The fleet supplies the agent that each cluster runs.
func Predict(ctx context.Context, s *session.Session, fleet *view.Fleet, scope view.Scope, filter Filter) ([]Forecast, error) {
	hub, err := view.Open(s)
	if err != nil {
		return nil, err
	}
	type delivered struct {
		manifests []*source.Object
		member    changes.Member
		orphaned  sets.Set[source.ID]
		adopted   changes.Adopted
	}
	// Clusters that have the same manifest share it, so that it is judged once.
	shared, byDelivery := map[[sha256.Size]byte]*source.Object{}, map[delivery]*delivered{}
	unread := map[delivery]works.Unread{}
	err = hub.EachWorkIn(ctx, scope, filter.matches, func(work *workv1.ManifestWork) {
		on := delivery{ownerOf(work).String(), work.Namespace}
		d := cmp.Or(byDelivery[on], &delivered{member: memberOf(fleet.Cluster(work.Namespace), work), orphaned: sets.New[source.ID]()})
		byDelivery[on] = d
		d.adopted = d.adopted.With(work)
		manifests, missing := works.ManifestsOf(work)
		unread[on] = unread[on].Plus(missing)
		for _, manifest := range manifests {
			key := sha256.Sum256(manifest.Raw)
			if shared[key] == nil {
				shared[key] = metadataOf(manifest)
			}
			// A manifest that cannot be decoded was never applied, so there is nothing to delete.
			if object := shared[key]; object != nil {
				d.manifests = append(d.manifests, object)
				if d.member.OCM && isOrphanedBy(work, object.ID) {
					d.orphaned.Insert(object.ID)
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	comparer, objects := &changes.Comparer{ApplyPolicies: true}, map[delivery][]*changes.Object{}
	for on, d := range byDelivery {
		d.member.IsRemoval = true
		if objects[on], err = comparer.CompareAsReported(d.manifests, nil, d.member, changes.Reported{Adopted: d.adopted}); err != nil {
			return nil, err
		}
		for i, object := range objects[on] {
			if object.Action == changes.Delete && d.orphaned.Has(object.ID) {
				objects[on][i] = &changes.Object{ID: object.ID, Action: changes.Release, Note: "it may own data, or is marked to be kept"}
			}
		}
		if len(objects[on]) == 0 && unread[on].Objects == 0 {
			delete(objects, on)
		}
	}
	return groupForecasts(objects, unread), nil
}

// metadataOf returns as much of a manifest as its removal depends on, or nil if it cannot be decoded.
func metadataOf(manifest workv1.Manifest) *source.Object {
	decoded, err := source.Object{JSON: manifest.Raw}.Decode()
	if err != nil {
		return nil
	}
	maps.DeleteFunc(decoded.Object, func(field string, _ any) bool { return field != "apiVersion" && field != "kind" && field != "metadata" })
	object, err := source.Encode(decoded, "")
	if err != nil {
		return nil
	}
	return &object
}

// isOrphanedBy reports whether a Work tells Open Cluster Management's agent to orphan an object.
func isOrphanedBy(work *workv1.ManifestWork, id source.ID) bool {
	option := work.Spec.DeleteOption
	if option == nil || option.SelectivelyOrphan == nil {
		return false
	}
	resource, _ := meta.UnsafeGuessKindToResource(id.GroupKind().WithVersion(""))
	return slices.Contains(option.SelectivelyOrphan.OrphaningRules,
		workv1.OrphaningRule{Group: id.Group, Resource: resource.Resource, Namespace: id.Namespace, Name: id.Name})
}

// memberOf assumes that a cluster which cannot be read runs Nave's agent, since that predicts the most deletions.
func memberOf(cluster *view.Cluster, work *workv1.ManifestWork) changes.Member {
	option := work.Spec.DeleteOption
	released := option != nil && option.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
	if cluster == nil {
		return changes.Member{Released: released}
	}
	return changes.MemberOf(cluster.Features, released || cluster.State == view.Removing)
}

func groupForecasts(objects map[delivery][]*changes.Object, unread map[delivery]works.Unread) (forecasts []Forecast) {
	var groups reporting.Groups[string]
	byKey := map[string]Forecast{}
	for _, on := range slices.SortedFunc(maps.Keys(objects), func(a, b delivery) int { return cmp.Compare(a.cluster, b.cluster) }) {
		changes.Sort(objects[on])
		key := fmt.Appendf(nil, "%q%v", on.placement, unread[on])
		for _, object := range objects[on] {
			key = fmt.Appendf(key, "%q%q%q%q", object.ID, object.Action, object.Phase, object.Note)
		}
		groups.Add(string(key), on.cluster)
		byKey[string(key)] = Forecast{Placement: on.placement, Objects: append([]*changes.Object{}, objects[on]...), Unread: unread[on]}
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
	printPerPlacement(&p.Printer, forecasts, func(f Forecast) (string, []string) { return f.Placement, f.Clusters }, func(f Forecast) {
		p.Printf("%s on %s:\n", terminal.Strong(f.Placement), p.ClusterList(f.Clusters))
		p.PrintObjects(f.Objects)
		if f.Unread.Objects > 0 {
			p.Printf("  %s %s may be deleted, and cannot be named: %s\n", terminal.Bad("Unknown"), words.Count(f.Unread.Objects, "object"), f.Unread.Cause)
		}
	})
	if slices.ContainsFunc(forecasts, Forecast.hasDeletion) {
		p.Printf("Each cluster decides for itself, and may keep more: what holds data, is marked to be kept, or belongs to another placement too.\n")
	}
}

func (f Forecast) hasDeletion() bool {
	return slices.ContainsFunc(f.Objects, func(o *changes.Object) bool { return o.Action == changes.Delete })
}
