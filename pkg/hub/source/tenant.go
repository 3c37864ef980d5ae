package source

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// CheckTenantScope says why the tenant of a namespace may not deliver an object, if it may not.
func CheckTenantScope(namespace string, id ID) error {
	switch {
	case id.Namespace == "":
		return fmt.Errorf("%s is cluster-scoped, and a TenantPlacement delivers only into namespace %s", id, namespace)
	case id.Namespace != namespace:
		return fmt.Errorf("%s is in another namespace, and a TenantPlacement delivers only into namespace %s", id, namespace)
	case isFleetKind(id.GroupKind()):
		// A member that is also a hub would act on it as if its own agent had written it.
		return fmt.Errorf("%s controls a fleet, and a TenantPlacement cannot deliver it", id)
	case id.Group == "" && id.Kind == "List":
		// Lists of version v1 have been expanded. An override could give this one that version.
		return fmt.Errorf("%s would be expanded on the member: give it apiVersion v1", id)
	}
	return nil
}

// checkTenantOverrides refuses a tenant's overrides that would read a cluster's annotations, or write to other namespaces.
func checkTenantOverrides(tenant string, overrides []v1alpha1.Override) error {
	if tenant == "" {
		return nil
	}
	for i, override := range overrides {
		if override.CopyTo != nil {
			return failf(v1alpha1.ReasonNotPermitted, "overrides[%d]: a TenantPlacement cannot have copyTo", i)
		}
		// A patch is kept as it was written, where an escape could hide a variable, so it is encoded afresh.
		var decoded any
		data, err := json.Marshal(override)
		if err == nil {
			err = json.Unmarshal(data, &decoded)
		}
		if err == nil {
			data, err = json.Marshal(decoded)
		}
		if err != nil {
			return InvalidSpec(fmt.Errorf("overrides[%d]: %w", i, err))
		}
		if err := variables.CheckTenant(string(data)); err != nil {
			return failf(v1alpha1.ReasonNotPermitted, "overrides[%d]: %w", i, err)
		}
	}
	return nil
}

func isFleetKind(kind schema.GroupKind) bool {
	return kind.Group == v1alpha1.GroupVersion.Group || strings.HasSuffix(kind.Group, ".open-cluster-management.io")
}

// resolveNamespace returns the hub namespace of a source. A tenant is refused any other namespace
// before anything is read, so that the error reveals nothing about it.
func resolveNamespace(tenant, given string) (string, error) {
	if tenant != "" && given != "" && given != tenant {
		return "", failf(v1alpha1.ReasonNotPermitted, "a TenantPlacement reads only its own namespace, %s", tenant)
	}
	return cmp.Or(given, tenant), nil
}
