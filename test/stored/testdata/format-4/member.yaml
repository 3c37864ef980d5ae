apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzY7iMBCE7/sYdXakDZsQ8G3FLjdOGWX+NIfG7gSLxPbYThCDePdRMlyrur+vbmhdGChB5gKj0ZAoSmqrTasytVJlVqy0zja/2z9ZSVW13lCVc6EgEHgy0TgLiTyLp206QYBtCoYj5PsNE4dHP+UQOBs703fOtqY7kF8Q0Y1BMSTUEg/kIwQsDRw9LYXmlsY+PVJIkPfBTdRDwAXTmVmgAlNivRwlMzFkCiMLxBQocXeFRM1h4lAbzX+9768QGMhSxwESFxfOGXVsZ42z/7jnNKtqahkC3vVGLYxmVfh4oPry3EDMm9P8I9Gs38atKvbF8WUHgSNF7o2dEa9N99Tsbf5Vfv6HAGltknE2Qt6gTqzOrH/G3u8f91/fAQAA//8nAeVujgEAAA==
  creationTimestamp: "2026-12-31T08:48:58Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-sh9th
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:58Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 45af78fc-c2c5-42dd-80f3-5a7768a71e4c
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
    uid: a291f79b-e285-4812-9e90-7c4fb0d5a835
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SUX0/bPBTG79+PcS5fOVoS0jT4DsEYDJUVBXXQCU1OfJJYTWzPdgql6nefnHaDSvtzNWkMKVeP7XN8nt8Tr6FSpmMOaESgFxwoHBajJGHVOMjSAoOEj1iQ8bQI4ijFLByniNkICBhcCiuUBApxYJ11DRBA6YxAC/TTGpZoduvLCAgshPTVj5WsRD1heihhVW9KBArlIHdMWyAgWYdWs2GBY8X61u1Uv7NhxiEHAsqIWvj6pUG2lSRzYolAnemRgHWGOaxXQCFHs0STC45HWrcrINAxyWo0QOFemUXAapS+i5In2KLznXJWIRDQqhXlUGMWJ9pOWH7/cQbEX9n5MxQc/5BdPJ6bqgvOgUDBLLZC+hKjOlvJ+VV6+yX0HjDOhRNKWqBrKBssF8i3l90QML308sBApqen4YMIi8nVJRCwaARrgSYEuKjR+qYHJolKx+8fOlmVQJ7ZXY6qNE7SKI7LMC5CRM7iNM1GWVqNMx4VP4OnNBrmtmqva8M4DltbZNYzhf/JjsabJwhcyZ3fmw3509CDRqnF30T+3VVyyafzi0ieXe+Tr99HZ+4mL+YTHf+O/DAVXYNRrT/aMuuErH0jP54y36ZyokPVO6BpGP4iLxs/P3PDbwh5X5aIfPBo990R0A2zvpU2GDyhtm5LlUbjw2wcpodpSKBskcnXEdMcS4NuP6N20F7iq3R00/DpMr5+vA3G+9nMeKPcWZ3Fq2z2Kl6l2qheAwWmh6fmx/RPULdq1W0Nf5YA/l1/iSloO37cTJLp3Jwu9lPwdhaOlR59PpjG5t9Pwd3mv68BAAD//w4CFL/sCAAA
  creationTimestamp: "2026-12-31T08:49:18Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-ststh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:20Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-charted-b628b0a06e-0
  uid: 9b544af7-86be-4d5a-8d6b-216e8076ee85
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
    uid: bf7e71fb-b0f4-4da5-a102-58ddc80e31cc
    version: v1
  - group: ""
    name: charted-hook
    namespace: default
    resource: configmaps
    uid: 2424b2ef-49e5-45e4-89b1-5e5cc7c95251
    version: v1
  - group: ""
    name: charted
    namespace: default
    resource: secrets
    uid: da2d1f02-114e-4de2-b4b4-d61e204c9b8f
    version: v1
  - group: apps
    name: charted
    namespace: default
    resource: deployments
    uid: adbc2598-cbd0-464f-9238-1d6cd607da62
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQT4vbMBDF7/0Y7yyHOIkbR7d2W0r/sbAh7aGUMpYm3mkcyYxkl2zIdy/a3ZvQ4/1+j7niGPVMGbY2mMTDoukabuq3y6om2lWb7cpX7WrTVmvn10TH5rgiBwMOWYUT7K8reo3TCAvtyC1oyo9R5YmyxLA4tWkhEQYza5IYYDHXMDhJKLKHOPB7CV5CDwPlFCd1XFBx4O4lSDAIdOY00nP0j7vXH1gEmtkmyVxtGtpsfb1a73jb7nzTrl23XHYMg6jSS1E7Zcrsn+tZZobNOrFBykqZ+wss9qwz6148vxvH4QKDMwXqWYs56qminkMu0PCBB85lxOvDYIyDuEL5JPc/l08HTz8OAwxcDLm0LL490Ppw+aj76a6FQUeJBwkFMtzVn93fP1/n+y/fYUDeS7lggr3CPbI7sX+Ze7v9vr35HwAA//9QzLPXuQEAAA==
  creationTimestamp: "2026-12-31T08:48:50Z"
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
    time: "2026-12-31T08:48:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: 5b5e5160-1aa9-472d-8248-3cd3aaf5f2ac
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
    uid: 35faf24c-03af-4b72-bbd0-dedcc6a46d13
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzWrdMBCF932Ms5Yh/gupdqXdGhoMCbSUMtcaOYNtSZVkp5fLffciN9tzZr7z3WB93ChD1wq7GGjYvm67x9ZUTfPwVHWP3FR0qalquX5qL6aZbG+hEPmQJN5Bo62sDV0PBXY5CifonzccHD/6o4bCIq7Qv3pnZR4onIjk9zgxNKYz3igkKDjaOAU6C8OW9jV/pEWPZBU3Q8FHmaXwp8iU2Zw3WQ6GznFnhZQjZZ6v0Bg5HhxHMfwlhPUKhY0czRyh8e7jUtHMrqx4941XzmVpJMtQCH6V6WS8NF1IA43vry9QRTmXH43fw/b5xyv9+b4Mf6FwocSruIJ4Xv3btX94NjVVUCBjJIt3CfqG6Y2nhc1/2fv91/3TvwAAAP//KCl54Y0BAAA=
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-ffp45
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: f513463d-2208-46e2-ab1a-3e183bd2cf5f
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
    uid: 716aeaac-94ee-4981-b1bc-b44e3aa79e7c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSnAP6rjcDNSIEuD/ih1hqLDlXgl3VoiFZKiYhh+90Kql06dCnS9h/zOwXdB7XxPEXqtMIqBRn5nalpt82y/5VWW78oyI5Nvs3Jf52a7vtvTjqDgOUkQZ6Gxyfr79v0OCmyjFw7Q3y9I7G95WkPhJHamPzhbS/NEw4IIbvQVQ6Nazj0NAQqWeg4DLYHhmsYu3q7QaCSJbaDgvDQy4yvPFNksT6Ikho5+ZIUQPUVuztAo2Cf2hRg+DEN3hkJPlhr20JicP2XUsJ1LnP3AHce5qKCaoTC4TqqFcdzkQ3iiYno5Qs2L4/xH49Pr80vZjgez6joolBS4Ezsj1q/H/Ofj/eOXIrRQIGMkirMB+oKq5erE5vfY61X9M2G9+9+E2eT548Pb27fz5vCnsCl9fs6+xmmsR/MXYT+u734FAAD//yRKu3O9AgAA
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-m9h56
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:13Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: 47dfa034-83e0-46bb-ad43-b8f4d3178a6a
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
    uid: a76a317d-e54c-4f77-a4de-0739564b1731
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: 7f934f35-f1f5-4c2b-b08a-13cf4abfc745
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOza7aMBBG932Mb+1IkKYBvOvPlm6i0kXVxeBMgiGxrbGTiIt49ysHtt/RnDMPdF5GStBbhcm20DD1rtwZ3hd0MFVR7TemOH+tqaBDdd50u03JhxoKwrON1jtolEW5fPsQKLBLYjlC/3tgZnnzeQuFm3XZ/tO7zvZHCqsi+kkM5+g6jxQiFByNHAOtoOWOpiG9V2hcaEjcQsGL7W3WG2F6TY6SnRk6ycQKMQkl7u/QaFhmlsa2/D2E4Q6FkRz1LNBYvNwK6tnliHe/eOCUQw11DIXgB2tWx6msQjxSs/w9QeWPU77RuFal/THRvja/MzhT5MG6rLj+kaU3xyrwOEGB2tYm612EfsBc2Ny4fT37fP5/fvkMAAD//64qUaGMAQAA
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-2w5zr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: c6727ce8-a9c4-480c-b36a-a94b0f702e96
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
    uid: 7433f6b9-47c7-41d9-a3b3-a86156940eff
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwc7TMBCE7zzGnG0pLYES34AKLn+FRKRyQBw29iZ149jGdlJVVd8dJfQ6s/vN90Af0kQFaicwWwOFD9Qd9p+6Rh4O9V7WVa1l0zeVrD5WNTdN31WdhkDixWYbPBR2Uo/X8QIB9iVZzlC/H1g4vfplB4HR+pX+NfjeDieKGyKHOWmGgt7iiWKGgKeJc6StMNzT7MorhYKjNLCsIBCSHezK14mpsNluil0YqqSZBXJJVHi4Q6HltHBqreHPMbo7BCbyNHCCwi2kUdLAfl0J/siOy7rUUs8QiMFZvTHO+zrmE7W3X2eIVbmsPwryOn8Lxh3fCv2EQEeZnfUrIv493hf3/e3L5f0PCJAxttjgM9QD+sJ6ZPNf9vn883z3LwAA///yGPiojQEAAA==
  creationTimestamp: "2026-12-31T08:49:16Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-ckjkh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:16Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: 5ab728b9-7742-404c-9f90-0604e99fb0bc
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
    uid: 680e153f-41d1-4e09-824b-fdcb0c3d63c1
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOT4/bIBQE8Hs/xpyxlD9OInOLWqmX5OQ2bVX18AoPh7UNCLCjbJTvvsKb6xv4zTxgfBwpQ64FJqshQUptG212VWP2pqpNc6iaWumqJqKtXu2a/XYDgcizTdY7SKwr1b/1Vwiwy9Fygvz7wMzxlc9rCPTWFf2rd8Z2ZwoLkfwUFUNCLeeRQoKAo5FToCXQbGga8usKiYFix1URfbSdLb6KTJn18ibbmSFznFgg5UiZuzskWo4zx9ZqPoYw3CEwkqOOIyRuPvYVdexKi3ffeOBcmloyDIHgB6sW47KpQzpTe/t1gSiTc/kjMR/C1KrTiX6/ryDwnxIP1hXix/H485Rzt/q++QMB0tpm612CfEBdWfWsP8c+n/+eXz4CAAD//9+TeAGNAQAA
  creationTimestamp: "2026-12-31T08:49:16Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-ckjkh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:16Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: acc39df5-9f6f-4f97-94cd-4aaa3d059632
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
    uid: 3f6591ab-d5c9-4bb2-b347-d040c05c04c7
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwW7bMBBE7/2MOVNAVEuOylubHlIUQQ8CVARFDxtxqWwskQRJyTAM/3tB1deZ3TfvCuvjQhm6VljFQMMeHx/IHA5VdzRt1TR1W3WdNRUfmLpj+1a31kAh8iZJvINGXaX3tHyBArschRP0nys2jvd+q6FwElfoT95ZmV4o7Ijk1zgyNMY9XigkKDhaOAXaC8OW1jnfU2jMTJu4CQo+yiSFP0amzGa/ybIxdI4rK6QcKfN0gUbPcePYi+GvIcwXKCzkaOIIjbOPp4omdmXFu+88cy5LPVmGQvCzjDtj+NyE9EL9+fcAVZRz+dF4pW/P8vHzMrwORf+NEs/iCuK5+bCPDz/ir/C0QIGMkSzeJegrxnceT2z+y95uf2+f/gUAAP//gFLZXY0BAAA=
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-shsm9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: f670ad33-86d5-4415-88fd-e3ea865b15fd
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
    uid: 281b97e1-a5b6-4cfa-9246-d642c9d10819
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQWvcMBSE7/0Zc5ahzjqbVLdmQyldAgGDm6aU8iw9O2JtSSvJ3ppl/3uRm0sOpede56FvRt8ZnQsjJchSYDIaEpUm3W41F1fMZVFdl++LW3V7U+gNVVy1ijftBgKBZxONs5Aoi+P21+kGAmxTMBwhv58xc3i9zyUEDsZm+s7ZzvQP5FdEdFNQDAm1xiP5CAFLI0dP60FzR9OQXlNIeJoiawi4YHqT8SowpTWylMzMkClMLBBToMT9Aomaw8yhNpo/ej8sEBjJUs8BEicXDgX1bHOJs/c8cMpFNXUMAe8Go1ZGc1X5+ED16WsDkRen/EZiar7x58fj7Jrn/NGWIg/GZsTy9OXYubFe3H3uJK1NMs5GyDPUC6sD6z9jLxfxN2E1q8Dpra24Zv+hqusPP93uLj2OqX9+q+rpU7X3L7v91u3v/qHqx+Xd7wAAAP//VSqJ8bcCAAA=
  creationTimestamp: "2026-12-31T08:48:40Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-q6xw7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:40Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 4dadb6de-2ee1-4510-8c87-d3a4e4bce3b3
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
    uid: 661227f5-057f-4281-88ea-94ea0b28ea30
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: d5e16f99-c2c9-4a15-8fdb-f36ed478e6d0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRz47TMBCH7zzGnB2pSbNp69tCWxAL5U9bEIs4TOJJapqMLdvJsqz67sjVsmw5VAJpb9bY/s1839xBbVyHAWQqoNcKJEwVUToqqySfqUmSF2OV4AQxqesiK2Y1TShTIIA4OE0e5Nc7GMh5bRgkDCkI2GuOQS8M17p5ixYEOPKmdxWBhOpY7tB6EMDYkbd4vFBUY9+G+ypIsC1qTnbodxQ7GqcbHZtUjjAcSz44DNTcgoQ1uYHcWiu6tLa9BQEdMjbkQMKNcfsEG+IYbnhOLYXY4P4gwJpWVzFl9/pD+HGJo3qUZSDirCH+kjC/rhbmev3zqpu9BAElemo1x5CVuVi8WvbzHTd7OIgnttFbhceRz9vY/n72PxI2zZWtLmblgrsvJxKe2++shnn6fqnoVMKWt/VYfzbWftqckbB6ADyR8MDt/+C22peGH4Oa0scd/0X6kVC9439d+A0OBDLJ0nyST8dFPn2EX4Q3i2K7WXXLvofDt8OzXwEAAP//bsEeSCUDAAA=
  creationTimestamp: "2026-12-31T08:48:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:46Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 8dee10bc-49d7-463d-a7aa-ff6269fe7e2d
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
    uid: e74cd7a7-4349-4848-a739-3470ae8ff65a
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: 1368f30f-61ca-4801-8ff4-ddc49f8d93f7
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: 9a0be770-16ff-4fee-86c1-1cee9ba0ec7f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW3OiSBQA4Pf9FVY/Q62gCPJmNJqE8a65bW1ZjX3AFmna7kbFqfz3LZhsdnB3ZpJUZZx9tKVvH+f0aT6jIBExVsg1NJRSglxEfMuo2rip2zVC9HqtCboDAejVhk3swGguG6aNNCRgRyVNGHKRqTfIZr1GGuIiZUCQ+xntExEhF9l23cGmYek1p2nqdWhUdYf4DR2MoOHUiRkY1SrSUAgMBFbFcKaGYpASh4Bc5AFXlXbCAhr2Ma8QCHC6Ub8L2ACWQNwKVbLCkw1dZhUqKyqpRAC8QhV60hAwJShI5P7xGe1APK92ZyANRZTle30ZudiQTFKxzGddFs0x5hJpiOEYJMfFH8/zP7ciF2GScAUEaSgRNKSs1MSwojtArhIpaEgqgRWEGXLRFMQOxJQSaHG+yZCGYsxwCAK5BZyOQ2D5LAnrwAZUPtMUB5ALF3vNf9+adS77eLq/u0VavmSV93FRr+Z1vbVyyMIZIQ35WMKGsmKxzQlsQrHbX95YSEOYEJqTy/x9LVewjPJXly/26Un7MLFloid79muReca8dfTTyXjVO5TJDvPVaNRNmlUxw+cjE4AV6Akr9v2i9qX5u2rt4pEheyeYNPspJg7XJ7NFCWxkrc2gg1k8utqWwXiNr43F9KKe0QH6QJMIuHojxntCyAPgX4s8dudWz5SpUId+SST6FJEbXjsm8+mgLNK6tUPb7rav1wN2thCKQYTwRq/+c59Xx80e5+MYX3H1VXfVHu229T7tlbiGwdzY9tI7djg+lrmOlzgW015nuKyqs3EJ4IlQ/8q4xJd5DH1XbVJ0fXXKnQYY74at7s5bLNkxK8OAoS/TXns/U4PLj8ysYotCl5SAjp8T5aPT7PTgsbl/E6zHg0fjulWKm9rNLB1m9v4ohw8ncdP2RvPFhX11NYnPFjdyhUW5tP0DJjCLiuw4T42bGEdGF0PSiC1Vlqu3vf1h7Dywo7k6m5zCETA92YE4Q7h9+2JwPbBq3OroHrkso3WP93KbWaTtVcPzoa0EgL7Hmf6e832W977D2ZvP+Re34AHuk8gamkw2Sm6th2zRoz0btqxVdtusfdMcj65vW+ngbG4pJ1i9lWv+d6e3OzV5uv+0uhex3fFLTv5FNWtjuH8YNcZlp8dp1r+4vnO6vrX4sVMokpTnF2lebP6/2TrAN0kWf1ntV27kpf3/G3BXPRqtH+K+V41O7hMwiNfpdpqp3vgVHz0/C/JnR6CnR7Ph/e1Cdi6C8k3eG5mTxWo3huYJXNbedvxNozs7tHevh/OxWq6+KXeT+GWydeL/0CqgjMrVt8rqeQpDRkyDmFjVF/TipDCQyBltOZ7cqHzwl8Xnx1bMi3nOiSlSxigLdcOxmlbV8av4V/qKCuLHZDtt9ffNT/OTunE3aGSsDtNMBD8A/PPpt78CAAD//5aflm3XEgAA
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-6dljj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:52Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: db5107a9-73dd-439e-8efe-067d7f19c627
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
    uid: 99674954-1bbe-4bce-960b-f8ae62587198
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: d1a4511c-e5b5-479c-90eb-1d3fa9d3b423
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: b942df33-e695-4aed-a1a2-50665c0e11c3
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: bca2a7d9-d849-4a71-8199-81fcd258df9f
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: 05d35734-2ac5-4787-9725-ce9f867bcc78
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: a13d2484-d182-4980-9728-8d289d702728
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: b721df3f-d067-4e81-8a7b-3459b82c7ea2
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 1da4b224-55ef-470b-b9f6-9e8cf7852c56
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: d99320ea-ec81-4cc1-bb76-038368a4d42c
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: 750f13b2-a8a7-4850-a5ed-9086d7c6b757
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: 916d4591-ec45-49c4-9824-96d06a75162b
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 148a5508-ad8d-4b8d-96a5-181fb9df9f26
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: a49f7b36-9721-4e81-b56a-f454154bc9d2
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: e749431d-88c2-4e5b-be1f-43ecbe11ce6a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwa7TMBBF93zGXTvSy+urW7wrsGFRKggqQojFJJ4Ek8Q2tpO0qvrvyGm3ZzTn3BtaF0ZKUKXAZDQUXmrZlnJTFrXcboq3Vr4v6v32taBaSin5pdnu9hAIPJtonIXCpqgvS9QQYJuC4Qj164aZw/M+lxDojc32j862pjuSXxXRTaFhKDQrHslHCFgaOXpaD5pbmob0pFDwwY0uca65YDqTA01geiBLycwMlcLEAjEFStxdoVBxmDlURvPB++EKgZEsdRygsLjQF9SxzRlnP/HAKacqahkC3g2mWR3n1zcfj1QtP84QeXPKPwof9Jfdz8PwzXftVwjUFHkwNiv6v9O/02m5fD98znLS2iTjbIS6ofnDTc/6MfZ+/31/9z8AAP//aPc9GY4BAAA=
  creationTimestamp: "2026-12-31T08:49:05Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-bxwsd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:05Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:08Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: 0b6f1631-b653-4f69-b852-ab6666e0c578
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
    uid: 5adf4e52-bd5e-476e-ad65-1284c1e1c00e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzYrbMBSF932Ms5ag/kmItSsttKENZTBkBoZZXEvXHo1tyUiyQwh598GebM+59/vODa0PIyWoTGC2Bgr5vuRKV5XcVVUhy6otZLMrSRbNgciUefb9oCEQeLHRegeFQnb5uHcQYJeC5Qj1esPC4dEvGQR661b6T+9a251o2hDRz0EzFPQWjzRFCDgaOU60FYZbmof0SKEQ/DCwkQ3pHgI+2M6uDh2YEpvtLtmFoVKYWSCmQIm7KxRqDguH2hr+MU3DFQIjOeo4QOHiQy+pY7eavPvFA6fVVlPLEJj8YPXGOOflFE9UX57PEOvstP4o9C/t3z/29HHu2xECDUUerFsRx4N/+pf9l9VveYQAGWOT9S5C3aDfWfdsvsbe72/3b58BAAD//7IO1vKRAQAA
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-g2m6n
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: 264e9c99-5993-49f3-b54a-3b8aad42108c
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
    uid: 790e1828-7519-42cf-a9e1-d56ff021d4ab
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwW7qMBRE9+8zZu1ICeEJ8A5RdVVWkaiqqkI39k1wSWxjO0EU8e9VUrZnNGfmjsaFnhJkITAYDYnyv15tlC4zvSk5WxZaZ2tV5llRrhZc1w2vOYdA4NFE4ywkiqxWC/UNAbYpGI6Qn3eMHJ75WEDgbOxk3znbmHZPflZENwTFkFAz7slHCFjqOXqaA80NDV16UkjEEwXNGgIumNZMfhWY0owsJTMyZAoDC8QUKHF7g0TFYeRQGc1b77sbBHqy1HKAxNWFc0Yt22nF2RfuOE1LFTUMAe86o2bHYbH0cU/V9f0AMV1OU0fCj3zM8za/bJsLBGqK3Bk7Kd7icLy+bj7yn52DAGltknE2Qt6hTqzOrP/OPh5fj3+/AQAA///Ei7V6jQEAAA==
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-bc2cj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 35d79cd3-d93e-41dd-8c30-1372ebbfe8e0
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
    uid: c194d67e-4eda-49a5-a573-1da6f0da0d58
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zT32vbMBAH8Pf9GfcsQ/2jseu3rmFlydqMmaQbY5SzdXZEbElIio0T8r8POyU0sC1jD2WPPklfnz6c9lAq06CD1GewFRxS4JM8x/Im8ZIwufai65x7SVSQd8PzEgnDJA5CYGCoFVYoCSlEXsI3QQcMSDojyEL6fQ8tmZf11gcGGyGH9DslS1E9oB4jrNqagiCFYiw3qC0wkNiQ1Tgu2LXSL6Xhi5wTsho2KSMqMaQXhtARHzc50RKkzmyJgXUGHVU9pJCRaclkgtOt1nUPDBqUWJGBFDplNh5WJN0QKqdUkxt+lWFJwECrWhRjxiqItH3ArHtaARsadsOZFGZfgna3RMv72RwY5GipFnKImLd37QftqbJKCmCAnAsnlLSQ7qFYU7Ehfmz2cGC/83o8WZx5nYjsK5wj1RvBdDgkeoEfxVESTqLkb6y+9Tsxv3cfd9Qsz63eZwvvc+jJwD2v/tUqo8KQO4eyY+3PU6XR2k4Z/j9N1eJqOvVnRtX5tDiX6qL4zsaTWfDcLC5LVUZtNaSAenxav4abkq5V3xy7fYXHT/ULz/JNJ+8y3rpr42UW3OLykznHe7L97PH+6/1i4ZvjXR2a4UjCr3iCGMZXE+7n5F+Q/XF49zMAAP//yd3kqzsFAAA=
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-8dk2w
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: d6bbaf98-8385-45bd-84ce-9dbfaea38723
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
    uid: 80646333-d266-4452-9db5-823b3395f1d6
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: 724f577a-9d5c-41b8-a9e8-a98c4234cd21
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: 9890437f-31a8-447d-bc5b-df847dd54cde
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: a0110a29-ba05-4295-aa9e-c1cf48cf9d12
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsW7cMBBE+3zG1BQQ6uxIZhc4RYq4EmAjCVKsyRW9kUQSJKXD4XD/Hki5dmb3vblijHmhCqMVVnEwcB2dnnTXNa1+7JsHPeqG2i+PTd/bz6eeW+5HC4XMmxSJAQa66ee/yzsUONQsXGB+X7FxvvebhsIkYac/xzCKf6F0IEpcs2UY2CNeKBUoBFq4JDoKxyOtc72nMCgfWcIkwUMhZvGyG2xmquyOqyobw9S8skKpmSr7CwwGzhvnQRx/TWm+QGGhQJ4zDM4xTw15Drsnhm88c91dA40MhRRnsQfjtX1I5YWG89sr1D667j8GU/5+eUrPg3sbf0LhnQrPEnbED1/sr+j1KXURCuScVImhwFxhP9hO7P6Pvd3+3D79CwAA//+gLQ7VjwEAAA==
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-8ljmb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: d7a39177-2158-41f1-a265-88c038e2e8fc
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
    uid: b8c211e7-6f37-43d0-88bb-f81b63474d90
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQwWvbMBjF7/sz3lmG2clwpNvIWjpYoODSQscoX6TPnhpH0iTFpoT870Ned+hh7Nyj32f93uN3Ru/jkTJULXCyBgqNbldSclM1RnK1lvWnSu43bVWbtt+s9P6jXBsIRJ5sst5Boa7atnmeIcAuR8sJ6vsZE8fX+1RD4GBdoW+96+2wo7Agkj9FzVDQS3ykkCDg6Mgp0HKYef+aQCHZzBDw0Q62gHVkylzWZHbkMlSOJy6/Zzvx36+UI2UeXqDQcZw4dtbw5xDGFwgcydHAsTT5eKhoYJdLhfvCI+dS2lFfSoMfrV4Y9806pB1188M9RFmeyxuFk6xvn1fjt23/9RoCe0o8WlcQ8pGuaBXurnfNDQTIGJutdwnqDP2T9YHNn7GXi/iXuI515PzWWlqyd6zsV1zfbbbVzbCxD2+Vjfz0dPV4a8jP8j/Kflw+/A4AAP//7ECAtccCAAA=
  creationTimestamp: "2026-12-31T08:48:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-772jw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 2c7399e2-2d9e-4915-9b87-1d7f83cb094d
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
    uid: cf8c5d6f-a92e-418c-a560-dd5de2c3797a
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: 62e390fb-b21a-4f66-b604-6ccbd1aecd1a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQY/TMBBG7/yM7+xITZvdZn2DReJCD6tIpRVCaHAmYZTEtmwnpVT978ihe/SM5713Q+fCRAm6VJilhYYp67LbbKui3TxvisrULwVRXRVPzzuz2z5VuxduoRB4kSjOQqMs9tPffQUFtikIR+jvNywcHvulhMIgNtNfne2kP5BfEdHNwXCWruOJfISCpYmjp3VBXh4TaERJDAUXpJcMNoEprTWJLdkEncLM+XuShd9fMQVK3F+h0XBYODTS8kfvxysUJrLUc4DGxYWhoJ5tygr7mUdOWdpQl6XejWJWxnFb+Xig5vLtCJXLU77ReA1vJ38Kh5+f5hkKvyjyKDYjluG8fzt/rasvf3Ista0kcTZC32B+sxm4/R97v/+4f/gXAAD//w5cpNiUAQAA
  creationTimestamp: "2026-12-31T08:48:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-7mz74
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: c181f024-d060-4c89-aa84-563c325439ed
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
    uid: dba93aa2-2c2a-4f85-8518-63e7c3091a05
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzQrbMBCE732MOctQOw5xdCttoaUNFAzpHz1srJW72JaMJDsJIe9e5OY6P9/MA9aHiRJ0qbCIgUZt69Ls2RSmqaqiPtqyaA51WZjLzu4OR26qpoRC4FWieAeNsris9rZCgV0KwhH69wMrh5e/5vwgLtPfe2elP9G8IaJfQsfQ6DZ5ojlCwdHEcabNMGxpGdNLhUb0NIjroeCD9JL5XWBKbLZMkpWhU1hYIaZAifs7NFoOK4dWDL+b5/EOhYkc9RygcfVhKKhnl1e8+8Ajp7zUkmUozH6UbmOcq3qOJ2qv389Q+XLKHY1vXz/H48324S4/oXChyKO4jPiU6l/7H28/XpcvGU7GSBLvIvQD3V/uBjb/zz6ff55v/gUAAP//vTcQrI0BAAA=
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-bvfxv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: 4f41d5ed-d822-49f1-8741-db3f379e8281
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
    uid: ebf5df2f-2cdf-418a-b7e7-01d6649a38d6
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSXW/TMBiF7/kZ59qRkn5mvltbJBAMkEI3GELItd8E08Q2tpMuq/rfUbIJUYlp17s9b/Kco0c+orS+ERE8Y2i1AodcTHdZrtJkTheUzLJZnuwW6UWyVIu5XJZTJWYSDJ46HbQ14MiS+7tysQQDmeg1BfBvR3TkH+9dBoa9NgN9bU2pqyvhRkSwrZc0lI5xI1wAgxENBSfGg6JStHV8TMERovUEBut1pQe69CQiqfGLqDsCj74lhhC9iFT14CjId+QLrejSuboHQyOMqMiD42D9PhEVmaHDmg3VFIeeQpRDjbO1liPjejJz4UoUh5trsGFwHP7h+CCcvfw1fZ/u9S0YdiJQrc2A8ImR6yLd/JhPUjAIpXTU1gTwI+RPkntSD2NPJ/aUr4Kkp3guK4zZyzP1dUX5x7hKt1mbn5vaZ+tJXL1+K+8W/fOmKm9bBw7hxufyf3EbcrXtm4e1/8hTf/OXJ7B9U9z22y/bss8P5wJ/F7t39y79NMtvPj8j8Pvp1Z8AAAD///m6MDj2AwAA
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-zxf67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: c63b18d0-5e9e-4148-b609-7d65c7f3da4c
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
    uid: 749a52e7-dac0-49b8-a7cb-054ad68aa23c
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: 2e07e491-8253-4f2d-a45c-b841429605fe
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: c6bd6538-766f-4bb3-b37d-383f9d20ece8
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPwWrrMBBF9+8z7lqGRImfE23bQqFkU1JKKaVMrLEqYktCUmI3If9eZLIb7uGembmi83GgDLUUOFkNBbmirdR1U20X/+tqvdBUbepVXa0bKZmp4bVeQoBdjpYT1OcVZ47JegeFc0FH64rowbvOmh0FCERO/hRbhkI7xwOFBAFHA6dAM9Dc0anP9xQKKUdymjUEfLTGlgVtZMpzVGhm8wuFt6ApMwQGcmQ4QmH08ViRYVd83j1yz7k474NA8L1tS3lvXkJbbw9PbviAKOfl0lL4aby8vG7s/jJ9Q+BAiXvr5hea6Tx2z/J9N064fd3+/QUAAP//LAirGUcBAAA=
  creationTimestamp: "2026-12-31T08:48:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:45Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 23a92d57-9065-40da-8535-4722eea7e4d1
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
    uid: 20add43c-27e0-4ad2-9231-a05312752300
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPQWvcMBSE7/0Zc5Yhzjp4rVtpoBDIoTikKaWHZ+nZfbUtGUm22S7734vcvc68983MFb0PMyXoUmEVC43TqayrpiqL8ulERVXVdXE2D1VxfuqN6R6NPdcMhcCbRPEOGmXR/E3dDgV2KQhH6J9XbBzu/lZCYRSX6V+862V4peVARL8Gw9AwhzzTEqHgaOa40GFY7mmd0l2FRqJR3AAFH2SQjDeBKbE9TpJsDJ3CygoxBUo8XKDRctg4tGL587JMFyjM5GjgAI3dh7GggV0O8e6ZJ045qKU+71z8JOZgvD9WS3yldv/+DpUbp/yj0X2j/eWj+ZDm8gCFjiJP4jLix9cX/+e0vj3XbxUUyFpJ4l2EvsL8ZjOy/V/2dvt1+/QvAAD//xQDWCmMAQAA
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-9ztbw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: 33174941-153a-4477-8c04-85fccb2cd87e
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
    uid: fbfc1b89-d720-4dae-a48b-336df352722f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSQW/aMBTA8fs+xjs7aGYJS3yDMgk6dVPLRA/TNBn7EZ5i7NQ2oRniu0+GcuAwcZmmHeMn//P0kw+wdn4rIwjOYEcaBKyV0jjMeTYacp7lo6LMqrzQGcd1pbiUI50XwMBjR4GcBQE8KzelSYdooycMIL4foEP/Nu84MGjIpvoXucXQSoWnRHA7rxAE2MtxAHb6AAGyJWDgPNWUKsqjjKhP80gdgoh+hwxC9DJi3YOABfoO/YI0jtvW9MBgK62s0YOAvfNNJmu0MUXtFA3G9JeFXKdd9jIVsyHPP+blh1FeMmidIXXKLod5Gx7kYv+8BAbK2ZgyAt6XpXnKQzOLOu29kgEN2VSt5p/XKzPdPN836YrUmiI5G0AcQG1QNajP+x+P7C9Q7XH1n1OZbjb5WfVmPm7n11R8ct9MbVd9fSi621S1d7sWBPiVVAO5ixvn6ZdMFwZNGQbkgP2B88kZnJDVZOtrUO8Mrs6DC+mZ/fIE35A1tsb16P+d9G3W6vHxrnv5VCzHs9dr1qn9RsWU7qqX/vUG64/ju98BAAD//yGU9YsIBAAA
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-8h8l5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: fccde241-6211-4658-945d-1ef9c1aa6d45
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
    uid: 696170c2-7046-429c-916c-a80218a18661
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: 0aaca3aa-a616-49aa-96c4-c069e6a692fa
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: 7ef90f9d-f2a7-4271-9687-14b7e8167dc2
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8TST4/aPBAG8Pv7MebsSATMP99WeSldbSndpgK2VbUy8ThxSexgO6EB8d0rs9tKHKqeWq6P5WdGP80JpLEV98BiAo0SwGDKBxMcbGlE6QAjSse9aCpHMurHkyEdykE8wR4QsNgqp4wGBnGUbem3PRBA7a1CB+zLCVq0r+9tDAR2Sof2xGip8gWvLxXONDZDYJBd4orXDghoXqGr+eVBoORN6V/TEFglPQogYKzKVejPLPKXSHOvWgTmbYMEnLfcY94BgxRtizZVAu/quuyAQMU1z9ECg4Oxu4jnqMMUo//HEn2YlHKJQKA2pcpCx/6pf5Ru2toySYCElX34w8BW483uWURdMg/rb7nDUulQce9Ws7wsiw+fj0cgwIVQXhntgJ0gKzDboXhZ9nwmf02swPIfckljMbem0eJn7y/AdNWntVvw9LBeXQF2Izp7dNt41Y35NWB6GC07PZzrarG/GaDKtbG3Obl5sVnrxcYkq+WV2OHh07h333t7163fX4th0RSzd29mZjY3NxNzBb8N2G9P7GN81Op5KUbV0F+D0eTh8P1x8qSP/eIPYF/P//0IAAD//we7GH4xBQAA
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-cb4jq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 9a38e3b4-443e-4470-9f6f-218545f318e0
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
    uid: bd4695d9-518a-48a3-a6fe-10409abe6e5a
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: f8892816-2399-4062-b79f-86b3da1e1e45
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: 5177a637-7321-404a-8eb4-e26996007900
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 1da4b224-55ef-470b-b9f6-9e8cf7852c56
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwYrbMBgE4HsfY84yVI7juLqVlpZSUgimKd1lD3+kX14RWzKS7JANeffF3hw1I32aG2yIA2UoKTA5A4X6s/wiq3pTbM2uLKqm5IKqRheytFY3vJHN9gSByLNLLngoyMJ2b3WEAPscHSeo5xtmjo9+lhA4O7/o34K3rtvTuBIpTFEzFPQaDzQmCHgaOI20FoYtTX1+pFBIrme/nEN0nVt4HZkym/VKdjND5TixQMqRMndXKLQcZ46tM/x1HPsrBAby1HGEwiXEc0HdA/Xfuee8fNSSZQiMoXd6NY5lNaY9tZd/R4hlcV7eKPR/vP0hf7Z1XfyGwIkS984vxOlXmi+7w/+/T4cSAmSMyy74BHWDfmV9ZvMx9n5/uX96DwAA///dx2YIjAEAAA==
  creationTimestamp: "2026-12-31T08:48:41Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-fgz6r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:41Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 60191463-5d72-482e-a48c-12ffc8e3185b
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
    uid: 66647102-bce7-4883-a5b4-1f41cd2060e5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQY+iQBAF4Pv+jHduEhF02b5t3MNuojsHEiczkzkUUI0VoRu7Wxxj/O8T0Ot7qa/eDcb5niJ0qnCWBhoLqvPVKl8ntKzSJGdjkqJqTJIvMrOm4teSMwMFz6MEcRYaaXIK3c8KCmyjFw7QHzeM7J/9mELhKHbSN84aaXc0zERwZ18zNOo57mkIULDUcxhoLjoJlbPPEBoH6iI3UHBeWpn02jM9IktRRoaO/swKIXqK3F6hUbIf2ZfS8O9h6K5Q6MlSyx4aF+ePCbVs44TaP9xxnB6VZBgKg+ukno39Mh/CjsrL6x5qGhynG43sX7b5//522qahgEJFgTuxE7H1L6vo5Gt3Lf5CgZpGojgboG+oD1wfuXmMvd8/7z++AwAA///xEz8YiwEAAA==
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-qsl7b
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 0ac45546-a2b1-4eff-8bdf-403f6a892e3f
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
    uid: 57d005d0-24f2-4a33-ab26-e12e460a37d8
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQa/aMBAE4Ht/xpwdiVAgiW8VvbWcIlG1VVUt9pKuktipbcIDxH9/ch7XGfvbeeDsw0gJulS4iIVGVW2belWtilNZbYtNU3NR7ypTrE3DVWPrndmUUAg8SxTvoFEW9jpsAxTYpSAcoX8/MHN49XN+34vL+t67s3QHmhYi+kswDA2zxCNNEQqORo4TLcUg8eTdK4TG6Ge2UPBBOsm4CUxpiRwlmRk6hQsrxBQocXeDRsth5tCK5S/TNNygMJKjjgM0rj70BXXsUkbdVx445TstnRkKkx/ELMZxvZnigdrrjyNU3pvyHw1Xfr7b/vZr///uoXCiyIO4THyrfg5/7/P3t1RknKyVJN5F6AfMPzY924+xz+ef56f3AAAA//9HBE7BigEAAA==
  creationTimestamp: "2026-12-31T08:48:59Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-dwl5r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: 77598070-b175-498e-867c-2c9e79d86c41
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
    uid: f09ae191-32aa-4d6c-877c-d21a730c377a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwc7aMBAE4HsfY86ORCDQ1LeWFqmVuDQIkKoeNvEmXZHYlm1CEeLdfyVwndF+Ow+0LgyUoHOFqxho1IvC0Ppzni3yTZsVplxkdcObrC2LtVmZsmXzBQqBR4niLDSKbLkczAgFtikIR+g/D4wc3v2YQ+EidtK3zrbS7cnPRHTX0DA0mjkeyEcoWBo4epqLXmLt7DuEhg9ucIkNFFyQTia/CUyvyFKSkaFTuLJCTIESd3doVBxGDpUY/up9f4fCQJY6DtC4uXDJqGObJtR+557T9KqilqHgXS/NbByXhY97qm6nI9Q0OU03GrvTrx+Hb5tDd/55hkJNkXuxE7H7fY++/B+3u2wFBTJGkjgboR9o/nFzYfMa+3z+fX76CAAA//+xSLMajQEAAA==
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-22mdv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:10Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: b04da571-016f-4d80-bce6-f845d3d8fed9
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
    uid: 5ea43b69-12d9-4fae-84a4-6b91397e9b0f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzPT4vbMBQE8Hs/xpxlqPPHdXQrKSUUQg+GFLosy7P07Ci2JUeSHULId1/kzXUG/TTvgcb5gSJkLjAZDYlyvdqqH+tdlut8m22KoszKcqOyfLejuqSibr4zBDzPJhhnIZFntVqpCwTYRm84QL49MLN/9XMOgc7YpO+dbUx7pHEhgpu8YkioJR5oDBCwNHAYaSl6E2pnXyEkwpm8Zg0B501rEq88U1wiS9HMDBn9xAIheorc3iFRsZ/ZV0bzz3Hs7xAYyFLLHhI357uMWrYxofYX9xzTTxU16c7R9UYtxmm1GcORqtu/E0RaHNMbieoS5mt56P5+HH5DoKbAvbGJ2Fv6c7ke/xfT9QAB0tpE42yAfECdWXWsv8Y+n+/Pb58BAAD//y41u0uMAQAA
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-bc2cj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:47Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 8325c739-1d15-4668-884c-199ab8a6bf0e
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
    uid: 54d4c6be-b684-4bbb-aa45-2308f38be415
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSUWvbMBQF4Pf9jPssQ5wmcaa3sqRpkqaDummGxx5urGtP2JZUSXaahvz3YaeMZgwKgxX6eoSODh86QKZthR54yKCWAjiEw21fjC7SIIqG22AQ9kSA2OsF0fjzIBpEeDFOe8DAUiOd1Kq9ETw/ZaMIGJDyVpID/v0ADdmX8yYEBoVUbfsXrTKZr9B0FU7XNiXgkHZxhcYBA4UVOYPdQSndVquXEDjoSnpPAhhoK3PZ1qeW8BQp9LIh4N7WxMB5i57yPXCIyTZkYyno0phyDwwqVJiTBQ47bYsAc1K+LVUTKsm3Ly2J2pFGlzJtO5Kr9XDWd7X1Tytg7WLf3uFQb9xdj8J1395IYLBFR6VU3fhw2phFNGu+3S2BAQohvdTKAT9A+pPSgsRp7PHI/heY89rSO3DFmNFrrvihPzBuhfFu83DGVRR46R4Xuihvy3OuUb1y1/0kuTHbyb9yxZRa8udWrss+HNT4cX1Vittdncz/+FdZ8XU63zfZIrmevw2VW10b4ICm+yx/d5uQKfW+Oq19ZSd+5x/ObxqgGQXxavk8rs79Jvf3GzvLZ8tlkr/h9+P46VcAAAD//z0R9UwkBQAA
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-zxf67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: 15b2d63c-775b-410d-aa00-7894747a38c0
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
    uid: 7b6f9311-74cd-4876-89bc-3ef4926450ee
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: a45bb86a-caea-43fa-8a35-f3d8ccda775f
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 137aeab7-9fe8-4185-80bc-1d8338bfec87
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: c2407ca7-d7af-4964-bfd5-a20cee282237
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: zone
  uid: 7f863899-1019-4284-90d3-14ea3f9dc89f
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
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: site
  namespace: api
  uid: dba93aa2-2c2a-4f85-8518-63e7c3091a05
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: adopted
  namespace: default
  uid: 99674954-1bbe-4bce-960b-f8ae62587198
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T08:48:58Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:58Z"
  name: approval
  namespace: default
  uid: a291f79b-e285-4812-9e90-7c4fb0d5a835
