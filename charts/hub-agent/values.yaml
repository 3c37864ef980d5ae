registration:
  # Lets members join, renews their credentials and monitors their heartbeats. Turn it off with
  # an Open Cluster Management hub, which then does all that.
  enabled: true

rbac:
  # What the agent may read, as a source of placements. A placement may name any kind, and a
  # Namespace includes its contents, so the default is everything, Secrets included. With
  # less, a placement whose source cannot be read stalls and says so. The verbs are always
  # get, list and watch.
  sources:
  - apiGroups: ["*"]
    resources: ["*"]

receiver:
  # Takes the push events of GitHub, GitLab and Gitea, so that a commit is fetched at once. The Service
  # nave-hub-agent-receiver speaks plain HTTP, so put an Ingress or a Gateway with TLS before it.
  enabled: false
  # A Secret of yours in the release's namespace. Each key that starts with "token" holds a webhook's secret.
  secretName: nave-receiver
  service:
    type: ClusterIP
    port: 80
    annotations: {}

image:
  # No image is published, so name the registry to which you pushed the release's.
  registry: ""
  repository: nave-fleet/hub-agent
  # The default is the chart's appVersion.
  tag: ""
  # Such as sha256:…, which then takes precedence over the tag.
  digest: ""
  # The default is IfNotPresent. With no registry, no digest and the repository above it is Never,
  # since whatever a node's default registry has under that name is not Nave's.
  pullPolicy: ""
# Such as [{name: registry-credentials}].
imagePullSecrets: []

# Names of additional agents, such as [eu, us]. Each serves the placements that have its name in the
# label nave.dev/shard, and is deployed with the values below, as the main agent is.
shards: []

# One replica leads, and the others stand by.
replicas: 2
podDisruptionBudget:
  # It is left out when there is one replica.
  enabled: true

# The limit leaves the agent 1 GiB beside two renders of 512 MiB each. The agent collects garbage more
# often as it nears it.
resources:
  requests:
    cpu: 100m
    memory: 256Mi
  limits:
    memory: 2Gi

# error, info or debug.
logLevel: info
# Additional flags, which come last and so override the chart's.
extraArgs: []
# Additional entries of the container's env.
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

# The agent's own API server is never reached through the proxy.
proxy:
  httpsProxy: ""
  httpProxy: ""
  noProxy: ""

podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
# Empty spreads the replicas over nodes and zones where it can.
topologySpreadConstraints: []

# These meet the restricted Pod Security profile. Where the platform assigns users, as
# OpenShift does, set runAsUser and runAsGroup to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

# For the Prometheus Operator.
serviceMonitor:
  enabled: false
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
# ConfigMaps for Grafana's sidecar.
grafanaDashboards:
  enabled: false
  labels: {}
