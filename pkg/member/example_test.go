package member_test

import (
	"fmt"
	"log"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/pkg/member"
)

// Once the manager is started, this agent asks the hub of the bootstrap kubeconfig to let the
// cluster join as "berlin", and from then on serves its Works.
func ExampleAddToManager() {
	// A real program takes this from controller-runtime's config.GetConfig.
	cluster := &rest.Config{Host: "https://berlin.invalid", QPS: -1}
	mgr, err := manager.New(cluster, manager.Options{})
	if err != nil {
		log.Fatal(err)
	}
	err = member.AddToManager(mgr, member.Options{
		ClusterName:         "berlin",
		BootstrapKubeconfig: "/etc/nave/bootstrap/kubeconfig",
	})
	fmt.Println(err)
	// Output: <nil>
}
