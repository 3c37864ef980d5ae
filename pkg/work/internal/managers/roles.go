package managers

import "regexp"

// KubeFleet is the field manager of KubeFleet's member agent.
const KubeFleet = "work-api-agent"

// A manager's name is all that the server records of it. It is the start of the client's user
// agent, unless the client chooses another.
var (
	// Browsers send "Mozilla", and Lens "node-fetch".
	people = regexp.MustCompile(`(?i)^((kubectl|oc)([-.].*)?|k9s|kubecolor|curl|mozilla|node-fetch|(free|open)?lens|headlamp.*|dashboard(-api)?|` +
		`googlecloudconsole|postmanruntime)$`)
	tools = regexp.MustCompile(`(?i)^(kubectl(-(client-side-apply|create|replace|last-applied))?|oc|work-api-agent|application/apply-patch|` +
		`(helm|helmfile|helmwave|argocd|kustomize|flux|fluxd|terraform|opentofu|hashicorp|pulumi|kapp|kpt|configsync|fleetagent|karmada|` +
		`werf|nelm|skaffold|tilt|tanka|kubecfg|timoni|kluctl|zarf|spinnaker|ansible|deploy)([-_.@/ ].*)?)$`)
	controllers = regexp.MustCompile(`(?i)controller|operator|manager|inject|webhook|admission|autoscal|scheduler|provisioner|reconciler|` +
		`^(kube-apiserver|kubelet|k3s|pilot-discovery|istiod|keda|kyverno|gatekeeper|reloader|openshift.*|.*crossplane.*)$`)
)

// IsPerson reports whether the manager is a client that people use by hand.
func (e Entry) IsPerson() bool { return people.MatchString(e.Manager) }

// IsTool reports whether the manager is known to deploy manifests. kubectl is both that and a person.
func (e Entry) IsTool() bool { return tools.MatchString(e.Manager) }

// IsController reports whether the manager's name says that it is a controller, other than a tool's.
func (e Entry) IsController() bool {
	return controllers.MatchString(e.Manager) && !e.IsTool() && !e.IsPerson()
}
