# A TenantPlacement can send any Secret of its namespace to a member, so its author must be
# allowed to read them. The other rules reject specs that would only stall the placement.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-tenant-placements
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [nave.dev]
      apiVersions: ["*"]
      resources: [tenantplacements]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: new-spec
    expression: oldObject == null || object.spec != oldObject.spec
  variables:
  - name: own
    expression: request.namespace
  - name: only
    expression: "': a TenantPlacement is confined to its own namespace, ' + request.namespace"
  validations:
  - reason: Forbidden
    expression: authorizer.group('').resource('secrets').namespace(variables.own).check('get').allowed()
    messageExpression: "'writing a TenantPlacement needs the verb get on all secrets in namespace ' + variables.own"
  - expression: object.spec.?resources.orValue([]).all(r, r.?namespace.orValue(variables.own) == variables.own)
    messageExpression: "'resources' + variables.only"
  - expression: object.spec.?manifests.orValue([]).all(m, m.?metadata.?namespace.orValue('') in ['', variables.own])
    messageExpression: "'manifests' + variables.only"
  - expression: object.spec.?manifestsFrom.orValue([]).all(f, f.?namespace.orValue(variables.own) == variables.own)
    messageExpression: "'manifestsFrom' + variables.only"
  - expression: >-
      object.spec.?sources.orValue([]).all(s,
        s.?chart.?from.orValue([]).all(f, f.?namespace.orValue(variables.own) == variables.own) &&
        s.?helm.?values.orValue([]).all(v, v.?from.?namespace.orValue(variables.own) == variables.own))
    messageExpression: "'sources' + variables.only"
  - expression: object.spec.?defaultNamespace.orValue(variables.own) == variables.own
    messageExpression: "'defaultNamespace' + variables.only"
  - expression: object.spec.clusters.?decisionsFrom.?namespace.orValue(variables.own) == variables.own
    messageExpression: "'clusters.decisionsFrom' + variables.only"
  - expression: object.spec.?overrides.orValue([]).all(o, o.?namespace.orValue(variables.own) == variables.own)
    messageExpression: "'overrides' + variables.only"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-tenant-placements
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-tenant-placements
  validationActions: [Deny]
---
# A tenant's executor determines its rights on members, and its allowed sources where the hub connects
# for it. So only those may set them who have those rights already.
# A write to a subresource can change annotations too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-tenant-executors
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: ["*"]
      resources: [namespaces, namespaces/status, namespaces/finalize]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: new-terms
    expression: >-
      ['nave.dev/executor', 'nave.dev/allowed-sources'].exists(key, object.metadata.?annotations[?key] !=
        (oldObject == null ? optional.none() : oldObject.metadata.?annotations[?key]))
  validations:
  - reason: Forbidden
    expression: authorizer.group('nave.dev').resource('clusterplacements').check('create').allowed()
    message: setting, changing or removing the annotation nave.dev/allowed-sources or nave.dev/executor needs the verb create on clusterplacements.nave.dev
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-tenant-executors
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-tenant-executors
  validationActions: [Deny]
---
# A Namespace's labels can match a grant's selector, and reach members, where they set Pod Security
# and open network policies. So a tenant whose right to change Namespaces ends at its own cannot set them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-tenant-labels
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: ["*"]
      resources: [namespaces, namespaces/status, namespaces/finalize]
      operations: [UPDATE]
  matchConditions:
  - name: new-labels
    expression: object.metadata.?labels != oldObject.metadata.?labels
  - name: tenant
    expression: authorizer.group('nave.dev').resource('tenantplacements').namespace(object.metadata.name).check('create').allowed()
  validations:
  - reason: Forbidden
    expression: >-
      authorizer.group('nave.dev').resource('clusterplacements').check('create').allowed() ||
      authorizer.group('').resource('namespaces').check('patch').allowed()
    message: a tenant cannot change the labels of its Namespace, which needs the verb patch on all namespaces or create on clusterplacements.nave.dev
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-tenant-labels
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-tenant-labels
  validationActions: [Deny]
