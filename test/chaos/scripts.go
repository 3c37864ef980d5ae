package main

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// scripts are played in this order, in which the first seven exercise every invariant but the pipeline's.
var scripts = []script{
	{"unhealthy", releaseUnhealthy},
	{"protect", deleteProtected},
	{"drop-data", func(s *scenario) []step { return removeData(s, byEdit) }},
	{"move", func(s *scenario) []step { return moveBehindApproval(s, byEdit) }},
	{"delete-pair", func(s *scenario) []step { return removePair(s, byDeletion) }},
	{"edit-pair", editPair},
	{"rollback", rollBackUnhealthy},
	{"orphan", func(s *scenario) []step { return deleteOrphaning(s, "") }},
	{"move-at-once", moveAtOnce},
	{"delete-data", func(s *scenario) []step { return removeData(s, byDeletion) }},
	{"relabel-pair", func(s *scenario) []step { return removePair(s, byLabel) }},
	{"orphan-tenant", func(s *scenario) []step { return deleteOrphaning(s, namespace) }},
	{"move-from-deleted", func(s *scenario) []step { return moveBehindApproval(s, byDeletion) }},
}

// A removal is a way to take objects off a cluster.
type removal int

const (
	byEdit removal = iota
	byDeletion
	byLabel
)

// deleteProtected deletes a placement that sets no deletionPolicy. These hubs have no admission
// policy, so the hub agent must block the deletion.
func deleteProtected(s *scenario) []step {
	p := s.placement("main", s.configMap("same", "1"), s.configMap("edited", "1"))
	p.deletionPolicy = ""
	return append([]step{
		s.apply(p), s.awaitReady(p), s.recordState(p.objects...),
		s.delete(p), s.awaitProtection(p), wait(exposure),
		s.expectSurvival(protectKeeps, p.objects...),
		s.setDeletionPolicy(p, v1alpha1.DeletionOrphan),
	}, takeOver(s, p)...)
}

// deleteOrphaning deletes a placement under Orphan. With a namespace it is a tenant's.
func deleteOrphaning(s *scenario, tenant string) []step {
	p := s.placement("main", s.configMap("same", "1"), s.configMap("edited", "1"))
	p.namespace = tenant
	p.deletionPolicy = v1alpha1.DeletionOrphan
	return append([]step{s.apply(p), s.awaitReady(p), s.recordState(p.objects...), s.delete(p)}, takeOver(s, p)...)
}

// takeOver follows an orphaning with a new placement of that name, perhaps in another shard. That
// it edits an object, and in the end removes both, shows that they are its own.
func takeOver(s *scenario, orphaned version) []step {
	next := s.placement("main", s.configMap("same", "1"), s.configMap("edited", "2"))
	next.namespace = orphaned.namespace
	return []step{
		s.awaitDeletion(orphaned), wait(exposure),
		s.expectSurvival(orphanKeeps, orphaned.objects...),
		s.apply(next), s.awaitReady(next), s.awaitArrival(next.objects...),
		s.expectSurvival(takeoverKeeps, next.objects...),
		s.tearDown(next), awaitRemoval(s.clusters, next.objects...),
	}
}

// moveBehindApproval takes an object from one placement while another's revision that wants it
// waits for approval.
func moveBehindApproval(s *scenario, how removal) []step {
	m := newTransfer(s)
	drop := s.apply(m.from.with(m.stays))
	if how == byDeletion {
		drop = s.delete(m.from)
	}
	return m.around(s, s.apply(m.claiming), s.awaitApprovalGate(m.claiming), drop)
}

// moveAtOnce makes both edits together. The placements share a shard, since a removal waits only
// so long for another shard's agent to read an edit.
func moveAtOnce(s *scenario) []step {
	m := newTransfer(s)
	m.from.shard = m.to.shard
	return m.around(s, s.apply(m.claiming), s.apply(m.from.with(m.stays)), s.awaitApprovalGate(m.claiming))
}

// A transfer is two placements, and an object that goes from one to the other.
type transfer struct {
	from, to, claiming version
	// dropped goes nowhere. Its removal shows that the member has had its chance to prune.
	moved, dropped, stays *unstructured.Unstructured
}

