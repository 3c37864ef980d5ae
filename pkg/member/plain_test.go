package member_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
)

// withConfig makes a config match every object of a resource in the scenario's namespace.
func withConfig(apiGroup, resource string, config workv1.ManifestConfigOption) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		config.ResourceIdentifier = workv1.ResourceIdentifier{Group: apiGroup, Resource: resource, Namespace: "*", Name: "*"}
		w.Spec.ManifestConfigs = []workv1.ManifestConfigOption{config}
	}
}

func withServerSideApply(config workv1.ServerSideApplyConfig) func(*workv1.ManifestWork) {
	return withConfig("", "configmaps", workv1.ManifestConfigOption{
		UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeServerSideApply, ServerSideApply: &config},
	})
}

func TestPlainManifestsAreOwnedByReferenceUnlessOrphaned(t *testing.T) {
	s := newScenario(t)
	owned, orphaned := build.ConfigMap("owned"), build.ConfigMap("orphaned")
	s.member.CreateWithRetry(owned)
	s.deliver("w", owned, orphaned)
	s.member.ExpectField(owned, "{.metadata.ownerReferences[*].uid}{.metadata.annotations}", string(s.member.UID(s.inventory("w"))))
	s.applyWorkWith("w", func(w *workv1.ManifestWork) {
		w.Spec.DeleteOption = &workv1.DeleteOption{
			PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan,
			SelectivelyOrphan: &workv1.SelectivelyOrphan{OrphaningRules: []workv1.OrphaningRule{{Resource: "configmaps", Namespace: s.ID, Name: "orphaned"}}},
		}
	}, owned, orphaned)
	s.waitHealthy("w")
	s.member.ExpectField(orphaned, ".metadata.ownerReferences", "")
	s.removeWork("w")
	s.member.ExpectGone(owned)
	s.member.ExpectPresent(orphaned)
}

func TestOrphaningJustBeforeDeletionIsHonoured(t *testing.T) {
	s := newScenario(t)
	manifests := []build.Manifest{build.ConfigMap("plain"), nave(build.ConfigMap("c"), "on-delete=Delete")}
	s.deliver("w", manifests...)
	s.stop()
	s.applyWorkWith("w", func(w *workv1.ManifestWork) {
		w.Spec.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}, manifests...)
	s.deleteWork("w")
	s.start()
	s.waitWorkGone("w")
	for _, manifest := range manifests {
		s.member.ExpectField(manifest, "{.kind}{.metadata.ownerReferences}{"+managedLabel+"}", "ConfigMap")
	}
}

func TestSharedApplyKeepsEveryOwnerReference(t *testing.T) {
	s := newScenario(t)
	for _, w := range []struct{ name, manager, data string }{
		{"a", "work-agent", "a: one"}, {"b", "work-agent", "a: one"}, {"c", "work-agent-other", "c: three"},
	} {
		s.applyWorkWith(w.name, withServerSideApply(workv1.ServerSideApplyConfig{FieldManager: w.manager, Force: true}), build.ConfigMap("c", w.data))
		s.waitHealthy(w.name)
	}
	s.editor.Patch(build.ConfigMap("c"), "{data: {a: edited}}")
	s.member.WaitField(build.ConfigMap("c"), ".data", `{"a":"one","c":"three"}`)
	s.Expect(s.member.Find(build.ConfigMap("c")).GetOwnerReferences()).To(HaveLen(3))
	s.expectIdle()
}

func TestIgnoreFieldsLeavesTheObjectUntilItsManifestChanges(t *testing.T) {
	s := newScenario(t)
	ignoring := withServerSideApply(workv1.ServerSideApplyConfig{Force: true, IgnoreFields: []workv1.IgnoreField{
		{Condition: workv1.IgnoreFieldsConditionOnSpokePresent, JSONPointers: []string{"/data/theirs"}},
	}})
	cm := build.ConfigMap("c", "ours: one, theirs: start")
	s.applyWorkWith("w", ignoring, cm)
	s.waitHealthy("w")
	s.editor.Patch(cm, "{data: {ours: edited, theirs: edited}}")
	s.expectIdle()
	s.member.ExpectField(cm, ".data", `{"ours":"edited","theirs":"edited"}`)
	s.applyWorkWith("w", ignoring, build.ConfigMap("c", "ours: two, theirs: start"))
	s.waitHealthy("w")
	s.member.ExpectField(cm, ".data", `{"ours":"two","theirs":"edited"}`)
}

