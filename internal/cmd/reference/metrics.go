package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// writeMetrics describes the metrics, from the declarations of their collectors. Most collectors exist
// only while an agent leads a fleet, so test/monitoring checks the page against what one exports.
func writeMetrics(p *page) error {
	p.paragraph("# Metrics")
	p.paragraph("[Monitoring](../monitoring.md#labels) has the labels' values, and which replica exports what. " +
		"The agents also serve the usual metrics of controller-runtime, client-go and Go.")
	for _, source := range []struct {
		heading, folder string
		labels          []string
	}{
		{"Both agents", "internal", nil},
		{"The hub agent", "pkg/hub", nil},
		{"The member agent", "pkg/member", []string{"managed_cluster"}},
	} {
		files, err := parseTree(token.NewFileSet(), source.folder)
		if err != nil {
			return err
		}
		rows := map[string][]string{}
		for _, file := range files {
			// A declaration is a call whose strings are the name, the help and the labels. Of
			// nested calls the innermost comes last, and wins.
			for node := range ast.Preorder(file) {
				call, ok := node.(*ast.CallExpr)
				if !ok {
					continue
				}
				if text := literals(call); len(text) > 1 && strings.HasPrefix(text[0], "nave_") {
					rows[text[0]] = []string{code(text[0]), metricType(call, text[0]), code(slices.Concat(source.labels, text[2:])...), prose(text[1])}
				}
			}
		}
		if len(rows) == 0 {
			return fmt.Errorf("%s declares no metric", source.folder)
		}
		p.paragraph("## " + source.heading)
		p.table("Metric", "Type", "Labels", "Meaning")
		for _, name := range slices.Sorted(maps.Keys(rows)) {
			p.row(rows[name]...)
		}
	}
	return nil
}

func literals(call *ast.CallExpr) (text []string) {
	for node := range ast.Preorder(call) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			value, _ := strconv.Unquote(literal.Value) // The parser has checked it.
			text = append(text, value)
		}
	}
	return text
}

func metricType(call *ast.CallExpr, name string) string {
	switch {
	case strings.Contains(types.ExprString(call.Fun), "Histogram"):
		return "histogram"
	case strings.HasSuffix(name, "_total"):
		return "counter"
	}
	return "gauge"
}
