apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: c51b927f-17be-426d-b557-3b133ff36c11
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-30T09:06:35Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:certificate":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:35Z"
  name: berlin-nave-cvc4hxpbqng3d5ckudwizq4p
  uid: 3d442fa9-5b8a-4b0e-bf81-ef98ef5784e2
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=188f7ff7f54d6710f4c63a6beb275776b85164a34d2ff6d3eeb5d55dbe13f11c
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNqQ0NBUmtDQVFBd2diWXhaakFzQmdOVkJBb1RKWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcGlaWEpzYVc0d05nWURWUVFLRXk5emVYTjBaVzA2YjNCbGJpMWpiSFZ6ZEdWeUxXMWhibUZuClpXMWxiblE2YldGdVlXZGxaQzFqYkhWemRHVnljekZNTUVvR0ExVUVBeE5EYzNsemRHVnRPbTl3Wlc0dFkyeDEKYzNSbGNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqcHVZWFpsTFdOMll6Um9lSEJpY1c1bk0yUTFZMnQxWkhkcAplbkUwY0RCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkNzbmRMb1lHUmM3NnRkMVVTZW9DRWFwCjNaY29UeC9KSnZSRE82NzR1aFJEcDZVeHBjREtTTks0TUZMT3p6TFp2Y01RNlAvVTYrVGNic1JjU21sdGtGYWcKQURBS0JnZ3Foa2pPUFFRREFnTkhBREJFQWlBSjNwUHVRZ0FvZEJrMEpsUHowczNwWm1GUm92bG5uUjhlNXp2awpzYm44M3dJZ0FuaXdKOGM2dzJXVUc3bUQ3T2Y0bkFORi81RklTTEsxbDUxeGl0VU5DUUk9Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  signerName: kubernetes.io/kube-apiserver-client
  usages:
  - digital signature
  - client auth
  username: berlin
status:
  certificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJRENDQWNhZ0F3SUJBZ0lVYis2NWJvL0s5TnJMT2tnR1Z4YWx0Sm01eHUwd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXdNRGt3TlRVM1dqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdFkzWmpOR2g0Y0dKeGJtY3paRFZqCmEzVmtkMmw2Y1RSd01Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUt5ZDB1aGdaRnp2cTEzVlIKSjZnSVJxbmRseWhQSDhrbTlFTTdydmk2RkVPbnBUR2x3TXBJMHJnd1VzN1BNdG05d3hEby85VHI1Tnh1eEZ4SwphVzJRVnFOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZCeGs0NGM1NGZhN1d6Y2d4OWd2MEo2WHpoNjRNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUMKSVFDUEcxOWJKU1liRHVkdExLajJnYlRWM1dRMUF1V3ZOdUs5NngzNGVtcU5BQUlnRDVmL3dMUW1rSm9XOXlWWQpvT3JQeU5JMU9Tclh1Qjcrb0s4UW15dG15Vlk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    lastUpdateTime: "2026-12-30T09:06:35Z"
    status: "True"
    type: Approved
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  annotations:
    nave.dev/cluster-uid: c51b927f-17be-426d-b557-3b133ff36c11
    nave.dev/refusal: 'NamespaceTaken: the hub has a namespace oslo that is not labelled
      open-cluster-management.io/cluster-name=oslo'
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: oslo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/refusal":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:35Z"
  name: oslo-nave-a45ob76p2dacq5yu3ewfd7po
  uid: 60885507-bc93-4312-97e2-d782cbea3fe4
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=511daec914b536712621c547cc12f49c2e42a3ddc3fc2e2e308bbb8c8983aafa
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmJ6Q0NBUlVDQVFBd2diSXhaREFxQmdOVkJBb1RJM041YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcHZjMnh2TURZR0ExVUVDaE12YzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsY2kxdFlXNWhaMlZ0ClpXNTBPbTFoYm1GblpXUXRZMngxYzNSbGNuTXhTakJJQmdOVkJBTVRRWE41YzNSbGJUcHZjR1Z1TFdOc2RYTjAKWlhJdGJXRnVZV2RsYldWdWREcHZjMnh2T201aGRtVXRZVFExYjJJM05uQXlaR0ZqY1RWNWRUTmxkMlprTjNCdgpNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVXemx1K3c0dkNCc0hWOTVvUFp4NnBSZm94UHVZCk13YWkvcjU5L0lscVFuVnRFVzhGVU9wMFhMVWw2QmRZeVJFMHpPajN4UGwxYlUwMGZWZXFXY3BQRktBQU1Bb0cKQ0NxR1NNNDlCQU1DQTBnQU1FVUNJQ1RnMDkvNm9hVnY2ZEJrSis2c2tkWE5CU29VbkVpcllvTGtoTU5SNDZqVgpBaUVBNTJ2aFczQXdadm9HSEpHbWt0NUdIUFNZN2RXQ1BKOUs1eEZOclpqOVFpST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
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
    nave.dev/cluster-uid: c51b927f-17be-426d-b557-3b133ff36c11
    nave.dev/sealed-token: BNwln8wjIemh+ze0csF9nszMn/1ztSotipGmssx2IGAuA3WGS/8XblSXDM3zU8PIeuopMm4+aVmkFrMlcEbA1yDmB12ZzZgBUucNZf8V2Jw+ngO1JeN9WhN5+5bCDjc8Y2+gTt1m8QbqGfPp6BIUuZ2HPIKqAKeMI0IjFFMvq7j0oewDQHvuiAWcOeoWMgYp5vc1sawz/uiodBjtKw4wOfJdQrbclkyKtsLTrtgJL2sp4IiF1+ITlQ2i7/AL9s6AM4M7ZTxwbk2gmXoopplvDArmUv5RAzFXfXOVsKj9GVRAhML1ehTF4k+42xCXSJ44aItyOZyey2XxKH9j5qxb2CDrWoQsPxMK6K8ycDQQQY3rKt8hPXOVkTd+TE98kBeOuaHc9mqBARvFoQufDf1IUb3zkBPwdtPjko/KAe0BeXaBB3Ljcac8mqRvCQzl7T04oBTYc/RBXyOgDJ8p5uo/dv2R+Wpa/I5Kq5jf8tHaVPd5qWlIyvFdJXZv3PqKfs5cbOZEpOKFZpH1Ua0nYCPwSi6rJ3Nn2NL/5h86WdiHjyYn5hP3f9CYYJZxWnZmMxQqOszZNEaxbXM8l8TzY5n4yZ/Pl1OZscrz5Ljy75zXeHsvkD7Agfj6g9VQW5+6YAq6ja+OE+j1vhIHEsbDh3+REBuXvOJKfMNLVydrQERzUXMgY3rKep8iBJAZgSCmLFEJ3HsDnkPLKbnjBXEUoHO/1o+Y2zMvNlB6MOyubU0oZYmuZM947XtOkqWrcsvc3Kd9VouO1tRtMfkOIOS5lr/DBfNs/5Tx2QRiY0qxy+v4Rg1luCb9Xg+gr4TiORQrtieEQIFGVORzvWQbCfdCU5cJRkkqLRk4JUiReLkgswAtHhxK1t8pLvi91sjAolK9iQRJWF8sMDhTgFGJ4tTNnxyKkRH0QrAsGIxHBkrJ/k8s7UUSYmslIneTMjWG7jBh9zNU7jBXcrQMYrmrp5gqH/suGB/EuNChe33CgIyP8qSBQD/r/GM7/8NYZ0Dd+OYKgXIBwlRW3X3pWCmcIqH8Yin2O8CYIP9erLOno/GW02t5KFl0TQHYl3MtOlZjvGW+iDFbqrAD29vevkVdOJqa
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{}},"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Approved\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}}}}
    manager: stored.test
    operation: Update
    subresource: approval
    time: "2026-12-30T09:06:35Z"
  - apiVersion: certificates.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/sealed-token":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: tokyo-nave-adtliecisbbv6nwvift4ix6x
  uid: 4277f065-201a-4300-8edd-d24f2c4bdd8c
spec:
  expirationSeconds: 2592000
  extra:
    authentication.kubernetes.io/credential-id:
    - X509SHA256=7520e71ec21a3f140f498b8b2a8f3e0add92f0fdf2c4bf55cee5ca448f90e7f8
  groups:
  - fleet-admins
  - system:authenticated
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlJQmNEQ0NBUmNDQVFBd2diUXhaVEFyQmdOVkJBb1RKSE41YzNSbGJUcHZjR1Z1TFdOc2RYTjBaWEl0YldGdQpZV2RsYldWdWREcDBiMnQ1YnpBMkJnTlZCQW9UTDNONWMzUmxiVHB2Y0dWdUxXTnNkWE4wWlhJdGJXRnVZV2RsCmJXVnVkRHB0WVc1aFoyVmtMV05zZFhOMFpYSnpNVXN3U1FZRFZRUURFMEp6ZVhOMFpXMDZiM0JsYmkxamJIVnoKZEdWeUxXMWhibUZuWlcxbGJuUTZkRzlyZVc4NmJtRjJaUzFoWkhSc2FXVmphWE5pWW5ZMmJuZDJhV1owTkdsNApObmd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVF1Z0djNXMxY1hVSER3QkZFSTF5VzFoc2YwCkp6SGFaRXpRRWkwT2ZQb1oveEs2VmFpYmhOS2V4Rzdzb3Q4dFNRNUNKU0daeEhBeWVvT3JaSExCZ040dm9BQXcKQ2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnQXBlVnV5Nm8zZUM4VCtjU2owdWFqRnlxMmpCbHUrbHYybUJkV1hWRApoRGtDSUcrWlNhd1ZmZHkyL2RuWVp0cUJuZStkbFM1T0hFSkswUnd6L1FtRFQ5eHYKLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==
  signerName: nave.dev/token
  usages:
  - digital signature
  - client auth
  username: tokyo
