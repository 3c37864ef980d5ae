//go:build registry

package selection_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	. "github.com/onsi/gomega"
	"go.yaml.in/yaml/v3"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/sopsfiles"
)

const (
	password     = "hunter2-Zq"
	onlyData     = "--encrypted-regex=^(data|stringData)$"
	plainSecret  = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n  labels: {tier: data}\nstringData:\n  # Ask the DBA.\n  password: " + password + "\n  user: shop\n"
	plainOptions = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: options}\ndata: {url: 'db://" + password + "@db'}\n"
	workload     = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: NAME}\nspec: {template: {spec: {containers: [{name: app, image: 'web:1', envFrom: [{secretRef: {name: env}}]}]}}}\n"
)

func keysOf(namesAndValues ...string) worker.Keys {
	keys := worker.Keys{}
	for i := 0; i < len(namesAndValues); i += 2 {
		keys[namesAndValues[i]] = []byte(namesAndValues[i+1])
	}
	return keys
}

// expectDecrypted is expectFolders with keys. No error may quote the password or a key.
func expectDecrypted(t *testing.T, f files, keys worker.Keys, want map[string]OmegaMatcher) map[string]worker.Folder {
	t.Helper()
	var request worker.SelectRequest
	for path := range want {
		request.Selections = append(request.Selections, worker.Selection{Path: path, Keys: keys})
	}
	folders := map[string]worker.Folder{}
	for _, result := range selectIn(t, f, request) {
		folder := result.Folders[0]
		folders[folder.Path] = folder
		t.Run(folder.Path, func(t *testing.T) {
			t.Log(folder.Error)
			NewWithT(t).Expect(folder).To(And(want[folder.Path], HaveField("Error", Not(MatchRegexp(`hunter|ivoufs|AGE-SECRET|Zq`)))))
		})
	}
	return folders
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// reindent writes YAML again as a formatter does.
func reindent(t *testing.T, text string) string {
	var out strings.Builder
	encoder, decoder := yaml.NewEncoder(&out), yaml.NewDecoder(strings.NewReader(text))
	encoder.SetIndent(2)
	for node := new(yaml.Node); decoder.Decode(node) == nil; node = new(yaml.Node) {
		NewWithT(t).Expect(encoder.Encode(node)).To(Succeed())
	}
	return out.String()
}

func TestSOPSManifests(t *testing.T) {
	t.Parallel()
	g, tools := NewWithT(t), sopsfiles.New(t)
	key := tools.AgeKey()
	to := "--age=" + key.Recipient
	clean := tools.Encrypt("a.yaml", plainSecret+"---\n# Nothing.\n---\n"+plainOptions, to, onlyData)
	inJSON := tools.Encrypt("a.json", `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "j"}, "data": {"a": "`+password+`"}}`, to)
	var compact, zipped bytes.Buffer
	g.Expect(json.Compact(&compact, []byte(inJSON))).To(Succeed())
	zipper := gzip.NewWriter(&zipped)
	g.Expect(zipper.Write([]byte(clean))).Error().NotTo(HaveOccurred())
	g.Expect(zipper.Close()).To(Succeed())
	wide, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+crlf(clean))))
	g.Expect(err).NotTo(HaveOccurred())
	whole := tools.Encrypt("a.yaml", plainSecret+"---\n"+plainOptions+"immutable: true\n", to)
	stripped, _, _ := strings.Cut(clean, "sops:")

	saved := files{
		"clean": clean, "again": tools.Encrypt("a.yaml", plainSecret+"---\n"+plainOptions, to, onlyData), "windows": "\ufeff" + crlf(clean),
		"utf16": string(wide), "gzip": zipped.String(), "reindented": reindent(t, clean), "separators": "# Secrets.\n---\n---\n" + clean + "---\n",
	}
	want := map[string]OmegaMatcher{
		"whole": haveOutput("kind: Secret", password), "a.json": haveOutput(password), "compact.json": haveOutput(password),
		"edited":   failWith("edited fails SOPS's integrity check", "sops edit"),
		"added":    failWith("added fails SOPS's integrity check"),
		"joined":   failWith("joined fails SOPS's integrity check", "joined"),
		"preceded": failWith("preceded is encrypted with SOPS, but not as sops writes a file"),
		"stripped": failWith("stripped is encrypted with SOPS only in part"),
		"broken":   failWith("broken, document 1, line"),
		"values":   failWith("values, document 1", "kind is missing"),
		"plain":    And(haveFiles("plain/a.yaml"), HaveField("Files", HaveEach(HaveField("IsDecrypted", false)))),
	}
	for name := range saved {
		want[name] = haveOutput("password: " + password)
	}
	folders := expectDecrypted(t, saved.with(files{
		"whole": whole, "a.json": inJSON, "compact.json": "\ufeff" + compact.String(), "stripped": stripped,
		"edited": strings.Replace(clean, "tier: data", "tier: web", 1), "added": strings.Replace(clean, "stringData:\n", "stringData:\n    more: "+password+"\n", 1),
		"joined": clean + "---\n" + whole, "preceded": configMap("a") + "---\n" + clean, "broken": strings.Replace(clean, "kind: Secret", "kind: [", 1),
		"values": tools.Encrypt("a.yaml", "password: "+password, to), "plain/a.yaml": configMap("a"), "plain/unused.env": "A=" + ciphertext + "\nsops_mac=" + ciphertext,
	}), keysOf("a.agekey", "\ufeff"+crlf(tools.AgeKey().Private+key.Private)), want)

	objectsOf := func(name string) (objects []map[string]any) {
		documents, err := decode.File(name, folders[name].Files[0].Data, nil)
		g.Expect(err).NotTo(HaveOccurred())
		for _, document := range documents {
			objects = append(objects, document.Object.Object)
		}
		return objects
	}
	for name := range saved {
		g.Expect(objectsOf(name)).To(And(HaveLen(2), Equal(objectsOf("clean")), HaveEach(Not(HaveKey("sops")))), name)
		g.Expect(folders[name].Files[0].Sensitive).To(Equal([][]string{nil, {"db://" + password + "@db"}}), name)
	}
	g.Expect(folders["whole"].Files[0].Sensitive).To(Equal([][]string{{"data"}, {"db://" + password + "@db", "true"}}))
}

