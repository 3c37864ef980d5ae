package member_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// everywhere makes a config match every object of a resource in the scene's namespace.
func everywhere(group, resource string, config workv1.ManifestConfigOption) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		config.ResourceIdentifier = workv1.ResourceIdentifier{Group: group, Resource: resource, Namespace: "*", Name: "*"}
		w.Spec.ManifestConfigs = []workv1.ManifestConfigOption{config}
	}
}

func applying(config workv1.ServerSideApplyConfig) func(*workv1.ManifestWork) {
	return everywhere("", "configmaps", workv1.ManifestConfigOption{
		UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeServerSideApply, ServerSideApply: &config},
	})
}

func TestPlainManifestsAreOwnedByReferenceUnlessOrphaned(t *testing.T) {
	s := newScene(t)
	owned, orphaned := configMap("owned", ""), configMap("orphaned", "")
	s.create(owned)
	s.place("w", owned, orphaned)
	s.is(owned, ".metadata.ownerReferences[*].uid}{.metadata.annotations", string(s.uid(s.inventory("w"))))
	s.deliverWith("w", func(w *workv1.ManifestWork) {
		w.Spec.DeleteOption = &workv1.DeleteOption{
			PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan,
			SelectivelyOrphan: &workv1.SelectivelyOrphan{OrphaningRules: []workv1.OrphaningRule{{Resource: "configmaps", Namespace: s.id, Name: "orphaned"}}},
		}
	}, owned, orphaned)
	s.healthy("w")
	s.is(orphaned, ".metadata.ownerReferences", "")
	s.remove("w")
	s.gone(owned)
	s.uid(orphaned)
}

func TestOrphaningJustBeforeDeletionIsHonoured(t *testing.T) {
	s := newScene(t)
	manifests := []string{configMap("plain", ""), nave(configMap("c", ""), "on-delete=Delete")}
	s.place("w", manifests...)
	s.stop()
	s.deliverWith("w", func(w *workv1.ManifestWork) {
		w.Spec.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}, manifests...)
	s.withdraw("w")
	s.start()
	s.withdrawn("w")
	for _, manifest := range manifests {
		s.is(manifest, ".kind}{.metadata.ownerReferences}{"+managedLabel, "ConfigMap")
	}
}

func TestSharedApplyKeepsEveryOwnerReference(t *testing.T) {
	s := newScene(t)
	for _, w := range []struct{ name, manager, data string }{
		{"a", "work-agent", "a: one"}, {"b", "work-agent", "a: one"}, {"c", "work-agent-other", "c: three"},
	} {
		s.deliverWith(w.name, applying(workv1.ServerSideApplyConfig{FieldManager: w.manager, Force: true}), configMap("c", w.data))
		s.healthy(w.name)
	}
	s.edit(configMap("c", ""), "{data: {a: edited}}")
	s.becomes(configMap("c", ""), ".data", `{"a":"one","c":"three"}`)
	s.Expect(s.live(configMap("c", "")).GetOwnerReferences()).To(HaveLen(3))
	s.rests()
}

func TestIgnoreFieldsLeavesTheObjectUntilItsManifestChanges(t *testing.T) {
	s := newScene(t)
	ignoring := applying(workv1.ServerSideApplyConfig{Force: true, IgnoreFields: []workv1.IgnoreField{
		{Condition: workv1.IgnoreFieldsConditionOnSpokePresent, JSONPointers: []string{"/data/theirs"}},
	}})
	cm := configMap("c", "ours: one, theirs: start")
	s.deliverWith("w", ignoring, cm)
	s.healthy("w")
	s.edit(cm, "{data: {ours: edited, theirs: edited}}")
	s.rests()
	s.is(cm, ".data", `{"ours":"edited","theirs":"edited"}`)
	s.deliverWith("w", ignoring, configMap("c", "ours: two, theirs: start"))
	s.healthy("w")
	s.is(cm, ".data", `{"ours":"two","theirs":"edited"}`)
}

