#!/bin/sh
# Stores the two files that placement.yaml names, each gzipped in a Secret, which holds 1 MiB.
set -eu

# render stands in for a generator: it prints 300 ConfigMaps of 4 kB.
render() {
	for n in $(seq 300); do
		printf -- '---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: %s-%d}, data: {page: "%04000d"}}\n' "$1" "$n" "$n"
	done
}

for file in books music; do
	render $file | gzip | kubectl -n nave-system create secret generic catalogue-$file --from-file=$file.yaml.gz=/dev/stdin
done
