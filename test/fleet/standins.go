package fleet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Simulated pods serve no requests, so the share that fail is taken from their image's tag.
const (
	faultyTag        = ":faulty"
	faultyErrorRatio = 0.2
	usualErrorRatio  = 0.001
)

var errorRatioQuery = regexp.MustCompile(`^error_ratio\{app="([\w.-]+)", *cluster="([\w.-]+)"\}$`)

// StandIns take the place of Prometheus and of a chat service, for examples/checkout.
type StandIns struct {
	// Variables are those that the example reads.
	Variables map[string]string
	// Integrations are those that have been created on the hub.
	Integrations []*v1alpha1.Integration

	fleet    *Fleet
	server   *httptest.Server
	messages string
}

// StartStandIns serves both on loopback, and creates the Integrations metrics and chat. Messages are added to a file
// under scratch. The caller closes them.
func (f *Fleet) StartStandIns(ctx context.Context, scratch string) (*StandIns, error) {
	s := &StandIns{fleet: f, messages: filepath.Join(scratch, "messages")}
	s.Variables = map[string]string{"DEMO_MESSAGES": s.messages}
	routes := http.NewServeMux()
	routes.HandleFunc("/api/v1/query", s.answerQuery)
	routes.HandleFunc("POST /messages", s.keepMessage)
	s.server = httptest.NewServer(routes)

	notify := &v1alpha1.Notify{
		Placements: &metav1.LabelSelector{MatchLabels: map[string]string{"team": "checkout"}},
		Events:     []v1alpha1.EventType{v1alpha1.EventRolledBack},
	}
	for name, spec := range map[string]v1alpha1.IntegrationSpec{
		"metrics": {Type: v1alpha1.IntegrationPrometheus, URL: s.server.URL, Insecure: true},
		"chat":    {Type: v1alpha1.IntegrationWebhook, URL: s.server.URL + "/messages", Insecure: true, Notify: notify},
	} {
		integration := &v1alpha1.Integration{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: spec}
		if err := f.Hub.Client.Create(ctx, integration); err != nil {
			s.Close()
			return nil, fmt.Errorf("creating the Integration %s: %w", name, err)
		}
		s.Integrations = append(s.Integrations, integration)
	}
	return s, nil
}

// Close stops the stand-ins, and leaves their Integrations.
func (s *StandIns) Close() { s.server.Close() }

func (s *StandIns) answerQuery(w http.ResponseWriter, r *http.Request) {
	reply := func(code int, body map[string]any) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		_ = json.NewEncoder(w).Encode(body) // The caller has gone.
	}
	var value string
	var err error
	query := strings.TrimSpace(r.FormValue("query"))
	switch selected := errorRatioQuery.FindStringSubmatch(query); {
	case query == "vector(1)":
		value = "1"
	case selected != nil:
		value, err = s.errorRatio(r.Context(), selected[1], selected[2])
	default:
		reply(http.StatusBadRequest, map[string]any{"status": "error", "errorType": "bad_data", "error": `the stand-in knows only error_ratio{app="APP", cluster="CLUSTER"}`})
		return
	}
	if err != nil {
		reply(http.StatusServiceUnavailable, map[string]any{"status": "error", "errorType": "unavailable", "error": err.Error()})
		return
	}
	series := []any{}
	if value != "" {
		series = append(series, map[string]any{"metric": map[string]string{}, "value": []any{time.Now().Unix(), value}})
	}
	reply(http.StatusOK, map[string]any{"status": "success", "data": map[string]any{"resultType": "vector", "result": series}})
}

// errorRatio returns the mean over an application's running pods on a member, or "" if there are none.
func (s *StandIns) errorRatio(ctx context.Context, app, cluster string) (string, error) {
	member := s.fleet.Member(cluster)
	if member == nil {
		return "", nil
	}
	var pods corev1.PodList
	if err := member.Client.List(ctx, &pods, client.MatchingLabels{"app": app}); err != nil {
		return "", fmt.Errorf("listing the pods on %s: %w", cluster, err)
	}
	var sum, running float64
	for _, pod := range pods.Items {
		if pod.Status.Phase != corev1.PodRunning || pod.DeletionTimestamp != nil {
			continue
		}
		running++
		if strings.HasSuffix(pod.Spec.Containers[0].Image, faultyTag) {
			sum += faultyErrorRatio
		} else {
			sum += usualErrorRatio
		}
	}
	if running == 0 {
		return "", nil
	}
	return strconv.FormatFloat(sum/running, 'g', 4, 64), nil
}

// keepMessage adds the text of a CloudEvent to the file.
func (s *StandIns) keepMessage(w http.ResponseWriter, r *http.Request) {
	var event struct {
		Data struct {
			Text string `json:"text"`
		} `json:"data"`
	}
	if err := json.NewDecoder(r.Body).Decode(&event); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	file, err := os.OpenFile(s.messages, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = file.WriteString(event.Data.Text + "\n")
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}
