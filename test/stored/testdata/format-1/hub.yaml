apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 414c673f-c9be-49d8-b223-2a98c603846f
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-25T18:43:47Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:47Z"
  name: berlin-nave-njuvjsw3cw73gdkw23txlwvx
  uid: 67662608-b847-4289-a500-1b74ca052696
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=1b2d3f88781d6921ca308dd89da11d946cf124d69257cd3b977b4edfd733cbff
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmN6Q0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFc1cWRYWnFjM2N6WTNjM00yZGthM2N5TTNSNApiSGQyZURCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQlAzY0NuQU5sU01oNTZRNkpaOU82RCtUClo2MWtqMlJmZENjd2FiVGYyRTlKdDUrbkoyb1k1aVYvY3RCNmI5enBLNnlBYTBCaFNUNWtGQXAxZ3oxUG9EQ2cKQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQXYrNmVjcTJTSXJRdUhpclZjQkMxNFNIR0NLK3ZheEdEUW9WdgplYzBuM0FvQ0lIbnh5alFuRmhsd0lKWS83QTlmOHBrWTU1ZmZzaGxtRlBTcFg4UUVROXQ3Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVTFVPME51eEwwRVNSbzJwbGJEUVpxQi9qaGVjd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qSTFNVGcwTXpNMldqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdGJtcDFkbXB6ZHpOamR6Y3paMlJyCmR6SXpkSGhzZDNaNE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRS9kd0tjQTJWSXlIbnBEb2wKbjA3b1A1Tm5yV1NQWkY5MEp6QnB0Ti9ZVDBtM242Y25haGptSlg5eTBIcHYzT2tycklCclFHRkpQbVFVQ25XRApQVStnTUtOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZLc2R1NmxEQWl5SkRSVTFHZWk0Q1p3Q2x5eU5NQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSUREcFVldW45bjcxZTlqb0JaM0grSGo3Y3R1ZkZiQzVEMm1QVERsZUxNUHZBaUVBaDdYTVhNZjNJOGpTS3JIMgpvN3NwcWZacEEyY2pxTENoR0JMMDZGajBIbEk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:47Z"
    lastUpdateTime: "2026-12-25T18:43:47Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 414c673f-c9be-49d8-b223-2a98c603846f
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: oslo-nave-oxl777k6hdd2fiumh3prvlxs
  uid: 24eeb29e-e4b4-46d8-815f-b437909fad36
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=fc23505b41e1a5d4f96d9977d4dd714a3388e6fcea89a8a4404ad54c8756fe2a
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRiM2hzTnpjM2F6Wm9aR1F5Wm1sMWJXZ3pjSEoyYkhoegpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVSWHpobWZzY1lpaXlZL2N5ek1LSEw0WFIwMktxCk55MkxlRzVlZ2h0SC9xKyszck9mNWdyT0ZWcldzMG91WVB3R0p3NDF4UjhWbDlsNHk1ZnZlU3ZuVEtBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUUNJYldGZTlXRTBQVUpFS0p1WnhyRWlVOEF0M1drTzZJK3pzOEQrS2E4RgpiQUlnY3BtSkZBc29CN1hSbnJDRTFLM0h4WkdkT3JoSWdmRnFPSE4wZUtnZ21aTT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: 414c673f-c9be-49d8-b223-2a98c603846f
    nave.dev/sealed-token: BH462qdgGHhzFFrozDdRrAD6WNDOG7Ync1lXuJCLVOk3qkS0aGXwEhjVKwYuHYqyecKc/6mutlYLfpxCTTDuRJfSM/g0M9ineWa0F09uVLqBLkp7oRzsK1OO8mkRPzn1gmORlKtN5sXcD/NfmJFiqsTz8zOuaDti1oYBmESme+s6yL2kiRpeETLIj9pczid2VF6xjyrPsilehtbLfUshnRf6fgcrcLHYM1/9FT5FINnheWqEz/CaPyRIfNybBEjqYcoPipq2P7cv1old9GrA+kBVd3XmT7A9CDxrSWzJqlrUH1iJWXtfUhGsXpX64yVyJ8to7dGZo5C/x2yW/0fXUzpyoNv4BiBXcOZGPk3cn25mQ65DiREvBod003NL3+DxhI289MjeWUi4dGcCHVqi9gjV5yxBM7Og3Vgm1OlnkH37RyhJ77/noSG/XWaC2j2d9EoFfYrMfZKizgdR/ULhI6+EIur/AckCjWNasZFJtS8aWYH6ju+uloATnDl1fKC4ydddYwLhfvUd3wSxxhWZ/yqSfLzaJUrf8sjLUzeJV2YvBSrx/uSmFANllSAZRdv86lx1g9SlUlSPd3fqfJ7STYy2YWKRPU0BuZsvum9M2JoyINwmPxJqQcRQV/IdrF0+FtSCFivPL0d81QlkhPte4aaIYJ9F1vpxLMbxAFJ2nPGriRLy8e6P+KokU/cp7X6wpHk0xY/PUeiJuSxeDi1IxufIKXG8u+/FRWcV5KWEbTAHViNKn3SlE6g19bYVRMgajWsbIv85HS0Mk7h/JTEL5bcEc+7HuPPQ9ISiqI0FYWSlKUZM22L47DPYsc24yemNWCB9uhXkPvjFHOvRG7bmrE50pr7i2TUi/SeY7o5cL3fACJRGKTr7kFv0hvOsEmlXNL8+IgHQU+ncDQMH+r+zO9cYw5MGNylCpAkKwKE/gJxtsGPTKZs8xgwFBxDH9dNzKQCFHlOhBHiPl2tDjP03XsV/cxn5SbQU56DuO62JG7p21aApgDuhsptk4C06GnzORQlyuXcUakaZ0SGHyGI71PsfMsPex6PR93KTCtJGWyyGNb0KP7qt0zyZXWYEJpUBUfRWwj+X8ljtl8U2
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:48Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-25T18:43:48Z"
  name: tokyo-nave-g5abj3njwkkioakxfgv7yacx
  uid: 9ac5caf3-44be-4b35-8d0d-ec5e41983d20
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=6ad0ad38b171bf74e681c4cbfc2399e5707f4bd38941ee087ab83ecbba688ac6
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNEQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzFuTldGaWFqTnVhbmRyYTJsdllXdDRabWQyTjNsaApZM2d3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFTRytrSlJabnAzL0dpeW4yakU1TktMaDYxClJ3cVNTbGdJTm9ZODVsTGRjSFI3QWlMQXplMmZuYUxNTVAvUEROSjZ5cmlKZGI3Mml0RzJ2SzJncHA4Nm9BQXcKQ2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnRzU4K1hUUlNSNGtyQ0YxODk5dEp5aHJJa2FWcGpGNzc0a3pKVDhNRwplTjRDSUFzaGowZkUxaHcwTW9IY0x2cG5SaFBLblhBSmFQbHoxbFdTVjkrNHhMMXkKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    lastUpdateTime: "2026-12-25T18:43:48Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:03Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  name: approval
  uid: cea3f305-eb1d-4fdb-bafc-26036ea8c2c4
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-jpmr2
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-jpmr2
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-jpmr2
    time: "2026-12-25T18:44:04Z"
  - cause: 1 object
    revision: 1-k62vj
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 2
  revision: 2-jpmr2
  rollout:
    settled: "2026-12-25T18:44:02.807069Z"
    stable: 1-k62vj
  stages:
  - approved: 1-k62vj
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-k62vj
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-k62vj
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:05Z"
  name: halted
  uid: fbdab472-5690-4b38-818e-31113787fd0a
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: 'revision 2-wdz9h failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:44:05Z"
    message: 'revision 2-wdz9h failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-wdz9h
    time: "2026-12-25T18:44:04Z"
  - cause: 1 object
    revision: 1-b7qx4
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-wdz9h
  rollout:
    settled: "2026-12-25T18:43:55.411461Z"
    stable: 1-b7qx4
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:44:08Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-25T18:44:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:11Z"
  name: large
  uid: 2368d2a0-4785-40d1-91c4-4163a5839a31
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-7hdf5zz5-0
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
  - lastTransitionTime: "2026-12-25T18:44:09Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:11Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:11Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:11Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-j4p76
    time: "2026-12-25T18:44:08Z"
  observedGeneration: 1
  revision: 1-j4p76
  rollout:
    settled: "2026-12-25T18:44:09.030453Z"
    stable: 1-j4p76
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: leaving
  uid: 9b6fd355-e700-4c89-b771-17ae83f8aead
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
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: would leave 1 of 1 cluster (berlin); to go ahead, create a Confirm order
      with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: would leave 1 of 1 cluster (berlin); to go ahead, create a Confirm order
      with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: would leave 1 of 1 cluster (berlin)
    token: fjfrbzwt
  history:
  - cause: 1 object
    revision: 1-92b2z
    time: "2026-12-25T18:43:55Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-92b2z
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-25T18:44:04.131803Z"
    settled: "2026-12-25T18:43:55.783096Z"
    stable: 1-92b2z
  warnings:
  - 'nothing is delivered to nowhere: there is no ManagedCluster of this name'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:06Z"
  name: moved
  uid: 9b8a6bc1-9dfa-4922-bcec-888ba8e6be3c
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:06Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-jcvdb
    time: "2026-12-25T18:43:55Z"
  observedGeneration: 2
  revision: 1-jcvdb
  rollout:
    settled: "2026-12-25T18:44:04.207228Z"
    stable: 1-jcvdb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:54Z"
  name: paused
  uid: 1fcdbe4f-75ee-4c18-8d94-6a424fb12328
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
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-xtwxk
    time: "2026-12-25T18:43:53Z"
  - cause: 2 objects
    revision: 1-jfz28
    time: "2026-12-25T18:43:46Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-xtwxk
  rollout:
    settled: "2026-12-25T18:43:48.446118Z"
    stable: 1-jfz28
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: policies
  uid: 63e954d8-9eeb-4433-8090-5464cc4e52ff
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-9mdzr
    time: "2026-12-25T18:43:57Z"
  - cause: 16 objects
    revision: 1-lc622
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 2
  revision: 2-9mdzr
  rollout:
    lostObjects:
      last: "2026-12-25T18:43:57Z"
      revision: 1-lc622
      since: "2026-12-25T18:43:57.722750Z"
    settled: "2026-12-25T18:43:57.806865Z"
    stable: 2-9mdzr
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:05Z"
  name: rolled-back
  uid: 1552e3a2-6f05-4cd7-92d9-d33a57f8ad1e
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:05Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:05Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-x99cv because revision 2-9b6f4
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-x99cv because revision 2-9b6f4
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-x99cv because revision 2-9b6f4 failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    revision: 3-gkqmf
    time: "2026-12-25T18:44:04Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-9b6f4
    time: "2026-12-25T18:44:04Z"
  - cause: 1 object
    revision: 1-x99cv
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 2
  revision: 3-gkqmf
  rollout:
    settled: "2026-12-25T18:44:04.502954Z"
    stable: 3-gkqmf
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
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
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: sharded
  uid: 67f7e178-9e38-4e08-b37b-91716504ab6a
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-gtvpq
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 1
  revision: 1-gtvpq
  rollout:
    settled: "2026-12-25T18:43:54.587099Z"
    stable: 1-gtvpq
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:02Z"
  name: shop
  uid: 0d437261-7ef6-43c2-a59b-8297d29cac33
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-x55sf by order rollback
    revision: 4-xf74n
    time: "2026-12-25T18:44:01Z"
  - cause: restarted by order restart
    revision: 3-jbtgq
    time: "2026-12-25T18:44:00Z"
  - cause: changed Secret shop/password
    revision: 2-x55sf
    time: "2026-12-25T18:43:59Z"
  - cause: 4 objects
    revision: 1-z7qx8
    time: "2026-12-25T18:43:56Z"
  observedGeneration: 1
  revision: 4-xf74n
  rollout:
    settled: "2026-12-25T18:44:01.488773Z"
    stable: 4-xf74n
  warnings:
  - 'the source is overruled until it next changes: rolled back to 2-x55sf by order
    rollback'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: shrinking
  uid: bd1727cf-533c-4785-b1a7-c1f4a0eefccc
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: revision 2-zcc4z would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token wwvjzwkz
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: revision 2-zcc4z would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token wwvjzwkz
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-zcc4z would drop 1 of 1 object on 1 cluster (berlin)
    token: wwvjzwkz
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-zcc4z
    time: "2026-12-25T18:44:04Z"
  - cause: 1 object
    revision: 1-5qvt6
    time: "2026-12-25T18:43:55Z"
  observedGeneration: 2
  revision: 2-zcc4z
  rollout:
    settled: "2026-12-25T18:43:55.771298Z"
    stable: 1-5qvt6
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:53Z"
  name: silent
  uid: b327af72-e0b9-47c5-921d-3a1a0624336e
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
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:50Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:53Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:53Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:43:53Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-zg6wl
    time: "2026-12-25T18:43:46Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-zg6wl
  rollout:
    settled: "2026-12-25T18:43:49.446257Z"
    stable: 1-zg6wl
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: soaking
  uid: 46451153-5a49-40a9-9700-7cb99b6cae7b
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-12T06:43:56Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-12T06:43:56Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-dcvbl
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 1
  revision: 1-dcvbl
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-25T18:43:56.528342Z"
    state: Soaking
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
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: stores
  uid: 4911f3d2-b43a-4e93-a0c7-6bb2517c3bd1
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-fp8vf
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 1
  revision: 1-fp8vf
  rollout:
    settled: "2026-12-25T18:43:55.859125Z"
    stable: 1-fp8vf
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: tenants
  uid: 883dc9df-a515-4c6b-a64c-e93f82c9dd30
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-cx7zl
    time: "2026-12-25T18:43:56Z"
  observedGeneration: 1
  revision: 1-cx7zl
  rollout:
    settled: "2026-12-25T18:43:56.577931Z"
    stable: 1-cx7zl
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:59Z"
  name: touched
  uid: 50585866-e985-4a61-8ae7-ab66e5117041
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
    removing: 0
    selected: 1
    unreachable: 0
    updated: 1
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-2nzgq
    time: "2026-12-25T18:43:54Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold, which
      stops all writes to it'
    reason: Held
  revision: 1-2nzgq
  rollout:
    settled: "2026-12-25T18:43:54.295335Z"
    stable: 1-2nzgq
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:47Z"
  name: nave:member:berlin
  uid: b7ef7375-b9dd-4509-94e8-5eb85681882b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-njuvjsw3cw73gdkw23txlwvx
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: nave:member:tokyo
  uid: 35488399-eaf9-4ccb-92bb-2002ceb60132
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-g5abj3njwkkioakxfgv7yacx
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:47Z"
  name: nave:member
  uid: 1cc1272a-dfcf-42e6-98d4-5408b4ffc1bf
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
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:47Z"
  name: nave:member:berlin
  uid: 547046c0-aad2-49aa-ac8a-1cbbebaa1f3d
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
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: nave:member:tokyo
  uid: d24929bc-4935-4f31-9c5a-b436800d58c5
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
  - nave-g5abj3njwkkioakxfgv7yacx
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
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 87ec7c61-4a10-4aec-b73a-bbb481f74ed9
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-25T18:43:53.920536Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 0a12029d-96c7-431c-8c9c-c31f74eee345
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: fd86c467-b12b-429b-a5dc-33dc815cec91
spec:
  acquireTime: "2026-12-25T18:44:19.089354Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-25T18:44:19.089354Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: da83bd1a-37b6-40d8-b3df-1df9bd325721
