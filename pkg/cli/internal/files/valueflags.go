package files

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/strvals"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// downloadTimeout is Helm's, for a file that a flag gives as a URL.
const downloadTimeout = 2 * time.Minute

const correctValues = "Correct the values and run the command again. Nothing has been changed."

// valueFlags are Helm's flags for values. Helm's own code for merging them reads files of any size, and its errors quote values.
type valueFlags struct {
	files                                        []string
	setJSON, set, setString, setFile, setLiteral []string
}

func (f *valueFlags) isAnyGiven() bool {
	return len(slices.Concat(f.files, f.setJSON, f.set, f.setString, f.setFile, f.setLiteral)) > 0
}

// countStdin returns how many of the files are standard input.
func (f *valueFlags) countStdin() (count int) {
	paths := slices.Clone(f.files)
	for _, text := range f.setFile {
		// merge reports what is malformed.
		_ = strvals.ParseIntoFile(text, map[string]any{}, func(path []rune) (any, error) {
			paths = append(paths, string(path))
			return "", nil
		})
	}
	for _, path := range paths {
		if isStdin(path) {
			count++
		}
	}
	return count
}

func isStdin(path string) bool { return strings.TrimSpace(path) == "-" }

// merge returns the values, merged in Helm's order. Its errors quote none of them.
func (f *valueFlags) merge(ctx context.Context, stdin io.Reader) (map[string]any, error) {
	values, budget := map[string]any{}, decode.NewBudget()
	for _, path := range f.files {
		file, err := readValuesFile(ctx, path, stdin, budget)
		if _, hasNextStep := errors.AsType[*failure.Error](err); hasNextStep {
			return nil, fmt.Errorf("--values: %w", err)
		} else if err != nil {
			return nil, failure.New("--values: %w", err).Then(correctValues)
		}
		values = loader.MergeMaps(values, file)
	}
	var readErr error
	readText := func(path []rune) (any, error) {
		name, data, err := readInput(ctx, string(path), stdin)
		readErr = cmp.Or(readErr, err, ciphertext.Check(name, data))
		return string(data), err
	}
	const commas = "KEY=VALUE, or several with commas between them; for a value with a comma, use --set-literal"
	for _, flag := range []struct {
		name, form string
		texts      []string
		parse      func(text string, into map[string]any) error
	}{
		{"--set-json", "KEY=JSON or a JSON object", f.setJSON, parseJSONInto},
		{"--set", commas, f.set, strvals.ParseInto},
		{"--set-string", commas, f.setString, strvals.ParseIntoString},
		{"--set-file", "KEY=FILE", f.setFile, func(text string, into map[string]any) error { return strvals.ParseIntoFile(text, into, readText) }},
		{"--set-literal", "KEY=VALUE", f.setLiteral, strvals.ParseLiteralInto},
	} {
		for _, text := range flag.texts {
			if !utf8.ValidString(text) {
				// The parser would replace the other bytes without an error.
				return nil, failure.New("%s is not UTF-8 text", describeFlag(flag.name, text)).Then(encodeBinary)
			}
			switch err := flag.parse(text, values); {
			case readErr != nil:
				return nil, failure.New("%s: %w", describeFlag(flag.name, text), readErr).Then(correctValues)
			case err != nil:
				return nil, failure.New("%s is malformed, or sets a part of what is no map or list", describeFlag(flag.name, text)).
					Then("Write it as %s. Nothing has been changed.", flag.form)
			}
		}
	}
	if !isText(values) {
		return nil, failure.New("a file of --set-file is not UTF-8 text").Then(encodeBinary)
	}
	return values, nil
}

const encodeBinary = "Encode it, as with base64. Nothing has been changed."

// describeFlag names a flag by its first key, if it has one.
func describeFlag(name, text string) string {
	if key, _, hasKey := strings.Cut(text, "="); hasKey && !isJSONObject(text) {
		return name + " " + key + "=..."
	}
	return name
}

func isJSONObject(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func parseJSONInto(text string, into map[string]any) error {
	if !isJSONObject(text) {
		return strvals.ParseJSON(text, into)
	}
	var object map[string]any
	err := json.Unmarshal([]byte(text), &object)
	maps.Copy(into, loader.MergeMaps(into, object))
	return err
}

// readValuesFile reads a file as the hub reads those under helm.values.
func readValuesFile(ctx context.Context, path string, stdin io.Reader, budget *decode.Budget) (values map[string]any, err error) {
	name, data, err := readInput(ctx, path, stdin)
	if err != nil {
		return nil, err
	}
	if err := ciphertext.Check(name, data); err != nil {
		return nil, encryptedError(err)
	}
	decoded, err := decode.Values(name, data, budget)
	if err != nil {
		return nil, err
	}
	if ciphertext.IsIn(decoded) {
		return nil, hasCiphertextError(name)
	}
	// To Helm every number in a file is a float, and only --set gives integers.
	if data, err = json.Marshal(decoded); err != nil {
		return nil, fmt.Errorf("%s cannot be written as JSON", name)
	}
	err = json.Unmarshal(data, &values)
	return values, err
}

// readInput reads a file, a URL or standard input. name is for messages, and has none of a URL's credentials.
func readInput(ctx context.Context, path string, stdin io.Reader) (name string, data []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	var content io.ReadCloser
	switch {
	case isStdin(path):
		name = displayName("-")
		content = io.NopCloser(stdin)
	case strings.HasPrefix(path, "https://"), strings.HasPrefix(path, "http://"):
		name, content, err = download(ctx, path)
	default:
		name = path
		content, err = os.Open(path)
	}
	if err != nil {
		return "", nil, err
	}
	defer content.Close()
	if data, err = io.ReadAll(io.LimitReader(content, decode.MaxBytes+1)); err != nil {
		return "", nil, fmt.Errorf("reading %s: %w", name, err)
	}
	if len(data) > decode.MaxBytes {
		return "", nil, fmt.Errorf("%s is over the limit of %d MiB", name, decode.MaxBytes>>20)
	}
	return name, data, nil
}

func download(ctx context.Context, address string) (name string, body io.ReadCloser, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return "", nil, errors.New("the URL is malformed")
	}
	name = (&url.URL{Scheme: request.URL.Scheme, Host: request.URL.Host, Path: request.URL.Path}).String()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		// The error itself has the whole URL.
		return "", nil, fmt.Errorf("fetching %s: %w", name, errors.Unwrap(err))
	}
	if response.StatusCode != http.StatusOK {
		return "", nil, errors.Join(fmt.Errorf("fetching %s: %s", name, response.Status), response.Body.Close())
	}
	return name, response.Body, nil
}

// isText reports whether JSON can hold every string in a value. It would replace other bytes without an error.
func isText(value any) bool {
	switch value := value.(type) {
	case string:
		return utf8.ValidString(value)
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { return !isText(item) })
	case map[string]any:
		for _, item := range value {
			if !isText(item) {
				return false
			}
		}
	}
	return true
}
