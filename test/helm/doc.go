// Package helm tests charts with Helm as the oracle. Each chart is installed, upgraded, rolled back and
// removed by the helm command on one cluster and by Nave on another. After each step the two must have the
// same objects, and must have run the same hooks in the same order.
package helm
