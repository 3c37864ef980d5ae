package member_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/test/build"
)

// A pass over a large Work skips the objects that needed nothing before, and must still notice every change.
func TestLargeWorkNoticesChangesOfSkippedObjects(t *testing.T) {
	s := newScenario(t)
	large := nave(build.ConfigMap("large", "a: one", "text: "+strings.Repeat("x", 150<<10)))
	cm, ready, web := nave(build.ConfigMap("c", "a: one")), gate("ready"), nave(deployment("web", "app:1"))
	widget := nave(build.Custom(group+"/v1", "Widget", "w", "a: one"))
	manifests := []build.Manifest{large, cm, ready, web, widget, nave(build.CRD(group, "Widget")), asHook(build.ConfigMap("hook"), 0, hook.PreInstall, hook.PreUpgrade)}
	s.applyWork("w", manifests...)
	s.member.WaitField(ready, ".data.a", "one")
	s.editor.Patch(ready, "{data: {ready: x}}")
	s.waitHealthy("w")
	s.waitIdle()

	onMember, onHub := s.member.RecordRequests(s.ID), s.hub.RecordRequests(s.ID)
	s.editor.Patch(cm, "{data: {a: edited}}")
	s.member.WaitField(cm, ".data.a", "one")
	s.editor.Patch(widget, "{spec: {a: edited}}")
	s.member.WaitField(widget, ".spec.a", "one")
	s.member.Delete(large)
	s.member.WaitField(large, ".data.a", "one")
	s.Expect(s.member.Field(large, ".data.text")).To(HaveLen(150 << 10))
	s.waitIdle()
	s.Expect(onMember().Writes().To("configmaps", "widgets", "deployments", "customresourcedefinitions")).To(HaveLen(3), "the hook does not run again")
	s.Expect(onHub().Writes()).To(BeEmpty())

	s.editor.Patch(ready, "{data: {broken: x}}")
	s.waitCondition("w", workv1.WorkDegraded, "True", "ConfigMap $ID/ready")
	s.editor.Patch(ready, "{data: {broken: null}}")
	s.waitHealthy("w")
	s.applyWork("rival", nave(build.ConfigMap("c", "a: other")))
	s.waitCondition("rival", workv1.WorkDegraded, "True OwnershipConflict")
	s.removeWork("rival")

	manifests[1] = nave(build.ConfigMap("c", "a: two"))
	s.deliver("w", manifests...)
	s.member.ExpectField(cm, ".data.a", "two")
	s.Expect(onMember().Writes()).To(ContainElement(HaveField("Name", "hook")))
}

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
