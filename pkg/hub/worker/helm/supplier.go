package helm

import (
	"errors"
	"slices"
	"strings"
)

// errCannotSign ends a run that has to sign with a CA whose key Helm did not keep. The next run has a new CA.
var errCannotSign = errors.New("the key of the CA is not known")

// supplier gives the calls of the final run their real values.
type supplier struct {
	layout   *layout
	standIns *standIns
	// probed are the calls of the run with stand-ins, and wanted has the identities of those that may reach a document.
	probed map[site]*call
	wanted map[site]*entry
	// stored has the entries for each of wanted, by their Args, and bySite those that have no place.
	stored map[*entry]map[string]*entry
	bySite []*entry
	// recovered are values of a release of Helm's. Those in misfits were made with other arguments.
	recovered map[site]value
	misfits   map[site]bool
	// isUpgrade is set for the first render with this Number, and renews if a certificate in use is near its end.
	isUpgrade, renews bool
	// incomplete has the CAs that cannot sign.
	incomplete map[value]bool

	// used are the entries of this run, and spent the stored ones that they replace.
	used    []*entry
	spent   map[*entry]bool
	isStale bool
}

func (r *renderer) newSupplier(probe *output, l *layout, recovered map[site]value) *supplier {
	s := &supplier{
		layout:     l,
		standIns:   r.standIns,
		probed:     map[site]*call{},
		wanted:     map[site]*entry{},
		recovered:  recovered,
		misfits:    map[site]bool{},
		isUpgrade:  r.request.Number > r.generated.Number,
		incomplete: map[value]bool{},
	}
	for _, c := range probe.calls {
		s.probed[c.site] = c
	}
	var wanted []*entry
	for _, c := range l.calls {
		s.wanted[c.site] = &entry{Shape: c.shapeDigest(), Site: c.site.digest(), Places: l.places(c, r.request.Namespace)}
		wanted = append(wanted, s.wanted[c.site])
	}
	s.stored = assign(wanted, r.generated.Entries)
	for _, entries := range s.stored {
		for _, e := range entries {
			s.renews = s.renews || !e.IsUnused && isNearItsEnd(e.Value, r.standIns.now)
		}
	}
	// Which calls a chart makes can depend on real values, as when it tries again until a password has a digit.
	for _, e := range r.generated.Entries {
		if len(e.Places) == 0 {
			s.bySite = append(s.bySite, e)
		}
	}
	return s
}

// run calls render until it has not had to give up a CA.
func (s *supplier) run(render func(supply func(*call) (value, error)) *output) *output {
	for {
		s.used = nil
		s.spent = map[*entry]bool{}
		s.isStale = false
		out := render(s.supply)
		if s.isStale {
			continue
		}
		private := map[string]bool{}
		for _, c := range out.calls {
			private[c.site.digest()] = s.wanted[c.site] == nil && out.isPrivate(c)
		}
		s.used = slices.DeleteFunc(s.used, func(e *entry) bool { return private[e.Site] })
		return out
	}
}

func (s *supplier) supply(c *call) (value, error) {
	wanted := s.wanted[c.site]
	made := entry{Site: c.site.digest(), Shape: c.shapeDigest()}
	if wanted != nil {
		made = *wanted
	}
	made.Args = c.argsDigest()
	stored := s.find(wanted, &made)
	s.spent[stored] = true

	var err error
	if recovered, isRecovered := s.recover(c); isRecovered {
		made.Value = recovered
	} else if stored != nil && s.isComplete(c, stored.Value) && !s.shouldRenew(c, stored.Value) {
		made.Value = stored.Value
	} else {
		made.Value, err = s.generate(c)
	}
	s.used = append(s.used, &made)
	return made.Value, err
}

func (s *supplier) find(wanted, made *entry) *entry {
	if wanted != nil {
		return s.stored[wanted][made.Args]
	}
	if i := slices.IndexFunc(s.bySite, func(e *entry) bool { return e.Site == made.Site && e.Args == made.Args }); i >= 0 {
		return s.bySite[i]
	}
	return nil
}

// shouldRenew is also true of a certificate that is only made for a checksum, when any other is renewed. After a move from
// Helm it is younger than the one that it stands for, whose pods would otherwise not restart.
func (s *supplier) shouldRenew(c *call, v value) bool {
	if !s.isUpgrade || !isCertificate(v) {
		return false
	}
	occurrences := s.layout.own[s.probed[c.site]]
	isShown := func(o *occurrence) bool { return o.isLiteral || !o.field.isMetadata() }
	isForChecksum := len(occurrences) > 0 && !slices.ContainsFunc(occurrences, isShown)
	return isNearItsEnd(v, s.standIns.now) || isForChecksum && s.renews
}

// isComplete reports whether a value has the parts that the chart uses. One that Helm generated may lack its key.
func (s *supplier) isComplete(c *call, v value) bool {
	isMissing := func(o *occurrence) bool { return o.isLiteral && (o.isKey && v.Key == "" || !o.isKey && v.Text == "") }
	return !s.incomplete[v] && !slices.ContainsFunc(s.layout.own[s.probed[c.site]], isMissing)
}

func (s *supplier) generate(c *call) (value, error) {
	if c.generator == clock {
		return s.standIns.first(c)
	}
	if c.generator.isSigned {
		ca := c.arg(caIndex)
		isOurs := slices.ContainsFunc(s.used, func(e *entry) bool { return e.Value == ca })
		if isOurs && (ca.Text == "" || ca.Key == "") && !s.incomplete[ca] {
			s.incomplete[ca] = true
			s.isStale = true
			return value{}, errCannotSign
		}
	}
	return c.generate()
}

// recover gives the value that Helm generated for a call, if it suits the call's arguments.
func (s *supplier) recover(c *call) (value, bool) {
	v, isRecovered := s.recovered[c.site]
	if !isRecovered {
		return v, false
	}
	last := len(c.args) - 1
	if c.generator.takesKey {
		if key := c.arg(last).Text; isKeyOf(v.Text, key) {
			v.Key = key
		} else if !s.isLost(c, last) {
			return v, false
		}
	}
	canCheck := c.generator.fits != nil && (isCertificate(v) || !s.isLost(c, last))
	if canCheck && !c.generator.fits(c, v) {
		s.misfits[c.site] = true
		return v, false
	}
	hasItsCA := !c.generator.isSigned || v.Text == "" || s.isLost(c, caIndex) || isSignedBy(v, c.arg(caIndex))
	return v, hasItsCA && s.isComplete(c, v)
}

// isLost reports whether an argument is a generated value that is nowhere in the documents, such as a CA that only
// signs. Helm's is then gone, and nothing shows that ours is another.
func (s *supplier) isLost(c *call, arg int) bool {
	text := s.probed[c.site].arg(arg).Text
	return slices.ContainsFunc(s.layout.calls, func(input *call) bool {
		return len(s.layout.own[input]) == 0 && input.value.Text != "" && strings.Contains(text, input.value.Text)
	})
}
