package seal

import (
	"crypto/ecdh"
	"crypto/hpke"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
)

const keyPrefix = "x25519:"

var kem = hpke.DHKEM(ecdh.X25519())

// PublicKey is what Secrets are sealed to. Get one from ParsePublicKey or PrivateKey.Public.
type PublicKey struct{ key hpke.PublicKey }

// ParsePublicKey reads what PublicKey.String wrote.
func ParsePublicKey(text string) (*PublicKey, error) {
	encoded, known := strings.CutPrefix(text, keyPrefix)
	raw, err := base64.StdEncoding.DecodeString(encoded)
	if !known || err != nil {
		return nil, errors.New(`a sealing key must be "x25519:" followed by base64`)
	}
	key, err := kem.NewPublicKey(raw)
	if err != nil {
		return nil, fmt.Errorf("reading the sealing key: %w", err)
	}
	return &PublicKey{key}, nil
}

// String returns the form in which the key is published.
func (k *PublicKey) String() string {
	return keyPrefix + base64.StdEncoding.EncodeToString(k.key.Bytes())
}

// ID returns the key's short name, which is 16 hexadecimal digits.
func (k *PublicKey) ID() string {
	sum := sha256.Sum256(k.key.Bytes())
	return hex.EncodeToString(sum[:8])
}

// PrivateKey opens what was sealed to its public key. Get one from GenerateKey or ParsePrivateKey.
type PrivateKey struct{ key hpke.PrivateKey }

// GenerateKey returns a new random key.
func GenerateKey() (*PrivateKey, error) {
	key, err := kem.GenerateKey()
	if err != nil {
		return nil, fmt.Errorf("generating a sealing key: %w", err)
	}
	return &PrivateKey{key}, nil
}

// ParsePrivateKey reads what PrivateKey.Bytes returned.
func ParsePrivateKey(raw []byte) (*PrivateKey, error) {
	key, err := kem.NewPrivateKey(raw)
	if err != nil {
		return nil, fmt.Errorf("reading a private sealing key: %w", err)
	}
	return &PrivateKey{key}, nil
}

// Bytes returns the key for storage.
func (k *PrivateKey) Bytes() ([]byte, error) { return k.key.Bytes() }

// Public returns the key's public half.
func (k *PrivateKey) Public() *PublicKey { return &PublicKey{k.key.PublicKey()} }

// Keyring holds private keys by the ID of their public half, as Keyring{key.Public().ID(): key}.
type Keyring map[string]*PrivateKey
