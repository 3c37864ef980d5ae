package files

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// valuesKey holds the values in their Secret. It is the default of values[].from.key.
const valuesKey = "values.yaml"

// setValues stores the values that the flags give, which may hold passwords, in a Secret. As in "helm upgrade", they
// replace those of earlier flags, which stay if there are none. The source's other values are left alone.
func (f *sourceFlags) setValues(ctx context.Context, s *session.Session, c *Change, source *v1alpha1.Source) error {
	given, err := f.values.merge(ctx, s.In)
	if err != nil {
		return err
	}
	if len(given) == 0 {
		if f.resetValues {
			source.Helm.Values = slices.DeleteFunc(source.Helm.Values, c.isFromFlags)
		} else if f.values.isAnyGiven() && !f.reuseValues && slices.ContainsFunc(source.Helm.Values, c.isFromFlags) {
			c.Notes = append(c.Notes, "The given values are empty, so the earlier ones stay, as with Helm. To forget those, add --reset-values.")
		}
		return nil
	}
	var stored []v1alpha1.FileSource
	if at := slices.IndexFunc(source.Helm.Values, c.isFromFlags); at >= 0 {
		stored = append(stored, holderOf(source.Helm.Values[at].From))
	}
	if len(stored) > 0 && !f.resetValues {
		earlier, err := readStoredValues(ctx, s, stored[0])
		switch lost := missingKeys("", earlier, given); {
		case f.reuseValues && err != nil:
			return failure.New("--reuse-values: %w", err).Then("Give all of the values instead.")
		case f.reuseValues:
			given = loader.MergeMaps(earlier, given)
		case len(lost) > 0:
			c.Notes = append(c.Notes, fmt.Sprintf("These values replace the earlier ones, which also set %s. To keep those, add --reuse-values.", words.Some(lost, 5)))
		}
	}
	secret := newSecret(c.Owner, s.NamespaceFor(c.Owner), secretName(c.Owner, newBatch(), 0))
	if secret.Data[valuesKey], err = encodeValues(given); err != nil {
		return err
	}
	from, err := c.store(ctx, s, stored, []*corev1.Secret{secret})
	if err != nil {
		return err
	}
	c.putValues(source, v1alpha1.Values{From: &v1alpha1.ValuesReference{Kind: from[0].Kind, Namespace: from[0].Namespace, Name: from[0].Name}})
	return nil
}

// isFromFlags reports whether an apply has stored the values.
func (c *Change) isFromFlags(values v1alpha1.Values) bool {
	return values.From != nil && isStoredFor(c.Owner, holderOf(values.From))
}

func holderOf(from *v1alpha1.ValuesReference) v1alpha1.FileSource {
	return v1alpha1.FileSource{Kind: from.Kind, Namespace: from.Namespace, Name: from.Name}
}

// putValues puts the flags' values in the place of the earlier ones. At first that is after the last values that are for
// every cluster, so that flags override those, and the exceptions that follow still hold.
func (c *Change) putValues(source *v1alpha1.Source, values v1alpha1.Values) {
	all := source.Helm.Values
	if at := slices.IndexFunc(all, c.isFromFlags); at >= 0 {
		all[at].From = values.From
		return
	}
	at := len(all)
	for at > 0 && isChosenByCluster(all[at-1]) {
		at--
	}
	source.Helm.Values = slices.Insert(all, at, values)
}

func isChosenByCluster(values v1alpha1.Values) bool {
	const variable = "$(cluster."
	return values.Clusters != nil || strings.Contains(values.File, variable) || (values.From != nil && strings.Contains(values.From.Name, variable))
}

// unprintable matches the characters that JSON allows in a string and YAML does not, or takes for the end of a line.
var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]`)

// encodeValues returns a values file. It is JSON, in which no string can be taken for another type. It changes values.
func encodeValues(values map[string]any) ([]byte, error) {
	worker.MarkIntegers(values)
	data, err := json.Marshal(values)
	if err != nil {
		return nil, fmt.Errorf("encoding the values: %w", err)
	}
	data = unprintable.ReplaceAllFunc(data, func(character []byte) []byte { return fmt.Appendf(nil, `\u%04x`, bytes.Runes(character)[0]) })
	if len(data) > maxSecretSize {
		return nil, failure.New("the values take %d KiB, and may take %d", len(data)>>10, maxSecretSize>>10).
			Then("Put some of them in ConfigMaps or Secrets, and name those under helm.values in the placement's own file.")
	}
	return data, nil
}

func readStoredValues(ctx context.Context, s *session.Session, from v1alpha1.FileSource) (map[string]any, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	var secret corev1.Secret
	if err := hub.Get(ctx, client.ObjectKey{Namespace: from.Namespace, Name: from.Name}, &secret); err != nil {
		return nil, fmt.Errorf("reading the earlier values: %w", err)
	}
	values, err := loader.LoadValues(bytes.NewReader(secret.Data[valuesKey]))
	worker.RestoreIntegers(values)
	return values, err
}

// missingKeys returns the sorted paths of what before sets and after does not.
func missingKeys(prefix string, before, after map[string]any) (paths []string) {
	for key, value := range before {
		later, isSet := after[key]
		inner, wasMap := value.(map[string]any)
		laterInner, isMap := later.(map[string]any)
		switch {
		case !isSet:
			paths = append(paths, prefix+key)
		case wasMap && isMap:
			paths = append(paths, missingKeys(prefix+key+".", inner, laterInner)...)
		}
	}
	slices.Sort(paths)
	return paths
}
