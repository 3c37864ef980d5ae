{{- $name := include "member-agent.name" . }}
# What the agent needs regardless of what it delivers.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
rules:
# Its inventories, and the Events about them.
- apiGroups: [work.open-cluster-management.io]
  resources: [appliedmanifestworks, appliedmanifestworks/status]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch]
# What it tells the hub: which cluster this is, its capacity, its claims and its kinds.
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [kube-system]
  verbs: [get]
- apiGroups: [""]
  resources: [nodes]
  verbs: [list, watch]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [clusterclaims]
  verbs: [list, watch]
- apiGroups: [apiregistration.k8s.io]
  resources: [apiservices]
  verbs: [list, watch]
# It waits for kinds to be served, and leaves replicas to autoscalers.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get, list, watch]
- apiGroups: [autoscaling]
  resources: [horizontalpodautoscalers]
  verbs: [list, watch]
# It follows the namespaces while a placement copies an object into them.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch]
# It asks what a tenant's executor may do.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
# It looks up the objects that it depends on itself, so that it never prunes them.
- apiGroups: [rbac.authorization.k8s.io]
  resources: [clusterrolebindings]
  verbs: [list]
# It looks for data that the garbage collector would delete with an object, and for how a collected Job ended.
- apiGroups: [""]
  resources: [persistentvolumeclaims, persistentvolumes, namespaces, events]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
{{ include "member-agent.subjects" . }}
{{- with .Values.rbac.clusterRole }}
---
# What it may deliver. A binding's role cannot be changed, so each role has a binding of its own.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ printf "%s:%s" $name . | quote }}
  labels:
    {{- include "member-agent.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ quote . }}}
subjects:
{{ include "member-agent.subjects" $ }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
rules:
# Its credential, its keys, its copies of the Works, and its report on joining.
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch, create, update, patch, delete]
# Leader election. resourceNames cannot restrict create.
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ $name }}]
  verbs: [get, update]
# It looks up the objects that it depends on itself.
- apiGroups: [""]
  resources: [pods]
  verbs: [list]
- apiGroups: [rbac.authorization.k8s.io]
  resources: [rolebindings]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
{{ include "member-agent.subjects" . }}
