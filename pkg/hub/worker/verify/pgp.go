package verify

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/clearsign"
	pgperrors "github.com/ProtonMail/go-crypto/openpgp/errors"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
	"helm.sh/helm/v4/pkg/provenance"
)

var errBadPGPKey = errors.New(`has a PGP key that is malformed or not supported: give what "gpg --export" prints`)

func (k *Keyring) addPGP(packets io.Reader) error {
	entities, err := openpgp.ReadKeyRing(packets)
	if err != nil || len(entities) == 0 {
		return errBadPGPKey
	}
	for _, entity := range entities {
		if entity.PrivateKey != nil {
			return errPrivateKey
		}
	}
	k.pgp = append(k.pgp, entities...)
	k.count += len(entities)
	return nil
}

func (k *Keyring) checkDetached(signed []byte, armored string) error {
	block, err := armor.Decode(strings.NewReader(armored))
	if err != nil {
		return errBadSignature
	}
	return k.checkPGP(block.Body, func(keys openpgp.EntityList) error {
		_, err := openpgp.CheckArmoredDetachedSignature(keys, bytes.NewReader(signed), strings.NewReader(armored), nil)
		return err
	})
}

// CheckProvenance checks that a provenance file is signed, and gives an archive a file's name.
func (k *Keyring) CheckProvenance(data, archive []byte, fileName string) error {
	block, _ := clearsign.Decode(data)
	if block == nil {
		return errors.New("has a provenance file without a signature")
	}
	var contentErr error
	err := k.checkPGP(block.ArmoredSignature.Body, func(keys openpgp.EntityList) error {
		result, err := (&provenance.Signatory{KeyRing: keys}).Verify(archive, data, fileName)
		if result.SignedBy == nil {
			return err
		}
		contentErr = err
		return nil
	})
	if err == nil && contentErr != nil {
		return fmt.Errorf("has a provenance file that does not list %s with this archive's digest", fileName)
	}
	return err
}

// checkPGP calls check with each copy of the key that made a signature. The library would go by the first copy, which
// may be from before the key was revoked or extended.
func (k *Keyring) checkPGP(packets io.Reader, check func(openpgp.EntityList) error) error {
	first, _ := packet.NewReader(packets).Next() // There is none after an error.
	signature, isSignature := first.(*packet.Signature)
	if !isSignature || signature.IssuerKeyId == nil {
		return errBadSignature
	}
	signedBy := fmt.Sprintf("is signed by the PGP key %016X", *signature.IssuerKeyId)
	copies := k.pgp.KeysById(*signature.IssuerKeyId)
	isValid := false
	var failures error
	for _, key := range copies {
		err := check(openpgp.EntityList{key.Entity})
		isValid = isValid || err == nil
		failures = errors.Join(failures, err)
	}
	switch {
	case len(copies) == 0:
		return fmt.Errorf("%s, which is not among the keys", signedBy)
	case errors.Is(failures, pgperrors.ErrKeyRevoked):
		return fmt.Errorf("%s, which is revoked", signedBy)
	case isValid:
		return nil
	case errors.Is(failures, pgperrors.ErrUnknownIssuer):
		return fmt.Errorf("%s, which is not for signing", signedBy)
	case !errors.Is(failures, pgperrors.ErrKeyExpired) && !errors.Is(failures, pgperrors.ErrSignatureExpired):
		return errBadSignature
	// The library calls what is from the future expired. The signer's clock may be ahead, and ours has moved on since the check.
	case time.Until(signature.CreationTime) > -time.Second:
		return fmt.Errorf("%s, with a signature that %w", signedBy, ErrTooEarly)
	case errors.Is(failures, pgperrors.ErrKeyExpired):
		return fmt.Errorf("%s, which has expired", signedBy)
	}
	return fmt.Errorf("%s, with a signature that has expired", signedBy)
}
