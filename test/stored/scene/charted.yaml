apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: charted}
spec:
  clusters: {names: [berlin]}
  replicas: {divide: Evenly}
  # No controller runs on these clusters.
  health: [{target: {kind: Deployment}, healthy: "true"}]
