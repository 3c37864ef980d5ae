package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/gitserver"
)

const (
	pollRequests    figure = "Requests to the repository in an interval, at rest"
	commitCheckouts figure = "Checkouts for a commit"
	commitRevisions figure = "Revisions for a commit that touches one placement"
	commitWrites    figure = "Hub writes for that"
	pushLive        figure = "From its push event to live on three members"
	pushShown       figure = "Until every placement's status shows it"
	plainMemory     figure = "Peak memory with no Git, OCI or chart source"
)

const (
	gitInterval = 5 * time.Second
	pushToken   = "bench"
	// plainMemoryLimit is the target for plainMemory, in MiB, with up to plainPlacements.
	plainMemoryLimit = 80
	plainPlacements  = 100
)

// gitSuite has many placements follow one repository. The first is on three real members, and each other on one of them.
func gitSuite(o options) suite {
	rows := []row{
		{allReady, seconds}, {pollRequests, ratio}, {commitCheckouts, ratio}, {commitRevisions, ratio}, {commitWrites, whole},
		{pushLive, seconds}, {pushShown, seconds}, {peakMemory, mebibytes}, {plainMemory, mebibytes},
	}
	return suite{rows: rows, columns: []columnSpec{{"Nave", func(ctx context.Context) (_ figures, err error) {
		t := &gitTrial{editTrial: editTrial{options: o, hasReceiver: true}, figures: figures{}}
		if t.figures[plainMemory], err = measurePlainMemory(ctx, o); err != nil {
			return nil, fmt.Errorf("%s: %w", plainMemory, err)
		}
		if t.repository, err = gitserver.Start(gitserver.Options{}); err != nil {
			return nil, err
		}
		defer t.repository.Close()
		defer t.stop()
		for _, step := range []step{t.start, t.place, t.measureRest, t.measurePushes} {
			if err := step(ctx); err != nil {
				return t.figures, err
			}
		}
		t.figures[peakMemory], err = o.residentPeak(ctx, t.agent.Process)
		if err == nil && t.figures[plainMemory] >= plainMemoryLimit {
			err = fmt.Errorf("%s is %s, and must be under %d MiB", plainMemory, mebibytes(t.figures[plainMemory]), plainMemoryLimit)
		}
		return t.figures, err
	}}}}
}

// measurePlainMemory delivers hub objects to the three members of a fleet of its own, and returns the hub agent's peak in MiB.
func measurePlainMemory(ctx context.Context, o options) (float64, error) {
	t := &editTrial{options: o, hasReceiver: true}
	defer t.stop()
	if err := t.start(ctx); err != nil {
		return 0, err
	}
	names := make([]string, min(o.gitPlacements, plainPlacements))
	err := inParallel(ctx, len(names), func(ctx context.Context, i int) error {
		names[i] = placementNamed(i)
		return createAll(ctx, t.hub.Client, append(sources(names[i], 3)[:2], clusterPlacement(names[i], true))...)
	})
	if err != nil {
		return 0, err
	}
	if err := t.awaitReady(ctx, 1, names...); err != nil {
		return 0, err
	}
	return o.residentPeak(ctx, t.agent.Process)
}

type gitTrial struct {
	editTrial
	repository *gitserver.Server
	figures    figures
}

// gitManifests returns a placement's file: a Namespace of its name, and a ConfigMap with a value.
func gitManifests(placement, value string) string {
	const format = "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %[1]s, name: %s}, data: {%q: %q}}\n"
	return fmt.Sprintf(format, placement, editedName, dataKey, value)
}

func (t *gitTrial) place(ctx context.Context) error {
	var names []string
	files := gitserver.Files{}
	for i := range t.options.gitPlacements {
		names = append(names, placementNamed(i))
		files[names[i]+"/app.yaml"] = gitManifests(names[i], dataValue)
	}
	if _, err := t.repository.Commit(gitserver.DefaultBranch, "Add all", files); err != nil {
		return err
	}
	token := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, Name: "nave-receiver"}, StringData: map[string]string{"token": pushToken}}
	if err := t.hub.Client.Create(ctx, token); err != nil {
		return err
	}
	start := time.Now()
	err := inParallel(ctx, len(names), func(ctx context.Context, i int) error {
		placement := clusterPlacement(names[i], true)
		if i > 0 {
			placement.Spec.Clusters.Names = []string{clusterNamed(i % len(t.members))}
		}
		placement.Spec.Resources = nil
		placement.Spec.Sources = []v1alpha1.Source{{
			Name: "app", Git: &v1alpha1.TreeSource{URL: t.repository.URL, Path: names[i]}, Insecure: true, Interval: &metav1.Duration{Duration: gitInterval},
		}}
		return t.hub.Client.Create(ctx, placement)
	})
	if err != nil {
		return err
	}
	if err := t.awaitReady(ctx, 1, names...); err != nil {
		return err
	}
	t.figures[allReady] = time.Since(start).Seconds()
	return nil
}

