apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOTc+bMBCE7/0ZczYSUEgT36q0ueVERb/Uw2Iv1A3Yrm2Ikij//RW8uc7sPs880LswUYIsBGajIcF5x9Qf6my/z/Os0v3HbE+fuqzc5aquD3VZcAmBwIuJxllIFNm1u//TEGCbguEI+fuBhcOrXwoIXIxd6UdnezOcyW+I6OagGBJqiyfyEQKWJo6etkJzT/OYXikkyPvgFhoh4IIZzCpQgSmx3o6SWRgyhZkFYgqUeLhBouGwcGiM5s/ejzcITGRp4ACJqwuXjAa2q8bZLzxyWlUN9QwB70ajNkZbVj6eqbl+byHWzWn9kWh3v+aDqk5V9+MIgY4ij8auiJ/t8K092eJe//8KAdLaJONshHxA/WV1Yf0+9vn88/zwFgAA//8Ppod+jgEAAA==
  creationTimestamp: "2026-12-31T12:17:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-wbzjd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: e0beaf95-8800-4df3-8a7b-260c559521e2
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
    uid: 5c2be146-7574-4640-97df-0d660eb61662
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SUXW/aPBTH75+PcS4fOVoS8gK+Y2Vd146OiqqtOlWVsQ/BJdie7VAY4rtPDmwd0l6uJq2rlKu/7fP2++dsYKrtgnmgCYFGCqCAXPCCiyzKemUWZZNOHLFu2Y2KOGedNOZFyVIgYHEpndQKKKTRsiiKDAig8laiA/pxA0u0+/NlAgTmUoXoR1pNZTVkpg3hdGM5AgXeygtmHBBQbIHOsPZA4JQ1td+r4eaMWY8CCGgrKxnic4tsJynm5RKBetsgAect81itgcIY7RLtWArsG1OvgcCCKVahBQqP2s4jVqEKWbQaYI0+ZBqzKQIBo2vJ2xhXaWbckI0fr6+AhJJ9eEOhHij5cHN6/7qfh8gT5rCWqq1+lIzW181qjh9KIMCEkF5q5YBugM+Qz1Hsit0SsI0KcstAFcfH8UrGk+HFORBwaCWrgWYEhKzQhaSdh4dPeWc6++xWWSjzadxJUeQizdNpmcYijrNp0ou72M26OS/StOz8DJ42aJnfqY2pLBPYXq2RucAU/id7Gq+eIAit9vPebsmfhh7NtJ7/TeTfXmTnYnR7lqiTy0Py1Wly4m/Gk9uhSX9Hvu2KbsDqOjytmfNSVSFRaE/br115uUDdeKBFHP/CL9vQP/PtbwjjhnNE0c5o/90RMDPmQipjMXpC7fyOKk3KXrdMenmaEOA1MvUybDpGbtEfetS12nPcSv3BpH8q5sUqPYoPvVn2z+5dcYKTy/fvXsRWqqxuDFBgpl01P6Y/QFPr9WI38O8cIL7pz9EF9UIczYbZ6NYezw9d8OYqLrXJ7zuj1P77Lrjb/vclAAD//+dPkNjsCAAA
  creationTimestamp: "2026-12-31T12:18:38Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-v6664
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:41Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-charted-b628b0a06e-0
  uid: ecdc6cd4-4974-4b30-a878-605a320c67a2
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
    uid: 01a42aa1-8c76-40e6-a829-76f107919370
    version: v1
  - group: ""
    name: charted-hook
    namespace: default
    resource: configmaps
    uid: 42e9eb93-50e2-4347-adcb-0a2a8bc0e9b5
    version: v1
  - group: ""
    name: charted
    namespace: default
    resource: secrets
    uid: 20a785d0-1cc3-4b36-8c8d-ef3465414e9f
    version: v1
  - group: apps
    name: charted
    namespace: default
    resource: deployments
    uid: 5fe5d6c6-a78f-43bd-b065-74d791488375
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zyPT4vbMBTE7/0Yc5Yhjp1/upX2VnwohgRa9vAiP3m1tiUhyc6GkO++yIS9zrz3m5kHtAsTJchSYDYdJDaV3h5OeleUJ7Ur6v2mKq6VouLIB63VUXGlawgEXkw0zkKiLHaDGk8QYJuC4Qj5/4GFw8tfSggMxmb6L2e16RvyKyK6OSiGhFrliXyEgKWJo6fV6FjTPKaXmi/fWQ3cQcAF05vMV4EprZKlZBaGTGFmgZgCJe7vkGg5LBxa0/FP78c7BCay1HOAxM2FoaCebU5x9jePnHJSS5oh4N1o1Mo4b2sfG2pvlzNErpzyj0Slmn+Xv8XFT4c860qRR2Mzom/qu7md/2z3H58QoK4zyTgbIR/fQ9ayz+fb88dXAAAA///FPtmqjQEAAA==
  creationTimestamp: "2026-12-31T12:18:33Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: checked
    nave.dev/revision: 1-5kcl9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:33Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-checked-5fa51c8e85-0
  uid: 03f279f5-19c5-4603-b3ca-8e7ffc8ce3f4
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: checked-5fa51c8e85-0
status:
  appliedResources:
  - group: ""
    name: checked
    namespace: default
    resource: configmaps
    uid: 4285a006-e6db-4642-96d0-d18795db60b1
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SSz27UMBjE7zzGnB1ps6QN9Q3x54IKVAtbEKrQF/tzcJPYru1kFa3y7ijpHngAbr3O2L8Zj3yG8XGgDFkKjFZDwtRXtK+v6qJ5U6qiUuamaEyji9eGalNVu11ZVhCIPNlkvYNEWTT76vEJAuxytJwgf50xcbz4UwmBzrqV/s47Y9tbChsi+TEqhoTa5IFCgoCjgVOgzdBsaOzzRd1OBssaAj7a1q54FZnyJjnKdmLIHEcWSDlS5naGxIHjxPFgNb8NoZ8hMJCjliMkTj52BbXs1hDv3nPPeQ06kGEIBN9btTGO+yqkWzqc7o8Qa+O83pG4v7779KG+/p0+Hn9CoKHEvXVb18Sx0p/Dza6rIUBa22y9S5BnqD+sOtbPZZeVF+ZvHhLj09f5h0uP3/luwPIgnl/8Pzc9cfMy9vxi/vlBy8Py6m8AAAD//8APx2DvAgAA
  creationTimestamp: "2026-12-31T12:18:32Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: copied
    nave.dev/revision: 1-b24jq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:32Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-copied-a9a3e6d4d1-0
  uid: f75a2757-b81c-4cf9-bfbd-3fa7f4400114
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: copied-a9a3e6d4d1-0
status:
  appliedResources:
  - group: ""
    name: copied
    namespace: default
    resource: configmaps
    uid: 326f4943-ace4-4987-a0d9-391c271160a8
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQzYrbMBSF932Ms5ZDYjsTW7t2Wkr/GJiQdlFKuZZuPLd2JCPJLpmQdx80k53Q4Xzf4V5w9OFECXqjMIuFxl3dVVRtj4Vpq7aoqWyLhnZ3RVkey6o+7uy26aDALgXhCP37gj74eYJG6MisaE5PPsgzJfFuNTRxJR4KC4co3kFj2UBhEJdlj37kD+KsuB4KgaOfg+GM8iN3b0GEgqMTx4leo//c3X6g4WhhHSVxUW+p3tlNWbW8a1q7bSrTrdcdQ8EH6SWrTWBKbF/rSRaGTmFmhZgCJe7P0NhzWDjsxfL7aRrPUDiRo55DNvswFNSzSxnqPvLIKY+4PRQmP4rJlM/y8Gv9fLD08zBCwXiXckvj+yNVh/OnsJ/vGyh0FHkUlyHj/eaL+ff32/Lw9QcUyFrJF4zQF5gnNgPbt7nX65/ru5cAAAD//61wjOa5AQAA
  creationTimestamp: "2026-12-31T12:17:16Z"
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
    time: "2026-12-31T12:17:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: 64b3a35f-c939-4a29-8a76-22f234f7d58b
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
    uid: fff2933c-63ff-40fe-aa4f-e81b99f427c6
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzYrjMBCE7/sYdZYh3vzsRrdl92rYYEhghmHoSG2nsSx5JNmZEPLugz25VnV/9d3RhNhThi4VRrHQoMb8PpeGCmvtrtiYcluQoV2x2v86E3FZ0noFhciTJAkeGuticrmxUGCfo3CCfr1j4vjspxIKnfiZ/jf4RtqKhgWRwhgNQ8MscU9DgoKnntNAS2G5odHlZwqNhsSJb6EQorQy801kymyXmywTQ+c4skLKkTK3N2jUHCeOtVj+MwzuBoWePLUcoXENsSuoZT+vBP+PHed5qaaGoTAEJ2ZhHH9uhlRRfT0doWblPP9ovFf9/uVEH/+76hMKZ0rsxM+IgwuX23Z1sCUVUCBrJUvwCfoOc2HTsf2WfTzeHj++AgAA//+bANKjjQEAAA==
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-vltfd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:15Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: afc8b1ca-ddd6-4c15-aca6-097baae11a30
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
    uid: 1d2ba5bd-e733-4e5f-ade8-9102f41a5be2
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSnAch274makQJYG/VHqDEWHK/FKvrVEKiQlxTD87gVVL506Fch6f75z8F3QON9ThM4VRjHQ2N5xtds2Vfa+2a6yzXbXZAXtiqwwHzi/y9e02uRQ8DxJEGehsc76Ym5bKLCNXjhA/7hgYn/bT+n+JDbR751tpH2kYUEEN/qaoVEv456GAAVLPYeBloXhhsYu3qbQaGUSm7Kcl1YSvvZMkc1yEmVi6OhHVgjRU+T2DI2S/cS+FMP7YejOUOjJUsseGrPzp4xatinE2Y/ccUxBJTUMhcF1Ui+Mw3ozhEcq5+cDVGoc04/G55en5+o47s2q66BQUeBObELkL4fNr4fi4WsZjlAgYySKswH6gvrI9YnNn7LXq/pvwnr31oTZyfOn+9fX7+f1/m9h8/TlKfsW57EZzT+E/by++x0AAP//hmN8Jr0CAAA=
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-m9wgg
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: 65eb76fb-3f60-467f-9a79-9d8e1512a041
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
    uid: 4f2c6664-b5f2-4382-a1b1-88409f7ce052
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: 17aed198-7ebe-449d-a7dc-530483c41009
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOvbLaMBBG+zzGV8uFjQewuvy0pPGEFJkUi7QyAlvSlWQzXIZ3vyNDe87s2e8B4+NEGbIWmK2GBO/0iTruKm70rmrrxlT7TWsqo7g+bUhvtqaDQOTFJusdJJqqc5/5AwLscrScIP89sHB8+6WGwNW6Uv/pnbHDgcKaSH6OiiGhVjxRSBBwNHEKtArNhuYxvykkzjRm1hDw0Q625FVkeiFH2S4MmePMAilHyjzcIdFzXDj2VvP3EMY7BCZyNHCExM3Ha0UDu/LEu188ci6PejIMgeBHq9bGsWlDOlB/+3uEKItzuZG4tI39MdN+q34XcaLEo3UlcfkTb4M6tIGnGQKktc3WuwT5gDqzurJ+jX0+/z+/fQUAAP//R3PI4YwBAAA=
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-9nztq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:13Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: e7dba9e9-e2d7-412f-834f-fce1b3ad36f9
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
    uid: 1ad492ae-4940-431c-9973-25d8553df04c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOPe/aMBjE936Mm23pHxoQ8dYWtQuoUiPRoerwED8JBsc2thOEEN+9csp6L7+7J3ofR8pQlcBkNBSq5lQTrzZyrXkja92w3ParTm6a7Yde1+uqqWsIRJ5NMt6VhrxcbraBALscDSeoP0/MHN/+XEHgalyhf/OuN8OBwoJIfoodQ6Fb5JFCgoCjkVOgxdDc02TzW4WCpTiw/ICAj2Ywhd9Fpsx6yWQzM1SOEwukHCnz8IBCy3Hm2BrNX0KwDwiM5GjgCIW7j1dJA7uy4t2OLeey1FLPEAjemm5hHFd1SAdq77+PEOVyLh0FeZm+e213+0y/IHCixNa4ggi33WO2P/Zfz59/QoC0Ntl4l6Ce6M7cXVn/P/t6/X19+hcAAP//5d6d9o0BAAA=
  creationTimestamp: "2026-12-31T12:18:21Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jjql9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:22Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:22Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: 19b4ae26-5de6-4d9e-8f2c-6980d5451944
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
    uid: bde6f377-bfc6-4a8d-9a85-41394360b5c2
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOzU7rMBQE4P19jFk7UpL29se7CiQ27SpQQIjFqXMS3Ca2sZ1Upeq7I4duz9jfzBWN9T1FyEJg0DUkVqoo/jfLdaao5Gy+UOtspfJDljOr2bxsClrMIOB51EFbA4kiOx6/uzUE2ESvOUB+XDGyv+djAYGTNkl/sKbR7Y7cRAQ7eMWQUNO5JxcgYKjn4GgKam5o6OL9ComOfMtZEq3XrU6+8kyR6+lN1CNDRj+wQIieIrcXSFTsR/aVrnnjXHeBQE+GWvaQOFt/yqhlk1qseeSOY2qqqGEIONtpNRn7cu7Cjqrz6x4iTY7pj8S4dEOltlt6+8khcKDAnTaJeN5sXrYxtvlT+Q4BqmsdtTUB8gr1xerE9d/Y2+3z9u83AAD//9qgEQKNAQAA
  creationTimestamp: "2026-12-31T12:18:21Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jjql9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:22Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:23Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 8c115f79-ca2e-46c9-8c0b-0eec342f1a63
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
    uid: ed25851a-fd12-4275-9edd-70ab0c36db11
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzW7bMBCE732MOVNAlMg/5a1NDymKoAcDKoKihzW5VNeWSIKklBqG372g4uvM7jffFS6kiQp0qzCLhcbetg/do7PN1hlquq7jZu9403zemqd9e9wc95snKCReJEvw0Gib3fbfaQcF9iUJZ+jfVyyc7v3SQuEsvtKfg3cyvFJcETnMyTA0zBpPFDMUPE2cI62FZUfzWO4pNEamRfwAhZBkkMo3iamwXW+KLAxd0swKuSQqPFygceC0cDqI5S8xjhcoTORp4ASN95DODQ3s60rw33jkUpcO5BgKMYxiVkb/2MX8Sof3Xz1UVS71R+ONvr7I6celf+ur/pEyj+Ir4qU7ud3D9/QzPk9QIGulSPAZ+grzl82Z7Yfs7fbn9ul/AAAA//9aFxGAjQEAAA==
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-76xj7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:11Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 8d1042fd-6fca-444e-8fe5-96c381b5b853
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
    uid: a23b35cb-d9b4-4d17-be74-5ec81b013f9e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQWvcMBSE7/0Zc5ahdnYTR7ewewgJgYKJ27SU8tZ6doVtSZFkb82y/73I3cseSs+9zkPfjL4TWutHipC5wKQVJLbccq62HzPm8j7b3N4VWXlfbrMivynyw4FuuCwh4HnWQVsDiTwrhu6ugACb6DUHyG8nzOwv9zmHQK9Nou+saXX3Qm5FBDv5hiHRrPFILkDA0MjB0XpQ3NI0xEsKCUdTYAUB63WnE77xTHGNDEU9M2T0EwuE6Clyt0CiYj+zr7TiB+eGBQIjGerYQ+JofZ9RxyaVWLPngWMqqqhlCDg76GZl1MXGhReqjp9riLQ4pjcSU/3Gj5/eZ1t/TR89UOBBm4RYvjy9t3asFrtPnaSUjtqaAHlC85ObntWfseez+JuwihvP8dpWWLP/UNXznnjX/7p9/jHvrlXVD4+vTxvnhld++4eq7+cPvwMAAP//vVGZ7rcCAAA=
  creationTimestamp: "2026-12-31T12:16:59Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-2lg72
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:59Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 5efe1d50-ee89-4672-8985-21321bba3e88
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
    uid: 4d5a35c7-e059-4962-a829-1289a9ade531
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: aea651a5-1b71-4148-9e2b-461d9e3e5672
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRX2/TPBTG79+P8Vw7UpNlXeO7vbQFMSh/2oIY4uIkPklNE9uynYwx9bujVGOsXEwCiTvr2H7O+f3OHWrrO4qQqUCvFSRUPUnTNCuSUlGW5GnJSTnL6+RiQlWRq6ogziHAJnrNAfLzHQb2QVsDiSGFwF6bMeiZNbVuXpODgOdge18xJKpjuSMXIGCo4+DoeKG4pr6N91VIuJa0SXYUdqwgYL1u9Nik8kzxWArRU+TmFhJr9gP7tVZ86Vx7C4GODDXsIXFj/T6hhs0Ybs2cW45jg/uDgLOtrsaU3ct38dslTepJlkGMs8bxl8T8ulrY6/X3q654DoGSArfajCEre754seznO9PscRD/2EbvFB1HftrG9uezv5Gwaa5cdV6UC9N9OpHwv/tq1DBP3y4Vn0rYmm19pj9a5z5snpCwegA8kfDAHX7htjqU1jwGtWUYd/wb6Xsm9cb86cJvaGDIJEvzi3x2Ns1nj/Cn8dViut2sumXf4/Dl8N+PAAAA///1zJjOJQMAAA==
  creationTimestamp: "2026-12-31T12:17:04Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:05Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: df011129-bda2-41be-b84f-70ac94dc9ae4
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
    uid: d947a092-0166-4709-b19e-31a873c62e6a
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: a347811f-8dd6-4916-beb7-08bcc211c01a
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: 4a0f910f-ae17-4116-bcd9-65e4850b2ef9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXXW/iOBcA4Pv3VyBfJ3pJIAVyR6HQNsM3tKWrFXKSk2BCbGM7gTDqf18l060m7M5MO1JL9xIT2+c8Of7IVxQwEWOFbENDCfGRjayq13ID3NBbUA/0umkGejNo1nSrHmA3cN06NgBpSEBKJGEU2cjUm+khdJGGuEgo+Mj+ivZMRMhG9SY2XbOGdbdlWnrdtzwdm2ZL91rYCrzAqNb8FtJQCBQEVsVwpoZikBKHgGzkAFeVDqMBCQeYV3wIcLJV/xewBSzBtytEyQpnW+JlFSIrilUiAF4hCj1pCKgSBCSy//iKUhDP0aYG0lBEaJ7ry8hFQpIlwstn9YrmGHOJNERxDJLj4o/n+Z9bkY2wz7gCH2mICRISWmqiWJEUkK1EAhqSSmAFYYZsNAORgpgRH9qcbzOkoRhTHIJAdgGn4xBoPgujXdiCymea4SBn/5Zr/vvOrHM5wLP9/R3S8pBV3sdG/ZrTczaq6a+aY6QhF0vYEloE25rCNhTp/urWQhrCvk9ycpm/L28NXpS/ujzYpyft3cQ8prM9/VxkjrFoH91kOln3D2Wyw2I9HvdYqyrm+HxkArACndEi7xe1b80/VesUj4zob4JJc5Bgv8n16XxVAhtbGzPoYhqPr3dlMF7jG2M1u6xnZIje0SQCrt6I8Tsl5ADw70Ueewurb8pEqMOgJBJ9ifxbXjuyxWxYFmnfNcJGo9e52Qzp2UooBhHCG70Gz31eXTd7nI9jfMc1UL11Z5zu6gPSL3GNgoWx6yf39HB8LHMdr3AsZv3uyKuqs3EJ4Eyof6w45sq8hn6qNi26vnrJnRYY74XtXuqsPHrMyjBg6F7S7+znanj1niurSFHokvig4+eF8t7L7HTjaXD3NthMho/GTbtUN7XbeTLKGvujHC1P6qbjjBery8b19TQ+W93INRblo+2DwH54tE2NIyWrkX8RW6oMVu84+8OkuaRHc302MIUjoDpLQXwmNOdmaNW41dUd/6qM1js+yF1m+R2nGp4PbS0A9D3O9N/Z1ud573ucvXl7f3ELlvDAImtkUnlRcmsvs1Wf9Buwo+2y23bjmuZkfHPXToZnc0u4j9VbuRZ/d3q7U4sn+y/rBxE3um7Jyb2sZh0MD8vxxaTs9DjLBpc3982ea61+7RQKlvD8/syL5P+drQt8y7L4W7Tfufkv7f/dgrvuk2izjAdONTq5RsAw3iS7Wab6k1d863wU5EdXoKNH89HD3Up2L4PyBd4Zm9PVOp1A6wQu6+y67vaiNz900tfDuVh56x/K3TK3TLZh7i+tAkKJXH+u0zTzTcM3saqvyOXJweBHzfGO4+mtygd/CT7ftmJezHNOTJFQSmioG02rZVWbbhV/po+nIH5ku1l7sG99WZycG/fDi4zWYZaJ4BeAfz79768AAAD//80fDEnOEgAA
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-8vxgb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:19Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:19Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 50c9bfa7-9e4f-422f-8f83-54fabfbb4a1e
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
    uid: ab390932-735c-4658-82a7-9309e9df9170
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: 56235655-c81a-4831-a97a-15603f7a7550
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: a319b17c-9a56-4a33-82f8-c794b6908545
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: ac5455b2-bebb-4c83-bcdd-12fd5ed0c26c
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: 6e692805-6928-4f3d-a871-13f9dd02a607
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: 8973b7fb-1052-4136-89ac-befec5854b36
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: bc74493e-5028-4e8b-983a-5b6ae65c5331
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 014d32c5-4038-42f9-b925-67fad5e8aef3
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: f0c01c38-e73c-4af4-bc7f-43dfe8bd5d25
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: c0fff97a-360b-4d83-8a2b-4a98ae60c7cc
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: f41b8728-2f68-4932-938b-87ed833d18d2
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 4ffd3fdf-262d-4b02-9a6c-f801c97effae
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: f2742f6c-a276-4e0c-a3fc-2ca1cc7ea3b2
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: 1cf15d29-1c8c-49ae-ab91-49b005dfafab
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOMW/bMBBG9/6Mb6aASrbcipvbLh1co1HgIAgyXMSTQksiGZKSYxj+7wFlr+9w730XtNaPFCFzgUkrSNAmr4pqVWTlTy6zdcOrjNZlm5VFXuUV8/eKCAKeZx20NZBYZbMbjxsIsIlec4B8uWBmf7/POQR6bZL9tzWt7nbkFkWwk28YEs2CR3IBAoZGDo6Wg+KWpiHeKSSct6ONrCBgve50CjSe6YYMRT0zZPQTC4ToKXJ3hkTNfmZfa8Vb54YzBEYy1LGHxMn6PqOOTcpY84cHjilVU8sQcHbQzeI4FGsXdlSfng4QaXNMPxK/1L8fz9vhwXXtfwi8UeBBm6Toj9PHfn/6fNz+TXJSSkdtTYC8oHnnpmd1G3u9vl6/fQUAAP//rPD4uI4BAAA=
  creationTimestamp: "2026-12-31T12:17:33Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-vpmj6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:37Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: a6192932-58e5-4ce3-a45f-521919ee09aa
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
    uid: 0f3fde23-c80a-4249-a627-a55765359135
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zxRTY/TMBC98ytW72yLfjhp69sCJ2DZQ6XlABxm7XFqNbGD7WRVVf3vyFHZ65uZ9zVXuJgGKtBrgclbaLi1Una7aqVt1EEqbpU87GwjybnVqm0UG+sgkHj22ccAjY0ch7JLEBjTFNhCX/EW0xkah7Zp181+LdsdbaXat608NLutbPfGsnMbt9oZCHQcOFFZ6DYCA+dMHUPjC/dc2D58jsH57onGB8uOpr58jDOnni6/w/+VI5vE5X3ex84H3AQ4lOQ5Q/+6YuZ09zyvIXD2oSZ+J19i5TglU7XNAg80ZggEGjiPtAzuEncUGuOUT2whEJOvqhomMZUFClT8zNAlTSyQS6LC3QUaR04zp6O3/DiO/QUCAwXqOEEv7UnqOFSReI9Yb8hxrTn23iwcLxs15ic6vv18gaiOS73R6NQ5T3t6/Ks+fYfAK2XufagUr6eny9f84/l5+63mJWt97T3Xp5kTm3P9XzV7u/25ffgXAAD//50ibFAgAgAA
  creationTimestamp: "2026-12-31T12:18:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-pmt7r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:31Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-pushed-909c04d99b-0
  uid: f144d306-d549-4e64-97d5-aff00654ecdf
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
    uid: 86193a24-d5f1-47ff-99ae-00ed54c13c1c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQY/TMBCF7/yMd7YPaVKa+IZAggoqhCIVJMRhak+CN44d2U66VdX/vkq21/dmvu/d0YU4UoYqBGZroHAoze6jpkI2zaGWVdU0ksp9LfVel/Vld2Bd1RCIvNhkg4dCKV3fVK8QYJ+j5QT1946F47NfCggM1q/0z8F3tj/RtCFSmKNmKOgtHmlKEPA0cppoKwx3NLv8TKEQg3Ns5IX0AIEQbW9Xh45Mmc12l+3CUDnOLJBypMz9DQotx4Vjaw1/miZ3g8BInnqOULiGOEjq2a+m4L+w47zaWuoYAlNwVm+M866a0ona6+8zxDo7rz8Kw5/u+zd7ejkP3QiBCyV21q+IYx1+/Sh+yuarPEKAjLHZBp+g7tD/WQ9s3sc+Hv8eH94CAAD//9AjTCWRAQAA
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-lg94x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:28Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: 73d26ca1-9978-4499-a358-c5c38b27ec48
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
    uid: fd36ef6c-850a-4899-9532-5f1195028947
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwW7qMBRE9+8zZu1ICUSv4B2i6qqsIlFVVYUu9k2wSGxjO0EU8e+VU7ZnNGfmjtaFgRJkJTAaDYlqrZbHlaKi5bYualW/FKRWVUGqLv8fSamqWkIg8GSicTY3Cu27fgEBtikYjpBfd0wcnvlUQeBsbLZvnW1NtyM/K6Ibg2JIqBkP5CMELA0cPc2B5pbGPj0pJOKJgmYNARdMZ7JfBaY0I0vJTAyZwsgCMQVK3N0g0XCYODRG88b7/gaBgSx1HCBxdeFcUMc2rzj7yj2nvNRQyxDwrjdqduwXtY87aq4fe4h8OeWOhJ/4UJZdedm0FwgcKXJvbFa8x/FwfVt/lj9bBwHS2iTjbIS8Q51YnVn/nX08vh//fgMAAP//qhdx740BAAA=
  creationTimestamp: "2026-12-31T12:17:09Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-dpgl2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:09Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:09Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 19c3b8ca-fef4-4c47-ac81-ac406bacc113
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
    uid: 4a691072-c32b-4fde-a90e-8d56339894e9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zTUW/aMBAH8Pd9jHtOpCakEPzWgYYGbZnIoJ2mqXLtS/BIbM82iQLiu08OFSrSNqY9VHvkfP5z+em8h1yZijogUQBbwYFAPmBDniINr3mUhsmA9cIhRlGYxEk/7z0P8vwqggAM1sIKJYFAEpbJteEQAEpnBFogX/dQo3k5r33/RkifPlIyF8Ud1V2EVVvDEAiwrlxRbSEASSu0mnYHdq30S8n/QueELHyTMqIQPp0ZpA551+REjUCc2WIA1hnqsGiBQIamRpMJjjdaly0EUFFJCzRAoFFmE9ICpfOhcowlOv9XGc0RAtCqFKzLWMWJtnc0ax5WEPiBnb9DYLqI692SWt5OZxDAM7VYCukjZvWo/qBDlRcpgwAo58IJJS2QPbA1sg3y47CHQ/A7r/uTxZnXici+wjlSvRFMQ31iGEfJIEl7/ST9G6sv7U7MJu7jDqvludX7bB5+6oUydk+rf7XKkBl051C2q/15qzS1tlHdAv83WzVsPo/d04949f1qcS61GE0eR7cMVzgcXZYqjNpqIEB197R+DTdGXaq2Ok77Co+f6hee5Ztu3mW8dVMPlll8Q5e35hzvwbbT+8njZD6PzPFbHTX+Sj+NeZ5eIfby/jWL6AXZb4d3PwMAAP//2bMhozsFAAA=
  creationTimestamp: "2026-12-31T12:17:14Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-l45rd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:15Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: f7c9d8ea-5d18-47c3-9e11-4246f3b7ff01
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
    uid: 9f3080ae-cf7e-4746-9560-18de1c4a5b33
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: 67937fed-df2d-4ec5-94ad-3ba29fd098ef
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: aecd6745-f733-47cf-9197-5aa9d4218ee0
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: 6cb7b4a5-0d00-4d64-84f1-425c02f43efe
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOMW/bMBCF9/6MN1NApMRxxK1Ihw7NJCBBW3Q4kSf6LIkkSEqBYfi/F1K8vnf3fe+KIaSZCnStsIiFRt+3h4NtTEV9f6iejs9t1TbtsXp4fG5ezIvhh76FQuJVsgQPjbo6n0/nAgX2JQln6L9XrJzu/VpDYRS/0V+DH8S9UdwROSzJMDTMHs8UMxQ8zZwj7YXlgZap3FNo5FMSP4p3UAhJnGwGk5gK2/2qyMrQJS2skEuiwu4CjY7TyqkTy99jnC5QmMmT4wSNz5DGihz7zRP8D564bK6OBoZCDJOYnfHePMX8Rt3nxzvUNrpsPxpj+nlp42tnP4bfUOgp8yR+Q/xy2fwJrn6MxwAFslaKBJ+hrzAnNiPbr7G327/bt/8BAAD//+5moRqPAQAA
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-jjhjt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:13Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: bb955d2c-abb5-4769-9297-03628c8ce0b9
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
    uid: 3f1a9093-151b-4609-9a37-449504d3b549
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQT4/TMBDF73yMd7Ylsm12Wd9QV6ACK8FG+4dFHCb2NHWTOpE9SVVV/e7IYTnsAXHm6Dee3xv9Ttj0cU8CUyiM3sHAXV4tlkW91GXpLvVy4ayu313Vuqy5tMR1cfH2GgqRJ598H2BQ6DK22wAFDhI9J5gfJ0wcX+ZTAYXWh0xf9WHjm1saZkTqx2gZBnaO9zQkKATacxpoHhy4fklgkLwwFProG5/BNjIJOygIBwoCI3Hk/F38xH9eSSIJN0cYVBwnjpV3/H4YuiMU9hSo4Zib+thqajhIrgg33LHk0oo2uXToO29nxsPFcki3VB0eH6Dy5ZJ3DMbr4utu0X1ZbdYfoFBT4s6HjLh/vnvafT+sSadPUCDnvPg+JJgT7JZty+73seez+pu4im1keW0tzdl/rOzbuhV9t108Hz/fvFb2cbvjp9Wh1I/34z+U/Ty/+RUAAP//CBYPTMcCAAA=
  creationTimestamp: "2026-12-31T12:17:18Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-5rkhn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:18Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:18Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: d67341b4-55d6-43dc-b87b-5be5caeb1209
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
    uid: 8d19ec0d-7a7e-4da6-afc8-eb100e383256
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: 495ee356-79ca-49f4-99ad-e6abd63ff444
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSOQYvbMBCF7/0Z7yxDshgv1q3dpfSSQDGkgVLK2Bq7g21JlWQHE/Lfi9zsUe9pvu/d0bswU4I+KixioHEoy8NrX/UFV1QXZUllUR/qqnhtTc2t6V9M1UEh8CpRnIXGsWinv2sO2aYgHKF/3rFyePbrEQqj2Ex/c7aX4UR+R0S3hI6h0e3xTD5CwdLM0dNekJdnAo0oiaHgggySwV1gSmygkNiSTdApLJy/J1n54xVToMTDBo2Gw8qhEcOfvZ82KMxkaeAAjZsLY0ED25QV9p0nTlnaUJ+l3k3S7YzLS+njiZrbjwtUXp7yjcZb+H7113D6/WVZoNBS5ElsRpzfKY3nrfi2jV+hQMZIEmcj9B3dH+5GNv/HPh6/Hp/+BQAA//+d25gzlAEAAA==
  creationTimestamp: "2026-12-31T12:17:16Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-blqvc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:17Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: 04407f6f-e6a9-44a4-9096-7bd9ebdf2d6c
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
    uid: 24f0b3dd-9d03-48b7-8edb-348c4e57b2a4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPzWrcQBCE73mMOo9gN15Z1txCEkhIDAGB80cOrVFLaSTNKD0jrZdl3z2M7GtV91dVV/RBZ0qwR4NVOljUD4dDS/dlcXcsT8WpclVRu7YqKq7uH+o715Ytw0B5kyjBw+JYqP7TZxiwTyocYX9fsbG++tsRBqP4TH8ffC/DIy07IoZVHcPC7fJMS4SBp5njQrvRcU/rlF5VWMRAo/gBBkFlkMx3ypS422+SbAybdGWDmJQSDxdYNKwbayMdv1uW6QKDmTwNrLA4Bx0LGtjnlOA/8MQpJzXU56FLmMTtjKe3pyU+UnP+/gSTK6f8Y/Ht6+dYP/eDXuQnDFqKPInPiE/p9Kv8cfh4Xr9kOHWdJAk+wl7h/rIbuXspe7v9ub35HwAA//9PredLjQEAAA==
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-rrqrx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:10Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: 9800ba65-3154-47c7-9cb7-7e76893cb5be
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
    uid: a1977bae-5985-481c-8ab2-eeaf1c7b965a
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSQW/TMBzF73yMd3aktGSQ+DatByQYIKVr0RBCjvN38JLYru2kyqp+d5RsQgwx7bzr+ye/9/STT1DW9yKCrxgGXYMjlatCiipP8otaJVlBKiloJRNVVPSuqt6nGREYPI06aGvAsUqytogVGMhErymAfz9hJP94H1dgaLWZ6VfWKN1cC7cggh28JHDIJe6FC2AwoqfgxHKoSYmhi48pOEK0fu63Xjd6pktPIlK9fBH1SODRD8QQoheRmgkcJfmRfKlrunSum8DQCyMa8uA4Wt8moiEzd1izoY7i3FMKNdc422m5MHbrzIVrUR73O7B5cJz/4fgsnL28e/spbfUtGCoRqNNmRvjEyKsy3fy8WKdgEHWto7YmgJ8gf5FsqX4Yez6z53yVJD3Fp7LCkr0+U2qX7O7N9svhsL37x9S668e02OQq2b9sqvF2cOAQbnku/xe3IdfZqX9Y+5e8+k/++gQOH8rb6ebbjZry41OBh7L6eO/Sr1m+374g8Mf5ze8AAAD///QzbkT2AwAA
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4k9tb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:13Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:16Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: 0c19cab8-85df-49ef-9e1c-f9be6bb704ee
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
    uid: c2602fb9-0837-454d-a0e5-20e13ec8de8f
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: 9da399e3-ee9a-4fb5-a237-058a85639a68
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: de4d8295-10a4-4088-ac79-140a1f6bed9d
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPTUsDMRCG7/6M95yF7Wq/clVBkF6kIiIik80khu4mIUk/bOl/lyy9De/D+8zMBSakkQrkTGDvNCTadav6haamNUY1D7xUzapVXWPmqlvddzxbqBkE2JfkOEN+XXDglF3wkDhUtHO+ih6DN85uKEIgcQ771DMk+ikeKWYIeBo5R5qAZkP7odxSSOSSyGvWEAjJWVcX9ImpTFGlhe0fJN6jpsIQGMmT5QSJY0i7hiz76gv+iQcu1XkbBGIYXF/LW/sa+/laPfvxE6KeV2pL4ncZuvPbym3Ppx8IKMo8OD+9sDwdjual+9gcT7h+X+/+AwAA//84oPgsRwEAAA==
  creationTimestamp: "2026-12-31T12:17:04Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:04Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 090bc6da-0ffb-4e7b-80b2-f5b2832e16b1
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
    uid: 80004126-4cf6-47ad-a9ff-0879fb3cd0ec
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQQvaQBCF7/0Z77yBJMaqeysVCoKHErGW0sOYncQxyW7Y3URE/O8lqdf3Zr73vVA731OEzhRGMdBIc5OtV7xJsuJrnhQpbZIt15yst7zO06yo8vwKBc+TBHEWGlly322nGxTYRi8coP+8MLH/9FMGhVbsTP/ubC3NkYYFEdzoK4ZGtcQ9DQEKlnoOAy2F4ZrGLn5SaERqxTZQcF4amfGVZ4pslpMoE0NHP7JCiJ4iN09olOwn9qUY/jYM3RMKPVlq2EPj4XybUMN2HnF2zx3HeaikmqEwuE6qhXHOiyEcqXz8OkPNxnH+0bj+pMfhsrvI7plC4UqBO7Ez4vePg7uvxtN+cyqgQMZIFGcD9AvVjauWzX/Z9/vv+8u/AAAA//85/b7VjAEAAA==
  creationTimestamp: "2026-12-31T12:17:09Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-j98vh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:09Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:09Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: 02d153e7-1462-40a7-8efe-58e52014c22b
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
    uid: aae9112d-8b22-451e-83f0-758b8d518036
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSwW7aQBCA4XsfY85rhMEQe28QKkGqtEqoyKGqqsEezNTL7mZ3MaGId68WwoFDxaWqerRH83v0yQdYGbfBADIVsOUKJORlPxumBSbUKzHJ7rpZgsUQk5S66arfK/qDXg4CHLXs2WiQkCYr7X9aEEA6OCYP8tsBWnLv8zYFAQ3rWP+MG/IWSzolvNm6kkCCvrz2IE4PIAEtgwDjuOZYKR1hoOo0D9wSyOC2JMAHh4HqPUiYk2vJzbmikbVqDwI2qLEmBxJ2xjUJ1qRDjOoJKQrxK3NcxVt2GItJL83usrw/zHIB1iguT9lFL7P+Eee7lwUIKI0OMSOhm+fqOfPNNFTx7iV6UqxjtZh9Wi3VZP3y0MQVrCoObLQHeYByTWVD1fn+41H8BaodLf9zKtVOxz+KvZqN7OyaKh0/NBPdFl8eB+1tqtqZrQUJbollB7dhbRz/wrjQaXLfYQPiD5zPRtGYdcW6vgZ1RtHyPLiQntkvv+A7ckVWmT25fyd9m7V4erpvXz8OFqPp2zXrRH/lwYTvi9f92w3W78cPvwMAAP//P/IYMwgEAAA=
  creationTimestamp: "2026-12-31T12:17:14Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-fnsjp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:15Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:15Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: 8c34619a-e2ca-4704-a96a-1e01f3293528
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
    uid: 248455b9-405e-4fd7-ab28-29a2ebdec57f
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: b8f70824-80f0-4dc2-8444-4a66e729c609
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: d8075162-47fb-413e-adf6-c43ac5f30188
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8TUQW/aMBQH8Ps+xjs7EqQQaG5VxljVMdZlArppql7i58QisVPbCQuI7z6ZdpM4VDt1XP9W/u/pp6ccQGhTo4N4yKCVHGKYisF4ej0QwdUkHAejAYogm0R5MMoygRhF1+H0ChgY6qSVWkEMw8BlYcSBASlnJFmIfxygI/Py3g2BwVYq355oJWSxwOZUYXVrcoIY8lNcY2OBgcKabIOnB04C28q9pD4wUjjyw7SRhfT9uSF8jhQ62RHEzrTEwDqDjooeYkjJdGRSyemmaaoeGNSosCADMey02QZYkPJTtHpPFTk/KUVBwKDRlcx9x9NDuBf2ujNVkgDzKzv/TQymnmy2jzzok7lfP0NLlVS+4tauZkVVlV++7/fAADmXTmplIT5AXlK+Jf687PHI3kyspOo/cgltqDC6VfxP71/AdBWOGrvAdLdenQH20Wh2b7Phqp/gOWC6i5a9Gs9VvXi6GKAslDaXObl5uVmrxUYnq+WZ2O7u22RwO/h4068/n4tR2ZazTx9mejbXFxOzJb4KZlBtT7+bN5V79da+DvdKPi55VI/dudwoudv9up8+qH1Y/kPu5/Hd7wAAAP//syctSDoFAAA=
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-tb26d
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:07Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:20Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 8f05890f-3725-40af-b76c-4bbfaa669283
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
    uid: f1553765-0af2-4608-87c8-05d1d54e6278
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: ef1b351b-c36a-43c8-b0db-b2a8d45892bb
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: 9202812b-cd0f-4aa8-baaf-a949d74759c7
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 014d32c5-4038-42f9-b925-67fad5e8aef3
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwWrjMBgE4Ps+xpxliLNeJ9ZtaWkpJYVgmtKWHn5Lv10RWTKS7BBC3r3YzVEz0qe5oPWhpwSZC4xGQ2JTbHRZrv9l5WpVZAVVTbZVtMqavKKqaqu/21ZBIPBkovEOEnlmm6YKEGCXguEI+XnBxOHWTzkEjsbN+p13rel2NCxE9GNQDAm1xD0NEQKOeo4DLYXmlkabbikkorHs5rMPpjMzrwJTYr1cSWZiyBRGFogpUOLuDImaw8ShNpr/D4M9Q6AnRx0HSJx8OGbU3VB3z5bT/FFNLUNg8NaoxTisiyHuqD69HSDmxWl+I2FfXPuQP9ZlmT1DoKHI1riZaJ7idNrs318/9msIkNYmGe8i5AXqm9WR9e/Y6/Xr+ucnAAD//0MdqkqMAQAA
  creationTimestamp: "2026-12-31T12:16:59Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-lbb9r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:59Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 747d6625-6004-4a9b-8ca0-b19a99f938fc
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
    uid: 8a65bc47-a34f-4949-b280-547f9632619b
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOT2/iMBAF8Pt+jHd2pA1/NsS3FXvYStAeIlG1VQ9DPAkjEju1TShCfPfKgesbze+9Kxrne4rQucJJDDQKzrngJWcl7YtsYfJZVv4pTJaXpiyMmde/CwMFz6MEcRYaebZoxnIJBbbRCwfojytG9o/7mEPhKDbpa2cbabc0TERwJ18zNOop7mkIULDUcxhoOnQS9s4+QmgcqIuc+p2XVpJee6Z7ZCnKyNDRn1ghRE+R2ws0KvYj+0oM/x2G7gKFniy17KFxdv6YUcs2JtT+445jKqqoYSgMrpN6MnazxRC2VJ1fd1BpcEw/GvOn+fr5/e1rk4cVFPYUuBObiI1/WUYn39vL6j8UyBiJ4myAvqI+cH1kcx97u33efv0EAAD//9PvD+GLAQAA
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-4fv95
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:13Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 7e1e7e5e-9ab7-4d12-967d-19d97dd3c07d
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
    uid: efb77a90-9639-42b5-84b2-ed15dc10fd85
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOwW7yMBAE4Pv/GHN2JEIQJL79oreWUySqtqqqxd4EK4md2iYUEO9eOeU6q/1mbmicHyhC5gInoyGhiqKpuFpkpBRlq8W6yiqti6w8bNbLTb4uyyVBwPNkgnEWEnnWluEYIcA2esMB8uOGif3jPuUQ6IxN+tbZxrQ7GmciuJNXnErneKAxQMDSwGGk+dCbcHD2EUJicBNrCDhvWpNw5ZniHFmKZmLI6E8sEKKnyO0FEjX7iX1tNP8fx/4CgYEstewhcXa+y6hlm+Y7+8Q9x9RTU8MQGF1v1Gzsl6sx7Kg+v+4h0t6YfiRsXlx1d3nffl8dBA4UuDc2Ec+bt/7rOr38xCzhpLWJxtkAeYM6supY/4293z/v/34DAAD//8n9Z+iKAQAA
  creationTimestamp: "2026-12-31T12:17:27Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-g8sht
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:27Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: c33f9e90-acca-4069-9dd3-8b762716882a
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
    uid: ab10dc49-0c47-44bf-b4df-caa0d69813d7
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzPza7aMBQE4H0fY9aORH5EiXctLVIrsWkQIFVdHOKT4JLYlm3CRYh3v3JgOyN/nvNAZ/1IETIXuGoFiYUqy7pb5FnHX4usKtQpq7syz1Z1wXlB9UIVDAHPkw7aGkhUWbGs/p8hwCZ6zQHy7wMT+3c/5RC4aJP0tTWd7rfkZiLYq28ZEu0cj+QCBAyNHBzNxaDDyZp3CAnn7WgjKwhYr3ud/NYzvSJDUU8MGf2VBUL0FLm/Q6JhP7FvtOJvzg13CIxkqGcPiZv1l4x6NjGh5gcPHNNXDXXpUGcH3c7Gvqhc2FJzO+wh0uSY3khsDr9/7r4vd/3x1xECJwo8aJOIzZ97cKuPsN5kJQRIKR21NQHygfbM7YXVa+zz+e/55TMAAP//MLFMVo0BAAA=
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-264jh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:14Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:38Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: 0d339f01-fe72-42db-9f31-892e12a90d2e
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
    uid: 2373a89c-b98f-431b-a176-d6a84703c8ec
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOUQubMBQF4Pf9jPMcoTp1Xd5GxyiDsgehg40xruZqUzVJk2gppf99xPX1nOS754ne+pkiZC6waAWJMs+57KvP2T7vu6ysPtZZ+6lus6rgeldXxY6KHAKeVx20NZDIM+WGqYAAm+g1B8jfT6zs3/2a3o/aJP1gTa+HE7mNCHbxHUOi2+KZXICAoZmDo62YdGiteYeQCBfyihUErNeDTnznmeIWGYp6ZcjoFxYI0VPk4QGJhv3KvtGKvzg3PSAwk6GBPSTu1o8ZDWxiQs1XnjimSw31DAFnJ91txrkoXThRc/95hkiLY/oj0VzDetsfxx9/j98g0FLgSZtEHAx9v95Ov+rldoQAKaWjtiZAPtFduBtZ/R/7ev15ffgXAAD//9zOlsuMAQAA
  creationTimestamp: "2026-12-31T12:17:09Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-dpgl2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:09Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:09Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: 411e4f59-81fc-4536-b76b-52e606520a21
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
    uid: 7cdbb01e-54d9-4139-a60f-7a863ffc3ab5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSX2vbMBQF8Pd9jPssQ+y4+aO3srQZTb2Fumm2jD3I9rWn2ZaUK9ldFvLdh50yahgUBiv09Yh7fPjhI+SaauGA+wwamQEHPwuTcDwNvcloPPNCfz73Ztls7CVBmI8upsEk8XNgQNhKK7XqLrywnLsEGKByJNEC/3qEFunpvfWBQSlV1/5eq1wWkTB9hdUNpQgc0j6uhbHAQIkarRH9QyVtotVTCBx0LZ3DDBhokoXs6lNCcY6UcLJF4I4aZGAdCYfFATjESC1SLDO8NKY6AINaKFEgAYdHTaUnClSuK1ULrNB1X1ohdiONrmTadeyuNxfLwDbkfkbAusWuu+HQbO3dCP1NQLcSGCTCYiVVP96/as3NdNl+vlsBA5Fl0kmtLPAjpN8xLTE7jz2d2P8Cs04TvgJXLHJ8zhU/BKGxkYgftw8DrrIUl3Z/o8vqYzXkmjSR/RDsdrcmWfwrV4wpoRta2T57c1CfftBi5vZNsP+yGUKt2+tqXW/NvJiuX4YqSDcGOAjT/yx/d1ugqfShPq99Zpf9yd+c35UnzMSLo9WvWT30W9zfb2lZLFerXfGC37fTu98BAAD//xM2pb8kBQAA
  creationTimestamp: "2026-12-31T12:17:12Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4k9tb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:14Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:17Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: 1d4b4374-6038-4199-8d83-b24f05726b1f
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
    uid: fa1ef274-e619-44f2-9689-b953e9081858
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: e1994687-6ac0-40f7-bfee-2ed8698333b4
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 225b2ccb-1142-4573-acad-bb9266405df5
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: 777b6aa4-becc-491c-b234-0d455604d98e
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: zone
  uid: 16e2295b-c201-4e67-927b-e7982eeeea16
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
  creationTimestamp: "2026-12-31T12:17:16Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:16Z"
  name: site
  namespace: api
  uid: 24f0b3dd-9d03-48b7-8edb-348c4e57b2a4
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: adopted
  namespace: default
  uid: ab390932-735c-4658-82a7-9309e9df9170
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T12:17:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:25Z"
  name: approval
  namespace: default
  uid: 5c2be146-7574-4640-97df-0d660eb61662
