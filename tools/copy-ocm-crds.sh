#!/bin/sh
# Copies Open Cluster Management's CRDs into the charts, from the version of its API module
# that go.mod requires. `make generate` runs it from the repository's root.
set -eu

module=open-cluster-management.io/api
go mod download $module
dir=$(go list -m -f '{{.Dir}}' $module)
version=$(go list -m -f '{{.Version}}' $module)

# copy CHART PACKAGE GROUP PLURAL
copy() {
	mkdir -p "charts/$1/crds"
	{
		echo "# Copied from $module $version by \`make generate\`. DO NOT EDIT."
		echo "# Copyright Contributors to the Open Cluster Management project. Apache License 2.0."
		cat "$dir/$2"/*_"$4".crd.yaml
	} >"charts/$1/crds/$3.open-cluster-management.io_$4.yaml"
}

copy hub-agent cluster/v1 cluster managedclusters
copy hub-agent cluster/v1beta1 cluster placements
copy hub-agent cluster/v1beta1 cluster placementdecisions
copy hub-agent work/v1 work manifestworks
copy member-agent cluster/v1alpha1 cluster clusterclaims
copy member-agent work/v1 work appliedmanifestworks
