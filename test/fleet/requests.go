package fleet

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"time"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

const (
	auditPolicyFile = "audit-policy.yaml"
	auditLogFile    = "audit.log"

	auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- {level: None, users: [` + adminUser + `, "system:apiserver"]}
- {level: Metadata}
`
)

// A Request is one call that an API server answered.
type Request struct {
	// Verb is as in RBAC, such as get, list, watch or patch. An apply is a patch.
	Verb string
	// Group, Resource, Subresource, Namespace and Name say what was asked for. All are empty
	// for discovery and other requests that are not about a resource.
	Group, Resource, Subresource, Namespace, Name string
	// URI is the path with its query, where dryRun and selectors show.
	URI string
	// Code is the HTTP status.
	Code int
	// Time is when the server received the request.
	Time time.Time
}

// String reads like "patch /api/v1/namespaces/shop: 200".
func (r Request) String() string { return fmt.Sprintf("%s %s: %d", r.Verb, r.URI, r.Code) }

// Requests are in the order in which the server answered them.
type Requests []Request

// Where returns the requests for which keep is true.
func (rs Requests) Where(keep func(Request) bool) Requests {
	return slices.DeleteFunc(slices.Clone(rs), func(r Request) bool { return !keep(r) })
}

// Writes returns the requests to change something, dry runs and refused ones included.
func (rs Requests) Writes() Requests {
	return rs.Where(func(r Request) bool {
		// Asking what one may do is a create that stores nothing.
		return r.Resource != "selfsubjectaccessreviews" && slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb)
	})
}

// To returns the requests for some resources, named as in RBAC: "manifestworks" does not
// include "manifestworks/status".
func (rs Requests) To(resources ...string) Requests {
	return rs.Where(func(r Request) bool { return slices.Contains(resources, path.Join(r.Resource, r.Subresource)) })
}

// Except returns the requests that To would not.
func (rs Requests) Except(resources ...string) Requests {
	return rs.Where(func(r Request) bool { return !slices.Contains(resources, path.Join(r.Resource, r.Subresource)) })
}

// A Recording is what one user has asked of an API server since some moment.
type Recording struct {
	log, user string
	offset    int64
}

// Record starts a recording of a user's requests, as the server's audit log has them. The
// cluster needs the option Audit, and the user cannot be the one of Cluster.Config.
func (c *Cluster) Record(user string) (*Recording, error) {
	if !c.options.Audit {
		return nil, fmt.Errorf("cluster %s was started without Audit", c.Name)
	}
	if user == adminUser {
		return nil, fmt.Errorf("%s is not recorded: make a user with AddAdmin", user)
	}
	log, err := os.Open(c.file(auditLogFile))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	offset, err := endOfLastLine(log)
	if err != nil {
		return nil, err
	}
	return &Recording{log: log.Name(), user: user, offset: offset}, nil
}

// endOfLastLine is the file's size, unless the server is in the middle of a line.
func endOfLastLine(file *os.File) (int64, error) {
	offset, err := file.Seek(0, io.SeekEnd)
	for last := []byte{0}; err == nil && offset > 0; offset-- {
		if _, err = file.ReadAt(last, offset-1); last[0] == '\n' {
			break
		}
	}
	return offset, err
}

// Requests returns the user's requests so far. One that has been answered is always among
// them. A watch counts once, when it starts.
func (r *Recording) Requests() (Requests, error) {
	log, err := os.Open(r.log)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	if _, err := log.Seek(r.offset, io.SeekStart); err != nil {
		return nil, err
	}
	var requests Requests
	for events := json.NewDecoder(log); ; {
		var event auditv1.Event
		switch err := events.Decode(&event); {
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return requests, nil
		case err != nil:
			return nil, fmt.Errorf("reading %s: %w", r.log, err)
		}
		if event.User.Username == r.user && (event.Verb == "watch") == (event.Stage == auditv1.StageResponseStarted) {
			requests = append(requests, newRequest(&event))
		}
	}
}

func newRequest(event *auditv1.Event) Request {
	r := Request{Verb: event.Verb, URI: event.RequestURI, Time: event.RequestReceivedTimestamp.Time}
	if ref := event.ObjectRef; ref != nil {
		r.Group = ref.APIGroup
		r.Resource = ref.Resource
		r.Subresource = ref.Subresource
		r.Namespace = ref.Namespace
		r.Name = ref.Name
	}
	if event.ResponseStatus != nil {
		r.Code = int(event.ResponseStatus.Code)
	}
	return r
}
