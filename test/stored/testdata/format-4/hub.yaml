apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T08:44:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:39Z"
  name: berlin-nave-efbzvfktfuvwnssf3lk3mw6b
  uid: eb4fb7d2-d627-4aba-a8d5-42958a8aa695
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=4b203e99d41c267b1544d651f4ba6b7dfeba2890b3b08630e0dfe96ec724dda7
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNqQ0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFdWbVlucDJabXQwWm5WMmQyNXpjMll6YkdzegpiWGMyWWpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkh3bVpxeWlaTjdTSDR6N0RJOFJETzA0ClVsTmdoZG52Wjh2WUlLT2F4Nk0wS2dKV3NSYlRFRVg5ZGZ6TU9uMWtCQmowTU1PYjEyVFQ1UVZqQ01EQlFUNmcKQURBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlCMC9WWXFFQ2Z5N3p3a3pvMjkwU2lpTzY2Q2hRdUJoZmJyOEJyUgp3bUg1a0FJZ1BsZnU2cXRnemtrdVVWYmEybHIreTVLR3JQYk5xSm5VTm5rMHJnWG1VRUE9Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVQ25BMFdCOWdvaUpRSThRVmtPMUJOaFBhSVFNd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNRGcwTkRJeVdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFpXWmllblptYTNSbWRYWjNibk56ClpqTnNhek50ZHpaaU1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWZDWm1yS0prM3RJZmpQc00KanhFTTdUaFNVMkNGMmU5bnk5Z2dvNXJIb3pRcUFsYXhGdE1RUmYxMS9NdzZmV1FFR1BRd3c1dlhaTlBsQldNSQp3TUZCUHFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZNUE9QaEVlVEM1RXBVdXNMRUdzamJiSzFvOURNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFDZG5SSFpnM3Y0MS9YYjRyVHRsbVpqeEovcW5paTVhUEZBZGgzYlVlYWR4QUlnSVYycnJnb3F0bDVWbThuQQpRK3k1aTJLb2NUZ0V0WHlVVGRXR3R2cTRHMjQ9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:39Z"
    lastUpdateTime: "2026-12-31T08:44:39Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: oslo-nave-ghlydwse2lbmk6j55twzl5on
  uid: 020f525d-46d4-4fb1-ab66-51cd9e154cc7
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=7810b278ca39d003d030d510016538da2a5b896ee05780b594c54f7976edc256
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJqQ0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRaMmhzZVdSM2MyVXliR0p0YXpacU5UVjBkM3BzTlc5dQpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVqNUpoaGxEekgyc3pNWmRzNnJrLzRZWTVVakZQCi8wUExtc3prYkdaVWVrVnkwRkt1YjFkYW00RnV4eFduc1NZb3dEa2lFeUJ0SjhBbEVvNHZEeUU2TmFBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBjQU1FUUNJRjBmTWk1S0VQeGlNaFo2RndhcHpYVURwdXl1MmFkVXdMNFJ2c3J4cDArSgpBaUI3WGlJbnJUVDBFS2UvOWdxb1IzRHVicTZ2RjVzNHUrRXoxbkJHMHJRNE9BPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
    nave.dev/sealed-token: BPcqfyNSnULpjsQf1NFf9iJuh7/RTJSxzihQpIQwlxBeqBwyVt1TCOYsMJf6zKGvJHOZvTeFgWbhWNGa/QVpit6zRr1sZEHOHqmkYy6xbwHY/8/8Qgi7Kw1AXKw71VT9jF51sCrlC8uV0WZVdwYQCxw96QbUO0ofALvkCszxqen1oQXmmhgptMAoKQNYSF8t5WCq8N0iCnYou/HnK/Na2Nqdr8UKTxv7GMKinBQt7aLa/XwsGzVbxM54AIcxbbuWTeVfDSav+AZ8gIs+WojGpktFFgAB9mOLYUrO9Ul5Ze4ctQLA+AJg4mmvuuwYK7TncKFFiSK5G4NcZ7yY8gaHnmpXbMY6iW0h2nsQzjodMBt/b0xKmzgimDZ5iIyqo84dlaVWznTUjuWS2aM6UlbmTmqITtRuFnWH3NSE29NqHpL/Ym8m4YT2c1P3s84kSKJHnwj2PXMODMxwJUFUMC6DzJPMS99NfaFbrpJNgR9NPyuCoOn2LlpJgZjXK8LNDVhVaV2tvaOrEQtpIjXkiSjpmrwbY4fHKNERQj/QVWUUiHI4k60SMTDmuQsYHvG4YkDSb9kF5CL8GyyZPVOzJzzV2Td6sCh09tltQvrU/Pg5ZXlIgFc7AGzSx3OpIIfFazu0dsaQnjWzFg+tapwOcgM0+pnQ1JHLF0D/vXuyXeeGF2yB5t+Gb5Q1ZfWn6IOInl4aLipwlYIxAzBw9gW3LTs4VoniBi25nO3A+5xCL91QWHxdgF0+nrflifLDduYAYNCwiZGMU9Orb+ziSYYuyGnLYlSbzZyF9wsyTus6uQrFANWkU3forSl6AVxdL+EUJ2QWD1EqEfMxPt+LI4lpK2sP6YWp8ksQypHVVvEcwYIak0dRiwnX8w6EBO48CKI97EjZBA2MMIC0yCmL/e3dkcmQlXn6iHt/S1iGM7riwvQeL5g8exUz3C09U7BNhulT9JnuEWeXoK+bhlfiVBlCJ3vSETV5JPCnD8Snxocd0Ux1Ll9/q30xlQbCbg1V+KY81qY7vu5wz9PVhnrpaaRTDQbVn8f0PTacvA9igJkVm+0IPWBKuG+LPv4gmNifFsrB+WR5qjLqpq8vOA6JmpMX
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-31T08:44:40Z"
  name: tokyo-nave-lrg6yvefsysqufwpovdlyy5s
  uid: b978f915-cb33-4350-9957-cb3305acd16d
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=4c1b63b7409d312e1aa493ea093c50f110303914f77d4c904e430cd0962bf31f
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNUQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzFzY21jMmVYWmxabk41YzNGMVpuZHdiM1prYkhsNQpOWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVF2YjBqSG5paEVUM3duanJtL2VSc2JCT1MxCmtQdTlhQ0YzdXR3UmdDYlVTK3QyOVcyT0RSbnFWdm5pSCtGSjk3V2hFenk3M2MreDFpVVRzeiszUG4yRm9BQXcKQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUlnVjhNNjdFNWU5YmsrRVBiV0xOc3l6TWZmYmdqTndQN3F0Y1ltaG96dApiSW9DSVFDakp5M0xaT2Npd1MxM040NTZ3MDh2clhCb2VXbHZNemlIaXJOcmw5SlFXZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    lastUpdateTime: "2026-12-31T08:44:40Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: approval
  uid: b0cfd669-4250-448d-9371-b250e6eb8483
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-vxqxc
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-vxqxc
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-vxqxc
    time: "2026-12-31T08:44:55Z"
  - approved:
    - prod
    cause: 1 object
    orders:
    - action: Approve
      stage: prod
      time: "2026-12-31T08:44:54Z"
      uid: ecd240ab-db69-4912-ab93-231132dd9a69
    passed:
    - prod
    - rest
    revision: 1-z95k8
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 2-vxqxc
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T08:44:54.410514Z"
    stable: 1-z95k8
    waits:
    - message: stage prod waits for an Approve order for revision 2-vxqxc
      reason: AwaitingApproval
      revision: 2-vxqxc
      stage: prod
  stages:
  - approved: 1-z95k8
    candidate: 2-vxqxc
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-z95k8
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-z95k8
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:45:12Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:12Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:replicas":{".":{},"f:divide":{}},"f:sources":{".":{},"k:{\"name\":\"chart\"}":{".":{},"f:chart":{".":{},"f:from":{}},"f:helm":{".":{},"f:values":{}},"f:name":{}}}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:14Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}},"f:sources":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:15Z"
  name: charted
  uid: 0290d7ec-7943-4f58-abeb-1986c25d93fe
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
        name: charted-files-2l8qvmb2-0
        namespace: nave-system
    helm:
      values:
      - from:
          kind: Secret
          name: charted-files-v49lkpdw-0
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
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:15Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:15Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: changed the values or settings of chart charted
    revision: 2-z6h82
    time: "2026-12-31T08:45:14Z"
    version: charted 1.0.0
  - cause: chart charted 1.0.0
    revision: 1-4hs8m
    time: "2026-12-31T08:45:13Z"
    version: charted 1.0.0
  observedGeneration: 2
  revision: 2-z6h82
  rollout:
    previous: 1-4hs8m
    settled: "2026-12-31T08:45:14.652376Z"
    stable: 2-z6h82
  sources:
  - digest: sha256:238a05dbad0b61fa388cfcbe728720dab11f0bc4c3fb915c760138c7ad998014
    fetched: "2026-12-31T08:45:13Z"
    name: chart
    version: 1.0.0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: failing
  uid: d57a37cf-f9ae-49fd-a536-fb5834b9d056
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 3
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: 'healthy on 0 of 1 cluster; berlin: ConfigMap default/failing: failed
      expression is true: object.data.version != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:45:06Z"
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
      time: "2026-12-31T08:45:06Z"
      uid: 7176d260-4b2f-4135-9076-8d183300e6c4
    revision: 3-q5d94
    time: "2026-12-31T08:45:06Z"
  - cause: changed ConfigMap default/failing
    revision: 2-s5d58
    time: "2026-12-31T08:45:06Z"
  - cause: 1 object
    revision: 1-wdwdw
    time: "2026-12-31T08:44:47Z"
  observedGeneration: 3
  problems:
  - cluster: berlin
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    reason: Degraded
  revision: 3-q5d94
  rollout:
    previous: 2-s5d58
    settled: "2026-12-31T08:45:06.520199Z"
    stable: 3-q5d94
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:09Z"
  name: giving
  uid: e7383797-c510-4db9-8c72-e2efc81e85e8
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:09Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:09Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:09Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-95r4x
    time: "2026-12-31T08:45:06Z"
  - cause: 2 objects
    revision: 1-rzljw
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 2-95r4x
  rollout:
    lostObjects:
      last: "2026-12-31T08:45:06Z"
      revision: 1-rzljw
      since: "2026-12-31T08:45:06.747408Z"
    previous: 1-rzljw
    settled: "2026-12-31T08:45:08.748741Z"
    stable: 2-95r4x
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:failed":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: halted
  uid: 8f5a5ea5-9233-4526-8be8-f69906177846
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'revision 2-b7s7f failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'revision 2-b7s7f failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-b7s7f
    time: "2026-12-31T08:44:55Z"
  - cause: 1 object
    revision: 1-wsssm
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-b7s7f
  rollout:
    failed:
    - berlin
    settled: "2026-12-31T08:44:46.526950Z"
    stable: 1-wsssm
    waits:
    - message: 'revision 2-b7s7f failed on berlin: ConfigMap default/halted: failed
        expression is true: object.data.version == ''2'''
      reason: Halted
      revision: 2-b7s7f
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:45:11Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:12Z"
  name: large
  uid: d6abe07e-9602-4b51-ab67-92db8b03fe52
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-pvjtkbk7-0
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
  - lastTransitionTime: "2026-12-31T08:45:11Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-qlqkn
    time: "2026-12-31T08:45:11Z"
  observedGeneration: 1
  revision: 1-qlqkn
  rollout:
    settled: "2026-12-31T08:45:11.462075Z"
    stable: 1-qlqkn
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: leaving
  uid: c4daff15-baef-434f-84da-eece597298ba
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
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: would remove leaving from 1 of 1 cluster (berlin); to go ahead, create
      a Confirm order with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:55Z"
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
    revision: 1-zsrrt
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-zsrrt
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-31T08:44:55.534662Z"
    settled: "2026-12-31T08:44:46.534630Z"
    stable: 1-zsrrt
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:00Z"
  name: moved
  uid: 71115b58-df0b-4056-8f7f-9e0a486a3b1e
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:56Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:56Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:00Z"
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
      time: "2026-12-31T08:44:55Z"
      uid: ff579dd2-7c86-4ce9-86d6-f2e6459a16c4
    revision: 1-km7jx
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 1-km7jx
  rollout:
    settled: "2026-12-31T08:44:55.569679Z"
    stable: 1-km7jx
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: paused
  uid: d69b6b19-95e1-4ad0-b22f-8e7748979bba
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
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-2jtzz
    time: "2026-12-31T08:44:45Z"
  - cause: 2 objects
    orders:
    - action: Pause
      time: "2026-12-31T08:44:45Z"
      uid: 16f8dbad-1fcb-45e6-ba14-98e0fccf6d68
    revision: 1-7qxpx
    time: "2026-12-31T08:44:39Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-2jtzz
  rollout:
    settled: "2026-12-31T08:44:40.336802Z"
    stable: 1-7qxpx
    waits:
    - message: paused until order pause is deleted
      reason: Paused
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:50Z"
  name: policies
  uid: 9f738efe-35e4-422e-9160-aadc793f4755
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:50Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-4vn2d
    time: "2026-12-31T08:44:47Z"
    version: app:1
  - cause: 16 objects
    revision: 1-4tn6b
    time: "2026-12-31T08:44:46Z"
    version: app:1
  observedGeneration: 2
  revision: 2-4vn2d
  rollout:
    lostObjects:
      last: "2026-12-31T08:44:47Z"
      revision: 1-4tn6b
      since: "2026-12-31T08:44:47.801545Z"
    previous: 1-4tn6b
    settled: "2026-12-31T08:44:49.802686Z"
    stable: 2-4vn2d
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  annotations:
    kubernetes.io/change-cause: First release
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 3
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubernetes.io/change-cause":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{},"f:rollout":{".":{},"f:policy":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:05Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:policy":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:06Z"
  name: promoted
  uid: f3a94389-5c12-42f6-9ce3-05f588d42a03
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 3
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:05Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:05Z"
    message: healthy on 1 of 2 clusters
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:05Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-tzjb6
    observedGeneration: 3
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:45:05Z"
    message: healthy on 1 of 2 clusters; stage prod waits for an Approve order for
      revision 4-tzjb6
    observedGeneration: 3
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/promoted
    passed:
    - dev
    revision: 4-tzjb6
    time: "2026-12-31T08:45:05Z"
  - cause: rolled back to 1-chzsd in stage prod by order roll-back-prod
    from: 1-chzsd
    message: First release
    orders:
    - action: Rollback
      stage: prod
      time: "2026-12-31T08:45:04Z"
      uid: 06aad5f1-19fa-42fb-829c-cb11c9c4eca4
    passed:
    - dev
    - prod
    - rest
    revision: 3-ndgpn
    stages:
    - prod
    time: "2026-12-31T08:45:04Z"
  - cause: changed ConfigMap default/promoted
    expedited:
    - prod
    - rest
    orders:
    - action: Expedite
      reason: INC-1
      time: "2026-12-31T08:45:03Z"
      uid: cada01bd-b964-4816-9833-259f4cd30dbd
    passed:
    - dev
    - prod
    - rest
    revision: 2-6cjdd
    time: "2026-12-31T08:45:01Z"
  - cause: 1 object
    message: First release
    orders:
    - action: Approve
      by: admin
      reason: CHG-12
      stage: prod
      time: "2026-12-31T08:45:00Z"
      uid: 3a25610d-a8af-48a1-b9d6-cb4660590d33
    passed:
    - dev
    - prod
    - rest
    revision: 1-chzsd
    time: "2026-12-31T08:44:47Z"
  observedGeneration: 3
  revision: 4-tzjb6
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
    settled: "2026-12-31T08:45:04.138193Z"
    stable: 3-ndgpn
    waits:
    - message: stage prod waits for an Approve order for revision 4-tzjb6
      reason: AwaitingApproval
      revision: 4-tzjb6
      stage: prod
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: dev
    previous: 2-6cjdd
    revision: 4-tzjb6
    state: Passed
    updated: 1
  - approved: 1-chzsd
    candidate: 4-tzjb6
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    previous: 1-chzsd
    revision: 3-ndgpn
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    previous: 1-chzsd
    revision: 3-ndgpn
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:56Z"
  name: rolled-back
  uid: 39ee8c3e-c9ec-4959-b307-52f96b0b7994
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:56Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:56Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-882pq because revision 2-7nddk
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-882pq because revision 2-7nddk
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-882pq because revision 2-7nddk failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    from: 1-882pq
    restored:
    - manifests
    revision: 3-v4945
    time: "2026-12-31T08:44:55Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-7nddk
    time: "2026-12-31T08:44:55Z"
  - cause: 1 object
    revision: 1-882pq
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 3-v4945
  rollout:
    settled: "2026-12-31T08:44:55.634079Z"
    stable: 3-v4945
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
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
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: sharded
  uid: 48bc88ef-39c7-46be-a3a3-bfff78dafe40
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-66qlc
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 1
  revision: 1-66qlc
  rollout:
    settled: "2026-12-31T08:44:46.468104Z"
    stable: 1-66qlc
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:previous":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:54Z"
  name: shop
  uid: ca3300f8-d5de-44eb-baca-86bd0c5a2dad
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-9b8vq by order rollback
    from: 2-9b8vq
    orders:
    - action: Rollback
      time: "2026-12-31T08:44:53Z"
      uid: 7fe60492-13f0-4eaf-b610-8127125c89a6
    revision: 4-drnjz
    time: "2026-12-31T08:44:53Z"
    version: app:1
  - cause: restarted by order restart
    orders:
    - action: Restart
      time: "2026-12-31T08:44:52Z"
      uid: 226c52b1-e83d-4554-9bc1-bacdedd81fe4
    revision: 3-slgxv
    time: "2026-12-31T08:44:52Z"
    version: app:1
  - cause: changed Secret shop/password
    revision: 2-9b8vq
    time: "2026-12-31T08:44:51Z"
    version: app:1
  - cause: 4 objects
    revision: 1-zwv24
    time: "2026-12-31T08:44:47Z"
    version: app:1
  observedGeneration: 1
  revision: 4-drnjz
  rollout:
    previous: 2-9b8vq
    settled: "2026-12-31T08:44:53.287079Z"
    stable: 4-drnjz
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{},"f:waits":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: shrinking
  uid: b6793ac9-f0e1-4599-8728-88812dad8335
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: revision 2-hzkqs would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token chxmpscj
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: revision 2-hzkqs would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token chxmpscj
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-hzkqs would drop 1 of 1 object on 1 cluster (berlin)
    token: chxmpscj
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-hzkqs
    time: "2026-12-31T08:44:55Z"
  - cause: 1 object
    revision: 1-5vw2w
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 2-hzkqs
  rollout:
    settled: "2026-12-31T08:44:46.562769Z"
    stable: 1-5vw2w
    waits:
    - message: revision 2-hzkqs would drop 1 of 1 object on 1 cluster (berlin); to
        go ahead, create a Confirm order with token chxmpscj
      reason: AwaitingConfirmation
      revision: 2-hzkqs
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:37Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  name: silent
  uid: fb2cd8e1-690c-428d-bd2c-7ae32c6723e7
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
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:41Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-mh54j
    time: "2026-12-31T08:44:39Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-mh54j
  rollout:
    settled: "2026-12-31T08:44:41.397677Z"
    stable: 1-mh54j
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: soaking
  uid: 5fe14af4-302e-4981-96f9-989105c8de9b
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T20:44:47Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-17T20:44:47Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-n5cjh
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 1
  revision: 1-n5cjh
  rollout:
    settings:
      stages:
      - clusters:
          names:
          - berlin
        name: canary
        soak: 399996h0m0s
    waits:
    - message: stage canary soaks until 2072-08-17T20:44:47Z
      reason: Soaking
      revision: 1-n5cjh
      stage: canary
      until: "2072-08-17T20:44:47Z"
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-31T08:44:47.244553Z"
    state: Soaking
    target: 1-n5cjh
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:49Z"
  name: stores
  uid: 08cf305c-bda6-4d0f-976b-975c73cb5fc7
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-bk7bq
    time: "2026-12-31T08:44:47Z"
    version: app:1
  observedGeneration: 1
  revision: 1-bk7bq
  rollout:
    settled: "2026-12-31T08:44:48.393240Z"
    stable: 1-bk7bq
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settings":{".":{},"f:stages":{}},"f:settled":{},"f:stable":{},"f:waits":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: taking
  uid: ceceaa1f-f53f-4f5d-86c3-b09834f230d8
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-b7w4z
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-b7w4z
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-b7w4z
    time: "2026-12-31T08:45:06Z"
  - cause: 1 object
    passed:
    - prod
    - rest
    revision: 1-45nhk
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 2
  revision: 2-b7w4z
  rollout:
    settings:
      stages:
      - approval: true
        clusters:
          names:
          - berlin
        name: prod
    settled: "2026-12-31T08:44:46.495510Z"
    stable: 1-45nhk
    waits:
    - message: stage prod waits for an Approve order for revision 2-b7w4z
      reason: AwaitingApproval
      revision: 2-b7w4z
      stage: prod
  stages:
  - candidate: 2-b7w4z
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-45nhk
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-45nhk
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: tenants
  uid: 4d805b2a-fb39-47e8-be38-66580a06bc66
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-6szws
    time: "2026-12-31T08:44:47Z"
  observedGeneration: 1
  revision: 1-6szws
  rollout:
    settled: "2026-12-31T08:44:47.168004Z"
    stable: 1-6szws
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:held":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:50Z"
  name: touched
  uid: 8493d088-a2cd-493c-9c13-eca44ae0ef60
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-5d559
    time: "2026-12-31T08:44:46Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    reason: Held
  revision: 1-5d559
  rollout:
    settled: "2026-12-31T08:44:46.333778Z"
    stable: 1-5d559
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:39Z"
  name: nave:member:berlin
  uid: 1484e01e-0601-403b-86a0-26966fb082e7
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-efbzvfktfuvwnssf3lk3mw6b
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: nave:member:tokyo
  uid: 5327e860-9e72-4265-bd92-1443affa4ecf
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-lrg6yvefsysqufwpovdlyy5s
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:39Z"
  name: nave:member
  uid: d87e6fc2-84c1-471f-9f26-9710c5938dab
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
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:39Z"
  name: nave:member:berlin
  uid: 33036847-6107-473e-872d-330d2541c63a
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
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: nave:member:tokyo
  uid: 965a6f41-a141-46dc-b80a-8182866de043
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
  - nave-lrg6yvefsysqufwpovdlyy5s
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
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 322100a2-d8d9-420e-b6cf-b8b4fc843e56
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T08:44:46.048148Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 62374c1a-a3e5-473b-a38c-9304325eb05e
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 3f2a3efd-0e38-4d82-a90a-2300a8345748
spec:
  acquireTime: "2026-12-31T08:45:22.796172Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:45:22.796172Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 9dbe9a76-dbf4-48e5-b449-262b1c95b4de
spec:
  acquireTime: "2026-12-31T08:45:22.779991Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T08:45:22.779991Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-30T08:44:40Z"
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: 212c82e0-625a-445f-bcec-4326dcccc494
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-31T08:44:40.307494Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:mzLquMcTQM2Dv2n7zYdJ4IwB3PRWlDVotbAletsRpWU=","strandedObjects":1,"kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
    nave.dev/credential-expires: "2126-12-31T08:44:22Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-efbzvfktfuvwnssf3lk3mw6b
  creationTimestamp: "2026-12-31T08:44:39Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 4
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: berlin
  uid: 481d6572-0964-44ca-8904-48468d8133e3
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:39Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T08:44:40Z"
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
  creationTimestamp: "2026-12-31T08:44:37Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:39Z"
  name: lisbon
  uid: 68cec58d-c788-4b6c-89c6-909ebd37f146
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:39Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  generation: 3
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:39Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:12Z"
  name: oslo
  uid: 81333317-817a-43d1-9bd6-4b5eddfe999a
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-31T08:45:11Z"
  - effect: NoSelectIfNew
    key: nave.dev/frozen
    timeAdded: "2026-12-31T08:45:12Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:39Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention","Retry","Hooks","SealedObjects","Lookup"],"sealingKey":"x25519:t4kfL+JlfEIuDCAD4erud8WMO0s9aqZmJ1F4gS5tDhg=","kinds":"1:jFZLc+M2DL73Z+jY8brTnjq5OXJ26k6yVa1M9kyTsIyaAlQ+5Lg7+e8d6mVKlrq9eGjwA/DhQUDfEqFKtBaZDBRonREOmdbnX+0a+af65+ThWyLDz4t3wiEVmx6fsUZ5TR6SsrsZLFXhBsEmqyWtRySFVCQPyY8x6iscTsznlOmIhW+p9Jg3oVEtMKiHuzkOi5oTFjfcMo+Pj1UiKoR3BxQM2ZlMpd46Lvdg2RsJWzgi4Z2F72R7k+1yMDVKiLUq22Go8cPkDGsNZg812ihXWwElUw5uEECl+VoCDZI9VBqliDC5Ew6OXg+ij1XLJZdCBxotCe9OQA7lEvMc9DH3h79AukALLr39Vz4DxaLeHBv8Z8ZaE+MzS6E7cxspwdqRhdWdz3vQakTJa5jeLlpv+bGVQiMVMa3fAmcmJ3TGatNhwCzo/fL/9Q7CydOoyIbpdz70ZIdjAEswDo+hFGBncpexSm+IPfztwU5KG93nWBBSMYKtklR768C8Gm/doyelo36U7d2aK6BP3Z9PpSBRQOi0lo3Q1UlEb6OFpVpgGVliNgppsQlA2MivQiu5BnOdgT6RqhjJ5Xr0dKAGcnM5eqqHNxFwR80X2T6rtajQgqnBzDT5Z82XXJ6gFH2iMoNs0F2foQa9MDgI3IXNGamYYbKjwoC1Ad1MrS8teJhxnfIw1/oS7rKNUiPNzlKqRSTspkm62+4jQqxgJrq9J4clxAYCunF9nXTYFq3xVYjz0asColyag5Dr773vPfcdtWrOo5E8dGnbNDE2Eo1VguNu8s65666i/luNha9QVlo4GDPYQpO8UUZb2atAaqbK1NqkA608gfL6rvaN+b55phm3jo0o5gJJ813eXqaiEhJdaBFpsdOQrTDukzTfbQ3W/bBZBcEXVnAb/625UYxvrH0JG+eEPMXbY5AbPHgHdoF4icXihuv8vYEJm+ulR94yFkU7WdTt83oRVS/oX31DIfyvI67PWKLbCyqGULPg0zog18Yx6oaMVXQct8OwNgPT2/qdlv5Pz07clo800ZKNl/rwdyMle5rOZi4rJiAXFrO/1eSpRtllKowJUYKtxM1kXNNwzgy/X/9oXqhtVabhR+G2lR6jWT29g5zKMjbuM5uLMOru6s7j8AUxRHyP6T4P+u3TtEAYeP+9Xm4fTFWlEdSLIDyCdV/ZnPtW+vjh3wAAAP//"}'
    nave.dev/cluster-uid: bb41d017-ca88-4b91-b2c9-01348a1bd5c0
    nave.dev/identity: system:serviceaccount:tokyo:nave-lrg6yvefsysqufwpovdlyy5s
  creationTimestamp: "2026-12-31T08:44:39Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:41Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:45Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:11Z"
  name: tokyo
  uid: 18833847-54e4-442a-9428-b5d544b19cec
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-31T08:44:45Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-31T08:45:11Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-31T08:44:45Z"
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
    nave.dev/delivered: "2026-12-31T08:44:54.410514Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-31T08:44:54.410514Z"
  creationTimestamp: "2026-12-31T08:44:54Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-z95k8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:54Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:54Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 2d348b86-ddc4-4945-ac73-eee169c50c8e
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
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:54Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:54Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:54Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:54Z"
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
    nave.dev/checksum: 52e5b68a9b787455172f63d5c3f73ba7
    nave.dev/delivered: "2026-12-31T08:45:13.283577Z"
    nave.dev/placement-name: charted
    nave.dev/releases: default/charted=2-azevpsgt
    nave.dev/set: 50ab3aa550bc463464f3752d9404e412
    nave.dev/written: "2026-12-31T08:45:14.652376Z"
  creationTimestamp: "2026-12-31T08:45:13Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-z6h82
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/releases":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:14Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:14Z"
  name: charted-b628b0a06e-0
  namespace: berlin
  uid: a0d8bb64-70cf-483a-b46e-656ace6207ad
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
        nave.dev/sealed.v1: JSF4VXuN+AiMz9JbupWGpHLzH0CI2r4mxLB8BYlpLW+M/vcyuTHqjow+ivVx7U7kWlxBOn9CCmD5KfB5jVM1UX2+2mvzO9f6+yBrpLZMsPRVejeutlzFzpPe7B3t5j7XK2AUEneYWc0gd2wOrFfk3nynYG4SVTIFwjTqX8CbCuIIaCGo0UGHMW0hiZyc1e5VovHh7maiT+uCKp9OHnmSsLK9yWCt+9QOciLUUqiMGZsgUbBlcVIONG+0/Gcnm853opIgSQ3nrDg1Ri+0kUp/ltMWCMk6t3drHMwK6XtA3lOSstIs5xP7NUiBRlGaanBn+jJBdZtwek+MQL52Ov07iUHbnW8/+3+AM07knklDVwWJt6cgoeFX6NWEzl5F1Y2Jr2uJbPO4hQK/J7Dm4bDJizVW0K1h+ncz3JduhTECGUJUxWSg/HiLck5WF6Tr/HTD3k7wy/l9XxtjSVBcbQUIKtdgDB5mvetT
      kind: ConfigMap
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/ignore: 'sealed:'
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: T_hKf5yHB_QTEs-WbM_edA
          nave.dev/sealed-key: b4591a6d0b993994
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
        nave.dev/sealed.v1: ruvrHEI7O/81fIXh+DvsjCZEt4Bb3n/OOjDdkEteSDWDyvQ5luLfkMyQakx2Z2Ne1E4B6wGvt+ocxbVtFuCT5DfJOeirPx1aJMYAK8RBsDF1D7OzcXl0mDUNVsA7eKNsfOnM9luLFTUhS740lWOm7pieOW+x/f8hxVY/mztn3+Y+l4Ypj2U/LVJAzAofsWEB3lo67KrM5flDXYTxZohetvH+L7lpelODJ0kUUE16Uj4CuJm0H6MxUNlBulIvzaK91Xq9HQ84RjCcH/p+pWVWWqshga3F0mPNEgURyPqbzXmYnfQfEJ8=
      kind: Secret
      metadata:
        annotations:
          nave.dev/helm-release: default/charted
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: Wh9WSj27IOKJimjEzl8IhA
          nave.dev/sealed-key: b4591a6d0b993994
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
  - lastTransitionTime: "2026-12-31T08:45:14Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:13Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:45:14Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:45:13Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:14Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:13Z"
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
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:14Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:45:13Z"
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
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:14Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:45:13Z"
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
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:14Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:13Z"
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
      - lastTransitionTime: "2026-12-31T08:45:13Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:14Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:13Z"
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
  creationTimestamp: "2026-12-31T08:44:48Z"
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
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 566aecc0-9121-4c9b-8a51-4376fcee83ec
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
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:48Z"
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
    nave.dev/delivered: "2026-12-31T08:44:47.198055Z"
    nave.dev/placement-name: failing
    nave.dev/prior-failure: "2000003"
    nave.dev/retry: 7176d260-4b2f-4135-9076-8d183300e6c4
    nave.dev/set: 66cd5518ea9d78177b69c27261eb7cc3
    nave.dev/written: "2026-12-31T08:45:06.520199Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-q5d94
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/prior-failure":{},"f:nave.dev/retry":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:06Z"
  name: failing-d2be4deaa4-0
  namespace: berlin
  uid: 2efb0c18-5616-469f-bb01-fae8b66e19fb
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:45:06Z"
    message: 'ConfigMap default/failing: failed expression is true: object.data.version
      != ''1'''
    observedGeneration: 3
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:06Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.488276Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-31T08:45:08.748741Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-95r4x
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:08Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:08Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 1d0bdb33-a08a-4e53-8d83-2f471bc3ddb4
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:45:08Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:08Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.52695Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-31T08:44:55.521881Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-b7s7f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: 0903cdae-8333-4a96-8623-42a265d42158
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:55Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:45:11.462075Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T08:45:11.462075Z"
  creationTimestamp: "2026-12-31T08:45:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-qlqkn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:12Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: cdf1907c-c426-4c6c-9e13-00eac05044df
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
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:45:11Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:45:12Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:12Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:12Z"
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
    nave.dev/delivered: "2026-12-31T08:45:11.462075Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-31T08:45:11.462075Z"
  creationTimestamp: "2026-12-31T08:45:11Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-qlqkn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:12Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: da44042c-1297-47d9-8c40-4bb4f77d9a0b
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
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:45:12Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:45:12Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:12Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:12Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.53463Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-31T08:44:46.53463Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-zsrrt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 77b5daaa-14da-4416-bbb0-4399b865c066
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/checksum: 7ffaf5a45f0d42ccccd32b7649760af9
    nave.dev/delivered: "2026-12-31T08:44:40.336802Z"
    nave.dev/placement-name: paused
    nave.dev/set: 5a532ed16eee1242243b5dac2c63a97d
    nave.dev/written: "2026-12-31T08:44:40.336802Z"
  creationTimestamp: "2026-12-31T08:44:40Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-7qxpx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: a07cb757-4421-4bdd-a27b-37f67dfe87de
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
        nave.dev/sealed.v1: LdxX7AAHfq6P8TR+dLEnPC4ItVNA7Kmv7w6BZMHjzEw4FLEwVXN977H62jChfpIg+SztVBn5bdaWrSx8W4pF8PsFcUskbBnSrMw0aUnDsRkqAi8a1Z425P43sUDeObrGSg37sxsTHv/IRyPIdeDLsihb3jymbHMrad+GuUojdQxcs/2kt6BR4bpXOV84i83j9tj6z4LDXMz1x7RgeubmvwNXLdM2m0Texkc8QHfB90QBKzBYqzTZaZvmASXQRBqw8sHDe1VSUVm2u+07fUb5qiVafXTlRj7ixrvxUGvC7mIm0Ux1
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: tFPgb2zElMMKrvDtmClOgQ
          nave.dev/sealed-key: 69991172938b6c57
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:40Z"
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
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:40Z"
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
  creationTimestamp: "2026-12-31T08:44:45Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: plain
  namespace: berlin
  uid: 6e180335-a11c-48d3-bc8f-d3ff190f21e3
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
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:45Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:45Z"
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
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:45Z"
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
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:45Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:45Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.337479Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-31T08:44:49.802686Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-4vn2d
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:49Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: 6935c5e0-d445-4c0e-9d18-ecc9e3992f69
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied to an object that was there before
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:49Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
    nave.dev/delivered: "2026-12-31T08:45:00.862313Z"
    nave.dev/placement-name: promoted
    nave.dev/rollback: "true"
    nave.dev/set: fd2b96c5aca47701a9bd630befc2d40d
    nave.dev/written: "2026-12-31T08:45:04.138193Z"
  creationTimestamp: "2026-12-31T08:45:00Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-ndgpn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:04Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:04Z"
  name: promoted-a97f048565-0
  namespace: berlin
  uid: 07bb3137-730f-4329-a08d-be049e46acef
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
  - lastTransitionTime: "2026-12-31T08:45:00Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:45:00Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:45:00Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:45:00Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:45:00Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:04Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:45:00Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.511782Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-31T08:44:55.634079Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-v4945
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: c371647f-3f8f-4e15-9fb4-bb4e201ab69c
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:55Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.468104Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-31T08:44:46.468104Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-66qlc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 7cb51f4a-1500-416a-9bb3-6b7a99954ad1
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
    nave.dev/checksum: f0975dbdc04c3dbca684017dfcef923d
    nave.dev/delivered: "2026-12-31T08:44:47.500401Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: e686655a62dedc8cabd3ed2cd7f600f6
    nave.dev/written: "2026-12-31T08:44:53.287079Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-drnjz
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:53Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: c0438711-dd61-4aeb-9045-70dc550089f2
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
        nave.dev/sealed.v1: jhmCImrs08tB5TLxoiMb7Dhf2rD7lG88dil1UKqaUALCEd8l6n0NfLnVLFb1s54Ir8t/ANraltkn0WKEdzfa2FOAfnXS5CRv7srFd6wfVK3Wc+PA9A68dUHkH8UZiTCUrboZyOx81IPvzi0BnWHKjZeEoZTNCjs+2O6tNEDOwm/vyApTPIs27GFfBDKNq7+aiIRtybalipQa+Yl7NhkitTSN6x5Q833rRSWNrihAfWhb4JngH/IUXlw7K8IxZQ7MmCFcS1GDnFTaegIDSQW57X6mbTnqDfFqOPgkGZ8RFNroHXA=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: Jz1IHUaS15jZPrdsG4jpQg
          nave.dev/sealed-key: b4591a6d0b993994
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 59a269a0339aaaff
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:53Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:53Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:53Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:53Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:53Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.562769Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-31T08:44:46.562769Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5vw2w
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: 4205efb8-bcad-44c1-9e14-e8c4c002cdeb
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/checksum: bd9366e87a0bd0045a6a9c9a919cd923
    nave.dev/delivered: "2026-12-31T08:44:48.788311Z"
    nave.dev/placement-name: site
    nave.dev/set: bdd352790e7d01f3202ebba8d6010363
    nave.dev/written: "2026-12-31T08:44:48.788311Z"
  creationTimestamp: "2026-12-31T08:44:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-wmmdw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: ef6ba247-39e3-45ab-9a76-1d27a809d46c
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
        nave.dev/sealed.v1: 0yXlXqkqpDFgSE0YPoD0MCFbUS/gUqDpoAwyZQFrZCkMDdTGGVl2DxA6Qrs3NRQIFkgGbbuwuQlHhIu2cMdl1iodp8yxzia6vR+tU+OwWXDDiTW9u6BqyI3/hKZQq27kALe5J0W1UJ21X9/EC2oQF5aOJeNy2eD3xOvs3FN7aHKDIWQeinzgS6y2EOZ7xAJTzdYCECiQLnoQVGo8XyQDyFEbQQOr+OY3Drt9ectufpzdX7MLq5N0SRXubUdg2DsMwIE00hPSbsKDn5Q/0zkMbSdoZocIWCiWJxPmbqa8
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: fYuj0BgOccLSdWaZcPUn1w
          nave.dev/sealed-key: b4591a6d0b993994
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:48Z"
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
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:48Z"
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
    nave.dev/delivered: "2026-12-31T08:44:48.814321Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-31T08:44:48.814321Z"
  creationTimestamp: "2026-12-31T08:44:48Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-89jw4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: 5fd4dfff-3daf-484c-a38a-11986bb24ab3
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
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:48Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.508952Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-31T08:44:46.508952Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-n5cjh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: 20da4797-c684-4c2d-b190-b1c5fd054aa8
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/checksum: 3b283fcfba17bb0f370f8cea321fc487
    nave.dev/delivered: "2026-12-31T08:44:47.386418Z"
    nave.dev/placement-name: stores
    nave.dev/set: 032788b95e8cb916c5dc8ede98eb4f7b
    nave.dev/written: "2026-12-31T08:44:48.174621Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-bk7bq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: a081a1dc-6499-43dc-a1f2-6f014a9ead0a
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
        nave.dev/sealed.v1: /jrmLLPTMwaUEh8LdSXvSmxPU8j2mIV20YoqszX83F5tzm9/uwKfYBARunPQ21b1wNxa4AAucHjOAFrEJbeZIcD6KFrDj9DB2knL/oS0HPWwjwaT6eMvWOQ1Jtl0bhcCP2Y58YM+fyKmlrs+lOFd1y9BNTsAv/PngFwtlgD+3tYOlhe+jJIO3Jc+1U4dOjyHUfFoo6xpSoc2zjw4TRyF1bhxH1zKr7JSRobbSVtKN6MMQaV0W7B7JMUHKQ83NbNRqIjFgyK36WiQT70fucKRrfUeGh4zQ85Uiwxy3Snk87gqrqg=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: hZ72O3q6dVKsH2z9R2tIvA
          nave.dev/sealed-key: b4591a6d0b993994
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.49551Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-31T08:44:46.49551Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-45nhk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: e478545d-3285-47fb-ac41-4b25a2c6abf2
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
    nave.dev/delivered: "2026-12-31T08:44:47.168004Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-31T08:44:47.168004Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-6szws
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: b53ac89d-1c03-4972-bf66-b218a666bec8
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.333778Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-31T08:44:46.333778Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-5d559
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:50Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 53a845bf-eff5-448e-89aa-23d0add560f7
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:44:50Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-31T08:44:50Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold="debugging",
      which stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:44:50Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:44:50Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.52695Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-31T08:44:46.52695Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-wsssm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:47Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: 67431c4e-1d0a-4851-9c29-e516dd404369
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:55.569679Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-31T08:44:55.569679Z"
  creationTimestamp: "2026-12-31T08:44:55Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-km7jx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: d17ed053-ad91-4056-8edb-14d08512a78a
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
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:55Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:55Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:55Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:55Z"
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
    nave.dev/delivered: "2026-12-31T08:44:47.083288Z"
    nave.dev/placement-name: promoted
    nave.dev/set: 567eda6a79db24653f97ef21fe0822c2
    nave.dev/written: "2026-12-31T08:45:05.261108Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-tzjb6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:05Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:05Z"
  name: promoted-a97f048565-0
  namespace: lisbon
  uid: b6c57fdf-2f82-4178-83fa-e35495fb6815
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:45:05Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:46.468104Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-31T08:44:46.468104Z"
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-66qlc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:46Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: 3fafce4a-c41b-404a-9374-2131b22be8a2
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
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:46Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:46Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:46Z"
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
    nave.dev/delivered: "2026-12-31T08:44:47.386418Z"
    nave.dev/placement-name: stores
    nave.dev/set: 1aba27315f1b15fdf966509ceb29d041
    nave.dev/written: "2026-12-31T08:44:48.39324Z"
  creationTimestamp: "2026-12-31T08:44:47Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-bk7bq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:48Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: fc492359-f510-45a2-a471-f05d3ac880ea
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
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:47Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:47Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-31T08:44:48Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-31T08:44:47Z"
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
    nave.dev/delivered: "2026-12-31T08:44:40.396765Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-31T08:44:41.397677Z"
  creationTimestamp: "2026-12-31T08:44:40Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-mh54j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:40Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:41Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: 22d8bda6-5d88-49cd-bcb3-060778b636d4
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
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-31T08:44:40Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-31T08:44:40Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-31T08:44:40Z"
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
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/allowed-sources":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: api
  uid: bbb9d25a-1b4d-49f7-b6b3-6820668af1b8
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
    nave.dev/managed-cluster-uid: 481d6572-0964-44ca-8904-48468d8133e3
  creationTimestamp: "2026-12-31T08:44:39Z"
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
    time: "2026-12-31T08:44:39Z"
  name: berlin
  uid: c1cd8359-2149-4fc9-8e2a-08bb0917c481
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
    nave.dev/managed-cluster-uid: 68cec58d-c788-4b6c-89c6-909ebd37f146
  creationTimestamp: "2026-12-31T08:44:39Z"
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
    time: "2026-12-31T08:44:39Z"
  name: lisbon
  uid: 90add2d9-c798-4605-8c22-7ab9b3f830da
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
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: oslo
  uid: 78a669cb-cf5a-4a8c-aac3-98b05fa2f515
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: shop
  uid: 183fd106-10de-4bee-9e9f-3dad15bc43bd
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
    nave.dev/managed-cluster-uid: 18833847-54e4-442a-9428-b5d544b19cec
  creationTimestamp: "2026-12-31T08:44:40Z"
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
    time: "2026-12-31T08:44:40Z"
  name: tokyo
  uid: 16dd4b40-c0cf-4873-a98d-66f53f4710ed
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: web
  uid: c5a3ba02-8d6d-4d47-986e-169a640bf91d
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
  creationTimestamp: "2026-12-31T08:44:54Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:54Z"
  name: approve
  namespace: nave-system
  uid: ecd240ab-db69-4912-ab93-231132dd9a69
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-z95k8
  stage: prod
