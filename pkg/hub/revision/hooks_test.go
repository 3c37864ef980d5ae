package revision

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const withHooks = `---
{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {version: one}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: migrate-one, annotations: {helm.sh/hook: pre-upgrade}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: bye, annotations: {helm.sh/hook: pre-delete}}}
`

const sharedAccount = `---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot, annotations: {helm.sh/hook: pre-install}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot, annotations: {helm.sh/hook: post-delete}}}
`

func ofFile(policy v1alpha1.HookPolicy) v1alpha1.Placement {
	placement := v1alpha1.NewPlacement("", "shop")
	placement.GetSpec().ManifestsFrom = []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: "shop", Name: "c"}}
	placement.GetSpec().Apply.Hooks = policy
	return placement
}

func readFile(t *testing.T, file string, policy v1alpha1.HookPolicy, stored ...Revision) *Reading {
	return must(Reader{Hub: oneFile(file), Kinds: &source.Kinds{}, Revisions: heads(stored), Memory: &source.Memory{}}.Read(t.Context(), ofFile(policy)))
}

func deliveryOf(reading *Reading) (*works.Delivery, error) {
	result, err := must(render.New("shop", reading.Content, nil)).Render(render.Variant{})
	if err != nil {
		return nil, err
	}
	return &works.Delivery{Owner: works.OwnerOf(ofFile("")), Cluster: "berlin", Agent: works.Agent{Nave: true, RunsHooks: true}, Manifests: result.Manifests}, nil
}

func TestHooksAreMarkedFromTheNextChangeOfContent(t *testing.T) {
	g := NewWithT(t)
	isHook := HaveField("Policy.Hook", Not(BeNil()))
	for _, rules := range []source.Rules{source.RulesLenient, source.RulesStrict} {
		set := must(rules.Resolve(t.Context(), oneFile(withHooks), &source.Kinds{}, ofFile("")))
		stored := Revision{Name: "1-a", Source: must(Digest(render.NewContent(set.Objects, ofFile("").GetSpec()))), Rules: rules}

		same := readFile(t, withHooks, "", stored)
		g.Expect(same.Digest).To(Equal(stored.Source))
		g.Expect(must(deliveryOf(same)).Manifests).To(HaveExactElements(Not(isHook), Not(isHook)))
		for _, changed := range []*Reading{readFile(t, strings.ReplaceAll(withHooks, "one", "two"), "", stored), readFile(t, withHooks, v1alpha1.HooksRun, stored)} {
			g.Expect(must(deliveryOf(changed)).Manifests).To(HaveExactElements(Not(isHook), isHook, isHook))
		}
	}
}

func TestHooksInWorks(t *testing.T) {
	g := NewWithT(t)
	delivery := must(deliveryOf(readFile(t, withHooks+sharedAccount, "")))
	written := must(delivery.Pack(nil, nil)).Write
	g.Expect(written).To(HaveExactElements(HaveField("Spec.Workload.Manifests", HaveLen(6))))
	parts := works.Parts{works.Observe(written[0], nil)}
	g.Expect(parts.Match(delivery.Wanted())).To(BeTrue())
	g.Expect(must(delivery.Pack(parts, written)).Write).To(BeEmpty())
	g.Expect(parts.HasDeleteHooks()).To(BeTrue())

	// Only the ServiceAccount is lost, and not the hook that has a new name.
	next := must(deliveryOf(readFile(t, strings.ReplaceAll(withHooks, "one", "two"), "")))
	g.Expect(works.Losses{}.Between(parts.Objects(), next.Wanted().Identities())).To(Equal(1))

	delivery.Agent.RunsHooks = false
	g.Expect(delivery.Wanted().Blocked).To(And(HaveField("Reason", v1alpha1.ReasonUnsupported), MatchError(ContainSubstring("apply.hooks: AsObjects"))))
	delivery.Manifests = must(deliveryOf(readFile(t, withHooks+sharedAccount, v1alpha1.HooksAsObjects))).Manifests
	g.Expect(delivery.Wanted()).To(And(HaveField("Blocked", BeNil()), HaveField("Objects", 3)))
	g.Expect(delivery.Manifests).To(HaveLen(3))

	_, err := deliveryOf(readFile(t, withHooks+"---\n{apiVersion: batch/v1, kind: Job, metadata: {name: bye}}", ""))
	g.Expect(err).To(MatchError(ContainSubstring("Job default/bye is given both as a hook and as an ordinary object")))
}
