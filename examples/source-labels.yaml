# Give every cluster the hub's ClusterRoles that carry a label.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: on-call
  labels: {example.com/fleet-wide: "true"}
rules:
- {apiGroups: [""], resources: [pods, pods/log], verbs: [get, list]}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: source-labels}
spec:
  resources:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    labelSelector:
      matchLabels: {example.com/fleet-wide: "true"}
  clusters:
    labelSelector: {}
