package helm

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// fastCertificates avoid RSA keys, which take long to make.
const fastCertificates = `{{ $ca := genCAWithKey "ca" (.Values.days | default 300 | int) (genPrivateKey "ecdsa") }}` +
	`{{ $leaf := genSignedCertWithKey "web" nil (list (.Values.host | default "web")) 90 $ca (genPrivateKey "ecdsa") }}`

func TestEveryGeneratedValueIsKeptAndIsTheClustersOwn(t *testing.T) {
	chart := files{"templates/a.yaml": fastCertificates + secret("a",
		`alnum: {{ randAlphaNum 16 | quote }}`, `alpha: {{ randAlpha 12 | lower }}`, `ascii: {{ randAscii 20 | toJson }}`,
		`numeric: "{{ randNumeric 9 }}"`, `bytes: {{ randBytes 24 | quote }}`, `uuid: {{ uuidv4 | replace "-" "" | quote }}`,
		`int: "{{ randInt 0 1000000000 }}"`, `shuffled: {{ shuffle "abcdefghijklmnopqrstuvwxyz" }}`,
		`hashed: {{ randAlphaNum 8 | sha256sum | quote }}`, `htpasswd: {{ htpasswd "admin" (randAlphaNum 12) | quote }}`,
		`encrypted: {{ encryptAES "key" "text" | quote }}`, `leaf: {{ $leaf.Cert | quote }}`,
		`rebuilt: {{ (buildCustomCert (b64enc $leaf.Cert) (b64enc $leaf.Key)).Key | quote }}`,
		`now: {{ now | quote }}`, `date: {{ date "2006-01-02" "" | quote }}`, `ago: {{ ago 0 | quote }}`,
		`age: {{ toDate "2006" "2001" | durationRound }}`)}
	c := newCluster(t)
	first := c.render(chart).data("a")
	c.now = c.now.AddDate(0, 0, 2)
	c.Expect(c.upgrade(chart).data("a")).To(Equal(first))

	other := newCluster(t)
	other.now = c.now.AddDate(2, 0, 0)
	for key, text := range other.render(chart).data("a") {
		c.Expect(text).NotTo(Equal(first[key]), key)
	}
}

func TestAddingOrDroppingACallChangesNoOtherValue(t *testing.T) {
	const helper = `{{ define "password" }}{{ randAlphaNum 16 }}{{ end }}`
	for name, template := range map[string]string{
		"keys":             secret("a", `{{ range .Values.users }}`, `{{ . }}: {{ include "password" . | quote }}`, `{{ end }}`),
		"short":            secret("a", `{{ range .Values.users }}`, `{{ . }}: {{ randAlphaNum 7 | quote }}`, `{{ end }}`),
		"hashed":           secret("a", `{{ range .Values.users }}`, `{{ . }}: {{ include "password" . | sha1sum | quote }}`, `{{ end }}`),
		"lines of a file":  secret("a", "file: |", `{{- range .Values.users }}`, `  {{ . }}: {{ include "password" . }}`, `{{- end }}`),
		"hashed in a file": secret("a", "file: |", `{{- range .Values.users }}`, `  {{ . }}: {{ include "password" . | sha1sum }}`, `{{- end }}`),
		"encoded file": `{{ $file := "" }}{{ range .Values.users }}{{ $file = printf "%s%s: %s\n" $file . (include "password" .) }}{{ end }}` +
			secret("a", `encoded: {{ b64enc $file }}`),
		"records": `{{ $all := list }}{{ range .Values.users }}{{ $all = append $all (dict "password" (include "password" .) "user" .) }}{{ end }}` +
			secret("a", `records: {{ toJson $all | quote }}`),
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			passwords := func(users string) map[string]string {
				c.Values = []worker.Values{values("users: [" + users + "]")}
				data := c.upgrade(files{"templates/_helpers.tpl": helper, "templates/a.yaml": template}).data("a")
				for line := range strings.Lines(data["file"] + decodeWithin(data["encoded"])) {
					user, password, _ := strings.Cut(line, ": ")
					data[user] = password
				}
				var records []struct{ User, Password string }
				must(0, yaml.Unmarshal([]byte(data["records"]), &records))
				for _, record := range records {
					data[record.User] = record.Password
				}
				maps.DeleteFunc(data, func(key, _ string) bool { return key == "file" || key == "encoded" || key == "records" })
				return data
			}
			seen := map[string]string{}
			for _, users := range []string{"bob, dan", "ann, bob, cy, dan", "dan, ann", "eve, dan, ann", "cy, bob, eve"} {
				current := passwords(users)
				c.Expect(current).To(HaveLen(strings.Count(users, ",") + 1))
				for user, password := range current {
					if seen[user] == "" {
						c.Expect(slices.Collect(maps.Values(seen))).NotTo(ContainElement(password), "%s in %s", user, users)
						seen[user] = password
					}
					c.Expect(password).To(Equal(seen[user]), "%s in %s", user, users)
				}
			}
		})
	}
}

