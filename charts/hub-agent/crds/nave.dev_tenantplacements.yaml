---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: tenantplacements.nave.dev
spec:
  group: nave.dev
  names:
    categories:
    - nave
    kind: TenantPlacement
    listKind: TenantPlacementList
    plural: tenantplacements
    shortNames:
    - tpl
    singular: tenantplacement
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.revision
      name: Revision
      type: string
    - jsonPath: .status.clusters.selected
      name: Selected
      type: integer
    - jsonPath: .status.clusters.updated
      name: Updated
      type: integer
    - jsonPath: .status.clusters.healthy
      name: Healthy
      type: integer
    - jsonPath: .status.clusters.degraded
      name: Degraded
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TenantPlacement is a ClusterPlacement confined to its own namespace. It delivers only to
          clusters on which a ClusterPlacement has put that Namespace with contents: false.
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
            description: Spec says what to deliver, where and how.
            properties:
              apply:
                description: Apply says how members write, repair and delete the objects.
                properties:
                  deletePropagation:
                    description: DeletePropagation says whether a deletion waits for
                      dependents. Unset, it is Background.
                    enum:
                    - Background
                    - Foreground
                    type: string
                  hooks:
                    description: Hooks says what becomes of Helm's and Argo CD's hooks.
                      Unset, it is Run.
                    enum:
                    - Run
                    - Skip
                    - AsObjects
                    type: string
                  ignore:
                    description: Ignore lists fields that are set when an object is
                      created and then left to others.
                    items:
                      description: IgnoreRule names fields of some objects that are
                        left to others.
                      properties:
                        jsonPointers:
                          description: JSONPointers are the fields, such as /spec/loadBalancerIP.
                          items:
                            maxLength: 1024
                            pattern: ^/
                            type: string
                          maxItems: 50
                          minItems: 1
                          type: array
                          x-kubernetes-list-type: atomic
                        target:
                          description: Target says which objects. Unset, it means
                            all.
                          properties:
                            group:
                              description: Group is the API group; "" is the core
                                group. Unset, any group matches.
                              maxLength: 253
                              type: string
                            kind:
                              description: Kind is the objects' kind. Unset, any kind
                                matches.
                              maxLength: 63
                              type: string
                            labelSelector:
                              description: LabelSelector matches the objects' labels.
                                Unset, any labels match.
                              properties:
                                matchExpressions:
                                  description: matchExpressions is a list of label
                                    selector requirements. The requirements are ANDed.
                                  items:
                                    description: |-
                                      A label selector requirement is a selector that contains values, a key, and an operator that
                                      relates the key and values.
                                    properties:
                                      key:
                                        description: key is the label key that the
                                          selector applies to.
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
                            name:
                              description: Name is the object's name. Unset, any name
                                matches.
                              maxLength: 512
                              type: string
                            namespace:
                              description: Namespace is the objects' namespace. Unset,
                                any namespace matches, and so does none.
                              maxLength: 512
                              type: string
                          type: object
                      required:
                      - jsonPointers
                      type: object
                    maxItems: 50
                    type: array
                    x-kubernetes-list-type: atomic
                  onConflict:
                    description: OnConflict applies to a field that another manager
                      owns. Unset, it is Force.
                    enum:
                    - Force
                    - Fail
                    type: string
                  onDelete:
                    description: OnDelete applies to an object that is no longer wanted.
                      Unset, it is Safe.
                    enum:
                    - Safe
                    - Delete
                    - Keep
                    type: string
                  onDrift:
                    description: OnDrift applies to a change that someone makes on
                      the member. Unset, it is Repair.
                    enum:
                    - Repair
                    - Report
                    type: string
                  onExisting:
                    description: OnExisting applies to an object that already exists.
                      Unset, it is Adopt.
                    enum:
                    - Adopt
                    - AdoptIfSame
                    - Fail
                    type: string
                  onForeignOwner:
                    description: OnForeignOwner applies to an object that has another
                      owner. Unset, it is Fail.
                    enum:
                    - Fail
                    - CoOwn
                    - TakeOver
                    type: string
                  onImmutable:
                    description: OnImmutable applies to a change to a field that cannot
                      be updated. Unset, it is Fail.
                    enum:
                    - Fail
                    - Replace
                    type: string
                  strategy:
                    description: Strategy is how objects are written. Unset, it is
                      ServerSideApply.
                    enum:
                    - ServerSideApply
                    - ThreeWayMerge
                    - Merge
                    - Update
                    - CreateOnly
                    - ReportOnly
                    type: string
                type: object
              clusters:
                description: Clusters says where to deliver. A cluster must match
                  every filter given.
                properties:
                  cel:
                    description: |-
                      CEL is true for the clusters to select. It reads cluster.name, cluster.labels,
                      cluster.version, cluster.claims, cluster.capacity and cluster.allocatable (cores and
                      bytes). A missing label or claim reads as the empty string, a missing resource as 0.
                      Where it cannot be evaluated, the placement is neither added nor removed.
                    maxLength: 4096
                    minLength: 1
                    type: string
                  count:
                    description: |-
                      Count is how many of the matching clusters to choose. Unset, all are chosen. A chosen
                      cluster stays while it passes the filters, even when a better one appears.
                    format: int32
                    maximum: 10000
                    minimum: 1
                    type: integer
                  decisionsFrom:
                    description: |-
                      DecisionsFrom selects the clusters that an Open Cluster Management Placement has
                      decided on. While its PlacementDecisions are missing, no cluster is added or removed.
                    properties:
                      namespace:
                        description: Namespace holds the Placement and its PlacementDecisions.
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        type: string
                      placement:
                        description: |-
                          Placement is the Placement's name, which its PlacementDecisions carry in the label
                          cluster.open-cluster-management.io/placement.
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    required:
                    - namespace
                    - placement
                    type: object
                  failoverAfter:
                    description: |-
                      FailoverAfter is how long a cluster chosen by count may be unreachable before another
                      is chosen. The placement is removed from it once its replacement is healthy. Unset, it is 5m.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: give a duration such as 90s, 5m or 1h30m
                      rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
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
                  prefer:
                    description: 'Prefer ranks the clusters that count chooses from:
                      the highest total score is chosen first.'
                    items:
                      description: Preference adds to the score of some clusters.
                      properties:
                        cel:
                          description: |-
                            CEL gives the weight where it is true. A number is scaled, so that the cluster with
                            the lowest gets nothing and the one with the highest the whole weight.
                          maxLength: 4096
                          minLength: 1
                          type: string
                        labelSelector:
                          description: LabelSelector gives the weight to clusters
                            whose labels match.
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
                        weight:
                          description: Weight is the most that this preference adds.
                            A negative weight avoids clusters.
                          format: int32
                          maximum: 100
                          minimum: -100
                          type: integer
                      required:
                      - weight
                      type: object
                      x-kubernetes-validations:
                      - message: give either labelSelector or cel
                        rule: has(self.labelSelector) != has(self.cel)
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: atomic
                  spread:
                    description: |-
                      Spread balances the clusters that count chooses over the values of some labels. It
                      takes precedence over prefer, and never moves a placement that is already there.
                    items:
                      description: SpreadConstraint balances the chosen clusters over
                        the values of one label.
                      properties:
                        maxSkew:
                          description: |-
                            MaxSkew is how many more chosen clusters one value may have than another that has an
                            eligible cluster. Unset, it is 1.
                          format: int32
                          maximum: 10000
                          minimum: 1
                          type: integer
                        topologyKey:
                          description: TopologyKey is a label of ManagedClusters,
                            such as region.
                          maxLength: 317
                          minLength: 1
                          type: string
                        whenUnsatisfiable:
                          description: |-
                            WhenUnsatisfiable applies when count cannot be reached within maxSkew. DoNotSchedule chooses fewer
                            clusters, and ScheduleAnyway exceeds the skew. Unset, it is DoNotSchedule.
                          enum:
                          - DoNotSchedule
                          - ScheduleAnyway
                          type: string
                      required:
                      - topologyKey
                      type: object
                    maxItems: 4
                    type: array
                    x-kubernetes-list-map-keys:
                    - topologyKey
                    x-kubernetes-list-type: map
                  tolerations:
                    description: Tolerations let the placement go to clusters with
                      matching taints. Unset, it tolerates none.
                    items:
                      description: Toleration lets a placement ignore the taints that
                        it matches.
                      properties:
                        effect:
                          description: Effect is the taint's effect. Unset, it matches
                            every effect.
                          enum:
                          - NoSelect
                          - PreferNoSelect
                          - NoSelectIfNew
                          type: string
                        key:
                          description: Key is the taint's key. Unset, with operator
                            Exists, it matches every taint.
                          maxLength: 316
                          minLength: 1
                          type: string
                        operator:
                          description: Operator is Equal to match the taint's value,
                            or Exists to match any. Unset, it is Equal.
                          enum:
                          - Equal
                          - Exists
                          type: string
                        tolerationSeconds:
                          description: |-
                            TolerationSeconds ends the toleration that long after the taint's timeAdded. Unset,
                            or for a NoSelectIfNew taint, it never ends.
                          format: int64
                          maximum: 2147483647
                          minimum: 0
                          type: integer
                        value:
                          description: Value is the taint's value, for operator Equal.
                            Unset, it is empty.
                          maxLength: 1024
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: without a key, operator must be Exists
                        rule: has(self.key) || (has(self.operator) && self.operator
                          == 'Exists')
                      - message: operator Exists takes no value
                        rule: '!has(self.operator) || self.operator != ''Exists''
                          || !has(self.value) || size(self.value) == 0'
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
                x-kubernetes-validations:
                - message: 'give at least one of names, labelSelector, cel and decisionsFrom;
                    labelSelector: {} selects all'
                  rule: has(self.names) || has(self.labelSelector) || has(self.cel)
                    || has(self.decisionsFrom)
                - message: prefer needs count
                  rule: has(self.count) || !has(self.prefer)
                - message: spread needs count
                  rule: has(self.count) || !has(self.spread)
                - message: failoverAfter needs count
                  rule: has(self.count) || !has(self.failoverAfter)
              defaultNamespace:
                description: |-
                  DefaultNamespace is the namespace of namespaced manifests that name none, and of charts' releases. Unset, it
                  is "default", or a TenantPlacement's own.
                maxLength: 63
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
              deletionPolicy:
                description: |-
                  DeletionPolicy says what deleting the placement does. With Protect it cannot be deleted
                  while it is on some cluster. With Delete its objects are removed from the clusters. With
                  Orphan they stay, for a new placement of the same name to take over. Unset, it is Protect.
                enum:
                - Protect
                - Delete
                - Orphan
                type: string
              dependsOn:
                description: |-
                  DependsOn names placements that must be healthy on a cluster before this one is
                  delivered or updated there.
                items:
                  description: PlacementReference names a placement.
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
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
              health:
                description: |-
                  Health says when objects count as healthy or failed, in place of the built-in rules.
                  The first rule whose target matches an object is used.
                items:
                  description: |-
                    HealthRule says in CEL, on the live `object`, when some objects are healthy or have
                    failed. It never applies to a Secret.
                  properties:
                    failed:
                      description: Failed is true when the object has failed. It is
                        evaluated first.
                      maxLength: 4096
                      minLength: 1
                      type: string
                    healthy:
                      description: Healthy is true when the object is healthy. Unset,
                        the built-in rule for its kind decides.
                      maxLength: 4096
                      minLength: 1
                      type: string
                    target:
                      description: Target says which objects. Unset, it means all.
                      properties:
                        group:
                          description: Group is the API group; "" is the core group.
                            Unset, any group matches.
                          maxLength: 253
                          type: string
                        kind:
                          description: Kind is the objects' kind. Unset, any kind
                            matches.
                          maxLength: 63
                          type: string
                        labelSelector:
                          description: LabelSelector matches the objects' labels.
                            Unset, any labels match.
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
                        name:
                          description: Name is the object's name. Unset, any name
                            matches.
                          maxLength: 512
                          type: string
                        namespace:
                          description: Namespace is the objects' namespace. Unset,
                            any namespace matches, and so does none.
                          maxLength: 512
                          type: string
                      type: object
                  type: object
                  x-kubernetes-validations:
                  - message: give healthy, failed or both
                    rule: has(self.healthy) || has(self.failed)
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
              manifests:
                description: |-
                  Manifests are inline objects. They have no effect on the hub. A Secret
                  is refused here, since anyone who reads the placement could read it.
                items:
                  description: Manifest is a whole Kubernetes object.
                  type: object
                  properties:
                    apiVersion: {description: APIVersion is the group and version of the object., type: string, minLength: 1}
                    kind: {description: Kind is its kind., type: string, minLength: 1}
                  required: [apiVersion, kind]
                  x-kubernetes-preserve-unknown-fields: true
                  x-kubernetes-validations:
                  - message: 'a Secret cannot be inline: select it with resources,
                      or keep its file in a Secret under manifestsFrom'
                    rule: self.kind != 'Secret' || self.apiVersion != 'v1'
                maxItems: 1000
                type: array
                x-kubernetes-list-type: atomic
              manifestsFrom:
                description: |-
                  ManifestsFrom names ConfigMaps and Secrets on the hub in which every key is a file of
                  manifests: YAML or JSON, plain or gzipped. They have no effect on the hub.
                items:
                  description: FileSource names a ConfigMap or Secret that holds files
                    of manifests.
                  properties:
                    kind:
                      description: Kind is ConfigMap or Secret.
                      enum:
                      - ConfigMap
                      - Secret
                      type: string
                    name:
                      description: Name is its name. While it is missing, the placement
                        stalls and changes nothing.
                      maxLength: 253
                      minLength: 1
                      type: string
                    namespace:
                      description: Namespace is its namespace on the hub. A TenantPlacement,
                        which reads only its own, may leave it out.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              overrides:
                description: |-
                  Overrides change the objects for some clusters. They apply in order, after replicas
                  are divided.
                items:
                  description: |-
                    Override is one change to some objects on some clusters. Its string values, and those of its target, may use
                    $(cluster.name), $(cluster.labels.KEY), $(cluster.annotations.KEY) and $(cluster.claims.KEY); $$(cluster. is a
                    literal. A variable can have a default, as in $(cluster.labels.tier | default gold), and one that is a whole
                    string in a patch can have a type: $(cluster.labels.replicas | int), | bool or | json.
                    An override can neither read nor write a Secret's data, nor read the secret values in another object.
                  properties:
                    clusters:
                      description: Clusters says where the override applies. Unset,
                        it applies everywhere.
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
                    copyTo:
                      description: |-
                        CopyTo also puts a copy of each object into the member's namespaces that match, as they come and go. It
                        overwrites no object that was there. A TenantPlacement cannot have it.
                      properties:
                        labelSelector:
                          description: LabelSelector matches the namespaces' labels.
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
                          description: Names are the namespaces' names. One that does
                            not exist is skipped until it does.
                          items:
                            maxLength: 512
                            minLength: 1
                            type: string
                          maxItems: 100
                          minItems: 1
                          type: array
                          x-kubernetes-list-type: atomic
                      type: object
                      x-kubernetes-validations:
                      - message: 'give either names or labelSelector; labelSelector:
                          {} selects all'
                        rule: has(self.names) != has(self.labelSelector)
                    images:
                      description: Images replaces prefixes, tags or digests of container
                        images. The first entry that matches is used.
                      items:
                        description: ImagePrefix replaces the start of an image reference,
                          or its tag and digest.
                        properties:
                          digest:
                            description: Digest, such as sha256:…, pins the image.
                              Unset, the digest stays unless the tag is replaced.
                            maxLength: 512
                            minLength: 1
                            type: string
                          from:
                            description: |-
                              From is the prefix to replace: a registry, a path, a repository or a whole reference. An
                              image of Docker Hub is tried both as nginx and as docker.io/library/nginx.
                              With tag or digest it is a whole repository.
                            maxLength: 512
                            minLength: 1
                            type: string
                          tag:
                            description: Tag replaces the image's tag, and drops its
                              digest. Unset, the tag stays.
                            maxLength: 512
                            minLength: 1
                            type: string
                          to:
                            description: |-
                              To is the replacement. A tag or digest in it replaces the image's own. Empty, it removes the prefix,
                              or with tag or digest keeps the repository.
                            maxLength: 512
                            type: string
                        required:
                        - from
                        type: object
                        x-kubernetes-validations:
                        - message: give at least one of to, tag and digest
                          rule: has(self.to) || has(self.tag) || has(self.digest)
                      maxItems: 100
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: atomic
                    jsonPatch:
                      description: JSONPatch is a list of RFC 6902 operations.
                      items:
                        description: PatchOperation is one operation of a JSON patch.
                        properties:
                          from:
                            description: From is a JSON pointer to the field that
                              move and copy read.
                            maxLength: 1024
                            pattern: ^/
                            type: string
                          op:
                            description: Op is the operation, as RFC 6902 defines
                              it.
                            enum:
                            - add
                            - remove
                            - replace
                            - move
                            - copy
                            - test
                            type: string
                          path:
                            description: Path is a JSON pointer to the field.
                            maxLength: 1024
                            pattern: ^/
                            type: string
                          value:
                            description: Value is what add and replace write, and
                              what test expects.
                            x-kubernetes-preserve-unknown-fields: true
                        required:
                        - op
                        - path
                        type: object
                      maxItems: 100
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: atomic
                    namespace:
                      description: |-
                        Namespace moves namespaced objects to this namespace, and renames a Namespace to it.
                        References to them from the other objects are updated.
                      maxLength: 512
                      minLength: 1
                      type: string
                    omit:
                      description: Omit leaves the objects out. Unset, it is false.
                      type: boolean
                    patch:
                      description: Patch is a strategic merge patch for built-in kinds,
                        and a JSON merge patch for others.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    target:
                      description: |-
                        Target says which objects it changes, as earlier overrides left them. Unset, it
                        changes all.
                      properties:
                        group:
                          description: Group is the API group; "" is the core group.
                            Unset, any group matches.
                          maxLength: 253
                          type: string
                        kind:
                          description: Kind is the objects' kind. Unset, any kind
                            matches.
                          maxLength: 63
                          type: string
                        labelSelector:
                          description: LabelSelector matches the objects' labels.
                            Unset, any labels match.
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
                        name:
                          description: Name is the object's name. Unset, any name
                            matches.
                          maxLength: 512
                          type: string
                        namespace:
                          description: Namespace is the objects' namespace. Unset,
                            any namespace matches, and so does none.
                          maxLength: 512
                          type: string
                      type: object
                  type: object
                  x-kubernetes-validations:
                  - message: give exactly one of patch, jsonPatch, omit, namespace,
                      images and copyTo
                    rule: '[has(self.patch), has(self.jsonPatch), has(self.omit) &&
                      self.omit, has(self.__namespace__), has(self.images), has(self.copyTo)].exists_one(given,
                      given)'
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              replicas:
                description: |-
                  Replicas divides each workload's replicas among the clusters. Unset, every cluster
                  gets them all.
                properties:
                  divide:
                    description: Divide is Evenly or ByWeight.
                    enum:
                    - Evenly
                    - ByWeight
                    type: string
                  weights:
                    description: Weights gives each cluster the weight of the first
                      entry that selects it, or else 1.
                    items:
                      description: ReplicaWeight is the weight of some clusters.
                      properties:
                        clusters:
                          description: Clusters selects the clusters that get this
                            weight.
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
                              description: LabelSelector matches a ManagedCluster's
                                labels. Empty, it matches all.
                              properties:
                                matchExpressions:
                                  description: matchExpressions is a list of label
                                    selector requirements. The requirements are ANDed.
                                  items:
                                    description: |-
                                      A label selector requirement is a selector that contains values, a key, and an operator that
                                      relates the key and values.
                                    properties:
                                      key:
                                        description: key is the label key that the
                                          selector applies to.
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
                          - message: 'give at least one of names, labelSelector and
                              cel; labelSelector: {} selects all'
                            rule: has(self.names) || has(self.labelSelector) || has(self.cel)
                        weight:
                          description: |-
                            Weight is the weight of each of them. With 0 a cluster runs no replicas, unless every
                            chosen cluster has 0: then they share evenly.
                          format: int32
                          maximum: 1000000
                          minimum: 0
                          type: integer
                      required:
                      - clusters
                      - weight
                      type: object
                    maxItems: 100
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - divide
                type: object
                x-kubernetes-validations:
                - message: ByWeight needs weights, and Evenly takes none
                  rule: (self.divide == 'ByWeight') == has(self.weights)
              resources:
                description: |-
                  Resources selects objects that live on the hub. They are watched, and delivered
                  without what the hub's API server added to them.
                items:
                  description: ResourceSelector selects objects of one kind on the
                    hub.
                  properties:
                    apiVersion:
                      description: APIVersion is the group and version in which the
                        objects are read and delivered.
                      maxLength: 317
                      minLength: 1
                      type: string
                    as:
                      description: As is the name under which that object is delivered.
                        Unset, it keeps its own.
                      maxLength: 253
                      minLength: 1
                      type: string
                    contents:
                      description: |-
                        Contents delivers a Namespace with what is in it. False also lets the TenantPlacements
                        in that Namespace deliver to the same clusters. Unset, it is true.
                      type: boolean
                    dependencies:
                      description: |-
                        Dependencies adds the ConfigMaps, Secrets, ServiceAccount and PersistentVolumeClaims that the
                        objects' pod templates name. Unset, it is false.
                      type: boolean
                    kind:
                      description: Kind is the objects' kind.
                      maxLength: 63
                      minLength: 1
                      type: string
                    labelSelector:
                      description: LabelSelector selects the objects that match. Empty,
                        it selects all.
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
                    name:
                      description: |-
                        Name selects one object. While it is missing, the placement stalls and changes nothing. It may use the cluster's
                        name and labels, as in db-$(cluster.name): each cluster then gets its own alone, and fails while that is missing.
                      maxLength: 253
                      minLength: 1
                      type: string
                    namespace:
                      description: |-
                        Namespace is where the objects are. A namespaced kind needs it, except in a
                        TenantPlacement, which reads only its own.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - apiVersion
                  - kind
                  type: object
                  x-kubernetes-validations:
                  - message: 'give either name or labelSelector; labelSelector: {}
                      selects all'
                    rule: has(self.name) != has(self.labelSelector)
                  - message: contents is for a Namespace
                    rule: '!has(self.contents) || (self.apiVersion == ''v1'' && self.kind
                      == ''Namespace'')'
                  - message: as needs name
                    rule: '!has(self.__as__) || has(self.name)'
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              revisionHistoryLimit:
                description: |-
                  RevisionHistoryLimit is how many revisions are kept, in addition to older ones that are in use.
                  Unset, it is 10.
                format: int32
                maximum: 50
                minimum: 1
                type: integer
              rollout:
                description: Rollout says how fast a change reaches the clusters,
                  and what stops it.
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
                      description: Stage is a group of clusters that a revision must
                        pass before it reaches the next.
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
                                description: Failures is how many attempts in a row
                                  must fail for the check to. Unset, it is 2 for prometheus,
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
                                description: Interval is the wait between attempts.
                                  It is at least 1s. Unset, it is 30s.
                                maxLength: 32
                                pattern: ^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$
                                type: string
                                x-kubernetes-validations:
                                - message: give a duration of at least 1s, such as
                                    30s or 5m
                                  rule: duration(self) >= duration('1s')
                              job:
                                description: |-
                                  Job is the spec of a Job, which runs in defaultNamespace on each cluster, and must complete. Its strings may use the
                                  cluster's variables.
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              name:
                                description: Name tells the check from the stage's
                                  others.
                                maxLength: 63
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                                type: string
                              onNoData:
                                description: OnNoData says what an empty result or
                                  NaN counts as. Unset, it is Wait. A server that
                                  cannot be reached always waits.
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
                                    description: Integration names an Integration
                                      of the type Prometheus.
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  max:
                                    description: Max is the highest value that succeeds,
                                      as a string such as "0.01". Unset, there is
                                      none.
                                    maxLength: 32
                                    pattern: ^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$
                                    type: string
                                  min:
                                    description: Min is the lowest value that succeeds,
                                      as a string such as "0.99". Unset, there is
                                      none.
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
                                description: Successes is how many attempts in a row
                                  must succeed. Unset, it is 3 for prometheus, and
                                  1 for the others.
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
                                - message: give a duration of at least 1s, such as
                                    90s or 30m
                                  rule: duration(self) >= duration('1s')
                              webhook:
                                description: Webhook asks a service. 200 passes and
                                  202 waits. 4xx fails, but for 401, 407, 408, 425
                                  and 429, which wait.
                                properties:
                                  integration:
                                    description: Integration names an Integration
                                      of the type Webhook.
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
                            - message: give exactly one of prometheus, job, helmTest
                                and webhook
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
                              description: LabelSelector matches a ManagedCluster's
                                labels. Empty, it matches all.
                              properties:
                                matchExpressions:
                                  description: matchExpressions is a list of label
                                    selector requirements. The requirements are ANDed.
                                  items:
                                    description: |-
                                      A label selector requirement is a selector that contains values, a key, and an operator that
                                      relates the key and values.
                                    properties:
                                      key:
                                        description: key is the label key that the
                                          selector applies to.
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
                          - message: 'give at least one of names, labelSelector and
                              cel; labelSelector: {} selects all'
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
                          - message: give a number from 1, or a percentage from 1%
                              to 100%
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
                          - message: give a number from 0, or a percentage from 1%
                              to 100%
                            rule: 'type(self) == int ? self >= 0 : self.matches(''^(100|[1-9][0-9]?)%$'')'
                        name:
                          description: Name is what status and Approve orders call
                            the stage.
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
                          description: Window is when updates may start. Unset, they
                            may at any time.
                          properties:
                            duration:
                              description: Duration is how long it stays open, in
                                elapsed time.
                              maxLength: 32
                              type: string
                              x-kubernetes-validations:
                              - message: give a duration above zero, such as 90s,
                                  5m or 1h30m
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
              secrets:
                description: |-
                  Secrets says what happens on a cluster whose agent publishes no sealing key. With
                  Sealed that cluster waits. With Plaintext it gets Secrets unsealed, readable by anyone
                  who may read its ManifestWorks. Unset, it is Sealed.
                enum:
                - Sealed
                - Plaintext
                type: string
              sources:
                description: Sources are Helm charts, and folders in Git repositories
                  and OCI artifacts, which the hub fetches and renders.
                items:
                  description: |-
                    Source is something that the hub fetches and renders. A revision keeps what was fetched, so
                    rollbacks and clusters that join later fetch nothing.
                  properties:
                    chart:
                      description: Chart is a Helm chart.
                      properties:
                        from:
                          description: |-
                            From names the ConfigMaps or Secrets on the hub that hold the chart's archive under the key chart.tgz,
                            in pieces if there are several. "kubectl nave apply" stores a local chart so.
                          items:
                            description: FileSource names a ConfigMap or Secret that
                              holds files of manifests.
                            properties:
                              kind:
                                description: Kind is ConfigMap or Secret.
                                enum:
                                - ConfigMap
                                - Secret
                                type: string
                              name:
                                description: Name is its name. While it is missing,
                                  the placement stalls and changes nothing.
                                maxLength: 253
                                minLength: 1
                                type: string
                              namespace:
                                description: Namespace is its namespace on the hub.
                                  A TenantPlacement, which reads only its own, may
                                  leave it out.
                                maxLength: 63
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                                type: string
                            required:
                            - kind
                            - name
                            type: object
                          maxItems: 50
                          minItems: 1
                          type: array
                          x-kubernetes-list-type: atomic
                        name:
                          description: Name is the chart's name.
                          maxLength: 253
                          pattern: ^[A-Za-z0-9_][-A-Za-z0-9_.]*$
                          type: string
                        repository:
                          description: |-
                            Repository is the URL of a chart repository, or oci:// and the path in a registry under which the chart is.
                            Credentials belong in secretRef.
                          maxLength: 2048
                          pattern: ^(https?|oci)://[^/@?#\s]+(/[^?#\s]*)?$
                          type: string
                        version:
                          description: Version is a version or a range, such as 6.x.
                            Unset, it is the newest that is no prerelease.
                          maxLength: 256
                          minLength: 1
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: give either repository or from
                        rule: has(self.repository) != has(self.from)
                      - message: repository and name go together
                        rule: has(self.repository) == has(self.name)
                      - message: version needs repository
                        rule: has(self.repository) || !has(self.version)
                    clusters:
                      description: Clusters says which of the placement's clusters
                        get the source's objects. Unset, all do.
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
                    decrypt:
                      description: Decrypt opens the files that SOPS has encrypted.
                        Unset, such a file stalls the placement.
                      properties:
                        secretRef:
                          description: |-
                            SecretRef names a Secret, beside that of the source's secretRef, with private keys as Flux has them: age's under
                            names that end in .agekey, and PGP's under names that end in .asc.
                          properties:
                            name:
                              description: Name is the Secret's name.
                              maxLength: 253
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                      required:
                      - secretRef
                      type: object
                    git:
                      description: Git is a folder in a Git repository. It is a chart
                        if it has a Chart.yaml, a kustomization if it has one, and
                        otherwise files.
                      properties:
                        path:
                          description: Path is the folder or file to deliver. It may
                            use the cluster's name and labels. Unset, it is the top
                            folder.
                          maxLength: 1024
                          minLength: 1
                          type: string
                        ref:
                          description: |-
                            Ref is a branch, a tag or a commit of Git's, or an artifact's tag, digest or TAG@DIGEST. Unset, it is
                            the default branch, or the tag latest.
                          maxLength: 512
                          minLength: 1
                          type: string
                        semver:
                          description: Semver is a range, such as ">=1.2". The highest
                            tag in it is used.
                          maxLength: 256
                          minLength: 1
                          type: string
                        url:
                          description: |-
                            URL is https://HOST/PATH, ssh://USER@HOST/PATH or USER@HOST:PATH for Git, and oci://HOST/PATH for an artifact.
                            Credentials belong in secretRef.
                          maxLength: 2048
                          pattern: ^((https?|oci)://[^/@?#\s]+/|ssh://([-\w.]+@)?[^/@?#\s]+/|[-\w.]+@[-\w.]+:)[^?#\s]*$
                          type: string
                      required:
                      - url
                      type: object
                      x-kubernetes-validations:
                      - message: give ref or semver, not both
                        rule: '!has(self.ref) || !has(self.semver)'
                    helm:
                      description: Helm says how the chart is rendered.
                      properties:
                        releaseName:
                          description: ReleaseName is the name of the release. Unset,
                            it is the placement's.
                          maxLength: 53
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          type: string
                        values:
                          description: |-
                            Values are merged over the chart's own, in order: all those that match the cluster. Their strings may use
                            the cluster's variables.
                          items:
                            description: Values are some of a chart's values.
                            properties:
                              clusters:
                                description: Clusters says where the values apply.
                                  Unset, they apply everywhere.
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
                                    description: LabelSelector matches a ManagedCluster's
                                      labels. Empty, it matches all.
                                    properties:
                                      matchExpressions:
                                        description: matchExpressions is a list of
                                          label selector requirements. The requirements
                                          are ANDed.
                                        items:
                                          description: |-
                                            A label selector requirement is a selector that contains values, a key, and an operator that
                                            relates the key and values.
                                          properties:
                                            key:
                                              description: key is the label key that
                                                the selector applies to.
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
                                - message: 'give at least one of names, labelSelector
                                    and cel; labelSelector: {} selects all'
                                  rule: has(self.names) || has(self.labelSelector)
                                    || has(self.cel)
                              file:
                                description: File is the path of a values file, from
                                  the source's path. It may use the cluster's name
                                  and labels.
                                maxLength: 1024
                                minLength: 1
                                type: string
                              from:
                                description: From is a values file in a ConfigMap
                                  or Secret on the hub. An object that a Secret's
                                  values change is sealed and masked.
                                properties:
                                  key:
                                    description: Key holds the file. Unset, it is
                                      values.yaml.
                                    maxLength: 253
                                    type: string
                                  kind:
                                    description: Kind is ConfigMap or Secret.
                                    enum:
                                    - ConfigMap
                                    - Secret
                                    type: string
                                  name:
                                    description: Name is its name. It may use the
                                      cluster's name and labels, as in db-$(cluster.name).
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                  namespace:
                                    description: Namespace is its namespace. Unset,
                                      it is the hub agent's, or a TenantPlacement's
                                      own.
                                    maxLength: 63
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                                    type: string
                                required:
                                - kind
                                - name
                                type: object
                              optional:
                                description: |-
                                  Optional skips a file or an object that is missing. Unset, it is false: the placement then stalls or, if
                                  the name has a variable, the clusters that need it fail.
                                type: boolean
                              source:
                                description: Source names the entry of sources that
                                  has the file. Unset, it is the chart's own.
                                maxLength: 63
                                minLength: 1
                                type: string
                              yaml:
                                description: YAML is the values as in a values file.
                                  Anyone who reads the placement can read them.
                                maxLength: 524288
                                minLength: 1
                                type: string
                            type: object
                            x-kubernetes-validations:
                            - message: give exactly one of yaml, file and from
                              rule: '[has(self.yaml), has(self.file), has(self.from)].exists_one(given,
                                given)'
                            - message: source needs file
                              rule: has(self.file) || !has(self.source)
                          maxItems: 100
                          type: array
                          x-kubernetes-list-type: atomic
                      type: object
                    insecure:
                      description: Insecure allows plain HTTP. Unset, it is false.
                      type: boolean
                    interval:
                      description: Interval is how often the hub looks for a new version
                        or digest. It is at least 5s. Unset, it is 1m.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: give a duration of at least 5s, such as 90s or 5m
                        rule: self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')
                          && duration(self) >= duration('5s')
                    name:
                      description: Name tells the source from the placement's others.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    oci:
                      description: OCI is a folder in an OCI artifact, as "flux push
                        artifact" and "oras push" make them. It is read as Git is.
                      properties:
                        path:
                          description: Path is the folder or file to deliver. It may
                            use the cluster's name and labels. Unset, it is the top
                            folder.
                          maxLength: 1024
                          minLength: 1
                          type: string
                        ref:
                          description: |-
                            Ref is a branch, a tag or a commit of Git's, or an artifact's tag, digest or TAG@DIGEST. Unset, it is
                            the default branch, or the tag latest.
                          maxLength: 512
                          minLength: 1
                          type: string
                        semver:
                          description: Semver is a range, such as ">=1.2". The highest
                            tag in it is used.
                          maxLength: 256
                          minLength: 1
                          type: string
                        url:
                          description: |-
                            URL is https://HOST/PATH, ssh://USER@HOST/PATH or USER@HOST:PATH for Git, and oci://HOST/PATH for an artifact.
                            Credentials belong in secretRef.
                          maxLength: 2048
                          pattern: ^((https?|oci)://[^/@?#\s]+/|ssh://([-\w.]+@)?[^/@?#\s]+/|[-\w.]+@[-\w.]+:)[^?#\s]*$
                          type: string
                      required:
                      - url
                      type: object
                      x-kubernetes-validations:
                      - message: give ref or semver, not both
                        rule: '!has(self.ref) || !has(self.semver)'
                    secretRef:
                      description: |-
                        SecretRef names a Secret with the keys that Flux's have: username and password, bearerToken, ca.crt, tls.crt and
                        tls.key, .dockerconfigjson, identity and known_hosts, or githubAppID, githubAppInstallationID and
                        githubAppPrivateKey. It is in the hub agent's namespace, or a TenantPlacement's own.
                      properties:
                        name:
                          description: Name is the Secret's name.
                          maxLength: 253
                          minLength: 1
                          type: string
                      required:
                      - name
                      type: object
                    valuesOnly:
                      description: 'ValuesOnly delivers nothing of the source: it
                        only holds files for the helm.values of others. Unset, it
                        is false.'
                      type: boolean
                    verify:
                      description: |-
                        Verify has only what is signed by one of some keys be rendered: a commit or tag, an artifact, or a chart.
                        Unset, no signature is checked.
                      properties:
                        secretRef:
                          description: |-
                            SecretRef names a Secret, beside that of the source's secretRef, whose values are public keys: cosign's in PEM for
                            what is in a registry, PGP's for commits, tags and a chart's provenance, and SSH's for commits and tags. One must have signed.
                          properties:
                            name:
                              description: Name is the Secret's name.
                              maxLength: 253
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                      required:
                      - secretRef
                      type: object
                  required:
                  - name
                  type: object
                  x-kubernetes-validations:
                  - message: give exactly one of chart, git and oci
                    rule: '[has(self.chart), has(self.git), has(self.oci)].exists_one(given,
                      given)'
                  - message: valuesOnly is for git and oci, without helm and clusters
                    rule: '!has(self.valuesOnly) || !self.valuesOnly || !has(self.chart)
                      && !has(self.helm) && !has(self.clusters)'
                maxItems: 20
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
            required:
            - clusters
            type: object
            x-kubernetes-validations:
            - message: 'overrides: a TenantPlacement cannot have copyTo'
              rule: '!has(self.overrides) || self.overrides.all(o, !has(o.copyTo))'
            - message: 'resources: a TenantPlacement cannot deliver a cluster-scoped
                kind'
              rule: '!has(self.resources) || self.resources.all(o, !(o.apiVersion
                == ''v1'' && o.kind in [''Namespace'', ''Node'', ''PersistentVolume''])
                && !(o.apiVersion == ''rbac.authorization.k8s.io/v1'' && o.kind in
                [''ClusterRole'', ''ClusterRoleBinding'']) && o.apiVersion != ''apiextensions.k8s.io/v1''
                && o.apiVersion != ''admissionregistration.k8s.io/v1'')'
            - message: 'manifests: a TenantPlacement cannot deliver a cluster-scoped
                kind'
              rule: '!has(self.manifests) || self.manifests.all(o, !(o.apiVersion
                == ''v1'' && o.kind in [''Namespace'', ''Node'', ''PersistentVolume''])
                && !(o.apiVersion == ''rbac.authorization.k8s.io/v1'' && o.kind in
                [''ClusterRole'', ''ClusterRoleBinding'']) && o.apiVersion != ''apiextensions.k8s.io/v1''
                && o.apiVersion != ''admissionregistration.k8s.io/v1'')'
            - message: give at least one of resources, manifests, manifestsFrom and
                sources
              rule: (has(self.resources) && size(self.resources) > 0) || (has(self.manifests)
                && size(self.manifests) > 0) || (has(self.manifestsFrom) && size(self.manifestsFrom)
                > 0) || (has(self.sources) && size(self.sources) > 0)
          status:
            default:
              observedGeneration: -1
            description: Status summarizes the delivery. Detail for one cluster is
              on its ManifestWork.
            properties:
              clusters:
                description: Clusters counts clusters by their state.
                properties:
                  applied:
                    description: Applied clusters have written all of the current
                      content.
                    format: int32
                    type: integer
                  degraded:
                    description: Degraded clusters report an object that failed or
                      could not be applied, or a check has failed or timed out there.
                    format: int32
                    type: integer
                  drifted:
                    description: Drifted clusters report a change that is not repaired.
                    format: int32
                    type: integer
                  healthy:
                    description: Healthy clusters are reachable and report all of
                      the current content healthy, and no check has failed or timed
                      out there.
                    format: int32
                    type: integer
                  held:
                    description: Held clusters have an object with the annotation
                      nave.dev/hold.
                    format: int32
                    type: integer
                  removing:
                    description: Removing clusters are no longer selected and still
                      have a Work.
                    format: int32
                    type: integer
                  selected:
                    description: Selected clusters should have the objects.
                    format: int32
                    type: integer
                  unreachable:
                    description: Unreachable clusters have stopped responding.
                    format: int32
                    type: integer
                  updated:
                    description: Updated clusters have Works with the current content.
                    format: int32
                    type: integer
                type: object
              conditions:
                description: |-
                  Conditions are Scheduled, Applied, Healthy and Ready, and while they are True,
                  Reconciling or Stalled.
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
              confirmation:
                description: Confirmation is present while something waits for a Confirm
                  order.
                properties:
                  message:
                    description: Message says what would happen.
                    type: string
                  token:
                    description: |-
                      Token identifies exactly what is waiting, and changes when that does. One that begins with "gates-"
                      lets clusters be written past fewer approvals or checks, so its order needs the verb approve.
                    type: string
                required:
                - message
                - token
                type: object
              history:
                description: 'History lists the revisions that are kept, newest first:
                  up to 50, and older ones that a stage names.'
                items:
                  description: RevisionStatus describes one revision.
                  properties:
                    approved:
                      description: Approved names the stages that it is approved for.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    cause:
                      description: Cause says why it was created.
                      type: string
                    expedited:
                      description: Expedited names the stages that it enters without
                        their gates.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    from:
                      description: From is the revision whose content it has, if a
                        rollback or a promotion issued that again.
                      type: string
                    message:
                      description: Message is what its author said of it, in the annotation
                        kubernetes.io/change-cause.
                      type: string
                    orders:
                      description: Orders are those that made it or acted on it, oldest
                        first. A placement keeps its last 50 pauses and retries, and
                        150 others.
                      items:
                        description: OrderRecord says who ordered what, when and why.
                          It outlasts the order.
                        properties:
                          action:
                            description: Action is what was ordered.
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
                            description: By is the user who gave it, if the order
                              said.
                            type: string
                          cluster:
                            description: Cluster is the cluster that it was about,
                              if any.
                            type: string
                          confirmed:
                            description: Confirmed is what a Confirm order allowed.
                            type: string
                          reason:
                            description: Reason is why, if the order said.
                            type: string
                          stage:
                            description: Stage is the stage that it was about, if
                              any.
                            type: string
                          time:
                            description: Time is when the hub carried it out.
                            format: date-time
                            type: string
                          uid:
                            description: UID is the PlacementOrder's.
                            type: string
                        required:
                        - action
                        - time
                        - uid
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    passed:
                      description: Passed names the stages that it has passed. One
                        that is issued again starts with those that its content has.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    restored:
                      description: |-
                        Restored names the sources and fields that a rollback has restored, and that have not changed since, such as
                        "files" or "overrides". Only the revision that the next change builds on has it.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    revision:
                      description: Revision is a number and a random suffix.
                      type: string
                    stages:
                      description: Stages are the only ones that it may enter. Unset,
                        it may enter all.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    time:
                      description: Time is when it was created.
                      format: date-time
                      type: string
                    version:
                      description: Version is what a person would call it, such as
                        the images that it changed.
                      type: string
                  required:
                  - cause
                  - revision
                  - time
                  type: object
                maxItems: 160
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: |-
                  ObservedGeneration is the generation of the spec that this status describes, or -1
                  before the hub has seen the placement.
                format: int64
                type: integer
              problems:
                description: Problems names up to 20 clusters that need attention
                  or are waiting, worst first.
                items:
                  description: Problem says what is wrong on one cluster, or what
                    it waits for.
                  properties:
                    cluster:
                      description: Cluster is the cluster's name.
                      type: string
                    message:
                      description: Message names the objects and the cause.
                      type: string
                    reason:
                      description: Reason is the kind of problem, in one word.
                      type: string
                  required:
                  - cluster
                  - message
                  - reason
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
              revision:
                description: 'Revision is the newest revision: a number and a random
                  suffix. Each stage has its own under stages.'
                type: string
              rollout:
                description: Rollout is the state of the rollout that the hub persists.
                properties:
                  failed:
                    description: |-
                      Failed names, in order, every cluster on which its stage's revision has failed and that has not been
                      healthy for minReady since. They count toward maxFailures until then.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  lostClusters:
                    description: LostClusters is the baseline from which maxRemovals
                      counts removed clusters.
                    properties:
                      clusters:
                        description: Clusters is the largest number of clusters that
                          had the placement during the series.
                        format: int32
                        type: integer
                      last:
                        description: |-
                          Last is approximately when the last removal was made. The series ends an hour later. It is unset
                          while removals wait for a Confirm order.
                        format: date-time
                        type: string
                      revision:
                        description: Revision is the revision against which removed
                          objects are counted.
                        type: string
                      since:
                        description: Since is when the series began, or when it last
                          exceeded maxRemovals.
                        format: date-time
                        type: string
                    required:
                    - since
                    type: object
                  lostObjects:
                    description: LostObjects is the baseline from which maxRemovals
                      counts removed objects.
                    properties:
                      clusters:
                        description: Clusters is the largest number of clusters that
                          had the placement during the series.
                        format: int32
                        type: integer
                      last:
                        description: |-
                          Last is approximately when the last removal was made. The series ends an hour later. It is unset
                          while removals wait for a Confirm order.
                        format: date-time
                        type: string
                      revision:
                        description: Revision is the revision against which removed
                          objects are counted.
                        type: string
                      since:
                        description: Since is when the series began, or when it last
                          exceeded maxRemovals.
                        format: date-time
                        type: string
                    required:
                    - since
                    type: object
                  overdue:
                    description: |-
                      Overdue names every cluster that is past the progress deadline, in order, so that a halt outlasts a
                      restart of the hub agent.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  previous:
                    description: Previous is the revision that finished before that
                      one, if the placement has no stages.
                    type: string
                  settings:
                    description: |-
                      Settings are those in force, with the fields of spec.rollout, if the placement has stages or a policy.
                      While an edit waits for confirmation, they are those from before it.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  settled:
                    description: |-
                      Settled is the last time at which no cluster was being updated. Only Works written since can fail a
                      rollout.
                    format: date-time
                    type: string
                  stable:
                    description: 'Stable is the last revision whose rollout finished:
                      it has passed the last stage that has clusters.'
                    type: string
                  unchecked:
                    description: Unchecked names every cluster on which a check has
                      timed out, or cannot run for a cause of that cluster's.
                    items:
                      description: UncheckedClusters are those on which one check
                        has no verdict, for one reason.
                      properties:
                        check:
                          description: Check is the check's name.
                          type: string
                        clusters:
                          description: Clusters are their names, in order.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                        reason:
                          description: Reason is that of the clusters' problem, such
                            as CheckTimedOut or Unsupported.
                          type: string
                      required:
                      - check
                      - clusters
                      - reason
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  waits:
                    description: 'Waits lists what the rollout waits for: first what
                      holds every stage, and then each stage''s own.'
                    items:
                      description: Wait is something that a rollout waits for.
                      properties:
                        message:
                          description: Message says what is awaited.
                          type: string
                        reason:
                          description: Reason is AwaitingApproval, AwaitingWindow,
                            AwaitingClusters, Checking, Soaking, AwaitingConfirmation,
                            Halted or Paused.
                          type: string
                        revision:
                          description: Revision is the revision that waits, if it
                            is about one.
                          type: string
                        stage:
                          description: Stage is the stage that waits. Unset, all do.
                          type: string
                        until:
                          description: Until is when the wait ends by itself, if it
                            does.
                          format: date-time
                          type: string
                      required:
                      - message
                      - reason
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              shard:
                description: |-
                  Shard is the hub agent that serves the placement: the one with that --shard, or if this is absent
                  the one without. It is "<none>" while no agent does.
                type: string
              sources:
                description: Sources says what was last fetched for each entry of
                  spec.sources.
                items:
                  description: SourceStatus says what was last fetched for a source.
                  properties:
                    digest:
                      description: Digest is the commit, or that of the archive as
                        it was published, or of a registry's manifest.
                      type: string
                    fetched:
                      description: Fetched is when this digest was first fetched.
                      format: date-time
                      type: string
                    message:
                      description: Message is the commit's subject.
                      type: string
                    name:
                      description: Name is the source's.
                      type: string
                    version:
                      description: Version is the chart's version, or the branch or
                        tag.
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
              stages:
                description: Stages gives the state of each stage, if the placement
                  has any.
                items:
                  description: StageStatus describes one stage.
                  properties:
                    approved:
                      description: Approved is the last revision that was approved
                        for the stage.
                      type: string
                    candidate:
                      description: Candidate is the newest revision that has passed
                        the stage before, and waits to enter this one.
                      type: string
                    checks:
                      description: Checks has the state of each of the stage's checks.
                      items:
                        description: |-
                          CheckStatus sums up one check over a stage's clusters. Its query, value and message are those of the cluster
                          that does worst.
                        properties:
                          cluster:
                            description: Cluster is where the check has failed or
                              timed out.
                            type: string
                          failed:
                            description: Failed is how many have failed it.
                            format: int32
                            type: integer
                          max:
                            description: Max is the check's upper bound.
                            type: string
                          message:
                            description: Message says why the check has failed, or
                              what it waits for. It never has the body of a response.
                            type: string
                          min:
                            description: Min is the check's lower bound.
                            type: string
                          name:
                            description: Name is the check's.
                            type: string
                          passed:
                            description: Passed is how many clusters have passed the
                              check.
                            format: int32
                            type: integer
                          query:
                            description: Query is the query as it was sent.
                            type: string
                          revision:
                            description: Revision is the revision that is checked.
                              A failed check stays listed while that revision is rolled
                              back.
                            type: string
                          samples:
                            description: Samples are the last values of a query, oldest
                              first.
                            items:
                              description: CheckSample is one result of a query.
                              properties:
                                time:
                                  description: Time is when the query was answered.
                                  format: date-time
                                  type: string
                                value:
                                  description: Value is the number, as Prometheus
                                    spells it.
                                  type: string
                              required:
                              - time
                              - value
                              type: object
                            maxItems: 20
                            type: array
                            x-kubernetes-list-type: atomic
                          state:
                            description: State is Pending, Running, Passed, Failed
                              or TimedOut.
                            type: string
                          type:
                            description: Type is Prometheus, Job, HelmTest or Webhook.
                            type: string
                          value:
                            description: Value is the last result of the query, or
                              a webhook's status code.
                            type: string
                        required:
                        - name
                        - state
                        - type
                        type: object
                      maxItems: 10
                      type: array
                      x-kubernetes-list-type: atomic
                    clusters:
                      description: Clusters is how many are in the stage.
                      format: int32
                      type: integer
                    desired:
                      description: |-
                        Desired is the revision that the stage ends on if every gate opens. It is given only if that is not
                        the placement's newest, as after a rollback of one stage.
                      type: string
                    emptied:
                      description: Emptied is true if the stage has lost its last
                        cluster since a revision last finished.
                      type: boolean
                    failed:
                      description: Failed is how many of those are degraded, are past
                        the progress deadline, or have failed a check.
                      format: int32
                      type: integer
                    healthy:
                      description: Healthy is how many of those have been healthy
                        for minReady.
                      format: int32
                      type: integer
                    name:
                      description: Name is the stage's name, or "rest".
                      type: string
                    previous:
                      description: Previous is the revision that the stage ran before
                        that one, and can be rolled back to.
                      type: string
                    revision:
                      description: |-
                        Revision is the last revision that passed the stage. A cluster that joins the stage gets it until
                        the stage has a target.
                      type: string
                    settled:
                      description: Settled is as rollout.settled, for a stage that
                        has finished while another goes on.
                      format: date-time
                      type: string
                    soakingSince:
                      description: SoakingSince is when the soak time began.
                      format: date-time
                      type: string
                    state:
                      description: |-
                        State is Pending, AwaitingApproval, AwaitingWindow, Updating, AwaitingClusters, Checking, Soaking, Failed, Passed, Empty or
                        AwaitingConfirmation.
                      type: string
                    target:
                      description: Target is the revision that the stage is taking,
                        and that has not passed it yet.
                      type: string
                    updated:
                      description: Updated is how many of them have the content of
                        its target or, if it has none, of the desired revision.
                      format: int32
                      type: integer
                  required:
                  - name
                  - state
                  type: object
                maxItems: 21
                type: array
                x-kubernetes-list-type: atomic
              warnings:
                description: |-
                  Warnings are up to 10 things that look unintended but block nothing, such as an
                  override that matches no object.
                items:
                  type: string
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
