apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T08:48:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:39Z"
  name: berlin-nave-v63u6qx7o2twgpg4mgwqxh2b
  uid: 54e5d8bb-aede-4bd2-9187-43426014050b
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=69cd4fb6e0251550ee3eb6a3922336d218990da402f46dd5451c021102451479
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmREQ0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFhZMk0zVTJjWGczYnpKMGQyZHdaelJ0WjNkeAplR2d5WWpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQk9jQmlVcEM2alJmYmoySXloZXRkQ0t1ClNQWlIxdDJlWURCbjlIK01BSzg0YXhwd1o4eGFKSGRHNjlXUDE5TlJoblhsdXZySmpUbEU4amNJZHVzSmdmQ2cKQURBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQStpL1Njbno0cC9UU2FXWFliZ0JjSlVJVll5ZVB1QVhYWE91QQpLanF6d3lRQ0lRQ0NhMGhvcnA4c3Naczg1cEJvQ0E3b3k0WDFPN0RpM3dTZXQ2SWp5NmlGa1E9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNIekNDQWNhZ0F3SUJBZ0lVSW1JdnUwZWxZcU1Wejd4aXY1MlhFQlhvRzNJd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGcwT0RFMldqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdGRqWXpkVFp4ZURkdk1uUjNaM0JuCk5HMW5kM0Y0YURKaU1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTV3R0pTa0xxTkY5dVBZaksKRjYxMElxNUk5bEhXM1o1Z01HZjBmNHdBcnpockduQm56Rm9rZDBicjFZL1gwMUdHZGVXNitzbU5PVVR5TndoMgo2d21COEtOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZHYTJmeFV5c3VtZTBRZnkxczFEaHdiekV3QmhNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSUdTaVErOUduUm9wM2pHeWtDN3ZuWmpDNTE4cjVxbnNvdFZJVGNBQmZNNFRBaUJtRWZ1K1BES0JRNU1YeUZDZAprMytyVUt4QzljSXFyejYwdzJIbCtraXJpQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:39Z"
    lastUpdateTime: "2026-12-31T08:48:39Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: oslo-nave-jttr2dhbiro6xvgl73d5pmzv
  uid: 5cd4d65f-72ee-4e25-9291-56778e47ea55
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=78567efdba74bee111daf68639408da4be4b121e59e53d402bcec6685eb9abbb
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJqQ0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRhblIwY2pKa2FHSnBjbTgyZUhabmJEY3paRFZ3YlhwMgpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVEa0xjemdrdm5xcDhyeU1tdHh0ZGFLTzdPemwvClhQdFZkZ0JMOVlOK1JPbXprMXRNYi9HN3pkTzhuNVlSN1lKVll4QWFOTW84RjFJMUh2NVdvVC9qdGFBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBjQU1FUUNJQkhMTEJ6VWVYMzdodkNTYjI4UUpraVBVeThRUklIQ0JaYUN2ZVhXeDJ1dgpBaUErWkFFWThVczExdS9iMlVweHpTdThySi8xM0tWK1FNanAvUU9sSlFoNml3PT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: oslo
status: {}
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
    nave.dev/sealed-token: BDZ6gSf9sMmEiZBtTL5qUdjbOiis+ZqkydXtDf8XdXNBU+/vCrp0kzTse5VxGFn1mjvjuM0TQemkB/0fz16ZvahGvoeQZdBdSwUQiaiqsca3CI5LHgSJhHMjvuIIpicyxKjhq1Uwz7FO+SkAo8RqqHnl1ImzWPQ/I8tH/qlV+Krl3OeErgDdBZANHQ7+0WXkvSZz72Jb2G41m9trphkrl63ney7ehYcuoKTgJc+1eVHEFFCGgegyiANlLyHXwvo+Oy7mDZsfkxqcMml53WM8XwhWPDMHZriWroMxpPUL/PfToSb66QvhzX1Y+su8yW8wd7nuJ81j8nrdM3g7ZrxY40DIa5F85Tg4TXR9ALBPS4CZQQ7XyvTw605E1W1de1xf458v0zz6x3KypdJvGMVtK0Knz6GyIvNTcKvaSxAywdFr085w5Of8i9XTMx/mESteAcjdCNmBAjEicicxrw224C5QL4cyC0I1/kcyvb5iQSFForehCjLX1hPYQfKfNkpfpChrEIg29C4uuxR0CzlxoF+S7YL446se3pMFiFSNDvxfQxayab00SrlDseN/g4LsHBOLXue95HUTJzP5ZlUkTxhvJCBVBQ4QEwfGK4+/YzMVu9VfWWzpe7zATLk19ZSyyJrmK0VHV1MfYyNWvS6a5/EDwnzX5txkoC916njX62VF58KCTi3zKBzx09HX58oE5RRe8Cb1cbheaHfczWmCi0EUbgGEh0TW8rIXL87pKp/oS/f6DKX9Y1kOYFLW+W5DRuqieOGqH+OnjgdI4XkvEaVwaIRkrsTixRo03C4qOTuxhBtD8eDAvF23tcp0i73yREjx9Es3GDwMJANiijROdAwZw++FfuXKtuIV0tynx3q5/vsMPYQAPyfQcmVc6tNoZxIf+rHZ/dXrraWdeHzN/zsYepd7vx9SRJiFhc8WGY2QLMnX0Agl3d1xEMQlPVhueLMwq+kkZyMlvZRYtBPI1Rd+21+X7OTBa/HrFr3lkcps+Bx7hTc5HSBzR/8Pgm+hD+uBuXR+5lVst5hjMqgZdkevvkJ+iQ/9d0hac2hE+3LP9DPZpngQLnJnNkmHMxC6bhLvwzRE46yzGzYZ
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:40Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T08:48:40Z"
  name: tokyo-nave-n2inj2oom2x2uqbfwokbbfk6
  uid: 637d1b12-e42d-4919-b2cb-040439e3b5c3
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=8751dc98f3bc3f6c2d5a8c31a40f8959e7977ee4fdab14ad33c488612222aed1
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNUQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzF1TW1sdWFqSnZiMjB5ZURKMWNXSm1kMjlyWW1KbQphell3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVM3OFozYVE3MUhhZDZpN0o3MHdxZTZwcWJ0CmxxV25HblFOblg1OFFuSGxTd3VCaXBuNVpBQ0E2ekRjczVqZGJZNyszV1Q2RzhxRjBjS0NDTGhoK0d2Mm9BQXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnYTNzT2w1UGtIV1hKY1NqeFhEaUE2dHJDaWswRThRckNIc3ZIb0dhNQpBUjhDSVFERkpHMm9jS2NHaHBHTTlScGlOeXFLb1RBTVlGMUFlWWNhdzNJTWd1dVlRdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    lastUpdateTime: "2026-12-31T08:48:40Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: approval
  uid: efae2a07-5a1b-438d-8291-06d1076f58cd
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "2"
    kind: ConfigMap
    metadata:
      name: approval
  rollout:
    stages:
    - approval: true
      clusters:
        names:
        - berlin
      name: prod
status:
  clusters:
    applied: 0
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 0
    updated: 0
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-k7bkv
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-k7bkv
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-k7bkv
    time: "2026-12-31T08:48:59Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T08:48:57Z"
      uid: deb7bdda-612f-40ab-bb11-110881452ae8
    passed:
    - prod
    - rest
    revision: 1-sh9th
    time: "2026-12-31T08:48:47Z"
  observedGeneration: 2
  revision: 2-k7bkv
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T08:48:57.946450Z"
    stable: 1-sh9th
    waits:
    - message: stage prod waits for an Approve order for revision 2-k7bkv
      reason: AwaitingApproval
      revision: 2-k7bkv
      stage: prod
  stages:
  - approved: 1-sh9th
    candidate: 2-k7bkv
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-sh9th
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-sh9th
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:49:17Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:17Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:replicas":{".":{},"f:divide":{}},"f:sources":{".":{},"k:{\"name\":\"chart\"}":{".":{},"f:chart":{".":{},"f:from":{}},"f:helm":{".":{},"f:values":{}},"f:name":{}}}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:20Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}},"f:sources":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:21Z"
  name: charted
  uid: 06ba5f25-9656-47c3-84d7-a9f6f9b75c49
spec:
  clusters:
    names:
    - berlin
  health:
  - healthy: "true"
    target:
      kind: Deployment
  replicas:
    divide: Evenly
  sources:
  - chart:
      from:
      - kind: Secret
        name: charted-files-mmrq2vbz-0
        namespace: nave-system
    helm:
      values:
      - from:
          kind: Secret
          name: charted-files-4dszq5bw-0
          namespace: nave-system
    name: chart
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:17Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:21Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:21Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:21Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed the values or settings of chart charted
    revision: 2-ststh
    time: "2026-12-31T08:49:20Z"
    version: charted 1.0.0
  - cause: chart charted 1.0.0
    revision: 1-k2594
    time: "2026-12-31T08:49:18Z"
    version: charted 1.0.0
  observedGeneration: 2
  revision: 2-ststh
  rollout:
    previous: 1-k2594
    settled: "2026-12-31T08:49:20.368931Z"
    stable: 2-ststh
  sources:
  - digest: sha256:238a05dbad0b61fa388cfcbe728720dab11f0bc4c3fb915c760138c7ad998014
    fetched: "2026-12-31T08:49:18Z"
    name: chart
    version: 1.0.0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:12Z"
  name: failing
  uid: 268dcde8-d26e-464f-b652-e9e68397f610
spec:
  clusters:
    names:
    - berlin
  health:
  - failed: object.data.version != '1'
    healthy: "true"
    target:
      kind: ConfigMap
  manifests:
  - apiVersion: v1
    data:
      version: "3"
    kind: ConfigMap
    metadata:
      name: failing
  rollout:
    onFailure: Continue
status:
  clusters:
    applied: 1
    degraded: 1
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:12Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/failing
    revision: 3-ffp45
    time: "2026-12-31T08:49:11Z"
  - cause: changed ConfigMap default/failing
    revision: 2-bsh8d
    time: "2026-12-31T08:49:11Z"
  - cause: 1 object
    revision: 1-4p7rf
    time: "2026-12-31T08:48:49Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-ffp45
  rollout:
    previous: 2-bsh8d
    settled: "2026-12-31T08:49:11.306487Z"
    stable: 3-ffp45
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:13Z"
  name: giving
  uid: 5642ea0a-96fc-4097-847e-39068d61f056
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/newer-fields: future
      name: giving
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:13Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:13Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:13Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-m9h56
    time: "2026-12-31T08:49:11Z"
  - cause: 2 objects
    revision: 1-rqjvc
    time: "2026-12-31T08:48:47Z"
  observedGeneration: 2
  revision: 2-m9h56
  rollout:
    lostObjects:
      last: "2026-12-31T08:49:11Z"
      revision: 1-rqjvc
      since: "2026-12-31T08:49:11.676248Z"
    previous: 1-rqjvc
    settled: "2026-12-31T08:49:13.676908Z"
    stable: 2-m9h56
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: halted
  uid: 4ca84cf4-8491-4d45-9bfe-3bc9e29ce153
spec:
  clusters:
    names:
    - berlin
    - lisbon
  health:
  - failed: object.data.version == '2'
    healthy: "true"
    target:
      kind: ConfigMap
  manifests:
  - apiVersion: v1
    data:
      version: "2"
    kind: ConfigMap
    metadata:
      name: halted
  overrides:
  - clusters:
      names:
      - lisbon
    namespace: lisbon
status:
  clusters:
    applied: 1
    degraded: 1
    drifted: 0
    healthy: 0
    removing: 0
    selected: 2
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'revision 2-2w5zr failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'revision 2-2w5zr failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-2w5zr
    time: "2026-12-31T08:48:59Z"
  - cause: 1 object
    revision: 1-qsl7b
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-2w5zr
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T08:48:48.043225Z"
    stable: 1-qsl7b
    waits:
    - message: 'revision 2-2w5zr failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-2w5zr
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:49:15Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:17Z"
  name: large
  uid: 392b9664-980e-49aa-9e9f-7a617056613d
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-7qlg25pt-0
    namespace: nave-system
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:15Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:17Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:17Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:17Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-ckjkh
    time: "2026-12-31T08:49:15Z"
  observedGeneration: 1
  revision: 1-ckjkh
  rollout:
    settled: "2026-12-31T08:49:15.952710Z"
    stable: 1-ckjkh
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: leaving
  uid: a3658065-76ff-4037-b7af-4a104beeac68
spec:
  clusters:
    names:
    - nowhere
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: leaving
status:
  clusters:
    applied: 0
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 1
    selected: 0
    unreachable: 0
    updated: 0
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: would remove leaving from 1 of 1 cluster (berlin)
    token: fjfrbzwt
  history:
  - cause: 1 object
    revision: 1-shsm9
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-shsm9
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T08:48:59.333927Z"
    settled: "2026-12-31T08:48:48.044802Z"
    stable: 1-shsm9
    waits:
    - message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
        a Confirm order with token fjfrbzwt
      reason: AwaitingConfirmation
  warnings:
  - 'nothing is delivered to nowhere: there is no ManagedCluster of this name'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:05Z"
  name: moved
  uid: 95ee0b38-19b9-43fe-9ea8-046cca0284d7
spec:
  clusters:
    names:
    - lisbon
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: moved
  overrides:
  - clusters:
      names:
      - lisbon
    namespace: lisbon
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:05Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    orders:
    - action: Confirm
      confirmed: would remove moved from 1 of 1 cluster (berlin)
      time: "2026-12-31T08:48:59Z"
      uid: a4516793-2887-491c-b29d-337f3cd03be7
    revision: 1-dwl5r
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 2
  revision: 1-dwl5r
  rollout:
    settled: "2026-12-31T08:48:59.402329Z"
    stable: 1-dwl5r
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: paused
  uid: 1c80b3a2-8e37-47bf-9ec9-e7ba9d43f3a0
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "2"
    kind: ConfigMap
    metadata:
      name: paused
  resources:
  - apiVersion: v1
    kind: Secret
    name: paused
    namespace: default
status:
  clusters:
    applied: 0
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 0
    updated: 0
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-4hrrh
    time: "2026-12-31T08:48:46Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T08:48:46Z"
      uid: 4dcfb0b0-58cb-417b-a83d-105d133ef0f5
    revision: 1-q6xw7
    time: "2026-12-31T08:48:37Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-4hrrh
  rollout:
    settled: "2026-12-31T08:48:40.325022Z"
    stable: 1-q6xw7
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:53Z"
  name: policies
  uid: 9c23b0ae-a450-4e6a-adcb-a385674a221e
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-delete: Keep
      name: kept
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-conflict: Fail
        nave.dev/on-existing: Fail
      name: server-side-apply
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/strategy: ThreeWayMerge
      name: three-way-merge
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/strategy: Merge
        nave.dev/wave: "1"
      name: merge
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-immutable: Replace
        nave.dev/strategy: Update
      name: update
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/strategy: CreateOnly
      name: create-only
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/strategy: ReportOnly
      name: report-only
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: adopted
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-foreign-owner: CoOwn
      name: co-owned
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-foreign-owner: TakeOver
      name: taken-over
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: shared
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        nave.dev/strategy: ThreeWayMerge
      name: three-way-merge
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: three-way-merge
      template:
        metadata:
          labels:
            app: three-way-merge
        spec:
          containers:
          - image: example.com/app:1
            name: main
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        nave.dev/strategy: Update
      name: update
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: update
      template:
        metadata:
          labels:
            app: update
        spec:
          containers:
          - image: example.com/app:1
            name: main
  - apiVersion: batch/v1
    kind: Job
    metadata:
      annotations:
        nave.dev/healthy: "true"
        nave.dev/on-delete: Keep
      generateName: running-
    spec:
      template:
        spec:
          containers:
          - image: example.com/app:1
            name: main
          restartPolicy: Never
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: finished
    spec:
      template:
        spec:
          containers:
          - image: example.com/app:1
            name: main
          restartPolicy: Never
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:53Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:53Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:53Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-6dljj
    time: "2026-12-31T08:48:50Z"
    version: app:1
  - cause: 16 objects
    revision: 1-h72vw
    time: "2026-12-31T08:48:46Z"
    version: app:1
  observedGeneration: 2
  revision: 2-6dljj
  rollout:
    lostObjects:
      last: "2026-12-31T08:48:50Z"
      revision: 1-h72vw
      since: "2026-12-31T08:48:50.866935Z"
    previous: 1-h72vw
    settled: "2026-12-31T08:48:52.874929Z"
    stable: 2-6dljj
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:09Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:11Z"
  name: promoted
  uid: d17aad2e-1648-4ecc-9053-08265eb120b1
