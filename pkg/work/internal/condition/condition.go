// Package condition reads the conditions of an object of any kind.
package condition

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Condition is an item of status.conditions. A field that is absent or of another type is zero.
type Condition struct {
	Type, Status, Reason, Message string
	ObservedGeneration            int64
}

// Of returns the object's condition of a type, or the zero Condition.
func Of(obj *unstructured.Unstructured, conditionType string) Condition {
	raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "conditions")
	items, _ := raw.([]any)
	for _, item := range items {
		if fields, _ := item.(map[string]any); fields["type"] == conditionType {
			c := Condition{Type: conditionType}
			c.Status, _ = fields["status"].(string)
			c.Reason, _ = fields["reason"].(string)
			c.Message, _ = fields["message"].(string)
			c.ObservedGeneration, _ = fields["observedGeneration"].(int64)
			return c
		}
	}
	return Condition{}
}

// True reports whether the status is True.
func (c Condition) True() bool { return c.Status == "True" }

// Detail returns the reason, or failing that the type, and the message.
func (c Condition) Detail() string {
	if c.Message == "" {
		return cmp.Or(c.Reason, c.Type)
	}
	return cmp.Or(c.Reason, c.Type) + ": " + c.Message
}
