apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOvZLaMBSF+zzGqeVCxBCsLkNCR+WMsz+zxUW+9mqwJa0kmwWGd9+Rl/aec7/v3NC5MFKCkgKTaaGw2pSyYvmzqKiTRdmtdbHdVro4ak1S6s1qKyUEAs8mGmehIIvPX9d0hgDbFAxHqNcbZg6PfM79k7GZvnO2M/2B/IKIbgqaoaCX80g+QsDSyNHTErTc0TSkxxUK5H1wMw0QcMH0Jgt0YErcLqVkZoZKYWKBmAIl7i9QqDnMHGrT8m/vhwsERrLUc4DC2YVTQT3brHH2Dw+csqqmjiHg3WD0wmhWpY8Hqs//G4i8OeUfhWbzMlW63JfHpx0EjhR5MDYjnpv+X7O38rr++AsBaluTjLMR6gb9zvrE7ffY+/3t/uMrAAD///D8jXeOAQAA
  creationTimestamp: "2026-12-30T09:06:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-x7ztw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:49Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 26419e13-9af1-4f5c-889c-bcca11c62811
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
    uid: 084fead9-4e87-458f-b92e-81f02d9ebf91
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQzYrbMBSF932Ms5aD/9KxtWunpfSPgQlpF6UUWbrx3MaRzJXskgl596KZ7IQO5/sO94JDkJNJ0JXCwg4ah6FtbFXWRds2fdH2h7YY3pbborN11/V9W/fbGgrkkzBF6F8XjBKWGRoyGLsxS3oKws8mcfCbYxc3HKCwkkQOHhprBYUj+yx7DBO9Z+/Yj1AQimERSxkVJhpegwgFb04UZ/MS/aPh9gMNb1bSkRMV7da0d66qm57uut5tu8YOZTkQFILwyFlthUwi91JPvBJ0koUUYhKTaDxDY0eykuzY0bt5ns5QOBlvRpJsDnIszEg+Zaj/QBOlPOL2UJjDxDZTPvHDz/J578yP/QQFG3zKLY1vj6bZnz/KbrnvoDCYSBP7DJnuq8/275+v68OX71AwznG+YIS+wD6RPZJ7nXu9/r6++R8AAP//IyE/grkBAAA=
  creationTimestamp: "2026-12-30T09:06:43Z"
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
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: fb43c102-4439-49f4-b605-8c2889942952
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
    uid: 072feff1-c079-41eb-a651-2c8d009d5f2e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSkgUuUm4WakQJYG/VHqDEWHG/FSvrFEKiRFxTD87oVUL506Feh6D/mdg+8E68NACbpUmMRAg2tr3t/QptjY+qqo6eZDQddlWdQbe8vG2Oq6MlAInCWKd9Coiphf6ggFdikIR+gfJ2QOlzyXUDiIW+h33lnpHmhcEdFPoWVotOt5oHGhOBo4jrQGhi1NfbpcodFJFtdBwQfpZMG3gSmxWZ8kyQydwsQKMQVK3B2h0XDIHBoxvB3H/giFgRx1HKAx+3AoqGO3lHj3kXtOS1FDlqEw+l7albGr6jE+UDM/7aCWxWn5o/H59fHpeT9tzVXfQ+GZIvfiFkT5uqtf7m/vvzZxDwUyRpJ4F6FPaPfcHtj8Hns+q38mbPD/mzCXA3+6e3v7fqy2fwqb85fH4luaJzuZvwj7eX73KwAA//8G9Fd/vQIAAA==
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-svj4s
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: e4fd38a5-5f40-4a86-a711-45f9eddf272d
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
    uid: 0ca88b97-d13c-420d-8117-908885afcb75
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: e8d825c9-c877-44cf-9521-96cb60abb22f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOPW/yMBRG9/dnPLMjkRBeqLd+rHSJSoeqw8W+CYbEtmwnEUL898qB9Rzdc58bWhcGSpClwGg0JNrjmlasjkXZblVRb+ptQetyVbxUm2qtdrqtNisIBJ5MNM5CoiqGep57CLBNwXCE/Llh4vD0UwmBi7G5/u5sa7o9+SUR3RgUQ0IteCAfIWBp4OhpEZpbGvv0pJA4UZ9YQ8AF05mcV4HpgSwlMzFkCiMLxBQocXeFRMNh4tAYza/e91cIDGSp4wCJ2YVLQR3b/MTZD+455UcNtQwB73qjlsahqn3cUzN/HyDy4pRvJM51Zd5G2v1Xn1kcKXJvbE6cv8LcqX3teRghQFqbZJyNkDeoE6sL68fY+/33/u8vAAD//353qyyMAQAA
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-m4wwl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: fb3a0ecb-1f7c-4547-a310-92523c8df250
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
    uid: e6479957-2f09-4576-9e8d-27d11897ef4b
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQY/TMBCF7/yMd7alplttWd+ACi6tkIhUDojDxJ6kJo5tbCdVqfrfkbO9vjfzfe+OPqSJClQjMFsDBb1hs9++NnKvm1e523Vb2fVvRuq3Zr+hl74n/RECiRebbfBQaOTYmX8dBNiXZDlD/bpj4fTslwYCo/WV/iX43g4niisihzlprtI1nihmCHiaOEdaC8M9za48Uyg4SgPLDQRCsoOtfJ2YCpv1ptiFoUqaWSCXRIWHGxRaTgun1hr+FKO7QWAiTwMnKFxDGiUN7Ksl+AM7LtXUUs8QiMFZvTLO213MJ2qvP88QdXKpPwryz/w1GHc4FvoBgY4yO+srIv493Bb37fj58vIdAmSMLTb4DHWHvrAe2byPfTx+Pz78DwAA//8OF/lSjQEAAA==
  creationTimestamp: "2026-12-30T09:07:21Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-kbdzb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:07:21Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: c0ed7261-7c16-44b2-bf9d-c9170a3ffac8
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
    uid: c06abfd7-780e-4b6c-b220-5703a96633b0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQY/aMBQE4Ht/xpwdiSRUgG+olXqBU1raarWHF/slayWxLdsJAsR/XznL9Y39zTzQuTBRgiwFZqMhcSgPuu5aKvZ1WRfb6rAr2u+qLRQxbet9t+vaCgKBFxONs5Aoi6HV9xYCbFMwHCHfHlg4vPKlhMBgbNZ/ONuZ/kx+JaKbg2JIqPU8kY8QsDRx9LQGmjuax/S6QmKk0HORRRdMb7KvAlNivb5JZmHIFGYWiClQ4v4GiYbDwqExmo/ejzcITGSp5wCJqwtDQT3b3OLsTx455aaGOoaAd6NRq3Gptj6eqbn+vUDkySn/kVh2fm7U6UT/7hsItBR5NDYTv4/HP6eU+s2v6j8ESGuTjLMR8gH1wWpg/TX2+Xx/fvsMAAD//zoJvjqNAQAA
  creationTimestamp: "2026-12-30T09:07:21Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-kbdzb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:07:21Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 919d3fba-8313-4297-b5cb-caea438f7fb2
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
    uid: 3ffd8d1f-8104-4113-9559-7af50e06aae0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQW/UMBCF7/yMd3ak3ZDQ4huUQxGqOEQKqhCHiT0J0yS2ZTupVqv978hhr+/NfO+7YvRxpQx9VtjEQuNTTafPpq2rx4+PTdWMdqiIuam4HU5D0xr7cKqhEHmXJN5B41y1c9gNFNjlKJygf1+xc7z3+xkKs7hCf/JulOmFwoFIfouGoWGOeKWQoOBo5RToKCyPtC35nkJjYdrFTVDwUSYpfBOZMtvjJsvO0DlurJBypMzTBRodx51jJ5a/hLBcoLCSo4kjNN59nCua2JUV777xwrksdTQyFIJfxByMvm5CeqHu/VcPVZRz+dF4pa/P8vbj0r/2RX+gxIu4gnhu3saH0/f4MzytUCBrJYt3CfoK85fNzPa/7O325/bhXwAAAP//sv+VvY0BAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-5kpvc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 62a09c52-8384-4fdb-aee4-e5b0b45cd702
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
    uid: d3dbd36b-c75d-41ba-b3cb-e88508b29a44
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQvY7UMBSFex7j1E4xu5mguBuxQghpBSJo+BPFTXydsZLYXtvJEEbz7shhmykQ9bbnyt85/i7QLkyUIHcCs1GQuK+rqtZ3umjL+31R0uuyaNuqLva7kqp9VbfU1hAIvJhonIXErrC/+pOFANsUDEfIHxcsHJ7vyw4Cg7GZ/sZZbfpH8hsiujl0DIluiyfyEQKWJo6etoNiTfOYnlNIeJojKwi4YHqT8V1gSltkKZmFIVOYWSCmQIn7FRINh4VDYxQfvB9XCExkqecAibMLQ0E921zi7AOPnHJRQ5oh4N1ouo1xvCt9fKTm/OUIkRen/EZiPn7jdx+fFnf8nj/aUuTR2IxYv75/0m5qVveQO0kpk4yzEfKC7sTdwOrv2OtV/EtYw13gdGsrbtkLVDWqYak+F7E5nftbVb8/fTio/UG/pdj+R9XP66s/AQAA//8FyzP+twIAAA==
  creationTimestamp: "2026-12-30T09:06:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-nxghn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:36Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 39669f2f-b435-4a74-bb69-514a6569bab9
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
    uid: b90422d0-29b8-47a4-b6a6-71734379669a
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: 7ac06152-52e0-4742-88fd-c1c17ac8926e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRXW/TMBSG7/kZ77UjLc3HOt8N2oIYlI+2IIa4OElOUtPEtmwnY0z97yjVGCsXlUDanXVsv+c8z7lDbVxHATIW6FUFiaTI6oQpi/Ikr6M0j6fRlJii8ySN45w5m9QJBFgHp9hDfr3DwM4royExxBDYKT0GvTC6Vs1bshBw7E3vSoZEeSh3ZD0ENHXsLR0uKq6pb8N9FRK2JaWjLfktVxAwTjVqbFI6pnAo+eAocHMLiRW7gd1KVXxpbXsLgY40NewgcWPcLqKG9Rhu9IxbDmOD+4OANa0qx5Tt6w/hxyWd1WeTCcQ4axh/Scyuy7m5Xv286i5eQqAgz63SY8jSZPNXi3621c0Oe/HENnpb0WHk0zY2v5/9j4R1c2XL7KKY6+7LkYTn9ruuhln8flHxsYSN3tSJ+mys/bQ+IWH5AHgk4YHb/8FtlS+MfgxqCj/u+C/Sj0zVO/2vC7+hgSGjSZyep9MkT6eP8PPwZp5v1stu0ffYf9s/+xUAAP//F7QrTCUDAAA=
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 3b5f3ea5-636f-4618-8aea-734116ee52f3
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
    uid: 3bf38eae-c063-45ec-b8b1-3333914f1a17
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: 597359c2-8d20-4f4d-9010-68affb5c0a9e
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: 9953983a-21cc-4ee3-a18f-6b630a1b5669
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW3PiNhQA4Pf+CkbP9hQbjIE3AoEkXu6QW6fDyOjYCGNJSDJgdvLfO/am6Zp2d5PMZNk+IqzL+XykI39GAZcx1qhpGSihBDWRbTVcy6nVTNfCgVmtVRpmPbCXZuBUXDsgPjhODRlIwo4qylnWw6we4oggAwmZMCCo+RntuYxQE0GjXrezcYjlVMyq2yAmxm7FXJYDp0x8gFqjigwUAgOJdT6cbaAYlMIhoCbyQOhSm7OAhn0sSgQCnGz07xI2gBWQZolqVRJ8Q5dpiaqS5qUIQJSoRk8GAqYlBYWaf3xGO5DPq91ZyEARZVmsLyPnASmeyGU26zJvjrFQyEAMx6AEzv94nv+5FTURJlxoyELnkoaUFZoY1nQHqKllAgZSWmINYYqaaApyB3JKCbSE2KTIQDFmOASJmjmciUNg2SycdWADOptpigPIhPNYs9+3dlWoPp7u726RkS1ZZ32aqFfxut5a18miPkIG8rGCDWX5YhsT2IRyt7+8cZCBMCE0I1fZ+1quYBllry5b7NOT8WFiS27yPfu1yDxr3jr6yWS86h2KZIf5ajTq8kZZzvD5yCRgDSZnedwval+av6vWzh8ZsneCKbufYFIX5mS2KICNnLUddDCLR1fbIpioiLW1mF5UUzpAH2gSgdBvxHhPCnkA4muRx+7c6dkqkfrQL4hEnyJyIypHPp8OiiKtWzd03W77ej1gZ0uhGGQIb/TqP/d5dd7scTaO9RVXX3dX7dFuW+3TXoFrGMytbS+5Y4fjY5HreIljOe11hsuyPhuXBMGl/teO477Kcui7apO866u33GmCiW7Y6u68xZId0yIMWOYy6bX3Mz24/MidlYcoTUUJmPh5o3z0Njs9eFzh3wTr8eDRum4V8qZyM0uGqbs/quHDSd60vdF8ceFeXU3is+WNWmFZLG3/gEnMonx3nKfGTawjo4shqcWOLspV297+MK4/sKO9OpucxhEwk+9AniHdvn0xuB44FeF0TI9cFtG6x3u1TR3S9srh+dBWEsDc49R8z/k+y3rf4fTN5/yLW/AA9zxyhjZTtYJb6yFd9GjPhS1rFd02a9+2x6Pr21YyOJtbIgjWb+Wa/93p7U4Nkew/re5l7Hb8gpN/UU7bGO4fRrVx0elxmvYvru/qXd9Z/NgplDwR2UVa5MH/N1sHxIan8ZfVfuVGXtr/vwl31aPR+iHue+Xo5D4Bg3idbKep7o1f8dHzsyB/dgZ6ZjQb3t8uVOciKN7kvZE9Wax2Y2icwKXtbcff1LqzQ3v3ejgf6+Xqm3I33C+Srbn/Q6uAMqpW3yqr5ykMKbEtYmNdXdCLk8JAovpoK/DkRmeDvyw+O7Zikc9zTkyZMEZZaFp1p+GU634Z/0pfUUH8yLfTVn/f+DQ/qRt3g1rKqjBNZfADwD+ffvsrAAD//wMILWHXEgAA
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-4xmkd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:44Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:44Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 21971566-71af-4639-8f2c-f5372fdbe556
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
    uid: 60dc332d-a654-4c45-9dcb-62406a4d0bb4
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: 3685b8df-6dfe-4468-8bf4-09a37281d720
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: 2c9b18a6-cacb-4845-94f4-9fc628c5b12a
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: a9afdb90-04d4-4115-a10c-1dec6f5cb192
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: 29674a4e-6c3a-4513-9e34-583994eddff8
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: 9efed7c6-f1cb-4f22-ad69-2af85ab151cb
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: 863ecd11-db94-4a40-b129-4848dd59ba9a
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 739834c5-4ff2-4a79-b49e-b31ba6a38464
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: 2523215e-e7b6-4480-902f-65ea0959fd82
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: a4ece82e-5500-4d85-ac10-39ce923d251e
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: db4a7578-fca6-4c6e-845a-363bc80c85ed
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 1db39a40-0261-4476-9b13-23deca719ca6
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: 653d4509-bd48-4d1d-b023-46500c48edc5
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: 8ee03692-2eaa-4b42-a732-420dbb4c98c3
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOz+7TMBCE7zzGnO1D0vz6xzcEElRQIRSpICEOG3sdTBw7sp1UVdV3Rwm9zux+3zxgYxqpQFUCszNQ4PpN067RsqqrWjb7t0p2R8uy5qY77PbaUnOAQOLFZRcDFHbytPhjDwEOJTnOUL8eWDi9+qWCwODCSv8Qg3X9haYNkeOcNENBb/FIU4ZAoJHzRFth2NLsyyuFQores5Ed6QECMbnerQ6dmAqb7a64haFKmlkgl0SF+zsUWk4Lp9YZfj9N/g6BkQL1nKBwi2mQ1HNYTTF8ZM9ltbVkGQJT9E5vjGvdTPlC7e3HFWKdXdYfheGn/fLZXf5eBztCoKPM3oUVcT7G71+rb/L0SZ4hQMa44mLIUA/oP6wHNv/HPp+/n+/+BQAA///gND9skQEAAA==
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-9vl8g
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: e25ca34c-1212-4651-b8fe-2e4b736cfa47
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
    uid: 1ce1a826-adcd-484d-821f-8cfb3b22069a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQYvbMBSE7/0Zc5bBTtysq9uypafuybCllBJepGdH2JaUJ9khDfnvxd5cv2G+mTu6IBNl6EphdhYa+5fTbr8rT0XTVXVRVwdTNKY8FBVT3TT1nr92L1AQXlxywUOjKuQglwEK7LM4TtB/7lhYnvlSQWFwfrW/Bd+5/p3ipkhhFsPQMBueKCYoeJo4RdoCyx3NY35SaKQziWULhSCud6vfCFPekKfsFobOMrNCykKZ+xs0WpaFpXWWX2Mcb1CYyFPPAo1rkKGgnv26Evx3HjmvSy11DIUYRmc2x8eujumd2uuvD6j1cl47GnHhY1n25eW1u0DhRIlH51fFzzQfrz++/S7/vQUokLUuu+AT9B3mzGZg+3n28fj7+PI/AAD//7eX0U2NAQAA
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-r6rqk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 37b2320b-8f14-416c-8c06-1ea48843e5f7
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
    uid: 0631f8db-c94d-4eae-a676-9368e6240746
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zTUW/aMBAH8Pd9jHu2JRxSSvPWtRsaXaFqBnSapumIL8GD2JZtwgLiu08JFSrSNqY9VHvM2f7n/NN5B7lxJQZIBIO1kpCAiKnTyXs9Tj3KeSyviGPU73CRYy8T8iq+mneBgaNKeWU0JBBz/b2aL4AB6eAUeUi+7KAi97xeCWCwVLpJvzE6V8U92jbCm7XLCBLI2nKJ1gMDjSV5i+2CXxj7XGq+KASli2aTcapQTXrmCAPJdlNQFUES3JoY+OAwUFFDAim5ilyqJF1bu6qBQYkaC3KQwMa4JceCdGhC9S2tKDS/SjEnYGDNSmVtxjSKrb/HdDObAmsaDs2ZBIaPUbWdoJf18A4YzNHTSukm4q66qd5bbvKinwEDlFIFZbSHZAfZgrIlyUOz+z37ndfoaHHidSTyL3AOVK8Es8EmkUcivoz73V7c/xurz/VW3Q3Chy2Vk1Ort+mYP3S5jsK36b9apZQ5CqdQvq39eaoser8xTv5PU/Ugf4yuH/n9u4GYnUp1F52l8csnHPJP56UKZ9YWEkDbPq1fw92SXZm6PHT7Ak8e62ee5atO3nm8xaa6nKTRNU4+ulO8ma+Ho8HTYDwW7nDXgK45IsQ8juYXlzmKi36UiTOyX/dvfgYAAP//0Hfw7TsFAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-njvbh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: 14e00f66-e6ef-4d9e-a280-1fa6c1d949b3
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
    uid: 413d9516-9066-4e0c-8ccc-5b0f5f8a5099
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: 59abae3c-a995-4023-958c-716d6e960fcf
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: b7315e5f-5e03-4a65-937a-f3baf205af5c
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: b7c11e10-4908-4fac-8ff3-6b143e11fdad
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOMW/bMBCF9/6MN1OAraRNza1Ihw7NJCBBW3Q4k0fmKpkkjpQMw/B/L6R4fe/u+94VIeuJGuzeYBYPi/7LwzEcfN8F8n336Jk6+upC17un4253cP5z2MFAeZEqOcFi3y3/9Kww4NRUuML+uWJhvffLHgajpJX+nFOQ+EJlQ9Q8q2NYuC0+UakwSHTiWmgrPAeap3ZPYVHfVdIoKcIgq0RZDU6ZGvvtqsnCsE1nNqhNqXG8wGJgXVgH8fytlOkCgxMliqywOGcdO4qcVk9O33nitroGCgyDkidxG+O1fyz1hYbz2yvMOrqtPxaj/rgcyvPg38IvGByp8iRpRfyM1f3Ocf9QnjIMyHtpklOFvcK9sxvZf4y93f7ePv0PAAD//8aVbNqPAQAA
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-vjrwr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: 263bf9d2-fad2-4dea-a8cf-2c7b009cd5f0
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
    uid: 71009b9c-519e-4aba-abbe-79fa071f299e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQT2/TQBDF73yMd15LNXHdZG9R+Ve1lRAWQQghNLXHZhpnd7M7camifHe0phx6QJx73Dc7vzf6HdH7uCOFLQ0O0sGi5pa684tFQeXFWVH1dV+sal4U1fL8rFqVbbWqexhEniSJd7Aoi+qXjgEG7DQKJ9hvR0wcn+ZTCYOtuEy/9K6X4ZbCjEj+EFuGRTvHOwoJBo52nALNgwe+e0pgkUQZBj7KIBncRiblDgbKjpzCajxw/q4y8d9X0kjKwyMsGo4Tx0Y6XocwPsJgR44GjrnJx21BAzvNFe4Nj6y5tKE+lwY/SjszNq+rkG6pefiygcmXa96xOKzKj/eL8eayv3oHgztKPIrLiPXyZvN5H0i/dnsYUNeJincJ9oj2J7db7v4cezqZf4lruI2sz62lOXvBymRx//bTFcuP/oN/ruya1u79cl+vl9f6H2XfT69+BwAA//85ek+rxwIAAA==
  creationTimestamp: "2026-12-30T09:06:43Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-4xtlp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 6ecad573-a170-4f6f-96e3-4850491c496f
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
    uid: e85d988c-313c-4967-b7dd-701e7d07d30f
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: f151dea8-9c20-4ef8-97f7-38038e4b2c4c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQW/UMBCF7/yMd3YkUrZo4xsUcYE9QFCphBCatSdhlMS2xk5KWe1/Rw7t0e95vu9dMERdqMC2Bqt4WNyehzeHt0ffuK7tmgP5Y9M54oY6vnHn29Yd3WsYKG+SJQZYtE3+Mx1mGHAoKpxhf1ywsT73WwuDSUKl38UwyHiitCNyXNUxLNweL5QyDAItnBPtBSV5TmCRpTAMosooFeyUqbCHQeFAocAWXbl+L7LxyysXpcLjEyx61o21F8/vUpqfYLBQoJEVFo9Rp4ZGDqUqwgeeuVRpT0OVpjiL2xn3N4eUT9Q/fr+HqctLvbG40y8P6UFPv96vKwzOlHmWUBFd+rbq549/3ddPEwzIeykSQ4a9wP1mN7H/P/Z6/Xl99S8AAP//oZ4lMpQBAAA=
  creationTimestamp: "2026-12-30T09:06:43Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-sxk4l
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: 5bf3468d-c919-4ad8-9cae-a9e2cb51c8c0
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
    uid: 4a1ce415-eb48-4d1c-a139-dfe4587f00ed
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOT6ucMBQF8H0/xllHqFanM9mVttDSDhSE6T+6uJqrvaiJL4n6hmG++yO+2d6T/M65oXN+ogidKyxioGHenfKyOTQZVYcuK4+HJju+r5qMm6I6FW3OpjhCwfMqQZyFRp5tT8GXUGAbvXCA/nvDyv6RrzkUBrFJ/+hsJ/2Z5p0IbvEtQ6PdzxPNAQqWJg4z7YHhjpYxPq7QCI4GsT0UnJdekt96pshmfxNlZejoF1YI0VPk/gqNmv3KvhbDH+Z5vEJhIks9e2hszg8Z9WxTi7OfeOSYmmrqGAqzG6XdjUtRzuFM9fbzApUmx/RH48f3r+H03PX+Kr+h0FDgUWwivsTyT/Xr7edt+ZZwMkaiOBugb2j/czuweR17v/+7v3kJAAD//2dU7HiNAQAA
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wqsr4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: d3914b6b-a56f-486b-875b-eb2592c1ed28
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
    uid: 0268e10d-71e6-4d78-8624-803eab5e6d09
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSUWvbMBSF3/czzrMMseumsd5Kw1bYOgZe09Exxo195amxJU2SnXoh/33YLWOBjT739Vz7O4cPHaCs7yhCpgK9riGx3KrzNK/TJKVtkeRnqkiKFS2TVOVZtrygIs8zCHgedNDWQCJNcr/KFQTYRK85QH49YGD/fB9SCOy0mehX1ijd3JCbEcH2vmJIVHPckQsQMNRxcDQfalbUt/E5hUSI1jMErNeNnuiVZ4pcz19EPTBk9D0LhOgpcjNComQ/sC91zZfOtSMEOjLUsIfE3vpdQg2bqcOaNbccp56S1FTjbKurmbHJchduqNzfbSCmwXH6R+IjOXv5cPZhsdP3ENhS4FabCeETU12Vi/X382wBAaprHbU1AfKA6gdXO66fxh6P4n++Sq48x1NZYc5en6kxXIQiFpvHx+Ldqam+UbE3mh74+u3LphpvewcJcvNz+be4NbvWjt3T2r/k1X/y1yewvy7vx9svt2pc7U8F/iy373+5xad8dff5BYHfjm9+BwAA///CINzQ9gMAAA==
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4r84f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: 6bf514d1-1ab9-43f9-98a6-1f42267a9442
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
    uid: 4dad6352-403f-40a4-ab60-822404dc9808
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: 98e84fcb-fe1b-4866-b60f-debf0e4f67c9
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: 84a78661-bde2-4f97-90c0-f733db12bb29
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPzWrrMBCF9/cxzloG2zeJE23bQqFkU1JKKaWMrZEqYktCUn6akHcvMtkN3+F8M3OF9nGiDNkIHKyCxPCf+s2y0VVfD3W10Kt11TdqVbWqXqkFdV3dLiHALkfLCfLziiPHZL2DxLGBwN66InrwTluzpQCByMkf4sDFP+OJQoKAo4lToDlQrOkw5juFRMqRnGIFAR+tsWXBEJnyjEqa2fxC4i0oygyBiRwZjpA4+bivyLArPu8eeeRcnPdBIPjRDqW8My9hWG76Jzd9QJTzcmlJ/HS+vbyu7e5y/oZAT4lH6+YXuvPxpJ/b9+3pjNvX7d9fAAAA//8g7TQ8RwEAAA==
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: c3ab951f-b0c0-4f68-b1d6-2d06d4a77025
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
    uid: e2692373-8ac2-4537-9fad-b5182c68d2b0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQQYvbMBSE7/0Zc5Yhdp0s1q10obCwh+Jlu6X08Gw9u6+2JUWSHULIfy9yc51575thbhhcWChBlwqrGGiY7lgdj/2pqE8NF3VzaIqOu6p4GvhUclMdKjpAIfAmUZyFRlmcG1+docA2BeEI/euGjcPD30ooTGIz/auzg4yv5HdEdGvoGRr9Li/kIxQsLRw97YbhgdY5PVRoJJrEjlBwQUbJ+D4wJTb7SZKNoVNYWSGmQInHKzRaDhuHVgx/8X6+QmEhSyMHaFxcmAoa2eYQZ5955pSDWhoYCt7N0u+M96r28ZXay493qNw45R+N7jtdXj6aD2mueZiOIs9iM+Lntxf39/P69vz0VkOBjJEkzkboG/o/3E9s/pe933/fP/0LAAD//5dsVY+MAQAA
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-q9p2q
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: db5255c6-469e-4909-beb2-7fe61e9202a0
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
    uid: 3f675e18-b22d-4b77-83c4-ff46f0bae8ff
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSQW/aMBTA8fs+xjs7qIFAE9+gTIJO3dQy0cM0TY79CE8xdmqbQIb47pOhHDhMXKapx+Tp/fP0Uw6wsm4jAvCUwZYUcBDlKFvd9TGR/WGaZPl9kRRlP0sGMlXlYCDzYlUCA4ctebIGOKSJykf7HTBAExyhB/7jAC2693mbAoOaTKx/FRv0jZB4Sni7dRKBg7m89sBOD/GQhoCBdVRRrEiHIqA6zQO1CDy4LTLwwYmAVQccFuhadAtSOG4a3QGDjTCiQgccdtbViajQhBg1U9QY4lcWYhVv2YlYTPppdp/lg1GWM2isJnnKLvtZ45/EYve6BAbSmhAzHO7yXL9kvp4FFe8uhUdNJlaL+ZdVqafr18c6rgilKJA1HvgB5Bpljep8//HI/gHVDssPTqXb2eRX0en5uJlfU6WTx3pq2uLb07C9TVU5u22AgyuF7IltWFtHv0Vc6NW575EF9hfOF6txQkaRqa5BndVYngcX0jP75Rd8R1bYaNuh+3/St1mL5+eH9u3zcDme7a9Zp+Y7Daf0ULx1+xusP4+f/gQAAP//86DR2AgEAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-d86xw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: ab64f02e-c251-4879-9b24-3c1db33c89fb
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
    uid: c846c05b-f254-4b6a-9368-aaa0c547ea6d
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: 1e31022f-2920-4bc1-83f7-d95bd1f83e3f
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: d7b348cc-23f9-4cde-bd91-9544d8bff516
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8TSQW/aTBAG4Pv3M+a8ljCfsVPfIpfSKKU0dQWkVRUN3rG9wt51ZtcGg/jvlUlaiUPVU8v1Xe07o0dzhNxwjQ5iX0CrJMQwCv/3I8pDD9GXXhCMyduQvPEoGEVBhAFFMgQBTJ2yymiIwfd4P+E9CCDtWJGF+NsROuLX984HAVulh/bE6FwVc2zOFda0nBHEkJ3jGhsLAjTWZBs8P0jKsa3cazoErHJHEgQYVoUa+jMmfIk0OtURxI5bEmAdo6OihxhS4o44VZJum6bqQUCNGgtiiGFneOthQXqYYvRbqsgNk1LMCQQ0plLZ0PH8OD7k9k3HVZKAGFZ2w58YuI7W2yfp9clsWH+Dliqlh4o7u5wWVVV++no4gACUUjlltIX4CFlJ2Zbky7Knk/hrYiVV/5ArN0wFm1bLn72/ANPlOGjsHNPdankB2IfB9MFu/GUf4SVgugsXvZ7MdD1/vhqgKrTh65zcrFyv9HxtkuXiQmx3/yUa3Y3e3/arj5diVLbl9MO7qZnOzNXEbInXAfvtiX32D1o9LWRYT9wlWJDc7/YPN4/6MC7/APb99N+PAAAA//94P67oMQUAAA==
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-rx5rx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 06317ef6-aa1d-442e-bed8-e40747a4e7d6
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
    uid: 311c870e-ccc8-4a19-a078-0ccc168c15af
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: 701bdc32-9ce4-454a-b24a-b1b31a4f7701
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: 4d028135-938c-4796-b18b-b87aeeb6ba22
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 739834c5-4ff2-4a79-b49e-b31ba6a38464
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQYvbMBSE7/0Zc5ahNnZSdCstLaWkEExTussenq0n7yO25JVkhxDy3xd5c3wz876ZG6wPEyXoUmERA43mS1dzWVUF1dQUtSUuOvpsC2v2pmImqpsSCoFXieIdNMribWrSBAV2KQhH6OcbVg4Pf835s7hM/+adleFA84aIfgk9Q6Pf5InmCAVHE8eZNsOwpWVMDxUaUUZ2+fZBBsn4PjAlNlskycrQKSysEFOgxMMVGi2HlUMrhr/O83iFwkSOBg7QuPhwLmh4QN13HjnlopYsQ2H2o/Qb41TVczxQe/l3gsqLU/7RGP84+6P82e52xW8odBR5FJcR3a+4XvbH/3+fjhUUyBhJ4l2EvqF/5f7M5mPs/f5y//QeAAD//9SMwMmMAQAA
  creationTimestamp: "2026-12-30T09:06:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-qm5tm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:36Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 58b4e122-a4a5-4fae-ba0f-fd7d2eeaa451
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
    uid: fd9cc7a0-0f68-45b4-989e-50ec9cfd146b
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQz+7aMBCE732MOTsS4U+JfKvooZWgPUSiaqseNs4mrEhsY5tQhHj3nxy4fqP5drQPdC6MlKBLhau00Ci7renMpiqIlutivei2BXFDRcmbZdd8XlQLqqAQeJIozuZGMfrLaYQC2xSEI/TfByYO73wqoXAWm+07ZzvpD+RnRXTXYBgaZsYj+QgFSyNHT3MwSGycfUNonGhI3ELBBekl201geiFLSSaGTuHKCjEFStzfoVFzmDjU0vIX74c7FEay1HOAxs2Fc0E925Sl9isPnPKhmjqGgneDmNlxXK59PFB9+3WEyoNT7misvq92P/78vuzLmP/SUORBbFbsw89NcvL/cK++QYHaVpI4G6EfMCc2Z25fY5/Pf89PHwEAAP//ui85oYsBAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-mpqhm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 1f7cfc58-aa24-40f7-aeba-1e52fb6080a8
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
    uid: 50db8933-60ae-4c2b-b519-20293e9618d1
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQY/aMBAF4Ht/xjs7EgEXkG8VvbWcIlF1V6vVEE+yoyR2sE1YQPz3lbNc39N88+5ofBgowZQKZ7EwWGitbXncFNrabaGbBRdb26yKVUnNWmtaLu0aCoEnieIdDMoixlP9EwrsUhCOMK93TBye/VRCoROX9Z13jbR7Gmci+nOoGQb1HA80Rig4GjiONBe9xKN3zxAGg5/YQsEHaSXjdWBKc+QoycQwKZxZIaZAidsrDCoOE4dKLP8ax/4KhYEctRxgcPGhK6hllzLqfnPPKf+pqGEojL6XejYOSz3GPVWXfweovDflGwNXrm62u77sTjcPhSNF7sVl4s/mf/9+m/5+piLjZK0k8S7C3FF/cN2x/R77eLw9fnwFAAD//380JZeKAQAA
  creationTimestamp: "2026-12-30T09:06:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-ssqc5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: 0444d1b7-4dd8-4f0e-8df3-31af644a22d6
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
    uid: 4d373ad9-cccc-40d0-816d-6ef2c2fb6c8a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOz8qbQBQF8H0f46zHhZ9/YmZXUkoohC6EFFpKueqNmagzemc0hJB3L/plew73d88TFycDBehYYTYNNIq0TvL4YxclVV5FaVzsoyLJkijZZcU+SxPaZwUUhBfjjbPQiCPJZeqgwDaIYQ/954mF5d0vMRQ6Y1f94OzFtCcaN8K7WWqGRr3FA40eCpYG9iNtRW985ew7hIa/kjTcQMGJac3K18IUtshSMAtDB5lZwQehwO0DGiXLwlKahr+OY/+AwkCWWhZo3J10EbVsw4rab9xzWD+VdGEojK439WacP9LRn6i8/zpDrYvDeqNR3vwyFcfu57/jdyhU5Lk3diUOln7cptPvfJ6OUKCmMcE466GfqK9cd9x8jn29/r6+/A8AAP///y2JmowBAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-r6rqk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 84c36127-3b6b-4189-8353-37589543a958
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
    uid: 9da650d8-4790-4fdf-9c9b-5ae9afc7c3f2
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSUWvbMBQF4Pf9jPssQ+05aaK3sLQZcV1Y3SZdxh4U+cYTtiXtSnaXhPz3YaeMGgaFwQp9PRcfHz50hJ2hWnjgIYNG5cBhnI+34WQaBmIkZRDLyWUwlZEM5PTiI45EJCd5DgwIW+WU0cAhDGKaxDtggNqTQgf82xFapOd7GwKDUumu/ZPRO1WkwvYVzjQkETjIPq6FdcBAixqdFf2hUm5r9HMIHEytvMdugCFVqK5eEopzpIVXLQL31CAD50l4LPbAIUNqkTKV48zaag8MaqFFgQQcngyVgShQ+65Uz7FC3/0pQexGWlMp2XVsrh9Gi8g15H+lwLrFvvuGQ7N2dxcYPkR0o4DBVjislO7Hh1etXV4u2se7BBiIPFdeGe2AH0H+QFlifh57OrH/Bea8IXwDrkzs8CVXtopi61KRPa1XA66yFDP3c2nK6rYaco2b1H2ONpsbu53/K1eGktAPrVyfvTso/Hp7uM7i1WMwjYdQhy/zVTlL5dIlxetQBZnGAgdh+8fyd7c52srs6/PaF3b5n/zd+V0Fwo6DLE0Ok3roN7+/X9OiWCTJ5jW/76cPvwMAAP//hkIHXyQFAAA=
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4r84f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: 6d6b1891-a5cc-4c87-9c2c-c903e5a2c8dd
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
    uid: 035a5cd2-6080-473a-ad31-227cfc95e445
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: 515fcb8a-7914-43bd-ae28-095f0a97e6ec
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 4fc4b97b-21f4-4063-b2d6-4f1cfe5bda17
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: 845a8d78-76b7-47da-a319-997863b9cd55
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: zone
  uid: 8d925ef4-99b1-47b4-9c12-197fc97384d9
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
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: site
  namespace: api
  uid: 4a1ce415-eb48-4d1c-a139-dfe4587f00ed
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: adopted
  namespace: default
  uid: 60dc332d-a654-4c45-9dcb-62406a4d0bb4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-30T09:06:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:49Z"
  name: approval
  namespace: default
  uid: 084fead9-4e87-458f-b92e-81f02d9ebf91
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: 3685b8df-6dfe-4468-8bf4-09a37281d720
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: create-only
  namespace: default
  uid: 2c9b18a6-cacb-4845-94f4-9fc628c5b12a
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: drifted
  namespace: default
  uid: 311c870e-ccc8-4a19-a078-0ccc168c15af
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: giving
  namespace: default
  uid: 0ca88b97-d13c-420d-8117-908885afcb75
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: halted
  namespace: default
  uid: e6479957-2f09-4576-9e8d-27d11897ef4b
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: held
  namespace: default
  uid: 701bdc32-9ce4-454a-b24a-b1b31a4f7701
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: ignored
  namespace: default
  uid: 4d028135-938c-4796-b18b-b87aeeb6ba22
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  name: kept
  namespace: default
  uid: a9afdb90-04d4-4115-a10c-1dec6f5cb192
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:07:21Z"
  name: large-0
  namespace: default
  uid: c06abfd7-780e-4b6c-b220-5703a96633b0
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:07:21Z"
  name: large-1
  namespace: default
  uid: 3ffd8d1f-8104-4113-9559-7af50e06aae0
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: leaving
  namespace: default
  uid: d3dbd36b-c75d-41ba-b3cb-e88508b29a44
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: merge
  namespace: default
  uid: 29674a4e-6c3a-4513-9e34-583994eddff8
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: moving
  namespace: default
  uid: e8d825c9-c877-44cf-9521-96cb60abb22f
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: paused
  namespace: default
  uid: b90422d0-29b8-47a4-b6a6-71734379669a
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"3b5f3ea5-636f-4618-8aea-734116ee52f3\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 3b5f3ea5-636f-4618-8aea-734116ee52f3
  uid: 3bf38eae-c063-45ec-b8b1-3333914f1a17
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3b5f3ea5-636f-4618-8aea-734116ee52f3\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 3b5f3ea5-636f-4618-8aea-734116ee52f3
  uid: 597359c2-8d20-4f4d-9010-68affb5c0a9e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:44Z"
  name: released
  namespace: default
  uid: 2f777ed7-ccd6-4c6e-8ab5-9ed992605b62
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: report-only
  namespace: default
  uid: 9efed7c6-f1cb-4f22-ad69-2af85ab151cb
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: rolled-back
  namespace: default
  uid: 1ce1a826-adcd-484d-821f-8cfb3b22069a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  name: server-side-apply
  namespace: default
  uid: 863ecd11-db94-4a40-b129-4848dd59ba9a
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: sharded
  namespace: default
  uid: 0631f8db-c94d-4eae-a676-9368e6240746
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: shared
  namespace: default
  uid: 739834c5-4ff2-4a79-b49e-b31ba6a38464
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: shrinking
  namespace: default
  uid: 71009b9c-519e-4aba-abbe-79fa071f299e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: silent
  namespace: default
  uid: fd9cc7a0-0f68-45b4-989e-50ec9cfd146b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: soaking
  namespace: default
  uid: 0268e10d-71e6-4d78-8624-803eab5e6d09
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: store
  namespace: default
  uid: 4dad6352-403f-40a4-ab60-822404dc9808
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"c3ab951f-b0c0-4f68-b1d6-2d06d4a77025\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: c3ab951f-b0c0-4f68-b1d6-2d06d4a77025
  uid: e2692373-8ac2-4537-9fad-b5182c68d2b0
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: taken-over
  namespace: default
  uid: 2523215e-e7b6-4480-902f-65ea0959fd82
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: taking
  namespace: default
  uid: 3f675e18-b22d-4b77-83c4-ff46f0bae8ff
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
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: three-way-merge
  namespace: default
  uid: a4ece82e-5500-4d85-ac10-39ce923d251e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: update
  namespace: default
  uid: db4a7578-fca6-4c6e-845a-363bc80c85ed
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: halted
  namespace: lisbon
  uid: 50db8933-60ae-4c2b-b519-20293e9618d1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: moved
  namespace: lisbon
  uid: 4d373ad9-cccc-40d0-816d-6ef2c2fb6c8a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: omitted
  namespace: lisbon
  uid: 035a5cd2-6080-473a-ad31-227cfc95e445
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: sharded
  namespace: lisbon
  uid: 9da650d8-4790-4fdf-9c9b-5ae9afc7c3f2
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: store
  namespace: lisbon
  uid: 515fcb8a-7914-43bd-ae28-095f0a97e6ec
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-a45ob76p2dacq5yu3ewfd7po
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-a45ob76p2dacq5yu3ewfd7po
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-membership
  namespace: nave-oslo
  uid: fc198933-1b37-4441-be56-3df6893b1893
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-cvc4hxpbqng3d5ckudwizq4p
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: nave-membership
  namespace: nave-system
  uid: daba7533-c9b9-4cbe-80b4-ad0bfa42624d
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-adtliecisbbv6nwvift4ix6x
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: 83d57dbb-2b55-4f0e-b809-1b150299b21a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: settings
  namespace: shop
  uid: 413d9516-9066-4e0c-8ccc-5b0f5f8a5099
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: site
  namespace: web
  uid: e85d988c-313c-4967-b7dd-701e7d07d30f
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:43Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: store
  namespace: default
  uid: 84a78661-bde2-4f97-90c0-f733db12bb29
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
  creationTimestamp: "2026-12-30T09:06:41Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: three-way-merge
  namespace: default
  uid: 1db39a40-0261-4476-9b13-23deca719ca6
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
  creationTimestamp: "2026-12-30T09:06:41Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: update
  namespace: default
  uid: 653d4509-bd48-4d1d-b023-46500c48edc5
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: store
  namespace: lisbon
  uid: 845a8d78-76b7-47da-a319-997863b9cd55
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:48Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:48Z"
  name: shop
  namespace: shop
  uid: b7c11e10-4908-4fac-8ff3-6b143e11fdad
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
        nave.dev/restarted: 11b42b57fa1582c1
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: running-1859508b0a
  namespace: default
  uid: 8ee03692-2eaa-4b42-a732-420dbb4c98c3
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8ee03692-2eaa-4b42-a732-420dbb4c98c3
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 8ee03692-2eaa-4b42-a732-420dbb4c98c3
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: 8ee03692-2eaa-4b42-a732-420dbb4c98c3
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
  creationTimestamp: "2026-12-30T09:06:35Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: ff8809dc-f750-42d1-8aad-eb833ddd2389
