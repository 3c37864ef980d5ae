---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: placementorders.nave.dev
spec:
  group: nave.dev
  names:
    categories:
    - nave
    kind: PlacementOrder
    listKind: PlacementOrderList
    plural: placementorders
    shortNames:
    - plo
    singular: placementorder
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.placement.name
      name: Placement
      type: string
    - jsonPath: .spec.action
      name: Action
      type: string
    - jsonPath: .spec.by
      name: By
      priority: 1
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.message
      name: Message
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          PlacementOrder is a manual operation on a placement. It is a separate object so that GitOps does not
          undo it. An order for a ClusterPlacement lives in the hub agent's namespace, and one for a
          TenantPlacement in that placement's namespace. A finished order is deleted after a week.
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
            description: Spec is the order. It cannot be changed.
            properties:
              action:
                description: Action is what to do.
                enum:
                - Approve
                - Confirm
                - Pause
                - Rollback
                - Expedite
                - Retry
                - Restart
                - Abandon
                type: string
              by:
                description: |-
                  By is the user who gives the order, and is kept with the revision. The chart's admission policy refuses
                  any name but the caller's, unless the caller may impersonate that user.
                maxLength: 512
                minLength: 1
                type: string
              cluster:
                description: Cluster names the ManagedCluster to Abandon, Pause or
                  Retry. Unset, a Pause or Retry applies to all clusters.
                maxLength: 63
                minLength: 1
                type: string
              placement:
                description: Placement is the placement that the order applies to.
                properties:
                  kind:
                    description: |-
                      Kind is ClusterPlacement, or TenantPlacement for one in the same namespace. Unset, it is
                      ClusterPlacement.
                    enum:
                    - ClusterPlacement
                    - TenantPlacement
                    type: string
                  name:
                    description: Name is the placement's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                required:
                - name
                type: object
              reason:
                description: Reason says why, and is kept with the revision. Expedite
                  needs one.
                maxLength: 256
                minLength: 1
                type: string
              revision:
                description: |-
                  Revision is what Approve or Expedite lets through, or Rollback returns to, as in the placement's
                  status: 7-k3f9x, for example.
                pattern: ^[0-9]{1,18}-[a-z0-9]{5}$
                type: string
              stage:
                description: Stage names the stage that the revision is to enter.
                  Unset, a Rollback or Expedite applies to all stages.
                maxLength: 63
                minLength: 1
                type: string
              token:
                description: 'Token is what Confirm confirms: the placement''s status.confirmation.token.'
                maxLength: 63
                minLength: 1
                type: string
            required:
            - action
            - placement
            type: object
            x-kubernetes-validations:
            - message: 'an order cannot be changed: create another'
              rule: self == oldSelf
            - message: Approve, Rollback and Expedite, and only they, take a revision
              rule: has(self.revision) == (self.action in ['Approve', 'Rollback',
                'Expedite'])
            - message: Approve needs a stage, Rollback and Expedite may have one,
                and no other action takes one
              rule: self.action in ['Rollback', 'Expedite'] || has(self.stage) ==
                (self.action == 'Approve')
            - message: Confirm, and only it, takes a token
              rule: has(self.token) == (self.action == 'Confirm')
            - message: Abandon needs a cluster, Pause and Retry may have one, and
                no other action takes one
              rule: self.action in ['Pause', 'Retry'] || has(self.cluster) == (self.action
                == 'Abandon')
            - message: Expedite needs a reason
              rule: self.action != 'Expedite' || has(self.reason)
          status:
            description: Status reports the outcome.
            properties:
              leaving:
                description: Leaving lists the clusters from which a Confirm allows
                  the placement to be removed.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              message:
                description: Message says what was done, or why not.
                type: string
              revision:
                description: Revision is the revision that the order created or acted
                  on, and with which it is recorded.
                type: string
              shrinking:
                description: Shrinking lists the clusters on which a Confirm lets
                  objects be dropped.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              state:
                description: State is Done, Rejected, or Active for a Pause. It is
                  empty until the hub has seen the order.
                type: string
              time:
                description: Time is when the state was reached.
                format: date-time
                type: string
            type: object
        required:
        - spec
        type: object
    selectableFields:
    - jsonPath: .spec.placement.name
    served: true
    storage: true
    subresources:
      status: {}
