package revision

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const (
	override = "set overrides: [{clusters: {names: [berlin]}, patch: {data: {site: berlin}}}]"
	report   = "set apply: {onDrift: Report}"
	both     = override + ", apply: {onDrift: Report}"
)

func TestEachPartStaysRestoredUntilItChanges(t *testing.T) {
	for name, test := range map[string]struct {
		steps []string
		want  string
		// restored leaves out "manifestsFrom ConfigMap n/".
		restored string
	}{
		"an override":                   {[]string{"a(web=1)", "a(web=2)", "rollback 1", override}, "web=1 +overrides", "a"},
		"then the fix":                  {[]string{"a(web=1)", "a(web=2)", "rollback 1", override, "a(web=3)"}, "web=3 +overrides", ""},
		"the release again, on purpose": {[]string{"a(web=1)", "a(web=2)", "rollback 1", "a(web=1)", "a(web=2)"}, "web=2", ""},
		"another source":                {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=1)", "rollback 1", "a(web=2) b(db=2)"}, "db=2 web=1", "a"},
		"one of two restored sources":   {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=2)", "rollback 1", "a(web=3) b(db=2)"}, "db=1 web=3", "b"},
		"reordered":                     {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=2)", "rollback 1", "b(db=2) a(web=2)", override}, "db=1 web=1 +overrides", "a, b"},
		"dropped and added objects":     {[]string{"a(web=1 old=1)", "a(web=1 new=1)", "rollback 1", override}, "old=1 web=1 +overrides", "a"},
		"which go with the fix":         {[]string{"a(web=1 old=1)", "a(web=1 new=1)", "rollback 1", override, "a(web=2 new=1)"}, "new=1 web=2 +overrides", ""},
		"restarts and reissues": {
			[]string{"a(web=1)", "a(web=2)", "rollback 1", "restart", override, "renumber", "restart", both}, "web=1 +apply +overrides", "a",
		},
		"a rollback to a composed revision": {[]string{"a(web=1)", "a(web=2)", "rollback 1", override, "a(web=3)", "rollback 4", both}, "web=1 +apply +overrides", "a"},
		"a rollback to the release":         {[]string{"a(web=1)", "a(web=2)", "rollback 1", "rollback 2", override}, "web=2 +overrides", ""},
		"a later stage's rollback":          {[]string{"a(web=1)", "a(web=2)", "rollback 1 in prod from 2", override}, "web=2 +overrides", ""},
		"a promotion after the rollback":    {[]string{"a(web=1)", "a(web=2)", "rollback 1", "promote 2", override}, "web=1 +overrides", "a"},

		"a restored field":      {[]string{"a(web=1)", override, "rollback 1", "a(web=2)"}, "web=2", "overrides"},
		"a restored value":      {[]string{"a(web=1)", override, "set", "rollback 2", "a(web=2)"}, "web=2 +overrides", "overrides"},
		"beside another field":  {[]string{"a(web=1)", override, "rollback 1", both}, "web=1 +apply", "overrides"},
		"the field is reverted": {[]string{"a(web=1)", override, "rollback 1", "set"}, "web=1", ""},
		"defaultNamespace":      {[]string{"a(web=1)", "set defaultNamespace: x", "rollback 1", override + ", defaultNamespace: x"}, "web=1 +overrides", "a"},
		"which then changes":    {[]string{"a(web=1)", "a(web=2)", "rollback 1", "set defaultNamespace: x"}, "x/web=2", ""},

		"the files of apply":       {[]string{"files1(web=1)", "files2(web=2) files3(db=1)", "rollback 1", override}, "web=1 +overrides", "files"},
		"any of them changes":      {[]string{"files1(web=1)", "files2(web=2) files3(db=1)", "rollback 1", "files4(web=2) files5(db=2)"}, "db=2 web=2", ""},
		"a source that was added":  {[]string{"a(web=1)", "a(web=1) b(db=1)", "rollback 1", "a(web=2) b(db=1)"}, "web=2", "b"},
		"one that was removed":     {[]string{"a(web=1) b(db=1)", "a(web=1)", "rollback 1", "a(web=2)"}, "db=1 web=2", "b"},
		"and is named again":       {[]string{"a(web=1) b(db=1)", "a(web=1)", "rollback 1", "a(web=1) b(db=2)", "a(web=1)"}, "web=1", ""},
		"one that is added":        {[]string{"a(web=1)", "a(web=2)", "rollback 1", "a(web=2) b(db=1)"}, "db=1 web=1", "a"},
		"one that is removed":      {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=2)", "rollback 1", "a(web=2)"}, "web=1", "a"},
		"one that was renamed":     {[]string{"a(web=1 old=1)", "b(web=2)", "rollback 1", override}, "old=1 web=1 +overrides", "b"},
		"and is fixed":             {[]string{"a(web=1 old=1)", "b(web=2)", "rollback 1", "b(web=3)"}, "web=3", ""},
		"and is fixed by a rename": {[]string{"a(web=1 old=1)", "b(web=2)", "rollback 1", override, "c(web=3)"}, "web=3 +overrides", ""},
		"one that is renamed":      {[]string{"a(web=1 old=1) c(db=1)", "a(web=2) c(db=1)", "rollback 1", "b(web=2) c(db=2)"}, "db=2 old=1 web=1", "b"},
		"one that is split":        {[]string{"a(web=1 db=1)", "a(web=2 db=2)", "rollback 1", "b(web=2) c(db=2)", override}, "db=1 web=1 +overrides", "b, c"},

		"an object has moved, and its old source changes": {
			[]string{"a(web=1 cfg=1) b(db=1)", "a(web=1) b(db=1 cfg=2)", "rollback 1", "a(web=2) b(db=1 cfg=2)"}, "cfg=1 db=1 web=2", "b",
		},
		"or its new one":                  {[]string{"a(web=1 cfg=1) b(db=1)", "a(web=2) b(db=1 cfg=2)", "rollback 1", "a(web=2) b(db=2 cfg=2)"}, "cfg=2 db=2 web=1", "a"},
		"an object in both":               {[]string{"a(web=1 cfg=1) b(db=1 cfg=1)", "a(web=2) b(db=1 cfg=1)", "rollback 1", "a(web=2) b(db=1)"}, "cfg=1 db=1 web=1", "a"},
		"a dropped one is back elsewhere": {[]string{"a(web=1 cfg=1) b(db=1)", "a(web=2) b(db=1)", "rollback 1", "a(web=2) b(db=1 cfg=2)"}, "cfg=2 db=1 web=1", "a"},

		"to an old revision":        {[]string{"a(web=1 old=1)", "upgrade", "a(web=2 new=1)", "rollback 1", override}, "old=1 web=1 +overrides", "a"},
		"between old revisions":     {[]string{"a(web=1 old=1)", "a(web=2 new=1)", "upgrade", "rollback 1", override}, "old=1 web=1 +overrides", "a"},
		"by an old revision":        {[]string{"a(web=1 old=1)", "a(web=2 new=1)", "rollback 1", "upgrade", override}, "old=1 web=1 +overrides", "a"},
		"that was numbered anew":    {[]string{"a(web=1)", "a(web=2)", "rollback 1", "renumber", "upgrade", "restart", override}, "web=1 +overrides", "a"},
		"and the fix":               {[]string{"a(web=1 old=1)", "a(web=2)", "rollback 1", "upgrade", "a(web=3)"}, "web=3", ""},
		"a fix that only drops":     {[]string{"a(web=1 cfg=1)", "a(web=2 cfg=1)", "rollback 1", "upgrade", "a(web=2)"}, "web=2", ""},
		"and another source":        {[]string{"a(web=1 old=1) b(db=1)", "a(web=2) b(db=1)", "rollback 1", "upgrade", "a(web=2) b(db=2)"}, "db=2 old=1 web=1", "a"},
		"from which an object goes": {[]string{"a(web=1) b(db=1 cfg=1)", "a(web=2) b(db=1 cfg=1)", "rollback 1", "upgrade", "a(web=2) b(db=1)"}, "db=1 web=1", "a"},
		"an old field":              {[]string{"a(web=1)", override, "rollback 1", "upgrade", "a(web=2)"}, "web=2", "overrides"},
		"an old drop alone":         {[]string{"a(web=1 old=1) b(db=1)", "a(web=1) b(db=1)", "rollback 1", "upgrade", override}, "db=1 old=1 web=1 +overrides", "sources"},
		"which a change ends":       {[]string{"a(web=1 old=1) b(db=1)", "a(web=1) b(db=1)", "rollback 1", "upgrade", override, "a(web=2) b(db=1)"}, "db=1 web=2 +overrides", ""},
		"the old release is gone":   {[]string{"a(web=1)", "a(web=2)", "rollback 1", "upgrade", "lose 2", override}, "web=1 +overrides", "a"},
		"and is fixed all the same": {[]string{"a(web=1)", "a(web=2)", "rollback 1", "upgrade", "lose 2", "a(web=3)"}, "web=3", ""},
		"an old restart":            {[]string{"a(web=1)", "restart", "upgrade", "restart", "a(web=2)"}, "web=2", ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			l := newTimeline(t)
			l.do(test.steps...)
			base := l.history.Base()
			g.Expect(l.describe()).To(Equal(test.want))
			g.Expect(strings.ReplaceAll(strings.Join(base.Restored, ", "), "manifestsFrom ConfigMap n/", "")).To(Equal(test.restored))
			g.Expect(strings.Contains(base.Cause, "still restored")).To(Equal(test.restored != ""), base.Cause)
		})
	}
}

