# Sends each release to tokyo first, and takes it back if over 1% of its requests fail there.
# It needs an Integration of the type Prometheus, named metrics. On the hub:
#
#   kubectl nave apply -f examples/checkout/placement.yaml -f examples/checkout/app.yaml
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: checkout
  labels: {team: checkout}
spec:
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: checkout}}
  clusters: {names: [berlin, paris, tokyo]}
  rollout:
    onFailure: Rollback
    stages:
    - name: canary
      clusters: {names: [tokyo]}
      checks:
      - name: errors
        prometheus:
          integration: metrics
          query: 'error_ratio{app="checkout", cluster="$(cluster.name)"}'
          max: "0.01"
        # Real metrics need a longer interval, and a delay as long as the query's range.
        interval: 1s
    - name: prod
      clusters: {names: [berlin, paris]}
