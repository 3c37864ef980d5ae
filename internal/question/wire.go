package question

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdh"
	"crypto/hpke"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/words"
)

// annotation on a Work holds a Request as JSON.
const annotation = "nave.dev/question"

const (
	reasonAnswered = "Answered"
	reasonInvalid  = "InvalidQuestion"
	// valueName is that of the feedback value which holds the sealed answer, and names its format.
	valueName = "answer.v1"

	maxRequestBytes = 200 << 10
	maxMessageBytes = 1024
)

var (
	// ErrTooLarge is the error for an answer past either limit.
	ErrTooLarge = fmt.Errorf("the answer is over %d MiB, or over %d KiB when compressed", MaxAnswerBytes>>20, MaxCompressedBytes>>10)
	// ErrUnsupported is the error for an agent that has applied the Work as if it were an ordinary one.
	ErrUnsupported = errors.New("the cluster's agent does not answer lookups")
)

var kem = hpke.DHKEM(ecdh.X25519())

// Request is a Question as a Work carries it.
type Request struct {
	Question `json:",inline"`
	// Key is the public key that the answer is sealed to.
	Key []byte `json:"key"`
}

// Asker holds a question, and the only key that opens its answer.
type Asker struct {
	question Question
	key      hpke.PrivateKey
}

// Attach puts a question into a Work, with a new key.
func Attach(work *workv1.ManifestWork, q Question) (*Asker, error) {
	key, err := kem.GenerateKey()
	if err != nil {
		return nil, fmt.Errorf("generating a key for the answer: %w", err)
	}
	text, err := json.Marshal(Request{Question: q, Key: key.PublicKey().Bytes()})
	if err != nil {
		return nil, fmt.Errorf("encoding the question: %w", err)
	}
	if len(q.Lookups) > MaxLookups || len(text) > maxRequestBytes {
		return nil, fmt.Errorf("a chart can make %d lookups at once, of %d KiB together", MaxLookups, maxRequestBytes>>10)
	}
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, annotation, string(text))
	return &Asker{question: q, key: key}, nil
}

// IsIn reports whether a Work carries a question. Such a Work delivers nothing. One that is being deleted
// does not count: an earlier agent has given it a finalizer, which must be removed as from any other.
func IsIn(work *workv1.ManifestWork) bool {
	isLive := work != nil && work.DeletionTimestamp == nil
	return isLive && len(work.Spec.Workload.Manifests) == 0 && metav1.HasAnnotation(work.ObjectMeta, annotation)
}

// RequestOf returns what a Work asks.
func RequestOf(work *workv1.ManifestWork) (Request, error) {
	var request Request
	if err := json.Unmarshal([]byte(work.Annotations[annotation]), &request); err != nil {
		return request, fmt.Errorf("reading the annotation %s: %w", annotation, err)
	}
	if len(request.Lookups) > MaxLookups {
		return request, fmt.Errorf("the question has over %d lookups", MaxLookups)
	}
	return request, nil
}

// HasReply reports whether an agent has written a status for the Work.
func HasReply(work *workv1.ManifestWork) bool {
	return meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied) != nil
}

// Reply returns the status that carries an answer to the request of a Work. It fails with ErrTooLarge past the limits.
func (r Request) Reply(work *workv1.ManifestWork, answer *Answer) (workv1.ManifestWorkStatus, error) {
	key, err := kem.NewPublicKey(r.Key)
	if err != nil {
		return workv1.ManifestWorkStatus{}, fmt.Errorf("reading the question's key: %w", err)
	}
	packed, err := pack(answer)
	if err != nil {
		return workv1.ManifestWorkStatus{}, err
	}
	sealed, err := hpke.Seal(key, hpke.HKDFSHA256(), hpke.AES256GCM(), contextInfo(work), packed)
	if err != nil {
		return workv1.ManifestWorkStatus{}, fmt.Errorf("sealing the answer: %w", err)
	}
	status := statusWith(work, metav1.ConditionTrue, reasonAnswered, "The answer is sealed")
	// A feedback value's string is the one field of a status that has no limit of its own.
	value := workv1.FieldValue{Type: workv1.String, String: new(base64.StdEncoding.EncodeToString(sealed))}
	status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
		Conditions:      []metav1.Condition{},
		StatusFeedbacks: workv1.StatusFeedbackResult{Values: []workv1.FeedbackValue{{Name: valueName, Value: value}}},
	}}
	return status, nil
}

