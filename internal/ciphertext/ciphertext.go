// Package ciphertext recognizes what SOPS has encrypted, without linking SOPS.
package ciphertext

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nave-fleet/nave/internal/words"
)

// Format is how an encrypted file is written. SOPS writes a binary one as JSON.
type Format string

// The formats.
const (
	YAML   Format = "YAML"
	JSON   Format = "JSON"
	Dotenv Format = "dotenv"
	INI    Format = "INI"
)

const (
	valuePrefix = "ENC[AES256_GCM,"
	// maxUnpacked is just over what a placement's files may hold.
	maxUnpacked = 33 << 20
	// These keep a list of recipients short enough for a status.
	maxRecipients      = 6
	maxRecipientLength = 100
)

var (
	yamlMetadata   = regexp.MustCompile(`(?m)^\x{feff}?["']?sops["']? *:`)
	jsonMetadata   = regexp.MustCompile(`[{,]\s*["']?sops["']?\s*:\s*\{`)
	dotenvMetadata = regexp.MustCompile(`(?m)^sops_mac=`)
	dotenvStart    = regexp.MustCompile(`(?m)^sops_`)
	iniMetadata    = regexp.MustCompile(`(?m)^\[sops\]`)
	// operatorKind finds a SopsSecret. IsIn still finds any other encrypted document in its file.
	operatorKind = regexp.MustCompile(`(?m)(^kind|"kind") *: *["']?SopsSecret\b`)
	// value has the lengths of SOPS's nonce and tag, which an example in a description seldom has.
	value     = regexp.MustCompile(`ENC\[AES256_GCM,data:[^,\s]+,iv:[^,\s]{44},tag:[^,\s]{24},type:\w+\]`)
	recipient = regexp.MustCompile(`(?:\b|_)(?:recipient|fp|arn|resource_id|vault_url|vault_address|key_id)["']? *[:=] *["']?((?:ssh-\w+ )?[\w:/.@+-]+)`)
)

// Find returns the format of a file that SOPS has encrypted, and its text in UTF-8 without a byte-order mark.
// The format is "" for any other file. Like a file of manifests, it may be gzipped or in UTF-16.
func Find(data []byte) (Format, []byte) {
	text := unpack(data)
	switch {
	case !bytes.Contains(text, []byte(valuePrefix)), operatorKind.Match(text):
	case bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) && jsonMetadata.Match(text):
		return JSON, text
	case yamlMetadata.Match(text):
		return YAML, text
	case dotenvMetadata.Match(text):
		return Dotenv, text
	case iniMetadata.Match(text):
		return INI, text
	}
	return "", nil
}

// unpack leaves a damaged file for its reader to report.
func unpack(data []byte) []byte {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		if reader, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, _ = io.ReadAll(io.LimitReader(reader, maxUnpacked))
		}
		// An archive is no SOPS file, whatever it holds.
		if bytes.Contains(data[:min(len(data), 512)], []byte("\x00ustar")) {
			return nil
		}
	}
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}

// Check returns an error that names a file and its recipients if SOPS has encrypted it.
func Check(name string, data []byte) error {
	format, text := Find(data)
	if format == "" {
		return nil
	}
	var recipients []string
	for _, match := range recipient.FindAllSubmatch(metadataOf(format, text), 100) {
		recipients = append(recipients, string(match[1]))
	}
	if len(recipients) == 0 {
		return fmt.Errorf("%s is encrypted with SOPS", name)
	}
	return fmt.Errorf("%s is encrypted with SOPS for %s", name, ListRecipients(recipients))
}

// metadataOf leaves out the file's own fields and its later documents, in which one could pass for a recipient.
func metadataOf(format Format, text []byte) []byte {
	start := map[Format]*regexp.Regexp{YAML: yamlMetadata, JSON: jsonMetadata, INI: iniMetadata, Dotenv: dotenvStart}[format]
	metadata, _, _ := bytes.Cut(text[start.FindIndex(text)[0]:], []byte("\n---"))
	return metadata
}

// ListRecipients words the keys that a file is for, each once.
func ListRecipients(recipients []string) string {
	recipients = slices.Compact(slices.Sorted(slices.Values(recipients)))
	for i, name := range recipients {
		recipients[i] = words.Clip(name, maxRecipientLength)
	}
	return words.Some(recipients, maxRecipients)
}

// IsIn reports whether a decoded document has SOPS's metadata, or a value that SOPS has encrypted. That finds what
// Find does not: an item of a List, and a document whose metadata was cut off.
func IsIn(document map[string]any) bool {
	if isForOperator(document) {
		return false
	}
	metadata, _ := document["sops"].(map[string]any)
	mac, _ := metadata["mac"].(string)
	return strings.HasPrefix(mac, valuePrefix) || hasText(document, func(text string) bool {
		return strings.HasPrefix(text, valuePrefix) && value.MatchString(text)
	})
}

// IsQuotedIn is IsIn for what a template has made, which may have ciphertext anywhere in a value, also in base64.
func IsQuotedIn(document map[string]any) bool {
	return IsIn(document) || !isForOperator(document) && hasText(document, func(text string) bool {
		if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
			text = string(decoded)
		}
		return strings.Contains(text, valuePrefix) && value.MatchString(text)
	})
}

// isForOperator reports whether a document is meant to arrive encrypted, since sops-secrets-operator opens it on the member.
func isForOperator(document map[string]any) bool {
	apiVersion, _ := document["apiVersion"].(string)
	return document["kind"] == "SopsSecret" && strings.HasPrefix(apiVersion, "isindir.github.com/")
}

func hasText(node any, matches func(string) bool) bool {
	switch node := node.(type) {
	case string:
		return matches(node)
	case []any:
		return slices.ContainsFunc(node, func(item any) bool { return hasText(item, matches) })
	case map[string]any:
		for _, child := range node {
			if hasText(child, matches) {
				return true
			}
		}
	}
	return false
}
