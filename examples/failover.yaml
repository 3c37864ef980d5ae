# Run on one production cluster. When it has been unreachable for a minute another is chosen,
# and the first is emptied once the second is healthy.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: failover
spec:
  clusters:
    labelSelector:
      matchLabels: {env: prod}
    count: 1
    failoverAfter: 1m
  manifests:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: failover}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: failover}
      template:
        metadata:
          labels: {app: failover}
        spec:
          containers:
          - {name: main, image: "registry.k8s.io/pause:3.10"}
