# Deliver to every cluster, including those reserved by the taint dedicated=gpu, and stay for
# ten minutes on one that is tainted for maintenance.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: tolerations
spec:
  clusters:
    labelSelector: {}
    tolerations:
    - {key: dedicated, value: gpu}
    - {key: maintenance, operator: Exists, tolerationSeconds: 600}
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: tolerations}
    data: {greeting: hello}
