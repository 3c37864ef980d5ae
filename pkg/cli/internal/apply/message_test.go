package apply_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestAMessageLabelsOnlyItsOwnChange(t *testing.T) {
	h := newHub(t)
	apply := func(input string, flags ...string) string {
		return h.ok(input, append([]string{"apply", "labelled", "-f", "-", "--all-clusters"}, flags...)...).Err
	}
	message := func() string { return h.placement("labelled").Annotations[v1alpha1.AnnotationChangeCause] }

	apply(configMaps("a"), "--message", "Fix the login")
	h.Expect(message()).To(Equal("Fix the login"))
	h.Expect(apply(configMaps("a"), "--message", "Something else")).To(ContainSubstring("no revision gets the message"))
	apply(configMaps("a"))
	h.Expect(message()).To(Equal("Fix the login"), "the hub may not have made the revision yet")
	apply(configMaps("b"))
	h.Expect(message()).To(BeEmpty())

	declared := string(build.ClusterPlacement("labelled", "clusters: {labelSelector: {}}").Metadata("annotations: {kubernetes.io/change-cause: From Git}")) + "\n"
	apply(declared + configMaps("c"))
	h.Expect(message()).To(Equal("From Git"))
	apply(declared+configMaps("d"), "-m", "From the flag")
	h.Expect(message()).To(Equal("From the flag"))
	version := h.placement("labelled").ResourceVersion
	apply(declared+configMaps("d"), "-m", "From the flag")
	h.Expect(h.placement("labelled").ResourceVersion).To(Equal(version))
}

func TestARolloutPolicyAmongTheFilesGoesToTheHub(t *testing.T) {
	h := newHub(t)
	policy := func(name, spec string) string {
		return "---\n{apiVersion: nave.dev/v1alpha1, kind: RolloutPolicy, metadata: {name: " + name + "}, spec: {" + spec + "}}\n"
	}
	args := []string{"apply", "governed", "-f", "-", "--all-clusters"}
	stored := func() v1alpha1.Rollout {
		return harness.Get(h.Cluster, &v1alpha1.RolloutPolicy{ObjectMeta: build.Named("", "calm")}).Spec
	}

	first := configMaps("a") + policy("calm", "onFailure: Rollback") + policy("other", "") + configMaps("b")
	h.Expect(h.ok(first, args...).Out).To(ContainSubstring("rolloutpolicy.nave.dev/calm created"))
	h.Expect(h.objects("governed")).To(HaveExactElements(HaveSuffix("/a"), HaveSuffix("/b")))
	h.Expect(h.ok(first, args...).Out).To(ContainSubstring("rolloutpolicy.nave.dev/calm unchanged"))
	h.Expect(h.ok(policy("calm", "maxRemovals: 10%"), args...).Out).To(ContainSubstring("rolloutpolicy.nave.dev/calm configured"))
	h.Expect(stored()).To(Equal(v1alpha1.Rollout{MaxRemovals: "10%"}))

	for input, want := range map[string]string{
		"{apiVersion: nave.dev/v1alpha1, kind: Integration, metadata: {name: slack}}\n": `the Integration "slack" is for the hub`,
		policy("calm", "onFailur: Halt"):                                                "onFailur",
		policy("calm", "") + policy("calm", ""):                                         `"calm" is given twice`,
		policy("calm", "") + policy("other", "onFailure: Whatever"):                     "writing RolloutPolicy other",
	} {
		result := h.pipe(input+configMaps("c"), args...)
		h.Expect(result.Code).To(Equal(1))
		h.Expect(result.Err).To(ContainSubstring(want))
	}
	h.Expect(stored().MaxRemovals).To(Equal("10%"))
	h.Expect(h.objects("governed")).To(HaveLen(2))
}