---
apiVersion: v1
data:
  checksum: d09bb92b28a5fb5dd4c751a17e679efd7f0f262dd6b5f1b14416d20f161e51fc
  found: Namespace
  number: "2"
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: charted
    nave.dev/sensitive: '["/data/checksum"]'
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:checksum":{},"f:found":{},"f:number":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{},"f:nave.dev/sensitive":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:20Z"
  name: charted
  namespace: default
  uid: bf7e71fb-b0f4-4da5-a102-58ddc80e31cc
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade,post-rollback
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:49:20Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:20Z"
  name: charted-hook
  namespace: default
  uid: 2424b2ef-49e5-45e4-89b1-5e5cc7c95251
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: d1a4511c-e5b5-479c-90eb-1d3fa9d3b423
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: create-only
  namespace: default
  uid: b942df33-e695-4aed-a1a2-50665c0e11c3
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: drifted
  namespace: default
  uid: bd4695d9-518a-48a3-a6fe-10409abe6e5a
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:11Z"
  name: failing
  namespace: default
  uid: 716aeaac-94ee-4981-b1bc-b44e3aa79e7c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: giving
  namespace: default
  uid: a76a317d-e54c-4f77-a4de-0739564b1731
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: halted
  namespace: default
  uid: 7433f6b9-47c7-41d9-a3b3-a86156940eff
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: held
  namespace: default
  uid: f8892816-2399-4062-b79f-86b3da1e1e45
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: ignored
  namespace: default
  uid: 5177a637-7321-404a-8eb4-e26996007900
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: kept
  namespace: default
  uid: bca2a7d9-d849-4a71-8199-81fcd258df9f
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T08:49:16Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:16Z"
  name: large-0
  namespace: default
  uid: 680e153f-41d1-4e09-824b-fdcb0c3d63c1
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T08:49:16Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:16Z"
  name: large-1
  namespace: default
  uid: 3f6591ab-d5c9-4bb2-b347-d040c05c04c7
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: leaving
  namespace: default
  uid: 281b97e1-a5b6-4cfa-9246-d642c9d10819
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: merge
  namespace: default
  uid: 05d35734-2ac5-4787-9725-ce9f867bcc78
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: moving
  namespace: default
  uid: 7f934f35-f1f5-4c2b-b08a-13cf4abfc745
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: paused
  namespace: default
  uid: 661227f5-057f-4281-88ea-94ea0b28ea30
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T08:48:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"8dee10bc-49d7-463d-a7aa-ff6269fe7e2d\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:45Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 8dee10bc-49d7-463d-a7aa-ff6269fe7e2d
  uid: e74cd7a7-4349-4848-a739-3470ae8ff65a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"8dee10bc-49d7-463d-a7aa-ff6269fe7e2d\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:45Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 8dee10bc-49d7-463d-a7aa-ff6269fe7e2d
  uid: 1368f30f-61ca-4801-8ff4-ddc49f8d93f7
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T08:49:05Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:08Z"
  name: promoted
  namespace: default
  uid: 5adf4e52-bd5e-476e-ad65-1284c1e1c00e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:52Z"
  name: released
  namespace: default
  uid: 8a714ae4-895f-494d-848d-dcb59ca0dba3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: report-only
  namespace: default
  uid: a13d2484-d182-4980-9728-8d289d702728
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: rolled-back
  namespace: default
  uid: 790e1828-7519-42cf-a9e1-d56ff021d4ab
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: server-side-apply
  namespace: default
  uid: b721df3f-d067-4e81-8a7b-3459b82c7ea2
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: sharded
  namespace: default
  uid: c194d67e-4eda-49a5-a573-1da6f0da0d58
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: shared
  namespace: default
  uid: 1da4b224-55ef-470b-b9f6-9e8cf7852c56
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: shrinking
  namespace: default
  uid: b8c211e7-6f37-43d0-88bb-f81b63474d90
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T08:48:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:41Z"
  name: silent
  namespace: default
  uid: 66647102-bce7-4883-a5b4-1f41cd2060e5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: soaking
  namespace: default
  uid: ebf5df2f-2cdf-418a-b7e7-01d6649a38d6
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: store
  namespace: default
  uid: 749a52e7-dac0-49b8-a7cb-054ad68aa23c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"23a92d57-9065-40da-8535-4722eea7e4d1\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:45Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 23a92d57-9065-40da-8535-4722eea7e4d1
  uid: 20add43c-27e0-4ad2-9231-a05312752300
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: taken-over
  namespace: default
  uid: d99320ea-ec81-4cc1-bb76-038368a4d42c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: taking
  namespace: default
  uid: fbfc1b89-d720-4dae-a48b-336df352722f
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
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: three-way-merge
  namespace: default
  uid: 750f13b2-a8a7-4850-a5ed-9086d7c6b757
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: update
  namespace: default
  uid: 916d4591-ec45-49c4-9824-96d06a75162b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: halted
  namespace: lisbon
  uid: 57d005d0-24f2-4a33-ab26-e12e460a37d8
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: moved
  namespace: lisbon
  uid: f09ae191-32aa-4d6c-877c-d21a730c377a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: omitted
  namespace: lisbon
  uid: 7b6f9311-74cd-4876-89bc-3ef4926450ee
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:10Z"
  name: promoted
  namespace: lisbon
  uid: 5ea43b69-12d9-4fae-84a4-6b91397e9b0f
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: sharded
  namespace: lisbon
  uid: 54d4c6be-b684-4bbb-aa45-2308f38be415
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: store
  namespace: lisbon
  uid: a45bb86a-caea-43fa-8a35-f3d8ccda775f
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-jttr2dhbiro6xvgl73d5pmzv
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-jttr2dhbiro6xvgl73d5pmzv
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-membership
  namespace: nave-oslo
  uid: 4453e67c-bd0e-470a-ad07-1543c708f105
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-v63u6qx7o2twgpg4mgwqxh2b
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-membership
  namespace: nave-system
  uid: dcf304ef-2150-485f-9c80-7325581ae108
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-n2inj2oom2x2uqbfwokbbfk6
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: d1f0b169-d61f-4316-9f99-5b1969c5abbf
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:50Z"
  name: settings
  namespace: shop
  uid: 80646333-d266-4452-9db5-823b3395f1d6
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: site
  namespace: web
  uid: cf8c5d6f-a92e-418c-a560-dd5de2c3797a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:49:18Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:20Z"
  name: charted
  namespace: default
  uid: adbc2598-cbd0-464f-9238-1d6cd607da62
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
  creationTimestamp: "2026-12-31T08:48:48Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:50Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  name: store
  namespace: default
  uid: c6bd6538-766f-4bb3-b37d-383f9d20ece8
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
  creationTimestamp: "2026-12-31T08:48:47Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: three-way-merge
  namespace: default
  uid: 148a5508-ad8d-4b8d-96a5-181fb9df9f26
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
  creationTimestamp: "2026-12-31T08:48:47Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: update
  namespace: default
  uid: a49f7b36-9721-4e81-b56a-f454154bc9d2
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
  creationTimestamp: "2026-12-31T08:48:48Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: store
  namespace: lisbon
  uid: c2407ca7-d7af-4964-bfd5-a20cee282237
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
  creationTimestamp: "2026-12-31T08:48:50Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:56Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:56Z"
  name: shop
  namespace: shop
  uid: a0110a29-ba05-4295-aa9e-c1cf48cf9d12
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
        nave.dev/restarted: 8d0d8aa3706d1be1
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
  creationTimestamp: "2026-12-31T08:48:47Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: running-1859508b0a
  namespace: default
  uid: e749431d-88c2-4e5b-be1f-43ecbe11ce6a
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e749431d-88c2-4e5b-be1f-43ecbe11ce6a
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: e749431d-88c2-4e5b-be1f-43ecbe11ce6a
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: e749431d-88c2-4e5b-be1f-43ecbe11ce6a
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
  creationTimestamp: "2026-12-31T08:48:40Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 5f54a507-96a6-44d6-ae50-1dbc619b3144
