# A set too large for one ConfigMap, Secret or Work, as gzipped files. The hub splits it over
# several Works, which the member applies as one. On the hub:
#
#   examples/large/store.sh
#   kubectl apply -f examples/large/placement.yaml
#
# "kubectl nave apply" gzips and splits files by itself. This way is for other tools.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: catalogue}
spec:
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: catalogue}}
  manifestsFrom:
  - {kind: Secret, namespace: nave-system, name: catalogue-books}
  - {kind: Secret, namespace: nave-system, name: catalogue-music}
  defaultNamespace: catalogue
  clusters:
    names: [berlin]
