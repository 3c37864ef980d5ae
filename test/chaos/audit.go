package main

import (
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// The stored formats by which inventories, copies and revisions are known.
const (
	inventoryOf  = "nave.dev/inventory"
	inlineCopy   = "nave.dev/work-copy"
	copyOf       = "nave.dev/copy-of"
	revisionOf   = "nave.dev/revision-of"
	revisionHead = "nave.dev/revision.v1"
	rolloutState = "nave.dev/rollout.v1"
)

// An audit compares the whole fleet with the model.
type audit struct {
	*model
	findings []error
	// pieces are the whole ones on the hub.
	pieces pieceSet
}

// audit returns every way in which the fleet differs from the model, or nil.
func (r *run) audit(ctx context.Context) error {
	a := &audit{model: r.model}
	a.checkRevisions(ctx, a.checkPlacements(ctx))
	a.checkPieces(ctx)
	for _, member := range r.clusters {
		a.checkRecords(ctx, member, a.checkWorks(ctx, member.Name))
		a.checkObjects(ctx, member)
		a.checkBindings(ctx, member)
	}
	return errors.Join(a.findings...)
}

func (a *audit) addFinding(format string, args ...any) {
	a.findings = append(a.findings, fmt.Errorf(format, args...))
}

func (a *audit) list(ctx context.Context, cluster *fleet.Cluster, list client.ObjectList, namespace string) {
	if err := cluster.Client.List(ctx, list, client.InNamespace(namespace)); err != nil {
		a.addFinding("listing on %s: %w", cluster.Name, err)
	}
}

func (a *audit) items(ctx context.Context, cluster *fleet.Cluster, list client.ObjectList, namespace string) []client.Object {
	a.list(ctx, cluster, list, namespace)
	return itemsOf(list)
}

func (a *audit) placement(name string) *placement {
	if i := slices.IndexFunc(a.placements, func(p *placement) bool { return p.name == name }); i >= 0 {
		return a.placements[i]
	}
	return nil
}

// checkPlacements returns the revisions that the placements list.
func (a *audit) checkPlacements(ctx context.Context) map[string]bool {
	revisions := map[string]bool{}
	missing := slices.Clone(a.placements)
	for _, item := range slices.Concat(a.items(ctx, a.hub, &v1alpha1.ClusterPlacementList{}, ""), a.items(ctx, a.hub, &v1alpha1.TenantPlacementList{}, "")) {
		live := item.(v1alpha1.Placement)
		p, status := a.placement(live.GetName()), live.GetStatus()
		if p == nil {
			a.addFinding("leaked placement %s: %+v", live.GetName(), status.Conditions)
			continue
		}
		missing = slices.DeleteFunc(missing, func(other *placement) bool { return other == p })
		if !a.isReady(p, live) {
			a.addFinding("placement %s is not ready in shard %q: %q %+v %+v %+v", p.name, p.shard,
				status.Shard, status.Clusters, status.Problems, meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady))
		}
		// Beside those within the limit, the last one that finished may be kept.
		if len(status.History) > historyLimit+1 {
			a.addFinding("leaked revisions of %s: it has %d", p.name, len(status.History))
		}
		for _, revision := range status.History {
			revisions[revision.Revision] = true
		}
	}
	for _, p := range missing {
		a.addFinding("missing placement %s", p.name)
	}
	return revisions
}

func (a *audit) checkRevisions(ctx context.Context, listed map[string]bool) {
	var secrets corev1.SecretList
	a.list(ctx, a.hub, &secrets, fleet.Namespace)
	stored := map[string]bool{}
	for _, secret := range secrets.Items {
		revision := secret.Labels[v1alpha1.LabelRevision]
		if secret.Labels[revisionOf] != "" && secret.Type != rolloutState && !listed[revision] {
			a.addFinding("leaked revision %s", secret.Name)
		}
		stored[revision] = stored[revision] || secret.Type == revisionHead
		isHeadOfSameOwner := func(other corev1.Secret) bool {
			return other.Type == revisionHead && other.Labels[revisionOf] == secret.Labels[revisionOf]
		}
		if secret.Type == rolloutState && !slices.ContainsFunc(secrets.Items, isHeadOfSameOwner) {
			a.addFinding("leaked state of a rollout %s", secret.Name)
		}
	}
	for revision := range listed {
		if !stored[revision] {
			a.addFinding("missing revision %s", revision)
		}
	}
}

