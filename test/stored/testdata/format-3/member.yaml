apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOzY6bMBRG932Mb22kkJj8eFelzS4rKtrOaBY3+MJYgO2xDVEmyruPYLK9n+45547GhYESVC4wGg2FlSSS+lJkerNdZ1JuOTtsVkV22MlC70g2e9YQCDyZaJyFQp7Zbt/uIcA2BcMR6vWOicNzn3IIdMbO9KOzjWnP5BdEdGOoGQr1ch7IRwhYGjh6WgbNDY19el6hQN4HN1EPARdMa2ZBHZjSUmUpmYmhUhhZIKZAidsbFEoOE4fSaP7pfX+DwECWWg5QuLrQZdSynTXO/uKe06wqqWEIeNebemFUa+njmcrr3wpibk7zj0K1fRkPtTzJy78jBC4UuTd2Rvyv2j/VyeafxcdvCJDWJhlnI9Qd9TvXHevv2Mfj7fHjKwAA//9e7bjFjgEAAA==
  creationTimestamp: "2026-12-31T04:55:33Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-nk8g8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:33Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 04aa4db5-d362-446e-9305-9745d7a4f8ed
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
    uid: bee4b014-9f52-44f2-ae76-9476644a46c9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQTYvbMBCG7/0Z71kO+XAaR7d2W0q/WNiQ9lBKGUtj7zSOZEaySzbkvxft7m2Yl3neh7mii3qmDLsymMTD4i3zmjrfVH6/3VR1t/ZVs6u7ym/qPfluue3Yw4BDVuEE++uKXuM0wkJbcgua8mNUeaIsMSxOTVpIhMHMmiQGWMwrGJwklLKHOPB7CV5CDwPlFCd1XFBx4PYlSDAIdOY00nP0j9vXDSwCzWyTZK7qLdU7v1pv9rxr9n7bbFy7XLYMg6jSS6l2ypSf9QNlmRk268QGKStl7i+wOLDOrAfx/G4chwsMzhSoZy3NUU8V9RxygYYPPHAuEq+DwRgHcYXySe5/Lp+Onn4cBxi4GHK5svj2QJvj5aMeprsGBi0lHiQUyHC3+uz+/vk633/5DgPyXsoHE+wV7pHdif2L7u32+/bmfwAAAP//yRRgJLkBAAA=
  creationTimestamp: "2026-12-31T04:55:26Z"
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
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: 6ee2afd8-d953-4f2d-874f-d349adf05fed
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
    uid: 8b16ac35-29a1-4941-b37f-42d3ae182c41
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSQQYvbMBCF7/0Z7yyBvXFsR7fSXgNdArvQspSxNPYOsSVXUrxNQ/57sZten/S+9zE39CFOlGFKhYs4GJRt5Z5oV2jq9ztduZp1V/BBc9eUXVv27cFWUIi8SJLgYbDT3R/b/N7CHIUTzA/YpmgqLmvdtF2tq5oq3ZJtdLevuoNrClvUBd4U2P+v3LBwfCCXEgpn8avQl+B7GY40bwMpXKJlGNgtnmhOUPA0cZppe3Dc02XMjxQGPckofoBCiDLIyreRKbPb/mRZGCbHCyukHCnzcIXBiePC8SSOP8/zeIXCRJ4GjjD4CPGsaWC/rgT/lUfO69KJeobCHEaxG+PlqZrTkU4fry9Qq3JeOwY/j9Ph+yv9+nY+rnfrKPEofkU8j+H9ui+eXUkaCuScZAk+wdxg39me2f2Tvd/f7p/+BgAA///6uaeuwAEAAA==
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-bzc7x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: 184d2a30-af53-4d6e-b0e9-eb71b81f89c4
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
    uid: c5f7e3c7-f14e-4ba0-9df8-91fac12c4d34
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQvW7bMBSF9z7GmSnAMuS04makQJYG/VHqDEWHK/JKvrVEKiQlxTD87oVUL506Fch6D/mdg++CxoeeEnSuMIqFhnmfb3dmV2Tlh43NitLkGRUlZc2GalPWd7u7ZgeFwJNE8Q4a26yOw8lAgV0KwhH6xwUTh1s+5VA4iVvo99410j7SsCKiH4PhpXQ99zREKDjqOQ60BpYbGrt0u0KjlUlcCwUfpJUFbwJTYrs+STIxdAojK8QUKHF7hkbFYeJQieX9MHRnKPTkqOUAjdmHU0Ytu6XEu4/ccVqKKmoYCoPvxKyMw7YY4iNV8/MBalmclj8an1+enuvjuLebroNCTZE7cQsifzkUvx7Kh69VPEKBrJUk3kXoC8yRzYntn7HXq/pvwnr/1oS5KfCn+9fX7+ft/m9h8/TlKfuW5rEZ7T+E/by++x0AAP//x5Xe1b0CAAA=
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-bspkc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: c7125c54-980d-49c1-a49a-f0abc9b656f5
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
    uid: 809efce5-f208-4de6-9e15-913128b01707
    version: v1
  - group: ""
    name: moving
    namespace: default
    resource: configmaps
    uid: e6b9715e-288c-44a3-a9aa-6fa803f0c9d8
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOPc+bMBRG9/6MZzbSCzK81Fs/1nRBTYeqw419IU7AtmxDFEX575VJ1nN0z30eGH1cKEPVAqs1UOg+2s+upbbqtNGVrCVVfS8/qrH9rHtpvp60kRCIvNlkvYNCUzXNtkUIsMvRcoL6+8DG8e23GgJX60r9h3ejnQ4U9kTya9QMBb3jhUKCgKOFU6BdGB5pnfObQuFMc2YDAR/tZEteR6YXcpTtxlA5riyQcqTM0x0KA8eN42ANfwthvkNgIUcTRyjcfLxWNLErT7z7yTPn8migkSEQ/Gz13jg2MqQDDbc/R4iyOJcbhYts7PeV+k7/KuJEiWfrSuLyO94mfZCBlxUCZIzN1rsE9YA+s76yeY19Pv89v/wPAAD//0Z/HbaMAQAA
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-22vvr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: 605765a5-6cdc-414a-8840-f57184d9bcd4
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
    uid: a8b71907-04e3-4557-899c-fa3e6dc7413b
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOza7aMBSE932MWdvSzW2gwru2qN2AKjUSXVRdHOyTYHBsYztBCPHulXPZzs8380Af0kgFqhGYrIEC97wxq00j2/WXtWxbY+SR+Ci56d8ard9XjWkgkHi22QYPhUae/dUUCLAvyXKG+vvAzOnlzzV/sb7Svwff22FPcUHkMCXNUNCLPFLMEPA0co60GIZ7mlx5qVBwlAaWbxAIyQ628nViKmyWTLEzQ5U0sUAuiQoPdyh0nGZOnTX8NUZ3h8BIngZOULiFdJE0sK8rwW/ZcalLHfUMgRic1Qvj8N7GvKfu9ucAUS+X2lGQ5+lHMG67K/QbAkfK7KyviHjd3mf3c/ft9PkXBMgYW2zwGeoBfWJ9YfNx9vn89/z0PwAA//9OrF8MjQEAAA==
  creationTimestamp: "2026-12-31T04:55:50Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jnqdt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: efe9d591-4676-44dd-baeb-e1f01cc251d1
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
    uid: 76045ab2-d059-4fad-8a17-90048a48029f
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOMW/bMBQE4L0/42YKsGxVrrkZLdDFntS6DYIMT+STwlgiGZKS4Rj+7wEVr+/I7+6GzoWREmQpMBkNiXajK1K770Vd1tuiWqm6aKnqCqW73WZd7dqaf0Ag8GyicRYSZfFm33WCANsUDEfI5xtmDo98LiFwNjbrP53tTH8kvxDRTUExJNRyHslHCFgaOXpaAs0dTUN6XCExUOi5yKILpjfZV4EpsV7eJDMzZAoTC8QUKHF/hUTDYebQGM1774crBEay1HOAxMWFc0E929zi7C8eOOWmhjqGgHeDUYtxWlc+Hqm5/DtB5Mkp/5GYt35q1OFA/z9WEGgp8mBsJv7s938PKfWr3+snCJDWJhlnI+QN6pXVmfXX2Pv95f7tMwAA//+hqZA0jQEAAA==
  creationTimestamp: "2026-12-31T04:55:51Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jnqdt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:51Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: b3d4ac95-6167-40c6-ba4f-cdf93249b6e8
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
    uid: 10d42bc4-b9cf-4c91-a5b5-f4c701022f0e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwW7bMBBE7/2MOVNApNq1zVubHlIUQQ8CVARFDytypWwskQRJKXAN/3tBxded2TfvisHHmTJ0rbCIhcaxGfb1F/u56venY7Xrm4fqVPdUNeZ0qA807GtbQyHyKkm8g0Zdxdd/RwMFdjkKJ+g/V6wc7/la+mdxhf7o3SDjM4UNkfwSDUPDbOeZQoKCo5lToC2wPNAy5fsVGhPTKm6Ego8ySuGbyJTZbp0sK0PnuLBCypEyjxdotBxXjq1Y/hrCdIHCTI5GjtB49/Fc0ciurHj3nSfOZamlgaEQ/CRmY3TNLqRnat9/d1BFOZcfjRf69iRvPy/dS1f0e0o8iSuIp93bcHj4EX+FxxkKZK1k8S5BX2Fe2ZzZfsjebn9vn/4HAAD//zhZJaGNAQAA
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-rhz8c
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 82f516d3-b598-4b20-91ba-2c9717af51d1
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
    uid: 9be3f060-c1f4-42e5-b823-05024e0dcf75
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQY/TMBSE7/yMOTtS00al69sue0BoF1XKEgqIw0v8Eqwmtms7qaKq/x059NID4sx1nvzN+LugtX6gCJkLjFpBolg9rNe8esjygjdZUSuVUUGc1ZvthlfbXbGrdxDwPOmgrYFEnk2m3r6HAJvoNQfIHxdM7G/3KYfAUZtE/2BNq7tXcgsi2NE3DIlmiQdyAQKGBg6OloPilsY+3lJIOBoDKwhYrzud8I1niktkKOqJIaMfWSBET5G7GRIl+4l9qRU/OtfPEBjIUMceEmfrjxl1bFKJNc/cc0xFJbUMAWd73SyMal248Erl+WsFkRbH9EZirL7xx/1pstX39NGaAvfaJMR8+HRq7VDO9jl1klI6amsC5AXNL26OrP6MvV7F34SV3HiO97bCkv2HqvKnp3H/8rh/m8PbvSprDsPLmQJ9/pL9Q9XP67vfAQAA///a4yYptwIAAA==
  creationTimestamp: "2026-12-31T04:54:27Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-vnb67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: 40922e09-14e3-4bdd-a4ae-b363e06848b8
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
    uid: 9b403dfe-20e3-436c-8774-bf19b7bba59c
    version: v1
  - group: ""
    name: paused
    namespace: default
    resource: secrets
    uid: ce8516f0-a149-4e54-8a55-f94b0318e6d0
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7SRTY/TMBCG7/yM9+xISZt+xLeFtiAWykdbEIs4TJJJaprYlu1kWVb97yjVsmw5rATS3qyx/c48z9yiMq6lAJkIdKqExDQpJkkSj6MsH3GUUhxHlFezaF6lVZrleZwVMwiwDk6xh/x6i56dV0ZDok8gcFB6CHphdKXqt2Qh4NibzhUMieJUbsl6CGhq2Vs6XZRcUdeEuyokbENKR3vyey4hYJyq1dCkcEzhVPLBUeD6BhIbdj27jSr5wtrmBgItaarZQeLauENENesh3OgFNxyGBncHAWsaVQwp+9cfwo8Liqt4NIIYZg3DL4nFVbE0V5ufl232EgI5eW6UHkLWZrJ8teoWe10fcBRPbKOzJZ1GftzG7vez/5GwrS9tMcnypW6/nEl4br/rsl8k71cln0vY6V01Vp+NtZ+2j0hY3wOeSbjn9n9wG+Vzox+CmtwPO/6L9CNT+U7/68KvqWfIaJSks3Q+nqbzB/jT8GY53W3X7arrcPx2fPYrAAD//+l9Ox8lAwAA
  creationTimestamp: "2026-12-31T04:54:32Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:32Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 61c51103-9b2e-4a00-abf7-8f4f49bb09c7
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
    uid: 73093547-834c-41c2-9c66-0f868bc6fb65
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: 1a952fc5-368d-40c2-b999-8abe11db615e
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: b4c1f9e4-b939-4b83-b3b2-0c6c5e220320
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TXW3PiNhQA4Pf+CkbP9hQbzMVvBAJJvNwht06HkdGxEcaSkGTA7OS/d+xN0zXt7iaZybJ9RFiX8/lIR/6MAi5jrJFrGSihBLnIgaZtOVXHdGw7MKvYdkxcsytmxYJqrVIuVxukjgwkYUcV5Qy5yDZj2177yEBCJgwIcj+jPZcRchFxoOkEVtO0mj4xq8TCpm81yqbtQK3hVyv1pU2QgUJgILHOh7MNFINSOATkIg+ELrU5C2jYx6JEIMDJRv8uYQNYAXFLVKuS4Bu6TEtUlTQvRQCiRDV6MhAwLSko5P7xGe1APq92ZyEDRZRlsb6MnAekeCKX2azLvDnGQiEDMRyDEjj/43n+51bkIky40JCFwCUNKSs0MazpDpCrZQIGUlpiDWGKXDQFuQM5pQRaQmxSZKAYMxyCRG4OZ+IQWDYLZx3YgM5mmuIAMuE81uz3rV0Vqo+n+7tbZGRL1lkfF/UqXtdb6wZZNEbIQD5WsKEsX2xzAptQ7vaXNw4yECaEZuQqe1/LFSyj7NVli316Mj5MbMlNvme/FplnzVtHP5mMV71DkewwX41GXd4syxk+H5kErMHkLI/7Re1L83fV2vkjQ/ZOMGX3E0wawpzMFgWwkbO2gw5m8ehqWwQTFbG2FtOLakoH6ANNIhD6jRjvSSEPQHwt8tidOz1bJVIf+gWR6FNEbkTlyOfTQVGkdVsP6/Vu+3o9YGdLoRhkCG/06j/3eXXe7HE2jvUVV193V+3Rblvt016BaxjMrW0vuWOH42OR63iJYzntdYbLsj4blwTBpf7XjuO+ynLou2qTvOurt9xpgolu2OruvMWSHdMiDFjmMum19zM9uPzInZWHKE1FCZj4eaN89DY7PXjqwr8J1uPBo3XdKuRN5WaWDNP6/qiGDyd50/ZG88VF/epqEp8tb9QKy2Jp+wdMYhblu+M8NW5iHRldDEktdnRRrtr29odx44Ed7dXZ5DSOgJl8B/IM6fbti8H1wKkIp2N65LKI1j3eq23qkLZXDs+HtpIA5h6n5nvO91nW+w6nbz7nX9yCB7jnkTO0maoV3FoP6aJHe3XYslbRbbP2bXs8ur5tJYOzuSWCYP1Wrvnfnd7u1BTJ/tPqXsb1jl9w8i/KaRvD/cOoNi46PU7T/sX1XaPrO4sfO4WSJyK7SIs8+P9m64DY8DT+stqv3MhL+/834a56NFo/xH2vHJ3cJ2AQr5PtNNW98Ss+en4W5M/OQM+MZsP724XqXATFm7w3sieL1W4MzRO4tL3t+Jtad3Zo714P52O9XH1T7ob7RbI1939oFVBG1epbZfU8hSEltkVsrKsLenFSGEjUGG0FntzobPCXxWfHVizyec6JKRPGKAtNq+E0nXLDL+Nf6SsqiB/5dtrq75uf5id1425QS1kVpqkMfgD459NvfwUAAP//AEkRdNcSAAA=
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-m22jb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:28Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:28Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 5e921545-522f-4a25-a623-31e4630048d7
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
    uid: ec6c0ece-84fa-45e8-bc5e-057f78fd449a
    version: v1
  - group: ""
    name: co-owned
    namespace: default
    resource: configmaps
    uid: cf9f45ca-311a-4047-9c09-50f7388496dc
    version: v1
  - group: ""
    name: create-only
    namespace: default
    resource: configmaps
    uid: fca648e4-45bf-4722-b273-b5d60cd65e5d
    version: v1
  - group: ""
    name: kept
    namespace: default
    resource: configmaps
    uid: c0a40e28-9309-4af0-9d1b-5d848983042b
    version: v1
  - group: ""
    name: merge
    namespace: default
    resource: configmaps
    uid: d8646713-3122-4e0e-b2c1-f08e3c798678
    version: v1
  - group: ""
    name: report-only
    namespace: default
    resource: configmaps
    uid: 452e06ef-e43d-40f6-a3cf-80a6e16c5d6e
    version: v1
  - group: ""
    name: server-side-apply
    namespace: default
    resource: configmaps
    uid: aacf6568-2dbf-4dab-8f83-8ef9eb0a3336
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 805e733d-4364-4d0e-914c-4332336b29ab
    version: v1
  - group: ""
    name: taken-over
    namespace: default
    resource: configmaps
    uid: 208538af-14af-4176-b499-90692b2fed7d
    version: v1
  - group: ""
    name: three-way-merge
    namespace: default
    resource: configmaps
    uid: 6a56192d-4e48-424a-af6e-81f347581f08
    version: v1
  - group: ""
    name: update
    namespace: default
    resource: configmaps
    uid: bf0b55bb-cd40-43c0-b5fa-b3ec81647655
    version: v1
  - group: apps
    name: three-way-merge
    namespace: default
    resource: deployments
    uid: 2080490b-c694-4554-b8e6-edf29fcff489
    version: v1
  - group: apps
    name: update
    namespace: default
    resource: deployments
    uid: 2bc6208e-829d-4912-bb7e-03222b610e9d
    version: v1
  - group: batch
    name: running-1859508b0a
    namespace: default
    resource: jobs
    uid: ad6e9c50-8ec0-4b49-a2dc-045fb8b8ad43
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsc7TMBRGdx7jmx2paVPaeCuwMJQKgooQYri1b4JJYhvbSamqvvsvp13P1T3nu6N1YaQEWQpMRkOi1PVebVa6WNVcFVV92RX1+9W6qLb7msp6o6tLBYHAs4nGWUhsikr17RYCbFMwHCF/3TFzeN3nEgK9sdn+0dnWdEfyiyK6KSiGhFrwSD5CwNLI0dNy0NzSNKQXhYQPbnSJNQRcMJ3JARWYnshSMjNDpjCxQEyBEnc3SDQcZg6N0XzwfrhBYCRLHQdIXF3oC+rY5oyzn3jglFMNtQwB7wajFsd5Xfl4pOb64wyRN6f8I/FBf9n9PAzffNd+hcCFIg/GZkX/d/p3Ol3/fz98znLS2iTjbIS8Q/1h1bN+jn08fj/evQUAAP//HlFEMY4BAAA=
  creationTimestamp: "2026-12-31T04:55:39Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-4ckf5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:39Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:42Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: 1d98c30d-09e4-49b7-9602-4589a193d4b4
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
    uid: a709e651-eff9-4f33-9827-842dca5d7234
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwc7TMBCE7zzGnO1D2pSmviGQoIIKoUgFCXHY2Otg4tiR7aSqqr47Sv5eZ3a/bx6wMY1UoCqB2RkoHJsDv7enTta7Yy3rzp5ks286uW+sbmpzqOzuCIHEi8suBijsZV37m4YAh5IcZ6jfDyycXv1SQWBwYaV/jMG6/kLThshxTpqhoLd4pClDINDIeaKtMGxp9uWVQiFF79nIjvQAgZhc71aHTkyFzXZX3MJQJc0skEuiwv0dCi2nhVPrDH+YJn+HwEiBek5QuMU0SOo5rKYYPrHnstpasgyBKXqnN8Z1V0/5Qu3t5xVinV3WH4Xhl/36xV3+XQc7QqCjzN6FFXFu4o9v1Xd5+izPECBjXHExZKgH9F/WA5u3sc/nn+e7/wEAAP//xAa+dpEBAAA=
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-44lwc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: 785e6f9b-4274-4bf9-838b-38fc84d51f27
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
    uid: 8f9d45c9-d01b-4a7d-81b5-6469ea5eccd9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOwY7aMBiE732MOTtSoAkQ3xBVT+UUiaqqVuiP/SdYJLaxnSAW8e6rZLl+o/lmnmhdGChBrgRGoyFBpH6WzUZn1brYZsWuKLOm2qhsy7xb6yZnxQoCgScTjbOQWGVFWW4rCLBNwXCE/P/ExOGdTysIXI2d7QdnW9MdyS+K6MagGBJqwQP5CAFLA0dPS6C5pbFPbwqJeKGgWUPABdOZ2a8CU1qQpWQmhkxhZIGYAiXuHpCoOUwcaqN5733/gMBAljoOkLi7cM2oYzuvOPuLe07zUk0tQ8C73qjFcVoXPh6pvv89QcyX09yR8BOf87zLb/v2BoGGIvfGzoo/cTzff1f/8s+DgwBpbZJxNkI+oS6srqy/z75eH68fXwEAAP//fbSuz40BAAA=
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-45579
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: aac35b6d-9247-4845-b96c-7ee82db0ecec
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
    uid: 0ec11c99-2534-4164-8b57-d5d467a995b9
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zTUW/aMBAH8Pd9jHt2JEgCJHnrWrVqGWVaBN00TdVhX4IFsT3bhAXEd58SKlSkbUx7qPaYs/3P+afzHgptK/SQ9RlspIAMKFnwVIx4EA0WURAnwyRYhL1BEC0iPhhikYYDBAaWaumkVpBBHKidFd+BASlvJTnIvu6hJvuyXveBwUqqNv1aq0KWEzRdhNMbywky4F25QuOAgcKKnMFuwS21eSm1X+S9VGW7SVtZyjadW0JPotvkZU2QebshBs5b9FQ2kEFOtiabS0FXxqwbYFChwpIsZLDVdhVgScq3oeqG1uTbX+VYEDAwei15lzEPY+MmmG+f5sDahn17JoOHT2G9m6ETzcMYGCzQ0VqqNmJcX9e3JtBFmXBggEJIL7VykO2BL4mvSBybPRzY77weTxZnXici9wrnSPVGMFtsE4OwH4/iJBrGyd9YfWl2cnzn73dUzc6t3ufT4GMUqNA/z//VKiduyZ9Dua7256ky6NxWW/E/TRWfz56rSS1MLxmdS81va17cyPuU/1CXpUqrNwYyQNM9rV/D3ZBZ66Y6dvsKT5zqF57lm07eZbzlth7N8vAKZx/sOd6Tax4e7z7fTad9e7yrR9seETwq0lFvkPaKYTosoguy3w7vfgYAAP//pnzGUzsFAAA=
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-nzrdq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:32Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: e8bc9d7c-35b3-4868-b205-3b3c56af925a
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
    uid: 352c493d-03ef-4544-867d-0d5c08f70caa
    version: v1
  - group: ""
    name: shop
    namespace: ""
    resource: namespaces
    uid: bb15bc84-d43f-42b8-9c18-3ac4813b730b
    version: v1
  - group: ""
    name: password
    namespace: shop
    resource: secrets
    uid: 7085589e-9ea8-47c2-a001-3dfc33d6b2da
    version: v1
  - group: apps
    name: shop
    namespace: shop
    resource: deployments
    uid: f115d28c-f4e5-4e9e-bc2b-2518e868152c
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOsY7bMBBE+3zG1BRgxXdnm13gFCniSoCNJEixIlf0QhLJkJQMw/C/B9K5ndl9bx7oQhqpQNcKk1ho0P6DjPnYVrx/31RvtKOqreu62th2u6d3szlQB4XEs2QJHhp15fy/0kKBfUnCGfrPAzOnVz/XUOjFL/Rj8J24E8UVkcOUDEPDrPFIMUPB08g50lpY7mgayiuFRr4m8b14B4WQxMliMImpsF2viswMXdLECrkkKuzu0Gg4zZwasfwtxuEOhZE8OU7QuIXUV+TYL57gv/PAZXE11DEUYhjErIzz17eYT9TcLmeoZXRZfjT69ON+iMfGXrpfUGgp8yB+Qfx02fwOrt7GXYACWStFgs/QD5grm57t59jn8+/zy/8AAAD//7z9kbiPAQAA
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-gnqtb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: a86acc63-e850-4a7a-b111-0db38a5c09af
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
    uid: a9333d97-607d-4e98-b070-100b28a0ee81
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SQQYvbMBCF7/0Z7yxDHZvF0a1kKS1soItDsqWUMpHH3mlsWZVkb9OQ/17kbg97KD3vUW803xu+C9rRDxShc4VJGmjcVAWvVusqq45tlZUVm2zdlk3WFNXN8a0pVxWvoeB5liCjhUaelb/KHyUU2EYvHKC/XDCzf57PORROYhN9M9pWui25BRHGyRuGhlnigVyAgqWBg6Nl8MTH5wQaQSJDYfTSSQIbzxS5gUJkSzZCRz9x+h5l5r+vED1F7s7QqNnP7Gtp+J1z/RkKA1nq2Kem0Z8y6tjGVGFvueeYSmtqU6kbezELY78qXdhS/XTYQ6XLY9rRmNb5p+9Ff7dpP76HwpEC92ITYrjPbx+rXf2t7A9QoKaRKKMN0BeYRzYnbv4ce72qf4mr2XiOL62FJXvFyuzuPG03dw8/H+7dS2XFYU+7D/VcyPbzf5R9vb75HQAA///JUn3fxwIAAA==
  creationTimestamp: "2026-12-31T04:55:26Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-4z4q4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 683e2298-8bf8-48ec-9f4d-d386b0c428e9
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
    uid: bb52fc42-c3ff-4593-8047-0713fd110fc8
    version: v1
  - group: ""
    name: site
    namespace: web
    resource: secrets
    uid: 465008cb-ecf0-41b1-9ec7-ace735df1655
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSQQa/aMBCE7/0Zc3YkQgkF31qqSj1wQJEoUlVVS7zJW5HYlu0EAeK/PzmPd9yZ3W9G+0DrwkAJulQYxUCDjfm6+Laqik21XharcrkpNrylgpuyWpyrtamohULgSaI4C42yWG+31zMU2KYgHKH/PjBxePlTCYWL2EzfOdtKtyc/I6IbQ8PQaGZ5IB+hYGng6Gk2yMtLgUaUxFBwQTrJ4CYwJTZQSGzJJugURs7rSSb+nGIKlLi7QaPmMHGoxfB37/sbFAay1HGAxtWFS0Ed25Qj7E/uOeXQmtoc6l0vzcw4Llc+7qm+/jlC5eYp32jswuHkT2H//8c4QuFMkXuxGbG7t79qvt359yF/iYyRJM5G6AeaN24ubD7KPp//nl/eAwAA///Tt4fSlAEAAA==
  creationTimestamp: "2026-12-31T04:55:26Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-699wb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: edd30745-8562-4128-8e9a-ec150b56d5af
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
    uid: f2ac625b-40f9-4a09-9c1b-230e3048f3d5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOT6vUMBTF936Ms06heXaeNDtRQdEHQmH8h4vb9jZe2iYhSTsOw3x3SZ3tOff+fueGyceVMoxW2GSEwZu2PmndPFevJ11XTf/8VFHf6moaaqr7uuFWn6AQeZck3sFAV84Ga6HALkfhBPPrhp3jo981FGZxhf7Ou0nsC4UDkfwWB4bBcMQrhQQFRyunQEcx8kTbkh8pDJKnWVyR+ShWCn+ITJnH4ybLzjA5bqyQcqTM9gqDjuPOsZOR34awXKGwkiPLEQYXH+eKLLti8e49L5yLqaOJoRD8IsPBOD81Ib1Qd/l2hiqTc/kx+PrlU2r/TjZe5QcUekq8iCuIj7n5efpef7hsnwucxlGyeJdgbhj+8DDz+H/s/f77/upfAAAA//9TLDWzjQEAAA==
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-ngpgg
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: 79051146-3f10-4b62-ab91-fc0a0b04e915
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
    uid: 06cadd4e-abc3-4e05-8cc1-01d008737591
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9SSUW/TMBSF3/kZ59mRkqzdit+69gEJhgahLSpC1a1zk5kmtrGdllL1v6NkE6IS0573em7ynaNPPqGyvqUImQl0uoTEuEqz9C2r5GaU5snousqT7SS7SUZpSVnOROqaIOB5r4O2BhJZ8qtp8wcIsIlec4D8dsKe/dN9n0Fgp01Pn1lT6fqO3IAItvOKIaGGuCUXIGCo5eBoOJRcUdfEpxQSIVrPELBe17qnK88UuRy+iHrPkNF3LBCip8j1ERIF+z37Qpc8da45QqAlQzV7SBys3yVUs+k7rJlzw7HvKajqa5xttBoYy3zkwh0Vh9USoh8c+38kPpKz0x9XH9KdXkNgS4EbbXqET4yaFel8M85TCFBZ6qitCZAnqAdWOy4fx57P4jlfBSvP8VJWGLLXZ+o2Xy2vNtP2fvzZX5q6nX1azxfpdJfT5mVTtbedgwS54bn8X9ycXWOP7ePaf+SVf/PXJ7B7V6yPi6+L6jg5XAr8WWzf/3bp/Wiy+vKCwO/nN38CAAD//wiMD0X2AwAA
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-xlm2h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: 5f0109ec-7402-46f2-b817-40da12eaac6a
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
    uid: 7c9d63fd-d870-4fec-bbbe-07f16499d773
    version: v1
  - group: ""
    name: store
    namespace: default
    resource: secrets
    uid: 07b27c9b-5aa9-4990-a9b8-b4e87c368dd4
    version: v1
  - group: apps
    name: store
    namespace: default
    resource: deployments
    uid: 6c5bcf85-42e8-4fdc-a6e1-433bbf45a920
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPwWrDMBBE7/2MOcsQm4TEuraFQsmlpJRSSllLa1XEloSkxG5C/r3I5La8Yd7uXtH7OFKGrAVOVkOi1Wtq2mZVrXasqnWz0VVHuq502266etWz2u4gwC5Hywny64ozx2S9g8S5hsDRuiJ69K63Zk8BApGTP0XFkFALHikkCDgaOQVaAs09nYZ8p5BIOZLTrCHgozW2LFCRKS+opJnNHyTeg6bMEBjJkeEIicnHY0WGXfF598QD5+K8DwLBD1aV8sG8BrVpu2c3fkKU83JpSfxufXN529nDZf6BQEeJB+uWF7bzeepfmo/9NOP2fXv4DwAA///DfLs8RwEAAA==
  creationTimestamp: "2026-12-31T04:54:32Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:32Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 9d4a2920-08ec-425d-bad1-d995b10fec78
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
    uid: a8375abd-bce5-4502-ac70-baaea4d5aeae
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQY+bMBCF7/0Z72ykJcuWxbeqkSpFyqEiSlNVPQx4oFPAtmxDGkX57xVsru/NfO+7o3NhogSdK8xioFG+GH7d8efszbznWVFUVVaZpsqKXVO0728llUUJhcCLRHEWGnnm/5XDCAW2KQhH6F93LBye/ZJDYRC70r8620l/JL8hoptDy9Bot3giH6FgaeLoaSsMdzSP6ZlCI9EgtoeCC9LLim8DU2KznSRZGDqFmRViCpS4v0Gj5rBwqMXwF+/HGxQmstRzgMbVhSGjnu064uyeR07rUE0dQ8G7UdqNcd4VPh6pvv44Q63Gaf3RaL7T9XCpLlLdXqDQUORR7Ir4+e3g/r7Op315KqBAxkgSZyP0He0fbgc2H7KPx+/Hp/8BAAD//8dW/NOMAQAA
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-px7kl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: 70de32e6-5d81-4499-9db9-42b4c857a747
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
    uid: 33e32783-9626-4441-99ba-565ebba040e5
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSwY7aMBCA4XsfY84O2kCAxDdYKsFW22qXij1UVeXEkzCKsYNtAini3SvDcuBQcamqPSaj+TP6lCOUxm6EBx4z2JEEDqN+Oiqy/jh6GOQYJWU8jvIkHUTJAIei7MtxMRTAwGJLjowGDnF0KLfVGBig9pbQAf9xhBbt+7yNgUFNOtS/ig26RhR4TjizswUCB3197YCdH4CDaAgYGEsVhUphUXiU57mnFoF7u0MGzlvhseqAwxJti3ZJEidNozpgsBFaVGiBw97YOhIVah+ieoYKffjKUpThlr0IxagfJ+MkHYySlEFjFBXn7KqfNO5ZLPdvK2BQGO1DhsNDmqrXxNVzL8PduXCoSIdqtvhS5mq2fnuqw4qQkjwZ7YAfoVhjUaO83H86sX9Atcf8g1Opdj79lXVqMWkWt1Tx9Kme6Tb79jxs71NV1uwa4GBzUfTEzq+Npd8iLPTq1PXIAPsL56tROCUtSVe3oNYozC+DK+mF/foLviNLbJTp0P4/6fus2cvLY7v9PFxN5odb1pn+TsMZPWbb7nCH9efp058AAAD//8bgj3EIBAAA
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-xfqg7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: 6286c927-03be-4f17-b483-43e5af2d7c5a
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
    uid: 3d18c2df-a960-4bc0-a962-feef65571f31
    version: v1
  - group: ""
    name: web
    namespace: ""
    resource: namespaces
    uid: 424b894a-027c-4b11-98b3-83a027434ba3
    version: v1
  - group: rbac.authorization.k8s.io
    name: deployer
    namespace: api
    resource: rolebindings
    uid: 774f373b-ccdc-4a76-bc29-837b49e9922e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8TSQY+bPBAG4Pv3M+ZspJAvkMS3FU3T1TZNt1Qk26paOXgAN2CztoGFKP+9cnZbiUPVU5vra/md0aM5QaZ0xSxQn0AjOFAIcBrgfLr00swPvRmmB2+Ji8AL0wMPJuEiXPL/gYDGVhihJFDwvVnwnT8DAZRWCzRAv56gRf363vpA4Cika4+UzES+YfWlwqhGpwgU0ktcsdoAAckqNDW7PHDMWFPa19QFWmQWORBQWuTC9aca2UskmRUtArW6QQLGamYx74FCjLpFHQuON3Vd9kCgYpLlqIFCp/TRYzlKN0XJN1iidZNiliEQqFUpUtfx9DAdMrNsdRlFQNzK1v2hoKv5/vjIvT5au/UPzGAppKu4NckqL8vi45dhAAKMc2GFkgboCdIC0yPyl2XPZ/LXxAos/yFXpjTmWjWS/+z9BRgn01ltNizudskIsA9nq3tz8JN+zsaAcRduexmsZbV5uhqgyKXS1zm5dbHfyc1eRcl2JNbdfZ5Pbifvbvrdh7EYFk2xev92pVZrdTUxU7DrgP32xD75gxSPWx5WgR2DzaK77vl+8SCHafEHsG/n/34EAAD//4dCfk4xBQAA
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-45jdx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:23Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: 5e25e729-cf16-4ecb-9e85-6cbd506869d3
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
    uid: fd1a80b1-51be-438a-a9a2-9d1ac9f40fe3
    version: v1
  - group: ""
    name: held
    namespace: default
    resource: configmaps
    uid: e6478601-7e03-4cbe-8897-0c23065d69ee
    version: v1
  - group: ""
    name: ignored
    namespace: default
    resource: configmaps
    uid: 2b5f67de-8c4d-4780-89e4-873509ed78d2
    version: v1
  - group: ""
    name: shared
    namespace: default
    resource: configmaps
    uid: 805e733d-4364-4d0e-914c-4332336b29ab
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyQwcrbMBCE732MOcsQO7aT6FZaWkpJIZimtKWHjbR2RWTJSLJDCHn3H/nPcWd2vx3mgd6HkRJkKTAbDYlNU9W6ag/FdkNNUbebvrhsm13B1Kiq5KamvYJA4MVE4x0kysK6/aGCALsUDEfIvw8sHF7+UkLgalymf/KuN8ORphUR/RwUQ0Kt8khThICjkeNEq6G5p9mmlwqJaCy7PPtgBpPxKjAl1utKMgtDpjCzQEyBEg93SHQcFg6d0fxxmuwdAiM5GjhA4ubDtaDhBXWf2XLKjzrqGQKTt0atjHNVT/FI3e3XGSInTvlGwv5w/Zfya9e2xXcIXCiyNS4jLt/ictudfv/8c8rtkNYmGe8i5APqP6sr6/ewz+e/54e3AAAA///9/ijxjAEAAA==
  creationTimestamp: "2026-12-31T04:54:27Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-ln892
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 0524d269-30a5-460f-b357-ea5c21e54a8c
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
    uid: 7f4fa2c2-06a9-42c0-957b-f9448b60408e
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOvY7bMBAE4D6PMTVVSP6BxC5wigSwk0KAg+RwxUpcyQtLpI6k5TMMv/uBstsZ8tu5o3N+pAidK1zEQKMgQxXzNstXhrN10RRZWfAm23LTteW22DRdDgXPswRxFhp5VpVV1UCBbfTCAfrtjpn9q5/T+7PYpO+c7aQ/0LQQwV18y9Bol3ikKUDB0shhoqUYJDTOvkJonGiIbKDgvPSS9NYzPSNLUWaGjv7CCiF6itzfoFGzn9nXYvj7NA03KIxkqWcPjavz54x6tjGh9gcPHNOhmjqGwuQGaRfjWKyncKD6+vcIlQbH9Edj9Wu1+/3/38c+DyUUGgo8iE3E3v/ZRCefh1v5EwpkjERxNkDf0Z64PbN5jn083h/fvgIAAP//Ld9WQ4sBAAA=
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-9899b
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: 2ada9ee6-13de-42b2-82e5-6ebfc8625bf1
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
    uid: 83ab6f4f-a864-4e48-992f-afc18a03aba4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQY/aMBAF4Ht/xjs7UgyhIN8qems5RaJqq6py7El2NomdtU1YgvjvK2e5vqf55t3R+jDqBCUFLmyhYLdyJ3eHsrClLItqZ2RxoM2+2FdfaVOaytiyhUCgmSN7BwVZjM1rs0CAXApMEervHTOFZz9LCPTssn70ruXupKeViP4SDEHBrPGopwgBp0eKk16LgWPj3TOEwuhnshDwgTvOuAmk0xo5nXgmqBQuJBBT0Im6GxRqCjOFmi19m6bhBoFRO91RgMLVh77QHbmUUfedBkr5T61bgsDkBzarcd5UUzzp+vrrDJH3pnyj4OR2sf3tz/Ft8RBodKSBXSZ+7H8P/5f553sqMq6t5cTeRag7zAuZnuzn2Mfj3+PLRwAAAP//6hYlVIoBAAA=
  creationTimestamp: "2026-12-31T04:55:34Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-mbjbz
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: d3151580-d010-45c1-8e27-746e20c4cd0f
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
    uid: ff568887-5ea6-4795-96bb-98cc147352e4
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyOQW/iMBSE7/sz5uxIQEIgvu2yRWolLg0CpKoHx3lJrSS2a5tQhPjvlQPXb958b25ojBtEAJ8znFUNjiyfrfLFcp1kq3WWZGkxSwrZFEnVpHlTVHk+S+dgcDQqr4yOjeRbLocODKSDU+TBP24YyT3zMd53Skf7xuhGtTthJ4U3ZycJHHLCg7AeDFoM5K2Ygl75yugnBId1ZjCBajAYp1oV/dKReCAtghoJPLgzMfjgRKD2Co6S3EiuVDX9tba/gmEQWrTkwHExrktESzpEqf5PPYX4qhQNgcGaXsnJcVhk1u9EeTkewOLkEDsc2+Pby/5fvm9PrycwVMJTr3RUbN+v3q5//GabpGAQda2CMtqD3yC/SHZUP8be75/3P78BAAD//2gUBWeNAQAA
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-qc5mk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:44Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: 46076258-4784-4390-9cf9-bf36f9b66031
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
    uid: 2c00a2ec-31b7-4e06-b0e6-196f7aa05f92
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yzOQeubQBAF8Hs/xjuvEBtTdW8lpYRC6EFIoaWUyTqaibprdldDCPnuRf+5vsf85j3ROD9QhE4VJqmh0eRluWHOkjzjNMk2Z0pKU1CSb4uUiIttY7ZQ8DxLEGehkSbZbpeXUGAbvXCA/vPEzP7dzykUOrGLvne2kfZI40oEN3nD0DBrPNAYoGBp4DDSWvQSzs6+Q2iEC/maayg4L60svPFMcY0sRZkZOvqJFUL0FLl9QKNiP7OvpOav49g/oDCQpZY9NO7Odwm1bOOC2m/cc1w+VdQwFEbXi1mN0+dsDEeq7r9OUMviuNxoVNcw34pD9/Pf4TsUzhS4F7sQe0s/rrfj7y/T7QAFqmuJ4myAfsJc2HRcf4x9vf6+Pv0PAAD//zyFmSuMAQAA
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-45579
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: f7990ee4-74e1-40ba-9c8a-7381aae83fc3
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
    uid: fa702e83-8576-4a62-8695-ec8560498a30
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9TSX2vbPBgF8Pv3Y5xrGWLnT1PdhTedR9NsrG6bLWMM2X7iCtuSIslOs5DvPuyU0cCgMNigt+fBx4cfOmCjbS08eMjQyBwc0SZMaXARBUOaToIR5cNgSqM0GBKl08l4OB5dXoLBUiud1AocYfBU1dEjGEh5K8mBfz2gJft8b0MwlFJ17f9rtZHFUpi+wunGZgSOrI9rYRwYlKjJGdEfKulSrZ5DcOhaek85GLSVhezqM0viFCnhZUvg3jbE4LwVnoo9OBKyLdlE5jQzptqDoRZKFGTBsdO2DERBynelak4V+e5PC6JupNGVzLqO9bv7cRy5xvqnJVi32HffcDQrdzug8D6yNxIMqXBUSdWPD69ac30Rt59vF2AQeS691MqBH5A9UlZSfhp7PLK/Bea8tvQPuBKxoZdcyUM0Mm4pkt3q4YyrLMXMba91WX2ozrkmzdK9j9brG5PO/5QrocySP7dyffbmoIp4Oxp8/EJl+f3TOVS+Haw2u/lsPLuMX4cqrG4MOITpH8vv3eZkKr2vT2tf2OW/8jfndxUIMwmS5eLHtD73m9/drWxcxIvFunjF79vxv58BAAD//599IqEkBQAA
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-xlm2h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: 2f1be072-3e86-4ed3-8e4b-3eeb86535499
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
    uid: c340284b-0079-4f95-a710-a541e8137e19
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: configmaps
    uid: 29ef6f59-7952-43d2-ab10-60831726383f
    version: v1
  - group: ""
    name: store
    namespace: lisbon
    resource: secrets
    uid: 620e88f3-ae7c-4a0e-97d0-f2d858669f60
    version: v1
  - group: apps
    name: store
    namespace: lisbon
    resource: deployments
    uid: 61386010-cf84-4522-bf05-b499bb683456
    version: v1
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: zone
  uid: 4040a801-0626-46ab-afd8-e6036f579dde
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
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: site
  namespace: api
  uid: f2ac625b-40f9-4a09-9c1b-230e3048f3d5
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: adopted
  namespace: default
  uid: ec6c0ece-84fa-45e8-bc5e-057f78fd449a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T04:55:33Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:33Z"
  name: approval
  namespace: default
  uid: bee4b014-9f52-44f2-ae76-9476644a46c9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: cf9f45ca-311a-4047-9c09-50f7388496dc
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: create-only
  namespace: default
  uid: fca648e4-45bf-4722-b273-b5d60cd65e5d
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: drifted
  namespace: default
  uid: fd1a80b1-51be-438a-a9a2-9d1ac9f40fe3
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:45Z"
  name: failing
  namespace: default
  uid: c5f7e3c7-f14e-4ba0-9df8-91fac12c4d34
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: giving
  namespace: default
  uid: 809efce5-f208-4de6-9e15-913128b01707
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: halted
  namespace: default
  uid: a8b71907-04e3-4557-899c-fa3e6dc7413b
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: held
  namespace: default
  uid: e6478601-7e03-4cbe-8897-0c23065d69ee
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: ignored
  namespace: default
  uid: 2b5f67de-8c4d-4780-89e4-873509ed78d2
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  name: kept
  namespace: default
  uid: c0a40e28-9309-4af0-9d1b-5d848983042b
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T04:55:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:51Z"
  name: large-0
  namespace: default
  uid: 76045ab2-d059-4fad-8a17-90048a48029f
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T04:55:51Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:51Z"
  name: large-1
  namespace: default
  uid: 10d42bc4-b9cf-4c91-a5b5-f4c701022f0e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: leaving
  namespace: default
  uid: 9be3f060-c1f4-42e5-b823-05024e0dcf75
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: merge
  namespace: default
  uid: d8646713-3122-4e0e-b2c1-f08e3c798678
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: moving
  namespace: default
  uid: e6b9715e-288c-44a3-a9aa-6fa803f0c9d8
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: paused
  namespace: default
  uid: 9b403dfe-20e3-436c-8774-bf19b7bba59c
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T04:54:32Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"61c51103-9b2e-4a00-abf7-8f4f49bb09c7\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:32Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 61c51103-9b2e-4a00-abf7-8f4f49bb09c7
  uid: 73093547-834c-41c2-9c66-0f868bc6fb65
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:32Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"61c51103-9b2e-4a00-abf7-8f4f49bb09c7\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:54:32Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 61c51103-9b2e-4a00-abf7-8f4f49bb09c7
  uid: 1a952fc5-368d-40c2-b999-8abe11db615e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T04:55:39Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:42Z"
  name: promoted
  namespace: default
  uid: a709e651-eff9-4f33-9827-842dca5d7234
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:28Z"
  name: released
  namespace: default
  uid: ede908f0-febb-4fc3-a957-5d5402c3f771
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: report-only
  namespace: default
  uid: 452e06ef-e43d-40f6-a3cf-80a6e16c5d6e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: rolled-back
  namespace: default
  uid: 8f9d45c9-d01b-4a7d-81b5-6469ea5eccd9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  name: server-side-apply
  namespace: default
  uid: aacf6568-2dbf-4dab-8f83-8ef9eb0a3336
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: sharded
  namespace: default
  uid: 0ec11c99-2534-4164-8b57-d5d467a995b9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: shared
  namespace: default
  uid: 805e733d-4364-4d0e-914c-4332336b29ab
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: shrinking
  namespace: default
  uid: a9333d97-607d-4e98-b070-100b28a0ee81
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: silent
  namespace: default
  uid: 7f4fa2c2-06a9-42c0-957b-f9448b60408e
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: soaking
  namespace: default
  uid: 06cadd4e-abc3-4e05-8cc1-01d008737591
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: store
  namespace: default
  uid: 7c9d63fd-d870-4fec-bbbe-07f16499d773
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:32Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9d4a2920-08ec-425d-bad1-d995b10fec78\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:54:32Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 9d4a2920-08ec-425d-bad1-d995b10fec78
  uid: a8375abd-bce5-4502-ac70-baaea4d5aeae
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: taken-over
  namespace: default
  uid: 208538af-14af-4176-b499-90692b2fed7d
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: taking
  namespace: default
  uid: 33e32783-9626-4441-99ba-565ebba040e5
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: three-way-merge
  namespace: default
  uid: 6a56192d-4e48-424a-af6e-81f347581f08
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: update
  namespace: default
  uid: bf0b55bb-cd40-43c0-b5fa-b3ec81647655
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: halted
  namespace: lisbon
  uid: 83ab6f4f-a864-4e48-992f-afc18a03aba4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: moved
  namespace: lisbon
  uid: ff568887-5ea6-4795-96bb-98cc147352e4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: omitted
  namespace: lisbon
  uid: c340284b-0079-4f95-a710-a541e8137e19
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:43Z"
  name: promoted
  namespace: lisbon
  uid: 2c00a2ec-31b7-4e06-b0e6-196f7aa05f92
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: sharded
  namespace: lisbon
  uid: fa702e83-8576-4a62-8695-ec8560498a30
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: store
  namespace: lisbon
  uid: 29ef6f59-7952-43d2-ab10-60831726383f
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-7djo2v42mfiy2egz32fgy3xy
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-7djo2v42mfiy2egz32fgy3xy
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-membership
  namespace: nave-oslo
  uid: 6232a98a-fd9c-4eb7-bb5f-77d98f627362
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-a4vuitb5jlpnffbptj6z6ymq
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-membership
  namespace: nave-system
  uid: 2a9c8011-4c72-4b5a-808c-86757cdbb10e
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-k43y2s4en2weplc6uvvmirmt
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: 5e56fb0d-2178-468e-a4fc-03840e3fde39
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: settings
  namespace: shop
  uid: 352c493d-03ef-4544-867d-0d5c08f70caa
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: site
  namespace: web
  uid: bb52fc42-c3ff-4593-8047-0713fd110fc8
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: store
  namespace: default
  uid: 6c5bcf85-42e8-4fdc-a6e1-433bbf45a920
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: three-way-merge
  namespace: default
  uid: 2080490b-c694-4554-b8e6-edf29fcff489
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: update
  namespace: default
  uid: 2bc6208e-829d-4912-bb7e-03222b610e9d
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
  creationTimestamp: "2026-12-31T04:55:25Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: store
  namespace: lisbon
  uid: 61386010-cf84-4522-bf05-b499bb683456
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
  creationTimestamp: "2026-12-31T04:55:25Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:32Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:32Z"
  name: shop
  namespace: shop
  uid: f115d28c-f4e5-4e9e-bc2b-2518e868152c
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
        nave.dev/restarted: dc3f970590f696f3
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  name: running-1859508b0a
  namespace: default
  uid: ad6e9c50-8ec0-4b49-a2dc-045fb8b8ad43
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: ad6e9c50-8ec0-4b49-a2dc-045fb8b8ad43
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: ad6e9c50-8ec0-4b49-a2dc-045fb8b8ad43
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: ad6e9c50-8ec0-4b49-a2dc-045fb8b8ad43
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
  creationTimestamp: "2026-12-31T04:54:26Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 4303fdfc-c961-4f05-98d7-8ecb699fb389
