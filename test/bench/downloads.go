package main

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/fleet"
)

// A downloadMeter stands between a member and its hub, and counts the bodies of answers as the hub
// sends them, compressed or not.
type downloadMeter struct {
	proxy *httptest.Server
	// events are those of the watch of Works, and answers are to all other requests about Works.
	pieces, events, answers atomic.Int64
}

// start points a user's kubeconfig at the meter.
func (d *downloadMeter) start(user *fleet.User) error {
	hub, err := url.Parse(user.Config.Host)
	if err != nil {
		return err
	}
	config := rest.CopyConfig(user.Config)
	// Only the member asks for compression, and only it undoes that.
	config.DisableCompression = true
	proxy := httputil.NewSingleHostReverseProxy(hub)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = d.count
	if proxy.Transport, err = rest.TransportFor(config); err != nil {
		return err
	}
	kubeconfig, err := clientcmd.LoadFromFile(user.Kubeconfig)
	if err != nil {
		return err
	}
	d.proxy = httptest.NewServer(proxy)
	for _, cluster := range kubeconfig.Clusters {
		cluster.Server = d.proxy.URL
		cluster.CertificateAuthorityData = nil
	}
	return clientcmd.WriteToFile(*kubeconfig, user.Kubeconfig)
}

// stop waits for open requests, so the member must have stopped.
func (d *downloadMeter) stop() {
	if d.proxy != nil {
		d.proxy.Close()
	}
}

func (d *downloadMeter) count(response *http.Response) error {
	var total *atomic.Int64
	switch address := response.Request.URL; {
	case strings.Contains(address.Path, "/"+pieces.Resource.Resource):
		total = &d.pieces
	case !strings.Contains(address.Path, "/"+manifestWorks.Resource):
		return nil
	case address.Query().Has("watch"):
		total = &d.events
	default:
		total = &d.answers
	}
	response.Body = countingBody{response.Body, total}
	return nil
}

// downloads are in bytes.
type downloads struct{ pieces, events, answers float64 }

// take returns the counts since the last call.
func (d *downloadMeter) take() downloads {
	return downloads{float64(d.pieces.Swap(0)), float64(d.events.Swap(0)), float64(d.answers.Swap(0))}
}

type countingBody struct {
	io.ReadCloser
	total *atomic.Int64
}

// Read implements io.Reader.
func (b countingBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.total.Add(int64(n))
	return n, err
}
