package selection

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/decrypt"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

func isKustomizationName(name string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), name)
}

// findKustomization returns the path of a folder's kustomization, or "".
func findKustomization(v *view, folder string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if exists(v, path.Join(folder, name)) {
			return path.Join(folder, name)
		}
	}
	return ""
}

// build is one run of kustomize.
type build struct {
	view   *view
	opener *decrypt.Opener
	// decrypted holds the files that SOPS had encrypted. usesStandIns has kustomize get those with stand-ins.
	decrypted    map[*tree.Entry]*decrypt.File
	usesStandIns bool
	// fault is the first input that was refused. Kustomize would hide it, or bury it in what it tried next.
	fault error
	// hasOwnSchema is set once a kustomization with openapi has been read.
	hasOwnSchema bool
	// resources are the files that kustomizations name as such.
	resources []*tree.Entry
	secrets   secretValues
}

// buildKustomization builds a second time, with stand-ins, if it has decrypted a file. That shows where the values have
// gone, in the output or in an error, whatever kustomize has done with them.
func buildKustomization(v *view, opener *decrypt.Opener, name string) ([]worker.File, error) {
	folder := path.Dir(name)
	b := &build{view: v, opener: opener, decrypted: map[*tree.Entry]*decrypt.File{}}
	output, err := b.output(folder)
	var withStandIns func() ([]byte, error)
	if len(b.decrypted) > 0 {
		again := &build{view: v, opener: opener, decrypted: b.decrypted, usesStandIns: true}
		withStandIns = func() ([]byte, error) { return again.output(folder) }
	}
	if _, isPlain := errors.AsType[plainError](err); err != nil && !isPlain && withStandIns != nil {
		_, otherErr := withStandIns()
		err = errors.New(commonWords(err.Error(), fmt.Sprint(otherErr)))
	}
	if err != nil {
		return nil, fmt.Errorf("building %s: %w", displayFolder(folder), err)
	}
	files, err := asOnlyFile(describeManifests(name, output, nil, withStandIns))
	if err != nil {
		return nil, fmt.Errorf("the output of %w", err)
	}
	return files, nil
}

// plainError is a failure whose message is known to quote no decrypted value.
type plainError struct{ error }

func (b *build) output(folder string) ([]byte, error) {
	output, err := b.run(folder)
	if b.hasOwnSchema {
		// Kustomize keeps the schema in a global variable.
		openapi.ResetOpenAPI()
	}
	switch {
	case b.fault != nil:
		return nil, b.fault
	case err != nil:
		return nil, errors.New(b.explain(err))
	}
	return output, nil
}

// decrypt returns a file as kustomize is to see it.
func (b *build) decrypt(name string, entry *tree.Entry) (_ []byte, err error) {
	file := b.decrypted[entry]
	if file == nil {
		file, err = b.opener.Open(name, entry.Data)
	}
	switch {
	case err != nil:
		return nil, b.refuse(plainError{err})
	case file == nil:
		return entry.Data, nil
	case isKustomizationName(path.Base(name)):
		return nil, b.refuse(plainError{fmt.Errorf("%s is encrypted with SOPS, which a kustomization itself cannot be: encrypt a file that it names", name)})
	}
	b.decrypted[entry] = file
	if b.usesStandIns {
		return file.WithStandIns()
	}
	return file.Plain, nil
}

func (b *build) run(folder string) (output []byte, err error) {
	defer func() {
		// What it panics with may quote a Secret.
		if recover() != nil {
			err = errors.New("kustomize cannot process it")
		}
	}()
	options := krusty.MakeDefaultOptions()
	// As for Flux, a file may be anywhere in the tree, which is all that the file system has.
	options.LoadRestrictions = types.LoadRestrictionsNone
	objects, err := krusty.MakeKustomizer(options).Run(fileSystem{b}, path.Join(mountPoint, folder))
	if err != nil {
		return nil, err
	}
	return objects.AsYaml()
}

func (b *build) refuse(err error) error {
	b.fault = cmp.Or(b.fault, err)
	return err
}