spec:
  acquireTime: "2026-12-31T08:49:30.050929Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:49:30.050929Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: 91da3353-fc68-4327-8f90-92348c3dc3d3
spec:
  acquireTime: "2026-12-31T08:49:30.067978Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:49:30.067978Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:38Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 7d9aff0e-157f-40f9-ba96-639e2544dca9
spec:
  acquireTime: "2026-12-31T08:49:30.033493Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-31T08:49:30.033493Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:42Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: 1233ad02-0d08-41a8-bc7d-5b90bf3081c3
spec:
  acquireTime: "2026-12-31T08:48:42.506601Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:48:42.506601Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: api
  uid: 696170c2-7046-429c-916c-a80218a18661
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:20Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T08:48:20Z"
  name: kube-system
  uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: lisbon
  uid: 9a0be770-16ff-4fee-86c1-1cee9ba0ec7f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: nave-lisbon
  uid: 3260e3eb-e31c-4935-8f6f-1bc61c1df9c1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: nave-oslo
  uid: fb926c5d-3600-4764-90f4-0932f8cdbd01
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: nave-tokyo
  uid: 7180791e-2eeb-45c5-8e68-741cdf98c526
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
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:50Z"
  name: shop
  uid: 724f577a-9d5c-41b8-a9e8-a98c4234cd21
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
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: web
  uid: 0aaca3aa-a616-49aa-96c4-c069e6a692fa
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
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: deployer
  namespace: api
  uid: 7ef90f9d-f2a7-4271-9687-14b7e8167dc2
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
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: 35faf24c-03af-4b72-bbd0-dedcc6a46d13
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
  password: WEE4bzJCMFY3RkhZd1NvYQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:18Z"
  name: charted
  namespace: default
  uid: da2d1f02-114e-4de2-b4b4-d61e204c9b8f
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: paused
  namespace: default
  uid: d5e16f99-c2c9-4a15-8fdb-f36ed478e6d0
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: store
  namespace: default
  uid: 2e07e491-8253-4f2d-a45c-b841429605fe
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: store
  namespace: lisbon
  uid: 137aeab7-9fe8-4185-80bc-1d8338bfec87