spec:
  acquireTime: "2026-12-31T04:56:07.346610Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T04:56:07.346610Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: 3e7b0acd-1e7a-488d-be79-777bab61edb3
spec:
  acquireTime: "2026-12-31T04:56:07.400103Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T04:56:07.400103Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-member-agent
  namespace: nave-system
  uid: f7b051d1-1b44-4ca3-9499-3406ac75bbcb
spec:
  acquireTime: "2026-12-31T04:56:07.257198Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 1
  renewTime: "2026-12-31T04:56:07.257198Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:28Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: 3b16f683-80ba-4669-9f7a-b75e9361d4db
spec:
  acquireTime: "2026-12-31T04:54:28.779468Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T04:54:28.779468Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: api
  uid: 3d18c2df-a960-4bc0-a962-feef65571f31
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:53:55Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T04:53:54Z"
  name: kube-system
  uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: lisbon
  uid: b4c1f9e4-b939-4b83-b3b2-0c6c5e220320
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: nave-lisbon
  uid: 1de66eb5-759e-4e7e-8146-29a0429a512c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: nave-oslo
  uid: d4013549-81b7-47b0-ab37-8f447615578f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: nave-tokyo
  uid: cbb38494-6d56-4d72-85c3-643834ec7df2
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
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: shop
  uid: bb15bc84-d43f-42b8-9c18-3ac4813b730b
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
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: web
  uid: 424b894a-027c-4b11-98b3-83a027434ba3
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
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: deployer
  namespace: api
  uid: 774f373b-ccdc-4a76-bc29-837b49e9922e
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
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: 8b16ac35-29a1-4941-b37f-42d3ae182c41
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
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: paused
  namespace: default
  uid: ce8516f0-a149-4e54-8a55-f94b0318e6d0
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: store
  namespace: default
  uid: 07b27c9b-5aa9-4990-a9b8-b4e87c368dd4
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: store
  namespace: lisbon
  uid: 620e88f3-ae7c-4a0e-97d0-f2d858669f60
