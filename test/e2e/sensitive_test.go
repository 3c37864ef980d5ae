package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// marker starts every secret value of the test.
const marker = "hush-hush"

func sensitive(manifest build.Manifest, pointers ...string) build.Manifest {
	list, _ := json.Marshal(pointers)
	return manifest.Metadata("annotations: {nave.dev/sensitive: '" + string(list) + "'}")
}

func TestSecretValuesOfAnyKindShowNowhere(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const (
		name      = "sensitive"
		container = "/spec/template/spec/containers/name=app"
	)
	var (
		member   = s.on(tokyo)
		settings = build.ConfigMap("settings", "url: $SECRET").In(name)
		web      = build.Deployment("web", "$IMAGE").In(name).Container("env: [{name: PASSWORD, value: $SECRET}]")
		job      = build.Job("migrate", "migrate:1").In(name).Container("args: [$SECRET]")
		hook     = sensitive(build.Job("prepare", "prepare:1").In(name).Container("args: [$SECRET]"), container+"/args").
				Replace("annotations: {", "annotations: {helm.sh/hook: pre-install, ")
		binding = build.ClusterRoleBinding(name, "view", "{kind: User, name: $SECRET}")
		private = build.Deployment("private", "example.com/"+marker+":broken").In(name)
	)
	files := func(secret, image string, more ...build.Manifest) []byte {
		more = append(more, build.Namespace(name), sensitive(settings, "/data/url"), sensitive(job, container+"/args"), sensitive(web, container+"/env/name=PASSWORD/value"))
		return []byte(build.Join(more...).ReplaceAll("$SECRET", marker+secret).ReplaceAll("$IMAGE", image))
	}
	nave := func(code int, input []byte, line string) string {
		s.T.Helper()
		out := s.nave(code, input, line)
		s.Expect(out).NotTo(ContainSubstring(marker))
		return out
	}
	status := func() string {
		s.expectNoMarker(name, member)
		return nave(0, nil, "status "+name)
	}
	s.T.Cleanup(func() { s.nave(0, nil, "delete --ignore-not-found --timeout=2m "+name) })

	nave(0, files("-1", "web:1", hook, sensitive(binding, "/subjects")), "apply "+name+" -f - -l env=staging --wait --timeout=2m")
	member.ExpectField(web, ".spec.template.spec.containers[0].env[0].value", marker+"-1")
	member.ExpectField(hook, ".spec.template.spec.containers[0].args[0]", marker+"-1")
	member.ExpectField(hook, ".status.succeeded", "1")
	member.ExpectField(binding, ".subjects[0].name", marker+"-1")
	s.expectNoMarker(name, member)

	// An agent that takes the sealed form for the manifest cannot write it.
	_, own := pieces.ReferenceOf(&s.hub.WorksOf(name)[0])
	s.Expect(own).To(HaveLen(5))
	for _, manifest := range own {
		sealed := build.Manifest(manifest.Raw).Obj()
		sealed.SetResourceVersion(member.Find(build.From(sealed)).GetResourceVersion())
		s.Expect(member.Client.Update(s.Ctx, sealed, client.DryRunAll)).To(And(Satisfy(apierrors.IsInvalid), MatchError(ContainSubstring("deletionGracePeriodSeconds"))))
	}

	member.Patch(settings, `{"data": {"url": "`+marker+`-by-hand"}}`)
	member.WaitField(settings, ".data.url", marker+"-1")

	s.Expect(nave(0, files("-1", "web:2"), "plan "+name+" -f - --live")).To(And(ContainSubstring(`"web:1" -> "web:2"`), ContainSubstring("Accepted on tokyo")))
	nave(0, files("-1", "web:2"), "apply "+name+" -f - --wait --timeout=2m")
	member.WaitGone(binding)

	// The API server quotes the Job's template when it refuses the change, and the kubelet the image that it cannot pull.
	nave(0, files("-2", "web:2", sensitive(private, container+"/image")), "apply "+name+" -f -")
	s.Eventually(status).Should(ContainSubstring("Job " + name + "/migrate"))
	s.Expect(nave(0, nil, "diff "+name+" --from 2 --to 3")).To(ContainSubstring("env[name=PASSWORD].value: (secret value changed)"))
	s.Expect(nave(0, nil, "get manifests "+name+" --cluster tokyo")).To(ContainSubstring("web:2"))
	member.Delete(job)
	s.Eventually(status).Should(ContainSubstring("container app cannot pull image ***"))
	nave(0, nil, "history "+name)
	s.expectNoMarker(name, member)
}

// expectNoMarker looks through all that the agents write about a placement, other than Secrets and the objects themselves.
func (s *scenario) expectNoMarker(placement string, member *harness.Cluster) {
	s.T.Helper()
	var (
		hubEvents, memberEvents corev1.EventList
		inventories             unstructured.UnstructuredList
	)
	inventories.SetGroupVersionKind(schema.GroupVersion(workv1.GroupVersion).WithKind("AppliedManifestWorkList"))
	s.Expect(s.hub.Client.List(s.Ctx, &hubEvents)).To(Succeed())
	s.Expect(member.Client.List(s.Ctx, &memberEvents)).To(Succeed())
	s.Expect(member.Client.List(s.Ctx, &inventories)).To(Succeed())
	written, err := json.MarshalIndent([]any{s.hub.Find(build.ClusterPlacement(placement)), s.hub.WorksOf(placement), hubEvents, memberEvents, &inventories}, "", " ")
	s.Expect(err).To(Succeed())
	for _, piece := range s.piecesOf(placement) {
		text, err := pieces.Open(piece.Name, &piece)
		s.Expect(err).To(Succeed())
		written = append(written, text...)
	}
	for line := range strings.Lines(string(written) + s.HubAgent.Log() + s.Member(tokyo).Agent.Log()) {
		if strings.Contains(line, marker) {
			s.T.Fatalf("a secret value is in: %s", line)
		}
	}
}
