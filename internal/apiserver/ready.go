// Package apiserver checks whether an API server has finished starting.
package apiserver

import (
	"context"
	"net/http"
	"time"

	"k8s.io/client-go/rest"
)

// Ready reports whether a server has finished starting. Until then it responds, but lists no custom kinds
// and grants no roles, so check this before trusting a NotFound or a Forbidden. A server that hides
// /readyz counts as ready.
func Ready(ctx context.Context, server rest.Interface) bool {
	var code int
	server.Get().AbsPath("/readyz").Timeout(10 * time.Second).Do(ctx).StatusCode(&code)
	return code != 0 && code < http.StatusInternalServerError
}
