apiVersion: v2
name: features
description: Uses what a chart can know of its values, its release and its cluster.
version: 1.0.0
appVersion: "7"
kubeVersion: ">=1.30.0-0"
dependencies:
- {name: worker, version: 0.1.0, alias: mailer, condition: mailer.enabled}
- {name: worker, version: 0.1.0, alias: indexer, condition: indexer.enabled}
