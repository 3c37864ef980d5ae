# One application, different by cluster: each sort of override, and cluster variables.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: overrides}
spec:
  clusters:
    labelSelector: {}
  defaultNamespace: kiosk
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: kiosk}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: debug}, data: {verbose: "true"}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: kiosk}
    spec:
      selector:
        matchLabels: {app: kiosk}
      template:
        metadata:
          labels: {app: kiosk}
        spec:
          containers:
          - {name: main, image: "registry.k8s.io/pause:3.10"}
  overrides:
  - images: [{from: registry.k8s.io/, to: "$(cluster.labels.region).mirror.example.com/"}]
  - target: {kind: Deployment}
    patch:
      spec:
        template:
          spec:
            containers:
            - name: main
              env: [{name: CLUSTER, value: "$(cluster.name)"}]
  - clusters: {names: [berlin]}
    target: {kind: Deployment, name: kiosk}
    jsonPatch: [{op: add, path: /spec/replicas, value: 2}]
  - clusters:
      labelSelector:
        matchLabels: {env: prod}
    target: {kind: ConfigMap, name: debug}
    omit: true
  - clusters: {names: [tokyo]}
    namespace: kiosk-staging
