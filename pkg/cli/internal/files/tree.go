package files

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// treeFlags say where a folder is in Git or in an artifact. What they leave open is empty.
type treeFlags struct{ git, oci, ref, semver, path string }

// These are the API's pattern for a URL, by kind.
var (
	gitURL      = regexp.MustCompile(`^(https?://[^/@?#\s]+/|ssh://([-\w.]+@)?[^/@?#\s]+/|[-\w.]+@[-\w.]+:)[^?#\s]*$`)
	artifactURL = regexp.MustCompile(`^oci://[^/@?#\s]+/[^?#\s]+$`)
	// withCredentials also matches a password that has a slash, which would otherwise pass for a port and a path.
	withCredentials = regexp.MustCompile(`^(https?|oci)://[^/]*@|^\w+://[^/\[]*:[0-9]*[^0-9/].*@|^[^/@]*:[^/][^@]*@|[?#]`)
)

// checkTreeURL refuses what the API server would, since its message would repeat a password in the URL.
func checkTreeURL(field, text string, isGit bool) error {
	switch {
	case withCredentials.MatchString(text):
		return failure.New("%s has a login, a query or a fragment, which anyone who reads the placement could read", field).
			Then("Leave that out. Put credentials in a Secret, under the keys username and password, and name it with --secret-ref.")
	case isGit && !gitURL.MatchString(text):
		return failure.New("%s is not the URL of a Git repository", field).
			Then("Write it as https://git.example.com/shop.git or git@git.example.com:shop.git. For a folder on this machine, use -f, -k or --chart.")
	case !isGit && !artifactURL.MatchString(text):
		return failure.New("%s is not the URL of an artifact", field).Then("Write it as oci://registry.example.com/shop.")
	}
	return nil
}

// checkDeclaredURLs checks the URLs in a placement's own file.
func checkDeclaredURLs(sources []v1alpha1.Source) (err error) {
	for _, source := range sources {
		field := fmt.Sprintf("the URL of source %q", source.Name)
		if source.Git != nil {
			err = cmp.Or(err, checkTreeURL(field, source.Git.URL, true))
		}
		if source.OCI != nil {
			err = cmp.Or(err, checkTreeURL(field, source.OCI.URL, false))
		}
		if source.Chart != nil {
			err = cmp.Or(err, checkRepository(field, source.Chart.Repository))
		}
	}
	return err
}

// parse checks the URL, and moves an artifact's :TAG and @DIGEST from it to ref.
func (t treeFlags) parse() (treeFlags, error) {
	if t.git != "" {
		return t, checkTreeURL("--git", t.git, true)
	}
	if t.oci == "" {
		return t, nil
	}
	if err := checkTreeURL("--oci", t.oci, false); err != nil {
		return t, err
	}
	folder, last := path.Split(strings.TrimRight(t.oci, "/"))
	at := strings.IndexAny(last, ":@")
	if at < 0 || folder == ociScheme {
		return t, nil
	}
	ref := last[at+1:]
	if t.semver != "" || t.ref != "" && t.ref != ref {
		return t, failure.New("--oci ends in a tag or a digest, and --ref or --semver asks for another").Then("Leave out one of them.")
	}
	t.oci = folder + last[:at]
	t.ref = ref
	return t, nil
}

func (t treeFlags) url() string { return cmp.Or(t.git, t.oci) }

// applyTo changes the fields that the flags name, and keeps the others: without its path, a source would deliver the whole repository.
func (t treeFlags) applyTo(source *v1alpha1.Source) error {
	switch {
	case t.git != "":
		source.Git = cmp.Or(source.Git, &v1alpha1.TreeSource{})
		source.OCI = nil
	case t.oci != "":
		source.OCI = cmp.Or(source.OCI, &v1alpha1.TreeSource{})
		source.Git = nil
	case view.TreeOf(*source) == nil:
		return failure.New("--ref, --semver and --path are for Git or an artifact, and none is named").
			Then("Name one with --git or --oci. For the version of a repository's chart, use --version.")
	}
	source.Chart = nil
	tree := view.TreeOf(*source)
	tree.URL = cmp.Or(t.url(), tree.URL)
	tree.Path = cmp.Or(t.path, tree.Path)
	if t.ref != "" || t.semver != "" {
		tree.Ref = t.ref
		tree.Semver = t.semver
	}
	// A flag cannot be empty, so these two say the defaults.
	if t.path == "." {
		tree.Path = ""
	}
	if t.ref == "HEAD" && source.Git != nil {
		tree.Ref = ""
	}
	return nil
}

// followSameRef returns the sources in Git or artifacts if they all have one URL and ref, and otherwise nil.
func followSameRef(sources []v1alpha1.Source) (alike []*v1alpha1.Source) {
	for i, source := range sources {
		tree := view.TreeOf(source)
		if tree == nil {
			continue
		}
		if len(alike) > 0 {
			if first := view.TreeOf(*alike[0]); tree.URL != first.URL || tree.Ref != first.Ref || tree.Semver != first.Semver {
				return nil
			}
		}
		alike = append(alike, &sources[i])
	}
	return alike
}