spec:
  acquireTime: "2026-12-30T09:07:29.450450Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T09:07:29.450450Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: f3096f61-c08c-4415-9e17-221d33769b49
spec:
  acquireTime: "2026-12-30T09:07:29.459127Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T09:07:29.459127Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 0e37d09c-df11-4427-ad75-b832684f608b
spec:
  acquireTime: "2026-12-30T09:07:29.439401Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-30T09:07:29.439401Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:37Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: d329996d-04dd-429b-b4a2-abf858f7c74d
spec:
  acquireTime: "2026-12-30T09:06:37.299281Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T09:06:37.299281Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: api
  uid: c846c05b-f254-4b6a-9368-aaa0c547ea6d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:00Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-30T09:06:00Z"
  name: kube-system
  uid: c51b927f-17be-426d-b557-3b133ff36c11
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: lisbon
  uid: 9953983a-21cc-4ee3-a18f-6b630a1b5669
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: nave-lisbon
  uid: acd260a3-beb7-48e7-bab6-6ac94f9203fb
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: nave-oslo
  uid: 4920c255-6422-4042-9892-36d809d4bd43
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: nave-tokyo
  uid: ef20cb84-e93b-4c22-977c-990c0ca7b96a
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: shop
  uid: 59abae3c-a995-4023-958c-716d6e960fcf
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: web
  uid: 1e31022f-2920-4bc1-83f7-d95bd1f83e3f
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: deployer
  namespace: api
  uid: d7b348cc-23f9-4cde-bd91-9544d8bff516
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
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: 072feff1-c079-41eb-a651-2c8d009d5f2e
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
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: paused
  namespace: default
  uid: 7ac06152-52e0-4742-88fd-c1c17ac8926e
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: store
  namespace: default
  uid: 98e84fcb-fe1b-4866-b60f-debf0e4f67c9
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: store
  namespace: lisbon
  uid: 4fc4b97b-21f4-4063-b2d6-4f1cfe5bda17