status:
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    lastUpdateTime: "2026-12-30T09:06:35Z"
    status: "True"
    type: Approved
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: approval
  uid: e8380ed2-da90-4922-b00c-94a0cbce4c47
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-shnft
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-shnft
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/approval
    revision: 2-shnft
    time: "2026-12-30T09:06:50Z"
  - cause: 1 object
    revision: 1-x7ztw
    time: "2026-12-30T09:06:41Z"
  observedGeneration: 2
  revision: 2-shnft
  rollout:
    settled: "2026-12-30T09:06:49.508461Z"
    stable: 1-x7ztw
  stages:
  - approved: 1-x7ztw
    clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-x7ztw
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-x7ztw
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:59Z"
  name: giving
  uid: b590dc6c-62fa-4aff-8c9c-3079e191ee29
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:59Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:59Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:59Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/moving
    revision: 2-svj4s
    time: "2026-12-30T09:06:56Z"
  - cause: 2 objects
    revision: 1-6nn95
    time: "2026-12-30T09:06:41Z"
  observedGeneration: 2
  revision: 2-svj4s
  rollout:
    lostObjects:
      last: "2026-12-30T09:06:56Z"
      revision: 1-6nn95
      since: "2026-12-30T09:06:56.248461Z"
    settled: "2026-12-30T09:06:58.241563Z"
    stable: 2-svj4s
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:health":{},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:51Z"
  name: halted
  uid: 159f6498-4c5d-46e0-a471-51f590e6950b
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: applied on 1 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 2 clusters
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: 'revision 2-m4wwl failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:51Z"
    message: 'revision 2-m4wwl failed on berlin: ConfigMap default/halted: failed
      expression is true: object.data.version == ''2'''
    observedGeneration: 2
    reason: Halted
    status: "True"
    type: Stalled
  history:
  - cause: changed ConfigMap default/halted
    revision: 2-m4wwl
    time: "2026-12-30T09:06:50Z"
  - cause: 1 object
    revision: 1-mpqhm
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    reason: Degraded
  revision: 2-m4wwl
  rollout:
    settled: "2026-12-30T09:06:42.130456Z"
    stable: 1-mpqhm
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:07:21Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifestsFrom":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:07:22Z"
  name: large
  uid: 0f97aec2-8651-4502-94c0-1e423bc86f75
spec:
  clusters:
    names:
    - berlin
  manifestsFrom:
  - kind: Secret
    name: large-files-7trpkdwh-0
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
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:07:22Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:07:22Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:07:22Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-kbdzb
    time: "2026-12-30T09:07:21Z"
  observedGeneration: 1
  revision: 1-kbdzb
  rollout:
    settled: "2026-12-30T09:07:21.227671Z"
    stable: 1-kbdzb
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:lostClusters":{".":{},"f:clusters":{},"f:since":{}},"f:settled":{},"f:stable":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"nowhere\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: leaving
  uid: 5c866ecb-6fd8-4b67-8e67-dbbc59fe9233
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
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: chose 0 of 4 clusters; turned away 4 by names
    observedGeneration: 2
    reason: NoClusters
    status: "False"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: applied on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 0 clusters
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: would leave 1 of 1 cluster (berlin); to go ahead, create a Confirm order
      with token fjfrbzwt
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:50Z"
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
    revision: 1-5kpvc
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: the cluster is no longer selected, and keeps its objects for now
    reason: Removing
  revision: 1-5kpvc
  rollout:
    lostClusters:
      clusters: 1
      since: "2026-12-30T09:06:50.674970Z"
    settled: "2026-12-30T09:06:42.215742Z"
    stable: 1-5kpvc
  warnings:
  - 'nothing is delivered to nowhere: there is no ManagedCluster of this name'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"lisbon\"":{}}},"f:manifests":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:55Z"
  name: moved
  uid: 16b27b34-f0dc-4199-8390-d9307ffac9b8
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:55Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-ssqc5
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 2
  revision: 1-ssqc5
  rollout:
    settled: "2026-12-30T09:06:50.727678Z"
    stable: 1-ssqc5
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: paused
  uid: a26ac7be-5c35-408a-b608-1042446eb151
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
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: healthy on 0 of 1 cluster; paused until order pause is deleted
    observedGeneration: 2
    reason: Paused
    status: "True"
    type: Reconciling
  history:
  - cause: changed ConfigMap default/paused
    revision: 2-5k2rn
    time: "2026-12-30T09:06:41Z"
  - cause: 2 objects
    revision: 1-nxghn
    time: "2026-12-30T09:06:23Z"
  observedGeneration: 2
  problems:
  - cluster: berlin
    message: paused until order pause is deleted
    reason: Paused
  revision: 2-5k2rn
  rollout:
    settled: "2026-12-30T09:06:36.229758Z"
    stable: 1-nxghn
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:lostObjects":{".":{},"f:last":{},"f:revision":{},"f:since":{}},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:45Z"
  name: policies
  uid: 9b8f99f8-4f21-4d30-a9ac-4373c5fdf1af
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
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:45Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:45Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:45Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: removed ConfigMap default/released
    revision: 2-4xmkd
    time: "2026-12-30T09:06:42Z"
  - cause: 16 objects
    revision: 1-jxqgs
    time: "2026-12-30T09:06:41Z"
  observedGeneration: 2
  revision: 2-4xmkd
  rollout:
    lostObjects:
      last: "2026-12-30T09:06:42Z"
      revision: 1-jxqgs
      since: "2026-12-30T09:06:42.925093Z"
    settled: "2026-12-30T09:06:44.873797Z"
    stable: 2-4xmkd
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:health":{},"f:manifests":{},"f:rollout":{".":{},"f:onFailure":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:51Z"
  name: rolled-back
  uid: e8803717-d782-4dff-b552-e79b0e32107c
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:51Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 2
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:51Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-nvg8w because revision 2-tjkvs
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: 'healthy on 1 of 1 cluster; rolled back to 1-nvg8w because revision 2-tjkvs
      failed on berlin: ConfigMap default/rolled-back: failed expression is true:
      object.data.version == ''2'''
    observedGeneration: 2
    reason: RolledBack
    status: "True"
    type: Stalled
  history:
  - cause: 'rolled back to 1-nvg8w because revision 2-tjkvs failed on berlin: ConfigMap
      default/rolled-back: failed expression is true: object.data.version == ''2'''
    revision: 3-9vl8g
    time: "2026-12-30T09:06:50Z"
  - cause: changed ConfigMap default/rolled-back
    revision: 2-tjkvs
    time: "2026-12-30T09:06:50Z"
  - cause: 1 object
    revision: 1-nvg8w
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 2
  revision: 3-9vl8g
  rollout:
    settled: "2026-12-30T09:06:50.840127Z"
    stable: 3-9vl8g
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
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
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:nave.dev/shard":{}}},"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:manifestsFrom":{},"f:overrides":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:shard":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: sharded
  uid: cc3222d1-e256-4e3b-8508-c7d6e0559227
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-r6rqk
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-r6rqk
  rollout:
    settled: "2026-12-30T09:06:42.053726Z"
    stable: 1-r6rqk
  shard: east
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:defaultNamespace":{},"f:manifests":{},"f:resources":{},"f:rollout":{".":{},"f:restartOnConfigChange":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:warnings":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:49Z"
  name: shop
  uid: c661c260-9ebc-44ff-a682-cda4683c4298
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: rolled back to 2-gmhdf by order rollback
    revision: 4-njvbh
    time: "2026-12-30T09:06:48Z"
  - cause: restarted by order restart
    revision: 3-vfb6q
    time: "2026-12-30T09:06:47Z"
  - cause: changed Secret shop/password
    revision: 2-gmhdf
    time: "2026-12-30T09:06:46Z"
  - cause: 4 objects
    revision: 1-9b4bk
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 4-njvbh
  rollout:
    settled: "2026-12-30T09:06:48.426946Z"
    stable: 4-njvbh
  warnings:
  - 'the source is overruled until it next changes: rolled back to 2-gmhdf by order
    rollback'
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Stalled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:confirmation":{".":{},"f:message":{},"f:token":{}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: shrinking
  uid: 044fd048-bfb8-4613-8c6b-99f757a1721c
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: revision 2-gjmqm would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token mcvjcqdk
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: revision 2-gjmqm would drop 1 of 1 object on 1 cluster (berlin); to go
      ahead, create a Confirm order with token mcvjcqdk
    observedGeneration: 2
    reason: AwaitingConfirmation
    status: "True"
    type: Stalled
  confirmation:
    message: revision 2-gjmqm would drop 1 of 1 object on 1 cluster (berlin)
    token: mcvjcqdk
  history:
  - cause: added ConfigMap default/renamed; removed ConfigMap default/shrinking
    revision: 2-gjmqm
    time: "2026-12-30T09:06:50Z"
  - cause: 1 object
    revision: 1-vjrwr
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 2
  revision: 2-gjmqm
  rollout:
    settled: "2026-12-30T09:06:42.216274Z"
    stable: 1-vjrwr
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"tokyo\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  name: silent
  uid: eb321bac-61f6-42bc-ac0b-88bced568e8b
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
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:37Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: no selected cluster is reachable
    observedGeneration: 1
    reason: Unreachable
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-qm5tm
    time: "2026-12-30T09:06:23Z"
  observedGeneration: 1
  problems:
  - cluster: tokyo
    message: the cluster has stopped answering
    reason: Unreachable
  revision: 1-qm5tm
  rollout:
    settled: "2026-12-30T09:06:36.229761Z"
    stable: 1-qm5tm
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"canary\"}":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{},"f:soak":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: soaking
  uid: 66caf45b-0f88-456a-9989-5d097586615b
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-16T21:06:42Z
    observedGeneration: 1
    reason: Soaking
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: healthy on 1 of 1 cluster; stage canary soaks until 2072-08-16T21:06:42Z
    observedGeneration: 1
    reason: Soaking
    status: "True"
    type: Reconciling
  history:
  - cause: 1 object
    revision: 1-wqsr4
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-wqsr4
  stages:
  - clusters: 1
    failed: 0
    healthy: 1
    name: canary
    soakingSince: "2026-12-30T09:06:42.717278Z"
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
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{},"v:\"lisbon\"":{}}},"f:dependsOn":{},"f:manifests":{},"f:overrides":{},"f:replicas":{".":{},"f:divide":{},"f:weights":{}},"f:resources":{},"f:secrets":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: stores
  uid: 9a0e3887-4605-4b6c-87a2-79464c4f4c57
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
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: chose 2 of 4 clusters; turned away 2 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 2 of 2 clusters
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 2 of 2 clusters
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-4r84f
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-4r84f
  rollout:
    settled: "2026-12-30T09:06:43.377024Z"
    stable: 1-4r84f
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 2
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Reconciling\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}},"f:stages":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:56Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:rollout":{".":{},"f:stages":{".":{},"k:{\"name\":\"prod\"}":{".":{},"f:approval":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:name":{}}}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:56Z"
  name: taking
  uid: dda0a35a-93ad-483c-91b3-0db7c49ca9fa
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 2
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:56Z"
    message: applied on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:56Z"
    message: healthy on 0 of 1 cluster
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:56Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-5jqjq
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T09:06:56Z"
    message: healthy on 0 of 1 cluster; stage prod waits for an Approve order for
      revision 2-5jqjq
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  history:
  - cause: added ConfigMap default/moving
    revision: 2-5jqjq
    time: "2026-12-30T09:06:56Z"
  - cause: 1 object
    revision: 1-q9p2q
    time: "2026-12-30T09:06:41Z"
  observedGeneration: 2
  revision: 2-5jqjq
  rollout:
    settled: "2026-12-30T09:06:42.108717Z"
    stable: 1-q9p2q
  stages:
  - clusters: 1
    failed: 0
    healthy: 0
    name: prod
    revision: 1-q9p2q
    state: AwaitingApproval
    updated: 0
  - clusters: 0
    failed: 0
    healthy: 0
    name: rest
    revision: 1-q9p2q
    state: Empty
    updated: 0
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: tenants
  uid: 5d5b78dd-e72c-472c-b6d1-565dfb2ae99d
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 3 objects
    revision: 1-d86xw
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-d86xw
  rollout:
    settled: "2026-12-30T09:06:42.477455Z"
    stable: 1-d86xw
---
apiVersion: nave.dev/v1alpha1
kind: ClusterPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:apply":{".":{},"f:ignore":{}},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:problems":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:47Z"
  name: touched
  uid: 29eb1163-37e7-4907-b682-419416f79bc8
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
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: chose 1 of 4 clusters; turned away 3 by names
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 4 objects
    revision: 1-rx5rx
    time: "2026-12-30T09:06:41Z"
  observedGeneration: 1
  problems:
  - cluster: berlin
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold, which
      stops all writes to it'
    reason: Held
  revision: 1-rx5rx
  rollout:
    settled: "2026-12-30T09:06:41.731020Z"
    stable: 1-rx5rx
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:35Z"
  name: nave:member:berlin
  uid: 51c74277-66d6-4245-848c-0c3b40934760
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:berlin
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-cvc4hxpbqng3d5ckudwizq4p
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: nave:member:tokyo
  uid: 1834fe2d-b534-4e07-90f3-f3c9016daf5a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member:tokyo
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-adtliecisbbv6nwvift4ix6x
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: ""
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:35Z"
  name: nave:member
  uid: 9500e2e7-1c9f-4953-8284-0da145b58075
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
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:35Z"
  name: nave:member:berlin
  uid: e5ec344a-fda6-4367-a864-8e3476547c64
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
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:rules":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: nave:member:tokyo
  uid: 1885cc55-e652-4841-bf59-2f06dd0b4b80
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
  - nave-adtliecisbbv6nwvift4ix6x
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
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: managed-cluster-lease
  namespace: berlin
  uid: 9ab50383-3eb9-43e1-975e-29e1c89fe987
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-30T09:06:41.394580Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    open-cluster-management.io/cluster-name: lisbon
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: managed-cluster-lease
  namespace: lisbon
  uid: 54b353fd-5f29-455e-9307-748c8dcdea08
spec:
  holderIdentity: managed-cluster-lease
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-hub-agent
  namespace: nave-system
  uid: 2aaeb88c-73f4-4ad5-8958-afe85db0f13f
spec:
  acquireTime: "2026-12-30T09:07:29.478123Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T09:07:29.478123Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-hub-shard-east
  namespace: nave-system
  uid: 73e9b318-ba66-479d-9433-3622b4c6be3b
spec:
  acquireTime: "2026-12-30T09:07:29.466999Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-30T09:07:29.466999Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  annotations:
    nave.dev/credential-expires: "2027-01-29T09:06:36Z"
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/credential-expires":{}}},"f:spec":{"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}},"f:spec":{"f:holderIdentity":{}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: managed-cluster-lease
  namespace: tokyo
  uid: b10d9ee3-d6da-47a1-a68c-0371d63497c9
spec:
  holderIdentity: managed-cluster-lease
  renewTime: "2026-12-30T09:06:36.062537Z"
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention"],"sealingKey":"x25519:SrP0Xgw+vFOAXuMCNnqdnEkxJYTPhpztqAka+ZzSvDk=","strandedObjects":1}'
    nave.dev/cluster-uid: c51b927f-17be-426d-b557-3b133ff36c11
    nave.dev/credential-expires: "2126-12-30T09:05:57Z"
    nave.dev/identity: system:open-cluster-management:berlin:nave-cvc4hxpbqng3d5ckudwizq4p
  creationTimestamp: "2026-12-30T09:06:35Z"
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
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/credential-expires":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{".":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: berlin
  uid: b862bbe3-18a7-48ef-9635-97472a043f71
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-30T09:06:35Z"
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
  creationTimestamp: "2026-12-30T09:06:11Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:23Z"
  name: lisbon
  uid: b49bedfb-e1b3-4e93-92dd-5b00908fe7b3
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
status:
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:23Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  generation: 2
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:35Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-30T09:07:21Z"
  name: oslo
  uid: aa62ae93-6f13-47eb-9f53-036564d164f1
spec:
  hubAcceptsClient: false
  leaseDurationSeconds: 60
  taints:
  - effect: NoSelect
    key: nave.dev/drained
    timeAdded: "2026-12-30T09:07:21Z"
status:
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:35Z"
    message: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo
    reason: NamespaceTaken
    status: "False"
    type: HubAcceptedManagedCluster
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    nave.dev/agent: '{"features":["Policies","Sealing","Retention"],"sealingKey":"x25519:fxXdX6b24cFAWxIwIdcT7HGVTKIMTQZSuH4o5gD4KWI="}'
    nave.dev/cluster-uid: c51b927f-17be-426d-b557-3b133ff36c11
    nave.dev/identity: system:serviceaccount:tokyo:nave-adtliecisbbv6nwvift4ix6x
  creationTimestamp: "2026-12-30T09:06:35Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 7
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/agent":{}}},"f:spec":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusterClaims":{},"f:conditions":{"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{".":{},"f:type":{}},"k:{\"type\":\"ManagedClusterJoined\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:version":{".":{},"f:kubernetes":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:36Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:hubAcceptsClient":{},"f:leaseDurationSeconds":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:37Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/cluster-uid":{},"f:nave.dev/identity":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/api-resource-cleanup\"":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"HubAcceptedManagedCluster\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"ManagedClusterConditionAvailable\"}":{"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{}},"k:{\"type\":\"ManagedClusterConditionClockSynced\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}}
    manager: nave-hub
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  - apiVersion: cluster.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:taints":{}}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-30T09:07:21Z"
  name: tokyo
  uid: c803cfb9-4af3-4455-af22-f3e997be96cc
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 1
  taints:
  - effect: NoSelect
    key: cluster.open-cluster-management.io/unreachable
    timeAdded: "2026-12-30T09:06:41Z"
  - effect: NoSelectIfNew
    key: nave.dev/cordoned
    timeAdded: "2026-12-30T09:07:21Z"
status:
  clusterClaims:
  - name: zone
    value: a
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: The hub accepts the cluster
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: The member's clock agrees with the hub's
    reason: ManagedClusterClockSynced
    status: "True"
    type: ManagedClusterConditionClockSynced
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: The cluster has joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2026-12-30T09:06:41Z"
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
    nave.dev/delivered: "2026-12-30T09:06:49.508461Z"
    nave.dev/placement-name: approval
    nave.dev/set: b64ec7b16520ac7d8e79d7b8d60b25e5
    nave.dev/written: "2026-12-30T09:06:49.508461Z"
  creationTimestamp: "2026-12-30T09:06:49Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-x7ztw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:49Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:49Z"
  name: approval-b10db42398-0
  namespace: berlin
  uid: 0b0c049f-bc8e-42af-ac00-a83f622bf2cf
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
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:49Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:49Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:49Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:49Z"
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
  creationTimestamp: "2026-12-30T09:06:43Z"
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
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  namespace: berlin
  uid: 086ff6b1-d6ea-4705-ab77-2d8a2a93a751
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
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
    nave.dev/checksum: 9b74c0d62130a44aace7082be5304f4e
    nave.dev/delivered: "2026-12-30T09:06:42.11168Z"
    nave.dev/placement-name: giving
    nave.dev/retain: '[{"kind":"ConfigMap","namespace":"default","name":"moving","for":"taking"}]'
    nave.dev/set: 590a675655c8e682d0c4ce26f2782ed2
    nave.dev/written: "2026-12-30T09:06:58.241563Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-svj4s
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/retain":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:58Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:58Z"
  name: giving-d76d79774b-0
  namespace: berlin
  uid: 05a53744-a40c-4a3f-afcb-117bbc093d48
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-30T09:06:58Z"
    message: 'Kept ConfigMap default/moving: placement taking is to take it over'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:58Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.130456Z"
    nave.dev/placement-name: halted
    nave.dev/set: a6bd6f3f21f459a81ffb83bd023e06f2
    nave.dev/written: "2026-12-30T09:06:50.686101Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-m4wwl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  name: halted-280735579f-0
  namespace: berlin
  uid: a42ef031-2a2e-44f4-8f48-41ed44ac0dd0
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: 'ConfigMap default/halted: failed expression is true: object.data.version
      == ''2'''
    observedGeneration: 2
    reason: Degraded
    status: "True"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:50Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:07:21.227671Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-30T09:07:21.227671Z"
  creationTimestamp: "2026-12-30T09:07:21Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-kbdzb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:07:21Z"
  name: large-66f82dbd3e-0
  namespace: berlin
  uid: 86e58e5a-76f7-415e-a4cd-b0be015862b6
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
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:07:21Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:07:21Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:07:21Z"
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
    nave.dev/delivered: "2026-12-30T09:07:21.227671Z"
    nave.dev/parts: "2"
    nave.dev/placement-name: large
    nave.dev/set: ca97aba78b5f591676474cf0cf2b50ff
    nave.dev/written: "2026-12-30T09:07:21.227671Z"
  creationTimestamp: "2026-12-30T09:07:21Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-kbdzb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/parts":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:07:21Z"
  name: large-66f82dbd3e-1
  namespace: berlin
  uid: f55fa556-c913-42b2-88de-6b3acf16ff7c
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
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:07:21Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:07:21Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:07:21Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:07:21Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.215742Z"
    nave.dev/placement-name: leaving
    nave.dev/set: 01726a3dd2ca3cad8ed3063ac1f19933
    nave.dev/written: "2026-12-30T09:06:42.215742Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-5kpvc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: leaving-c6916cb9b8-0
  namespace: berlin
  uid: 8ef12ba3-df8f-4514-9162-358b1b83de80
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/checksum: 0151337ca712e0fca446ecdfe2a81d01
    nave.dev/delivered: "2026-12-30T09:06:36.229758Z"
    nave.dev/placement-name: paused
    nave.dev/set: 6b82ca1d3048b7d76308d5a04d45135a
    nave.dev/written: "2026-12-30T09:06:36.229758Z"
  creationTimestamp: "2026-12-30T09:06:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-nxghn
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:36Z"
  name: paused-16a9d8a83e-0
  namespace: berlin
  uid: 6d7ee8e7-986d-48a5-98b0-aede0c60827c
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
        nave.dev/sealed.v1: Kx8Qtmu5Y1K1wCVLwspi+xgKcOPCAfno1EK6xwzeO0RdurbNLI6iN2prE/7Nrb9oGeFuFfY97voKPouT/M3CrCEWrj5t1t+Nkr5NvT64vU+0P1DjmUJtARV0Nt/FjYhnfv9lz+iH55Bk//kZrA8A1pxBQqDk3XLI6uOROWh0Mg7A7tMHNPKQOwEPXy7fZ0u4neT3bicgoqHsPD3ncyZc4zKsYtfhutDM0+n4jrFPCvOVNJDZu+5CEmIjIYHFGTVZ/o5qXaeyGJi3JW02o7bO76uFfXII8ORKkZx6Q/bHPhLBYFiF
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 3ZmOtL2YuBw6FSac9Y_5oA
          nave.dev/sealed-key: 1a500fcaf51e0395
          nave.dev/strategy: ServerSideApply
        name: paused
        namespace: default
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:36Z"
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
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:36Z"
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
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: plain
  namespace: berlin
  uid: e456c17a-228a-4c49-a309-22db2f3763a8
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
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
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
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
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
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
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
    nave.dev/delivered: "2026-12-30T09:06:41.746691Z"
    nave.dev/placement-name: policies
    nave.dev/set: eb9dbb1a40afbb69bf5763e11eb499ba
    nave.dev/written: "2026-12-30T09:06:44.873797Z"
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-4xmkd
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:44Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Pruned\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:44Z"
  name: policies-e94223e5ce-0
  namespace: berlin
  uid: e98821af-d153-479d-aa73-c0f50dbee694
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: 1 of 15 objects do not exist
    observedGeneration: 2
    reason: ResourcesNotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-30T09:06:44Z"
    message: 'Kept ConfigMap default/released: its policy is to keep it'
    observedGeneration: 2
    reason: Pruned
    status: "True"
    type: Pruned
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object does not exist
        reason: ResourceNotAvailable
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:44Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.130739Z"
    nave.dev/placement-name: rolled-back
    nave.dev/rollback: "true"
    nave.dev/set: eb8889c90c9964861c3df5ae98d50916
    nave.dev/written: "2026-12-30T09:06:50.840127Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 3
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-9vl8g
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  name: rolled-back-9197dc593c-0
  namespace: berlin
  uid: 639e68f0-d36f-4121-898c-d2062df2c801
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 3
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 3
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: Every object is healthy
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: No object has failed
    observedGeneration: 3
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:50Z"
        message: Applied
        observedGeneration: 3
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.053726Z"
    nave.dev/placement-name: sharded
    nave.dev/set: adab25615c053acaa660f73b9c63c235
    nave.dev/written: "2026-12-30T09:06:42.053726Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-r6rqk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: sharded-4a3e3c2492-0
  namespace: berlin
  uid: 47844afc-9c0d-424c-8636-a46482744ffb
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/checksum: ea7b212b91f2378cc6955714c4a4f3d2
    nave.dev/delivered: "2026-12-30T09:06:42.703265Z"
    nave.dev/placement-name: shop
    nave.dev/rollback: "true"
    nave.dev/set: 0325f5fe26f1fe8fc9e663dc51c1f2a5
    nave.dev/written: "2026-12-30T09:06:48.426946Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 4
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-njvbh
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/rollback":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:48Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:48Z"
  name: shop-4feae6c6a6-0
  namespace: berlin
  uid: 66047fca-4696-428f-a920-74546cbe98dd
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
        nave.dev/sealed.v1: yrni4aIZraawdPvgZcwmm3DDpNSTLSxr95z0fHhEUidpWfWYdwm/f1CiRh8+UOfUrSYnoFXQLjHMWAjmFgBFxYvDgei+UMhoHJ73gqV7dQC7t71qcA4nvkN/nW+PMuXuo4AS2wG1Fd9SHvagxLuJlrefUS8TnxBFSg0NIN4W65sJEfWvrc7EDLpR940JBrc3wDYaUq+JfVfo47A47m0qIUk1O30fPHCSLvAj6ivUongCLVYhf+j25lhOaAioZses1WRY0RMyTRMl8u/wsU88hvurwaKU6URnmclZen+EdlO0Ho4=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: 9ypXX4b_VYQB7_W5CiaPFw
          nave.dev/sealed-key: aa0ea325a9e764fd
          nave.dev/strategy: ServerSideApply
        name: password
        namespace: shop
      type: Opaque
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/restart: 11b42b57fa1582c1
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 4
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 4
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:48Z"
    message: Every object is healthy
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 4
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:48Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:48Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:48Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:48Z"
        message: Applied
        observedGeneration: 4
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.216274Z"
    nave.dev/placement-name: shrinking
    nave.dev/set: be16d4ecb0afe20b08ae1167edf91b3f
    nave.dev/written: "2026-12-30T09:06:42.216274Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-vjrwr
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: shrinking-1331e39fa7-0
  namespace: berlin
  uid: b4265b1e-5cfb-4e4a-a605-accef32bf1b4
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/checksum: e9dded134b1fd10892c4c7091ceac42d
    nave.dev/delivered: "2026-12-30T09:06:43.430296Z"
    nave.dev/placement-name: site
    nave.dev/set: f9b6f3e612a7c7b32b1dc531e50be3ac
    nave.dev/written: "2026-12-30T09:06:43.430296Z"
  creationTimestamp: "2026-12-30T09:06:43Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-4xtlp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: site-45a47d1239e789d583cb00be-0
  namespace: berlin
  uid: a52ef851-adad-4d53-9c47-dce04e8ed060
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
        nave.dev/sealed.v1: 8N1yQdiIf89q2gmP/k6A7/052otqsjozR9Q7v0mwLmtifsrE3eD6BSlnkcqiD5PPCC9XhnqZ7+QxOCZiYVZviekJHIq7t19QU6hYLcsklZm46o0ikJ9OeXrLtBx0P5Yz4Zl/SdKJ7RG3n3SbbDzhNhdPqTHQO6bYvfObrfRCkryen/g4zUBxhVWmrXEL8Rc0feUD1Ak3I+8qo11MX0KXq4lHsPLbNTEQxXt5qeNeR5WZ/oR4khM7u6osRt5/yHW2/OORdlm8Rxbq91+fPoW5xnizyuCAspI5Dkrlxa1r
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: zqcV8_PF2dRW9lZ4squXFg
          nave.dev/sealed-key: aa0ea325a9e764fd
          nave.dev/strategy: ServerSideApply
        name: site
        namespace: web
      type: Opaque
