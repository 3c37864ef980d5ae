// Package docs reads the manual, for the tests that keep it true. Those here check its examples,
// command lines and links, and test/e2e runs its tutorial.
package docs

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"mvdan.cc/sh/v3/syntax"
)

// A Page is what the tests need of a Markdown file.
type Page struct {
	// Blocks are the fenced blocks, in order.
	Blocks []Block
	// Spans are the pieces of code within the text.
	Spans []string
	// Links are the destinations of links and images.
	Links []string
	// Anchors are those that GitHub gives the headings.
	Anchors []string
}

// A Block is a fenced block.
type Block struct{ Language, Text string }

// Read parses a Markdown file as GitHub does.
func Read(path string) (*Page, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	page, headings := &Page{}, map[string]int{}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	return page, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			page.Blocks = append(page.Blocks, Block{string(node.Language(source)), string(node.Lines().Value(source))})
		case *ast.CodeSpan:
			page.Spans = append(page.Spans, plain(node, source))
		case *ast.Link:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.Image:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.Heading:
			anchor := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(plain(node, source)), ""), " ", "-")
			if headings[anchor]++; headings[anchor] > 1 {
				anchor = fmt.Sprintf("%s-%d", anchor, headings[anchor]-1)
			}
			page.Anchors = append(page.Anchors, anchor)
		}
		return ast.WalkContinue, nil
	})
}

var punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)

func plain(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plain(child, source))
	}
	return all.String()
}

// A Statement is one command or pipeline of a block.
type Statement struct {
	// Script is the statement as a shell takes it, with its comments.
	Script string
	// Commands are the words of each simple command in it, without their outer quotes.
	Commands [][]string
	// Input holds its here-documents.
	Input []string
}

// Statements parses an "sh" block, or the lines after the prompts in a "console" block.
// Other blocks have none.
func (b Block) Statements() ([]Statement, error) {
	script := b.Text
	if b.Language == "console" {
		script = ""
		for line := range strings.Lines(b.Text) {
			if command, ok := strings.CutPrefix(line, "$ "); ok {
				script += command
			}
		}
	} else if b.Language != "sh" {
		return nil, nil
	}
	file, err := syntax.NewParser(syntax.Variant(syntax.LangPOSIX), syntax.KeepComments(true)).Parse(strings.NewReader(script), "")
	if err != nil {
		return nil, fmt.Errorf("%w in:\n%s", err, script)
	}
	var statements []Statement
	for _, parsed := range file.Stmts {
		statement := Statement{Script: format(parsed)}
		syntax.Walk(parsed, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
				var words []string
				for _, word := range call.Args {
					words = append(words, strings.Trim(format(word), `'"`))
				}
				statement.Commands = append(statement.Commands, words)
			} else if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil {
				statement.Input = append(statement.Input, redirect.Hdoc.Lit())
			}
			return true
		})
		statements = append(statements, statement)
	}
	return statements, nil
}

func format(node syntax.Node) string {
	var out strings.Builder
	_ = syntax.NewPrinter().Print(&out, node) // A Builder takes every write.
	return out.String()
}
