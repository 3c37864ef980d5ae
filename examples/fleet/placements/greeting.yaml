# Delivers the folder "greeting" to every cluster but the hub's own, each revision once it is approved.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: greeting
spec:
  sources:
  - name: git
    git: {url: "https://git.example.com/fleet.git", path: greeting}
  clusters:
    labelSelector: {}
  rollout:
    stages:
    - {name: prod, clusters: {labelSelector: {}}, approval: true}
