#!/bin/sh
# The API server drops unknown fields from the metadata of an embedded resource, and tells only a
# client that asks for strict validation. A ConfigMap whose data is wrongly indented would be
# delivered empty. So this leaves an inline manifest whole, for the hub agent to check, and requires
# only its type. controller-gen has no marker for a property that is no field in Go.
set -eu

for crd in charts/hub-agent/crds/nave.dev_*placements.yaml; do
	awk '
		sub(/x-kubernetes-embedded-resource: true$/, "") {
			print $0 "properties:"
			print $0 "  apiVersion: {description: APIVersion is the group and version of the object., type: string, minLength: 1}"
			print $0 "  kind: {description: Kind is its kind., type: string, minLength: 1}"
			print $0 "required: [apiVersion, kind]"
			next
		}
		{ print }
	' "$crd" >"$crd.new"
	mv "$crd.new" "$crd"
done
