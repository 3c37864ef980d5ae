apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOvZKbMBSF+zzGqUXBLrBGXWYTd67IkL9JcS1diAaQFEngsT1+94xYt/ec+33njsGFhRJkKbAaDQn9+tK0ujkUNZ9VUb1SWxzati5U0wzqrVFvxCUEAm8mGmchURa3tp4OEGCbguEI+fuOjcMz33J/MjbT350dzHgivyOiW4NiSKj9vJCPELC0cPS0B5oHWuf0vEKCvA9uoxkCLpjRZIEKTIn1XkpmY8gUVhaIKVDi8QqJjsPGoTOaP3s/XyGwkKWRAyQuLkwFjWyzxtkvPHPKqo4GhoB3s1E7o3+pfDxRd/neQ+TNKf9I9M2vtVXVsTr/eIfAmSLPxmbEz3781h9teav/fYUAaW2ScTZC3qH+sppYf4x9PP48Pv0PAAD//xiuORCOAQAA
  creationTimestamp: "2026-12-31T08:44:54Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-z95k8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:54Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: d3269d68-5ebc-43a9-8995-c66fc76c7ae1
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
    uid: 6779e6e6-7f8e-4093-8482-d6cbc93ae727
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SUX0/bPBTG79+PcS5fOVqSpmmbuwIDxlYGCgLUCU0n8WlqmtrGdlpK1e8+Oe0Gvdh2NWkMKVeP7fPv9+SsYaLMHB1kEYNGcMgg4WEnLdIi6GC/HyQ8mgRIFAUFptEkwajbLzgwMLQQVigJGcTBUzrtx8CApDOCLGRf1rAgsztfRMBgJqSPfqjkRFQj1G0IqxpTEmRQtvIctQUGEudkNbYHnCbY1G6n+ptTNI58BcqISvj4pSHcShKdWBBkzjTEwDqDjqoVZJCTWZDJBaeh1vUKGMxRYkUGMlgqMwuwIumzKHlENTmfKccJAQOtalG2Ma7jRNsR5suba2C+ZOffZFAlww+pG10F0XgADAq0VAvpQ1x+Ch/uo/PlgBcBMEDOhRNKWsjWUE6pnBHfFrthYBrp5ZaBTI+Pw0cRFqPLc2BgyQisIUsYcFGR9UlTU+ET9vC+efAze552N8Sig9jthkWZpJ0kTSadXjfmgyRMKInin7FTmgy6rdroyiCn9mpNaD1S+J/tYLx7ZsCV3I17s2F/mnkwVWr2N4E/uUzO+cX4YyRPr/bBV2fRqbvNi/FIx78D33aVrcGo2j+t0TohK5/It6fM966cmJNqHGRpGP7CLhvfP7r2L4S8KUsi3s5o990x0FO0PpU2FDyjtm5LNYt6g34vTHtRwqCsCeWbcGlOpSG3b1Hbaq9xJx3k4ePtrDoZroTct+ZNnsYHw+XZ52iRvoWdVBnVaMgAtd4v6iX8I9K1Ws23835hAP5Df40mqOf8cDpKLsbmeLZvgvfXYU/p7tfORWz+eRPcbf77FgAA//9Xkn2U6AgAAA==
  creationTimestamp: "2026-12-31T08:45:13Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-z6h82
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:14Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:14Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-charted-b628b0a06e-0
  uid: 4d036b6b-3a88-4d1f-aee1-ba61f4a158bd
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
    uid: f7d177a4-fd6f-49bc-b8ab-15c8ee293b9c
    version: v1
  - group: ""
    name: charted-hook
    namespace: default
    resource: configmaps
    uid: 7d12edde-4996-4e6c-824e-1965010fff30
    version: v1
  - group: ""
    name: charted
    namespace: default
    resource: secrets
    uid: d6bb8fc4-e4f2-49a5-837e-546cbda068f9
    version: v1
  - group: apps
    name: charted
    namespace: default
    resource: deployments
    uid: 43904959-d5a0-45e5-9462-ea2562b2538a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQTYvbPBSF9+/POGs52HESO9q9nZbSLwYmpF2UUq6kO57bOJKRZJdMyH8vmpmd0OE8z+Fe8RjimTJ0ozCLg0ZHbWvImKpzu3W12fau6uv1rmp2m223r91jXXdQYJ+jcIL+ecUQwzxBIxqyK5rzU4jyTFmCX536tJIAhYVjkuChsTRQOIkvsocw8jvxTvwAhcgpzNFyQYWRzWuQoODpzGmil+gvm7cfaHhaWCfJXG22tOlcs2733PV7t+1ba+raMBRClEGK2kamzO6lnmVh6BxnVkg5UubhAo0Dx4XjQRz/P03jBQpn8jRwLOYQTxUN7HOB+vc8ci4j3h4KUxjFFspHuf9RPx8dfT+OULDB59LS+PpA7fHyIR7mux4KhhKP4gtkvGs+2T+/vyz3n79BgZyTcsEEfYV9Ynti9zr3dvt1++9fAAAA///DbFr0uQEAAA==
  creationTimestamp: "2026-12-31T08:44:48Z"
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
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: 7a33babb-7d62-458d-8026-1645790df007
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
    uid: 65f2c147-8e85-4755-93c2-f0e15faac0f6
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQYvbMBCF7/0Z7yyBlch2rFtpr4EugV1oWcrEGnlFbMkrKd6GkP9e7G6vb+Z977vDxTRRgVECV29hoPdto9pzLR2dD1K3rpMdV1oyOaUPVa3auoFA4sVnHwMM9vK9tp3ewpI8Z5hfaFXb2F1TSX3eOanVvpZd1TbyYNVhv68qbnqNVwEO/yt3LJw+kYuCwMWHVehbDM4PR5q3gRyvqWcY9Fs80ZwhEGjiPNN2sOzoOpbPFAaO/OjDAIGY/OBXfp+YCtvtp/iFYUq6skAuiQoPNxicOC2cTt7y13kebxCYKNDACQYfMV0kDRzWlRi+88hlXTqRYwjMcfT9xnje6Tkf6fTx8gyxKpe1Y/D7OHU/X+j9x+X4BwJnyjz6sCKexvh2q6snq0hCgKz1xceQYe7o37i/sP0n+3i8Pr78DQAA//9HHL75wAEAAA==
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-q5d94
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: 437617b5-fab8-47f9-9e04-eaf148051756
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
    uid: 046c6a1a-0e0c-4b41-b044-ec23ffd2d476
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSlAEhS34makQJYG/VHqDEWHa/FKvrVEKiRF2zD87oXULJ06Fch6D/mdg++KzvmRInShMIuBRl4VFX8o91lR322yqiryrN7keVaaon7fmYI2eQkFz0mCOAuNMqvvfHWGAtvohQP0jysS+9c8FVA4il3o98520j/StCKCm33L0GjX80hTgIKlkcNEa2C4o3mIr1do9JLE9lBwXnpZ8K1nimzWJ1ESQ0c/s0KIniL3F2g07BP7Rgxvp2m4QGEkSz17aJycP2bUs11KnP3IA8elqKGOoTC5QdqVsSurKTxSc3reQS2L4/JH4/PL0/P+MG9NPgxQ2FPgQeyCKF521a+H+uFrEw5QIGMkirMB+or2wO2RzZ+xt5v6b8JG99aE2eT50/35/P1Sbv8WdkpfnrJv8TR3s/mHsJ+3d78DAAD//3PITs+9AgAA
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-95r4x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:08Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: 0414e82b-1956-4410-9600-2d197fd1a602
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
    uid: 1562d2c3-3d94-47dc-865f-8bee1603168f
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: 524c6beb-7c88-45b8-9591-492053c41e6d
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzc7aMBBF932Mu3akkqaFeNefLd1EpYuqi4k9CQOJbdlOEEK8+ycHtudoztwHBh9nytA7hUUsNNrhc0N921bE/ZeqsXVdtbuaq/3hQMwtcW2/QiHyKkm8g0Zd9fu0H6DALkfhBP3vgZXj2687KFzFlfpP7wYZjxS2RPJLNAwNs+GZQoKCo5lToE1YHmiZ8ptC40xTZgsFH2WUkjeR6YUcZVkZOseFFVKOlHm8Q6PjuHLsxPL3EKY7FGZyNHKExs3Ha0Uju/LEu188cS6POhoYCsFPYrbGqW5COlJ3+3uCKotzudG4NLX8WOjwzfwuoqfEk7iSuPyJt9Ecm8DzAgWyVrJ4l6AfMGc2V7avsc/n/+enjwAAAP//2wsa84wBAAA=
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-b7s7f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: 9f04ab99-aeb3-4d22-912e-788aee9ae2d5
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
    uid: ccd26366-5be1-49de-bdf9-e0fa80982ee4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwc7TMBCE7zzGnG3pT9IG4htQwaUVEpHKAXFY4k1q4tiu7aSqqr47Sv5eZ3a/+R7ofZwoQxUCs9FQqKqPuqzqT7Lsm0rutC5kU+5quW+ajrlmvX+rIRB5Mcl4B4VCXu11dBBgl6PhBPX7gYXjq18KCIzGrfSv3vVmOFHYEMnPsWModFs8UUgQcDRxCrQVmnuabX6lULAUB5ZvEPDRDGbld5Eps95uslkYKseZBVKOlHm4Q6HluHBsjebPIdg7BCZyNHCEws3HUdLAbl3x7sCW87rUUs8QCN6abmOcy11IJ2pvv84Qq3JefxTkv/mb1/ZwzPQTAn8psTVuRYTr4b7Y78cvl+oHBEhrk413CeqB7sLdyPpd9vn88/zwPwAA//9e3L6DjQEAAA==
  creationTimestamp: "2026-12-31T08:45:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-qlqkn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:12Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:12Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: 337d2368-2f93-4dd1-9246-599cee6ed506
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
    uid: 77c94af9-22cc-4250-a562-274151a7cba0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQY/aMBQE4Ht/xpwdKQmUtL6hVuoFTmlpq9UeHvZL1kpiG9sJYhH/feUs1zf2N3NH58JECbISmI2GRL3ZNRVVZfFVl9tiqza74swNF7XuvtM3dW42VQOBwIuJxllIVMVlvAwWAmxTMBwhX+5YODzzpYLAYGzWfzjbmf5IfiWim4NiSKj1PJGPELA0cfS0Bpo7msf0vEJipNBzkUUXTG+yrwJTYr2+SWZhyBRmFogpUOL+BomWw8KhNZr33o83CExkqecAiasLQ0E929zi7E8eOeWmljqGgHejUatxqrc+Hqm9/j1B5Mkp/5FYGj+36nCgf+8lBM4UeTQ2E7/3+z+HlPryV/0fAqS1ScbZCHmHemM1sP4c+3i8Pr58BAAA//+UZ39cjQEAAA==
  creationTimestamp: "2026-12-31T08:45:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-qlqkn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:12Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 23671a10-5d04-4c36-be7e-2df9a8cb7317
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
    uid: 7118a9d3-9de7-43e7-8967-f1ef9043bdfc
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPwW7bMBBE7/2MOVNA5NgJzFubHlIUQQ8CVARFDxtxqW4skcSSUuAa/veCqq8z5Ju3F/ioMxXY1mARB4u7Y+se97uH5nD/4Jr9gY8NHfnQvB123g/+fte2DAPlVbLEAIu2+ZtVCww4FBXOsL8uWFlv/drC4CSh0p9i8DK+UNoQOS46MCyGLZ4pZRgEmjkn2grHnpap3FJYTEyrhBEGUWWUyh+UqbDb3hRZGbbowga5KBUez7DoWFfWThx/Tmk6w2CmQCMrLD6inhoaOdSVGL7yxKUudeTroSlOMmyMfrdP+YW6j589TFUu9Y/FK315lvfv5/61r/pvlHmSUBHP+3f/ePdNf6SnGQbknBSJIcNeMPzh4cTuv+z1+vv66V8AAAD//9PAysSNAQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-zsrrt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 091d7426-536d-45e9-a9e5-b52ffcf3211e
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
    uid: 55ad8308-d0c1-4e03-b281-5283a07aa8b1
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQY/TMBSE7/yMOTvStk2b4huwhxXVSlSRwgJC6DV+CaaJ7dpO2qjqf0cOe+kBceY6T/5m/F3RWN9ThFwIDFpBQhVvc96s8+zADw9ZXvA62x6W22zTrFbFdrPO87yAgOdRB20NJBZZcbq4CwTYRK85QH67YmT/eh8XEDhqk+gfrGl0+0xuRgQ7+JohUc9xTy5AwFDPwdF8UNzQ0MXXFBKOhsAKAtbrVid87ZniHBmKemTI6AcWCNFT5HaCRMl+ZF9qxe+c6yYI9GSoZQ+Js/XHjFo2qcSaR+44pqKSGoaAs52uZ0a1zF14pvL8uYJIi2N6IzFUX/jp02m01df00QMF7rRJiOnl46mxfTnZx9RJSumorQmQV9Q/uT6y+jP2dhN/E1Zy7Tne2wpz9h+q2lXnp8vyRe3e/4j3qvan/Ur92vvzzsd/qPp+e/M7AAD//7Fbov+3AgAA
  creationTimestamp: "2026-12-31T08:44:40Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-7qxpx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: d794e654-be00-47e5-8b28-6f3378654447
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
    uid: 9b81fc04-1a5e-46c4-a75d-4f0116f53a06
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: 6e8a7c83-bb4f-4964-a8b1-f2ad6403c491
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRXW/TMBSG7/kZ77UjLW2SLb4btAUxKB9tQQxxcZKcpKaJbdlOxpj631GqMVYuKoG0O+vYfs95nnOH2riOAmQs0KsKEmleZjwtOEriPI+S+HwS5WnKEdV5XGdZllCSQ4B1cIo95Nc7DOy8MhoSQwyBndJj0Auja9W8JQsBx970rmRIlIdyR9ZDQFPH3tLhouKa+jbcVyFhW1I62pLfcgUB41SjxialYwqHkg+OAje3kFixG9itVMWX1ra3EOhIU8MOEjfG7SJqWI/hRs+45TA2uD8IWNOqckzZvv4QflzSWX02mUCMs4bxl8Tsupyb69XPqy5/CYGCPLdKjyFLk85fLfrZVjc77MUT2+htRYeRT9vY/H72PxLWzZUt07yY6+7LkYTn9ruuhln8flHxsYSN3tRT9dlY+2l9QsLyAfBIwgO3/4PbKl8Y/RjUFH7c8V+kH5mqd/pfF35DA0NGkzg5Ty6mWXLxCD8Lb+bZZr3sFn2P/bf9s18BAAD//4oPJHclAwAA
  creationTimestamp: "2026-12-31T08:44:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 59c6e3be-4199-4172-955e-af91f6664a49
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
    uid: 8baeea2f-fa24-415b-b6f9-2515c31d4157
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: 5694e498-85f2-467d-8566-b7aa768acee1
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: be8717f0-b9eb-4ab7-825d-8b803061069d
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW5OiOBQA4Pf9FVaeoVZQvPBma2t3M961b1tbViAHjEiISUBxqv/7Fkxv7+DuzHR3VY+zj0ZyOR8nOeEz8mMRYYVsQ0MJJchGxG+4Dd8A3TfA0+tgNfWWQQy9QVyjWjcMTFyCNCQgpZLGDNnI1OspM/NGLhIGBNmf0T4WIbJRo12zPAuqOqnXLb3uVUFvE6Olg+e1odZum36jjTQUAAOBVTGcqaEIpMQBIBs5wFWlGzOfBkPMKwR8nGzV7wK2gCUQu0KVrPB4S72sQmVFxZUQgFeoQk8aAqYEBYnsPz6jFMTzalMDaSikLI/1ZeQiIBknwstn9YrmCHOJNMRwBJLj4o/n+Z9bkY0wibmCPPRY0ICyUhPDiqaAbCUS0JBUAisIMmSjOYgUxJwS6HC+zZCGIsxwAALZBZyOA2D5LDHrwRZUPtMc+5ALF7Hmv2/NOpdDPN/f3SItX7LK+9hoUHP6zka1yKo1QRpysYQtZcVi2zPYBiLdX95YSEOYEJqTy/x9eWvwwvzV5Yt9etI+TMyL9XjPfi0yx1h2jm4ym64HhzLZYbmeTPpxuyoW+HxkArACPWZF3C9qX5q/q9YtHhmzd4JJc5hg0uL6bLEqgU2sjen3MIsmV7syGK/xjbGaX9QzOkIfaBICV2/EeE8KOQD8a5HH/tIamDIR6jAsiYSfQnLDa8d4OR+VRTq3zaDZ7HevNyN2thSKQATwRq/hc59X580e5+MYX3ENVX/dnaS7+pAOSlxjf2nsBskdOxwfy1zHSxyJ+aA39qrqbFwCeCzUv3Zc7Mo8h76rNiu6vnrLnSYY7wedfuqsPHbMyjBg6F4y6O4XanT5kTurCFHokhLQ8fNG+ehtdnrwNLl742+mo0fjulPKm9rNIhlnzf1Rjh9O8qbrTJari+bV1Sw6W97INRbl0vYPmMAsLHbHeWrczDgyuhqTRmSpsly96+wP09YDO5rrs8kpHALT4xTEGdLt2xeD65FV41ZPd8hlGa1/vJe7zCJdpxqcD20tAPQ9zvT3nO+LvPcdzt58zr+4+Q9wH4fW2GSyUXLrPGSrAR00Ycc6ZbftxjXN6eT6tpOMzuaWcILVW7mWf3d6u1ObJ/tP63sRNXtuycm9qGZdDPcPk8a07PQ4z4YX13etvmutfuwUiDjh+UWaF8H/N1sP+DbOoi+r/cqNvLT/fxPuakDDzUM0dKrhyX0CRtEm2c0zNZi+4qPnZ0H+7Ax09HAxvr9dyd6FX77JOxNztlqnU2ifwGXdXc/dNvqLQzd9PZyLlbf+ptxN7JbJNrH7QyufMirX3yqr5ykMGTENYmJVX9GLk8JAwtZkx/HsRuWDvyw+P7YiXsxzTkyRMEZZoBstq21VW24V/0pfUX70GO/mneG+/Wl5UjfuRo2M1WGeCf8HgH8+/fZXAAAA///Oi+aT1xIAAA==
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-4vn2d
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:49Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: df6b6f1e-f1ec-4e57-81d1-6db10411adbd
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
    uid: 9f528e9d-74d5-4c07-8968-225ed866c59b
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: 9a2607b5-e937-43a3-85ce-56a251f4ec1c
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: c65e9131-c60c-4055-a3e3-a7e6df298f7e
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: fb3f4e0a-cca6-4681-b1e2-e80fd23fd3ba
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: 5100a651-1920-4f69-a7f5-bc02515a05c7
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: 8b90a978-895e-4c9d-bd9d-2c73bab8a066
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: fae287de-edf2-4b4d-8321-e67beb400f77
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: cd99ebdf-d346-44c2-bb57-903fadc69434
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: aea9d3b6-2b4a-4caa-98f3-3c45e73c89d1
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: d13f3b89-544f-4bf0-b312-cea5a77354da
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: 3a0252b6-02a1-484c-9a99-dabcc25e30f5
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 14c7403c-bc26-4779-af95-dc7e880133d7
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: 2280834b-83ec-49eb-9552-5f6ede3db566
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: a4fcf33e-f3ac-47dc-bf67-d3897429f3a6
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOMQ/TMBBGd37GNztS05q2eCuwMJQKgooQYrjal2CS2MZ2Uqqq/x057fpO9953R+vjSBmqFpisgcJbLS8XuXpXrcnUldzV+4r0pq529UqS3m+3UkoIRJ5tst5BYVM50wUHAXY5Wk5QP++YOb7ucw2B3rpi/+Bda7sjhUWR/BQ1Q0EveKSQIOBo5BRoORhuaRryi0IhRD/6zAYCPtrOloCOTE/kKNuZoXKcWCDlSJm7GxQajjPHxho+hDDcIDCSo44jFK4+9hV17ErGu488cC6phlqGQPCD1YvjvJYhHam5fj9DlM25/Ci8N593Pw7D19C1XyBwocSDdUXR/5n+nk7Xf98On4qcjLHZepeg7tC/WfdsnmMfj1+PN/8DAAD//y8PYNCOAQAA
  creationTimestamp: "2026-12-31T08:45:00Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-ndgpn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:00Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:04Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: 5c4bb409-2ad1-4718-ac31-7104ac866444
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
    uid: 4f720521-298e-4598-949e-7002ff8f5365
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQavUMBSF9/6Ms07A1kzHZicKOuggUhgFcXGb3Na8tklJ0g7DMP/90b7ZnnPv9507uhAnytCFwOIsNKhSbaneV7Iti0KqkipZq1LJqi3MgW1dH8sjBCKvLrngofFBrqpWBwiwz9Fxgv57x8rx2a8FBAbnN/rn4DvXn2neESks0TA0zB5PNCcIeJo4zbQXljtaxvxMoRHDOLKVLZkBAiG63m0OE5ky2/0uu5Whc1xYIOVImfsbNBqOK8fGWf40z+MNAhN56jlC4xriIKlnv5mC/8Ij583WUMcQmMPozM64lGpOZ2quvy8Q2+y8/WgMf7rv39z55TJ0EwRaSjw6vyFOH8OvH8VPWX+VJwiQtS674BP0HeY/m4Ht29jH49/j3WsAAAD//1hVg3WRAQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-v4945
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: a64b2406-b211-42a6-9424-6b1c5ed99727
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
    uid: 7388b216-49ea-4b02-994c-0b889ffc936a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwY7aMBiE732MOTtSkkIA3xBVT+UUiaqqVuiP/SdYJLaxnSAW8e6rZLl+o/lmnmhdGChBFgKj0ZCodFE2qtpkZaObbNVu1hnluyL7mVNJmy2rar2FQODJROMsJIqsqm69ggDbFAxHyP9PTBze+VRA4GrsbD8425ruSH5RRDcGxZBQCx7IRwhYGjh6WgLNLY19elNIxAsFzRoCLpjOzH4VmNKCLCUzMWQKIwvEFChx94BEzWHiUBvNe+/7BwQGstRxgMTdhWtGHdt5xdlf3HOal2pqGQLe9UYtjlO58vFI9f3vCWK+nOaOhJ/4nOddftu3Nwg0FLk3dlb8ieP5/nv3L/88OAiQ1iYZZyPkE+rC6sr6++zr9fH68RUAAP//ptsx740BAAA=
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-66qlc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 6d12bc67-2bdb-4f75-a091-30a2a78ec658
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
    uid: abb000d6-1e9f-4082-a735-3fac8e89afee
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zT32/aMBAH8Pf9GffsSORHachbWzQ0oGVrBmyapulILsGF2J5twgLif58cKlSkbUx7qPaYs/3N+aPzHgqpK7SQ+Aw2PIcEgm6QZVmE3jX5sRf1OrG3WMRdb3FFfpCHYdTxC2CgqeaGSwEJRF6uxdMOGJCwmpOB5MseatLP67UPDFZcuPQ7KQpe3qNqI4zc6IwggawtV6gMMBBYkVHYLpilVM8l90XWclG6TVLzkrv0TBNayttNltcEidUbYmCsRktlAwmkpGvSKc/pRql1AwwqFFiShgS2Uq88LElYFyr6tCbrfpViQcBAyTXP2oxZEClzj+l2PgPmGrbuTALDx6DeTdHkzXAEDBZoaM2FixjVd/Vb5cmijDNggHnOLZfCQLKHbEnZivJjs4cD+53Xw8nizOtEZF7gHKleCWaLLtEL/Og6isNuFP+N1edmx0cD+25H1fTc6jadeO9DTwT22+xfrVLKNNlzKNPW/jxVCo3ZSp3/T1NV/7DT26fHD9/7xfhcSo7vup1+EFMw/3hZqtRyoyABVO3T+jVcn9RaNtWx2xd4+al+4Vm+6uRdxltu6+tpGtzgdKzP8eamGT4MPg0mE18f72pRuyNXPQy6PeyEYQ8Ri+KC7NfDm58BAAD//9YOxg47BQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-drnjz
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: 262ccc4a-7e18-4908-bb86-b5e12d33401f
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
    uid: 178480d4-9734-4c01-84bb-9a58cce05294
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: 51459a18-1cbe-4c46-a717-84b67a3ef58d
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: 55896ce9-f393-4026-a572-ef89acf0c743
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: 9abaddf4-49cd-4eb1-99fe-75ef42d7aa81
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsW7cMBBE+3zG1BQg+RRYZhc4RYq4EmAjCVKsySW9kEQSJCXhcLh/D6S4ndl9b25wMS9UoTuFVSw0Hge+9EN7aejduqanoW2eXNs23dAP9tIOxlgHhcybFIkBGl3zddsfdihwqFm4QP+5YeP82W8dFCYJB/05Bif+hdKJKHHNhqFhznihVKAQaOGS6CwsO1rn+plCo3xkCZMED4WYxcthMJmpsj2vqmwMXfPKCqVmquyv0Bg5b5xHsfwtpfkKhYUCec7Q2GOeGvIcDk8M33nmerhGcgyFFGcxJ+P1oU/lhcb97RXqGF2PH40p/7g+pefRvrlfUHinwrOEA/HTF/M7+u6SHiMUyFqpEkOBvsF8sJnY/h97v/+9f/kXAAD//+vmFDSPAQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5vw2w
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: 78e34803-abdf-4a80-9f00-1848d308ccdf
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
    uid: 242439be-54df-410b-9b5e-c286bb30a991
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQT2sbMRDF7/0Y76yFrh3bXd2KQ0Mh6R8WUkopYSLNbqbelYSkXeMaf/eibXrIofTco95ofm/4ndH5OFKGrhUmsdCwO27W3RtT1c16XV1tttuKVquuqu1ua7qGDdMGCpFnSeIdNOrqOI72CAV2OQon6G9nzByf53MNhYO4Qt9710l/R2FBJD9Fw9AwSzxSSFBwNHIKtAyO/PicQCNJZij4KL0UsIlMmS0UMjtyGTrHicv3LDP/eaUcKXN/gkbLcebYiuW3IQwnKIzkqOdYmnw8VNSzy6XCXfPAuZS21JXS4AcxC+N+dRXSHbXHL/dQ5fJcdjSmpv70Yz3c7rv376DwSIkHcQXhbn9e37Q3X4fKfIACWStZvEvQZ5gnNge2v4+9XNTfxLVsIueX1tKS/cfKVrOcvN/sXn9+ml4q27aGH/bhoWH++A9l3y+vfgUAAP//TtdbMccCAAA=
  creationTimestamp: "2026-12-31T08:44:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-wmmdw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: d7e93f8c-1933-4566-a22f-1d76cf9ecea5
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
    uid: c4f398ab-f346-40f9-94cf-d06f5592c725
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: e4ede1f0-a136-438a-bc54-de261cdd8e38
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQY/TMBSE7/yMOTtSmjYi6xu7XED0gCItKyGEXu2X8GhiG9tJVVX978ihHN/Mm2/mhsHHmTL0TmERC41d3bYtN0NV18O+Otiaqqd9Z6q67k7dqbGG6gYKkVdJ4l1JVN3T78sBCuxyFE7Q329YOT78dQeFs7hCf/FukPFIYUMkv0TD0DCbPFNIUHA0cwq0GRTkoUAjSWYo+CijFLCJTJktFDI7chk6x4XLe5aV/18pR8o8XqHRc1w59mL5QwjTFQozORo5QuPi47mikV0uFe4jT5xLaU9DKQ1+ErMxXptDSEfqL99eocryXDIaL/HrW3iLx5/PywKFEyWexBXEF/Pp+ud5z+/Xzy0UyFrJ4l2CvsH8YnNm+2/s/f7j/u5vAAAA//+fnXjPlAEAAA==
  creationTimestamp: "2026-12-31T08:44:48Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-89jw4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: 10555e2f-00f3-4d0a-938c-008b8b2dca02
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
    uid: f2c82900-2426-4033-8aae-71cc539aadf9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOz8rbMBAE8HsfY84yxInTxrqVttDSBgqG9B89bKyVs7UtGUl2GkLe/UP+ct2RfjN3WB9GStClwiwGGluy57qkt0V14E1R1YdtUZf7qrCHutwZsrvNux0UAi8SxTtolIXbt/8uUGCXgnCE/nPHwuGZLyUUenFZ/+Cdle5I00pEP4eWodGu55GmCAVHI8eJ1sCwpXlIzys0oqdeXAcFH6ST7LeBKbFZ3yRZGDqFmRViCpS4u0Gj4bBwaMTw+2kablAYyVHHARpXH/qCOna5xbuPPHDKTQ1ZhsLkB2lX47Stpnik5vrjBJUnp/xH4/u3L7H+b7twk19QOFPkQVwmPqfq9/7n5tN1/ppxMkaSeBeh72gv3PZsXsc+Hn8fb14CAAD//zjMFSCNAQAA
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-n5cjh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: 2afb91a6-48e0-4982-9154-f8913daf3073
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
    uid: 6ab90465-753d-433e-8c98-2a523091dbef
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSX2vbMBTF3/cxzrMMiZc0id5KMzbYOgbuPzrGuJGuXc22pEqygxvy3YfdMtax0ue+nmv/zuGHDihdaClBzgU6oyGxWeW00RuVneyWZbagNWeUs86WSlPJi3K10GsIBO5NNM5CYp7t6tXuHgJsUzAcIb8f0HN4uvdzCNTGjvQzZ0tTnZOfENF1QTEk1BS35CMELLUcPU0HzSV1TXpKIRGTCwwBF0xlRroKTIn19EUyPUOm0LFATIESVwMkCg49h8JoPvW+GSDQkqWKAyT2LtQZVWzHDme33HAaewoqxxrvGqMmxlW+8PGciv31FcQ4OI3/SHwl705/vf8yq80tBHYUuTF2RITMqrNitv25zGcQIK1NMs5GyAPUHaua9ePY41G85KtgFTg9lxWn7O2ZWvLDh2a+ZLvO989NdfqmvctPZhdN9vF1U1VwnYcE+em5/F/cln3jhvZx7V/y9J/87QnsPhW3w+XNZTms/xF4X+w+P/jZt8X6+uIVgT+O734HAAD//1+XHLL2AwAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-bk7bq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: 972a9d9c-6b5f-4a8e-a2ed-5cdafe4f74d8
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
    uid: da225d0d-e514-4f34-9273-ec7e42fa5490
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: 8c4ae7f7-09f6-42d3-a23b-17645969f699
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: 962b4551-a8cf-4f40-87ca-c35d5898d34c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPwWrrMBBF9+8z7lqGZye2E23bQqFkU1JKKaWMrbEqYktCUhI3If9eZLIbzuWemblicGGiBFkKHI2CRLupy6qptkXZNXWxVqum6Jrqf6G6dU1tuWqrYQMBtikYjpCfV5w4ROMsJE4lBA7GZtGDs4PRO/IQCBzdMfQMiX7BE/kIAUsTR09LoHig45juFBIxBbKKFQRcMNrkBX1gSgvKaWL9C4k3rygxBCaypDlA4uzCoSDNNvucfeSRU3beBwHvRtPn8l6/+L7edk92+oDI56XckvhpXXV53Zj9Zf6GQEeRR2OXF9r5dB6eq/fdecbt6/bvLwAA//8xn4mURwEAAA==
  creationTimestamp: "2026-12-31T08:44:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 78512629-1b65-4d36-b620-db45a71372f8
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
    uid: 77f12eb6-906e-49b4-aaf2-c91a3dfa80be
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzarbMBSE932MWctQxw6ptSu9ULhwF8UhTSldnEjHzqltyUiyQwh59yI32/n5Zh7ofJgoQZcKi1hoNIaNrawprG3qot7tL8WXsioLYw/7atdxSYcSCoFXieIdNMqi3rvrAAV2KQhH6N8PrBxe/przg7hM/+ZdJ/0HzRsi+iUYhobZ5InmCAVHE8eZNsNyR8uYXio0Eg3ieij4IL1kvAlMie0WSbIydAoLK8QUKHF/h0bLYeXQiuWv8zzeoTCRo54DNG4+DAX17PKId288cspDLXUMhdmPYjbGaVfP8YPa288TVH6cckfj8oNu7+fmLM39MxQuFHkUlxG/vr/7v9VyfDscayiQtZLEuwj9gLmyGdj+P/t8/nl++hcAAP//GGRX04wBAAA=
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-45nhk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: 9cecd3dc-dd94-425b-8131-cd7532fe1a71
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
    uid: a593eb2c-6d70-4fa3-b48b-3f16af3a0973
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSQW/aMBTA8fs+xjs7iISQJr5BmQSduqlloodpmpz4EZ5i7NQ2oSniu0+GcuAwcZmmHZOn98/TTznA2tit8MBjBjuSwCGVd1lcYhJVQ6yitBgOoxLLLBLJKM1GyahI8gwYWOzIkdHAIY4y9753wAC1t4QO+I8DdGg/5l0MDBrSof5VbNG1osJTwpmdrRA46MvrUAkPwEG0BAyMpZpCpbIoPMrT3FOHwL3dIQPnrfBY98BhibZDuySJk7ZVPTDYCi1qtMBhb2wTiRq1D1E9Q4U+fGUp1uGWvQjFKInTuzQfZWnOoDWKqlN2laStexTL/csKGFRG+5DhMMxz9Zy6Zu5luLsUDhXpUC0WX9almm1eHpqwIqQkT0Y74AeoNlg1KM/3H4/sL1DtsfzPqVQ3n/4qerWYtItrqnj60Mx0V3x7HHe3qWprdi1wsKWoBmLnN8bSuwgLgyZ3AzLA/sD5bBROSUvS9TWoNQrL8+BCema//IIfyBJbZXq0/076Nmvx9HTfvX4erybzt2vWmf5O4xndF6/92w3Wn8dPvwMAAP//uqUu2ggEAAA=
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-6szws
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: 4d761be2-c0ec-4900-beb6-a23463239286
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
    uid: 300166bd-0586-4ed4-8484-09c740cddf97
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: 34a545eb-9f3a-4370-8f79-2c8b47edd7d2
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: f29e7a9a-3eed-4956-993b-449068b549a1
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8SSTY/TMBCG7/yMOTtS0236kdsqlLJaSlmC2i4IrabxOLGa2FnbSUmr/nfk7oKUA+IEvb5jP/Pq0ZxAaFOhgzhk0EgOMVC2G+B0FAU7IbJgNJ5mwW6GFIzxRmShoNnsJgQGhlpppVYQQxhEPIpmwICUM5IsxN9O0JJ5nbf+/V4qT0+0EjJfYn1BWN2YjCCG7BJXWFtgoLAiW+NlwElgU7rX1AdGCkccGGgjc+n5mSF8iRQ62RLEzjTEwDqDjvIOYkjJtGRSyem2rssOGFSoMCcDMRy02QeYk/JbtHpLJTm/KUVBwKDWpcw84/lxeBR21poySYD5ys7/icFUk+3+iQddsvD1d2iplMoj7ux6npdl8enr8QgMkHPppFYW4hNkBWV74i9lz2f2z4wVVP5HXUIbyo1uFP/F/S0wXQ9HtV1ietisewK78Wj+YHfhuptgX2B6GK86FS1UtXy+mkCZK22uc3KLYrtRy61O1quescP9l8ngbvD+ttt87BujoinmH97N9Xyhr2bMFngdYX88sc/hUcmnFR9XkesLGyX3hx8P00d1HBZ/Efb9/OZnAAAA///XC1JfMQUAAA==
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-5d559
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:50Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: ecb0a845-bffc-468c-b9ae-6a3fc1fe9931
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
    uid: 696b7e56-cbb3-453a-b824-52b15b8a664c
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: 39beb45c-848c-4928-8653-1efa8d2a0a71
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: a639d11a-2669-48e6-9381-762a4cea663c
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: cd99ebdf-d346-44c2-bb57-903fadc69434
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQQWvrMBCE7+9nzFkG28+JX3R7tLSUkkIwTWlLD2t57aixJSPJDiHkvxe5Oe7M7rfDXNBaN1CAzAQm3UDiX7kqVKHyRNVlnRRpXieb1SZNKE//lqRqLtMcAo5n7bU1kMiS4bAqviHAJjjNHvLzgpndzZ8zCBy1ifQ7a1rdbWlcEN5OTjEk1CIPNHoIGBrYj7QYDbc09eGmQsLrnk2crdOdjnjlmAI3y0rQM0MGN7GAD44Cd2dIVOxmdpVu+P849mcIDGSoYweJk3XHhLob1NxzzyE+qqhlCIy212ph7PNi9FuqTm97iJg4xBuJ/sW0D9ljtV4nzxCoyXOvTUTUT34+lbv3149drIyaRgdtjYe8QB1YHbn5DXu9fl3//AQAAP//gptPbowBAAA=
  creationTimestamp: "2026-12-31T08:44:40Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-mh54j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 8754c4c2-cb7b-402b-9590-a2037acbe702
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
    uid: af351f71-2ca8-47cc-8864-407f79934312
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzQMQ/aMBAF4L0/482OhEOgwVtFh1aCdohE1VYdDucIJxI7tU0oQvz3yoH1Pfnz0z1w8mGgBKMVrtLCYKOXi2pFi2JNpItq81EXdVUei4W1VdnqdVlvaigEniSKdzDQxS3GOECBXQrCEeb3AxOHdz9pKFzEZX3r3Um6PY0zEf01WIaBneOBxggFRwPHkeail3j07h3C4Ex94hYKPkgnWbeB6RU5SjIxTApXVogpUOLuDoOGw8ShkZY/jWN/h8JAjjoOMLj5cCmoY5cy6j5zzyl/1NCJoTD6XuxsHMpqjHtqbj8OUHlwym8Mll+X22+/fv7d6ZjvcqTIvbhM7ML3VfLyb3+vv0CB2laSeBdhHrBnthduX2Ofzz/PD/8DAAD///U1wyCLAQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-wsssm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 913045a0-6aa1-4971-842b-0cc42d162898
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
    uid: 60fba22e-c38e-475e-9885-bfca9b727d27
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOz26zMBAE8Pv3GHM2UvgCIfGtSm9tTkip2qqqFrxQF7Cp7ZB/yrtXprnOaH87VzTWDRQgU4GDVpDIqcryVbVMmmJRJxkvq2ST8TpZrTerSuVpkfMCAo4n7bU1kEiTbii+TxBgE5xmD/l+xcTu3k8pBDptor61ptHtjsaZ8PbgaoZEPccDjR4Chgb2I81Fr31lzT2ExGAnVhCwTrc64rVjCnNkKOiJIYM7sIAPjgK3Z0iU7CZ2pVb8MI79GQIDGWrZQeJoXZdQyyZE1DxyzyH+KalhCIy21/Vs7P9no99ReXzZQ8S9Id5ImHR5Ud35bftzsRCoyHOvTSSeitf+8zI9n0IScVJKB22Nh7yi/uK6Y/U39nb7uP37DQAA//9Itx/sigEAAA==
  creationTimestamp: "2026-12-31T08:44:55Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-km7jx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: 5ab456b3-f70c-4e3b-94e8-6896bd5175e0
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
    uid: 29928b58-56c4-4572-841f-4c7a1a41158f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOUU/CMBQF4Hd/xnnuEieTQN8UJdGEF0eAxPhw293NytY2bRki4b+bDV7Pyf3uOaN2oaMEmQscTAUJque1mmuVqcmUsiLnx2w+md1nORVqVtR5pUhDIHBvonEWEkWW/n7UFAJsUzAcIT/P6Dnc+j6HwN7YQV84W5tmRX4kojsEzZDQY9yRjxCw1HH0NBaticrZWwgJH1znElcQcME0ZvB1YLpGlpLpGTKFAwvEFChxc4JEyaHnUJqKn7xvTxDoyFLDARJHF/YZNWzTgNoXbjkNr0qqGQLetUaPxuah8HFF5XG7gRgmp+FGYrl9f10/T9fN7m0HAUWRW2MHYvlxin72GxfLbAIBqiqTjLMR8gz9zXrP1XXs5fJ1ufsPAAD//3F4SM+NAQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-tzjb6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:05Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: af9fb9cb-b36a-41e5-9380-1a4b84f1dbac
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
    uid: 419dc343-9a23-4e0b-8cfa-b9f934381179
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQYvbMBQE4Ht/xpxlqFvHSXQrKSUUwh4MWdhlWZ6lF0exLdmS7BBC/vsib25iBn1v7jg531OEzAUmoyGxZVpt1jVleblZZcXv9TrbpldZ1KxyvS30Tw0Bz7MJxllI5FlZjp2CANvoDQfI9ztm9s9+ziHQGpv0nbMn0xxoWIjgJq8YEmqJexoCBCz1HAZais6E2tlnCIlwJq85DXDeNCbxyjPFJbIUzcyQ0U8sEKKnyM0NEhX7mX1lNP8Zhu4GgZ4sNewhcXW+zahhGxNq/3LHMV2q6MQQGFxn1GIcfxVDOFB1fT1CpMUx/ZGoLmEeN/v25XP/DwI1Be6MTcTO0v/LeHgrp3EPAdLaRONsgLxDnVm1rL/HPh4fjx9fAQAA//9FznkcjAEAAA==
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-66qlc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 9ea587ba-1685-4377-9685-64bec1d94d0d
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
    uid: 9695a3a8-9469-41c8-9cbb-6bd27dcd2219
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSQWvbPhgG8Pv/Y7xnGf52nKTTLcxZRl3vUKdNydjhtf3GU21LqiQ7zUK++5BTRgODwmCDXh/Zjx5+6Ag7ZTp0wEMGvaiAQxlVZRzPJsE8+hAH8QQxuMI5BhRP47AqptEEQ2BgaBBWKAkcwqBo5sUTMCDpjCAL/OsRBjIv54P/vhHSt39UcifqDPVYYVVvSvKXjnGH2gIDiR1ZjeNBK2yh5EsIHFQnnKMKGCgjauHrS0N4jiQ6MRBwZ3piYJ1BR/UBOORkBjK5qGihdXsABh1KrMkAh70yTYA1SedLZUItOX9TSuRHatWK0ndsP91NV5HtjXvOgPnFzv/Dod/Y2/8pvIvMjQAGBVpqhRzHh8tBX89Xw8NtCgywqoQTSlrgRyi/U9lQdR57OrG/BWadMvQPuHLc0Wuu/D6Ktc0w32/uL7iaBhf26Vo17Zf2kmvWZ/ZztN3e6CL5U66cSkPu0sqO2buDel6Ga5FkSf+wDy6hOieb/DFdPdbB4m2o2qheAwfU42P5vVtCulWH7rz2lV31K393fssA9SzIs/THVXfpl6zXG7OqV2m6rd/w+3b672cAAAD//5pyyQgkBQAA
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-bk7bq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: c2dc4463-7294-43aa-8a7a-e4541db523a1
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
    uid: 4ee609fd-1f94-4b2a-9c43-d8475b3b349e
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: 4b584b64-467c-4615-856f-a37c23843f40
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 1b836ddd-92bc-41bd-bbe7-b9b2ea827bcc
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: b58ef6f1-01e1-401d-b4b7-5dcdd133e995
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: zone
  uid: 43244194-629f-41ff-afbb-c7579801e304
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
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: site
  namespace: api
  uid: f2c82900-2426-4033-8aae-71cc539aadf9
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: adopted
  namespace: default
  uid: 9f528e9d-74d5-4c07-8968-225ed866c59b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T08:44:54Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:54Z"
  name: approval
  namespace: default
  uid: 6779e6e6-7f8e-4093-8482-d6cbc93ae727