spec:
  clusters:
    names:
    - berlin
    - lisbon
  manifests:
  - apiVersion: v1
    data:
      version: "3"
    kind: ConfigMap
    metadata:
      name: promoted
  overrides:
  - clusters:
      names:
      - lisbon
    namespace: lisbon
  rollout:
    policy: standard
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 2
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:09Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:09Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:09Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-22mdv
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:49:09Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-22mdv
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-22mdv
    time: "2026-12-31T08:49:09Z"
  - cause: rolled back to 1-qqr65 in stage prod by order roll-back-prod
    from: 1-qqr65
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T08:49:08Z"
      uid: a15da618-d348-437d-9421-5a721ef634a4
    passed:
    - dev
    - prod
    - rest
    revision: 3-bxwsd
    stages:
    - prod
    time: "2026-12-31T08:49:08Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T08:49:07Z"
      uid: fd5a5d02-4708-467d-a80e-79ccf9b5091b
    passed:
    - dev
    - prod
    - rest
    revision: 2-d245v
    time: "2026-12-31T08:49:06Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T08:49:05Z"
      uid: ffd4d97b-3024-464e-9625-b6b7e8ebbc05
    passed:
    - dev
    - prod
    - rest
    revision: 1-qqr65
    time: "2026-12-31T08:48:49Z"
  observedGeneration: 3
  revision: 4-22mdv
  rollout:
    settings:
      policy: standard
      stages:
      - clusters:
          names:
          - lisbon
        name: dev
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T08:49:08.780931Z"
    stable: 3-bxwsd
    waits:
    - message: stage prod waits for an Approve order for revision 4-22mdv
      reason: AwaitingApproval
      revision: 4-22mdv
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-d245v
    revision: 4-22mdv
    state: Passed
    updated: 1
  - approved: 1-qqr65
    candidate: 4-22mdv
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-qqr65
    revision: 3-bxwsd
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-qqr65
    revision: 3-bxwsd
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:00Z"
  name: rolled-back
  uid: d983c978-eddf-48eb-9c80-78f1e4f80b1a
spec:
  clusters:
    names:
    - berlin
  health:
  - failed: object.data.version == '2'
    healthy: "true"
    target:
      kind: ConfigMap
  manifests:
  - apiVersion: v1
    data:
      version: "2"
    kind: ConfigMap
    metadata:
      name: rolled-back
  rollout:
    onFailure: Rollback
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:00Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:00Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-8msmr because revision 2-m6kp5
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-8msmr because revision 2-m6kp5
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-8msmr because revision 2-m6kp5 failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-8msmr
    restored:
    - manifests
    revision: 3-g2m6n
    time: "2026-12-31T08:48:59Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-m6kp5
    time: "2026-12-31T08:48:59Z"
  - cause: 1 object
    revision: 1-8msmr
    time: "2026-12-31T08:48:47Z"
  observedGeneration: 2
  revision: 3-g2m6n
  rollout:
    settled: "2026-12-31T08:48:59.618119Z"
    stable: 3-g2m6n
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  labels:
    nave.dev/shard: east
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: sharded
  uid: c0673554-5e48-46ef-8a5b-999b1d094433
spec:
  clusters:
    names:
    - berlin
    - lisbon
  manifestsFrom:
  - kind: Secret
    name: sharded-files-0
    namespace: nave-system
  - kind: Secret
    name: sharded-files-1
    namespace: nave-system
  overrides:
  - clusters:
      names:
      - lisbon
    namespace: lisbon
status:
  clusters:
    applied: 2
    degraded: 0
    drifted: 0
    healthy: 2
    removing: 0
    selected: 2
    unreachable: 0
    updated: 2
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-bc2cj
    time: "2026-12-31T08:48:46Z"
  observedGeneration: 1
  revision: 1-bc2cj
  rollout:
    settled: "2026-12-31T08:48:46.969098Z"
    stable: 1-bc2cj
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:57Z"
  name: shop
  uid: 41a86094-81de-4b22-ae13-48a16f9013ef
spec:
  clusters:
    names:
    - berlin
  defaultNamespace: shop
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: settings
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: shop
      template:
        metadata:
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
            name: main
  resources:
  - apiVersion: v1
    kind: Namespace
    name: shop
  rollout:
    restartOnConfigChange: true
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:57Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:57Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:57Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-gqz6d by order rollback
    from: 2-gqz6d
    orders:
    - action: Rollback
      time: "2026-12-31T08:48:56Z"
      uid: dc4192f5-0cff-4bba-afc1-ed6806fa874b
    revision: 4-8dk2w
    time: "2026-12-31T08:48:56Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T08:48:55Z"
      uid: 874506ee-141d-4e71-9a70-50785cb4b108
    revision: 3-cxq4h
    time: "2026-12-31T08:48:55Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-gqz6d
    time: "2026-12-31T08:48:54Z"
    version: app:1
  - cause: 4 objects
    revision: 1-n7z5w
    time: "2026-12-31T08:48:48Z"
    version: app:1
  observedGeneration: 1
  revision: 4-8dk2w
  rollout:
    previous: 2-gqz6d
    settled: "2026-12-31T08:48:56.731376Z"
    stable: 4-8dk2w
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: shrinking
  uid: 8a9620dd-b7aa-4753-bd8e-a4482447aed2
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: renamed
status:
  clusters:
    applied: 0
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 0
    updated: 0
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: revision 2-bm6cx would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token brrnbzgr
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: revision 2-bm6cx would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token brrnbzgr
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-bm6cx would drop 1 of 1 object on 1 cluster (berlin)
    token: brrnbzgr
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-bm6cx
    time: "2026-12-31T08:48:59Z"
  - cause: 1 object
    revision: 1-8ljmb
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 2
  revision: 2-bm6cx
  rollout:
    settled: "2026-12-31T08:48:48.262346Z"
    stable: 1-8ljmb
    waits:
    - message: revision 2-bm6cx would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token brrnbzgr
      reason: AwaitingConfirmation
      revision: 2-bm6cx
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:45Z"
  name: silent
  uid: c56fe70f-a85e-49bf-b0fc-61311f7a7a19
spec:
  clusters:
    names:
    - tokyo
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: silent
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 1
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:41Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:42Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:45Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:45Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:45Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-fgz6r
    time: "2026-12-31T08:48:37Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-fgz6r
  rollout:
    settled: "2026-12-31T08:48:41.326844Z"
    stable: 1-fgz6r
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: soaking
  uid: 0eb335af-9055-40fc-b653-b343cdec9074
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: soaking
  rollout:
    stages:
    - clusters:
        names:
        - berlin
      name: canary
      soak: 99999h99999h99999h99999h
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T20:48:49Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T20:48:49Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-bvfxv
    time: "2026-12-31T08:48:47Z"
  observedGeneration: 1
  revision: 1-bvfxv
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-17T20:48:49Z
      reason: Soaking
      revision: 1-bvfxv
      stage: canary
      until: "2072-08-17T20:48:49Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T08:48:49.037786Z"
    state: Soaking
    target: 1-bvfxv
    updated: 1
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: stores
  uid: 9752771c-bf24-45e7-b1d9-08bb3dc62eed
spec:
  clusters:
    names:
    - berlin
    - lisbon
  dependsOn:
  - name: sharded
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: store
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-delete: Keep
      name: omitted
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: store
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: store
      template:
        metadata:
          labels:
            app: store
        spec:
          containers:
          - image: example.com/app:1
            name: main
  overrides:
  - clusters:
      names:
      - lisbon
    namespace: lisbon
  - patch:
      data:
        version: $(cluster.name)
    target:
      kind: ConfigMap
      name: store
  - jsonPatch:
    - op: add
      path: /spec/minReadySeconds
      value: 5
    target:
      kind: Deployment
  - clusters:
      names:
      - berlin
    omit: true
    target:
      name: omitted
  - images:
    - from: example.com/
      to: mirror.example.com/
  replicas:
    divide: ByWeight
    weights:
    - clusters:
        names:
        - berlin
      weight: 2
  resources:
  - apiVersion: v1
    kind: Secret
    name: store
    namespace: default
  secrets: Plaintext
status:
  clusters:
    applied: 2
    degraded: 0
    drifted: 0
    healthy: 2
    removing: 0
    selected: 2
    unreachable: 0
    updated: 2
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-zxf67
    time: "2026-12-31T08:48:47Z"
    version: app:1
  observedGeneration: 1
  revision: 1-zxf67
  rollout:
    settled: "2026-12-31T08:48:50.951189Z"
    stable: 1-zxf67
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: taking
  uid: ae152554-4858-4a10-84b5-d08771520c03
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: taking
  - apiVersion: v1
    data:
      version: "2"
    kind: ConfigMap
    metadata:
      name: moving
  rollout:
    stages:
    - approval: true
      clusters:
        names:
        - berlin
      name: prod
status:
  clusters:
    applied: 0
    degraded: 0
    drifted: 0
    healthy: 0
    removing: 0
    selected: 1
    unreachable: 0
    updated: 0
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-2klv4
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-2klv4
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-2klv4
    time: "2026-12-31T08:49:11Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-9ztbw
    time: "2026-12-31T08:48:47Z"
  observedGeneration: 2
  revision: 2-2klv4
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T08:48:47.224998Z"
    stable: 1-9ztbw
    waits:
    - message: stage prod waits for an Approve order for revision 2-2klv4
      reason: AwaitingApproval
      revision: 2-2klv4
      stage: prod
  stages:
  - candidate: 2-2klv4
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-9ztbw
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-9ztbw
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  name: tenants
  uid: 98e8dc8d-bede-43d1-83dd-4d91a8b5e25a
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: deployer
      namespace: api
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: edit
    subjects:
    - kind: ServiceAccount
      name: deployer
      namespace: api
  resources:
  - apiVersion: v1
    contents: false
    kind: Namespace
    name: web
  - apiVersion: v1
    contents: false
    kind: Namespace
    name: api
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-8h8l5
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 1
  revision: 1-8h8l5
  rollout:
    settled: "2026-12-31T08:48:48.810556Z"
    stable: 1-8h8l5
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:55Z"
  name: touched
  uid: bc826d89-ceca-4046-8cc8-407fb38c46a7
spec:
  apply:
    ignore:
    - jsonPointers:
      - /data/version
      target:
        name: ignored
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/delete-propagation: Foreground
      name: held
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      annotations:
        nave.dev/on-drift: Report
      name: drifted
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: ignored
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: shared
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 1
    healthy: 1
    held: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-cb4jq
    time: "2026-12-31T08:48:46Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-cb4jq
  rollout:
    settled: "2026-12-31T08:48:46.693913Z"
    stable: 1-cb4jq
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:39Z"
  name: nave:member:berlin
  uid: c164c2b2-7782-425b-b2cf-02d12c95200f
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-v63u6qx7o2twgpg4mgwqxh2b
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: nave:member:tokyo
  uid: 2afa0074-e3ea-4242-802d-788c6f0abddc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-n2inj2oom2x2uqbfwokbbfk6
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:39Z"
  name: nave:member
  uid: 792f8531-b206-40be-9968-d1d7d24d83ec
rules:
- apiGroups:
  - work.open-cluster-management.io
  resources:
  - manifestworks
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - work.open-cluster-management.io
  resources:
  - manifestworks/status
  verbs:
  - update
  - patch
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - managed-cluster-lease
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - addon.open-cluster-management.io
  resources:
  - managedclusteraddons
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:39Z"
  name: nave:member:berlin
  uid: 59476d6f-a4c7-47eb-8c44-d0ace37f0637
rules:
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - berlin
  resources:
  - managedclusters
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - berlin
  resources:
  - namespaces
  verbs:
  - get
- apiGroups:
  - certificates.k8s.io
  resources:
  - certificatesigningrequests
  verbs:
  - create
  - get
  - list
  - watch
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - berlin
  resources:
  - managedclusters
  verbs:
  - update
  - patch
  - delete
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - berlin
  resources:
  - managedclusters/status
  verbs:
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: nave:member:tokyo
  uid: 5b909e16-cdd3-4ae7-bef9-c8cb9bee1c69
rules:
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - tokyo
  resources:
  - managedclusters
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - tokyo
  resources:
  - namespaces
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - nave-n2inj2oom2x2uqbfwokbbfk6
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - tokyo
  resources:
  - managedclusters
  verbs:
  - update
  - patch
  - delete
- apiGroups:
  - cluster.open-cluster-management.io
  resourceNames:
  - tokyo
  resources:
  - managedclusters/status
  verbs:
  - update
  - patch
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 252b3055-304d-435a-86d0-85b7979ca1aa
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T08:48:46.367798Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 22455379-a7b2-4e0a-b593-222fca94e406
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:36Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 96f0c0d8-e0ef-460a-af75-20fec52267ab
spec:
  acquireTime: "2026-12-31T08:49:30.111455Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:49:30.111455Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:48:36Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: f3c4d9d9-907d-4543-b315-63189d32b9bc