---
apiVersion: v1
data:
  checksum: f0630cc87741821f2b5ac90f9afe7965ad6fe2745d85012204525f96e1d102ca
  found: Namespace
  number: "2"
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: charted
    nave.dev/sensitive: '["/data/checksum"]'
  creationTimestamp: "2026-12-31T12:18:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:checksum":{},"f:found":{},"f:number":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{},"f:nave.dev/sensitive":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:41Z"
  name: charted
  namespace: default
  uid: 01a42aa1-8c76-40e6-a829-76f107919370
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade,post-rollback
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T12:18:41Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:41Z"
  name: charted-hook
  namespace: default
  uid: 42e9eb93-50e2-4347-adcb-0a2a8bc0e9b5
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: checked
  creationTimestamp: "2026-12-31T12:18:33Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:33Z"
  name: checked
  namespace: default
  uid: 4285a006-e6db-4642-96d0-d18795db60b1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: 56235655-c81a-4831-a97a-15603f7a7550
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: copied
  creationTimestamp: "2026-12-31T12:18:32Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:32Z"
  name: copied
  namespace: default
  uid: 326f4943-ace4-4987-a0d9-391c271160a8
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: create-only
  namespace: default
  uid: a319b17c-9a56-4a33-82f8-c794b6908545
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:20Z"
  name: drifted
  namespace: default
  uid: f1553765-0af2-4608-87c8-05d1d54e6278
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:40Z"
  name: failing
  namespace: default
  uid: 1d2ba5bd-e733-4e5f-ade8-9102f41a5be2
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:10Z"
  name: giving
  namespace: default
  uid: 4f2c6664-b5f2-4382-a1b1-88409f7ce052
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:27Z"
  name: halted
  namespace: default
  uid: 1ad492ae-4940-431c-9973-25d8553df04c
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:20Z"
  name: held
  namespace: default
  uid: ef1b351b-c36a-43c8-b0db-b2a8d45892bb
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:20Z"
  name: ignored
  namespace: default
  uid: 9202812b-cd0f-4aa8-baaf-a949d74759c7
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  name: kept
  namespace: default
  uid: ac5455b2-bebb-4c83-bcdd-12fd5ed0c26c
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T12:18:22Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:22Z"
  name: large-0
  namespace: default
  uid: bde6f377-bfc6-4a8d-9a85-41394360b5c2
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T12:18:22Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:22Z"
  name: large-1
  namespace: default
  uid: ed25851a-fd12-4275-9edd-70ab0c36db11
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:11Z"
  name: leaving
  namespace: default
  uid: a23b35cb-d9b4-4d17-be74-5ec81b013f9e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:17:13Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:13Z"
  name: merge
  namespace: default
  uid: 6e692805-6928-4f3d-a871-13f9dd02a607
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:10Z"
  name: moving
  namespace: default
  uid: 17aed198-7ebe-449d-a7dc-530483c41009
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T12:16:59Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:16:59Z"
  name: paused
  namespace: default
  uid: 4d5a35c7-e059-4962-a829-1289a9ade531
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"df011129-bda2-41be-b84f-70ac94dc9ae4\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:04Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: df011129-bda2-41be-b84f-70ac94dc9ae4
  uid: d947a092-0166-4709-b19e-31a873c62e6a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"df011129-bda2-41be-b84f-70ac94dc9ae4\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: df011129-bda2-41be-b84f-70ac94dc9ae4
  uid: a347811f-8dd6-4916-beb7-08bcc211c01a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T12:17:33Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:37Z"
  name: promoted
  namespace: default
  uid: 0f3fde23-c80a-4249-a627-a55765359135
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: pushed
  creationTimestamp: "2026-12-31T12:18:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:28Z"
  name: pushed
  namespace: default
  uid: 86193a24-d5f1-47ff-99ae-00ed54c13c1c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:19Z"
  name: released
  namespace: default
  uid: 2ba4b1cc-d458-423f-a90a-1c2a5cc22962
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: report-only
  namespace: default
  uid: 8973b7fb-1052-4136-89ac-befec5854b36
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:27Z"
  name: rolled-back
  namespace: default
  uid: fd36ef6c-850a-4899-9532-5f1195028947
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  name: server-side-apply
  namespace: default
  uid: bc74493e-5028-4e8b-983a-5b6ae65c5331
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: sharded
  namespace: default
  uid: 4a691072-c32b-4fde-a90e-8d56339894e9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:06Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: shared
  namespace: default
  uid: 014d32c5-4038-42f9-b925-67fad5e8aef3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: shrinking
  namespace: default
  uid: 3f1a9093-151b-4609-9a37-449504d3b549
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T12:16:59Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:16:59Z"
  name: silent
  namespace: default
  uid: 8a65bc47-a34f-4949-b280-547f9632619b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:10Z"
  name: soaking
  namespace: default
  uid: a1977bae-5985-481c-8ab2-eeaf1c7b965a
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: store
  namespace: default
  uid: c2602fb9-0837-454d-a0e5-20e13ec8de8f
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"090bc6da-0ffb-4e7b-80b2-f5b2832e16b1\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 090bc6da-0ffb-4e7b-80b2-f5b2832e16b1
  uid: 80004126-4cf6-47ad-a9ff-0879fb3cd0ec
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:07Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: taken-over
  namespace: default
  uid: f0c01c38-e73c-4af4-bc7f-43dfe8bd5d25
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: taking
  namespace: default
  uid: aae9112d-8b22-451e-83f0-758b8d518036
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
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: three-way-merge
  namespace: default
  uid: c0fff97a-360b-4d83-8a2b-4a98ae60c7cc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: update
  namespace: default
  uid: f41b8728-2f68-4932-938b-87ed833d18d2
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: halted
  namespace: lisbon
  uid: efb77a90-9639-42b5-84b2-ed15dc10fd85
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T12:17:27Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:27Z"
  name: moved
  namespace: lisbon
  uid: ab10dc49-0c47-44bf-b4df-caa0d69813d7
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: omitted
  namespace: lisbon
  uid: fa1ef274-e619-44f2-9689-b953e9081858
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:38Z"
  name: promoted
  namespace: lisbon
  uid: 2373a89c-b98f-431b-a176-d6a84703c8ec
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: sharded
  namespace: lisbon
  uid: 7cdbb01e-54d9-4139-a60f-7a863ffc3ab5
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: store
  namespace: lisbon
  uid: e1994687-6ac0-40f7-bfee-2ed8698333b4
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-py2i634vqe3qdlmpfjtpyxmy
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-py2i634vqe3qdlmpfjtpyxmy
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  name: nave-membership
  namespace: nave-oslo
  uid: 6143a9d9-c35e-40e9-91e2-21fc8b507463
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-2mc5lkjsuzm32ar22oc52dpz
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  name: nave-membership
  namespace: nave-system
  uid: 76b64ae1-ed2a-4ea6-a40d-2c7de286e8e9
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-347ljukzv7ardrdybewbnps4
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:58Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: 049cfccd-cab5-4740-ab66-82e6a822121d
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: settings
  namespace: shop
  uid: 9f3080ae-cf7e-4746-9560-18de1c4a5b33
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: copied
  creationTimestamp: "2026-12-31T12:18:32Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:32Z"
  name: copied
  namespace: web
  uid: 9d528dca-a9da-4020-a5e0-7e4cb6d0a909
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T12:17:18Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:18Z"
  name: site
  namespace: web
  uid: 8d19ec0d-7a7e-4da6-afc8-eb100e383256
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T12:18:38Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:41Z"
  name: charted
  namespace: default
  uid: 5fe5d6c6-a78f-43bd-b065-74d791488375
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
  creationTimestamp: "2026-12-31T12:17:12Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:16Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:16Z"
  name: store
  namespace: default
  uid: de4d8295-10a4-4088-ac79-140a1f6bed9d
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
  creationTimestamp: "2026-12-31T12:17:07Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:12Z"
  name: three-way-merge
  namespace: default
  uid: 4ffd3fdf-262d-4b02-9a6c-f801c97effae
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
  creationTimestamp: "2026-12-31T12:17:07Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:12Z"
  name: update
  namespace: default
  uid: f2742f6c-a276-4e0c-a3fc-2ca1cc7ea3b2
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
  creationTimestamp: "2026-12-31T12:17:13Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:17Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: store
  namespace: lisbon
  uid: 777b6aa4-becc-491c-b234-0d455604d98e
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
  creationTimestamp: "2026-12-31T12:17:14Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:23Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:23Z"
  name: shop
  namespace: shop
  uid: 6cb7b4a5-0d00-4d64-84f1-425c02f43efe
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
        nave.dev/restarted: 682df80ee3f65c1a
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
  creationTimestamp: "2026-12-31T12:17:07Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:07Z"
  name: running-1859508b0a
  namespace: default
  uid: 1cf15d29-1c8c-49ae-ab91-49b005dfafab
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 1cf15d29-1c8c-49ae-ab91-49b005dfafab
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 1cf15d29-1c8c-49ae-ab91-49b005dfafab
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: 1cf15d29-1c8c-49ae-ab91-49b005dfafab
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
  creationTimestamp: "2026-12-31T12:16:57Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 23cf3b94-99e0-4467-9783-97a71e184e46
