// Package version says which build of Nave is running.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
)

// Unknown is the version of a build that neither a release nor the Go command stamped.
const Unknown = "v0.0.0-unknown"

// release is set by the linker, for a release.
var release string

// Get returns a semantic version with a leading "v": the release's, or else the one that the Go
// command took from the module or the checkout.
func Get() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return Unknown
}

// Line returns what a command prints for --version.
func Line(command string) string {
	return fmt.Sprintf("%s %s (%s, %s/%s)\n", command, Get(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// Metric returns the series that tells Prometheus which build of a component is running.
func Metric(component string) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "nave_build_info", Help: "Always 1. The labels say which build is running.",
		ConstLabels: prometheus.Labels{"component": component, "version": Get(), "goversion": runtime.Version()},
	}, func() float64 { return 1 })
}
