package install_test

import (
	"encoding/base64"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/test/build"
)

func TestJoinAndLeave(t *testing.T) {
	t.Parallel()
	const (
		agent, secret = "nave-member-agent", "nave-bootstrap-kubeconfig"
		token         = "header.only-the-hub-may-know.signature"
		server        = "--hub-server=https://hub.example.com"
	)
	s := newScenario(t, "member")
	report := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: membership.ConfigMap}}

	s.step("bad input and a dry run touch nothing", func(s *scenario) {
		join := func(args ...string) []string {
			return append([]string{"join", server, "--hub-token=" + token, "--cluster-name=berlin"}, args...)
		}
		for because, args := range map[string][]string{
			"no hub is named":          {"join", "--cluster-name=berlin"},
			"needs a name":             join("--cluster-name=NAME"),
			"cannot name a cluster":    join("--cluster-name=Berlin_1"),
			"reserved":                 join("--cluster-name=kube-system"),
			"https://HOST":             join("--hub-server=hub.example.com"),
			"is missing":               {"join", server, "--cluster-name=berlin"},
			"is not a token":           join("--hub-token=Bearer " + token),
			"the hub's authority":      join("--hub-ca-data=AAAA"),
			"/hub/credential":          join("--credential=password"),
			"reading the token":        {"join", server, "--cluster-name=berlin", "--hub-token-file=absent"},
			"has no member agent in":   {"leave"},
			"[force remove-workloads]": {"leave", "--force", "--remove-workloads"},
		} {
			s.Expect(s.refuse(because, args...).Err).NotTo(ContainSubstring(token))
		}
		s.Expect(s.pipe(strings.Repeat("a", 1<<20), "join", server, "--cluster-name=berlin", "--hub-token-file=-").Err).To(ContainSubstring("is not a token"))
		s.Expect(s.succeed(join("--dry-run")...).Out).To(SatisfyAll(ContainSubstring("--cluster-name=berlin"), Not(ContainSubstring(token))))
		s.expectUntouched()
	})

	s.step("the token goes into a Secret and nowhere else", func(s *scenario) {
		authority := s.file("\ufeff" + strings.ReplaceAll(string(s.Config.CAData)+string(s.Config.KeyData), "\n", "\r\n"))
		result := s.pipe("\ufeff"+token+"\r\n", "join", server, "--hub-ca-file="+authority, "--hub-token-file=-",
			"--cluster-name=brelin", "--credential=token", "--wait=false")
		s.Expect(result.Code).To(BeZero(), result.Err)

		var stored corev1.Secret
		s.Expect(s.get(secret, &stored)).To(Succeed())
		config, err := clientcmd.RESTConfigFromKubeConfig(stored.Data["kubeconfig"])
		s.Expect(err).To(Succeed())
		s.Expect([]string{config.Host, config.BearerToken, string(config.CAData)}).To(Equal([]string{"https://hub.example.com", token, string(s.Config.CAData)}))
		s.Expect(result.Out + result.Err + s.helm("get", "all", "nave-member")).To(SatisfyAll(ContainSubstring("brelin"),
			Not(ContainSubstring(token)), Not(ContainSubstring(base64.StdEncoding.EncodeToString(stored.Data["kubeconfig"])))))
	})

	s.step("the name can change only before it has joined", func(s *scenario) {
		s.succeed("join", "--cluster-name=berlin", "--wait=false")
		report.Data = membership.Status{State: membership.Joined, Cluster: "berlin"}.Data()
		s.Create(report)
		s.refuse("already the member berlin", "join", "--cluster-name=paris", "--wait=false")
		s.succeed("join", "--wait=false")
		s.Expect(s.deployment(agent).Spec.Template.Spec.Containers[0].Args).To(ContainElements("--cluster-name=berlin", "--credential=token"))
	})

	s.step("an agent that does not answer is uninstalled only by force", func(s *scenario) {
		s.Expect(s.refuse("add --force", "leave", "--timeout=1ms").Code).To(Equal(failure.CodeTimeout))
		s.Expect(s.get(agent, &appsv1.Deployment{})).To(Succeed())
		s.Expect(s.get(report.Name, report)).To(Succeed())
		s.Expect(report.Annotations).To(HaveKeyWithValue(membership.AnnotationLeave, membership.Keep))

		s.succeed("join", server, "--hub-token="+token, "--wait=false")
		var lifted corev1.ConfigMap
		s.Expect(s.get(report.Name, &lifted)).To(Succeed())
		s.Expect(lifted.Annotations).To(BeEmpty())

		s.Expect(s.succeed("leave", "--force").Out).To(ContainSubstring("kubectl nave remove berlin"))
		s.ExpectGone(build.Object("apps/v1", "Deployment", agent))
		s.ExpectGone(build.Secret(secret))
		s.ExpectGone(report)
	})
}