spec:
  acquireTime: "2026-12-31T12:18:51.113868Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T12:18:51.113868Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: 70a78db6-2245-4c4d-9b20-b14be7aedfef
spec:
  acquireTime: "2026-12-31T12:18:51.141166Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T12:18:51.141166Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-member-agent
  namespace: nave-system
  uid: e4f2c987-81d1-4dd5-acc0-30605f5c45a7
spec:
  acquireTime: "2026-12-31T12:18:51.070037Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-31T12:18:51.070037Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:01Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: 47445e85-974f-4fe9-b3fb-c3de8f259b66
spec:
  acquireTime: "2026-12-31T12:17:01.114702Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T12:17:01.114702Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: api
  uid: 248455b9-405e-4fd7-ab28-29a2ebdec57f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:14:42Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T12:14:42Z"
  name: kube-system
  uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: lisbon
  uid: 4a0f910f-ae17-4116-bcd9-65e4850b2ef9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: nave-lisbon
  uid: 778b5066-d0a5-4118-8c88-3afb7ec55aac
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: nave-oslo
  uid: a2a9f48d-ead0-4e9d-9784-53e6957153e2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: nave-tokyo
  uid: 7aadc105-d12d-43fc-bd5a-3c77543df402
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
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: shop
  uid: 67937fed-df2d-4ec5-94ad-3ba29fd098ef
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
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: web
  uid: b8f70824-80f0-4dc2-8444-4a66e729c609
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
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: deployer
  namespace: api
  uid: d8075162-47fb-413e-adf6-c43ac5f30188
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
  creationTimestamp: "2026-12-31T12:17:16Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:16Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: fff2933c-63ff-40fe-aa4f-e81b99f427c6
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
  password: NUE4Z1RZZHpwbVJIZjRRWQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T12:18:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:38Z"
  name: charted
  namespace: default
  uid: 20a785d0-1cc3-4b36-8c8d-ef3465414e9f
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T12:16:59Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:16:59Z"
  name: paused
  namespace: default
  uid: aea651a5-1b71-4148-9e2b-461d9e3e5672
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: store
  namespace: default
  uid: 9da399e3-ee9a-4fb5-a237-058a85639a68
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: store
  namespace: lisbon
  uid: 225b2ccb-1142-4573-acad-bb9266405df5
