package harness

import (
	"fmt"
	"strings"
	"time"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/jsonpath"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// Read returns a function for Eventually that reads the object of the same kind and name afresh.
func Read[T client.Object](c *Cluster, like T) func() (T, error) {
	return func() (T, error) {
		object := like.DeepCopyObject().(T)
		return object, c.Client.Get(c.test.Ctx, client.ObjectKeyFromObject(like), object)
	}
}

// Get reads an object that must exist.
func Get[T client.Object](c *Cluster, like T) T {
	c.test.T.Helper()
	object, err := Read(c, like)()
	c.test.Expect(err).To(Succeed(), "on %s", c.Name)
	return object
}

// Find reads a manifest's object. It returns nil if there is none, or if its kind is not served.
func (c *Cluster) Find(manifest Object) *unstructured.Unstructured {
	c.test.T.Helper()
	object, err := Read(c, c.test.Object(manifestOf(manifest)))()
	if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
		return nil
	}
	c.test.Expect(err).To(Succeed())
	return object
}

// UID returns the UID of an object that must exist and not be terminating.
func (c *Cluster) UID(object Object) types.UID {
	c.test.T.Helper()
	live := Get(c, c.resolve(object))
	c.test.Expect(live.GetDeletionTimestamp()).To(BeNil(), "terminating on %s:\n%s", c.Name, describe(live))
	return live.GetUID()
}

// ExpectPresent expects objects to exist and not to be terminating.
func (c *Cluster) ExpectPresent(objects ...Object) {
	c.test.T.Helper()
	for _, object := range objects {
		c.UID(object)
	}
}

// CheckGone returns nil if the server says that there is no such object, and otherwise an error
// that shows the object.
func (c *Cluster) CheckGone(object Object) error {
	live, err := Read(c, c.resolve(object))()
	if err == nil {
		return fmt.Errorf("still on %s:\n%s", c.Name, describe(live))
	}
	return client.IgnoreNotFound(err)
}

// ExpectGone expects objects not to exist.
func (c *Cluster) ExpectGone(objects ...Object) {
	c.test.T.Helper()
	for _, object := range objects {
		c.test.Expect(c.CheckGone(object)).To(Succeed())
	}
}

// WaitGone waits until objects do not exist.
func (c *Cluster) WaitGone(objects ...Object) {
	c.test.T.Helper()
	for _, object := range objects {
		c.test.Eventually(func() error { return c.CheckGone(object) }).Should(Succeed())
	}
}

// ReadField returns a function for Eventually that evaluates a JSONPath on a manifest's object: a
// path such as ".data.a", or a template such as "{.data.a} {.data.b}". A missing field is empty, and
// a missing object is an error.
func (c *Cluster) ReadField(manifest Object, path string) func() (string, error) {
	if strings.HasPrefix(path, ".") {
		path = "{" + path + "}"
	}
	return func() (string, error) {
		query := jsonpath.New("").AllowMissingKeys(true)
		if err := query.Parse(path); err != nil {
			return "", StopTrying(path).Wrap(err)
		}
		object, err := Read(c, c.test.Object(manifestOf(manifest)))()
		if err != nil {
			return "", err
		}
		var value strings.Builder
		err = query.Execute(&value, object.Object)
		return value.String(), err
	}
}

// Field is ReadField, once, on an object that must exist.
func (c *Cluster) Field(manifest Object, path string) string {
	c.test.T.Helper()
	value, err := c.ReadField(manifest, path)()
	c.test.Expect(err).To(Succeed())
	return value
}

// ExpectField expects a field to have a value.
func (c *Cluster) ExpectField(manifest Object, path, want string) {
	c.test.T.Helper()
	c.test.Expect(c.Field(manifest, path)).To(Equal(c.test.Expand(want)), path)
}

// WaitField waits until a field has a value.
func (c *Cluster) WaitField(manifest Object, path, want string) {
	c.test.T.Helper()
	c.test.Eventually(c.ReadField(manifest, path)).Should(Equal(c.test.Expand(want)), path)
}

// ExpectFieldToStay expects a field to have a value now, and to keep it for some time.
func (c *Cluster) ExpectFieldToStay(manifest Object, path, want string, period time.Duration) {
	c.test.T.Helper()
	c.test.Consistently(c.ReadField(manifest, path), period, 100*time.Millisecond).Should(Equal(c.test.Expand(want)), path)
}

// describe shows what decides a wait: an object's metadata and status. It leaves out the rest, which
// may be large or secret.
func describe(object client.Object) string {
	var shown struct {
		Metadata struct {
			Namespace         string   `json:"namespace,omitempty"`
			Name              string   `json:"name"`
			Generation        int64    `json:"generation,omitempty"`
			DeletionTimestamp string   `json:"deletionTimestamp,omitempty"`
			Finalizers        []string `json:"finalizers,omitempty"`
		} `json:"metadata"`
		Status any `json:"status,omitempty"`
	}
	text, err := yaml.Marshal(object)
	if err == nil {
		err = yaml.Unmarshal(text, &shown)
	}
	if err == nil {
		text, err = yaml.Marshal(shown)
	}
	if err != nil {
		return err.Error()
	}
	return string(text)
}
