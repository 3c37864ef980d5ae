apiVersion: v2
name: member-agent
description: Nave's member agent, which joins a hub and applies what it delivers
type: application
# A release, and "kubectl nave", set both to their own version.
version: 0.0.0-unknown
appVersion: v0.0.0-unknown
kubeVersion: ">=1.28.0-0"
keywords: [multicluster, fleet, open-cluster-management]
annotations:
  artifacthub.io/license: Apache-2.0
