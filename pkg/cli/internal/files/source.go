package files

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// apply changes the entry of spec.sources that the flags are for, and adds the Secrets that it needs to the change.
func (f *sourceFlags) apply(ctx context.Context, s *session.Session, c *Change) error {
	given := f.countGiven()
	if given == 0 {
		return nil
	}
	reference, err := f.reference()
	if err != nil {
		return err
	}
	if f.tree, err = f.tree.parse(); err != nil {
		return err
	}
	spec := c.Placement.GetSpec()
	if len(spec.Sources) == 0 {
		// The placement's file may leave its sources to the flags.
		spec.Sources = c.currentSpec().DeepCopy().Sources
	}
	// A branch changes every folder that the placement reads from its repository.
	if alike := followSameRef(spec.Sources); len(alike) > 1 && given == 1 && f.tree.ref+f.tree.semver != "" {
		for _, source := range alike {
			err = cmp.Or(err, f.tree.applyTo(source))
			c.Sources = append(c.Sources, source.Name)
		}
		return err
	}
	index, err := f.chooseSource(spec.Sources, reference)
	if err != nil {
		return err
	}
	if index == len(spec.Sources) {
		spec.Sources = append(spec.Sources, v1alpha1.Source{Name: f.newName()})
	}
	source := &spec.Sources[index]
	c.Sources = []string{source.Name}
	earlier := *source.DeepCopy()
	if err := f.setLocation(ctx, s, c, source, reference); err != nil {
		return err
	}
	if err := f.setKeys(source); err != nil {
		return err
	}
	source.Helm.ReleaseName = cmp.Or(f.releaseName, source.Helm.ReleaseName)
	c.Notes = slices.Concat(c.Notes, noteNewLocation(earlier, *source), f.setAccess(source, earlier))
	return f.setValues(ctx, s, c, source)
}

// newName returns the name of an entry that the flags add. It is not the chart's or the repository's, which may change.
func (f *sourceFlags) newName() string {
	switch {
	case f.source != "":
		return f.source
	case f.tree.git != "":
		return "git"
	case f.tree.oci != "":
		return "oci"
	}
	return "chart"
}

// setLocation sets one of the source's chart, git and oci.
func (f *sourceFlags) setLocation(ctx context.Context, s *session.Session, c *Change, source *v1alpha1.Source, reference chartReference) (err error) {
	switch {
	case f.tree != treeFlags{}:
		return f.tree.applyTo(source)
	case reference == chartReference{} && hasLocation(*source):
		return nil
	case reference == chartReference{}:
		return failure.New("%s has no source for these flags", c.Owner).Then("Give one with --chart, --git or --oci.")
	case f.chart == "" && view.TreeOf(*source) != nil:
		return failure.New("--repo and --version are for a repository's chart, and source %s is in Git or an artifact", source.Name).Then("Use --ref or --semver.")
	case reference.path != "":
		source.Chart, err = c.storeChart(ctx, s, source.Name, reference.path, f.plainHTTP)
	default:
		source.Chart, err = reference.over(source.Chart)
	}
	source.Git = nil
	source.OCI = nil
	return err
}

func hasLocation(source v1alpha1.Source) bool {
	return source.Chart != nil || view.TreeOf(source) != nil
}

// noteNewLocation warns of what the flags change without saying so.
func noteNewLocation(earlier, now v1alpha1.Source) []string {
	isOtherKind := (earlier.Git == nil) != (now.Git == nil) || (earlier.OCI == nil) != (now.OCI == nil)
	switch {
	case hasLocation(earlier) && isOtherKind:
		return []string{fmt.Sprintf("This takes the place of what source %s had. To deliver both, give this one a new name with --source.", now.Name)}
	case earlier.Chart == nil || now.Chart == nil:
	case earlier.Chart.Version != "" && now.Chart.Repository != "" && now.Chart.Version == "":
		return []string{fmt.Sprintf("Without --version the hub follows the chart's newest version, and no longer %s.", earlier.Chart.Version)}
	}
	return nil
}

