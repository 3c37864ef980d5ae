package helm

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// installWithHelm renders with Helm's own functions, and makes the result the cluster's release.
func (c *cluster) installWithHelm(f files, valuesYAML string) rendering {
	chart := must(loader.LoadArchive(bytes.NewReader(f.archive())))
	options := common.ReleaseOptions{Name: c.ReleaseName, Namespace: c.Namespace, Revision: 1, IsInstall: true}
	top := must(commonutil.ToRenderValues(chart, must(loader.LoadValues(strings.NewReader(valuesYAML))), options, nil))
	rendered := must(engine.Render(chart, top))
	for _, name := range slices.Sorted(maps.Keys(rendered)) {
		c.Installed += "---\n# Source: " + name + "\n" + rendered[name] + "\n"
	}
	result := rendering{&worker.Rendering{}}
	for _, document := range must(parseTemplates(rendered)) {
		result.Documents = append(result.Documents, must(document.encode()))
	}
	return result
}

func (r rendering) objects() (objects []string) {
	for _, document := range r.Documents {
		objects = append(objects, string(document.JSON))
	}
	return objects
}

const checksumOfSecret = `checksum: {{ include (print .Template.BasePath "/secret.yaml") . | sha256sum | quote }}`

func TestMovingFromHelmChangesNothing(t *testing.T) {
	chart := files{
		"templates/secret.yaml": `{{ $password := randAlphaNum 16 }}` + secret("a",
			`url: "db://app:{{ $password }}@{{ .Values.host | default "db" }}/shop?salt={{ randAlpha 4 }}{{ randNumeric 4 }}"`,
			`auth: '{"auth": "{{ printf "app:%s" (randAlphaNum 20) | b64enc }}"}'`,
			`ascii: {{ randAscii 20 | b64enc | quote }}`, `cut: {{ uuidv4 | replace "-" "" | trunc 20 | quote }}`,
			`lower: {{ randAlpha 20 | lower }}`, `htpasswd: {{ htpasswd "app" $password | quote }}`, `lost: {{ bcrypt (randAlpha 12) | quote }}`) +
			"---\napiVersion: v1\nkind: Secret\nmetadata: {name: b}\ndata:\n  bytes: {{ randBytes 32 }}\n  twice: {{ randAlphaNum 24 | b64enc | b64enc }}",
		"templates/tls.yaml": fastCertificates + secret("tls", `chain: {{ print $leaf.Cert $ca.Cert | quote }}`, `nested: {{ dict "key" $leaf.Key | toYaml | quote }}`) +
			configMap("webhook", `caBundle: {{ b64enc $ca.Cert }}`),
		"templates/job.yaml":    configMap(`job-{{ randAlphaNum 5 | lower }}`, `minute: "{{ randInt 0 60 }} * * * *"`),
		"templates/config.yaml": configMap("config", "file: |+", "  text"),
		"templates/web.yaml":    deployment(checksumOfSecret, `roll: {{ randAlphaNum 5 | quote }}`, `at: {{ now | date "2006-01-02T15:04:05.000000" | quote }}`),
	}
	c := newCluster(t)
	release := c.installWithHelm(chart, "")
	c.Expect(c.upgrade(chart).objects()).To(Equal(release.objects()))
	c.Installed = ""
	c.Expect(c.upgrade(chart).objects()).To(Equal(release.objects()))

	// The checksum does its job when the Secret changes.
	c.Values = []worker.Values{values("host: other")}
	changed := c.upgrade(chart)
	c.Expect(changed.data("a")["url"]).To(Equal(strings.Replace(release.data("a")["url"], "@db/", "@other/", 1)))
	c.Expect(changed.data("web")["checksum"]).NotTo(Equal(release.data("web")["checksum"]))
}

func TestMovingKeepsAPasswordThatHasChangedSinceHelmRecordedIt(t *testing.T) {
	chart := files{"templates/secret.yaml": secret("a", `password: {{ randAlphaNum 16 | quote }}`), "templates/web.yaml": deployment(checksumOfSecret)}
	c := newCluster(t)
	release := c.installWithHelm(chart, "")
	c.Installed += "\n---\n" + secret("a", "password: rotated", "added: by the application")
	moved := c.upgrade(chart)
	c.Expect(moved.data("a")["password"]).To(Equal("rotated"))
	c.Expect(moved.data("web")).To(Equal(release.data("web")))
}

