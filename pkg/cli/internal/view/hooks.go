package view

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// applyHook shows a hook by its own condition, which is nil for an ordinary object.
func (o *Object) applyHook(c *metav1.Condition) {
	switch {
	case c == nil:
	case c.Reason == v1alpha1.ReasonHookSucceeded:
		o.setState(Healthy, c.Reason, c.Message)
	case c.Reason == v1alpha1.ReasonHookNotRun:
		o.setState(Applied, c.Reason, c.Message)
	case c.Reason == v1alpha1.ReasonHookRunning:
		o.setState(Progressing, c.Reason, c.Message)
	case c.Reason == v1alpha1.ReasonHookFailed:
		o.setState(Degraded, c.Reason, c.Message)
	}
}
