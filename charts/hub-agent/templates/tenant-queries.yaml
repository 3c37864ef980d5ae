{{- $name := printf "%s-queries" (include "hub-agent.name" .) }}
# A query changes nothing, so whoever may read a namespace's placements may ask about them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nave-tenant-queries
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups: [nave.dev]
  resources: [tenantqueries]
  verbs: [create, get, list, watch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
rules:
- apiGroups: [nave.dev]
  resources: [tenantqueries]
  verbs: [get, list, watch, delete]
- apiGroups: [nave.dev]
  resources: [tenantqueries/status]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $name }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
{{ include "hub-agent.subjects" . }}
---
# With a query's sealed part one can run a dry run, and test a guess of a Secret's value. So it needs
# the rights of the placement's author. A finalizer would keep the hub from deleting the query.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-tenant-queries
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [nave.dev]
      apiVersions: ["*"]
      resources: [tenantqueries]
      operations: [CREATE]
  validations:
  - reason: Forbidden
    expression: >-
      !has(object.spec.sealed) ||
      (authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed() &&
        authorizer.group('nave.dev').resource('tenantplacements').namespace(request.namespace).name(object.spec.placement).check('patch').allowed())
    messageExpression: >-
      'planning a change needs the verb patch on the TenantPlacement, and get on all secrets in namespace ' + request.namespace
  - expression: object.metadata.?finalizers.orValue([]).size() == 0
    message: a TenantQuery cannot have finalizers
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-tenant-queries
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-tenant-queries
  validationActions: [Deny]
