package apply_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

func TestApplySwitchesFilesAndKeepsTheRest(t *testing.T) {
	h := newHub(t)
	first := h.ok(configMaps("a", "b"), "apply", "switch", "-f", "-", "-l", "env=prod,tier!=edge", "--default-namespace=shop", "--create-namespace")
	h.Expect(first.Out).To(HavePrefix("clusterplacement.nave.dev/switch created (2 objects)\n"))
	h.Expect(h.objects("switch")).To(ConsistOf("Namespace shop", "ConfigMap shop/a", "ConfigMap shop/b"))
	placement := h.placement("switch")
	h.Expect(metav1.FormatLabelSelector(placement.Spec.Clusters.LabelSelector)).To(Equal("env=prod,tier notin (edge)"))

	placement.Spec.RevisionHistoryLimit = new(int32(3))
	h.Expect(h.Client.Update(t.Context(), placement)).To(Succeed())
	h.Expect(h.ok(configMaps("a", "b"), "apply", "switch", "-f", "-").Out).To(ContainSubstring("unchanged"))
	h.Expect(h.placement("switch").ResourceVersion).To(Equal(placement.ResourceVersion))

	var printed v1alpha1.ClusterPlacement
	h.Expect(yaml.UnmarshalStrict([]byte(h.ok(configMaps("c"), "apply", "switch", "-f", "-", "--clusters=paris,berlin", "-o", "yaml").Out), &printed)).To(Succeed())
	h.Expect(printed.Kind).To(Equal("ClusterPlacement"))
	h.Expect(printed.Spec.Clusters).To(Equal(v1alpha1.ClusterSelection{Names: []string{"berlin", "paris"}}))
	h.Expect(printed.Spec.RevisionHistoryLimit).To(HaveValue(BeEquivalentTo(3)))
	h.Expect(h.objects("switch")).To(ConsistOf("Namespace shop", "ConfigMap shop/c"))
	h.Expect(h.stored("switch")).To(HaveLen(1))
}

func TestApplyReadsFoldersAsPeopleSaveThem(t *testing.T) {
	h := newHub(t)
	folder := h.folder(map[string]string{
		"windows file.YAML": "\ufeff" + strings.ReplaceAll("# note\n"+configMaps("crlf")+"---\n", "\n", "\r\n"),
		"list.json":         `{"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "item"}}]}`,
		"empty.yaml":        "# nothing yet\n",
		"README.md":         "# Shop",
		"._list.json":       "\x00\x05",
		"sub/list.json":     configMaps("nested"),
		".git/x.yaml":       "not: a manifest",
	})
	h.Expect(h.ok("", "apply", "folder", "-f", folder, "--all-clusters").Err).To(ContainSubstring("sub is not read without -R"))
	h.Expect(h.objects("folder")).To(ConsistOf("ConfigMap default/crlf", "ConfigMap default/item"))
	h.ok("", "apply", "folder", "-Rf", folder)
	h.Expect(h.objects("folder")).To(ConsistOf("ConfigMap default/crlf", "ConfigMap default/item", "ConfigMap default/nested"))
}

func TestApplyBuildsAKustomization(t *testing.T) {
	h := newHub(t)
	folder := h.folder(map[string]string{"kustomization.yaml": "namePrefix: eu-\nresources: [a.yaml]\n", "a.yaml": configMaps("a")})
	h.Expect(h.pipe("", "apply", "kustomized", "-f", folder, "--all-clusters").Err).To(ContainSubstring("Use -k"))
	h.ok("", "apply", "kustomized", "-k", folder, "--all-clusters")
	h.Expect(h.objects("kustomized")).To(ConsistOf("ConfigMap default/eu-a"))
}

