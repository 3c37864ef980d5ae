# Deliver to every production cluster. Relabelling a cluster adds or removes the objects.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: clusters-by-label
spec:
  clusters:
    labelSelector:
      matchLabels: {env: prod}
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: clusters-by-label}
    data: {greeting: hello}
