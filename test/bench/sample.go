package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const sampleName = "cert-manager.yaml.gz"

// A sample is the lines of a published file of manifests.
type sample []string

func readSample() (sample, error) {
	folder := os.Getenv("NAVE_SAMPLES")
	if folder == "" {
		return nil, fmt.Errorf("the content suite needs NAVE_SAMPLES to name a folder that holds %s", sampleName)
	}
	path := filepath.Join(folder, sampleName)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("NAVE_SAMPLES: %w", err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	return slices.Collect(strings.Lines(string(data))), nil
}

// A lineEdit puts a text into a line of an object of some kind, after the first group of a pattern.
type lineEdit struct {
	kind    string
	pattern *regexp.Regexp
	text    string
}

var (
	descriptionEdit = lineEdit{"CustomResourceDefinition", regexp.MustCompile(`^(\s+description: )[A-Z]`), "Edited. "}
	imageEdit       = lineEdit{"Deployment", regexp.MustCompile(`^(\s+image: "?)[a-z]`), "mirror."}
)

// linesFor returns up to count lines that suit an edit, spread evenly over all that do.
func (s sample) linesFor(edit lineEdit, count int) (chosen []int) {
	var suited []int
	kind := ""
	for i, line := range s {
		if rest, isKind := strings.CutPrefix(line, "kind: "); isKind {
			kind = strings.TrimSpace(rest)
		}
		if kind == edit.kind && edit.pattern.MatchString(line) {
			suited = append(suited, i)
		}
	}
	count = min(count, len(suited))
	for i := range count {
		chosen = append(chosen, suited[(2*i+1)*len(suited)/(2*count)])
	}
	return chosen
}

func (s sample) apply(edit lineEdit, line int) {
	at := edit.pattern.FindStringSubmatchIndex(s[line])[3]
	s[line] = s[line][:at] + edit.text + s[line][at:]
}
