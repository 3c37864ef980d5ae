package chartserver

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/repo/v1"
	"sigs.k8s.io/yaml"
)

// root is the path under which the charts are.
const root = "/charts"

// StartRepository starts a chart repository, whose index Helm writes. The caller closes it.
func StartRepository(options Options) (*Server, error) {
	s, err := start(options, func(s *Server) (http.Handler, error) {
		r := &repository{options: options, index: repo.NewIndexFile(), files: map[string][]byte{}}
		s.publish = r.publish
		return r, r.writeIndex()
	})
	if err == nil {
		s.URL = s.front.URL + root
	}
	return s, err
}

type repository struct {
	options Options

	mu    sync.Mutex
	index *repo.IndexFile
	files map[string][]byte
}

func (r *repository) publish(archive, provenance []byte) error {
	chart, err := loader.LoadArchive(bytes.NewReader(archive))
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	name := fmt.Sprintf("%s-%s.tgz", chart.Name(), chart.Metadata.Version)
	r.files[name] = archive
	if provenance != nil {
		r.files[name+".prov"] = provenance
	}
	r.index.Entries[chart.Name()] = slices.DeleteFunc(r.index.Entries[chart.Name()], func(entry *repo.ChartVersion) bool { return entry.Version == chart.Metadata.Version })
	if err := r.index.MustAdd(chart.Metadata, name, "", fmt.Sprintf("%x", sha256.Sum256(archive))); err != nil {
		return err
	}
	return r.writeIndex()
}

func (r *repository) writeIndex() (err error) {
	r.index.SortEntries()
	r.files["index.yaml"], err = yaml.Marshal(r.index)
	return err
}

// ServeHTTP implements http.Handler.
func (r *repository) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	username, password, _ := request.BasicAuth()
	r.mu.Lock()
	data, exists := r.files[strings.TrimPrefix(request.URL.Path, root+"/")]
	r.mu.Unlock()
	switch {
	case r.options.Username != "" && (username != r.options.Username || password != r.options.Password):
		w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
		w.WriteHeader(http.StatusUnauthorized)
	case !exists:
		http.NotFound(w, request)
	default:
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
		http.ServeContent(w, request, "", time.Time{}, bytes.NewReader(data))
	}
}