status:
  message: revision 1-z95k8 is approved for stage prod
  revision: 1-z95k8
  state: Done
  time: "2026-12-31T08:44:54.410514Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:44:55Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:55Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: confirm
  namespace: nave-system
  uid: ff579dd2-7c86-4ce9-86d6-f2e6459a16c4
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would remove moved from 1 of 1 cluster (berlin)'
  revision: 1-km7jx
  state: Done
  time: "2026-12-31T08:44:55.628492Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:45:03Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:03Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:03Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:03Z"
  name: expedite
  namespace: nave-system
  uid: cada01bd-b964-4816-9833-259f4cd30dbd
spec:
  action: Expedite
  placement:
    name: promoted
  reason: INC-1
  revision: 2-6cjdd
status:
  message: revision 2-6cjdd is expedited
  revision: 2-6cjdd
  state: Done
  time: "2026-12-31T08:45:03.047487Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:45Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: pause
  namespace: nave-system
  uid: 16f8dbad-1fcb-45e6-ba14-98e0fccf6d68
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-31T08:44:45.809210Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:45:00Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:00Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:by":{},"f:placement":{".":{},"f:name":{}},"f:reason":{},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:00Z"
  name: promote
  namespace: nave-system
  uid: 3a25610d-a8af-48a1-b9d6-cb4660590d33
spec:
  action: Approve
  by: admin
  placement:
    name: promoted
  reason: CHG-12
  revision: 1-chzsd
  stage: prod
