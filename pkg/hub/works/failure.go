package works

import (
	"hash/fnv"
	"regexp"
)

// Failure is the set of objects that a report finds fault with, as a Bloom filter. The zero value is no failure.
// It is a stored format. A false match only keeps a cluster from counting for or against a revision.
type Failure uint64

// namedObject finds "Deployment shop/web" at the start of each entry of an agent's message. A Work's
// status has the health of single objects nowhere else.
var namedObject = regexp.MustCompile(`(?:^|; )([A-Z][A-Za-z0-9]* [^ ]+): `)

// FailureOf returns what a report finds fault with. It is not zero, even if the report names no object.
func FailureOf(report Report) Failure {
	failure := Failure(1)
	for _, found := range namedObject.FindAllStringSubmatch(report.Message, -1) {
		hash := fnv.New64a()
		hash.Write([]byte(found[1]))
		sum := hash.Sum64()
		failure |= 1<<(sum%64) | 1<<(sum>>32%64)
	}
	return failure
}

// Covers reports whether a report is of a failure, and names no object beyond these.
func (f Failure) Covers(report Report) bool {
	return f != 0 && !report.Healthy && report.Reason != "" && FailureOf(report)&^f == 0
}
