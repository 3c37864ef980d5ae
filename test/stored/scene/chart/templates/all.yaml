{{- $password := randAlphaNum 16 }}
apiVersion: v1
kind: Secret
metadata: {name: charted}
stringData: {password: {{ $password | quote }}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: charted}
data:
  version: {{ .Values.version | quote }}
  number: {{ .Release.Revision | quote }}
  checksum: {{ sha256sum $password | quote }}
  found: {{ (lookup "v1" "Namespace" "" "default").kind | quote }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: charted-hook
  annotations: {helm.sh/hook: "pre-install,pre-upgrade,post-rollback", nave.dev/hook-timeout: 10m}
data: {version: {{ .Values.version | quote }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: charted-hook
  annotations: {helm.sh/hook: pre-delete}
data: {version: none}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: charted}
spec:
  replicas: 0
  selector: {matchLabels: {app: charted}}
  template:
    metadata: {labels: {app: charted}}
    spec: {containers: [{name: app, image: "app:{{ .Values.version }}"}]}
