package main

import (
	"context"
	_ "embed"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/test/fleet"
)

const kindNamespace = "Namespace"

//go:embed database.yaml
var databaseCRD []byte

func installDatabaseCRD(ctx context.Context, member *fleet.Cluster) error {
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := yaml.UnmarshalStrict(databaseCRD, crd); err != nil {
		return err
	}
	return member.Client.Create(ctx, crd)
}

func newObject(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	o := &unstructured.Unstructured{}
	o.SetAPIVersion(apiVersion)
	o.SetKind(kind)
	o.SetNamespace(namespace)
	o.SetName(name)
	return o
}

func (s *scenario) object(apiVersion, kind, role string) *unstructured.Unstructured {
	return newObject(apiVersion, kind, namespace, s.name+"-"+role)
}

func (s *scenario) configMap(role, value string) *unstructured.Unstructured {
	o := s.object("v1", kindConfigMap, role)
	o.Object["data"] = map[string]any{valueKey: value}
	return o
}

func (s *scenario) annotatedConfigMap(role, key, value string) *unstructured.Unstructured {
	o := s.configMap(role, "1")
	o.SetAnnotations(map[string]string{key: value})
	return o
}

func (s *scenario) database(role, value string) *unstructured.Unstructured {
	o := s.object("example.com/v1", "Database", role)
	o.Object["spec"] = map[string]any{valueKey: value}
	return o
}

func (s *scenario) claim(role string) *unstructured.Unstructured {
	o := s.object("v1", "PersistentVolumeClaim", role)
	o.Object["spec"] = map[string]any{"accessModes": []any{"ReadWriteOnce"}, "resources": map[string]any{"requests": map[string]any{"storage": "1Gi"}}}
	return o
}

func (s *scenario) roleBinding(role string) *unstructured.Unstructured {
	o := s.object("rbac.authorization.k8s.io/v1", "RoleBinding", role)
	o.Object["roleRef"] = map[string]any{"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "view"}
	return o
}

func (s *scenario) networkPolicy(role string) *unstructured.Unstructured {
	o := s.object("networking.k8s.io/v1", "NetworkPolicy", role)
	o.Object["spec"] = map[string]any{"podSelector": map[string]any{}, "policyTypes": []any{"Ingress"}}
	return o
}

func (s *scenario) namespace(role string) *unstructured.Unstructured {
	return newObject("v1", kindNamespace, "", s.name+"-"+role)
}
