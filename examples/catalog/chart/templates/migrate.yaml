# The Deployment is not touched until this Job has completed.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-migrate
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: migrate
        image: {{ .Values.image }}:{{ .Values.tag }}
        command: [echo, "Migrating the database to {{ .Values.tag }}"]