func TestReadOnlyFeedbackFollowsAWatch(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.deliverWith("w", everywhere("", "configmaps", workv1.ManifestConfigOption{
		UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeReadOnly},
		FeedbackRules:  []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "a", Path: ".data.a"}}}},
		ConditionRules: []workv1.ConditionRule{{Type: workv1.CelConditionExpressionsType, Condition: "Degraded", CelExpressions: []string{"object.data.a == 'bad'"}}},
	}), configMap("c", ""))
	s.says("w", workv1.WorkApplied, "True")
	s.says("w", workv1.WorkAvailable, "False")
	s.create(cm)
	s.says("w", workv1.WorkDegraded, "False ConditionRulesAggregated")
	s.edit(cm, "{data: {a: bad}}")
	s.says("w", workv1.WorkDegraded, "True ConditionRulesAggregated")
	s.Expect(s.work("w").Status.ResourceStatus.Manifests[0].StatusFeedbacks.Values).To(HaveExactElements(HaveField("Value.String", HaveValue(Equal("bad")))))
	s.rests()
	s.remove("w")
	s.is(cm, ".kind}{.metadata.labels", "ConfigMap")
}

func TestCompleteWorkIsFrozen(t *testing.T) {
	s := newScene(t)
	untilComplete := everywhere("batch", "jobs", workv1.ManifestConfigOption{
		ConditionRules: []workv1.ConditionRule{{Type: workv1.WellKnownConditionsType, Condition: workv1.ManifestComplete}},
	})
	j, cm := job("j", "app:1", ""), configMap("c", "")
	s.deliverWith("w", untilComplete, j, cm)
	s.says("w", workv1.WorkComplete, "True")
	s.delete(j)
	s.deliverWith("w", untilComplete, job("j", "app:2", ""), configMap("new", ""))
	s.says("w", workv1.WorkComplete, "True")
	s.rests()
	s.gone(j, configMap("new", ""))
	s.uid(cm)
	s.remove("w")
	s.gone(cm)
}

func (s *scene) asTenant(w *workv1.ManifestWork) {
	w.Spec.Executor = &workv1.ManifestWorkExecutor{Subject: workv1.ManifestWorkExecutorSubject{
		Type: workv1.ExecutorSubjectTypeServiceAccount, ServiceAccount: &workv1.ManifestWorkSubjectServiceAccount{Namespace: s.id, Name: "tenant"},
	}}
}

func TestExecutorLimitsAWork(t *testing.T) {
	s := newScene(t)
	cm, theirs := nave(configMap("c", "")), nave(in("default", configMap("$ID", "")))
	s.place("admin", theirs)
	s.create(configMap("unlabelled", ""))
	s.deliverWith("existing", s.asTenant, configMap("unlabelled", ""))
	s.says("existing", workv1.WorkAvailable, "True")
	s.deliverWith("w", s.asTenant, cm, theirs)
	s.says("w", workv1.WorkApplied, "False", "ConfigMap $ID/c: not allowed", "system:serviceaccount:$ID:tenant")
	s.gone(cm)
	s.create(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: tenant},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}, subjects: [{kind: ServiceAccount, name: tenant}]}`)
	s.becomes(cm, managedLabel, "true")

	// Naming an object that it may not touch gives a Work no claim on it.
	s.remove("admin")

	// Rights are checked again when the Work changes, and a refused policy does not come into force.
	kept := configMap("kept", "")
	s.deliverWith("w", s.asTenant, cm, nave(kept, "on-delete=Keep"))
	s.healthy("w")
	s.delete("{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: tenant}}")
	tenant, err := s.member.AddUser("system:serviceaccount:" + s.id + ":tenant")
	s.Expect(err).NotTo(HaveOccurred())
	asThem, err := tenant.NewClient()
	s.Expect(err).NotTo(HaveOccurred())
	s.Eventually(func() error { return asThem.List(t.Context(), &corev1.ConfigMapList{}, client.InNamespace(s.id)) }).Should(Satisfy(apierrors.IsForbidden))
	s.deliverWith("w", s.asTenant, cm, nave(kept, "on-delete=Delete"))
	s.says("w", workv1.WorkApplied, "False", "ConfigMap $ID/c: not allowed", "ConfigMap $ID/kept: not allowed")
	s.remove("w")
	s.gone(cm)
	s.uid(kept)
	s.uid(theirs)
}
