package verify

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"
)

var errBadSignature = errors.New("has a signature that is malformed, or does not match it")

// CheckCommit checks the signature of a decoded commit.
func (k *Keyring) CheckCommit(commit *object.Commit) error {
	return k.checkObject(commit.PGPSignature, commit.EncodeWithoutSignature)
}

// CheckTag checks the signature of a decoded tag, and that it gives a name to a commit. Anyone who may push can
// put an old tag under a new ref.
func (k *Keyring) CheckTag(tag *object.Tag, name string, commit plumbing.Hash) error {
	switch err := k.checkObject(tag.PGPSignature, tag.EncodeWithoutSignature); {
	case err != nil:
		return err
	case tag.Name != name:
		return fmt.Errorf("is signed under another name, %.200q", tag.Name)
	case tag.Target != commit:
		return fmt.Errorf("is signed for the %s %s, and not for this commit", tag.TargetType, tag.Target)
	}
	return nil
}

func (k *Keyring) checkObject(signature string, encode func(plumbing.EncodedObject) error) error {
	encoded := &plumbing.MemoryObject{}
	if encode(encoded) != nil {
		return errBadSignature
	}
	// Reading from memory does not fail.
	reader, _ := encoded.Reader()
	signed, _ := io.ReadAll(reader)
	switch {
	case signature == "":
		return errors.New("is not signed")
	case strings.HasPrefix(signature, "-----BEGIN SSH SIGNATURE-----"):
		return k.checkSSH(signed, []byte(signature))
	case strings.HasPrefix(signature, "-----BEGIN PGP "):
		return k.checkDetached(signed, signature)
	}
	return errors.New("has a signature that is neither PGP's nor SSH's")
}
