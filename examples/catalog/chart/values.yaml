image: nginx
tag: "1.27"
replicas: 1
host: catalog.example.com
currency: USD
