package decrypt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
	agearmor "filippo.io/age/armor"
	"github.com/ProtonMail/go-crypto/openpgp"
	pgparmor "github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/getsops/sops/v3/keyservice"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// maxDataKey is far more than a data key or a share of one takes. A PGP message may be compressed.
const maxDataKey = 1 << 10

var errNoKey = errors.New("no key opens it")

// keyService opens data keys with the keys of one Secret. SOPS's own would also use the environment, the home
// folder, gpg, age's plugins and the clouds.
type keyService struct {
	identities []age.Identity
	ring       openpgp.EntityList
	// faults are about the values that cannot be used. They matter only if no other key opens a file.
	faults []string
}

var _ keyservice.KeyServiceServer = (*keyService)(nil)

// newKeyService drops the parsers' errors, which quote the keys.
func newKeyService(keys worker.Keys) *keyService {
	s := &keyService{}
	for _, name := range keys.Names() {
		text := strings.TrimPrefix(strings.ReplaceAll(string(keys[name]), "\r\n", "\n"), "\ufeff")
		var fault string
		switch {
		case strings.HasSuffix(name, worker.AgeKeySuffix):
			fault = s.addAge(text)
		case strings.HasSuffix(name, worker.PGPKeySuffix):
			fault = s.addPGP(text)
		}
		if fault != "" {
			s.faults = append(s.faults, name+" "+fault)
		}
	}
	return s
}

func (s *keyService) addAge(text string) (fault string) {
	if strings.Contains(text, "PRIVATE KEY-----") {
		identity, err := agessh.ParseIdentity([]byte(text))
		if err != nil {
			return "is no Ed25519 or RSA key without a passphrase"
		}
		s.identities = append(s.identities, identity)
		return ""
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		identities, err := age.ParseIdentities(strings.NewReader(line))
		switch {
		case strings.HasPrefix(line, "AGE-PLUGIN-"):
			fault = "needs an age plugin, and none is run"
		case err != nil:
			fault = "has a line that is no private key of age's"
		}
		s.identities = append(s.identities, identities...)
	}
	return fault
}

func (s *keyService) addPGP(text string) (fault string) {
	const begin = "-----BEGIN PGP PRIVATE KEY BLOCK-----"
	// The library reads only the first of several blocks.
	blocks := strings.Split(text, begin)[1:]
	if len(blocks) == 0 {
		return "is not what gpg --export-secret-keys --armor writes"
	}
	for _, block := range blocks {
		ring, err := openpgp.ReadArmoredKeyRing(strings.NewReader(begin + block))
		switch {
		case err != nil:
			fault = "has a PGP key that cannot be read"
		case slices.ContainsFunc(ring.DecryptionKeys(), func(key openpgp.Key) bool { return key.PrivateKey.Encrypted }):
			fault = "is protected by a passphrase"
		}
		s.ring = append(s.ring, ring...)
	}
	return fault
}

// Decrypt implements keyservice.KeyServiceServer.
func (s *keyService) Decrypt(_ context.Context, request *keyservice.DecryptRequest) (*keyservice.DecryptResponse, error) {
	opened, err := s.open(request.GetKey(), bytes.NewReader(request.GetCiphertext()))
	if err != nil {
		return nil, err
	}
	dataKey, err := io.ReadAll(io.LimitReader(opened, maxDataKey))
	if err != nil {
		return nil, err
	}
	return &keyservice.DecryptResponse{Plaintext: dataKey}, nil
}

func (s *keyService) open(key *keyservice.Key, message io.Reader) (io.Reader, error) {
	switch {
	case key.GetAgeKey() != nil && len(s.identities) > 0:
		return age.Decrypt(agearmor.NewReader(message), s.identities...)
	case key.GetPgpKey() != nil && len(s.ring) > 0:
		block, err := pgparmor.Decode(message)
		if err != nil {
			return nil, err
		}
		details, err := openpgp.ReadMessage(block.Body, s.ring, nil, nil)
		if err != nil {
			return nil, err
		}
		return details.UnverifiedBody, nil
	}
	return nil, errNoKey
}

// Encrypt implements keyservice.KeyServiceServer.
func (*keyService) Encrypt(context.Context, *keyservice.EncryptRequest) (*keyservice.EncryptResponse, error) {
	return nil, fmt.Errorf("encrypting: %w", errors.ErrUnsupported)
}
