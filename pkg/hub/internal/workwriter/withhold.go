package workwriter

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// WithholdSecrets takes the content of plain Secrets out of one Work, and changes nothing on its member.
func (w Writer) WithholdSecrets(ctx context.Context, part *works.Observed) error {
	api := w.Client.ManifestWorks(part.Cluster)
	work, err := api.Get(ctx, part.Name, metav1.GetOptions{})
	if err != nil {
		return client.IgnoreNotFound(err)
	}
	changed, err := works.WithholdSecrets(work)
	if err == nil && changed {
		work, err = api.Update(ctx, work, metav1.UpdateOptions{})
		countWrite(updated, err)
	}
	if err != nil {
		return fmt.Errorf("taking plain Secrets out of ManifestWork %s/%s: %w", part.Cluster, part.Name, err)
	}
	w.Store.Wrote(works.Observe(work, nil))
	return nil
}
