package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"
)

// Format is the value of -o: "json", "yaml", or "" for text.
type Format string

// AddFlag gives a command the flag -o. The command itself prints the formats in more.
func (f *Format) AddFlag(command *cobra.Command, more ...Format) {
	flag := formatFlag{format: f, allowed: []string{"json", "yaml"}}
	for _, format := range more {
		flag.allowed = append(flag.allowed, string(format))
	}
	command.Flags().VarP(flag, "output", "o", "Output format: "+flag.choices()+".")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(flag.allowed, cobra.ShellCompDirectiveNoFileComp)))
}

type formatFlag struct {
	format  *Format
	allowed []string
}

func (f formatFlag) choices() string {
	last := len(f.allowed) - 1
	return strings.Join(f.allowed[:last], ", ") + " or " + f.allowed[last]
}

// String implements pflag.Value.
func (f formatFlag) String() string { return string(*f.format) }

// Type implements pflag.Value.
func (formatFlag) Type() string { return "format" }

// Set implements pflag.Value.
func (f formatFlag) Set(value string) error {
	if !slices.Contains(f.allowed, value) {
		return errors.New("must be " + f.choices())
	}
	*f.format = Format(value)
	return nil
}

// MessageStream returns the stream for progress messages: standard error with -o, so that the output stays parseable.
func (f *Format) MessageStream(streams genericiooptions.IOStreams) io.Writer {
	if *f != "" {
		return streams.ErrOut
	}
	return streams.Out
}

// Print writes value as JSON or YAML. Without -o it calls printText instead, unless that is nil.
func (f *Format) Print(out io.Writer, value any, printText func(*Printer)) error {
	if *f == "" {
		if printText != nil {
			printText(New(out))
		}
		return nil
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	text := unprintable.ReplaceAllFunc(encoded.Bytes(), func(character []byte) []byte {
		return fmt.Appendf(nil, `\u%04x`, bytes.Runes(character)[0])
	})
	if err == nil && *f == "yaml" {
		text, err = yaml.JSONToYAML(text)
	}
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}

// unprintable matches characters that JSON leaves unescaped, but that a terminal would interpret or YAML reject.
var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{fffe}\x{ffff}]`)