type: Opaque
---
apiVersion: v1
data:
  key: VkJMVDJCN1UzWjI0T1gyUDVWTFFJTVc3NFY=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: 7e939153-dc57-4763-9773-6d7579145530
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STP2/bMBDF936MGwPR0R9alrQVnToEKOCgQ4oOJ/LkEKZIlqQcpIa+e0E5Tuw0RTeRR/L93t3TEUaKKDEidEcwOBJ0EB7RS5KMY0WVKHlbshyypRocinREq9BbAxlMSkIHQ1GXnMuCyUoIxoumYm0rNkzITUGVLHJe1pCBp2AnL+g7+aCsgQ44byCDHRnyGJetIgPhaVncq5FCxNFBB2Ve1qwoWZXf522X1x0vHyADjT3pcGI/0ErS4dZpFDSSiW9OFviXsqeDehEvmK/9rz3MGaAxNi6i14+JRxL7MI3J45CXVVP0TdU3/bpp123d1puikVxUNZZXIpK0OpAn+TH5Kl9Xm7J+uLzyis2up3B5JlAyJYuB5yVt1gPRGouhbcqcU9Nwue77hprLG09exUjmPxhzBoMyqNVv8gG6HyD0FCL5lXVk2MuCjWhwtyCulL0d0aiBQmRP1u+Z0IRmcvBzziA4EqmJqaAtyvR9Pp1ePwI69RaBQwEZ7JVJvfpizaB2d+gguwrmv8ZjDZOkKaZ+bXGgq2ZFj5F2z6lE/kB+qyR9dk4/J78fNPmvdM9zsnNGP7GdDJyD/FWSiWpQ5BPWztspZfUi6dCBWO6N6AK8yt68E7xJSJOTGGn7in2E+OzoA/wMwrud7giDXeSinyhNk7S8W+bloVsmwXCX/ok5zZpI9ij2W+HR0f1J5JvVGhbDIWKclj6fXWzPO/M8f/oTAAD//1l8bf8zBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/f16244d1-d3cc-4183-99c7-cd71e3d10426/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: 8a81d4c4-72e9-446d-9c00-7b7e600353b6
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTY+jOBC978+oYwungRAI3FZ72kNLK6W1hx7NobDLGSvG9tiGVk/Efx+ZNJn0x2huuMrl9169xxkGiigwInRnMDgQdDDYiQTjlZS7qt+2e5ZDtvSCQ54uaBV6ayCDUQnooOmLsm1lzfqKOKvKRrK22rcMJfKW5z3xlkMGnoIdPaf/yQdlTRrMC8jgSIY8xqVUZMA9LYdHNVCIODjooMzLmhUl2+aPedvldbfLnyADjT3pcGE+0UbQdO80chrIxFXHQv216WlSr9AFC+E738GcARpj4wL59in+jfgpjEMiWtRVg1te8b4m5D1WsqS2pr3Ylvvdou46JkiriTyJz3lvmrKpm/3T7ciVNLt14PZGoCSIGiF7bHKxK6oCqdq2dS3zHuuiFHmZt7cTz17FSOYPJOYMpDKo1Q/yAbovwPUYIvmNdWTY64ENaPC4ENwoez+gUZJCZM/WnxjXhGZ08HXOIDjiaYWpoS2K9L3eTq+fAZ36Zf+U3F+zN13LRWJ1UiYt8B9rpDo+oIPsTVJ/55k1TJCmmJZ4QElvdhg9Rjq+pBb5ifxBCfrbOf2SAD9s/kPc5zlpXPVcmF1Urcn+V5CJSiryidTR2zGF9yb60AFf5gZ0Aa6gd+8A7xKh0QmMdLiSPkN8cfQJ+QzCu0p3BmkXuOhHShaTFg+LiR66xR6Gx/STzCkARKJHfjpwj44eLyD/Wa1hERwixnHZ8qrisFbmef7rZwAAAP//B1bQSUIEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/7b1299f6-b4ec-427f-9489-afac9c0bec9c/1
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: 196769cc-ea68-4d2b-82ef-452db273a423
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xUX4+bRhB/76eg88I5BYIxxoAUnao0USs1VVSfUimOH4ZlsLe3LHR3cXq98N2rBezYl0vTqmpfLPbfzO/f+B5qMliiQcjvQWJNkMMehaHSj9JwtVguV1nlh+ANh7pFZm8IrotGggcdLyGHcLVMYqqYHxYF82OMQj9jCfPDOE0KjKIwjlPwQJFuOsXoDSnNGwk5xNkSPNiRJIVm2Jp7wBQNixtekzZYt5BDFEaJP4/8RXgTZnmY5HH0FjwQWJDQI/QDBSUdnrYCGdUkzYnIgH06VXTgU++5X7e/7WvoPUApGzP0vKzF9sRudVdDDrhaRVG0XCwoixbhKl6FUUHFPFksykWFy+S8SUmCH0hR+TjwYL4I42Xy9vzJCbV/4cH5FU2W0grnKVK6KqusXMRJls6zCkvK0iKZp1l68eK94saQ/AKK3oOKSxT8D1Ia8g0w0WlDKmhakv608GuUuBsQBrx5WqPkFWnjv2/Urc8Eoexa2PYe6JaY1dAeiAZL+328bavfA7b8YwAOc/DgGL/DaXtuUd1yaRV83siK715hC95FWD9rWiPNaP8yK8IwREopTWPMFufaVMjFYFBT/ErMBLZqMAFwnj1z3Mg9v74nFGZ/BzkY1dH5SSP9kgQZa9oaq4szbRQa2tlna1IHUmte0rdtK+4sv0+d/mTA+t5qetRvVGJU8ThLP5QkDa84KSvCTjWdHZezYYMc2PCuxlbD3+vqQdeWaGh9wn8P5q6lR3h4oB/s5PdQNUNjK5UNF4ny1RAfBfkQDB931qG+9yy2klsTf+4EjdROW5DD95Pu3rH/8xc/ggeMxIvfW0Vaj/ZvjjYeAxJcn8Vjc+0+TIe7DRr1BkVHV647Gwx/mBbr/2D21uZOa9zRqOy0+AgAcqt2J4xz7bhTUlwnd1zZGGdaO3dkXOi9S3o/NeblGMQvEvz66j+g6LzrwjBKxl/n6vOz8E7OZv9UCNSOFWCcNKvHsf61Nmg6HVyfpNAnqJvtLKi4MKSumOfsUV+xYOoze4CWBVYyh0tn444qup7jrg2K6fM72iksqXS3ly9ZMAIYuN2ojlznwwdnKmf3XqtmN1CSO/cvnr5EocmdzYIaW4v2DOk3zmYQYCK/nW3CLfRbDyqiskB2u2YKW7oZPX/dCDFk499O9ZMHA/3kf53lR7n9gobtYfgfG6WzRY801sedvu+/+jMAAP//FeH6kYwIAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/07564efc-0bbc-4a20-9c6c-0486ba220448/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: 602c01ac-bbea-4b1e-947f-de32f130292e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXXPbthJ9v7+CFy+0ckmalChR5ozHcycfbadJk0aedCaOHlbgUkYNEigAKnYV/fcOQJGWFCdx2iST6YtGBMHdc86eXWBNKjRQgAGSr0kNFZKcaCMU6hCGxbDEaRKnYUwC91JLoHYHZ3ohahKQhhUkJ9lkArRIyzAryjJMUxqHMB0nYZpmlJY0SdPxhAREoRaNovgKlWaiJjkZZ3Z9iTUqMG5pGBCq0D2cswq1gUqSnAzj4SRMhuEoPo9P8niSp8PXJCAcFsh1C32FUYGrY8mBYoW16Yk47Nu3CldsmzsJUzVNS7IJCNS1MC7nfix6ifRKNxXJSZHG8XhyMkqy6XialotxGg/TcQbjcTIcjU6K3SQFcrZChcXdwKMsy05G6evdT3rU4V4NdrdotJTibEizSZpkJ3GC0+GYTrGcDBdFnI0XaZpMdr94q5gxWN+JYhSNsiwepq8t/5LVwNmfqDTJLwjljTaoIiGxDrcPYQU1LB3CiInjCmpWojbhW6GuQsoR6kaS+SYgWiK1GtoXXEBh/3e7bfQ1AcluDbBKSEA6+6365cSiumK1VfChqEu2fAaSBHtm/VDRRB0WyNFYFX9GlHsaGgUGlzckJzNUK1QzVuD/peQ3NuFWelFZ2Yq7Lb/ZBPej0O3/IjxmUOJn83AW+ocsnv16errDYYZUofkeCATE3Ei78FzCHw2S9wiBlPrYsdpif4SSixs3Ge6Hn4ratHMkLrPJSYEwHZ/AaDROd5l8ZZZdP1WsfolQ3MyQirrQJB/beSo5o6BJngREI0dqhGobztDLp/1sBCn7PBurHFaSg0W8P/75B7/oUFhJgNXtoFgTVsHSwq2YUkJFeA2V5BhRUR2DlHlCepIVsJps5pvNZmOnRKvYc9nO/DWRSkhYuhq8EJzRVjFLiK2Q3zxX8hLscaMP1xxa4f6yevmy4dgiWyrRWAo7pw7JLfySLSuQmtyz2+eWfTe/2g5uE3RRfyqwNqxk6ITv0lrz7acuevft5P546RtZgMFZ76F1Z/lDL1ld9lfyNSmFS2xUg3bAIy+euRGuSO6GcwhLa27LzzqKWe1v9euXSE5+RODm0qbZ5n/4+CkJCEX++Foq1LrtnAsiFr8jNVFnqehsp7MuzvzDxvLnkVCvgDd45PsD7/TU8w8bzSdBF/VMGzCNjs7EwrEtfuhvDX2YeOC9aeJ4hKfeIZbbO4bbMpy0v95h9K6ndmOe9uFsH9yxJxl8PGhbyeLl14gNK2AcFhz/ZnQyt9NQ67aTSf9wW1uSWyM33Hhnnn/ZmsH3cs+vhfG2z94NGt8N4V3n/CLME2DcddcnvPPfo6/gnn3ljr6tk3ohbtW+mA8ivGba6CMaeDSymjjkL5RYOjXq5QFoVzTQO9A6tt03jxAKzmp8fE0RCyz8wZt68NllBe3ZcpauXLa676n1AT4l4waV5XMJ+ohG2zwHrj3akmW1d+G3nvADz58Z4Nu/j3CpwMKfHwrQAnCcz1WDvvfu3X212/n0CXCN/mAQVSBb9Xuk//MunABb8vPBRTwnm3lASsRiAfRqRhVIPG8d/EJw7pz+8SPg0yfPg4PJ/+CbDv0vx027S+G/gtg9z+3vkOBv9spH3OWqNb0N2vGYdSubzeY/fwUAAP//3hDRUPMPAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/766acd4f-7dff-44c0-a851-447ccfc14456/2
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: a4f99798-7da1-4bc6-9612-ead2dba726d7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJmekNDQVNhZ0F3SUJBZ0lVRDlOWEtPZXVFNStxSFFiU3NSNWlDZVYrMGI0d0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNd01Ea3dOVFUzV2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRaDljTlRaamRlaDZkK0dld1EzTHNpNS9xOTJtaFNcbjA5M0thVVhodGxXaXdqS3FONkswVkpmR21YMnRVajE3MkF2ekJmMk9lQmZXM3U1RkZIZVNsaGozbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVSEdUamh6bmhcbjlydGJOeURIMkMvUW5wZk9Icmd3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnRjRmSndidmNwbGYyMG56c2tNMFJcblFsY09YbjRqeWhQUjdkTVdGOEU4UzdJQ0lHVWlNMldLQXk0ZlVYeTFrRVZabUd5eXZTSkR3RkNTZ3AwUDd6N09cbndFL2Fcbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6Im9zbG8iLCJjbHVzdGVyVUlEIjoiYzUxYjkyN2YtMTdiZS00MjZkLWI1NTctM2IxMzNmZjM2YzExIiwiaWQiOiJuYXZlLWE0NW9iNzZwMmRhY3E1eXUzZXdmZDdwbyIsImlzVG9rZW4iOnRydWV9
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5GUndJSHRicnl5TTVoU2RoUnR4QUtnTkFuckZHWGpCbzY4UFZDWFV4cWFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFV3psdSt3NHZDQnNIVjk1b1BaeDZwUmZveFB1WU13YWkvcjU5L0lscVFuVnRFVzhGVU9wMApYTFVsNkJkWXlSRTB6T2ozeFBsMWJVMDBmVmVxV2NwUEZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 9e1e698c-b8a7-41f9-9bf5-403110620a9d
type: Opaque
---
apiVersion: v1
data:
  key: NjRFNDdVQk1FT0tIUloyUDRSVEVUUTNSTks=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: a4ea1460-15a6-428a-ac2d-da511ae24860
