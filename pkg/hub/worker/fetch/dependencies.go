package fetch

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// maxDependencies bounds those that are fetched for one chart, at all depths.
const maxDependencies = 100

// complete adds the dependencies that a chart lacks, as "helm dependency build" would. One that is under
// charts/ stays as it is, whatever its version, as it does for "helm install".
func (p *packer) complete(ctx context.Context, tree *chartTree, depth int) error {
	var missing []chart.Dependency
	for i, declared := range tree.dependencies {
		isVendored := func(subchart *chartTree) bool { return subchart.metadata.Name == declared.Name }
		if declared == nil || slices.ContainsFunc(tree.subcharts, isVendored) {
			continue
		}
		dependency, err := applyLock(*declared, i, tree.lock)
		if err != nil {
			return err
		}
		missing = append(missing, dependency)
	}
	located := map[string]map[worker.Wanted]worker.LocatedChart{}
	for _, dependency := range missing {
		var subchart *chartTree
		var err error
		if folder, isFile := strings.CutPrefix(dependency.Repository, "file://"); isFile {
			subchart, err = p.loadNeighbour(tree, folder, dependency, depth+1)
		} else {
			subchart, err = p.fetchDependency(ctx, dependency, missing, located, depth+1)
		}
		if err == nil && subchart != nil {
			err = p.attach(ctx, tree, subchart, dependency, depth+1)
		}
		if err != nil {
			return fmt.Errorf("dependency %s: %w", dependency.Name, err)
		}
	}
	return nil
}

func (p *packer) attach(ctx context.Context, tree, subchart *chartTree, dependency chart.Dependency, depth int) error {
	if subchart.metadata.Name != dependency.Name {
		return invalidf("the chart that was found is named %s", subchart.metadata.Name)
	}
	// Aliases of one version share one copy.
	if slices.ContainsFunc(tree.subcharts, func(other *chartTree) bool {
		return other.metadata.Name == subchart.metadata.Name && other.metadata.Version == subchart.metadata.Version
	}) {
		return nil
	}
	tree.subcharts = append(tree.subcharts, subchart)
	return p.complete(ctx, subchart, depth)
}

func isAlias(repository string) bool {
	return strings.HasPrefix(repository, "@") || strings.HasPrefix(repository, "alias:")
}

func isInRange(version, versions string) bool {
	constraint, constraintErr := constraintOf(versions)
	parsed, versionErr := semver.NewVersion(version)
	return version == versions || constraintErr == nil && versionErr == nil && constraint.Check(parsed)
}

// applyLock returns a dependency with the version and repository that the lock file has for it.
func applyLock(declared chart.Dependency, position int, lock *chart.Lock) (chart.Dependency, error) {
	if lock == nil || declared.Repository == "" {
		return declared, nil
	}
	// Helm locks them in order, which tells apart aliases with ranges that overlap.
	candidates := slices.Concat(lock.Dependencies[min(position, len(lock.Dependencies)):], lock.Dependencies)
	for _, locked := range candidates {
		if locked == nil || locked.Name != declared.Name || !isInRange(locked.Version, declared.Version) {
			continue
		}
		if isAlias(declared.Repository) || strings.TrimRight(locked.Repository, "/") == strings.TrimRight(declared.Repository, "/") {
			declared.Version = locked.Version
			declared.Repository = locked.Repository
			return declared, nil
		}
	}
	return declared, invalidf(`dependency %s: the lock file is out of sync with it: run "helm dependency update"`, declared.Name)
}

// loadNeighbour loads a dependency that is named by file://. Only a chart from a folder can reach this machine's files.
func (p *packer) loadNeighbour(tree *chartTree, folder string, dependency chart.Dependency, depth int) (subchart *chartTree, err error) {
	switch {
	case tree.isInTree && path.IsAbs(folder):
		return nil, invalidf("%s is outside the repository", dependency.Repository)
	case tree.isInTree:
		subchart, err = p.loadFromTree(path.Join(tree.home, folder), depth)
	case tree.folder != "":
		if !filepath.IsAbs(folder) {
			folder = filepath.Join(tree.folder, folder)
		}
		subchart, err = p.loadFolder(folder, depth)
	default:
		subchart, err = p.loadFromSameArchive(tree, folder, depth)
	}
	if err == nil && !isInRange(subchart.metadata.Version, dependency.Version) {
		return nil, invalidf("%s has version %s, which does not match %q", dependency.Repository, subchart.metadata.Version, dependency.Version)
	}
	return subchart, err
}

func (p *packer) loadFromSameArchive(tree *chartTree, folder string, depth int) (*chartTree, error) {
	home := path.Join(tree.home, folder)
	found := tree.archive.under(home)
	if path.IsAbs(folder) || len(found) == 0 {
		return nil, invalidf(`file://%s is not in the chart's archive: run "helm dependency build" before you package it`, folder)
	}
	for _, data := range found {
		if err := p.charge(int64(len(data))); err != nil {
			return nil, err
		}
	}
	subchart, err := p.newTree(found, depth)
	if err == nil {
		subchart.archive = tree.archive
		subchart.home = home
	}
	return subchart, err
}

// fetchDependency downloads a dependency. located keeps each repository's answer for all the chart's that are missing.
// Without a session it returns nil.
func (p *packer) fetchDependency(ctx context.Context, dependency chart.Dependency, missing []chart.Dependency, located map[string]map[worker.Wanted]worker.LocatedChart, depth int) (*chartTree, error) {
	repository := dependency.Repository
	p.fetched++
	switch {
	case repository == "":
		return nil, invalidf("it names no repository, and is not under charts/")
	case isAlias(repository):
		return nil, invalidf("%s is a name in someone's list of repositories: give its URL, or a Chart.lock", repository)
	case p.fetched > maxDependencies || len(missing) > maxDependencies:
		return nil, invalidf("the chart has more than %d dependencies to fetch", maxDependencies)
	case p.session == nil:
		p.hasSkipped = true
		return nil, nil
	}
	if located[repository] == nil {
		var wanted []worker.Wanted
		for _, other := range missing {
			if other.Repository == repository {
				wanted = append(wanted, worker.Wanted{Name: other.Name, Version: other.Version})
			}
		}
		result, err := p.session.locate(ctx, repository, wanted, worker.IndexVersion{})
		if err != nil {
			return nil, err
		}
		located[repository] = map[worker.Wanted]worker.LocatedChart{}
		for i, answer := range result.Charts {
			located[repository][wanted[i]] = answer
		}
	}
	answer := located[repository][worker.Wanted{Name: dependency.Name, Version: dependency.Version}]
	if answer.Failure != nil {
		return nil, answer.Failure
	}
	archive, _, err := p.session.download(ctx, answer.Location)
	if isUnverified(err) {
		return nil, fmt.Errorf("%w; one that is under charts/ needs no signature of its own", err)
	}
	if err != nil {
		return nil, err
	}
	subchart, err := p.loadArchive(archive, depth)
	if err != nil {
		return nil, explainBadDownload(answer.Location, err)
	}
	return subchart, nil
}
