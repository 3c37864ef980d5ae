package selection

import (
	"fmt"
	"maps"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/decrypt"
	"github.com/nave-fleet/nave/pkg/hub/worker/standin"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// readManifestFile returns a file as the hub is to read it, and how many objects it has.
func readManifestFile(opener *decrypt.Opener, name string, data []byte, budget *decode.Budget) (worker.File, int, error) {
	opened, err := opener.Open(name, data)
	if err != nil {
		return worker.File{}, 0, err
	}
	var withStandIns func() ([]byte, error)
	if opened != nil {
		data = opened.Plain
		withStandIns = opened.WithStandIns
	}
	return describeManifests(name, data, budget, withStandIns)
}

// describeManifests is readManifestFile for a plain text. withStandIns is nil if nothing in that was decrypted.
func describeManifests(name string, data []byte, budget *decode.Budget, withStandIns func() ([]byte, error)) (worker.File, int, error) {
	documents, err := decode.File(name, data, budget)
	if err != nil {
		return worker.File{}, 0, err
	}
	for _, document := range documents {
		if ciphertext.IsIn(document.Object.Object) {
			return worker.File{}, 0, partlyEncryptedError(name)
		}
	}
	file := worker.File{Path: name, Data: data}
	if withStandIns != nil {
		// Without it, every value counts as secret.
		other, _ := withStandIns()
		file.IsDecrypted = true
		file.Sensitive = findSensitive(documents, other)
	}
	return file, len(documents), nil
}

func partlyEncryptedError(name string) error {
	return fmt.Errorf("%s is encrypted with SOPS only in part, or has lost its sops field: encrypt the whole file with sops", name)
}

// readValuesFile returns a values file as the hub is to read it. Whoever uses the values reports their other faults.
func readValuesFile(opener *decrypt.Opener, name string, data []byte) worker.File {
	opened, err := opener.Open(name, data)
	switch {
	case err != nil:
		return worker.File{Path: name, Error: message(err)}
	case opened != nil:
		return worker.File{Path: name, Data: opened.Plain, IsDecrypted: true}
	}
	return worker.File{Path: name, Data: data}
}

// findSensitive returns, for each document, the keys and scalars that differ in the text that stand-ins have given.
func findSensitive(documents []decode.Document, withStandIns []byte) [][]string {
	others := counterparts(documents, withStandIns)
	sensitive := make([][]string, len(documents))
	for i, document := range documents {
		fields := document.Object.Object
		var other map[string]any
		if others != nil && isSameObject(document.Object, others[i].Object) {
			other = others[i].Object.Object
		}
		if redact.IsSecret(document.Object) {
			// No message quotes these anyway.
			fields, other = withoutData(fields), withoutData(other)
		}
		sensitive[i] = standin.Differences(fields, other)
	}
	return sensitive
}

func withoutData(secret map[string]any) map[string]any {
	secret = maps.Clone(secret)
	delete(secret, "data")
	delete(secret, "stringData")
	return secret
}

func isSameObject(a, b *unstructured.Unstructured) bool {
	return a.GroupVersionKind() == b.GroupVersionKind() && a.GetNamespace() == b.GetNamespace() && a.GetName() == b.GetName()
}

// hashSuffix is what kustomize adds to a generated name.
var hashSuffix = regexp.MustCompile(`-[2456789bcdfghkmt]{10}$`)

// counterparts returns the documents of a text, or nil if they are not as many as the given ones. Generated names
// are made the same first, or every workload that only names a decrypted Secret would have to be sealed.
func counterparts(documents []decode.Document, text []byte) []decode.Document {
	others, err := decode.File("", text, nil)
	if err != nil || len(others) != len(documents) {
		return nil
	}
	var renames []string
	for i, document := range documents {
		name, other := document.Object.GetName(), others[i].Object.GetName()
		if name != other && hashSuffix.MatchString(other) && hashSuffix.ReplaceAllString(name, "") == hashSuffix.ReplaceAllString(other, "") {
			renames = append(renames, other, name)
		}
	}
	if len(renames) == 0 {
		return others
	}
	// One valid name for another leaves the documents as they are.
	others, _ = decode.File("", []byte(strings.NewReplacer(renames...).Replace(string(text))), nil)
	return others
}

// commonWords returns a message as far as another has the same words. What follows may quote a decrypted value.
func commonWords(text, withStandIns string) string {
	if text == withStandIns {
		return text
	}
	words, others := strings.Split(text, " "), strings.Split(withStandIns, " ")
	same := 0
	for same < min(len(words), len(others)) && words[same] == others[same] {
		same++
	}
	const hint = "*** (left out, since it may quote a decrypted value: to see it, decrypt the files and run kubectl kustomize)"
	return strings.Join(append(words[:same], hint), " ")
}