func TestApplyTakesThePlacementsOwnFile(t *testing.T) {
	h := newHub(t)
	declared := "apiVersion: nave.dev/v1alpha1\nkind: ClusterPlacement\nmetadata: {name: declared, labels: {team: web}}\nspec:\n  defaultNamespace: shop\n  clusters: {names: [%s]}\n"
	h.ok(fmt.Sprintf(declared, "berlin")+configMaps("a", "b"), "apply", "-f", "-", "--create-namespace")
	h.ok(fmt.Sprintf(declared, "paris"), "apply", "-f", "-")
	h.Expect(h.objects("declared")).To(ConsistOf("Namespace shop", "ConfigMap shop/a", "ConfigMap shop/b"))
	h.Expect(h.placement("declared")).To(And(HaveField("Spec.Clusters.Names", ConsistOf("paris")), HaveField("Labels", HaveKey("team"))))
	h.ok(fmt.Sprintf(declared, "paris")+"  manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: inline}}]\n", "apply", "-f", "-")
	h.Expect(h.objects("declared")).To(ConsistOf("Namespace shop", "ConfigMap shop/inline"))
	homeless := strings.Replace(fmt.Sprintf(declared, "paris"), "  defaultNamespace: shop\n", "", 1) + configMaps("a")
	h.ok(homeless, "apply", "-f", "-", "--default-namespace=shop")
	h.Expect(h.objects("declared")).To(ConsistOf("Namespace shop", "ConfigMap shop/a"))
	h.Expect(h.ok(homeless, "apply", "-f", "-").Err).NotTo(ContainSubstring("deleted from shop"), "no cluster has anything there")
	h.Expect(h.ok(fmt.Sprintf(declared, "paris")+"  manifestsFrom: [{kind: ConfigMap, namespace: ops, name: more}]\n"+configMaps("a"), "apply", "-f", "-").Err).
		To(ContainSubstring("take the place of ConfigMap ops/more"))
	h.Expect(h.pipe(fmt.Sprintf(declared, "paris")+"  rolout: {}\n", "apply", "-f", "-").Err).To(ContainSubstring(`unknown field "spec.rolout"`))
	h.Expect(h.pipe(fmt.Sprintf(declared, "paris"), "apply", "other", "-f", "-").Err).To(ContainSubstring("the files declare ClusterPlacement declared"))
}

// noise is a ConfigMap of nearly the largest size, which does not compress.
func noise(name string, seed byte) string {
	data := make([]byte, 1040_000)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return configMaps(name) + "binaryData:\n  noise: " + base64.StdEncoding.EncodeToString(data) + "\n"
}

func TestApplyStoresWhatFitsInNoSecret(t *testing.T) {
	h := newHub(t)
	folder := h.folder(map[string]string{"a.yaml": configMaps("small"), "b.yaml": noise("one", 1) + noise("two", 2), "c.yaml": configMaps("last")})
	h.ok("", "apply", "large", "-f", folder, "--all-clusters")
	h.Expect(h.stored("large")).To(HaveLen(3))
	h.Expect(h.objects("large")).To(ConsistOf("ConfigMap default/small", "ConfigMap default/one", "ConfigMap default/two", "ConfigMap default/last"))
	h.Expect(h.ok("", "apply", "large", "-f", folder).Out).To(ContainSubstring("unchanged"))

	// With any entry gone the hub stalls, rather than read a part as the whole.
	for gone := range 3 {
		placement := h.placement("large")
		placement.Spec.ManifestsFrom = append(placement.Spec.ManifestsFrom[:gone], placement.Spec.ManifestsFrom[gone+1:]...)
		h.Expect(h.resolve(placement)).Error().To(MatchError(ContainSubstring("b.yaml")))
	}
}

func TestAHalfUploadedSetNeverShips(t *testing.T) {
	h := newHub(t)
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: "cramped", Name: "secrets"}}
	quota.Spec.Hard = corev1.ResourceList{corev1.ResourceSecrets: resource.MustParse("2")}
	h.Create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "cramped"}})
	h.ok(configMaps("old"), "apply", "half", "-f", "-", "--all-clusters", "--nave-namespace=cramped")
	h.Create(quota)
	quota.Status = corev1.ResourceQuotaStatus{Hard: quota.Spec.Hard, Used: corev1.ResourceList{corev1.ResourceSecrets: resource.MustParse("1")}}
	h.Expect(h.Client.Status().Update(t.Context(), quota)).To(Succeed())
	h.Eventually(func() error {
		// The quota is in force once the server counts with it.
		probe := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "cramped", GenerateName: "probe-"}}
		return errors.Join(h.Client.Create(t.Context(), probe), h.Client.Get(t.Context(), client.ObjectKeyFromObject(quota), quota))
	}, "30s").Should(MatchError(ContainSubstring("exceeded quota")))
	quota.Status.Used[corev1.ResourceSecrets] = resource.MustParse("1")
	h.Expect(h.Client.Status().Update(t.Context(), quota)).To(Succeed())

	result := h.pipe(noise("one", 1)+noise("two", 2), "apply", "half", "-f", "-", "--nave-namespace=cramped")
	h.Expect(result.Err).To(And(ContainSubstring("storing the files"), ContainSubstring("exceeded quota")))
	h.Expect(h.objects("half")).To(ConsistOf("ConfigMap default/old"))
	h.Expect(h.stored("half")).To(HaveLen(1))
}

