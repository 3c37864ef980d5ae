# This cluster's name on the hub. Required.
clusterName: ""
# Marks the agent's inventories, so it must never change. The default is "<namespace>/<clusterName>".
# To take over from Open Cluster Management's agent, give the UID of its Klusterlet.
agentID: ""

hub:
  # The Secret whose key "kubeconfig" holds the hub's address, its CA certificate and a token with
  # which to ask to join. You create it, or "kubectl nave join" does: no token passes through values.
  bootstrapSecret: nave-bootstrap-kubeconfig
  # What the hub issues: certificate, or token where it signs no client certificates, as on EKS.
  credential: certificate
  # The hub may issue a shorter one. The agent renews before expiry, so a member may be cut off from its
  # hub for about a fifth of this without having to join again.
  credentialLifetime: 720h
  # Instead of joining: a Secret whose key "kubeconfig" holds existing credentials.
  kubeconfigSecret: ""

rbac:
  # What the agent may deliver. A placement may hold any kind, roles included, and nobody can
  # grant a right that they lack, so the default is everything. A narrower ClusterRole needs get,
  # list, watch, create, update, patch and delete on each kind that is delivered. With "" you bind
  # roles to the ServiceAccount nave-member-agent yourself.
  clusterRole: cluster-admin

image:
  # No image is published, so name the registry to which you pushed the release's.
  registry: ""
  repository: nave-fleet/member-agent
  # The default is the chart's appVersion.
  tag: ""
  # Such as sha256:…, which then takes precedence over the tag.
  digest: ""
  # The default is IfNotPresent. With no registry, no digest and the repository above it is Never,
  # since whatever a node's default registry has under that name is not Nave's.
  pullPolicy: ""
# Such as [{name: registry-credentials}].
imagePullSecrets: []

# One replica leads, and the others stand by.
replicas: 2
podDisruptionBudget:
  # It is left out when there is one replica.
  enabled: true

# The limit is seven times what 10,000 small objects take. The agent collects garbage more often as
# it nears it.
resources:
  requests:
    cpu: 20m
    memory: 96Mi
  limits:
    memory: 1Gi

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
# A ConfigMap for Grafana's sidecar.
grafanaDashboards:
  enabled: false
  labels: {}
