package worker

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// AllowList holds the URLs under which a tenant's sources may be. A nil one allows all, and an empty one none.
type AllowList struct {
	Entries []string `json:"entries"`
}

// ParseAllowList reads the value of the annotation nave.dev/allowed-sources.
func ParseAllowList(text string) *AllowList {
	entries := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	slices.Sort(entries)
	return &AllowList{Entries: slices.Compact(entries)}
}

// Allows reports whether a URL has the scheme, host and port of an entry, and begins with all of its path segments.
// An entry for SSH that names a user allows only that one.
func (a *AllowList) Allows(address string) bool {
	if a == nil {
		return true
	}
	parsed, path, isPlain := splitURL(address)
	return isPlain && slices.ContainsFunc(a.Entries, func(text string) bool {
		entry, prefix, isPlain := splitURL(text)
		if !isPlain || Origin(entry) != Origin(parsed) {
			return false
		}
		isSameUser := entry.User == nil || entry.User.Username() == SSHUser(parsed)
		return isSameUser && len(prefix) <= len(path) && slices.Equal(prefix, path[:len(prefix)])
	})
}

// SchemeSSH is that of a Git repository which is reached by SSH.
const SchemeSSH = "ssh"

var scpLike = regexp.MustCompile(`^([-\w.]+)@([-\w.]+):(.*)$`)

// ParseURL is url.Parse, which also reads Git's USER@HOST:PATH as ssh://. Its Path then stays as it was given, without a first slash.
func ParseURL(address string) (*url.URL, error) {
	if match := scpLike.FindStringSubmatch(address); match != nil {
		return &url.URL{Scheme: SchemeSSH, User: url.User(match[1]), Host: match[2], Path: match[3]}, nil
	}
	return url.Parse(address)
}

// SSHUser returns whom an ssh:// URL logs in as.
func SSHUser(address *url.URL) string { return cmp.Or(address.User.Username(), "git") }

// splitURL returns a URL and its path segments. isPlain is false if a server could take it for another path.
func splitURL(address string) (parsed *url.URL, segments []string, isPlain bool) {
	parsed, err := ParseURL(address)
	if err != nil || parsed.Hostname() == "" || HasCredential(parsed) {
		return nil, nil, false
	}
	for escaped := range strings.SplitSeq(parsed.EscapedPath(), "/") {
		segment, err := url.PathUnescape(escaped)
		if err != nil || leavesFolder(segment) {
			return nil, nil, false
		}
		if segment != "" {
			segments = append(segments, segment)
		}
	}
	return parsed, segments, true
}

// HasCredential reports whether a URL has a password, or a user other than SSH's, which can be a token.
func HasCredential(address *url.URL) bool {
	_, hasPassword := address.User.Password()
	return hasPassword || address.User != nil && address.Scheme != SchemeSSH
}

// leavesFolder reports whether a server could read a decoded segment as "..". Some decode a slash, some decode
// twice, some take a backslash for a slash, and some drop what follows a semicolon.
func leavesFolder(segment string) bool {
	if again, err := url.PathUnescape(segment); again != segment {
		return err != nil || leavesFolder(again)
	}
	parts := strings.FieldsFunc(segment, func(r rune) bool { return r == '/' || r == '\\' })
	return slices.ContainsFunc(parts, func(part string) bool {
		name, _, _ := strings.Cut(part, ";")
		return strings.TrimSpace(name) == ".." || strings.ContainsFunc(part, unicode.IsControl)
	})
}

// Origin returns a URL's scheme, host and port in a form that can be compared.
func Origin(address *url.URL) string {
	port := "443"
	switch address.Scheme {
	case "http":
		port = "80"
	case SchemeSSH:
		port = "22"
	}
	// Only ASCII is folded: other letters that fold to it can name another host.
	host := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToLower(r)
	}, address.Hostname())
	return address.Scheme + "://" + host + ":" + cmp.Or(address.Port(), port)
}
