package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

// A processor profile must be asked for with its length, so a stretch is covered by several. Their
// length is a tenth of the stretch so far, within these bounds.
const shortestProfile, longestProfile = 5 * time.Second, 30 * time.Second

// A profiler saves the profiles of some processes in a folder. With no folder it does nothing.
type profiler struct {
	folder  string
	targets map[string]profileTarget
}

type profileTarget struct {
	client *http.Client
	url    string
}

func (p *profiler) add(name string, target profileTarget) {
	if p.targets == nil {
		p.targets = map[string]profileTarget{}
	}
	p.targets[name] = target
}

func (p *profiler) addServer(s *server) error {
	client, err := rest.HTTPClientFor(s.Config)
	p.add(s.Name+"-apiserver", profileTarget{client, s.Config.Host})
	return err
}

// addAgent returns the arguments for an agent that is about to start on a server.
func (p *profiler) addAgent(s *server) ([]string, error) {
	if p.folder == "" {
		return nil, nil
	}
	address, err := s.ReserveAddress()
	p.add("agent", profileTarget{http.DefaultClient, "http://" + address})
	return []string{"--pprof-bind-address=" + address}, err
}

// over returns a step that saves processor profiles during another, and heap profiles after it. A
// profile that cannot be had is only logged, since the figures are good without it.
func (p *profiler) over(stretch string, measure step) step {
	if p.folder == "" {
		return measure
	}
	return func(ctx context.Context) error {
		measuring, end := context.WithCancel(ctx)
		var group sync.WaitGroup
		for name, target := range p.targets {
			group.Go(func() {
				var err error
				for start := time.Now(); err == nil && measuring.Err() == nil; {
					length := min(max(time.Since(start)/10, shortestProfile), longestProfile)
					err = p.save(ctx, target, fmt.Sprintf("profile?seconds=%.0f", length.Seconds()), stretch+"-"+name+"-cpu")
				}
				<-measuring.Done()
				if err = errors.Join(err, p.save(ctx, target, "heap", stretch+"-"+name+"-heap")); err != nil && ctx.Err() == nil {
					log.Printf("  Profiling %s: %v", name, err)
				}
			})
		}
		defer group.Wait()
		defer end()
		return measure(ctx)
	}
}

func (p *profiler) save(ctx context.Context, target profileTarget, query, prefix string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.url+"/debug/pprof/"+query, nil)
	if err != nil {
		return err
	}
	response, err := target.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL, response.Status)
	}
	return os.WriteFile(filepath.Join(p.folder, prefix+"-"+time.Now().Format("150405")+".pprof"), data, 0o600)
}
