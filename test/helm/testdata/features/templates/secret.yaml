{{- $live := lookup "v1" "Secret" .Release.Namespace "database" }}
apiVersion: v1
kind: Secret
metadata:
  name: database
  annotations:
    example.com/was-found: {{ not (empty $live) | quote }}
data:
  password: {{ dig "data" "password" (randAlphaNum 24 | b64enc) $live }}
  {{- /* Helm makes this one anew at each upgrade. */}}
  session-key: {{ randAlphaNum 24 | b64enc }}
  user: {{ b64enc "shop" }}
