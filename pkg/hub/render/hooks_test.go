package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestHooksAreMarked(t *testing.T) {
	const (
		left    = "left out"
		plain   = `"nave.dev/strategy":"ServerSideApply"`
		ofChart = "nave.dev/helm-release: a/b, "
	)
	for name, tc := range map[string]struct {
		annotations, spec string
		rules             source.Rules
		isOnHub           bool
		want, wantErr     string
	}{
		"Helm's defaults": {annotations: `helm.sh/hook: "Pre-Upgrade , test,pre-install"`,
			want: `{\"phases\":[\"pre-install\",\"pre-upgrade\"],\"delete\":[\"before-hook-creation\"],\"strategy\":\"ServerSideApply\"}`},
		"Helm's settings": {annotations: `helm.sh/hook: post-delete, helm.sh/hook-weight: "-5", helm.sh/hook-delete-policy: "hook-failed, hook-succeeded,"`,
			want: `\"weight\":-5,\"delete\":[\"hook-failed\",\"hook-succeeded\"]`},
		"Argo CD's": {annotations: `argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/sync-wave: "2", argocd.argoproj.io/hook-delete-policy: HookSucceeded`,
			want: `[\"pre-install\",\"pre-rollback\",\"pre-upgrade\"],\"weight\":2,\"delete\":[\"hook-succeeded\"],\"argo\":true`},
		"both, in a file":      {annotations: `helm.sh/hook: pre-install, argocd.argoproj.io/hook: Sync`, want: `[\"sync\"]`},
		"both, in a chart":     {annotations: ofChart + `helm.sh/hook: pre-delete, argocd.argoproj.io/hook: Skip`, want: `[\"pre-delete\"]`},
		"a strategy":           {annotations: `helm.sh/hook: pre-install`, spec: `apply: {strategy: Update}`, want: `"nave.dev/strategy":"Hook"`},
		"a sync wave":          {annotations: `argocd.argoproj.io/sync-wave: "-1"`, want: `"nave.dev/wave":"-1"`},
		"a wave of its own":    {annotations: `argocd.argoproj.io/sync-wave: "1", nave.dev/wave: "3"`, want: `"nave.dev/wave":"3"`},
		"a test":               {annotations: `helm.sh/hook: test-success`, want: left},
		"Argo CD's Skip":       {annotations: `argocd.argoproj.io/hook: Skip`, spec: `apply: {hooks: AsObjects}`, want: left},
		"Helm 2's CRD":         {annotations: `helm.sh/hook: crd-install`, want: plain},
		"the same in a chart":  {annotations: ofChart + `helm.sh/hook: crd-install`, want: left},
		"skipped":              {annotations: `helm.sh/hook: pre-instal`, spec: `apply: {hooks: Skip}`, want: left},
		"only reported":        {annotations: `helm.sh/hook: pre-install`, spec: `apply: {strategy: ReportOnly}`, want: left},
		"as an object":         {annotations: `helm.sh/hook: post-upgrade`, spec: `apply: {hooks: AsObjects}`, want: plain},
		"not as an object":     {annotations: `argocd.argoproj.io/hook: PostDelete`, spec: `apply: {hooks: AsObjects}`, want: left},
		"earlier rules":        {annotations: `helm.sh/hook: pre-install, argocd.argoproj.io/sync-wave: x`, rules: source.RulesStrict, want: plain},
		"an object of the hub": {annotations: `helm.sh/hook: pre-install`, isOnHub: true, want: plain},
		"by an override": {annotations: `a: b`, spec: `overrides: [{patch: {metadata: {annotations: {helm.sh/hook: pre-install}}}}]`,
			want: `"nave.dev/strategy":"Hook"`},
		"a chart's mistakes": {annotations: ofChart + `helm.sh/hook: pre-install, helm.sh/hook-weight: "1.5", helm.sh/hook-delete-policy: "never,hook-failed"`,
			want: `[\"pre-install\"],\"delete\":[\"hook-failed\"]`},
		"a post hook that pods need": {annotations: ofChart + `helm.sh/hook: post-install`, want: `[\"sync\"]`,
			spec: `overrides: [{patch: {metadata: {annotations: {helm.sh/hook: null, argocd.argoproj.io/hook: Sync}}}}]`},

		"an unknown phase":  {annotations: `helm.sh/hook: pre-instal`, wantErr: `Job shop/j: annotation helm.sh/hook has "pre-instal", which is none of`},
		"an unknown policy": {annotations: `helm.sh/hook: pre-install, helm.sh/hook-delete-policy: always`, wantErr: `hook-delete-policy has "always"`},
		"a bad weight":      {annotations: `helm.sh/hook: pre-install, helm.sh/hook-weight: "1.5"`, wantErr: `"1.5", which is not an integer`},
		"a bad wave":        {annotations: `argocd.argoproj.io/sync-wave: "99999999999"`, wantErr: `sync-wave is "99999999999"`},
		"a bad timeout":     {annotations: `helm.sh/hook: pre-install, nave.dev/hook-timeout: "5"`, wantErr: `not a duration`},
		"a forged mark":     {annotations: `nave.dev/strategy: Hook`, wantErr: `"Hook", which is none of`},
	} {
		c := contentOf(t, fmt.Sprintf("{apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: j, annotations: {%s}}}", tc.annotations), tc.spec)
		c.Objects[0].IsWritten = !tc.isOnHub
		if c.Rules = tc.rules; tc.rules == 0 {
			c.Rules = source.RulesHooks
		}
		got, err := text(c, berlin)
		if got == "" {
			got = left
		}
		switch {
		case err != nil && (tc.wantErr == "" || !strings.Contains(err.Error(), tc.wantErr)):
			t.Errorf("%s: got error %v", name, err)
		case err == nil && (tc.wantErr != "" || !strings.Contains(got, tc.want)):
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestOnlyOrdinaryWorkloadsAreDividedAndTheyNameTheirTotal(t *testing.T) {
	c := contentOf(t, `---
{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: a}, spec: {replicas: 4}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: b, annotations: {helm.sh/hook: pre-install}}, spec: {replicas: 4}}
`, `replicas: {divide: Evenly}`)
	c.Rules = source.RulesHooks
	c.Objects[1].IsWritten = true
	got, err := text(c, berlin)
	ordinary, hook, _ := strings.Cut(got, "\n")
	if err != nil || !strings.Contains(ordinary, `"nave.dev/divided-replicas":"4"`) || !strings.Contains(ordinary, `"replicas":2`) || !strings.Contains(hook, `"replicas":4`) {
		t.Errorf("got %s, %v", got, err)
	}
}
