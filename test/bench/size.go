package main

import (
	"fmt"
	"strconv"
	"strings"
)

// A size is how many clusters get how many placements of how many objects.
type size struct{ clusters, placements, objects int }

func (s size) works() int { return s.clusters * s.placements }

func (s *size) String() string { return fmt.Sprintf("%dx%dx%d", s.clusters, s.placements, s.objects) }

// Set implements flag.Value.
func (s *size) Set(text string) error {
	_, err := fmt.Sscanf(text, "%dx%dx%d", &s.clusters, &s.placements, &s.objects)
	if err != nil || s.String() != text || s.clusters < 1 || s.placements < 1 || s.objects < 3 || s.objects > 500 {
		return fmt.Errorf("%q is not clusters, placements and from 3 to 500 objects, as in 200x10x3", text)
	}
	return nil
}

type sizes []size

func (s *sizes) String() string {
	var texts []string
	for _, one := range *s {
		texts = append(texts, one.String())
	}
	return strings.Join(texts, ",")
}

// Set implements flag.Value.
func (s *sizes) Set(text string) error {
	*s = nil
	for part := range strings.SplitSeq(text, ",") {
		var one size
		if err := one.Set(part); err != nil {
			return err
		}
		*s = append(*s, one)
	}
	return nil
}

type fleetSizes []int

func (s *fleetSizes) String() string {
	var texts []string
	for _, clusters := range *s {
		texts = append(texts, strconv.Itoa(clusters))
	}
	return strings.Join(texts, ",")
}

// Set implements flag.Value.
func (s *fleetSizes) Set(text string) error {
	*s = nil
	for part := range strings.SplitSeq(text, ",") {
		clusters, err := strconv.Atoi(part)
		if err != nil || clusters < smallestFleet {
			return fmt.Errorf("%q is not a number of clusters from %d", part, smallestFleet)
		}
		*s = append(*s, clusters)
	}
	return nil
}
