apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T04:54:26Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:26Z"
  name: berlin-nave-a4vuitb5jlpnffbptj6z6ymq
  uid: ac6f2eb0-9c66-4991-a65a-b1e3efc0c2e4
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=e1f2af781ca70effe977145650b637addf37e06fb2151dc50f8d91a4e9dd5529
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmN6Q0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFdFMGRuVnBkR0kxYW14d2JtWm1ZbkIwYWpaNgpObmx0Y1RCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkhMeTRTanJ4VDhFYjZLbnhabDlOaEl0CnRURThLaWNocTg5U3A2dDhiNVRzSU9tWW4vejdzdHl4WnBnSDVMNmJpalh4Y2tZNitrK1M2Yll6TFc2NXJ0cWcKQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTRNNThrNW1DTzR6cEEyVlk5UW01M3UzTXNwR2psVUJZWVNZTQphVDUrVEtFQ0lET2ZyZ3Z4aVZUMjFrSHBJbkVGenFrWEU2WXZqSW5lWi9HQnFvN0FmSDBjCi0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVUkZyeFdPTExXdlkxSkk3UDFIRUd0YVVMa0dBd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRFExTXpRNFdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFlUUjJkV2wwWWpWcWJIQnVabVppCmNIUnFObm8yZVcxeE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWN2TGhLT3ZGUHdSdm9xZkYKbVgwMkVpMjFNVHdxSnlHcnoxS25xM3h2bE93ZzZaaWYvUHV5M0xGbW1BZmt2cHVLTmZGeVJqcjZUNUxwdGpNdApicm11MnFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZESHc4Z28yZmJSQXRSZjZhN0xOSXp0M2d6SGxNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSUVUeUl3aVRTWlhRRjJHQTIrNVFOV0FRNFFwVTUvZkwyS29nMUw0NTFyYnlBaUVBN0t3OFMxMUx2dGozZU82dApZNEVpcjlPUlFmM0EzT2Z5dTlqRjZFb3ZaVVE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    lastUpdateTime: "2026-12-31T04:54:26Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:26Z"
  name: oslo-nave-7djo2v42mfiy2egz32fgy3xy
  uid: e5548e6a-b080-4d10-b1a3-e34c94298350
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=897f0a9d8568ad72261fbf217a15d577285ee1c9fe891562e6b65c9b7cc72cab
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXROMlJxYnpKMk5ESnRabWw1TW1WbmVqTXlabWQ1TTNoNQpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVFdXZJUW5Ob1RqUXNBaTB2YSt1STF0dGtPU3dXCkFQZmtkRVhlZ2JqMHNEaVJoY1ZVVzZCU0ZBaGlzdDdOUlpDY0pzeXB1N3lWUjg5eXdIZUVXa2FCSXFBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJRHQ0TTg0K2d5Y09GMm5wK0Q1Y2lKV09GV2hiWVRTTkFzc1FVTlE4eTZpVApBaUVBeEpOTUlUTHBNeExrK2RnR05mcWw0L283TjNHUFd2R3h6RWRmNEVFOE5zQT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
    nave.dev/sealed-token: BJePgWLmdg4GEOxyire0eNblMNyBYx5s7ee38Q9MS2xc7eRzt5pC6VTND3fqEbcvw58Ulozm8Z+3gJKiJq40hX2gr4DHqdz7ZY82Q2hNDV3icgOzx4A1SsnDu6C2eicVWdtxVfb0VpTnxch9TwOZyOH8CQVkBwMkcSnO+L1PvZIXzdOD5uf5doMj/kZGERG+7Q+NCAWG4k1FmpqUoG4/SgyIi18+uSxD9SUqsAFK7Rwc+s13FFwS4FzFd3rBUPc8JfFLfXKWPCGRckVu0VfenrRbdUvxVkMc0j9qMAUvt/mUZZVf9yHGCVqplV3slUVGhmtl9WWe9HSNulvfkjydCQPOULYlZMp4S5kaAHvBXgaZk8IJitFNHIU7eD2OpAfNdQNWxq/cM7NqS32Lt4KzAioe4W+qFKrGEFBuGEpVZ+rOptHqJisCBREJpunBI2uQYz+ha2JI+dXsRjCq3EeAtQy8c+BCxqMmksHP/tUi4h3uJwlh51JXOf2JG3BGoz5QgzAjej/BtBejAy+P5CSOJxneLdsGpPKQB1SOlrBa8X55Z7Ayu7SMhCpB+1+TkC5JOGKoTRez/9uyuhV5sbHcv26uM5ohTDq3Vq5bEj1FVUDUiNMxk18/KhkrcvY3d9LZ8pR/5GIlpBZx/fnvNCM3v9ZeqfDp4j29ZoL0eBhLVeLkMxKFb0DffGCLsSNjHJ00ktZhQqP3EvFwH+hm2xmjmELjYw6gvJeYPBjP9Bo6vnJmFDXNebUr1ZAAX5k/+Sb3rmE+I9GoHbjRAz+y1Ynn1fAIzAejJJdg2DRl7gmvjm/BotkVn+WfmT9mOOxP4EE0dWcLaG8ZsN1fokC6eeWYosrV8QU83xvkPtozSKEDYhsjEdMFDV3B0cHbqXVPrX/Iru28XvMaBamrhsI+ST08O+pVsorajBiKr9A2n6RZj0b5H/jTgs3pp0U2JtVpa17GTWQSYA4fWa3newNxvc1EE5/Qrn6+2SW+/eITsgFmel9wlhsjiBmljCA/mUJR+kSQKdcJ6+YD96TCdsSPfjmFDDVIEUsBDFQbpPWt79ktCZEfWyNoKqyU/62SNtjBZdOSbPTKNlJCY1YmpoAf
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T04:54:27Z"
  name: tokyo-nave-k43y2s4en2weplc6uvvmirmt
  uid: ef3399d6-8f74-43cf-9933-49246eb79587
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=e76ce9b9d6106234dcfca08b62c6d27eccf9374fe6253a6e756f9030e6b127da
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNUQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzFyTkRONU1uTTBaVzR5ZDJWd2JHTTJkWFoyYldseQpiWFF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVN5T2dtM3BIUytoRVVVWEZ5dzNxMWR6UWpaCm1xOENINS9YMHFzOVB4bENPSnlUR3N3SEZGenlOZU5ZQnU5RzRjRld5NGdXTHJ3NGtiWHZQcEpNRG9zWG9BQXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQUxoaWtJMXg1T1dpVFZnMGRBSE04NEJ3bnBQQlFJN0Rjb3hxVDJlegp4U091QWlBd3Y0eTBwS2cvZkxYc0RqekpPRG9QQ2RDcmc3cHRRaW50ZWZOU0xOL0Vndz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    lastUpdateTime: "2026-12-31T04:54:27Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: approval
  uid: 7c4698d6-8f71-4e11-9dfd-c59deca09bba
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-dxvrx
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-dxvrx
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-dxvrx
    time: "2026-12-31T04:55:34Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T04:55:33Z"
      uid: 26afbc47-cc86-4c66-a1d2-9b6b3c7204b0
    passed:
    - prod
    - rest
    revision: 1-nk8g8
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  revision: 2-dxvrx
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T04:55:33.006918Z"
    stable: 1-nk8g8
    waits:
    - message: stage prod waits for an Approve order for revision 2-dxvrx
      reason: AwaitingApproval
      revision: 2-dxvrx
      stage: prod
  stages:
  - approved: 1-nk8g8
    candidate: 2-dxvrx
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-nk8g8
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-nk8g8
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: failing
  uid: 55888894-1636-47a8-98b2-90924a29918b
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/failing
    orders:
    - action: Retry
      time: "2026-12-31T04:55:45Z"
      uid: c7074e16-78b6-46a4-8ac7-b54b9d70c060
    revision: 3-bzc7x
    time: "2026-12-31T04:55:45Z"
  - cause: changed ConfigMap default/failing
    revision: 2-v8hkn
    time: "2026-12-31T04:55:45Z"
  - cause: 1 object
    revision: 1-55c9z
    time: "2026-12-31T04:55:25Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-bzc7x
  rollout:
    settled: "2026-12-31T04:55:45.325956Z"
    stable: 3-bzc7x
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:48Z"
  name: giving
  uid: 35fdaa1a-7eb9-4082-a04a-392d463a4974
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:48Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:48Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:48Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-bspkc
    time: "2026-12-31T04:55:45Z"
  - cause: 2 objects
    revision: 1-rqbs4
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  revision: 2-bspkc
  rollout:
    lostObjects:
      last: "2026-12-31T04:55:45Z"
      revision: 1-rqbs4
      since: "2026-12-31T04:55:45.558255Z"
    settled: "2026-12-31T04:55:47.559231Z"
    stable: 2-bspkc
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: halted
  uid: 88305854-a014-4753-a009-3bb107b04206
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'revision 2-22vvr failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'revision 2-22vvr failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-22vvr
    time: "2026-12-31T04:55:34Z"
  - cause: 1 object
    revision: 1-9899b
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-22vvr
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T04:55:23.734745Z"
    stable: 1-9899b
    waits:
    - message: 'revision 2-22vvr failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-22vvr
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:50Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T04:55:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:52Z"
  name: large
  uid: c01fbeb8-c4e8-4c6b-9d7e-61f2a859a70e
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-mhgfvlnc-0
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
  - lastTransitionTime: "2026-12-31T04:55:50Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:52Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:52Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:52Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-jnqdt
    time: "2026-12-31T04:55:50Z"
  observedGeneration: 1
  revision: 1-jnqdt
  rollout:
    settled: "2026-12-31T04:55:50.479757Z"
    stable: 1-jnqdt
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: leaving
  uid: a5b6e752-1582-4019-a6ca-6b4c59627d52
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
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:34Z"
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
    revision: 1-rhz8c
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-rhz8c
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T04:55:34.185436Z"
    settled: "2026-12-31T04:55:23.916399Z"
    stable: 1-rhz8c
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:39Z"
  name: moved
  uid: 4a206700-7026-4691-9826-b2901bf90195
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:35Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:35Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:39Z"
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
      time: "2026-12-31T04:55:34Z"
      uid: 5f293365-40f0-44a0-8dab-315dd78eb78a
    revision: 1-mbjbz
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 2
  revision: 1-mbjbz
  rollout:
    settled: "2026-12-31T04:55:34.221944Z"
    stable: 1-mbjbz
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:22Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: paused
  uid: b369f379-d0b1-487c-8863-087c46426021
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
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-5pbff
    time: "2026-12-31T04:55:22Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T04:55:22Z"
      uid: d7823161-43b5-4de4-b1db-8f77a973b99a
    revision: 1-vnb67
    time: "2026-12-31T04:54:25Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-5pbff
  rollout:
    settled: "2026-12-31T04:54:27.728695Z"
    stable: 1-vnb67
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:29Z"
  name: policies
  uid: 71dbceb2-01ce-4ca1-af3b-35e32e4669e0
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:29Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:29Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:29Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-m22jb
    time: "2026-12-31T04:55:26Z"
    version: app:1
  - cause: 16 objects
    revision: 1-n24mj
    time: "2026-12-31T04:55:23Z"
    version: app:1
  observedGeneration: 2
  revision: 2-m22jb
  rollout:
    lostObjects:
      last: "2026-12-31T04:55:26Z"
      revision: 1-n24mj
      since: "2026-12-31T04:55:26.068081Z"
    settled: "2026-12-31T04:55:28.069289Z"
    stable: 2-m22jb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:43Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:44Z"
  name: promoted
  uid: a26705e9-c6ef-4394-b149-54755fbd876c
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:43Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:43Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:43Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-qc5mk
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:43Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-qc5mk
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-qc5mk
    time: "2026-12-31T04:55:43Z"
  - cause: rolled back to 1-chx47 in stage prod by order roll-back-prod
    from: 1-chx47
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T04:55:42Z"
      uid: 44fa885e-de93-45ce-a88f-0b1e25f61e5a
    passed:
    - dev
    - prod
    - rest
    revision: 3-4ckf5
    stages:
    - prod
    time: "2026-12-31T04:55:42Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T04:55:41Z"
      uid: 974e56eb-e460-41c7-abb2-a0418336b6c1
    passed:
    - dev
    - prod
    - rest
    revision: 2-twpvc
    time: "2026-12-31T04:55:40Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T04:55:39Z"
      uid: 5a8cf9ae-0efd-42dc-acd0-8c18aee757c6
    passed:
    - dev
    - prod
    - rest
    revision: 1-chx47
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 3
  revision: 4-qc5mk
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
    settled: "2026-12-31T04:55:42.851093Z"
    stable: 3-4ckf5
    waits:
    - message: stage prod waits for an Approve order for revision 4-qc5mk
      reason: AwaitingApproval
      revision: 4-qc5mk
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-twpvc
    revision: 4-qc5mk
    state: Passed
    updated: 1
  - approved: 1-chx47
    candidate: 4-qc5mk
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-chx47
    revision: 3-4ckf5
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-chx47
    revision: 3-4ckf5
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:35Z"
  name: rolled-back
  uid: 71a4f90b-5af7-4082-a627-99b97d3c6735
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:35Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:35Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-w7cd7 because revision 2-8zj9l
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-w7cd7 because revision 2-8zj9l
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-w7cd7 because revision 2-8zj9l failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-w7cd7
    restored:
    - manifests
    revision: 3-44lwc
    time: "2026-12-31T04:55:34Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-8zj9l
    time: "2026-12-31T04:55:34Z"
  - cause: 1 object
    revision: 1-w7cd7
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  revision: 3-44lwc
  rollout:
    settled: "2026-12-31T04:55:34.304836Z"
    stable: 3-44lwc
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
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
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: sharded
  uid: bb7e546e-f54b-48ef-8589-b395af88df9e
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-45579
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 1
  revision: 1-45579
  rollout:
    settled: "2026-12-31T04:55:23.643780Z"
    stable: 1-45579
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:32Z"
  name: shop
  uid: 7ce68ad7-5abb-414f-a3d6-d9217af33c5d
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:32Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:32Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:32Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-fn72h by order rollback
    from: 2-fn72h
    orders:
    - action: Rollback
      time: "2026-12-31T04:55:31Z"
      uid: 18b07298-a763-4465-a306-5c07a7f3d0b2
    revision: 4-nzrdq
    time: "2026-12-31T04:55:31Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T04:55:30Z"
      uid: bca5b181-2417-4a9c-8738-c8a40ad3560f
    revision: 3-82gll
    time: "2026-12-31T04:55:30Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-fn72h
    time: "2026-12-31T04:55:29Z"
    version: app:1
  - cause: 4 objects
    revision: 1-tx82d
    time: "2026-12-31T04:55:25Z"
    version: app:1
  observedGeneration: 1
  revision: 4-nzrdq
  rollout:
    settled: "2026-12-31T04:55:31.809123Z"
    stable: 4-nzrdq
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: shrinking
  uid: db028170-44c4-47d6-b041-854f2bac4ce8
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: revision 2-xrdf2 would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token hvksjqbj
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: revision 2-xrdf2 would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token hvksjqbj
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-xrdf2 would drop 1 of 1 object on 1 cluster (berlin)
    token: hvksjqbj
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-xrdf2
    time: "2026-12-31T04:55:34Z"
  - cause: 1 object
    revision: 1-gnqtb
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 2
  revision: 2-xrdf2
  rollout:
    settled: "2026-12-31T04:55:24.036873Z"
    stable: 1-gnqtb
    waits:
    - message: revision 2-xrdf2 would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token hvksjqbj
      reason: AwaitingConfirmation
      revision: 2-xrdf2
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:32Z"
  name: silent
  uid: 4362919f-a3e9-48b0-8da3-77608d7046fe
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
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:54:28Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:54:32Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:54:32Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:54:32Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-ln892
    time: "2026-12-31T04:54:25Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-ln892
  rollout:
    settled: "2026-12-31T04:54:27.690647Z"
    stable: 1-ln892
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: soaking
  uid: d71af8fa-1b52-4bab-8969-4595d3595a90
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T16:55:24Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T16:55:24Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-ngpgg
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 1
  revision: 1-ngpgg
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-17T16:55:24Z
      reason: Soaking
      revision: 1-ngpgg
      stage: canary
      until: "2072-08-17T16:55:24Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T04:55:24.944122Z"
    state: Soaking
    target: 1-ngpgg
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
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:27Z"
  name: stores
  uid: 9db5c74f-7899-47af-b09f-c7e396a7c1de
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-xlm2h
    time: "2026-12-31T04:55:24Z"
    version: app:1
  observedGeneration: 1
  revision: 1-xlm2h
  rollout:
    settled: "2026-12-31T04:55:26.032725Z"
    stable: 1-xlm2h
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: taking
  uid: 5e004f43-5fa9-4ad1-8711-7bf52eed6849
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-xdbs6
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-xdbs6
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-xdbs6
    time: "2026-12-31T04:55:45Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-px7kl
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 2
  revision: 2-xdbs6
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T04:55:23.535469Z"
    stable: 1-px7kl
    waits:
    - message: stage prod waits for an Approve order for revision 2-xdbs6
      reason: AwaitingApproval
      revision: 2-xdbs6
      stage: prod
  stages:
  - candidate: 2-xdbs6
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-px7kl
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-px7kl
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: tenants
  uid: 90c67e5c-13b9-45b1-830d-6f9fd3fe44d0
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-xfqg7
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 1
  revision: 1-xfqg7
  rollout:
    settled: "2026-12-31T04:55:24.835398Z"
    stable: 1-xfqg7
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:30Z"
  name: touched
  uid: a08c1e47-f5e4-47f2-be8a-52068e4f2a6f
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-45jdx
    time: "2026-12-31T04:55:23Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-45jdx
  rollout:
    settled: "2026-12-31T04:55:23.268837Z"
    stable: 1-45jdx
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:26Z"
  name: nave:member:berlin
  uid: 56f1f611-ddce-4c79-8fa4-0378b9b637ee
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-a4vuitb5jlpnffbptj6z6ymq
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: nave:member:tokyo
  uid: 41c6b9d6-80b1-4ed0-bed1-acee74217397
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-k43y2s4en2weplc6uvvmirmt
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:26Z"
  name: nave:member
  uid: 5190674c-a09e-4e79-bfd3-d898f8be2a0e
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
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:26Z"
  name: nave:member:berlin
  uid: 54c7f315-76b5-4004-976c-289b15950e6c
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
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: nave:member:tokyo
  uid: 5bdfece6-4daa-4892-8d5c-76bd5e22f12a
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
  - nave-k43y2s4en2weplc6uvvmirmt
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
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: a6b71818-aba7-4b9a-a845-b5a2f4cae305
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T04:55:22.862246Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 60edafc0-cfae-4181-97f3-9a4d86090ec1
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 3ec0bd9e-8d58-49ae-81b4-4960438275d6
spec:
  acquireTime: "2026-12-31T04:56:07.537702Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T04:56:07.537702Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 2a2690ba-a40c-4ef6-b885-236e44041cec
