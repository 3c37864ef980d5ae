// Package services has stand-ins for what an Integration notifies: a webhook, Slack, GitHub and GitLab. Each refuses
// what the real one is documented to refuse.
package services

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Service takes messages of one type. It is an http.Handler.
type Service[T any] struct {
	// URL is set by Start.
	URL string

	// take returns what a request has brought, or answers it and returns false.
	take func(w http.ResponseWriter, r *http.Request, body []byte, earlier []T) (T, bool)

	mu        sync.Mutex
	taken     []T
	calls     int
	intercept http.HandlerFunc
}

// Start serves it on loopback until the test ends.
func (s *Service[T]) Start(t testing.TB) *Service[T] {
	server := httptest.NewServer(s)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

// ServeHTTP implements http.Handler.
func (s *Service[T]) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	s.mu.Lock()
	s.calls++
	if intercept := s.intercept; intercept != nil {
		s.mu.Unlock()
		intercept(w, r)
		return
	}
	defer s.mu.Unlock()
	if message, isTaken := s.take(w, r, body, s.taken); isTaken {
		s.taken = append(s.taken, message)
	}
}

// Taken returns what it has accepted, oldest first.
func (s *Service[T]) Taken() []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.taken)
}

// Calls counts all requests.
func (s *Service[T]) Calls() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls
}

// Intercept has a handler answer in its place, until it is called with nil.
func (s *Service[T]) Intercept(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = handler
}

// Answer returns a handler that gives a status, a body, and headers as names and values in turn.
func Answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Hang is a handler that never answers.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
