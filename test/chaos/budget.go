package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// restoringSuffix ends the set ID of a first part while the hub writes the others again.
const restoringSuffix = "-restoring"

// progress is one placement on one cluster.
type progress struct {
	// parts has the Works that are being deleted too.
	parts map[string]*workv1.ManifestWork
	// updating is set from when a healthy cluster's Works change until it is healthy or has failed.
	updating bool
}

// checkBudgetOf starts checking a placement's maxUnavailable.
func (c *checker) checkBudgetOf(placement string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rollouts[placement] = map[string]*progress{}
}

// observeBudget counts the clusters that are updating. An update of several Works begins with the
// first write to any of them, which may leave that Work's spec as it is. Writing the same set again, as
// for a lost piece, is no update.
func (c *checker) observeBudget(work *workv1.ManifestWork, gone, listed bool) {
	placement := work.Labels[v1alpha1.LabelPlacement]
	clusters := c.rollouts[placement]
	if clusters == nil {
		return
	}
	p := clusters[work.Namespace]
	if p == nil {
		p = &progress{parts: map[string]*workv1.ManifestWork{}}
		clusters[work.Namespace] = p
	}
	wasHealthy, isEdited := p.isHealthy(), !p.hasSet(strings.TrimSuffix(setOf(work), restoringSuffix))
	if p.parts[work.Name] = work; gone {
		delete(p.parts, work.Name)
	}
	switch {
	case listed || p.isDegraded() || p.isDeleted() || p.isHealthy():
		if p.updating {
			c.history.add(seen, "update ended", "%s on %s", placement, work.Namespace)
		}
		p.updating = false
	case wasHealthy && isEdited && work.DeletionTimestamp == nil:
		p.updating = true
		c.history.add(seen, "update began", "%s on %s: %s, generation %d of %s", placement, work.Namespace, work.Labels[v1alpha1.LabelRevision], work.Generation, work.Name)
		var updating []string
		for name, other := range clusters {
			if other.updating {
				updating = append(updating, name)
			}
		}
		if slices.Sort(updating); len(updating) > budget {
			c.record("budget exceeded", "%s is updating on %v", placement, updating)
		}
	case wasHealthy && work.DeletionTimestamp == nil:
		// The next update needs no slot, which the history must be able to explain.
		c.history.add(seen, "health lost", "%s on %s: %s", placement, work.Namespace, work.Name)
	}
}

func setOf(work *workv1.ManifestWork) string { return work.Annotations[v1alpha1.AnnotationSet] }

func (p *progress) hasSet(set string) bool {
	for _, part := range p.parts {
		if setOf(part) == set {
			return true
		}
	}
	return false
}

// isHealthy reports whether the Works are one whole set, and each is healthy.
func (p *progress) isHealthy() bool {
	sets := map[string]bool{}
	for _, part := range p.parts {
		sets[setOf(part)] = true
		isInPlace := part.DeletionTimestamp == nil && cmp.Or(part.Annotations[v1alpha1.AnnotationParts], "1") == strconv.Itoa(len(p.parts))
		if !isInPlace || (!isHealthy(part) && !isSettledGap(part)) {
			return false
		}
	}
	return len(sets) == 1
}

// isSettledGap reports whether a part has no objects, and none to remove. Such a Work is never Applied.
func isSettledGap(part *workv1.ManifestWork) bool {
	isNew := meta.FindStatusCondition(part.Status.Conditions, workv1.WorkDegraded) == nil
	return len(part.Spec.Workload.Manifests) == 0 && (isNew || hasCondition(part, workv1.WorkProgressing, metav1.ConditionFalse))
}

func (p *progress) isDegraded() bool {
	for _, part := range p.parts {
		if part.DeletionTimestamp == nil && hasCondition(part, workv1.WorkDegraded, metav1.ConditionTrue) {
			return true
		}
	}
	return false
}

func (p *progress) isDeleted() bool {
	for _, part := range p.parts {
		if part.DeletionTimestamp == nil {
			return false
		}
	}
	return true
}