type: Opaque
---
apiVersion: v1
data:
  key: TkZNTUkyRlpZQVBNWUNIVFhFN1QzN0hZVUc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: 03c6dd1c-1567-4add-8289-d8ff96097770
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STP2/jOBDF+/sYUwaiY1Ky9ac7XHVFgAMcXJHFFiNy6BCmKIKkHGQNffcF5Tixs1lsJ3JIvt+beTrBQAkVJoTuBA4Hgg7iMwZFilVYUilF1Qq2hmKpRo8yH7Em9qODAiajoIOtxk2tK2SiLhtWadWyptct00LVnKPkNXIoIFAcpyDpfwrRjA462JQCCtiTo4Bp2eIFyEDL4tEMFBMOHjoQa7FlXLCSP3LR8bpbN09QgMWebDyzH2ml6HjvLUoayKUPJwv8WznQ0byJc6b83gqYC0DnxrSI3j4mn0ke4jRAB1qvRdnwvin7pt807abdttuaN6qS5RbFjYgia44USH1JXq9424qyfLq+8o7NbqdwfSZSNqW4rtaC6o0m2iDXbSPWFTVNpTZ931BzfeMlmJTI/QFjLkAbh9b8oBCh+wbSTjFRWI2eHHtbsAEd7hfElRnvB3RGU0zsZQwHJi2hmzx8nwuInmRuYi7YEVX+vpzOr58AvfmIwDEn42Bc7tU/o9Nm/4Aeiptg/m48o2OKLKXcrx1qumlWCpho/5pLFI4UdkbR397b1+z3iyb/ku55znYu6Ge2s4FLkP9V5JLRhkLG2odxylm9Sjp0IJd7A/oI77J3nwTvMtLkFSbavWOfIL16+gK/gPhppzuBHhe5FCbK0ySrHpZ5BeiWSTDc539izrMmUj3Kw04G9PR4FvlvtBYWwzFhmpY+X1zsLjvzPP/1MwAA//+vOe3VMwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/6fa57f4a-2738-4fd9-8bf9-f2d711ac17a1/1
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: a82be060-b9c6-4df8-8251-cd048fa9cac9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW7bPBC8f4+xx0B0RFnR3+1DTz0EKOCghxQ9rMilQ1giCZJSkBp694Jy7Do/RW/iLpczszM6wkgRJUaE7ggGR4IORjuTZKJU6q7st23DcsjWXnAo0oVBh94ayGDSEjpQnDd1W1dMypJY2bYN64tCMWyKSknV57LpIQNPwU5e0HfyQVsDHTRlDRnsyZDHuJZ4BsLTenjQI4WIo4MOiryoGC/Ylj/wouN1V9SPkMGAPQ3hxHymjaT51g0oaCQTzzpW6q9NT7N+heZs34SnCEsGaIyNK+Tbp8QTiUOYRuig5lVZ41aUoq8IRY+lKqitqJHborlrxTWIpEHP5El+yrvatLzlefN4PXIhza4duL4RKAmiWqoe61ze8ZIjldu2qlTeY8ULmRd5ez3x7HWMZP5BYslAaYOD/kU+QPcDxDCFSH5jHRn2emAjGtyvBDfa3o5otKIQ2bP1ByYGQjM5+LlkEByJtMLUGCzK9H2+nV4/Ajr9x/6ZQwbn7M2XMk+sDtqkBX6xRun9PTrI3iT1b55ZwyQNFNMSd6jozQ6jx0j7l9QiP5PfaUn/Oze8JMAPm/8Q92VJGs96TsxOqs7J/irJRK00+URq7+2UwnsVfehArHMjugAX0Jt3gDeJ0OQkRtpdSB8hvjj6hHwG4V2lO4KyK1z0EyWLaZD3q4keutUehvv0kywpAESyR3HYCY+OHk4g3+wwwCo4RIzTuuWzit25sizLf78DAAD//yu1Q8tCBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/f1187976-dd4e-4998-b22f-a826fdfb0d8b/1
  creationTimestamp: "2026-12-31T12:17:27Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:27Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: 26dba3e5-45c4-4269-8dee-7b3c641b1205
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTvW7bMBDe+xg3BqIjUX+WtqJThwAFHHRI0eFMnhzWFEmQlIPU0LsXlGPXSd1NuuPx+7mPRxgposSI0B/B4EjQg/N2tJEkw64d8mpdNzXLIVvawaFIZ7QKW2sgg0lJ6KHKG9m2nWAtbwZWdW3DOmo6RnUhizUXctjWkIGnYCcv6Dv5oKyBHrq6gwx2ZMhjXEplBsLT8vOoRgoRRwc98Jw3rOCsLB4L3hdtX5RPkIHGLelwIn+glaTDvdMoaCQTr6Qs7N/6ng7qDb1ivKl+PcOcARpj44L6/jbxTGIfphF6KLqWN9W6a9dFzbFuSBTtUPFqnaMoeV1cg0jS6kCe5E3qxarLc162T9cjF97swx6uDwVKsuqmJYkNtp3c8qqpy6FraeDFQPmac8GvJ168ipHMLR7lesXLsiz5U3JgUAa1+k0+QP8DhJ5CJL+yjgx7+2EjGtwtHFfK3o9o1EAhshfr90xoQjM5+DlnEByJ5GJqaIsyfZ9Pp9uPgE79DcEhWXcO4eFSLhOrvTLJwy/WDGr3gA6yd5H939qsYZI0xeTjBgd652H0GGn3mlrkD+Q3StJn5/RrArxl/j+5n+ck8yzpRO4k7Bzxr5JMVIMin3jtvJ1Siq/eAPQglrkRXYAL7t0HwLvEaXISI20uvI8QXx3d4J9B+FDpjzDYBS76idKWScuHZY8e+mVDDHfptcwpA0Ryi2K/ER4dPZ5AvlmtYREcIsZpMfqsYnOuzPP86U8AAAD//90pbJdOBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/406d779c-726f-4976-9e69-e51d182cdfb5/3
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:38Z"
  name: nave-work-791926cbbb45ef38488ec43b75bf66ea
  namespace: nave-lisbon
  uid: 885cf48e-0b85-417c-ac3c-08bbcec277eb
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xUW4/bRBR+51eY8+JNsV1fkvgiVStUWoFEUUVWRWqah2PPcTLsZGzNjFOWrf87GttJk+2WghB9iTy3c77byT3sySBDg1Dcg8Q9QQE7FIaYH2dhmiwWaV77IXjDoW6xsjcE12UjwYOOMyigLpMqL6PKn9f1wp+zcO6XcbT0wyiJk5zVZZKn4IEi3XSqojekNG8kFLDIMvBgS5IUmmEr8qBSNCxu+J60wX0LBcRhvPSj2E+imyguorSIorfggcCShB6hHyhgdHjaCqxoT9KciAzYp1NFBz71jvx5fcgX0HuAUjZm6HlZq9pRdau7PRSAaRrH8SJJKI+TMJ2nYVxSGS2ThCU1LpbnTRgJfiBF7DHgYRYs0yhaJm/Pn5xQ+xcenF/RZCmlGGVIWcrqnCXzZZ5FeY2M8qxcRlmeXbx4r7gxJL+Aoveg5hIF/5OUhmINlei0IRU0LUl/Wvh7lLgdEAa8ebpHyWvSxn/fqFu/EoSya2HTe6BbqqyG9kA0yOz38batfg/Y8o8BOETgwTF+h9N2ZFHdcmkVfN7Imm9fYQveRVg/a1ojzWj/Ii/DMETKKMvmmCfn2tTIxWBQU/5OlQls1WAC4Dx75rixe359RyjM7g4KMKqj85NG+owEGWvaCuuLM20UGtraZytSB1Irzuj7thV3lt+nTn8yYH1vNT3qNyoxqnicpZ8YScNrTsqKsFVNZ8flbNiggGp4t8dWwz/r6kHXMjS0OuG/B3PX0iM8PNAPdop7qJuhsZXKhosEezXER0ExBMPHrXWo7z2LjXFr4q+doJHaaQsK+HHS3Tv2f/7iZ/CgIvHij1aR1qP966ONx4AE12fxWF+7D9PhboJGvUHR0ZXrzgbDH6bF+j+YvbG50xq3NCo7LT4CgMKq3QnjXDvulBTXKRxXNsaZ1s4dGRd675LeL415OQbxiwS/vfofKDrvujCMl+Ovc/X5WXgnZ7N/KwRqxwowTprV41j/Whs0nQ6uT1LoE9T1ZhbUXBhSV5Xn7FBfVcHUZ/YAbRVYyRwunbU7quh6jrsyKKbPH2irkBFzN5cvq2AEMHC7UR25zocPzlTO7r1WzXagJLfu3zx9iUKTO5sFe2wt2jOk3znrQYCJ/Ga2DjfQbzyoiViJ1e2qUtjSzej560aIIRv/daqfPBjoJ191lh/l9huaagfD/9gonS16pLE67vR9/81fAQAA///5rs6RjAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/fb3c9b1c-4ff5-4d04-b216-013239dfb397/1
  creationTimestamp: "2026-12-31T12:17:13Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:13Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: 17164b4b-8dc4-4401-9c41-9bad28edf830
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXXPbthJ9v7+Cd19o5ZI0qQ9L4ozHcycfbadJk0aedCaOHlbEUkYNEigAKnYV/fcOSJGWFCdx2iST6YtGBMHdc86eXWANBVlkaBHSNZRYEKRgrNRkQuyzfk6TJB6GMQT1S6MwczsENwtZQgAVZ5ACLtgwG7FpyDI2CofxeBBink/CQTKZJEk8YCd9F0GTkZXO6BVpw2UJKYzjCQSwpJI02nqpH0CmqX445wUZi4WCFPpx/yRM+uEgOU/6aTJOk+Q1BCBwQcI00FcUMVodK4EZFVTajkiNfftW04pvcyfh8GpqF7AJAMtS2jrnfqzskrIrUxWQAhvG8ehkOkjGk9FkmC9Gw7g/HI1xNEr6g8GU7SZhJPiKNLE7gcfRyXgUTyevdz/pUId7NdjdYshRSmjAcoqHeTacDMdskYwHCeZjjBOWD0fJdPeLt5pbS+WdKE6iaTwZj187+jkvUfA/SRtILyATlbGkI6moDLcPYYElLmuAEZfHBZY8J2PDt1JfhZkgLCsF800ARlHmJHQvhETm/re7XfQ1oOK39V8lEEDrvlW3nDhUV7x0Aj6UZc6Xz1BBsOfVD9VMliEjQdaJ+DOR2pPQarS0vIEUZqRXpGec0f+VEjcu4VZ5WTjV2N2O32yC+1Fo938RHjPM6bN51A76hyye/Xp6usNhRpkm+z0QCMDeKLfwXOEfFcF7hFApc1yz2mJ/RErIm3ow3A9/JkvbjJE4H59MGeFkNMXBYDTcZfKVWbb9VPDyJSG7mVEmS2YgHblxqgTP0ECaBGBIUGalbhrOZpdPu9GISnV5Nk45KpRAh3h/+osPftGicJIgL5tBsQZe4NLBLbjWUkd0jYUSFGWyOEal0gQ6kgXyEjbzzWazcVOiUey5akb+GpSWCpd1DV5IwbNGMUeIr0jcPNfqEt1pYw7XarSy/svL5ctKUINsqWXlKOwcOpA6+DlfFqgM3LPb5459O7+aDm4StFF/YlRannOqhW/TOvPtp2ad+3Zyf7z0lWJoadZ5aN1a/tBLTpf9lXQNuawTW12RG/Ak2LN6hGtI6+Ec4tKZ2/FzjuJO+1v9uiVI4UdCYS9dmm3+h4+fQgAZicfXSpMxTedcgFz8TpmNWktFZzuddXHmHzaWP4+kfoWioiPf73mnp55/2Gg+BG3UM2PRViY6k4uaLfuhuzR0YeKe96aK4wGdeodYbq8Y9Zb+SfPrHUZve2o35mkXzvXBHXuS3seDNpVkL79GbFwhF7gQ9Dejw9xNQ2OaTobu4ba2kDojV8J6Z55/2ZjB91LPL6X1ts/eDVm/HsK7zvlF2ifIRd1dn/DOf4++gnv2lTv6tk7qhLhV+2Lei+iaG2uOssDLIqdJjfyFlstajXJ5ALouGpodaC3b9ptHhEzwkh5fZ0SMmN97U/Y+u6xoPFfOvC6Xq+57an2AT86FJe34XKI5yqJtngPXHm3J8tK78BtP+IHnzyyK7d9HtNTo4M8PBWgA1JzPdUW+9+7dfbXb+fQJCkN+rxcVqBr1O6T/8y5qAbbk572LeA6beQA5EVtgdjXLNCo6bxz8QgpRO/3jR8CnT54HB5P/wTcd+l+Om6kvhf8KYvc8t79Dgr+5Kx/Ul6vG9C5oy2PWrmw2m//8FQAA///Puq5k8g8AAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/abd4c5d9-dcd5-4073-aff8-31881103d620/2
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:17Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 9a3c38b5-d908-42df-89ee-200680f40171
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJnVENDQVNhZ0F3SUJBZ0lVVWhuS09WM3N1UVMxU0FIcTdRYXdFQU5pWjJvd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1USXhORE0wV2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTak9ZYy9OU1pVWFQ5Y0xPem93Q3RoSms1eVoyR3hcblA0S0VBODZmR1o2bEhuV29xblh2OGtrWTNVcEp1OVQrNEJjYkp5Q2JUOG0zVW5FRWhCVEplemNybzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVcGhqRG8xSUxcbndKWVFYRDhQMU9PRWZCVjdCN293Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQVAwVXRPNG5TUVlRN3RJUGVpcXRcbmN6UHJhbUU3ZGN5TnA5bWo4bzVoekxnb0FpRUFsQkoxYlJPaG4yYXV4dncweVl1d056Y1ZzWFpoVlZ1MDc0eVVcbkhHekJxN0U9XG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJvc2xvIiwiY2x1c3RlclVJRCI6ImQ1ZThiZjM3LWZlYmEtNDk3MS1iZmQ5LTc2NjU3ZTE0M2E1YSIsImlkIjoibmF2ZS1weTJpNjM0dnFlM3FkbG1wZmp0cHl4bXkiLCJpc1Rva2VuIjp0cnVlfQ==
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNNWEJhWlFJNXhyWXp1QlB6Y2I4NzZJcWtSR0xZL1VhTkp6TW1TRlYweWRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFd0tiL0l4Z2dZa05xMEl5ekRITGtwek1hMURNQk1RNnpyV2cxVDBHY1NBcEhuTjkwWVlxSgpINjhkTVRoMHBjTDd3Vzh0S0phZHpUOUxmcjUzc0x5TzZnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: bb34a540-265f-4046-b62d-163fa186a4db
type: Opaque
---
apiVersion: v1
data:
  key: Uk81VE1XMzdJRjZGRjJaMksyT1VMU09BWUk=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 7ebb8de5-2129-43fe-8903-96cf785cbae4
