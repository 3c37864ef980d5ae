# Each strategy, and each way to come by an object. The first manifest is dropped later.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: policies}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: released, annotations: {nave.dev/on-delete: Keep}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: kept, annotations: {nave.dev/on-delete: Keep}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: server-side-apply, annotations: {nave.dev/on-conflict: Fail, nave.dev/on-existing: Fail}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: three-way-merge, annotations: {nave.dev/strategy: ThreeWayMerge}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: merge, annotations: {nave.dev/strategy: Merge, nave.dev/wave: "1"}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: update, annotations: {nave.dev/strategy: Update, nave.dev/on-immutable: Replace}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: create-only, annotations: {nave.dev/strategy: CreateOnly}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: report-only, annotations: {nave.dev/strategy: ReportOnly}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: adopted}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: co-owned, annotations: {nave.dev/on-foreign-owner: CoOwn}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: taken-over, annotations: {nave.dev/on-foreign-owner: TakeOver}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: shared}, data: {version: "1"}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: three-way-merge, annotations: {nave.dev/strategy: ThreeWayMerge}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: three-way-merge}}
      template:
        metadata: {labels: {app: three-way-merge}}
        spec:
          containers: [{name: main, image: "example.com/app:1"}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: update, annotations: {nave.dev/strategy: Update}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: update}}
      template:
        metadata: {labels: {app: update}}
        spec:
          containers: [{name: main, image: "example.com/app:1"}]
  - apiVersion: batch/v1
    kind: Job
    metadata: {generateName: running-, annotations: {nave.dev/healthy: 'true', nave.dev/on-delete: Keep}}
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: main, image: "example.com/app:1"}]}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: finished}
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: main, image: "example.com/app:1"}]}
---
# Objects that someone changes on the member.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: touched}
spec:
  clusters: {names: [berlin]}
  apply:
    ignore: [{target: {name: ignored}, jsonPointers: [/data/version]}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: held, annotations: {nave.dev/delete-propagation: Foreground}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: drifted, annotations: {nave.dev/on-drift: Report}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: ignored}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: shared}, data: {version: "1"}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: default, name: store}, stringData: {version: "1"}}
---
# One content for both kinds of agent, shaped for each cluster.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: stores}
spec:
  clusters: {names: [berlin, lisbon]}
  secrets: Plaintext
  dependsOn: [{name: sharded}]
  replicas:
    divide: ByWeight
    weights: [{clusters: {names: [berlin]}, weight: 2}]
  overrides:
  - {clusters: {names: [lisbon]}, namespace: lisbon}
  - {target: {kind: ConfigMap, name: store}, patch: {data: {version: $(cluster.name)}}}
  - {target: {kind: Deployment}, jsonPatch: [{op: add, path: /spec/minReadySeconds, value: 5}]}
  - {clusters: {names: [berlin]}, target: {name: omitted}, omit: true}
  - images: [{from: example.com/, to: mirror.example.com/}]
  resources: [{apiVersion: v1, kind: Secret, namespace: default, name: store}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: store}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: omitted, annotations: {nave.dev/on-delete: Keep}}, data: {version: "1"}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: store}
    spec:
      replicas: 3
      selector: {matchLabels: {app: store}}
      template:
        metadata: {labels: {app: store}}
        spec:
          containers: [{name: main, image: "example.com/app:1"}]
---
# A file that goes on in a second Secret, as "kubectl nave apply" stores one of a megabyte.
apiVersion: v1
kind: Secret
type: nave.dev/files
metadata: {namespace: nave-system, name: sharded-files-0, labels: {nave.dev/files-of: sharded}, annotations: {nave.dev/continued: app.yaml}}
stringData: {app.yaml: "{apiVersion: v1, kind: Config"}
---
apiVersion: v1
kind: Secret
type: nave.dev/files
metadata: {namespace: nave-system, name: sharded-files-1, labels: {nave.dev/files-of: sharded}}
stringData: {app.yaml: "Map, metadata: {name: sharded}}"}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: sharded, labels: {nave.dev/shard: east}}
spec:
  clusters: {names: [berlin, lisbon]}
  overrides: [{clusters: {names: [lisbon]}, namespace: lisbon}]
  manifestsFrom:
  - {kind: Secret, namespace: nave-system, name: sharded-files-0}
  - {kind: Secret, namespace: nave-system, name: sharded-files-1}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: password}, stringData: {version: "1"}}
