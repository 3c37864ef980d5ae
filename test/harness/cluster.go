package harness

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

// An Object is a build.Manifest, the text of one, or a client.Object. To read, patch or delete
// it, only its kind, namespace and name are needed.
type Object = any

// A Cluster is one test's access to a cluster, as one user.
type Cluster struct {
	*fleet.Cluster
	// Client acts as the user, who is an administrator unless the Cluster comes from AsUser.
	Client client.WithWatch

	test    *Test
	manager client.FieldOwner
}

// On returns the test's access to a cluster.
func (t *Test) On(cluster *fleet.Cluster) *Cluster {
	return &Cluster{Cluster: cluster, Client: cluster.Client, test: t}
}

// AsUser returns access to the cluster as a new user, who has no rights until they are granted.
func (c *Cluster) AsUser(name string) *Cluster {
	c.test.T.Helper()
	user, err := c.AddUser(c.test.Expand(name))
	c.test.Expect(err).To(Succeed())
	other := *c
	other.Client, err = user.NewClient()
	c.test.Expect(err).To(Succeed())
	return &other
}

// By returns access that writes under a field manager's name.
func (c *Cluster) By(manager string) *Cluster {
	other := *c
	other.manager = client.FieldOwner(manager)
	return &other
}

// resolve returns a client.Object as it is, and parses a manifest.
func (c *Cluster) resolve(object Object) client.Object {
	if typed, ok := object.(client.Object); ok {
		return typed
	}
	return c.test.Object(manifestOf(object))
}

// copyOf is resolve for a call that must leave its argument as it is.
func (c *Cluster) copyOf(object Object) client.Object {
	return c.resolve(object).DeepCopyObject().(client.Object)
}

func manifestOf(object Object) build.Manifest {
	if text, ok := object.(string); ok {
		return build.Manifest(text)
	}
	return object.(build.Manifest)
}

// TryApply applies every object of a file server-side, with force, and returns the first error.
func (c *Cluster) TryApply(file Object, options ...client.ApplyOption) error {
	var objects []*unstructured.Unstructured
	if parsed, ok := file.(*unstructured.Unstructured); ok {
		objects = append(objects, parsed)
	} else {
		objects = c.test.Objects(manifestOf(file))
	}
	options = append(options, cmp.Or(c.manager, "test"), client.ForceOwnership)
	for _, object := range objects {
		if err := c.Client.Apply(c.test.Ctx, client.ApplyConfigurationFromUnstructured(object), options...); err != nil {
			return err
		}
	}
	return nil
}

// Apply is TryApply for files that must be accepted.
func (c *Cluster) Apply(files ...Object) {
	c.test.T.Helper()
	for _, file := range files {
		c.test.Expect(c.TryApply(file)).To(Succeed(), "applying %.500v", file)
	}
}

// TryCreate creates an object. A client.Object is updated with the server's answer.
func (c *Cluster) TryCreate(object Object, options ...client.CreateOption) error {
	return c.Client.Create(c.test.Ctx, c.resolve(object), append([]client.CreateOption{c.manager}, options...)...)
}

// Create is TryCreate for an object that must be accepted.
func (c *Cluster) Create(object Object) {
	c.test.T.Helper()
	c.test.Expect(c.TryCreate(object)).To(Succeed())
}

// CreateWithRetry creates an object as soon as the server accepts it, as when its kind has only
// just been defined, and returns the server's answer.
func (c *Cluster) CreateWithRetry(manifest Object, options ...client.CreateOption) *unstructured.Unstructured {
	c.test.T.Helper()
	object := c.resolve(manifest).(*unstructured.Unstructured)
	c.test.Eventually(func() error { return c.TryCreate(object, options...) }).Should(Succeed())
	return object
}

// patchOf reads a patch in YAML or JSON. A list is a JSON patch, and a map has the type given.
func (c *Cluster) patchOf(mapType types.PatchType, text string) client.Patch {
	data := []byte(c.test.Expand(text))
	if !json.Valid(data) {
		var err error
		if data, err = yaml.YAMLToJSON(data); err != nil {
			panic(fmt.Sprintf("%v in %s", err, text))
		}
	}
	if strings.HasPrefix(text, "[") {
		return client.RawPatch(types.JSONPatchType, data)
	}
	return client.RawPatch(mapType, data)
}

