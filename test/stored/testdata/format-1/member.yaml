apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzW6jMBSF9/MYZ22kIXEYxrsqbXZZUdE/dXGBC3IDtmsbojTKu1dG2Z5z7/edK3rrJ4pQucCsOyhsGylZNmXW/G3KTDZyl5W0abO+lPxvm5dF0bUQ8LzooK2BQp6dis3yBQE20WsOUB9XLOzv/ZJD4KRNou+t6fVwJLcigp19y1Bo13giFyBgaOLgaC067mke4z2FAjnn7UIjBKzXg06C1jNF7tajqBeGin5mgRA9RR4uUKjYL+wr3fGDc+MFAhMZGthD4Wz9KaOBTdJY88gjx6SqqGcIODvqdmXUG+nCkarzSw2RNsf0o1AX7/P/Vh5k87qHQEOBR20S4q0enuuDyX9230+4fd7+/AYAAP//8rcOv3EBAAA=
  creationTimestamp: "2026-12-25T18:44:02Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-k62vj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:02Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 3b44e4b8-b0b8-4b45-8a2c-f84e731866dc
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
    uid: 70de8661-3f95-4484-ad9d-b1d5b5c3a9ca
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzYrbQBCE73mMOo+Mfmwkzy3ZhJA/FtY4OYQQWqO20rE8I3pGCt5l3z3Mrm9NF/V99YRT0Asl2MpgkQEWjulU75qy4Ho3FNvGUdE3ZV00XVPV/Ynbdt/CgH1S4Qj78wmjhmWGhfbkNrSkP0HlkZIEvzl3cSMBBitrlOBhsVYwOIvPsocw8Tvxg/gRBsoxLOo4o8LE/WsQYeDpwnGml+gf97cPLDytbKMkLrY72rZDVTd7brv9sOsa15dlzzAIKqNktVOmxMNLPcnKsEkXNohJKfF4hcWBdWU9yMBv53m6wuBCnkbWbA56LmhknzLUv+eJUx5xOwzmMInLlI9y/6N8PA70/TjBwAWfcsvi6wM1x+sHPSx3HQx6ijyJz5Dprvrk/v7+st5//obnX89v/gcAAP//NRvXG5wBAAA=
  creationTimestamp: "2026-12-25T18:43:57Z"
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
    time: "2026-12-25T18:43:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: ceaf2530-e25d-43ca-b302-38312bfe7797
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
    uid: de5687a4-75bf-4875-9abd-8780ea9a7d39
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQW+jMBBG7/szvrORFoKy2Lfd7TW9oKaHqoeJGYgTsC3bgNIo/70yzfU9zfvmjt6FiRJUKTCbDgqyLGXzZ98VutNlUVfNrmhkKYv+VNey+S13knsIBF5MNM5CoSrW7kueIcA2BcMR6uOOhcPTLyUErsbm+n9nezMcyG+J6OagGQp6wxP5CAFLE0dPm+i4p3lMTwqFM42JOwi4YAaT8zow/SBLySwMlcLMAjEFSjzcoNByWDi0puO/3o83CExkaeAAhdWFa0ED2zzi7AuPnPJQSz1DwLvR6K1xrGofD9Su70eI/HHKNwqXujL/Zmr2+jWLE0Uejc2Jy1tYB32oPU8zHp+PX98BAAD//z/XLb5vAQAA
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-wdz9h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: 9119876d-cdc1-4283-8919-fb44980939ef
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
    uid: 43132ddc-ce8b-480b-957f-f42fedd39d14
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPQY/aMBCF7/0Z72xLmAAtvrVF7QW00kZiD6s9DMkka3Bsr+0EIcR/Xzni+t7M983c0fk4UIZWAqNpobFmXq4r1cjlgjq5UttKbjv1S6pNtT0tWnVqmCEQeTLJeAcNJc+r8HMDAXY5Gk7Q73dMHJ/9pCBwMa7Q/3rXmf5AYUYkP8aGodHM8UAhQcDRwCnQXLTc0WjzM4WGpdizXEDAR9Obwm8iU+Z2nslmYugcRxZIOVLm/gaNmuPEsTYt/w7B3iAwkKOeIzSuPl4k9eyKxbsdW87FVFNXHg3emmZmHJerkA5UX9+OEOXkXHY05Hn851u722d6hcCJElvjCiJ87W6T/b//81m94PHx+PEdAAD//yvpQmdwAQAA
  creationTimestamp: "2026-12-25T18:44:09Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-j4p76
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:10Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: 5ee2531c-20af-4193-9f18-1639b0d1bcee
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
    uid: f04256b3-3a8a-4145-93d9-14bd23a1b44c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzPsU7DMBgE4J3HuNmRmpC2xFsFEks7BQoIMfxJ/limiW3ZTqpS9d2Ro6539nf2Fb31I0XIXGDSHSSKpuupKp8yLqsiK7tNnlXlep1tV7Rucq4em44h4HnWQVsDiTz7Ld12AwE20WsOkN9XzOzv/ZxD4KRN0p+t6bU6kFuIYCffMiTaJR7JBQgYGjk4WoqOe5qGeE8hMZBXnCXReq108lvPFLlbzkQ9M2T0EwuE6CmyukCiZj+zr3XHO+eGCwRGMqTYQ+Js/SkjxSatWPPCA8e0VFOfPursoNvFOBalCweqzx9HiPTkmO5IzFs31e1+T59/Kwg0FHjQJhFvu937Pka1ei2+cPu5PfwHAAD//yZCs5xwAQAA
  creationTimestamp: "2026-12-25T18:44:09Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-j4p76
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:10Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 2bdfa948-e492-4d61-9455-70a5b1e93bde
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
    uid: 40a926b8-6c4e-4763-9161-9532ca0f0058
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzW6rMBSE9/cxZm0k4JKmeNemi1RV1AUSVVR1cYADcgK2ZRuiNMq7V0bZzs83c0Nv3EQBMhOYVQeJLC2zLZVFkhXtJinStEjKfPM/aRt6ovK5ySjtIeB4UV4ZHRtJmTf5LwRYB6fYQ37fsLB7+EsGgbPSkb4zulfDgeyK8GZ2LUOiXeWJrIeApom9pdXouKd5DA8VEiPTovQAAePUoCK/dUyBuzUT1MKQwc0s4IOjwMMVEhW7hV2lOn6xdrxCYCJNAztIXIw7JzSwjitGv/HIIS5V1DMErBlVuzLqvLD+QNXlq4aIl0PsSBzpda9OH9f6WMf7DXkelY6IfXHqt+m7+7S7Cfef+7+/AAAA//+G9ANacAEAAA==
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-92b2z
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 10917a94-14c5-4004-9253-cba6a98b1a0f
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
    uid: 0c71804a-5b31-49a6-9f77-8e157e47d2ff
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQwW7UMBCG7zzGf3akJs2W1LcVRaBKRUCkUEAcBmccTBPbtZ1U2dW+O3K0lz3wAL1+I3/j+Y7QLkyUIEuB2fSQuGJdqupGFax1XdS8uy6o57eFvu2vdjuqblSjIRB4MdE4C4my+KsPVQMBtikYjpA/j1g4nOdLCYEnY7P9nbPaDA/kN0V0c1AMCbXhiXyEgKWJo6dt0LOmeUxnCglPc+QeAi6YwWS9CkxpQ5aSWRgyhZkFYgqUeFgh0XJYOLSm57334wqBiSwNHCDx4sJTQQPbvMTZOx455UUtaYaAd6NRm6Orah8fqH351kHkH6f8RmLuvvPHz8+L637kQ39T5NHYrFgf75+1m9rV3a04if81aVkFTpdB4sZeYY09ddeP7n3958vXw2UNivfL7afpQ9OoPU6/Tm/+BQAA///RgBACfQIAAA==
  creationTimestamp: "2026-12-25T18:43:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-jfz28
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 0ef1c26c-eff4-4e53-ade7-f9d055a26c8f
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
    uid: 38e1eb77-3d8c-45b1-b4d9-78b6058c01e5
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: 8eb27e28-320e-401f-898d-30a097d99554
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SSTY/TMBCG7/yM9+xITZu2qW8LbUEslI+2IBZxmCST1DSxLdvJsqz631GiZelyWAmkvUUT+515nvEtSuMaCpCxQKsKSJRJPB/NOY6yhOMoGaVptMiSaTSbFjxJJxlxwRBgHZxiD/n1Fh07r4yGRBdD4Kh0H/TC6FJVb8lCwLE3rcsZEvlQbsh6CGhq2FsafhRcUluHuyokbE1KRwfyBy4gYJyqVN8kd0xhKPngKHB1A4ktu47dVhV8YW19A4GGNFXsIHFt3DGiinUfbvSSaw59g7sPAWtqlfcph9cfwo8LGpWj8RiinzX0tySWV/nKXG1/XjaLlxDIyHOtdB+yMdPVq3W7POjqiJN4YhutLWgY+XEb+9/H/kfCrrq0+XSRrXTz5YGE5/a7Lrpl/H49PIEzCXu9Lyfqs7H20+4RCZt7wAcS7rn9H9xa+czoc1CT+X7Hf5F+ZCre6X9d+DV1DBmN42SepJNZkp7hz8Kb1Wy/2zTrtsXp2+nZrwAAAP//tvhvhSUDAAA=
  creationTimestamp: "2026-12-25T18:43:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:53Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: f41707e1-b4e1-4088-9b45-65de383baede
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
    uid: c056b3e0-9211-43b1-b0f8-d797da338cb8
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: cf7f79ce-aa0a-4394-b2bf-8942c59456e9
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: 6ef279ca-de31-4859-8947-4df3274c3cea
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW2+juBcA8Pf/x/AzSAkJub3l0qQNkytJ2/SvFTJwIA7BdoyBkFG/+wqmW5Xszuy0ElX31cQHn5+OzyHfkcdEiCXq1RUUExf1UAOctuvYLdXpNLtqE3cbqu22m2oHPK3WAE/rdGtIQQISEhFGUQ9pajd0LwIpCKgUBCLU+/93lIB4eZ7UkYICQvPoQ0Y94s8wL0JELBYOoB5yiuUQ8wgpiOIQIo6LBy54OD7Kl1XUQ9hlXIKLFMQE8QktLVEsSQKoJ0UMCoqkwBL8DPWQCSIBYRIX+pwfM6SgEFPsg0A9lDIRqNgHmr+F0REcQeZvMrEHSEGcHYlTxLjXmjyaYTN9uEdKfmSZ7+mhScMYGwfZca3OEinIxhEcCS0O213D0RdJejPV0bNSGYrDVJbSr6Vi1Lf9ix2vV/vJuaxy3u6XyzHr1sQGV6oiAEtQGS1Se4X5sfxLmGHxkwX9oEmkzWLsdri63lglk6V+0LwRpuHy9lQ24Q1+qFvmoJmReZUmAXD5ToyPVIkBwN+KPI23+kSLYiHPs5JI8C1wp7xxYVtzXhbp37f9dns8vDvMaZUiIQgf3kkye9nz26WR4jxO/Y3ITI73w2Vyas7IpCSy8Lb10yR+oOfLU1nkcoNDYU5GC6cmqxQRwJmQf7s3zI7ySvglzLrY+tsX57pM+NjvjxPDcuglK+cOddWJJ8N0I+c3VeZepCjUiLig4pdyr/qyXLePNren3mE1f6rf9Uul0Zhu4kXWTi/RYndVGkNjubUG7dvbdVgpzx6L8pj5JJOfjpl1/UKJtXBboS7LJs2hkZ5XnR29aPsqTSQOgKosAfGVXIy7ud7g+kg13Juyy/jyGJ0y3R0aNb9Sl70AUFOcqR9psZt89wPO3t1qX2m8HTyyQF9oNGqVaPq7zJqQSRtOtF+mOR5sTVst7+77caVTOOYulu8V2f616f0UXR6n3/aPImyP7BKFPahlQwyPu2VrVaZ4MrPZ4O6hM7Z1q6DwBYt5/l3Ji/z+WWYE/Miy8MeB3tC4r+v/3bK5nZDgsAtnRi24GswwDw/xyczkZKV/qtVn15GhBpvF470VjQZe+cPWWGpra5+soHtlkw1PI/vYGm/Ow6RkY2Pp7H+KM2V2WeXA7H/l8Agl0f5rzafM1equhmXTIoOrPuwGneWJ4/VU5sFfD5/3l5AX76nYS8SUEuqr9Y7e1Wsdu4a/0l8DL3xiJ7M/S7vftldt+mHeymgTzEx46PmP5//9GQAA//9ypHOQxxAAAA==
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-9mdzr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 3ec7dcb6-c849-4a93-bd74-8ef203ef2890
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
    uid: dee5ee7d-291f-482f-984f-b370f341c294
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: cb3c35a8-af8f-44ee-a910-ba934336b475
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: fd6fe07b-c26a-4bce-8998-dece54c63ffc
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: 0c34626d-cd4f-453d-905d-6f6f78af23df
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: 46b52ca9-11aa-462a-9d39-f46f2c70ef08
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: 22ba7c3c-f89c-4f7b-85fc-8e89b057ab31
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: 8bede89b-57d4-4fb1-96ae-00f5c5a9a373
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: c7907419-f473-488b-a5ca-7fa7e4e209ee
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: f32d7a38-b486-4e19-a34d-73cc7e3f9ab7
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: 592450ee-307b-4632-a6e1-7ce0571a5b15
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: 2e6b48c1-b86e-4add-b213-612f34594206
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: c7ae8459-9f98-4105-ab2f-24b1d5b10ea6
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: 14eb235e-f110-4987-b77c-2f1ad2154b48
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: 025d47d4-2fb3-4946-9e81-9726c130a044
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOUUvDMBSF3/0Z5zmBVefW5k0UdOgQKUxBfLhtb0psm9Qk7Rhj/11S9nrOvd93ztDODxShMoHJNFDI7ze8LfKNJFrncr1ilnm21bLR2Sovcl1UTQUBz7MJxlko3Mm2+xs0BNhGbzhAfZ8xs7/2cwaBzthEf3RWm3ZP44IIbvI1Q6Fe4oHGAAFLA4eRlqJhTVMfrykUvOt7bmRFdQcB501rkqP2TJGb5S6amaGin1ggRE+R2xMUSvYz+9I0/DCO/QkCA1lq2UPh6HwnqWWbTM4+cc8x2UrSDIHR9aZeGIfb9Rj2VB4/DxBpdkw/Ct2Xfn0x+99DpwcIVBS4NzYhdrn7eMveZfEsd7j8XG7+AwAA//94VSq0dAEAAA==
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-gkqmf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: 856e7986-aa48-40ee-817f-df10898f9bdb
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
    uid: 21fa20e3-efa9-4531-8b11-97d9a51a9af3
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQwWrrMBBF9+8z7loG55HUtnYhpatmZUgppYSJPXJFbEmRZIU05N+LTLbnzpw7zB3K+oki5Epg1j0kXtaqrlSzKaqqLot1c2oK4tOmUHWtuOurrqlWEPCcdNDWQGJVDDG5CwTYRK85QH7dkdg/85Tnz9pk+84apYc9uUUR7Ow7hkS34IlcgIChiYOjJehZ0TzGJ4VE+CHfcw8B6/Wgs7/zTHFBhqJODBn9zAIheoo83CDRsk/sW93z1rnxBoGJDA3sIXG1/lzQwCa3WPPKI8fc1JJiCDg76m5xHP6vXdhTe/04QOSTY96RcImPZTmUl63KTzhR4FGbrHgP8/H61nyWvzuLx/fj318AAAD//8+s1F9wAQAA
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-gtvpq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 64f87f95-7780-49b9-aeb5-f88fecd7c971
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
    uid: bfc4bf78-07d7-48d3-b1ab-a8a0e4084016
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yTT2/aQBDF7/0Yc15LYBxsfMufBhUaSGsB/aMqGuxZZxW8u91dTE3Ed6/WRCiW2qSnqEe/nXme99PMI3BlKnSQ9hlsRQEpDKPeIBzwUdBLRoMgorNhgOvhWRAixhEmw4IIgYGhWlihJKQQBb94HElgQNIZQRbS749Qk3l6r/vA4EFI736pJBflDerWwqqtyQlSyFu5Qm2BgcSKrMb2wd4r/ST5L3JOyNIXKSNK4d1zQ+ioaIucqAlSZ7bEwDqDjsoGUsjI1GQyUdC51psGGFQosSQDKeyUeQiwJOm8qbyiDTn/qww5AQOtNiJvPZZhpO0NZrvVEpgf2PmeFCafw3q/QFs0kykwWKOljZDeYlpf1tc6ULxMcjiwvyGZneJ2kJwo2Gf5jzTeKPsOvWMQ9qM4SgbDKPkXHF+bvZiO3Yc9VYsujotsHtwOAhm6u+ULODLKDbkuC9tqL++GRmt3yhT/027cTpdFj/fX1z8vVl0Yd++dni25td8+LVoYpVFbDSmgbm/gz2yuSG9UUx0HesanOOmv3M+b7s/rfO53dbzIwnNcfDRdPivbTGbjL+P5vG+OWR0a3xIXyWjE42idECU8XMPhx+Hd7wAAAP//bP/h+8cEAAA=
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-xf74n
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:01Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: 640323f9-0893-4e56-ab65-2aa74a86deea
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
    uid: a273338e-aa60-45e6-848d-4928a047dc0b
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: 5b6658b8-09a6-4028-bc8f-ca76a93fa9ee
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: 10e2db9d-b62a-4126-972b-434a73117c83
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: 15372d3f-9973-4f8c-ab1f-255f28b39e86
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsW6zMBSF9/8xzmykEOBP4q1Khw7NhJSorTpc4OJagO3ahiiK8u6VUdZz7v2+c0dv/UQRMheYdQeJtqqq7a4oss1hv89K2myzpq04O5S0L5pmV5ZUQsDzooO2BhJ5Vv0u8T8E2ESvOUB+3bGwf/ZLDoFBm0Q/WtNrdSK3IoKdfctJusYTuQABQxMHR2vRcU/zGJ8pJMKP12bQRkHAeq10MrSeKXK3XkW9MGT0MwuE6CmyukGiZr+wr3XHL86NNwhMZEixh8TV+iEjxSZ5rHnlkWNy1dQzBJwddbsyztvShRPV18sZIo2O6Udi8G+3gzvW3aX/gEBDgUdtEuJdhfbTqrxwO4vH9+PfXwAAAP//2Wb2unIBAAA=
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5qvt6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: c5552733-0988-4a02-bc5e-94a83bb744a4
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
    uid: 47533ca5-76f8-4a07-9a20-2adbe91640fd
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQzY7TMBSF9zzGWTtS89NJ4x0dNGJKKyEiFSHE4ia5CaaJY9lOSqn67shRWXTBA8zS59jfZ50r2tEO5CFjgUk1kMjXSZ63VEUbatMoy4p1VFGSRptVkaWbgiuqEwhYnpVTo4ZEHLnm958GAqy9Vewgv18xs733cwyBk9KB/jzqVnUHMgvCjZOtGRL1Eg9kHAQ0DewMLcWZq3sCCac8Q2C0qlMBXFsmz0HsWZP2kN5OHK57NfO/k/OWPHcXSJRsZ7alavi9Mf0FAgNp6tgG02hPEXWsfVDoD9yzD9KS2iA1Y6/qhXFMMuMOVJ6/HiHCz314IzEV8edfab9/bl9fIFCR417pgND7j+vy596uom9b3MT/tim5tuwfh3FL9oZX+ZJcnny2277u6uxxlU9bk77M09Ocrw64/bi9+xsAAP//xe8Ygo0CAAA=
  creationTimestamp: "2026-12-25T18:43:58Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-sdxzd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 75277fab-8af3-4495-ba23-8094389ebac2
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
    uid: 4b255d75-28d8-493a-8e50-f66bc3d829ce
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: 1b1502e4-6955-42cf-9492-5e093c07d962
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQYvbQAyF7/0Z7zyGOHUTZ25pAj2UHIohDZSyaG3ZzMYeDxrZIYT892VM9qj3pO/TA+0oAylsbjC5BhZNWTSbuimy1S6nrCjXnO2a8ntW7rhclXn9o9gSDIRnF93oYZFnqt0gMGCv4jjC/ntgZnn1cw6Dq/OJfhh967oThQURx0lqhkW9xAOFCANPA8dAS0HBvRJYRKcMg1Fc5xK4FiblBgbKnrzCqkyc1tXN/DVFFVLu7rCoWGaWyjW8D6G/w2AgTx0LLG6jXDPq2GtS+CP3rElaUZukYexdvTDO6yLEE1W3v2eY9LmmG4uD/LmEi5zefk4TDN4pcu98Qmwux/DrY99mv7dXPP8/v30GAAD//8cX4g93AQAA
  creationTimestamp: "2026-12-25T18:43:57Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-ttgmr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: d84d6cd4-091a-482e-9d83-89e8081c547a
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
    uid: 43c1d6db-9661-4e43-a452-be3318347239
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzWrrMBCF9/cxzlqG6xsnt9GutIWWNlAwpH90MbLHRsSWxEh2GkLevchke86Z75szOi8jJehSYbItNNhs/rcNc2Eqaotqs9oU225FBdHalKa8McaUUBCebbTeQaMs2mY2AxTYJbEcob/OmFmu/Zz3B+sy/c67zvY7Cgsi+kkahkazxCOFCAVHI8dAS9FyR9OQrik0oqeDdT0UvNjeZn4jTInbZZPszNBJJlaISShxf4JGzTKz1Lbl2xCGExRGctSzQOPo5VBQzy5bvLvngVM21dQxFIIfbLMw9v+qEHdUH9/2UPnllG80Xl+e4van6+VkP6BgKPJgXUY8pupz/f734Tg9J1y+L39+AwAA//+q2iyWcAEAAA==
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-dcvbl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: eb67dcee-b4ad-4636-9f3a-aa5b1b18bbb1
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
    uid: d84b9c4f-7efa-43ec-aa69-5e1cf77ef919
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SR327TMBTG73mM79qR0j9rU99VrRAIhhDuNjSEpjPnJJgmtrGdVGHqu6OECVEJHmC337F/39HvPKFyoaUEORPoTAmJnGi5otkiW643nC3LRZHRWlM2L6/WesOblc43EAjcm2ichcQsq3zRVxBgm4LhCPnlCT2H53k/g8DR2JG+c7Yy9TX5CRFdFzRDQk9xSz5CwFLL0dM0KLmirknPKSRicoEh4IKpzUjXgSlxOb1IpmfIFDoWiClQ4nqAhOLQc1Cm5K33zQCBlizVHCBxcuGYUc127HB2zw2nsUdRNdZ41xg9MW7nSx+vSZ3ubiHGhdP4R+IDebf9vnifH809BB4pcmPsiAiZ1TuV7x+u5jnO4n9KFOvA6dJHnLKXJ2NXmOHQVXR4+PTtUka+ahWf2sPbbfd6klEH13lIkJ+O/m83e/aNG9rfC/3lp/yTvzxH3Rt1P9x8vqmG4nTp6Id6fPfT5x+Xxd0B56/nV78CAAD//zWJBlGfAwAA
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-fp8vf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: 0aa46a13-479e-4d38-a7ca-2d57c9e96c09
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
    uid: b8942e18-7275-4196-ad20-e56b67a60ecc
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: c259b12f-ad5f-4b39-a864-733b0da77d35
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: 8baa2c69-e097-4472-8454-f752da10dda7
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPQUsDMRSE7/6MOWfBhtbd5qqCIL1IRUREXrMvMXQ3CUnari3975Klt/AN82XeBSakkQrUQuDgeihI7g1JKZuO9LpZ3tO66dqVbjrzsOraJS+kZgiwL8lxhvq64Mgpu+ChcFxAYO98FT0Gb5zdUIRA4hwOSTMU9IxHihkCnkbOkeagZ0OHodwoFHJJ5HvuIRCSs65+oBNTmVFNC9s/KLzHnkodNZInywkKp5D2DVn21Rf8Ew9cqvP2EIhhcLqWt/Y16tV69+zHT4g6r9SWwm8b5Pmtc9vz9AOBHWUenJ9PaKfjybzIj81pwvX7evcfAAD//yx2TgZHAQAA
  creationTimestamp: "2026-12-25T18:43:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:53Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 2edfa222-8ac9-40a9-875c-8f65874e12ce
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
    uid: db04be72-5a2c-4799-ac53-1c42a0fa59f5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSQW/aPhjH8fv/ZfzODgo0gOMblL8EnbqpZaKHaZqc5CG1YuzUdgJpxXufkpYDh2mXadrRfqSvH33kN+ytO8gAMWZoVAGBGZ9P8oJnUZxlcZTEfBqlxGVU3EzjyTxOeMpnYHDUKq+sgcA4yk/zVw0GMsEp8hDf3tCS+5i3YzBUyvT1z/JAvpY5DQlvG5cTBMzl2oMNBwjIWoHBOlWqvpI7koGKYR5USxDBNcTgg5OByg4CW3Itua0qaFHXugPDQRpZkoPA0boqkiWZ0EfNijSF/pWt3Pe7HGVfjCbjZJ7wm1nCGWqrVT5kd5Ok9vdye3zagSG3JvQZgZhz/Zj4ah2Kfu9MetLK9NV082mf6dXz0121w5n9AY0jZf+4hm7Xyx9ppzeLenOtMV7eVSvTpl/up+2gUTrb1BBwmcxHsgnP1qlXGZQ1o4r7kbJgvxB7tJqWyhTKlNdmzmrK3gcXtXfZy0f6cCyo1rYj9/cwfy+XPjzcti//T3eL9elabmW+qulK3aYv3Qnn7+f/fgYAAP//bmm+WLEDAAA=
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-cx7zl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: 6872cd8b-0bb0-4085-9e8a-d35027048986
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
    uid: 7b0785e0-0826-4c43-ab0f-4fd72fe71fdb
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: aafb2911-029b-459d-b5ac-97a8ab3646f1
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: 8c188a34-f148-484f-b640-b762994f9836
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8SUwW6bQBCG732MOS+SoTaOuUXUdaPUdVMq7LSqogUGWBl28ewChcjvXq0TVeKQo9vrP9pvfn0a7TPkimpuIHAZtCKDAPxV4t2kq8RBf+Y58/cJOnyR5E66yHx/lro8W82AAWEntFASAnAdT47FCRigNCRQQ/DzGTqk13nnAoOjkJYeKpmLYsubC0KrllKEANJLXPNGAwPJa9QNvwwyzHlbmdfUBiRygxkwUCQKYfkpIX+JJDeiQwgMtchAG+IGiwECiJA6pEhkeNs01QAMai55gQQB9IqODi9Q2i1KfsAKjd0U8RyBQaMqkVrG6dEbc73qqApDYLaysW8CoHp5OD5lzhBubP2Ea6yEtIg7Ha+Lqiq//hhHOLOrSSmx+odGckVYkGpt9xfuX0dR7M0bveVRv48njgZ/vn7QiRsPSz51FPX+bpCLjay3p2s6EoVU9H8OZ1Me9nJ7UGG8m0jp778vZ3ezT7fD/stUCpZtuf78ca3WG3VNKbrkbzohLo+Xf+Gqct68mG/uKMXTLvPrhZnKmYf3/e+Hm0c5eiWcf53f/QkAAP//3ujhDMYEAAA=
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-2nzgq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 69b28c9b-e602-43be-a5bf-c5d660c1ad90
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
    uid: d037c9a5-ba5c-4bf4-a849-47fc2ea27f0b
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: 15ecdbc4-c7a4-49ea-8ea0-7d62cf60cda7
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: e6938955-3443-4902-a729-46550e8bab72
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: c7907419-f473-488b-a5ca-7fa7e4e209ee
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwWrzMBAE4Pv/GHOW4bcTO6lupaWllBSCaUpbetjYKyMiy0KSbdKQdy8yOWpG++1eoAbfU4TMBUbdQqJs/hfUqHVWlvk2W9+1q4w22zJTbcmq4WJVqRYCnicd9GAhkWe/XTUbCLCNXnOA/L5gYn/rpxwCJ22T/jBYpbsduYUIw+gbhkSzxD25AAFLPQdHS9GyotHEWwqJoA3b9B687nTiG88UuV2+RD0xZPQjC4ToKXJ3hkTNfmJf65bvnTNnCPRkqWMPiXnwp4y6G2of2XBMi2pSDAE3GN0sxqFYu7Cjev44QKSLY5qRMG9WPeXPdVVlrxA4UmCjbSKOL2GaN/vP9699gevP9d9fAAAA////LeKLbwEAAA==
  creationTimestamp: "2026-12-25T18:43:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-zg6wl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:49Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 5c02acf4-5518-49d3-a785-fd5efce236fd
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
    uid: 129233c6-3a61-472b-a90b-18e7d2265a4b
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwW7iMBSF4f08xlk7kgPJkHg3YhatBO0iElVbdXFJblKLxA62CSDEu1dO2f5H/nxvaK0bKEClAifdQEEullzmrUxqWcgkozRLirIsk5VsCln8zWUrcwg4nrTX1kAhTfar4yWDAJvgNHuozxsmdo99SiFw0Cbqa2ta3W1pnAlvT65mKNRzHmj0EDA0sB9pHnrt99Y8IhS+qQ/cQMA63emo147pNxkKemKo4E4s4IOjwN0VChW7iV2lG/43jv0VAgMZ6thB4WzdIaGOTYio+c89h/hRRS1DYLS9rmdjt8hGv6Xq/LaDiAeH+EZh+bxcv3y8HzepLyCwJ8+9NpHYuNc8WH3ZXosn3L/uf34CAAD//98n4zBuAQAA
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-b7qx4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 023e95f0-c080-4a14-8999-70d808650f05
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
    uid: f951d768-fe4b-469a-93a4-e048d686408e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwW7iMBSF4f08xlnb0oTJwODdiO5aVpGo2qqqbuxL5JLYrm1MAfHulSO2/5E/3yv2Pk6UoRqBozVQIG16/Zd7qf+ttWwXZiXXv9ulbBe06tumMcvlGgKRi03WOyg08lMX00OAXY6WE9TbFYXjfS8NBA7WVX3j3d4OWwozkfwxaoaCnvNEIUHA0cQp0DyMNvXe3SMUJl/YQMBHO9iK68iU5+Qo28JQOR5ZIOVImYczFDqOhWNnDf8PYTxDYCJHA0conHw8SBrY5Yq6Bx4513862jMEgh+tno3dog1pS93peQdR7831jYJr/lzM4fy6+bp4CPSUeLSuEo+rl/HjUp6+s8y4vd9+/QQAAP//Ccg7nW0BAAA=
  creationTimestamp: "2026-12-25T18:44:04Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-jcvdb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: acdbc5eb-c89c-42d7-9046-42a7b411d669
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
    uid: d854b798-d2f4-4aa0-9c21-5781cb089f5a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQWvCMBjG8fs+xnNOwVq1M7fhGDKQHQoONsZ4277pom2SJmlFxO8+Wrz+H/LLe4OyvqMImQoMuoZEVqfbzTrPE864TlZZrpJSbbfJZqHKtVpmi1TlEPA86qCtgUSaNHF0PQTYRK85QH7fMLJ/7GMKgbM2k76zRunmQG4mgh18xZCo5tyRCxAw1HFwNA+tDqU1jwiJ8Ee+5hoC1utGT3zlmeKcDEU9MmT0AwuE6Clyc4VEwX5kX+iaX5xrrxDoyFDDHhIX688JNWzihJpXbjlOPxWkGALOtrqajeNy5cKBisvnEWK6OE5vJIpTGPvn/fnjd/8GgZICt9pMxM7Q+6k/fG2Gfo/7z/3pPwAA///aqRr8bwEAAA==
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-gtvpq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 3d196577-e3ed-437f-bf99-60fb5f2301f7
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
    uid: e1e2a0e2-366f-43f9-a651-1a09c2107b17
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSX2+bMBQF8Pd9jPtspEL+Eb9FTZcpKVNa2tIyTZOBC/IA27s2dFmV7z5Bq6mZpr1tUl/PFYejHzxBqakVDrjPoJMFcFgGiCIMJ9488H1vupyWXjibFF6xnEyzbHY2WSxKYEDYSyu1Ag6+V5qwH0JUjiRa4J+eoEd6ufc+MKilGtrPtSplFQkzVljdUY7AIR/jVhgLDJRo0RoxHhppM61eQuCgW+kcFsBAk6zkUJ8TiudICSd7BO6oQwbWkXBYHYBDjNQjxbLAlTHNARi0QokKCTg8aqo9UaFyQ6laY4NueNMOcRhpdCPzoSN9fzvbBLYj9z0CNix2wzMcusRen6F/G9ClBAaZsNhINY73L3qzXWz6++sdHNm/MrFOE/4HkViU+FokvgumxkYifkzuTkTqWqzst62um4/Nqci8i+yHIE0vTbb+i0iMOaE75bBj9uYsrs73X/dJstoH6W9/Rxh/cQ+TbX5/FT2MFhXpzgAHYcZP/meaNZpGH9rnQa94il/5myO68ISZe3G0+xG2p0Trm5uENtVmt0srOH4+vvsZAAD//1NGD16wBAAA
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-fp8vf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: 92eea883-6211-494f-853d-d934bb50377f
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
    uid: 863d89ee-3996-4bbe-b003-701e47eafd17
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: b90df306-e40e-4f57-83db-840cdae6c441
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 30e58bba-64ea-4f7a-9ced-faea4fd7a7e6
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: 7c115360-5d19-4412-8345-160de68ba2e0
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  name: zone
  uid: cffa62a0-9234-4c17-b3ee-64f4bec21a5f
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
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:57Z"
  name: site
  namespace: api
  uid: 43c1d6db-9661-4e43-a452-be3318347239
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:44Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: adopted
  namespace: default
  uid: dee5ee7d-291f-482f-984f-b370f341c294
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-25T18:44:02Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:02Z"
  name: approval
  namespace: default
  uid: 70de8661-3f95-4484-ad9d-b1d5b5c3a9ca
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:44Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: cb3c35a8-af8f-44ee-a910-ba934336b475
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: create-only
  namespace: default
  uid: fd6fe07b-c26a-4bce-8998-dece54c63ffc
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: drifted
  namespace: default
  uid: d037c9a5-ba5c-4bf4-a849-47fc2ea27f0b
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: halted
  namespace: default
  uid: 43132ddc-ce8b-480b-957f-f42fedd39d14
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: held
  namespace: default
  uid: 15ecdbc4-c7a4-49ea-8ea0-7d62cf60cda7
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: ignored
  namespace: default
  uid: e6938955-3443-4902-a729-46550e8bab72
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  name: kept
  namespace: default
  uid: 0c34626d-cd4f-453d-905d-6f6f78af23df
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-25T18:44:10Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:09Z"
  name: large-0
  namespace: default
  uid: f04256b3-3a8a-4145-93d9-14bd23a1b44c
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-25T18:44:10Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:09Z"
  name: large-1
  namespace: default
  uid: 40a926b8-6c4e-4763-9161-9532ca0f0058
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: leaving
  namespace: default
  uid: 0c71804a-5b31-49a6-9f77-8e157e47d2ff
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: merge
  namespace: default
  uid: 46b52ca9-11aa-462a-9d39-f46f2c70ef08
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: paused
  namespace: default
  uid: 38e1eb77-3d8c-45b1-b4d9-78b6058c01e5
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-25T18:43:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"f41707e1-b4e1-4088-9b45-65de383baede\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:53Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: f41707e1-b4e1-4088-9b45-65de383baede
  uid: c056b3e0-9211-43b1-b0f8-d797da338cb8
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"f41707e1-b4e1-4088-9b45-65de383baede\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: f41707e1-b4e1-4088-9b45-65de383baede
  uid: cf7f79ce-aa0a-4394-b2bf-8942c59456e9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: released
  namespace: default
  uid: 76dd925e-d908-4481-96bd-590e8af4e3fb
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  name: report-only
  namespace: default
  uid: 22ba7c3c-f89c-4f7b-85fc-8e89b057ab31
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: rolled-back
  namespace: default
  uid: 21fa20e3-efa9-4531-8b11-97d9a51a9af3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  name: server-side-apply
  namespace: default
  uid: 8bede89b-57d4-4fb1-96ae-00f5c5a9a373
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: sharded
  namespace: default
  uid: bfc4bf78-07d7-48d3-b1ab-a8a0e4084016
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: shared
  namespace: default
  uid: c7907419-f473-488b-a5ca-7fa7e4e209ee
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: shrinking
  namespace: default
  uid: 47533ca5-76f8-4a07-9a20-2adbe91640fd
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-25T18:43:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:49Z"
  name: silent
  namespace: default
  uid: 129233c6-3a61-472b-a90b-18e7d2265a4b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: soaking
  namespace: default
  uid: d84b9c4f-7efa-43ec-aa69-5e1cf77ef919
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: store
  namespace: default
  uid: b8942e18-7275-4196-ad20-e56b67a60ecc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"2edfa222-8ac9-40a9-875c-8f65874e12ce\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 2edfa222-8ac9-40a9-875c-8f65874e12ce
  uid: db04be72-5a2c-4799-ac53-1c42a0fa59f5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:44Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: taken-over
  namespace: default
  uid: f32d7a38-b486-4e19-a34d-73cc7e3f9ab7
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
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: three-way-merge
  namespace: default
  uid: 592450ee-307b-4632-a6e1-7ce0571a5b15
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: update
  namespace: default
  uid: 2e6b48c1-b86e-4add-b213-612f34594206
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: halted
  namespace: lisbon
  uid: f951d768-fe4b-469a-93a4-e048d686408e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: moved
  namespace: lisbon
  uid: d854b798-d2f4-4aa0-9c21-5781cb089f5a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: omitted
  namespace: lisbon
  uid: 863d89ee-3996-4bbe-b003-701e47eafd17
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: sharded
  namespace: lisbon
  uid: e1e2a0e2-366f-43f9-a651-1a09c2107b17
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: store
  namespace: lisbon
  uid: b90df306-e40e-4f57-83db-840cdae6c441
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-oxl777k6hdd2fiumh3prvlxs
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  request: oslo-nave-oxl777k6hdd2fiumh3prvlxs
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-membership
  namespace: nave-oslo
  uid: d0590437-50f0-449f-b194-be87e6e2ed29
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-njuvjsw3cw73gdkw23txlwvx
  hub: https://berlin.hub.invalid
  message: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: nave-membership
  namespace: nave-system
  uid: 87146565-9a75-4ba0-b649-e5b48c1312f6
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-g5abj3njwkkioakxfgv7yacx
  hub: https://tokyo.hub.invalid
  message: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: a7ec8c75-533c-43c7-9c96-8c6f595a44eb
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: settings
  namespace: shop
  uid: a273338e-aa60-45e6-848d-4928a047dc0b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-25T18:43:58Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: site
  namespace: web
  uid: 4b255d75-28d8-493a-8e50-f66bc3d829ce
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:56Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: store
  namespace: default
  uid: 8baa2c69-e097-4472-8454-f752da10dda7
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
  observedGeneration: 1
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
  creationTimestamp: "2026-12-25T18:43:54Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: three-way-merge
  namespace: default
  uid: c7ae8459-9f98-4105-ab2f-24b1d5b10ea6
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
  creationTimestamp: "2026-12-25T18:43:54Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: update
  namespace: default
  uid: 14eb235e-f110-4987-b77c-2f1ad2154b48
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
  creationTimestamp: "2026-12-25T18:43:55Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: store
  namespace: lisbon
  uid: 7c115360-5d19-4412-8345-160de68ba2e0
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
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-25T18:43:56Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:01Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:01Z"
  name: shop
  namespace: shop
  uid: 15372d3f-9973-4f8c-ab1f-255f28b39e86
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
        nave.dev/restarted: 7d899f74b8ee8f2b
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
  creationTimestamp: "2026-12-25T18:43:54Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  name: running-1859508b0a
  namespace: default
  uid: 025d47d4-2fb3-4946-9e81-9726c130a044
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 025d47d4-2fb3-4946-9e81-9726c130a044
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 025d47d4-2fb3-4946-9e81-9726c130a044
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: 025d47d4-2fb3-4946-9e81-9726c130a044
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
  creationTimestamp: "2026-12-25T18:43:47Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 55a66b72-47dd-4db5-9dde-9e22142c8260
