# Run six replicas in all, with twice as many in berlin as on each other production cluster.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: replicas-by-weight
spec:
  clusters:
    labelSelector:
      matchLabels: {env: prod}
  replicas:
    divide: ByWeight
    weights:
    - clusters: {names: [berlin]}
      weight: 2
  manifests:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: replicas-by-weight}
    spec:
      replicas: 6
      selector:
        matchLabels: {app: replicas-by-weight}
      template:
        metadata:
          labels: {app: replicas-by-weight}
        spec:
          containers:
          - {name: main, image: "registry.k8s.io/pause:3.10"}