---
apiVersion: v1
data:
  checksum: 753447416e4de3b08710c5c70f1afb6e6ea266d8ec183dd2abfead1dd7416eb1
  found: Namespace
  number: "2"
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: charted
    nave.dev/sensitive: '["/data/checksum"]'
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:checksum":{},"f:found":{},"f:number":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{},"f:nave.dev/sensitive":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:14Z"
  name: charted
  namespace: default
  uid: f7d177a4-fd6f-49bc-b8ab-15c8ee293b9c
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade,post-rollback
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:45:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:14Z"
  name: charted-hook
  namespace: default
  uid: 7d12edde-4996-4e6c-824e-1965010fff30
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: 9a2607b5-e937-43a3-85ce-56a251f4ec1c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: create-only
  namespace: default
  uid: c65e9131-c60c-4055-a3e3-a7e6df298f7e
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:50Z"
  name: drifted
  namespace: default
  uid: 696b7e56-cbb3-453a-b824-52b15b8a664c
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:06Z"
  name: failing
  namespace: default
  uid: 046c6a1a-0e0c-4b41-b044-ec23ffd2d476
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: giving
  namespace: default
  uid: 1562d2c3-3d94-47dc-865f-8bee1603168f
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: halted
  namespace: default
  uid: ccd26366-5be1-49de-bdf9-e0fa80982ee4
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:50Z"
  name: held
  namespace: default
  uid: 39beb45c-848c-4928-8653-1efa8d2a0a71
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:50Z"
  name: ignored
  namespace: default
  uid: a639d11a-2669-48e6-9381-762a4cea663c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: kept
  namespace: default
  uid: fb3f4e0a-cca6-4681-b1e2-e80fd23fd3ba
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:11Z"
  name: large-0
  namespace: default
  uid: 77c94af9-22cc-4250-a562-274151a7cba0
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:11Z"
  name: large-1
  namespace: default
  uid: 7118a9d3-9de7-43e7-8967-f1ef9043bdfc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: leaving
  namespace: default
  uid: 55ad8308-d0c1-4e03-b281-5283a07aa8b1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: merge
  namespace: default
  uid: 5100a651-1920-4f69-a7f5-bc02515a05c7
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: moving
  namespace: default
  uid: 524c6beb-7c88-45b8-9591-492053c41e6d
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: paused
  namespace: default
  uid: 9b81fc04-1a5e-46c4-a75d-4f0116f53a06
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"59c6e3be-4199-4172-955e-af91f6664a49\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:45Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 59c6e3be-4199-4172-955e-af91f6664a49
  uid: 8baeea2f-fa24-415b-b6f9-2515c31d4157
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"59c6e3be-4199-4172-955e-af91f6664a49\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 59c6e3be-4199-4172-955e-af91f6664a49
  uid: 5694e498-85f2-467d-8566-b7aa768acee1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T08:45:00Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:04Z"
  name: promoted
  namespace: default
  uid: 4f720521-298e-4598-949e-7002ff8f5365
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:49Z"
  name: released
  namespace: default
  uid: b99b1846-983a-4cb9-aa60-e3dd0e4385bc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: report-only
  namespace: default
  uid: 8b90a978-895e-4c9d-bd9d-2c73bab8a066
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: rolled-back
  namespace: default
  uid: 7388b216-49ea-4b02-994c-0b889ffc936a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: server-side-apply
  namespace: default
  uid: fae287de-edf2-4b4d-8321-e67beb400f77
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: sharded
  namespace: default
  uid: abb000d6-1e9f-4082-a735-3fac8e89afee
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: shared
  namespace: default
  uid: cd99ebdf-d346-44c2-bb57-903fadc69434
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: shrinking
  namespace: default
  uid: 242439be-54df-410b-9b5e-c286bb30a991
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: silent
  namespace: default
  uid: af351f71-2ca8-47cc-8864-407f79934312
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: soaking
  namespace: default
  uid: 6ab90465-753d-433e-8c98-2a523091dbef
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: store
  namespace: default
  uid: da225d0d-e514-4f34-9273-ec7e42fa5490
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"78512629-1b65-4d36-b620-db45a71372f8\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 78512629-1b65-4d36-b620-db45a71372f8
  uid: 77f12eb6-906e-49b4-aaf2-c91a3dfa80be
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: taken-over
  namespace: default
  uid: aea9d3b6-2b4a-4caa-98f3-3c45e73c89d1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: taking
  namespace: default
  uid: a593eb2c-6d70-4fa3-b48b-3f16af3a0973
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: three-way-merge
  namespace: default
  uid: d13f3b89-544f-4bf0-b312-cea5a77354da
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: update
  namespace: default
  uid: 3a0252b6-02a1-484c-9a99-dabcc25e30f5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: halted
  namespace: lisbon
  uid: 60fba22e-c38e-475e-9885-bfca9b727d27
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: moved
  namespace: lisbon
  uid: 29928b58-56c4-4572-841f-4c7a1a41158f
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: omitted
  namespace: lisbon
  uid: 4ee609fd-1f94-4b2a-9c43-d8475b3b349e
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:05Z"
  name: promoted
  namespace: lisbon
  uid: 419dc343-9a23-4e0b-8cfa-b9f934381179
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: sharded
  namespace: lisbon
  uid: 9695a3a8-9469-41c8-9cbb-6bd27dcd2219
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: store
  namespace: lisbon
  uid: 4b584b64-467c-4615-856f-a37c23843f40
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-ghlydwse2lbmk6j55twzl5on
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-ghlydwse2lbmk6j55twzl5on
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-membership
  namespace: nave-oslo
  uid: 7b26120e-362f-4983-bffa-f86400535adc
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-efbzvfktfuvwnssf3lk3mw6b
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: nave-membership
  namespace: nave-system
  uid: 4f62f1c1-c867-47c8-b78f-729fb0414e29
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-lrg6yvefsysqufwpovdlyy5s
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: d73ce031-4415-4baf-8316-31c257d7dcf3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: settings
  namespace: shop
  uid: 178480d4-9734-4c01-84bb-9a58cce05294
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: site
  namespace: web
  uid: c4f398ab-f346-40f9-94cf-d06f5592c725
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:45:13Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:14Z"
  name: charted
  namespace: default
  uid: 43904959-d5a0-45e5-9462-ea2562b2538a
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: store
  namespace: default
  uid: 962b4551-a8cf-4f40-87ca-c35d5898d34c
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: three-way-merge
  namespace: default
  uid: 14c7403c-bc26-4779-af95-dc7e880133d7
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: update
  namespace: default
  uid: 2280834b-83ec-49eb-9552-5f6ede3db566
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: store
  namespace: lisbon
  uid: b58ef6f1-01e1-401d-b4b7-5dcdd133e995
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:53Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:53Z"
  name: shop
  namespace: shop
  uid: 9abaddf4-49cd-4eb1-99fe-75ef42d7aa81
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
        nave.dev/restarted: 59a269a0339aaaff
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: running-1859508b0a
  namespace: default
  uid: a4fcf33e-f3ac-47dc-bf67-d3897429f3a6
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: a4fcf33e-f3ac-47dc-bf67-d3897429f3a6
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: a4fcf33e-f3ac-47dc-bf67-d3897429f3a6
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: a4fcf33e-f3ac-47dc-bf67-d3897429f3a6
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
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 9b9a7a83-bbff-4a09-a459-4996a76f7d08
spec:
  acquireTime: "2026-12-31T08:45:22.752072Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:45:22.752072Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: 421e9721-7152-4ebb-9e57-de9cdf3d9705
