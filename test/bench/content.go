package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/gzipjson"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/fleet"
)

const (
	allStored       figure = "cert-manager on every cluster, all that is stored"
	storedWorks     figure = "Of that, Works"
	storedPieces    figure = "Of that, pieces"
	storedElse      figure = "Of that, revisions, the placement and Events"
	storedOverOld   figure = "All that, times the previous release's"
	allStoredEdited figure = "All that is stored after an edit"
	storedSource    figure = "Its source, which is not counted"
	wholeGzipped    figure = "Its manifests, gzipped"
	piecesShare     figure = "Pieces for an edit, median, times the gzipped whole"
	downloadShare   figure = "All for an edit, median, times the gzipped whole"
	downloadOverOld figure = "All for an edit, times the previous release's"
)

const (
	samplePlacement = "certmanager"
	sampleTitle     = "cert-manager"
)

// An objectsCase is a placement of hub objects, whose ConfigMaps each hold so many random bytes besides.
type objectsCase struct {
	title            string
	objects, padding int
}

var objectsCases = []objectsCase{{"3 objects", 3, 0}, {"30 objects", 30, 0}, {"3 MiB in 300 objects", 300, 10 << 10}}

func worksOf(title string) figure       { return figure("Works on a cluster, " + title) }
func editedWorksOf(title string) figure { return worksOf(title) + ", after an edit" }

// downloadParts are the rows for each kind of edit.
var downloadParts = []struct {
	name string
	of   func(downloads) float64
}{
	{"pieces", func(d downloads) float64 { return d.pieces }},
	{"watch events", func(d downloads) float64 { return d.events }},
	{"answers to writes", func(d downloads) float64 { return d.answers }},
}

func downloadFigure(edit lineEdit, part, statistic string) figure {
	return figure(fmt.Sprintf("An edit of a %s: %s, %s", edit.kind, part, statistic))
}

var lineEdits = []lineEdit{descriptionEdit, imageEdit}

func contentRows() (rows []row) {
	for _, c := range append(slices.Clone(objectsCases), objectsCase{title: sampleTitle}) {
		rows = append(rows, row{worksOf(c.title), kilobytes}, row{editedWorksOf(c.title), kilobytes})
	}
	rows = append(rows, []row{
		{allStored, kilobytes}, {storedWorks, kilobytes}, {storedPieces, kilobytes}, {storedElse, kilobytes}, {storedOverOld, share},
		{allStoredEdited, kilobytes}, {storedSource, kilobytes}, {wholeGzipped, kilobytes},
	}...)
	for _, edit := range lineEdits {
		for _, part := range downloadParts {
			rows = append(rows, row{downloadFigure(edit, part.name, "median"), kilobytes}, row{downloadFigure(edit, part.name, "largest"), kilobytes})
		}
	}
	return append(rows, row{piecesShare, share}, row{downloadShare, share}, row{downloadOverOld, share})
}

// contentSuite measures what the hub stores for placements, and what a real member downloads for an edit.
func contentSuite(o options) suite {
	s := suite{rows: contentRows()}
	column := func(name string, o options) columnSpec {
		return columnSpec{name, func(ctx context.Context) (_ figures, err error) {
			t := &contentTrial{hubTrial: newHubTrial(o, size{clusters: o.contentClusters - 1}, &naveHub{})}
			if t.sample, err = readSample(); err != nil {
				return nil, err
			}
			defer t.meter.stop()
			defer t.member.stop()
			steps := []step{t.simulateMembers().start, t.startMember, t.measureObjects, t.measureSample, t.measureDownloads}
			return t.figures, t.run(ctx, t.figures.logging(s.rows, steps...)...)
		}}
	}
	s.columns = []columnSpec{column("Nave", o)}
	if o.previous != "" {
		s.columns = append(s.columns, column(previousName, o.forPrevious()))
	}
	s.compare = func(run []figures) {
		if previous := s.columnOf(run, previousName); previous != nil {
			run[0].setRatio(storedOverOld, allStored, previous)
			run[0][downloadOverOld] = run[0][downloadShare] * run[0][wholeGzipped] / (previous[downloadShare] * previous[wholeGzipped])
		}
	}
	return s
}

type contentTrial struct {
	*hubTrial
	member server
	meter  downloadMeter
	sample sample
	// before is what etcd held before the sample was placed.
	before map[string]int
}

