package files

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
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
	// Secrets are named by Placement and not yet stored. There are none if the files are unchanged.
	Secrets []*corev1.Secret
	// Objects counts those in the files that were given.
	Objects int
	// Notes are sentences about what may be unintended.
	Notes []string

	// document is the placement's own, if it was given.
	document *decode.Located
	// paths holds the files' paths by their keys in the Secrets.
	paths map[string]string
}

// Load reads the files and the placement, and works out the change.
func (f *Flags) Load(ctx context.Context, s *session.Session, args []string) (*Change, error) {
	input, err := f.read(s.In)
	if err != nil {
		return nil, err
	}
	document, err := input.takePlacement()
	if err != nil {
		return nil, err
	}
	declared, err := parsePlacement(document, s.Tenant())
	if err != nil {
		return nil, err
	}
	owner, err := identify(s, args, declared)
	if err != nil {
		return nil, err
	}
	c := &Change{Owner: owner, Placement: v1alpha1.NewPlacement(owner.Namespace, owner.Name), Notes: input.notes, document: document}
	if c.Current, err = s.Placement(ctx, owner); err == nil {
		c.Placement = c.Current.DeepCopyObject().(v1alpha1.Placement)
	} else if !apierrors.IsNotFound(err) {
		return nil, err
	} else if declared == nil && isManifest(owner.Name) {
		// That is where the second file of "-f *.yaml" lands.
		return nil, failure.New("%s is the name of a file, not of a placement", owner.Name).Then("Give NAME first, and put -f before each file or before their folder.")
	}
	if c.Placement.GetDeletionTimestamp() != nil {
		return nil, failure.New("%s %s is being deleted", owner.Kind, owner).
			Then(`Wait until it is gone; "%s" shows what it waits for.`, suggest.On(owner, "status"))
	}
	if declared != nil {
		declare(c.Placement, declared)
	}
	if err := f.chooseClusters(&c.Placement.GetSpec().Clusters); err != nil {
		return nil, err
	}
	if err := f.chooseNamespace(c, input.files); err != nil {
		return nil, err
	}
	if len(input.files) > 0 {
		return c, c.switchTo(ctx, s, input.files)
	}
	if !hasSource(c.Placement.GetSpec()) {
		return nil, failure.New("there is nothing to deliver").Then("Give the manifests with -f or -k.")
	}
	return c, nil
}

// chooseNamespace sets the default namespace, and delivers it inline if asked to, so that it
// stays whatever later files hold.
func (f *Flags) chooseNamespace(c *Change, files []file) error {
	spec := c.Placement.GetSpec()
	before := &v1alpha1.PlacementSpec{}
	if c.Current != nil {
		before = c.Current.GetSpec()
	}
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
	switch {
	case f.createNamespace && (name == "" || c.Owner.Namespace != ""):
		return failure.New("--create-namespace needs a ClusterPlacement with a default namespace").Then("Add --default-namespace, and leave out -n.")
	case inFiles:
		spec.Manifests = slices.DeleteFunc(spec.Manifests, isBareNamespace(name))
	case slices.ContainsFunc(spec.Manifests, isBareNamespace(name)):
	case f.createNamespace, slices.ContainsFunc(before.Manifests, isBareNamespace(name)):
		// A placement's file, which replaces the inline manifests, knows nothing of this one.
		spec.Manifests = append(spec.Manifests, bareNamespace(name))
	case f.defaultNamespace != "" && name != before.DefaultNamespace && name != "default" && c.Owner.Namespace == "":
		c.Notes = append(c.Notes, fmt.Sprintf("The files hold no Namespace %s. If the clusters lack it, add --create-namespace.", name))
	}
	if from, to := cmp.Or(before.DefaultNamespace, "default"), cmp.Or(name, "default"); c.Current != nil && c.Owner.Namespace == "" && from != to {
		c.Notes = append(c.Notes, fmt.Sprintf("Objects that name no namespace are deleted from %s, and made in %s.", from, to))
	}
	return nil
}

