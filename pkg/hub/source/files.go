package source

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// readInline adds the placement's inline manifests.
func (c *collector) readInline(manifests []v1alpha1.Manifest) error {
	first := len(c.entries)
	for i, manifest := range manifests {
		place := fmt.Sprintf("manifests[%d]", i)
		whole := &unstructured.Unstructured{}
		if err := utiljson.Unmarshal(manifest.Raw, &whole.Object); err != nil {
			return invalidf("%s: %w", place, err)
		}
		objects, err := decode.Flatten(whole)
		if err != nil {
			return invalidf("%s: %w", place, err)
		}
		for _, object := range objects {
			// The schema rejects a Secret, but cannot validate the items of a List.
			if id := IDOf(object); id.IsSecret() {
				return invalidf("%s: %s cannot be inline, where anyone who reads the placement can read it", place, id)
			}
			if c.rules >= RulesStrict && ciphertext.IsIn(object.Object) {
				return hasCiphertextError(place)
			}
			if err := c.add(entry{object: object, place: place, isWritten: true}); err != nil {
				return err
			}
		}
	}
	c.setSource(first, Inline)
	return nil
}

// readFiles adds the manifests in every key of the ConfigMaps and Secrets named.
func (c *collector) readFiles(ctx context.Context, sources []v1alpha1.FileSource) error {
	var partial partialFile
	for i, from := range sources {
		var err error
		if from.Namespace, err = resolveNamespace(c.tenant, from.Namespace); err != nil {
			return fmt.Errorf("manifestsFrom[%d]: %w", i, err)
		}
		if from.Namespace == "" {
			return failf(v1alpha1.ReasonInvalidSpec, "manifestsFrom[%d]: give a namespace", i)
		}
		held, err := getFiles(ctx, c.reader, from)
		if err == nil {
			err = partial.join(held.files, held.continued, i == len(sources)-1)
		}
		if err != nil {
			return fmt.Errorf("manifestsFrom[%d]: %w", i, err)
		}
		holder := ID{Kind: from.Kind, Namespace: from.Namespace, Name: from.Name}
		before := len(c.entries)
		for _, key := range slices.Sorted(maps.Keys(held.files)) {
			if err := c.addFile(fmt.Sprintf("%s, file %s", holder, key), held.files[key], nil); err != nil {
				return err
			}
		}
		c.setSource(before, nameOfHolder(holder, held.isFileStore))
		found := c.entries[before:]
		if len(found) == 0 && held.continued == "" {
			// A generator that fails typically leaves an empty file.
			c.emptyEntry = failf(v1alpha1.ReasonSourceEmpty, "manifestsFrom[%d]: %s holds no objects; to remove them, remove this entry or the placement", i, holder)
		}
		if !holder.IsSecret() && slices.ContainsFunc(found, func(e entry) bool { return IDOf(e.object).IsSecret() }) {
			c.warnf("%s holds a Secret, which anyone who reads ConfigMaps can read: keep the file in a Secret", holder)
		}
	}
	return nil
}

// addFile adds the manifests in one file. secrets is worker.File.Sensitive, if it was decrypted.
func (c *collector) addFile(name string, data []byte, secrets [][]string) error {
	if err := ciphertext.Check(name, data); err != nil && c.rules >= RulesStrict {
		return notDecryptedError(err)
	}
	// Nothing is added until all of the file has been read, so that one that does not parse counts toward no limit.
	var read []entry
	firstEncrypted := -1
	err := decode.LocateEach(name, data, c.budget, func(document decode.Located) {
		found := entry{object: document.Object, place: document.Place.String(), isWritten: true, document: &document}
		if firstEncrypted < 0 && c.rules >= RulesStrict && ciphertext.IsIn(found.object.Object) {
			firstEncrypted = len(read)
		}
		if len(read) < len(secrets) {
			found.secrets = secrets[len(read)]
		}
		found.shrink()
		read = append(read, found)
	})
	if err != nil {
		return invalidf("%w", err)
	}
	for i, found := range read {
		if i == firstEncrypted {
			return hasCiphertextError(found.place)
		}
		if err := c.add(found); err != nil {
			return err
		}
	}
	return nil
}

// partialFile is the start of a file that is too large for one Secret.
type partialFile struct {
	key  string
	data []byte
}

// join prepends the partial file to its continuation in files, and then takes the continued file out
// of files.
func (p *partialFile) join(files map[string][]byte, continued string, last bool) error {
	if p.key != "" {
		rest, found := files[p.key]
		if !found {
			return invalidf("it lacks the rest of file %q, which the entry before it begins", p.key)
		}
		files[p.key] = append(p.data, rest...)
	}
	*p = partialFile{key: continued, data: files[continued]}
	delete(files, continued)
	switch {
	case continued != "" && last:
		return invalidf("file %q is continued, but no entry follows", continued)
	case len(p.data) > decode.MaxBytes:
		return invalidf("file %q is over the limit of %d MiB", continued, decode.MaxBytes>>20)
	}
	return nil
}

// heldFiles is what an entry of manifestsFrom holds.
type heldFiles struct {
	files map[string][]byte
	// continued is the key of the file that continues in the next entry, if any.
	continued   string
	isFileStore bool
}

func getFiles(ctx context.Context, reader Reader, from v1alpha1.FileSource) (heldFiles, error) {
	query := Query{Kind: configMapKind, Namespace: from.Namespace, Name: from.Name, Content: filesContent}
	if from.Kind == secretKind.Kind {
		query.Kind = secretKind
	}
	holder, err := getObject(ctx, reader, query, false)
	if err != nil {
		return heldFiles{}, err
	}
	return filesOf(holder)
}

// filesOf returns what a ConfigMap or Secret holds.
func filesOf(holder *unstructured.Unstructured) (heldFiles, error) {
	if IDOf(holder).IsSecret() {
		var secret corev1.Secret
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(holder.Object, &secret); err != nil {
			return heldFiles{}, invalidf("%s: %w", IDOf(holder), err)
		}
		return heldFiles{files: secret.Data, continued: secret.Annotations[v1alpha1.AnnotationContinued], isFileStore: isFileStore(holder)}, nil
	}
	var configMap corev1.ConfigMap
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(holder.Object, &configMap); err != nil {
		return heldFiles{}, invalidf("%s: %w", IDOf(holder), err)
	}
	files := map[string][]byte{}
	maps.Copy(files, configMap.BinaryData)
	for key, content := range configMap.Data {
		files[key] = []byte(content)
	}
	return heldFiles{files: files}, nil
}
