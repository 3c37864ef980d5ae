# Deliver to production clusters that report Kubernetes 1.30 or later, 4 cores and 8 GiB,
# unless they claim to be on spot machines.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: clusters-by-cel
spec:
  clusters:
    cel: >-
      cluster.labels.env == 'prod' &&
      semver(cluster.version, true).minor() >= 30 &&
      cluster.allocatable.cpu >= 4 &&
      cluster.allocatable.memory >= quantity('8Gi').asInteger() &&
      cluster.claims.spot != 'true'
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: clusters-by-cel}
    data: {greeting: hello}