spec:
  acquireTime: "2026-12-31T08:49:30.088554Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:49:30.088554Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T08:48:40Z"
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: 390f0bcf-8ba3-407c-b6dd-da846c572b50
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T08:48:40.656918Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:HFb2uzmOkjIK8nnpJUWwf79Aew70LJdU3qYu4rAPfAs=","strandedObjects":1,"kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
    nave.dev/credential-expires: "2126-12-31T08:48:16Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-v63u6qx7o2twgpg4mgwqxh2b
  creationTimestamp: "2026-12-31T08:48:39Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: berlin
  uid: dc14888a-972f-4093-9ea3-c9426177f61b
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:39Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The cluster's API server answers
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.37.2
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:37Z"
  name: lisbon
  uid: 82e20314-0843-4275-839a-39f92a4295e8
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:37Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:17Z"
  name: oslo
  uid: 54d5b637-023a-4c23-9ae7-9a253fd2f853
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T08:49:16Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T08:49:17Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:39Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:5Fe6TG5Hiv54Nz5yaVybs+Arjb4CT+tKT27VNVhG6mM=","kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 3f3651b6-ec5e-461e-bf0d-efee4fd29f48
    nave.dev/identity: system:serviceaccount:tokyo:nave-n2inj2oom2x2uqbfwokbbfk6
  creationTimestamp: "2026-12-31T08:48:39Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:42Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:45Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:45Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:16Z"
  name: tokyo
  uid: e44eb66c-0c66-42b3-93ed-b7655b784423
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T08:48:45Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T08:49:16Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T08:48:45Z"
    message: The member sent no heartbeat for 5s
    reason: ManagedClusterLeaseUpdateStopped
    status: Unknown
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.37.2
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 4820ccd80a881e79ba887a6a62bb0ef4
    nave.dev/delivered: "2026-12-31T08:48:57.94645Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T08:48:57.94645Z"
  creationTimestamp: "2026-12-31T08:48:58Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-sh9th
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:58Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 82868403-1a7a-4551-8f21-eb2a0a8f4999
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: approval
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:58Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:58Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:58Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:58Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:58Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:58Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:58Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: approval
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: e91993a8a6a5d7ed6f4123a1884b8aca
    nave.dev/delivered: "2026-12-31T08:49:18.328275Z"
    nave.dev/placement-name: charted
    nave.dev/releases: default/charted=2-255tuov3
    nave.dev/set: c5f6246122c02b0eeda2668586f78d1b
    nave.dev/written: "2026-12-31T08:49:20.368931Z"
  creationTimestamp: "2026-12-31T08:49:18Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-ststh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/releases":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:20Z"
  name: charted-b628b0a06e-0
  namespace: berlin
  uid: 03a4ee19-636d-45f9-8ed6-5a1b552e0441
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      type: ReadOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      type: ReadOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: '*'
      namespace: '*'
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: jpcXDbMnn/+6QvU1hrQuxm96ms2HdICZKUnJLu1YcUeQZQQ3ULT4bqMe+sl/th7uQbuwdSLxzPPRvkvSahKm2V3T/FS7tm1wOHRuqvo/VqtQ7WxcwBIUH1wNhMMWEdZZjio+XpcU9FBxqAk5XZ+oq8kU5MqNtFV/aaOuiVaJlq0aAyTrT9fvTZvVa3uUXFNfuizFPW9vP2+RAtsEg+nwklaJBKY9e5PmmVvI5dNaRkvNT5KJ01cJRA6BV5Sy0vzS+DY/02/sPwig8us5kuksicaes/raUkoOlimhNfkcg8PvziLPUbvY5WWDTkbQM6DumtQcSBRhqfQ4F4iShwAAa/Y3uj7YwwUaxafFhFQK12UAU0VdtZ7iT5+vnCi0K0fV7RK93LksEiqvxe5x4Iejp50z40fGC6ku8n7ycHdEobMkx9xdqLCJe67jsCb3lLquH2oXp3dm2NBaPAt6BS/+QH740pgqBWNu
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/ignore: 'sealed:'
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: HiurUf7J3tRACo-bV_d0AA
          nave.dev/sealed-key: e796e8acf2b9a337
          nave.dev/sensitive: "true"
          nave.dev/strategy: ServerSideApply
        deletionGracePeriodSeconds: 1
        name: charted
        namespace: default
    - apiVersion: v1
      data:
        version: none
      kind: ConfigMap
      metadata:
        annotations:
          helm.sh/hook: pre-delete
          nave.dev/helm-release: default/charted
          nave.dev/hook: '{"phases":["pre-delete"],"delete":["before-hook-creation"],"strategy":"ServerSideApply"}'
          nave.dev/hook-variant: pre-delete
          nave.dev/on-delete: Safe
          nave.dev/strategy: Hook
        name: charted-hook
        namespace: default
    - apiVersion: v1
      data:
        version: "2"
      kind: ConfigMap
      metadata:
        annotations:
          helm.sh/hook: pre-install,pre-upgrade,post-rollback
          nave.dev/helm-release: default/charted
          nave.dev/hook: '{"phases":["post-rollback","pre-install","pre-upgrade"],"delete":["before-hook-creation"],"strategy":"ServerSideApply"}'
          nave.dev/hook-timeout: 10m
          nave.dev/hook-variant: pre-install,pre-upgrade,post-rollback
          nave.dev/on-delete: Safe
          nave.dev/strategy: Hook
        name: charted-hook
        namespace: default
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: OrOmy0mJtnqogszArDhhQqzP0hXWkt+ZcsQngMweDAXEHjWWatQERjXvbShQmT1Of5QhGPcVH0FSea2e5r0QNDHthWcTIpLUaHoOAA+10hQXTgIy6sbQdgK/47liuIPF4IyDUQf266A4RiyCkplIdXhoA0cpxI6+zCQXkhGSXO+Wb9csF+Rg/gd/7LaaoL2/nFE9JKoxvsv/8aKKVzYCJuppmNkoNk9o9d6j0bvAEZKgBMdJvyUXG3mJul3Y+CKB7WhUhHqlo+BRqvk88+C35TEi6krU5BMssbBTkzzJITgPJd4eBFE=
      kind: Secret
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: b2uGxUWJSUg0J4vqj6EqTQ
          nave.dev/sealed-key: e796e8acf2b9a337
          nave.dev/strategy: ServerSideApply
        name: charted
        namespace: default
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/divided-replicas: "0"
          nave.dev/healthy: "true"
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: charted
        namespace: default
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: charted
        template:
          metadata:
            labels:
              app: charted
          spec:
            containers:
            - image: app:2
              name: app
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:20Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:18Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:49:20Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:49:18Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:20Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: charted
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:20Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: pre-delete hook, which this change has not run
        observedGeneration: 2
        reason: HookNotRun
        status: "False"
        type: Hook
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: charted-hook
        namespace: default
        ordinal: 1
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:20Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: pre-upgrade hook has succeeded
        observedGeneration: 2
        reason: HookSucceeded
        status: "True"
        type: Hook
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: charted-hook
        namespace: default
        ordinal: 2
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:20Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: charted
        namespace: default
        ordinal: 3
        resource: secrets
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:20Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:18Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: apps
        kind: Deployment
        name: charted
        namespace: default
        ordinal: 4
        resource: deployments
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 0b4d2dd309d94ae6cf4ae24b6139f440
    nave.dev/placement-name: executor-site-45a47d1239e789d583cb00be
    nave.dev/set: b5b5991053ee4c73da977fc784b7aca1
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/executor-for: web
    nave.dev/placement: executor-site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/executor-for":{},"f:nave.dev/placement":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: c3076a54-de5a-400d-8255-c9283fb5b923
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: rbac.authorization.k8s.io
      name: '*'
      namespace: '*'
      resource: rolebindings
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        annotations:
          nave.dev/on-delete: Delete
          nave.dev/strategy: ServerSideApply
        name: nave:site-45a47d1239e789d583cb00be
        namespace: web
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: ClusterRole
        name: edit
      subjects:
      - kind: ServiceAccount
        name: web
        namespace: nave-tenants
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: rbac.authorization.k8s.io
        kind: RoleBinding
        name: nave:site-45a47d1239e789d583cb00be
        namespace: web
        ordinal: 0
        resource: rolebindings
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: f48cb2777cc608dc97f989c29e862914
    nave.dev/delivered: "2026-12-31T08:48:49.078896Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T08:49:11.306487Z"
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-ffp45
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/prior-failure":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:11Z"
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: 79163dd1-f0dc-489f-a131-6130327f6355
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "3"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/failed: object.data.version != '1'
          nave.dev/healthy: "true"
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: failing
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:49:11Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:11Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: failing
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 9b74c0d62130a44aace7082be5304f4e
    nave.dev/delivered: "2026-12-31T08:48:47.184253Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T08:49:13.676908Z"
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-m9h56
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:13Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:13Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: cb5b51ed-f98a-4c74-96e1-1d9df3cac124
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/newer-fields: future
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: giving
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:49:13Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:13Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: giving
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: be2901ce9da33579b682ace9053061c8
    nave.dev/delivered: "2026-12-31T08:48:48.043225Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T08:48:59.286312Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-2w5zr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: 3a61ced8-67a7-4524-9a11-cac4262235cd
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "2"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/failed: object.data.version == '2'
          nave.dev/healthy: "true"
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: halted
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:59Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: halted
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: f1a535b22186e87969e274d7aed040a7
    nave.dev/delivered: "2026-12-31T08:49:15.95271Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T08:49:15.95271Z"
  creationTimestamp: "2026-12-31T08:49:16Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-ckjkh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:16Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: 28f58eb8-b13d-453c-ab92-9988ee5cdccd
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        filler: $(filler)
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: large-0
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: large-0
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 1b534b1f253d8ca68bd5a59e1d914a9b
    nave.dev/delivered: "2026-12-31T08:49:15.95271Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T08:49:15.95271Z"
  creationTimestamp: "2026-12-31T08:49:16Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-ckjkh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:16Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: 73057103-1acf-4fa6-bbbd-e47394e35ba3
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        filler: $(filler)
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: large-1
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:49:16Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:16Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: large-1
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 61a63cf2b3093496a5a15baf5cce7d70
    nave.dev/delivered: "2026-12-31T08:48:48.044802Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T08:48:48.044802Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-shsm9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 370e4953-2b2c-4b02-9f65-193c4ad5b4d4
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: leaving
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: leaving
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 73f8e525b0d619f8b8f8c7cfca219ffb
    nave.dev/delivered: "2026-12-31T08:48:40.325022Z"
    nave.dev/placement-name: paused
    nave.dev/set: 0ea7aa5713fe5e83781301e21e71d03b
    nave.dev/written: "2026-12-31T08:48:40.325022Z"
  creationTimestamp: "2026-12-31T08:48:40Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-q6xw7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:40Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: 606a3a34-3346-4923-8c0a-466a157f7bd2
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      type: ReadOnly
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: Mtbu7L41ujUobq2MPD7sDfIrONWQWEwyDx9i3RFizEbjLGNbnCxvHRXkb96onooocvAYGvT///qksclxM78vStQS6Cy0lrkGCHlFXy8LMP42nUZIdzp6d2S74mGTvRTbbfYrw8gY6xo8URmv218gMKhgPG6GPpNMMeMZzC2fVn2/To6oj6UUr7L83hlCCbf+sF2OlAbh99hl/zcu16nE5G9xZhhA4tKRbf3xBx0gQ0W+WT53+h2dBmwVoez1qAvSWjp0tmzVlezVW0QFjZtInX+5AxrgpaaXwp9N5l1hOU1v2iUR
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: HAmMEXCoyb53br_AMmAD-Q
          nave.dev/sealed-key: e5fd45b9335ffdb6
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:40Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: paused
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:40Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: paused
        namespace: default
        ordinal: 1
        resource: secrets
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  creationTimestamp: "2026-12-31T08:48:45Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:48:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:46Z"
  name: plain
  namespace: berlin
  uid: cd99a561-3646-46d4-a7ff-45ab38cb8625
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      name: plain-hashed
      namespace: default
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        ignoreFields:
        - condition: OnSpokeChange
          jsonPaths:
          - .data.theirs
      type: ServerSideApply
  - feedbackRules:
    - jsonPaths:
      - name: phase
        path: .status.phase
      type: JSONPaths
    feedbackScrapeType: Poll
    resourceIdentifier:
      name: lisbon
      resource: namespaces
    updateStrategy:
      type: ReadOnly
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        name: plain-update
        namespace: default
    - apiVersion: v1
      data:
        theirs: "1"
        version: "1"
      kind: ConfigMap
      metadata:
        name: plain-hashed
        namespace: default
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: lisbon
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:46Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: plain-update
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: plain-hashed
        namespace: default
        ordinal: 1
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:46Z"
        message: ""
        reason: StatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Namespace
        name: lisbon
        namespace: ""
        ordinal: 2
        resource: namespaces
        version: v1
      statusFeedback:
        values:
        - fieldValue:
            string: Active
            type: String
          name: phase
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 786e7b4cd1bdc7d6ca85db7ac88ee7a1
    nave.dev/delivered: "2026-12-31T08:48:46.652745Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T08:48:52.874929Z"
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-6dljj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:52Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: 7748a215-3892-4e60-8db6-e1f684d2f100
spec:
  deleteOption:
    propagationPolicy: SelectivelyOrphan
    selectivelyOrphans:
      orphaningRules:
      - group: ""
        name: kept
        namespace: default
        resource: configmaps
      - group: batch
        name: running-1859508b0a
        namespace: default
        resource: jobs
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: create-only
      namespace: default
      resource: configmaps
    updateStrategy:
      type: CreateOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: report-only
      namespace: default
      resource: configmaps
    updateStrategy:
      type: ReadOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: server-side-apply
      namespace: default
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: false
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: update
      namespace: default
      resource: configmaps
    updateStrategy:
      type: Update
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: update
      namespace: default
      resource: deployments
    updateStrategy:
      type: Update
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: '*'
      namespace: '*'
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: batch
      name: '*'
      namespace: '*'
      resource: jobs
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: adopted
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/on-foreign-owner: CoOwn
          nave.dev/strategy: ServerSideApply
        name: co-owned
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: CreateOnly
        name: create-only
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Keep
          nave.dev/strategy: ServerSideApply
        name: kept
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: Merge
          nave.dev/wave: "1"
        name: merge
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ReportOnly
        name: report-only
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-conflict: Fail
          nave.dev/on-delete: Safe
          nave.dev/on-existing: Fail
          nave.dev/strategy: ServerSideApply
        name: server-side-apply
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: shared
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/on-foreign-owner: TakeOver
          nave.dev/strategy: ServerSideApply
        name: taken-over
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ThreeWayMerge
        name: three-way-merge
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/on-immutable: Replace
          nave.dev/strategy: Update
        name: update
        namespace: default
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ThreeWayMerge
        name: three-way-merge
        namespace: default
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: three-way-merge
        template:
          metadata:
            labels:
              app: three-way-merge
          spec:
            containers:
            - image: example.com/app:1
              name: main
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: Update
        name: update
        namespace: default
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: update
        template:
          metadata:
            labels:
              app: update
          spec:
            containers:
            - image: example.com/app:1
              name: main
    - apiVersion: batch/v1
      kind: Job
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: finished
        namespace: default
      spec:
        template:
          spec:
            containers:
            - image: example.com/app:1
              name: main
            restartPolicy: Never
    - apiVersion: batch/v1
      kind: Job
      metadata:
        annotations:
          nave.dev/healthy: "true"
          nave.dev/on-delete: Keep
          nave.dev/strategy: ServerSideApply
        name: running-1859508b0a
        namespace: default
      spec:
        template:
          spec:
            containers:
            - image: example.com/app:1
              name: main
            restartPolicy: Never
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:48:52Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: adopted
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: co-owned
        namespace: default
        ordinal: 1
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: create-only
        namespace: default
        ordinal: 2
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: kept
        namespace: default
        ordinal: 3
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: merge
        namespace: default
        ordinal: 4
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: report-only
        namespace: default
        ordinal: 5
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: server-side-apply
        namespace: default
        ordinal: 6
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: shared
        namespace: default
        ordinal: 7
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: taken-over
        namespace: default
        ordinal: 8
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: three-way-merge
        namespace: default
        ordinal: 9
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: update
        namespace: default
        ordinal: 10
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: apps
        kind: Deployment
        name: three-way-merge
        namespace: default
        ordinal: 11
        resource: deployments
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: apps
        kind: Deployment
        name: update
        namespace: default
        ordinal: 12
        resource: deployments
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: batch
        kind: Job
        name: finished
        namespace: default
        ordinal: 13
        resource: jobs
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:52Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: batch
        kind: Job
        name: running-1859508b0a
        namespace: default
        ordinal: 14
        resource: jobs
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: d726f8f20ae4ba7f8f01cf82023f0de2
    nave.dev/delivered: "2026-12-31T08:49:05.259828Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T08:49:08.780931Z"
  creationTimestamp: "2026-12-31T08:49:05Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-bxwsd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:08Z"
  name: promoted-a97f048565-0
  namespace: berlin
  uid: 0c2eacce-e1a5-46fb-a554-052c18543812
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: promoted
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:49:05Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:49:05Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:49:05Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:49:05Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:49:05Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:08Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:49:05Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: promoted
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 72bdb2b29980b96929323688b2785600
    nave.dev/delivered: "2026-12-31T08:48:47.712163Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T08:48:59.618119Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-g2m6n
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: 0e56137a-2e20-49ed-bafc-7e5f721cd24a
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/failed: object.data.version == '2'
          nave.dev/healthy: "true"
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: rolled-back
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:59Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: rolled-back
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 846db51bf6d2676007674b998c6ef832
    nave.dev/delivered: "2026-12-31T08:48:46.969098Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T08:48:46.969098Z"
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-bc2cj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:47Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: c9cd5f5a-e71b-4d68-8b29-90ba08366e67
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: sharded
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: sharded
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: a305dd95f6dd5fee595134555b6d97a6
    nave.dev/delivered: "2026-12-31T08:48:48.922338Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: 6d4181492d37dbbaa007e4f0699ead98
    nave.dev/written: "2026-12-31T08:48:56.731376Z"
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-8dk2w
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:57Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: 29062ac8-1e09-4088-83c2-4fcfa5dd94f4
spec:
  deleteOption:
    propagationPolicy: SelectivelyOrphan
    selectivelyOrphans:
      orphaningRules:
      - group: ""
        name: shop
        namespace: ""
        resource: namespaces
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: namespaces
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      type: ReadOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: '*'
      namespace: '*'
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: settings
        namespace: shop
    - apiVersion: v1
      kind: Namespace
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: shop
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: U0u1VtlG2Xs9d0s9UpHcez7U196PctxW/ZcufUQz+AWYoabHddD+jrerPtyuegK1g7KOrbIDbnwkzZMSYpZhjN0v6eajh6nijrOHFpSBqBykGqDPdtiR0bRsnX1vtm629O4eClr61a9zNQc+iRXhf73RuxYSu5aTp2LWjfP2Y4l53QOEAeYLdabPSu3Kcid6uEpbc0KyDu5xsAKiyaOujFPgLlw7ERzINAEfpLBdHSNNNQ5Hth0eM1XJJXg8vZo1BlIcjBGRW9/ypfDH0+QNJ6x5AQKhfqPFRdNJ1TRer8/8TwQ=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: Xc0ktCv0ste1GTbdw9e-sA
          nave.dev/sealed-key: e796e8acf2b9a337
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 8d0d8aa3706d1be1
          nave.dev/strategy: ServerSideApply
        name: shop
        namespace: shop
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: shop
        template:
          metadata:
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
              name: main
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:56Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:56Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: settings
        namespace: shop
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:56Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Namespace
        name: shop
        namespace: ""
        ordinal: 1
        resource: namespaces
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:56Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: password
        namespace: shop
        ordinal: 2
        resource: secrets
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:56Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: apps
        kind: Deployment
        name: shop
        namespace: shop
        ordinal: 3
        resource: deployments
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: e81d139717b65db6c4c29ac55902892a
    nave.dev/delivered: "2026-12-31T08:48:48.262346Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T08:48:48.262346Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-8ljmb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: a9e488eb-c201-440f-b3d1-f7a95b66c1fe
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: shrinking
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: shrinking
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: a9f57651d2e2d6dbc66e0d6b23c079a7
    nave.dev/delivered: "2026-12-31T08:48:51.21593Z"
    nave.dev/placement-name: site
    nave.dev/set: fbf6ac972b75b5430abb1d2e5b1ee395
    nave.dev/written: "2026-12-31T08:48:51.21593Z"
  creationTimestamp: "2026-12-31T08:48:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-772jw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: 14b8a312-a811-4087-97a7-0bf5b88198c2