type: Opaque
---
apiVersion: v1
data:
  key: WFZNMlFUUjNBQTVUTU1STVBZWUtNRDNDNk8=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: 9ebd77e9-898e-43e1-877e-40913af57e30
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STMW/bMBCF9/6MGwPRkWhJprQVnToEKOCgQ4oOJ/LksKYogqQcpIb+e0E5Tuw0RTeRR/J97+7pCANFVBgR2iNYHAhaCI/oFSlW4prWkpcNZzlkSzU4lOmI0aEbLWQwaQUtFChU16ucqa4rWUm0YU0tN6xa1wXfVHnZ8BIy8BTGyUv6Tj7o0UILJeeQwY4seYzLVpGB9LQs7vVAIeLgoAWe85oVnK2L+1y0pWjLzQNkYLAjE07sB1opOtw6g5IGsvHNyQL/UvZ00C/iBeskl79gzgCtHeMiev2YfCS5D9MALfR9ztei6MS6E10lmqqpm3pTCFXKdY38SkSR0QfypD4kr1dN3eSNeLi88orNrqdweSZQMqWKvsw5baqeqMKibwTPSxKiVFXXCRKXN568jpHsfzDmDHpt0ejf5AO0P0CaKUTyq9GRZS8LNqDF3YK40uPtgFb3FCJ7Gv2eSUNoJwc/5wyCI5mamApmRJW+z6fT60dAp98icCggg722qVdfRtvr3R06yK6C+a/xjJYpMhRTv7bY01WzosdIu+dUIn8gv9WKPjtnnpPfD5r8V7rnOdk5o5/YTgbOQf6qyEbda/IJa+fHKWX1IunQglzuDegCvMrevBO8SUiTUxhp+4p9hPjs6AP8DMK7nfYI/bjIRT9RmiYZdbfMy0O7TILhLv0Tc5o1kepQ7rfSo6P7k8i30RhYDIeIcVr6fHaxPe/M8/zpTwAAAP//HelEgjMEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/1a8dbfd0-dbb4-4ee7-96c7-536127504924/1
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: 34a981c8-9389-4bb9-8361-f1c5acb0605f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STTW/bOBCG7/sz5hiIjr5t6bbY0x4CLOBgDy16GJFDlzBFEiSlIDX03wvKUep8FL2JMxy+z8y8usBIEQVGhP4CBkeCHkY7k2C8lrKph6o7sByyNRcc8nRBqzBYAxlMSkAPe2rzVqJkDSfJ6lQxVGJgZcNRdpTXJFvIwFOwk+f0P/mgrEmFdQUZnMiQx7iGigy4p/XwqEYKEUcHPZR52bKiZFXxmB/6+tA33RfIQONAOlzJZ9oJmu+dRk4jmbj1saK/JD3N6kW6YOJJNx6WDNAYG1fJt0/x78TPYRoTaNHWe6x4zYeWkA9Yy5K6lg6iKg9Nx29FBGk1kyfxOfeuzsuqXPE/QrPbDdzeCJQaor2QA+5z0RR1gVRXXdvKfMC2KEVe5t1txZNXMZL5A8SSgVQGtfpBPkD/FbieQiS/s44MezmwEQ2eVsCdsvcjGiUpRPZk/ZlxTWgmB9+WDIIjnkaYEtqiSN/b7fT6BdCpX+ufC8hg8978Gi4S1VmZNMB/rJHq9IAOsjdO/d3OrGGCNMU0xCNKejPD6DHS6TmlyM/kj0rQ387p5yT4YfIf7L4sqcetnyvZtavN2f8KMlFJRT5BnbydknlvrA898LVuRBfgVfTuneBdApqcwEjHV+gLxGdHn8BnEN5F+gtIu8pFP1FaMWnxsC7RQ7+uh+Ep/SRLMgCRGJCfj9yjo8eryH9Wa1gbDhHjtE556+K4RZZl+etnAAAA///pN8QuQgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/7e606faf-5cef-4398-b3db-25caf9e04ef6/1
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: 172da8bc-2489-4eb9-bfe4-ccecf96d178a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27bOhDd38+YZSA6EvXW7qKrLgIUcNBFii5G5MglLJEESSlIDf17QTl2nUd30gyH5zGHJ5gooMSA0J1A40TQgXVmMoEkw7Ye0qIpq5KlkGxtb1HEM6PyvdGQwKwkdDCIXPbYtixrq54VRY+srxrJRDukVMuqKUQNCTjyZnaCvpPzymjooClLSOBAmhyGrZQnIBxtP49qIh9wstABT3nFMs7y7DFtuqLpyvQJEhixp9GfyS+0k7Tc2xEFTaTDjZSN/Wvf0aJe0QvG+SQXWBNArU3YUN/eJn6ROPp5gg6ytuZV0bR1k5Ucy4pEVg8FL5oURc7L7BZE0qgWciQ/o160uzRvCl493Y5cebN3e7g95CnKKquaJFZYt7LnRVXmQ1vTwLOB0oZzwW8nnp0KgfRHHm2Xtru2bNose4oODErjqH6T89D9ADHOPpDbGUuavf6wCTUeNo47Ze4n1GogH9izcUcmRkI9W/i5JuAtiehibIwGZfy+nI63nwCt+huCJVp3CeFyLeeR1VHp6OEXowd1eEALyZvI/mttRjNJI4Xo4x4HeuNhcBjo8BJb5BZyeyXpf2vHlwj4mfkfcr+uUeZF0pncWdgl4l8l6aAGRS7yOjgzxxTfvAHoQGxzE1oPV9y7d4B3kdNsJQbaX3mfILxY+oR/Av5dpTvBYDa44GaKW6ZRPmx7dNBtG2J4iK9ljRkgkj2K4144tPR4BvlmxhE2wT5gmDejLyr2l8q6rv/9CQAA///S2kiETgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/fc3dba99-196b-44ba-b68d-c9f0e7d684c7/3
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:10Z"
  name: nave-work-791926cbbb45ef38488ec43b75bf66ea
  namespace: nave-lisbon
  uid: e7b435fe-68e6-4b4b-b923-68be8401c6ef
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xU64/bRBD/zl9h5osvxXb9SOKHVJ1QaQUSRRU5FalpPozX42S5zdrsrlOOq/93tLaTJtcrBSGQTifva+b3mtzDngxWaBCKe5C4Jyhgh8JQ5cdZmCaLRZrXfgjecKhbZPaG4LpsJHjQ8QoKyLJoUVIa+TSv5v68ZLlf5lnqs5AtcJmm82TBwANFuukUozekNG8kFLAIF+DBliQpNMNW5AFTNCxu+J60wX0LBcRhvPSj2E+imzAr5vbvLXggsCShR+gHCio6PG0FMtqTNCciA/bpVNGBT70j/zct0hJ6D1DKxgw9L2uxHbFb3e2hAEzTOI4XSUJ5nITpPA3jkspomSRVUuNied6kIsEPpKh6HHgQzpM4Xrw9f3JC7V94cH5Fk6WUYpQhZWlV51UyX+ZZlNdYUZ6VyyjLs4sX7xU3huQXUPQe1Fyi4H+Q0lCsgYlOG1JB05L0p4W/R4nbAWHAm6d7lLwmbfz3jbr1mSCUXQub3gPdErMa2gPRYGW/j7dt9XvAln8MwCECD47xO5y2I4vqlkur4PNG1nz7ClvwLsL6WdMaaUb7F3kZhiFSRlk2xzw516ZGLgaDmvJXYiawVYMJgPPsmePG7vn1HaEwuzsowKiOzk8a6VckyFjTVlhfnGmj0NDWPluROpBa8Yq+bVtxZ/l96vQnA9b3VtOjfqMSo4rHWfqhIml4zUlZEbaq6ey4nA0bFMCGd3tsNfy9rh50bYWGVif892DuWnqEhwf6wU5xD3UzNLZS2XCRqF4N8VFQDMHwcWsd6nvPYqu4NfHnTtBI7bQFBXw/6e4d+z9/8SN4wEi8+L1VpPVo//po4zEgwfVZPNbX7sN0uJugUW9QdHTlurPB8Idpsf4PZm9s7rTGLY3KTouPAKCwanfCONeOOyXFdQrHlY1xprVzR8aF3ruk91NjXo5B/CLBr6/+A4rOuy4M4+X437n6/Cy8k7PZPxUCtWMFGCfN6nGsf60Nmk4H1ycp9AnqejMLai4MqSvmOTvUVyyY+sweoGWBlczh0lm7o4qu57grg2L6/I62Ciuq3M3lSxaMAAZuN6oj1/nwwZnK2b3XqtkOlOTW/YunL1FocmezYI+tRXuG9BtnPQgwkd/M1uEG+o0HNVFVIrtdMYUt3Yyev26EGLLxb6f6yYOBfvK/zvKj3H5Bw3Yw/I6N0tmiRxqr407f91/9GQAA///QZvnpjAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/8815be71-e4d4-4bc9-b987-c0c5a677435c/1
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: 14db71f6-8ef8-443b-804f-09f8d7d4c1c1
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXW/buBJ9v79Cd14U90qK5G8LCIKLfty72HbbrYMu0NQPY3HkcEOJXJJyk6b+7wtKlmK7aZvutkWxQBBYFDVzzpkzQ95AQRYZWoT0BkosCFIwVmoyIfZZP6dpEg/DGIL6pVGYuR2Cm6UsIYCKM0hhQMtRvpxNwmU+ycPhcBKHy/6YhRQPclrG40lOAwhAk5GVzugVacNlCSmM4zEEsKKSNNp6qR9Apql+OOMFGYuFghT6cX8cJv1wkJzF03To/l5DAAKXJEwDfU0Ro/WxEphRQaXtiNTYt281rfk2dxK+u8rHE9gEgGUpbZ1zP1Z2QdmlqQpIgQ3jeDSeDZLJdDQd5svRMO4PRxMcjZL+YDBju0kYCb4mTexu4FF/MuwPk9e7n3Sow70a7G4x5ChNl9M4YfE0T1g8yNks67PxKFlOJrPxKBuw6e4XbzW3lsq7UIziaDZKkunsteOf8xIFf0faQHoOmaiMJR1JRWW4fQgLLHFVI4y4PC6w5DkZG76V+jLMBGFZKVhsAjCKMqeheyEkMve73e2i3wAqfmuAdQIBtPZbd8uJQ3XJS6fgQ1nmfPUMFQR7Zv1Y0WQZMhJknYo/E6k9Da1GS6trSGFOek16zhn9Vylx7RJupZeFk43dbfnNJrgfhXb/V+Exx5y+mEdtob/J4tmvJyc7HOaUabI/AoEA7LVyC88V/lERfEAIlTLHNast9kekhLyuJ8P98GeytM0cifPJeMYIp6MZDgaj4S6Tb8yy7aeCly8J2fWcMlkyA+nIzVMleIYG0iQAQ4IyK3XTcDa7eNrNRlSqy7NxylGhBDrE++NffPSLFoWTBHnZDIob4AWuHNyCay11RFdYKEFRJotjVCpNoCNZIC9hs9hsNhs3JRrFnqtm5t+A0lLhqq7BCyl41ijmCPE1ievnWl2gO27M4VqNVtY/ebl6WQlqkK20rByFnVMHUgc/56sClYF7dvvCsW/nV9PBTYI26k+MSstzTrXwbVpnvv3UrHPfTu5Pl75SDC3NOw/dtJY/9JLTZX8lvYFc1omtrsgNeBLsWT3CNaT1cA5x5czt+DlHcaf9rX7dEqTwf0JhL1yabf6Hj59CABmJx1dKkzFN55yDXP5OmY1aS0WnO511fuofNpa/iKR+haKiI9/veScnnn/YaD4EbdRTY9FWJjqVy5ot+193a+jCxD3vTRXHAzrxDrHc3jHqLf1x8987jN721G7Mky6c64M79iS9TwdtKslefovYuEYucCnoL0aHhZuGxjSdDN3DbW0hdUauhPVOPf+iMYPvpZ5fSuttn71rsn49hHed84u0T5CLurs+451/H30D9+wrd/R9ndQJcav2+aIX0RU31hxlgZdFTpMa+QstV7Ua5eoAdF00NDvQWrbtN48ImeAlPb7KiBgxv/em7H1xWdF4rpx5XS5X3Q/U+gifnAtL2vG5QHOURds8B6492pLlpXfuN57wA8+fWxTbn49opdHBXxwK0ACoOZ/pinzv/fv7arfz6RMUhvxeLypQNep3SP/jndcCbMkveufxAjaLAHIitsTscp5pVHTWOPiFFKJ2+qePgM+fPA8OJv+D7zr0vx43U18K/xHE7nlu/4AEf3NXPqgvV43pXdCWx7xd2Ww2//ozAAD//xJBJ4rzDwAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/3eb5fb97-bf7f-4470-b26d-e03feb067fe3/2
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 2d1268c5-c0db-4726-928e-f0f56c268bc4
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJnVENDQVNhZ0F3SUJBZ0lVTFd3eEVUeEp5a2ZsdVdSMVNqa1JsYnltV2Iwd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1EZzBPREUyV2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRdktjVVdCeTBsNmpoZkp1V2w5QW1oQ1djSVFFdDNcbkZhNUs5Z2p4WThMT2VpUzI1UFREY0VuVnBBNE9wcjM4UXRUVmNHdFc1VWtwa2ZIRjk5b0RXZUVKbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVWnJaL0ZUS3lcbjZaN1JCL0xXelVPSEJ2TVRBR0V3Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQU5RbnM0eFp1ZFdQby9FMzFTNDdcbm1RUFlmbWd4WWRXTklnRDJONDNFVE5GQkFpRUF3a3kzYnRCNTczODlQNTRsdWJKRXlTazgxU1JQRW1XSWRPSWtcbnlDZW1Xa289XG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJvc2xvIiwiY2x1c3RlclVJRCI6IjNmMzY1MWI2LWVjNWUtNDYxZS1iZjBkLWVmZWU0ZmQyOWY0OCIsImlkIjoibmF2ZS1qdHRyMmRoYmlybzZ4dmdsNzNkNXBtenYiLCJpc1Rva2VuIjp0cnVlfQ==
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURNYmFsQjRnLzBmd3NkOW9sUVJDV29qYkgwMmNtWDg1NVpzcThmMnB0OUZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRGtMY3pna3ZucXA4cnlNbXR4dGRhS083T3psL1hQdFZkZ0JMOVlOK1JPbXprMXRNYi9HNwp6ZE84bjVZUjdZSlZZeEFhTk1vOEYxSTFIdjVXb1QvanRRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 863d7360-75b5-4fae-8214-032d97fe9e09
type: Opaque
---
apiVersion: v1
data:
  key: RkJQVFFGVFZDM0pMNklPRlRNUENVVDRQWkc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 2b084488-e350-4cd1-8126-c86490df1d98