spec:
  acquireTime: "2026-12-31T08:45:22.766596Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:45:22.766596Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 465e1f34-72f0-4b1b-bab4-b02721f30466
spec:
  acquireTime: "2026-12-31T08:45:22.737380Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-31T08:45:22.737380Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:41Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: 3f4bbd17-0e7a-4285-8c4b-4d6358b4d879
spec:
  acquireTime: "2026-12-31T08:44:41.544955Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:44:41.544955Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: api
  uid: 300166bd-0586-4ed4-8484-09c740cddf97
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:24Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T08:44:24Z"
  name: kube-system
  uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: lisbon
  uid: be8717f0-b9eb-4ab7-825d-8b803061069d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: nave-lisbon
  uid: 8db97389-87a7-443e-be6e-6183ac5ce262
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: nave-oslo
  uid: 8512afdf-27eb-4d25-853b-4e4486f2b245
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: nave-tokyo
  uid: d6382674-1a0f-4694-9112-542749be7c70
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: shop
  uid: 51459a18-1cbe-4c46-a717-84b67a3ef58d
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: web
  uid: 34a545eb-9f3a-4370-8f79-2c8b47edd7d2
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
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: deployer
  namespace: api
  uid: f29e7a9a-3eed-4956-993b-449068b549a1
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
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: 65f2c147-8e85-4755-93c2-f0e15faac0f6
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
  password: SHB2U3BJTmtiVnBOcnRpMw==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:13Z"
  name: charted
  namespace: default
  uid: d6bb8fc4-e4f2-49a5-837e-546cbda068f9
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: paused
  namespace: default
  uid: 6e8a7c83-bb4f-4964-a8b1-f2ad6403c491
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: store
  namespace: default
  uid: 8c4ae7f7-09f6-42d3-a23b-17645969f699
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: store
  namespace: lisbon
  uid: 1b836ddd-92bc-41bd-bbe7-b9b2ea827bcc
