apiVersion: v1
kind: ConfigMap
metadata:
  name: schema
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
data:
  tag: {{ quote .Values.tag }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: release
data:
  isInstall: {{ quote .Release.IsInstall }}
  isUpgrade: {{ quote .Release.IsUpgrade }}
  revision: {{ quote .Release.Revision }}
  chart: {{ .Chart.Version }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - {name: web, image: "example.com/web:{{ .Values.tag }}"}