status:
  message: revision 1-chzsd is approved for stage prod
  revision: 1-chzsd
  state: Done
  time: "2026-12-31T08:45:00.862313Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-31T08:44:54Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:54Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:54Z"
  name: rejected
  namespace: nave-system
  uid: 78dc513c-a69f-47c2-9d46-05089cde7837
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-31T08:44:54.387732Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:44:52Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:52Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:52Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:52Z"
  name: restart
  namespace: nave-system
  uid: 226c52b1-e83d-4554-9bc1-bacdedd81fe4
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-slgxv
  revision: 3-slgxv
  state: Done
  time: "2026-12-31T08:44:52.242582Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:45:06Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:06Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: retry
  namespace: nave-system
  uid: 7176d260-4b2f-4135-9076-8d183300e6c4
spec:
  action: Retry
  placement:
    name: failing
status:
  message: what has failed is tried again on berlin
  revision: 3-q5d94
  state: Done
  time: "2026-12-31T08:45:06.642431Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:45:04Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:45:04Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:04Z"
  name: roll-back-prod
  namespace: nave-system
  uid: 06aad5f1-19fa-42fb-829c-cb11c9c4eca4
spec:
  action: Rollback
  placement:
    name: promoted
  revision: 1-chzsd
  stage: prod
status:
  message: made revision 3-ndgpn
  revision: 3-ndgpn
  state: Done
  time: "2026-12-31T08:45:04.138193Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-31T08:44:53Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:53Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:53Z"
  name: rollback
  namespace: nave-system
  uid: 7fe60492-13f0-4eaf-b610-8127125c89a6
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-9b8vq
status:
  message: made revision 4-drnjz
  revision: 4-drnjz
  state: Done
  time: "2026-12-31T08:44:53.287079Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:39Z"
  name: nave:member
  namespace: berlin
  uid: 583a1ccf-c847-49a5-b2af-cf63161b4d3c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-efbzvfktfuvwnssf3lk3mw6b
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-31T08:44:40Z"
  name: nave:member
  namespace: tokyo
  uid: d72e8ed9-da20-451d-a229-bdb3022415e0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-lrg6yvefsysqufwpovdlyy5s
---
apiVersion: nave.dev/v1alpha1
kind: RolloutPolicy
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:stages":{".":{},"k:{\"name\":\"dev\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:name":{}},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: standard
  uid: e8f93c87-69ca-43f4-8c8e-8edba9bf59a3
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
  creationTimestamp: "2026-12-31T08:44:37Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:37Z"
  name: paused
  namespace: default
  uid: 423dbd5d-0a37-49f3-86a3-0218165ce69f
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: store
  namespace: default
  uid: d7d0aaf5-505d-459b-9482-e0cab96fa389
type: Opaque
---
apiVersion: v1
data:
  chart.tgz: H4sIAAAAAAAA/+xVT2/TThDteT/FyPodfkixsw5JkCxxQO0ReihSL4jD1J7Gq+w/9k9QZfzd0aZJmyahgAggJL/LWrs7+96bzEzqFl2gZnye1uIOlTw7OTjnfD6drlfO+f7K+Wz6+J32y8ls+vIM+OmlHCL6gO6M/zLXvrl/BGjFNTkvjK5gNWEaFVWwKQq22p6UBS84+9taB5we2/4PpKzEQH6MUp54Dnyn/8tX09le/08ncz70/59A1+Xwn0XvPxvXQPUaHOrmjbQtXkYF5Rz6nj2ZESVbCt1U8J5qR4EpCthgwAq6J7OjZz44oRcX92dbhgq6bofvC3yKJhD0fc/yPD/OdG70rVi8Q/sM2XqXATxMrK6D4hplJF9s9nbIGICO6obc/b0rkoSeiitaicObdUv10ke1vutbnMzmPqqjJhjArYn63uX/0phltJCtygyyS1TkLdaUQZZB1tAtRhmyF0XyuPvEz6Qh+djNQ94as2QAqLUJGITRvoKuJakK347TYQWZdZQL7QNKOUrf0S4cNjSyxofcGSlvsF5mI9C4oqKh1TouD0KRiaGCkqtNuqH7sWz/fk/JRkOSAh1K00bToQK01o8fZFyQleZOkX62ni3VSZ0jK0WNvgLOADxJqoNJlaQw1O1bvCGZFKK1j8GpMrYTNr0BsMMjvxkCsCaFrjY6oNDkfAUfNsLQ2hEIhQuqIEuhR36Evs/6j/3wxz1gwIBj+BoAAP//4gW9LQAOAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:12Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:chart.tgz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:12Z"
  name: charted-files-2l8qvmb2-0
  namespace: nave-system
  uid: b5a1d093-727d-46bb-b02a-301e83088756
type: nave.dev/files
---
apiVersion: v1
data:
  values.yaml: eyJ2ZXJzaW9uIjp7Im5hdmUuZGV2L2ludDY0IjoiMiJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:14Z"
  labels:
    nave.dev/files-of: charted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:values.yaml":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:14Z"
  name: charted-files-v49lkpdw-0
  namespace: nave-system
  uid: ffc0667b-0c52-46a8-ae02-321c28383e7d
