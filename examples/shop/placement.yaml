# Delivers app.yaml to every production cluster. On the hub:
#
#   kubectl -n nave-system create configmap shop --from-file=examples/shop/app.yaml
#   kubectl apply -f examples/shop/placement.yaml
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: shop
spec:
  manifestsFrom:
  - {kind: ConfigMap, namespace: nave-system, name: shop}
  defaultNamespace: shop
  clusters:
    labelSelector:
      matchLabels: {env: prod}
