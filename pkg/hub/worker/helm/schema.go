package helm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
)

const schemaURL = "file:///values.schema.json"

// closedLoader replaces Helm's loaders, which follow a $ref to any file or URL.
type closedLoader struct{}

func (closedLoader) Load(url string) (any, error) {
	if strings.HasPrefix(url, "urn:") {
		// Helm takes a URN that it cannot resolve for a schema that allows anything.
		return true, nil
	}
	return nil, errors.New("a schema may not refer to another file or to the network")
}

// validate checks the values of a chart and its dependencies against their schemas. With hasSecrets, its error quotes no value.
func (c *Chart) validate(chart *chartv2.Chart, values map[string]any, hasSecrets bool) error {
	if chart.Schema != nil {
		schema, err := c.compile(chart.Schema)
		if err != nil {
			return fmt.Errorf("%s/values.schema.json: %w", chart.ChartFullPath(), err)
		}
		if invalid, isInvalid := errors.AsType[*jsonschema.ValidationError](schema.Validate(values)); isInvalid {
			problems := describeProblems(invalid, hasSecrets)
			slices.Sort(problems)
			return fmt.Errorf("the values do not meet %s/values.schema.json: %s", chart.ChartFullPath(), strings.Join(slices.Compact(problems), "; "))
		}
	}
	for _, dependency := range chart.Dependencies() {
		if values, isTable := values[dependency.Name()].(map[string]any); isTable {
			if err := c.validate(dependency, values, hasSecrets); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Chart) compile(text []byte) (*jsonschema.Schema, error) {
	if schema := c.schemas[string(text)]; schema != nil {
		return schema, nil
	}
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(closedLoader{})
	if err := compiler.AddResource(schemaURL, parsed); err != nil {
		return nil, err
	}
	schema, err := compiler.Compile(schemaURL)
	if err != nil {
		return nil, err
	}
	c.schemas[string(text)] = schema
	return schema, nil
}

func describeProblems(invalid *jsonschema.ValidationError, hasSecrets bool) []string {
	var problems []string
	for _, cause := range invalid.Causes {
		problems = append(problems, describeProblems(cause, hasSecrets)...)
	}
	if len(problems) > 0 {
		return problems
	}
	if unknown, isUnknown := invalid.ErrorKind.(*kind.AdditionalProperties); isUnknown {
		slices.Sort(unknown.Properties)
	}
	problem := invalid.ErrorKind.LocalizedString(message.NewPrinter(language.English))
	switch invalid.ErrorKind.(type) {
	case *kind.Required, *kind.Type, *kind.AdditionalProperties, *kind.Enum, *kind.Const, *kind.FalseSchema, *kind.Not:
		// These quote only the schema and keys.
	default:
		if hasSecrets {
			problem = fmt.Sprintf("does not satisfy '%s'", strings.Join(invalid.ErrorKind.KeywordPath(), "/"))
		}
	}
	return []string{fmt.Sprintf("at '/%s': %s", strings.Join(invalid.InstanceLocation, "/"), problem)}
}