type: Opaque
---
apiVersion: v1
data:
  2f221a26fa5b1d60.x25519: 0J/IO3x6H+fMmR2HRMU3xHaTVHcRlMrj/xnbYXmA124=
  current: MmYyMjFhMjZmYTViMWQ2MA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:2f221a26fa5b1d60.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: e13b241f-6f2f-4d0c-9a99-cb6f14cd3772
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmZ6Q0NBU2FnQXdJQkFnSVVEOU5YS09ldUU1K3FIUWJTc1I1aUNlViswYjR3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak13TURrd05UVTNXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFoOWNOVFpqZGVoNmQrR2V3UTNMc2k1L3E5Mm1oU1xuMDkzS2FVWGh0bFdpd2pLcU42SzBWSmZHbVgydFVqMTcyQXZ6QmYyT2VCZlczdTVGRkhlU2xoajNvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVIR1RqaHpuaFxuOXJ0Yk55REgyQy9RbnBmT0hyZ3dDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdGNGZKd2J2Y3BsZjIwbnpza00wUlxuUWxjT1huNGp5aFBSN2RNV0Y4RThTN0lDSUdVaU0yV0tBeTRmVVh5MWtFVlptR3l5dlNKRHdGQ1NncDBQN3o3T1xud0UvYVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoiYmVybGluIiwiY2x1c3RlclVJRCI6ImM1MWI5MjdmLTE3YmUtNDI2ZC1iNTU3LTNiMTMzZmYzNmMxMSIsImlkIjoibmF2ZS1jdmM0aHhwYnFuZzNkNWNrdWR3aXpxNHAiLCJyZW5ldyI6NDE5ODU3MzY3NSwiZXhwaXJlcyI6NDk1NDI5NTE1N30=
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVYis2NWJvL0s5TnJMT2tnR1Z4YWx0Sm01eHUwd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXdNRGt3TlRVM1dqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFkzWmpOR2g0Y0dKeGJtY3paRFZqCmEzVmtkMmw2Y1RSd01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUt5ZDB1aGdaRnp2cTEzVlIKSjZnSVJxbmRseWhQSDhrbTlFTTdydmk2RkVPbnBUR2x3TXBJMHJnd1VzN1BNdG05d3hEby85VHI1Tnh1eEZ4SwphVzJRVnFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZCeGs0NGM1NGZhN1d6Y2d4OWd2MEo2WHpoNjRNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFDUEcxOWJKU1liRHVkdExLajJnYlRWM1dRMUF1V3ZOdUs5NngzNGVtcU5BQUlnRDVmL3dMUW1rSm9XOXlWWQpvT3JQeU5JMU9Tclh1Qjcrb0s4UW15dG15Vlk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUVqbHhhSjRCdWRxS1RyQkU3dzVrZ2RpZ3EzQWk4UERPYWNBaFpRS3lvUmhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFS3lkMHVoZ1pGenZxMTNWUko2Z0lScW5kbHloUEg4a205RU03cnZpNkZFT25wVEdsd01wSQowcmd3VXM3UE10bTl3eERvLzlUcjVOeHV4RnhLYVcyUVZnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 8fff4057-2269-49a0-b060-4974e9d78ef3
type: Opaque
---
apiVersion: v1
data:
  key: WFZQWEIzWkVRV0JRRjREV1BZRUVYWEJDWlc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-member-digest
  namespace: nave-system
  uid: 7ae441b4-8304-4411-9954-1277c4bbd4ea
