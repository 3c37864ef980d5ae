{{- /* Kubernetes serves the kind as v1 from 1.36. In 1.34 and 1.35 it is v1beta1, and off by default. */}}
{{- $apiVersion := "" }}
{{- range list "admissionregistration.k8s.io/v1beta1" "admissionregistration.k8s.io/v1" }}
{{- if $.Capabilities.APIVersions.Has (print . "/MutatingAdmissionPolicy") }}
{{- $apiVersion = . }}
{{- end }}
{{- end }}
{{- with $apiVersion }}
# An order that does not say who gives it gets the caller's name, for the placement's history.
apiVersion: {{ . }}
kind: MutatingAdmissionPolicy
metadata:
  name: nave-order-authors
  annotations: {helm.sh/resource-policy: keep}
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules:
    - apiGroups: [nave.dev]
      apiVersions: ["*"]
      resources: [placementorders]
      operations: [CREATE]
  matchConditions:
  # This runs before the schema is checked, which has the better message for an order without a spec.
  - name: unnamed
    expression: has(object.spec) && !has(object.spec.by)
  - name: name-fits
    expression: size(request.userInfo.username) <= 512
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "[JSONPatch{op: 'add', path: '/spec/by', value: request.userInfo.username}]"
---
apiVersion: {{ . }}
kind: MutatingAdmissionPolicyBinding
metadata:
  name: nave-order-authors
  annotations: {helm.sh/resource-policy: keep}
spec:
  policyName: nave-order-authors
{{- end }}
