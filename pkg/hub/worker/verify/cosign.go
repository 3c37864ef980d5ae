package verify

import (
	"bytes"
	"crypto"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/sigstore/sigstore/pkg/cryptoutils"
	"github.com/sigstore/sigstore/pkg/signature"
	"github.com/sigstore/sigstore/pkg/signature/dsse"
	"github.com/sigstore/sigstore/pkg/signature/options"
	"github.com/sigstore/sigstore/pkg/signature/payload"
)

// PredicateSignature is the type of the statement that "cosign sign" makes. One of another type may say anything, even that a scan failed.
const PredicateSignature = "https://sigstore.dev/cosign/sign/v1"

const inTotoPayload = "application/vnd.in-toto+json"

// ErrAttestation is the error for a bundle that is no signature.
var ErrAttestation = errors.New("has an attestation, but no cosign signature")

var (
	errOtherCosignKey = errors.New("has a cosign signature, but by none of the keys")
	errOtherDigest    = errors.New("has a cosign signature that is for another digest")
	errBadCosign      = errors.New("has a malformed cosign signature")
)

func (k *Keyring) addCosign(text []byte) error {
	errBadKey := errors.New("has a public key that is malformed, or none of ECDSA, RSA and Ed25519")
	key, err := cryptoutils.UnmarshalPEMToPublicKey(text)
	if err != nil {
		return errBadKey
	}
	verifier, err := signature.LoadVerifier(key, crypto.SHA256)
	if err != nil {
		return errBadKey
	}
	k.cosign = append(k.cosign, verifier)
	// Later versions of cosign choose the hash by the key, and hash what they sign with Ed25519.
	if byKey, err := signature.LoadDefaultVerifier(key, options.WithED25519ph()); err == nil {
		k.cosign = append(k.cosign, byKey)
	}
	k.count++
	return nil
}

// CheckCosignSignature checks one of cosign 2's, which is in base64, for the manifest with a digest.
func (k *Keyring) CheckCosignSignature(signed []byte, encoded, digest string) error {
	raw, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return errBadCosign
	}
	if !slices.ContainsFunc(k.cosign, func(key signature.Verifier) bool {
		return key.VerifySignature(bytes.NewReader(raw), bytes.NewReader(signed)) == nil
	}) {
		return errOtherCosignKey
	}
	var claim payload.SimpleContainerImage
	switch {
	case json.Unmarshal(signed, &claim) != nil || claim.Critical.Type != payload.CosignSignatureType:
		return errBadCosign
	case claim.Critical.Image.DockerManifestDigest != digest:
		return errOtherDigest
	}
	return nil
}

// statement is what is needed of in-toto's.
type statement struct {
	PredicateType string    `json:"predicateType"`
	Subjects      []subject `json:"subject"`
}

type subject struct {
	Digests map[string]string `json:"digest"`
}

// CheckCosignBundle checks one of cosign 3's for the manifest with a digest.
func (k *Keyring) CheckCosignBundle(data []byte, digest string) error {
	var bundle struct {
		Envelope json.RawMessage `json:"dsseEnvelope"`
	}
	if json.Unmarshal(data, &bundle) != nil || bundle.Envelope == nil {
		return errBadCosign
	}
	var signed []byte
	if !slices.ContainsFunc(k.cosign, func(key signature.Verifier) bool {
		verifier := dsse.WrapVerifier(key, dsse.WithExpectedPayloadType(inTotoPayload), dsse.WithDecodedPayload(&signed))
		return verifier.VerifySignature(bytes.NewReader(bundle.Envelope), nil) == nil
	}) {
		return errOtherCosignKey
	}
	algorithm, sum, _ := strings.Cut(digest, ":")
	var claim statement
	switch {
	case json.Unmarshal(signed, &claim) != nil:
		return errBadCosign
	case claim.PredicateType != PredicateSignature:
		return ErrAttestation
	case sum == "" || !slices.ContainsFunc(claim.Subjects, func(s subject) bool { return s.Digests[algorithm] == sum }):
		return errOtherDigest
	}
	return nil
}
