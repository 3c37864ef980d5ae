package stored

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// The files of a folder in testdata.
const (
	hubFile       = "hub.yaml"
	memberFile    = "member.yaml"
	authorityFile = "authority.pem"
)

// fillerMark stands for filler in files. A Work and its pieces have room for filler 13 times.
const fillerMark = "$(filler)"

var filler = strings.Repeat("x", 300<<10)

// objectsByKey is a cluster's objects, by resource, namespace and name.
type objectsByKey map[string]*unstructured.Unstructured

// listEverything reads every object of every kind, but Events and the API server's own in kube-system.
func (s *scenario) listEverything(cluster *harness.Cluster) objectsByKey {
	s.T.Helper()
	config := rest.CopyConfig(cluster.Config)
	config.WarningHandlerWithContext = rest.NoWarnings{}
	kinds, err := discovery.NewDiscoveryClientForConfigOrDie(config).ServerPreferredResources()
	s.Expect(err).To(Succeed())
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "create"}}, kinds))
	s.Expect(err).To(Succeed())
	lister, objects := dynamic.NewForConfigOrDie(config), objectsByKey{}
	for resource := range resources {
		list, err := lister.Resource(resource).List(s.Ctx, metav1.ListOptions{})
		s.Expect(err).To(Succeed())
		for _, object := range list.Items {
			if resource.Resource != "events" && object.GetNamespace() != metav1.NamespaceSystem {
				objects[path.Join(resource.Resource, object.GetNamespace(), object.GetName())] = &object
			}
		}
	}
	return objects
}

// encode returns the objects as YAML, in which each set of managed fields takes one line.
func (s *scenario) encode(objects objectsByKey) []byte {
	s.T.Helper()
	var documents []string
	for _, key := range slices.Sorted(maps.Keys(objects)) {
		object := objects[key].DeepCopy()
		object.SetResourceVersion("")
		var replacements []string
		entries := object.GetManagedFields()
		for i, entry := range entries {
			mark := fmt.Sprintf("$(fields-%d)", i)
			replacements = append(replacements, mark, entry.FieldsV1.GetRawString())
			entries[i].FieldsV1 = metav1.NewFieldsV1(`"` + mark + `"`)
		}
		object.SetManagedFields(entries)
		text, err := yaml.Marshal(object)
		s.Expect(err).To(Succeed())
		documents = append(documents, strings.NewReplacer(replacements...).Replace(strings.ReplaceAll(string(text), filler, fillerMark)))
	}
	return []byte(strings.Join(documents, "---\n"))
}

// load reads a file of objects.
func (s *scenario) load(file string) []*unstructured.Unstructured {
	s.T.Helper()
	text, err := os.ReadFile(file)
	s.Expect(err).To(Succeed())
	return build.Manifest(strings.ReplaceAll(string(text), fillerMark, filler)).Objects()
}

// restore writes a file's objects straight into a cluster's etcd, as restoring a snapshot would.
// The API would give them new UIDs, generations and managed fields, which the agents compare.
func (s *scenario) restore(cluster *harness.Cluster, file string) {
	s.T.Helper()
	version, err := discovery.NewDiscoveryClientForConfigOrDie(s.member.Config).ServerVersion()
	s.Expect(err).To(Succeed())
	objects := s.load(file)
	for _, object := range objects {
		replace := func(value string, field ...string) {
			if _, found, _ := unstructured.NestedString(object.Object, field...); found {
				s.Expect(unstructured.SetNestedField(object.Object, value, field...)).To(Succeed())
			}
		}
		switch {
		case object.GetAnnotations()[v1alpha1.AnnotationSpent] != "":
			// It would be collected a week after it was recorded.
			replace(time.Now().UTC().Format(metav1.RFC3339Micro), "status", "time")
		case object.GetKind() == "ManagedCluster":
			// A member rightly reports that its Kubernetes has been upgraded.
			replace(version.GitVersion, "status", "version", "kubernetes")
		}
		s.put(cluster, object)
	}
	// Version 0 is answered from the server's cache, from which the agents will fill their own.
	cached := &client.GetOptions{Raw: &metav1.GetOptions{ResourceVersion: "0"}}
	for _, object := range objects {
		s.Eventually(func() (client.Object, error) {
			served := object.DeepCopy()
			return served, cluster.Client.Get(s.Ctx, client.ObjectKeyFromObject(object), served, cached)
		}).Should(HaveField("GetUID()", object.GetUID()))
	}
}

// put stores an object as JSON, which an API server reads for any kind, through etcd's HTTP API.
func (s *scenario) put(cluster *harness.Cluster, object *unstructured.Unstructured) {
	s.T.Helper()
	kind := object.GroupVersionKind()
	mapping, err := cluster.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	s.Expect(err).To(Succeed())
	value, err := object.MarshalJSON()
	s.Expect(err).To(Succeed())
	key := path.Join(etcdFolder(mapping.Resource), object.GetNamespace(), object.GetName())
	body, err := json.Marshal(map[string][]byte{"key": []byte(key), "value": value})
	s.Expect(err).To(Succeed())
	request, err := http.NewRequestWithContext(s.Ctx, http.MethodPost, cluster.Etcd+"/v3/kv/put", bytes.NewReader(body))
	s.Expect(err).To(Succeed())
	response, err := http.DefaultClient.Do(request)
	s.Expect(err).To(Succeed())
	defer response.Body.Close()
	s.Expect(response).To(HaveHTTPStatus(http.StatusOK), key)
}

// etcdFolder is wrong for a few built-in kinds, such as Services and Nodes, which restore would report missing.
func etcdFolder(resource schema.GroupVersionResource) string {
	if clientgoscheme.Scheme.IsGroupRegistered(resource.Group) {
		return path.Join("/registry", resource.Resource)
	}
	return path.Join("/registry", resource.Group, resource.Resource)
}
