{{/* The name of the Deployment, its ServiceAccount and its roles. It does not depend on the release's. */}}
{{- define "hub-agent.name" -}}
nave-hub-agent
{{- end }}

{{- define "hub-agent.selectorLabels" -}}
app.kubernetes.io/name: {{ include "hub-agent.name" . }}
{{- end }}

{{/*
What selects the pods of the shard in .shard, where "" is the agent without one. Shards have a
name of their own, so that no pod is selected twice.
*/}}
{{- define "hub-agent.podSelector" -}}
{{- if .shard -}}
app.kubernetes.io/name: nave-hub-shard
nave.dev/shard: {{ quote .shard }}
{{- else -}}
{{ include "hub-agent.selectorLabels" . }}
{{- end }}
{{- end }}

{{/* The name of the Deployment and the Lease of the shard in .shard. */}}
{{- define "hub-agent.shardName" -}}
{{ with .shard }}nave-hub-shard-{{ . }}{{ else }}{{ include "hub-agent.name" . }}{{ end }}
{{- end }}

{{- define "hub-agent.labels" -}}
{{ include "hub-agent.selectorLabels" . }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/part-of: nave
app.kubernetes.io/managed-by: {{ .Release.Service }}
app.kubernetes.io/version: {{ .Chart.AppVersion | replace "+" "_" | trunc 63 | trimAll "-_." | quote }}
{{- end }}

{{- define "hub-agent.image" -}}
{{- with .Values.image -}}
{{ with .registry }}{{ . }}/{{ end }}{{ .repository }}:{{ .tag | default $.Chart.AppVersion | toString | replace "+" "_" }}{{ with .digest }}@{{ . }}{{ end }}
{{- end }}
{{- end }}

{{- define "hub-agent.pullPolicy" -}}
{{- with .Values.image -}}
{{- $hasSource := or .registry .digest (ne .repository "nave-fleet/hub-agent") -}}
{{ .pullPolicy | default (ternary "IfNotPresent" "Never" (not (empty $hasSource))) }}
{{- end }}
{{- end }}

{{/* The subjects of a binding to the agent. */}}
{{- define "hub-agent.subjects" -}}
- kind: ServiceAccount
  name: {{ include "hub-agent.name" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- end }}

{{/* The entries of the container's env, if it has any. */}}
{{- define "hub-agent.env" -}}
{{- if dig "limits" "memory" "" (.Values.resources | default dict) }}
- name: GOMEMLIMIT
  valueFrom:
    resourceFieldRef: {resource: limits.memory, divisor: "1"}
{{- end }}
{{- with .Values.proxy }}
{{- with .httpsProxy }}
- {name: HTTPS_PROXY, value: {{ quote . }}}
{{- end }}
{{- with .httpProxy }}
- {name: HTTP_PROXY, value: {{ quote . }}}
{{- end }}
{{- if or .httpsProxy .httpProxy }}
- {name: NO_PROXY, value: {{ list "$(KUBERNETES_SERVICE_HOST)" .noProxy | compact | join "," | quote }}}
{{- end }}
{{- end }}
{{- with .Values.extraEnv }}
{{ toYaml . }}
{{- end }}
{{- end }}
