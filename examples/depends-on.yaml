# The application goes to a cluster only once the schema is healthy there, and a health rule
# says when that is. To let it go ahead, on the member:
#
#   kubectl label configmap schema migrated=true
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: schema}
spec:
  clusters:
    names: [berlin, paris]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: schema}, data: {version: "7"}}
  health:
  - target: {kind: ConfigMap, name: schema}
    healthy: object.metadata.?labels.?migrated.orValue('') == 'true'
    failed: object.metadata.?labels.?migrated.orValue('') == 'failed'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: depends-on}
spec:
  clusters:
    names: [berlin, paris]
  dependsOn: [{name: schema}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: application}, data: {schemaVersion: "7"}}
