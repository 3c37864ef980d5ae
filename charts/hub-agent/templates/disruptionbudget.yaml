{{- if and .Values.podDisruptionBudget.enabled (gt (int .Values.replicas) 1) }}
{{- range $shard := prepend (.Values.shards | default list) "" }}
{{- $own := dict "shard" $shard }}
{{- with $ }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "hub-agent.shardName" $own }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  # An agent that cannot start must not block a node drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "hub-agent.podSelector" $own | nindent 6 }}
{{- end }}
{{- end }}
{{- end }}
