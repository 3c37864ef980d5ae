package hub_test

import (
	"log"

	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/nave-fleet/nave/pkg/hub"
)

// A program that runs the hub agent beside controllers of its own.
func Example() {
	managerOptions := ctrl.Options{Scheme: runtime.NewScheme()}
	if err := hub.AddToScheme(managerOptions.Scheme); err != nil {
		log.Fatal(err)
	}
	options := hub.Options{Registration: true}
	config := options.ElectLeader(ctrl.GetConfigOrDie(), &managerOptions)
	mgr, err := ctrl.NewManager(config, managerOptions)
	if err != nil {
		log.Fatal(err)
	}
	if err := hub.AddToManager(mgr, options); err != nil {
		log.Fatal(err)
	}
	if err := mgr.Start(ctrl.SetupSignalHandler()); err != nil {
		log.Fatal(err)
	}
}