// TryPatch sends a merge patch, or a JSON patch if the text is a list. It may be in YAML.
func (c *Cluster) TryPatch(object Object, patch string) error {
	return c.Client.Patch(c.test.Ctx, c.copyOf(object), c.patchOf(types.MergePatchType, patch), c.manager)
}

// Patch is TryPatch for a patch that must be accepted.
func (c *Cluster) Patch(object Object, patch string) {
	c.test.T.Helper()
	c.test.Expect(c.TryPatch(object, patch)).To(Succeed())
}

// StrategicPatch is Patch with a strategic merge, which only built-in kinds support.
func (c *Cluster) StrategicPatch(object Object, patch string) {
	c.test.T.Helper()
	c.test.Expect(c.Client.Patch(c.test.Ctx, c.copyOf(object), c.patchOf(types.StrategicMergePatchType, patch), c.manager)).To(Succeed())
}

// TryPatchStatus is TryPatch on the status subresource.
func (c *Cluster) TryPatchStatus(object Object, patch string) error {
	return c.Client.Status().Patch(c.test.Ctx, c.copyOf(object), c.patchOf(types.MergePatchType, patch), c.manager)
}

// PatchStatus is Patch on the status subresource.
func (c *Cluster) PatchStatus(object Object, patch string) {
	c.test.T.Helper()
	c.test.Expect(c.TryPatchStatus(object, patch)).To(Succeed())
}

// EditStatus reads an object, changes it and writes its status, again if that loses a race.
func EditStatus[T client.Object](c *Cluster, like T, change func(T)) {
	c.test.T.Helper()
	c.test.Eventually(func() error {
		object, err := Read(c, like)()
		if err != nil {
			return err
		}
		change(object)
		return c.Client.Status().Update(c.test.Ctx, object)
	}).Should(Succeed())
}

// Delete deletes an object, and does not wait for it to go.
func (c *Cluster) Delete(object Object, options ...client.DeleteOption) {
	c.test.T.Helper()
	c.test.Expect(c.Client.Delete(c.test.Ctx, c.resolve(object), options...)).To(Succeed())
}

// RemoveFinalizers lets an object be deleted without its controllers.
func (c *Cluster) RemoveFinalizers(object Object) {
	c.test.T.Helper()
	c.Patch(object, "{metadata: {finalizers: null}}")
}

// Secrets lists Secrets.
func (c *Cluster) Secrets(options ...client.ListOption) []corev1.Secret {
	c.test.T.Helper()
	var list corev1.SecretList
	c.test.Expect(c.Client.List(c.test.Ctx, &list, options...)).To(Succeed())
	return list.Items
}

// Events returns the Events about objects of a name, as "Reason: message".
func (c *Cluster) Events(name string) (events []string) {
	c.test.T.Helper()
	var list corev1.EventList
	c.test.Expect(c.Client.List(c.test.Ctx, &list, client.MatchingFields{"involvedObject.name": name})).To(Succeed())
	for _, event := range list.Items {
		events = append(events, event.Reason+": "+event.Message)
	}
	return events
}

// RecordRequests returns a function that gives the requests that a user has made since this call.
// The cluster needs the option Audit.
func (c *Cluster) RecordRequests(user string) func() fleet.Requests {
	c.test.T.Helper()
	recording, err := c.Record(user)
	c.test.Expect(err).To(Succeed())
	return func() fleet.Requests {
		c.test.T.Helper()
		requests, err := recording.Requests()
		c.test.Expect(err).To(Succeed())
		return requests
	}
}

// Shell runs a script that must succeed, with kubectl and the plugin pointed at the cluster, and
// returns all that it printed.
func (c *Cluster) Shell(script string) string {
	c.test.T.Helper()
	command, err := fleet.Shell(c.test.Ctx, c.Kubeconfig, script)
	c.test.Expect(err).To(Succeed())
	output, err := command.CombinedOutput()
	c.test.Expect(err).To(Succeed(), "%.100s\n%s", script, output)
	return string(output)
}
