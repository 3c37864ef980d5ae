apiVersion: v2
name: login
description: Generates a password.
version: 1.0.0