spec:
  acquireTime: "2026-12-25T18:44:19.067691Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-25T18:44:19.067691Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-24T18:43:48Z"
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: e046173b-6773-45b0-a802-2530ff65ae84
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-25T18:43:48.421200Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing"],"sealingKey":"x25519:xTnJE5++oc5Fyn8I+wd2WXbqJdvLmjYL00iLi8f3pBA=","strandedObjects":1}'
    nave.dev/cluster-uid: 414c673f-c9be-49d8-b223-2a98c603846f
    nave.dev/credential-expires: "2126-12-25T18:43:36Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-njuvjsw3cw73gdkw23txlwvx
  creationTimestamp: "2026-12-25T18:43:47Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: berlin
  uid: 67afd6cc-6072-44ba-a7ac-6a9f61f99cba
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:47Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The cluster's API server answers
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.34.3
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:46Z"
  name: lisbon
  uid: 5d4a34b8-a58e-4d67-b864-454ca37d6cdc
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:46Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  generation: 2
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:47Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-25T18:44:10Z"
  name: oslo
  uid: bd61053d-7e21-4504-8430-b01bc895eee2
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-25T18:44:10Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:47Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing"],"sealingKey":"x25519:vdcyjdOIIIAlbXyYgWsBDtLEHP6ISAOKbiiDgz2+NRw="}'
    nave.dev/cluster-uid: 414c673f-c9be-49d8-b223-2a98c603846f
    nave.dev/identity: system:serviceaccount:tokyo:nave-g5abj3njwkkioakxfgv7yacx
  creationTimestamp: "2026-12-25T18:43:47Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:50Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:53Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-25T18:44:09Z"
  name: tokyo
  uid: ea9a7aa8-70d0-4fa2-a5f8-56a42d7cd877
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-25T18:43:53Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-25T18:44:09Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-25T18:43:53Z"
    message: The member sent no heartbeat for 5s
    reason: ManagedClusterLeaseUpdateStopped
    status: Unknown
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.34.3
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 4820ccd80a881e79ba887a6a62bb0ef4
    nave.dev/delivered: "2026-12-25T18:44:02.807069Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-25T18:44:02.807069Z"
  creationTimestamp: "2026-12-25T18:44:02Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-k62vj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:02Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: d64679b6-54a0-4136-8790-9263b4edbe70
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
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:02Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:44:02Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:02Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:44:02Z"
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
    nave.dev/checksum: 0b4d2dd309d94ae6cf4ae24b6139f440
    nave.dev/placement-name: executor-site-45a47d1239e789d583cb00be
    nave.dev/set: b5b5991053ee4c73da977fc784b7aca1
  creationTimestamp: "2026-12-25T18:43:57Z"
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
    time: "2026-12-25T18:43:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 4cb9cd30-9ab4-441a-9c16-1a7efc690100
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
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:58Z"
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
    nave.dev/checksum: be2901ce9da33579b682ace9053061c8
    nave.dev/delivered: "2026-12-25T18:43:55.411461Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-25T18:44:04.234705Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-wdz9h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: 913bc827-4711-4518-8385-033cb13281c0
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:04Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/delivered: "2026-12-25T18:44:09.030453Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-25T18:44:09.030453Z"
  creationTimestamp: "2026-12-25T18:44:09Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-j4p76
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:09Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:10Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: 86fd8e34-f9b2-43c7-b756-638143f238ec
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
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:09Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:44:10Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:10Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:44:10Z"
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
    nave.dev/delivered: "2026-12-25T18:44:09.030453Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-25T18:44:09.030453Z"
  creationTimestamp: "2026-12-25T18:44:09Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-j4p76
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:09Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:10Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: fc748b51-abea-4181-b4d1-f5fe09919f86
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
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:10Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:44:10Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:10Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:44:10Z"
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
    nave.dev/delivered: "2026-12-25T18:43:55.783096Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-25T18:43:55.783096Z"
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-92b2z
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 1f3e5a8e-f0e2-4d62-974e-8ea29b837ab8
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/checksum: d5c51790edfde3da0784b6b37b60c759
    nave.dev/delivered: "2026-12-25T18:43:48.446118Z"
    nave.dev/placement-name: paused
    nave.dev/set: ddb7f835bde862699297ce03fea14535
    nave.dev/written: "2026-12-25T18:43:48.446118Z"
  creationTimestamp: "2026-12-25T18:43:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-jfz28
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:48Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: 0b2bdc55-1388-4bd7-9830-f451177702b3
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
        nave.dev/sealed.v1: JtP0Zcr/tBHMITh+L7pggy5ylw9nLZ8q/unfUjKnTUlDsBZ98Uy0fdNrb9xDTCpn2C3FQb9kxxtt2gHTpSeRcAKAhaAfLDJNTgcwF18vIb7aJI5rLoAk4jiGTipYCFxehZfMnwdJ7gLkVsAndXU+zFCerVatNkKKS/HJA24SU2efUCiUQnLQmpHD2Q00vN5nnfV6g8rAriEaCRC6CKL6yc5NPJK87HydGtpY3aLCq/lETXezBEeidvL6GpPsqky9u7JZjQwZMJK9knIvGSrt3sq3ui/BHMe8xVLB9923IbXxmfai
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: WbrEyPJceN6ToEyrzU01qA
          nave.dev/sealed-key: 7652e40aaacbfa91
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:48Z"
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
      - lastTransitionTime: "2026-12-25T18:43:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:48Z"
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
  creationTimestamp: "2026-12-25T18:43:53Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:54Z"
  name: plain
  namespace: berlin
  uid: bb501661-23cf-4b3c-a13a-f7e742ce3039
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
    nave.dev/delivered: "2026-12-25T18:43:54.272799Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-25T18:43:57.806865Z"
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-9mdzr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: 43541d40-376a-46b9-9b11-1c59689ff5e4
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
    nave.dev/checksum: 72bdb2b29980b96929323688b2785600
    nave.dev/delivered: "2026-12-25T18:43:55.278745Z"
    nave.dev/placement-name: rolled-back
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-25T18:44:04.502954Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-gkqmf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: 0c8d9680-e4df-4c5b-992a-4f0034248aa9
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:04Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/delivered: "2026-12-25T18:43:54.587099Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-25T18:43:54.587099Z"
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-gtvpq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 160b187b-335b-4569-b08d-25797593a706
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
    nave.dev/checksum: fd13f8f14533c44abb4fe12e03cffede
    nave.dev/delivered: "2026-12-25T18:43:56.553102Z"
    nave.dev/placement-name: shop
    nave.dev/set: 4243dd4e9260f47bc076cecd8ee9f56a
    nave.dev/written: "2026-12-25T18:44:01.488773Z"
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-xf74n
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:01Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:01Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: d9e84ab0-fd9b-40b6-95fc-68338ced3509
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
        nave.dev/sealed.v1: jJBp4RYanaIkFETOmO6JLCJc+j06EOim21dMwBpv4RU5CFvIvOqMKIRwRPSJAIrNlqaDXtN0Rvl5JrNYxLq1e39bQz3ZeMC+tHLnLbw5swBCsPWmqxpEQHHmqdslUTVAd4LIqHC9ddkFqSQZv+pypgNmOL/g0OkI4Z4fMLl5mgdGODdf8jX2firjqv9E5AqRgRmG4H5M0Rx0oR4UALYLEoqYYbV9b4MyDH3wffGpqZySEjpea33XcsLCKPe0mB3o3YDEwgyC5dlodjbfEoGDslHBedyEqNbWuWd1EZtxVpH8wDE=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: x8X0TJBgPP6ihn-SFsVa1A
          nave.dev/sealed-key: 58c17adfcfc868af
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 7d899f74b8ee8f2b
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
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:01Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:01Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:01Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:01Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:01Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
    nave.dev/delivered: "2026-12-25T18:43:55.771298Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-25T18:43:55.771298Z"
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5qvt6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: 1c80f59d-3128-46cb-acb5-60c93d67cae2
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/checksum: 6bb90c138c2007913c73e39f551ae41a
    nave.dev/delivered: "2026-12-25T18:43:58.061525Z"
    nave.dev/placement-name: site
    nave.dev/set: 128780f8dfe9be89e3abc5f2a3cb2cbc
    nave.dev/written: "2026-12-25T18:43:58.061525Z"
  creationTimestamp: "2026-12-25T18:43:58Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-sdxzd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: a9f2a03a-72e2-45d2-9a69-8b76734f6b8d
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
        nave.dev/sealed.v1: HK8DOiaGNXAjzjTLYGqwDVHfds27PeEBX7oN8fnBJTQUt7gcGDByWfZrGqzbaISbvMmZ2rwKOIByavULX0p4WdD5Xa7DeOamFxSNsRNWoY8qOEWlTsA4NOgKEdL0kXaS2g6GKLNPAFWjw/HM+gbsvo7mOdcxNnnqKpe/0vL8hdupDrDWCC6W1qWugMRIAy5ezfQWYJqrQ8mL34Im5uncrZ6054BEhB0KNnwwbooDB5ZIMZdw1mouq5IZdONYsbpNROaIcFH6i7zrMNkfBJjwtlslaI6xna5fpj1fZw6S
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: nDe2_gmgGkF4gi30CZBPJg
          nave.dev/sealed-key: 58c17adfcfc868af
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:58Z"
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
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:58Z"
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
    nave.dev/delivered: "2026-12-25T18:43:57.707946Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-25T18:43:57.707946Z"
  creationTimestamp: "2026-12-25T18:43:57Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-ttgmr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: ced6acad-566c-4315-bcdd-ff574692faa2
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
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:58Z"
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
    nave.dev/delivered: "2026-12-25T18:43:55.280563Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-25T18:43:55.280563Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-dcvbl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: b5e9e81f-4e90-4ee9-b5c5-7c6fdef4ae43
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/checksum: 97b1417ad5396988e4c7d4795976e028
    nave.dev/delivered: "2026-12-25T18:43:55.859125Z"
    nave.dev/placement-name: stores
    nave.dev/set: 1f7a7275ad87edc4a64964638157f17b
    nave.dev/written: "2026-12-25T18:43:55.859125Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-fp8vf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: d910b02e-8e74-453f-969c-d1a60622fd09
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
        nave.dev/sealed.v1: 71Xi0rvBWICo/LqSazrry62R/+fpBqwWSXyY6yS2KzgqfUghfA3Q/33f/wMM3D490z+7vaaLUc68FESH+qDbzHOvVGw4EtLEla2rjFrd64WWwYyhHvE4Aq2giiDxjPlcovJukxKiGSx4L0Xnsl/cn9XUAf2hE4Cm4f3CXk5iGCIt2QVPHjRb2p5KoUhHTt6tyF42Y4j71Zhu70lcaRolCdRcav5HS6c0eZwcAsuh97FXGA8uCtULY5EPNRNfdVh/3tEsnSqWIih9NuxD5oggfaI2/RBV0pwtLzUwjuOv/a4R7iY=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: klIQ4EO12r1MgesfGOHs7g
          nave.dev/sealed-key: 58c17adfcfc868af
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/checksum: db80998bd8c7768dfdce726054693435
    nave.dev/delivered: "2026-12-25T18:43:56.577931Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-25T18:43:56.577931Z"
  creationTimestamp: "2026-12-25T18:43:56Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-cx7zl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:57Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: 4446acd8-ded9-4cc5-b599-b572c399f4f7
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
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:57Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:57Z"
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
    nave.dev/delivered: "2026-12-25T18:43:54.295335Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-25T18:43:54.295335Z"
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-2nzgq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 64c8b8c1-3a5a-442f-b3c8-d7272652a235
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
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold, which
      stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-25T18:43:58Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-25T18:43:58Z"
        message: it carries the annotation nave.dev/hold, which stops all writes to
          it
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:54Z"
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
    nave.dev/checksum: 10b5d6ce46b16368232b26255bf77280
    nave.dev/delivered: "2026-12-25T18:43:55.411461Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-25T18:43:55.411461Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-b7qx4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:56Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: cebf262e-4795-445c-81a7-31a67798d8ff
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
        has(c.message) && (c.type in [''Failed'', ''Stalled''] || c.type == ''Progressing''
        && c.status == ''False'')).map(c, c.message) + [''has failed''])[0]'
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
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:56Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-25T18:43:56Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-25T18:43:56Z"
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
    nave.dev/delivered: "2026-12-25T18:44:04.207228Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-25T18:44:04.207228Z"
  creationTimestamp: "2026-12-25T18:44:04Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-jcvdb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: f120a303-0074-4832-83a8-487b25f61cc5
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
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:44:04Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:44:04Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:44:04Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:44:04Z"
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
    nave.dev/checksum: ff02381b83b8b58959696718d4c36a2d
    nave.dev/delivered: "2026-12-25T18:43:54.587099Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-25T18:43:54.587099Z"
  creationTimestamp: "2026-12-25T18:43:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-gtvpq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: b5aaafad-c1f1-4825-9d49-e0b04f56f24f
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
    nave.dev/checksum: 459abd39ccf12c1150661334a7c01b7c
    nave.dev/delivered: "2026-12-25T18:43:55.236663Z"
    nave.dev/placement-name: stores
    nave.dev/set: 022892101255659b7381464ce063622c
    nave.dev/written: "2026-12-25T18:43:55.236663Z"
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-fp8vf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:55Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: b34b845a-ba98-4005-9e77-37ba1faa3e48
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
        has(c.message) && (c.type in [''Failed'', ''Stalled''] || c.type == ''Progressing''
        && c.status == ''False'')).map(c, c.message) + [''has failed''])[0]'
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
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:55Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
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
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-25T18:43:55Z"
        message: has not failed
        observedGeneration: 1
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
    nave.dev/delivered: "2026-12-25T18:43:49.446257Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-25T18:43:49.446257Z"
  creationTimestamp: "2026-12-25T18:43:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-zg6wl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:49Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: f45c8d9d-c9f6-416a-9c02-e8589ac70345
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
  - lastTransitionTime: "2026-12-25T18:43:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T18:43:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-25T18:43:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-25T18:43:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T18:43:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-25T18:43:49Z"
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
    nave.dev/executor: deployer
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: api
  uid: be444bf3-6c14-42b9-b333-de5ee303ce3e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: berlin
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:47Z"
  name: berlin
  uid: feeb49ea-45e0-464f-acab-0fdaf9b5c7a3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: lisbon
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: lisbon
  uid: 1ab4de1c-590a-4386-a1d0-da62ed56195e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  labels:
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  name: oslo
  uid: 1dedd2c0-07c9-4cc1-8088-4de5907abcf3
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: shop
  uid: aef32e17-e0d5-4f68-9f00-127d51292307
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    app.kubernetes.io/managed-by: nave-hub-agent
    kubernetes.io/metadata.name: tokyo
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{},"f:kubernetes.io/metadata.name":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: tokyo
  uid: 933d31bf-b6a4-49ba-a578-d2976f496726
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: web
  uid: ff538149-e485-43b6-a953-6922c27b5d83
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
  creationTimestamp: "2026-12-25T18:44:02Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:02Z"
  name: approve
  namespace: nave-system
  uid: 6ce776a4-05eb-4e15-90d0-3f1e1430fa4e
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-k62vj
  stage: prod
