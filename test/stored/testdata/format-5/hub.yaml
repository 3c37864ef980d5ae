apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
  creationTimestamp: "2026-12-31T12:16:56Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T12:16:56Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:56Z"
  name: berlin-nave-2mc5lkjsuzm32ar22oc52dpz
  uid: 8d681581-5657-4865-bfd6-12bd929729e3
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=2947045abc7e8db018ced8dd7da79db3d858d3411a87ff2d84150ae6a766b7ba
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmN6Q0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFRKdFl6VnNhMnB6ZFhwdE16Smhjakl5YjJNMQpNbVJ3ZWpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQktKVW1aMWh1TGp5M1ZBV3ZZdjZhK1NTClhHRytmVGNyVExYR21hVmt0WThkRExMdmhLYjE1R0xtY2ZoUitKdkdjQjAwSHIzc3VKTHVKODFzTmJZUEd2MmcKQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBKy9TdGwyVnRNa3lXQlJtbjdrRDcxaTBXaFFLVUIzT2QxYVBxaQpSdDBxMFFJaEFJMXRMK0tYKzgralZldndyTDgwUG15T0pNQm5laXJRSm1GQnlsYkNwVTRlCi0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNIekNDQWNhZ0F3SUJBZ0lVWDVYaWZvMFkrZzIwOURiMHZLbjUxMEc4bFlFd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNVEl4TkRNMFdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE1tMWpOV3hyYW5OMWVtMHpNbUZ5Ck1qSnZZelV5WkhCNk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRW9sU1puV0c0dVBMZFVCYTkKaS9wcjVKSmNZYjU5Tnl0TXRjYVpwV1MxangwTXN1K0VwdlhrWXVaeCtGSDRtOFp3SFRRZXZleTRrdTRueld3MQp0ZzhhL2FOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZLWVl3Nk5TQzhDV0VGdy9EOVRqaEh3VmV3ZTZNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUMKSUNocG9qTkJlK2RiRnE5TGlDSmxwNHRUZUJ0MytoQnkvV1RXTmhXT3FDTkJBaUFydUcwNE51TXNVb01SZUJzegpEenF5R3dNbG1TQzJvcjJIS21Gdk1TNUxNdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:56Z"
    lastUpdateTime: "2026-12-31T12:16:56Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:57Z"
  name: oslo-nave-py2i634vqe3qdlmpfjtpyxmy
  uid: d1006999-2e3e-44e9-aa30-85aff08dac0f
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=8ab2759af3b7c95fb9f7068834ffb9dc35183438b47881fa01522e9848412153
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRjSGt5YVRZek5IWnhaVE54Wkd4dGNHWnFkSEI1ZUcxNQpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUV3S2IvSXhnZ1lrTnEwSXl6REhMa3B6TWExRE1CCk1RNnpyV2cxVDBHY1NBcEhuTjkwWVlxSkg2OGRNVGgwcGNMN3dXOHRLSmFkelQ5TGZyNTNzTHlPNnFBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJRlhFQ0lMUm5IeU50ekRMbjgzb3BvWGl6RXlzOTkvRkltZUJUVWRkY1IzRgpBaUVBb2FPczA0Rm9xTHZ2dkEyOU10R2xyelJkekdxR0J3elY2OEh5dUpFdGRNWT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/sealed-token: BJzIwqVYrwjXMsoBpJU1gMcNUAkY0LSDkU/0bRwLm9048qVk3uB6N1eiKS0Bmw4dpflKDbFlcsEeSn6a9KnTZzqV6k6wTj6p32S0Qd6BqvjcCD575hhVNciuLTvFAuzMK4/b98jox47anviAFX2+qmSEXftD04RoDHZ9bfq+c1s91zVYYEd6ji2p09EbUQ38Y+VzPyH6YzUIydVCCKRItKoVdanZ2Dn7dwcS6FVhmQVRa85OxJqQX3z9v0q7nRgVkNFZ9f8+izseziODeNhF2VGXtR8774M2F/wwRArRWFjUouOmtxlmIVFlB/fTUM0A8W0uCTAtU7W9DNU7Kz55CP+8H7BqE03GFA+n4542DYhOOAlwoRLLVxGBX5oNkelGBNQs98WVF8GkxrDJnuBY9fVR1XG2CCSzMS6fdv/cXtWPWcxc88u+Jsy9aBrCFQGPWebYc7Hn7fRx7l2Eybus1VBdJkfocwY3iFDKm/uG8JUvQaadOrTeMgUaVmAJEzgWUztxig7lD5R9hTpN5ndZz10GLRx3ZtQniNAh+3O/1b6Ja4h0DOAWTDTSsaaxDNVsIxsUl2HinFkwX+IX4S7X+DKPzkC+Z6RpmPF3Oae470mLWaNM6c6ZJ4U6/+Y6GL5pxI3x2JHrta1Gzw029dyglWSHo3JQ7hFYSignaMAJ8oUfHTb3w4NqINnsdYTrYnHMhQYc3gN3/DTNWZaO7oBWqjwSm5cogWZwMRhJQQV6C1dUPQwmjEvaPU4Vhny58JZ8bmHHg+JC/ixRFWpCXplCSUF+enEwQzY2qG/8Yy/ot3HhdeoW0gLR0h07dBR8MywgOhwbbHCWiqrOrBj66gvVFrMsbLFnOc7PFsEvAzJNhARJGMNaXaTPPvb2IxcPFIAG5p0714aUCjH0zAnzoD242TqILeC74IbAMjKvyAfZJ0NjPxfqFVqo/Fx45ZOy4n1hXBmzr/cTuaKWxInpLnG6Eq35+jvQhek3JQL/r6+LbkxiYBIvok/LMOzH6twLWdFKEX9+3q74LE8cRm7aWf+S3zwROA2g3KIt1OA1s+C71IU0kADS8uEgSjnoMtJ7VWLf6jQsKEwaCsXXtCb6
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:57Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:58Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T12:16:58Z"
  name: tokyo-nave-347ljukzv7ardrdybewbnps4
  uid: 7eb1fde1-b579-40e7-975c-4f477acf9951
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=d02fc8e32b7f37be5962ecc6cb59a08721afe6dc680e3aa605def4b908233671
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNEQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzB6TkRkc2FuVnJlblkzWVhKa2NtUjVZbVYzWW01dwpjelF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVF3QUFhMUt2Njc3MFR1Vi9vbFp3WTYyT210CmovN05zYjAxdG5hQm5QZG9GOGtEblE1UmhYY3FIdDQ5bG1QL2xZRWdYUHkwVzhXeWJHdzAxQmlIYlo5cW9BQXcKQ2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnREJ3Vmc4ZXk3TGlLeWFiWk9mWVNqV3ptZFIvcEg4MXJKQndUWnl2LwppRkFDSUNNTi9hdm56SGErTTFWOStjMVJJOXhRcDI0Z1N0MUhQeVpQTkg5OW1NUk8KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:58Z"
    lastUpdateTime: "2026-12-31T12:16:58Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: approval
  uid: 7cad468b-0eda-4b1b-a4fa-707a3c8a72a9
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
  - lastTransitionTime: "2026-12-31T12:17:06Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-kc9d4
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-kc9d4
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-kc9d4
    time: "2026-12-31T12:17:26Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T12:17:24Z"
      uid: 0a211ff7-3f92-46e4-a0b6-5791a027570f
    passed:
    - prod
    - rest
    revision: 1-wbzjd
    time: "2026-12-31T12:17:06Z"
  observedGeneration: 2
  revision: 2-kc9d4
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T12:17:24.994070Z"
    stable: 1-wbzjd
    waits:
    - message: stage prod waits for an Approve order for revision 2-kc9d4
      reason: AwaitingApproval
      revision: 2-kc9d4
      stage: prod
  stages:
  - approved: 1-wbzjd
    candidate: 2-kc9d4
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-wbzjd
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-wbzjd
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:18:37Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:replicas":{".":{},"f:divide":{}},"f:sources":{".":{},"k:{\"name\":\"chart\"}":{".":{},"f:chart":{".":{},"f:from":{}},"f:helm":{".":{},"f:values":{}},"f:name":{}}}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}},"f:sources":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:41Z"
  name: charted
  uid: 734c5800-507a-4093-9a25-e9c97d90c1a8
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
        name: charted-files-4bfm2slb-0
        namespace: nave-system
    helm:
      values:
      - from:
          kind: Secret
          name: charted-files-2j62cln7-0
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
  - lastTransitionTime: "2026-12-31T12:18:37Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:18:41Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:41Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:18:41Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed the values or settings of chart charted
    revision: 2-v6664
    time: "2026-12-31T12:18:40Z"
    version: charted 1.0.0
  - cause: chart charted 1.0.0
    revision: 1-wfk57
    time: "2026-12-31T12:18:37Z"
    version: charted 1.0.0
  observedGeneration: 2
  revision: 2-v6664
  rollout:
    previous: 1-wfk57
    settled: "2026-12-31T12:18:41.053762Z"
    stable: 2-v6664
  sources:
  - digest: sha256:238a05dbad0b61fa388cfcbe728720dab11f0bc4c3fb915c760138c7ad998014
    fetched: "2026-12-31T12:18:37Z"
    name: chart
    version: 1.0.0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:18:32Z"
  finalizers:
  - nave.dev/works
  generation: 1
  labels:
    told: "true"
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:clusters":{"f:names":{"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{"f:stages":{"k:{\"name\":\"canary\"}":{".":{},"f:checks":{"k:{\"name\":\"board\"}":{".":{},"f:delay":{},"f:name":{},"f:webhook":{"f:integration":{}}}},"f:clusters":{"f:names":{"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: test
    operation: Apply
    time: "2026-12-31T12:18:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:told":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:35Z"
  name: checked
  uid: 02596bcf-d977-45c1-ba6d-52efb5e387b6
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
      name: checked
  rollout:
    stages:
    - checks:
      - delay: 2s
        name: board
        webhook:
          integration: board
      clusters:
        names:
        - berlin
      name: canary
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
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:18:34Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:35Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: 'revision 1-5kcl9 failed on berlin: check board failed: the service answered
      403 Forbidden'
    observedGeneration: 1
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:18:35Z"
    message: 'revision 1-5kcl9 failed on berlin: check board failed: the service answered
      403 Forbidden'
    observedGeneration: 1
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: 1 object
    revision: 1-5kcl9
    time: "2026-12-31T12:18:32Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'check board failed: the service answered 403 Forbidden'
    reason: CheckFailed
  revision: 1-5kcl9
  rollout:
    failed:
    - berlin
    settings:
      stages:
      - checks:
        - delay: 2s
          name: board
          webhook:
            integration: board
        clusters:
          names:
          - berlin
        name: canary
    waits:
    - message: 'revision 1-5kcl9 failed on berlin: check board failed: the service
        answered 403 Forbidden'
      reason: Halted
      revision: 1-5kcl9
      stage: canary
  stages:
  - checks:
    - cluster: berlin
      failed: 1
      message: the service answered 403 Forbidden
      name: board
      revision: 1-5kcl9
      state: Failed
      type: Webhook
      value: "403"
    clusters: 1
    failed: 1
    healthy: 0
    name: canary
    state: Failed
    target: 1-5kcl9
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
  creationTimestamp: "2026-12-31T12:18:31Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:deletionPolicy":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:33Z"
  name: copied
  uid: 5ad8445b-339e-47f2-9c35-7d0d564b1a5e
spec:
  clusters:
    names:
    - berlin
  deletionPolicy: Delete
  manifests:
  - apiVersion: v1
    data:
      version: "1"
    kind: ConfigMap
    metadata:
      name: copied
  overrides:
  - copyTo:
      names:
      - web
      - later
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
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-b24jq
    time: "2026-12-31T12:18:31Z"
  observedGeneration: 1
  revision: 1-b24jq
  rollout:
    settled: "2026-12-31T12:18:31.565687Z"
    stable: 1-b24jq
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: failing
  uid: b714fde5-430c-4eb7-b86d-99c733bb734e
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
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:41Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:39Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:39Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:39Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/failing
    revision: 3-vltfd
    time: "2026-12-31T12:17:40Z"
  - cause: changed ConfigMap default/failing
    revision: 2-c5k49
    time: "2026-12-31T12:17:39Z"
  - cause: 1 object
    revision: 1-bc6jw
    time: "2026-12-31T12:17:11Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-vltfd
  rollout:
    previous: 2-c5k49
    settled: "2026-12-31T12:17:40.121904Z"
    stable: 3-vltfd
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: giving
  uid: 76acefcc-c018-4cd2-8430-58c46b823d92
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
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-m9wgg
    time: "2026-12-31T12:17:40Z"
  - cause: 2 objects
    revision: 1-ppbbg
    time: "2026-12-31T12:17:07Z"
  observedGeneration: 2
  revision: 2-m9wgg
  rollout:
    lostObjects:
      last: "2026-12-31T12:17:40Z"
      revision: 1-ppbbg
      since: "2026-12-31T12:17:40.870710Z"
    previous: 1-ppbbg
    settled: "2026-12-31T12:17:42.877417Z"
    stable: 2-m9wgg
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: halted
  uid: f13af7ec-ae9b-4457-a44c-c78d964ad2ec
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
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: 'revision 2-9nztq failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: 'revision 2-9nztq failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-9nztq
    time: "2026-12-31T12:17:26Z"
  - cause: 1 object
    revision: 1-4fv95
    time: "2026-12-31T12:17:08Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-9nztq
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T12:17:08.671163Z"
    stable: 1-4fv95
    waits:
    - message: 'revision 2-9nztq failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-9nztq
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:18:19Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:19Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:19Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: large
  uid: eea5097c-5b2f-4747-a131-c7eeda62aefc
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-wnj7cnxr-0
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
  - lastTransitionTime: "2026-12-31T12:18:20Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-jjql9
    time: "2026-12-31T12:18:20Z"
  observedGeneration: 1
  revision: 1-jjql9
  rollout:
    settled: "2026-12-31T12:18:20.312242Z"
    stable: 1-jjql9
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: leaving
  uid: e16658cb-5c0c-4def-b6f6-00e2c00153a5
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
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: chose 0 of 5 clusters; turned away 5 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:26Z"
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
    revision: 1-76xj7
    time: "2026-12-31T12:17:08Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-76xj7
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T12:17:26.737314Z"
    settled: "2026-12-31T12:17:08.677578Z"
    stable: 1-76xj7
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
  creationTimestamp: "2026-12-31T12:17:08Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: moved
  uid: c08a0501-e877-4170-b666-420885834b50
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
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:29Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:29Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:32Z"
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
      time: "2026-12-31T12:17:27Z"
      uid: 3dac574d-f3bd-4f80-b27d-5f1aed1ab947
    revision: 1-g8sht
    time: "2026-12-31T12:17:09Z"
  observedGeneration: 2
  revision: 1-g8sht
  rollout:
    settled: "2026-12-31T12:17:26.919108Z"
    stable: 1-g8sht
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: paused
  uid: 6240241c-5f01-40d3-8e3e-5bdce7d74f59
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
  - lastTransitionTime: "2026-12-31T12:16:57Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:04Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:04Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:04Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:04Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-nqmg2
    time: "2026-12-31T12:17:04Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T12:17:04Z"
      uid: c98da4b4-3c55-42f0-9b7d-175086704d7e
    revision: 1-2lg72
    time: "2026-12-31T12:16:09Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-nqmg2
  rollout:
    settled: "2026-12-31T12:16:58.804750Z"
    stable: 1-2lg72
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:17Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: policies
  uid: 953d9a24-9a54-43b9-a305-703dc29fb38e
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
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:20Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:20Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:20Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-8vxgb
    time: "2026-12-31T12:17:17Z"
    version: app:1
  - cause: 16 objects
    revision: 1-sdssg
    time: "2026-12-31T12:17:05Z"
    version: app:1
  observedGeneration: 2
  revision: 2-8vxgb
  rollout:
    lostObjects:
      last: "2026-12-31T12:17:17Z"
      revision: 1-sdssg
      since: "2026-12-31T12:17:17.230033Z"
    previous: 1-sdssg
    settled: "2026-12-31T12:17:19.230466Z"
    stable: 2-8vxgb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:38Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: promoted
  uid: b082143c-5a2a-49a2-88ec-9ec92c0c2e3a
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
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:38Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:38Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:38Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-264jh
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:38Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-264jh
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-264jh
    time: "2026-12-31T12:17:38Z"
  - cause: rolled back to 1-szf78 in stage prod by order roll-back-prod
    from: 1-szf78
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T12:17:36Z"
      uid: a8fd810f-5240-4bda-9e7e-c60d4ee2626e
    passed:
    - dev
    - prod
    - rest
    revision: 3-vpmj6
    stages:
    - prod
    time: "2026-12-31T12:17:36Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T12:17:35Z"
      uid: eeaf67f9-3f0d-4b76-8fc6-939867f17719
    passed:
    - dev
    - prod
    - rest
    revision: 2-9tr5b
    time: "2026-12-31T12:17:34Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T12:17:33Z"
      uid: 1c5dde39-3d14-4e04-8d2a-34054d59143b
    passed:
    - dev
    - prod
    - rest
    revision: 1-szf78
    time: "2026-12-31T12:17:11Z"
  observedGeneration: 3
  revision: 4-264jh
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
    settled: "2026-12-31T12:17:36.929212Z"
    stable: 3-vpmj6
    waits:
    - message: stage prod waits for an Approve order for revision 4-264jh
      reason: AwaitingApproval
      revision: 4-264jh
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-9tr5b
    revision: 4-264jh
    state: Passed
    updated: 1
  - approved: 1-szf78
    candidate: 4-264jh
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-szf78
    revision: 3-vpmj6
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-szf78
    revision: 3-vpmj6
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    nave.dev/refresh: "1"
  creationTimestamp: "2026-12-31T12:18:24Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:clusters":{"f:names":{"v:\"berlin\"":{}}}}}
    manager: test
    operation: Apply
    time: "2026-12-31T12:18:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/refresh":{}}},"f:spec":{"f:manifests":{},"f:rollout":{".":{},"f:maxRemovals":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:32Z"
  name: pushed
  uid: 9166ea7b-8f61-45a5-9594-6ba5d31610a5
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
  - lastTransitionTime: "2026-12-31T12:18:24Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:18:29Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed ConfigMap default/pushed; removed Secret default/login from login-berlin
      and 2 more
    revision: 2-pmt7r
    time: "2026-12-31T12:18:26Z"
  - cause: 1 object, 3 objects by cluster
    message: Open the shop
    revision: 1-4bqfp
    time: "2026-12-31T12:18:25Z"
    version: 212e46d
  observedGeneration: 2
  revision: 2-pmt7r
  rollout:
    previous: 1-4bqfp
    settled: "2026-12-31T12:18:28.625025Z"
    stable: 2-pmt7r
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: rolled-back
  uid: 9c0d56b6-bcd3-4a0f-afce-1a19c234f866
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
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:28Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:28Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-xwb86 because revision 2-kw4rn
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-xwb86 because revision 2-kw4rn
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-xwb86 because revision 2-kw4rn failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-xwb86
    restored:
    - manifests
    revision: 3-lg94x
    time: "2026-12-31T12:17:27Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-kw4rn
    time: "2026-12-31T12:17:26Z"
  - cause: 1 object
    revision: 1-xwb86
    time: "2026-12-31T12:17:08Z"
  observedGeneration: 2
  revision: 3-lg94x
  rollout:
    settled: "2026-12-31T12:17:27.493927Z"
    stable: 3-lg94x
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  finalizers:
  - nave.dev/works
  generation: 1
  labels:
    nave.dev/shard: east
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: sharded
  uid: 077572ad-6278-4ed0-aa4a-707173247db8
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
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-dpgl2
    time: "2026-12-31T12:17:07Z"
  observedGeneration: 1
  revision: 1-dpgl2
  rollout:
    settled: "2026-12-31T12:17:07.199233Z"
    stable: 1-dpgl2
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: shop
  uid: ca70ae3b-3822-4405-a3d1-9604a2e3d0fa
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
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:24Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-b2tcb by order rollback
    from: 2-b2tcb
    orders:
    - action: Rollback
      time: "2026-12-31T12:17:23Z"
      uid: e057dd31-21f0-4023-be31-a90c680b58e6
    revision: 4-l45rd
    time: "2026-12-31T12:17:23Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T12:17:22Z"
      uid: 1fd8c1fd-0181-4ecd-99c3-aeee8e46913e
    revision: 3-r6fnx
    time: "2026-12-31T12:17:22Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-b2tcb
    time: "2026-12-31T12:17:21Z"
    version: app:1
  - cause: 4 objects
    revision: 1-fs9dp
    time: "2026-12-31T12:17:11Z"
    version: app:1
  observedGeneration: 1
  revision: 4-l45rd
  rollout:
    previous: 2-b2tcb
    settled: "2026-12-31T12:17:23.615552Z"
    stable: 4-l45rd
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: shrinking
  uid: 480de587-2cb8-4a46-b01c-b5d4fcf1db9d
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
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: revision 2-zzw4d would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token wfcbzqjp
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:26Z"
    message: revision 2-zzw4d would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token wfcbzqjp
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-zzw4d would drop 1 of 1 object on 1 cluster (berlin)
    token: wfcbzqjp
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-zzw4d
    time: "2026-12-31T12:17:26Z"
  - cause: 1 object
    revision: 1-jjhjt
    time: "2026-12-31T12:17:09Z"
  observedGeneration: 2
  revision: 2-zzw4d
  rollout:
    settled: "2026-12-31T12:17:09.664918Z"
    stable: 1-jjhjt
    waits:
    - message: revision 2-zzw4d would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token wfcbzqjp
      reason: AwaitingConfirmation
      revision: 2-zzw4d
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: silent
  uid: 4c03ac87-4013-4c42-b23a-42c3cc6ede85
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
  - lastTransitionTime: "2026-12-31T12:16:58Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:01Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:03Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:03Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:03Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-lbb9r
    time: "2026-12-31T12:16:09Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-lbb9r
  rollout:
    settled: "2026-12-31T12:16:59.829425Z"
    stable: 1-lbb9r
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: soaking
  uid: 362fdc4c-b4f3-4db3-a99f-603264b9d68b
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
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-18T00:17:11Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-18T00:17:11Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-rrqrx
    time: "2026-12-31T12:17:07Z"
  observedGeneration: 1
  revision: 1-rrqrx
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-18T00:17:11Z
      reason: Soaking
      revision: 1-rrqrx
      stage: canary
      until: "2072-08-18T00:17:11Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T12:17:11.692750Z"
    state: Soaking
    target: 1-rrqrx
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
  creationTimestamp: "2026-12-31T12:17:05Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: stores
  uid: 333cbf35-5fff-48d7-b66c-6f89a982d693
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
  - lastTransitionTime: "2026-12-31T12:17:06Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-4k9tb
    time: "2026-12-31T12:17:06Z"
    version: app:1
  observedGeneration: 1
  revision: 1-4k9tb
  rollout:
    settled: "2026-12-31T12:17:16.908770Z"
    stable: 1-4k9tb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: taking
  uid: dc88b6ac-93d5-41e1-ade5-9234db73d956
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
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:40Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:40Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:40Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-zpfsg
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T12:17:40Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-zpfsg
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-zpfsg
    time: "2026-12-31T12:17:40Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-j98vh
    time: "2026-12-31T12:17:07Z"
  observedGeneration: 2
  revision: 2-zpfsg
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T12:17:07.415292Z"
    stable: 1-j98vh
    waits:
    - message: stage prod waits for an Approve order for revision 2-zpfsg
      reason: AwaitingApproval
      revision: 2-zpfsg
      stage: prod
  stages:
  - candidate: 2-zpfsg
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-j98vh
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-j98vh
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:09Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:09Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: tenants
  uid: 788e5bf3-3ae2-4a0a-951d-4b0f14ac9f5d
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
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-fnsjp
    time: "2026-12-31T12:17:11Z"
  observedGeneration: 1
  revision: 1-fnsjp
  rollout:
    settled: "2026-12-31T12:17:11.670227Z"
    stable: 1-fnsjp
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: touched
  uid: 172726ad-e42b-4ac2-ae63-d28e7136eb4a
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
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-tb26d
    time: "2026-12-31T12:17:05Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-tb26d
  rollout:
    settled: "2026-12-31T12:17:05.847316Z"
    stable: 1-tb26d
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:57Z"
  name: nave:member:berlin
  uid: f0330113-a8fd-41f5-b488-748956e31f7b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-2mc5lkjsuzm32ar22oc52dpz
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T12:16:58Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:58Z"
  name: nave:member:tokyo
  uid: 6c9b230a-902a-43c3-ae04-7101038d392c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-347ljukzv7ardrdybewbnps4
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:57Z"
  name: nave:member
  uid: f3a95e13-0cac-4b7c-b74f-5442acaef14c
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
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:57Z"
  name: nave:member:berlin
  uid: 3ecdf663-764a-497c-9bc5-7e8c22b8bf5a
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
  creationTimestamp: "2026-12-31T12:16:58Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:58Z"
  name: nave:member:tokyo
  uid: 67e0f854-b36c-42c1-9e35-a441e78e3906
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
  - nave-347ljukzv7ardrdybewbnps4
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
apiVersion: nave.dev/v1alpha1
kind: Integration
metadata:
  creationTimestamp: "2026-12-31T12:18:31Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:insecure":{},"f:notify":{".":{},"f:events":{".":{},"v:\"Halted\"":{}},"f:placements":{}},"f:secretRef":{".":{},"f:name":{}},"f:type":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:31Z"
  name: alerts
  uid: 3f9df6a7-7fbb-40e5-951f-2f26fb31733c
spec:
  insecure: true
  notify:
    events:
    - Halted
    placements:
      matchLabels:
        told: "true"
  secretRef:
    name: alerts
  type: Webhook
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: 'the Secret of Integration alerts: nave-system/alerts does not exist'
    observedGeneration: 1
    reason: SecretInvalid
    status: "False"
    type: Ready
  observedGeneration: 1
---
apiVersion: nave.dev/v1alpha1
kind: Integration
metadata:
  annotations:
    nave.dev/test: "1"
  creationTimestamp: "2026-12-31T12:18:31Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/test":{}}},"f:spec":{".":{},"f:insecure":{},"f:secretRef":{".":{},"f:name":{}},"f:type":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:test":{".":{},"f:message":{},"f:request":{},"f:succeeded":{},"f:time":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:35Z"
  name: board
  uid: ed6a94d8-097d-499a-a85d-50ffdd831b32
spec:
  insecure: true
  secretRef:
    name: board
  type: Webhook
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: 'the Secret of Integration board: nave-system/board does not exist'
    observedGeneration: 1
    reason: SecretInvalid
    status: "False"
    type: Ready
  observedGeneration: 1
  test:
    message: 'calling Integration board: it answered 403 Forbidden; check its Secret'
    request: "1"
    succeeded: false
    time: "2026-12-31T12:18:31Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:57Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:18:11Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 0394988a-8182-4dcb-a61a-82a38e29c9eb
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T12:18:11.569167Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 1c212be6-a69c-45ff-a46a-32023ae7025a
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:08Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 526b84eb-ece6-4487-82a4-4e9e6800ca8d
spec:
  acquireTime: "2026-12-31T12:18:51.190505Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T12:18:51.190505Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T12:16:08Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 6b68d53f-e30e-4787-afeb-51fad794b114
spec:
  acquireTime: "2026-12-31T12:18:51.163679Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T12:18:51.163679Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T12:16:58Z"
  creationTimestamp: "2026-12-31T12:16:58Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:58Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:58Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: d1d254ea-b6db-459e-8ae8-c9bee2d6629b
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T12:16:58.709823Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    agent.open-cluster-management.io/nave-cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup","CopyTo","Checks"],"sealingKey":"x25519:f2a1Wv63jj783zbv8VIogYFA7M7SHoIZ/9iDeXnDo3k=","strandedObjects":1,"kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/credential-expires: "2126-12-31T12:14:34Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-2mc5lkjsuzm32ar22oc52dpz
  creationTimestamp: "2026-12-31T12:16:56Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:16:56Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:57Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:57Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:58Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{},"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: berlin
  uid: 7af3819b-a33c-4760-9a26-aa099e18e3ce
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:57Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T12:16:57Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T12:16:57Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T12:16:57Z"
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
  creationTimestamp: "2026-12-31T12:15:01Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:09Z"
  name: lisbon
  uid: 745ff11c-193e-4ca0-be88-17edd88ef25d
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:09Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T12:18:31Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{},"f:taints":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:31Z"
  name: local
  uid: 9bc78584-1d69-4b84-a277-9ed4b9da64ef
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/hub
    timeAdded: "2026-01-01T00:00:00Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    agent.open-cluster-management.io/nave-cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
  creationTimestamp: "2026-12-31T12:16:56Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{}}},"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:56Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:56Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:23Z"
  name: oslo
  uid: a74434ef-91f7-447c-a10a-43655bfdcae6
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T12:18:22Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T12:18:23Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:56Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    agent.open-cluster-management.io/nave-cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup","CopyTo","Checks"],"sealingKey":"x25519:K2ZMGioAtdOrGSBEKHIF7e+55MqMXJeCYffXt3/s+nw=","kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: d5e8bf37-feba-4971-bfd9-76657e143a5a
    nave.dev/identity: system:serviceaccount:tokyo:nave-347ljukzv7ardrdybewbnps4
  creationTimestamp: "2026-12-31T12:16:57Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:58Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{},"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:16:59Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:01Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:17:03Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:03Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:20Z"
  name: tokyo
  uid: 3d01b7fe-9f0f-4026-981f-e4c408d6d989
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T12:17:03Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T12:18:20Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:58Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T12:16:58Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T12:16:58Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T12:17:03Z"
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
    nave.dev/delivered: "2026-12-31T12:17:24.99407Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T12:17:24.99407Z"
  creationTimestamp: "2026-12-31T12:17:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-wbzjd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:25Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 55bd9679-654f-4fd1-bfaa-af3625a2267f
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
  - lastTransitionTime: "2026-12-31T12:17:25Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:25Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:25Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:25Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:25Z"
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
    nave.dev/checksum: c273635aeadcc44c123c65b7ad1750e4
    nave.dev/delivered: "2026-12-31T12:18:38.056708Z"
    nave.dev/placement-name: charted
    nave.dev/releases: default/charted=2-hi3t55qq
    nave.dev/set: 1665d252f720d004f1908e8485c62273
    nave.dev/written: "2026-12-31T12:18:41.053762Z"
  creationTimestamp: "2026-12-31T12:18:38Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-v6664
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/releases":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:41Z"
  name: charted-b628b0a06e-0
  namespace: berlin
  uid: bc20870b-fe9a-4cfd-8664-29b9cbd12fa0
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
        nave.dev/sealed.v1: eI/d+6oSYAgVza0Qh7QN9jAdlxPWqVq1p54T+GTnDFYALwGOjihC5g4tzPLlErLvIqC6GefhnCBpRF3YufSNj+aNyfO2FrSBgngp7U0tcshBZq1WHgEFv+FP08spOU7oEZtfVaQogLaHPNPdnewTsddGODv1eFyoSvfU9JgMWWYqLfJIjcbsD3kmo8K3uHa7wka9m8H1zsXGaCT90FX4ZWiNRPMqKu6VieVi+kxjMwR9KuyaUMWaHXtkazUrLsoPRVxhmFJqJvF1i7b1pemE2h95WA0DT9L1oA976EE0+s340czvWkWBWeLCLFERjuYMQzv/n86Iry78HcTBm7VAaIzvfqKWIgHXqHO0LiwG1smRtMrWsPbWv/4fC1MQmhnCfyRRs6gRvyurIdNKwVGTQC6IpM4wJ1TeHAAR0mIWg6nRSj2RbDR19jE2EovH/FjF3E9dn8LweP+tvo4IBYQgWkSzMQa/E/kP
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/ignore: 'sealed:'
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: VkQAuUeFFogAJ1CGSfCbFg
          nave.dev/sealed-key: cea86e8a71ced756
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
        nave.dev/sealed.v1: FeCQGDLiVHPieBtSYlExf4t59zMazaJY7m8A+ptLuistOimpdbko4qRmDN1TohBsSEsVsZ67Z/gvFcI8FQuv1uAZ0X/CT3QBvXc47/bxe0vgO7ps/0RQZMxJnUlIoOFOi5lGBAfRUWao8oZDaxemCDAgu1AEOtBt7C7c1C+sPoDKubaxt1J4bo2goXJT6W+bbEr1WlLUc54HsAI2NjRDtJOcwzfahnQLAAWmujjR3Qq5EXkcmm9rv044wx0Kb9YS8ZjDoolGZNsZU8EBZkAcg4/ntvc70P5JFeppgGnTmCBBGEP4XVU=
      kind: Secret
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: Tn75qjnTPTpuhn8VOdueGQ
          nave.dev/sealed-key: cea86e8a71ced756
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
  - lastTransitionTime: "2026-12-31T12:18:41Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:38Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:41Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:38Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:41Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:38Z"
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
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:41Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:18:38Z"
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
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:41Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:18:38Z"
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
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:41Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:38Z"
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
      - lastTransitionTime: "2026-12-31T12:18:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:41Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:38Z"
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
    nave.dev/checksum: cffe170a5159778ca34b665a9299a918
    nave.dev/delivered: "2026-12-31T12:18:33.046447Z"
    nave.dev/placement-name: checked
    nave.dev/set: 4955c5d64733405264b6a8fa09fd82b2
    nave.dev/written: "2026-12-31T12:18:33.046447Z"
  creationTimestamp: "2026-12-31T12:18:33Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: checked
    nave.dev/revision: 1-5kcl9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:33Z"
  name: checked-5fa51c8e85-0
  namespace: berlin
  uid: 21f7ea46-dd6b-4dde-9485-89bb6500e733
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
        name: checked
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:33Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:18:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:33Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:33Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: checked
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
    nave.dev/checksum: e73a13c3455e09a0734e6d79d63b3ae7
    nave.dev/copy-to: "true"
    nave.dev/delivered: "2026-12-31T12:18:31.565687Z"
    nave.dev/placement-name: copied
    nave.dev/set: 779393b07c838c5d8c503d74be60a589
    nave.dev/written: "2026-12-31T12:18:31.565687Z"
  creationTimestamp: "2026-12-31T12:18:32Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: copied
    nave.dev/revision: 1-b24jq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/copy-to":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:32Z"
  name: copied-a9a3e6d4d1-0
  namespace: berlin
  uid: 2c1ca8b6-9b93-41ef-9a97-0ef21b87ef84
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
          nave.dev/copy-to: '[{"names":["web","later"]}]'
          nave.dev/on-delete: Safe
          nave.dev/strategy: ServerSideApply
        name: copied
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:18:32Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:32Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:32Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:32Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:18:32Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:32Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:32Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:18:32Z"
        message: copied to 1 namespace
        observedGeneration: 1
        reason: Copied
        status: "True"
        type: Copied
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: copied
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
  creationTimestamp: "2026-12-31T12:17:16Z"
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
    time: "2026-12-31T12:17:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 0cad9e56-f71c-4bce-b20b-2becda018668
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
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:17Z"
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
    nave.dev/delivered: "2026-12-31T12:17:11.898595Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T12:17:40.121904Z"
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-vltfd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/prior-failure":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:40Z"
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: 267fe9e0-b70b-4142-b440-583e204573ac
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
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:39Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:39Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:40Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
    nave.dev/delivered: "2026-12-31T12:17:07.382778Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T12:17:42.877417Z"
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-m9wgg
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:43Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 9bbab148-3d2b-4f58-8696-7ed7463bb379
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
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:17:42Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:10Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:42Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:10Z"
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
    nave.dev/delivered: "2026-12-31T12:17:08.671163Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T12:17:26.61214Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-9nztq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:27Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: e8d004e4-db84-4ea0-aca7-ebf7e046a0ca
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
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:27Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:13Z"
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
    nave.dev/delivered: "2026-12-31T12:18:20.312242Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T12:18:20.312242Z"
  creationTimestamp: "2026-12-31T12:18:20Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jjql9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:20Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:23Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: efe37de4-ac52-4d62-9e1d-2cce2e489d55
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
  - lastTransitionTime: "2026-12-31T12:18:22Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:22Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:22Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:21Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:18:22Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:22Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:22Z"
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
    nave.dev/delivered: "2026-12-31T12:18:20.312242Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T12:18:20.312242Z"
  creationTimestamp: "2026-12-31T12:18:21Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jjql9
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:21Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:23Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: 405afb60-9019-4a0e-8936-e9f743955bd0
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
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:23Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:18:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:23Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:23Z"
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
    nave.dev/delivered: "2026-12-31T12:17:08.677578Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T12:17:08.677578Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-76xj7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:12Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 5c0561dd-034b-47ce-afb3-65a8fcc38752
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
  - lastTransitionTime: "2026-12-31T12:17:12Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:12Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:12Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:12Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:12Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:12Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:12Z"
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
    nave.dev/checksum: dcad90e677e025e5e9a4aa06361d62af
    nave.dev/delivered: "2026-12-31T12:16:58.80475Z"
    nave.dev/placement-name: paused
    nave.dev/set: 43a8870be4af3fbcdd18e386d389dacd
    nave.dev/written: "2026-12-31T12:16:58.80475Z"
  creationTimestamp: "2026-12-31T12:16:58Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-2lg72
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:16:59Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: 9e2f935e-29fc-42b8-ad12-4fb85ea19c24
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
        nave.dev/sealed.v1: KGd4ENLzDUFiIST0w+PgZiMoyz0xUMUeeMKqvC0A8lzofj6rLV33EC/odFJFHnleDe/1XCUE/60qjuNPKfqnLzDE0IIC3EKUYKYBotZujy0Q1DXqLsJo9zIGdotj47n+6RxUUQEwk7umbxa/oB50AOlprrLl/sk8HNbf8fNfHj2c+iGVAq+uTVU4OYYT2MED/X0o5XhLMu+FpTabIt5OD0BR7XZK5MpPYt3duBoH8mh3HDKSP+Sl23bQWqizgc5oFaZ6ngD5hrQNMFiWoGrCvWD90KYtE8FJOn8jqOSNg0ixF85R
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: qvSvSFz8FbchcpRMY6ASqA
          nave.dev/sealed-key: c347d0e4174d9667
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:16:59Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:16:59Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:16:59Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:16:59Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:16:59Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:16:59Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:16:59Z"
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
      - lastTransitionTime: "2026-12-31T12:16:59Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:16:59Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:16:59Z"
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
  creationTimestamp: "2026-12-31T12:17:03Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:03Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:05Z"
  name: plain
  namespace: berlin
  uid: 3545ce0f-65ba-400c-b3fd-da1e54c2c0a8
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
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:05Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:05Z"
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
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:05Z"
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
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:05Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:05Z"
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
    nave.dev/delivered: "2026-12-31T12:17:05.813886Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T12:17:19.230466Z"
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-8vxgb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:19Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:19Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: 48a2b23a-b925-4d5c-a229-c9a5fcf103d9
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
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:08Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:17:19Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
      - lastTransitionTime: "2026-12-31T12:17:08Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:19Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:08Z"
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
    nave.dev/delivered: "2026-12-31T12:17:33.070358Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T12:17:36.929212Z"
  creationTimestamp: "2026-12-31T12:17:33Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-vpmj6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:37Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:37Z"
  name: promoted-a97f048565-0
  namespace: berlin
  uid: 3571546a-2b6b-4277-993d-ec06ccbc73b3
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
  - lastTransitionTime: "2026-12-31T12:17:33Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:33Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:33Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:33Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:37Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:33Z"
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
    nave.dev/delivered: "2026-12-31T12:18:25.32964Z"
    nave.dev/placement-name: pushed
    nave.dev/set: 97666f5cc45509a66349d6e75f1be132
    nave.dev/written: "2026-12-31T12:18:28.625025Z"
  creationTimestamp: "2026-12-31T12:18:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-pmt7r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:28Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: pushed-909c04d99b-0
  namespace: berlin
  uid: 96561581-67a3-4866-9573-68cdeff2f07c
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
  - lastTransitionTime: "2026-12-31T12:18:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:18:25Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:18:31Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:18:25Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:18:31Z"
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
      - lastTransitionTime: "2026-12-31T12:18:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:18:29Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:18:25Z"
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
    nave.dev/delivered: "2026-12-31T12:17:08.121136Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T12:17:27.493927Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-lg94x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:28Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: e4624bc3-91e0-447e-b1d3-101c1fa23be3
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
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:11Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:28Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:28Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:11Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:28Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:11Z"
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
    nave.dev/delivered: "2026-12-31T12:17:07.199233Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T12:17:07.199233Z"
  creationTimestamp: "2026-12-31T12:17:08Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-dpgl2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:10Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 7650a951-8704-4db0-9ae2-de9e1239caa8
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
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:09Z"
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
    nave.dev/checksum: 8e520d81910542ea8c01025626dc8395
    nave.dev/delivered: "2026-12-31T12:17:11.567012Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: 1afe6acc77a65a85d72ea2284ccea87b
    nave.dev/written: "2026-12-31T12:17:23.615552Z"
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-l45rd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:24Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: be17e91c-6bbd-4457-86a2-b656b2b08997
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
        nave.dev/sealed.v1: z3uOP4ZCeRzVOqA3I7WuIrLac/FBWGV0aoobtdT/kkx5E9Fp0RWsI8HPl4JVp31Tmwfh+GQpDkrfBI2XNVmJeY4pvbrKYS/YpGjGbwPVEOL3OXSPOXviJ+tDnsU9FQcQI4IgrBL7rxgY0N1NuPzTRDKy5olsNiGLYefFWX7qfUWjavukAug5e4ouEPI5GjYDNmZnNxJo6W7firyVlbqPcizH9TI+YV+xduNZVBn3A3s1BouXpmQgEZMb93QAi+rBkZcTRGvziki5F2/qIAiG4PomyBxfJ49wAfsrOeGtPbewYf4=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: AiC0ZDbwJQjP75PIov2jxA
          nave.dev/sealed-key: cea86e8a71ced756
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 682df80ee3f65c1a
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
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:24Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:23Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:23Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:23Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:23Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
    nave.dev/delivered: "2026-12-31T12:17:09.664918Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T12:17:09.664918Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-jjhjt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:14Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: 9f3b611a-b07d-4c3e-872c-765d6b4466f5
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
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:13Z"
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
    nave.dev/checksum: 8d4890ff8fb3b2dba466f1a6c9eca114
    nave.dev/delivered: "2026-12-31T12:17:17.449458Z"
    nave.dev/placement-name: site
    nave.dev/set: b8d0b01c93024b079d4a7d9c5da3bb8b
    nave.dev/written: "2026-12-31T12:17:17.449458Z"
  creationTimestamp: "2026-12-31T12:17:17Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-5rkhn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:17Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:18Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: 9594ec20-72c6-4658-9fa5-c6176f028ba4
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
        nave.dev/sealed.v1: jLbcTkShfWGt6ENM8lThB7h9fpp8DJrr2T11DK8QJ3McAvyclkQDk//PwSUz3/w8y/nwVuNx6N8rWk1esNcLF6oYDQ0+pwh/6pKMltFrsCJyJ3lNCOKfFArKtTcwpTDZVkR0pjR9EoimNf4RaH/jp2Mj3rcnXLNMm9dVJg01AIhPQ+AZTGYcov8TPww7huVExSdP9TU+fvkswX1JjtTUR6tBFZTyAgb6mufGP9TVfmohIhhIqiMP8+KabIlVa5Wm2UvkYgJwR1Quf7PsrRaNCvTkZHzxegS5Et1lpTLj
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: Mx7wWYjPfkRHIIhaKT67yg
          nave.dev/sealed-key: cea86e8a71ced756
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:18Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:18Z"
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
      - lastTransitionTime: "2026-12-31T12:17:18Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:18Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:18Z"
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
    nave.dev/delivered: "2026-12-31T12:17:15.657144Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T12:17:15.657144Z"
  creationTimestamp: "2026-12-31T12:17:16Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-blqvc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:16Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: 0bf523c9-d5cd-4659-a85a-42d760a9532a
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
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:17Z"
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
    nave.dev/delivered: "2026-12-31T12:17:07.982456Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T12:17:07.982456Z"
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-rrqrx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:11Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: a6a47207-1ebf-4d2c-9e20-464202852f3c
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
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:10Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:10Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:10Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:10Z"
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
    nave.dev/checksum: 324dd11bb7ad65297449b6663226cd03
    nave.dev/delivered: "2026-12-31T12:17:10.675098Z"
    nave.dev/placement-name: stores
    nave.dev/set: c2c35e6e5540a79047bd0e055fe7e5d4
    nave.dev/written: "2026-12-31T12:17:15.103698Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4k9tb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:15Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:16Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: 55a790d5-bd0a-4eae-8041-c91d2abf7617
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
        nave.dev/sealed.v1: WxsdXuAfT5nfQ0DM9Wj3eK3V55PVwxrfp7+ZdIgtHxoKudBqqoLAHmkqAb8zWCLcT25DrifE/IR8BjZCB8kmkfbTzD3xOPk8bUOdYY8qAnpaPeDwTLStJHuthGxkfD7XnwkL4ncBOpsaNR8Rxe2wr4iVKvMsDRpyUmVpiXCPGGK3ncWFCBhJFUGwHvAvJAF7BrzBafvDErzz5gD4ySQ8lda05D0Ht5tOVSY8DUbgMIA2vgKGof5uevZDRW2C8TuGY931cXgABXPmZO7IyJItniwU2bXbI2FNmamkfWW6N1sKnTY=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: DTWWSxlxEwaFtmNBEmPjRA
          nave.dev/sealed-key: cea86e8a71ced756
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
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:16Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:16Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:16Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:16Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
    nave.dev/delivered: "2026-12-31T12:17:07.415292Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T12:17:07.415292Z"
  creationTimestamp: "2026-12-31T12:17:08Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-j98vh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:09Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: fdd90df0-54d4-4efc-877a-170c422e745f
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
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:09Z"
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
    nave.dev/delivered: "2026-12-31T12:17:11.670227Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T12:17:11.670227Z"
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-fnsjp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:13Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:15Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: cc73b654-a10e-4e3b-9bb8-2e33dd88461c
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
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:15Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:15Z"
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
    nave.dev/delivered: "2026-12-31T12:17:05.847316Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T12:17:05.847316Z"
  creationTimestamp: "2026-12-31T12:17:06Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-tb26d
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:20Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 206998f8-a844-4827-8342-ca057ae557ff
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
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:07Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:17:20Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T12:17:20Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:17:20Z"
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
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:17:20Z"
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
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:07Z"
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
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:07Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:07Z"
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
    nave.dev/delivered: "2026-12-31T12:17:08.671163Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T12:17:08.671163Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-4fv95
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:13Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: fb3c9b1c-4ff5-4d04-b216-013239dfb397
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
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:13Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:17:13Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T12:17:13Z"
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
    nave.dev/delivered: "2026-12-31T12:17:26.919108Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T12:17:26.919108Z"
  creationTimestamp: "2026-12-31T12:17:27Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-g8sht
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:27Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: f1187976-dd4e-4998-b22f-a826fdfb0d8b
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
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:27Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:27Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:27Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:27Z"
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
    nave.dev/delivered: "2026-12-31T12:17:11.900237Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T12:17:38.233332Z"
  creationTimestamp: "2026-12-31T12:17:13Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-264jh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:38Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:38Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: 406d779c-726f-4976-9e69-e51d182cdfb5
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
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:38Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
    nave.dev/delivered: "2026-12-31T12:17:07.199233Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T12:17:07.199233Z"
  creationTimestamp: "2026-12-31T12:17:08Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-dpgl2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:09Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 6fa57f4a-2738-4fd9-8bf9-f2d711ac17a1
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
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:09Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:09Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:09Z"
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
    nave.dev/delivered: "2026-12-31T12:17:10.675098Z"
    nave.dev/placement-name: stores
    nave.dev/set: 1e3dfe04fc4847db1731af7a01df4519
    nave.dev/written: "2026-12-31T12:17:16.90877Z"
  creationTimestamp: "2026-12-31T12:17:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4k9tb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:17Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:17Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: abd4c5d9-dcd5-4073-aff8-31881103d620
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
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T12:17:17Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:14Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:14Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T12:17:17Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T12:17:14Z"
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
    nave.dev/delivered: "2026-12-31T12:16:59.829425Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T12:16:59.829425Z"
  creationTimestamp: "2026-12-31T12:16:59Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-lbb9r
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:59Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:00Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: 1a314edf-f6e1-46e8-b32b-78dcb20b9f3c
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
  - lastTransitionTime: "2026-12-31T12:17:00Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:00Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T12:17:00Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T12:17:00Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T12:17:00Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T12:17:00Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T12:17:00Z"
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
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/allowed-sources":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: api
  uid: 34a811d1-9c80-4662-9ee4-b50612717561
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
    nave.dev/managed-cluster-uid: 7af3819b-a33c-4760-9a26-aa099e18e3ce
  creationTimestamp: "2026-12-31T12:16:56Z"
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
    time: "2026-12-31T12:16:56Z"
  name: berlin
  uid: d430c9ab-ac2b-4a27-a48a-b2823e23908c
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
    nave.dev/managed-cluster-uid: 745ff11c-193e-4ca0-be88-17edd88ef25d
  creationTimestamp: "2026-12-31T12:16:08Z"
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
    time: "2026-12-31T12:16:08Z"
  name: lisbon
  uid: c049dff9-2ae5-4ad0-8c46-0e4ed71da8b0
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
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: oslo
  uid: 3ad09c95-e4b0-4d90-8631-50e098de6d05
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: shop
  uid: 36c99b2e-4314-4d35-88e7-56fc3b760d56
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
    nave.dev/managed-cluster-uid: 3d01b7fe-9f0f-4026-981f-e4c408d6d989
  creationTimestamp: "2026-12-31T12:16:58Z"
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
    time: "2026-12-31T12:16:58Z"
  name: tokyo
  uid: 317dd907-5009-4f3b-b78e-cd5784095294
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: web
  uid: d2067279-48c2-42ec-ad69-741193063701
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
  creationTimestamp: "2026-12-31T12:17:24Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:25Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:25Z"
  name: approve
  namespace: nave-system
  uid: 0a211ff7-3f92-46e4-a0b6-5791a027570f
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-wbzjd
  stage: prod
status:
  message: revision 1-wbzjd is approved for stage prod
  revision: 1-wbzjd
  state: Done
  time: "2026-12-31T12:17:24.994070Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:27Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:27Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:28Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:28Z"
  name: confirm
  namespace: nave-system
  uid: 3dac574d-f3bd-4f80-b27d-5f1aed1ab947
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-g8sht
  state: Done
  time: "2026-12-31T12:17:27.403366Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:35Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:35Z"
  name: expedite
  namespace: nave-system
  uid: eeaf67f9-3f0d-4b76-8fc6-939867f17719
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-9tr5b
status:
  message: revision 2-9tr5b is expedited
  revision: 2-9tr5b
  state: Done
  time: "2026-12-31T12:17:35.663908Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: pause
  namespace: nave-system
  uid: c98da4b4-3c55-42f0-9b7d-175086704d7e
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T12:17:04.759095Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:33Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:33Z"
  name: promote
  namespace: nave-system
  uid: 1c5dde39-3d14-4e04-8d2a-34054d59143b
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-szf78
  stage: prod
status:
  message: revision 1-szf78 is approved for stage prod
  revision: 1-szf78
  state: Done
  time: "2026-12-31T12:17:33.070358Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T12:17:24Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:24Z"
  name: rejected
  namespace: nave-system
  uid: 102a9769-3a45-4340-9611-a148e1c0f40a
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T12:17:24.908105Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:22Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:22Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:22Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:22Z"
  name: restart
  namespace: nave-system
  uid: 1fd8c1fd-0181-4ecd-99c3-aeee8e46913e
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-r6fnx
  revision: 3-r6fnx
  state: Done
  time: "2026-12-31T12:17:22.413809Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T12:17:40Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:40Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: retry
  namespace: nave-system
  uid: 54e088b7-b16a-4d70-8a87-1316c2a0e628
spec:
  action: Retry
  placement:
    name: failing
status:
  message: nothing has failed on any cluster
  state: Rejected
  time: "2026-12-31T12:17:40.431829Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:36Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:36Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:37Z"
  name: roll-back-prod
  namespace: nave-system
  uid: a8fd810f-5240-4bda-9e7e-c60d4ee2626e
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-szf78
  stage: prod
status:
  message: made revision 3-vpmj6
  revision: 3-vpmj6
  state: Done
  time: "2026-12-31T12:17:36.929212Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T12:17:23Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:17:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:23Z"
  name: rollback
  namespace: nave-system
  uid: e057dd31-21f0-4023-be31-a90c680b58e6
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-b2tcb
status:
  message: made revision 4-l45rd
  revision: 4-l45rd
  state: Done
  time: "2026-12-31T12:17:23.615552Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T12:16:57Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:57Z"
  name: nave:member
  namespace: berlin
  uid: fa0b8f1e-7021-4656-91ee-9c8169162999
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-2mc5lkjsuzm32ar22oc52dpz
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T12:16:58Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T12:16:58Z"
  name: nave:member
  namespace: tokyo
  uid: 033c05c9-93f3-447c-9615-7ff60e0f2f37
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-347ljukzv7ardrdybewbnps4
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: standard
  uid: 2a7a9d61-7609-4d85-a8bc-011ead078668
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
  creationTimestamp: "2026-12-31T12:18:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:24Z"
  name: login-berlin
  namespace: default
  uid: 1e1ce599-1e21-42ac-837c-d9623ea411a4
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:15:01Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:15:01Z"
  name: paused
  namespace: default
  uid: b5c77a00-ce37-46f5-bea2-000659fbf0a1
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: store
  namespace: default
  uid: 362ee047-d489-4a06-9362-1cb261fdb136
type: Opaque
---
apiVersion: v1
data:
  values.yaml: eyJ2ZXJzaW9uIjp7Im5hdmUuZGV2L2ludDY0IjoiMiJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:40Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:values.yaml":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:40Z"
  name: charted-files-2j62cln7-0
  namespace: nave-system
  uid: 46827c55-267e-48c9-bd8e-3896568053af
type: nave.dev/files
---
apiVersion: v1
data:
  chart.tgz: H4sIAAAAAAAA/+xVT2/TThDteT/FyPodfkixsw5JkCxxQO0ReihSL4jD1J7Gq+w/9k9QZfzd0aZJmyahgAggJL/LWrs7+96bzEzqFl2gZnye1uIOlTw7OTjnfD6drlfO+f7K+Wz6+J32y8ls+vIM+OmlHCL6gO6M/zLXvrl/BGjFNTkvjK5gNWEaFVWwKQq22p6UBS84+9taB5we2/4PpKzEQH6MUp54Dnyn/8tX09le/08ncz70/59A1+Xwn0XvPxvXQPUaHOrmjbQtXkYF5Rz6nj2ZESVbCt1U8J5qR4EpCthgwAq6J7OjZz44oRcX92dbhgq6bofvC3yKJhD0fc/yPD/OdG70rVi8Q/sM2XqXATxMrK6D4hplJF9s9nbIGICO6obc/b0rkoSeiitaicObdUv10ke1vutbnMzmPqqjJhjArYn63uX/0phltJCtygyyS1TkLdaUQZZB1tAtRhmyF0XyuPvEz6Qh+djNQ94as2QAqLUJGITRvoKuJakK347TYQWZdZQL7QNKOUrf0S4cNjSyxofcGSlvsF5mI9C4oqKh1TouD0KRiaGCkqtNuqH7sWz/fk/JRkOSAh1K00bToQK01o8fZFyQleZOkX62ni3VSZ0jK0WNvgLOADxJqoNJlaQw1O1bvCGZFKK1j8GpMrYTNr0BsMMjvxkCsCaFrjY6oNDkfAUfNsLQ2hEIhQuqIEuhR36Evs/6j/3wxz1gwIBj+BoAAP//4gW9LQAOAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:37Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:chart.tgz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:37Z"
  name: charted-files-4bfm2slb-0
  namespace: nave-system
  uid: ca831c06-8377-4d20-a1f1-e113b9ea1fa8
type: nave.dev/files
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:19Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T12:18:19Z"
  name: large-files-wnj7cnxr-0
  namespace: nave-system
  uid: 948b994a-c35e-4c4e-9cac-c588eb6bd529
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13YnpqZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA2Ljc5MDUxOTI2M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInNvdXJjZSI6IjY5NGU1YjhlMmY4YmYwYTI1ZTc5NDA1ZDQzYmVmMjNlYzQ5YjJjMDRkNmMxMWQ5NTlmMTAwOWNiMzViZGU0OTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wbzjd
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: nave-approval-b10db42398-1-wbzjd
  namespace: nave-system
  uid: 5f83849c-1ffe-4d6d-9353-ded5701f2aa0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wbzjd
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: nave-approval-b10db42398-1-wbzjd-0
  namespace: nave-system
  uid: b0ab59ff-75a6-46ce-8706-20992e72b261
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1rYzlkNCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjI2LjQwNzE1ODM4NVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-kc9d4
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-approval-b10db42398-2-kc9d4
  namespace: nave-system
  uid: 9b61cf79-23f4-4f90-9db6-6b5134d73b2e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-kc9d4
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-approval-b10db42398-2-kc9d4-0
  namespace: nave-system
  uid: 0945e0f6-24ba-4bb9-ab24-08213a237c2f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS13YnpqZCIsImFwcHJvdmVkIjoiMS13YnpqZCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtd2J6amQiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtd2J6amQiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQxMjoxNzoyNC45OTQwNzBaIiwicHJvZ3Jlc3MiOnsiMS13YnpqZCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxMjoxNzoyNFoiLCJ1aWQiOiIwYTIxMWZmNy0zZjkyLTQ2ZTQtYTBiNi01NzkxYTAyNzU3MGYifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:25Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: ce9fa406-24ba-4b9d-93f7-d33f4ca47e21
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13Zms1NyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjM3LjQ5OTkyMjUxMVoiLCJjYXVzZSI6ImNoYXJ0IGNoYXJ0ZWQgMS4wLjAiLCJkaWdlc3QiOiJkMjYxMjZhNTQ5MGEyMWIwYjAzMWRkODRiODM0OTJhN2IyYmYzNzAxY2NmM2QzYzM5MjJhN2U2OGQxMTA4ZGRkIiwic291cmNlIjoiZDI2MTI2YTU0OTBhMjFiMGIwMzFkZDg0YjgzNDkyYTdiMmJmMzcwMWNjZjNkM2MzOTIyYTdlNjhkMTEwOGRkZCIsInBhcnRzIjp7Im9iamVjdHMiOiIzMjdlMDQ5MzdmNTg4YWJiOTRkNjhkNzFhZDA1MTI4ZiIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjNjM2UwN2EwMjQ4NDdiZjhiZDMzY2I4NTZlYjcxNGMzIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjMyN2UwNDkzN2Y1ODhhYmI5NGQ2OGQ3MWFkMDUxMjhmIiwic291cmNlcyI6eyJzb3VyY2VzIGNoYXJ0IjoiM2MzZTA3YTAyNDg0N2JmOGJkMzNjYjg1NmViNzE0YzMifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI0NGY3MDE4OTdmMzUzOTk5NTBhZTQ3M2RlNTRlN2Y1ZCIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiIwYjA3ZmViNGM4OTQ5NTU1NDQ3OTAzMDYwMzIwNGQ3ZCIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImNoYXJ0ZWQgMS4wLjAifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wfk57
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:37Z"
  name: nave-charted-b628b0a06e-1-wfk57
  namespace: nave-system
  uid: ffd5d19a-ee14-48f0-a590-2d0be8e52ac1
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJCLxBnSZpLqga8pqFjGSM0O/6TIiJX6Qb5REzBO2myETUeylv0GUVIX3yv4g5tPkJOO/QxYJ8R5g+URQODrawrqpqjGDk3Vsq9fX7/G0EcW+6QeHwVxFwdjyqpjedaPnSJGsib6TmlIFbJm1KVxPv5jyR5Z0d9Z3vyt7MEMjObg27vNxobi13/+HwAA//8TB+t3RwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wfk57
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:37Z"
  name: nave-charted-b628b0a06e-1-wfk57-0
  namespace: nave-system
  uid: 8dfed466-edec-43d4-b399-a3603c1580c7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi12NjY2NCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjQwLjY2OTI3NDk3MVoiLCJjYXVzZSI6ImNoYW5nZWQgdGhlIHZhbHVlcyBvciBzZXR0aW5ncyBvZiBjaGFydCBjaGFydGVkIiwiZGlnZXN0IjoiYTNkMDA4NTVmYzllMmRhMTBhMDliMzVkZWJlNWM1YTBkYzgzZDAwYTJmMzllZTkwMTA3NDcwM2RiMmZlZjI5YyIsInNvdXJjZSI6ImEzZDAwODU1ZmM5ZTJkYTEwYTA5YjM1ZGViZTVjNWEwZGM4M2QwMGEyZjM5ZWU5MDEwNzQ3MDNkYjJmZWYyOWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmJlNGUyYjA5NzViM2MxMzk1NTAzY2VkMTFlZDgyNzkiLCJzb3VyY2VzIjp7InNvdXJjZXMgY2hhcnQiOiI1ZWZlMWNlOTFiNTQ3NGQ5OWY1MWY1YTMwZjhkNmY3NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjQ0ZjcwMTg5N2YzNTM5OTk1MGFlNDczZGU1NGU3ZjVkIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6IjBiMDdmZWI0Yzg5NDk1NTU0NDc5MDMwNjAzMjA0ZDdkIiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJiYmU0ZTJiMDk3NWIzYzEzOTU1MDNjZWQxMWVkODI3OSIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjVlZmUxY2U5MWI1NDc0ZDk5ZjUxZjVhMzBmOGQ2Zjc2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJjaGFydGVkIDEuMC4wIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-v6664
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:40Z"
  name: nave-charted-b628b0a06e-2-v6664
  namespace: nave-system
  uid: d6c148ac-f5f5-4bff-9e21-dbd5bd227c41
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJCLxBnSZpLqga8pqFjGSM0O/6TIiJX6Qb5REzBO2myETUeylv0GUVIX3yv4g5tPkJOO/QxYJ8R5g+UxFHx9TUHdFNXYoala9vXr69cY+shin9TjoyDu4mBMWXUsz/qxU8RI1kTfKQ2pQtaMujTOx38s2SMr+jvLm7+VPZiB0Rx8e7fZ2FD8+s//AwAA///+NAmERwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-v6664
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:40Z"
  name: nave-charted-b628b0a06e-2-v6664-0
  namespace: nave-system
  uid: 3e462b06-0851-45db-83cd-dd7508f4c3d8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  charts.json.gz: H4sIAAAAAAAA/+xYW3PTyBJ+P7+C6tczTjRj3awqHoAQwi1VCSEcEvzQmmnZg3VDM3IOofTft0a+xCGuDWSzVO2SN5Wk7v76+z5Pu/UNDOYWEjjM3/IP+6cnRzw/eHd6enR0efzmcGb3Puwd7p/Mghfv9t8/BgYN5YSGDCTn30DmrbHUQAIpNbkugUGJBUECijJsc7srp9hYUsBgQiU16K6Tb0ClbfQyyRzzltxNS/93QIIn8eTko7qsi+ODzD/6CB0DM8XapT3O6snLy6d7r0PNX7w+iYEBNhOz/YnR1sW8PajevJqrZqr+d1p8fL8PDOoc5bJ6pilXkMCXs6eeePK1nsrJq2fP//saGKSUVY3L8Kn1PI+7Wtmi2+WNbtyNOwZzaoyuykU+7ZJNldDTi0r2fM21ewoJ8MFFNgsiYKDLurUOdazSYZRSJDEO0jSNhOR+igFFvh/5mfAcoT0rnEHZFqmrzhlQOddNVRZUOsLmfGcY7YhHylehn4nhKOBDTAMMvZEXc+EFfsoDD+Uj27TkuijNBTULuFjr0wX8PhEwmOnStXCIBZkaJd3QFBhU6WeS1mn2Q/EFWVRo0QXIhtDqqjzRBRmLRQ0JCE+EAy4GQ37CRcL9xBdnwCDHlHLjgmZtSk1JlsyOrnZX6Xa+w9VtQdqQqdpG0hVI4QODtpcpVSFJGacDP1TxwI9HNMBAyQFmSg0FCj6KVe++mqSDkekSc3254G4DFDgXGIu27dHWUzQOxRNp9Zyg67oxg6q1devU8vxhxjMZKpRBnJEX0CgWaThCP/YCDx2FlkzvjrIqqe8BlTnQxlbNV0g=
  chunks: bmF2ZS1jaGFydGVkLWI2MjhiMGEwNmUtY2hhcnRzLWFiY2RlZmdoLTA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:38Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:charts.json.gz":{},"f:chunks":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-charted-b628b0a06e-charts
  namespace: nave-system
  uid: d43abd7c-555a-4b65-8fd8-07ff6d139a90
type: nave.dev/charts.v1
---
apiVersion: v1
data:
  charts.json.gz: nIgdWxlND20QfPly3WhiMA/D0L9mNF8JRZFIM5+nGfeEx4cUUZTFaZRmSBvm3jDvwnviynviwXv/ZO8JHzHkQSwjNZKZF/NQhZ7noXNA5NPwh7w37lP2Kix0XLL+rCozPXmL9VK1hQKbhCwZupoJK4bczT66wNoAg4tGW0vloiCDxUt948vLR30OGDMwVBrd95qcQ+aFQ0/KOIp8HgueiTRAOfKyEWYUjcIAVZiRiPxAxYHHhfD8QATZKCSuuCckuoSfjZNqm7vWNpqSnJm2gOSvF2SQVe1N0y9/buDKztcouDPEFrY3PY5lWdne5b0fSpzTjqL57pTyYrAc3lvn8/rNDUbh/BPsusy7q54/wXjD65vRNwXvOndOPbjjb3OHuOYO8Ru5YzCtqpnrHhuN/SCqGxooysnS/TjndqGvmO/Pyp8m33G+Y6a7fSvfNXAHYVyawVY+biiyYu8XyaJLYzHPmbtu60mDilhdGTtoqjxPUc5+vWJ3OEm3yPUjjd1VSasLqvqhzb3iFp1vx/FggRsWuMNx+Zta4B3Jhuyd5rbpQ+9dxRqNuaiafjC+f+6f8eOzs4P6Ij199fLs8/Hxh6PHjzfUXeO/h0n4c9Nt0lStWzKw7p28xLNHdV597Reou3Cq1uH3wauDtru5PF1D9ysZu9p1GqpzLdFA4rm/cDlJWzXuQYFWTt+sVzOs6420Xee2l6LO0fafkzax538Ss6oqq9KiLlfbqS5wQguCEn4liYvvxl33IPC/SWCxVeD16twnvvXDTXIeMI8NmWDhmN2+a7vXOfOZYNG46/7zRwAAAP//NgwenIkVAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:chunks":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:41Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:charts.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-charted-b628b0a06e-charts-abcdefgh-0
  namespace: nave-system
  uid: fd5a475f-7dd8-45d9-be7f-de9425ab4bc2
type: nave.dev/charts-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01a2NsOSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjMyLjcwMjg3MTk5OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNGQwMWVkNjlmZWVhYjhmNGM5NjdmZmJjZWI5NGMzMTY5OGJmM2I4NmZkMDJkNTFkZjI1OWRhNzgxYWU5MGVjNSIsInNvdXJjZSI6IjRkMDFlZDY5ZmVlYWI4ZjRjOTY3ZmZiY2ViOTRjMzE2OThiZjNiODZmZDAyZDUxZGYyNTlkYTc4MWFlOTBlYzUiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNjAyMTdiMjg1NzMyMzViNjNlODhiZWIzZGRiYzA2MmEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjYwMjE3YjI4NTczMjM1YjYzZTg4YmViM2RkYmMwNjJhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjYwMjE3YjI4NTczMjM1YjYzZTg4YmViM2RkYmMwNjJhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI2MDIxN2IyODU3MzIzNWI2M2U4OGJlYjNkZGJjMDYyYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:32Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kcl9
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:32Z"
  name: nave-checked-5fa51c8e85-1-5kcl9
  namespace: nave-system
  uid: b3f1f48a-40c4-429b-8a81-d144baec2cf8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq5LDMAxF+X7GxSahpouXLukEqLbSOqkfYykpyPjfO0kfpIG6OhqduyKfR3YqsKcVU0geFr85DeHyRwUGiSJLIcew8DzQfNNXCgt3ZTexh0FlyXPdKbdfRyoCg3sNqpxgtc5s8IS2Z4iUwsCigt5glJxgV1AJ/1wlbBOWDgaelLbN8ok7NHNkGlnpTX/5HdVorfXt5xEAAP//EgLSLQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:32Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kcl9
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:32Z"
  name: nave-checked-5fa51c8e85-1-5kcl9-0
  namespace: nave-system
  uid: 1c0ea764-5981-434a-80aa-c6a619d0fa43
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  results.json.gz: H4sIAAAAAAAA/zSLQWrGIBQG9z2FfGuhsTFN9AC5x9P32gqJgpp0EXL3ksK/GmZgLgSpW8rvoVBl+AuJ4UE8uMAc7RLHabFf0GidusBjpbQJQyPDG41A/E/q8GZ2y2zcZKZP96FRjh7L/nqOKtA4aTueYocRGru0Rt+P9x9RTeqZoijK7VeqsLLDqNZSQ2KWjPt++wsAAP//0wYAuK4AAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:results.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:35Z"
  name: nave-checked-5fa51c8e85-checks
  namespace: nave-system
  uid: bd2d6761-9714-42c3-bc58-026d73d5ae9b
type: nave.dev/checks.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sImNoZWNrcyI6W3sibmFtZSI6ImJvYXJkIiwid2ViaG9vayI6eyJpbnRlZ3JhdGlvbiI6ImJvYXJkIn0sImRlbGF5IjoiMnMifV19XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtNWtjbDkiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowLCJjaGVja3MiOlt7Im5hbWUiOiJib2FyZCIsInR5cGUiOiJXZWJob29rIiwic3RhdGUiOiJGYWlsZWQiLCJyZXZpc2lvbiI6IjEtNWtjbDkiLCJjbHVzdGVyIjoiYmVybGluIiwidmFsdWUiOiI0MDMiLCJtZXNzYWdlIjoidGhlIHNlcnZpY2UgYW5zd2VyZWQgNDAzIEZvcmJpZGRlbiIsImZhaWxlZCI6MX1dfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJmYWlsZWQiOlsiYmVybGluIl19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:33Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:35Z"
  name: nave-checked-5fa51c8e85-rollout
  namespace: nave-system
  uid: 65a67065-7a04-4f6a-8d9b-5a603baec402
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iMjRqcSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjMxLjU2NTY4Nzk5NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMzI1OGM3NWJiZGZjYTBlNzNmYTJiMTlhZWEwOWIyZjMwZWUyZGI2NTUwM2Y5NDVhNWRlM2Y0NjE2MmI2NzgxYSIsInNvdXJjZSI6IjMyNThjNzViYmRmY2EwZTczZmEyYjE5YWVhMDliMmYzMGVlMmRiNjU1MDNmOTQ1YTVkZTNmNDYxNjJiNjc4MWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDUwMmE5NTZiOTA2NTM1MGE1ZTJiNmJjMGFjMjZlZjQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ1MDJhOTU2YjkwNjUzNTBhNWUyYjZiYzBhYzI2ZWY0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiMGVkZDgyZTVjY2Q1ZjRlY2UwYTcwYWY5M2I2NzJkOCIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ1MDJhOTU2YjkwNjUzNTBhNWUyYjZiYzBhYzI2ZWY0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NTAyYTk1NmI5MDY1MzUwYTVlMmI2YmMwYWMyNmVmNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjBlZGQ4MmU1Y2NkNWY0ZWNlMGE3MGFmOTNiNjcyZDgiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:31Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-b24jq
    nave.dev/revision-of: copied-a9a3e6d4d1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:31Z"
  name: nave-copied-a9a3e6d4d1-1-b24jq
  namespace: nave-system
  uid: 5cefe4e0-6319-42a9-a831-8b0cecf83a3c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPP0/DMBDFdz7Gm28po1dmNsSCMlztC3JJbOt8ToUif3fkhjKgjn5/fL+3I58v4q3Cfez4iinA4SWnOX6+cgEh8Sq1sBc4BJm5LfarwsHnEiWAoFJzU39oo7xyqSBcNZpJgjNtQjhC4xZWTnGWahUT4VJzgtvBJb6L1jhe2E4gBDYezvYnn9DpEegqxvf0f7xHI3rvEyFvohqDHPt9Lt9v+f7DjfMqZxAWNlFMt4q2ZVjP/eknAAD//+cC6eg9AQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:31Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-b24jq
    nave.dev/revision-of: copied-a9a3e6d4d1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:31Z"
  name: nave-copied-a9a3e6d4d1-1-b24jq-0
  namespace: nave-system
  uid: 1c5aa4d8-485e-4c7c-8deb-43757e23a2f6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  key: +IpU3yzFyJaYriptl9pYNzmm5rhec9z+wILpZ27rH0s=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: nave-digest-key
  namespace: nave-system
  uid: 87ca6652-53d5-453d-ba2e-d5678bd41242
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iYzZqdyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjg5ODU5NTk1WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiIxZTExMjk5MGE0OTUxMmE5Njg5ZThjOTEyZmU4Y2ZkNTVhMTQzMDY4ZDkzMjZjYjgyOTFhNmQ4MTY2NWEwYmVjIiwic291cmNlIjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInBhcnRzIjp7Im9iamVjdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bc6jw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  name: nave-failing-d2be4deaa4-1-bc6jw
  namespace: nave-system
  uid: 170579de-c716-476c-98a9-2616f17f393e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bc6jw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-failing-d2be4deaa4-1-bc6jw-0
  namespace: nave-system
  uid: b7a7f568-9299-4a04-a287-342ead820ce1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1jNWs0OSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjM5LjU2MzUxNzU0NVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-c5k49
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:39Z"
  name: nave-failing-d2be4deaa4-2-c5k49
  namespace: nave-system
  uid: 2940e478-fe39-4c4c-8ac9-c029801609b9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-c5k49
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:39Z"
  name: nave-failing-d2be4deaa4-2-c5k49-0
  namespace: nave-system
  uid: c4bd6bee-4c98-46c3-8ac7-f76983a12e19
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy12bHRmZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjQwLjEyMTkwNDI4NVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJzb3VyY2UiOiI3NmFlOTE1ZWJkODVlN2UzZDZhMTk1YThkYjcyNWY0NmZkZGNkODg2YWEyYjIxYzM2NzUwYzA5YzIyN2ZmMmFjIiwicGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vltfd
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-failing-d2be4deaa4-3-vltfd
  namespace: nave-system
  uid: 508c9364-dc28-4c35-b324-e9b1659d2fbe
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vltfd
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-failing-d2be4deaa4-3-vltfd-0
  namespace: nave-system
  uid: 750e26c1-6c4e-48b8-a7f6-6a990276dc01
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1wcGJiZyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA3LjM4Mjc3ODQzNVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ppbbg
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-giving-d76d79774b-1-ppbbg
  namespace: nave-system
  uid: 041ecfd5-d871-45f3-97ec-c97027c64cbe
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ppbbg
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-giving-d76d79774b-1-ppbbg-0
  namespace: nave-system
  uid: b2a032bb-4227-43b2-ae58-9c173a56a686
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tOXdnZyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjQwLjg3MDcxMDMyWiIsImNhdXNlIjoicmVtb3ZlZCBDb25maWdNYXAgZGVmYXVsdC9tb3ZpbmciLCJkaWdlc3QiOiI2OGQ5N2VjMTUwZTUyNmVlZjJlNTk4YTI4OGFhYTczZWFlZjMxM2UyZDc4MTE1MzAzYWFhZjgyOTc2MzQ5NzZjIiwic291cmNlIjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInBhcnRzIjp7Im9iamVjdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m9wgg
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-giving-d76d79774b-2-m9wgg
  namespace: nave-system
  uid: e5ed882c-5504-4ac7-be37-906836da599c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m9wgg
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-giving-d76d79774b-2-m9wgg-0
  namespace: nave-system
  uid: dc4ba178-4235-4d44-981b-75d0e37bfaf2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00ZnY5NSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA4LjY3MTE2MzE5NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMDQwMDUyMzljMzdhOTQxMjdiNTcyZWNiM2QyYmYxZTNmMDNjZjYxODlmOTRiNjU1N2Y1ZDhkZGU2MjZiNTQ3MyIsInNvdXJjZSI6IjA0MDA1MjM5YzM3YTk0MTI3YjU3MmVjYjNkMmJmMWUzZjAzY2Y2MTg5Zjk0YjY1NTdmNWQ4ZGRlNjI2YjU0NzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4fv95
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:09Z"
  name: nave-halted-280735579f-1-4fv95
  namespace: nave-system
  uid: 2bce4387-6634-448c-97e2-0bc9b8c5e23b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pbPyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2Au+d9XAAAA//81jSW4sQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4fv95
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-halted-280735579f-1-4fv95-0
  namespace: nave-system
  uid: 45a2b829-d616-4475-a002-424cdc1410da
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05bnp0cSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjI2LjYxMjE0MDU1OFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiODk3YzBjYzllMDgxNDgxZTZlN2UwMjMyMjMzYmRiMzYxMmE0OTdkYjE2MzUzMmYzYzllMmYzM2NmZjdiMmE5MyIsInNvdXJjZSI6Ijg5N2MwY2M5ZTA4MTQ4MWU2ZTdlMDIzMjIzM2JkYjM2MTJhNDk3ZGIxNjM1MzJmM2M5ZTJmMzNjZmY3YjJhOTMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9nztq
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-halted-280735579f-2-9nztq
  namespace: nave-system
  uid: d0dbb888-0fec-4b81-86a5-b83a59f1285c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUAzCsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YXqGQUNK5Wb6kc/I5hFoz0q7+y/eoxI558ogTpySa3jtX/tRlJPsGQupd3KNAVX+nbPJJaRj8totCUrpxlrm/yHm3fgFi/IeMGjJeS629RdOpcBp63q4XA7H83HZkEZfYM756TsAAP//rHGaT7EBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9nztq
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-halted-280735579f-2-9nztq-0
  namespace: nave-system
  uid: ae4167a3-7839-4b77-b65b-34b7c97f5a6e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qanFsOSIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjIwLjMxMjI0MjY4MVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jjql9
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:20Z"
  name: nave-large-66f82dbd3e-1-jjql9
  namespace: nave-system
  uid: 7f11e287-b9ac-4be7-bf48-72762686a961
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW60RhQF4D6Pceux9Lud1rVbN5aLyTKsxmYBAWtHWvHuEeukiOQqTRTp+7o5nHuBucX0+3s9bWvk11t8tLGLHE/T2Lfzc5kjxVgudZ3LqUaOrvblOmx/pZFjKMu5PvyKFEtdp+tyb53u05cyr5Hia2nbVsfI23KtKb5Lx8uib0Nd4y3F+zqNkW9R5vZSl7Udp/h8jBRd2crxpG/DUJfI8QcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8D8We4qONXeR4msa+nZ/LHCkudStd2UrkW4zlUiPHUJZzffgV6R6sczkdaVf7ch222Pc93X7a9FM5/XPnY6RY6jpdl3vrdJ++lHmNFF9L27Y6Rt6Wa03xXVojv0bfhrrGW4r3dRqP7yxze6nL2o5TfB5L//6Dvg1DXSLHf33bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EnuKjjV3keJrGvp2fyxwpLnUrXdlK5FuM5VIjx1CWc314jHQP1rmcjrSrfbkOW+z7/rb/9mcAAAD//23aSVvqYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jjql9
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:20Z"
  name: nave-large-66f82dbd3e-1-jjql9-0
  namespace: nave-system
  uid: 79a10941-daa3-410f-9551-5c6ea0eec7ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03NnhqNyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA4LjY3NzU3ODkyNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-76xj7
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:09Z"
  name: nave-leaving-c6916cb9b8-1-76xj7
  namespace: nave-system
  uid: aaab5e54-498b-454e-bdb0-c4b443333aa2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-76xj7
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-leaving-c6916cb9b8-1-76xj7-0
  namespace: nave-system
  uid: 0c1f2881-54e1-40a2-a18a-4165371fe372
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1nOHNodCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA5LjY2NjcwODYzNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZTI5YTMyZmNkNDA0YzljYjZlNTAwNzc4N2ZkNmVmMjM5MzQ2NzNjMDBiN2E2M2U2YWYyMWJjZWY4MzY5MGQ5MCIsInNvdXJjZSI6ImUyOWEzMmZjZDQwNGM5Y2I2ZTUwMDc3ODdmZDZlZjIzOTM0NjczYzAwYjdhNjNlNmFmMjFiY2VmODM2OTBkOTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-g8sht
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  name: nave-moved-c4ff54b398-1-g8sht
  namespace: nave-system
  uid: 916bdc63-4ec4-4d06-b97c-b9f8940864aa
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVrSUWvnrl0KD4xFF0otySApdTD074WcpECDjDw+Hu92lPOFZ1P4zx3fMQd4vJW8xK932uCQKbFuNDM8Ai9UV7up8EilcYCDsJYqBzMft4k2hcOPRDPO8CaVHa7QeIVEOS6sppgcLloy/A7a4geLxjGhneAQyGhs2p98QnfPciY2utMP6Z5V6L1PDqWxSAx8bT+vVY1F7xZH0DXquWRM/b/PTR4mUteBvvaX3wAAAP//mO1PMk0BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-g8sht
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  name: nave-moved-c4ff54b398-1-g8sht-0
  namespace: nave-system
  uid: 47d671e7-b116-495d-92d2-ecf44a589bb8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLWc4c2h0Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMTI6MTc6MjdaIiwidWlkIjoiM2RhYzU3NGQtZjNiZC00ZjgwLWIyN2QtNWYxYWVkMWFiOTQ3In1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:28Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:28Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: dcf96dd8-79d1-4b27-b29d-259ae7856269
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  state.json.gz: H4sIAAAAAAAA/5RSzW7cIBC+9ynQnLFkjL0bc+sl6gNEqtRoDxjGu2gxRIA3iiy/ewXe3SRqI7U3GGa+v2GB2WgQwMdejzu5r/bjMFRtjV3Vd2ysmrHZjQNne84VUDiiwyCT8Q4Eo5DeXhAE/MTh5P0ZKMTkA+rvCQQ0dbOrWFNx9sQawR4E734BhRcrFU7oUgSxgDqhOqPOx01H3XT9blAjUHD4ijEVnphkSLntmR3K7YjbuHQyvOVTmJ0z7giCrRRCmVvWlcKrNBvTTnW15Gps+3yLxikEwfb9w571HesomPjkrQaRwowUlJ/dxp28LYY+9ga8mLiFsK6ZRtk5JgwRhJutpTBIdbb+COJ5eXcM4u73Ht0PadN2NxN+nRpeyvwCJaRGNp3U7TjWrWx7rjnjY1+3vOdD17YPw3/Dx3maSpA3gYLcLBJWdWdle3KSkZwKHDGOlB2Qa/70C4+lKVdube+5LeBkUXSFhxyinGMu/UE9SmNRE+/IgMEaJ0jhIIOXQV9fBUknJBHDxSgk0sVXDKhJW3Py6MNgtEYHdBMXy16uAgoI/PUvy5QrjwX/k/q76vvmM1DRBhQu0s55sK05UJgwxi2GfxK4uckf6/DxWz3f4HPVT5N0ulTP84AqWeLkBfNS0hzJ+wI+vQZM4e3+eFjXw/rtdwAAAP//3O6dJ/8DAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:31Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:state.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3f9df6a7-7fbb-40e5-951f-2f26fb31733c\"}":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:35Z"
  name: nave-notifications-alerts-deb3e366c0
  namespace: nave-system
  ownerReferences:
  - apiVersion: nave.dev/v1alpha1
    kind: Integration
    name: alerts
    uid: 3f9df6a7-7fbb-40e5-951f-2f26fb31733c
  uid: c6d88ca4-4002-4bb1-a5db-a8dc718bebc3
type: nave.dev/notifications.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS0ybGc3MiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE2OjA5LjI5MTExNDc1OFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwicGFydHMiOnsib2JqZWN0cyI6ImUyYWQ4NTU0NjdmNWYwNjA3MmViNGE4YzYxYTQ5ZDcwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3ZDkzMmNkYzVkNTYzNTM1ZGEzYjdiMjQ1NmYxZGJlZSIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJlMmFkODU1NDY3ZjVmMDYwNzJlYjRhOGM2MWE0OWQ3MCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiN2Q5MzJjZGM1ZDU2MzUzNWRhM2I3YjI0NTZmMWRiZWUiLCJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvcGF1c2VkIjoiMGM5ZThiNDcxMWQ3ZGVjNDA3ODJjNGU4ZTViZDkxYjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2lg72
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: nave-paused-16a9d8a83e-1-2lg72
  namespace: nave-system
  uid: ed3636ef-5d3e-49a7-b4a3-be6496c367fe
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2lg72
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: nave-paused-16a9d8a83e-1-2lg72-0
  namespace: nave-system
  uid: 1385ccc4-bd19-43cc-96a4-7bbd58cae682
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ucW1nMiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA0Ljk1MzQ2ODM1N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nqmg2
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: nave-paused-16a9d8a83e-2-nqmg2
  namespace: nave-system
  uid: 17ed79c0-d157-411f-bdcb-1ebe210cc29c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nqmg2
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: nave-paused-16a9d8a83e-2-nqmg2-0
  namespace: nave-system
  uid: 866031a5-7edc-40e0-bbd0-cb5b3ff0a498
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLTJsZzcyIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxMjoxNzowNFoiLCJ1aWQiOiJjOThkYTRiNC0zYzU1LTQyZjAtOWI3ZC0xNzUwODY3MDRkN2UifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:04Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: bf2d8b37-aea1-49cf-bb34-6923c0c72a4d
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zZHNzZyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA1LjgxMzg4NjYyNVoiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInBhcnRzIjp7Im9iamVjdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sdssg
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: nave-policies-e94223e5ce-1-sdssg
  namespace: nave-system
  uid: 98bc8131-fef3-4e60-8729-6fae88d126c1
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sdssg
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: nave-policies-e94223e5ce-1-sdssg-0
  namespace: nave-system
  uid: e4223161-fad0-43c6-9028-ecacc8661239
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi04dnhnYiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjE3LjIzMDAzMzQyWiIsImNhdXNlIjoicmVtb3ZlZCBDb25maWdNYXAgZGVmYXVsdC9yZWxlYXNlZCIsImRpZ2VzdCI6IjM5MjIwMmI1MjE4YWQ0NzQ4MWVhOWRhNDZmNmE4ZmQ5NmYxNzYzZTcwYWUzOTcxM2FkY2MzOTZiMjYyZGU2MTciLCJzb3VyY2UiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3IiwicGFydHMiOnsib2JqZWN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImFwcDoxIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8vxgb
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:18Z"
  name: nave-policies-e94223e5ce-2-8vxgb
  namespace: nave-system
  uid: fb492af5-be25-4949-8bf6-bbf785e804a7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8vxgb
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:18Z"
  name: nave-policies-e94223e5ce-2-8vxgb-0
  namespace: nave-system
  uid: 9d8fab35-fd95-48fb-a8a8-ba3949e503f2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zemY3OCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjkwMDIzNzQwMloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWFmMjkyMTc1MmQ5ZWI3ZjNmMjdmMGI3MTc2NGYzZjRlMWJmYWZlMzllMDRhZDZmYzUzNmYwZWVkYWU0MzM5YSIsInNvdXJjZSI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-szf78
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  name: nave-promoted-a97f048565-1-szf78
  namespace: nave-system
  uid: a1881414-e4fe-414c-ac25-63da14d82e6d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:12Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-szf78
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  name: nave-promoted-a97f048565-1-szf78-0
  namespace: nave-system
  uid: e48785eb-1342-48a2-820d-39d8d41d1c94
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05dHI1YiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjM0LjM1Mjk5MzMzOFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2Iiwic291cmNlIjoiMTA3NzY4MGU3MGFlZTY4MTU4MGVhN2IwMGRlYWY0MzU3ZGM5ZGJlNzFiZTBmYWUwMDMyNTI2OTk4Y2M3NGQ0NiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9tr5b
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:34Z"
  name: nave-promoted-a97f048565-2-9tr5b
  namespace: nave-system
  uid: 745ef147-48b9-4185-a54f-fb911179777d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqaUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsrHAIZjc72J5/Q3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//9pl7APUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9tr5b
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:34Z"
  name: nave-promoted-a97f048565-2-9tr5b-0
  namespace: nave-system
  uid: d649cfab-3ef5-4d29-86c6-37fbff942f2d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy12cG1qNiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjM2LjkyOTIxMjA1OFoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtc3pmNzggaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJzb3VyY2UiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsIm9yZGVyIjoiYThmZDgxMGYtNTI0MC00YmRhLTllN2UtYzYwZDRlZTI2MjZlIiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1zemY3OCIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vpmj6
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:36Z"
  name: nave-promoted-a97f048565-3-vpmj6
  namespace: nave-system
  uid: 6d1dd236-0048-4097-9ded-eacae51b231d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vpmj6
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:36Z"
  name: nave-promoted-a97f048565-3-vpmj6-0
  namespace: nave-system
  uid: 32d63e57-c7c1-4e4b-964c-823530faa2df
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC0yNjRqaCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjM4LjIzMzMzMjMyM1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI0N2M4MzgwY2Y1MzlkNTUwMjRjZDE5MDgwZDExZGUwYWE2YzQ5Y2ViNzgzYjVjYWY1M2VlN2Y5ZGU0MTJjMGNkIiwic291cmNlIjoiNDdjODM4MGNmNTM5ZDU1MDI0Y2QxOTA4MGQxMWRlMGFhNmM0OWNlYjc4M2I1Y2FmNTNlZTdmOWRlNDEyYzBjZCIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:38Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-264jh
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:38Z"
  name: nave-promoted-a97f048565-4-264jh
  namespace: nave-system
  uid: 17228eca-8843-42d2-976f-a933c2cf4bdb
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvU4EMQyEex5j6jRAl5aalgZt4dt4UY7Nj2xnKVZ5d5S9OyR0V3r8eTz2jnI682wK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpVhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOF2hsQ6IcF1ZTTA5nLRl+B9X4waJxVNie4RDIaHS2P/kV3T2KmtjoRt8HfHRI731yKBuLxMCXH8xrU2PRm8uRdY16KhlT/+9zlYeJtHWgL/3pNwAA///hZYA4UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:38Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-264jh
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:38Z"
  name: nave-promoted-a97f048565-4-264jh-0
  namespace: nave-system
  uid: 3e43fb33-42b0-4b9b-bc4a-1c28f412914f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC0yNjRqaCIsInByZXZpb3VzIjoiMi05dHI1YiIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtdnBtajYiLCJwcmV2aW91cyI6IjEtc3pmNzgiLCJhcHByb3ZlZCI6IjEtc3pmNzgiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLXZwbWo2IiwicHJldmlvdXMiOiIxLXN6Zjc4IiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLXZwbWo2Iiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMTI6MTc6MzYuOTI5MjEyWiIsInByb2dyZXNzIjp7IjEtc3pmNzgiOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxMjoxNzozM1oiLCJ1aWQiOiIxYzVkZGUzOS0zZDE0LTRlMDQtOGQyYS0zNDA1NGQ1OTE0M2IifV19LCIyLTl0cjViIjp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMTI6MTc6MzVaIiwidWlkIjoiZWVhZjY3ZjktM2YwZC00Yjc2LThmYzYtOTM5ODY3ZjE3NzE5In1dfSwiMy12cG1qNiI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjM2WiIsInVpZCI6ImE4ZmQ4MTBmLTUyNDAtNGJkYS05ZTdlLWM2MGQ0ZWUyNjI2ZSJ9XX0sIjQtMjY0amgiOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:38Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: 62121c42-0fba-4f96-a440-29bf2e869d2d
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00YnFmcCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjI1LjMyOTY0MDQxN1oiLCJjYXVzZSI6IjEgb2JqZWN0LCAzIG9iamVjdHMgYnkgY2x1c3RlciIsImRpZ2VzdCI6IjFmNjg1NWRlYmMwYTM5NjVkNmJmNTgwZjI1ZTcyMzljYzU5ZTVkZTZhOTcwM2MyMmE1YWNkN2FmYzEzYTBhYWEiLCJzb3VyY2UiOiIxZjY4NTVkZWJjMGEzOTY1ZDZiZjU4MGYyNWU3MjM5Y2M1OWU1ZGU2YTk3MDNjMjJhNWFjZDdhZmMxM2EwYWFhIiwicGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiIyMTJlNDZkIiwibWVzc2FnZSI6Ik9wZW4gdGhlIHNob3AiLCJjb21taXRzIjpbeyJ1cmwiOiJodHRwOi8vMTI3LjAuMC4xOjM3OTU1L3RlYW0vc2hvcC5naXQiLCJzaGEiOiIyMTJlNDZkYjkyYzUxMTJlNTNlMGQ3OWU3MTUwMWVkNmE0YmRiODI4In1dfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4bqfp
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:25Z"
  name: nave-pushed-909c04d99b-1-4bqfp
  namespace: nave-system
  uid: 2211772e-ff5e-4c2e-84f7-caa60bb6960f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SU32/bNhDH3/dXGIc9bIDSiJQpSwL6sGSL42BrsDZIbA9+oMijzUa/KlJJXEP/+yAplg3Xy9r9QNE3+3Q83vf74d0G8vg9Cmsg+mMD9zqTEMF5nim9/I0X4EDGUzQFFwgRSFS8SuxzFCIoKrNCCQ6UaPKqbJNEezjlhQEHHkttLWYQ2bJCB7qk5q7tzwFPElg48N7kGUQb4IW+xdLo5h88EHBAcsubLw99mEDtHGs1Rcu32YcNHpNR1/XCAbHKddfTBnoRWz1m8A5FiXbwfOY0yZc6O/n+B5FUxmL5qqn744CbQfth58zRPHAgL6zOM9O02KXEWCa6lX4ERHf531HYXr0HwbQHGwJ7lv9TUV+IZ5beruNxUu1R6nUcQbRv3CeEHLDroolcF/xDhVDXi/qwbC8DamcP4VZr/oBlwtdm59c2cvoinj7rRUKfPSrP5f7VrPRSvpDIs4LPnppdr381NrWz86fgpTbfsj2dgP/SnV2tgtvVAJo9Y0s83DLN7nMgL/Wye18lfqjQWIjAlZzEcqj8IAj9cBRyhQFKQUeKeej5YiSUiEM3ZIrIwAsZ42HMla88QpWQzGt06mVXixKKQ1/GIRWMEIrMQ1eOQhwR5hKUPh/GMg5oAA4otKLZlxFQl/onhJ545IbQiAQRZfPGop1rKW/H1lQt9XZEMRvYFQ7MKm+sM5igsE21Dag8kVh28htLevFKJ3gYPjVorc6W5tWap0mPDJBePPLbeSKyN0VMh/7kcvb06/lZye/Y/bU++zmmLOV38s1s+pOZjEkixxf3s+nb1bU+G8XphZ3f5EtxefuRj2/v1bvH5Xx84c5u8iV6ezXPJ0+TjIRQL1qOe7T2FskxZGEY49CVdOiNVMhC3/U85ikSD32fSRwSwl2uOKFcjAQSJkPpC86CwPU5DkeSfQPIDlfiEXwHKadC2/X/gDFukKVPK5y6ZjJ+u5LjX/zJpaXz6dVHfhdW1/pMz6dXht+xUP3++nWD0/m0yW7yX5LRZnxFFY+z6VUhvP5BLurv/gwAAP//0nxHi7MJAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4bqfp
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:25Z"
  name: nave-pushed-909c04d99b-1-4bqfp-0
  namespace: nave-system
  uid: e2f5be72-9fc1-4fcc-b9cd-c293a9952e7a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1wbXQ3ciIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE4OjI2LjYyMTk1Mjc4OVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHVzaGVkOyByZW1vdmVkIFNlY3JldCBkZWZhdWx0L2xvZ2luIGZyb20gbG9naW4tYmVybGluIGFuZCAyIG1vcmUiLCJkaWdlc3QiOiJlM2I1ZGZjZGJlOGVhNGFiNTg4OGNmYjdhOWUyOTk5NzFlN2Q4OTYyYzQ2ODJlNjkxYTdmYjQ0NWFiMzFhMmY1Iiwic291cmNlIjoiZTNiNWRmY2RiZThlYTRhYjU4ODhjZmI3YTllMjk5OTcxZTdkODk2MmM0NjgyZTY5MWE3ZmI0NDVhYjMxYTJmNSIsInBhcnRzIjp7Im9iamVjdHMiOiIzNmRlZGRjYmM2OTg3OTdhYjk0NDFmYzc5YmI1OTkwYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjM2ZGVkZGNiYzY5ODc5N2FiOTQ0MWZjNzliYjU5OTBhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-pmt7r
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:26Z"
  name: nave-pushed-909c04d99b-2-pmt7r
  namespace: nave-system
  uid: 3a1bb75f-79ff-49f5-b91d-5efe5ef2e8a4
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu7LCMAxE+/sZW7u5lG6paWmYFCJWwAE/xpJDkfG/MwmPgkmp1dHo7Ix0HrlXgT3NuPnoYLFPcfCXA2UYRAosmXqGheOB6l3fKSxylSs7GBSWVMsK9etxoCwweBSvyhFWS2WDF7T8QqDoBxYVdAajpAg7g7I/chG/TJj+YeBIadlM33iHZrZEAyt96F+9rRKtta79PQMAAP//EWWxBQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-pmt7r
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:18:26Z"
  name: nave-pushed-909c04d99b-2-pmt7r-0
  namespace: nave-system
  uid: 1217e78e-8067-4cd1-806e-c98e06e15f48
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14d2I4NiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA4LjEyMTEzNjU5NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xwb86
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-rolled-back-9197dc593c-1-xwb86
  namespace: nave-system
  uid: 21a6865d-afea-4850-8a13-7c1ca9873b5c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xwb86
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-rolled-back-9197dc593c-1-xwb86-0
  namespace: nave-system
  uid: 45a8ee9d-3aff-4c75-8a69-7f25e13ca236
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1rdzRybiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjI2LjQ3MDY0NDU1N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-kw4rn
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-rolled-back-9197dc593c-2-kw4rn
  namespace: nave-system
  uid: a25a198f-7bf8-453e-b3a7-6d30ecbef69c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-kw4rn
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-rolled-back-9197dc593c-2-kw4rn-0
  namespace: nave-system
  uid: cae6064b-a6e5-4722-a619-03415587f879
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1sZzk0eCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjI3LjQ5MzkyNzY5NVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEteHdiODYgYmVjYXVzZSByZXZpc2lvbiAyLWt3NHJuIGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS14d2I4NiJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:27Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-lg94x
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  name: nave-rolled-back-9197dc593c-3-lg94x
  namespace: nave-system
  uid: 5175fa99-2bb5-445c-a454-e98b5c979a11
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:27Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-lg94x
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:27Z"
  name: nave-rolled-back-9197dc593c-3-lg94x-0
  namespace: nave-system
  uid: b7990d49-94e3-4d79-9da3-e06eb45c9dd2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1kcGdsMiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA3LjE5OTIzMzAyOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNDg0ZjhiMDMyMDFjYTFhMDc4NzE0NjQ5MTdkODk3OWIzYjliZWU1OTYyMmNhNzk3YzhjOGUzNmIxY2M3N2M4ZiIsInNvdXJjZSI6IjQ4NGY4YjAzMjAxY2ExYTA3ODcxNDY0OTE3ZDg5NzliM2I5YmVlNTk2MjJjYTc5N2M4YzhlMzZiMWNjNzdjOGYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dpgl2
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-sharded-4a3e3c2492-1-dpgl2
  namespace: nave-system
  uid: 28cbcbb5-3447-4031-808d-d898fbb86801
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVLDMBBEez5jazVQqqWmpWFcXKwzXLAlzd0pFB79OyMnFExSamf36d2Ocjrz7Ib4seNbckLEa8mLfL5RRUCmja3SzIhIvFBb/ZYiwr5IEycEKFtperTmY71RNQT8qLhzRnRtHHAtjc+wyMqGKeBsJSPuoCrvrCbjhcszwiOdjZ0SOY3BncQj1977FFAurCqJr2fOazNntT/I4bOKnUrG1P9zbvGAaBvG8aU//QYAAP//UrK8MTYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dpgl2
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-sharded-4a3e3c2492-1-dpgl2-0
  namespace: nave-system
  uid: 9ab3fd8e-0a37-460b-828e-ed666258582c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1mczlkcCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjU2NzAxMjM5NloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6Ijc0M2VjMTgyYTVhNzU0ZTE5MzEyMmVlZmE5YTg2MzA3MmM3ZjIwZmRhMzhkN2IyYzljOTY3MWU0NWI1ZDQyNWYiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fs9dp
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-shop-4feae6c6a6-1-fs9dp
  namespace: nave-system
  uid: 95757ac0-d352-4188-908a-6be6e36fa9de
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrfJyAnjrstK7YBuwy5MDKTKLO+pjIpCsC//dBcqw4sJPL6pNFPZLv+ZE+QHh6JiMM+tcBflvfgob74Nd284ARFHh0xBENgQbehjGUTyRi/YZBQSIOu1QwpuQ6jDn+kqwIedCSdqRgAOVW4NDbNbEwrBQ8c/CgD4DR/qTE
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fs9dp
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-shop-4feae6c6a6-1-fs9dp-0
  namespace: nave-system
  uid: 0d82934e-5ef0-4bfd-a25d-706cc4540f12
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: Np9g34CCFgXzzb6GG+jVEk9HgiN6TnCmou97VfV+rbcncYPUibBaItebKBkhfFPL3JTsq8IWOi8pmFH9QSaRXPUlIvNLSO05fS6Jb8J9bsrDt7u7iS+V5IKkCbu5KQrkNebjY8Q/O4KifJPCLoIGjGWmjj0+UezCqyN//WPMfWxr4v9OaCZ0O3XzjNMlO5d1cyST
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fs9dp
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-shop-4feae6c6a6-1-fs9dp-1
  namespace: nave-system
  uid: 9ca75cde-6122-4619-aaae-bfa6991ba85d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: kYliZw0y6EYBU0dGQsoXDsVsv+ATdTwQiaf5UCDkYodCBTlp3F1KGPuZ4AWtpzT8AMjvP6fgyvswMd9pveReccaM+3cOqnvX9ysF1uEmR+kvutjRBxPcLcaom5NJDq2HftXnZ1XMEkzy6If9vt+izxWODhVWRxOKsspJQ/N+zR/brPDdvwAAAP//XSuAidkEAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:18:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fs9dp
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:18:51Z"
  name: nave-shop-4feae6c6a6-1-fs9dp-2
  namespace: nave-system
  uid: 4b4604ff-bceb-4d9f-8746-c1c74a1bbd13
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1iMnRjYiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjIxLjI1ODgxMzc1NVoiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiIwYTdmNzkzNDU4ZWViNzU0MDg4NmRjNzNlYTAyMjUzMjE4NTU2YzBkZWJhOGZkOTM4ZmZjYTlkYzkyMmU5Y2E3Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:21Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b2tcb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:21Z"
  name: nave-shop-4feae6c6a6-2-b2tcb
  namespace: nave-system
  uid: 27a130bc-5220-44e0-9ab3-a6e42089cc3d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsr0qOAnjrstK7ABuwy5MAoTKLO+pjIpCsC/fdBcqw4sJvL6pNFPZLv+ZE+Qlg9kxEG/esIv61fg4aH4Dd2+4gRFHh0xBENgQbehSFUTiRi/ZZBQSIO+1QxpuY6jCX+kqwIedCS9qSgB5VW4NDbDbEwLBU8c/Cgj4DR/qTEtpzgsAAFaxQsN4cWXkBWczwdCQ7oKcGJipyzanq/tduzuF7qSFgrUeqNlAwQvmllbmr2VWEznecUTKj+IJNIrvoSkfklpPUlfa6J78J9asrj9v5+5EsjOSNpxG5qigJ5jeX4FPHPnqAq36awj6ABY52pU4/PFLvw6shf/xhTH9ct8X8ntBC6Hbt5wektO+d1cyRTkIliZw0y6IUCpo6MhFQuHIrZfcUVddwTief5UCDkYodCFTlq3L2VMPQzwQtaT6n/AZA/fEnB1fd+Yr7TZs696owZ9u8S1PYu56UC63BbovQXXezokwnuFmPUi7NJDq2HvMzlWVazBJM8+X6/H3boS4WTQ5XVyYSqrHHScPdxdSdmBTl/+BcAAP//6BuFEdkEAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:21Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b2tcb
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:21Z"
  name: nave-shop-4feae6c6a6-2-b2tcb-0
  namespace: nave-system
  uid: c06950ff-8e04-4387-9361-f11b5cd72e2c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1yNmZueCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjIyLjQxMzgwOTA5OVoiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiN2I3ZDhmYmVkZWMwZDk1ZjkwODMzYzE2OGU2NzViYWFiMDk5ZTNiMmRjOTFiNWZlOGZhM2M4OTcxMzI3NWMyOSIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Miwib3JkZXIiOiIxZmQ4YzFmZC0wMTgxLTRlY2QtOTljMy1hZWVlOGU0NjkxM2UiLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-r6fnx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:22Z"
  name: nave-shop-4feae6c6a6-3-r6fnx
  namespace: nave-system
  uid: 6816ce51-51fb-4824-ab63-05809bd81df4
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPKsr0gE7COipw07rCmzALkMOjMI46qyPiUzaItB/HyTHjgO7uaw+WeQj+Z4f5QOE1RMZYdC/D/DH+jVouA9+Y5sHjKDAoyOOaAg08Db0oXIiEesbBgWJOOxSxZha6zCW+HOyIuRBS9qRgg5URoFDbzfEwrBU8MTBgz4ARvuLEttygv0CFKxRsGT2Q3gBWc3xdCTYo6cEJypyzmrQ+33InsR1UkfChhal30hJD+Groc1Vrb4obGbynIIJ1Z9kEslFXyIyP4e0PqfPtfBduE9NeWju7ka+DCRnJI3YTU1RIK+xHB8j/t0RVOVNCrsIGjDWnTrO+EKxDa+O/OWPMfVxPRT+74YWQjdjN884vWXnvG6OZAoyUWytQQa9UMDUkpGQSsKhmO03XFHLHZF42g8FQi62KFSRo8HtWwX9PBO8oPWUuh8A+f3XFFx97zbmB23m3KvOmP7+nYOGe5fzUoF12JQovaCLLX00wd1gjHpxMsmh9ZCXuTzLapZgkkff3e/7LfrSoXPomAQNn67T541/KRtdmR6NqWoHnhpur1e3YlaQ84d/AQAA//+LuLk+7QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-r6fnx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:22Z"
  name: nave-shop-4feae6c6a6-3-r6fnx-0
  namespace: nave-system
  uid: cad522e2-a7b8-487b-981b-f0917f8d4d73
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1sNDVyZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjIzLjYxNTU1MjM4NloiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItYjJ0Y2IgYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiIwYTdmNzkzNDU4ZWViNzU0MDg4NmRjNzNlYTAyMjUzMjE4NTU2YzBkZWJhOGZkOTM4ZmZjYTlkYzkyMmU5Y2E3Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJvcmRlciI6ImUwNTdkZDMxLTIxZjAtNDAyMy1iZTMxLWE5MGM2ODBiNThlNiIsInJvbGxiYWNrIjp0cnVlLCJ1bmRvbmUiOnt9LCJmcm9tIjoiMi1iMnRjYiIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-l45rd
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  name: nave-shop-4feae6c6a6-4-l45rd
  namespace: nave-system
  uid: d21b6d08-dc3f-42bb-9b1a-70c690f86211
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsr0qOAnjrstK7ABuwy5MAoTKLO+pjIpCsC/fdBcqw4sJvL6pNFPZLv+ZE+Qlg9kxEG/esIv61fg4aH4Dd2+4gRFHh0xBENgQbehSFUTiRi/ZZBQSIO+1QxpuY6jCX+kqwIedCS9qSgB5VW4NDbDbEwLBU8c/Cgj4DR/qTEtpzgsAAFaxQsN4cWXkBWczwdCQ7oKcGJipyzanq/tduzuF7qSFgrUeqNlAwQvmllbmr2VWEznecUTKj+IJNIrvoSkfklpPUlfa6J78J9asrj9v5+5EsjOSNpxG5qigJ5jeX4FPHPnqAq36awj6ABY52pU4/PFLvw6shf/xhTH9ct8X8ntBC6Hbt5wektO+d1cyRTkIliZw0y6IUCpo6MhFQuHIrZfcUVddwTief5UCDkYodCFTlq3L2VMPQzwQtaT6n/AZA/fEnB1fd+Yr7TZs696owZ9u8S1PYu56UC63BbovQXXezokwnuFmPUi7NJDq2HvMzlWVazBJM8+X6/H3boS4WTQ5XVyYSqrHHScPdxdSdmBTl/+BcAAP//6BuFEdkEAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-l45rd
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  name: nave-shop-4feae6c6a6-4-l45rd-0
  namespace: nave-system
  uid: 883712f4-ee23-4d28-87df-e203821685ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLXI2Zm54Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjIyWiIsInVpZCI6IjFmZDhjMWZkLTAxODEtNGVjZC05OWMzLWFlZWU4ZTQ2OTEzZSJ9XX0sIjQtbDQ1cmQiOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjIzWiIsInVpZCI6ImUwNTdkZDMxLTIxZjAtNDAyMy1iZTMxLWE5MGM2ODBiNThlNiJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:23Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: 2b8ce8b1-bffe-42c1-8dc3-0c963cd312f9
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qamhqdCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA5LjY2NDkxODc4NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jjhjt
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  name: nave-shrinking-1331e39fa7-1-jjhjt
  namespace: nave-system
  uid: 6c4720c4-66c2-475d-9e99-028de02bbd8a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jjhjt
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:10Z"
  name: nave-shrinking-1331e39fa7-1-jjhjt-0
  namespace: nave-system
  uid: 130421ee-0cb3-4eb2-9ea2-f90ac784a216
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi16enc0ZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjI2Ljc4ODU1MzM3NVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zzw4d
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-shrinking-1331e39fa7-2-zzw4d
  namespace: nave-system
  uid: dd0cc23a-d977-436e-86fc-2b5033a4dcbd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zzw4d
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:26Z"
  name: nave-shrinking-1331e39fa7-2-zzw4d-0
  namespace: nave-system
  uid: 23cecadf-c94a-40f8-8f6d-10920c90ae23
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1sYmI5ciIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE2OjA5LjE3NjMwOTcxN1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-lbb9r
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: nave-silent-be66738964-1-lbb9r
  namespace: nave-system
  uid: b98e9b6c-4ea1-4dfa-8178-1203490f91c2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:16:09Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-lbb9r
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:16:09Z"
  name: nave-silent-be66738964-1-lbb9r-0
  namespace: nave-system
  uid: 8ab254e7-b1c0-4f13-a3c2-1065a309eb68
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01cmtobiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjY3MTQ2MjAyNFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5rkhn
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-site-45a47d1239e789d583cb00be-1-5rkhn
  namespace: nave-system
  uid: 1a320879-f0b2-4d9a-a2f1-41855368c5e5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5rkhn
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-site-45a47d1239e789d583cb00be-1-5rkhn-0
  namespace: nave-system
  uid: d2f620bf-069d-4adb-8025-73b5937b78f7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ibHF2YyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjQwNTQxNDM3OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-blqvc
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-blqvc
  namespace: nave-system
  uid: 6a54431e-7110-4ca4-931f-07ce3518fb8a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-blqvc
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-blqvc-0
  namespace: nave-system
  uid: 8fee1972-5b50-48d2-ba7f-4a2c6ec6286e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ycnFyeCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA3Ljk4MjQ1NjYwNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rrqrx
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-soaking-6522d669b4-1-rrqrx
  namespace: nave-system
  uid: 6d7a6598-9d49-4e5c-9f50-c43a74a2b08b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:08Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rrqrx
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:08Z"
  name: nave-soaking-6522d669b4-1-rrqrx-0
  namespace: nave-system
  uid: a59cece3-2b2d-4168-9dcb-204ecaa7ed28
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtcnJxcngiLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjY5Mjc1MFoiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:12Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: e5c5a09f-c5f4-4cee-85bb-f5a3ac98d20f
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00azl0YiIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA2LjAyMzE4MjE0MloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImE5NzZkZDNhY2IzZmY4NWQyNGRhZjNhMmVhZWFmZjk2ZDExMDQxNWVlMmM3MjRiZWE1ZWQwMmYzZjM3Y2Q1ODAiLCJzb3VyY2UiOiJhOTc2ZGQzYWNiM2ZmODVkMjRkYWYzYTJlYWVhZmY5NmQxMTA0MTVlZTJjNzI0YmVhNWVkMDJmM2YzN2NkNTgwIiwicGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4k9tb
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: nave-stores-a2d2fe8104-1-4k9tb
  namespace: nave-system
  uid: 14d4826b-68c0-4420-b508-8bebfcfbefae
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUT28TPxC9/z5FNfodQDKJWsTFUi/ADSoKleBQ5TBZT1IX/8Oe3TaK9rujWW/StE2pUi7kFNszb957MztriPNrariAvlzDTxsMaPgQw8IuzzCBgoCeSsKGQIOhBbaOx1vQEL1lJgMKMpXY5iGqGbI9pgIKbrJEBNCcW1JQg6QYeAx2QYULzBRclxhArwGT/U65WDlBdwwKDDLKS7e9PoZe7WPqiXETjSFERrYxFDkG7GhiqJvG8MaQIxaen4iSQD3Ssk9y3/fqcH8Kx0z/njsP2D2r94KaTPwCsWVIFKU70jbv5ajiHo1I0wpwoN6zr6enO5K3VA/Vq4BXSW6+JPzVEgz6lzm2CTRgGto11vhIycWVp/ASS8w2+W8HQEhNB1f28Tpcf0nUSHSm5GyDBfRbBYUcNRyzPHjk5uozzsmVSiZtQXvxj3xyKJ/W+l5192TGpmITA6MNlOsWsh6Xwo1u0SdHkyb6Kaakj++M9WgD9LNefjO1Q3kNxnbWSMz71Q+yyysx42b4U9Eb1xYeSlVjBrfnlJ0NMOs3saBPejnFjnK2hv6Q62yZx5q76+x4LWPEmJfEkvTEArlzRUESlwchj2b9/1cjgYkkvR4/0kfoO3PQ19k5r5iXa4jDOBtZcwn5CjRMpQtTb8M3QrO6oCYGI6PZoWsJ9Dux4XnX7kg8WKfiobdcJ1yQhu5WOxc5+gd9BgUcpcE255gn9576mfR6s1M0nDu0gelWOpxbJ6An/X+/AwAA//8ya5fo0gYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4k9tb
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:06Z"
  name: nave-stores-a2d2fe8104-1-4k9tb-0
  namespace: nave-system
  uid: b3b48bdc-880d-4dce-ab4f-7d19d5d2bd19
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qOTh2aCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA3LjQxNTI5Mjk0NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j98vh
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-taking-0f2723d40c-1-j98vh
  namespace: nave-system
  uid: 0a1781ac-3396-4799-b8a4-b6c53019b060
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j98vh
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:07Z"
  name: nave-taking-0f2723d40c-1-j98vh-0
  namespace: nave-system
  uid: 09075ed2-3a76-4f78-ab2b-3cadc073f079
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi16cGZzZyIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjQwLjY2MjUwNDgwNFoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zpfsg
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-taking-0f2723d40c-2-zpfsg
  namespace: nave-system
  uid: 7f40ac4d-f91c-4c2b-8504-e7906bb9098b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zpfsg
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-taking-0f2723d40c-2-zpfsg-0
  namespace: nave-system
  uid: 00960bca-51a3-4d3e-9886-50550721c5dd
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1qOTh2aCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtajk4dmgiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtajk4dmgiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQxMjoxNzowNy40MTUyOTJaIiwicHJvZ3Jlc3MiOnsiMS1qOTh2aCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:40Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: 3dce2060-dfa8-462d-823e-4dbcea62e847
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1mbnNqcCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjExLjY3MDIyNzgzM1oiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIiwicGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fnsjp
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-tenants-aaf172bee6-1-fnsjp
  namespace: nave-system
  uid: c862b6c4-f9b7-4881-92fb-985f2d81e02a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-fnsjp
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  name: nave-tenants-aaf172bee6-1-fnsjp-0
  namespace: nave-system
  uid: 59f8654a-d587-488a-ba7d-a35e2f594c98
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS10YjI2ZCIsInRpbWUiOiIyMDI2LTEyLTMxVDEyOjE3OjA1Ljg0NzMxNjAwOFoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYifSwiZmllbGRzIjp7ImFwcGx5IjoiODQzMWRhNzVjZTE0MzU5ODhiNTljMDYzZGMwOTUzNDYiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tb26d
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: nave-touched-7dd423ef99-1-tb26d
  namespace: nave-system
  uid: 35c49674-6591-44c1-a67a-517ba982e49f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tb26d
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: nave-touched-7dd423ef99-1-tb26d-0
  namespace: nave-system
  uid: f5408eb7-65ed-4bcd-b20d-16c9f279a321
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: sharded-files-0
  namespace: nave-system
  uid: a6f9e6d7-e35c-42b3-9d3a-d98713864b30
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:05Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:05Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 55104d19-4b23-4dea-8d05-cc432d06e7e6
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:06Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:20Z"
  name: password
  namespace: shop
  uid: 84f7a395-d350-404c-8a2b-dd8faf05ba2b
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T12:17:09Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:09Z"
  name: site
  namespace: web
  uid: 71cb70a9-8ed2-4f49-852b-c5135f109fbd
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T12:16:58Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T12:16:58Z"
  name: nave-347ljukzv7ardrdybewbnps4
  namespace: tokyo
  uid: 7ea8f1da-b65f-4bbf-8d7e-3a31b359fb26
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:10Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: site
  namespace: api
  uid: 4a2a9566-e2d2-4f82-ae4e-7beabd54359a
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
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: 'chose 1 of 5 clusters; turned away 4 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-blqvc
    time: "2026-12-31T12:17:11Z"
  observedGeneration: 1
  revision: 1-blqvc
  rollout:
    settled: "2026-12-31T12:17:15.657144Z"
    stable: 1-blqvc
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T12:17:10Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T12:17:10Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T12:17:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T12:18:31Z"
  name: site
  namespace: web
  uid: 0ad9af2d-9aa4-413b-8753-1f639a891e8f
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
  - lastTransitionTime: "2026-12-31T12:17:15Z"
    message: 'chose 1 of 5 clusters; turned away 4 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T12:17:18Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-5rkhn
    time: "2026-12-31T12:17:11Z"
  observedGeneration: 1
  revision: 1-5rkhn
  rollout:
    settled: "2026-12-31T12:17:17.449458Z"
    stable: 1-5rkhn
