package errorclass

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestIsTransient(t *testing.T) {
	internal := func(message string) error { return apierrors.NewInternalError(errors.New(message)) }
	forbidden := func(message string) error {
		return apierrors.NewForbidden(schema.GroupResource{Resource: "configmaps"}, "a", errors.New(message))
	}
	for want, errs := range map[bool][]error{
		true: {
			apierrors.NewTooManyRequests("busy", 1), apierrors.NewServiceUnavailable("starting"), apierrors.NewTimeoutError("slow", 0),
			internal("etcdserver: leader changed"), &url.Error{Op: "Patch", Err: io.EOF},
			forbidden(`User "agent" cannot patch resource "configmaps" in API group "" in the namespace "shop"`),
			forbidden("not yet ready to handle request"), apierrors.NewUnauthorized("Unauthorized"),
		},
		false: {
			forbidden("exceeded quota"), forbidden(`user "tenant" is attempting to grant RBAC permissions not currently held`),
			apierrors.NewBadRequest("no"), errors.New("no such field"),
			internal("etcdserver: request is too large"), internal("failed to create typed patch object"), internal(`admission webhook "a" denied the request`),
		},
	} {
		for _, err := range errs {
			if got := IsTransient(fmt.Errorf("writing: %w", err)); got != want {
				t.Errorf("IsTransient(%v) = %t", err, got)
			}
		}
	}
}
