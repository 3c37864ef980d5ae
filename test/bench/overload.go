package main

import (
	"context"
	"errors"
	"log"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

const (
	overloadAttempts = 20
	overloadGap      = 2 * time.Second
)

// retryOverload repeats a call that a busy server fails, as an agent would, so that one timeout does not end a long run.
func retryOverload(ctx context.Context, call func() error) error {
	for attempt := 1; ; attempt++ {
		err := call()
		if err == nil || !isOverload(err) || attempt == overloadAttempts || sleep(ctx, overloadGap) != nil {
			return err
		}
		log.Printf("  Trying again after: %v", err)
	}
}

func isOverload(err error) bool {
	return apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsTooManyRequests(err) || apierrors.IsInternalError(err) ||
		apierrors.IsServiceUnavailable(err) || errors.Is(err, context.DeadlineExceeded) || utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
}
