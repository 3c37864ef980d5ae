{{- if .Values.registration.enabled }}
# Rights in a cluster's namespace are rights over its Works, so marking a namespace as a cluster's
# is limited to those who may accept clusters or already write every Work. A write to a subresource
# can change metadata too.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: nave-member-namespaces
  annotations: {helm.sh/resource-policy: keep}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: ["*"]
      resources: [namespaces, namespaces/status, namespaces/finalize]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: new-mark
    expression: >-
      object.metadata.?labels[?'open-cluster-management.io/cluster-name'] !=
      (oldObject == null ? optional.none() : oldObject.metadata.?labels[?'open-cluster-management.io/cluster-name']) ||
      object.metadata.?annotations[?'nave.dev/managed-cluster-uid'] !=
      (oldObject == null ? optional.none() : oldObject.metadata.?annotations[?'nave.dev/managed-cluster-uid'])
  validations:
  - reason: Forbidden
    expression: >-
      authorizer.group('work.open-cluster-management.io').resource('manifestworks').check('create').allowed() ||
      authorizer.group('cluster.open-cluster-management.io').resource('managedclusters').check('patch').allowed()
    message: marking a namespace as a cluster's needs the verb patch on managedclusters, or create on manifestworks in every namespace
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: nave-member-namespaces
  annotations: {helm.sh/resource-policy: keep}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
spec:
  policyName: nave-member-namespaces
  validationActions: [Deny]
{{- end }}