---
# It gets a history: a new Secret, a restart and a rollback.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: shop}
spec:
  clusters: {names: [berlin]}
  rollout: {restartOnConfigChange: true}
  defaultNamespace: shop
  resources: [{apiVersion: v1, kind: Namespace, name: shop}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {version: "1"}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 1
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          containers: [{name: main, image: "example.com/app:1", envFrom: [{secretRef: {name: password}}, {configMapRef: {name: settings}}]}]
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: approval}
spec:
  clusters: {names: [berlin]}
  rollout:
    stages: [{name: prod, clusters: {names: [berlin]}, approval: true}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: approval}, data: {version: "1"}}
---
# The second ConfigMap later moves to the next placement, whose edit waits for approval.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: giving}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: giving, annotations: {nave.dev/newer-fields: future}}, data: {version: "1"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: moving}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: taking}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: taking}, data: {version: "1"}}
---
# The longest soak that can be written, some 45 years.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: soaking}
spec:
  clusters: {names: [berlin]}
  rollout:
    stages: [{name: canary, clusters: {names: [berlin]}, soak: 99999h99999h99999h99999h}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: soaking}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: rolled-back}
spec:
  clusters: {names: [berlin]}
  rollout: {onFailure: Rollback}
  health: [{target: {kind: ConfigMap}, healthy: 'true', failed: object.data.version == '2'}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: rolled-back}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: halted}
spec:
  clusters: {names: [berlin, lisbon]}
  overrides: [{clusters: {names: [lisbon]}, namespace: lisbon}]
  health: [{target: {kind: ConfigMap}, healthy: 'true', failed: object.data.version == '2'}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: halted}, data: {version: "1"}}
---
# The brake holds the next two, and has been released for the third.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: leaving}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: leaving}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: shrinking}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: shrinking}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: moved}
spec:
  clusters: {names: [berlin]}
  overrides: [{clusters: {names: [lisbon]}, namespace: lisbon}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: moved}, data: {version: "1"}}
---
# A tenant with the default executor, and one with its own.
{apiVersion: v1, kind: Namespace, metadata: {name: web}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: api, annotations: {nave.dev/executor: deployer, nave.dev/allowed-sources: "https://charts.example.com"}}}
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: tenants}
spec:
  clusters: {names: [berlin]}
  resources:
  - {apiVersion: v1, kind: Namespace, name: web, contents: false}
  - {apiVersion: v1, kind: Namespace, name: api, contents: false}
  manifests:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {namespace: api, name: deployer}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
    subjects: [{kind: ServiceAccount, namespace: api, name: deployer}]
---
{apiVersion: v1, kind: Secret, metadata: {namespace: web, name: site}, stringData: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata: {name: site, namespace: web}
spec:
  clusters: {names: [berlin]}
  resources: [{apiVersion: v1, kind: Secret, name: site}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata: {name: site, namespace: api}
spec:
  clusters: {names: [berlin]}
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: site}, data: {version: "1"}}
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata: {name: standard}
spec:
  stages:
  - {name: dev, clusters: {names: [lisbon]}}
  - {name: prod, clusters: {names: [berlin]}, approval: true}
---
# Its stages end on different revisions, one of them a rollback.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: promoted, annotations: {kubernetes.io/change-cause: First release}}
spec:
  clusters: {names: [berlin, lisbon]}
  rollout: {policy: standard}
  overrides: [{clusters: {names: [lisbon]}, namespace: lisbon}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: promoted}, data: {version: "1"}}
---
# Its third revision goes to a cluster that is already failing.
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata: {name: failing}
spec:
  clusters: {names: [berlin]}
  rollout: {onFailure: Continue}
  health: [{target: {kind: ConfigMap}, healthy: "true", failed: "object.data.version != '1'"}]
  manifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: failing}, data: {version: "1"}}
