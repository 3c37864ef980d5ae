apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:22Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T15:28:23Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:23Z"
  name: berlin-nave-53jaq2a2aisg3k72ksfcfonm
  uid: 36e62573-75b3-4b14-93be-9ac3464306b7
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=a2d7fdeb1696971d313aa6161d73e20ccc3c3ef72f39eb38cb48b67f1d047e83
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmN6Q0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFRVemFtRnhNbUV5WVdselp6TnJOekpyYzJaagpabTl1YlRCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQk92QXpHWjFFdUJjeGFiTk9LendzSVg1CmozckxsZTZDb1BmbisvTkhCc1dUYS85SC95Ky9zUHcrdjdEZ1loek5zNXpWaTAyckpaMCtFakxjcWl0QUtqdWcKQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlBQ1ZzZ1BtWWdsTktUWFpoOHFGVmVwbGdKNmN6dmlTcmU4MWNVQwp3dkdIa2dJaEFQMGVVNnhpNDhPUnFLRnhmWmhoenVMS2pVZVJJRDFRd3FPMmZlZnNzd3BRCi0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJVENDQWNhZ0F3SUJBZ0lVQS9wZHZVeGlMb0JIQmg0WHhJNW1JM1NKenpFd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNVFV5TnpVeVdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE5UTnFZWEV5WVRKaGFYTm5NMnMzCk1tdHpabU5tYjI1dE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTY4RE1ablVTNEZ6RnBzMDQKclBDd2hmbVBlc3VWN29LZzkrZjc4MGNHeFpOci8wZi9MNyt3L0Q2L3NPQmlITTJ6bk5XTFRhc2xuVDRTTXR5cQpLMEFxTzZOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZEam9SYklQMjlsM1pRZUpzbnZHTyt0R2RGN1ZNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUMKSVFEclo4SlExMVlWcmdqYmRpU08yWmJqWmdFMUlSNWRvVmplWGI1cnBjTHFFQUloQVA5OGdKcTVGZFErMmhMeQpDaEdDVmhmOWdScVpCSTZxSnR1REpDaWJ1VGxCCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:23Z"
    lastUpdateTime: "2026-12-31T15:28:23Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:23Z"
  name: oslo-nave-ttokid66c5jhupuqxuy5pu4u
  uid: b1da98f5-89c3-4962-861e-375a4a712454
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=6c4d683d3e84349b79dd75e4237fb2cd74a9485b52f350e7ae62d0dedde91da9
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRkSFJ2YTJsa05qWmpOV3BvZFhCMWNYaDFlVFZ3ZFRSMQpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUU1OGxzdUFwdTVrUkI0NDlpTVcvd1N2K213UTJWCkJCeERsWGZCV01seUg3NVdYcjM2eHVRcnpFMXhNZE9vN2ZOdkZrZlEydWhSZDBFNVFqWWlzMEtBeTZBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUURoZFEwL3Fubm9FM3BnYVNmV2F6ZFI0K3pWcnlmTi96eEVMOUZnZHloVQpIQUlnV244eTYxa3NnbmNqdStpWDNIcS9WZWR1ZE5Odmd0TjV1ZlFnaVpsdHh1ND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/sealed-token: BEjqf2NYfd/DKx6u6qYQS2M3CruVQbUJYna9OrOcYJ8HekX42LaEGptqajSrRcD3lXa/2C4pAvZtmLk1MJZjl08nmrUo+ubNP9GeC0lxFapSH4Mk/GA6MrYNHHS6RYpAzJPyEnhRd4Xt9FUMd8r/JTDvIz+TqfyBVj+ymig0VqDPR3l4HXmfDQys52OgG9Ef5Euhi2AEVurSP9cDspktWEO3EwxhhIl8AvsJrZN2uFRxwDHteay/AxZ4suIJzzT+tEhAwFNB6Xn2QzTb+tdsm40LHg81eQFJ8Igj7xT72FIZnXSPAlmjE6ltwv67hTqIVTomp6xmwktCOt1eVliQdendcoZRTGVW+YV9EZaulULsdln0c4O14QPoafo2/k3eK5+E3f30ZEHg9YOAfPCKREIJKrMDVlHU78vdZhhAJT01fBhtez/Y3hTFISVkZet1c2PD7I5m1cyZwg71RpkOD7Sl2TlC6mwqdXa8qLPwXWnp0jj9xIZ6jrErq+54FtXrEgNfYIbcIKZf+ds5GaEkdBOVLln5Tg1Sr2+Ku1OSjfQIkH7Nwwn+1W4ULcPIajXuByezCcSZDfKjHyy3kGJxCXdY0ba7G4Bmz3lfuLvOpjSxrPzmH7164vHsc1RLoLnixMcFucNTgaOr3b1zECNuOXwj1/9kYKYOQRTqiuKkqVILy64Y3ky5ZPYlYy70ejE/lCg8MfyeuqPoYoaCNcg+fx3ou74AfwcignRL4KOMDsoZfov7yAAWDy1NW2wcitEn0XeZIUwXodRz039mCNwVSWdmJvxcCceEWZAj/Tih1UFv2Z7klziwK8AqiRI4zYcdKDbNwHYozN35o9I5CsXqUOkZMUDW6SkTncLkUJcNO6rj7Ph/xCKX4EkiQQuYRHEhRJRWmFBu/XOHnrIMwYW9TlN0MioCEQ40GzP9Syoy8EYC8aGo71ErmoR4Yoa9PYGtfGNT8Dhe1tNqi9gUeRtFW08x6LDLBcjLlYh549VUIVFBMTDev0fyx0TYHaH0Rspd4x35GnFynbdtMxmCB4BNP4y2kCttPTc32x+FSLN3/UPwB8t+gTtmgl7Igwvn3uHS3M/BOmDHQc3KoR3w
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T15:28:24Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: tokyo-nave-qhm6y4an7ldw762dlnu5seex
  uid: b00ea259-0a63-4c60-b4dc-656c7cc998cf
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=24dfc19f38c46e27e59fafd933674f1c843506980bcc833ecd83e604826fd44f
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNUQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzF4YUcwMmVUUmhiamRzWkhjM05qSmtiRzUxTlhObApaWGd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRPVmVZcDNNVTNaQ25MZXFjeHIvUVVSZjFUClozR0pzRlJ1VW1xdlhtcTVuanVpRU1JNEU0SlFISFkyNlhqdVNmcDVxOGVUYUJkSytjU1htOHJYQTlOcW9BQXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnV1lESE0ybnNLTDFWYllndDBUVzVQejh6THNqWnFDbmlkNFdqUFREaAozZE1DSVFDTDd6cVNqK1ZDN0w0cStwZjUvTkI1T0ZyZUNYb2xvYlZJY0U4ZDVoUVIvUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:24Z"
    lastUpdateTime: "2026-12-31T15:28:24Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: approval
  uid: b3e4fc95-1e2c-410f-8a13-4feaa8a37f45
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
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-nmzjv
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-nmzjv
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-nmzjv
    time: "2026-12-31T15:28:46Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T15:28:45Z"
      uid: af7240ad-0a1c-4b72-bc23-48c9d4fd3928
    passed:
    - prod
    - rest
    revision: 1-76qpf
    time: "2026-12-31T15:28:33Z"
  observedGeneration: 2
  revision: 2-nmzjv
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T15:28:45.407592Z"
    stable: 1-76qpf
    waits:
    - message: stage prod waits for an Approve order for revision 2-nmzjv
      reason: AwaitingApproval
      revision: 2-nmzjv
      stage: prod
  stages:
  - approved: 1-76qpf
    candidate: 2-nmzjv
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-76qpf
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-76qpf
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:29:27Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:27Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:replicas":{".":{},"f:divide":{}},"f:sources":{".":{},"k:{\"name\":\"chart\"}":{".":{},"f:chart":{".":{},"f:from":{}},"f:helm":{".":{},"f:values":{}},"f:name":{}}}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:30Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}},"f:sources":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:32Z"
  name: charted
  uid: ae18e990-bba0-4eda-bfba-fccc0b26058b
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
        name: charted-files-872grdcc-0
        namespace: nave-system
    helm:
      values:
      - from:
          kind: Secret
          name: charted-files-lf6jh4pq-0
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
  - lastTransitionTime: "2026-12-31T15:29:27Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:32Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:32Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:32Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed the values or settings of chart charted
    revision: 2-m6rp8
    time: "2026-12-31T15:29:30Z"
    version: charted 1.0.0
  - cause: chart charted 1.0.0
    revision: 1-z445p
    time: "2026-12-31T15:29:28Z"
    version: charted 1.0.0
  observedGeneration: 2
  revision: 2-m6rp8
  rollout:
    previous: 1-z445p
    settled: "2026-12-31T15:29:30.929505Z"
    stable: 2-m6rp8
  sources:
  - digest: sha256:238a05dbad0b61fa388cfcbe728720dab11f0bc4c3fb915c760138c7ad998014
    fetched: "2026-12-31T15:29:28Z"
    name: chart
    version: 1.0.0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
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
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:told":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:26Z"
  name: checked
  uid: 064c8706-d918-4c39-b8c6-3d75ba1ad408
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
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:25Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:26Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: 'revision 1-5kqmt failed on berlin: check board failed: the service answered
      403 Forbidden'
    observedGeneration: 1
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:29:26Z"
    message: 'revision 1-5kqmt failed on berlin: check board failed: the service answered
      403 Forbidden'
    observedGeneration: 1
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: 1 object
    revision: 1-5kqmt
    time: "2026-12-31T15:29:23Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'check board failed: the service answered 403 Forbidden'
    reason: CheckFailed
  revision: 1-5kqmt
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
    - message: 'revision 1-5kqmt failed on berlin: check board failed: the service
        answered 403 Forbidden'
      reason: Halted
      revision: 1-5kqmt
      stage: canary
  stages:
  - checks:
    - cluster: berlin
      failed: 1
      message: the service answered 403 Forbidden
      name: board
      revision: 1-5kqmt
      state: Failed
      type: Webhook
      value: "403"
    clusters: 1
    failed: 1
    healthy: 0
    name: canary
    state: Failed
    target: 1-5kqmt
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
  creationTimestamp: "2026-12-31T15:29:23Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:deletionPolicy":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:24Z"
  name: copied
  uid: bfd187c3-58ec-4af7-a07f-15c3c8f8a76b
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
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-hqcv7
    time: "2026-12-31T15:29:23Z"
  observedGeneration: 1
  revision: 1-hqcv7
  rollout:
    settled: "2026-12-31T15:29:23.247784Z"
    stable: 1-hqcv7
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: failing
  uid: be6803fd-0f4a-44f0-af95-9a614f1cf324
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
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:00Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:58Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:58Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:58Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/failing
    revision: 3-hs6j6
    time: "2026-12-31T15:28:59Z"
  - cause: changed ConfigMap default/failing
    revision: 2-2kvfw
    time: "2026-12-31T15:28:58Z"
  - cause: 1 object
    revision: 1-pgxzf
    time: "2026-12-31T15:28:36Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-hs6j6
  rollout:
    previous: 2-2kvfw
    settled: "2026-12-31T15:28:59.313953Z"
    stable: 3-hs6j6
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:24Z"
  name: giving
  uid: cf90f034-ef3a-435c-b0f8-f439761ddcad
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:02Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:02Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:02Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-q6h2j
    time: "2026-12-31T15:29:00Z"
  - cause: 2 objects
    revision: 1-v46hr
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 2
  revision: 2-q6h2j
  rollout:
    lostObjects:
      last: "2026-12-31T15:29:00Z"
      revision: 1-v46hr
      since: "2026-12-31T15:29:00.003867Z"
    previous: 1-v46hr
    settled: "2026-12-31T15:29:02.004532Z"
    stable: 2-q6h2j
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: halted
  uid: b853fae3-1c3f-49f8-9dff-cde1e9a3dfe9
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
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: 'revision 2-nxd89 failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: 'revision 2-nxd89 failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-nxd89
    time: "2026-12-31T15:28:46Z"
  - cause: 1 object
    revision: 1-qtz54
    time: "2026-12-31T15:28:35Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-nxd89
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T15:28:35.001471Z"
    stable: 1-qtz54
    waits:
    - message: 'revision 2-nxd89 failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-nxd89
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:29:08Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:08Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: large
  uid: 2b85debf-e6ac-4c14-86cb-dec6732bdb0f
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-wn7zlbz6-0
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
  - lastTransitionTime: "2026-12-31T15:29:09Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 14 objects
    revision: 1-2qmc4
    time: "2026-12-31T15:29:09Z"
  observedGeneration: 1
  revision: 1-2qmc4
  rollout:
    settled: "2026-12-31T15:29:09.537143Z"
    stable: 1-2qmc4
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: leaving
  uid: 74ec13e1-7876-4b12-909d-a2fb4169d445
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
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: chose 0 of 5 clusters; turned away 5 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:46Z"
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
    revision: 1-9c6bw
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-9c6bw
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T15:28:46.949993Z"
    settled: "2026-12-31T15:28:34.998377Z"
    stable: 1-9c6bw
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
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: moved
  uid: c8957d08-b445-41ee-b651-a37751529101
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
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:48Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:48Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:52Z"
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
      time: "2026-12-31T15:28:47Z"
      uid: 145d8d81-8efd-4a47-8cfa-23670b3e1dd0
    revision: 1-9nhdw
    time: "2026-12-31T15:28:35Z"
  observedGeneration: 2
  revision: 1-9nhdw
  rollout:
    settled: "2026-12-31T15:28:47.122186Z"
    stable: 1-9nhdw
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:32Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: paused
  uid: 029f2564-8e66-49ac-9d4f-72684419503f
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
  - lastTransitionTime: "2026-12-31T15:28:24Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:32Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:32Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:32Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:32Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-gg5sc
    time: "2026-12-31T15:28:32Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T15:28:31Z"
      uid: 470d1e6d-1520-45a5-8dcb-26f53646b9d0
    revision: 1-7qd9p
    time: "2026-12-31T15:28:20Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-gg5sc
  rollout:
    settled: "2026-12-31T15:28:25.203732Z"
    stable: 1-7qd9p
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: policies
  uid: 85c866a9-2439-4627-9326-66200999c5c3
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
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:40Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:40Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:40Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-xhmzk
    time: "2026-12-31T15:28:38Z"
    version: app:1
  - cause: 16 objects
    revision: 1-4t8tt
    time: "2026-12-31T15:28:33Z"
    version: app:1
  observedGeneration: 2
  revision: 2-xhmzk
  rollout:
    lostObjects:
      last: "2026-12-31T15:28:38Z"
      revision: 1-4t8tt
      since: "2026-12-31T15:28:38.331976Z"
    previous: 1-4t8tt
    settled: "2026-12-31T15:28:40.333196Z"
    stable: 2-xhmzk
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:57Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: promoted
  uid: 6dc451dc-7700-4afd-b215-ce8d95d65aed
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
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:57Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:57Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:57Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-cp67j
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:57Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-cp67j
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-cp67j
    time: "2026-12-31T15:28:57Z"
  - cause: rolled back to 1-nd8wt in stage prod by order roll-back-prod
    from: 1-nd8wt
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T15:28:56Z"
      uid: afd64d7c-a67a-4621-bcb6-262081599377
    passed:
    - dev
    - prod
    - rest
    revision: 3-cmmxv
    stages:
    - prod
    time: "2026-12-31T15:28:56Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T15:28:55Z"
      uid: 30e40b9a-9a51-4594-80ab-a5e5601b5d7d
    passed:
    - dev
    - prod
    - rest
    revision: 2-ph7cv
    time: "2026-12-31T15:28:54Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T15:28:53Z"
      uid: a4ebbb62-0f34-4d76-92c6-368f1c537d28
    passed:
    - dev
    - prod
    - rest
    revision: 1-nd8wt
    time: "2026-12-31T15:28:36Z"
  observedGeneration: 3
  revision: 4-cp67j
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
    settled: "2026-12-31T15:28:56.527944Z"
    stable: 3-cmmxv
    waits:
    - message: stage prod waits for an Approve order for revision 4-cp67j
      reason: AwaitingApproval
      revision: 4-cp67j
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-ph7cv
    revision: 4-cp67j
    state: Passed
    updated: 1
  - approved: 1-nd8wt
    candidate: 4-cp67j
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-nd8wt
    revision: 3-cmmxv
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-nd8wt
    revision: 3-cmmxv
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    nave.dev/refresh: "1"
  creationTimestamp: "2026-12-31T15:29:16Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:clusters":{"f:names":{"v:\"berlin\"":{}}}}}
    manager: test
    operation: Apply
    time: "2026-12-31T15:29:16Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:16Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/refresh":{}}},"f:spec":{"f:manifests":{},"f:rollout":{".":{},"f:maxRemovals":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:18Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: pushed
  uid: 268cad66-4940-4c06-8abd-a6f7ef0055f7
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
  - lastTransitionTime: "2026-12-31T15:29:16Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:29:21Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:22Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:29:22Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed ConfigMap default/pushed; removed Secret default/login from login-berlin
      and 2 more
    revision: 2-zj287
    time: "2026-12-31T15:29:18Z"
  - cause: 1 object, 3 objects by cluster
    message: Open the shop
    revision: 1-j454w
    time: "2026-12-31T15:29:17Z"
    version: aea2b69
  observedGeneration: 2
  revision: 2-zj287
  rollout:
    previous: 1-j454w
    settled: "2026-12-31T15:29:20.258200Z"
    stable: 2-zj287
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: refused
  uid: 67686438-d7ab-42d2-9090-97f56f0656d7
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
      name: refused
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
  - lastTransitionTime: "2026-12-31T15:28:24Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:31Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:31Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:31Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-7lj8c
    time: "2026-12-31T15:28:20Z"
  observedGeneration: 1
  revision: 1-7lj8c
  rollout:
    settled: "2026-12-31T15:28:25.200580Z"
    stable: 1-7lj8c
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: rolled-back
  uid: e7b93eb8-2b15-47ea-8ca1-bbf349bd0449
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:46Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-dgc4s because revision 2-9nrpz
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-dgc4s because revision 2-9nrpz
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-dgc4s because revision 2-9nrpz failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-dgc4s
    restored:
    - manifests
    revision: 3-jzdn5
    time: "2026-12-31T15:28:47Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-9nrpz
    time: "2026-12-31T15:28:46Z"
  - cause: 1 object
    revision: 1-dgc4s
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 2
  revision: 3-jzdn5
  rollout:
    settled: "2026-12-31T15:28:47.918058Z"
    stable: 3-jzdn5
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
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
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: sharded
  uid: 82c3cc56-b196-4176-941c-39f94c05d87d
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-jt9qc
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 1
  revision: 1-jt9qc
  rollout:
    settled: "2026-12-31T15:28:34.330232Z"
    stable: 1-jt9qc
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: shop
  uid: a9712d84-4a2f-4b42-a136-0c4d1c47ea27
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
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-s8jzj by order rollback
    from: 2-s8jzj
    orders:
    - action: Rollback
      time: "2026-12-31T15:28:44Z"
      uid: 53824d49-c5af-4e8a-8acc-ba365fac7b0b
    revision: 4-8bjr8
    time: "2026-12-31T15:28:44Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T15:28:42Z"
      uid: 4439e097-26b3-42e1-8e24-3607b4c263a3
    revision: 3-hfh66
    time: "2026-12-31T15:28:42Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-s8jzj
    time: "2026-12-31T15:28:41Z"
    version: app:1
  - cause: 4 objects
    revision: 1-h8shx
    time: "2026-12-31T15:28:36Z"
    version: app:1
  observedGeneration: 1
  revision: 4-8bjr8
  rollout:
    previous: 2-s8jzj
    settled: "2026-12-31T15:28:44.146664Z"
    stable: 4-8bjr8
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: shrinking
  uid: 681608f0-fe4d-4711-90cd-76bd0c4d1eb8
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: revision 2-7jhn8 would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token zjhrbthc
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: revision 2-7jhn8 would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token zjhrbthc
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-7jhn8 would drop 1 of 1 object on 1 cluster (berlin)
    token: zjhrbthc
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-7jhn8
    time: "2026-12-31T15:28:47Z"
  - cause: 1 object
    revision: 1-5hfz2
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 2
  revision: 2-7jhn8
  rollout:
    settled: "2026-12-31T15:28:34.997436Z"
    stable: 1-5hfz2
    waits:
    - message: revision 2-7jhn8 would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token zjhrbthc
      reason: AwaitingConfirmation
      revision: 2-7jhn8
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: silent
  uid: e76b1344-dadb-465d-99ae-d0d184490846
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
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:27Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:30Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:30Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:30Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-64jpp
    time: "2026-12-31T15:28:20Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-64jpp
  rollout:
    settled: "2026-12-31T15:28:25.998354Z"
    stable: 1-64jpp
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: soaking
  uid: b4fff01e-cfc1-4aec-8991-f55a29261ef9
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-18T03:28:36Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-18T03:28:36Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-wtfnl
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 1
  revision: 1-wtfnl
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-18T03:28:36Z
      reason: Soaking
      revision: 1-wtfnl
      stage: canary
      until: "2072-08-18T03:28:36Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T15:28:36.613109Z"
    state: Soaking
    target: 1-wtfnl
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
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: stores
  uid: 49de1eec-5d58-4d0e-83ec-b3d3147428ad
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
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: chose 2 of 5 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-jlcpb
    time: "2026-12-31T15:28:34Z"
    version: app:1
  observedGeneration: 1
  revision: 1-jlcpb
  rollout:
    settled: "2026-12-31T15:28:39.333649Z"
    stable: 1-jlcpb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: taking
  uid: 5722beff-9d67-4228-bac7-abfc7155f3bc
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
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-wt4cq
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-wt4cq
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-wt4cq
    time: "2026-12-31T15:28:59Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-ljn6h
    time: "2026-12-31T15:28:34Z"
  observedGeneration: 2
  revision: 2-wt4cq
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T15:28:34.170930Z"
    stable: 1-ljn6h
    waits:
    - message: stage prod waits for an Approve order for revision 2-wt4cq
      reason: AwaitingApproval
      revision: 2-wt4cq
      stage: prod
  stages:
  - candidate: 2-wt4cq
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-ljn6h
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-ljn6h
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: tenants
  uid: 6d7a011b-202f-4ae7-a708-da967f32d707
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
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-65fx8
    time: "2026-12-31T15:28:35Z"
  observedGeneration: 1
  revision: 1-65fx8
  rollout:
    settled: "2026-12-31T15:28:35.561541Z"
    stable: 1-65fx8
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: touched
  uid: bddb372b-7bdf-44e4-a6c6-509e4a456f11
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
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: chose 1 of 5 clusters; turned away 4 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-bb7dv
    time: "2026-12-31T15:28:33Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-bb7dv
  rollout:
    settled: "2026-12-31T15:28:33.279001Z"
    stable: 1-bb7dv
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:23Z"
  name: nave:member:berlin
  uid: 9b822a2e-ff9b-4a8d-8a06-dbb8e479b53c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-53jaq2a2aisg3k72ksfcfonm
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T15:28:24Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:24Z"
  name: nave:member:tokyo
  uid: a9fb2fe9-ddf7-41a9-9e0b-5419b0a697b2
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-qhm6y4an7ldw762dlnu5seex
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:23Z"
  name: nave:member
  uid: 62ad6b27-8759-4e2d-8df7-ad6bb8625466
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
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:23Z"
  name: nave:member:berlin
  uid: 36e96b11-da5e-486c-b823-9ebb14ee473b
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
  - nave.dev
  resources:
  - contentpieces
  verbs:
  - get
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
  creationTimestamp: "2026-12-31T15:28:24Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:24Z"
  name: nave:member:tokyo
  uid: 06e1f89b-ed60-462d-95af-ea0b5ccc46b5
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
  - nave-qhm6y4an7ldw762dlnu5seex
  resources:
  - serviceaccounts/token
  verbs:
  - create
- apiGroups:
  - nave.dev
  resources:
  - contentpieces
  verbs:
  - get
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
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93KxSyfWVgv2g5kswewkJGNwWfbdJYj4BGrzfd38P8M5nDcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4eXFr4mUoXbTxMJV+OD2mOZo455q6VFO010ilTDXVYSrr/ixpy3+7vP2byqHLY6452jimPkfz1a11STWfLnuVly0vx6HL9/M8XvaBJZ33T2NaTvlwFx/BOqfnPe1yn17HGrfbn2ukeXjKyzpMJdrY/kcTn1v1wzjmJdr47QsCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB8k/cAAAD//88b4iAAAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: 2k2n7bw2q6ftbucm547qmd3z5q
  uid: c02bb5e9-89e8-41ac-aaf2-c30665f80886
salt: FkzYKEv0HmA0lWJFe6K2FA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/8yQsU4DMRBE+3zG1uEiOnRdoKCjSCQaRLGxJ2GJ47XsvUPH6f4dOYFAgRAVorTH43kzI3GSe+QiGqml/pLmtJfoqaU7PqAkdqA5HWDs2ZjakThGNTbRWOoxco/Go19ovPAIMFBLa95W21krltmwG6qE3COvxWOZUhhoqs8O1cRJaJpm/wnpBZtvkPKGXcOdPWmW12Nss78qjejiK+xKA64leom7v8L1SEEHZDrdnKZ6H3ZOWQNW2B4Jktxm7dJPZT6b3ISuGHItROcseLH6a+k2z3BWqH0YPwyVUByWzmkXjX7F9zjN3gIAAP//jEMuYo0CAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:16Z"
  generation: 1
  labels:
    nave.dev/content-for: tenants-aaf172bee6
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:16Z"
  name: 3buxrx76vkd5zhjs2cw2fhqavu
  uid: e95a6f9f-9349-4c02-84f0-2ef2438f8490
salt: ylG84/CJ+VuAHKXg0kOq4Q==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsYrDMBBE+/uMqXV3uFV3XJ3KkH6I1kbYXglpIzDG/x5ESFLOezPMAeZ4lVJjUni0AQ6BRvgD7Y0HnA5L1ACP/6RTnC/McNjE+GpTNRktJq09Kpv8BGm/Sb+DrGICj5GTwH1ctUKTee9KSpMyxiB/Oa97P1RufVQTl6gznqBm3joNMvG+Gs7z6xEAAP//ezRtXsQAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  generation: 1
  labels:
    nave.dev/content-for: soaking-6522d669b4
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: 3nukgniedykbrebugt4edyfwdm
  uid: 1a7b8825-708d-4c5a-9d8f-60e28d0680f7
salt: R6Fwbmz7iVuvL4E/+vtb9Q==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNMQvCMBBG9/6Mb45K12zi7FRwP821HLaXkByRUvrfJYg63nv3+DZQkhvnIlHhUXs4BDKC31B/uMfu8BQN8LhEHWW6UoLDwkbfb1KNRiZRSzuVKh8D11PUQ+CZjeEx0Mhwf1csk/G0NsW5ch4k8DmleW2DSkuLitgnWrgkejT04jv2veveAQAA///fP9QuvgAAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:38Z"
  generation: 1
  labels:
    nave.dev/content-for: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  name: 44y2frjht6gu57zknfucl73od4
  uid: 01b6d3a2-6184-4ae6-87e7-8ee87c4757a3
salt: XCoHZwhUyMQx/fu30omddg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/7RTO2/bMBDe8zO+mYqdjNyKdujQTga6RBnO4tkiTJEEeRZgGPzvBf2q7CJpGiSbeM/vcbrbg6L9xSnb4KExPkDBkBD0HuMl7INnFIWN9QYaX4Nf2fVPilAYWOjcQN4HIbHB5/rs2Q33uZ/1IWygERM3hh0LQ8HTyPeGx1ktahI7pszQMLyirZNZ11MSNleVxzH7FrGnzLmFfmonU1s8qxbn75pb8iokbmpj0yU+IDtWZUkkvN610C0WnEZOC2v4S4xu16Lcrm1GSpa8vMgi+HNQY0Grq9x5FzS+Vwql5oZaeSJ5AIhjNEfqJjqglDda9Pgh/lifhZxT9Xsb14kMqxiyNCk4t6Ru86HWTQe3UO0UwuV9gvGZ7oodOGyruw/z4R/e/5dCn3kWt3dBMebZ4ThOV/CNowu7gb28fgYXRMaO1rBpEkdnO8rQmF/7TU76CljS9p0/8RsVuTHtb3Fe0kUhR+4qrT8s5gqZHXcSUk0MJF3/g5bsDvQpxsnYUhSEh+ioQtxf6eZe6Tlv7YIXsp5Thn7aww605qM5+hEXErW/PJdSyt3vAAAA//9hbbBiggUAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:31Z"
  generation: 1
  labels:
    nave.dev/content-for: charted-b628b0a06e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:31Z"
  name: 4i4o4akwzopgva6sicb4awegfq
  uid: 8beb7186-127a-46b6-b177-19f7c5f7df1e
salt: JG3WIltA0FfTVL8bfSJKZA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNMWvDMBSE9/6Mm9UWr9pK506G7kf0bETkJyG9CIzxfw8iJBnv++64AyzxX2qLWeHRJzgEGuEP9BeecDpcowZ4/GZd4vrHAodNjM82VbPRYtY2orLLV5D+nfUzSBITeMxcBO7tmlWarPtQUrvUOQb5KSXt41C5jRFLqbkz4UFa4WXgIAtvyXCeH/cAAAD//9RrRfLFAAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:45Z"
  generation: 1
  labels:
    nave.dev/content-for: approval-b10db42398
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  name: 5nenmfydqxndgydzwdkkff2aki
  uid: bf4de479-48bc-4c73-947f-119e3cfa3d97
salt: nb9k8F1LF8Lo22Xxs7E+sQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SLsYrDMBBE+/uMqX13pFUXUqcypF+yY0fEXglpIzDG/x5EipTz3rwdkuONpcZkCGgnDHhGUwRckk1xvkrGgJUuKi4IO8QsuXhMVvs0afxTtv9kv8qFTgSMMhHD11Uv4py3rlgayxiV55yXDUe/rT2qDylKxQfULPdOlZO8Fsdx/LwDAAD//+c4TGatAAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  generation: 1
  labels:
    nave.dev/content-for: sharded-4a3e3c2492
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: 76bzsa2k37zu4bcl5eoz4e33dm
  uid: 636bbf79-ef57-4951-b5d9-7dfd76cd832d
salt: qr09+35hDa6vCt2oZa0mYg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/2JVYk2cpH/kkrHwkalfFtW3/a5/9dladWJCd1tn812JpuDtGapunIa9kvViH9VOH7y6D12eN21l0Toh/b8Bu9MPl9p/4UGXR+dPzTP63uC2W2vhlCOnuaROvUOX13zwLmeqq1bFH4mzpdzlTXPR5Qt6NsXwxp+TrfnUp7G2IfUQIft6bhboKqxZdsu8cutMRhfdpRjmqbz4Xc5k+bdj8Rr2Sm/hJHT5S1vut91q7za44PPeno2/8g0h+6qW/nd1+9u29wnryeez41S00OXTt65ZUm1/69f6hrsnysMDZNDll6xXt38X/9Tm0aJLAaZTj64gZB/rIZW40B3W96fkyZa0MYQ9RpdfXzu9Xv0Lw+Vfk9VWdXOcugkIAAD//1yqU1vwAQAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: 77shmifw23mb7sugo4gz7jdhqm
  uid: 1802f512-07e7-44a6-b5c4-ab51f4061540
salt: 8h1Xlo7bk2v7oUvwCrDKOw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zAMQEAAADCoNrG91kMGAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAeAAD//xQGI1QAAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: 7n76v4z3ewiwbc4grgb52geckm
  uid: e8061cba-242d-4777-a433-565c4ac03ce7
salt: 2g0kJRGHf9/BqqY9XUAoKA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/1SOvU4DMRCEe54iTJPmOBTRWaJA1FQn0S/x3MXgrC17YymK7t2RxW/Knfm+1VwgObyy1JAUDm2HAV5M4C5ov/ED1gEfQT0cnpPOYXmRjAFHmvzQoppMLCSt/VRpHD3b/Swhsovp7Z17Gzs/fr/e3D5utrsthj/8QIl2OMPByon/m6R3npFGOEwyX3XVihiXrk0sjWUKnk85x3NfrnLsUl8SdMFXULPse+o5yyka1vXmMwAA///ESiwuDQEAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  generation: 1
  labels:
    nave.dev/content-for: failing-d2be4deaa4
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: anmw5dfp4v7a5r7o2lcdhfimju
  uid: 1584975a-0c4d-4899-bd69-5f34946eb295
salt: nvG9L0UhumTBe/sSkLD4Qw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zAwQnCMAAF0F3+2YvXDOI9YIRAUElLKWT5DtL3Vuq/v9rc+u+bkuOZR951rykrnz5Gmyk5AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgDu4AgAA//83z8nQAAACAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: aurakymsf7cnemytysk7jit7qy
  uid: d45a3b0b-8e28-4222-afae-bbb378170af1
salt: mUGyU1j3uegL/bZ7AyIc4g==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93IrIZ1YWy3YD2ayBLOTkIzBZdl3lyDiIwj6fd38P8M5nDcAAAAAAAAAAAAAAAAAAAAAAOC3iVsTL0Ppoo2HqfTD6THN0cQ519SlmqK9RiplqqkOU1n3Z0lb/tvl7d9UDl0ec83RxjH1OZqvbq1Lqvl02au8bHk5Dl2+n+fxsg8s6bx/GtNyyoe7+AjWOT3vaZf79DrWuN3+XCPNw1Ne1mEq0cb2P5r43KofxjEv0cZ3XxAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB+sPcAAAD//34ZFMIAAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: axbcixsvxa557fdodv2imacw4m
  uid: a956f55c-8a6b-4caf-8f92-77cf5d231b3f
salt: i3lcp8zt+X7D+a+kckr/mQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsYrbQBAG4D6PMbWdkFZdSJ3KkH6JRkZEXglpI2KM3z2IcFx73V3xfd3+/y47zF8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB4u3ie4vdY++ji+1yH8fqjLHGKW7bSl1aie0SpdW6ljXPdjmMte37uc/8y13OfU7aMLi5lyDi9dltbS8vr/ahy3XO9jH1+W5bpfnxYy+14NJX1muev8T/YlvLrSPscyp+pxfP56RFlGX/muo1zjS724+rLVMM4TblGF++9QQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgA/uXwAAAP//kr73SAAAAgA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: bvtks4vocix72uf3m7bxkp7ubq
  uid: b6e0e47b-aa21-4ee4-899d-37f13294d48c
salt: xWPH5ZhTZcpzT6F6QQ9EuQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNMQvCMBBG9/6Mb45K12zi7FRwP7xrCbaXkFwDpfS/SxB1fO/d8e2gFB6SS4gKj9rDgckIfkf96R6Hwysow+MWdQzTnRIcFjH6XpNqNLIQtTRUqnJmqZeoJ5ZZTOAx0Chw/1Ysk8m0tSS5Sh4CyzWleWuDSkt7SrQWYXy4JHo2yTLSOhuOo+veAQAA///Tw681xAAAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:25Z"
  generation: 1
  labels:
    nave.dev/content-for: paused-16a9d8a83e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: cahlvcsf4kpnd6zhsiigudtivm
  uid: e9fc352f-f3ad-4716-aecb-748a2cfaf2d7
salt: hrMxTv90+vtmetdfgdjLtw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQwUrDQBQF0L2f8dat0m124tpVwf1gJiWYTkIyBkvpv0sQ8RMEPWc3984wj/cBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwj8RtF299aaOJp7F0/ek5TbGLc66pTTVFc41UylhT7ceybMeS1nzf5vVhLPs2D7nmaOKYuhy7n26pc6r5dNmqPK95PvZtfpym4bJ9WNJ5ezSk+ZT3h0N8JcuUXre4zV16H2rcbnfXSFP/kuelH0s0sW5Xv8fq+mHIczTx2ysEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgj/sMAAD//zXdu4UAAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: fhqo43eviuvhr7ayzv2qw54ctu
  uid: a5d7aaaa-9aac-49a0-aa5b-f829fcb314ce
salt: WDV5tW+qpBJXGH+z+BExnQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsWrDMBRFd3/GndWWrtpK506G7q/VtRGRn4T0IjDG/x5ESDLeczjcA1LiL2uLWeHRP+EQxAT+QH/iP9YUFafDJWqAx3fWJa4/UuCw0eSRiGo2sZi1janS+R7YP7K+BSYa4THLQriXa1bFuO5DsXbWOQZ+lZL2caiyjahZrvdqYyvyP1jgItdkOM9pmm4BAAD//4ETAPHJAAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:38Z"
  generation: 1
  labels:
    nave.dev/content-for: stores-a2d2fe8104
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  name: g7gnxb7h7s6jxjnchwesmv4dzq
  uid: e9cb57c3-340c-478d-a6a1-8ecd3a3e5e37
salt: INP5nykEpcU+iZtzSPxTeQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zAMQrCMAAF0Lv82cU1B3EPGCEQVNJSCrl8T9HtvZX67682t/77puR45pF33WvKyqeP0WZKTgAAAAAAAAAAAAAAAAAAAOBOVwAAAP//pTlBMABAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: gvupwmzualcimiidtv3upximjq
  uid: 05329d87-9451-45a3-b344-c8d769ea5ab3
salt: ARmmi2/9VFhLWu7zbfNl9Q==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/8SQwUozQRCE7/9j1HnzL7nOTQRvXgx4MR4ap3czuOkeejsDIey7y+yqqKAIKjlOVXfVfH0C5XTLNiYVBJQ1GkRyQjihvMprTA0ek0QEXKp0qb+mjAZ7dnqZJhF18qQy1qdQ4f+RS6uyijywMwI21DGa956lzhFww1nN35qjGzn3x7rHVtg2KfJFzsOx/kZoXxPndY5YhDHTw6xyR4fBMU3//h5woVtl00z97CPgSo1704PEj7yf3eJbuDsezsqaelGrrXdbtHW4fc7d4v5XQZeis7L+mGHc0ZcITwEAAP//xunEQXwDAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  generation: 1
  labels:
    nave.dev/content-for: touched-7dd423ef99
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: hidve5xtf6keccoofdwuriaity
  uid: df10491a-e20e-4cf2-9e3f-cafc0b83d5f7
salt: ONSUtNOYAIHUa8N+T22YHw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zNMU7GMAzF8Z1jeO4HM90QM9N3Aou4VUTqRKmpqFDvjiIG7oD+v83vyXpfAAAAAAAAAAAAAAAAAAAAAADgf5Brko/sSWZ5rb7k9U2bTLJZaNJQmb9F3Wto5Or7OF0Pe0x2PFW/JSsWJrPcdTGZ/ro9uoat56isH9bvOdlLa+Ucg67beCraV7s9y2+wN30fabJFP0vIdT38BAAA//81ntQowjAAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:11Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:11Z"
  name: ir5qtmjj4vpruopf7eqv724xeu
  uid: e1901e04-d666-4329-8ff5-c38fa9034922
salt: eL7GZprpN5irNKlpfApetg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/7yST4/TMBDF7/0YczatItQWfEMgTsCBSlxQD1Nnklr4z8geBarI3x05bVOKupfVam/JmxnP7z3NCMj2B6VsYwANQwMKWhQEPcIwyw0UBb9saEHDxxg6239FBgWeBK/dGEIUFBtDrr8BB1q2NKxieNOSIyHQsMOOQN1qWRIK9adaojRQ2tmWPjC7U10Y0NehTCI29BnOSmY0k3yMDKUsHjm4oH6b218L9cL0PxQy59W/ZJ+IXTx5CvICaImyYBLQ8LY5bDbr99t1h1t6t26eZ+BRzgoyk6lIidhZgxl0oyCTIyMx1YJHMccveCA3oSPzLREFQp4dVv7xzrB7auC6z8QgaAOlDPrnCBSGzyn66TuTSSTfqTtHNTlgzPl3TG19Yxo+H+t903xSpewVWI99VekPena0NNGvkFk3MOfi0QYo+1JKWfwNAAD//1Fgoh0zAwAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:44Z"
  generation: 1
  labels:
    nave.dev/content-for: shop-4feae6c6a6
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: iyi2tujlo6p5pnfoa5j63b7yym
  uid: 0b7b4d14-123c-4d2e-ba35-07c43c62b1a4
salt: NXYWQZO9pi3dFqwzvgkEjg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNMQvCMBBGd3/GN0dFx2zi7FRwP7xrDbaXkFwDpfS/SxB1fO/d8a2gFO6SS4gKj3qCA5MR/Ir602dsDq+gDI9r1D4MN0pwmMToe02q0chC1NJQqcqBpR6j7llGMYFHR73A/VuxTCbD0pLkKrkLLJeUxqUNKk3tKc3lKYwPl0SPJll6mkfDtu3eAQAA//9idktWwwAAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:20Z"
  generation: 1
  labels:
    nave.dev/content-for: pushed-909c04d99b
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:20Z"
  name: ltohfmom4zcgznrilw3omhh7ke
  uid: 352e2f46-275e-40a7-8b29-40a1cc277f90
salt: 1irp/eT6lcRV1EqVGacT6Q==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93ILm3RibbVgP5jJEsxOQjIGl2XfXYKItZUW39fN/zOcw3kDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgu+LWxMtQumjjYSr9cHpMczRxzjV1qaZor5FKmWqqw1TW/VnSlv92efs3lUOXx1xztHFMfY7mq1vrkmo+XfYqL1tejkOX7+d5vOwDSzrvn8a0nPLhLj6CdU7Pe9rlPr2ONW63P9dI8/CUl3WYSrSx/Y8mPrfqh3HMS7Tx0xcEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADg13oPAAD//1W/Z+AAAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: m622zjd3h7npvl4a3xehov2qdq
  uid: 9ff41c7d-06e5-40e5-aee5-39db69682841
salt: 9DVsd7AI1soQTNNLhPjs+A==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/1SOsUpEMRBFez/j1m+VbdOJtdWC/WBuwmB2EpJ5kWV5/y5BVCzvOWdg7pCmb+xDqyFgnrEhigvCHfMXn3Fs+FCLCHipljS/SsOGK11+ajGrLq7Vxpomk4+R88n4yX5KyhIHAtLueye2v6DaKbLQiYCLpH9ueBdnvi3FPtkvGvncWrmtj0yu6yjrVMv43qPJ+4KRSfbiOI6HrwAAAP//L2PI0OQAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:02Z"
  generation: 1
  labels:
    nave.dev/content-for: giving-d76d79774b
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:02Z"
  name: ntjdyrf7777yc65vkhy3iakhw4
  uid: fa87fdd9-b45f-403f-8857-d1c15aea54de
salt: kjxYwMvGTgjpRSD2V3T2tw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/zLN+G1swnSkTZF5brn7XR6fc8dzl686EFe/Zr/KxgUL03RGOt+lmnOj5tN4KcunPxXjX09XBQQAAP//5UnP9DABAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: o6jehyjutp3t54yjvx4l7woqhu
  uid: 3dc8988f-4bf4-4aa7-bc8f-2cf4e0aad32c
salt: 5E27QPGk6Xa2QmhS1DJnqA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93It04m11YL9YCZLMDsJyRhcln13CSLiE4jwfd38P8M5nDcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4Lu4NfEylC7aeJhKP5we0xxNnHNNXaop2mukUqaa6jCVdX+WtOW/Xd7+TeXQ5THXHG0cU5+j+erWuqSaT5e9ysuWl+PQ5ft5Hi/7wJLO+6cxLad8uIuPYJ3T8552uU+vY43b7c810jw85WUdphJtbP+jic+t+mEc8xJt/PQFAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBf7D0AAP//pG6lJAAAAgA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: oasor63xai473cfdvqdxssytmi
  uid: 7ecc18a3-5942-44a5-a7fb-97ee6d13fc9f
salt: xpfSHPXUGpWT6nhPq4T/CA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsWrjQBAG4P4eY2r5Dl+p7rg6lSH9Eq2MiLwS0kbEGL97ECHkBQJuvq/b/2eZYd4BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH5W3Jt4HUoXbfyfSj+cn9IcTVxyTV2qKdpbpFKmmuowlXV/lrTl313e/kzl0OUx1xxtnFKfo/nu1rqkms/XvcrLlpfT0OV/8zxe94ElXfZPY1rO+XD8G5/JOqeXPe5yn97GGvf7r1ukeXjOyzpMJdrYjtHE11r9MI55iTYefUIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAeJyPAAAA//+2jos7AAACAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: ocglexanl7hb27hsryuk3adfyi
  uid: 4b0c9eb7-686c-4008-a93d-e03e94a07af9
salt: /BupqWQsDU9b012qL1LukA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/1SOvWoDMRCE+zyFmcbN5UJcClyE1KkO0m+sOZ8SeSWktcCYe/cg8utyZr5v2Sskh1eWGpLCoT1igBcTuCvab73DOuAjqIfDc9I5HF8kY8CJJj+0qCYTC0lrjyqNo2d7mCVEdjG9vfNgY+fH79Ob/X6z3W0x/OELJdpygYOVM/8vSe89I41wmGS+2aoVMR67NrE0lil4PuUcL/1zlVOXFolGj69csxx66TnLORrW9e4zAAD//7GjFhgMAQAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:47Z"
  generation: 1
  labels:
    nave.dev/content-for: halted-280735579f
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: phizdn5hw2luhbx4j4wdjmnnky
  uid: 7542ecde-8f3e-40bf-8932-52d1e297dfce
salt: r2Eeaau2Ue+UlMfD0ByG3w==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93LBKp1YWy3YD2ayBLOTkIzBZdl3lyDiIwj6fd38P8M5nDcAAAAAAAAAAAAAAAAAfpa4NfEylC7aeJhKP5we0xxNnHNNXaop2mukUqaa6jCVdX+WtOW/Xd7+TeXQ5THXHG0cU5+j+erWuqSaT5e9ysuWl+PQ5ft5Hi/7wJLO+6cxLad8uIuPYJ3T8552uU+vY43b7c810jw85WUdphJtbP+jic+t+mEc8xJtfPcFAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB+tfcAAAD//40MqN4AAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: pks76rkg7wdl3zafzhtzwxrefi
  uid: 35a3326f-2d63-418f-a185-2c4b64468d0a
salt: +/6mH9Vik3HqEYDkiWbUBQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/8yWwW7bMAyG73sMnu22ORTofBs67LCty7B222HYgbFpW4hMCRLjNAj87oOcpHGCLEjWbdUxpEjx+8lQXgJa9Y2cV4Yhg3YECRQoCNkS2ifzCLoEpooLyODWcKmqO7SQQEOCm9PIbARFGfbhJ2NLFwW1l4bTgjQJQQb3WBIkW58Xh0LVIrjIteTuVUFvrNWLcCFjE4KwMFaogJXBW8yDtaASZ1qg6169LIPhtDSOVMWpmTO5Pv14zmdz5qZPEC3oAOLWEQqNebf+3piaYI0E4QORPbsPU7ISC8CRHtyRq3Z8c2xpc/UapXk6EzfLF7LGyd48ud4YwzzlhkutcoEM3qHSe//+Y5uBHpUXxdWByJNm0fee1KuCUux98TfzCE2NLt79dmCRP+CUxi25s0kFp8Sp2YRGSDvAeKgd0XdcrDbKACLY0zku0qj3iOFUNc1McKJptUt0qPAw61dboAwhZyvDqWxorb/sAdckb8lqs2iIJaqmJOAt5eFiR1arHD1kowQ8acrFuOBoUPL6I05I9wWitQfSd10CQo3VQaQQNCDUJ8RuqsgNCyom5yH7sQTVYBXqpUdsrKaL3DSXaG02gu3bhYqh+9l1L9iEM6flT0VfZz1H60HIP5F4Eurc0fi9mfyvd6JUrHz9+5diyzyU69k6JODICzr5bLTKQ4mfKGzwv61PTailDvnFzfZX2fO+Xd2MWXGVjm6uX19f3UyuMCYNfwUAAP//tqLdYG0OAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:40Z"
  generation: 1
  labels:
    nave.dev/content-for: policies-e94223e5ce
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:40Z"
  name: ptesjomuvwhlr2lrbqisgqyyw4
  uid: 8fbc0c44-4637-4b4a-b645-79e8735704be
salt: eWweYmMMWDBjVbnDDABeIw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNwQrCMBBE737GnKPSa27i2VPB+2K2dWm7CckaKKX/LkHU47w3w2ygJHfORaLCo3ZwCGQEv6H+cIfdYRIN8LhGHWS8UYLDwkbfNqlGI5OopUWlyqfA9Rz1GHhmY3j0NDDc3xXLZDyuTXGunHsJfElpXtuh0tJG5ZlFJ9ERH1QSPRoPPNBrNuz74R0AAP//W5vk7sYAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  generation: 1
  labels:
    nave.dev/content-for: shrinking-1331e39fa7
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: qrezu4ylrcvki7ahpwbaij6ure
  uid: 250a520b-4832-41e0-935e-1d88a6fc4b04
salt: 0kbaSSd0hUDSUjIHbFCCSg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsWrjQBAG4P4eY2r5DnOduuPqVIb0S7QyIvJKSBsRY/zuQYSQLm0IfF+3/88yw7wCAAAAAAAAAAA/SNybeB5KF238n0o/nB/SHE1cck1dqinaW6RSpprqMJV1f5a05d9d3v5M5dDlMdccbZxSn6P57Na6pJrP173Ky5aX09Dlf/M8XveBJV32T2Nazvlw/BvvyTqnpz3ucp9exhr3+69bpHl4zMs6TCXa2I7RxMda/TCOeYk2vvuEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwJfeAgAA///uFYW0AAACAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: rtmxaljavstnun3zwwmqcrbnuu
  uid: e3830a5f-40fd-4c7e-9b58-e997568dc20c
salt: 1pds4LKsBHzLkmlki0KTSw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsWrEMBBE+3zG1EqCW3UhdSpD+sUaO8L2SkgbgTH+90Mcd1fOezPMCcnxl6XGpPBoAxyCmMCfaE884HJYowZ4fCed4/IjGQ47TR5tUU0mFpPWHlUaPwLbZ9L3wI1GeIwyE+7lqhUxLkdXLI1ljIFfOW9HP1TZ+2j647Qy4A5qlqnTwFn+N8N1vd0CAAD//13oMEbEAAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:24Z"
  generation: 1
  labels:
    nave.dev/content-for: checked-5fa51c8e85
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:24Z"
  name: skmmbofqsmhgau47km46z43pdm
  uid: 2f95b7c9-3303-428a-920c-2822130bc684
salt: ovIVlkT+aQ5COomHsq4m5w==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsWrjQBAG4P4eY2r57tyqO65OZUi/RCsjIq+EtBExxu8eRAh5gBRJ8X3d/j/LDPMKAAAAwM8Q9yaeh9JFG/+n0g/nhzRHE5dcU5dqivYWqZSppjpMZd2fJW35d5e3P1M5dHnMNUcbp9TnaD67tS6p5vN1r/Ky5eU0dPnfPI/XfWBJl/3TmJZzPhz/xnuyzulpj7vcp5exxv3+6xZpHh7zsg5TiTa2YzTxsVY/jGNeoo3vPiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAF/3FgAA//+QHLKCAAACAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: svxdf54ai25svimuytfqugwk5y
  uid: dde2d6b6-66f8-4954-a93f-2daf428d2479
salt: Lm4mStKqAXsf2JvwvOeSrQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsQoCMRBEez9j6qhcm06srQ7sF7N3LOY2IVkDx3H/LkHUct6bYTZQljuXKknh0QY4BDKC39B+eMDu8BQN8LgmnWS+UYbDwkbfNqkmI5OktUelxqfA7Zz0GDiyMTxGmhju76oVMp7Xrrg0LqMEvuQc136otPRRZGqiMz6gZnp0GniiVzTs++EdAAD//6MwNjXEAAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  generation: 1
  labels:
    nave.dev/content-for: leaving-c6916cb9b8
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: u4mrof7h7fd3whii5gmstxv7di
  uid: f8b11c2e-ef68-4dc1-b533-f5d4ef780636
salt: PSzPzl9qqLc8ny29T0tEcw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsarDMAxF9/cZd/ZryeqtdO4U6C5qJYgmsrCFIYT8ezGl7ahzdLg7yOTOpUpWRLQBAYmcEHe0Lx5wBDxFEyKuWSeZb2QIWNnp802q2ckla+2nUuNT4nbO+p94YWdEjDQxws9VL+Q8b11xaVxGSXwxW7Y+qLT2qIq/o5Wr0aMjMsFx/L0CAAD//5wlnU+9AAAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:38Z"
  generation: 1
  labels:
    nave.dev/content-for: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  name: ucmv55qqi7apvbrny2776f36tq
  uid: f32caec1-f2df-4ccf-b8a2-0827670fe619
salt: DNTI/ljqHjMzMWWX0gmGdA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsUrsQBQG4P4+xqmz93Ibi3RibbVgP5jJEsxOQjIGl2XfXYKIvY0W39fN/zOcw3kDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPiN4tbEy1C6aONhKv1wekxzNHHONXWppmivkUqZaqrDVNb9WdKW/3Z5+zeVQ5fHXHO0cUx9juarW+uSaj5d9iovW16OQ5fv53m87ANLOu+fxrSc8uEuPoJ1Ts972uU+vY41brc/10jz8JSXdZhKtLH9jyY+t+qHccxLtPHTFwQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAb3kPAAD//7hXkd0AAAIA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: usxsop7ol7stzyvc2jidlfofva
  uid: f7f1196f-af13-41f1-883e-4b9490dbcbef
salt: J0o7Bh6k5uiGcVZ2Mf5I3w==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/1SOPWvDMBRF9/6KcJcsjks6CjKUzp0M3V+s60SN8iTkF0Ew/u9F9HvUPeeIt0ByeGOZQ1I41D06eDGBW1B/5j3WDpegHg4vSadwepWMDleafNuimkwsJJ3bU6Wy96yPk4TIFqbjO0frm99/fb05HDbbpy26X/1MiXa+w8HKjX9J0p1npBEOg0z/2GxFjKeWDSyVZQiezznHe7tc5dqikmKk3x1lvOBznLOMjXhOcouGdX34CAAA//9X/r67EQEAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:48Z"
  generation: 1
  labels:
    nave.dev/content-for: rolled-back-9197dc593c
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:48Z"
  name: uz5cw7xsmnq4gwwhgimtjjv374
  uid: a940c1bf-dacf-4864-a954-bcac54387791
salt: MKEOyG9YZA0U+E+kIEEelA==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zNMWrjYBAF4H6PMbW92y7uQupUPsEQjY2I/EvIf0xM8N2DSJELpPy+bt5jeB8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwO+Lxy7exjbEIZ7ndhrPL7nELi7Vc8iecfiMbG3u2ce5Xbez5a3+DnX7N7f9UFP1ikMc81Sx++mufc1e5/tW1Xqr9TgO9bQs030bbHnZnqZcz7X/H9/BdcnXLR3qlO9Tj8fjz1cAAAD//07dWePe+QAA
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: v56zo7zh6qanh6ute2viwcgk3e
  uid: 9ebfe173-5a25-4797-848d-7b148aab1296
salt: al87EnK743RAWbwVja/mLw==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNMQvCMBBGd3/GN0elazZxdiq4H+ZaDtNLSM5AKf3vEkQd33t3fBsoy51LlaTwaAMcAhnBb2g/PWB3eIoGeFyTTjLfKMNhYaPvNakmI5OktaNS41Pgdk56DBzZGB4jTQz3b9UKGc9rT1wal1ECX3KOax9UWvpTlchq+HDN9Ogy8ESvaNj3wzsAAP//Ps93mcMAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:26Z"
  generation: 1
  labels:
    nave.dev/content-for: silent-be66738964
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:26Z"
  name: vqlzxshmvszi3ktt7vutsim7fa
  uid: 20111c3f-2164-4b91-963f-35b62635d590
salt: ps3vmAr0ymTHjUSPGrZN/w==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsYrDMBBE+/uMqXV3uFV3XJ3KkH6I1kbYXglpIzDG/x5ESFK+93aZA8zxKqXGpPBoAxwCjfAH2lsPOB2WqAEe/0mnOF+Y4bCJ8XVN1WS0mLR2VDb5CdJ+k34HWcUEHiMngfu0aoUm896TlCZljEH+cl73Pqjc+pNxiTrjyTXz1mWQiffVcJ5fjwAAAP///hOt98MAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  generation: 1
  labels:
    nave.dev/content-for: taking-0f2723d40c
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: vtyfru2rys6z5lzjjowph5gshi
  uid: dcff0f0e-9dde-4b41-8e9e-d0e4e99ba6b7
salt: uDAuU54SF9hma909ZwXHug==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zQsWrjQBAG4P4eY2r57tKqC6lTGdIv0cqIyCshbYSN8bsHEUIeIRC+r9v/Z5lhLgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwW8S9ibehdNHG01T64fSc5mjinGvqUk3R3iKVMtVUh6ms+7OkLf/t8vZvKocuj7nmaOOY+hzNd7fWJdV8uu5VXra8HIcuP87zeN0HlnTeP41pOeXD//gM1jm97mmX+/Q+1rjf/9wizcNLXtZhKtHG9hBNfG3VD+OYl2jjpy8IAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAHD5CAAA//+KYzYJAAACAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: w5uckrqjgggrs7yw6etmxqovxy
  uid: f49be3d1-6640-48fc-b769-e6de7540220e
salt: iaCqpfbapU7l4eUUd8rBiQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0yOMU8DMQxGd37GN6egrtkQM1MllqaDuXxXRVydKDFBp9P9dxQhoON7z5a9QUp6Y20pKzz6EQ5RTOA39D99xO7wkTTC4yXrnK6vUuBwo8nvtKhmE0tZ20CVzsfI/jTlsh4sw+O8Bajc2AL8OeCL7wEuYBFjDbjsF7j/tayHyIVGeJxk5n1rVsV4XUdi7aynFPlcyrKOP8cJeEy5JEb8cCsyDRk5y+di2PeH7wAAAP//Ckao1PoAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  generation: 1
  labels:
    nave.dev/content-for: copied-a9a3e6d4d1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: xtchlxh6hgetujtzszvpasjqiq
  uid: f9a6bef3-c459-45f0-a9a5-82a343f41792
salt: 4m97cxhiRrc8KsLLwa+QLQ==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/0SNsYrDMBBE+/uMqXV3uFUXUqcypF+isRGxV0LaCIzxvwcRkpTz3gyzQ3K8stSYFB5tgEMQE/gd7YMHHA73qAEe56RTnC+S4bDS5N0W1WRiMWntUaXxL7D9J/0NXGiExygT4b6uWhHjvHXF0ljGGHjKedn6ocraR7mkNRkDXqRmuXUcOMljMRzHzzMAAP//lovga8UAAAA=
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:28:56Z"
  generation: 1
  labels:
    nave.dev/content-for: promoted-a97f048565
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:56Z"
  name: yfi34wihc2cki4jh3dklqr2gue
  uid: 5f760036-530b-496c-ad4a-55daf1a97b4a
salt: jXySA9VWYm6bwPm2t2DsCg==
---
apiVersion: nave.dev/v1alpha1
data: H4sIAAAAAAAA/+zAMQEAAADCoNrGN8YeGAAAAAAAAAAAAAAAAAAAAJB7AAAA//+ReN56AEAAAA==
kind: ContentPiece
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  generation: 1
  labels:
    nave.dev/content-for: large-66f82dbd3e
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/content-for":{}}},"f:salt":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: z3dw3j5kybph7lf7esy2bilgfq
  uid: f1fe2543-0c5e-44ef-af09-d6f9f2a98bcc
salt: sqLPudR8Z7Q3vREkAICszg==
---
apiVersion: nave.dev/v1alpha1
kind: Integration
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:insecure":{},"f:notify":{".":{},"f:events":{".":{},"v:\"Halted\"":{}},"f:placements":{}},"f:secretRef":{".":{},"f:name":{}},"f:type":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: alerts
  uid: 380a1ce9-80cf-4e3d-9a26-14097732ad88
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
  - lastTransitionTime: "2026-12-31T15:29:23Z"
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
  creationTimestamp: "2026-12-31T15:29:23Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/test":{}}},"f:spec":{".":{},"f:insecure":{},"f:secretRef":{".":{},"f:name":{}},"f:type":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:test":{".":{},"f:message":{},"f:request":{},"f:succeeded":{},"f:time":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:26Z"
  name: board
  uid: 169f951f-0e4d-48f3-8c1b-eecaab51925b
spec:
  insecure: true
  secretRef:
    name: board
  type: Webhook
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:23Z"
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
    time: "2026-12-31T15:29:23Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:39Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 846e394e-7a13-4d72-bc7b-a2d3c396ddc5
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T15:29:39.105286Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 61f395d8-f128-4b4a-a0b5-509b60089e2e
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: efc24a08-7c89-4ee8-83ca-51fcd716e0df
spec:
  acquireTime: "2026-12-31T15:29:42.630580Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T15:29:42.630580Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 493053de-4f8b-4d97-a0b9-d27297c3009c
spec:
  acquireTime: "2026-12-31T15:29:42.579412Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T15:29:42.579412Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T15:28:25Z"
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: 9e82b6fe-ac1f-416d-8e61-c35651de6f1e
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T15:28:25.205256Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    agent.open-cluster-management.io/nave-cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup","CopyTo","Checks","SharedContent"],"sealingKey":"x25519:BcJE8Ooxxppj7sAGb2R/gxMN5ZCS9G21aU7SZziNVDk=","strandedObjects":1,"kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/credential-expires: "2126-12-31T15:27:52Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-53jaq2a2aisg3k72ksfcfonm
  creationTimestamp: "2026-12-31T15:28:22Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:24Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:24Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{},"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:32Z"
  name: berlin
  uid: 362d8d81-6bc1-4da8-9c4d-ebc1c5e4cb75
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:23Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T15:28:24Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T15:28:24Z"
    message: The cluster's API server answers
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  - lastTransitionTime: "2026-12-31T15:28:24Z"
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
  creationTimestamp: "2026-12-31T15:28:15Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:20Z"
  name: lisbon
  uid: e9da696e-fd5b-4c8a-bad1-9ae98b971be0
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:20Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{},"f:taints":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: local
  uid: 88c183d6-22c2-4ba9-9340-6f33240b9e19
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
    agent.open-cluster-management.io/nave-cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
  creationTimestamp: "2026-12-31T15:28:23Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{}}},"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:23Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: oslo
  uid: e2f90696-45a8-486b-ad27-ed1cbd6de57f
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T15:29:09Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T15:29:10Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:23Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    agent.open-cluster-management.io/nave-cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup","CopyTo","Checks","SharedContent"],"sealingKey":"x25519:OqTUp5ztfoVlc3m7atvoVh2+gXt1XZpHoWzG3y8eAEY=","kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
    nave.dev/identity: system:serviceaccount:tokyo:nave-qhm6y4an7ldw762dlnu5seex
  creationTimestamp: "2026-12-31T15:28:23Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:agent.open-cluster-management.io/nave-cluster-uid":{},"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:25Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:27Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:30Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:30Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:08Z"
  name: tokyo
  uid: 2057e134-8b2a-464f-a8f6-4cc9f7607e24
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T15:28:30Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T15:29:08Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T15:28:30Z"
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
    nave.dev/checksum: 479e81bdbe456d5114bb67a303ef172e
    nave.dev/delivered: "2026-12-31T15:28:45.407592Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T15:28:45.407592Z"
  creationTimestamp: "2026-12-31T15:28:45Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-76qpf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:45Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: b51afcaf-f2c8-4446-902b-db695a510083
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - 5nenmfydqxndgydzwdkkff2aki
      sum: "17544246850046550488"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:45Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 152b057dc82238bb2d89bce79d80f572
    nave.dev/delivered: "2026-12-31T15:29:28.688321Z"
    nave.dev/placement-name: charted
    nave.dev/releases: default/charted=2-d2iqnikk
    nave.dev/set: 94ed3996afdc73f333c92316e23b56eb
    nave.dev/written: "2026-12-31T15:29:30.929505Z"
  creationTimestamp: "2026-12-31T15:29:28Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-m6rp8
  name: charted-b628b0a06e-0
  namespace: berlin
  uid: ce207019-3782-4fd0-acd2-dce7f509a5bd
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
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      deleteHooks: true
      kind: SharedContent
      metadata:
        name: content
      objects: 4
      pieces:
      - 4i4o4akwzopgva6sicb4awegfq
      sum: "14302046403986898536"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: mLOI0KNWeJzqksm1Ss3+EnoDdANb8U9X5Qt0EUGucirj7W7MFQ15yx2Uee5D7YVvNnQXJWzn08r+TQm/bF1k4pGPMkg860FFMTqdvBryQu54UxjDborCFUYMr3JPRx/i59PNjmXNsQfgE4CzoPP2ZVpFpS4Wo6Oe/2aWHq9vgyxDg4Z59uTDAeXw6lmYObCnL44Ors6TjWdoa3GZsrEnVUfp4YCMJIRA3JMyD/HcwG/7i2pomupu/vOkwuLmQl8xKIPGbAPT3qVywD4Ce8sbffVuGZQcM+3ZNAruz1gWPY0xUUsZPxvvTlLNIt/AkLtOf99Mjk90IqHWqZqZunzrQBfOH+OnuRlBS7Tr+CgT6ofDW7L9FZw4+upsy667JuiN6nZVZTv1vVaQLCwMgG0lkwFtFSx7l5+cktjWmLiNSbGf8OezFAxSx/yAmOrFJlWj3fxAIoVDnHf7A9H/CJq6hlbzmP+HB/6N
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/ignore: 'sealed:'
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 2xQLL8_0iq3htfl0p1Av2Q
          nave.dev/sealed-key: ca647b22f525cd71
          nave.dev/sensitive: "true"
          nave.dev/strategy: ServerSideApply
        deletionGracePeriodSeconds: 1
        name: charted
        namespace: default
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: /rLy32/v1IoAtYciBcnEs9mT8PhWNdZFK2ahTHoxT3Y1j33W2iaehNtRzvzneUkOmzQAlVzws1SDV74wVrTgEDXFaBtQyhMw6DnOC8lqBrfY7CRAy0gP7hgpQScJD1ljyIBbn62xkLPpAhUrkhAf7Kmasv0+f9v4seVozYl6UX7+kuC4RzOgIgE4uQG6WfYhZpl+l06EuPm1IYAZb6GUBILrZBKII80ftGK9wWvt/Zvbyw3ZVwpFZeKFisuhVIWO9fyZ4P6s0Of9/3oT0aeNwUVLdUSvxOU1bFGfQF/T2CAt1vS1axA=
      kind: Secret
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: xWZ8uCkcOTqjMJNx7Gl0zA
          nave.dev/sealed-key: ca647b22f525cd71
          nave.dev/strategy: ServerSideApply
        name: charted
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:31Z"
    message: 5 of 5 applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:29Z"
    message: ""
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:31Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:28Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:29:28Z"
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
      - lastTransitionTime: "2026-12-31T15:29:28Z"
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
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 8a096d187f00fa4baf63610d643cfb37
    nave.dev/delivered: "2026-12-31T15:29:23.99575Z"
    nave.dev/placement-name: checked
    nave.dev/set: 4955c5d64733405264b6a8fa09fd82b2
    nave.dev/written: "2026-12-31T15:29:23.99575Z"
  creationTimestamp: "2026-12-31T15:29:24Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: checked
    nave.dev/revision: 1-5kqmt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:24Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:24Z"
  name: checked-5fa51c8e85-0
  namespace: berlin
  uid: b18aefe2-0232-4716-a05e-f664399f5bff
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - skmmbofqsmhgau47km46z43pdm
      sum: "18150622510527367093"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:24Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 9c211628b56e3b4ed085c5294dfa7eac
    nave.dev/copy-to: "true"
    nave.dev/delivered: "2026-12-31T15:29:23.247784Z"
    nave.dev/placement-name: copied
    nave.dev/set: 779393b07c838c5d8c503d74be60a589
    nave.dev/written: "2026-12-31T15:29:23.247784Z"
  creationTimestamp: "2026-12-31T15:29:23Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: copied
    nave.dev/revision: 1-hqcv7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/copy-to":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:24Z"
  name: copied-a9a3e6d4d1-0
  namespace: berlin
  uid: 6fe3b439-91b7-48ae-86b6-eb0cd5a3008c
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - xtchlxh6hgetujtzszvpasjqiq
      sum: "14534464704022672065"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:23Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:29:23Z"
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
  creationTimestamp: "2026-12-31T15:28:38Z"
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
    time: "2026-12-31T15:28:38Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:38Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 43625eb6-8a45-407c-af1e-3220656b1674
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
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:38Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:38Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:38Z"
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
    nave.dev/checksum: 2b21be257b6a24a908564328c7079b05
    nave.dev/delivered: "2026-12-31T15:28:36.295497Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T15:28:59.313953Z"
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-hs6j6
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: c33706a1-de5b-48aa-8980-0d6b862df2c1
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - anmw5dfp4v7a5r7o2lcdhfimju
      sum: "12717117521020273789"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: 1 of 1 applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: ""
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:59Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 0cf28da9bcce468c1a0589ce46c49167
    nave.dev/delivered: "2026-12-31T15:28:34.16744Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T15:29:02.004532Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-q6h2j
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 0bb27daa-d698-40b4-883b-8e1872f7702d
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - ntjdyrf7777yc65vkhy3iakhw4
      sum: "3176479002376581744"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: 1 of 1 applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:29:02Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 71caeda79daf43c71be73735829befa0
    nave.dev/delivered: "2026-12-31T15:28:35.001471Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T15:28:46.8941Z"
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-nxd89
  name: halted-280735579f-0
  namespace: berlin
  uid: 57e62a5d-c61f-42d9-9f3e-bbee9958e667
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - phizdn5hw2luhbx4j4wdjmnnky
      sum: "2446002730466147981"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: 1 of 1 applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 25541a27f017410c334412009ae8ccff
    nave.dev/delivered: "2026-12-31T15:29:09.537143Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: 3104df024c20afbb0499e4542d72201a
    nave.dev/written: "2026-12-31T15:29:09.537143Z"
  creationTimestamp: "2026-12-31T15:29:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-2qmc4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:15Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: d9734333-75f9-4e18-9e6f-06447683ccfe
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      indexed: true
      kind: SharedContent
      metadata:
        name: content
      objects: 13
      pieces:
      - 77shmifw23mb7sugo4gz7jdhqm
      sum: "17342240690614589586"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: 13 of 13 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: f689c3067d3be58c6aa41f0f5652dec2
    nave.dev/delivered: "2026-12-31T15:29:09.537143Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: 3104df024c20afbb0499e4542d72201a
    nave.dev/written: "2026-12-31T15:29:09.537143Z"
  creationTimestamp: "2026-12-31T15:29:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-2qmc4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:15Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: 7024a286-1888-415b-b8dd-53be1d5d8e54
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      indexed: true
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - o6jehyjutp3t54yjvx4l7woqhu
      sum: "9594238934019332138"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:15Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:11Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: ccb7b70eb750577153bfe424f50d4038
    nave.dev/delivered: "2026-12-31T15:28:34.998377Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T15:28:34.998377Z"
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-9c6bw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:37Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 7b371e5d-f52c-4167-9bd5-51078fab77d7
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - u4mrof7h7fd3whii5gmstxv7di
      sum: "1442345836536485355"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 00b3d053800147186fbf7c53156db434
    nave.dev/delivered: "2026-12-31T15:28:25.203732Z"
    nave.dev/placement-name: paused
    nave.dev/set: 88553f8f31e34ff3dd438d87c6e2f858
    nave.dev/written: "2026-12-31T15:28:25.203732Z"
  creationTimestamp: "2026-12-31T15:28:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-7qd9p
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:26Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: 2b504b61-c78f-40e2-b1bb-c017b1846d6d
spec:
  manifestConfigs:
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
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 2
      pieces:
      - cahlvcsf4kpnd6zhsiigudtivm
      sum: "15258932013743163317"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: jQhruBzz0nCvxzAaUI9h2JfD+Slq5Up64oatSQLVxyQVOKfJDREznlp0E1xYV1quv+/6Yka7oa+koFo4lFpAez7FBnDtTAozKqlDMD69tvEmG0yKJlogIh5spjqBpUsZ1/MTk/Dqaa81XIpjsgZEwnvttXYjxUQcRJkuU52yTjFiIXCfiUbfH6Y9VPYG0KoZjd0AomHsEVnDn1M+eV9oSMht/SUbLkJQ23IS0h8LzWnU7EK5s8BAj1c6cl/tHrANMGTnPTZyaccyWOeR1KUCe7wJgFTeKMFhqyXh1XKNuOjc/i+D
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: iy2rg7f9p34o96n2DpORKA
          nave.dev/sealed-key: 6852edf40bf0c373
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: 2 of 2 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  creationTimestamp: "2026-12-31T15:28:31Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:31Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:31Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:33Z"
  name: plain
  namespace: berlin
  uid: 3e28bb8b-9f7a-444f-8f89-70b9a0f2b453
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
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:33Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:33Z"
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
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:33Z"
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
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:33Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:33Z"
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
    nave.dev/checksum: 18596399d5443594ef444b6bb78a3712
    nave.dev/delivered: "2026-12-31T15:28:33.175372Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T15:28:40.333196Z"
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-xhmzk
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: fe12e672-3eee-4f76-937f-6298e0c62899
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 15
      pieces:
      - ptesjomuvwhlr2lrbqisgqyyw4
      sum: "6796957638554083983"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: '15 of 15 applied; adopted: 0-1'
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:28:40Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      resourceMeta:
        group: batch
        kind: Job
        name: finished
        namespace: default
        ordinal: 13
        resource: jobs
        version: v1
      statusFeedback: {}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 30996478e3f65f561801ee29d35581cc
    nave.dev/delivered: "2026-12-31T15:28:53.053452Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T15:28:56.527944Z"
  creationTimestamp: "2026-12-31T15:28:53Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-cmmxv
  name: promoted-a97f048565-0
  namespace: berlin
  uid: b23cf731-c180-4fc3-889e-110b5a65d0df
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - yfi34wihc2cki4jh3dklqr2gue
      sum: "3834223175548604594"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:53Z"
    message: 1 of 1 applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:53Z"
    message: ""
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:53Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:53Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 84827a7a6510bb4400cec1adce571890
    nave.dev/delivered: "2026-12-31T15:29:17.094743Z"
    nave.dev/placement-name: pushed
    nave.dev/set: 97666f5cc45509a66349d6e75f1be132
    nave.dev/written: "2026-12-31T15:29:20.2582Z"
  creationTimestamp: "2026-12-31T15:29:17Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-zj287
  name: pushed-909c04d99b-0
  namespace: berlin
  uid: 6e2d190f-b348-4e42-94e9-d3a7837130e5
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - ltohfmom4zcgznrilw3omhh7ke
      sum: "9732164256546745070"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:29:17Z"
    message: 1 of 1 applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:29:17Z"
    message: ""
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:29:22Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:29:17Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:29:22Z"
    message: |-
      Deleted ConfigMap default/overlay
      Deleted Secret default/login
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 3721da4796451d0801d6922bfe532247
    nave.dev/delivered: "2026-12-31T15:28:25.20058Z"
    nave.dev/full-manifests: "true"
    nave.dev/placement-name: refused
    nave.dev/set: 5b5d9e74a513f37470bc3d9362946e8b
    nave.dev/written: "2026-12-31T15:28:25.20058Z"
  creationTimestamp: "2026-12-31T15:28:25Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: refused
    nave.dev/revision: 1-7lj8c
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/full-manifests":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:30Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:resourceStatus":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:30Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ReadsContent\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:31Z"
  name: refused-8945357a6f-0
  namespace: berlin
  uid: 25a86ab8-c4af-4e37-99b7-5c5cbfc716f8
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
        name: refused
        namespace: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:31Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:25Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:28:31Z"
    message: The agent can read shared content
    observedGeneration: 2
    reason: ReadsContent
    status: "True"
    type: ReadsContent
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:31Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:31Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:31Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      resourceMeta:
        group: ""
        kind: ConfigMap
        name: refused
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
    nave.dev/checksum: e73e25d0610bdfa3c0766d51fbff5773
    nave.dev/delivered: "2026-12-31T15:28:34.873449Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T15:28:47.918058Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-jzdn5
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: e4e917e1-567b-442f-b05c-fc77f780d467
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - uz5cw7xsmnq4gwwhgimtjjv374
      sum: "15270091471727735625"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: 1 of 1 applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: ""
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:48Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:48Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 3ece7a9739699ac3c700052230a5d4e7
    nave.dev/delivered: "2026-12-31T15:28:34.330232Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T15:28:34.330232Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-jt9qc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:35Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: e79e2437-5945-49cd-9593-a6ec0b046f10
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - 76bzsa2k37zu4bcl5eoz4e33dm
      sum: "18289813800586147521"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: e30d0917ee1a7ece79426c5089468ea7
    nave.dev/delivered: "2026-12-31T15:28:36.55818Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: e74e20b5ffdfeb57fd8db4853dbe96b5
    nave.dev/written: "2026-12-31T15:28:44.146664Z"
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-8bjr8
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: 8578823c-1fb0-44b6-8a24-e5ee452912f2
spec:
  manifestConfigs:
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
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 4
      pieces:
      - iyi2tujlo6p5pnfoa5j63b7yym
      sum: "13905267061829405500"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: yVUfdMfuDEqBJAk0kLzy9aboYo505EusJoYM4d0Nk2WIl0yM1UwP70IbnBuHz29hYDulJFWfIn0NLa1nD/W04cr5iEd5fVdyGe/qfMF02vGTYCj1NgkzI5wrxN7sKMLCXZX2zJ61VITx0UxzYQOmXa4bi0ubQmK6VKtgPsKeCJFg30qFS1E8Wt0F49LRe5jM2/dxjZzAPPPgv+7/JZgqX4Wlf/nug8dTHqWO/g4XW0YGdY3yyFepn3M9u5p79SbcbVLF7ProN94l+Uv0Gl59ZA9MFj+61Ao51sQNiH7S/1vN8Yg=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: DvFjEsYjDAcxoGz04DlnUw
          nave.dev/sealed-key: ca647b22f525cd71
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: '4 of 4 applied; cluster-scoped: 1'
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: ""
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:44Z"
    message: ""
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: ""
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: ba2e014c6d0662a4f0abd193f831bca8
    nave.dev/delivered: "2026-12-31T15:28:34.997436Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T15:28:34.997436Z"
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5hfz2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:37Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: a338bc47-a5e7-4294-a833-344ee47ada55
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - qrezu4ylrcvki7ahpwbaij6ure
      sum: "3120768882014954234"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 3f0106c8f8667310b2c7a82ea937ad75
    nave.dev/delivered: "2026-12-31T15:28:38.937159Z"
    nave.dev/placement-name: site
    nave.dev/set: 69994a96a7729179cfa0236e33f0eb97
    nave.dev/written: "2026-12-31T15:28:38.937159Z"
  creationTimestamp: "2026-12-31T15:28:39Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-66jnq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:39Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: ca2a69bf-e7ca-44e8-b89d-1ce0d007b6ac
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
      resource: secrets
    updateStrategy:
      type: ReadOnly
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 2
      pieces:
      - 44y2frjht6gu57zknfucl73od4
      sum: "13692598837299545443"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: bdP2dBSU8STLUPqY5gNcCUB3rI91MuQWjuxLYvarMFu6druF4HQDxKlCyRYB3qbZl6WpGaqbRQ5aW3UlgTt0IZSaRdKCMcrXR/8WknoPC1qmbVKgOkI7AYlZqoZG1EQr7VAbSivqmvQf0IBu75ERMw5gAtDr7PqdEruz76Z1neF3DEG+mKLIvkwLeFq0c7QzBkNCTV0Rfi6hwSxzIX4WZBpL5I1HkJhYwNQrQOaF87vZc6WKZlm/uxIFlrGJbdziH6Ew80hucBC1042hzSlRUOIPm8r5GizxPAzuUv9r
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: muxWkna5NRD3FY7S901yEg
          nave.dev/sealed-key: ca647b22f525cd71
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: 2 of 2 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 047044ce9dc3c77ed5425a7bab728641
    nave.dev/delivered: "2026-12-31T15:28:38.304562Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T15:28:38.304562Z"
  creationTimestamp: "2026-12-31T15:28:38Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-cch45
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:39Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: 1ebf9f79-af28-4ce0-b44c-469bbc4cf2fe
spec:
  executor:
    subject:
      serviceAccount:
        name: deployer
        namespace: api
      type: ServiceAccount
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - ucmv55qqi7apvbrny2776f36tq
      sum: "7120801953813253582"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 2212598224c7747ce11125cab29ded5a
    nave.dev/delivered: "2026-12-31T15:28:34.517095Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T15:28:34.517095Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wtfnl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:35Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: 73e2619e-552c-42ff-85cb-a96278b007d5
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - 3nukgniedykbrebugt4edyfwdm
      sum: "10437644384671117903"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 1b552189ec4256bedf4faf1881a3c9dc
    nave.dev/delivered: "2026-12-31T15:28:35.88551Z"
    nave.dev/placement-name: stores
    nave.dev/set: 275884eeca0982ecd25dfcf36177e9fb
    nave.dev/written: "2026-12-31T15:28:38.627294Z"
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-jlcpb
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: a8e92e84-45dd-405b-880b-d9816b65ee8f
spec:
  manifestConfigs:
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
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 3
      pieces:
      - g7gnxb7h7s6jxjnchwesmv4dzq
      sum: "2490578663674110799"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
    - apiVersion: v1
      data:
        nave.dev/sealed.v1: uiRZAc+6mO/AmYIyu5b2TNd5U62TeLorEkRpw1Fpphd9bNQw6kKm9ATRgNJMQ+c6vwVK2bHiZkpkiidVitQwF7cBPdb0HRgsCyfOBXzpmxBFNmvWfyvt8FuKHeNpXSKm0l8iSlrwLFgAZNbw3eatp4nTne6nViIiMMb/T0Vjj8Lu/vvly3zeSYsBxSJiGIJhaMcQIONkngFIeWgdfzOv32lYUtdxLhIWpVkWAxucyVl0uwe/7Q98MFyqURtmLwJqeKcwoetT9aBiaVLy1YhuRbbmso0l26/ufHOfXz07jaxEMDs=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: M8KG5yt-hmPLqWQYyWMvNg
          nave.dev/sealed-key: ca647b22f525cd71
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
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: 3 of 3 applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 9755c28545428f5bb3f297ea064d081b
    nave.dev/delivered: "2026-12-31T15:28:34.17093Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T15:28:34.17093Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-ljn6h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:36Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: c9383de7-9dbc-4fde-bf95-b9259e6bfb71
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - vtyfru2rys6z5lzjjowph5gshi
      sum: "10209089633509179087"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: bed3af498518faa60f0bfb69495df66a
    nave.dev/delivered: "2026-12-31T15:28:35.561541Z"
    nave.dev/placement-name: tenants
    nave.dev/restored: "634"
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T15:28:35.561541Z"
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-65fx8
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: c2be8708-1a8f-4122-b455-2c75901f462a
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 3
      pieces:
      - 3buxrx76vkd5zhjs2cw2fhqavu
      sum: "910198059780462955"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: '3 of 3 applied; cluster-scoped: 0-1'
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: 4757a1b74b05df9ab5feb3dfda5b31ff
    nave.dev/delivered: "2026-12-31T15:28:33.279001Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T15:28:33.279001Z"
  creationTimestamp: "2026-12-31T15:28:33Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-bb7dv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:41Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: af042874-ebd8-47fb-b0f0-073ab7f746fa
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 4
      pieces:
      - hidve5xtf6keccoofdwuriaity
      sum: "6114783078512847546"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: 4 of 4 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:34Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:28:41Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T15:28:41Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:41Z"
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
      - lastTransitionTime: "2026-12-31T15:28:41Z"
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
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations:
    nave.dev/checksum: a77222533e923074702beb1633d3fa56
    nave.dev/delivered: "2026-12-31T15:28:35.001471Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T15:28:35.001471Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-qtz54
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:36Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: 7735508d-1793-4925-8cb2-253e078ac56e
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
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:36Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:36Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:36Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:36Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T15:28:36Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T15:28:36Z"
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
    nave.dev/delivered: "2026-12-31T15:28:47.122186Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T15:28:47.122186Z"
  creationTimestamp: "2026-12-31T15:28:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-9nhdw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:47Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: b814199c-d041-43f5-806c-a50c384986c4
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
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:47Z"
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
    nave.dev/delivered: "2026-12-31T15:28:36.267821Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T15:28:57.785955Z"
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-cp67j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:57Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:57Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: 167ce8d7-5794-4d97-b371-ae23fe2dc87e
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
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:57Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:37Z"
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
    nave.dev/delivered: "2026-12-31T15:28:34.330232Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T15:28:34.330232Z"
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-jt9qc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:35Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 0e0c1377-c5a9-4fec-bb12-cd653134c370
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
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:35Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:35Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:35Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:35Z"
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
    nave.dev/delivered: "2026-12-31T15:28:35.88551Z"
    nave.dev/placement-name: stores
    nave.dev/set: 1b1621bb9df2ddd8b8c880a09daab180
    nave.dev/written: "2026-12-31T15:28:39.333649Z"
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-jlcpb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:39Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: ee2b769b-f990-4eb2-8ae3-03f64864af46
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
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:37Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:39Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:37Z"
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
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:39Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:37Z"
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
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:39Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:37Z"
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
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T15:28:39Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T15:28:37Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T15:28:39Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T15:28:37Z"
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
    nave.dev/checksum: d8cd5f197ccd0d451287bc81ba11908a
    nave.dev/delivered: "2026-12-31T15:28:25.998354Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T15:28:25.998354Z"
  creationTimestamp: "2026-12-31T15:28:26Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-64jpp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:26Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:26Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: b377c964-05db-44ca-a5a3-05d7c843d2f9
spec:
  workload:
    manifests:
    - apiVersion: nave.dev/v1alpha1
      kind: SharedContent
      metadata:
        name: content
      objects: 1
      pieces:
      - vqlzxshmvszi3ktt7vutsim7fa
      sum: "6643772837354724350"
    - apiVersion: v1
      items:
      - 0
      kind: List
      metadata:
        name: no-prune
status:
  conditions:
  - lastTransitionTime: "2026-12-31T15:28:26Z"
    message: 1 of 1 applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:26Z"
    message: ""
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T15:28:26Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T15:28:26Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/allowed-sources: https://charts.example.com
    nave.dev/executor: deployer
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/allowed-sources":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: api
  uid: f37a4943-22d4-4a97-8c36-6fd8c4c1717b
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
    nave.dev/managed-cluster-uid: 362d8d81-6bc1-4da8-9c4d-ebc1c5e4cb75
  creationTimestamp: "2026-12-31T15:28:23Z"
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
    time: "2026-12-31T15:28:23Z"
  name: berlin
  uid: 07898afd-b883-4c1b-8900-b84eb3bf7e3e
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
    nave.dev/managed-cluster-uid: e9da696e-fd5b-4c8a-bad1-9ae98b971be0
  creationTimestamp: "2026-12-31T15:28:20Z"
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
    time: "2026-12-31T15:28:20Z"
  name: lisbon
  uid: 1ddf10a2-8573-4d4d-ad98-d31612b2db49
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: oslo
  uid: 4661e2b4-0e4b-4f9b-9fff-e51bacd76009
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: shop
  uid: 6bd94ff0-36e1-4eeb-b4bd-e786166ed13f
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
    nave.dev/managed-cluster-uid: 2057e134-8b2a-464f-a8f6-4cc9f7607e24
  creationTimestamp: "2026-12-31T15:28:24Z"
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
    time: "2026-12-31T15:28:24Z"
  name: tokyo
  uid: 211b026b-faf1-4218-9632-ae8c91b2af64
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: web
  uid: 5c952ad2-16f7-40ed-9754-1fa55dc1f2ad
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
  creationTimestamp: "2026-12-31T15:28:45Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:45Z"
  name: approve
  namespace: nave-system
  uid: af7240ad-0a1c-4b72-bc23-48c9d4fd3928
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-76qpf
  stage: prod
status:
  message: revision 1-76qpf is approved for stage prod
  revision: 1-76qpf
  state: Done
  time: "2026-12-31T15:28:45.407592Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:47Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:48Z"
  name: confirm
  namespace: nave-system
  uid: 145d8d81-8efd-4a47-8cfa-23670b3e1dd0
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-9nhdw
  state: Done
  time: "2026-12-31T15:28:47.516458Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:55Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:55Z"
  name: expedite
  namespace: nave-system
  uid: 30e40b9a-9a51-4594-80ab-a5e5601b5d7d
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-ph7cv
status:
  message: revision 2-ph7cv is expedited
  revision: 2-ph7cv
  state: Done
  time: "2026-12-31T15:28:55.381270Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T15:28:31Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:31Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:32Z"
  name: pause
  namespace: nave-system
  uid: 470d1e6d-1520-45a5-8dcb-26f53646b9d0
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T15:28:31.972073Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:53Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:53Z"
  name: promote
  namespace: nave-system
  uid: a4ebbb62-0f34-4d76-92c6-368f1c537d28
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-nd8wt
  stage: prod
status:
  message: revision 1-nd8wt is approved for stage prod
  revision: 1-nd8wt
  state: Done
  time: "2026-12-31T15:28:53.053452Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T15:28:45Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:45Z"
  name: rejected
  namespace: nave-system
  uid: 2332ab31-bb3c-4530-ae0f-4296f02af339
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T15:28:45.320282Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:42Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:43Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:43Z"
  name: restart
  namespace: nave-system
  uid: 4439e097-26b3-42e1-8e24-3607b4c263a3
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-hfh66
  revision: 3-hfh66
  state: Done
  time: "2026-12-31T15:28:42.888349Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T15:28:59Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:59Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: retry
  namespace: nave-system
  uid: dada4032-588d-458b-918a-54e8cf3959a8
spec:
  action: Retry
  placement:
    name: failing
status:
  message: nothing has failed on any cluster
  state: Rejected
  time: "2026-12-31T15:28:59.553539Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:56Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:56Z"
  name: roll-back-prod
  namespace: nave-system
  uid: afd64d7c-a67a-4621-bcb6-262081599377
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-nd8wt
  stage: prod
status:
  message: made revision 3-cmmxv
  revision: 3-cmmxv
  state: Done
  time: "2026-12-31T15:28:56.527944Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T15:28:44Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:44Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: rollback
  namespace: nave-system
  uid: 53824d49-c5af-4e8a-8acc-ba365fac7b0b
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-s8jzj
status:
  message: made revision 4-8bjr8
  revision: 4-8bjr8
  state: Done
  time: "2026-12-31T15:28:44.146664Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:23Z"
  name: nave:member
  namespace: berlin
  uid: 37fd97bb-1558-499f-932c-ab0222f953cc
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-53jaq2a2aisg3k72ksfcfonm
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T15:28:25Z"
  name: nave:member
  namespace: tokyo
  uid: ff40164c-f6a5-41e3-b10c-e646f55d9a1b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-qhm6y4an7ldw762dlnu5seex
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: standard
  uid: 4581d63c-5b2d-4c7d-8de7-1d6a6d9856d9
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
  creationTimestamp: "2026-12-31T15:29:16Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:16Z"
  name: login-berlin
  namespace: default
  uid: 71f66a85-7b4b-4b13-b1eb-228cdce7970a
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: paused
  namespace: default
  uid: f9852bb1-b9d6-4b9b-80cb-babc5d42df66
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: store
  namespace: default
  uid: 0ca52943-129f-40b7-8d02-c531c86f6673
type: Opaque
---
apiVersion: v1
data:
  chart.tgz: H4sIAAAAAAAA/+xVT2/TThDteT/FyPodfkixsw5JkCxxQO0ReihSL4jD1J7Gq+w/9k9QZfzd0aZJmyahgAggJL/LWrs7+96bzEzqFl2gZnye1uIOlTw7OTjnfD6drlfO+f7K+Wz6+J32y8ls+vIM+OmlHCL6gO6M/zLXvrl/BGjFNTkvjK5gNWEaFVWwKQq22p6UBS84+9taB5we2/4PpKzEQH6MUp54Dnyn/8tX09le/08ncz70/59A1+Xwn0XvPxvXQPUaHOrmjbQtXkYF5Rz6nj2ZESVbCt1U8J5qR4EpCthgwAq6J7OjZz44oRcX92dbhgq6bofvC3yKJhD0fc/yPD/OdG70rVi8Q/sM2XqXATxMrK6D4hplJF9s9nbIGICO6obc/b0rkoSeiitaicObdUv10ke1vutbnMzmPqqjJhjArYn63uX/0phltJCtygyyS1TkLdaUQZZB1tAtRhmyF0XyuPvEz6Qh+djNQ94as2QAqLUJGITRvoKuJakK347TYQWZdZQL7QNKOUrf0S4cNjSyxofcGSlvsF5mI9C4oqKh1TouD0KRiaGCkqtNuqH7sWz/fk/JRkOSAh1K00bToQK01o8fZFyQleZOkX62ni3VSZ0jK0WNvgLOADxJqoNJlaQw1O1bvCGZFKK1j8GpMrYTNr0BsMMjvxkCsCaFrjY6oNDkfAUfNsLQ2hEIhQuqIEuhR36Evs/6j/3wxz1gwIBj+BoAAP//4gW9LQAOAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:27Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:chart.tgz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:27Z"
  name: charted-files-872grdcc-0
  namespace: nave-system
  uid: 5f809f11-5bea-425b-ab4e-2b31ef55592b
type: nave.dev/files
---
apiVersion: v1
data:
  values.yaml: eyJ2ZXJzaW9uIjp7Im5hdmUuZGV2L2ludDY0IjoiMiJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:30Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:values.yaml":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:30Z"
  name: charted-files-lf6jh4pq-0
  namespace: nave-system
  uid: 2f5a0f85-6a5d-4f4a-a598-2ab4ef3aea1f
type: nave.dev/files
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPPWr0TBpA0bxX8SxABV+/81+pY6fOC1QShaWSkIUZENr7JL0CJ2bgnPBmN6X0uMrePurx1bae4/s5xGfrY463rU9tfi/7EGs9y1jOkuPqZa05lnLMNf11D/HKU1uWeuT4LwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPwfuu9HSulxlb191OOrbT3H93OIz9bHHG9bn9r8XvYh1nqWsZwlx9XLWnMs5Zhret5DvPLUlqUeOX57CQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAH7ivh8ppcdV9vZRj6+29RzfzyE+Wx9zvG19avN72YdY61nGcpYcVy9rzbGUY67pzz3EK09tWeqR47eXAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4Cfu+5FSelxlbx/1+Gpbz/H9HOKz9THH29anNr+XfYi1nmUsZ8lx9bLWHEs55pr+dg/xylNblnrk+O0lAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA+In7fqSUHlfZ20c9vtrWc3w/h/hsfczxtvWpze9lH2KtZxnLWXJcvaw1x1KOuaa/30O88tSWpR45fnsJAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAfuK+Hymlx1X29lGPr7b1HN/PIT5bH3O8bX1q83vZh1jrWcZylhxXL2vNsZRjrukf9xCvPLVlqUeO314CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAn7jvR0rpcZW9fdTjq209x/dziM/WxxxvW5/a/F72IdZ6lrGcJcfVy1pzLOWYa/rnPcQrT21Z6pHjt5cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADgJ+77kVJ6XGVvH/X4alvP8f0c4rP1Mcfb1qc2v5d9iLWeZSxnyXH1stYcSznmmv51D/HKU1uWeuT47SUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4ift+pJQeV9nbRz2+2tZzfD+H+Gx9zPG29anN72UfYq1nGctZcly9rDXHUo65pn/fQ7zy1JalHjl+ewkAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB+4r4fKaXHVfb2UY+vtvUc388hPlsfc7xtfWrze9mHWOtZxnKWHFcva82xlGOu6T/3EK88tWWpR47fXgIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAICfuO9HSulxlb191OOrbT3H93OIz9bHHG9bn9r8XvYh1nqWsZwlx9XLWnMs5Zhrev51D/HqU1uWeuT47ScAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4ift+pJQeV9nbRz2+2tZzfD+H+Gx9zPG29anN72UfYq1nGctZcly9rDXHUo65pufzHuLVp7Ys9cjx208AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwE/f9SCk9rrK3j3p8ta3n+H4O8dn6mONt61Ob38s+xFrPMpaz5Lh6WWuOpRxzTc8/9xCvPrVlqUeO334CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAID/sT+HuA3DYACFeU7xHyAG1Zjp8Oi4pbqVtdSJsmgk8t1HdoKQke+Djz0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAK8aYUkrTWbb2WffvtvYcP7c5vlq/53hf+6M9P8o2x6se5V6OkuPs5VVzLGV/1nR7G3P89Udblrrn+O8nAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAuGKM6TcAAP//rQfMAY6kQQA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:08Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T15:29:08Z"
  name: large-files-wn7zlbz6-0
  namespace: nave-system
  uid: efb75c25-30c6-4b57-b7fb-ce485d674a55
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03NnFwZiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjMzLjk0NjgwMzg0NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInNvdXJjZSI6IjY5NGU1YjhlMmY4YmYwYTI1ZTc5NDA1ZDQzYmVmMjNlYzQ5YjJjMDRkNmMxMWQ5NTlmMTAwOWNiMzViZGU0OTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-76qpf
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-approval-b10db42398-1-76qpf
  namespace: nave-system
  uid: 1493cc7f-0625-4691-a2ab-18df5693098b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-76qpf
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: nave-approval-b10db42398-1-76qpf-0
  namespace: nave-system
  uid: 4e0ca970-f250-4d8a-b8c9-e0f8b52d1014
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ubXpqdiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ2Ljc0ODM4NTc2N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nmzjv
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-approval-b10db42398-2-nmzjv
  namespace: nave-system
  uid: 140540f0-b4bb-4d51-b4a8-536052bc9f81
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nmzjv
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-approval-b10db42398-2-nmzjv-0
  namespace: nave-system
  uid: 34571452-9c6b-4eb2-8828-ad58ba6ef60a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS03NnFwZiIsImFwcHJvdmVkIjoiMS03NnFwZiIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtNzZxcGYiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtNzZxcGYiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQxNToyODo0NS40MDc1OTJaIiwicHJvZ3Jlc3MiOnsiMS03NnFwZiI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxNToyODo0NVoiLCJ1aWQiOiJhZjcyNDBhZC0wYTFjLTRiNzItYmMyMy00OGM5ZDRmZDM5MjgifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: 8c346d25-c091-4814-8ac9-dfe51e285b10
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16NDQ1cCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjI4LjA5NjM2MjY4NVoiLCJjYXVzZSI6ImNoYXJ0IGNoYXJ0ZWQgMS4wLjAiLCJkaWdlc3QiOiJkMjYxMjZhNTQ5MGEyMWIwYjAzMWRkODRiODM0OTJhN2IyYmYzNzAxY2NmM2QzYzM5MjJhN2U2OGQxMTA4ZGRkIiwic291cmNlIjoiZDI2MTI2YTU0OTBhMjFiMGIwMzFkZDg0YjgzNDkyYTdiMmJmMzcwMWNjZjNkM2MzOTIyYTdlNjhkMTEwOGRkZCIsInBhcnRzIjp7Im9iamVjdHMiOiIzMjdlMDQ5MzdmNTg4YWJiOTRkNjhkNzFhZDA1MTI4ZiIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjNjM2UwN2EwMjQ4NDdiZjhiZDMzY2I4NTZlYjcxNGMzIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjMyN2UwNDkzN2Y1ODhhYmI5NGQ2OGQ3MWFkMDUxMjhmIiwic291cmNlcyI6eyJzb3VyY2VzIGNoYXJ0IjoiM2MzZTA3YTAyNDg0N2JmOGJkMzNjYjg1NmViNzE0YzMifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI0NGY3MDE4OTdmMzUzOTk5NTBhZTQ3M2RlNTRlN2Y1ZCIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiIwYjA3ZmViNGM4OTQ5NTU1NDQ3OTAzMDYwMzIwNGQ3ZCIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImNoYXJ0ZWQgMS4wLjAifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:28Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z445p
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:28Z"
  name: nave-charted-b628b0a06e-1-z445p
  namespace: nave-system
  uid: d028e47e-57dd-4868-b747-5a32b9e5b83f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJCLlJmoz0TNA19TULGMkZod/kmRESv1g3yjJmCctNkIm45kLfsNoqQuvlfwBzefICcd+xmwTojzBssjgMDX1xTUTVGNHZqqZV+/vn6NoY8s9kk9PgriLg7GlFXH8qwfO0WMZE30ndKQKmTNqEvjfPzHkj2yor+zvPlb2YMZGM3Bt3ebjQ3Fr//8PwAA//9CZUamRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:28Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z445p
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:28Z"
  name: nave-charted-b628b0a06e-1-z445p-0
  namespace: nave-system
  uid: dcee220b-4f39-49b0-a7ba-18d9eeac0887
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tNnJwOCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjMwLjQ1MjU4MDg5MVoiLCJjYXVzZSI6ImNoYW5nZWQgdGhlIHZhbHVlcyBvciBzZXR0aW5ncyBvZiBjaGFydCBjaGFydGVkIiwiZGlnZXN0IjoiYTNkMDA4NTVmYzllMmRhMTBhMDliMzVkZWJlNWM1YTBkYzgzZDAwYTJmMzllZTkwMTA3NDcwM2RiMmZlZjI5YyIsInNvdXJjZSI6ImEzZDAwODU1ZmM5ZTJkYTEwYTA5YjM1ZGViZTVjNWEwZGM4M2QwMGEyZjM5ZWU5MDEwNzQ3MDNkYjJmZWYyOWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmJlNGUyYjA5NzViM2MxMzk1NTAzY2VkMTFlZDgyNzkiLCJzb3VyY2VzIjp7InNvdXJjZXMgY2hhcnQiOiI1ZWZlMWNlOTFiNTQ3NGQ5OWY1MWY1YTMwZjhkNmY3NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjQ0ZjcwMTg5N2YzNTM5OTk1MGFlNDczZGU1NGU3ZjVkIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6IjBiMDdmZWI0Yzg5NDk1NTU0NDc5MDMwNjAzMjA0ZDdkIiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJiYmU0ZTJiMDk3NWIzYzEzOTU1MDNjZWQxMWVkODI3OSIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjVlZmUxY2U5MWI1NDc0ZDk5ZjUxZjVhMzBmOGQ2Zjc2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJjaGFydGVkIDEuMC4wIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m6rp8
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:30Z"
  name: nave-charted-b628b0a06e-2-m6rp8
  namespace: nave-system
  uid: 541bb374-54bc-4642-8b17-b1abea7f055e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUy46juhqF5+cxPE26sbkYiHQG5FqBJISEVFIc9cAGm2sgXBMo1bsfUb3VW9ranv3W8lrL/+D7BAVNmN/UYJa3WTYFfkSqcfrfJ6iLtvIZmP2+A1OQk/ufkQVgCjpW1XGRgxlAP+FPCKaAVH4Ud6PqTa63xl9HmLzeXVFw3WjZMFdY98ci4Gn8qp+KmS5eL8eGJxZH552cLJGpbsrJU9BT3fH4EEDimfeeRKERhuZO2F2rWp3omA6roVxnYujlPUPt1s7cp2q7Sc6XOKgybk+4ak2uA56YkthrWT3ptvuJfc/eFjsc2ngvDLtbV2XCfJOsD27aJZYSHq4rsn6/Pi2nFMUHvszPmjzRGzJXnkwU5OPDGlbOG95fHoq8zPtc0Job1DMmQC33BxUKim6gye2Zw1t3fHU353ghb3Z1T6jT3NKPtXIacJ6I3ur8ThcNumimUp7k1WPRROHTKLGp2ok3yHJx8m+6GNAoLDEteLeQesuMlpD7Qn9cCnawUWH1HmuOUO/FW3kz3Ne+svBSjh6ZudZrPafbzXZh44L6AoVVWpxZHDck9m0aXDoEU4a6tqH5frgfyzIxo8SoPnIstTcBPqKsMRdNH/b9GbnpLiAXx/PmqDGaU3Tv1/DWt8duNWAnmgTJwdFlUouOUe4u5mbrnrrCak2SWpKsuh/O1Qs8Z6c6B8u+VByeZf+QnPtXwf3NOevqtXLf6gu5KK0IuUW7hNYpJptFWjaHtnxT6+sg8FQwT6l9NiJkQUjdwrEgKjTurXsnY56d3rCYx9L72YOJBa+HLtzZxvJllsXBzIjzRDai3WLjrS0LJdrmsa8+3EMF5/V+n3SvdFEvyLpKPnBxWKbcuPBDvXPEaLWNnLbcrtroJOFVVws4EaTna0DhcztPJvPCMI6CIIdXfecYtmEY/wVTEMQhqxswA3VERAXPYKAqnKGAQo0wKnGVqpqiEtVXA01BMiY6knVFCTgLFI4Q07mm6DJCPuWEyIoIpqCo4jDOwewTVKxsf7tDiUJOJKSJIpYJhBQyqsqyrquYQA1BJvkaVnTsKyJGsoa5jgjjqkJlRYWQSP/SVJQ0ApWAkgBSjDiRNM3nPmWqqKkiDAhFiEPqy77EqY4UX8UQSZqvkkDXNYhkMAWcNX7EAjADIhTxDyT+kJCLlJmoz0TNA19TULGMkZod/kmRESv1g3yjJmCctNkIm45kLfsNoqQuvlfwBzefICcd+xmwTojzBstjKPj6moK6KaqxQ1O17OvX168x9JHFPqnHR0HcxcGYsupYnvVjp4iRrIm+UxpShawZdWmcj/9YskdW9HeWN38rezADozn49m6zsaH49Z//BwAA//+vVqRVRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:30Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m6rp8
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:30Z"
  name: nave-charted-b628b0a06e-2-m6rp8-0
  namespace: nave-system
  uid: c78ca4f2-0809-456f-a468-a7dc354ac052
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  charts.json.gz: H4sIAAAAAAAA/+xY21LbSBB9369I9euOYUZ3qyoPuWwuEFK1LAQS4ofWqGUP1i0zI2chpX/fGtmACa4lYdlU7YY3laTuPn3O8bRbX8BgaSGFo8Odp3t85/Do4LXYf7GP+/y12DvNdw8P3u7ti53DfZ48BgaaSkJDBtKTLyDLzljSkEJGulQ1MKixIkghpwK70m7LGWpLOTCYUk0a3XX6Bai2Wq2SLLDsyN209KcDcnxanB/vHC9kfTA1h/P30DMwM2xd2v2inb4+f/p8N1Li5e5BAgxQT83mJ0ZZF7P3qnmzs8j1LD9+V70/fAEM2hLlqnqhqMwhhU8fnnLvyVk7k9OdZ7/9ugsMMioa7TJ87DjnwtUqlt2ubvSTftIzWJA2qqmX+ZRL1i70mTfX8cDXQrmnkIIYnQdB2AIDVbeddaiTPPPjjGKJSZhlWexJEWQYUhwEcVB43BE6sCIY1F2VueqCAdULpZu6otoRthBbfrzlPcqDPAoKzx+HwscsxIiPeSI8HgaZCDnKR1Z35LqozWfSS7jYqndL+EMiYDBXtWvhLVZkWpR0Q1Ng0GSnJK3T7JviK7KYo0UXIDWhVU19oCoyFqsWUvC4F42EN/LFgQhTL0m5+AAMSsyoNC5o3mWka7JktlSzfZFu6ytc/QakmkzTaUlXIP0QGHSDTBFyP4koGgUJilFAgRiNoygfcY/yeCwCjnE2uK8l6WAUqsZSnS+5WwMFzgXGou0GtO0MjUPxRFq1IOj7fsKg6WzbObX8IA5lkBd8nIdynCOXYz8pkiznUYGh7zxjyQzuqJuahh4wN6+UsY0+g9SJ2A==
  chunks: bmF2ZS1jaGFydGVkLWI2MjhiMGEwNmUtY2hhcnRzLWFiY2RlZmdoLTA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:28Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:charts.json.gz":{},"f:chunks":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-charted-b628b0a06e-charts
  namespace: nave-system
  uid: 4df44968-214e-4e34-a665-c9eb22e185b4
type: nave.dev/charts.v1
---
apiVersion: v1
data:
  charts.json.gz: s5XRck99qtV8ft1o3qiKdJtcM1qQeznFXlYEIisE97jwKaa4SLI4K5DWzL1m3qX3vCvveQ/e+y97LyyCAAu/yMIxRr4/lrFE6UeSJ1QEYeh9k/cmQ8pBhaWOK9afNXWhpnvYrlRbKrBOyIqhq5lwwZC7OURX2Bpg8Fkra6leFmSwfGlofHX5aMgBEwaGaqOGXtMTyIQMw0SO/Swb+76fFQFxCjweBH4Q5wUXHnLM8iSPKMlwHCWhL8ZChJLisJCe7xKeGifVJndd2mhGcm66yo29f1qQQdF0N02/+rmBK7u4RCGcITawve5xrOvGDi4f/FDjgrZyWmzPqKxGq+G9cT5fvrnGKJx8hG2Xefui548wWfP6evRNwfvenVMP7vjX3OFdc4f3E7ljNGsaN/QWqBUOg6jVNMqpJEv345zbhb5ifjgrv5t8x/mWmW0PrXzVwB2EcWlGG/m4ocgFez9IFlUbi2XJ3HXXTjXmxNrG2JFuyjJDOf/xit3hJN0g17c0dlclraqoGYa24NUtOt+O48ECNyxwh+PyJ7XAHyQ12TvNbTOE3ruKLRrzudEO3NHLtqJytnv06sNpVu7XUrzTR78/frym7iX+e5iE3zfdprrp3JKB7eDkFZ7n1JbN2bBA3YXT/DL8Pnh10LbXl6dr6H4kY1e7jqa2VBINpNz9hStJ2ka7BxVaOXtzuZph266l7Xu3vVRtiXb4nLSOvfybmIuqsqktqvpiO1UVTmlJUCquJHHx/aTvHwT+PwnsbRT4cnUeEt/64SY9CRlnPvNYNGG379rudcEC5rF40ve//BUAAP//gk7v/4kVAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:chunks":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:30Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:charts.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-charted-b628b0a06e-charts-abcdefgh-0
  namespace: nave-system
  uid: 09950f82-28da-4316-9d96-fbab75e14223
type: nave.dev/charts-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01a3FtdCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjIzLjk5NTc1MDQ5NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNGQwMWVkNjlmZWVhYjhmNGM5NjdmZmJjZWI5NGMzMTY5OGJmM2I4NmZkMDJkNTFkZjI1OWRhNzgxYWU5MGVjNSIsInNvdXJjZSI6IjRkMDFlZDY5ZmVlYWI4ZjRjOTY3ZmZiY2ViOTRjMzE2OThiZjNiODZmZDAyZDUxZGYyNTlkYTc4MWFlOTBlYzUiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNjAyMTdiMjg1NzMyMzViNjNlODhiZWIzZGRiYzA2MmEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjYwMjE3YjI4NTczMjM1YjYzZTg4YmViM2RkYmMwNjJhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjYwMjE3YjI4NTczMjM1YjYzZTg4YmViM2RkYmMwNjJhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI2MDIxN2IyODU3MzIzNWI2M2U4OGJlYjNkZGJjMDYyYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kqmt
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:24Z"
  name: nave-checked-5fa51c8e85-1-5kqmt
  namespace: nave-system
  uid: aebe4d8d-babd-4ba6-bf5b-37eae450aaef
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq5LDMAxF+X7GxSahpouXLukEqLbSOqkfYykpyPjfO0kfpIG6OhqduyKfR3YqsKcVU0geFr85DeHyRwUGiSJLIcew8DzQfNNXCgt3ZTexh0FlyXPdKbdfRyoCg3sNqpxgtc5s8IS2Z4iUwsCigt5glJxgV1AJ/1wlbBOWDgaelLbN8ok7NHNkGlnpTX/5HdVorfXt5xEAAP//EgLSLQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kqmt
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:24Z"
  name: nave-checked-5fa51c8e85-1-5kqmt-0
  namespace: nave-system
  uid: ae73647f-d3a4-4b3b-b21b-fdb699d2b5ce
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  results.json.gz: H4sIAAAAAAAA/zSLQWrFIBgG9z2FfGuhJhptPEDu8Rt/WiFRUJMuQu7+yIO3GmZgLgSuW8rfoVCN8BdShIexbnJqGie9unFgC4nWqTM8FkobR0hk+EEiUHyTOvzg5h+n1WytNUqiHH0t++c5KkPipO14ilEaEju3Rr+P9z8WjeuZVhaU2z9XjsIoLZZSQ4qRM+776xUAAP//cEIUA64AAAA=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:26Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:results.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:26Z"
  name: nave-checked-5fa51c8e85-checks
  namespace: nave-system
  uid: a9b478e6-8181-4949-a9cb-f0f3bff9013b
type: nave.dev/checks.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sImNoZWNrcyI6W3sibmFtZSI6ImJvYXJkIiwid2ViaG9vayI6eyJpbnRlZ3JhdGlvbiI6ImJvYXJkIn0sImRlbGF5IjoiMnMifV19XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtNWtxbXQiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowLCJjaGVja3MiOlt7Im5hbWUiOiJib2FyZCIsInR5cGUiOiJXZWJob29rIiwic3RhdGUiOiJGYWlsZWQiLCJyZXZpc2lvbiI6IjEtNWtxbXQiLCJjbHVzdGVyIjoiYmVybGluIiwidmFsdWUiOiI0MDMiLCJtZXNzYWdlIjoidGhlIHNlcnZpY2UgYW5zd2VyZWQgNDAzIEZvcmJpZGRlbiIsImZhaWxlZCI6MX1dfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJmYWlsZWQiOlsiYmVybGluIl19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:24Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: checked-5fa51c8e85
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:26Z"
  name: nave-checked-5fa51c8e85-rollout
  namespace: nave-system
  uid: 459356a0-77ca-4386-b7aa-5c8a9b2e46f4
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ocWN2NyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjIzLjI0Nzc4NDcxNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMzI1OGM3NWJiZGZjYTBlNzNmYTJiMTlhZWEwOWIyZjMwZWUyZGI2NTUwM2Y5NDVhNWRlM2Y0NjE2MmI2NzgxYSIsInNvdXJjZSI6IjMyNThjNzViYmRmY2EwZTczZmEyYjE5YWVhMDliMmYzMGVlMmRiNjU1MDNmOTQ1YTVkZTNmNDYxNjJiNjc4MWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDUwMmE5NTZiOTA2NTM1MGE1ZTJiNmJjMGFjMjZlZjQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ1MDJhOTU2YjkwNjUzNTBhNWUyYjZiYzBhYzI2ZWY0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiMGVkZDgyZTVjY2Q1ZjRlY2UwYTcwYWY5M2I2NzJkOCIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ1MDJhOTU2YjkwNjUzNTBhNWUyYjZiYzBhYzI2ZWY0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NTAyYTk1NmI5MDY1MzUwYTVlMmI2YmMwYWMyNmVmNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjBlZGQ4MmU1Y2NkNWY0ZWNlMGE3MGFmOTNiNjcyZDgiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-hqcv7
    nave.dev/revision-of: copied-a9a3e6d4d1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: nave-copied-a9a3e6d4d1-1-hqcv7
  namespace: nave-system
  uid: ed9caf8c-eaa2-4c44-af08-25a27d039931
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPP0/DMBDFdz7Gm28po1dmNsSCMlztC3JJbOt8ToUif3fkhjKgjn5/fL+3I58v4q3Cfez4iinA4SWnOX6+cgEh8Sq1sBc4BJm5LfarwsHnEiWAoFJzU39oo7xyqSBcNZpJgjNtQjhC4xZWTnGWahUT4VJzgtvBJb6L1jhe2E4gBDYezvYnn9DpEegqxvf0f7xHI3rvEyFvohqDHPt9Lt9v+f7DjfMqZxAWNlFMt4q2ZVjP/eknAAD//+cC6eg9AQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-hqcv7
    nave.dev/revision-of: copied-a9a3e6d4d1
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: nave-copied-a9a3e6d4d1-1-hqcv7-0
  namespace: nave-system
  uid: a5574943-5ad0-4fac-94c0-fa3bb201c6a8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  key: Utlcjv6E772SQJPQUV/kGNsWqo303N/FdWSdjtt2p+g=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-digest-key
  namespace: nave-system
  uid: 8cbd4864-ee6c-44b4-a072-f1ee74549640
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1wZ3h6ZiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM2LjI5NTQ5NzM4NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInNvdXJjZSI6IjFlMTEyOTkwYTQ5NTEyYTk2ODllOGM5MTJmZThjZmQ1NWExNDMwNjhkOTMyNmNiODI5MWE2ZDgxNjY1YTBiZWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pgxzf
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-failing-d2be4deaa4-1-pgxzf
  namespace: nave-system
  uid: afc0759e-18b3-4992-ba8f-c646c4cf7a31
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-pgxzf
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-failing-d2be4deaa4-1-pgxzf-0
  namespace: nave-system
  uid: c9e74e2c-2f29-4d0f-8c04-f4f454d749e1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0ya3ZmdyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU4LjkyNDQ0ODcxMloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:58Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2kvfw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:58Z"
  name: nave-failing-d2be4deaa4-2-2kvfw
  namespace: nave-system
  uid: aa9467d7-9f0e-45f1-a3b0-d7b8f303eadf
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:58Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2kvfw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:58Z"
  name: nave-failing-d2be4deaa4-2-2kvfw-0
  namespace: nave-system
  uid: a90c0ef4-3bf7-4cfc-9959-f89e4938d47c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1oczZqNiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU5LjMxMzk1MzQ5MloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJzb3VyY2UiOiI3NmFlOTE1ZWJkODVlN2UzZDZhMTk1YThkYjcyNWY0NmZkZGNkODg2YWEyYjIxYzM2NzUwYzA5YzIyN2ZmMmFjIiwicGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-hs6j6
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: nave-failing-d2be4deaa4-3-hs6j6
  namespace: nave-system
  uid: 4b9d2033-188c-4cd9-8149-76f03069ea1e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-hs6j6
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: nave-failing-d2be4deaa4-3-hs6j6-0
  namespace: nave-system
  uid: f2f3e883-a3f2-4b78-9df7-be03838caeaa
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS12NDZociIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0LjE2NzQ0MDI0OFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-v46hr
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-giving-d76d79774b-1-v46hr
  namespace: nave-system
  uid: 3e790731-e621-4bd2-a9c1-65377bbd3e0a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-v46hr
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-giving-d76d79774b-1-v46hr-0
  namespace: nave-system
  uid: 4a6d564a-1e14-4ed5-9498-8226a4ff7bd2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1xNmgyaiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjAwLjAwMzg2NzUzM1oiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:00Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-q6h2j
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:00Z"
  name: nave-giving-d76d79774b-2-q6h2j
  namespace: nave-system
  uid: 6cebb5a6-9c57-4930-8fa4-89eca777cbbe
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:00Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-q6h2j
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:00Z"
  name: nave-giving-d76d79774b-2-q6h2j-0
  namespace: nave-system
  uid: 7f9d20e1-9841-46c8-bb90-08697ac9d7e9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xdHo1NCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM1LjAwMTQ3MTM4N1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMDQwMDUyMzljMzdhOTQxMjdiNTcyZWNiM2QyYmYxZTNmMDNjZjYxODlmOTRiNjU1N2Y1ZDhkZGU2MjZiNTQ3MyIsInNvdXJjZSI6IjA0MDA1MjM5YzM3YTk0MTI3YjU3MmVjYjNkMmJmMWUzZjAzY2Y2MTg5Zjk0YjY1NTdmNWQ4ZGRlNjI2YjU0NzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qtz54
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-halted-280735579f-1-qtz54
  namespace: nave-system
  uid: 79f71900-589c-4df2-80a3-b71291cd4fdd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pbPyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2Au+d9XAAAA//81jSW4sQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qtz54
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-halted-280735579f-1-qtz54-0
  namespace: nave-system
  uid: fada09de-bfac-42de-a8ef-495e2638280a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1ueGQ4OSIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ2Ljg5NDEwMDA0M1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiODk3YzBjYzllMDgxNDgxZTZlN2UwMjMyMjMzYmRiMzYxMmE0OTdkYjE2MzUzMmYzYzllMmYzM2NmZjdiMmE5MyIsInNvdXJjZSI6Ijg5N2MwY2M5ZTA4MTQ4MWU2ZTdlMDIzMjIzM2JkYjM2MTJhNDk3ZGIxNjM1MzJmM2M5ZTJmMzNjZmY3YjJhOTMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nxd89
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-halted-280735579f-2-nxd89
  namespace: nave-system
  uid: acdef2dc-e9b7-4c96-9146-321008af75c0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUAzCsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YXqGQUNK5Wb6kc/I5hFoz0q7+y/eoxI558ogTpySa3jtX/tRlJPsGQupd3KNAVX+nbPJJaRj8totCUrpxlrm/yHm3fgFi/IeMGjJeS629RdOpcBp63q4XA7H83HZkEZfYM756TsAAP//rHGaT7EBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-nxd89
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-halted-280735579f-2-nxd89-0
  namespace: nave-system
  uid: 149ac1a0-b363-4df7-aad4-e882909ba4be
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS0ycW1jNCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjA5LjUzNzE0MzQzN1oiLCJjYXVzZSI6IjE0IG9iamVjdHMiLCJkaWdlc3QiOiI0YjZlZTkxZWMyYjVkM2U1YzRkNDZiZjA3ZWQ5NDA5MmMxNzYxODdkMDQ0NGE2MDkwMmMzYjg0M2VmZjNiNDRjIiwic291cmNlIjoiNGI2ZWU5MWVjMmI1ZDNlNWM0ZDQ2YmYwN2VkOTQwOTJjMTc2MTg3ZDA0NDRhNjA5MDJjM2I4NDNlZmYzYjQ0YyIsInBhcnRzIjp7Im9iamVjdHMiOiI2YTE2Mjg1ZWUyMjEwZWMwY2RlNTljYzFmMzVhZTgyNSIsInNvdXJjZXMiOnsiZmlsZXMiOiI2YTE2Mjg1ZWUyMjEwZWMwY2RlNTljYzFmMzVhZTgyNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI2YTE2Mjg1ZWUyMjEwZWMwY2RlNTljYzFmMzVhZTgyNSIsInNvdXJjZXMiOnsiZmlsZXMiOiI2YTE2Mjg1ZWUyMjEwZWMwY2RlNTljYzFmMzVhZTgyNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2qmc4
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: nave-large-66f82dbd3e-1-2qmc4
  namespace: nave-system
  uid: c1c95861-2e4d-4e2d-8de1-bf6fc4b53bbd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW7ryJIG4HepuA2MZ+69s2Dq2KkTw0Gv1BTapiiim7IXEPjuC8l7gjNQdJKDBb4v6+Jfxeq+xOm/38tu7TG8XuKjzvsY4uk0j/XwnJdIMedj6UvelRhiX8Z8ntb/q8YQU26H8vBHpGiln87tltrduo956ZHiq9V1LXMMazuXFN+h689irFPp8ZbivZ/mGC6Rl/pSWq/XU3w+Rop9XvP1y1inqbQY4n8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADg/6HYUnzUeR9DPJ3msR6e8xIpjmXN+7zmGC4x52OJIabcDuXhj0i3Ql/y7lrdlzGfpzW2bUuXe5PuhdPPMx8jRSv9dG631O7WfcxLjxRfra5rmWNY27mk+A71GF5jrFPp8ZbivZ/m6555qS+l9Xo9xed16I8bjHWaSoshfvdrAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwK+ILcVHnfcxxNNpHuvhOS+R4ljWvM9rjuEScz6WGGLK7VAeHiPdCn3Ju2t1X8Z8ntbYti1d7k26F07/mPlHpGiln87tFtvd2o956ZHiq9V1LXMMazuXFN+hHsNrjHUqPd5SvPfTfF00L/WltF6vp/i8bvrjCmOdptJiiN/93AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPArYkvxUed9DPF0msd6eM5LpDiWNe/zmmO4xJyPJYaYcjuUh8c/It0qfcm7a3lfxnye1ti2LV3ujboXTv8Y+hgpWumnc7vFdrf2Y156pPhqdV3LHMPaziXFd6jH8BpjnUqPtxTv/TRfN81LfSmt1+spPq9Df9xhrNNUWgzxu98bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAfkVsKT7qvI8hnk7zWA/PeYkUx7LmfV5zDJeY87HEEFNuh/Lw+BjpVulL3l3L+zLm87TGtm3pcm/UvXD6x9A/I0Ur/XRut9ju1n7MS48UX62ua5ljWNu5pPgO9RheY6xT6fGW4r2f5uumeakvpfV6PcXnddMfdxjrNJUWQ/zu9wYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIBfEVuKjzrvY4in0zzWw3NeIsWxrHmf1xzDJeZ8LDHElNuhPDz+GelW6UveXcv7MubztMa2belyb9S9cPrH0L8iRSv9dG632O7WfsxLjxRfra5rmWNY27mk+A71GF5jrFPp8ZbivZ/m66Z5qS+l9Xo9xedjpPhxh7FOU2kxxO9+bwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPgVsaX4qPM+hng6zWM9POclUhzLmvd5zTFcYs7HEkNMuR3Kw+NfkW6VvuTdtbwvYz5Pa2zbli73Rt0Lp5+H/hkpWumnc7uldrfuY156pPhqdV3LHMPaziXFd6jH8BpjnUqPtxTv/TRfF81LfSmt1+spPh8jxY8rjHWaSoshfvdzAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwK+ILcVHnfcxxNNpHuvhOS+R4ljWvM9rjuEScz6WGGLK7VAe/ox0K/Ql767VfRnzeVpj27Z0uTfpXjj9PPOvSNFKP53bLbW7dR/z0iPFV6vrWuYY1nYuKb5DPYbXGOtUeryleO+n+bpnXupLab1eT/H5GCl+3GCs01RaDPG7XxsAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB+RWwpPuq8jyGeTvNYD895iRTHsuZ9XnMMl5jzscQQU26H8vBXpFuhL3l3re7LmM/TGtu2pcu9SffC6eeZ/4oUrfTTud1Su1v3MS89Uny1uq5ljmFt55LiO9RjeI2xTqXHW4r3fpqve+alvpTW6/UUn4+R4scNxjpNpcUQv/u1AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4FfEluKjzvsY4uk0j/XwnJdIcSxr3uc1x3CJOR9LDDHldigP/4p0K/Ql767VfRnzeVpj27Z0uTfpXjj9PPPfkaKVfjq3W2p36z7mpUeKr1bXtcwxrO1cUnyHegyvMdap9HhL8d5P83XPvNSX0nq9nuLzMVL8uMFYp6m0GOJ3vzYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8ithSfNR5H0M8neaxHp7zEimOZc37vOYYLjHnY4khptwO5eHfkW6FvuTdtbovYz5Pa2zbli73Jt0Lp59n/idStNJP53ZL7W7dx7z0SPHV6rqWOYa1nUuK71CP4TXGOpUebyne+2m+7pmX+lJar9dTfD5Gih83GOs0lRZD/O7XBgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgF8RW4qPOu9jiKfTPNbDc14ixbGseZ/XHMMl5nwsMcSU26E8/CfSrdCXvLtW92XM52mNbdvS5d6ke+H088y/I0Ur/XRut9Tu1n3MS48UX62ua5ljWNu5pPgO9RheY6xT6fGW4r2f5uueeakvpfV6PcXnY6T4cYOxTlNpMcTvfm0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4FbGl+KjzPoZ4Os1jPTznJVIcy5r3ec0xXGLOxxJDTLkdysPfkW6FvuTdtbovYz5Pa2zbli73Jt0Lp59n/lekaKWfzu2W2t26j3npkeKr1XUtcwxrO5cU36Eew2uMdSo93lK899N83TMv9aW0Xq+n+HyMFD9uMNZpKi2G+N2vDQAAAAAAAAAAAAAAAAAAAAAAAAAAAADA/7JDh7pxK2EUgPl9jIMn4LLGNDi0pAoYxeOVG6/Xsr0tiPzu1W5VUCkopOT72Byd+TXzAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPAZOUrexrlPl6fLPIyn57qk5Nz22te9pnvPXM8tXaa6ntrDl5R7sC319Zb2bajXac9xHOX9o0kflcvfMx9Tsrbtcl3vrdf77XNdtpT8XMd9b3O6fb22kt+lLd23DOPUtryUfN8u8+2ddRm/tnUbb6f8+D8lf34wjNPU1nT519sGAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAz8hR8jbOfbo8XeZhPD3XJSXntte+7jXde+Z6buky1fXUHh5T7sG21Ndb2rehXqc9x3G8HP/9CgAA//9jZ5bTGq1BAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:10Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-2qmc4
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:10Z"
  name: nave-large-66f82dbd3e-1-2qmc4-0
  namespace: nave-system
  uid: 4f40259f-55c1-431b-bff6-cb67bc93e370
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05YzZidyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0Ljk5ODM3NzE2NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9c6bw
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-leaving-c6916cb9b8-1-9c6bw
  namespace: nave-system
  uid: 76af7060-1eb5-4d14-bad6-d7d378e0d586
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9c6bw
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-leaving-c6916cb9b8-1-9c6bw-0
  namespace: nave-system
  uid: 6e85f49a-87f8-47a3-b605-92b80c7fdc4d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05bmhkdyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM1LjE2MTI4ODAxOVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZTI5YTMyZmNkNDA0YzljYjZlNTAwNzc4N2ZkNmVmMjM5MzQ2NzNjMDBiN2E2M2U2YWYyMWJjZWY4MzY5MGQ5MCIsInNvdXJjZSI6ImUyOWEzMmZjZDQwNGM5Y2I2ZTUwMDc3ODdmZDZlZjIzOTM0NjczYzAwYjdhNjNlNmFmMjFiY2VmODM2OTBkOTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9nhdw
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-moved-c4ff54b398-1-9nhdw
  namespace: nave-system
  uid: d8a00b61-fced-4936-a5a0-3ecfcf6345fd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVrSUWvnrl0KD4xFF0otySApdTD074WcpECDjDw+Hu92lPOFZ1P4zx3fMQd4vJW8xK932uCQKbFuNDM8Ai9UV7up8EilcYCDsJYqBzMft4k2hcOPRDPO8CaVHa7QeIVEOS6sppgcLloy/A7a4geLxjGhneAQyGhs2p98QnfPciY2utMP6Z5V6L1PDqWxSAx8bT+vVY1F7xZH0DXquWRM/b/PTR4mUteBvvaX3wAAAP//mO1PMk0BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9nhdw
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-moved-c4ff54b398-1-9nhdw-0
  namespace: nave-system
  uid: 18924f01-03ca-47e3-adef-7498910a74c2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLTluaGR3Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMTU6Mjg6NDdaIiwidWlkIjoiMTQ1ZDhkODEtOGVmZC00YTQ3LThjZmEtMjM2NzBiM2UxZGQwIn1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:48Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: 08fb5a97-1aa4-45d6-84b2-d757380c0e95
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  state.json.gz: H4sIAAAAAAAA/5RSzW4bLxC//58CzRlL++X94Pa/RH2ASJUa+TALExuZhRRYR9Fq372CtZ1EbaT2BsPM72tYYNYKBNR9gaWkYdcX8nnXUK12A1btrmyKoevqClXfA4cjWfIYtbMgSg7x7YVAwHcaT86dgUOIzpP6P4KAqkjj1a4uH8u9qAZRtT+Aw4tBSRPZGEAsIE8kz6TScdNRtI3su6IFDpZeKcTMEyL6mNqeykO+HWkbR4v+LZ38bK22RxDlysHnuWVdObyi3pjaqi4aGp57mW5BW0kgym7ou7oY2paDDo/OKBDRz8RButlu3NGZbOhjr6eLDlsI65popJlDJB9A2NkYDiPKs3FHEE/Lu2MQd7/36L6hidtdT/R1anTJ8wvkkPpqj1j1gyplq7pRyXKPI45Kyn01FjT8M3yYpykHeRMo2M0iK3f7888pshMGdspwTFuWd8Cu+fMvPOamVLm1vee2gMWs6AoPKUScQyr9Rv2M2pBizrKRvNFWsMzBRodeXV8FiydigfxFS2Jowyt5Uqwpavbg/KiVIgt8ExfyXq4CMgj88S9jTJWHjP9J/V31ffMJKGsDDhc0cxpsiho4TBTCFsNfCdzcpI91+Pitnm7wqeqmCa3K1fM8koyGWbxQWkqcA3tfwKdXT9G/3R8P63pY//sVAAD//9N18tb/AwAA
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:23Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:state.json.gz":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"380a1ce9-80cf-4e3d-9a26-14097732ad88\"}":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:26Z"
  name: nave-notifications-alerts-deb3e366c0
  namespace: nave-system
  ownerReferences:
  - apiVersion: nave.dev/v1alpha1
    kind: Integration
    name: alerts
    uid: 380a1ce9-80cf-4e3d-9a26-14097732ad88
  uid: e6733157-493e-4fef-a5de-ac98f23e1384
type: nave.dev/notifications.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03cWQ5cCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjIwLjc3Nzg0OTAyOFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwicGFydHMiOnsib2JqZWN0cyI6ImUyYWQ4NTU0NjdmNWYwNjA3MmViNGE4YzYxYTQ5ZDcwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3ZDkzMmNkYzVkNTYzNTM1ZGEzYjdiMjQ1NmYxZGJlZSIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJlMmFkODU1NDY3ZjVmMDYwNzJlYjRhOGM2MWE0OWQ3MCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiN2Q5MzJjZGM1ZDU2MzUzNWRhM2I3YjI0NTZmMWRiZWUiLCJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvcGF1c2VkIjoiMGM5ZThiNDcxMWQ3ZGVjNDA3ODJjNGU4ZTViZDkxYjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7qd9p
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-paused-16a9d8a83e-1-7qd9p
  namespace: nave-system
  uid: b19ce44f-29e2-4a43-8d28-c17ba02fc752
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7qd9p
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-paused-16a9d8a83e-1-7qd9p-0
  namespace: nave-system
  uid: f328e527-4994-4415-b2c8-b09c973e6956
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1nZzVzYyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjMyLjIwODEwODQ2OVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:32Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gg5sc
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:32Z"
  name: nave-paused-16a9d8a83e-2-gg5sc
  namespace: nave-system
  uid: 7292db5c-7871-41d3-9edf-114737b3b7ce
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:32Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gg5sc
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:32Z"
  name: nave-paused-16a9d8a83e-2-gg5sc-0
  namespace: nave-system
  uid: 9ae3b3e7-5ce2-41ca-a2bc-f7f200f31227
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLTdxZDlwIjp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxNToyODozMVoiLCJ1aWQiOiI0NzBkMWU2ZC0xNTIwLTQ1YTUtOGRjYi0yNmY1MzY0NmI5ZDAifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:32Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:32Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: 35a19d5c-980b-4bc3-96ba-4bf216185c6f
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00dDh0dCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjMzLjE3NTM3MjZaIiwiY2F1c2UiOiIxNiBvYmplY3RzIiwiZGlnZXN0IjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInNvdXJjZSI6IjUzNGVjMDE4N2E4ZmU3OWQzZmM4MmQwN2JkZjQzNjdkYTZjMTRlNTY0MzBmMjhjZWQ4ZDM0MmYxOGEzZDFkMjAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4t8tt
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: nave-policies-e94223e5ce-1-4t8tt
  namespace: nave-system
  uid: 0fd4523a-6295-4b0e-a41c-6188867982f9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4t8tt
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: nave-policies-e94223e5ce-1-4t8tt-0
  namespace: nave-system
  uid: 47537ee8-5ba4-41ba-a197-d52d0431daf1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi14aG16ayIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM4LjMzMTk3Njc5WiIsImNhdXNlIjoicmVtb3ZlZCBDb25maWdNYXAgZGVmYXVsdC9yZWxlYXNlZCIsImRpZ2VzdCI6IjM5MjIwMmI1MjE4YWQ0NzQ4MWVhOWRhNDZmNmE4ZmQ5NmYxNzYzZTcwYWUzOTcxM2FkY2MzOTZiMjYyZGU2MTciLCJzb3VyY2UiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3IiwicGFydHMiOnsib2JqZWN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImFwcDoxIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xhmzk
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  name: nave-policies-e94223e5ce-2-xhmzk
  namespace: nave-system
  uid: 8e844cf7-bfbb-442b-a107-b416a22ada76
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-xhmzk
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  name: nave-policies-e94223e5ce-2-xhmzk-0
  namespace: nave-system
  uid: fe854b5d-cc97-4376-8bc4-2f9068c23856
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uZDh3dCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM2LjI2NzgyMTI4M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWFmMjkyMTc1MmQ5ZWI3ZjNmMjdmMGI3MTc2NGYzZjRlMWJmYWZlMzllMDRhZDZmYzUzNmYwZWVkYWU0MzM5YSIsInNvdXJjZSI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nd8wt
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-promoted-a97f048565-1-nd8wt
  namespace: nave-system
  uid: 0e97ea4a-b3a4-4864-b68d-56391da28d63
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nd8wt
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-promoted-a97f048565-1-nd8wt-0
  namespace: nave-system
  uid: e180738b-8af2-4245-b94c-f2feeff39c9f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1waDdjdiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU0LjIwNzczNjI2NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2Iiwic291cmNlIjoiMTA3NzY4MGU3MGFlZTY4MTU4MGVhN2IwMGRlYWY0MzU3ZGM5ZGJlNzFiZTBmYWUwMDMyNTI2OTk4Y2M3NGQ0NiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ph7cv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:54Z"
  name: nave-promoted-a97f048565-2-ph7cv
  namespace: nave-system
  uid: e322d35c-6c06-46a5-9e12-393a3c1d3da9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqaUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsrHAIZjc72J5/Q3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//9pl7APUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:54Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-ph7cv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:54Z"
  name: nave-promoted-a97f048565-2-ph7cv-0
  namespace: nave-system
  uid: 639f142c-26d0-44dd-afe1-fc30ce8bceab
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1jbW14diIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU2LjUyNzk0NDYyOVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtbmQ4d3QgaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJzb3VyY2UiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsIm9yZGVyIjoiYWZkNjRkN2MtYTY3YS00NjIxLWJjYjYtMjYyMDgxNTk5Mzc3Iiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1uZDh3dCIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-cmmxv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:56Z"
  name: nave-promoted-a97f048565-3-cmmxv
  namespace: nave-system
  uid: 52c8676e-5c9a-493c-b430-372efda09d8f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-cmmxv
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:56Z"
  name: nave-promoted-a97f048565-3-cmmxv-0
  namespace: nave-system
  uid: 6cad9f37-8199-4e17-bc4e-2e615797f508
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1jcDY3aiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU3Ljc4NTk1NTg5N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI0N2M4MzgwY2Y1MzlkNTUwMjRjZDE5MDgwZDExZGUwYWE2YzQ5Y2ViNzgzYjVjYWY1M2VlN2Y5ZGU0MTJjMGNkIiwic291cmNlIjoiNDdjODM4MGNmNTM5ZDU1MDI0Y2QxOTA4MGQxMWRlMGFhNmM0OWNlYjc4M2I1Y2FmNTNlZTdmOWRlNDEyYzBjZCIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-cp67j
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:57Z"
  name: nave-promoted-a97f048565-4-cp67j
  namespace: nave-system
  uid: 2ff2eb8b-02b1-458b-b6d5-6932f61f9521
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvU4EMQyEex5j6jRAl5aalgZt4dt4UY7Nj2xnKVZ5d5S9OyR0V3r8eTz2jnI682wK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpVhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOF2hsQ6IcF1ZTTA5nLRl+B9X4waJxVNie4RDIaHS2P/kV3T2KmtjoRt8HfHRI731yKBuLxMCXH8xrU2PRm8uRdY16KhlT/+9zlYeJtHWgL/3pNwAA///hZYA4UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:57Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-cp67j
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:57Z"
  name: nave-promoted-a97f048565-4-cp67j-0
  namespace: nave-system
  uid: 7b226221-3773-4d90-a088-4c442c59aec2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC1jcDY3aiIsInByZXZpb3VzIjoiMi1waDdjdiIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtY21teHYiLCJwcmV2aW91cyI6IjEtbmQ4d3QiLCJhcHByb3ZlZCI6IjEtbmQ4d3QiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLWNtbXh2IiwicHJldmlvdXMiOiIxLW5kOHd0IiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLWNtbXh2Iiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMTU6Mjg6NTYuNTI3OTQ0WiIsInByb2dyZXNzIjp7IjEtbmQ4d3QiOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQxNToyODo1M1oiLCJ1aWQiOiJhNGViYmI2Mi0wZjM0LTRkNzYtOTJjNi0zNjhmMWM1MzdkMjgifV19LCIyLXBoN2N2Ijp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMTU6Mjg6NTVaIiwidWlkIjoiMzBlNDBiOWEtOWE1MS00NTk0LTgwYWItYTVlNTYwMWI1ZDdkIn1dfSwiMy1jbW14diI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU2WiIsInVpZCI6ImFmZDY0ZDdjLWE2N2EtNDYyMS1iY2I2LTI2MjA4MTU5OTM3NyJ9XX0sIjQtY3A2N2oiOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:58Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: c33cd3d0-aa88-4223-88b4-9db4d755d6bd
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qNDU0dyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjE3LjA5NDc0MzA2N1oiLCJjYXVzZSI6IjEgb2JqZWN0LCAzIG9iamVjdHMgYnkgY2x1c3RlciIsImRpZ2VzdCI6IjFmNjg1NWRlYmMwYTM5NjVkNmJmNTgwZjI1ZTcyMzljYzU5ZTVkZTZhOTcwM2MyMmE1YWNkN2FmYzEzYTBhYWEiLCJzb3VyY2UiOiIxZjY4NTVkZWJjMGEzOTY1ZDZiZjU4MGYyNWU3MjM5Y2M1OWU1ZGU2YTk3MDNjMjJhNWFjZDdhZmMxM2EwYWFhIiwicGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjdhMGQxOTM2MmU1OTcyNmJhMDgwZGYzZGNmODQ1YzZmIiwic291cmNlcyI6eyJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvbG9naW4tJChjbHVzdGVyLm5hbWUpIGFzIGxvZ2luIjoiOGZkNzJkMmM1ZTEwM2Y4ZWYyYjU4ZjYwMmUxNmJlNzMiLCJzb3VyY2VzIGFsbCI6Ijc0NzZhOTE3ZjM5MWYzNmI4MjA2YTI1OTRhY2UwYjU4Iiwic291cmNlcyBvdmVybGF5cyI6ImY5NzZkZWE0YWZlNTRkODIyNzgyNmRmNDJmMDQxYzgwIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhZWEyYjY5IiwibWVzc2FnZSI6Ik9wZW4gdGhlIHNob3AiLCJjb21taXRzIjpbeyJ1cmwiOiJodHRwOi8vMTI3LjAuMC4xOjQ2MTQ1L3RlYW0vc2hvcC5naXQiLCJzaGEiOiJhZWEyYjY5NWRkNDVkMmNiNTgwM2U5NDcwYWIwMDIxMDA3NDE0NDAyIn1dfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:17Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j454w
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:17Z"
  name: nave-pushed-909c04d99b-1-j454w
  namespace: nave-system
  uid: 7e779ce8-96e1-4414-8a38-d1f6731b7a29
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUS2/bRhDH7/0UwqCHFqBjcsklRQE51G4ty2hjNDFsSYUO+xhKG/MV7tK2IvC7F0talKCobtIHgtyk4ezs/P+/ndlAwd+jMBpGf2zgXuUSRnBe5Ila/sZKcCBnGeqSCYQRSExYnZrnKIygrPUKJThQoS7qqk0S7eGMlRoceKyUMZjDyFQ1OtAl2bu2PwcsTWHhwHtd5DDaACvVLVZa2X/w4IEDkhlmvzz0YQ8a51irGRq2zT5s8JiMpmkWDohVobqeNtCL2OrRg3coKjSD5zOnabFU+cn3P4i01garV7bujwOmB+2HnTNH88CBojSqyLVtsUvhWKWqlX4ERHf531HYXr0HQbcHLYE9y/+pqC/EM8tu13yc1nuUeh1HEO0b9wkhB8y6tJHrkn2oEZpm0RyW7WVA4+wh3GotHrBK2Vrv/NpGTl/E02e9SOizR+W53L+alV7KFxJ5VvDZU7Pr9a/GpnF2/pSsUvpbtqcT8F+6s6tVMrMagN0zpsLDLWN3nwNFpZbd+6rwQ43a2BVHeeCH3PdxyGMexDTyZBAKySI/ZK4vCYlC7nMWs9CLBB0SSVlII0qHNCbIYqtTLbtaDBnhYUylDKgkgtOh62McRC7jrks8140CLwhcAg4kaITdlyMgLglPPHLiezceHZF45EVza9HOtYy1Y6vrlno7opgPzAoHelVY6zSmKIyttoGkSCVWnXxrSS8+USkehk81GqPypX61ZlnaIwMkF4/sdp6K/E3JSRBOLmdPv56fVeyO3l+rs585oRm7k29m05/0ZOylcnxxP5u+XV2rs4hnF2Z+UyzF5e1HNr69T949LufjC3d2UyzR36t5Pnma5F4MzaLluEdrb5EcQ0aFG0YRl2xIYj9yfenxiA7D2CUMI18w4Uo69IYJ8SR63CeuiLyAhjENhi5PhP8NIDtciUfwHaScCmXW/wNGbpFlTyucunoyfruS41/CyaUh8+nVR3YX19fqTM2nV5rd0Tj5/fVri9P5tMlu8l+S0WZ8RRWPs+lVKfz+QS6a7/4MAAD//zRwfb+zCQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:17Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-j454w
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:17Z"
  name: nave-pushed-909c04d99b-1-j454w-0
  namespace: nave-system
  uid: 2136de32-e612-46ea-9ef4-df432c2c45b7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi16ajI4NyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI5OjE4LjI1NzQ5ODk2N1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHVzaGVkOyByZW1vdmVkIFNlY3JldCBkZWZhdWx0L2xvZ2luIGZyb20gbG9naW4tYmVybGluIGFuZCAyIG1vcmUiLCJkaWdlc3QiOiJlM2I1ZGZjZGJlOGVhNGFiNTg4OGNmYjdhOWUyOTk5NzFlN2Q4OTYyYzQ2ODJlNjkxYTdmYjQ0NWFiMzFhMmY1Iiwic291cmNlIjoiZTNiNWRmY2RiZThlYTRhYjU4ODhjZmI3YTllMjk5OTcxZTdkODk2MmM0NjgyZTY5MWE3ZmI0NDVhYjMxYTJmNSIsInBhcnRzIjp7Im9iamVjdHMiOiIzNmRlZGRjYmM2OTg3OTdhYjk0NDFmYzc5YmI1OTkwYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMzZkZWRkY2JjNjk4Nzk3YWI5NDQxZmM3OWJiNTk5MGEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjM2ZGVkZGNiYzY5ODc5N2FiOTQ0MWZjNzliYjU5OTBhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zj287
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:18Z"
  name: nave-pushed-909c04d99b-2-zj287
  namespace: nave-system
  uid: 7175bab0-6ce0-4116-a94e-e8d536d81f5b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu7LCMAxE+/sZW7u5lG6paWmYFCJWwAE/xpJDkfG/MwmPgkmp1dHo7Ix0HrlXgT3NuPnoYLFPcfCXA2UYRAosmXqGheOB6l3fKSxylSs7GBSWVMsK9etxoCwweBSvyhFWS2WDF7T8QqDoBxYVdAajpAg7g7I/chG/TJj+YeBIadlM33iHZrZEAyt96F+9rRKtta79PQMAAP//EWWxBQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:18Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-zj287
    nave.dev/revision-of: pushed-909c04d99b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:29:18Z"
  name: nave-pushed-909c04d99b-2-zj287-0
  namespace: nave-system
  uid: 772ae23b-60e2-4b6d-af9f-341d50b13b81
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03bGo4YyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjIwLjY4NTUyNDQwNloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMDJmYmIyN2NhMmZiNjkzMTdhNzFiZWI5OWYzMTU2ZDZhNTgwYTZhNjg3YjVhZGNjOTRjNjQwMjIwMjA0YjgwNSIsInNvdXJjZSI6IjAyZmJiMjdjYTJmYjY5MzE3YTcxYmViOTlmMzE1NmQ2YTU4MGE2YTY4N2I1YWRjYzk0YzY0MDIyMDIwNGI4MDUiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYjdhZWE4MjVhZDk3OWU2MWRhZTkzMTIyYWQwOGYxNWIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImI3YWVhODI1YWQ5NzllNjFkYWU5MzEyMmFkMDhmMTViIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImI3YWVhODI1YWQ5NzllNjFkYWU5MzEyMmFkMDhmMTViIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiN2FlYTgyNWFkOTc5ZTYxZGFlOTMxMjJhZDA4ZjE1YiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7lj8c
    nave.dev/revision-of: refused-8945357a6f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-refused-8945357a6f-1-7lj8c
  namespace: nave-system
  uid: a6f57872-de60-4bc2-8236-2b86ee8adce9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq5LDMAxF+X7GxSahpouXLukEqLHccVo/xpJTkPG/d5I+SAN1dTQ6d0U+zzypwJ5WXENysPjNyYfLHxUYJIoshSaGhWNP7aavFBaVfRN2MKgsudWdmvbrSEVgcK9BlROs1sYGT2h7hkgpeBYVjAaz5AS7gkr45yphm7AMMHCktG2WTzygmyPTyEpv+svvqEbvfew/jwAAAP//AnqpQwIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7lj8c
    nave.dev/revision-of: refused-8945357a6f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-refused-8945357a6f-1-7lj8c-0
  namespace: nave-system
  uid: a7562a48-6065-4b3f-8e5d-7d341d7b9279
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1kZ2M0cyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0Ljg3MzQ0OTk5OFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dgc4s
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-rolled-back-9197dc593c-1-dgc4s
  namespace: nave-system
  uid: e4243cff-ed0c-4842-8fcf-1cdfca5f73cd
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-dgc4s
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-rolled-back-9197dc593c-1-dgc4s-0
  namespace: nave-system
  uid: c9c4fdb1-f882-49be-b86b-aaddbb07c74c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05bnJweiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ2Ljc5NjAzODk0NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9nrpz
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-rolled-back-9197dc593c-2-9nrpz
  namespace: nave-system
  uid: a61ea2bc-d822-4944-bc68-dc6e5787699e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9nrpz
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:46Z"
  name: nave-rolled-back-9197dc593c-2-9nrpz-0
  namespace: nave-system
  uid: 243b911c-54ee-459d-b3d7-f39d8458ebb1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1qemRuNSIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ3LjkxODA1ODI1NFoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtZGdjNHMgYmVjYXVzZSByZXZpc2lvbiAyLTlucnB6IGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS1kZ2M0cyJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-jzdn5
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: nave-rolled-back-9197dc593c-3-jzdn5
  namespace: nave-system
  uid: f33de158-f9ec-48ab-9856-a7d6595a87b7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-jzdn5
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: nave-rolled-back-9197dc593c-3-jzdn5-0
  namespace: nave-system
  uid: 07db0378-d85e-4862-acf5-3a7217b397d0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qdDlxYyIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0LjMzMDIzMjE5WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI0ODRmOGIwMzIwMWNhMWEwNzg3MTQ2NDkxN2Q4OTc5YjNiOWJlZTU5NjIyY2E3OTdjOGM4ZTM2YjFjYzc3YzhmIiwic291cmNlIjoiNDg0ZjhiMDMyMDFjYTFhMDc4NzE0NjQ5MTdkODk3OWIzYjliZWU1OTYyMmNhNzk3YzhjOGUzNmIxY2M3N2M4ZiIsInBhcnRzIjp7Im9iamVjdHMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiIsInNvdXJjZXMiOnsiZmlsZXMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiIsInNvdXJjZXMiOnsiZmlsZXMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jt9qc
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-sharded-4a3e3c2492-1-jt9qc
  namespace: nave-system
  uid: ee487102-23dd-4528-8d96-44d5170f64dc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVLDMBBEez5jazVQqqWmpWFcXKwzXLAlzd0pFB79OyMnFExSamf36d2Ocjrz7Ib4seNbckLEa8mLfL5RRUCmja3SzIhIvFBb/ZYiwr5IEycEKFtperTmY71RNQT8qLhzRnRtHHAtjc+wyMqGKeBsJSPuoCrvrCbjhcszwiOdjZ0SOY3BncQj1977FFAurCqJr2fOazNntT/I4bOKnUrG1P9zbvGAaBvG8aU//QYAAP//UrK8MTYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jt9qc
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-sharded-4a3e3c2492-1-jt9qc-0
  namespace: nave-system
  uid: bf08aea0-438f-4dd7-8dd6-c99aacc9a27c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1oOHNoeCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM2LjU1ODE4MDI5M1oiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImZkMTFlNTgzZmZjMjA3YTMwNDMzM2IxNzdlNWFlNmZiNzFmMTJhOTcwNGI5NTE1MzBkZTM5OGVjY2Y1NzkzMmYiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjRiYTBiNmM2MDk3MmZiYjdlYzNiZjIyMDM0MmYzZTFmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI1ZDIzNjg1NzAxYzdiZDE3ZTA3NzU3MWY5NmY2NmZkOSIsInJlc291cmNlcyBOYW1lc3BhY2Ugc2hvcCI6Ijc1NDc2MWExZGI0M2ViMTc5ZTkyNTllMDIyYTIyZGRhIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiIzNjIxMGI2YTcxMjc1OWZiZmI1NTYwNmQ1OGI0NDlmZSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8shx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-shop-4feae6c6a6-1-h8shx
  namespace: nave-system
  uid: 5a034b80-ff74-44d5-b697-9ee352e716e1
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrfBsM9NRhp3XFNmCXIQdWYWJ11sdEJm0R6L8PkmPFgZ1cNp8s6pF8z4/0AfzTM2lhaH8d4Ldxa2jh3ruN2T5gAAUOLXFATdACd34M5ROJGLdlUBCJ/S4WjC65FkOOv0QjQg5aiTtSMIByK7DozIZYGFYKntk7aA+AwfykyA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8shx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-shop-4feae6c6a6-1-h8shx-0
  namespace: nave-system
  uid: e0d70bad-cd75-4f94-95f9-ff249cf80447
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: Jp9g34CCNQrmm30NN5DUEk9LgiN6TnCmIqWkqt6v9fYkbpA6EVZL5HoTJSOEb2qZm5J9VdhC5yUFM6o/SEeSq74EZH7xcX1On0vif+E+N+Xh293dxJdKckHShN3cFAXyFvLxMeCfHUFRvo1+F6AFDGWmjj0+Uej9myV3/WPMfVzXxH+d0EzodurmGadLdi7r5kA6Iw==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8shx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-shop-4feae6c6a6-1-h8shx-1
  namespace: nave-system
  uid: 4bdff758-55ea-4bcb-9a7f-ef3518f89a3b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: I4XeaGRoGwVMPWnxMV9YFN19wSfqeSASTvOhQMiGHoUKctK4v5Qw9tPeCRpHcfgBkNt/jt6W92FivtNmyb3ijB737xxU9y6llQJjcZuj9Io29PRBe3uLIbTNySSLxkFapfysilmCUR7dsN/3Hbpc4ehQYXU0oSirnFpo3ncfuXuFlN79DQAA///5j3yS2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:29:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-h8shx
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-shop-4feae6c6a6-1-h8shx-2
  namespace: nave-system
  uid: 20d1f33c-a300-496f-a523-9e74919cb356
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1zOGp6aiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQxLjczODM2NTQ0MVoiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiI5YTNiODA1MjAwYjI5YjZiNDcxMjgxYzVmOGMzYzQyZTcxZDVjNDc3NWE0MGQ4OGM1M2VmNDkzMjdmNGIzZWZiIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-s8jzj
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: nave-shop-4feae6c6a6-2-s8jzj
  namespace: nave-system
  uid: 89434219-83db-4900-82d4-afd85e0d0600
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTY8TMQy98ytWPgdW5YQi7WkRJ5aVQOKCevCmbpsy+SB2uyxV/jtKppNONbO9wJwmzrP93jx7jhCedmSEQf84wk/rV6DhPvi13TxgBAUeHXFEQ6CBt2EIlROJWL9hUJCIwz5VjKm5DmOJPycrQh60pD0p6EGlFTj0dk0sDEsFOw4e9BEw2u+U2JYTHBagYIWC5ebQwgvIao6nI8EBPSU4UZFzVk3vl3Z7FtdLHQlrJUq9kZIBwjetzE3NvipspvOcggnVb2QSyVVfIjI/h7S6pM818b9wn5rysLm7G/nSSM5IGrGbmqJAXmI5Pkb8tSeoyjcp7CNowFhn6tTjI8UuvDjy1z/G1MdVS/zXCS2EbsduXnB6zc553RzJFGSi2FmDDHqhgKkjIyGVC4ditp/xiTruicTzfCgQcrFDoYocNe5eSxj6meAFrafU/wDIHz6l4Op7PzFfaT3nXnXGDPt3CWp7l/NSgXW4KVH6jS529M4Ed4sx6sXZJIfWQ17m8iyrWYJJHn2/3/db9KXCyaHK6mRCVdY4aXj/lj/s/uwg5zd/AwAA//8TrrYY2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-s8jzj
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: nave-shop-4feae6c6a6-2-s8jzj-0
  namespace: nave-system
  uid: 62df126c-5abc-444a-b0d4-edcc6d1d43cc
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1oZmg2NiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQyLjg4ODM0OTQ0NVoiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiY2FkMjRmMGM3NjQzNDcwMWMyZjA5OGI5MjE4MGJhMTJjOTI4MmM1MzU1NTVhOWRhYjZjYTQwN2JjODJiMjMwMiIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Miwib3JkZXIiOiI0NDM5ZTA5Ny0yNmIzLTQyZTEtOGUyNC0zNjA3YjRjMjYzYTMiLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-hfh66
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:42Z"
  name: nave-shop-4feae6c6a6-3-hfh66
  namespace: nave-system
  uid: 5717f937-301a-4c42-96e6-ba2af0eab553
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPKsrsgHFIKCnDjutK7ABuww5sAoTK7M+JjLpukD/fZAcOw7s5rL5ZJGP5Ht+lA8QnrZkhEH/OMBP61eg4T74td08YAQFHh1xREOggZvQh8qJRKzfMChIxGGXKsbUWoexxJ+TFSEPWtKOFHSgMgocersmFoalgi0HD/oAGO13SmzLCfYLULBCwZLZD+EFZDXH05Fgj54SnKjIOatB75chexLXSR0JG1qUfiMlPYSvhjZXtfqisJnJcwomVL+RSSQXfYnI/BzS6pw+18L/wn1qysPm7m7ky0ByRtKI3dQUBfISy/Ex4q8dQVW+SWEXQQPGulPHGR8ptuHFkb/8MaY+robCf93QQuhm7OYZp9fsnNfNkUxBJoqtNcigFwqYWjISUkk4FNN8xidquSMST/uhQMjFFoUqcjS4fa2gn2eCF7SeUvcDIL//lIKr793GfKX1nHvVGdPfv3PQcO9yXiqwDjclSr/RxZbemuBuMEa9OJnk0HrIy1yeZTVLMMmj7+73fYO+dOgcOiZBw/vrZt3c3paNrkyPxlS1A08N7675w/bPFnJ+8zcAAP//meNKH+0EAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-hfh66
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:42Z"
  name: nave-shop-4feae6c6a6-3-hfh66-0
  namespace: nave-system
  uid: 3a109e7b-7d87-4370-b227-1996a7d11348
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC04YmpyOCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ0LjE0NjY2NDM0MVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItczhqemogYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiI5YTNiODA1MjAwYjI5YjZiNDcxMjgxYzVmOGMzYzQyZTcxZDVjNDc3NWE0MGQ4OGM1M2VmNDkzMjdmNGIzZWZiIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJvcmRlciI6IjUzODI0ZDQ5LWM1YWYtNGU4YS04YWNjLWJhMzY1ZmFjN2IwYiIsInJvbGxiYWNrIjp0cnVlLCJ1bmRvbmUiOnt9LCJmcm9tIjoiMi1zOGp6aiIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:44Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-8bjr8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: nave-shop-4feae6c6a6-4-8bjr8
  namespace: nave-system
  uid: 95cb6aa9-2928-4a59-8e60-f5a3e8721c25
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTY8TMQy98ytWPgdW5YQi7WkRJ5aVQOKCevCmbpsy+SB2uyxV/jtKppNONbO9wJwmzrP93jx7jhCedmSEQf84wk/rV6DhPvi13TxgBAUeHXFEQ6CBt2EIlROJWL9hUJCIwz5VjKm5DmOJPycrQh60pD0p6EGlFTj0dk0sDEsFOw4e9BEw2u+U2JYTHBagYIWC5ebQwgvIao6nI8EBPSU4UZFzVk3vl3Z7FtdLHQlrJUq9kZIBwjetzE3NvipspvOcggnVb2QSyVVfIjI/h7S6pM818b9wn5rysLm7G/nSSM5IGrGbmqJAXmI5Pkb8tSeoyjcp7CNowFhn6tTjI8UuvDjy1z/G1MdVS/zXCS2EbsduXnB6zc553RzJFGSi2FmDDHqhgKkjIyGVC4ditp/xiTruicTzfCgQcrFDoYocNe5eSxj6meAFrafU/wDIHz6l4Op7PzFfaT3nXnXGDPt3CWp7l/NSgXW4KVH6jS529M4Ed4sx6sXZJIfWQ17m8iyrWYJJHn2/3/db9KXCyaHK6mRCVdY4aXj/lj/s/uwg5zd/AwAA//8TrrYY2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:44Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-8bjr8
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: nave-shop-4feae6c6a6-4-8bjr8-0
  namespace: nave-system
  uid: 1d32fa7b-1430-4913-9d48-24791c120889
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLWhmaDY2Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQyWiIsInVpZCI6IjQ0MzllMDk3LTI2YjMtNDJlMS04ZTI0LTM2MDdiNGMyNjNhMyJ9XX0sIjQtOGJqcjgiOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ0WiIsInVpZCI6IjUzODI0ZDQ5LWM1YWYtNGU4YS04YWNjLWJhMzY1ZmFjN2IwYiJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:43Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: 95766656-efbd-4461-8535-6ac464628bd1
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01aGZ6MiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0Ljk5NzQzNjE1M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5hfz2
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-shrinking-1331e39fa7-1-5hfz2
  namespace: nave-system
  uid: aafd7c67-6688-4be3-819b-470f181f8a20
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5hfz2
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-shrinking-1331e39fa7-1-5hfz2-0
  namespace: nave-system
  uid: 861d9b44-071f-4e9c-a68c-f68e625b51e5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi03amhuOCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjQ3LjAwMzAzNTAzNloiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-7jhn8
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: nave-shrinking-1331e39fa7-2-7jhn8
  namespace: nave-system
  uid: 3e01b802-d1cf-472d-89c0-300da3e1c1e4
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-7jhn8
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: nave-shrinking-1331e39fa7-2-7jhn8-0
  namespace: nave-system
  uid: a9654f36-c053-480b-9733-67d736b20d34
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02NGpwcCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjIwLjY4Mjk0NzY2M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-64jpp
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-silent-be66738964-1-64jpp
  namespace: nave-system
  uid: f7981264-4f57-422f-9198-7ed97e4ff929
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:20Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-64jpp
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:20Z"
  name: nave-silent-be66738964-1-64jpp-0
  namespace: nave-system
  uid: e2d3e712-797b-4d7d-a3d1-9007a349c6a4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02NmpucSIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM1LjkyMjUyNzQ2N1oiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-66jnq
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-site-45a47d1239e789d583cb00be-1-66jnq
  namespace: nave-system
  uid: 34c27595-fdc3-42f7-a012-a52f46fac4c3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-66jnq
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-site-45a47d1239e789d583cb00be-1-66jnq-0
  namespace: nave-system
  uid: 33a44025-2f91-4910-b18e-ebccc5967354
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jY2g0NSIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM1LjgxNjIwNjM0NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cch45
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-cch45
  namespace: nave-system
  uid: b16e22ae-1f5b-481b-8163-ea194c86e766
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-cch45
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-cch45-0
  namespace: nave-system
  uid: 92a1b41d-24f4-447f-bcc5-441e2754a9b3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13dGZubCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0LjUxNzA5NTQzOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wtfnl
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-soaking-6522d669b4-1-wtfnl
  namespace: nave-system
  uid: 11757caa-f7c5-459c-9a52-4d5411896a2a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wtfnl
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-soaking-6522d669b4-1-wtfnl-0
  namespace: nave-system
  uid: c72f84dd-1239-415e-bf1d-5646aca580ee
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtd3RmbmwiLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDE1OjI4OjM2LjYxMzEwOVoiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:37Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: 2599c78c-6634-41d1-a77d-ad3612b7b067
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qbGNwYiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0Ljk4NDAxNDkyMloiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImE5NzZkZDNhY2IzZmY4NWQyNGRhZjNhMmVhZWFmZjk2ZDExMDQxNWVlMmM3MjRiZWE1ZWQwMmYzZjM3Y2Q1ODAiLCJzb3VyY2UiOiJhOTc2ZGQzYWNiM2ZmODVkMjRkYWYzYTJlYWVhZmY5NmQxMTA0MTVlZTJjNzI0YmVhNWVkMDJmM2YzN2NkNTgwIiwicGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwicnVsZXMiOjIsImRlcGVuZGVuY2llcyI6eyJzaGFyZGVkIjoiMS1qdDlxYyJ9LCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jlcpb
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-stores-a2d2fe8104-1-jlcpb
  namespace: nave-system
  uid: 265f16d1-5a71-4b2a-a5dd-5bbd24bfca6d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUT28TPxC9/z5FNfodQDKJWsTFUi/ADSoKleBQ5TBZT1IX/8Oe3TaK9rujWW/StE2pUi7kFNszb957MztriPNrariAvlzDTxsMaPgQw8IuzzCBgoCeSsKGQIOhBbaOx1vQEL1lJgMKMpXY5iGqGbI9pgIKbrJEBNCcW1JQg6QYeAx2QYULzBRclxhArwGT/U65WDlBdwwKDDLKS7e9PoZe7WPqiXETjSFERrYxFDkG7GhiqJvG8MaQIxaen4iSQD3Ssk9y3/fqcH8Kx0z/njsP2D2r94KaTPwCsWVIFKU70jbv5ajiHo1I0wpwoN6zr6enO5K3VA/Vq4BXSW6+JPzVEgz6lzm2CTRgGto11vhIycWVp/ASS8w2+W8HQEhNB1f28Tpcf0nUSHSm5GyDBfRbBYUcNRyzPHjk5uozzsmVSiZtQXvxj3xyKJ/W+l5192TGpmITA6MNlOsWsh6Xwo1u0SdHkyb6Kaakj++M9WgD9LNefjO1Q3kNxnbWSMz71Q+yyysx42b4U9Eb1xYeSlVjBrfnlJ0NMOs3saBPejnFjnK2hv6Q62yZx5q76+x4LWPEmJfEkvTEArlzRUESlwchj2b9/1cjgYkkvR4/0kfoO3PQ19k5r5iXa4jDOBtZcwn5CjRMpQtTb8M3QrO6oCYGI6PZoWsJ9Dux4XnX7kg8WKfiobdcJ1yQhu5WOxc5+gd9BgUcpcE255gn9576mfR6s1M0nDu0gelWOpxbJ6An/X+/AwAA//8ya5fo0gYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jlcpb
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-stores-a2d2fe8104-1-jlcpb-0
  namespace: nave-system
  uid: 5ebc19a0-209f-4133-91d2-0ae4b8cc8a30
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1sam42aCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM0LjE3MDkzMDU5MloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ljn6h
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-taking-0f2723d40c-1-ljn6h
  namespace: nave-system
  uid: ccebc272-b159-433e-af56-32d384d19bff
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ljn6h
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: nave-taking-0f2723d40c-1-ljn6h-0
  namespace: nave-system
  uid: f5ef7637-318d-48da-9dc9-1702da565d55
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi13dDRjcSIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjU5Ljc0ODA3MjgzMVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-wt4cq
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: nave-taking-0f2723d40c-2-wt4cq
  namespace: nave-system
  uid: 53a6172d-e5e9-40fc-be4c-c58be8408f3c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-wt4cq
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: nave-taking-0f2723d40c-2-wt4cq-0
  namespace: nave-system
  uid: 15c69869-414b-4d34-a4b4-85ce333edd8d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS1sam42aCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtbGpuNmgiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtbGpuNmgiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQxNToyODozNC4xNzA5MzBaIiwicHJvZ3Jlc3MiOnsiMS1sam42aCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:59Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: fe0fbc5e-8689-4393-a7dc-7ead4b4f9750
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02NWZ4OCIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjM1LjU2MTU0MTcyOFoiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIiwicGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-65fx8
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-tenants-aaf172bee6-1-65fx8
  namespace: nave-system
  uid: 79bb4310-c80b-4597-9a2d-42c242be22ad
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-65fx8
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: nave-tenants-aaf172bee6-1-65fx8-0
  namespace: nave-system
  uid: 086794a8-aab3-4165-bdcc-1359be9af940
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iYjdkdiIsInRpbWUiOiIyMDI2LTEyLTMxVDE1OjI4OjMzLjI3OTAwMTA4WiIsImNhdXNlIjoiNCBvYmplY3RzIiwiZGlnZXN0IjoiMmQ5MTlhZTY1YjMzOTc5MWY5YWM5MDEzOWM0YmIxZWEzZjU0YmYxMmRiOGYxYmUxNjg3N2ZjOGU2MTgyNDcwZiIsInNvdXJjZSI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2In0sImZpZWxkcyI6eyJhcHBseSI6Ijg0MzFkYTc1Y2UxNDM1OTg4YjU5YzA2M2RjMDk1MzQ2IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bb7dv
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: nave-touched-7dd423ef99-1-bb7dv
  namespace: nave-system
  uid: 3d279bb9-6d16-4124-b995-8b0dbfe90401
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bb7dv
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: nave-touched-7dd423ef99-1-bb7dv-0
  namespace: nave-system
  uid: 168d290a-a485-48fb-9729-fb06bd60a333
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: sharded-files-0
  namespace: nave-system
  uid: 282acdfe-aad9-4593-b1fd-c4353860a3dd
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:33Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 905758a2-2504-44de-916d-e1c7a4303744
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:33Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: password
  namespace: shop
  uid: fdbc041d-0de7-4735-a591-4f255a2e273b
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: site
  namespace: web
  uid: df6e0d9e-f727-4310-8612-28f90d5954b2
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: nave-qhm6y4an7ldw762dlnu5seex
  namespace: tokyo
  uid: bca1d9d7-80c1-4a36-8fff-43a039b92bf6
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: site
  namespace: api
  uid: 9de7f4a6-0959-40d4-9b5d-8eb59b1adfb6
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
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: 'chose 1 of 5 clusters; turned away 4 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-cch45
    time: "2026-12-31T15:28:35Z"
  observedGeneration: 1
  revision: 1-cch45
  rollout:
    settled: "2026-12-31T15:28:38.304562Z"
    stable: 1-cch45
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:35Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:29:23Z"
  name: site
  namespace: web
  uid: 22a7d835-f192-4725-80c7-a603a12d2da1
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
  - lastTransitionTime: "2026-12-31T15:28:38Z"
    message: 'chose 1 of 5 clusters; turned away 4 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T15:28:39Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-66jnq
    time: "2026-12-31T15:28:35Z"
  observedGeneration: 1
  revision: 1-66jnq
  rollout:
    settled: "2026-12-31T15:28:38.937159Z"
    stable: 1-66jnq
