package fields

import (
	"encoding/json"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

// Schemas holds the schemas of one CustomResourceDefinition, by version.
type Schemas map[string]*apiextensionsv1.JSONSchemaProps

// ParseSchemas reads a CustomResourceDefinition in JSON. An invalid one has no schemas, and Check
// reports its faults.
func ParseSchemas(data []byte) Schemas {
	var definition apiextensionsv1.CustomResourceDefinition
	if json.Unmarshal(data, &definition) != nil || definition.Spec.PreserveUnknownFields {
		return Schemas{}
	}
	schemas := Schemas{}
	for _, version := range definition.Spec.Versions {
		if version.Schema != nil {
			schemas[version.Name] = version.Schema.OpenAPIV3Schema
		}
	}
	return schemas
}

var schemaTypes = map[string]string{
	"string": aString, "integer": anInteger, "number": aNumber, "boolean": aBoolean, "object": aMap, "array": aList,
}

// checkSchema checks a value against a structural schema, which gives every field and type outside
// allOf, anyOf and oneOf. preserve says that the list around the value keeps unknown fields.
func (c *checker) checkSchema(value any, schema *apiextensionsv1.JSONSchemaProps, preserve bool) {
	want, isTyped := schemaTypes[schema.Type]
	switch {
	case value == nil:
		return
	case schema.XIntOrString:
		c.expect(value, anInteger, aString)
		return
	case isTyped && !c.expect(value, want):
		return
	}
	preserve = preserve || ptr.Deref(schema.XPreserveUnknownFields, false)
	switch value := value.(type) {
	case []any:
		if schema.Items != nil && schema.Items.Schema != nil {
			c.eachItem(value, func(item any) { c.checkSchema(item, schema.Items.Schema, preserve) })
		}
	case map[string]any:
		c.checkProperties(value, schema, schema.XEmbeddedResource, preserve)
	}
}

// checkProperties checks the fields of a map. A whole object has apiVersion, kind and metadata
// regardless of its schema.
func (c *checker) checkProperties(fields map[string]any, schema *apiextensionsv1.JSONSchemaProps, isObject, preserve bool) {
	additional := schema.AdditionalProperties
	c.eachField(fields, additional != nil, func(key string, value any) {
		switch property, isKnown := schema.Properties[key]; {
		case isObject && key == "metadata":
			c.checkGoType(value, metadataType)
		case isObject && (key == "apiVersion" || key == "kind"):
		case isKnown:
			c.checkSchema(value, &property, false)
		case additional != nil && additional.Schema != nil:
			c.checkSchema(value, additional.Schema, false)
		case additional == nil && !preserve:
			c.addUnknown(key, value)
		}
	})
}