status:
  conditions:
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
    nave.dev/delivered: "2026-12-30T09:06:43.260744Z"
    nave.dev/placement-name: site
    nave.dev/set: 41cec1c37b80dfd169b8c7a1abdc6d60
    nave.dev/written: "2026-12-30T09:06:43.260744Z"
  creationTimestamp: "2026-12-30T09:06:43Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-sxk4l
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:executor":{".":{},"f:subject":{".":{},"f:serviceAccount":{".":{},"f:name":{},"f:namespace":{}},"f:type":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: site-caa127ed61789bbfbe60c156-0
  namespace: berlin
  uid: e4a2c6a1-0925-4487-af4c-56f4138b2383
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
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.17703Z"
    nave.dev/placement-name: soaking
    nave.dev/set: 95dc5e2cd8e5c6f98d760f57e2c77fb6
    nave.dev/written: "2026-12-30T09:06:42.17703Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wqsr4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: soaking-6522d669b4-0
  namespace: berlin
  uid: aca24afe-4eec-4387-88c8-f0c4c61c78f9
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/checksum: 88f58e9aed3d7e7bb6fb07fbc0711bb5
    nave.dev/delivered: "2026-12-30T09:06:42.777934Z"
    nave.dev/placement-name: stores
    nave.dev/set: 9425d4faed298c1750064c56433e79c9
    nave.dev/written: "2026-12-30T09:06:43.12758Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4r84f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: stores-a2d2fe8104-0
  namespace: berlin
  uid: 7304acc3-56f1-471a-8acd-a0ab265f1cbf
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
        nave.dev/sealed.v1: THW8ZGzyidfW4PCm+GkzHyfL+mc+rbmUHKd/2I2Zy24mQwclVod15imRArVYaAdAnUcy8vKFdTL8LEYyPCaezldr4DXMYZwq/lhu+xAqNLQDJ77WqiBKdWe7fkYu1nm1kYhylE3CDdCpUQ7IX7yd2mhnxpYDMd51LcDPjM7oIPUxj6bb2jAfrmPDoQIZxcM41RSk1N/15FWwOhmpaeMt4dK9tXQOTby5q1nLiK2cqxWs0DcRtEp40isttweVGqqTolYZJFYqqXEjV6vIjgn01+XoI4qe9xbsI0sCPytZUuV34Po=
      kind: Secret
      metadata:
        annotations:
          nave.dev/on-delete: Safe
          nave.dev/sealed-digest: ohAVzetiRNTPjR04OQGfZQ
          nave.dev/sealed-key: aa0ea325a9e764fd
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
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:43Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.108717Z"
    nave.dev/placement-name: taking
    nave.dev/set: a78a8057e447a742af16a7a4deb35b2c
    nave.dev/written: "2026-12-30T09:06:42.108717Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-q9p2q
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: taking-0f2723d40c-0
  namespace: berlin
  uid: 3c14b52a-cd87-4148-b523-d372ff5e027e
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.477455Z"
    nave.dev/placement-name: tenants
    nave.dev/set: 9c735b0b41510af515f407bc4ae90e86
    nave.dev/written: "2026-12-30T09:06:42.477455Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-d86xw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: tenants-aaf172bee6-0
  namespace: berlin
  uid: fa7302d7-44b8-41e8-9a0b-9009a919f04a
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:41.73102Z"
    nave.dev/placement-name: touched
    nave.dev/set: 5d095422b7f4c69e2d50979a73b83f50
    nave.dev/written: "2026-12-30T09:06:41.73102Z"
  creationTimestamp: "2026-12-30T09:06:41Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-rx5rx
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Drifted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Held\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:46Z"
  name: touched-7dd423ef99-0
  namespace: berlin
  uid: 9efc75ae-8588-4567-9190-e14b79865130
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
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:41Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-30T09:06:46Z"
    message: 'ConfigMap default/drifted: it differs (live, then wanted): .data.version:
      "local" -> "1"; changed by stored.test'
    observedGeneration: 1
    reason: Drifted
    status: "True"
    type: Drifted
  - lastTransitionTime: "2026-12-30T09:06:46Z"
    message: 'ConfigMap default/held: it carries the annotation nave.dev/hold, which
      stops all writes to it'
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-30T09:06:46Z"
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
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-30T09:06:46Z"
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
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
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
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:41Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:41Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.130456Z"
    nave.dev/placement-name: halted
    nave.dev/set: 7a18ae87df9d3469819fade98b61898d
    nave.dev/written: "2026-12-30T09:06:42.130456Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-mpqhm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: halted-280735579f-0
  namespace: lisbon
  uid: 07564efc-0bbc-4a20-9c6c-0486ba220448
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: healthy
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: has not failed
    observedGeneration: 1
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: healthy
        observedGeneration: 1
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:50.727678Z"
    nave.dev/placement-name: moved
    nave.dev/set: e7dfba70d5141ae43966f0ba612d0209
    nave.dev/written: "2026-12-30T09:06:50.727678Z"
  creationTimestamp: "2026-12-30T09:06:50Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-ssqc5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:50Z"
  name: moved-c4ff54b398-0
  namespace: lisbon
  uid: 7b1299f6-b4ec-427f-9489-afac9c0bec9c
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
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:50Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:50Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:50Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:50Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.053726Z"
    nave.dev/placement-name: sharded
    nave.dev/set: d1f402e75fee5a1f98204e884d5bb8e8
    nave.dev/written: "2026-12-30T09:06:42.053726Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-r6rqk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:42Z"
  name: sharded-4a3e3c2492-0
  namespace: lisbon
  uid: f16244d1-d3cc-4183-99c7-cd71e3d10426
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:42.777934Z"
    nave.dev/placement-name: stores
    nave.dev/set: 072c76417901e825c8ef62bd075b4416
    nave.dev/written: "2026-12-30T09:06:43.377024Z"
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-4r84f
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:deleteOption":{".":{},"f:propagationPolicy":{},"f:selectivelyOrphans":{".":{},"f:orphaningRules":{}}},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:43Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NotFailed\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: stores-a2d2fe8104-0
  namespace: lisbon
  uid: 766acd4f-7dff-44c0-a851-447ccfc14456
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
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every manifest is applied
    observedGeneration: 2
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: Every object exists
    observedGeneration: 2
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: Every object is healthy
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: No object has failed
    observedGeneration: 2
    reason: Healthy
    status: "False"
    type: Degraded
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:42Z"
    message: has not failed
    observedGeneration: 2
    reason: ConditionRulesAggregated
    status: "True"
    type: NotFailed
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: Applied
        observedGeneration: 2
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:42Z"
        message: ""
        reason: NoStatusFeedbackSynced
        status: "True"
        type: StatusFeedbackSynced
      - lastTransitionTime: "2026-12-30T09:06:43Z"
        message: healthy
        observedGeneration: 2
        reason: ConditionRuleEvaluated
        status: "True"
        type: Healthy
      - lastTransitionTime: "2026-12-30T09:06:42Z"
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
    nave.dev/delivered: "2026-12-30T09:06:36.229761Z"
    nave.dev/placement-name: silent
    nave.dev/set: 43332fa356456f09164b0e4514c39faf
    nave.dev/written: "2026-12-30T09:06:36.229761Z"
  creationTimestamp: "2026-12-30T09:06:36Z"
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-qm5tm
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/checksum":{},"f:nave.dev/delivered":{},"f:nave.dev/placement-name":{},"f:nave.dev/set":{},"f:nave.dev/written":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:manifestConfigs":{},"f:workload":{".":{},"f:manifests":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:36Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Degraded\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:resourceStatus":{".":{},"f:manifests":{}}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:36Z"
  name: silent-be66738964-0
  namespace: tokyo
  uid: 7236f5c6-51b0-400e-bab0-96370a99ec38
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
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every manifest is applied
    observedGeneration: 1
    reason: AppliedManifestWorkComplete
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every object exists
    observedGeneration: 1
    reason: ResourcesAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: Every object is healthy
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Progressing
  - lastTransitionTime: "2026-12-30T09:06:36Z"
    message: No object has failed
    observedGeneration: 1
    reason: Healthy
    status: "False"
    type: Degraded
  resourceStatus:
    manifests:
    - conditions:
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: The object exists
        reason: ResourceAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-30T09:06:36Z"
        message: Applied
        observedGeneration: 1
        reason: AppliedManifestComplete
        status: "True"
        type: Applied
      - lastTransitionTime: "2026-12-30T09:06:36Z"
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
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    kubernetes.io/metadata.name: api
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/executor":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: api
  uid: 01213677-bcab-4485-a1a0-b3a32bfdcb64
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
    nave.dev/managed-cluster-uid: b862bbe3-18a7-48ef-9635-97472a043f71
  creationTimestamp: "2026-12-30T09:06:35Z"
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
    time: "2026-12-30T09:06:35Z"
  name: berlin
  uid: fafd8659-dfb8-48a3-b4cb-79e1b26a86f2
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
    nave.dev/managed-cluster-uid: b49bedfb-e1b3-4e93-92dd-5b00908fe7b3
  creationTimestamp: "2026-12-30T09:06:23Z"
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
    time: "2026-12-30T09:06:23Z"
  name: lisbon
  uid: 74128ad3-8feb-4c80-b6e5-d38c3304b6bc
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  labels:
    kubernetes.io/metadata.name: oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: oslo
  uid: 3eabbd37-08f3-47ee-b38a-eb0776736133
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    kubernetes.io/metadata.name: shop
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: shop
  uid: b948dfba-2ec0-4fd5-a52e-87fc445b813d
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
    nave.dev/managed-cluster-uid: c803cfb9-4af3-4455-af22-f3e997be96cc
  creationTimestamp: "2026-12-30T09:06:35Z"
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
    time: "2026-12-30T09:06:35Z"
  name: tokyo
  uid: 97f8c977-9be3-4f22-a16f-1fb4b483e9ca
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    kubernetes.io/metadata.name: web
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: web
  uid: 598dbf73-3c0e-400d-a965-3b93ed0516ca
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
  creationTimestamp: "2026-12-30T09:06:49Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{},"f:stage":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:49Z"
  name: approve
  namespace: nave-system
  uid: 554bc28b-608a-40d8-9a5d-42cad3105db8
spec:
  action: Approve
  placement:
    name: approval
  revision: 1-x7ztw
  stage: prod
status:
  message: stage prod is open to revision 1-x7ztw
  state: Done
  time: "2026-12-30T09:06:49.508458Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-30T09:06:50Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:token":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:50Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:51Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:leaving":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:51Z"
  name: confirm
  namespace: nave-system
  uid: eab57606-2c51-4d80-9c6f-fee41e681451
spec:
  action: Confirm
  placement:
    name: moved
  token: fjfrbzwt
status:
  leaving:
  - berlin
  message: 'confirmed: would leave 1 of 1 cluster (berlin)'
  revision: 1-ssqc5
  state: Done
  time: "2026-12-30T09:06:50.876748Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:41Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: pause
  namespace: nave-system
  uid: efcaf8a1-302d-4bd0-ad3d-3c90c2826ccd
spec:
  action: Pause
  placement:
    name: paused
status:
  message: no Work of paused changes on any cluster until this order is deleted
  state: Active
  time: "2026-12-30T09:06:41.324173Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Rejected
  creationTimestamp: "2026-12-30T09:06:49Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:49Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:49Z"
  name: rejected
  namespace: nave-system
  uid: f711ab01-8378-4756-ad5e-4c45f29e30eb
spec:
  action: Rollback
  placement:
    name: shop
  revision: 9-bcdfg
status:
  message: 'there is no revision 9-bcdfg: status.history lists those that are kept'
  state: Rejected
  time: "2026-12-30T09:06:49.490114Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-30T09:06:47Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:47Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:47Z"
  name: restart
  namespace: nave-system
  uid: 1486e112-5746-4e38-ab21-9629decf7795
spec:
  action: Restart
  placement:
    name: shop
status:
  message: made revision 3-vfb6q
  revision: 3-vfb6q
  state: Done
  time: "2026-12-30T09:06:47.331618Z"
---
apiVersion: nave.dev/v1alpha1
kind: PlacementOrder
metadata:
  annotations:
    nave.dev/spent: Done
  creationTimestamp: "2026-12-30T09:06:48Z"
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/spent":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:message":{},"f:revision":{},"f:state":{},"f:time":{}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:48Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:action":{},"f:placement":{".":{},"f:name":{}},"f:revision":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:48Z"
  name: rollback
  namespace: nave-system
  uid: fe6e08bc-69a5-4df6-8d3e-7c5ade1029a4
spec:
  action: Rollback
  placement:
    name: shop
  revision: 2-gmhdf
status:
  message: made revision 4-njvbh
  revision: 4-njvbh
  state: Done
  time: "2026-12-30T09:06:48.426088Z"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-30T09:06:35Z"
  labels:
    open-cluster-management.io/cluster-name: berlin
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:35Z"
  name: nave:member
  namespace: berlin
  uid: 550d994f-af1d-45a4-a4e3-26f983d90753
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:open-cluster-management:berlin:nave-cvc4hxpbqng3d5ckudwizq4p
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:open-cluster-management.io/cluster-name":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: nave-hub
    operation: Apply
    time: "2026-12-30T09:06:36Z"
  name: nave:member
  namespace: tokyo
  uid: ec34a0f9-744c-40f6-a071-841f7286dbd3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: nave:member
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: system:serviceaccount:tokyo:nave-adtliecisbbv6nwvift4ix6x
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:11Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:11Z"
  name: paused
  namespace: default
  uid: 80ea4614-8550-463a-bc18-d2fdc71e6474
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: store
  namespace: default
  uid: fa8fe157-2c21-4591-a5a8-68104daf85b6
type: Opaque
---
apiVersion: v1
data:
  stdin: H4sIAAAAAAAA/+zPMWqnQBxA4d5T/A7gwP7baVOnTT/gKEN0FCNhQbz7NjnBNsvC95Wveyml4S5H+6jnV9t7ju/XGJ+tTzne9j635b0cY2z1KlO5So67l63mWMu51PTrGeMnz21d65njNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPyHnmdIKQ13OdpHPb/a3nN8v8b4bH3K8bb3uS3v5Rhjq1eZylVy3L1sNcdazqWm1zPGT57butYzx79eAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgL/xPMOfAAAA//+g27empmAJAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/files-of: large
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:stdin":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: kubectl-nave
    operation: Update
    time: "2026-12-30T09:07:21Z"
  name: large-files-7trpkdwh-0
  namespace: nave-system
  uid: 47905a0e-1605-48d2-a5bf-87f32e08281c
type: nave.dev/files
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS14N3p0dyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjk3MDI5ODk2WiIsImNhdXNlIjoiMSBvYmplY3QiLCJkaWdlc3QiOiI2OTRlNWI4ZTJmOGJmMGEyNWU3OTQwNWQ0M2JlZjIzZWM0OWIyYzA0ZDZjMTFkOTU5ZjEwMDljYjM1YmRlNDkwIiwic291cmNlIjoiNjk0ZTViOGUyZjhiZjBhMjVlNzk0MDVkNDNiZWYyM2VjNDliMmMwNGQ2YzExZDk1OWYxMDA5Y2IzNWJkZTQ5MCIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x7ztw
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-approval-b10db42398-1-x7ztw
  namespace: nave-system
  uid: 20b5ef02-9868-419a-8f4b-6807e2f80e38
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsa7CMAxF9/cZd87SNeubWVkQg2ldlNImlu2Wocq/o1bAQkcfnyudFeU2cOuGeFnxSLlDxH/JfbqfSBCQaWITahkRHfc0j/6miCARLQuNCFC2Muuutft8IjEEPDW5c0Z0nTlgsJIRV5CkM6ul7cLSIKAjp+2zfHGDGo6SJnb62L8hR8G11mv9ewUAAP///293LewAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-x7ztw
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-approval-b10db42398-1-x7ztw-0
  namespace: nave-system
  uid: 9a7d4488-35dd-480e-9407-5218f8cec9ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1zaG5mdCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjUwLjYzMDQ2NDYyNVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvYXBwcm92YWwiLCJkaWdlc3QiOiI4NTU0N2ZhMjhhZjRhMWM3OTYzZDNlZjA5MzEzNGY1NjEwYzZkYzU5M2IyM2NjZGM1MmRjOTE5NTA0NzQ5ZDY3Iiwic291cmNlIjoiODU1NDdmYTI4YWY0YTFjNzk2M2QzZWYwOTMxMzRmNTYxMGM2ZGM1OTNiMjNjY2RjNTJkYzkxOTUwNDc0OWQ2NyIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-shnft
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-approval-b10db42398-2-shnft
  namespace: nave-system
  uid: 9ab5b1b6-44ca-4a33-94f5-1b6365714a2e
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsa7CMAxF9/cZd87yGLMys7IgBtO6KKVNLNstQ5V/R62AhY4+Plc6C8qt58YN8bLgkXKLiGPJXbqfSBCQaWQTahgRLXc0Df6miCARLTMNCFC2MummNdt8JDEEPDW5c0Z0nTigt5IRF5CkM6ul9cL8j4CWnNbP/MUH1LCXNLLTx/4N2QuutV7r3ysAAP//wMcfCewAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-shnft
    nave.dev/revision-of: approval-b10db42398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-approval-b10db42398-2-shnft-0
  namespace: nave-system
  uid: b23552ce-1193-41f1-a822-16953f21a2d1
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  key: T2DTLxRqcaW0ehhz6nVxn2LH+a4AKEfBaxOeBNCJgeA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: nave-digest-key
  namespace: nave-system
  uid: d2f5661f-95af-488c-b131-6ca43aa51485
type: Opaque
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS02bm45NSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjk3NjE2MjU0OVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImY0NjQ4MWMxZTMxYzhmMGI4MDI5YTQ0OTkwYjkxZjc1NWUzMmM0Mzg2ODNmNWYwNmEzNmU0OWVmMmE3MjhkNTYiLCJzb3VyY2UiOiJmNDY0ODFjMWUzMWM4ZjBiODAyOWE0NDk5MGI5MWY3NTVlMzJjNDM4NjgzZjVmMDZhMzZlNDllZjJhNzI4ZDU2IiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-6nn95
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-giving-d76d79774b-1-6nn95
  namespace: nave-system
  uid: e18ec88c-3b82-4e89-9df0-f72474a680f5
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8SQsU4DMRBEez5jagNK65aalgZRLOe904bc+uRdO8XJ/44cAUUUCirKGY9Xb2ZHfj/y5Ib4uuNDNCHiKessyzNtCFBa2TaaGBGJZ6on/3IRsUgTXRBQ2HItl9B0+bzSZgg4F3FnRfRSOeBoWRF30CYvXEyGQjsgIJHTeGk/9gE93AJa2ek7TarZySWrDanU+CFxe1Q+c7mfhU/JEDFXr4XHvWvuW+167+HvU6z5f6e4xvil2Vu/+wwAAP//1dwP2/MBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-6nn95
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-giving-d76d79774b-1-6nn95-0
  namespace: nave-system
  uid: 6df0acb0-4116-4a3e-8f57-a50b201b0be7
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1zdmo0cyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjU2LjI0MDYzNjA0OVoiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvbW92aW5nIiwiZGlnZXN0IjoiNjhkOTdlYzE1MGU1MjZlZWYyZTU5OGEyODhhYWE3M2VhZWYzMTNlMmQ3ODExNTMwM2FhYWY4Mjk3NjM0OTc2YyIsInNvdXJjZSI6IjY4ZDk3ZWMxNTBlNTI2ZWVmMmU1OThhMjg4YWFhNzNlYWVmMzEzZTJkNzgxMTUzMDNhYWFmODI5NzYzNDk3NmMiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-svj4s
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:56Z"
  name: nave-giving-d76d79774b-2-svj4s
  namespace: nave-system
  uid: 2f61a231-1ab8-4da1-ab79-710e661ca680
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsU4EMQxEez5j6gC6Ni01LQ2iMBvvysetE8VOrljl31FOQIGunPGz9Xwgf555cUN8P/AlmhDxknWV7ZUKApR2tkILIyLxSu3iPy0iNumiGwIqW271Bi235Z2KIeBaxZ0V0WvjgLNlRTxARd64msyEfkJAIqc56X/1CSPcE9rZ6Zcm1ezkktVmVOr8lLg/K1+5Pq7Cl2SIWJu3yvPef+97340xPsbDdwAAAP//2wmtoRkBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-svj4s
    nave.dev/revision-of: giving-d76d79774b
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:56Z"
  name: nave-giving-d76d79774b-2-svj4s-0
  namespace: nave-system
  uid: 1994fc3e-53ec-4e82-988f-a7653bae4759
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1tcHFobSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjA2NzQwOTMxNVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYTY4MjBkMTgzOTlmNzNjOWVlOTI5MjdkYWUzNDc2OTEzZDNjYzA2OTQ0MTY2ZDA5ZGMyOGYzNDQzOWZmNThiMSIsInNvdXJjZSI6ImE2ODIwZDE4Mzk5ZjczYzllZTkyOTI3ZGFlMzQ3NjkxM2QzY2MwNjk0NDE2NmQwOWRjMjhmMzQ0MzlmZjU4YjEiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mpqhm
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-halted-280735579f-1-mpqhm
  namespace: nave-system
  uid: a0481d21-6189-4488-b89f-2d5db3f4fb2f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMU/DMBSEd35FdUsXq1IZLXViZmVBHV6Tl8bFsaPn5yAU+b8jpwkS0NHnu/N3nhEvN240wb7P+HChhcVLDJ27vtIIg0ADp5EahkXLHWWvqwqLnrxyCwPhFLMspmYJDzQmGHyKU+UAq5LZ4JZigJ1Bo3tjSa6eMB1h0JJSvZl+5COKeQQ0sNLm/ovxCLaUcjaIE4u4lu87G5+TsqSto6rwLl1iwLn87lnlWtIzee2XBiW5stb8P8SyGb9gUXfDoCPnudruv32oAw7r1t3ptNs/75cXJPsKcyxP3wEAAP//rRc015kBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-mpqhm
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-halted-280735579f-1-mpqhm-0
  namespace: nave-system
  uid: 0ec332f2-7529-4102-965d-dc7520516929
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1tNHd3bCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjUwLjY1NDkzNzkyM1oiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvaGFsdGVkIiwiZGlnZXN0IjoiOTE1OWI4Y2U4ZDE0MGMxNzczMmM4NjYzNTg5ZDE1MTdmNjFkZjAzOWNkMzA3OTI5ZWRmMThiMjI3NDU2YmRjYSIsInNvdXJjZSI6IjkxNTliOGNlOGQxNDBjMTc3MzJjODY2MzU4OWQxNTE3ZjYxZGYwMzljZDMwNzkyOWVkZjE4YjIyNzQ1NmJkY2EiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m4wwl
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-halted-280735579f-2-m4wwl
  namespace: nave-system
  uid: 0c5c516c-a100-4547-b0c4-f72a3f109aed
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQsW7zMBCD9/8pAi5ZhADJKCDTP3ftUmS42OdYqSwZp5OLwtC7F3LsAm0ziiKpj5oRr3duNMG+zXh3oYXF/xg6d3uhEQaBBk4jNQyLljvKXlcVFj155RYGwilmWUzNEh5oTDD4EKfKAVYls8E9xQA7g0b3ypJcPWE6wqAlpXozfcsnFPMMaGClzf0b4xlsKeViECcWcS0/djY+J2VJW0dV4V26xoBL+dmzyrWkZ/LaLw1KcmOt+T+IZTN+wqLuhkFHznO1PX77UAcc1q2783m3P+2XFyT7CnMs/74CAAD//zTriyCZAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-m4wwl
    nave.dev/revision-of: halted-280735579f
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-halted-280735579f-2-m4wwl-0
  namespace: nave-system
  uid: 6e3c1a4a-fa32-4a8f-a6b2-ae93812a0e69
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1rYmR6YiIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA3OjIxLjE5NzQ4NjU5OFoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6Ijg5N2JmZTk3MzI4ZGYzNjFiMWYxNDc1Y2Y5ZDA0OWQzMDM4YTQzNzdkYTRkOTdkNjVhNTdiNzY5YWU4ZmJjNWIiLCJzb3VyY2UiOiI4OTdiZmU5NzMyOGRmMzYxYjFmMTQ3NWNmOWQwNDlkMzAzOGE0Mzc3ZGE0ZDk3ZDY1YTU3Yjc2OWFlOGZiYzViIiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-kbdzb
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  name: nave-large-66f82dbd3e-1-kbdzb
  namespace: nave-system
  uid: 863b8622-867b-49ca-b6f0-3a82c8337ff0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/+zQsWrERhAG4D6PMfUa7HZb127dhBSb0+qQrZPEas8OHHr3cEdSBFylCYHv6+bfmWHYW6y/f9RT3yP/eovPaRkix+u6jNP5rWyRYimXum/lVCPHUMdynftfaeSYSzvXp+dI0eq+Xtuj6/SYvpRtjxTfbeq9LpF7u9YUH/u6RL5F2ab32vbpXsXXS6QYSi/3l3Ga59oixx8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPxRHis9pGSLH67qM0/mtbJHiUnsZSi+Rb7GUS40cc2nn+vQc6RHsWznd06GO5Tr3OI4j3X7a9FNz+ufOl0jR6r5e26Pr9Ji+lG2PFN9t6r0ukXu71hQf+7rcbyrb9F7bPt2r+Lov+PvacZrn2iLHf/2zAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8G/EkeJzWobI8bou43R+K1ukuNRehtJL5Fss5VIjx1zauT69RHoE+1ZO93SoY7nOPY7j+O345c8AAAD//+jVP97CYQkA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:21Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-kbdzb
    nave.dev/revision-of: large-66f82dbd3e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:07:21Z"
  name: nave-large-66f82dbd3e-1-kbdzb-0
  namespace: nave-system
  uid: d990fc88-4e3e-4708-8c06-2be05c3dacf0
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS01a3B2YyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjExMzMzOTUzNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNWNiNTFiN2IyZDQ2MjQwOWQxYTJmZDliN2I0ZjEzODcwNDg4ZDM3NTI2ZjM4NmU1ZWEwYjQxYzc1OGZmN2E2MiIsInNvdXJjZSI6IjVjYjUxYjdiMmQ0NjI0MDlkMWEyZmQ5YjdiNGYxMzg3MDQ4OGQzNzUyNmYzODZlNWVhMGI0MWM3NThmZjdhNjIiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kpvc
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-leaving-c6916cb9b8-1-5kpvc
  namespace: nave-system
  uid: 42589772-8d28-4d5f-a8e6-e28338b88191
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6ZmVmZUEMpnWrlNaJYrcMUf4dtQIWOvp8T7qC+Bi5NYW/FTyDdPA4R+nDcKEEB6GZNVHL8Oi4p2WyD4XHxLQGGeCQWeOSd6vd1zMlhcMrBzMWeMsLO4waBb6AUrhy1rBdWBs4dGS0fdYfblDdUdHMRl/7r+Mot9Z6r6d3AAAA//+SeGZK6gAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-5kpvc
    nave.dev/revision-of: leaving-c6916cb9b8
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-leaving-c6916cb9b8-1-5kpvc-0
  namespace: nave-system
  uid: 743e9343-25b2-45aa-baee-8fb514d406f2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zc3FjNSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjEyNzkwNzE5MVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNTg2YWI1ZmQ4YjExYzM4M2FiNWIwMmFlMmEzY2Q4YmY4YTRhMTJlMTgzODE0NDc0MjY2ODAyM2JlZmMxYzI0OSIsInNvdXJjZSI6IjU4NmFiNWZkOGIxMWMzODNhYjViMDJhZTJhM2NkOGJmOGE0YTEyZTE4MzgxNDQ3NDI2NjgwMjNiZWZjMWMyNDkiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ssqc5
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-moved-c4ff54b398-1-ssqc5
  namespace: nave-system
  uid: 3e4b975c-d507-40dd-832b-42c7904054e0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPvW7DMAyE9z7GzVq8au3ctUuRgbGYQqn1A5JSB0PvXihNCjTwyI/Hw8cd5Xzl1RT+Y8dXzAEeryVf4ucbVThkSqyVVoZH4Au1ze4UHql0DnAQ1tLklllvt4mqwuFbohlneJPGDlctGX4H1fjOonFO6AscAhnNTf/DC4Y78kls9Eg/WRypjjFODqWzSAz8++W6NTUWfVRMii3quWScxv+eO54l0rYZXcbLTwAAAP//GGrSuTUBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-ssqc5
    nave.dev/revision-of: moved-c4ff54b398
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-moved-c4ff54b398-1-ssqc5-0
  namespace: nave-system
  uid: 54c29663-a916-4940-a564-4a6978712815
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1ueGdobiIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjIzLjg0MTM0MTA3OVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6ImQ3ZjBjZDM2MDQyMTViODRkYmIyYWI0OGVkYjU4ZTg2ODljNGFhMzg1M2NlNzU2YTRmMTAxMzZmYzVmNDU4MTEiLCJzb3VyY2UiOiJkN2YwY2QzNjA0MjE1Yjg0ZGJiMmFiNDhlZGI1OGU4Njg5YzRhYTM4NTNjZTc1NmE0ZjEwMTM2ZmM1ZjQ1ODExIiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nxghn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: nave-paused-16a9d8a83e-1-nxghn
  namespace: nave-system
  uid: 9ace9a2d-1d33-4169-9b7b-3cf2edc6e2c0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMUsEMRCFe3/Gq6e5NnCV9SEi2IjFmMxJTjeJmcmJLPnvkkUXkWv2yry8x3zfjPxyEm8K9zTjLaYAh9ucjvH1wAWExJNoYS9wCHLk9m4/KRwKN5UAQhXNrS4lv4wnLgrCZ41mkuCsNiGcNCe4GVzio1SN44XzDoTAxuPnvMY7dLoENInxb/s/xiXY3jutZg/iq9g1Wrosh9MWicP9fv/HYz2/WYJgX2Ukd4U/mqD3537zHQAA//9YmzEwvQEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nxghn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: nave-paused-16a9d8a83e-1-nxghn-0
  namespace: nave-system
  uid: cc672da4-3a60-41d3-a587-de356e499586
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi01azJybiIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjQzNzAyMDkzNVoiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcGF1c2VkIiwiZGlnZXN0IjoiZDhmY2E0MTAzODJiODQwZmE1NTg4MjAwYzc1MDE0ODM1NTIwYzY2MmZiNTZiZjczMDJjYzIzM2MyNWVmZDIyYyIsInNvdXJjZSI6ImQ4ZmNhNDEwMzgyYjg0MGZhNTU4ODIwMGM3NTAxNDgzNTUyMGM2NjJmYjU2YmY3MzAyY2MyMzNjMjVlZmQyMmMiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5k2rn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-paused-16a9d8a83e-2-5k2rn
  namespace: nave-system
  uid: e24f8678-fd97-42cb-8d58-dfe158ddf1ee
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5yPMUsEMRCFe3/Gq6fRMnCV9SEi2IjFmMxJTjeJmcmJLPnvkkUXkWv2yry8x3zfjPxyFG8K9zTjLaYAh9ucDvF1zwWExJNoYS9wCHLg9m4/KRwKN5UAQhXNrS4lv4wnLgrCZ41mkuCsNiEcNSe4GVzio1SN44XTNQiBjcfPaY1v0Okc0CTGv+3/GOdge++0mj2Ir2KXaOmyHE5bJPb3u90fj/X8ZgmCfZWR3BX+aILen/vVdwAAAP//yb9CN70BAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5k2rn
    nave.dev/revision-of: paused-16a9d8a83e
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-paused-16a9d8a83e-2-5k2rn-0
  namespace: nave-system
  uid: 07287227-0455-4282-8057-3b3826a5552e
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1qeHFncyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjcwNzk0NDM1OVoiLCJjYXVzZSI6IjE2IG9iamVjdHMiLCJkaWdlc3QiOiI1MzRlYzAxODdhOGZlNzlkM2ZjODJkMDdiZGY0MzY3ZGE2YzE0ZTU2NDMwZjI4Y2VkOGQzNDJmMThhM2QxZDIwIiwic291cmNlIjoiNTM0ZWMwMTg3YThmZTc5ZDNmYzgyZDA3YmRmNDM2N2RhNmMxNGU1NjQzMGYyOGNlZDhkMzQyZjE4YTNkMWQyMCIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jxqgs
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-policies-e94223e5ce-1-jxqgs
  namespace: nave-system
  uid: afe2f6e9-4b8a-4bfa-9463-1ce0eb6a072f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yXQW/bOBCF7/sz5iwl8SFAVtdd9NA2TVGk7aHIYSyNZcbUkCDHcoyA/72gZLuKIydOozY62hSH33tvRFL3YKa3lIuH7Mc9LBQXkMF/hmeqvEQLCTBW5C3mBBkUNMOlls2/kAEWxgoVkIAjb5aueSpvZldoPSSwckqEGDJxS0rg1huG7B7Qqm/kvIq/oJ5AAgUKxpF69/cEQtJHVJHg9ulHHH24IYTk5dpyk5oVv6U4ZDaCogz7VmtNJwXVp4bTmXGkSm4IXVPiasWx5GP4AR1xhEKpYb0enyleHAqV6zi14byKmOEA/HCmLMjK+NwwnBakSSLPByLbMWIDPJwDFbmSxmdBpyEuN4S7sRXWtC2/p2I4XxxpQj/SDeRQd3Sgh3TCGifj3zi+NJx7G8dD+OFM8eRqcqlXBaVo7RitMZxGDK1ygQzeodLdl8hwSnfKi+JyOxqeVDegd3N0I7h27DCGUya4IE5NTW6U7bB/77jGBV1F2NCvYEBj5o4oXeE6Hf95cx1Zv+O6PXfCExqG82dpC5QR2mI4VVW1FJxqardYHRUkvcZ9bUWEx6oOG1U6s7TxG8A2MjeY/5PVZl0RH7rrHNdYxa7MsRZGjNPGxz6Sv9tICXhLeSzuyGqVo4dskoAnTbkYFwcqlHz+EaekfSvF9pQPIQGhyuqYRZzUUaGPmLulyA0LKibXfm2qCsvIS3dYWU0nualO0dps0rlbomIINyEMk3XfS/LGEb+w5X830k3VlyTZmTJ4gNPI+MvA92b6XHQzxcrP9w/9WzM9NrVmyQextav2nOudtZ4Joevlq01qlAk6+Wy0ymNzfKLmbH21eW7JrLhMJxfn/56fXUzP8I/aeKjt54Ra5lFYXGDvLnnwi6SPfTSx3IR/fgYAAP//ivYsFEMTAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-jxqgs
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-policies-e94223e5ce-1-jxqgs-0
  namespace: nave-system
  uid: 968dc5ca-c898-42a3-964f-51585ab5ef8a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi00eG1rZCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjg3MjY5OTc2N1oiLCJjYXVzZSI6InJlbW92ZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVsZWFzZWQiLCJkaWdlc3QiOiIzOTIyMDJiNTIxOGFkNDc0ODFlYTlkYTQ2ZjZhOGZkOTZmMTc2M2U3MGFlMzk3MTNhZGNjMzk2YjI2MmRlNjE3Iiwic291cmNlIjoiMzkyMjAyYjUyMThhZDQ3NDgxZWE5ZGE0NmY2YThmZDk2ZjE3NjNlNzBhZTM5NzEzYWRjYzM5NmIyNjJkZTYxNyIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4xmkd
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-policies-e94223e5ce-2-4xmkd
  namespace: nave-system
  uid: 17b023c0-0d4a-4b56-be71-d4331575b6fc
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yXQVPbOhDH7+9j7NkGcmCG5+t700NbSqdD20OHw8beOCLySiNtHDKMvntHdpKa4EAobvHRlrX6/f+70sr3YKa3lIuH7Mc9LBQXkMF/hmeqvEQLCTBW5C3mBBkUNMOlls1byAALY4UKSMCRN0vXfJU3syu0HhJYOSVCDJm4JSVw6w1Ddg9o1TdyXsUnqCeQQIGCcaTevZ5ASPqIKhLcfv2Iow83hJC8XFtuUrPitxSHzEZQlGHfaq3ppKD61HA6M45UyQ2ha0JcrTiGfAw/oCOOUCg1rNfjM8WLQ6FyHac2nFcRMxyAH86UBVkZnxuG04I0SeT5QGQ7RmyAh3OgIlfS+CzoFMTlhnA3tsKatuH3VAzniyNrnIx/u3xpOPe2y0P44Uzx5GpyqVcFpWjtGK0xnEYMrXKBDN6h0t3SMZzSnfKiuNyOhifVDejdHN0Imu0OYzhlggvi1NTkRlkO+932Ghd0FWFDv4IBjZk7onSF63T8p+x1ZP2O6/a0DU9oGM6fpS1QRmiL4VRV1VJwqqk9YnVUkPQa97UVER6rOmxU6czSxpuvbWRuMP8nq826Ij7U4Y8rrGIX5lgLI8Zp42Mfyd8tpAS8pTwGd2S1ytFDNknAk6ZcjIsDFUo+/4hT0r6VYnvCh5CAUGV1zEWc1FGhj5i7pcgNCyom1/5jqQrLyEt3WFlNJ7mpTtHabNK5UaFiCDchDJPrvk3yxil+Ycn/bko3UV+Syc6UwRM4jYy/DHxvps+lbqZY+fl+078102Oz1iz5IG3tqj19vbPWM0noevlqkxplgk4+G63yWByfqOmtrzbPLZkVl+nk4vzf87OL6Rn+URsPlf2cUMs8CosL7N0lD/2l9bKPJi034Z+fAQAA//9xEmJyORIAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-4xmkd
    nave.dev/revision-of: policies-e94223e5ce
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-policies-e94223e5ce-2-4xmkd-0
  namespace: nave-system
  uid: 17518e3d-a0cd-40bc-ad61-a162aa01ce9a
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1udmc4dyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjA2MjkzMTg0NloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOGU0MjgwNzE3NmU2Y2FjMTQzYjRiZGMyZDIyMTRkNGY4Y2UyNjc0OWIyYzYzZjEzYmMyN2JjNjEzYjljZTFjNiIsInNvdXJjZSI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nvg8w
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-rolled-back-9197dc593c-1-nvg8w
  namespace: nave-system
  uid: a880ca22-9e96-4fce-ab21-d77be6a6c390
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/CMBCF9/4K9BaWKxIdLTF17tqlYjjiCxgc27IvVFXk/145JV3I6OdP7767CfF0lU4LzNeEmwsWBu8x9O78wQmEwIOUxJ3AwErPo9dHCoMcvRf7euLuBkKWEsc8k93cMHAqIHxnpyoBRvMohGuJAWYCJ/cpubj2wn0PgmXl9nP/j/eotGY1iPJCr7qsaddaj4SLsNfLvK5yPou2jqcRdQF/YNC8QejZeWnY38l2TWD3cN0cDpvt2xb1WF9+AwAA//9EmYp9VAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-nvg8w
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-rolled-back-9197dc593c-1-nvg8w-0
  namespace: nave-system
  uid: fa53c0f3-ad05-4db6-97d8-ddf89688232c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi10amt2cyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjUwLjY0MTY2MzM2MloiLCJjYXVzZSI6ImNoYW5nZWQgQ29uZmlnTWFwIGRlZmF1bHQvcm9sbGVkLWJhY2siLCJkaWdlc3QiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwic291cmNlIjoiYmUyNDgyNWM5NWEwOTc0MDkzNmE4NjM3ZDk4OTA2ZGE3NWUyMGQ4MjUxZjZlYmQxZDZjZGZjZDY1MmE1NzQ0ZCIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-tjkvs
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-rolled-back-9197dc593c-2-tjkvs
  namespace: nave-system
  uid: 8076ce10-2dc5-45d2-8246-2c74faed88a2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/CMBCF9/4K9BaWK1IZLTF17tqlYjjiCxgc27IvVFXk/145JV3I6OdP7767CfF0lU4LzNeEmwsWBu8x9O78wQmEwIOUxJ3AwErPo9dHCoMcvRf7euLuBkKWEsc8k93cMHAqIHxnpyoBRvMohGuJAWYCJ/cpubj2wv0NBMvK7ef+H+9Rac1qEOWFXnVZ0661HgkXYa+XeV3lfBZtHU8j6gL+wKB5g9Cz89Kwv5PtmsDu4bo5HDbb/Rb1WF9+AwAA///0WoAwVAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-tjkvs
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-rolled-back-9197dc593c-2-tjkvs-0
  namespace: nave-system
  uid: 431c682b-4c9c-43d8-aebe-0268ae23abbb
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy05dmw4ZyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjUwLjc5NjAzODIxOFoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDEtbnZnOHcgYmVjYXVzZSByZXZpc2lvbiAyLXRqa3ZzIGZhaWxlZCBvbiBiZXJsaW46IENvbmZpZ01hcCBkZWZhdWx0L3JvbGxlZC1iYWNrOiBmYWlsZWQgZXhwcmVzc2lvbiBpcyB0cnVlOiBvYmplY3QuZGF0YS52ZXJzaW9uID09ICcyJyIsImRpZ2VzdCI6IjhlNDI4MDcxNzZlNmNhYzE0M2I0YmRjMmQyMjE0ZDRmOGNlMjY3NDliMmM2M2YxM2JjMjdiYzYxM2I5Y2UxYzYiLCJzb3VyY2UiOiJiZTI0ODI1Yzk1YTA5NzQwOTM2YTg2MzdkOTg5MDZkYTc1ZTIwZDgyNTFmNmViZDFkNmNkZmNkNjUyYTU3NDRkIiwicnVsZXMiOjEsInJvbGxiYWNrIjp0cnVlLCJhdXRvbWF0aWMiOnRydWV9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-9vl8g
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-rolled-back-9197dc593c-3-9vl8g
  namespace: nave-system
  uid: 9607ae1e-7fef-46f2-946f-855983e6ead9
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yQMW/CMBCF9/4K9BaWKxIdLTF17tqlYjjiCxgc27IvVFXk/145JV3I6OdP7767CfF0lU4LzNeEmwsWBu8x9O78wQmEwIOUxJ3AwErPo9dHCoMcvRf7euLuBkKWEsc8k93cMHAqIHxnpyoBRvMohGuJAWYCJ/cpubj2wn0PgmXl9nP/j/eotGY1iPJCr7qsaddaj4SLsNfLvK5yPou2jqcRdQF/YNC8QejZeWnY38l2TWD3cN0cDpvt2xb1WF9+AwAA//9EmYp9VAEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-9vl8g
    nave.dev/revision-of: rolled-back-9197dc593c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-rolled-back-9197dc593c-3-9vl8g-0
  namespace: nave-system
  uid: 67f9ec8d-6677-42ee-8513-dce986911e5c
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1yNnJxayIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjAyMDQ1MzAyMloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYzJjMTUxNmY1ZTk1Y2IzNTg0OTI1MDc3YTdiNDkyMGEzYWY0NjViNjdjMmQ0YWY2ZDJjNzczNDM2NzA2YTA5YiIsInNvdXJjZSI6ImMyYzE1MTZmNWU5NWNiMzU4NDkyNTA3N2E3YjQ5MjBhM2FmNDY1YjY3YzJkNGFmNmQyYzc3MzQzNjcwNmEwOWIiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r6rqk
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-sharded-4a3e3c2492-1-r6rqk
  namespace: nave-system
  uid: 87f6d58e-ecca-41db-83ae-1bba01ba6dbf
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yPsVIEIRBEcz+jY5JLSY1NTawL5mBOOVmgZoY12OLfLdY1sNyQV92vmQ319uBgCv+24TOVCI/nWu7p/YUaHAotrI0CwyPynXq2g8JDP0giRzgIa+2yp8LeXqgpHL4kmXGBN+ns8NBa4DdQS68smuYL6wXubHpho0hGs/Bv8OxfY4yrQ11ZJEX+OSnkrsaiv5JJkZPeasF1/PUceEqk5xm9jKfvAAAA//9eN14KIgEAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-r6rqk
    nave.dev/revision-of: sharded-4a3e3c2492
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-sharded-4a3e3c2492-1-r6rqk-0
  namespace: nave-system
  uid: 685e2c00-7314-4b5d-90d4-c4a89064d81d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS05YjRiayIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjY2MTI2MDQzN1oiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjNhMDYwZGM4MWE4ODI2ODFhM2U1NDEyMTBkOTBiMDM3YjRhZGFlYjQyZjQzMzllNTRiMmQ1ZmZiYWJjYmYxNjkiLCJzb3VyY2UiOiJmNGVmNzZjZDNjZGYwOWYzZTk1NjVkZDU1OTEzMmQ0MjE0MjU4NjM0OTRlYTk1ZjU2ZDcyYWVkYjQwY2E0Njk0IiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9b4bk
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-shop-4feae6c6a6-1-9b4bk
  namespace: nave-system
  uid: 397536bd-b4c1-4de4-990d-e4dac0b0172f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/4xTTW8TMRC98zPmbKhW4oKlnoo4USpA4oJymDjTxO3aHuxJShX5vyN7u85Gu4nIKZ6v9968nSOE9RMZSaB/H+HZ+g1ouAv+0W7vkUGBR0eJ0RBoSLswhsqLRKzfJlAQKYV9rDWm9jrkEn+JVoQ8aIl7UvCUggd9BGT7i2Ky5QWHDhQ=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:29Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9b4bk
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-shop-4feae6c6a6-1-9b4bk-0
  namespace: nave-system
  uid: 4dbb54ce-7a98-4298-9a80-eb18119f9234
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: bFCwZA4t3EFWS3wcCY7VcyIztjln1XR9a9mTiEHSREAbUeZdZrwwconajMNPMpHk6mIZU3oJcXPOK9XG66Tma7z/fns72WRDX+A6gZ2vUYG8cnk+MP7ZE1RJ2xj2DBqQq9tvGJ+J+/DqyF9XOd/8pjX+77dTgG+mdpxhX/JjWV9iMqUyEvfWYALdKUg=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:29Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9b4bk
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-shop-4feae6c6a6-1-9b4bk-1
  namespace: nave-system
  uid: f0a3a3db-521c-4883-8846-09e48e690853
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  content.json.gz: 1JOREEvCoZjdV1xTnwYifDJYgZDjHoVq5QS4v9Qw4pngBa2nOJwg+cOXGFz9P1j+gx6XXKoOmPEyzovaReS8UmAdbkuU/qLjnj6Y4G6QWXcnMxxaD3mVy29VTRGM8uCHy7vboS8TBicGVm8mVGWNk4bu/af1x/Uz5PzuXwAAAP//9Q34FlsEAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:07:29Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-9b4bk
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:07:29Z"
  name: nave-shop-4feae6c6a6-1-9b4bk-2
  namespace: nave-system
  uid: f1f32bc2-4287-4b78-a151-250fef3b8936
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1nbWhkZiIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQ2LjI3MjA2NDg5OVoiLCJjYXVzZSI6ImNoYW5nZWQgU2VjcmV0IHNob3AvcGFzc3dvcmQiLCJkaWdlc3QiOiI4YmZmZWE0OGRlZjdiMzVmNGUzMmNjZjM1YjVhZmYzMzdmYWQ5MTEwZTJjMDc1NjhkY2I0OTQxM2VhYzJhN2EzIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gmhdf
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: nave-shop-4feae6c6a6-2-gmhdf
  namespace: nave-system
  uid: 95a3ef47-0968-4a93-bc48-95de354ddb3c
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/4xTTW8TMRC98zPmbKjC0VJPRZwolUDignKYeicbl7U92JOUKvJ/R/Ymzka7iZpTPF/vvXk7BwjPL2Qkgf59gD/Wd6DhIfiN7R+RQYFHR4nREGhI23AKlReJWN8nUBAphV2sNab2OuQSf41WhDxoiTtS8JKCB30AZPuLYrLlBfsVKOhQsGT2LbyCrJb4OBI8Vc+JzNjmnFXT9b1lzyJGSRMBbUSZd53xwsglajMOP8lEkpuLZUzpNcTukleqjbdJzdf42N/fTzbZ0Be4TmDna1Qgb1yeT4x/dwRVUh/DjkEDcnX7iPGFeAhvjvxtlfPNd63xvd9OAb6b2nGBfc2PZX2JyZTKSDxYgwn0SkGigYyEWBIOxWy/4TMNaSTCZ4MVCDkeUKhWToCHaw0nPBO8oPUUxxMkv/8ag6v/R8t/0GbJpeqAOV3GZVG7iJzXCqzDvkTpHzoe6JMJ7g6Z9epshkPrIa9z+a2rKYJRnvx4eQ9b9GXC6MTI6mhCVdY4afj8sXfbbgM5f/gfAAD//4QmqvFbBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:46Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gmhdf
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: nave-shop-4feae6c6a6-2-gmhdf-0
  namespace: nave-system
  uid: 5795731e-0e19-4075-b552-fa0819417275
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMy12ZmI2cSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQ3LjMyMTMyMzE3WiIsImNhdXNlIjoicmVzdGFydGVkIGJ5IG9yZGVyIHJlc3RhcnQiLCJkaWdlc3QiOiJmMmMyOGE0MTU2NWQxNjE5MDU1MjI4NWUyNWQxMzAzODdkMmU3NWZlMjE0NjVmMTkwMThlMGMxMTFkNzk3N2JlIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInJ1bGVzIjoxLCJvcmRlciI6IjE0ODZlMTEyLTU3NDYtNGUzOC1hYjIxLTk2MjlkZWNmNzc5NSJ9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vfb6q
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:47Z"
  name: nave-shop-4feae6c6a6-3-vfb6q
  namespace: nave-system
  uid: cf77edb0-bdcc-4ad8-8189-70b45ff9f0f3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/4xTTW8aMRC992fM2WlEK/VgKadUPTWN1Eq9VBwG77A4XdsTeyBFyP+9sheWRbugcMLz9d6bt3OAsHohIwn0nwP8tb4BDY/Br237hAwKPDpKjIZAQ9qEU6i8SMT6NoGCSClsY60xtdchl/hbtCLkQUvckoKXFDzoAyDb3xSTLS/YLUBBg4IlsxvCC8hqjo8jwVP1lMiEbc5ZDbp+DNmziF7SSMAwosy7znhm5By1CYdfZCLJzcUypvQWYnPJK9XG26Sma3xqHx5GmxzQZ7iOYKdrVCB7Ls9nxtctQZXUxrBl0IBc3T5ifCXuwt6Rv61yuvlmaHzvt1OA78d2XGBf82NeX2IypTISd9ZgAr1QkKgjIyGWhEMxm++4oi71RPhssAIhxx0K1coRcHet4YRnghe0nmJ/guR332Jw9X9v+U9az7lUHTCny7gsGi4i56UC67AtUfqHjjv6aIK7R2a9OJvh0HrIy1x+y2qKYJRn31/e4wZ9mdA7cUyChs93u/XqyyuoI9OjMVXtwFPDp7vWbZo15PzhfwAAAP//QqlZrG8EAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:47Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 3-vfb6q
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:47Z"
  name: nave-shop-4feae6c6a6-3-vfb6q-0
  namespace: nave-system
  uid: 4573be5f-bb23-46c6-badd-1aded98ab377
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiNC1uanZiaCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQ4LjQxMTY3NTg0OVoiLCJjYXVzZSI6InJvbGxlZCBiYWNrIHRvIDItZ21oZGYgYnkgb3JkZXIgcm9sbGJhY2siLCJkaWdlc3QiOiI4YmZmZWE0OGRlZjdiMzVmNGUzMmNjZjM1YjVhZmYzMzdmYWQ5MTEwZTJjMDc1NjhkY2I0OTQxM2VhYzJhN2EzIiwic291cmNlIjoiZmQ3ZTkxYTU1Y2Q2YTQ5ZDQwZDg3NGZhOWVhOTY4ZDYwN2IzN2EwZGZmYmNlOWEzMGJjZGEzMDNmNzcxMzFlNyIsInJ1bGVzIjoxLCJvcmRlciI6ImZlNmUwOGJjLTY5YTUtNGRmNi04ZDNlLTdjNWFkZTEwMjlhNCIsInJvbGxiYWNrIjp0cnVlfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-njvbh
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:48Z"
  name: nave-shop-4feae6c6a6-4-njvbh
  namespace: nave-system
  uid: afd4f52e-7b03-4e3f-9788-c0c5f4545830
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/4xTTW8TMRC98zPmbKjC0VJPRZwolUDignKYeicbl7U92JOUKvJ/R/Ymzka7iZpTPF/vvXk7BwjPL2Qkgf59gD/Wd6DhIfiN7R+RQYFHR4nREGhI23AKlReJWN8nUBAphV2sNab2OuQSf41WhDxoiTtS8JKCB30AZPuLYrLlBfsVKOhQsGT2LbyCrJb4OBI8Vc+JzNjmnFXT9b1lzyJGSRMBbUSZd53xwsglajMOP8lEkpuLZUzpNcTukleqjbdJzdf42N/fTzbZ0Be4TmDna1Qgb1yeT4x/dwRVUh/DjkEDcnX7iPGFeAhvjvxtlfPNd63xvd9OAb6b2nGBfc2PZX2JyZTKSDxYgwn0SkGigYyEWBIOxWy/4TMNaSTCZ4MVCDkeUKhWToCHaw0nPBO8oPUUxxMkv/8ag6v/R8t/0GbJpeqAOV3GZVG7iJzXCqzDvkTpHzoe6JMJ7g6Z9epshkPrIa9z+a2rKYJRnvx4eQ9b9GXC6MTI6mhCVdY4afj8sXfbbgM5f/gfAAD//4QmqvFbBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:48Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 4-njvbh
    nave.dev/revision-of: shop-4feae6c6a6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:48Z"
  name: nave-shop-4feae6c6a6-4-njvbh-0
  namespace: nave-system
  uid: 0cd00469-f118-4b41-bfa7-d7e4386d7017
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS12anJ3ciIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjEzMTc4MzMzMloiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNjA5NGQ0MDYwM2JlMDg1MzM0ZTgzMWUzYmFkODczYTJlYzljMGQyYjM1MDJjYWI1ZGZmMGViNDY1Nzg5ZTA2YSIsInNvdXJjZSI6IjYwOTRkNDA2MDNiZTA4NTMzNGU4MzFlM2JhZDg3M2EyZWM5YzBkMmIzNTAyY2FiNWRmZjBlYjQ2NTc4OWUwNmEiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-vjrwr
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-shrinking-1331e39fa7-1-vjrwr
  namespace: nave-system
  uid: a28d441e-1f4b-4dc4-9ee6-586fb174d25f
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsY6DQAwF+/uMV29Du+3V114TpXDAEEPwrtaGFGj/PQIlqSg9nifNhnQbuXVDvGyYRDtE/CbtZfijjAClmS1Ty4jouKfl4W+KCLsX0Ul0QEBhS0s5vPbYz5QNAc8i7qyIXhYOGC0p4gbK8s/FZL+wNgjoyGn/rF/coIazppmdPvZJyVlyrfVaf14BAAD//9vC2+HuAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-vjrwr
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-shrinking-1331e39fa7-1-vjrwr-0
  namespace: nave-system
  uid: 15215b1b-9a1b-41cf-856c-5b4d61e1477b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi1nam1xbSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjUwLjY5NDY0NTg1WiIsImNhdXNlIjoiYWRkZWQgQ29uZmlnTWFwIGRlZmF1bHQvcmVuYW1lZDsgcmVtb3ZlZCBDb25maWdNYXAgZGVmYXVsdC9zaHJpbmtpbmciLCJkaWdlc3QiOiJlMWZlYmNhM2IzN2YxZWE3M2UxMjk4MWFmMzc2ODRlOWM5NWU4ZWUwNWRjNDlhOWM5ZmI0ZGVjZDJlYjVmNzMyIiwic291cmNlIjoiZTFmZWJjYTNiMzdmMWVhNzNlMTI5ODFhZjM3Njg0ZTljOTVlOGVlMDVkYzQ5YTljOWZiNGRlY2QyZWI1ZjczMiIsInJ1bGVzIjoxfQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gjmqm
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-shrinking-1331e39fa7-2-gjmqm
  namespace: nave-system
  uid: 4b03befd-8edc-4197-a8e0-4e59abf2e2ac
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6ZmVmZUEMpnFRCk0i2y1DlX9HqYCFbvb5LN2KfBu5N4W/rHjEFOBxzGmI9xMVOCSaWAv1DI/AA81P+1B4CLchwEFY8yyb1W/fExWFw0uiGSd4k5kdRs0JfgWVeGbR2DYsHRwCGbXL8sMdqtsrmtjoa/917OXWWq/18A4AAP///3AHXeoAAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:50Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-gjmqm
    nave.dev/revision-of: shrinking-1331e39fa7
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:50Z"
  name: nave-shrinking-1331e39fa7-2-gjmqm-0
  namespace: nave-system
  uid: f85a8f25-4f9e-4c56-8a67-96a03a085709
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xbTV0bSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjIzLjgzNjkzNTM0NVoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiZjY3Njc2MGE4MzBjMWZjNjdlYWZiMGQzYTgyYzljYzQxZmYzYWU2Yjc5Y2M4N2ZjZTkxOGM2MDcxZWMyMjNiYiIsInNvdXJjZSI6ImY2NzY3NjBhODMwYzFmYzY3ZWFmYjBkM2E4MmM5Y2M0MWZmM2FlNmI3OWNjODdmY2U5MThjNjA3MWVjMjIzYmIiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qm5tm
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: nave-silent-be66738964-1-qm5tm
  namespace: nave-system
  uid: 5dfb55a9-2849-49b1-93e8-ae57d9f00584
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsa7CMAxF9/cZd87SNeubWVkQg2ld5NI6UeyWocq/o1bAgDre42PprEi3gVs3xMuKh2iHiP+kvdxPlBGgNLFlahkRHfc0j/6miDAZWbdd2NJcdqndnyfKhoBnEXdWRC8zBwyWFHEFZTlzMdkWlgYBHTltl+WLG9RwFDSx08f+zTiKrbVe698rAAD//8cnUJroAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:23Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-qm5tm
    nave.dev/revision-of: silent-be66738964
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:23Z"
  name: nave-silent-be66738964-1-qm5tm-0
  namespace: nave-system
  uid: 725d2ff5-859d-4f0e-b493-eff70d17889b
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00eHRscCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjM2OTg1OTQ0OVoiLCJjYXVzZSI6IjIgb2JqZWN0cyIsImRpZ2VzdCI6IjM4ZWViYWVkMzliNThlZWY5MGNhMzM3MDk2ZGEyMjZjNjNlNWJjMTM3NDljNGY0YmE5YjZkM2JiZTMyY2FmMzgiLCJzb3VyY2UiOiIzOGVlYmFlZDM5YjU4ZWVmOTBjYTMzNzA5NmRhMjI2YzYzZTViYzEzNzQ5YzRmNGJhOWI2ZDNiYmUzMmNhZjM4IiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4xtlp
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-site-45a47d1239e789d583cb00be-1-4xtlp
  namespace: nave-system
  uid: c8be558c-00d2-4e12-82e7-dae1f1b032b8
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/5SPsUrGQBCEex9j6m3+9uCvrIOIYCMWm8sqF8ndebtJkHDvLhc0qNiknJkd9psNqR/Fm8I9bXgLcYDDbYov4bXjDELkSTSzFzis0n85cNBgAkIRTXPZY7/XJs4KwlqCmUQ4K7MQRk0RbgPn8ChFQ1NYLiAMbNyS5bAvqPQfyiTG39e/If5C1lrpWPMgvoidm6J7p+04A97dX68/2I/HJ8AJ9pGbusv8Pgtqfa43nwEAAP//j/za4aUBAAA=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4xtlp
    nave.dev/revision-of: site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-site-45a47d1239e789d583cb00be-1-4xtlp-0
  namespace: nave-system
  uid: 054a5e35-6cdb-401b-a203-6681e7ee7455
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1zeGs0bCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjM3NDAzNTMyM1oiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiYmFhYWJhZTlhYTk3MzEwZDNhNzhmOTBmMWRlZGQ2YWFmZDQ1NDQ2MDBjYzRiMWI3YTIyZGQ3YWU5NzJkNjVlNyIsInNvdXJjZSI6ImJhYWFiYWU5YWE5NzMxMGQzYTc4ZjkwZjFkZWRkNmFhZmQ0NTQ0NjAwY2M0YjFiN2EyMmRkN2FlOTcyZDY1ZTciLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sxk4l
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-sxk4l
  namespace: nave-system
  uid: 78adbf92-705e-47cf-995c-0a4a3a2f942b
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6emVmZUEMpjXIRU2i2C1DlX9HqQAJxOg727oV6TJK7wY6rbhrHEDYp3jV24EzAiJPYpl7AYGzvggIpi4IKGJpLpvut7OJsyHgUdRdIsjLLAGjpQha24ujFNM2YekQMLBzM8sHd6jhX8okzu/t74jfyFrrue6eAQAA//8UYwmI3AAAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-sxk4l
    nave.dev/revision-of: site-caa127ed61789bbfbe60c156
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-site-caa127ed61789bbfbe60c156-1-sxk4l-0
  namespace: nave-system
  uid: 61ab3213-8331-4d09-bc40-3a02af6a2bb2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS13cXNyNCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjA2MDYwMTQ3NFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiOWQ1ZTdiMzA0N2EzYmUzMDg2NjM1MWM2MzI5MTAxMDYyNDAxNzFhMDBlMWUyNGRkOTlmMGQ1ZmQxMWFhODkzMyIsInNvdXJjZSI6IjlkNWU3YjMwNDdhM2JlMzA4NjYzNTFjNjMyOTEwMTA2MjQwMTcxYTAwZTFlMjRkZDk5ZjBkNWZkMTFhYTg5MzMiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wqsr4
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-soaking-6522d669b4-1-wqsr4
  namespace: nave-system
  uid: 0a567419-73d5-45d9-9846-903901cecfc3
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6ZmVmZUEMpnWrtNSJYrcMUf4dtQIWOvp8T7qC+Bi5NYW/FUxBOnico/RhuFCCg9DMmqhleHTc0/K0D4WHRpqCDHDIrHHJu9Xu65mSwuGVgxkLvOWFHUaNAl9AKVw5a9gurA0cOjLaPusPN6juqGhmo6/913GUW2u919M7AAD//ya7YabqAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-wqsr4
    nave.dev/revision-of: soaking-6522d669b4
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-soaking-6522d669b4-1-wqsr4-0
  namespace: nave-system
  uid: 666ac8b0-0c68-4382-b060-8c7b3962e843
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS00cjg0ZiIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjc1MzkwNDYwNFoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjA3ZDBmZjVjMWRjNjkyMTU3OTNkNTY1ZGUxYWZmMjE2OTg4ZjM2MGM2YTNkZWU1NzRhN2FjNGRhYmUzMGEwMGYiLCJzb3VyY2UiOiIwN2QwZmY1YzFkYzY5MjE1NzkzZDU2NWRlMWFmZjIxNjk4OGYzNjBjNmEzZGVlNTc0YTdhYzRkYWJlMzBhMDBmIiwicnVsZXMiOjEsImRlcGVuZGVuY2llcyI6eyJzaGFyZGVkIjoiMS1yNnJxayJ9fQ==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4r84f
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-stores-a2d2fe8104-1-4r84f
  namespace: nave-system
  uid: 647f5f4e-7c67-47b5-b133-5304c0b5606d
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8RUTW8TMRC98zNGHEAyiQLiYqkX4AYVhUpwqHKY2JPExV/Y3m2jlf87mt18NUkp6YWc4vF8vPfmrTsIs1tSJYO86eCX8RokfAx+bhaXGEGAR0c5oiKQoGmOjS3rKEgIzpRCGgQkyqFJfZbqqx3GDALuEmd4kCU1JOA2Bw+yA4zmB6Vs+ATtBARoLMg37TY8gSpOIXJUcJON3oeCxQSf+eixpZGmdhz8G02WCuP5TBS51RHmU9RqreJ8HXIJif6fCgconuR1TSpReQap3Bcyo3MoXH67uNhjsZ1+LgUBZRU58jXi74agp7RIoYkgAWOv9HrGJ4o2rBz557DU2+J/3R0PH/fsT80/n2eOpDg7UbRGYQb5TkAmS6qExBcOi1p+wRnZPICJ26aVdSIXLbL7uwfT7aMVm4kq+ILGUxoeBONwwdjoHl20NFLBjTFGOdkJ6NB4qNPKv6nYg9yBNq3RnPNh9ZPMYsli3PV/hu7KNrn0owZhOAozStZ4mNZNLsi3lU+hpZSMpr/UWpNnYajdV3YdZrsUTAsqXPTIN75TRUBklXsiR55++WoNYMRFr9ff11H3PR/UwTtXQ8+bDkJvW80vUcSyBAlj3sLYGf+dUK+uSQWv2YIt2oZAvmcZnlZtB+LgxWMNnSmDk7lTv91BznkK7mDPIKAEXrBJKaTRg6s65V1vngMJVxaNL3TPG06N5aaT+uJPAAAA//85dZGlXQYAAA==
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-4r84f
    nave.dev/revision-of: stores-a2d2fe8104
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-stores-a2d2fe8104-1-4r84f-0
  namespace: nave-system
  uid: 9c5303fd-741f-4f8c-88ef-a8ff4b670abc
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1xOXAycSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjk3NzQ2MDMwNFoiLCJjYXVzZSI6IjEgb2JqZWN0IiwiZGlnZXN0IjoiNzc3NGM3N2QxNGUwZmQzMTIyMWU2YTYyNTJjOGI2M2QyNDIyNWRkNmI4OTc5YWUxNzAwMzczYjdhNTlmOWQyMyIsInNvdXJjZSI6Ijc3NzRjNzdkMTRlMGZkMzEyMjFlNmE2MjUyYzhiNjNkMjQyMjVkZDZiODk3OWFlMTcwMDM3M2I3YTU5ZjlkMjMiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-q9p2q
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-taking-0f2723d40c-1-q9p2q
  namespace: nave-system
  uid: 3974be32-0061-471e-8b62-fdddb397d1c0
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/2yOsQ7CMAwFdz7jzVm6ZmVmZUEMpnWrtNSJYrcMUf4dtQIG1NHne9IVxMfIrSn8rWAK0sHjHKUPw4USHIRm1kQtw6PjnpanfSg8jKYgAxwya1zyLrX7eKakcHjlYMYCb3lhh1GjwBdQClfOGrYLawOHjoy2z/rDDao7CprZ6Gv/ZxzF1lrv9fQOAAD//w56HqHoAAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-q9p2q
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-taking-0f2723d40c-1-q9p2q-0
  namespace: nave-system
  uid: 0b7cce69-aa62-431a-9237-f32e471517ff
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMi01anFqcSIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjU2LjEyMDY2NzA3NFoiLCJjYXVzZSI6ImFkZGVkIENvbmZpZ01hcCBkZWZhdWx0L21vdmluZyIsImRpZ2VzdCI6ImRlNGQ3ODYxY2U2YmY5ZDAxMGQ0NDJhNWU1NzA1YjBkNGI0YjczOTlkYmMwZGVlMzQzMTJjYzE3MzAyMDg5MWYiLCJzb3VyY2UiOiJkZTRkNzg2MWNlNmJmOWQwMTBkNDQyYTVlNTcwNWIwZDRiNGI3Mzk5ZGJjMGRlZTM0MzEyY2MxNzMwMjA4OTFmIiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5jqjq
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:56Z"
  name: nave-taking-0f2723d40c-2-5jqjq
  namespace: nave-system
  uid: 9a05e5e0-0907-4daa-b3d4-e0f9810f4fa7
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7SPva6CQBCF+/sYp56GW25769vaGIsRBrLg/mR3wILsuxuIUhhMtLCcM+ck3zcjnHupNcMcZwzWNzD4C7613T9HEDw7yZFrgUEjLY8XvacwcGGyvgMhSQ5jWkv1OnYcMwjXZFXFw2gahdDn4GFmcLQHSdkuF6YKhIaVl8+0xb8otAfkRPnRfsbYgy2l0OdmysPXzKr3zTaMF2an8nMLAAD//5srYQvCAQAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:56Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 2-5jqjq
    nave.dev/revision-of: taking-0f2723d40c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:56Z"
  name: nave-taking-0f2723d40c-2-5jqjq-0
  namespace: nave-system
  uid: 2e299d08-4d5d-43e7-8f0c-fbda0c161ac2
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1kODZ4dyIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQyLjMwOTI2MzUyWiIsImNhdXNlIjoiMyBvYmplY3RzIiwiZGlnZXN0IjoiMzczMWFkNmI4NDU2MTFlNmFiMDliOTVmMzZlNTQ3ZmVmYTM4YjhhNzY3YTIxZDBhMzU5ZDU4MGIyMGQwZTY2MCIsInNvdXJjZSI6IjM3MzFhZDZiODQ1NjExZTZhYjA5Yjk1ZjM2ZTU0N2ZlZmEzOGI4YTc2N2EyMWQwYTM1OWQ1ODBiMjBkMGU2NjAiLCJydWxlcyI6MX0=
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-d86xw
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-tenants-aaf172bee6-1-d86xw
  namespace: nave-system
  uid: 998eb132-f3c3-491b-be88-0153e5965ff2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/7SSsU7DMBCGdx7jZquIDXkDBjaGIrGgDo5zlGsTX3Q+t4LI745MUjWlKWJhTHT33ff/cg9cbdBrBPvaw5ZCDRaeXIuxcx7BQHAtggXXERgQjJzElx/hMBPBwCZyANuXqReUSOULdjdg5ogtqqudurIwoeeczW8Ge6z+0aDQB4O1cOrAglTOL1zSdxb6dEocFtvbuCA+Mpfc4D2FmsJ69BwuHOoa2TV2DX+gnOoLN1gNyyXAXkgVA1iVhBfyXFS6niY9tZrJOvH56ZzNt9cS38bjj39v46FJUVHK+WN2rEkLNabzZ/aMsiOPd95zCjrb15nfKudVvvoKAAD//+2NXma2AgAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-d86xw
    nave.dev/revision-of: tenants-aaf172bee6
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: nave-tenants-aaf172bee6-1-d86xw-0
  namespace: nave-system
  uid: 7d552c1d-d932-4b30-929c-59b995cbcd3d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  revision.json: eyJuYW1lIjoiMS1yeDVyeCIsInRpbWUiOiIyMDI2LTEyLTMwVDA5OjA2OjQxLjcwMTY0OTU3MVoiLCJjYXVzZSI6IjQgb2JqZWN0cyIsImRpZ2VzdCI6IjJkOTE5YWU2NWIzMzk3OTFmOWFjOTAxMzljNGJiMWVhM2Y1NGJmMTJkYjhmMWJlMTY4NzdmYzhlNjE4MjQ3MGYiLCJzb3VyY2UiOiIyZDkxOWFlNjViMzM5NzkxZjlhYzkwMTM5YzRiYjFlYTNmNTRiZjEyZGI4ZjFiZTE2ODc3ZmM4ZTYxODI0NzBmIiwicnVsZXMiOjF9
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rx5rx
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:revision.json":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-touched-7dd423ef99-1-rx5rx
  namespace: nave-system
  uid: 6ea9bdd2-44bd-43f6-8281-6e6ff906e2d2
type: nave.dev/revision.v1
---
apiVersion: v1
data:
  content.json.gz: H4sIAAAAAAAA/8yUP2sjMRDF+/sYr5bPuFV7cF0gpEgTXEys8VrOWiNGsxuC0XcPWv8hYKcIGOJy3szs/t5D0h7yuuWVFfiXPd5iCvD4J2kduwfKcEi045JpxfAIvKaht6PaBI1r4wAH5SKDTlOraXtHucDhXaMZJ3jTgR22RRL8HpTjM2uJrcK4gEMgo9YZz/IC1V0j2rHRaZpSEiOLkkorE438N/A4lzSb2ODxxFnU2rcuoK95q7W6nwex4f4OUwjcs/Esq2Tqpj48/otypzKk8CWTI//tAoldEv3Nk3HBcTtvZUP3YO2M8Y2zpQPl3H+0lUMM0x030o7tSkT1QPooMRlrexAwb7+cn+iWdVnrn88AAAD//xw4hm0yBAAA
immutable: true
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/internal: "true"
    nave.dev/revision: 1-rx5rx
    nave.dev/revision-of: touched-7dd423ef99
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:content.json.gz":{}},"f:immutable":{},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{},"f:nave.dev/revision":{},"f:nave.dev/revision-of":{}}},"f:type":{}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: nave-touched-7dd423ef99-1-rx5rx-0
  namespace: nave-system
  uid: fc64fde2-dcfa-4ba1-8091-c9e4e2a3dd5d
type: nave.dev/revision-chunk.v1
---
apiVersion: v1
data:
  app.yaml: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWc=
kind: Secret
metadata:
  annotations:
    nave.dev/continued: app.yaml
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/continued":{}},"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: sharded-files-0
  namespace: nave-system
  uid: e74ddc59-7461-4d5e-a6cb-f90979440abc
type: nave.dev/files
---
apiVersion: v1
data:
  app.yaml: TWFwLCBtZXRhZGF0YToge25hbWU6IHNoYXJkZWR9fQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  labels:
    nave.dev/files-of: sharded
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:app.yaml":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/files-of":{}}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:41Z"
  name: sharded-files-1
  namespace: nave-system
  uid: 040fe778-8e20-4a92-b7b7-284d731433b0
