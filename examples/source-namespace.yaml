# Copy a Namespace of the hub, with whatever is put in it now or later, to every production cluster.
apiVersion: v1
kind: Namespace
metadata: {name: library}
---
apiVersion: v1
kind: ConfigMap
metadata: {namespace: library, name: hours}
data: {opens: "09:00"}
---
apiVersion: v1
kind: Service
metadata: {namespace: library, name: catalogue}
spec:
  type: NodePort # Each member picks its own cluster IP and node port.
  ports: [{port: 80}]
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: source-namespace}
spec:
  resources:
  - {apiVersion: v1, kind: Namespace, name: library}
  clusters:
    labelSelector:
      matchLabels: {env: prod}