// checkInput is given each file before kustomize is.
func (b *build) checkInput(name string, data []byte) error {
	var kustomization types.Kustomization
	if !isKustomizationName(path.Base(name)) || kustomization.Unmarshal(data) != nil {
		b.secrets.files = append(b.secrets.files, data)
		return nil
	}
	b.secrets.addKustomization(b.view, path.Dir(name), &kustomization)
	if len(kustomization.OpenAPI) > 0 && !b.hasOwnSchema {
		b.hasOwnSchema = true
		// The schema would otherwise be merged with what earlier builds have loaded.
		openapi.ResetOpenAPI()
	}
	kustomization.FixKustomization()
	if err := b.checkKustomization(path.Dir(name), &kustomization); err != nil {
		return b.refuse(fmt.Errorf("%s: %w", name, err))
	}
	return nil
}

var errHelmCharts = errors.New("helmCharts is not supported: give the chart a source of its own")

// remoteReference matches all that kustomize would download or clone.
var remoteReference = regexp.MustCompile(`(?i)^(?:git::|[a-z][-+.a-z0-9]*://|github\.com[/:]|[a-z][-a-z0-9]*@[^/]*[:/])`)

func (b *build) checkKustomization(folder string, k *types.Kustomization) error {
	if len(k.HelmCharts) > 0 {
		return errHelmCharts
	}
	for _, reference := range slices.Concat(k.Resources, k.Components, k.Generators, k.Transformers, k.Validators) {
		if remoteReference.MatchString(reference) {
			return remoteError(reference)
		}
	}
	for _, reference := range slices.Concat(k.Resources, k.Components) {
		entry, err := b.view.find(path.Join(folder, reference))
		if err != nil {
			return err
		}
		if !entry.IsFolder() {
			b.resources = append(b.resources, entry)
		}
	}
	return nil
}

var userInfo = regexp.MustCompile(`://[^/]*@`)

func remoteError(reference string) error {
	reference, _, _ = strings.Cut(userInfo.ReplaceAllString(reference, "://"), "?")
	return fmt.Errorf("%s is remote, and a kustomization is built without a network: copy it into the repository, or give it a source of its own", reference)
}

// RefuseDownloads has kustomize's downloads, which ignore its file system, fail by name. It affects the whole process.
func RefuseDownloads() { http.DefaultTransport = noDownloads{} }

type noDownloads struct{}

var errDownload = errors.New("a kustomization is built without a network")

// RoundTrip implements http.RoundTripper.
func (noDownloads) RoundTrip(*http.Request) (*http.Response, error) { return nil, errDownload }

var (
	refusedDownload = regexp.MustCompile(`Get "([^"]*)": ` + errDownload.Error())
	refusedPlugin   = regexp.MustCompile(`unable to load external plugin '([^']*)'`)
	// triedAsFile is what kustomize says of each folder on the way to a fault, which it first tries to read as a file.
	triedAsFile = regexp.MustCompile(`(?:accumulating resources: )?accumulation err='accumulating resources from '[^']*': ` + errIsFolder.Error() + `': `)
)

// explain words a failure of kustomize's.
func (b *build) explain(err error) string {
	text := err.Error()
	if sent, isDownload := errors.AsType[*url.Error](err); isDownload {
		return remoteError(sent.URL).Error()
	}
	if match := refusedDownload.FindStringSubmatch(text); match != nil {
		return remoteError(match[1]).Error()
	}
	if match := refusedPlugin.FindStringSubmatch(text); match != nil {
		return fmt.Sprintf("%s is a plugin, and only kustomize's built-in generators and transformers are run", match[1])
	}
	if strings.Contains(text, "must specify --enable-helm") {
		return errHelmCharts.Error()
	}
	// Unlike kustomize's, this message has the file and the line, and quotes no value.
	for _, resource := range b.resources {
		data, err := b.decrypt(resource.Path, resource)
		if err == nil {
			_, err = decode.File(resource.Path, data, nil)
		}
		if err != nil {
			return err.Error()
		}
	}
	text = triedAsFile.ReplaceAllString(text, "")
	text = strings.NewReplacer(mountPoint+"/", "", mountPoint, ".").Replace(text)
	return b.secrets.redact(userInfo.ReplaceAllString(text, "://"))
}