func TestEveryFieldOfAContentIsAPartOrDerived(t *testing.T) {
	derived := []string{"Objects", "Choices", "Charts", "Trees", "Restart", "SecretVersions", "Rules"}
	NewWithT(t).Expect(frozenFields).To(HaveLen(reflect.TypeFor[render.Content]().NumField() - len(derived)))
}

func TestARestoredSecretRestartsNothing(t *testing.T) {
	g := NewWithT(t)
	l := newTimeline(t)
	l.fields = "rollout: {restartOnConfigChange: true}"
	versions := func() map[string]string { return l.contents[l.history.Current().Name].SecretVersions }
	l.do("a(password=1)", "a(password=2)", "rollback 1", override+", "+l.fields)
	g.Expect(versions()).To(Equal(map[string]string{"password": "1-x"}))
	l.do("a(password=3)")
	g.Expect(versions()).To(Equal(map[string]string{"password": "5-x"}))
}

func TestRestoredOverridesKeepTheirRules(t *testing.T) {
	g := NewWithT(t)
	l := newTimeline(t)
	l.sources = "a(web=1)"
	l.fields = strings.TrimPrefix(override, "set")
	lenient := must(NewReading(must(source.RulesLenient.Resolve(t.Context(), l, &source.Kinds{}, l.placement())), l.placement().GetSpec()))
	l.store(l.history.Next(l.contents, lenient, "", "x"))
	l.do("upgrade", "set", "rollback 1", "a(web=2)")
	g.Expect(l.describe()).To(Equal("web=2 +overrides"))
	g.Expect(l.contents["4-x"].Rules).To(Equal(source.RulesLenient))
	l.do(override)
	g.Expect(l.contents["5-x"].Rules).To(Equal(source.CurrentRules))
}

