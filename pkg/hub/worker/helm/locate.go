package helm

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// minNeedle is the length from which a stand-in does not occur by chance.
	minNeedle = 10
	// maxVariations bounds the runs that look for where values end up. The values that are left go by their sites.
	maxVariations = 40
)

// occurrence is where in the documents a call's value ends up.
type occurrence struct {
	call  *call
	field *field
	// level indexes the field's views, and start and end the view.
	level, start, end int
	// isLiteral is set if the part is the value itself, or its Key if isKey is. Otherwise it is only made of it.
	isLiteral, isKey bool
}

func (o *occurrence) view() string { return o.field.views()[o.level] }

func (o *occurrence) overlaps(other *occurrence) bool {
	return o.field == other.field && o.level == other.level && o.start < other.end && other.start < o.end
}

// layout says where the values of a run with stand-ins end up.
type layout struct {
	// calls are those whose values may reach a document, in order. The others' certainly do not.
	calls []*call
	// own are a call's occurrences, and byField a field's, in the order of its text.
	own     map[*call][]*occurrence
	byField map[*field][]*occurrence
	// takers are the calls that have a call's value among their arguments.
	takers map[*call][]*call
	// unplaced are calls that matter to the documents, or may, although no field could be told.
	unplaced map[*call]bool
}

// locate finds the stand-ins in the documents. For those that are not there to be read, because they are hashed,
// cut or short, it sees what changes when vary runs the chart with other stand-ins for them.
func locate(probe *output, vary func([]*call) *output) *layout {
	l := &layout{own: map[*call][]*occurrence{}, byField: map[*field][]*occurrence{}, takers: map[*call][]*call{}, unplaced: map[*call]bool{}}
	l.calls = slices.DeleteFunc(slices.Clone(probe.calls), probe.isPrivate)
	if len(l.calls) == 0 {
		return l
	}
	for i, c := range l.calls {
		l.unplaced[c] = c.generator.hasFewValues
		for _, earlier := range l.calls[:i] {
			if c.takes(earlier) {
				l.takers[earlier] = append(l.takers[earlier], c)
			}
		}
	}
	documents := slices.DeleteFunc(slices.Clone(probe.documents), func(d *document) bool { return d.isFromCRDs })
	l.search(documents)
	// A CA that only signs is placed by what it signs, and so is varied only if that is nowhere either.
	l.compare(documents, vary, func(c *call) bool { return len(l.takers[c]) == 0 })
	l.compare(documents, vary, func(c *call) bool { return len(l.takers[c]) > 0 })
	for _, occurrences := range l.byField {
		slices.SortStableFunc(occurrences, func(a, b *occurrence) int { return cmp.Compare(a.start, b.start) })
	}
	return l
}

// isUsed reports whether any generated value matters to the documents.
func (l *layout) isUsed() bool {
	return slices.ContainsFunc(l.calls, func(c *call) bool { return len(l.own[c]) > 0 || l.unplaced[c] })
}

// reached lists the occurrences of a call, and of the calls that take its value.
func (l *layout) reached(c *call) []*occurrence {
	var occurrences []*occurrence
	seen := map[*call]bool{c: true}
	for queue := []*call{c}; len(queue) > 0; queue = queue[1:] {
		occurrences = append(occurrences, l.own[queue[0]]...)
		for _, taker := range l.takers[queue[0]] {
			if !seen[taker] {
				seen[taker] = true
				queue = append(queue, taker)
			}
		}
	}
	return occurrences
}

func (l *layout) add(o occurrence) {
	l.own[o.call] = append(l.own[o.call], &o)
	l.byField[o.field] = append(l.byField[o.field], &o)
}

// needle is what to look for: charts change the case of random text, and trim PEM.
func needle(text string) string { return lowerASCII(strings.TrimSpace(text)) }

func (l *layout) search(documents []*document) {
	type target struct {
		occurrence
		text string
	}
	var targets []target
	for _, c := range l.calls {
		if text := needle(c.value.Text); len(text) >= minNeedle && c.generator != clock {
			targets = append(targets, target{occurrence{call: c, isLiteral: true}, text})
		}
		if c.value.Key != "" && !c.generator.takesKey {
			targets = append(targets, target{occurrence{call: c, isLiteral: true, isKey: true}, needle(c.value.Key)})
		}
	}
	if len(targets) == 0 {
		return
	}
	for _, document := range documents {
		for _, f := range document.fields() {
			var views []string
			for _, view := range f.views() {
				views = append(views, lowerASCII(view))
			}
			for _, t := range targets {
				t.field = f
				l.addMatches(t.occurrence, views, t.text)
			}
		}
	}
}