// switchTo makes the files the placement's manifestsFrom.
func (c *Change) switchTo(ctx context.Context, s *session.Session, files []file) error {
	for _, f := range files {
		c.Objects += len(f.documents)
	}
	hub, err := s.Client()
	if err != nil {
		return err
	}
	spec := c.Placement.GetSpec()
	secrets, paths := pack(c.Owner, s.Home(c.Owner), files)
	c.paths = paths
	var stored []v1alpha1.FileSource
	if c.Current != nil {
		stored = c.Current.GetSpec().ManifestsFrom
	}
	// The placement's file may name sources that the hub's copy does not.
	for _, from := range slices.Concat(stored, spec.ManifestsFrom) {
		note := fmt.Sprintf("These files take the place of %s %s.", from.Kind, path.Join(from.Namespace, from.Name))
		if !strings.HasPrefix(from.Name, secretPrefix(c.Owner)) && !slices.Contains(c.Notes, note) {
			c.Notes = append(c.Notes, note)
		}
	}
	if same, err := holdSame(ctx, hub, c.Owner, stored, secrets); same || err != nil {
		spec.ManifestsFrom = stored
		return err
	}
	c.Secrets, spec.ManifestsFrom = secrets, nil
	for _, secret := range secrets {
		spec.ManifestsFrom = append(spec.ManifestsFrom, v1alpha1.FileSource{Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name})
	}
	return nil
}

// holdSame reports whether an earlier apply has stored just what the Secrets hold.
func holdSame(ctx context.Context, hub client.Reader, owner works.Owner, stored []v1alpha1.FileSource, secrets []*corev1.Secret) (bool, error) {
	if len(stored) != len(secrets) {
		return false, nil
	}
	for i, from := range stored {
		if from.Kind != "Secret" || !strings.HasPrefix(from.Name, secretPrefix(owner)) {
			return false, nil
		}
		var secret corev1.Secret
		if err := hub.Get(ctx, client.ObjectKey{Namespace: from.Namespace, Name: from.Name}, &secret); client.IgnoreNotFound(err) != nil {
			return false, fmt.Errorf("reading the stored files: %w", err)
		}
		if !maps.EqualFunc(secret.Data, secrets[i].Data, bytes.Equal) {
			return false, nil
		}
	}
	return true, nil
}

// Over returns a reader of the hub as it would be with the Secrets stored.
func (c *Change) Over(hub source.Reader) source.Reader { return overlay{c.Secrets, hub} }

type overlay struct {
	secrets []*corev1.Secret
	hub     source.Reader
}

func (o overlay) Read(ctx context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	for _, secret := range o.secrets {
		if query.Kind.Group == "" && query.Kind.Kind == "Secret" && query.Name != "" && query.Matches(secret) {
			object, err := runtime.DefaultUnstructuredConverter.ToUnstructured(secret)
			if err != nil {
				return err
			}
			return visit(&unstructured.Unstructured{Object: object})
		}
	}
	return o.hub.Read(ctx, query, visit)
}

// storedFile matches the place of a file in a message of the hub's.
var storedFile = regexp.MustCompile(`Secret [^ /]+/([^ ,]+), file ([-._a-zA-Z0-9]+)`)

// Tidy names the files in a message of the hub's by their paths, in place of the Secrets that store them.
func (c *Change) Tidy(message string) string {
	for i := range c.Secrets {
		message = strings.TrimPrefix(message, fmt.Sprintf("manifestsFrom[%d]: ", i))
	}
	return storedFile.ReplaceAllStringFunc(message, func(place string) string {
		match := storedFile.FindStringSubmatch(place)
		if path, isGiven := c.paths[match[2]]; isGiven && strings.HasPrefix(match[1], secretPrefix(c.Owner)) {
			return decode.Place{File: path}.String()
		}
		return place
	})
}

// Locate starts a message about a field of the spec with its place in the placement's own file, if that was given.
func (c *Change) Locate(message string, path []string) string {
	if c.document == nil || len(path) == 0 {
		return message
	}
	return fmt.Sprintf("%s: %s", c.document.Lines()(slices.Concat([]string{"spec"}, path)...), message)
}
