package works

import (
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"
)

// Executor is the ServiceAccount on a member whose rights a Work is applied with. The zero value is none.
type Executor struct{ Namespace, Name string }

// Spec returns the executor in the form of a Work's spec, or nil.
func (e Executor) Spec() *workv1.ManifestWorkExecutor {
	if e == (Executor{}) {
		return nil
	}
	return &workv1.ManifestWorkExecutor{Subject: workv1.ManifestWorkExecutorSubject{
		Type:           workv1.ExecutorSubjectTypeServiceAccount,
		ServiceAccount: &workv1.ManifestWorkSubjectServiceAccount{Namespace: e.Namespace, Name: e.Name},
	}}
}

func executorOf(spec *workv1.ManifestWorkSpec) Executor {
	if spec.Executor == nil || spec.Executor.Subject.ServiceAccount == nil {
		return Executor{}
	}
	return Executor(*spec.Executor.Subject.ServiceAccount)
}

// HasExecutor reports whether any Work that has not been deleted has this executor.
func (p Parts) HasExecutor(executor Executor) bool {
	return slices.ContainsFunc(p, func(part *Observed) bool { return !part.Deleting && part.spec().executor == executor })
}

const kindBinding = "ExecutorBinding"

// Binding returns the owner of the Works that bind a TenantPlacement's default executor.
func (o Owner) Binding() Owner {
	return Owner{Kind: kindBinding, Namespace: o.Namespace, Name: "executor-" + o.Prefix()}
}