type: Opaque
---
apiVersion: v1
data:
  key: WE5KSkNYTVBBV0I1SlVQNTNDQ1FQVEdJWko=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: c0dbce4d-1ad9-4986-bb8a-3caccb1e9a68
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STz27bOBDG7/sYcwxER39oRdZtsac9BCjgoIcUPYzIoUOYIlmScpAaeveCcpzYaYrexBkOv983MzrCSAklJoT+CBZHgh7iEwZJknFsqBE139SshGLJRo8iXzE6Ds5CAZOW0EOjUAniyASvBsZLjmzT3HFWV0011PVAHdZQQKDopiDoK4WonYUeOM/xHVkKmJZQVYAItBwe9Egx4eihh7qsW1bVrKkeyq7nvOftIxRgcCATT+wHWkk63HqDgkay6d3JAv+aDnTQr+IVa9sfRsBcAFrr0iJ6/Zh4IrGP0wg9KFXWTVcNXTN0w7rbrDftpr2rOslF02J9JSLJ6AMFkp+Tr3jbVSV/vCx5w2bXU7i8EymbkpXiZU13a0W0xkpturrk1HVcroeho+6y4jnolMj+BWMuQGmLRv+kEKH/BsJMMVFYOU+WvR7YiBZ3C+JKu9sRrVYUE3t2Yc+EIbSTh+9zAdGTyE3MCeNQ5u/z7fz6EdDr9xU4VFDAXtvcq/+cVXp3jx6Kq8X803icZZIMpdyvLSq6alYKmGj3klMUDhS2WtK/3puX7PeTJv+23fOc7ZzRT2wnA+dF/l+STVppChlrF9yUd/Vi06EHsdSN6CO8yd58ELzJSJOXmGj7hn2E9OLpE/wC4odIfwTlFrkUJsrTJCPvl3kF6JdJMNzlf2LOsyaSA4r9VgT09HAS+eKMgcVwTJimpc9nF9tzZJ7nf34FAAD//32eyCQzBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/3fafce4a-c41b-404a-9374-2131b22be8a2/1
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: 8ab460e3-dfd6-4039-951e-3e0ab7487a13
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STP2/bMBDF936MGwPRkWT9sbQVnToEKOCgQ4oOJ/LksqZIgqSUpoa+e0E5cp0/RTfrjuT7vbvnEwwUUGBAaE+gcSBoYTATCcaLvi+LbtvsWArJ0vMWeTygpO+MhgRGKaAFkdUk0nLLUDQZK9KyYjsSHcsKke7KLMd6h5CAI29Gx+krOS+NhhbqbQEJHEiTw7CUsgS4o+XjXg7kAw4WWsjTvGJZzrbZfbpri6ItywdIQGFHyp/JJ9oImm6tQk4D6bD6WNCfm44m+SydseNQ//wFcwKotQmL5Mun+A/iRz8OETSrihq3vOBdRcg7LPqcmop2YpvvyoZfiwhSciJH4n3uTVk1Vd08XF+5QLPrDVyf8BQNUS36DutUlFmRIRXbpqr6tMMqy0Wap831jUcnQyD9H4g5gV5qVPI3OQ/tN+Bq9IHcxljS7PmDDajxsABupLkdUMuefGCPxh0ZV4R6tPB9TsBb4nGEsaEMivh7PR1fPwFa+Xf9UwYJrNmbLuUsUh2ljgP8ZHQvD3doIXmR1H/tzGgmSFGIQ9xjTy9mGBwGOjzFFrmJ3F4K+miteoqCbyb/Ju7zHD2ufs5kZ1drsj8L0kH2klyEOjgzxvBeRR9a4Mu9Aa2Hi+jNK8GbCDRagYH2F+gThCdL78An4F9V2hP0ZpELbqS4YlLiblmig3ZZD8ND/JPMMQBEokN+3HOHlu7PIl+MUrAY9gHDuEx5dbFfK/M8f/gTAAD//5dqor5CBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/d17ed053-ad91-4056-8edb-14d08512a78a/1
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: c68fcb90-2a66-4aa4-98ef-4a44d3c96dd2
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27rNhDd9zNmeSE6EvWitSu66iJAAQddpOhiTA5d1hJJkJSDxNC/F5Rj13ncnTTD4XnM4RkmSqgwIQxnsDgRDOCDm1wixXDb67IRbdeyEoq1HT3KfGY0ce8sFDAbBQPsO9n2WmnGteCsqXrBRK2RUd0221bvO1G1UECg6OYg6U8K0TgLA4imgQIOZClgWkt1ATLQ+vNkJooJJw8D8JJ3rOKsrp5KMTTN0PTPUMCIexrjhfyJNopOD35ESRPZdCdlZf/eD3Qy7+gNS2//7jtYCkBrXVpRP94m/yF5jPMEA1TbnneN2Paiajm2Hcmq1w1vRImy5m11D6JoNCcKpL6nvilFzYV4vh+58Waf9nB/KFKW1XY9Keyw36o9b7q21tueNK80lYJzye8nXoJJiexXHu1QthveVVUpnrMD2lgczRuFCMNfIMc5Jgob58my9x82ocXDynFj3MOE1miKib24cGRyJLSzh7+XAqInmV3MjdGhyt/X0/n2M6A3/4fglK27hvB0K9eZ1dHY7OFvzmpzeEQPxYfI/mxtzjJFI6Xs4w41ffAwBUx0eM0tCicKO6PoV+/H1wz4nflfcr8sWeZV0oXcRdg14r8rssloQyHzOgQ35xTfvQEYQK5zE/oIN9wfnwB/ZE6zV5hod+N9hvTq6Rv+BcRPleEM2q1wKcyUt0yjelz3GGBYN8TwkF/LkjNApPYojzsZ0NPTBeQPN46wCo4J07wafVWxu1aWZfnlvwAAAP//dYTdZU4EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/b6c57fdf-2f82-4178-83fa-e35495fb6815/3
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:05Z"
  name: nave-work-791926cbbb45ef38488ec43b75bf66ea
  namespace: nave-lisbon
  uid: edd9f709-e277-4d18-83f8-433ebd29cec7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xUW4+bxhd//38K/ueFdQqEm21AilZVmqiVmiqqV6kUxw/HzMGe7jCgmcHb7YbvXg1gx95s0lZV+2Ixt3N+t+MHqMkgQ4NQPIDEmqCAPQpDzI+zcJnM58u88kPwhkPdYmlvCK63jQQPOs6ggMUyTaIyJT9iIfppNo/8vIxzn+bRgrE0TJNFDh4o0k2nSnpHSvNGQgFpnoEHO5Kk0AxbkQelomFxw2vSBusWCojDeOFHsZ9EN2FWpGmRLt+DBwK3JPQI/UABo8PzVmBJNUlzIjJgn04VHfjUO/LvtNY19B6glI0Zel7WKvdU3uquhgJwuYzjeJ4klMdJuEyXYbylbbRIEpZUOF+cN2Ek+IEUsSeBL4J5vMjn789fnED7FxacX9FkGS0xypCyJatylqSLPIvyChnl2XYRZXl28eJOcWNIfh1E70HFJQr+OykNxRpK0WlDKmhakv608GuUuBsABrx5XqPkFWnj3zXq1i8Foexa2PQe6JZKq6A9EA0y+328bas/ALb8k/2HCDw4hu9w2o4sqlsurX4vG1nx3RtswbuI6hcta6QZzZ/n2zAMkTLKshTz5FyaCrkY7Gm2v1JpAls1mAA4L144buyeX98TCrO/hwKM6uj8pJE+I0HGerbC6uJMG4WGdvbZitSB1Ioz+rZtxb3l97nRn41X31tNj/qNSowqHifpB0bS8IqTsiLsVNPZYTkbNSigHN7V2Gr4a1096FqGhlYn/A9g7lt6gocH+tFO8QBVMzS2UtlwkWBvhvgoKIZg+LizDvW9Z7Exbk38uRM0UjttQQHfT7p7x/4vX/0IHpQkXv3WKtJ6tH99tPEYkOD6LB7ra/dxOtxN0Kh3KDq6ct3ZYPjjtFj/B7M3Nnda445GZafFJwBQWLU7YZxrx52S4jqF48rGONPauSfjQu9d0vupMa/HIP4pwf9f/QsUnQ9dGMaL8de5+vIsfJCz2d8VArVjBRgnzepxrH+tDZpOB9cnKfQJ6nozCyouDKmr0nP2qK/KYOoze4S2DKxkDpfO2h1VdD3HXRkU0+d3tFPIiLmby5dlMAIYuN2ojlzn40dnKmf33qpmN1CSO/crT1+j0OTOZkGNrUV7hvQbZz0IMJHfzNbhBvqNBxUR22J5uyoVtnQzev62EWLIxj+d6mePBvrZfzrLT3L7BU25h+F/bJTOFj3SWB13+r7/3x8BAAD//3Zo8Y6KCAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/67431c4e-1d0a-4851-9c29-e516dd404369/1
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: ceeadab1-b027-4b30-99dd-a2569a26d14a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXW/buBJ9v79Cd14U90qOZEuJLSAILvpx72LbbbcOukBTP4ylkcMNJbIk5Sab+r8vSFmK7aZtutsWxb4YFkXNnHPmzJA3UJHBAg1CdgM1VgQZaCMU6RBHxaikSRwlYQSBe6kl5nYHZ3ohagigYQVkUObJdDROp2GZxlGYpDgKMTmOwzJKizHmk0lECAEo0qJROb0ipZmoIYN0mkIAS6pJoXFLowByRe7hjFWkDVYSMhhFo6MwHoXj+CyaZEmSJcevIQCOC+K6hb6iYUGrQ8kxp4pq0xNx2DdvFa3YJnccLi6PF29hHQDWtTAu526s/ILyS91UkEGRRFF6NB3Hx5N0kpSLNIlGSXqMaRqPxuNpsZ2kIM5WpKi4G/hwPDlK4snr7U961OFODba3aLKUYlzg6Hgcp2W8iNOyKKdHR2k0zWkxmhZREm9/8U4xY6i+E8VkOJ6OR8lrS79kNXL2BykN2TnkvNGG1FBIqsPNQ1hhjUsHcMjEYYU1K0mb8J1Ql2HOCetGwnwdgJaUWwntCy6wsP+73Tb6DaBkt/VfWbyd+1b9cmxRXbLaCvhQ1CVbPkMJwY5XP1YzUYcFcTJWxJ+J5I6ERqGh5TVkMCO1IjVjBf1XSn5tE26UF5VVrbjb8et1cD8K3f6vwmOGJX0xD+egv8ni2a8nJ1scZpQrMj8CgQDMtbQLzyW+bQg+IIRS6kPHaoP9EUkurt1guB/+XNSmHSNReXw0LQgn6RTH4zTZZvKNWXb9VLH6JWFxPaNc1IWGLLXjVHKWo4YsDkATp9wI1TacyS+e9qMRpezzrK1yVEmOFvHu9Ocf/aJDYSVBVreD4gZYhUsLt2JKCTWkK6wkp2EuqkOUMouhJ1khq2E9X6/XazslWsWey3bk34BUQuLS1eCF4CxvFbOE2Ir49XMlL9CeNnp/zaEV7i+rly8bTi2ypRKNpbB16EBm4ZdsWaHUcM9un1v23fxqO7hN0EX9qaDasJKRE75La823m7ro3beV+9Olb2SBhma9h246y+97yeqyu5LdQClcYqMasgOeePHMjXAFmRvOIS6tuS0/6yhmtb/Vr1+CDP5PyM2FTbPJ//DxUwggJ/74SirSuu2ccxCL3yk3w85Sw9Otzjo/9fcby58PhXqFvKED3x94Jyeev99oPgRd1FNt0DR6eCoWjm3xv/7S0IeJBt6bJorGdOLtY7m9Yrgto6P219uP3vXUdsyTPpztgzv2xINPB20rWbz8FrFxhYzjgtNfjA5zOw21bjsZ+ofb2kJmjdxw4516/kVrBt/LPL8Wxts8e9dkfDeEt53zizBPkHHXXZ/xzr8PvoF7dpU7+L5O6oW4Vft8PhjSFdNGH+SBlw+tJg75CyWWTo16uQfaFQ31FrSObffNI8KCs5oeX+VEBRX+4E09+OKyovZsOUtXLlvdD9T6CJ+ScUPK8rlAfZAPN3n2XHuwIctq79xvPeEHnj8zyDd/H9FSoYU/3xegBeA4n6mGfO/9+/tqt/XpE+Sa/MFgWKFs1e+R/sc7dwJsyM8H59Ec1vMASqJigfnlLFco6ax18AvBuXP6p4+Az588D/Ym/4PvOvS/HjftLoX/CGL3PLd/QIK/2SsfuMtVa3obtOMx61bW6/W//gwAAP//wN23A/IPAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/fc492359-f510-45a2-a471-f05d3ac880ea/2
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 44a37746-8d74-4d6b-8354-04ed4ae8eae7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJnRENDQVNhZ0F3SUJBZ0lVZk9uR2xTa01kUnc0SEF0NEJiV2k2KzJMWHdBd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1EZzBOREl5V2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTR3lEbmkzUlRNNmJhVmtTRFZ2Q2dpRGt1eWluMEpcbmpDczkwSllUckthcFN5WHpWZkVKZ0l1VFpOaTA0NDVUT0JiQVNma2xOU21DTmx0SHlXL2gyWEFYbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVdzg0K0VSNU1cbkxrU2xTNndzUWF5TnRzcldqME13Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQU05SHRNT3ZpTit2T095eHI1S2hcbll4Y05rdFQzbi9ENGFSYWNva0tZNFlzcEFpQkhud1Y4aWd4UmgwMmNhclNnSEtocFp2K2dXZDdhOE9zL0RWY0lcbm9EUVRaUT09XG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJvc2xvIiwiY2x1c3RlclVJRCI6ImJiNDFkMDE3LWNhODgtNGI5MS1iMmM5LTAxMzQ4YTFiZDVjMCIsImlkIjoibmF2ZS1naGx5ZHdzZTJsYm1rNmo1NXR3emw1b24iLCJpc1Rva2VuIjp0cnVlfQ==
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUcxS2VWUVZGSHd1M2tReXpTRlFQdlV1cnBXYnpNY3Z0MzVQWVhFdTNkc21vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFajVKaGhsRHpIMnN6TVpkczZyay80WVk1VWpGUC8wUExtc3prYkdaVWVrVnkwRkt1YjFkYQptNEZ1eHhXbnNTWW93RGtpRXlCdEo4QWxFbzR2RHlFNk5RPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 86866d59-3e9c-453c-a247-a1a485ffbd99
type: Opaque
---
apiVersion: v1
data:
  key: VjdQRUhDNEpSNEREN0laUzY0QjJYNEM2TEE=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 43cc0558-f42b-4c4c-b893-13d840e4d94d
