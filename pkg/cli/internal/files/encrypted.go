package files

import (
	"cmp"
	"fmt"

	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

// encryptedError completes the error for a local file that SOPS has encrypted, which would arrive as ciphertext.
func encryptedError(err error) error {
	return failure.New("%w", err).Then("Deliver it from Git with --git and --decrypt, or give what \"sops decrypt\" prints. Nothing has been changed.")
}

func hasCiphertextError(place string) error {
	return encryptedError(fmt.Errorf("%s has values that are encrypted with SOPS", place))
}

// plainFiles is a file system that refuses encrypted files, which a generator would otherwise take as they are.
type plainFiles struct {
	filesys.FileSystem
	// refused is about the first of them. Kustomize would bury it in what it tried next.
	refused error
}

// ReadFile implements filesys.FileSystem.
func (p *plainFiles) ReadFile(path string) ([]byte, error) {
	data, err := p.FileSystem.ReadFile(path)
	if err := ciphertext.Check(path, data); err != nil {
		p.refused = cmp.Or(p.refused, err)
		return nil, err
	}
	return data, err
}
