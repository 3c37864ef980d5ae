---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: integrations.nave.dev
spec:
  group: nave.dev
  names:
    categories:
    - nave
    kind: Integration
    listKind: IntegrationList
    plural: integrations
    singular: integration
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.type
      name: Type
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Integration is a service that Nave calls, for checks or to notify. It is cluster-scoped, so only administrators
          give the hub an address to call or a credential to use.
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
            description: Spec says what is called, and for whom.
            properties:
              callFrom:
                description: CallFrom says who calls. With Member each member does,
                  as for a Prometheus of its own. Unset, it is Hub.
                enum:
                - Hub
                - Member
                type: string
              insecure:
                description: Insecure allows plain HTTP. Unset, it is false.
                type: boolean
              notify:
                description: Notify says what the service is told of. Unset, a Webhook
                  is told nothing, and serves only checks; Slack, GitHub and GitLab
                  are told of all.
                properties:
                  events:
                    description: Events are those to send. Unset, all are.
                    items:
                      description: EventType is something that people are told of.
                      enum:
                      - Started
                      - AwaitingApproval
                      - AwaitingConfirmation
                      - StagePassed
                      - Finished
                      - Halted
                      - RolledBack
                      - Stalled
                      - Ordered
                      - ClusterUnreachable
                      - ClusterReachable
                      type: string
                    maxItems: 11
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: set
                  placements:
                    description: Placements matches the placements' labels. With it,
                      only their own clusters' silence is told of. Unset, all match.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
              secretRef:
                description: SecretRef names a Secret in the namespace of the agent
                  that calls.
                properties:
                  name:
                    description: Name is the Secret's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                required:
                - name
                type: object
              tenants:
                description: Tenants are the hub Namespaces whose placements may use
                  it, or be told of through it. Unset, there are none.
                items:
                  maxLength: 63
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                  type: string
                maxItems: 1000
                type: array
                x-kubernetes-list-type: set
              type:
                description: Type is Prometheus, Webhook, Slack, GitHub or GitLab.
                enum:
                - Prometheus
                - Webhook
                - Slack
                - GitHub
                - GitLab
                type: string
              url:
                description: |-
                  URL is the address to call: Prometheus's base, a webhook, Slack's incoming webhook, or the base of GitHub's or
                  GitLab's API. Credentials belong in secretRef. Unset, it is that Secret's key url.
                maxLength: 2048
                pattern: ^https?://[^/@?#\s]+([/?][^#\s]*)?$
                type: string
            required:
            - type
            type: object
            x-kubernetes-validations:
            - message: give url, or a secretRef whose Secret has the key url
              rule: has(self.url) || has(self.secretRef)
            - message: 'a plain HTTP url needs insecure: true'
              rule: '!has(self.url) || self.url.startsWith(''https://'') || has(self.insecure)
                && self.insecure'
            - message: notify is not for Prometheus
              rule: self.type != 'Prometheus' || !has(self.notify)
            - message: 'callFrom: Member is for checks: Prometheus, or Webhook without
                notify'
              rule: '!has(self.callFrom) || self.callFrom == ''Hub'' || self.type
                in [''Prometheus'', ''Webhook''] && !has(self.notify)'
          status:
            description: Status says whether it works.
            properties:
              conditions:
                description: Conditions has Ready, which says how the last call ended.
                  It is Unknown until there has been one.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              test:
                description: Test is the outcome of the last test that the annotation
                  nave.dev/test asked for.
                properties:
                  message:
                    description: Message says what was tried, and how that ended.
                    type: string
                  request:
                    description: Request is the value of the annotation that asked
                      for it.
                    type: string
                  succeeded:
                    description: Succeeded is true if the service answered as it should.
                    type: boolean
                  time:
                    description: Time is when it ended.
                    format: date-time
                    type: string
                required:
                - message
                - request
                - succeeded
                - time
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
