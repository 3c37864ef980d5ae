# Choose two clusters: production ones first, and among those the ones with most memory.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: count-and-prefer
spec:
  clusters:
    labelSelector: {}
    count: 2
    prefer:
    - weight: 50
      labelSelector:
        matchLabels: {env: prod}
    - weight: 20
      cel: cluster.allocatable.memory
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: count-and-prefer}
    data: {greeting: hello}