spec:
  executor:
    subject:
      serviceAccount:
        name: web
        namespace: nave-tenants
      type: ServiceAccount
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      type: ReadOnly
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: t6PVFEXRA4HQZ4ht+yc+4AomWfmU50UmOHvsA0qI60Y9DPxzV6yuQ0xwqVJMpARNfJhQ71N32w3/YQ8siyxcaiisMrB4GIer0P3r4fTi+WMGH58353i5CKLZbnIPpbZPj5QXx/UrX0Y0slcuvwC9jVm329gbiIStsRmTel1zrvXiXEiV9QZTF3Khs8CiVlHS3OCvs4cmawesZUzwVLFavZubxn+VhHrW7zMGDBKwEYAl1i4HHAH6goT7Jyf2pwtXRG2LscIZDTJZzoHEUqkHJjAx/4Pqj99ejCnjJ23a
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: YDhiKNmy_NSvnWbmfYV3TA
          nave.dev/sealed-key: e796e8acf2b9a337
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: site
        namespace: web
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: site
        namespace: web
        ordinal: 1
        resource: secrets
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: a8e16019da53bc94d681f6502ad33573
    nave.dev/delivered: "2026-12-31T08:48:50.934207Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T08:48:50.934207Z"
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-7mz74
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: b0b5d151-f511-44f1-b49b-c4ccea01b2dc
spec:
  executor:
    subject:
      serviceAccount:
        name: deployer
        namespace: api
      type: ServiceAccount
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: api
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: site
        namespace: api
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 3488f8a18a9f5d08846f2f19df21bfa2
    nave.dev/delivered: "2026-12-31T08:48:47.713356Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T08:48:47.713356Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-bvfxv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: bdec0e29-df97-4a45-ba2c-59f75ac3ab34
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: soaking
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: soaking
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: b138692b01fabcf5236b3f0e64b396be
    nave.dev/delivered: "2026-12-31T08:48:48.274241Z"
    nave.dev/placement-name: stores
    nave.dev/set: 2d8b599b680037398b2bf694edf50452
    nave.dev/written: "2026-12-31T08:48:50.249591Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-zxf67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:50Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: d5da95c1-faaf-46c9-bf67-76f0269aebb5
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      type: ReadOnly
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: '*'
      namespace: '*'
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: berlin
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: default
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: U/SUE6/Y2h0mO4oLrn01zrpL40fpy3/yE4EyF6s712ZDCGESGllwi+PcdnzhPF9VKkBE/pGju/Xp773nvdo6q7eZq7g4RLKNZph04YCO6ducPZ9Q/RA994K7ffPrQAtaEACDdlw52WLjzEOfYuzpwOoLKdbAolL1F479c3Eo/5D2Pjy1CRUDYajPBP+hnj4YOKKyk1QXuN8P+WZ05x7uE8lWmr2dBhjbZ9rD+AxiSfIzibJbCzFII6/U1aiGGGy3tiEPaaa2Fk61nnfXNWBh1j4hsQtAvCuXBFZ5RMlVEdodtw4=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 0NpRuixM1dJgcbAAaQJRfg
          nave.dev/sealed-key: e796e8acf2b9a337
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: default
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: default
      spec:
        minReadySeconds: 5
        replicas: 2
        selector:
          matchLabels:
            app: store
        template:
          metadata:
            labels:
              app: store
          spec:
            containers:
            - image: mirror.example.com/app:1
              name: main
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: store
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: store
        namespace: default
        ordinal: 1
        resource: secrets
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: apps
        kind: Deployment
        name: store
        namespace: default
        ordinal: 2
        resource: deployments
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: fe5173b717deffa0e0cf240b7383af5d
    nave.dev/delivered: "2026-12-31T08:48:47.224998Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T08:48:47.224998Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-9ztbw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:48Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: 50cc2142-3f49-4e36-a6a1-c8d866af240c
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: taking
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:48Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: taking
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: db80998bd8c7768dfdce726054693435
    nave.dev/delivered: "2026-12-31T08:48:48.810556Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T08:48:48.810556Z"
  creationTimestamp: "2026-12-31T08:48:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-8h8l5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: 73cbd89a-2e51-45e9-adaa-8c412c7eba67
spec:
  deleteOption:
    propagationPolicy: SelectivelyOrphan
    selectivelyOrphans:
      orphaningRules:
      - group: ""
        name: api
        namespace: ""
        resource: namespaces
      - group: ""
        name: web
        namespace: ""
        resource: namespaces
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: namespaces
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: rbac.authorization.k8s.io
      name: '*'
      namespace: '*'
      resource: rolebindings
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      kind: Namespace
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: api
    - apiVersion: v1
      kind: Namespace
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: web
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: deployer
        namespace: api
      roleRef:
        apiGroup: rbac.authorization.k8s.io
        kind: ClusterRole
        name: edit
      subjects:
      - kind: ServiceAccount
        name: deployer
        namespace: api
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Namespace
        name: api
        namespace: ""
        ordinal: 0
        resource: namespaces
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Namespace
        name: web
        namespace: ""
        ordinal: 1
        resource: namespaces
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: rbac.authorization.k8s.io
        kind: RoleBinding
        name: deployer
        namespace: api
        ordinal: 2
        resource: rolebindings
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 8b27c434b6bb679515fab1c14f47612b
    nave.dev/delivered: "2026-12-31T08:48:46.693913Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T08:48:46.693913Z"
  creationTimestamp: "2026-12-31T08:48:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-cb4jq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:54Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 821a4e75-0228-4cce-b696-679ef82a6e71
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: ignored
      namespace: default
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
        ignoreFields:
        - condition: OnSpokePresent
          jsonPointers:
          - /data/version
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/on-drift: Report
          nave.dev/strategy: ServerSideApply
        name: drifted
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/delete-propagation: Foreground
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: held
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/ignore: '["/data/version"]'
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: ignored
        namespace: default
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: shared
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:48:54Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T08:48:54Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:48:54Z"
        message: 'it differs (live, then wanted): .data.version: "local" -> "1"; changed
          by stored.test'
        observedGeneration: 1
        reason: Drifted
        status: "True"
        type: Drifted
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: drifted
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:48:54Z"
        message: it carries the annotation nave.dev/hold="debugging", which stops
          all writes to it
        observedGeneration: 1
        reason: Held
        status: "True"
        type: Held
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: held
        namespace: default
        ordinal: 1
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: ignored
        namespace: default
        ordinal: 2
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: shared
        namespace: default
        ordinal: 3
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: a77222533e923074702beb1633d3fa56
    nave.dev/delivered: "2026-12-31T08:48:48.043225Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T08:48:48.043225Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-qsl7b
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:49Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: 8815be71-e4d4-4bc9-b987-c0c5a677435c
spec:
  manifestConfigs:
  - conditionRules:
    - celExpressions:
      - object.metadata.?annotations[?'nave.dev/content'].orValue('') == '59b000ae8e884a93'
      - "true"
      condition: Healthy
      message: ""
      messageExpression: 'result ? ''healthy'' : ''not healthy yet'''
      type: CEL
    - celExpressions:
      - |-
        !(object.metadata.?annotations[?'nave.dev/content'].orValue('') == '59b000ae8e884a93' && (object.data.version == '2'
        ))
      condition: NotFailed
      message: ""
      messageExpression: 'result ? ''has not failed'' : (object.?status.?conditions.orValue([]).filter(c,
        has(c.message) && (c.type in [''Failed'', ''Stalled'', ''Degraded''] && c.status
        == ''True'' || c.type == ''Progressing'' && c.status == ''False'')).map(c,
        c.message) + [''has failed''])[0]'
      type: CEL
    feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: halted
      namespace: lisbon
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Watch
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/content: 59b000ae8e884a93
          nave.dev/failed: object.data.version == '2'
          nave.dev/healthy: "true"
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: halted
        namespace: lisbon
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: has not failed
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: NotFailed
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: halted
        namespace: lisbon
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 71647a3c4cb6eacba4f2e96e8d32859c
    nave.dev/delivered: "2026-12-31T08:48:59.402329Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T08:48:59.402329Z"
  creationTimestamp: "2026-12-31T08:48:59Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-dwl5r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:59Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: 7e606faf-5cef-4398-b3db-25caf9e04ef6
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: moved
        namespace: lisbon
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:59Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:59Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:59Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:59Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: moved
        namespace: lisbon
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 1972648978152a56ec17f42480ac3251
    nave.dev/delivered: "2026-12-31T08:48:49.038426Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T08:49:09.958911Z"
  creationTimestamp: "2026-12-31T08:48:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-22mdv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:10Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: fc3dba99-196b-44ba-b68d-c9f0e7d684c7
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "3"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: promoted
        namespace: lisbon
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:49:10Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:50Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: promoted
        namespace: lisbon
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: ff02381b83b8b58959696718d4c36a2d
    nave.dev/delivered: "2026-12-31T08:48:46.969098Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T08:48:46.969098Z"
  creationTimestamp: "2026-12-31T08:48:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-bc2cj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:47Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 1a8dbfd0-dbb4-4ee7-96c7-536127504924
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: sharded
        namespace: lisbon
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: sharded
        namespace: lisbon
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: d4005693178584fb5402457a5512339d
    nave.dev/delivered: "2026-12-31T08:48:48.274241Z"
    nave.dev/placement-name: stores
    nave.dev/set: 8b801d08f1d03fd9c2d651b77965c3d8
    nave.dev/written: "2026-12-31T08:48:50.951189Z"
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-zxf67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: 3eb5fb97-bf7f-4470-b26d-e03feb067fe3
spec:
  deleteOption:
    propagationPolicy: SelectivelyOrphan
    selectivelyOrphans:
      orphaningRules:
      - group: ""
        name: omitted
        namespace: lisbon
        resource: configmaps
  manifestConfigs:
  - conditionRules:
    - celExpressions:
      - object.metadata.?annotations[?'nave.dev/content'].orValue('') == '0f769dea859a3354'
      - object.?status.?observedGeneration.orValue(0) >= object.metadata.generation
        && object.?status.?replicas.orValue(0) == object.spec.?replicas.orValue(1)
        && object.?status.?updatedReplicas.orValue(0) == object.spec.?replicas.orValue(1)
        && object.?status.?availableReplicas.orValue(0) == object.spec.?replicas.orValue(1)
      condition: Healthy
      message: ""
      messageExpression: 'result ? ''healthy'' : ''not healthy yet'''
      type: CEL
    - celExpressions:
      - |-
        !(object.metadata.?annotations[?'nave.dev/content'].orValue('') == '0f769dea859a3354' && (object.?status.?observedGeneration.orValue(0) >= object.metadata.generation && object.?status.?conditions.orValue([]).exists(c, c.type == 'Progressing' && c.?reason.orValue('') == 'ProgressDeadlineExceeded')
        ))
      condition: NotFailed
      message: ""
      messageExpression: 'result ? ''has not failed'' : (object.?status.?conditions.orValue([]).filter(c,
        has(c.message) && (c.type in [''Failed'', ''Stalled'', ''Degraded''] && c.status
        == ''True'' || c.type == ''Progressing'' && c.status == ''False'')).map(c,
        c.message) + [''has failed''])[0]'
      type: CEL
    feedbackScrapeType: Poll
    resourceIdentifier:
      group: apps
      name: store
      namespace: lisbon
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: secrets
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  - feedbackScrapeType: Watch
    resourceIdentifier:
      group: apps
      name: '*'
      namespace: '*'
      resource: deployments
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Keep
          nave.dev/strategy: ServerSideApply
        name: omitted
        namespace: lisbon
    - apiVersion: v1
      data:
        version: lisbon
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: lisbon
    - apiVersion: v1
      data:
        version: MQ==
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: lisbon
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/content: 0f769dea859a3354
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: store
        namespace: lisbon
      spec:
        minReadySeconds: 5
        replicas: 1
        selector:
          matchLabels:
            app: store
        template:
          metadata:
            labels:
              app: store
          spec:
            containers:
            - image: mirror.example.com/app:1
              name: main
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:49Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: omitted
        namespace: lisbon
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: store
        namespace: lisbon
        ordinal: 1
        resource: configmaps
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: Secret
        name: store
        namespace: lisbon
        ordinal: 2
        resource: secrets
        version: v1
      statusFeedback: {}
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:48:51Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T08:48:49Z"
        message: has not failed
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: NotFailed
      resourceMeta:
        group: apps
        kind: Deployment
        name: store
        namespace: lisbon
        ordinal: 3
        resource: deployments
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 12284b51ca50716a0c25b89c1f3509b0
    nave.dev/delivered: "2026-12-31T08:48:41.326844Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T08:48:41.326844Z"
  creationTimestamp: "2026-12-31T08:48:41Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-fgz6r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:41Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: b60296c0-e8cf-4095-b284-8920fff5d59c
