package helm

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	// maxPlaces bounds what is stored of one value, and contextLength of one place.
	maxPlaces     = 12
	contextLength = 96

	// In the text around a place, valueMark stands for another generated value, and edgeMark for the field's start or end.
	valueMark = "\x00"
	edgeMark  = "\x01"
)

// place is an occurrence in a form that outlasts upgrades. It is a stored format.
type place struct {
	// Field is a digest of the object's identity and the field's path.
	Field   string `json:"field"`
	Ordinal int    `json:"ordinal,omitempty"`
	// Before and After are the text around the value. They tell the values in one field apart.
	Before string `json:"before"`
	After  string `json:"after"`

	// leading and trailing are set by withLabels.
	leading, trailing []string
}

// places gives a call's, those in Secrets first.
func (l *layout) places(c *call, namespace string) []place {
	occurrences := l.reached(c)
	rank := func(o *occurrence) int {
		if o.field.isSecretData() {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(occurrences, func(a, b *occurrence) int { return rank(a) - rank(b) })
	var places []place
	for _, o := range occurrences[:min(len(occurrences), maxPlaces)] {
		before, after := l.context(o)
		places = append(places, place{
			Field:   digest(l.stableIdentity(o.field.document, namespace), o.field.path),
			Ordinal: o.field.ordinal,
			Before:  strings.ToValidUTF8(before[max(0, len(before)-contextLength):], ""),
			After:   strings.ToValidUTF8(after[:min(len(after), contextLength)], ""),
		})
	}
	return places
}

// context gives the text of a view before and after an occurrence, without the other generated values.
func (l *layout) context(o *occurrence) (before, after string) {
	var text strings.Builder
	text.WriteString(edgeMark)
	view := o.view()
	at := 0
	for _, other := range l.neighbours(o) {
		text.WriteString(view[min(at, other.start):other.start])
		if at = other.end; other != o {
			text.WriteString(valueMark)
			continue
		}
		before = text.String()
		text.Reset()
	}
	return before, text.String() + view[at:] + edgeMark
}

// stableIdentity is a document's identity without what is generated in its name.
func (l *layout) stableIdentity(d *document, namespace string) string {
	inName := l.byField[d.field(fieldKey{path: namePath})]
	if len(inName) == 0 {
		return d.identity(namespace)
	}
	before, after := l.context(inName[0])
	return d.kindAndNamespace(namespace) + before + valueMark + after
}

// Text that holds several values is often a list of records, in JSON, YAML or sections.
var (
	recordStart = regexp.MustCompile(`(?s)^.*(\x00|\{|[\n\x01] *- )`)
	recordEnd   = regexp.MustCompile(`\x00|\}|\n *- |\n\[`)
)

// withLabels adds the words that say what the value is for, nearest first: those that lead up to it, and those in the
// rest of its record. Outside a record, the words after a value lead up to the next one.
func (p place) withLabels() place {
	isSeparator := func(r rune) bool { return r <= unicode.MaxASCII && !isAlphanumeric(byte(r)) }
	p.leading = strings.FieldsFunc(recordStart.ReplaceAllString(p.Before, ""), isSeparator)
	slices.Reverse(p.leading)
	if end := recordEnd.FindStringIndex(p.After); end != nil && p.After[end[0]:end[1]] != valueMark {
		p.trailing = strings.FieldsFunc(p.After[:end[0]], isSeparator)
	}
	return p
}

func commonWords(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// resemblance is greatest between a place and itself. A word of the labels outweighs all other text.
func (p place) resemblance(other place) int {
	words := commonWords(p.leading, other.leading) + commonWords(p.trailing, other.trailing)
	score := 1000*(1+words) + 2*(commonSuffix(p.Before, other.Before)+commonPrefix(p.After, other.After))
	if p.Ordinal == other.Ordinal {
		score++
	}
	return score
}

// hasLabelsOf reports whether the nearest few words are the same, as far as both have any.
func (p place) hasLabelsOf(other place) bool {
	agree := func(a, b []string) bool { return commonWords(a, b) >= min(len(a), len(b), 3) }
	return agree(p.leading, other.leading) && agree(p.trailing, other.trailing)
}

// match is a stored value that ended up where a call's does.
type match struct {
	wanted, stored *entry
	// score is the sum of the fields' resemblances.
	score int
}

// assign gives each wanted entry, which stands for a call, the stored ones that are its own, by their Args. It may have
// several, since the real arguments of a call that takes another's value are known only when it is made.
func assign(wanted, stored []*entry) map[*entry]map[string]*entry {
	type claim struct {
		stored *entry
		field  string
	}
	for _, e := range slices.Concat(wanted, stored) {
		for i, p := range e.Places {
			e.Places[i] = p.withLabels()
		}
	}
	assigned := map[*entry]map[string]*entry{}
	claimed := map[claim]bool{}
	for _, m := range rankMatches(wanted, stored) {
		// An upgrade may give two fields that shared a value a call each. Both then keep it.
		isFree := func(p place) bool { return m.stored.hasField(p.Field) && !claimed[claim{m.stored, p.Field}] }
		if assigned[m.wanted][m.stored.Args] != nil || len(m.wanted.Places) > 0 && !slices.ContainsFunc(m.wanted.Places, isFree) {
			continue
		}
		if assigned[m.wanted] == nil {
			assigned[m.wanted] = map[string]*entry{}
		}
		assigned[m.wanted][m.stored.Args] = m.stored
		for _, p := range m.wanted.Places {
			claimed[claim{m.stored, p.Field}] = true
		}
	}
	return assigned
}

// rankMatches lists the best first. Ties are broken so that a render after which nothing changed finds its own values.
func rankMatches(wanted, stored []*entry) []match {
	storedByField := indexByField(stored)
	wantedByField := indexByField(wanted)
	var matches []match
	for _, w := range wanted {
		first := len(matches)
		indexes := map[*entry]int{}
		for _, key := range w.fieldKeys() {
			isAlone := len(storedByField[key]) == 1 && len(wantedByField[key]) == 1
			for _, s := range storedByField[key] {
				// A user who is added to a file must not get the password of one who was removed from it.
				score, isMatch := scoreField(w, s, key.field, s.IsUnused && !isAlone)
				if !isMatch {
					continue
				}
				if _, isListed := indexes[s]; !isListed {
					indexes[s] = len(matches) - first
					matches = append(matches, match{wanted: w, stored: s})
				}
				matches[first+indexes[s]].score += score
			}
		}
	}
	tieBreak := func(m match) (rank int) {
		if !m.stored.IsUnused {
			rank += 2
		}
		if m.stored.Site == m.wanted.Site {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(b.score-a.score, tieBreak(b)-tieBreak(a)) })
	return matches
}

func scoreField(wanted, stored *entry, field string, needsLabel bool) (score int, isMatch bool) {
	for _, p := range wanted.Places {
		for _, other := range stored.Places {
			if p.Field == field && other.Field == field && (!needsLabel || p.hasLabelsOf(other)) {
				score = max(score, p.resemblance(other))
			}
		}
	}
	return score, score > 0 || len(wanted.Places) == 0
}

// shapeInField is what two entries must have in common to match.
type shapeInField struct{ shape, field string }

// fieldKeys has the site in place of a field for a value that has no place.
func (e *entry) fieldKeys() []shapeInField {
	if len(e.Places) == 0 {
		return []shapeInField{{e.Shape, e.Site}}
	}
	var keys []shapeInField
	for _, p := range e.Places {
		if key := (shapeInField{e.Shape, p.Field}); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (e *entry) hasField(field string) bool {
	return slices.ContainsFunc(e.Places, func(p place) bool { return p.Field == field })
}

func indexByField(entries []*entry) map[shapeInField][]*entry {
	index := map[shapeInField][]*entry{}
	for _, e := range entries {
		for _, key := range e.fieldKeys() {
			index[key] = append(index[key], e)
		}
	}
	return index
}
