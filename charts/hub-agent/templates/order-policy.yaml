# An order needs the verb named after its action, such as "approve", on its placement.
# Deleting a Pause resumes the placement, so that needs "pause" too.
# A Confirm that lets clusters be written past fewer approvals stands in for those, so it needs "approve".
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-orders
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [nave.dev]
      apiVersions: ["*"]
      resources: [placementorders]
      operations: [CREATE, DELETE]
  variables:
  - name: order
    expression: "request.operation == 'CREATE' ? object.spec : oldObject.spec"
  - name: verb
    expression: >-
      variables.order.?token.orValue('').startsWith('gates-') ? 'approve' : variables.order.action.lowerAscii()
  - name: tenant
    expression: variables.order.placement.?kind.orValue('') == 'TenantPlacement'
  - name: resource
    expression: "variables.tenant ? 'tenantplacements' : 'clusterplacements'"
  - name: by
    expression: variables.order.?by.orValue(request.userInfo.username)
  # Kubernetes authorises the impersonation of a ServiceAccount by its namespace and name, and not as a user's.
  - name: mayImpersonate
    expression: >-
      (variables.by.matches('^system:serviceaccount:[^:]+:[^:]+$')
      ? authorizer.group('').resource('serviceaccounts').namespace(variables.by.split(':')[2]).name(variables.by.split(':')[3])
      : authorizer.group('').resource('users').name(variables.by)).check('impersonate').allowed()
  validations:
  - reason: Forbidden
    expression: >-
      (request.operation == 'DELETE' &&
        (variables.verb != 'pause' || request.userInfo.username in
          ['system:kube-controller-manager', 'system:serviceaccount:kube-system:namespace-controller'])) ||
      authorizer.group('nave.dev').resource(variables.resource).namespace(variables.tenant ? request.namespace : '')
      .name(variables.order.placement.name).check(variables.verb).allowed()
    messageExpression: >-
      'this needs the verb ' + variables.verb + ' on ' + variables.resource + '.nave.dev ' + variables.order.placement.name
  # The history keeps "by" as who gave the order. A restore creates the orders of others.
  - reason: Forbidden
    expression: request.operation == 'DELETE' || variables.by == request.userInfo.username || variables.mayImpersonate
    message: spec.by is not your user name, and giving an order in another's name needs the right to impersonate them
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-orders
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-orders
  validationActions: [Deny]
