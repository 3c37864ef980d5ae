apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOPc/bIBSF9/6MM2Opbvzmg61Kmy2TK/dLHW7gQlFsoIAdpVH+e4WbheEc7vOcB0xIExXIVmB2GhLvd7zfHLhr9t3ONJ3ZHJq92dbHkN7QVr2ZDgKJF5dd8JBom2i9txBgX5LjDPnzgYXTq19aCFydr/Rj8MbZM8UVkcOcFENCrfFEMUPA08Q50lpoNjSP5ZVCgmJMYaERAiE566pAJabCev1U3MKQJc0skEuiwvYOiZ7Twql3mj/GON4hMJEnywkSt5CuDVn2VRP8Jx65VFVPhiEQw+jUyhg+dDGfqb99HSDq5lJvJIbtj/mgulN3+XaEwIUyj85XxPfBfhlOvv379uczBEhrV1zwGfIB9ZvVlfX/sc/nr+e7fwEAAP//5s3OkY4BAAA=
  creationTimestamp: "2026-12-31T09:08:00Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-pgnng
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:00Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:00Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 07e839e4-847f-4f39-8f69-8ffad3a6c5f4
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: approval-b10db42398-0
status:
  appliedResources:
  - group: ""
    name: approval
    namespace: default
    resource: configmaps
    uid: 2448aaa9-a7d7-45bc-82cb-19d8962420b3
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SUS2/jNhSF9/0Zd1lQqCTrYXFX5NEgrQMHDtzARVBQ5JVMWCIZknISGP7vBWV3EgPzWA0wmQBaHZL38tzviDtotO2ZB5oQGKQAClVexIw3VcRrHkdZWU2iqimSKE95VVRlmRQpAwIWt9JJrYBCGuW25h0QQOWtRAf0nx1s0R7XtwkQ2EgVqp9p1ch2xsxYwunBcgQKfJR7ZhwQUKxHZ9i4ILBhQ+ePati5ZtajAALaylaG+twiO0iKeblFoN4OSMB5yzy2L0BhgXaLdiEF/m5M9wIEeqZYixYoPGm7iViLKnTR6hw79KHTgjUIBIzuJB9rLNPMuBlbPP29BBKu7MMZCtFF4e/n6QpbeQ0EauawkyqUuNqkj30Ui3V1HQwzIaSXWjmgO+Br5BsUh8vuCdhBBXlkoIrLy/hZxvXs9gYIOLSSdUAzAkK26ELTVAmTWWOGvGlbIG/GnU94Ns15zuOyymqR1TVinU2bpCkmLGmaL8HTBi3zB3UwrWUCx60dMheYwq/kSOO3VwhCq+O893vyvaFHa603PxL5P26zGzFf/Zmoq7tT8u11cuXvF/VqZtJvkR9d0R1Y3YWjHXNeqsB0tKft/6687FEPHmgRx1/Jyz74Z378DWExcI4oxhkdvwcCZs1caGUsRq+onT9QpUlZTct4mkxKArxDpj5GTBfILfrTjLpRe4+v0jbJMFXbufpLLk+z2T3encmL5zS9W7MP8Sq1Vg8GKDAzPjWfp3+OptMv/WHgbxIgPunvMQVdL87Ws2y+speb0xRcLONSm/zfyTy1P38KHva//BcAAP//tw+nlOwIAAA=
  creationTimestamp: "2026-12-31T09:08:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-5rbcl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:57Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-charted-b628b0a06e-0
  uid: 9560acf9-cbc0-4793-9f61-52c96977162a
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: charted-b628b0a06e-0
status:
  appliedResources:
  - group: ""
    name: charted
    namespace: default
    resource: configmaps
    uid: f04e73a1-5d76-4ec3-bad4-483f9d1767f8
    version: v1
  - group: ""
    name: charted-hook
    namespace: default
    resource: configmaps
    uid: fc1983c7-f5b0-4541-97c6-fc14a6bcad86
    version: v1
  - group: ""
    name: charted
    namespace: default
    resource: secrets
    uid: 13905164-2504-4140-81ae-a60bfbc032aa
    version: v1
  - group: apps
    name: charted
    namespace: default
    resource: deployments
    uid: 54759d36-d751-4a98-81dc-21f233b2c2d0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQzYrbMBSF932Ms5aDEzsZR7t2Wkr/GJiQdlFKuZJuPLdxJCPJLpmQdx80k53Q4Xzf4V5wCPFEGXqpMImDxqrZrDebtqlo06yr1q242rrOVO5A5tDWK9uaGgrscxRO0L8v6GOYRmhEQ3ZBU34KUZ4pS/CLY5cWEqAwc0wSPDTmJRSO4ovsMQz8QbwT30MhcgpTtFxQYWDzFiQoeDpxGuk1+s/m9gMNTzPrJJmrdk3tnVuumi3fdVu37hpr6towFEKUXoraRqbM7rWeZWboHCdWSDlS5v4MjR3HmeNOHL8fx+EMhRN56jkWc4jHinr2uUD9Rx44lxG3h8IYBrGF8lkeftXPe0c/9wMUbPC5tDS+P1KzP3+Ku+m+g4KhxIP4Ahnul1/sv7/f5oevP6BAzkm5YIK+wD6xPbJ7m3u9/rm+ewkAAP//IFwRILkBAAA=
  creationTimestamp: "2026-12-31T09:07:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/executor-for: web
    nave.dev/placement: executor-site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/executor-for":{},"f:nave.dev/placement":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: 23656643-a635-4d2e-9d8b-dfabf402c4b0
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
status:
  appliedResources:
  - group: rbac.authorization.k8s.io
    name: nave:site-45a47d1239e789d583cb00be
    namespace: web
    resource: rolebindings
    uid: 5accae93-d81b-4ebc-807a-06057f992d08
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQzerbMBDE732MOcvwVz4b3Up7NTQYEmgpZWOtncW25EqykzTk3YvcXGd2fzPME40PAyUYrTCJhcGOtd2t6FBctNbFRu+2xYX226LRtD98rNb7NTdQCDxLFO9gsC7+3m+f71Bgl4JwhPn5xMzh7c8aCp24TP/qXSNtSeOCiH4KNcOgXuSBxggFRwPHkRbDckNTn94qDBqSXlwLBR+klcyvA1Niu9wkmRkmhYkVYgqUuH3AoOIwc6jE8pdx7B9QGMhRywEGNx+6glp2OcW7b9xzykkVNQyF0fdSL4zTajPGkqrb+QSVK6f8Y/C7HA4/zvTne1fmES4UuReXEcfeXx/bj6PVVECBrJUk3kWYJ+or1x3b/2Vfr1+vT/8CAAD//1EagByNAQAA
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-zxw8x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: 6e1d62a9-b111-4165-ba75-f1a7902373ef
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: failing-d2be4deaa4-0
status:
  appliedResources:
  - group: ""
    name: failing
    namespace: default
    resource: configmaps
    uid: fb2f43f2-6a75-4711-b6bc-33d759f6745a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSkgdlTF4WakQJYG/VHqDEWHa/FKvrFEMiRFxTD87oXULJ06Fch6D/mdg++M1oWBEvRKYRQDjauWq/K62hQ3ze2+KK+pKmhDN0VVGtq0xGVbfoRC4CxRnIXGuvBrXz1DgW0KwhH65xmZw1ueV1A4ip3pd8620j2QXxDRjaFhaDTLeSAfoWBp4OhpCQy3NPbp7QqNTrLYDgouSCczvglMic3yJElm6BRGVogpUOLuBI2aQ+ZQi+Gt9/0JCgNZ6jhAY3LhWFDHdi5x9hP3nOaimlqGgne9NAtjty59fKB6etpBzYvT/Efjy8vj0/4wbs1V30NhT5F7sTNi9bIrn+9v77/V8QAFMkaSOBuhz2gO3BzZ/Bl7uaj/Jmxw702YzYE/372+/jitt38Lm/LXx+J7msZ2NP8Q9uvy4XcAAAD//yrx3Hq9AgAA
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-p2p6j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:17Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: 0fe64368-7c9b-43a6-a8a7-64da8fae4f45
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: giving-d76d79774b-0
status:
  appliedResources:
  - group: ""
    name: giving
    namespace: default
    resource: configmaps
    uid: 43d970c2-f2ac-4760-a9f2-5def3dfed233
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: fb2ca12b-a8bc-4c0f-b7da-68c523740bc5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOvY6jMBRG+32MrzbSQtiFuJufNtOgyRSjKW7MBRzAtmxDFEV595FJ2nN0z/1u6KyfKULmAotuIbGnfPfvL9dZrvZVVu64y07cVdk+P9VFXeRVVVQQ8LzqoK2BRJGpdRwGCLCJXnOA/L5hZf/0aw6BUZtUf7Om0/2B3JYIdvGKIaE2PJMLEDA0c3C0iZY7Wqb4pJAYaIrcQsB63euUV57pgQxFvTJk9AsLhOgpcn+FRMN+Zd/oll+cm64QmMlQzx4SF+vHjHo26Yk17zxxTI8a6hgCzk5abY1jUbpwoObydYRIi2O6kTiXhX5dqP6vPpI4UeBJm5Q4f/pLrw6l43mBALWtjtqaAHmDGliN3D7G3u8/9z+/AQAA//9/Hs3JjAEAAA==
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-cvkhh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: 9a1350e8-1c97-43ef-bef7-91b828217727
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: halted-280735579f-0
status:
  appliedResources:
  - group: ""
    name: halted
    namespace: default
    resource: configmaps
    uid: 043384fa-efd5-4e2e-a30a-08f9c859727c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwY4TMRBE73xGnW2JyYZo8Q2I4LIrJEZaDohD225PTDy2sT0TRVH+HXnItar7vbrBpTJTgxoEFm+hYLQe9OCMNO5Acq+Hj1I/k5bPB7fbfRj2dHhyECi8+upThMIg9SnYAAGOrXiuUL9uWLk8+nWAwNnHTv+SovPTK+UNUdNSDHfpFs+UKwQizVwzbYVlR0tojxQKgcrE8j0EUvGT73xTmBrb7ab5laFaWVigtkKNpysURi4rl9Fb/pRzuEJgpkgTFyhcUjlLmjh2S4pHDty6aSTHEMgpeLMx3nb7XF9pvPx8g+iTW/9RkH+Wr8mG40ujHxDQVDn42BH57/G6hm8vn09P3yFA1vrmU6xQN5gTmzPb/2Pv99/3d/8CAAD//8cGOuuNAQAA
  creationTimestamp: "2026-12-31T09:08:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-bhldl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: cbb1b1fc-cf6a-4b19-b8ab-86f22514a63f
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: large-66f82dbd3e-0
status:
  appliedResources:
  - group: ""
    name: large-0
    namespace: default
    resource: configmaps
    uid: 281acd06-04e6-41af-80c5-c51c4f515b38
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPQY/aMBSE7/0Zc3akBJBSfEOt1Auc0tJdrfbwsF+ChWNbthPEIv77yoHrzHvfzNzR+zhShmwEJqMh0VK9qhv1s6rXqq02zYmr7Zb7inTftmq91dQzBCLPJhnvINFUp7PVFgLscjScID/umDm+/LmBwMW4Qv/lXW+GA4UFkfwUFUNCLfJIIUHA0cgp0GJo7mmy+aVCwlIcuCpEH81gCl9Fpsx6uclmZsgcJxZIOVLm4QaJjuPMsTOadyHYGwRGcjRwhMTVx0tFA7uS4t1vtpxLUvccGrw1amEcV5uQDtRd/x8hSuVcfiTmNkyd2u/p7auGwIkSW+MK4u9u92+f81D/Wb1DgLQ22XiXIO9QZ1YX1s+yj8fn48d3AAAA//9s2//ojQEAAA==
  creationTimestamp: "2026-12-31T09:08:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-bhldl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 7a0201c8-03c7-41be-99ef-adf77c39dafe
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: large-66f82dbd3e-1
status:
  appliedResources:
  - group: ""
    name: large-1
    namespace: default
    resource: configmaps
    uid: 36b296e6-5f73-4fb9-8301-db36fd7842eb
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPwW7bMBBE7/2MOVOAJbt2zFubHlIUQQ8GVARFDytypW4kkSxJKTAM/3tBJdcZ8s3bG3ofZ8rQtcIiFhr98Uzd7qGpus/nU3V4OJ6qjpq6ss1+v9vXp7MxDIXIqyTxDhp19W9sjj0U2OUonKB/37By/OjXGgqjuEJ/9K6X4ZnChkh+iYahYbZ4ppCg4GjmFGgrLPe0TPkjhcbEtIoboOCjDFL4JjJlttubLCtD57iwQsqRMg9XaFw4rhwvYvlLCNMVCjM5GjhC483HsaKBXVnx7htPnMvShfpyaPCTmI3RNoeQnuny9quFKsq5/NF4oa9P8vrj2r60Rb+jxJO4gng6vPan3ff4MzzOUCBrJYt3CfoG85fNyPZd9n7/c//0PwAA//++OE+AjQEAAA==
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-qk26f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: f69ab082-b597-4867-ba21-d23303179cce
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: leaving-c6916cb9b8-0
status:
  appliedResources:
  - group: ""
    name: leaving
    namespace: default
    resource: configmaps
    uid: 05001369-8870-437c-b5cc-914c1129acdc
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQzW4TMRSF9zzGWXuk/JbUu9BK/KiRgBEDBbG4sa8HkxnbsT1TRVHeHXnoJgvEuttz5e8cf2cYH3vKkHOBwWpI3C5m+/1mpip9ozfVanGjqz2vdbU0q+VssyG1fL2GQOTRJusdJObV2t22vyHALkfLCfLHGSPH5/s4h8DBukK/887YdkdhQiQ/RMWQUFPcU0gQcNRzCjQdNBsauvycQiLQkFhDwEfb2oJXkSlPkaNsR4bMcWCBlCNlbk+QqDmOHGureRtCd4JAT45ajpB48vFQUcuulHh3zx3nUlSTYQgE31k1MZrFKqQd1U9fG4iyOJc3EkPzyO8+HkfffC8f3VPizrqCOH37cDS+r0/+vnSS1jZb7xLkGeoXqwPrv2MvF/EvYTWryPnaVpqyF6iK7PbhwSjz5f2nN9eqzO7u7eP8+LnZVuv/qPp5efUnAAD//1m7TuC3AgAA
  creationTimestamp: "2026-12-31T09:07:43Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-5n9gj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:43Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 920bb80c-d6d8-426d-be5d-3f43088ac375
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: paused-16a9d8a83e-0
status:
  appliedResources:
  - group: ""
    name: paused
    namespace: default
    resource: configmaps
    uid: 545d3656-2222-4ec4-af88-d87581b424e1
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: 11d7a50b-e0e3-4799-a026-1bc898e26cac
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRT2/TTBDG7+/HeM5rqU4cJ95bX5KAKIQ/SUAUcZjYY2eJvbvaXbuUKt8dbVRKw6ESSNysGe8z8/vNHWrjOgqQqUCvKkjkaVpynhdJXk+KJBtPKZmVNE1SzimjaV6MyhQCrINT7CE/32Fg55XRkBhi66B0DHpmdK2a12Qh4Nib3pUMifJU7sh6CGjq2Fs6NSquqW/DfRUStiWlkz35PVcQME41Kg4pHVM4lXxwFLi5hcSa3cBurSq+tLa9hUBHmhp2kLgx7pBQwzqGGz3nlkMccP8hYE2rypiyf/kufLuki/piNIKIu4b4SmJ+XS7M9fr7VVc8h8COPLdKx5CVmSxeLPv5XjcHHMU/ttHbik4rP21j+/O3v5Gwaa5sOSl2C919OpPwv/2qq2Gevl1WfC5hq7f1WH001n7YPCFh9QB4JuGB2//CbZXfGf0Y1Ox8vPFvpO+Zqjf6Tw9+QwNDJqM0m2azcZ7NHuHn4dUi325W3bLvcfxy/O9HAAAA///2bAqhJQMAAA==
  creationTimestamp: "2026-12-31T09:07:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 611ce669-6f59-437a-8ca7-1e6a4a7692c1
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: plain
status:
  appliedResources:
  - group: ""
    name: plain-hashed
    namespace: default
    resource: configmaps
    uid: 8ac0fb55-6bb9-423a-a420-344bad60ac0b
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: 2387142c-f5ba-42c9-b73e-908ee5170a74
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: e713654d-9f3a-4597-9050-52ec0c8be5cd
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW3OiSBQA4Pf9FVY/Q60giPpmNJqE8a65bW1ZDX3AFmna7kbFqfz3LZhsdnB3ZpJUZZx9tKVvH+f0aT6jIBExVqhlaCilBLWQaTskMMHSbcBEtwwv0LFRtXRcxdUqqRKj5vhIQwJ2VNKE5T10Yq68GGmIi5QBQa3PaJ+ICLWQZ/tO3fNsvUGanm55lqNjz7F1bFmkbtZMv+47SEMhMBBYFcOZGopBShwCaiEXuKp0EhbQcIB5hUCA0436XcAGsATSqlAlKzzZUD+rUFlRSSUC4BWq0JOGgClBQaLWH5/RDsTzancG0lBEWb7Xl5GLDckkFX4+q180x5hLpCGGY5AcF388z//ciloIk4QrIEhDiaAhZaUmhhXdAWopkYKGpBJYQZihFpqB2IGYUQJtzjcZ0lCMGQ5BoFYBp+MQWD5LwrqwAZXPNMMB5MLFXvPft6bF5QDP9ne3SMuXrPI+LdSvuT13rRpk2RgjDXlYwoayYrHNKWxCsdtf3thIQ5gQmpPL/H35K/Cj/NXli3160j5MzE/0ZM9+LTLXWLSPXjqdrPqHMtlhsRqPe0mzKub4fGQCsAI9YcW+X9S+NH9XrVM8MmLvBJPmIMWkwfXpfFkCG9trM+hiFo+vtmUwXuNrYzm7sDI6RB9oEgFXb8R4Twi5APxrkcfewu6bMhXqMCiJRJ8icsNrx2QxG5ZF2rdO6Di9zvV6yM4WQjGIEN7oNXju8+q42eN8HOMrroHqrTrj3dYa0H6JaxQsjG0/vWOH42OZ63iJYzHrd0d+VZ2NSwBPhPpXxiWezGPou2rTouurU+40wHgvbPd27tJnx6wMA4bup/3Ofq6Glx+ZWcUWhS4pAR0/J8pHp9npweNw7yZYT4aPxnW7FDe1m3k6ypz9UY4eTuKm444Xywvn6moany1u5AqLcmn7B0xgFhXZcZ4aNzWOjC5HpB7bqixnddz9YdJ4YEdzdTY5hSNgerIDcYZw+/bF4Hpo17jd1V1yWUbrHe/lNrNJx62G50NbCQB9jzP9Pef7PO99h7M3n/MvbsED3CeRPTKZrJfc2g/Zsk/7DmxZu+y2WXumORlf37bT4dncUk6weivX4u9Ob3dq8nT/aXUvYqfrlZy8i2rWwXD/MK5Pyk6Ps2xwcX3X6Hn28sdOoUhSnl+kebH5/2brAt8kWfxltV+5kZf2/2/AXfVptH6IB241OrlPwDBep9tZpvqTV3z0/CzInx2Brh7NR/e3S9m9CMo3eXdsTper3QSaJ3BZZ9v1NvXe/NDZvR7Ow8pffVPuJvHKZOvE+6FVQBmVq2+V1fMUhoyYBjGxspb04qQwkKgx3nI8vVH54C+Lz4+tmBfznBNTpIxRFupGw27a1YZXxb/SV1QQPybbWXuwb35anNSNu2E9YxbMMhH8APDPp9/+CgAA//98LsiD1xIAAA==
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-d2hbm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:55Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 257df2e4-5ead-41bf-a104-a0a00d0d137c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: policies-e94223e5ce-0
status:
  appliedResources:
  - group: ""
    name: adopted
    namespace: default
    resource: configmaps
    uid: 3d5a2e42-1f14-4051-8e11-459950cf0aca
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: 26dc3d62-ee7c-4f22-b2a7-1ce20352195e
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: 8db86f54-d08b-4d6c-8e82-62a03ee04475
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: 094578fd-009c-43c9-aa7a-d5950b627974
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: e8184cda-ac6b-4f2b-86ff-d7e89f1725d3
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: b08102b1-a1b9-49b5-9e95-c18c9264b4df
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: 4aa49d15-7c26-436b-ba9b-21f03d75ffda
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 6a5201e5-6677-4205-bd3f-b16b31e31a44
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: 3c6d92d1-5695-43ec-8a55-d7b50f6956f4
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: 0307f588-16bc-45f1-bb70-6e102be2bf02
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: 952e9239-ee3c-48b9-8c41-f516e11c14a5
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 325481c0-a36d-40ac-9a77-451a9a67cb5a
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: 0b95fde8-b5ef-4b60-9117-7dafb5b9f295
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: 495fb9a6-51cf-4676-985c-d5f493443a54
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQY/TMBBG7/yM7+xImyVRsW8FLhyWFQQVIcRhGo+DSWIb20moqv535LTXN5r3viuMjzNlqFpgsRoKpj3LVrZ19dQcTNW0TVvJp1pWUlOrz1rKZyMhEHm1yXoHhbfVlt+tBwiwy9Fygvp5xcrxcV9rCIzWFfsH74wdXijsiuSX2DMU+h3PFBIEHM2cAu0HzYaWKT8oFEL0s8+sIeCjHWwJ9JHpjhxluzJUjgsLpBwp83CBQsdx5dhZzccQpgsEZnI0cITC5uNY0cCuZLz7yBPnkurIMASCn2y/O07PTUgv1G3fTxBlcy4/Cu/158OP4/Q1DOYLBM6UeLKuKMY/y9/X1+3ft+OnIietbbbeJagr+t/cj6zvY2+3X7c3/wMAAP//RvIDho4BAAA=
  creationTimestamp: "2026-12-31T09:08:08Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-wt8v7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:12Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: f5b95951-047f-4545-9019-9da5dbd992f9
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: promoted-a97f048565-0
status:
  appliedResources:
  - group: ""
    name: promoted
    namespace: default
    resource: configmaps
    uid: 783fd269-7fc0-4d33-8e7a-0dd3ec1bbaac
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zxRu47bOhDt71csTk3iriTGD3abpEribGFgUyQpRuRIJiyRCknJMAz/e0DB2fbMzHnNDV2II2XoSmB2Fhp2t+f2g2qkbVlJ1bKVrapqudlwva1rs6kqhkDkxSUXPDRqecpbe4HAFGfPFvqGS4hnaDRNaxqz7WTFbKVq2me5q6q93JvKPJNS1tR7CPTsOVJe6WqBkVOinqHxmQfObJ8+Bd+5/kDTk+WO5iH/HxaOA11/+X8rRzaR8/t8CL3zuAuwz9Fxgv55w8Lx4XmpIHB2viR+J19jpTBHU7TNCo80JQh4GjlNtA4eEg8UGtOcTmwhEKIrqhomMuUV8pTdwtA5ziyQcqTM/RUaR44Lx6Oz/DJNwxUCI3nqOUKv7Unq2ReR8IhYbqgr3U9hcGbleKvVlA50vPx4gyiOc7nR6NU5zTt6+aM+foNAS4kH5wtFezpcv6Tvr6/N15KXrHWl91SeZk5szuV/xez9/vv+398AAAD//xPYRJsgAgAA
  creationTimestamp: "2026-12-31T09:08:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-ht7dw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-pushed-909c04d99b-0
  uid: d89eb543-dbe4-4bed-b412-66e2722c611e
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: pushed-909c04d99b-0
status:
  appliedResources:
  - group: ""
    name: pushed
    namespace: default
    resource: configmaps
    uid: 08f0395b-66c7-400a-8a35-b92c9510c6b4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPUUvzMBiF77+fca4T+Do37XInCjp0iBSmIF68S952sW1SkrRjjP13Sd3tOcnznPeM2oeeElQhMFoDhbuCas3E0nC5kstyzbJcLUhqKovF+nZpVv8ZAoEnG613ULiRZn8YIgTYpWA5Qn2dMXG49lMBgda6TH/wrrbNloYZEf0YNENBz3FPM8VRz3GguTBc09ilawqF4LuOjdyTbiHgg21sdujAlNjM75KdGCqFkQViCpS4OUGh4jBxqKzh+2HoThDoyVHDAQpHH1pJDbts8u6RO07ZVlGdjx18Z/XM2C2WQ9xSdfzYQeTZKf9RaD/rl2e7/dm1dQ+BPUXurMuITenfX4s3uX6SGwiQMTZZ7yLUGfrAumXzN/Zy+b78+w0AAP//ig+M4pEBAAA=
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-dbhps
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:03Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: 71afceae-de85-489e-852a-ca812964d50e
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: rolled-back-9197dc593c-0
status:
  appliedResources:
  - group: ""
    name: rolled-back
    namespace: default
    resource: configmaps
    uid: e4fa089f-9f18-4344-bf3a-8ce9f14b797c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOy47iMBRE9/MZtXak8CbeIUazGlaRGI1aLXQ7vg4WiW1sJwgQ/95ymu0p1al6QrvQU4KcCQxGQaJaUzXfLleF5kYXy81CFdWm1IVaEy9USStdbiEQeDTROAuJWXH150eCANsUDEfIjydGDu98nEHgYmy2753Vpj2QnxTRDaFhSDQT7slHCFjqOXqaAsWahi69KSTimYJiBQEXTGuyvwlMaUKWkhkZMoWBBWIKlLi9Q6LmMHKojeKd990dAj1ZajlA4ubCpaCWbV5x9jd3nPJSTZoh4F1nmslxnC99PFB9+3eEyJdT7kj4kU9l2ZbXnb5C4Isid8Zmxd84nG5/qv/lY+8gQEqZZJyNkE80Z24urH7Ovl6fr1/fAQAA//8jgEObjQEAAA==
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-qphzt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 96a92845-fecf-473d-970f-d6ae3d0a5f08
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: sharded-4a3e3c2492-0
status:
  appliedResources:
  - group: ""
    name: sharded
    namespace: default
    resource: configmaps
    uid: c8e92da7-6970-48d6-9a61-da6199c76a5a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zTXW/aPBQH8PvnY5zrRGpCICF3fVrBCqNsi4C9aJoc+yRYENu1TaKA+O6TQ4XKtI1pF9Uuc2z/c/zT8QEKqStiIQ082HEGKfTzPg16mPt0GCd+RHuxn8c3Az9PBgUjRb/AgIIHGmtuuBSQQuTHa6b64AEKqzkaSL8coEb9vF4H4MGGC5d+J0XByxlRXYSRO00RUqBduSLKgAeCVGgU6RbMWqrnkvtCa7ko3SapecldOtVILLJuk+U1Qmr1Dj0wVhOLZQspZKhr1BlneKvUtgUPKiJIiRpSaKTe+KREYV2ouMctWverjBQIHii55bTLWIaRMjOSNasleK5h686kMPkQ1vsFMaydTMGDnBjccuEipvVdPVK+LMrEiRHGuOVSGEgPQNdIN8hOzR6P3q+8Hs8WF15nIvMC50T1SjANcYl+GERxlPQGUfInVp/aPZ+O7cMeq8Wl1f/Z3H/X80Vovy3/1ipDqtFeQpmu9vupUsSYRmr2L01VMZoNHwR/Ckbvlz9M1VR/fiPa1Sxsnq5LlVruFKRAVPe0fg53j2or2+rU7Qs8dq5feZavOnnX8dZNHS+y8JYs3upLvJVpJ4/jj+P5PNCnu1qi3ZEgGQZ5cFMMk6Dfy1l0Rfbr8b/vAQAA//9RB0wjOwUAAA==
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-7hdp5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: 5b5c13eb-c978-4c37-b706-b86fdaf5fe1c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: shop-4feae6c6a6-0
status:
  appliedResources:
  - group: ""
    name: settings
    namespace: shop
    resource: configmaps
    uid: 8257b0dd-2183-4b04-a9e5-fa8ffb0b3ef0
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: a4bbf2f4-b05d-4e2e-a585-5d5f16f32e8f
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: 2959d13b-b341-456b-a85e-5185780e8a76
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: ea920529-8659-4bfa-b50f-32289e3a57ba
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsY7bMBBE+3zG1BRwuhNii11wKVLElQAbSZBiRa7ohSSSICkZhuF/D6S4ndl9bx4YQpqpQNcKi1ho2Pcjt/2Bqv7tQFXT27o6Dm/HqhnMB1HLtakbKCReJUvw0Kgr036NEQrsSxLO0H8eWDm9+rWGwih+o38GP4g7UdwROSzJMDTMHs8UMxQ8zZwj7YXlgZapvFJo5GsSP4p3UAhJnGwGk5gK2/2qyMrQJS2skEuiwu4OjY7TyqkTy99inO5QmMmT4wSNW0hjRY795gn+O09cNldHA0MhhknMzji/NzGfqLtdzlDb6LL9aIzpx72Nn529DL+g0FPmSfyG+Omy+R1c/REPAQpkrRQJPkM/YK5sRrb/xz6ff59f/gUAAP//ZBfmko8BAAA=
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-c96pp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: d28e9b7a-b07a-4bd1-8f08-4fc3aa9e1c14
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: shrinking-1331e39fa7-0
status:
  appliedResources:
  - group: ""
    name: shrinking
    namespace: default
    resource: configmaps
    uid: 27a8d8a3-41e3-4479-b12f-0b51988fe0a4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQWvcMBCF7/0Z7yxD7Dipo1tIUwhJyIJh21JKGNtjR11bEtLYS7rsfy9y08MeSs856o3me8N3QO/CRAKdK8ymg8ZFUbRV0XFWFkRZWeR51pxXeXZZXX5smoLL6oygEHgx0TgLjTwrKpk8FNhKMByhvx+wcHibLzkUdsYm+o2zvRkeya+I6ObQMjTaNZ7IRyhYmjh6Wgd7bt4SaEQjDAUXzGASuA1Mwh0UhC1ZgZYwc/ouZuG/ryiBhIdXaNQcFg616fja+/EVChNZGjikJhd2GQ1sJVXYTzyypNKa+lTq3WjalbEtSh8fqd5/2UKlyyXtaMxX+ebn+fhw0999hkJDkUdjE6Kji0zo4f7++WoDBeo6I8bZCH1A+8Ltjrs/xx6P6l/iam4Dy6m1uGbvWJm9/fpSfjuj/a3PT5XdPZXb503/az9fP/1H2Y/jh98BAAD//5fQQ9XHAgAA
  creationTimestamp: "2026-12-31T09:07:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-28tmp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 522c82de-42aa-4211-b381-6867bb2e480a
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: site-45a47d1239e789d583cb00be-0
status:
  appliedResources:
  - group: ""
    name: site
    namespace: web
    resource: configmaps
    uid: 4a6297f3-410d-44b6-898a-600fea47550b
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: 9a2e2700-f4dc-40f2-b61e-e50c4ab23229
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQW/UMBCF7/yMd3ak7q7Zpr5BOXDZQxUoFQihIZ6E0Sa2NXZSqtX+d+TQHv2e5/veBUPUmQrczmARD4eD5Vvim7ax+13b2Ftqm5aPx8b6vbVDu/f27gYGyqtkiQEOu+b9qMc7GHAoKpzhflywsr726w4GZwmVfh/DIOOJ0obIcdGe4dBv8UwpwyDQzDnRVlCS1wQOWQrDIKqMUsG9MhX2MCgcKBS4ogvX70VWfnvlolR4fIFDx7qyduL5Q0rTCwxmCjSywuE56rmhkUOpivCJJy5V2tFQpSlO0m+Mx71N+UTd87dHmLq81BuHe314Sk96+vVxWWDwmzJPEiqi/XoInw8P/i9/+Q4D8l6KxJDhLuj/cH9m/3/s9frz+u5fAAAA//8F/FBAlAEAAA==
  creationTimestamp: "2026-12-31T09:07:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-5gr69
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: 34e7ae08-4218-47a8-8e66-4d244f82d490
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: site-caa127ed61789bbfbe60c156-0
status:
  appliedResources:
  - group: ""
    name: site
    namespace: api
    resource: configmaps
    uid: 60c6f92d-d204-4626-904c-d876e9855be6
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOT4udMBQF8H0/xllHUGudMbvSFlragYIw/UcXd5Krc1ETSaL28XjfvcSZ7T3J75wrBh8WStCVwiYWGs1da8gObVE+mbdFc9dx0Zn7pujK6r5uKy7r1kIh8C5RvINGVRxpeK6hwC4F4Qj954qdw2u+V1CYxGX9g3eDjA+0nkT0WzAMDXOeF1ojFBwtHFc6A8sDbXN6vUIjeprEjVDwQUbJvglMie35JsnO0ClsrBBToMTjBRo9h51DL5bfr+t8gcJCjkYO0Dh8mAoa2eUW7z7yzCk39TQwFFY/izmNx7pZ4wP1x49HqDw55T8a3799id2/YQwX+QWFJ4o8i8vE59T8fvez/HRsXzNO1koS7yL0FeaZzcT2Zezt9vf25n8AAAD//+0RbHKNAQAA
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wtfh2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: 476cadf6-0bc3-479e-9c84-9018261e026d
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: soaking-6522d669b4-0
status:
  appliedResources:
  - group: ""
    name: soaking
    namespace: default
    resource: configmaps
    uid: 41b27df5-604a-4b34-90ce-345950aae465
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSUW/TMBSF3/kZ59mRsjZVi9/GCoKNIVBYx4YQurFvgmlqu7bTKlT97yjZhKgE2vNez02+c/TJB9QubChBngl0RkOC5/l8OuU8e6lVnRU5zbPFbJpntSoKpiov9GQGgcA7E42zkDjLttW6KiDANgXDEfLrATsOj/fdGQTWxg70C2dr01yTHxHRdUExJNQYb8hHCFjacPQ0HjTX1LXpMYVETC4wBFwwjRnoKjAl1uMXyewYMoWOBWIKlLjpIVFy2HEojeZz79seAhuy1HCAxN6FdUYN26HD2SW3nIaekuqhxrvWqJGxmhQ+XlO5v11BDIPT8I/EB/Lu/Of0fb429xCoKHJr7IAImVUXZb78PpvkECCtTTLORsgD1A9Wa9YPY49H8T9fJavA6VRWHLPnZ+ruzba9Ws3ay1T6U1ONobtXrz9dLt811dOmmuA6Dwny43P5t7gl+9b1m4e1f8nTf/LnJ7B7W973N19u6n6xPxW4LaurXz7/WCxuPz8h8Nvxxe8AAAD///SnihD2AwAA
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-qbkb4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:53Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: e70733e0-9dcf-40a7-8530-fc44eab04d25
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: stores-a2d2fe8104-0
status:
  appliedResources:
  - group: ""
    name: store
    namespace: default
    resource: configmaps
    uid: 11cab4cb-942a-465d-95c0-17f9c868bb30
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: ef66fc0b-3f03-47be-a0c1-7c99342b7eb8
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: 9caf50d4-ea99-4d75-bdd3-1c28ad2f096d
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPzWrrMBCF9/cxzlqGKLmObW3bQqFkU1JKKaVM7JEqYktCUn6akHcvMtkN3+F8M3OF9nGiDCUFDnaAgqxXXb3adZVs23X1v1nIihq5rvpGLnVXd0OrFxBgl6PlBPV5xZFjst5B4SghsLeuiB6809ZsKEAgcvKH2DMU+hlPFBIEHE2cAs3BwJoOY75TKKQcyQ08QMBHa2xZ0EemPKOSZja/UHgLA2WGwESODEconHzcV2TYFZ93jzxyLs77IBD8aPtS3pqX0Nfd7slNHxDlvFxaCj+NX15eW7u9nL8hsKPEo3XzC835eNLPy/fN6Yzb1+3fXwAAAP//lIYoYEcBAAA=
  creationTimestamp: "2026-12-31T09:07:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 153953b9-1886-4701-a716-c712f959d8f0
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: stranded
status:
  appliedResources:
  - group: ""
    name: stranded
    namespace: default
    resource: configmaps
    uid: f0fd261c-dbbf-47d8-9806-ffffeca1a86d
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQYvbMBCF7/0Z7yxDtclmHd1KFwoLeygOaUrpYWyNnaltSUiy0zTkvxd7c31v5nvfDa2PI2UYrTCJhQFt6t1Oc12Uz7YstrYsC9J2X+hSt0+an+vdywYKkWdJ4h0MdBH+/uvOUGCXo3CC+XXDzPHRzxoKvbiF/tW7Vrp3Cisi+Sk2DINmjUcKCQqORk6B1sJyS9OQHykMMvXiOij4KJ0s+CYyZbbrSZaZYXKcWCHlSJm7KwwqjjPHSix/CWG4QmEkRx1HGFx87Avq2C0j3r3ywHkZqqhlKAQ/SLMyjk/bkN6puvw4Qi3GefkxqL/T5e20P8n++hkKNSUexC2In9/e/J/NdHh9OWyhQNZKFu8SzA3NmZue7Yfs/f77/ul/AAAA//+NM8iWjAEAAA==
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-pxzgh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: a3b661eb-85d8-4d88-a1d9-181f21e5b673
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: taking-0f2723d40c-0
status:
  appliedResources:
  - group: ""
    name: taking
    namespace: default
    resource: configmaps
    uid: d6500b6d-8e0c-46ec-bf6c-3b2ade301a1c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSTY/aPBDA8fvzMebsIBLCS3yD5ZFgq221S8Ueqqpy7CGMYuysbcKmiO9eGZYDh4pLVfWYjOaf0U85wsa6nQjAUwZ7UsAhT7NSjbMsKbE/SPKRlEkxzsdJmpdFVvbLQYYZMHDYkidrgEOaZGabjYABmuAIPfBvR2jRfczbFBjUZGL9s9ihb4TEc8LbvZMIHMz1tQd2fgAOoiFgYB1VFCvSoQiozvNALQIPbo8MfHAiYNUBhxW6Ft2KFE6bRnfAYCeMqNABh4N1dSIqNCFGzRw1hviVldjEWw4iFpMszcf5ZDDKJwwaq0mes+ssb/yTWB1e18BAWhNihkN/MtEvua8XQcW7S+FRk4nVYvlpU+r59vWxjitCKQpkjQd+BLlFWaO63H86sT9AdcDyH6fS7WL2o+j0ctosb6nS2WM9N23x5WnY3qeqnN03wMGVQvbEPmyto58iLvTqie+RBfYbzhercUZGkaluQZ3VWF4GV9IL+/UX/EBW2Gjboft70vdZi+fnh/bt/+F6uni/ZZ2brzSc00Px1r3fYf1++u9XAAAA//8P7WgkCAQAAA==
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-2nh26
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: 412bd722-be03-46cc-9747-14b92b0b32e2
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: tenants-aaf172bee6-0
status:
  appliedResources:
  - group: ""
    name: api
    namespace: ""
    resource: namespaces
    uid: 5c7cfa67-9e35-4ac4-8aeb-b23219d6d6f3
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: 97957772-b2b8-4741-bfb5-5eb7f03ec850
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: f21dc88b-0e6a-4a7c-a884-3bf49476b212
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8SSTY/TMBCG7/yMOTtSku0Xua1CKaullCWo7YLQataeJKaJnbWdlLTqf0fuLkg5IE7Q6zv2M68ezRFybWp0kEQMWikggSmFfBSOr4JZiHEwwvgqmPE4DKLxjI9jjhiLCBgY6qSVWkECUVCK2fcGGJByRpKF5OsROjIv886/30nl6alWuSyW2JwRVreGEyTAz3GNjQUGCmuyDZ4HgnJsK/eS+sDI3JEABtrIQno+N4TPkUInO4LEmZYYWGfQUdFDAhmZjkwmBV03TdUDgxoVFmQggb02uwALUn6LVm+oIuc3ZZgTMGh0JblnPN3Hh9y+7kyVpsB8Zef/JGDq6Xb3III+Xfj6j2ipksojbux6XlRV+fHL4QAMUAjppFYWkiPwkviOxHPZ04n9M2MlVf9RV64NFUa3Svzi/haYreNRY5eY7TfrgcB+Mprf2cdo3U9xKDDbT1a9Gi9UvXy6mEBZKG0uc3KLcrtRy61O16uBsf3t52l4E7677jcfhsaobMv5+7dzPV/oixmzJV5G2B9P7FN0UPJhJSb12A2FjdLb/Y+72b06xOVfhH07vfoZAAD//wbUwvkxBQAA
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-hd8jp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 7e0c4053-80a2-4a23-8c20-158c52caa2d1
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: touched-7dd423ef99-0
status:
  appliedResources:
  - group: ""
    name: drifted
    namespace: default
    resource: configmaps
    uid: 68c215a0-cd0c-4bc0-9865-e7796d1627b4
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: be418b2c-87af-4a9f-84ac-a2968dbfe0be
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: dac2623e-8c19-4be5-98f9-32cee26af70f
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 6a5201e5-6677-4205-bd3f-b16b31e31a44
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOz2rjMBgE8Ps+xpxliL3+F92WLS2lpBBMU9rSg2x9dj9iS0aSHdKQdy92c9SM9NNc0Fo3qAAZC0ysIfG3SLd1s8mi7aYoojQps6jeUBnlSamTMkuyNMkh4Ghmz9ZAIo7K77ScIUAmOCYP+XHBTO7WzzEEjmwW/b81LXc7Na6Et5NrCBLNGg9q9BAwaiA/qrXQ1KqpD7cUEp57MsvZOu544RtHKpBerwSeCTK4iQR8cCpQd4ZERW4mV7Gmf+PYnyEwKKM6cpA4WXeMVHdDzR31FJaPKtUSBEbbc7MahyQd/U5Vp9cDxLI4LG8k+mfT3scPVZ5HTxColaeezULUj34+Ffu3l/d9AgGlNQe2xkNe0HxRcyT9O/Z6/bz++QkAAP//Jw3rm4wBAAA=
  creationTimestamp: "2026-12-31T09:07:44Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-8z48v
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:44Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:44Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 3749bc05-9077-4285-b0e8-628d28525426
spec:
  agentID: nave-tokyo/tokyo
  hubHash: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1
  manifestWorkName: silent-be66738964-0