spec:
  acquireTime: "2026-12-25T18:44:19.027396Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-25T18:44:19.027396Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: d9558d0a-282c-4bdb-a792-dc294b700d47
spec:
  acquireTime: "2026-12-25T18:44:19.048274Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-25T18:44:19.048274Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 89689198-9c46-4b2f-89bb-cb02e38f53d3
spec:
  acquireTime: "2026-12-25T18:44:19.017806Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-25T18:44:19.017806Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:50Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: f6933d4d-c228-48da-96c8-c23a7775d7c1
spec:
  acquireTime: "2026-12-25T18:43:50.497108Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-25T18:43:50.497108Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: api
  uid: 7b0785e0-0826-4c43-ab0f-4fd72fe71fdb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:39Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-25T18:43:39Z"
  name: kube-system
  uid: 414c673f-c9be-49d8-b223-2a98c603846f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:42Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:42Z"
  name: lisbon
  uid: 6ef279ca-de31-4859-8947-4df3274c3cea
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:42Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:42Z"
  name: nave-lisbon
  uid: 39d1a108-1a9c-4831-aa0f-697b1ce97a8f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:42Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:42Z"
  name: nave-oslo
  uid: ce1274d2-6ac0-4d74-bde1-6b37f69af06a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:42Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:42Z"
  name: nave-tokyo
  uid: 1d0f7d48-f7fe-4473-8d46-31991a572e50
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
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: shop
  uid: 5b6658b8-09a6-4028-bc8f-ca76a93fa9ee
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
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: web
  uid: aafb2911-029b-459d-b5ac-97a8ab3646f1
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
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: deployer
  namespace: api
  uid: 8c188a34-f148-484f-b640-b762994f9836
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
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:57Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: de5687a4-75bf-4875-9abd-8780ea9a7d39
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
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: paused
  namespace: default
  uid: 8eb27e28-320e-401f-898d-30a097d99554
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: store
  namespace: default
  uid: c259b12f-ad5f-4b39-a864-733b0da77d35
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: store
  namespace: lisbon
  uid: 30e58bba-64ea-4f7a-9ced-faea4fd7a7e6
