package member

import (
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"
)

func TestBadOptionsAreNamed(t *testing.T) {
	for want, change := range map[string]func(*Options){
		"needs a cluster name":          func(o *Options) { o.ClusterName = "" },
		"needs a connection":            func(o *Options) { o.BootstrapKubeconfig = "" },
		"takes no bootstrap kubeconfig": func(o *Options) { o.Hub = &rest.Config{} },
		`the credential is "Token"`:     func(o *Options) { o.Credential = "Token" },
		"lifetime is 1m0s":              func(o *Options) { o.CredentialLifetime = time.Minute },
		"lifetime is 9000h":             func(o *Options) { o.CredentialLifetime = 9000 * time.Hour },
		`"Berlin" cannot name`:          func(o *Options) { o.ClusterName = "Berlin" },
	} {
		options := Options{ClusterName: "berlin", BootstrapKubeconfig: "kubeconfig"}
		change(&options)
		if err := AddToManager(nil, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