spec:
  manifestConfigs:
  - feedbackScrapeType: Poll
    resourceIdentifier:
      group: ""
      name: '*'
      namespace: '*'
      resource: configmaps
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: true
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data:
        version: "1"
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: silent
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:41Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:41Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:48:41Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:48:41Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:48:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:48:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:48:41Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: silent
        namespace: default
        ordinal: 0
        resource: configmaps
        version: v1
      statusFeedback: {}
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/allowed-sources: https://charts.example.com
    nave.dev/executor: deployer
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/allowed-sources":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: api
  uid: 6bd85a34-e039-4caa-bddd-02455735ab2f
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
    nave.dev/managed-cluster-uid: dc14888a-972f-4093-9ea3-c9426177f61b
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: berlin
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/managed-cluster-uid":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:39Z"
  name: berlin
  uid: 3e59f787-c239-4669-9e3e-fd442be71e87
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
    nave.dev/managed-cluster-uid: 82e20314-0843-4275-839a-39f92a4295e8
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: lisbon
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/managed-cluster-uid":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: lisbon
  uid: c43a15c3-cbaa-45a9-917f-c00a269154a7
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
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: oslo
  uid: db4d3333-afbe-41ee-92a2-d84a0b46b9c9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: shop
  uid: 321ad3d9-23fc-41e0-8b26-25bc280e634e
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
    nave.dev/managed-cluster-uid: e44eb66c-0c66-42b3-93ed-b7655b784423
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: tokyo
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/managed-cluster-uid":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: tokyo
  uid: 04a2368e-7e0a-414b-82f5-43728bb87a0a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: web
  uid: f5637547-0be5-48da-9df5-d206e9baa366
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:48:57Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:57Z"
  name: approve
  namespace: nave-system
  uid: deb7bdda-612f-40ab-bb11-110881452ae8
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-sh9th
  stage: prod
status:
  message: revision 1-sh9th is approved for stage prod
  revision: 1-sh9th
  state: Done
  time: "2026-12-31T08:48:57.946450Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:48:59Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:00Z"
  name: confirm
  namespace: nave-system
  uid: a4516793-2887-491c-b29d-337f3cd03be7
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-dwl5r
  state: Done
  time: "2026-12-31T08:48:59.738433Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:49:07Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:07Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:07Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:07Z"
  name: expedite
  namespace: nave-system
  uid: fd5a5d02-4708-467d-a80e-79ccf9b5091b
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-d245v
status:
  message: revision 2-d245v is expedited
  revision: 2-d245v
  state: Done
  time: "2026-12-31T08:49:07.640628Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: pause
  namespace: nave-system
  uid: 4dcfb0b0-58cb-417b-a83d-105d133ef0f5
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T08:48:46.115549Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:49:05Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:05Z"
  name: promote
  namespace: nave-system
  uid: ffd4d97b-3024-464e-9625-b6b7e8ebbc05
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-qqr65
  stage: prod
status:
  message: revision 1-qqr65 is approved for stage prod
  revision: 1-qqr65
  state: Done
  time: "2026-12-31T08:49:05.259828Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T08:48:57Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:57Z"
  name: rejected
  namespace: nave-system
  uid: cb7c4134-3f9f-40fb-be25-50a29c196c20
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T08:48:57.906449Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:48:55Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:55Z"
  name: restart
  namespace: nave-system
  uid: 874506ee-141d-4e71-9a70-50785cb4b108
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-cxq4h
  revision: 3-cxq4h
  state: Done
  time: "2026-12-31T08:48:55.547083Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T08:49:11Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: retry
  namespace: nave-system
  uid: 389a4f99-5048-40bb-8056-a66eb2f240e6
spec:
  action: Retry
  placement:
    name: failing
status:
  message: nothing has failed on any cluster
  state: Rejected
  time: "2026-12-31T08:49:11.411890Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:49:08Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:49:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:08Z"
  name: roll-back-prod
  namespace: nave-system
  uid: a15da618-d348-437d-9421-5a721ef634a4
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-qqr65
  stage: prod
status:
  message: made revision 3-bxwsd
  revision: 3-bxwsd
  state: Done
  time: "2026-12-31T08:49:08.780931Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:48:56Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:56Z"
  name: rollback
  namespace: nave-system
  uid: dc4192f5-0cff-4bba-afc1-ed6806fa874b
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-gqz6d
status:
  message: made revision 4-8dk2w
  revision: 4-8dk2w
  state: Done
  time: "2026-12-31T08:48:56.731376Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:48:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:39Z"
  name: nave:member
  namespace: berlin
  uid: fec82fbc-1abc-446b-bae2-2f5317461858
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-v63u6qx7o2twgpg4mgwqxh2b
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:48:40Z"
  name: nave:member
  namespace: tokyo
  uid: 05eea4c0-c172-413a-bb6a-dfbce39d5023
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-n2inj2oom2x2uqbfwokbbfk6
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: standard
  uid: a5cc48af-c9f2-46ff-9998-c227cdc24cb5
spec:
  stages:
  - clusters:
      names:
      - lisbon
    name: dev
  - approval: true
    clusters:
      names:
      - berlin
    name: prod
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:34Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:34Z"
  name: paused
  namespace: default
  uid: ecb221ca-c34d-4968-b643-1ffd16dd80ca
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: store
  namespace: default
  uid: f87e84f5-c0ca-47c4-9bc0-7459e92f5e13
type: Opaque
---
apiVersion: v1
data:
  values.yaml: eyJ2ZXJzaW9uIjp7Im5hdmUuZGV2L2ludDY0IjoiMiJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:20Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:values.yaml":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:20Z"
  name: charted-files-4dszq5bw-0
  namespace: nave-system
  uid: 06c7eb31-96f2-4c97-9af1-23a2a41c7796
type: nave.dev/files
---
apiVersion: v1
data:
  chart.tgz: H4sIAAAAAAAA/+xVT2/TThDteT/FyPodfkixsw5JkCxxQO0ReihSL4jD1J7Gq+w/9k9QZfzd0aZJmyahgAggJL/LWrs7+96bzEzqFl2gZnye1uIOlTw7OTjnfD6drlfO+f7K+Wz6+J32y8ls+vIM+OmlHCL6gO6M/zLXvrl/BGjFNTkvjK5gNWEaFVWwKQq22p6UBS84+9taB5we2/4PpKzEQH6MUp54Dnyn/8tX09le/08ncz70/59A1+Xwn0XvPxvXQPUaHOrmjbQtXkYF5Rz6nj2ZESVbCt1U8J5qR4EpCthgwAq6J7OjZz44oRcX92dbhgq6bofvC3yKJhD0fc/yPD/OdG70rVi8Q/sM2XqXATxMrK6D4hplJF9s9nbIGICO6obc/b0rkoSeiitaicObdUv10ke1vutbnMzmPqqjJhjArYn63uX/0phltJCtygyyS1TkLdaUQZZB1tAtRhmyF0XyuPvEz6Qh+djNQ94as2QAqLUJGITRvoKuJakK347TYQWZdZQL7QNKOUrf0S4cNjSyxofcGSlvsF5mI9C4oqKh1TouD0KRiaGCkqtNuqH7sWz/fk/JRkOSAh1K00bToQK01o8fZFyQleZOkX62ni3VSZ0jK0WNvgLOADxJqoNJlaQw1O1bvCGZFKK1j8GpMrYTNr0BsMMjvxkCsCaFrjY6oNDkfAUfNsLQ2hEIhQuqIEuhR36Evs/6j/3wxz1gwIBj+BoAAP//4gW9LQAOAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:17Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:chart.tgz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:17Z"
  name: charted-files-mmrq2vbz-0
  namespace: nave-system
  uid: 5bfc6024-61bc-47ce-adfc-04898923e18d
type: nave.dev/files
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:15Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:49:15Z"
  name: large-files-7qlg25pt-0
  namespace: nave-system
  uid: d51fdb10-4eff-4d8b-b591-b87a39305fe1
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zaDl0aCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3LjAxNTMxNjkxNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInNvdXJjZSI6IjY5NGU1YjhlMmY4YmYwYTI1ZTc5NDA1ZDQzYmVmMjNlYzQ5YjJjMDRkNmMxMWQ5NTlmMTAwOWNiMzViZGU0OTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sh9th
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-approval-b10db42398-1-sh9th
  namespace: nave-system
  uid: 72fe54fd-6be8-4da6-848d-d58e83c03ac9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sh9th
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-approval-b10db42398-1-sh9th-0
  namespace: nave-system
  uid: cedf132e-e9ae-4db6-9b1a-2067af4db8dd
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1rN2JrdiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU5LjIxODM5NDU0NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-k7bkv
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-approval-b10db42398-2-k7bkv
  namespace: nave-system
  uid: 17818239-5009-4c62-881d-865eaa0d6ae2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-k7bkv
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-approval-b10db42398-2-k7bkv-0
  namespace: nave-system
  uid: 5de55f2c-d4bc-4045-a5e9-d61f5d86d13c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1zaDl0aCIsImFwcHJvdmVkIjoiMS1zaDl0aCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtc2g5dGgiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtc2g5dGgiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwODo0ODo1Ny45NDY0NTBaIiwicHJvZ3Jlc3MiOnsiMS1zaDl0aCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0ODo1N1oiLCJ1aWQiOiJkZWI3YmRkYS02MTJmLTQwYWItYmIxMS0xMTA4ODE0NTJhZTgifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:58Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: 7b3caf2b-958d-447f-8f2b-c501c6f2496c
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1rMjU5NCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjE4LjA2NTAyOTcwNVoiLCJjYXVzZSI6ImNoYXJ0IGNoYXJ0ZWQgMS4wLjAiLCJkaWdlc3QiOiJkMjYxMjZhNTQ5MGEyMWIwYjAzMWRkODRiODM0OTJhN2IyYmYzNzAxY2NmM2QzYzM5MjJhN2U2OGQxMTA4ZGRkIiwic291cmNlIjoiZDI2MTI2YTU0OTBhMjFiMGIwMzFkZDg0YjgzNDkyYTdiMmJmMzcwMWNjZjNkM2MzOTIyYTdlNjhkMTEwOGRkZCIsInBhcnRzIjp7Im9iamVjdHMiOiIzMjdlMDQ5MzdmNTg4YWJiOTRkNjhkNzFhZDA1MTI4ZiIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjNjM2UwN2EwMjQ4NDdiZjhiZDMzY2I4NTZlYjcxNGMzIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjMyN2UwNDkzN2Y1ODhhYmI5NGQ2OGQ3MWFkMDUxMjhmIiwic291cmNlcyI6eyJzb3VyY2VzIGNoYXJ0IjoiM2MzZTA3YTAyNDg0N2JmOGJkMzNjYjg1NmViNzE0YzMifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI0NGY3MDE4OTdmMzUzOTk5NTBhZTQ3M2RlNTRlN2Y1ZCIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiIwYjA3ZmViNGM4OTQ5NTU1NDQ3OTAzMDYwMzIwNGQ3ZCIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImNoYXJ0ZWQgMS4wLjAifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-k2594
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:18Z"
  name: nave-charted-b628b0a06e-1-k2594
  namespace: nave-system
  uid: 38ce06c8-0f44-4dd8-aa2a-b4fb1b6ef669
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUS5Oquh7F5/djZKp7k0AIYNUd4LMFFVFsbW/tQQIJT0Geil393W/R+9Q+VadOZv/Uylor/8HvExQs4X5Tg0neZtkY+BGthul/n6Au2srnYPL7DoxBTm9/Rh6AMeh4VcdFDiYA/YQ/IRgDWvlR3A2qN1yvzb+ONHq+e7LkedG84Z607PdFINL4WT9UK509n64DDzyOjhuczJGlrcrRQzJSw72KVwDp1br1NArNMLQ20uZc1drIIOy1eJXLTA6vec9Ru3Yy76E5XpKLOQmqTDgjodmj84uMLEXu9awedevtyLllb7MNCR2ylV6bS1dl0nSVLHde2iW2Gu7OC7p8Pz9st5TlOzlNjzoeGQ2dqg8uS3h/t18L941sT3cVz/M+l/TmAo2MS1DP/ZcGJdUw0ejyyOGl2z+7i7s/0TenuiXMbS7px1I9vEieyNfF8Z3NGnTSLbU84MV91kThwyyJpTnJ9YVxcfAvhhywKCwJK0Q3U3rbiuZQ+FK/n0tOsNJg9R7rrlRv5Ut5Mb3ntrLJHEf3zFoatZGz9Wo9c0jBfInBKi2OPI4bGvsOC04dgilHXduwfPu67csysaLErD5yorQXCd6jrLFmTR/2/RF56SagJ/d6naLGbA7RrV/CS9/uu8WLuNEoSHaugWktu2a5OVmrtXfoCru1aGorWPM+3PM1uLobzd3ZzqkS8Ij9XXLsn4XwV8esq5fqbW3McFHaEfKKdg7tQ0xXs7Rsdm35ptXnlyRSyTqkztGMkA0h8wrXhqjQxXXZuxm/OumFyHmsvB+vMLHhedeFG8ecP62y2FkZdR/IQaybra5L20aJvrpvqw9vV8Fpvd0m3TOd1TO6rJIPUuzmqTBPYldvXDlarCO3LdeLNjooZNHVEkkk5fF8ofCxniajaWGae0nC4dnYuKZjmuZ/wRgEccjrBkxAHVFZJRMYaKrgKGBQp5wpQmOarmpU87VAVxEm1EDYUNVA8EAVCHFD6KqBEfKZoBSrMhiDoorDOAeTT1Dxsv3tDhUGBVWQLssEUwgZ5EzD2DA0QqGOIFd8nagG8VWZIKwTYSDKhaYyrGoQUuVfmsqKTqEaMBpARpCgiq77wmdck3VNhgFlCAnIfOwrghlI9TUCkaL7Gg0MQ4cIgzEQvPEjHoAJkKFMfiD5h4I8qE+wMUH6FXyNQcUzTmu++ydFBqzUd/qNmoAL2mYDbDqatfw3iJK6+F7BH9x8gpx2/GfAOynOG4IHAIGvrzGom6IaOjRVy79+ff0aQu9Z7NN6eBTEXRwMKYuO51k/dIo4zZroO6WhVcibQZfG+fCPOb9nRX/jefO3sgcTMJiDb+82GxrKX//5fwAAAP//ywBl9UcFAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-k2594
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:18Z"
  name: nave-charted-b628b0a06e-1-k2594-0
  namespace: nave-system
  uid: bff2e730-bc92-4a56-a181-0c8f504f1842
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1zdHN0aCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjIwLjIwMjQ1ODY5NVoiLCJjYXVzZSI6ImNoYW5nZWQgdGhlIHZhbHVlcyBvciBzZXR0aW5ncyBvZiBjaGFydCBjaGFydGVkIiwiZGlnZXN0IjoiYTNkMDA4NTVmYzllMmRhMTBhMDliMzVkZWJlNWM1YTBkYzgzZDAwYTJmMzllZTkwMTA3NDcwM2RiMmZlZjI5YyIsInNvdXJjZSI6ImEzZDAwODU1ZmM5ZTJkYTEwYTA5YjM1ZGViZTVjNWEwZGM4M2QwMGEyZjM5ZWU5MDEwNzQ3MDNkYjJmZWYyOWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmJlNGUyYjA5NzViM2MxMzk1NTAzY2VkMTFlZDgyNzkiLCJzb3VyY2VzIjp7InNvdXJjZXMgY2hhcnQiOiI1ZWZlMWNlOTFiNTQ3NGQ5OWY1MWY1YTMwZjhkNmY3NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjQ0ZjcwMTg5N2YzNTM5OTk1MGFlNDczZGU1NGU3ZjVkIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6IjBiMDdmZWI0Yzg5NDk1NTU0NDc5MDMwNjAzMjA0ZDdkIiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJiYmU0ZTJiMDk3NWIzYzEzOTU1MDNjZWQxMWVkODI3OSIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjVlZmUxY2U5MWI1NDc0ZDk5ZjUxZjVhMzBmOGQ2Zjc2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJjaGFydGVkIDEuMC4wIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ststh
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  name: nave-charted-b628b0a06e-2-ststh
  namespace: nave-system
  uid: d243fb5f-d156-44c3-ba17-75bc6037d9c7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUS5Oquh7F5/djZKp7k0AIYNUd4LMFFVFsbW/tQQIJT0Geil393W/R+9Q+VadOZv/Uylor/8HvExQs4X5Tg0neZtkY+BGthul/n6Au2srnYPL7DoxBTm9/Rh6AMeh4VcdFDiYA/YQ/IRgDWvlR3A2qN1yvzb+ONHq+e7LkedG84Z607PdFINL4WT9UK509n64DDzyOjhuczJGlrcrRQzJSw72KVwDp1br1NArNMLQ20uZc1drIIOy1eJXLTA6vec9Ru3Yy76E5XpKLOQmqTDgjodmj84uMLEXu9awedevtyLllb7MNCR2ylV6bS1dl0nSVLHde2iW2Gu7OC7p8Pz9st5TlOzlNjzoeGQ2dqg8uS3h/t18L941sT3cVz/M+l/TmAo2MS1DP/ZcGJdUw0ejyyOGl2z+7i7s/0TenuiXMbS7px1I9vEieyNfF8Z3NGnTSLbU84MV91kThwyyJpTnJ9YVxcfAvhhywKCwJK0Q3U3rbiuZQ+FK/n0tOsNJg9R7rrlRv5Ut5Mb3ntrLJHEf3zFoatZGz9Wo9c0jBfInBKi2OPI4bGvsOC04dgilHXduwfPu67csysaLErD5yorQXCd6jrLFmTR/2/RF56SagJ/d6naLGbA7RrV/CS9/uu8WLuNEoSHaugWktu2a5OVmrtXfoCru1aGorWPM+3PM1uLobzd3ZzqkS8Ij9XXLsn4XwV8esq5fqbW3McFHaEfKKdg7tQ0xXs7Rsdm35ptXnlyRSyTqkztGMkA0h8wrXhqjQxXXZuxm/OumFyHmsvB+vMLHhedeFG8ecP62y2FkZdR/IQaybra5L20aJvrpvqw9vV8Fpvd0m3TOd1TO6rJIPUuzmqTBPYldvXDlarCO3LdeLNjooZNHVEkkk5fF8ofCxniajaWGae0nC4dnYuKZjmuZ/wRgEccjrBkxAHVFZJRMYaKrgKGBQp5wpQmOarmpU87VAVxEm1EDYUNVA8EAVCHFD6KqBEfKZoBSrMhiDoorDOAeTT1Dxsv3tDhUGBVWQLssEUwgZ5EzD2DA0QqGOIFd8nagG8VWZIKwTYSDKhaYyrGoQUuVfmsqKTqEaMBpARpCgiq77wmdck3VNhgFlCAnIfOwrghlI9TUCkaL7Gg0MQ4cIgzEQvPEjHoAJkKFMfiD5h4I8qE+wMUH6FXyNQcUzTmu++ydFBqzUd/qNmoAL2mYDbDqatfw3iJK6+F7BH9x8gpx2/GfAOynOG4KHUPD1NQZ1U1RDh6Zq+devr19D6D2LfVoPj4K4i4MhZdHxPOuHThGnWRN9pzS0Cnkz6NI4H/4x5/es6G88b/5W9mACBnPw7d1mQ0P56z//DwAA//8mM4cGRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ststh
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  name: nave-charted-b628b0a06e-2-ststh-0
  namespace: nave-system
  uid: 66748a01-412f-4c8b-be27-c6a73884916f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  charts.json.gz: H4sIAAAAAAAA/+xY31PbOBd9//6Kzn39FLAU/4pn+lAofP2gMFMobCnNg2RdJyK25Upy2NLx/74jJ0AomaVl2c7sljeP7Xt07jknUq6/guWlgwwOZ4cnp6XcOZq548PdLX40O907OT3cf1eW28cXhwcnpX4JBAyWyC1ayM6/Ql621qGBDASaUtVAoOYVQgYSC96WbjOfcuNQAoEJ1mi4v86+AtbOqCXInJct+psOf/dEPrxKNdsKTpPdN2eXx5pDR8BOeeNhj4pm8v+rrdf7saL/23+fAgFuJnb9E6ucrzl4o9/uzaWZyg+n1dnJLhBoSp4vVy8UlhIy+PxxK2CvvjTTfLK3vfPffSAgsNDGI3xqgyCgfq1i0e3yRjfuxh2BORqrdL3AUx7swuJVZD/HvV5z5Z9CBnQwY9EoBAKqblrnWadSDBOBSc7TSAiRsJyGgkeYhGESFizwgvaqUAJ1Wwm/OiWA9VwZXVdYe8HmdGOYbLAXMpRxWLDhKKJDLiIeB6MgpSyIQkGjgOcvnGnRd1HbSzQLurxRpwv6PRAQmKnat3DIK7QNz/Gep0BAiwvMnffsu+ordFxyx31BbpA7pev3qkLreNVABixg8YCywZC+D9IsTDMWfAQCJRdYWl80awWaGh3aDaU3r+E2vuHVrWFq0OrW5HhLkiVAoO1tYiOZswTlQAiZDkIM48EoCYKBSFHmjCJSSvv0NZh7GoWqeamuFtqtkAKfAuu4a3u2zZRbz+JV7tQcoeu6MQHduqb1btE8SLiQMolpEHOaiDBnNIqKIQ45ikD0pLm0b5R12nyBzLvWkWU=
  chunks: bmF2ZS1jaGFydGVkLWI2MjhiMGEwNmUtY2hhcnRzLWFiY2RlZmdoLTA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:charts.json.gz":{},"f:chunks":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-charted-b628b0a06e-charts
  namespace: nave-system
  uid: 20aadf75-963e-4183-a4d8-f89009b97126