type: nave.dev/files
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-31T08:45:11Z"
  name: large-files-pvjtkbk7-0
  namespace: nave-system
  uid: 6bf5c70b-ecbb-44ef-a996-38bddbf41044
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16OTVrOCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjQ4OTIyNTI5NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInNvdXJjZSI6IjY5NGU1YjhlMmY4YmYwYTI1ZTc5NDA1ZDQzYmVmMjNlYzQ5YjJjMDRkNmMxMWQ5NTlmMTAwOWNiMzViZGU0OTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYzJhZWEyYWU1ZDk2MmY0MDc5ODFkNzA3NmE3MTUxNDUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImMyYWVhMmFlNWQ5NjJmNDA3OTgxZDcwNzZhNzE1MTQ1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjMmFlYTJhZTVkOTYyZjQwNzk4MWQ3MDc2YTcxNTE0NSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z95k8
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-approval-b10db42398-1-z95k8
  namespace: nave-system
  uid: e3f024cb-1dfd-4d00-af60-bab5e40cbc02
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPu66DQAxE+/sZU7uh3fbWadNEFA6YaAn70NqQAu2/R5BHE0qPj+UzK9J1lM4U7rLi7mMPh/8UB387cQYhchDN3Akcehl4nuydwoFzLmnhCYQimuayY91+HjgrCI/izSTCWZmF8IK2bwgc/SBqipYwaopwKzj7sxT124SlAaFn422zfOMGlY5Ugxh/6F/BoyK11rb+PQMAAP//bH4kdQQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-z95k8
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-approval-b10db42398-1-z95k8-0
  namespace: nave-system
  uid: ee5bc0cd-8d1a-4de5-962b-df82dda4f61c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi12eHF4YyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjU1LjQ5NjE4NDc2NloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInBhcnRzIjp7Im9iamVjdHMiOiJlZWM2MjhkZGMyNTMxZWU2Zjg1M2ZhMjFkNmUxYTM4OSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZWVjNjI4ZGRjMjUzMWVlNmY4NTNmYTIxZDZlMWEzODkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImVlYzYyOGRkYzI1MzFlZTZmODUzZmEyMWQ2ZTFhMzg5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-vxqxc
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-approval-b10db42398-2-vxqxc
  namespace: nave-system
  uid: 9d82b266-e563-4955-beb9-abe455e30529
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPq67DQAxE+f2MwSa3cGlxaUkV4CZOtWn2obWTgmj/vUr6IA30+Fg+syBdB2lN4S4L7j52cDim2PvbiTMIkYNo5lbg0EnP02jvFA6cc0kzjyAU0TSVDWu388BZQXgUbyYRzsokhBe0fkPg6HtRUzSEQVOEW8DZn6WoXyfM/yB0bLxu5m98QKU91SDGH/pXcK9IrbWpf88AAAD//1PWTFEEAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-vxqxc
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-approval-b10db42398-2-vxqxc-0
  namespace: nave-system
  uid: d31f1648-503c-4b44-ae2e-09f8f99f1ba6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS16OTVrOCIsImFwcHJvdmVkIjoiMS16OTVrOCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtejk1azgiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtejk1azgiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwODo0NDo1NC40MTA1MTRaIiwicHJvZ3Jlc3MiOnsiMS16OTVrOCI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXSwiYXBwcm92ZWQiOlsicHJvZCJdLCJvcmRlcnMiOlt7ImFjdGlvbiI6IkFwcHJvdmUiLCJzdGFnZSI6InByb2QiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0NDo1NFoiLCJ1aWQiOiJlY2QyNDBhYi1kYjY5LTQ5MTItYWI5My0yMzExMzJkZDlhNjkifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:54Z"
  name: nave-approval-b10db42398-rollout
  namespace: nave-system
  uid: a3aefdf6-18ff-42ad-a0a3-28114df00b8f
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00aHM4bSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjEzLjEyNDA1OTkyN1oiLCJjYXVzZSI6ImNoYXJ0IGNoYXJ0ZWQgMS4wLjAiLCJkaWdlc3QiOiJkMjYxMjZhNTQ5MGEyMWIwYjAzMWRkODRiODM0OTJhN2IyYmYzNzAxY2NmM2QzYzM5MjJhN2U2OGQxMTA4ZGRkIiwic291cmNlIjoiZDI2MTI2YTU0OTBhMjFiMGIwMzFkZDg0YjgzNDkyYTdiMmJmMzcwMWNjZjNkM2MzOTIyYTdlNjhkMTEwOGRkZCIsInBhcnRzIjp7Im9iamVjdHMiOiIzMjdlMDQ5MzdmNTg4YWJiOTRkNjhkNzFhZDA1MTI4ZiIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjNjM2UwN2EwMjQ4NDdiZjhiZDMzY2I4NTZlYjcxNGMzIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjMyN2UwNDkzN2Y1ODhhYmI5NGQ2OGQ3MWFkMDUxMjhmIiwic291cmNlcyI6eyJzb3VyY2VzIGNoYXJ0IjoiM2MzZTA3YTAyNDg0N2JmOGJkMzNjYjg1NmViNzE0YzMifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI0NGY3MDE4OTdmMzUzOTk5NTBhZTQ3M2RlNTRlN2Y1ZCIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiIwYjA3ZmViNGM4OTQ5NTU1NDQ3OTAzMDYwMzIwNGQ3ZCIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImNoYXJ0ZWQgMS4wLjAifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4hs8m
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:13Z"
  name: nave-charted-b628b0a06e-1-4hs8m
  namespace: nave-system
  uid: 41d4e3e6-6307-4732-91c9-1379ab4b1fea
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUS5Oquh7F5/djZKp7k0AIYNUd4LMFFVFsbW/tQQIJT0Geil393W/R+9Q+VadOZv/Uylor/8HvExQs4X5Tg0neZtkY+BGthul/n6Au2srnYPL7DoxBTm9/Rh6AMeh4VcdFDiYA/YQ/IRgDWvlR3A2qN1yvzb+ONHq+e7LkedG84Z607PdFINL4WT9UK509n64DDzyOjhuczJGlrcrRQzJSw72KVwDp1br1NArNMLQ20uZc1drIIOy1eJXLTA6vec9Ru3Yy76E5XpKLOQmqTDgjodmj84uMLEXu9awedevtyLllb7MNCR2ylV6bS1dl0nSVLHde2iW2Gu7OC7p8Pz9st5TlOzlNjzoeGQ2dqg8uS3h/t18L941sT3cVz/M+l/TmAo2MS1DP/ZcGJdUw0ejyyOGl2z+7i7s/0TenuiXMbS7px1I9vEieyNfF8Z3NGnTSLbU84MV91kThwyyJpTnJ9YVxcfAvhhywKCwJK0Q3U3rbiuZQ+FK/n0tOsNJg9R7rrlRv5Ut5Mb3ntrLJHEf3zFoatZGz9Wo9c0jBfInBKi2OPI4bGvsOC04dgilHXduwfPu67csysaLErD5yorQXCd6jrLFmTR/2/RF56SagJ/d6naLGbA7RrV/CS9/uu8WLuNEoSHaugWktu2a5OVmrtXfoCru1aGorWPM+3PM1uLobzd3ZzqkS8Ij9XXLsn4XwV8esq5fqbW3McFHaEfKKdg7tQ0xXs7Rsdm35ptXnlyRSyTqkztGMkA0h8wrXhqjQxXXZuxm/OumFyHmsvB+vMLHhedeFG8ecP62y2FkZdR/IQaybra5L20aJvrpvqw9vV8Fpvd0m3TOd1TO6rJIPUuzmqTBPYldvXDlarCO3LdeLNjooZNHVEkkk5fF8ofCxniajaWGae0nC4dnYuKZjmuZ/wRgEccjrBkxAHVFZJRMYaKrgKGBQp5wpQmOarmpU87VAVxEm1EDYUNVA8EAVCHFD6KqBEfKZoBSrMhiDoorDOAeTT1Dxsv3tDhUGBVWQLssEUwgZ5EzD2DA0QqGOIFd8nagG8VWZIKwTYSDKhaYyrGoQUuVfmsqKTqEaMBpARpCgiq77wmdck3VNhgFlCAnIfOwrghlI9TUCkaL7Gg0MQ4cIgzEQvPEjHoAJkKFMfiD5h4I8qE+wOkHKFXyNQcUzTmu++ydFBqzUd/qNmoAL2mYDbDqatfw3iJK6+F7BH9x8gpx2/GfAOynOG4IHAIGvrzGom6IaOjRVy79+ff0aQu9Z7NN6eBTEXRwMKYuO51k/dIo4zZroO6WhVcibQZfG+fCPOb9nRX/jefO3sgcTMJiDb+82GxrKX//5fwAAAP//uhpv/0cFAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4hs8m
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:13Z"
  name: nave-charted-b628b0a06e-1-4hs8m-0
  namespace: nave-system
  uid: 6a5f99da-c6a0-4fc7-afb3-5ef698d0147d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi16Nmg4MiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjE0LjU1MDIxNjk0OFoiLCJjYXVzZSI6ImNoYW5nZWQgdGhlIHZhbHVlcyBvciBzZXR0aW5ncyBvZiBjaGFydCBjaGFydGVkIiwiZGlnZXN0IjoiYTNkMDA4NTVmYzllMmRhMTBhMDliMzVkZWJlNWM1YTBkYzgzZDAwYTJmMzllZTkwMTA3NDcwM2RiMmZlZjI5YyIsInNvdXJjZSI6ImEzZDAwODU1ZmM5ZTJkYTEwYTA5YjM1ZGViZTVjNWEwZGM4M2QwMGEyZjM5ZWU5MDEwNzQ3MDNkYjJmZWYyOWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmJlNGUyYjA5NzViM2MxMzk1NTAzY2VkMTFlZDgyNzkiLCJzb3VyY2VzIjp7InNvdXJjZXMgY2hhcnQiOiI1ZWZlMWNlOTFiNTQ3NGQ5OWY1MWY1YTMwZjhkNmY3NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjQ0ZjcwMTg5N2YzNTM5OTk1MGFlNDczZGU1NGU3ZjVkIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6IjBiMDdmZWI0Yzg5NDk1NTU0NDc5MDMwNjAzMjA0ZDdkIiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJiYmU0ZTJiMDk3NWIzYzEzOTU1MDNjZWQxMWVkODI3OSIsInNvdXJjZXMiOnsic291cmNlcyBjaGFydCI6IjVlZmUxY2U5MWI1NDc0ZDk5ZjUxZjVhMzBmOGQ2Zjc2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNDRmNzAxODk3ZjM1Mzk5OTUwYWU0NzNkZTU0ZTdmNWQiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiMGIwN2ZlYjRjODk0OTU1NTQ0NzkwMzA2MDMyMDRkN2QiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJjaGFydGVkIDEuMC4wIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-z6h82
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:14Z"
  name: nave-charted-b628b0a06e-2-z6h82
  namespace: nave-system
  uid: 672aa027-432a-4408-b128-bfe8c6695324
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yUS5Oquh7F5/djZKp7k0AIYNUd4LMFFVFsbW/tQQIJT0Geil393W/R+9Q+VadOZv/Uylor/8HvExQs4X5Tg0neZtkY+BGthul/n6Au2srnYPL7DoxBTm9/Rh6AMeh4VcdFDiYA/YQ/IRgDWvlR3A2qN1yvzb+ONHq+e7LkedG84Z607PdFINL4WT9UK509n64DDzyOjhuczJGlrcrRQzJSw72KVwDp1br1NArNMLQ20uZc1drIIOy1eJXLTA6vec9Ru3Yy76E5XpKLOQmqTDgjodmj84uMLEXu9awedevtyLllb7MNCR2ylV6bS1dl0nSVLHde2iW2Gu7OC7p8Pz9st5TlOzlNjzoeGQ2dqg8uS3h/t18L941sT3cVz/M+l/TmAo2MS1DP/ZcGJdUw0ejyyOGl2z+7i7s/0TenuiXMbS7px1I9vEieyNfF8Z3NGnTSLbU84MV91kThwyyJpTnJ9YVxcfAvhhywKCwJK0Q3U3rbiuZQ+FK/n0tOsNJg9R7rrlRv5Ut5Mb3ntrLJHEf3zFoatZGz9Wo9c0jBfInBKi2OPI4bGvsOC04dgilHXduwfPu67csysaLErD5yorQXCd6jrLFmTR/2/RF56SagJ/d6naLGbA7RrV/CS9/uu8WLuNEoSHaugWktu2a5OVmrtXfoCru1aGorWPM+3PM1uLobzd3ZzqkS8Ij9XXLsn4XwV8esq5fqbW3McFHaEfKKdg7tQ0xXs7Rsdm35ptXnlyRSyTqkztGMkA0h8wrXhqjQxXXZuxm/OumFyHmsvB+vMLHhedeFG8ecP62y2FkZdR/IQaybra5L20aJvrpvqw9vV8Fpvd0m3TOd1TO6rJIPUuzmqTBPYldvXDlarCO3LdeLNjooZNHVEkkk5fF8ofCxniajaWGae0nC4dnYuKZjmuZ/wRgEccjrBkxAHVFZJRMYaKrgKGBQp5wpQmOarmpU87VAVxEm1EDYUNVA8EAVCHFD6KqBEfKZoBSrMhiDoorDOAeTT1Dxsv3tDhUGBVWQLssEUwgZ5EzD2DA0QqGOIFd8nagG8VWZIKwTYSDKhaYyrGoQUuVfmsqKTqEaMBpARpCgiq77wmdck3VNhgFlCAnIfOwrghlI9TUCkaL7Gg0MQ4cIgzEQvPEjHoAJkKFMfiD5h4I8qE+wOkHKFXyNQcUzTmu++ydFBqzUd/qNmoAL2mYDbDqatfw3iJK6+F7BH9x8gpx2/GfAOynOG4KHUPD1NQZ1U1RDh6Zq+devr19D6D2LfVoPj4K4i4MhZdHxPOuHThGnWRN9pzS0Cnkz6NI4H/4x5/es6G88b/5W9mACBnPw7d1mQ0P56z//DwAA//9XKY0MRwUAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:14Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-z6h82
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:14Z"
  name: nave-charted-b628b0a06e-2-z6h82-0
  namespace: nave-system
  uid: 1df51456-bfb3-4bcc-9c75-0ccf5825b9c5
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  charts.json.gz: H4sIAAAAAAAA/+xY23LbNhB971dk9rWQTYBXcSYPcdLUieO0jS9J7egBl6WEiLcCoNw4w3/vgJJtOdbUietmpo3fOCB2cfacI6yWn8Dy0kEOR/T5b8fHR+ztXAZHdOfdwfOT/beHJ3sHx1N2MH/z634pHwMBgyVyixby008gy846NJCDQFPqGgjUvELIQWHBu9Jtyxk3DhUQmGKNhvvn/BNg7YxeJVnwskO/6PBPD2S3XRy0L17PxXH72jgdQk/Aznjr074p2umL851ne4mmP+8dZkCAm6nd/MZq52P2d5tXLxfKzNS74+r3o+dAoC25XJ1eaCwV5PDHyU7AnnxsZ3L68ulPP+4BAYFFY3yG910QBNSfVSyrXS30k37SE1igsbqpl/m0T1bFam6krga+Ftq/hRzoKJrZzC/quu2cR50pEaYCU8mzWAiRMkkjwWNMoyiNChZ4QgdWKIG6q4Q/nRLAeqFNU1dYe8IWdCtMt9gjFakkKlg4jmnIRcyTYBxklAVxJGgccPnImQ59FbU9Q7OEy1t9vIQ/JAICc137El7zCm3LJd7QFAg04gNK5zX7ovgKHVfccR8gDXKnm/pQV2gdr1rIgQUsGVE2CulhkOVRlLPoBAiUXGBpfdC8E2hqdGi3dLN9kW7rM1z9BqQGbdMZiVcgx0CgG1SSnKUsG9NRlFA2ilSQjURRFKOE8zgJmEyEwMF8LUqPotA1L/X5kro1TOBNYB133QC2nXHrQTyRTi8Q+r6fEGg613ZerDFKHkWxLJI4CmSQjlUssrFMpEgTFdJkwMyV3dXWNeYj5F60nqyMxc9x0dqpu24sNjpPZhm7ZqxIMYUpE0VERUEDFtAQU0yLTKSi4Lhm5jWzLr3GrrzGHrz2H/ZaxJSiKmSZiJmUPMZsHCgheJwoFiVputlrkyHHwPpStxXLT5u60NN93q5UWjK+TsCKkas7/4IRvzhEV7y1QODMaOewXh5IYLlpqHT1+GjIARMCFmurh+LyU0jj0F+MNMFIYSiCLKWBjGUaFJQXIsEEOUsSlaGkWagU46JArqhSQ4ygPuEH66XZ5KZL28xQzm1XQf7PDyRQNN1Nk69+XuA3LC5RUO+ADWyve5rXdeMGVw8GqPkCtxQutmdYVqNVc97Yfy93rjEKp+9h22fevqj5PUzWvL0efVPwvvf30oM7/jV3sGvuYN+RO0azppn76rnRfGg8rcGRwhId3o9zbhf6ivm6qfHryfecb9nZ9lDKZwXcQRifZrSRjxuKXLD3jWTRtXW8LIl/7tqp4QpJ21g3Mk1ZCi7n316xO9ykG+T6ksLuqqTTFTZDl6ZBdYvOt+N4sMANC9zhuvxOLXCA0qC7U9+2Q+i9q9hya88aM4Db3WFH4c7Lw8rp43rnF1m/affPHj9eU/cS/z10wq/rblPTdH6o4O3g5BWeZ9iWzcdhYLoLp+oy/D549dC214ela+i+JWNXw43BttSSW8gD/xeuROka419U3MnZq8tRjLftWtq+J+Cwakvuhs9F69jLv4m5OFU2teO6vphGdcWnuCQop1eS+Ph+0vcPAv+fBGYbBb6clYfEt07L+WlMKIkII+mE3P4hx28PSEgYSSZ9/8NfAQAA//9S2IoZaRUAAA==
  chunks: ""
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:13Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: charted-b628b0a06e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:charts.json.gz":{},"f:chunks":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:14Z"
  name: nave-charted-b628b0a06e-charts
  namespace: nave-system
  uid: 28ececb1-4fb0-4aef-af0a-a6aabca295e5