func newTransfer(s *scenario) transfer {
	m := transfer{moved: s.configMap("moved", "1"), dropped: s.configMap("dropped", "1"), stays: s.configMap("stays", "1")}
	own := s.configMap("own", "1")
	m.from = s.placement("from", m.moved, m.dropped, m.stays)
	m.to = s.placement("to", own)
	m.claiming = m.to.with(own, s.configMap("moved", "2")).withApproval()
	return m
}

func (m transfer) around(s *scenario, edits ...step) []step {
	return slices.Concat([]step{
		s.apply(m.from), s.apply(m.to), s.awaitReady(m.from), s.awaitReady(m.to), s.recordState(m.moved),
	}, edits, []step{
		awaitRemoval(s.clusters, m.dropped),
		s.approve(m.claiming), s.awaitReady(m.claiming), s.awaitArrival(m.claiming.objects...),
		s.tearDown(m.from),
		s.expectSurvival(moveKeeps, m.moved),
		s.tearDown(m.to), awaitRemoval(s.clusters, m.moved),
	})
}

// removePair removes an operator along with a dependent whose resource has that operator's
// finalizer. The operator must stay for as long as the scenario leaves the finalizer on.
func removePair(s *scenario, how removal) []step {
	controller, database := s.configMap("operator", "1"), s.database("db", "1")
	dependency, dependent := s.placement("dependency", controller), s.placement("dependent", database)
	dependent.dependsOn = dependency.name
	left, leave := s.clusters, []step{s.delete(dependent), s.delete(dependency)}
	if how == byLabel {
		left = s.clusters[:1]
		leave = []step{s.setAvoided(s.clusters[0].Name, true)}
	}
	return slices.Concat([]step{
		s.apply(dependency), s.apply(dependent), report(s.clusters, healthyConditions, database), s.awaitReady(dependent),
		setFinalizers(left, `["example.com/cleanup"]`, database), s.recordState(controller),
	}, leave, []step{
		// Any removal of a dependency waits three seconds, to see whether a dependent follows.
		awaitTermination(left, database), wait(2 * exposure),
		s.expectSurvival(dependentsGoFirst, controller),
		setFinalizers(left, "null", database), awaitRemoval(left, database, controller),
		s.tearDown(dependent, dependency), s.setAvoided(s.clusters[0].Name, false),
	})
}

// editPair edits a dependency, whose edit needs approval, and at once its dependent, whose edit needs none.
func editPair(s *scenario) []step {
	dependency, dependent := s.placement("dependency", s.configMap("schema", "1")), s.placement("dependent", s.configMap("app", "1"))
	dependent.dependsOn = dependency.name
	schema, app := s.configMap("schema", "2"), s.configMap("app", "2")
	return []step{
		s.apply(dependency), s.apply(dependent), s.awaitReady(dependency), s.awaitReady(dependent),
		s.apply(dependency.with(schema).withApproval()), s.apply(dependent.with(app)),
		s.awaitApprovalGate(dependency), s.awaitPlacement(dependent, "read by the hub", isObserved), wait(exposure),
		s.expectEditOrder(app, schema, false),
		s.approve(dependency), s.expectEditOrder(app, schema, true), s.count(editsInOrder),
		s.tearDown(dependent, dependency),
	}
}

// releaseUnhealthy renames a ConfigMap, drops a binding and a policy, and adds a Database. That has
// no status at first, then a failing one, and then a healthy one on all members but the first.
func releaseUnhealthy(s *scenario) []step {
	old, binding, policy := s.configMap("old", "1"), s.roleBinding("binding"), s.networkPolicy("policy")
	database := s.database("db", "1")
	first := s.placement("main", old, binding, policy)
	second := first.with(s.configMap("new", "1"), database)
	failing := pick(s.random, []string{notReadyConditions, degradedConditions})
	return []step{
		s.apply(first), s.awaitReady(first), s.recordState(old),
		s.applyUnhealthy(second), s.awaitArrival(database),
		awaitRemoval(s.clusters, binding, policy), s.count(accessGoesAtOnce), wait(exposure),
		s.expectSurvival(pruneAwaitsHealth, old), s.count(noFalseSuccess),
		report(s.clusters, failing, database), wait(exposure),
		s.expectSurvival(pruneAwaitsHealth, old),
		report(s.clusters[1:], healthyConditions, database), awaitRemoval(s.clusters[1:], old), s.count(noFalseSuccess),
		s.allowReady(second), report(s.clusters[:1], healthyConditions, database),
		s.awaitReady(second), awaitRemoval(s.clusters, old),
		s.tearDown(second), awaitRemoval(s.clusters, database),
	}
}

