queue: default
retries: 3