type: Opaque
---
apiVersion: v1
data:
  key: SlJTN0cyUzdDQ0c1VVVXVVM3VUNLNU9TV0s=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: 645093b4-8667-4be5-b413-f8ee84786ab9
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STQW/bOBCF7/sz5hiIjiRLjqTbYk97CFDAQQ8pehiRQ4UwRbIkpSA19N8LynFipyl6Ezkk3/dmno4wUkSBEaE7gsGRoIPwhF6QYBVuacvLqi1ZDtlaDQ55OqJV6K2BDCYloIO+RkSJgvFCFqxqypq1omoZ5X1eyXony0pCBp6CnTynr+SDsgY6qPL08kCGPMZ1q8iAe1oXD2qkEHF00EGZlztWlKysH4qmq7ZdXT1CBhp70uHEPtNG0HzrNHIaycR3Jyv8a9nTrF7FCzbE2f2AJQM0xsZV9Pox/kT8EKYROpAyL7dN0Tfbvunrpq3bXbu7KxpR8e0OyysRQVrN5El8Tr6pm7u8bR8vr7xhs+spXJ4JlEyJQlZ5SXe1JKqxkG1T5hU1TSXqvm+oubzx7FWMZP6CsWQglUGtfpIP0H0DrqcQyW+sI8NeF2xEg8OKuFH2dkSjJIXInq0/MK4JzeTg+5JBcMRTE1NBWxTp+3w6vX4EdOo9AnMBGRyUSb36zxqphnt0kF0F80/jsYYJ0hRTv/Yo6apZ0WOk4SWVyM/k90rQv87pl+T3kyb/lu5lSXbO6Ce2k4FzkP8XZKKSinzCGrydUlYvkg4d8PXeiC7Am+zNB8GbhDQ5gZH2b9hHiC+OPsHPIHzY6Y4g7SoX/URpmqTF/TovD906CYZD+ieWNGsi0SM/7LlHRw8nkS9Wa1gNh4hxWvt8drE/7yzL8s+vAAAA///jISAwMwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/b5aaafad-c1f1-4825-9d49-e0b04f56f24f/1
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: 9f62c126-5f9c-47a1-b9aa-95442bf7800b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTY+jOBC978+oYwunwRBCuK32tIeWVkprDz2aQ2EXGU+MbdmGVk/Efx+ZNJn0x2huuMrl9169xxkGiigxIrRnMDgQtDDYiSQTVd9vq67cNyyHbOkFhyJd0Cp01kAGo5LQQl/wHMu8ZHm+q1jVlJw1JTasanYd3/Z1IcQWMvAU7OgF/U8+KGughXpbQAZHMuQxLqUiA+FpOTyqgULEwUELPOc1Kzjj28eiaauqzasnyEBjRzpcmE+0kTTdO42CBjJx1bFQf216mtQrdMG+i0l2MGeAxti4QL59SnwjcQrjAC3sirraYSkq0dWEosOq57SvqZElb7Z7cQsiSauJPMnPeW94vuO8eboduZJmtw7c3giUBNFO9h3ucrktqgKpKvd13ecd1gWXOc/3txPPXsVI5g8k5gx6ZVCrH+QDtF9A6DFE8hvryLDXAxvQ4HEhuFH2fkCjegqRPVt/YkITmtHB1zmD4EikFaaGtijT93o7vX4GdOqX/VNyf83edC0XidVJmbTAf6zp1fEBHWRvkvo7z6xhkjTFtMQD9vRmh9FjpONLapGfyB+UpL+d0y8J8MPmP8R9npPGVc+F2UXVmux/JZmoekU+kTp6O6bw3kQfWhDL3IAuwBX07h3gXSI0OomRDlfSZ4gvjj4hn0F4V2nP0NsFLvqRksWk5cNiood2sYfhMf0kcwoAkexQnA7Co6PHC8h/VmtYBIeIcVy2vKo4rJV5nv/6GQAA//8Hx9AzQgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/f120a303-0074-4832-83a8-487b25f61cc5/1
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: abcd5f29-c62b-4227-8b5d-7efd816c3fb6
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xUX6+bNhR/36dg54WbDigQ/gWpupqqVpu0TtVy1UlN83CAQ+JdxzDbpL1L+e6TgaRJeqtumtaXCNvHPr9/JwfYkcYKNUJ+AIE7ghy2yDVVbpj56TyO00Xt+uAMh6rF0lRwpopGgAMdqyCHkoo6TEJyo3QRu1EUl24WYOrOA0zSdJFVWV2DA5JU08mS3pBUrBGQQxRl4MCGBEnUw1bgQClpWNyxHSmNuxZyCP0wcYPQDeO7IMujeR7Hb8EBjgVxNULfk1fR/mnLsaQdCX0iMmCfTiXt2dQ7cIv0zw8R9A6gEI0eel6+VW6pvFfdzlT7RVwlJUVJESTzJAvnYREmYRwXdZqGmX/epCLO9iSpehy4FwVBlARvz6+cULsXHpyXKDKUUgwypCyt6kU1j5JFFixqrGiRFUmQLbKLG+8l05rEV1D0DtRMIGd/kVSQr6DkndIkvaYl4U4Ld4cCNwNCjzVPdyhYTUq77xt575acUHQtrHsHVEul0dAc8AYr832sNq8fAFv2KQD7ABw4xm9/2g4MqnsmjILPG1GzzStswbkI6xdNa4Qe7Y8Xhe/7SBllWYSL+bk2NTI+GNQUf1CpPfOqNwGwnj2z7NA+L98Scr19gBy07Oj8pBFuRZy0MW2J9cWZ0hI1bcy1Jck9ySWr6Me25Q+G3+dOfzZgfW80Peo3KjGqeJylnysSmtWMpBFhI5vOjMvZsJnxHO7tsFXwz7o60LUValqe8B9AP7T0CA8H1NVOfoC6GRobqUy4iFevhvhIyIdguLgxDvW9Y7BVzJj4W8dppHbaghx+mnR3jv2fv/gFHCiJv/jQSlJqtH91tPEYEO/2LB6rW/s6Hfbaa+Qb5B3d2PZsMPw6Lcb/wey1yZ1SuKFR2WnxCQDkRu2Oa+vWsqek2FZu2aLR1rS2Hkjb0DuX9H5t9MsxiF8l+P3N/0DRetf5fpiMv9bNl2fhnZjN/q0QqCwjwDhpRo/j+7dKo+6Ud3uSQp2grtYzr2Zck7wpHWuL6qb0pj6zK7SlZySzmLBW9qii7Vj2UiM3n2vr40drKjEcXstmM8AUmyvapTfiGcpeIldkz2beDluD4Kz7D9ZqIDURWs9W/hr6tQM1UVVgeb8sJbZ0N/r4uuF88Pu/TuqTqyF98k3n81Fuv6MutzD8N43SmUePNJbHnb7vv/s7AAD//zItz4FgCAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/cebf262e-4795-445c-81a7-31a67798d8ff/1
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: e461f36c-9c85-4734-8f5a-30b0e0a9ddc4
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXXPbthJ9v7+CFy+0ckmZH5IsccbjuZOPttOkSaNMOhNHDytwKaMGARSAFLsO/3sHoEhLypfTJplMXzQiCO6ec/bsAjekRgslWCDFDRFQIymIsVKjiSErswqnaTKKExL5l0YBdTs4M0spSETWrCQFWeaj5XQ0hngJs2k8SpJxPMOTkzg/WUJaAeQ4mpKIaDRyrSm+RG2YFKQgoywnEVmhQA3WL6URoRr9wwtWo7FQK1KQLMkmcZrF2fhFOi1GeTEevyIR4bBEblroGxyWuDlWHCjWKGxPxGPfvtW4YdvcaVyp6aYiTURACGl9zv1Y9ALppVnXDul4Bssyn1FapRlN03EymaR5PoITmqTLE7qbpETONqixfD/wYZZPJpP81e4nPep4rwa7Www6SkmWTWdZmqTZeDwZz5Yn+TQdTUYUk0k+ybI9HG80sxbFJ1A0EamYAM7+RG1IcU4oXxuLeigVinj7ENcgYOURDpk8rkGwCo2N30h9GVOOINaKLJqIGIXUaehecAml+9/tdtFvCCh2a4BNSiLS2W/TL6cO1SUTTsH7UlRs9QQUifbM+qGiSRGXyNE6FX9GVHsaWg0WV9ekIHPUG9RzVuL/leLXLuFWelk72cr3W75portR6PZ/ER5zqPCzeXgL/UMWT349Pd3hMEeq0X4PBCJir5VbeKrgjzWSdwiBUubYs9pif4CKy2s/Ge6Gn0ph2zmSVCeTWYkwHc8gz8ejXSZfmWXXTzUTzxHK6zlSKUpDirGbp4ozCsZPTYMcqZW6bThLLx73sxGU6vM0TjmsFQeHeH/88w9+0aFwkgAT7aC4IayGlYNbM62lHuIV1IrjkMr6GJQqUtKTrIEJ0iyapmnclGgVe6ramX9DlJYKVr4GzyRntFXMEWIb5NdPtboAd9yYwzWPVvq/TKyerzm2yFZarh2FnVOHFA5+xVY1KEPu2O0Lx76bX20Htwm6qD+VKCyrGHrhu7TOfPupy959O7k/Xvq1KsHivPfQTWf5Qy85XfZXihtSSZ/Y6jW6AY+8fOJHuCaFH84xrJy5HT/nKOa0v9WvXyIF+RGB2wuXZpv//sPHJCIU+cMrpdGYtnPOiVz+jtQOO0sNz3Y66/wsPGyscDGU+iXwNR6F4SA4PQ3Cw0YLSdRFPTMW7NoMz+TSsy1/6G8NfZhkELxeJ0mOp8Ehlts7ht+STdrf4DB611O7MU/7cK4P3rMnHXw8aFvJ8vnXiA0bYByWHP9mdLJw09CYtpNJ/3BbW1I4I6+5Dc6C8KI1QxgUQSikDbbPwTXa0A/hXef8Iu0jYNx31ye889+jr+CefeWOvq2TeiFu1T5fDIZ4xYw1RzQK6NBp4pE/03Ll1RCrA9C+aGB2oHVsu28eIJScCXx4RRFLLMPBazH47LKCCVw5K18uV9131PoAn4pxi9rxuQBzRIfbPAeuPdqSZSI4D1tPhFEQzi1w93cRvH17Vz1aPH7bI+AGw8FgWINqFe2z/y8496S2hBaD82RBmkVEKsRyCfRyTjUofNG68pnk3Lv342P906fJvYNpfu+bDvIvx834i96/gtgdz+LvkOBv7hpH/IWpNb0L2vGYdytN0/znrwAAAP//o9JAEccPAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/b34b845a-ba98-4005-9e77-37ba1faa3e48/1
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 1b94387c-51e7-4023-a315-0851e20f9ca7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJnRENDQVNhZ0F3SUJBZ0lVTS9JM3A4Ulgva3E4R2pvenFraWsrT09pWlJjd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpJMU1UZzBNek0yV2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRancrUEoxTHZ5SEMwT2RrRDVYdXpHcWRKSEtCRmlcbjlsMG5paFYzWHBlVkYrMEFKWTNGazJFaWkwbmR4cXVkeExpTUQxWGRJUlVaWU1lVWJ0QXh0dVZHbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVcXgyN3FVTUNcbkxJa05GVFVaNkxnSm5BS1hMSTB3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQUlkK2R6OEN5UmtsQ1RVZDZVcGVcbkhMYjFGNFJlWGxTd2pqeUI4emp2R0JFbUFpQjZBUndIV2tib3daek5SSWdPNUxhOWR5bkFheTJ1MjJmTFVzZndcbjc5MC9ZUT09XG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJvc2xvIiwiY2x1c3RlclVJRCI6IjQxNGM2NzNmLWM5YmUtNDlkOC1iMjIzLTJhOThjNjAzODQ2ZiIsImlkIjoibmF2ZS1veGw3NzdrNmhkZDJmaXVtaDNwcnZseHMiLCJpc1Rva2VuIjp0cnVlfQ==
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlqc3NJdHFNSUR6NExjYWVxY3ZJbnhpR0dYdEU1L2NHdDhyRENxNmt2RlZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFUlh6aG1mc2NZaWl5WS9jeXpNS0hMNFhSMDJLcU55MkxlRzVlZ2h0SC9xKyszck9mNWdyTwpGVnJXczBvdVlQd0dKdzQxeFI4Vmw5bDR5NWZ2ZVN2blRBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 2b79e06e-3ca9-4de2-bf6f-f978a7a409ba
type: Opaque
---
apiVersion: v1
data:
  key: NzdCVTYyN1k3NkxKQzNPU1JWNFU1WTZZMlc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 27768317-bc40-4321-8b16-f4bde4606e0b
