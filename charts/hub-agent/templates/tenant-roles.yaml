# These aggregate into Kubernetes' own roles view, edit and admin, each of which includes those before it.
# None may write a status or change an order: the hub trusts both as its own records.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-tenant-view
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups: [nave.dev]
  resources: [tenantplacements, placementorders]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-tenant-edit
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
- apiGroups: [nave.dev]
  resources: [tenantplacements]
  verbs: [create, update, patch, delete, deletecollection, pause, rollback, restart, retry]
- apiGroups: [nave.dev]
  resources: [placementorders]
  verbs: [create, delete]
---
# The role edit can change a placement, but cannot approve, expedite or confirm its changes.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-tenant-admin
  labels:
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [nave.dev]
  resources: [tenantplacements]
  verbs: [approve, expedite, confirm, abandon]
---
# The webhook of an Open Cluster Management hub requires this of whoever sets a Work's executor.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-tenant-executors
rules:
- apiGroups: [work.open-cluster-management.io]
  resources: [manifestworks]
  verbs: [execute-as]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: nave-tenant-executors
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: nave-tenant-executors}
subjects:
{{ include "hub-agent.subjects" . }}
