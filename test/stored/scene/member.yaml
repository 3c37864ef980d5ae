# What the member has before Nave comes.
{apiVersion: v1, kind: Namespace, metadata: {name: nave-lisbon}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: nave-tokyo}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: nave-oslo}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: lisbon}}
---
{apiVersion: cluster.open-cluster-management.io/v1alpha1, kind: ClusterClaim, metadata: {name: zone}, spec: {value: a}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: adopted}, data: {version: "0", theirs: kept}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: report-only}, data: {version: "1"}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: default
  name: co-owned
  ownerReferences: [{apiVersion: example.com/v1, kind: Operator, name: other, uid: other}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: default
  name: taken-over
  ownerReferences: [{apiVersion: example.com/v1, kind: Operator, name: other, uid: other}]