status:
  appliedResources:
  - group: ""
    name: silent
    namespace: default
    resource: configmaps
    uid: 87dba76f-1153-4cd3-b39e-6407ed40c168
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzQQY/TMBAF4Ds/450daZNsIfUNLQeQtnCIVASIwyQep6MmdrDdtFXV/46c9vqe/PlpbrA+TJSgS4WTGGh0L7X99NKVRfmRq+J1s6Wia7abwm5rY6vK2K7poBB4kSjeQaMs7GAuDRTYpSAcof/csHB49ksJhaO4rL95Z2XY0bwS0Z9Cz9Do13iiOULB0cRxprUYJXbePUNoHGhMbKDggwyS9T4wPSJHSRaGTuHECjEFSjxcodFyWDi0YvjzPI9XKEzkaOAAjbMPx4IGdimj7guPnPJHLVmGwuxH6VdjX73OcUft+eceKg9O+Y1G/a1++/7717/3MuYTdBR5FJeJ9/Bjk7xcdtfmKxTIGEniXYS+oT9wf2TzGHu//71/+B8AAP//rzTfmIsBAAA=
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-fgdx8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: b03f70b1-16e2-459a-b895-f93df22dfb8b
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: halted-280735579f-0
status:
  appliedResources:
  - group: ""
    name: halted
    namespace: lisbon
    resource: configmaps
    uid: e6dd9fdd-d2ed-48cc-bd4d-3e4766332200
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOP2/bMBQE8L0f42ZqkCzVNrfC3VpPAlw0QRA8k08KIYlUSJr+B3/3gIrXO/L37o7O+YkiZClwMhoSTMem226aoqrVtqirFRfEqiqabkWbaq03qikh4DmZYJyFRFlc6p9JQYBt9IYD5Osdif2zT/n9YGzWd852pt/TvBDBnbxiSKglnmgOELA0cZhpKUYTjs4+Q0hMLrGGgPOmNxlXnikukaVoEkNGf2KBED1F7q+QaNkn9q3R/GuexysEJrLUs4fE2fmhoJ5tzKj9zSPHfKeljiEwu9GoxThU9Rz21J7/HSDy3pj/SNhyddPD9WX3eXMQOFLg0dhM/Fn/H99v6e8lFhknrU00zgbIO9QHq4H199jH4+3x4ysAAP//0MlT0IoBAAA=
  creationTimestamp: "2026-12-31T09:08:02Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-x46vc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: eab5f985-24c9-423e-aec2-5f3a827d8c51
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: moved-c4ff54b398-0
status:
  appliedResources:
  - group: ""
    name: moved
    namespace: lisbon
    resource: configmaps
    uid: fc64c5ac-61ad-40f4-9fd5-a6e9a55c03bb
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOzW7CMBAE4HsfY86OBCX8+dbSIrUSlwYBUtXDxt6kFolt2SYUId69SuA6o/12rqhcaClBjgVORkNiWbGqpqyzZTmfZHml5xmVepSpZa5nU9KL8YggELgz0TgLiTw7T1M1hwDbFAxHyO8rOg6PvhtD4Ghsr6+crUy9IT8Q0Z2CYkioIW7JRwhYajl6GorGxNLZRwgJH1zrEmsIuGBq0/sqMN0jS8l0DJnCiQViCpS4vkCi4NBxKIzmF++bCwRaslRzgMTZhWNGNdvUo/aNG079q4IqhoB3jVGDsXvOfdxQcd7vIPrJqb+RWO8/37evs219+DhAoKTIjbE9sf66RL/4i6t1NoEAaW2ScTZCXqF+WR1Z38febj+3p/8AAAD//3BDzEKNAQAA
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-w5tf7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:13Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: 9fecf5ed-9b73-4fd7-abd0-c94d65ad810a
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: promoted-a97f048565-0
status:
  appliedResources:
  - group: ""
    name: promoted
    namespace: lisbon
    resource: configmaps
    uid: a051ba2c-cb97-4750-837d-cb60bf2c64ba
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPQYvbMBCF7/0Z7yxDHdLE0a2klFAIPRiysMuyjKWxo9iWZEl2yIb898XeXL/HfPPeHbULPSXIXGA0GhLbWmlN212WF9UmW6tfdVb8VDqrK9a7fM15UawgEHgy0TgLiTwb/PkzQYBtCoYj5NsdE4dnPuUQaI2d7Xtna9McyS+K6MagGBJqwT35CAFLPUdPS9CZWDn7hJCIZwqaNQRcMI2Z9SowpQVZSmZiyBRGFogpUOLmBomSw8ShNJp/e9/dINCTpYYDJK4utBk1bOcBzv7hjtP8qaSaIeBdZ9TiOK3WPh6pvL6cIObGab6RKC9xGopD+//j8BcCFUXujJ0Ve0v/LsPxdTMOBwiQ1iYZZyPkHerMqmX9XfbxeH/8+AoAAP//+Pghi4wBAAA=
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-qphzt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:50Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 7fcdda79-18b6-4c5f-80cd-fbed914e1882
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: sharded-4a3e3c2492-0
status:
  appliedResources:
  - group: ""
    name: sharded
    namespace: lisbon
    resource: configmaps
    uid: d6de833c-d8fd-4323-9c24-8cde0aeace3c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSwYvaQBQG8Hv/jHeegFE32rkt1bXVtYfNqoulh5fkmQ5JZsY3k7hW/N9L4lJWKCwUWtjrN+R7Hz9ygp3hCj3IUECtMpCQhjgYYe9jkKWDKBiOo3Ewjga9IBpFOEiGvSTCGxDA1CinjAYJYbBPimQIAkh7VuRAfjtBQ/zy3oQgoFC6bf9k9E7lS7RdhTM1p9Qe7eIKrQMBGityFruHUrnE6JcQJJhKeU8ZCDCsctXWp0x4iTR61RBIzzUJcJ7RU34ECTFxQxyrjG6tLY8goEKNOTFIOBguAsxJ+7ZUT6gk315aELUjrSlV2nZs71Y3s76r2T8vQbSLffuNhHrjHnoUrvp8r0BAgo5Kpbvx4bSx89GseXpYgADMMuWV0Q7kCdIflBaUXcaez+JfgTlvmP4DV4w7es0Vr/tD65YYHzbrK66iwFu3n5ui/Fpec0X10n3ub7f3Npn8LVdMKZO/tnJd9u6g5jsTP605juzKXkNlz4c9N+bL3Ww+fRsqZ1NbkIC2+1n+7DYhW5pjdVn7yi77nb87v2mANgri5eLnuLr2mzw+bniWzxaLbf6G3/fzh18BAAD///m1GbEkBQAA
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-qbkb4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: c1a37a09-dc36-4868-8630-676a3b40b6a5
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: stores-a2d2fe8104-0
status:
  appliedResources:
  - group: ""
    name: omitted
    namespace: lisbon
    resource: configmaps
    uid: 1e0caa60-2e46-4a9f-bc8b-d16619ce4516
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: 0935e13d-65fb-46c1-bdbb-a1287cd79396
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: cf852265-c4f4-4524-9ece-da213b744477
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: 75997e53-5e43-488b-b4f7-f24fb4e6dadb
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: zone
  uid: 44b8c110-64e8-440a-888f-2f0f1ead92f7