// rollBackUnhealthy edits a Database, whose healthy status stays that of its first generation, and
// rolls that back. The rollback is no healthier, and must prune all the same.
func rollBackUnhealthy(s *scenario) []step {
	old, added, database := s.configMap("old", "1"), s.configMap("new", "1"), s.database("db", "1")
	first := s.placement("main", old, database)
	second := first.with(added, s.database("db", "2"))
	return []step{
		s.apply(first), report(s.clusters, healthyConditions, database), s.awaitReady(first), s.recordState(old),
		s.applyUnhealthy(second), s.awaitArrival(second.objects...), wait(exposure),
		s.expectSurvival(pruneAwaitsHealth, old),
		s.rollBack(second), awaitRemoval(s.clusters, added), s.count(rollbackPrunes), s.count(noFalseSuccess),
		s.allowReady(second), report(s.clusters, healthyConditions, database), s.awaitReady(second),
		s.tearDown(second), awaitRemoval(s.clusters, database),
	}
}

// removeData removes objects that must stay, each beside one of its kind that must go. One claim
// belongs to a Database, and another to what a second Database owns.
func removeData(s *scenario, how removal) []step {
	marked := []*unstructured.Unstructured{
		s.annotatedConfigMap("helm", "helm.sh/resource-policy", "keep"),
		s.annotatedConfigMap("argo-prune", "argocd.argoproj.io/sync-options", "Prune=false"),
		s.annotatedConfigMap("argo-delete", "argocd.argoproj.io/sync-options", "Validate=false,Delete=false"),
		s.annotatedConfigMap("flux", "kustomize.toolkit.fluxcd.io/prune", "disabled"),
	}
	owner, distantOwner, idle := s.database("owner", "1"), s.database("distant-owner", "1"), s.database("idle", "1")
	claim, link, distantClaim := s.claim("claim"), s.configMap("link", "1"), s.claim("distant-claim")
	owning := []*unstructured.Unstructured{claim, owner, distantClaim, link, distantOwner}
	occupied, foreign := s.namespace("occupied"), s.object("v1", kindSecret, "foreign")
	foreign.SetNamespace(occupied.GetName())
	staying := slices.Concat(marked, owning, []*unstructured.Unstructured{foreign, occupied})
	going := []*unstructured.Unstructured{s.configMap("plain", "1"), idle, s.namespace("empty")}

	remains := s.configMap("remains", "1")
	p := s.placement("main", slices.Concat(marked, going, []*unstructured.Unstructured{owner, distantOwner, occupied, remains})...)
	remove := s.apply(p.with(remains))
	if how == byDeletion {
		remove = s.delete(p)
	}
	return []step{
		s.apply(p), report(s.clusters, healthyConditions, owner, distantOwner, idle), s.awaitReady(p),
		s.createForeign(owner, claim), s.createForeign(distantOwner, link), s.createForeign(link, distantClaim), s.createForeign(nil, foreign), s.recordState(staying...),
		remove, awaitRemoval(s.clusters, going...),
		// A Namespace that is wrongly deleted would block the placement's deletion for ever.
		s.expectSurvival(foreignStays, foreign, occupied),
		s.tearDown(p),
		s.expectSurvival(marksKeep, marked...), s.expectSurvival(claimsStay, owning...), s.expectSurvival(foreignStays, foreign, occupied),
		s.deleteLeftovers(staying...),
	}
}