type: Opaque
---
apiVersion: v1
data:
  a8e21a7c77bc2014.x25519: 2Gs6XTef72+pk6xquHX5ir1adi7AiKqFGkTFGlkbR0c=
  current: YThlMjFhN2M3N2JjMjAxNA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:a8e21a7c77bc2014.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: 6fd5fafb-afb9-48b1-9cf5-c4f3a82ca346
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmdUQ0NBU2FnQXdJQkFnSVVVaG5LT1Yzc3VRUzFTQUhxN1Fhd0VBTmlaMm93Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TVRJeE5ETTBXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNqT1ljL05TWlVYVDljTE96b3dDdGhKazV5WjJHeFxuUDRLRUE4NmZHWjZsSG5Xb3FuWHY4a2tZM1VwSnU5VCs0QmNiSnlDYlQ4bTNVbkVFaEJUSmV6Y3JvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVwaGpEbzFJTFxud0pZUVhEOFAxT09FZkJWN0I3b3dDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBUDBVdE80blNRWVE3dElQZWlxdFxuY3pQcmFtRTdkY3lOcDltajhvNWh6TGdvQWlFQWxCSjFiUk9objJhdXh2dzB5WXV3TnpjVnNYWmhWVnUwNzR5VVxuSEd6QnE3RT1cbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6ImJlcmxpbiIsImNsdXN0ZXJVSUQiOiJkNWU4YmYzNy1mZWJhLTQ5NzEtYmZkOS03NjY1N2UxNDNhNWEiLCJpZCI6Im5hdmUtMm1jNWxranN1em0zMmFyMjJvYzUyZHB6IiwicmVuZXciOjQyODAyMTgwNjUsImV4cGlyZXMiOjQ5NTQzOTI4NzR9
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNIekNDQWNhZ0F3SUJBZ0lVWDVYaWZvMFkrZzIwOURiMHZLbjUxMEc4bFlFd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNVEl4TkRNMFdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE1tMWpOV3hyYW5OMWVtMHpNbUZ5Ck1qSnZZelV5WkhCNk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRW9sU1puV0c0dVBMZFVCYTkKaS9wcjVKSmNZYjU5Tnl0TXRjYVpwV1MxangwTXN1K0VwdlhrWXVaeCtGSDRtOFp3SFRRZXZleTRrdTRueld3MQp0ZzhhL2FOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZLWVl3Nk5TQzhDV0VGdy9EOVRqaEh3VmV3ZTZNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSUNocG9qTkJlK2RiRnE5TGlDSmxwNHRUZUJ0MytoQnkvV1RXTmhXT3FDTkJBaUFydUcwNE51TXNVb01SZUJzegpEenF5R3dNbG1TQzJvcjJIS21Gdk1TNUxNdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBjWlhGM0tLOElvSHdZK3NsN1d3ZkRHNmc1UERzbWhuNUZLZzdnMVBvbHdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFb2xTWm5XRzR1UExkVUJhOWkvcHI1SkpjWWI1OU55dE10Y2FacFdTMWp4ME1zdStFcHZYawpZdVp4K0ZING04WndIVFFldmV5NGt1NG56V3cxdGc4YS9RPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 2c3ddb64-5196-4157-a212-b5ff4c3ca205
type: Opaque
---
apiVersion: v1
data:
  key: RE1UNUZSNkxFUEg1RlhNS1RaSFlQQVRQNzQ=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-member-digest
  namespace: nave-system
  uid: b4c6a314-253d-42a6-b26c-4f96b6f9c6d1