type: nave.dev/charts.v1
---
apiVersion: v1
data:
  charts.json.gz: slgUuVbPh3eTxQbWWTe9k6xQMokJE0VIRUEDFtAhJpgUqUhEwXElzStpXYSN3YaNPYftnxw2jCOMkCXDgKchphhKLpKEhcNcxqEcpuvDNu4xetkXxi1l3tZ1oSYHvFnatJB8VYGlJLe7/rUk/mZfXfHGAoFLo5zDerEggcVLfafLyxc9BowJWKyt6pvLzkEGIyFGTLCUR4WIpAzzJKKcJhgnIyxkUgQFi5mUsYgKKmgY0liyoKAxxYgWuQe8sN6bdXG6yc0U85ltK9/bX12QQKHb+ylf/r7ALzu/YdEnYI3aq6Hmda1dH+s+ADWf44bE+eYUy2qwPJ7XnsA3b64oCuefYNMjb173/AnGK+Ferb5veNf5jek5HX9bOtiddLBfKB2DqdYz3z03ivcnT2NwILFEh0+TnIeNvlW+1jX+uPhe8w073exb+aaBRxjjYQZr9bjnyLV6P8kWVVvHy5L467aZGC6RNNq6gdFlKXg++/mOPWInXWPX9zT2WCedqlAv/hIG1QM+P8zjOQL3IvCI7fIXjcAx5gbdo85t25c+uYsNt/ZSG0/ut52dUFztbR/sng2PZtOPkh7Oz969fLni7g3/JzgJf+x0mxjd+qmCN32Sl3xeY1PqL/3E9BhN5U35U+jqqW2uTkt32P1MxW6HG4NNqXJuIQv8X7gSc6eNf1Bxl0/f3sxivGlWYLuOgMOqKbnrPxitci//pOZ61VzXjqv6ehxVFZ/gQqCM3lri67tx1z0b/G8ymK01+GZW7oEf/DSTnUckIEPCSDwmDw/X/nVKQsJIMu66//wRAAD//23GEXNrFQAA
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:chunks":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:20Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:charts.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-charted-b628b0a06e-charts-abcdefgh-0
  namespace: nave-system
  uid: eb9956a2-1fb8-4638-b2bb-f46020b56129