type: Opaque
---
apiVersion: v1
data:
  aaea43bb1886a84a.x25519: qOHD+JL1jaR4dpdUwiFDrKy3sbvttrQ6vTAB+wMvmFo=
  current: YWFlYTQzYmIxODg2YTg0YQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:aaea43bb1886a84a.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: 0c7cf24b-20c9-428d-bc57-e3459b0c06c5
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmdEQ0NBU2FnQXdJQkFnSVVNL0kzcDhSWC9rcThHam96cWtpaytPT2laUmN3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNakkxTVRnME16TTJXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFqdytQSjFMdnlIQzBPZGtENVh1ekdxZEpIS0JGaVxuOWwwbmloVjNYcGVWRiswQUpZM0ZrMkVpaTBuZHhxdWR4TGlNRDFYZElSVVpZTWVVYnRBeHR1VkdvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVxeDI3cVVNQ1xuTElrTkZUVVo2TGdKbkFLWExJMHdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBSWQrZHo4Q3lSa2xDVFVkNlVwZVxuSExiMUY0UmVYbFN3amp5Qjh6anZHQkVtQWlCNkFSd0hXa2Jvd1p6TlJJZ081TGE5ZHluQWF5MnUyMmZMVXNmd1xuNzkwL1lRPT1cbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6ImJlcmxpbiIsImNsdXN0ZXJVSUQiOiI0MTRjNjczZi1jOWJlLTQ5ZDgtYjIyMy0yYTk4YzYwMzg0NmYiLCJpZCI6Im5hdmUtbmp1dmpzdzNjdzczZ2RrdzIzdHhsd3Z4IiwicmVuZXciOjQyMTQxNTY4MTAsImV4cGlyZXMiOjQ5NTM4OTc4MTZ9
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVTFVPME51eEwwRVNSbzJwbGJEUVpxQi9qaGVjd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qSTFNVGcwTXpNMldqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdGJtcDFkbXB6ZHpOamR6Y3paMlJyCmR6SXpkSGhzZDNaNE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRS9kd0tjQTJWSXlIbnBEb2wKbjA3b1A1Tm5yV1NQWkY5MEp6QnB0Ti9ZVDBtM242Y25haGptSlg5eTBIcHYzT2tycklCclFHRkpQbVFVQ25XRApQVStnTUtOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZLc2R1NmxEQWl5SkRSVTFHZWk0Q1p3Q2x5eU5NQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSUREcFVldW45bjcxZTlqb0JaM0grSGo3Y3R1ZkZiQzVEMm1QVERsZUxNUHZBaUVBaDdYTVhNZjNJOGpTS3JIMgpvN3NwcWZacEEyY2pxTENoR0JMMDZGajBIbEk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUh6UGc5SmFGK05ORmxSM3JZS01FUU1NUkEwQXlqd1NjT1kvc0NrTWdoaTVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFL2R3S2NBMlZJeUhucERvbG4wN29QNU5ucldTUFpGOTBKekJwdE4vWVQwbTNuNmNuYWhqbQpKWDl5MEhwdjNPa3JySUJyUUdGSlBtUVVDbldEUFUrZ01BPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 1bc399e6-7482-4e03-90b9-2205b23f226d
type: Opaque
---
apiVersion: v1
data:
  key: UEhIRlBIVEVWMlhGQjZKWU9PVEpHTDdYTFY=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-member-digest
  namespace: nave-system
  uid: 5e51f3af-5643-4563-863f-bd8455052813
