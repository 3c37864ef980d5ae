package chartserver

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/provenance"
	"sigs.k8s.io/yaml"
)

// PGPKey signs charts.
type PGPKey struct {
	// Public is a keyring as Helm reads it.
	Public []byte
	entity *openpgp.Entity
}

// NewPGPKey needs no program.
func NewPGPKey() (*PGPKey, error) {
	entity, err := openpgp.NewEntity("", "", "ann@example.com", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})
	if err != nil {
		return nil, err
	}
	var public bytes.Buffer
	err = entity.Serialize(&public)
	return &PGPKey{Public: public.Bytes(), entity: entity}, err
}

// Sign returns an archive's provenance file, as "helm package --sign" makes it.
func (k *PGPKey) Sign(archive []byte) ([]byte, error) {
	chart, err := loader.LoadArchive(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	metadata, err := yaml.Marshal(chart.Metadata)
	if err != nil {
		return nil, err
	}
	text, err := (&provenance.Signatory{Entity: k.entity}).ClearSign(archive, fmt.Sprintf("%s-%s.tgz", chart.Name(), chart.Metadata.Version), metadata)
	return []byte(text), err
}

// CosignKey signs what is in a registry. A test that makes one has the build tag registry.
type CosignKey struct {
	Public []byte

	t      testing.TB
	folder string
	// proxy fails the test if cosign calls a host that is not on loopback.
	proxy *httptest.Server
}

// NewCosignKey has cosign make a key.
func NewCosignKey(t testing.TB) *CosignKey {
	t.Helper()
	k := &CosignKey{t: t, folder: t.TempDir()}
	k.proxy = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("cosign called %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(k.proxy.Close)
	k.run("cosign2", "generate-key-pair")
	var err error
	if k.Public, err = os.ReadFile(filepath.Join(k.folder, "cosign.pub")); err != nil {
		t.Fatal(err)
	}
	return k
}

// Cosign2 runs "sign" or "attest", without a transparency log.
func (k *CosignKey) Cosign2(arguments ...string) {
	k.t.Helper()
	k.run("cosign2", append(arguments, "--key=cosign.key", "--tlog-upload=false", "--yes")...)
}

// Cosign3 is like Cosign2.
func (k *CosignKey) Cosign3(arguments ...string) {
	k.t.Helper()
	k.run("cosign3", append(arguments, "--key=cosign.key", "--tlog-upload=false", "--use-signing-config=false", "--yes")...)
}

func (k *CosignKey) run(program string, arguments ...string) {
	k.t.Helper()
	command := exec.Command(program, arguments...)
	command.Dir = k.folder
	command.Env = []string{"HOME=" + k.folder, "COSIGN_PASSWORD=", "HTTPS_PROXY=" + k.proxy.URL, "HTTP_PROXY=" + k.proxy.URL}
	if output, err := command.CombinedOutput(); err != nil {
		k.t.Fatalf("%s %v: %v: %s", program, arguments, err, output)
	}
}