type: nave.dev/charts.v1
---
apiVersion: v1
data:
  key: wZR3QFePRuKXYViaRbNJsCe2P6aAFBO2hCUlZ/Cp4W4=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-digest-key
  namespace: nave-system
  uid: 564ff7f0-2663-4c3d-9bf2-6be5f3a08842
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13ZHdkdyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjE5ODA1NTkzM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWUxMTI5OTBhNDk1MTJhOTY4OWU4YzkxMmZlOGNmZDU1YTE0MzA2OGQ5MzI2Y2I4MjkxYTZkODE2NjVhMGJlYyIsInNvdXJjZSI6IjFlMTEyOTkwYTQ5NTEyYTk2ODllOGM5MTJmZThjZmQ1NWExNDMwNjhkOTMyNmNiODI5MWE2ZDgxNjY1YTBiZWMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZjgzMjA1OWEyZjRmZGUwOTgwNjE1YzZhYjRkZTRkZGIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiMzU0MzU3ZmNlYWY1NGViOGY4YjA3MzFkMjM4ZTY2MTkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImY4MzIwNTlhMmY0ZmRlMDk4MDYxNWM2YWI0ZGU0ZGRiIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmODMyMDU5YTJmNGZkZTA5ODA2MTVjNmFiNGRlNGRkYiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wdwdw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-failing-d2be4deaa4-1-wdwdw
  namespace: nave-system
  uid: ad950513-43a8-40d6-a60a-43cd1f31cf87
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQu27DMAxF935FepcsRACvAjp17tql8MDatMPUlg2RTlEY+vdCzmNJRlGH98EV0/dJGjeErxU/GlsEvE+x0/6DZxAij2IzN4KAVjpeBr9OEdCxDhp7EJLYtKSNarbtkWcD4Tepu0QET4sQLlAxw8hROzE31ISTTRFhBc/6Kcm0vHCuQGjZufyc7+MKmZ4lHcX5Rj/ke1Yj51wTjsKDH7f6zqkXL/sP8vkG/iGgdAFt6lKwywkPxfxwzbl7fdvtqz1ynV/+AwAA//+2y44YZAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wdwdw
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-failing-d2be4deaa4-1-wdwdw-0
  namespace: nave-system
  uid: 48d5ae32-d602-45e3-8b7b-8ad1346b0a8c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1zNWQ1OCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA2LjM4ODgwNzIzNVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6IjU5YjQzZDQ3ZjEyYzJiYmQ5NzAzMTcxNGY4OTkzOTc3M2QzMjgzZDMwNjdjZjIwMGNmYWMwNzgyYTVhNDU0ZWUiLCJzb3VyY2UiOiI1OWI0M2Q0N2YxMmMyYmJkOTcwMzE3MTRmODk5Mzk3NzNkMzI4M2QzMDY3Y2YyMDBjZmFjMDc4MmE1YTQ1NGVlIiwicGFydHMiOnsib2JqZWN0cyI6Ijc5Yzk1NmU1NjRjMDAwY2QxZDdjZjk2ODY1Njg2YWRhIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3OWM5NTZlNTY0YzAwMGNkMWQ3Y2Y5Njg2NTY4NmFkYSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNzljOTU2ZTU2NGMwMDBjZDFkN2NmOTY4NjU2ODZhZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-s5d58
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-failing-d2be4deaa4-2-s5d58
  namespace: nave-system
  uid: d2198b58-9207-447b-9b7d-46b9c2d168bf
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1IZT2JiZmVBGUzipC7JJTo7RSi6d0eXtizNeL6fvz9eMH6dpXZD+FzwrbFBwNsYW+3eeQIh8iA2cS0IaKTluffbFAEta6+xAyGJjXNaqXrdHngyEH6SuktE8DQL4QoVMwwctRVzQ0U42xgRFvCkH5JMywuXIwgNO5efy//4BZm2kg7ifKcf8m3VyDlXhJNw76e1vnPqxMv+g3y+g78IKF1Aq7oU7HrCQzE/3HLunl93++MeucpPfwEAAP//vZAOJmQBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-s5d58
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-failing-d2be4deaa4-2-s5d58-0
  namespace: nave-system
  uid: cd8e5d1c-10b2-41f8-a64d-639988fb1c3e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1xNWQ5NCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA2LjUyMDE5OTYxM1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvZmFpbGluZyIsImRpZ2VzdCI6Ijc2YWU5MTVlYmQ4NWU3ZTNkNmExOTVhOGRiNzI1ZjQ2ZmRkY2Q4ODZhYTJiMjFjMzY3NTBjMDljMjI3ZmYyYWMiLCJzb3VyY2UiOiI3NmFlOTE1ZWJkODVlN2UzZDZhMTk1YThkYjcyNWY0NmZkZGNkODg2YWEyYjIxYzM2NzUwYzA5YzIyN2ZmMmFjIiwicGFydHMiOnsib2JqZWN0cyI6ImZiMjBiN2I3YmFiZTMwNDQxM2M5NjExZDhmYjlhNDQ0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjM1NDM1N2ZjZWFmNTRlYjhmOGIwNzMxZDIzOGU2NjE5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJmYjIwYjdiN2JhYmUzMDQ0MTNjOTYxMWQ4ZmI5YTQ0NCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZmIyMGI3YjdiYWJlMzA0NDEzYzk2MTFkOGZiOWE0NDQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiIzNTQzNTdmY2VhZjU0ZWI4ZjhiMDczMWQyMzhlNjYxOSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-q5d94
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-failing-d2be4deaa4-3-q5d94
  namespace: nave-system
  uid: 776a7740-3080-4cb4-816c-54296c357c21
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQv07DQAzGd56ifEsXq1LFdhITMysLymASJ3VJLtHZKULRvTu6tGVpxvP9/P3xgvHrLLUbwueCb40NAt7G2Gr3zhMIkQexiWtBQCMtz73fpghoWXuNHQhJbJzTStXr9sCTgfCT1F0igqdZCFeomGHgqK2YGyrC2caIsIAn/ZBkWl64HEFo2Ln8XP7HL8i0lXQQ5zv9kG+rRs65IpyEez+t9Z1TJ172H+TzHfxFQOkCWtWlYNcTHor54ZZz9/y62x/3yFV++gsAAP//RKaOM2QBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-q5d94
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-failing-d2be4deaa4-3-q5d94-0
  namespace: nave-system
  uid: 66fdeec2-2778-4a9c-ba10-95ddf3b44ca9
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLXE1ZDk0Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmV0cnkiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0NTowNloiLCJ1aWQiOiI3MTc2ZDI2MC00YjJmLTQxMzUtOTA3Ni04ZDE4MzMwMGU2YzQifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: failing-d2be4deaa4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-failing-d2be4deaa4-rollout
  namespace: nave-system
  uid: f55d7bd9-af72-4668-a91e-6af8fa8ccb49
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1yemxqdyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjQ4ODI3NjQ2OFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicGFydHMiOnsib2JqZWN0cyI6ImE4MmVhMDljNTM1MWJjODM1NWQzZjY2NTM4N2U1MjA1Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJhODJlYTA5YzUzNTFiYzgzNTVkM2Y2NjUzODdlNTIwNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYTgyZWEwOWM1MzUxYmM4MzU1ZDNmNjY1Mzg3ZTUyMDUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rzljw
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-giving-d76d79774b-1-rzljw
  namespace: nave-system
  uid: d77c3f0b-ae51-4aca-8df4-dff654d09e19
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xQu1IDMQzs+YytDUxat9S0NEwKkdPdKMTyjSU7xY3/nXF4FJlQ0FHuaiXt7ob8duSDG+LrhnfRCRFPWWdZnmlFgFJiW+nAiJh4pnryLxYRizTRBQGFLddyER0uy4lWQ8C5iDsropfKAZ+i8QuJVGY2N+wDjpYVcQOt8sLFZCC0HQImchqT9kPv0MMto4mdvtWkmp1cstqASo0fJm6Pymcu97PwaTJEzNVr4XHvOs+t1L338PeKUv6fFV3b+yXxvt99BAAA//8RtyXzIwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rzljw
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-giving-d76d79774b-1-rzljw-0
  namespace: nave-system
  uid: 8afce68f-cd68-47bd-82d4-960b31e42cc3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05NXI0eCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA2Ljc0NzQwODAzOFoiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYTUwNzk4NzkzNjE5OTQ2YjI5ZTYyMGI0N2EwZjM5Y2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImE1MDc5ODc5MzYxOTk0NmIyOWU2MjBiNDdhMGYzOWNlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhNTA3OTg3OTM2MTk5NDZiMjllNjIwYjQ3YTBmMzljZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-95r4x
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-giving-d76d79774b-2-95r4x
  namespace: nave-system
  uid: 8d260135-29f6-4652-bd80-22c3972413be
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvVIDMQyEex5jawOT1i01LQ2TQsTyjUJOvrFkp7jxuzMOPwWTclefpN0d5ePMJzfE9x2fogkRL0WzLK+0IUBpZdvoxIhInKld/MdFxCJddEFAZSut3qDTbXmlzRBwreLOiui1ccA3NH9hJZXM5oZjwNmKIu6gTd64mkyFfkBAIqc56X/2ASPcC7qy0y9NqsXJpahNqdT5KXF/Vr5yfczCl2SIyM1b5Xnvf597rccYx/HwFQAA//+aIee8MQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-95r4x
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-giving-d76d79774b-2-95r4x-0
  namespace: nave-system
  uid: 9662ab0c-0062-4203-b9bb-b89439c62cc4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13c3NzbSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjUyNjk1MDQzOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMDQwMDUyMzljMzdhOTQxMjdiNTcyZWNiM2QyYmYxZTNmMDNjZjYxODlmOTRiNjU1N2Y1ZDhkZGU2MjZiNTQ3MyIsInNvdXJjZSI6IjA0MDA1MjM5YzM3YTk0MTI3YjU3MmVjYjNkMmJmMWUzZjAzY2Y2MTg5Zjk0YjY1NTdmNWQ4ZGRlNjI2YjU0NzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDEzY2E5OTRhMTRkOWFjZDc2MDMzOGUzOTE1MTYzZmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQxM2NhOTk0YTE0ZDlhY2Q3NjAzMzhlMzkxNTE2M2ZmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0MTNjYTk5NGExNGQ5YWNkNzYwMzM4ZTM5MTUxNjNmZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wsssm
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-halted-280735579f-1-wsssm
  namespace: nave-system
  uid: 8c9a2674-41ea-4b46-85d7-e2d65a53c42b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRv27zMAzE9+8pgluyCAGSUUCmb+7apfDA2HSsVJYMkXZRGHr3Qv5ToG1GnY7H30kz4u3BtQrs24x3FxpY/I+hdfcXGmAQqGcZqGZYNNzS6HVTYdGRV25gkFjimBZTvQz3NAgMPpJT5QCraWSD1VR2oafgWhYVVAYPiQF2Bg3ulZO4csJ0hkFDSuVm+pbPyOYZaM9Ku/s33rMSOefKIE6ckmt47V/7UZST7BkLqXdyiwFV/pmzySWkY/LaLQlK6c5a5v8g5t34CYvyHjBoyXkutvUXTqXAaet6uF4Px8tx2ZBGX2Au+d9XAAAA//81jSW4sQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wsssm
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-halted-280735579f-1-wsssm-0
  namespace: nave-system
  uid: fa36737b-b0ad-4cdb-97de-1450c291be69
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1iN3M3ZiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjU1LjUyMTg4MTg1NVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiODk3YzBjYzllMDgxNDgxZTZlN2UwMjMyMjMzYmRiMzYxMmE0OTdkYjE2MzUzMmYzYzllMmYzM2NmZjdiMmE5MyIsInNvdXJjZSI6Ijg5N2MwY2M5ZTA4MTQ4MWU2ZTdlMDIzMjIzM2JkYjM2MTJhNDk3ZGIxNjM1MzJmM2M5ZTJmMzNjZmY3YjJhOTMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjllMDdkZGYxZTJhMTY2ZjcxNzY0ODM4MmQ2OTI4ZjgiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI5ZTA3ZGRmMWUyYTE2NmY3MTc2NDgzODJkNjkyOGY4Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyOWUwN2RkZjFlMmExNjZmNzE3NjQ4MzgyZDY5MjhmOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b7s7f
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-halted-280735579f-2-b7s7f
  namespace: nave-system
  uid: 83dbd941-5639-4924-a16d-b7d55d224982
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yRvW7DMAyE9z5FcEsWIUAzCsjUuWuXwgNj07FSWTJE2kVh6N0L+adA24w6HY/fSTPi9c61Cuz7jA8XGli8xNC62ysNMAjUswxUMywabmn0uqmw6MgrNzBILHFMi6lehnsaBAafyalygNU0ssFqKrvQU3Atiwoqg7vEADuDBvfGSVw5YXqGQUNK5Wb6kc/I5hFoz0q7+y/eoxI558ogTpySa3jtX/tRlJPsGQupd3KNAVX+nbPJJaRj8totCUrpxlrm/yHm3fgFi/IeMGjJeS629RdOpcBp63q4XA7H83HZkEZfYM756TsAAP//rHGaT7EBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b7s7f
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-halted-280735579f-2-b7s7f-0
  namespace: nave-system
  uid: 9f6a1e31-80ec-451a-8854-15e55c415d0e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xbHFrbiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjExLjQ2MjA3NTgyOFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIiwic291cmNlcyI6eyJmaWxlcyI6Ijk2YmYxZTFmN2Q1MDMyZTc0NjVmMDRiOWYwOTllYmJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qlqkn
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  name: nave-large-66f82dbd3e-1-qlqkn
  namespace: nave-system
  uid: 81d6aea5-d828-4747-8e37-7ee5fced1636
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsW60RhQF4D6Pceux9Lud1rVbN5aLyTKsxmYBAWtHWvHuEeukiOQqTRTp+7o5nHuBucX0+3s9bWvk11t8tLGLHE/T2Lfzc5kjxVgudZ3LqUaOrvblOmx/pZFjKMu5PvyKFEtdp+tyb53u05cyr5Hia2nbVsfI23KtKb5Lx8uib0Nd4y3F+zqNkW9R5vZSl7Udp/h8jBRd2crxpG/DUJfI8QcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8D8We4qONXeR4msa+nZ/LHCkudStd2UrkW4zlUiPHUJZzffgV6R6sczkdaVf7ch222Pc93X7a9FM5/XPnY6RY6jpdl3vrdJ++lHmNFF9L27Y6Rt6Wa03xXVojv0bfhrrGW4r3dRqP7yxze6nL2o5TfB5L//6Dvg1DXSLHf33bAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EnuKjjV3keJrGvp2fyxwpLnUrXdlK5FuM5VIjx1CWc314jHQP1rmcjrSrfbkOW+z7/rb/9mcAAAD//23aSVvqYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:11Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qlqkn
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:11Z"
  name: nave-large-66f82dbd3e-1-qlqkn-0
  namespace: nave-system
  uid: 4898175b-7305-4ba7-92ee-00ea87aa304f
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16c3JydCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjUzNDYzMDQ0M1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYmUwODIzNjMzNDIzNDBkZTk2MzQ5MWY4ZTdiMGQ0NWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImJlMDgyMzYzMzQyMzQwZGU5NjM0OTFmOGU3YjBkNDVmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJiZTA4MjM2MzM0MjM0MGRlOTYzNDkxZjhlN2IwZDQ1ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zsrrt
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-leaving-c6916cb9b8-1-zsrrt
  namespace: nave-system
  uid: 1187b57a-9370-4763-a13f-7fe800c9beaa
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxgTLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl823IL08PhNMoTxjzIchCJrpo7h0fNAy2yvFB4z0xpkhENhTUs5qO64jpQVDvcSzFjgrSzs8IT2Z4gkYWA1ReswaRL4DZTDPxcN+4S1gUNPRvtm/cQNqjszjWz0pr/8zmrUWtv68wgAAP//lvlonQIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zsrrt
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-leaving-c6916cb9b8-1-zsrrt-0
  namespace: nave-system
  uid: 54e64bca-82ea-4329-ae1d-d7222525cdc4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1rbTdqeCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjY3MjM2MDAzM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZTI5YTMyZmNkNDA0YzljYjZlNTAwNzc4N2ZkNmVmMjM5MzQ2NzNjMDBiN2E2M2U2YWYyMWJjZWY4MzY5MGQ5MCIsInNvdXJjZSI6ImUyOWEzMmZjZDQwNGM5Y2I2ZTUwMDc3ODdmZDZlZjIzOTM0NjczYzAwYjdhNjNlNmFmMjFiY2VmODM2OTBkOTAiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNDQ5ZmU2ZDJlNjE0MGEyNzE1ZGViNDM1ZjU4N2VmOGYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjQ0OWZlNmQyZTYxNDBhMjcxNWRlYjQzNWY1ODdlZjhmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI0NDlmZTZkMmU2MTQwYTI3MTVkZWI0MzVmNTg3ZWY4ZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-km7jx
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-moved-c4ff54b398-1-km7jx
  namespace: nave-system
  uid: 99003592-87c2-46cd-b4a9-b00d3d174f92
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsW7DMAxE937GzVrSUWvnrl0KD4xFF0otySApdTD074WcpECDjDw+Hu92lPOFZ1P4zx3fMQd4vJW8xK932uCQKbFuNDM8Ai9UV7up8EilcYCDsJYqBzMft4k2hcOPRDPO8CaVHa7QeIVEOS6sppgcLloy/A7a4geLxjGhneAQyGhs2p98QnfPciY2utMP6Z5V6L1PDqWxSAx8bT+vVY1F7xZH0DXquWRM/b/PTR4mUteBvvaX3wAAAP//mO1PMk0BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-km7jx
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-moved-c4ff54b398-1-km7jx-0
  namespace: nave-system
  uid: 4d9dc924-cb26-4c28-b11a-27934e9b24c7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLWttN2p4Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiQ29uZmlybSIsImNvbmZpcm1lZCI6IndvdWxkIHJlbW92ZSBtb3ZlZCBmcm9tIDEgb2YgMSBjbHVzdGVyIChiZXJsaW4pIiwidGltZSI6IjIwMjYtMTItMzFUMDg6NDQ6NTVaIiwidWlkIjoiZmY1NzlkZDItN2M4Ni00Y2U5LTg2ZDYtZjJlNjQ1OWExNmM0In1dfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-moved-c4ff54b398-rollout
  namespace: nave-system
  uid: 36c4ba79-b817-458f-af53-065479add365
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS03cXhweCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjM5LjM2NDkzNDY0NloiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwicGFydHMiOnsib2JqZWN0cyI6ImUyYWQ4NTU0NjdmNWYwNjA3MmViNGE4YzYxYTQ5ZDcwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI3ZDkzMmNkYzVkNTYzNTM1ZGEzYjdiMjQ1NmYxZGJlZSIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiJlMmFkODU1NDY3ZjVmMDYwNzJlYjRhOGM2MWE0OWQ3MCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiN2Q5MzJjZGM1ZDU2MzUzNWRhM2I3YjI0NTZmMWRiZWUiLCJyZXNvdXJjZXMgU2VjcmV0IGRlZmF1bHQvcGF1c2VkIjoiMGM5ZThiNDcxMWQ3ZGVjNDA3ODJjNGU4ZTViZDkxYjgifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7qxpx
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-paused-16a9d8a83e-1-7qxpx
  namespace: nave-system
  uid: eea17e43-ed63-46df-bc65-91d91f7e7428
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMWvDMBCF9/6K8OaDklWQqXMopdClZLja56K0llXdKaUY/fcixzGhZHFHvXvv6X0jhrejNKZwryM+fGjh8DCEzr/vOYIQuBeN3AgcWuk4f9qswiFyVmlBSKJDTpOpmcI9RwXhO3kzCXCWshDOpvoXeg6+EzXFgXDUIcCN4OhfJKmvL5y2ILRsXC+nRd6i0K2hvRhf3H/n3YIopdBC/CxNEvsPrk7JynoFd7nr5ly8mavu54aVyPun3e6Kehm7GplgP7Eqj5G/sqCUQ7n7DQAA///SV8M2AwIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-7qxpx
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-paused-16a9d8a83e-1-7qxpx-0
  namespace: nave-system
  uid: 507cbc24-230c-45e5-84fd-d72fa82a1459
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi0yanR6eiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ1Ljg5NDYyNTAwOVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDcxZWQxNzE1ODRlZTc3OTJjNDBhMWYxNGI4NjBkMjMiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE0MjdkZGU3OGE2ZWRiOTcyYjVkNmVkMGI2MGQ0NGViIiwicmVzb3VyY2VzIFNlY3JldCBkZWZhdWx0L3BhdXNlZCI6IjBjOWU4YjQ3MTFkN2RlYzQwNzgyYzRlOGU1YmQ5MWI4In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ3MWVkMTcxNTg0ZWU3NzkyYzQwYTFmMTRiODYwZDIzIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNDI3ZGRlNzhhNmVkYjk3MmI1ZDZlZDBiNjBkNDRlYiIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9wYXVzZWQiOiIwYzllOGI0NzExZDdkZWM0MDc4MmM0ZThlNWJkOTFiOCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2jtzz
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: nave-paused-16a9d8a83e-2-2jtzz
  namespace: nave-system
  uid: 8931a112-5576-4208-a0dd-97d5209bff93
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPQUvDQBCF7/6K8s4DoseFnjwXEcGL9DAmE9lqNuvObEXC/nfZNA1FeonHffPe2/eNGN4O0pjCvY748KGFw8MQOv++4whC4F40ciNwaKXj/GmzCofIWaUFIYkOOU2mZgr3HBWE7+TNJMBZykI4mepf6Dn4TtQUe8JBhwA3gqN/kaS+vnC8A6Fl43o5LvI9Cl0b2ovx2f133jWIUgotxM/SJLH/4OqUrKwXcOe7bk7Fm7nqdm5Yibx72m4vqJexq5EJ9hOr8hj5KwtK2Zeb3wAAAP//ULdcaQMCAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-2jtzz
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: nave-paused-16a9d8a83e-2-2jtzz-0
  namespace: nave-system
  uid: e564d1f4-efaa-437a-a8dc-39a34a8fc210
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIxLTdxeHB4Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUGF1c2UiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0NDo0NVoiLCJ1aWQiOiIxNmY4ZGJhZC0xZmNiLTQ1ZTYtYmExNC05OGUwZmNjZjZkNjgifV19fX0=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:45Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:45Z"
  name: nave-paused-16a9d8a83e-rollout
  namespace: nave-system
  uid: 774f71e4-7fc0-480d-a644-0c2f5712c9a2
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00dG42YiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjMzNzQ3OTY0OVoiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInBhcnRzIjp7Im9iamVjdHMiOiJkODI2YmQ3MTZkZTNlMjcwMGNmNWQzOGVlNjQ3NzI3NSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiZDgyNmJkNzE2ZGUzZTI3MDBjZjVkMzhlZTY0NzcyNzUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjZiZDcxNmRlM2UyNzAwY2Y1ZDM4ZWU2NDc3Mjc1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4tn6b
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-policies-e94223e5ce-1-4tn6b
  namespace: nave-system
  uid: ecb0c308-6151-4905-9179-7320ae5589f6
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mNia/1/30qyfA9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VdeT26QushgaVTIsSQiZtTAs1N8WFQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYrywe/h5BSLqSViS4uftJvi6MEEKyP3NuUrPkY4RGZiMoyrBvHCzopKDFqeF0Yhypkuvkri5xteRY8ilUj6YcoVBqWK+GI8uLQ6FyFYfW+a9i/LADqj9ZM7IyHEuG04I0Scz5ici2BK1B+jNTkStpOGpaE+hynfzh2hIXtCm/RdefL0ea0A9sg9o1m1owfRqyxslwN6Zvdf6tjekxVH+yPLkFudSrglK0dkjKDKcxnla5QAYfUOn2YjSc0p3yorjcXA3PUvfodIruGBfodrz+iAVnxKlZkDs+6j3OTdc4o6sIEbrJehQ2dUTpElfpcN9/15HhJ66a92B4hq0/b3NboAxIl+FUVdVccKyp2dp1JEs6hX5v4MJT2t0CS2fmNn4L2Rp/HfM9WW1WFfGus9rrJmLxUOZQtTHeae23K+G/nXgJeEt5LO7IapWjh2yUgCdNuRgXL1Qo+fQzjkn7BsV2lA8hAaHK6tijOKhFoV8xdpMiNyyomFzzla4qLGNeusPKajrJTXWK1maj1pkZFUO4CaGfOdC1qI609Xsukb9t9brqPh1uDem9seOY8Y/Aj2b8UksnipWfbh9Cbs340G7WUR61s0nTcc5oZXihOW3HB8uriQWdfDVa5XHSfKH6nX6wVDdnVlymo4vzt+dnF+Mz/C96dy2TKaGWaQSOD946C+/8AutiOpp23YQ3vwMAAP//sKnccMMUAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4tn6b
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-policies-e94223e5ce-1-4tn6b-0
  namespace: nave-system
  uid: d1ef071e-44ec-41ab-9f5a-787cc3787dc4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi00dm4yZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjgwMTU0NTczN1oiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVsZWFzZWQiLCJkaWdlc3QiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3Iiwic291cmNlIjoiMzkyMjAyYjUyMThhZDQ3NDgxZWE5ZGE0NmY2YThmZDk2ZjE3NjNlNzBhZTM5NzEzYWRjYzM5NmIyNjJkZTYxNyIsInBhcnRzIjp7Im9iamVjdHMiOiIxMGY2NWY0ZGZkOGY3NTU4N2U0M2M4NzcxZDJmYTQxNSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMTBmNjVmNGRmZDhmNzU1ODdlNDNjODc3MWQyZmE0MTUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjEwZjY1ZjRkZmQ4Zjc1NTg3ZTQzYzg3NzFkMmZhNDE1In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4vn2d
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  name: nave-policies-e94223e5ce-2-4vn2d
  namespace: nave-system
  uid: 4faed6a5-16de-44a8-852f-835b5d8cbe35
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SXwXLTMBCG7zzGnu22OXSm+ArDAShlmAIHpoeNvXHUyCuNtEma6ejdGdlJcVOnbYgH4mMiS/6/byV7fQ9mfEu5eMh+3cNMcQEZvDM8UeUlWkiAsSJvMSfIoKAJzrWs/4UMsDBWqIAEHHkzd/VVeT27QushgaVTIsSQiZtTAs1F8WZQIasJefFwk8CtNwzZPaBVP8h5FX/BYgQJFCgYRxYPf48gJF1JKxLcXP0kXxdGCCHZnzk3qVnyMUIjsxEUZdg3DhZ0UtDi1HA6MY5UyXVyVy9xteS45FOoHk05QqHUsF4NR5YXh0LlKk6t81/F+GEHVH+yZmRlOJYMpwVpkpjzE5FtCVqD9GemIlfScNS0NtDlOvnD2BIXtFl+i64/X46scTLcY/etzr917B5D9SfLk1uQS70qKEVrh6TMcBrjaZULZPABlW5vNcMp3SkvisvNaHiWukenU3TH+H7cjtcfseCMODULcsdHvUdXcI0zuooQoZusR2FTR5QucZUO9+l+HRl+4qp5yodn2PrzNrcFyoB0GU5VVc0Fx5qaR7uOZEmn0O8NXHhKu1tg6czcxk7f1vjrmO/JarOqiHd1Iq/biMXDMoeqjfFOa79dCf/txkvAW8rj4o6sVjl6yEYJeNKUi3FxoELJp59xTNo3KLZj+RASEKqsjjWKk1oU+hVzNylyw4KKyTXfoKrCMualO6ysppPcVKdobTZqdYSoGMJNCP3sga5DdaSl3/OI/G2p16vuU+HWlN4LO44Z/wj8aMYvlXSiWPnpdhNya8aHVrOO8qicTZqOPqOV4YXitB0fLK8mFnTy1WiVx03zhep3+sFS3ZxZcZmOLs7fnp9djM/wv+jddUymhFqmETjeeKsX3vW12sl0NOW6CW9+BwAA//9gIISxoRMAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4vn2d
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:48Z"
  name: nave-policies-e94223e5ce-2-4vn2d-0
  namespace: nave-system
  uid: ae5843c6-051c-410b-b7e4-3b989da00201
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1jaHpzZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjA4MzI4ODYwNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiMWFmMjkyMTc1MmQ5ZWI3ZjNmMjdmMGI3MTc2NGYzZjRlMWJmYWZlMzllMDRhZDZmYzUzNmYwZWVkYWU0MzM5YSIsInNvdXJjZSI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZDgyMTdiMTI1ODE0NjAyN2QzNTYxZWE5OWU3OGIxNTEiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJtZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-chzsd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-promoted-a97f048565-1-chzsd
  namespace: nave-system
  uid: 86d4969d-aefc-4bca-8e9d-71fa0f3d069d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-chzsd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-promoted-a97f048565-1-chzsd-0
  namespace: nave-system
  uid: fbc0fc67-8a70-4976-a293-9f2e812ae12c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi02Y2pkZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjAxLjk1Mjc5MzAyNVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2Iiwic291cmNlIjoiMTA3NzY4MGU3MGFlZTY4MTU4MGVhN2IwMGRlYWY0MzU3ZGM5ZGJlNzFiZTBmYWUwMDMyNTI2OTk4Y2M3NGQ0NiIsInBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:01Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-6cjdd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:01Z"
  name: nave-promoted-a97f048565-2-6cjdd
  namespace: nave-system
  uid: 85519727-5078-4640-bd7a-48009c983c52
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVqaUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsrHAIZjc72J5/Q3bOoiY3u9GPAZ4f03ieHsrFIDHz9wbw2NRa9uxxZ16jnkjH1/z43eZhIWwd66i+/AQAA//9pl7APUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:01Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-6cjdd
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:01Z"
  name: nave-promoted-a97f048565-2-6cjdd-0
  namespace: nave-system
  uid: c43e94d6-ed19-47f2-8273-730781f593c8
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1uZGdwbiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA0LjEzODE5MzIzN1oiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtY2h6c2QgaW4gc3RhZ2UgcHJvZCBieSBvcmRlciByb2xsLWJhY2stcHJvZCIsImRpZ2VzdCI6IjFhZjI5MjE3NTJkOWViN2YzZjI3ZjBiNzE3NjRmM2Y0ZTFiZmFmZTM5ZTA0YWQ2ZmM1MzZmMGVlZGFlNDMzOWEiLCJzb3VyY2UiOiIxMDc3NjgwZTcwYWVlNjgxNTgwZWE3YjAwZGVhZjQzNTdkYzlkYmU3MWJlMGZhZTAwMzI1MjY5OThjYzc0ZDQ2IiwicGFydHMiOnsib2JqZWN0cyI6ImQ4MjE3YjEyNTgxNDYwMjdkMzU2MWVhOTllNzhiMTUxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkODIxN2IxMjU4MTQ2MDI3ZDM1NjFlYTk5ZTc4YjE1MSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzZWQwYzY0NGYwN2QwODM1MWZlZjkyYWYxOGExYjFjNCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsIm9yZGVyIjoiMDZhYWQ1ZjEtMTlmYS00MmZiLTgyOWMtY2IxMWM5YzRlY2E0Iiwicm9sbGJhY2siOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiM2VkMGM2NDRmMDdkMDgzNTFmZWY5MmFmMThhMWIxYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjNlZDBjNjQ0ZjA3ZDA4MzUxZmVmOTJhZjE4YTFiMWM0In19LCJmcm9tIjoiMS1jaHpzZCIsInN0YWdlcyI6WyJwcm9kIl0sInNraXBzRmlyc3RTdGFnZSI6dHJ1ZSwibWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UiLCJ1c2VkTWVzc2FnZSI6IkZpcnN0IHJlbGVhc2UifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-ndgpn
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:04Z"
  name: nave-promoted-a97f048565-3-ndgpn
  namespace: nave-system
  uid: a141b8e2-2028-40d0-b18d-e186b54b6864
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvW7DMAyE9z7GzVrSUWvnrl0KD4xFF0qtH5CUOxh690JOUqBIRh4/Ho/cUc4Xnk3hP3d8xxzg8VbyEr/eqcIhU2KtNDM8Ai/UVrup8KhSUjEOcBDW0uTA5mM8UVU4/Eg04wxv0tjhCo1tSJTjwmqKyeGiJcPvoBo/WDSOCtsJDoGMRmf7k0/o7lnUxEZ3+jHgs0N675ND2VgkBr7+YF6bGoveXY6sa9RzyZj6f5+bPEykrQN97S+/AQAA///xgOFWUwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:04Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-ndgpn
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:04Z"
  name: nave-promoted-a97f048565-3-ndgpn-0
  namespace: nave-system
  uid: e72cfda2-bb54-48db-9f66-798e80258751
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC10empiNiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA1LjI2MTEwODY4NFoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcHJvbW90ZWQiLCJkaWdlc3QiOiI0N2M4MzgwY2Y1MzlkNTUwMjRjZDE5MDgwZDExZGUwYWE2YzQ5Y2ViNzgzYjVjYWY1M2VlN2Y5ZGU0MTJjMGNkIiwic291cmNlIjoiNDdjODM4MGNmNTM5ZDU1MDI0Y2QxOTA4MGQxMWRlMGFhNmM0OWNlYjc4M2I1Y2FmNTNlZTdmOWRlNDEyYzBjZCIsInBhcnRzIjp7Im9iamVjdHMiOiJiYzAyMjFiNzc5N2FmMzRjYTNkMWE4YTY1Mzg2NDRkNyIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDcifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6IjljYmFlNjg2YzUyMTVjY2Y1NDViNDk1NTg0Mjg2ZWI3IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYmMwMjIxYjc3OTdhZjM0Y2EzZDFhOGE2NTM4NjQ0ZDciLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImJjMDIyMWI3Nzk3YWYzNGNhM2QxYThhNjUzODY0NGQ3In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiI5Y2JhZTY4NmM1MjE1Y2NmNTQ1YjQ5NTU4NDI4NmViNyIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjIsInVzZWRNZXNzYWdlIjoiRmlyc3QgcmVsZWFzZSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-tzjb6
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:05Z"
  name: nave-promoted-a97f048565-4-tzjb6
  namespace: nave-system
  uid: d7b4d5c3-534e-449b-8fc5-c06bdaf2b709
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQvU4EMQyEex5j6jRAl5aalgZt4dt4UY7Nj2xnKVZ5d5S9OyR0V3r8eTz2jnI682wK/7njO+YAj7eSl/j1ThUOmRJrpZnhEXihttpVhUeVkopxgIOwliYHNh/jiarC4UeiGWd4k8YOF2hsQ6IcF1ZTTA5nLRl+B9X4waJxVNie4RDIaHS2P/kV3T2KmtjoRt8HfHRI731yKBuLxMCXH8xrU2PRm8uRdY16KhlT/+9zlYeJtHWgL/3pNwAA///hZYA4UwEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:05Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-tzjb6
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:05Z"
  name: nave-promoted-a97f048565-4-tzjb6-0
  namespace: nave-system
  uid: b2923caa-8f90-4350-a856-68c701d3a5a3
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJwb2xpY3kiOiJzdGFuZGFyZCIsInN0YWdlcyI6W3sibmFtZSI6ImRldiIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImxpc2JvbiJdfX0seyJuYW1lIjoicHJvZCIsImNsdXN0ZXJzIjp7Im5hbWVzIjpbImJlcmxpbiJdfSwiYXBwcm92YWwiOnRydWV9XX0sInN0YWdlcyI6W3sibmFtZSI6ImRldiIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiNC10empiNiIsInByZXZpb3VzIjoiMi02Y2pkZCIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InByb2QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjMtbmRncG4iLCJwcmV2aW91cyI6IjEtY2h6c2QiLCJhcHByb3ZlZCI6IjEtY2h6c2QiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwicmV2aXNpb24iOiIzLW5kZ3BuIiwicHJldmlvdXMiOiIxLWNoenNkIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dLCJzdGFibGUiOiIzLW5kZ3BuIiwic2V0dGxlZCI6IjIwMjYtMTItMzFUMDg6NDU6MDQuMTM4MTkzWiIsInByb2dyZXNzIjp7IjEtY2h6c2QiOnsicGFzc2VkIjpbImRldiIsInByb2QiLCJyZXN0Il0sIm9yZGVycyI6W3siYWN0aW9uIjoiQXBwcm92ZSIsInN0YWdlIjoicHJvZCIsImJ5IjoiYWRtaW4iLCJyZWFzb24iOiJDSEctMTIiLCJ0aW1lIjoiMjAyNi0xMi0zMVQwODo0NTowMFoiLCJ1aWQiOiIzYTI1NjEwZC1hOGFmLTQ4YTEtYjlkNi1jYjQ2NjA1OTBkMzMifV19LCIyLTZjamRkIjp7InBhc3NlZCI6WyJkZXYiLCJwcm9kIiwicmVzdCJdLCJleHBlZGl0ZWQiOlsicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJFeHBlZGl0ZSIsInJlYXNvbiI6IklOQy0xIiwidGltZSI6IjIwMjYtMTItMzFUMDg6NDU6MDNaIiwidWlkIjoiY2FkYTAxYmQtYjk2NC00ODE2LTk4MzMtMjU5ZjRjZDMwZGJkIn1dfSwiMy1uZGdwbiI6eyJwYXNzZWQiOlsiZGV2IiwicHJvZCIsInJlc3QiXSwib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInN0YWdlIjoicHJvZCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA0WiIsInVpZCI6IjA2YWFkNWYxLTE5ZmEtNDJmYi04MjljLWNiMTFjOWM0ZWNhNCJ9XX0sIjQtdHpqYjYiOnsicGFzc2VkIjpbImRldiJdfX19
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: promoted-a97f048565
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:05Z"
  name: nave-promoted-a97f048565-rollout
  namespace: nave-system
  uid: 94275b7d-63b7-4ab0-abdb-d4439ed7b696
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04ODJwcSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjUxMTc4MjQwNloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJwYXJ0cyI6eyJvYmplY3RzIjoiOTA3OTI4MGZkZjQ2MzZlYjJjYTBkZjVjY2E3NjAxYTkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-882pq
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-rolled-back-9197dc593c-1-882pq
  namespace: nave-system
  uid: 8a7829b2-0447-42d5-bcf1-a21d1b0e13bc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-882pq
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-rolled-back-9197dc593c-1-882pq-0
  namespace: nave-system
  uid: b970d7b8-2625-4c82-9edb-f4fd90140142
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi03bmRkayIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjU1LjUwMTgwOTI3M1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiNjM3ZGZkYmI4MDg2MjQ3ZTAwN2FkNDBmOTI4NzIzN2MiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-7nddk
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-rolled-back-9197dc593c-2-7nddk
  namespace: nave-system
  uid: 2c6ce861-570b-41d1-8f40-158e2cf1b951
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkAzCsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbm8gdGxcf25/4z0KrdkOYvykVx3X4pRSGsJZONh5qcE4n8Tqjn8nyhP8gUPNA0LPPkjF7lXuqsDu4bo5HDbb/RalKS+/AQAA///n/MhAbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-7nddk
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-rolled-back-9197dc593c-2-7nddk-0
  namespace: nave-system
  uid: dac4ed86-2ef8-455c-887a-20c747f668aa
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy12NDk0NSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjU1LjYzNDA3OTM1NVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtODgycHEgYmVjYXVzZSByZXZpc2lvbiAyLTduZGRrIGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicGFydHMiOnsib2JqZWN0cyI6IjkwNzkyODBmZGY0NjM2ZWIyY2EwZGY1Y2NhNzYwMWE5Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiI5MDc5MjgwZmRmNDYzNmViMmNhMGRmNWNjYTc2MDFhOSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6IjYzN2RmZGJiODA4NjI0N2UwMDdhZDQwZjkyODcyMzdjIiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIxYmY5YmE4YTc1YmQ0OTk5N2NhZTZlZTY0ZjA5YmZiNiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiI2MzdkZmRiYjgwODYyNDdlMDA3YWQ0MGY5Mjg3MjM3YyIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJyZXN0b3JlZCI6WyJtYW5pZmVzdHMiXSwicnVsZXMiOjIsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWUsInVuZG9uZSI6eyJvYmplY3RzIjoiMWJmOWJhOGE3NWJkNDk5OTdjYWU2ZWU2NGYwOWJmYjYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjFiZjliYThhNzViZDQ5OTk3Y2FlNmVlNjRmMDliZmI2In19LCJmcm9tIjoiMS04ODJwcSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-v4945
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-rolled-back-9197dc593c-3-v4945
  namespace: nave-system
  uid: a3c888eb-3ebc-4946-9fe4-ad20ed082cc8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7DMAxE935FcEsWNkA6CsjUuWuXwgNj04kSWTJEOkVh6N8LOUmXehT1QL67Gel4kdYU7mvG1ccODu8p9v70wSMIkQfRkVuBQyc9T8EeUzjkFIJ0r0duryBk0TTlhWyXDQOPCsJ39mYS4SxPQrhD9SAGjr4XNUVDuGiKcDN49J+S1dcXbnsQOjauP7e/8R6F1mwHMX7Sq45rcUopDeEsHOy81GCcT2J1x78T5Qn+wKHmAaFnH6Ri9yp3VWD3cN0cDpvt2xalKS+/AQAA//9XP8INbAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-v4945
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-rolled-back-9197dc593c-3-v4945-0
  namespace: nave-system
  uid: d217fbca-3a3f-4f2e-bc19-3922cb46508d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02NnFsYyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjQ2ODEwNDE5WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI0ODRmOGIwMzIwMWNhMWEwNzg3MTQ2NDkxN2Q4OTc5YjNiOWJlZTU5NjIyY2E3OTdjOGM4ZTM2YjFjYzc3YzhmIiwic291cmNlIjoiNDg0ZjhiMDMyMDFjYTFhMDc4NzE0NjQ5MTdkODk3OWIzYjliZWU1OTYyMmNhNzk3YzhjOGUzNmIxY2M3N2M4ZiIsInBhcnRzIjp7Im9iamVjdHMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiIsInNvdXJjZXMiOnsiZmlsZXMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiIsInNvdXJjZXMiOnsiZmlsZXMiOiI3ZjMyYTFlMWI0MjMxNmRhNWQxMDllODA5Zjc3OTcwZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiOWNiYWU2ODZjNTIxNWNjZjU0NWI0OTU1ODQyODZlYjciLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-66qlc
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-sharded-4a3e3c2492-1-66qlc
  namespace: nave-system
  uid: b519c845-a8c1-4107-8975-2ceeb0f34d91
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVLDMBBEez5jazVQqqWmpWFcXKwzXLAlzd0pFB79OyMnFExSamf36d2Ocjrz7Ib4seNbckLEa8mLfL5RRUCmja3SzIhIvFBb/ZYiwr5IEycEKFtperTmY71RNQT8qLhzRnRtHHAtjc+wyMqGKeBsJSPuoCrvrCbjhcszwiOdjZ0SOY3BncQj1977FFAurCqJr2fOazNntT/I4bOKnUrG1P9zbvGAaBvG8aU//QYAAP//UrK8MTYBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-66qlc
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-sharded-4a3e3c2492-1-66qlc-0
  namespace: nave-system
  uid: 059fdea2-8e8e-460e-b997-d59d5fd30927
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS16d3YyNCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjUwMDQwMTY4WiIsImNhdXNlIjoiNCBvYmplY3RzIiwiZGlnZXN0IjoiMDk5MDRjNTc2YzNlOWNkMTgzOWVkYjRkNDFiZjVhY2RlZDUxMjQwNTVhNGFiZjcwODdjZTY2MTRiYTRiZDBhNCIsInNvdXJjZSI6ImY0ZWY3NmNkM2NkZjA5ZjNlOTU2NWRkNTU5MTMyZDQyMTQyNTg2MzQ5NGVhOTVmNTZkNzJhZWRiNDBjYTQ2OTQiLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGJhMGI2YzYwOTcyZmJiN2VjM2JmMjIwMzQyZjNlMWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNzU0NzYxYTFkYjQzZWIxNzllOTI1OWUwMjJhMjJkZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGJhMGI2YzYwOTcyZmJiN2VjM2JmMjIwMzQyZjNlMWYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNzU0NzYxYTFkYjQzZWIxNzllOTI1OWUwMjJhMjJkZGEifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6MiwidmVyc2lvbiI6ImFwcDoxIn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zwv24
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-shop-4feae6c6a6-1-zwv24
  namespace: nave-system
  uid: ce5ad9f1-1816-4421-9ee1-7d2bbc28aa8d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrPOxkoKcOO60rtgG7DDmwCpOosz4mMsm6QP99kBwrDuzksvpkUY/ke36kD+CfnkkLQ/vzAL+MW0IL996tzPoBAyhwaIkDaoIWeOOHUD6RiHFrBgWR2G9jweiSazHk+D4aEXLQStySgh6UW4FFZ1bEwrBQ8MzeQXsADOYHRQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zwv24
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-shop-4feae6c6a6-1-zwv24-0
  namespace: nave-system
  uid: ee376c5d-7ed4-4128-b1f5-6a1337af3fbe
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: NvkEuwYULFEw3+xquIGk5nhaEhzQU4ITFSklVfV+qbcncb3UkbBaItcbKRkgfFPL3JTsq8JmOs8pmFD9TjqSXPUlIPPex+U5fS6Jr8J9asrD17u7kS+V5IykEbupKQrkJeTjY8DfW4KifB39NkALGMpMHXt8pND5F0vu+seY+risif87oZnQ7djNM06X7JzXzYF0Rg==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zwv24
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-shop-4feae6c6a6-1-zwv24-1
  namespace: nave-system
  uid: d96a616e-d7b7-45ee-894e-15a72370d87c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: Rgqd0cjQNgqYOtLiY76wKHrzGZ+o455IOM2HAiEbOhQqyFHj7lLC0E97J2gcxf4HQG73KXpb3vuJ+UarOfeKM3rYv3NQ3buUFgqMxXWO0h+0oaN32ttbDKFtTiZZNA7SIuVnUcwSjPLo+v2+36DLFY4OFVZHE4qyyqmF5u3f/e79B0jpzb8AAAD//zGE2YLZBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:22Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-zwv24
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:45:22Z"
  name: nave-shop-4feae6c6a6-1-zwv24-2
  namespace: nave-system
  uid: c4c635b9-27d1-4831-a5b2-d75fba3a0e15
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi05Yjh2cSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjUxLjE3NDA1MTc3N1oiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiJmMzAwZGFmMmEzMWFjMmVjMzc3NjZjYzAwODc0NzBlMjVjZTQ1MTY5N2QwZjU2NjI1MDQ1ZTBlMTNiNTEwM2I2Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9b8vq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:51Z"
  name: nave-shop-4feae6c6a6-2-9b8vq
  namespace: nave-system
  uid: 168549ae-db4f-4bf6-9080-5cbba655ab61
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrstNmoKcOO60rsAG7DDkwCuOosz4qMumKQP99kBwrDuzksvpkUY/ke36kD+BXT6SFofl9gD/GraGBe+82pn3AAAocWuKAmqAB3vohlE8kYlzLoCAS+10sGF1yLYYcf4lGhBw0EnekoAflVmDRmQ2xMCwVPLF30BwAg/lFkU0+wX4BCtYomG/2NbyApOZ4WhIc0FOCExUpJVX1fq+3J3G91JGwWiLXGykZIHxTy9yU7KvCZjrPKZhQ/Uk6klz1JSDzi4/rc/pcEt+E+9SUh/bubuRLJTkjacRuaooCeQ35+BjweUdQlLfR7wI0gKHM1LHHFwqdf7Xkrn+MqY/rmvi/E5oJ3Y7dPON0yc553RxIZ2Sk0BmNDM1CAVNHWnzMFxZFb7/hijruiYTTfCgQsqFDoYIcNe4uJQz9tHeCxlHsfwDk9l+jt+W9n5gftJlzrzijh/07B9W9S2mpwFhsc5T+og0dfdDe3mIIzeJkkkXjIC1TfpbFLMEoj67f7/stulzh6FBhdTShKKucGvj4/vPq0/4ZUnr3LwAA///yVlRD2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:51Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-9b8vq
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:51Z"
  name: nave-shop-4feae6c6a6-2-9b8vq-0
  namespace: nave-system
  uid: 041a6842-081f-4954-a698-2d51cd61dce1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy1zbGd4diIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjUyLjI0MjU4MjUzOFoiLCJjYXVzZSI6InJlc3RhcnRlZCBieSBvcmRlciByZXN0YXJ0IiwiZGlnZXN0IjoiMzFlMWUxY2ZmOGUyY2EwMjI5MGRlZTg1MTM2Yjk3OGNjNmJkZTZkYWI4N2Y5ZmIyYWU3ZDI1ZmEwNzRlM2EzMyIsInNvdXJjZSI6ImZkN2U5MWE1NWNkNmE0OWQ0MGQ4NzRmYTllYTk2OGQ2MDdiMzdhMGRmZmJjZTlhMzBiY2RhMzAzZjc3MTMxZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiNGMxZWFkYzI4NTIwZjI3YTAxOGMyYjZkMWZiNmFkZDkiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjVkMjM2ODU3MDFjN2JkMTdlMDc3NTcxZjk2ZjY2ZmQ5IiwicmVzb3VyY2VzIE5hbWVzcGFjZSBzaG9wIjoiNTFlZjQyOTRkM2M4YWZlMDRiYjMzZWQ4M2MzYzdhYjAifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6IjM2MjEwYjZhNzEyNzU5ZmJmYjU1NjA2ZDU4YjQ0OWZlIiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Miwib3JkZXIiOiIyMjZjNTJiMS1lODNkLTQ1NTQtOWJjMS1iYWNkZWRkODFmZTQiLCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-slgxv
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:52Z"
  name: nave-shop-4feae6c6a6-3-slgxv
  namespace: nave-system
  uid: b38324fe-ea6c-4d47-a340-e10b203936bc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPKsrsl02AT112GldgQ3YZciBURhHnfVRkUlbBPrvg+TYcWA3l80ni3wk3/OjfICweiQjDPr3Af5YvwYNd8FvbHOPERR4dMQRDYEG3oY+VE4kYn3DoCARh12qGFNrHcYSf05WhDxoSTtS0IHKKHDo7YZYGJYKHjl40AfAaH9RYltOsF+AgjUKlsx+CC8gqzmejgR79JTgREXOWQ16vw/Zk7hO6kjY0KL0GynpIXw1tLmq1ReFzUyeUzCh+pNMIrnoS0Tm55DW5/S5Fv4X7lNT7pvb25EvA8kZSSN2U1MUyGssx4eITzuCqrxJYRdBA8a6U8cZXyi24dWRv/wxpj6uh8J/3dBC6Gbs5hmnt+yc182RTEEmiq01yKAXCphaMhJSSTgUs/2GK2q5IxJP+6FAyMUWhSpyNLh9q6CfZ4IXtJ5S9wMgv/+agqvv3cb8oM2ce9UZ09+/c9Bw73JeKrAOmxKlF3SxpfcmuBuMUS9OJjm0HvIyl2dZzRJM8uC7+323RV86dA4dk6Dh4zW3zcu+bHRlejSmqh14avhw/Xn1af8EOb/7GwAA//+GxOGU7QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-slgxv
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:52Z"
  name: nave-shop-4feae6c6a6-3-slgxv-0
  namespace: nave-system
  uid: a022372e-5b34-4cdd-b74e-ca3a384343f7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1kcm5qeiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjUzLjI4NzA3OTQxM1oiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItOWI4dnEgYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiJmMzAwZGFmMmEzMWFjMmVjMzc3NjZjYzAwODc0NzBlMjVjZTQ1MTY5N2QwZjU2NjI1MDQ1ZTBlMTNiNTEwM2I2Iiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiI0YzFlYWRjMjg1MjBmMjdhMDE4YzJiNmQxZmI2YWRkOSIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiNWQyMzY4NTcwMWM3YmQxN2UwNzc1NzFmOTZmNjZmZDkiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHNob3AiOiI1MWVmNDI5NGQzYzhhZmUwNGJiMzNlZDgzYzNjN2FiMCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiMzYyMTBiNmE3MTI3NTlmYmZiNTU2MDZkNThiNDQ5ZmUiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyLCJvcmRlciI6IjdmZTYwNDkyLTEzZjAtNGVhZi1iNjEwLTgxMjcxMjVjODlhNiIsInJvbGxiYWNrIjp0cnVlLCJ1bmRvbmUiOnt9LCJmcm9tIjoiMi05Yjh2cSIsInZlcnNpb24iOiJhcHA6MSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:53Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-drnjz
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  name: nave-shop-4feae6c6a6-4-drnjz
  namespace: nave-system
  uid: c047bde5-1705-4fd8-9bfd-427bb8b8cfcf
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6xUTW/bMAy971cUPGsrstNmoKcOO60rsAG7DDkwCuOosz4qMumKQP99kBwrDuzksvpkUY/ke36kD+BXT6SFofl9gD/GraGBe+82pn3AAAocWuKAmqAB3vohlE8kYlzLoCAS+10sGF1yLYYcf4lGhBw0EnekoAflVmDRmQ2xMCwVPLF30BwAg/lFkU0+wX4BCtYomG/2NbyApOZ4WhIc0FOCExUpJVX1fq+3J3G91JGwWiLXGykZIHxTy9yU7KvCZjrPKZhQ/Uk6klz1JSDzi4/rc/pcEt+E+9SUh/bubuRLJTkjacRuaooCeQ35+BjweUdQlLfR7wI0gKHM1LHHFwqdf7Xkrn+MqY/rmvi/E5oJ3Y7dPON0yc553RxIZ2Sk0BmNDM1CAVNHWnzMFxZFb7/hijruiYTTfCgQsqFDoYIcNe4uJQz9tHeCxlHsfwDk9l+jt+W9n5gftJlzrzijh/07B9W9S2mpwFhsc5T+og0dfdDe3mIIzeJkkkXjIC1TfpbFLMEoj67f7/stulzh6FBhdTShKKucGvj4/vPq0/4ZUnr3LwAA///yVlRD2QQAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:53Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-drnjz
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  name: nave-shop-4feae6c6a6-4-drnjz-0
  namespace: nave-system
  uid: 6d740e55-9a5e-4e0f-bdce-e27de2d4e165
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJwcm9ncmVzcyI6eyIzLXNsZ3h2Ijp7Im9yZGVycyI6W3siYWN0aW9uIjoiUmVzdGFydCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjUyWiIsInVpZCI6IjIyNmM1MmIxLWU4M2QtNDU1NC05YmMxLWJhY2RlZGQ4MWZlNCJ9XX0sIjQtZHJuanoiOnsib3JkZXJzIjpbeyJhY3Rpb24iOiJSb2xsYmFjayIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjUzWiIsInVpZCI6IjdmZTYwNDkyLTEzZjAtNGVhZi1iNjEwLTgxMjcxMjVjODlhNiJ9XX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:52Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:53Z"
  name: nave-shop-4feae6c6a6-rollout
  namespace: nave-system
  uid: f24dd5d1-c945-46f2-a0da-ad15b3abe716
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01dncydyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjU2Mjc2OTMxM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWU4NTlkOTkzYzMxYTIwMmM4OTc5NjJlMDM0ODU0NzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFlODU5ZDk5M2MzMWEyMDJjODk3OTYyZTAzNDg1NDcyIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZTg1OWQ5OTNjMzFhMjAyYzg5Nzk2MmUwMzQ4NTQ3MiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5vw2w
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-shrinking-1331e39fa7-1-5vw2w
  namespace: nave-system
  uid: de9054b9-db74-42b2-87e3-4a527cb2712c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPoXKFQAxFfT/j6jXYtdW1NR1ECoEGutmdTaCC2X/vQPueQubmZHLugfy58OCG+HFgFR0R8Zp1kvmNCgKUEluhgREx8kTbt/+niLCvKrqKzgiobHmrFzdc94mKIeCnijsroteNA/6g8x0SqUxsbugDFsuKeICKvHM1OSfsHQJGcjo3+zPu0MKda2KnB31jeFeltda3l98AAAD//6pFFf8GAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5vw2w
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-shrinking-1331e39fa7-1-5vw2w-0
  namespace: nave-system
  uid: 60900d6b-cd53-4d7a-8440-4ed40e2187a2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1oemtxcyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjU1LjU0MzgxNzk1NVoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L3JlbmFtZWQ7IHJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvc2hyaW5raW5nIiwiZGlnZXN0IjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInNvdXJjZSI6ImUxZmViY2EzYjM3ZjFlYTczZTEyOTgxYWYzNzY4NGU5Yzk1ZThlZTA1ZGM0OWE5YzlmYjRkZWNkMmViNWY3MzIiLCJwYXJ0cyI6eyJvYmplY3RzIjoiMTZkMmY2YzM1YjI3MDk5MWE2NmM1MDEzMjgyYmU2N2UiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjE2ZDJmNmMzNWIyNzA5OTFhNjZjNTAxMzI4MmJlNjdlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIxNmQyZjZjMzViMjcwOTkxYTY2YzUwMTMyODJiZTY3ZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-hzkqs
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-shrinking-1331e39fa7-2-hzkqs
  namespace: nave-system
  uid: 09409956-346d-43ac-8984-0ab2ee99ebd8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPuw7CMAxFdz7jzlm6ZmVmZUEdTOOiFPJQ7Jahyr+jlMdCN/v6WD5eka4TDyqwlxV3Hx0sjimO/naiDINIgSXTwLBwPNL80E8Ki8KtcDAoLGkuGzVs24GywOBZvCpHWC0zG7yhdgyBoh9ZVNAbTJIi7ArK/sxFfOuwdDBwpNQmyy/uUM2eaWClL/3nt/dGrbWvh1cAAAD//9i8TacCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:55Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-hzkqs
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:55Z"
  name: nave-shrinking-1331e39fa7-2-hzkqs-0
  namespace: nave-system
  uid: 2d20fcdb-0ed6-4ca3-9e11-9085b3c826b6
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1taDU0aiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjM5LjM2MzcxODQ0WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiJmNjc2NzYwYTgzMGMxZmM2N2VhZmIwZDNhODJjOWNjNDFmZjNhZTZiNzljYzg3ZmNlOTE4YzYwNzFlYzIyM2JiIiwic291cmNlIjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInBhcnRzIjp7Im9iamVjdHMiOiJjNDU3OGIzZGEzYmY0OWMxYWJlN2MyOTEzMjkzOTBjMiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJzb3VyY2VQYXJ0cyI6eyJvYmplY3RzIjoiYzQ1NzhiM2RhM2JmNDljMWFiZTdjMjkxMzI5MzkwYzIiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImM0NTc4YjNkYTNiZjQ5YzFhYmU3YzI5MTMyOTM5MGMyIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mh54j
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-silent-be66738964-1-mh54j
  namespace: nave-system
  uid: 69b58ca7-f549-46f6-84e1-88f697475a72
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPrY7EMAyE+T3G4JDS0MNHj5wKfK27Srdxotjtgirvvkr3B6wKZ/xZ/rwj/c88mML/7bgGGeHxnWQKlx/KcBCKrJkGhsfIE62LPVt4aFhYWi6saS0HNBzLkbLC4VaCGQu8lZUdHlC7hUgSJlZT9A6zJoHfQTn8ctHQErYODiMZtcn2rjtUdyYa2ehFf+qdPVFr7evXPQAA//9CAUWkAAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:39Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mh54j
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:39Z"
  name: nave-silent-be66738964-1-mh54j-0
  namespace: nave-system
  uid: 0160d4c7-48f4-4c69-96d3-2e53892e2c42
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13bW1kdyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjA3MDM5ODE1NVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjY4MGU5ZjE4NGY5YmNiNmVhOGQ5Y2UzNzA0NjY2MDIxIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJjNzk0NDAxOTZhMDRlMTA3OTIwMjBmM2Q0NmQzOTAyOCIsInJlc291cmNlcyBTZWNyZXQgc2l0ZSI6ImUzYzJjZTkxOWY5OGU2ZTg5ZGFlYWQxYWRmNTE5Y2JlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wmmdw
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-site-45a47d1239e789d583cb00be-1-wmmdw
  namespace: nave-system
  uid: 30fb19b0-58d8-43b0-b36f-2a0dd3e884a9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPP2sDMQzF936K8GYtWQ2ZOodSCl1KBuWiFKf4Ty1dQjn83Yud5khLlxulp2f/fhPS/iSDKdzbhA8fD3B4TPHo37ecQYgcRDMPAoeL7H82cFBvAkIRTWPp8dBrgbOCcCneTCKclVEI16P2CwJHfxQ1xY5w0hThJnD2r1LUtwnnNQgHNm7JeV6vUek/xCDGt+vfcH/ha600W77IUMSWKWrvNL87oVuuq+uTq95bKLd93mzu/Ga4BXIE+8ptesr8OQpq3dWH7wAAAP//PlY89OEBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wmmdw
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-site-45a47d1239e789d583cb00be-1-wmmdw-0
  namespace: nave-system
  uid: e6d103c4-606e-432d-93a1-4ae57a77e4f7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS04OWp3NCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjA4MjA3MTE2NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJwYXJ0cyI6eyJvYmplY3RzIjoiMjZjZjRmODkyZTlhMmE1MzE2MzliMGEwMjg2NTM3MmYiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjI2Y2Y0Zjg5MmU5YTJhNTMxNjM5YjBhMDI4NjUzNzJmIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIyNmNmNGY4OTJlOWEyYTUzMTYzOWIwYTAyODY1MzcyZiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-89jw4
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-89jw4
  namespace: nave-system
  uid: 68738ac1-0e76-4b80-8957-99aae53e40c8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOu67CQAxE+/sZU2+Tdttb09KgFCZxkIP2obUTimj/HW14SCBKzxzbZ0M6zzyYwp82XCWO8PhPcZLLgTIcIgXWTAPDg7I8E3ioGMOhsKal7PWwrwXKCodbETOO8FYWdnhA7QsCRZlYTdE7zJoi/NZOH7motAlrB4eRjFqzvuMO1f1SDGz0oj/lvuVrrX39uwcAAP//cUgVF/QAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-89jw4
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-89jw4-0
  namespace: nave-system
  uid: eb9445c3-8f37-477e-b27b-9ffdad3711ad
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1uNWNqaCIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjUwODk1MjU5OVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiZTg2OTQ1MDU0YWI0NjIxYzE5NTY3MDVhZTM2NTA4ZmUiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImU4Njk0NTA1NGFiNDYyMWMxOTU2NzA1YWUzNjUwOGZlIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlODY5NDUwNTRhYjQ2MjFjMTk1NjcwNWFlMzY1MDhmZSJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n5cjh
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-soaking-6522d669b4-1-n5cjh
  namespace: nave-system
  uid: bb54aca8-8a8c-4a3b-8453-2ff445a20ca8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvZKDMAyE+3uMrd3Qur362msyFAoIxhDLHkuQgvG7ZyA/TSi1+jT6dkO6TtyZwl82zEF6ePwmGcL4RxkOQpE1U8fw6Hmg5WavFB6aaA4ywqGwpqUcVHdcR8oKh3sJZizwVhZ2eEL7M0SSMLCaonWYNAn8Bsrhn4uGfcLawKEno32zfuIG1Z2ZRjZ6019+ZzVqrW39eQQAAP//QPbkegIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-n5cjh
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-soaking-6522d669b4-1-n5cjh-0
  namespace: nave-system
  uid: d062dbe7-5cc0-4c20-bf2b-b5b2167350ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJjYW5hcnkiLCJjbHVzdGVycyI6eyJuYW1lcyI6WyJiZXJsaW4iXX0sInNvYWsiOiIzOTk5OTZoMG0wcyJ9XX0sInN0YWdlcyI6W3sibmFtZSI6ImNhbmFyeSIsInN0YXRlIjoiUGVuZGluZyIsInRhcmdldCI6IjEtbjVjamgiLCJzb2FraW5nU2luY2UiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjI0NDU1M1oiLCJjbHVzdGVycyI6MSwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfSx7Im5hbWUiOiJyZXN0Iiwic3RhdGUiOiJQZW5kaW5nIiwiY2x1c3RlcnMiOjAsInVwZGF0ZWQiOjAsImhlYWx0aHkiOjAsImZhaWxlZCI6MH1dfQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-soaking-6522d669b4-rollout
  namespace: nave-system
  uid: bc5afe14-7390-464b-9122-9dcbeac59878
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1iazdicSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjM4NjQxODU4OFoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6ImE5NzZkZDNhY2IzZmY4NWQyNGRhZjNhMmVhZWFmZjk2ZDExMDQxNWVlMmM3MjRiZWE1ZWQwMmYzZjM3Y2Q1ODAiLCJzb3VyY2UiOiJhOTc2ZGQzYWNiM2ZmODVkMjRkYWYzYTJlYWVhZmY5NmQxMTA0MTVlZTJjNzI0YmVhNWVkMDJmM2YzN2NkNTgwIiwicGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6IjZmZmM1ZTM4YTEwNDkxYjgyMzA4YTJkZGM2N2FjN2U2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJkNjUxNjYyNzQ2NjBmNDE4NGMyNGVkN2VmMzdkMDE2ZCIsInJlc291cmNlcyBTZWNyZXQgZGVmYXVsdC9zdG9yZSI6ImEwN2IyNzBkOWY5NGJlMDdmM2VkNzQ2OWQ5NjU1MzRkIn0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiIxYWFlOGZkZTNjZDI0NTI1Y2NkZjA0NjUyMjM0MDZlZSIsInJlcGxpY2FzIjoiNzc2ZmEzNTVhOTE4Yzc3MzVhZDNjN2Q5MzEwNGE2NzUiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiI4YWEwNTg1MWE4N2Y5NmMyODA3NDE2YTNmMWZjY2QwYSJ9fSwicnVsZXMiOjIsImRlcGVuZGVuY2llcyI6eyJzaGFyZGVkIjoiMS02NnFsYyJ9LCJ2ZXJzaW9uIjoiYXBwOjEifQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bk7bq
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-stores-a2d2fe8104-1-bk7bq
  namespace: nave-system
  uid: 2348da81-af8f-4223-9810-c160cf53e746
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8xUT28TPxC9/z5FNfodQDKJWsTFUi/ADSoKleBQ5TBZT1IX/8Oe3TaK9rujWW/StE2pUi7kFNszb957MztriPNrariAvlzDTxsMaPgQw8IuzzCBgoCeSsKGQIOhBbaOx1vQEL1lJgMKMpXY5iGqGbI9pgIKbrJEBNCcW1JQg6QYeAx2QYULzBRclxhArwGT/U65WDlBdwwKDDLKS7e9PoZe7WPqiXETjSFERrYxFDkG7GhiqJvG8MaQIxaen4iSQD3Ssk9y3/fqcH8Kx0z/njsP2D2r94KaTPwCsWVIFKU70jbv5ajiHo1I0wpwoN6zr6enO5K3VA/Vq4BXSW6+JPzVEgz6lzm2CTRgGto11vhIycWVp/ASS8w2+W8HQEhNB1f28Tpcf0nUSHSm5GyDBfRbBYUcNRyzPHjk5uozzsmVSiZtQXvxj3xyKJ/W+l5192TGpmITA6MNlOsWsh6Xwo1u0SdHkyb6Kaakj++M9WgD9LNefjO1Q3kNxnbWSMz71Q+yyysx42b4U9Eb1xYeSlVjBrfnlJ0NMOs3saBPejnFjnK2hv6Q62yZx5q76+x4LWPEmJfEkvTEArlzRUESlwchj2b9/1cjgYkkvR4/0kfoO3PQ19k5r5iXa4jDOBtZcwn5CjRMpQtTb8M3QrO6oCYGI6PZoWsJ9Dux4XnX7kg8WKfiobdcJ1yQhu5WOxc5+gd9BgUcpcE255gn9576mfR6s1M0nDu0gelWOpxbJ6An/X+/AwAA//8ya5fo0gYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-bk7bq
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-stores-a2d2fe8104-1-bk7bq-0
  namespace: nave-system
  uid: 98b9ffe2-2d09-4f38-826d-dc918d658ad1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00NW5oayIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjQ5NTUxMDMxOFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJwYXJ0cyI6eyJvYmplY3RzIjoiYWYxNzZmNDIwNDhiMTkxN2NiODczMTYzM2UwMDljYzQiLCJzb3VyY2VzIjp7Im1hbmlmZXN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImFmMTc2ZjQyMDQ4YjE5MTdjYjg3MzE2MzNlMDA5Y2M0Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJhZjE3NmY0MjA0OGIxOTE3Y2I4NzMxNjMzZTAwOWNjNCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInJ1bGVzIjoyfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45nhk
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-taking-0f2723d40c-1-45nhk
  namespace: nave-system
  uid: 29d794c8-b255-4447-b262-72c48d534003
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPva6DMAyF9/sYZ87CmvXOd71LxeCCQYHGiWJDB5R3r6A/Q8Xo48/ydzak68SdKfxlwxykh8dvkiGMf5ThIBRZM3UMj54HWm72SuFhNAcZ4VBY01IOqDuOI2WFw70EMxZ4Kws7PKH9FyJJGFhN0TpMmgR+A+Xwz0XDPmFt4NCT0b5ZP3GD6s5EIxu96W+9sxK11rb+PAIAAP//p+IcbQABAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-45nhk
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-taking-0f2723d40c-1-45nhk-0
  namespace: nave-system
  uid: b0410cb5-095c-4f77-96de-ca2f1ea7da2c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1iN3c0eiIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ1OjA2LjY5MDY0Mjc4NloiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicGFydHMiOnsib2JqZWN0cyI6IjA1OThiMmZkOWFjMjA3N2ZhZmI3ZDQyZjZiOWY0YjlkIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCJ9LCJmaWVsZHMiOnsiYXBwbHkiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIwNTk4YjJmZDlhYzIwNzdmYWZiN2Q0MmY2YjlmNGI5ZCIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiMDU5OGIyZmQ5YWMyMDc3ZmFmYjdkNDJmNmI5ZjRiOWQifSwiZmllbGRzIjp7ImFwcGx5IjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b7w4z
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-taking-0f2723d40c-2-b7w4z
  namespace: nave-system
  uid: 8bbc0840-1e25-4a52-8646-b0b75cf4313a
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7yPPU+GUAyFd3/GmbvgeFdnVxfDUKGQC96P3BYcyP3vBlQGg4nv8o49PU2fZ0N6m6QzhXvdMPvYw+EpxcGPz5xBiBxEM3cCh14GXt7tO4VDSKuPIwhFNC3lKHXHceCsIHwUbyYRzsoihK/S/guBox9ETdESJk0RbgNn/yJF/T5hbUDo2XjfrGf8iEpXoEGMf9q/8a4kaq10u7HxfHfj5v/GJ94fxm19+AwAAP//EWln8fIBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-b7w4z
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-taking-0f2723d40c-2-b7w4z-0
  namespace: nave-system
  uid: dc009df4-764d-457f-837a-62e5507fffdc
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  rollout.json: eyJzZXR0aW5ncyI6eyJzdGFnZXMiOlt7Im5hbWUiOiJwcm9kIiwiY2x1c3RlcnMiOnsibmFtZXMiOlsiYmVybGluIl19LCJhcHByb3ZhbCI6dHJ1ZX1dfSwic3RhZ2VzIjpbeyJuYW1lIjoicHJvZCIsInN0YXRlIjoiUGVuZGluZyIsInJldmlzaW9uIjoiMS00NW5oayIsImNsdXN0ZXJzIjoxLCJ1cGRhdGVkIjowLCJoZWFsdGh5IjowLCJmYWlsZWQiOjB9LHsibmFtZSI6InJlc3QiLCJzdGF0ZSI6IlBlbmRpbmciLCJyZXZpc2lvbiI6IjEtNDVuaGsiLCJjbHVzdGVycyI6MCwidXBkYXRlZCI6MCwiaGVhbHRoeSI6MCwiZmFpbGVkIjowfV0sInN0YWJsZSI6IjEtNDVuaGsiLCJzZXR0bGVkIjoiMjAyNi0xMi0zMVQwODo0NDo0Ni40OTU1MTBaIiwicHJvZ3Jlc3MiOnsiMS00NW5oayI6eyJwYXNzZWQiOlsicHJvZCIsInJlc3QiXX19fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:45:06Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:rollout.json":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:45:06Z"
  name: nave-taking-0f2723d40c-rollout
  namespace: nave-system
  uid: a3b7afd1-b20b-49c5-8496-fd937b9c76bb
