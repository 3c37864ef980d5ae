package shards

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const shop build.Manifest = `{apiVersion: nave.dev/v1alpha1, kind: ClusterPlacement, metadata: {name: shop}, spec: {clusters: {labelSelector: {}}, manifests: [
	{apiVersion: v1, kind: Namespace, metadata: {name: shop}},
	{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: web}, data: {color: red}},
	{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web}, spec: {replicas: 2, selector: {matchLabels: {app: web}},
		template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "example.com/web:%d"}]}}}}]}}`

// BenchmarkStoredBytes has a real member join and take a placement, and prints what the hub's
// etcd then holds for them: each key's bytes, and how often it has been written.
func BenchmarkStoredBytes(b *testing.B) {
	g, ctx := harness.New(b, harness.FleetSlowPoll, ""), b.Context()
	hub := g.On(fleet.ForTest(b, fleet.ClusterOptions{Name: fleet.HubName, HubCRDs: true, Controllers: true}))
	member := fleet.ForTest(b, fleet.ClusterOptions{Name: "berlin", MemberCRDs: true, Workloads: true})
	g.Expect(hub.StartAgent(ctx, fleet.HubAgent)).Error().To(Succeed())
	g.Expect(member.StartAgent(ctx, fleet.MemberAgent, "--cluster-name=berlin", "--bootstrap-kubeconfig="+hub.Kubeconfig)).Error().To(Succeed())

	hub.AcceptMember("berlin")
	g.Eventually(harness.Read(hub, build.Cluster("berlin").Obj())).Should(HaveField("Status.Allocatable", Not(BeEmpty())))

	for version, when := range []string{"After the first delivery", "After a change of image"} {
		hub.Apply(shop.Format(version))
		hub.WaitPlacement(shop, harness.HaveReason(v1alpha1.ReasonHealthy))

		fmt.Fprintf(os.Stdout, "%s:\n bytes writes key\n", when)
		for _, entry := range stored(g, hub.Cluster) {
			if key := string(entry.Key); strings.Contains(key, "berlin") || strings.Contains(key, "shop") {
				fmt.Fprintf(os.Stdout, "%6d %6d %s\n", len(entry.Key)+len(entry.Value), entry.Version, key)
			}
		}
	}
}

type entry struct {
	Key, Value []byte
	Version    int `json:",string"`
}

// stored reads all of Kubernetes' keys through etcd's JSON gateway.
func stored(g Gomega, cluster *fleet.Cluster) []entry {
	query, err := json.Marshal(map[string][]byte{"key": []byte("/registry/"), "range_end": []byte("/registry0")})
	g.Expect(err).To(Succeed())
	response, err := http.Post(cluster.Etcd+"/v3/kv/range", "application/json", bytes.NewReader(query))
	g.Expect(err).To(Succeed())
	defer response.Body.Close()
	var answer struct{ KVs []entry }
	g.Expect(json.NewDecoder(response.Body).Decode(&answer)).To(Succeed())
	g.Expect(answer.KVs).NotTo(BeEmpty())
	return answer.KVs
}
