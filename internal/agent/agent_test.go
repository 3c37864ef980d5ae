package agent

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

const kubeconfig = `{"apiVersion": "v1", "kind": "Config", "current-context": "c",
"clusters": [{"name": "c", "cluster": {"server": "https://127.0.0.1:6443"}}],
"contexts": [{"name": "c", "context": {"cluster": "c"}}]}`

func TestFlagsChooseAnUnthrottledConnection(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kubeconfig")
	if err := os.WriteFile(path, []byte(kubeconfig), 0o600); err != nil {
		t.Fatal(err)
	}
	var options Options
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	options.AddFlags(flags)
	if err := flags.Parse([]string{"--kubeconfig", path, "--zap-log-level=debug", "--leader-elect"}); err != nil {
		t.Fatal(err)
	}
	config, err := options.Config()
	if err != nil {
		t.Fatal(err)
	}
	if config.Host != "https://127.0.0.1:6443" || config.QPS >= 0 {
		t.Errorf("got host %q with QPS %v", config.Host, config.QPS)
	}
	if options.Namespace != "nave-system" || !options.LeaderElect {
		t.Errorf("got options %+v", options)
	}
}

func TestMissingKubeconfigIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent")
	if _, err := LoadConfig(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want an error that names %s", err, path)
	}
}
