# Report changes made on the member and do not repair them, except to one object, and leave
# one field to others altogether.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: apply-policy}
spec:
  clusters:
    names: [berlin]
  apply:
    onDrift: Report
    ignore:
    - target: {kind: ConfigMap, name: tuning}
      jsonPointers: [/data/cacheSize]
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: tuning}
    data: {cacheSize: 64Mi, mode: fast}
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: limits
      annotations: {nave.dev/on-drift: Repair}
    data: {maxUsers: "100"}
