package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"
)

// Format is the value of -o: "json", "yaml", or "" for people.
type Format string

// AddFlag gives a command the flag -o.
func (f *Format) AddFlag(command *cobra.Command) {
	command.Flags().VarP(f, "output", "o", "Output format: json or yaml.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output",
		cobra.FixedCompletions([]string{"json", "yaml"}, cobra.ShellCompDirectiveNoFileComp)))
}

// String implements pflag.Value.
func (f *Format) String() string { return string(*f) }

// Type implements pflag.Value.
func (*Format) Type() string { return "format" }

// Set implements pflag.Value.
func (f *Format) Set(value string) error {
	if value != "json" && value != "yaml" {
		return errors.New("it is json or yaml")
	}
	*f = Format(value)
	return nil
}

// Notes returns where words for people go. With -o that is not among the output.
func (f *Format) Notes(streams genericiooptions.IOStreams) io.Writer {
	if *f != "" {
		return streams.ErrOut
	}
	return streams.Out
}

// Print writes a value in the format, or if there is none has forPeople, which may be nil, print it.
func (f *Format) Print(out io.Writer, value any, forPeople func(*Printer)) error {
	if *f == "" {
		if forPeople != nil {
			forPeople(New(out))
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

// unprintable is what JSON may hold unescaped, and a terminal would act on or YAML refuse.
var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{fffe}\x{ffff}]`)
