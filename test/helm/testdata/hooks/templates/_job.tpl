{{- define "hooks.job" -}}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .name }}
  annotations:
    helm.sh/hook: {{ .phases }}
    {{- with .weight }}
    helm.sh/hook-weight: {{ quote . }}
    {{- end }}
    {{- with .delete }}
    helm.sh/hook-delete-policy: {{ . }}
    {{- end }}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: {{ .account | default "default" }}
      containers:
      - {name: hook, image: "example.com/{{ .name }}:{{ .tag }}"}
{{- end }}
