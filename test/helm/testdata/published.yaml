# The values with which each chart in NAVE_CHARTS is installed, and those that its upgrade adds.
# No container runs here, so they turn off claims, aggregated APIs and the webhooks that would be called.
argo-cd:
  upgrade: {server: {replicas: 2}, notifications: {enabled: false}}
argo-rollouts:
  upgrade: {controller: {replicas: 1}, dashboard: {enabled: true}}
cert-manager:
  install: {crds: {enabled: true}}
  upgrade: {replicaCount: 2, podDisruptionBudget: {enabled: true}}
external-dns:
  install: {policy: upsert-only}
  upgrade: {interval: 5m, sources: [service]}
grafana:
  upgrade: {replicas: 2, env: {GF_LOG_LEVEL: debug}}
harbor:
  install: {persistence: {enabled: false}, trivy: {enabled: false}, enableMigrateHelmHook: true}
  upgrade: {portal: {replicas: 2}}
ingress-nginx:
  upgrade: {controller: {replicaCount: 2, config: {use-gzip: "true"}}}
kafka:
  install: {controller: {replicaCount: 1, persistence: {enabled: false}}, provisioning: {enabled: true, topics: [{name: orders}]}}
  upgrade: {controller: {podAnnotations: {step: upgrade}}}
keda:
  install: {metricsServer: {enabled: false}}
  upgrade: {operator: {replicaCount: 2}}
kube-prometheus-stack:
  install: {prometheus: {enabled: false}, alertmanager: {enabled: false}, prometheusOperator: {admissionWebhooks: {failurePolicy: Ignore, timeoutSeconds: 1}}, defaultRules: {create: false}}
  upgrade: {kubeProxy: {enabled: false}, grafana: {replicas: 2}}
kube-state-metrics:
  upgrade: {replicas: 2, collectors: [pods, nodes]}
longhorn:
  install: {enablePSP: false}
  upgrade: {longhornUI: {replicas: 1}}
metrics-server:
  install: {tls: {type: helm}, apiService: {create: false}}
  upgrade: {replicas: 2}
podinfo:
  install:
    hooks:
      preInstall: &enabled {job: {enabled: true}}
      postInstall: *enabled
      preUpgrade: *enabled
      postUpgrade: *enabled
      preRollback: *enabled
      postRollback: *enabled
      preDelete: *enabled
      postDelete: *enabled
  upgrade: {ui: {message: Upgraded}, redis: {enabled: true}}
postgresql:
  install: {primary: {persistence: {enabled: false}}}
  upgrade: {primary: {podAnnotations: {step: upgrade}}}
prometheus:
  install: {server: {persistentVolume: {enabled: false}}, alertmanager: {persistence: {enabled: false}}}
  upgrade: {server: {retention: 30d}, prometheus-pushgateway: {enabled: false}}
rabbitmq:
  install: {persistence: {enabled: false}}
  upgrade: {replicaCount: 2}
redis:
  install: {master: {persistence: {enabled: false}}, replica: {replicaCount: 1, persistence: {enabled: false}}}
  upgrade: {replica: {replicaCount: 2}, metrics: {enabled: true}}
sealed-secrets:
  upgrade: {keyrenewperiod: 24h}
traefik:
  upgrade: {deployment: {replicas: 2}, ingressRoute: {dashboard: {enabled: true}}}
vault:
  install: {server: {dev: {enabled: true}}}
  upgrade: {ui: {enabled: true}, injector: {logLevel: debug}}
