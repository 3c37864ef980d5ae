package v1alpha1_test

import (
	"fmt"
	"log"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// What is left at its zero value is left out, and takes its default. A client that is to
// create the placement needs AddToScheme.
func ExampleClusterPlacement() {
	placement := v1alpha1.ClusterPlacement{
		ObjectMeta: metav1.ObjectMeta{Name: "shop"},
		Spec: v1alpha1.PlacementSpec{
			Resources: []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "Namespace", Name: "shop"}},
			Clusters:  v1alpha1.ClusterSelection{LabelSelector: &metav1.LabelSelector{}}, // Empty, it selects all.
			Apply:     v1alpha1.ApplyPolicy{OnDrift: v1alpha1.DriftReport},
		},
	}
	spec, err := yaml.Marshal(placement.Spec)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(spec))
	// Output:
	// apply:
	//   onDrift: Report
	// clusters:
	//   labelSelector: {}
	// resources:
	// - apiVersion: v1
	//   kind: Namespace
	//   name: shop
}
