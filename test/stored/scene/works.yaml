# Works that no placement made.
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {namespace: berlin, name: stranded}
spec:
  workload:
    manifests:
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: stranded}, data: {version: "1"}}
---
# Open Cluster Management's strategies, and feedback.
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {namespace: berlin, name: plain}
spec:
  workload:
    manifests:
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: plain-update}, data: {version: "1"}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: plain-hashed}, data: {version: "1", theirs: "1"}}
    - {apiVersion: v1, kind: Namespace, metadata: {name: lisbon}}
  manifestConfigs:
  - resourceIdentifier: {resource: configmaps, namespace: default, name: plain-hashed}
    updateStrategy:
      type: ServerSideApply
      serverSideApply: {ignoreFields: [{condition: OnSpokeChange, jsonPaths: [.data.theirs]}]}
  - resourceIdentifier: {resource: namespaces, name: lisbon}
    updateStrategy: {type: ReadOnly}
    feedbackRules: [{type: JSONPaths, jsonPaths: [{name: phase, path: .status.phase}]}]