// checkPieces expects each to be whole, and some Work to name it.
func (a *audit) checkPieces(ctx context.Context) {
	a.pieces = pieceSet{}
	for _, item := range a.items(ctx, a.hub, &v1alpha1.ContentPieceList{}, "") {
		piece := item.(*v1alpha1.ContentPiece)
		if _, isWhole := textOf(piece); isWhole {
			a.pieces[piece.Name] = piece
		} else {
			a.addFinding("damaged piece %s for %s", piece.Name, piece.Labels[v1alpha1.LabelContentFor])
		}
	}
	unnamed := maps.Clone(a.pieces)
	for _, work := range a.items(ctx, a.hub, &workv1.ManifestWorkList{}, "") {
		for _, name := range a.pieces.namedBy(referenceOf(work.(*workv1.ManifestWork))) {
			delete(unnamed, name)
		}
	}
	for name, piece := range unnamed {
		a.addFinding("leaked piece %s for %s", name, piece.Labels[v1alpha1.LabelContentFor])
	}
}

// checkWorks returns a cluster's Works with all their manifests.
func (a *audit) checkWorks(ctx context.Context, cluster string) []workv1.ManifestWork {
	var works workv1.ManifestWorkList
	a.list(ctx, a.hub, &works, cluster)
	manifests := map[*placement]int{}
	for i, stored := range works.Items {
		work, err := a.pieces.expand(&stored)
		if err != nil {
			a.addFinding("%w of Work %s/%s", err, cluster, work.Name)
		}
		works.Items[i] = *work
		if exposesSecret(work) {
			a.addFinding("Secret exposed by Work %s/%s", cluster, work.Name)
		}
		p := a.placement(work.Labels[v1alpha1.LabelPlacement])
		manifests[p] += len(work.Spec.Workload.Manifests)
		switch {
		case work.DeletionTimestamp != nil, work.Labels[v1alpha1.LabelExecutorFor] == "" && (p == nil || !a.selects(p, cluster)):
			a.addFinding("leaked Work %s/%s: %+v", cluster, work.Name, work.Status.Conditions)
		case !isHealthy(work):
			a.addFinding("unhealthy Work %s/%s at generation %d: %+v", cluster, work.Name, work.Generation, work.Status.Conditions)
		}
	}
	for _, p := range a.placements {
		// The grant has only the Namespace.
		if want := max(len(p.objects), 1); a.selects(p, cluster) && manifests[p] != want {
			a.addFinding("the Works of %s on %s have %d manifests, not %d", p.name, cluster, manifests[p], want)
		}
	}
	return works.Items
}

// checkBindings expects one for each tenant's placement. Their Works are healthy by now, so each must exist.
func (a *audit) checkBindings(ctx context.Context, member *fleet.Cluster) {
	tenants := a.where(func(p *placement) bool { return p.tenant && a.selects(p, member.Name) })
	if bindings := a.items(ctx, member, &rbacv1.RoleBindingList{}, namespace); len(bindings) != len(tenants) {
		a.addFinding("leaked or missing binding on %s: %d for %d tenants", member.Name, len(bindings), len(tenants))
	}
}