type: Opaque
---
apiVersion: v1
data:
  1a500fcaf51e0395.x25519: KN/JW6NLhF415UBW9Ur0/0MspxJ+tSUE3izKN3Mbfms=
  aa0ea325a9e764fd.x25519: sLKAk0rNieGR5Oqui28/Oyw/pXQaR80jSscolYT4KWw=
  current: YWEwZWEzMjVhOWU3NjRmZA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:1a500fcaf51e0395.x25519":{},"f:aa0ea325a9e764fd.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: 093a7079-4127-4a5d-943d-66a2db8762db
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RY32/bNhB+35/Bx0JMLMe2LL0NHQbsR5eiyTagQx9O5EnmTJEERTn1DP3vAyn/kN0kdZam1d7so3j8vo/HuyM3pEIHHByQbEMUVEgyYrQUTGBNMZ2Mx1c4ZUhHJArDtQHmv8nRSqFIRBrBSUYwnc/HMRSUx9MrOklSTgGSK8pGxXTEc8RZOiERsVjrxjL8A20ttCIZmaYzEpESFVpwwTSOCLMY/tyKCmsHlSEZGY/GMxqP6dXodpRmo1k2id+TiEjIUdYd+BVecFxdGgkMK1SuRyWg345bXInt6mM6+VgtOWkjAkppF1Y99sYWyJZ1U5GMJPMZJvmE8TjnLOEzBvMpzxNg8zliAnF/EY5SrNAivx/6RTKZzdLA4FPc9GQf+h/V6GlhnvI8j2EygiLPZ2leTJPZFcYx5pM0zaE/484K51Ddi2NyMU+ukjR57xUohAIp/kFbk+wvwmRTO7QX2qCi2z+0AgVlwHgh9GUFShRYO3qn7ZIyiaAaQz60EakNMq+iH5AauP+9+9p73xAw4hAEKy/dLghXe3PsUS2F8hq+1qoQ5RswJDoK2Ye2TSvKUaLzOt5AgUcaOgsOy7UfQrtCeyM4fm+MXPsFt+ID18YhPwl7jgU00pG2jb4tB61ooS2KUlF9p9AG99d36sk8mQ4OBku0R+K1Twt4rY7xByPV3joQCr8gmifvwxKNGwqBR/bgDdryaOwOVrhbekul2n8zbC7v0GjrTuLJBuMQ4olpVUjBfL7/EYQ8Of2PZQb8KGonVHnPzLNisQ4jtBYcKYSx4W/mI2wWYIeb3+5J5LewxOsV2iczdbBERfVu6gDZ9mjcLizin7DuMkqPhLfTO1jTQecRraioqsZBLrHLJb59e4Dr74aD65NsOsO53MCY+jIQ3DL5AY3U69DkDmlTDp2fRSMFg5pkcURqlMictl0b6Nji133XDsbc475tI+KwMtKLlB1fUuQZc3comFYOhOpa2g0RFZQeL36Eyki8YLq6BGOymBxqFwhF2g9t+w034YnR8l9F33p9ita9KS8ice5xHmn8s86/Vp0ohBL14uFKceDcl+vZOoRbsQPr3vrrnof4G/oM/qX1WSBIt/D+nW1OU9nzelfbKCVUSeP5NJ2O5vkIBqShv4929K5N98KwIcZqA2UQaT/jJpwXsUK5vrZmAf4qVZ/agqQ6/BSqfNdI7KCWVjf+gPTeOMLdytebCkxNzurzo4OjsNPH3v7Wec/P+Zp/8Md1d/vuSmAHeuf7J47KiUJgyBXnUznj6hVtU8bNPow2xK0NfnKbKxB5Dmx5wywYvO0+eaulDKo8F+kZTf0jSN8h8K+D8+zG+xG0p8c02no9WLINKXQAUYCsMSKFQMnfhLcd33+G5xwofV1rX5zy52rbgzwPVfI5AH1RPwbJ91V9OCg/L+OrE2yvvliM+GrxkiFy5g78fwl+NpUPllp4ynXgmrrrLjv8NztL27bf/RsAAP//0wlQw0EYAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/e98821af-d153-479d-aa73-c0f50dbee694/2
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:44Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: f53bb110-c4fc-4e74-97f8-c7706966c4e0
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6lCLLsrYXnToEKOCgQ4oOR/LkEqZIgqSUJob+e0E5dpwgRTfpjsfn4x4eYaCEChNCdwSLA0EH6H1wExomSq5EXd1tW8ahWNrRo8xnBAWjLRQwagUdcMElr7c9E7IlVlfYM5ScM2zv+qaqRF/JHgoIFN0YJH2nELWz0EHTlFDAniwFTEupLEAGWn4e9EAx4eChg4pXDSsrdscf+LbjTVdvH6EAg4JMPJGfaKVouvUGJQ1k05WUhf1rP9CkX9FL9nvzkp5gLgCtdWlBfX+b/EXyEMcBOqjbikupWo5tW9JmK7BtN9hgUwnBqa+vQRQZPVEg9Tn11Zq3dVM+Xo9ceLMPe7g+FCnLEk1NciPKZl1xlBvV0marNqJVDRfVmtbXE09Bp0T2HzzmAnpt0egXChG6HyDNGBOFlfNk2esPG9DifuG40u52QKt7iok9uXBg0hDa0cPPuYDoSWYXc8M4VPn7fDrffgT0+i0EU87AOYTTpVxmVgdts4dfnO31/h49FO8i+7e1OcsUGUrZxx329M7DFDDR/jm3KEwUdlrR/96b5wz4mflvuVfU42gSzHPWedZ0YndSds74V0U26V5TyMT2wY05xlePADqQy9yAPsIF+OYD4k0mNXqFiXYX4kdIz54+EVBA/FDpjtC7BS6FkfKayaj7ZZEBumVFDPf5ucw5BERKoDzsZEBPDyeQb84YWATHhGlcnD6r2J0r8zz/9ycAAP//1KzlvE8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/0b0c049f-bc8e-42af-ac00-a83f622bf2cf/1
  creationTimestamp: "2026-12-30T09:06:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:49Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: 237ea857-b8ef-458a-9fb1-c66ee621dda4
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7jOBDu7zGmDERHlGTZUne46ooABzi4IostRuRQ4ZqiCJJSkDX07gvKseMEWWwnDmf0/czHEwwUUWJEaE9gcSBoITx7bY/a9oyXJaeyUbhjOWTrfXAoUlNH3mgLGUxapmNV1NuOE9sK1bGKKmRY51uGQpAqi07xroIMPIVx8oL+Jx/0aKGFap/qPVnyGNcSz0B4Wg+PeqAQcXDQQpEXNeMFK/PHvGnzuq2KJ8jAYEcmnNnPtJE03zuDggay8VbLSv+twdOs3+A5m3/4Fw9LBmjtGFfYj78TzySOYRqgBdpzyctmx3ddvZVdLSpRNCi22yYv9k2BtyCSjJ7Jk/ya+6bgdbGrnm5HrsTZ503cdgWKq/+8lhWJLkdFRd7leyTO6x1J1fCuVLcTL17HSPYPRJYMlLZo9E/yAdpvIMwUIvnN6MiytwMb0GK/ktzo8X5AqxWFyF5Gf2TCENrJwfclg+BIJBvThRlRpu9Ld/r7CdDp9xjMHDK45HC+lnliddQ2mfjPaJXuH9BB9iG1v9vbaJkkQzEZeUBFHzyMHiP1r+mK/Ez+oCX97Zx5TYBfuv8efUkKJxNhWZLQi6gzvbO0S8z/lWSjVpp8Ytb7cUpJvnkH0IJY5wZ0Aa7Id58Q7xKryUmMdLgyP0F8dfSFggzCp0p7AjWucNFPlPZMRj6sm/TQrjti2KcXs6QUEMkOxfEgPDp6PIP8NxoDq+AQMU6r1RcVh0tlWZa/fgUAAP//o8ug31MEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/b4265b1e-5cfb-4e4a-a605-accef32bf1b4/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: 462d3135-44d9-4d76-ad86-49f2c6bd4ddf
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bPhDf/58iuCVAIDoUJcuygAx/dOoQoICDDik6nMijzZqiBIqykRr67gXlR+w03STe4/e4uwM0FFBhQKgO4LAhqGCDNpBiouSLbD5fLDXjkEzBvkMZM2ry1jhIYDAKKsBckOZZygQKYnmuc1bqvGR5SirPUXKlYgdPfTt4Sd/J96Z1UMGCC0hgTY48hulJJCA9TT8vpqE+YNNBBYKLgqWCZfyFLyteVLl4hQQs1mT7I/UdzRTtHjuLkhpy4SJk4n6KetqZE7ZgTb7fWxgTQOfaMGHe9pIbktt+aCbFYslTSUuFWTZfLOuiFChpyecZL1JZXoMosmZHntTnxGdpxvN58XpdcmHNbmZwndJTlIRFrQqdaZHqfL7EMtW6LrNacZERL7S4rth7EwK5z1jM+awoi5Snr1G/Ng6t+U2+h+oHSDv0gfys7cix0w9r0OF6Yjgz7WODzmjqA9u3fsukJXRDBz/HBPqOZPQwBmyLKn6fs2P3A2Bn3hdgl0IC5/XbXZ5FZLU1Ljr4pXXarJ+xg+RmWf81NI3GTta39S+SYRbzZ6fWd09Pd/fi/tqkDaENmzeoIPiBriOtY4oshTiOFeqbWB88BlrHshX5HfmVUfR/19m3yPzvGb6fjiKNgw0wjtGuszVHkUeDzmfyVZELRhvyUd/at0O8hKs7ggrkVNdg18MF9uED4kOkNHQKA60utA8Q3jr6hH4C/YeX6gC6neCiQ3FbyKrnaR88VNOkGa7jxY1xl4hUjXK7kh47ejmCfGuthUlwHzAM08DOKlbnl3Ec//sTAAD//wE2ngGQBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/a42ef031-2a2e-44f4-8f48-41ed44ac0dd0/2
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: 8f2e656f-de9c-47e7-a0b7-b3ee5f711d5f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUTXPiOBC978/QcbCDbOMPfCMkTAjhI4HJBLa2toTUBgVbdmTJQFL89y05Q4ZkZ2drt+Zmt9R6r7tfvxeUgSKMKILiFyRIBihGBdElMNsJSJtFJPLAxsiqD8uCUHNjCTLlAllIc4ZiFLAQIILQbkcBs1sR8e12tMQ2AQaYBjhyQ4osJKHMtaRwD7LkuUAx8jzz8goESKLqkGMhKqH+mfEMSkWyAsXIxW5gO67t4RluxziIvWCBLJSSJaTlK/UKzhhUzSIlFDIQ6q2Qmvu3UwkV/4bt2GK3Wgt0sBARIlc15vu36BroptQZihF2fMfzQkpCxwWcUNJqBUBZAi6JHIadUxAGKa9AAvsx8TPXbYd+tDhNeWNtv5vB6ZUSTEnBMnIpcZiHW9EyZGHg4Yj5BLdYy3c8n5xmbCVXCsS/sDhYKOGCpPwZZIni3xFNdalAnuUFCPvbj50RQVY1wzOeNzMieAKlsre53Ng0BSJ0gf44WKgsgJoemoM0J8x8H2+b118QKfh3AVSmcUf5VW9hx7DacGE62M1FwldDUiDrnVj/aWi5sBmkoEwXpySBdz1UkihY7c0RyArklDPoFEW6N4B/b/13xTNIiE4VOhysn5VwMi2SAjurHBSjwS66VZn2587A2Xbvb7ZlwRu71YCOJ91OInLnchDsts8wxndMy+Xoph/wkVvIy2Y4kst2/hl6upfM22GVDya5njWHXld2L7/KR185qjHaSH9UzYJW9aWBJ87FY/blWnXu7vFINXuP87VIqnb63OBXvn++aTY3C9mJOk6xO799uth4Dzf9QI/vxl/XeLgKO6EaXo0mg9vx9nLysA+TBdYtATNvyekqf7oqJxeeoPsFbT0PyrlK1lpdDHFDtB5lb9Ktxvej64uFbvjdy6z/2J9f9T7P7hfN3H96ILD/fM2966/YzcPlOAx0L3no96Px3WCz2AW3zeXVZH1zPu/x3snwp0AlqF8x+XoeNuMrKM0eeYtsrG7cuT7fBr0poe35n37e+UHGBoxaHOJjs/WJ7wD22v4vFpWF1L4wkXFBnjSgg1ml49q8LsDr8hwttM9AKJ5wkKYDK5lr45InHotiROu8jBQleqPx6QODTwZbF4womL6V8XJk87EcC5UfIvELSvIaTkkNxkkgZcPaKySKaxewycq48cH4DABbErqZUkkKmL2CTPI0RWar/kttZa2L/13YHRA2Fq8D+gmp2tAUUbrW2RF+eowcDoff/goAAP//vP7qOUEHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/6d7ee8e7-986d-48a5-98b0-aede0c60827c/1
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: 85b8e81c-c9ea-427f-970e-50671a6f9e98
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/byBUH8Hs/xhwXpCMplmTzVvTUwwIFHPTQxR5G5FAlTJEESSnNGvruBeU48QYBei7w+500b2b4/o/iSzilOVZxjqF4CV08pVCENo7HlO929cOmOlQfU74K2W1vGmK5HDiksW26kIVzU4UiPOzS9iFtY77f1fv8fr1Nebwvq/ywOqTVevuw2xx2IQtjmvrzWKZ/pnFq+i4UYf+41I+pS2Ocb6V1Fsox3RafmlOa5ngaQhE2q80uX2/yj6tPq8ditS8263+FLLTxkNrpNfkl3VXp8mFoY5lOqZvf5rhF/7o5pkvztfU6fz5UfxzCNQux6/r51vLPjyr/ncrn6XwKRajXcftxe9hs1g+79LB/3D2mzf6+2sdUre5Xcf++SZXa5pLGVP08991ms9/tb/G/h47jPC3H/1R8myR//7e8PzGlZcoyPu7jIe4fDtt6+7je7Xf3+/uyXpX15rBd1fX7G5/HZp5T9z+SXbNQN11smz/SOIXit1C252lO410/pC7/ushPsYvHW8C7pv9wil1Tp2nOP/fjc162KXbnIfx+zcI0pHJ5r8tG28dq+f12enn6S4hD8/2buKxDFt4+yLpp2zSGIvwHAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/g+Faxaem64KRfhb39XN8dc4hCyc0hyrOMdQvITYdf0c56bvpmXZxUu6q9LlQ9/lVWrTnEIRnmKdQvZ9b5rHOKfjl2UrjZc0PjVV+uswtF+Whl08LZfaOB5TvgqvhWmI5VKtUh3P7Ryu19+vWTjFrqnTNL+Gm0Lx20sY09SfxzL9vUrd3NRNGpdcx7E/D6EIIft2IBShvN07xWEK3/r+8kPHX5ZM56GKc3r6lvslzF+G9JP8WZh+qBQvoe5v7ebxnLJQN6mtfo1dPC7Jwud+fM7jMXXLTFmoU6oOsXx+Ksc4pE+vTf7Rt224DTzNcT7fXvTbFE9vlev1+pf/BgAA//+vGp5sWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/86e58e5a-76f7-415e-a4cd-b0be015862b6/1
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:07:21Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: b848e94f-40e9-4101-9b05-9d47d5db2376
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUTY/bNhC992fMMRB3JVkflm5FgQA9BF3Uix6S7GFEjmzWFEmQlJOtof9eUJZ37UWSBkjbvUnkDOe9NzPvCAMFFBgQ2iNoHAhaCGbkOxKsFqLIV9Q3DUshmW+9RR5DOnJKakhglAJaaKjndYnE1uV6zYqyqlmTNSmjrOjqZl2V2Sq+4Mib0XH6g5yXRkMLq6aCBLakyWGYj7IEuKP5514O5AMOFlrI07xiWc5W6X3atGnVFtl7SEBhR8qfsB/oRtDh1irkNJAOz0xm8Mu1o4NcimfMfS7dZ5gSQK1NmIteP8Z3xPd+HKCFdZfXvFgVXdV1Vd2UWdljl/Gs6Iu6yvLusoggJQ/kSHwZ+U29ytL8/WXGE2p23YTLGE+RUynSpizyvKv7glcN5aJMm7rBetWtV32ZXmZ8cjIE0t9GMSXQS41K/kXOQ/sBuBp9IHdjLGm2/LABNW5nhDfS3A6oZU8+sE/G7RlXhHq08DAl4C3xKGG8UAZF/D5Hx9ePgFY+D8AhgwTO83d4Os4iqr3UUcBfjO7l9h1aSK6m9Ws9M5oJUhSiihvs6VKQeOdkH3X8naxx4Urf4DDQ9jHmkTuQ20hBP1urHiOapS9z+tKX530Q1OOoAkxT8t8TPLFj1hmL22Vt4K1xtHVm1OIl369p8V10d6RelavcauNi1Q8f4TYG3y7vfoSHf5XoqdCrcv1hDn6H36IQ1/O8iidsp4U82/KvgnSQvSQXYcVhis574dvQAp/zBrQevle6BEYrMNDmicIRwqOlL1BJwL84aY/Qm7l0cCNFpyIl3s1e5KCdXYbhNrp9suB4GyNOxLjRQi778ZveWLOnO0f+FP2nN/rOSB0W17uaLniYHqZojESiQ77fcIeW7k+o74xSEAfiR4V780KyN/+bWP/AbTbygGGcB/TMYnM+mabpp78DAAD//5TIhEk6CAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/9efc75ae-8588-4567-9190-e14b79865130/1
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: d63b0d3b-1fc1-4752-a146-30b738b59c02
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3xTvW7bMBDe+xg3BqIjybJEays6dQhQwEGHFB3O5FElTFEsSSlIDb17QTl27CDtJt7x+P3cpyP0FFFiRGiPYLEnaCEMeNC2Y/WmLGVdb/cVyyFbusGhSFf25I22kMGoJbSAAssKFbGKSLBqzRvGueBM5aISdSEarraQgacwjF7Qd/JBDxZaqDiHDDqy5DEupSID4Wk5POqeQsTeQQtlXtasKNk6f8y3bV63VfkEGRjckwkn7hOtJE33zqCgnmx8U7KQf217mvQreMGefwdfwZwBWjvEBfT2MfGLxCGMPbSwrjhXHAuOW7WROedVrUpVbKUqi73C8hpEktETeZIfM18VTZOvn64nLqzZ7RKu7wRKmrYbKTZUCslpI2q15bKpc7VpqBRNo/b19cSz1zGS/T+LOQOlLRr9h3yA9gcIM4ZIfjU4suz1wHq02C0MV3q479FqRSGy58EfmDCEdnTwc84gOBLJwtQwA8r0fb6dXj8COv0WgKmADM75my7lIrE6aJsM/DJYpbsHdJDdpPVfOxssk2QoJhd3qOjGwugxUveSWuQn8jst6bNz5iUBfmD9W+QlKRxNhHlOMs+STuROws7x/irJRq00+cSr88OYEnyVf2hBLHM9ugAX3Lt3iHeJ0+gkRtpdeB8hvjj6gH8G4V2lPYIaFrjoR0pbJiMflj16aJcNMezSnzKnDBDJPYrDTnh09HgC+TYYA4vgEDGOi9FnFbtzZZ7nT38DAAD//2ciBHFJBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/aca24afe-4eec-4387-88c8-f0c4c61c78f9/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: c4b4bf2a-38e2-490a-9008-e5fe82a7980b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27DNhC89zP2GIiOJOth81b01EOAAg56SJzDilyprClKICkFqaF/L0i/0/QmzZKc2Z3ZI/TkUaJH4Ecw2BNw6NSsTMdkXcl6W9dFw1JIYtGNKMKJhqxWBhKYlAQOaYnlui4KhkUqWIHrlmErGpZlddOIdLuWxQYSsOSGyQr6k6xTgwEOdVlDAh0ZsugjlCcgLMWfV9WT89iPwCFP84plOVunr+mWpxUv8jdIQGND2p2kz7SSND+PGgX1ZPy1kaj9XLU0qzN3ztz8d+FgSQCNGXzkfHxL/EXi4KYeOGybuhCprPJsnWJRIAqq003eULlOi7agexJJWs1kSf4sfJVlWbV5u79xFc0eLHhU7lEF3e/HPRyUkXvge/htMK3qXnDcQ7K/WRRrklqctL9WItgP4eGItYONkMdDhJaPez5HYYLlNsWqLquyFBuqNrlMRSEor9q83uQk8/sbn1Z5T+anpsvNKi+yslq/hXG3yqBW/5B1wN9B6Ml5sqthJMPOP6xHg12cyEoNzz0a1ZLz7HOwByY0oZlG+FgScCOJYFko6AFl+L6cDq8fAUd1y9ucQQKXtM9XOAuqwkyB3yYKycNu/F9GDH2SZa0iLR1waCc/2Yc0DIZJ0uSDrTtsH2rOW/TUfYUS2ZnsTkn6dRz1V1D03yzcNvBsLixLGMOl5ZP4U+OXbftdkvGqVWSD7s4OU1iou3UEDiLe63F0cKV9+sb4FCRNo0RPu6vsI/ivkX6Qn4D7hvBjSFx4ytuJQgpIy5foswUeHWTYhcVdQkaIZIPisBMWR3o9kfwxaA2xYefRT9GISxe7C7Isyy//BgAA//8/P8c31wQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/05a53744-a40c-4a3f-afcb-117bbc093d48/2
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:58Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: c0a63999-1497-4909-870b-413abb97ab8b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUsW7bMBCG9z7GjYHoiJIsydqCTh0CFHDQIUWGE3lyWVMUQVJOXEPvXlC2U9tI0E08Hnnff/9RB+gpoMSA0BzAYE/QgFeBmEDkWUWy5FW9atuupTIVfFmyFJI50VsUMbslp5WBBEYloQEqMBMlcpausiUrirpi2BWCLcuu4HndZnmdQwKO/DA6QT/IeTUYaGBZxZs3ZMhhmEM8AeFoXjypnnzA3kIDWZqVjGcsT5/SVZOWTZE/QwIaW9L+KGNHC0m7e6tRUE8mnETN5Ld77FIMWnWZ5GinTnic+bdtoWFKAI0Zwox1XU78IrH1Yx/vqYmXKV9JXOatWBWyrHlXLtMMZZ4vq/yyiCStduRIfqxtkZVpVRTPn8N/oM5T1FxwQYKLvGrrVHaSl6u2FhVybKUoZZlennh1KgQy/2GYEuiUQa3+kPPQ/AShRx/ILQZLhp0WrEeDm5lvoYb7Ho3qyAf2OrgtE5rQjBZepgS8JRE7GDf0gDJ+n7Pj7Yfox78J2XFI4Dyru/cwj1RbZWL/vg6mU5tHtJBcTfZnlg2GSdIUYg/X2F33MDgMtNnHLXI7cmsl6cFavY8Fbxt/PUPTFPWdtRypjorOg/9NkgmqU+Qi0MYNY5zti5cBDYj5XI/Ww3vBu5tqdxFmtBIDrd+BDxD2lj4AT8DfRJoDdMNcLriRor2k5eNsoINmtobhJr6hKZpPJFsU27VwaOnpWOT7oDVMLwnQG4kxDLMiP7a/SYQbFiXoQYhhNOGEchE4/YBun+KsWpLVw54cTFPE8AHDODt57tb6HJmm6cvfAAAA///m1mRb1gQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/e4a2c6a1-0925-4487-af4c-56f4138b2383/1
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: 0a9f1bce-dbb8-4593-af59-075ed1bc3432
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW7bOBC+72PMMRAdiZJDR7fFnvYQoICDHlL0MCKHLmGKYkhKQWro3QvKsWOnKXoTZzj8fubTAXpKqDAhtAdw2BO0kHBv3I6Vmgteq6aUrIRiaUaPMt/oKFjjoIDRKGihllXTrTkyqTaCNVWzYd2a10zVgmu9ppILggICxWEMkr5SiGZw0EIjNlDAjhwFTEupKkAGWg6PpqeYsPfQAi/5Has4q8vH8r4t79qGP0EBFjuy8Uh9opWi6dZblNSTS2chC/e3bqDJvGFX7Pne82eYC0DnhrRgXr8lf5Dcx7GHFjStK1F3ohKKtMaSSql5U3ai3tSo1+oSRJE1EwVSnxNfVeVGVOLpcuTMml3t4PJKpCwJxQY35VpQ0wgUDUdd3aHARlFXrzsuLydegkmJ3F9YzAVo49CanxQitN9A2jEmCqvBk2NvB9ajw93CcGWG2x6d0RQTexnCnklL6EYP3+cCoieZPcwNO6DK36fb+fUDoDfvAZgqKOAUv+lcrjKrvXHZwf8Gp83uAT0UV2H909IGxxRZStnFLWq68jAFTLR7zS0KE4WtUfSv9/Y1A/5u/XviFWkcbYJ5zipPio7cjrpO6f5fkUtGGwqZ1i4MYw7wRfyhBbnM9egjnGFvPiDeZEqjV5hoe6Z9gPTq6RP6BcQPlfYAeljgUhgpL5mseljWGKBdFsRwl3+UOUeASHUo91sZ0NPjEeTLYC0sgmPCNC4+n1RsT5V5nv/5FQAA//87t3DyRwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/3c14b52a-cd87-4148-b523-d372ff5e027e/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: a72d2013-c440-44f7-86fc-7a6b1ed6af7b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6omTLkrYXnToEKOCgQ4sOJ/KoEqYogqQUpIb+e0E5Tuw0RTfpjrzn4x6eYKCIEiNCewKLA0ELhnDWtmeiangluqarWQ7Z2g0ORTrSkTfaQgaTltBCTYoXHZZMqlqx7Y5vWcOrgpW7uuNdXUqq0wRPYZy8oK/kgx4ttLCtG8igJ0se41riGQhP68+jHihEHBy0UORFxXjByvwxb9q8arfFN8jAYEcmnLnPtJE03zuDggay8U3JSv6l7WnWL+Cc7Y5uFrBkgNaOcQW9HSZ+kjiGaYAWKo5VKVTRlXlTbpsKd8h3HaqdELSX+/waRJLRM3mSHzPfFHy3Pwv4kza73cL1mUBJVM73RYWllIXAUqCsSZZ5VaLgijdNWV7fePI6RrL/oLFkoLRFo3+RD9B+B2GmEMlvRkeWvfywAS32K8WNHu8HtFpRiOxp9EcmDKGdHPxYMgiORDIxNcyIMn1fTqfpJ0Cn3yIwc8jgksD5tcwTq6O2ycJPo1W6f0AH2U1e/7a10TJJhmKy8YCKbjyMHiP1z6lFfiZ/0JL+d848J8APvH8LvSSFk4mwLEnmRdKZ3FnYJeCfJdmolSafePV+nFKGr14AtCDWewO6AK+4d+8Q7xKnyUmMdHjlfYL47OgD/hmEd5X2BGpc4aKfKG2ZjHxY9+ihXTfEsE9vZUkZIJIdiuNBeHT0eAb5MhoDq+AQMU6r0RcVh0tlWZb/fgcAAP//H5s5X0sEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/8ef12ba3-df8f-4514-9162-358b1b83de80/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: f27a305b-475e-4dbb-8ecf-9862e6e5e24d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSwY6j2BUG4H0e4y5HUF12le0yuyirLEaKVK0sMprFNVwcVBgQYHd6Sn73CFdXd81opKwjfd/KnHvg/AfzGk5pjlWcYyheQxdPKRShjeMx5dtt/bSuDtVDylchu51NQyyXhkMa26YLWTg3VShCvdnUcbPZ5uV+9ZA/rg/r/OmpSvn28BDLerWt610ZsjCmqT+PZfpnGqem70IRdvunkIVj6tIY51tplYVyTLeLz80pTXM8DaEI6/v1Nl+t84f7z/f74n5XrFf/Cllo4yG101vyS7qr0uXT0MYynVI3v+9xi/7tcEyX5tvoVf5yqH47hGsWYtf1823k7x9V/juVL9P5tHQfNg+Ph1W93jxUT2XcPh2qTdzs06rarx7j/vBxSJXa5pLGVP157rv1erfd3eL/CB3HeVraf1d83yT/+Ld87JjSsmUZ97t4iLunw6be7Ffb3fZx91jW92W9Pmzu6/rjHV/GZp5T9z+SXbNQN11sm9/SOIXil1C252lO410/pC7/dpGfYhePt4B3Tf/pFLumTtOcf+nHl7xsU+zOQ/j1moVpSOXyXpeDto/V8vu9e3n6a4hD8+ObuCwf2/sHWTdtm8ZQhP8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADA/6FwzcJL01WhCH/ru7o5/hyHkIVTmmMV5xiK1xC7rp/j3PTdtFx28ZLuqnT51Hd5ldo0p1CE51inkP04m+Yxzun4dTlK4yWNz02V/joM7ddlYBdPy01tHI8pX4W3wjTEcqlWqY7ndg7X66/XLJxi19Rpmt/CTaH45TWMaerPY5n+XqVubuomjUuu49ifh1CEkH1vCEUob/ed4jCF73N/+sPEn5ZM56GKc3r+nvs1zF+H9Cf5szD9oVK8hrq/jZvHc8pC3aS2+jl28bgkC1/68SWPx9QtO2WhTqk6xPLluRzjkD6/DflH37bhtvA0x/l8e9HvWzy/V67X61/+GwAA//9DecoCWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/f55fa556-c913-42b2-88de-6b3acf16ff7c/1
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:07:21Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: fe75dfa7-5dd2-4c87-8532-d51f635b7657
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6SSQW/bPgzF7/+PwbMcxE6atrr9UWDABrQp6mCHDTkwFm1rkSVBkjMEgb77IDtJ02ILVuxmEyL53u/xAB0FFBgQ+AE0dgQcrEKpgQ2/3mKVahtyaij2UgAHmt8sqvwWs6K4w2xeze8znE3vs6IQm6Ke3S5meAcMHHnTu4q+kvPSaOAwu8mBQUOaHIahlDOoHA0/K9mRD9hZ4FBMi0WWF9lsupre8+mCz/NvEBl4S1XS+tO4rTIo0neHWtbkgwf+/QBo5eu+XVp38rc7l/M0ait18vJgdC2bR7TA/kgj663AQO+gCKqxVwFiZNfWhpak88NW9i8aWvQtiY9pOM5/Onf8dr6SfmM0xLiO7Exz1DQyPQX5WZAOspbkUnfjTJ+yukgaOFRDX4fWH6X+pQEGI+QyOAzU7Ad0e5velOR25Eop6H9r1R4Y+HcVfoDaDPtrVJ4Y1JKUeESNTdI6nEuGDekADGSjjaNP6cVorzJayPEcYalLa7b00KJuEq4f3uhnDG16CZMEbnIMdB3XMTKoicQGq21ZObS0GhU/G6UgRfIRcmcsF+SO0bxlBhdrX3pFo4sjrC/l8mkU/Fb86zW16JMzi6EFDhMfMPR+MpbjOq6vJPFCKJZa7eG68XRH49jUe7JYnioxxv9+BQAA//9aF0TqewQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/e456c17a-228a-4c49-a309-22db2f3763a8/1
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:41Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: 481ef558-26ef-4945-8760-f4b84467216c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTT2+rOBC/76eo5lKpwqkxCcFIPaz2tIdKK6XaQ1d7GOwh9YsxyBiqvojv/mTyp0lfeoPx2PP7N3toKKDGgFDuwWFDUIJvrSXNKlQ7JlO51molM8U4JHNH36GKbRV5axwkMBgNJeSZpLyoOdNZXrNlKlJWyEIxLXgudC1UwVNIwFPfDl7Rv+R70zooYZ0KSGBLjjyGuZQloDzNPy+moT5g00EJgoucpYJl/IXLkuflUrxCAhYrsv0B/0gLTeNjZ1FRQy5cs5kJHFs8jeYIIGNytMUWpgTQuTbMg68fVG+kdv3QRLii0pWohJQFr2QuhcxElhdFJdbFKuf8cogma0bypG+jX6QZX2fy9fLKGTr73Y0r/K21c62E4Ae6POop8qaqKAqpJFdS5ssiT1Wm6xWSLPSKyzS/vPHuTQjkbqFc8UWx5KlYv0Z9auPQmp/keyj/A2WHPpBftB05dvxhDTrczgwWpn1s0Jma+sDeW79jyhK6oYP/pwT6jlTUOB7YFnX8PnXH1/eAnflMyRjDcwrqeC6nEdXOuKjwX62rzfYZO0iuYv2dqTUaO1vTVj9IhUXsXxyfvnt6ursX95civRHa8PZxQ/DWMU2WQrRrg/W1GcFjoG28tiE/kt8YTX92nf2IyL/x+HPJNNU42ADTFDU76XNgelDptFB/a3LB1IZ8JLn17RB35mLjoAQ132uw6+E8++HLxIeIa+g0Btqcse8hfHR0g0MC/ZdKuYe6ncdFmWJkyOrnORQeytluhtu4m1MMFJGOtDfKY0cvhyH/tNbCTLgPGIbZtROLzakyTdMfvwIAAP//S0TjkL8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/639e68f0-d36f-4121-898c-d2062df2c801/3
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:50Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: 44cd6152-3068-441c-bf18-f0ecbd58cf0e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTzU78NhC/9zHmiOIl39nkRqlU9VCpYlEPrTiM7cnirmNHtrMUVnn3ytldFhCF/y0Ze2Z+Xz7AQAElBoTuAAYHgg7oXxJTsI55FYiVFZaNzPKipYYVed+mlFHL+TpNqzzjRZM1bc1SSJZ2P6KIMzg5rQwkMCkJHaTruu9rnjFZE7KySSuGvGlYLteYY1tgU2WQgCNvJyfoT3JeWQMdVE2sb8mQw7CUsgSEo+XnXg3kAw4jdJCnec2ynBXpfdp2ad2VxV+QgEZO2h/J7WklaX/9Sq+3Djp4Ir5gP52OGgUNZMKXQqxbWa0LwdOUE8wJoDE2LJje7xKPJHZ+GqIEvJS5lEXayrZEqkVfIuUlr7Oi7csy/RQE+9aSd0jejPAUGfCKV22bpVVBVIqmkNg2TS+adckbFJhF7L0yqNULOQ/d3yD05AO5lR3JsNMPG9DgdgG0UvZ6QKN68oE9WbdjQhOaaYSHOQE/koj844G2KOP3+XacfgAc1cVcx1GscAqP1qmXRb3Vbu3jin10fadMzM6d1fSzMlKZLSTv8vp/qlvDJGkKUblfjh9vlQkOA22foYMNuT25jZJ0M476OapxEjze7r4X+xL4GKM5AWc13VG/oBvVr85O41dELyxvj1JHsvCKgqQKcaqf+D8kThKeGiJ2JehGCDuZcOk55/kCLXJhgQya4GF+mKNTZ1durenV9jj4/Pp+k2SC6hW5SGP7AxzOnfGa1cSPbvkLqKsPkK4iq2mUGGjzascBwvNIn9iSgP9Q6Q7Q22VhcBPFDJOWvy8pXd50DCZu4yueY8KJJEex2wiHI90fl/xhtYZFCx8wTEuCzjw258o8zz/9FwAA//9MYqDsJAUAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/086ff6b1-d6ea-4705-ab77-2d8a2a93a751/1
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: 6e830f53-dbb1-4312-aaf3-feb869887211
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STQW/bPAyG79/P4LGwUsdW5MS3DzvtUGBAih067EBLVCpEljVJTtEF/u+DnKZNigy7WSKp93lJ+gg9JVSYENojOOwJWojPGBQpxrGmWlZ8U7ESijkaPcqc0lGwxkEBo1HQAm/WnKOWbCNLxXjFJVuLWjDkgq+rhnOtOyggUBzGIOk7hWgGlwt5AwXsyFHANF8tC5CB5sOj6Skm7D20UJWVYMuK1eVjuWlL0fLqCQqw2JGNJ/YDLRQd7r1FST259OFkhn8LBzqYN/ElCyL82sNUADo3pFn0+jH5THIfxx5aWHOhutWy00JVohFl2YiGd5vNWgrS67q6FFFkzYECqdvki3JVN5V4uix5x2bXU7jMiZRNocKuWonlSparGiWiEKVu6m4jRS2renVZ8RJMSuT+gTEVoI1Da35TiND+AGnHmCgsBk+OvR1Yjw53M+LCDPc9OqMpJvYyhD2TltCNHn5OBURPMjcxB+yAKn+fs/PrR0BvPlbgsIQC9sblXn0ZnDa7B/RQXC3m38YzOKbIUsr92qKmq2algIl2rzlE4UBhaxT97719zX5vNPljuxVpHG2Cacp+zuwnuJOD8yZ/VeSS0YZC5tqFYczLerHq0IKc63r0Ed517z4p3mWm0StMtH3nPkJ69XSDv4D46aY9gh5muRRGyuMkqx7mgQVo51Ew3OWfYsrDJlIdyv1WBvT0eBL5NlgLs+GYMI1zo88utuebaZr++xMAAP//E0yo2TQEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/47844afc-9c0d-424c-8636-a46482744ffb/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: 8115df6d-47dd-4cd0-aea1-03df22dac2da
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xV3W7bOBO9/x6Dl60U61+W7lKn/ZI2if/SxPGiWFDkyGZFURJJObYDv/uCctx1jLSLXfTOHA4158ycOX5GJWhMscYofUYCl4BSpJgGOwhxEFPX8xOI+wkN+z7JHCcD20FWl6hqTEx2BpIzgSzUMopShEMP8n7o2phiagc09O2EBLFNCTgB9IE6kfmCBFW1ksA9SMUqgVIUxgmy0AIESKy7kGshIqE73LESlMZljVLkOV5ku57tO3dOkjpRGvhzZCGOM+BqT2MFZxRWvZpjAiUI/UKqQ356Zx+TeYLsOEnCir3Ac+1grXmNdhbCQlS6g/W6HFkCKVRbohRBQilQ1w8yN6eu0088EpDYSVwCmAQePS5CgbMVSKBvczsLfMdLovnPwb/BToHhnCdZlPsQuR6OSZz5XuZSEvouhE4GPibHL54k0xrEP2DYWShnAnO2BalQ+gcivFUa5FlVg7BfDnaJBV50+M5Y1SuxYDkobT9VsrAJByzaGn3bWUjVQEwHzQWvMDW/D9nm688I1+xvhaxcZKGDVlc/wq5BVTBh+jeoRM4WN7hG1itl/2xklbApcNCmh1Ocv+6hlljDYmOuQK5AThmF87rmG1PwtPGvNbTbWb8CfzQnzIGerVyUov6tuxlTdpX3k8ZblKNeEZ3HPSf0Kt2o79V2kozjlVM+XZea5Up+9OEi+jDloiANuwhHo8EgmS1FM4/fj9fDwZw93s9XDIrPl1dNrN1k/DVaPl4TVfB5GUSVw4rPyRBm8lp/WDuj8HEbzHlvSr98jif/94U/zbKL7fJ2SUfN3eV4GGWPq3yYyXwyKOQGRG8RbL9+WC/vH0o5+3jdnxAnh68X7nnhX73vN5Xr3sycL7Mm4JdqdJ3d3n0cr2c6bOAWJuHDvFdNgmJ5E7dRpSY67G0uH7zecDihvOxP1lmTuO/zUfUQrgXbbtrBuaqvwotC8jV25dG4p0Ak6N8x624ONmULUGZztg257/85+uTRyUPC54Fq2tmnxRsvCjD6wNgB7HshTiCOgpz+NhlZSG9qcxrWuGkB7czaHFZkL/b9ohz89IqC0CxnIA33haxaY5lHhotSRLp3Ja4V+gHg3Un1d6Z2W1OsYfqDwPMBzSkRC6mTSPqM8qorp2ULxjWA05vOF6QhZ6wAL4w174ynANAMk2JKJK7hbl9kVHGOzB79G26qU8R/JjYBTIdiP5pfgPpmIVgDaXXVQVFt9h2IPmkQI3BOSNUK/dKfo8DLn+0BlBGLrUFgcQx9bySmP0pj3XZqPlCdHiK73e5/fwUAAP//qHuTqcYHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/a52ef851-adad-4d53-9c47-dce04e8ed060/1
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 14b35851-3131-4f9c-be82-ca27f53a32a0
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWW1PjPBJ935+hxyEG2/ElcdU+cF1ggTAJIcDW1FRHbjkCWRLyJWSo/Pct2SQT2MxUzczWVu33ZkuW+vTp0338SnIsIYUSSPJKJORIElLMlHYChoARjSByXNJptgoN1O5P0QguSYdUPCUJiSI3iBkFJ4j6kRP4PeZA33edOAiDiE6x30tT0iEGC1UZirdoCq6kPRiEpEMylGigbJaCDqEGm5cbnmNRQq5JQnzXjxzPd7rujdtP3CgJ/AfSIQKmKIoWeI27KdZ7WgDFHGX5lkaD/G3PYM3fIgeOfKynM7LsEJBSlU3E9zfRGdKnospJQhDiqe/5077H/G7cozTqh2HsBTSAgHVTfzNIioLXaDDdDns3drt+FD5sHlljdjb4fwdcCTEF+kQSUpoKN7cKtJm6XT9kIUM/Yh7DHqN9jKJuSkOPesyHcPPE3PCyRLkVXm838KN+ED1YYhiXIPg3NAVJ/kWoqIoSza7SKJ23FycHCVkDfZervRwkZ1iUzlyZJ4cKBFlp8mXZIYVGasm1G0JBap9XX9vbXwlo/l0XtUc6ZKXJer3sWVRPXFpqD5VkPLsEy9Omgn9UTSWdFAWWlt4RsPcclgZKzBZ2C02NZsRT3NdaLGzAVU2wLLnMig+t0JRquexsy+AN6tX68/8V1J9g+t7pawGBwHS39khCFkbyAM4eDMA8va6zBzrP8+7Rkb4a3VyMXkw//Oay09nxmKd6wib36TzfY94hH856O+MBG5vRvVQnd58vHk8vJ/uP+Ul2cPJyXx9lyHfGlzN1eh53s+fbOP18GJex90z3A1k/Xe3Jyc71ZXVXqWB/5M//4Z2k/dFpDdnLRXUuDLLxqHcjXw5ORpl7dXYVTKKwOD9mk9rQ+PjoQg/7gXt+YGh3fnQP4+edc3bLVBDvB3HuPp+Nn7xB12XXp4eji3r/MeL1WMns8OL2fsZ2Hv1QzAawz9VDgYU3Gd67w8vFzfBS9Kq9eTHu9WZ1Zebwz3E0HsqcigeUO8epGLinKvj7hh5HSA2W/40KN/VwUp5hYVu7v9B3d8H06+3954P46yQ85HB9Mt9y4gmtKgBchK4fQh/jKGDpL4tHQ1HMlUm36rxDyoW2rwMNzxWS/9AYaF3sbYr/CLVQi2Yg/zk3xhqCsax43jTwp2HMwAt7PvV+r0e2p7gaVga14BQKkngdUqBAWirTTq6Szi7W3gNabzQdKTHXAiz+994qfnRgFY8qWQKX7bx9JSjrE6Py5rlo1DVEtmHS60I1nU5X8/D9R+uptVx+6RCeQ2ZX8QVyLXCXqnwPtE48suYlBy7J8styuVzawd2WYqBbd34l2igNWVO2ayU4bUm21PAaxWJg9Azsj0Hxca1JXDWPXGbDSmCbZWZUZdnY+D8gyfeyFORnFWuAdtZO0npCe+/qsrMUZckZx6Zy26O13OWgN6J9+hDqk1VGpVMocbTW1+uqHT7qzBLwfiV5JUw14ayDW3NFkV429mlI0hijA5ltE5sRQ0yt4Y+oAY03bZBrJUTTcb+S2zYm/yq5tV3x24kNEdKBbKfCn4CyM+89sHQ99P4fWG9+0Eooq6Kdem0ao9XKcrn8278DAAD//7HrL/omDAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/66047fca-4696-428f-a920-74546cbe98dd/4
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:48Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: 5751f06f-cf68-4adb-b0aa-ef3064b02450
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUT2/jNhDF7/0Yc1xIXsmWrD+37R6KHtpdxEEPW+QwIkcKa5okSMqp19B3L0g5jm2kaU5Fe5NIceb3hk/vCDvyyNEjtEdQuCNowZNC5V2K2OfVsiNapxkkcdcZZOGTjqwUChIYBYcWeqxW2ZJXaVF0dVrkVKcNZl3aZFmDTd70WYGQgCWnR8voN7JOaAUtlHmoPJAiiz4u5QkwS/HlXuzIedwZaGGZLddpvkxX2X3WtNm6LZbfIAGJHUk3s+9pwWn/0UhktCPlX5RE+NO2pb04Nc9TXq//fIIpAVRK+9j0uhh7JLZ14w5a4F2dNU3d8ZpV1brmPWdULddZWaybVbEqL5twkmJPlvjr5Iuiqoqy/HZ55IydXt/C5TeOgqiGVauyy7oiL/MM+zIv+yKrOlYgNRnV68sTT1Z4T+ofMKYEeqFQiu9kHbS/A5Oj82QX2pBKTy/pDhUOEXEh9McdKtGT8+mTttuUSUI1GniYEnCGWBhi2JAaeXh+/jpUPwIa8WKBfQ4JbIUKs/r1bLHkyph/dz1apZwk+TCvDfZ0NSxv0dNwCFtk92Q3gtMnY+Qh6D0NGY2AaUr+S0hP1L2CZDtkCxz9o7bie2y72NYuXMQl7J2W9KNQXKjh38LlZKQ+kL0JiDjYBKyWdEd9JDDiJ6tH85aYFyWfZ9MFQXDuRVz4UNWN3R/ETmY6HQiEgtEnxvSoPLyL72EKfp31fzFz/hzBWG1wiFhftRRs1i+JebEnefhizSOG6HO3a3GyOj4KNdyNkmbC4ST7IgGhfaFxcGXHa04ITnh/gWCe2wIP05Scf8DPWvVimLmea/3MSXnRC7JBwPubfbhp9SHczWg4etqcrXMEfzD0ioXCAK9X2iP0OrbzdqSQSST5LzF1bNAWggaHkOxBUU/EO2TbDbNo6H5u8lVLGUf2tra3DHghOri3m3+n/4PsGL4e/RiN+Kxj87wyTdMPfwUAAP//iw+Un/AHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/fa7302d7-44b8-41e8-9a0b-9009a919f04a/1
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:42Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: 0d7c1e83-5922-4126-a588-2cbc20320750
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVXXPayBJ9vz9jHmOEJSEhUNV94BrHIYYYDMaGW3lozbRgjDQaRiOM7OK/b40wBLLJVu1uHnbfpJ6PPn369Jk3kqIGBhpI+EYEpEhCkutMYW6By9wYW47tWTapVYu5BGp2RKgSLkiNFJyRkAQN2wNKG5bfjB3LCxywWkCZBTZEbtOPHRrFpEYU5lmhKE5R5TwTJCR+09y8QIEKdBVya4QqrH4mPMVcQypJSFzbbVqOazXsid0O7WbouXNSIwlEmOR76BusM9xcygQopij0sZAK+/uqwg1/z+1Ynmp5MdnVCAiR6Srn+V10iXSVFykJSasV+y1sA7IGCzCIomYc2UEcUTtwnCjyT5MwTPgGFbIfA68HQdBuePPTI0fU1lkPTrfkaEpqe67PvBiQue0WdQLftpse9Zteo4FBm7ZPT7worjWKH6Jo1B038FtzU37MBST8FVVOwv8TmhS5RlXPJArr/cdKQcCiAljn2WUKgseYa+slUyuLJgiikOTrrkZyidRQaBaSDJj5Puw2t78RkPxb/zcOqZGD+jbH8Lu8djWy4sKweJWJmC8GIEntTLA/a1wmLIYJasPkGGI841Er0LgozRKqDaoxZ9iRMilNwlP6vxM9wxiKRJPdrvZHZZw0DBJk9Y1DQjL59Nia37yWnMWP3vAqvbhZvX4q4/5FSi9UlD58umWXbs+dl66Xjl5oMs2Y4/P0vqOmM+iwjnigZWtz+5FN+q3+9awcXgG+Jkx53afBbP6yvkyWxcW2s/7SH3U/B8Hjmv/vlj1iEK9mhSNSZzVblsl146rLruTDKOg9BSVz06XYyll3wHynT7vD50GQ9YYP2+dmFLnPnVilw2426s23dOA59+OV8+XS8T8+vtwtUwk40B67beun0d0kKv21I/r81qXr7WNud+m9vpaezXOtX3B6s15PsmQ2//xxtl4/XT9Pm5ve80LYzsVT1vPW2N5Gec/Or4alnj8U04Y3zP570vsxUoX6VzS+6ofF+AJzM0rZsjN9Rc3vv0yGz/e2dze6ieejH5xYoRELgI3QcH1oY9D0YvZrNVUjupQmcidhXSD5ncZAyvyyEto7L12USVZWTvdPGIpvs59ycY/AyjHSTLCchL6xfplwCnll8DkmSHWm9uag6bJ/tHGQ8phoZ0jBVCZgIJ+/VMlPTxxQ0Exo4GJvam+Ep7AweFOuVKbquIVUJlinWXoJUoYOOVaZgrGer7vdbmcc7eBeewvaX3Z4yHoMheYxx6qUhcoKg+XkpSOhwRHzRQoy/5biw3ckfjD0FZKBxvGxEW8HRXzfEEPgeSR8I3FWpdOqQGPomLBBZdmKhJUZW7AwSjEMxYgsAroaUwUSJ/skwyxJKtH9mdryajT/cmFGJXdiL7G/A8qMxjkwdpyNfwPr1cOpQReVoA9ljA+R3W73n98CAAD//7P+IgWoCQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/7304acc3-56f1-471a-8acd-a0ab265f1cbf/2
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: fe2cb656-748c-4b63-a28b-06c68ea8ab6b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZnpDQ0FTYWdBd0lCQWdJVUQ5TlhLT2V1RTUrcUhRYlNzUjVpQ2VWKzBiNHdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXdNRGt3TlRVM1dqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUWg5Y05UWmpkZWg2ZCtHZXdRM0xzaTUvcTkybWhTXG4wOTNLYVVYaHRsV2l3aktxTjZLMFZKZkdtWDJ0VWoxNzJBdnpCZjJPZUJmVzN1NUZGSGVTbGhqM28wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVUhHVGpoem5oXG45cnRiTnlESDJDL1FucGZPSHJnd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ0Y0Zkp3YnZjcGxmMjBuenNrTTBSXG5RbGNPWG40anloUFI3ZE1XRjhFOFM3SUNJR1VpTTJXS0F5NGZVWHkxa0VWWm1HeXl2U0pEd0ZDU2dwMFA3ejdPXG53RS9hXG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJ0b2t5byIsImNsdXN0ZXJVSUQiOiJjNTFiOTI3Zi0xN2JlLTQyNmQtYjU1Ny0zYjEzM2ZmMzZjMTEiLCJpZCI6Im5hdmUtYWR0bGllY2lzYmJ2Nm53dmlmdDRpeDZ4IiwiaXNUb2tlbiI6dHJ1ZSwicmVuZXciOjE4MDA0ODk4NzIsImV4cGlyZXMiOjE4MDEyMTM1OTZ9
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUx4RUhBM0ZWZ3hkNkErWHg3VFlDTDBCaE01eU0ySGhhRy92N2RxL3V3L0xvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTG9Cbk9iTlhGMUJ3OEFSUkNOY2x0WWJIOUNjeDJtUk0wQkl0RG56NkdmOFN1bFdvbTRUUwpuc1J1N0tMZkxVa09RaVVobWNSd01ucURxMlJ5d1lEZUx3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklrYzJWa050YlMwMldGZzBTbHBNZWxkcGIxVnVibDg0UkhreVozcDJUVmhhYVRkbVRFZGlVbmRmT1ZFaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRJeE16VTVOaXdpYVdGMElqb3hOems0TmpJeE5UazJMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUk0TkdFMllUSTJOeTFtTVdKbUxUUTBOMkV0WWpsaE5pMHdOVGd6TXpObE1tTXpNR1FpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRZV1IwYkdsbFkybHpZbUoyTm01M2RtbG1kRFJwZURaNElpd2lkV2xrSWpvaU1qUXhaV0V4WXpBdE5qUTJOaTAwTVRRNUxXSmpNemN0Wm1VNU56QTBObVpqTVRKa0luMTlMQ0p1WW1ZaU9qRTNPVGcyTWpFMU9UWXNJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFdGa2RHeHBaV05wYzJKaWRqWnVkM1pwWm5RMGFYZzJlQ0o5Llk0eHhrbEwySHMyLUdpMjZQRFIxeGJIQTIwOXpGQXN0WEs5TFBIc054MTdMUkgyZXVhUGhVb3UxT3pKRVE0eWh4bmZjTi1yRHQwQjRaSnNIaTA2TGl3
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: d5cb8638-732f-46f9-adf7-b243a18ea5ab
type: Opaque
---
apiVersion: v1
data:
  key: NUNSTUM2TlM3RURUUzZPU0tHUzRCUkVOMk0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: c132a39c-43d3-4b7c-b648-4c54f7e47ec1