type: nave.dev/rollout.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02c3p3cyIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ3LjE2ODAwNDMwM1oiLCJjYXVzZSI6IjMgb2JqZWN0cyIsImRpZ2VzdCI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJzb3VyY2UiOiIzNzMxYWQ2Yjg0NTYxMWU2YWIwOWI5NWYzNmU1NDdmZWZhMzhiOGE3NjdhMjFkMGEzNTlkNTgwYjIwZDBlNjYwIiwicGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwic291cmNlUGFydHMiOnsib2JqZWN0cyI6ImRjNGYyNDUyOWFkM2MwODJhOGQ2MGE0MWY1Zjg4ODEwIiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiJlNjk0ZmQ5ZmVjOTA4ZWFmNDI1YTRhZmQ0NWI2NmEwZCIsInJlc291cmNlcyBOYW1lc3BhY2UgYXBpIjoiNjQ1ZjMxOTNiMTAyNDQxZDI4NDMwZWUzZTZkMTY4NWIiLCJyZXNvdXJjZXMgTmFtZXNwYWNlIHdlYiI6IjQyNjRiOWM0MGM0MDUxNjQ1MmZmNDVjNWU3MzEwNmU5In0sImZpZWxkcyI6eyJhcHBseSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwiaGVhbHRoIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJvdmVycmlkZXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlcGxpY2FzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXN0YXJ0T25Db25maWdDaGFuZ2UiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInNlY3JldHMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSJ9fSwicnVsZXMiOjJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-6szws
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-tenants-aaf172bee6-1-6szws
  namespace: nave-system
  uid: b719c2be-f006-4193-9c92-4aacf14926a1
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/6ySP0/DMBDFdz5FdbNVxIa8AQMbQ5FYUAfHuZZrEzu6O7eCyt8dmfQvTRFCjLHuvfd7T9lArBboVcC+bmBJoQYLT65F6ZxHMBBci2DBdQQGGCUm9uUh7G4EDPSvxWN/IqO9y6iIpwYWEgPYTfF6QRYqX7C6ATOU26K62qkrgiOGnLP5iXON1d85i/gfOItNzznnmDqwwJXzY5f0LTJ9OKUYxstbGVM8eE5ig/cUagrzbZs+YTf91rvGronvyKclOTZY9eJSc82kigGscsKT1q0LNENRudjzIur18QKntAMbHHF+75LNF+8EZ9vwx9+v9NAkUeQSf9gEa9LiKun8V35GXpHHO+9jCjq44xnfNOdpvvoMAAD//2OVTxMaAwAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-6szws
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:47Z"
  name: nave-tenants-aaf172bee6-1-6szws-0
  namespace: nave-system
  uid: 9b4b3a2d-d00f-4a4f-9bc1-a8f6cd60b3a7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01ZDU1OSIsInRpbWUiOiIyMDI2LTEyLTMxVDA4OjQ0OjQ2LjMzMzc3ODM2MVoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicGFydHMiOnsib2JqZWN0cyI6IjNhOGI1NTUxOGRiYjYwNjQ0ODg3Njc0MDFlZjYyODY2Iiwic291cmNlcyI6eyJtYW5pZmVzdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiJ9LCJmaWVsZHMiOnsiYXBwbHkiOiI4NDMxZGE3NWNlMTQzNTk4OGI1OWMwNjNkYzA5NTM0NiIsImhlYWx0aCI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwib3ZlcnJpZGVzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJyZXBsaWNhcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVzdGFydE9uQ29uZmlnQ2hhbmdlIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkiLCJzZWNyZXRzIjoiYjZhMWIzNTIwOTkzMmYyOGJiOTg5ZDYwNjUyMGM2NDkifX0sInNvdXJjZVBhcnRzIjp7Im9iamVjdHMiOiIzYThiNTU1MThkYmI2MDY0NDg4NzY3NDAxZWY2Mjg2NiIsInNvdXJjZXMiOnsibWFuaWZlc3RzIjoiM2E4YjU1NTE4ZGJiNjA2NDQ4ODc2NzQwMWVmNjI4NjYifSwiZmllbGRzIjp7ImFwcGx5IjoiODQzMWRhNzVjZTE0MzU5ODhiNTljMDYzZGMwOTUzNDYiLCJoZWFsdGgiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsIm92ZXJyaWRlcyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5IiwicmVwbGljYXMiOiJiNmExYjM1MjA5OTMyZjI4YmI5ODlkNjA2NTIwYzY0OSIsInJlc3RhcnRPbkNvbmZpZ0NoYW5nZSI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5Iiwic2VjcmV0cyI6ImI2YTFiMzUyMDk5MzJmMjhiYjk4OWQ2MDY1MjBjNjQ5In19LCJydWxlcyI6Mn0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5d559
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-touched-7dd423ef99-1-5d559
  namespace: nave-system
  uid: 7ab48c7b-c1b0-447e-96fb-bd89de8b9d78
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/9SUP2vDMBDF936MNysNWbUWuhVKhy7FwzU6O0rtk5DOLiXouxc5fygkHQoZ0vHu3vne72G0Q3jf8loz7NsOH14cLB6CtL57oggDoYFzpDXDwnFLY6+Hbm0k3yo7GCTOYUyzaj1vDxQzDD6TV2WB1TSywV5Uj2Eg8S1nzWgMtjkI7A4U/Sun7GuFaQUDR0p1Mp3aKxRzyenASkc1iQQl9UFyLYUmvnc8LYMsZs+weOEYktZvncFcYi6lmL8HtOH+H6XjuGflRUwhUjfPYfEYEncpjOJ+ZHXgul5QvpOQbvFPOvN3Pea8oVtGPtn7hbgxoBj7r7qyj2d+Q5RSx3ohurJ3+hy8KKcZY1lPLo/umtKUcvcdAAD//yU7uYuSBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5d559
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: nave-touched-7dd423ef99-1-5d559-0
  namespace: nave-system
  uid: a5933770-adde-4526-a1f1-6ea65d6ce2b4
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: sharded-files-0
  namespace: nave-system
  uid: caa58f55-ccc2-431e-a9b1-b46a10983ac7
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 4457c739-290c-4efd-84eb-eb5f07ae7768
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:50Z"
  name: password
  namespace: shop
  uid: 78be1bba-1e6b-4bb9-9abd-fce4ff55942f
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  name: site
  namespace: web
  uid: 30529327-2bac-4fe0-8fdc-24aef2803df0
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-31T08:44:40Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-31T08:44:40Z"
  name: nave-lrg6yvefsysqufwpovdlyy5s
  namespace: tokyo
  uid: c1e51370-0ac4-4e64-9650-48f6bed24ad6
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:49Z"
  name: site
  namespace: api
  uid: de6c78db-2180-4d37-be93-64dec8481c9a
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
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-89jw4
    time: "2026-12-31T08:44:47Z"
  observedGeneration: 1
  revision: 1-89jw4
  rollout:
    settled: "2026-12-31T08:44:48.814321Z"
    stable: 1-89jw4
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-31T08:44:46Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T08:44:46Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-31T08:44:49Z"
  name: site
  namespace: web
  uid: dab0ea81-99b9-45a7-b1b5-1a07237ffbcf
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
  - lastTransitionTime: "2026-12-31T08:44:48Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-31T08:44:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-wmmdw
    time: "2026-12-31T08:44:47Z"
  observedGeneration: 1
  revision: 1-wmmdw
  rollout:
    settled: "2026-12-31T08:44:48.788311Z"
    stable: 1-wmmdw
