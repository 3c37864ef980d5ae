apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  HOST: {{ quote .Values.host }}
  CURRENCY: {{ quote .Values.currency }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
    spec:
      containers:
      - name: web
        image: {{ .Values.image }}:{{ .Values.tag }}
        envFrom:
        - configMapRef: {name: {{ .Release.Name }}}
        ports:
        - {name: http, containerPort: 80}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {app: {{ .Release.Name }}}
  ports:
  - {name: http, port: 80, targetPort: http}
