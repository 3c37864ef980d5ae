package e2e

import (
	"fmt"
	"strings"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/gitserver"
	"github.com/nave-fleet/nave/test/harness"
)

// deliverPlacementsFromGit joins the hub to itself, runs examples/fleet with berlin as the only other member, and has
// the hub leave again. It is a step of an installation, since it needs both charts' roles and policies.
func (i *installation) deliverPlacementsFromGit(invitation string) {
	const rootFile, greetingFile = "placements/fleet.yaml", "placements/greeting.yaml"
	repository := gitserver.Repository(i.T, gitserver.Options{})
	onLoopback := strings.NewReplacer("https://git.example.com/fleet.git", repository.URL, "- name: git\n", "- name: git\n    insecure: true\n")
	files := gitserver.Files{}
	for _, name := range []string{rootFile, greetingFile, "greeting/configmap.yaml"} {
		files[name] = onLoopback.Replace(string(i.example("fleet/" + name)))
	}
	push := func() {
		i.T.Helper()
		i.Expect(repository.ForcePush(gitserver.DefaultBranch, "Change the fleet", files)).Error().NotTo(HaveOccurred())
		i.hub.Shell("kubectl nave refresh fleet")
	}
	root := &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", "fleet")}
	greeting := &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", "greeting")}
	delivered := build.ConfigMap("greeting").In("default")
	says := func(conditionType, text string) OmegaMatcher {
		return HaveField("Conditions", ContainElement(And(HaveField("Type", conditionType), HaveField("Message", ContainSubstring(text)))))
	}

	i.T.Log("the hub joins itself, and delivers a placement that waits for approval")
	request := i.hub.Shell(strings.Replace(fleet.Suggested(invitation), "NAME", fleet.HubName+" --set replicas=1 --credential token", 1))
	i.hub.Shell(fleet.Suggested(request) + " --wait")
	i.Expect(harness.Get(i.hub, build.Cluster(fleet.HubName).Obj()).Spec.Taints).To(
		ContainElement(And(HaveField("Key", v1alpha1.TaintHub), HaveField("Effect", clusterv1.TaintEffectNoSelect))))
	i.Expect(repository.Commit(gitserver.DefaultBranch, "Start the fleet", files)).Error().NotTo(HaveOccurred())
	i.hub.Shell("kubectl apply -f - <<'EOF'\n" + files[rootFile] + "EOF")
	i.waitReady(root, fleet.HubName)
	waiting := i.hub.WaitPlacement(greeting, harness.HaveReason(v1alpha1.ReasonAwaitingApproval))

	i.T.Log("orders and a refresh are no drift")
	i.hub.Shell(fmt.Sprintf(`kubectl nave approve greeting --stage prod --revision %s
		kubectl nave pause greeting
		kubectl nave refresh greeting
		kubectl nave resume greeting`, waiting.Revision))
	i.waitReady(greeting, berlin)
	i.on(berlin).ExpectField(delivered, ".data.text", "hello")
	i.hub.ExpectGone(delivered)
	i.waitReady(root, fleet.HubName)
	i.Expect(harness.Get(i.hub, greeting).ObjectMeta).To(And(HaveField("Generation", int64(1)), HaveField("Annotations", HaveKey(v1alpha1.AnnotationRefresh))))
	i.Expect(i.hub.Shell("! kubectl nave delete greeting")).To(ContainSubstring("placement fleet delivers greeting"))

	i.T.Log("a commit can neither lift a gate nor give an order")
	files[greetingFile] = strings.Replace(files[greetingFile], ", approval: true", "", 1)
	push()
	i.hub.WaitPlacement(greeting, harness.HaveReason(v1alpha1.ReasonAwaitingConfirmation))
	i.hub.WaitPlacement(root, harness.HaveRevision(2), harness.HaveReason(v1alpha1.ReasonHealthy))
	files["placements/order.yaml"] = string(build.Object("nave.dev/v1alpha1", "PlacementOrder", "go").In(fleet.Namespace).
		With("spec: {placement: {name: greeting}, action: Restart}"))
	push()
	i.hub.WaitPlacement(root, says(v1alpha1.ConditionStalled, "a PlacementOrder is never delivered"))

	i.T.Log("a dropped file removes nothing until someone says so")
	delete(files, "placements/order.yaml")
	delete(files, greetingFile)
	push()
	i.hub.WaitPlacement(root, says(v1alpha1.ConditionReady, "kubectl nave delete greeting"))
	i.on(berlin).ExpectPresent(delivered)
	i.hub.Shell("kubectl nave delete greeting")
	i.on(berlin).ExpectGone(delivered)
	i.waitReady(root, fleet.HubName)

	i.T.Log("a commit that cuts the placement off from its repository is corrected by hand")
	working := files[rootFile]
	files[rootFile] = strings.Replace(working, "path: placements", "path: elsewhere", 1)
	push()
	i.hub.WaitPlacement(root, says(v1alpha1.ConditionStalled, "the path elsewhere does not exist"))
	files[rootFile] = working
	push()
	i.hub.Shell("kubectl apply -f - <<'EOF'\n" + working + "EOF")
	i.hub.WaitPlacement(root, harness.HaveRevision(5))
	i.waitReady(root, fleet.HubName)

	i.T.Log("the placement that delivers itself is deleted, and the hub leaves")
	i.hub.Shell("kubectl nave delete fleet")
	i.Expect(i.hub.Works(client.InNamespace(fleet.HubName))).To(BeEmpty())
	i.hub.Shell("kubectl nave leave")
	i.hub.WaitGone(build.Cluster(fleet.HubName).Obj())
}