spec:
  acquireTime: "2026-12-31T04:56:07.456871Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T04:56:07.456871Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T04:54:27Z"
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:27Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: 6970c9b9-ce8e-4897-8c8b-40b38af25615
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T04:54:27.315619Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry"],"sealingKey":"x25519:XcXYZDsMMwrmJ28NeBkBTOrHeu+qse+ESBBrOAjvsi0=","strandedObjects":1}'
    nave.dev/cluster-uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
    nave.dev/credential-expires: "2126-12-31T04:53:48Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-a4vuitb5jlpnffbptj6z6ymq
  creationTimestamp: "2026-12-31T04:54:26Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:26Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: berlin
  uid: fdd5a657-4c93-40d9-b158-deaa05eda2a3
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    message: The cluster's API server answers
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  version:
    kubernetes: v1.37.2
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T04:54:19Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:25Z"
  name: lisbon
  uid: 94bd6dcc-9ef6-4361-b1ec-d16f2045b8a5
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:25Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:26Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:26Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T04:55:52Z"
  name: oslo
  uid: c6518868-b23b-45c1-b8e1-416f8a9b5f0e
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T04:55:51Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T04:55:52Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:26Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry"],"sealingKey":"x25519:F/nciGTQU3v6EUtcfCZK80s40AkOKKYYgGia8UqQGgE="}'
    nave.dev/cluster-uid: da5de2bf-de65-4b4a-a89f-4b88550e72f3
    nave.dev/identity: system:serviceaccount:tokyo:nave-k43y2s4en2weplc6uvvmirmt
  creationTimestamp: "2026-12-31T04:54:26Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:28Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:32Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:32Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T04:55:50Z"
  name: tokyo
  uid: 78ac8703-1565-44d2-869a-03a1d1b508e5
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T04:54:32Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T04:55:50Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T04:54:32Z"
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
    nave.dev/delivered: "2026-12-31T04:55:33.006918Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T04:55:33.006918Z"
  creationTimestamp: "2026-12-31T04:55:33Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-nk8g8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:33Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 8b11f159-094a-4de4-9df9-565a1f79b107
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
  - lastTransitionTime: "2026-12-31T04:55:33Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:33Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:33Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:33Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:33Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:33Z"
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
  creationTimestamp: "2026-12-31T04:55:26Z"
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
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 686744f9-8742-491f-bb2c-17aeeb0b49a6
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
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:26Z"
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
    nave.dev/delivered: "2026-12-31T04:55:25.039819Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/retry: c7074e16-78b6-46a4-8ac7-b54b9d70c060
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T04:55:45.325956Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-bzc7x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/prior-failure":{},"f:nave.dev/retry":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:45Z"
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: 51def6de-d742-48bd-a4fa-a96ba08b9d1b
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:45Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:45Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.539279Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T04:55:47.559231Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-bspkc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:47Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 5aee5895-96df-45e7-a562-5dbb04928f03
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T04:55:47Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:47Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.734745Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T04:55:34.16846Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-22vvr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: 1ea4f1fc-53ec-45cf-95e5-b430858a6c58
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:34Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:50.479757Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T04:55:50.479757Z"
  creationTimestamp: "2026-12-31T04:55:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jnqdt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:52Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: acc50586-c029-4e53-920e-e9801e7b9bae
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
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:50Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:51Z"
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
    nave.dev/delivered: "2026-12-31T04:55:50.479757Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T04:55:50.479757Z"
  creationTimestamp: "2026-12-31T04:55:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-jnqdt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:52Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: b39cc6da-97b2-4261-9520-0ad653e06ac3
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
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:51Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:51Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:51Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:51Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.916399Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T04:55:23.916399Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-rhz8c
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 2345e1cf-0f74-4780-bc56-b6bed81d8bef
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/checksum: e13e622dc71dd470ea51ce8d6cd3ec0f
    nave.dev/delivered: "2026-12-31T04:54:27.728695Z"
    nave.dev/placement-name: paused
    nave.dev/set: 84724075254820ffdd5b6729a06c5da3
    nave.dev/written: "2026-12-31T04:54:27.728695Z"
  creationTimestamp: "2026-12-31T04:54:27Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-vnb67
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: a11c25ec-e409-4e75-94c1-5f9e26ac7ced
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
        nave.dev/sealed.v1: AzVHHOwOMeg//FMkwLS791XDp3p1aceI9JBlX42pOHuQuUGmGs5Sd89sv6YZ0dugNn8+S8ANsEhBxqQi5pGNFqTTuk6Lq7yjHKcn2wEX6CoMChgb6FmJHVQ9oKOdIKpTYh7cLqVRc1ECyGnv9gzj/Rzt3vV7uo2VLKdwvo787aJHE6PkX/EBdX6bvGUP/ybQ7FNKY1fhe6t1JpDpKpD1A+b0VT2/UEufnwY6Wbr8zFDRJ+GxXEF1X2Gyy/zxfFnqoNSzbqW7XN9kE9TCaOJbC6auN1pfVA6zlkXxSf4Ne+HupIv5
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 7OD14-l5_zMaDlAmDTxhrQ
          nave.dev/sealed-key: ce032f25f37ac5b9
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:54:27Z"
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
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:54:27Z"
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
  creationTimestamp: "2026-12-31T04:54:32Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T04:54:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:22Z"
  name: plain
  namespace: berlin
  uid: 5c1264d1-1bb4-4286-b026-d8cf1665baeb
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
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:22Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:22Z"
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
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:22Z"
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
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:22Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:22Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.270261Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T04:55:28.069289Z"
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-m22jb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:28Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:28Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: d5e95f19-19bd-4d1a-b180-25e68b437c2d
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T04:55:28Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:28Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
    nave.dev/delivered: "2026-12-31T04:55:39.572927Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T04:55:42.851093Z"
  creationTimestamp: "2026-12-31T04:55:39Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-4ckf5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:42Z"
  name: promoted-a97f048565-0
  namespace: berlin
  uid: eec3c5f7-8b8c-4fa6-813a-db59fd1172d8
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
  - lastTransitionTime: "2026-12-31T04:55:39Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:39Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:39Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:39Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:39Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:42Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:39Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.593243Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T04:55:34.304836Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-44lwc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: f24c138f-a2df-43b4-999f-59174df24be2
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:34Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.64378Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T04:55:23.64378Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-45579
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 7a6667e4-55f6-459b-9acc-c14dfe95bbff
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/checksum: a751be5675c29fa623b45f99026c2271
    nave.dev/delivered: "2026-12-31T04:55:25.139398Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: 4355d55f6f7a02b90ae25d5208ab4635
    nave.dev/written: "2026-12-31T04:55:31.809123Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-nzrdq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:32Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:32Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: ed6d982e-d133-48da-93d1-54626535bd96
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
        nave.dev/sealed.v1: bgKUZPhOsunPPtWJNVW0ojLKja5aGgx/mlagb0dEBGjcYPaywup1TbkLHqzyRA6MT7cnsdmjaRR9GZ5+YvGXqH/EEi6CY0DaZ9adGiXAW0LeNEDf5b2qS+utE/XXcWhZSyGMf96xKD9AWZcCf5O+Qb8y9GK3y+uNRRbG6Ixy46VB5LZBoQ4RDpqDXcRykAdToVUw3FLOXL1mAKWjsebWC36Mk8Rg90Fl1zq7/0lfdPMeoxVIc3/gq0Mqw4nJMrA3CJewLhNa2F1OkTFLEfY/DCBI7tTmDBNBLNbY8j7UBU3+Z7Q=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: rxhTMgeZVODoMByi-J4Pbg
          nave.dev/sealed-key: 602e1284a2da2f24
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: dc3f970590f696f3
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:32Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:32Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:32Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:32Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:32Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:24.036873Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T04:55:24.036873Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-gnqtb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: 0e3a7864-40cd-49b4-9544-5f4b73cffb30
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/checksum: c0d225d6776074ddf8fada506769fce3
    nave.dev/delivered: "2026-12-31T04:55:26.803356Z"
    nave.dev/placement-name: site
    nave.dev/set: 20ffe3cc89c9586207a8829f0100cd37
    nave.dev/written: "2026-12-31T04:55:26.803356Z"
  creationTimestamp: "2026-12-31T04:55:26Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-4z4q4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: a09a23e9-cb81-49ff-90c5-837345a0c57a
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
        nave.dev/sealed.v1: 73EfhJnFi9adc8xKGTaH+61XGl8oqzrhPDYbo9DiwnuDe/7ojB26487SCH6b95XMm3Z9ZaGoFt2NZQYnpUc8BH6K+X5FsB2XykuhWqGHIQqLeeVacz3gC7V8wuUDl1cjDUFWdoTRR7TwBIgPCHcINVSto7O4aDZUkyOnz8c0rxBpJqS1Fkk50ieny84IY4CtCC8YxAOQyqKnn87hxvrMl+rhfqWdTInaSfgd/yM2hLloAtk1peBpaaPFwNel1+5xuvumVWOkyVABEX2R6dNjDzcCn8oH0Zpl6LTMct0W
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: izKYt3Ge1R5Fqxzu-W9fQg
          nave.dev/sealed-key: 602e1284a2da2f24
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:26Z"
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
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:26Z"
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
    nave.dev/delivered: "2026-12-31T04:55:26.76547Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T04:55:26.76547Z"
  creationTimestamp: "2026-12-31T04:55:26Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-699wb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: cdc0ed04-4a64-4f25-bfc7-aea549708bbe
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
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:26Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.522376Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T04:55:23.522376Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-ngpgg
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: 8c15b48a-0e79-436c-bb6d-34e39c0f47af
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/checksum: 76d2546fd330cf3d2e32d2314e3d21d4
    nave.dev/delivered: "2026-12-31T04:55:24.988466Z"
    nave.dev/placement-name: stores
    nave.dev/set: 54e1dc7c1e3afbca4f052f28b440aed5
    nave.dev/written: "2026-12-31T04:55:25.589043Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-xlm2h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: 2e37276d-2aff-4177-83c0-cb5160db0e39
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
        nave.dev/sealed.v1: lCSEsugTKpknmitDGVQlixDiA/QIqcLjVcHhHAyxE3xqlDSMmkJma6eUARRU5J7UN22K3IJE98C/pM4ETk0JuDOmCN00HVK7TmO6SeXnCFupm7ZMiu0Xq6MGLpithEqemlEvMEKZab7wzPT1ZWASWJsufrQAFQPPgl16q0rC7vjiuHRhu9uVIpkugWn+WI12DP3guXUa2Qh9mXRXHcQqDjhrZq+hSfD0ZquC5AQUsy4YrLCXIyapiyzOnWX/Ht3kCQjARh2ZqZv7bee1ybVa7OxanTFwQsQveuU7BbLInG4s3c8=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: AmZIGbCut4CxoQtdedW-KQ
          nave.dev/sealed-key: 602e1284a2da2f24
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.535469Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T04:55:23.535469Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-px7kl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: affa8590-bc66-482a-98b2-9211f7146706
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/delivered: "2026-12-31T04:55:24.835398Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T04:55:24.835398Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-xfqg7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: 2f09c652-4286-4c5d-9966-e5b3a8a771a4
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.268837Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T04:55:23.268837Z"
  creationTimestamp: "2026-12-31T04:55:23Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-45jdx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:29Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: c4f0ea11-bbab-40c5-b190-4069ab2d4f7a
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
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:23Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T04:55:29Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T04:55:29Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T04:55:29Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T04:55:29Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:23Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:23Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.734745Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T04:55:23.734745Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-9899b
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:25Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: d447fbff-ee6f-4893-b00d-09a91e71fd19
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:34.221944Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T04:55:34.221944Z"
  creationTimestamp: "2026-12-31T04:55:34Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-mbjbz
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: caeb7bb7-02b8-4a68-a3a4-1cc448b15fe9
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
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:34Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:34Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:34Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:34Z"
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
    nave.dev/delivered: "2026-12-31T04:55:24.97157Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T04:55:43.952715Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-qc5mk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:44Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: 52fb7048-cc63-4b86-9e22-109ca897681f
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:44Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:55:23.64378Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T04:55:23.64378Z"
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-45579
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:24Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 73c17e34-5d67-4f2f-94fa-d5b51cd22f05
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
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:24Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:24Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:24Z"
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
    nave.dev/delivered: "2026-12-31T04:55:24.988466Z"
    nave.dev/placement-name: stores
    nave.dev/set: 61733fb4491228c57d8cc87cd074a4c5
    nave.dev/written: "2026-12-31T04:55:26.032725Z"
  creationTimestamp: "2026-12-31T04:55:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-xlm2h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:26Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: 677ecfae-47c3-489e-9b68-00dbc441f17b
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
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:25Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:55:25Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T04:55:26Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T04:55:25Z"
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
    nave.dev/delivered: "2026-12-31T04:54:27.690647Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T04:54:27.690647Z"
  creationTimestamp: "2026-12-31T04:54:27Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-ln892
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:27Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:54:27Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: 7eb8abbb-a706-4f92-934f-2df6e6cb874a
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
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T04:54:27Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T04:54:27Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T04:54:27Z"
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
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: api
  uid: ac420269-8e84-49a7-9f30-deff041c3528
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
    nave.dev/managed-cluster-uid: fdd5a657-4c93-40d9-b158-deaa05eda2a3
  creationTimestamp: "2026-12-31T04:54:26Z"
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
    time: "2026-12-31T04:54:26Z"
  name: berlin
  uid: e6e19363-aef7-44b7-afc1-2f68c0c3f132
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
    nave.dev/managed-cluster-uid: 94bd6dcc-9ef6-4361-b1ec-d16f2045b8a5
  creationTimestamp: "2026-12-31T04:54:25Z"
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
    time: "2026-12-31T04:54:25Z"
  name: lisbon
  uid: 7887d886-16e9-462d-ad39-05648335b414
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
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: oslo
  uid: d81db9aa-683e-4f80-a84d-070071769ae2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: shop
  uid: deff5a53-21ef-4524-9bfc-5d876733290e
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
    nave.dev/managed-cluster-uid: 78ac8703-1565-44d2-869a-03a1d1b508e5
  creationTimestamp: "2026-12-31T04:54:27Z"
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
    time: "2026-12-31T04:54:27Z"
  name: tokyo
  uid: 47f8c5e2-aa9d-44a4-9362-ed4921be1bd2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: web
  uid: 1f5177a6-d011-4797-b832-5681bf24be3f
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
  creationTimestamp: "2026-12-31T04:55:33Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:33Z"
  name: approve
  namespace: nave-system
  uid: 26afbc47-cc86-4c66-a1d2-9b6b3c7204b0
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-nk8g8
  stage: prod