status:
  message: stage prod is open to revision 1-k62vj
  state: Done
  time: "2026-12-25T18:44:02.739351Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-25T18:44:04Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: confirm
  namespace: nave-system
  uid: bf961ca6-daee-4968-ab27-5cfdcb2afb48
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would leave 1 of 1 cluster (berlin)'
  revision: 1-jcvdb
  state: Done
  time: "2026-12-25T18:44:04.526429Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-25T18:43:53Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:53Z"
  name: pause
  namespace: nave-system
  uid: 4b8408b6-4a6c-4a70-bb91-a09c4b7c3f68
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-25T18:43:53.770449Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-25T18:44:02Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:02Z"
  name: rejected
  namespace: nave-system
  uid: e8d0debf-575e-4a4a-8ce8-3e8d1933e136
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-25T18:44:02.646135Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-25T18:44:00Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:00Z"
  name: restart
  namespace: nave-system
  uid: 1d387009-3d28-4b31-afa5-6d011952a4cc
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-jbtgq
  revision: 3-jbtgq
  state: Done
  time: "2026-12-25T18:44:00.355219Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-25T18:44:01Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:01Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:44:01Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:01Z"
  name: rollback
  namespace: nave-system
  uid: 4fc003d5-7acf-4d29-a895-932779a92de7
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-x55sf
status:
  message: made revision 4-xf74n
  revision: 4-xf74n
  state: Done
  time: "2026-12-25T18:44:01.478238Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T18:43:47Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:47Z"
  name: nave:member
  namespace: berlin
  uid: ed81078d-042c-4463-bf56-b3e19376650b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-njuvjsw3cw73gdkw23txlwvx
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-25T18:43:48Z"
  name: nave:member
  namespace: tokyo
  uid: feedaee3-575d-47f2-9e39-33407a9e3ebd
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-g5abj3njwkkioakxfgv7yacx
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:44Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:44Z"
  name: paused
  namespace: default
  uid: 439d8e9b-e9e2-453e-849f-cab49858063e
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: store
  namespace: default
  uid: e35aea3b-2323-4154-b438-cd27639a488f