// chooseSource returns the index of the entry that the flags are for, which is the next one if it is new.
func (f *sourceFlags) chooseSource(sources []v1alpha1.Source, reference chartReference) (int, error) {
	if f.source != "" {
		if index := slices.Index(sourceNames(sources), f.source); index >= 0 {
			return index, nil
		}
		if !f.namesLocation() {
			return 0, failure.New("there is no source %q", f.source).Then("Check the name, or add the source with --chart, --git or --oci.")
		}
		return len(sources), nil
	}
	if len(sources) <= 1 {
		return 0, nil
	}
	isMeant := func(source v1alpha1.Source) bool {
		switch tree := view.TreeOf(source); {
		case f.tree != treeFlags{}:
			return tree != nil && cmp.Or(f.tree.url(), tree.URL) == tree.URL
		case reference.name != "":
			return source.Chart != nil && source.Chart.Name == reference.name
		case f.set.Changed("secret-ref"), f.set.Changed("verify"), f.set.Changed("decrypt"), f.set.Changed("plain-http"):
			return true
		}
		return !source.ValuesOnly
	}
	if index := slices.IndexFunc(sources, isMeant); index >= 0 && !slices.ContainsFunc(sources[index+1:], isMeant) {
		return index, nil
	}
	return 0, failure.New("the placement has several sources: %s", strings.Join(sourceNames(sources), ", ")).
		Then("Say with --source which one the flags are for. A new name adds one.")
}

// setAccess sets how the source's repository is reached, and returns notes. What was allowed for one host is not passed on to another.
func (f *sourceFlags) setAccess(source *v1alpha1.Source, earlier v1alpha1.Source) (notes []string) {
	if from, to := hostOf(earlier), hostOf(*source); from != "" && from != to {
		if source.SecretRef != nil && f.secretRef == "" && to != "" {
			notes = append(notes, fmt.Sprintf("Secret %s was for %s, and is not sent to %s. If it is needed there, add --secret-ref.", source.SecretRef.Name, from, to))
		}
		source.SecretRef = nil
		source.Insecure = false
	}
	if f.secretRef != "" {
		source.SecretRef = &v1alpha1.SecretReference{Name: f.secretRef}
	}
	switch url := cmp.Or(f.repository, f.tree.git); {
	case f.set.Changed("plain-http"):
		source.Insecure = f.plainHTTP
	case url != "" && !strings.HasPrefix(url, ociScheme):
		// As for Helm and Git, the scheme of a repository's URL says it.
		source.Insecure = strings.HasPrefix(url, "http://")
	}
	if source.Insecure && source.SecretRef != nil && (f.secretRef != "" || !earlier.Insecure) {
		notes = append(notes, fmt.Sprintf("The credentials in Secret %s are sent without encryption.", source.SecretRef.Name))
	}
	return notes
}

// setKeys sets the source's verify and decrypt. They are sent to no host, and so stay when that changes.
func (f *sourceFlags) setKeys(source *v1alpha1.Source) error {
	for _, flag := range []string{"verify", "decrypt"} {
		// Helm's --verify has no value, so the next flag may have become one.
		if name := f.set.Lookup(flag).Value.String(); name != "" && len(validation.IsDNS1123Subdomain(name)) > 0 {
			return failure.New("--%s takes the name of a Secret, which its value is not", flag).Then("Put the keys in a Secret, and give its name.")
		}
	}
	if f.verify != "" {
		source.Verify = &v1alpha1.Verification{SecretRef: v1alpha1.SecretReference{Name: f.verify}}
	}
	if f.decrypt != "" {
		source.Decrypt = &v1alpha1.Decryption{SecretRef: v1alpha1.SecretReference{Name: f.decrypt}}
	}
	return nil
}

// hostOf returns the host and port that a source is fetched from, or "".
func hostOf(source v1alpha1.Source) string {
	var url string
	if tree := view.TreeOf(source); tree != nil {
		url = tree.URL
	} else if source.Chart != nil {
		url = source.Chart.Repository
	}
	// Without a scheme it is USER@HOST:PATH.
	host, _, _ := strings.Cut(url, ":")
	if _, rest, hasScheme := strings.Cut(url, "://"); hasScheme {
		host, _, _ = strings.Cut(rest, "/")
	}
	return host[strings.LastIndex(host, "@")+1:]
}
