package decrypt

import (
	"bytes"
	"encoding/json"
	"path"
	"regexp"
	"slices"

	"github.com/getsops/sops/v3"
	"github.com/getsops/sops/v3/config"
	"github.com/getsops/sops/v3/stores"
	"github.com/getsops/sops/v3/stores/dotenv"
	"github.com/getsops/sops/v3/stores/ini"
	jsonstore "github.com/getsops/sops/v3/stores/json"
	"github.com/getsops/sops/v3/stores/yaml"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// document is an encrypted file. Its format goes by its content, since names such as db.env.enc say little.
type document struct {
	name   string
	format ciphertext.Format
	text   []byte
}

// dotenvWithLF matches where SOPS has written the line ends. A carriage return elsewhere is then part of a value.
var dotenvWithLF = regexp.MustCompile(`(?m)^sops_mac=[^\r\n]*\n`)

func newDocument(name string, format ciphertext.Format, text []byte) document {
	if format != ciphertext.Dotenv || !dotenvWithLF.Match(text) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	if format == ciphertext.JSON && !json.Valid(text) {
		format = ciphertext.YAML
	}
	return document{name: name, format: format, text: text}
}

func (d document) store() sops.Store {
	defaults := config.NewStoresConfig()
	switch d.format {
	case ciphertext.JSON:
		return jsonstore.NewStore(&defaults.JSON)
	case ciphertext.Dotenv:
		return dotenv.NewStore(&defaults.Dotenv)
	case ciphertext.INI:
		return ini.NewStore(&defaults.INI)
	}
	return yaml.NewStore(&defaults.YAML)
}

func (d document) load() (tree sops.Tree, err error) {
	if d.format == ciphertext.YAML || d.format == ciphertext.JSON {
		// SOPS expands aliases without a limit. This error also has the line, and quotes nothing.
		if _, err := decode.Values(d.name, d.text, nil); err != nil {
			return tree, err
		}
	}
	if d.format != ciphertext.YAML {
		tree, err = d.store().LoadEncryptedFile(d.text)
	} else if tree.Branches, err = d.store().LoadPlainFile(d.text); err == nil {
		// SOPS looks for its metadata in the first document, even if that is empty.
		tree.Branches, tree.Metadata, err = stores.ExtractMetadata(slices.DeleteFunc(tree.Branches, isEmpty), stores.MetadataOpts{})
	}
	if err != nil {
		return tree, malformedError(d.name)
	}
	return tree, nil
}

func isEmpty(branch sops.TreeBranch) bool {
	return !slices.ContainsFunc(branch, func(item sops.TreeItem) bool {
		_, isComment := item.Key.(sops.Comment)
		return !isComment
	})
}

func (d document) emit(branches sops.TreeBranches) ([]byte, error) {
	if d.format == ciphertext.YAML {
		// SOPS would write each as {}, which is no manifest.
		branches = slices.DeleteFunc(branches, isEmpty)
	}
	// SOPS keeps a binary file as JSON with this one field.
	if d.format == ciphertext.JSON && path.Ext(d.name) != ".json" && len(branches[0]) == 1 && branches[0][0].Key == "data" {
		if content, isText := branches[0][0].Value.(string); isText {
			return []byte(content), nil
		}
	}
	return d.store().EmitPlainFile(branches)
}
