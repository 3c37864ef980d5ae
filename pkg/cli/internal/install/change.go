package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/nave-fleet/nave/charts"
	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
)

// A releaseChange is an installation or an upgrade that is about to be made.
type releaseChange struct {
	chart *chartv2.Chart
	// values are the user's, of this run and of earlier ones.
	values   map[string]any
	settings settings
	manifest string
}

// settings are the chart values that the commands themselves read.
type settings struct {
	ClusterName string `json:"clusterName"`
	Image       struct {
		Registry   string `json:"registry"`
		Repository string `json:"repository"`
	} `json:"image"`
	Registration struct {
		Enabled bool `json:"enabled"`
	} `json:"registration"`
}

// prepareRelease builds a change and dry-runs it, so that an invalid value changes nothing. The
// fixed values override the user's.
func (s *installer) prepareRelease(ctx context.Context, flags *chartFlags, fixed map[string]any) (*releaseChange, error) {
	chart, err := loadChart(s.chart)
	if err != nil {
		return nil, err
	}
	given, err := flags.values.MergeValues(nil)
	if err != nil {
		return nil, fmt.Errorf("reading the values: %w", err)
	}
	if s.releases.isInstalled() {
		last := s.releases.last
		if !flags.allowDowngrade && isNewerVersion(last.Chart.AppVersion(), chart.AppVersion()) {
			return nil, failure.New("the release %s is at %s, which is newer than this program's %s", last.Name, last.Chart.AppVersion(), chart.AppVersion()).
				Then("Upgrade kubectl-nave, or go back with --allow-downgrade.")
		}
		if !flags.resetValues {
			given = loader.MergeMaps(last.Config, given)
		}
	}
	c := &releaseChange{chart: chart, values: loader.MergeMaps(given, fixed)}
	if c.manifest, err = s.releases.installOrUpgrade(ctx, c, true); err != nil {
		return nil, err
	}
	c.settings, err = settingsOf(chart, c.values)
	return c, err
}

func settingsOf(chart *chartv2.Chart, values map[string]any) (settings, error) {
	var s settings
	all, err := util.CoalesceValues(chart, values)
	if err != nil {
		return s, err
	}
	encoded, err := json.Marshal(all)
	if err != nil {
		return s, err
	}
	return s, json.Unmarshal(encoded, &s)
}

// isNewerVersion reports whether a is known to be a later version than b.
func isNewerVersion(a, b string) bool {
	first, errA := utilversion.ParseSemantic(a)
	second, errB := utilversion.ParseSemantic(b)
	areKnown := a != version.Unknown && b != version.Unknown
	return errors.Join(errA, errB) == nil && areKnown && first.GreaterThan(second)
}

// loadChart returns an embedded chart, with this program's version.
func loadChart(name string) (*chartv2.Chart, error) {
	var files []*archive.BufferedFile
	err := fs.WalkDir(charts.Files, name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := charts.Files.ReadFile(path)
		files = append(files, &archive.BufferedFile{Name: strings.TrimPrefix(path, name+"/"), Data: data})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading chart %s: %w", name, err)
	}
	chart, err := loader.LoadFiles(files)
	if err != nil {
		return nil, fmt.Errorf("loading chart %s: %w", name, err)
	}
	chart.Metadata.Version = strings.TrimPrefix(version.Get(), "v")
	chart.Metadata.AppVersion = version.Get()
	return chart, nil
}
