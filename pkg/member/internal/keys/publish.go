package keys

import (
	"context"
	"encoding/json"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

func (r *Ring) publish(ctx context.Context) error {
	r.mu.Lock()
	current := r.current
	r.mu.Unlock()
	cluster := r.config.Cluster.Get()
	if current == nil || cluster == nil {
		return nil
	}
	stranded := registration.AgentInfoOf(cluster).StrandedObjects
	if r.config.Stranded != nil {
		if objects, known := r.config.Stranded(); known {
			stranded = objects
		}
	}
	info := encodeAgentInfo(current, stranded)
	if cluster.GetAnnotations()[v1alpha1.AnnotationAgent] == info {
		return nil
	}
	cluster = cluster.DeepCopy()
	cluster.SetAnnotations(labels.Merge(cluster.GetAnnotations(), map[string]string{v1alpha1.AnnotationAgent: info}))
	// An Open Cluster Management hub lets a member update its ManagedCluster, but not patch it.
	if _, err := r.config.Cluster.Client.Update(ctx, cluster, metav1.UpdateOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("annotating ManagedCluster %s: %w", cluster.GetName(), err)
	}
	return nil
}

func isPublished(cluster *unstructured.Unstructured, key *seal.PublicKey) bool {
	return cluster != nil && cluster.GetAnnotations()[v1alpha1.AnnotationAgent] == encodeAgentInfo(key, registration.AgentInfoOf(cluster).StrandedObjects)
}

func encodeAgentInfo(key *seal.PublicKey, stranded int) string {
	// Strings always marshal.
	text, _ := json.Marshal(v1alpha1.AgentInfo{
		Features:        []string{v1alpha1.FeaturePolicies, v1alpha1.FeatureSealing, v1alpha1.FeatureRetention},
		SealingKey:      key.String(),
		StrandedObjects: stranded,
	})
	return string(text)
}
