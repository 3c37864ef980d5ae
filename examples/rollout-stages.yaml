# A change goes to the staging clusters first. If it fails there it is rolled back; if it
# stays healthy for a moment it goes on to production, one cluster at a time.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: rollout-stages}
spec:
  clusters:
    labelSelector: {}
  rollout:
    maxUnavailable: 1
    progressDeadline: 2m
    onFailure: Rollback
    restartOnConfigChange: true
    stages:
    - {name: canary, clusters: {labelSelector: {matchLabels: {env: staging}}}, soak: 3s}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: greeter}, data: {GREETING: hello}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: greeter}
    spec:
      selector: {matchLabels: {app: greeter}}
      template:
        metadata: {labels: {app: greeter}}
        spec:
          containers:
          - {name: greeter, image: "nginx:1.29", envFrom: [{configMapRef: {name: greeter}}]}