type: Opaque
---
apiVersion: v1
data:
  c347d0e4174d9667.x25519: UGVkLExwQXcjnn1+HwQJIlcXz3+N7RxJT1EVpzv7wW8=
  cea86e8a71ced756.x25519: GH8fRKxCAr3zabqa3kMUVrVutJe21As1ooyS/t3QqEI=
  current: Y2VhODZlOGE3MWNlZDc1Ng==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:c347d0e4174d9667.x25519":{},"f:cea86e8a71ced756.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: 15d6f588-3b3f-4b27-aa0a-2c5de0b8ec96
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTwW7bOhC8v8/YYyA6EmVLlm4PPfUQoICDHlL0sCKXLmuKJChKQWro3wvKsWMH7k3aJTkzO7NH6CmixIjQHsFiT9CCD653kSTDplb5erupNiyHbGkPHkU601Ew2kIGo5bQQrmpi826Qsa7qmNrXtesaUrJSOSVEJ2oy66EDAINbgyCvlMYtLPQQrMuIIM9WQoYl1KZgQi0/DzrnoaIvYcWeM4rVnBWFs8Fb4u6LcsXyMBgR2Y4kZ9oJWl69AYF9WTjlZSF/Xs/0KTf0Us2+f53BXMGaK2LC+rta+IXicMw9tCCrHmltornSOsOa7VVeSHUlue8VLkkfg0iyeiJAsn71Fd5nZeb7cv1lQtv9smHG/LOmA7FAVqIYaTr1kBJsZK8ayqxQYHrus4LbDpZlXlHSnC5zm8eew06RrJ3KVarhje84C9pOEpbNPoPhQHaHyDMOEQKK+fJsvcf1qPF/UJ/pd1jj1YrGiJ7deHAhCG0o4efcwaDJ5EGnBrGoUzf59Pp9SOg1x/5mFI8zvmcLuUisTpom8b7xVml90/oIbtJ878cdZZJMhTTiHeobmcYA0bav6UWhYnCTkv633vzlgDv+fKxEpIUjibCPCedZ00ndidl5/h/lWSjVppCIrYPbkwJv9oPaEEs93r0A1yAHz4hPiRSo5cYaXchfoT45umOgAyGT5X2CMotcClLyWYy8mkxMkC7WMRwnzZpTiEgkil6OxHQ0/MJ5JszBhbBQ8Q4LpM+q9idK/M8//c3AAD//7mWnBxqBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/3571546a-2b6b-4277-993d-ec06ccbc73b3/3
  creationTimestamp: "2026-12-31T12:17:33Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:37Z"
  name: nave-work-03175900217176c7d904e86e5a348823
  namespace: nave-system
  uid: 618ebe34-1402-44cf-be32-8544bbd45e9f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RYS4/bNhC+92fwGIi7lvzWrUhRoI90g+y2BVLkMCJHMmuKJCjKjmvovxek/JCd3Y23m03Umz0Uh9/3cTgz5JaU6ICDA5JuiYISSUqMloIJrCjOR0kyxDFDOiBRGK4MMP9NhlYKRSJSC05SMppBkiVDoNk8GdMRHzMKSTKnbA7jnOXxYMjnJCIWK11bhn+grYRWJCXT4ZhEpECFFlwwJRFhFsOfO1Fi5aA0JCXJIJnQOKHD+C5O0niaDibvSUQkZCirFvwKrziuro0EhiUq16ES0O/GLa7EbvWEzlYfi4w0EQGltAurnnpjC2TLqi491tkEp9mI8TjjbMonDGZjnk2BzWaIU4i7i3CUYoUW+b3Qx1ezeDibBQaf4qZn+9D9qEJPC7M5z7IYRgPIs2wyz/LxdDLEOMZsNJ9n0J2xtsI5VPfhiOdXyXAwmkzeewVyoUCKf9BWJP2LMFlXDu2VNqjo7g8tQUERMF4JfV2CEjlWjq61XVImEVRtyIcmIpVB5lX0A1ID97/3X3vvWwJGHINg5aXbB+HqYI49qqVQXsPXWuWieAOGRCch+9C2aUU5SnRex1vI8URDZ8FhsfFDaFdobwXH742RG7/gTnzg2jjkZ2HPMYdaOtI00bfloBXNtUVRKKrXCm1wf7NWT+bJdHDQW6IdEq99WsAbdYo/GKn21p5Q+AXRPHkflmhcXwg8sgdv0BYnY2tY4X7pHZXy8E2/ubxDo607iycbjH2IJ6ZVLgXz+f5HEPLs9D+WGfCjqJxQxT0zL4rFKozQSnCkEMb6v5mPsFmA7W9+uyeR38ESb1Zon8zUwRIV1fupPWTboXG3sIh/wqbNKB0S3k7XsKG9ziNaUVGWtYNMYptLfPv2ANffDQfXJVm3hku5gTHVdSC4Y/IDGqk3ocnt06YcOz+LRgoGFUnjiFQokTlt2zbQscWvh64djLnHfdNExGFppBcpPb2kyAvm7lEwrRwI1ba0WyJKKDxe/AilkXjFdHkNxqQxOdYuEIo0H5rmG27CE6Plv4q+8/oUrTtTXkTizOM80fhnnX2tOpELJarFw5XiyLkr17N1CLdiB9a99dc9D/E39Bn8S+uzQJBu4f07W5+nsuf1rrZWSqiCxrPxfDyYZQPokYb+PtrSuzHtC8OWGKsNFEGkw4zbcF7ECuXmxpoF+KtUdW4LkurwU6jiXS2xhVpYXfsD0nnjCHcrX29KMBW5qM+Pjo7CTp96+1tnHT+Xa/7BH9f97bstgS3ove+fOConcoEhV1xO5YKrV7RLGbeHMNoStzH4yW0uR+QZsOUts2Dwrv3krZYyqPJcpBc09Y8gfYfAvw7OixvvR9CeH9No5/VoSbck1wFEDrLCiOQCJX8T3nZ8/xmec6Dwda15ccqfq20P8jxWyecA9EX9FCQ/VPX+oPy8jK/OsL36YjHiq8VLhsiFO/D/JfjZVN5bauEp14Grq7a7bPHf7i1N03z3bwAAAP//Bz47qkEYAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/48a2b23a-b925-4d5c-a229-c9a5fcf103d9/2
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:19Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: b603f4f8-ec0e-479a-86b8-c5807c06299a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3xTPW/bPBDe359xYyA6kqzv7UWnDgEKOOiQosORPLmsKYogKQWJof9eUI4dJ3C7SXc8Ph/38AgDBZQYELojGBwIOkBr3TijZjxLJS/ybduwFJK17S2KeIaT08pAApOS0EFZctlWdcuqsuhZ0cuM8R6RYb+t8hLzvKp7SMCRHycn6Ds5r0YDHTTpFhLYkyGHYS1lCQhH68+jGsgHHCx0kKd5xbKcbbPHLO+yusvLJ0hAIyftT+Rn2kia761GQQOZcCVlZf/WdzSrN/SMPfPX3xKWBNCYMayoH28Tv0gc/DRAB0WTp0LIJsWmyahuOTZNjRVWOecp9cU1iCStZnIkb1IvNm1bpPXT9cSFNvu0hutDnqIqXhUkap5VZZ6iqGVDdStr3sgq5XlJ5fXEs1MhkPk3jSWBXhnU6pWch+4HCD35QG4zWjLs7YcNaHC/Utyo8X5Ao3rygT2P7sCEJjSThZ9LAt6SiB7Ghh5Rxu/z6Xj7EdCq9wjMGSRwjuB8KWeR1UGZ6OCX0fRq/4AWkg+B/dvSRsMkaQrRxh329MHC4DDQ/iW2yM3kdkrS/9bqlwh4y/v31EvqcdIBliXqPGs6sTspOyf8qyQTVK/IRWJ7N04xxFdPADoQ69yA1sMF+O4T4l0kNVmJgXYX4kcIL5ZuCEjAf6p0R+jHFS64ieKaScuHdZEOunVFDPfxsSwxBESSozjshENLjyeQb6PWsAr2AcO0On1WsTtXlmX5708AAAD//xJ41aNNBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/55bd9679-654f-4fd1-bfaa-af3625a2267f/1
  creationTimestamp: "2026-12-31T12:17:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:25Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: e3469db6-dc8a-401c-bb00-9799bcd85f40
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW6cMBC+9zHmGOENBhYWblVPPUSqtFEPqXoY7IE4a4xlG6J0xbtXZrObTZSqNxjP+PuZz0cYKKDEgNAcweBA0IB/dMoclOkZz3NOed1hxVJI1nNvUcSmlpxWBhKYlIQG6i5vS86RtWklWSFyYrsqE6wqt7Jsi6Isuy0k4MiPkxP0k5xXo4EGtnUBCfRkyGFYSzwB4Wj9uVcD+YCDhQayNCsZz1jO73nW8Krh/AES0NiS9if2M20kzbdWo6CBTLjWstJ/bXA0q1d4zp6eHp8CLAmgMWNYYd9fJx5JHPw0QAO045LndcWrttzKthSFyGoU222dZrs6w2sQSVrN5Eh+xj2tN2VZ1Hz3cD1yIc4+buK6y1NY/eelLEi0KXaUpW26Q+K8rEh2NW/z7nri2akQyPyHyJJApwxq9Yech+YXCD35QG4zWjLs9YcNaLBfSW7UeDugUR35wJ5Hd2BCE5rJwu8lAW9JRBvjgR5Rxu9zd7z9CGjVWwxmDgmcczhfyjyyOigTTfw2mk71d2gheZfaf+1tNEySphCN3GNH7zwMDgP1L/GI3ExuryR9tVa/RMBP3X+LvqQOJx1gWaLQs6gTvZO0c8y/SzJBdYpcZNa7cYpJvnoH0IBY5wa0Hi7INx8QbyKryUoMtL8wP0J4sfSJggT8h0pzhG5c4YKbKO6ZtLxbN+mgWXfEsI8vZokpIJItisNeOLR0fwL5MWoNq2AfMEyr1WcV+3NlWZYvfwMAAP//edGF8VMEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/9f3b611a-b07d-4c3e-872c-765d6b4466f5/1
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:14Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: a52b5a08-408c-4c99-af4e-3a571112e1e4
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bPhDf/58iuCVAIDoSJcuygAx/dOoQoICDDik6nMijzZqiVJJykBj67gXlR+w03aR78H6Puz20FFBiQKj3YLElqGGDJpBkvEoX+Xy+WCqWQjIlfY8iVjTkjLaQwKAl1ECVTNOCCiabqmAFYcpQ4IJRoxaUFiWmAiEBR74bnKDv5LzuLNRQFXNIYE2WHIYpxBMQjqafJ92SD9j2UANPeckyzvLsKeN1tqiz7BkSMNiQ8QfoO5pJ2t33BgW1ZMOZyIT9mHW008fZnC3tW/gNYwJobRemmddviQ2JrR/aiTFfppmgpcQ8ny+WTVlxFLRM53laZqK6HCLJ6B05kp8BT6tZuciyMn++bDmjZlceXJZ4ipSwbGSpcsUzVcyXWGVKNVXeyJTnlJaKX3a8OB0C2c9Q8HJWZjwrniN9pS0a/UbOQ/0DhBl8IDfrerLs+MNatLieAM50d9+i1Yp8YC+d2zJhCO3Qw88xAd+TiBLGhOlQxu9TdXx9D9jrd/93GSRw2r7dOcwjqq22UcAvnVV6/Yg9JFe7+i/PFGozKd81v0iEWayfHZ++eXi4ueW3lxptCE3YvEINwQ10meksk2QoRDdWqK5yPjgMtI5tK3I7cist6f++N68R+d8Wvl+OJIWDCTCOUa6TNAeSB4FOV/JVkg1aaXKR39p1QzyEizOCGsTU12Lv4Tz27sPEuwhp6CUGWp1h7yG89vQJ/AT8h0i9B9VN46JCcVvIyMdpHxzUk9MM1/HgxrhLRLJBsV0Jhz09HYZ864yBibAPGIbJsBOL1SkyjuN/fwIAAP//7+ZFE48EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/e8d004e4-db84-4ea0-aca7-ebf7e046a0ca/2
  creationTimestamp: "2026-12-31T12:17:13Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:27Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: f81d3838-ddf4-470f-aa8d-495bd9b9e0b6
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUTXOjOBC978/QcQwx3wZujj8Sj7+SYGdib+2hQQ2RjQELQRKn/N+3RMYZZ3Y2Vbs1N2ip9V73636vZIcCKAgg/ivJYIfEJwVUJVJVd8CjLrgmqhpRmsOygEjeCJGnLCMKqRglPvHQiD3TRtXw4ki1jNBVgeqGasWhayPoXmRYRCEcy7ziEd4jL1meEZ+YnkkUkmCGHEQT0hUScWx+FmyHpYBdQXxiaIaj6oZq6gvd8HXHt901UUgKIablG/UaLyjW7SKFCHeYifdCGu7fTznW7Du2rhpp0jHIUSGQZbloMD++FT1itC2rHfEJjYB6GjqdDmqGjTZ6YAFojuno1DEgPgehmLIaOdJfE79wNatjr88z3kmrHyQ4v1KirMgywXU7WogWxGYcRpTqLpquQ03XoxB9yHjiTAjMPidxVEjMMkjZAXlJ/D9JlFalQH6RF5ip33/UHWSQNAQvWN7eQcZiLIX6lPOtGqUIWVWQv44KKQuMZAflQZoDld+n2/L1VwIF+yF/rROFnIavfg/rktWWZbJ/vTyLWTKFgigfRvXfJMszlWKKQjYxgBg/tFBwEJi8yCPkNfKAUewWRfoiAf/Z+R/zTjGGKhXkeFQ+K+FMLEiRXtQ68cn4ilqD2eTQXw7ZKFhoT62bZM2m+ctBe15Ol4jT8b7uaV03PeTxxuGTe9Mc9No5HX4dXmcp9rGtP/SWg7aj7TfV7GYc77PJoT/QRqOeORgvV+PVZS7W1eZFu9X7D/tJ+TX3DqMrmouN1clazt3zcnk7eNp2ql34DO380ta687TgfJK2y617PQtjN57F1xsjarGr++6+VS3ul9Z8tVoY00G//aDl9sPjZFq1hsUCwpGw533t8q7zsB7b0+JmJUxaXebX7u7RvO6Pg5tWkBpmePttzw5JZOdDWDtZ0rcf+e1sOmTf8iveq7/1PW28EgN3+HWeuZv9PJglGnseuvbdmfgBRhzF71C+0UOlLMFSrtG+DupgeHCHYfQYFXfTldMN9t1fZGxRTktkWh2qoaV3LOo5Tuc3D5VCxEshI/MC9hWSo1yl09q8LcDb8pwMdEQxEyxmyGUHEp5X0iPPHFZybvJ2UJTkncaXnxh8kdhVQUFg8F7G64nNz+UopPwp4r+SOG/gBK9QOgmmdNp4BSd+4wIqJNKLj9JnEGkI0TaIOBS4eAO5ydOUyK36L7WVzVz878LuEOg8exPoE1KNoQkQVTNnJ/jgFDkej3/8HQAA//8tBVIQPwcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/9e2f935e-29fc-42b8-ad12-4fb85ea19c24/1
  creationTimestamp: "2026-12-31T12:16:59Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:16:59Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: ab612f0d-d259-43af-ae0b-f12e548524bd
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RXW5eiuvJ//3+MPO6WFhABXWs/eL+0tnftdjsPAQqMQoIkYGsvv/t/Rfuis/vMOTNnztpvkKSqfvWrqlTqFUUgsIcFRuVXRHEEqIzcNU4EeIpj6rajYtUERUW58y6PsSuPOJCEhKIcSoknf11dtS3VUXwoYcVwfU+xTdNQ9JJTch1P030sNSTAWZq4MIeEE0ZRGWl6wUQ5FACFBIvzmp5DbgLnnymJgAscxaiMdFU3FU1XCtpU08uaXS7YS5RDIXYg5BfwGdx7kOXjELsQARWfrpzRv20nkJE367qSmaZpoFMOYUqZOBu9Veauwd3yNJK6dKtgFooYsOe6huFqesE1i46FPc0qqmBcG/EgJBkk4H2N/F4tmpZ6duDvsJXbMNxiDwFz4KiMPPBxGor826k/dWVNCqJY3O2uBThIFjTTLHp6UfctXfVU1fC1kmqDbdhF19R1q3AtsU+IEEC/wm1o92qxYJn6UjLmE4pDcoSEo/JfyA1TLiC5ZzFQ5e1HiTDFwdmne8LyEabEBy6UPUu2ihsCpmmMvp1yiMfgStblRsiwJ7/fT0vtrwjH5DNpMg3l0GfOfriKQ/DuMw2VEXTy3p3JJs+VYH7E6mhtjR5Lm4oXvgwXu/lOi4vG9K41pfXmc6W3bw02ZF0rBoY4DnthI+llnV3NbIG/prVqPG4WnlN/8ri5w48Hf6A3k0k1oEFszVTh8nV1udMW7aDRzO6aQ9Xm8WBmscZS+HM8YkEPt4ePQ4/Cfso9rzWoZxo0D2yS+bNSN+gvFs+7nt/tbFyH1wvbiNkPhbSNrf0WlyK7rR35UwvXpiW1+WQsF+RxPOzvHlJzTmBO7rYvm/5+XHpID3jWX+D2k9ji4yzpcTYcz1/WUbO762ZNjViOFkPU0Nel4qKi1qelnsYqJctsNNQ7XjBU95gttovqAnq1XrMx3qTP/dExy1Pb7CQHy26702pkzSu4c8z83cOiE7Sfdu2B2iP7lsajsegnCz50Flne8GtafxStac0/jMfcDMbZIU063uPDft6ajmpmJ+4b+642hXalMlajziIw6Xiy0cdOfayVNg29wbJ2vrlpFholj9q9PQzvRMaMTvV5FCy2k2N/hPON/HYo829LqKyuGqM+Cfo4Rrmbu+xfFfQawkh5q6O/l9F1JZCAskSeuWRW+XqPUcWDEITcnmAfbmtOHlc8EgCX1TffjirpDJpNFlS6Wq018WtOM/hCYgsHWfaAbRNsbGkueFbRvD1IOREkk2ZFkt6aFQkWEEgVE0gySCbEg0ochwfJ1hktYbSVYBeGkBDmTcBl1OOorOXQF1fO52X/xhE6nXI/qsTsY5kyCj8fIhmZe77OrxnbojKKE3jnOPcr4XtT87pC8VremStU/mt1pXWFvuVW6P1b7jngswQUKai8t6DLqXduV6i8+p7dFTp9b1bJcELwuQF97cUP0+czjm3pwun76JwB/rch0n9LfAjlAodhTn6ncZBgD3Ix40JJWBg62N3+1tBdK16h3Ooawsf/G4z/ZXQFiYCl58aqRv8m9j/F0D+VFl/20CbURq16j8zbQwJVMXkOGy++IYqlYx8fcffZiuzKXSx6KeFiQKLYc7bM2I2j+qM2ZesqnzT4nC9Na5kPsqbbsZujNNPSylJ9ytemhVE1e3INK++8gJoFAyvmeXU8WvZfunQWdtigOSDFsFWt+OPZAjObLev4BaJavRKkWqUxEFVh1SxXq93xIas/pA5+EVrXcJgesKfu1FzcOU4j0RZhb+YWjTavdPTHzbguugN3f/Txmo56lcoiSjebcWG0Kzaetm4UlZJMNYz9i/rglJ4n9nJTZyxsLR/5cmY3qsttxQ2MPBWZa6nDYrcJcRy06DSqVautxtB4ms/+vCqqCbgJiN/elH6m8UypVdxt6HQ4jdM1tecDL4XW6Ncazw+byy92DxzHPH9OxDfO6hCH7HB+uv9nvHkkIx54SgJxSFws38Xq7ZWDQ7E+fNEtfxPjv4GWz+fvpxdqDnEIwRUsubyFhbvufUw6OI6v1J5OOSQgikMsId4OdOEPZN6tuowKTOjlHf+KSIQDuASnrKMPJ6T86dvpdDrJB/v74/zSOS6C78NdxwMqiE/gDD1IWCotX01/EsdZLsIx/7Twx3cE/SGpSWMPC5h80PyKxCGWu2PA3oBeePYBPHmVTtwExzC9HBiyMEQy5X4GFz8X7T8OShbGLTDvozJ+Gdz3CSpT7Hal/Ip8drYnq0VOeBB6/fMMl6DyeTpTcCCr8/RjB88zncAi5Ze0vrgxeV85nU7/9/8BAAD//2hlPBx5EAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: charted-b628b0a06e-0/bc20870b-fe9a-4cfd-8664-29b9cbd12fa0/2
  creationTimestamp: "2026-12-31T12:18:38Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:41Z"
  name: nave-work-42a59cf29fa41c8d707c298e470f3808
  namespace: nave-system
  uid: 62829361-abc2-4c2e-95d6-ea60c7307fe2
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSz27rxhUH4H0fY5YB5SvRf2RzV3TVRYACvugiQRZj8lBlTFEsSfn21tC7F5LjGycI0HWA71tpzszw/A7F17SPJTd5yal6TUPeR6pSn6ddrO7u2vuyeWquY7VOxWVvHnN9PvAUU98NqUjHrklVijaut03crHJ9W65umrty9RCbZlXWdZRxc//Q3N6mIk0xH45THf+Mae4OQ6rSZr29TkXaxRBTXi61TZHqKS6Lz90+5iXvx1Slcl3erTbl6nrzeVNWm/uqXP+QitTnp+jnt+gvcdXEy6exz3XsY1jeB7lk/2Vzipfuvffq55//3T+kU5HyMByWS8vfPqr+V9TP83GfqtRu8u317VNZbu7v4n77cPcQ5fam2eZo1jfrvP3YpIm+e4kpmj/OfXW9Kcub8oePV8Y8LfP5+G+K75OsPv4vH0/McZ6yzg/b/JS390+37e3D5m57d7O9qdt13ZZPt+u2/Xjjy9QtSwz/J9mpSG035L77b0xzqn5MdX+cl5iuDmMMq18Wq30e8u4S8Ko7fNrnoWtjXlZfDtPzqu4jD8cx/XQq0jxGfX6v543+kJvz7/fT56e/pjx2v34UL5tUpPcvsu36PqZUpf8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAn1A6Fem5G5pUpb8dhrbbfZ/HVKR9LLnJS07Va8rDcFjy0h2G+bwc8ktcNfHy6TCsmuhjiVSlx9xGKn7dm5cpL7H7et6K6SWmx66Jv45j//XccMj786U+T7tYrdNbYR5zfa420eZjv6TT6adTkfZ56NqYl7dwc6p+fE1TzIfjVMffmxiWru1iOufaTYfjmKqUim8HUpXqy719Huf0re93v+v43TnTcWzyEo/fcr+m5esYf5C/SPPvKtVrag+Xdst0jCK1XfTN93nIu3Oy9OUwPa/yLobzTEVqI5qnXD8/1lMe4/Nbk38c+j5dBp6XvBwvL/p9isf3yul0+sv/AgAA//8hVlhjWbQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/efe37de4-ac52-4d62-9e1d-2cce2e489d55/1
  creationTimestamp: "2026-12-31T12:18:21Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:21Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: cf38a5f9-3664-4436-918c-a201f73ae403
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUwY7bNhC99zPmGIi7lixZlm5FgQA9BF3Uix6a7GFEDr2sKZIgKQdbQ/9eUJKz9jZpAqTt3iRyhvPem5l3gp4iCowI7QkM9gQtRDvwRxKsFqIs1iSbhq0gm26DQ55COvJaGchgUAJaKFabptnKLcNtWbJyW9Rsuy4LxnFV1UhVVUsJGXgKdvCcfiMflDXQQlmXkMGeDHmM01GeAfc0/dyrnkLE3k0Vig3LC7bO7/Oizet2tfkdMtDYkQ4z9iPdCDreOo2cejLxmckEfrn2dFRL8ZzFrtgIGDNAY2ycil4/xh+JH8LQQwvbrqh5uS67Tddt6qbKK4ldzvNSlvUmL7rLIoK0OpIn8Vnk1c22rNf5RODvsNl1Fy5jAiVSlVg1VVkUXS1LvmmoENWqqRus1912LavVZcZHr2Ik8xUYYwZSGdTqT/IB2vfA9RAi+RvryLDlh/VocD9BvFH2tkejJIXIPlp/YFwTmsHBw5hBcMSTiOlCWxTp+xydXj8BOvU8AsccMjhP4PHTcZ5QHZRJEv5kjVT7d+ggu5rXL3XNGiZIU0wy7lDSpSLpziuZhPyVnPXxSuDoMdL+KeWRP5LfKUE/OqefEpqlMVP60pjnjRAkcdARxjH77wnO7Jjz1uF+WRx4az3tvR2MeMn3S1p8E91H0q/KVe2N9anq+w9wm4Jvl3c/wMO/SnQu9Kpcv5tDeMR/opDW87yKM7Z5Ic/G/LMgE5VU5BOsNEzJey+cG1rgU16PLsC3SpfB4ARG2n2icIL45OgzVDIIL07aE0g7lY5+oORUpMW7yYs8tJPLMNwnv88WHG9TxEyMWyPUsh+/mJ2zB7rzFOboP4I1d1aZuLje1XTBw/gwJmMkEh3yw457dHQ/o76zWkMaiO8V7s0Lyd78b2J9hdtk5BHjMA3omcXufDKO4w9/BQAA//8BJvRiPAgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/206998f8-a844-4827-8342-ca057ae557ff/1
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:07Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: 1cab8333-04da-4c55-b39a-e8c9b83e32dc
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTzW7bOBC+72PMMRAdidGfdVvsaQ8BFnCwhxQ9jMmhSpiiWJJSmhp694Jy7NhBit6kGQ6/n/l4hIEiSowI3REsDgQdhBEP2vasrjiXdb3dlyyHbO0GhyId2ZM32kIGk5bQAdZYNjxvWEF7xUrJBdsSz1lZlzznbcXVg4AMPIVx8oL+Jx/0aKGDqqogg54seYxrqchAeFp/nvRAIeLgoAOe85oVnD0UTwXviqYr8mfIwOCeTDhxn2kjab53BgUNZOO7kpX8W9vTrN/AC+b9d/8DlgzQ2jGuoLeXiW8kDmEaoIOHsm1Vi0WLW1XJvG3LWnFVbKXixV4hvwaRZPRMnuRnzPNms215WdXP1yMX2ux2C9dnAiVR20qKiriQLVWiVttWNnWuqoa4aBq1r68nXryOkewfaCwZKG3R6J/kA3RfQJgpRPKb0ZFlbz9sQIv9SnGjx/sBrVYUInsZ/YEJQ2gnB1+XDIIjkUxMDTOiTN/n0+n2I6DT7xGYC8jgnMD5Ui4Sq4O2ycJ/Rqt0/4gOspu8/m5ro2WSDMVk4w4V3XgYPUbqX1OL/Ex+pyX97Zx5TYCfeP8eekkKJxNhWZLMs6QTuZOwc8D/lWSjVpp84tX7cUoZvnoB0IFY5wZ0AS64dx8Q7xKnyUmMtLvwPkJ8dfQJ/wzCh0p3BDWucNFPlLZMRj6ue/TQrRti2Ke3sqQMEMk9isNOeHT0dAL5bzQGVsEhYpxWo88qdufKsix//QoAAP//0S7wOEsEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/a6a47207-1ebf-4d2c-9e20-464202852f3c/1
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:10Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: 0d96eb2d-a334-4bad-b528-128acb7e77e0
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTTY+kNhC952fUcYV7wU1jmluUUw4rRepRDrO9h8IuiNXGINswmrT475E9/bmZvUGV7fdevVdnGCigwoDQnMHiQNBArxdte6ZEpcReiLJlOWSp6SeU8URLzmgLGcxaQQP7tsW2KGu2VbxlZberWV3tKyZIibLatu1W7CEDR36cnaS/yXk9WmigyIstZNCTJYch1XgG0lH6edED+YDDBA3wnFes4GxbvBS8KURT5K+QgcGWjP/gvtBG0fJ1MihpIBtuShL5S9fRoi/gnA37t76HNQO0dgwJ8/kt+Q/Jk5+HpFGUMlcVL7Y5liWiJJHXvKXdNi+7kh5BFBm9kCP1GfFcbLY1F6J+fbxyY82eTHimHlBH4t/PRzhpq47QHOGP0Xa6/4bTEbLj3aTUU9ThbMKtk4rDGB9OtW50qRTwlErrj0c8T3GEu32OldhVu52sqaq5ymUpiVcdFzUnxR9vvDkdAtnPVJd8UwtRFuI1zrvTFo3+l5yH5jtIM/tAbjNOZNnlhw1osU8T2ejx64BWd+QDexvdiUlDaOcJfqwZ+Ilk9Cw2zIgqfl9Px9fPgJO+J24pIINr3pd7ECOrOFNo7hOF7Gk7fhUSS2/kWKfJKA8NdHOY3VMcRssUGQrR1gN2Tz0fHAbq32OL3ELuoBX9Pk3mPTL6fxbuO3gxF9Y1juEq+YP8h/Drvv2pyAbdaXKRd+/GOW7Uw0JCAzLdG3DycIP98hPil0hpnhQGOtxonyG8T/QJ/Qz8T5XmHBMXnwpuppgCMupb8tlBkxxk2MfNXWNGiFSL8nSQDid6+QD5azQGkmAfMMzJiKuKw7Wyrutv/wUAAP//ElGyWNkEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/9bbab148-3d2b-4f58-8696-7ed7463bb379/2
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:43Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: bfccf2d1-1d2c-4a72-ae52-3cb2434bc7e7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUQW+rOBDH7/sx5ljhFEOAwK3a0x4qrZRqD131MNhD1htj/GxDX17Ed38ySfqSqNW74fHY8/vPf8wRegooMSA0RzDYEzTgVSAmEHlWkSx5tanbtmupTAUvSpZCsiR6iyJmt+S0MpDAqCQ0kLZdkeWiZrIQkq3Loma4KZCtM1mVKdZFniEk4MgPoxP0DzmvBgMNlPUGEtiRIYdhCfEEhKNl8aJ68gF7Cw1kaVYynrGcv/Cs4VXDy1dIQGNL2p9kTLSSND1ajYJ6MuEsaiG/32PXYtCq6yRHkzrjcdbqb5OAOQE0ZggL1m058R+JvR/7eM+GeJnyWmKRt6Jey3LDu7JIM5R5XlT5dRFJWk3kSH6qrViVRcXX69ev4T9R5ylqXnNBgou8ajep7CQv63YjKuTYSlHKMr0+8e5UCGR+wzAn0CmDWv0g56H5F4QefSC3GiwZdl6wHg3uFr6VGh57NKojH9j74PZMaEIzWnibE/CWROxg3NADyvh9yY63H6MfvyZk4pDAZVanjzCPVHtlYv/+HEynds9oIbmZ7K8sGwyTpCnEHm6xu+1hcBhod4hb5CZyWyXpyVp9iAXvG387Q/Mc9V20nKhOii6D/5ckE1SnyEWgnRvGONtXLwMaEMu5Hq2Hj4IPd9UeIsxoJQbafgAfIRwsfQKegL+LNEfohqVccCNFe0nL58VAB81iDcNdfENzNJ9Itij2W+HQ0supyN+D1jC/JUDfSYxhWBT5sf2fRLhjUYKehBhGE84oV4HzD+j+KS6qJVk9HMjBPEcMHzCMi5OXbm0vkXme//gZAAD//83ihuvWBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/0bf523c9-d5cd-4659-a85a-42d760a9532a/1
  creationTimestamp: "2026-12-31T12:17:17Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:17Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: ec499d97-a32f-4362-b4a8-5fd2a5977b0f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTW/bOhC8v5+xx0B09Bk6uj280zsEKOCghxQ9rMilwpqiCJJSkBr67wXl2LHTFL2Ju1zOzM7oAANFlBgR2gNYHAhaiLjXtme5KnlZyToXLIdsbQaHIt3oyBttIYNJS2hBSXmfS5WzppY1q0kJtuUcWcFzUZcl8bpRkIGnME5e0FfyQY8WWmiqAjLoyZLHuJaKDISn9fCoBwoRBwctlHl5x4qSVcVjUbYFb/PtE2RgsCMTjtRn2kiab51BQQPZeBaycn/repr1G3bBftxv52dYMkBrx7hiXr8lnknswzQkidQUvOp4wSUphTnlQpV13vFqW6Fq5CWIJKNn8iQ/Jc43ddGU9+XT5ciZNbvy4PJKoCQJ+Ra3ecOprjnyukRV3CHHWlJXNV0pLidevI6R7F9YLBkobdHon+QDtN9AmClE8pvRkWVvBzagxX5luNHj7YBWKwqRvYx+z4QhtJOD70sGwZFIO0wNM6JM36fb6fUDoNPvAZiT/6f4zedykVjttU0b/G+0SvcP6CC7CuufTBstk2Qopi3uUNHVDqPHSP1rapGfye+0pH+dM68J8PfVvydeksLJRFiWpPKk6MjtqOuU7v8l2aiVJp9o9X6cUoAv4g8tiHVuQBfgDHvzAfEmUZqcxEi7M+0DxFdHn9DPIHyotAdQ4woX/UTJZDLyYbXRQ7saxLBPP8qSIkAkOxT7nfDo6PEI8mU0BlbBIWKc1j2fVOxOlWVZ/vkVAAD//0G75iVHBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/fdd90df0-54d4-4efc-877a-170c422e745f/1
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: 8aae518a-5f28-451a-a93c-731d3fc672a8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6ohR9WNuLTh0CFHDQIUWHE3lSWVMUQVJKU0P/vaAcO3bgopt0x+PzcQ8PMFBAiQGhOYDBgaABTTgr0zNRbnkp2m1bsxSStestinikJaeVgQQmJaGBQqRFyaVkaf7QsodKEMOuzVlZYN0JkddVkUECjvw4OUFfyXk1mjhYx5t7MuQwrCWegHC0/jypgXzAwUIDWZqVjGcs5088a3jVcP4MCWhsSfsj95k2kuZ7q1HQQCa8K1nJv7UdzeoNnLOq/PWzgiUBNGYMK+j1ZeIHib2fBmig5FjmosvaPN3mD9sSC+RFi10hBFWySi9BJGk1kyN5i3lab8qqKqr6+XLkTJtdb+HyjKcoKuVVVmIuZSYwFyhrknla5ih4x7fbPL+ceHEqBDL/oLEk0CmDWv0m56H5BkJPPpDbjJYMe/thAxrsV4obNd4PaFRHPrCX0e2Z0IRmsvB9ScBbEtHE2NAjyvh9Oh1vPwBa9R6BmUMCpwTO5zKPrPbKRAs/jaZT/SNaSK7y+retjYZJ0hSijTvs6MrD4DBQ/xpb5GZyOyXpf2v1awS84f176CV1OOkAyxJlniQdyR2FnQL+WZIJqlPkIq/ejVPM8MULgAbEOjeg9XDGvfuAeBc5TVZioN2Z9wHCq6Ub/BPwHyrNAbpxhQtuorhl0vJx3aODZt0Qwz6+lSVmgEi2KPY74dDS0xHky6g1rIJ9wDCtRp9U7E6VZVn++xMAAP//U2+aUksEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/5c0561dd-034b-47ce-afb3-65a8fcc38752/1
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:12Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: 9327b9fc-d9e9-4075-984a-5369e04f7377
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/jxhUH8Hs/xhwD0ivJkm3xVvTUQ4ACXvSQIIcROVQZUyRLUtpuDX33gnK8cYIAPQf4/U7izBu+/6PmNZzSHKs4x1C8hi6eUihCG8djyh8e6qdNdajuU74O2W1vGmK5FBzS2DZdyMK5qUIRtqtdrA8Pq3y/Wu/zbVyl/Gl//5Cnff24vd/vdodqFbIwpqk/j2X6Zxqnpu9CEdarx23IwjF1aYzzbW2dhXJMt4fPzSlNczwNoQib1eYhX2/y+/Xn9aZYPxWb9Q8hC208pHZ6i35Jd1W6fBraWKZT6ub3QW7Zf9kc06V5753//PO/2324ZiF2XT/fWv72VeW/UvkynU9L9WF3vz2s683uvnoq48PTodrF3T6tq/16G/eHj02q1DaXNKbqD3Ov7u7Xm81288PHI0Mc52kp/83i+yT5x//lY8WUlinLuH+Mh/j4dNjVu/364fFh+7gt61VZbw67VV1/PPFlbOY5df8n2TULddPFtvlvGqdQ/BjK9jzNabzrh9Tlvzzkp9jF4y3gXdN/OsWuqdM051/68SUv2xS78xB+umZhGlK5fNdlo+1jtfx+r17e/hri0Px6KS7LbXu/kXXTtmkMRfgPAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/AmFaxZemq4KRfhb39XN8fs4hCyc0hyrOMdQvIbYdf0c56bvpuWxi5d0V6XLp77Lq9SmOYUiPMc6hezXvWke45yOX5etNF7S+NxU6a/D0H5dGnbxtBxq43hM+Tq8LUxDLJfVKtXx3M7hev3pmoVT7Jo6TfNbuCkUP76GMU39eSzT36vUzU3dpHHJdRz78xCKELJvBaEI5e3cKQ5T+Nb3u991/G7JdB6qOKfnb7lfw/x1SH+QPwvT71aK11D3t3bzeE5ZqJvUVt/HLh6XZOFLP77k8Zi6ZaYs1ClVh1i+PJdjHNLntyb/6Ns23Aae5jifbx/6fYrn95Xr9fqX/wUAAP//RxHRblm0BAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/405afb60-9019-4a0e-8936-e9f743955bd0/1
  creationTimestamp: "2026-12-31T12:18:23Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:23Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: ba76f7e1-95d3-468b-bf24-71f9262b54ba
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6STS4vbPhTF9/+Pcddy/rGTTIt3ZaDQwjwYD120ZHEjXdtqZElI8pQ06LsXyfG8aEOH7qITPc753eMjDBRQYECoj6BxIKjBKpQaWF56izxpO3Iqi6MUUMNqs95wWrbFxWaHxXq55MVu1YpCYEmbNa/4Et8DA0fejI7TF3JeGg01rKsKGHSkyWHIUsmAO8qLezmQDzhYqKFaVhdFWRWr8r6s6vJdvVx9BQat1KjkT3Ie6m/A1egDuYWxpIvTohhQY0cD6bCQ5v8BtWzJh+KHcfuCK0I9WthGBt4ST6nTH8qgSL/n3en2I6CVT84fSmAwk3p4lEuIDPZSJyqXRreyu0IL7I9ci9EKDPQKr6AWRxUgRnbu2dCTTMkhif/goUffk3ibh9P9148nfnu/kn5nNMSYCM80J08T07kSnwTpIFtJLp3unBnT1J91Bmrg+dyA1p+s/mUABhPkJjgM1B0yuoNNexpyD+QaKeiDteoADPwrpT5Ca/L7LSpPqXKkxFUulYM616XAjnQABrLTxtHHtGOKx40Wcio23OjGmj1d9qi7hOu7N/oWQ5+ru0jgFqeBbuM2RgYtkdgh3zfcoaX7yfGtUQrSSN5C7hHLM3Kn0bxkBs+evRsVTSlOsD43N9eT4Zfmn9rUo0/JLIYealj4gGH0i0mO27g9M4k7QnGj1QHOB89far42nZ0jNrMSY/zvVwAAAP//EAWOM8UEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/3545ce0f-65ba-400c-b3fd-da1e54c2c0a8/1
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:05Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: 54f04a09-2fcb-401d-b7a1-bde4a29dfaf9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTvW7jOBDu7zGmDERHoiTqpztcdUWAAxxckcMVY3LkEKYogqQcZA29+4Jy7NjZbCfOcPj9zKcTjBRRYUToT2BxJOjBzeGVFOvyTuaV6rodyyFbm8GhTDd25I22kMGsFfTQiVoUdVsw0WDJqlYI1tVNyUQrFQ0DH/JGQgaewjR7Sf+SD3qy0ENRFBVksCdLHuNa4xlIT+vhWY8UIo4OeuA5F6zgrCyeC94Xbc/rF8jA4I5MOHM/0kbR8dEZlDSSjVclK/mPrqej/gDnzI2x8bBkgNZOccW8f0u+kjyEeYQeclUXpWzbihdVVXLe7MqGWr4rK87zpm1uQRQZfSRP6nvim5J3onq5nbiSZnc7uL0SKCnqGiHEUEtZ1XXeoRBl1SlBTT0UOypKfjvx5nWMZL8l0W4Er/Nk4pLBoC0a/YN8gP4/kGYOkfxmcmTZx4GNaHG/Mtzo6XFEqwcKkb1N/sCkIbSzg/+XDIIjmSxMDTOhSt+X2+n1E6DTnwE4FpDBJX7Ha5knVgdtk4F/TXbQ+yd0kN2F9Xc7myxTZCgmF7c40J2H0WOk/XtqkT+S32pFfzpn3hPgr9Z/Jl7RgLOJsCxJ5UXRmdtZ1yXdfyuyUQ+afKK199Oc8nsTf+hBrnMjugBX2IcviA+J0uwURtpeaZ8gvjv6hn4G4UulP8EwrXDRz5SWTEY9rWv00K8LYrhP/8mSIkCkdigPW+nR0fMZ5J/JGFgFh4hxXn2+qNheKsuy/PEzAAD//4ccnoxHBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: pushed-909c04d99b-0/96561581-67a3-4866-9573-68cdeff2f07c/2
  creationTimestamp: "2026-12-31T12:18:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:29Z"
  name: nave-work-7fed9e9dec76cad242a9ff6fc699071e
  namespace: nave-system
  uid: 2bf9978a-0298-4c81-aff8-6b4809fc5ed8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bPhDf/58iuCVAIDoiZcuigAx/dOoQoICDDik6nMiTw5qiBIpymhr67gXlR+zU2aTjPX6Pux00FFBjQCh34LAhKMG31pJmFaoNk1wutVrITLEUkimj71DFtIq8NQ4SGIyGEmiei3mlMiY5pWw+XxKruM4YT7niNYqsogwS8NS3g1f0nXxvWgclFHnsvCZHHsMUyhJQnqafJ9NQH7DpoASRipxxwTL+xEXJlyXnz5CAxYpsv8e/pZmm7X1nUVFDLlyymQgcUjxtzQFAxuxazn/DmAA614Zp8GVD9UJq0w8NlLAUla5EJaQs0krmUshMZHlRVGJZLPI0PR+iyZotedLX0KfFjAvOs/z5vOQEnf3rxgX+1topVkLwA50/9RR5U1UUhVQyVVLm8yLnKtP1AkkWepFKnp9XvHoTArlrKMVyNpeZFMvnqE9tHFrzh3wP5Q9QdugD+VnbkWOHH9agw/XEYGba+wadqakP7LX1G6YsoRs6+Dkm0Hekosbxwbao4/cxO3bfAXbmfUu2HBI4Lur2FOYR1ca4qPCX1tVm/YgdJBdr/ZmpNRo7WdNWv0iFWcyfHVrfPDzc3Irbc5FeCG14ebsieOuYJksh2rXC+tKM4DHQOpatyG/Jr4ym/7vOvkXkn3j8fmSaahxsgHGMmh312TPdq3Q8qK+aXDC1IR9Jrn07xJs5uzgoQU11DXY9nGbffZh4F3ENncZAqxP2HYS3jq5wSKD/ECl3ULfTuChTXBmy+nFaCg/lZDfDdbzNMS4UkY60V8pjR0/7Id9aa2Ei3AcMw+TakcXqGBnH8b+/AQAA//8F1qQFvwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/e4624bc3-91e0-447e-b1d3-101c1fa23be3/3
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:28Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: acd0b311-837d-40dc-8a95-4660c7dcc6f1
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTzW7jNhC+9zHmuBC9oiRLlm7bLVD0UKCIgx5a5DAkRw5rihRIymli6N0LynacBGmyN/7NzPfHIwwUUWFE6I5gcSDogP4lOUXnWdCRWLXGqlG8KFtqWFn0bU6cWiE2eb4uuCgb3rQ1yyFbysOIMvUQ5I22kMGkFXSQS1QtrWvWN1yySkhiosgFKwRJhTnf1PUGMvAU3OQl/Uk+aGehgyZPnXdkyWNcjngG0tOyudUDhYjDCB0UeVEzXrCS3/Ki403H678gA4OCTDiRO9BK0eHrM73eeejggcSC/Xw7GpQ0kI0fCrFp1XpTSpHngmDOAK11ccH0epa8J7kP05AkEJUqlCrzVrUVUi37CqmoRM3Ltq+q/F0Q7FNLXiF50SJQYiDWYt22PF+XRJVsSoVt0/Sy2VSiQYk8Ye+1RaOfyAfo/gZpphDJr9xIlp03bECLuwXQSruvA1rdU4jswfk9k4bQTiPczRmEkWTiny6MQ5XWl9ep+xFw1FdzvUC5wineO6+fFvVW+01IIw4cMthrm7Jz4wz9rK3SdgfZq7z+n+rOMkWGYlLul9PipTLRY6TdI3SwJX8gv9WKvo2jeUxqnAVPr7vPxb4GPsVozsA7QzfUL+hG/at30/gR0SvL7yepE1l4RkFKx9Q1TOIfkmcJzwUJu5b0TUo32XitueT5Ci1xYZEs2hhgvpuTUxdXvjvb692p8eX3/abIRt1r8onG7gc4XCrTM2dInNwKV1Bf3kD6klhNo8JI22c7jhAfR3rHlgzCm5PuCL1bBkY/UcowGfX7ktLlT6dg4i794jklnEgJlPut9DjS7WnIH84YWLQIEeO0JOjCY3s5mef5p/8CAAD//6ZEAbokBQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/0cad9e56-f71c-4bce-b20b-2becda018668/1
  creationTimestamp: "2026-12-31T12:17:17Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:17Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: f4b7e2f0-bc62-4e2f-8c31-452183e34db5
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27bOhDd36/InU2AQHRESdYLuIuLrroIUMBBFym6GJEjhzVFCSSlIDX07wXlR+zA1Uqc1zlzZmYPHXmU6BHqPRjsCGpoUWlltkwmDWWSEDMWQ7R43YAihDRktTIQwagk1JDkRUsVxawp4oZlPEtYk2UxW5cpJXG2LlIUEIEl149W0HeyTvUGaqjKNUSwJUMW/WJKIxCWlsez6sh57IaAECc54wlL+TNPal7UPH2BCDQ2pN2B+0QrSdPjoFFQR8Z/dLKQP7otTeoInrJJ+1bCHAEa0/sF9LqYeCWxc2MXamWlaJKiKITI41KKqmirshJJRWWeVDy7BJGk1USW5E3mfFVW5bpav1ymnGmz6ylcxVjVWxYco6WldPjSyxBHoe88F3K95iVhJYuSF0WTVyIpkpxTUwhxlfFmlfdkbjHN4hVPeBVnL0GjVhnU6jdZB/UPEHp0nuyqH8iw44N1aHC7dLFS/WOHRrXkPHvr7Y4JTWjGAX7OEbiBRNA5OHSPMvyfokP1PeCgPrZk4hDBaUmnszkNrHbKBJW/9KZV2yccILpa6b8NNoi4jKdvfpHwqxC/Opa++/e/u3t+fynSK6H2r+9Qg7cjXXp6wyRp8mEeG2yvfM5b9LQNaRuyE9mNkvT/MOj3wPzGnD8OTFKLo/Ywz0GvkzaHLg8KnY7pqyTjVavIhga3th/DvVxcG9QglrwOBwdn3IdPiA+B0zhI9LQ5896Dfx/oBv8I3CdLvYe2X+CCRGFdSMunZSEs1MuoGW7DXc5hmYhkg2K3ERYHej6AfOu1hqVh59GPy8ROXWxOlnme//kTAAD//wCWKqK3BAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: failing-d2be4deaa4-0/267fe9e0-b70b-4142-b440-583e204573ac/3
  creationTimestamp: "2026-12-31T12:17:15Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:40Z"
  name: nave-work-ae95c893efd789d874239c093a22c369
  namespace: nave-system
  uid: aba7b287-ec8c-4062-97e1-f4ed89fc74c7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STwW+jOhDG7+/PmGOFUzDBBG5P7/QOlVZKtYeu9jDYA7VijGWbVN2I/31l0rRJ1dXesMf29/tmPk4wUkSFEaE9gcWRoIXwjF6RYlssqZR823CWQ7ZWg0OZjnTkjbaQwawVtFCLKsemKtiuzrdsq7qcNUicKWqo4GUjEXeQgacwzV7Sd/JBTxZaqEoBGQxkyWNct4oMpKd18ahHChFHBy3wnAtWcFYWjwVvi7rNd0+QgcGOTDizH2mj6HjvDEoaycYPJyv8W9nTUb+JF0y5wXBYMkBrp7iK3j4mn0kewjxCC7utUF1VdL1QXNQiz2tRb7um2UlB/a7k1yKKjD6SJ/Uleb0pmoaX5dP1lXdsdjuF6zOBkilU2PFKFJXMqxIlohB5X5ddI0UpeVld33jxOkayf8FYMui1RaN/kQ/Q/gBp5hDJbyZHlr0t2IgWhxVxo6f7Ea3uKUT2MvkDk4bQzg5+LhkERzI1MRXMhCp9X06n10+ATn9E4FhABgdtU6/+m2yvhwd0kN0E80/jmSxTZCimfu2xp5tmRY+RhtdUIn8kv9eK/nXOvCa/XzT5I92KepxNhGVJfi7sZ7izg0uS/1dko+41+cQ1+GlOYb2KOrQg13sjugDvunefFO8S0+wURtq/c58gvjr6gj+D8GmnPUE/rXLRz5TGSUY9rAPz0K6jYDikn2JJwyZSHcrDXnp09HgW+TYZA6vhEDHOa6MvLvaXnWVZ/vkdAAD//+azlic0BAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/7650a951-8704-4db0-9ae2-de9e1239caa8/1
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:09Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: fe029166-2998-4f8d-ae12-57d9bb916ed9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTy27bOhDd38+YZSA6er92F111EaCAgy5SdDEiRy5hiiJISkFq6N8LylFsBy66kzicOY85PMFAHgV6hPYEGgeCFvgv4kcSrOixSHhNdcFiiNaqM8jDlY6skhoimKSAFtKkrwjzkglRdiwXgliT1wWrm64rizimKssgAktunCyn72SdHDW0kCRVDhEcSJNFv54lEXBL68+zHMh5HEyAiNOSJSnLkuckbZO6zbIXiEBhR8qdyc+0EzQ/GoWcBtL+ImVl/162NMsNnRVHrhpYIkCtR7+C3g5bB7hpCLP6npIqxiIpmqqqOWZ5V5YFNmnTYJPU1yCClJzJkrjPfBfnZZ5XL9ctH7TZ7Rqu7zgKovKmKHghyrzKsjwu0jLvSqx7jJte1GmXXne8Wuk96X/QWCLopUYlf5N10P4Aribnye5GQ5q9/7ABNR5Wijs5Pg6oZU/Os9fRHhlXhHoy8HOJwBniwcRQUCOK8L3dDtNPgEZeMjAnEMEWwfkSjcDqKHWw8Muoe3l4QgPRTWD/trVRM0GKfLBxjz3deOgtejq8hRLZmexeCvrfGPUWAO94f0m9oB4n5WFZgsxN0pncWdiW8K+CtJe9JBt4Hew4hQxfPYGAsfYNaBx84D58QnwInCYj0NP+g/cJ/JuhO/wjcJ9O2hP04wrn7URhy6TE07pHC+26IYaH8FaWkAEi0SE/7rlFQ89nkG+jUrAKdh79tBq9qdhvJ8uy/PcnAAD///FAmi5MBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: checked-5fa51c8e85-0/21f7ea46-dd6b-4dde-9485-89bb6500e733/1
  creationTimestamp: "2026-12-31T12:18:33Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:33Z"
  name: nave-work-c6bab5e3c7ae0d79d451958c2a2c8ebe
  namespace: nave-system
  uid: 4689dd66-a78c-4e4b-b5ad-ea6d8358fd1c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVW3faOhN9/36GHhs7WMb4whvNpQUCJeCQhm/1QZbGF2zLrizboVn897NkQg9hpT3rnNU3NBoxe8/s2X5BOUjCiCRo+II4yQENUZVI0K0BsRyGzb4HjuuxgdungWEEoBtI6xKrklCVHYDIEo40VCcMDZE38CygpqE7JrV1yx64uheSgU5t7NihYboBsZCGBFRFLSisQVRJwdEQOdhDGoqAgyCyC2ENUQHdwU9yqCTJSzREpmHaOjb1PvaxOcTOEDsbpKGMBJBVBxoNXDJoemVGKOTA5SupDvn5nX5KpoXgNElAk7zCw/pApDFHew0RzgvZwXpbjsZA06rO0RC5zHI9IwzdMOgHJguIZdshJjb1gBKMrdMiDLKkAQHsfW6XluVZA3fza/DvsKtAcQ5cZgQGpl7fMK3AcDxmEYd5dMBIPwjcN1RbkUgJ/B8w7DUUJpxkyQ8QFRr+H9GsriSIy6IErr8e9JxwEnX4LpOilxOehFBJvS1EqtMMCK9L9G2voaoEqjqoLrKCMPX7mK3+/QWRMvlbIQ1GGjpqtfkZxgpVmnDVv6uCh0k0IyXS3ij7VyMruM4gA6l6uCLh2x5KQSREO3UFogGxShiMyjLbqYLnjX+rof1e+x34kzmRDNhlg9EQbe8C6qerOHz8JO2b+czN/PijE3thWbrXEyFMH+PrqXs/6c/oqNnRLL2/Tnu9Rbt6+NHvte6ux9t1PX+25654TDFUc3p3axdP1/fGRdnGPbuczjJ5K6qryW7Sz+ZXX6bh7UhMpU/b0r/erNOlUW6X3k2R5PPQWpLPvW1pzrZ9QfnXu/ks99h6Ehl4NI4X9xejjf/piRaN6y/a1onr9c3zii08/+EibNKq/YonW+k/LG358Xbj70ZRYOd1+Gnh+eswL+JxHI+/J7OFezElwThbk8Fjbj406VM0aZf4vg6dRSWWZH7V+Onm849niFaDG4mz0r/bnox7BVSA/BOz7uagsySCSm3O7NlpH5+2izBdfh6PYzL1bWcXvfMiBaUPCsS1wSUOpsCcgf3HZKQhuSvV6UtJvteA9mptjityEPthUY5+OmbAZRImIBT3SBS1sswTw1Vou3c5KSv0E8CHs+ofVO26ZETC6ieBlyOacyIaqs4iwxcUFl05KWpQrgEZm3W+IBQ5ZQUkUta8V54CwAJC0xUVpAT/UGRRZBlSe/RvuFWdIv4zsSUQ9oUfRvMbUN80BM9Aa1l0UKo62AKVZw1KKIwoLWouX/tzEnj92B5BKbHoEjjhp9APRqL6U0ki607NR6qrY2S/3//vrwAAAP//Ujot7cYHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/9594ec20-72c6-4658-9fa5-c6176f028ba4/1
  creationTimestamp: "2026-12-31T12:17:18Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:18Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 68a14c61-02ce-4fbb-9aed-45558a1bf854
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xW33PauhJ+v3+GHhscsPEP8Mx9IE1CSVMggZLAnT7I8tpRkC1Fkk1Ihv/9juxAIZd2pu2dM3POm6W1tN9+++2uXlEGGsdYYxS+ohxngEKkHriw3AQw+MTHvtVCjcqkBCbGHoFkNEcNVNC4WtoBdG1i+VEUW67rBVbHx44V+Z4fOVGr0+0GqIEkKF5IAjOQivIchSjoeKiBUshBYl1tuQ1EJFSLKc1AaZwJFCKn5fiW7Vhte2o7oR2EdnuBGojhCJiqgZdwGkPZFAwTyCDXb2FUyN9sEkr65tm1mOvJGG0aCOc515XHw5vIA5ClKjIUog54Tivu2F275bkO4A5p2S3H8x0/Jp1219t3EgOjJUiIj8K2Tz0/aNnOYv/IDrO1x/8BcM5YhMkShUjLAvZNCkykNk7Ax4QEAfY93PHiwAHsOB2XEMCdINo/sZJUa8iPwXPap77teZ6zMMQkNMeMvoBUKPwPIqxQGuQpF5BbbwsrwzlOK+inlDcznNMElLZWXC4twgDnhUDfNg2kBBBDrjEwjmPzvf3b3P6KsKDfdVHaqIG2mix327ZBtaS5ofYjzxOafsGGp30F/yibPLdiYKANvROcHHKoJdaQro0JZAlyQmPoCcHWxuE2J6A1zVP1rhSqVG02jWMRvEEd7n7/q6D+BNP3St8JCDOIT0sbheilXYzG7uIj3L7MRk+99iC4KwbyGpPm5dldf9bCnEc6njaXy2fvonspWrd3atD5NGbu1Uy07Wm2Sh5O+jfifCmTs4FzP5xlVzB3RRnJz/NJcy76j/1oNZ5djK7bo/vJeHRf0qsTfZ6rr93LG3IzcAepPLsO5HM6bw3tYTF+md6ef157nKkh7V/PIbm8uw+ekq93j7gslr0i9cDlxcV44PUf5+fDbJEPn6+4fxckVK5nLHoaE/ryqTsdnMxnJ89xMVzMzvJ2r63sM17ci+wmvVh8ibrtmx49kWfLBZne9ssXuqTepdN8GvRo3x3zbH32nFy53VUvUXIEfT2OYDVP3H/v6XECRIL+f2S4yocV0xSUKe0e/dhanEerq5vHceCNB7x0Hp97R04swajC1LsPHRzYBOLA839ZPAIrteIyPqrzBtJrYZYjgZ8KQP+jMSyEau6L/xwE4+uqIf85N9IMBGlY8TtOnHRaAO3E94iNf69Gjoe4bVYSBKMEKxTaDaSAAdFc1p1Lk4fr3ezBQuwVHdKQCYYN/sPZyn50YOuP8Fxjmtf99hVBXl5KnlXfqlLXLSR7Q3qXqKrSybYfHv6061qbzbcGohlOzS4840wwOCU8a2IhQhvteMkwzdHm22az2ZjGXadiJOrp/IqE5AKnVdrGnFFSk2yooSWw9UiKB2weBur9XhU4rz5pnt4WDOooU8kLw8be+wCF39Oi0M8yVgFt7CZJPRPqe7eXDWLINU0oVJk77q3mLsNiz9uHd64+GGUUIsYaJjt9vW7L4b3ODAGHO+ErSnjlzkxwM1yBxV+q8SlRWA1GC6emTExECUBsBv6ESCxgWjsZc8aqivuV2I4x+U+Jra6K3w7sFnA8yuuu8CegTM87BBbvmt7fgfXqgaaxLlTd9eowJtudzWbzr/8GAAD//0+8c/YmDAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/be17e91c-6bbd-4457-86a2-b656b2b08997/4
  creationTimestamp: "2026-12-31T12:17:15Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:23Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: d4a3facb-0448-493f-8dfe-b89a7bc16bb3
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTW/bOhC8v5+xx0B0JMvW1+3hnd4hQAEHPSTOYUWuXNYUyZKUA9fQfy8ox46cpuhN4nI5MzuzJ+gpoMCA0JxAY0/QADdWkmBYY06FWImMpZBMRW+RxxstOSU1JDBIAQ0secaxagtWt3XOVhl1rMa6ZCl1y6ytSuqqFSTgyJvBcfpKzkujoYEsKzJIYEeaHIbpLEuAO5p+HmVPPmBvI0S6LFi2ZHn2mC2brGry5RMkoLAl5c/cD7QQdLi3Cjn1pMNVyUT+reroIC/grF2uvv+AMQHU2oQJ8/Yt/o343g89NEBljlnO89V6TWmNaZmvqBBlLYq8zZHKOQg39siCgQaCG2heEaTkgRyJTyVli3WxLqryad5y1cNu7Jlf8RTFlmWd13mblrzKK74WFV+nuShXLRUprqt63vHqZAik/8JiTKCTGpX8Sc5D8wxcDT6QWxhLmr39sB417iaGC2nue9SyIx/Yq3F7xhWhHiy8jAl4SzxONxaUQRG/L7fj6ydAK9+zcYjJuCTz8B6ZyGovdZzgf0Z3cveAFpKbHP/Rzqsvz6ftOdBbaJ638ErtFpItKAzktvAyvsyHZTQTpCjE4W+wuzHUB4eBdsdYIncgt5GC/rVWHSPP3x173yFBHQ4qwDjG4VwGcZZ0HsdlX/4XpIPsJLmoZufMEDditlATROzr0Xq4wt59QLyLlAYrMNDmSvsE4WjpE/oJ+A8nzQk6M8HFWMdskBIPk/sOmslXhru4eWNMDpFoke833KGlxzPIF6MUTIJ9wDBM9lxUbC4n4zj+8ysAAP//hep7xpkEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: copied-a9a3e6d4d1-0/2c1ca8b6-9b93-41ef-9a97-0ef21b87ef84/1
  creationTimestamp: "2026-12-31T12:18:32Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:18:32Z"
  name: nave-work-ed17a9196a9c56a06f10c48d0654654a
  namespace: nave-system
  uid: 7a98d73e-6c38-4dd3-b926-7fa2aaab064e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUT2/jNhDF7/0Yc1xIXv2zJOu23UPRQ7uLJOhhixxG5EjhmiYJknLgNfTdC1KOYwdpmlPR3iRSnPm94dM7wo48cvQI3REU7gg68KRQeZciDnlT9ER1mkESd51BFj7pyUqhIIFJcOiAsabs63WVYp5RWlHZp5u+b9OCypLztq3qnEEClpyeLKM/yDqhFXRQVyUkMJIiiz4u5QkwS/HlTuzIedwZ6KDIijrNi7TM7/Kiy5suL79BAhJ7km5h39OK0/6jkchoR8o/K4nwp21Le3FqnqeDct8NzAmgUtrHptfF2AOxrZt20AHv22yzaXvesqapWz5wRk1RZ+uq3pRVub5swkmKPVnir5Lnq7rJiqL5dnnkjJ1e38LlN46CqA1rynWf9VW+zjMc1vl6qLKmZxXSJqO2vjzxaIX3pP4BY05gEAql+EHWQfcnMDk5T3alDan09JLuUOEYEVdCf9yhEgM5nz5qu02ZJFSTgfs5AWeIhSGGDamRh+enr0P1I6ARzxbY55DAVqgwq9/PFkuujPl316NVykmSD/O6xYGuhuUtehoPYYvsnuyt4PTJGHkIek9DRiNgnpP/EtIj9a8g2R7ZCif/oK34Eduutq0LF3EJe6Ml/SwUF2r8t3A5GakPZF8ERBxsAlZLuqEhEhjxi9WTeUvMs5LPi+mCIDj3Ii58qOqm/juxk5lOBwKhYPSJMT0pD+/iu5+DXxf9X8ySP0cwVhscI9ZXLQVb9EtiXuxJHr5Y84Ah+tzLtThZHR+FGm8mSQvheJJ9kYDQPdM4uLLjNScEJ7y/QDDPywL385ycf8DPWg1iXLieav3KSXkxCLJBwPubfXjR6kO4m8lw9HR7ts4R/MHQKxYKA7xe6Y4w6NjO24lCJpHkv8XUsUFbCBocQ7IHRQMR75Ftb5lFQ3dLk69ayjiyt7W9ZcAL0cG9/fI7/R9kx/D16KdoxCcdt08r8zz/9FcAAAD//z2f35DwBwAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/cc73b654-a10e-4e3b-9bb8-2e33dd88461c/1
  creationTimestamp: "2026-12-31T12:17:15Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:15Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: 0a9de802-0efc-4fc4-82a8-08c94a7d2ccf
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVXXPiuBJ9vz9Dj3NtYhv8gavuA4R8kC8YICHJrXloS23iwZYVWTaQlP/7lkxgYHZmq3Z3HnbfbEmtPn369NE7yVABAwUkfCccMiQhKVQusTDBYU6MgW11TIsYzWYhgOoTEco04cQgZcJISFwX/K7FXDNiFpgdBDQDq2ObtGszB6LY92yfGERikZeS4gPKIsk5CYkXOMQgC+QoQTVLjkGoxOZnlmRYKMgECYljOZ5pO2bbntlOaPuhbT8Tg6QQYVpsoVfYYlidiBQoZsjVvpAG+8euxCr5yG2bnWVXRaQ2CHCeqybn8V30BemyKDMSkrbTYcy2o8gH5rlO1+90upHneW3H8Siz2odJGKZJhRLZD4FbLc93rW7wfBiyR20e9eDwSIG6JOrQtoseum7H0qR3/IhZaLlujD66rHMYsZKJUsh/iMJt2Vbb0yhqg8QJhzR5Q1mQ8P+EpmWhULZygdz8+DEz4LBoELaS/CQDnsRYKHOVy6VJUwReCvKlNkghkGoO9UaaA9Pfu9P69ncCIvkmgMomBtnJr9ovf+irNsgy4ZrG05zHyeIWBDGOFPuzzuXcZJii0lROIcYjIpUEhYuN3kJZoZwmDHtCpBud8JD/71TPMIYyVaSujT8q46BjkCJrVTYJyXxdsMeyF89cHn+2Brfd+dc2XrcfXHf8sFrLWPj/fWbDhbpc59cl67++5je9y2z52ouCt/npDZ057kAm8dnJcBL0vz6f9oNltoyj2dugvR6Nl0F0P2JPT8FrjwsY42A1u5mqq8tSvVysl/HAf+Sr5U2H0/5IFHA3CSZrdFaykzxcV7fFYCI299mDSB5PxxcX121O5+en/Zer8/uL1WXVq656535fvvUhrgZn8u3NXQw6m+nnIGVguQPrUrlq9DB9Cgb30eJ22HOqxfVFHrslVs+Dydw5DWblxVO3bdPHRa//OM6eR/5wczVUPFndO9FjNHTO7zLIlvF87t3ZxTWfPf3voPdTpBLVr2h80w+TJQss9CwNZvP5dJ2uz1ZwrrK7/lk2/jrp/SBiiVosFCHwMADfpsh81/u1mjKI2gi9MhLwWiL5ncZAiOKkEdoHLwMUab5prO6fMBTfZj9L+ASBbaZIc84KErra+0WaUCgahy8wRapyuTUHRV9u9j4OQuwT1ZoUzEQKGvLxU5X+NGKHguZcQcK3pvZOkgwWGm+WSJnLFq4hEym2aJ6dgBChTfZVZqCt50td17V2tJ17bS1oe9nuJRsy5CqJE2xKWci81FgOnjotmyYuA1F8S/HpOxI/afpKwUDhdN+I950ivm+IJvB4JXwncd6kU7JEbeiYstvGsiUJGzM2YaGVohmKEVkEdDmlEgTOtknGeZo2ovsztRXNaP7lwrRKRnwrsb8DSo/GMTC2n41/A+vNw6lAlY2gd2VMdyt1Xf/ntwAAAP//AJc766kJAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/55a790d5-bd0a-4eae-8041-c91d2abf7617/2
  creationTimestamp: "2026-12-31T12:17:15Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:16Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: c137fdff-333b-4ced-8923-237bcee66691
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZ1RDQ0FTYWdBd0lCQWdJVVVobktPVjNzdVFTMVNBSHE3UWF3RUFOaVoyb3dDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNVEl4TkRNMFdqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU2pPWWMvTlNaVVhUOWNMT3pvd0N0aEprNXlaMkd4XG5QNEtFQTg2ZkdaNmxIbldvcW5Ydjhra1kzVXBKdTlUKzRCY2JKeUNiVDhtM1VuRUVoQlRKZXpjcm8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVXBoakRvMUlMXG53SllRWEQ4UDFPT0VmQlY3Qjdvd0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQMFV0TzRuU1FZUTd0SVBlaXF0XG5jelByYW1FN2RjeU5wOW1qOG81aHpMZ29BaUVBbEJKMWJST2huMmF1eHZ3MHlZdXdOemNWc1haaFZWdTA3NHlVXG5IR3pCcTdFPVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoidG9reW8iLCJjbHVzdGVyVUlEIjoiZDVlOGJmMzctZmViYS00OTcxLWJmZDktNzY2NTdlMTQzYTVhIiwiaWQiOiJuYXZlLTM0N2xqdWt6djdhcmRyZHliZXdibnBzNCIsImlzVG9rZW4iOnRydWUsInJlbmV3IjoxODAwNzM0NjYxLCJleHBpcmVzIjoxODAxMzExNDE4fQ==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtkdnZ3R2pUYWlWMjlaT3ZtSHpIVDJNSGxjQ0E5UlQwT1Q3TjZTRlBMcG1vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTUFBR3RTcit1KzlFN2xmNkpXY0dPdGpwclkvK3piRzlOYloyZ1p6M2FCZkpBNTBPVVlWMwpLaDdlUFpaai81V0JJRno4dEZ2RnNteHNOTlFZaDIyZmFnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNkltbHFiVzlNVkV0QlZVVnRTMFpCTTNJdE5FTnVMVTV4TlcxT1NFTlBOVk5YTkZKdVNGZFBNREZIU1ZVaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRNeE1UUXhPQ3dpYVdGMElqb3hOems0TnpFNU5ERTRMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUl3T0RNelkySTJNeTFoTldFNUxUUXhaRFV0WWpRNU5DMDNObUl3TldOalpqUTFZMlVpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRNelEzYkdwMWEzcDJOMkZ5WkhKa2VXSmxkMkp1Y0hNMElpd2lkV2xrSWpvaU4yVmhPR1l4WkdFdFlqWTFaaTAwWW1KbUxUaGtOMlV0TTJFek1XSXpOVGxtWWpJMkluMTlMQ0p1WW1ZaU9qRTNPVGczTVRrME1UZ3NJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFRNME4yeHFkV3Q2ZGpkaGNtUnlaSGxpWlhkaWJuQnpOQ0o5LnEyY01WbjBoZHhOWllvdkdjZ0lDZ1NmUzFLNFFBVkY1WWszblFNbmh5c3pCNDdjc0Roek9MTVZ5enlBT1NqQVVpMmt4Y3gzMmRZM2pxdVVsSjBlU0Vn
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:58Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: 54fa7273-ab89-4b81-8ebc-1dd208569e59
type: Opaque
---
apiVersion: v1
data:
  key: VTJZSzNNNDNaVlRGNVlQWExVTFkyNFNKWk4=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: e491906e-86b2-469e-ab28-3d9f3703b110