func TestReadOnlyFeedbackFollowsAWatch(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.applyWorkWith("w", withConfig("", "configmaps", workv1.ManifestConfigOption{
		UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly},
		FeedbackRules:  []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "a", Path: ".data.a"}}}},
		ConditionRules: []workv1.ConditionRule{{Type: workv1.CelConditionExpressionsType, Condition: "Degraded", CelExpressions: []string{"object.data.a == 'bad'"}}},
	}), build.ConfigMap("c"))
	s.waitCondition("w", workv1.WorkApplied, "True")
	s.waitCondition("w", workv1.WorkAvailable, "False")
	s.member.CreateWithRetry(cm)
	s.waitCondition("w", workv1.WorkDegraded, "False ConditionRulesAggregated")
	s.editor.Patch(cm, "{data: {a: bad}}")
	s.waitCondition("w", workv1.WorkDegraded, "True ConditionRulesAggregated")
	s.Expect(s.work("w").Status.ResourceStatus.Manifests[0].StatusFeedbacks.Values).To(HaveExactElements(HaveField("Value.String", HaveValue(Equal("bad")))))
	s.expectIdle()
	s.removeWork("w")
	s.member.ExpectField(cm, "{.kind}{.metadata.labels}", "ConfigMap")
}

func TestCompleteWorkIsFrozen(t *testing.T) {
	s := newScenario(t)
	untilComplete := withConfig("batch", "jobs", workv1.ManifestConfigOption{
		ConditionRules: []workv1.ConditionRule{{Type: workv1.WellKnownConditionsType, Condition: workv1.ManifestComplete}},
	})
	j, cm := build.Job("j", "app:1"), build.ConfigMap("c")
	s.applyWorkWith("w", untilComplete, j, cm)
	s.waitCondition("w", workv1.WorkComplete, "True")
	s.member.Delete(j, background)
	s.applyWorkWith("w", untilComplete, build.Job("j", "app:2"), build.ConfigMap("new"))
	s.waitCondition("w", workv1.WorkComplete, "True")
	s.expectIdle()
	s.member.ExpectGone(j, build.ConfigMap("new"))
	s.member.ExpectPresent(cm)
	s.removeWork("w")
	s.member.ExpectGone(cm)
}

func (s *scenario) asTenant(w *workv1.ManifestWork) {
	w.Spec.Executor = &workv1.ManifestWorkExecutor{Subject: workv1.ManifestWorkExecutorSubject{
		Type: workv1.ExecutorSubjectTypeServiceAccount, ServiceAccount: &workv1.ManifestWorkSubjectServiceAccount{Namespace: s.ID, Name: "tenant"},
	}}
}

func TestExecutorLimitsAWork(t *testing.T) {
	s := newScenario(t)
	cm, theirs := nave(build.ConfigMap("c")), nave(build.ConfigMap("$ID").In("default"))
	s.deliver("admin", theirs)
	s.member.CreateWithRetry(build.ConfigMap("unlabelled"))
	s.applyWorkWith("existing", s.asTenant, build.ConfigMap("unlabelled"))
	s.waitCondition("existing", workv1.WorkAvailable, "True")
	s.applyWorkWith("w", s.asTenant, cm, theirs)
	s.waitCondition("w", workv1.WorkApplied, "False", "ConfigMap $ID/c: not allowed", "system:serviceaccount:$ID:tenant")
	s.member.ExpectGone(cm)
	s.member.CreateWithRetry(build.RoleBinding("tenant", "cluster-admin", "{kind: ServiceAccount, name: tenant}"))
	s.member.WaitField(cm, managedLabel, "true")

	// Naming an object that it may not touch gives a Work no claim on it.
	s.removeWork("admin")

	// Rights are checked again when the Work changes, and a refused policy does not come into force.
	kept := build.ConfigMap("kept")
	s.applyWorkWith("w", s.asTenant, cm, nave(kept, "on-delete=Keep"))
	s.waitHealthy("w")
	s.member.Delete(build.Object("rbac.authorization.k8s.io/v1", "RoleBinding", "tenant"))
	tenant := s.member.AsUser("system:serviceaccount:$ID:tenant")
	s.Eventually(func() error {
		return tenant.Client.List(t.Context(), &corev1.ConfigMapList{}, client.InNamespace(s.ID))
	}).Should(Satisfy(apierrors.IsForbidden))
	s.applyWorkWith("w", s.asTenant, cm, nave(kept, "on-delete=Delete"))
	s.waitCondition("w", workv1.WorkApplied, "False", "ConfigMap $ID/c: not allowed", "ConfigMap $ID/kept: not allowed")
	s.removeWork("w")
	s.member.ExpectGone(cm)
	s.member.ExpectPresent(kept, theirs)
}
