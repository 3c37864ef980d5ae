package dashboard_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/cli"
	"github.com/nave-fleet/nave/pkg/cli/internal/clitest"
	"github.com/nave-fleet/nave/pkg/cli/internal/dashboard"
	"github.com/nave-fleet/nave/test/fleet"
)

var hub = fleet.Shared(fleet.ClusterOptions{HubCRDs: true})

// start runs the command, and returns the address that it prints and a function that interrupts it.
func start(t *testing.T, kubeconfig string, args ...string) (address string, stop func() int) {
	t.Helper()
	return startIn(t.Context(), t, kubeconfig, args...)
}

func startIn(ctx context.Context, t *testing.T, kubeconfig string, args ...string) (address string, stop func() int) {
	t.Helper()
	ctx, cancel := context.WithCancel(ctx)
	printed, out := io.Pipe()
	code := make(chan int, 1)
	go func() {
		args := append([]string{"dashboard", "--kubeconfig=" + kubeconfig}, args...)
		code <- cli.Run(ctx, args, genericiooptions.IOStreams{Out: out, ErrOut: t.Output()})
		_ = out.Close()
	}()
	stop = sync.OnceValue(func() int {
		cancel()
		return <-code
	})
	t.Cleanup(func() { stop() })
	line, err := bufio.NewReader(printed).ReadString('\n')
	NewWithT(t).Expect(line, err).To(MatchRegexp(`^http://127\.0\.0\.1:\d+/[A-Z2-7]{26,}/\n$`))
	return strings.TrimSpace(line), stop
}

// follow returns a function that waits for a dashboard's next update.
func follow(t *testing.T, address string) func() (string, error) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"updates", nil)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	response, err := http.DefaultClient.Do(request)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = response.Body.Close() })
	events := bufio.NewReader(response.Body)
	return func() (string, error) {
		line, err := events.ReadString('\n')
		for err == nil && line == "event: confirmation\n" {
			_, _ = events.ReadString('\n')
			_, _ = events.Discard(1)
			line, err = events.ReadString('\n')
		}
		_, _ = events.Discard(1)
		return line, err
	}
}

func TestTheCommandServesUntilItIsInterrupted(t *testing.T) {
	t.Parallel()
	g, c := NewWithT(t), hub(t)
	address, stop := start(t, c.Kubeconfig)
	next := follow(t, address)
	g.Expect(next()).To(HavePrefix(`data: {"about":`))

	g.Expect(c.Client.Create(t.Context(), &v1alpha1.ClusterPlacement{
		ObjectMeta: metav1.ObjectMeta{Name: "shop"},
		Spec: v1alpha1.PlacementSpec{
			Resources: []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "Namespace", Name: "shop"}},
			Clusters:  v1alpha1.ClusterSelection{Names: []string{"paris"}},
		},
	})).To(Succeed())
	g.Expect(next()).To(And(HavePrefix(`data: {"placements":`), ContainSubstring(`"key":"shop"`)))

	parsed, err := url.Parse(address)
	g.Expect(err).NotTo(HaveOccurred())
	second := clitest.Run(t.Context(), c.Kubeconfig, "dashboard", "--port", parsed.Port())
	g.Expect(second.Code).To(Equal(1))
	g.Expect(second.Err).To(ContainSubstring("Choose another port"))

	g.Expect(stop()).To(BeZero())
	g.Expect(next()).Error().To(HaveOccurred())
	again, _ := start(t, c.Kubeconfig)
	g.Expect(again).NotTo(HaveSuffix(parsed.Path))
}

func TestItTellsOfAnAgentThatIsDown(t *testing.T) {
	t.Parallel()
	g, c := NewWithT(t), hub(t)
	lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: shard.Lease("")}}
	lease.Spec.RenewTime = &metav1.MicroTime{Time: time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC)}
	g.Expect(c.Client.Create(t.Context(), lease)).To(Succeed())
	address, _ := start(t, c.Kubeconfig, "--nave-namespace=default", "-l", "none")
	next := follow(t, address)
	g.Expect(next()).To(And(ContainSubstring(`"agentsDown":[{"since":"2020-01-02T03:04:05Z"}]`), ContainSubstring("kubectl get pods -n default --kubeconfig=")))

	lease.Spec.RenewTime.Time = time.Now().Add(time.Hour)
	g.Expect(c.Client.Update(t.Context(), lease)).To(Succeed())
	g.Expect(next()).To(Equal("data: {}\n"))
}

func TestItSeesWhatItsCallerMay(t *testing.T) {
	t.Parallel()
	g, c := NewWithT(t), hub(t)
	tenant, err := c.AddUser("tenant")
	g.Expect(err).NotTo(HaveOccurred())
	refused := clitest.Run(t.Context(), tenant.Kubeconfig, "dashboard")
	g.Expect(refused).To(And(HaveField("Code", 1), HaveField("Out", ""), HaveField("Err", ContainSubstring("forbidden"))))

	name := metav1.ObjectMeta{Namespace: "default", Name: "reader"}
	g.Expect(c.Client.Create(t.Context(), &rbacv1.Role{ObjectMeta: name, Rules: []rbacv1.PolicyRule{
		{APIGroups: []string{v1alpha1.GroupVersion.Group}, Resources: []string{"tenantplacements", "placementorders"}, Verbs: []string{"get", "list", "watch"}},
	}})).To(Succeed())
	g.Expect(c.Client.Create(t.Context(), &rbacv1.RoleBinding{
		ObjectMeta: name, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: tenant.Name}},
	})).To(Succeed())
	own, err := tenant.NewClient()
	g.Expect(err).NotTo(HaveOccurred())
	g.Eventually(func() error {
		return own.List(t.Context(), &v1alpha1.TenantPlacementList{}, client.InNamespace("default"))
	}, "1m").Should(Succeed())

	address, _ := start(t, tenant.Kubeconfig, "-n", "default")
	g.Expect(follow(t, address)()).To(And(ContainSubstring(`"scope":"namespace default"`), ContainSubstring(`"hidden":["managedclusters","manifestworks"]`),
		ContainSubstring(`"heartbeatsUnknown":"you may not list`), Not(ContainSubstring("orderToken"))))

	t.Log("A difference is refused with the right that is missing.")
	g.Expect(c.Client.Create(t.Context(), &v1alpha1.TenantPlacement{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "site"},
		Spec: v1alpha1.PlacementSpec{
			Resources: []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "ConfigMap", Name: "site"}},
			Clusters:  v1alpha1.ClusterSelection{Names: []string{"paris"}},
		},
	})).To(Succeed())
	g.Eventually(func() (*http.Response, error) {
		return http.Get(address + "difference?placement=default/site&from=1&to=2")
	}, "1m").Should(HaveHTTPBody(And(ContainSubstring(`"forbidden":true`), ContainSubstring(`secrets`), ContainSubstring("kubectl nave history site -n default"))))
}

func TestEverySuggestionIsACommand(t *testing.T) {
	t.Parallel()
	for _, line := range dashboard.EverySuggestion() {
		g := NewWithT(t)
		command, args, err := cli.Command(genericiooptions.NewTestIOStreamsDiscard()).Find(strings.Fields(line)[2:])
		g.Expect(err).NotTo(HaveOccurred(), line)
		command.InitDefaultHelpFlag()
		g.Expect(command.ParseFlags(args)).To(Succeed(), line)
		if !command.Flags().Changed("help") {
			g.Expect(errors.Join(command.ValidateArgs(command.Flags().Args()), command.ValidateRequiredFlags())).To(Succeed(), line)
		}
	}
}
