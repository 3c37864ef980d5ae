apiVersion: v2
name: catalog
description: A web application that migrates its database before each new version starts.
version: 1.0.0
