package source

import (
	"errors"
	"testing"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

func TestAnOrderIsNeverDelivered(t *testing.T) {
	const order = `{"apiVersion": "nave.dev/v1alpha1", "kind": "PlacementOrder", "metadata": {"name": "go"}}`
	_, inFile := resolveFiles(files{"a.yaml": order})
	_, inList := resolveFiles(files{"a.yaml": `{"apiVersion": "v1", "kind": "List", "items": [` + order + `]}`})
	_, inline := resolveFiles(files{}, order)
	_, inChart := ReadRendered(&Chart{}, []worker.Document{{Template: "order.yaml", JSON: []byte(order)}}, nil)
	for name, err := range map[string]error{"a file": inFile, "a List": inList, "inline": inline, "a chart": inChart} {
		if !errors.Is(err, errOrder) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