status:
  message: revision 1-nk8g8 is approved for stage prod
  revision: 1-nk8g8
  state: Done
  time: "2026-12-31T04:55:33.006918Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:34Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: confirm
  namespace: nave-system
  uid: 5f293365-40f0-44a0-8dab-315dd78eb78a
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-mbjbz
  state: Done
  time: "2026-12-31T04:55:34.370268Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:41Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:41Z"
  name: expedite
  namespace: nave-system
  uid: 974e56eb-e460-41c7-abb2-a0418336b6c1
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-twpvc
status:
  message: revision 2-twpvc is expedited
  revision: 2-twpvc
  state: Done
  time: "2026-12-31T04:55:41.755908Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T04:55:22Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:22Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: pause
  namespace: nave-system
  uid: d7823161-43b5-4de4-b1db-8f77a973b99a
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T04:55:22.761393Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:39Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:39Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:39Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:39Z"
  name: promote
  namespace: nave-system
  uid: 5a8cf9ae-0efd-42dc-acd0-8c18aee757c6
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-chx47
  stage: prod
status:
  message: revision 1-chx47 is approved for stage prod
  revision: 1-chx47
  state: Done
  time: "2026-12-31T04:55:39.572927Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T04:55:32Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:32Z"
  name: rejected
  namespace: nave-system
  uid: ef2f8b1a-7d22-4175-b197-3bd10a646e15
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T04:55:32.973930Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:30Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:30Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:30Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:30Z"
  name: restart
  namespace: nave-system
  uid: bca5b181-2417-4a9c-8738-c8a40ad3560f
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-82gll
  revision: 3-82gll
  state: Done
  time: "2026-12-31T04:55:30.653132Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:45Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: retry
  namespace: nave-system
  uid: c7074e16-78b6-46a4-8ac7-b54b9d70c060
