package main

import (
	"context"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

var kubeFleetWorks = schema.GroupVersionResource{Group: "placement.kubernetes-fleet.io", Version: "v1beta1", Resource: "works"}

func kubeFleet(path, crds string) subject {
	return subject{
		name: "KubeFleet",
		hub: fleet.ClusterOptions{CRDPaths: []string{
			filepath.Join(crds, "placement.kubernetes-fleet.io_works.yaml"),
			filepath.Join(crds, "cluster.kubernetes-fleet.io_internalmemberclusters.yaml"),
		}},
		member: fleet.ClusterOptions{CRDPaths: []string{filepath.Join(crds, "placement.kubernetes-fleet.io_appliedworks.yaml")}},
		api: workAPI{
			resource: kubeFleetWorks,
			kind:     "Work", namespace: "fleet-member-" + clusterName, finalizer: "kubernetes-fleet.io/work-cleanup",
		},
		ready: func(status workv1.ManifestWorkStatus) bool {
			return meta.IsStatusConditionTrue(status.Conditions, "Available")
		},
		start: func(ctx context.Context, t *trial) (*fleet.Process, error) { return startKubeFleet(ctx, t, path) },
	}
}

func startKubeFleet(ctx context.Context, t *trial, path string) (*fleet.Process, error) {
	// The agent applies nothing until it is told to join.
	member := build.Custom("cluster.kubernetes-fleet.io/v1beta1", "InternalMemberCluster", clusterName, "state: Join").In(t.api.namespace)
	if err := t.hub.Client.Create(ctx, member.Obj()); err != nil {
		return nil, err
	}
	// It takes the hub from its environment. These files go with the hub's folder.
	hub := t.hub.user
	cert, key := hub.Kubeconfig+".crt", hub.Kubeconfig+".key"
	if err := errors.Join(os.WriteFile(cert, hub.Config.CertData, 0o600), os.WriteFile(key, hub.Config.KeyData, 0o600)); err != nil {
		return nil, err
	}
	args := []string{
		"HUB_SERVER_URL=" + hub.Config.Host, "MEMBER_CLUSTER_NAME=" + clusterName, "IDENTITY_CERT=" + cert, "IDENTITY_KEY=" + key,
		"HUB_CERTIFICATE_AUTHORITY=" + base64.StdEncoding.EncodeToString(hub.Config.CAData),
		path, "--use-ca-auth", "--kubeconfig=" + t.member.user.Kubeconfig,
		"--hub-api-qps=1000", "--hub-api-burst=1000", "--member-api-qps=1000", "--member-api-burst=1000",
	}
	for _, listener := range []string{"metrics", "health-probe", "hub-metrics", "hub-health-probe"} {
		address, err := t.member.ReserveAddress()
		if err != nil {
			return nil, err
		}
		args = append(args, "--"+listener+"-bind-address="+address)
	}
	return t.member.StartProcess("kubefleet", "env", args...)
}