type: Opaque
---
apiVersion: v1
data:
  13c00980a2d22ebc.x25519: ADAhJlmpHuWG8pLxcXqILwZnbKjWf3qrKNqW5/FJj3E=
  current: MTNjMDA5ODBhMmQyMmViYw==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:13c00980a2d22ebc.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: 175e21d1-b469-4819-a8af-4b3813099aa6
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmdUQ0NBU2FnQXdJQkFnSVVMV3d4RVR4SnlrZmx1V1IxU2prUmxieW1XYjB3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TURnME9ERTJXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVF2S2NVV0J5MGw2amhmSnVXbDlBbWhDV2NJUUV0M1xuRmE1SzlnanhZOExPZWlTMjVQVERjRW5WcEE0T3ByMzhRdFRWY0d0VzVVa3BrZkhGOTlvRFdlRUpvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVaclovRlRLeVxuNlo3UkIvTFd6VU9IQnZNVEFHRXdDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBTlFuczR4WnVkV1BvL0UzMVM0N1xubVFQWWZtZ3hZZFdOSWdEMk40M0VUTkZCQWlFQXdreTNidEI1NzM4OVA1NGx1YkpFeVNrODFTUlBFbVdJZE9Ja1xueUNlbVdrbz1cbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6ImJlcmxpbiIsImNsdXN0ZXJVSUQiOiIzZjM2NTFiNi1lYzVlLTQ2MWUtYmYwZC1lZmVlNGZkMjlmNDgiLCJpZCI6Im5hdmUtdjYzdTZxeDdvMnR3Z3BnNG1nd3F4aDJiIiwicmVuZXciOjQyOTc1ODMyOTEsImV4cGlyZXMiOjQ5NTQzODA0OTZ9
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNIekNDQWNhZ0F3SUJBZ0lVSW1JdnUwZWxZcU1Wejd4aXY1MlhFQlhvRzNJd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGcwT0RFMldqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdGRqWXpkVFp4ZURkdk1uUjNaM0JuCk5HMW5kM0Y0YURKaU1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTV3R0pTa0xxTkY5dVBZaksKRjYxMElxNUk5bEhXM1o1Z01HZjBmNHdBcnpockduQm56Rm9rZDBicjFZL1gwMUdHZGVXNitzbU5PVVR5TndoMgo2d21COEtOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZHYTJmeFV5c3VtZTBRZnkxczFEaHdiekV3QmhNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSUdTaVErOUduUm9wM2pHeWtDN3ZuWmpDNTE4cjVxbnNvdFZJVGNBQmZNNFRBaUJtRWZ1K1BES0JRNU1YeUZDZAprMytyVUt4QzljSXFyejYwdzJIbCtraXJpQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUh3anhKRXZjd3o5dUkzd1VWb3NGSUVIVG9YOHNtRTdlNURuY0NicGE0NUdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNXdHSlNrTHFORjl1UFlqS0Y2MTBJcTVJOWxIVzNaNWdNR2YwZjR3QXJ6aHJHbkJuekZvawpkMGJyMVkvWDAxR0dkZVc2K3NtTk9VVHlOd2gyNndtQjhBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 96e60dda-549b-4cef-82f2-bea62822654b
type: Opaque
---
apiVersion: v1
data:
  key: RFc1SFdZSUpQNUozSTRLV1hDVTVIV1JPSVI=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-member-digest
  namespace: nave-system
  uid: ee2442ab-e46a-4c3e-9531-64a322bac9be
