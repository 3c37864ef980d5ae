---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: tenantqueries.nave.dev
spec:
  group: nave.dev
  names:
    kind: TenantQuery
    listKind: TenantQueryList
    plural: tenantqueries
    shortNames:
    - tq
    singular: tenantquery
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.subject
      name: Subject
      type: string
    - jsonPath: .spec.placement
      name: Placement
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TenantQuery asks the hub agent about the TenantPlacements of its namespace, for someone who may not read
          the fleet. "kubectl nave" creates one, reads the answer and deletes it. The hub deletes it a minute after
          answering. Its encoded fields are private to the two programs, and may change in any release.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Spec is the question. It cannot be changed.
            properties:
              cluster:
                description: Cluster narrows Clusters and Works to one cluster.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              continue:
                description: Continue asks for the next page of an answer. It is the
                  status.continue of the page before.
                maxLength: 128
                type: string
              placement:
                description: Placement names a TenantPlacement.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                type: string
              revision:
                description: Revision names one of the placement's revisions.
                maxLength: 63
                minLength: 1
                type: string
              sealed:
                description: |-
                  Sealed describes a planned change, encrypted to the status.key of an earlier answer. The chart's admission
                  policy admits it only from those who may write the placement.
                format: byte
                maxLength: 700000
                type: string
              subject:
                description: Subject says what is asked for.
                enum:
                - Clusters
                - Works
                - History
                - Revision
                - Inputs
                - DryRun
                type: string
            required:
            - subject
            type: object
            x-kubernetes-validations:
            - message: a query cannot be changed
              rule: self == oldSelf
            - message: this subject needs a placement
              rule: has(self.placement) || self.subject in ['Clusters', 'Works']
            - message: revision goes with the subject Revision
              rule: has(self.revision) == (self.subject == 'Revision')
            - message: sealed needs a placement
              rule: has(self.placement) || !has(self.sealed)
          status:
            description: Status is the answer.
            properties:
              answer:
                description: Answer is one page of gzipped JSON.
                format: byte
                type: string
              continue:
                description: Continue is set if there is another page.
                type: string
              key:
                description: Key is the hub agent's public key. It changes when the
                  agent restarts.
                format: byte
                type: string
              message:
                description: Message says why there is no answer.
                type: string
              state:
                description: State is Answered, Failed or NotPermitted. It is empty
                  until the hub is done.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