// checkRecords expects one inventory and one current copy for each Work.
func (a *audit) checkRecords(ctx context.Context, member *fleet.Cluster, works []workv1.ManifestWork) {
	inventories, copies := map[string]int{}, map[string]bool{}
	for _, work := range works {
		inventories[work.Name] = len(work.Spec.Workload.Manifests)
		copies[fmt.Sprintf("%s/%s/%d", work.Name, work.UID, work.Generation)] = true
	}
	checkCopy := func(version string) {
		if !copies[version] {
			a.addFinding("leaked copy of %s on %s", version, member.Name)
		}
		delete(copies, version)
	}
	var applied workv1.AppliedManifestWorkList
	a.list(ctx, member, &applied, "")
	for _, inventory := range applied.Items {
		if version, _, found := strings.Cut(inventory.Annotations[inlineCopy], " "); found {
			checkCopy(version)
		}
		switch size, wanted := inventories[inventory.Spec.ManifestWorkName]; {
		case !wanted || inventory.DeletionTimestamp != nil:
			a.addFinding("leaked inventory of %s on %s", inventory.Spec.ManifestWorkName, member.Name)
		case !hasEntries(&inventory, size):
			a.addFinding("the inventory of %s on %s lists %v, not %d objects", inventory.Spec.ManifestWorkName, member.Name, entriesOf(&inventory), size)
		}
		delete(inventories, inventory.Spec.ManifestWorkName)
	}
	var secrets corev1.SecretList
	a.list(ctx, member, &secrets, fleet.Namespace)
	for _, secret := range secrets.Items {
		if strings.HasPrefix(secret.Name, "nave-work-") {
			checkCopy(secret.Annotations[copyOf])
		}
	}
	for name := range inventories {
		a.addFinding("missing inventory of %s on %s", name, member.Name)
	}
	for name := range copies {
		a.addFinding("missing copy of %s on %s", name, member.Name)
	}
}

// An entry is what an inventory says of one object.
type entry struct{ Name, UID string }

// entriesOf returns none if the inventory cannot be read.
func entriesOf(inventory *workv1.AppliedManifestWork) []entry {
	var record struct{ Entries []entry }
	if reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(inventory.Annotations[inventoryOf]))); err == nil {
		_ = json.NewDecoder(reader).Decode(&record)
	}
	return record.Entries
}

// hasEntries reports whether an inventory lists so many objects, each with its UID.
func hasEntries(inventory *workv1.AppliedManifestWork, count int) bool {
	entries := entriesOf(inventory)
	return len(entries) == count && !slices.ContainsFunc(entries, func(e entry) bool { return e.UID == "" })
}

func (a *audit) checkObjects(ctx context.Context, member *fleet.Cluster) {
	wanted := a.wanted()
	for _, list := range deliveredKinds() {
		for _, live := range a.items(ctx, member, list, namespace) {
			s := objectKey{member.Name, live.GetName()}
			o := wanted[s]
			delete(wanted, s)
			if o == nil {
				a.addFinding("leaked object %s, made at %s, with labels %v", s, live.GetCreationTimestamp(), live.GetLabels())
				continue
			}
			want := o.manifest()
			want.GetLabels()[v1alpha1.LabelManaged] = "true"
			if d, ok := want.(*appsv1.Deployment); ok && !o.owners[0].gated {
				d.Spec.Template.Annotations[tierLabel] = a.labels[member.Name][tierLabel]
			}
			if summarize(live) != summarize(want) {
				a.addFinding("wrong object %s: it has %s, not %s", s, summarize(live), summarize(want))
			}
		}
	}
	for s := range wanted {
		if s.cluster == member.Name {
			a.addFinding("missing object %s", s)
		}
	}
}

// summarize gives the fields of an object that edits and drift change.
func summarize(o client.Object) string {
	text := fmt.Sprint(o.GetLabels())
	switch o := o.(type) {
	case *corev1.ConfigMap:
		text += fmt.Sprintf(" %q and %d bytes", o.Data[valueKey], len(o.Data["padding"]))
	case *corev1.Secret:
		text += fmt.Sprintf(" %q and %d bytes", o.Data[valueKey], len(o.Data["padding"]))
	case *appsv1.Deployment:
		text += fmt.Sprintf(" %d of %v", *o.Spec.Replicas, o.Spec.Template.Annotations)
	}
	return text
}
