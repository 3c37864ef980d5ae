package files

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// Change is what apply would write.
type Change struct {
	Owner works.Owner
	// Current is the placement on the hub, or nil if there is none.
	Current v1alpha1.Placement
	// Placement is Current as it would be, with its status and resource version.
	Placement v1alpha1.Placement
	// Secrets are referenced by Placement and not yet stored. There are none if the files, the chart and its values are unchanged.
	Secrets []*corev1.Secret
	// Policies are the RolloutPolicies among the files, which are for the hub.
	Policies []*v1alpha1.RolloutPolicy
	// Objects is the number of objects in the given files.
	Objects int
	// Sources names the entries of spec.sources that the flags are for.
	Sources []string
	// Notes warn of effects that may be unintended.
	Notes []string

	// document is the placement's own YAML document, if one was given.
	document *decode.Located
	// paths holds the files' paths by their keys in the Secrets.
	paths map[string]string
}

// Load reads the files and the placement, and works out the change.
func (f *Flags) Load(ctx context.Context, s *session.Session, args []string) (*Change, error) {
	if readers := f.source.values.countStdin(); readers > 1 || readers == 1 && slices.Contains(f.filenames, "-") {
		return nil, failure.New("two flags would read standard input").Then("Give one of them a file.")
	}
	input, err := f.readFiles(s.In)
	if err != nil {
		return nil, err
	}
	if err := input.refuseIntegrations(); err != nil {
		return nil, err
	}
	policies, err := input.extractPolicies()
	if err != nil {
		return nil, err
	}
	document, err := input.extractPlacement()
	if err != nil {
		return nil, err
	}
	declared, err := parsePlacement(document, s.Tenant())
	if err != nil {
		return nil, err
	}
	owner, err := resolveOwner(s, args, declared)
	if err != nil {
		return nil, err
	}
	c := &Change{Owner: owner, Placement: v1alpha1.NewPlacement(owner.Namespace, owner.Name), Policies: policies, Notes: input.notes, document: document}
	if c.Current, err = s.GetPlacement(ctx, owner); err == nil {
		c.Placement = c.Current.DeepCopyObject().(v1alpha1.Placement)
	} else if !apierrors.IsNotFound(err) {
		return nil, err
	} else if declared == nil && decode.HasManifestExtension(owner.Name) {
		// The shell expands "-f *.yaml" so that the second file arrives as NAME.
		return nil, failure.New("%s is the name of a file, not of a placement", owner.Name).Then("Give NAME first, and put -f before each file or before their folder.")
	}
	if c.Placement.GetDeletionTimestamp() != nil {
		return nil, failure.New("%s %s is being deleted", owner.Kind, owner).
			Then(`Wait until it is gone; "%s" shows what it waits for.`, suggest.On(owner, "status"))
	}
	if declared != nil {
		applyDeclared(c.Placement, declared)
		c.keepFromFlags()
	}
	if err := f.setClusterSelection(&c.Placement.GetSpec().Clusters); err != nil {
		return nil, err
	}
	if err := f.setDefaultNamespace(c, input.files); err != nil {
		return nil, err
	}
	return c, f.setContent(ctx, s, c, input.files)
}

// setContent sets what the placement delivers.
func (f *Flags) setContent(ctx context.Context, s *session.Session, c *Change, files []file) error {
	spec := c.Placement.GetSpec()
	isStored := func(from v1alpha1.FileSource) bool { return isStoredFor(c.Owner, from) }
	switch {
	case len(files) > 0 && f.withoutFiles:
		return failure.New("--without-files is given with files of manifests").Then("Leave out one of them.")
	case len(files) > 0:
		if err := c.setFiles(ctx, s, files); err != nil {
			return err
		}
	case f.withoutFiles:
		spec.ManifestsFrom = slices.DeleteFunc(slices.Clone(spec.ManifestsFrom), isStored)
	case f.source.namesLocation() && len(c.currentSpec().Sources) == 0 && slices.ContainsFunc(spec.ManifestsFrom, isStored):
		c.Notes = append(c.Notes, "The files of an earlier apply are delivered beside this source. If it takes their place, add --without-files.")
	}
	if err := f.source.apply(ctx, s, c); err != nil {
		return err
	}
	if !hasSource(spec) {
		return failure.New("there is nothing to deliver").Then("Give manifests with -f or -k, a chart with --chart, or a repository with --git or --oci.")
	}
	c.noteChangedReleases()
	return nil
}

