# Deliver a Secret. On its way it is sealed, so that only each member can read its own copy.
apiVersion: v1
kind: Secret
metadata: {namespace: default, name: database}
stringData: {password: an-example-password}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: secrets}
spec:
  resources:
  - {apiVersion: v1, kind: Secret, namespace: default, name: database}
  clusters:
    names: [berlin, paris]
