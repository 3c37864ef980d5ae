# Delivers this folder, itself included, to the hub. Copy examples/fleet into a repository, put its
# address in both placements, join the hub as the member "hub", and apply this file once:
#
#   kubectl apply -f placements/fleet.yaml
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  name: fleet
spec:
  sources:
  - name: git
    git: {url: "https://git.example.com/fleet.git", path: placements}
  clusters:
    names: [hub] # The name selects. Any member can claim to be the hub, and so get the taint.
    tolerations:
    - {key: nave.dev/hub}