// currentSpec returns the spec on the hub, which is empty for a new placement.
func (c *Change) currentSpec() *v1alpha1.PlacementSpec {
	if c.Current == nil {
		return &v1alpha1.PlacementSpec{}
	}
	return c.Current.GetSpec()
}

// DefaultNamespaceOf returns the namespace of a placement's releases, and of its manifests that name none.
func DefaultNamespaceOf(placement v1alpha1.Placement) string {
	return cmp.Or(placement.GetSpec().DefaultNamespace, placement.GetNamespace(), metav1.NamespaceDefault)
}

// SetMessage gives the placement the message for the revision that the change makes. With "" that is the one
// in the placement's file, or none: an earlier change's must not stay.
func (c *Change) SetMessage(message string) {
	if c.document != nil {
		message = cmp.Or(message, c.document.Object.GetAnnotations()[v1alpha1.AnnotationChangeCause])
	}
	annotations := labels.Merge(c.Placement.GetAnnotations(), labels.Set{v1alpha1.AnnotationChangeCause: message})
	if message == "" {
		delete(annotations, v1alpha1.AnnotationChangeCause)
	}
	c.Placement.SetAnnotations(annotations)
}

// setDefaultNamespace sets spec.defaultNamespace. With --create-namespace it also adds the Namespace
// as an inline manifest, so that it is still delivered when the files are replaced.
func (f *Flags) setDefaultNamespace(c *Change, files []file) error {
	spec, before := c.Placement.GetSpec(), c.currentSpec()
	if f.defaultNamespace != "" {
		if problems := validation.IsDNS1123Label(f.defaultNamespace); len(problems) > 0 {
			return failure.New("--default-namespace %q: %s", f.defaultNamespace, problems[0]).Then("Choose a name such as shop.")
		}
		spec.DefaultNamespace = f.defaultNamespace
	}
	name := spec.DefaultNamespace
	inFiles := slices.ContainsFunc(files, func(f file) bool {
		return slices.ContainsFunc(f.documents, func(d decode.Located) bool {
			return source.IDOf(d.Object) == source.ID{Kind: "Namespace", Name: name}
		})
	})
	isClusterPlacement := c.Owner.Namespace == ""
	isNewNamespace := f.defaultNamespace != "" && name != before.DefaultNamespace && name != "default"
	switch {
	case f.createNamespace && (name == "" || !isClusterPlacement):
		return failure.New("--create-namespace needs a ClusterPlacement with a default namespace").Then("Add --default-namespace, and leave out -n.")
	case inFiles:
		spec.Manifests = slices.DeleteFunc(spec.Manifests, isBareNamespace(name))
	case slices.ContainsFunc(spec.Manifests, isBareNamespace(name)):
	case f.createNamespace, slices.ContainsFunc(before.Manifests, isBareNamespace(name)):
		// A placement file replaces the inline manifests, so put back the Namespace that an earlier apply added.
		spec.Manifests = append(spec.Manifests, bareNamespace(name))
	case isNewNamespace && isClusterPlacement && (f.source.chart != "" || slices.ContainsFunc(spec.Sources, view.IsChart)):
		c.Notes = append(c.Notes, fmt.Sprintf("As with Helm, Namespace %s is not made for the release. If the clusters lack it, add --create-namespace.", name))
	case isNewNamespace && isClusterPlacement && (f.source.namesLocation() || len(spec.Sources) > 0):
		c.Notes = append(c.Notes, fmt.Sprintf("If neither the source nor the clusters have Namespace %s, add --create-namespace.", name))
	case isNewNamespace && isClusterPlacement && (c.Current == nil || !areAllInNamespaces(files)):
		c.Notes = append(c.Notes, fmt.Sprintf("The files hold no Namespace %s. If the clusters lack it, add --create-namespace.", name))
	}
	return nil
}

