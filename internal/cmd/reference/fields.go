package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/charts"
)

type schema = apiextensionsv1.JSONSchemaProps

// writeFields describes Nave's kinds, from their CRDs.
func writeFields(p *page) error {
	p.paragraph("# API reference")
	p.paragraph("Every field of `nave.dev/v1alpha1`, with the greatest length of a string in brackets. It leaves out the TenantQuery, which only " +
		"[the command line](../tenants.md) uses, and the [ContentPiece](../security.md#shared-content), which only the hub agent writes. [Names and values](names.md) has the labels, " +
		"annotations, conditions and reasons, and what each value of a field means.")
	for _, plural := range []string{"clusterplacements", "tenantplacements", "rolloutpolicies", "placementorders", "integrations"} {
		data, err := charts.Files.ReadFile(charts.Hub + "/crds/nave.dev_" + plural + ".yaml")
		if err != nil {
			return err
		}
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.UnmarshalStrict(data, &crd); err != nil {
			return fmt.Errorf("the CRD of %s: %w", plural, err)
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		p.paragraph("## " + crd.Spec.Names.Kind)
		p.paragraph(prose(root.Description))
		p.paragraph(fmt.Sprintf("Scope: %s. Short name: %s.", crd.Spec.Scope, code(crd.Spec.Names.ShortNames...)))
		if plural == "tenantplacements" {
			p.paragraph("Its fields are those of a [ClusterPlacement](#clusterplacement). " + rules(root.Properties["spec"]))
			continue
		}
		if plural == "rolloutpolicies" {
			p.paragraph("Its spec has the fields of a placement's [rollout](#specrollout). " + rules(root.Properties["spec"]))
			continue
		}
		for _, name := range []string{"spec", "status"} {
			writeObject(p, name, root.Properties[name])
		}
	}
	return nil
}

// writeObject gives spec or status a table, and each large field of it one of its own.
func writeObject(p *page, path string, object schema) {
	p.paragraph("### " + path)
	p.paragraph(strings.TrimSpace(prose(object.Description) + " " + rules(object)))
	p.table("Field", "Type", "Default", "Description")
	var large []string
	for _, name := range slices.Sorted(maps.Keys(object.Properties)) {
		inner, _ := element(object.Properties[name])
		if path == "spec" && len(fieldsOf(inner)) > 3 {
			writeRow(p, fmt.Sprintf("[`%s`](#spec%s)", name, strings.ToLower(name)), name, object)
			large = append(large, name)
		} else {
			writeRows(p, "", name, object)
		}
	}
	for _, name := range large {
		inner, _ := element(object.Properties[name])
		p.paragraph("### " + path + "." + name)
		p.table("Field", "Type", "Default", "Description")
		for _, field := range fieldsOf(inner) {
			writeRows(p, "", field, inner)
		}
	}
}

// writeRows describes a field of parent, and all the fields below it.
func writeRows(p *page, prefix, name string, parent schema) {
	writeRow(p, code(prefix+name), name, parent)
	inner, suffix := element(parent.Properties[name])
	for _, field := range fieldsOf(inner) {
		writeRows(p, prefix+name+suffix+".", field, inner)
	}
}

// statedDefault matches a default that the hub applies, and the schema therefore lacks.
var statedDefault = regexp.MustCompile(` Unset, it is ([\w%]+)\.( |$)`)

func writeRow(p *page, label, name string, parent schema) {
	field, fallback := parent.Properties[name], ""
	description := prose(field.Description)
	if stated := statedDefault.FindStringSubmatch(description); stated != nil {
		description = strings.Replace(description, stated[0], stated[2], 1)
		fallback = code(stated[1])
	} else if field.Default != nil {
		fallback = code(strings.Trim(string(field.Default.Raw), `"`))
	} else if slices.Contains(parent.Required, name) {
		fallback = "Required"
	}
	p.row(label, typeOf(field), fallback, strings.TrimSpace(description+" "+rules(field)))
}

// element returns a list's item and "[]", or anything else as it is.
func element(s schema) (inner schema, suffix string) {
	if s.Items != nil {
		return *s.Items.Schema, "[]"
	}
	return s, ""
}

// standard names the types of Kubernetes' own, whose fields are not repeated here.
func standard(s schema) string {
	if _, ok := s.Properties["matchExpressions"]; ok {
		return "label selector"
	}
	if _, ok := s.Properties["lastTransitionTime"]; ok {
		return "condition"
	}
	return ""
}

func fieldsOf(s schema) []string {
	if standard(s) != "" {
		return nil
	}
	return slices.Sorted(maps.Keys(s.Properties))
}

func typeOf(s schema) string {
	switch {
	case s.Items != nil && s.MaxItems != nil:
		return fmt.Sprintf("up to %d × %s", *s.MaxItems, typeOf(*s.Items.Schema))
	case s.Items != nil:
		return "list of " + typeOf(*s.Items.Schema)
	case standard(s) != "":
		return standard(s)
	case len(s.Enum) > 0:
		var values []string
		for _, value := range s.Enum {
			values = append(values, strings.Trim(string(value.Raw), `"`))
		}
		return code(values...)
	case s.XIntOrString:
		return "integer or percentage"
	case s.Format == "date-time":
		return "time"
	case s.MaxLength != nil:
		return fmt.Sprintf("string (%d)", *s.MaxLength)
	case s.Minimum != nil && s.Maximum != nil:
		return fmt.Sprintf("integer, %.0f to %.0f", *s.Minimum, *s.Maximum)
	case s.Type == "":
		return "any"
	}
	return s.Type
}

// rules gives the messages with which the API server refuses a field, or an item of it.
func rules(s schema) string {
	all := s.XValidations
	if s.Items != nil {
		all = slices.Concat(all, s.Items.Schema.XValidations)
	}
	var messages []string
	for _, rule := range all {
		if rule.Message != "" {
			messages = append(messages, "“"+prose(rule.Message)+"”")
		}
	}
	if len(messages) == 0 {
		return ""
	}
	return "Checked: " + strings.Join(messages, ", ") + "."
}
