package main

import (
	"context"
	_ "embed"
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/test/build"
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

func (s *scenario) object(apiVersion, kind, role string, fields ...string) *unstructured.Unstructured {
	return build.Object(apiVersion, kind, s.name+"-"+role).In(namespace).With(fields...).Obj()
}

func (s *scenario) configMap(role, value string) *unstructured.Unstructured {
	return s.object("v1", kindConfigMap, role, fmt.Sprintf("data: {%s: %q}", valueKey, value))
}

func (s *scenario) annotatedConfigMap(role, key, value string) *unstructured.Unstructured {
	o := s.configMap(role, "1")
	o.SetAnnotations(map[string]string{key: value})
	return o
}

func (s *scenario) database(role, value string) *unstructured.Unstructured {
	return s.object("example.com/v1", "Database", role, fmt.Sprintf("spec: {%s: %q}", valueKey, value))
}

func (s *scenario) claim(role string) *unstructured.Unstructured {
	return s.object("v1", "PersistentVolumeClaim", role, "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}")
}

func (s *scenario) roleBinding(role string) *unstructured.Unstructured {
	return s.object("rbac.authorization.k8s.io/v1", "RoleBinding", role, "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}")
}

func (s *scenario) networkPolicy(role string) *unstructured.Unstructured {
	return s.object("networking.k8s.io/v1", "NetworkPolicy", role, "spec: {podSelector: {}, policyTypes: [Ingress]}")
}

func (s *scenario) namespace(role string) *unstructured.Unstructured {
	return build.Namespace(s.name + "-" + role).Obj()
}
