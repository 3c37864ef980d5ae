apiVersion: v2
name: hooks
description: Has a hook for each of Helm's eight phases.
version: 1.0.0
