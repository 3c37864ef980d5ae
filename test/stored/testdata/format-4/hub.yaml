apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 0130a157-f26f-4757-8da7-917908089a12
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T09:07:42Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:42Z"
  name: berlin-nave-2iauq5u73tda47twvoduicvd
  uid: 6ad05129-7a7f-4703-a285-e43f3807d61e
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=3e4ec00877237aac37a252d4773b20a2df9f3d329ac96705d7df83d25902e78a
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmREQ0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFRKcFlYVnhOWFUzTTNSa1lUUTNkSGQyYjJSMQphV04yWkRCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkV3THZjN1lTYU9xcjlvelBxdnZsMXMvCkNCS0dFejU0UnhCTjVsYkJhMDdGMHJhVjcvaitGTFViUk9WUHErTVZJVDJXQVI1RWRNL2ludE9XUmp2RFRoS2cKQURBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQXFYME1KSE5nTkFNV25FbzNJTzV6TlRPM1RWSXlkejdhdkpycAoxS0t2MmN3Q0lRQ3lEeldMU1RjUW90cDJFK2llSlVJYUNIN3ZGUVhSblFlTmMycEdZcG9wTGc9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVWTZMcmRkVGJ4a1IxK3JSZmR6Rkc3ZXJDSXo0d0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGt3TmpBM1dqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE1tbGhkWEUxZFRjemRHUmhORGQwCmQzWnZaSFZwWTNaa01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRVRBdTl6dGhKbzZxdjJqTSsKcSsrWFd6OElFb1lUUG5oSEVFM21Wc0ZyVHNYU3RwWHYrUDRVdFJ0RTVVK3I0eFVoUFpZQkhrUjB6K0tlMDVaRwpPOE5PRXFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZFSVp4NmxiTjlJeHI1dmtFNFNNOWNKeVQxeEhNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFEa25IV2g2WExqQTl3OVE5U3ZkYklPQ0NYNmZlTmg2VjhBY2Y5WGNTbXRnZ0lnSWI0Q1JvSUprSHZySDhKYwpab2Y2cmFvQmJIK3Rkc1lLdVEyWmhOUHRBSzA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:42Z"
    lastUpdateTime: "2026-12-31T09:07:42Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 0130a157-f26f-4757-8da7-917908089a12
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:42Z"
  name: oslo-nave-hhbztai7lxoezxqt3q2tyow7
  uid: 36e793e6-c124-4b0c-a51e-b77748bbc697
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=ce972a395d2012598827b03238dce9e72c8190f41a149394fce1bce0a84ff5d4
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRhR2hpZW5SaGFUZHNlRzlsZW5oeGRETnhNblI1YjNjMwpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVXY2JwdGRxc0U4aFozZ3JWNzloVmpOWjRCbFBHCllCQTY4QS9vWVlaRy9rdnZIQ2JzbTdnRWxScFNwYkh6UmRiN2Q2TFBRa044dForSDZkQmRPQkh4Y0tBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJR1JkaXp1TkhUZk5ITXV0WXczZG14OG42M0RUVW11OG9jaE5DWGtYMElZbgpBaUVBb2xvZU5LUlNWYXBteEN4M1o0TXlzMUkyd0ZSbWtBL0NIZ0Rla1BjanF0ST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: 0130a157-f26f-4757-8da7-917908089a12
    nave.dev/sealed-token: BCqIBEzTI821y1arZaEYmwXsyHUGWTNynJRQha+o2+EtweI4cyJ+lUtYv9NkedW8+57ivaxfxBADit+vi26VIJG28yoSNwAaDCumoat1Z0LSOasgxUp2IActnFURCdMo7D0CCxp5Rgw8ElugtJicIpikjLZGjFocmWtdkoMzukwOr8MXnvIpgJiNzUw5UlpSTwgKM8oJ8tCxwqyM/34m15L6PT+EcHBCL23EZQNnmhpeXoqVB3E10QialV6DjRVYd939nboXAVHBfsoaCNFJl8OBrntKnionntHd8V5oaj0jbfoq3Nx1wQZ3LfuwRPaSs43yQi/Sn9Sm1/DRkElrJKQ9/w63zBJqfiBP5F7l2HcfcMDGSUcbBiMLr859iRbS/clT8wAVyYFLfME09f81jULUdj4EgIYRec3vCbe76iJHTyrNETMW6i7zl/RGeCecXFmqkeFzZcll2bM538GYr1+vkqCmL90tqZ1w6xo5GLxmRM/xAaXuVnO2dtWZ7YN4buYQA5nQKlUfDPdYdP6CDLGIEZs5w/zDeQ+M6wWC4cJ9PTm7PWVcU0uUQW3hWy2rXbwjNWhx/udylxVsOgBwqTncBVyfibncvcmmUG0EdlNMelVsrQbWfuvoSA7fQwXFjXKyedw5F69oU6dT6MdR7KmRc8qSF6LLHQ+xr6gGAX8TUMbg14zYW5VTkdtvVEvSCCby1bqITfiYE34p8lp4ZDrDCNYd1hvF0Rn1jbzrWU7cFf5v8E77seWg0FFqH25gFjWrLT8Lb7qdvGHzfS8DcDnMxtWjKpOHuoIuIFEl8CaWOhnagg3N+EH5oc8i7JyuD0iN4KnfCuK7bB9WOLvUIkhGWDtKq3lJ5MSO3Y6OtLaZCBazSI4tz5Ja2CB8W9QqwoLGjrxZyVYfNRi24WMm+0LIQeD29jqEz7/hX1MEg+jBVF9nIPjMwBAIeW0ac3fHaLRAIUa2v7M8COYoK0HBp+1Ve7miKA7YwxzAe7VAF9iRGwPqmrXpF4MgpZUopeAYYDkYjNgCNk5v0Hm55UuexVpsBh/PDKLl3BgISiniMBQRR0yl2reEHnHPG+P6eFNITizzjArdelasQHOK
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:43Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T09:07:43Z"
  name: tokyo-nave-wtecyhbbn4tlkc47ofq5r6gq
  uid: 3b041d89-f35b-4004-99f1-28e9cf2aa4ce
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=b8c0e46bdbf2cfa16f15a2c8ee0ffff3e91f3cada664a93d10784d8796d58e8c
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNUQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzEzZEdWamVXaGlZbTQwZEd4cll6UTNiMlp4TlhJMgpaM0V3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNkK0g2YklkVURVZGRxU1FzY2VLRjhXYTYrCjVkZG1aOE9GOTdnYjBiRTczOURMQXNVMVdxVmtRMjhlTC9ocDlMR0l6MlVBZXJVdkRub2kvVXBTRnNCc29BQXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQUk1U3BSMEh5MCsxcWVQMFhyQlpERndNcmQ1WW43alhQTkJPekNJOAo0S1U1QWlCS3lMR21OQlQxVVVTY1czS0lpNTBVOHBoNEhtdzYzcGhmWnp6WVErMkJMZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    lastUpdateTime: "2026-12-31T09:07:43Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: approval
  uid: 40da3ec7-a68b-4297-a3c3-ba6707b78d91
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-xls4j
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-xls4j
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-xls4j
    time: "2026-12-31T09:08:02Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T09:08:00Z"
      uid: 8294d912-58aa-4771-8a70-681a19584aa6
    passed:
    - prod
    - rest
    revision: 1-pgnng
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 2
  revision: 2-xls4j
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T09:08:00.777752Z"
    stable: 1-pgnng
    waits:
    - message: stage prod waits for an Approve order for revision 2-xls4j
      reason: AwaitingApproval
      revision: 2-xls4j
      stage: prod
  stages:
  - approved: 1-pgnng
    candidate: 2-xls4j
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-pgnng
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-pgnng
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:08:52Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:52Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:replicas":{".":{},"f:divide":{}},"f:sources":{".":{},"k:{\"name\":\"chart\"}":{".":{},"f:chart":{".":{},"f:from":{}},"f:helm":{".":{},"f:values":{}},"f:name":{}}}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}},"f:sources":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:58Z"
  name: charted
  uid: 4797a582-1be5-4392-9ba0-dc8961602b3f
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
        name: charted-files-xkmklcgn-0
        namespace: nave-system
    helm:
      values:
      - from:
          kind: Secret
          name: charted-files-lpqqf4vz-0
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
  - lastTransitionTime: "2026-12-31T09:08:52Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:58Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:58Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed the values or settings of chart charted
    revision: 2-5rbcl
    time: "2026-12-31T09:08:56Z"
    version: charted 1.0.0
  - cause: chart charted 1.0.0
    revision: 1-spszh
    time: "2026-12-31T09:08:52Z"
    version: charted 1.0.0
  observedGeneration: 2
  revision: 2-5rbcl
  rollout:
    previous: 1-spszh
    settled: "2026-12-31T09:08:56.800248Z"
    stable: 2-5rbcl
  sources:
  - digest: sha256:238a05dbad0b61fa388cfcbe728720dab11f0bc4c3fb915c760138c7ad998014
    fetched: "2026-12-31T09:08:52Z"
    name: chart
    version: 1.0.0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:14Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:16Z"
  name: failing
  uid: a793d8ae-2dbf-4e82-85e5-23eb84a38956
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:16Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:14Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:14Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:14Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/failing
    revision: 3-zxw8x
    time: "2026-12-31T09:08:14Z"
  - cause: changed ConfigMap default/failing
    revision: 2-k59c2
    time: "2026-12-31T09:08:14Z"
  - cause: 1 object
    revision: 1-nbrcd
    time: "2026-12-31T09:07:52Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-zxw8x
  rollout:
    previous: 2-k59c2
    settled: "2026-12-31T09:08:14.782211Z"
    stable: 3-zxw8x
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:17Z"
  name: giving
  uid: 8c639d3e-0870-4cba-a871-946b0871847c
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:17Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:17Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:17Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-p2p6j
    time: "2026-12-31T09:08:15Z"
  - cause: 2 objects
    revision: 1-wzkl5
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 2
  revision: 2-p2p6j
  rollout:
    lostObjects:
      last: "2026-12-31T09:08:15Z"
      revision: 1-wzkl5
      since: "2026-12-31T09:08:15.541297Z"
    previous: 1-wzkl5
    settled: "2026-12-31T09:08:17.542805Z"
    stable: 2-p2p6j
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: halted
  uid: cc23854d-f80f-4daa-97e1-d633d54c1d59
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
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'revision 2-cvkhh failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'revision 2-cvkhh failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-cvkhh
    time: "2026-12-31T09:08:02Z"
  - cause: 1 object
    revision: 1-fgdx8
    time: "2026-12-31T09:07:50Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-cvkhh
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T09:07:50.177751Z"
    stable: 1-fgdx8
    waits:
    - message: 'revision 2-cvkhh failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-cvkhh
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:08:40Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:43Z"
  name: large
  uid: 2bce0a95-2372-49de-85b9-50b80240a4b1
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-cnpf9bv4-0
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
  - lastTransitionTime: "2026-12-31T09:08:40Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-bhldl
    time: "2026-12-31T09:08:40Z"
  observedGeneration: 1
  revision: 1-bhldl
  rollout:
    settled: "2026-12-31T09:08:40.365171Z"
    stable: 1-bhldl
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: leaving
  uid: 6b0291c2-1310-4b29-8bd5-b9dc6dec929e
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
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:02Z"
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
    revision: 1-qk26f
    time: "2026-12-31T09:07:50Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-qk26f
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T09:08:02.226021Z"
    settled: "2026-12-31T09:07:50.643367Z"
    stable: 1-qk26f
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
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:07Z"
  name: moved
  uid: 118e89d4-1fbd-4a80-a176-19572edf94ff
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:07Z"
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
      time: "2026-12-31T09:08:02Z"
      uid: b306fc78-812c-4908-b579-31ae2d62c90b
    revision: 1-x46vc
    time: "2026-12-31T09:07:51Z"
  observedGeneration: 2
  revision: 1-x46vc
  rollout:
    settled: "2026-12-31T09:08:02.322286Z"
    stable: 1-x46vc
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: paused
  uid: b0cf9993-8a29-4939-881a-5b787399903e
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
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-c58rn
    time: "2026-12-31T09:07:49Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T09:07:48Z"
      uid: 00dde974-6a64-4b36-8903-203170c7ba2a
    revision: 1-5n9gj
    time: "2026-12-31T09:07:13Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-c58rn
  rollout:
    settled: "2026-12-31T09:07:43.322513Z"
    stable: 1-5n9gj
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:56Z"
  name: policies
  uid: 1b7096fd-68d9-46f3-9c25-a98afb0f2e93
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:56Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:56Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:56Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-d2hbm
    time: "2026-12-31T09:07:53Z"
    version: app:1
  - cause: 16 objects
    revision: 1-j89zf
    time: "2026-12-31T09:07:49Z"
    version: app:1
  observedGeneration: 2
  revision: 2-d2hbm
  rollout:
    lostObjects:
      last: "2026-12-31T09:07:53Z"
      revision: 1-j89zf
      since: "2026-12-31T09:07:53.843254Z"
    previous: 1-j89zf
    settled: "2026-12-31T09:07:55.843700Z"
    stable: 2-d2hbm
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:13Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:14Z"
  name: promoted
  uid: 366bfdcc-6e8c-49ef-849e-057aea153292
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:13Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:13Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:13Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-w5tf7
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:13Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-w5tf7
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-w5tf7
    time: "2026-12-31T09:08:13Z"
  - cause: rolled back to 1-cswb8 in stage prod by order roll-back-prod
    from: 1-cswb8
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T09:08:11Z"
      uid: 077ba00d-965f-49a7-8f28-8e3dcdd6df15
    passed:
    - dev
    - prod
    - rest
    revision: 3-wt8v7
    stages:
    - prod
    time: "2026-12-31T09:08:11Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T09:08:10Z"
      uid: f0a6d7e9-5cc2-4663-a3c4-46e1a253bf4e
    passed:
    - dev
    - prod
    - rest
    revision: 2-pt2w5
    time: "2026-12-31T09:08:09Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T09:08:08Z"
      uid: 3478e994-da82-4c42-b5be-f042840e5f18
    passed:
    - dev
    - prod
    - rest
    revision: 1-cswb8
    time: "2026-12-31T09:07:52Z"
  observedGeneration: 3
  revision: 4-w5tf7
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
    settled: "2026-12-31T09:08:11.906130Z"
    stable: 3-wt8v7
    waits:
    - message: stage prod waits for an Approve order for revision 4-w5tf7
      reason: AwaitingApproval
      revision: 4-w5tf7
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-pt2w5
    revision: 4-w5tf7
    state: Passed
    updated: 1
  - approved: 1-cswb8
    candidate: 4-w5tf7
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-cswb8
    revision: 3-wt8v7
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-cswb8
    revision: 3-wt8v7
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    nave.dev/refresh: "1"
  creationTimestamp: "2026-12-31T09:08:43Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:clusters":{"f:names":{"v:\"berlin\"":{}}}}}
    manager: test
    operation: Apply
    time: "2026-12-31T09:08:43Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:43Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/refresh":{}}},"f:spec":{"f:manifests":{},"f:rollout":{".":{},"f:maxRemovals":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:50Z"
  name: pushed
  uid: 52d2759b-a898-48fa-b000-9e31299d8797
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
      name: pushed
  rollout:
    maxRemovals: 100%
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
  - lastTransitionTime: "2026-12-31T09:08:43Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed ConfigMap default/pushed; removed Secret default/login from login-berlin
      and 2 more
    revision: 2-ht7dw
    time: "2026-12-31T09:08:46Z"
  - cause: 1 object, 3 objects by cluster
    message: Open the shop
    revision: 1-h8mtq
    time: "2026-12-31T09:08:44Z"
    version: b94e58d
  observedGeneration: 2
  revision: 2-ht7dw
  rollout:
    previous: 1-h8mtq
    settled: "2026-12-31T09:08:48.220244Z"
    stable: 2-ht7dw
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:03Z"
  name: rolled-back
  uid: f859ed5f-d57a-44eb-9397-497a479e22a8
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
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-rqvc2 because revision 2-8ltpc
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-rqvc2 because revision 2-8ltpc
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-rqvc2 because revision 2-8ltpc failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-rqvc2
    restored:
    - manifests
    revision: 3-dbhps
    time: "2026-12-31T09:08:02Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-8ltpc
    time: "2026-12-31T09:08:02Z"
  - cause: 1 object
    revision: 1-rqvc2
    time: "2026-12-31T09:07:50Z"
  observedGeneration: 2
  revision: 3-dbhps
  rollout:
    settled: "2026-12-31T09:08:02.718621Z"
    stable: 3-dbhps
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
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
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: sharded
  uid: 7e463938-2485-4c79-9f59-46d574a3ab10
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-qphzt
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 1
  revision: 1-qphzt
  rollout:
    settled: "2026-12-31T09:07:49.875220Z"
    stable: 1-qphzt
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:00Z"
  name: shop
  uid: 9b7a22bf-22c9-4415-9e18-e4eb174d2757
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-2pcpl by order rollback
    from: 2-2pcpl
    orders:
    - action: Rollback
      time: "2026-12-31T09:07:59Z"
      uid: 9c0e12c3-9708-4cd9-a2d4-34b61294baf8
    revision: 4-7hdp5
    time: "2026-12-31T09:07:59Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T09:07:58Z"
      uid: 181edb7c-94e5-4b93-95fa-0877b690338d
    revision: 3-5v42j
    time: "2026-12-31T09:07:58Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-2pcpl
    time: "2026-12-31T09:07:57Z"
    version: app:1
  - cause: 4 objects
    revision: 1-r7dnb
    time: "2026-12-31T09:07:52Z"
    version: app:1
  observedGeneration: 1
  revision: 4-7hdp5
  rollout:
    previous: 2-2pcpl
    settled: "2026-12-31T09:07:59.569690Z"
    stable: 4-7hdp5
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: shrinking
  uid: 90e526b4-b3f6-409a-8361-fd330bd44f0c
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
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: revision 2-xfwzh would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token hcjmgbbv
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: revision 2-xfwzh would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token hcjmgbbv
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-xfwzh would drop 1 of 1 object on 1 cluster (berlin)
    token: hcjmgbbv
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-xfwzh
    time: "2026-12-31T09:08:02Z"
  - cause: 1 object
    revision: 1-c96pp
    time: "2026-12-31T09:07:50Z"
  observedGeneration: 2
  revision: 2-xfwzh
  rollout:
    settled: "2026-12-31T09:07:50.851875Z"
    stable: 1-c96pp
    waits:
    - message: revision 2-xfwzh would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token hcjmgbbv
      reason: AwaitingConfirmation
      revision: 2-xfwzh
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:48Z"
  name: silent
  uid: 346be82d-b77c-4d1a-a963-8d2400aa77f9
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
  - lastTransitionTime: "2026-12-31T09:07:44Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:45Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:48Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:48Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:07:48Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-8z48v
    time: "2026-12-31T09:07:13Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-8z48v
  rollout:
    settled: "2026-12-31T09:07:44.394678Z"
    stable: 1-8z48v
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: soaking
  uid: 292f3d58-389f-4752-880f-8f704d8e700d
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T21:07:51Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T21:07:51Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-wtfh2
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 1
  revision: 1-wtfh2
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-17T21:07:51Z
      reason: Soaking
      revision: 1-wtfh2
      stage: canary
      until: "2072-08-17T21:07:51Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T09:07:51.955644Z"
    state: Soaking
    target: 1-wtfh2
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
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:55Z"
  name: stores
  uid: f1d5129b-e585-4a74-bf2a-50525173f6ff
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-qbkb4
    time: "2026-12-31T09:07:50Z"
    version: app:1
  observedGeneration: 1
  revision: 1-qbkb4
  rollout:
    settled: "2026-12-31T09:07:54.139335Z"
    stable: 1-qbkb4
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: taking
  uid: dd68933d-efad-469d-be30-e3423a86ef77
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:08:15Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:15Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:08:15Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-f5c5g
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:08:15Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-f5c5g
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-f5c5g
    time: "2026-12-31T09:08:15Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-pxzgh
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 2
  revision: 2-f5c5g
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T09:07:49.907337Z"
    stable: 1-pxzgh
    waits:
    - message: stage prod waits for an Approve order for revision 2-f5c5g
      reason: AwaitingApproval
      revision: 2-f5c5g
      stage: prod
  stages:
  - candidate: 2-f5c5g
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-pxzgh
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-pxzgh
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: tenants
  uid: 35e8464a-6e9b-45bb-a8dc-5d0cca9094af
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-2nh26
    time: "2026-12-31T09:07:51Z"
  observedGeneration: 1
  revision: 1-2nh26
  rollout:
    settled: "2026-12-31T09:07:51.972278Z"
    stable: 1-2nh26
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:58Z"
  name: touched
  uid: 6df93547-a5fe-4e5f-aa5b-c3b55337ff79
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-hd8jp
    time: "2026-12-31T09:07:49Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-hd8jp
  rollout:
    settled: "2026-12-31T09:07:49.584785Z"
    stable: 1-hd8jp
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:42Z"
  name: nave:member:berlin
  uid: 6da438b6-b688-4e1c-8b87-83747f8503b7
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-2iauq5u73tda47twvoduicvd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: nave:member:tokyo
  uid: ec855a50-9359-401a-837b-57bcd583618f
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-wtecyhbbn4tlkc47ofq5r6gq
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:42Z"
  name: nave:member
  uid: 89f7fca0-a5e9-4682-93a7-d8fd1690e9e3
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
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:42Z"
  name: nave:member:berlin
  uid: 6745eb8e-b9d4-4763-9d25-b434e2c294f7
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
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: nave:member:tokyo
  uid: bacdc1b5-9f8c-490b-b792-ec8c9ddaa9a4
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
  - nave-wtecyhbbn4tlkc47ofq5r6gq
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
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:08:49Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 841e8dec-53de-44d5-9b73-8a19d2dfb525
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T09:08:49.775481Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 3b0f4118-e049-4ece-9c4a-43eeb43f4503
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 4146b66a-112c-4d99-bb82-d7caf28ba919
spec:
  acquireTime: "2026-12-31T09:09:09.706225Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T09:09:09.706225Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 3301ebcc-a5f3-4005-b3bb-f41bf41f3d98
spec:
  acquireTime: "2026-12-31T09:09:09.653812Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T09:09:09.653812Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T09:07:43Z"
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: 8a8a7527-f813-45b2-9879-efbdfff03053
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T09:07:43.647716Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:nw/z/0H9MaZwRtxhstO477VpX2HuKL7WfXsmDshRDUI=","strandedObjects":1,"kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 0130a157-f26f-4757-8da7-917908089a12
    nave.dev/credential-expires: "2126-12-31T09:06:07Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-2iauq5u73tda47twvoduicvd
  creationTimestamp: "2026-12-31T09:07:42Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:43Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:43Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: berlin
  uid: 5ab78607-ef74-4e5a-8c05-f7f2c3134e0e
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:42Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T09:07:43Z"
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
  creationTimestamp: "2026-12-31T09:06:30Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:13Z"
  name: lisbon
  uid: 5833fd22-f018-4c51-9027-14121c82f1eb
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:13Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:42Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:42Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:43Z"
  name: oslo
  uid: e0f30d38-cf7e-4c98-bfb5-158a85b6c260
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T09:08:42Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T09:08:43Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:42Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:ArOyIUeBwblcNEvwTdn9LtIsHeivoHl3VQziVToakVg=","kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 0130a157-f26f-4757-8da7-917908089a12
    nave.dev/identity: system:serviceaccount:tokyo:nave-wtecyhbbn4tlkc47ofq5r6gq
  creationTimestamp: "2026-12-31T09:07:42Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:43Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:45Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:48Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:40Z"
  name: tokyo
  uid: de791066-2f60-48ca-a70f-06910ee1b02f
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T09:07:48Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T09:08:40Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T09:07:48Z"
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
    nave.dev/delivered: "2026-12-31T09:08:00.777752Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T09:08:00.777752Z"
  creationTimestamp: "2026-12-31T09:08:00Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-pgnng
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:00Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:00Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 71b67320-4e44-498d-bd93-bf31e6631bc7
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
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:00Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:00Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:00Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:00Z"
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
    nave.dev/checksum: d589272b8de4d7f9912ea38006e559ea
    nave.dev/delivered: "2026-12-31T09:08:53.944733Z"
    nave.dev/placement-name: charted
    nave.dev/releases: default/charted=2-yu6rrokj
    nave.dev/set: 53c485c5c0794bd4bbeeb48f1f63a1ff
    nave.dev/written: "2026-12-31T09:08:56.800248Z"
  creationTimestamp: "2026-12-31T09:08:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-5rbcl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/releases":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:56Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:57Z"
  name: charted-b628b0a06e-0
  namespace: berlin
  uid: c365c7f1-820c-41dd-9478-36e2b491c8a7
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
        nave.dev/sealed.v1: t2fytHn/Ob87JZbmSw3VgUsRMaIS5fW/HEUxjc/gjE6NL0UVmzEQwuC4GDfs0bbae0mFS6eEtiBQTRyRZT0XG4aTrxjo5Vjzfeat8HZxRv7VRUo0a97pL+NpRXyFPFtb6AUzvifEqzRmlR2t8JbGBmuQaBUEpEpC5DIBLK7OqORvSYJ6TNdzvTkbzDpzZ73sWr6mxCXhuE9u0mvsgqvUkLPbZ3gYGQzlWuYLD64HmnyrantIXSYlXdZRPQ026rxRgGuK9B7/TgohKs/UlF2hb276ZLCnz79fXN6Apc5re+6eMVHk6wzo4ma3mjzDtHRB4F/Wg3ju+ZjNQV9pyq2js+udh3xkYBLyuXIyh0dDWPt++0rjrLjeVZWPJSzCikv50R3Ak35cpopesPicQXeXYkscxecgiSNtj7Nzqm0S8fgVGEFIyvn9hwOsm1al7deHuDAMsRNIafuIFLWB5fv13C7OR6zCU4pa
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/ignore: 'sealed:'
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: AHqgUqDees4t7UlxAafm0Q
          nave.dev/sealed-key: a037370b4f4fa368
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
        nave.dev/sealed.v1: XJuh3BX3ZY8kSqmrKoQujZ9XwAInC0DT2CTp/8VnawrTfpQw4IcByi/d27ZS5p6wkXsv9fyNofUKt6YZ82gjekV7JgVBHOhb0upR3Zv3FVJi/MyFA+uPCQr1M6Mbe4fXtlNNrGaoVu6AUoIdBdgfKaGZk7rYDvINZM5Kt84T/CV7quwrZEQrwDrSNjYvNQrtPpGxWr/Rms6C6/X8lWV/AJe+D8RglSDN18uuPxw2PSpOCFtBNSdbyr7YeUziuZ3y0787om36zTeMce0CNUiSWLNN7Nw0DXQaDlNfcrZLmOo4zhcs+vU=
      kind: Secret
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: B0j0ZKqta_rXWIw1MvnZVg
          nave.dev/sealed-key: a037370b4f4fa368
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
  - lastTransitionTime: "2026-12-31T09:08:57Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:54Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:57Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:54Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:57Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:54Z"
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
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:57Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:08:54Z"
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
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:57Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:08:54Z"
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
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:57Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:54Z"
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
      - lastTransitionTime: "2026-12-31T09:08:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:57Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:54Z"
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
  creationTimestamp: "2026-12-31T09:07:54Z"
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
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 967e407c-31e7-4bd8-9246-fc6dae325fb8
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
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:54Z"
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
    nave.dev/delivered: "2026-12-31T09:07:52.171182Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T09:08:14.782211Z"
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-zxw8x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/prior-failure":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:15Z"
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: b258d070-b7b4-4e32-8806-482f115ca9ff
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
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:14Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:14Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:15Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.870937Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T09:08:17.542805Z"
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-p2p6j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:17Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:17Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 0ac0882c-c46c-42c2-abe8-a49d686899f8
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:08:17Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:17Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:51Z"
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
    nave.dev/delivered: "2026-12-31T09:07:50.177751Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T09:08:02.192966Z"
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-cvkhh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: 1df2ac79-a24b-4a19-b2e6-7ff1536c2796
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:02Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
    nave.dev/delivered: "2026-12-31T09:08:40.365171Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T09:08:40.365171Z"
  creationTimestamp: "2026-12-31T09:08:40Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-bhldl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:43Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: 1649a68f-1eff-4972-b9f3-942ffe85e38a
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
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:41Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:42Z"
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
    nave.dev/delivered: "2026-12-31T09:08:40.365171Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T09:08:40.365171Z"
  creationTimestamp: "2026-12-31T09:08:40Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-bhldl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:43Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: 474e0940-de72-4375-a3af-d024d9677025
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
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:42Z"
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
    nave.dev/delivered: "2026-12-31T09:07:50.643367Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T09:07:50.643367Z"
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-qk26f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 20a8c6bb-9571-4c70-942a-1c270b63208c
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
    nave.dev/checksum: 1787ba729a0ab2e9b1bc72f05c16648f
    nave.dev/delivered: "2026-12-31T09:07:43.322513Z"
    nave.dev/placement-name: paused
    nave.dev/set: 52b2fc88e67060617c7460146b5f37e2
    nave.dev/written: "2026-12-31T09:07:43.322513Z"
  creationTimestamp: "2026-12-31T09:07:43Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-5n9gj
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:43Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: c2b45e26-24a4-444e-9417-02bff806e6bf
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
        nave.dev/sealed.v1: +Y69YGi7Z6AyxZ3B0I8BZSt8EMUUUGiWeRSho9iPrimCvAS1owzaAUeGilUR77X0oVnKB5qsLBm+s7ca44SiNpLlgjD39xhq29fD7mq4HOZWdxHwoJ5KscTSDCJPkIfKPflhAZ+hhHjtaRTO6LbfDAhvsSIu13Xid2v9XFODgTkMm0a667rO8LzBe2J2OE2QhJih1t3DyYN3d8HNGtNleEFZrYmT1/XcQHegZ4/uHwE0wLJ7SMlJcfrI+R01Xj+cEBdcWQyFPmOCa0W8hlqcaH593J13BOYoSoL1+8Ww/mVSecoH
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: TYOv8vzMT0DEtFfYmKiduA
          nave.dev/sealed-key: dc1f230bba906636
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:43Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:43Z"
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
      - lastTransitionTime: "2026-12-31T09:07:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:43Z"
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
  creationTimestamp: "2026-12-31T09:07:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T09:07:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:49Z"
  name: plain
  namespace: berlin
  uid: 1d8f7d9e-fdce-4945-9ea3-5b819dccdda3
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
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
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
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
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.587253Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T09:07:55.8437Z"
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-d2hbm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:55Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: b5c76bb5-8d9b-4b47-ab75-a44d6232c6c7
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
    nave.dev/delivered: "2026-12-31T09:08:08.416706Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T09:08:11.90613Z"
  creationTimestamp: "2026-12-31T09:08:08Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-wt8v7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:12Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:12Z"
  name: promoted-a97f048565-0
  namespace: berlin
  uid: e6f571ab-2730-4989-ae5b-8515575965fc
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
  - lastTransitionTime: "2026-12-31T09:08:08Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:08Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:08Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:08Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:12Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:08Z"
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
    nave.dev/checksum: 0d513c88421443227b37e82b34220787
    nave.dev/delivered: "2026-12-31T09:08:44.775441Z"
    nave.dev/placement-name: pushed
    nave.dev/set: 97666f5cc45509a66349d6e75f1be132
    nave.dev/written: "2026-12-31T09:08:48.220244Z"
  creationTimestamp: "2026-12-31T09:08:45Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-ht7dw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:50Z"
  name: pushed-909c04d99b-0
  namespace: berlin
  uid: 33bc3c7f-1eed-43b0-8119-9c1c0a44dc29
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
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: pushed
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:08:45Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:45Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:50Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:45Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:08:50Z"
    message: |-
      Deleted ConfigMap default/overlay
      Deleted Secret default/login
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:45Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:45Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: pushed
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
    nave.dev/delivered: "2026-12-31T09:07:50.175589Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T09:08:02.718621Z"
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-dbhps
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:03Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: f68d88fe-a639-446c-841d-a9f0524db952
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:03Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:03Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:51Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.87522Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T09:07:49.87522Z"
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-qphzt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 9142c40f-7206-491a-b465-efd4e2d1b5fe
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
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
    nave.dev/checksum: 596ba3e177de679aa334c2d269346131
    nave.dev/delivered: "2026-12-31T09:07:52.438413Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: 69d6b52673dad91d4e3f5eacbfd417a1
    nave.dev/written: "2026-12-31T09:07:59.56969Z"
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-7hdp5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:59Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: 9de879fe-ecd7-44cb-82fb-b37f59e2b159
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
        nave.dev/sealed.v1: Xioa6JCVOSmaJ6ZBsyc3MIJNQtURXHfc65sR2LpxMXy7c6ipbjXR6ZkYIWEYHCwL9ZJL/LyG2Dl3IRORbuMMcKiDnW/fnyNlpbrnIgDUmDBCsbg4VlmodRsfRD623TekwsTEcIxMAkkrCcVe2opGG03YP0HFqtQ7Z7Z/YF4VN+k6Z9vyWZ1T/fYfFRGUCVe+tbSqi7inHmyRzwcaV/W0Fby1bUz/O4+QBVcWWx2DCxDUxiunx1QIZx0Mfcys84X9cL34ubsuS1LsCOHAvo2HhbU9pA81RwoTAsuLjUTqlFybPW0=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: SUU3rOas8ds3rhhEmaKLsw
          nave.dev/sealed-key: a037370b4f4fa368
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 1891b10f98153bd4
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
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:59Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:59Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:59Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:59Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:59Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
    nave.dev/delivered: "2026-12-31T09:07:50.851875Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T09:07:50.851875Z"
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-c96pp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:52Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: da6c1ccf-ed87-4b05-8c58-b8e62af52d17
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
    nave.dev/checksum: 88c88de9c1774d2d9db221022668512f
    nave.dev/delivered: "2026-12-31T09:07:54.572902Z"
    nave.dev/placement-name: site
    nave.dev/set: e97fe00e554cae785041082776760627
    nave.dev/written: "2026-12-31T09:07:54.572902Z"
  creationTimestamp: "2026-12-31T09:07:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-28tmp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: 5ce921d4-2d25-4068-8be5-a2cb19d19b7b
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
        nave.dev/sealed.v1: T1Thj5y0rdHhCjb2qM1h+/B0W5u1k/jL1TMhUKa2uH+cwpcxRq+WbTP/HxX2V0+OnfnzV+oTd2+jMN/0B+HH6h9gcpKer5kh+1J0ZyjWKjM+E3b6IS7xOlRQ07BhoGvPkqkojkGj08B5bUQkv8a+2wmqgjFfkLs/rpMTuJvCCQ6bWdnlGHNdhytPEojZlyxyPJhz19M5ZqCRjpzYtC+kJ5W6LDIsHEG5+UZk1hHcPLSYqSMTbAgfCZ8i6cjizo9MGR0tACtyFglYHzFqn5abLpzf2vcBiAxJapEdhiHD
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 32h3UvSKNVmL6oZLWGFfww
          nave.dev/sealed-key: a037370b4f4fa368
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:54Z"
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
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:54Z"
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
    nave.dev/delivered: "2026-12-31T09:07:54.002203Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T09:07:54.002203Z"
  creationTimestamp: "2026-12-31T09:07:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-5gr69
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: dd918745-ba8e-48ea-a7ef-ea744792cc69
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
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:54Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.956815Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T09:07:49.956815Z"
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wtfh2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: 9f51acba-c403-4c0e-8d3e-f75427035ccf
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:51Z"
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
    nave.dev/checksum: 2ea1fe9555a12ea40bbd1adbf55dd52b
    nave.dev/delivered: "2026-12-31T09:07:51.977115Z"
    nave.dev/placement-name: stores
    nave.dev/set: c9afce9788426aea4aead6175378567b
    nave.dev/written: "2026-12-31T09:07:53.421293Z"
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-qbkb4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: 30ff9883-07c8-4431-8bf1-c0723793f7d9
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
        nave.dev/sealed.v1: w5qNDvC97nGZJNK0KQOhmscx6xQ5rs+wrCl7wHZqG3zYEoBJShPnkyRNx7T/KI+SrobVbK38W2xHB4v6/kvYhpL3YU+GLvQ2FGOGeEqiSbu2y7UPQtRpKEEVUB6EhXVkgdWbgc7OzjQ61dVlovkw379lNsXJPSq+Or1We9ecYsTcCtL6LCvBGoFK1U6VpB3pk2PCW3sPPwtS6LTzwvNF6t0fs8/FArbwjRl19GS6Z9MSmJwM0ru1PVygF8Xcqw0AY6VrkmfRm+wDBdK9n8tNBwqwpuNooNxBLvx7rDsF+vRSqJU=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: JClbPjfHfKSFdDwvZDmeVw
          nave.dev/sealed-key: a037370b4f4fa368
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.907337Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T09:07:49.907337Z"
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-pxzgh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: 39756aeb-c23d-46e3-a426-7fefa7bf47f7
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:51Z"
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
    nave.dev/delivered: "2026-12-31T09:07:51.972278Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T09:07:51.972278Z"
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-2nh26
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:53Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: 6ddb972b-011c-4204-bd60-8bc1beecc675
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
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.584785Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T09:07:49.584785Z"
  creationTimestamp: "2026-12-31T09:07:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-hd8jp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:57Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 44f59e0b-280a-4bf4-bd63-ba5d95e8902c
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
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:07:57Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T09:07:57Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:07:57Z"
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
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:07:57Z"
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
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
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
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:49Z"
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
    nave.dev/delivered: "2026-12-31T09:07:50.177751Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T09:07:50.177751Z"
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-fgdx8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:51Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: 1016fc58-1134-4423-8edb-6b13fac5c8ac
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
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:51Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:07:51Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T09:07:51Z"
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
    nave.dev/delivered: "2026-12-31T09:08:02.322286Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T09:08:02.322286Z"
  creationTimestamp: "2026-12-31T09:08:02Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-x46vc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: f4e76932-4afa-47bd-809e-a904ba1cd107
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
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:08:02Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:08:02Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:02Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:08:02Z"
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
    nave.dev/delivered: "2026-12-31T09:07:52.27132Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T09:08:13.174737Z"
  creationTimestamp: "2026-12-31T09:07:53Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-w5tf7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:13Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:13Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: 56087fe3-4bec-46a3-8ca5-ba4f235fc98a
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
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:53Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:53Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:08:13Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:53Z"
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
    nave.dev/delivered: "2026-12-31T09:07:49.87522Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T09:07:49.87522Z"
  creationTimestamp: "2026-12-31T09:07:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-qphzt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:50Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 3fabc701-7065-444b-a0ee-1be0c9b8ebe4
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
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:50Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:50Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:50Z"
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
    nave.dev/delivered: "2026-12-31T09:07:51.977115Z"
    nave.dev/placement-name: stores
    nave.dev/set: bc832f989f8e5b57da9bed18f0c779fc
    nave.dev/written: "2026-12-31T09:07:54.139335Z"
  creationTimestamp: "2026-12-31T09:07:52Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-qbkb4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:54Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: 602075b8-4cf5-480e-b195-b193ced522df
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
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:52Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:52Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T09:07:54Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T09:07:52Z"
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
    nave.dev/delivered: "2026-12-31T09:07:44.394678Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T09:07:44.394678Z"
  creationTimestamp: "2026-12-31T09:07:44Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-8z48v
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:44Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:44Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: e4a99374-bef6-4a3b-b554-bcf95a4fcbb3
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
  - lastTransitionTime: "2026-12-31T09:07:44Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:44Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:07:44Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T09:07:44Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T09:07:44Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T09:07:44Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T09:07:44Z"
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
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/allowed-sources":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: api
  uid: 40d38a43-4f76-46ec-a591-c63aef69689d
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
    nave.dev/managed-cluster-uid: 5ab78607-ef74-4e5a-8c05-f7f2c3134e0e
  creationTimestamp: "2026-12-31T09:07:42Z"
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
    time: "2026-12-31T09:07:42Z"
  name: berlin
  uid: 3a3be4b3-4c48-4bc9-8d3f-f296a7b16c5f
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
    nave.dev/managed-cluster-uid: 5833fd22-f018-4c51-9027-14121c82f1eb
  creationTimestamp: "2026-12-31T09:07:13Z"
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
    time: "2026-12-31T09:07:13Z"
  name: lisbon
  uid: db8db330-5844-4dae-9ebb-04a1fc6430ff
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
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: oslo
  uid: 15ef8837-7ec8-4597-967b-73fc8078b3a9
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: shop
  uid: 0b75f143-1cb2-4b7c-96ff-453a88ad3f79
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
    nave.dev/managed-cluster-uid: de791066-2f60-48ca-a70f-06910ee1b02f
  creationTimestamp: "2026-12-31T09:07:43Z"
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
    time: "2026-12-31T09:07:43Z"
  name: tokyo
  uid: 2721adc4-601a-4a4c-9c5c-68f1f44ccbf6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: web
  uid: 1e36dd92-b3bf-463c-a667-b2bd3f36df75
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
  creationTimestamp: "2026-12-31T09:08:00Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:00Z"
  name: approve
  namespace: nave-system
  uid: 8294d912-58aa-4771-8a70-681a19584aa6
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-pgnng
  stage: prod
status:
  message: revision 1-pgnng is approved for stage prod
  revision: 1-pgnng
  state: Done
  time: "2026-12-31T09:08:00.777752Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:08:02Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:02Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: confirm
  namespace: nave-system
  uid: b306fc78-812c-4908-b579-31ae2d62c90b
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-x46vc
  state: Done
  time: "2026-12-31T09:08:02.540918Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:08:10Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:10Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:10Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:10Z"
  name: expedite
  namespace: nave-system
  uid: f0a6d7e9-5cc2-4663-a3c4-46e1a253bf4e
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-pt2w5
status:
  message: revision 2-pt2w5 is expedited
  revision: 2-pt2w5
  state: Done
  time: "2026-12-31T09:08:10.781259Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T09:07:48Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:48Z"
  name: pause
  namespace: nave-system
  uid: 00dde974-6a64-4b36-8903-203170c7ba2a
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T09:07:48.978182Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:08:08Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:08Z"
  name: promote
  namespace: nave-system
  uid: 3478e994-da82-4c42-b5be-f042840e5f18
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-cswb8
  stage: prod
status:
  message: revision 1-cswb8 is approved for stage prod
  revision: 1-cswb8
  state: Done
  time: "2026-12-31T09:08:08.416706Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T09:08:00Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:00Z"
  name: rejected
  namespace: nave-system
  uid: deaf0db6-5294-4b8f-bfe3-ce78845e1136
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T09:08:00.731422Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:07:58Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:58Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:58Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:58Z"
  name: restart
  namespace: nave-system
  uid: 181edb7c-94e5-4b93-95fa-0877b690338d
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-5v42j
  revision: 3-5v42j
  state: Done
  time: "2026-12-31T09:07:58.471525Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T09:08:14Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:14Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:15Z"
  name: retry
  namespace: nave-system
  uid: 2b3cf8ee-4a8c-4c64-bf88-2eee28627dcb
spec:
  action: Retry
  placement:
    name: failing
status:
  message: nothing has failed on any cluster
  state: Rejected
  time: "2026-12-31T09:08:14.976273Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:08:11Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:08:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:12Z"
  name: roll-back-prod
  namespace: nave-system
  uid: 077ba00d-965f-49a7-8f28-8e3dcdd6df15
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-cswb8
  stage: prod
status:
  message: made revision 3-wt8v7
  revision: 3-wt8v7
  state: Done
  time: "2026-12-31T09:08:11.906130Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T09:07:59Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:59Z"
  name: rollback
  namespace: nave-system
  uid: 9c0e12c3-9708-4cd9-a2d4-34b61294baf8
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-2pcpl
status:
  message: made revision 4-7hdp5
  revision: 4-7hdp5
  state: Done
  time: "2026-12-31T09:07:59.569690Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T09:07:42Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:42Z"
  name: nave:member
  namespace: berlin
  uid: 12d7d6c0-a52a-47a0-ad3d-9a95a803e511
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-2iauq5u73tda47twvoduicvd
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T09:07:43Z"
  name: nave:member
  namespace: tokyo
  uid: ba0d4937-44d4-4905-aa22-f21999f0ff57
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-wtecyhbbn4tlkc47ofq5r6gq
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: standard
  uid: 91a2c213-b235-44da-b381-d14361cb8fc2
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
  version: YmVybGlu
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:43Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:08:43Z"
  name: login-berlin
  namespace: default
  uid: 3e0d4350-05fc-41df-a9d7-efa5c1c807ea
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:06:30Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:06:30Z"
  name: paused
  namespace: default
  uid: e60aed9b-7d29-4597-bb31-cf8fc02e32b6
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: store
  namespace: default
  uid: dd372aef-1012-4517-af27-4da6e6c275bf
type: Opaque
---
apiVersion: v1
data:
  values.yaml: eyJ2ZXJzaW9uIjp7Im5hdmUuZGV2L2ludDY0IjoiMiJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:56Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:values.yaml":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:56Z"
  name: charted-files-lpqqf4vz-0
  namespace: nave-system
  uid: e76e01ff-0983-4310-9e71-375aefe88300
type: nave.dev/files
---
apiVersion: v1
data:
  chart.tgz: H4sIAAAAAAAA/+xVT2/TThDteT/FyPodfkixsw5JkCxxQO0ReihSL4jD1J7Gq+w/9k9QZfzd0aZJmyahgAggJL/LWrs7+96bzEzqFl2gZnye1uIOlTw7OTjnfD6drlfO+f7K+Wz6+J32y8ls+vIM+OmlHCL6gO6M/zLXvrl/BGjFNTkvjK5gNWEaFVWwKQq22p6UBS84+9taB5we2/4PpKzEQH6MUp54Dnyn/8tX09le/08ncz70/59A1+Xwn0XvPxvXQPUaHOrmjbQtXkYF5Rz6nj2ZESVbCt1U8J5qR4EpCthgwAq6J7OjZz44oRcX92dbhgq6bofvC3yKJhD0fc/yPD/OdG70rVi8Q/sM2XqXATxMrK6D4hplJF9s9nbIGICO6obc/b0rkoSeiitaicObdUv10ke1vutbnMzmPqqjJhjArYn63uX/0phltJCtygyyS1TkLdaUQZZB1tAtRhmyF0XyuPvEz6Qh+djNQ94as2QAqLUJGITRvoKuJakK347TYQWZdZQL7QNKOUrf0S4cNjSyxofcGSlvsF5mI9C4oqKh1TouD0KRiaGCkqtNuqH7sWz/fk/JRkOSAh1K00bToQK01o8fZFyQleZOkX62ni3VSZ0jK0WNvgLOADxJqoNJlaQw1O1bvCGZFKK1j8GpMrYTNr0BsMMjvxkCsCaFrjY6oNDkfAUfNsLQ2hEIhQuqIEuhR36Evs/6j/3wxz1gwIBj+BoAAP//4gW9LQAOAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:52Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:chart.tgz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:52Z"
  name: charted-files-xkmklcgn-0
  namespace: nave-system
  uid: 4ae1c72f-ad4a-4a10-8476-ac959bee7bbf
type: nave.dev/files
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:40Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T09:08:40Z"
  name: large-files-cnpf9bv4-0
  namespace: nave-system
  uid: cc73e621-8262-4d15-8af2-f865a3185f69
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1wZ25uZyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5LjkwNjk4NzQ5N1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInNvdXJjZSI6IjY5NGU1YjhlMmY4YmYwYTI1ZTc5NDA1ZDQzYmVmMjNlYzQ5YjJjMDRkNmMxMWQ5NTlmMTAwOWNiMzViZGU0OTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pgnng
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-approval-b10db42398-1-pgnng
  namespace: nave-system
  uid: c6d01b5d-429d-4131-83e3-0c8e7a7260bb
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pgnng
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-approval-b10db42398-1-pgnng-0
  namespace: nave-system
  uid: 9709cc97-f915-42df-ad69-3e7b637ac0de
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14bHM0aiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjAyLjEwODU0ODA2OFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xls4j
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-approval-b10db42398-2-xls4j
  namespace: nave-system
  uid: bce11468-feb1-45e4-9b52-67bbc0a33074
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xls4j
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-approval-b10db42398-2-xls4j-0
  namespace: nave-system
  uid: 65afdb0f-85de-4b16-8d84-52a7820d6cf1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1wZ25uZyIsImFwcHJvdmVkIjoiMS1wZ25uZyIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtcGdubmciLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtcGdubmciLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwOTowODowMC43Nzc3NTJaIiwicHJvZ3Jlc3MiOnsiMS1wZ25uZyI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwOTowODowMFoiLCJ1aWQiOiI4Mjk0ZDkxMi01OGFhLTQ3NzEtOGE3MC02ODFhMTk1ODRhYTYifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:01Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: 66160f59-8000-4029-98aa-6ccf7597eb5f
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zcHN6aCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjUyLjY5ODA0ODg5MVoiLCJjYXVzZSI6ImNoYXJ0IGNoYXJ0ZWQgMS4wLjAiLCJkaWdlc3QiOiJkMjYxMjZhNTQ5MGEyMWIwYjAzMWRkODRiODM0OTJhN2IyYmYzNzAxY2NmM2QzYzM5MjJhN2U2OGQxMTA4ZGRkIiwic291cmNlIjoiZDI2MTI2YTU0OTBhMjFiMGIwMzFkZDg0YjgzNDkyYTdiMmJmMzcwMWNjZjNkM2MzOTIyYTdlNjhkMTEwOGRkZCIsInBhcnRzIjp7Im9iamVjdHMiOiIzMjdlMDQ5MzdmNTg4YWJiOTRkNjhkNzFhZDA1MTI4ZiIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjNjM2UwN2EwMjQ4NDdiZjhiZDMzY2I4NTZlYjcxNGMzIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjMyN2UwNDkzN2Y1ODhhYmI5NGQ2OGQ3MWFkMDUxMjhmIiwic291cmNlcyI6eyJzb3VyY2VzIGNoYXJ0IjoiM2MzZTA3YTAyNDg0N2JmOGJkMzNjYjg1NmViNzE0YzMifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI0NGY3MDE4OTdmMzUzOTk5NTBhZTQ3M2RlNTRlN2Y1ZCIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiIwYjA3ZmViNGM4OTQ5NTU1NDQ3OTAzMDYwMzIwNGQ3ZCIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImNoYXJ0ZWQgMS4wLjAifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-spszh
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:52Z"
  name: nave-charted-b628b0a06e-1-spszh
  namespace: nave-system
  uid: 9fc411bc-a0e8-45e5-8481-ba3f85edacf5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJAL9RnUZoroga8pqFjGSM0O/6TIiJX6Qb5REzBO2myETUeylv0GUVIX3yv4g5tPkJOO/QxYJ8R5g+URQODrawrqpqjGDk3Vsq9fX7/G0EcW+6QeHwVxFwdjyqpjedaPnSJGsib6TmlIFbJm1KVxPv5jyR5Z0d9Z3vyt7MEMjObg27vNxobi13/+HwAA///k+EZcRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-spszh
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:52Z"
  name: nave-charted-b628b0a06e-1-spszh-0
  namespace: nave-system
  uid: 7b1700b8-5d0f-4954-b674-7dac555afb38
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi01cmJjbCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjU2LjMwOTY2MDE5NVoiLCJjYXVzZSI6ImNoYW5nZWQgdGhlIHZhbHVlcyBvciBzZXR0aW5ncyBvZiBjaGFydCBjaGFydGVkIiwiZGlnZXN0IjoiYTNkMDA4NTVmYzllMmRhMTBhMDliMzVkZWJlNWM1YTBkYzgzZDAwYTJmMzllZTkwMTA3NDcwM2RiMmZlZjI5YyIsInNvdXJjZSI6ImEzZDAwODU1ZmM5ZTJkYTEwYTA5YjM1ZGViZTVjNWEwZGM4M2QwMGEyZjM5ZWU5MDEwNzQ3MDNkYjJmZWYyOWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmJlNGUyYjA5NzViM2MxMzk1NTAzY2VkMTFlZDgyNzkiLCJzb3VyY2VzIjp7InNvdXJjZXMgY2hhcnQiOiI1ZWZlMWNlOTFiNTQ3NGQ5OWY1MWY1YTMwZjhkNmY3NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjQ0ZjcwMTg5N2YzNTM5OTk1MGFlNDczZGU1NGU3ZjVkIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6IjBiMDdmZWI0Yzg5NDk1NTU0NDc5MDMwNjAzMjA0ZDdkIiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJiYmU0ZTJiMDk3NWIzYzEzOTU1MDNjZWQxMWVkODI3OSIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjVlZmUxY2U5MWI1NDc0ZDk5ZjUxZjVhMzBmOGQ2Zjc2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJjaGFydGVkIDEuMC4wIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5rbcl
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:56Z"
  name: nave-charted-b628b0a06e-2-5rbcl
  namespace: nave-system
  uid: 6c88227e-3d6b-4506-ac51-a2f918935ad3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJAL9RnUZoroga8pqFjGSM0O/6TIiJX6Qb5REzBO2myETUeylv0GUVIX3yv4g5tPkJOO/QxYJ8R5g+UxFHx9TUHdFNXYoala9vXr69cY+shin9TjoyDu4mBMWXUsz/qxU8RI1kTfKQ2pQtaMujTOx38s2SMr+jvLm7+VPZiB0Rx8e7fZ2FD8+s//AwAA//8Jy6SvRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5rbcl
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:56Z"
  name: nave-charted-b628b0a06e-2-5rbcl-0
  namespace: nave-system
  uid: ae2228ca-bb64-486c-912c-799ded56d214
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  charts.json.gz: H4sIAAAAAAAA/+xYXVPbuhZ9v7+is1+vApb87Zk+lHIvpR+ZaaHQQvMgyduJwZZ9JTkUOv7vd+SEEErm0HI4nTmnvHls76W111qRsv0NDK8sZDDeHY+PdvcvD87D94cf6fHh1b7/wQt3xkdHx8dnJ+ODoxfPgYDGCrlBA9npN5BVZyxqyECgrkoFBBSvETLIseBdZbfljGuLORCYokLN3XX2DVBZXS5B5rzq0N20+NUR+aTMzsXnvPpapHLff7cHPQEz462D/VC00/2rnd03UUn33hwmQIDrqdn8xJTW1bx71bx9Pc/1LP90VH/++F8g0FZcLlcvSqxyyOB/Jzsee3HZzuT09cv//PsNEBBYNNohfOk8z6NurWLR7fJGP+knPYE5alM2aoFXOrA21GpqL/xBr3npnkIGdGRaczUDAqVqO+tYJ7nwY4Gx5EkohIiZpIHgIcZBEAcF85yggyqUgOpq4VanBFDNS92oGpUTbE63/HiLPcuDPAoK5qch9bkIeeSlXkKZFwaChh6Xz6zu0HWhzAXqBV3elkcL+gMQEDgvlWthzGs0LZd4x1Mg0IgzlNZ59kP1NVqec8tdgdTIbdmow7JGY3ndQgbMY9GIspFPD70086KMRidAoOICK+OKzjuBWqFFs1U229dwW9/x6jcw1WiaTku8IclSINANNgUpj2QQe6NUMjkKRJ6OEi8MRnmISUFz9FIqhvS1KB2NolS8Kq8W2q2RApcCY7ntBrbtjBvH4oW05Ryh7/sJgaazbefcojFPU4/GXo5RImnOMQ6lSLnPZCS8hA2keW5elcY2+hIy51pPlsk=
  chunks: bmF2ZS1jaGFydGVkLWI2MjhiMGEwNmUtY2hhcnRzLWFiY2RlZmdoLTA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:53Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:56Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:charts.json.gz":{},"f:chunks":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-charted-b628b0a06e-charts
  namespace: nave-system
  uid: b78c661f-ee30-4773-9a72-ff603d48fda3
type: nave.dev/charts.v1
---
apiVersion: v1
data:
  charts.json.gz: uuwirZvzs9vJYqNQC1ndSlaQsxxjJoqAioJ6zKM+xhgXiYhFwXEtzWtpXYSN3YSNPYXt7xw2RuOIFZ4vQiExzf0oosyPwzAviiTiBW4O22TAGGRfGLeU+WWjinL6jrdLmxaSryuwlORm17+WxN0cqmveGiBwoUtrUS0WJLB4aeh0eflswIAJAYPKlENz2SnIPE4jyuNAIvoJDZiQzI9liFEaUkk5zROR+ElKPT+JaBjEkZ/4XpRGVOaFpMIBnhnnzaY4rXIzQ3luutqx/rMLEiia7m7Kl78vcMvOVyyoS8AGtddDzZVq7BDrIQCKz3Erx/n2DKt6tDyeN57AqzfXFIXTL7DtkLeve/4Ck7Vwr1ffNbzv3cb0lI6/LB3sVjrYb5SO0axpzl33XJd8OHlajaMcK7T4OMm53+gb5VWj8OfFd5pvmdn20Mp3DTzAGAcz2qjHHUeu1ftFtpTKWF5VxF137VTzHEnbGDvSTVUJLs9/vWMP2Ek32PUjjT3USVvW2Cz+Enr1PT7fz+MpAnci8IDt8jeNwAFKjfZB57YZSh/dxZYbc9FoR+54L7x6r/KTk72vwclZdXZwOB5/uHj+fM3dFf9HOAl/7nSb6qZzUwVvhyQv+exiWzWXw8T0EE3zVflj6Oqoba9PS7fY/UrFboYbjW1VSm4g89xfuAqlbbR7UHMrZ29Xsxhv2zXYvidgsW4rbocPRuvcqz+ouV5VNsryUl2Po2XNp7gQKKM3lrj6ftL3Twb/kwxmGw1ezcoD8L2fZrLTkHjEJ4xEE3L/cO1epyQgjMSTvv/X/wMAAP//UVOsXGsVAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:09:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:chunks":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:56Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:charts.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-charted-b628b0a06e-charts-abcdefgh-0
  namespace: nave-system
  uid: eba485dd-fed9-4fbe-b003-cbdff9c4a740
type: nave.dev/charts-chunk.v1
---
apiVersion: v1
data:
  key: Vcv+BP+BeVhE83ErHMeGU8wF6VWEO2PuHa11WVJjAhc=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: nave-digest-key
  namespace: nave-system
  uid: 749a0a30-2481-4e29-a66d-2ceeaef3ee44
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uYnJjZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUyLjE3MTE4MjI0NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInNvdXJjZSI6IjFlMTEyOTkwYTQ5NTEyYTk2ODllOGM5MTJmZThjZmQ1NWExNDMwNjhkOTMyNmNiODI5MWE2ZDgxNjY1YTBiZWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nbrcd
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-failing-d2be4deaa4-1-nbrcd
  namespace: nave-system
  uid: 13925807-bc11-4535-87d5-c771067c84e4
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nbrcd
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-failing-d2be4deaa4-1-nbrcd-0
  namespace: nave-system
  uid: e142b6a9-1f1b-4669-8bfe-388a3e3e2680
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1rNTljMiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjE0LjQxNTEyMzE5NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-k59c2
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  name: nave-failing-d2be4deaa4-2-k59c2
  namespace: nave-system
  uid: 88c4a063-af40-464b-a655-226a66f5c8f8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-k59c2
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  name: nave-failing-d2be4deaa4-2-k59c2-0
  namespace: nave-system
  uid: e3e6819b-52df-4465-926e-47093e50414f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy16eHc4eCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjE0Ljc4MjIxMTI3NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJzb3VyY2UiOiI3NmFlOTE1ZWJkODVlN2UzZDZhMTk1YThkYjcyNWY0NmZkZGNkODg2YWEyYjIxYzM2NzUwYzA5YzIyN2ZmMmFjIiwicGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-zxw8x
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  name: nave-failing-d2be4deaa4-3-zxw8x
  namespace: nave-system
  uid: b4377e19-f6d7-4ed5-8548-c94c467bb3ad
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-zxw8x
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:14Z"
  name: nave-failing-d2be4deaa4-3-zxw8x-0
  namespace: nave-system
  uid: 5d76d799-e849-4ea4-9163-4679b3aa4dd1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13emtsNSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5Ljg3MDkzNzQzOVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wzkl5
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-giving-d76d79774b-1-wzkl5
  namespace: nave-system
  uid: 5a117b6d-0774-4e3c-88b9-96aeea1fb7fd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wzkl5
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-giving-d76d79774b-1-wzkl5-0
  namespace: nave-system
  uid: 72909fe7-6d83-4fd7-b9b6-5e0d621f7495
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1wMnA2aiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjE1LjU0MTI5NzEyMVoiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-p2p6j
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: nave-giving-d76d79774b-2-p2p6j
  namespace: nave-system
  uid: 8cd8fc9a-da55-46b6-ae39-5d7b9b8a34b8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-p2p6j
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: nave-giving-d76d79774b-2-p2p6j-0
  namespace: nave-system
  uid: 71619cd9-2c0d-46fc-ae50-46131833fc11
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1mZ2R4OCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUwLjE3Nzc1MTk4WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiIwNDAwNTIzOWMzN2E5NDEyN2I1NzJlY2IzZDJiZjFlM2YwM2NmNjE4OWY5NGI2NTU3ZjVkOGRkZTYyNmI1NDczIiwic291cmNlIjoiMDQwMDUyMzljMzdhOTQxMjdiNTcyZWNiM2QyYmYxZTNmMDNjZjYxODlmOTRiNjU1N2Y1ZDhkZGU2MjZiNTQ3MyIsInBhcnRzIjp7Im9iamVjdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fgdx8
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-halted-280735579f-1-fgdx8
  namespace: nave-system
  uid: 8439e3d0-7ab6-425c-9a65-9154950a0ee9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pbPyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2Au+d9XAAAA//81jSW4sQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fgdx8
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-halted-280735579f-1-fgdx8-0
  namespace: nave-system
  uid: fca26665-170a-4c41-bf79-a07534800863
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1jdmtoaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjAyLjE5Mjk2NjIxWiIsImNhdXNlIjoiY2hhbmdlZCBDb25maWdNYXAgZGVmYXVsdC9oYWx0ZWQiLCJkaWdlc3QiOiI4OTdjMGNjOWUwODE0ODFlNmU3ZTAyMzIyMzNiZGIzNjEyYTQ5N2RiMTYzNTMyZjNjOWUyZjMzY2ZmN2IyYTkzIiwic291cmNlIjoiODk3YzBjYzllMDgxNDgxZTZlN2UwMjMyMjMzYmRiMzYxMmE0OTdkYjE2MzUzMmYzYzllMmYzM2NmZjdiMmE5MyIsInBhcnRzIjp7Im9iamVjdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-cvkhh
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-halted-280735579f-2-cvkhh
  namespace: nave-system
  uid: d3bc649f-5fce-41f1-8e16-f67eeea56aab
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUAzCsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YXqGQUNK5Wb6kc/I5hFoz0q7+y/eoxI558ogTpySa3jtX/tRlJPsGQupd3KNAVX+nbPJJaRj8totCUrpxlrm/yHm3fgFi/IeMGjJeS629RdOpcBp63q4XA7H83HZkEZfYM756TsAAP//rHGaT7EBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-cvkhh
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-halted-280735579f-2-cvkhh-0
  namespace: nave-system
  uid: c3fea157-9956-4326-ad3c-930dc88595e7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iaGxkbCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjQwLjM2NTE3MTM3M1oiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bhldl
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:40Z"
  name: nave-large-66f82dbd3e-1-bhldl
  namespace: nave-system
  uid: 17834257-1a9a-496a-9759-20f93d622a29
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW60RhQF4D6Pceux9Lud1rVbN5aLyTKsxmYBAWtHWvHuEeukiOQqTRTp+7o5nHuBucX0+3s9bWvk11t8tLGLHE/T2Lfzc5kjxVgudZ3LqUaOrvblOmx/pZFjKMu5PvyKFEtdp+tyb53u05cyr5Hia2nbVsfI23KtKb5Lx8uib0Nd4y3F+zqNkW9R5vZSl7Udp/h8jBRd2crxpG/DUJfI8QcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8D8We4qONXeR4msa+nZ/LHCkudStd2UrkW4zlUiPHUJZzffgV6R6sczkdaVf7ch222Pc93X7a9FM5/XPnY6RY6jpdl3vrdJ++lHmNFF9L27Y6Rt6Wa03xXVojv0bfhrrGW4r3dRqP7yxze6nL2o5TfB5L//6Dvg1DXSLHf33bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EnuKjjV3keJrGvp2fyxwpLnUrXdlK5FuM5VIjx1CWc314jHQP1rmcjrSrfbkOW+z7/rb/9mcAAAD//23aSVvqYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bhldl
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:40Z"
  name: nave-large-66f82dbd3e-1-bhldl-0
  namespace: nave-system
  uid: e931ab33-4060-434e-8bc1-273442eb87e9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xazI2ZiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUwLjY0MzM2NzQ0MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qk26f
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-leaving-c6916cb9b8-1-qk26f
  namespace: nave-system
  uid: 952e838b-35fd-438f-8f9a-2fa49b76db14
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qk26f
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-leaving-c6916cb9b8-1-qk26f-0
  namespace: nave-system
  uid: e4652582-2fc4-4278-8479-27241d5ec5ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14NDZ2YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUxLjAxODQzNTA3OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZTI5YTMyZmNkNDA0YzljYjZlNTAwNzc4N2ZkNmVmMjM5MzQ2NzNjMDBiN2E2M2U2YWYyMWJjZWY4MzY5MGQ5MCIsInNvdXJjZSI6ImUyOWEzMmZjZDQwNGM5Y2I2ZTUwMDc3ODdmZDZlZjIzOTM0NjczYzAwYjdhNjNlNmFmMjFiY2VmODM2OTBkOTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x46vc
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: nave-moved-c4ff54b398-1-x46vc
  namespace: nave-system
  uid: 0313a15d-ff3d-4ebf-aafc-08442dc491a3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVrSUWvnrl0KD4xFF0otySApdTD074WcpECDjDw+Hu92lPOFZ1P4zx3fMQd4vJW8xK932uCQKbFuNDM8Ai9UV7up8EilcYCDsJYqBzMft4k2hcOPRDPO8CaVHa7QeIVEOS6sppgcLloy/A7a4geLxjGhneAQyGhs2p98QnfPciY2utMP6Z5V6L1PDqWxSAx8bT+vVY1F7xZH0DXquWRM/b/PTR4mUteBvvaX3wAAAP//mO1PMk0BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x46vc
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: nave-moved-c4ff54b398-1-x46vc-0
  namespace: nave-system
  uid: 44eef83a-c39a-4d6f-a80d-52f5ac952c8e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLXg0NnZjIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMDk6MDg6MDJaIiwidWlkIjoiYjMwNmZjNzgtODEyYy00OTA4LWI1NzktMzFhZTJkNjJjOTBiIn1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:03Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:03Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: 1590ece8-2bda-4b45-80ef-5d2c26637807
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01bjlnaiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjEzLjU1OTI2NzM4WiIsImNhdXNlIjoiMiBvYmplY3RzIiwiZGlnZXN0IjoiZDdmMGNkMzYwNDIxNWI4NGRiYjJhYjQ4ZWRiNThlODY4OWM0YWEzODUzY2U3NTZhNGYxMDEzNmZjNWY0NTgxMSIsInNvdXJjZSI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTJhZDg1NTQ2N2Y1ZjA2MDcyZWI0YThjNjFhNDlkNzAiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjdkOTMyY2RjNWQ1NjM1MzVkYTNiN2IyNDU2ZjFkYmVlIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImUyYWQ4NTU0NjdmNWYwNjA3MmViNGE4YzYxYTQ5ZDcwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3ZDkzMmNkYzVkNTYzNTM1ZGEzYjdiMjQ1NmYxZGJlZSIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5n9gj
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: nave-paused-16a9d8a83e-1-5n9gj
  namespace: nave-system
  uid: 00521e04-43a5-4bdb-bd51-74010634f38f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5n9gj
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: nave-paused-16a9d8a83e-1-5n9gj-0
  namespace: nave-system
  uid: ea7ad24b-5580-4e86-8979-eea213e0c181
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1jNThybiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5LjE1MDU3Nzg4OVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-c58rn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-paused-16a9d8a83e-2-c58rn
  namespace: nave-system
  uid: 6bb65c79-d7b4-4d35-ac9d-110e5c15e9d5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-c58rn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-paused-16a9d8a83e-2-c58rn-0
  namespace: nave-system
  uid: c983c7b2-55b4-4ab0-a6be-3be8f500a40b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLTVuOWdqIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwOTowNzo0OFoiLCJ1aWQiOiIwMGRkZTk3NC02YTY0LTRiMzYtODkwMy0yMDMxNzBjN2JhMmEifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: b929c59e-9243-4ef2-b841-779c4d687611
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qODl6ZiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5LjU4NzI1MzUwM1oiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInBhcnRzIjp7Im9iamVjdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j89zf
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-policies-e94223e5ce-1-j89zf
  namespace: nave-system
  uid: b390e98a-36dd-4cc8-86ae-6d170b29d09e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j89zf
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-policies-e94223e5ce-1-j89zf-0
  namespace: nave-system
  uid: 8b5bd944-69ef-4618-969a-a30b432a6c2e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1kMmhibSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUzLjg0MzI1NDE0NloiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVsZWFzZWQiLCJkaWdlc3QiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3Iiwic291cmNlIjoiMzkyMjAyYjUyMThhZDQ3NDgxZWE5ZGE0NmY2YThmZDk2ZjE3NjNlNzBhZTM5NzEzYWRjYzM5NmIyNjJkZTYxNyIsInBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-d2hbm
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  name: nave-policies-e94223e5ce-2-d2hbm
  namespace: nave-system
  uid: 6824a08d-1bdb-47cc-8900-fb1101f511ab
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-d2hbm
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:54Z"
  name: nave-policies-e94223e5ce-2-d2hbm-0
  namespace: nave-system
  uid: aea6d515-f46a-4c30-a843-8ab5b0e50ce0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jc3diOCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUyLjI3MTMyMDI3MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWFmMjkyMTc1MmQ5ZWI3ZjNmMjdmMGI3MTc2NGYzZjRlMWJmYWZlMzllMDRhZDZmYzUzNmYwZWVkYWU0MzM5YSIsInNvdXJjZSI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cswb8
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-promoted-a97f048565-1-cswb8
  namespace: nave-system
  uid: 889b8c7e-c51c-4311-8190-b074eae835ff
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cswb8
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-promoted-a97f048565-1-cswb8-0
  namespace: nave-system
  uid: ae5b154c-26e2-4569-bc9f-bbe394d700e6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1wdDJ3NSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjA5LjU5MTM4ODEwNFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2Iiwic291cmNlIjoiMTA3NzY4MGU3MGFlZTY4MTU4MGVhN2IwMGRlYWY0MzU3ZGM5ZGJlNzFiZTBmYWUwMDMyNTI2OTk4Y2M3NGQ0NiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-pt2w5
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:09Z"
  name: nave-promoted-a97f048565-2-pt2w5
  namespace: nave-system
  uid: b4447579-56f3-4b32-b114-3e784d684d7d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqaUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsrHAIZjc72J5/Q3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//9pl7APUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-pt2w5
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:09Z"
  name: nave-promoted-a97f048565-2-pt2w5-0
  namespace: nave-system
  uid: 4dc91393-c5f6-4bf7-9dfa-4c5d61775820
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy13dDh2NyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjExLjkwNjEzMDY5N1oiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtY3N3YjggaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJzb3VyY2UiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsIm9yZGVyIjoiMDc3YmEwMGQtOTY1Zi00OWE3LThmMjgtOGUzZGNkZDZkZjE1Iiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1jc3diOCIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-wt8v7
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:11Z"
  name: nave-promoted-a97f048565-3-wt8v7
  namespace: nave-system
  uid: fb98f3c6-bee5-4514-857d-dc1c6c395f48
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-wt8v7
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:11Z"
  name: nave-promoted-a97f048565-3-wt8v7-0
  namespace: nave-system
  uid: 433b8446-c768-43b2-8cdb-3e4d106c12b6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC13NXRmNyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjEzLjE3NDczNzIwN1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI0N2M4MzgwY2Y1MzlkNTUwMjRjZDE5MDgwZDExZGUwYWE2YzQ5Y2ViNzgzYjVjYWY1M2VlN2Y5ZGU0MTJjMGNkIiwic291cmNlIjoiNDdjODM4MGNmNTM5ZDU1MDI0Y2QxOTA4MGQxMWRlMGFhNmM0OWNlYjc4M2I1Y2FmNTNlZTdmOWRlNDEyYzBjZCIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-w5tf7
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:13Z"
  name: nave-promoted-a97f048565-4-w5tf7
  namespace: nave-system
  uid: dbd4f461-eac0-4fac-ae41-6283ac6fa1cd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvU4EMQyEex5j6jRAl5aalgZt4dt4UY7Nj2xnKVZ5d5S9OyR0V3r8eTz2jnI682wK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpVhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOF2hsQ6IcF1ZTTA5nLRl+B9X4waJxVNie4RDIaHS2P/kV3T2KmtjoRt8HfHRI731yKBuLxMCXH8xrU2PRm8uRdY16KhlT/+9zlYeJtHWgL/3pNwAA///hZYA4UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-w5tf7
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:13Z"
  name: nave-promoted-a97f048565-4-w5tf7-0
  namespace: nave-system
  uid: 95d55475-7e17-4b67-9ab4-4f3815f77910
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC13NXRmNyIsInByZXZpb3VzIjoiMi1wdDJ3NSIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtd3Q4djciLCJwcmV2aW91cyI6IjEtY3N3YjgiLCJhcHByb3ZlZCI6IjEtY3N3YjgiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLXd0OHY3IiwicHJldmlvdXMiOiIxLWNzd2I4IiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLXd0OHY3Iiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMDk6MDg6MTEuOTA2MTMwWiIsInByb2dyZXNzIjp7IjEtY3N3YjgiOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwOTowODowOFoiLCJ1aWQiOiIzNDc4ZTk5NC1kYTgyLTRjNDItYjViZS1mMDQyODQwZTVmMTgifV19LCIyLXB0Mnc1Ijp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMDk6MDg6MTBaIiwidWlkIjoiZjBhNmQ3ZTktNWNjMi00NjYzLWEzYzQtNDZlMWEyNTNiZjRlIn1dfSwiMy13dDh2NyI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjExWiIsInVpZCI6IjA3N2JhMDBkLTk2NWYtNDlhNy04ZjI4LThlM2RjZGQ2ZGYxNSJ9XX0sIjQtdzV0ZjciOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:53Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:13Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: 9cc7e8e2-77fb-4c21-95f7-673a98e15dc5
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1oOG10cSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjQ0Ljc3NTQ0MTI1NVoiLCJjYXVzZSI6IjEgb2JqZWN0LCAzIG9iamVjdHMgYnkgY2x1c3RlciIsImRpZ2VzdCI6IjFmNjg1NWRlYmMwYTM5NjVkNmJmNTgwZjI1ZTcyMzljYzU5ZTVkZTZhOTcwM2MyMmE1YWNkN2FmYzEzYTBhYWEiLCJzb3VyY2UiOiIxZjY4NTVkZWJjMGEzOTY1ZDZiZjU4MGYyNWU3MjM5Y2M1OWU1ZGU2YTk3MDNjMjJhNWFjZDdhZmMxM2EwYWFhIiwicGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJiOTRlNThkIiwibWVzc2FnZSI6Ik9wZW4gdGhlIHNob3AifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:44Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8mtq
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:44Z"
  name: nave-pushed-909c04d99b-1-h8mtq
  namespace: nave-system
  uid: 3e260d3e-1410-4edc-987c-6b1cef4e9b84
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUS2/bRhDH7/0UwqCHFqBjvl9ADrVbyzLaGE0MW1Khwyx3VtqYr3CXthWB370gaVGCorpJHwhyk4azs/P//3ZmAwV7T4lWEP+xgXuZc4jhvMiFXP6GJRiQY0aqxIQgBk4C61Q/RyGGslYr4mBARaqoqy4p6Q5nWCow4LGSWlMOsa5qMqBPau/a/hxhmsLCgPeqyCHeAJbyliol23/wYIEBHDW2Xx6GsAWNcazVjDRusw8bPCajaZqFAcmqkH1PGxhEbPWo0TtKKtKj5zOnabGU+cn3PyRprTRVr9q6P45QjboPO2eO5oEBRallkau2xT6FUZXKTvoREP3lf0dhe/UeBNUdbAnsWf5PRX0hnll2u2bjtN6jNOg4gmjfuE8IGaDXZRu5LvFDTdA0i+aw7CADGmMP4VZr8UBVimu182sbOX0Rz5D1IqHPHpXncv9qVgYpX0jkWcFnT82u178am8bY+VNiJdW3bE8v4L90Z1erRL0aQbtndEWHW6bdfQYUlVz276uiDzUpDTH4kWkSx4jCkDnIo9APhRPwwLEYTxKPB4LCAN3I9hkKYmbkCjcIXULPF3aA2OqUy74Wi1zyQm5HwmcMfS5CFtjIbLTQM30RuBzNUHg2GCBIJ+2+jME2bf/Esk8c68aMYjOMXXfeWrRzLcNubFXdUe9GlPKRXtFIrYrWOkUpJbqttgFRpJyqXn5rySBeyJQOw6eKtJb5Ur1aY5YOyIDsi0e8nadJ/qZktutPLmdPv56fVXjn3V/Ls5+Z7WV4x9/Mpj+pydhK+fjifjZ9u7qWZwHLLvT8plgml7cfcXx7L949LufjC3N2UyzJ2at5Pnma5FYEzaLjuEdrb5EcQ2b5ns8c08UoYJFvci9JXNujyBckXJubrvBMtLzEFCwyPRY5gjuIkY0mCwQJ+gaQHa7EI/gOUk4Tqdf/A0bWIsueVjQ11WT8dsXHv/iTS23Pp1cf8S6qr+WZnE+vFN55kfj99esWp/Fpk/3kvySjy/iKKh5n06sycYYHuWi++zMAAP///rdKY7MJAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:44Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8mtq
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:44Z"
  name: nave-pushed-909c04d99b-1-h8mtq-0
  namespace: nave-system
  uid: c6d77e4c-c121-4dfa-8782-049c8996c2e3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1odDdkdyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjQ2LjIxOTU1NTI0N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHVzaGVkOyByZW1vdmVkIFNlY3JldCBkZWZhdWx0L2xvZ2luIGZyb20gbG9naW4tYmVybGluIGFuZCAyIG1vcmUiLCJkaWdlc3QiOiJlM2I1ZGZjZGJlOGVhNGFiNTg4OGNmYjdhOWUyOTk5NzFlN2Q4OTYyYzQ2ODJlNjkxYTdmYjQ0NWFiMzFhMmY1Iiwic291cmNlIjoiZTNiNWRmY2RiZThlYTRhYjU4ODhjZmI3YTllMjk5OTcxZTdkODk2MmM0NjgyZTY5MWE3ZmI0NDVhYjMxYTJmNSIsInBhcnRzIjp7Im9iamVjdHMiOiIzNmRlZGRjYmM2OTg3OTdhYjk0NDFmYzc5YmI1OTkwYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjM2ZGVkZGNiYzY5ODc5N2FiOTQ0MWZjNzliYjU5OTBhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ht7dw
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:46Z"
  name: nave-pushed-909c04d99b-2-ht7dw
  namespace: nave-system
  uid: 78892c41-0d5f-4e3c-bee3-8972ed4e9f5a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu7LCMAxE+/sZW7u5lG6paWmYFCJWwAE/xpJDkfG/MwmPgkmp1dHo7Ix0HrlXgT3NuPnoYLFPcfCXA2UYRAosmXqGheOB6l3fKSxylSs7GBSWVMsK9etxoCwweBSvyhFWS2WDF7T8QqDoBxYVdAajpAg7g7I/chG/TJj+YeBIadlM33iHZrZEAyt96F+9rRKtta79PQMAAP//EWWxBQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ht7dw
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:46Z"
  name: nave-pushed-909c04d99b-2-ht7dw-0
  namespace: nave-system
  uid: 4ee9f61c-d3e2-4725-8822-f953dc1126ca
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ycXZjMiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUwLjE3NTU4OTA3MVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqvc2
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-rolled-back-9197dc593c-1-rqvc2
  namespace: nave-system
  uid: 8ae19e2a-dfaa-4ef7-b891-120c82fa687a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqvc2
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-rolled-back-9197dc593c-1-rqvc2-0
  namespace: nave-system
  uid: 7b7a94f0-49f9-4b40-bf2f-d06e08cd4e52
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi04bHRwYyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjAyLjE0NDk0OTY4NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8ltpc
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-rolled-back-9197dc593c-2-8ltpc
  namespace: nave-system
  uid: e8b54143-7600-4d7b-9276-2632e143d5c6
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8ltpc
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-rolled-back-9197dc593c-2-8ltpc-0
  namespace: nave-system
  uid: 9c5fa8dd-6fcc-47ed-9957-550c9520ca3f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1kYmhwcyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjAyLjcxODYyMTc2NVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtcnF2YzIgYmVjYXVzZSByZXZpc2lvbiAyLThsdHBjIGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS1ycXZjMiJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-dbhps
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-rolled-back-9197dc593c-3-dbhps
  namespace: nave-system
  uid: 89d9c1f5-c94c-46d0-b7e8-7cba8d13d709
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-dbhps
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-rolled-back-9197dc593c-3-dbhps-0
  namespace: nave-system
  uid: a5b9063d-f475-4df3-ae5a-b2eb9cd513f1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xcGh6dCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5Ljg3NTIyMDAwNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNDg0ZjhiMDMyMDFjYTFhMDc4NzE0NjQ5MTdkODk3OWIzYjliZWU1OTYyMmNhNzk3YzhjOGUzNmIxY2M3N2M4ZiIsInNvdXJjZSI6IjQ4NGY4YjAzMjAxY2ExYTA3ODcxNDY0OTE3ZDg5NzliM2I5YmVlNTk2MjJjYTc5N2M4YzhlMzZiMWNjNzdjOGYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qphzt
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-sharded-4a3e3c2492-1-qphzt
  namespace: nave-system
  uid: dbc920db-5758-4cb4-9e65-e9d7cb944ddd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVLDMBBEez5jazVQqqWmpWFcXKwzXLAlzd0pFB79OyMnFExSamf36d2Ocjrz7Ib4seNbckLEa8mLfL5RRUCmja3SzIhIvFBb/ZYiwr5IEycEKFtperTmY71RNQT8qLhzRnRtHHAtjc+wyMqGKeBsJSPuoCrvrCbjhcszwiOdjZ0SOY3BncQj1977FFAurCqJr2fOazNntT/I4bOKnUrG1P9zbvGAaBvG8aU//QYAAP//UrK8MTYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qphzt
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-sharded-4a3e3c2492-1-qphzt-0
  namespace: nave-system
  uid: 1db5e993-3c11-4c03-a8e3-7bd730f639b5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1yN2RuYiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUyLjQzODQxMzE5NFoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImY1NjUwM2I3NGE3Y2QwYmQwMTBlNDc1NDdmZjI1MGMyNmJhNzNlYzU3Njg5N2Q5ZjI0NjkxZjNlYzE4ZjAzMTAiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r7dnb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-shop-4feae6c6a6-1-r7dnb
  namespace: nave-system
  uid: 99d02d4b-88a5-47b7-9788-ee55d4b41e7b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrfBpgoKcOO60rtgG7DDkwMpOosz4mMumKQP99kBwrDuzmsvpkUY/ke36kj+DXT6SFof11hN/GddDCvXcbs33AAAocWuKAmqAF3vkxlE8kYtyWQUEk9vtYMLrkWgw5/hyNCDloJe5JwQDKrcCiMxtiYVgpeGLvoD0CBvOTIg==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:09:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r7dnb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-shop-4feae6c6a6-1-r7dnb-0
  namespace: nave-system
  uid: 57b8424a-b644-4823-ad36-f8943cf1f506
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: m3yCQwMKOhTMN4cabiCpJZ6WBEf0nOBMRUpJVb1f6+1Z3CB1IqyWyPUmSkYI39QyNyX7qrCFzksKZlR/kI4kV30JyPzsY3dJn0vim3Cfm/Lw7e5u4ksluSBpwm5uigJ5Cfn4GPDPnqAo30a/D9AChjJTpx6fKPT+xZK7/jHmPnY18X8nNBO6nbp5wek1O5d1cyCdkQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:09:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r7dnb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-shop-4feae6c6a6-1-r7dnb-1
  namespace: nave-system
  uid: e6d55d1f-7196-49f9-b241-c6c2f5a60c0a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: kUJvNDK0jQKmnrT4mC8sit59wTX1PBAJ5/lQIGRDj0IFOWncv5Yw9tPeCRpHcfgBkDt8jt6W92FivtNmyb3ijB737xJU9y6llQJjcZuj9Bdt6OmD9vYWQ2ibs0kWjYO0SvlZFbMEozy6Yb/vd+hyhZNDhdXJhKKscmqheR8/dm4NKb37FwAA///Em8Is2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:09:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r7dnb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:09:09Z"
  name: nave-shop-4feae6c6a6-1-r7dnb-2
  namespace: nave-system
  uid: 3b4aa794-6d2e-4345-be47-7f0635e17e95
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0ycGNwbCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjU3LjM4NjM1NzMxN1oiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiJlYmQ1ODQzYWQ3MzYxYWIyZDJjOWFkMWM4MjhlNzFiMjMzNmFjMDZkMzIxYWRlMmI1ZjJlOWMzOTI0M2YyODNkIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2pcpl
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: nave-shop-4feae6c6a6-2-2pcpl
  namespace: nave-system
  uid: 6d13f833-4e8a-45be-8d5b-fbf7f70a6a85
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUQW/bPAy9f7+i4FnfivQooKcOO60rsAG7DDmwCuOosyROYtIVgf77IDlWHNjNZfPJoh7J9/xIHyE8v5CRBPrHEX5avwEND8FvbfeIDAo8OkqMhkBD2oUxVE4kYn2XQEGkFPaxYkzNdcgl/hqtCHnQEvekYACVVuDQ2y0lSbBW8JKCB30EZPudYrLlBIcVKNigYLk5tPAKslri6UhwRM8JzlTknFXT+6XdnsUNUifCWolSb6JkhKSbVuamZl8VttB5ScGM6jcykeSqL4wpvYa4uaSfauI/4T435bG7v5/40kguSJqwm5uiQN64HJ8Yf+0JqvIuhj2DBuQ6U6ceH4n78ObIX/8Ycx83LfFvJ7QQup26ecHpPTuXdScmU5CRuLcGE+iVgkQ9GQmxXDgUs/uMz9SngQif50OBkOMehSpy0rh/L2HsZ4IXtJ7i8AMgf/gUg6vvw8R8pe2Se9UZM+7fJajtXc5rBdZhV6L0Gx339MEEd4vMenU2yaH1kNe5POtqlmCUJz/s98MOfalwcqiyOplQlTVOGu7+v2PDPeT8358AAAD//xrzZJDZBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2pcpl
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: nave-shop-4feae6c6a6-2-2pcpl-0
  namespace: nave-system
  uid: a2731bed-b2f1-4fc6-9cb3-2db91c38349c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy01djQyaiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjU4LjQ3MTUyNTYxWiIsImNhdXNlIjoicmVzdGFydGVkIGJ5IG9yZGVyIHJlc3RhcnQiLCJkaWdlc3QiOiJjZmE1N2NkMTZiYzZmYmFjZDRhYjlhYzNiMmFkMzJkN2Y5N2ZlNTYzZmViNDdmODY4MjE3Mzc1NDI1OWExOTA2Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJvcmRlciI6IjE4MWVkYjdjLTk0ZTUtNGI5My05NWZhLTA4NzdiNjkwMzM4ZCIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:58Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-5v42j
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:58Z"
  name: nave-shop-4feae6c6a6-3-5v42j
  namespace: nave-system
  uid: 23ab0e5f-e8a6-46a9-84ae-313e137a37cc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUQW/bPAy9f7+i4Fn9imTbRUBPHXZaV2ADdhlyYBXGUWZJnMSkKwL990Fy7Diwm8vmk0U+ku/5UT5CeN6RkQT6xxF+Wr8GDQ/Bb2zziAwKPDpKjIZAQ9qGPlROJGJ9k0BBpBT2sWJMrXXIJf4SrQh50BL3pKADlVHg0NsNJUmwUrBLwYM+ArL9TjHZcoLDAhSsUbBkDkN4AVnN8XQk2KOnBCcqcs5q0PtlyJ7FdVJHwoYWpd9ISQ9JN0Obm1p9VdjM5DkFE6rfyESSq74wpvQS4vqSfqqF/4T71JTH5v5+5MtAckbSiN3UFAXyyuX4xPhrT1CVNzHsGTQg1506zfhI3IZXR/76x5j6uB4K/3ZDC6G7sZsXnN6yc153YjIFGYlbazCBXihI1JKREEvCoZjtZ3ymNnVE+LwfCoQctyhUkaPB7VsF/TwTvKD1FLsfAPnDpxhcfe825itt5tyrzpj+/l2ChnuX80qBddiUKP1Gxy39b4K7Q2a9OJvk0HrIq1yeVTVLMMqT7+73wxZ96dA5dEqChne3Hw7vl7uy0ZXpyZiqduCpYXm7ZMMt5PzfnwAAAP//dEThG+0EAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:58Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-5v42j
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:58Z"
  name: nave-shop-4feae6c6a6-3-5v42j-0
  namespace: nave-system
  uid: be350bca-548a-488e-a317-e555a2b33bc5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC03aGRwNSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjU5LjU2OTY5MDI1OVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItMnBjcGwgYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiJlYmQ1ODQzYWQ3MzYxYWIyZDJjOWFkMWM4MjhlNzFiMjMzNmFjMDZkMzIxYWRlMmI1ZjJlOWMzOTI0M2YyODNkIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJvcmRlciI6IjljMGUxMmMzLTk3MDgtNGNkOS1hMmQ0LTM0YjYxMjk0YmFmOCIsInJvbGxiYWNrIjp0cnVlLCJ1bmRvbmUiOnt9LCJmcm9tIjoiMi0ycGNwbCIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-7hdp5
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  name: nave-shop-4feae6c6a6-4-7hdp5
  namespace: nave-system
  uid: f8892a45-360f-400c-8d2d-4c8decb47388
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUQW/bPAy9f7+i4FnfivQooKcOO60rsAG7DDmwCuOosyROYtIVgf77IDlWHNjNZfPJoh7J9/xIHyE8v5CRBPrHEX5avwEND8FvbfeIDAo8OkqMhkBD2oUxVE4kYn2XQEGkFPaxYkzNdcgl/hqtCHnQEvekYACVVuDQ2y0lSbBW8JKCB30EZPudYrLlBIcVKNigYLk5tPAKslri6UhwRM8JzlTknFXT+6XdnsUNUifCWolSb6JkhKSbVuamZl8VttB5ScGM6jcykeSqL4wpvYa4uaSfauI/4T435bG7v5/40kguSJqwm5uiQN64HJ8Yf+0JqvIuhj2DBuQ6U6ceH4n78ObIX/8Ycx83LfFvJ7QQup26ecHpPTuXdScmU5CRuLcGE+iVgkQ9GQmxXDgUs/uMz9SngQif50OBkOMehSpy0rh/L2HsZ4IXtJ7i8AMgf/gUg6vvw8R8pe2Se9UZM+7fJajtXc5rBdZhV6L0Gx339MEEd4vMenU2yaH1kNe5POtqlmCUJz/s98MOfalwcqiyOplQlTVOGu7+v2PDPeT8358AAAD//xrzZJDZBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-7hdp5
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  name: nave-shop-4feae6c6a6-4-7hdp5-0
  namespace: nave-system
  uid: d9cf89f9-a755-4f70-b4a6-745f1a98480c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLTV2NDJqIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjU4WiIsInVpZCI6IjE4MWVkYjdjLTk0ZTUtNGI5My05NWZhLTA4NzdiNjkwMzM4ZCJ9XX0sIjQtN2hkcDUiOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjU5WiIsInVpZCI6IjljMGUxMmMzLTk3MDgtNGNkOS1hMmQ0LTM0YjYxMjk0YmFmOCJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:58Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:59Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: efc3cc7e-f2c0-4430-a926-d206b6ac5074
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jOTZwcCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUwLjg1MTg3NTUzNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-c96pp
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: nave-shrinking-1331e39fa7-1-c96pp
  namespace: nave-system
  uid: 42719694-a7eb-48ad-a49e-203c81859a87
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-c96pp
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-shrinking-1331e39fa7-1-c96pp-0
  namespace: nave-system
  uid: 771c7965-a5fa-442b-b9ef-01080a643cc3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14Znd6aCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjAyLjI4NzgwMDc3MVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xfwzh
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-shrinking-1331e39fa7-2-xfwzh
  namespace: nave-system
  uid: eb21df02-28c8-42ba-934a-5338b8ef4dbd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:02Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xfwzh
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:02Z"
  name: nave-shrinking-1331e39fa7-2-xfwzh-0
  namespace: nave-system
  uid: 7697ff58-b86d-4fd1-9b4b-dfebb33888cd
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04ejQ4diIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjEzLjU1NTA5MTAyM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8z48v
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: nave-silent-be66738964-1-8z48v
  namespace: nave-system
  uid: 5a71b629-8de8-405c-8445-dfe3b2913efc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-8z48v
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:13Z"
  name: nave-silent-be66738964-1-8z48v-0
  namespace: nave-system
  uid: a67b6263-3926-4be3-a019-380d80037ad3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS0yOHRtcCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUyLjIyNzg0NjYzOFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-28tmp
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-site-45a47d1239e789d583cb00be-1-28tmp
  namespace: nave-system
  uid: 0010dfb4-f498-4e9b-82dc-03fd3ef5cd4a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-28tmp
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-site-45a47d1239e789d583cb00be-1-28tmp-0
  namespace: nave-system
  uid: a6894560-d1ae-4ffa-a42b-dcdbdbfaedb7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01Z3I2OSIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUyLjExOTM2NjUyN1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5gr69
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-5gr69
  namespace: nave-system
  uid: 9ba692cf-d896-4172-9559-af46f0b77ca6
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5gr69
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-5gr69-0
  namespace: nave-system
  uid: d2302f5e-56da-42bb-bbeb-59948ac6c7e0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13dGZoMiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5Ljk1NjgxNTAyM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wtfh2
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-soaking-6522d669b4-1-wtfh2
  namespace: nave-system
  uid: c31f7fa8-6466-42ba-8a6b-e6c13cf14372
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wtfh2
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-soaking-6522d669b4-1-wtfh2-0
  namespace: nave-system
  uid: e663dd29-dac8-4f69-a05e-450221b7555d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtd3RmaDIiLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDA5OjA3OjUxLjk1NTY0NFoiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: 011ec9ca-50c6-436f-8f72-8dfc76eed075
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xYmtiNCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUwLjY3NTc5ODI0NloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImE5NzZkZDNhY2IzZmY4NWQyNGRhZjNhMmVhZWFmZjk2ZDExMDQxNWVlMmM3MjRiZWE1ZWQwMmYzZjM3Y2Q1ODAiLCJzb3VyY2UiOiJhOTc2ZGQzYWNiM2ZmODVkMjRkYWYzYTJlYWVhZmY5NmQxMTA0MTVlZTJjNzI0YmVhNWVkMDJmM2YzN2NkNTgwIiwicGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwicnVsZXMiOjIsImRlcGVuZGVuY2llcyI6eyJzaGFyZGVkIjoiMS1xcGh6dCJ9LCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qbkb4
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: nave-stores-a2d2fe8104-1-qbkb4
  namespace: nave-system
  uid: 3dc8f34f-ffab-4b6b-9cc7-5347667e6b44
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUT28TPxC9/z5FNfodQDKJWsTFUi/ADSoKleBQ5TBZT1IX/8Oe3TaK9rujWW/StE2pUi7kFNszb957MztriPNrariAvlzDTxsMaPgQw8IuzzCBgoCeSsKGQIOhBbaOx1vQEL1lJgMKMpXY5iGqGbI9pgIKbrJEBNCcW1JQg6QYeAx2QYULzBRclxhArwGT/U65WDlBdwwKDDLKS7e9PoZe7WPqiXETjSFERrYxFDkG7GhiqJvG8MaQIxaen4iSQD3Ssk9y3/fqcH8Kx0z/njsP2D2r94KaTPwCsWVIFKU70jbv5ajiHo1I0wpwoN6zr6enO5K3VA/Vq4BXSW6+JPzVEgz6lzm2CTRgGto11vhIycWVp/ASS8w2+W8HQEhNB1f28Tpcf0nUSHSm5GyDBfRbBYUcNRyzPHjk5uozzsmVSiZtQXvxj3xyKJ/W+l5192TGpmITA6MNlOsWsh6Xwo1u0SdHkyb6Kaakj++M9WgD9LNefjO1Q3kNxnbWSMz71Q+yyysx42b4U9Eb1xYeSlVjBrfnlJ0NMOs3saBPejnFjnK2hv6Q62yZx5q76+x4LWPEmJfEkvTEArlzRUESlwchj2b9/1cjgYkkvR4/0kfoO3PQ19k5r5iXa4jDOBtZcwn5CjRMpQtTb8M3QrO6oCYGI6PZoWsJ9Dux4XnX7kg8WKfiobdcJ1yQhu5WOxc5+gd9BgUcpcE255gn9576mfR6s1M0nDu0gelWOpxbJ6An/X+/AwAA//8ya5fo0gYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qbkb4
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-stores-a2d2fe8104-1-qbkb4-0
  namespace: nave-system
  uid: bf388d20-0941-40ca-977d-76c66347743f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1weHpnaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5LjkwNzMzNzQzMloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pxzgh
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:50Z"
  name: nave-taking-0f2723d40c-1-pxzgh
  namespace: nave-system
  uid: 16e905f1-e8bf-46da-9f48-92a6bcb2f82e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pxzgh
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-taking-0f2723d40c-1-pxzgh-0
  namespace: nave-system
  uid: e26da05e-9983-43b3-8410-2ed76113b806
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1mNWM1ZyIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA4OjE1LjI2ODY2NDE5WiIsImNhdXNlIjoiYWRkZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiZGU0ZDc4NjFjZTZiZjlkMDEwZDQ0MmE1ZTU3MDViMGQ0YjRiNzM5OWRiYzBkZWUzNDMxMmNjMTczMDIwODkxZiIsInNvdXJjZSI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-f5c5g
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: nave-taking-0f2723d40c-2-f5c5g
  namespace: nave-system
  uid: fdb75675-fcb0-4c6d-957a-42025184f2d2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-f5c5g
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: nave-taking-0f2723d40c-2-f5c5g-0
  namespace: nave-system
  uid: 74ba789e-f5e2-4c2e-aec8-f94f9a623c46
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1weHpnaCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtcHh6Z2giLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtcHh6Z2giLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwOTowNzo0OS45MDczMzdaIiwicHJvZ3Jlc3MiOnsiMS1weHpnaCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:08:15Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:08:15Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: 691ae2ee-1d98-4ced-9fdd-25ccecbd57ef
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS0ybmgyNiIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjUxLjk3MjI3ODY0WiIsImNhdXNlIjoiMyBvYmplY3RzIiwiZGlnZXN0IjoiMzczMWFkNmI4NDU2MTFlNmFiMDliOTVmMzZlNTQ3ZmVmYTM4YjhhNzY3YTIxZDBhMzU5ZDU4MGIyMGQwZTY2MCIsInNvdXJjZSI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZGM0ZjI0NTI5YWQzYzA4MmE4ZDYwYTQxZjVmODg4MTAiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU2OTRmZDlmZWM5MDhlYWY0MjVhNGFmZDQ1YjY2YTBkIiwicmVzb3VyY2VzIE5hbWVzcGFjZSBhcGkiOiI2NDVmMzE5M2IxMDI0NDFkMjg0MzBlZTNlNmQxNjg1YiIsInJlc291cmNlcyBOYW1lc3BhY2Ugd2ViIjoiNDI2NGI5YzQwYzQwNTE2NDUyZmY0NWM1ZTczMTA2ZTkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZGM0ZjI0NTI5YWQzYzA4MmE4ZDYwYTQxZjVmODg4MTAiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU2OTRmZDlmZWM5MDhlYWY0MjVhNGFmZDQ1YjY2YTBkIiwicmVzb3VyY2VzIE5hbWVzcGFjZSBhcGkiOiI2NDVmMzE5M2IxMDI0NDFkMjg0MzBlZTNlNmQxNjg1YiIsInJlc291cmNlcyBOYW1lc3BhY2Ugd2ViIjoiNDI2NGI5YzQwYzQwNTE2NDUyZmY0NWM1ZTczMTA2ZTkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2nh26
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:52Z"
  name: nave-tenants-aaf172bee6-1-2nh26
  namespace: nave-system
  uid: a266c847-4e53-47d8-887d-b0b28fa049fa
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2nh26
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: nave-tenants-aaf172bee6-1-2nh26-0
  namespace: nave-system
  uid: 1c76b0e3-e00b-48f3-87a7-998e109b2ff6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1oZDhqcCIsInRpbWUiOiIyMDI2LTEyLTMxVDA5OjA3OjQ5LjU4NDc4NTQ2M1oiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYifSwiZmllbGRzIjp7ImFwcGx5IjoiODQzMWRhNzVjZTE0MzU5ODhiNTljMDYzZGMwOTUzNDYiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-hd8jp
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-touched-7dd423ef99-1-hd8jp
  namespace: nave-system
  uid: 773e0f53-34f0-4ed8-817c-87683f87f85c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-hd8jp
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: nave-touched-7dd423ef99-1-hd8jp-0
  namespace: nave-system
  uid: 3a0f011a-38b2-456d-9a70-72471ace1626
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: sharded-files-0
  namespace: nave-system
  uid: ebe3ddbf-51e7-433a-b1e6-8ee1fe94dc7b
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:49Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 92deee98-37ea-4c06-a234-e4794fcf3115
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:49Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:57Z"
  name: password
  namespace: shop
  uid: 67b1a854-9ee7-4d25-814a-5db8a5cc53de
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:51Z"
  name: site
  namespace: web
  uid: debc3044-ee7d-4448-bfec-b3fdc069e531
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T09:07:43Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T09:07:43Z"
  name: nave-wtecyhbbn4tlkc47ofq5r6gq
  namespace: tokyo
  uid: 862a2088-2427-4b18-81ea-fec71933abe4
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:55Z"
  name: site
  namespace: api
  uid: 8633c54f-1eb9-4aab-87d0-58b1d12c44dd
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
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-5gr69
    time: "2026-12-31T09:07:52Z"
  observedGeneration: 1
  revision: 1-5gr69
  rollout:
    settled: "2026-12-31T09:07:54.002203Z"
    stable: 1-5gr69
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T09:07:51Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T09:07:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T09:07:55Z"
  name: site
  namespace: web
  uid: 996c979a-e6f6-491d-9bc2-edd01f8b81dd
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
  - lastTransitionTime: "2026-12-31T09:07:54Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T09:07:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-28tmp
    time: "2026-12-31T09:07:52Z"
  observedGeneration: 1
  revision: 1-28tmp
  rollout:
    settled: "2026-12-31T09:07:54.572902Z"
    stable: 1-28tmp