func TestSOPSKustomizations(t *testing.T) {
	t.Parallel()
	g, tools := NewWithT(t), sopsfiles.New(t)
	key := tools.AgeKey()
	to := "--age=" + key.Recipient
	const blob = "\x00\xff\r\n" + password
	named := func(name string) string { return strings.Replace(workload, "NAME", name, 1) }
	const patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: patched}\nspec: {template: {spec: {containers: [{name: app, env: [{name: TOKEN, value: " + password + "}]}]}}}"
	const copyPart = `
replacements:
- source: {kind: Secret, name: db, fieldPath: stringData.password, options: {delimiter: "-", index: 0}}
  targets: [{select: {name: copied}, fieldPaths: ["spec.template.spec.containers.[name=app].image"], options: {delimiter: ":", index: 1}}]`
	folders := expectDecrypted(t, files{
		"in/db.yaml": tools.Encrypt("a.yaml", plainSecret, to), "in/db.env.enc": crlf(tools.Encrypt("a.env", "# Login.\nPASSWORD="+password+"\n", to)),
		"in/db.ini": "\ufeff" + crlf(tools.Encrypt("a.ini", "[db]\npassword = "+password+"\n", to)), "in/blob": tools.Encrypt("a.bin", blob, to),
		"in/patch.yaml": tools.Encrypt("a.yaml", patch, to, "--encrypted-regex=^env$"), "in/whole.yaml": tools.Encrypt("a.yaml", named("copied"), to),
		"in/web.yaml": named("naming") + "---\n" + named("patched") + "---\n" + named("copied"),
		"app/kustomization.yaml": `
resources: [../in/db.yaml, ../in/web.yaml]
patches: [{path: ../in/patch.yaml}]
secretGenerator: [{name: env, envs: [../in/db.env.enc], files: [../in/db.ini, ../in/blob]}]
configMapGenerator: [{name: config, files: [../in/db.ini]}]` + copyPart,
		"app/unused.yaml": encrypted,
		// With a stand-in for the container's name, this does not build.
		"opaque/kustomization.yaml": "resources: [../in/db.yaml, ../in/whole.yaml]" + copyPart,
		"quotes/kustomization.yaml": "resources: [../in/web.yaml]\ntransformers: [t.yaml]",
		"quotes/t.yaml":             tools.Encrypt("a.yaml", "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: t}\npath: "+password, to),
		"typo/kustomization.yaml":   "resources: [../in/db.yaml, ../in/db.yaml]",
		"itself/kustomization.yaml": tools.Encrypt("a.yaml", "secretGenerator: [{name: a, literals: [a="+password+"]}]", to),
		"other/kustomization.yaml":  "resources: [../in/db.yaml, a.yaml]", "other/a.yaml": tools.Encrypt("a.yaml", plainOptions, "--age="+tools.AgeKey().Recipient),
	}, keysOf("a.agekey", key.Private), map[string]OmegaMatcher{
		"app": haveOutput("PASSWORD: "+base64.StdEncoding.EncodeToString([]byte(password)), "blob: "+base64.StdEncoding.EncodeToString([]byte(blob)),
			"password = "+password, "value: "+password, "image: web:hunter2"),
		"opaque": haveOutput("image: web:hunter2"),
		"quotes": failWith("building quotes", "may quote a decrypted value"),
		"typo":   And(failWith("already registered"), Not(failWith("may quote"))),
		"itself": failWith("itself/kustomization.yaml is encrypted with SOPS, which a kustomization itself cannot be"),
		"other":  failWith("other/a.yaml is encrypted with SOPS for age1"),
	})
	g.Expect(string(folders["app"].Files[0].Data)).NotTo(ContainSubstring("ENC["))
	g.Expect(folders["app"].Files[0].Sensitive).To(HaveExactElements(
		Equal([]string{"data"}), BeEmpty(), ConsistOf("TOKEN", password), ConsistOf("web:hunter2"), ConsistOf(ContainSubstring(password)), BeEmpty()))
	g.Expect(folders["opaque"].Files[0].Sensitive[1]).To(ContainElements("web:hunter2", "app"))
}