spec:
  value: a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: api/site
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: site
  namespace: api
  uid: 60c6f92d-d204-4626-904c-d876e9855be6
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: adopted
  namespace: default
  uid: 3d5a2e42-1f14-4051-8e11-459950cf0aca
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T09:08:00Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:00Z"
  name: approval
  namespace: default
  uid: 2448aaa9-a7d7-45bc-82cb-19d8962420b3
---
apiVersion: v1
data:
  checksum: cd7961a74cee38142bc237c5e6951c1a1d8b8389103861547638306961cdfc1b
  found: Namespace
  number: "2"
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: charted
    nave.dev/sensitive: '["/data/checksum"]'
  creationTimestamp: "2026-12-31T09:08:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:checksum":{},"f:found":{},"f:number":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{},"f:nave.dev/sensitive":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:57Z"
  name: charted
  namespace: default
  uid: f04e73a1-5d76-4ec3-bad4-483f9d1767f8
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade,post-rollback
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T09:08:57Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:57Z"
  name: charted-hook
  namespace: default
  uid: fc1983c7-f5b0-4541-97c6-fc14a6bcad86
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: 26dc3d62-ee7c-4f22-b2a7-1ce20352195e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: create-only
  namespace: default
  uid: 8db86f54-d08b-4d6c-8e82-62a03ee04475
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: drifted
  namespace: default
  uid: 68c215a0-cd0c-4bc0-9865-e7796d1627b4
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:14Z"
  name: failing
  namespace: default
  uid: fb2f43f2-6a75-4711-b6bc-33d759f6745a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: giving
  namespace: default
  uid: 43d970c2-f2ac-4760-a9f2-5def3dfed233
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:02Z"
  name: halted
  namespace: default
  uid: 043384fa-efd5-4e2e-a30a-08f9c859727c
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: held
  namespace: default
  uid: be418b2c-87af-4a9f-84ac-a2968dbfe0be
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: ignored
  namespace: default
  uid: dac2623e-8c19-4be5-98f9-32cee26af70f
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: kept
  namespace: default
  uid: 094578fd-009c-43c9-aa7a-d5950b627974
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T09:08:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:41Z"
  name: large-0
  namespace: default
  uid: 281acd06-04e6-41af-80c5-c51c4f515b38
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T09:08:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:41Z"
  name: large-1
  namespace: default
  uid: 36b296e6-5f73-4fb9-8301-db36fd7842eb
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: leaving
  namespace: default
  uid: 05001369-8870-437c-b5cc-914c1129acdc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: merge
  namespace: default
  uid: e8184cda-ac6b-4f2b-86ff-d7e89f1725d3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: moving
  namespace: default
  uid: fb2ca12b-a8bc-4c0f-b7da-68c523740bc5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: paused
  namespace: default
  uid: 545d3656-2222-4ec4-af88-d87581b424e1
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T09:07:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"611ce669-6f59-437a-8ca7-1e6a4a7692c1\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:48Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 611ce669-6f59-437a-8ca7-1e6a4a7692c1
  uid: 8ac0fb55-6bb9-423a-a420-344bad60ac0b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"611ce669-6f59-437a-8ca7-1e6a4a7692c1\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:48Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 611ce669-6f59-437a-8ca7-1e6a4a7692c1
  uid: 2387142c-f5ba-42c9-b73e-908ee5170a74
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T09:08:08Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:12Z"
  name: promoted
  namespace: default
  uid: 783fd269-7fc0-4d33-8e7a-0dd3ec1bbaac
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: pushed
  creationTimestamp: "2026-12-31T09:08:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:48Z"
  name: pushed
  namespace: default
  uid: 08f0395b-66c7-400a-8a35-b92c9510c6b4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:55Z"
  name: released
  namespace: default
  uid: 17e336e1-5e83-4110-a110-e821fce9e880
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: report-only
  namespace: default
  uid: b08102b1-a1b9-49b5-9e95-c18c9264b4df
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:02Z"
  name: rolled-back
  namespace: default
  uid: e4fa089f-9f18-4344-bf3a-8ce9f14b797c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: server-side-apply
  namespace: default
  uid: 4aa49d15-7c26-436b-ba9b-21f03d75ffda
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: sharded
  namespace: default
  uid: c8e92da7-6970-48d6-9a61-da6199c76a5a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: shared
  namespace: default
  uid: 6a5201e5-6677-4205-bd3f-b16b31e31a44
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: shrinking
  namespace: default
  uid: 27a8d8a3-41e3-4479-b12f-0b51988fe0a4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T09:07:44Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:44Z"
  name: silent
  namespace: default
  uid: 87dba76f-1153-4cd3-b39e-6407ed40c168
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: soaking
  namespace: default
  uid: 41b27df5-604a-4b34-90ce-345950aae465
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: store
  namespace: default
  uid: 11cab4cb-942a-465d-95c0-17f9c868bb30
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"153953b9-1886-4701-a716-c712f959d8f0\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:48Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 153953b9-1886-4701-a716-c712f959d8f0
  uid: f0fd261c-dbbf-47d8-9806-ffffeca1a86d
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: taken-over
  namespace: default
  uid: 3c6d92d1-5695-43ec-8a55-d7b50f6956f4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: taking
  namespace: default
  uid: d6500b6d-8e0c-46ec-bf6c-3b2ade301a1c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"version":"1"},"kind":"ConfigMap","metadata":{"name":"three-way-merge","namespace":"default"}}
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: three-way-merge
  namespace: default
  uid: 0307f588-16bc-45f1-bb70-6e102be2bf02
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: update
  namespace: default
  uid: 952e9239-ee3c-48b9-8c41-f516e11c14a5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: halted
  namespace: lisbon
  uid: e6dd9fdd-d2ed-48cc-bd4d-3e4766332200
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:02Z"
  name: moved
  namespace: lisbon
  uid: fc64c5ac-61ad-40f4-9fd5-a6e9a55c03bb
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: omitted
  namespace: lisbon
  uid: 1e0caa60-2e46-4a9f-bc8b-d16619ce4516
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:13Z"
  name: promoted
  namespace: lisbon
  uid: a051ba2c-cb97-4750-837d-cb60bf2c64ba
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: sharded
  namespace: lisbon
  uid: d6de833c-d8fd-4323-9c24-8cde0aeace3c
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: store
  namespace: lisbon
  uid: 0935e13d-65fb-46c1-bdbb-a1287cd79396
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-hhbztai7lxoezxqt3q2tyow7
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-hhbztai7lxoezxqt3q2tyow7
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-membership
  namespace: nave-oslo
  uid: b567954d-8945-4e19-89ec-997480947e20
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-2iauq5u73tda47twvoduicvd
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: nave-membership
  namespace: nave-system
  uid: 1f34a07b-e769-494d-b125-c2dd10e7da41
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-wtecyhbbn4tlkc47ofq5r6gq
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: ef88f754-3db3-47c3-9790-604ad18d28be
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: settings
  namespace: shop
  uid: 8257b0dd-2183-4b04-a9e5-fa8ffb0b3ef0
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: site
  namespace: web
  uid: 4a6297f3-410d-44b6-898a-600fea47550b
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T09:08:54Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:57Z"
  name: charted
  namespace: default
  uid: 54759d36-d751-4a98-81dc-21f233b2c2d0
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: charted
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: charted
    spec:
      containers:
      - image: app:2
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  name: store
  namespace: default
  uid: 9caf50d4-ea99-4d75-bdd3-1c28ad2f096d
