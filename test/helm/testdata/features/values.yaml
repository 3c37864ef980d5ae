global:
  region: nowhere
replicas: 1
limits:
  cpu: 100m
  memory: 64Mi
greeting: "Hello from {{ .Release.Name }}"
# A float in a values file, which Helm prints as 1e+06.
quota: 1000000
# Must be set on an upgrade.
hasBackup: false
mailer:
  enabled: true
  queue: mail
indexer:
  enabled: false
