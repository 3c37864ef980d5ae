{{- if and .Values.podDisruptionBudget.enabled (gt (int .Values.replicas) 1) }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "member-agent.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  # An agent that cannot start must not block a node drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "member-agent.selectorLabels" . | nindent 6 }}
{{- end }}
