package managers

import "testing"

func TestRoles(t *testing.T) {
	type roles struct{ person, tool, controller bool }
	for want, names := range map[roles][]string{
		{person: true}:             {"kubectl-edit", "kubectl-patch", "kubectl-rollout", "kubectl.exe", "k9s", "Mozilla", "node-fetch"},
		{person: true, tool: true}: {"kubectl", "kubectl-create", "kubectl-client-side-apply", "oc"},
		{tool: true}:               {"helm", "helm-controller", "argocd-controller", "kustomize-controller", "Terraform", "pulumi-kubernetes-1a2b", "deploy@node"},
		{controller: true}:         {"kube-controller-manager", "cert-manager-cainjector", "admissionsenforcer", "manager", "deployment-controller", "ocs-operator"},
		{}:                         {"Go-http-client", "nave", "work-agent", "helmsman2"},
	} {
		for _, name := range names {
			e := Entry{Manager: name}
			if got := (roles{e.IsPerson(), e.IsTool(), e.IsController()}); got != want {
				t.Errorf("%s is %+v, want %+v", name, got, want)
			}
		}
	}
}