func TestAValueFollowsItsObjectAndItsArguments(t *testing.T) {
	password := `password: {{ randAlphaNum (.Values.length | default 16 | int) | quote }}`
	job := configMap(`job-{{ randAlpha 6 | lower }}`, `token: {{ uuidv4 }}`)
	chart := files{"templates/a.yaml": secret("a", password) + job}
	c := newCluster(t)
	first := c.render(chart)

	moved := files{"templates/new/b.yaml": secret("b", password, `other: {{ uuidv4 }}{{ randAlpha 6 }}`) + job +
		"---\napiVersion: v1\nkind: Secret\nmetadata: {name: a, namespace: store}\ndata:\n  password: {{ randAlphaNum 16 | b64enc }}"}
	second := c.upgrade(moved)
	c.Expect(second.data("a")).To(Equal(first.data("a")))
	c.Expect(second.data("b")["password"]).NotTo(Equal(first.data("a")["password"]))
	c.Expect(second.data(first.names()[1])).To(Equal(first.data(first.names()[1])))

	c.Values = []worker.Values{values("length: 24")}
	c.Expect(c.upgrade(chart).data("a")["password"]).To(HaveLen(24))
	c.Expect(c.upgrade(files{}).Generated).NotTo(BeNil())
	c.Values = nil
	c.Expect(c.upgrade(chart).Documents).To(Equal(first.Documents))
}

func TestValuesThatReachNoDocumentAreNotKept(t *testing.T) {
	c := newCluster(t)
	c.Expect(c.render(files{
		"templates/NOTES.txt":       "{{ now }} {{ randInt 0 9 }}",
		"templates/tests/test.yaml": hook("test-{{ randAlphaNum 5 | lower }}", "test"),
		"templates/a.yaml": `{{ $unused := genCA "ca" 10 }}` + configMap("a", `password: {{ "given" | default (randAlphaNum 16) }}`) +
			hook("test-{{ randAlphaNum 5 | lower }}", "test"),
	}).Generated).To(BeNil())

	// The test is rendered first, and so is the one that fills the cache.
	cached := files{
		"templates/_helpers.tpl":    `{{ define "pin" }}{{ if not .Values.pin }}{{ $_ := set .Values "pin" (randAlpha 8) }}{{ end }}{{ .Values.pin }}{{ end }}`,
		"templates/tests/test.yaml": hook(`test-{{ include "pin" . }}`, "test"),
		"templates/a.yaml":          secret("a", `pin: {{ include "pin" . }}`),
	}
	c.Expect(c.render(cached).data("a")).NotTo(Equal(newCluster(t).render(cached).data("a")))
}

func TestCertificatesAreRenewedByAnUpgradeNearTheirEnd(t *testing.T) {
	chart := files{"templates/a.yaml": fastCertificates + secret("tls", `ca: {{ quote $ca.Cert }}`, `leaf: {{ quote $leaf.Cert }}`, `id: {{ uuidv4 }}`)}
	c := newCluster(t)
	last := c.render(chart).data("tls")
	changedBy := func(r rendering) (keys []string) {
		data := r.data("tls")
		c.Expect(isSignedBy(value{Text: data["leaf"]}, value{Text: data["ca"]})).To(BeTrue())
		for key, text := range data {
			if text != last[key] {
				keys = append(keys, key)
			}
		}
		last = data
		return keys
	}
	const day = 24 * time.Hour
	c.now = time.Now().Add(59 * day)
	c.Expect(changedBy(c.upgrade(chart))).To(BeEmpty())
	c.now = time.Now().Add(61 * day)
	c.Expect(changedBy(c.render(chart))).To(BeEmpty())
	c.Expect(changedBy(c.upgrade(chart))).To(ConsistOf("leaf"))

	c.now = time.Now()
	c.Values = []worker.Values{values("host: other\ndays: 30")}
	c.Expect(changedBy(c.upgrade(chart))).To(ConsistOf("ca", "leaf"))
	c.now = time.Now().Add(21 * day)
	c.Expect(changedBy(c.upgrade(chart))).To(ConsistOf("ca", "leaf"))
}

func TestACAThatOnlySignedIsKeptWhenItIsShown(t *testing.T) {
	c := newCluster(t)
	leaf := `leaf: {{ quote $leaf.Cert }}`
	first := c.render(files{"templates/a.yaml": fastCertificates + secret("tls", leaf)}).data("tls")
	second := c.upgrade(files{"templates/a.yaml": fastCertificates + secret("tls", leaf, `ca: {{ quote $ca.Cert }}`)}).data("tls")
	c.Expect(second).To(HaveKeyWithValue("leaf", first["leaf"]))
}

// A stored value must go on being found, so the digests in it must not change.
func TestStoredValuesOpen(t *testing.T) {
	c := newCluster(t)
	chart := files{"templates/a.yaml": secret("a", `url: db://app:{{ randAlphaNum 12 }}@db`)}
	c.Generated = []byte(`{"entries":[{"value":{"text":"yXHRtl4TVw2Z"},"shape":"nEI9yJt/1NvHzy8A","args":"nEI9yJt/1NvHzy8A","site":"86UL5X6bwVXOGi58",
		"places":[{"field":"bUsIz9bhl1F7flZY","before":"\u0001db://app:","after":"@db\u0001"}]}]}`)
	c.Expect(c.render(chart).data("a")).To(HaveKeyWithValue("url", "db://app:yXHRtl4TVw2Z@db"))

	c.Generated = []byte(`{"entries": 1}`)
	c.Expect(c.failure(chart)).To(ContainSubstring("cannot be read"))
}
