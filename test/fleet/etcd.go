package fleet

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/nave-fleet/nave/test/fleet/internal/process"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

func (c *Cluster) startEtcd(ctx context.Context) (url string, err error) {
	clients, err := c.group.ReserveAddress()
	if err != nil {
		return "", err
	}
	peers, err := c.group.ReserveAddress()
	if err != nil {
		return "", err
	}
	url = "http://" + clients
	c.Etcd = url
	c.etcd, err = c.run(ctx, programs.Etcd,
		"--data-dir="+c.file("etcd"),
		"--listen-client-urls="+url,
		"--advertise-client-urls="+url,
		"--listen-peer-urls=http://"+peers,
		"--initial-advertise-peer-urls=http://"+peers,
		"--initial-cluster=default=http://"+peers,
		"--quota-backend-bytes=8589934592",
		"--unsafe-no-fsync",
	)
	if err != nil {
		return "", err
	}
	return url, process.Await(ctx, answers(http.DefaultClient, url+"/health"), c.etcd)
}

// storageArgs are the API server's flags for the etcd at url.
func storageArgs(ctx context.Context, url string) ([]string, error) {
	body, err := get(ctx, http.DefaultClient, url+"/version")
	if err != nil {
		return nil, err
	}
	var versions struct {
		Server string `json:"etcdserver"`
	}
	if err := json.Unmarshal(body, &versions); err != nil {
		return nil, fmt.Errorf("reading etcd's version: %w", err)
	}
	server, err := version.ParseGeneric(versions.Server)
	if err != nil {
		return nil, fmt.Errorf("reading etcd's version: %w", err)
	}
	args := []string{"--etcd-servers=" + url}
	if server.LessThan(version.MustParseGeneric("3.5.13")) {
		// A ready-made etcd can be too old for streamed lists. The API server then offers
		// them anyway, and fails every watch that names no resource version.
		args = append(args, "--feature-gates=WatchList=false")
	}
	return args, nil
}