spec:
  action: Retry
  placement:
    name: failing
status:
  message: what has failed is tried again on berlin
  revision: 3-bzc7x
  state: Done
  time: "2026-12-31T04:55:45.453969Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:42Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:42Z"
  name: roll-back-prod
  namespace: nave-system
  uid: 44fa885e-de93-45ce-a88f-0b1e25f61e5a
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-chx47
  stage: prod
status:
  message: made revision 3-4ckf5
  revision: 3-4ckf5
  state: Done
  time: "2026-12-31T04:55:42.851093Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T04:55:31Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:31Z"
  name: rollback
  namespace: nave-system
  uid: 18b07298-a763-4465-a306-5c07a7f3d0b2
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-fn72h
status:
  message: made revision 4-nzrdq
  revision: 4-nzrdq
  state: Done
  time: "2026-12-31T04:55:31.809123Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T04:54:26Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:26Z"
  name: nave:member
  namespace: berlin
  uid: 1acf6037-d41b-4111-a05b-e867a18cf769
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-a4vuitb5jlpnffbptj6z6ymq
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T04:54:27Z"
  name: nave:member
  namespace: tokyo
  uid: 0c2ffd7f-b5b4-425b-9962-05a9f4428e73
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-k43y2s4en2weplc6uvvmirmt
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: standard
  uid: 38bb311b-6a27-47d1-882f-771900ebf193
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
  creationTimestamp: "2026-12-31T04:54:19Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:54:19Z"
  name: paused
  namespace: default
  uid: 0f48300e-611d-45a1-bd62-aa08c0fd8a08
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: store
  namespace: default
  uid: 5e53e7c3-6657-4764-9dcb-b39cca180582