spec:
  minReadySeconds: 5
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: store
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - image: mirror.example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"three-way-merge","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"three-way-merge"}},"template":{"metadata":{"labels":{"app":"three-way-merge"}},"spec":{"containers":[{"image":"example.com/app:1","name":"main"}]}}}}
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: three-way-merge
  namespace: default
  uid: 325481c0-a36d-40ac-9a77-451a9a67cb5a
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: three-way-merge
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: three-way-merge
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: update
  namespace: default
  uid: 0b95fde8-b5ef-4b60-9117-7dafb5b9f295
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: update
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: update
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/content: 0f769dea859a3354
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: store
  namespace: lisbon
  uid: 75997e53-5e43-488b-b4f7-f24fb4e6dadb
spec:
  minReadySeconds: 5
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: store
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - image: mirror.example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T09:07:53Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:59Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:59Z"
  name: shop
  namespace: shop
  uid: ea920529-8659-4bfa-b50f-32289e3a57ba
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: shop
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        nave.dev/restarted: 1891b10f98153bd4
      labels:
        app: shop
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: password
        - configMapRef:
            name: settings
        image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 4
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T09:07:50Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: running-1859508b0a
  namespace: default
  uid: 495fb9a6-51cf-4676-985c-d5f493443a54
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 495fb9a6-51cf-4676-985c-d5f493443a54
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 495fb9a6-51cf-4676-985c-d5f493443a54
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: 495fb9a6-51cf-4676-985c-d5f493443a54
        job-name: running-1859508b0a
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 30ed71ff-faf0-4f03-aee3-a341e63d5ac1
spec:
  acquireTime: "2026-12-31T09:09:09.594224Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T09:09:09.594224Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: d7ccbc48-165c-4f64-9fda-28f51d04de5c
spec:
  acquireTime: "2026-12-31T09:09:09.617090Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T09:09:09.617090Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 61dc8e78-90bc-4a4b-a3bb-8f8bee0b937d
spec:
  acquireTime: "2026-12-31T09:09:09.564228Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-31T09:09:09.564228Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:45Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: cca7db04-3973-46da-ae88-ad77bcbb57bd
spec:
  acquireTime: "2026-12-31T09:07:45.547495Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T09:07:45.547495Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: api
  uid: 5c7cfa67-9e35-4ac4-8aeb-b23219d6d6f3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:06:15Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T09:06:15Z"
  name: kube-system
  uid: 0130a157-f26f-4757-8da7-917908089a12
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: lisbon
  uid: e713654d-9f3a-4597-9050-52ec0c8be5cd
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: nave-lisbon
  uid: b1140f89-f80e-4ae7-9c14-fe657e938a85
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: nave-oslo
  uid: 10cc5804-4a50-468f-9f2b-5e8b84c07050
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: nave-tokyo
  uid: 4c23f84d-75e4-4720-9e6e-e84506885eac
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: shop
  uid: a4bbf2f4-b05d-4e2e-a585-5d5f16f32e8f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: web
  uid: 97957772-b2b8-4741-bfb5-5eb7f03ec850
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: deployer
  namespace: api
  uid: f21dc88b-0e6a-4a7c-a884-3bf49476b212
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: edit
subjects:
- kind: ServiceAccount
  name: deployer
  namespace: api
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    nave.dev/placements: executor-site-45a47d1239e789d583cb00be
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: 5accae93-d81b-4ebc-807a-06057f992d08
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: edit
subjects:
- kind: ServiceAccount
  name: web
  namespace: nave-tenants
---
apiVersion: v1
data:
  password: WG5zQndZZGx4ZjljSTNNRw==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T09:08:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:54Z"
  name: charted
  namespace: default
  uid: 13905164-2504-4140-81ae-a60bfbc032aa
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: paused
  namespace: default
  uid: 11d7a50b-e0e3-4799-a026-1bc898e26cac
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: store
  namespace: default
  uid: ef66fc0b-3f03-47be-a0c1-7c99342b7eb8
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: store
  namespace: lisbon
  uid: cf852265-c4f4-4524-9ece-da213b744477
type: Opaque
---
apiVersion: v1
data:
  key: TzJBV0VUTlFPUktRUldHQTZUM0dUTE1NS0U=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: fb6e4739-22f6-4418-bd2a-29e74b43b576
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yTwW+rOBDG7/tnzLHCKRBIgNtqT3uotFKqPXS1h8H+SK2A8domVRvxv69Mmjbp63s3POPx9/tmhhMNCKw4MDUnMjyAGvLP7BSUKHiNtcyLOhcpJUvWW5bxSq99OxpKaNKKGlp33MptmoltuilFURSt4BQQWYtU1m2FFgUl5ODHyUn8Def1aKihYhvjexg4DksoS0g6LIdHPcAHHiw1lKf5RmS5WGePad2k26ZMnyihnlv0/sx+xErheG97lhhgwqeTBf497XDU7+KZ+M8+vwWaE2JjxrCI3j4mnyEPfhqooa5L83WVtdW6rdqyqst6U2+2WaUKud5wfiOi0OsjHNR35EW9qrZlnj9dV3xQi9shXN/xiJ5U1hVpjm3ZASVnXV3laYGqKlTZthWq64oXp0OA+TXFnFCnDff6Dc5T8w/JfvIBbjVaGPF+EAMb3i+EKz3eD2x0Bx/Ey+gOQvZgM1n6d07IW8jYwpjoR1bx+3I7vn4itvpzAY4ZJXTQJnbqj9F0ev/AlpKbtfzZcEYjFHqE2K4dd7jpVXAcsH+NKbgj3E4r/G5t/xr9ftPjH3Z7nqOdC/qZ7WzgssZ/KpigOw0XsfZunOKmXu05NSSXuoGtpw/Zuy+CdxFpsooDdh/YJwqvFt/gJ+S/RJoTdeMiF9yEOE306mGZl6NmmYTgffwj5jhrQLUsDzvp2OLxLPLX2Pe0GPaBw7T0+eJid4nM8/zb/wEAAP//3UYCpTEEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/3fabc701-7065-444b-a0ee-1be0c9b8ebe4/1
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: 75fabbe5-8f44-4b6e-b199-83ea4481c4d1
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW7bPBC8f4+xx0B0JFmRLN0+9NRDgAIOekjRw4pcuoQpkiAppamhdy8oR67zU/Qm7nI5MzujEwwUUWBE6E5gcCDoYLATCcYrKe+qftvuWA7Z0gsOebqgVeitgQxGJaADWVFTt9uSVSiRVU0v2C5viWGbVz0WXBR5Axl4Cnb0nL6SD8oa6KBpC8jgQIY8xqVUZMA9LYcHNVCIODjooMzLmhUl2xYPedvluy4vHyEDjT3pcGY+0UbQdOs0chrIxFXHQv2l6WlSL9AF+1nVE4c5AzTGxgXy9VP8B/FjGIdEtKirBre84n1NyHusZEltTTuxLXd3Lb8GEaTVRJ7Ex7w327Isd/Xj9ciFNLt24PpGoCSIGiF7bHJxV1QFUrVt61rmPdZFKfIyb68nnryKkcw/SMwZSGVQq1/kA3TfgOsxRPIb68iwlwMb0OBhIbhR9nZAoySFyJ6sPzKuCc3o4PucQXDE0wpTQ1sU6Xu9nV4/ATr1x/4pub9mb7qUi8TqqExa4CdrpDrco4PsVVL/5pk1TJCmmJa4R0mvdhg9Rjo8pxb5ifxeCfrfOf2cAN9t/l3c5zlpXPWcmZ1Vrcn+LMhEJRX5ROrg7ZjCexV96IAvcwO6ABfQmzeAN4nQ6ARG2l9InyA+O/qAfAbhTaU7gbQLXPQjJYtJi/vFRA/dYg/DQ/pJ5hQAItEjP+65R0cPZ5AvVmtYBIeIcVy2vKrYr5V5nv/7HQAA//94/B12QgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/f4e76932-4afa-47bd-809e-a904ba1cd107/1
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:02Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: 61229088-dbf2-453c-8bb7-cd7e37605a16
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27bOhDd38+YZSA6EvXW7qKrLgIUcNBFii7G5NAlLJEESTlIDf17QTl2nUd30gyH5zGHJ5goosSIMJzA4EQwgPN2spEkw75VedXVTc1yyNZ2cCjSmVGHnTWQwawlDFA3edcqKlm1I8GqBkvWCazZDivFy1qJvkPIwFOwsxf0nXzQ1sAAfc4hgz0Z8hjXUpmB8LT+POqJQsTJwQA85w0rOCuLx7wf8naoyyfIYMQdjeFM/kgbScd7N6KgiUy8kbKyf+17OupX9Io911G1sGSAxti4or69TfwicQjzBAMUfcubquvbrqg51g2JolUVr7ocRcnr4hZE0qiP5El+Sp1veFuU/Ol24kqbvVvD7aFAcXW7JYkNtr3c8aqpS9W3pHihKO84F/x24tnrGMl8pNENRbkp2qot26dkgNIGR/2bfIDhB4hxDpH8xjoy7PWHTWhwv3LcaHs/odGKQmTP1h+YGAnN7ODnkkFwJJKJqTFalOn7cjrdfgJ0+m8Gjsm5SwaP13KZWB20SRZ+sUbp/QM6yN4k9l9bs4ZJGikmH7eo6I2H0WOk/UtqkT+S32pJ/zs3viTAz8z/EPtlSTIvks7kzsIuCf8qyUStNPnEa+/tnEJ88wRgALHOTegCXHHv3gHeJU6zkxhpe+V9gvji6BP+GYR3leEEyq5w0c+UtkyjfFj36GFYN8Rwnx7LkjJAJHcoDlvh0dHjGeSbHUdYBYeIcV6NvqjYXirLsvz3JwAA//9al1EDTQQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/56087fe3-4bec-46a3-8ca5-ba4f235fc98a/3
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:13Z"
  name: nave-work-791926cbbb45ef38488ec43b75bf66ea
  namespace: nave-lisbon
  uid: b7886e7e-25a5-4c9e-8661-fc0494945a9d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xU247bNhO+/59C/9xonUqKDrYlCwgWRZqgBZoiqBcpUMcXY3Jks0tTAkk52W707gUl2bF3N02Lor0xxNPMdxrfw54scrQI5T0o3BOUsENpiYdpEefZbJYvqjCGoD80DTJ3QwqzqRUE0AoOJSRxMq/YrAiTJJuG02mahQXxTTjfJFmFbMYKZBCAJlO3mtE70kbUCkqYZQkEsCVFGm2/lQTANPWLG7EnY3HfQAlpnM7DJA2z5CZelHFezpJfIQCJG5JmgH6giNPheSOR0Z6UPRHpsY+nmg5i7J2E1ZZ/LKALAJWqbd/zshbbEbs17R5KwDxP03SWZbRIszif5nG6oU0yzzKeVTibnzfhJMWBNPEngcdRkuf5gP8x6vDCg/MrhhylHJMCqch5teDZdL4okkWFnBbFZp4Ui+LixQctrCX1FRRdAJVQKMXvpA2UK2CyNZZ0VDekwnER7lHhtkcYifr5HpWoyNjwQ61vQyYJVdvAugvANMSchu5A1sjd9/G2q34P2IjPATg4/4/xO5y2E4fqViin4MtaVWL7BhsILsL6RdNqZQf7Z4tNHMdIBRXFFBfZuTYVCtkbVG9+I2YjVzUaAXgvXnh+6p9f3xFKu7uDEqxu6fykViEnSdaZtsTq4sxYjZa27tmS9IH0UnD6tmnkneP32OlHA9Z1TtOjfoMSg4rHWfqBk7KiEqSdCFtdt25czoYNSmD9uz02Bv5a1wDahqOl5Qn/Pdi7hp7gEYB5sFPeQ1X3jZ1ULlwk+Zs+PhrKPhghbp1DXRc4bFw4E39uJQ3UTltQwvej7sGx/8tXP0IAjOSrj40mYwb7V0cbjwGJrs/isbr2H6bDX0e1foeypSvfn/SGP0yL8783e+1yZwxuaVB2XHwGAKVTu5XWu/b8MSm+V3q+qq03rr07sj50wSW9n2r7egjiVwn+/+pfoOi9b+M4nQ+/3tWXZ+G9mkz+rhBoPCfAMGlOj2P9a2PRtia6PklhTlBX60lUCWlJX7HA26G5YtHYZ/IALYucZJ5Q3sofVPQDz19alOPnd7TVyIn768uXLBoA9NxudEu+9+mTN5Zze291ve0pqa3/J09fozTkTybRHhuH9gzpN96qF2Akv56s4jV06wAqIr5BdrtkGhu6GTx/W0vZZ+OfTvWzBwP97D+d5Se5/YKW7aD/Hxukc0WPNJbHna7r/vdHAAAA//9K4m9SjAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/1016fc58-1134-4423-8edb-6b13fac5c8ac/1
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: e2d6f189-1756-4b5d-a9ee-f91450c1728a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXXPbuhF9769g94VWStKkJFoSZzyeTj7aTpMmjTzpTBw9rMCljBokEABU7Dr67x2QIi0pTuLcm2Qy90UjgsDuOWfPLnELJVnM0SJkt1BhSZCBsVKTCXGYDwuaJvE4jCFoXhqFzO0Q3CxlBQHUPIcMTuJhPEmX03DMijQcT2MKl8ksdT8jRnk6HOYFBKDJyFozekPacFm5g+kIAlhRRRptszQMgGlqHs55ScZiqSCDYTw8CZNhOErO41kWT7J0+BYCELgkYVroa4pyWh8rgYxKqmxPpMG+fatpzbe5k/D98mo5hk0AWFXSNjn3Y7FLYlemLiGDfBzH6clslEym6XRcLNNxPBynE0zTZDgazfLdJDkJviZN+b3Ak2g2mSRJ+nb3SI863KvB7hZDjtKSTUfDYjadFVNKl+kkx9mS8mRaxGwymRVs98QHza2l6l4U4ygZzUaj9K3jX/AKBf8faQPZBTBRG0s6koqqcPsQlljhqkEYcXlcYsULMjb8IPVVyARhVStYbAIwipjT0L0QEnP3v9vtot8CKn5ngHUCAXT2W/fLiUN1xSun4GNZFXz1AhUEe2b9XNFkFeYkyDoV/0mk9jS0Gi2tbiCDOek16TnP6a9KiRuXcCu9LJ1s+f2W32yCh1Ho9n8XHnMs6Jt5NBb6nSxe/Pv0dIfDnJgm+ysQCMDeKLfwUuH7muATQqiUOW5YbbE/ISXkTTMZHoafycq2cyQuJieznHCaznA0Sse7TH4wy66fSl69Jsxv5sRklRvIUjdPleAMDWRJAIYEMSt123CWXT7vZyMq1efZOOWoVAId4v3xLz57okPhJEFetYPiFniJKwe35FpLHdE1lkpQxGR5jEplCfQkS+QVbBabzWbjpkSr2EvVzvxbUFoqXDU1eCUFZ61ijhBfk7h5qdUlus+NOVxr0MrmL69Wr2tBLbKVlrWjsPPVgczBL/iqRGXggd2+cOy7+dV2cJugi/qPnCrLC06N8F1aZ7791Hnvvp3cXy59rXK0NO89dNtZ/tBLTpf9lewWCtkktromN+BJ5C+aEa4ha4ZziCtnbsfPOYo77e/065cgg78TCnvp0mzzP376HAJgJJ5eK03GtJ1zAXL5X2I26iwVne101sWZf9hY/iKS+g2Kmo58f+Cdnnr+YaP5EHRRz4xFW5voTC4btvnf+ltDHyYeeO/qOB7RqXeI5e6O0WwZnrS/3mH0rqd2Y5724Vwf3LMnGXw5aFvJ/PWPiI1r5AKXgn5jdFi4aWhM28nQP9zVFjJn5FpY78zzL1sz+F7m+ZW03vbZuyHrN0N41zn/kvYZctF011e88+ejH+CefeWOfq6TeiHu1L5YDCK65saaIxZ4LHKaNMhfablq1KhWB6CboqHZgdax7c48IcwFr+jpNSPKKfcH76rBN5cVjefKWTTlctX9RK3P8Cm4sKQdn0s0Ryza5jlw7dGWLK+8C7/1hB94/tyi2P59QiuNDv7iUIAWQMP5XNfkex8/PlS7naPPUBjyB4OoRNWq3yP9i3fRCLAlvxhcxAvYLAIoiPIlsqs506jovHXwKylE4/QvfwK+/uV5dDD5H/3Uof/9uJnmUviHIPbA7/YvSPA/7soHzeWqNb0L2vGYdyubzeZP/w8AAP//RNwDdvMPAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/602075b8-4cf5-480e-b195-b193ced522df/2
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 500b00ab-8a5b-4e7c-bb4d-0e7ff590d955
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJmekNDQVNhZ0F3SUJBZ0lVTDlLeXRwdTQwYU80MFFWbGVudm5wbGxaMnBBd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1Ea3dOakEzV2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSWURaNHQwSVNoVzRyUEMxWkNOcXJUQjZOL0xMTy9cbndIOW1GMERHeGp6TFF2UDhnakxEbmhxaUg5azcydW5CVGJ4UTNQKzlNTTBrSDY5UUhpUkVIM3h4bzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVUWhuSHFWczNcbjBqR3ZtK1FUaEl6MXduSlBYRWN3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnTGZnaHd3WERvbkIwVjJHekdEbE1cbllvZjMvcSthQ0ZhSFBQM2paK3doTklrQ0lGUmJ6SmpyOVh2T0RsU1JBd2ZLNUlvdG5YajFFcUlYWDlZU0VITEZcbk5Xcnlcbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6Im9zbG8iLCJjbHVzdGVyVUlEIjoiMDEzMGExNTctZjI2Zi00NzU3LThkYTctOTE3OTA4MDg5YTEyIiwiaWQiOiJuYXZlLWhoYnp0YWk3bHhvZXp4cXQzcTJ0eW93NyIsImlzVG9rZW4iOnRydWV9
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhSV05XcGZsc1hrT2ZjaDJEdjVCbkJmQWpVY09yczFJOWYzMW1vTkhab1lvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFV2NicHRkcXNFOGhaM2dyVjc5aFZqTlo0QmxQR1lCQTY4QS9vWVlaRy9rdnZIQ2JzbTdnRQpsUnBTcGJIelJkYjdkNkxQUWtOOHRaK0g2ZEJkT0JIeGNBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: bba97faa-f8ed-4416-86b1-9b3e839dd0e4
type: Opaque
---
apiVersion: v1
data:
  key: VUZFQkhSUlg2QlY0QU5JNUU2SDdRVFNLVVg=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 4c627647-d638-472c-ab48-ef0039ac9c13
