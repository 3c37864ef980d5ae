package member_test

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/build"
)

// BenchmarkRepairInALargeWork undoes an edit of one object in a Work at the limits: 1,000 objects and 4 MiB.
// The processor time includes the test's own polling.
func BenchmarkRepairInALargeWork(b *testing.B) {
	s := prepareScenario(b, sharedHub(b), sharedMember(b))
	s.SetDefaultEventuallyTimeout(5 * time.Minute)
	s.start()
	data := []string{"a: one"}
	for i := range 48 {
		data = append(data, fmt.Sprintf("setting-%d: x%066d", i, i))
	}
	var manifests []build.Manifest
	for i := range 1000 {
		manifests = append(manifests, nave(build.ConfigMap(fmt.Sprint("c", i), data...)))
	}
	s.deliverShared("w", manifests...)
	s.waitIdle()

	processorTime := func() time.Duration {
		var usage syscall.Rusage
		s.Expect(syscall.Getrusage(syscall.RUSAGE_SELF, &usage)).To(Succeed())
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := processorTime()
	b.ReportAllocs()
	// Each round edits another object, since repeated repairs of one are spaced out.
	for i := 0; b.Loop(); i++ {
		edited := build.ConfigMap(fmt.Sprint("c", i*37%len(manifests)))
		s.editor.Patch(edited, "{data: {a: edited}}")
		s.Eventually(s.member.ReadField(edited, ".data.a")).WithPolling(5 * time.Millisecond).Should(Equal("one"))
		b.StopTimer()
		s.waitIdle()
		b.StartTimer()
	}
	b.ReportMetric(float64((processorTime()-before).Milliseconds())/float64(b.N), "cpu-ms/op")
}