type: nave.dev/files
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:41Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:46Z"
  name: password
  namespace: shop
  uid: 7455b265-64a7-4de7-acaf-ce348264c734
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:type":{}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  name: site
  namespace: web
  uid: 36693d10-ed20-4eef-b876-9e5bf2f09d9e
type: Opaque
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-30T09:06:36Z"
  labels:
    open-cluster-management.io/cluster-name: tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:automountServiceAccountToken":{},"f:metadata":{"f:labels":{".":{},"f:open-cluster-management.io/cluster-name":{}}}}
    manager: nave-hub
    operation: Update
    time: "2026-12-30T09:06:36Z"
  name: nave-adtliecisbbv6nwvift4ix6x
  namespace: tokyo
  uid: 241ea1c0-6466-4149-bc37-fe97046fc12d
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: site
  namespace: api
  uid: a49db2f3-c770-428a-905a-1f79bbc0f29d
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
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 1 object
    revision: 1-sxk4l
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-sxk4l
  rollout:
    settled: "2026-12-30T09:06:43.260744Z"
    stable: 1-sxk4l
---
apiVersion: nave.dev/v1alpha1
kind: TenantPlacement
metadata:
  creationTimestamp: "2026-12-30T09:06:42Z"
  finalizers:
  - nave.dev/works
  generation: 1
  managedFields:
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:finalizers":{".":{},"v:\"nave.dev/works\"":{}}}}
    manager: hub-agent
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:clusters":{".":{},"f:names":{".":{},"v:\"berlin\"":{}}},"f:manifests":{},"f:resources":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-30T09:06:42Z"
  - apiVersion: nave.dev/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:clusters":{".":{},"f:applied":{},"f:degraded":{},"f:drifted":{},"f:healthy":{},"f:removing":{},"f:selected":{},"f:unreachable":{},"f:updated":{}},"f:conditions":{".":{},"k:{\"type\":\"Applied\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Healthy\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Ready\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Scheduled\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:observedGeneration":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:history":{},"f:observedGeneration":{},"f:revision":{},"f:rollout":{".":{},"f:settled":{},"f:stable":{}}}}
    manager: hub-agent
    operation: Update
    subresource: status
    time: "2026-12-30T09:06:43Z"
  name: site
  namespace: web
  uid: 49f171a7-0f7c-4bb5-98be-b30c6d376ed1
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
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: 'chose 1 of 4 clusters; turned away 3 where no ClusterPlacement has put
      the namespace with contents: false'
    observedGeneration: 1
    reason: Scheduled
    status: "True"
    type: Scheduled
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: applied on 1 of 1 cluster
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: Applied
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2026-12-30T09:06:43Z"
    message: healthy on 1 of 1 cluster
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: Ready
  history:
  - cause: 2 objects
    revision: 1-4xtlp
    time: "2026-12-30T09:06:42Z"
  observedGeneration: 1
  revision: 1-4xtlp
  rollout:
    settled: "2026-12-30T09:06:43.430296Z"
    stable: 1-4xtlp
