# What the hub has before its members join.
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: lisbon}
spec: {hubAcceptsClient: true}
---
# This is why oslo is refused.
{apiVersion: v1, kind: Namespace, metadata: {name: oslo}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: silent}
spec:
  clusters: {names: [tokyo]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: silent}, data: {version: "1"}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: paused}, stringData: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: paused}
spec:
  clusters: {names: [berlin]}
  resources: [{apiVersion: v1, kind: Secret, namespace: default, name: paused}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: paused}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: refused}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: refused}, data: {version: "1"}}