func TestRivalAppliesLeaveOneWholeSet(t *testing.T) {
	h := newHub(t)
	h.ok(configMaps("first"), "apply", "rivals", "-f", "-", "--all-clusters")
	var (
		group   sync.WaitGroup
		winners sync.Map
	)
	for i := range 6 {
		group.Go(func() {
			name := fmt.Sprint("rival-", i)
			winners.Store("ConfigMap default/"+name, h.pipe(configMaps(name), "apply", "rivals", "-f", "-").Code == 0)
		})
	}
	group.Wait()
	objects := h.objects("rivals")
	h.Expect(objects).To(HaveLen(1))
	won, _ := winners.Load(objects[0])
	h.Expect(won).To(BeTrue())
	h.Expect(h.stored("rivals")).To(HaveLen(1))
}

func TestBadInputChangesNothing(t *testing.T) {
	h := newHub(t)
	h.ok(configMaps("good"), "apply", "guarded", "-f", "-", "--clusters=berlin")
	before, good := h.placement("guarded"), filepath.Join(h.folder(map[string]string{"good.yaml": configMaps("good")}), "good.yaml")
	for _, c := range []struct{ input, args, want string }{
		{"", "-f -", "stdin holds no objects"},
		{"# the generator failed\n", "-f - -f " + good, "stdin holds no objects"},
		{configMaps("a") + "data: [\n", "-f -", "stdin, document 1, line"},
		{configMaps("a") + configMaps("a") + "data: {k: v}\n", "-f -", "ConfigMap default/a is given twice with different content: in stdin, document 1"},
		{configMaps("a") + "  labels: {version: 1.10}\n", "-f -", "must be a string"},
		{"apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata: {key: hunter2!}\n", "-f -", "data[key] is not base64"},
		{strings.Repeat("#", 33<<20), "-f -", "over the limit"},
		{"", "-f missing.yaml", "missing.yaml"},
		{configMaps("a"), "-f - --selector=", "--selector is empty"},
		{configMaps("a"), "-f - --clusters=", "--clusters is empty"},
		{configMaps("a"), "-f - --clusters=paris,", "--clusters is empty"},
		{configMaps("a"), "-f - --namespace=", "--namespace is empty"},
		{configMaps("a"), "-f - --context=absent", "kubectl config get-contexts"},
		{configMaps("a"), "-f - --until-stage=", "--until-stage is empty"},
		{configMaps("a"), "-f - --wait --timeout=-1s", "--timeout is negative"},
		{configMaps("a"), "-f - -l size>3", "clusters.cel"},
		{configMaps("a"), "-f - --nave-namespace=absent", "Check -n and --nave-namespace"},
		{configMaps("a"), "-f - -l a=b=c", "-l:"},
		{configMaps("a"), "-f - --until-stage=canary", "has no stages"},
		{configMaps("a"), "-f - --clusters=" + strings.Repeat("x", 64), "spec.clusters.names"},
	} {
		result := h.pipe(c.input, append([]string{"apply", "guarded"}, strings.Fields(c.args)...)...)
		h.Expect(result.Code).To(Equal(failure.CodeError), c.want)
		h.Expect(result.Err).To(And(ContainSubstring(c.want), Not(ContainSubstring("hunter2")), MatchRegexp(`\n\S.*\.\n$`)))
	}
	h.Expect(h.placement("guarded")).To(Equal(before))
	h.Expect(h.stored("guarded")).To(HaveLen(1))
	h.Expect(h.pipe(configMaps("a"), "apply", "nowhere", "-f", "-").Err).To(ContainSubstring("a new placement needs clusters"))
	h.Expect(h.pipe("", "apply", "-f", good, "other.yaml", "--all-clusters").Err).To(ContainSubstring("other.yaml is the name of a file"))
	h.Expect(h.pipe("", "delete", "team/guarded").Err).To(ContainSubstring("a TenantPlacement needs -n"))
	h.Expect(h.pipe("", "aply").Err).To(ContainSubstring("Did you mean this?\n  apply\n"))
}

func TestWaitingForNoAgentTimesOut(t *testing.T) {
	h := newHub(t)
	result := h.pipe(configMaps("a"), "apply", "unattended", "-f", "-", "--all-clusters", "--wait", "--timeout=1s")
	h.Expect(result.Code).To(Equal(failure.CodeTimeout))
	h.Expect(result.Err).To(ContainSubstring("Check that the hub agent is running"))
}
