apiVersion: v1
kind: Secret
metadata:
  name: login
  labels:
    chart: {{ .Chart.Version }}
stringData:
  password: {{ randAlphaNum 24 | quote }}
