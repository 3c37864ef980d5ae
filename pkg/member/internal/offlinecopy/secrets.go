package offlinecopy

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A copy's form in Secrets. What the first Secret has no room for is in further ones, which are named by their
// content. They are written before the first and deleted after it, so that a crash leaves one whole copy.
const (
	secretType   = "nave.dev/work.v1"
	secretPrefix = "nave-work-"
	dataKey      = "work.json.gz"
	// agentLabel marks the copies of one agent and cluster, whatever their hub.
	agentLabel = "nave.dev/copy-for"
	// versionAnnotation says which state of the Work is copied.
	versionAnnotation = "nave.dev/copy-of"
	// restAnnotation lists the further Secrets in order, separated by spaces.
	restAnnotation = "nave.dev/copy-continues-in"
	hashBytes      = 16
)

// secretState is what is known of the Secrets of one Work.
type secretState struct {
	// version is empty unless a whole copy is known to be stored.
	version string
	// rest are the further Secrets of that copy, and unused those that may exist and are not.
	rest, unused []string
}

func hash(parts ...string) string { return hashOf([]byte(strings.Join(parts, "\x00"))) }

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:hashBytes])
}

func (s *Store) agentHash() string { return hash(s.config.AgentID, s.config.Cluster) }

func (s *Store) secretName(workName string) string {
	return secretPrefix + hash(s.agentHash(), s.config.HubHash, workName)
}

// listSecrets returns the state of each copy by the name of its first Secret, which may be missing.
func (s *Store) listSecrets(ctx context.Context) (map[string]secretState, error) {
	client := s.config.Metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(s.config.Namespace)
	list, err := client.List(ctx, metav1.ListOptions{LabelSelector: agentLabel + "=" + s.agentHash()})
	if err != nil {
		return nil, fmt.Errorf("listing copies of Works: %w", err)
	}
	annotations := map[string]map[string]string{}
	further := map[string][]string{}
	for _, secret := range list.Items {
		first := secret.Name[:min(len(secret.Name), len(secretPrefix)+hex.EncodedLen(hashBytes))]
		if first == secret.Name {
			annotations[first] = secret.Annotations
		} else {
			further[first] = append(further[first], secret.Name)
		}
	}
	states := map[string]secretState{}
	for first, names := range further {
		states[first] = secretState{unused: names}
	}
	for first, values := range annotations {
		if rest := strings.Fields(values[restAnnotation]); len(without(rest, further[first])) == 0 {
			states[first] = secretState{version: values[versionAnnotation], rest: rest, unused: without(further[first], rest)}
		} else {
			states[first] = secretState{unused: further[first]}
		}
	}
	return states, nil
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

// readSecrets returns the encoded copy that starts in a Secret.
func (s *Store) readSecrets(ctx context.Context, name string) ([]byte, error) {
	first, err := s.secrets.Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	data := first.Data[dataKey]
	for _, name := range strings.Fields(first.Annotations[restAnnotation]) {
		next, err := s.secrets.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		data = append(data, next.Data[dataKey]...)
	}
	return data, nil
}

// writeSecrets stores a copy, and returns the new state, also after an error.
func (s *Store) writeSecrets(ctx context.Context, name string, c content, was secretState) (secretState, error) {
	data, err := c.encode()
	if err != nil {
		return was, err
	}
	chunks := slices.Collect(slices.Chunk(data, corev1.MaxSecretSize))
	var rest []string
	for _, chunk := range chunks[1:] {
		rest = append(rest, name+"-"+hashOf(chunk))
	}
	unused := without(slices.Concat(was.rest, was.unused), rest)
	// A write that returns an error may have succeeded on the server.
	unknown := secretState{unused: slices.Concat(unused, rest)}
	for i, next := range rest {
		if err := s.applySecret(ctx, next, nil, chunks[i+1]); err != nil {
			return unknown, err
		}
	}
	annotations := map[string]string{versionAnnotation: versionOf(c.work)}
	if len(rest) > 0 {
		annotations[restAnnotation] = strings.Join(rest, " ")
	}
	if err := s.applySecret(ctx, name, annotations, chunks[0]); err != nil {
		return unknown, err
	}
	return secretState{version: versionOf(c.work), rest: rest, unused: unused}, nil
}

func (s *Store) applySecret(ctx context.Context, name string, annotations map[string]string, data []byte) error {
	secret := applycorev1.Secret(name, s.config.Namespace).WithType(secretType).
		WithLabels(map[string]string{agentLabel: s.agentHash(), v1alpha1.LabelInternal: "true"}).
		WithAnnotations(annotations).
		WithData(map[string][]byte{dataKey: data})
	_, err := s.secrets.Apply(ctx, secret, metav1.ApplyOptions{FieldManager: workv1.DefaultFieldManager, Force: true})
	return err
}

func (s *Store) deleteSecrets(ctx context.Context, names []string) error {
	for _, name := range names {
		if err := s.secrets.Delete(ctx, name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
			return err
		}
	}
	return nil
}