func TestTheSourcesStandInOnlyForTheSameContentFromTheSameSources(t *testing.T) {
	g := NewWithT(t)
	l := newTimeline(t)
	l.do("a(web=1)")
	read := func(sources string) *Reading {
		l.sources = sources
		return must(Reader{Hub: l, Kinds: &source.Kinds{}, Memory: &source.Memory{}}.Read(t.Context(), l.placement()))
	}
	g.Expect(l.history[0].HasContentOf(read("a(web=1)"))).To(BeTrue())
	g.Expect(l.history[0].HasContentOf(read("a(web=2)"))).To(BeFalse())
	g.Expect(l.history[0].HasContentOf(read("b(web=1)"))).To(BeFalse())
}

func TestRepeats(t *testing.T) {
	const back = "rollback 1 in prod from 2"
	for name, test := range map[string]struct {
		steps []string
		want  bool
	}{
		"an override":                  {[]string{"a(web=1)", "a(web=2)", back, override}, true},
		"a restart":                    {[]string{"a(web=1)", "a(web=2)", back, "restart"}, true},
		"a promotion":                  {[]string{"a(web=1)", "a(web=2)", back, "a(web=3)", "promote 2"}, true},
		"another source":               {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=1)", back, "a(web=2) b(db=2)"}, true},
		"a rename beside that":         {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=1)", back, "c(web=2) b(db=2)"}, true},
		"the fix":                      {[]string{"a(web=1)", "a(web=2)", back, "a(web=3)"}, false},
		"the fix came first":           {[]string{"a(web=1)", "a(web=2)", "a(web=3)", back, override}, false},
		"one of two parts":             {[]string{"a(web=1) b(db=1)", "a(web=2) b(db=2)", back, "a(web=3) b(db=2)"}, false},
		"a field, with other objects":  {[]string{"a(web=1)", override, back, "a(web=2)"}, true},
		"the field's fix":              {[]string{"a(web=1)", override, back, report}, false},
		"a removed source":             {[]string{"a(web=1) b(db=1)", "a(web=1)", back, "a(web=2)"}, true},
		"which is back":                {[]string{"a(web=1) b(db=1)", "a(web=1)", back, "a(web=1) b(db=1)"}, false},
		"nothing was undone":           {[]string{"a(web=1)", "restart", back, override}, false},
		"what is still restored":       {[]string{"a(web=1)", "a(web=2)", "rollback 1", override}, false},
		"old, with an override":        {[]string{"a(web=1)", "a(web=2)", "upgrade", back, override, both, "restart"}, true},
		"old, with a restart":          {[]string{"a(web=1)", "a(web=2)", "upgrade", back, "restart"}, true},
		"old, with a later old one":    {[]string{"a(web=1)", "a(web=2)", override, "upgrade", back, both}, true},
		"old, with the fix":            {[]string{"a(web=1)", "a(web=2)", "upgrade", back, override, "a(web=3)"}, false},
		"old and still restored":       {[]string{"a(web=1)", "a(web=2)", "upgrade", "rollback 1", override}, false},
		"to an old one":                {[]string{"a(web=1)", "upgrade", "a(web=2)", back, override}, true},
		"to an old one, a field's fix": {[]string{"a(web=1)", "upgrade", override, back, report}, false},
		"to an old one, after a drop":  {[]string{"a(web=1 old=1) b(db=1)", "upgrade", "a(web=1) b(db=1)", back, "a(web=1 old=2) b(db=1)"}, false},
		"by an old one":                {[]string{"a(web=1)", "a(web=2)", "rollback 1", "upgrade", "promote 2"}, true},
	} {
		t.Run(name, func(t *testing.T) {
			l := newTimeline(t)
			l.do(test.steps...)
			rollback := l.history[slices.IndexFunc(l.history, func(r Revision) bool { return r.Rollback })]
			NewWithT(t).Expect(l.history.Current().Repeats(rollback)).To(Equal(test.want))
		})
	}
}

