package workstore

import (
	"bufio"
	"io"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/watch"
)

func TestDecodingAWatch(t *testing.T) {
	g := NewWithT(t)
	long := strings.Repeat("x", 1<<20)
	stream := eventDecoder{lines: bufio.NewReader(strings.NewReader(
		`{"type":"ADDED","object":{"metadata":{"name":"a"},"status":{"conditions":[{"message":"` + long + `\n"}]}}}
{"type":"MODIFIED","object":{"metadata":{"name":"b"},"status":{"conditions":[{"lastTransitionTime":"2026-01-01t00:00:00z"}]}}}
{"type":"ERROR","object":{"kind":"Status","code":410}}
{"type":"DELETED","object":{"metadata":{"name":"cut`))}

	kind, object, err := stream.Decode()
	g.Expect(kind, err).To(Equal(watch.Added))
	g.Expect(object).To(HaveField("Status.Conditions", ConsistOf(HaveField("Message", HaveLen(len(long)+1)))))

	kind, object, err = stream.Decode()
	g.Expect(kind, err).To(Equal(watch.Modified))
	g.Expect(object).To(And(HaveField("Name", "b"), HaveField("Status.Conditions", BeEmpty())))

	kind, object, err = stream.Decode()
	g.Expect(kind, err).To(Equal(watch.Error))
	g.Expect(object).To(HaveField("Code", int32(410)))

	_, _, err = stream.Decode()
	g.Expect(err).To(MatchError(io.EOF))
}
