package question

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
)

func TestOnlyTheAskerOpensAnAnswerToItsQuestion(t *testing.T) {
	g := NewWithT(t)
	asked := Lookup{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "db"}
	ask := func() (*workv1.ManifestWork, *Asker) {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: "berlin", Name: "q"}}
		asker, err := Attach(work, Question{Lookups: []Lookup{asked}})
		g.Expect(err).NotTo(HaveOccurred())
		return work, asker
	}
	work, asker := ask()
	request, err := RequestOf(work)
	g.Expect(err).NotTo(HaveOccurred())
	exchange := func(answer *Answer) (*Answer, error) {
		if work.Status, err = request.Reply(work, answer); err != nil {
			return nil, err
		}
		return asker.Open(work)
	}
	with := func(object string) *Answer {
		return &Answer{Lookups: []LookupAnswer{{Lookup: asked, Object: json.RawMessage(object)}}}
	}

	g.Expect(exchange(with(`{"password":"confidential"}`))).To(Equal(with(`{"password":"confidential"}`)))
	g.Expect(json.Marshal(work)).NotTo(ContainSubstring("confidential"))
	_, other := ask()
	g.Expect(other.Open(work)).Error().To(MatchError(ContainSubstring("another question")))

	unasked := with("{}")
	unasked.Installed = &Installed{Number: 1}
	for _, answer := range []*Answer{{}, {Lookups: []LookupAnswer{{}}}, with("null"), with("[]"), unasked} {
		g.Expect(exchange(answer)).Error().To(MatchError(ContainSubstring("does not match")))
	}
	var random strings.Builder
	for random.Len() < 2*MaxCompressedBytes {
		random.WriteString(rand.Text())
	}
	for _, value := range []string{random.String(), strings.Repeat("a", MaxAnswerBytes)} {
		g.Expect(exchange(with(`{"a":"` + value + `"}`))).Error().To(MatchError(ErrTooLarge))
	}

	work.Status = Refuse(work, errors.New("no"))
	g.Expect(asker.Open(work)).Error().To(MatchError(HaveSuffix("refuses the question: no")))
	work.Status = statusWith(work, metav1.ConditionTrue, "AppliedManifestWorkComplete", "")
	g.Expect(asker.Open(work)).Error().To(MatchError(ErrUnsupported))
	g.Expect(Attach(work, Question{Lookups: make([]Lookup, MaxLookups+1)})).Error().To(MatchError(ContainSubstring("500 lookups")))
}