type: Opaque
---
apiVersion: v1
data:
  9d8b96930ff0fb58.x25519: oKNp0cFlrR/N8xqHkWXDsZzAfBFUZC0ySRPlUt7fAkg=
  current: OWQ4Yjk2OTMwZmYwZmI1OA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:9d8b96930ff0fb58.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: e6110711-e83b-4fb5-b290-4bea6104e28c
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmdEQ0NBU2FnQXdJQkFnSVVmT25HbFNrTWRSdzRIQXQ0QmJXaTYrMkxYd0F3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TURnME5ESXlXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNHeURuaTNSVE02YmFWa1NEVnZDZ2lEa3V5aW4wSlxuakNzOTBKWVRyS2FwU3lYelZmRUpnSXVUWk5pMDQ0NVRPQmJBU2ZrbE5TbUNObHRIeVcvaDJYQVhvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVV3ODQrRVI1TVxuTGtTbFM2d3NRYXlOdHNyV2owTXdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBTTlIdE1PdmlOK3ZPT3l4cjVLaFxuWXhjTmt0VDNuL0Q0YVJhY29rS1k0WXNwQWlCSG53VjhpZ3hSaDAyY2FyU2dIS2hwWnYrZ1dkN2E4T3MvRFZjSVxub0RRVFpRPT1cbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6ImJlcmxpbiIsImNsdXN0ZXJVSUQiOiJiYjQxZDAxNy1jYTg4LTRiOTEtYjJjOS0wMTM0OGExYmQ1YzAiLCJpZCI6Im5hdmUtZWZienZma3RmdXZ3bnNzZjNsazNtdzZiIiwicmVuZXciOjQyNzc4NzI0NTQsImV4cGlyZXMiOjQ5NTQzODAyNjJ9
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVQ25BMFdCOWdvaUpRSThRVmtPMUJOaFBhSVFNd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGcwTkRJeVdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFpXWmllblptYTNSbWRYWjNibk56ClpqTnNhek50ZHpaaU1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWZDWm1yS0prM3RJZmpQc00KanhFTTdUaFNVMkNGMmU5bnk5Z2dvNXJIb3pRcUFsYXhGdE1RUmYxMS9NdzZmV1FFR1BRd3c1dlhaTlBsQldNSQp3TUZCUHFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZNUE9QaEVlVEM1RXBVdXNMRUdzamJiSzFvOURNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFDZG5SSFpnM3Y0MS9YYjRyVHRsbVpqeEovcW5paTVhUEZBZGgzYlVlYWR4QUlnSVYycnJnb3F0bDVWbThuQQpRK3k1aTJLb2NUZ0V0WHlVVGRXR3R2cTRHMjQ9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZTODA1Nkc0WVlmQW44MkJ3L2VFMm9XaXJjUlQ1SThPKzBOT2FEbzFjQlpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZkNabXJLSmszdElmalBzTWp4RU03VGhTVTJDRjJlOW55OWdnbzVySG96UXFBbGF4RnRNUQpSZjExL013NmZXUUVHUFF3dzV2WFpOUGxCV01Jd01GQlBnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 6a92cb86-1810-4321-9dff-1164d86e9e56
type: Opaque
---
apiVersion: v1
data:
  key: U0VQMkpFN0pLSkFXVlI2T1dUT0hMTE9GRzI=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-member-digest
  namespace: nave-system
  uid: 35b6b13d-788b-4b98-a71f-09289765f18f