type: Opaque
---
apiVersion: v1
data:
  58c17adfcfc868af.x25519: QIJVwuUAKMLevxzYUqjMdO0FpyFK9IZbtwrZQYOnpk4=
  7652e40aaacbfa91.x25519: ALWMyZVB2eNVuxED3wxrHmAbJDdAeqTQ9/WFjtlPSkg=
  current: NThjMTdhZGZjZmM4NjhhZg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:58c17adfcfc868af.x25519":{},"f:7652e40aaacbfa91.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: 017394fd-aab8-4041-b607-37bae049e720
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RY32/bNhB+35/Bx0JMLMeyLb0NHQbsR5eiyTagQx9O5EnmTJEERTl1Df3vAyn/kL0kdZam1d7so3j8vo/HuyM3pEIHHByQbEMUVEgyYrQUTGBNMZ2Mx1eYMKQjEoXh2gDz3+RopVAkIo3gJCOTq2QS88mIXs2mQCfTPKVpHsc0Zkk6nadFkeCERMRirRvL8A+0tdCKZCS5mpOIlKjQggumcUSYxfDnVlRYO6gMych4NJ7SeEzHyW08zyZXWTJ5TyIiIUdZd+BXeMFxdWkkMKxQuR6VgH47bnEltquPaVrxT5a0EQGltAurHntjC2TLuqlIRmbzKc7yCeNxztmMTxnME57PgM3niDOI+4twlGKFFvn90C/Gs/EsTd/3p+xx05N96H9Uo6eFecrzPIbJCIo8n6Z5kcymVxjHmE/SNIf+jDsrnEN1L47ZxXw0nU+T916BQiiQ4hPammR/ESab2qG90AYV3f6hFSgoA8YLoS8rUKLA2tE7bZeUSQTVGPKhjUhtkHkV/YDUwP3v3dfe+4aAEYcgWHnpdkG42ptjj2oplNfwtVaFKN+AIdFRyD60bVpRjhKd1/EGCjzS0FlwWK79ENoV2hvB8Xtj5NovuBUfuDYO+UnYcyygkY60bfRtOWhFC21RlIrqO4U2uL++U0/myXRwMFiiPRKvfVrAa3WMPxip9taBUPgF0Tx5H5Zo3FAIPLIHb9CWR2N3sMLd0lsq1f6bYXN5h0ZbdxJPNhiHEE9Mq0IK5vP9jyDkyel/LDPgR1E7ocp7Zp4Vi3UYobXgSCGMDX8zH2GzADvc/HZPIr+FJV6v0D6ZqYMlKqp3UwfItkfjdmER/4R1l1F6JLyd3sGaDjqPaEVFVTUOcoldLvHt2wNcfzccXJ9k0xnO5QbG1JeB4JbJD2ikXocmd0ibcuj8LBopGNQkiyNSo0TmtO3aQMcWv+67djDmHvdtGxGHlZFepOz4kiLPmLtDwbRyIFTX0m6IqKD0ePEjVEbiBdPVJRiTxeRQu0Ao0n5o22+4CU+Mlv8q+tbrU7TuTXkRiXOP80jjn3X+tepEIZSoFw9XigPnvlzP1iHcih1Y99Zf9zzE39Bn8C+tzwJBuoX372xzmsqe17vaRimhShrPkzQZzfMRDEhDfx/t6F2b7oVhQ4zVBsog0n7GTTgvYoVyfW3NAvxVqj61BUl1+ClU+a6R2EEtrW78Aem9cYS7la83FZianNXnRwdHYaePvf2t856f8zX/4I/r7vbdlcAO9M73TxyVE4XAkCvOp3LG1SvapoybfRhtiFsb/NdtrkDkObDlDbNg8Lb75K2WMqjyXKRnNPWPIH2HwL8OzrMb70fQnh7TaOv1YMk2pNABRAGyxogUAiV/E952fP8ZnnOg9HWtfXHKn6ttD/I8VMnnAPRF/Rgk31f14aD8vIyvTrC9+mIx4qvFS4bImTvw/yX42VQ+WGrhKdeBa+quu+zw3+wsbdt+908AAAD//6CKe/pBGAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/43541d40-376a-46b9-9b11-1c59689ff5e4/2
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: 446bcbb7-a636-42f7-ad54-a2361a9872c5
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqIjKTL1sxWdOgQo4KBDig5H8uSypiiCpBSkht69oBw7TpCim3RH3vdzH48wUESFEaE7gsWBoAN0zo8zGiaKXImqvGsblkO2toNDmc4I8kZbyGDSCjpQvOJ1KzjbVpizqrjjrKnbnLUlvxMVKUF1muApjJOX9J180KOFDnhRQgZ7suQxrqUiA+lp/XnQA4WIg4MOyrzkrChZuX0omq6qurx8hAwMCjLhRH6mjaL51hmUNJCNV1JW9i99T7N+QS/YgZfzb1gyQGvHuKK+nSZ/kTyEaYAOqqbMpVRNjk1TUN0KbJoaOfJSiJz66hpEkdEzeVIfU980eZ3z9vH6yoU3e7eH60OBkizBK5K1KPi2zFHWqqG6VbVoFM9FuaXt9Y0nr2Mk+x8eSwa9tmj0H/IBuh8gzRQi+c3oyLKXHzagxf3KcaPH2wGt7ilE9jT6A5OG0E4Ofi4ZBEcyuZgaZkSVvs+n0/QjoNOvIZgLyOAcwvlSLhKrg7bJwy+j7fX+Hh1kbyL7r7WNlikyFJOPO+zpjYfRY6T9c2qRn8nvtKLPzpnnBPiR+a+5V9TjZCIsS9J51nRid1J2zvhXRTbqXpNPxPZ+nFKMrx4BdCDXewO6ABfgm3eIN4nU5BRG2l2IHyE+O/pAQAbhXaU7Qj+ucNFPlNZMRt2vi/TQrStiuE/PZUkhIFIC5WEnPTp6OIF8G42BVXCIGKfV6bOK3bmyLMunvwEAAP//ZXWDdU8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/d64679b6-54a0-4136-8790-9263b4edbe70/1
  creationTimestamp: "2026-12-25T18:44:02Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:02Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: cf883dcd-26b0-4a56-b1b4-e3a72afaa568
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7jOBDu7zGmDERHlKzf7nDVFQEOcHBFFluMyJFCmKK4JKUga+jdF5Rjxwmy2E4azvD7mY8nGCmgxIDQnsDgSNCCf3bKHJUZGM9zTnnTY8VSSLZzb1HEpo6cVgYSmJWEFrio075oJMt5VrN9KTqGoitYmYoml2UlkDJIwJGfZifof3JeTQZa2Jd7SGAgQw7DVuIJCEfbz6MayQccLbSQpVnJeMay4pHX7T5vi/IJEtDYkfZn9gvtJC33VqOgkUy41bLRf2twtKg3eM6KH0soYU0AjZnCBvvxOvFM4ujnEVqgmkueNxWvurKQXSn2ImtQFEWTZnWT4S2IJK0WciS/5F7sqopnTf10O3Ilzj5v4rbLU9j856Xck+hS7ClLu7RG4rysSPYN7/L+duLFqRDI/IHImkCvDGr1k5yH9hsIPftAbjdZMuzth41ocNhI7tR0P6JRPfnAXiZ3ZEITmtnC9zUBb0lEG+OBnlDG70t3vP0EaNV7DBYOCVxyuFzLPLI6KhNN/GcyvRoe0ELyIbW/29tkmCRNIRp5wJ4+eBgcBhpe4xG5hdxBSfrbWv0aAb90/z36knqcdYB1jUIvos70ztIuMf9XkgmqV+Qis8FNc0zyzTuAFsQ2N6L1cEW++4R4F1nNVmKgw5X5CcKrpS8UJOA/VdoT9NMGF9xMcc+k5cO2SQfttiOGQ3wxa0wBkexQHA/CoaXHM8h/k9awCfYBw7xZfVFxuFTWdf3rVwAAAP//W7Yj0FMEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/1c80f59d-3128-46cb-acb5-60c93d67cae2/1
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: 624c4653-97d8-4081-b564-a9c0f86d6c7a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTyW7bPBC+/08RzCVAIDoitVgSkMOPnnoIUMBBDyl6GJEjmzVFCRTlIDH07gXlJXaS3iTO8i0zs4eWPCr0CNUeLLYEFWzQeFJMFPEyybJl2bAYojk49ChDRk3OaAsRjFpBBSVPalmIJUuXnLM04wUrkiJjcZLImiei4DJ0cDR0o5P0k9ygOwsV5FkKEazJkkM/P4kIpKP550m3NHhse6hAxCJnXDCRPfGiSpMqy54hAoM1meFAfUcLRbv73qCklqw/C5m5H6OOdvqILdiLeis3MEWA1nZ+xrzuJTckt8PYzopFGXNJpcIkyZZlnRcCJZVxlsQ5l8UliCKjd+RIfU18kXKe5vz5suTMml3N4DJloCAJ81rlTdII3qRZiQVvmrpIahWLhOK8EZcVL057T/Yzi7SK04VI0mWcPQf9jbZo9Bu5AapfIM04eHKLrifLjj+sRYvrmeFCd/ctWt3Q4NlL57ZMGkI79vB7imDoSQYPQ8B0qML3KTt03wP2+n0BdhwiOK3f7vwsAquttsHBb51t9PoRe4iulvVfQ2tQm9n6rv5D0i9C/uLY+ubh4eZW3F6atCE0fvMKFXg30mWks0yRIR/GscLmKjZ4h57WoWxFbkdupRX93/fmNTD/PMP301HU4Gg8TFOw62TNQeTBoNOZfFdkvW40uaBv7boxXMLFHUEFcq5rsR/gDHv3AfEuUBp7hZ5WZ9p78K89fUE/guHDS7WHppvhgkNhW8iox3kfHFTzpBmuw8VNYZeIVI1yu5IOe3o6gPzojIFZ8ODRj/PATipWp5dpmv77GwAA//+/xzSykAQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/913bc827-4711-4518-8385-033cb13281c0/2
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: a9abaf63-e99e-480d-a87c-b0455f4d89d8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUSXPbOBO9fz8Dx4S0uIjrTZYX7bEjyZ+jqTmAQJOGRYEQCFKiXfrvU6AtR3YymZqp3MhuAP263+v3jDagMMUKo/gZcbwBFCOBqxKoafs4oiEOXTAtZLTJUmCiTyQgc8aRgSpGUYysxEko8TzTdsPQ7CY0MKPQtcy069l2EASWk7jIQBLKopIE7kCWrOAoRq5lIwNlwEFi1YZsAxEJ7c+CbaBUeCNQjBzL8U3bMR1vYYdx14274QoZKMcJ5OUL9BrOKNQdkWMCG+DqrZEW+2tWQs1ea9vmY/rkhOhgIMx5odqa798iD0DWZbVBMaIe8ewgsoCmFFyKrSDsJn7iBolvkcCLTotQyFkNEujPgZ91u75tt/h/RG2+4+D0SAm6JUqTIA1dL6EQ+o4fRU4UELDcFLDd9Vzv9MZOMqWA/wOKg4FSxnHOnkCWKP4DkbwqFcizQgA3X3/MDeY4axGesaKzwZylUCpzV8i1SXLAvBLoz4OBSgFEz1An8gJT/X08rV9/Rliw7wKoNf9H+dVvYVujWjOuJ9gveMqyKRbIeCfWvyOt4CaFHJSe4hyn8G6GSmIFWaNTIGuQc0ahJ0Te6II/jv674imkuMoVOhyMX7VwwhbOgZ7VNorRSN1YKyI76nwwHS4ePk8CkWWN1+S7iE9W4bZT8XT5OOaLZX5Rnq+icNlYKZ3JJNpfLPqCO3336jaJ1vu9Uk42WIg5fCW9ce8B99LJxWi2yMjuyg7rYRLg0dCTk6K37j6y6wUT3/pXe3hYpVO+o6Mgm6zvyh6n98vPT1d9kHdYzdbj8bwzGPWc7nzpQLrss+Utn9xuxODCubWseuZxnt75WSh7kl3i/te+3x9P/IZ4s5vROAwGDb1W4puLJ/1tJ79c3MPT+SUwWk/8a3FTbtdNVAWj1ePtbjUdjaM1H9bXc6nccutWrHM+mEK4v5ucR5HjDpP7/SbF7IT8ORAJ6ncw3/JhUpZBqffo/4m8bG5GBGb+orhs5NPSsre9n9xYg1ZL4HsOdC2MMUlSHNm/WVQGUo3QkS8CbytAB71Kx7V5WYCX5Tla6JACVyxlIPUEMllU2iVPPBbFiLT3NliU6A3Gpw8IPunalaBYwfytjecjmo/tGKj8EImfUVq05ZSsQDsJ5HTaeoVEcesCJs60Gx+0zwDQBJP1nEgsYPFS5KbIc6S36t/0Vra6+M+NfQVMv/AXgn4BqjU0hVXV6uxYfn6MHA6H//0VAAD//41WXotBBwAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/0b2bdc55-1388-4bd7-9830-f451177702b3/1
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: 6fa27c7e-945c-46ec-9a2e-55cb3bf54e9e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSP4/jxhkH4D4fY0qD3NO/lbTsglQpDATYQwobLkbkUGGWogiS0uWy0HcPqL09rw0DqQ08T6V5Z4bv76X4Gk5pilWcYiheQxdPKRShjcMx5dttvV9Vh2qd8kXI7ntjH8v5wCENbdOFLFyaKhRhv62rfVpv8vrpsMo363KXH3aP23y73i8363q13qcyZGFI4/kylOmfaRibcxeKsH3ahCwcU5eGON1LyyyUQ7ovPjenNE7x1IcirBarbb5c5avHz8t9sdkUi6efQhbaeEjt+Jb8mh6qdP3Ut7FMp9RN73Pco3/bHNK1+dZ6mf970++24ZaF2HXn6d7yt48q/5XKl/FyCkWol/Fx/XhYrZb7bdrvnrZPabXbVLuYqsVmEXcfm1Spba5pSNUf535YrBebx/VPH6/0cZjG+fhviu+T5B//lo8nxjRPWcanXTzE3f7wWD8+Lbe77Wa3KetFWa8Oj4u6/njjy9BMU+r+T7JbFuqmi23z3zSMofg5lO1lnNLwcO5Tl39b5KfYxeM94ENz/nSKXVOnccq/nIeXvGxT7C59+OWWhbFP5fxe5432HKv59/vp+emvIfbNr9/EdRmy8P5B1k3bpiEU4T8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwJxRuWXhpuioU4W/nrm6OP8Y+ZOGUpljFKYbiNcSuO09xas7dOC+7eE0PVbp+Ond5ldo0pVCE51inkP26N05DnNLx67yVhmsanpsq/bXv269zwy6e5kttHI4pX4S3wtjHcq5WqY6Xdgq32y+3LJxi19RpnN7CjaH4+TUMaTxfhjL9vUrd1NRNGuZcx+F86UMRQvb9QChCeb93iv0Yvvf94Xcdf5gzXfoqTun5e+7XMH3t0x/kz8L4u0rxGurzvd00XFIW6ia11Y+xi8c5WfhyHl7yeEzdPFMW6pSqQyxfnssh9unzW5N/nNs23Acepzhd7i/6fYrn98rtdvvL/wIAAP//uU3u9Vi0BAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/86fd8e34-f9b2-43c7-b756-638143f238ec/1
  creationTimestamp: "2026-12-25T18:44:09Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:09Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: 37295721-8b26-4056-a387-4fc4294c5c4c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUwY7bNhC99zPmGIi7FiVZtm5FgQA9BF3Uix6S7GFEjmTWEsmSlIONoX8vKMm79iJpAqTt3iRyhvPem5l3gp4CSgwI1Qk09gQVBDOIPUlWSpnzjJrtlq0gmW69RRFDanKd0pDAoCRUsM7Fpt6IlGVYIMtz3rA6ExsmS17ydcGRZwUk4MibwQn6g5xXRkMFWZlBAi1pchimozQB4Wj6uVc9+YC9hQr4iq9Zyhkv7tNNlWdVkb+HBDqsqfMz9iPdSDre2g4F9aTDM5MJ/HLt6KiW4inj+nP7F4wJoNYmTEWvHxN7Egc/9FDBpualyLO8Xtf1utwWadFgnYo0b/JynfL6soikTh3Jkfwy8hu+LbKseH+Z8gSbXXfhMsZTJFXI1bbIOa/LJhfrLXFZrLblFsus3mRNsbrM+ORUCKS/AWNMoFEaO/WZnIfqA4hu8IHcjbGk2fLDetTYThBvlLntUauGfGCfjDsw0RHqwcLDmIC3JKKI8aIzKOP3OTq+fgK06nkEjikkcJ7A49NxGlEdlI4S/mJ0o9p3aCG5mtevdc1oJqmjEGXcYUOXisQ7p5oo5O9kjQtXAgeHgdrHmEfuSG6nJP1sbfcY0SyNmdKXxjxvhKQGhy7AOCb/PcGZHbPOWGyXxYG3xlHrzKDlS75f0+K76O6pe1WuqtXGxaofPsJtDL5d3v0ID/8q0bnQq3L9YQ5+j/9EIa7neRVnbPNCno35V0k6qEaRi7DiMEXvvXBuqEBMeT1aD98rXQKDlRho90ThBOHR0heoJOBfnFQnaMxUOriBolNRJ99NXuSgmlyGYRv9PllwvI0RMzFhtFTLfvymd9Yc6M6Rn6P/9EbfGaXD4npX0wUP48MYjZFI1igOO+HQ0v2M+s50HcSB+FHh3ryQ7M3/JtY3uE1GHjAM04CeWezOJ+M4/vR3AAAA//9O6q14PAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/64c8b8c1-3a5a-442f-b3c8-d7272652a235/1
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:54Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: 154e17eb-fbdf-4c83-9dc0-f42897e9ccfa
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7jOBDu7zGmDETHkiVZUne46ooABzi4IostRuRQS5giCZJSkDX07gvKsWMHWWwnznD0/czHE4wUUWBE6E5gcCToIFg8KjOwuioKUddtX7ItZGs3OOTpSk9eKwMZTEqkY0UtNblkJbVbVhK1rK94xfa8loJkiVTuIANPwU6e0//kg7IGOijLGjIYyJDHuJbyDLin9fCsRgoRRwcdFNuiZnnBiuo5b7py11XVC2SgsScdztxn2giaH51GTiOZ+KFkJf/e9jSrd/CcCT73GpYM0BgbV9D7n/EfxI9hGqGDXdk0ssG8wVZWYts0ZS0LmbdCFnkvsbgFEaTVTJ7E18w3RbOt6t3L7ciVNrvfwu2dQElUWwleUcFFQxWvZduIfb2V1Z4Kvt/Lvr6dePUqRjJ/oLFkIJVBrX6SD9B9A66nEMlvrCPD3g9sRIPDSnGj7OOIRkkKkb1af2RcE5rJwfclg+CIJxNTQ1sU6ftyO/39BOjURwTmHDK4JHC+lvPE6qhMsvAfa6QantBBdpfX323NGiZIU0w2HlDSnYfRY6ThLbXIz+QPStDfzum3BPiF9x+hFyRx0hGWJcm8SDqTOwu7BPxfQSYqqcgnXoO3U8rwzQuADvg6N6ILcMV9+IT4kDhNTmCkw5X3CeKboy/4ZxA+VboTSLvCRT9R2jJp8bTu0UO3bojhkN7KkjJAJHrkxwP36Oj5DPKf1RpWwSFinFajLyoOl8qyLH/9CgAA//85Pix/SwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/b5e9e81f-4e90-4ee9-b5c5-7c6fdef4ae43/1
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: 9d047754-f0f2-4dc1-a5d7-0d09662f02ba
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUwW7jOAyG7/sYPBZWatmxnfhW7GkPBRZIsYcueqAlOqOJLAmSnE4m8LsP5CSdJGgxt5iixO8nf+YIA0WUGBHaIxgcCFoIKhITiLxoSNa8Wa27ru+ozgWvapZDNicGhyJld+S1MpDBqCS0IEjWKFCyqq4FW5a8Yp2QkvV91SzrddEjFpCBp2BHL+g/8kFZAy1UJYcMtmTIY5xDPAPhaf54UQOFiIODFoq8qBkvWFG98FW7LNuqeYUMNHakw0nGnhaS9o9Oo6CBTDyLmsnvz9i1GHTqOsnTXp3xOItxO3iYMkBjbJyxbsuJbyR2YRzSOyvidc7XEquyE+ulrFe8r6u8QFmWVVNeF5Gk1Z48yc+1LZq8WS/r16/hP1EXKGleckGCi7LpVrnsJa/X3Uo0yLGTopZ1fn3j3asYyfyBYcqgVwa1+kk+QPs/CD2GSH5hHRl2/mADGtzOfAtlHwc0qqcQ2bv1OyY0oRkdvE0ZBEcidTAdaIsy/b5kp9ePaR6/HbJPBrl4df8R5olqp0zq39/W9Gr7jA6yG2d/NTJrmCRNMfVwg/1tD6PHSNtDOiK/J79Rkp6c04dU8L7xtx6apqTvouVEdVJ0Mf4/kkxUvSKfgLbejsnbV5uRdmm+N6AL8FHw4a7aQ4IZncRImw/gI8SDo0/AMwh3kfYIvZ3LRT9SGi9p+TwP0EM7j4bhNu3QlIZPJDsUu43w6OjlVORfqzVMbxnQDxJjtLOiMHbfScQ7FiXoSQg7mnhGuQqc/4DuV3FWLclpeyAP05QwQsQ4zpO8dGtziUzT9NevAAAA//9BW5I11gQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/ced6acad-566c-4315-bcdd-ff574692faa2/1
  creationTimestamp: "2026-12-25T18:43:58Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: 59ab1fbc-55f1-4ae2-b84b-30329c6b76c9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqKjH0uWtBWdOgQo4KBDiw4n8qQSpiiCpBQkht69IB0nduqim3R35PdzH48wkkeBHqE9gsaRoAVFuEg9MF41WcW7pqtZCknsOoM8jHRkldSQwCwFtJD1BZVYE+tTytlWVDlrdltiNWHedHWxw66GBCy5abacvpN1ctLQwrbKIYGBNFn0sZQlwC3Fn0c5kvM4GmghT/OKZTnLy8esbrdFW1Y/IAGFHSl34r7QRtBybxRyGkn7dyWR/Gvb0iJfwTPW5F3+AmsCqPXkI+j1Zfw38YObR2ihyrAqeJ93RdoU26bCErOyw77knHZil16CCFJyIUviJvNys6uLtIkC/qbNrrdwOeMoiEqzXV5hIUTOseAoahJFWhXIsz5rmqK4PPFkpfek/0NjTaCXGpV8Ieug/Qlczc6T3UyGNHv9YSNqHCLFjZzuR9SyJ+fZ02QPjCtCPRv4tSbgDPFgYmioCUX4Pk+H24+ARr5HYMkggXMCl7dyFlgdpA4Wfpl0L4cHNJBc5fVfW5s0E6TIBxv32NOVh96ip+E5tMguZPdS0Gdj1HMAvOH9e+gF9TgrD+saZJ4lncidhJ0D/lWQ9rKXZAOvwU5zyPDFC4AWeDw3onHwhnv3AfEucJqNQE/7N95H8M+GbvBPwH2otEfopwjn7Uxhy6TEQ9yjhTZuiOEQ3soaMkAkOuSHPbdo6PEE8m1SCqJg59HP0eiziv25sq7rpz8BAAD//wgBTTJLBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/1f3e5a8e-f0e2-4d62-974e-8ea29b837ab8/1
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: c74e1bf1-b37d-400e-9700-c0dd4c0303ba
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/jxhUH8Hs/xhwD0mvZkizxVvTUQ4ACXvSQIIcROVRZUyRBUtpuDX33gvJ64wQBeg7w+53ENzN8/0fNazilOVZxjqF4DV08pVCENo7HlG+39e6hOlSPKV+F7LY2DbFcNhzS2DZdyMK5qUIR6vJpvTtsVnk8pJivV7tVflhXq7ze1Ol+v1/t6902ZGFMU38ey/TPNE5N34UibPdL/Zi6NMb5VlploRzT7eFzc0rTHE9DKMLD/cM2Xz3kD5vPq12xXhf3+59CFtp4SO30lvyS7qp0+TS0sUyn1M3vc9yif1sc06X51nqV/3s9PG3DNQux6/r51vK3ryr/lcqX6Xxadh82j+vDqn7YPFa7Mm53h2oTN/u0qvarddwfPjapUttc0piqP859d/94v948/vTxyBDHeVq2/6b4Pkn+8W/5uGNKy5Rl3D/FQ3zaHTb1Zr/aPm3XT+uyvi/rh8Pmvq4/nvgyNvOcuv+T7JqFuuli2/w3jVMofg5le57mNN71Q+rybw/5KXbxeAt41/SfTrFr6jTN+Zd+fMnLNsXuPIRfrlmYhlQu33VZaPtYLb/fdy9vfw1xaH69E5flsr1fyLpp2zSGIvwHAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/oTCNQsvTVeFIvyt7+rm+GMcQhZOaY5VnGMoXkPsun6Oc9N30/LYxUu6q9LlU9/lVWrTnEIRnmOdQvbr2jSPcU7Hr8tSGi9pfG6q9NdhaL8uDbt4Wg61cTymfBXeCtMQy6VapTqe2zlcr79cs3CKXVOnaX4LN4Xi59cwpqk/j2X6e5W6uambNC65jmN/HkIRQvZ9QyhCeTt3isMUvvf94Xcdf1gynYcqzun5e+7XMH8d0h/kz8L0u0rxGur+1m4ezykLdZPa6sfYxeOSLHzpx5c8HlO3zJSFOqXqEMuX53KMQ/r81uQffduG28DTHOfz7UO/T/H8Xrler3/5XwAAAP//T3b0jVi0BAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/fc748b51-abea-4181-b4d1-f5fe09919f86/1
  creationTimestamp: "2026-12-25T18:44:10Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:10Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: beb0215c-2ff5-4dca-b9c2-1b21ded64e13
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6STS2/UMBSF9/yMu3aGJumL7FAlJJD6UFOxAM3ijn2TmHFsy3aKhpH/O7Iz6UtQUbEbn/HjnO+e7GGkgAIDQrMHjSNBA1ah1MDy0lvkSduQU1mcpEjLzclReXpaFlXNu+J4U/MCyxqL7ozOjitO9VH9ARg48mZynL6S89JoaKCuzoFBT5ochiyVDLijvLiTI/mAo4UGqqPqtCirojq5K8+b47o5qb8Bg05qVPIXOQ/Nd+Bq8oHcyljSxWFRjKixp5F0WEnzfkQtO/Kh+GnctuCKUE8W1pGBt8RT6vSHMijS72V3un0PaOWj8/sSGCyk7h/kEiKDrdSJyoXRnewv0QL7K9disgIDvcArqMNJBYiRvfZsGEim5JDE//AwoB9IvM3D4f6rhxN/vF9JvzEaYkyEF5qzp5npUonPgnSQnSSXTvfOTGnqTzoDDfB8bkTrD1b/MQCDGXIbHAbqdxndzqY9Lbl7cq0U9NFatQMG/oXS7KEz+f0OladUOVLiMpfKQZPrUmBPOgAD2Wvj6FPaMcfjRgs5FxuudWvNli4G1H3C9cMbfYNhyNVdJXCrw0DXcR0jg45IbJBvW+7Q0t3s+MYoBWkkbyH3gOUJucNonjODJ8/eTormFAdYX9rrq9nwc/OPbRrQp2QWwwANrHzAMPnVLMd1XL8yiVtCca3VDl4Pnr/UfG06u0RsFyXG+O53AAAA///ocBuQxQQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/bb501661-23cf-4b3c-a13a-f7e742ce3039/1
  creationTimestamp: "2026-12-25T18:43:53Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:53Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: 5302c31e-9c2d-4698-930b-49707394cf4b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/jOBDu71cE0wQIREemHhYFpDhcdUWABRxskcUWI3LkcE1RWpJykDX03xeU7cTOo5OGQ873mj10FFBhQKj3YLEjqMH1xpBiDcotE0uxUrIQmWQpJHOHH1DGtoac0RYSGLWCGlJZKVFWKaNctSyXRcOE4MjyNk2znOcVooAEHPl+dJK+k/O6t1BDuVpCAhuy5DDMpSwB6Wj+edAd+YDdADXwlJdsyRkvHpZVnWd1UTxCAgYbMv6Af0cLRbvbwaCkjmy4ZDMTOLY42ukjgIxttr+7FqYE0No+zIMvH5RPJLd+7KCGFW9UwxsuRJU2ohRcZDwrq6rhq6oo0/R8iCKjd+RIfY5+wVfVKp9JfITOPrpx3ucpkqOmqiohRSqFKPOqXMpMtQWSqFSRimV5fuPZ6RDIfoSS12m+KFIuivwxitBqi0b/Ieeh/gHSjD6QW/QDWXb8YR1a3MwwF7q/7dDqlnxgz73bMmkI7TjAzykBP5CMQsYD06OK36fu+PoecNBvUdjFJJzSuHstLyOqrbZRxv962+rNPQ6QXGT3K+da1GbWv29+kQyL2L84Pn11d3d1za/PRXoiNOHpBWoIbqTzk94yRYZC9GSN7cWZDw4DbeK1NbkdubVW9O8wmJeI/Asj3zZJUYujCTBNUbOTPgemB5VOW/O/Iht0q8lFkhvXj3ExztYKapDzvQ4HD6+zb95NvIm4xkFhoPUr9j2El4E+4ZCAf1ep99D287goU4wMGXU/h8JBPdvNcBMXcIqBIlKR9lo6HOjhMORbbwzMhH3AMM6unVisT5Vpmv75GwAA//8Z3JM+pAQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/0c8d9680-e4df-4c5b-992a-4f0034248aa9/3
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:04Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: 5132409b-c63e-4796-a233-1a2f63a61825
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTzW7bOBC+72PMMRAd/VqWbtkssNjDAkUc9NAihyE5clhTpEBSThND715QtuMkSJPepCFn5vvjHnoKKDEgtHsw2BO0QD9JjME65lUgVlZY1jLLi4ZqVuRdk1JGDeerNK3yjBd1VjdLlkIyt/sBRZzByWllIIFRSWihFLwRskhZg7xkZZkha0S2ZBnW1Illk2ZpnODI29EJ+krOK2ughaqI9Q0ZchjmUpaAcDT/3KqefMB+gBbyNF+yLGd5dZut2rJoq/obJKCRk/YHcjtaSNpdPtPrrIMWHojP2I+ng0ZBPZnwoRCrRlarQvA05QRTAmiMDTOm17vEPYmtH3toIeWlzKUs0kY2JdJSdCVSXvJlVjRdWabvgmCfWvIKyYsRniIDXvGqabK0KohKURcSm7ruRL0qeY0Cs4i9Uwa1eiLnof0OQo8+kFvYgQw7/rAeDW5mQAtlL3s0qiMf2IN1WyY0oRkHuJsS8AOJyD8eaIsyfp9ux+l7wEGdzXUcxQLHcG+deprVW2xXPq7YZZDAVpmYnRur6W9lpDIbSF7l9XeqW8MkaQpRuX8OHy+VCQ4DbR6hhTW5Hbm1knQ1DPoxqnEUPN5uPxf7HPgYoykBZzXdUDejG9S/zo7DR0TPLK8PUkey8IyCpApxqh/5DxJHCY8NEbsSdCWEHU0495zyfIYWubBABk3wMN1N0amTK9fWdGpzGHx6ff9JMkF1ilyksfkDDqfOeM1q4ge3/BnUxRtIF5HVOEgMtH62Yw/hcaB3bEnAv6m0e+jsvDC4kWKGScv/55TObzoGEzfxFU8x4USSo9iuhcOBbg9LvlitYdbCBwzjnKATj/WpMk3TX78CAAD//0GPil4kBQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/4cb9cd30-9ab4-441a-9c16-1a7efc690100/1
  creationTimestamp: "2026-12-25T18:43:58Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: 6b47cda1-977b-4847-a752-51853e78b273
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STT2/kKBDF7/sx6hiZjv/itm+rPe0h0kod7SGjOZSh7KDGmAHsKNPydx/hTifdUUZzMxTwfq/q+QQjBZQYENoTGBwJWvDP6CRJVmJBhcjLJmcpJFvVWxTxSEdOKwMJzEpCCxlPu2xfd6woqo6VFW9Yl+4ly6u6qaumwDrlkIAjP81O0P/kvJoMtFCmGSQwkCGHYdvKEhCOtsWjGskHHC20kKc5Z1nO8uox27dl0VblEySgsSPtz+wL7SQt91ajoJFM+HCywb+VHS3qTTxjQ1jsD1gTQGOmsInePiaeSRz9PEIL+5LLrsq6nsuc1zxNa16XXdPsBad+X+TXIpK0WsiR/Jp8V+3rtGmerq+8Y7PbKVyf8RRNocQur3hWibQqUCBynvZ10TWCFyIvqusbL06FQOYPGGsCvTKo1U9yHtpvIPTsA7ndZMmwtwUb0eCwIe7UdD+iUT35wF4md2RCE5rZwvc1AW9JxCbGgp5Qxu/L6fj6CdCqjwgsMQFHZWKv/plMr4YHtJDcBPN345kMk6QpxH4dsKebZgWHgYbXWCK3kDsoSX9bq1+j3y+a/JFuST3OOsC6Rj8X9jPc2cElyf9KMkH1ilzkGtw0x7BeRR1aENu9Ea2Hd927T4p3kWm2EgMd3rlPEF4tfcGfgP+0056gnza54GaK4yQtH7aBOWi3UTAc4k+xxmETyQ7F8SAcWno8i/w3aQ2bYR8wzFujLy4Ol511Xf/6FQAA//8MMDexNAQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/160b187b-335b-4569-b08d-25797593a706/1
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:55Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: 105f2609-7664-4f92-b7ea-e3bc71d139da
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xV3XLiOBO9/x5Dl/PZif9tfBdCfkgCZEJmSNia2mpLbY+DLRtJNgkp3n1LJswSKjNbuzV3qNWiz+k+ffxKSlTAQAGJXwmHEklMZK7Q9HzwQmY7bg/DqMf8yKWJZSVoWsToEmUNVGcnKIqcE4M0OSMxgV7qgOWCGTromJ7PHLMHQc+MkjAIXS8NkogRgwiUVSMofkUh84qTmPieSwySIUcBqgvZBqECu8N9XqJUUNYkJo7lBKbtmI5/b0ex58Z+NCcGKSDBQm5ptHjEsD2uC6BYIldvpDrkh3fmPpkVJvtJAtv8DZ5tSva8ZmRjEOC8Uh2s9+Xod6QL2ZQkJkGS9CxquxF1LCvs2S4NXXR7qe/bgJ4N+0UYFnmLAtnH3I6swPYdf/5z8B+wk6g5204URlYasRR7CUY9dCGhfuqASxOHJnT/xUrkSiH/Bwwbg6Q5hyJfo5Ak/oPQopEKxVFVIzffDmYJHLIO31FeHZfA8xSlMleVWJi0QOBNTb5tDCJrpLqD+qKogOnfu2z9768E6vxvhbQ2MchOq+2PsK1RLXKu+3da8TTPRlAT452yfzayipsMC1S6h1NI3/dQCVCYvegrFC2Kac7wpK6LF13wsPHvNbTZGL8CvzcnKJAdtTaJyeV1NJjkcDF+OHlaP93fPF4sV4OvlymTTniLZ/2HsBpHKe9f3X/+osKMXgz6L7N0Li6W6wSG06QdlXNHrK4nw/4LtF9uHqzam7GB/wDhACdQnj9Px/JuPKseo+XkbFbcyxNvPMmuz9iNtXiAqZMFF9c349uT89nT6vhy9P8skW0VlhNGn8ecL69rPLbam+g7a+qBGMxOT4OZvZw12ehuePLi4zr9PHu8WorPUXnjesPSbzgV88Dyvf7Z9751PearVVJVg74/H47mbGWXVbP0h3M2GT/KpB7fTWBIzy+DPFyL0XiR9q+eVqqQBQyDZw5+Wj/Z6XwVTPfGPUUqUP2OWXdzMFmeodSbwwfo/JmV2cXi3Mty1zqd92+vsg9eLFDrw4+oHQJLaUqjIIL0t8nIIOql1qdJDcsGyUavzW5FtmLfLsrOT4cMucrTHIXmnomq0Za5Z7gkJrR7V0ItyQ8Anw6qf9K1m5qBwukPAq87NIdEDCIPIvErSauunBINatfAgo06XxCanLYCyLQ1b7SnILIE6GJKBdR4vy1yWxUF0Xv0b7jJThH/mdgdApvw7Wh+AeqbQfAZaaOqDopskiek6qBBOcUTSquGq7f+7AXePrY7UFospkIOfB/61kh0f6QC1XRq3lGd7iKbzeZ/fwUAAP//RXyVCcYHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/a9f2a03a-72e2-45d2-9a69-8b76734f6b8d/1
  creationTimestamp: "2026-12-25T18:43:58Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 177523a2-6114-42f4-a8f5-3c5a381d48e8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xW31PbuhJ+v3+GHtsY7PhHHM/cBwiBQBNCE0ohd/ogSysjItuKpDikTP73O7JJGijtTNszZ+acN2v1Y7/99ttdP6EcDKbYYJQ8oQLngBKk70vpBAwwRCTCkeOiVr2lJSZ2PwUleIFaaMkpShDtQhzg1HUY7aZO4KaR0w0ZcaLY92MC1A/dLmohBbpcKgI3oDQvC5SgsBuhFsqgAIVNbQpaiCioF9c8B21wLlGC2m47cry20w6vvTgJ/CSMZqiFBE5B6AZ4BQcUqkMpMIEcCvMcRo38eU9BxZ89B84j6wQF2rQQLorS1B5fvkTugcz1MkcJYtTzWcy8IPR9EgQ4TQMGXhtcnzAGFPadUBC8AgX0bdgHYeh7bnu2f2WH2dnjf/+ABhtO0A58SgPotiOXBZ2UuJ2IAKExQJeFEd6/sVLcGCi+xxAkrncQxHGn489s9IwXWPCvoDRK/oeIWGoD6qCUUDjPCyfHBc5qfAe8PMxxwRlo46xKNXeIAFwsJfqyaSEtgVgG7YYoMbXf29P29SeEJf+W/MpDLbQVXrUzexbVnBeWv15ZMJ6NsCVjX6Y/SllZOBQEGMvhFLMXedFGYQPZ2m6BqkBNOYUjKcXaOtwSD8bwItOv9F7nY7NpvRXBM9TL3fG/C+pPMH0r552AsAB6UHkoQQ8XxzKY3OECn89P+9fjfBxdDHsX5P2DG/XHPG97dLQ6llUw+RT2TqvzarwYfTifrCZX04ujc3UpFvjk1ly6k0qEF+ry7nG48MDvph+/+jMY9d6bwbAYpqtQr457+upzvniU/Y+DQb6gWny6vjmiwfB8Meh1KZ2fLqYfZ9V7uZbZZT4eHmbueH4ezAI2Goowz+jZ+ISy+OG2zbh6WFTdfni0mGST/CwYhCN38uiWk+DT0fBu2C8Xd3fpTTcNRuuTgb9i7EwuZutp/0EC9v1booe9D1fg5sd+6d+d9FfZuhdSUdKHlPXLsxMtBsdA1/3FZfp5+Zl6/Zl5vJGDeHXS/++eHqdAFJi/IsN1PhzKM9C2tB/jW/f64ji7uor4feFMT/UN9o7euDEHq4owJl4HU0YYiaMYs18Wj8Rar0pF39R5C5m1tMuxxIsloO80hqXUh/viPwEpynXddf+cG2W7vrKsdGjc7bJOkMYAMWunv1cjb4e4bVYKpOAEa5R4LaRBADGlajqXIffD3YDBUu4VHTKQS4Et/pcDVPzowtYfKQuDedH02ycERXWqyrz+1rW6JsD2JvEuUXWlk20/fHlo17U2my8txHOcWSs84lwKOCBlfoilTDy04yXHvECbL5vNZmMbd5OKsWxG8BOSqpQ4q9N2VQpOGpItNbwCsR4reY/t9NevbXXgZf3Ji2yyFNBEmalyadnY+wlAybe0aPSzjNVAW7tJ0syE5t3tY+cUCsMZhzpzb3truMux3PP27pWrd1YZS0mxgelOX0/bcnitM0vAS0vyhFhZuzNqCXa4gqCjenwqlNSD0cGZLRMbEQOgKSbzKVFYwnXj5KoUoq64X4ntLSb/LbE1VfHbgU0A03HRdIU/AWV73ktgdNf0/gms1z9oBpulbrpeE8Z0a9lsNv/5fwAAAP//bX4Y9AsMAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/d9e84ab0-fd9b-40b6-95fc-68338ced3509/4
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:44:01Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: 69ac37af-ac9a-413e-81f4-ae0ad6b28189
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUT2/jNhDF7/0Yc1xIXsvWH0u37R6KHtpdxEEPKXIYkSOFNUUSJOXUMfTdC1KOYwdpmlPR3iRSnPm94dM7wkAeOXqE5ggKB4IGPClU3qWIXVatWqIyXUISd51BFj5pyUqhIIFRcGggz/MSGd+knHid5owVaVvUddoW1Yqt67rLuwoSsOT0aBn9RtYJrcLBuoQEelJk0celLAFmKb7cioGcx8FAA6vlqkyzVboqbrNNk6+boryDBCS2JN3MvqcFp/1nI5HRQMq/KInwp21Le3FqnqXsz+pJwpQAKqV9bHpdjD0Q27lxgAZ4u1nW9ablG1ZV5YZ3nFG1KpdFXtbrfF1cNuEkxZ4s8bfJF0VV1evs7vLIGTu9voXLbxwFUTWr1kW7bPOsyJbYFVnR5cuqZTlSvaRNeXni0QrvSf0DxpRAJxRK8UTWQfM7MDk6T3ahDan09JIOqLCPiAuhPw+oREfOp4/a7lImCdVo4H5KwBliYYhhQ2rk4fn561D9CGjEiwX2GSSwEyrM6tezxZIrY/7d9WiVcpLkw7y22NHVsLxFT/0hbJHdk90KTl+MkYeg9zRkNAKmKfkvIT1S+waSbZEtcPQP2oqn2Hax27hwEZewN1rSj0Jxofp/C5eTkfpA9lVAxMEmYLWkG+oigRE/WT2a98S8KPk6my4IgnMv4sKHqm5s/yB2MtPpQCAUjL4wpkfl4UN891Pw66z/m5nz5wjGaoN9xPqupWCzfknMiz3JwzdrHjBEn3u9Fier46NQ/c0oaSbsT7IvEhCaFxoHV3a85oTghI8XCOZ5XeB+mpLzD/hVq070M9dzrZ85KS86QTYI+HizT69afQp3MxqOnrZn6xzBHwy9YaEwwOuV5gidju28HSlkEkn+S0wdG7SFoME+JHtQ1BHxFtluyywaup2bfNdSxpG9r+09A16IDu5t59/p/yA7hq9HP0YjPuvYPq9M0/TDXwEAAP//cvQ/bfAHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/4446acd8-ded9-4cc5-b599-b572c399f4f7/1
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:57Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: f6dfbc8a-a6a6-45a4-8768-724d77e3540d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVS3PbNhC+92fgmJAWSfE904Njy49Gjh3Rz3RygIAFBQskIRCkLHv43zugLEXKo522ObQ3cvHYb7/99sMLKkBjijVG6QsqcQEoRbWuFNQ29qjHIHYd33aQ1S/WEhOzYwpK8BJZqOEUpYgmrjN1PLBjiHzbD4bMTsKE2NTFoRN6HqNOgiykoK4aReAWVM2rEqXID0w8hxIU1n3ItRBR0P9c8wJqjQuJUuQ5Xmi7nu0F126c+sM0CD4hCwk8BVGvobdwQKEdSIEJFFDqbSE99tdVBS1/ze3aTMYtQ52FcFlWus+5fxeZAZnXTYFSlERT13cjTINhEiZxDD6JqB8lQRKF4HjxbhIKgreggH4f+EEcJK7X4/8Wtb3Xg90tNZiSXBbhyIsCTOMIKPFx6CehHw5jN4iYG013TywV1xrKv0DRWYjxEgv+DKpG6e+IiKbWoA4qCaX9+mMXuMR5j/CAV4MCl5xBre1lpeY2EYDLRqLPnYVqCcRwaBZEhan53uw2t78gLPkXAbQustBGfu02/KqvzkJzXhoaj6qS8fwCS2TtKfZHnatKm4IAbajMMIM9IrXCGvKVWQLVgso4hUMpxcok3OX/K9VTYLgRGnWd9Wdl7HQMC6AHrYtSFLn33FHtu7vzo2owXmT4WalV6E0Gb5l8t1jeZferh3CVee+f8wW7yWfscPhxMByywfLiYnjsJ87z26jFeHxDwvhklJ29XRxPn88u29vTpT/S45HAnno8UTT07+6WD6vZWTvyDxdezvnx0+OVIFX7WzN/es9Psyd/7NyXtRiQMrm/OWTebOQfFT4bHt3PA356dK69j7dXZ4+TqSeD99XN7Oxah3p14nsP/mPkfpo1kSMInlTiiE4IboOzLCQOfFqSw7qZJdHJ/elh3Bzpm/FDMLr6MPnA6O1sMNSjuswWd+d8lnxono6DKs8ZPvcGk3e3jlzq8fPN8rG5bAfYn0T84ded3mdAFOif0fi+HzblOdRmlubi/KM/unQ95V7kULPTy7M6yr9zYg5GLEFMjAEwwkgcxpj9XE1ZSK+kiVxKvGgAfaMxLGU96IX2yssxSFGteqv7LwzFl9kveDkBTFcZkKqkNUoD4/1ScIJrlHoWqkEA0ZVam4Mms/HWx7GU20SdIQUKKbCBvP9UiR+e2KAgVakxL9em9oJ4gXODt+BKVeoAnnAhBRyQqhhgKVMXbasssLGez13XdcbRNu61tqD1ZZuX7JxCqTnj0JeSq6oxWHaeOpQaHIznBZb1lxRvviLxjaGvkRRryLaNeNko4uuGGAL3I+kLYlWfTqsGjKGDoBe9ZSuU9mZs49woxTDEAOgUk3lGFJZwvU5yVQnRi+7v1Fb3o/mPCzMquSzXEvs3oMxo7AOj29n4P7DeP5wa66YX9KaMbBPpuu6XPwIAAP//IFFag6kJAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/d910b02e-8e74-453f-969c-d1a60622fd09/1
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:56Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: e7eedf7c-249e-4375-9879-8081e25e17b7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZ0RDQ0FTYWdBd0lCQWdJVU0vSTNwOFJYL2txOEdqb3pxa2lrK09PaVpSY3dDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qSTFNVGcwTXpNMldqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUWp3K1BKMUx2eUhDME9ka0Q1WHV6R3FkSkhLQkZpXG45bDBuaWhWM1hwZVZGKzBBSlkzRmsyRWlpMG5keHF1ZHhMaU1EMVhkSVJVWllNZVVidEF4dHVWR28wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVXF4MjdxVU1DXG5MSWtORlRVWjZMZ0puQUtYTEkwd0NnWUlLb1pJemowRUF3SURTQUF3UlFJaEFJZCtkejhDeVJrbENUVWQ2VXBlXG5ITGIxRjRSZVhsU3dqanlCOHpqdkdCRW1BaUI2QVJ3SFdrYm93WnpOUklnTzVMYTlkeW5BYXkydTIyZkxVc2Z3XG43OTAvWVE9PVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoidG9reW8iLCJjbHVzdGVyVUlEIjoiNDE0YzY3M2YtYzliZS00OWQ4LWIyMjMtMmE5OGM2MDM4NDZmIiwiaWQiOiJuYXZlLWc1YWJqM25qd2traW9ha3hmZ3Y3eWFjeCIsImlzVG9rZW4iOnRydWUsInJlbmV3IjoxODAwMTgxODA4LCJleHBpcmVzIjoxODAwODE2MjI4fQ==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJ4cGlWcy9pOGhZa2gzelZtM1ZNaU5NRHpKeVdvZmdwVVVoTEZTa0tUaktvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRWh2cENVV1o2ZC94b3NwOW94T1RTaTRldFVjS2trcFlDRGFHUE9aUzNYQjBld0lpd00zdApuNTJpekREL3p3elNlc3E0aVhXKzlvclJ0cnl0b0thZk9nPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklsa3pTbEZUU0RkeWEzTndkM2x4VDNCR1JUazJiMHBKWmpGYVVESmlZblkxYWpoa2VuQkNjRTVHY1UwaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TURneE5qSXlPQ3dpYVdGMElqb3hOems0TWpJME1qSTRMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUppWVRReE1tVmlaUzB6T1RkaUxUUmpZVEF0WW1NNU15MDBZMk13TjJJNFl6aGpOalFpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRaelZoWW1vemJtcDNhMnRwYjJGcmVHWm5kamQ1WVdONElpd2lkV2xrSWpvaVltUTJaamt4TVRJdFlqTmtNaTAwTXpka0xUZ3hNRFV0TWpSaU1tVmtZV1pqT0dFM0luMTlMQ0p1WW1ZaU9qRTNPVGd5TWpReU1qZ3NJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFdjMVlXSnFNMjVxZDJ0cmFXOWhhM2htWjNZM2VXRmplQ0o5LnlJbjNuYmluRk14blhJa2hXbVRydGJwZWlaMFlpMGJfR1RYRENjS1NaUFI0MHAycTI1ZVlfTHVDTlRFTGYteXNLMjl6UVB2TkdtaTY1dGxFWUdKSXhR
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: bf534ede-4423-42e2-a205-039f4aae091f
type: Opaque
---
apiVersion: v1
data:
  key: Q1BUNFhOSVczTzIyTFlGSUlZS09UVlhTMkw=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: db638ebc-2991-41e5-ab67-b90c898599a3
