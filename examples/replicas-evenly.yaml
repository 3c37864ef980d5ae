# Run six replicas in all, shared evenly by the production clusters.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: replicas-evenly
spec:
  clusters:
    labelSelector:
      matchLabels: {env: prod}
  replicas:
    divide: Evenly
  manifests:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: replicas-evenly}
    spec:
      replicas: 6
      selector:
        matchLabels: {app: replicas-evenly}
      template:
        metadata:
          labels: {app: replicas-evenly}
        spec:
          containers:
          - {name: main, image: "registry.k8s.io/pause:3.10"}
