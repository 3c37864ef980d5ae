package integration

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/outbound"
)

// The keys of an Integration's Secret.
const (
	keyURL         = "url"
	keyUsername    = "username"
	keyPassword    = "password"
	keyBearerToken = "bearerToken"
	keyToken       = "token"
	keyCA          = "ca.crt"
	keyCertificate = "tls.crt"
	keyPrivateKey  = "tls.key"
	keyHeaders     = "headers"
	keySigningKey  = "signingKey"
)

var keys = []string{keyURL, keyUsername, keyPassword, keyBearerToken, keyToken, keyCA, keyCertificate, keyPrivateKey, keyHeaders, keySigningKey}

// SecretError says that an Integration's Secret is missing, or cannot be used.
type SecretError struct {
	// Integration is the Integration's name.
	Integration string
	// Problem says what is wrong with the Secret, and has none of its values.
	Problem string
}

// Error implements error.
func (e *SecretError) Error() string {
	return fmt.Sprintf("the Secret of Integration %s: %s", e.Integration, e.Problem)
}

// secretData is the data of an Integration's Secret.
type secretData map[string][]byte

// bytes returns a value without the byte-order mark and the line ending that a file gives it.
func (s secretData) bytes(key string) []byte {
	return bytes.TrimRight(bytes.TrimPrefix(s[key], []byte("\ufeff")), "\r\n")
}

// word returns a value in which spaces have no meaning.
func (s secretData) word(key string) string { return strings.TrimSpace(string(s.bytes(key))) }

// checkKeys catches a misspelt key, which would otherwise show only as a refused call.
func (s secretData) checkKeys() error {
	if slices.ContainsFunc(keys, func(key string) bool { return len(s.bytes(key)) > 0 }) {
		return nil
	}
	return fmt.Errorf("it has none of the keys %s", strings.Join(keys, ", "))
}

func (s secretData) address(spec *v1alpha1.IntegrationSpec) (*url.URL, error) {
	given := cmp.Or(spec.URL, s.word(keyURL))
	if given == "" {
		return nil, fmt.Errorf("it has no key %s, and the Integration has no url", keyURL)
	}
	address, err := url.Parse(given)
	switch {
	case err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http":
		return nil, fmt.Errorf("%s is not a URL such as https://example.com/path", keyURL)
	case address.Scheme == "http" && !spec.Insecure:
		return nil, fmt.Errorf("%s is plain HTTP, which needs insecure: true", keyURL)
	}
	return address, nil
}

// header returns what every request carries.
func (s secretData) header() (http.Header, error) {
	var given map[string]string
	if yaml.Unmarshal(s.bytes(keyHeaders), &given) != nil {
		return nil, fmt.Errorf(`%s is not lines such as "X-Scope-OrgID: shop"`, keyHeaders)
	}
	header := http.Header{}
	for name, value := range given {
		header.Set(name, strings.TrimSpace(value))
	}
	for name := range header {
		if len(validation.IsHTTPHeaderName(name)) > 0 || hasControl(header.Get(name)) {
			return nil, fmt.Errorf("%s has a name or a value that no HTTP header can have", keyHeaders)
		}
	}
	authorization, err := s.authorization()
	if err != nil || authorization == "" {
		return header, err
	}
	if header.Get("Authorization") != "" {
		return nil, fmt.Errorf("%s has Authorization, so give no token or %s", keyHeaders, keyUsername)
	}
	header.Set("Authorization", authorization)
	return header, nil
}

// authorization prefers a token to a password, as a source's Secret does.
func (s secretData) authorization() (string, error) {
	token := cmp.Or(s.word(keyBearerToken), s.word(keyToken))
	username, password := s.word(keyUsername), string(s.bytes(keyPassword))
	switch {
	case hasControl(token):
		return "", fmt.Errorf("its %s has more than one line", keyToken)
	case token != "":
		return "Bearer " + token, nil
	case username != "":
		return "Basic " + base64.StdEncoding.EncodeToString([]byte(username+":"+password)), nil
	case password != "":
		return "", fmt.Errorf("it has %s without %s; a token goes in the key %s", keyPassword, keyUsername, keyToken)
	}
	return "", nil
}

func hasControl(value string) bool { return strings.ContainsFunc(value, unicode.IsControl) }

func (s secretData) tlsConfig() (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if pem := s.bytes(keyCA); len(pem) > 0 {
		var isValid bool
		if config.RootCAs, isValid = outbound.Authorities(pem); !isValid {
			return nil, fmt.Errorf("%s holds no certificate in PEM", keyCA)
		}
	}
	if certificate, key := s.bytes(keyCertificate), s.bytes(keyPrivateKey); len(certificate)+len(key) > 0 {
		pair, err := tls.X509KeyPair(certificate, key)
		if err != nil {
			return nil, fmt.Errorf("%s and %s are not a certificate and its key in PEM", keyCertificate, keyPrivateKey)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}

// signer returns nil if there is no signing key.
func (s secretData) signer() (*standardwebhooks.Webhook, error) {
	key := s.word(keySigningKey)
	if key == "" {
		return nil, nil
	}
	signer, err := standardwebhooks.NewWebhook(key)
	if err != nil {
		return nil, fmt.Errorf("%s is not base64, with or without whsec_ before it", keySigningKey)
	}
	return signer, nil
}