func TestMovingFromHelmWithOtherValues(t *testing.T) {
	chart := files{
		"templates/secret.yaml": secret("a", `password: {{ .Values.password | default (randAlphaNum 16) }}`,
			`url: "db://app:{{ randAlphaNum 16 }}@{{ .Values.host }}"`, `hash: {{ bcrypt .Values.host | quote }}`),
		"templates/web.yaml": deployment(checksumOfSecret),
	}
	c := newCluster(t, values("host: new"))
	release := c.installWithHelm(chart, "host: old\npassword: given")
	moved := c.upgrade(chart)
	c.Expect(moved.data("a")["password"]).To(Equal("given"))
	c.Expect(moved.data("a")["url"]).To(Equal(strings.Replace(release.data("a")["url"], "@old", "@new", 1)))
	c.Expect(moved.data("a")["hash"]).NotTo(Equal(release.data("a")["hash"]))
	c.Expect(moved.data("web")).NotTo(Equal(release.data("web")))
}

func TestACAWhoseKeyHelmDidNotKeepIsReplacedWhenItMustSign(t *testing.T) {
	chart := files{"templates/tls.yaml": `{{ $ca := genCA "ca" 300 }}{{ $leaf := genSignedCert "web" nil (list .Values.host) 90 $ca }}` +
		secret("tls", `ca: {{ quote $ca.Cert }}`, `leaf: {{ quote $leaf.Cert }}`, `key: {{ quote $leaf.Key }}`)}
	c := newCluster(t, values("host: web"))
	release := c.installWithHelm(chart, "host: web")
	c.Expect(c.upgrade(chart).objects()).To(Equal(release.objects()))

	c.Values = []worker.Values{values("host: other")}
	data := c.upgrade(chart).data("tls")
	c.Expect(parseCertificate(data["leaf"]).DNSNames).To(ConsistOf("other"))
	c.Expect(isSignedBy(value{Text: data["leaf"]}, value{Text: data["ca"]})).To(BeTrue())
}

func TestRenewingACertificateOfHelmsChangesItsChecksum(t *testing.T) {
	chart := files{
		"templates/secret.yaml": `{{ $tls := genSelfSignedCertWithKey "web" nil nil 90 (genPrivateKey "ecdsa") }}` +
			secret("tls", `crt: {{ quote $tls.Cert }}`, `key: {{ quote $tls.Key }}`),
		"templates/web.yaml": deployment(checksumOfSecret),
	}
	c := newCluster(t)
	// Helm's certificate ends sooner than one that is made at the move.
	release := c.installWithHelm(chart.with("templates/secret.yaml", strings.Replace(chart["templates/secret.yaml"], "90", "3", 1)), "")
	c.now = c.now.AddDate(0, 0, 4)
	c.Expect(c.upgrade(chart).objects()).To(Equal(release.objects()))
	renewed := c.upgrade(chart)
	c.Expect(renewed.data("tls")["crt"]).NotTo(Equal(release.data("tls")["crt"]))
	c.Expect(renewed.data("web")).NotTo(Equal(release.data("web")))
}

func TestMovingKeepsTheChecksumOfAChartThatLooksUpItsSecret(t *testing.T) {
	chart := files{
		"templates/secret.yaml": secret("a", `password: {{ dig "data" "password" (randAlphaNum 16 | b64enc) (lookup "v1" "Secret" "store" "a") | b64dec | quote }}`),
		"templates/web.yaml":    deployment(checksumOfSecret),
	}
	c := newCluster(t)
	release := c.installWithHelm(chart, "")
	live := must(json.Marshal(map[string]any{"data": map[string][]byte{"password": []byte(release.data("a")["password"])}}))
	c.Answers = []question.LookupAnswer{answer("Secret", "a", string(live))}
	c.Expect(c.upgrade(chart).objects()).To(Equal(release.objects()))
}

func TestAPasswordThatCannotBeKeptStopsTheMove(t *testing.T) {
	chart := files{"templates/secret.yaml": secret("db", `token: {{ .Values.token | default (randAlphaNum 16 | sha256sum) | quote }}`)}
	c := newCluster(t)
	release := c.installWithHelm(chart, "")
	c.Expect(c.failure(chart)).To(Equal("the chart generates the key token of Secret db, and the value that the cluster has there cannot be kept: set it in the values"))

	c.Values = []worker.Values{secretValues("token: '" + release.data("db")["token"] + "'")}
	c.Expect(c.upgrade(chart.with("templates/new.yaml", secret("new", `token: {{ uuidv4 | sha256sum | quote }}`))).data("db")).To(Equal(release.data("db")))
}
