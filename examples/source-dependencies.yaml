# Deliver one Deployment of the hub with the ConfigMap and ServiceAccount that its pods name.
apiVersion: v1
kind: ConfigMap
metadata: {namespace: default, name: probe}
data: {TARGET: example.com}
---
apiVersion: v1
kind: ServiceAccount
metadata: {namespace: default, name: probe}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: default, name: probe}
spec:
  selector:
    matchLabels: {app: probe}
  template:
    metadata:
      labels: {app: probe}
    spec:
      serviceAccountName: probe
      containers:
      - name: main
        image: registry.k8s.io/pause:3.10
        envFrom: [{configMapRef: {name: probe}}]
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: source-dependencies}
spec:
  resources:
  - {apiVersion: apps/v1, kind: Deployment, namespace: default, name: probe, dependencies: true}
  clusters:
    names: [berlin]