type: Opaque
---
apiVersion: v1
data:
  current: ZTc5NmU4YWNmMmI5YTMzNw==
  e5fd45b9335ffdb6.x25519: EAQaMK9jlVFkz46OfWvZ+cXupApeg1+VIkuxkMHdyVg=
  e796e8acf2b9a337.x25519: 8NXT5W7cUbQPdZcmPtRkwZViKEIs3YtEQXbe6EEkylY=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:current":{},"f:e5fd45b9335ffdb6.x25519":{},"f:e796e8acf2b9a337.x25519":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: 3a933e62-f529-4f20-97cc-6962420feee3
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTwW7rNhC89zP2GIiOREm2rFvRUw8BCjjoIUUPK3LpEqZIgqSc5hn69wfKsWMHfjdpl+TM7MyeYKSEEhNCfwKLI0EPPrjRJZIMtxtVNl27blkJxdKOHkU+M1Aw2kIBk5bQQyk4oRDEqMKWNWs1MGzbhpUtF1XXNnVXcSggUHRTEPQ3haidhR66egsF7MlSwLSU6gJEoOXnVY8UE44eeuAlX7OKs7p6Lbu+2fZl+wYFGBzIxDP5I60kHZ+9QUEj2XQjZWH/2Q901J/oNRv+f48S5gLQWpcW1PvXxH8kDnEaoQe54WvVKV4iNQNuVKfKSqiOl7xWpSR+CyLJ6CMFko+pr3i77Xj3dnvlypt98+GOvDNmQHGAHlKY6LYVKStWkg/btWhRYLPZlBVuB7muy4GU4LIp7x57Dzolsg8pdqtNV27r6i0PR2mLRv+gEKH/B4SZYqKwcp4s+/xhI1rcL/RX2j2PaLWimNi7CwcmDKGdPPw7FxA9iTzg3DAOZf6+nM6vnwC9/srHsYICLvk8XstVZnXQNo/3D2eV3r+gh+Iuzb9y1FkmyVDKI96hup9hCpho/5FbFI4UdlrS796bjwz4yJevlZCkcDIJ5jnrvGg6szsru8T/T0k2aaUpZGL74Kac8Jv9gB7Ecm9EH+EK/PQN8SmTmrzERLsr8ROkD08PBBQQv1X6Eyi3wOUsZZvJyJfFyAD9YhHDfd6kOYeASObo7URAT69nkL+cMbAIjgnTtEz6omJ3qczz/NvPAAAA//+UoPxmagQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/0c2eacce-e1a5-46fb-a554-052c18543812/3
  creationTimestamp: "2026-12-31T08:49:05Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:08Z"
  name: nave-work-03175900217176c7d904e86e5a348823
  namespace: nave-system
  uid: 4d4c6ecc-97d3-4177-aa26-fe8d7c9cbfe2
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RYS3PbNhC+92fgmCFskdaD4q2TTmf6SJ2J3XYmnRyWwJJCBAIYEJSjavjfOwD1oFTbkes4YW/Sglh834fF7gIbUqEDDg5ItiEKKiQZMVoKJrCmOB8nyRVOGNIRicJwbYD5b3K0UigSkUZwkpHZbJxCEk/oVTpP6BinI5ryfEoxLqbpmCdFPPIeLNa6sQz/QFsLrUhGpldjEpESFVpwwZREhFkMf25FhbWDypCMJKNkSuOEXsW3ozQbp9l4+p5EREKOsu7Ar/CC4+rSSGBYoXI9KgH9dtziSmxXT+iUy48fSRsRUEq7sOqxN7ZAtqybypNMpzjLx4zHOWczPmWQTng+A5amiDOI+4twlGKFFvn90C+mk2Q2nrzvT9njpif70P+oRk8L8znP8xjGIyjyfDrPi8lseoVxjPl4Ps+hP+POCudQ3Ydjklyks/E8mb/3ChRCgRR/o61J9hdhsqkd2gttUNHtH1qBgjJgvBD6sgIlCqwdvdN2SZlEUI0hH9qI1AaZV9EPSA3c/9597b1vCBhxCIKVl24XhKu9OfaolkJ5DV9rVYjyDRgSHYXsQ9umFeUo0Xkdb6DAIw2dBYfl2g+hXaG9ERy/N0au/YJb8YFr45CfhD3HAhrpSNtG35aDVrTQFkWpqL5TaIP76zv1ZJ5MBweDJdoj8dqnBbxWx/iDkWpvHQiFXxDNk/dhicYNhcAje/AGbXk0dgcr3C29pVLtvxk2l3dotHUn8WSDcQjxxLQqpGA+3/8IQp6c/scyA34StROqvGfmWbFYhxFaC44UwtjwN/MRNguww81v9yTyW1ji9Qrtk5k6WKKiejd1gGx7NG4XFvFPWHcZpUfC2+kdrOmg84hWVFRV4yCX2OUS3749wPV3w8H1STad4VxuYEx9GQhumfyARup1aHKHtCmHzs+ikYJBTbI4IjVKZE7brg10bPHrvmsHY+5x37YRcVgZ6UXKji8p8oy5OxRMKwdCdS3thogKSo8XP0FlJF4wXV2CMVlMDrULhCLth7b9hpvwxGj5r6JvvT5F696UF5E49ziPNP5Z51+rThRCiXrxcKU4cO7L9Wwdwq3YgXVv/XXPQ/wNfQb/0vosEKRbeP/ONqep7Hm9q22UEqqkcTqZT0ZpPoIBaejvox29a9O9MGyIsdpAGUTaz7gJ50WsUK6vrVmAv0rVp7YgqQ4/hSrfNRI7qKXVjT8gvTeOcLfy9aYCU5Oz+vzo4Cjs9LG3jzrv+Tlf8w/+uO5u310J7EDvfP/EUTlRCAy54nwqZ1y9om3KuNmH0Ya4tcF/3eYKRJ4DW94wCwZvu0/eaimDKs9FekZT/wjSdwj86+A8u/F+BO3pMY22Xg+WbEMKHUAUIGuMSCFQ8jfhbcf3n+E5B0pf19oXp/y52vYgz0OVfA5AX9SPQfJ9VR8Oys/L+OoE26svFiO+WrxkiJy5A/9fgp9N5YOlFp5yHbim7rrLDv/NztK27Xf/BAAA///D3UaEQRgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/7748a215-3892-4e60-8db6-e1f684d2f100/2
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:52Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: ce505709-f424-4c70-8369-71b41b63d8e3
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3xTzW6cMBC+9zHmGOENEBYMt6qnHiJV2qiHVD0M9rCx1tiWbYjSFe9emc1uNlHaG8x4/P3M5yOMFFFiROiOYHAk6ACd83ZGzfoil31V3rWc5ZCt7eBQpDM9ea0MZDApCR3wkte8yu9YgQ2yarstGB/KglFfYo58qNq2hQw8BTt5QT/JB2UNdNDkJWSwJ0Me41oqMhCe1p8HNVKIODrooMzLmhUluysect5VvNvyR8hAY086nMjPtJE03zqNgkYy8UrKyv6172lWr+gFC09tfIIlAzTGxhX1/W3iicQhTCN0UPEyF0LyHDkvqGl75LzBGuuy73MaqmsQSVrN5El+Sr3ZtFVdbR+vJy602Yc1XB8KlFT1dUWi6Yt6W+YoGsmpaWXTc1nnfbml7fXEs1cxkvk/jSWDQRnU6g/5AN0vEHoKkfzGOjLs9YeNaHC/UtwoezuiUQOFyJ6tPzChCc3k4PeSQXAkkoepoS3K9H0+nW4/Ajr1FoG5gAzOEZwv5SKxOiiTHPxmzaD29+ggexfYfy3NGiZJU0w27nCgdxZGj5H2L6lFfia/U5K+OqdfEuBn3r+lXtKAk46wLEnnWdOJ3UnZOeHfJZmoBkU+Edt7O6UQXz0B6ECscyO6ABfgmw+IN4nU5CRG2l2IHyG+OPpEQAbhQ6U7wmBXuOgnSmsmLe/XRXro1hUx3KfHsqQQEMkexWEnPDp6OIH8sFrDKjhEjNPq9FnF7lxZluXL3wAAAP//LbNM300EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/82868403-1a7a-4551-8f21-eb2a0a8f4999/1
  creationTimestamp: "2026-12-31T08:48:58Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:58Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: 7c822d20-de53-498e-8d44-2ddf9d54d399
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7jOBDu7zGmDERHlGxZUne46ooABzi4IostRuRI4ZqiCJJSkDX07gvSseMEWSygQhwO+f3MxxOMFFBiQGhPYHAkaME/O2WOygyMlyWnsulxz3LI0r63KGJTR04rAxnMSkIL2NC2rqljosg5227znnWl5KzfY7PrqkrwniADR36anaD/yXk1GWhhx0vIYCBDDkMq8QyEo7R4VCP5gKOFFoq8qBgvWMkf87rdxu8JMtDYkfZn9gttJC33VqOgkUy41ZLovzU4WtQbPGe1/jF2sGaAxkwhwX68TjyTOPp5hBao5pKXzZ7vu2onu0psRdGg2O2avKibAm9BJGm1kCP5NfdNURXltnq6PXIlzj5P4rbLU0j+80puSXQ59lTkXV4jcV7tSfYN78r+9sSLUyGQ+QORNYNeGdTqJzkP7TcQevaB3GayZNjbgo1ocEgkN2q6H9GonnxgL5M7MqEJzWzh+5qBtySijXFDTyjj/6U73n4CtOo9BguHDC45XK5lHlkdlYkm/jOZXg0PaCH7kNrfzW0yTJKmEI08YIrfu4fBYaDhNW6RW8gdlKS/rdWvEfBL99+jL6nHWQdY1yj0IupM7yztEvN/JZmgekUuMhvcNMck37wDaEGkcyNaD1fku0+Id5HVbCUGOlyZnyC8WvpCQQb+U6U9QT8luOBminMmLR/SJB20aUYMh/hi1pgCItmhOB6EQ0uPZ5D/Jq0hCfYBw5ysvqg4XCrruv71KwAA///OsCvPUwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/a9e488eb-c201-440f-b3d1-f7a95b66c1fe/1
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: d2521f94-0c09-4bdc-831e-b259d2e07b80
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bMBDe+yuCWwIEoiNRD0sCMhSdOgQo4KBDig4n8mSzpiiBpBwkhv57QfkRO00BD9Y9+D3ubg8deZToEeo9GOwIatig9iQZL+NlmufLqmUxRHPSDShCRUNWKwMRjEpCDSkWiSBZsmKJS5blPGMVJgkTKDJecJ7mQkIEllw/WkE/yTrVG6hhmWUQwZoMWfRziEcgLM0fT6oj57EboAYe84IlnKXJU1zWWfg9QwQaG9LuQH1HC0m7+0GjoI6MPwuZuR+zlnbqiM0Zf8nfLEwRoDG9nzGv3xIbEls3drNiXsWJoEpimubLqilKjoKqOE/jIhHlJYgkrXZkSX5OfBFnKef582XLmTW7msFliaMgCYtGFm3a8qTN8grLpG2bMm1kzFOKi5ZfdrxY5T2Zz1jk1YKXRZrw56C/VQa1eiProP4FQo/Ok130Axl2/GAdGlzPDBeqv+/QqJacZy+93TKhCc04wO8pAjeQCB6GhO5Rhv+n6vD6HnBQ7wuwSyCC0/rtzmEeWG2VCQ5+602r1o84QHS1rP8bWotKz9b3zR8SfhHqF8enbx4ebm757aVJG0LtN69Qg7cjXWZ6wyRp8mEcK2yvcs5b9LQObSuyO7IrJenrMOjXwPzfGb6fjqQWR+1hmoJdJ2sOIg8Gnc7kuyTjVavIBn1r24/hEi7uCGoQc1+Hg4Mz7N0HxLtAaRwkelqdae/Bvw70Cf0I3IdIvYe2n+GCQ2FbSMvHeR8s1POkGa7DxU1hl4hkg2K7EhYHejqA/Oi1hlmw8+jHeWAnFatTZJqmL38DAAD//3yeVMiQBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/3a61ced8-67a7-4524-9a11-cac4262235cd/2
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: 2ddc65c6-c53c-4f9f-b3d7-b393acc49aee
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xU23KjRhB9z2f04xosLuL6ppVtrWuNL7pYXqVSqYHpQVjDgIcBXVz69xTY8srOZlNJ7Rt0z8w53X36PEOOilCiCITPIEiOEEJJ6gqpbrokoD7xbdQN0LpkVZKkPRGj5JkADeqMQgiu4RKb2H3dtvuu3g8sW/cTg+h91yWm4zEvphZoILEqapngPcoqKwSEYBseaJCiQElUFzI1SCR2P9Msx0qRvIQQLMNyddPSbXNq+GHfD/vGAjTgJEZevVBv8JRi0ys5STBHod4K6bi/ZiU22Su2qT+5m7UHew2IEIXqMN+/lSwxWVV1DiF4NvPRsZzYoK4ZMD/2mZ94CUuIZQaMxccgFHnWoET6Y+KntuUYlrU4vvLGWn83g+MjFbYlGUg8QhzPtBk66Nueb9qGiZaJnkkN+x2PtcyUQvEvLPYasEwQnu1QVhD+DgmvK4XytChR6K8/ek4ESTuGp1nRy4nIGFZKXxdypScciahL+GOvQVVi0vawTfCC0Pb7cLp9/RlImX0XQGOCBgf5NW9hs2W1ykTbwWEhWJZGpATtnVj/aWiF0ClyVG0XJ4Thux4qSRSm2zaFskE5ySgOypJvW8C/t/674ikyUnMF+732sxKOpkU40tPGhBAiFdfeVd+sH2dF/GRFt2dedcYu5c31/G5+vt6ebYLMHl9ku/P48Wp0HYvhpvkyfljFgVuIoiiSZvBt1Ex7vd7Tqkr4JvL8ZqLuJu5wa3C5Gg2/8IuHrX8V3fYtMVtc0l3pUmvi9fPRtBlP45h9k2s//eZuCn82zhvL9NPo6zK9Hbmj2/I6ijBa7IYWuxdWb1q4xaM7m0nvyreXfDiM2Ul1Yd3wQbwMgiXv7ZLadMW5Mwo2i+Vy0FdfxzGzN583RnpnzE/mU8c+WVr0c76+L3BnPg2ayfyxNFS+u+e4u58bdxePC3UpHk6cwUamJSEP6zK4dri5vJmZjZXNxkfDn2AiUf2KyXfz0GmWYtXu0ZdBHp0/DItt7Nix/HMQ5YMz/e4HN1bYqgUdRvtOHNi2wxiN3V8sKg3UtmwjNyV5qhH27Sod1uZlAV6W52ChlxSFyliGsu1AKou6dckjj4UQku5eTsoK3mh8+sDgU4tdl5QonLyV8Xxg87EcDaoPkfAZWNHBKVlj6yTIadR5hYSwcwGdpK0b71ufQaQxSVaTRJISpy8gtwXn0G7Vf6mt6nTxvwsbI6E34mVAPyHVGZoiqu50doCfHCL7/f63vwIAAP//T9a25EEHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/606a3a34-3346-4923-8c0a-466a157f7bd2/1
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: e5fedae1-06ef-4bb1-a587-a8f3854d515e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RX2ZLiOtK+/x9DlwdceMFmiTgXQEGxF2YvTnX8IVtpW+VFxpLNUsG7TxhqgZ6anumenjh3tpSp/PLLTKXyFYUgMMECo/orinAIqI5sDycCiGQZatWSsWyAJKPieZfH2M5FLEgCGqEiSilBdSRruAyg1CRDM4hU1p2aVAViSDpWLF1XQS6XFVRECXCWJjYsIeGURaiOahUNFZELESRYnJfUIrITOP/MaQhc4DBGdaTKqiEpqqQpc7laL9fqSnWDiijAFgT8gj2DOwJZKQ6wDSFE4tOTM/i37QQy+mZclbjgwkOnIsJRxMTZ6O1htge2z9MQ1RHUlFpNw1VsYJ1UgBhOWVE1rFSrZauKbXxthEBAM0iAfI38TlOrakXfXKt8wJZuo3CLPQDMgaM6IuDgNBClN6k/VUnVdZGyTLtW4HBmQXcMtWwoqmrLqiUDEKwaRlWvGk6lShTrWmOXUCEg+gq3Kt9pRrWmKZucMYdGOKBHSDiq/4XsIOUCkjsWQyS9/UghjrB79umOslKII+oAF9KOJb5kB4CjNEbfTkXEY7Bz1vONgGGSf79L56e/IhzTz5zJ8lT6TNkPV3EA5C5TUB29xPb63hpFUalgmNlC8RIz3Yc1I+Rql/Ram8Ei6g9T5clegLkxTW0xnJet7QgKPCgJr5KaVrojs+H+OJlMMz+bYW8QqkttXurMKiJUdo/dabrNWGm5FWZltbd3zd6iq+zG3mi0apPN5oWywjq2F7VOc79t+Pp6U2Dbqr/QR9ux6CxLGD+mdIn7wVbGjcM8mdecbL7JllhLF+vO2EnpsTNZ1bKJWpg2BG+7hWjnB7jfHDzVQJ+E4TLr6WSMp342nuuDvqzY/WnDaC712UHOjrPC/VNJVkt8sqNuNeW6n/qc2hh4KcELnz0GNPTGjm+71Ul2pMPJwsqe9NXqfu5b5si4T0Nh2rPm1Ns6ZrlTpjNv12jg0pOWvlSedrsF3mOn43XMgaIuGgt5ScSmQud6IYtaVB7IzrIyHdS0oc/bdJvtQd+Xe/AS6/KxLDsPLcNPq1HlYHdJm1kjf1/bk+2w1Qej8sJblhYMt2lXZetYI6E6buJJQxjNWalgditlOXa3zdU4zfPPp1FeXS0WOdQd4RgVb66yf1XQHgSh9FZH/1xG15VA3Yglucwls+rXeyySCAQg8u0ZduC25nJxiVAXeF59XZomC6fS18S00WKStfx/IjcaX2j4cMivmUrNgCq2HdWqYU2r3ApGnAqa5WZFkt6aFQkW4OZHzCDJIJlRAo04Dg45W2e0lEUPCbZhAgllZAY2iwhHdaWIvrhyPu/6N47Q6VT8USVmH8sRi+DnQ5RH5o57JY8xH9VRnMA7x8VfCd/bMa/PKPbyO/MZ1f96vjr1GX0rPqP373zPAoclIOWK0nsLuki9c/uM6s/fs/uMTt+blTKcUHxuQF978cP0+YxjN3fh9H10zgD/2xCpvyU+NOICB0Ex/05jN8EEijHjQkpYEFjY9n9r6K4PfkbF52sIH/9vMP6X0RU0BJbm0VXk8N/E/qcY+rvS4sse+pg8hgc57Itoy1x+bCT3nmdujxPZW698UdjY3Izc0Q7uG+t292W1wsJsT1/WmTXzzHCuPDq66T1M7GVX7swAq6Ansjm+7wpvZc978XCBu+yx0Sgosmeu527vYHDLJO6gVK4ENO1NOuXe4X5hOqphNMpTemj5cdAja481ZDve94zCsWWufe9htn4srKyazTuFqVtySakyxJgN1VLUadf6A7bPeFaq4sFgeXxq9dM4Dsc+G/s1ViPGi2xljfZm4DZHpJ8dFusHLeyngfZUaA2alZW38LrbgBWa023mV6uFlqbP29Twk4XeHHFuNef+8djvzd1Jn5Sh2Wn/eVVUM7ATEL+9Kf1M47HU9GG/WPVnC1ful7Pti9Hezs1fazw/bC6/2D1wHPPSORHfOLuHOGCH89P9P+ON0IwSIFICcUBtnL+L5dsrBwfCO3zRLX8T47+Bls/n76cXchFxCMAWLLm8hYXtDT8mHRzHV8eeTkUkIIwDnEO8neeCH+i8W7VZJDCNLu/4V0RD7MIlOHUVfTiR65++nU6nU/5gf3+cXzrHRfF9tusRiAR1KJyhuwlLc8tXw1+O46wX4ph/WvjjO4L+yKlJY4IFzD5ofkXiEOe7U8DkMbrw7ACQ/Cqd2QmOYX4RmLAgQHnK/Qwufi7avx1UXhi3wMhHZfwyuO8TNE+x25X6K3LY2V5eLfmEBwEZnWe4BNXP05mE3bw6Tz928DzTCSxSfknrixuz95XT6fR//wgAAP//wnBVOHgQAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: charted-b628b0a06e-0/03a4ee19-636d-45f9-8ed6-5a1b552e0441/2
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:20Z"
  name: nave-work-42a59cf29fa41c8d707c298e470f3808
  namespace: nave-system
  uid: 1657db2f-a1df-4bb1-909e-89753c2dd5e9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zST2/jxhkH4Hs/xhwD0mvJ1j/eip56CFDAix4S5DAihwpriiRIytutoe9eUF5vnCDovcDznDTvzPD9vRRfwznNsYpzDMVr6OI5hSK0cTylfLut9+vqWD2k/D5kt71piOVy4JjGtulCFi5NFYqw3tebfTru8+PqocofNw9lHo+HdX447PcpbcqqLKuQhTFN/WUs0z/TODV9F4pwWG9DFk6pS2Ocb6VVFsox3Rafm3Oa5ngelg73622+WucPq8/3++LxUKy2P4UstPGY2ukt+Uu6q9LLp6GNZTqnbn6f4xb92+aYXppvrVd5+fyv51/DNQux6/r51vL3jyp/TeXzdDmHItSruHnYHNfr1X6b9rvD9pDWu8dqF1N1/3gfdx+bVKltXtKYqj/Nvbk7bNa71U8fbwxxnKfl9O+K74PkH/+VjyemtAxZxsMuHuNuf9zUm8Nqu9s+7h7L+r6s18fNfV1/vPFlbOY5df872DULddPFtvlPGqdQ/BzK9jLNabzrh9Tl3xb5OXbxdMt31/SfzrFr6jTN+Zd+fM7LNsXuMoRfrlmYhlQub3XZaPtYLb/fTy9Pfw1xaH77Il5WIQvvn2PdtG0aQxH+DQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP+HwjULz01XhSL8re/q5vRjHEIWzmmOVZxjKF5D7Lp+jnPTd9Oy7OJLuqvSy6e+y6vUpjmFIjzFOoXst71pHuOcTl+XrTS+pPGpqdJfh6H9ujTs4nm51MbxlPL78FaYhlgu1SrV8dLO4Xr95ZqFc+yaOk3zW7gpFD+/hjFN/WUs09+r1M1N3aRxyXUa+8sQihCy7wdCEcrbvXMcpvC97w9/6PjDkukyVHFOT99zv4b565D+JH8Wpj9UitdQ97d283hJWaib1FY/xi6elmThSz8+5/GUumWmLNQpVcdYPj+VYxzS57cm/+jbNtwGnuY4X24v+n2Kp/fK9Xr9y38DAAD//46vZ9pWtAQA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/28f58eb8-b13d-453c-ab92-9988ee5cdccd/1
  creationTimestamp: "2026-12-31T08:49:16Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:16Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: 889e8b84-ebde-4227-8aee-3ff43cf5ec9c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUwY7bNhC99zPmGIi7lixLlm5FgQA9BF3Uix6S7GFEjmTGFMmSlIOtoX8vKMm79iJpAqTt3qThDOe9x5l3gp4CCgwI9Qk09gQ1BDPwPQlWCpFna2qriq0gmU69RR5TGnJKakhgkAJq2GYp5lRu2CrLtiznnFhTVAUryorabYYFlSkk4MibwXH6g5yXRkMN+SrGO9LkMEyhNAHuaPq5lz35gL2FGrJVVrA0Y+v0frWt822dF+8hAYUNKT9jP9KNoOOtVcipJx2emUzgl2NHR7k0Txlv8k9/wpgAam3C1PT6Mr4nfvBDHzk2Wcnzdd4UTVOU1SbdtNikPM3bvCzSrLlsIkjJIzkSX0Z+U1TrKl2/vyx5gs2uX+Eyx1MktRGrapNnWVO2OS8qysRmVZUVlutmu243q8uKz06GQPobMMYEWqlRyb/Ieag/AFeDD+RujCXNlh/Wo8ZugngjzW2PWrbkA/ts3IFxRagHCw9jAt4SjyLGA2VQxO9zdrz9BGjl8wgc4wScJ/D4FE4jqoPUUcJfjG5l9w4tJFfz+rVXM5oJUhSijDts6VKReOZkG4X8naxx4Urg4DBQ9xjryB3J7aSgn61VjxHN8jBT+fIwzxshqMVBBRjH5L8nOLNj1hmL3bI48NY46pwZtHjJ92tafBfdPalX5So7bVzs+uEj3Mbk2+Xej/DwrxKdG70q1x/m4Pf4TxTiep5XccY2L+TZmH8VpINsJbkIKw5T9N4L54Ya+FTXo/XwvdIlMFiBgXZPFE4QHi19gUoC/kWkPkFrptbBDRSdipR4N3mRg3pyGYZd9PtkwfE2ZszEuNFCLvvxm95Zc6A7R37O/uSNvjNSh8X1rqYLHsaHMRojkWiQH3bcoaX7GfWdUQriQPyocG9eSPbmfxPrG9wmIw8YhmlAzyx258g4jj/9HQAA//9mhdyxPAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/821a4e75-0228-4cce-b696-679ef82a6e71/1
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: de8dad15-26f3-454e-b705-4f61cf98cba8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqJjyfrfik4dAhRw0CFFhxN5VAlTFEFSSlND715Qjh07SFFAg3hH8vu5j0cYKKDAgNAeweBA0IIf8aBMz8oiy0RZNl3OtpCsXW+Rxy0dOa0MJDApEZeC+JayhgnZVCzHvGAdZpwVjawK5Dvsdjkk4MiPk+P0nZxXo4EW8qqABHoy5DCspTQB7mhdPKqBfMDBQgvZNitZmrFd+rit2zx+T5CAxo60P3GfaSNovrcaOQ1kwpuSlfxr29GsXsFT1s3y9wxLAmjMGFbQ28v4L+IHPw3Qwi6va1ljWmMjC7Gt67yUmUwbIbO0k5hdgwjSaiZH4kPm1aZKd7uifLo+cqHNbqdwvcdTFNUUgheUcVFTwUvZ1KIqt7KoKONVJbvy+sSzUyGQ+Q+NJQGpDGr1h5yH9gdwPflAbjNaMux1wQY02K8UN2q8H9AoST6w59EdGNeEZrLwc0nAW+LRxNjQI4r4f94dbz8CWvUWgTmFBM4JnC/lNLI6KBMt/DIaqfoHtJDc5PVfUxsNE6QpRBv3KOnGw+AwUP8SW+Rmcnsl6LO1+iUCfuD9W+gFSZx0gGWJMs+STuROws4B/yrIBCUVucird+MUM3z1AqAFvp4b0Hq44N69Q7yLnCYrMND+wvsI4cXSB/wT8O8q7RHkuMIFN1GcMmnxsM7RQbtOiGEf38oSM0AkOuSHPXdo6fEE8m3UGlbBPmCYVqPPKvbnyrIsn/4GAAD//84BcgpLBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/bdec0e29-df97-4a45-ba2c-59f75ac3ab34/1
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: d4e53983-f1fc-480a-b609-be0ea93a9486
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTTW+sOBC878/o4xOeBwzft9We9vCklSbaQzI5NHZDrDEG2YYoO+K/r+z5TvJuUG27q7uqjjCQQ4EOoTmCxoGggV4uUvdMlIUo67LMWhZDFIp2Qu5PtGSU1BDBLAU0wNu8zRMSrKsrZBkvM1YXlLBE1KLbcuRJmkEEhuw4G07/krFy1NBAnSQQQU+aDLoApRFwQ+HnSQ5kHQ4TNJDGacGSlG2Tp7hqsqrJymeIQGFLyp6oL7QRtPycFHIaSLvrIIH7uWpokefeKRvqt7yANQLUenSh5+Nb/I34wc6DZ9qWGY9FkSbbGLMMkVMZV2lL+TbOuozumwhSciFD4nvim6TK0nz7fH/lypo9aPBI3aH0xF+OezhILfbQ7OGvUXey/4XTHqL9TaNQE9ThrNy1EsBh9A8HrBtNgBweArS+3vez5FeY1zEWZV7kOa+oqFIR84xTWnRpWaUk0vsb70Y6R/rr1HWTbDdFWdRx9ez33UmNSv5HxkLzAlzN1pHZjBNpdv5hA2rsw0Y2cvw5oJYdWcfeR3NgXBHqeYLXNQI7Efea+YIaUfjvy2n/+hFwkjfDLd5vF7svVzjxrPxOobltFKKHcPzOJJreybBOkhIWGuhmN5sHO4yaCVLkvKw77B5q1hl01H/4EpmFzE4K+nOa1Idn9NULtwiexYV19Wu4jHwifxr8Ere/BWknO0nG8+7NOPtE3eXRJzjcG3CycG3741PHH57SPAl0tLvSPoL7mOgb+hHYT0hz9I7zTzkzk3cBKfEr6GygCQoy7H1yV+8RItEiP+y4wYmeTk3+GZWCMLB16OYgxGWK3QVZ1/WP/wMAAP//jxtK3NgEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/cb5b51ed-f98a-4c74-96e1-1d9df3cac124/2
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:13Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: 03c50747-125c-42c1-b863-f00f46c2fdbf
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUv27bMBDG9z7GjYHoiLb+2NqCTh0CFHDQIUWGE3lyWVMkQVJOHUPvXlC2U9tI0E08Hnm/776jDtBTRIkRoTmAwZ6ggaAiMYHI5zXJitfLVdt2LVW54GXFcsimxOBQpOyWvFYGMhiUTMu8LSUvOetKzllRdJy1xaplohCCMOftXArIwFOwgxf0g3xQ1kADVV5CBhsy5DFOIZ6B8DQtnlRPIWLvoIF5Pq8Yn7MFf8qXTbFsyvwZMtDYkg5HGTuaSdrdO42CejLxJGoiv91jl2LQqcskTzt1wuOs7t/qAsYM0BgbJ6zrcuIXiW0Y+nTPkniV85XEctGKVSGrJe+qMp+jXCzKenFZRJJWO/IkP9Y2Wy2KeV4/fw7/gbpASXPBBQkuFnW7zGUnebVql6JGjq0UlazyyxOvXsVI5j8MYwadMqjVG/kAzU8QegiR/Mw6Muy0YD0a3Ex8M2XvezSqoxDZq/VbJjShGRy8jBkERyJ1MG1oizJ9n7PT7Yfkx78J2XHI4Dyru/cwT1RbZVL/vlrTqc0jOsiuJvszy6xhkjTF1MM1dtc9jB4jbfZpi/yO/FpJenBO71PB28Zfz9A4Jn1nLUeqo6Lz4H+TZKLqFPkEtPF2SLN98TKgATGd69EFeC94d1PtLsEMTmKk9TvwAeLe0QfgGYSbSHOAzk7loh8o2UtaPk4Gemgmaxhu0hsak/lEskWxXQuPjp6ORb5brWF8yYD+kBiinRSFof1NIt6wKEEPQtjBxBPKReD0A7p9ipNqSU7bPXkYx4QRIsZhcvLcrfU5Mo7jl78BAAD//3nxg2TWBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/b0b5d151-f511-44f1-b49b-c4ccea01b2dc/1
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: 7edb17cb-16f9-4e6e-b6de-ac7e88ecd562
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STzW7bOhCF9/cxZhmIjv5s2dpddNVFgAIOumjRxYgcqoQpiiApBYmhdy9Ix46dpCjghTVD8Xxn5ugIAwUUGBDaIxgcCFoIeFCmZ7ksm7ISdc5ZDllqeos8nujIaWUgg0kJaGGdc14WdckqWe9YTdWG4QYLxrdiu9mgLOucQwaO/Dg5Tt/JeTUaaKFebyCDngw5DKlUZMAdpYdHNZAPOFhooczLDStKVhWP+bat4+8HZKCxI+1P6DOtBM33ViOngUy4GEnsr11Hs3rVLtjuJXRPsGSAxowhad7exX8TP/hpgBYkrYum6pqiESQl5pTzaKtrqm2Fci2uRQRpNZMj8Sl4syrLerdL/B+p2c0Oro94ipaw2eI2XzdU1w02dYmy2GCDtaCuWnclv37jyakQyPyDYslAKoNavZDz0P4EricfyK1GS4a9PrABDfaJcKXG+wGNkuQDexrdgXFNaCYLv5YMvCUeZxgbekQR/59Px9uPgFa9BWAuIINz/OZLuYhUB2XiBL+MRqr+AS1kN2H929JGwwRpCnGKe5R0M8PgMFD/HFvkZnJ7Jeh/a/VzFPw4+rfEC5I46QDLEl2eHZ3YTr7O6f4qyAQlFbmI1btxigG+ij+0wNN7A1oPF9m7d4p3EWmyAgPtL9hHCM+WPsHPwL+rtEeQY5ILbqK4ZNLiIa3RQZsWxLCPH8oSI0AkOuSHPXdo6fEk8m3UGpJhHzBMac5nF/tzZVmW//4EAAD//03CHl9HBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/50cc2142-3f49-4e36-a6a1-c8d866af240c/1
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:48Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: 031114e4-18cc-4217-9da4-cdd21ab2966c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTT2+bMBS/72O8Y4VTwEACt2mnHSpNSrVDpx0e9oNaMcayDVUX8d0nkyZNqk6TOOD3bP/+vJ+PMFBAiQGhOYLBgaABTTgr0zNR1Vkl2rrdsRSStestirilJaeVgQQmJaEBvk2pqEvO8jYXrGjTnNVdVbKs5qJAWbaFLCABR36cnKCf5LwaDTRQpltIoCdDDsNayhIQjtbFoxrIBxwsNJCnecWynPHsMd01RfyeIAGNLWl/4j7TRtJ8bzUKGsiEdyUr+be2o1m9gWfMP/uhhiUBNGYMK+jtZeKZxMFPAzRQZVhx0eUtT2te1BWWmJUtdqUQtJXb9BpEklYzOZKfM9+kRbFL86frIxfa7HYK13s8RVFpts0r5FLmArlAuSPJ04qjyLqsrjm/PvHiVAhk/kNjSaBTBrX6Q85D8wuEnnwgtxktGfa2YAMa7FeKGzXeD2hURz6wl9EdmNCEZrLwe0nAWxLRxNjQI8r4f94dbz8CWvUegTmDBM4JnC/lLLI6KBMt/DaaTvUPaCG5yeu/pjYaJklTiDbusaMbD4PDQP1rbJGbye2VpK/W6tcI+In376GX1OGkAyxLlHmWdCJ3EnYO+HdJJqhOkYu8ejdOMcNXLwAaEOu5Aa2HC+7dB8S7yGmyEgPtL7yPEF4tfcI/Af+h0hyhG1e44CaKUyYtH9Y5OmjWCTHs41tZYgaIZIvisBcOLT2eQH6MWsMq2AcM02r0WcX+XFmW5cvfAAAA//91M6F4SwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/370e4953-2b2c-4b02-9f65-193c4ad5b4d4/1
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: ee401c82-e012-4bf0-a584-2cabd6474af9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/jxhUH8Hs/xhwD0mtZlmTxVvTUQ4ACXvSQIIcROVRYUyRBUtpuDX33gvJ64wRB7wV+v5M484bv/6h5Dac0xyrOMRSvoYunFIrQxvGY8u22fnqoDtU65auQ3famIZZLwSGNbdOFLJybKhRht77f7Fb363wVyzp/rOM2PxwOVZ4ed+v9Y1pvDnEdsjCmqT+PZfpnGqem70IR9g+7kIVj6tIY59vSKgvlmG4Pn5tTmuZ4GkIRHu4ftvnqIV+vPt8/FY/7YrX9KWShjYfUTm/JL+muSpdPQxvLdErd/D7HLfq3zTFdmm+tV3n58q+XX8M1C7Hr+vnW8vevKn9N5ct0Pi3Vh8368bCqHzbr6qmM26dDtYmbfVpV+9Vj3B8+NqlS21zSmKo/zb25228edqufPp4Y4jhPS/XvFt8HyT/+Kx8rprQMWcb9Lh7i7umwqTf71Xa3fdw9lvV9WT8cNvd1/fHEl7GZ59T972DXLNRNF9vmP2mcQvFzKNvzNKfxrh9Sl397yE+xi8dbvrum/3SKXVOnac6/9ONLXrYpduch/HLNwjSkcvmqy0bbx2r5/V69vP01xKH57UZclqv2fh3rpm3TGIrwbwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPg/FK5ZeGm6KhThb31XN8cf4xCycEpzrOIcQ/EaYtf1c5ybvpuWxy5e0l2VLp/6Lq9Sm+YUivAc6xSy3/ameYxzOn5dttJ4SeNzU6W/DkP7dWnYxdNyqI3jMeWr8LYwDbFcVqtUx3M7h+v1l2sWTrFr6jTNb+GmUPz8GsY09eexTH+vUjc3dZPGJddx7M9DKELIvheEIpS3c6c4TOF73x/+0PGHJdN5qOKcnr/nfg3z1yH9Sf4sTH9YKV5D3d/azeM5ZaFuUlv9GLt4XJKFL/34ksdj6paZslCnVB1i+fJcjnFIn9+a/KNv23AbeJrjfL596Pcpnt9XrtfrX/4bAAD//ynzV35WtAQA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/73057103-1acf-4fa6-bbbd-e47394e35ba3/1
  creationTimestamp: "2026-12-31T08:49:16Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:16Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: 4abf4453-2dbe-4107-b7df-bc768f545526
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6STS4/TMBSF9/yMu7bLtE1LJzs0EhJI89BkxALUxW18k5g6tmU7g0rl/47sNPMSjBixq0/9OOe7J0foKaDAgFAeQWNPUIJVKDWwvPQW66TtyKksDlJACbU4P8fVes6X62LNi7UoOH5oGl6scLfc1LvNerECBo68GVxNX8l5aTSUsCzOgUFLmhyGLM0Z1I7y4k725AP2FkpYnC3WfL7gy/nd2aYsNmWx+gYMGqlRyV/kPJTfoVaDD+RmxpLmpwXvUWNLPekwk+Z9j1o25AP/adye14pQDxa2kYG3VKfU6Q9lUKTf0+50+xHQykfn93NgMJG6f5DnEBnspU5ULoxuZHuJFthfufLBCgz0Aq+gBgcVIEb22rOhI5mSQxL/w0OHviPxNg+n+68eTvzxfiX9zmiIMRGeaI6eRqZTJT4L0kE2klw63TozpKk/6UxqWT7Xo/Unq/8YgMEIuQoOA7WHjO5g056K3D25Sgr6aK06AAP/QimP0Jj8foPKU6ocKXGZS+WgzHXh2JIOwEC22jj6lHaM8WqjhRyLDde6smZPFx3qNuH64Y2+wdDl6s4SuNlpoNu4jZFBQyR2WO+r2qGlu9HxjVEK0kjeQu4ByxNyp9E8ZwZPnr0dFI0pTrC+VNdXo+Hn5h/b1KFPySyGDkqY+YBh8LNRjtu4fWUSt4TiWqsDvB48f6n52nR2ilhNSozx3e8AAAD//zpFxvvFBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/cd99a561-3646-46d4-a7ff-45ab38cb8625/1
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:46Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: 852a795b-7b3b-4949-ab9a-b8313ad6d21b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bMBDe+yuCWwIEoiNR1oMCMhSdOgQo4KBDig4n8uSwpiiBohykhv57QfkRO3UAD9bxHt/jbgcteVToEaodWGwJKnCdMaRYjXLDRCIKJTORShZDNGcMPcqQVpMz2kIEo1ZQQUxZnqQFMk48Zksxd2gkKyhrCp5IxZcIETgautFJ+klu0J2FCoqsgAjWZMmhn0NpBNLR/PGkWxo8tj1UwGOes4SzNHmKy2oZfs8QgcGazLDHv6WFou19b1BSS9ZfspkJHFIcbfUBQMrWvM0tTBGgtZ2fB182lC8kN8PYBri8VjWvuRBlXItccJHyNC/Lmhdllsfx+RBFRm/JkbqKvlgUCU/y9Pm85ASd/e/GBf7OmDlWgXcjnT8NFHhTXZalkCKWQuTLMk9kqpoMSZQqi0WSn1e8Ou092WsoM7HIkzJJxHPQp9EWjf5LboDqF0gzDp7couvJssMHa9Hiemaw0N19i1Y3NHj22rkNk4bQjj38niIYepJB4/BgOlTh/zE7dN8B9vp9S7YJRHBc1O0pnARUG22Dwt862+j1I/YQXaz1Z6Y2qM1sTVf/IekXIX9xaH3z8HBzy2/PRXohNP7l7YrgnWWKDPlg1wqbSzO8Q0/rULYityW30oq+9r15C8g/8fj9yBQ1OBoP0xQ0O+qzZ7pX6XhQ3xVZrxtNLpBcu24MN3N2cVCBnOta7Ac4zb77MPEu4Bp7hZ5WJ+w78G89XeEQwfAhUu2g6eZxQaawMmTU47wUDqrZbobrcJtTWCgiFWivpMOenvZDfnTGwEx48OjH2bUji9UxMk3Tl38BAAD//9MjzLy/BAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/0e56137a-2e20-49ed-bafc-7e5f721cd24a/3
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:59Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: 0973fc13-fee9-4068-a294-f5ea99678e7d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTS28bNxC+92fMMVgq3Jf2cUtToOihQBEZPbTIYUjOKqy45ILkKrWF/e8FV5JlG66dG18z8714gpEiKowI/QksjgQ90L8k5+g8CzoSq2qsGpUXZUcNK4uh45RTJ0TLeV3komzyptsyDtlaHiaUqYcgb7SFDGatoAdZ8maLdcUU1cgqzhVri7pmsivachC16IoSMvAU3Owl/Uk+aGehhy1vIIM9WfIY16M8A+lp3dzpkULEcYIeCl5sWV6wMr/jbV+1fc3/ggwMCjLhTO5IG0XHj4/0Buehh+8kVuyX28mgpJFsfFOItlN1W0rBuSBYMkBrXVwxPZ8lv5E8hHmEHrioVKFUyTvVVUhbOVRIRSW2edkNVcVfBcHeteQZkictAiUGohZ11+W8Lokq2ZQKu6YZZNNWokGJecI+aItGP5AP0P8N0swhkt+4iSy7bNiIFvcroI12H0e0eqAQ2XfnD0waQjtP8HXJIEwkE/90YRyqtL6+Tt1PgJO+mesFyg3O8Zvz+mFVb3NoQxpxzCGDg7YpO1+coZ+1VdruIXuW1/9T3VmmyFBMyv1yXjxVJnqMtL+HHnbkj+R3WtGnaTL3SY2L4Ol1/77Yt8CnGC0ZeGfoCw0rukn/6t08vUX0xvLzWepEFh5RkNIxdQ2z+IfkRcJLQcKuJX2S0s023mqueb5BS1xYJIs2Bli+LsmpqyufnR30/tz4+vt+U2SjHjT5RGP/AxyulemZMyTOboUbqA8vIH1IrOZJYaTdox0niPcTvWJLBuHFSX+Cwa0Do58pZZiM+n1N6fqnUzBxn37xkhJOpATKw056nOjuPOQPZwysWoSIcV4TdOWxu54sy/LTfwEAAP//PZLRDyQFAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/c3076a54-de5a-400d-8255-c9283fb5b923/1
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: d1e5aa56-4c97-4a74-a355-4207e1025442
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTS2/jNhC+91ekcwkQiI4oyXoBPRQ99RCggIMeUvQwIkcO1xRFkJSDrKH/vqD8iJ3N6iTO85tvvjnAQAElBoT2AAYHghZ6VFqZLZNZR4UkxIKlkCxeb1HEkI6cVgYSmJSEFqqGl7mUnPWpFKyom54hzzkreZ7mWdWX+XoNCTjy4+QE/UvOq9FAC3XNIYEtGXIYFlOegHC0PJ7VQD7gYKGFLM1KxjOW8+e0bou6LZoXSEBjR9ofse9pJWn/aDUKGsiEj0kW8Ce3o706Nc9Z39tiDXMCaMwYlqa3xcQriZ2fhlirqEWXVVUlRJnWUjRV39SNyBqqy6zhxXUTSVrtyZH8Gvkqreq6KV+uUy6w2e0WbmKcGh2LjsnRUjp++XWIpzh3WQq5XvOasJFVzauqKxuRVVnJqauEuMl4cyoEMj8jbVrOV3laFnX1EjnqlUGtvpPz0P4HQk8+kFuNlgw7PdiABrfLFCs1Pg5oVE8+sLfR7ZjQhGay8P+cgLckIs/RoUeU8f8cHasfAK36UMk+iuQs0v3FnEdUO2Uiy3+NplfbJ7SQ3Ej6V4uNJC7rGbtvJMIqxq9Ope9+/+Punt9fk/RKqMPrO7QQ3ETXntEwSZpC3McG+xufDw4DbWPahtye3EZJ+tNa/R6Rf7HnjwOT1OOkA8xz5OvMzXHKI0PnY/pbkgmqV+TigFs3TvFerq4NWhBL3oDWw6Xvw6eODxHTZCUG2lxwHyC8W/oCfwL+k6U9QD8u7SJFUS6k5dMiCAftsmqG23iXcxQTkexQ7DbCoaXnY5N/Rq1hGdgHDNOysfMUm7NlnufffgQAAP//XARr2bcEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: failing-d2be4deaa4-0/79163dd1-f0dc-489f-a131-6130327f6355/3
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:49:11Z"
  name: nave-work-ae95c893efd789d874239c093a22c369
  namespace: nave-system
  uid: 89cfae98-8763-4b5c-a9ad-35b77685fffe
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STy27bPBCF9/9jzDIQHV2py+5HV10EKOCgixRdjMiRw5qiCJJykBp694JynNiBi+4kDsnznZnDI4wUUGJA6I5gcCTowD+jkyRZiQUVIi/bnKWQrFVvUcQtPTmtDCQwKwkdiFbIaqiQUZ31rJS8YU2ft6xNe0ybgnPiNSTgyE+zE/SdnFeTgQ7KvIQEdmTIYViXsgSEo/XnUY3kA44WOsjTnLMsZ0X2mDZd2XRl/QQJaOxJ+xP7gTaSDvdWo6CRTPhwssK/lR0d1Jt4xnqRi1+wJIDGTGEVvb5MPJPY+3mEDpqSy77K+oHLnNc8TWtel33bNoLT0BT5pYgkrQ7kSN4k55uWt2nbPF0eecdm11O43OMpmkKJfV7xrBJpVaBA5Dwd6qJvBS9EXlSXJ16cCoHMPzCWBAZlUKvf5Dx0P0Do2Qdym8mSYW8/bESDuxVxo6b7EY0ayAf2Mrk9E5rQzBZ+Lgl4SyI2MRb0hDJ+n3fH24+AVn1E4JBBAntlYq++TGZQuwe0kFwF82/jmQyTpCnEfm1xoKtmBYeBdq+xRO5Abqsk/W+tfo1+bzT5I92SBpx1gGWJfs7sJ7iTg3OSv0oyQQ2KXOTauWmOYb2Ienwc67kRrYd33btPineRabYSA23fuY8QXi3d4E/Af1rpjjBMq1xwM8VxkpYP68AcdOsoGO7io1jisIlkj2K/FQ4tPZ5Evk1aw2rYBwzz2uizi+15ZVmW//4EAAD//+iABPE0BAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/c9cd5f5a-e71b-4d68-8b29-90ba08366e67/1
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:47Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: ec764ead-fe5e-4298-9253-118ca70cd099
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVW1PjOBN9/36GHgcbfL+9ZYAhwACBhJDkq6ktSW4nSmzZSLJzofLft+SQ2ZCaoWq35i1qtdLndJ8+fkMFKJxihVHyhjguACVIMgWm52MvTG3HjSGM4tSPXEosi4BpIaNNlBWmOpuAyBlHBqpZihJkeyTCru2YOLJt07Oi0IxDHJoWyXwSRXYcUQcZSIAsa0FhCEKykqMEBXaIDDQFDgKrNmQbiApoDwNWgFS4qFCCHMsJTNsxXXtgRYkXJb49QQbKMYFc7mg0cJpCc1blmEIBXL2TapEf35mHZJZADpMENOwdnm2GoTNfoq2BMOelamF9LEdnQBeyLlCCcJz5YeDbqQNOGqSEBgFYaUAcl1phjMPDIinkrAEB6a+5nTq2H7uT32P/BTkJmnJGsgDTOHRI6BPfcy1MiEbkExvAjf3DF0vBlAL+OYStgTLGcc42ICRK/o9oXksF4rSsgJvvB7PAHE9beKesPCswZxlIZS5LsTBpDpjXFfqxNZCsgOr+6Yu8xKn+vc/W//6GcMX+0UdjIwPtldr8DNsa1YJx3b3zkmdseocrZHzQ9e8GVnIzhRyUbmEfZx9bqARWMF3rKxANiD5LoVNV+VoXPO77RwVtt8Zn4A/GhHNITxsbJUgFveG3y9FTx+s+TryZOlnTE69TFi9Z8exbz8VDt5Ed6/U6sMbxRW+1GQbr+tFaLV+HN3dV5+k+u5k9hva96yzds/FjJNl6RTFj8k589a6uQVg9V3jZgJ283F11/cj1Xeaf336fEH7dq8ikN/cfR6uzZzGyxpbMad0sz+P5sHCdeErYdV/Jp2IAub0RzYiNLtkwfpwMvrm3Mxmds2He7bsP5430aIGXICfPm+Xw+zfcTGqy4ifDWVe8hJu7q4uvt8vLcSe3mdftdrrBtByEN+vMqZZq9HTlfJf0enIxuJlsyu7l8+uiezPvrM683us8jmF+zuc3josPxt0HKkD9iVm3czBTNgWpF2d8MWO398X6r/t+w19IkY2H7qDzixcL0PqAMA4gwjRzSIxdN/xjMjKQWlf69FDh1xrQVq/NfkV2Yt8tyt5Nr1PgimUMhOY+FWWtDfPAblGCaPuuwJVEPwF8Oar+RdeuqxQr6P8k8LZHc0zEQPIokryhrGzLKVGDdg3I07vWF4Qmp60AT7Uxb7WnAKQE00WfClzBYFekV+Y50nv0b7jJVhH/mdgT4PSB70bzCagfBoIV0FqVLRRZkzlQddQgRqFDaVlz9d6fg8D7p3YPSovFVMAxP4S+MxLdH6mwqls176n295Htdvu/vwMAAP//ZfeSRcQHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/14b8a312-a811-4087-97a7-0bf5b88198c2/1
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 6c59c874-5f71-4e67-a91e-c67b8ae68d3c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWW3OjOBN9/36GHicmAYMxUPU9JJP7xXbsZHLZmodGarBiAYoQdpyU//uWIPbYWc9UzczWVu2+gYTUp0+f7sMbyVADAw0keiM5ZEgiUo4LaXkJAvrUB9+ySaveKiVQsx+jEjwnLVJxRiLSDm2/DTSwHLRDy7ODwApc2ra8hCbQYSz0Eo+0iMKyqBTFL6hKXuQkIn7gkhZJMUcFul7yWoQqrF9ueIalhkyaCHbbt5y25To3dhB5QeSFj6RFBMQoygb4FHcZTvekAIoZ5vo9jRr5+57CKX+P7FkBm7RnZNEikOeFriNu3kTHSCdllZGIgGubNDqJz1gnQeyEHcf1Op1O7LOwC/56EIaCT1Eh2wo72A3bbdcNHtePrDBba/xvAC+EiIFOSES0qnB9q0STqc88J3C8sM3cLotjANvuopfYfhgisDBYPzFTXGvMt8Hr+Ltd13G7/qMhJuE5CP6KqiTRH4SKqtSodguJufX+YmWQQ1pD3+XFXgY5T7DU1qxQE4sKhLyS5OuiRUqJ1JBrNkQBzDwvvza3vxGQ/Jsupg5pkaUmp6tlx6Ca8NxQ+7nIE55egeFpXcHfq2aRWwwFakPvCJJNDrUCjencbKGaohpxhvtSirkJuKwJas3ztPzQCnWpFovWtgzeofZWn/9TUH+A6VunrwQEAtnu1CERubUr54sWJ+37MmR2Gd7KU4qv3Vsn9AdUv9ztPdIqub1+3dm/eyggPmXscOdJoRroeYXphZN2L/oqPjuM89nk9fFq9CAfx089e+ojPI39nD+p/umxHB08H8wnJ8+HA6b50I6HZX7vTHXmt8O+h5+F8h0IX3vXdIcP78dJ1x1WLw+jqgM3sn1595QM2g+e6LjX/aN9fLhkEA9GlXtBOfOrIxlT+2J+WHVeyv0LPod+9XQ8SC/FrHs0fD3r7R8l8vKAnY56vd5151SPbbxy7s/P79Ng+lg4B+KMPh2cDO/CvblMDk/tneveuf/S2b++GCfPg+Mh6507N0NUwV5wM7v+/5oeR0gV6r+jwnU9LMZTLE1r31N7oj9P7VKjc3ITs1mIVrm/5cQEjSqwG/oYAE3acQiu2/1p8Ugoy1mh2Fadt4ieS/Pal/BcIfmLxkDKcm9d/IcoRTGvB/Lvc6OMISjDSsBsFgC4XdtnTozOr/XI9hSXw0qhFJxCSSKnRUoUSHWhmsml6fhy5T0g5VrTEY2ZFGDwb3qr+N6BZTxa5Bp43szbN4L59FgVWf1c1uoaYrJm0qtC1Z1Ol/Nw86PV1FosvrYIzyA1q/gCmRS4S4tsD6SMHLLiJQOek8XXxWKxMIO7KUVfNu78RqQqJKR12QaF4LQh2VDDpyjmfSXHYH4Myo9rdeJF/cjzdFgJbLJMVVEZNtb+D0j0rSwl+VHFaqCtlZM0ntDcu7zsjGGuecKxrtz2aA13Gci1aJ8+hPpklFFJBhpHK329Ldvho84MAZsr0RtJijqccXBjrijYVW2fikS1MVqQmjYxGSWIzBj+iCqQeNMEGRRC1B33M7ltY/K/klvTFb+c2BCB9fNmKvwOKDPzNoGx1dD7N7Be/6Bp0FXZTL0mjdFyZbFY/O/PAAAA//87QBz8JgwAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/29062ac8-1e09-4088-83c2-4fcfa5dd94f4/4
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:56Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: 675f919a-0715-4f9a-bc19-5b5e5d7767b3
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUT2/jNhDF7/0Yc1xIXsnWP+u23UPRQ7uLOOhhixxG5EhhTZMESTnwGvruBSnHsY00zano3iRSnPm94dM7wo48cvQI7REU7gha8KRQeZci9nm97IiqNIMk7jqDLHzSkZVCQQKj4NBCvWIdb9aYLqnM06KkdYocMW1YkS9ZTR1WNSRgyenRMvqDrBNaQQtlWUECAymy6ONSngCzFF/uxY6cx52BFpbZskrzZbrK77OmLZq2WH+DBCR2JN3MvqcFp/1HI5HRjpR/URLhT9uW9uLUPE+bx0aWMCWASmkfm14XY4/Etm7cQQu8a7L1uul4w+q6anjPGdXLKiuLar0qVuVlE05S7MkSf5W8WTR5VpbVt8sjZ+z0+hYuv3EURK1ZvSq7rCvyMs+wL/OyL7K6YwXSOqOmujzxZIX3pP4FY0qgFwql+E7WQfsnMDk6T3ahDan09JLuUOEQERdCf9yhEj05nz5pu02ZJFSjgYcpAWeIhSGGDamRh+fnr0P1I6ARLxbY55DAVqgwq9/PFkuujPlP16NVykmSD/PaYE9Xw/IWPQ2HsEV2T3YjOH0yRh6C3tOQ0QiYpuT/hPRE3StItkO2wNE/aiu+x7aLbePCRVzC3mlJPwvFhRr+K1xORuoD2ZuAiINNwGpJd9RHAiN+sXo0b4l5UfJ5Nl0QBOdexIUPVd3Y/UXsZKbTgUAoGH1iTI/Kw7v4Hqbg11n/FzPnzxGM1QaHiPVVS8Fm/ZKYF3uShy/WPGKIPne7Fier46NQw90oaSYcTrIvEhDaFxoHV3a85oTghPcXCOa5LfAwTcn5B/ysVS+Gmeu51q+clBe9IBsEvL/Zh5tWH8LdjIajp83ZOkfwB0OvWCgM8HqlPUKvYztvRwqZRJL/FlPHBm0haHAIyR4U9US8Q7bdMIuG7ucmX7WUcWRva3vLgBeig3u7+Xf6EWTH8PXox2jEZx2b55Vpmn76OwAA//9Yb42O8AcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/73cbd89a-2e51-45e9-adaa-8c412c7eba67/1
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:49Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: e420efa1-de23-4208-8495-9d2ad6f7b0b9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVW3PiOBN9/36GHicYfDem6nsgCUllciNhMknYmoe21QKBLGtkmQRS/PctmcDA7MxW7e487FbxgFuXPn369NEbKdAABQOk90YkFEh6pDKlxsoBn/oMu54bOi5pNYuVgtzuyFALLkmL1JySHqERhTTKPYcBMCeM89TJWJw4ScxcP04BsywiLaKxKmud42fUFS8l6ZGoG5AWmaBEDaYJ+S2Sa2w+PvECKwOFIj3iu37seL4TeJ/cbi+0vzFpEQEZimoDfYFtiouOEpBjgdLsCmmwv69qXPD33J6zemVxQtYtAlKWpsl5eFc+xXxe1YWt2Au6cepnrscgy1nkB3EWMBfjMAvSOMP9JBQFX6BG+mPgbT8J/dAb7x/ZoXYOerC/pUJbkk+7WZSmWdx13SAJ0m7mZyxOQ6QscsPI3z/xorkxKH+EInLbfphGqTe29TMuQfAV6or0fiO5qCuDul0qlM77h1OAhEmDsM3LTgGSM6yM81LquZMLBFkr8mXdIpXC3HJoF0QJ1P7f7ra3vxFQ/JsAFh5pka38Frvwu77WLTLn0tJ4UkrGJ9egSOtAsT/rXCkdigKNpXIE7KA9ldFgcLK0S6gXqEecYl8psbQJ9/n/TvUUGdTCkPW69Wdl7HUMBNL2wiM98tAZPQzizrM/dYvbsLzS0vVWWl2FLlPLoLMchIPlWVwlnj8+PTkfjM6FeOFHw5zK1XR4ln6+nB8POup8VneeVJIEckHL+GuC46/JJLy/urwZq6kbPp/cxrTOh+P0rnPfT9PwMmFsqO/6Bgb9k1MqXiL/8Wq2Gtyy53qlXm7Lq0ua9Utx5Z2FSZoHg7ITnfrD2dI7uX84fYbZ8Hh4NJWz8Pn28nI59+6e6pvu8Ohx7EavST3oisdC+/R4OsvGqT496r/yEbtY8exjdrI6u7iIOw8e8PPz82Vg+GAIAP7ZPPakZE83j8dTbxZOqzvTX5zUT8dn4+j+Wnwe0JKal/D/e70fYa7R/IrGN/1wKJ9gZWfJvVH3NX+99ujHSZ71+3D38Z5NfnBijlYsmKQxdiFnfpZCECS/VlMtYpbKRm4VfK2R/EFjoFTVaYT2zsspKlEuG6v7NwzFt9kvuLxHoMsR5qWkFelF1vuV4DlUjcNXKDA3pd6Yg8mnVzsfB6V2idaWFCyUAAv58KkSPz2xRZGX0gCXG1N7I7yAicVbcK1L3cZXKJTAdl4WHVCq55FdlQVY6/myXq/X1tG27rWxoM1l25fsgqI0nHFsSpnosrZY9p460rM4GJ8UoKpvKT58R+IHS1+tKBgc7RrxtlXE9w2xBB5Gem+ElU06o2u0ho6CXjeWrUmvMWMHJlYpliGGSDPI56Ncg8JPmyTDUohGdH+ltqoZzb9dmFXJrdxI7J+AsqNxCIzuZuO/wHrzcBowdSPobRmjbWS9Xv/v9wAAAP//Mo7AGKkJAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/d5da95c1-faaf-46c9-bf67-76f0269aebb5/2
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:50Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: 119ab8c4-8b8c-4b2b-a43c-01640d74f76a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZ1RDQ0FTYWdBd0lCQWdJVUxXd3hFVHhKeWtmbHVXUjFTamtSbGJ5bVdiMHdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNRGcwT0RFMldqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUXZLY1VXQnkwbDZqaGZKdVdsOUFtaENXY0lRRXQzXG5GYTVLOWdqeFk4TE9laVMyNVBURGNFblZwQTRPcHIzOFF0VFZjR3RXNVVrcGtmSEY5OW9EV2VFSm8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVVpyWi9GVEt5XG42WjdSQi9MV3pVT0hCdk1UQUdFd0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFOUW5zNHhadWRXUG8vRTMxUzQ3XG5tUVBZZm1neFlkV05JZ0QyTjQzRVRORkJBaUVBd2t5M2J0QjU3Mzg5UDU0bHViSkV5U2s4MVNSUEVtV0lkT0lrXG55Q2VtV2tvPVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoidG9reW8iLCJjbHVzdGVyVUlEIjoiM2YzNjUxYjYtZWM1ZS00NjFlLWJmMGQtZWZlZTRmZDI5ZjQ4IiwiaWQiOiJuYXZlLW4yaW5qMm9vbTJ4MnVxYmZ3b2tiYmZrNiIsImlzVG9rZW4iOnRydWUsInJlbmV3IjoxODAwNjE5NTQxLCJleHBpcmVzIjoxODAxMjk4OTIwfQ==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5QcllmY0RFVUtra2FOUENVZXN2eXRwSmlPd01HajBOMTZqc2E4aERBVUhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdS9HZDJrTzlSMm5lb3V5ZTlNS251cWFtN1phbHB4cDBEWjErZkVKeDVVc0xnWXFaK1dRQQpnT3N3M0xPWTNXMk8vdDFrK2h2S2hkSENnZ2k0WWZocjlnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklsRlZaMmR6Ym5SNFNtTllMVXd6Vkd4dVlVWjZORmszVlVJdFpsSXRUR0pLVWpSaWVtZE5TWGhPUlRnaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRJNU9Ea3lNQ3dpYVdGMElqb3hOems0TnpBMk9USXdMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUprWldGa1kyUXhOUzA0Wm1abUxUUXdPREl0WWpJeU9TMHlaR0UyWm1ObU5tVXpNek1pTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRiakpwYm1veWIyOXRNbmd5ZFhGaVpuZHZhMkppWm1zMklpd2lkV2xrSWpvaU4yUmxNVGMxTldNdE1XSmxZUzAwTXpBd0xXRm1ZV0l0TkRsbE9UUXdZVEl4WVRNeEluMTlMQ0p1WW1ZaU9qRTNPVGczTURZNU1qQXNJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFc0eWFXNXFNbTl2YlRKNE1uVnhZbVozYjJ0aVltWnJOaUo5Li01a3VVeEc5NzlyZE9uWjNHaEY0VFNmZzJPdDVWN3N3REp3OHJEMHFVSHJkNzVmMVVvN3VzYjB2d21leHVzcC1DOWFsX2RuVVc0VDYxTlc2eUJOcjRR
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: e8f98228-006f-4587-be9e-202ecf0a5bb6
type: Opaque
---
apiVersion: v1
data:
  key: SzVHUUFJM05KQTZDRzRYNUdaVUEyNTVEVkg=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: 853e07c7-b59b-4dfd-94c0-59143e118819