type: Opaque
---
apiVersion: v1
data:
  69991172938b6c57.x25519: kCbh4bGeqrGvL/alfG1y/igeRYFFi/VW63l4164CGEE=
  b4591a6d0b993994.x25519: iI3nq81TDMYlXdVfgyaeP5noSP0T3ppSWOBzoNyTelA=
  current: YjQ1OTFhNmQwYjk5Mzk5NA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:69991172938b6c57.x25519":{},"f:b4591a6d0b993994.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: db521b72-bdcb-4a07-a6e0-6407bf1ba739
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTPW/bMBDd+zNuDESH+rAlays6dQhQwEGHFB1O5NElTJEERSlIDf33gnLs2IG7SXck33v33h2hp4gSI0J7BIs9QQs+uN5Fkgy3teJVs96sGYdsaQ8eRTrTUTDaQgajltACr7uuzMua1SVXrCqLLUPeSNYRr7ZUbVCQggwCDW4Mgn5SGLSz0EJT1JDBniwFjEupzEAEWn6edU9DxN5DCwUvNiwvWJk/86at1i3nL5CBwY7McCI/0UrS9OgNCurJxispC/v3fqBJv6OXzMq9tzBngNa6uKDevib+kDgMYw8tyLrYqEYVHKnqsFaN4rlQTcGLUnFJxTWIJKMnCiTvU181m6LMy5frKxfe7JMPN+SdMR2KA7QQw0jXrYGSYiWLbrsRaxRY1TXPcdvJTck7UqKQFb957DXoGMnepVit8rLJt+VLGo7SFo3+S2GA9hcIMw6Rwsp5suz9h/Vocb/QX2n32KPViobIXl04MGEI7ejh95zB4EmkAaeGcSjT9/l0ev0I6PVHPqYcMjjnc7qU88TqoG0a7zdnld4/oYfsJs3/c9RZJslQTCPeobqdYQwYaf+WWhQmCjst6av35i0B3vPlYyUkKRxNhHlOOs+aTuxOys7x/y7JRq00hURsH9yYEn61H9CCWO716Ae4AD98QnxIpEYvMdLuQvwI8c3THQEZDJ8q7RGUW+BSlpLNZOTTYmSAdrGI4T5t0pxCQCRT9HYioKfnE8gPZwwsgoeIcVwmfVaxO1fmef7yLwAA//+6raezagQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/07bb3137-730f-4329-a08d-be049e46acef/3
  creationTimestamp: "2026-12-31T08:45:00Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:04Z"
  name: nave-work-03175900217176c7d904e86e5a348823
  namespace: nave-system
  uid: c62515c9-3195-4070-ac86-d66a6349ea1a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RYW2/jNhN9/34GHxdiYtnyRXr7sEWBXrZZbNIW2GIfRuRIZk2RBEU56xr67wUpX2Q3yTrNXtQ3eygOzzkczgy5JRU64OCAZFuioEKSEaOlYAJrimkyHk9wypCOSBSGawPMf5OjlUKRiDSCk4zM0smUTXFEeZJMacJGSFMeLygyluIkTcfFLCURsVjrxjL8DW0ttPITx1MSkRIVWnDBNI4Isxj+3IkKaweVIRkZj8YzGo/pJL4bLbIkyZLZexIRCTnKugO/xiuO62sjgWGFyvWoBPS7cYtrsVt9TJO1GnPSRgSU0i6seuqNLZGt6qYiGZkvZjjPE8bjnLM5nzFYTHk+B7ZYIM4h7i/CUYo1WuQPQ7+aTObJPH3fn3LATc/2of9RjZ4W5inP8xiSERR5PkvzYjqfTTCOMU/SNIf+jHsrnEP1II70ajEazxaz916BQiiQ4i+0Ncn+IEw2tUN7pQ0quvtDK1BQBoxXQl9XoESBtaP32q4okwiqMeRDG5HaIPMq+gGpgfvf+6+99y0BI45BsPbS7YNwfTDHHtVKKK/ha60KUb4BQ6KTkH1s27SiHCU6r+MtFHiiobPgsNz4IbRrtLeC4/+NkRu/4E584No45Gdhz7GARjrSttG35aAVLbRFUSqq7xXa4P7mXj2bJ9PBwWCJ9ki89mkBb9Qp/mCk2lsHQuEnRPPsfVihcUMh8MQevEFbnozdwxr3S++oVIdvhs3lHRpt3Vk82WAcQjwxrQopmM/334OQZ6f/qcyAH0XthCofmHlRLNZhhNaCI4UwNvzNfILNEuxw89sDifwOVnizRvtspg5WqKjeTx0g2x6Nu6VF/B02XUbpkfB2eg8bOug8ohUVVdU4yCV2ucS3b49w/dVwcH2STWe4lBsYU18Hgjsm36GRehOa3CFtyrHzs2ikYFCTLI5IjRKZ07ZrAx1b/nzo2sGYB9y3bUQcVkZ6kbLTS4q8YO4eBdPKgVBdS7slooLS48WPUBmJV0xX12BMFpNj7QKhSPuhbb/hJjwzWv6t6Duvz9G6N+WLSJx7nCca/6jzr1UnCqFEvXy8Uhw59+V6sQ7hVuzAurf+uuch/oI+g39ufZYI0i29f2eb81T2st7VNkoJVdJ4MU2no0U+ggFp6O+jHb0b070wbImx2kAZRDrMuA3nRaxRbm6sWYK/StXntiCpDj+FKt81EjuopdWNPyC9N45wt/L1pgJTk4v6/OjoKOz0qbc/dd7zc7nmH/xx3d++uxLYgd77/oGjcqIQGHLF5VQuuHpFu5RxewijLXEbg/+4zRWIPAe2umUWDN51n7zVUgZVXor0gqb+CaTvEPjXwXlx4/0E2vNjGu28Hi3ZlhQ6gChA1hiRQqDkb8Lbju8/w3MOlL6utV+c8qdq26M8j1XyJQB9UT8FyQ9VfTgoPy3jqzNsrz5bjPhq8SVD5MId+O8S/GQqHyy18JTrwDV11112+G/3lrZt//d3AAAA//93YJf6QRgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/6935c5e0-d445-4c0e-9d18-ecc9e3992f69/2
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:49Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: 0bca289a-d7ae-4714-ac11-046037f3fada
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW6cMBC+9zHmGOENsMAablVPPUSqtFEPrXoY7GFrrTGWbYiSFe9e2ZtNNmmq3mDGnu9nPp9gpIASA0J3AoMjQQdorZsW1KwvctlX5bblLIcstb1FEc/05LQykMGsJHRQym3Fe94wKUXFqraqGYrdlhFR0bSizgUnyMCRn2Yn6Ds5ryYDHTRtnHwgQw5DKhUZCEfp516N5AOONiLkZcOKkm2L+5x3VdXV1Q/IQGNP2p/JL7SRtNxajYJGMuFKSmL/3He0qGf0gj219ZHDmgEaM4WE+naa+E3i6OcROqh4mQsheY6cF7Rre+R8hw02Zd/nNFTXIJK0WsiR/Jj6piryukgK/ubN3u3h+pCnKKtvKhK7vmjqMkexk5x2rdz1XDZ5X9ZUX994cCoEMv/hsWYwKINaPZHz0P0EoWcfyG0mS4Y9/7ARDR4Sx42abkc0aiAf2MPkjkxoQjNb+LVm4C2J6GJs6All/L6cjtNPgFa9hmApIINLCJeXchFZHZWJHn6ZzKAOd2ghexPZf61tMkySphB93ONAbzwMDgMdHmOL3EJuryR9tlY/RsCPzH/NvaQBZx1gXaPOi6Yzu7OyS8a/SjJBDYpcJHZw0xxjfPUIoAOR7o1oPbwA37xDvImkZisx0P6F+AnCo6UPBGTg31W6EwxTggtuprhm0vIuLdJBl1bE8BCfyxpDQCR7FMe9cGjp/gzybdIakmAfMMzJ6YuK/aWyruunPwEAAP//cnsnFE8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/2d348b86-ddc4-4945-ac73-eee169c50c8e/1
  creationTimestamp: "2026-12-31T08:44:54Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:54Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: 2a577fed-b64e-4a66-af1c-bed2dde67418
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7bMBDe+xg3BqIjyrJsaSs6dQhQwEGHFB1O5EkhTFEESclIDb17QTp2nCBFN+l4x+/nPp5goIASA0JzAoMDQQP+2SlzUKZnfL3mtK473LIcsnTuLYrY1JLTykAGk5LQQFnkG+raHWsFSlaWgrOaeMloJ0qR54WQ1EIGjvw4OUE/yXk1mjhYx5t7MuQwpBLPQDhKP49qIB9wsNBAkRcV4wVb88d815RlU26fIAONLWl/Zj/TStJ8bzUKGsiEWy2J/muDo1m9wnO2mY/FEZYM0JgxJNj314lnEgc/DdAA7bjk63rLt221kW0lSlHUKDabOi92dYG3IJK0msmR/JR7tdpUxbaqn25HrsTZx03cdnkKyX9eyZJEm2NHRd7mOyTOqy3JrubturudODoVApn/EFky6JRBrf6Q89D8AqEnH8itRkuGvf6wAQ32ieRKjfcDGtWRD+w4ugMTmtBMFn4vGXhLItoYD/SIMn5fuuPtJ0Cr3mIwc8jgksP5WuaR1UGZaOK30XSqf0AL2bvU/mtvo2GSNIVo5B47eudhcBiof4lH5GZyeyXpq7X6JQJ+6v5b9CV1OOkAyxKFXkSd6Z2lXWL+XZIJqlPkIrPejVNM8s07gAZEmhvQergi331AvIusJisx0P7K/AThxdInCjLwHyrNCboxwQU3UdwzafmQNumgSTti2McXs8QUEMkWxWEvHFp6PIP8GLWGJNgHDFOy+qJif6ksy/LlbwAAAP//iazqW1MEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/4205efb8-bcad-44c1-9e14-e8c4c002cdeb/1
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: e6d46280-ffa4-4ae8-b168-e89ed4a16d9e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/jOBDu71cE0wQIREeiLFkSkOJw1RUBDnBwRRZbjMihzTVFCSTlIGvovy8oP2Jns500D873mDlARwElBoTmABY7gga2aAJJxqt0lRfFqlYshWRO+gFFrGjJGW0hgVFLaCCt01xIJFblec6WWJesKnnOlhx5Wcglz4oKEnDk+9EJ+p+c172FBlZ5AQlsyJLDMId4AsLR/POiO/IBuwEa4CkvWcZZnr2kVbNcNsvVKyRgsCXjj9D3tJC0fxwMCurIhguRGfsp62ivT7M5a1d+pWBKAK3twzzz9i2xJbHzYzcz5nWaCaol5nmxqtuy4iioTos8LTNRXQ+RZPSeHMkvgZeLgpd18XrdcQHNbiy4LvEUGWHZylLlimdqWdRYZUq1Vd7KlOeUlopfd7w5HQLZr0AUxaLgWVVlr5G+0haN/knOQ/MNhBl9ILfoB7Ls9MM6tLiZES50/9ih1Yp8YG+92zFhCO04wPcpAT+QiBLGhOlRxu9zdXz9ADjoD//3GSRw3r79Jcwjqp22UcB/eqv05hkHSG529U+eKdRmVr5vf5AIi1i/OD199/R0d8/vr0XaEpqwfYcGghvpOtNbJslQiHasUd3kfHAYaBPb1uT25NZa0t/DYN4j8t89/LgcSQpHE2CaolxnaY4kjwKdr+RfSTZopclFfhvXj/EQrs4IGhBzX4eDh8vYh08THyKkcZAYaH2BfYDwPtAX8BPwnyLNAVQ/j4sKxW0hI5/nfXDQzE4z3MSDm+IuEckWxW4tHA70chzyX28MzIR9wDDOhp1ZrM+RaZr++hUAAP//WsJ3HY8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/0903cdae-8333-4a96-8623-42a265d42158/2
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: 4f10c16c-ba30-4003-a6fd-f929d5862636
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUTXPaSBC978+YYyzZ+kIjdANjByoQYwSEZWsPrZmWItAXMyOBcfHftyQHB3uz2dqt3KSe6Xmvu1+/Z5KhAg4KiP9McsiQ+KSESiLXTRe63APPRt0gWnsoS2DNjRBFmuREI1XCiU/AoCykHao7jmXqTsi5DhYNdZtGLuURepQj0YhAWVSC4RKFTIqc+MQ2PaKRGHMUoNqQqREmsP2ZJxlKBVlJfGIZlqublm6bc8PzHcd3jDXRSAohpvKFeo3XHOubMgWGGebqtZCW+7dTgXXyDdvU6e5QHshJI5DnhWox377FviLbyiojPqFRBFEHnE5kcMdijDFuWyF1nS51DYi6lyAc06RGgfzHxK9t2/UMa32Z8spafzODyysSm5I60LEt5KaLiKblWJZjhx0OzGKuDV36JmMvEqUw/xcWJ41ESQ5pckQhif8HYWklFYrrosRc//ajZ5BD3DK8ToqbDPIkQqn0fSG2OksR8qokf540IktkTQ+bg7QA3nyfbzevPxMok+8CqE2ikbP86tew2bDaJnnTwdsij5J4AiXR3oj1n4ZW5DrHFFXTxQAifNNDJUBh/NQcoahRBAnHXlmmTw3g31v/XfEcI6hSRU4n7WclXEwLUuTXtUl8MuaHFe31htHOnXrz2RUf3+XTW2eklp979FNW073bX0+Gm+Pd3rkf3+2Xq89dSoeutbn9GpWj+Co4qmU/74Qcvojg4H1xyntvKu/ZQm7Dfh6Iyd6ART6Qs+2ul3hgrh2rM3VsuRjgQyg+BrFN5UHOh/XNaPY0HXEcjGXyNbQ3T1k4nAjgVx+rRbHhjwcmb6ytcvszJyxXD0vPSTx701Ub9+iMB6vJ0TzQWYxVmNX7z6sxn1iZMcfDlnmPw6jfNR77n47933fH+RrWddYLVo+z/m7vyeEAzWWwWGZWdWXQaBF2dskSotU8nW1ochD1YfGxvqXZKDMWh8vhB8gEql8x+XYeOk9ilM0eqftpHFrHu3Qy+STqgcpu04f48QcZW2zU4na7XdOkVtf2Qpd16C8WlUbUU9lEHkrYVUhOzSqd1+ZlAV6W52yhI465SqIERdOBWBRV45IXHkt8wtq8DEpJXml8eMfgQ4NdlRwUBq9lPJ/ZvC9HI/JdxH8mUdHCKVFh4ySY8knrFYL4rQvoEDdufGp8BpGHwLYBE1Di/AVkWqQpabbqv9QmW13878JmCPwhfxnQT0i1hqZAVa3OzvDBOXI6nX77KwAA//92NpipQQcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/a07cb757-4421-4bdd-a27b-37f67dfe87de/1
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: 65f976c5-9c03-4640-a29b-cb55fe3bc9f1
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RXW3PqOBJ+35+hxzEOvhuomodwv4YkYEwymZqS7TYWyLIjyw6Q4r9vGXKBs9mze86erXmzJXX31193q9WvKAaBAywwarwihmNADeRHmAsIZM/Sap6CFQtkBVWOu1mK/fKIB5wShiooJwFqIKwENc+zDNlW/FA2ajqWPcMC2TIt7IOlKTYOUAVxyJKc+7AAnpGEoQaqW6XmFTDgWByXtAryORx/5iSGTOA4RQ2kKZolq5qsq3Ol1jDMhqo/ogqi2AOanbAXcBVAUU0p9iEGJj49OYJ/2+ZQkDfjmry3opqGDhWEGUvE0eilMj8Cf5PlMWogUwPTs2q47tk12zBN1dZCSw9MXw9t3cP2uZEAKCmAQ/A18iutppu2/Xgu8gFbvozCJXYKOIMMNVAAIc6pqL6d+l2T8R6KNFuJc4EMShZMBXs6xqapeL5h6YZlhLptakHdUAwwVO1c4oUTIYB9idu4skxNt63HkrGQMEzJHniGGn8gn+aZAH6VpMDktx85xgyvjj5dkaQaY0ZCyIT8kvCN7FPALE/Rn4cKylLwS9bLDZrgoPx+P11qf0U4JZ85U6iogj5T9sNVTCG4KlTUQMNZ11gs8xvpmkz29aGXp24v7Y/3faU10LgRb8fNWvOBpmNXmlQLf5fP+8/r5EUixWJrO/bGpdvmlNVbrbhtjsKmuV5MVGepSVpc7Kf10JJ2TZ6OHyfZ7f0C1pALuu/u01uwm7ow1/ZypF07HQYPrq+sAu1lyrvhRmc79tAzZov5oPuynj8vay2vlQ8GuNVLFKfXn7hKRB53vgrmIin6kR1jMpfy1iitT/ssnmXjUX3ntoRUv5v6ZOw4z2TSe8xWjtek/mIwvelJSrXns7hm6kk6WM3udMbbK/WeSMrGSatUTNzWZGMJPeD9ycvIWoprnU5nmRhk5vbWvnFI8572MGZNJq2HzeBRvMBGmtyNTW1aKDZx+h5za1VJl64nir1hG9pevLhDYfmrBLpL68bt7KnZVR+0IdfyoXc7NaK7UXVot2PDaw/JfuEqIzWSmL/Xh0EezTutnjN0tu5sVe2Tsb8x3a4159X+vK1v7JddldaXW7GeLZq+d+cMRiJYtZtmXICYl/m3IaysrlbCQrKa4BRVLq6yf1fQEdBYfqujfy2j80ogK5bw8swpsxrnewmTA6Agyu0ZDuGy5srjckBWkJXVN/8rGoXmrt/8627eyWTXm/wFwfUXEhvYlTerYdZVbAWKV6/r9bpxeZBlRJCiNCt4fmlWcCxgVaqYAS+Az0gA12lKdyVbR7QkYT2OfbgFTpJgBn7Cggw11Ar64sr5vOvfOEKHQ+V7lVh8LLOEwY+HqIzMVRZVoyTZoAZKObxzXPmZ8L2peX1CaVTemU+o8cfTmdYn9GflCb1/l3sehAkHuRSU31vQ6dQ7t0+o8fQtu0/o8K1ZucCc4GMD+tqL76bPZxz7pQuHb6NzBPi/hkj7JfEhLBOY0kr5nacrjgOopEkmZJ5Q6mF/80tDd674CVWeziF8/L/B+H9GV5AYkryMrqrE/yH2P8TQ35UWX/ZQnhe83xnY02pNDQfLSGoX2br12BFG09NZdTpdt4NNR8Cs7bZ3xZ1J83G4mezu8GarPWo3oHaMpvXSK4SU+FtvIbp5a262w+EUCL/dqng4ebge1e6bWburtu3p3l9SJW47N4vs2obRTRZO2aRO83F37kQz21CoO43tlMDUlbbVsBZtFw/VeC+YLj1I1HhI15pTHS+G1/vrJMzcTlOniWWP+MQMaXv5MN8+JhGIoi+NbZoCnbaHysZxOqrlrI1WPoyVvjXZOje0mdNBscejurp8rvfvasb9uuX3q6mUugvXfc6iFda7Snx701k597vbZ2+/jB9YeBd2hrXfz4pqBj4H8cub0o80Hjequ7O1Zg+moyGJ1509rQ2in2w8320uP9k9cJpm1WMivnHWhpQmu+PT/b/jLSAFCSCQOaSU+Lh8FyuXVw6mItp90S1/EeO/gJbP5++nF0oFZUDBFwk/vYWFH40/Jh2cpmdqD4cKEhCnFJcQL+c5+h2Zd6t+wgQm7PSOf0Ukxis4BaehoQ8nSvnDn4fD4VA+2N8f56fOcRJ8n+0GATBBQgJH6Cue5KXls+GvxHGUi3GafVr47RuCfiupydMAC5h90PyKxC4td+8BB1N24jkECMqrdOZznML8dOA2oRSVKfcjuLJj0f7toMrCuAQWfFTGT4P7NkHLFLtcabyiMDnaK6ulnPCABpPjDMdR4zidyXhVVufh+w4eZzqBRZ6d0vrkxux95XA4/OOfAQAA///qPXVdeBAAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: charted-b628b0a06e-0/a0d8bb64-70cf-483a-b46e-656ace6207ad/2
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:14Z"
  name: nave-work-42a59cf29fa41c8d707c298e470f3808
  namespace: nave-system
  uid: be6ede57-40a9-42d6-8e96-2d9ec53c5024
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSP4/jxhkH4D4fY0qD3JN0+rPLLkiVwkCAPaSw4WJEDhViKZImKV0uC333gLrb89owkDrA81Sad2b4/l6Kr+Gc5ljFOYbiNXTxnEIR2jieUr7f14+b6lh9TPkqZPe9aYjlcuCYxrbpQhYuTRWKUFb1+ml1KPNyu9nn23Jf5k9p/TFfrVIsV7vVdlvVIQtjmvrLWKZ/pnFq+i4U4Wm9DVk4pS6Ncb6X1lkox3RffGrOaZrjeQhF2Kw2+3y9yT+uP60ei+2uWK9/Cllo4zG109fk1/RQpeuHoY1lOqdufpvjHv3b5piuzbfW6/zX9teXLtyyELuun+8tf/+o8l+pfJku51CEeh13H3fHzWb9uE+Ph6f9U9octtUhpmq1XcXD+yZVaptrGlP157kftvvN6rD76f2VIY7ztBz/XfFtkvz93/L+xJSWKcv4dIjHeHg87urd03p/2G8P27JelfXmuFvV9fsbn8dmnlP3P5LdslA3XWyb/6RxCsXPoWwv05zGh35IXf5tkZ9jF0/3gA9N/+Ecu6ZO05x/7seXvGxT7C5D+OWWhWlI5fJel422j9Xy++308vTXEIfmt2/iug5ZePsg66Zt0xiK8G8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4PxRuWXhpuioU4W99VzenH+MQsnBOc6ziHEPxGmLX9XOcm76blmUXr+mhStcPfZdXqU1zCkV4jnUK2W970zzGOZ2+LFtpvKbxuanSX4eh/bI07OJ5udTG8ZTyVfhamIZYLtUq1fHSzuF2++WWhXPsmjpN89dwUyh+fg1jmvrLWKa/V6mbm7pJ45LrNPaXIRQhZN8PhCKU93vnOEzhe98f/tDxhyXTZajinJ6/534N85ch/Un+LEx/qBSvoe7v7ebxkrJQN6mtfoxdPC3Jwud+fMnjKXXLTFmoU6qOsXx5Lsc4pE9fm/yjb9twH3ia43y5v+i3KZ7fKrfb7S//DQAA//8HoqcxWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/cdf1907c-c426-4c6c-9e13-00eac05044df/1
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:11Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: 327be8ba-2473-43a3-9f00-2097cf1f7c29
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUTY/bNhC992fMMRB3rS/L0q0oEKCHoIt60UOSPYzIoZc1RRIk5WBr6L8XlOVde5E0AdI2N2k4w3nvceYdYaCIAiNCdwSDA0EH0Y78kQRrhKiKkmTbshVk82lwyFNKT14rAxmMSkAHdYmbqu4lIylrVlUbYpsWkRWlWKEQ9XolG8jAU7Cj5/QH+aCsgQ7KTYrvyJDHOIfyDLin+edeDRQiDg46KFbFmuUFK/P71aarqq5av4cMNPakwwn7gW4EHW6dRk4DmfjCZAa/HHs6qKV5zmpR1y1MGaAxNs5Nry/jj8T3YRygg01fNLwqq37d9+umrfNaYp/zvJJVs86L/rKJIK0O5El8HvlNWZZNs3l/WfIMm12/wmVOoESqFqu2roqib2TF1y0Vol61TYtN2W9KWa8uKz55FSOZr8CYMpDKoFZ/kQ/QfQCuxxDJ31hHhi0/bECDuxnijbK3AxolKUT2yfo945rQjA4epgyCI55ETAfaokjf5+x0+xHQqZcROOSQwXkCD8/hPKHaK5Mk/MUaqXbv0EF2Na9fejVrmCBNMcm4RUmXiqQzr2QS8ndy1scrgaPHSLunVEf+QH6rBP3snH5KaJaHmcuXh3nZCEESRx1hmrL/nuCJHXPeOtwtiwNvraedt6MRr/l+SYtvovtI+odyVTtjfer64SPcpuTb5d6P8PCvEj01+qFcv5tDeMR/opDW87yKJ2ynhTwb86+CTFRSkU+w0jAl771wbuiAz3UDugDfKl0GoxMYaftM4QjxydFnqGQQXkW6I0g7t45+pORUpMW72Ys8dLPLMNwlv88WHG9TxokYt0aoZT9+M1tn93TnKZyy/wzW3Fll4uJ6V9MFD9PDlIyRSPTI91vu0dH9CfWd1RrSQHyvcG9eSfbmfxPrK9xmI48Yx3lAzyy258g0TT/9HQAA//9QIbcGPAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/53a845bf-eff5-448e-89aa-23d0add560f7/1
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: 3b32a16e-d87b-406a-951c-6ff5351b004c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTW+cPBC+vz9jjhHeAAEWuL3qqYdIlTbqIVUPgz0m7hpj2YYoXfHfK7PZzW60VW8w4/HzMY8PMFBAgQGhPYDBgaAFP+JemZ5VZZ6Lqmq6gqWQrF1vkccjHTmtDCQwKQEt5KnAYttsGa/qghU8F6zLmpR1GS+lSMsCsYYEHPlxcpy+k/NqNNBCUZWQQE+GHIa1lCXAHa0/T2ogH3CwK0JesSxnD9lTWrdF0RbVMySgsSPtj9xn2gia761GTgOZ8KFkJf/edjSrd/CMmZL/eoElATRmDCvo9WX8hfjeTwO08FDUtawxq7GRpUjruqhkLrNGyDzrJOaXIIK0msmRuM18U6Z1U+bPlyNn2ux6C5dnPEVRTSl4STkXNZW8kk0ttlUqyy3lfLuVXXU58epUCGT+QWNJQCqDWv0m56H9AVxPPpDbjJYMe/9hAxrsV4obNd4PaJQkH9jr6PaMa0IzWfi5JOAt8WhibOgRRfw+nY63HwCt+ojAnEECpwTO53IWWe2ViRZ+GY1U/SNaSK7y+retjYYJ0hSijTuUdOVhcBiof4stcjO5nRL0v7X6LQLe8P4j9IIkTjrAskSZJ0lHckdhp4B/FWSCkopc5NW7cYoZvngB0AJf5wa0Hs64d58Q7yKnyQoMtDvzPkB4s3SDfwL+U6U9gBxXuOAmilsmLR7XPTpo1w0x7ONbWWIGiESHfL/jDi09HUG+jVrDKtgHDNNq9EnF7lRZluW/PwEAAP//5W2ymksEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/20da4797-c684-4c2d-b190-b1c5fd054aa8/1
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: cd7732f4-4180-451b-ac65-9072998e9ab3
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTTY/bNhC992fMMRAdWaI+zFvRUw8BCnjRQ+IcRuRIJUxRAklpuzX03wty1147m9ykN9K8N/PeXGCkgAoDgriAxZFAwKBXbQemmlo1h6bhHcshS0U/o4xfdOSMtpDBohUI2Ku8U11ZMsxbZJyqkrWqLVnR82bfyVKpjkMGjvy0OEl/k/N6siCgPTSQwUCWHIYEFRlIR+nlSY/kA44zCCjyomb7gpX7p7wVnAtef4UMDHZk/Kv0lXaK1s+zQUkj2XAbJGl/qzpa9Rt3wQ6V4//ClgFaO4XE+dhL/kPy7JcRBBy6hstc1cW+zJFzRElN3hYdVWXOe073JIqMXsmR+rnwHW/bokn6P6pmDx48Sg+oo/BvlxOctVUnECf4Y7K9Hr7gfILs9O5RqinqcTHhVkngOMXGCesnl6CA5wRt3+/5PMUVVocc66aqq0q2VLeFyiWXVNR90bQFqeL+j2enQyD7cepK5O2u4W3D91/jvntt0ej/yHkQ30CaxQdyu2kmy95e2IgWh7SRnZ4+j2h1Tz6w58mdmTSEdpnh+5aBn0lGz2LBTKji8/Xr2P0COOv3wK17yOAa9/UG76OquFMQ7xuF7OE4fhUSS8/kWK/JKA8C+iUs7iEOk2WKDIVo6xH7h5oPDgMNL7FEbiV31Ip+n2fzEhV9zML7Cb6ZC9sW13Ad+VX86+DXc/tTkQ261+Si7sFNS7you3sEATL9N+Ls4Ub76QfGT1HSMisMdLzJvkB4mekn8jPwPyDiEhMXWwW3UEwBGfUl+exAJAcZDvFyt5gRItWhPB+lw5meXkn+moyBNLAPGJZkxHWK4xXZtu23/wMAAP//j6PaHNgEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/1d0bdb33-a08a-4e53-8d83-2f471bc3ddb4/2
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:08Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: 0b3e6599-f0b1-4726-b1fd-ea9dc55fffb5
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUsW7bMBCG9z7GjYHoiJYsy9qCTh0CFHDQIUWGE3lyGVMkQVJOXUPvXlC2U9tI0E08Hnnff/9RB+gposSI0BzAYE/QQFCRmEDk8yXJii/rVdt2LVW54IuK5ZBNicGhSNktea0MZDAoCQ0sOlnKrutYIbFjZV0KhkWNjPNVXbXtvMS2gAw8BTt4QT/IB2UNNFDxFN+QIY9xCvEMhKdp8aR6ChF7Bw3M83nF+JwV/Cmvm7JsyvoZMtDYkg5HGTuaSdrdO42CejLxJGoiv91jl2LQqcskTzt1wuOsXr2+lTBmgMbYOGFdlxO/SGzD0Kd7auJVzlcSF0UrVqWsat5Vi3yOsigWy+KyiCStduRJfqxtVvOymPPnz+E/UBcoaS65IMFFsWzrXHaSV6u2Fkvk2EpRySq/PPHmVYxk/sMwZtApg1r9IR+g+QlCDyGSn1lHhp0WrEeDm4lvpux9j0Z1FCJ7s37LhCY0g4OXMYPgSKQOpg1tUabvc3a6/ZD8+DchOw4ZnGd19x7miWqrTOrfV2s6tXlEB9nVZH9mmTVMkqaYerjG7rqH0WOkzT5tkd+RXytJD87pfSp42/jrGRrHpO+s5Uh1VHQe/G+STFSdIp+ANt4OabYvXgY0IKZzPboA7wXvbqrdJZjBSYy0fgc+QNw7+gA8g3ATaQ7Q2alc9AMle0nLx8lAD81kDcNNekNjMp9Itii2a+HR0dOxyHerNYwvGdBvEkO0k6IwtK8k4g2LEvQghB1MPKFcBE4/oNunOKmW5LTdk4dxTBghYhwmJ8/dWp8j4zh++RsAAP//8SdnhNYEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/5fd4dfff-3daf-484c-a38a-11986bb24ab3/1
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: 9435004e-7d22-4268-9a8b-dbb00cfd73df
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3xTTW/bOhC8v5+xx0B09EFZfro9vFMPAQo46CFFDytyqRCmKIKkFKSG/ntBOXbsNO1N3OVyZnZGRxgoosSI0B7B4kDQQsSDtj3LVdmUleS5YDlkazM4FOlGR95oCxlMWkILxJtdzWvJqnJXM96ojqHgBeNdWWMpttipEjLwFMbJC/pGPujRQgucN5BBT5Y8xrVUZCA8rYdHPVCIODhooczLLStKVhWP+a7lvOXbJ8jAYEcmnKjPtJE03zuDggay8SJk5f7W9TTrN+yC8do+H2DJAK0d44p5+5Z4JnEI0wAtKKqLpuqaopGkFOaUC1XyvGuqXYWqltcgkoyeyZP8nPiG/1vXxdP1xIU0u7Hg+kqgpAibHe7yuiHOG2x4iarYYoNcUlfVXSmuJ168jpHs30ksGSht0eif5AO030GYKUTym9GRZW8HNqDFfiW40eP9gFYrCpG9jP7AhCG0k4MfSwbBkUgbTA0zokzf59vp9SOg0+/2zwVkcA7ffCkXidVB27S//0erdP+ADrKbqP7JstEySYZiWuIeFd2sMHqM1L+mFvmZ/F5L+s8585oAf9/8e94lKZxMhGVJKs+KTtxOus7Z/iLJRq00+USr9+OU4nsVfmhBrHMDugAX2LsPiHeJ0uQkRtpfaB8hvjr6hH4G4UOlPYIaV7joJ0omk5EPq40e2tUghn36TZYUASLZoTjshUdHjyeQr6MxsAoOEeO07vmsYn+uLMvyz68AAAD//4ZwkV9FBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/e478545d-3285-47fb-ac41-4b25a2c6abf2/1
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: 37b5e4a2-69be-47bf-a5a6-a14a23e28e18
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3xTvW7bMBDe+xg3BqIjWhJtaSs6dQhQwEGHFB1O5MklTFEESSlIDL17QTl27CDtJt7x+P3cpyP0FFFhRGiOYLEnaMAQTtrumRQ1F7Kt2y3LIVu6waFMV1ryRlvIYNQKGths2kohIuOlQlaWXLC2bXNWFnXdbkUlcyEgA09hGL2kn+SDHiw0UPEKMtiTJY9xKfEMpKfl8Kh7ChF7Bw2s87VgfM0K/phvm7Jsys0TZGCwJRNO3CdaKZrunUFJPdn4rmQh/9b2NOk3cM5eg/cR5gzQ2iEuoLePyT8kD2HsoQHBURSyW7dFXhdlLbBCXrXYVVLSRm3yaxBFRk/kSX3KXKyqohTF0/XEhTW7XcL1nUBJU843a4GFUmuJhUS1JVXkokDJO17XRXE98ex1jGT/z2LOoNMWjX4lH6D5BdKMIZJfDY4sezuwHi3uF4YrPdz3aHVHIbLnwR+YNIR2dPB7ziA4ksnC1DADqvR9vp1ePwI6/R6AiUMG5/xNlzJPrA7aJgO/DbbT+wd0kN2k9V87GyxTZCgmF3fY0Y2F0WOk/UtqkZ/I77Sir86ZlwT4ifXvkVfU4WgizHOSeZZ0IncSdo73d0U26k6TT7z2fhhTgq/yDw3IZa5HF+CCe/cB8S5xGp3CSLsL7yPEF0ef8M8gfKg0R+iGBS76kdKWyaiHZY8emmVDDPfpT5lTBohUi/Kwkx4dPZ5AfgzGwCI4RIzjYvRZxe5cmef5y98AAAD//5TdTKJJBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/77b5daaa-14da-4416-bbb0-4399b865c066/1
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: 24edd7f2-3533-44fd-8cff-c0a3a30659dc
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSP4/jxhkH4D4fY0qD3Fvp9GfFLkiVwkCAPaSw4WJEDhViKZImKV0uC333gLrb89owkDrA81TizDt8fy81r+Gc5ljFOYbiNXTxnEIR2jieUr7b1U/r6lh9TPkqZPe9aYjlUnBMY9t0IQuXpgpFqOJm87hZl/lqfdjnm311yJ/KzWO+OR439X5fHeLjMWRhTFN/Gcv0zzROTd+FIhxWu5CFU+rSGOf70ioL5ZjuD5+ac5rmeB5CEdaP612+WucfV58en4rNtlitfgpZaOMxtdPX5Nf0UKXrh6GNZTqnbn6b4x792+aYrs231qv81/bXly7cshC7rp/vLX//qvJfqXyZLuel+rj9uDmu6vX2Y/VUxt3TsdrG7SGtqsNqEw/H902q1DbXNKbqz3M/bHbrx/32p/dHhjjO01L+u8W3SfL3f8v7iiktU5bxsI/HuH86buvtYbXb7zb7TVk/lvX6uH2s6/cnPo/NPKfufyS7ZaFuutg2/0njFIqfQ9lepjmND/2QuvzbQ36OXTzdAz40/Ydz7Jo6TXP+uR9f8rJNsbsM4ZdbFqYhlct3XTbaPlbL77fq5e2vIQ7Nb3fiuly2twtZN22bxlCEfwMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMD/oXDLwkvTVaEIf+u7ujn9GIeQhXOaYxXnGIrXELuun+Pc9N20PHbxmh6qdP3Qd3mV2jSnUITnWKeQ/bY3zWOc0+nLspXGaxqfmyr9dRjaL0vDLp6XQ20cTylfha8L0xDLZbVKdby0c7jdfrll4Ry7pk7T/DXcFIqfX8OYpv4ylunvVermpm7SuOQ6jf1lCEUI2feCUITyfu4chyl87/vDHzr+sGS6DFWc0/P33K9h/jKkP8mfhekPK8VrqPt7u3m8pCzUTWqrH2MXT0uy8LkfX/J4St0yUxbqlKpjLF+eyzEO6dPXJv/o2zbcB57mOF/uH/ptiue3ldvt9pf/BgAA//9qj4laWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/da44042c-1297-47d9-8c40-4bb4f77d9a0b/1
  creationTimestamp: "2026-12-31T08:45:12Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:12Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: 42878a1f-8297-4fa5-976f-47ced77a144b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6SSQYvbMBCF7/0Zc5ZDHCdL6ltZKLSwm2UdemjJYWKNbDWyJCQ5JQT99yI7yWaXNnTpzR40M+99b47QUUCOAaE8gsaOoASrUGpgw6+3WKfalpwair3kUMId5ctpUSwyzPM6my95kW3rpch4IUT+cSpmORXAwJE3vavpGzkvjYYSivkCGDSkyWEYSjmD2tHws5Yd+YCdhRJm09ldls+yIl9Pl+V8Xs4X3yEy8JbqpPWXcTtlkKfvDrUU5IOH8scR0MqXffscGJz97S/lPI3aSZ283BstZPOAFthfaWS95RjoDRROAnsVIEZ2a21oSTo/bGX/o6FF3xJ/n4bT/MdLxx/nK+m3RkOMm8guNEdNI9NzkF846SCFJJe6G2f6lNVV0lBCPfR1aP1J6j8aYDBCroLDQM1hQHew6U1Fbk+ukpw+WasOwMC/qZRHEGbYL1B5YiAkKf6AGpukdTiXDBvSARjIRhtHn9OL0V5tNJfjOcJKV9bs6L5F3SRcP73RTxja9BImCdzkFOgmbmJkIIj4FutdVTu0tB4VPxmlIEXyHnIXLFfkTtG8ZgZXa597RaOLE6yv1epxFPxa/Ms1teiTM4uhhRImPmDo/WQsx03c3EjimZCvtDrAbePpjsaxqfdssTpXYowffgcAAP//k/D+VHsEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/6e180335-a11c-48d3-bc8f-d3ff190f21e3/1
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:45Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: c78e00d0-615c-48c8-bff0-f59b3eead24e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTS2+cMBC+91dEc4kU4Q1vMFIOVU89RKq0UQ+pehjsYeOuMcgYonTFf6/MPrKbbm4wnsf3mNlBSw4lOoRqBwZbggpspzVJVqPYMh7xQoqMJ4KFECwZQ4/Cp9VktTIQwKgkVCCSIsrTomFJUzYspShjvKlTVtcpxWGEdc4FBGBp6EYr6CfZQXUGKijSDALYkCGLbgklAQhLy8+Tamlw2PZQQRzGOYtilkRPYVmlaZUWzxCAxpr0sMc/0UrSdN9rFNSScZdsFgKHFEuTOgBI2JTyNIM5ADSmc8vgy4bihcR2GFsPN65lHdcx52VY85zHPImTvCzruCizPAzPh0jSaiJL8ir6fJVFUVHGz+clJ+jsfzcu8HdaL7EKnB3p/Gkgz5vqsiy54KHgPE/LPBKJbDIkXsos5FF+XvFqlXNkrqHMslWepGHBn70+jTKo1V+yA1S/QOhxcGRXXU+GHX5YiwY3C4OV6u5bNKqhwbHXzm6Z0IRm7OH3HMDQk/Aa+wfdofTfx2zffQfYq/ctmSII4Lio0ykceVRbZbzC3zrTqM0j9hBcrPVnpjao9GJNV/8h4VY+f3VoffPwcHMb356L9EKo3cvbFcE7wyRpct6uNTaXZjiLjja+bE12IrtWkr72vX7zyD/x+P3IJDU4agfz7DU76rNnulfpeFDfJRmnGkXWk9zYbvQ3c3Zx/kaXuhb7AU6z7z5MvPO4xl6io/UJ+w7cW09XOAQwfIhUO2i6ZZyXya8Mafm4LIWFarGb4cbf5uwXikh62mthsaen/ZAfndawEB4cunFx7chifYzM8/zlXwAAAP//KP07vb8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/c371647f-3f8f-4e15-9fb4-bb4e201ab69c/3
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:55Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: ab37086e-a7fa-4b20-8108-f79d362e1b87
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTS2/jNhC+92fMcSF69X7dtlug6KFAEQc9tMhhSI4c1hQpkJTTxNB/LyjbcRKkyd74mpnvxSOMFFBiQOiPYHAk6IH+JTEH65hXgVhZYdnILC86aliRD11KGXWct2la5RkvmqzpapZCspb7CUXswclpZSCBWUnooaprJCFS1mV5xkrRcdZilbGyaOpBELUFCUjAkbezE/QnOa+sgR7qtIYEdmTIYViPsgSEo3Vzq0byAccJesjTvGZZzorsNm37suzL9i9IQCMn7U/kDrSRdPj6TG+wDnp4IL5iP99OGgWNZMKHQrSdrNpC8DTlBEsCaIwNK6bXs8Q9ib2fR+gh5aXMpSzSTnYlUi2GEikveZ0V3VCW6bsg2KeWvELyooWnyIBXvOq6LK0KolI0hcSuaQbRtCVvUGAWsQ/KoFZP5Dz0f4PQsw/kNnYiw84bNqLB3Qpoo+zXEY0ayAf2YN2eCU1o5gnulgT8RCLyjxfaoozry+vY/Qg4qau5jqPY4BzurVNPq3qbfevjiEMGCeyVidm5sZp+VkYqs4PkVV7/T3VrmCRNISr3y2nxUpngMNDuEXrYkjuQ2ypJ36ZJP0Y1zoLH1/3nYl8DH2O0JOCsphsaVnST+tXZefqI6JXl95PUkSw8oyCpQuzqZ/4PibOE54KIXQn6JoSdTbjWXPJ8hRa5sEAGTfCw3C3RqYsr360Z1O7U+PL7fpNkghoUuUhj9wMcLpXxmdXET275K6gvbyB9iazmSWKg7bMdRwiPE71jSwL+zUl/hMGuA4ObKWaYtPx9Ten6p2MwcRd/8RITTiQ5iv1WOJzo9jTkD6s1rFr4gGFeE3Thsb2cLMvy038BAAD//wrsxpskBQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/566aecc0-9121-4c9b-8a51-4376fcee83ec/1
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: 830754ac-2330-483e-ae84-94c5407f6fef
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27bOhDd36/InU2AQHQkWW/gLi666iJAAQddpOhiRI4c1hSlkpSC1NC/F6QfsdNUK3Fe58yZmT305FCgQ2j2oLEnaKBDqaTeMpG2lAlCzFgMUfDaEbkPackoqSGCSQpoIKWujXlSsbxICpYVdcfaNk5Yh1S1RUFJ3bUQgSE7TIbTVzJWDhoaqIoaItiSJoMumNYRcEPh8Sh7sg770SPEacGSlK2Tx7hqsqzJyieIQGFLyh64z7QSNN+PCjn1pN1bJ4H80W1olkfwNfuZizqDJQLUenAB9LoYfya+s1Pva2UVb9OyLDkv4krwuuzqquZpTVWR1kl2CSJIyZkMiY+Zr5K6ivP86TLlTJtdT+EqxsjBMO+YDIXS/ltfhljyfRcFF3meVIS1KKukLNui5mmZFgm1JedXGS9GOkf6T6Z5ExerPI2Tun7yGnVSo5K/yFhovgFXk3VkVsNImh0frEeN29DFSg73PWrZkXXsZTA7xhWhnkb4vkRgR+JeZ+9QAwr/f4r21feAo3zbkjmBCE5LOp/Na89qJ7VX+dOgO7l9wBGiq5X+22C9iGE8Q/uDuFv5+NWx9M2//93cJreXIj0TKvf8Cg04M9GlZ9BMkCLn57HB7spnnUFHW5+2ITOT2UhB/4+jevXMP5jz24EJ6nBSDpbF63XS5tDlQaHTMX0WpJ3sJBnf4NYMk7+Xi2uDBnjI63G0cMa9e4d45zlNo0BHmzPvPbjXkT7gH4F9Z2n20A0Bzkvk14WUeAgLYaAJo2a49Xe5+GUiEi3y3YYbHOnxAPJlUApCw9ahm8LETl1sTpZlWf75HQAA//8PcHn3twQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: failing-d2be4deaa4-0/2efb0c18-5616-469f-bb01-fae8b66e19fb/3
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:45:06Z"
  name: nave-work-ae95c893efd789d874239c093a22c369
  namespace: nave-system
  uid: 77d39033-a7bc-4f76-87f2-b9c9385872a2
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STzW7bOhCF9/cxZhmIjn4o2tLuoqsuAhRw0EWKLkbkyCFMUSxJOUgNvXtBOU7swEV3Iofk+c7M0REGiqgwIrRHsDgQtBCe0StSjGNFlSx5U7IcsqUaHMp0pCNvtIUMJq2ghbXs6qLnyIo6zxkvBLKm6yomujU2TVNzVAVk4CmMk5f0nXzQo4UWOOeQwY4seYzLVpGB9LQsHvVAIeLgoIUyLwUrSlYVj/mm5bzl4gkyMNiRCSf2A60UHe6dQUkD2fjhZIF/K3s66Dfxggnxy0iYM0Brx7iIXj8mn0nuwzRACxsuVFcXXS9UKdYiz9dizbum2UhB/aYqL0UUGX0gT+o2+YqLTZHzp8sr79jsegqXZwIlU6iwK2tR1DKvK5SIQuT9uuoaKSpZVvXljRevYyT7D4w5g15bNPo3+QDtD5BmCpH8anRk2duCDWhxtyCu9Hg/oNU9hcheRr9n0hDaycHPOYPgSKYmpoIZUaXv8+n0+hHQ6Y8IHFIy9tqmXn0Zba93D+gguwrm38YzWqbIUEz92mJPV82KHiPtXlOJ/IH8Viv63znzmvzeaPJHuhX1OJkI85z8nNlPcCcH5yR/VWSj7jX5xLXz45TCehF1aEEu9wZ0Ad517z4p3iWmySmMtH3nPkJ8dXSDP4Pwaac9Qj8uctFPlMZJRj0sA/PQLqNguEs/xZyGTaQ6lPut9Ojo8STybTQGFsMhYpyWRp9dbM878zz/9ycAAP//cDZsNzQEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/7cb51f4a-1500-416a-9bb3-6b7a99954ad1/1
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:46Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: 4890c78e-2179-47d9-9101-409319971f0e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVW3PaOhd9/36GHls7kW3whbcUQ0oaQhxDIXzTB1naOCq2bGSZW4b/fkYm9BCm7Zlzpm/oYu211l578YpyUIQRRVDnFQmSA+qgiiswW23S8phlOwF4fsDavkMTjBMwMTKai1VJqL6dgMy4QAaqOUMdBAs3IXbLM50AHP1KYgbEc02L2R7xccBaLkUGklAVtaTwFWTFC4E6yLX0yykIkEQ1W5aBqIRmMeY5VIrkJeogG9uuadmmY42x32m1Oi1/jgyUkQSy6khjDVcM1tdlRijkINQbqQb55Zl5TmYDyfklCWv+Bs8yN3nONuhgICJEoRpY78vRF6DLqs61KCxwXBd8j+CEYdxqE5cENCCBFVAW2M55EQYZX4ME9nNuV57vO5Y1/zX4n7CrQDUomNO2vQCDx7C1cGxsQ5IQn7nYwo77DsVGcqVA/AOGg4EWXJCM70FWqPN/RLO6UiCvihKE+bYwcyJI2uC74sV1TgRfQKXMTSGXJs2AiLpE3w4GqkqgWkF9kBWE6d+n2/r1V0RK/rdD1hYy0Mmr6x/blka15ELr1y3EgqdDUiLjnbN/1bJCmAwyUFrDmCzea6gkUZDu9BHINciYM7gpy2ynC14K/95Dh4PxO/BnfSIZsKu1hToI72bZbLVclWE/jXv4+bEI8bDbTybxdTpZhWVxs9nNo76cd5fDkI1vb79mdri9cSNZOQ9P0aC/TG+TpN7UUfb5ZVDbdMgyixes9HfbPSfu+umjmnwcbaazMOTjaVC7n1a7gXP98mUerWxveXMP7Ts8tSZ3tjULrntdu4j6bTK6g4edDaGzHa0rp//gkc9fwsE0Ai72aezu7N5o7m1v7sZ79tztdXl0L4ro623hz3ZRuOv3kigayY+jZyeUKgCq6kW5ZzNveL9qP+D4aVYnE5baYTXcDHoYvzzGSfUlFO3oGu+XwyRmxbygg2mXT++2j3myIv5Zu2OgEtSf6HXTB5PxFCo9OYvn+jv+lI4ovY/ZlMzp40RYm598sQTtj6TVDiziMpwEgRMErT9mIwOpXalXo5KsakAHPTanETma/TgopzwdMBCKLzhIzT2VRa0j8yxwUQfR5ruclBX6AeDDRfUPunZdMqIg/kHg9YTmkoiBqoudzitaFE05JWvQqQEZGza5IDU5HQUk1dF80JkCwBJClzGVpITxschjkWVIz9G/4VY1jvjPxJ6AsJE4tuY3oL4ZCLZAa1U0UKo6+Q5UXQjEKdxQWtRCvelztvH2Z3sCpc1iKhBEnEM/BonWp1JE1Y2bT1Tj087hcPjfXwEAAP//u/7JfMYHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/ef6ba247-39e3-45ab-9a76-1d27a809d46c/1
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 4f8e6ee9-71b1-4608-acca-db490496b23c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWT1PjPhK978fQcYjBTvwvrtpDhhDIAAmQMLDZmkNHajsisixkJRCofPct2SQT2MxUzczWVv1+N1uy1K9fv+7nV5KjAQYGSPJKJORIElLOCuX4KQKGNITQcUmj2ioVULs/RS24JA2y4IwkhLp+K448z2Es9BwfcOq0XT9wIpfRIHDduJ02SYNoLIuFpvgVdckLSRISRi3SIBlK1GCqJb9BqMbqZcxzLA3kiiSk6TZDx2s6LW/sxonvJ340IQ0iYIqirIEv8ZDh8kgJoJijNG9pVMjf9jQu+Vtk32FaPryQdYOAlIWpIr6/ic6QzstFThKSuu0oYFNGXZ+22JRCGPuuF7GUYtputthuEIaCL1Ej2w/7MHBd3/Umu0e2mJ0d/t8BL4SYAp2ThBi9wN2tEm2mGMZhGAQQNhkyGlOYshayJmVRGrpuGu6eeNLcGJT74AWtw2YcuVF7YolJuQTBX1CXJPk3oWJRGtSHhULpvL04OUjIKuiHvDjKQfIUS+M8FXruUIEgF4p8WzdIqZBacu2GKIDZ583X9vZXAop/18XSIw2y0eRyu+xZVHMuLbXHhUx5dgmWp10F/6iahXQYCjSW3hGk7zk0GgxmK7uFeol6xBl2lBIrG3BTEzSGy6z80ApVqdbrxr4M3qAOtp//v6D+BNP3Tt8KCASyw6VHEvIwy4/7uS7d2HwOxhfPBb+cRt1Z2tTdSJzGMePCuz1/hNvOxfEJi0Uo3UF6Ib9e9KZeGfh9HZujzkCDMHPp3p2fsJcUmr1hJ5X3o+D4ZhmVusfCp/TreeuOHlx12p0wZrdn87P4dsLHx7d6WkxWw+fY618tX7j7Wd6dnT9M8KSYjAfHD+VBcxiawUl3+JQfLVcdNb7ql83otJd+7p4PHqMD4P0bs5qC4OoaDv4losFszs14NAifg+u41dI3o7uB5rNOejeb+l9kdnbUv70XT9F53H+eXEeX+XGPjrzTruyNAbN+d3R9F0T3YT4dy8du2nscXmXz00l80xvo4uy+888dPY6QajT/iwpX9XAYz7C0rf3lxeuf3cLICx4mV5qVp/6Dus72nJijVcXUD9oehMydttutdtv/ZfEoKMunQrO9Om8Qs1L2dajgcYHkvzQGSpVHu+LvohLFqhrIf86NtoagLStBG5phG9xWqw0Aafp7PbI/xc2w0qgEp1CSxGuQEgVSU+h6chk6u9h6Dyi103TEYK4EWPzvvVX86MAmHi2kAS7reftKUC57usir57JS1w2mOya9LVTV6XQzD99/tJ1a6/W3BuE5ZHYVnyFXAg9pkR+BUolHtrzkwCVZf1uv12s7uOtSDFXtzq9E6UJBVpXtqhCc1iRbavgSxWqo1Qzsj0H5ca1KvKgeucxuFgLrLDNdLCwbO/8HJPlelpL8rGIV0MbWSWpPqO/dXNZnKA1POVaV2x+t5i4HtRPt04dQn6wyFoqBwdFWX6+bdvioM0vA+5XklaRFFc46uDVXFOyysk9NksoYHchsm9iMUkRmDX9ENSgc10GuCiGqjvuV3PYx+XfJre6K307sBoENZT0V/gSUnXnvgbHt0PsrsF79oBkwi7KeenUao83Ker3+x38CAAD//ypdRPwmDAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/c0438711-dd61-4aeb-9045-70dc550089f2/4
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:53Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: 32f377e5-bbd1-489d-9628-38bdb605de74
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUz27jNhDG732MOS4kr2RLsqzbdg9FD+0u4qCHFDmMyJHCmiIJknLgGHr3gpTj2EGa5lR0b+K/md8382mOMJBHjh6hOYLCgaABTwqVdylil6+XLVGVZpDEU2eQhSstWSkUJDAKHpblClm94WnOslVabNbLtO2qKm2XeY1VVbXEakjAktOjZfQHWSe0ggbKZQkJ9KTIoo9beQLMUlzcioGcx8FAA8tsWaX5Ml3lt1ndFEVTrO8gAYktSTez72nBaf/ZSGQ0kPIvSiL86djSXpyS52nlnh4dTAmgUtrHpNfB2AOxnRsHaIC3dbbZ1C2v2Xpd1bzjjNbLKiuLarMqVuVlEk5S7MkSf5t8kVd1lhV3l0/O2Ol1Fy7vOAqiNmy9KtusLfIyz7Ar87IrsnXLCqRNRnV1+eLRCu9J/QvGlEAnFErxRNZB8ycwOTpPdqENqfS0SAdU2EfEhdCfB1SiI+fTR213KZOEajRwPyXgDLFQxHAgNfLw/Xw7RD8CGvFigX0OCeyECrX6/Wyx5MqY/9QerVJOknyo1xY7uiqWt+ipP4QjsnuyW8HpizHyEPSeioxGwDQl/yekR2rfQLItsgWO/kFb8RTTLna1C424hL3Rkn4WigvV/1e4nIzUB7KvBkQsbAJWS7qhLhIY8YvVo3lPzIuSr7PpgiA45yIufIjqxvYvYicznR4EQsHoC2N6VB4+xHc/Bb/O+r+Zef4cwVhtsI9Y37UUbNYviXmxJ3n4Zs0DhtHnXu/Fyur4KVR/M0qaCfuT7IsJCM0LjYMrO15zQnDCxwME87wOcD9NyfkH/KpVJ/qZ6znWr5yUF50gGwR8PNmnV6k+hd6MhqOn7dk6R/AHQ29YKBTweqc5QqdjOm9HCjOJJP8tTh0btIVBg32Y7EFRR8RbZLsts2jodk7yXUsZS/a+tvcMeCE6uLedf6cfQXYcvh79GI34rGP7vDNN009/BwAA//8yKSOo8AcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/b53ac89d-1c03-4972-bf66-b218a666bec8/1
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:47Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: 38c59cc0-815f-4001-bde9-5769d5f25b1f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVS3PiRhC+52fMcY1AL9CjKge8XmIbYzACe+3UHlozLSEYPRiNwODiv6dGGBY2u6lKsofkJvU8+uuvv/7mjaQogYEE4r+RDFIkPillLrDUwGRmhK6h25pOGvViWQBVO0IUPMlIg1QJIz4B3TXAYFTr2J6n2RajGhiRqXUi3bDBQ2A6kAYRWOaVoPiIokzyjPik7dqkQWLMUICsQ2aDUIH1zyRJsZSQFsQnpm52NMPULGOiu75t+7bzQhqEQ4i83ENfYZPhqlVwoJhiJo+F1NjfVwWukvfchhYunHBJdg0CWZbLOuf5XXSGdFFWKfGJFZquFdEoBMMJQz2yHD1yKYJlGhG1Xec0CUOerFAg+z7wpuV2bMN9OT1yRK2d9eB0S4mqJN0yHdcNvTa6NPSMDm0z6iJDz8XQjpzw9MRaJFJi9l0UbtNw7I5pvKj6oyQDnmxRlMT/nVBelRJFMy8w095/tBQyiGuEzSRvpZAlEZZSW+dioVGOkFUF+bJrkLJAqjhUCzwHpr4Pu9XtbwSK5KsAVgZpkIP8Vsfwu752DbJIMkXjxzyLkngABWmcKfZHncszjSFHqagMIMIzIqUAifFGLaFYoQgSht2i4BuV8JT/b1TPMIKKS7LbNf6qjJOOAUfWXBnEJ625SO/uRpPBGqafZu4dCz6vgvR1NHXnZnrzaOrP+bLcfnatXltuU69VrfvR82V3XGWjB9MIjfX9K9jdbkWv58NuT3y6DfHlhl51+j1xNfeuLs1FdtfKA/169LSer2HSwcHqafhg3EquhzP6cWQ+t93nwUW06adclBd82GPGxru8n5TdVWuUxb215PHVhSWfh3yGF/Pbm6F1Sy+Mqc2G8831NOrleee1CHJqbudrezLe9Ixw9nptbPvCuQ3GeRgGj7J/3xkMHuBRf3IundvB9Lr/4Fr34f14eTPvxZu+1XlKHiaOHlW0PxbRFH+b2dsHtz1N1q8bK8gWrhMvxTL+9aT3AVKB8mc0vu6HxpIYSzVLsxfHHFrLDnvsl9fm1hub8mbV/c6JBSqxhHbbM6DD9NDzLM+zf66mGkRuChUZFrCskPxJY1AUZasW2jsvV1jwfFNb3X9hKL7OfppkYwS2CZDmGSuJ31beX/CEQlk7fIkcqczF3hwknd0dfRyK4phop0jBtOCgIJ8/VfyHJw4oaJ5JSLK9qb2RJIVY4U0TIXLRxFdIC45NmqctKArfIMcqU1DW82W32+2Uox3ca29B+8sOL9kNw0wmUYJ1KbHIK4Xl5KkjvsIRJXEKRfk1xYdvSPyg6KsKBhKDYyPeDor4tiGKwPOI/0aivE4nRYXK0JGzQW3Zgvi1GWsQK6UohiJEFgJdBFRAgZN9klHOeS26v1NbWY/mPy5MqWSY7SX2b0Cp0TgHxo6z8X9gvX44JciqFvShjOAQ2e12v/wRAAD//4li0kupCQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/a081a1dc-6499-43dc-a1f2-6f014a9ead0a/2
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: dfeeaee3-d213-4e02-89f2-94493089f68e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZ0RDQ0FTYWdBd0lCQWdJVWZPbkdsU2tNZFJ3NEhBdDRCYldpNisyTFh3QXdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNRGcwTkRJeVdqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU0d5RG5pM1JUTTZiYVZrU0RWdkNnaURrdXlpbjBKXG5qQ3M5MEpZVHJLYXBTeVh6VmZFSmdJdVRaTmkwNDQ1VE9CYkFTZmtsTlNtQ05sdEh5Vy9oMlhBWG8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVXc4NCtFUjVNXG5Ma1NsUzZ3c1FheU50c3JXajBNd0NnWUlLb1pJemowRUF3SURTQUF3UlFJaEFNOUh0TU92aU4rdk9PeXhyNUtoXG5ZeGNOa3RUM24vRDRhUmFjb2tLWTRZc3BBaUJIbndWOGlneFJoMDJjYXJTZ0hLaHBaditnV2Q3YThPcy9EVmNJXG5vRFFUWlE9PVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoidG9reW8iLCJjbHVzdGVyVUlEIjoiYmI0MWQwMTctY2E4OC00YjkxLWIyYzktMDEzNDhhMWJkNWMwIiwiaWQiOiJuYXZlLWxyZzZ5dmVmc3lzcXVmd3BvdmRseXk1cyIsImlzVG9rZW4iOnRydWUsInJlbmV3IjoxODAwNjUyNjM4LCJleHBpcmVzIjoxODAxMjk4NjgwfQ==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUorMWdRNTVJVFB1VTkrRU9BWVVNTkQvVi96SE1TaG44T3prTms3aWlEbVVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTDI5SXg1NG9SRTk4SjQ2NXYza2JHd1RrdFpEN3ZXZ2hkN3JjRVlBbTFFdnJkdlZ0amcwWgo2bGI1NGgvaFNmZTFvUk04dTkzUHNkWWxFN00vdHo1OWhRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklrTnNOMGxyYVhKeGRXcDZjMHQxWDNWbFUwOHpaMGxwVFVaWVpETjBaMjVPWVRscU9XUnZSRWRvU2traWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRJNU9EWTRNQ3dpYVdGMElqb3hOems0TnpBMk5qZ3dMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUl3T1Rrek16ZzVPQzAyTWpWa0xUUTRNR1V0T1dVNE1TMWpNVFJqTkRVelpqaGtPV0lpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRiSEpuTm5sMlpXWnplWE54ZFdaM2NHOTJaR3g1ZVRWeklpd2lkV2xrSWpvaVl6RmxOVEV6TnpBdE1HRmpOQzAwWlRZMExUazJOVEF0TkRobU5tSmxaREkwWVdRMkluMTlMQ0p1WW1ZaU9qRTNPVGczTURZMk9EQXNJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFd4eVp6WjVkbVZtYzNsemNYVm1kM0J2ZG1Sc2VYazFjeUo5LkN2N081bTdtbUR3SERrOVVGdFhkSFBDSTZDbEJCYmlQQTZqNC0wRGZ2em4zMklyOXJmTDU0THdKRDhoN1hCMUVDaTNHVDIwRnotNjdyYTd3dXY4d3Rn
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: aa5ee9bd-b56d-4685-b4ff-59006f10a16d
type: Opaque
---
apiVersion: v1
data:
  key: VzczNFY0U0pTNU8yS1FIQk9QTzdFSU1PVEk=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: 3f4f500e-68f8-4a0d-ae22-bd29c934cff9
