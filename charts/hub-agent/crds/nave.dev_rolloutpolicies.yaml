---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: rolloutpolicies.nave.dev
spec:
  group: nave.dev
  names:
    categories:
    - nave
    kind: RolloutPolicy
    listKind: RolloutPolicyList
    plural: rolloutpolicies
    shortNames:
    - rop
    singular: rolloutpolicy
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          RolloutPolicy holds rollout settings that placements share by naming it in rollout.policy. A change that
          would let a cluster be written past fewer approvals or checks waits for a Confirm order on each of them.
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
            description: Spec has the fields of a placement's rollout, but for policy.
            properties:
              maxFailures:
                anyOf:
                - type: integer
                - type: string
                description: |-
                  MaxFailures is how many clusters may fail before onFailure applies: a number, or a
                  percentage of the selected clusters, rounded down. Unset, it is 0.
                maxLength: 4
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: give a number from 0, or a percentage up to 100%
                  rule: 'type(self) == int ? self >= 0 : self.matches(''^(100|[1-9]?[0-9])%$'')'
              maxRemovals:
                description: |-
                  MaxRemovals is the share of its clusters or of its objects that a placement may lose
                  without a Confirm order. Fewer than three clusters or ten objects need none, unless
                  that is all of them. Unset, it is 50%; 100% turns the check off.
                pattern: ^(100|[1-9]?[0-9])%$
                type: string
              maxUnavailable:
                anyOf:
                - type: integer
                - type: string
                description: |-
                  MaxUnavailable is how many clusters may be updating at once: a number, or a percentage
                  of the selected clusters, rounded up. Unset, it is 25%.
                maxLength: 4
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: give a number from 1, or a percentage from 1% to 100%
                  rule: 'type(self) == int ? self >= 1 : self.matches(''^(100|[1-9][0-9]?)%$'')'
              minReady:
                description: |-
                  MinReady is how long an updated cluster must stay healthy before it stops counting toward maxUnavailable.
                  Unset, it is 0s.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: give a duration such as 90s, 5m or 1h30m
                  rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
              onFailure:
                description: |-
                  OnFailure says what happens when maxFailures is exceeded. Halt starts no more updates. Rollback also
                  returns the stages that the revision has reached to what each ran before. Continue keeps updating. Unset, it is Halt.
                enum:
                - Halt
                - Rollback
                - Continue
                type: string
              policy:
                description: |-
                  Policy names a RolloutPolicy that gives the fields which are not set here. While it is missing,
                  the placement stalls. Unset, there is none.
                maxLength: 253
                minLength: 1
                type: string
              progressDeadline:
                description: |-
                  ProgressDeadline is how long an updated cluster has to become healthy before it counts
                  as failed. Unset, it is 10m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: give a duration above zero, such as 90s, 5m or 1h30m
                  rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
                    && self.matches('[1-9]')
              restartOnConfigChange:
                description: |-
                  RestartOnConfigChange restarts a workload when a ConfigMap or Secret that its pods use,
                  and that the placement delivers, changes. Unset, it is false.
                type: boolean
              stages:
                description: |-
                  Stages each run a revision of their own, which must have passed the stage before. A cluster is in the
                  first that matches it, and the others are in a last stage named "rest". Unset, all clusters are one stage.
                items:
                  description: Stage is a group of clusters that a revision must pass
                    before it reaches the next.
                  properties:
                    approval:
                      description: |-
                        Approval keeps the stage closed to each revision until an Approve order names both.
                        Unset, it is false.
                      type: boolean
                    checks:
                      description: Checks must pass, on every cluster that a revision
                        has reached, before it has passed the stage. Unset, there
                        are none.
                      items:
                        description: |-
                          Check is a test that a revision must pass on every cluster that it has reached in a stage. It starts on a cluster
                          once that is healthy at the revision. A cluster on which it fails has failed, so maxFailures and onFailure apply.
                        properties:
                          delay:
                            description: Delay is the wait before the first attempt,
                              after the cluster is healthy at the revision. Unset,
                              it is 0s.
                            maxLength: 32
                            pattern: ^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$
                            type: string
                          failures:
                            description: Failures is how many attempts in a row must
                              fail for the check to. Unset, it is 2 for prometheus,
                              and 1 for the others.
                            format: int32
                            maximum: 1000
                            minimum: 1
                            type: integer
                          helmTest:
                            description: HelmTest runs the test hooks of the placement's
                              charts on each cluster, as "helm test" does.
                            type: object
                          interval:
                            description: Interval is the wait between attempts. It
                              is at least 1s. Unset, it is 30s.
                            maxLength: 32
                            pattern: ^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$
                            type: string
                            x-kubernetes-validations:
                            - message: give a duration of at least 1s, such as 30s
                                or 5m
                              rule: duration(self) >= duration('1s')
                          job:
                            description: |-
                              Job is the spec of a Job, which runs in defaultNamespace on each cluster, and must complete. Its strings may use the
                              cluster's variables.
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          name:
                            description: Name tells the check from the stage's others.
                            maxLength: 63
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                            type: string
                          onNoData:
                            description: OnNoData says what an empty result or NaN
                              counts as. Unset, it is Wait. A server that cannot be
                              reached always waits.
                            enum:
                            - Wait
                            - Pass
                            - Fail
                            type: string
                          prometheus:
                            description: Prometheus compares the result of a query
                              with bounds.
                            properties:
                              integration:
                                description: Integration names an Integration of the
                                  type Prometheus.
                                maxLength: 253
                                minLength: 1
                                type: string
                              max:
                                description: Max is the highest value that succeeds,
                                  as a string such as "0.01". Unset, there is none.
                                maxLength: 32
                                pattern: ^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$
                                type: string
                              min:
                                description: Min is the lowest value that succeeds,
                                  as a string such as "0.99". Unset, there is none.
                                maxLength: 32
                                pattern: ^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$
                                type: string
                              query:
                                description: Query is PromQL. It may use the cluster's
                                  variables inside quotes, where they are escaped.
                                maxLength: 4096
                                minLength: 1
                                type: string
                            required:
                            - integration
                            - query
                            type: object
                            x-kubernetes-validations:
                            - message: give min, max or both
                              rule: has(self.min) || has(self.max)
                          successes:
                            description: Successes is how many attempts in a row must
                              succeed. Unset, it is 3 for prometheus, and 1 for the
                              others.
                            format: int32
                            maximum: 1000
                            minimum: 1
                            type: integer
                          timeout:
                            description: |-
                              Timeout is how long the check may stay undecided on a cluster, after its delay. The rollout then halts, and is
                              not rolled back. Unset, it is 30m.
                            maxLength: 32
                            pattern: ^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$
                            type: string
                            x-kubernetes-validations:
                            - message: give a duration of at least 1s, such as 90s
                                or 30m
                              rule: duration(self) >= duration('1s')
                          webhook:
                            description: Webhook asks a service. 200 passes and 202
                              waits. 4xx fails, but for 401, 407, 408, 425 and 429,
                              which wait.
                            properties:
                              integration:
                                description: Integration names an Integration of the
                                  type Webhook.
                                maxLength: 253
                                minLength: 1
                                type: string
                            required:
                            - integration
                            type: object
                        required:
                        - name
                        type: object
                        x-kubernetes-validations:
                        - message: give exactly one of prometheus, job, helmTest and
                            webhook
                          rule: '[has(self.prometheus), has(self.job), has(self.helmTest),
                            has(self.webhook)].exists_one(given, given)'
                        - message: onNoData is for prometheus
                          rule: has(self.prometheus) || !has(self.onNoData)
                      maxItems: 10
                      type: array
                      x-kubernetes-list-map-keys:
                      - name
                      x-kubernetes-list-type: map
                    clusters:
                      description: Clusters selects among the placement's clusters.
                      properties:
                        cel:
                          description: |-
                            CEL is true for the clusters to select. It reads cluster.name, cluster.labels,
                            cluster.version, cluster.claims, cluster.capacity and cluster.allocatable (cores and
                            bytes). A missing label or claim reads as the empty string, a missing resource as 0.
                          maxLength: 4096
                          minLength: 1
                          type: string
                        labelSelector:
                          description: LabelSelector matches a ManagedCluster's labels.
                            Empty, it matches all.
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
                        names:
                          description: Names lists ManagedClusters by name.
                          items:
                            maxLength: 63
                            minLength: 1
                            type: string
                          maxItems: 10000
                          minItems: 1
                          type: array
                          x-kubernetes-list-type: set
                      type: object
                      x-kubernetes-validations:
                      - message: 'give at least one of names, labelSelector and cel;
                          labelSelector: {} selects all'
                        rule: has(self.names) || has(self.labelSelector) || has(self.cel)
                    maxUnavailable:
                      anyOf:
                      - type: integer
                      - type: string
                      description: |-
                        MaxUnavailable is how many of the stage's clusters may be updating at once: a number, or a
                        percentage of the stage's clusters, rounded up. Unset, it is the rollout's.
                      maxLength: 4
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - message: give a number from 1, or a percentage from 1% to
                          100%
                        rule: 'type(self) == int ? self >= 1 : self.matches(''^(100|[1-9][0-9]?)%$'')'
                    minReachable:
                      anyOf:
                      - type: integer
                      - type: string
                      description: |-
                        MinReachable is how many of the stage's clusters the revision must reach for it to pass:
                        a number, or a percentage, rounded up. If it is set, a stage without clusters waits for a
                        Confirm order, unless it is 0. Unset, it is 1.
                      maxLength: 4
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - message: give a number from 0, or a percentage from 1% to
                          100%
                        rule: 'type(self) == int ? self >= 0 : self.matches(''^(100|[1-9][0-9]?)%$'')'
                    name:
                      description: Name is what status and Approve orders call the
                        stage.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                      x-kubernetes-validations:
                      - message: the name rest is kept for the clusters that match
                          no stage
                        rule: self != 'rest'
                    onNewRevision:
                      description: |-
                        OnNewRevision says what the stage does when a newer revision may enter it while it is still taking one.
                        Replace takes the newer one at once. Wait lets the present one pass or fail first, so that frequent
                        changes cannot keep its soak and checks from ending. Unset, it is Replace.
                      enum:
                      - Replace
                      - Wait
                      type: string
                    soak:
                      description: Soak is how long the whole stage must be healthy
                        before it has passed. Unset, it is 0s.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: give a duration such as 90s, 5m or 1h30m
                        rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
                    window:
                      description: Window is when updates may start. Unset, they may
                        at any time.
                      properties:
                        duration:
                          description: Duration is how long it stays open, in elapsed
                            time.
                          maxLength: 32
                          type: string
                          x-kubernetes-validations:
                          - message: give a duration above zero, such as 90s, 5m or
                              1h30m
                            rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
                              && self.matches('[1-9]')
                        schedule:
                          description: |-
                            Schedule is when the window opens, as the five fields of cron. Sunday is 0 or 7. A time that a clock
                            change skips opens the window when the gap ends, and one that it repeats opens it both times.
                          maxLength: 256
                          pattern: ^\S+( +\S+){4}$
                          type: string
                        timeZone:
                          description: TimeZone is the schedule's time zone, such
                            as Europe/Berlin. Unset, it is UTC.
                          maxLength: 64
                          type: string
                      required:
                      - duration
                      - schedule
                      type: object
                  required:
                  - clusters
                  - name
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
            type: object
            x-kubernetes-validations:
            - message: a RolloutPolicy cannot name another
              rule: '!has(self.policy)'
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
