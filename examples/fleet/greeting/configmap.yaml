apiVersion: v1
kind: ConfigMap
metadata: {namespace: default, name: greeting}
data: {text: hello}