func (t *editTrial) awaitReady(ctx context.Context, revisions int, placements ...string) error {
	err := wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, deliveryLimit, false, func(ctx context.Context) (_ bool, err error) {
		placements, err = dropReady(ctx, t.hub.Cluster, revisions, placements)
		return len(placements) == 0, err
	})
	if err != nil {
		return fmt.Errorf("waiting for the placements to be Ready: %w", err)
	}
	return nil
}

func (t *gitTrial) measureRest(ctx context.Context) error {
	before := len(t.repository.Requests())
	err := sleep(ctx, t.options.rest)
	t.figures[pollRequests] = float64(len(t.repository.Requests())-before) * gitInterval.Seconds() / t.options.rest.Seconds()
	return err
}

func (t *gitTrial) measurePushes(ctx context.Context) error {
	if _, err := t.hub.takeRequests(); err != nil {
		return err
	}
	var live, shown []float64
	var revisions int64
	name, downloads := placementNamed(0), t.repository.Downloads()
	for i := range t.options.edits {
		commit, err := t.repository.Commit(gitserver.DefaultBranch, "Edit one", gitserver.Files{name + "/app.yaml": gitManifests(name, editedValue(i))})
		if err != nil {
			return err
		}
		start := time.Now()
		took, err := t.timeEdit(ctx, name, editedValue(i), func() error { return t.sendPush(ctx) })
		if err != nil {
			return fmt.Errorf("waiting for a push to be live: %w", err)
		}
		if revisions, err = t.awaitCommit(ctx, commit); err != nil {
			return fmt.Errorf("waiting for the statuses to show a commit: %w", err)
		}
		live = append(live, took)
		shown = append(shown, time.Since(start).Seconds())
		if err := t.awaitReady(ctx, i+2, name); err != nil {
			return err
		}
	}
	t.options.logf("%s: from %s to %s", pushLive, seconds(slices.Min(live)), seconds(slices.Max(live)))
	requests, err := t.hub.takeRequests()
	commits := float64(t.options.edits)
	t.figures[pushLive] = median(live)
	t.figures[pushShown] = median(shown)
	t.figures[commitCheckouts] = float64(t.repository.Downloads()-downloads) / commits
	t.figures[commitRevisions] = float64(revisions-int64(t.options.gitPlacements)) / commits
	t.figures[commitWrites] = float64(len(requests.Writes())) / commits
	return err
}

func (t *gitTrial) sendPush(ctx context.Context) error {
	event := fmt.Sprintf(`{"project": {"git_http_url": %q}}`, t.repository.URL)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+t.receiver, strings.NewReader(event))
	if err != nil {
		return err
	}
	request.Header.Set("X-Gitlab-Event", "Push Hook")
	request.Header.Set("X-Gitlab-Token", pushToken)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusAccepted {
		return fmt.Errorf("the receiver answered %s", response.Status)
	}
	return nil
}

// awaitCommit waits until every placement's status shows a commit, and returns how many revisions they have had.
func (t *gitTrial) awaitCommit(ctx context.Context, commit string) (revisions int64, err error) {
	err = wait.PollUntilContextTimeout(ctx, time.Second, deliveryLimit, false, func(ctx context.Context) (bool, error) {
		var placements v1alpha1.ClusterPlacementList
		if err := t.hub.Client.List(ctx, &placements); err != nil {
			return false, err
		}
		revisions = 0
		for _, placement := range placements.Items {
			if sources := placement.Status.Sources; len(sources) == 0 || sources[0].Digest != commit {
				return false, nil
			}
			revisions += revision.Number(placement.Status.Revision)
		}
		return true, nil
	})
	return revisions, err
}
