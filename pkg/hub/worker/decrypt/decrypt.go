// Package decrypt opens files that SOPS has encrypted, with given age and PGP keys and no others. Its errors quote
// neither a key nor a decrypted value, so none wraps one of SOPS's.
package decrypt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/getsops/sops/v3"
	"github.com/getsops/sops/v3/aes"
	"github.com/getsops/sops/v3/keyservice"
	"github.com/getsops/sops/v3/logging"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// silenceLogs is needed because SOPS's warnings quote comments.
var silenceLogs = sync.OnceFunc(func() {
	for _, logger := range logging.Loggers {
		logger.SetOutput(io.Discard)
	}
})

// Opener opens files with one Secret's keys, which it parses when they are first needed.
type Opener struct {
	hasKeys bool
	service func() *keyService
}

// NewOpener takes no keys for a source without decrypt.
func NewOpener(keys worker.Keys) *Opener {
	return &Opener{hasKeys: len(keys) > 0, service: sync.OnceValue(func() *keyService { return newKeyService(keys) })}
}

// File is a decrypted file.
type File struct {
	// Plain is what "sops decrypt" prints, without empty documents.
	Plain []byte

	source document
	// values are the decrypted ones, by their ciphertext.
	values map[string]any
}

// Open returns nil for a file that is not encrypted.
func (o *Opener) Open(name string, data []byte) (file *File, err error) {
	format, text := ciphertext.Find(data)
	switch {
	case format == "":
		return nil, nil
	case !o.hasKeys:
		return nil, fmt.Errorf("%w, and its source has no decrypt: name a Secret with a private key in decrypt.secretRef", ciphertext.Check(name, text))
	}
	silenceLogs()
	defer func() {
		// SOPS panics on some malformed files, with what may quote a value.
		if recover() != nil {
			file, err = nil, malformedError(name)
		}
	}()
	file = &File{source: newDocument(name, format, text), values: map[string]any{}}
	tree, err := file.source.load()
	if err != nil {
		return nil, err
	}
	client := keyservice.NewCustomLocalClient(o.service())
	dataKey, err := tree.Metadata.GetDataKeyWithKeyServices([]keyservice.KeyServiceClient{client}, nil)
	if err != nil {
		return nil, noKeyError(name, tree.Metadata, o.service().faults)
	}
	if !decryptAndCheck(tree, dataKey, recordingCipher{Cipher: aes.NewCipher(), values: file.values}) {
		return nil, fmt.Errorf("%s fails SOPS's integrity check (MAC): since it was encrypted, a value was edited, keys were reordered, or "+
			"documents were joined. Restore it and change it only with sops edit, or check what sops decrypt --ignore-mac prints and encrypt that again", name)
	}
	if file.Plain, err = file.source.emit(tree.Branches); err != nil {
		return nil, malformedError(name)
	}
	return file, nil
}

// decryptAndCheck decrypts a tree in place, and reports whether it is as it was encrypted.
func decryptAndCheck(tree sops.Tree, dataKey []byte, cipher sops.Cipher) bool {
	computed, err := tree.Decrypt(dataKey, cipher)
	if err != nil {
		return false
	}
	stored, err := cipher.Decrypt(tree.Metadata.MessageAuthenticationCode, dataKey, tree.Metadata.LastModified.Format(time.RFC3339))
	return err == nil && stored == computed
}

// recordingCipher keeps what it decrypts.
type recordingCipher struct {
	sops.Cipher
	values map[string]any
}

// Decrypt implements sops.Cipher.
func (c recordingCipher) Decrypt(encrypted string, key []byte, path string) (any, error) {
	value, err := c.Cipher.Decrypt(encrypted, key, path)
	if err == nil {
		c.values[encrypted] = value
	}
	return value, err
}

func malformedError(name string) error {
	return errors.New(name + " is encrypted with SOPS, but not as sops writes a file: check that sops decrypt opens it, and keep other documents in another file")
}

func noKeyError(name string, metadata sops.Metadata, faults []string) error {
	var message bytes.Buffer
	var groups []string
	hasOtherKinds := false
	for _, group := range metadata.KeyGroups {
		var recipients []string
		for _, key := range group {
			recipients = append(recipients, key.ToString())
			hasOtherKinds = hasOtherKinds || !slices.Contains([]string{"age", "pgp"}, key.TypeToIdentifier())
		}
		groups = append(groups, ciphertext.ListRecipients(recipients))
	}
	if len(groups) == 1 {
		fmt.Fprintf(&message, "%s is encrypted with SOPS for %s, and no key in the Secret of decrypt opens it: add one", name, groups[0])
	} else {
		fmt.Fprintf(&message, "%s is encrypted with SOPS for %d of the key groups (%s), and the Secret of decrypt has keys of fewer: add them",
			name, metadata.ShamirThreshold, strings.Join(groups, "), ("))
	}
	if hasOtherKinds {
		message.WriteString(". Only age and PGP keys are used")
	}
	if len(faults) > 0 {
		message.WriteString(". In that Secret, " + strings.Join(faults, ", and "))
	}
	return errors.New(message.String())
}
