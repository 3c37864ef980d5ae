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
	"k8s.io/apimachinery/pkg/labels"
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
	// Secrets are referenced by Placement and not yet stored. There are none if the files are unchanged.
	Secrets []*corev1.Secret
	// Policies are the RolloutPolicies among the files, which are for the hub.
	Policies []*v1alpha1.RolloutPolicy
	// Objects is the number of objects in the given files.
	Objects int
	// Notes warn of effects that may be unintended.
	Notes []string

	// document is the placement's own YAML document, if one was given.
	document *decode.Located
	// paths holds the files' paths by their keys in the Secrets.
	paths map[string]string
}

// Load reads the files and the placement, and works out the change.
func (f *Flags) Load(ctx context.Context, s *session.Session, args []string) (*Change, error) {
	input, err := f.readFiles(s.In)
	if err != nil {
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
	} else if declared == nil && hasManifestExtension(owner.Name) {
		// The shell expands "-f *.yaml" so that the second file arrives as NAME.
		return nil, failure.New("%s is the name of a file, not of a placement", owner.Name).Then("Give NAME first, and put -f before each file or before their folder.")
	}
	if c.Placement.GetDeletionTimestamp() != nil {
		return nil, failure.New("%s %s is being deleted", owner.Kind, owner).
			Then(`Wait until it is gone; "%s" shows what it waits for.`, suggest.On(owner, "status"))
	}
	if declared != nil {
		applyDeclared(c.Placement, declared)
	}
	if err := f.setClusterSelection(&c.Placement.GetSpec().Clusters); err != nil {
		return nil, err
	}
	if err := f.setDefaultNamespace(c, input.files); err != nil {
		return nil, err
	}
	if len(input.files) > 0 {
		return c, c.setFiles(ctx, s, input.files)
	}
	if !hasSource(c.Placement.GetSpec()) {
		return nil, failure.New("there is nothing to deliver").Then("Give the manifests with -f or -k.")
	}
	return c, nil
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
	case isNewNamespace && isClusterPlacement:
		c.Notes = append(c.Notes, fmt.Sprintf("The files hold no Namespace %s. If the clusters lack it, add --create-namespace.", name))
	}
	if from, to := cmp.Or(before.DefaultNamespace, "default"), cmp.Or(name, "default"); c.Current != nil && isClusterPlacement && from != to {
		c.Notes = append(c.Notes, fmt.Sprintf("Objects that name no namespace are deleted from %s, and made in %s.", from, to))
	}
	return nil
}

// setFiles makes the files the placement's manifestsFrom.
func (c *Change) setFiles(ctx context.Context, s *session.Session, files []file) error {
	for _, f := range files {
		c.Objects += len(f.documents)
	}
	hub, err := s.Client()
	if err != nil {
		return err
	}
	spec := c.Placement.GetSpec()
	secrets, paths := packSecrets(c.Owner, s.NamespaceFor(c.Owner), files)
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
	if same, err := isAlreadyStored(ctx, hub, c.Owner, stored, secrets); same || err != nil {
		spec.ManifestsFrom = stored
		return err
	}
	c.Secrets = secrets
	spec.ManifestsFrom = nil
	for _, secret := range secrets {
		spec.ManifestsFrom = append(spec.ManifestsFrom, v1alpha1.FileSource{Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name})
	}
	return nil
}

// isAlreadyStored reports whether an earlier apply has stored exactly the content of the Secrets.
func isAlreadyStored(ctx context.Context, hub client.Reader, owner works.Owner, stored []v1alpha1.FileSource, secrets []*corev1.Secret) (bool, error) {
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

// WithFilePaths rewrites a message from the hub to name files by their local paths instead of by their Secrets.
func (c *Change) WithFilePaths(message string) string {
	for i := range c.Secrets {
		message = strings.TrimPrefix(message, fmt.Sprintf("manifestsFrom[%d]: ", i))
	}
	return storedFileRef.ReplaceAllStringFunc(message, func(place string) string {
		match := storedFileRef.FindStringSubmatch(place)
		if path, isGiven := c.paths[match[2]]; isGiven && strings.HasPrefix(match[1], secretPrefix(c.Owner)) {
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