type: Opaque
---
apiVersion: v1
data:
  9b3dc6cde46557c0.x25519: KL7r+eu9y3OOcXL0xdlkL2oW4eXArhkNd3fodr/15Hk=
  current: OWIzZGM2Y2RlNDY1NTdjMA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:9b3dc6cde46557c0.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: f34d07fc-cf74-4a7e-af46-42b90bf6223f
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SSP2/bMBDF936MGwPR0X9L2opOHQIUcNAhRYcTeXJYUyRBUg5cQ9+9oBw7dpqim3R30vu9u3eEkQIKDAjdETSOBB14qUgH1lNdr4umrUuWQrI0vUUeJ4LZHQwkMEkBHeS5aHqBNatE07Cy5YL1vC9YWqfrddPXRS1KSMCRN5Pj9J2cl0ZDB0VeQAJb0uQwLKUsAe5oeXmUI/mAo40KaV6zLGdF9pg2XVl2ZfoECSjsSfkT+Z5Wgvb3ViGnkXS4+FjQX7uO9vJVO2Pjc1X+gjkB1NqERfP2X/yZ+M5PY5zO86bsq4xjla6zGlOeV33T8mwoqrTt02sRQUruyZH4GHxVtPW6rp6uP7lQs5sTXI94ipYajlXBy5oqEn3bVn2+zso2reu2qYqc33C8OBkC6f9QzAkMUqOSv8l56H4AV5MP5FbGkmavL2xEjduFcCXN/YhaDuQDezFux7gi1JOFn3MC3hKPO4wNZVDE5/N0/PsR0Mq3AOwzSOCcvv2lnEWqndRxg1+MHuT2AS0kN1n919GMZoIUhbjFDQ50s8PgMND2EFvk9uQ2UtBna9UhCv69+rfACxpwUgHmObo8OzqxnXyd0/1VkA5ykOQi1taZKQb4Kv7QAV++G9F6uMjevVO8i0iTFRhoc8E+QjhY+gA/Af+u0h1hMItccBPFI5MSD8sZHXTLgRhuo9M5RoBI9Mh3G+7Q0uNJ5JtRChbDPmCYlj2fXWzOlXmeP/0JAAD//6JfozhGBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/22d8bda6-5d88-49cd-bcb3-060778b636d4/1
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: 79e90cfe-fb06-4efe-b88a-3465229e9b37
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:51Z"
  name: password
  namespace: shop
  uid: 55896ce9-f393-4026-a572-ef89acf0c743
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T08:44:48Z"
  name: site
  namespace: web
  uid: e4ede1f0-a136-438a-bc54-de261cdd8e38
type: Opaque