type: Opaque
---
apiVersion: v1
data:
  key: SEUzMlFRMkJMVFE3NlcyRVYzNjZLRVNCU0E=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: 3c3c70f6-820b-4210-93c3-20bc13d42142
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yTMW/jOBCF+/sZUwaiY1GiLak7XHVFgAMcXJHFFiNy6BCmKIKkHGQN/fcF5Tixs9ntRA7J972ZpxMMlFBhQuhO4HAg6CA+Y1CkWI0VVZLXLWdrKJZq9CjzEWtiPzooYDIKOthWstxSVTOhNltWa65ZW2tkSvSilIpzvRZQQKA4TkHS/xSiGR10IEoOBezJUcC0bJUFyEDL4tEMFBMOHjrga75hJWdV+biuOyE6Xj9BARZ7svHMfqSVouO9tyhpIJc+nCzwb+VAR/MmXrJaiG0LcwHo3JgW0dvH5DPJQ5wG6EDrNa+asm+qvulF04p20262ZaNqWW2Q34gosuZIgdSX5NVqU1fb5un6xjs1ux3C9ZlI2ZMqdb3mtBWaSGCp24ava2qaWom+b6i5vvESTErk/kwxF6CNQ2t+UIjQfQNpp5gorEZPjr0t2IAO9wvhyoz3AzqjKSb2MoYDk5bQTR6+zwVETzK3MBfsiCp/X07n10+A3nwE4FhCAQfjcqf+GZ02+wf0UNzE8nfDGR1TZCnldu1Q002vUsBE+9dconCksDOK/vbevma/X/T4l2zPc7ZzQT+znQ1cYvyvIpeMNhQy1j6MU07qVc6hA7ncG9BHeJe9+yR4l5EmrzDR7h37BOnV0xf4BcRPO90J9LjIpTBRniZZ9bDMK0C3TILhPv8Rc541kepRHnYyoKfHs8h/o7WwGI4J07T0+eJid9mZ5/mvnwEAAP//VBoKuDEEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/73c17e34-5d67-4f2f-94fa-d5b51cd22f05/1
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: nave-work-19819450d527f044b3ae2a76ae2e9673
  namespace: nave-lisbon
  uid: f6cb2604-60af-4f17-920d-8032e3b78f86
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4STy27bPBCF9/9jzDIQHV1o2dbuR1ddBCjgoIsWXQzJkcuaIgmSUpAYeveCcpw6l6I7aYbS+c7M4QkGSqgwIXQnsDgQdDC4iRSTvO/XXDS7LSuhWHrRo8wHjI7CWShg1Ao6kEhiI8SGlbXYMo7tlmGDnFVScr4V1bqnHRQQKLoxSPpKIWpnoYNt2UABB7IUMC2lqgAZaHm51wPFhIOHDuqybllVs6a6L3m3XncN/wYFGBRk4pl8opWi6dYblDSQTRcfC/pzM9Ckn6UrNohf4gnmAtBalxbJ17+SP0ke4zhAB5uq5RtsJJeiJZQCeV/TrqWtaurteievRRQZPVEg9TH3qq6rHV/w30Oz6w1cn4iUDdFG9QI3pVpXvELiza5t+1JgW9WqrMvd9RcPQadE9h8QcwG9tmj0E4UI3XeQZoyJwsp5suz5hQ1o8bAArrS7HdDqnmJiDy4cmTSEdvTwYy4gepJ5hLlhHKr8fDmd/34C9PrP+qcKCrhkb3opV5nqqG0e4Cdne324Qw/Fq6T+bWfOMkWGUh7iHnt6NcMUMNHhMbcoTBT2WtH/3pvHLPhu8u/iPs/Z48XPmezs6pLsz4ps0r2mkKEOwY05vFfRz5dl+W5AH+FF9OaN4E0GGr3CRPsX6BOkR08fwBcQ31S6E/RukUthpLxiMupuWWKAblkPw0O+JHMOAJESKI97GdDT/VnkizMGFsMxYRqXKV9c7C+VeZ7/+x0AAP//6svB0UIEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: moved-c4ff54b398-0/caeb7bb7-02b8-4a68-a3a4-1cc448b15fe9/1
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: nave-work-42b78e33d4c310181c7dbee54729550d
  namespace: nave-lisbon
  uid: 5a51603d-1dc8-4995-95fa-b84093d23e34
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTzW7bOBC+72PMMRAdiRb1d1vsaQ8BFnCwhxQ9jMmRS1giWZJSkBp694Jy7Dqpe5NmOPx+5uMJRoqoMCJ0JzA4EnTgvB1tJMWwrfu8bEQlWA7Z2g4OZToz6LC3BjKYtIIOBO/3dV42TMpqy8p9U7GWOGdF3kps2rpqih4y8BTs5CX9Tz5oa6CDNq8hgwMZ8hjX0jYD6Wn9edYjhYijgw54zitWcLYtnvOyE6Lj4gUyGHBPQziTn2mjaH50A0oaycQbKSv7976nWb+jl+y7FOMRlgzQGBtX1I+3yW8kj2EaoYOirXlVNm3dFIKjqEgWdV/ysslRbrkobkEUDXomT+ou9XLT1oWoX24nrrTZpzXcHgqUVImqJoUV1q3a87IS276tqedFT3nDueS3E69ex0jmHo1yu2kFrwvxkgzotcFB/yAfoPsCcphCJL+xjgx7/2EjGjysHDfaPo5odE8hslfrj0wOhGZy8HXJIDiSycTUGCyq9H05nW4/ATr9KwNzcu6Swfla3iZWR22Shf9Y0+vDEzrIPiT2T1uzhikaKCYfd9jTBw+jx0iHt9QiP5PfaUV/Oze8JcB75v8W+2VJMi+SzuTOwi4J/1eRibrX5BOvg7dTCvHNE4AO5Do3ogtwxX34BPiQOE1OYaTdlfcJ4pujO/wzCJ8q3Ql6u8JFP1HaMg3qad2jh27dEMNDeixLygCR2qM87qRHR89nkP/sMMAqOESM02r0RcXuUlmW5a+fAQAA///NBYwUTQQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/52fb7048-cc63-4b86-9e22-109ca897681f/3
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:44Z"
  name: nave-work-791926cbbb45ef38488ec43b75bf66ea
  namespace: nave-lisbon
  uid: d35062ca-2346-4c87-ac65-2ecb448dc84c
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7xUW4/bRBR+51eY8+JNsV1fkvgiVStUWoFEUUVWRWqah2PPcTLsZGzNjFOWrf87GttJk+2WghB9iTy3c77byT3sySBDg1Dcg8Q9QQE7FIaYH2dhmiwWaV77IXjDoW6xsjcE12UjwYOOMyiAzedpXda1T7Ss/XmWJ34ZhswPc8wjSqOaRTl4oEg3naroDSnNGwkFLBZz8GBLkhSaYSvyoFI0LG74nrTBfQsFxGG89KPYT6KbcF4sFkU8fwseCCxJ6BH6gQJGh6etwIr2JM2JyIB9OlV04FPvyM+zPC+h9wClbMzQ87JWtaPqVnd7KADTNI7jRZJQHidhOk/DuKQyWiYJS2pcLM+bMBL8QIrYo8CTIE3m6Xzx9vzJCbV/4cH5FU2WUopRhpSlrM5ZMl/mWZTXyCjPymWU5dnFi/eKG0PyCyh6D2ouUfA/SWko1lCJThtSQdOS9KeFv0eJ2wFhwJune5S8Jm3894269StBKLsWNr0HuqXKamgPRIPMfh9v2+r3gC3/GIBDBB4c43c4bUcW1S2XVsHnjaz59hW24F2E9bOmNdKM9i/yMgxDpIyybI55cq5NjVwMBjXl71SZwFYNJgDOs2eOG7vn13eEwuzuoACjOjo/aaTPSJCxpq2wvjjTRqGhrX22InUgteKMvm9bcWf5fer0JwPW91bTo36jEqOKx1n6iZE0vOakrAhb1XR2XM6GDQqohnd7bDX8s64edC1DQ6sT/nswdy09wsMD/WCnuIe6GRpbqWy4SLBXQ3wUFEMwfNxah/res9gYtyb+2gkaqZ22oIAfJ929Y//nL34GDyoSL/5oFWk92r8+2ngMSHB9Fo/1tfswHe4maNQbFB1due5sMPxhWqz/g9kbmzutcUujstPiIwAorNqdMM61405JcZ3CcWVjnGnt3JFxofcu6f3SmJdjEL9I8Nur/4Gi864Lw3g5/jpXn5+Fd3I2+7dCoHasAOOkWT2O9a+1QdPp4PokhT5BXW9mQc2FIXVVec4O9VUVTH1mD9BWgZXM4dJZu6OKrue4K4Ni+vyBtgoZMXdz+bIKRgADtxvVket8+OBM5ezea9VsB0py6/7N05coNLmzWbDH1qI9Q/qdsx4EmMhvZutwA/3Gg5qIlVjdriqFLd2Mnr9uhBiy8V+n+smDgX7yVWf5UW6/oal2MPyPjdLZokcaq+NO3/ff/BUAAP//IfFpmYwIAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/d447fbff-ee6f-4893-b00d-09a91e71fd19/1
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: nave-work-b76f6acc810a411a40053cafded6e7f8
  namespace: nave-lisbon
  uid: dd62537a-fd25-48cf-a16a-b92497f4a2b4
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXXPbthJ9v7+CFy+0ckmapEh9cMbjuZOPttOkSSNPOhNHDytwKaMGCRQAFbsO/3sHpEhLipM4bZLJ9EUjgsDuOWfPLnFDSjSQgwGS3ZAKSiQZ0UYo1D7EeVzgLAoTPyRe+1JLoHYHZ3olKuKRmuUkI5PpFGkB6CdTOvaT2Rz9+Woy88MwX9EkiYpouiIeUahFrSi+QqWZqOzBNCYeWWOFCky7FHuEKmwfzliJ2kApSUbiMJ74UeyPo7MwydI0i9PXxCMcVsh1B32DQY6bY8mBYomVGYi02LdvFW7YNnfkX/EyviCNR6CqhGlz7seiF0gvdV2SjORJGKaT+TiaztJZUqzSJIyTdAppGsXj8TzfTZIjZxtUmN8JPAnms1kymbzePTKg9vdqsLtFo6U0iabjcbFKknkUxzOaTvMZpbMpzcNpAglNd0+8VcwYrO5EMQnCcTy1KjYeKVgFnP2JSpPsnFBea4MqEBIrf/vgl1DBukUYMHFcQsUK1MZ/K9SlTzlCVUuybDyiJVKroX3BBeT2f7/bRr8hINmtATYR8Uhvv82wHFlUl6yyCj4UVcHWz0ASb8+sHyqaqPwcORqr4s+Ick9Do8Dg+ppkZIFqg2rBcvy/lPzaJtxKL0orW3635ZvGux+Ffv8X4bGAAj+bR2uhf8ji2a8nJzscFkgVmu+BgEfMtbQLzyX8USN5jxBIqY9bVlvsj1Bycd1Ohvvhp6Iy3RwJi+lkniPM0jmMx2myy+Qrs+z7qWTVS4T8eoFUVLkmWWrnqeSMgiZZ5BGNHKkRqms4Qy+eDrMRpBzyNFY5LCUHi3h//PMPnuhRWEmAVd2guCGshLWFWzKlhArwCkrJMaCiPAYps4gMJEtgFWmWTdM0dkp0ij2X3cy/IVIJCeu2Bi8EZ7RTzBJiG+TXz5W8APu50YdrLVrR/mXV+mXNsUO2VqK2FHa+OiSz8Au2LkFqcs9uX1r2/fzqOrhL0Ef9KcfKsIJhK3yf1ppvP3U+uG8n98dLX8scDC4GD930lj/0ktVlfyW7IYVoExtVox3wyPNn7QhXJGuHsw9ra27LzzqKWe1v9RuWSEZ+RODmwqbZ5n/4+CnxCEX++Eoq1LrrnHMiVr8jNUFvqeB0p7POT93DxnKXgVCvgNd45Loj5+TEcQ8bzSVeH/VUGzC1Dk7FqmWb/zDcGoYw4ch5U4fhGE+cQyy3d4x2Szzpfp3D6H1P7cY8GcLZPrhjTzT6eNCukvnLrxEbNsA4rDj+zehkaaeh1l0nk+HhtrYks0auuXFOHfeiM4PrZI5bCeNsn51rNG47hHed84swT4Dxtrs+4Z3/Hn0F9+wrd/RtnTQIcav2+XIU4BXTRh9Rz6GB1aRF/kKJdatGtT4A3RYN9A60nm1/5hFCzlmFj68oYo65O3pTjT67rKAdW86iLZet7ntqfYBPwbhBZflcgD6iwTbPgWuPtmRZ5Zy7nSdcz3EXBvj27yNcK7Dwl4cCdABazmeqRtd59+6+2u0cfQJcozsaBSXITv0B6f+c81aALfnl6DxckmbpkQIxXwG9XFAFEs86B78QnLdO//gn4NNfngcHk//BNx36X46bbi+F/wpi9/xuf4cEf7NXPtJerjrT26A9j0W/0jTNf/4KAAD//5NUKpvzDwAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/677ecfae-47c3-489e-9b68-00dbc441f17b/2
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: 70ea2cb1-19bb-42bf-99ea-7fb312fe82a7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJmekNDQVNhZ0F3SUJBZ0lVVFQzMWdsTTlpRThjSGtOdC9kaFo5TlYrd0JVd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1EUTFNelE0V2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUaUpuNWdhZ01ISzdnM1ZFV2tKeG9GUnc0OWRNVVVcbjNZNGxBYWN3ZVN6SzJ3VEVrSE55YldCajlTNXFTbjlseU1BbThoajBoUzJnY3lKQVh3L3QvdFdIbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVTWZEeUNqWjlcbnRFQzFGL3Byc3Mwak8zZURNZVV3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnQ3BVbVNRZ1hDeDlnY2s2SW5pSDFcblcrUmh4RDBqcjZNZ0VHcDVqZnFobGF3Q0lCbmEzNFY3djB3VUwrY2VzM2dmbmJYYVBOVnNEalpaOENQQmZZaUpcbkljOGFcbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6Im9zbG8iLCJjbHVzdGVyVUlEIjoiZGE1ZGUyYmYtZGU2NS00YjRhLWE4OWYtNGI4ODU1MGU3MmYzIiwiaWQiOiJuYXZlLTdkam8ydjQybWZpeTJlZ3ozMmZneTN4eSIsImlzVG9rZW4iOnRydWV9
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUE4OFpoOEdlTm5keHdGeFBHWURMWmtwb0NOMXJpend5bncweHhjbVJWeTRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRXV2SVFuTm9UalFzQWkwdmErdUkxdHRrT1N3V0FQZmtkRVhlZ2JqMHNEaVJoY1ZVVzZCUwpGQWhpc3Q3TlJaQ2NKc3lwdTd5VlI4OXl3SGVFV2thQklnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 4ada220e-9e36-4604-b600-960c8d2d4b48
type: Opaque
---
apiVersion: v1
data:
  key: S0JPM0ZNQUVBSzNMWU5CWFBXV0NNRVAzNk0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: 54d6537e-5454-46c2-8c62-d84069e9f2f3
