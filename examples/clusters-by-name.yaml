# Deliver to two clusters by name.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: clusters-by-name
spec:
  clusters:
    names: [berlin, paris]
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: clusters-by-name}
    data: {greeting: hello}
