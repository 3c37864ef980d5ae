package worker

import (
	"cmp"
	"net/url"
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
func (a *AllowList) Allows(address string) bool {
	if a == nil {
		return true
	}
	origin, path, isPlain := splitURL(address)
	return isPlain && slices.ContainsFunc(a.Entries, func(entry string) bool {
		entryOrigin, prefix, isPlain := splitURL(entry)
		return isPlain && entryOrigin == origin && len(prefix) <= len(path) && slices.Equal(prefix, path[:len(prefix)])
	})
}

// splitURL returns a URL's origin and path segments. isPlain is false if a server could take it for another path.
func splitURL(address string) (origin string, segments []string, isPlain bool) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil {
		return "", nil, false
	}
	for escaped := range strings.SplitSeq(parsed.EscapedPath(), "/") {
		segment, err := url.PathUnescape(escaped)
		if err != nil || leavesFolder(segment) {
			return "", nil, false
		}
		if segment != "" {
			segments = append(segments, segment)
		}
	}
	return Origin(parsed), segments, true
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
	if address.Scheme == "http" {
		port = "80"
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