type: Opaque
---
apiVersion: v1
data:
  776995709bee3d8d.x25519: mEiBJAxBX/Mmn1WEUREuNETKYQE7QahcHRH5YxFJMWQ=
  current: Nzc2OTk1NzA5YmVlM2Q4ZA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:776995709bee3d8d.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: 55fc6c5b-4d8c-416b-af0d-c261665dddd9
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RSO2/jOBDu72dMGYiO3pbUHa66IsABDq7IYosxOfQSpkiCpBw4hv77gnLs2NkstpPmwe8x3wlGiigwIgwnMDgSDBCUJhPZltp2XXV9W7McsqUZHPI0Ee3+aCGDSQkYQNYN70QvGO9ly+qiRdbzvGTUNV2PfJ1XdQMZeAp28pz+Jx+UNTBAlXeQwY4MeYxLqciAe1p+ntVIIeLoYIAyL1tWlKxsnotuqKuh7l8gA41b0uHM/EArQYdHp5HTSCZedSzU37ueDuodu2Bvu/ZVw5wBGmPjgnn/Fv9BfB+mMU2XZVdvm4Jjk6+LFnNeNtuu54Wsmrzf5rcggrQ6kCfxNfFVXbdls365XbmyZncnuB0JlCTVVVWVEqumrZtW5n3R1tuc6qaoedVLlLcbr17FSOYPLOYMpDKo1Rv5AMM34HoKkfzKOjLs/YeNaHC3MFwp+ziiUZJCZK/W7xnXhGZy8H3OIDjiycPU0BZF+r5Mp9dPgE59BOBQQAaX9B2u5SKx2iuTHPzHGql2T+ggu8vq745mDROkKSYXNyjpzsPoMdLumFrkD+Q3StDfzuljAvzV+o/AC5I46QjznFReFJ25nXVd0v2vIBOVVOQTrZ23UwrwTfxhAL7sjegCXGEfPiE+JEqTExhpc6V9gnh09AX9DMKnynACaRe46CdKRyYtnpYzehiWAzHcJaVzigCR2CLfb7hHR89nkP+s1rAIDhHjtPh8UbG5VOZ5/utnAAAA//8FA4vwRgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/f45c8d9d-c9f6-416a-9c02-e8589ac70345/1
  creationTimestamp: "2026-12-25T18:43:49Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:49Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: 8ecde57c-9020-49ed-9200-34240c8a31e6
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:59Z"
  name: password
  namespace: shop
  uid: 10e2db9d-b62a-4126-972b-434a73117c83
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-25T18:43:58Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-25T18:43:58Z"
  name: site
  namespace: web
  uid: 1b1502e4-6955-42cf-9492-5e093c07d962
type: Opaque
