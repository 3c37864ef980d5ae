// Package apiserver says when an API server's "no" can be believed.
package apiserver

import (
	"context"
	"net/http"
	"time"

	"k8s.io/client-go/rest"
)

// Ready reports whether a server has finished starting. Until then it already answers, but lists no
// custom kinds and grants no roles. So ask this first, and only then take an absence or a refusal for true.
// A server that hides /readyz counts as ready.
func Ready(ctx context.Context, server rest.Interface) bool {
	var code int
	server.Get().AbsPath("/readyz").Timeout(10 * time.Second).Do(ctx).StatusCode(&code)
	return code != 0 && code < http.StatusInternalServerError
}