// areAllInNamespaces reports whether there are files, and each of their objects names its namespace.
func areAllInNamespaces(files []file) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(f file) bool {
		return slices.ContainsFunc(f.documents, func(d decode.Located) bool { return d.Object.GetNamespace() == "" })
	})
}

// setFiles makes the files the placement's manifestsFrom.
func (c *Change) setFiles(ctx context.Context, s *session.Session, files []file) (err error) {
	for _, f := range files {
		c.Objects += len(f.documents)
	}
	spec := c.Placement.GetSpec()
	secrets, paths := packSecrets(c.Owner, s.NamespaceFor(c.Owner), files)
	c.paths = paths
	stored := c.currentSpec().ManifestsFrom
	// The placement's file may name sources that the hub's copy does not.
	for _, from := range slices.Concat(stored, spec.ManifestsFrom) {
		note := fmt.Sprintf("These files take the place of %s %s.", from.Kind, path.Join(from.Namespace, from.Name))
		if !isStoredFor(c.Owner, from) && !slices.Contains(c.Notes, note) {
			c.Notes = append(c.Notes, note)
		}
	}
	spec.ManifestsFrom, err = c.store(ctx, s, stored, secrets)
	return err
}

// Overlay returns a reader of the hub as it would be with the Secrets stored.
func (c *Change) Overlay(hub source.Reader) source.Reader { return overlay{c.Secrets, hub} }

type overlay struct {
	secrets []*corev1.Secret
	hub     source.Reader
}

func (o overlay) Read(ctx context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	isSecretByName := query.Kind.Group == "" && query.Kind.Kind == "Secret" && query.Name != ""
	for _, secret := range o.secrets {
		if isSecretByName && query.Matches(secret) {
			object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(secret)
			if err != nil {
				return err
			}
			return visit(&unstructured.Unstructured{Object: object})
		}
	}
	return o.hub.Read(ctx, query, visit)
}

// storedFileRef matches a reference to a stored file in a message from the hub.
var storedFileRef = regexp.MustCompile(`Secret [^ /]+/([^ ,]+), file ([-._a-zA-Z0-9]+)`)

// storedValuesRef matches a reference to stored values, with their entry's index.
var storedValuesRef = regexp.MustCompile(`helm\.values\[[0-9]+\]: Secret [^ /]+/([^ ,]+), key values\.yaml`)

// WithFilePaths rewrites a message from the hub to name files by their local paths, and values by their flags, instead of by their Secrets.
func (c *Change) WithFilePaths(message string) string {
	if match := storedValuesRef.FindStringSubmatch(message); match != nil && isStoredName(c.Owner, match[1]) {
		message = strings.Replace(message, match[0], "the values of --values and --set", 1)
	}
	for i, from := range c.Placement.GetSpec().ManifestsFrom {
		if c.IsNew(from) {
			message = strings.TrimPrefix(message, fmt.Sprintf("manifestsFrom[%d]: ", i))
		}
	}
	return storedFileRef.ReplaceAllStringFunc(message, func(place string) string {
		match := storedFileRef.FindStringSubmatch(place)
		if path, isGiven := c.paths[match[2]]; isGiven && isStoredName(c.Owner, match[1]) {
			return decode.Place{File: path}.String()
		}
		return place
	})
}

// WithPosition prefixes a message about a spec field with its file and line, if a placement file was given.
func (c *Change) WithPosition(message string, path []string) string {
	if c.document == nil || len(path) == 0 {
		return message
	}
	return fmt.Sprintf("%s: %s", c.document.Lines()(slices.Concat([]string{"spec"}, path)...), message)
}
