package verify

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/hiddeco/sshsig"
	"golang.org/x/crypto/ssh"
)

// gitNamespace tells Git's signatures from those that the same key makes for other purposes.
const gitNamespace = "git"

var errNoKey = errors.New("is no public key of cosign, PGP or SSH")

// sshKey is a line of authorized_keys or allowed_signers.
type sshKey struct {
	key ssh.PublicKey
	// isForOtherUse is set if the line's options keep the key from signing for Git.
	isForOtherUse           bool
	validAfter, validBefore time.Time
}

// principals matches the first field of a line of allowed_signers.
var principals = regexp.MustCompile(`^(?:"[^"]*"|\S+)\s+`)

func (k *Keyring) addSSH(line string) error {
	// The library reads one field before the key, as its options. Principals that it so takes for options restrict nothing.
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		key, _, options, _, err = ssh.ParseAuthorizedKey([]byte(principals.ReplaceAllString(line, "")))
	}
	switch {
	case err != nil:
		return errNoKey
	case strings.HasPrefix(line, "@"):
		return errors.New("has a marker of known_hosts, such as @revoked: remove the line")
	}
	added := sshKey{key: key}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		value = strings.Trim(value, `"`)
		switch strings.ToLower(name) {
		case "cert-authority":
			added.isForOtherUse = true
		case "namespaces":
			added.isForOtherUse = added.isForOtherUse || !allowsGit(value)
		case "valid-after":
			added.validAfter, err = parseSSHTime(value)
		case "valid-before", "expiry-time":
			added.validBefore, err = parseSSHTime(value)
		}
		if err != nil {
			return err
		}
	}
	k.ssh = append(k.ssh, added)
	k.count++
	return nil
}

func allowsGit(patterns string) (isAllowed bool) {
	for pattern := range strings.SplitSeq(patterns, ",") {
		pattern, isNegated := strings.CutPrefix(pattern, "!")
		if matches, _ := path.Match(pattern, gitNamespace); matches { // A malformed pattern matches nothing.
			if isNegated {
				return false
			}
			isAllowed = true
		}
	}
	return isAllowed
}

// parseSSHTime takes a time without a zone as UTC, so that the hub and the command line agree.
func parseSSHTime(text string) (time.Time, error) {
	for _, layout := range []string{"20060102", "200601021504", "20060102150405"} {
		if parsed, err := time.Parse(layout, strings.TrimSuffix(text, "Z")); err == nil {
			return parsed, nil
		}
	}
	return time.Time{}, errors.New("has a time that is not YYYYMMDD[HHMM[SS]][Z]")
}

func (k *Keyring) checkSSH(signed, armored []byte) error {
	signature, err := sshsig.Unarmor(armored)
	if err != nil || sshsig.Verify(bytes.NewReader(signed), signature, signature.PublicKey, signature.HashAlgorithm, gitNamespace) != nil {
		return errBadSignature
	}
	if _, isCertificate := signature.PublicKey.(*ssh.Certificate); isCertificate {
		return errors.New("is signed with an SSH certificate, which is not supported")
	}
	signer := signature.PublicKey.Marshal()
	// A commit's own time is not used, since whoever has an old key can write any.
	now := time.Now()
	fault := errors.New("is not among the keys")
	for _, line := range k.ssh {
		switch {
		case !bytes.Equal(line.key.Marshal(), signer):
		case line.isForOtherUse:
			fault = errors.New("is listed for another use than Git")
		case now.Before(line.validAfter):
			fault = ErrTooEarly
		case !line.validBefore.IsZero() && now.After(line.validBefore):
			fault = errors.New("has expired")
		default:
			return nil
		}
	}
	return fmt.Errorf("is signed by the SSH key %s, which %w", ssh.FingerprintSHA256(signature.PublicKey), fault)
}