type: Opaque
---
apiVersion: v1
data:
  current: ZjQwOGI2MTY2ZGM4MmVlYw==
  f408b6166dc82eec.x25519: 0D6JficnnQqijEo47gl22Uma8sF1PgU1MF5LlD/nMl4=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:current":{},"f:f408b6166dc82eec.x25519":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: 94ee0215-fcfc-444a-911b-2385cf1a3124
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmZ6Q0NBU2FnQXdJQkFnSVVUVDMxZ2xNOWlFOGNIa050L2RoWjlOVit3QlV3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TURRMU16UTRXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRpSm41Z2FnTUhLN2czVkVXa0p4b0ZSdzQ5ZE1VVVxuM1k0bEFhY3dlU3pLMndURWtITnliV0JqOVM1cVNuOWx5TUFtOGhqMGhTMmdjeUpBWHcvdC90V0hvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVNZkR5Q2paOVxudEVDMUYvcHJzczBqTzNlRE1lVXdDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdDcFVtU1FnWEN4OWdjazZJbmlIMVxuVytSaHhEMGpyNk1nRUdwNWpmcWhsYXdDSUJuYTM0Vjd2MHdVTCtjZXMzZ2ZuYlhhUE5Wc0RqWlo4Q1BCZllpSlxuSWM4YVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoiYmVybGluIiwiY2x1c3RlclVJRCI6ImRhNWRlMmJmLWRlNjUtNGI0YS1hODlmLTRiODg1NTBlNzJmMyIsImlkIjoibmF2ZS1hNHZ1aXRiNWpscG5mZmJwdGo2ejZ5bXEiLCJyZW5ldyI6NDE5OTQ3MTIyOSwiZXhwaXJlcyI6NDk1NDM2NjQyOH0=
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVUkZyeFdPTExXdlkxSkk3UDFIRUd0YVVMa0dBd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRFExTXpRNFdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFlUUjJkV2wwWWpWcWJIQnVabVppCmNIUnFObm8yZVcxeE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWN2TGhLT3ZGUHdSdm9xZkYKbVgwMkVpMjFNVHdxSnlHcnoxS25xM3h2bE93ZzZaaWYvUHV5M0xGbW1BZmt2cHVLTmZGeVJqcjZUNUxwdGpNdApicm11MnFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZESHc4Z28yZmJSQXRSZjZhN0xOSXp0M2d6SGxNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSUVUeUl3aVRTWlhRRjJHQTIrNVFOV0FRNFFwVTUvZkwyS29nMUw0NTFyYnlBaUVBN0t3OFMxMUx2dGozZU82dApZNEVpcjlPUlFmM0EzT2Z5dTlqRjZFb3ZaVVE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlSdk03QVdvSGxmekZDUE5zRTdUdlE0WHFxbW13VzhmVTNPeEgzRDlRc3VvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFY3ZMaEtPdkZQd1J2b3FmRm1YMDJFaTIxTVR3cUp5R3J6MUtucTN4dmxPd2c2WmlmL1B1eQozTEZtbUFma3ZwdUtOZkZ5UmpyNlQ1THB0ak10YnJtdTJnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: 66727bec-3a1a-4249-bfd9-7e2278975c6f
type: Opaque
---
apiVersion: v1
data:
  key: SklGSzMyNTZKUlZLRkxRRkg0VEdFNllXQlU=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-member-digest
  namespace: nave-system
  uid: 8c39db84-e926-40bf-b5bf-d3ecd60b8b30
