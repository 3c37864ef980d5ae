apiVersion: v1
kind: Service
metadata:
  name: {{ include "member-agent.name" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
spec:
  clusterIP: None
  # Metrics matter most when the agent is not ready.
  publishNotReadyAddresses: true
  selector:
    {{- include "member-agent.selectorLabels" . | nindent 4 }}
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
