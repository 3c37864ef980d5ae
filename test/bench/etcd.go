package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// allKeys is the prefix of all that Kubernetes has in etcd.
const allKeys = "/registry/"

// storedBytes returns the size of the key and the value for each key in etcd that has a prefix.
func (s *server) storedBytes(ctx context.Context, prefix string) (map[string]int, error) {
	end := []byte(prefix)
	end[len(end)-1]++
	query, err := json.Marshal(map[string][]byte{"key": []byte(prefix), "range_end": end})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.Etcd+"/v3/kv/range", bytes.NewReader(query))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ KVs []struct{ Key, Value []byte } }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, fmt.Errorf("reading %s in etcd: %w", prefix, err)
	}
	if len(answer.KVs) == 0 {
		return nil, fmt.Errorf("etcd answered %s, with no key under %s", response.Status, prefix)
	}
	sizes := map[string]int{}
	for _, entry := range answer.KVs {
		sizes[string(entry.Key)] = len(entry.Key) + len(entry.Value)
	}
	return sizes, nil
}
