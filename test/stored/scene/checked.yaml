# A check, a service that is told of it, and a copy. The Integrations' Secrets are made while the scene is played.
apiVersion: nave.dev/v1alpha1
kind: Integration
metadata: {name: board, annotations: {nave.dev/test: "1"}}
spec: {type: Webhook, insecure: true, secretRef: {name: board}}
---
apiVersion: nave.dev/v1alpha1
kind: Integration
metadata: {name: alerts}
spec:
  type: Webhook
  insecure: true
  secretRef: {name: alerts}
  notify: {placements: {matchLabels: {told: "true"}}, events: [Halted]}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: copied}
spec:
  deletionPolicy: Delete
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: copied}, data: {version: "1"}}
  overrides:
  - copyTo: {names: [web, later]}
---
# What the hub's own cluster has until its agent runs.
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: local}
spec:
  hubAcceptsClient: false
  taints: [{key: nave.dev/hub, effect: NoSelect, timeAdded: "2026-01-01T00:00:00Z"}]