type: Opaque
---
apiVersion: v1
data:
  current: ZGE1ZjJkOTVhNDcxY2Q0Mw==
  da5f2d95a471cd43.x25519: UOLSYiN5KR+y/CGxz1XLdAndHrEQVHukKrwTFOGHYVU=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:current":{},"f:da5f2d95a471cd43.x25519":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: e43eee28-49ac-4dbd-b17b-dd2f6b642abe
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmZ6Q0NBU2FnQXdJQkFnSVVMOUt5dHB1NDBhTzQwUVZsZW52bnBsbFoycEF3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TURrd05qQTNXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVJZRFo0dDBJU2hXNHJQQzFaQ05xclRCNk4vTExPL1xud0g5bUYwREd4anpMUXZQOGdqTERuaHFpSDlrNzJ1bkJUYnhRM1ArOU1NMGtINjlRSGlSRUgzeHhvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVRaG5IcVZzM1xuMGpHdm0rUVRoSXoxd25KUFhFY3dDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdMZmdod3dYRG9uQjBWMkd6R0RsTVxuWW9mMy9xK2FDRmFIUFAzalord2hOSWtDSUZSYnpKanI5WHZPRGxTUkF3Zks1SW90blhqMUVxSVhYOVlTRUhMRlxuTldyeVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoiYmVybGluIiwiY2x1c3RlclVJRCI6IjAxMzBhMTU3LWYyNmYtNDc1Ny04ZGE3LTkxNzkwODA4OWExMiIsImlkIjoibmF2ZS0yaWF1cTV1NzN0ZGE0N3R3dm9kdWljdmQiLCJyZW5ldyI6NDExMzYzNzM5NSwiZXhwaXJlcyI6NDk1NDM4MTU2N30=
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVWTZMcmRkVGJ4a1IxK3JSZmR6Rkc3ZXJDSXo0d0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGt3TmpBM1dqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE1tbGhkWEUxZFRjemRHUmhORGQwCmQzWnZaSFZwWTNaa01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVRBdTl6dGhKbzZxdjJqTSsKcSsrWFd6OElFb1lUUG5oSEVFM21Wc0ZyVHNYU3RwWHYrUDRVdFJ0RTVVK3I0eFVoUFpZQkhrUjB6K0tlMDVaRwpPOE5PRXFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZFSVp4NmxiTjlJeHI1dmtFNFNNOWNKeVQxeEhNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFEa25IV2g2WExqQTl3OVE5U3ZkYklPQ0NYNmZlTmg2VjhBY2Y5WGNTbXRnZ0lnSWI0Q1JvSUprSHZySDhKYwpab2Y2cmFvQmJIK3Rkc1lLdVEyWmhOUHRBSzA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZxVW92SXZTQ0xyTC9WMDhKOWR3ZHNUQ0lqNzQ1RExWcU1jWHhUSGRLWFdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVEF1OXp0aEpvNnF2MmpNK3ErK1hXejhJRW9ZVFBuaEhFRTNtVnNGclRzWFN0cFh2K1A0VQp0UnRFNVUrcjR4VWhQWllCSGtSMHorS2UwNVpHTzhOT0VnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: f860515d-8ae7-4fb9-a228-3dcd23a09588
type: Opaque
---
apiVersion: v1
data:
  key: NUVMVVNDQlBEWjc3RVVJWU9DUlZVNFZHRFo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-member-digest
  namespace: nave-system
  uid: b58ba543-91f7-4e37-8776-83a3bba2cf5a
