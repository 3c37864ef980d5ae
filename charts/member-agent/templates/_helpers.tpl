{{/* The name of the Deployment, its ServiceAccount and its roles. It does not depend on the release's. */}}
{{- define "member-agent.name" -}}
nave-member-agent
{{- end }}

{{- define "member-agent.selectorLabels" -}}
app.kubernetes.io/name: {{ include "member-agent.name" . }}
{{- end }}

{{- define "member-agent.labels" -}}
{{ include "member-agent.selectorLabels" . }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/part-of: nave
app.kubernetes.io/managed-by: {{ .Release.Service }}
app.kubernetes.io/version: {{ .Chart.AppVersion | replace "+" "_" | trunc 63 | trimAll "-_." | quote }}
{{- end }}

{{- define "member-agent.image" -}}
{{- with .Values.image -}}
{{ with .registry }}{{ . }}/{{ end }}{{ .repository }}:{{ .tag | default $.Chart.AppVersion | toString | replace "+" "_" }}{{ with .digest }}@{{ . }}{{ end }}
{{- end }}
{{- end }}

{{- define "member-agent.pullPolicy" -}}
{{- with .Values.image -}}
{{- $hasSource := or .registry .digest (ne .repository "nave-fleet/member-agent") -}}
{{ .pullPolicy | default (ternary "IfNotPresent" "Never" (not (empty $hasSource))) }}
{{- end }}
{{- end }}

{{/* The subjects of a binding to the agent. */}}
{{- define "member-agent.subjects" -}}
- kind: ServiceAccount
  name: {{ include "member-agent.name" . }}
  namespace: {{ .Release.Namespace | quote }}
{{- end }}

{{/* The entries of the container's env, if it has any. */}}
{{- define "member-agent.env" -}}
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
