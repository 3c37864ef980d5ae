package render

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// CheckMix says why a content that has parts of others does not render for a cluster for which each of
// those does. A failure that one of them has too is left to Render, and stops only that cluster.
func CheckMix(placement string, mixed *Content, originals []*Content, chosen []*schedule.Cluster) error {
	if len(mixed.Overrides)+len(mixed.Choices) == 0 {
		return nil
	}
	tryMixed := newTrial(placement, mixed)
	var tryOriginals []func(*schedule.Cluster) error
	for _, original := range originals {
		tryOriginals = append(tryOriginals, newTrial(placement, original))
	}
	for _, cluster := range chosen {
		err := tryMixed(cluster)
		if err != nil && !slices.ContainsFunc(tryOriginals, func(try func(*schedule.Cluster) error) bool { return try(cluster) != nil }) {
			return fmt.Errorf("on cluster %s: %w", cluster.Name, err)
		}
	}
	return nil
}

// newTrial returns a function that says why a content's overrides fail on a cluster. It renders each variant once.
func newTrial(placement string, content *Content) func(*schedule.Cluster) error {
	undivided := *content
	undivided.Replicas = nil
	renderer, invalid := New(placement, &undivided, nil)
	failures := map[[sha256.Size]byte]error{}
	return func(cluster *schedule.Cluster) error {
		if invalid != nil {
			return invalid
		}
		variant, err := renderer.Variant(cluster)
		if err != nil {
			return err
		}
		if _, isTried := failures[variant.Key]; !isTried {
			_, failures[variant.Key] = renderer.Render(variant)
		}
		return failures[variant.Key]
	}
}
