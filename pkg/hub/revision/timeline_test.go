package revision

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// timeline is a placement with its sources and revisions, which go through their stored form.
type timeline struct {
	t *testing.T
	// sources are written as "a(web=1 db=1) b(cfg=2)": the ConfigMaps a and b hold files with those objects, at
	// those versions. A source whose name begins with "files" is a Secret of "kubectl nave apply".
	sources string
	// fields is the rest of the spec, in YAML.
	fields  string
	fetcher source.Fetcher

	history  History
	contents Contents
}

func newTimeline(t *testing.T) *timeline { return &timeline{t: t, contents: Contents{}} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// parseSources returns the names in their order, and each one's objects.
func parseSources(text string) (names []string, objects map[string][]string) {
	objects = map[string][]string{}
	for entry := range strings.SplitSeq(strings.TrimSuffix(text, ")"), ") ") {
		name, held, _ := strings.Cut(entry, "(")
		names = append(names, name)
		objects[name] = strings.Fields(held)
	}
	return names, objects
}

func (l *timeline) Read(_ context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	_, objects := parseSources(l.sources)
	var file string
	for _, object := range objects[query.Name] {
		name, version, _ := strings.Cut(object, "=")
		if name == "password" {
			file += fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: %s}, stringData: {v: %q}}\n", name, version)
		} else {
			file += fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {v: %q}}\n", name, version)
		}
	}
	holder := map[string]any{"apiVersion": "v1", "kind": query.Kind.Kind, "data": map[string]any{"f": file}}
	if query.Kind.Kind == "Secret" {
		holder["type"] = v1alpha1.SecretTypeFiles
		holder["data"] = map[string]any{"f": base64.StdEncoding.EncodeToString([]byte(file))}
	}
	return visit(&unstructured.Unstructured{Object: holder})
}

func (l *timeline) History() History { return l.history }

func (l *timeline) Content(_ context.Context, name string) (*render.Content, error) {
	return l.contents[name], nil
}

func (l *timeline) placement() v1alpha1.Placement {
	placement := v1alpha1.NewPlacement("", "shop")
	spec := placement.GetSpec()
	if err := yaml.UnmarshalStrict([]byte("{"+l.fields+"}"), spec); err != nil {
		l.t.Fatal(err)
	}
	names, _ := parseSources(l.sources)
	for _, name := range names {
		from := v1alpha1.FileSource{Kind: "ConfigMap", Namespace: "n", Name: name}
		if strings.HasPrefix(name, "files") {
			from.Kind = "Secret"
		}
		spec.ManifestsFrom = append(spec.ManifestsFrom, from)
	}
	return placement
}

func (l *timeline) store(r Revision, content *render.Content) Revision {
	r.Digest = must(Digest(content))
	secrets := must(encode(works.OwnerNamed("", "shop"), r, content))
	r = must(decodeHead(secrets[1]))
	l.history = append(l.history, r)
	l.contents[r.Name] = must(decodeContent(r, []corev1.Secret{*secrets[0]}))
	return r
}

// revise makes a revision if one is due, from no more contents than Next asks for.
func (l *timeline) revise() {
	fresh := must(Reader{Hub: l, Kinds: &source.Kinds{}, Charts: source.ChartReader{Fetcher: l.fetcher}, Revisions: l, Memory: &source.Memory{}}.Read(l.t.Context(), l.placement()))
	if !l.history.IsDue(l.contents, fresh, "") {
		return
	}
	needed := Contents{}
	for _, name := range l.history.NeededByNext() {
		needed[name] = l.contents[name]
	}
	l.store(l.history.Next(needed, fresh, "", "x"))
}

// reissue stores a revision's content again.
func (l *timeline) reissue(next Revision, from, undone string) Revision {
	next = l.history.Reissue(next, from, undone)
	next.Name = Name(Number(l.history.Current().Name)+1, "x")
	content := *l.contents[from]
	if next.Cause == "restart" {
		content.Restart = next.Name
	}
	return l.store(next, &content)
}

// downgrade makes the revisions so far what format 2 would have stored.
func (l *timeline) downgrade() {
	for i, r := range l.history {
		l.history[i] = Revision{Name: r.Name, Digest: r.Digest, Source: r.Source, Rules: r.Rules, Rollback: r.Rollback}
		for j := range l.contents[r.Name].Objects {
			l.contents[r.Name].Objects[j].Sources = nil
		}
	}
}

// do takes steps: new sources, "set FIELDS", "rollback N", "rollback N in prod from M", "promote N", "restart",
// "renumber", "lose N" or "upgrade".
func (l *timeline) do(steps ...string) {
	for _, step := range steps {
		words := strings.Fields(step)
		named := func(i int) string { return Name(must(strconv.ParseInt(words[i], 10, 64)), "x") }
		base := l.history.Base()
		switch {
		case words[0] == "set":
			l.fields = strings.TrimPrefix(step, "set")
			l.revise()
		case words[0] == "rollback" && len(words) > 2:
			l.reissue(Revision{Rollback: true, SkipsFirstStage: true}, named(1), named(5))
		case words[0] == "rollback":
			l.reissue(Revision{Rollback: true}, named(1), base.Name)
		case words[0] == "promote":
			l.reissue(Revision{SkipsFirstStage: true}, named(1), "")
		case words[0] == "restart":
			l.reissue(Revision{Rollback: base.Rollback, Cause: "restart"}, base.Name, "")
		case words[0] == "renumber":
			l.reissue(Revision{}, base.Name, "")
		case words[0] == "lose":
			l.history = slices.DeleteFunc(l.history, func(r Revision) bool { return r.Name == named(1) })
		case words[0] == "upgrade":
			l.downgrade()
			before := len(l.history)
			if l.revise(); len(l.history) != before {
				l.t.Fatal("the upgrade made a revision")
			}
		default:
			l.sources = step
			l.revise()
		}
	}
}

// versions returns the version of each object of the revision that the next builds on.
func (l *timeline) versions() map[string]string {
	versions := map[string]string{}
	for _, object := range l.contents[l.history.Base().Name].Objects {
		name := strings.TrimPrefix(object.Namespace+"/"+object.Name, "default/")
		if versions[name] != "" {
			l.t.Fatalf("%s is there twice", object.ID)
		}
		versions[name], _, _ = unstructured.NestedString(must(object.Decode()).Object, "data", "v")
		if object.IsSecret() {
			versions[name] = string(must(base64.StdEncoding.DecodeString(versions[name])))
		}
	}
	return versions
}

// describe gives the same objects, and the fields that are set, as in "db=1 web=2 +overrides".
func (l *timeline) describe() string {
	var words []string
	versions := l.versions()
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		words = append(words, name+"="+versions[name])
	}
	unset, parts := partsOf(&render.Content{}), partsOf(l.contents[l.history.Base().Name])
	for _, name := range slices.Sorted(maps.Keys(compareParts(unset, parts).fields)) {
		words = append(words, "+"+name)
	}
	return strings.Join(words, " ")
}
