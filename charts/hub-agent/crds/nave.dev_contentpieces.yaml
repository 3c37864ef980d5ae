---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: contentpieces.nave.dev
spec:
  group: nave.dev
  names:
    kind: ContentPiece
    listKind: ContentPieceList
    plural: contentpieces
    singular: contentpiece
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.labels.nave\.dev/content-for
      name: For
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          ContentPiece holds part of the manifests that a placement's Works share. The hub agent creates it, and
          deletes it once no Work names it. Members may get pieces, and may not list or watch them. A piece holds no
          Secret. Its name is the first 16 bytes of the SHA-256 of its salt and its uncompressed data, in base32.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          data:
            description: Data is gzipped.
            format: byte
            maxLength: 1048576
            type: string
            x-kubernetes-validations:
            - message: a piece cannot be changed
              rule: self == oldSelf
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
          salt:
            description: Salt is derived from the hub's key, the placement and the
              data, so that nobody else can work out the name.
            format: byte
            maxLength: 64
            type: string
            x-kubernetes-validations:
            - message: a piece cannot be changed
              rule: self == oldSelf
        required:
        - data
        - salt
        type: object
    served: true
    storage: true
    subresources: {}
