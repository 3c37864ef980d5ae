package source

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

const defaultValuesKey = "values.yaml"

// noValues stands for an optional file that is missing, so that entries keep their numbers.
var noValues = json.RawMessage("{}")

// readValues reads one entry of helm.values, unless it names a file.
func (c *chartCollector) readValues(ctx context.Context, given v1alpha1.Values) (ChartValues, error) {
	values := ChartValues{Clusters: given.Clusters, Optional: given.Optional}
	var err error
	switch {
	case given.From != nil:
		err = c.readValuesFrom(ctx, *given.From, &values)
	case given.File == "":
		if values.JSON, err = c.parseValues("yaml", []byte(given.YAML), false); ReasonOf(err) == v1alpha1.ReasonSourceInvalid {
			err = InvalidSpec(err)
		}
	}
	return values, err
}

// parseValues returns a values file as JSON with sorted keys. The error quotes nothing of one that is confidential.
func (c *chartCollector) parseValues(name string, data []byte, isConfidential bool) (json.RawMessage, error) {
	if err := ciphertext.Check(name, data); err != nil {
		return nil, notDecryptedError(err)
	}
	decoded, err := decode.Values(name, data, c.budget)
	if err != nil {
		return nil, invalidf("%w", err)
	}
	if ciphertext.IsIn(decoded) {
		return nil, hasCiphertextError(name)
	}
	encoded, err := json.Marshal(decoded)
	if err != nil {
		return nil, invalidf("%s cannot be written as JSON", name)
	}
	if !variables.Has(string(encoded)) {
		return encoded, nil
	}
	if c.tenant != "" {
		if err := variables.CheckTenant(string(encoded)); err != nil {
			return nil, failf(v1alpha1.ReasonNotPermitted, "%s: %w", name, err)
		}
	}
	var expander variables.Expander
	expander.Value(decoded)
	switch key := variables.KeyWith(decoded); {
	case isConfidential && (key != "" || expander.Err != nil):
		return nil, invalidf("%s: a variable is malformed, or is in a key; write $$(cluster. for that text itself", name)
	case key != "":
		return nil, invalidf("%s: the key %q has a variable, and only values can", name, key)
	case expander.Err != nil:
		return nil, invalidf("%s: %w", name, expander.Err)
	}
	return encoded, nil
}

// addByName adds one of the files that a name with variables can come to. A fault in it stops only the clusters
// that need it, unless it is that of a limit on all the files together.
func (c *chartCollector) addByName(values *ChartValues, name, place string, data []byte, isConfidential bool) error {
	parsed, err := c.parseValues(place, data, isConfidential)
	switch {
	case errors.Is(err, decode.ErrLimit):
		return err
	case err != nil:
		values.setError(name, err)
	default:
		if values.ByName == nil {
			values.ByName = map[string]json.RawMessage{}
		}
		values.ByName[name] = parsed
	}
	return nil
}

func (c *chartCollector) readValuesInChart(name string, archive []byte, values *ChartValues) error {
	if name = path.Clean(name); path.IsAbs(name) || strings.HasPrefix(name, "../") {
		return InvalidSpec(fmt.Errorf("file %q is outside the chart", name))
	}
	if variables.Has(name) {
		pattern, err := patternOf(c.tenant, name)
		if err != nil {
			return err
		}
		values.Name = name
		values.Kind = "file"
		return visitArchive(archive, pattern.MatchString, func(file string, data []byte) error {
			return c.addByName(values, file, "file "+file, data, false)
		})
	}
	err := visitArchive(archive, func(file string) bool { return file == name }, func(_ string, data []byte) (err error) {
		values.JSON, err = c.parseValues("file "+name, data, false)
		return err
	})
	switch {
	case err != nil || values.JSON != nil:
		return err
	case values.Optional:
		values.JSON = noValues
		return nil
	}
	return failf(v1alpha1.ReasonSourceMissing, "the chart has no file %q", name)
}