type: nave.dev/charts-chunk.v1
---
apiVersion: v1
data:
  key: tbbGSu1eqUXlWoWx1mFtLrvQV4FUt+nwUDPYZ1CT/RQ=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: nave-digest-key
  namespace: nave-system
  uid: ef2deab4-7e6c-4e60-942e-5af64debf661
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00cDdyZiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ5LjA3ODg5Njk3NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInNvdXJjZSI6IjFlMTEyOTkwYTQ5NTEyYTk2ODllOGM5MTJmZThjZmQ1NWExNDMwNjhkOTMyNmNiODI5MWE2ZDgxNjY1YTBiZWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4p7rf
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-failing-d2be4deaa4-1-4p7rf
  namespace: nave-system
  uid: 46a8db27-3c97-42b8-9bab-d78fd45fb8b9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4p7rf
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-failing-d2be4deaa4-1-4p7rf-0
  namespace: nave-system
  uid: a9ea661f-4fd6-4195-8546-b3fa61042824
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ic2g4ZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjExLjE0NDE5MjA2N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bsh8d
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-failing-d2be4deaa4-2-bsh8d
  namespace: nave-system
  uid: 32c41d22-06c1-4b5a-ab3d-646de111c9ff
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bsh8d
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-failing-d2be4deaa4-2-bsh8d-0
  namespace: nave-system
  uid: 44f2e373-6b1c-4bba-a2c5-627b33b80ee0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1mZnA0NSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjExLjMwNjQ4NzM3WiIsImNhdXNlIjoiY2hhbmdlZCBDb25maWdNYXAgZGVmYXVsdC9mYWlsaW5nIiwiZGlnZXN0IjoiNzZhZTkxNWViZDg1ZTdlM2Q2YTE5NWE4ZGI3MjVmNDZmZGRjZDg4NmFhMmIyMWMzNjc1MGMwOWMyMjdmZjJhYyIsInNvdXJjZSI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-ffp45
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-failing-d2be4deaa4-3-ffp45
  namespace: nave-system
  uid: f081accf-4b89-429f-924e-bff9ff2d6063
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-ffp45
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-failing-d2be4deaa4-3-ffp45-0
  namespace: nave-system
  uid: ca222bf0-b994-4491-961b-254e41d59f33
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ycWp2YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3LjE4NDI1MzQ2OFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqjvc
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-giving-d76d79774b-1-rqjvc
  namespace: nave-system
  uid: b5a19a63-6bac-4d12-85f6-b32d039c384c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqjvc
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-giving-d76d79774b-1-rqjvc-0
  namespace: nave-system
  uid: e6bda2ff-2e77-4690-a2d9-74a14f67ac32
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tOWg1NiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjExLjY3NjI0ODQwM1oiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m9h56
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-giving-d76d79774b-2-m9h56
  namespace: nave-system
  uid: 127b1969-4df6-476e-9acb-e4a0438f2c29
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m9h56
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-giving-d76d79774b-2-m9h56-0
  namespace: nave-system
  uid: cf313c40-f42d-48a9-985a-02e4a34624e1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xc2w3YiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjA0MzIyNTM1OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMDQwMDUyMzljMzdhOTQxMjdiNTcyZWNiM2QyYmYxZTNmMDNjZjYxODlmOTRiNjU1N2Y1ZDhkZGU2MjZiNTQ3MyIsInNvdXJjZSI6IjA0MDA1MjM5YzM3YTk0MTI3YjU3MmVjYjNkMmJmMWUzZjAzY2Y2MTg5Zjk0YjY1NTdmNWQ4ZGRlNjI2YjU0NzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qsl7b
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-halted-280735579f-1-qsl7b
  namespace: nave-system
  uid: 08a1c3fc-42d1-4c4e-a94b-d1544161dcf3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pbPyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2Au+d9XAAAA//81jSW4sQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qsl7b
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-halted-280735579f-1-qsl7b-0
  namespace: nave-system
  uid: ecad71b2-9577-460a-8e5d-90b56f7687e8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0ydzV6ciIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU5LjI4NjMxMjY0NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiODk3YzBjYzllMDgxNDgxZTZlN2UwMjMyMjMzYmRiMzYxMmE0OTdkYjE2MzUzMmYzYzllMmYzM2NmZjdiMmE5MyIsInNvdXJjZSI6Ijg5N2MwY2M5ZTA4MTQ4MWU2ZTdlMDIzMjIzM2JkYjM2MTJhNDk3ZGIxNjM1MzJmM2M5ZTJmMzNjZmY3YjJhOTMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2w5zr
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-halted-280735579f-2-2w5zr
  namespace: nave-system
  uid: 7d1cc072-3185-402e-98b0-2671dde1d6c0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUAzCsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YXqGQUNK5Wb6kc/I5hFoz0q7+y/eoxI558ogTpySa3jtX/tRlJPsGQupd3KNAVX+nbPJJaRj8totCUrpxlrm/yHm3fgFi/IeMGjJeS629RdOpcBp63q4XA7H83HZkEZfYM756TsAAP//rHGaT7EBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2w5zr
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-halted-280735579f-2-2w5zr-0
  namespace: nave-system
  uid: efc342de-6728-4c59-8a42-73471cc5766e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ja2praCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjE1Ljk1MjcxMDIzNVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ckjkh
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:15Z"
  name: nave-large-66f82dbd3e-1-ckjkh
  namespace: nave-system
  uid: cc80b386-7c21-4ae7-aa13-ccedb695f7b1
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW60RhQF4D6Pceux9Lud1rVbN5aLyTKsxmYBAWtHWvHuEeukiOQqTRTp+7o5nHuBucX0+3s9bWvk11t8tLGLHE/T2Lfzc5kjxVgudZ3LqUaOrvblOmx/pZFjKMu5PvyKFEtdp+tyb53u05cyr5Hia2nbVsfI23KtKb5Lx8uib0Nd4y3F+zqNkW9R5vZSl7Udp/h8jBRd2crxpG/DUJfI8QcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8D8We4qONXeR4msa+nZ/LHCkudStd2UrkW4zlUiPHUJZzffgV6R6sczkdaVf7ch222Pc93X7a9FM5/XPnY6RY6jpdl3vrdJ++lHmNFF9L27Y6Rt6Wa03xXVojv0bfhrrGW4r3dRqP7yxze6nL2o5TfB5L//6Dvg1DXSLHf33bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EnuKjjV3keJrGvp2fyxwpLnUrXdlK5FuM5VIjx1CWc314jHQP1rmcjrSrfbkOW+z7/rb/9mcAAAD//23aSVvqYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ckjkh
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:15Z"
  name: nave-large-66f82dbd3e-1-ckjkh-0
  namespace: nave-system
  uid: 9187c786-cc3d-41d1-8cf9-5f3803ed5528
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zaHNtOSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjA0NDgwMjg2MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-shsm9
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-leaving-c6916cb9b8-1-shsm9
  namespace: nave-system
  uid: bb5d676c-e8ab-4875-8efe-c71eb471bdb0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-shsm9
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-leaving-c6916cb9b8-1-shsm9-0
  namespace: nave-system
  uid: 0d11b817-3ffb-4fbd-847f-91fcd0b60cea
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1kd2w1ciIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjMwMjEyMDA0NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZTI5YTMyZmNkNDA0YzljYjZlNTAwNzc4N2ZkNmVmMjM5MzQ2NzNjMDBiN2E2M2U2YWYyMWJjZWY4MzY5MGQ5MCIsInNvdXJjZSI6ImUyOWEzMmZjZDQwNGM5Y2I2ZTUwMDc3ODdmZDZlZjIzOTM0NjczYzAwYjdhNjNlNmFmMjFiY2VmODM2OTBkOTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dwl5r
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-moved-c4ff54b398-1-dwl5r
  namespace: nave-system
  uid: 2aebe4bd-6738-42a8-bd7d-85f358ed8a8a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVrSUWvnrl0KD4xFF0otySApdTD074WcpECDjDw+Hu92lPOFZ1P4zx3fMQd4vJW8xK932uCQKbFuNDM8Ai9UV7up8EilcYCDsJYqBzMft4k2hcOPRDPO8CaVHa7QeIVEOS6sppgcLloy/A7a4geLxjGhneAQyGhs2p98QnfPciY2utMP6Z5V6L1PDqWxSAx8bT+vVY1F7xZH0DXquWRM/b/PTR4mUteBvvaX3wAAAP//mO1PMk0BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dwl5r
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-moved-c4ff54b398-1-dwl5r-0
  namespace: nave-system
  uid: 40cdca26-224d-4ff3-94cc-8c382a72e63a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLWR3bDVyIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMDg6NDg6NTlaIiwidWlkIjoiYTQ1MTY3OTMtMjg4Ny00OTFjLWIyOWQtMzM3ZjNjZDAzYmU3In1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:00Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:00Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: 0ea5972b-4309-4e6e-9192-9b4533870081
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xNnh3NyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjM3LjM0OTc0MjY0N1oiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwicGFydHMiOnsib2JqZWN0cyI6ImUyYWQ4NTU0NjdmNWYwNjA3MmViNGE4YzYxYTQ5ZDcwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3ZDkzMmNkYzVkNTYzNTM1ZGEzYjdiMjQ1NmYxZGJlZSIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJlMmFkODU1NDY3ZjVmMDYwNzJlYjRhOGM2MWE0OWQ3MCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiN2Q5MzJjZGM1ZDU2MzUzNWRhM2I3YjI0NTZmMWRiZWUiLCJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvcGF1c2VkIjoiMGM5ZThiNDcxMWQ3ZGVjNDA3ODJjNGU4ZTViZDkxYjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-q6xw7
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: nave-paused-16a9d8a83e-1-q6xw7
  namespace: nave-system
  uid: be9ad5ad-a031-42ec-b5cc-c2ca50c91bc2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-q6xw7
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: nave-paused-16a9d8a83e-1-q6xw7-0
  namespace: nave-system
  uid: ce4cb221-ced7-4e90-9bf8-3cee69324487
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi00aHJyaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ2LjE5MjUwNzQwMVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4hrrh
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-paused-16a9d8a83e-2-4hrrh
  namespace: nave-system
  uid: 339f37e9-0e3d-4e68-9c9f-ca33582febfc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4hrrh
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-paused-16a9d8a83e-2-4hrrh-0
  namespace: nave-system
  uid: d896a963-edcf-44cb-9e20-69127177205a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLXE2eHc3Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0ODo0NloiLCJ1aWQiOiI0ZGNmYjBiMC01OGNiLTQxN2ItYTgzZC0xMDVkMTMzZWYwZjUifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: d515e7d3-5de6-401d-9a70-8bb71f4fad6d
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1oNzJ2dyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ2LjY1Mjc0NTk2OVoiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInBhcnRzIjp7Im9iamVjdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h72vw
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-policies-e94223e5ce-1-h72vw
  namespace: nave-system
  uid: 412ef991-395a-491b-bbb7-ef0231a6a2e6
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h72vw
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-policies-e94223e5ce-1-h72vw-0
  namespace: nave-system
  uid: 5c82eed3-e581-4ba7-9cb7-bac5eb544b1f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi02ZGxqaiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjUwLjg2NjkzNTg3MVoiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVsZWFzZWQiLCJkaWdlc3QiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3Iiwic291cmNlIjoiMzkyMjAyYjUyMThhZDQ3NDgxZWE5ZGE0NmY2YThmZDk2ZjE3NjNlNzBhZTM5NzEzYWRjYzM5NmIyNjJkZTYxNyIsInBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-6dljj
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  name: nave-policies-e94223e5ce-2-6dljj
  namespace: nave-system
  uid: 7407195f-e892-4cbf-8d4c-ca5e82183402
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-6dljj
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:51Z"
  name: nave-policies-e94223e5ce-2-6dljj-0
  namespace: nave-system
  uid: fd004abc-7cc2-4ba1-92d1-befe18e60769
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xcXI2NSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ5LjAzODQyNjQ2M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWFmMjkyMTc1MmQ5ZWI3ZjNmMjdmMGI3MTc2NGYzZjRlMWJmYWZlMzllMDRhZDZmYzUzNmYwZWVkYWU0MzM5YSIsInNvdXJjZSI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qqr65
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-promoted-a97f048565-1-qqr65
  namespace: nave-system
  uid: 583ae124-b737-4913-a5b4-360e4687b4eb
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qqr65
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-promoted-a97f048565-1-qqr65-0
  namespace: nave-system
  uid: c40b467f-3b04-4ede-a342-a1397a4baee5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1kMjQ1diIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjA2LjQ2MDQyNDMxNloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2Iiwic291cmNlIjoiMTA3NzY4MGU3MGFlZTY4MTU4MGVhN2IwMGRlYWY0MzU3ZGM5ZGJlNzFiZTBmYWUwMDMyNTI2OTk4Y2M3NGQ0NiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-d245v
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:06Z"
  name: nave-promoted-a97f048565-2-d245v
  namespace: nave-system
  uid: 207da9d1-73e4-4792-b528-0b53fe0ce305
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqaUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsrHAIZjc72J5/Q3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//9pl7APUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-d245v
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:06Z"
  name: nave-promoted-a97f048565-2-d245v-0
  namespace: nave-system
  uid: 22256031-a951-44a2-8192-38de22907e50
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1ieHdzZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjA4Ljc4MDkzMTU2OVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtcXFyNjUgaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJzb3VyY2UiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsIm9yZGVyIjoiYTE1ZGE2MTgtZDM0OC00MzdkLTk0MjEtNWE3MjFlZjYzNGE0Iiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1xcXI2NSIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-bxwsd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:08Z"
  name: nave-promoted-a97f048565-3-bxwsd
  namespace: nave-system
  uid: bd8a5c14-ebf7-40ed-b102-64776aee0d42
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-bxwsd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:08Z"
  name: nave-promoted-a97f048565-3-bxwsd-0
  namespace: nave-system
  uid: d3441cfa-d137-4168-8535-bc3b3d010251
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC0yMm1kdiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjA5Ljk1ODkxMTA2NVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI0N2M4MzgwY2Y1MzlkNTUwMjRjZDE5MDgwZDExZGUwYWE2YzQ5Y2ViNzgzYjVjYWY1M2VlN2Y5ZGU0MTJjMGNkIiwic291cmNlIjoiNDdjODM4MGNmNTM5ZDU1MDI0Y2QxOTA4MGQxMWRlMGFhNmM0OWNlYjc4M2I1Y2FmNTNlZTdmOWRlNDEyYzBjZCIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-22mdv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:09Z"
  name: nave-promoted-a97f048565-4-22mdv
  namespace: nave-system
  uid: 624f3dc7-da8a-48d4-84de-acbc7da294e3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvU4EMQyEex5j6jRAl5aalgZt4dt4UY7Nj2xnKVZ5d5S9OyR0V3r8eTz2jnI682wK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpVhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOF2hsQ6IcF1ZTTA5nLRl+B9X4waJxVNie4RDIaHS2P/kV3T2KmtjoRt8HfHRI731yKBuLxMCXH8xrU2PRm8uRdY16KhlT/+9zlYeJtHWgL/3pNwAA///hZYA4UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-22mdv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:09Z"
  name: nave-promoted-a97f048565-4-22mdv-0
  namespace: nave-system
  uid: b91dede5-1c7e-47df-bac6-aac0a7425124
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC0yMm1kdiIsInByZXZpb3VzIjoiMi1kMjQ1diIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtYnh3c2QiLCJwcmV2aW91cyI6IjEtcXFyNjUiLCJhcHByb3ZlZCI6IjEtcXFyNjUiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLWJ4d3NkIiwicHJldmlvdXMiOiIxLXFxcjY1IiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLWJ4d3NkIiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMDg6NDk6MDguNzgwOTMxWiIsInByb2dyZXNzIjp7IjEtcXFyNjUiOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0OTowNVoiLCJ1aWQiOiJmZmQ0ZDk3Yi0zMDI0LTQ2NGUtOTYyNS1iNmI3ZThlYmJjMDUifV19LCIyLWQyNDV2Ijp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMDg6NDk6MDdaIiwidWlkIjoiZmQ1YTVkMDItNDcwOC00NjdkLWE4MGUtNzljY2Y5YjUwOTFiIn1dfSwiMy1ieHdzZCI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjA4WiIsInVpZCI6ImExNWRhNjE4LWQzNDgtNDM3ZC05NDIxLTVhNzIxZWY2MzRhNCJ9XX0sIjQtMjJtZHYiOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:10Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: 5ebcfd18-e6fa-4cdb-a21d-0ee639fe4a72
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04bXNtciIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3LjcxMjE2MzI0MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8msmr
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-rolled-back-9197dc593c-1-8msmr
  namespace: nave-system
  uid: ff5d9ec0-d0b6-4b7d-8c32-f1b48f7c7d21
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8msmr
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-rolled-back-9197dc593c-1-8msmr-0
  namespace: nave-system
  uid: 0b1e065e-adba-4eb3-a8a0-b15d11fc1bb6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tNmtwNSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU5LjI0MDQyMzU4OVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m6kp5
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-rolled-back-9197dc593c-2-m6kp5
  namespace: nave-system
  uid: ee30e3e9-5b85-40d6-81f0-edc78652d600
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m6kp5
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-rolled-back-9197dc593c-2-m6kp5-0
  namespace: nave-system
  uid: b0e7340e-0cea-40a6-8041-0bc9321670ca
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1nMm02biIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU5LjYxODExOTAyNFoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtOG1zbXIgYmVjYXVzZSByZXZpc2lvbiAyLW02a3A1IGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS04bXNtciJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-g2m6n
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-rolled-back-9197dc593c-3-g2m6n
  namespace: nave-system
  uid: 5cb919b7-1159-4660-81a6-8847e999e524
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-g2m6n
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-rolled-back-9197dc593c-3-g2m6n-0
  namespace: nave-system
  uid: 09f91ff8-fe8d-480e-bd83-b9dfecfc3eec
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iYzJjaiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ2Ljk2OTA5ODYwNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNDg0ZjhiMDMyMDFjYTFhMDc4NzE0NjQ5MTdkODk3OWIzYjliZWU1OTYyMmNhNzk3YzhjOGUzNmIxY2M3N2M4ZiIsInNvdXJjZSI6IjQ4NGY4YjAzMjAxY2ExYTA3ODcxNDY0OTE3ZDg5NzliM2I5YmVlNTk2MjJjYTc5N2M4YzhlMzZiMWNjNzdjOGYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bc2cj
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-sharded-4a3e3c2492-1-bc2cj
  namespace: nave-system
  uid: 1abc2cb2-bded-470f-bc14-c9ab6092258b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVLDMBBEez5jazVQqqWmpWFcXKwzXLAlzd0pFB79OyMnFExSamf36d2Ocjrz7Ib4seNbckLEa8mLfL5RRUCmja3SzIhIvFBb/ZYiwr5IEycEKFtperTmY71RNQT8qLhzRnRtHHAtjc+wyMqGKeBsJSPuoCrvrCbjhcszwiOdjZ0SOY3BncQj1977FFAurCqJr2fOazNntT/I4bOKnUrG1P9zbvGAaBvG8aU//QYAAP//UrK8MTYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bc2cj
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-sharded-4a3e3c2492-1-bc2cj-0
  namespace: nave-system
  uid: f7b37e92-a0ac-4334-b48e-8923af79caa4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uN3o1dyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjkyMjMzODgzMloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjY5ZGIxODE3NzYzODEzNzQzZWVhYTI0NTFmNWI1NmZlZjgxMzlmYWM5MGQ0YzM2ZGU1MGY3YzBkYzkzZmRkOWUiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n7z5w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-shop-4feae6c6a6-1-n7z5w
  namespace: nave-system
  uid: c8d4b88f-4879-4a4c-a09e-6617113b2b9a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrfBgGGOipw07rim3ALkMOrMIk6qyPiUyyLtB/HyTHigM7uaw+WdQj+Z4f6QP4p2fSwtD+PMAv45bQwr13K7N+wAAKHFrigJqgBd74IZRPJGLcmkFBJPbbWDC65FoMOb6PRoQctBK3pKAH5VZg0ZkVsTAsFDyzd9AeAIP5QQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n7z5w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-shop-4feae6c6a6-1-n7z5w-0
  namespace: nave-system
  uid: 2e0c7b7f-4811-4941-b750-2f05bb1aff3b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: kU0+wa4BBUsUzDe7Gm4gqTmelgQH9JTgREVKSVW9X+rtSVwvdSSslsj1RkoGCN/UMjcl+6qwmc5zCiZUv5OOJFd9Cci893F5Tp9L4qtwn5ry8PXubuRLJTkjacRuaooCeQn5+Bjw95agKF9Hvw3QAoYyU8ceHyl0/sWSu/4xpj4ua+L/TmgmdDt284zTJTvndXMgnQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n7z5w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-shop-4feae6c6a6-1-n7z5w-1
  namespace: nave-system
  uid: e9636772-5505-4fee-a916-ba00b9d704df
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: kZFCZzQytI0Cpo60+JgvLIrefMYn6rgnEk7zoUDIhg6FCnLUuLuUMPTT3gkaR7H/AZDbfYrelvd+Yr7Ras694owe9u8cVPcupYUCY3Gdo/QHbejonfb2FkNom5NJFo2DtEj5WRSzBKM8un6/7zfocoWjQ4XV0YSirHJqoXnrPvx9v4eU3vwLAAD///Qtnp/ZBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n7z5w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:49:30Z"
  name: nave-shop-4feae6c6a6-1-n7z5w-2
  namespace: nave-system
  uid: cc6a6035-8af8-4690-bf1e-7079bbbe25ea
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ncXo2ZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU0LjQxMTE2NDk1WiIsImNhdXNlIjoiY2hhbmdlZCBTZWNyZXQgc2hvcC9wYXNzd29yZCIsImRpZ2VzdCI6IjRlNzVkNjljYmNhZmQ1Y2I2NGUxYzQ2OTVmZGQzYzcyOGYyMDFjNjRjYWJlN2FhMWU0M2JmZmEzNjUzY2RiZGIiLCJzb3VyY2UiOiJmZDdlOTFhNTVjZDZhNDlkNDBkODc0ZmE5ZWE5NjhkNjA3YjM3YTBkZmZiY2U5YTMwYmNkYTMwM2Y3NzEzMWU3IiwicGFydHMiOnsib2JqZWN0cyI6IjRjMWVhZGMyODUyMGYyN2EwMThjMmI2ZDFmYjZhZGQ5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6IjUxZWY0Mjk0ZDNjOGFmZTA0YmIzM2VkODNjM2M3YWIwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRjMWVhZGMyODUyMGYyN2EwMThjMmI2ZDFmYjZhZGQ5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6IjUxZWY0Mjk0ZDNjOGFmZTA0YmIzM2VkODNjM2M3YWIwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gqz6d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: nave-shop-4feae6c6a6-2-gqz6d
  namespace: nave-system
  uid: c92cd1af-f6bb-45d7-9853-00bcb4f122c7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrssMOAnrqsNO6Ahuwy5ADqzCOOuujIp2uC/zfB8mx4sBuLqtPFvVIvudH+gDh4ZGMMOhfB/ht/QY03Aa/tc0dRlDg0RFHNAQaeBfGUD6RiPUNg4JEHLpUMKbkOow5/pysCHnQkjpSMIByK3Do7ZZYGNYKHjl40AfAaH9SYptPsF+Bgg0K5pt9Da+gV0s8HQmO6DnBmYq+71XV+63ensQNUifCaolcb6JkhPBVLXNVsi8KW+i8pGBG9QeZRHLRl4jMzyFtzulzSXwT7nNT7pqbm4kvleSCpAm7uSkK5CXm433Ep46gKG9S6CJowFhm6tjjM8U2vDjylz/G3MdNTfzfCc2ErqdunnF6zc5l3RzJZGSi2FqDDHqlgKklIyHlC4didl/xgVoeiMTTfCgQcrFFoYKcNG5fSxj7meAFrac0/ADI77+k4Mr7MDHfabvkXnHGjPt3Dqp71/drBdZhk6P0B11s6YMJ7hpj1KuTSQ6th37d52ddzBJMcu+H/b7doc8Vjg4VVkcTirLKScPH983T30+Z3bt/AQAA//8QjDx/2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gqz6d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: nave-shop-4feae6c6a6-2-gqz6d-0
  namespace: nave-system
  uid: 1eadef1f-ae5d-4cd7-a335-eb9a7f01013c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1jeHE0aCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU1LjU0NzA4Mzc4N1oiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiOTlmN2JiNzY2MTA4MDc1OGQ4Njg2OTBmZTk1NjA3MGEzZDRmNzEwOWU3N2I4MzY3NWQ0ZGQzMjY1ZjBjNDgwYiIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Miwib3JkZXIiOiI4NzQ1MDZlZS0xNDFkLTRlNzEtOWE3MC01MDc4NWNiNGIxMDgiLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-cxq4h
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:55Z"
  name: nave-shop-4feae6c6a6-3-cxq4h
  namespace: nave-system
  uid: a6277a81-4b20-472c-8c48-5ec11e9a6293
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUT2/bPgy9/z5FwbP6K7INOwjoqcNO6wpswC5DDqzCOOqsPxGZtF3g7z5IjhUHdnPZfLLIR/I9P8oHCI9PZIRB/zzAL+tXoOEu+LVt7jGCAo+OOKIh0MCbMITyiUSsbxgUJOKwSwVjSq3DmOPPyYqQBy1pRwp6UB4FDr1dEwvDUsETBw/6ABjtD0ps8wn2C1CwQsGc2dfwAjo1x9OR4ICeEpyo6LpOVb1fa/Ykrpc6ElZb5H4jJQOEr2qbq1J9UdjM5DkFE6rfySSSi75EZH4OaXVOn0vhP+E+NeW+ub0d+VJJzkgasZuaokBeYz4+RNzuCIryJoVdBA0Yy04dZ3yi2IZXR/7yx5j6uKqFf7uhmdDN2M0zTm/ZOa+bI5mMTBRba5BBLxQwtWQkpJxwKGbzBR+p5Z5IPO2HAiEXWxQqyNHg9q2CYZ4JXtB6Sv0PgPz+cwquvPcb843Wc+4VZ8xw/85B9d513VKBddjkKL2giy39b4K7wRj14mSSQ+uhW3b5WRazBJM8+P5+323Q5w69Q8ckaHh/bV62HzZ5owvTozFFbeWp4d11s/39MTP+708AAAD//2sNk3HtBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-cxq4h
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:55Z"
  name: nave-shop-4feae6c6a6-3-cxq4h-0
  namespace: nave-system
  uid: 386b3baf-2452-4bd6-b026-cb7a5b7b5c3b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC04ZGsydyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU2LjczMTM3NjQ3WiIsImNhdXNlIjoicm9sbGVkIGJhY2sgdG8gMi1ncXo2ZCBieSBvcmRlciByb2xsYmFjayIsImRpZ2VzdCI6IjRlNzVkNjljYmNhZmQ1Y2I2NGUxYzQ2OTVmZGQzYzcyOGYyMDFjNjRjYWJlN2FhMWU0M2JmZmEzNjUzY2RiZGIiLCJzb3VyY2UiOiJmZDdlOTFhNTVjZDZhNDlkNDBkODc0ZmE5ZWE5NjhkNjA3YjM3YTBkZmZiY2U5YTMwYmNkYTMwM2Y3NzEzMWU3IiwicGFydHMiOnsib2JqZWN0cyI6IjRjMWVhZGMyODUyMGYyN2EwMThjMmI2ZDFmYjZhZGQ5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6IjUxZWY0Mjk0ZDNjOGFmZTA0YmIzM2VkODNjM2M3YWIwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRjMWVhZGMyODUyMGYyN2EwMThjMmI2ZDFmYjZhZGQ5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6IjUxZWY0Mjk0ZDNjOGFmZTA0YmIzM2VkODNjM2M3YWIwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsIm9yZGVyIjoiZGM0MTkyZjUtMGNmZi00YmJhLWFmYzEtZWQ2ODA2ZmE4NzRiIiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6e30sImZyb20iOiIyLWdxejZkIiwidmVyc2lvbiI6ImFwcDoxIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-8dk2w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  name: nave-shop-4feae6c6a6-4-8dk2w
  namespace: nave-system
  uid: 40d580a4-8e61-4273-8c9b-639a4dd88f75
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrssMOAnrqsNO6Ahuwy5ADqzCOOuujIp2uC/zfB8mx4sBuLqtPFvVIvudH+gDh4ZGMMOhfB/ht/QY03Aa/tc0dRlDg0RFHNAQaeBfGUD6RiPUNg4JEHLpUMKbkOow5/pysCHnQkjpSMIByK3Do7ZZYGNYKHjl40AfAaH9SYptPsF+Bgg0K5pt9Da+gV0s8HQmO6DnBmYq+71XV+63ensQNUifCaolcb6JkhPBVLXNVsi8KW+i8pGBG9QeZRHLRl4jMzyFtzulzSXwT7nNT7pqbm4kvleSCpAm7uSkK5CXm433Ep46gKG9S6CJowFhm6tjjM8U2vDjylz/G3MdNTfzfCc2ErqdunnF6zc5l3RzJZGSi2FqDDHqlgKklIyHlC4didl/xgVoeiMTTfCgQcrFFoYKcNG5fSxj7meAFrac0/ADI77+k4Mr7MDHfabvkXnHGjPt3Dqp71/drBdZhk6P0B11s6YMJ7hpj1KuTSQ6th37d52ddzBJMcu+H/b7doc8Vjg4VVkcTirLKScPH983T30+Z3bt/AQAA//8QjDx/2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-8dk2w
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  name: nave-shop-4feae6c6a6-4-8dk2w-0
  namespace: nave-system
  uid: d1e1dd01-7ebc-425c-9c75-190a947f2a2c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLWN4cTRoIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU1WiIsInVpZCI6Ijg3NDUwNmVlLTE0MWQtNGU3MS05YTcwLTUwNzg1Y2I0YjEwOCJ9XX0sIjQtOGRrMnciOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU2WiIsInVpZCI6ImRjNDE5MmY1LTBjZmYtNGJiYS1hZmMxLWVkNjgwNmZhODc0YiJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:56Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: a5000639-365f-4a88-a841-811d03fdd1a8
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04bGptYiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjI2MjM0NjM2N1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8ljmb
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-shrinking-1331e39fa7-1-8ljmb
  namespace: nave-system
  uid: dd46fae0-b121-4da4-b7ab-eff889343347
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8ljmb
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-shrinking-1331e39fa7-1-8ljmb-0
  namespace: nave-system
  uid: adbce238-6abe-457a-ac30-e559090786d9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ibTZjeCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjU5LjM3NDA5MzQ2MVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bm6cx
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-shrinking-1331e39fa7-2-bm6cx
  namespace: nave-system
  uid: 2618b062-a741-429d-bd22-aa5cffbfefbd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bm6cx
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:59Z"
  name: nave-shrinking-1331e39fa7-2-bm6cx-0
  namespace: nave-system
  uid: 29ab1be9-5bb5-48b5-9245-e70a2fc0fc28
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1mZ3o2ciIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjM3LjM0MTc2NTA5NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fgz6r
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: nave-silent-be66738964-1-fgz6r
  namespace: nave-system
  uid: a076fee7-cc2c-4cee-8563-0d1d022e1eda
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fgz6r
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:37Z"
  name: nave-silent-be66738964-1-fgz6r-0
  namespace: nave-system
  uid: fd46858f-8cb7-4c23-8411-dedde57e1af8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03NzJqdyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjkxMDY3OTcyOVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-772jw
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-site-45a47d1239e789d583cb00be-1-772jw
  namespace: nave-system
  uid: f671edfb-b822-43db-8d10-e490fe2ca668
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-772jw
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-site-45a47d1239e789d583cb00be-1-772jw-0
  namespace: nave-system
  uid: 0d685bb5-952e-40e5-bd96-6ecc9abe21c9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03bXo3NCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjkyNDk1OTc4OFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7mz74
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-7mz74
  namespace: nave-system
  uid: a23c99be-99e6-4888-af42-75fef839f1ee
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7mz74
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-7mz74-0
  namespace: nave-system
  uid: a054b331-364a-432a-a368-875d555f9f5b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1idmZ4diIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3LjcxMzM1NjUwNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bvfxv
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-soaking-6522d669b4-1-bvfxv
  namespace: nave-system
  uid: 7368cd24-35f4-4eaa-aca6-0929d5f7e77d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bvfxv
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-soaking-6522d669b4-1-bvfxv-0
  namespace: nave-system
  uid: d692c56e-51bd-4d4a-aa63-f21870edaafa
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtYnZmeHYiLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ5LjAzNzc4NloiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: 98496b93-ba75-4be0-b721-6ac4fb335c76
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16eGY2NyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3Ljc0OTIyMDkyNloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImE5NzZkZDNhY2IzZmY4NWQyNGRhZjNhMmVhZWFmZjk2ZDExMDQxNWVlMmM3MjRiZWE1ZWQwMmYzZjM3Y2Q1ODAiLCJzb3VyY2UiOiJhOTc2ZGQzYWNiM2ZmODVkMjRkYWYzYTJlYWVhZmY5NmQxMTA0MTVlZTJjNzI0YmVhNWVkMDJmM2YzN2NkNTgwIiwicGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwicnVsZXMiOjIsImRlcGVuZGVuY2llcyI6eyJzaGFyZGVkIjoiMS1iYzJjaiJ9LCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zxf67
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-stores-a2d2fe8104-1-zxf67
  namespace: nave-system
  uid: 5e028fd4-e91d-454f-a539-e94c1d36669a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUT28TPxC9/z5FNfodQDKJWsTFUi/ADSoKleBQ5TBZT1IX/8Oe3TaK9rujWW/StE2pUi7kFNszb957MztriPNrariAvlzDTxsMaPgQw8IuzzCBgoCeSsKGQIOhBbaOx1vQEL1lJgMKMpXY5iGqGbI9pgIKbrJEBNCcW1JQg6QYeAx2QYULzBRclxhArwGT/U65WDlBdwwKDDLKS7e9PoZe7WPqiXETjSFERrYxFDkG7GhiqJvG8MaQIxaen4iSQD3Ssk9y3/fqcH8Kx0z/njsP2D2r94KaTPwCsWVIFKU70jbv5ajiHo1I0wpwoN6zr6enO5K3VA/Vq4BXSW6+JPzVEgz6lzm2CTRgGto11vhIycWVp/ASS8w2+W8HQEhNB1f28Tpcf0nUSHSm5GyDBfRbBYUcNRyzPHjk5uozzsmVSiZtQXvxj3xyKJ/W+l5192TGpmITA6MNlOsWsh6Xwo1u0SdHkyb6Kaakj++M9WgD9LNefjO1Q3kNxnbWSMz71Q+yyysx42b4U9Eb1xYeSlVjBrfnlJ0NMOs3saBPejnFjnK2hv6Q62yZx5q76+x4LWPEmJfEkvTEArlzRUESlwchj2b9/1cjgYkkvR4/0kfoO3PQ19k5r5iXa4jDOBtZcwn5CjRMpQtTb8M3QrO6oCYGI6PZoWsJ9Dux4XnX7kg8WKfiobdcJ1yQhu5WOxc5+gd9BgUcpcE255gn9576mfR6s1M0nDu0gelWOpxbJ6An/X+/AwAA//8ya5fo0gYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zxf67
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-stores-a2d2fe8104-1-zxf67-0
  namespace: nave-system
  uid: b58b748e-dc8f-4d57-8c52-9f477e0ec1c4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05enRidyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ3LjIyNDk5ODI1M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9ztbw
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-taking-0f2723d40c-1-9ztbw
  namespace: nave-system
  uid: f743d95c-2f81-4ee3-9714-82ef332e6ad4
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9ztbw
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:47Z"
  name: nave-taking-0f2723d40c-1-9ztbw-0
  namespace: nave-system
  uid: 3e792ceb-0339-4e54-8289-950b2a851966
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0ya2x2NCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ5OjExLjUzMzA0ODk1NFoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2klv4
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-taking-0f2723d40c-2-2klv4
  namespace: nave-system
  uid: e2ccc4d3-2918-479e-8304-b6c3f3d2a402
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2klv4
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-taking-0f2723d40c-2-2klv4-0
  namespace: nave-system
  uid: c2217cba-87c8-4071-87dc-f19cde275dfe
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS05enRidyIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtOXp0YnciLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtOXp0YnciLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwODo0ODo0Ny4yMjQ5OThaIiwicHJvZ3Jlc3MiOnsiMS05enRidyI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:49:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:49:11Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: b02556a6-87b4-4d82-98ff-9c5a25176a5a
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04aDhsNSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ4LjgxMDU1NjUwOVoiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIiwicGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8h8l5
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:49Z"
  name: nave-tenants-aaf172bee6-1-8h8l5
  namespace: nave-system
  uid: ca574618-6d56-4942-a338-02e179bf31ea
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8h8l5
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: nave-tenants-aaf172bee6-1-8h8l5-0
  namespace: nave-system
  uid: ff601548-2778-4c84-afb8-8408f65737c9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jYjRqcSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ4OjQ2LjY5MzkxMzAzNVoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYifSwiZmllbGRzIjp7ImFwcGx5IjoiODQzMWRhNzVjZTE0MzU5ODhiNTljMDYzZGMwOTUzNDYiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cb4jq
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-touched-7dd423ef99-1-cb4jq
  namespace: nave-system
  uid: 18f97f4c-39e7-493f-bd82-bc33f0af500b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cb4jq
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: nave-touched-7dd423ef99-1-cb4jq-0
  namespace: nave-system
  uid: f13d03e6-2d85-4812-9974-ed81dfe94fe7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: sharded-files-0
  namespace: nave-system
  uid: 16cbb7db-adb6-484c-8410-d8eb4bbe75cc
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:46Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 1dd6462f-b40b-4a8a-aec5-590b50e61537
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:54Z"
  name: password
  namespace: shop
  uid: 17235bac-f66b-48a2-b37e-62b1c0ed494b
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  name: site
  namespace: web
  uid: 1f12b2f4-0bec-42d3-a9b3-7b9a0653ebc1
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:48:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:48:40Z"
  name: nave-n2inj2oom2x2uqbfwokbbfk6
  namespace: tokyo
  uid: 7de1755c-1bea-4300-afab-49e940a21a31
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: site
  namespace: api
  uid: da4a47fb-f533-4bff-a43d-68891525d43b
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: site
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-7mz74
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 1
  revision: 1-7mz74
  rollout:
    settled: "2026-12-31T08:48:50.934207Z"
    stable: 1-7mz74
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T08:48:48Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:48:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:48:51Z"
  name: site
  namespace: web
  uid: ccd5724e-8b9e-471b-890c-c27ca72fb234
spec:
  clusters:
    names:
    - berlin
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: site
  resources:
  - apiVersion: v1
    kind: Secret
    name: site
status:
  clusters:
    applied: 1
    degraded: 0
    drifted: 0
    healthy: 1
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-31T08:48:50Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:48:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-772jw
    time: "2026-12-31T08:48:48Z"
  observedGeneration: 1
  revision: 1-772jw
  rollout:
    settled: "2026-12-31T08:48:51.215930Z"
    stable: 1-772jw
