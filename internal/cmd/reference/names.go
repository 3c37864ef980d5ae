package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A name is an exported string constant of the API.
type name struct {
	identifier, value, comment string
	// group is the constant's type, or else the comment on its block.
	group string
	typed bool
}

// writeNames describes the API's constants, from their comments.
func writeNames(p *page) error {
	names, err := readNames()
	if err != nil {
		return err
	}
	// Those without a group come first, or they would seem to be of the one before.
	slices.SortStableFunc(names, func(a, b name) int { return min(len(a.group), 1) - min(len(b.group), 1) })
	values := map[string]string{}
	for _, n := range names {
		values[n.identifier] = code(n.value)
	}
	words := regexp.MustCompile(`\w+`)
	spell := func(comment string) string {
		return words.ReplaceAllStringFunc(prose(comment), func(word string) string {
			if value, ok := values[word]; ok {
				return value
			}
			return word
		})
	}

	p.paragraph("# Names and values")
	p.paragraph("The constants of `apis/v1alpha1`. [Troubleshooting](../troubleshooting.md) says what to do about each reason.")
	for _, section := range []string{"Labels and annotations", "Conditions", "Reasons", "Values"} {
		p.paragraph("## " + section)
		group := "-"
		for _, n := range names {
			if n.section() != section {
				continue
			}
			if !strings.HasPrefix(n.comment, n.identifier) {
				return fmt.Errorf("%s needs a comment that starts with its name", n.identifier)
			}
			if n.group != group {
				group = n.group
				p.paragraph(spell(group))
				p.WriteString("\n")
			}
			fmt.Fprintf(p, "- %s\n", spell(n.comment))
		}
	}
	return nil
}

func (n name) section() string {
	switch {
	case strings.HasPrefix(n.identifier, "Reason"):
		return "Reasons"
	case n.typed:
		return "Values"
	case strings.HasPrefix(n.identifier, "Condition"), strings.HasPrefix(n.identifier, "Work"):
		return "Conditions"
	case strings.HasPrefix(n.identifier, "Label"), strings.HasPrefix(n.identifier, "Annotation"), strings.HasPrefix(n.value, "nave.dev/"):
		return "Labels and annotations"
	case strings.HasPrefix(n.identifier, "Feature"):
		return "Values"
	}
	return ""
}

// readNames returns the constants in the order of the source.
func readNames() ([]name, error) {
	set := token.NewFileSet()
	files, err := parseTree(set, "apis")
	if err != nil {
		return nil, err
	}
	// Imports are left unresolved, and their errors dropped: no constant depends on one.
	config := types.Config{Error: func(error) {}}
	checked, _ := config.Check("", set, files, nil)

	var names []name
	for _, file := range files {
		for _, declaration := range file.Decls {
			block, ok := declaration.(*ast.GenDecl)
			if !ok || block.Tok != token.CONST {
				continue
			}
			for _, spec := range block.Specs {
				spec := spec.(*ast.ValueSpec)
				c, ok := checked.Scope().Lookup(spec.Names[0].Name).(*types.Const)
				if !ok || !c.Exported() || c.Val().Kind() != constant.String {
					continue
				}
				n := name{identifier: c.Name(), value: constant.StringVal(c.Val()), comment: spec.Doc.Text(), group: block.Doc.Text()}
				if !block.Lparen.IsValid() {
					n.comment = n.group
					n.group = ""
				}
				if named, ok := c.Type().(*types.Named); ok {
					n.group = "### " + named.Obj().Name()
					n.typed = true
				}
				names = append(names, n)
			}
		}
	}
	return names, nil
}

// parseTree parses the Go files under a folder, except tests.
func parseTree(set *token.FileSet, root string) (files []*ast.File, err error) {
	err = filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(set, path, nil, parser.ParseComments)
		files = append(files, file)
		return err
	})
	return files, err
}