type: Opaque
---
apiVersion: v1
data:
  602e1284a2da2f24.x25519: 6KEGZYUM7csKuR0ZjTGZLgOXr7l8dK+rvbNkNStOFU8=
  ce032f25f37ac5b9.x25519: eLAcIMMyQavB3svyuNZpNpnV/TCMHB3+2UiqqgL52UE=
  current: NjAyZTEyODRhMmRhMmYyNA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:602e1284a2da2f24.x25519":{},"f:ce032f25f37ac5b9.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: fd8dc809-283e-4c5d-b0d4-d81680f49527
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTy27bMBC89zP2GIiOntbjVvTUQ4ACDnpI0cOKXLqEKZKgKAWpoX8vKMeOHbg3aZfkzOzMHmGggAIDQncEgwNBB87bwQYSDNtapmVTbSuWQrK2R4c8nunJa2UggUkJ6ICIF7ySNWv6hrNS4pY1WYFM9FUrRZbVuWggAU+jnTynn+RHZQ100LQFJLAnQx7DWioS4J7Wn2c10BhwcNBBnuZbluWsyJ7TsquqrmhfIAGNPenxRH6mjaD50WnkNJAJV1JW9u99T7N6Ry9YyQ+ygiUBNMaGFfX2Nf6H+GGcBuhA1PlWNjJPkcoea9nINOOyydO8kKmg/BpEkFYzeRL3qW+qOm/z+uX6yoU3++TDDXmrdY/8AB0EP9F1a6SoWIq8b7e8Qo5lXacZtr3YFmlPkueiTG8ee/UqBDL3KJb5pqmytC1e4nCkMqjVX/IjdL+A62kM5DfWkWHvP2xAg/uV/kbZxwGNkjQG9mr9gXFNaCYHv5cERkc8Djg2tEURv8+n4+tHQKc+8jFnkMA5n/OlnEVWB2XieL9ZI9X+CR0kN2n+n6PWMEGaQhzxDuXtDIPHQPu32CI/k98pQV+d028R8J4vHyshSOKkAyxL1HnWdGJ3UnaO/3dBJiipyEdie2+nmPCr/YAO+HpvQDfCBfjhE+JDJDU5gYF2F+JHCG+O7ghIYPxU6Y4g7QoXsxRtJi2eViM9dKtFDPdxk5YYAiIRo7fjHh09n0B+WK1hFTwGDNM66bOK3bmyLMuXfwEAAP//pJ7/B2oEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: promoted-a97f048565-0/eec3c5f7-8b8c-4fa6-813a-db59fd1172d8/3
  creationTimestamp: "2026-12-31T04:55:39Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:42Z"
  name: nave-work-03175900217176c7d904e86e5a348823
  namespace: nave-system
  uid: ecb84aa5-b7f9-446d-88ad-a4c093d13825
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RYS3PbNhC+92fgmCFskdaLvHXS6UwfqTOx286kk8MSWFKIQAADgnJUDf97B6AelGo7ch0n7E1aEIvv+7DYXWBDKnTAwQHJNkRBhSQjRkvBBNYU03GSXOGEIR2RKAzXBpj/JkcrhSIRaQQnGeETTCdFnNI4zTkd8xhoHs9HNJngdJ6Pr2Ys4SQiFmvdWIZ/oK2FViQj03lKIlKiQgsumJKIMIvhz62osHZQGZKRZJRMaZzQq/h2NM4mkyy5ek8iIiFHWXfgV3jBcXVpJDCsULkelYB+O25xJbarJ7RKko85aSMCSmkXVj32xhbIlnVTkYzM5lOc5WPG45yzGZ8ymE94PgM2nyPOIO4vwlGKFVrk90O/SGajZBq/70/Z46Yn+9D/qEZPC/OU53kM4xEUeT5N82Iym15hHGM+TtMc+jPurHAO1b045hejaZrM0/degUIokOJvtDXJ/iJMNrVDe6ENKrr9QytQUAaMF0JfVqBEgbWjd9ouKZMIqjHkQxuR2iDzKvoBqYH737uvvfcNASMOQbDy0u2CcLU3xx7VUiiv4WutClG+AUOio5B9aNu0ohwlOq/jDRR4pKGz4LBc+yG0K7Q3guP3xsi1X3ArPnBtHPKTsOdYQCMdadvo23LQihbaoigV1XcKbXB/faeezJPp4GCwRHskXvu0gNfqGH8wUu2tA6HwC6J58j4s0bihEHhkD96gLY/G7mCFu6W3VKr9N8Pm8g6Ntu4knmwwDiGemFaFFMzn+x9ByJPT/1hmwE+idkKV98w8KxbrMEJrwZFCGBv+Zj7CZgF2uPntnkR+C0u8XqF9MlMHS1RU76YOkG2Pxu3CIv4J6y6j9Eh4O72DNR10HtGKiqpqHOQSu1zi27cHuP5uOLg+yaYznMsNjKkvA8Etkx/QSL0OTe6QNuXQ+Vk0UjCoSRZHpEaJzGnbtYGOLX7dd+1gzD3u2zYiDisjvUjZ8SVFnjF3h4Jp5UCorqXdEFFB6fHiJ6iMxAumq0swJovJoXaBUKT90LbfcBOeGC3/VfSt16do3ZvyIhLnHueRxj/r/GvViUIoUS8erhQHzn25nq1DuBU7sO6tv+55iL+hz+BfWp8FgnQL79/Z5jSVPa93tY1SQpU0nk/SyWiej2BAGvr7aEfv2nQvDBtirDZQBpH2M27CeRErlOtraxbgr1L1qS1IqsNPocp3jcQOaml14w9I740j3K18vanA1OSsPj86OAo7fezto857fs7X/IM/rrvbd1cCO9A73z9xVE4UAkOuOJ/KGVevaJsybvZhtCFubfBft7kCkefAljfMgsHb7pO3WsqgynORntHUP4L0HQL/OjjPbrwfQXt6TKOt14Ml25BCBxAFyBojUgiU/E142/H9Z3jOgdLXtfbFKX+utj3I81AlnwPQF/VjkHxf1YeD8vMyvjrB9uqLxYivFi8ZImfuwP+X4GdT+WCphadcB66pu+6yw3+zs7Rt+90/AQAA//+3EV/0QRgAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: policies-e94223e5ce-0/d5e95f19-19bd-4d1a-b180-25e68b437c2d/2
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:28Z"
  name: nave-work-1456dad1707b2397c5956744f73f756c
  namespace: nave-system
  uid: 7581abc2-22dc-4efe-9876-bf1b884ad050
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6oqzv7UWnDgEKOOiQosOJPKmEKYogKQWpof9eUI4dJ0jRTbrj8fm4hycYKaDEgNCewOBI0AJa66YFNet4Krs82zc1SyHZ2t6iiGc6cloZSGBWElqoO857XjQsbXJkuaScNbJvWFEWyPuq6XhaQQKO/DQ7Qd/JeTUZaKEqSkhgIEMOw1biCQhH28+jGskHHC20kKVZyXjG9vwxzduiaPf7J0hAY0fan8kvtJO03FuNgkYy4UbKxv6172hRr+icmWM91LAmgMZMYUN9f5v4ReLo5xFayOssFULWKdY1p6rpsK4rLLHMui6lPr8FkaTVQo7k59R3aVo2vH66HbnyZh/2cHvIU5TVlTmJquNlkaUoKllT1ciqq2WZdllBxe3Es1MhkPkHjzWBXhnU6jc5D+0PEHr2gdxusmTY6w8b0eCwcdyp6X5Eo3rygT1P7siEJjSzhZ9rAt6SiC7Ghp5Qxu/L6Xj7CdCqtxAsHBK4hHC5lnlkdVQmevhlMr0aHtBC8i6yf1vbZJgkTSH6eMCe3nkYHAYaXmKL3ELuoCT9b61+iYCfmf+We0k9zjrAukadF01ndmdll4x/lWSC6hW5SGxw0xxjfPMIoAWxzY1oPVyB7z4g3kVSs5UY6HAlfoLwYukTAQn4D5X2BP20wQU3U1wzafmwLdJBu62I4RCfyxpDQCQ7FMeDcGjp8QzybdIaNsE+YJg3py8qDpfKuq7//QkAAP//FeD1xU8EAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: approval-b10db42398-0/8b11f159-094a-4de4-9df9-565a1f79b107/1
  creationTimestamp: "2026-12-31T04:55:33Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:33Z"
  name: nave-work-1cc7693810b5d17198e973fd2b16ac87
  namespace: nave-system
  uid: b16eb47a-5427-4835-b733-732ccebe2944
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTvW7jOBDu7zGmDERH1I9tqTtcdUWAAxxckcUWI3KoEKYoLkkpyBp69wXl2HGCLLaThsP5fubjCQaKKDEitCewOBC0EJ69tkdte8bLklPZKNyxHLL1PDgUqakjb7SFDCYtoYWcStzttxWrciFZ1XQVa+qqYrWqul0plOrKNMFTGCcv6H/yQY8WWqjrPWTQkyWPcS3xDISn9edRDxQiDg5aKPJiy3jBSv6YV21dt0X1BBkY7MiEM/uZNpLme2dQ0EA23mpZ6b81eJr1Gzxnvf0RO1gyQGvHuMJ+HCeeSRzDNEALtOeSl82O77ptLbutqETRoKjrJi/2TYG3IJKMnsmT/Jr7Ji+3+135dHvlSpx93sRtV6C4+s+3siLR5aioyLt8j8T5dkdSNbwr1e2NF69jJPsHIksGSls0+if5AO03EGYKkfxmdGTZ2w8b0GK/ktzo8X5AqxWFyF5Gf2TCENrJwfclg+BIJBvTgRlRpu9Ld5p+AnT6PQYzhwwuOZyvZZ5YHbVNJv4zWqX7B3SQfUjt7/Y2WibJUExGHlDRBw+jx0j9azoiP5M/aEl/O2deE+CX7r9HX5LCyURYliT0IupM7yztEvN/JdmolSafmPV+nFKSb94BtCDWewO6AFfku0+Id4nV5CRGOlyZnyC+OvpCQQbhU6U9gRpXuOgnSnsmIx/WTXpo1x0x7NOLWVIKiGSH4ngQHh09nkH+G42BVXCIGKfV6ouKw6WyLMtfvwIAAP//yhwx6lMEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shrinking-1331e39fa7-0/0e3a7864-40cd-49b4-9544-5f4b73cffb30/1
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: nave-work-35319de02499fedeb58360eec724643f
  namespace: nave-system
  uid: d1e13d0f-6bc8-4c84-a004-76d0f85aff65
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTyW7zNhC+9yl+zCVAIDoStVgWkEPRUw8BCjjoIUUPI3Jos6YogaQUpIbevaC8xE7z36RZON8yc4SOAkoMCM0RLHYEDezRBJKM1+k6L8v1RrEUkiXpBxSxoiVntIUERi2hgYywUJkSrMxJsKIUim1KKllb5Gld1liJsoYEHPl+dIL+JOd1b6GBOi0ggR1ZchiWEE9AOFp+XnVHPmA3QAM85RXLOMuz17RoyrLhxRskYLAl40/QJ1pJmp4Gg4I6suFKZMF+zjqa9Hk2Z5xPk4M5AbS2D8vM+7fEnsTBj93CmG/STNBGYp6X601b1RwFbdIyT6tM1LdDJBk9kSP5LfB8tc6LdVG+3bZcUbM7D25LPEVKWLWyUrnimSrKDdaZUm2dtzLlOaWV4rcd706HQPY7FHmxyqq6qN4ifaUtGv0vOQ/NXyDM6AO5VT+QZecf1qHF3QJwpfunDq1W5AN7792BCUNoxwH+nhPwA4koYUyYHmX8vlTH14+Ag/70f8oggcv2Tdcwj6gO2kYBf+ut0rsXHCC529WfeaZQm0X5vv2HRFjF+tX56R/Pzz8e+MOtRntCE/Yf0EBwI91messkGQrRjS2qu5wPDgPtYtuW3ERuqyX9OgzmIyL/v4WflyNJ4WgCzHOU6yLNieRJoMuV/C7JBq00uchv5/oxHsLNGUEDYunrcPBwHfv4ZeJjhDQOEgNtr7CPED4G+gZ+Av5LpDmC6pdxUaG4LWTky7IPDprFaYa7eHBz3CUi2aI4bIXDgV5PQ/7ojYGFsA8YxsWwC4vtJTLP8y//BQAA//842AKQjwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: halted-280735579f-0/1ea4f1fc-53ec-45cf-95e5-b430858a6c58/2
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: nave-work-36c48594a801131ff1ee26c119ede885
  namespace: nave-system
  uid: 91274949-1d87-40b7-b7a6-1dcaead16d78
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xUXXfaOBB935+hx8YOlvEH9hvlMxCgCZSS7tmzR5bG4GLLQpZNIIf/vkdOSEm22z27p2/2SKN7Z+bOfUIZKMKIIih8QpxkgEIkSFkAM7FHAtYirSaYFjLqw0IQqm9EINOEIwOVCUMhIhhT2wVqgmMFpgO+awYOxaYbB2B7hPoUGDKQhCIvJYUlyCLJOQpRs6lfXgMHSVQdwgaiEuqfRZJBoUgmUIhsy/ZMbJtNvLCc0HVC2/+KDJSSCNLimXoF1wyqhkgJhQy4ei2k5v5yKqFKXrCxWfHI89HJQITzXNWYb9+iG6DbosxQiAA3wbNtRn3MmONbQFxMocU8yppArfgShEGaVCCB/Zj4tW+3vMD9epnyytp8M4PLKwXoklqObzuW79qu07KtOGbMjTzfDojlUZeR5mXGXiZKAf8XFicDxQknaXIEWaDwd0TTslAgr3MB3Hz5MTPCybpmeJ3kjYzwJIZCmftcbk2aAuGlQH+cDFQIoLqH+iDNCdPf59v69SdERPJdABVGBjrLr3oNY81qm3DdwU7O42Q9IQIZb8T6T0PLuckgBaW7OCcxvOmhkkTB+qCPQFYg5wmDthDpQQP+vfXfFc8gJmWq0Olk/KyEi2mRFNh1hVGI2sflcDjbzyawbjT6k+3+du4HeNUVTYEJhZtg9DFdObaYDcu78vMgGxTunLWCovIevlqsXE9562reak+L3ubj4+4uccVg2t8tFuXWu935h2/DMeX2vrfyOvmks1lHXj8bDZd3QT6esZuxWDxsfHq7W95T3OscBrwK1sdvjfujalZLv8zt5e2Y7avcb/lkNOx5n7arRu8jW3lRNfj8qXGI7vz+dPyA4w14Co9EV4xFF7evImu5sBufe2XM9w/el0i2jv3u/ehq8Ljq9fHKHhwOjeNj3Oe7fDo/Rrsv/moabHvBokNmo6jjkXKKRbxse8d0u3qcx84UroaluKnci+HPgUpQv2Ly9TxMlqyh0Hvkz7rYMVP3z+OEdNN21l08buTdDzK2oNVCwWrase3GTZ9QNwp+sagMpA5CR2aC7EpAJ71K57V5XoDn5Tlb6A0DrpI4Aak7sJZ5qV3ywmM15zovI6JArzQ+vGPwQWOXghEF89cyns5s3pdjoOJdJHxCcV7DKVmCdhJI2aT2ConC2gVMstZufNI+A8AiQrdzKomAxTPIpzxNkd6q/1JbUevifxd2D4TN+POAfkKqNjRFVFnr7Aw/P0dOp9NvfwUAAP//X51O60EHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/a11c25ec-e409-4e75-94c1-5f9e26ac7ced/1
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: 182d14bb-bc0a-4dcb-ab88-d23c2156259e
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSMW/jyBUH8D4fY8oD5ZW0lmWxC1KlOCCAFynucMWIfFQYUxRDUt5sDH33QNr1nu9wQOoAv1+leTPD938UX9Mx5lznOafyNfX5GKlMXR4PsXh4aB7X9b7+GItlKm5705Cr64F9jF3bpyKd2zqVKVfVZrl5fFhUy/VucR+bj4vdehmL2D0uV7Hd7/Y5UpHGmE7nsYq/xzi1pz6VabfdpSIdoo8xz7fSqkjVGLfFp/YY05yPQyrTerl+WKzWi4+rT8v7crMpN8ufUpG6vI9u+pr8Je7qePkwdLmKY/Tz2xy36N82x3hpv7VeLf7Z/6ue06VIue9P863lbx9V/SOq5+l8TGVqVnnzcbNfr1ePD/G43T3sYr29r7c56uX9Mm/fN6mja19ijPqPc9/db3fbzfan91eGPM7T9fhvim+TLN7/Le9PTHGdssq7bd7n7eN+02x2q4ftw/32vmqWVbPeb5ZN8/7G57Gd5+j/R7JLkZq2z137nxinVP6cqu48zTHenYboF98Wi2Pu8+EW8K49fTjmvm1imhefT+Pzouoi9+ch/XIp0jREdX2v143ulOvr77fT16e/pjy0v34TL6tUpLcPsmm7LsZUpn8DAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADA/6F0KdJz29epTH859U17+DEPqUjHmHOd55zK15T7/jTnuT3103XZ55e4q+Plw6lf1NHFHKlMT7mJVPy6N81jnuPw5boV40uMT20dfx6G7su1YZ+P10tdHg+xWKavhWnI1bVaR5PP3Zwul18uRTrmvm1imr+Gm1L582saYzqdxyr+Wkc/t00b4zXXYTydh1SmVHw/kMpU3e4d8zCl731/+F3HH66ZzkOd53j6nvs1zV+G+IP8RZp+VylfU3O6tZvHcxSpaaOrf8x9PlyTpc+n8XmRD9FfZypSE1Hvc/X8VI15iE9fm/zt1HXpNvA05/l8e9FvUzy9VS6Xy5/+GwAA//8RHWexWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-0/acc50586-c029-4e53-920e-e9801e7b9bae/1
  creationTimestamp: "2026-12-31T04:55:50Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:50Z"
  name: nave-work-53cbe553f2ccd6285af6c0a7938f05b9
  namespace: nave-system
  uid: 144e691a-dc6d-4a92-9519-56a1e36bc85b
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/8RUwW7cNhC99zPmGIi2pJVWlm5FgQA9BDW6Rg9JfBiSozWzFEmQ1KbuQv9eUKu1d42kCZC2vknkDOe9NzPvAANFlBgRugMYHAg6iHYUDyRZI2VVrqhvW5ZDNt8GhyKFcPJaGchgVBI6EFWfExYF4xw5q3JRM160OavydYu8lFXfIGTgKdjRC/qDfFDWQAdV1UIGWzLkMc5HRQbC0/xzpwYKEQcHHZR5uWZFyVbFXV51dd2Vq/eQgUZOOhyx7+lK0v7aaRQ0kInPTGbwy7WnvVqKF6yqP8k/YcoAjbFxLnr5mHggsQvjAB3c8LIR1aria87XTVsXdY+8EEXVV826KPl5EUla7cmT/DLyq3J9c7Nq3p+nPMFml104jwmUSNUyb+uqLHnTV2LdUinrvG1abFb8ZtXX+XnGZ69iJPMNGFMGvTKo1V/kA3QfQOgxRPJX1pFhyw8b0OB2hnil7PWARvUUIvts/Y4JTWhGB/dTBsGRSCKmC21Rpu9TdHr9AOjU8wjsC8jgNIH7p+MiodopkyT8xZpebd+hg+xiXr/WNWuYJE0xybjBns4VSXde9UnI38lZHy8Ejh4jbR9THvk9+Y2S9LNz+jGhWRozpy+Ned4IST2OOsI0Zf89wSM75rx1uF0WB95aT1tvRyNf8v2aFt9F94H0q3JVW2N9qvrhI1yn4Ovl3Y9w/68SPRZ6Va4/zCE84D9RSOt5WsUjtuNCnoz5V0kmql6RT7DSMCXvPXPu5PVz3oAuwPdKl8HoJEbaPFE4QHx09AUqGYQXJ90BejuXjn6k5FSk5bvZizx0s8sw3Ca/zxYcb1PEkZiwRqplP34zG2d3dOspHKM/BWturTJxcb2L6YL76X5KxkgkOYrdRnh0dHdEfWu1hjQQPyrcmxeSvfnfxPoGt9nII8ZxHtATi83pZJqmn/4OAAD//8lLObo8CAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: touched-7dd423ef99-0/c4f0ea11-bbab-40c5-b190-4069ab2d4f7a/1
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:23Z"
  name: nave-work-5799f15a5ca514d4cdb603e8676f1f70
  namespace: nave-system
  uid: f7026008-171a-49d4-a845-f000f8110173
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTO2/jOBDu72dMGYiO9X50h6uuCHCAgyuy2GJEDrWEKYogKQVZQ/99QTl27CCL7aQZDr/HfDzBSAEFBoTuBAZHgg78hEdlBlaVWSaqqu0Ltodk63qLPB7pyWllIIFZCeig4WnZFw2yPdUtK/KKs76vBMsLylu+l0WNEhJw5KfZcfqfnFeTgQ7KtIQEBjLkMGylNAHuaPt5ViP5gKOFDrJ9VrE0Y3n6vC+6suyy4gUS0NiT9mfuC+0ELY9WI6eRTPhQspF/bzta1Dt4ysxghwHWBNCYKWyg95fxH8SPfh6hg7xoGtlg2mArS7FvmqKSmUxbIbO0l5jdggjSaiFH4kvm+a7MsryuXm5HrrTZ/RZuz3iKotpS8JIyLhoqeSXbRtTVXpY1ZbyuZV/dTrw6FQKZP9BYE5DKoFY/yXnovgHXsw/kdpMlw95/2IgGh43iTk2PIxolyQf2Orkj45rQzBa+rwl4SzyaGBt6QhG/L6fj7SdAqz4isKSQwCWBy7WcRlZHZaKF/0xGquEJLSR3ef3d1ibDBGkK0cYDSrrzMDgMNLzFFrmF3EEJ+tta/RYBv/D+I/SCJM46wLpGmRdJZ3JnYZeA/yvIBCUVuchrcNMcM3zzAqADvs2NaD1ccR8+IT5ETrMVGOhw5X2C8GbpC/4J+E+V7gRy2uCCmylumbR42vbooNs2xHCIb2WNGSASPfLjgTu09HwG+W/SGjbBPmCYN6MvKg6Xyrquf/0KAAD//ze/UINLBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: soaking-6522d669b4-0/8c15b48a-0e79-436c-bb6d-34e39c0f47af/1
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: nave-work-5a3d473c0f091b5b5e2a444f990cf7dd
  namespace: nave-system
  uid: fbea26f9-257c-48ad-86f5-21aafca8f80f
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTTY+kNhC952fUcYV7aTeGhluUUw4rRepRDrO9h8IuiNXGINswmrT475E9/bmZvcEr2+9VvVdnGCigwoDQnMHiQNBArxdte6aqUlV1VRUtyyFLRT+hjCdackZbyGDWChoQSCT2tWB1qTpWCKoYipIzodo2L2q+7/IdZODIj7OT9Dc5r0cLDdTlFjLoyZLDkCCegXSUfl70QD7gMEEDPOcl23K2277kRSNEw4tXyMBgS8Z/SF9oo2j5OhmUNJANt0aS9kvV0aIv3Jy1fjpJWDNAa8eQOJ/fkv+QPPl5iErbqpC5Kvl2l2NRIEqq8j1vSezyoivokUSR0Qs5Up8K323EruZV/fp45aaaPXnwLD2gjsK/n49w0lYdoTnCH6PtdP8NpyNkx7tHqaaow9mEWyWBwxgfTlg3ugQFPCVo/fHI5ymOUNQ5lpUohZB7Kvdc5bKQxMuOV3tOij/eeHM6BLKfdV1UGyFqvtu+xnl32qLR/5Lz0HwHaWYfyG3GiSy7/LABLfZpIhs9fh3Q6o58YG+jOzFpCO08wY81Az+RjJ7FghlRxe/r6fj6GXDS98AtMW/XuC83eBtVxZlCc58oZE/L8auQWHojxzpNRnlooJvD7J7iMFqmyFCIth6we6r54DBQ/x5L5BZyB63o92ky71HR/7NwX8GLubCucQzXlj/EfzR+Xbc/FdmgO00u6u7dOMeNethHaECmewNOHm60X35i/BIlzZPCQIeb7DOE94k+kZ+B/wlpzjFx8angZoopIKO+JZ8dNMlBhn3c3DVmhEi1KE8H6XCilw+Sv0ZjIDXsA4Y5GXHt4nBF1nX97b8AAAD//4QMqerYBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: giving-d76d79774b-0/5aee5895-96df-45e7-a562-5dbb04928f03/2
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:47Z"
  name: nave-work-5b7833af475444a3a14d24ea3dcc15b4
  namespace: nave-system
  uid: 1f7478c4-375b-4e08-a47e-41546591c0f7
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yUT28yNxDG7/0Yc3y1JmvYP7C3qKceIlUi6iFVDmN7lrp4bcv2klK0373yAimg5L2x47Hn98wzwwkGSqgwIXQnsDgQdBB1IiYR+bIl1fB2vRGiF9SUktcNK6GYE6NHmbMFBaMtFDBqBR1IJUtSZcUqbCpW9cuaiV62DAnratOWayEICggU3Rgk/UEhamehg6atoIAdWQqY5hAvQAaaP171QDHh4KGDZblsGF+yFX8tq66uu2XzBgUYFGTiWcaBFooOT96gpIFsuoiayR/P2K0Y9Po2KdBBX/A4azabDwFTAWitSzPWfTn5F8l9HIf8zpp4U/KNwnol5KZSzZr3TV0uUa1Wdbu6LaLI6AMFUl9rW7RNXbVv37N/IS5SllxxSZLLVSvWpeoVbzZiLVvkKJRsVFPe3vgIOiWyP0eYCui1RaP/pRCh+xOkGWOisHCeLLt8sAEt7ma8hXZPA1rdU0zsw4U9k4bQjh7epwKiJ5n7lw+MQ5V/X7Pz66fsxv/zceBQwHVSD59hnqn22ubu/epsr3cv6KG4m+vvDHOWKTKUcgu32N+3MAVMtDvmIwoHClut6Nl7c8wFH/t+P0HTlPVdtZypzoquY/+bIpt0rylkoF1wY57sm73ImzTfG9BH+Cz446HajwwzeoWJtp/AJ0hHT1+AFxAfIt0JejeXS2GkbC8Z9TIbGKCbrWG4yxs0ZfOJlEC538qAnl7PRX53xsD0XgD9Q3JMblYUR/E3yfTAoiU9S+lGmy4oN4HL38/jIs6qFXnjjhRgmjJGTJjG2clrt7bXyDRNv/wXAAD//3OvcdLUBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-caa127ed61789bbfbe60c156-0/cdc0ed04-4a64-4f25-bfc7-aea549708bbe/1
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: nave-work-5dd7e3b80bd86b0b4f5dfdafe7013adf
  namespace: nave-system
  uid: 233ee23c-b242-4b5e-9eb0-034852cd7549
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTPW/bPBDe359xYyA6+pat7UWnDgEKOOiQosOJPKqEKYogKaWpof9eUI4dO03RTbzj8fm4R0cYKKDAgNAeweBA0ELAgzI9S2Xe5IUoU85SSNamt8jjjY6cVgYSmJSAFlBK3Fa7lHW8rlm5zZHttl3OdnmWySYr6yatIQFHfpwcp6/kvBoNtFBlsd6TIYdhLWUJcEfr4VEN5AMOFlrI07xmWc6K7DEt26pq8/IJEtDYkfYn6jNtBM33ViOngUy4CFm5v3YdzeoVO2P2Z3PQsCSAxoxhxbx9i/8gfvDTAC1IqrKm6JqsESQlppRymZdp1xTbAmUlrkEEaTWTI/Eh8WJTFVVZ756uRy6s2c0Orq94ipKw2eI2rRoqywabMkeZ1dhgKagrqi7n1xPPToVA5h8slgSkMqjVL3Ie2m/A9eQDuc1oybDXAxvQYL8y3KjxfkCjJPnAnkd3YFwTmsnC9yUBb4lHD2NDjyji9/l2fP0IaNVbAOYMEjjHb76Us8jqoEx08NNopOof0EJyE9a/LW00TJCmEF3co6QbD4PDQP1LbJGbye2VoP+t1S8R8E/r3xIvSOKkAyxLVHlWdOJ20nVO92dBJiipyEVavRunGOCr+EMLfJ0b0Hq4wN69Q7yLlCYrMND+QvsI4cXSB/QT8O8q7RHkuMIFN1FcMmnxsK7RQbsuiGEff5QlRoBIdMgPe+7Q0uMJ5MuoNayCfcAwrT6fVezPlWVZ/vsdAAD//wo1GAtHBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: taking-0f2723d40c-0/affa8590-bc66-482a-98b2-9211f7146706/1
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: nave-work-5ed3b55232f4595f5213fbfa44ae8630
  namespace: nave-system
  uid: 2598358d-c7f8-483e-9be2-42804a602b21
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RTTW+jPBC+vz9jjhVOcQgkcHu1pz1UWinVHrraw2CPqRVjLNtQtRH/fWXSpEnV1d5gxp7nYx4foaeIEiNCcwSLPUEDhnDStmOiqnkl2rrdsRyypRscinSkJW+0hQxGLaGBdbEpiQvFcrXdsM12l7NWlBVrq5bkjstdSwoy8BSG0Qv6ST7owUIDZZUmd2TJY1xKPAPhafl51D2FiL1LCPm6YnzNCv6Yb5qybNabJ8jAYEsmnLhPtJI03TuDgnqy8UPJQv697WnS7+Cc+ee3nYA5A7R2iAvo7TDxTOIQxh4aqDhWhVDrtsjrYlNXWCIvW1SlELSV2/waRJLRE3mSXzIvVjWvirp+ur5yoc1ut3B9JlASlfPtusJCyrXAQqDckSzyqkDBFa/rori+8eJ1jGT/QWPOQGmLRr+RD9D8AmHGEMmvBkeWvf+wHi12C8WVHu57tFpRiOxl8AcmDKEdHfyeMwiORDIxNcyAMn2fT6fpR0CnPyIwccjgnMDpUuaJ1UHbZOG3wSrdPaCD7Cavf9vaYJkkQzHZuEdFNx5Gj5G619QiP5Hfa0n/O2deE+AX3n+EXpLC0USY5yTzLOlE7iTsHPDvkmzUSpNPvDo/jCnDVy8AGhDLvR5dgAvu3SfEu8RpdBIj7S+8jxBfHX3BP4PwqdIcQQ0LXPQjpS2TkQ/LHj00y4YYdumtzCkDRLJFcdgLj44eTyA/BmNgERwixnEx+qxif67M8/zfnwAAAP//p+7UVEsEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: leaving-c6916cb9b8-0/2345e1cf-0f74-4780-bc56-b6bed81d8bef/1
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: nave-work-65a19f148a9df34e8c3287923dc791b1
  namespace: nave-system
  uid: 926f4d01-4833-4887-b071-77c873628fcf
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/+zSQW/byBUA4Ht/xhwXpCPJlmTpVvTUwwIFHPSwiz2MyKHKmiJZklKaGvrvBeU4cYIAPRf4vpPmzZt571HzEk5pimWcYti/hDaeUtiHJg7HlG821eOqPJT3KV+G7LY39rGYEw5paOo2ZOFcl/PyflcUmzLmu+1hlT+sNst8t14t8kUsN+v7tNjE4j5kYUhjdx6K9Pc0jHXXhn3YPc43H1ObhjjdQsssFEO6LT7WpzRO8dSHfVgtVpt8ucrvlx8XD/v1er9e/Bay0MRDasbXzi/prkyXD30Ti3RK7fQ2x631L5tDutRfSi/zf7b/KqdwzUJs2266lfz+quIfqXgez6c5+7C+fzgsq9X6vnws4ubxUK7jepeW5W75EHeH90XK1NSXNKTy533fPWx32/X2t/dH+jhM45z+XfBtkvz93/I+Y0zzlEXcbeMhbh8P62q9W262m4ftQ1Etimp1WC+q6v2JT0M9Tan9H51ds1DVbWzq/6RhDPvfQ9GcxykNd12f2vzLIj/FNh5vDd7V3YdTbOsqjVP+qRue86JJsT334Y9rFsY+FfN3nTeaLpbz77fs+faXEPv625u4zE/i7UFWddOkIezDvwEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAOD/ULhm4bluy7APf+naqj7+GvuQhVOaYhmnGPYvIbZtN8Wp7tpxXrbxku7KdPnQtXmZmjSlsA9PsUoh+7Y3TkOc0vHzvJWGSxqe6jL9ue+bz3PBNp7mQ00cjilfhtfA2MdijpapiudmCtfrH9csnGJbV2mcXpsbw/73lzCksTsPRfprmdqpruo0zH0dh+7ch30I2deEsA/F7dwp9mP4WveXHyr+Mvd07ss4paevfb+E6XOfftJ/FsYfIvuXUHW3ctNwTlmo6tSUv8Y2HufOwqdueM7jMbXzTFmoUioPsXh+KobYp4+vRf7WNU24DTxOcTrfPvTbFE9vkev1+qf/BgAA///YARMfWLQEAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: large-66f82dbd3e-1/b39cc6da-97b2-4261-9520-0ad653e06ac3/1
  creationTimestamp: "2026-12-31T04:55:51Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:51Z"
  name: nave-work-7785d2cb4f06d149878cd609b469bdcf
  namespace: nave-system
  uid: 22de2f9c-0285-4370-b94e-985213c21497
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6STy27bPBCF9/9jzJryHzm2EXBXBCjQArkgCrpo4cWIHEmsKZIgqRSuwXcvSNm5oQ0adGeOOcNzvjk6wEgRJUYEfgCDIwEHp1EZYOUYHIpca8nrUpyUBA5rUS83K1lXdduuqtXyYlO1Z8tNJS9EV2826xapBQaegp28oC/kg7IGOJyvz4BBT4Y8xlKqGQhP5XCvRgoRRwcclnlcvazO6/uzFV+v+PnyKzDolEGtfpIPwL+B0FOI5BfWkamOh2pEgz2NZOJC2f9HNKqjEKsf1u8qoQnN5GCbGARHIrvOf2iLMv8+3c7TD4BOPSl/qIHBidTDY7mGxGCnTKZyaU2n+it0wP7ItZqcxEiv8ErqcNIRUmJvPRsHUtk55OI/aBgwDCTfp+E4//qx47fztQqtNZBSJnyiOWuamZ4i8UmSiapT5HN37+2Ut/4sM8BBlL4RXThK/UsDDGbITfQYqd8XdHuX7zTkH8g3StIH5/QeGIRXFX6Azpb3O9SBcuRIy6sSKg+8xKXCnkwEBqo31tPHfGO2J6yRag423JjG2R1dDmj6jOt7sOYW41Ciu8jgFseFbtM2JQYdkWxR7Brh0dH9rPjWag15Je8h94jlGbnjal4yg2fP3k2aZhdHWJ+bm+tZ8EvxT2kaMGRnDuMAHBYhYpzCYi6nbdq+sYk7Qnlj9B7eNl6+1DI2954sNqdKSum/XwEAAP//azkj5sUEAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: plain/5c1264d1-1bb4-4286-b026-d8cf1665baeb/1
  creationTimestamp: "2026-12-31T04:55:22Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:22Z"
  name: nave-work-7827fb1f48d61230af7baf90581e4653
  namespace: nave-system
  uid: e0540baa-23ef-4a56-b251-ea6bea2bcc77
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTO2/bMBDe+yuCWwIEoiNRD4sCMhSdOgQo4KBDig4n8uSwpiiBohykhv57QfkRO3U26XiP73G3g5Y8KvQI1Q4stgQVuM4YUqxGuWEiEUslc5FKFkM0Zww9ypBWkzPaQgSjVlBBwzOZpGXDkKuGZWmdMSFEw3KRLDPV8KwmDhE4GrrRSfpJbtCdhQrKeAkRrMmSQz+H0giko/nnSbc0eGx7qIDHvGAJZ2nyFGdVnlc8e4YIDNZkhj3+LS0Ube97g5Jasv6SzUzgkOJoqw8AUpZl5lXCFAFa2/l58GVD+UJyM4wtVLDktap5zYUo41oUgouUp0VZ1nxZ5kUcnw9RZPSWHKmr6NNFLlKepc/nJSfo7H83LvB3xsyxCrwb6fxpoMCb6rIshRSxFKLIyiKRqWpyJFGqPBZJcV7x6rT3ZK+hTLNFGmdlWjwHfRpt0ei/5AaofoE04+DJLbqeLDv8sBYtrmcGC93dt2h1Q4Nnr53bMGkI7djD7ymCoScZNA4PpkMVvo/ZofsOsNfvW7JNIILjom5P4SSg2mgbFP7W2UavH7GH6GKtPzO1QW1ma7r6D0m/CPmLQ+ubh4ebW357LtILofEvb1cE7yxTZMgHu1bYXJrhHXpah7IVuS25lVb0te/NW0D+icfvR6aowdF4mKag2VGfPdO9SseD+q7Iet1ocoHk2nVjuJmzi4MK5FzXYj/Aafbdh4l3AdfYK/S0OmHfgX/r6QqHCIYPkWoHTTePCzKFlSGjHuelcFDNdjNch9ucwkIRqUB7JR329LQf8qMzBmbCg0c/zq4dWayOkWmavvwLAAD//3RNZQ+/BAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: rolled-back-9197dc593c-0/f24c138f-a2df-43b4-999f-59174df24be2/3
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:34Z"
  name: nave-work-a44eb86a99b622d85bc13f8da8f0659a
  namespace: nave-system
  uid: a70059ff-34d0-42f7-a4fa-42ae640b0876
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4xTS2/jNhC+92fMcSF69aAkS7ftFih6KFCsgx5a7GFIjrysKVIgKW8TQ/+9oGzHSZAme+NrZr4XTzBSRIURoT+BxZGgB/qX5BydZ0FHYrxG3qqirDpqWVUOXU4FdUJs87wuC1G1Rds1LIdsLQ8TytRDkDfaQgazVtBDs21azoeObVteMt4VAxOilKxokUjkgnfYQAaegpu9pD/JB+1sKmxT5z1Z8hjXoyID6Wnd3OmRQsRxgh7KvGxYUbKquMt5X9d92fwFGRgUZMKZ3JE2io4fH+kNzkMP30ms2C+3k0FJI9n4phDbTtXbSoo8FwRLBmitiyum57PkN5KHMI/QQy64KpWq8k51HKmRA0cquWiKqhs4z18Fwd615BmSJy0CJQaiFnXXFXldEXHZVgq7th1ku+WiRYlFwj5oi0Y/kA/Q/w3SzCGS37iJLLts2IgW9yugjXYfR7R6oBDZd+cPTBpCO0/wdckgTCQT/3RhHKq0vr5O3U+Ak76Z6wXKDc7xm/P6YVVvc9iGNOJYQAYHbVN2vjhDP2urtN1D9iyv/6e6s0yRoZiU++W8eKpM9Bhpfw897Mgfye+0ok/TZO6TGhfB0+v+fbFvgU8xWjLwztAXGlZ0k/7Vu3l6i+iN5eez1IksPKIgpWPqGmbxD8mLhJeChF1L+iSlm2281VzzfIOWuLBIFm0MsHxdklNXVz47O+j9ufH19/2myEY9aPKJxv4HOFwr0zNnSJzdCjdQH15A+pBYzZPCSLtHO04Q7yd6xZYMwouT/gSDWwdGP1PKMBn1+5rS9U+nYOI+/eIlJZxICZSHnfQ40d15yB/OGFi1CBHjvCboymN3PVmW5af/AgAA///W+kJRJAUAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/686744f9-8742-491f-bb2c-17aeeb0b49a6/1
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: nave-work-ac6bd88b9942096c5e2f1893bf1adda0
  namespace: nave-system
  uid: e180867e-22fc-4f5e-b62f-9d3b8b6f6093
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3RTyW7bMBC99yvSuQQIRMfaF6CHoqceAhRw0EOKHkbkyGFNUQJJOU0M/XtBeokduDqJs755b2YHPTkU6BCaHWjsCRroUCqp10wkLWWCEDO2hCh47Yjch7RklNQQwSQFNJDHgrpCEBNllrCsagXDrEOGddHismprEbcQgSE7TIbTTzJWDhoaqNMUIliTJoMumNIIuKHweJQ9WYf9CA0ky6RgccLS+HGZNXneJPkTRKCwJWX32Le0ELS9HxVy6km790kC+IPb0FYemqesfePlX5gjQK0HF5peFuPPxDd26n2trOJtUpYl58WyErwuu7qqeVJTVSR1nJ03EaTklgyJ68gXy7Su4vrpPOUEm12qcBFj5GCYd0yGQmn/pechlvzcRcFFnscVYS3KKi7Ltqh5UiZFTG3J+UXGi5HOkb6GNMsXaZLXefHkOeqkRiXfyFhofgFXk3VkFsNImh0erEeN6zDFQg73PWrZkXXsZTAbxhWhnkb4PUdgR+KeZ+9QAwr/f4z21XeAo3zfkm0MERyXdHsypx7VRmrP8rdBd3L9gCNEFyv9P2E9iUGeof1D3C18/OJQ+ubzl5vb+PacpGdC5Z5foQFnJjr3DJoJUuS8HivsLnzWGXS09mkrMlsyKyno6ziqV4/8is7vByaow0k5mGfP15Gb/ZR7ho7H9F2QdrKTZPyAazNM/l7Org0a4CGvx9HCqe/dh453HtM0CnS0OuHegXsd6Qr+COwHS7ODbgjtPEV+XUiJh7AQBpogNcO1v8vZLxORaJFvVtzgSI/7Jj8GpSAMbB26KSh2nGJ1tMzz/OlfAAAA///UCB2gtwQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: failing-d2be4deaa4-0/51def6de-d742-48bd-a4fa-a96ba08b9d1b/3
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:45Z"
  name: nave-work-ae95c893efd789d874239c093a22c369
  namespace: nave-system
  uid: 6fddbc88-6d90-420e-bda7-0b5b3361866d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yTT2/jKhTF9+9j3GVlUv/FsXdPb/UWlUZKNYuOZnENlxQFYwQ4VSfydx/hNG1SdWZnuMD5nXuuTzBSRIkRoT+BxZGgh/CMXpJkNVZUibLuSpZDtlaDQ5GODOSNtpDBrCX00CLnvKWaNY3irG66gXUoBBNFLRV1zTAoBRl4CtPsBX0nH/RkoYemKCCDPVnyGNetIgPhaV086pFCxNFBD2VeclaUrCoe87pvmr6snyADgwOZcGY/0kbS8d4ZFDSSjR9OVvi3sqejfhMvWN00bQdLBmjtFFfR28fEM4lDmEfoYVtzOTTFoLgsecvzvOVtPXTdVnBS26q8FpFk9JE8yS/Jqw2vq3b7dH3jnZrdhnB9JlDyhBKHsuFFI/KmQoHIea7aaugEr0RZNdc3XryOkezfKZYMlLZo9C/yAfofIMwcIvnN5MiytwUb0eJ+Jdzo6X5EqxWFyF4mf2DCENrZwc8lg+BIpBamgplQpu/L6fT6CdDpjwE4pvwP2qZO/TdZpfcP6CC7Gcs/hTNZJslQTO3aoaKbXkWPkfavqUT+SH6nJf3rnHlNfr/o8cdsS1I4mwjLkvxc2M9wZweXOf5fko1aafKJa++nOY3q1aBDD2K9N6IL8K5790nxLjHNTmKk3Tv3CeKroy/4MwifdvoTqGmVi36mFCcZ+bAG5qFfo2C4T7/EksImkgOKw054dPR4Fvk2GQOr4RAxzmujLy52l51lWf75HQAA//8TWzOjMgQAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: sharded-4a3e3c2492-0/7a6667e4-55f6-459b-9acc-c14dfe95bbff/1
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:24Z"
  name: nave-work-b324f69d60f8f5dd8b1411e6b1db04b7
  namespace: nave-system
  uid: acd184fd-4bc5-4e2a-bfb0-96f1e6b1ef28
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVS3PiOhPdfz9Dy4md+P1gF2AITIaQBAIJX82ikdqgYGQjy7xS/PdbMmEuoTJz696aHWq13Od0nz68kQUqYKCA1N6IgAWSGim4QtPzwQuZ7bgxhlHM/MilE8uaoGkRo0oscqA6e4Iy5YIYpOSM1AhYMTguxiadRLbpxUlixhb1zcgNXc8Hi/ohEINILLJSUhyiLHgmSI0EYUAMMkWBElQVsg1CJVaHAV9goWCRkxpxLCcwbcd07YHl1Xy/5gRjYpAUJpgWBxorvGS4uspToLhAod5JVcjP78xTMmucnCZJXPF3eLbp7bylR/YGASEyVcH6WI7OkM6LckFqhFrMcXwWhGFghR5jSZQAA98KwiBOKLqnRRimfIUS2efcLiPLdf2K4i/Af8KuQFV9LUnQpTSKaexHgWOFEEVOnFi2ZVHmhqcv1pIrheIfMOwNknABKd+hLEjt/4SmZaFQXmY5CvP9YC5AwLTCd8mzqwUInmChzHUm5yZNEUSZkx97gxQ5Ut1BfZFmwPTvY7b++huBnP+tkJVNDHLU6upn2Nao5lzo/jUykfBpF3JifFD2r0aWCZNhikr3sA/Jxx4qCQqnW32FcoWyzxle53m61QXPG/9RQ/u98TvwJ3OCFNnlyiY1Erpfk9k30eIxMBptbm8G0L4I7OebNMqWOzm7b75MsrjJ16Js4lWYvdadwIvCfqMdTGL/ubtwx/EYbrKWcu7GDy8if6JRvR3cXjz7raLuPG/n5Wy0vGl3HpbfEYdAd+60EQ6jdfnUTG362nxqjVg2eHwMB+t6Z3rfaNPO3bCvsrDnQXP8NN/2xC6iltzU82/Lvt2az32Lo9hGXufFa6hGI3rZXPcetstbIaJwtlnJbnohZ8lyxAYdAf1kyq62XWf2Pc2u1dzOsZ4D3LfWd5jaF/6mXJWL4ag33w6v61+fnceA3b02d7QhoqxtjfM0+D7oUmWNTsbdRypR/YlZV3MwGZ9ioTeH725flHuD9qPfWm52pTmKk4fpJy/mqPURWA7aTuSBw8BJHO+PycggapvrUy+HZYlkr9fmuCIHsR8W5einHYZC8YSj1NynMiu1ZZ4Yrjan6t0C8oL8BPDlrPoXXbvMGSjs/yTwdkRzTsQgxVmk9kaSrCqnZInaNTBl3coXpCanrQCm2pr32lMQ2QTovE8l5Dg4FLnP0pToPfo33IpKEf+Z2CMC64nDaH4D6odBcIO0VFkFpSgnr0jVWYM4xWtKs1Ko9/6cBN7/bI+gtFhMhQLEKfSDkej+FApUWan5SLV/jOz3+//9FQAA///yqrLJxgcAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/a09a23e9-cb81-49ff-90c5-837345a0c57a/1
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 8339fee4-2f19-408f-9a8f-8b88d5e8ecca
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xW3XLiOBO9/x5DlxMc/A921XcRQsIkgcAA+WNrLtpW2zjItpBlEpLi3bdkB4Zkmamama2t2r2zJUt9+vTpPn4lKUqgIIH4rySDFIlPinnONTtCQDd0wdV00qi2Cg6h2g9QsCQjDVImlPgEqUu9tokaNSxLs9sUNM+ihubYruk6lhNQzyUNIrDISxHiLYoiyTPik5bVJg0SY4YCZLVkN0gosHqZJikWElJOfGLqpqsZpmYZU932Hcc3nRlpEAYBsqIGvsJjiqsmZxBiipl8S6NC/rYncJW8Rba17EXQJdk0CGRZLquI728K5xguijIlPoGWYwTouC0nNL0IXNMKbCfyPN10Q9NsGftBKLJkhQLpYdjHhuVZXnu2f2SHWdvj/x3wnLEAwgXxiRQl7m8VqDK1LcehjhO5UQt0M/B0QNOhjqm3IbBdy9k/8SQSKTE7BM8yjtu6Z5jWTBETJRmw5AVFQfw/SMjKQqI4zjlm2tuLlkIGcQX9OMmbKWRJhIXUnnKx0EKGkJWcfN00SMExVOSqDZYDVc/br9XtrwR48k0XK8XoVpOr3bKhUC2STFF7mmdREg9A8bSv4O9VM880igyloncC0XsOpQCJ8VptoVihmCQUTzhnaxVwWxOUMsni4kMrVKXabBqHMniDer37/J+C+gNM3zp9JyBgSI9Xhurr+OpmNpoPizIbjeTd5fXtnZ4/9q8ewYFe/NxMGcSBTs86vcfwYQTrp5Ib02DR/7x8WY9P3MG0FWYFTR9hPPZ6M+foYdW7X35unp0l7umD3oWZB7SX3J/c6X28PutGTmAuJ0elPGve34d389lk3RtEnvt81fVO7mbhaeQMj74E7bXXu7LWR+X1eBz03Ivnte3edpz+rJN/scddvuzeh+P14oRO89ubJ+u8P7zvG+nJ1d1jgcHdqeUOFu1x7OnnzHhZtpo6i+hogPnz7UVoNeOlPlg+2dnlQJxYp5f41J9fg3luDBfT8/5Z9NDsnnYuWnKadjvXnf518NB+bN10bqyjWevL//f0OMFQoPw7KlzVQ6NJjIVqbfE8nw5inN0Ou/mgs060S3sUxAdOLFCpwtVNNMy2DSYFMzLtnxYPh6J4ygU9qPMGkWuuXoccliWSv2gMOC+a++LvImf5uhrIv8+NUIYgFCs0tCKvpTueHrmeG1m/1iOHU9wOK4GcJSEUxDcapECGocxFPblkOO/vvAc432s6IjHlDBT+997KvndgGy/MMwlJVs/bV4LZ6lzkafVcVOoaY7Rn0rtCVZ0ebufh+492U2uz+dogSQqxWsVnSDnD4zBPm8C5b5AdLykkGdl83Ww2GzW461IMee3Or4SLnENclW2UsySsSVbUJCtk66Hgc1A/BsXHtSrxvHpMsnhcMqyzjEVeKjb2/g+I/60sBflRxSqgjZ2T1J5Q37u97IJiJpMowapyh6PV3KXA96J9+hDqk1JGySlInOz09bpth486UwS8X/FfSZRX4ZSDK3NFRgeVfQriV8aoQazaRGUUIVJl+JNQAMdpHWSUM1Z13M/kdojJ/0pudVf8cmJjBDrM6qnwO6DUzHsPjO6G3r+B9eoHTYIsi3rq1WlMtiubzeZ/fwYAAP//pBECoiYMAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/ed6d982e-d133-48da-93d1-54626535bd96/4
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:32Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: 0ac874a7-a908-400b-ace6-7d1760bbb6ee
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9SUP3PjNhDF+3yMLW9IHUnxf3e5IpMiuRvLk+IyLpbAkkYEAQgIypE1/O4ZgLIseRzHVSbXkQCx7/cWj3uEHTnk6BDaIyjcEbTgSKFyY4zYp1XWEZVxAlHYHQ0y/0lHVgoFEUyCQwtZnzSsLLI4z+oyzlnB46Ypy5iKbo01VlWKOURgadSTZfQb2VFoBS2UaQYRDKTIogtLaQTMUni5FTsaHe6MV0iyMk6zeJ3eJnlbFG1WfIMIJHYkx4V9TytO+49GIqMdKffsJMCfti3txUk8jf/q/xwqmCNApbQLotfF2D2x7TjtoAXe1UnT1B2vWVWVNe85oyorkyIvm3W+Li5FOEmxJ0v8VfJ8Va+LdVN/uzxyxo6vb+Hym5G8qYZV66JLujwt0gT7Ii36PKk6liM1CdXl5YkHK5wj9S8YcwS9UCjFI9kR2t+ByWl0ZFfakIpPL/EOFQ4BcSX0xx0q0dPo4gdttzGThGoycDdHMBpivol+Q2rk/vnpa1/9CGjEcwT2KUSwFcr36tdzxKKrYP7T9WgVc5LkfL822NNVs5xFR8PBb5Hdk90ITp+MkQfv99RkNALmOfo/IT1Q9wqS7ZCtcHL32orHILva1qO/iEvYGy3pR6G4UMN/hcvJSH0g+2JAhMZGYLWkG+oDgRE/WT2Zt8w8O/m8hM4bgrMWceF81XHq/iB2CtPpgCcUjD4xpifl4F18d7PP6+L/i1nmzxGM1QaHgPVVS8EW/5KYE3uShy/W3KMffePLtdBZHR6FGm4mSQvhcLJ9MQGhfaYZ4SqO15zgk/D+Aj48LwvczXN0/gE/a9WLYeF6qvUzJ+VEL8h6A+8X+/BC6oO/m8lwdLQ5R+cI7mDolQj5Bl6vtEfodZBzdiI/k0jyX8LUsd6bHzQ4+MnuHfVEvEO23TCLhm4Xka9aytCyt729FcAL0z693fI7fQ+2w/B16KYQxCcfm6eVeZ5/+DsAAP//MCnvcvAHAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: tenants-aaf172bee6-0/2f09c652-4286-4c5d-9966-e5b3a8a771a4/1
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: nave-work-eda2a9d7c7fc88323f7bf41a9c85ce9d
  namespace: nave-system
  uid: be2ad896-1b31-4378-87d5-dbac69f13fb8
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9RVTXPiuBbdv5+hZTcGWzaYuOoteEAnJKETAkl4vOqFkK5BQZKFLBPolP/7K5lAQ0/3VM1ML2Z29tXHPffcc4/ekARLGLEEJW9IEQkoQbnNDOQewQyn0A78yPNRrVrMNaFuxxyM4ArVUMEZShCGMMZxi3mYpKkXBXHstUPqe3TeDFo+m/sQXqAaMpBnhaHwBCbnmUIJamEXX4ACQ2wVwjVEDVQ/Ey4ht0Rql8HHLS/AXhhM/ChpNhPcnKEaEmQOIt9D30CdwaahBaEgQdljIRX291UDG/6eO/C2QuIlKmuIKJXZKuf5XXQJdJUXEiUobjHcjFopC0OfpiHDEGKGwyCCkOGARadJGAi+AQPsh8Cj+kW7HbVas9MjR9TeWQ9Ot+TgSmpGEDAa0wBCks4piVK/iVPcnkeRT4A1T0+8Gm4tqB/TV2+2L/wonLn6U66I4F/B5Cj5H6KiyC2YeqZBee8/niSKLCqEdZ41JFE8hdx6r5lZeVQAUYVGX8oayjVQx6FbEBlh7vuw293+hojm3wSwCVANHeS3OYbf9VXW0IorR2M3UylfDIlGtTPF/qxzmfIYCLCOyjFJ4YxIa4iFxc4tgdmAGXMGHa3FziU85f871TNISSEsKsva75Vx0jEigNU3AUqQ6I77ebGY3OiVktz2Lp9Ggm97vNMYDdb09uWJXi2vOrttP9yuRW88lKtrSVrw2Hl4eGxex4+fMb4JB9f9i3a3oYdRf7Lyr4venex+9v2rp5t4Iu9aY5iq7qdCy3g25IU/XbeGl7ea22V/DVL0N8P+zYzM49ev95Ng9twZP1/nRWpGnU+j+/uFCFpr33TjzQsvrh6WxUXxNNCrYvGsPj4PAty7DxfF9JHg0fJCTh+mV3S07r0szWz9cTlOe/5sXXSbndFjvov+a26708GOaL77eqeep40rG666o5fOwxLP1rNNPAcIdvMnEt9tiZp8eh3low0Uj/F/5rcDdRnlIW3/+6T3Y6AG7K9ofNUPj/EF5G6WOnI2uJx3Cxt1t9nIMmDP3s3oBydW4MTS8jEEuB0RzAhOcfRrNVVDdqdd5E6TdQHoNxojWueNSmjvvPRAi2xXWd3fYSi+zb7k6gEI242BZorlKGk679eCU5JXDp+DAGozszcHS5e3Rx8nWh8TlY4UkFoQB/n8qRI/PXFAQTNlCVd7U3tDXJKFwyu5MZmpw5ZILaBOM9kgWicBOlYpibOeL2VZls7RDu61t6D9ZYeXbMBAWZ5yqEpZmKxwWE6eOpQ4HClfSKLzbyk+fEfiB0dfoRmxMD424u2giO8b4gg8jyRvKM2qdNYU4AwdBBtWlm1QUpmxRxZOKY6hFIDNCV2NqSEaJvsk95kQlej+SG15NZp/ujCnkju1l9hfAeVG4xwYO87GP4H16uG0xBaVoA9ljA+Rsiz/9f8AAAD//4TXed2pCQAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/2e37276d-2aff-4177-83c0-cb5160db0e39/2
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:25Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: 050c029e-24d9-4094-a3b1-d8cf7805f04d
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZnpDQ0FTYWdBd0lCQWdJVVRUMzFnbE05aUU4Y0hrTnQvZGhaOU5WK3dCVXdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNRFExTXpRNFdqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGlKbjVnYWdNSEs3ZzNWRVdrSnhvRlJ3NDlkTVVVXG4zWTRsQWFjd2VTeksyd1RFa0hOeWJXQmo5UzVxU245bHlNQW04aGowaFMyZ2N5SkFYdy90L3RXSG8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVU1mRHlDalo5XG50RUMxRi9wcnNzMGpPM2VETWVVd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ0NwVW1TUWdYQ3g5Z2NrNkluaUgxXG5XK1JoeEQwanI2TWdFR3A1amZxaGxhd0NJQm5hMzRWN3Ywd1VMK2NlczNnZm5iWGFQTlZzRGpaWjhDUEJmWWlKXG5JYzhhXG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJ0b2t5byIsImNsdXN0ZXJVSUQiOiJkYTVkZTJiZi1kZTY1LTRiNGEtYTg5Zi00Yjg4NTUwZTcyZjMiLCJpZCI6Im5hdmUtazQzeTJzNGVuMndlcGxjNnV2dm1pcm10IiwiaXNUb2tlbiI6dHJ1ZSwicmVuZXciOjE4MDA2MjA2MTYsImV4cGlyZXMiOjE4MDEyODQ4Njd9
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBOSDBIaTAxNldteWt4VHVxbGN4ZGZBeTFyNVJDZmZYMFVhamZMdUppQlJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFc2pvSnQ2UjB2b1JGRkZ4Y3NONnRYYzBJMlpxdkFoK2YxOUtyUFQ4WlFqaWNreHJNQnhSYwo4alhqV0FidlJ1SEJWc3VJRmk2OE9KRzE3ejZTVEE2TEZ3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNkluYzViMGxaUVMxZk4xWmlXbU5TU21ZeU5HTmZZVVJoTUhObmVIZHFaRlpFTlVnNGEyWnBkVFJTTjJjaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRJNE5EZzJOeXdpYVdGMElqb3hOems0TmpreU9EWTNMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUkwTWpReE16aGhPQzFsTXpJM0xUUmhOekl0T0RjMU1pMWpORFU0WVRWalpUazBPVE1pTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRhelF6ZVRKek5HVnVNbmRsY0d4ak5uVjJkbTFwY20xMElpd2lkV2xrSWpvaU16ZzNORFptTVRRdFltVTFOQzAwWXpKbExUbGxNVE10TkdVd04yRmxOR0kzTUdGbEluMTlMQ0p1WW1ZaU9qRTNPVGcyT1RJNE5qY3NJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFdzME0za3ljelJsYmpKM1pYQnNZeloxZG5adGFYSnRkQ0o5Lm5DU09UaGh1TlRFSlQ5Ulh2YnZnTnJfcGlYNGRBUHBvMXZSeGd1TDFOTkxWc241VDR0eS1TQzZUNHlvSDFlSWJkeXBhYnF6T0xlcHY3elltV2Y4aTJB
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: 7cc01187-1fe6-4da7-a22e-bd6ad0b11c32
type: Opaque
---
apiVersion: v1
data:
  key: NVBHQ0U3TDNDQlpYSVEyWDVWRUFHTTVRTlU=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: 0f8ad118-4a0c-49e1-8c89-b9e445ccd8dd