// addMatches adds the occurrences of text in the first view that has any.
func (l *layout) addMatches(o occurrence, views []string, text string) {
	o.level = slices.IndexFunc(views, func(view string) bool { return strings.Contains(view, text) })
	for o.level >= 0 {
		offset := strings.Index(views[o.level][o.end:], text)
		if offset < 0 {
			return
		}
		o.start = o.end + offset
		o.end = o.start + len(text)
		l.add(o)
	}
}

// compare varies the chosen calls that have not been found yet.
func (l *layout) compare(documents []*document, vary func([]*call) *output, isChosen func(*call) bool) {
	calls := slices.DeleteFunc(slices.Clone(l.calls), func(c *call) bool { return !isChosen(c) || len(l.reached(c)) > 0 })
	batches := batchesOf(calls)
	if len(batches) > 2 && isSame(documents, vary(calls)) {
		return
	}
	for i, batch := range batches {
		var varied *output
		if i < maxVariations {
			varied = vary(batch)
		}
		if varied != nil && isSame(documents, varied) {
			continue
		}
		for _, c := range batch {
			if varied == nil || varied.err != nil || !l.addChanges(c, documents, varied) {
				l.unplaced[c] = true
			}
		}
	}
}

// batchesOf groups calls that can be varied together. A value that is not shared changes only its own template's documents.
func batchesOf(calls []*call) [][]*call {
	var batches, shared [][]*call
	counts := map[string]int{}
	for _, c := range calls {
		if c.isShared {
			shared = append(shared, []*call{c})
			continue
		}
		index := counts[c.site.template]
		counts[c.site.template]++
		if index == len(batches) {
			batches = append(batches, nil)
		}
		batches[index] = append(batches[index], c)
	}
	return append(batches, shared...)
}

func isSame(documents []*document, varied *output) bool {
	others := slices.DeleteFunc(slices.Clone(varied.documents), func(d *document) bool { return d.isFromCRDs })
	return varied.err == nil && slices.EqualFunc(documents, others, (*document).equals)
}

// addChanges adds the fields that are different in a run that varied the call, and reports whether there were any.
func (l *layout) addChanges(c *call, documents []*document, varied *output) bool {
	others := counterparts(documents, varied.documents)
	for _, document := range documents {
		if !c.isShared && document.template != c.site.template {
			continue
		}
		for _, f := range document.fields() {
			if other := others[document].field(f.fieldKey); other != nil && other.text != f.text {
				l.add(changedPart(c, f, other))
			}
		}
	}
	return len(l.own[c]) > 0
}

func changedPart(c *call, f, other *field) occurrence {
	o := occurrence{call: c, field: f}
	text := needle(c.value.Text)
	for o.level = range deepestView + 1 {
		view := lowerASCII(o.view())
		o.start, o.end = differingPart(o.view(), other.views()[o.level])
		if o.isLiteral = view[o.start:o.end] == text; o.isLiteral {
			break
		}
		// Two hashes or dates may begin alike by chance.
		o.start, o.end = widen(view, o.start, o.end, isAlphanumeric)
		if o.isLiteral = view[o.start:o.end] == text; o.isLiteral {
			break
		}
	}
	o.isLiteral = o.isLiteral && c.generator != clock
	return o
}

func isAlphanumeric(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9'
}

// neighbours lists the occurrences in the view of one, in order, with that one and without any that overlap.
func (l *layout) neighbours(o *occurrence) []*occurrence {
	var all []*occurrence
	for _, other := range l.byField[o.field] {
		isInView := other.level == o.level || other.view() == o.view()
		isClear := other.end <= o.start || other.start >= o.end
		follows := len(all) == 0 || other.start >= all[len(all)-1].end
		if other == o || isInView && isClear && follows {
			all = append(all, other)
		}
	}
	return all
}
