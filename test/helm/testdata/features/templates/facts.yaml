{{- if and .Release.IsUpgrade (not .Values.hasBackup) }}
{{- fail "make a backup before an upgrade, and set hasBackup" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: facts
  labels:
    app.kubernetes.io/managed-by: {{ .Release.Service }}
data:
  chart: {{ .Chart.Name }} {{ .Chart.Version }} {{ .Chart.AppVersion }}
  release: {{ .Release.Namespace }}/{{ .Release.Name }} {{ .Release.Revision }} {{ .Release.IsInstall }}
  template: {{ .Template.Name }}
  kubernetes: {{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.KubeVersion.Minor }}
  {{- /* The members serve the first three and the hub serves the fourth. The last is the chart's own. */}}
  {{- range list "apps/v1" "apps/v1/Deployment" "work.open-cluster-management.io/v1/AppliedManifestWork" "nave.dev/v1alpha1/ClusterPlacement" "features.example.com/v1/Widget" }}
  has-{{ replace "/" "." . }}: {{ $.Capabilities.APIVersions.Has . | quote }}
  {{- end }}
  greeting: {{ tpl .Values.greeting . }}
  quota: {{ quote .Values.quota }}
  {{- (.Files.Glob "files/*").AsConfig | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ledger
  annotations:
    helm.sh/resource-policy: keep
---
apiVersion: features.example.com/v1
kind: Widget
metadata:
  name: first
spec:
  size: {{ .Values.replicas }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ .Release.Name }}
rules: [{apiGroups: [features.example.com], resources: [widgets], verbs: [get]}]