type: Opaque
---
apiVersion: v1
data:
  45b2173ecac13444.x25519: 6FCcwIRhpeTyMPoWLYInNwa/hk1+6Xsb7TzDErfj0kU=
  current: NDViMjE3M2VjYWMxMzQ0NA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:45b2173ecac13444.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: 370b43a0-59ca-42cd-a4cf-f8c94632cfee
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RSy27bOhDd38+YZSA6ekfS7qKrLgIUcNBFii5G1NAlTJEESSlwDP17QTl27DRFd9I8eB5zjjBSwAEDQncEjSNBB14q0oH1VNcPRdPWJUshWZveIo8TwewPBhKY5AAd9HWatzVPGTVcsDJtK9bnTcmaNk+FENVQtRwScOTN5Dh9J+el0dBBkTeQwI40OQxrKUuAO1p/nuRIPuBooYM8zWuW5azIntKmK5uuzJ4hAYU9KX9iPtNmoPneKuQ0kg4XHSv1t66jWb5hZ0zsXmsHSwKotQkr5u1b/BfxvZ/GOJ3nTdlXGccqfchqTHle9U3LM1FUadun1yADKTmTo+Fz4psir5uyfL5eubBmNye4HvEUJZVFUeQCi6ouq1qkbVaXfUpllZW8aAWK640XJ0Mg/Q8WSwJCalTylZyH7gdwNflAbmMsafb2w0bUuFsZbqS5H1FLQT6wF+P2jCtCPVn4uSTgLfHoYWwog0P8Pk/H14+AVr4HYM4ggXP65ks5i6z2UkcHvxgt5O4RLSQ3Wf3b0YxmAykK0cUtCrrxMDgMtDvEFrmZ3FYO9L+16hAB/7T+PfADCZxUgGWJKs+KTtxOus7p/jqQDlJIcpHWzpkpBvgq/tABX/dGtB4usHcfEO8ipckOGGh7oX2EcLD0Cf0E/IdKdwRhVrjgJopHJjU8rmd00K0HYriLSpcYAaKhR77fcoeWnk4g34xSsAr2AcO0+nxWsT1XlmX573cAAAD///pHwUtGBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/b60296c0-e8cf-4095-b284-8920fff5d59c/1
  creationTimestamp: "2026-12-31T08:48:41Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:41Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: acbac168-d993-4b13-b90b-835d920980e0
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:54Z"
  name: password
  namespace: shop
  uid: 9890437f-31a8-447d-bc5b-df847dd54cde
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:48:51Z"
  name: site
  namespace: web
  uid: 62e390fb-b21a-4f66-b604-6ccbd1aecd1a
type: Opaque