type: Opaque
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:50Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T04:55:50Z"
  name: large-files-mhgfvlnc-0
  namespace: nave-system
  uid: 0a9ee41a-bf81-4d7c-9287-e05c3769c8f3
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uazhnOCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjUzNjIzMjgyWiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI2OTRlNWI4ZTJmOGJmMGEyNWU3OTQwNWQ0M2JlZjIzZWM0OWIyYzA0ZDZjMTFkOTU5ZjEwMDljYjM1YmRlNDkwIiwic291cmNlIjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInBhcnRzIjp7Im9iamVjdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nk8g8
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-approval-b10db42398-1-nk8g8
  namespace: nave-system
  uid: c87b8fb0-fab0-41b3-9f26-b5e9b0fa3083
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nk8g8
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-approval-b10db42398-1-nk8g8-0
  namespace: nave-system
  uid: c023baf5-dafd-4923-986d-cc9d64d81c45
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1keHZyeCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjM0LjE0MjAyNTE4NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-dxvrx
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-approval-b10db42398-2-dxvrx
  namespace: nave-system
  uid: 3d5b1613-668a-406a-bb46-18ec2264fa81
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-dxvrx
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-approval-b10db42398-2-dxvrx-0
  namespace: nave-system
  uid: 21d728ee-9a82-4cf8-b7ea-4aa7c1c7a7a1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1uazhnOCIsImFwcHJvdmVkIjoiMS1uazhnOCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtbms4ZzgiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtbms4ZzgiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwNDo1NTozMy4wMDY5MThaIiwicHJvZ3Jlc3MiOnsiMS1uazhnOCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwNDo1NTozM1oiLCJ1aWQiOiIyNmFmYmM0Ny1jYzg2LTRjNjYtYTFkMi05YjZiM2M3MjA0YjAifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:33Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: 6059f5a5-d27f-4fde-8841-10854eccf489
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  key: EFHNjxemYhlHsPGYLgtI/bKeKWuJaf4E7/uFnhry1ag=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: nave-digest-key
  namespace: nave-system
  uid: 3102f4dc-d3cf-4bf5-b5ab-3ca9fddd7c6d
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01NWM5eiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI1LjAzOTgxOTA2MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInNvdXJjZSI6IjFlMTEyOTkwYTQ5NTEyYTk2ODllOGM5MTJmZThjZmQ1NWExNDMwNjhkOTMyNmNiODI5MWE2ZDgxNjY1YTBiZWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-55c9z
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-failing-d2be4deaa4-1-55c9z
  namespace: nave-system
  uid: 614709dc-29c9-4cd0-a0f9-1d7b5baa4c0e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-55c9z
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-failing-d2be4deaa4-1-55c9z-0
  namespace: nave-system
  uid: 94a91b69-3033-4f22-b548-eaa608e86d6b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi12OGhrbiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQ1LjA3MzkxMDY5NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-v8hkn
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-failing-d2be4deaa4-2-v8hkn
  namespace: nave-system
  uid: fc663d79-94ce-4b34-a287-758126d312dd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-v8hkn
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-failing-d2be4deaa4-2-v8hkn-0
  namespace: nave-system
  uid: 1ac00055-6f05-45f7-ad53-121e7b7932ec
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1iemM3eCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQ1LjMyNTk1NjM5MVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJzb3VyY2UiOiI3NmFlOTE1ZWJkODVlN2UzZDZhMTk1YThkYjcyNWY0NmZkZGNkODg2YWEyYjIxYzM2NzUwYzA5YzIyN2ZmMmFjIiwicGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-bzc7x
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-failing-d2be4deaa4-3-bzc7x
  namespace: nave-system
  uid: eb3f652d-d0d9-4d0c-b915-8933cb836d9c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-bzc7x
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-failing-d2be4deaa4-3-bzc7x-0
  namespace: nave-system
  uid: 56537ef0-15e6-43a3-b402-dd011c30f149
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLWJ6Yzd4Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmV0cnkiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwNDo1NTo0NVoiLCJ1aWQiOiJjNzA3NGUxNi03OGI2LTQ2YTQtOGFjNy1iNTRiOWQ3MGMwNjAifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-failing-d2be4deaa4-rollout
  namespace: nave-system
  uid: 82ffd7da-6db4-4b49-8b87-3f64f2c3942b
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ycWJzNCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjUzOTI3OTE1MloiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqbs4
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-giving-d76d79774b-1-rqbs4
  namespace: nave-system
  uid: ece76719-76d2-4122-b81b-18a148dd670c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rqbs4
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-giving-d76d79774b-1-rqbs4-0
  namespace: nave-system
  uid: b25ed12c-3c16-4647-9ded-92e95eba604e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ic3BrYyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQ1LjU1ODI1NTYwNloiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bspkc
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-giving-d76d79774b-2-bspkc
  namespace: nave-system
  uid: 19de3cec-a564-4de7-bdce-b608fc1c01dd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-bspkc
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-giving-d76d79774b-2-bspkc-0
  namespace: nave-system
  uid: 63b5e4b5-fcd6-4748-bf99-74f537319118
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05ODk5YiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjczNDc0NTY3M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYTY4MjBkMTgzOTlmNzNjOWVlOTI5MjdkYWUzNDc2OTEzZDNjYzA2OTQ0MTY2ZDA5ZGMyOGYzNDQzOWZmNThiMSIsInNvdXJjZSI6ImE2ODIwZDE4Mzk5ZjczYzllZTkyOTI3ZGFlMzQ3NjkxM2QzY2MwNjk0NDE2NmQwOWRjMjhmMzQ0MzlmZjU4YjEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9899b
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-halted-280735579f-1-9899b
  namespace: nave-system
  uid: bbbec1ff-91d3-4900-89a2-18894393eb59
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUA6CsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YTrDoCGlcjP9yGdk8wi0Z6Xd/RfvUYmcc2UQJ07JNbz2r/0oykn2jIXUO7nGgCr/ztnkEtIxee2WBKV0Yy3z/xDzbvyCRXkPGLTkPBfb+gunUuC0dT1cLofj83HZkEZfYM756TsAAP//bDNjurEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9899b
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-halted-280735579f-1-9899b-0
  namespace: nave-system
  uid: 7c719126-d5ff-4893-b60e-2f8399c8043d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0yMnZ2ciIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjM0LjE2ODQ2MDk5NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiOTE1OWI4Y2U4ZDE0MGMxNzczMmM4NjYzNTg5ZDE1MTdmNjFkZjAzOWNkMzA3OTI5ZWRmMThiMjI3NDU2YmRjYSIsInNvdXJjZSI6IjkxNTliOGNlOGQxNDBjMTc3MzJjODY2MzU4OWQxNTE3ZjYxZGYwMzljZDMwNzkyOWVkZjE4YjIyNzQ1NmJkY2EiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-22vvr
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-halted-280735579f-2-22vvr
  namespace: nave-system
  uid: 7e0ba96f-d8cc-4c77-9066-ac1eed0cee7f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pYvyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2DO+d9XAAAA///1z9xNsQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-22vvr
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-halted-280735579f-2-22vvr-0
  namespace: nave-system
  uid: 8b6e9142-352e-4606-a3d1-dc6ce496920c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qbnFkdCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjUwLjQ3OTc1NzA4NFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jnqdt
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:50Z"
  name: nave-large-66f82dbd3e-1-jnqdt
  namespace: nave-system
  uid: 9cfdce7c-f561-4cde-88a1-ae935a983b38
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW60RhQF4D6Pceux9Lud1rVbN5aLyTKsxmYBAWtHWvHuEeukiOQqTRTp+7o5nHuBucX0+3s9bWvk11t8tLGLHE/T2Lfzc5kjxVgudZ3LqUaOrvblOmx/pZFjKMu5PvyKFEtdp+tyb53u05cyr5Hia2nbVsfI23KtKb5Lx8uib0Nd4y3F+zqNkW9R5vZSl7Udp/h8jBRd2crxpG/DUJfI8QcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8D8We4qONXeR4msa+nZ/LHCkudStd2UrkW4zlUiPHUJZzffgV6R6sczkdaVf7ch222Pc93X7a9FM5/XPnY6RY6jpdl3vrdJ++lHmNFF9L27Y6Rt6Wa03xXVojv0bfhrrGW4r3dRqP7yxze6nL2o5TfB5L//6Dvg1DXSLHf33bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EnuKjjV3keJrGvp2fyxwpLnUrXdlK5FuM5VIjx1CWc314jHQP1rmcjrSrfbkOW+z7/rb/9mcAAAD//23aSVvqYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jnqdt
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:50Z"
  name: nave-large-66f82dbd3e-1-jnqdt-0
  namespace: nave-system
  uid: b7309617-dec0-48c0-8f38-cf3910f9be1d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1yaHo4YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjkxNjM5OTgzMVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rhz8c
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-leaving-c6916cb9b8-1-rhz8c
  namespace: nave-system
  uid: 517c9b0e-ea13-4a05-8b43-37c8b40f3613
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rhz8c
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-leaving-c6916cb9b8-1-rhz8c-0
  namespace: nave-system
  uid: 4415b860-cb0b-41a0-ac90-04d7a3559bd0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1tYmpieiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0LjMwNzQ5ODQ3NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNTg2YWI1ZmQ4YjExYzM4M2FiNWIwMmFlMmEzY2Q4YmY4YTRhMTJlMTgzODE0NDc0MjY2ODAyM2JlZmMxYzI0OSIsInNvdXJjZSI6IjU4NmFiNWZkOGIxMWMzODNhYjViMDJhZTJhM2NkOGJmOGE0YTEyZTE4MzgxNDQ3NDI2NjgwMjNiZWZjMWMyNDkiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mbjbz
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-moved-c4ff54b398-1-mbjbz
  namespace: nave-system
  uid: fe0bcd15-0378-45a7-8863-903554dc0269
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVq8au3ctUvhgbHoQqklGSSlDob+vZCTFGiRkcfH492BcrnyYgr/ceAr5gCP15LX+PlGOxwyJdadFoZH4JXqZncVHqk0DnAQ1lLlZJbzNtGucPiWaMYZ3qSyww0ar5Aox5XVFLPDVUuGP0B7fGfROCa0CQ6BjMam/coTunuWM7HRg/6X7lmF3vvsUBqLxMC39stW1Vj0YXEG3aJeSsbc//rc5WEidRvo1F9+AgAA///BUwkwTQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mbjbz
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-moved-c4ff54b398-1-mbjbz-0
  namespace: nave-system
  uid: 738e4a89-d218-46a8-8392-9bdbdca2f6bc
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLW1iamJ6Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMDQ6NTU6MzRaIiwidWlkIjoiNWYyOTMzNjUtNDBmMC00NGEwLThkYWItMzE1ZGQ3OGViNzhhIn1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: a3e6f055-91ff-47ee-ba24-4a065e4ee7ab
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS12bmI2NyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU0OjI1LjYzMjg1MzZaIiwiY2F1c2UiOiIyIG9iamVjdHMiLCJkaWdlc3QiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwic291cmNlIjoiZDdmMGNkMzYwNDIxNWI4NGRiYjJhYjQ4ZWRiNThlODY4OWM0YWEzODUzY2U3NTZhNGYxMDEzNmZjNWY0NTgxMSIsInBhcnRzIjp7Im9iamVjdHMiOiJlMmFkODU1NDY3ZjVmMDYwNzJlYjRhOGM2MWE0OWQ3MCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiN2Q5MzJjZGM1ZDU2MzUzNWRhM2I3YjI0NTZmMWRiZWUiLCJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvcGF1c2VkIjoiMGM5ZThiNDcxMWQ3ZGVjNDA3ODJjNGU4ZTViZDkxYjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZTJhZDg1NTQ2N2Y1ZjA2MDcyZWI0YThjNjFhNDlkNzAiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjdkOTMyY2RjNWQ1NjM1MzVkYTNiN2IyNDU2ZjFkYmVlIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-vnb67
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: nave-paused-16a9d8a83e-1-vnb67
  namespace: nave-system
  uid: 0d5098bf-87e1-4526-a497-758353c96fc7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-vnb67
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: nave-paused-16a9d8a83e-1-vnb67-0
  namespace: nave-system
  uid: d1bf2951-f7a7-4846-8052-1eab7b15910e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi01cGJmZiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIyLjkwNDg5ODY3N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5pbff
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: nave-paused-16a9d8a83e-2-5pbff
  namespace: nave-system
  uid: 910e7971-8687-405e-a20e-b113ea31566f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5pbff
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: nave-paused-16a9d8a83e-2-5pbff-0
  namespace: nave-system
  uid: 903ffa49-69d2-47f6-ac53-66bf94899dbe
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLXZuYjY3Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwNDo1NToyMloiLCJ1aWQiOiJkNzgyMzE2MS00M2I1LTRkZTQtYjFkYi04Zjc3YTk3M2I5OWEifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:22Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: 254170bb-f041-42c2-8bc1-be2246cdc796
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uMjRtaiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjI3MDI2MTAzN1oiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInBhcnRzIjp7Im9iamVjdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjEsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n24mj
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-policies-e94223e5ce-1-n24mj
  namespace: nave-system
  uid: e69d7bc3-626f-4f46-b181-6ea8c1f490a5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n24mj
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-policies-e94223e5ce-1-n24mj-0
  namespace: nave-system
  uid: c84f4cc9-22d2-4b4b-b610-5a4c026349ba
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tMjJqYiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI2LjA2ODA4MTQzOVoiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVsZWFzZWQiLCJkaWdlc3QiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3Iiwic291cmNlIjoiMzkyMjAyYjUyMThhZDQ3NDgxZWE5ZGE0NmY2YThmZDk2ZjE3NjNlNzBhZTM5NzEzYWRjYzM5NmIyNjJkZTYxNyIsInBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjEsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m22jb
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  name: nave-policies-e94223e5ce-2-m22jb
  namespace: nave-system
  uid: eb5d1262-0d38-4833-9ae7-2600f2202a57
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m22jb
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:26Z"
  name: nave-policies-e94223e5ce-2-m22jb-0
  namespace: nave-system
  uid: c14d9ae8-9f35-40dd-927e-472ca989bb9e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jaHg0NyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0Ljk3MTU3MDMzNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMmMyODJlMmUyZDMyYzllZTQwOGQyM2JmYTg5MDY0NzcxMjE1MmRmOWIyOTkzYzUyZmFhZTIwZWYyMWUzOTExZSIsInNvdXJjZSI6IjJjMjgyZTJlMmQzMmM5ZWU0MDhkMjNiZmE4OTA2NDc3MTIxNTJkZjliMjk5M2M1MmZhYWUyMGVmMjFlMzkxMWUiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-chx47
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-promoted-a97f048565-1-chx47
  namespace: nave-system
  uid: 31cf387f-02fc-42a2-b197-26cad1ad28e6
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVq8au3ctUvhgbHoQqn1A5JyB0PvXshJChTNyOPH45EHyuXKiyn8x4GvmAM8Xkte4+cbVThkSqyVFoZH4JXaZncVHlVKKsYBDsJampzYco4nqgqHb4lmnOFNGjvcoLENiXJcWU0xO1y1ZPgDVOM7i8ZRYZ/gEMhodPZfeUJ3z6ImNnrQ/wM+O6T3PjuUnUVi4NsPlq2psejD5cy6Rb2UjLn/9bnLw0TaNtCpv/wEAAD//6g+p1RTAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-chx47
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-promoted-a97f048565-1-chx47-0
  namespace: nave-system
  uid: 27ca121e-b7a8-4256-91bd-c4c0bef90a30
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi10d3B2YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQwLjY2Mjc4MTYzNVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI5OGRjM2NjODMwYTRiMTk3ZWEzMDViOWUwZWUzNzk1N2IyYTYyYmEyODc3NWYyMzJmNmI1OTVmZGY2YzQ4OWE2Iiwic291cmNlIjoiOThkYzNjYzgzMGE0YjE5N2VhMzA1YjllMGVlMzc5NTdiMmE2MmJhMjg3NzVmMjMyZjZiNTk1ZmRmNmM0ODlhNiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjEsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-twpvc
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:40Z"
  name: nave-promoted-a97f048565-2-twpvc
  namespace: nave-system
  uid: c92e447c-9e7d-44e5-a042-b1faa552c899
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k1/R3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//8wKfYNUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:40Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-twpvc
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:40Z"
  name: nave-promoted-a97f048565-2-twpvc-0
  namespace: nave-system
  uid: 5ae22060-5e12-4b18-9c24-c6154065b6f4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy00Y2tmNSIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQyLjg1MTA5MzQ1N1oiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtY2h4NDcgaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjJjMjgyZTJlMmQzMmM5ZWU0MDhkMjNiZmE4OTA2NDc3MTIxNTJkZjliMjk5M2M1MmZhYWUyMGVmMjFlMzkxMWUiLCJzb3VyY2UiOiI5OGRjM2NjODMwYTRiMTk3ZWEzMDViOWUwZWUzNzk1N2IyYTYyYmEyODc3NWYyMzJmNmI1OTVmZGY2YzQ4OWE2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjEsIm9yZGVyIjoiNDRmYTg4NWUtZGU5My00NWNlLWE4OGYtMGIxZTI1ZjYxZTVhIiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1jaHg0NyIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-4ckf5
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:42Z"
  name: nave-promoted-a97f048565-3-4ckf5
  namespace: nave-system
  uid: 6383334e-5f34-44a9-9e90-1f40c878752f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVq8au3ctUvhgbHoQqn1A5JyB0PvXshJChTNyOPH45EHyuXKiyn8x4GvmAM8Xkte4+cbVThkSqyVFoZH4JXaZncVHlVKKsYBDsJampzYco4nqgqHb4lmnOFNGjvcoLENiXJcWU0xO1y1ZPgDVOM7i8ZRYZ/gEMhodPZfeUJ3z6ImNnrQ/wM+O6T3PjuUnUVi4NsPlq2psejD5cy6Rb2UjLn/9bnLw0TaNtCpv/wEAAD//6g+p1RTAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-4ckf5
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:42Z"
  name: nave-promoted-a97f048565-3-4ckf5-0
  namespace: nave-system
  uid: c7712c6a-bdf0-4b78-90ee-d67316bebc1e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1xYzVtayIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQzLjk1MjcxNTA5N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI4MmU3YWQ3MjE5OTZmNWZkM2JlZDkzOTI4MzlhODhjMDk5NjVmNGRlMTRiZjgzNWUxMzIyZDVmODRjMDE5NzkyIiwic291cmNlIjoiODJlN2FkNzIxOTk2ZjVmZDNiZWQ5MzkyODM5YTg4YzA5OTY1ZjRkZTE0YmY4MzVlMTMyMmQ1Zjg0YzAxOTc5MiIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjEsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:43Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-qc5mk
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:43Z"
  name: nave-promoted-a97f048565-4-qc5mk
  namespace: nave-system
  uid: e327b9cf-0668-492d-80e6-c342e04c9f76
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqCblo7d+1SeGAsulBq/YCk3MHQuxdykgJFMvL48XjkjnK+8GwK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpNhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOV2hsQ6IcF1ZTTA4XLRl+B9X4waJxVNhOcAhkNDrbn/yK7p5FTWx0px8DPjuk9z45lI1FYuDrD+a1qbHo3eXIukY9l4yp//e5ycNE2jrQU3/5DQAA//+428Y6UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:43Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-qc5mk
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:43Z"
  name: nave-promoted-a97f048565-4-qc5mk-0
  namespace: nave-system
  uid: ec934225-0443-47b4-b604-7ffc1d7a2da8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC1xYzVtayIsInByZXZpb3VzIjoiMi10d3B2YyIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtNGNrZjUiLCJwcmV2aW91cyI6IjEtY2h4NDciLCJhcHByb3ZlZCI6IjEtY2h4NDciLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLTRja2Y1IiwicHJldmlvdXMiOiIxLWNoeDQ3IiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLTRja2Y1Iiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMDQ6NTU6NDIuODUxMDkzWiIsInByb2dyZXNzIjp7IjEtY2h4NDciOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwNDo1NTozOVoiLCJ1aWQiOiI1YThjZjlhZS0wZWZkLTQyZGMtYWNkMC04YzE4YWVlNzU3YzYifV19LCIyLXR3cHZjIjp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMDQ6NTU6NDFaIiwidWlkIjoiOTc0ZTU2ZWItZTQ2MC00MWM3LWFiYjItYTA0MTgzMzZiNmMxIn1dfSwiMy00Y2tmNSI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQyWiIsInVpZCI6IjQ0ZmE4ODVlLWRlOTMtNDVjZS1hODhmLTBiMWUyNWY2MWU1YSJ9XX0sIjQtcWM1bWsiOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:44Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: a448779b-cdcc-4e37-b306-420057f3cf6f
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13N2NkNyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjU5MzI0MzI4MVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-w7cd7
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-rolled-back-9197dc593c-1-w7cd7
  namespace: nave-system
  uid: 6a84b84b-bc65-47af-a6b0-c31a2ad8ef86
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-w7cd7
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-rolled-back-9197dc593c-1-w7cd7-0
  namespace: nave-system
  uid: 936c68c2-7b73-4b9f-99ad-d042376e011a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi04emo5bCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjM0LjE1MTQ2ODY2MVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8zj9l
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-rolled-back-9197dc593c-2-8zj9l
  namespace: nave-system
  uid: a0b31882-51f3-4da2-8bc3-bb671ec76859
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-8zj9l
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-rolled-back-9197dc593c-2-8zj9l-0
  namespace: nave-system
  uid: a3c329ea-8fe3-46d2-b95b-10751dcba0e8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy00NGx3YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjM0LjMwNDgzNjM4MloiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtdzdjZDcgYmVjYXVzZSByZXZpc2lvbiAyLTh6ajlsIGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjEsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS13N2NkNyJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-44lwc
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-rolled-back-9197dc593c-3-44lwc
  namespace: nave-system
  uid: df0215bb-5594-4117-9b0f-2ead6202d26e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-44lwc
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-rolled-back-9197dc593c-3-44lwc-0
  namespace: nave-system
  uid: 0b91b0e8-bf7d-4ae4-9e02-34ff1a9abc23
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00NTU3OSIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjY0Mzc4MDMxNloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYzJjMTUxNmY1ZTk1Y2IzNTg0OTI1MDc3YTdiNDkyMGEzYWY0NjViNjdjMmQ0YWY2ZDJjNzczNDM2NzA2YTA5YiIsInNvdXJjZSI6ImMyYzE1MTZmNWU5NWNiMzU4NDkyNTA3N2E3YjQ5MjBhM2FmNDY1YjY3YzJkNGFmNmQyYzc3MzQzNjcwNmEwOWIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYiLCJzb3VyY2VzIjp7ImZpbGVzIjoiN2YzMmExZTFiNDIzMTZkYTVkMTA5ZTgwOWY3Nzk3MGYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45579
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-sharded-4a3e3c2492-1-45579
  namespace: nave-system
  uid: 63dba420-a8d1-4b94-9b21-b08c50f6b8bc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVqyau3ctUvhgbHolqktCSSVDob+vZCTDkUy6nD39LijnC88uyF+7PiWnBDxWvIin29UEZBpY6s0MyISL9RWv6eIsC/SxAkBylaaHq35WG9UDQE/Ku6cEV0bB9xK4zMssrJhCrhYyYg7qMo7q8l44XpCeKazsVMipzF4kHjm2nufAsqVVSXx7cx5beas9gc5fFaxc8mY+n/OPR4QbcM4nvrLbwAAAP//Cwz6MzYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45579
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-sharded-4a3e3c2492-1-45579-0
  namespace: nave-system
  uid: 1f1d286b-a19e-4424-85a8-7037ed55f524
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS10eDgyZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI1LjEzOTM5ODE0MloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjM2NTlmNTA2MGY5OWM3Mzc1ZWI4YWM1NzMzMjdkZTM3MTkxZTQ2MDQyMjJlM2RkYmE5ZDhhMzk4NjM0ODBkMDUiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjEsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tx82d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-shop-4feae6c6a6-1-tx82d
  namespace: nave-system
  uid: 062db578-cc51-4754-8715-014790ae3d53
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrvNMgoKcOO60rtgG7DDmwCpOosz4m0mmLwP99kBwrDuzmsvpkUY/ke36kDxAeHskIg/59gD/Wr0HDbfAbu73DCAo8OuKIhkAD78IYyicSsX7LoCARhy4VjCm5DmOOPyUrQh60pI4UDKDcChx6uyEWhpWCRw4e9AEw2l+U2A==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:56:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tx82d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-shop-4feae6c6a6-1-tx82d-0
  namespace: nave-system
  uid: e42be8f2-6a95-4ea2-86a0-7fb74a5c0417
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: 5hPsG1CwRsF8s6/hBnq1xNOR4IieE5yp6PteVb3f6u1J3CB1IqyWyPUmSkYIX9UyVyX7orCFzksKZlR/kkkkF32JyPwU0vqcPpfEN+E+N+Xu+83NxJdKckHShN3cFAXyEvPxPuLfjqAo36bQRdCAsczUscdnim14ceQvf4y5j+ua+L8TmgldT9084/Sancu6OZLJyA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:56:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tx82d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-shop-4feae6c6a6-1-tx82d-1
  namespace: nave-system
  uid: 18da038d-7a1e-44f8-8215-66f56f80d2b9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: RLG1Bhl0o4CpJSMh5QuHYnZf8YFaHojE03woEHKxRaGCnDRuX0sY+5ngBa2nNPwAyO+/pODK+zAxP2iz5F5xxoz7dw6qe9f3KwXW4TZH6RldbOmDCe4aY9TNySSH1kO/6vOzKmYJJrn3w37f7tDnCkeHCqujCUVZ5aSheS/Pnz5mdu/+BQAA///gjBy/2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:56:07Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-tx82d
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:56:07Z"
  name: nave-shop-4feae6c6a6-1-tx82d-2
  namespace: nave-system
  uid: 18bfd772-2df8-4e07-941d-e1e801716af0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1mbjcyaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI5LjUzNzUxOTcyNVoiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiI2YmY0MGJhMGI4YzQ5YjVjY2FhMjFiZWEzNDc2NmQ0ZTg1MDdjN2FlYTZlN2E0YThiYjVhNWU4NGE1Zjg0MzcyIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:29Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-fn72h
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: nave-shop-4feae6c6a6-2-fn72h
  namespace: nave-system
  uid: 1d4c85e0-51cd-4429-81e4-b9252fe0ac85
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsr0ssAAT112GldgQ3YZciBVRhHnfUxkWlXBPrvg+RYcWA3l80ni3ok3/MjfYDw+ERGGPTPA/yyfgMa7oLf2u4eIyjw6IgjGgINvAtjqJxIxPqOQUEiDvtUMabmOowl/pKsCHnQkvakYACVVuDQ2y2xMKwVPHHwoA+A0f6gxLac4HkFCjYoWG6eW3gFWS3xdCQ4oucEZypyzqrp/dpuT+IGqRNhrUSpN1EyQviqlbmq2ReFLXReUjCj+p1MIrnoS0Tml5A25/S5Jv4X7nNT7rvb24kvjeSCpAm7uSkK5DWW40PE33uCqrxLYR9BA8Y6U8cenyj24dWRv/wx5j5uWuK/TmghdD1184zTW3Yu6+ZIpiATxd4aZNArBUw9GQmpXDgUs/uCj9TzQCSe5kOBkIs9ClXkpHH/VsLYzwQvaD2l4QdA/vlzCq6+DxPzjbZL7lVnzLh/56C2dzmvFViHXYnSH3Sxpw8muGuMUa9OJjm0HvI6l2ddzRJM8uCH/b7boS8Vjg5VVkcTqrLGScPN+63/eLODnN/9DQAA//96AGG22QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:29Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-fn72h
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: nave-shop-4feae6c6a6-2-fn72h-0
  namespace: nave-system
  uid: 40379208-8432-46bf-928a-5a9b37a8c086
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy04MmdsbCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjMwLjY1MzEzMjcwNFoiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiNGI5ZTYyYmJjNjQwYzhkY2UyMWQ0ZGU4MjMzMGI3YjRkNmU4NDY1YzFmMzM5MGQwYWU0M2JkODc1YzE5NTcwNCIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MSwib3JkZXIiOiJiY2E1YjE4MS0yNDE3LTRhOWMtODczOC1jOGE0MGFkMzU2MGYiLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-82gll
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:30Z"
  name: nave-shop-4feae6c6a6-3-82gll
  namespace: nave-system
  uid: 73af1800-6a18-49fa-9d96-ea82fe1b292d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPKsrkh02COipw07rCmzALkMOrMI46vQ1iUlXBPrvg+RYcWA3l9Uni3wk3/OjfAD/+ESKE8hfB/it3Rok3Hm30d09BhDg0FIKqAgkpK0fQuVEzNp1CQRESn4XK0bVWouhxJ+jZiYHkuOOBPSgMgosOr2hxAlWAp6SdyAPgEH/pJh0OcF+AQLWyFgy+xZeQBZzPC0xDugpwYmKnLNoer+17ElcL3UkrLUo/UZKBki6am2uavVFYTOT5xRMqP4gFYkv+hIwpWcf1+f0Uy18E+5TU+6729uRL43kjKQRu6kpAvgllONDwD87gqq8i34XQAKGulPHGZ8pGP9iyV3+GFMf163wfze0ELoZu3nG6TU753WnQKogIwWjFSaQCwGJDCn2sSQsstp+xUcyqScSTvshgMkGg0wVORpsXisY5invGLWj2P8AyO2/RG/re78x32kz5151Rg337xzU7l3OKwHaYlei9BdtMPReeXuDIcjFySSL2kFe5fKsqlmMkR9cf7/vtuhKh96hYxIkfLj+tOyMKRtdmR6NqWobTwnL6437uNxCzu/+BQAA//+9kvNC7QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-82gll
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:30Z"
  name: nave-shop-4feae6c6a6-3-82gll-0
  namespace: nave-system
  uid: c9ad01cc-e9b6-4c7d-bb65-1d5d68109403
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1uenJkcSIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjMxLjgwOTEyMzE1MVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItZm43MmggYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiI2YmY0MGJhMGI4YzQ5YjVjY2FhMjFiZWEzNDc2NmQ0ZTg1MDdjN2FlYTZlN2E0YThiYjVhNWU4NGE1Zjg0MzcyIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxLCJvcmRlciI6IjE4YjA3Mjk4LWE3NjMtNDQ2NS1hMzA2LTVjMDdhN2YzZDBiMiIsInJvbGxiYWNrIjp0cnVlLCJ1bmRvbmUiOnt9LCJmcm9tIjoiMi1mbjcyaCIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:31Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-nzrdq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:31Z"
  name: nave-shop-4feae6c6a6-4-nzrdq
  namespace: nave-system
  uid: 4c2b3ee1-d686-41a0-937b-fc5727b6df72
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsr0ssAAT112GldgQ3YZciBVRhHnfUxkWlXBPrvg+RYcWA3l80ni3ok3/MjfYDw+ERGGPTPA/yyfgMa7oLf2u4eIyjw6IgjGgINvAtjqJxIxPqOQUEiDvtUMabmOowl/pKsCHnQkvakYACVVuDQ2y2xMKwVPHHwoA+A0f6gxLac4HkFCjYoWG6eW3gFWS3xdCQ4oucEZypyzqrp/dpuT+IGqRNhrUSpN1EyQviqlbmq2ReFLXReUjCj+p1MIrnoS0Tml5A25/S5Jv4X7nNT7rvb24kvjeSCpAm7uSkK5DWW40PE33uCqrxLYR9BA8Y6U8cenyj24dWRv/wx5j5uWuK/TmghdD1184zTW3Yu6+ZIpiATxd4aZNArBUw9GQmpXDgUs/uCj9TzQCSe5kOBkIs9ClXkpHH/VsLYzwQvaD2l4QdA/vlzCq6+DxPzjbZL7lVnzLh/56C2dzmvFViHXYnSH3Sxpw8muGuMUa9OJjm0HvI6l2ddzRJM8uCH/b7boS8Vjg5VVkcTqrLGScPN+63/eLODnN/9DQAA//96AGG22QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:31Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-nzrdq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:31Z"
  name: nave-shop-4feae6c6a6-4-nzrdq-0
  namespace: nave-system
  uid: 0d88d83c-7b30-4cbb-8608-d2f0e5d9f20d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLTgyZ2xsIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjMwWiIsInVpZCI6ImJjYTViMTgxLTI0MTctNGE5Yy04NzM4LWM4YTQwYWQzNTYwZiJ9XX0sIjQtbnpyZHEiOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjMxWiIsInVpZCI6IjE4YjA3Mjk4LWE3NjMtNDQ2NS1hMzA2LTVjMDdhN2YzZDBiMiJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:32Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: 508569e3-69de-4242-b90b-f4554db30d80
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1nbnF0YiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0LjAzNjg3MzI0MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-gnqtb
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-shrinking-1331e39fa7-1-gnqtb
  namespace: nave-system
  uid: faa37d65-0649-48e2-8cb5-35abdea26b72
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-gnqtb
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-shrinking-1331e39fa7-1-gnqtb-0
  namespace: nave-system
  uid: cef9bcdb-2675-49ae-9b63-e682e25db045
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14cmRmMiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjM0LjIwMjQ1Mjg5MloiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xrdf2
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-shrinking-1331e39fa7-2-xrdf2
  namespace: nave-system
  uid: a85bd2ce-1d09-4a50-8e6a-68d376cc5843
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xrdf2
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:34Z"
  name: nave-shrinking-1331e39fa7-2-xrdf2-0
  namespace: nave-system
  uid: 86cc5d96-10be-4a12-acf9-1b25944894e5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1sbjg5MiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU0OjI1LjYyNjMwMjY1OFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ln892
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: nave-silent-be66738964-1-ln892
  namespace: nave-system
  uid: 251d2615-46b0-46bb-8cd0-e76ac763af52
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:54:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ln892
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:54:25Z"
  name: nave-silent-be66738964-1-ln892-0
  namespace: nave-system
  uid: 426b5e37-8326-4af7-9a68-0d664bddb728
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00ejRxNCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0Ljg5NTg3MDA3WiIsImNhdXNlIjoiMiBvYmplY3RzIiwiZGlnZXN0IjoiMzhlZWJhZWQzOWI1OGVlZjkwY2EzMzcwOTZkYTIyNmM2M2U1YmMxMzc0OWM0ZjRiYTliNmQzYmJlMzJjYWYzOCIsInNvdXJjZSI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNjgwZTlmMTg0ZjliY2I2ZWE4ZDljZTM3MDQ2NjYwMjEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM3OTQ0MDE5NmEwNGUxMDc5MjAyMGYzZDQ2ZDM5MDI4IiwicmVzb3VyY2VzIFNlY3JldCBzaXRlIjoiZTNjMmNlOTE5Zjk4ZTZlODlkYWVhZDFhZGY1MTljYmUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNjgwZTlmMTg0ZjliY2I2ZWE4ZDljZTM3MDQ2NjYwMjEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM3OTQ0MDE5NmEwNGUxMDc5MjAyMGYzZDQ2ZDM5MDI4IiwicmVzb3VyY2VzIFNlY3JldCBzaXRlIjoiZTNjMmNlOTE5Zjk4ZTZlODlkYWVhZDFhZGY1MTljYmUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4z4q4
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-site-45a47d1239e789d583cb00be-1-4z4q4
  namespace: nave-system
  uid: cf8a8b70-d3a9-4c74-b667-cc13ab5c8e3d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4z4q4
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-site-45a47d1239e789d583cb00be-1-4z4q4-0
  namespace: nave-system
  uid: 9c948cee-c4d3-4916-8ae4-375db3e9b4b8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02OTl3YiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0Ljk0MzI5OTYzOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:25Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-699wb
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-699wb
  namespace: nave-system
  uid: 8dc332f6-f93b-4036-8990-3619e39266be
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-699wb
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-699wb-0
  namespace: nave-system
  uid: 9877caaf-510b-4a5e-aaf4-9f1af3fffb5c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uZ3BnZyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjUyMjM3NjU5NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ngpgg
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-soaking-6522d669b4-1-ngpgg
  namespace: nave-system
  uid: 7c3a3de3-fffa-484f-a1da-a15a0c35c086
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ngpgg
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-soaking-6522d669b4-1-ngpgg-0
  namespace: nave-system
  uid: fe36fafe-b2ad-44b5-9e64-948dbec102fd
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtbmdwZ2ciLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDA0OjU1OjI0Ljk0NDEyMloiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:25Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: 4a6517f5-d36f-487b-9bfd-a387c9d7aa56
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14bG0yaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0LjM3MzM2NDAxWiIsImNhdXNlIjoiNCBvYmplY3RzIiwiZGlnZXN0IjoiMDdkMGZmNWMxZGM2OTIxNTc5M2Q1NjVkZTFhZmYyMTY5ODhmMzYwYzZhM2RlZTU3NGE3YWM0ZGFiZTMwYTAwZiIsInNvdXJjZSI6IjA3ZDBmZjVjMWRjNjkyMTU3OTNkNTY1ZGUxYWZmMjE2OTg4ZjM2MGM2YTNkZWU1NzRhN2FjNGRhYmUzMGEwMGYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNmZmYzVlMzhhMTA0OTFiODIzMDhhMmRkYzY3YWM3ZTYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ2NTE2NjI3NDY2MGY0MTg0YzI0ZWQ3ZWYzN2QwMTZkIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3N0b3JlIjoiYTA3YjI3MGQ5Zjk0YmUwN2YzZWQ3NDY5ZDk2NTUzNGQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjFhYWU4ZmRlM2NkMjQ1MjVjY2RmMDQ2NTIyMzQwNmVlIiwicmVwbGljYXMiOiI3NzZmYTM1NWE5MThjNzczNWFkM2M3ZDkzMTA0YTY3NSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6IjhhYTA1ODUxYTg3Zjk2YzI4MDc0MTZhM2YxZmNjZDBhIn19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNmZmYzVlMzhhMTA0OTFiODIzMDhhMmRkYzY3YWM3ZTYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ2NTE2NjI3NDY2MGY0MTg0YzI0ZWQ3ZWYzN2QwMTZkIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3N0b3JlIjoiYTA3YjI3MGQ5Zjk0YmUwN2YzZWQ3NDY5ZDk2NTUzNGQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjFhYWU4ZmRlM2NkMjQ1MjVjY2RmMDQ2NTIyMzQwNmVlIiwicmVwbGljYXMiOiI3NzZmYTM1NWE5MThjNzczNWFkM2M3ZDkzMTA0YTY3NSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6IjhhYTA1ODUxYTg3Zjk2YzI4MDc0MTZhM2YxZmNjZDBhIn19LCJydWxlcyI6MSwiZGVwZW5kZW5jaWVzIjp7InNoYXJkZWQiOiIxLTQ1NTc5In0sInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xlm2h
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-stores-a2d2fe8104-1-xlm2h
  namespace: nave-system
  uid: 53aae454-11a1-4d02-a2cb-2935feb01d24
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUTW8TMRC98yuqEQeQTKKAuFjqBbhBRaESHKocJutJ6uIv7Nlto2j/O5r1Jk2/qFIu5BTbM2/eezM7G4iLS2q4gD7fwC8bDGj4GMPSrk4wgYKAnkrChkCDoSW2jsdb0BC9ZSYDCjKV2OYhqhmyPaYCCq6yRATQnFtSUIOkGHgMdkmFC8wVXJYYQG8Ak/1BuVg5QTcDBQYZ5aXbXc+gVw8x9cS4jcYQIiPbGIocA3Y0MdRNY3hjyBELz89ESaDuaXlIct/36nB/CsdM/587d9g9qfeMmkz8DLFlSBSle9K27+Wo4h6NSNMKcKDek2/Hx3uSd1QP1auA10luvib83RIM+lc5tgk0YBraNdb4RMnFtafwHEvMLvlfB0BITQdXHuJ1uP6SqJHoTMnZBgvodwoKOWo4ZnnwyM3FF1yQK5VM2oH24h/55FA+rc2t6u7RjG3FJgZGGyjXLWQ9roQbXaNPjiZN9FNMSc9ujPVoA/TzXn5ztUd5A8Z21kjMh/VPsqsLMeNq+FPRG9cWHkpVYwa3F5SdDTDvt7Gg3/Zyih3lbA39JdfZsog1d9/Z8VrGiDGviCXpkQVy44qCJC4PQu7N+stXI4GJJL0eP9J76Htz0NfZOa2Y5xuIwzgbWXMJ+QI0TKULU2/Dd0KzPqMmBiOj2aFrCfR7seFp125I3Fmn4qG3XCdckIbuVjuXOfo7fQYFHKXBNueYJ7ee+rn0ertTNJw6tIHpWjqcWyegs/7FnwAAAP//a9XR6tIGAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xlm2h
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-stores-a2d2fe8104-1-xlm2h-0
  namespace: nave-system
  uid: 311b8489-3cbb-4df3-bf12-5500cead9386
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1weDdrbCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjUzNTQ2OTI4MVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-px7kl
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-taking-0f2723d40c-1-px7kl
  namespace: nave-system
  uid: 10e03d10-b404-4c6f-bbf4-240ea74ad177
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-px7kl
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-taking-0f2723d40c-1-px7kl-0
  namespace: nave-system
  uid: 6254051c-b040-4e42-9a46-b9f8ca3fb820
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14ZGJzNiIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjQ1LjUxMzYyNDE1NVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xdbs6
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-taking-0f2723d40c-2-xdbs6
  namespace: nave-system
  uid: cad6fb2a-0e67-4355-912c-7b88d1f777a2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xdbs6
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-taking-0f2723d40c-2-xdbs6-0
  namespace: nave-system
  uid: 88f4088e-7e91-4d89-99b9-8a16a504f9ee
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1weDdrbCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtcHg3a2wiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtcHg3a2wiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwNDo1NToyMy41MzU0NjlaIiwicHJvZ3Jlc3MiOnsiMS1weDdrbCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:45Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: 3cdb0884-2727-42e8-87e0-46a313e039e7
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14ZnFnNyIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjI0LjgzNTM5ODkzMVoiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIiwicGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xfqg7
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-tenants-aaf172bee6-1-xfqg7
  namespace: nave-system
  uid: 78a76622-1a4f-43ba-81cc-03ddbd729e00
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-xfqg7
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: nave-tenants-aaf172bee6-1-xfqg7-0
  namespace: nave-system
  uid: 07593f98-ceab-4f6f-a7ca-2230c052ec84
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00NWpkeCIsInRpbWUiOiIyMDI2LTEyLTMxVDA0OjU1OjIzLjI2ODgzNzE3MloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYifSwiZmllbGRzIjp7ImFwcGx5IjoiODQzMWRhNzVjZTE0MzU5ODhiNTljMDYzZGMwOTUzNDYiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45jdx
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-touched-7dd423ef99-1-45jdx
  namespace: nave-system
  uid: c83dff46-3c90-42d6-8d93-d9bb078ba0a8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45jdx
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: nave-touched-7dd423ef99-1-45jdx-0
  namespace: nave-system
  uid: 5c8f4383-d763-4311-909d-06010ce3c0c4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: sharded-files-0
  namespace: nave-system
  uid: e5cc5712-ec5e-4edf-88d8-5ba09c7c9ede
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:23Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 604aee6a-5f71-4821-97b7-5bbaaecdff81
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:23Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:29Z"
  name: password
  namespace: shop
  uid: 6954381d-254a-431e-ad14-0fe95ee0777f
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  name: site
  namespace: web
  uid: e66c5ee3-4907-4e3e-bb15-0a9c0308bf68
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T04:54:27Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T04:54:27Z"
  name: nave-k43y2s4en2weplc6uvvmirmt
  namespace: tokyo
  uid: 38746f14-be54-4c2e-9e13-4e07ae4b70ae
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:27Z"
  name: site
  namespace: api
  uid: 32dce0b0-498f-420f-94ae-f59dc7dc8465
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
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-699wb
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 1
  revision: 1-699wb
  rollout:
    settled: "2026-12-31T04:55:26.765470Z"
    stable: 1-699wb
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T04:55:24Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T04:55:24Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T04:55:27Z"
  name: site
  namespace: web
  uid: 9e1c23a2-01ff-4ae4-803f-b5c98c0bce46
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
  - lastTransitionTime: "2026-12-31T04:55:26Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T04:55:27Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-4z4q4
    time: "2026-12-31T04:55:24Z"
  observedGeneration: 1
  revision: 1-4z4q4
  rollout:
    settled: "2026-12-31T04:55:26.803356Z"
    stable: 1-4z4q4
