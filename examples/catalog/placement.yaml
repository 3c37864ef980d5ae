# Delivers the chart beside it to every cluster that has a region, with values for each. On the hub:
#
#   kubectl nave apply -f examples/catalog/placement.yaml --chart examples/catalog/chart --create-namespace
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: catalog
spec:
  sources:
  - name: catalog
    # --chart puts the local folder in place of this.
    chart: {repository: "https://charts.example.com", name: catalog, version: 1.x}
    helm:
      values:
      - yaml: |
          host: catalog.$(cluster.name).example.com
      - clusters: {labelSelector: {matchLabels: {region: eu}}}
        yaml: |
          currency: EUR
      - clusters: {labelSelector: {matchLabels: {region: asia}}}
        yaml: |
          currency: JPY
          replicas: 3
  defaultNamespace: catalog
  clusters:
    labelSelector:
      matchExpressions:
      - {key: region, operator: Exists}
