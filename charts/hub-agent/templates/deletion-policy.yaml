# Deleting a placement removes its objects from every member, and a GitOps tool may do that
# just because a folder was renamed. So a placement that is on some cluster needs a deletionPolicy first.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-placement-deletion
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [nave.dev]
      apiVersions: ["*"]
      resources: [clusterplacements, tenantplacements]
      operations: [DELETE]
  matchConditions:
  - name: protected
    expression: oldObject.spec.?deletionPolicy.orValue('Protect') == 'Protect'
  - name: not-yet-deleted
    expression: "!has(oldObject.metadata.deletionTimestamp)"
  # Without the finalizer the hub leaves the Works alone.
  - name: has-finalizer
    expression: "'nave.dev/works' in oldObject.metadata.?finalizers.orValue([])"
  variables:
  - name: tenant
    expression: request.resource.resource == 'tenantplacements'
  - name: counts
    expression: oldObject.?status.?clusters.orValue({})
  - name: counted
    expression: variables.counts.?updated.orValue(0) + variables.counts.?removing.orValue(0) > 0
  # The status does not count Works of earlier revisions, nor any while the placement cannot be
  # scheduled. Where these rules miss a Work, the hub agent's finalizer blocks the deletion.
  - name: mayHaveWorks
    expression: >-
      variables.counts.?selected.orValue(0) > 0 ||
      oldObject.?status.?conditions.orValue([]).exists(c, c.type == 'Stalled')
  - name: hasDeliveredBefore
    expression: oldObject.?status.?rollout.?stable.hasValue() || size(oldObject.?status.?history.orValue([])) > 1
  - name: command
    expression: "'kubectl nave delete ' + oldObject.metadata.name + (variables.tenant ? ' -n ' + request.namespace : '')"
  validations:
  - reason: Forbidden
    expression: >-
      !(variables.counted || (variables.mayHaveWorks && variables.hasDeliveredBefore)) ||
      (variables.tenant && namespaceObject.status.phase == 'Terminating')
    messageExpression: >-
      'the placement is on member clusters, and its deletionPolicy is Protect. To remove its objects from them, run "' +
      variables.command + '" or set spec.deletionPolicy to Delete. To leave them running, run "' +
      variables.command + ' --orphan" or set it to Orphan'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-placement-deletion
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-placement-deletion
  validationActions: [Deny]