type: Opaque
---
apiVersion: v1
data:
  a037370b4f4fa368.x25519: OKu7VVouz4xZQloWGVr1P7DvutvgZqU0QE+X9C6ADX0=
  current: YTAzNzM3MGI0ZjRmYTM2OA==
  dc1f230bba906636.x25519: qDkvmPIt3CVQJipuUs9vQtnrnFC0uV4dKCk3bM5iikQ=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:a037370b4f4fa368.x25519":{},"f:current":{},"f:dc1f230bba906636.x25519":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: 7b3f3ec7-f46a-4d55-8f33-0fe772a0f9a6
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTPW/rOBDs72dsGYgOJVuf3eGqKwIc4OCKHK5YkUs/whRJUJSCPEP//YFy7NiBXyftkpyZndkTDBRRYkToTmBxIOjABze4SJJhWyu+a8qqZByytT16FOlMT8FoCxlMWkIHVKmyzrFnRb3lbNc2LUMqe9aUeVnWZVuVSkAGgUY3BUH/Uhi1s9BB01SQwYEsBYxraZuBCLT+vOqBxoiDhw4KXlQsL9g2f+Vtx5uON2+QgcGezHgmP9NG0vzsDQoayMYbKSv7z36gWX+ib9l7bOYalgzQWhdX1PvXxA8Sx3EaoANZF5VqVMGRdj3WqlE8F6opeLFVXFJxCyLJ6JkCycfUN7u8qnn1dnvlypt98+GOvDOmR3GEDmKY6LY1UlKsZNG3lShR4K6ueY5tL6st70mJQu743WPvQcdI9hHFPN+0vMq3b2k2Sls0+ieFEbr/QJhpjBQ2zpNlnz9sQIuHlf1Gu+cBrVY0RvbuwpEJQ2gnD/8vGYyeRJpvahiHMn1fTqfXT4Bef8VjziGDSzznazlPrI7apun+5azShxf0kN2F+XeGOsskGYppwntU9yOMASMdPlKLwkxhryX96b35SICPbPnaCEkKJxNhWZLOi6Yzu7OyS/r/lmSjVppCInYIbkoBv1kP6ECs9wb0I1yBn74hPiVSk5cYaX8lfoL44emBgAzGb5XuBMqtcClKyWYy8mU1MkC3WsTwkBZpSSEgkil5exHQ0+sZ5B9nDKyCx4hxWid9UbG/VJZl+eNXAAAA//9uS/RCaQQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/e6f571ab-2730-4989-ae5b-8515575965fc/3
  creationTimestamp: "2026-12-31T09:08:08Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:12Z"
  name: nave-work-03175900217176c7d904e86e5a348823
  namespace: nave-system
  uid: e14a13e3-09f2-47fd-b2ff-4b989ce9481f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RYW2/jNhN9/34GHxdiYju2ZevtwxYFetlmsUlbYIt9GJIjmTVFEhRlr2vovxekfJHdJOs0e1Hf7KE4POdwODPklpToQYAHkm2JhhJJRqxRkkusKM7Ho9ENTjjSAUnicGWBh28YOiU1SUgtRfg74emUsQmdiTmjYzZOKbB0QmE8FtPRzYhPeUoS4rAyteP4G7pKGk0yMp2NSEIK1OjAR9MoIdxh/HMvS6w8lJZkZDQYTelwRG+G94N5Nkiz8fw9SYgChqpqwa/wSuDq2irgWKL2HSoR/W7c4UruVh9RMVqwkjQJAa2Nj6ueeuML5MuqLklG0tkUUzbmYsgET8WUw2wiWAp8NkNMYdhdRKCSK3QoHoZ+NZmlo8nN++6UA256tg/djyoMtJDNBWNDGA8gZ2w6Z/kknd7gcIhsPJ8z6M5YO+k96odwTCZXs/FN+j7wz6UGJf9CV5HsD8JVXXl0V8aiprs/tAQNRUR4Jc11CVrmWHm6Nm5JuULQtSUfmoRUFnnQMAwoAyL83n8dvG8JWHkMgVUQbh+Cq4N5GFAtpQ4KvjY6l8UbsCQ5CdjHNs1oKlChDyreQY4nCnoHHotNGEK3QncnBf7fWrUJC+6kB2GsR3EW9AJzqJUnTZN8Ww5G09w4lIWmZq3RRfe3a/1sntxEB70l2iHxOiQFvNWn+KORmmDtCYWfEO2z92GJ1veFwBN78AZdcTK2hhXul95RKQ/f9JvLO7TG+bN4ctHYh3jiRudK8pDtvwepzk7/U5kBP8rKS108MPOiWKziCK2kQApxrP+b+QSbBbj+5rcHEvk9LPF2he7ZTD0sUVOzn9pDth0a9wuH+Dts2ozSIRHsdA0b2us8YjSVZVl7YArbXBKat0e4/moF+C7JujVcyg2sra4jwR2T79Aqs4ktbp825dj5ObRKcqhINkxIhQq5N65tAz1f/Hzo2cHaB9w3TUI8llYFkbLTK4q6YO4eBTfag9RtS7slsoQi4MWPUFqFV9yU12BtNiTH2gVSk+ZD03zDTXhmtPxb0Xden6N1Z8oXkZgFnCca/2jY16oTudSyWjxeKY6cu3K9WId4J/bg/Ntw2QsQf8GQwT+3PgsE5RfBv3f1eSp7We/qaq2lLuhwNplPBjM2gB5pGO6jLb1b274vbIl1xkIRRTrMuIvnRa5QbW6dXUC4SlXntiipiT+lLt7VCluohTN1OCCdF454twr1pgRbkYv6/OToKO70qbc/Dev4uVzzD+G47m/fbQlsQe99/yBQe5lLjLnicioXXL2SXcq4O4TRlviNxX/c5nJEwYAv77gDi/ftJ2+NUlGVlyK9oKl/Auk7BPF1cF7ceD+B9vyYJjuvR0u2JbmJIHJQFSYkl6jEm/i2E/rP+JwDRahrzRen/Kna9ijPY5V8CcBQ1E9BikNV7w/KT8v46gzbq88WI6FafMkQuXAH/rsEP5nKe0stPuV68HXVdpct/ru9pWma//0dAAD//4EjCGw/GAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/b5c76bb5-8d9b-4b47-ab75-a44d6232c6c7/2
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:55Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: d199a3a8-3095-471a-b1a4-c479c01c2a93
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6kixLsrYXnToEKOCgQ4oOR/KkEqZIgqQUpIb+e0E5dpwgRTfpjsfn4x6eYKSIEiNCdwKDI0EH6Jy3M2rGi1zyqtzuW5ZDtraDQ5HOcPJaGchgUhI6aApeN9syZxVVFav2rWRc7reM99uC6npbcNFABp6Cnbyg7+SDsiYNVqk+kCGPcS0VGQhP68+jGilEHB10UOZlzYqSbYvHfN/lbZfnT5CBRk46nMnPtJE03zuNgkYy8UbKyv6172lWr+gFc4MxAywZoDE2rqjvbxO/SBzDNEIHVVvmQsg2x7YtqNlzbNsGa6xLznPqq1sQSVrN5El+Tn3TNE2zK59uR6682Yc93B4KlGTxuiLR8KLelTmKRrbU7GXDW1nnvNzR7nbi2asYyfyDx5JBrwxq9Zt8gO4HCD2FSH5jHRn2+sNGNDisHDfK3o9oVE8hsmfrj0xoQjM5+LlkEByJ5GJqaIsyfV9Op9tPgE69hWAuIINLCOdruUisjsokD79Y06vhAR1k7yL7t7VZwyRpisnHA/b0zsPoMdLwklrkZ/IHJel/5/RLAvzM/LfcS+px0hGWJem8aDqzOyu7ZPyrJBNVr8gnYoO3U4rxzSOADsQ6N6ILcAW++4B4l0hNTmKkw5X4CeKLo08EZBA+VLoT9HaFi36itGbS8mFdpIduXRHDIT2XJYWASHIUx4Pw6OjxDPLNag2r4BAxTqvTFxWHS2VZlv/+BAAA//+hwnrMTwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/71b67320-4e44-498d-bd93-bf31e6631bc7/1
  creationTimestamp: "2026-12-31T09:08:00Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:00Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: 7a5820af-d1f4-477b-aa07-ae966817e518
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqIjytHvVnTqEKCAgw4pOpzIk0OYogiSUpAaeveCdOw4QYpu0vGO3899PMJIASUGhO4IBkeCDvyTU+agzJ7x7ZbTth2wZjlk6dxbFLGpJ6eVgQxmJaEDiZXgQgyMZFOzuz4vWSPKhvUNVQUOZSF5DRk48tPsBP0k59VkoIOyLCCDPRlyGFKJZyAcpZ8HNZIPOFrooMiLivGCbflD3nZ53ZXFI2SgsSftT+wX2khabq1GQSOZcK0l0X9tcLSoV3jORFtZC2sGaMwUEuz768QTiYOfR+iAGi75tq153Vel7CtxJ4oWRVm2edG0BV6DSNJqIUfyU+75pil5U5eP1yMX4uzjJq67PIXkP6/kHYk+x4GKvM8bJM6rmuTQ8n47XE88OxUCmf8QWTMYlEGt/pDz0P0CoWcfyG0mS4a9/rARDe4TyY2abkc0aiAf2PPkDkxoQjNb+L1m4C2JaGM80BPK+H3ujrcfAa16i8HCIYNzDpdLmUdWB2Wiid8mM6j9PVrI3qX2X3ubDJOkKUQjdzjQOw+Dw0D7l3hEbiG3U5K+WqtfIuCn7r9FX9KAsw6wrlHoWdSJ3knaOebfJZmgBkUuMtu7aY5JvnoH0IFIcyNaDxfkmw+IN5HVbCUG2l2YHyG8WPpEQQb+Q6U7wjAluOBminsmLe/TJh10aUcM9/HFrDEFRLJHcdgJh5YeTiA/Jq0hCfYBw5ysPqvYnSvrun75GwAA//9G7TRUUwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/da6c1ccf-ed87-4b05-8c58-b8e62af52d17/1
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: 73e8f9d2-4eae-4ae4-80e6-b4478ac15373
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTzW7jOAy+71MUvBQorNSWGzs20MNiT3soMECKOXQwB1qiEk1k2ZBkF53A7z6Q89Ok7dxskuL3Q3IPLQWUGBDqPVhsCWrYogkkGV+lZb5clpViKSRz0vcoYkVDzmgLCQxaQg2ZVBxFWTHkDw17wKxiDaeClUply7wQvKwKSMCR7wYn6Ds5rzsLNZSrHBLYkCWHYQ7xBISj+edZt+QDtj3UwFNesIyzPHtOqzot62X2AgkYbMj4A/WRFpLG+96goJZsOAuZuR+zjkZ9xOZMjLvtFqYE0NouzJjXvcSWxM4P7ayYV2kmqJKY58uyaooVR0FVuszTIhOrSxBJRo/kSH5JPF1kZVke+H9mza5mcFniKUrCopGFyhXP1MOywlWmVLPKG5nynNJC8csXr06HQPYzi1Wd8kVW8aooXqJ+pS0a/Zuch/oHCDP4QG7R9WTZ8Ye1aHEzM1zo7r5FqxX5wF47t2PCENqhh59TAr4nET2MCdOhjN+n6th9D9jr9wUYM0jgtH7jOcwjq5220cH/Oqv05gl7SK6W9W9DU6jNbH3X/CIRFrF+cWx98/h4c8tvL03aEpqwfYMaghvoMtNZJslQiONYo7rK+eAw0CY+W5Mbya21pH/73rxF5p9n+H46khQOJsA0RbtO1hxEHgw6ncn/kmzQSpOL+jauG+IlXNwR1CDmdy32Hs6wdx8Q7yKloZcYaH2mvYfw1tMX9BPwHyL1HlQ3w0WH4raQkU/zPjio50kz3MSLm+IuEckGxW4tHPb0fAD51hkDs2AfMAzzwE4q1qfINE3//AkAAP//2e9oVpAEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/1df2ac79-a24b-4a19-b2e6-7ff1536c2796/2
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:02Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: 758c597a-7f25-4493-aab3-99f32f3148d3
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUW1fiSBB+35/Rj0OiuZELbyAoIogavMCefah0V6AlNzudIHr473s6ioPO7OzZPfOWVFf391XVV98rSVECAwmk80oySJF0SAFViUw3XQiYD76NukG05rAsgKqMCEXCM6KRijPSIdSKnDZarm454OiO46AeOKanG1YUx77hohvFRCMCy7wSFO9QlDzPSIfYTptoZIkZCpBNyNQIFdj8zHiKpYS0IB1iGZarm5ZumzMj6Bhex7EXRCMJRJiUb9RrPGJYHxcJUEwxkx+FNNzfTwXW/B3b1NtZsHwkO41AluWywfz8Fl0hXZdVqrI934vAswIwILIwiMyIelZstKnpuo4fH4IwTHiNAtnPiR/ZltU2G/4/stY/zeAwpURVUtuKrJj6Prqe4Rqu6VHPcQ3TcaN2bHtoHd7YCC4lZv/CYqeRmGeQ8BcUJen8SWhSlRLFUV5gpr//6ClksGwYHvH8OIWMx1hKfZOLtU4ThKwqyF87jZQFUtVDdZDkwNT3Plu9/kqg4N8FUJtEI3v51R9hU7Fa80x18CTPYr6cQEG0T2L9p6Hlmc4wQam6GEKMn3ooBUhcbtURihpFyBl2iyLZKsAfW/9d8QxjqBJJdjvtVyUcTAsSZEe1STqkNXeD+Rn3Fm53+7ywe8a531uE0h9Mbm9vz/g93oSrPOBXgqcndTc0880LdG/xjCe3N573YOR32UWv/VSOe2mr9Cg4Tsgvi3GyfOzbwfPqyQrivpc+OcPp4p49Dzf5qH1R0lnYPxldrc/ji6s4WXUXrdVq+CjhZjZ1x1Hc767qMjyvTPuBM6sOHk6n/eVsPUkNcF1PTP3xSw+tkTUdWNerEV+Z0u5v55c284eXZ/IywcHpQszTmXn8QK+HuFw4x9VwMzA245EXTpIRjcV568YwHx5bdNBj9P56e3qVTk/AuPdXyROFYTuwR6bdm87zMB+bLf9+c5zehUjz4cHwQ6QC5e+YfDMPnfEllmqPZvNp7dcvk5nRH8jTeJ5ecFZ1f3JjjUotjJqxZRtRBIHhurb7m0WlEbktVGRawFOFZKdWab82bwvwtjx7Cz1nmEkecxSqA0uRV8olDzxWuXJzL4WiJB80vn1h8E1hVwUDieFHGa97Nl/L0Uj5JdJ5JXHewElRoXISTNik8QpBOo0L6LBUbrxTPoPIIqDrkAoocPYGcpUnCVFb9V9qKxtd/O/CbhDYNHsb0C9INYYmQVaNzvbw4T6y2+3++DsAAP//MLSVtUEHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/c2b45e26-24a4-444e-9417-02bff806e6bf/1
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: 101a05d2-cc1c-466a-9756-30ba84672070
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RX2ZLiOtK+/x9Dl6dwYWxjGyLOBUstVIELMKsPHX/IdtoIvAhZNksF7z4hqAV6anqme3ri3NmSUvnll5nKzFcUA8c+5hjVX1GCY0B15C0x4+BLrq6YroxlHSQZlU67GcWeOOICi0iCSignvpBQ9apnBBXJVGRP0iq+L9U0w5RUHRRXq1U8ExuohBhkac48mADLSJqgOqrINXF1CAkwzE9rSgl5DE4/IxJDxnFMUR0psqJLFUVSKyO5VpfNelVzUAlF2IUoO4Mv4NaHokwj7EEMCf805YT+bZtBQd60K1KVuV6EjiWEkyTlJ6XXl3lL8NZZHqM68qtmTTEU1/RB842gVqsogFVTlnWoVmuAL5X4EJECGPhfIldva5pmqKpzKfIBW7p2wzX2CHAGmUADAc4jXn479aci7XOdsXS9uhTIQLBQVT3NrHpVTzZqmutrrgvgamZQCXQVV4LgUmLLCOeQfIlbvzVlWdFMRzAWkARH5AAsQ/W/kBflGQd2m1JIpLcfKcYJDk823ZK0HOOEBJBxaZuyteRFgJOcom/HEsooeIJ1sRGl2Bff76fF7a8IU/IZNEUFldBnzH6YiiPwb4sKqiOuBHv+mJRfXNN4ctzY3qqTcJwNe7hjV4Np+fFuvFt55XB1p1tdeTyJD3eDbd7SHtpBJrsuBjm+t3W446Q5GA33Q2ckzx40PGK7VVqdrA4BYG4+OrthYUyG41TGNYN2byw6nO3v+/fc1RvjQ0GCu81hGEdDhZtP7kMzzge4Ob6jd7RVbXea3WfjZfMyLOz5kz6y/EMxWruHNj04hppNmR7vWrNlflfL5bjIwk0xXnf7rqOG84fBIZrm825b1x7jZM9wwjszex7NfGfYH8iKznbD8CF/rjWN8ihMl89ZeRzdK0tXMXSn20oORi2YWXqDelUGNzr0Jo9rfXtItRir8erQ5o/DpnZfnobqKr9xVtZgUqP7jbLKbnJ/qe7W82Z3n886+6Xst6d9fnMjsxXrrmDiTPtP9qFF1kVVHqqNtVr1aEoh6xNvMIPZfJ15O/BCYlt8ZViHTSzbZhBOHu7uO/siqS23L1lcwZHhw2PebvSyodXBQd65706b1aCoqC3jZagfWmONYhF/a5KI7GqlSUDCHqaodPWW/auEXkIUS2959M9pdJkJJExSJs6cI6t+uZcmkg8RcLFt4wCuc04cl3wSQiayr/G4CcebNkCmcWMc7Ro4iOXBFxJr2KM6wrJqqIbsaoEWYFU3rw8mGeGkEGo5y6/VcoY5hOIKG1gBzCY+NCiN9oKtE1qSJg8Me9AHRlLfBi9N/AzVKyX0xZPz+di/cYSOx9KPMrH4WE7SBH7eRcIzt9myvEzTNaojyuCd49KvuO/tmtcFokvxZi5Q/a/Fxa0L9K20QO/fYs+FIGUgCUHpvQSdT71zu0D1xffsLtDxe7VSgRnBpwL0tRU/DJ9PPz4KE47fe+cE8L91kfJb/EOSjOMoKonvnIYM+1CiacYllkaRi731b3Xd5cULVFpcQvj4f4Pxv/QuJzGkOT+1L/G/8f1PMfR3hcWXNXT2lC/V5kx15uba3sTsOR3kK6c22zY6SUtuj5TWiJbNSYK3bBTQwVbreM09KfuK4dhVqm/Xs6yoBXsrDcbPXJ87phKuYD0xnsJJ8/Fl6co5HapOod5Pnki5t79v3OT91oBVenrPBS2Y8ciy2ANOJ7neGKcdv+mHwTN+cNYGm7eLjuX0qs/c1Ebl1sTY5Fvm3A3Yts1sazUvrAHjffqwm7LyMM70ll6emdF0Um48wU3bHIaR3bYqZp73d1ulb9OX1j1vWrbv7pkxh/GB5I66lw3TSGNVP4yg54HcssbEnnYty7C2cns2wO3ICjzmdOOXVDssveymGP95kVQ2eAz4by9KP1N4mvJKdp43HP8/m00720qvSJxJ+GuF54fF5RerB6Y0K58C8Y2zNtAo3Z9a9/+MN58UxAdfYkAj4mHRF8vXTw6O+HL/RbX8TYz/Blo+299PK+QSyiACj6fs3Atzb9n9mHQwpRfXHo8lxCGmERYQrwe66Acy71q9NOGYJOc+/hWRGIdwdk5dQR9GCPnjt+PxeBQN+3tzfq4cZ8H34a7jQ8JJQOAEPWRpLjRfTH8Cx0kuxjT71PDHdwT9IajJqY852B80vyK+p2J3CNh/Sc48BwC+eEptj2EKo/OBfhqJwe7ncGWnpP3bQYnEuAbmf2TGL4P7PkBFiF2v1F9RkJ70iWwREx5Efu80wzFUP01nEg5Fdh5/bOBppuOY59k5rM9m2O8rx+Px//4RAAD//+w3Eqt5EAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: charted-b628b0a06e-0/c365c7f1-820c-41dd-9478-36e2b491c8a7/2
  creationTimestamp: "2026-12-31T09:08:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:57Z"
  name: nave-work-42a59cf29fa41c8d707c298e470f3808
  namespace: nave-system
  uid: f48b1575-d2b1-42af-82eb-0a8aefcfba96
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/jxhUH8Hs/xhwD0ivJtmTxVvTUQ4ACXvSQIIcROVQIUyRBUtpuDX33gvJ64wQBeg7w+500b2b4/o/iazilOVZxjqF4DV08pVCENo7HlG+39dOmOlT3KV+F7LY3DbFcDhzS2DZdyMK5qUIR1tuHfdw+1fk61XX+sN9t8sO+vs/3D5u6Tk+P6f4phiyMaerPY5n+ncap6btQhP1+G7JwTF0a43wrrbNQjum2+Nyc0jTH0xCKsFlttvl6k9+vP6/2xeqpeFj9FLLQxkNqp7fkl3RXpcunoY1lOqVufp/jFv3b5pguzbfW6/zwa1u14ZqF2HX9fGv5+0eVv6byZTqfQhHqdXy8fzxsNuunbXra7bf7tNk9VLuYqtXDKu4+NqlS21zSmKo/z313v31c79Y/fbwyxHGeluO/K75Pkn/8Wz6emNIyZRn3u3iIu6fDY/24X29324fdQ1mvynpzeFzV9ccbX8ZmnlP3f5Jds1A3XWyb/6ZxCsXPoWzP05zGu35IXf5tkZ9iF4+3gHdN/+kUu6ZO05x/6ceXvGxT7M5D+OWahWlI5fJel422j9Xy+/308vTXEIfmt2/isg5ZeP8g66Zt0xiK8B8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4CwrXLLw0XRWK8I++q5vjj3EIWTilOVZxjqF4DbHr+jnOTd9Ny7KLl3RXpcunvsur1KY5hSI8xzqF7Le9aR7jnI5fl600XtL43FTp78PQfl0advG0XGrjeEz5KrwVpiGWS7VKdTy3c7hef7lm4RS7pk7T/BZuCsXPr2FMU38ey/TPKnVzUzdpXHIdx/48hCKE7PuBUITydu8Uhyl87/vDHzr+sGQ6D1Wc0/P33K9h/jqkP8mfhekPleI11P2t3TyeUxbqJrXVj7GLxyVZ+NKPL3k8pm6ZKQt1StUhli/P5RiH9Pmtyb/6tg23gac5zufbi36f4vm9cr1e//a/AAAA//+t2h7xWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/1649a68f-1eff-4972-b9f3-942ffe85e38a/1
  creationTimestamp: "2026-12-31T09:08:41Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:41Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: eaa1bfcd-26c8-4588-8514-74657881f71d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUwY7bNhC99zPmGIi7kixZlm5FgQA9BF3Uix6S7GFEjmzGFEmQlIOtoX8vKMm79iJpAqTN3iRyhvPem5l3gp4CCgwIzQk09gQNBDPwPQlWCVHkK+rqmqWQTLfeIo8hLTklNSQwSAENFEVX1pS2LN+kyIq2K1gr1ivWYinqkjZ1mnNIwJE3g+P0FzkvjY6J+QYS2JEmh2E6yhLgjqafe9mTD9hbaCBP8zXLcrbK7tO6SaumqN9DAgpbUn7GfqQbQcdbq5BTTzo8M5nAL9eOjnIpnrG92HyyMCaAWpswFb1+jO+JH/zQQwObNq94sSradduuq7rMyg7bjGdFV1TrLG8viwhS8kiOxJeR35SbotqU7y9TnmCz6y5cxniKpEqR1mWR523VFXxdUy7KtK5qrFbtZtWV6WXGZydDIP0NGGMCndSo5N/kPDQfgKvBB3I3xpJmyw/rUeNugngjzW2PWnbkA/ts3IFxRagHCw9jAt4SjyLGC2VQxO9zdHz9BGjl8wgcM0jgPIHHp+MsojpIHSX8zehO7t6hheRqXr/WNaOZIEUhyrjFji4ViXdOdlHIP8kaF64EDg4D7R5jHrkjua0U9Ku16jGiWRozpS+Ned4IQR0OKsA4Jv8/wZkds85Y3C2LA2+No50zgxYv+X5Ni++iuyf1qlzlThsXq374CLcx+HZ59yM8/KdE50KvyvWHOfg9/huFuJ7nVZyxzQt5NubfBekgO0kuworDFL33wrmhAT7l9Wg9fK90CQxWYKDtE4UThEdLX6CSgH9x0pygM1Pp4AaKTkVKvJu8yEEzuQzDXfT7ZMHxNkbMxLjRQi778YfeWnOgO0d+jv7kjb4zUofF9a6mCx7GhzEaI5FokR+23KGl+xn1nVEK4kD8qHBvXkj25qeJ9Q1uk5EHDMM0oGcW2/PJOI6//BMAAP//LkjMeTwIAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/44f59e0b-280a-4bf4-bd63-ba5d95e8902c/1
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: f7eda04d-9ded-482f-970d-3271dffea1d6
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqIjydbvVnTqEKCAgw4pOpzIo0KYogiSUpAaeveCcuzYQYpu0h2P3899PMJAAQUGhPYIBgeCFvyIB2V6VhZ5Lsqy6XYshWTteos8HunIaWUggUkJaKGRRYa8Q8Z36ZbteEqsFltisip2eZVuC84lJODIj5Pj9JOcV6OBFoq0hgR6MuQwrKUsAe5o/XlUA/mAg4UW8jQvWZazbfaYNm1atUX2BAlo7Ej7E/eZNoLme6uR00AmvCtZyb+1Hc3qDTxjL0E+57AkgMaMYQW9vYw/Ez/4aYAWtru6ljVmNTayEGld70qZy6wRMs86ifk1iCCtZnIkPmO+azZNUdZZ8XQ9cqHNbrdwfcZTFNUUgheUc1FTwUvZ1KIqU1lUlPOqkl15PfHiVAhk/kNjSUAqg1r9Ieeh/QVcTz6Q24yWDHv7YQMa7FeKGzXeD2iUJB/Yy+gOjGtCM1n4vSTgLfFoYmzoEUX8Pp+Otx8BrXqPwJxBAucEzpdyFlkdlIkWfhuNVP0DWkhu8vqvrY2GCdIUoo17lHTjYXAYqH+NLXIzub0S9NVa/RoBP/H+PfSCJE46wLJEmWdJJ3InYeeAfxdkgpKKXOTVu3GKGb56AdACX+cGtB4uuHcfEO8ip8kKDLS/8D5CeLX0Cf8E/IdKewQ5rnDBTRS3TFo8rHt00K4bYtjHt7LEDBCJDvlhzx1aejyB/Bi1hlWwDxim1eiziv25sizLl78BAAD//1reybJLBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/9f51acba-c403-4c0e-8d3e-f75427035ccf/1
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: 98627fd2-f613-4e03-9dcd-00daea95cd55
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTu47kNhDM/RkdHsQ5DVfvzHDk4AADs3CwNxf0kC2ZHooiSEqL9UD/bpDzvkcmVZOs6q7qE4wUUGJA6E5gcCToYFCLMgOTdSXrtq6LA8shS0VvUcQTB3JaGchgVhI6yFHkTcMFE0UlWMEFZ3ighmHRyqqpmrbtG8jAkZ9mJ+hvcl5NBjpoywoyGMiQw5AgnoFwlH5e1Ug+4GihA57zim05e9m+5m2X112Zv0EGGg+k/Vn6QhtJy2erUdBIJtwaSdovVUeLunBzZrmt/oU1AzRmConz+S3xD4mjn8eo9FAXIpcV377kWBSIguq84QcqX/KiL+iRRJJWCzmSPxNetJumztuX+u3xyk01e/LgWXpAFYV/Pe3hqIzcQ7eHPybTq+EL2j1k+7tHqSapx1mHWyWB4xQfTlg/uQQFPCZo/fbI5ymOsGxzrOqyKkvRUNVwmYtCEK96XjecJH+88e5UCGR+7LrptvWmLHiTl29x3r0yqNV/5Dx0X0Ho2Qdym8mSYZcfNqLBIU1ko6bPIxrVkw/sfXJHJjShmS18WzPwlkT0LBb0hDJ+X0/H10+AVt0Dt2whg2vclxu8jariTKG7TxSyp+X4VUgMvZNjvSItPXTQz2F2T3GYDJOkKURbd9g/1XxwGGj4iCVyC7mdkvS7tfojKvoxC/cVvJgL6xrHcG35LP7c+HXd/pRkguoVuah7cNMcN+phH6EDke6NaD3caD99x/gpSpqtxEC7m+wThA9LP5Gfgf8O6U4xcfGp4GaKKSAtvySfHXTJQYZD3Nw1ZoRIHlAcd8KhpdczyV+T1pAa9gHDnIy4drG7Iuu6/vZ/AAAA///e0fGl2AQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/0ac0882c-c46c-42c2-abe8-a49d686899f8/2
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:17Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: 46b85a2e-c2dc-475e-9ae0-5a9d703033b5
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUT4/zJhDG7/0Yc3xlssaJ/95WPfWwUqWsethqD2MYpzQYEOBs08jfvcJJtkm0q/dmhoH5PfMMPsFIESVGhO4EBkeCDoKKxAQiL2qSFa+btu+Hnqpc8LJiOWRLYnAoUnZPXisDGUxKQgdStrypNyXrsSG2aQgZ1jQwwnqzqdtCiKqFDDwFO3lBf5APyhrooCoLyGBHhjzGJcQzEJ6WxasaKUQcHXRQ5EXFeMHW/DVvu7zuys0bZKCxJx3OMg60knR4choFjWTiRdRC/rjHbsWgU7dJng7qgsdZufNVC3MGaIyNC9Z9OfEXiX2YxnRPQ7zKeSuxXPei3ciq4UNV5gXK9bqs17dFJGl1IE/ya22rPC+KfP32PfwX6gIlzRsuSHCxrvsml4PkVds3okaOvRSVrPLbEx9exUjmJwxzBoMyqNW/5AN0f4LQU4jkV9aRYZcFG9HgbuFbKfs0olEDhcg+rN8zoQnN5OB9ziA4EqmDaUNblOn7mp1uPyU//p+QA4cMrrN6+AzzRLVXJvXvV2sGtXtBB9ndZH9nmTVMkqaYerjF4b6H0WOk3TFtkT+Q3ypJz87pYyr42Pj7GZrnpO+q5Ux1VnQd/N8kmagGRT4B7byd0mzfvAzoQCznRnQBPgv+eKj2I8FMTmKk7SfwCeLR0RfgGYSHSHeCwS7lop8o2UtaviwGeugWaxju0huak/lEskex3wqPjl7PRX63WsP8ngH9Q2KKdlEUpv5vEvGBRQl6FsJOJl5QbgKXH9DjU1xUS3LaHsnDPCeMEDFOi5PXbm2vkXmef/kvAAD//1Bs6WfWBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/dd918745-ba8e-48ea-a7ef-ea744792cc69/1
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: bdc1d157-8d05-41e0-93fc-4549c7c23793
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6+rIZa3vRqUOAAg46pOhwIo8KYYoiSEppYui/F5Rjx05TdBPveHw+7tEBeoooMSI0B7DYEzQQca9tx3JV8rKSdS5YDtnSDA5FutGSN9pCBqOW0EC15esNUstEWUlWb6hiWJcbxhUp5K2queKQgacwjF7Qd/JBDxYaqLcbyKAjSx7jUioyEJ6Ww4PuKUTsHTRQ5uWGFSWriod82+S8WeePkIHBlkw4Up9oJWm6dQYF9WTjWcjC/a3radJv2AVzv167J5gzQGuHuGBevyWeSOzD2EMDitYFr1pecElKYU65UGWdt7y6q1Ct5SWIJKMn8iQ/I15vV9ucVxV/vBw5s2ZXO7i8EihJQn6Hd/maU11z5HWJqtggx1pSW63bUlxOPHsdI9l/sJgzUNqi0a/kAzQ/QJgxRPKrwZFlbwfWo8VuYbjSw22PVisKkT0Pfs+EIbSjg59zBsGRSB6mhhlQpu/T7fT6AdDp9wBMBWRwit90LheJ1V7b5OCXwSrd3aOD7Cqsf1vaYJkkQzG5uENFVx5Gj5G6l9QiP5HfaUn/O2deEuCf1r8nXpLC0USY56TypOjI7ajrlO6vkmzUSpNPtDo/jCnAF/GHBsQy16MLcIa9+YB4kyiNTmKk3Zn2AeKLo0/oZxA+VJoDqGGBi36ktGQy8n5Zo4dmWRDDLv0oc4oAkWxR7HfCo6OHI8i3wRhYBIeIcVx8PqnYnSrzPP/3OwAA//9nayBLRwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/39756aeb-c23d-46e3-a426-7fefa7bf47f7/1
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:51Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: 84f92527-dcdc-4cb0-a2b7-d7f31fb5e2b7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqIjSrZkaSs6dQhQwEGHFB1O5MklTFEsSSlIDb17QTp27CBFN+mOx+/nPh5hoIASA0J7BIMDQQuacFZmz0TV8Ep0TbdlOWSp6y2KeKQjp5WBDCYloYUix62ouo41m5qztahz1qwLZFwUdd5VZZFvBWTgyI+TE/SdnFejgRY26wIy2JMhhyGVeAbCUfp5VAP5gINNCEXFeMFK/pg3bV63G/4EGWjsSPsT95lWkuZ7q1HQQCa8KUnkX9uOZvUKztnvQ1H1sGSAxowhgd5eJn6ROPhpgBYqjlUp+qIr86ZcNxVukG867DdCUC3r/BpEklYzOZIfMs9X1bosq/rpeuRCm91u4fqMpygq53VRYSllIbAUKLcky7wqUfCeN01ZXk88OxUCmf/QWDLolUGt/pDz0P4AoScfyK1GS4a9/rABDe4TxZUa7wc0qicf2PPoDkxoQjNZ+Llk4C2JaGJs6BFl/D6fjrcfAa16i8DMIYNzAudLmUdWB2WihV9G06v9A1rIbvL6r62NhknSFKKNO+zpxsPgMND+JbbIzeR2StJna/VLBPzA+7fQS+px0gGWJco8SzqROwk7B/yrJBNUr8hFXns3TjHDVy8AWhBpbkDr4YJ79w7xLnKarMRAuwvvI4QXSx/wz8C/q7RH6McEF9xEccuk5UPao4M2bYjhPr6VJWaASHYoDjvh0NLjCeTbqDUkwT5gmJLRZxW7c2VZlk9/AwAA//9MxYN6SwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/20a8c6bb-9571-4c70-942a-1c270b63208c/1
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:52Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: 77647014-f4aa-4b83-bf3b-691ce0d635d7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/jxhUH8Hs/xhwD0ivJkmXxVvTUQ4ACXvSQIIcROVQIUyRBUt5uDX33gvJ64wQBeg7w+53EmTd8/0fNazinOVZxjqF4DV08p1CENo6nlD881I+b6ljdp3wdstveNMRyKTimsW26kIVLU4UibPfbtDpsV3mV9pt8e7/f5fE+1nm12myrw8N+v9rsQhbGNPWXsUz/TuPU9F0owuFwCFk4pS6Ncb4trbNQjun28Lk5p2mO5yEUYbPaPOTrTX6//rw6FKvHYrv6KWShjcfUTm/JX9JdlV4+DW0s0zl18/sct+jfNsf00nxrvc6Pv7ZVG65ZiF3Xz7eWv39V+Wsqn6fLeak+7u63x3W92d1Xj2V8eDxWu7g7pHV1WG/j4fixSZXa5iWNqfrz3Hf3D7v1fv3TxyNDHOdpKf/d4vsk+ce/5WPFlJYpy3jYx2PcPx539e6wftg/bPfbsl6V9ea4W9X1xxNfxmaeU/d/kl2zUDddbJv/pnEKxc+hbC/TnMa7fkhd/u0hP8cunm4B75r+0zl2TZ2mOf/Sj8952abYXYbwyzUL05DK5bsuG20fq+X3e/Xy9tcQh+a3O/GyXLb3C1k3bZvGUIT/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwF9QuGbhuemqUIR/9F3dnH6MQ8jCOc2xinMMxWuIXdfPcW76bloeu/iS7qr08qnv8iq1aU6hCE+xTiH7bW+axzin09dlK40vaXxqqvT3YWi/Lg27eF4OtXE8pXwd3hamIZbLapXqeGnncL3+cs3COXZNnab5LdwUip9fw5im/jKW6Z9V6uambtK45DqN/WUIRQjZ94JQhPJ27hyHKXzv+8MfOv6wZLoMVZzT0/fcr2H+OqQ/yZ+F6Q8rxWuo+1u7ebykLNRNaqsfYxdPS7LwpR+f83hK3TJTFuqUqmMsn5/KMQ7p81uTf/VtG24DT3OcL7cP/T7F0/vK9Xr92/8CAAD///CcYqBYtAQA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/474e0940-de72-4375-a3af-d024d9677025/1
  creationTimestamp: "2026-12-31T09:08:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:43Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: d4cbfec5-94e6-44d7-86d4-9df3c896860c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6STS28TMRSF9/yMu/aETtPSxDtUCQmkPtSpWICyuLHvzJh4bMv2FIXI/x3Zk/QliKjYxSd+nPPdMzsYKKLEiMB3YHAg4OA0KgOsLINDkbU1eV3EUUngUMtFeyGXVLVSUHW2PDuvloTz6ny9qJdSCClxDgw8BTt6QV/JB2UNcJgvlsCgI0MeY5FqBsJTWdyrgULEwQGH05PTD1V9Ws3r+5MlP7ngZ4tvwKBVBrX6RT4A/w5CjyGSn1lHptovqgENdjSQiTNl3w9oVEshVj+t31RCE5rRwSoxCI5ETp3/0BZl/n3YnW/fATr15PyhBgYHUg+Pcg2JwUaZTOXSmlZ1V+iA/ZVrNTqJkV7hldTiqCOkxI49G3tSOTlk8T889Bh6km/zsL//+vHEH+/XKqytgZQy4QPNydPE9FCJz5JMVK0in0933o556s86AxxEOTegC3ur/xiAwQS5iR4jdduCbuvynob8A/lGSfronN4Cg/BK4TtobXm/RR0oV460vCql8sBLXSrsyERgoDpjPX3KO6Z4whqppmLDjWmc3dBlj6bLuH4Ea24x9qW6swxuth/oKq1SYtASyTWKTSM8OrqfHN9arSGP5C3kHrE8I7cfzUtm8OzZu1HTlGIP60tzcz0Zfmn+qU09hpzMYeyBwyxEjGOYTXJapdWRSdwRyhujt3A8ePlSy7X57CFic1BSSu9+BwAA//9BaliixQQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/1d8f7d9e-fdce-4945-9ea3-5b819dccdda3/1
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:49Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: ce4bf6ed-ce6f-4aa6-a11f-b793e1e26ce5
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTvW7bMBDe+xg3BqIjUbT1sxWdOgQo4KBDig4n8uQQpiiCpBykht69oBw7dppu4h2P3899OsJAERVGhPYIFgeCFtwUnkmxJm9kLlTTdCyHbGkGhzLd6MgbbSGDSStooSw7WcqqZwWRYqLsclYXRcMaWcgchVCSN5CBpzBOXtJP8kGPFloo8rKGDHZkyWNcajwD6Wk5POqBQsTBQQs85xtWcFYWj3nT5nUr1k+QgcGOTDhxP9BK0eHeGZQ0kI0XJQv5t66ng34D5+w5VuoF5gzQ2jEumLdvyWeS+zAN0EKu1kUp61rwQoiS86orK6p5VwrO86qurkEUGX0gT+pT4mJVVWshiqfrkQtrdrOE6yuBkqSm2mw2/VpKsV7nDW42pWjUhqp1X3RUlPx64sXrGMl+yqJecZ5zIZ6S/l5bNPoP+QDtL5BmCpH8anRk2duBDWhxtzBc6fF+QKt7CpG9jH7PpCG0k4PfcwbBkUwepoYZUaXv8+30+hHQ6fcEHArI4Jy/w6XME6u9tsnBb6Pt9e4BHWQ3af3f0kbLFBmKycUt9nTjYfQYafeaWuQP5Lda0VfnzGsC/Nf698gr6nEyEeY5qTwrOnE76TrH+7siG3WvySdaOz9OKcBX+YcW5DI3oAtwgb37gHiXKE1OYaTthfYR4qujT+hnED5U2iP04wIX/URpyWTUw7JGD+2yIIa79KPMKQJEqkO530qPjh5PID9GY2ARHCLGafH5rGJ7rszz/OVvAAAA//+6fSGYSAQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: pushed-909c04d99b-0/33bc3c7f-1eed-43b0-8119-9c1c0a44dc29/2
  creationTimestamp: "2026-12-31T09:08:45Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:48Z"
  name: nave-work-7fed9e9dec76cad242a9ff6fc699071e
  namespace: nave-system
  uid: 64cad204-7106-4e50-a1ca-a40f72e059c9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTyW7zNhC+9ymCuQQIREeLJZMCcih66iFAAQc9pOhhRI5s1hQlkJSD1NC7/6C8xM5yk4azfMvMAToKqDAg1Aew2BHU4HpjSLEG5Y6JTKyULEUhWQrJnOEHlDGtIWe0hQRGraCGtuKK85YYVoVgy2UlGV9miqFo0zJfqkaUOSTgyPejk/Q3Oa97CzXwtIQENmTJYZhDRQLS0fzzojvyAbsBasjTvGJZzorsJRV1uqrL7BUSMNiQ8Uf8e1oo2j8OBiV1ZMMtm5nAKcXRXp8AFEw128HDlABa24d58G1DuSW582MHNazyRjV5kwvB00ZUIhdFXlScN/mKl1WaXg9RZPSeHKlv0aeLbFWWXLxel1ygs69u3ODvjZljNQQ30vWTp8ibGs65kCKVQlRLXmWyUG2JJLgqU5FV1xVvTodA9itKXqf5YpXxKs9eoz6ttmj0/+Q81P+ANKMP5Bb9QJadfliHFjczg4XuHzu0uiUf2FvvdkwaQjsO8O+UgB9IRo3jg+lRxe9zdux+ABz0x5bsM0jgvKj7SziLqHbaRoX/6G2rN884QHKz1j+Z2qI2szV98x/JsIj5i1Pru6enu/v8/lqkLaEJ2/dvBO8tU2QoRLvW2N6aERwG2sSyNbk9ubVW9PswmPeI/AePP45MUYujCTBNUbOzPkemR5XOB/WnIht0q8lFkhvXj/Fmri4OapBzXYeDh8vsh08THyKucVAYaH3BfoDwPtA3HBLwnyL1Adp+HhdliitDRj3PS+Ggnu1muIm3OcWFIlKR9lo6HOjlOOSv3hiYCfuAYZxdO7NYnyPTNP32KwAA//98WjHuvwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/f68d88fe-a639-446c-841d-a9f0524db952/3
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:03Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: 4b5d7dae-41ff-4966-89a5-641221dad4d1
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTS087NxC/92PMEa3Dvje7N0qlqodKFUE9tOIwtmeDG6+9sr2hEO13r7xJCCAK/5tfM/N7+QADBZQYELoDGBwIOqB/SUzBOuZVIFZWWDYyy4uWGlbkfZtSRi3n6zSt8owXTda0NUshWcr9iCL24OS0MpDApCR00NYNlWkjWJFRw0ou16zNy5r1opZIRV71fA0JOPJ2coL+JOeVNdBBXZWQwJYMOQzLUZaAcLRs7tVAPuAwQgd5mtcsy1mR3adtlzZdVf4FCWjkpP2R3J5WkvbXr/R666CDJ+IL9tPtqFHQQCZ8KcS6ldW6EDxNOcGcABpjw4Lp/SzxSGLnpwE6SHkpcymLtJVtiVSLvkTKS15nRduXZfopCPatJe+QvGnhKTLgFa/aNkurgqgUTSGxbZpeNOuSNygwi9h7ZVCrF3Ieur9B6MkHcis7kmGnDRvQ4HYBtFL2ekCjevKBPVm3Y0ITmmmEhzkBP5KI/OOFtijj+vw6dj8AjupiruMoVjiFR+vUy6Learf2ccQ+gwR2ysTs3FlNPysjldlC8i6v/6e6NUySphCV++W4eKtMcBho+wwdbMjtyW2UpJtx1M9RjZPg8XX3vdiXwMcYzQk4q+mO+gXdqH51dhq/InpheXuUOpKFVxQkVYhd/cT/IXGS8FQQsStBN0LYyYRLzTnPF2iRCwtk0AQP88McnTq7cmtNr7bHxuff95skE1SvyEUa2x/gcK6Mz6wmfnTLX0BdfYB0FVlNo8RAm1c7DhCeR/rElgT8h5PuAL1dBgY3Ucwwafn7ktLlT8dg4jb+4jkmnEhyFLuNcDjS/XHIH1ZrWLTwAcO0JOjMY3M+mef5p/8CAAD//8h7ES4kBQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/967e407c-31e7-4bd8-9246-fc6dae325fb8/1
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: a42491f0-1d4a-4de7-9a31-5c20a90ecd87
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTS2/jOAy+76/o8lKgsFJLcfwC9rDY0x4KDJBiDh3MgZboVBNZNmQ5fQT+7wMpSZu0HZ8skSK/B7mHjjwq9Aj1Hix2BDW0qI22G6ZEQ5kixIylkMToOKAMKQ05oy0kMGkVjmJVqrRIWVM0GctoKVhZpjnLStFyvpJYtS0k4GjsJyfpO7lR9xZqqEQJCWzIkkMfr5YJSEfxcK87Gj12A9QgUpEzLtiS36dVnRb1SjxAAgYbMuMB+44Wina3g0FJHVn/ziSCP4Yd7fSx+ZK9Pj+VzzAngNb2Pja9LCYfSW7HqQu1slI2oigKKfO0VLIq2qqspKiozEXFs/MmiozekSP1NfIFLzgvI4HPsNmlCxc5TveOhcDkKJYO3/I8ZaTAO8+lWq14SVipouRF0eSVFIXIOTWFlBcvnpz2nuxnpGXNs0VRCsH5Q9Co1RaNfiU3Qv0DpJlGT27RD2TZ8cA6tLiJLBa6v+3Q6pZGz556t2XSENppgJ9zAuNAMugcAqZHFf5P2aH6HnDQ71Oy45DAaUh3b9fLgGqrbVD5v962enOHAyQXI/0nY4OI0Z6++UXSL0L+4lj66u9/rq759blIj4TGP75ADd5NdB7pLVNkyAc/1thexEbv0NMmPFuT25Fba0X/DoN5Cci/8Pl9wRS1OBkP8xz0OmlzYHlQ6LRM/yuyXreaXCC4cf0U9uVs26AGGd91OIzw1vfmQ8ebgGkaFHpav+Heg38Z6Av8CYwfbuo9tH1sFyQK40JG3cWBcFBHqxluwl7OYZiIVINyu5YOB7o/NPnWGwOR8OjRT9GxE4v16Wae579+BwAA//9k68t2twQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: failing-d2be4deaa4-0/b258d070-b7b4-4e32-8806-482f115ca9ff/3
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:08:15Z"
  name: nave-work-ae95c893efd789d874239c093a22c369
  namespace: nave-system
  uid: 676b65a8-eaa5-454e-ba01-491630eb8f10
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yTP2/bMBDF936MGwPRkah/lraiU4cABRx0SNHhRJ4cwhTFkpSCxNB3LyjHsROk3UQeyfd7d09HGCigxIDQHsHgQNCCf0QnSbICc8oFLxrOUkjWqrco4pGOnFYGEpiUhBaarOCiSHtW87RiRZMh64qqZNTLgrjMurInSMCRHycn6Cc5r0YDLRR1DQnsyZDDsG5lCQhH6+JeDeQDDhZa4CmvWMZZnt2nTZvWbZk+QAIaO9L+xD7TRtJ8azUKGsiEi5MV/rXsaFav4hn7Yx9fAiwJoDFjWEXfPyYeSRz8NEAL26KSXZl1fSV5VVdpWld10TXNVlTUb3N+LSJJq5kcyc/Ii2azrUvOH65vvFGz90O4PuMpekKJHS+rrBRpmaNArKq0r/OuEVUueF5e33hyKgQy/6dYEuiVQa1eyHlof4HQkw/kNqMlw14XbECD+5Vwo8bbAY3qyQf2NLoDE5rQTBZ+Lwl4SyK2MBb0iDJ+n0/H14+AVl0CMGeQwEGZ2Klvo+nV/g4tJO9i+a/hjIZJ0hRiu3a4JuzSq+Aw0P45lsjN5HZK0ldr9XP0+0mPL9mW1OOkAyxL9HNmP8GdHJxz/F2SCapX5CLX3o1TjOpV0KEFsd4b0Hp40735oHgTmSYrMdDujfsI4dnSJ/wJ+A877RH6cZULbqI4TtLybh2Yg3YdBcN9/CWWOGwi2aE47IRDS/cnkR+j1rAa9gHDtDb67GJ33lmW5cvfAAAA//+LmHq8MgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/9142c40f-7206-491a-b465-efd4e2d1b5fe/1
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:50Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: ad7b550b-2b59-459f-ad33-1939703b29ae
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVXXfaOBB935+hx2IHWeAv3hKahCbQpIEkW/b0QZbGWP6QjSybQA7/fY+c0CU5bffsnr6h0Yi5d+bO9TMqQFNONUWjZyRpAWiEaqHBHrp06HOHDELwg5C7wYBFGEdgY2R1iXVFmcmOQOVCIgs1gqMRchmExOFDm3Di2kPsBXYQgWtTwiIn5E4Y+RGykIK6bBSDB1C1KCUaIc8jyEIrkKCo7kKOhZiC7rAQBdSaFhUaIYKJZzvEHjgLHI6wP3KHS2ShnEaQ1y80Wjjh0ParnDIoQOpXUh3y93f2MZkNRMdJClrxCs+xSaCLCu0tRKUsdQfrbTmWAMvqpkAjFAQsCDiEzPH9ISc85BEhDibE8wLXIfFxEQ65aEEB/zG3E9cnISbLn4P/AbsaDGcI/RgwBtcdMgp+4OKhgwPi+57vYY/4xy82SmgN8l8w7C0UC0lzsQNVo9FfiOVNrUGdlBVI+/VgF1TSVYfvRJT9gkoRQ63tTakym+VAZVOhb3sL1RUw00FzkZeUm9+HbPPvz4hW4h+FtA6y0EGr7fewY1BlQpr+jUsZi9WMVsh6o+yfjayUNocctOnhnMZve6gV1bDamitQLai54HBaVfnWFHzf+Lca2u+tX4E/mhPNgZ+0DhqhhbNIUneLFZ8k4zQi65mT9Ppn+NFtnKyfTp3FLLm/pqSZ9NimYk93695jtLjtT57+JA+4dyNjuXvolQtOeunscx+f9SYTLwlXrLoG5WZJz7nCy236eJ3OeueDyPs0959u8rsv2D9Lysv2NltnZZpdpjg4c6P7L1kb0B7ZFOtVehFn07qvqtmiuWrH4y9e9Mhlfjn5zJOtvj0v02W+fdreXiU7J5y5y/X4Lq12X/W4l125j97046d6cn7p9u6XmZNM2O10/nU9ny2i01U8XgbCY6nYleHs8g7r07HeXqzyr5PdxVq6NJpWu5i07EycPl3R6pwnYvLxaNxzYAr075h1NwebixXUZnMGJBnct/Przw/F1CuX08fLi3iz+cGLDIw+KB74Ax9Hw3gY04EX/DYZWUhvK3O6qei6AbQ3a3NYkRexvyzKwU8/cZBaxAKU4b5SZWMs88hw0Qix7l1Bqxp9B/DhXfUPpnZTcaph/p3A8wHNeyIWqt9FRs8oLrtyWjVgXANyPut8QRlyxgroyljz3ngKAI8oy+ZM0QoWL0VuyzxHZo/+C7e6U8T/JnYHlN/Il9H8AtQ3C8ETsEaXHZS6iVJg+l2DBINTxspG6tf+HAVeP7YHUEYstgZJ5TH0FyMx/ak11U2n5gPV+SGy3+//+DsAAP//copUWsYHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/5ce921d4-2d25-4068-8be5-a2cb19d19b7b/1
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 2f3abd25-e408-493c-936d-9b8c548ef036
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWW3PauhZ+Pz9Djy0O+IKNPXMeUmhuhZBwS8KZPsjSMqjItiLJXJrhv5+RHSiktDNt9+yZvd9sydb61re+tT69oBQ0plhjFL2gDKeAIqTmubC8BDD4xMe+1UC1cksJTMx+DJKzDNVQwSiKUEihFYQJWEBoYHkeia2Wk8RW7AZJMwQntpshqiEJKi8kgQlIxfIMRShwzckzyEBiXS55NUQklC8jloLSOBUoQk7D8S3bsVx71AijRhA13SmqIY5j4KoCvoQzCsu64JhACpl+TaNE/ronYcleI3tWMKeiibY1hLMs12XE45PIHMhCFSmKUDP0Y+yCHQQU/CDE2HU94lDHD13Pt137MAgFzpYggZ6E7Zx5bsuzS/TfY7YO+D8CnnMeY7JAEdKygMMtBSZTP6R+3HT8wKWYhjb1wE2agEmcUM8O8BHAlWRaQ3YSXnjW9EM/nBpeEpZhzr6CVCj6HyK8UBrkWS4gs15frBRneFYiP2N5PcUZS0Bpa5XLhUU44KwQ6PO2hpQAYrg1GzzH1DzvvjanvyAs2DdZLA3enSSX+2XboFqwzDDbzrOEzXrY0HQo4B8VM88sChy0YXeIk2MKtcQaZhuzBXIJcsgonAvBNybgriSgNctm6k0nlJXabmunMniFerv//O+C+hNM3xp9rx/MgZ4tbRShR5Zj/6Y96Q9TfONPP6gNcXvXN7f3ejx4vEqI31QDpyvWvcdNQHwm4i+PA3+6eLp++Ph01V51w+lNt97dXDod7l4P+oO46PXIJ9bJHupJtrnlIpbZ9awzTjsf2iqeeROe5nSgkkHHd9wRLFZq9JFcr3vni4Vskwk4ubi8bLhPd42ri2d9H0yDaf3pwpvcvl/403C5eZjao3rylFwMLsftCbzX8fCZBSy7SjeDryuCJ/WHxkW8sePx13rfe3//YUIeHtZOp73ujNesyNb2/fV03eglZKNa3mNIuq5XxKoY2l3V7l+dL3Pnah6PQ3HesgerfHSuiu6X8eiZX2ziu4fGfw/0OAQiQf8VFS7rYVE2A2U6ezgeu7KPVYsqV87nH1P8qatWJ/5YgFEFbriBGzRiL/ES7PqtXxaPwEqtcklP6ryG9EaY177AzwWg7zSGhVD1Q/F3QPB8U87jP+dGGj+QhhW7Fdqx3UjClt10Y+r9Xo+cTnE3rCQIzghWKLJrSAEHonNZTS5N5t299WAhDpoOaUgFxwb/sbXyH/2wi0fyTGOWVfP2BUG2vJB5Wj6rUl0DSA48el+ostPJbh4ef7SfWtvt5xpiKZ6ZVVjjVHA4I3lax0JENtrzkmKWoe3n7Xa7NYO7KkVfVOb8goTMBZ6VZbvLOSMVyYYatgS+6Usxx+ZeoN6ulYnn5SPLZoOCQ5XlTOaFYePgeoCib2VR6GcVK4HW9k5SeUJ17u6wawqZZgmDsnKno1XcpVgcRHv3JtQ7o4xCUKxhuNfXy64d3urMEHC8Er2gJC/DGQM35gqc9kr7lCgqjdHCM9MmJqMEgBq/HxKJBYyqIHc552XH/Upup5j8t+RWdcVvJzYATPtZNRX+BJSZecfA6H7o/RNYLy9oGutCVVOvSmO4W9lut//5fwAAAP//wKkzXyUMAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/9de879fe-ecd7-44cb-82fb-b37f59e2b159/4
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:59Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: dcc12a38-e44e-4951-bc6a-8e9350d383db
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUQW/jNhCF7/0Zc1xIXkmxJVu37R6KHtpdxEEPW+QwJEcKa4okSMqB19B/L0g5jh2kaU5F9yaR4sz3hk/vCAMFFBgQ2iNoHAhaCKRRB58jdmVTMaI6LyBLu94ij58wckpqyGCUAlqohWCbpmJ5UZY8X1bFMmeiLvI14yUj4rxuVpCBI29Gx+kPcl4aHQ+WsXJPmhyGtFRmwB2llzs5kA84WGihKqo6L6v8prwrNm3RtKvqG2SgkJHyM/ueFoL2H61CTgPp8KwkwZ+2He3lqXmZV/qhqmHKALU2ITW9LsYfiO/8OEALgq2LzWbNxJo3Tb0WneDUVHWxWtabm+XN6rKJICX35Ei8Sl4uNk1VNetvl0fO2Pn1LVx+4ymK2vDmZsUKtixXZYHdqlx1y6JhfIm0KWhdX554dDIE0v+CMWXQSY1Kfifnof0TuBp9ILcwlnR+eskH1NgnxIU0HwfUsiMf8kfjdjlXhHq0cD9l4C3xOMS4oQyK+Pz0dax+BLTy2QL7EjLYSR1n9fvZYtmVMf/peozOBSkKcV5b7OhqWMFhoP4Qt8jtyW2loE/WqkPUexoyWgnTlP2fkB6JvYLkGPIFjuHBOPk9tV3s1j5exCXsrVH0s9RC6v6/whVklTmQexEQabAZOKPolrpEYOUvzoz2LTHPSj7PpouC4NyLhAyxqh/ZX8RPZjodiISS0yfOzagDvIvvfop+nfV/sXP+HME6Y7FPWF+NknzWr4gHuSd1+OLsA8bo8y/X0mRNepS6vx0VzYT9SfZFAkL7TOPhyo7XnBCd8P4C0TwvC9xPU3b+AT8b3cl+5nqq9asgHWQnyUUB72/24UWrD/FuRisw0PZsnSOEg6VXLBQHeL3SHqEzqV1wI8VMIiV+S6njorYYNNjHZI+KOiLBkO+23KGlu7nJV6NUGtnb2t4y4IXo6F42/04/guwUvgHDmIz4pGP7tDJN009/BwAA//++8QZy8AcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/6ddb972b-011c-4204-bd60-8bc1beecc675/1
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: e3d3653c-31af-46dc-8393-15a55fa4e146
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVXXPauhZ9vz9Djw0Gf4A/mLkPhQTaQAiJE9Jwpw+ytE1cZFtIsg3J+L/fkQkUets7c87pwzlv9tbHXnvttZfeUAoKU6ww6r+hDKeA+kiqXIA0sE3tGHzL7BomajWLkmOid0QgWJKhFioSivrIMeM48H3HMD3iG92uYxl+FFsGMT3b8QIn9miAWkiAzAtBYAFCJnmG+sh1bNRCK8hAYNWE7BYiApqfhyQFqXDKUR/Zpu0alm041oMZ9E2v37OXqIUYjoDJPfQS2hTKDmeYQAqZOhbSYH9fFVAm77ktYxOtoy6qWwhnWa6anOd3kRcga1mkGgBgK4ag1+thywbcNaOIWphGca9Hac+OTpNQYEkJAuhPgVvtwPMsq7c8PXJEbZz14HSLBF0SCXBMIPB8v2u7GHAXA6au5fUcz++53hmOSiRKQfZTFE67a1t24Cx1/XGSYZa8gpCo/x9EWCEViHbOITPef4wUZ3jVIGwneSfFWRKDVEaVi7VBGOCs4Ohr3UKSA9Ec6gWWY6q/D7v17W8I8+S7AEoLtdBBfuUx/K6vuoXWSaZpHOZZnKxuMEetM8X+qnN5ZlBgoDSVIY7hjEglsILVTi+BKEGECYWPnLOdTnjK/w+qpxDjgilU163/V8ZJxzAD2i4t1EdVbzO7LIeBl42X17OJObm7fUkl2brbu56QF5UYMq/6tNyMndfnq3xwHb7Ms/Xufrb1HjqTzxehyKNFNHH8J3v7adAt3c66fH7hU+f58WI8Le/s0fh2DFebJIwKe+c9zu/UPZ9cXS0eB+7Vy5fFekWfohXxbl+/3bkWXbC8XFeOF7CZ/HI9DzcXt8J6ggDIs3wgQzV1p8NyMM5HE+vRXfCBw9f2fPjkyPm8UqE7fXitytnIVWYs/c7oo4iqb/fMCsahuwxuwvS6ujFFYc0Xu9XI/0I2lfnx2V2IdRrfpxfV5YBOgsxXs0G1qXgxy/PZdjAtt564lKOL8j7cXD/++6T3IRAB6nc0vumHQZMVSD1L10MWzb/Fn+JJOKKXVbm8TGFR/eTEGrRYsOl4jmdG3bgbY8f1f6+mWkjtuI7ccrwpAP2PxjDnstMI7Z2XS+As3zVW93cYiu+znybZPWC6C4HkGZWo39Pez1lCsGwcXgIDonKxNwdFXqZHH8ecHxPVmhRIOcMa8vlTxX554oCC5JnCSbY3tTeUpHil8aaJELlowxannEGb5GkHc9630LHKFGvr+VrXda0d7eBeewvaX3Z4yT5TyFQSJ9CUshJ5obGcPHXasZtzKebye4oPP5D4QdNXcIoVhMdGvB0U8WNDNIHnkf4bivMmnRIFaEMHRm8ayxbafLRL45VWimYoBqARJuuQCMzhYZ9knjPWiO6P1Cab0fzThWmV3GZ7if0VUHo0zoHR42z8E1hvHk6FVdEI+lBGeIjUdf2v/wYAAP//iLtl26kJAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/30ff9883-07c8-4431-8bf1-c0723793f7d9/2
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:53Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: d2faaee7-6562-4040-89a7-48987957b21a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZnpDQ0FTYWdBd0lCQWdJVUw5S3l0cHU0MGFPNDBRVmxlbnZucGxsWjJwQXdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNRGt3TmpBM1dqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUllEWjR0MElTaFc0clBDMVpDTnFyVEI2Ti9MTE8vXG53SDltRjBER3hqekxRdlA4Z2pMRG5ocWlIOWs3MnVuQlRieFEzUCs5TU0wa0g2OVFIaVJFSDN4eG8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVFobkhxVnMzXG4wakd2bStRVGhJejF3bkpQWEVjd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ0xmZ2h3d1hEb25CMFYyR3pHRGxNXG5Zb2YzL3ErYUNGYUhQUDNqWit3aE5Ja0NJRlJiekpqcjlYdk9EbFNSQXdmSzVJb3RuWGoxRXFJWFg5WVNFSExGXG5OV3J5XG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJ0b2t5byIsImNsdXN0ZXJVSUQiOiIwMTMwYTE1Ny1mMjZmLTQ3NTctOGRhNy05MTc5MDgwODlhMTIiLCJpZCI6Im5hdmUtd3RlY3loYmJuNHRsa2M0N29mcTVyNmdxIiwiaXNUb2tlbiI6dHJ1ZSwicmVuZXciOjE4MDA2MTYxMTEsImV4cGlyZXMiOjE4MDEzMDAwNjN9
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUt4RHliSS8wNjgzRkpyZFQzZXAxbGZsV3Z5a3g2TThacTJ0bFl0aTZxSFZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbmZoK215SFZBMUhYYWtrTEhIaWhmRm11dnVYWFptZkRoZmU0RzlHeE85L1F5d0xGTlZxbApaRU52SGkvNGFmU3hpTTlsQUhxMUx3NTZJdjFLVWhiQWJBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklqQnpjbGsyUXpCeFNXTnZORU5uUjNaalkzRnhSRkZSY0c1TU1FSXlNUzFZUkdab1NHWXlYMjF2VjNNaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRNd01EQTJNeXdpYVdGMElqb3hOems0TnpBNE1EWXpMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUk0TkRNM01qQXdNaTFoTWpReExUUXhPR010WVdReE9TMDNPR1poWVdFd01tVXlNRGdpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRkM1JsWTNsb1ltSnVOSFJzYTJNME4yOW1jVFZ5Tm1keElpd2lkV2xrSWpvaU9EWXlZVEl3T0RndE1qUXlOeTAwWWpFNExUZ3haV0V0Wm1Wak56RTVNek5oWW1VMEluMTlMQ0p1WW1ZaU9qRTNPVGczTURnd05qTXNJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFhkMFpXTjVhR0ppYmpSMGJHdGpORGR2Wm5FMWNqWm5jU0o5Ll9iOF9DZEpYQlNPWkJRUG9yVHpNaXJ5bVJfLTQ5T3ZkVDVPTkFPd1NmWm9ZLVB1WU5ya3lBaUpaMC1tLS15MmVDOUhSc0k3ZkRrTzdfanpEb2ZYLXN3
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: 02dd944a-1e9d-4a5f-8062-99813030fddb
type: Opaque
---
apiVersion: v1
data:
  key: STM2Nko2N1ZYUUQzTlZKRE5OV0Y1RVRZWVA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: eb9b592a-b233-49e8-b34f-4dc8de7ae54c
