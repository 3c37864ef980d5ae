# Deliver wherever the Open Cluster Management Placement default/edge decides. Without OCM's
# hub, write the decision yourself:
#
#   kubectl create -f - <<END
#   apiVersion: cluster.open-cluster-management.io/v1beta1
#   kind: PlacementDecision
#   metadata:
#     name: edge-decision-1
#     namespace: default
#     labels: {cluster.open-cluster-management.io/placement: edge}
#   END
#   kubectl -n default patch placementdecision edge-decision-1 --subresource status --type merge \
#     -p '{"status": {"decisions": [{"clusterName": "berlin", "reason": ""}]}}'
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: clusters-by-decision
spec:
  clusters:
    decisionsFrom: {namespace: default, placement: edge}
  manifests:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: clusters-by-decision}
    data: {greeting: hello}
