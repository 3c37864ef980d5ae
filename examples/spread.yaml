# Choose two clusters, in different regions if there are two.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: spread
spec:
  clusters:
    labelSelector: {}
    count: 2
    spread:
    - {topologyKey: region, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: spread}
    data: {greeting: hello}