type: Opaque
---
apiVersion: v1
data:
  9fbe5fe5b3e88a94.x25519: uLR9icSIIsDhNEszyELafZyKqtI1D2weQCRb2htfPVs=
  current: OWZiZTVmZTViM2U4OGE5NA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:9fbe5fe5b3e88a94.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: 991290a3-dd0b-4d77-8c83-4b1e320b8ab5
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RSTW/bOBC978+YYyA61Bdt6bbY0x4CLOBgDyl6GFEjlzBFsiTlwDX03wvKsWOnKXqT5oPvvXnvBCNF7DEitCcwOBK0EJQmE1lHQqzLTSMqxiFbmsGhTBPR7o8WMphUDy2si1IMtRSszjvOKs6Jddhx1ohyzbFpSJYbyMBTsJOX9D/5oKyBFsoyhwx2ZMhjXEp5BtLT8vOsRgoRRwctFLwQLC9YyZ9503LRluIFMtDYkQ5n5gda9XR4dBoljWTiVcdC/a3r6aDesHP2fazjCHMGaIyNC+b9W/IbyX2YxjRdFJuqq3OJNV/nArks6m7TyHwoa950/BakJ60O5Kn/nPiqKJq1yF9uV66s2Z0FtyOBkqSqLMtiwLIWVS0G3uSi6jhVdV7JshlwuN149SpGMn9gMWcwKINa/SAfoP0CUk8hkl9ZR4a9/bARDe4WhitlH0c0aqAQ2av1eyY1oZkcfJ0zCI5kumFqaIt9+r5Mp9dPgE69B+CQ/L+k73At54nVXpl0wX+sGdTuCR1kd1n9nWnWsJ40xXTFLQ50d8PoMdLumFrkD+S3qqe/ndPHBPjr6d8D39OAk44wz0nlRdGZ21nXJd3/9mSiGhT5RGvn7ZQCfBN/aEEueyO6AFfYhw+ID4nS5HqMtL3SPkE8OvqEfgbhQ6U9wWAXuOgnSiaT7p8WGz20i0EMd0npnCJA1Hco91vp0dHzGeQ/qzUsgkPEOC13vqjYXirzPP/1MwAA//+HGLHbRgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/7236f5c6-51b0-400e-bab0-96370a99ec38/1
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: ff66cf96-9a01-4e2f-a81d-4e890c496c17
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:46Z"
  name: password
  namespace: shop
  uid: b7315e5f-5e03-4a65-937a-f3baf205af5c
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-30T09:06:43Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-30T09:06:43Z"
  name: site
  namespace: web
  uid: f151dea8-9c20-4ef8-97f7-38038e4b2c4c
type: Opaque
