{{- $names := list (include "hub-agent.name" .) }}
{{- if .Values.shards }}
{{- $names = append $names "nave-hub-shard" }}
{{- end }}
{{- range $names }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ . }}-metrics
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" $ | nindent 4 }}
spec:
  clusterIP: None
  # Metrics matter most when the agent is not ready.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: {{ . }}
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
{{- end }}