type: Opaque
---
apiVersion: v1
data:
  2039bf6deb661118.x25519: EHkCIqgOV/JPDThMRYqS48b6HE+00BQi+qh9OnDIJ1Q=
  current: MjAzOWJmNmRlYjY2MTExOA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:2039bf6deb661118.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: f23996e4-9def-41ff-8287-e20327f6d814
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RSO2/bMBDe+zNuDERH1CuWtqJThwAFHHRI0eFEHl3CFEWQlAPX0H8vKMeOnaboJt2D3+O+IwwUUWJE6I5gcSDoIGhDNrKemuahXLdNxXLIlmZwKNJEHHeHETKYtIQOOJa8IqmYaoizqqE168uiZw9rKfoi71tVCsjAUxgnL+g7+aBHCx1UeQkZbMmSx7iUeAbC0/LzpAcKEQcHHRR50TBesJI/8aLjTVe3z5CBwZ5MODHf00rS/t4ZFDSQjRcdC/XXrqe9fsXmzPR962HOAK0d44J5+5b4RWIXpiFNF8W66msusM4feIO5KOp+3Qquyjpv+/waRJLRe/IkPya+WhdtVdTP1ysX1uzmBNcjgZKkqizLQmFZN1XdqLzlTdXnVNW8EmWrUF1vvHgdI9n/sJgzUNqi0b/JB+h+gDBTiORXoyPLXn/YgBa3C8OVHu8HtFpRiOxl9DsmDKGdHPycMwiORPIwNcyIMn2fp9PrR0Cn3wKw55DBOX37S5knVjttk4NfRqv09hEdZDdZ/dfRRsskGYrJxQ0quvEweoy0PaQW+T35jZb02TlzSIB/W/8WeEkKJxNhnpPKs6ITt5Ouc7q/SrJRK00+0dr6cUoBvoo/dCCWvQFdgAvs3TvEu0RpchIjbS60jxAPjj6gn0F4V+mOoMYFLvqJ0pHJyMfljB665UAMt0npnCJAJHsUu43w6OjpBPJtNAYWwSFinBafzyo258o8z5/+BAAA///IXR8MRgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/1a314edf-f6e1-46e8-b32b-78dcb20b9f3c/1
  creationTimestamp: "2026-12-31T12:17:00Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:00Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: 0139408c-c7fd-4a59-9add-2212a506be7d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T12:17:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:21Z"
  name: password
  namespace: shop
  uid: aecd6745-f733-47cf-9197-5aa9d4218ee0
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T12:17:18Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T12:17:18Z"
  name: site
  namespace: web
  uid: 495ee356-79ca-49f4-99ad-e6abd63ff444
type: Opaque