// visitArchive visits the wanted files of an Artifact's archive, whose size the child process has bounded.
func visitArchive(archive []byte, isWanted func(name string) bool, visit func(name string, data []byte) error) error {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return invalidf("reading the chart: %w", err)
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return invalidf("reading the chart: %w", err)
		}
		_, name, _ := strings.Cut(header.Name, "/")
		if !isWanted(name) {
			continue
		}
		data, err := io.ReadAll(files)
		if err != nil {
			return invalidf("reading the chart: %w", err)
		}
		if err := visit(name, data); err != nil {
			return err
		}
	}
}

func (c *chartCollector) readValuesFrom(ctx context.Context, from v1alpha1.ValuesReference, values *ChartValues) (err error) {
	if from.Namespace, err = c.namespaceOf(from.Namespace); err != nil {
		return err
	}
	from.Key = cmp.Or(from.Key, defaultValuesKey)
	query := Query{Kind: configMapKind, Namespace: from.Namespace, Content: filesContent}
	if from.Kind == secretKind.Kind {
		query.Kind = secretKind
	}
	if variables.Has(from.Name) {
		return c.readValuesByName(ctx, query, from, values)
	}
	if len(validation.IsDNS1123Subdomain(from.Name)) > 0 {
		return InvalidSpec(fmt.Errorf("%q cannot name a %s", from.Name, from.Kind))
	}
	query.Name = from.Name
	holder, err := getObject(ctx, c.hub, query, values.Optional)
	if err != nil {
		return err
	}
	values.JSON = noValues
	if holder == nil {
		return nil
	}
	held, err := filesOf(holder)
	if err != nil {
		return err
	}
	data, hasKey := held.files[from.Key]
	switch {
	case !hasKey && values.Optional:
		return nil
	case !hasKey:
		return failf(v1alpha1.ReasonSourceMissing, "%s has no key %q", IDOf(holder), from.Key)
	}
	values.IsSecret = query.Kind == secretKind && !held.isFileStore
	values.IsStored = query.Kind == secretKind && held.isFileStore
	values.JSON, err = c.parseValues(fmt.Sprintf("%s, key %s", IDOf(holder), from.Key), data, query.Kind == secretKind)
	return err
}

// readValuesByName freezes the values of every object that a name with variables can come to.
func (c *chartCollector) readValuesByName(ctx context.Context, query Query, from v1alpha1.ValuesReference, values *ChartValues) error {
	pattern, err := patternOf(c.tenant, from.Name)
	if err != nil {
		return err
	}
	isSecret := query.Kind == secretKind
	// A wide pattern would otherwise copy the logins of every placement's repositories into this one's revisions.
	if isSecret && slices.Contains(credentialKeys, from.Key) {
		return InvalidSpec(fmt.Errorf("a name with variables cannot read the key %s, which holds credentials: keep the values under another", from.Key))
	}
	if query.Selector, err = labels.Parse("!" + v1alpha1.LabelInternal); err != nil {
		return err
	}
	isMatch := func(holder *unstructured.Unstructured) bool {
		// Other types are those of tokens, logins, Helm's records and other placements' files.
		isPlain := !isSecret || cmp.Or(nested.String(holder.Object, "type"), string(corev1.SecretTypeOpaque)) == string(corev1.SecretTypeOpaque)
		return isPlain && !isInternal(holder) && holder.GetDeletionTimestamp() == nil && pattern.MatchString(holder.GetName())
	}
	query.Content = func(holder *unstructured.Unstructured) any {
		if !isMatch(holder) {
			return nil
		}
		return filesContent(holder)
	}
	values.Name = from.Name
	values.Kind = from.Kind + " " + from.Namespace + "/"
	values.IsSecret = isSecret
	return runQuery(ctx, c.hub, query, func(holder *unstructured.Unstructured) error {
		if !isMatch(holder) {
			return nil
		}
		held, err := filesOf(holder)
		data, hasKey := held.files[from.Key]
		if !hasKey {
			return err
		}
		return c.addByName(values, holder.GetName(), fmt.Sprintf("%s, key %s", IDOf(holder), from.Key), data, isSecret)
	})
}
