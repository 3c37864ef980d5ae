{{- $name := include "hub-agent.name" . }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
rules:
- apiGroups: [nave.dev]
  resources: [clusterplacements, tenantplacements]
  verbs: [get, list, watch, patch] # patch is for its finalizer.
- apiGroups: [nave.dev]
  resources: [placementorders]
  verbs: [get, list, watch, update, delete]
- apiGroups: [nave.dev]
  resources: [rolloutpolicies, integrations]
  verbs: [get, list, watch]
- apiGroups: [nave.dev]
  resources: [clusterplacements/status, tenantplacements/status, placementorders/status, integrations/status]
  verbs: [update]
- apiGroups: [nave.dev]
  resources: [contentpieces]
  verbs: [get, list, watch, create, delete]
- apiGroups: [work.open-cluster-management.io]
  resources: [manifestworks]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [managedclusters, placements, placementdecisions]
  verbs: [get, list, watch]
# Each accepted cluster gets a namespace.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get, list, watch, create]
# It watches for added and removed kinds, and keeps workloads when its own CRD is deleted.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get, list, watch]
- apiGroups: [events.k8s.io]
  resources: [events]
  verbs: [create, patch]
# The sources of placements, which the value rbac.sources narrows.
{{- range .Values.rbac.sources }}
- apiGroups: {{ toJson .apiGroups }}
  resources: {{ toJson .resources }}
  verbs: [get, list, watch]
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
{{ include "hub-agent.subjects" . }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
rules:
# Revisions, the backup of each rollout's progress, the key for digests, the receiver's tokens and pushes,
# and Integrations' credentials and unsent notifications.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list, watch, create, update, delete, deletecollection]
# Leader election. resourceNames cannot restrict create, and the agent reads the leases of removed shards.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create, get]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ $name }}{{ range .Values.shards }}, nave-hub-shard-{{ . }}{{ end }}]
  verbs: [update]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
{{ include "hub-agent.subjects" . }}