type: Opaque
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:08Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-25T18:44:08Z"
  name: large-files-7hdf5zz5-0
  namespace: nave-system
  uid: c3032e3d-2c69-45ab-af66-51adb0d1f0d8
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1rNjJ2aiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjQxNjE5ODUzWiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI2OTRlNWI4ZTJmOGJmMGEyNWU3OTQwNWQ0M2JlZjIzZWM0OWIyYzA0ZDZjMTFkOTU5ZjEwMDljYjM1YmRlNDkwIiwic291cmNlIjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-k62vj
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-approval-b10db42398-1-k62vj
  namespace: nave-system
  uid: b460089f-6e9d-4bb9-916b-d0b7016c67fd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6ZmVmZUEMpnFRSpNYcZolyr+jVsBCR5/P8jWkx8xjUdhbw8tHB4tzipN/XkhgECmwCo0MC8cTrUv5UFiQSE6VFhhk1rTmXRv380CiMJg1RdgGEn/lrH6bUAcYOCq0beoPD+jmqCFwoa/9//mosPd+76d3AAAA///26ZLi3QAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-k62vj
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-approval-b10db42398-1-k62vj-0
  namespace: nave-system
  uid: 762c6162-82da-4fc6-8e11-19bfc9da1cd0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1qcG1yMiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA0LjAwNzE4MTEwN1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-jpmr2
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-approval-b10db42398-2-jpmr2
  namespace: nave-system
  uid: 5c87f2e1-6994-48bc-97f1-a9b8740f9209
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVlgzMrMyoIYTOOilCax4jRLlH9HrYCFjj6f5WtIj4mHorC3hpePDhbnFEf/vJDAIFJgFRoYFo5HWubyobAgkZwqzTDIrGnJmzZs54FEYTBpirANJP7KWf06oR5h4KjQuqk/fEI3ew2BC33t/897hb33ez+8AwAA///JQfrG3QAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-jpmr2
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-approval-b10db42398-2-jpmr2-0
  namespace: nave-system
  uid: adaf1e78-0bf8-47be-b80d-5149f10b637d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  key: fYmVaVf6dU5cvgIUIQuyNQ6Od/5op02gna+dj4UXinU=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: nave-digest-key
  namespace: nave-system
  uid: a4972119-4405-43be-845b-bec222a6f171
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iN3F4NCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjY4NzQwNTIxNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYjg2ZDUwYjc5ZjcwMDU0NWM5YmNhOGRiOGY5ZWU2OTM3OTBjMzM4ZDE2ZWQ3NDJmOWVjMGViYjA3ODZhMjgxZCIsInNvdXJjZSI6ImI4NmQ1MGI3OWY3MDA1NDVjOWJjYThkYjhmOWVlNjkzNzkwYzMzOGQxNmVkNzQyZjllYzBlYmIwNzg2YTI4MWQifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-b7qx4
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-halted-280735579f-1-b7qx4
  namespace: nave-system
  uid: eee70e78-9d57-47b7-bd5b-7bbbd04447f0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMWv7MBTE9/+nCLdkEYH8R0Gmzl27FA8v1nOsVJaM3rOhGH33IscutM2o091Pd1qQrnduVWDfF3z46GDxkmLnb680wiDSwDJSy7Bw3NEUdFNh0VNQdjDILGnKq6ldwwONAoO7pAi7gEb/xll8PWE+w8CRUr2Zv+UzinnWYGCl3f373WftSimNQZo5Z+/4MawNkyhn2RlVRfByTRFN+cnZ5ArpmYL2K0Ep31hr/k/Fshs/YaF5Yhh05ANX2+N7T3XAadt6uFwOx/9HlKb8+woAAP//qE72IoABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-b7qx4
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-halted-280735579f-1-b7qx4-0
  namespace: nave-system
  uid: b6f8a1b3-9112-4f2b-98f6-77d8074f0e66
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi13ZHo5aCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA0LjA4MDUwMDE4NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiNmUzODAyMjNkZjgyNGM3YzZlY2JmMzgwODNhMDZmMTY2YTBkZjc0Zjc4ZmNiOTYwOWQwZmE1NjMzYThiMGI5NSIsInNvdXJjZSI6IjZlMzgwMjIzZGY4MjRjN2M2ZWNiZjM4MDgzYTA2ZjE2NmEwZGY3NGY3OGZjYjk2MDlkMGZhNTYzM2E4YjBiOTUifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-wdz9h
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-halted-280735579f-2-wdz9h
  namespace: nave-system
  uid: 68c45237-d15e-4852-b48c-55714739ea65
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMWv7MBTE9/+nCLdkEYF/RkGmzl27FA8v1nOsVJaM3rOhGH33IscutM2o091Pd1qQrnduVWDfF3z46GDxkmLnb680wiDSwDJSy7Bw3NEUdFNh0VNQdjDILGnKq6ldwwONAoO7pAi7gEb/xll8PWH+DwNHSvVm/pbPKOZZg4GVdvfvd5+1K6U0BmnmnL3jx7A2TKKcZWdUFcHLNUU05SdnkyukZwrarwSlfGOt+T8Vy278hIXmiWHQkQ9cbY/vPdUBp23r4XI5HM9HlKb8+woAAP//7bsvU4ABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-wdz9h
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-halted-280735579f-2-wdz9h-0
  namespace: nave-system
  uid: 6d6af28c-265a-488f-97ba-a5917689e2ea
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qNHA3NiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA4Ljk1OTc4OTg2NloiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j4p76
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:08Z"
  name: nave-large-66f82dbd3e-1-j4p76
  namespace: nave-system
  uid: c5852638-4436-4040-89fc-ea87277d30bd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsWrcQBAG4D6PMfUa7Fata7duQorJaXXI1klC0pnAoXcPOpIi4CpNCHxfN//ODMPeYvr+Vk/bGs3XW7z3YxtNPE9j159fco4SY17qOuepRhNt7fI6bL/SaGLI5VwfHqPEUtfputy7TvfpS85rlHhbpzGaW+Tcv9Zl7Y8qPp6iRJtbHi9dPwx1iSZ+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwH8o9hLv/dhGE8/T2PXnl5yjxKVu2eaW0dxizEuNJoZczvXhMco9WOc8HWlbu7wOW+z7Xm6fbfqsufy58ylKLHWdrsu963SfvuS8Rom3dRqPI3LuX+uy9kcVH8fE7/O6fhjqEk38668EAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAvxF7ifd+bKOJ52ns+vNLzlHiUrdsc8tobjHmpUYTQy7n+vAU5R6sc56OtK1dXoct9n3/tn/5GQAA//8eMxEzpGEJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j4p76
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:08Z"
  name: nave-large-66f82dbd3e-1-j4p76-0
  namespace: nave-system
  uid: d9b5a7ac-7470-48d8-8016-76a93f24113d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05MmIyeiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU1LjExMzgyNDRaIiwiY2F1c2UiOiIxIG9iamVjdCIsImRpZ2VzdCI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJzb3VyY2UiOiI1Y2I1MWI3YjJkNDYyNDA5ZDFhMmZkOWI3YjRmMTM4NzA0ODhkMzc1MjZmMzg2ZTVlYTBiNDFjNzU4ZmY3YTYyIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-92b2z
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-leaving-c6916cb9b8-1-92b2z
  namespace: nave-system
  uid: 8d3bf2d1-da62-4f7f-ad4c-d84b51f00818
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOrQ7DMAwG+R7jwyGlocOjI9OAl7hVuuZHcRoS5d2nVttIC30+y9cQXzObItCPhrcLFhrXGEY33ShBIZBnSWQYGpZHWpfypdBYmKoLExQyS1zzbpn92lMSKMwSA3QDJXfnLG6bUAcoWCq0beofD+jqLMFzoZ99eHzW13t/9ssnAAD//zvF8M7bAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-92b2z
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-leaving-c6916cb9b8-1-92b2z-0
  namespace: nave-system
  uid: 60772120-5aaf-4378-8bb9-1116b69c17dd
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qY3ZkYiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU1LjIyMzM1NjE1NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWNlNTRmZjc0OGVlNjkxODA3ZWRhZjcwZmI5Y2M2ODAzMTUxNGZjMzM4MWYwZTkxMTJlYzQxMDk2ZjAzNGYwNyIsInNvdXJjZSI6IjFjZTU0ZmY3NDhlZTY5MTgwN2VkYWY3MGZiOWNjNjgwMzE1MTRmYzMzODFmMGU5MTEyZWM0MTA5NmYwMzRmMDcifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jcvdb
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-moved-c4ff54b398-1-jcvdb
  namespace: nave-system
  uid: 6ef856dc-1a20-42a1-b595-97db30586e61
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvY6DMBCE+3uMqd3Qur362msiisVeIhP8I69xg/zuEQQiJaLcb2dnZ1bEYWJTBPq24uGChcZvDKO7/1GCQiDPksgwNCyPtMzloNDwsbKFQmaJS941Zr/1lAQKk8QAvYKS++csbptQOyhYKrRt6ht3aOoqgOdCp/rr7VW21lqvECvn7Cy/apl5kcJZTouNYnYyxIC+ffocuPXt5xkAAP//qvc7shwBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jcvdb
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-moved-c4ff54b398-1-jcvdb-0
  namespace: nave-system
  uid: dfcf2e82-a5c7-4799-b1b4-6d0fbc3a1ba3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qZnoyOCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjQ2LjMyNjg2MDQ2OVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jfz28
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: nave-paused-16a9d8a83e-1-jfz28
  namespace: nave-system
  uid: fc3d9267-fd1e-462a-8e18-7d44cc28a2d7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBSE9/6Mm7V4FXjqbEopdCkdXqXnIreWFD3JEIz+e7BJTAhenPHdu+PumxF+BjZZoL9m/DlvofEafO9+O4pQ8DSyRDIMDcs9lf98VaERqQhbKCSWUNJqMmt4pChQGCR46BkU3ScnccuFqYGCpUzLZ9rkBlXtLRg508392Lu3rtaqNpQPNonzMxyyJo9CdO9te8ex1R+GUMjnuChvkU6FUet3fbkEAAD//89RXS2uAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jfz28
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: nave-paused-16a9d8a83e-1-jfz28-0
  namespace: nave-system
  uid: 3fa594f1-3bc6-4e65-9003-3015634ed1f0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14dHd4ayIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjUzLjk1MjYxNTI3MVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xtwxk
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-paused-16a9d8a83e-2-xtwxk
  namespace: nave-system
  uid: 2cb2c5f3-57ab-46ed-9186-36684ef144a7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBSE9/6Mm7W0o8BTZ1NKoUvp8Co9FzmxpOhJhmD034NNYkLw4ozv3h1334Tw17PJAv0z4eC8hcZ78J37bylCwdPAEskwNCx3VI75qkIjUhG2UEgsoaTFZJbwQFGg0Evw0BMoum9O4uYL4ysULGWaP+Mqv6GqrQUDZ7q5H3u31tVa1YryxSZxfoZDluReiPazae441vrdEAr5HGflI9KpMGr9rS+XAAAA//9edS4qrgEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:53Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xtwxk
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:53Z"
  name: nave-paused-16a9d8a83e-2-xtwxk-0
  namespace: nave-system
  uid: 09c09403-a946-4fee-a0d8-2541f107e2c8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1sYzYyMiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjIxMTIyNTI0WiIsImNhdXNlIjoiMTYgb2JqZWN0cyIsImRpZ2VzdCI6IjUzNGVjMDE4N2E4ZmU3OWQzZmM4MmQwN2JkZjQzNjdkYTZjMTRlNTY0MzBmMjhjZWQ4ZDM0MmYxOGEzZDFkMjAiLCJzb3VyY2UiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-lc622
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-policies-e94223e5ce-1-lc622
  namespace: nave-system
  uid: 5c318960-97d2-425b-9d25-86478103c002
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yXT2/bOBDF7/sx5iwl8SFAVtdd7GHbNEWRtocih5E0lhlTJEGO5BgBv3tByXYVR8qfhkh1tCgOf+89UkPfg85vqWAH2Y97WAtVQgb/aLUU1SUaSEBhTc5gQZBBSUtsJO+eQgZYasNUQgKWnG5s91bRza7ROEjg1mkF2T2gEd/IOhF+QbuABEpkDCPt4fECfDKGUBPj/u1HC4/xee+T14spdKo36l3VoFKakYVWrhfX0klJ7alW6VJbEpXqkGxX4mqjQsnHtBEtsIRMqVZyOwMXHFtkqrZhagd2Fbj8BG08F9ZkeAbytUpLksQB4AORGSjfEcaTXJOtaAaaB5Ff7pAOYxtsaV/+CDueEZYkoZvLR2Aq/wFlTOlGW57h4f/SgR0d/oe08VxwZFuyqRMlpWjMLLzQKg3rSlEwZPAfCjk8F1qldCccC1XtR/2TciKatUL7J9r/Yd14UhjXpFLdkp1H4Mf9/xrXdBXo/DhyRCdWlijd4DadYVe4DnDfcdt3B/8EdDxDGlMiz8EHrVJR1w1jLqn/LsqAnIw69bWn9o9lTDtTWd2YcL02na4d5r9kpN7WpKbuHC/bOuWhzKRnYd3Tzrixpd93qyTgDBWhuCUjRYEOskUCjiQVrG0YqJGL1UfMSbpeihkp730CTLWRwfwwaaBCvmDunqLQilEosv1fNVFjFXjpDmsj6aTQ9Skaky0GlzoUCvyN93HCHTsG753pKzf172a4q/qa6AZToieWB8ZfBv6v8+eyWgol3Oq4Nd/qfDKmbo0HOfXLjHTfQfFnXB+a92ZXOimMlj9rKYqwGz5R1xDf7JZtlBKqShcX53+fn13kZxjXt6mNvSKUvApK2DZ0dKebvPuPwc4mhxv/188AAAD//6stFjBTEgAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-lc622
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-policies-e94223e5ce-1-lc622-0
  namespace: nave-system
  uid: ca5fd932-9902-44cf-b634-0815fb0de4d6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05bWR6ciIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU3LjUyMTg3MDExWiIsImNhdXNlIjoicmVtb3ZlZCBDb25maWdNYXAgZGVmYXVsdC9yZWxlYXNlZCIsImRpZ2VzdCI6IjM5MjIwMmI1MjE4YWQ0NzQ4MWVhOWRhNDZmNmE4ZmQ5NmYxNzYzZTcwYWUzOTcxM2FkY2MzOTZiMjYyZGU2MTciLCJzb3VyY2UiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3In0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9mdzr
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:57Z"
  name: nave-policies-e94223e5ce-2-9mdzr
  namespace: nave-system
  uid: c582cce4-688d-4df3-af87-a6404f9f0d04
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yXz27bOBDG7/sYcxaT+BAgq+su9rBtmqJI20ORw0gay4wpkiBHcoyA715Qsl3FkfKnEVIdbYozv++bEYe6B5PdUs4e0h/3sJa6gBT+MXopy0u0kIDGirzFnCCFgpZYK979CylgYSxTAQk48qZ27VN5u7tC6yGBW280pPeAVn4j52X8Bc0CEiiQMa40h78XEJIhhIoY908/SjzEF0JIXi8mN8Js9LuqQa0NI0ujfSeuoZOCmlOjxdI4kqVukVwb4mqjY8jHtBNa4AiZhNFqOwMXPDtkKrdxawt2FbnCCO10LqzJ8gzkGy0KUsQR4AOR7SnfEU4nuSJX0gw090p+uUM6rG2woX34I+zpjHBkjeMZvgFfWrCjN+Ah7XQueHINOeFlQQKtnYUXRouYV8mcIYX/UKp+cxgt6E56lrrcr4Yn5Uxo1grdn5iBh7zTSWFckxamITePgh8PwWtc01WkC8PIEzqxckRig1sxw6PxOsJ9x213RIYnoKczpLYF8hx8MFrIqqoZM0XduagicjLo1NeOOjyWMe5M6Uxt4x3Ttrp2mP+SVWZbkR4bvC9rneIQZtSzmPe0NW4o9fu2SgLeUh6DO7JK5ughXSTgSVHOxsWFCjlffcSMlO+k2IHwISTAVFkVzY+beirUC/buKXKjGaUm132vyArLyEt3WFlFJ7mpTtHadNG72aDUEG5CmKa4Q6/Be9f0lU39uzXcRX1N6XpbJq9YFhl/Gfi/yZ6r1VJq6VfHo/nWZKNlanM8qFOXZmD69oI/43rfvDe70kphdPzZKJnHbvhE7UB8s1uu1lrqUiwuzv8+P7vIznBa38Yae0WoeBWVsKvp6E439gE0CDubOtyEv34GAAD//7d8lR5YEQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9mdzr
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:57Z"
  name: nave-policies-e94223e5ce-2-9mdzr-0
  namespace: nave-system
  uid: 1a40613b-3756-44dc-ad11-499c950f06a6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14OTljdiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjU0NTY5NzMzWiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI4ZTQyODA3MTc2ZTZjYWMxNDNiNGJkYzJkMjIxNGQ0ZjhjZTI2NzQ5YjJjNjNmMTNiYzI3YmM2MTNiOWNlMWM2Iiwic291cmNlIjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x99cv
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-rolled-back-9197dc593c-1-x99cv
  namespace: nave-system
  uid: b1a4048c-a3c6-43c7-afdb-9e46852aa60b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/DIBSE9/6K6JYsNFI6ImXq3LVLleEFnhNiDAieLVUW/73CtbvUI8enuw9mxNuTjRTorxm9CxYa7zF07v5BCQqBBi6JDEPDckejlzWFRo7es329kemhkLnEMS+kWRoGSgUKzxID9AxK7pNzce2E6QwFS0LtZvqLz6hqT2NgoY3eHd/zrLVeFR5MXh7L+4TynaV1/JuoG/gNDckjQ6Ej57lhv390agKn1fVwuRyOb0fUa335CQAA///d8YANRQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x99cv
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-rolled-back-9197dc593c-1-x99cv-0
  namespace: nave-system
  uid: 05bba426-b79e-4cfa-9ee4-6755d9c2e954
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05YjZmNCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA0LjAzOTMwNzE4OFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9b6f4
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-rolled-back-9197dc593c-2-9b6f4
  namespace: nave-system
  uid: b4d4f72b-f2d1-4f18-8f21-11122c643c57
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/DIBSE9/6K6JYsNFIzImXq3LVLleEFnhNiDAieLVUW/73CtbvUI8enuw9mxNuTjRTorxm9CxYa7zF07v5BCQqBBi6JDEPDckejlzWFRo7es329kemhkLnEMS+kWRoGSgUKzxID9AxK7pNzce2E6Q0KloTazfQXn1HVnsbAQhu9O77nWWu9KjyYvDyW9wnlO0vr+DdRN/AbGpJHhkJHznPDfv/o1AROq+vhcjkcz0fUa335CQAA//9tMopARQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9b6f4
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-rolled-back-9197dc593c-2-9b6f4-0
  namespace: nave-system
  uid: 8c1af7b1-10bc-440b-bf8a-9d6fd2e63010
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1na3FtZiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA0LjQyMDU1ODIwNFoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEteDk5Y3YgYmVjYXVzZSByZXZpc2lvbiAyLTliNmY0IGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicm9sbGJhY2siOnRydWUsImF1dG9tYXRpYyI6dHJ1ZX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-gkqmf
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-rolled-back-9197dc593c-3-gkqmf
  namespace: nave-system
  uid: aa91dfe4-78c2-4950-9208-13c6d1dc485c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/DIBSE9/6K6JYsNFI6ImXq3LVLleEFnhNiDAieLVUW/73CtbvUI8enuw9mxNuTjRTorxm9CxYa7zF07v5BCQqBBi6JDEPDckejlzWFRo7es329kemhkLnEMS+kWRoGSgUKzxID9AxK7pNzce2E6QwFS0LtZvqLz6hqT2NgoY3eHd/zrLVeFR5MXh7L+4TynaV1/JuoG/gNDckjQ6Ej57lhv390agKn1fVwuRyOb0fUa335CQAA///d8YANRQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-gkqmf
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-rolled-back-9197dc593c-3-gkqmf-0
  namespace: nave-system
  uid: 53c7e354-bb14-4fc0-8866-7889421188ca
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ndHZwcSIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjQyMTc4NTMzOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMjBhYWZiYjVjMTMwZGIyZTU0M2IxNGU2OWZlMGY2ZDFiNjU4YTgxZDhhZWJiYjU0MmJlYjk4YzVjOTI3MmJjZiIsInNvdXJjZSI6IjIwYWFmYmI1YzEzMGRiMmU1NDNiMTRlNjlmZTBmNmQxYjY1OGE4MWQ4YWViYmI1NDJiZWI5OGM1YzkyNzJiY2YifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-gtvpq
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-sharded-4a3e3c2492-1-gtvpq
  namespace: nave-system
  uid: 52567a5b-8b08-4017-ba85-4ecd151cd371
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPMROCMAyFd3/Gm7u4dnV2dfEYQhu0CG0vKSxc/7sH4uDJmO/y3pcsSG3PrijsfcErRA+LS4pdeFwpwyDSyJrJMSw8dzQNZaew0CeJZw8DYU2TbFtuS4+UFQa9pgi7gHK4sWhYJ8xnmCPXyIU8FVoDf4ajQ2qtjUGaWSR4/vzghkkLi35LVoohaJsimvrbs+Pa1NM7AAD//7+JauMJAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-gtvpq
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-sharded-4a3e3c2492-1-gtvpq-0
  namespace: nave-system
  uid: c7d781c9-27f3-449a-b23f-8598f1042a8d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16N3F4OCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU2LjEzNzQ2MTU1OFoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjMwZjcyYjhlZWU1MmU0YThmMzY0MzBlMWRmMzg0YTlkM2VkNjJjZThmOTYwNGMyM2NkMmY1ZjY3NTE0NDU1M2IiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0In0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z7qx8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-shop-4feae6c6a6-1-z7qx8
  namespace: nave-system
  uid: 0fe3c0e5-bb06-4eca-827d-380a88829deb
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5RTzW7UMBC+8xhzNlQ5gSz1VMSJUgESF7SHqTPNusT21HaWLiu/O7Kz8WaV7ErNKR7P+PvTHMA9PpOKAeTvA/zRtgUJd84+6e4eGQRYNBQYFYGEsHVTKZ8oRm27AAI8BTf40qPKrEHO9efgLMgDIOtf5IPOJ9g1IKDFiPlm
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:19Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z7qx8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-shop-4feae6c6a6-1-z7qx8-0
  namespace: nave-system
  uid: c622cf4c-400e-4fd3-80f7-78a270b1a37a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: V8sNJLFGwFDEqXuJvKCXUhJVyLd6e2I9apgxrk9cZ7zy5Bq1BYefpDzFq04yhvDX+facVyiDb7Xx/vvt7czJir7CdQa7tFFA3HM+PjC+DARFUufdwCABucR7xPhM3Lu9IXtd5dL5tg5eVJmRbub+n4FdCmBdUGBSudMT91phANkICNSTis7n
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:19Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z7qx8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-shop-4feae6c6a6-1-z7qx8-1
  namespace: nave-system
  uid: 042cc1e8-020f-49d4-858f-6a8ca35176e9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: C4NRbb/iI/VhJMKnRAVEMtxjpNI5A+4vDUx4ytmI2pIfl4zs7ot3pvyPGf+gp7VYiuVqWoXzproCKW0EaINdrtIrGu7pg3LmBpllc3LfoLaQNil/m5JCRB8f7Lhqd1u0+YXoBxJHVscQirLKSULz/t/Hl9dPkNK7/wEAAP//pa0IjD0EAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:19Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z7qx8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:44:19Z"
  name: nave-shop-4feae6c6a6-1-z7qx8-2
  namespace: nave-system
  uid: 5a1f16bf-0cbc-418e-87f7-416cba407d8f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14NTVzZiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU5LjE3NDYzNDkwMVoiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiJhNTczMWZjYzQ5NTM2YjY4N2RiMzczNzE4ODQyYzJkODI3NTJlZGZlMTE0ZWFmNjYxY2I5NzQ1ZGVkNmQ2NzU2Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-x55sf
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:59Z"
  name: nave-shop-4feae6c6a6-2-x55sf
  namespace: nave-system
  uid: e3a4177d-f90c-4664-a72b-7074177c4648
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5RTzYrbMBC+9zHmrHZxYS+CPW3pqduFFnopOczKE0dbS5pKcroh6N2L5FhxsBNYn6zRjL4/5gju5ZVUDCB/H+GPti1IeHR2q7snZBBg0VBgVAQSws5NpXyiGLXtAgjwFNzgS48qswY511+DsyCPgKx/kQ86n2DfgIAWI+abfS03kMQaAUMRp+4l8oJeSklUId/r7Zn1qGHGuD5xm/HKk2vUFhx+kvIUbzrJGMI/59tLXqEMvtfGp+7hYeZkRV/hOoNd2iggHjgfnxn/DgRFUufdwCABucR7wvhC3LuDIXtb5dL5tg5eVZmR7ub+X4BdC2BdUGBSudMT91phANkICNSTis7nC4NR7b7hC/VhJMLnRAVEMtxjpNI5A+6vDUx4ytmI2pIfl4zs/qt3pvyPGf+g7VosxXI1rcJlU12BlDYCtMEuV+kNDff0STlzh8yyObtvUFtIm5S/TUkhoo/Pdly1xx3a/EL0A4kTq1MIRVnlJOHzx7f7+7CFlD78DwAA//+O5aj0PQQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-x55sf
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:59Z"
  name: nave-shop-4feae6c6a6-2-x55sf-0
  namespace: nave-system
  uid: c6f008a0-933f-4484-9712-8506d6cfb126
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1qYnRncSIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjAwLjMxNTY5MjgyOFoiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiZTI5ZTc0YmVkMTI0MTNlYzczMDIyYzMzNThjOTNmMTgwNDM4MzIyZTQ4ZGRlZDA2ODlkNzdkNDUwMjM5ODdjZSIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJvcmRlciI6IjFkMzg3MDA5LTNkMjgtNGIzMS1hZmE1LTZkMDExOTUyYTRjYyJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:00Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-jbtgq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:00Z"
  name: nave-shop-4feae6c6a6-3-jbtgq
  namespace: nave-system
  uid: 157f836f-a4ce-4c00-9a53-a53d0b2dafb7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5RTvW7bMBDe+xg3Mw3cIguBTCk6NQ3QAl0KD2fqLNMVyQtJuQkMvntByqJlSDZQTSLvjt8f7ghusycVA8jfR/ijbQMSnpzd6vYZGQRYNBQYFYGEsHPjVT5RjNq2AQR4Cq73pUeVWYOc7/fBWZBHQNa/yAedT3BYgYAGI+bKoV6vIIklAoYijt1z5Bm9lJKoQr7X6pn1oGHCuD5xm/HCk0vUZhx+kvIUbzrJGMJf55tLXqEM/q+Nz+3j48TJir7AdQI7t1FAfOd8fGF87QmKpNa7nkECcon3hPGFuHPvhuxtlXPnmzp4VWVGup/6fwF2LYBlQYFJ5U5P3GmFAeRKQKCOVHQ+FwxGtfuGG+rCQITPiQqIZLjDSKVzAtxdGxjxlLMRtSU/LBnZw1fvTPkfMv5B26VYiuVqXIXLproCKa0FaINtvqU3NNzRR+XMPTLL1dl9g9pCWqf8rUsKEX18scOqPe3Q5hei76kWQcLnu/0mtq8gTkxPwRS1laeET3dvDw9hCyl9+BcAAP//tJpH0VEEAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:00Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-jbtgq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:00Z"
  name: nave-shop-4feae6c6a6-3-jbtgq-0
  namespace: nave-system
  uid: 3fea051c-2e01-429f-8e16-63ee732d92f1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC14Zjc0biIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjAxLjQ2MzA2OTg0WiIsImNhdXNlIjoicm9sbGVkIGJhY2sgdG8gMi14NTVzZiBieSBvcmRlciByb2xsYmFjayIsImRpZ2VzdCI6ImE1NzMxZmNjNDk1MzZiNjg3ZGIzNzM3MTg4NDJjMmQ4Mjc1MmVkZmUxMTRlYWY2NjFjYjk3NDVkZWQ2ZDY3NTYiLCJzb3VyY2UiOiJmZDdlOTFhNTVjZDZhNDlkNDBkODc0ZmE5ZWE5NjhkNjA3YjM3YTBkZmZiY2U5YTMwYmNkYTMwM2Y3NzEzMWU3Iiwib3JkZXIiOiI0ZmMwMDNkNS03YWNmLTRkMjktYTg5NS05MzI3NzlhOTJkZTciLCJyb2xsYmFjayI6dHJ1ZX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:01Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-xf74n
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:01Z"
  name: nave-shop-4feae6c6a6-4-xf74n
  namespace: nave-system
  uid: 8e1b3002-2aac-4400-aa7e-d74812828349
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5RTzYrbMBC+9zHmrHZxYS+CPW3pqduFFnopOczKE0dbS5pKcroh6N2L5FhxsBNYn6zRjL4/5gju5ZVUDCB/H+GPti1IeHR2q7snZBBg0VBgVAQSws5NpXyiGLXtAgjwFNzgS48qswY511+DsyCPgKx/kQ86n2DfgIAWI+abfS03kMQaAUMRp+4l8oJeSklUId/r7Zn1qGHGuD5xm/HKk2vUFhx+kvIUbzrJGMI/59tLXqEMvtfGp+7hYeZkRV/hOoNd2iggHjgfnxn/DgRFUufdwCABucR7wvhC3LuDIXtb5dL5tg5eVZmR7ub+X4BdC2BdUGBSudMT91phANkICNSTis7nC4NR7b7hC/VhJMLnRAVEMtxjpNI5A+6vDUx4ytmI2pIfl4zs/qt3pvyPGf+g7VosxXI1rcJlU12BlDYCtMEuV+kNDff0STlzh8yyObtvUFtIm5S/TUkhoo/Pdly1xx3a/EL0A4kTq1MIRVnlJOHzx7f7+7CFlD78DwAA//+O5aj0PQQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:01Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-xf74n
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:01Z"
  name: nave-shop-4feae6c6a6-4-xf74n-0
  namespace: nave-system
  uid: 5504ad80-d105-4301-9012-a76869730f7b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01cXZ0NiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU1LjEzMDkwMDE4NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5qvt6
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-shrinking-1331e39fa7-1-5qvt6
  namespace: nave-system
  uid: d333fe73-94d0-4f7e-b3f2-f4ff3acb2ca3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOoc7DMAwG+f8YHw4pDf3x6Mg04LVu53Z1ojgtifLuU6ttKNDns3wF4TFznw3+VrCIDvD4DzrKdKEIB6WVLVLP8Bh4pO2VPxQe9kyii+gEh8QWtnR6/Xm/UjQ4zBYUvoCiXDmZHBP2Dg4DZTo2+w93qK4VsXKmr9143Wqstd7r3zsAAP//GGVOAd8AAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5qvt6
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-shrinking-1331e39fa7-1-5qvt6-0
  namespace: nave-system
  uid: dc11deb6-5d6e-4c4b-956e-d35087ac53b0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi16Y2M0eiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQ0OjA0LjE3MTY4ODE2N1oiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zcc4z
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-shrinking-1331e39fa7-2-zcc4z
  namespace: nave-system
  uid: ec416396-542b-485b-8795-bc0031e39ab8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOva7CMAyF9/sYZ87SNeudWVkQg0lclEJ+FKddIr87SgUsdLOPP+t8Hfm2sGsCe+l4hORh8Z/THO4nKjBIFFkKOYaF55nWZ3unsKg8Bg+DypLXulNu/45UBAaL5ATbQSWcuUoYG7YJBp4ajcv2jSeoOVKI3OhD/xQf+anqVf9eAQAA//+hYJC22wAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:44:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zcc4z
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:44:04Z"
  name: nave-shrinking-1331e39fa7-2-zcc4z-0
  namespace: nave-system
  uid: 0e0fb38e-fe60-47c1-86d2-d5998112552c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16ZzZ3bCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjQ2LjMwNzQ0NTY5OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zg6wl
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: nave-silent-be66738964-1-zg6wl
  namespace: nave-system
  uid: 469b7a23-37d0-415a-bb63-446900a48f11
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOvQ7CMAyEdx7j5ixdszKzsiAG07gopflRnHaJ/O4oFTCgjnf+rPsa0mPmsQrsreHlo4PFOcXJPy+UYRApsGQaGRaOJ1qX+mlhIX7h2HNhSWvZoXF/DpQFBrOkCNtA2V+5iO8J2wADR5X6ZfvVA9QcGQSu9KX/d4/sVPWup3cAAAD//0XISB7ZAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zg6wl
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:46Z"
  name: nave-silent-be66738964-1-zg6wl-0
  namespace: nave-system
  uid: 7e346e10-06d5-4a8c-be70-6fa68fb410b1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zZHh6ZCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU2LjA5ODExNTU3WiIsImNhdXNlIjoiMiBvYmplY3RzIiwiZGlnZXN0IjoiMzhlZWJhZWQzOWI1OGVlZjkwY2EzMzcwOTZkYTIyNmM2M2U1YmMxMzc0OWM0ZjRiYTliNmQzYmJlMzJjYWYzOCIsInNvdXJjZSI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sdxzd
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-site-45a47d1239e789d583cb00be-1-sdxzd
  namespace: nave-system
  uid: 6f6437c4-ed93-4e45-8c0c-f10f4b4b6234
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SOscrCMBSF9/8xzpyla6DTPxcRwUUcbtOrpNIk5qYVKXl3adGi4tLxnnMP3zfC1y2bJNCHERfrGmj8e3ey54oCFBx1LIEMQ+PG9TOBhtjEUIgsvo9zbeZZR0Gg0Ip30CMo2D1HsdOFoYBCQ4mmZljiAln9Ynec6PX9Sf22yjmrRX/HJnJa5y7zZq14tS3LN/cFvEJcId3DdG0CXXtGzsf89wgAAP//G3XI2ZYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sdxzd
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-site-45a47d1239e789d583cb00be-1-sdxzd-0
  namespace: nave-system
  uid: 7e8866d4-d559-40e6-89ea-8e015bcfec64
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS10dGdtciIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU1Ljg4OTExNTgyNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTcifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ttgmr
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-ttgmr
  namespace: nave-system
  uid: 11f0650e-a5cf-4d32-932e-013b757d6cf5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOvQ7CMAyEdx7j5ixdszKzsiAGkxrkovwoDl0ivztKBUggRt/503cd+bJwaAp/6rhLmuGxz+kqtwMVOCSKrIUCw4OKvBJ4qDSGQ2XNj7rVYcMiFYXDojnB98EcuaqMC+sEh5kajWb9xBPM/XNHbvT+/rb+rjKzs+2eAQAA///dtVTpzQAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ttgmr
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-ttgmr-0
  namespace: nave-system
  uid: 46ac969c-23e0-40fd-8f7b-6cfbd7c6875e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1kY3ZibCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjUzNjY1Mjc4N1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dcvbl
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-soaking-6522d669b4-1-dcvbl
  namespace: nave-system
  uid: 68bf03ac-820c-4ff9-a03b-4a30e2748f3c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOra7DMAxG+X2MD4eUhl48OjINeIlbpV1+FKclkd99arWNrNDHx/LpyI+ZXRPYW8cSkofFf05jmC5UYJAoshRyDAvPI63P9qawkExLSBMMKkte62G54zpSERjMkhNsB5Vw5Sphn7ANMPDUaN9sXzxAzVlC5EYf++fxWZ+q3vXvFQAA//+mBeAN2wAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dcvbl
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-soaking-6522d669b4-1-dcvbl-0
  namespace: nave-system
  uid: 249a4874-3564-4b83-829e-d218c846c0f4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1mcDh2ZiIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjI5Mjk5NzE0N1oiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjM0Mjk1MDRhNjY5NGU3YjRlMWQ4OGJhNDZiYmUxZGM4YzA3YmE5NTg2ZGE3ODE4ZDBiNmE4MGVhMTUwN2U2ZWUiLCJzb3VyY2UiOiIzNDI5NTA0YTY2OTRlN2I0ZTFkODhiYTQ2YmJlMWRjOGMwN2JhOTU4NmRhNzgxOGQwYjZhODBlYTE1MDdlNmVlIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fp8vf
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-stores-a2d2fe8104-1-fp8vf
  namespace: nave-system
  uid: 6ac7afa1-f4d9-4774-a45c-0ccf9d4eef04
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7xUS28TMRC+8zNGHEBaEhXExVIvwA0qCpXgUOUwsaepi1/Ys0ujlf87mt0kTfOgSg/kFI9n5nvMeHuI8zvSXEBd9/DLBgMKPsZwYxcXmKCBgJ5KQk2gwNANto5XUVAQvWUmAw1kKrHNQ5Yeqj2mAg3clRhA9YDJ/qBcrJygO4MGDDLKTbcJn0FtDlHwxLjOxhAiI9sYihwDdjQx1E1jeGPIEQuBz0RJWu2RPKSl1tqcLrxwzPQfZe/APinkinQmfoaKMhSeKuHi2/n5looN+qkSGuBlksjXhL9bgkHSIsc2gQJMg7UrjE+UXFx6Cs9RaTbFR5UK2nSQewjwdGElkZbsTMlZjQXUuwYKOdIcs1x4ZH37BefkykgmbZpWMYZ8cij73T9Cd0cr1og6BkYbKI9v3HpcCDe6R58cTXT0U0xJnT045tEGqLMqv1mzRbkHYztrJOfD8ifZxa2Y8Wf4M3bXri08QI3GSBTmlJ0NMKvrXFBvq5xiRzlbQ/+odbbM41i77ewqLPvBmBfEUnTkFT+40kASlwche0v88tWKwESKXq8e1F73rT2o4+5cjj2ve4jDnhr51iTkW1AwlSlMvQ3fCc3yinQMRnauQ9cSqPdiw9OuPZDY+aaJh94yKM4tSadhuqOdNzn6nTlDAxxlwDbnmCePrupMZr1+/wouHdrAdM9QX/wNAAD//4GRduMmBgAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fp8vf
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-stores-a2d2fe8104-1-fp8vf-0
  namespace: nave-system
  uid: 7f58fec4-8c78-4ac5-8fc7-08fcdb0d9904
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jeDd6bCIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU2LjIwNjE2OTMyNVoiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cx7zl
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-tenants-aaf172bee6-1-cx7zl
  namespace: nave-system
  uid: fd40c88c-4a01-45ec-963c-76af6a1417e3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7SSMU/zMBCG9+9n3GzlExvKBgxsDEViQR0u9lGuTXzR2S6CyP8dmaRqSlPEwpjo7nmf9+QBpNmSjQHq5wF27B3U8IAdhR4tgQGPHUEN2DMYUAqS1JYf/jATwMA2iId6KFNPpIHLF+yvwCwRO4roMGJZmNFzzuYngzdq/tCg0EeDjUrqoQZt0FaY4qsof2Bk8dXuOlQsR+ZKWrpl79hvJs8x4XCuie2ob+Wd9FRfpaVmXL5Y4KLD/3m1U42FcjOB75LZfIms6GUKv/99/bs2hUha4o9lyXEs1JDO39Uj6Z4t3VgrycfFA535rXNe53+fAQAA//+wg5LfpwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cx7zl
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:56Z"
  name: nave-tenants-aaf172bee6-1-cx7zl-0
  namespace: nave-system
  uid: bb08f924-d000-4e46-9dd7-30772ab23519
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS0ybnpncSIsInRpbWUiOiIyMDI2LTEyLTI1VDE4OjQzOjU0LjI1Mzg0MjExMloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2nzgq
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-touched-7dd423ef99-1-2nzgq
  namespace: nave-system
  uid: 69118a96-76c0-4a5e-9334-3498267c7fb3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yTu2ozMRCF+/8xTi3/xq3aQLpASJEmuJhY47Wc9YyQxgvB6N2D1hcC3hQBk6Scm+Z8R8wB+rrllRX4lwPeogR43KmsY/dACQ5COy6JVgyPwGva93bKtkSOa+MAh8xF93nsWo3TO0oFDtuiAn8ApfjMucQWYVjAIZBRqwyX9ALVTUnYsdG5m0TUyKJKaaHQwP8DD3OV2SgGHk+cNFt760rlFEyt1X2ffMP9X8AO3LPxLGVN1I11eNxr5i7rXsInE06Cb+dA7ETzj/791eLbwZQN/QrLZe8XKEsHSql/byNH7vFOjXLHNuFJPSp91CjGuR015m3l/KxuWZe1/vsIAAD//yzzsoT2AwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2nzgq
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: nave-touched-7dd423ef99-1-2nzgq-0
  namespace: nave-system
  uid: 932d0578-bbb2-4dbd-a20a-4c51c3e0ddd2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: sharded-files-0
  namespace: nave-system
  uid: 8626e2dd-0d05-4d0a-aeff-4c66f10d3b1e
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:54Z"
  name: sharded-files-1
  namespace: nave-system
  uid: a072a407-0da4-4ff3-bf5a-6fa523822d33
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:54Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:58Z"
  name: password
  namespace: shop
  uid: ff8a161c-d09e-483b-a46d-c1d658b1afa9
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:55Z"
  name: site
  namespace: web
  uid: 4440a8f3-715d-4de9-bb81-1cd809c076f2
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T18:43:48Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-25T18:43:48Z"
  name: nave-g5abj3njwkkioakxfgv7yacx
  namespace: tokyo
  uid: bd6f9112-b3d2-437d-8105-24b2edafc8a7
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: site
  namespace: api
  uid: 7d913f6b-8365-4352-a871-b0d3cd6494a5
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
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-ttgmr
    time: "2026-12-25T18:43:55Z"
  observedGeneration: 1
  revision: 1-ttgmr
  rollout:
    settled: "2026-12-25T18:43:57.707946Z"
    stable: 1-ttgmr
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-25T18:43:55Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-25T18:43:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-25T18:43:58Z"
  name: site
  namespace: web
  uid: 80623ea7-9220-4550-9689-9190116001e3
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
  - lastTransitionTime: "2026-12-25T18:43:57Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-25T18:43:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-sdxzd
    time: "2026-12-25T18:43:56Z"
  observedGeneration: 1
  revision: 1-sdxzd
  rollout:
    settled: "2026-12-25T18:43:58.061525Z"
    stable: 1-sdxzd
