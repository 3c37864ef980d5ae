package fetch

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"net"
	"path"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"
)

// knownHost is what a known_hosts says of one host. Package knownhosts reads only files, and the child has no disk.
type knownHost struct {
	// name is as known_hosts spells it.
	name                       string
	keys, authorities, revoked []ssh.PublicKey
}

func findKnownHost(knownHosts []byte, address string) (*knownHost, error) {
	host := &knownHost{name: knownhosts.Normalize(strings.ToLower(address))}
	for line := range bytes.Lines(bytes.TrimPrefix(knownHosts, byteOrderMark)) {
		// As OpenSSH does, skip what cannot be read, such as a key of an unknown type.
		marker, patterns, key, _, _, err := ssh.ParseKnownHosts(line)
		switch {
		case err != nil:
		case marker == "revoked":
			host.revoked = append(host.revoked, key)
		case !matchesHost(patterns, host.name):
		case marker == "cert-authority":
			host.authorities = append(host.authorities, key)
		case marker == "":
			host.keys = append(host.keys, key)
		}
	}
	if len(host.keys) == 0 && len(host.authorities) == 0 {
		return nil, invalidf("secretRef: known_hosts has no key for %s; ssh-keyscan prints a host's keys", host.name)
	}
	return host, nil
}

// Only * and ? are special in a host's pattern.
var patternEscaper = strings.NewReplacer(`[`, `\[`, `]`, `\]`, `\`, `\\`)

func matchesHost(patterns []string, name string) bool {
	isMatch := false
	for _, pattern := range patterns {
		if hashed, isHashed := strings.CutPrefix(pattern, "|1|"); isHashed {
			return matchesHash(hashed, name)
		}
		pattern, isNegated := strings.CutPrefix(strings.ToLower(pattern), "!")
		if matches, _ := path.Match(patternEscaper.Replace(knownhosts.Normalize(pattern)), name); matches {
			if isNegated {
				return false
			}
			isMatch = true
		}
	}
	return isMatch
}

func matchesHash(hashed, name string) bool {
	encodedSalt, sum, _ := strings.Cut(hashed, "|")
	salt, err := base64.StdEncoding.DecodeString(encodedSalt)
	mac := hmac.New(sha1.New, salt)
	mac.Write([]byte(name))
	return err == nil && base64.StdEncoding.EncodeToString(mac.Sum(nil)) == sum
}

// algorithms returns those of the known keys. Offered any other, a host with several keys could choose one that is not known.
func (h *knownHost) algorithms() []string {
	var algorithms []string
	if len(h.authorities) > 0 {
		algorithms = slices.DeleteFunc(ssh.SupportedAlgorithms().HostKeys, func(name string) bool { return !strings.Contains(name, "-cert-") })
	}
	for _, key := range h.keys {
		if key.Type() == ssh.KeyAlgoRSA {
			algorithms = append(algorithms, ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256)
		} else {
			algorithms = append(algorithms, key.Type())
		}
	}
	return algorithms
}

// check is an ssh.HostKeyCallback.
func (h *knownHost) check(address string, remote net.Addr, key ssh.PublicKey) error {
	isCertified := false
	if certificate, isCertificate := key.(*ssh.Certificate); isCertificate {
		checker := ssh.CertChecker{IsHostAuthority: func(authority ssh.PublicKey, _ string) bool {
			return hasKey(h.authorities, authority) && !hasKey(h.revoked, authority)
		}}
		isCertified = checker.CheckHostKey(strings.ToLower(address), remote, key) == nil
		key = certificate.Key
	}
	switch {
	case hasKey(h.revoked, key):
		return failf("the host key of %s is revoked in known_hosts of secretRef", h.name)
	case !isCertified && !hasKey(h.keys, key):
		return failf("the host key of %s, %s, is not one that known_hosts of secretRef has for it", h.name, ssh.FingerprintSHA256(key))
	}
	return nil
}

func hasKey(keys []ssh.PublicKey, key ssh.PublicKey) bool {
	return slices.ContainsFunc(keys, func(other ssh.PublicKey) bool { return bytes.Equal(other.Marshal(), key.Marshal()) })
}
