apiVersion: v2
name: hub-agent
description: Nave's hub agent, which delivers placements to a fleet of clusters
type: application
# A release, and "kubectl nave", set both to their own version.
version: 0.0.0-unknown
appVersion: v0.0.0-unknown
kubeVersion: ">=1.30.0-0"
keywords: [multicluster, fleet, open-cluster-management]
annotations:
  artifacthub.io/license: Apache-2.0