func TestSOPSKeys(t *testing.T) {
	g, tools := NewWithT(t), sopsfiles.New(t)
	first, second, third := tools.AgeKey(), tools.AgeKey(), tools.AgeKey()
	pgp, otherPGP := tools.PGPKey("first"), tools.PGPKey("second")
	// A key in the environment opens nothing.
	t.Setenv("SOPS_AGE_KEY", first.Private)
	f := files{"age": tools.Encrypt("a.yaml", plainSecret, "--age="+first.Recipient), "pgp": tools.Encrypt("a.yaml", plainSecret, "--pgp="+pgp.Recipient)}
	tools.Write(".sops.yaml", "creation_rules: [{shamir_threshold: 2, key_groups: [{age: ["+first.Recipient+"]}, {pgp: ["+pgp.Recipient+"]}, {age: ["+third.Recipient+"]}]}]")
	f["groups"] = tools.Encrypt("a.yaml", plainSecret)
	f["kms"] = strings.Replace(f["age"], "sops:\n", "sops:\n    kms: [{arn: 'arn:aws:kms:eu-west-1:1:key/a', enc: YQ==, created_at: '2020-01-01T00:00:00Z'}]\n", 1)

	opens := haveOutput(password)
	cases := []struct {
		path string
		keys worker.Keys
		want OmegaMatcher
	}{
		{"age", keysOf("a.agekey", first.Private), opens},
		{"age", nil, failWith("age is encrypted with SOPS for "+first.Recipient, "has no decrypt")},
		{"age", keysOf("a.agekey", second.Private), failWith("age is encrypted with SOPS for "+first.Recipient, "no key in the Secret")},
		{"age", keysOf("a.agekey", "junk", "b.agekey", first.Private, "c.asc", "junk"), opens},
		{"age", keysOf("a.agekey", first.Private[:len(first.Private)-3], "b.agekey", "AGE-PLUGIN-YUBIKEY-1QQ", "c.asc", first.Private),
			And(failWith("a.agekey has a line that is no private key", "b.agekey needs an age plugin", "c.asc is not what gpg"), Not(failWith("AGE-")))},
		{"pgp", keysOf("a.asc", crlf(otherPGP.Private+pgp.Private)), opens},
		{"pgp", keysOf("a.asc", otherPGP.Private), failWith("pgp is encrypted with SOPS for " + pgp.Recipient)},
		{"pgp", nil, failWith("pgp is encrypted with SOPS for " + pgp.Recipient)},
		{"groups", keysOf("a.agekey", third.Private, "b.asc", pgp.Private), opens},
		{"groups", keysOf("a.agekey", first.Private), failWith("2 of the key groups", first.Recipient, pgp.Recipient, third.Recipient)},
		{"kms", keysOf("a.agekey", first.Private), opens},
		{"kms", keysOf("a.agekey", second.Private), failWith("arn:aws:kms:eu-west-1:1:key/a", "Only age and PGP keys")},
	}
	// They share a child and then a cache, as placements on one repository do.
	request := worker.SelectRequest{Cache: &worker.SelectCache{}}
	for _, c := range cases {
		request.Selections = append(request.Selections, worker.Selection{Path: c.path, Keys: c.keys})
	}
	for range 2 {
		for i, result := range selectIn(t, f, request) {
			g.Expect(result.Folders).To(HaveExactElements(cases[i].want), "case %d", i)
		}
	}
}

func TestSOPSValuesFiles(t *testing.T) {
	t.Parallel()
	g, tools := NewWithT(t), sopsfiles.New(t)
	key := tools.AgeKey()
	selections := []worker.Selection{
		{Path: "shop", Files: []string{"secrets.yaml"}, Keys: keysOf("a.agekey", key.Private)},
		{Path: "shop", Files: []string{"secrets.yaml"}},
	}
	read := func() []worker.Selected {
		f := files{"shop/Chart.yaml": chartYAML("shop"), "shop/secrets.yaml": tools.Encrypt("a.yaml", "password: "+password, "--age="+key.Recipient)}
		return selectIn(t, f, worker.SelectRequest{Selections: selections})
	}
	results := read()
	g.Expect(results[0].Files).To(Equal([]worker.File{{Path: "shop/secrets.yaml", Data: []byte("password: " + password + "\n"), IsDecrypted: true}}))
	g.Expect(results[0].Folders).To(HaveExactElements(beChartOf("Chart.yaml")))
	g.Expect(results[1].Files).To(HaveExactElements(And(HaveField("Data", BeEmpty()), HaveField("Error", ContainSubstring(key.Recipient)))))
	g.Expect(read()).To(Equal(results), "encrypting the same values again")
}
