{{- /* "helm upgrade --reuse-values" leaves out the defaults of values that the release did not have. */}}
{{- if (.Values.receiver).enabled }}
{{- $service := .Values.receiver.service | default dict }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "hub-agent.name" . }}-receiver
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
  {{- with $service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ $service.type | default "ClusterIP" }}
  # Any replica takes events, and passes them on to the leader of each shard.
  selector:
    {{- include "hub-agent.selectorLabels" . | nindent 4 }}
  ports:
  - name: receiver
    port: {{ $service.port | default 80 | int }}
    targetPort: receiver
{{- end }}