type: Opaque
---
apiVersion: v1
data:
  8835642ec3396157.x25519: EF9SqCEjGabBeVmxLVrhIfZKGIRTS9B0VvnEn6Pl+HQ=
  current: ODgzNTY0MmVjMzM5NjE1Nw==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:8835642ec3396157.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: 38b91e66-07f8-4b5c-8a18-5b327602bdee
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SST2/bOBDF7/sx5hiIjv7b0m2xpz0EKOCghxY9jMihS5giCZJy4Br67gXl2LGTFL1JMyO935t5JxgposCI0J/A4EjQQ1CaTGQDte262nRtzXLIlmZwyNNEtPujhQwmJaCHNQ0bHIaB4TpvWS27knVVLVkpZEstHzbrGiEDT8FOntNX8kFZAz1UZQsZ7MiQx7iUigy4p+XlWY0UIo4OeijzsmVFyariOa/7pu7L9TfIQONAOpzJD7QSdHh0GjmNZOLVx4L+2vV0UK/aBdNm05UwZ4DG2Lho3v+L/yS+D9OYpstyUw9NwbHJ10WLOS+bYdPxQlZN3g35rYggrQ7kSXwOvmq7vK0X/o/U7O4EtyOBkqW6qqpSYtW0ddPKvCvaesipboqaV51EefvFi1cxkvkLxZyBVAa1+kU+QP8duJ5CJL+yjgx7fWEjGtwthCtlH0c0SlKI7MX6PeOa0EwOfswZBEc87TA1tEWRni/T6e8nQKfeAnAoIINL+g7XcpGo9sqkDf5njVS7J3SQ3WX1T0ezhgnSFNMWtyjpbofRY6TdMbXIH8hvlaB/ndPHJPhx9W+BFyRx0hHmObm8ODqznX1d0v2/IBOVVOQT1s7bKQX4Jv7QA1++G9EFuMo+vFN8SEiTExhpe8U+QTw6+gQ/g/Cu0p9A2kUu+onSkUmLp+WMHvrlQAx3yemcIkAkBuT7Lffo6Pks8sVqDYvhEDFOy54vLraXyjzP//wOAAD///c1/edGBAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: silent-be66738964-0/7eb8abbb-a706-4f92-934f-2df6e6cb874a/1
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    nave.dev/copy-for: 78e431e72aa714a045621c80565e9f79
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: nave-work-a5a0e8264c91d666c2398dc992b065cf
  namespace: nave-tokyo
  uid: 280d7a5d-1f48-4477-9618-c0512e121734
type: nave.dev/work.v1
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:29Z"
  name: password
  namespace: shop
  uid: 7085589e-9ea8-47c2-a001-3dfc33d6b2da
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T04:55:26Z"
  name: site
  namespace: web
  uid: 465008cb-ecf0-41b1-9ec7-ace735df1655
type: Opaque