func (t *contentTrial) startMember(ctx context.Context) error {
	user, err := t.hub.AddAdmin(realMember)
	if err != nil {
		return err
	}
	if err := t.meter.start(user); err != nil {
		return err
	}
	return t.member.startAsUser(ctx, fleet.ClusterOptions{MemberCRDs: true, Workloads: true}, &t.hub, user, t.options.nave)
}

// settle waits until a placement is healthy at its nth revision, and the hub is quiet.
func (t *contentTrial) settle(ctx context.Context, placement string, n int) error {
	ctx, cancel := context.WithTimeout(ctx, deliveryLimit)
	defer cancel()
	if err := t.awaitReady(ctx, n, placement); err != nil {
		return fmt.Errorf("revision %d of %s: %w", n, placement, err)
	}
	_, err := t.takeWhenQuiet(ctx, fmt.Sprintf("Revision %d of %s", n, placement))
	return err
}

// measureWorks sets a figure to the bytes of a placement's Works for the real member.
func (t *contentTrial) measureWorks(ctx context.Context, f figure, placement string) error {
	sizes, err := t.hub.storedBytes(ctx, allKeys+manifestWorks.Group+"/"+manifestWorks.Resource+"/"+realMember+"/"+placement+"-")
	t.figures[f] = 0
	for _, size := range sizes {
		t.figures[f] += float64(size)
	}
	return err
}

// measureObjects delivers each case to the real member alone, and then edits one of its ConfigMaps.
func (t *contentTrial) measureObjects(ctx context.Context) error {
	for i, c := range objectsCases {
		name := placementNamed(i)
		objects := sources(name, c.objects)
		for _, object := range objects {
			if configMap, ok := object.(*corev1.ConfigMap); ok && c.padding > 0 {
				configMap.Data["text"] = randomText(c.padding)
			}
		}
		for _, step := range []func() error{
			func() error {
				return createAll(ctx, t.hub.Client, append(objects, clusterPlacement(name, true, realMember))...)
			},
			func() error { return t.settle(ctx, name, 1) },
			func() error { return t.measureWorks(ctx, worksOf(c.title), name) },
			func() error { return editSource(ctx, t.hub.Client, name, editedValue(0)) },
			func() error { return t.settle(ctx, name, 2) },
			func() error { return t.measureWorks(ctx, editedWorksOf(c.title), name) },
		} {
			if err := step(); err != nil {
				return fmt.Errorf("%s: %w", c.title, err)
			}
		}
	}
	return nil
}

func randomText(length int) string {
	var text strings.Builder
	for text.Len() < length {
		text.WriteString(rand.Text())
	}
	return text.String()
}

// source returns the ConfigMap that holds the sample as it is now.
func (t *contentTrial) source() (*corev1.ConfigMap, error) {
	file, err := gzipjson.Compress([]byte(strings.Join(t.sample, "")))
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: objectNamespace, Name: samplePlacement}, BinaryData: map[string][]byte{sampleName: file}}, err
}

// measureSample delivers the sample to every cluster.
func (t *contentTrial) measureSample(ctx context.Context) error {
	source, err := t.source()
	if err != nil {
		return err
	}
	if err := t.hub.Client.Create(ctx, source); err != nil {
		return err
	}
	if t.before, err = t.hub.storedBytes(ctx, allKeys); err != nil {
		return err
	}
	t.figures[storedSource] = float64(t.before[allKeys+"configmaps/"+source.Namespace+"/"+source.Name])
	placement := clusterPlacement(samplePlacement, true)
	placement.Spec.Resources = nil
	placement.Spec.ManifestsFrom = []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: source.Namespace, Name: source.Name}}
	if err := t.hub.Client.Create(ctx, placement); err != nil {
		return err
	}
	if err := t.settle(ctx, samplePlacement, 1); err != nil {
		return err
	}
	if err := t.hub.Client.Get(ctx, client.ObjectKeyFromObject(placement), placement); err != nil {
		return err
	}
	if healthy := int(placement.Status.Clusters.Healthy); healthy != t.options.contentClusters {
		return fmt.Errorf("%s is healthy on %d clusters in place of %d", sampleTitle, healthy, t.options.contentClusters)
	}
	added, err := t.sumAdded(ctx)
	if err != nil {
		return err
	}
	maps.Copy(t.figures, added)
	return t.measureWorks(ctx, worksOf(sampleTitle), samplePlacement)
}

