package works

import "github.com/nave-fleet/nave/apis/v1alpha1"

// RetryToken returns the token of the last retry that was requested of the Work's revision, or "".
func (o *Observed) RetryToken() string {
	if o.foreign == nil {
		return ""
	}
	return o.foreign.Annotations[v1alpha1.AnnotationRetry]
}
