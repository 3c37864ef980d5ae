//go:build !linux || race

package serve

// addressSpaceLimiter leaves memory to the guard. Only Linux enforces such a limit, and the race detector could not keep to it.
func addressSpaceLimiter() func(memory int64) { return func(int64) {} }
