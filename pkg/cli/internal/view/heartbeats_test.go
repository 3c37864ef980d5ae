package view

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func TestAHeartbeatIsNotTimedByTheMembersClock(t *testing.T) {
	g := NewWithT(t)
	read := func(renewed string, last *heartbeat) *heartbeat {
		beat, err := readHeartbeat(fmt.Appendf(nil, `{"spec": {"renewTime": %s}, "metadata": {"managedFields": [
			{"time": "2020-01-01T12:00:00Z", "fieldsV1": {"f:spec": {"f:renewTime": {}}}},
			{"time": "2020-01-01T13:00:00Z", "fieldsV1": {"f:metadata": {"f:labels": {}}}}]}}`, renewed), last)
		g.Expect(err).NotTo(HaveOccurred())
		return beat
	}
	g.Expect(read(`null`, nil).heard).To(BeZero())
	listed := read(`"1999-01-01T00:00:00.000000Z"`, nil)
	g.Expect(listed.heard).To(Equal(time.Date(2020, 1, 1, 12, 0, 0, 0, time.UTC)))
	g.Expect(read(`"1999-01-01T00:00:00.000000Z"`, listed).heard).To(Equal(listed.heard), "another field has changed")
	g.Expect(read(`"1999-01-01T00:01:00.000000Z"`, listed).heard).To(BeTemporally("~", time.Now(), time.Minute))
}
