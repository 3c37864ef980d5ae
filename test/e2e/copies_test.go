package e2e

import (
	"encoding/base64"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/build"
)

func TestAPullSecretReachesEveryMatchingNamespace(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const name = "copied"
	var (
		member    = s.on(tokyo)
		secret    = func(namespace string) build.Manifest { return build.Secret(name, "token: "+marker).In(namespace) }
		namespace = func(suffix string) build.Manifest {
			return build.Namespace(name + suffix).Metadata("labels: {copied-for: tokyo}")
		}
		onHub     = secret("default").Obj()
		placement = build.ClusterPlacement(name, `resources: [{apiVersion: v1, kind: Secret, namespace: default, name: copied}]`, `overrides: [
			{target: {kind: Secret, name: copied}, copyTo: {labelSelector: {matchLabels: {copied-for: "$(cluster.name)"}}}},
			{copyTo: {names: ["copied-in-$(cluster.name)"]}}]`).OnClusters(tokyo)
		nave = func(line string) string { return s.nave(0, []byte(placement), line) }
	)
	s.create(onHub)
	for _, object := range []build.Manifest{namespace("-taken"), build.Secret(name, "token: theirs").In(name + "-taken")} {
		member.Create(object)
	}
	s.T.Cleanup(func() {
		nave("delete --ignore-not-found --timeout=2m " + name)
		for _, suffix := range []string{"-taken", "-later", "-in-tokyo"} {
			member.Delete(namespace(suffix))
		}
	})

	s.Expect(nave("plan -f -")).To(ContainSubstring("(copied to namespace copied-in-tokyo, and namespaces with copied-for=tokyo)"))
	nave("apply -f - --wait --timeout=2m")
	member.Create(namespace("-later"))
	member.Create(build.Namespace(name + "-in-tokyo"))
	value := base64.StdEncoding.EncodeToString([]byte(marker))
	member.WaitField(secret(name+"-later"), ".data.token", value)
	member.WaitField(secret(name+"-in-tokyo"), ".data.token", value)

	const skipped = "copied to 2 of 3 namespaces (copied-taken: another object has that name)"
	s.hub.WaitPlacement(placement, HaveField("Clusters.Healthy", BeEquivalentTo(1)),
		HaveField("Warnings", ConsistOf("copies are incomplete on tokyo: Secret default/copied: "+skipped)))
	s.Expect(nave("status " + name + " --cluster tokyo")).To(MatchRegexp(`Secret default/copied +Healthy +copied to 2 of 3 namespaces`))
	s.Expect(nave("explain " + name)).To(And(ContainSubstring(skipped), ContainSubstring("overrides[0] copies Secret copied to")))
	s.expectNoMarker(name, member)

	nave("delete --timeout=2m " + name)
	member.ExpectGone(secret("default"), secret(name+"-later"), secret(name+"-in-tokyo"))
	member.ExpectField(secret(name+"-taken"), ".data.token", base64.StdEncoding.EncodeToString([]byte("theirs")))
}
