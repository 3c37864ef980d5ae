{{- if .Values.registration.enabled }}
# A token of this account lets a cluster ask to join, and nothing more. Deleting the account
# invalidates all of its tokens.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nave-bootstrap
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-bootstrap
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
rules:
- apiGroups: [certificates.k8s.io]
  resources: [certificatesigningrequests]
  verbs: [create, get, list, watch]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [managedclusters]
  verbs: [create, get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: nave-bootstrap
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: nave-bootstrap}
subjects:
- {kind: ServiceAccount, name: nave-bootstrap, namespace: {{ .Release.Namespace | quote }}}
{{- end }}