// randomSources are three sources, by name, with their objects' versions. Each always has an object of its own name.
type randomSources map[string]map[string]string

func (s randomSources) String() string {
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		var objects []string
		for _, object := range slices.Sorted(maps.Keys(s[name])) {
			objects = append(objects, object+"="+s[name][object])
		}
		entries = append(entries, name+"("+strings.Join(objects, " ")+")")
	}
	return strings.Join(entries, " ")
}

// holderOf returns the source that has an object, or "".
func (s randomSources) holderOf(object string) string {
	for name, objects := range s {
		if objects[object] != "" {
			return name
		}
	}
	return ""
}

// edit changes one source, which may take an object from another. It returns the names of those that it changed.
func (s randomSources) edit(random *rand.Rand, version string) []string {
	name := string(rune('a' + random.IntN(3)))
	s[name][name] = version
	object := fmt.Sprint("o", random.IntN(5))
	holder := s.holderOf(object)
	switch {
	case holder == name && random.IntN(2) == 0:
		delete(s[name], object)
	case holder == name || holder == "":
		s[name][object] = version
	default:
		delete(s[holder], object)
		s[name][object] = version
		return []string{name, holder}
	}
	return []string{name}
}

func TestARevisionChangesOnlyWhatWasEdited(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := NewWithT(t)
			random := rand.New(rand.NewPCG(seed, 0))
			l := newTimeline(t)
			sources := randomSources{"a": {"a": "0", "o0": "0"}, "b": {"b": "0", "o1": "0"}, "c": {"c": "0"}}
			l.do(sources.String())
			// everHeld has the sources that each object has ever been in.
			everHeld := map[string][]string{"o0": {"a"}, "o1": {"b"}}
			overrides := func() any { return l.contents[l.history.Base().Name].Overrides }
			edit := func(version string) {
				want, wantOverrides := l.versions(), overrides()
				edited := sources.edit(random, version)
				l.do(sources.String())
				got := l.versions()
				for object := range want {
					wasInEdited := slices.ContainsFunc(everHeld[object], func(name string) bool { return slices.Contains(edited, name) })
					if sources.holderOf(object) == "" && wasInEdited && got[object] == "" {
						delete(want, object)
					}
				}
				for _, name := range edited {
					maps.Copy(want, sources[name])
					for object := range sources[name] {
						everHeld[object] = append(everHeld[object], name)
					}
				}
				g.Expect(got).To(Equal(want), "after %s", sources)
				g.Expect(overrides()).To(Equal(wantOverrides))
			}
			setOverride := func(version string) {
				want := l.versions()
				l.do("set overrides: [{omit: true, target: {name: x" + version + "}}]")
				g.Expect(l.versions()).To(Equal(want))
				g.Expect(overrides()).To(Equal(l.placement().GetSpec().Overrides))
			}
			for i := range 30 {
				kept := 1 + random.IntN(len(l.history))
				switch step := random.IntN(10); {
				case step < 4:
					edit(fmt.Sprint(i + 1))
				case step < 6:
					setOverride(fmt.Sprint(i))
				default:
					l.do([]string{fmt.Sprint("rollback ", kept), fmt.Sprint("rollback ", kept), fmt.Sprint("promote ", kept), "restart"}[step-6])
				}
			}

			for name := range sources {
				sources[name][name] = "last"
			}
			l.do(sources.String(), "set overrides: [{omit: true, target: {name: last}}]")
			g.Expect(l.history.Current().Restored).To(BeEmpty())
			g.Expect(l.history.Current().Parts).To(Equal(l.history.Current().SourceParts))
		})
	}
}