type: Opaque
---
apiVersion: v1
data:
  current: ZTg1NTA0MWQyYzRlMTI5YQ==
  e855041d2c4e129a.x25519: IGSJ0Qx/mKsaXREtoNOhy1zwBSJK4472GgKPDbxlSGc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:current":{},"f:e855041d2c4e129a.x25519":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: ab3fea30-20c0-4406-8b7a-ca7ecaa1c07b
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RSvW7jOBDu7zGmDERHsijZUne46ooABzi4IostRtTQS5giCZJS4Bh69wXl2LGzWWwnzQzn+5nvBANF7DEitCcwOBC0EJQmE1lHdb0pt03NWQ7Z0gwORZqI9nC0kMGoemiBODZNueGsI1kzjmXHuqrirBOyqZBL0XUlZOAp2NEL+p98UNZAC+UmLd6TIY9xKRUZCE/Lz7MaKEQcHLSwztc1K9asLJ7zps03LecvkIHGjnQ4M59o1dP06DQKGsjEq46F+nvX06TesQu2fePbCeYM0BgbF8z7XeIHiUMYhzS9Xm95VxUCq3xT1JiLddVtG1HIssqbLr8F6UmriTz1XxNflQ2vN9uX2ydX1uzuBLcjgZIkXpblWmJZ1byqZd4UNe9y4lXBRdlIlLcvXr2KkcwfWMwZSGVQqzfyAdpvIPQYIvmVdWTY+w8b0OB+YbhS9nFAoySFyF6tPzChCc3o4PucQXAkkoepoS326fsynbafAJ36CMBUQAaX9E3XcpFYHZRJDv5jjVT7J3SQ3WX1d0ezhvWkKSYXdyjpzsPoMdL+mFrkJ/I71dPfzuljAvzV+o/A9yRx1BHmOam8KDpzO+u6pPvfnkxUUpFPtPbejinAN/GHFsTybkAX4Ar78AnxIVEaXY+RdlfaJ4hHR1/QzyB8qrQnkHaBi36kdGTS/dNyRg/tciCG+6R0ThEg6jsUh53w6Oj5DPKf1RoWwSFiHBefLyp2l8o8z3/9DAAA//9UkIxZRgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/e4a99374-bef6-4a3b-b554-bcf95a4fcbb3/1
  creationTimestamp: "2026-12-31T09:07:44Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:44Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: 59cff0f8-3c21-447a-abaa-d676d9672296
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:57Z"
  name: password
  namespace: shop
  uid: 2959d13b-b341-456b-a85e-5185780e8a76
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T09:07:54Z"
  name: site
  namespace: web
  uid: 9a2e2700-f4dc-40f2-b61e-e50c4ab23229
type: Opaque
