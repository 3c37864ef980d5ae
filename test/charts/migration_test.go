package charts

import (
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/fleet"
)

// TestMigrationFromOCM follows docs/migration.md. It needs NAVE_OCM_WORK to name Open Cluster
// Management's "work" binary.
func TestMigrationFromOCM(t *testing.T) {
	theirs := os.Getenv("NAVE_OCM_WORK")
	if theirs == "" {
		t.Skip("NAVE_OCM_WORK names no binary")
	}
	t.Parallel()
	s := newScenario(t, fleet.ForTest(t, fleet.ClusterOptions{Kubelet: true, HubCRDs: true, MemberCRDs: true}))
	var ocm *fleet.Process
	var uid string

	s.step("OCM delivers a Work", func(s *scenario) {
		s.Shell(`kubectl create -f - <<EOF
{apiVersion: v1, kind: List, items: [
  {apiVersion: v1, kind: Namespace, metadata: {name: local, labels: {open-cluster-management.io/cluster-name: local}}},
  {apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, spec: {hubAcceptsClient: true},
    metadata: {name: local, finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]}},
  {apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: local, name: old}, spec: {workload: {manifests: [
    {apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: greeting}, data: {text: first}}]}}}]}
EOF`)
		listen, err := s.ReserveAddress()
		s.Expect(err).To(Succeed())
		ocm, err = s.StartProcess("ocm", theirs, "agent", "--kubeconfig="+s.Kubeconfig, "--workload-source-config="+s.Kubeconfig,
			"--spoke-cluster-name=local", "--agent-id=klusterlet-uid", "--disable-leader-election", "--listen="+listen, "--namespace=default")
		s.Expect(err).To(Succeed())
		uid = string(s.waitDelivered("first").UID)
	})

	s.step("Nave's agent joins in its place", func(s *scenario) {
		s.Shell("kubectl nave init --set replicas=1 --set registration.enabled=false")
		invitation := s.Shell("kubectl nave init --set registration.enabled=true")
		ocm.Kill()
		request := s.Shell(strings.Replace(fleet.Suggested(invitation), "NAME", "local --set replicas=1 --set-string agentID=klusterlet-uid", 1))
		s.Shell(fleet.Suggested(request) + " --wait")
		s.Shell("kubectl -n local wait --for=condition=Progressing=false manifestwork/old --timeout=2m")
	})

	s.step("a placement takes the Work's place", func(s *scenario) {
		s.deliver("first")
		s.Eventually(s.Shell).WithArguments("kubectl -n local get manifestworks -l nave.dev/placement -o jsonpath={..conditions}").ShouldNot(BeEmpty())
		s.Shell("kubectl -n local delete manifestwork old --timeout=2m; kubectl wait --for=condition=Ready clusterplacement/greeting --timeout=2m")
		s.deliver("second")
		s.Expect(s.waitDelivered("second")).To(SatisfyAll(HaveField("UID", BeEquivalentTo(uid)), HaveField("OwnerReferences", BeEmpty())))
	})
}