// Refuse returns the status of a Work whose question cannot be answered. It is not sealed, so cause must quote nothing that was read.
func Refuse(work *workv1.ManifestWork, cause error) workv1.ManifestWorkStatus {
	return statusWith(work, metav1.ConditionFalse, reasonInvalid, words.Clip(cause.Error(), maxMessageBytes))
}

func statusWith(work *workv1.ManifestWork, status metav1.ConditionStatus, reason, message string) workv1.ManifestWorkStatus {
	return workv1.ManifestWorkStatus{Conditions: []metav1.Condition{{
		Type: workv1.WorkApplied, Status: status, Reason: reason, Message: message,
		ObservedGeneration: work.Generation, LastTransitionTime: metav1.Now(),
	}}}
}

// Open returns the answer in a Work that HasReply. A member wrote it, so it is checked against the question.
func (a *Asker) Open(work *workv1.ManifestWork) (*Answer, error) {
	applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied)
	if applied != nil && applied.Reason == reasonInvalid {
		return nil, fmt.Errorf("the cluster's agent refuses the question: %s", words.Clip(applied.Message, maxMessageBytes))
	}
	encoded := sealedAnswerIn(work)
	if encoded == nil {
		return nil, ErrUnsupported
	}
	sealed, err := base64.StdEncoding.DecodeString(*encoded)
	if err != nil {
		return nil, fmt.Errorf("the answer is damaged: %w", err)
	}
	packed, err := hpke.Open(a.key, hpke.HKDFSHA256(), hpke.AES256GCM(), contextInfo(work), sealed)
	if err != nil {
		return nil, fmt.Errorf("the answer is damaged, or is to another question: %w", err)
	}
	answer, err := unpack(packed)
	if err != nil {
		return nil, err
	}
	if !answer.isTo(a.question) {
		return nil, errors.New("the answer does not match the question")
	}
	for i := range answer.Lookups {
		answer.Lookups[i].Error = words.Clip(answer.Lookups[i].Error, maxMessageBytes)
	}
	answer.InstalledError = words.Clip(answer.InstalledError, maxMessageBytes)
	return answer, nil
}

func sealedAnswerIn(work *workv1.ManifestWork) *string {
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		for _, value := range manifest.StatusFeedbacks.Values {
			if value.Name == valueName {
				return value.Value.String
			}
		}
	}
	return nil
}

func (a *Answer) isTo(q Question) bool {
	if a.Installed != nil && (!q.WantsInstalled || a.Installed.Number < 1) {
		return false
	}
	return slices.EqualFunc(a.Lookups, q.Lookups, func(answer LookupAnswer, asked Lookup) bool {
		return answer.Lookup == asked && (answer.Object == nil || bytes.HasPrefix(answer.Object, []byte("{")))
	})
}

// contextInfo ties an answer to its cluster and Work.
func contextInfo(work *workv1.ManifestWork) []byte {
	return fmt.Appendf(nil, "%s %s %q %q", annotation, valueName, work.Namespace, work.Name)
}

func pack(answer *Answer) ([]byte, error) {
	text, err := json.Marshal(answer)
	if err != nil {
		// The cause could quote a value.
		return nil, errors.New("the answer cannot be encoded")
	}
	if len(text) > MaxAnswerBytes {
		return nil, ErrTooLarge
	}
	// Writing to a buffer cannot fail.
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(text)
	_ = writer.Close()
	if packed.Len() > MaxCompressedBytes {
		return nil, ErrTooLarge
	}
	return packed.Bytes(), nil
}

func unpack(packed []byte) (*Answer, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, fmt.Errorf("the answer is damaged: %w", err)
	}
	text, err := io.ReadAll(io.LimitReader(reader, MaxAnswerBytes+1))
	if err != nil {
		return nil, fmt.Errorf("the answer is damaged: %w", err)
	}
	if len(text) > MaxAnswerBytes {
		return nil, ErrTooLarge
	}
	// The list is counted first, since a few bytes of JSON make a far larger entry.
	var counted struct {
		Lookups []struct{} `json:"lookups"`
	}
	answer := &Answer{}
	if json.Unmarshal(text, &counted) != nil || len(counted.Lookups) > MaxLookups || json.Unmarshal(text, answer) != nil {
		// The cause could quote a value.
		return nil, errors.New("the answer is damaged: it is not the JSON of an answer")
	}
	return answer, nil
}