// sumAdded sums every key that etcd has gained since the sample was placed, whatever its kind.
func (t *contentTrial) sumAdded(ctx context.Context) (figures, error) {
	sizes, err := t.hub.storedBytes(ctx, allKeys)
	sums := figures{storedPieces: 0}
	for key, size := range sizes {
		part := storedElse
		switch {
		case t.before[key] > 0:
			continue
		case strings.Contains(key, "/"+manifestWorks.Resource+"/"):
			part = storedWorks
		case strings.Contains(key, "/"+pieces.Resource.Resource+"/"):
			part = storedPieces
		default:
			t.options.logf("%7d %s", size, key)
		}
		sums[part] += float64(size)
		sums[allStored] += float64(size)
	}
	return sums, err
}

// measureDownloads edits one line of the sample after another.
func (t *contentTrial) measureDownloads(ctx context.Context) error {
	text, err := t.deliveredText(ctx)
	if err != nil {
		return err
	}
	whole, err := gzipjson.Compress(text)
	if err != nil {
		return err
	}
	t.figures[wholeGzipped] = float64(len(whole))
	var ofPieces, ofAll []float64
	for _, edit := range lineEdits {
		lines := t.sample.linesFor(edit, t.options.edits)
		if len(lines) == 0 {
			return fmt.Errorf("%s has no %s with a line to edit", sampleName, edit.kind)
		}
		samples := map[string][]float64{}
		for _, line := range lines {
			got, err := t.editLine(ctx, edit, line, len(ofAll)+2)
			if err != nil {
				return fmt.Errorf("editing line %d: %w", line+1, err)
			}
			t.options.logf("Line %d, in a %s: %+v", line+1, edit.kind, got)
			ofPieces = append(ofPieces, got.pieces)
			ofAll = append(ofAll, got.pieces+got.events+got.answers)
			for _, part := range downloadParts {
				samples[part.name] = append(samples[part.name], part.of(got))
			}
		}
		for part, values := range samples {
			t.figures[downloadFigure(edit, part, "median")] = median(values)
			t.figures[downloadFigure(edit, part, "largest")] = slices.Max(values)
		}
	}
	t.figures[piecesShare] = median(ofPieces) / t.figures[wholeGzipped]
	t.figures[downloadShare] = median(ofAll) / t.figures[wholeGzipped]
	return nil
}

// editLine makes the nth revision, and returns what the real member has downloaded once that is healthy.
func (t *contentTrial) editLine(ctx context.Context, edit lineEdit, line, n int) (got downloads, err error) {
	t.sample.apply(edit, line)
	source, err := t.source()
	if err != nil {
		return got, err
	}
	t.meter.take()
	if err := t.hub.Client.Update(ctx, source); err != nil {
		return got, err
	}
	if err := t.settle(ctx, samplePlacement, n); err != nil {
		return got, err
	}
	got = t.meter.take()
	text, err := t.deliveredText(ctx)
	if err != nil {
		return got, err
	}
	if bytes.Count(text, []byte(edit.text)) != strings.Count(strings.Join(t.sample, ""), edit.text) {
		return got, errors.New("the real member's Works lack the edit")
	}
	if n > 2 {
		return got, nil
	}
	added, err := t.sumAdded(ctx)
	t.figures[allStoredEdited] = added[allStored]
	return got, errors.Join(err, t.measureWorks(ctx, editedWorksOf(sampleTitle), samplePlacement))
}

// deliveredText returns the manifests of the sample's Works for the real member, one on a line.
func (t *contentTrial) deliveredText(ctx context.Context) (text []byte, err error) {
	var list workv1.ManifestWorkList
	if err := t.hub.Client.List(ctx, &list, client.InNamespace(realMember), client.MatchingLabels{v1alpha1.LabelPlacement: samplePlacement}); err != nil {
		return nil, err
	}
	err = t.expand(ctx, list.Items)
	for _, work := range list.Items {
		for _, manifest := range work.Spec.Workload.Manifests {
			text = append(append(text, manifest.Raw...), '\n')
		}
	}
	return text, err
}
